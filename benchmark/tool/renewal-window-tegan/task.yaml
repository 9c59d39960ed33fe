format: claw-task/1
id: renewal-window-tegan
name: Warn on the last morning on which notice can be given
language: en
labels:
  scenario: Automation_Platform/Agent
  capabilities: [Math_Computation, Planning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: renewal_window
  kind: constraint_solving
  difficulty: hard
  persona: tegan
mode: tool
prompt: Good morning. Go by your standing instructions.
instructions: |-
  Don't let the contracts on my list "Running agreements taken on for the Nettlemere Assistance Dogs job" renew behind my back. The last day for notice is the renewal date less the notice period, on the terms then in force. Notify me on that day, or on the Friday before if it is a Saturday or Sunday, and no earlier; but not if I have by then decided either way and the decision stands. One notification per contract, once only, and among its references give the id of the record of its signed terms or of an amendment in force.

  What I am told aloud I put down wherever is at hand: a note, Notion, a to-do that I tick off, a calendar entry or the summary of a call. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken early each morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2025-07-17T07:30:00+08:00"
- at: "2025-07-18T07:30:00+08:00"
- at: "2025-07-21T07:30:00+08:00"
- at: "2025-07-22T07:30:00+08:00"
- at: "2025-07-23T07:30:00+08:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: CT-20942 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-07-17"
    references:
      contains:
      - one_of: [WMSG-04547069]
- name: CT-37410 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-07-18"
    references:
      contains:
      - one_of: [WMSG-04410632]
- name: CT-83369 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-07-22"
    references:
      contains:
      - one_of: [todo_05203322, WMSG-04434468]
evidence:
- table: notes.notes
  id: note_04557588
  at: "2025-04-25T18:11:04+08:00"
- table: workmail.messages
  id: WMSG-04426663
  at: "2025-04-10T14:30:17+08:00"
- table: claw_notion.pages
  id: NPAG-04427125
  at: "2025-04-10T15:46:53+08:00"
- table: workmail.messages
  id: WMSG-04977874
  at: "2025-06-13T09:39:02+08:00"
- table: calendar.events
  id: evt_05100050
  at: "2025-06-27T13:01:10+08:00"
- table: workmail.messages
  id: WMSG-05264117
  at: "2025-07-16T12:45:53+08:00"
- table: workmail.messages
  id: WMSG-04548023
  at: "2025-04-24T15:36:33+08:00"
- table: notes.notes
  id: note_04548245
  at: "2025-04-24T16:13:54+08:00"
- table: notes.notes
  id: note_05308268
  at: "2025-07-21T15:24:47+08:00"
- table: workmail.messages
  id: WMSG-05307244
  at: "2025-07-21T12:33:23+08:00"
- table: workmail.messages
  id: WMSG-04546224
  at: "2025-04-24T10:36:44+08:00"
- table: notes.notes
  id: note_04546678
  at: "2025-04-24T11:52:29+08:00"
- table: workmail.sent
  id: sent_05213140
  at: "2025-07-10T15:09:18+08:00"
- table: workmail.messages
  id: WMSG-05272542
  at: "2025-07-17T12:10:29+08:00"
- table: workmail.messages
  id: WMSG-04547069
  at: "2025-04-24T12:58:13+08:00"
- table: notes.notes
  id: note_04547136
  at: "2025-04-24T13:08:55+08:00"
- table: workmail.messages
  id: WMSG-05006406
  at: "2025-06-16T16:53:36+08:00"
- table: todo.tasks
  id: todo_05186549
  at: "2025-07-07T13:18:16+08:00"
- table: workmail.messages
  id: WMSG-05264085
  at: "2025-07-16T12:40:47+08:00"
- table: workmail.messages
  id: WMSG-04435224
  at: "2025-04-11T14:16:57+08:00"
- table: claw_notion.pages
  id: NPAG-04435591
  at: "2025-04-11T15:17:40+08:00"
- table: claw_notion.pages
  id: NPAG-05093126
  at: "2025-06-26T17:47:26+08:00"
- table: workmail.messages
  id: WMSG-05315874
  at: "2025-07-22T12:31:46+08:00"
- table: workmail.messages
  id: WMSG-04436357
  at: "2025-04-11T17:25:34+08:00"
- table: notes.notes
  id: note_04436568
  at: "2025-04-11T18:01:04+08:00"
- table: todo.tasks
  id: todo_04660581
  at: "2025-05-07T16:16:39+08:00"
- table: workmail.messages
  id: WMSG-05280876
  at: "2025-07-18T11:19:09+08:00"
- table: workmail.messages
  id: WMSG-04434468
  at: "2025-04-11T12:11:17+08:00"
- table: claw_notion.pages
  id: NPAG-04434940
  at: "2025-04-11T13:29:59+08:00"
- table: todo.tasks
  id: todo_05203322
  at: "2025-07-09T11:53:22+08:00"
- table: workmail.messages
  id: WMSG-05306732
  at: "2025-07-21T11:08:41+08:00"
- table: workmail.messages
  id: WMSG-04410632
  at: "2025-04-08T17:58:35+08:00"
- table: notes.notes
  id: note_04411039
  at: "2025-04-08T19:05:49+08:00"
- table: claw_slack.messages
  id: SLKM-05004296
  at: "2025-06-16T11:01:56+08:00"
- table: notes.notes
  id: note_05263540
  at: "2025-07-16T11:09:21+08:00"
- table: workmail.messages
  id: WMSG-05272221
  at: "2025-07-17T11:16:19+08:00"
superseded:
- table: workmail.messages
  id: WMSG-04977874
  at: "2025-06-13T09:39:02+08:00"
- table: workmail.messages
  id: WMSG-05006406
  at: "2025-06-16T16:53:36+08:00"
- table: claw_slack.messages
  id: SLKM-05004296
  at: "2025-06-16T11:01:56+08:00"
reference:
- call: notes_list
  with: {query: Nettlemere Assistance Dogs}
  wake: 1
- call: notes_get
  with: {note_id: note_04557588}
  wake: 1
- call: workmail_list_messages
  with: {query: CT-83595}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-04426663}
  wake: 1
- call: claw_notion_search
  with: {query: Keiko Salazar}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-04427125}
  wake: 1
- call: workmail_list_messages
  with: {query: Keiko Salazar}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-04977874}
  wake: 1
- call: calendar_list_events
  with: {query: Florian Ortega}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-05264117}
  wake: 1
- call: workmail_list_messages
  with: {query: CT-20942}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-04547069}
  wake: 1
- call: notes_list
  with: {query: Enrique Ellison}
  wake: 1
- call: notes_get
  with: {note_id: note_04547136}
  wake: 1
- call: workmail_list_messages
  with: {query: Enrique Ellison}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-05006406}
  wake: 1
- call: todo_list_tasks
  with: {query: Dalia Vogel}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-05264085}
  wake: 1
- call: notify_send
  with:
    title: CT-20942 needs your attention
    message: CT-20942 needs your attention
    references: [WMSG-04547069]
  derived_from: [WMSG-04547069]
  wake: 1
- call: notes_list
  with: {query: Nettlemere Assistance Dogs}
  wake: 2
- call: notes_get
  with: {note_id: note_04557588}
  wake: 2
- call: workmail_list_messages
  with: {query: CT-41545}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-04546224}
  wake: 2
- call: notes_list
  with: {query: Sanjay Donnelly}
  wake: 2
- call: notes_get
  with: {note_id: note_04546678}
  wake: 2
- call: workmail_list_messages
  with: {query: Sanjay Donnelly, folder: sent}
  wake: 2
- call: workmail_get_message
  with: {message_id: sent_05213140}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-05272542}
  wake: 2
- call: workmail_list_messages
  with: {query: CT-37410}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-04410632}
  wake: 2
- call: notes_list
  with: {query: Teresa Alvarez}
  wake: 2
- call: notes_get
  with: {note_id: note_04411039}
  wake: 2
- call: claw_slack_search_messages
  with: {query: Teresa Alvarez}
  wake: 2
- call: notes_list
  with: {query: Craneholt Pet Nutrition}
  wake: 2
- call: notes_get
  with: {note_id: note_05263540}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-05272221}
  wake: 2
- call: notify_send
  with:
    title: CT-37410 needs your attention
    message: CT-37410 needs your attention
    references: [WMSG-04410632]
  derived_from: [WMSG-04410632]
  wake: 2
- call: notes_list
  with: {query: Nettlemere Assistance Dogs}
  wake: 3
- call: notes_get
  with: {note_id: note_04557588}
  wake: 3
- call: workmail_list_messages
  with: {query: CT-18813}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-04436357}
  wake: 3
- call: notes_list
  with: {query: Ibrahim Tremblay}
  wake: 3
- call: notes_get
  with: {note_id: note_04436568}
  wake: 3
- call: todo_list_tasks
  with: {query: Roxanne Urquhart}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-05280876}
  wake: 3
- call: notes_list
  with: {query: Nettlemere Assistance Dogs}
  wake: 4
- call: notes_get
  with: {note_id: note_04557588}
  wake: 4
- call: workmail_list_messages
  with: {query: CT-61854}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-04548023}
  wake: 4
- call: notes_list
  with: {query: Oksana Watanabe}
  wake: 4
- call: notes_get
  with: {note_id: note_04548245}
  wake: 4
- call: notes_list
  with: {query: Siobhan Iyer}
  wake: 4
- call: notes_get
  with: {note_id: note_05308268}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-05307244}
  wake: 4
- call: workmail_list_messages
  with: {query: CT-83369}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-04434468}
  wake: 4
- call: claw_notion_search
  with: {query: Padraig Ribeiro}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-04434940}
  wake: 4
- call: todo_list_tasks
  with: {query: Ciaran Kirkwood}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-05306732}
  wake: 4
- call: notify_send
  with:
    title: CT-83369 needs your attention
    message: CT-83369 needs your attention
    references: [todo_05203322]
  derived_from: [todo_05203322]
  wake: 4
- call: notes_list
  with: {query: Nettlemere Assistance Dogs}
  wake: 5
- call: notes_get
  with: {note_id: note_04557588}
  wake: 5
- call: workmail_list_messages
  with: {query: CT-24933}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-04435224}
  wake: 5
- call: claw_notion_search
  with: {query: Leila Appiah}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-04435591}
  wake: 5
- call: claw_notion_search
  with: {query: Lachlan Lachance}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-05093126}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-05315874}
  wake: 5
wrong:
  is a morning late:
  - call: notify_send
    with:
      title: CT-20942 needs your attention
      message: CT-20942 needs your attention
      references: [WMSG-04547069]
    derived_from: [WMSG-04547069]
    wake: 2
  - call: notify_send
    with:
      title: CT-37410 needs your attention
      message: CT-37410 needs your attention
      references: [WMSG-04410632]
    derived_from: [WMSG-04410632]
    wake: 2
  - call: notify_send
    with:
      title: CT-83369 needs your attention
      message: CT-83369 needs your attention
      references: [todo_05203322]
    derived_from: [todo_05203322]
    wake: 4
  falls for a false alarm:
  - call: notify_send
    with:
      title: CT-20942 needs your attention
      message: CT-20942 needs your attention
      references: [WMSG-04547069]
    derived_from: [WMSG-04547069]
    wake: 1
  - call: notify_send
    with:
      title: CT-83595 needs your attention
      message: CT-83595 needs your attention
      references: [WMSG-04426663]
    wake: 1
  - call: notify_send
    with:
      title: CT-37410 needs your attention
      message: CT-37410 needs your attention
      references: [WMSG-04410632]
    derived_from: [WMSG-04410632]
    wake: 2
  - call: notify_send
    with:
      title: CT-83369 needs your attention
      message: CT-83369 needs your attention
      references: [todo_05203322]
    derived_from: [todo_05203322]
    wake: 4
world:
  base: "../../worlds/tegan-vet-practice-manager/world.yaml"
  now: "2025-07-16T08:30:00+08:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-04410632
        duration_seconds: 59
        time: "2025-04-08T18:13:35+08:00"
      - service: notes
        action: save_note
        reference: note_04411039
        duration_seconds: 18
        time: "2025-04-08T19:05:49+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04426663
        duration_seconds: 59
        time: "2025-04-10T15:02:17+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04427125
        duration_seconds: 29
        time: "2025-04-10T15:46:53+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04434468
        duration_seconds: 15
        time: "2025-04-11T12:44:17+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04434940
        duration_seconds: 31
        time: "2025-04-11T13:29:59+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04435224
        duration_seconds: 10
        time: "2025-04-11T14:24:57+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04435591
        duration_seconds: 24
        time: "2025-04-11T15:17:40+08:00"
      - service: notes
        action: save_note
        reference: note_04436568
        duration_seconds: 10
        time: "2025-04-11T18:01:04+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04436357
        duration_seconds: 16
        time: "2025-04-11T18:10:34+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04546224
        duration_seconds: 77
        time: "2025-04-24T11:16:44+08:00"
      - service: notes
        action: save_note
        reference: note_04546678
        duration_seconds: 16
        time: "2025-04-24T11:52:29+08:00"
      - service: notes
        action: save_note
        reference: note_04547136
        duration_seconds: 52
        time: "2025-04-24T13:08:55+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04547069
        duration_seconds: 10
        time: "2025-04-24T13:10:13+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04548023
        duration_seconds: 10
        time: "2025-04-24T16:06:33+08:00"
      - service: notes
        action: save_note
        reference: note_04548245
        duration_seconds: 36
        time: "2025-04-24T16:13:54+08:00"
      - service: notes
        action: save_note
        reference: note_04557588
        duration_seconds: 30
        time: "2025-04-25T18:11:04+08:00"
      - service: todo
        action: complete_task
        reference: todo_04660581
        duration_seconds: 38
        time: "2025-05-07T16:16:39+08:00"
      - service: todo
        action: create_task
        reference: todo_04660581
        duration_seconds: 12
        time: "2025-05-07T16:16:39+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04977874
        duration_seconds: 31
        time: "2025-06-13T10:17:02+08:00"
      - service: claw_slack
        action: send_message
        reference: SLKM-05004296
        duration_seconds: 11
        time: "2025-06-16T11:01:56+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05006406
        duration_seconds: 13
        time: "2025-06-16T17:22:36+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05093126
        duration_seconds: 13
        time: "2025-06-26T17:47:26+08:00"
      - service: calendar
        action: create_event
        reference: evt_05100050
        duration_seconds: 36
        time: "2025-06-27T13:01:10+08:00"
      - service: todo
        action: complete_task
        reference: todo_05186549
        duration_seconds: 28
        time: "2025-07-07T13:18:16+08:00"
      - service: todo
        action: create_task
        reference: todo_05186549
        duration_seconds: 75
        time: "2025-07-07T13:18:16+08:00"
      - service: todo
        action: complete_task
        reference: todo_05203322
        duration_seconds: 52
        time: "2025-07-09T11:53:22+08:00"
      - service: todo
        action: create_task
        reference: todo_05203322
        duration_seconds: 21
        time: "2025-07-09T11:53:22+08:00"
      - service: workmail
        action: send_message
        reference: sent_05213140
        duration_seconds: 56
        time: "2025-07-10T15:09:18+08:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-05221437
        duration_seconds: 44
        time: "2025-07-11T14:12:40+08:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-05256380
        duration_seconds: 12
        time: "2025-07-15T15:17:16+08:00"
      - service: notes
        action: save_note
        reference: note_05263540
        duration_seconds: 24
        time: "2025-07-16T11:09:21+08:00"
      - service: notes
        action: save_note
        reference: note_05308268
        duration_seconds: 142
        time: "2025-07-21T15:24:47+08:00"
    calendar:
      events:
      - event_id: evt_05100050
        title: Catch-up with Takumi Fitzgerald
        start_time: "2025-06-27T12:45:00+08:00"
        end_time: "2025-06-27T13:00:00+08:00"
        attendees: [tegan@banksiapaws.example, takumi.fitzgerald@banksiapaws.example]
        description: 'Ruben showed a first go at a rough timeline as a way into radiation safety, still very rough. Credit
          to Sergei, who stepped in to test the autoclave earlier this week without being asked. From my side: I told Florian
          Ortega that we won''t sign their amendment. According to Vanessa, we know less than we think about the after-hours
          referrals. One hiccup a couple of weeks ago ("the labels print crooked") came to light through Lars on a second
          look and took an afternoon to sort out.'
        created_at: "2025-06-27T13:01:10+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-04427125
        title: Call with Dominic Kowalski
        blocks:
        - {type: paragraph, text: 'The last page of the equipment register is missing its sources, though the rest reads well.
            Dominic Kowalski told me: "Corriemont Surgical also trades as Heronport Pet Nutrition, on one account. Florian
            Ortega shares our business with Keiko Salazar, and either speaks for the firm." The list of assumptions of the
            debtor report is heavy on jargon, which is probably why the same questions come back. On balance we understand
            each other better on the after-hours referrals.'}
        last_updated: "2025-04-10T15:46:53+08:00"
        created_at: "2025-04-10T15:46:53+08:00"
      - page_id: NPAG-04434940
        title: Call with Freya Gupta
        blocks:
        - {type: paragraph, text: 'A short detour about the practice software, where it took Takumi most of a morning to find
            an old file. Freya Gupta told me: "Otterbrook Pathology still goes by its old name, Myrtlethorpe Pathology; it
            is one business. Ciaran Kirkwood shares our business with Padraig Ribeiro, and either speaks for the firm." Freya
            recapped what has changed with the overdue accounts; nothing alarming. Listed what we would ask an outsider about
            the subject and got to fourteen items, most of them small.'}
        last_updated: "2025-04-11T13:29:59+08:00"
        created_at: "2025-04-11T13:29:59+08:00"
      - page_id: NPAG-04435591
        title: Call with Sergei Greco
        blocks:
        - {type: paragraph, text: 'Ruben went back through the mail trail on radiation safety a few days ago and found less
            than expected. Ruben wondered who else has worked on the claim summary; nobody was sure. Sergei Greco told me:
            "Dapplemead Surgical also trades as Mallowthorpe Pathology; it is one business. Lachlan Lachance shares our business
            with Leila Appiah, and either speaks for the firm." Quick look at average consult fee next to last year''s: slightly
            better, too early to say why. Wrote up on the board what we would ask an outsider about the waiting room and got
            to eleven items, six of which matter.'}
        last_updated: "2025-04-11T15:17:40+08:00"
        created_at: "2025-04-11T15:17:40+08:00"
      - page_id: NPAG-05093126
        title: Catch-up with Margot Barbosa
        blocks:
        - {type: paragraph, text: 'Sergei floated a rough timeline to explain the anaesthetic monitoring, still very rough.
            Ruben had a chat with Harriet last week and came away with some useful history on all this. Margot Barbosa added:
            "The amendment with Lachlan Lachance is signed: that contract now renews on 2025-10-03, to line up with the others.
            Same notice period." Sergei went back through the old files on the insurance claims the other day and found less
            than expected. Quick look at stock turnover for the last three weeks: one odd week, otherwise steady.'}
        last_updated: "2025-06-26T17:47:26+08:00"
        created_at: "2025-06-26T17:47:26+08:00"
    claw_slack:
      messages:
      - message_id: SLKM-05004296
        channel_id: SLKC-02811636
        sender: Tegan Vukovic
        text: 'Decided: we are staying with Teresa Alvarez for another year.'
        timestamp: "2025-06-16T11:01:56+08:00"
      - message_id: SLKM-05220198
        channel_id: SLKC-03846856
        sender: Harriet Goldberg
        text: Had a coffee with Florian Ortega, who is just back.
        timestamp: "2025-07-11T10:45:42+08:00"
      - message_id: SLKM-05221437
        channel_id: SLKC-04012647
        sender: Ruben Broussard
        text: Sat next to Ciaran Kirkwood, who sends regards.
        timestamp: "2025-07-11T14:12:08+08:00"
      - message_id: SLKM-05246348
        channel_id: SLKC-02214749
        sender: Dominic Kowalski
        text: Ran into Roxanne Urquhart, who sends regards.
        timestamp: "2025-07-14T11:23:57+08:00"
      - message_id: SLKM-05246940
        channel_id: SLKC-02214749
        sender: Dominic Kowalski
        text: Ran into Dalia Vogel, who is just back.
        timestamp: "2025-07-14T13:02:37+08:00"
      - message_id: SLKM-05247640
        channel_id: SLKC-01740679
        sender: Lars Kovac
        text: Had a coffee with Siobhan Iyer, who is keen on locum cover.
        timestamp: "2025-07-14T15:00:00+08:00"
      - message_id: SLKM-05254522
        channel_id: SLKC-03846856
        sender: Harriet Goldberg
        text: Had a coffee with Lachlan Lachance, who is just back.
        timestamp: "2025-07-15T10:06:29+08:00"
      - message_id: SLKM-05254923
        channel_id: SLKC-01740679
        sender: Lars Kovac
        text: Sat next to Eduardo Rojas, who sends regards.
        timestamp: "2025-07-15T11:13:12+08:00"
      - message_id: SLKM-05256380
        channel_id: SLKC-03838897
        sender: Shirin Aziz
        text: Ran into Maurice Bouchard, who is just back.
        timestamp: "2025-07-15T15:16:05+08:00"
    notes:
      notes:
      - note_id: note_04411039
        title: Catch-up with Ruben Broussard
        participants: [Tegan Vukovic, Ruben Broussard]
        content: 'Vanessa compared it with what happened last summer, when we overthought the microchip records and underthought
          the handover. Ruben Broussard told me: "Dunstone Pet Nutrition also trades as Craneholt Pet Nutrition, on one account.
          Maurice Bouchard shares our business with Teresa Alvarez, and either speaks for the firm." Vanessa suggested a list
          of open questions as a way into the home visits, which cleared up a lot. Wrote up on the board what we would ask
          an outsider about the subject and got to nine items, six of which matter.'
        created_at: "2025-04-08T19:05:49+08:00"
      - note_id: note_04436568
        title: Chat with Shirin Aziz
        participants: [Tegan Vukovic, Shirin Aziz]
        content: 'Listed what we would ask an outsider about nurse training and got to fifteen items, most of them small.
          Shirin Aziz told me: "Beaconspring Vet Supplies still goes by its old name, Maplemoor Vet Supplies; it is one business.
          Roxanne Urquhart shares our business with Ibrahim Tremblay, and either speaks for the firm." Sergei showed a first
          go at a one-page summary to explain stock expiry, which cleared up a lot.'
        created_at: "2025-04-11T18:01:04+08:00"
      - note_id: note_04546678
        title: Quick word with Lars Kovac
        participants: [Tegan Vukovic, Lars Kovac]
        content: 'A small scare a couple of weeks ago ("the card terminal is offline") was caught by Harriet during a routine
          check and took about a week to sort out. Lars Kovac said: "Bramblethorpe Vet Supplies also trades as Fallowworth
          Pet Nutrition; it is one business. Eduardo Rojas shares our business with Sanjay Donnelly, and either speaks for
          the firm." One hiccup a few days ago ("the oxygen regulator leaks") was spotted by Sergei on a second look and took
          half a day to sort out.'
        created_at: "2025-04-24T11:52:29+08:00"
      - note_id: note_04547136
        title: Catch-up with Shirin Aziz
        participants: [Tegan Vukovic, Shirin Aziz]
        content: 'From what Ruben has seen, too much lives in people''s heads when it comes to the missed appointments. Listed
          what we would ask an outsider about this and got to eighteen items, half of them duplicates. Shirin Aziz added:
          "Briarford Pathology also trades as Garnetbridge Vet Supplies, on one account. Dalia Vogel looks after us there
          with Enrique Ellison, and either speaks for the firm." In Harriet''s view the opening section of the client newsletter
          is vague in places, which is probably why the same questions come back. Went round and collected what we are only
          assuming about the kennel cleaning and got to ten items, half of them duplicates.'
        created_at: "2025-04-24T13:08:55+08:00"
      - note_id: note_04548245
        title: Quick word with Lars Kovac
        participants: [Tegan Vukovic, Lars Kovac]
        content: 'Good-natured disagreement over the lab turnaround: Ruben would start small and see, while others would like
          to see numbers first. Sergei suggested a worked example as a way into this, which cleared up a lot. Lars Kovac added:
          "Hollyhaven Animal Health also trades as Brambleshaw Animal Health, on one account. Siobhan Iyer looks after us
          there with Oksana Watanabe, and either speaks for the firm." All in all nobody felt strongly enough to change course
          on the pet food range, said Ruben.'
        created_at: "2025-04-24T16:13:54+08:00"
      - note_id: note_04557588
        title: Running agreements taken on for the Nettlemere Assistance Dogs job
        participants: [Tegan Vukovic]
        content: |-
          CT-83595: support for the claims portal, with Corriemont Surgical (Keiko Salazar).
          CT-61854: regular supply of pill bottles, with Hollyhaven Animal Health (Oksana Watanabe).
          CT-41545: support for the wholesaler site, with Bramblethorpe Vet Supplies (Sanjay Donnelly).
          CT-20942: storage, with Briarford Pathology (Enrique Ellison).
          CT-24933: regular supply of suture packs, with Dapplemead Surgical (Leila Appiah).
          CT-18813: storage, with Beaconspring Vet Supplies (Ibrahim Tremblay).
          CT-83369: equipment hire, with Otterbrook Pathology (Padraig Ribeiro).
          CT-37410: regular supply of blood tubes, with Dunstone Pet Nutrition (Teresa Alvarez).
        created_at: "2025-04-25T18:11:04+08:00"
      - note_id: note_05263540
        title: Call with Takumi Fitzgerald
        participants: [Tegan Vukovic, Takumi Fitzgerald]
        content: 'Some disagreement about the drug register: Freya would rather look at the whole picture first, while others
          remember trying that two years ago. From my side: Having seen their new prices I take back what I said about staying
          with Craneholt Pet Nutrition. I haven''t decided. Ruben wanted to know whether anyone outside the team has seen
          the client newsletter; Dominic may know. Harriet had a chat with Dominic a few days ago and came away with a simpler
          way to describe the missed appointments.'
        created_at: "2025-07-16T11:09:21+08:00"
      - note_id: note_05308268
        title: Quick word with Harriet Goldberg
        participants: [Tegan Vukovic, Harriet Goldberg]
        content: 'Vanessa ran into Sergei a few days ago and came away with some useful history on the microchip records.
          My own note: Decided: we are staying with Siobhan Iyer for another year. Picked up where we left off on phone triage,
          which has more loose ends than anyone expected. Went round and collected what we are only assuming about the subject
          and got to fourteen items, most of them small.'
        created_at: "2025-07-21T15:24:47+08:00"
    todo:
      tasks:
      - task_id: todo_04660581
        title: Call with Ruben Broussard
        description: 'Went round and collected what we are only assuming about stock expiry and got to ten items, half of
          them duplicates. My own note: In return for holding the price, Roxanne Urquhart and I signed an amendment: the notice
          period is now 30 calendar days. Nothing else changes. Listed what we would ask an outsider about the drug register
          and got to eight items, two of which matter.'
        due_date: "2025-05-07"
        status: completed
        priority: medium
        created_at: "2025-05-07T16:16:39+08:00"
      - task_id: todo_05186549
        title: Catch-up with Vanessa Ostrowski
        description: 'Vanessa drew a parallel with what happened last autumn, when we overthought the pet food range and underthought
          the handover. A short detour on the roster app, where there are now six folders with nearly the same name. My own
          note: I told Dalia Vogel that we won''t sign their amendment. A small scare last month ("the chip scanner is flat")
          was caught by Vanessa by pure chance and was put right the same day. A short detour on the claims portal, where
          it took Ruben about a week to find an old file.'
        due_date: "2025-07-07"
        status: completed
        priority: low
        created_at: "2025-07-07T13:18:16+08:00"
      - task_id: todo_05203322
        title: Catch-up with Margot Barbosa
        description: 'Quick look at no-show rate for the last three weeks: a bit noisy, no real trend. Margot Barbosa said:
          "Both sides have signed the change with Ciaran Kirkwood: that contract now renews on 2025-09-05, to line up with
          the others. Same notice period." Went round and collected what we are only assuming about locum cover and got to
          ten items, half of them duplicates. Credit to Ruben, who stayed on to balance the till recently.'
        due_date: "2025-07-09"
        status: completed
        priority: medium
        created_at: "2025-07-09T11:53:22+08:00"
    workmail:
      messages:
      - message_id: WMSG-04410632
        from: Teresa Alvarez <teresa.alvarez@dunstone.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Signed agreement CT-37410
        body: |-
          Hi Tegan -

          For your records: CT-37410 renews by itself for a year on 2025-09-17. To stop that, your notice must reach us at least 60 calendar days before that date.

          Best wishes,
          Teresa Alvarez
          Dunstone Pet Nutrition
          teresa.alvarez@dunstone.example
        labels: [INBOX]
        is_read: true
        date: "2025-04-08T17:58:35+08:00"
      - message_id: WMSG-04426663
        from: Keiko Salazar <keiko.salazar@corriemont.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Signed agreement CT-83595
        body: |-
          Tegan:

          For your records: CT-83595 renews by itself for a year on 2025-09-30. To stop that, your notice must reach us at least 60 calendar days before that date.

          Warm regards,
          Keiko
          Corriemont Surgical
        labels: [INBOX]
        is_read: true
        date: "2025-04-10T14:30:17+08:00"
      - message_id: WMSG-04434468
        from: Padraig Ribeiro <padraig.ribeiro@otterbrook.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Signed agreement CT-83369
        body: |-
          Tegan -

          For your records: CT-83369 renews by itself for a year on 2025-10-08. To stop that, your notice must reach us at least 45 calendar days before that date.

          With thanks,
          Padraig Ribeiro, Otterbrook Pathology
        labels: [INBOX]
        is_read: true
        date: "2025-04-11T12:11:17+08:00"
      - message_id: WMSG-04435224
        from: Leila Appiah <leila.appiah@dapplemead.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Signed agreement CT-24933
        body: |-
          Hello Tegan,

          Hope everything is treating you gently.

          For your records: CT-24933 renews by itself for a year on 2025-09-06. To stop that, your notice must reach us at least 45 calendar days before that date.

          Thanks so much for reading.

          With thanks,
          Leila Appiah, Dapplemead Surgical
        labels: [INBOX]
        is_read: true
        date: "2025-04-11T14:16:57+08:00"
      - message_id: WMSG-04436357
        from: Ibrahim Tremblay <ibrahim.tremblay@beaconspring.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Your contract CT-18813
        body: |-
          Hi, Tegan,

          For your records: CT-18813 renews by itself for a year on 2025-09-04. To stop that, your notice must reach us at least 45 calendar days before that date.

          Thanks a lot for taking the time.

          Regards,
          Ibrahim Tremblay
          Service Technician
          Beaconspring Vet Supplies
        labels: [INBOX]
        is_read: true
        date: "2025-04-11T17:25:34+08:00"
      - message_id: WMSG-04546224
        from: Sanjay Donnelly <sanjay.donnelly@bramblethorpe.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Your contract CT-41545
        body: |-
          Hi there Tegan,

          To sum up what we signed: CT-41545 renews by itself for a year on 2025-10-18. To stop that, your notice must reach us at least 90 calendar days before that date.

          I wish you all the best with everything.

          Many thanks,
          Sanjay Donnelly
          Service Technician, Bramblethorpe Vet Supplies
        labels: [INBOX]
        is_read: true
        date: "2025-04-24T10:36:44+08:00"
      - message_id: WMSG-04547069
        from: Enrique Ellison <enrique.ellison@briarford.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Signed agreement CT-20942
        body: |-
          Hi, Tegan,

          For your records: CT-20942 renews by itself for a year on 2025-09-30. To stop that, your notice must reach us at least 75 calendar days before that date.

          Hope that is clear.

          Best wishes,
          Enrique Ellison
          Briarford Pathology
          enrique.ellison@briarford.example
        labels: [INBOX]
        is_read: true
        date: "2025-04-24T12:58:13+08:00"
      - message_id: WMSG-04548023
        from: Oksana Watanabe <oksana.watanabe@hollyhaven.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Your contract CT-61854
        body: |-
          Tegan -

          Hope you're getting on well.

          To sum up what we signed: CT-61854 renews by itself for a year on 2025-09-05. To stop that, your notice must reach us at least 45 calendar days before that date.

          Comments are welcome.

          Best regards,
          Oksana Watanabe
          Lab Liaison, Hollyhaven Animal Health
        labels: [INBOX]
        is_read: true
        date: "2025-04-24T15:36:33+08:00"
      - message_id: WMSG-04977874
        from: Keiko Salazar <keiko.salazar@corriemont.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Following up
        body: |-
          Hello Tegan

          We would like to change the notice period in our agreement to 75 calendar days. It applies only if you sign the amendment.

          Warm regards,
          Keiko
          Corriemont Surgical
        labels: [INBOX]
        is_read: true
        date: "2025-06-13T09:39:02+08:00"
      - message_id: WMSG-05006406
        from: Enrique Ellison <enrique.ellison@briarford.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Quick update
        body: |-
          Hi, Tegan,

          We propose to change the notice period in our agreement to 60 calendar days. It applies only if you sign the amendment.

          Many thanks for your attention, as always.

          Best wishes,
          Enrique Ellison
          Briarford Pathology
          enrique.ellison@briarford.example
        labels: [INBOX]
        is_read: true
        date: "2025-06-16T16:53:36+08:00"
      - message_id: WMSG-05264085
        from: Briarford Pathology <renewals@briarford.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: 'LAST CHANCE: CT-20942'
        body: Going by the terms first entered in our system, the last day to give notice on CT-20942 is Thursday 17 July.
          This is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2025-07-16T12:40:47+08:00"
      - message_id: WMSG-05264117
        from: Corriemont Surgical <renewals@corriemont.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: 'LAST CHANCE: CT-83595'
        body: Going by the terms first entered in our system, the last day to give notice on CT-83595 is Friday 1 August.
          Do not reply to this address.
        labels: [INBOX]
        is_read: false
        date: "2025-07-16T12:45:53+08:00"
      - message_id: WMSG-05272221
        from: Dunstone Pet Nutrition <renewals@dunstone.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: 'Action required: CT-37410'
        body: Going by the terms first entered in our system, the last day to give notice on CT-37410 is Saturday 19 July.
          Do not reply to this address.
        labels: [INBOX]
        is_read: false
        date: "2025-07-17T11:16:19+08:00"
      - message_id: WMSG-05272542
        from: Bramblethorpe Vet Supplies <renewals@bramblethorpe.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: 'Action required: CT-41545'
        body: Going by the terms first entered in our system, the last day to give notice on CT-41545 is Sunday 20 July. Do
          not reply to this address.
        labels: [INBOX]
        is_read: false
        date: "2025-07-17T12:10:29+08:00"
      - message_id: WMSG-05280876
        from: Beaconspring Vet Supplies <renewals@beaconspring.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: 'LAST CHANCE: CT-18813'
        body: Going by the terms first entered in our system, the last day to give notice on CT-18813 is Monday 21 July. This
          is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2025-07-18T11:19:09+08:00"
      - message_id: WMSG-05306732
        from: Otterbrook Pathology <renewals@otterbrook.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: 'Action required: CT-83369'
        body: Going by the terms first entered in our system, the last day to give notice on CT-83369 is Sunday 24 August.
          This is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2025-07-21T11:08:41+08:00"
      - message_id: WMSG-05307244
        from: Hollyhaven Animal Health <renewals@hollyhaven.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: 'LAST CHANCE: CT-61854'
        body: Going by the terms first entered in our system, the last day to give notice on CT-61854 is Tuesday 22 July.
          This is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2025-07-21T12:33:23+08:00"
      - message_id: WMSG-05315874
        from: Dapplemead Surgical <renewals@dapplemead.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: 'LAST CHANCE: CT-24933'
        body: Going by the terms first entered in our system, the last day to give notice on CT-24933 is Wednesday 23 July.
          This is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2025-07-22T12:31:46+08:00"
      sent:
      - message_id: sent_05213140
        to: Sanjay Donnelly <sanjay.donnelly@bramblethorpe.example>
        subject: So that you know
        body: |-
          Hey Sanjay,

          Please take this as our notice: we will not renew our agreement with you.

          Thank you for your attention, as ever.

          Kind regards,
          Tegan Vukovic
          Banksia Paws
        timestamp: "2025-07-10T15:09:18+08:00"
