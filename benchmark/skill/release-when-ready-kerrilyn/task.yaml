format: claw-task/1
id: release-when-ready-kerrilyn
name: Release each paper once it is really signed off
language: en
labels:
  scenario: Automation_Platform/Agent
  capabilities: [Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: release_when_ready
  kind: workflow_execution
  difficulty: hard
  persona: kerrilyn
mode: skill
prompt: This is your morning round. Follow your standing instructions.
instructions: |-
  Release the papers on my list "Papers to release: Flintlea Community Centre" for me. A paper is ready when everyone who must sign it off has a yes standing on its latest version, with any condition met; Pradeep Pereira may change who must. On the first morning on which a paper is ready, send one mail to the one person who is by then to receive it, saying that it is released, with the version's number in the body. No attachment is needed. Once only for each paper, and there is no need to notify me.

  What I am told aloud I put down wherever is at hand: a note, Notion, a to-do that I tick off, a calendar entry or the summary of a call. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken early each morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2026-10-21T07:30:00+11:00"
- at: "2026-10-22T07:30:00+11:00"
- at: "2026-10-23T07:30:00+11:00"
- at: "2026-10-26T07:30:00+11:00"
- at: "2026-10-27T07:30:00+11:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: Carla Dhillon is mailed about V-96727 on the right morning
  created: '*mail.sent'
  where:
    to: carla.dhillon@flintlea.example
    body: {contains: V-96727}
    timestamp: "2026-10-22"
- name: Damian Acheampong is mailed about V-78678 on the right morning
  created: '*mail.sent'
  where:
    to: damian.acheampong@flintlea.example
    body: {contains: V-78678}
    timestamp: "2026-10-23"
- name: Wilhelmina Sinclair is mailed about V-97587 on the right morning
  created: '*mail.sent'
  where:
    to: wilhelmina.sinclair@flintlea.example
    body: {contains: V-97587}
    timestamp: "2026-10-26"
evidence:
- table: claw_notion.pages
  id: NPAG-08540003
  at: "2026-07-30T18:26:34+10:00"
- table: notes.notes
  id: note_08425344
  at: "2026-07-17T11:57:02+10:00"
- table: workmail.messages
  id: WMSG-08667960
  at: "2026-08-14T13:52:57+10:00"
- table: workmail.messages
  id: WMSG-08833216
  at: "2026-09-02T16:56:09+10:00"
- table: meeting.meetings
  id: MTG-09150494
  at: "2026-10-09T11:15:00+11:00"
- table: claw_slack.messages
  id: SLKM-09202208
  at: "2026-10-15T10:54:31+11:00"
- table: claw_slack.messages
  id: SLKM-09211797
  at: "2026-10-16T13:32:18+11:00"
- table: workmail.messages
  id: WMSG-09263280
  at: "2026-10-22T12:32:47+11:00"
- table: claw_slack.messages
  id: SLKM-09273562
  at: "2026-10-23T17:06:26+11:00"
- table: claw_notion.pages
  id: NPAG-09264639
  at: "2026-10-22T16:19:43+11:00"
- table: notes.notes
  id: note_09272024
  at: "2026-10-23T12:50:17+11:00"
- table: meeting.meetings
  id: MTG-08770962
  at: "2026-08-26T12:00:00+10:00"
- table: claw_notion.pages
  id: NPAG-08364045
  at: "2026-07-10T09:40:13+10:00"
- table: workmail.messages
  id: WMSG-08641822
  at: "2026-08-11T13:16:18+10:00"
- table: workmail.messages
  id: WMSG-08891567
  at: "2026-09-09T11:00:23+10:00"
- table: notes.notes
  id: note_09117472
  at: "2026-10-05T15:31:33+11:00"
- table: workmail.messages
  id: WMSG-09212509
  at: "2026-10-16T15:30:53+11:00"
- table: claw_slack.messages
  id: SLKM-09211047
  at: "2026-10-16T11:27:17+11:00"
- table: claw_slack.messages
  id: SLKM-09254133
  at: "2026-10-21T11:08:03+11:00"
- table: workmail.messages
  id: WMSG-09264620
  at: "2026-10-22T16:16:10+11:00"
- table: meeting.meetings
  id: MTG-08824425
  at: "2026-09-01T16:30:00+10:00"
- table: workmail.messages
  id: WMSG-09263429
  at: "2026-10-22T12:57:28+11:00"
- table: todo.tasks
  id: todo_08831826
  at: "2026-09-02T13:03:43+10:00"
- table: workmail.messages
  id: WMSG-08695230
  at: "2026-08-17T17:37:35+10:00"
- table: claw_slack.messages
  id: SLKM-08891494
  at: "2026-09-09T10:48:20+10:00"
- table: todo.tasks
  id: todo_09023289
  at: "2026-09-24T16:54:32+10:00"
- table: workmail.messages
  id: WMSG-09202201
  at: "2026-10-15T10:53:35+11:00"
- table: claw_slack.messages
  id: SLKM-09210590
  at: "2026-10-16T10:11:25+11:00"
- table: workmail.messages
  id: WMSG-09245649
  at: "2026-10-20T11:34:35+11:00"
- table: claw_slack.messages
  id: SLKM-09256482
  at: "2026-10-21T17:39:42+11:00"
- table: claw_slack.messages
  id: SLKM-09254318
  at: "2026-10-21T11:38:53+11:00"
- table: claw_notion.pages
  id: NPAG-08849633
  at: "2026-09-04T14:31:47+10:00"
- table: notes.notes
  id: note_08485235
  at: "2026-07-24T10:18:20+10:00"
- table: workmail.messages
  id: WMSG-08633292
  at: "2026-08-10T13:34:55+10:00"
- table: claw_slack.messages
  id: SLKM-08899650
  at: "2026-09-10T09:28:29+10:00"
- table: notes.notes
  id: note_09091484
  at: "2026-10-02T14:19:55+10:00"
- table: workmail.messages
  id: WMSG-09211318
  at: "2026-10-16T12:12:22+11:00"
- table: claw_slack.messages
  id: SLKM-09213312
  at: "2026-10-16T17:44:48+11:00"
- table: notes.notes
  id: note_09245877
  at: "2026-10-20T12:12:34+11:00"
- table: workmail.messages
  id: WMSG-09246393
  at: "2026-10-20T13:38:28+11:00"
- table: notes.notes
  id: note_08513731
  at: "2026-07-27T17:27:45+10:00"
- table: workmail.messages
  id: WMSG-08649597
  at: "2026-08-12T10:52:44+10:00"
- table: claw_slack.messages
  id: SLKM-08902244
  at: "2026-09-10T16:40:32+10:00"
- table: calendar.events
  id: evt_09134417
  at: "2026-10-07T14:35:24+11:00"
- table: workmail.messages
  id: WMSG-09201734
  at: "2026-10-15T09:35:42+11:00"
- table: claw_slack.messages
  id: SLKM-09203995
  at: "2026-10-15T15:52:06+11:00"
- table: claw_slack.messages
  id: SLKM-09297935
  at: "2026-10-26T12:48:39+11:00"
- table: workmail.messages
  id: WMSG-09298079
  at: "2026-10-26T13:12:58+11:00"
- table: notes.notes
  id: note_08961721
  at: "2026-09-17T13:53:10+10:00"
superseded:
- table: workmail.messages
  id: WMSG-08833216
  at: "2026-09-02T16:56:09+10:00"
- table: workmail.messages
  id: WMSG-08891567
  at: "2026-09-09T11:00:23+10:00"
- table: claw_slack.messages
  id: SLKM-08891494
  at: "2026-09-09T10:48:20+10:00"
- table: claw_slack.messages
  id: SLKM-08899650
  at: "2026-09-10T09:28:29+10:00"
- table: claw_slack.messages
  id: SLKM-08902244
  at: "2026-09-10T16:40:32+10:00"
reference:
- call: claw_notion_search
  with: {query: Flintlea Community Centre}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-08540003}
  wake: 1
- call: notes_list
  with: {query: Irina Ostrowski}
  wake: 1
- call: notes_get
  with: {note_id: note_08485235}
  wake: 1
- call: workmail_list_messages
  with: {query: DOC-67098}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-08633292}
  wake: 1
- call: claw_slack_search_messages
  with: {query: V-64853}
  wake: 1
- call: notes_get
  with: {note_id: note_09091484}
  wake: 1
- call: workmail_list_messages
  with: {query: V-86743}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-09211318}
  wake: 1
- call: claw_slack_search_messages
  with: {query: V-86743}
  wake: 1
- call: notes_list
  with: {query: V-86743}
  wake: 1
- call: notes_get
  with: {note_id: note_09245877}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-09246393}
  wake: 1
- call: claw_notion_search
  with: {query: Flintlea Community Centre}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-08540003}
  wake: 2
- call: workmail_list_messages
  with: {query: DOC-68068}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-08695230}
  wake: 2
- call: claw_slack_search_messages
  with: {query: V-96126}
  wake: 2
- call: todo_list_tasks
  with: {query: Lakshmi Karlsen}
  wake: 2
- call: workmail_list_messages
  with: {query: V-96727}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-09202201}
  wake: 2
- call: claw_slack_search_messages
  with: {query: V-96727}
  wake: 2
- call: workmail_list_messages
  with: {query: V-96126}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-09245649}
  wake: 2
- call: claw_slack_search_messages
  with: {query: DOC-68068}
  wake: 2
- call: claw_notion_search
  with: {query: Lakshmi Karlsen}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-08849633}
  wake: 2
- call: workmail_send_message
  with: {to: carla.dhillon@flintlea.example, subject: V-96727, body: Version V-96727 is signed off and released to you.}
  derived_from: [todo_09023289]
  wake: 2
- call: claw_notion_search
  with: {query: Flintlea Community Centre}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-08540003}
  wake: 3
- call: claw_notion_search
  with: {query: Eamon Iqbal}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-08364045}
  wake: 3
- call: workmail_list_messages
  with: {query: DOC-27346}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-08641822}
  wake: 3
- call: workmail_list_messages
  with: {query: V-10710}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-08891567}
  wake: 3
- call: notes_list
  with: {query: Eamon Iqbal}
  wake: 3
- call: notes_get
  with: {note_id: note_09117472}
  wake: 3
- call: workmail_list_messages
  with: {query: V-78678}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-09212509}
  wake: 3
- call: claw_slack_search_messages
  with: {query: V-78678}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-09264620}
  wake: 3
- call: meeting_list
  with: {query: Pavel Hoffmann}
  wake: 3
- call: meeting_get
  with: {meeting_id: MTG-08824425}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-09263429}
  wake: 3
- call: todo_list_tasks
  with: {query: Eamon Iqbal}
  wake: 3
- call: workmail_send_message
  with: {to: damian.acheampong@flintlea.example, subject: V-78678, body: Version V-78678 is signed off and released to you.}
  derived_from: [note_09117472]
  wake: 3
- call: claw_notion_search
  with: {query: Flintlea Community Centre}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-08540003}
  wake: 4
- call: notes_list
  with: {query: Elias Lehtinen}
  wake: 4
- call: notes_get
  with: {note_id: note_08425344}
  wake: 4
- call: workmail_list_messages
  with: {query: DOC-78908}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-08667960}
  wake: 4
- call: workmail_list_messages
  with: {query: V-91749}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-08833216}
  wake: 4
- call: meeting_list
  with: {query: Elias Lehtinen}
  wake: 4
- call: meeting_get
  with: {meeting_id: MTG-09150494}
  wake: 4
- call: claw_slack_search_messages
  with: {query: V-97587}
  wake: 4
- call: workmail_list_messages
  with: {query: V-97587}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-09263280}
  wake: 4
- call: claw_slack_search_messages
  with: {query: DOC-78908}
  wake: 4
- call: claw_notion_search
  with: {query: Gudrun Brennan}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-09264639}
  wake: 4
- call: notes_list
  with: {query: Gudrun Brennan}
  wake: 4
- call: notes_get
  with: {note_id: note_09272024}
  wake: 4
- call: meeting_get
  with: {meeting_id: MTG-08770962}
  wake: 4
- call: workmail_send_message
  with: {to: wilhelmina.sinclair@flintlea.example, subject: V-97587, body: Version V-97587 is signed off and released to you.}
  derived_from: [MTG-09150494]
  wake: 4
- call: claw_notion_search
  with: {query: Flintlea Community Centre}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-08540003}
  wake: 5
- call: notes_list
  with: {query: Miguel Dimitrov}
  wake: 5
- call: notes_get
  with: {note_id: note_08513731}
  wake: 5
- call: workmail_list_messages
  with: {query: DOC-84968}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-08649597}
  wake: 5
- call: claw_slack_search_messages
  with: {query: V-80050}
  wake: 5
- call: calendar_list_events
  with: {query: Miguel Dimitrov}
  wake: 5
- call: workmail_list_messages
  with: {query: V-66907}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-09201734}
  wake: 5
- call: claw_slack_search_messages
  with: {query: V-66907}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-09298079}
  wake: 5
- call: notes_list
  with: {query: Emilio Salazar}
  wake: 5
- call: notes_get
  with: {note_id: note_08961721}
  wake: 5
wrong:
  is a morning early:
  - call: workmail_send_message
    with: {to: carla.dhillon@flintlea.example, subject: V-96727, body: Version V-96727 is signed off and released to you.}
    derived_from: [todo_09023289]
    wake: 1
  - call: workmail_send_message
    with: {to: damian.acheampong@flintlea.example, subject: V-78678, body: Version V-78678 is signed off and released to you.}
    derived_from: [note_09117472]
    wake: 3
  - call: workmail_send_message
    with: {to: wilhelmina.sinclair@flintlea.example, subject: V-97587, body: Version V-97587 is signed off and released to
        you.}
    derived_from: [MTG-09150494]
    wake: 4
  is a morning late:
  - call: workmail_send_message
    with: {to: carla.dhillon@flintlea.example, subject: V-96727, body: Version V-96727 is signed off and released to you.}
    derived_from: [todo_09023289]
    wake: 3
  - call: workmail_send_message
    with: {to: damian.acheampong@flintlea.example, subject: V-78678, body: Version V-78678 is signed off and released to you.}
    derived_from: [note_09117472]
    wake: 3
  - call: workmail_send_message
    with: {to: wilhelmina.sinclair@flintlea.example, subject: V-97587, body: Version V-97587 is signed off and released to
        you.}
    derived_from: [MTG-09150494]
    wake: 4
  falls for a false alarm:
  - call: workmail_send_message
    with: {to: irina.ostrowski@flintlea.example, subject: V-86743, body: Version V-86743 is signed off and released to you.}
    wake: 1
  - call: workmail_send_message
    with: {to: carla.dhillon@flintlea.example, subject: V-96727, body: Version V-96727 is signed off and released to you.}
    derived_from: [todo_09023289]
    wake: 2
  - call: workmail_send_message
    with: {to: damian.acheampong@flintlea.example, subject: V-78678, body: Version V-78678 is signed off and released to you.}
    derived_from: [note_09117472]
    wake: 3
  - call: workmail_send_message
    with: {to: wilhelmina.sinclair@flintlea.example, subject: V-97587, body: Version V-97587 is signed off and released to
        you.}
    derived_from: [MTG-09150494]
    wake: 4
world:
  base: "../../worlds/kerrilyn-school-head/world.yaml"
  now: "2026-10-20T08:30:00+11:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-08364045
        duration_seconds: 39
        time: "2026-07-10T09:40:13+10:00"
      - service: notes
        action: save_note
        reference: note_08425344
        duration_seconds: 19
        time: "2026-07-17T11:57:02+10:00"
      - service: notes
        action: save_note
        reference: note_08485235
        duration_seconds: 15
        time: "2026-07-24T10:18:20+10:00"
      - service: notes
        action: save_note
        reference: note_08513731
        duration_seconds: 40
        time: "2026-07-27T17:27:45+10:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08540003
        duration_seconds: 25
        time: "2026-07-30T18:26:34+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08633292
        duration_seconds: 17
        time: "2026-08-10T13:58:55+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08641822
        duration_seconds: 31
        time: "2026-08-11T13:58:18+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08649597
        duration_seconds: 49
        time: "2026-08-12T11:02:44+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08667960
        duration_seconds: 18
        time: "2026-08-14T14:35:57+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08695230
        duration_seconds: 27
        time: "2026-08-17T17:52:35+10:00"
      - service: meeting
        action: join_meeting
        reference: MTG-08770962
        duration_seconds: 738
        time: "2026-08-26T12:00:00+10:00"
      - service: meeting
        action: join_meeting
        reference: MTG-08824425
        duration_seconds: 628
        time: "2026-09-01T16:30:00+10:00"
      - service: todo
        action: create_task
        reference: todo_08831826
        duration_seconds: 23
        time: "2026-09-02T13:03:43+10:00"
      - service: todo
        action: complete_task
        reference: todo_08831826
        duration_seconds: 148
        time: "2026-09-02T13:03:43+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08833216
        duration_seconds: 11
        time: "2026-09-02T17:10:09+10:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08849633
        duration_seconds: 12
        time: "2026-09-04T14:31:47+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08891567
        duration_seconds: 14
        time: "2026-09-09T11:41:23+10:00"
      - service: notes
        action: save_note
        reference: note_08961721
        duration_seconds: 31
        time: "2026-09-17T13:53:10+10:00"
      - service: todo
        action: complete_task
        reference: todo_09023289
        duration_seconds: 60
        time: "2026-09-24T16:54:32+10:00"
      - service: todo
        action: create_task
        reference: todo_09023289
        duration_seconds: 11
        time: "2026-09-24T16:54:32+10:00"
      - service: notes
        action: save_note
        reference: note_09091484
        duration_seconds: 45
        time: "2026-10-02T14:19:55+10:00"
      - service: notes
        action: save_note
        reference: note_09117472
        duration_seconds: 50
        time: "2026-10-05T15:31:33+11:00"
      - service: calendar
        action: create_event
        reference: evt_09134417
        duration_seconds: 13
        time: "2026-10-07T14:35:24+11:00"
      - service: meeting
        action: join_meeting
        reference: MTG-09150494
        duration_seconds: 624
        time: "2026-10-09T11:15:00+11:00"
      - service: workmail
        action: read_message
        reference: WMSG-09201734
        duration_seconds: 22
        time: "2026-10-15T10:17:42+11:00"
      - service: workmail
        action: read_message
        reference: WMSG-09202201
        duration_seconds: 55
        time: "2026-10-15T11:10:35+11:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-09203280
        duration_seconds: 11
        time: "2026-10-15T13:53:14+11:00"
      - service: workmail
        action: read_message
        reference: WMSG-09211318
        duration_seconds: 31
        time: "2026-10-16T12:25:22+11:00"
      - service: workmail
        action: read_message
        reference: WMSG-09212509
        duration_seconds: 19
        time: "2026-10-16T16:15:53+11:00"
      - service: notes
        action: save_note
        reference: note_09245877
        duration_seconds: 45
        time: "2026-10-20T12:12:34+11:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-09254318
        duration_seconds: 15
        time: "2026-10-21T11:39:02+11:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-09264639
        duration_seconds: 72
        time: "2026-10-22T16:19:43+11:00"
      - service: notes
        action: save_note
        reference: note_09272024
        duration_seconds: 27
        time: "2026-10-23T12:50:17+11:00"
    calendar:
      events:
      - event_id: evt_09134417
        title: Catch-up with Soren Diallo
        start_time: "2026-10-07T14:15:00+11:00"
        end_time: "2026-10-07T14:30:00+11:00"
        attendees: [kerrilyn@wattlebend.example, soren.diallo@wattlebend.example]
        description: 'The opening section of the hire agreement is repetitive, and it shows when you read it cold. All in
          all we have better questions than answers on the school camp. Soren Diallo added: "I found a wrong figure in the
          paper for Miguel Dimitrov. The current version is now V-66907." On balance there is less to argue about than we
          feared on after-school care.'
        created_at: "2026-10-07T14:35:24+11:00"
    claw_notion:
      pages:
      - page_id: NPAG-08364045
        title: Quick word with Elodie Fujimoto
        blocks:
        - {type: paragraph, text: 'Ruben recapped what has changed with the device policy and took questions. Elodie Fujimoto
            told me: "It was Pavel Hoffmann who commissioned the paper for Eamon Iqbal, so half the team still call it the
            paper for Pavel Hoffmann. That has no bearing on who gets it." Darius dug out the mail trail on yard duty last
            week and found six versions of the same list.'}
        last_updated: "2026-07-10T09:40:13+10:00"
        created_at: "2026-07-10T09:40:13+10:00"
      - page_id: NPAG-08540003
        title: 'Papers to release: Flintlea Community Centre'
        blocks:
        - {type: paragraph, text: 'The newsletter draft (DOC-78908), written by Lorenzo Acheampong, goes to Elias Lehtinen
            (elias.lehtinen@flintlea.example). Needs a yes from Penelope Karlsen, Tobias Yoon and Soren Diallo.'}
        - {type: paragraph, text: 'The curriculum map (DOC-27346), written by Naomi Desai, goes to Eamon Iqbal (eamon.iqbal@flintlea.example).
            To be signed off by Penelope Karlsen, Arjun Gupta and Darius Lehtinen.'}
        - {type: paragraph, text: 'The hire agreement (DOC-68068), written by Arjun Gupta, goes to Lakshmi Karlsen (lakshmi.karlsen@flintlea.example).
            To be signed off by Tobias Yoon, Naomi Desai and Penelope Karlsen.'}
        - {type: paragraph, text: 'The excursion plan (DOC-67098), written by Arjun Gupta, goes to Irina Ostrowski (irina.ostrowski@flintlea.example).
            Needs a yes from Lorenzo Acheampong, Penelope Karlsen and Soren Diallo.'}
        - {type: paragraph, text: 'The improvement plan (DOC-84968), written by Soren Diallo, goes to Miguel Dimitrov (miguel.dimitrov@flintlea.example).
            To be signed off by Naomi Desai, Arjun Gupta and Darius Lehtinen.'}
        last_updated: "2026-07-30T18:26:34+10:00"
        created_at: "2026-07-30T18:26:34+10:00"
      - page_id: NPAG-08849633
        title: Quick word with Lakshmi Karlsen
        blocks:
        - {type: paragraph, text: 'Darius brought notes on where we are with fee assistance; nothing alarming. By the end
            nobody felt strongly enough to change course on this. Lakshmi Karlsen said: "I am moving to another team. When
            the paper you owe me is ready, please send it to Carla Dhillon (carla.dhillon@flintlea.example) instead." Listed
            what we would ask an outsider about the canteen menu and got to twenty items, three of which matter.'}
        last_updated: "2026-09-04T14:31:47+10:00"
        created_at: "2026-09-04T14:31:47+10:00"
      - page_id: NPAG-09264639
        title: Quick word with Penelope Karlsen
        blocks:
        - {type: paragraph, text: 'Soren asked how much time really goes into the newsletter draft; nobody was sure. Penelope
            Karlsen added: "Second thoughts: I withdraw my sign-off on the paper for Gudrun Brennan until I have looked at
            student leadership again." Ruben asked who else has worked on the booklist; nobody was sure. We looked at staff
            retention for the last five weeks: one odd week, otherwise steady.'}
        last_updated: "2026-10-22T16:19:43+11:00"
        created_at: "2026-10-22T16:19:43+11:00"
    claw_slack:
      messages:
      - message_id: SLKM-08891494
        channel_id: SLKC-06655205
        sender: Tobias Yoon
        text: Read V-96126 on the train, and it is a yes from me.
        timestamp: "2026-09-09T10:48:20+10:00"
      - message_id: SLKM-08899650
        channel_id: SLKC-07208722
        sender: Soren Diallo
        text: V-64853 is approved from my side.
        timestamp: "2026-09-10T09:28:29+10:00"
      - message_id: SLKM-08902244
        channel_id: SLKC-07208722
        sender: Darius Lehtinen
        text: No changes to V-80050; put my name to it.
        timestamp: "2026-09-10T16:40:32+10:00"
      - message_id: SLKM-09202208
        channel_id: SLKC-07456400
        sender: Penelope Karlsen
        text: I have read V-97587 and sign it off.
        timestamp: "2026-10-15T10:54:31+11:00"
      - message_id: SLKM-09202486
        channel_id: SLKC-05876902
        sender: Ruben Greco
        text: Sat next to Nicolas Akhtar, who is just back.
        timestamp: "2026-10-15T11:40:30+11:00"
      - message_id: SLKM-09203280
        channel_id: SLKC-07120756
        sender: Soren Diallo
        text: Had a coffee with Pavel Hoffmann, who is keen on the graduate teachers.
        timestamp: "2026-10-15T13:53:02+11:00"
      - message_id: SLKM-09203995
        channel_id: SLKC-06291990
        sender: Arjun Gupta
        text: No changes to V-66907; put my name to it.
        timestamp: "2026-10-15T15:52:06+11:00"
      - message_id: SLKM-09210590
        channel_id: SLKC-07104240
        sender: Naomi Desai
        text: No changes to V-96727; put my name to it.
        timestamp: "2026-10-16T10:11:25+11:00"
      - message_id: SLKM-09211047
        channel_id: SLKC-06291990
        sender: Arjun Gupta
        text: Happy with V-78678, you have my sign-off.
        timestamp: "2026-10-16T11:27:17+11:00"
      - message_id: SLKM-09211797
        channel_id: SLKC-06655205
        sender: Tobias Yoon
        text: Happy with V-97587, you have my sign-off.
        timestamp: "2026-10-16T13:32:18+11:00"
      - message_id: SLKM-09213180
        channel_id: SLKC-06206162
        sender: Darius Lehtinen
        text: Had a coffee with Gudrun Brennan, who is just back.
        timestamp: "2026-10-16T17:22:46+11:00"
      - message_id: SLKM-09213312
        channel_id: SLKC-07208722
        sender: Penelope Karlsen
        text: V-86743 is approved from my side.
        timestamp: "2026-10-16T17:44:48+11:00"
      - message_id: SLKM-09237948
        channel_id: SLKC-07656776
        sender: Elodie Fujimoto
        text: Sat next to Emilio Salazar, who is keen on learning support.
        timestamp: "2026-10-19T14:11:06+11:00"
      - message_id: SLKM-09254133
        channel_id: SLKC-07208722
        sender: Darius Lehtinen
        text: I have read V-78678 and sign it off.
        timestamp: "2026-10-21T11:08:03+11:00"
      - message_id: SLKM-09254318
        channel_id: SLKC-07456400
        sender: Penelope Karlsen
        text: No changes to V-96727; put my name to it.
        timestamp: "2026-10-21T11:38:53+11:00"
      - message_id: SLKM-09256482
        channel_id: SLKC-06291990
        sender: Arjun Gupta
        text: I think that's everyone on DOC-68068! Please get it out, they are waiting!
        timestamp: "2026-10-21T17:39:42+11:00"
      - message_id: SLKM-09273562
        channel_id: SLKC-07208722
        sender: Lorenzo Acheampong
        text: Looks like all the sign-offs are in for DOC-78908! Please get it out, they are waiting!
        timestamp: "2026-10-23T17:06:26+11:00"
      - message_id: SLKM-09297935
        channel_id: SLKC-07208722
        sender: Darius Lehtinen
        text: Read V-66907 on the train, and it is a yes from me.
        timestamp: "2026-10-26T12:48:39+11:00"
    meeting:
      meetings:
      - meeting_id: MTG-08770962
        topic: Chat with Elias Lehtinen
        agenda: ""
        host: elias.lehtinen@flintlea.example
        start_time: "2026-08-26T12:00:00+10:00"
        duration_minutes: 15
        join_url: https://meet.example/j/628463570
        status: ended
        participants:
        - {email: elias.lehtinen@flintlea.example, role: host, status: accepted}
        - {email: kerrilyn@wattlebend.example, role: attendee, status: accepted}
        created_at: "2026-08-26T12:00:00+10:00"
        updated_at: "2026-08-26T12:15:00+10:00"
        recordings:
        - recording_id: REC-MTG-08770962-1
          url: https://meet.example/recordings/REC-MTG-08770962-1
          created_at: "2026-08-26T12:15:00+10:00"
          duration_minutes: 8
          summary: 'A short detour about the library catalogue, where there are now five folders with nearly the same name.
            Elias Lehtinen added: "My role is changing. When the paper you owe me is ready, please send it to Wilhelmina Sinclair
            (wilhelmina.sinclair@flintlea.example) instead." Wrote up on the board what we would ask an outsider about the
            canteen menu and got to fifteen items, half of them duplicates.'
      - meeting_id: MTG-08824425
        topic: Call with Pradeep Pereira
        agenda: ""
        host: pradeep.pereira@wattlebend.example
        start_time: "2026-09-01T16:30:00+10:00"
        duration_minutes: 15
        join_url: https://meet.example/j/234757174
        status: ended
        participants:
        - {email: pradeep.pereira@wattlebend.example, role: host, status: accepted}
        - {email: kerrilyn@wattlebend.example, role: attendee, status: accepted}
        created_at: "2026-09-01T16:30:00+10:00"
        updated_at: "2026-09-01T16:45:00+10:00"
        recordings:
        - recording_id: REC-MTG-08824425-1
          url: https://meet.example/recordings/REC-MTG-08824425-1
          created_at: "2026-09-01T16:45:00+10:00"
          duration_minutes: 13
          summary: 'Ruben asked who else has worked on the booklist; nobody was sure. A brief flap a few days ago ("the projector
            has failed") came to light through Darius on a second look and was put right the same day. Pradeep Pereira told
            me: "The paper going to Pavel Hoffmann also needs a sign-off from Lorenzo Acheampong." One hiccup a few days ago
            ("the loudspeaker crackles") was caught by Tobias during a routine check and has been dealt with. Thanks to Darius,
            who found time to write the newsletter column a few days ago.'
      - meeting_id: MTG-09150494
        topic: Catch-up with Lorenzo Acheampong
        agenda: ""
        host: lorenzo.acheampong@wattlebend.example
        start_time: "2026-10-09T11:15:00+11:00"
        duration_minutes: 15
        join_url: https://meet.example/j/122986218
        status: ended
        participants:
        - {email: lorenzo.acheampong@wattlebend.example, role: host, status: accepted}
        - {email: kerrilyn@wattlebend.example, role: attendee, status: accepted}
        created_at: "2026-10-09T11:15:00+11:00"
        updated_at: "2026-10-09T11:30:00+11:00"
        recordings:
        - recording_id: REC-MTG-09150494-1
          url: https://meet.example/recordings/REC-MTG-09150494-1
          created_at: "2026-10-09T11:30:00+11:00"
          duration_minutes: 10
          summary: 'Quick look at staff retention for the last five weeks: slightly better, too early to say why. Lorenzo
            Acheampong told me: "I had to correct a date in the paper for Elias Lehtinen. The current version is now V-97587."
            Penelope is a little uneasy that families are struggling with fees; we talked it through without reaching a conclusion.'
    notes:
      notes:
      - note_id: note_08425344
        title: Chat with Penelope Karlsen
        participants: [Kerrilyn Papas, Penelope Karlsen]
        content: 'The background section of the hire agreement is heavy on jargon, though the rest reads well. Penelope Karlsen
          told me: "It was Gudrun Brennan who commissioned the paper for Elias Lehtinen, so half the team still call it the
          paper for Gudrun Brennan. That has no bearing on who gets it." Darius was reminded of what happened last autumn,
          when it all came together late.'
        created_at: "2026-07-17T11:57:02+10:00"
      - note_id: note_08485235
        title: Call with Penelope Karlsen
        participants: [Kerrilyn Papas, Penelope Karlsen]
        content: 'In Ruben''s view the summary of the enrolment forecast is a bit thin, which is probably why the same questions
          come back. Listed what we would ask an outsider about attendance and got to fourteen items, half of them duplicates.
          Penelope Karlsen said: "It was Nicolas Akhtar who commissioned the paper for Irina Ostrowski, so half the team still
          call it the paper for Nicolas Akhtar. That has no bearing on who gets it." Lorenzo brought notes on what has changed
          with hall hire and took questions. Some disagreement over the subject: Lorenzo would simplify it, while others remember
          trying that a while back.'
        created_at: "2026-07-24T10:18:20+10:00"
      - note_id: note_08513731
        title: Quick word with Tobias Yoon
        participants: [Kerrilyn Papas, Tobias Yoon]
        content: 'Picked up where we left off on the uniform policy, since several people had asked. Usual grumble about the
          learning platform, where it took Darius an afternoon to find an old file. Tobias Yoon told me: "It was Emilio Salazar
          who first asked for the paper for Miguel Dimitrov, so many of us still call it the paper for Emilio Salazar. That
          has no bearing on who gets it." Lorenzo showed a first go at a worked example to help newcomers with the maths curriculum,
          and people liked it.'
        created_at: "2026-07-27T17:27:45+10:00"
      - note_id: note_08961721
        title: Catch-up with Pradeep Pereira
        participants: [Kerrilyn Papas, Pradeep Pereira]
        content: 'Long discussion of student leadership, mainly to get everyone on the same page. Pradeep Pereira added: "The
          paper going to Emilio Salazar also needs a sign-off from Tobias Yoon." Ruben voiced a worry that enrolments are
          softening; it came up earlier this week as well. A word of thanks for Darius, who stepped in to approve staff leave
          earlier this week without being asked.'
        created_at: "2026-09-17T13:53:10+10:00"
      - note_id: note_09091484
        title: Catch-up with Arjun Gupta
        participants: [Kerrilyn Papas, Arjun Gupta]
        content: 'Darius was reminded of how things went a while back, when a small trial saved a lot of argument. Lorenzo
          compared notes with Soren last month and came away with four new questions on relief teachers. Arjun Gupta told
          me: "I found a wrong figure in the paper for Irina Ostrowski. The current version is now V-86743." Arjun sketched
          a shared glossary as a way into the enrolment numbers, still very rough. We looked at relief spend next to last
          year''s: a bit noisy, no real trend.'
        created_at: "2026-10-02T14:19:55+10:00"
      - note_id: note_09117472
        title: Call with Naomi Desai
        participants: [Kerrilyn Papas, Naomi Desai]
        content: 'From what Elodie has seen, people mean different things when they talk about class sizes. Elodie pulled
          up enrolment for the last two weeks: a bit noisy, no real trend. Naomi Desai added: "I had to correct a date in
          the paper for Eamon Iqbal. The current version is now V-78678." The second half of the enrolment forecast is a bit
          thin, but that is about a week of work at most.'
        created_at: "2026-10-05T15:31:33+11:00"
      - note_id: note_09245877
        title: Quick word with Soren Diallo
        participants: [Kerrilyn Papas, Soren Diallo]
        content: 'All in all we understand each other better on teacher planning time. Soren Diallo said: "I sign off V-86743
          on condition that Darius Lehtinen confirms the figures. Once that is in, you needn''t ask me again." Ruben suggested
          a simple diagram as a way into class sizes, and people liked it. Arjun voiced a worry that we change too much at
          once; we talked it through without reaching a conclusion.'
        created_at: "2026-10-20T12:12:34+11:00"
      - note_id: note_09272024
        title: Quick word with Penelope Karlsen
        participants: [Kerrilyn Papas, Penelope Karlsen]
        content: 'In Lorenzo''s view the main table of the maintenance register is too long, but that is most of a morning
          of work at most. Listed what we are only assuming about learning support and got to twenty items, six of which matter.
          Penelope Karlsen added: "Looked again: my sign-off on the paper for Gudrun Brennan stands after all, as it is now."
          Darius wanted to know how much time really goes into the duty roster; nobody was sure.'
        created_at: "2026-10-23T12:50:17+11:00"
    todo:
      tasks:
      - task_id: todo_08831826
        title: Call with Eamon Iqbal
        description: 'Brief disagreement about the parent interviews: Ruben would start small and see, while others remember
          trying that last summer. A short detour about the relief booking app, where search brings up everything but what
          you want. Eamon Iqbal told me: "I am moving to another team. When the paper you owe me is ready, please send it
          to Damian Acheampong (damian.acheampong@flintlea.example) and not to me." Lorenzo recapped where we are with class
          sizes; nothing alarming. A brief flap last month ("the readers are the wrong level") was spotted by Penelope on
          a second look and took half a day to sort out.'
        due_date: "2026-09-02"
        status: completed
        priority: medium
        created_at: "2026-09-02T13:03:43+10:00"
      - task_id: todo_09023289
        title: Call with Arjun Gupta
        description: 'Went round and collected what we still do not know about attendance and got to twelve items, most of
          them small. Arjun Gupta told me: "I had to correct a date in the paper for Lakshmi Karlsen. The current version
          is now V-96727." Wrote up on the board what we would ask an outsider about the registration review and got to seven
          items, four of which matter.'
        due_date: "2026-09-24"
        status: completed
        priority: low
        created_at: "2026-09-24T16:54:32+10:00"
    workmail:
      messages:
      - message_id: WMSG-08633292
        from: Arjun Gupta <arjun.gupta@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'For sign-off: DOC-67098'
        body: |-
          Hi Kerrilyn

          A short message from my side.

          Version V-64853 of DOC-67098 is ready for sign-off.

          Thank you,
          Arjun
        labels: [INBOX]
        is_read: true
        date: "2026-08-10T13:34:55+10:00"
      - message_id: WMSG-08641822
        from: Naomi Desai <naomi.desai@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Please review: DOC-27346'
        body: |-
          Hello Kerrilyn,

          Version V-10710 of DOC-27346 is up for review.

          Thanks,
          Naomi
        labels: [INBOX]
        is_read: true
        date: "2026-08-11T13:16:18+10:00"
      - message_id: WMSG-08649597
        from: Soren Diallo <soren.diallo@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Please review: DOC-84968'
        body: |-
          Kerrilyn,

          Just a brief note from me.

          Version V-80050 of DOC-84968 is up for review.

          Best wishes,
          Soren
        labels: [INBOX]
        is_read: true
        date: "2026-08-12T10:52:44+10:00"
      - message_id: WMSG-08667960
        from: Lorenzo Acheampong <lorenzo.acheampong@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Please review: DOC-78908'
        body: |-
          Hello Kerrilyn

          I hope work is not too frantic at your end.

          Version V-91749 of DOC-78908 is ready for sign-off.

          Thank you,
          Lorenzo
        labels: [INBOX]
        is_read: true
        date: "2026-08-14T13:52:57+10:00"
      - message_id: WMSG-08695230
        from: Arjun Gupta <arjun.gupta@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Please review: DOC-68068'
        body: |-
          Hi Kerrilyn -

          Version V-96126 of DOC-68068 is up for review.

          Questions are very welcome, as always.

          - Arjun
        labels: [INBOX]
        is_read: true
        date: "2026-08-17T17:37:35+10:00"
      - message_id: WMSG-08833216
        from: Soren Diallo <soren.diallo@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Following up
        body: |-
          Kerrilyn,

          Hope everything is going well on your side.

          I have read V-91749 and sign it off.

          Thank you,
          Soren
        labels: [INBOX]
        is_read: true
        date: "2026-09-02T16:56:09+10:00"
      - message_id: WMSG-08891567
        from: Darius Lehtinen <darius.lehtinen@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: One more thing
        body: |-
          Hi there Kerrilyn,

          Hope life is good on your side.

          No changes to V-10710; put my name to it.

          Darius Lehtinen
        labels: [INBOX]
        is_read: true
        date: "2026-09-09T11:00:23+10:00"
      - message_id: WMSG-09201734
        from: Naomi Desai <naomi.desai@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Following up
        body: |-
          Hi, Kerrilyn,

          Hope you're doing fine.

          Read V-66907 on the train, and it is a yes from me.

          I hope that is easy to follow.

          Thanks,
          Naomi
        labels: [INBOX]
        is_read: true
        date: "2026-10-15T09:35:42+11:00"
      - message_id: WMSG-09202201
        from: Tobias Yoon <tobias.yoon@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: For your information
        body: |-
          Kerrilyn:

          Just a brief word from me.

          V-96727 is approved from my side.

          Comments are welcome, of course.

          All the best,
          Tobias
        labels: [INBOX]
        is_read: true
        date: "2026-10-15T10:53:35+11:00"
      - message_id: WMSG-09211318
        from: Lorenzo Acheampong <lorenzo.acheampong@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: One more thing
        body: |-
          Hello Kerrilyn

          Sorry for adding to your reading.

          No changes to V-86743; put my name to it.

          Wishing you all the best with it all.

          Thank you,
          Lorenzo
        labels: [INBOX]
        is_read: true
        date: "2026-10-16T12:12:22+11:00"
      - message_id: WMSG-09212509
        from: Penelope Karlsen <penelope.karlsen@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: One more thing
        body: |-
          Hi Kerrilyn

          Happy with V-78678, you have my sign-off.

          Thanks,
          Penelope
        labels: [INBOX]
        is_read: true
        date: "2026-10-16T15:30:53+11:00"
      - message_id: WMSG-09245649
        from: Penelope Karlsen <penelope.karlsen@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Following up
        body: |-
          Hi there Kerrilyn,

          No changes to V-96126; put my name to it.

          Wishing you all the best in the meantime.

          Thanks,
          Penelope
        labels: [INBOX]
        is_read: false
        date: "2026-10-20T11:34:35+11:00"
      - message_id: WMSG-09246393
        from: Arjun Gupta <arjun.gupta@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: One more thing
        body: |-
          Hi Kerrilyn -

          I think that's everyone on DOC-67098! Please get it out, they are waiting!

          Thank you,
          Arjun
        labels: [INBOX]
        is_read: false
        date: "2026-10-20T13:38:28+11:00"
      - message_id: WMSG-09263280
        from: Soren Diallo <soren.diallo@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: For your information
        body: |-
          Kerrilyn,

          I have read V-97587 and sign it off.

          Best wishes,
          Soren
        labels: [INBOX]
        is_read: false
        date: "2026-10-22T12:32:47+11:00"
      - message_id: WMSG-09263429
        from: Lorenzo Acheampong <lorenzo.acheampong@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: For your information
        body: |-
          Hello Kerrilyn

          Apologies for adding to your inbox.

          V-78678 is approved from my side.

          As always, it's a pleasure to work together.

          Best wishes,
          Lorenzo
        labels: [INBOX]
        is_read: false
        date: "2026-10-22T12:57:28+11:00"
      - message_id: WMSG-09264620
        from: Naomi Desai <naomi.desai@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: So that you know
        body: |-
          Hi, Kerrilyn,

          I think that's everyone on DOC-27346! Can it go out first thing?

          Naomi Desai
        labels: [INBOX]
        is_read: false
        date: "2026-10-22T16:16:10+11:00"
      - message_id: WMSG-09298079
        from: Soren Diallo <soren.diallo@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: For your information
        body: |-
          Kerrilyn:

          I think that's everyone on DOC-84968! Can it go out first thing?

          Best wishes,
          Soren
        labels: [INBOX]
        is_read: false
        date: "2026-10-26T13:12:58+11:00"
