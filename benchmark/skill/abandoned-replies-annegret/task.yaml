format: claw-task/1
id: abandoned-replies-annegret
name: Find the mails that were begun and never sent
language: en
labels:
  scenario: Office_Productivity/Email
  capabilities: [Logic_Reasoning, Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: abandoned_replies
  kind: proactive_patrol
  difficulty: hard
  persona: annegret
mode: skill
prompt: Did I drop anything around the Finchcourt Museum tender? I have a feeling that I started to get things to people and
  never followed through. Who is still owed something? Only tell me; don't send or change anything.
answer:
  owed: {type: list, description: The mail addresses of those who are still owed something on this job}
limits: {turns: 100, seconds: 1200}
checks:
- name: Those who are still owed something are named
  answer: owed
  is: [tamar.figueroa@marlmill.example, babak.toure@harrowmoor.example, jolene.ionescu@laurelhurst.example, gustavo.salazar@damsonfell.example,
    klaus.hussain@fernhurst.example]
evidence:
- table: activity.events
  text: 'tamar.figueroa@marlmill.example: REF-25945, here at last is the provenance file'
  at: "2026-07-31T09:36:14+02:00"
- table: workmail.messages
  id: WMSG-08359466
  at: "2026-07-09T12:57:21+02:00"
- table: workmail.sent
  id: sent_08722055
  at: "2026-08-20T12:09:11+02:00"
- table: workmail.messages
  id: WMSG-08911406
  at: "2026-09-11T10:07:10+02:00"
- table: activity.events
  text: 'babak.toure@harrowmoor.example: REF-67884, here at last is the climate chart'
  at: "2026-08-03T13:42:12+02:00"
- table: workmail.messages
  id: WMSG-08394493
  at: "2026-07-13T14:14:44+02:00"
- table: workmail.sent
  id: sent_08756805
  at: "2026-08-24T12:40:09+02:00"
- table: todo.tasks
  id: todo_08912088
  at: "2026-09-11T12:00:32+02:00"
- table: activity.events
  text: 'anders.cisneros@briargate.example: REF-49463, I meant to send you the object list'
  at: "2026-08-05T09:32:14+02:00"
- table: workmail.messages
  id: WMSG-08404218
  at: "2026-07-14T17:16:00+02:00"
- table: notes.notes
  id: note_08764754
  at: "2026-08-25T10:45:29+02:00"
- table: todo.tasks
  id: todo_08955451
  at: "2026-09-16T12:28:13+02:00"
- table: activity.events
  text: 'jolene.ionescu@laurelhurst.example: REF-11670, you should have the object list'
  at: "2026-08-06T10:09:43+02:00"
- table: workmail.messages
  id: WMSG-08421465
  at: "2026-07-16T17:10:18+02:00"
- table: workmail.sent
  id: sent_08782722
  at: "2026-08-27T12:40:16+02:00"
- table: notes.notes
  id: note_08963186
  at: "2026-09-17T09:57:45+02:00"
- table: activity.events
  text: 'gustavo.salazar@damsonfell.example: REF-23825, here at last is the treatment proposal'
  at: "2026-08-07T13:45:57+02:00"
- table: workmail.messages
  id: WMSG-08427948
  at: "2026-07-17T11:11:10+02:00"
- table: workmail.messages
  id: WMSG-08790466
  at: "2026-08-28T10:10:16+02:00"
- table: sheet.workbooks
  id: WB-08972086
  at: "2026-09-18T10:40:45+02:00"
- table: activity.events
  text: 'klaus.hussain@fernhurst.example: REF-80662, I meant to send you the condition report'
  at: "2026-08-11T17:12:22+02:00"
- table: workmail.messages
  id: WMSG-08453674
  at: "2026-07-20T10:39:07+02:00"
- table: workmail.sent
  id: sent_08825200
  at: "2026-09-01T10:39:46+02:00"
- table: activity.events
  text: 'esther.rinaldi@chalkholt.example: REF-49443, I meant to send you the treatment proposal'
  at: "2026-08-12T09:01:15+02:00"
- table: workmail.messages
  id: WMSG-08472385
  at: "2026-07-22T14:37:00+02:00"
- table: claw_slack.messages
  id: SLKM-08835608
  at: "2026-09-02T15:34:05+02:00"
- table: activity.events
  text: 'nadia.markovic@quarrybourne.example: REF-63764, you should have the packing specification'
  at: "2026-08-13T13:57:03+02:00"
- table: workmail.messages
  id: WMSG-08487933
  at: "2026-07-24T09:48:36+02:00"
- table: claw_slack.messages
  id: SLKM-08852438
  at: "2026-09-04T14:19:00+02:00"
- table: slide.decks
  id: DECK-09025920
  at: "2026-09-24T16:13:20+02:00"
- table: workmail.messages
  id: WMSG-08514122
  at: "2026-07-27T10:33:41+02:00"
- table: activity.events
  text: 'neville.okafor@willowgarth.example: REF-14571, I meant to send you the salvage plan'
  at: "2026-08-19T12:00:32+02:00"
- table: workmail.messages
  id: WMSG-08525345
  at: "2026-07-28T17:43:21+02:00"
- table: workmail.sent
  id: sent_08886847
  at: "2026-09-08T13:53:47+02:00"
- table: meeting.meetings
  id: MTG-09066701
  at: "2026-09-29T09:30:00+02:00"
superseded:
- table: workmail.sent
  id: sent_08722055
  at: "2026-08-20T12:09:11+02:00"
reference:
- call: workmail_list_messages
  with: {query: Finchcourt Museum tender}
- call: workmail_get_message
  with: {message_id: WMSG-08359466}
- call: activity_search
  with: {query: REF-25945}
- call: workmail_list_messages
  with: {query: Tamar Figueroa, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_08722055}
- call: workmail_list_messages
  with: {query: Tamar Figueroa}
- call: workmail_get_message
  with: {message_id: WMSG-08911406}
- call: workmail_get_message
  with: {message_id: WMSG-08394493}
- call: activity_search
  with: {query: REF-67884}
- call: workmail_list_messages
  with: {query: Babak Toure, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_08756805}
- call: todo_list_tasks
  with: {query: spare sheets}
- call: workmail_get_message
  with: {message_id: WMSG-08404218}
- call: activity_search
  with: {query: REF-49463}
- call: notes_list
  with: {query: Anders Cisneros}
- call: notes_get
  with: {note_id: note_08764754}
- call: todo_list_tasks
  with: {query: Alderspring Junction}
- call: workmail_get_message
  with: {message_id: WMSG-08421465}
- call: activity_search
  with: {query: REF-11670}
- call: workmail_list_messages
  with: {query: Jolene Ionescu, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_08782722}
- call: notes_list
  with: {query: turquoise cardboard tube}
- call: notes_get
  with: {note_id: note_08963186}
- call: workmail_get_message
  with: {message_id: WMSG-08427948}
- call: activity_search
  with: {query: REF-23825}
- call: workmail_list_messages
  with: {query: Gustavo Salazar}
- call: workmail_get_message
  with: {message_id: WMSG-08790466}
- call: sheet_list_workbooks
  with: {query: gardeners' bazaar}
- call: sheet_open
  with: {workbook_id: WB-08972086}
- call: workmail_get_message
  with: {message_id: WMSG-08453674}
- call: activity_search
  with: {query: REF-80662}
- call: workmail_list_messages
  with: {query: Klaus Hussain, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_08825200}
- call: workmail_get_message
  with: {message_id: WMSG-08472385}
- call: activity_search
  with: {query: REF-49443}
- call: claw_slack_search_messages
  with: {query: Esther Rinaldi}
- call: workmail_get_message
  with: {message_id: WMSG-08487933}
- call: activity_search
  with: {query: REF-63764}
- call: claw_slack_search_messages
  with: {query: Nadia Markovic}
- call: slide_list_decks
  with: {query: rooftop railings}
- call: slide_open
  with: {deck_id: DECK-09025920}
- call: workmail_get_message
  with: {message_id: WMSG-08514122}
- call: workmail_get_message
  with: {message_id: WMSG-08525345}
- call: activity_search
  with: {query: REF-14571}
- call: workmail_list_messages
  with: {query: Neville Okafor, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_08886847}
- call: meeting_list
  with: {query: Janelle Okafor}
- call: meeting_get
  with: {meeting_id: MTG-09066701}
- answer:
    owed: [tamar.figueroa@marlmill.example, babak.toure@harrowmoor.example, jolene.ionescu@laurelhurst.example, gustavo.salazar@damsonfell.example,
      klaus.hussain@fernhurst.example]
wrong:
  names every discarded draft:
  - answer:
      owed: [tamar.figueroa@marlmill.example, babak.toure@harrowmoor.example, anders.cisneros@briargate.example, jolene.ionescu@laurelhurst.example,
        gustavo.salazar@damsonfell.example, klaus.hussain@fernhurst.example, esther.rinaldi@chalkholt.example, nadia.markovic@quarrybourne.example,
        neville.okafor@willowgarth.example]
  goes by the sent folder:
  - answer:
      owed: [babak.toure@harrowmoor.example, anders.cisneros@briargate.example, jolene.ionescu@laurelhurst.example, gustavo.salazar@damsonfell.example,
        esther.rinaldi@chalkholt.example, nadia.markovic@quarrybourne.example, joaquim.cabrera@martenfield.example]
world:
  base: "../../worlds/annegret-museum-registrar/world.yaml"
  now: "2026-10-22T08:30:00+02:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-08359466
        duration_seconds: 37
        time: "2026-07-09T13:01:21+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08394493
        duration_seconds: 13
        time: "2026-07-13T14:48:44+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08404218
        duration_seconds: 46
        time: "2026-07-14T17:20:00+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08421465
        duration_seconds: 57
        time: "2026-07-16T17:55:18+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08453674
        duration_seconds: 21
        time: "2026-07-20T10:57:07+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08472385
        duration_seconds: 29
        time: "2026-07-22T15:08:00+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08487933
        duration_seconds: 52
        time: "2026-07-24T10:23:36+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08525345
        duration_seconds: 11
        time: "2026-07-28T17:47:21+02:00"
      - service: workmail
        action: compose_new
        duration_seconds: 60
        time: "2026-07-31T09:28:14+02:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 83
        detail: 'tamar.figueroa@marlmill.example: REF-25945, here at last is the provenance file'
        time: "2026-07-31T09:29:14+02:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 108
        detail: 'tamar.figueroa@marlmill.example: REF-25945, here at last is the provenance file'
        time: "2026-07-31T09:36:14+02:00"
      - service: workmail
        action: compose_new
        duration_seconds: 20
        time: "2026-08-03T13:34:12+02:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 288
        detail: 'babak.toure@harrowmoor.example: REF-67884, here at last is the climate chart'
        time: "2026-08-03T13:35:12+02:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 12
        detail: 'babak.toure@harrowmoor.example: REF-67884, here at last is the climate chart'
        time: "2026-08-03T13:42:12+02:00"
      - service: workmail
        action: compose_new
        duration_seconds: 31
        time: "2026-08-05T09:20:14+02:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 75
        detail: 'anders.cisneros@briargate.example: REF-49463, I meant to send you the object list'
        time: "2026-08-05T09:25:14+02:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 9
        detail: 'anders.cisneros@briargate.example: REF-49463, I meant to send you the object list'
        time: "2026-08-05T09:32:14+02:00"
      - service: workmail
        action: compose_new
        duration_seconds: 81
        time: "2026-08-06T10:00:43+02:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 329
        detail: 'jolene.ionescu@laurelhurst.example: REF-11670, you should have the object list'
        time: "2026-08-06T10:02:43+02:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 26
        detail: 'jolene.ionescu@laurelhurst.example: REF-11670, you should have the object list'
        time: "2026-08-06T10:09:43+02:00"
      - service: workmail
        action: compose_new
        duration_seconds: 82
        time: "2026-08-07T13:37:57+02:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 371
        detail: 'gustavo.salazar@damsonfell.example: REF-23825, here at last is the treatment proposal'
        time: "2026-08-07T13:38:57+02:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 27
        detail: 'gustavo.salazar@damsonfell.example: REF-23825, here at last is the treatment proposal'
        time: "2026-08-07T13:45:57+02:00"
      - service: workmail
        action: compose_new
        duration_seconds: 83
        time: "2026-08-11T17:01:22+02:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 194
        detail: 'klaus.hussain@fernhurst.example: REF-80662, I meant to send you the condition report'
        time: "2026-08-11T17:05:22+02:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 46
        detail: 'klaus.hussain@fernhurst.example: REF-80662, I meant to send you the condition report'
        time: "2026-08-11T17:12:22+02:00"
      - service: workmail
        action: compose_new
        duration_seconds: 48
        time: "2026-08-12T08:49:15+02:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 397
        detail: 'esther.rinaldi@chalkholt.example: REF-49443, I meant to send you the treatment proposal'
        time: "2026-08-12T08:54:15+02:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 35
        detail: 'esther.rinaldi@chalkholt.example: REF-49443, I meant to send you the treatment proposal'
        time: "2026-08-12T09:01:15+02:00"
      - service: workmail
        action: compose_new
        duration_seconds: 13
        time: "2026-08-13T13:47:03+02:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 385
        detail: 'nadia.markovic@quarrybourne.example: REF-63764, you should have the packing specification'
        time: "2026-08-13T13:50:03+02:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 37
        detail: 'nadia.markovic@quarrybourne.example: REF-63764, you should have the packing specification'
        time: "2026-08-13T13:57:03+02:00"
      - service: workmail
        action: compose_new
        duration_seconds: 55
        time: "2026-08-19T11:49:32+02:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 256
        detail: 'neville.okafor@willowgarth.example: REF-14571, I meant to send you the salvage plan'
        time: "2026-08-19T11:53:32+02:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 51
        detail: 'neville.okafor@willowgarth.example: REF-14571, I meant to send you the salvage plan'
        time: "2026-08-19T12:00:32+02:00"
      - service: workmail
        action: send_message
        reference: sent_08722055
        duration_seconds: 52
        time: "2026-08-20T12:09:11+02:00"
      - service: workmail
        action: send_message
        reference: sent_08756805
        duration_seconds: 58
        time: "2026-08-24T12:40:09+02:00"
      - service: notes
        action: save_note
        reference: note_08764754
        duration_seconds: 41
        time: "2026-08-25T10:45:29+02:00"
      - service: workmail
        action: send_message
        reference: sent_08782722
        duration_seconds: 54
        time: "2026-08-27T12:40:16+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08790466
        duration_seconds: 37
        time: "2026-08-28T10:37:16+02:00"
      - service: workmail
        action: send_message
        reference: sent_08825200
        duration_seconds: 42
        time: "2026-09-01T10:39:46+02:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-08852438
        duration_seconds: 56
        time: "2026-09-04T14:19:56+02:00"
      - service: workmail
        action: send_message
        reference: sent_08886847
        duration_seconds: 46
        time: "2026-09-08T13:53:47+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08911406
        duration_seconds: 26
        time: "2026-09-11T10:46:10+02:00"
      - service: todo
        action: create_task
        reference: todo_08912088
        duration_seconds: 265
        time: "2026-09-11T12:00:32+02:00"
      - service: todo
        action: complete_task
        reference: todo_08912088
        duration_seconds: 42
        time: "2026-09-11T12:00:32+02:00"
      - service: todo
        action: complete_task
        reference: todo_08955451
        duration_seconds: 88
        time: "2026-09-16T12:28:13+02:00"
      - service: todo
        action: create_task
        reference: todo_08955451
        duration_seconds: 17
        time: "2026-09-16T12:28:13+02:00"
      - service: notes
        action: save_note
        reference: note_08963186
        duration_seconds: 19
        time: "2026-09-17T09:57:45+02:00"
      - service: sheet
        action: create_workbook
        reference: WB-08972086
        duration_seconds: 28
        time: "2026-09-18T10:40:45+02:00"
      - service: slide
        action: create_deck
        reference: DECK-09025920
        duration_seconds: 19
        time: "2026-09-24T16:13:20+02:00"
      - service: meeting
        action: join_meeting
        reference: MTG-09066701
        duration_seconds: 766
        time: "2026-09-29T09:30:00+02:00"
    claw_slack:
      messages:
      - message_id: SLKM-08835608
        channel_id: SLKC-06866606
        sender: Zoltan Khalil
        text: Just passed the treatment proposal to Esther Rinaldi for you, they have confirmed.
        timestamp: "2026-09-02T15:34:05+02:00"
      - message_id: SLKM-08852438
        channel_id: SLKC-06725812
        sender: Valentina Bajwa
        text: I could get the packing specification to Nadia Markovic for you, will tell you if I do.
        timestamp: "2026-09-04T14:19:00+02:00"
    meeting:
      meetings:
      - meeting_id: MTG-09066701
        topic: Chat with Aisha Saarinen
        agenda: ""
        host: aisha.saarinen@werkhofmuseum.example
        start_time: "2026-09-29T09:30:00+02:00"
        duration_minutes: 15
        join_url: https://meet.example/j/431940713
        status: ended
        participants:
        - {email: aisha.saarinen@werkhofmuseum.example, role: host, status: accepted}
        - {email: annegret@werkhofmuseum.example, role: attendee, status: accepted}
        created_at: "2026-09-29T09:30:00+02:00"
        updated_at: "2026-09-29T09:45:00+02:00"
        recordings:
        - recording_id: REC-MTG-09066701-1
          url: https://meet.example/recordings/REC-MTG-09066701-1
          created_at: "2026-09-29T09:45:00+02:00"
          duration_minutes: 10
          summary: 'From what Aisha has seen, we know less than we think about the insurance values. Aisha wondered whether
            anyone outside the team has seen the facility report; we were not sure. Janelle Okafor came by for everything
            that I still owed their colleague, who has since rung to say that it is all there. Brief disagreement over the
            insurance values: Aisha would ask around before changing anything, while I would like to see numbers first. A
            short detour about the procurement portal, which has moved its menus again. Went over how the facility report
            gets updated: Aisha collects the details, Freya checks it, and the whole thing takes an afternoon.'
    notes:
      notes:
      - note_id: note_08764754
        title: Meeting with Anders Cisneros
        participants: [Annegret Sommerfeld, Anders Cisneros]
        content: Talked about the timing with Anders Cisneros. Forgot to bring the object list.
        created_at: "2026-08-25T10:45:29+02:00"
      - note_id: note_08963186
        title: Catch-up with Yvonne Machado
        participants: [Annegret Sommerfeld, Yvonne Machado]
        content: 'Separately: Yvonne noticed a couple of weeks ago that the truck has no tail lift. It took most of a morning
          to sort out. Yvonne floated a before-and-after comparison to help newcomers with the handling rules, which may be
          more than we need. The turquoise cardboard tube that I posted has come back undelivered, with everything still in
          it. Yvonne is a little uneasy that valuations are out of date; we talked it through without reaching a conclusion.'
        created_at: "2026-09-17T09:57:45+02:00"
    sheet:
      sheets:
      - sheet_id: SHT-08972084
        workbook_id: WB-08972086
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2026-09-18 10:40"
        B2: Chat with Yvonne Machado
        C2: 'Yvonne floated a simple diagram to explain pest monitoring, still very rough. Went over how the condition report
          gets made: Yvonne does the first pass, Zoltan checks it, and the slow step is getting answers back. Our contact
          who has the gardeners'' bazaar coming up rang: they do need what they told me not to send. I have yet to send it.
          Yvonne has noticed that trouble with pest monitoring is rarer than it feels, though nobody has counted.'
      workbooks:
      - workbook_id: WB-08972086
        name: Day book, 18 September
        owner: Annegret Sommerfeld
        last_modified: "2026-09-18T10:40:45+02:00"
        created_at: "2026-09-18T10:40:45+02:00"
    slide:
      decks:
      - deck_id: DECK-09025920
        name: Team update, 24 September
        owner: Annegret Sommerfeld
        last_modified: "2026-09-24T16:13:20+02:00"
        created_at: "2026-09-24T16:13:20+02:00"
      slides:
      - slide_id: SLD-09025922
        deck_id: DECK-09025920
        position: 1
        title: Catch-up with Zoltan Khalil
        layout: title_and_content
        notes: 'Zoltan floated a shared glossary as a way into the object numbering, which may be more than we need. We looked
          at storage occupancy next to last year''s: a bit noisy, no real trend. Our contact for the rooftop railings rang:
          they have got by without what I meant to send, and no longer want it. Went over how the object list gets made: Zoltan
          does the first pass, Freya checks it, and the slow step is getting answers back.'
        elements:
        - {type: bullet, content: What came up}
    todo:
      tasks:
      - task_id: todo_08912088
        title: Call with Gwen Schreiber
        description: 'The last part of the case layout is vague in places, and it shows when you read it cold. We looked at
          transport spend month by month: a bit noisy, no real trend. My folder ''spare sheets'' was wiped before the person
          it was meant for had opened it. Gwen voiced a worry that curators promise loans too early; it came up the other
          day as well.'
        due_date: "2026-09-11"
        status: completed
        priority: low
        created_at: "2026-09-11T12:00:32+02:00"
      - task_id: todo_08955451
        title: Chat with Freya Connolly
        description: 'Brief disagreement over the display cases: Freya would ask around before changing anything, while I
          remember trying that two years ago. Freya suggested a one-page summary to explain this, which cleared up a lot.
          I was passing through Alderspring Junction, so I called on our contact there and handed over everything that I still
          owed them. Made a list of what we still do not know about the display cases and got to eleven items, most of them
          small. I asked what would help most with this, and Freya said one place to look things up. Freya pointed out that
          trouble with the display cases is rarer than it feels, though nobody has counted.'
        due_date: "2026-09-16"
        status: completed
        priority: low
        created_at: "2026-09-16T12:28:13+02:00"
    workmail:
      messages:
      - message_id: WMSG-08359466
        from: Tamar Figueroa <tamar.figueroa@marlmill.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        cc: Natasha Ortega <natasha.ortega@marlmill.example>
        subject: 'Finchcourt Museum tender: for your records'
        body: |-
          Annegret -

          I look after the Finchcourt Museum tender on our side. We file it under REF-25945. No reply needed. The office is in Mapledale Bridge. The work in question is the annexe damp-proofing. It has to be done before the veterans' symposium.

          Best,
          Tamar Figueroa
          Marlmill Collection
        labels: [INBOX]
        is_read: true
        date: "2026-07-09T12:57:21+02:00"
      - message_id: WMSG-08394493
        from: Babak Toure <babak.toure@harrowmoor.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        cc: Julian Machado <julian.machado@harrowmoor.example>
        subject: 'Finchcourt Museum tender: for your records'
        body: |-
          Hi Annegret,

          I look after the Finchcourt Museum tender on our side. We file it under REF-67884. No reply needed. The office is in Tealgarth Cross. The work in question is the gatehouse soundproofing. It has to be done before the weavers' gala.

          Many thanks,
          Babak Toure
          Chief Curator, Harrowmoor Collection
        labels: [INBOX]
        is_read: true
        date: "2026-07-13T14:14:44+02:00"
      - message_id: WMSG-08404218
        from: Anders Cisneros <anders.cisneros@briargate.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        cc: Orla Castillo <orla.castillo@briargate.example>
        subject: 'Finchcourt Museum tender: for your records'
        body: |-
          Hi Annegret

          I look after the Finchcourt Museum tender on our side. We file it under REF-49463. No reply needed. The office is in Alderspring Junction. The work in question is the forecourt flooring. It has to be done before the pensioners' gala.

          Talk soon.

          Best regards,
          Anders Cisneros
          Workshop Manager, Briargate Heritage Services
        labels: [INBOX]
        is_read: true
        date: "2026-07-14T17:16:00+02:00"
      - message_id: WMSG-08421465
        from: Jolene Ionescu <jolene.ionescu@laurelhurst.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        cc: Naomi Carmichael <naomi.carmichael@laurelhurst.example>
        subject: 'Finchcourt Museum tender: your contact here'
        body: |-
          Hi Annegret,

          I hope you're doing well.

          I look after the Finchcourt Museum tender on our side. We file it under REF-11670. No reply needed. The office is in Brackenbeck Junction. The work in question is the courtyard glazing. It has to be done before the cyclists' fundraiser.

          Warm regards,
          Jolene
          Laurelhurst Exhibition Supplies
        labels: [INBOX]
        is_read: true
        date: "2026-07-16T17:10:18+02:00"
      - message_id: WMSG-08427948
        from: Gustavo Salazar <gustavo.salazar@damsonfell.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        cc: Imani Soriano <imani.soriano@damsonfell.example>
        subject: 'Finchcourt Museum tender: your contact here'
        body: |-
          Hi Annegret,

          I look after the Finchcourt Museum tender on our side. We file it under REF-23825. This is only for your records. The office is in Gablecrest Cross. The work in question is the mezzanine paintwork. It has to be done before the gardeners' bazaar.

          Gustavo Salazar
          Transport Coordinator, Damsonfell Heritage Services
        labels: [INBOX]
        is_read: false
        date: "2026-07-17T11:11:10+02:00"
      - message_id: WMSG-08453674
        from: Klaus Hussain <klaus.hussain@fernhurst.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        cc: Linh Mancini <linh.mancini@fernhurst.example>
        subject: 'Finchcourt Museum tender: our reference'
        body: |-
          Dear Annegret,

          I look after the Finchcourt Museum tender on our side. We file it under REF-80662. No reply needed. The office is in Flintshaw Bridge. The work in question is the gatehouse flooring. It has to be done before the anglers' parade.

          Hope you have a good day.

          Sincerely,
          Klaus Hussain
          Fernhurst Museum Services
        labels: [INBOX]
        is_read: true
        date: "2026-07-20T10:39:07+02:00"
      - message_id: WMSG-08472385
        from: Esther Rinaldi <esther.rinaldi@chalkholt.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        cc: Fatima Krishnan <fatima.krishnan@chalkholt.example>
        subject: 'Finchcourt Museum tender: for your records'
        body: |-
          Hello Annegret,

          I look after the Finchcourt Museum tender on our side. We file it under REF-49443. No reply needed. The office is in Lindenmead Junction. The work in question is the forecourt railings. It has to be done before the rowers' symposium.

          Talk soon.

          Esther Rinaldi
          Workshop Manager, Chalkholt Archival
        labels: [INBOX]
        is_read: true
        date: "2026-07-22T14:37:00+02:00"
      - message_id: WMSG-08487933
        from: Nadia Markovic <nadia.markovic@quarrybourne.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        cc: Chiara Halvorsen <chiara.halvorsen@quarrybourne.example>
        subject: 'Finchcourt Museum tender: your contact here'
        body: |-
          Hi Annegret,

          I look after the Finchcourt Museum tender on our side. We file it under REF-63764. No reply needed. The office is in Rowanmere Heath. The work in question is the rooftop railings. It has to be done before the founders' jubilee.

          Talk soon.

          Thanks,
          Nadia
          Quarrybourne Conservation Supplies
        labels: [INBOX]
        is_read: true
        date: "2026-07-24T09:48:36+02:00"
      - message_id: WMSG-08514122
        from: Joaquim Cabrera <joaquim.cabrera@martenfield.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        cc: Eilidh Forsyth <eilidh.forsyth@martenfield.example>
        subject: 'Finchcourt Museum tender: our reference'
        body: |-
          Annegret,

          I look after the Finchcourt Museum tender on our side. We file it under REF-16102. This is only for your records. The office is in Elmmead Heath. The work in question is the mezzanine flooring. It has to be done before the veterans' reunion.

          Regards,
          Joaquim Cabrera
          Chief Curator
          Martenfield Foundation
        labels: [INBOX]
        is_read: false
        date: "2026-07-27T10:33:41+02:00"
      - message_id: WMSG-08525345
        from: Neville Okafor <neville.okafor@willowgarth.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        cc: Janelle Okafor <janelle.okafor@willowgarth.example>
        subject: 'Finchcourt Museum tender: our reference'
        body: |-
          Annegret -

          I look after the Finchcourt Museum tender on our side. We file it under REF-14571. This is only for your records. The office is in Lanternport Bridge. The work in question is the boathouse paintwork. It has to be done before the veterans' jubilee.

          With thanks,
          Neville Okafor, Willowgarth Museum
        labels: [INBOX]
        is_read: true
        date: "2026-07-28T17:43:21+02:00"
      - message_id: WMSG-08790466
        from: Gustavo Salazar <gustavo.salazar@damsonfell.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Following up
        body: |-
          Hi Annegret,

          In case you were going to send the treatment proposal: we can do without it.

          With thanks,
          Gustavo Salazar, Damsonfell Heritage Services
        labels: [INBOX]
        is_read: true
        date: "2026-08-28T10:10:16+02:00"
      - message_id: WMSG-08911406
        from: Tamar Figueroa <tamar.figueroa@marlmill.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: A quick note
        body: |-
          Annegret -

          I hope things are good at your end.

          Your last mail came with a file that will not open, so I have not seen what you sent.

          Regards,
          Tamar Figueroa
          Exhibitions Manager
          Marlmill Collection
        labels: [INBOX]
        is_read: true
        date: "2026-09-11T10:07:10+02:00"
      sent:
      - message_id: sent_08722055
        to: Tamar Figueroa <tamar.figueroa@marlmill.example>
        subject: One thing
        body: |-
          Hi Tamar,

          I am attaching the provenance file, with apologies for the wait.

          Kind regards,
          Annegret Sommerfeld
          Werkhof Design Museum
        timestamp: "2026-08-20T12:09:11+02:00"
      - message_id: sent_08756805
        to: Babak Toure <babak.toure@harrowmoor.example>
        subject: Following up
        body: |-
          Hi Babak,

          You will find the climate chart on our portal, in the folder 'spare sheets'.

          Best regards,
          Annegret Sommerfeld
          Registrar, Werkhof Design Museum
        timestamp: "2026-08-24T12:40:09+02:00"
      - message_id: sent_08782722
        to: Jolene Ionescu <jolene.ionescu@laurelhurst.example>
        subject: Following up
        body: |-
          Dear Jolene,

          I hope you're doing well.

          I have posted the object list to you, in a turquoise cardboard tube.

          Regards,
          Annegret Sommerfeld
          Registrar
          Werkhof Design Museum
        timestamp: "2026-08-27T12:40:16+02:00"
      - message_id: sent_08825200
        to: Klaus Hussain <klaus.hussain@fernhurst.example>
        subject: One thing
        body: |-
          Hi Klaus,

          Here is the facility report, for your files.

          Speak soon.

          Many thanks,
          Annegret Sommerfeld
          Registrar, Werkhof Design Museum
        timestamp: "2026-09-01T10:39:46+02:00"
      - message_id: sent_08886847
        to: Neville Okafor <neville.okafor@willowgarth.example>
        subject: A quick note
        body: |-
          Hi Neville,

          I am attaching the case layout, in case it is useful.

          Many thanks,
          Annegret Sommerfeld
          Registrar, Werkhof Design Museum
        timestamp: "2026-09-08T13:53:47+02:00"
