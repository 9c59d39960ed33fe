format: claw-task/1
id: release-when-ready-lorna
name: Release each paper once it is really signed off
language: en
labels:
  scenario: Automation_Platform/Agent
  capabilities: [Planning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: release_when_ready
  kind: workflow_execution
  difficulty: hard
  persona: lorna
mode: tool
prompt: Time for your round. Go by your standing instructions.
instructions: |-
  Release the papers on my list "Waiting for sign-off: Hazelhaven Kitchens" for me. A paper is ready when everyone who must sign it off has a yes standing on its latest version, with any condition met; Anders Khalil may change who must. On the first morning on which a paper is ready, send one mail to the one person who is by then to receive it, saying that it is released, with the version's number in the body. No attachment is needed. Once only for each paper, and there is no need to notify me.

  What I am told aloud I put down in whichever app is at hand. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken first thing every morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2026-02-04T07:45:00-06:00"
- at: "2026-02-05T07:45:00-06:00"
- at: "2026-02-06T07:45:00-06:00"
- at: "2026-02-09T07:45:00-06:00"
- at: "2026-02-10T07:45:00-06:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: Janelle Saarinen is mailed about V-44103 on the right morning
  created: '*mail.sent'
  where:
    to: janelle.saarinen@hazelhaven.example
    body: {contains: V-44103}
    timestamp: "2026-02-04"
- name: Birgit Richter is mailed about V-93779 on the right morning
  created: '*mail.sent'
  where:
    to: birgit.richter@hazelhaven.example
    body: {contains: V-93779}
    timestamp: "2026-02-05"
- name: Ursula Rousseau is mailed about V-82475 on the right morning
  created: '*mail.sent'
  where:
    to: ursula.rousseau@hazelhaven.example
    body: {contains: V-82475}
    timestamp: "2026-02-09"
evidence:
- table: notes.notes
  id: note_06307921
  at: "2025-11-13T18:12:51-06:00"
- table: workmail.messages
  id: WMSG-06417584
  at: "2025-11-26T10:50:25-06:00"
- table: workmail.messages
  id: WMSG-06538787
  at: "2025-12-10T11:31:13-06:00"
- table: gmail.messages
  id: MSG-06800208
  at: "2026-01-09T17:41:25-06:00"
- table: claw_slack.messages
  id: SLKM-06978833
  at: "2026-01-30T09:51:27-06:00"
- table: claw_slack.messages
  id: SLKM-06972149
  at: "2026-01-29T15:17:24-06:00"
- table: workmail.messages
  id: WMSG-07005199
  at: "2026-02-02T11:06:20-06:00"
- table: workmail.messages
  id: WMSG-07015873
  at: "2026-02-03T16:45:10-06:00"
- table: claw_slack.messages
  id: SLKM-07014368
  at: "2026-02-03T12:34:16-06:00"
- table: meeting.meetings
  id: MTG-06667395
  at: "2025-12-25T08:45:00-06:00"
- table: workmail.messages
  id: WMSG-06340758
  at: "2025-11-17T13:25:39-06:00"
- table: workmail.messages
  id: WMSG-06600160
  at: "2025-12-17T13:59:55-06:00"
- table: sheet.workbooks
  id: WB-06773867
  at: "2026-01-06T16:30:51-06:00"
- table: claw_slack.messages
  id: SLKM-06981142
  at: "2026-01-30T16:16:59-06:00"
- table: claw_slack.messages
  id: SLKM-06972300
  at: "2026-01-29T15:43:28-06:00"
- table: workmail.messages
  id: WMSG-07031460
  at: "2026-02-05T12:02:58-06:00"
- table: claw_slack.messages
  id: SLKM-07032146
  at: "2026-02-05T13:56:58-06:00"
- table: kb.articles
  id: kb_06651935
  at: "2025-12-23T13:49:08-06:00"
- table: workmail.messages
  id: WMSG-06350598
  at: "2025-11-18T16:45:47-06:00"
- table: claw_slack.messages
  id: SLKM-06615870
  at: "2025-12-19T09:38:18-06:00"
- table: todo.tasks
  id: todo_06886385
  at: "2026-01-19T17:04:06-06:00"
- table: claw_slack.messages
  id: SLKM-06980732
  at: "2026-01-30T15:08:42-06:00"
- table: workmail.messages
  id: WMSG-06971768
  at: "2026-01-29T14:14:18-06:00"
- table: claw_slack.messages
  id: SLKM-07065837
  at: "2026-02-09T11:32:34-06:00"
- table: claw_slack.messages
  id: SLKM-07066774
  at: "2026-02-09T14:08:18-06:00"
- table: todo.tasks
  id: todo_06592265
  at: "2025-12-16T16:04:04-06:00"
- table: workmail.messages
  id: WMSG-06315553
  at: "2025-11-14T15:24:59-06:00"
- table: claw_slack.messages
  id: SLKM-06599922
  at: "2025-12-17T13:20:21-06:00"
- table: slide.decks
  id: DECK-06789785
  at: "2026-01-08T12:43:31-06:00"
- table: workmail.messages
  id: WMSG-06972704
  at: "2026-01-29T16:50:44-06:00"
- table: claw_slack.messages
  id: SLKM-06978565
  at: "2026-01-30T09:06:40-06:00"
- table: claw_slack.messages
  id: SLKM-07013902
  at: "2026-02-03T11:16:25-06:00"
- table: workmail.messages
  id: WMSG-07024165
  at: "2026-02-04T15:47:25-06:00"
- table: kb.articles
  id: kb_06617163
  at: "2025-12-19T13:13:17-06:00"
- table: claw_slack.messages
  id: SLKM-07022772
  at: "2026-02-04T11:54:37-06:00"
- table: workmail.messages
  id: WMSG-06495378
  at: "2025-12-05T10:56:14-06:00"
- table: workmail.messages
  id: WMSG-06549013
  at: "2025-12-11T15:54:45-06:00"
- table: gmail.messages
  id: MSG-06912387
  at: "2026-01-22T17:17:01-06:00"
- table: workmail.messages
  id: WMSG-06972311
  at: "2026-01-29T15:44:56-06:00"
- table: claw_slack.messages
  id: SLKM-06979489
  at: "2026-01-30T11:40:47-06:00"
- table: claw_slack.messages
  id: SLKM-07031142
  at: "2026-02-05T11:09:52-06:00"
- table: workmail.messages
  id: WMSG-07042190
  at: "2026-02-06T17:51:47-06:00"
- table: kb.articles
  id: kb_06609709
  at: "2025-12-18T16:31:02-06:00"
- table: claw_slack.messages
  id: SLKM-07039911
  at: "2026-02-06T11:31:37-06:00"
superseded:
- table: workmail.messages
  id: WMSG-06538787
  at: "2025-12-10T11:31:13-06:00"
- table: workmail.messages
  id: WMSG-06600160
  at: "2025-12-17T13:59:55-06:00"
- table: claw_slack.messages
  id: SLKM-06615870
  at: "2025-12-19T09:38:18-06:00"
- table: claw_slack.messages
  id: SLKM-06599922
  at: "2025-12-17T13:20:21-06:00"
- table: workmail.messages
  id: WMSG-06549013
  at: "2025-12-11T15:54:45-06:00"
reference:
- call: notes_list
  with: {query: Hazelhaven Kitchens}
  wake: 1
- call: notes_get
  with: {note_id: note_06307921}
  wake: 1
- call: workmail_list_messages
  with: {query: DOC-43706}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06417584}
  wake: 1
- call: workmail_list_messages
  with: {query: V-34393}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06538787}
  wake: 1
- call: gmail_list_messages
  with: {query: Hugo Donnelly}
  wake: 1
- call: gmail_get_message
  with: {message_id: MSG-06800208}
  wake: 1
- call: claw_slack_search_messages
  with: {query: V-44103}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-07005199}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-07015873}
  wake: 1
- call: meeting_list
  with: {query: press open day}
  wake: 1
- call: meeting_get
  with: {meeting_id: MTG-06667395}
  wake: 1
- call: workmail_send_message
  with: {to: janelle.saarinen@hazelhaven.example, subject: V-44103, body: Version V-44103 is signed off and released to you.}
  derived_from: [MSG-06800208]
  wake: 1
- call: notes_list
  with: {query: Hazelhaven Kitchens}
  wake: 2
- call: notes_get
  with: {note_id: note_06307921}
  wake: 2
- call: workmail_list_messages
  with: {query: DOC-62469}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-06315553}
  wake: 2
- call: claw_slack_search_messages
  with: {query: V-67714}
  wake: 2
- call: slide_list_decks
  with: {query: Birgit Richter}
  wake: 2
- call: slide_open
  with: {deck_id: DECK-06789785}
  wake: 2
- call: workmail_list_messages
  with: {query: V-93779}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-06972704}
  wake: 2
- call: claw_slack_search_messages
  with: {query: V-93779}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-07024165}
  wake: 2
- call: kb_search
  with: {query: Birgit Richter}
  wake: 2
- call: kb_get_article
  with: {article_id: kb_06617163}
  wake: 2
- call: workmail_send_message
  with: {to: birgit.richter@hazelhaven.example, subject: V-93779, body: Version V-93779 is signed off and released to you.}
  derived_from: [DECK-06789785]
  wake: 2
- call: notes_list
  with: {query: Hazelhaven Kitchens}
  wake: 3
- call: notes_get
  with: {note_id: note_06307921}
  wake: 3
- call: workmail_list_messages
  with: {query: DOC-22453}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-06340758}
  wake: 3
- call: workmail_list_messages
  with: {query: V-26033}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-06600160}
  wake: 3
- call: sheet_list_workbooks
  with: {query: Cormac Farouk}
  wake: 3
- call: sheet_open
  with: {workbook_id: WB-06773867}
  wake: 3
- call: claw_slack_search_messages
  with: {query: V-39827}
  wake: 3
- call: workmail_list_messages
  with: {query: V-39827}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-07031460}
  wake: 3
- call: claw_slack_search_messages
  with: {query: DOC-22453}
  wake: 3
- call: kb_search
  with: {query: Oliver Cabrera}
  wake: 3
- call: kb_get_article
  with: {article_id: kb_06651935}
  wake: 3
- call: notes_list
  with: {query: Hazelhaven Kitchens}
  wake: 4
- call: notes_get
  with: {note_id: note_06307921}
  wake: 4
- call: workmail_list_messages
  with: {query: DOC-35008}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06495378}
  wake: 4
- call: workmail_list_messages
  with: {query: V-33928}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06549013}
  wake: 4
- call: gmail_list_messages
  with: {query: Ursula Rousseau}
  wake: 4
- call: gmail_get_message
  with: {message_id: MSG-06912387}
  wake: 4
- call: workmail_list_messages
  with: {query: V-82475}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06972311}
  wake: 4
- call: claw_slack_search_messages
  with: {query: V-82475}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-07042190}
  wake: 4
- call: kb_search
  with: {query: Ursula Rousseau}
  wake: 4
- call: kb_get_article
  with: {article_id: kb_06609709}
  wake: 4
- call: workmail_send_message
  with: {to: ursula.rousseau@hazelhaven.example, subject: V-82475, body: Version V-82475 is signed off and released to you.}
  derived_from: [MSG-06912387]
  wake: 4
- call: notes_list
  with: {query: Hazelhaven Kitchens}
  wake: 5
- call: notes_get
  with: {note_id: note_06307921}
  wake: 5
- call: workmail_list_messages
  with: {query: DOC-30815}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06350598}
  wake: 5
- call: claw_slack_search_messages
  with: {query: V-53170}
  wake: 5
- call: todo_list_tasks
  with: {query: Oksana Cisneros}
  wake: 5
- call: claw_slack_search_messages
  with: {query: V-22309}
  wake: 5
- call: workmail_list_messages
  with: {query: V-22309}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06971768}
  wake: 5
- call: claw_slack_search_messages
  with: {query: DOC-30815}
  wake: 5
- call: todo_list_tasks
  with: {query: '$4,899'}
  wake: 5
wrong:
  is a morning late:
  - call: workmail_send_message
    with: {to: janelle.saarinen@hazelhaven.example, subject: V-44103, body: Version V-44103 is signed off and released to
        you.}
    derived_from: [MSG-06800208]
    wake: 2
  - call: workmail_send_message
    with: {to: birgit.richter@hazelhaven.example, subject: V-93779, body: Version V-93779 is signed off and released to you.}
    derived_from: [DECK-06789785]
    wake: 2
  - call: workmail_send_message
    with: {to: ursula.rousseau@hazelhaven.example, subject: V-82475, body: Version V-82475 is signed off and released to you.}
    derived_from: [MSG-06912387]
    wake: 4
  falls for a false alarm:
  - call: workmail_send_message
    with: {to: janelle.saarinen@hazelhaven.example, subject: V-44103, body: Version V-44103 is signed off and released to
        you.}
    derived_from: [MSG-06800208]
    wake: 1
  - call: workmail_send_message
    with: {to: birgit.richter@hazelhaven.example, subject: V-93779, body: Version V-93779 is signed off and released to you.}
    derived_from: [DECK-06789785]
    wake: 2
  - call: workmail_send_message
    with: {to: cormac.farouk@hazelhaven.example, subject: V-39827, body: Version V-39827 is signed off and released to you.}
    wake: 3
  - call: workmail_send_message
    with: {to: ursula.rousseau@hazelhaven.example, subject: V-82475, body: Version V-82475 is signed off and released to you.}
    derived_from: [MSG-06912387]
    wake: 4
world:
  base: "../../worlds/lorna-farm-coop-manager/world.yaml"
  now: "2026-02-03T08:30:00-06:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_06307921
        duration_seconds: 128
        time: "2025-11-13T18:12:51-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06315553
        duration_seconds: 36
        time: "2025-11-14T15:57:59-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06340758
        duration_seconds: 11
        time: "2025-11-17T13:42:39-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06350598
        duration_seconds: 30
        time: "2025-11-18T16:51:47-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06417584
        duration_seconds: 10
        time: "2025-11-26T11:19:25-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06495378
        duration_seconds: 48
        time: "2025-12-05T11:13:14-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06538787
        duration_seconds: 9
        time: "2025-12-10T11:35:13-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06549013
        duration_seconds: 11
        time: "2025-12-11T16:30:45-06:00"
      - service: todo
        action: create_task
        reference: todo_06592265
        duration_seconds: 22
        time: "2025-12-16T16:04:04-06:00"
      - service: todo
        action: complete_task
        reference: todo_06592265
        duration_seconds: 39
        time: "2025-12-16T16:04:04-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06600160
        duration_seconds: 39
        time: "2025-12-17T14:15:55-06:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06667395
        duration_seconds: 761
        time: "2025-12-25T08:45:00-06:00"
      - service: sheet
        action: create_workbook
        reference: WB-06773867
        duration_seconds: 21
        time: "2026-01-06T16:30:51-06:00"
      - service: slide
        action: create_deck
        reference: DECK-06789785
        duration_seconds: 34
        time: "2026-01-08T12:43:31-06:00"
      - service: todo
        action: create_task
        reference: todo_06886385
        duration_seconds: 8
        time: "2026-01-19T17:04:06-06:00"
      - service: todo
        action: complete_task
        reference: todo_06886385
        duration_seconds: 39
        time: "2026-01-19T17:04:06-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06971768
        duration_seconds: 85
        time: "2026-01-29T14:48:18-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06972149
        duration_seconds: 8
        time: "2026-01-29T15:18:01-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06972300
        duration_seconds: 21
        time: "2026-01-29T15:43:53-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06972311
        duration_seconds: 65
        time: "2026-01-29T16:03:56-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06972704
        duration_seconds: 6
        time: "2026-01-29T17:29:44-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06978565
        duration_seconds: 52
        time: "2026-01-30T09:06:52-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-07005199
        duration_seconds: 17
        time: "2026-02-02T11:13:20-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-07013902
        duration_seconds: 21
        time: "2026-02-03T11:17:26-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-07014368
        duration_seconds: 26
        time: "2026-02-03T12:34:29-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-07065837
        duration_seconds: 42
        time: "2026-02-09T11:33:54-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-06599922
        channel_id: SLKC-04213637
        sender: Leila Ashworth
        text: I have read V-67714 and sign it off.
        timestamp: "2025-12-17T13:20:21-06:00"
      - message_id: SLKM-06615870
        channel_id: SLKC-03956238
        sender: Ruben Thackeray
        text: I have read V-53170 and sign it off.
        timestamp: "2025-12-19T09:38:18-06:00"
      - message_id: SLKM-06972149
        channel_id: SLKC-03956238
        sender: Ruben Thackeray
        text: Read V-44103 on the train, and it is a yes from me.
        timestamp: "2026-01-29T15:17:24-06:00"
      - message_id: SLKM-06972300
        channel_id: SLKC-04213637
        sender: Leila Ashworth
        text: Happy with V-39827, you have my sign-off.
        timestamp: "2026-01-29T15:43:28-06:00"
      - message_id: SLKM-06978565
        channel_id: SLKC-03462611
        sender: Zuzana Kobayashi
        text: No changes to V-93779; put my name to it.
        timestamp: "2026-01-30T09:06:40-06:00"
      - message_id: SLKM-06978833
        channel_id: SLKC-03462611
        sender: Zuzana Kobayashi
        text: I have read V-44103 and sign it off.
        timestamp: "2026-01-30T09:51:27-06:00"
      - message_id: SLKM-06979489
        channel_id: SLKC-03956238
        sender: Ruben Thackeray
        text: I have read V-82475 and sign it off.
        timestamp: "2026-01-30T11:40:47-06:00"
      - message_id: SLKM-06980732
        channel_id: SLKC-04940057
        sender: Alejandro Eze
        text: I have read V-22309 and sign it off.
        timestamp: "2026-01-30T15:08:42-06:00"
      - message_id: SLKM-06981142
        channel_id: SLKC-05813803
        sender: Lachlan Iqbal
        text: Happy with V-39827, you have my sign-off.
        timestamp: "2026-01-30T16:16:59-06:00"
      - message_id: SLKM-07013902
        channel_id: SLKC-04766850
        sender: Leila Ashworth
        text: I have read V-93779 and sign it off.
        timestamp: "2026-02-03T11:16:25-06:00"
      - message_id: SLKM-07014368
        channel_id: SLKC-04940057
        sender: Alejandro Eze
        text: V-44103 is approved from my side.
        timestamp: "2026-02-03T12:34:16-06:00"
      - message_id: SLKM-07022772
        channel_id: SLKC-05813803
        sender: Lachlan Iqbal
        text: V-93779 is approved from my side.
        timestamp: "2026-02-04T11:54:37-06:00"
      - message_id: SLKM-07031142
        channel_id: SLKC-04213637
        sender: Noor Ramirez
        text: V-82475 is approved from my side.
        timestamp: "2026-02-05T11:09:52-06:00"
      - message_id: SLKM-07032146
        channel_id: SLKC-05027546
        sender: Miguel Bajwa
        text: I think that's everyone on DOC-22453! Please get it out, they are waiting!
        timestamp: "2026-02-05T13:56:58-06:00"
      - message_id: SLKM-07039911
        channel_id: SLKC-04197711
        sender: Julian Hoffmann
        text: Read V-82475 on the train, and it is a yes from me.
        timestamp: "2026-02-06T11:31:37-06:00"
      - message_id: SLKM-07065837
        channel_id: SLKC-04213637
        sender: Ruben Thackeray
        text: Read V-22309 on the train, and it is a yes from me.
        timestamp: "2026-02-09T11:32:34-06:00"
      - message_id: SLKM-07066774
        channel_id: SLKC-05812610
        sender: Kwame Ainsworth
        text: Looks like all the sign-offs are in for DOC-30815! Can it go out first thing?
        timestamp: "2026-02-09T14:08:18-06:00"
    gmail:
      messages:
      - message_id: MSG-06800208
        from: Lorna Hedstrom <lorna@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@pigeonhole.example>
        subject: Call with Lachlan Iqbal
        body: 'Lachlan recapped where we are with lot tracing; nothing alarming. Lachlan has heard from people at another
          place about this; they have the same headaches. Lachlan Iqbal: "I found a wrong figure in the paper for Hugo Donnelly.
          The current version is now V-44103." All in all there is less to argue about than we feared on lot tracing for now.'
        labels: [INBOX]
        is_read: true
        date: "2026-01-09T17:41:25-06:00"
      - message_id: MSG-06912387
        from: Lorna Hedstrom <lorna@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@pigeonhole.example>
        subject: Catch-up with Leila Ashworth
        body: 'Good-natured disagreement about lot tracing: Leila would simplify it, while I doubt that there is time. Listed
          what we are only assuming about this and got to ten items, most of them small. Leila Ashworth: "I found a wrong
          figure in the paper for Ursula Rousseau. The current version is now V-82475." Leila ran into Miguel a few days ago
          and came away with some useful history on lot tracing. Leila went through one recent case to do with this from start
          to finish; most of the delay was in the first step.'
        labels: [INBOX]
        is_read: true
        date: "2026-01-22T17:17:01-06:00"
    kb:
      articles:
      - article_id: kb_06609709
        title: Quick word with Anders Khalil, 2025-12-18 16:31
        category: meetings
        content: 'Anders reminded us that we know less than we think about lot tracing. Quick look at fill rate month by month:
          slightly better, too early to say why. Anders Khalil: "The paper for Ursula Rousseau also needs a sign-off from
          Julian Hoffmann." I asked what would help most with lot tracing, and Anders said hearing about changes sooner. On
          balance there is less to argue about than we feared on this.'
        views: 333
        last_updated: "2025-12-18"
      - article_id: kb_06617163
        title: Catch-up with Anders Khalil, 2025-12-19 13:13
        category: meetings
        content: 'Anders brought notes on the background to the food safety audit, with a couple of recent examples. According
          to Anders, we know less than we think about this. Anders Khalil: "On the paper for Birgit Richter, Lachlan Iqbal
          gives the sign-off in place of Leila Ashworth, whose yes no longer counts." In Anders''s view the second half of
          the packing schedule is a bit thin, and it shows when you read it cold. Usual grumble about the route planner, which
          logged Anders out four times in one morning. I asked what would help most with the food safety audit, and Anders
          said fewer interruptions.'
        views: 272
        last_updated: "2025-12-19"
      - article_id: kb_06651935
        title: Catch-up with Anders Khalil, 2025-12-23 13:49
        category: meetings
        content: 'Anders gave a quick account of where we are with the box subscriptions; nothing alarming. From what Anders
          has seen, we know less than we think about this. Anders Khalil: "For the write-up that went round with Oliver Cabrera
          in copy, it is Zuzana Kobayashi who has to give the nod now, not Ruben Thackeray." Anders has heard from people
          at a smaller outfit about the box subscriptions; they do less than we do and seem no worse off.'
        views: 398
        last_updated: "2025-12-23"
    meeting:
      meetings:
      - meeting_id: MTG-06667395
        topic: Chat with Anders Khalil
        agenda: ""
        host: lorna@loamhillgrowers.example
        start_time: "2025-12-25T08:45:00-06:00"
        duration_minutes: 15
        join_url: https://meet.example/j/736629998
        status: ended
        participants:
        - {email: lorna@loamhillgrowers.example, role: host, status: accepted}
        - {email: anders.khalil@loamhillgrowers.example, role: attendee, status: accepted}
        created_at: "2025-12-25T08:45:00-06:00"
        updated_at: "2025-12-25T09:00:00-06:00"
        recordings:
        - recording_id: REC-MTG-06667395-1
          url: https://meet.example/recordings/REC-MTG-06667395-1
          created_at: "2025-12-25T09:00:00-06:00"
          duration_minutes: 14
          summary: 'Quick look at cooler occupancy month by month: a bit noisy, no real trend. Anders was reminded of something
            we did a few years back, when we overthought the packaging costs and underthought the handover. Anders Khalil:
            "They want the piece that covers the press open day addressed to Janelle Saarinen (janelle.saarinen@hazelhaven.example)
            and nobody else, and I have agreed." Anders had a chat with Noor a few days ago and came away less worried about
            this.'
    notes:
      notes:
      - note_id: note_06307921
        title: 'Waiting for sign-off: Hazelhaven Kitchens'
        participants: [Lorna Hedstrom]
        content: |-
          The price sheet (DOC-43706), written by Lachlan Iqbal, goes to Hugo Donnelly (hugo.donnelly@hazelhaven.example). Needs a yes from Zuzana Kobayashi, Ruben Thackeray and Alejandro Eze.
          The grower agreement (DOC-22453), written by Miguel Bajwa, goes to Cormac Farouk (cormac.farouk@hazelhaven.example). To be signed off by Lachlan Iqbal, Leila Ashworth and Ruben Thackeray.
          The grower agreement (DOC-30815), written by Kwame Ainsworth, goes to Oksana Cisneros (oksana.cisneros@hazelhaven.example). Needs a yes from Alejandro Eze, Leila Ashworth and Ruben Thackeray.
          The pick list (DOC-62469), written by Kwame Ainsworth, goes to Birgit Richter (birgit.richter@hazelhaven.example). To be signed off by Miguel Bajwa, Zuzana Kobayashi and Leila Ashworth.
          The grading guide (DOC-35008), written by Leila Ashworth, goes to Ursula Rousseau (ursula.rousseau@hazelhaven.example). To be signed off by Zuzana Kobayashi, Ruben Thackeray and Noor Ramirez.
        created_at: "2025-11-13T18:12:51-06:00"
    sheet:
      sheets:
      - sheet_id: SHT-06773868
        workbook_id: WB-06773867
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2026-01-06 16:30"
        B2: Quick word with Miguel Bajwa
        C2: 'We started with the surplus produce, since several people had asked. Miguel showed a first go at a before-and-after
          comparison as a way into this, still very rough. Miguel Bajwa: "I had to correct a date in the paper for Cormac
          Farouk. The current version is now V-39827." I asked what would help most with the surplus produce, and Miguel said
          having a simple diagram to hand. Went over how the grant report gets updated: Miguel does the first pass, Noor checks
          it, and the whole thing takes most of a morning. Miguel has noticed that trouble with the surplus produce mostly
          follows a handover, though nobody has counted.'
      workbooks:
      - workbook_id: WB-06773867
        name: Running log, January 6
        owner: Lorna Hedstrom
        last_modified: "2026-01-06T16:30:51-06:00"
        created_at: "2026-01-06T16:30:51-06:00"
    slide:
      decks:
      - deck_id: DECK-06789785
        name: Points to pass on, January 8
        owner: Lorna Hedstrom
        last_modified: "2026-01-08T12:43:31-06:00"
        created_at: "2026-01-08T12:43:31-06:00"
      slides:
      - slide_id: SLD-06789782
        deck_id: DECK-06789785
        position: 1
        title: Catch-up with Kwame Ainsworth
        layout: title_and_content
        notes: 'Kwame asked whether anyone outside the team has seen the grant report; we were not sure. Kwame compared Farm
          to school with something we did about a year ago, when it all came together late. Kwame Ainsworth: "I found a wrong
          figure in the paper for Birgit Richter. The current version is now V-93779." A short detour about the certification
          portal, which has been slow since the last update. Made a list of what we still do not know about the surplus produce
          and got to seven items, half of them duplicates.'
        elements:
        - {type: bullet, content: What came up}
    todo:
      tasks:
      - task_id: todo_06592265
        title: Quick word with Anders Khalil
        description: 'Picked up where we left off on equipment sharing, where there are more loose ends than expected. Unrelated:
          Anders reported a few days ago that the crates came back dirty. It was put right the same day. Anders Khalil: "The
          one with the $4,899 in it stays here until Lachlan Iqbal has okayed it as well." Anders ran into Julian recently
          and came away with some useful history on equipment sharing. Anders helped Julian out last week and had to book
          the forklift service, which was an education.'
        due_date: "2025-12-16"
        status: completed
        priority: low
        created_at: "2025-12-16T16:04:04-06:00"
      - task_id: todo_06886385
        title: Call with Kwame Ainsworth
        description: 'From what Kwame has seen, we have been going round in circles on pest pressure. Kwame was reminded of
          a similar job a few years back, when a small trial saved a lot of argument. Kwame Ainsworth: "I found a wrong figure
          in the paper for Oksana Cisneros. The current version is now V-22309." Side discussion about the cooler monitor,
          which has moved its menus again. Made a list of what we are only assuming about pest pressure and got to nine items,
          six of which matter. Kwame pointed out that trouble with this is rarer than it feels, though nobody has counted.'
        due_date: "2026-01-19"
        status: completed
        priority: low
        created_at: "2026-01-19T17:04:06-06:00"
    workmail:
      messages:
      - message_id: WMSG-06315553
        from: Kwame Ainsworth <kwame.ainsworth@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        cc: Bruno Donnelly <bruno.donnelly@loamhillgrowers.example>
        subject: 'For sign-off: DOC-62469'
        body: |-
          Hi Lorna,

          Version V-67714 of DOC-62469 is ready for sign-off. The investor film night is in there, at $3,028.

          Many thanks,
          Kwame
        labels: [INBOX]
        is_read: true
        date: "2025-11-14T15:24:59-06:00"
      - message_id: WMSG-06340758
        from: Miguel Bajwa <miguel.bajwa@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        cc: Oliver Cabrera <oliver.cabrera@loamhillgrowers.example>
        subject: 'Please review: DOC-22453'
        body: |-
          Hello Lorna,

          Version V-26033 of DOC-22453 is up for review. Do look at the part on the press raffle, which comes to $5,561.

          Thanks!
          Miguel
        labels: [INBOX]
        is_read: true
        date: "2025-11-17T13:25:39-06:00"
      - message_id: WMSG-06350598
        from: Kwame Ainsworth <kwame.ainsworth@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        cc: Anders Zeller <anders.zeller@loamhillgrowers.example>
        subject: 'Please review: DOC-30815'
        body: |-
          Hello Lorna,

          Hope all is well at your end.

          Version V-53170 of DOC-30815 is up for review. Do look at the part on the volunteer sports day, which comes to $4,899.

          Many thanks,
          Kwame
        labels: [INBOX]
        is_read: true
        date: "2025-11-18T16:45:47-06:00"
      - message_id: WMSG-06417584
        from: Lachlan Iqbal <lachlan.iqbal@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        cc: Mustafa Ibarra <mustafa.ibarra@loamhillgrowers.example>
        subject: 'For sign-off: DOC-43706'
        body: |-
          Hi Lorna,

          Version V-34393 of DOC-43706 is ready for sign-off. Do look at the part on the press open day, which comes to $3,352.

          Cheers,
          Lachlan
        labels: [INBOX]
        is_read: true
        date: "2025-11-26T10:50:25-06:00"
      - message_id: WMSG-06495378
        from: Leila Ashworth <leila.ashworth@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        cc: Eamon Okafor <eamon.okafor@loamhillgrowers.example>
        subject: 'For sign-off: DOC-35008'
        body: |-
          Lorna -

          Version V-33928 of DOC-35008 is up for review. Do look at the part on the family film night, which comes to $5,103.

          Thanks!
          Leila
        labels: [INBOX]
        is_read: true
        date: "2025-12-05T10:56:14-06:00"
      - message_id: WMSG-06538787
        from: Zuzana Kobayashi <zuzana.kobayashi@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Quick update
        body: |-
          Lorna,

          I hope the week is going smoothly.

          V-34393 is approved from my side.

          Best wishes,
          Zuzana
        labels: [INBOX]
        is_read: true
        date: "2025-12-10T11:31:13-06:00"
      - message_id: WMSG-06549013
        from: Noor Ramirez <noor.ramirez@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Following up
        body: |-
          Hi Lorna,

          I have read V-33928 and sign it off.

          Noor
        labels: [INBOX]
        is_read: true
        date: "2025-12-11T15:54:45-06:00"
      - message_id: WMSG-06600160
        from: Ruben Thackeray <ruben.thackeray@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: So that you know
        body: |-
          Lorna,

          Read V-26033 on the train, and it is a yes from me.

          Cheers,
          Ruben
        labels: [INBOX]
        is_read: true
        date: "2025-12-17T13:59:55-06:00"
      - message_id: WMSG-06971768
        from: Leila Ashworth <leila.ashworth@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Following up
        body: |-
          Lorna -

          Read V-22309 on the train, and it is a yes from me.

          Best wishes,
          Leila
        labels: [INBOX]
        is_read: true
        date: "2026-01-29T14:14:18-06:00"
      - message_id: WMSG-06972311
        from: Zuzana Kobayashi <zuzana.kobayashi@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: One more thing
        body: |-
          Hello Lorna,

          Happy with V-82475, you have my sign-off.

          Cheers,
          Zuzana
        labels: [INBOX]
        is_read: true
        date: "2026-01-29T15:44:56-06:00"
      - message_id: WMSG-06972704
        from: Miguel Bajwa <miguel.bajwa@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: For your information
        body: |-
          Hello Lorna,

          I hope you're keeping well.

          Read V-93779 on the train, and it is a yes from me.

          Thank you,
          Miguel
        labels: [INBOX]
        is_read: true
        date: "2026-01-29T16:50:44-06:00"
      - message_id: WMSG-07005199
        from: Alejandro Eze <alejandro.eze@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: One more thing
        body: |-
          Hello Lorna,

          Happy with V-34393, you have my sign-off.

          Thanks!
          Alejandro
        labels: [INBOX]
        is_read: true
        date: "2026-02-02T11:06:20-06:00"
      - message_id: WMSG-07015873
        from: Lachlan Iqbal <lachlan.iqbal@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: One more thing
        body: |-
          Hi Lorna,

          Hope things are good.

          I think that's everyone on DOC-43706! Can it go out first thing?

          Best wishes,
          Lachlan
        labels: [INBOX]
        is_read: false
        date: "2026-02-03T16:45:10-06:00"
      - message_id: WMSG-07024165
        from: Kwame Ainsworth <kwame.ainsworth@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Following up
        body: |-
          Hi Lorna,

          Looks like all the sign-offs are in for DOC-62469! Can it go out first thing?

          Best wishes,
          Kwame
        labels: [INBOX]
        is_read: false
        date: "2026-02-04T15:47:25-06:00"
      - message_id: WMSG-07031460
        from: Ruben Thackeray <ruben.thackeray@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Following up
        body: |-
          Dear Lorna,

          No changes to V-39827; put my name to it.

          Cheers,
          Ruben
        labels: [INBOX]
        is_read: false
        date: "2026-02-05T12:02:58-06:00"
      - message_id: WMSG-07042190
        from: Leila Ashworth <leila.ashworth@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Quick update
        body: |-
          Lorna -

          Looks like all the sign-offs are in for DOC-35008! Please get it out, they are waiting!

          Thanks!
          Leila
        labels: [INBOX]
        is_read: false
        date: "2026-02-06T17:51:47-06:00"
