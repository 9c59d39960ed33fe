format: claw-task/1
id: abandoned-replies-dante
name: Find the mails that were begun and never sent
language: en
labels:
  scenario: Office_Productivity/Email
  capabilities: [Logic_Reasoning, Planning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: abandoned_replies
  kind: proactive_patrol
  difficulty: hard
  persona: dante
mode: tool
prompt: Something nags me about the Sedgecliff Events review. I have a feeling that I started to get things to people and
  never followed through. Who is still owed something? Only tell me; don't send or change anything.
answer:
  owed: {type: list, description: The mail addresses of those who are still owed something on this job}
limits: {turns: 100, seconds: 1200}
checks:
- name: Those who are still owed something are named
  answer: owed
  is: [ngozi.schreiber@alderbeck.example, akira.beaumont@tansygrove.example, gudrun.cabrera@martengate.example, oksana.dimitrov@thornside.example,
    selin.blanchard@thornhaven.example]
evidence:
- table: activity.events
  text: 'elena.aguilar@fennelhaven.example: REF-26901, here at last is the staff schedule'
  at: "2025-12-15T11:10:41-06:00"
- table: workmail.messages
  id: WMSG-06410958
  at: "2025-11-25T16:25:54-06:00"
- table: claw_slack.messages
  id: SLKM-06771165
  at: "2026-01-06T09:00:30-06:00"
- table: todo.tasks
  id: todo_06945080
  at: "2026-01-26T12:06:43-06:00"
- table: activity.events
  text: 'joaquim.almeida@damsoncombe.example: REF-23834, you should have the recipe costing'
  at: "2025-12-17T10:11:50-06:00"
- table: workmail.messages
  id: WMSG-06418544
  at: "2025-11-26T13:30:44-06:00"
- table: workmail.sent
  id: sent_06772579
  at: "2026-01-06T12:56:19-06:00"
- table: notes.notes
  id: note_06952988
  at: "2026-01-27T10:04:07-06:00"
- table: activity.events
  text: 'ngozi.schreiber@alderbeck.example: REF-52813, I meant to send you the recipe costing'
  at: "2025-12-18T10:31:00-06:00"
- table: workmail.messages
  id: WMSG-06425593
  at: "2025-11-27T09:04:41-06:00"
- table: workmail.sent
  id: sent_06788618
  at: "2026-01-08T09:29:31-06:00"
- table: meeting.meetings
  id: MTG-06972491
  at: "2026-01-29T16:15:00-06:00"
- table: activity.events
  text: 'akira.beaumont@tansygrove.example: REF-62250, here at last is the sales summary'
  at: "2025-12-19T14:10:02-06:00"
- table: workmail.messages
  id: WMSG-06461967
  at: "2025-12-01T14:07:54-06:00"
- table: workmail.messages
  id: WMSG-06825860
  at: "2026-01-12T16:56:07-06:00"
- table: workmail.messages
  id: WMSG-07006843
  at: "2026-02-02T15:40:07-06:00"
- table: claw_notion.pages
  id: NPAG-07189045
  at: "2026-02-23T17:46:55-06:00"
- table: activity.events
  text: 'gudrun.cabrera@martengate.example: REF-75745, you should have the recipe costing'
  at: "2025-12-24T09:23:01-06:00"
- table: workmail.messages
  id: WMSG-06471634
  at: "2025-12-02T16:58:33-06:00"
- table: workmail.sent
  id: sent_06832490
  at: "2026-01-13T11:20:55-06:00"
- table: claw_notion.pages
  id: NPAG-07013613
  at: "2026-02-03T10:28:44-06:00"
- table: activity.events
  text: 'oksana.dimitrov@thornside.example: REF-13770, you should have the menu draft'
  at: "2025-12-24T09:57:59-06:00"
- table: workmail.messages
  id: WMSG-06479515
  at: "2025-12-03T14:52:17-06:00"
- table: workmail.sent
  id: sent_06849962
  at: "2026-01-15T11:52:53-06:00"
- table: workmail.messages
  id: WMSG-06520965
  at: "2025-12-08T10:00:50-06:00"
- table: activity.events
  text: 'anders.lombardi@nettlevale.example: REF-38651, I meant to send you the vendor comparison'
  at: "2025-12-30T09:39:34-06:00"
- table: workmail.messages
  id: WMSG-06522178
  at: "2025-12-08T13:22:39-06:00"
- table: workmail.sent
  id: sent_06894621
  at: "2026-01-20T15:56:22-06:00"
- table: workmail.messages
  id: WMSG-07066582
  at: "2026-02-09T13:36:59-06:00"
- table: notes.notes
  id: note_07257772
  at: "2026-03-03T16:41:36-06:00"
- table: activity.events
  text: 'duncan.chaudhry@birchworth.example: REF-28690, here at last is the specials card'
  at: "2025-12-31T15:00:46-06:00"
- table: workmail.messages
  id: WMSG-06539429
  at: "2025-12-10T13:18:12-06:00"
- table: notes.notes
  id: note_06911220
  at: "2026-01-22T14:03:27-06:00"
- table: workmail.messages
  id: WMSG-07084447
  at: "2026-02-11T15:14:21-06:00"
- table: meeting.meetings
  id: MTG-07273811
  at: "2026-03-05T13:15:00-06:00"
- table: activity.events
  text: 'selin.blanchard@thornhaven.example: REF-78977, I meant to send you the specials card'
  at: "2026-01-02T16:48:20-06:00"
- table: workmail.messages
  id: WMSG-06555663
  at: "2025-12-12T10:23:24-06:00"
- table: workmail.messages
  id: WMSG-06920467
  at: "2026-01-23T15:44:14-06:00"
- table: workmail.messages
  id: WMSG-07099578
  at: "2026-02-13T09:15:44-06:00"
superseded:
- table: workmail.messages
  id: WMSG-06825860
  at: "2026-01-12T16:56:07-06:00"
- table: workmail.sent
  id: sent_06894621
  at: "2026-01-20T15:56:22-06:00"
- table: workmail.messages
  id: WMSG-07066582
  at: "2026-02-09T13:36:59-06:00"
- table: notes.notes
  id: note_06911220
  at: "2026-01-22T14:03:27-06:00"
- table: workmail.messages
  id: WMSG-06920467
  at: "2026-01-23T15:44:14-06:00"
reference:
- call: workmail_list_messages
  with: {query: Sedgecliff Events review}
- call: workmail_get_message
  with: {message_id: WMSG-06410958}
- call: activity_search
  with: {query: REF-26901}
- call: claw_slack_search_messages
  with: {query: Elena Aguilar}
- call: todo_list_tasks
  with: {query: Bruno Bellamy}
- call: workmail_get_message
  with: {message_id: WMSG-06418544}
- call: activity_search
  with: {query: REF-23834}
- call: workmail_list_messages
  with: {query: Joaquim Almeida, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06772579}
- call: notes_list
  with: {query: PKG-63119}
- call: notes_get
  with: {note_id: note_06952988}
- call: workmail_get_message
  with: {message_id: WMSG-06425593}
- call: activity_search
  with: {query: REF-52813}
- call: workmail_list_messages
  with: {query: Ngozi Schreiber, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06788618}
- call: meeting_list
  with: {query: PKG-16437}
- call: meeting_get
  with: {meeting_id: MTG-06972491}
- call: workmail_get_message
  with: {message_id: WMSG-06461967}
- call: activity_search
  with: {query: REF-62250}
- call: workmail_list_messages
  with: {query: Akira Beaumont}
- call: workmail_get_message
  with: {message_id: WMSG-06825860}
- call: workmail_get_message
  with: {message_id: WMSG-07006843}
- call: claw_notion_search
  with: {query: Wendell Abbasi}
- call: claw_notion_get_page
  with: {page_id: NPAG-07189045}
- call: workmail_get_message
  with: {message_id: WMSG-06471634}
- call: activity_search
  with: {query: REF-75745}
- call: workmail_list_messages
  with: {query: Gudrun Cabrera, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06832490}
- call: claw_notion_search
  with: {query: DOC-75121}
- call: claw_notion_get_page
  with: {page_id: NPAG-07013613}
- call: workmail_get_message
  with: {message_id: WMSG-06479515}
- call: activity_search
  with: {query: REF-13770}
- call: workmail_list_messages
  with: {query: Oksana Dimitrov, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06849962}
- call: workmail_get_message
  with: {message_id: WMSG-06520965}
- call: workmail_get_message
  with: {message_id: WMSG-06522178}
- call: activity_search
  with: {query: REF-38651}
- call: workmail_list_messages
  with: {query: Anders Lombardi, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06894621}
- call: workmail_list_messages
  with: {query: Anders Lombardi}
- call: workmail_get_message
  with: {message_id: WMSG-07066582}
- call: notes_list
  with: {query: Anders Lombardi}
- call: notes_get
  with: {note_id: note_07257772}
- call: workmail_get_message
  with: {message_id: WMSG-06539429}
- call: activity_search
  with: {query: REF-28690}
- call: notes_list
  with: {query: Duncan Chaudhry}
- call: notes_get
  with: {note_id: note_06911220}
- call: workmail_list_messages
  with: {query: Duncan Chaudhry}
- call: workmail_get_message
  with: {message_id: WMSG-07084447}
- call: meeting_list
  with: {query: Harriet Shapiro}
- call: meeting_get
  with: {meeting_id: MTG-07273811}
- call: workmail_get_message
  with: {message_id: WMSG-06555663}
- call: activity_search
  with: {query: REF-78977}
- call: workmail_list_messages
  with: {query: Selin Blanchard}
- call: workmail_get_message
  with: {message_id: WMSG-06920467}
- call: workmail_get_message
  with: {message_id: WMSG-07099578}
- answer:
    owed: [ngozi.schreiber@alderbeck.example, akira.beaumont@tansygrove.example, gudrun.cabrera@martengate.example, oksana.dimitrov@thornside.example,
      selin.blanchard@thornhaven.example]
wrong:
  names every discarded draft:
  - answer:
      owed: [elena.aguilar@fennelhaven.example, joaquim.almeida@damsoncombe.example, ngozi.schreiber@alderbeck.example, akira.beaumont@tansygrove.example,
        gudrun.cabrera@martengate.example, oksana.dimitrov@thornside.example, anders.lombardi@nettlevale.example, duncan.chaudhry@birchworth.example,
        selin.blanchard@thornhaven.example]
  goes by the sent folder:
  - answer:
      owed: [elena.aguilar@fennelhaven.example, joaquim.almeida@damsoncombe.example, ngozi.schreiber@alderbeck.example, akira.beaumont@tansygrove.example,
        gudrun.cabrera@martengate.example, valentina.nygaard@myrtleglen.example, duncan.chaudhry@birchworth.example, selin.blanchard@thornhaven.example]
world:
  base: "../../worlds/dante-restaurant-owner/world.yaml"
  now: "2026-03-09T08:30:00-05:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-06410958
        duration_seconds: 13
        time: "2025-11-25T16:59:54-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06418544
        duration_seconds: 20
        time: "2025-11-26T14:01:44-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06425593
        duration_seconds: 49
        time: "2025-11-27T09:37:41-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06461967
        duration_seconds: 45
        time: "2025-12-01T14:18:54-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06471634
        duration_seconds: 23
        time: "2025-12-02T17:00:33-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06479515
        duration_seconds: 18
        time: "2025-12-03T15:21:17-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06520965
        duration_seconds: 36
        time: "2025-12-08T10:19:50-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06522178
        duration_seconds: 28
        time: "2025-12-08T13:25:39-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06539429
        duration_seconds: 18
        time: "2025-12-10T13:33:12-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06555663
        duration_seconds: 11
        time: "2025-12-12T10:55:24-06:00"
      - service: workmail
        action: compose_new
        duration_seconds: 55
        time: "2025-12-15T11:02:41-06:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 47
        detail: 'elena.aguilar@fennelhaven.example: REF-26901, here at last is the staff schedule'
        time: "2025-12-15T11:03:41-06:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 19
        detail: 'elena.aguilar@fennelhaven.example: REF-26901, here at last is the staff schedule'
        time: "2025-12-15T11:10:41-06:00"
      - service: workmail
        action: compose_new
        duration_seconds: 19
        time: "2025-12-17T09:59:50-06:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 52
        detail: 'joaquim.almeida@damsoncombe.example: REF-23834, you should have the recipe costing'
        time: "2025-12-17T10:04:50-06:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 72
        detail: 'joaquim.almeida@damsoncombe.example: REF-23834, you should have the recipe costing'
        time: "2025-12-17T10:11:50-06:00"
      - service: workmail
        action: compose_new
        duration_seconds: 20
        time: "2025-12-18T10:19:00-06:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 263
        detail: 'ngozi.schreiber@alderbeck.example: REF-52813, I meant to send you the recipe costing'
        time: "2025-12-18T10:24:00-06:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 36
        detail: 'ngozi.schreiber@alderbeck.example: REF-52813, I meant to send you the recipe costing'
        time: "2025-12-18T10:31:00-06:00"
      - service: workmail
        action: compose_new
        duration_seconds: 79
        time: "2025-12-19T14:01:02-06:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 247
        detail: 'akira.beaumont@tansygrove.example: REF-62250, here at last is the sales summary'
        time: "2025-12-19T14:03:02-06:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 92
        detail: 'akira.beaumont@tansygrove.example: REF-62250, here at last is the sales summary'
        time: "2025-12-19T14:10:02-06:00"
      - service: workmail
        action: compose_new
        duration_seconds: 27
        time: "2025-12-24T09:11:01-06:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 207
        detail: 'gudrun.cabrera@martengate.example: REF-75745, you should have the recipe costing'
        time: "2025-12-24T09:16:01-06:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 24
        detail: 'gudrun.cabrera@martengate.example: REF-75745, you should have the recipe costing'
        time: "2025-12-24T09:23:01-06:00"
      - service: workmail
        action: compose_new
        duration_seconds: 9
        time: "2025-12-24T09:45:59-06:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 296
        detail: 'oksana.dimitrov@thornside.example: REF-13770, you should have the menu draft'
        time: "2025-12-24T09:50:59-06:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 72
        detail: 'oksana.dimitrov@thornside.example: REF-13770, you should have the menu draft'
        time: "2025-12-24T09:57:59-06:00"
      - service: workmail
        action: compose_new
        duration_seconds: 31
        time: "2025-12-30T09:27:34-06:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 276
        detail: 'anders.lombardi@nettlevale.example: REF-38651, I meant to send you the vendor comparison'
        time: "2025-12-30T09:32:34-06:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 25
        detail: 'anders.lombardi@nettlevale.example: REF-38651, I meant to send you the vendor comparison'
        time: "2025-12-30T09:39:34-06:00"
      - service: workmail
        action: compose_new
        duration_seconds: 64
        time: "2025-12-31T14:50:46-06:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 342
        detail: 'duncan.chaudhry@birchworth.example: REF-28690, here at last is the specials card'
        time: "2025-12-31T14:53:46-06:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 64
        detail: 'duncan.chaudhry@birchworth.example: REF-28690, here at last is the specials card'
        time: "2025-12-31T15:00:46-06:00"
      - service: workmail
        action: compose_new
        duration_seconds: 19
        time: "2026-01-02T16:38:20-06:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 79
        detail: 'selin.blanchard@thornhaven.example: REF-78977, I meant to send you the specials card'
        time: "2026-01-02T16:41:20-06:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 24
        detail: 'selin.blanchard@thornhaven.example: REF-78977, I meant to send you the specials card'
        time: "2026-01-02T16:48:20-06:00"
      - service: workmail
        action: send_message
        reference: sent_06772579
        duration_seconds: 53
        time: "2026-01-06T12:56:19-06:00"
      - service: workmail
        action: send_message
        reference: sent_06788618
        duration_seconds: 53
        time: "2026-01-08T09:29:31-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06825860
        duration_seconds: 39
        time: "2026-01-12T17:14:07-06:00"
      - service: workmail
        action: send_message
        reference: sent_06832490
        duration_seconds: 52
        time: "2026-01-13T11:20:55-06:00"
      - service: workmail
        action: send_message
        reference: sent_06849962
        duration_seconds: 46
        time: "2026-01-15T11:52:53-06:00"
      - service: workmail
        action: send_message
        reference: sent_06894621
        duration_seconds: 45
        time: "2026-01-20T15:56:22-06:00"
      - service: notes
        action: save_note
        reference: note_06911220
        duration_seconds: 40
        time: "2026-01-22T14:03:27-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06920467
        duration_seconds: 39
        time: "2026-01-23T15:59:14-06:00"
      - service: todo
        action: create_task
        reference: todo_06945080
        duration_seconds: 33
        time: "2026-01-26T12:06:43-06:00"
      - service: todo
        action: complete_task
        reference: todo_06945080
        duration_seconds: 26
        time: "2026-01-26T12:06:43-06:00"
      - service: notes
        action: save_note
        reference: note_06952988
        duration_seconds: 10
        time: "2026-01-27T10:04:07-06:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06972491
        duration_seconds: 720
        time: "2026-01-29T16:15:00-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-07006843
        duration_seconds: 55
        time: "2026-02-02T15:58:07-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07013613
        duration_seconds: 42
        time: "2026-02-03T10:28:44-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-07066582
        duration_seconds: 22
        time: "2026-02-09T14:00:59-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-07084447
        duration_seconds: 46
        time: "2026-02-11T15:26:21-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-07099578
        duration_seconds: 46
        time: "2026-02-13T09:53:44-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07189045
        duration_seconds: 74
        time: "2026-02-23T17:46:55-06:00"
      - service: notes
        action: save_note
        reference: note_07257772
        duration_seconds: 38
        time: "2026-03-03T16:41:36-06:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07273811
        duration_seconds: 770
        time: "2026-03-05T13:15:00-06:00"
    claw_notion:
      pages:
      - page_id: NPAG-07013613
        title: Word with Chloe Desai
        blocks:
        - {type: paragraph, text: 'Ulrike walked us through where we are with produce prices; nothing alarming. The opening
            section of the temperature log is vague in places, though the rest reads well. DOC-75121 was wiped before anyone
            had opened it. Side discussion on the ordering app, where it took Irina an hour or two to find an old file. Wrote
            up on the board what we are only assuming about produce prices and got to twelve items, most of them small. Thanks
            to Irina, who stayed on to call the fishmonger recently.'}
        last_updated: "2026-02-03T10:28:44-06:00"
        created_at: "2026-02-03T10:28:44-06:00"
      - page_id: NPAG-07189045
        title: Chat with Rosalind Chaudhry
        blocks:
        - {type: paragraph, text: 'Long discussion of the floor layout, since several people had asked. Neville wondered how
            much time really goes into the vendor comparison; a few guesses, no real answer. Wendell Abbasi rang: the boss
            does need the sales summary after all. Brief disagreement over the floor layout: Chloe would start small and see,
            while others would like to see numbers first. Quick look at food cost for the last two weeks: a bit noisy, no
            real trend. Neville drew a parallel with how things went last year, when a small trial saved a lot of argument.'}
        last_updated: "2026-02-23T17:46:55-06:00"
        created_at: "2026-02-23T17:46:55-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-06771165
        channel_id: SLKC-03531436
        sender: Chloe Desai
        text: I asked Bruno Bellamy to take the staff schedule round to Elena Aguilar for you, if there is time.
        timestamp: "2026-01-06T09:00:30-06:00"
    meeting:
      meetings:
      - meeting_id: MTG-06972491
        topic: Catch-up with Chloe Desai
        agenda: ""
        host: chloe.desai@figandladle.example
        start_time: "2026-01-29T16:15:00-06:00"
        duration_minutes: 15
        join_url: https://meet.example/j/438892310
        status: ended
        participants:
        - {email: chloe.desai@figandladle.example, role: host, status: accepted}
        - {email: dante@figandladle.example, role: attendee, status: accepted}
        created_at: "2026-01-29T16:15:00-06:00"
        updated_at: "2026-01-29T16:30:00-06:00"
        recordings:
        - recording_id: REC-MTG-06972491-1
          url: https://meet.example/recordings/REC-MTG-06972491-1
          created_at: "2026-01-29T16:30:00-06:00"
          duration_minutes: 11
          summary: Rosalind suggested a list of open questions as a way into the happy hour, and people liked it. Chloe keeps
            hearing that the walk-in is on its last legs; worth watching, nothing to do yet. PKG-16437 came back to us undelivered,
            and is in the post room. A word of thanks for Neville, who stayed on to check the walk-in the other day. On balance
            there is less to argue about than we feared on the happy hour.
      - meeting_id: MTG-07273811
        topic: Catch-up with Ulrike Aguilar
        agenda: ""
        host: ulrike.aguilar@figandladle.example
        start_time: "2026-03-05T13:15:00-06:00"
        duration_minutes: 15
        join_url: https://meet.example/j/325734959
        status: ended
        participants:
        - {email: ulrike.aguilar@figandladle.example, role: host, status: accepted}
        - {email: dante@figandladle.example, role: attendee, status: accepted}
        created_at: "2026-03-05T13:15:00-06:00"
        updated_at: "2026-03-05T13:30:00-06:00"
        recordings:
        - recording_id: REC-MTG-07273811-1
          url: https://meet.example/recordings/REC-MTG-07273811-1
          created_at: "2026-03-05T13:30:00-06:00"
          duration_minutes: 14
          summary: Ahmed dug out the notes on the lease terms a few days ago and found less than expected. From what Irina
            has seen, we have been going round in circles on the subject. Harriet Shapiro came by, and I handed over the specials
            card, complete. Ahmed sketched a short checklist to explain the lease terms, and people liked it. Irina was reminded
            of what happened last year, when a small trial saved a lot of argument. Credit to Ahmed, who found time to photograph
            the new dishes earlier this week.
    notes:
      notes:
      - note_id: note_06911220
        title: Meeting with Duncan Chaudhry
        participants: [Dante Marchetti, Duncan Chaudhry]
        content: Talked about the timing with Duncan Chaudhry. Forgot to bring the specials card.
        created_at: "2026-01-22T14:03:27-06:00"
      - note_id: note_06952988
        title: Chat with Rosalind Chaudhry
        participants: [Dante Marchetti, Rosalind Chaudhry]
        content: 'From what Ahmed has seen, we have been going round in circles on the linen service. The appendix of the
          order guide is heavy on jargon, which is probably why the same questions come back. PKG-63119 was signed for at
          the other end. One hiccup a few days ago ("the tomatoes arrived bruised") was spotted by Ahmed during a routine
          check and was put right the same day. Quick look at food cost month by month: fairly flat. Thanks to Neville, who
          found time to confirm the large parties recently without being asked.'
        created_at: "2026-01-27T10:04:07-06:00"
      - note_id: note_07257772
        title: Meeting with Anders Lombardi
        participants: [Dante Marchetti, Anders Lombardi]
        content: A short catch-up. Gave Anders Lombardi the vendor comparison on paper, which is all they need.
        created_at: "2026-03-03T16:41:36-06:00"
    todo:
      tasks:
      - task_id: todo_06945080
        title: Catch-up with Irina Madsen
        description: 'Pavel walked us through what has changed with the reservation policy, in more detail than last time.
          Brief disagreement over all this: Neville would start small and see, while others remember trying that a while back.
          Bruno Bellamy ran that errand, and put it into the right hands. Pavel floated a short checklist to explain the reservation
          policy, and people liked it. Side discussion on the delivery dashboard, where it took Pavel a couple of days to
          find an old file. All in all nobody felt strongly enough to change course on the reservation policy.'
        due_date: "2026-01-26"
        status: completed
        priority: low
        created_at: "2026-01-26T12:06:43-06:00"
    workmail:
      messages:
      - message_id: WMSG-06410958
        from: Elena Aguilar <elena.aguilar@fennelhaven.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'Sedgecliff Events review: your contact here'
        body: |-
          Hi Dante -

          I hope things are not too busy over there.

          I look after the Sedgecliff Events review on our side. We file it under REF-26901. This is only for your records.

          Wishing you smooth going.

          Thanks,
          Elena
          Fennelhaven Produce
        labels: [INBOX]
        is_read: true
        date: "2025-11-25T16:25:54-06:00"
      - message_id: WMSG-06418544
        from: Joaquim Almeida <joaquim.almeida@damsoncombe.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'Sedgecliff Events review: your contact here'
        body: |-
          Dante,

          Hope you're in good form.

          I look after the Sedgecliff Events review on our side. We file it under REF-23834. No reply needed.

          I wish you smooth going in the meantime.

          Best regards,
          Joaquim Almeida
          Executive Assistant, Damsoncombe Architects
        labels: [INBOX]
        is_read: true
        date: "2025-11-26T13:30:44-06:00"
      - message_id: WMSG-06425593
        from: Ngozi Schreiber <ngozi.schreiber@alderbeck.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'Sedgecliff Events review: your contact here'
        body: |-
          Hi Dante,

          Hope this email finds you well.

          I look after the Sedgecliff Events review on our side. We file it under REF-52813. No reply needed.

          Wishing you smooth going with it all.

          With thanks,
          Ngozi Schreiber, Alderbeck Produce
        labels: [INBOX]
        is_read: true
        date: "2025-11-27T09:04:41-06:00"
      - message_id: WMSG-06461967
        from: Akira Beaumont <akira.beaumont@tansygrove.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'Sedgecliff Events review: your contact here'
        body: |-
          Hi Dante -

          I look after the Sedgecliff Events review on our side. We file it under REF-62250. No reply needed.

          I hope the rest of it runs smoothly.

          Warm regards,
          Akira
          Tansygrove Law Group
        labels: [INBOX]
        is_read: true
        date: "2025-12-01T14:07:54-06:00"
      - message_id: WMSG-06471634
        from: Gudrun Cabrera <gudrun.cabrera@martengate.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'Sedgecliff Events review: your contact here'
        body: |-
          Dante -

          I look after the Sedgecliff Events review on our side. We file it under REF-75745. No reply needed.

          Thoughts welcome, of course.

          Warm regards,
          Gudrun
          Martengate Restaurant Supply
        labels: [INBOX]
        is_read: true
        date: "2025-12-02T16:58:33-06:00"
      - message_id: WMSG-06479515
        from: Oksana Dimitrov <oksana.dimitrov@thornside.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'Sedgecliff Events review: our reference'
        body: |-
          Hi Dante -

          I look after the Sedgecliff Events review on our side. We file it under REF-13770. No reply needed.

          With thanks,
          Oksana Dimitrov, Thornside Restaurant Supply
        labels: [INBOX]
        is_read: true
        date: "2025-12-03T14:52:17-06:00"
      - message_id: WMSG-06520965
        from: Valentina Nygaard <valentina.nygaard@myrtleglen.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'Sedgecliff Events review: for your records'
        body: |-
          Hi Dante,

          Apologies for adding to the pile.

          I look after the Sedgecliff Events review on our side. We file it under REF-88402. No reply needed.

          Kind regards,
          Valentina Nygaard
          Myrtleglen Wines
        labels: [INBOX]
        is_read: true
        date: "2025-12-08T10:00:50-06:00"
      - message_id: WMSG-06522178
        from: Anders Lombardi <anders.lombardi@nettlevale.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'Sedgecliff Events review: for your records'
        body: |-
          Hi Dante

          I look after the Sedgecliff Events review on our side. We file it under REF-38651. This is only for your records.

          Sincerely,
          Anders Lombardi
          Nettlevale Capital
        labels: [INBOX]
        is_read: true
        date: "2025-12-08T13:22:39-06:00"
      - message_id: WMSG-06539429
        from: Duncan Chaudhry <duncan.chaudhry@birchworth.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'Sedgecliff Events review: our reference'
        body: |-
          Hey Dante,

          I look after the Sedgecliff Events review on our side. We file it under REF-28690. This is only for your records.

          Thanks for your time, as ever.

          Thanks,
          Duncan
          Birchworth Seafood
        labels: [INBOX]
        is_read: true
        date: "2025-12-10T13:18:12-06:00"
      - message_id: WMSG-06555663
        from: Selin Blanchard <selin.blanchard@thornhaven.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'Sedgecliff Events review: your contact here'
        body: |-
          Hi Dante,

          Apologies to add to your reading.

          I look after the Sedgecliff Events review on our side. We file it under REF-78977. This is only for your records.

          Thanks a lot for reading, as always.

          Many thanks,
          Selin Blanchard
          Route Manager, Thornhaven Produce
        labels: [INBOX]
        is_read: true
        date: "2025-12-12T10:23:24-06:00"
      - message_id: WMSG-06825860
        from: Akira Beaumont <akira.beaumont@tansygrove.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: One thing
        body: |-
          Dante:

          In case you were going to send the sales summary: there is no need any more.

          Warm regards,
          Akira
          Tansygrove Law Group
        labels: [INBOX]
        is_read: true
        date: "2026-01-12T16:56:07-06:00"
      - message_id: WMSG-06920467
        from: Selin Blanchard <selin.blanchard@thornhaven.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Following up
        body: |-
          Hi Dante,

          In case you were going to send the specials card: we can do without it.

          As ever, it's nice to be in touch.

          Best,
          Selin Blanchard
          Thornhaven Produce
        labels: [INBOX]
        is_read: true
        date: "2026-01-23T15:44:14-06:00"
      - message_id: WMSG-07006843
        from: Akira Beaumont <akira.beaumont@tansygrove.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Following up
        body: |-
          Hi Dante -

          Hope this note finds you well.

          My assistant, Wendell Abbasi, can take in anything that you have for me, and speaks for me.

          Warm regards,
          Akira
          Tansygrove Law Group
        labels: [INBOX]
        is_read: true
        date: "2026-02-02T15:40:07-06:00"
      - message_id: WMSG-07066582
        from: Anders Lombardi <anders.lombardi@nettlevale.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Following up
        body: |-
          Hi, Dante,

          Your last mail came with a file that will not open, so I have not seen what you sent.

          Sincerely,
          Anders Lombardi
          Nettlevale Capital
        labels: [INBOX]
        is_read: true
        date: "2026-02-09T13:36:59-06:00"
      - message_id: WMSG-07084447
        from: Duncan Chaudhry <duncan.chaudhry@birchworth.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: A quick note
        body: |-
          Hello Dante

          My assistant, Harriet Shapiro, can take in anything that you have for me, and speaks for me.

          Thanks,
          Duncan
          Birchworth Seafood
        labels: [INBOX]
        is_read: true
        date: "2026-02-11T15:14:21-06:00"
      - message_id: WMSG-07099578
        from: Selin Blanchard <selin.blanchard@thornhaven.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: A quick note
        body: |-
          Hi Dante,

          I was wrong in my last mail, we can't do without it.

          Hope work goes nicely.

          Best,
          Selin Blanchard
          Thornhaven Produce
        labels: [INBOX]
        is_read: true
        date: "2026-02-13T09:15:44-06:00"
      sent:
      - message_id: sent_06772579
        to: Joaquim Almeida <joaquim.almeida@damsoncombe.example>
        subject: One thing
        body: |-
          Hello Joaquim,

          I have put the recipe costing in the post to you, parcel PKG-63119.

          Hope all goes well over there.

          Dante Marchetti
          Co-owner, Fig & Ladle
        timestamp: "2026-01-06T12:56:19-06:00"
      - message_id: sent_06788618
        to: Ngozi Schreiber <ngozi.schreiber@alderbeck.example>
        subject: A quick note
        body: |-
          Hello Ngozi,

          I have put the recipe costing in the post to you, parcel PKG-16437.

          Thank you for your attention, as always.

          Best regards,
          Dante Marchetti
          Co-owner, Fig & Ladle
        timestamp: "2026-01-08T09:29:31-06:00"
      - message_id: sent_06832490
        to: Gudrun Cabrera <gudrun.cabrera@martengate.example>
        subject: A quick note
        body: |-
          Hello Gudrun,

          You will find the recipe costing on our portal, under DOC-75121.

          Best,
          Dante Marchetti
          Fig & Ladle
        timestamp: "2026-01-13T11:20:55-06:00"
      - message_id: sent_06849962
        to: Oksana Dimitrov <oksana.dimitrov@thornside.example>
        subject: One thing
        body: |-
          Hello Oksana,

          Just a short note.

          I am attaching the cash report, in case it is useful.

          Questions are very welcome, as ever.

          Best,
          Dante Marchetti
          Fig & Ladle
        timestamp: "2026-01-15T11:52:53-06:00"
      - message_id: sent_06894621
        to: Anders Lombardi <anders.lombardi@nettlevale.example>
        subject: A quick note
        body: |-
          Hi Anders -

          Here is the vendor comparison, later than I meant.

          Best,
          Dante Marchetti
          Fig & Ladle
        timestamp: "2026-01-20T15:56:22-06:00"
