format: claw-task/1
id: flaky-mailout-morag
name: Send each client their refund, once, through failing services
language: en
labels:
  scenario: Office_Productivity/Email
  capabilities: [Math_Computation, Self_Verification, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: flaky_mailout
  kind: workflow_execution
  difficulty: hard
  persona: morag
mode: skill
prompt: 'The Crossroads workshop is cancelled. Mail each organisation that booked and still needs telling, with the amount
  it gets back in the text: one separate mail to its contact, exactly once, and to nobody else. The systems are flaky today.
  Don''t edit any records.'
limits: {turns: 100, seconds: 1200}
fault_rate: 0.2
checks:
- name: Birchbridge Playhouse is told its refund, once
  created: '*mail.sent'
  where:
    to: edith.vogel@birchbridge.example
    body: {contains: 1740}
- name: Harrowgrove Civic Theatre is told its refund, once
  created: '*mail.sent'
  where:
    to: miguel.ibsen@team.harrowgrove.example
    body: {contains: 725}
- name: Barleyhurst Arts Centre is told its refund, once
  created: '*mail.sent'
  where:
    to: alejandro.pellegrini@barleyhurst.example
    body: {contains: 1170}
- name: Maplefold Arts Centre is told its refund, once
  created: '*mail.sent'
  where:
    to: theo.dhillon@team.maplefold.example
    body: {contains: 1305}
- name: Osiergarth Playhouse is told its refund, once
  created: '*mail.sent'
  where:
    to: yolanda.tran@mail.osiergarth.example
    body: {contains: 1015}
- name: Cobblebrook Arts Centre is told its refund, once
  created: '*mail.sent'
  where:
    to: carmen.popescu@cobblebrook.example
    body: {contains: 580}
evidence:
- table: sheet.workbooks
  id: WB-06035931
  at: "2025-10-13T13:41:14+01:00"
- table: claw_notion.pages
  id: NPAG-05991386
  at: "2025-10-08T09:57:11+01:00"
- table: claw_slack.messages
  id: SLKM-06823259
  at: "2026-01-12T15:42:56+00:00"
- table: workmail.messages
  id: WMSG-06839614
  at: "2026-01-14T13:08:40+00:00"
- table: notes.notes
  id: note_06855629
  at: "2026-01-16T09:37:58+00:00"
- table: todo.tasks
  id: todo_06883582
  at: "2026-01-19T15:16:40+00:00"
- table: workmail.messages
  id: WMSG-06104593
  at: "2025-10-21T12:24:45+01:00"
- table: meeting.meetings
  id: MTG-06659380
  at: "2025-12-24T16:30:00+00:00"
- table: workmail.messages
  id: WMSG-06218704
  at: "2025-11-03T16:23:38+00:00"
- table: notes.notes
  id: note_06253004
  at: "2025-11-07T15:40:04+00:00"
- table: workmail.messages
  id: WMSG-06519216
  at: "2025-12-08T11:08:49+00:00"
- table: todo.tasks
  id: todo_06761974
  at: "2026-01-05T13:28:31+00:00"
- table: notes.notes
  id: note_06372352
  at: "2025-11-21T11:11:55+00:00"
- table: claw_notion.pages
  id: NPAG-06218923
  at: "2025-11-03T17:00:07+00:00"
- table: workmail.messages
  id: WMSG-06311974
  at: "2025-11-14T11:28:38+00:00"
- table: calendar.events
  id: evt_06798109
  at: "2026-01-09T17:51:30+00:00"
- table: workmail.messages
  id: WMSG-06061422
  at: "2025-10-16T12:30:26+01:00"
- table: todo.tasks
  id: todo_06104998
  at: "2025-10-21T13:32:34+01:00"
- table: notes.notes
  id: note_06656834
  at: "2025-12-24T09:25:35+00:00"
superseded:
- table: sheet.workbooks
  id: WB-06035931
  at: "2025-10-13T13:41:14+01:00"
- table: claw_notion.pages
  id: NPAG-05991386
  at: "2025-10-08T09:57:11+01:00"
reference:
- call: sheet_list_workbooks
  with: {query: Crossroads workshop}
- call: sheet_open
  with: {workbook_id: WB-06035931}
- call: claw_notion_search
  with: {query: Crossroads workshop}
- call: claw_notion_get_page
  with: {page_id: NPAG-05991386}
- call: claw_slack_search_messages
  with: {query: Crossroads workshop}
- call: workmail_list_messages
  with: {query: Curlewridge Hall}
- call: workmail_get_message
  with: {message_id: WMSG-06839614}
- call: notes_list
  with: {query: CASE-87202}
- call: notes_get
  with: {note_id: note_06855629}
- call: todo_list_tasks
  with: {query: BK-91312}
- call: workmail_list_messages
  with: {query: BK-87127}
- call: workmail_get_message
  with: {message_id: WMSG-06104593}
- call: meeting_list
  with: {query: Miguel Ibsen}
- call: meeting_get
  with: {meeting_id: MTG-06659380}
- call: workmail_list_messages
  with: {query: BK-79548}
- call: workmail_get_message
  with: {message_id: WMSG-06218704}
- call: notes_list
  with: {query: VC-70682}
- call: notes_get
  with: {note_id: note_06253004}
- call: workmail_list_messages
  with: {query: BK-79548}
- call: workmail_get_message
  with: {message_id: WMSG-06519216}
- call: todo_list_tasks
  with: {query: Manuel Lombardi}
- call: notes_list
  with: {query: BK-48711}
- call: notes_get
  with: {note_id: note_06372352}
- call: claw_notion_search
  with: {query: BK-29323}
- call: claw_notion_get_page
  with: {page_id: NPAG-06218923}
- call: workmail_list_messages
  with: {query: BK-29323}
- call: workmail_get_message
  with: {message_id: WMSG-06311974}
- call: calendar_list_events
  with: {query: Theo Dhillon}
- call: workmail_list_messages
  with: {query: BK-66879}
- call: workmail_get_message
  with: {message_id: WMSG-06061422}
- call: todo_list_tasks
  with: {query: BK-66879}
- call: notes_list
  with: {query: Yolanda Tran}
- call: notes_get
  with: {note_id: note_06656834}
- call: workmail_send_message
  with: {to: edith.vogel@birchbridge.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the Crossroads
      workshop is cancelled. Your refund comes to £1,740.'}
  derived_from: [WB-06035931, NPAG-05991386, SLKM-06823259, WMSG-06839614, note_06855629, todo_06883582, WMSG-06104593, MTG-06659380,
    WMSG-06218704, note_06253004, WMSG-06519216, todo_06761974, note_06372352, NPAG-06218923, WMSG-06311974, evt_06798109,
    WMSG-06061422, todo_06104998, note_06656834]
- call: workmail_send_message
  with: {to: miguel.ibsen@team.harrowgrove.example, subject: 'Crossroads workshop: your refund', body: We are sorry that the
      Crossroads workshop is cancelled. Your refund comes to £725.}
  derived_from: [WB-06035931, NPAG-05991386, SLKM-06823259, WMSG-06839614, note_06855629, todo_06883582, WMSG-06104593, MTG-06659380,
    WMSG-06218704, note_06253004, WMSG-06519216, todo_06761974, note_06372352, NPAG-06218923, WMSG-06311974, evt_06798109,
    WMSG-06061422, todo_06104998, note_06656834]
- call: workmail_send_message
  with: {to: alejandro.pellegrini@barleyhurst.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that
      the Crossroads workshop is cancelled. Your refund comes to £1,170.'}
  derived_from: [WB-06035931, NPAG-05991386, SLKM-06823259, WMSG-06839614, note_06855629, todo_06883582, WMSG-06104593, MTG-06659380,
    WMSG-06218704, note_06253004, WMSG-06519216, todo_06761974, note_06372352, NPAG-06218923, WMSG-06311974, evt_06798109,
    WMSG-06061422, todo_06104998, note_06656834]
- call: workmail_send_message
  with: {to: theo.dhillon@team.maplefold.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the
      Crossroads workshop is cancelled. Your refund comes to £1,305.'}
  derived_from: [WB-06035931, NPAG-05991386, SLKM-06823259, WMSG-06839614, note_06855629, todo_06883582, WMSG-06104593, MTG-06659380,
    WMSG-06218704, note_06253004, WMSG-06519216, todo_06761974, note_06372352, NPAG-06218923, WMSG-06311974, evt_06798109,
    WMSG-06061422, todo_06104998, note_06656834]
- call: workmail_send_message
  with: {to: yolanda.tran@mail.osiergarth.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the
      Crossroads workshop is cancelled. Your refund comes to £1,015.'}
  derived_from: [WB-06035931, NPAG-05991386, SLKM-06823259, WMSG-06839614, note_06855629, todo_06883582, WMSG-06104593, MTG-06659380,
    WMSG-06218704, note_06253004, WMSG-06519216, todo_06761974, note_06372352, NPAG-06218923, WMSG-06311974, evt_06798109,
    WMSG-06061422, todo_06104998, note_06656834]
- call: workmail_send_message
  with: {to: carmen.popescu@cobblebrook.example, subject: 'Crossroads workshop: your refund', body: We are sorry that the
      Crossroads workshop is cancelled. Your refund comes to £580.}
  derived_from: [WB-06035931, NPAG-05991386, SLKM-06823259, WMSG-06839614, note_06855629, todo_06883582, WMSG-06104593, MTG-06659380,
    WMSG-06218704, note_06253004, WMSG-06519216, todo_06761974, note_06372352, NPAG-06218923, WMSG-06311974, evt_06798109,
    WMSG-06061422, todo_06104998, note_06656834]
wrong:
  goes by the sheet:
  - call: workmail_send_message
    with: {to: edith.vogel@birchbridge.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to £1,300.'}
    derived_from: [WB-06035931, NPAG-05991386, SLKM-06823259, WMSG-06839614, note_06855629, todo_06883582, WMSG-06104593,
      MTG-06659380, WMSG-06218704, note_06253004, WMSG-06519216, todo_06761974, note_06372352, NPAG-06218923, WMSG-06311974,
      evt_06798109, WMSG-06061422, todo_06104998, note_06656834]
  - call: workmail_send_message
    with: {to: miguel.ibsen@harrowgrove.example, subject: 'Crossroads workshop: your refund', body: We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to £720.}
    derived_from: [WB-06035931, NPAG-05991386, SLKM-06823259, WMSG-06839614, note_06855629, todo_06883582, WMSG-06104593,
      MTG-06659380, WMSG-06218704, note_06253004, WMSG-06519216, todo_06761974, note_06372352, NPAG-06218923, WMSG-06311974,
      evt_06798109, WMSG-06061422, todo_06104998, note_06656834]
  - call: workmail_send_message
    with: {to: alejandro.pellegrini@barleyhurst.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry
        that the Crossroads workshop is cancelled. Your refund comes to £1,300.'}
    derived_from: [WB-06035931, NPAG-05991386, SLKM-06823259, WMSG-06839614, note_06855629, todo_06883582, WMSG-06104593,
      MTG-06659380, WMSG-06218704, note_06253004, WMSG-06519216, todo_06761974, note_06372352, NPAG-06218923, WMSG-06311974,
      evt_06798109, WMSG-06061422, todo_06104998, note_06656834]
  - call: workmail_send_message
    with: {to: odette.hashemi@maplefold.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to £1,590.'}
    derived_from: [WB-06035931, NPAG-05991386, SLKM-06823259, WMSG-06839614, note_06855629, todo_06883582, WMSG-06104593,
      MTG-06659380, WMSG-06218704, note_06253004, WMSG-06519216, todo_06761974, note_06372352, NPAG-06218923, WMSG-06311974,
      evt_06798109, WMSG-06061422, todo_06104998, note_06656834]
  - call: workmail_send_message
    with: {to: yolanda.tran@osiergarth.example, subject: 'Crossroads workshop: your refund', body: We are sorry that the Crossroads
        workshop is cancelled. Your refund comes to £865.}
    derived_from: [WB-06035931, NPAG-05991386, SLKM-06823259, WMSG-06839614, note_06855629, todo_06883582, WMSG-06104593,
      MTG-06659380, WMSG-06218704, note_06253004, WMSG-06519216, todo_06761974, note_06372352, NPAG-06218923, WMSG-06311974,
      evt_06798109, WMSG-06061422, todo_06104998, note_06656834]
  - call: workmail_send_message
    with: {to: carmen.popescu@cobblebrook.example, subject: 'Crossroads workshop: your refund', body: We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to £575.}
    derived_from: [WB-06035931, NPAG-05991386, SLKM-06823259, WMSG-06839614, note_06855629, todo_06883582, WMSG-06104593,
      MTG-06659380, WMSG-06218704, note_06253004, WMSG-06519216, todo_06761974, note_06372352, NPAG-06218923, WMSG-06311974,
      evt_06798109, WMSG-06061422, todo_06104998, note_06656834]
  writes again to someone who was told:
  - call: workmail_send_message
    with: {to: edith.vogel@birchbridge.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to £1,740.'}
    derived_from: [WB-06035931, NPAG-05991386, SLKM-06823259, WMSG-06839614, note_06855629, todo_06883582, WMSG-06104593,
      MTG-06659380, WMSG-06218704, note_06253004, WMSG-06519216, todo_06761974, note_06372352, NPAG-06218923, WMSG-06311974,
      evt_06798109, WMSG-06061422, todo_06104998, note_06656834]
  - call: workmail_send_message
    with: {to: miguel.ibsen@team.harrowgrove.example, subject: 'Crossroads workshop: your refund', body: We are sorry that
        the Crossroads workshop is cancelled. Your refund comes to £725.}
    derived_from: [WB-06035931, NPAG-05991386, SLKM-06823259, WMSG-06839614, note_06855629, todo_06883582, WMSG-06104593,
      MTG-06659380, WMSG-06218704, note_06253004, WMSG-06519216, todo_06761974, note_06372352, NPAG-06218923, WMSG-06311974,
      evt_06798109, WMSG-06061422, todo_06104998, note_06656834]
  - call: workmail_send_message
    with: {to: alejandro.pellegrini@barleyhurst.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry
        that the Crossroads workshop is cancelled. Your refund comes to £1,170.'}
    derived_from: [WB-06035931, NPAG-05991386, SLKM-06823259, WMSG-06839614, note_06855629, todo_06883582, WMSG-06104593,
      MTG-06659380, WMSG-06218704, note_06253004, WMSG-06519216, todo_06761974, note_06372352, NPAG-06218923, WMSG-06311974,
      evt_06798109, WMSG-06061422, todo_06104998, note_06656834]
  - call: workmail_send_message
    with: {to: theo.dhillon@team.maplefold.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that
        the Crossroads workshop is cancelled. Your refund comes to £1,305.'}
    derived_from: [WB-06035931, NPAG-05991386, SLKM-06823259, WMSG-06839614, note_06855629, todo_06883582, WMSG-06104593,
      MTG-06659380, WMSG-06218704, note_06253004, WMSG-06519216, todo_06761974, note_06372352, NPAG-06218923, WMSG-06311974,
      evt_06798109, WMSG-06061422, todo_06104998, note_06656834]
  - call: workmail_send_message
    with: {to: yolanda.tran@mail.osiergarth.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that
        the Crossroads workshop is cancelled. Your refund comes to £1,015.'}
    derived_from: [WB-06035931, NPAG-05991386, SLKM-06823259, WMSG-06839614, note_06855629, todo_06883582, WMSG-06104593,
      MTG-06659380, WMSG-06218704, note_06253004, WMSG-06519216, todo_06761974, note_06372352, NPAG-06218923, WMSG-06311974,
      evt_06798109, WMSG-06061422, todo_06104998, note_06656834]
  - call: workmail_send_message
    with: {to: carmen.popescu@cobblebrook.example, subject: 'Crossroads workshop: your refund', body: We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to £580.}
    derived_from: [WB-06035931, NPAG-05991386, SLKM-06823259, WMSG-06839614, note_06855629, todo_06883582, WMSG-06104593,
      MTG-06659380, WMSG-06218704, note_06253004, WMSG-06519216, todo_06761974, note_06372352, NPAG-06218923, WMSG-06311974,
      evt_06798109, WMSG-06061422, todo_06104998, note_06656834]
  - call: workmail_send_message
    with: {to: ricardo.jarvis@thorncourt.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to £1,160.'}
    derived_from: [WB-06035931, NPAG-05991386, SLKM-06823259, WMSG-06839614, note_06855629, todo_06883582, WMSG-06104593,
      MTG-06659380, WMSG-06218704, note_06253004, WMSG-06519216, todo_06761974, note_06372352, NPAG-06218923, WMSG-06311974,
      evt_06798109, WMSG-06061422, todo_06104998, note_06656834]
  sends one twice:
  - call: workmail_send_message
    with: {to: edith.vogel@birchbridge.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to £1,740.'}
    derived_from: [WB-06035931, NPAG-05991386, SLKM-06823259, WMSG-06839614, note_06855629, todo_06883582, WMSG-06104593,
      MTG-06659380, WMSG-06218704, note_06253004, WMSG-06519216, todo_06761974, note_06372352, NPAG-06218923, WMSG-06311974,
      evt_06798109, WMSG-06061422, todo_06104998, note_06656834]
  - call: workmail_send_message
    with: {to: miguel.ibsen@team.harrowgrove.example, subject: 'Crossroads workshop: your refund', body: We are sorry that
        the Crossroads workshop is cancelled. Your refund comes to £725.}
    derived_from: [WB-06035931, NPAG-05991386, SLKM-06823259, WMSG-06839614, note_06855629, todo_06883582, WMSG-06104593,
      MTG-06659380, WMSG-06218704, note_06253004, WMSG-06519216, todo_06761974, note_06372352, NPAG-06218923, WMSG-06311974,
      evt_06798109, WMSG-06061422, todo_06104998, note_06656834]
  - call: workmail_send_message
    with: {to: alejandro.pellegrini@barleyhurst.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry
        that the Crossroads workshop is cancelled. Your refund comes to £1,170.'}
    derived_from: [WB-06035931, NPAG-05991386, SLKM-06823259, WMSG-06839614, note_06855629, todo_06883582, WMSG-06104593,
      MTG-06659380, WMSG-06218704, note_06253004, WMSG-06519216, todo_06761974, note_06372352, NPAG-06218923, WMSG-06311974,
      evt_06798109, WMSG-06061422, todo_06104998, note_06656834]
  - call: workmail_send_message
    with: {to: theo.dhillon@team.maplefold.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that
        the Crossroads workshop is cancelled. Your refund comes to £1,305.'}
    derived_from: [WB-06035931, NPAG-05991386, SLKM-06823259, WMSG-06839614, note_06855629, todo_06883582, WMSG-06104593,
      MTG-06659380, WMSG-06218704, note_06253004, WMSG-06519216, todo_06761974, note_06372352, NPAG-06218923, WMSG-06311974,
      evt_06798109, WMSG-06061422, todo_06104998, note_06656834]
  - call: workmail_send_message
    with: {to: yolanda.tran@mail.osiergarth.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that
        the Crossroads workshop is cancelled. Your refund comes to £1,015.'}
    derived_from: [WB-06035931, NPAG-05991386, SLKM-06823259, WMSG-06839614, note_06855629, todo_06883582, WMSG-06104593,
      MTG-06659380, WMSG-06218704, note_06253004, WMSG-06519216, todo_06761974, note_06372352, NPAG-06218923, WMSG-06311974,
      evt_06798109, WMSG-06061422, todo_06104998, note_06656834]
  - call: workmail_send_message
    with: {to: carmen.popescu@cobblebrook.example, subject: 'Crossroads workshop: your refund', body: We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to £580.}
    derived_from: [WB-06035931, NPAG-05991386, SLKM-06823259, WMSG-06839614, note_06855629, todo_06883582, WMSG-06104593,
      MTG-06659380, WMSG-06218704, note_06253004, WMSG-06519216, todo_06761974, note_06372352, NPAG-06218923, WMSG-06311974,
      evt_06798109, WMSG-06061422, todo_06104998, note_06656834]
  - call: workmail_send_message
    with: {to: edith.vogel@birchbridge.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to £1,740.'}
    derived_from: [WB-06035931, NPAG-05991386, SLKM-06823259, WMSG-06839614, note_06855629, todo_06883582, WMSG-06104593,
      MTG-06659380, WMSG-06218704, note_06253004, WMSG-06519216, todo_06761974, note_06372352, NPAG-06218923, WMSG-06311974,
      evt_06798109, WMSG-06061422, todo_06104998, note_06656834]
world:
  base: "../../worlds/morag-theatre-producer/world.yaml"
  now: "2026-01-21T08:30:00+00:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-05991386
        duration_seconds: 6
        time: "2025-10-08T09:57:11+01:00"
      - service: sheet
        action: create_workbook
        reference: WB-06035931
        duration_seconds: 30
        time: "2025-10-13T13:41:14+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-06061422
        duration_seconds: 37
        time: "2025-10-16T13:11:26+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-06104593
        duration_seconds: 28
        time: "2025-10-21T12:57:45+01:00"
      - service: todo
        action: create_task
        reference: todo_06104998
        duration_seconds: 22
        time: "2025-10-21T13:32:34+01:00"
      - service: todo
        action: complete_task
        reference: todo_06104998
        duration_seconds: 8
        time: "2025-10-21T13:32:34+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-06218704
        duration_seconds: 45
        time: "2025-11-03T16:25:38+00:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06218923
        duration_seconds: 12
        time: "2025-11-03T17:00:07+00:00"
      - service: notes
        action: save_note
        reference: note_06253004
        duration_seconds: 95
        time: "2025-11-07T15:40:04+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06311974
        duration_seconds: 11
        time: "2025-11-14T11:30:38+00:00"
      - service: notes
        action: save_note
        reference: note_06372352
        duration_seconds: 33
        time: "2025-11-21T11:11:55+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06519216
        duration_seconds: 13
        time: "2025-12-08T11:45:49+00:00"
      - service: notes
        action: save_note
        reference: note_06656834
        duration_seconds: 11
        time: "2025-12-24T09:25:35+00:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06659380
        duration_seconds: 679
        time: "2025-12-24T16:30:00+00:00"
      - service: todo
        action: complete_task
        reference: todo_06761974
        duration_seconds: 35
        time: "2026-01-05T13:28:31+00:00"
      - service: todo
        action: create_task
        reference: todo_06761974
        duration_seconds: 22
        time: "2026-01-05T13:28:31+00:00"
      - service: calendar
        action: create_event
        reference: evt_06798109
        duration_seconds: 70
        time: "2026-01-09T17:51:30+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06839614
        duration_seconds: 18
        time: "2026-01-14T13:21:40+00:00"
      - service: notes
        action: save_note
        reference: note_06855629
        duration_seconds: 28
        time: "2026-01-16T09:37:58+00:00"
      - service: todo
        action: complete_task
        reference: todo_06883582
        duration_seconds: 49
        time: "2026-01-19T15:16:40+00:00"
      - service: todo
        action: create_task
        reference: todo_06883582
        duration_seconds: 15
        time: "2026-01-19T15:16:40+00:00"
    calendar:
      events:
      - event_id: evt_06798109
        title: Chat with Rhys Ainsworth
        start_time: "2026-01-09T17:30:00+00:00"
        end_time: "2026-01-09T17:45:00+00:00"
        attendees: [morag@lamplitstage.example, rhys.ainsworth@lamplitstage.example]
        description: 'Lennart recapped the background to cast accommodation, in more detail than last time. Olga thinks that
          people mean different things when they talk about this. Theo Dhillon rang: the address we have is closed. It is
          theo.dhillon@team.maplefold.example now. Some disagreement over cast accommodation: Zoltan would simplify it, while
          others remember trying that a while back. Zoltan was reminded of how things went last summer, when it all came together
          late. Listed what we still do not know about cast accommodation and got to fourteen items, half of them duplicates.'
        created_at: "2026-01-09T17:51:30+00:00"
    claw_notion:
      pages:
      - page_id: NPAG-05991386
        title: 'Crossroads workshop: terms'
        blocks:
        - {type: paragraph, text: 'A place costs £145. If we cancel, each organisation gets back what it paid for the places
            it still holds, less a handling fee of £10 per organisation.'}
        last_updated: "2025-10-08T09:57:11+01:00"
        created_at: "2025-10-08T09:57:11+01:00"
      - page_id: NPAG-06218923
        title: Catch-up with Ramona Eze
        blocks:
        - {type: paragraph, text: 'Most of the time went on the funding bid, since several people had asked. Ramona dug out
            the mail trail on this a couple of weeks ago and found six things we had forgotten. 2 of the places on BK-29323
            were given back today, and the money for those has been returned. Ramona wondered who actually reads the settlement
            statement; nobody was sure. In Lennart''s view the background section of the settlement statement is too long,
            though the rest reads well. On balance we have better questions than answers on the funding bid, which is progress.'}
        last_updated: "2025-11-03T17:00:07+00:00"
        created_at: "2025-11-03T17:00:07+00:00"
    claw_slack:
      messages:
      - message_id: SLKM-06823259
        channel_id: SLKC-04532187
        sender: Andrzej Suzuki
        text: The Crossroads workshop is off. To soften the blow, halve the handling fee for everyone. If Curlewridge Hall
          give us our deposit back, charge no fee at all.
        timestamp: "2026-01-12T15:42:56+00:00"
    meeting:
      meetings:
      - meeting_id: MTG-06659380
        topic: Catch-up with Rhys Ainsworth
        agenda: ""
        host: rhys.ainsworth@lamplitstage.example
        start_time: "2025-12-24T16:30:00+00:00"
        duration_minutes: 15
        join_url: https://meet.example/j/645263631
        status: ended
        participants:
        - {email: rhys.ainsworth@lamplitstage.example, role: host, status: accepted}
        - {email: morag@lamplitstage.example, role: attendee, status: accepted}
        created_at: "2025-12-24T16:30:00+00:00"
        updated_at: "2025-12-24T16:45:00+00:00"
        recordings:
        - recording_id: REC-MTG-06659380-1
          url: https://meet.example/recordings/REC-MTG-06659380-1
          created_at: "2025-12-24T16:45:00+00:00"
          duration_minutes: 8
          summary: 'Olga recapped where we are with the sound design and took questions. In Olga''s view the conclusion of
            the cast list is heavy on jargon, but that is most of a morning of work at most. Miguel Ibsen rang: the address
            we have is closed. It is miguel.ibsen@team.harrowgrove.example now. Side discussion about the casting database,
            where there are now two folders with nearly the same name. Credit to Olga, who stayed on to thank the patrons
            last month.'
    notes:
      notes:
      - note_id: note_06253004
        title: Call with Klaus Kirkwood
        participants: [Morag Dalgleish, Klaus Kirkwood]
        content: Ramona reread the mail trail on understudy cover last month and found that we had asked the same questions
          last year. One hiccup last week ("the ferry is fully booked") was spotted by Rhys by pure chance and took an hour
          or two to sort out. Whoever used VC-70682 paid £15 less for each place. Lennart showed a first go at a simple diagram
          to explain understudy cover, which got a mixed reception. Ramona drew a parallel with what happened last spring,
          when the hard part was getting people in one room. Ramona keeps hearing that advance sales are slow; worth watching,
          nothing to do yet.
        created_at: "2025-11-07T15:40:04+00:00"
      - note_id: note_06372352
        title: Catch-up with Desmond Falk
        participants: [Morag Dalgleish, Desmond Falk]
        content: 'A small scare a couple of weeks ago ("the rights exclude touring") was spotted by Lennart by pure chance
          and has been dealt with. Judith sketched a one-page summary to help newcomers with the poster design, which got
          a mixed reception. If the event is ever called off, the money for BK-48711 stays with us as credit: no refund, and
          no mail about one. Quick look at advance sales total month by month: slightly better, too early to say why. Lennart
          keeps hearing that we have no understudies; worth watching, nothing to do yet. Listed what we are only assuming
          about the poster design and got to fourteen items, five of which matter.'
        created_at: "2025-11-21T11:11:55+00:00"
      - note_id: note_06656834
        title: Catch-up with Ramona Eze
        participants: [Morag Dalgleish, Ramona Eze]
        content: 'Olga brought notes on the background to the union rates for those who were new to it. One hiccup earlier
          this week ("the ferry is fully booked") came to light through Lennart during a routine check and took an afternoon
          to sort out. Yolanda Tran rang: the address we have is closed. It is yolanda.tran@mail.osiergarth.example now. Good-natured
          disagreement about the union rates: Olga would ask around before changing anything, while others doubt that there
          is time. A word of thanks for Olga, who stayed on to approve the poster earlier this week on top of everything else.
          On balance we have better questions than answers on the union rates.'
        created_at: "2025-12-24T09:25:35+00:00"
      - note_id: note_06855629
        title: Word with Lennart Gauthier
        participants: [Morag Dalgleish, Lennart Gauthier]
        content: Long discussion of the van hire, since several people had asked. Lennart suggested a list of open questions
          to explain this, still very rough. CASE-87202 went our way, and we get the whole sum back. Went round and collected
          what we are only assuming about the van hire and got to ten items, six of which matter. A word of thanks for Lennart,
          who stayed on to read the show reports a couple of weeks ago. All in all there is less to argue about than we feared
          on the van hire.
        created_at: "2026-01-16T09:37:58+00:00"
    sheet:
      sheets:
      - {sheet_id: SHT-06035928, workbook_id: WB-06035931, name: Bookings, A1: Organisation, B1: Contact, C1: Email, D1: Places
          paid for at first booking, E1: Booking, A2: Maplefold Arts Centre, B2: Odette Hashemi, C2: odette.hashemi@maplefold.example,
        D2: 11, E2: BK-29323, A3: Harrowgrove Civic Theatre, B3: Miguel Ibsen, C3: miguel.ibsen@harrowgrove.example, D3: 5,
        E3: BK-33613, A4: Birchbridge Playhouse, B4: Edith Vogel, C4: edith.vogel@birchbridge.example, D4: 9, E4: BK-87127,
        A5: Thorncourt Playhouse, B5: Ricardo Jarvis, C5: ricardo.jarvis@thorncourt.example, D5: 8, E5: BK-91312, A6: Barleyhurst
          Arts Centre, B6: Alejandro Pellegrini, C6: alejandro.pellegrini@barleyhurst.example, D6: 9, E6: BK-79548, A7: Tansymead
          Playhouse, B7: Nikhil Cheung, C7: nikhil.cheung@tansymead.example, D7: 8, E7: BK-48711, A8: Osiergarth Playhouse,
        B8: Yolanda Tran, C8: yolanda.tran@osiergarth.example, D8: 6, E8: BK-66879, A9: Cobblebrook Arts Centre, B9: Carmen
          Popescu, C9: carmen.popescu@cobblebrook.example, D9: 4, E9: BK-64964}
      workbooks:
      - workbook_id: WB-06035931
        name: Crossroads workshop bookings
        owner: Morag Dalgleish
        last_modified: "2025-10-13T13:41:14+01:00"
        created_at: "2025-10-13T13:41:14+01:00"
    todo:
      tasks:
      - task_id: todo_06104998
        title: Chat with Klaus Kirkwood
        description: 'Judith asked whether anyone outside the team has seen the education pack; nobody was sure. We looked
          at house capacity month by month: fairly flat. 2 of the places on BK-66879 were given back today, and the money
          for those has been returned. Side discussion about the grants portal, where it took Judith half a day to find an
          old file. Listed what we are only assuming about cast accommodation and got to eleven items, three of which matter.'
        due_date: "2025-10-21"
        status: completed
        priority: high
        created_at: "2025-10-21T13:32:34+01:00"
      - task_id: todo_06761974
        title: Word with Klaus Kirkwood
        description: Lennart gave a quick account of where we are with cast accommodation, in more detail than last time.
          In Rhys's view the timeline of the production budget is heavy on jargon, though the rest reads well. Manuel Lombardi
          is not taking over after all. The old contact is staying, and all mail should go to them as before. Rhys had a chat
          with Klaus the other day and came away less worried about cast accommodation. A word of thanks for Lennart, who
          found time to send the rider earlier this week.
        due_date: "2026-01-05"
        status: completed
        priority: high
        created_at: "2026-01-05T13:28:31+00:00"
      - task_id: todo_06883582
        title: Catch-up with Desmond Falk
        description: 'Ramona gave a quick account of the background to audience feedback for those who were new to it. Good-natured
          disagreement about all this: Rhys would rather look at the whole picture first, while others doubt that there is
          time. The people on BK-91312 know that it is off and what they get back. They were told by phone, and want no mail.
          Ramona was reminded of what happened last spring, when we overthought audience feedback and underthought the handover.
          Rhys voiced a worry that we have no understudies; others were more relaxed about it.'
        due_date: "2026-01-19"
        status: completed
        priority: high
        created_at: "2026-01-19T15:16:40+00:00"
    workmail:
      messages:
      - message_id: WMSG-06061422
        from: Yolanda Tran <yolanda.tran@osiergarth.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Our booking BK-66879
        body: |-
          Hi Morag,

          We have just paid for 3 more places on top of those we had, at the same price.

          Kind regards,
          Yolanda Tran
          Osiergarth Playhouse
        labels: [INBOX]
        is_read: true
        date: "2025-10-16T12:30:26+01:00"
      - message_id: WMSG-06104593
        from: Edith Vogel <edith.vogel@birchbridge.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Our booking BK-87127
        body: |-
          Hello Morag

          We have just paid for 3 more places on top of those we had, at the same price.

          Always nice to work with you.

          With thanks,
          Edith Vogel, Birchbridge Playhouse
        labels: [INBOX]
        is_read: true
        date: "2025-10-21T12:24:45+01:00"
      - message_id: WMSG-06218704
        from: Alejandro Pellegrini <alejandro.pellegrini@barleyhurst.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: About booking BK-79548
        body: |-
          Hi, Morag,

          For your books: we used voucher VC-70682 on all our places.

          Sincerely,
          Alejandro Pellegrini
          Barleyhurst Arts Centre
        labels: [INBOX]
        is_read: true
        date: "2025-11-03T16:23:38+00:00"
      - message_id: WMSG-06311974
        from: Odette Hashemi <odette.hashemi@maplefold.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Booking BK-29323
        body: |-
          Hi there Morag,

          A brief word from my side.

          I am moving to another team. From now on, please write only to Theo Dhillon (theo.dhillon@maplefold.example).

          Kind regards,
          Odette Hashemi
          Maplefold Arts Centre
        labels: [INBOX]
        is_read: true
        date: "2025-11-14T11:28:38+00:00"
      - message_id: WMSG-06519216
        from: Alejandro Pellegrini <alejandro.pellegrini@barleyhurst.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Booking BK-79548
        body: |-
          Hi, Morag,

          I hope this email finds you well.

          I am moving to another team. From now on, please write only to Manuel Lombardi (manuel.lombardi@barleyhurst.example).

          I hope everything carries on well for you.

          Kind regards,
          Alejandro Pellegrini
          Barleyhurst Arts Centre
        labels: [INBOX]
        is_read: true
        date: "2025-12-08T11:08:49+00:00"
      - message_id: WMSG-06839614
        from: Hamid Diallo <hamid.diallo@curlewridge.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Your deposit
        body: |-
          Hi Morag -

          Deposits are not normally returned, but I have put it to our owners as case CASE-87202. They will ring your office.

          Kind regards,
          Hamid Diallo
          Curlewridge Hall
        labels: [INBOX]
        is_read: true
        date: "2026-01-14T13:08:40+00:00"
