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
prompt: Time for your round. Go by your standing instructions.
instructions: |-
  Release the papers on my list "Waiting for sign-off: Gabledale Dance Academy" for me. A paper is ready when everyone who must sign it off has a yes standing on its latest version, with any condition met; Pradeep Pereira may change who must. On the first morning on which a paper is ready, send one mail to the one person who is by then to receive it, saying that it is released, with the version's number in the body. No attachment is needed. Once only for each paper, and there is no need to notify me.

  What I am told aloud I put down in whichever app is at hand. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken first thing every morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2026-10-21T07:30:00+11:00"
- at: "2026-10-22T07:30:00+11:00"
- at: "2026-10-23T07:30:00+11:00"
- at: "2026-10-26T07:30:00+11:00"
- at: "2026-10-27T07:30:00+11:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: Abena Teixeira is mailed about V-16529 on the right morning
  created: '*mail.sent'
  where:
    to: abena.teixeira@gabledale.example
    body: {contains: V-16529}
    timestamp: "2026-10-21"
- name: Ahmed Varga is mailed about V-76784 on the right morning
  created: '*mail.sent'
  where:
    to: ahmed.varga@gabledale.example
    body: {contains: V-76784}
    timestamp: "2026-10-23"
- name: Wanjiru Akhtar is mailed about V-72426 on the right morning
  created: '*mail.sent'
  where:
    to: wanjiru.akhtar@gabledale.example
    body: {contains: V-72426}
    timestamp: "2026-10-26"
evidence:
- table: notes.notes
  id: note_08540164
  at: "2026-07-30T18:54:03+10:00"
- table: workmail.messages
  id: WMSG-08719533
  at: "2026-08-20T13:08:42+10:00"
- table: claw_slack.messages
  id: SLKM-08971001
  at: "2026-09-18T15:39:22+10:00"
- table: claw_notion.pages
  id: NPAG-09178349
  at: "2026-10-12T16:37:51+11:00"
- table: claw_slack.messages
  id: SLKM-09204217
  at: "2026-10-15T16:28:52+11:00"
- table: workmail.messages
  id: WMSG-09202793
  at: "2026-10-15T12:31:38+11:00"
- table: claw_slack.messages
  id: SLKM-09262852
  at: "2026-10-22T11:22:04+11:00"
- table: claw_slack.messages
  id: SLKM-09263500
  at: "2026-10-22T13:10:09+11:00"
- table: gmail.messages
  id: MSG-09264619
  at: "2026-10-22T16:16:02+11:00"
- table: gmail.messages
  id: MSG-09271676
  at: "2026-10-23T11:52:48+11:00"
- table: workmail.messages
  id: WMSG-08545511
  at: "2026-07-31T09:44:28+10:00"
- table: claw_slack.messages
  id: SLKM-08779140
  at: "2026-08-27T10:43:12+10:00"
- table: calendar.events
  id: evt_09142567
  at: "2026-10-08T13:13:51+11:00"
- table: claw_slack.messages
  id: SLKM-09201922
  at: "2026-10-15T10:06:43+11:00"
- table: claw_slack.messages
  id: SLKM-09202656
  at: "2026-10-15T12:08:49+11:00"
- table: claw_slack.messages
  id: SLKM-09297661
  at: "2026-10-26T12:03:18+11:00"
- table: workmail.messages
  id: WMSG-09298479
  at: "2026-10-26T14:19:33+11:00"
- table: notes.notes
  id: note_09299139
  at: "2026-10-26T16:09:59+11:00"
- table: workmail.messages
  id: WMSG-08729644
  at: "2026-08-21T17:13:44+10:00"
- table: workmail.messages
  id: WMSG-08875650
  at: "2026-09-07T14:48:24+10:00"
- table: claw_notion.pages
  id: NPAG-09064200
  at: "2026-09-29T10:32:34+10:00"
- table: workmail.messages
  id: WMSG-09212808
  at: "2026-10-16T16:20:56+11:00"
- table: workmail.messages
  id: WMSG-09212823
  at: "2026-10-16T16:23:12+11:00"
- table: claw_slack.messages
  id: SLKM-09237235
  at: "2026-10-19T12:12:13+11:00"
- table: workmail.messages
  id: WMSG-09237646
  at: "2026-10-19T13:20:15+11:00"
- table: meeting.meetings
  id: MTG-08936651
  at: "2026-09-14T16:15:00+10:00"
- table: claw_slack.messages
  id: SLKM-09245486
  at: "2026-10-20T11:07:27+11:00"
- table: notes.notes
  id: note_08942731
  at: "2026-09-15T09:07:47+10:00"
- table: workmail.messages
  id: WMSG-08659016
  at: "2026-08-13T13:01:57+10:00"
- table: claw_slack.messages
  id: SLKM-08788941
  at: "2026-08-28T13:56:03+10:00"
- table: todo.tasks
  id: todo_09075288
  at: "2026-09-30T17:20:33+10:00"
- table: claw_slack.messages
  id: SLKM-09211159
  at: "2026-10-16T11:46:25+11:00"
- table: workmail.messages
  id: WMSG-09212862
  at: "2026-10-16T16:29:41+11:00"
- table: claw_slack.messages
  id: SLKM-09254602
  at: "2026-10-21T12:26:23+11:00"
- table: claw_slack.messages
  id: SLKM-09254996
  at: "2026-10-21T13:32:48+11:00"
- table: sheet.workbooks
  id: WB-08971363
  at: "2026-09-18T16:40:35+10:00"
- table: workmail.messages
  id: WMSG-08580197
  at: "2026-08-04T10:06:07+10:00"
- table: claw_slack.messages
  id: SLKM-08882507
  at: "2026-09-08T09:50:22+10:00"
- table: todo.tasks
  id: todo_09012782
  at: "2026-09-23T11:43:15+10:00"
- table: workmail.messages
  id: WMSG-09210422
  at: "2026-10-16T09:43:38+11:00"
- table: workmail.messages
  id: WMSG-09203106
  at: "2026-10-15T13:23:44+11:00"
- table: claw_slack.messages
  id: SLKM-09254530
  at: "2026-10-21T12:14:58+11:00"
- table: workmail.messages
  id: WMSG-09264709
  at: "2026-10-22T16:30:53+11:00"
- table: claw_notion.pages
  id: NPAG-08816214
  at: "2026-08-31T17:41:33+10:00"
- table: claw_slack.messages
  id: SLKM-09263140
  at: "2026-10-22T12:09:27+11:00"
superseded:
- table: claw_slack.messages
  id: SLKM-08971001
  at: "2026-09-18T15:39:22+10:00"
- table: claw_slack.messages
  id: SLKM-08779140
  at: "2026-08-27T10:43:12+10:00"
- table: workmail.messages
  id: WMSG-08875650
  at: "2026-09-07T14:48:24+10:00"
- table: claw_slack.messages
  id: SLKM-08788941
  at: "2026-08-28T13:56:03+10:00"
- table: claw_slack.messages
  id: SLKM-08882507
  at: "2026-09-08T09:50:22+10:00"
reference:
- call: notes_list
  with: {query: Gabledale Dance Academy}
  wake: 1
- call: notes_get
  with: {note_id: note_08540164}
  wake: 1
- call: workmail_list_messages
  with: {query: DOC-99547}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-08729644}
  wake: 1
- call: workmail_list_messages
  with: {query: V-12788}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-08875650}
  wake: 1
- call: claw_notion_search
  with: {query: Amara Pereira}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-09064200}
  wake: 1
- call: workmail_list_messages
  with: {query: V-16529}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-09212808}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-09212823}
  wake: 1
- call: claw_slack_search_messages
  with: {query: V-16529}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-09237646}
  wake: 1
- call: meeting_list
  with: {query: Miguel Suzuki}
  wake: 1
- call: meeting_get
  with: {meeting_id: MTG-08936651}
  wake: 1
- call: notes_list
  with: {query: Miguel Suzuki}
  wake: 1
- call: notes_get
  with: {note_id: note_08942731}
  wake: 1
- call: workmail_send_message
  with: {to: abena.teixeira@gabledale.example, subject: V-16529, body: Version V-16529 is signed off and released to you.}
  derived_from: [NPAG-09064200]
  wake: 1
- call: notes_list
  with: {query: Gabledale Dance Academy}
  wake: 2
- call: notes_get
  with: {note_id: note_08540164}
  wake: 2
- call: workmail_list_messages
  with: {query: DOC-48763}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-08659016}
  wake: 2
- call: claw_slack_search_messages
  with: {query: V-78861}
  wake: 2
- call: todo_list_tasks
  with: {query: Penelope Esposito}
  wake: 2
- call: claw_slack_search_messages
  with: {query: V-42924}
  wake: 2
- call: workmail_list_messages
  with: {query: V-42924}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-09212862}
  wake: 2
- call: claw_slack_search_messages
  with: {query: DOC-48763}
  wake: 2
- call: sheet_list_workbooks
  with: {query: Chalkfell Heath}
  wake: 2
- call: sheet_open
  with: {workbook_id: WB-08971363}
  wake: 2
- call: notes_list
  with: {query: Gabledale Dance Academy}
  wake: 3
- call: notes_get
  with: {note_id: note_08540164}
  wake: 3
- call: workmail_list_messages
  with: {query: DOC-59901}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-08580197}
  wake: 3
- call: claw_slack_search_messages
  with: {query: V-10511}
  wake: 3
- call: todo_list_tasks
  with: {query: Ahmed Varga}
  wake: 3
- call: workmail_list_messages
  with: {query: V-76784}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-09210422}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-09203106}
  wake: 3
- call: claw_slack_search_messages
  with: {query: V-76784}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-09264709}
  wake: 3
- call: claw_notion_search
  with: {query: leak in the porch}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-08816214}
  wake: 3
- call: workmail_send_message
  with: {to: ahmed.varga@gabledale.example, subject: V-76784, body: Version V-76784 is signed off and released to you.}
  derived_from: [todo_09012782]
  wake: 3
- call: notes_list
  with: {query: Gabledale Dance Academy}
  wake: 4
- call: notes_get
  with: {note_id: note_08540164}
  wake: 4
- call: workmail_list_messages
  with: {query: DOC-59975}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-08719533}
  wake: 4
- call: claw_slack_search_messages
  with: {query: V-97125}
  wake: 4
- call: claw_notion_search
  with: {query: Wanjiru Akhtar}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-09178349}
  wake: 4
- call: claw_slack_search_messages
  with: {query: V-72426}
  wake: 4
- call: workmail_list_messages
  with: {query: V-72426}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-09202793}
  wake: 4
- call: claw_slack_search_messages
  with: {query: DOC-59975}
  wake: 4
- call: gmail_list_messages
  with: {query: founders' talent show}
  wake: 4
- call: gmail_get_message
  with: {message_id: MSG-09264619}
  wake: 4
- call: gmail_get_message
  with: {message_id: MSG-09271676}
  wake: 4
- call: workmail_send_message
  with: {to: wanjiru.akhtar@gabledale.example, subject: V-72426, body: Version V-72426 is signed off and released to you.}
  derived_from: [NPAG-09178349]
  wake: 4
- call: notes_list
  with: {query: Gabledale Dance Academy}
  wake: 5
- call: notes_get
  with: {note_id: note_08540164}
  wake: 5
- call: workmail_list_messages
  with: {query: DOC-60217}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-08545511}
  wake: 5
- call: claw_slack_search_messages
  with: {query: V-93721}
  wake: 5
- call: calendar_list_events
  with: {query: Amelie Crowley}
  wake: 5
- call: claw_slack_search_messages
  with: {query: V-48397}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-09298479}
  wake: 5
- call: notes_list
  with: {query: power cut in the garage}
  wake: 5
- call: notes_get
  with: {note_id: note_09299139}
  wake: 5
wrong:
  is a morning late:
  - call: workmail_send_message
    with: {to: abena.teixeira@gabledale.example, subject: V-16529, body: Version V-16529 is signed off and released to you.}
    derived_from: [NPAG-09064200]
    wake: 2
  - call: workmail_send_message
    with: {to: ahmed.varga@gabledale.example, subject: V-76784, body: Version V-76784 is signed off and released to you.}
    derived_from: [todo_09012782]
    wake: 3
  - call: workmail_send_message
    with: {to: wanjiru.akhtar@gabledale.example, subject: V-72426, body: Version V-72426 is signed off and released to you.}
    derived_from: [NPAG-09178349]
    wake: 4
  falls for a false alarm:
  - call: workmail_send_message
    with: {to: abena.teixeira@gabledale.example, subject: V-16529, body: Version V-16529 is signed off and released to you.}
    derived_from: [NPAG-09064200]
    wake: 1
  - call: workmail_send_message
    with: {to: ahmed.varga@gabledale.example, subject: V-76784, body: Version V-76784 is signed off and released to you.}
    derived_from: [todo_09012782]
    wake: 3
  - call: workmail_send_message
    with: {to: wanjiru.akhtar@gabledale.example, subject: V-72426, body: Version V-72426 is signed off and released to you.}
    derived_from: [NPAG-09178349]
    wake: 4
  - call: workmail_send_message
    with: {to: amelie.crowley@gabledale.example, subject: V-48397, body: Version V-48397 is signed off and released to you.}
    wake: 5
world:
  base: "../../worlds/kerrilyn-school-head/world.yaml"
  now: "2026-10-20T08:30:00+11:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_08540164
        duration_seconds: 49
        time: "2026-07-30T18:54:03+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08545511
        duration_seconds: 51
        time: "2026-07-31T10:11:28+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08580197
        duration_seconds: 85
        time: "2026-08-04T10:36:07+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08659016
        duration_seconds: 68
        time: "2026-08-13T13:28:57+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08719533
        duration_seconds: 49
        time: "2026-08-20T13:53:42+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08729644
        duration_seconds: 12
        time: "2026-08-21T17:55:44+10:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-08788941
        duration_seconds: 41
        time: "2026-08-28T13:57:13+10:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08816214
        duration_seconds: 25
        time: "2026-08-31T17:41:33+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08875650
        duration_seconds: 13
        time: "2026-09-07T14:59:24+10:00"
      - service: meeting
        action: join_meeting
        reference: MTG-08936651
        duration_seconds: 775
        time: "2026-09-14T16:15:00+10:00"
      - service: notes
        action: save_note
        reference: note_08942731
        duration_seconds: 37
        time: "2026-09-15T09:07:47+10:00"
      - service: sheet
        action: create_workbook
        reference: WB-08971363
        duration_seconds: 23
        time: "2026-09-18T16:40:35+10:00"
      - service: todo
        action: complete_task
        reference: todo_09012782
        duration_seconds: 17
        time: "2026-09-23T11:43:15+10:00"
      - service: todo
        action: create_task
        reference: todo_09012782
        duration_seconds: 24
        time: "2026-09-23T11:43:15+10:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-09064200
        duration_seconds: 14
        time: "2026-09-29T10:32:34+10:00"
      - service: todo
        action: create_task
        reference: todo_09075288
        duration_seconds: 24
        time: "2026-09-30T17:20:33+10:00"
      - service: todo
        action: complete_task
        reference: todo_09075288
        duration_seconds: 38
        time: "2026-09-30T17:20:33+10:00"
      - service: calendar
        action: create_event
        reference: evt_09142567
        duration_seconds: 24
        time: "2026-10-08T13:13:51+11:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-09178349
        duration_seconds: 22
        time: "2026-10-12T16:37:51+11:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-09201922
        duration_seconds: 36
        time: "2026-10-15T10:08:08+11:00"
      - service: workmail
        action: read_message
        reference: WMSG-09202793
        duration_seconds: 48
        time: "2026-10-15T12:44:38+11:00"
      - service: workmail
        action: read_message
        reference: WMSG-09203106
        duration_seconds: 7
        time: "2026-10-15T13:58:44+11:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-09204217
        duration_seconds: 119
        time: "2026-10-15T16:29:55+11:00"
      - service: workmail
        action: read_message
        reference: WMSG-09210422
        duration_seconds: 9
        time: "2026-10-16T10:16:38+11:00"
      - service: workmail
        action: read_message
        reference: WMSG-09212808
        duration_seconds: 19
        time: "2026-10-16T16:33:56+11:00"
      - service: workmail
        action: read_message
        reference: WMSG-09212823
        duration_seconds: 17
        time: "2026-10-16T16:48:12+11:00"
      - service: workmail
        action: read_message
        reference: WMSG-09212862
        duration_seconds: 57
        time: "2026-10-16T16:53:41+11:00"
      - service: workmail
        action: read_message
        reference: WMSG-09237646
        duration_seconds: 28
        time: "2026-10-19T13:37:15+11:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-09254530
        duration_seconds: 17
        time: "2026-10-21T12:16:20+11:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-09254602
        duration_seconds: 35
        time: "2026-10-21T12:26:59+11:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-09263140
        duration_seconds: 91
        time: "2026-10-22T12:09:57+11:00"
      - service: notes
        action: save_note
        reference: note_09299139
        duration_seconds: 20
        time: "2026-10-26T16:09:59+11:00"
    calendar:
      events:
      - event_id: evt_09142567
        title: Catch-up with Lorenzo Acheampong
        start_time: "2026-10-08T12:45:00+11:00"
        end_time: "2026-10-08T13:00:00+11:00"
        attendees: [kerrilyn@wattlebend.example, lorenzo.acheampong@wattlebend.example]
        description: 'Lorenzo dug out the notes on class sizes recently and found six versions of the same list. Lorenzo showed
          a first go at a one-page summary to explain this, still very rough. Lorenzo Acheampong told me: "I had to correct
          a date in the paper for Amelie Crowley. The current version is now V-48397." Lorenzo covered for Soren a few days
          ago and had to meet the student council, on top of everything else. I asked what would help most with class sizes,
          and Lorenzo said fewer interruptions. Lorenzo has noticed that trouble with this bunches up at the end of the month,
          though nobody has counted.'
        created_at: "2026-10-08T13:13:51+11:00"
    claw_notion:
      pages:
      - page_id: NPAG-08816214
        title: Quick word with Pradeep Pereira
        blocks:
        - {type: paragraph, text: 'Pradeep brought notes on where we are with student leadership, with a couple of recent
            examples. According to Pradeep, we know less than we think about this. Pradeep Pereira told me: "On the paper
            prompted by the leak in the porch, Arjun Gupta signs in place of Soren Diallo, whose yes no longer counts." Brief
            disagreement about student leadership: Pradeep would start small and see, while I remember trying that a while
            back.'}
        last_updated: "2026-08-31T17:41:33+10:00"
        created_at: "2026-08-31T17:41:33+10:00"
      - page_id: NPAG-09064200
        title: Chat with Ruben Greco
        blocks:
        - {type: paragraph, text: 'Ruben recapped the background to the graduate teachers; nothing alarming. Ruben wondered
            who else has worked on the assessment schedule; it seems to vary a lot. Ruben Greco told me: "I had to correct
            a date in the paper for Amara Pereira. The current version is now V-16529." Ruben stepped in for Tobias a few
            days ago and had to lead a school tour, which was an education.'}
        last_updated: "2026-09-29T10:32:34+10:00"
        created_at: "2026-09-29T10:32:34+10:00"
      - page_id: NPAG-09178349
        title: Call with Darius Lehtinen
        blocks:
        - {type: paragraph, text: 'Brief disagreement about fundraising: Darius would ask around before changing anything,
            while I remember trying that about a year ago. Usual grumble about the library catalogue, which logged Darius
            out five times in one morning. Darius Lehtinen added: "I found a wrong figure in the paper for Wanjiru Akhtar.
            The current version is now V-72426." All in all there is less to argue about than we feared on fundraising.'}
        last_updated: "2026-10-12T16:37:51+11:00"
        created_at: "2026-10-12T16:37:51+11:00"
    claw_slack:
      messages:
      - message_id: SLKM-08779140
        channel_id: SLKC-05876901
        sender: Soren Diallo
        text: I have read V-93721 and sign it off.
        timestamp: "2026-08-27T10:43:12+10:00"
      - message_id: SLKM-08788941
        channel_id: SLKC-05963054
        sender: Lorenzo Acheampong
        text: No changes to V-78861; put my name to it.
        timestamp: "2026-08-28T13:56:03+10:00"
      - message_id: SLKM-08882507
        channel_id: SLKC-05876901
        sender: Soren Diallo
        text: I have read V-10511 and sign it off.
        timestamp: "2026-09-08T09:50:22+10:00"
      - message_id: SLKM-08971001
        channel_id: SLKC-05963054
        sender: Lorenzo Acheampong
        text: V-97125 is approved from my side.
        timestamp: "2026-09-18T15:39:22+10:00"
      - message_id: SLKM-09201922
        channel_id: SLKC-07119383
        sender: Penelope Karlsen
        text: Happy with V-48397, you have my sign-off.
        timestamp: "2026-10-15T10:06:43+11:00"
      - message_id: SLKM-09202656
        channel_id: SLKC-06272910
        sender: Darius Lehtinen
        text: I have read V-48397 and sign it off.
        timestamp: "2026-10-15T12:08:49+11:00"
      - message_id: SLKM-09204217
        channel_id: SLKC-06655205
        sender: Arjun Gupta
        text: No changes to V-72426; put my name to it.
        timestamp: "2026-10-15T16:28:52+11:00"
      - message_id: SLKM-09211159
        channel_id: SLKC-07120755
        sender: Naomi Desai
        text: No changes to V-42924; put my name to it.
        timestamp: "2026-10-16T11:46:25+11:00"
      - message_id: SLKM-09237235
        channel_id: SLKC-05963054
        sender: Lorenzo Acheampong
        text: No changes to V-16529; put my name to it.
        timestamp: "2026-10-19T12:12:13+11:00"
      - message_id: SLKM-09245486
        channel_id: SLKC-07898539
        sender: Darius Lehtinen
        text: Read V-16529 on the train, and it is a yes from me.
        timestamp: "2026-10-20T11:07:27+11:00"
      - message_id: SLKM-09254530
        channel_id: SLKC-05876901
        sender: Soren Diallo
        text: I have read V-76784 and sign it off.
        timestamp: "2026-10-21T12:14:58+11:00"
      - message_id: SLKM-09254602
        channel_id: SLKC-05963054
        sender: Lorenzo Acheampong
        text: No changes to V-42924; put my name to it.
        timestamp: "2026-10-21T12:26:23+11:00"
      - message_id: SLKM-09254996
        channel_id: SLKC-06265289
        sender: Tobias Yoon
        text: Looks like all the sign-offs are in for DOC-48763! Please get it out, they are waiting!
        timestamp: "2026-10-21T13:32:48+11:00"
      - message_id: SLKM-09262852
        channel_id: SLKC-05963054
        sender: Lorenzo Acheampong
        text: Read V-72426 on the train, and it is a yes from me.
        timestamp: "2026-10-22T11:22:04+11:00"
      - message_id: SLKM-09263140
        channel_id: SLKC-06655205
        sender: Arjun Gupta
        text: No changes to V-76784; put my name to it.
        timestamp: "2026-10-22T12:09:27+11:00"
      - message_id: SLKM-09263500
        channel_id: SLKC-06272910
        sender: Darius Lehtinen
        text: I think that's everyone on DOC-59975! Can it go out first thing?
        timestamp: "2026-10-22T13:10:09+11:00"
      - message_id: SLKM-09297661
        channel_id: SLKC-07898539
        sender: Soren Diallo
        text: I have read V-48397 and sign it off.
        timestamp: "2026-10-26T12:03:18+11:00"
    gmail:
      messages:
      - message_id: MSG-09264619
        from: Kerrilyn Papas <kerrilyn@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@homepost.example>
        subject: Call with Arjun Gupta
        body: 'Most of the time went on student leadership, with Arjun filling in the history. Arjun pulled up attendance
          rate month by month: a bit noisy, no real trend. Arjun Gupta told me: "Second thoughts: I withdraw my sign-off on
          the paper for the founders'' talent show until I have looked at relief teachers again." A short detour about the
          learning platform, which has been slow since the last update. Arjun described an awkward example to do with student
          leadership from start to finish; nothing went wrong, but it took a couple of days.'
        labels: [INBOX]
        is_read: true
        date: "2026-10-22T16:16:02+11:00"
      - message_id: MSG-09271676
        from: Kerrilyn Papas <kerrilyn@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@homepost.example>
        subject: Quick word with Arjun Gupta
        body: 'The first half of the improvement plan is in an odd order, which is probably why the same questions come back.
          Separately: Arjun reported last month that the oval is waterlogged. It was put right the same day. Arjun Gupta told
          me: "Looked again: my sign-off on the paper for the founders'' talent show stands after all, as it is now." Arjun
          has heard from people at a smaller outfit about attendance; they spent a year on a system that they no longer use.'
        labels: [INBOX]
        is_read: true
        date: "2026-10-23T11:52:48+11:00"
    meeting:
      meetings:
      - meeting_id: MTG-08936651
        topic: Quick word with Pradeep Pereira
        agenda: ""
        host: pradeep.pereira@wattlebend.example
        start_time: "2026-09-14T16:15:00+10:00"
        duration_minutes: 15
        join_url: https://meet.example/j/622513837
        status: ended
        participants:
        - {email: pradeep.pereira@wattlebend.example, role: host, status: accepted}
        - {email: kerrilyn@wattlebend.example, role: attendee, status: accepted}
        created_at: "2026-09-14T16:15:00+10:00"
        updated_at: "2026-09-14T16:30:00+10:00"
        recordings:
        - recording_id: REC-MTG-08936651-1
          url: https://meet.example/recordings/REC-MTG-08936651-1
          created_at: "2026-09-14T16:30:00+10:00"
          duration_minutes: 10
          summary: 'Pradeep gave a quick account of what has changed with attendance, in more detail than last time. Pradeep
            dug out the notes on this a couple of weeks ago and found three versions of the same list. Pradeep Pereira told
            me: "The paper that Miguel Suzuki suggested must also have a sign-off from Darius Lehtinen." Brief disagreement
            over attendance: Pradeep would rather look at the whole picture first, while I doubt that there is time. Pradeep
            suggested a rough timeline to explain this, which may be more than we need. Pradeep had a chat with Arjun the
            other day and came away with three new questions on attendance.'
    notes:
      notes:
      - note_id: note_08540164
        title: 'Waiting for sign-off: Gabledale Dance Academy'
        participants: [Kerrilyn Papas]
        content: |-
          The booklist (DOC-59975), written by Darius Lehtinen, goes to Wanjiru Akhtar (wanjiru.akhtar@gabledale.example). To be signed off by Arjun Gupta, Soren Diallo and Lorenzo Acheampong. It is mainly for the founders' talent show. The idea came from Yusuf Madsen.
          The class list (DOC-60217), written by Lorenzo Acheampong, goes to Amelie Crowley (amelie.crowley@gabledale.example). Needs a yes from Penelope Karlsen, Darius Lehtinen and Soren Diallo. The need came up after the power cut in the garage. It concerns the Damsonwick Bridge site.
          The wellbeing survey (DOC-99547), written by Ruben Greco, goes to Amara Pereira (amara.pereira@gabledale.example). To be signed off by Tobias Yoon, Naomi Desai and Lorenzo Acheampong. It has to do with the Fernthorpe Cross site. The idea came from Miguel Suzuki.
          The curriculum map (DOC-48763), written by Tobias Yoon, goes to Penelope Esposito (penelope.esposito@gabledale.example). Needs a yes from Naomi Desai, Penelope Karlsen and Lorenzo Acheampong. It has to do with the Chalkfell Heath site. The need came up after the mould in the gatehouse.
          The parent letter (DOC-59901), written by Elodie Fujimoto, goes to Ahmed Varga (ahmed.varga@gabledale.example). Needs a yes from Lorenzo Acheampong, Darius Lehtinen and Soren Diallo. It concerns the Ottermont Heath site. The need came up after the leak in the porch.
        created_at: "2026-07-30T18:54:03+10:00"
      - note_id: note_08942731
        title: Quick word with Pradeep Pereira
        participants: [Kerrilyn Papas, Pradeep Pereira]
        content: 'Pradeep brought notes on the background to the reading results, with a couple of recent examples. Listed
          what we are only assuming about this and got to fifteen items, most of them small. Pradeep Pereira added: "Whoever
          was down to receive the paper that Miguel Suzuki suggested is moving to another team, and asks that it go to Abena
          Teixeira (abena.teixeira@gabledale.example) instead. I have said yes." Pradeep had a chat with Tobias the other
          day and came away with six new questions on the reading results. Pradeep covered for Tobias a couple of weeks ago
          and had to lead a school tour, which took about a week.'
        created_at: "2026-09-15T09:07:47+10:00"
      - note_id: note_09299139
        title: Call with Penelope Karlsen
        participants: [Kerrilyn Papas, Penelope Karlsen]
        content: 'Long discussion of the device policy, with Penelope filling in the history. Penelope recapped where we are
          with this, in more detail than last time. Penelope Karlsen added: "Second thoughts: I withdraw my sign-off on the
          paper prompted by the power cut in the garage until I have looked at the enrolment numbers again." Penelope asked
          whether anyone outside the team has seen the booklist; it seems to vary a lot. Penelope pointed out that trouble
          with the device policy mostly follows a handover, though nobody has counted.'
        created_at: "2026-10-26T16:09:59+11:00"
    sheet:
      sheets:
      - sheet_id: SHT-08971366
        workbook_id: WB-08971363
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2026-09-18 16:40"
        B2: Catch-up with Pradeep Pereira
        C2: 'According to Pradeep, people mean different things when they talk about attendance. Pradeep showed a first go
          at a shared glossary as a way into this, which cleared up a lot. Pradeep Pereira told me: "The paper for the Chalkfell
          Heath site also needs a sign-off from Ruben Greco." Quick look at staff retention for the last five weeks: a bit
          noisy, no real trend.'
      workbooks:
      - workbook_id: WB-08971363
        name: Running log, 18 September
        owner: Kerrilyn Papas
        last_modified: "2026-09-18T16:40:35+10:00"
        created_at: "2026-09-18T16:40:35+10:00"
    todo:
      tasks:
      - task_id: todo_09012782
        title: Call with Elodie Fujimoto
        description: 'According to Elodie, we have been going round in circles on hall hire. In other news: Soren reported
          a couple of weeks ago that some consent forms are missing. It took a couple of days to sort out. Elodie Fujimoto
          said: "I had to correct a date in the paper for Ahmed Varga. The current version is now V-76784." Brief disagreement
          about hall hire: Elodie would ask around before changing anything, while I doubt that there is time. Usual grumble
          about the learning platform, which logged Elodie out six times in one morning.'
        due_date: "2026-09-23"
        status: completed
        priority: low
        created_at: "2026-09-23T11:43:15+10:00"
      - task_id: todo_09075288
        title: Chat with Tobias Yoon
        description: 'Tobias dug out the mail trail on the timetable a couple of weeks ago and found that we had asked the
          same questions two years ago. Side discussion about the finance system, which logged Tobias out two times in one
          morning. Tobias Yoon said: "I had to correct a date in the paper for Penelope Esposito. The current version is now
          V-42924." I asked what would help most with the timetable, and Tobias said having a worked example to hand. The
          questions that Tobias gets about this come down to the same six things.'
        due_date: "2026-09-30"
        status: completed
        priority: low
        created_at: "2026-09-30T17:20:33+10:00"
    workmail:
      messages:
      - message_id: WMSG-08545511
        from: Lorenzo Acheampong <lorenzo.acheampong@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Please review: DOC-60217'
        body: |-
          Dear Kerrilyn,

          I hope things are good.

          Version V-93721 of DOC-60217 is ready for sign-off.

          Thank you,
          Lorenzo
        labels: [INBOX]
        is_read: true
        date: "2026-07-31T09:44:28+10:00"
      - message_id: WMSG-08580197
        from: Elodie Fujimoto <elodie.fujimoto@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Please review: DOC-59901'
        body: |-
          Dear Kerrilyn,

          Version V-10511 of DOC-59901 is ready for sign-off.

          Have a good rest of the day.

          Best,
          Elodie
        labels: [INBOX]
        is_read: true
        date: "2026-08-04T10:06:07+10:00"
      - message_id: WMSG-08659016
        from: Tobias Yoon <tobias.yoon@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Please review: DOC-48763'
        body: |-
          Kerrilyn -

          Version V-78861 of DOC-48763 is up for review.

          Regards,
          Tobias
        labels: [INBOX]
        is_read: true
        date: "2026-08-13T13:01:57+10:00"
      - message_id: WMSG-08719533
        from: Darius Lehtinen <darius.lehtinen@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'For sign-off: DOC-59975'
        body: |-
          Hi Kerrilyn,

          I hope the week is going smoothly.

          Version V-97125 of DOC-59975 is up for review.

          - Darius
        labels: [INBOX]
        is_read: true
        date: "2026-08-20T13:08:42+10:00"
      - message_id: WMSG-08729644
        from: Ruben Greco <ruben.greco@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'For sign-off: DOC-99547'
        body: |-
          Dear Kerrilyn,

          Version V-12788 of DOC-99547 is up for review.

          Speak soon.

          - Ruben
        labels: [INBOX]
        is_read: true
        date: "2026-08-21T17:13:44+10:00"
      - message_id: WMSG-08875650
        from: Lorenzo Acheampong <lorenzo.acheampong@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: So that you know
        body: |-
          Dear Kerrilyn,

          Read V-12788 on the train, and it is a yes from me.

          Thank you,
          Lorenzo
        labels: [INBOX]
        is_read: true
        date: "2026-09-07T14:48:24+10:00"
      - message_id: WMSG-09202793
        from: Soren Diallo <soren.diallo@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: So that you know
        body: |-
          Hi Kerrilyn

          Happy with V-72426, you have my sign-off.

          Best wishes,
          Soren
        labels: [INBOX]
        is_read: true
        date: "2026-10-15T12:31:38+11:00"
      - message_id: WMSG-09203106
        from: Darius Lehtinen <darius.lehtinen@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: So that you know
        body: |-
          Hi Kerrilyn,

          V-76784 is approved from my side.

          - Darius
        labels: [INBOX]
        is_read: true
        date: "2026-10-15T13:23:44+11:00"
      - message_id: WMSG-09210422
        from: Lorenzo Acheampong <lorenzo.acheampong@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: For your information
        body: |-
          Dear Kerrilyn,

          Happy with V-76784, you have my sign-off.

          Thank you,
          Lorenzo
        labels: [INBOX]
        is_read: true
        date: "2026-10-16T09:43:38+11:00"
      - message_id: WMSG-09212808
        from: Tobias Yoon <tobias.yoon@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: So that you know
        body: |-
          Hi Kerrilyn,

          I hope you are keeping well.

          Happy with V-16529, you have my sign-off.

          Best wishes,
          Tobias
        labels: [INBOX]
        is_read: true
        date: "2026-10-16T16:20:56+11:00"
      - message_id: WMSG-09212823
        from: Naomi Desai <naomi.desai@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Quick update
        body: |-
          Hi Kerrilyn

          V-16529 is approved from my side.

          Thanks,
          Naomi
        labels: [INBOX]
        is_read: true
        date: "2026-10-16T16:23:12+11:00"
      - message_id: WMSG-09212862
        from: Penelope Karlsen <penelope.karlsen@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: For your information
        body: |-
          Hi Kerrilyn,

          V-42924 is approved from my side.

          Thanks,
          Penelope
        labels: [INBOX]
        is_read: true
        date: "2026-10-16T16:29:41+11:00"
      - message_id: WMSG-09237646
        from: Ruben Greco <ruben.greco@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Following up
        body: |-
          Hi Kerrilyn

          I hope the week is going smoothly.

          Looks like all the sign-offs are in for DOC-99547! Please get it out, they are waiting!

          - Ruben
        labels: [INBOX]
        is_read: true
        date: "2026-10-19T13:20:15+11:00"
      - message_id: WMSG-09264709
        from: Elodie Fujimoto <elodie.fujimoto@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Following up
        body: |-
          Dear Kerrilyn,

          I think that's everyone on DOC-59901! Can it go out first thing?

          Best,
          Elodie
        labels: [INBOX]
        is_read: false
        date: "2026-10-22T16:30:53+11:00"
      - message_id: WMSG-09298479
        from: Lorenzo Acheampong <lorenzo.acheampong@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: One more thing
        body: |-
          Dear Kerrilyn,

          I hope all is well with you.

          Looks like all the sign-offs are in for DOC-60217! Can it go out first thing?

          Thank you,
          Lorenzo
        labels: [INBOX]
        is_read: false
        date: "2026-10-26T14:19:33+11:00"
