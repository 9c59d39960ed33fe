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
prompt: Good morning. Follow your standing instructions.
instructions: |-
  Release the papers on my list "Papers to release: Hazelhaven Kitchens" for me. A paper is ready when everyone who must sign it off has a yes standing on its latest version, with any condition met; Anders Khalil may change who must. On the first morning on which a paper is ready, send one mail to the one person who is by then to receive it, saying that it is released, with the version's number in the body. No attachment is needed. Once only for each paper, and there is no need to notify me.

  What I am told aloud I put down wherever is at hand: a note, Notion, a to-do that I tick off, a calendar entry or the summary of a call. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken early each morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2026-02-04T07:45:00-06:00"
- at: "2026-02-05T07:45:00-06:00"
- at: "2026-02-06T07:45:00-06:00"
- at: "2026-02-09T07:45:00-06:00"
- at: "2026-02-10T07:45:00-06:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: Hugo Donnelly is mailed about V-44103 on the right morning
  created: '*mail.sent'
  where:
    to: hugo.donnelly@hazelhaven.example
    body: {contains: V-44103}
    timestamp: "2026-02-04"
- name: Zoltan Castillo is mailed about V-51774 on the right morning
  created: '*mail.sent'
  where:
    to: zoltan.castillo@hazelhaven.example
    body: {contains: V-51774}
    timestamp: "2026-02-05"
- name: Laszlo Cisneros is mailed about V-24884 on the right morning
  created: '*mail.sent'
  where:
    to: laszlo.cisneros@hazelhaven.example
    body: {contains: V-24884}
    timestamp: "2026-02-09"
evidence:
- table: claw_notion.pages
  id: NPAG-06308011
  at: "2025-11-13T18:28:01-06:00"
- table: workmail.messages
  id: WMSG-06462468
  at: "2025-12-01T15:30:40-06:00"
- table: workmail.messages
  id: WMSG-06704099
  at: "2025-12-29T14:42:44-06:00"
- table: notes.notes
  id: note_06772523
  at: "2026-01-06T12:46:37-06:00"
- table: claw_slack.messages
  id: SLKM-06971325
  at: "2026-01-29T13:00:51-06:00"
- table: claw_slack.messages
  id: SLKM-06970414
  at: "2026-01-29T10:28:53-06:00"
- table: claw_slack.messages
  id: SLKM-07005239
  at: "2026-02-02T11:12:51-06:00"
- table: claw_slack.messages
  id: SLKM-07005891
  at: "2026-02-02T13:01:47-06:00"
- table: claw_slack.messages
  id: SLKM-07014483
  at: "2026-02-03T12:53:06-06:00"
- table: meeting.meetings
  id: MTG-06125861
  at: "2025-10-23T17:30:00-05:00"
- table: workmail.messages
  id: WMSG-06366412
  at: "2025-11-20T12:41:40-06:00"
- table: workmail.messages
  id: WMSG-06608661
  at: "2025-12-18T13:36:11-06:00"
- table: claw_notion.pages
  id: NPAG-06849439
  at: "2026-01-15T10:26:28-06:00"
- table: claw_slack.messages
  id: SLKM-06979194
  at: "2026-01-30T10:52:01-06:00"
- table: claw_slack.messages
  id: SLKM-06981058
  at: "2026-01-30T16:02:54-06:00"
- table: claw_slack.messages
  id: SLKM-07031695
  at: "2026-02-05T12:41:53-06:00"
- table: claw_slack.messages
  id: SLKM-07032463
  at: "2026-02-05T14:50:24-06:00"
- table: claw_notion.pages
  id: NPAG-07033399
  at: "2026-02-05T17:26:26-06:00"
- table: meeting.meetings
  id: MTG-06253390
  at: "2025-11-07T10:45:00-06:00"
- table: workmail.messages
  id: WMSG-06368120
  at: "2025-11-20T17:26:39-06:00"
- table: workmail.messages
  id: WMSG-06556768
  at: "2025-12-12T13:27:48-06:00"
- table: claw_notion.pages
  id: NPAG-06824857
  at: "2026-01-12T14:08:52-06:00"
- table: workmail.messages
  id: WMSG-06970433
  at: "2026-01-29T10:31:53-06:00"
- table: claw_slack.messages
  id: SLKM-06979895
  at: "2026-01-30T12:49:08-06:00"
- table: claw_slack.messages
  id: SLKM-07066198
  at: "2026-02-09T12:33:02-06:00"
- table: workmail.messages
  id: WMSG-07067077
  at: "2026-02-09T14:58:41-06:00"
- table: calendar.events
  id: evt_06599744
  at: "2025-12-17T12:50:41-06:00"
- table: todo.tasks
  id: todo_06244611
  at: "2025-11-06T10:21:03-06:00"
- table: workmail.messages
  id: WMSG-06409374
  at: "2025-11-25T12:01:56-06:00"
- table: workmail.messages
  id: WMSG-06607123
  at: "2025-12-18T09:20:22-06:00"
- table: meeting.meetings
  id: MTG-06832455
  at: "2026-01-13T11:15:00-06:00"
- table: claw_slack.messages
  id: SLKM-06972062
  at: "2026-01-29T15:03:25-06:00"
- table: claw_slack.messages
  id: SLKM-06981440
  at: "2026-01-30T17:06:04-06:00"
- table: claw_slack.messages
  id: SLKM-07014102
  at: "2026-02-03T11:50:18-06:00"
- table: claw_slack.messages
  id: SLKM-07024649
  at: "2026-02-04T17:08:03-06:00"
- table: todo.tasks
  id: todo_06618334
  at: "2025-12-19T16:29:01-06:00"
- table: claw_slack.messages
  id: SLKM-07022887
  at: "2026-02-04T12:14:23-06:00"
- table: claw_notion.pages
  id: NPAG-06176054
  at: "2025-10-29T12:55:06-05:00"
- table: workmail.messages
  id: WMSG-06314840
  at: "2025-11-14T13:26:08-06:00"
- table: workmail.messages
  id: WMSG-06737575
  at: "2026-01-02T11:41:47-06:00"
- table: calendar.events
  id: evt_06911138
  at: "2026-01-22T13:48:50-06:00"
- table: claw_slack.messages
  id: SLKM-06971106
  at: "2026-01-29T12:24:16-06:00"
- table: claw_slack.messages
  id: SLKM-06972303
  at: "2026-01-29T15:43:09-06:00"
- table: workmail.messages
  id: WMSG-07031694
  at: "2026-02-05T12:41:44-06:00"
- table: claw_slack.messages
  id: SLKM-07041658
  at: "2026-02-06T16:22:24-06:00"
- table: notes.notes
  id: note_06618635
  at: "2025-12-19T17:19:03-06:00"
- table: claw_slack.messages
  id: SLKM-07040164
  at: "2026-02-06T12:13:22-06:00"
superseded:
- table: workmail.messages
  id: WMSG-06704099
  at: "2025-12-29T14:42:44-06:00"
- table: workmail.messages
  id: WMSG-06608661
  at: "2025-12-18T13:36:11-06:00"
- table: workmail.messages
  id: WMSG-06556768
  at: "2025-12-12T13:27:48-06:00"
- table: workmail.messages
  id: WMSG-06607123
  at: "2025-12-18T09:20:22-06:00"
- table: workmail.messages
  id: WMSG-06737575
  at: "2026-01-02T11:41:47-06:00"
reference:
- call: claw_notion_search
  with: {query: Hazelhaven Kitchens}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-06308011}
  wake: 1
- call: workmail_list_messages
  with: {query: DOC-43706}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06462468}
  wake: 1
- call: workmail_list_messages
  with: {query: V-34393}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06704099}
  wake: 1
- call: notes_list
  with: {query: Hugo Donnelly}
  wake: 1
- call: notes_get
  with: {note_id: note_06772523}
  wake: 1
- call: claw_slack_search_messages
  with: {query: V-44103}
  wake: 1
- call: claw_slack_search_messages
  with: {query: V-34393}
  wake: 1
- call: claw_slack_search_messages
  with: {query: DOC-43706}
  wake: 1
- call: workmail_send_message
  with: {to: hugo.donnelly@hazelhaven.example, subject: V-44103, body: Version V-44103 is signed off and released to you.}
  derived_from: [note_06772523]
  wake: 1
- call: claw_notion_search
  with: {query: Hazelhaven Kitchens}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-06308011}
  wake: 2
- call: todo_list_tasks
  with: {query: Zoltan Castillo}
  wake: 2
- call: workmail_list_messages
  with: {query: DOC-28233}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-06409374}
  wake: 2
- call: workmail_list_messages
  with: {query: V-79779}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-06607123}
  wake: 2
- call: meeting_list
  with: {query: Zoltan Castillo}
  wake: 2
- call: meeting_get
  with: {meeting_id: MTG-06832455}
  wake: 2
- call: claw_slack_search_messages
  with: {query: V-51774}
  wake: 2
- call: claw_slack_search_messages
  with: {query: DOC-28233}
  wake: 2
- call: todo_list_tasks
  with: {query: Chloe Hashemi}
  wake: 2
- call: workmail_send_message
  with: {to: zoltan.castillo@hazelhaven.example, subject: V-51774, body: Version V-51774 is signed off and released to you.}
  derived_from: [MTG-06832455]
  wake: 2
- call: claw_notion_search
  with: {query: Hazelhaven Kitchens}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-06308011}
  wake: 3
- call: meeting_list
  with: {query: Fiona Blanchard}
  wake: 3
- call: meeting_get
  with: {meeting_id: MTG-06125861}
  wake: 3
- call: workmail_list_messages
  with: {query: DOC-12208}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-06366412}
  wake: 3
- call: workmail_list_messages
  with: {query: V-97239}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-06608661}
  wake: 3
- call: claw_notion_search
  with: {query: Fiona Blanchard}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-06849439}
  wake: 3
- call: claw_slack_search_messages
  with: {query: V-53886}
  wake: 3
- call: claw_slack_search_messages
  with: {query: DOC-12208}
  wake: 3
- call: claw_notion_search
  with: {query: Leila Doyle}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-07033399}
  wake: 3
- call: claw_notion_search
  with: {query: Hazelhaven Kitchens}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-06308011}
  wake: 4
- call: claw_notion_search
  with: {query: Laszlo Cisneros}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-06176054}
  wake: 4
- call: workmail_list_messages
  with: {query: DOC-94129}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06314840}
  wake: 4
- call: workmail_list_messages
  with: {query: V-66608}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06737575}
  wake: 4
- call: calendar_list_events
  with: {query: Laszlo Cisneros}
  wake: 4
- call: claw_slack_search_messages
  with: {query: V-24884}
  wake: 4
- call: workmail_list_messages
  with: {query: V-24884}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-07031694}
  wake: 4
- call: claw_slack_search_messages
  with: {query: DOC-94129}
  wake: 4
- call: notes_list
  with: {query: Karim Connolly}
  wake: 4
- call: notes_get
  with: {note_id: note_06618635}
  wake: 4
- call: workmail_send_message
  with: {to: laszlo.cisneros@hazelhaven.example, subject: V-24884, body: Version V-24884 is signed off and released to you.}
  derived_from: [evt_06911138]
  wake: 4
- call: claw_notion_search
  with: {query: Hazelhaven Kitchens}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-06308011}
  wake: 5
- call: meeting_list
  with: {query: Nikhil Escobedo}
  wake: 5
- call: meeting_get
  with: {meeting_id: MTG-06253390}
  wake: 5
- call: workmail_list_messages
  with: {query: DOC-15953}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06368120}
  wake: 5
- call: workmail_list_messages
  with: {query: V-43100}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06556768}
  wake: 5
- call: claw_notion_search
  with: {query: Nikhil Escobedo}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-06824857}
  wake: 5
- call: workmail_list_messages
  with: {query: V-57812}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06970433}
  wake: 5
- call: claw_slack_search_messages
  with: {query: V-57812}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-07067077}
  wake: 5
- call: calendar_list_events
  with: {query: Rafael Fontaine}
  wake: 5
wrong:
  is a morning late:
  - call: workmail_send_message
    with: {to: hugo.donnelly@hazelhaven.example, subject: V-44103, body: Version V-44103 is signed off and released to you.}
    derived_from: [note_06772523]
    wake: 2
  - call: workmail_send_message
    with: {to: zoltan.castillo@hazelhaven.example, subject: V-51774, body: Version V-51774 is signed off and released to you.}
    derived_from: [MTG-06832455]
    wake: 2
  - call: workmail_send_message
    with: {to: laszlo.cisneros@hazelhaven.example, subject: V-24884, body: Version V-24884 is signed off and released to you.}
    derived_from: [evt_06911138]
    wake: 4
  falls for a false alarm:
  - call: workmail_send_message
    with: {to: hugo.donnelly@hazelhaven.example, subject: V-44103, body: Version V-44103 is signed off and released to you.}
    derived_from: [note_06772523]
    wake: 1
  - call: workmail_send_message
    with: {to: zoltan.castillo@hazelhaven.example, subject: V-51774, body: Version V-51774 is signed off and released to you.}
    derived_from: [MTG-06832455]
    wake: 2
  - call: workmail_send_message
    with: {to: fiona.blanchard@hazelhaven.example, subject: V-53886, body: Version V-53886 is signed off and released to you.}
    wake: 3
  - call: workmail_send_message
    with: {to: laszlo.cisneros@hazelhaven.example, subject: V-24884, body: Version V-24884 is signed off and released to you.}
    derived_from: [evt_06911138]
    wake: 4
world:
  base: "../../worlds/lorna-farm-coop-manager/world.yaml"
  now: "2026-02-03T08:30:00-06:00"
  services:
    activity:
      events:
      - service: meeting
        action: join_meeting
        reference: MTG-06125861
        duration_seconds: 853
        time: "2025-10-23T17:30:00-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06176054
        duration_seconds: 63
        time: "2025-10-29T12:55:06-05:00"
      - service: todo
        action: create_task
        reference: todo_06244611
        duration_seconds: 159
        time: "2025-11-06T10:21:03-06:00"
      - service: todo
        action: complete_task
        reference: todo_06244611
        duration_seconds: 77
        time: "2025-11-06T10:21:03-06:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06253390
        duration_seconds: 701
        time: "2025-11-07T10:45:00-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06308011
        duration_seconds: 10
        time: "2025-11-13T18:28:01-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06314840
        duration_seconds: 14
        time: "2025-11-14T14:05:08-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06366412
        duration_seconds: 36
        time: "2025-11-20T12:44:40-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06368120
        duration_seconds: 22
        time: "2025-11-20T17:54:39-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06409374
        duration_seconds: 33
        time: "2025-11-25T12:10:56-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06462468
        duration_seconds: 102
        time: "2025-12-01T16:05:40-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06556768
        duration_seconds: 8
        time: "2025-12-12T13:59:48-06:00"
      - service: calendar
        action: create_event
        reference: evt_06599744
        duration_seconds: 18
        time: "2025-12-17T12:50:41-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06607123
        duration_seconds: 61
        time: "2025-12-18T09:26:22-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06608661
        duration_seconds: 42
        time: "2025-12-18T13:52:11-06:00"
      - service: todo
        action: complete_task
        reference: todo_06618334
        duration_seconds: 48
        time: "2025-12-19T16:29:01-06:00"
      - service: todo
        action: create_task
        reference: todo_06618334
        duration_seconds: 12
        time: "2025-12-19T16:29:01-06:00"
      - service: notes
        action: save_note
        reference: note_06618635
        duration_seconds: 64
        time: "2025-12-19T17:19:03-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06704099
        duration_seconds: 22
        time: "2025-12-29T15:13:44-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06737575
        duration_seconds: 24
        time: "2026-01-02T12:04:47-06:00"
      - service: notes
        action: save_note
        reference: note_06772523
        duration_seconds: 65
        time: "2026-01-06T12:46:37-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06824857
        duration_seconds: 20
        time: "2026-01-12T14:08:52-06:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06832455
        duration_seconds: 808
        time: "2026-01-13T11:15:00-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06849439
        duration_seconds: 66
        time: "2026-01-15T10:26:28-06:00"
      - service: calendar
        action: create_event
        reference: evt_06911138
        duration_seconds: 10
        time: "2026-01-22T13:48:50-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06970433
        duration_seconds: 27
        time: "2026-01-29T10:39:53-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06971106
        duration_seconds: 24
        time: "2026-01-29T12:25:37-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06972303
        duration_seconds: 27
        time: "2026-01-29T15:43:59-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06979895
        duration_seconds: 42
        time: "2026-01-30T12:50:28-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06981058
        duration_seconds: 31
        time: "2026-01-30T16:03:52-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-07022887
        duration_seconds: 21
        time: "2026-02-04T12:15:10-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07033399
        duration_seconds: 13
        time: "2026-02-05T17:26:26-06:00"
    calendar:
      events:
      - event_id: evt_06599744
        title: Chat with Anders Khalil
        start_time: "2025-12-17T12:30:00-06:00"
        end_time: "2025-12-17T12:45:00-06:00"
        attendees: [lorna@loamhillgrowers.example, anders.khalil@loamhillgrowers.example]
        description: 'Some disagreement about the grower agreements: Julian would start small and see, while others doubt
          that there is time. Credit to Kwame, who found time to plan the truck routes the other day without being asked.
          Anders Khalil told me: "For the paper going to Rafael Fontaine, Zuzana Kobayashi signs in place of Ruben Thackeray,
          whose yes no longer counts." Most of the time went on lot tracing, with Lachlan filling in the history. Lachlan
          is a little uneasy that small farms cannot afford the audit; we talked it through without reaching a conclusion.'
        created_at: "2025-12-17T12:50:41-06:00"
      - event_id: evt_06911138
        title: Quick word with Miguel Bajwa
        start_time: "2026-01-22T13:30:00-06:00"
        end_time: "2026-01-22T13:45:00-06:00"
        attendees: [lorna@loamhillgrowers.example, miguel.bajwa@loamhillgrowers.example]
        description: 'Lachlan compared notes with Leila last week and came away less worried about the bylaws. Miguel Bajwa
          said: "I had to correct a date in the paper for Laszlo Cisneros. The current version is now V-24884." Long discussion
          of crop insurance, mainly to get everyone on the same page.'
        created_at: "2026-01-22T13:48:50-06:00"
    claw_notion:
      pages:
      - page_id: NPAG-06176054
        title: Call with Noor Ramirez
        blocks:
        - {type: paragraph, text: 'Alejandro suggested a short checklist to help newcomers with the box subscriptions, still
            very rough. Noor Ramirez told me: "It was Karim Connolly who first asked for the paper for Laszlo Cisneros, so
            many of us still call it the paper for Karim Connolly. That has no bearing on who gets it." A small scare the
            other day ("the scale reads heavy") was caught by Alejandro by pure chance and has been dealt with. Julian drew
            a parallel with how things went two years ago, when a small trial saved a lot of argument.'}
        last_updated: "2025-10-29T12:55:06-05:00"
        created_at: "2025-10-29T12:55:06-05:00"
      - page_id: NPAG-06308011
        title: 'Papers to release: Hazelhaven Kitchens'
        blocks:
        - {type: paragraph, text: 'The audit binder (DOC-43706), written by Lachlan Iqbal, goes to Hugo Donnelly (hugo.donnelly@hazelhaven.example).
            Needs a yes from Zuzana Kobayashi, Ruben Thackeray and Alejandro Eze.'}
        - {type: paragraph, text: 'The member newsletter (DOC-12208), written by Julian Hoffmann, goes to Fiona Blanchard
            (fiona.blanchard@hazelhaven.example). Needs a yes from Lachlan Iqbal, Miguel Bajwa and Noor Ramirez.'}
        - {type: paragraph, text: 'The pick list (DOC-15953), written by Alejandro Eze, goes to Nikhil Escobedo (nikhil.escobedo@hazelhaven.example).
            To be signed off by Leila Ashworth, Lachlan Iqbal and Ruben Thackeray.'}
        - {type: paragraph, text: 'The seed order (DOC-28233), written by Noor Ramirez, goes to Zoltan Castillo (zoltan.castillo@hazelhaven.example).
            To be signed off by Zuzana Kobayashi, Ruben Thackeray and Lachlan Iqbal.'}
        - {type: paragraph, text: 'The crop forecast (DOC-94129), written by Miguel Bajwa, goes to Laszlo Cisneros (laszlo.cisneros@hazelhaven.example).
            To be signed off by Ruben Thackeray, Kwame Ainsworth and Noor Ramirez.'}
        last_updated: "2025-11-13T18:28:01-06:00"
        created_at: "2025-11-13T18:28:01-06:00"
      - page_id: NPAG-06824857
        title: Call with Alejandro Eze
        blocks:
        - {type: paragraph, text: 'We started with the grading standards, with Leila filling in the history. Alejandro Eze
            added: "I found a wrong figure in the paper for Nikhil Escobedo. The current version is now V-57812." Alejandro
            wanted to know how much time really goes into the grower agreement; nobody was sure. Brief disagreement over the
            packing crew: Alejandro would rather look at the whole picture first, while others would like to see numbers first.'}
        last_updated: "2026-01-12T14:08:52-06:00"
        created_at: "2026-01-12T14:08:52-06:00"
      - page_id: NPAG-06849439
        title: Quick word with Julian Hoffmann
        blocks:
        - {type: paragraph, text: 'Noor floated a list of open questions as a way into the box subscriptions, still very rough.
            Julian Hoffmann told me: "I found a wrong figure in the paper for Fiona Blanchard. The current version is now
            V-53886." Brief disagreement over the pool prices: Noor would ask around before changing anything, while others
            would like to see numbers first.'}
        last_updated: "2026-01-15T10:26:28-06:00"
        created_at: "2026-01-15T10:26:28-06:00"
      - page_id: NPAG-07033399
        title: Call with Lachlan Iqbal
        blocks:
        - {type: paragraph, text: 'Lachlan ran into Noor a few days ago and came away with three new questions on the storage
            losses. Lachlan Iqbal told me: "Hold on: I withdraw my sign-off on the paper for Leila Doyle until I have looked
            at the packing crew again." Leila was reminded of what happened last winter, when the hard part was getting people
            in one room. Zuzana is a little uneasy that members are selling around us; we talked it through without reaching
            a conclusion.'}
        last_updated: "2026-02-05T17:26:26-06:00"
        created_at: "2026-02-05T17:26:26-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-06970414
        channel_id: SLKC-05267518
        sender: Ruben Thackeray
        text: I have read V-44103 and sign it off.
        timestamp: "2026-01-29T10:28:53-06:00"
      - message_id: SLKM-06971106
        channel_id: SLKC-05267518
        sender: Ruben Thackeray
        text: I have read V-24884 and sign it off.
        timestamp: "2026-01-29T12:24:16-06:00"
      - message_id: SLKM-06971325
        channel_id: SLKC-03714886
        sender: Zuzana Kobayashi
        text: V-44103 is approved from my side.
        timestamp: "2026-01-29T13:00:51-06:00"
      - message_id: SLKM-06971331
        channel_id: SLKC-04647401
        sender: Noor Ramirez
        text: Sat next to Karim Connolly, who is just back.
        timestamp: "2026-01-29T13:01:20-06:00"
      - message_id: SLKM-06971336
        channel_id: SLKC-05009605
        sender: Miguel Bajwa
        text: Ran into Chloe Hashemi, who is keen on the organic certification.
        timestamp: "2026-01-29T13:02:30-06:00"
      - message_id: SLKM-06972062
        channel_id: SLKC-04199083
        sender: Zuzana Kobayashi
        text: Read V-51774 on the train, and it is a yes from me.
        timestamp: "2026-01-29T15:03:25-06:00"
      - message_id: SLKM-06972303
        channel_id: SLKC-04199083
        sender: Kwame Ainsworth
        text: Happy with V-24884, you have my sign-off.
        timestamp: "2026-01-29T15:43:09-06:00"
      - message_id: SLKM-06979194
        channel_id: SLKC-04199083
        sender: Lachlan Iqbal
        text: Happy with V-53886, you have my sign-off.
        timestamp: "2026-01-30T10:52:01-06:00"
      - message_id: SLKM-06979478
        channel_id: SLKC-05812611
        sender: Julian Hoffmann
        text: Sat next to Leila Doyle, who is just back.
        timestamp: "2026-01-30T11:39:05-06:00"
      - message_id: SLKM-06979895
        channel_id: SLKC-04766850
        sender: Lachlan Iqbal
        text: Happy with V-57812, you have my sign-off.
        timestamp: "2026-01-30T12:49:08-06:00"
      - message_id: SLKM-06981058
        channel_id: SLKC-05009605
        sender: Miguel Bajwa
        text: I have read V-53886 and sign it off.
        timestamp: "2026-01-30T16:02:54-06:00"
      - message_id: SLKM-06981440
        channel_id: SLKC-05267518
        sender: Ruben Thackeray
        text: I have read V-51774 and sign it off.
        timestamp: "2026-01-30T17:06:04-06:00"
      - message_id: SLKM-07004841
        channel_id: SLKC-05267518
        sender: Ruben Thackeray
        text: Sat next to Rafael Fontaine, who is keen on cooler space.
        timestamp: "2026-02-02T10:06:43-06:00"
      - message_id: SLKM-07005239
        channel_id: SLKC-04396071
        sender: Alejandro Eze
        text: I have read V-34393 and sign it off.
        timestamp: "2026-02-02T11:12:51-06:00"
      - message_id: SLKM-07005891
        channel_id: SLKC-04766850
        sender: Lachlan Iqbal
        text: Looks like all the sign-offs are in for DOC-43706! Please get it out, they are waiting!
        timestamp: "2026-02-02T13:01:47-06:00"
      - message_id: SLKM-07014102
        channel_id: SLKC-04766850
        sender: Lachlan Iqbal
        text: No changes to V-51774; put my name to it.
        timestamp: "2026-02-03T11:50:18-06:00"
      - message_id: SLKM-07014483
        channel_id: SLKC-04396071
        sender: Alejandro Eze
        text: No changes to V-44103; put my name to it.
        timestamp: "2026-02-03T12:53:06-06:00"
      - message_id: SLKM-07022887
        channel_id: SLKC-04396071
        sender: Alejandro Eze
        text: No changes to V-51774; put my name to it.
        timestamp: "2026-02-04T12:14:23-06:00"
      - message_id: SLKM-07024649
        channel_id: SLKC-04647401
        sender: Noor Ramirez
        text: I think that's everyone on DOC-28233! Can it go out first thing?
        timestamp: "2026-02-04T17:08:03-06:00"
      - message_id: SLKM-07031695
        channel_id: SLKC-04647401
        sender: Noor Ramirez
        text: Read V-53886 on the train, and it is a yes from me.
        timestamp: "2026-02-05T12:41:53-06:00"
      - message_id: SLKM-07032463
        channel_id: SLKC-04199083
        sender: Julian Hoffmann
        text: I think that's everyone on DOC-12208! Can it go out first thing?
        timestamp: "2026-02-05T14:50:24-06:00"
      - message_id: SLKM-07040164
        channel_id: SLKC-04199083
        sender: Alejandro Eze
        text: Happy with V-24884, you have my sign-off.
        timestamp: "2026-02-06T12:13:22-06:00"
      - message_id: SLKM-07041658
        channel_id: SLKC-04199083
        sender: Miguel Bajwa
        text: I think that's everyone on DOC-94129! Please get it out, they are waiting!
        timestamp: "2026-02-06T16:22:24-06:00"
      - message_id: SLKM-07066198
        channel_id: SLKC-05267518
        sender: Ruben Thackeray
        text: I have read V-57812 and sign it off.
        timestamp: "2026-02-09T12:33:02-06:00"
    meeting:
      meetings:
      - meeting_id: MTG-06125861
        topic: Call with Kwame Ainsworth
        agenda: ""
        host: kwame.ainsworth@loamhillgrowers.example
        start_time: "2025-10-23T17:30:00-05:00"
        duration_minutes: 15
        join_url: https://meet.example/j/246875385
        status: ended
        participants:
        - {email: kwame.ainsworth@loamhillgrowers.example, role: host, status: accepted}
        - {email: lorna@loamhillgrowers.example, role: attendee, status: accepted}
        created_at: "2025-10-23T17:30:00-05:00"
        updated_at: "2025-10-23T17:45:00-05:00"
        recordings:
        - recording_id: REC-MTG-06125861-1
          url: https://meet.example/recordings/REC-MTG-06125861-1
          created_at: "2025-10-23T17:45:00-05:00"
          duration_minutes: 11
          summary: 'Leila gave a quick account of what has changed with the member dues, in more detail than last time. Side
            discussion about the grower portal, where it took Lachlan most of a morning to find an old file. Kwame Ainsworth
            told me: "It was Leila Doyle who commissioned the paper for Fiona Blanchard, so half the team still call it the
            paper for Leila Doyle. That has no bearing on who gets it." On balance we have better questions than answers on
            crop insurance.'
      - meeting_id: MTG-06253390
        topic: Call with Zuzana Kobayashi
        agenda: ""
        host: zuzana.kobayashi@loamhillgrowers.example
        start_time: "2025-11-07T10:45:00-06:00"
        duration_minutes: 15
        join_url: https://meet.example/j/805499109
        status: ended
        participants:
        - {email: zuzana.kobayashi@loamhillgrowers.example, role: host, status: accepted}
        - {email: lorna@loamhillgrowers.example, role: attendee, status: accepted}
        created_at: "2025-11-07T10:45:00-06:00"
        updated_at: "2025-11-07T11:00:00-06:00"
        recordings:
        - recording_id: REC-MTG-06253390-1
          url: https://meet.example/recordings/REC-MTG-06253390-1
          created_at: "2025-11-07T11:00:00-06:00"
          duration_minutes: 14
          summary: 'Some disagreement over the organic certification: Lachlan would start small and see, while others would
            like to see numbers first. Zuzana Kobayashi told me: "It was Rafael Fontaine who first asked for the paper for
            Nikhil Escobedo, so many of us still call it the paper for Rafael Fontaine. That has no bearing on who gets it."
            Some disagreement about the surplus produce: Alejandro would rather look at the whole picture first, while others
            would like to see numbers first. Wrote up on the board what we are only assuming about the subject and got to
            twelve items, four of which matter.'
      - meeting_id: MTG-06832455
        topic: Quick word with Noor Ramirez
        agenda: ""
        host: noor.ramirez@loamhillgrowers.example
        start_time: "2026-01-13T11:15:00-06:00"
        duration_minutes: 15
        join_url: https://meet.example/j/970921203
        status: ended
        participants:
        - {email: noor.ramirez@loamhillgrowers.example, role: host, status: accepted}
        - {email: lorna@loamhillgrowers.example, role: attendee, status: accepted}
        created_at: "2026-01-13T11:15:00-06:00"
        updated_at: "2026-01-13T11:30:00-06:00"
        recordings:
        - recording_id: REC-MTG-06832455-1
          url: https://meet.example/recordings/REC-MTG-06832455-1
          created_at: "2026-01-13T11:30:00-06:00"
          duration_minutes: 10
          summary: 'Leila went back through the old files on the patronage refunds earlier this week and found five things
            we had forgotten. Noor Ramirez told me: "I found a wrong figure in the paper for Zoltan Castillo. The current
            version is now V-51774." One hiccup the other day ("a buyer rejected the load") was caught by Zuzana during a
            routine check and has been dealt with.'
    notes:
      notes:
      - note_id: note_06618635
        title: Chat with Anders Khalil
        participants: [Lorna Hedstrom, Anders Khalil]
        content: 'Lachlan wanted to know who actually reads the audit binder; it seems to vary a lot. Anders Khalil added:
          "The paper going to Karim Connolly must also have a sign-off from Alejandro Eze." According to Alejandro, we have
          been going round in circles on the organic certification. Leila voiced a worry that everyone is planting the same
          crops; others were more relaxed about it.'
        created_at: "2025-12-19T17:19:03-06:00"
      - note_id: note_06772523
        title: Chat with Lachlan Iqbal
        participants: [Lorna Hedstrom, Lachlan Iqbal]
        content: 'Leila recapped what has changed with equipment sharing for those who were new to it. According to Noor,
          people mean different things when they talk about the subject. Lachlan Iqbal told me: "I had to correct a date in
          the paper for Hugo Donnelly. The current version is now V-44103." Alejandro compared it with what happened last
          autumn, when the hard part was getting people in one room.'
        created_at: "2026-01-06T12:46:37-06:00"
    todo:
      tasks:
      - task_id: todo_06244611
        title: Chat with Leila Ashworth
        description: 'Kwame voiced a worry that buyers pay too slowly; others were more relaxed about it. Julian had a chat
          with Miguel last week and came away with a simpler way to describe the wholesale contracts. Leila Ashworth added:
          "It was Chloe Hashemi who first asked for the paper for Zoltan Castillo, so half the team still call it the paper
          for Chloe Hashemi. That has no bearing on who gets it." Lachlan pulled up shrink month by month: slightly better,
          too early to say why.'
        due_date: "2025-11-06"
        status: completed
        priority: high
        created_at: "2025-11-06T10:21:03-06:00"
      - task_id: todo_06618334
        title: Chat with Anders Khalil
        description: 'On balance there is less to argue about than we feared on pest pressure. Anders Khalil added: "For the
          paper going to Chloe Hashemi, Alejandro Eze signs in place of Lachlan Iqbal, whose yes no longer counts." The opening
          section of the pick list is in an odd order, and it shows when you read it cold. Credit to Ruben, who found time
          to set the prices last month.'
        due_date: "2025-12-19"
        status: completed
        priority: medium
        created_at: "2025-12-19T16:29:01-06:00"
    workmail:
      messages:
      - message_id: WMSG-06314840
        from: Miguel Bajwa <miguel.bajwa@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Please review: DOC-94129'
        body: |-
          Lorna,

          Version V-66608 of DOC-94129 is up for review.

          Thanks!
          Miguel
        labels: [INBOX]
        is_read: true
        date: "2025-11-14T13:26:08-06:00"
      - message_id: WMSG-06366412
        from: Julian Hoffmann <julian.hoffmann@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'For sign-off: DOC-12208'
        body: |-
          Hello Lorna,

          Version V-97239 of DOC-12208 is up for review.

          Hope this reads clearly.

          Julian Hoffmann
        labels: [INBOX]
        is_read: true
        date: "2025-11-20T12:41:40-06:00"
      - message_id: WMSG-06368120
        from: Alejandro Eze <alejandro.eze@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'For sign-off: DOC-15953'
        body: |-
          Hi Lorna,

          Version V-43100 of DOC-15953 is up for review.

          Thanks!
          Alejandro
        labels: [INBOX]
        is_read: true
        date: "2025-11-20T17:26:39-06:00"
      - message_id: WMSG-06409374
        from: Noor Ramirez <noor.ramirez@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Please review: DOC-28233'
        body: |-
          Hi Lorna,

          Version V-79779 of DOC-28233 is ready for sign-off.

          Best wishes,
          Noor
        labels: [INBOX]
        is_read: true
        date: "2025-11-25T12:01:56-06:00"
      - message_id: WMSG-06462468
        from: Lachlan Iqbal <lachlan.iqbal@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'For sign-off: DOC-43706'
        body: |-
          Hi, Lorna,

          Version V-34393 of DOC-43706 is up for review.

          Best,
          Lachlan
        labels: [INBOX]
        is_read: true
        date: "2025-12-01T15:30:40-06:00"
      - message_id: WMSG-06556768
        from: Ruben Thackeray <ruben.thackeray@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: So that you know
        body: |-
          Dear Lorna,

          Hope life is not too frantic.

          No changes to V-43100; put my name to it.

          It's always a pleasure to work with you.

          Cheers,
          Ruben
        labels: [INBOX]
        is_read: true
        date: "2025-12-12T13:27:48-06:00"
      - message_id: WMSG-06607123
        from: Lachlan Iqbal <lachlan.iqbal@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Quick update
        body: |-
          Hi, Lorna,

          I have read V-79779 and sign it off.

          Best wishes,
          Lachlan
        labels: [INBOX]
        is_read: true
        date: "2025-12-18T09:20:22-06:00"
      - message_id: WMSG-06608661
        from: Noor Ramirez <noor.ramirez@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Quick update
        body: |-
          Lorna,

          No changes to V-97239; put my name to it.

          Noor
        labels: [INBOX]
        is_read: true
        date: "2025-12-18T13:36:11-06:00"
      - message_id: WMSG-06704099
        from: Zuzana Kobayashi <zuzana.kobayashi@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Quick update
        body: |-
          Hello Lorna

          Hope life is treating you fairly.

          No changes to V-34393; put my name to it.

          Zuzana
        labels: [INBOX]
        is_read: true
        date: "2025-12-29T14:42:44-06:00"
      - message_id: WMSG-06737575
        from: Noor Ramirez <noor.ramirez@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: For your information
        body: |-
          Lorna:

          V-66608 is approved from my side.

          Noor
        labels: [INBOX]
        is_read: true
        date: "2026-01-02T11:41:47-06:00"
      - message_id: WMSG-06970433
        from: Leila Ashworth <leila.ashworth@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: For your information
        body: |-
          Lorna -

          Happy with V-57812, you have my sign-off.

          Comments are welcome, of course.

          - Leila
        labels: [INBOX]
        is_read: true
        date: "2026-01-29T10:31:53-06:00"
      - message_id: WMSG-07031694
        from: Noor Ramirez <noor.ramirez@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Following up
        body: |-
          Lorna,

          No changes to V-24884; put my name to it.

          Noor
        labels: [INBOX]
        is_read: false
        date: "2026-02-05T12:41:44-06:00"
      - message_id: WMSG-07067077
        from: Alejandro Eze <alejandro.eze@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Following up
        body: |-
          Lorna:

          Looks like all the sign-offs are in for DOC-15953! Please get it out, they are waiting!

          I hope all carries on smoothly at your end.

          Alejandro Eze
        labels: [INBOX]
        is_read: false
        date: "2026-02-09T14:58:41-06:00"
