format: claw-task/1
id: flaky-mailout-tegan
name: Send each client their refund, once, through failing services
language: en
labels:
  scenario: Office_Productivity/Email
  capabilities: [Math_Computation, Self_Verification, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: flaky_mailout
  kind: workflow_execution
  difficulty: hard
  persona: tegan
mode: tool
prompt: 'The Crossroads workshop is cancelled. Mail each organisation that booked and still needs telling, with the amount
  it gets back in the text: one separate mail to its contact, exactly once, and to nobody else. Things keep timing out today.
  Don''t edit any records.'
limits: {turns: 100, seconds: 1200}
fault_rate: 0.2
checks:
- name: Caldergate Boarding Kennels is told its refund, once
  created: '*mail.sent'
  where:
    to: sunita.takahashi@caldergate.example
    body: {contains: 1035}
- name: Damsonholt Cattery is told its refund, once
  created: '*mail.sent'
  where:
    to: bilal.benedetti@team.damsonholt.example
    body: {contains: 1380}
- name: Hazeldale Cattery is told its refund, once
  created: '*mail.sent'
  where:
    to: valentina.quiroga@hazeldale.example
    body: {contains: 230}
- name: Badgerhaven Assistance Dogs is told its refund, once
  created: '*mail.sent'
  where:
    to: adrian.sato@office.badgerhaven.example
    body: {contains: 525}
- name: Ivystone Boarding Kennels is told its refund, once
  created: '*mail.sent'
  where:
    to: felix.papadakis@team.ivystone.example
    body: {contains: 920}
- name: Aspenshaw Boarding Kennels is told its refund, once
  created: '*mail.sent'
  where:
    to: oona.beaumont@aspenshaw.example
    body: {contains: 1150}
evidence:
- table: sheet.workbooks
  id: WB-04399612
  at: "2025-04-07T11:21:23+08:00"
- table: claw_notion.pages
  id: NPAG-04356629
  at: "2025-04-02T11:57:44+08:00"
- table: claw_slack.messages
  id: SLKM-05194195
  at: "2025-07-08T10:32:11+08:00"
- table: workmail.messages
  id: WMSG-05202576
  at: "2025-07-09T09:49:20+08:00"
- table: notes.notes
  id: note_05213445
  at: "2025-07-10T16:00:39+08:00"
- table: todo.tasks
  id: todo_05247558
  at: "2025-07-14T14:46:24+08:00"
- table: workmail.messages
  id: WMSG-04521047
  at: "2025-04-21T12:40:34+08:00"
- table: notes.notes
  id: note_05100786
  at: "2025-06-27T15:03:50+08:00"
- table: todo.tasks
  id: todo_04650597
  at: "2025-05-06T12:32:33+08:00"
- table: workmail.messages
  id: WMSG-04772589
  at: "2025-05-20T15:24:09+08:00"
- table: claw_notion.pages
  id: NPAG-05081948
  at: "2025-06-25T10:44:11+08:00"
- table: calendar.events
  id: evt_04598761
  at: "2025-04-30T12:33:01+08:00"
- table: workmail.messages
  id: WMSG-04650299
  at: "2025-05-06T11:42:36+08:00"
- table: meeting.meetings
  id: MTG-04840661
  at: "2025-05-28T12:30:00+08:00"
- table: calendar.events
  id: evt_05100783
  at: "2025-06-27T15:03:50+08:00"
- table: workmail.messages
  id: WMSG-04469718
  at: "2025-04-15T14:06:03+08:00"
- table: notes.notes
  id: note_04555311
  at: "2025-04-25T11:51:30+08:00"
- table: workmail.messages
  id: WMSG-04797872
  at: "2025-05-23T13:38:40+08:00"
- table: calendar.events
  id: evt_04969051
  at: "2025-06-12T09:07:52+08:00"
superseded:
- table: sheet.workbooks
  id: WB-04399612
  at: "2025-04-07T11:21:23+08:00"
- table: claw_notion.pages
  id: NPAG-04356629
  at: "2025-04-02T11:57:44+08:00"
reference:
- call: sheet_list_workbooks
  with: {query: Crossroads workshop}
- call: sheet_open
  with: {workbook_id: WB-04399612}
- call: claw_notion_search
  with: {query: Crossroads workshop}
- call: claw_notion_get_page
  with: {page_id: NPAG-04356629}
- call: claw_slack_search_messages
  with: {query: Crossroads workshop}
- call: workmail_list_messages
  with: {query: Tansyfield Hall}
- call: workmail_get_message
  with: {message_id: WMSG-05202576}
- call: notes_list
  with: {query: CASE-87651}
- call: notes_get
  with: {note_id: note_05213445}
- call: todo_list_tasks
  with: {query: BK-83303}
- call: workmail_list_messages
  with: {query: BK-69797}
- call: workmail_get_message
  with: {message_id: WMSG-04521047}
- call: notes_list
  with: {query: Bilal Benedetti}
- call: notes_get
  with: {note_id: note_05100786}
- call: todo_list_tasks
  with: {query: BK-21290}
- call: workmail_list_messages
  with: {query: BK-21290}
- call: workmail_get_message
  with: {message_id: WMSG-04772589}
- call: claw_notion_search
  with: {query: Callum Tremblay}
- call: claw_notion_get_page
  with: {page_id: NPAG-05081948}
- call: calendar_list_events
  with: {query: BK-86604}
- call: workmail_list_messages
  with: {query: BK-78367}
- call: workmail_get_message
  with: {message_id: WMSG-04650299}
- call: meeting_list
  with: {query: VC-90687}
- call: meeting_get
  with: {meeting_id: MTG-04840661}
- call: calendar_list_events
  with: {query: Adrian Sato}
- call: workmail_list_messages
  with: {query: BK-28826}
- call: workmail_get_message
  with: {message_id: WMSG-04469718}
- call: notes_list
  with: {query: BK-28826}
- call: notes_get
  with: {note_id: note_04555311}
- call: workmail_list_messages
  with: {query: BK-28826}
- call: workmail_get_message
  with: {message_id: WMSG-04797872}
- call: calendar_list_events
  with: {query: Felix Papadakis}
- call: workmail_send_message
  with: {to: sunita.takahashi@caldergate.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the
      Crossroads workshop is cancelled. Your refund comes to $1,035.'}
  derived_from: [WB-04399612, NPAG-04356629, SLKM-05194195, WMSG-05202576, note_05213445, todo_05247558, WMSG-04521047, note_05100786,
    todo_04650597, WMSG-04772589, NPAG-05081948, evt_04598761, WMSG-04650299, MTG-04840661, evt_05100783, WMSG-04469718, note_04555311,
    WMSG-04797872, evt_04969051]
- call: workmail_send_message
  with: {to: bilal.benedetti@team.damsonholt.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that
      the Crossroads workshop is cancelled. Your refund comes to $1,380.'}
  derived_from: [WB-04399612, NPAG-04356629, SLKM-05194195, WMSG-05202576, note_05213445, todo_05247558, WMSG-04521047, note_05100786,
    todo_04650597, WMSG-04772589, NPAG-05081948, evt_04598761, WMSG-04650299, MTG-04840661, evt_05100783, WMSG-04469718, note_04555311,
    WMSG-04797872, evt_04969051]
- call: workmail_send_message
  with: {to: valentina.quiroga@hazeldale.example, subject: 'Crossroads workshop: your refund', body: We are sorry that the
      Crossroads workshop is cancelled. Your refund comes to $230.}
  derived_from: [WB-04399612, NPAG-04356629, SLKM-05194195, WMSG-05202576, note_05213445, todo_05247558, WMSG-04521047, note_05100786,
    todo_04650597, WMSG-04772589, NPAG-05081948, evt_04598761, WMSG-04650299, MTG-04840661, evt_05100783, WMSG-04469718, note_04555311,
    WMSG-04797872, evt_04969051]
- call: workmail_send_message
  with: {to: adrian.sato@office.badgerhaven.example, subject: 'Crossroads workshop: your refund', body: We are sorry that
      the Crossroads workshop is cancelled. Your refund comes to $525.}
  derived_from: [WB-04399612, NPAG-04356629, SLKM-05194195, WMSG-05202576, note_05213445, todo_05247558, WMSG-04521047, note_05100786,
    todo_04650597, WMSG-04772589, NPAG-05081948, evt_04598761, WMSG-04650299, MTG-04840661, evt_05100783, WMSG-04469718, note_04555311,
    WMSG-04797872, evt_04969051]
- call: workmail_send_message
  with: {to: felix.papadakis@team.ivystone.example, subject: 'Crossroads workshop: your refund', body: We are sorry that the
      Crossroads workshop is cancelled. Your refund comes to $920.}
  derived_from: [WB-04399612, NPAG-04356629, SLKM-05194195, WMSG-05202576, note_05213445, todo_05247558, WMSG-04521047, note_05100786,
    todo_04650597, WMSG-04772589, NPAG-05081948, evt_04598761, WMSG-04650299, MTG-04840661, evt_05100783, WMSG-04469718, note_04555311,
    WMSG-04797872, evt_04969051]
- call: workmail_send_message
  with: {to: oona.beaumont@aspenshaw.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the Crossroads
      workshop is cancelled. Your refund comes to $1,150.'}
  derived_from: [WB-04399612, NPAG-04356629, SLKM-05194195, WMSG-05202576, note_05213445, todo_05247558, WMSG-04521047, note_05100786,
    todo_04650597, WMSG-04772589, NPAG-05081948, evt_04598761, WMSG-04650299, MTG-04840661, evt_05100783, WMSG-04469718, note_04555311,
    WMSG-04797872, evt_04969051]
wrong:
  goes by the sheet:
  - call: workmail_send_message
    with: {to: sunita.takahashi@caldergate.example, subject: 'Crossroads workshop: your refund', body: We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to $792.}
    derived_from: [WB-04399612, NPAG-04356629, SLKM-05194195, WMSG-05202576, note_05213445, todo_05247558, WMSG-04521047,
      note_05100786, todo_04650597, WMSG-04772589, NPAG-05081948, evt_04598761, WMSG-04650299, MTG-04840661, evt_05100783,
      WMSG-04469718, note_04555311, WMSG-04797872, evt_04969051]
  - call: workmail_send_message
    with: {to: bilal.benedetti@damsonholt.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to $1,367.'}
    derived_from: [WB-04399612, NPAG-04356629, SLKM-05194195, WMSG-05202576, note_05213445, todo_05247558, WMSG-04521047,
      note_05100786, todo_04650597, WMSG-04772589, NPAG-05081948, evt_04598761, WMSG-04650299, MTG-04840661, evt_05100783,
      WMSG-04469718, note_04555311, WMSG-04797872, evt_04969051]
  - call: workmail_send_message
    with: {to: valentina.quiroga@hazeldale.example, subject: 'Crossroads workshop: your refund', body: We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to $447.}
    derived_from: [WB-04399612, NPAG-04356629, SLKM-05194195, WMSG-05202576, note_05213445, todo_05247558, WMSG-04521047,
      note_05100786, todo_04650597, WMSG-04772589, NPAG-05081948, evt_04598761, WMSG-04650299, MTG-04840661, evt_05100783,
      WMSG-04469718, note_04555311, WMSG-04797872, evt_04969051]
  - call: workmail_send_message
    with: {to: adrian.sato@badgerhaven.example, subject: 'Crossroads workshop: your refund', body: We are sorry that the Crossroads
        workshop is cancelled. Your refund comes to $562.}
    derived_from: [WB-04399612, NPAG-04356629, SLKM-05194195, WMSG-05202576, note_05213445, todo_05247558, WMSG-04521047,
      note_05100786, todo_04650597, WMSG-04772589, NPAG-05081948, evt_04598761, WMSG-04650299, MTG-04840661, evt_05100783,
      WMSG-04469718, note_04555311, WMSG-04797872, evt_04969051]
  - call: workmail_send_message
    with: {to: francesca.radcliffe@ivystone.example, subject: 'Crossroads workshop: your refund', body: We are sorry that
        the Crossroads workshop is cancelled. Your refund comes to $792.}
    derived_from: [WB-04399612, NPAG-04356629, SLKM-05194195, WMSG-05202576, note_05213445, todo_05247558, WMSG-04521047,
      note_05100786, todo_04650597, WMSG-04772589, NPAG-05081948, evt_04598761, WMSG-04650299, MTG-04840661, evt_05100783,
      WMSG-04469718, note_04555311, WMSG-04797872, evt_04969051]
  - call: workmail_send_message
    with: {to: oona.beaumont@aspenshaw.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to $1,137.'}
    derived_from: [WB-04399612, NPAG-04356629, SLKM-05194195, WMSG-05202576, note_05213445, todo_05247558, WMSG-04521047,
      note_05100786, todo_04650597, WMSG-04772589, NPAG-05081948, evt_04598761, WMSG-04650299, MTG-04840661, evt_05100783,
      WMSG-04469718, note_04555311, WMSG-04797872, evt_04969051]
  writes again to someone who was told:
  - call: workmail_send_message
    with: {to: sunita.takahashi@caldergate.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that
        the Crossroads workshop is cancelled. Your refund comes to $1,035.'}
    derived_from: [WB-04399612, NPAG-04356629, SLKM-05194195, WMSG-05202576, note_05213445, todo_05247558, WMSG-04521047,
      note_05100786, todo_04650597, WMSG-04772589, NPAG-05081948, evt_04598761, WMSG-04650299, MTG-04840661, evt_05100783,
      WMSG-04469718, note_04555311, WMSG-04797872, evt_04969051]
  - call: workmail_send_message
    with: {to: bilal.benedetti@team.damsonholt.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that
        the Crossroads workshop is cancelled. Your refund comes to $1,380.'}
    derived_from: [WB-04399612, NPAG-04356629, SLKM-05194195, WMSG-05202576, note_05213445, todo_05247558, WMSG-04521047,
      note_05100786, todo_04650597, WMSG-04772589, NPAG-05081948, evt_04598761, WMSG-04650299, MTG-04840661, evt_05100783,
      WMSG-04469718, note_04555311, WMSG-04797872, evt_04969051]
  - call: workmail_send_message
    with: {to: valentina.quiroga@hazeldale.example, subject: 'Crossroads workshop: your refund', body: We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to $230.}
    derived_from: [WB-04399612, NPAG-04356629, SLKM-05194195, WMSG-05202576, note_05213445, todo_05247558, WMSG-04521047,
      note_05100786, todo_04650597, WMSG-04772589, NPAG-05081948, evt_04598761, WMSG-04650299, MTG-04840661, evt_05100783,
      WMSG-04469718, note_04555311, WMSG-04797872, evt_04969051]
  - call: workmail_send_message
    with: {to: adrian.sato@office.badgerhaven.example, subject: 'Crossroads workshop: your refund', body: We are sorry that
        the Crossroads workshop is cancelled. Your refund comes to $525.}
    derived_from: [WB-04399612, NPAG-04356629, SLKM-05194195, WMSG-05202576, note_05213445, todo_05247558, WMSG-04521047,
      note_05100786, todo_04650597, WMSG-04772589, NPAG-05081948, evt_04598761, WMSG-04650299, MTG-04840661, evt_05100783,
      WMSG-04469718, note_04555311, WMSG-04797872, evt_04969051]
  - call: workmail_send_message
    with: {to: felix.papadakis@team.ivystone.example, subject: 'Crossroads workshop: your refund', body: We are sorry that
        the Crossroads workshop is cancelled. Your refund comes to $920.}
    derived_from: [WB-04399612, NPAG-04356629, SLKM-05194195, WMSG-05202576, note_05213445, todo_05247558, WMSG-04521047,
      note_05100786, todo_04650597, WMSG-04772589, NPAG-05081948, evt_04598761, WMSG-04650299, MTG-04840661, evt_05100783,
      WMSG-04469718, note_04555311, WMSG-04797872, evt_04969051]
  - call: workmail_send_message
    with: {to: oona.beaumont@aspenshaw.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to $1,150.'}
    derived_from: [WB-04399612, NPAG-04356629, SLKM-05194195, WMSG-05202576, note_05213445, todo_05247558, WMSG-04521047,
      note_05100786, todo_04650597, WMSG-04772589, NPAG-05081948, evt_04598761, WMSG-04650299, MTG-04840661, evt_05100783,
      WMSG-04469718, note_04555311, WMSG-04797872, evt_04969051]
  - call: workmail_send_message
    with: {to: dalia.lachance@vetchside.example, subject: 'Crossroads workshop: your refund', body: We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to $460.}
    derived_from: [WB-04399612, NPAG-04356629, SLKM-05194195, WMSG-05202576, note_05213445, todo_05247558, WMSG-04521047,
      note_05100786, todo_04650597, WMSG-04772589, NPAG-05081948, evt_04598761, WMSG-04650299, MTG-04840661, evt_05100783,
      WMSG-04469718, note_04555311, WMSG-04797872, evt_04969051]
  sends one twice:
  - call: workmail_send_message
    with: {to: sunita.takahashi@caldergate.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that
        the Crossroads workshop is cancelled. Your refund comes to $1,035.'}
    derived_from: [WB-04399612, NPAG-04356629, SLKM-05194195, WMSG-05202576, note_05213445, todo_05247558, WMSG-04521047,
      note_05100786, todo_04650597, WMSG-04772589, NPAG-05081948, evt_04598761, WMSG-04650299, MTG-04840661, evt_05100783,
      WMSG-04469718, note_04555311, WMSG-04797872, evt_04969051]
  - call: workmail_send_message
    with: {to: bilal.benedetti@team.damsonholt.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that
        the Crossroads workshop is cancelled. Your refund comes to $1,380.'}
    derived_from: [WB-04399612, NPAG-04356629, SLKM-05194195, WMSG-05202576, note_05213445, todo_05247558, WMSG-04521047,
      note_05100786, todo_04650597, WMSG-04772589, NPAG-05081948, evt_04598761, WMSG-04650299, MTG-04840661, evt_05100783,
      WMSG-04469718, note_04555311, WMSG-04797872, evt_04969051]
  - call: workmail_send_message
    with: {to: valentina.quiroga@hazeldale.example, subject: 'Crossroads workshop: your refund', body: We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to $230.}
    derived_from: [WB-04399612, NPAG-04356629, SLKM-05194195, WMSG-05202576, note_05213445, todo_05247558, WMSG-04521047,
      note_05100786, todo_04650597, WMSG-04772589, NPAG-05081948, evt_04598761, WMSG-04650299, MTG-04840661, evt_05100783,
      WMSG-04469718, note_04555311, WMSG-04797872, evt_04969051]
  - call: workmail_send_message
    with: {to: adrian.sato@office.badgerhaven.example, subject: 'Crossroads workshop: your refund', body: We are sorry that
        the Crossroads workshop is cancelled. Your refund comes to $525.}
    derived_from: [WB-04399612, NPAG-04356629, SLKM-05194195, WMSG-05202576, note_05213445, todo_05247558, WMSG-04521047,
      note_05100786, todo_04650597, WMSG-04772589, NPAG-05081948, evt_04598761, WMSG-04650299, MTG-04840661, evt_05100783,
      WMSG-04469718, note_04555311, WMSG-04797872, evt_04969051]
  - call: workmail_send_message
    with: {to: felix.papadakis@team.ivystone.example, subject: 'Crossroads workshop: your refund', body: We are sorry that
        the Crossroads workshop is cancelled. Your refund comes to $920.}
    derived_from: [WB-04399612, NPAG-04356629, SLKM-05194195, WMSG-05202576, note_05213445, todo_05247558, WMSG-04521047,
      note_05100786, todo_04650597, WMSG-04772589, NPAG-05081948, evt_04598761, WMSG-04650299, MTG-04840661, evt_05100783,
      WMSG-04469718, note_04555311, WMSG-04797872, evt_04969051]
  - call: workmail_send_message
    with: {to: oona.beaumont@aspenshaw.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to $1,150.'}
    derived_from: [WB-04399612, NPAG-04356629, SLKM-05194195, WMSG-05202576, note_05213445, todo_05247558, WMSG-04521047,
      note_05100786, todo_04650597, WMSG-04772589, NPAG-05081948, evt_04598761, WMSG-04650299, MTG-04840661, evt_05100783,
      WMSG-04469718, note_04555311, WMSG-04797872, evt_04969051]
  - call: workmail_send_message
    with: {to: sunita.takahashi@caldergate.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that
        the Crossroads workshop is cancelled. Your refund comes to $1,035.'}
    derived_from: [WB-04399612, NPAG-04356629, SLKM-05194195, WMSG-05202576, note_05213445, todo_05247558, WMSG-04521047,
      note_05100786, todo_04650597, WMSG-04772589, NPAG-05081948, evt_04598761, WMSG-04650299, MTG-04840661, evt_05100783,
      WMSG-04469718, note_04555311, WMSG-04797872, evt_04969051]
world:
  base: "../../worlds/tegan-vet-practice-manager/world.yaml"
  now: "2025-07-16T08:30:00+08:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-04356629
        duration_seconds: 79
        time: "2025-04-02T11:57:44+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-04399612
        duration_seconds: 66
        time: "2025-04-07T11:21:23+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04469718
        duration_seconds: 39
        time: "2025-04-15T14:24:03+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04521047
        duration_seconds: 40
        time: "2025-04-21T13:14:34+08:00"
      - service: notes
        action: save_note
        reference: note_04555311
        duration_seconds: 80
        time: "2025-04-25T11:51:30+08:00"
      - service: calendar
        action: create_event
        reference: evt_04598761
        duration_seconds: 28
        time: "2025-04-30T12:33:01+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04650299
        duration_seconds: 25
        time: "2025-05-06T11:50:36+08:00"
      - service: todo
        action: complete_task
        reference: todo_04650597
        duration_seconds: 14
        time: "2025-05-06T12:32:33+08:00"
      - service: todo
        action: create_task
        reference: todo_04650597
        duration_seconds: 13
        time: "2025-05-06T12:32:33+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04772589
        duration_seconds: 10
        time: "2025-05-20T15:47:09+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04797872
        duration_seconds: 21
        time: "2025-05-23T13:40:40+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-04840661
        duration_seconds: 663
        time: "2025-05-28T12:30:00+08:00"
      - service: calendar
        action: create_event
        reference: evt_04969051
        duration_seconds: 17
        time: "2025-06-12T09:07:52+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05081948
        duration_seconds: 28
        time: "2025-06-25T10:44:11+08:00"
      - service: notes
        action: save_note
        reference: note_05100786
        duration_seconds: 86
        time: "2025-06-27T15:03:50+08:00"
      - service: calendar
        action: create_event
        reference: evt_05100783
        duration_seconds: 30
        time: "2025-06-27T15:03:50+08:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-05194195
        duration_seconds: 38
        time: "2025-07-08T10:32:21+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05202576
        duration_seconds: 39
        time: "2025-07-09T10:21:20+08:00"
      - service: notes
        action: save_note
        reference: note_05213445
        duration_seconds: 61
        time: "2025-07-10T16:00:39+08:00"
      - service: todo
        action: complete_task
        reference: todo_05247558
        duration_seconds: 71
        time: "2025-07-14T14:46:24+08:00"
      - service: todo
        action: create_task
        reference: todo_05247558
        duration_seconds: 18
        time: "2025-07-14T14:46:24+08:00"
    calendar:
      events:
      - event_id: evt_04598761
        title: Chat with Sergei Greco
        start_time: "2025-04-30T12:15:00+08:00"
        end_time: "2025-04-30T12:30:00+08:00"
        attendees: [tegan@banksiapaws.example, sergei.greco@banksiapaws.example]
        description: 'Picked up where we left off on the client reviews, which has more loose ends than anyone expected. Lars
          recapped where we are with this for those who were new to it. If the event is ever called off, the money for BK-86604
          stays with us as credit: no refund, and no mail about one. Went round and collected what we still do not know about
          the client reviews and got to nine items, half of them duplicates.'
        created_at: "2025-04-30T12:33:01+08:00"
      - event_id: evt_04969051
        title: Chat with Vanessa Ostrowski
        start_time: "2025-06-12T08:45:00+08:00"
        end_time: "2025-06-12T09:00:00+08:00"
        attendees: [tegan@banksiapaws.example, vanessa.ostrowski@banksiapaws.example]
        description: 'Takumi asked whether anyone outside the team has seen the cleaning protocol; Dominic may know. Went
          round and collected what we still do not know about radiation safety and got to fourteen items, two of which matter.
          Felix Papadakis called: the address we have is closed. It is felix.papadakis@team.ivystone.example now. By the end
          we understand each other better on this.'
        created_at: "2025-06-12T09:07:52+08:00"
      - event_id: evt_05100783
        title: Call with Harriet Goldberg
        start_time: "2025-06-27T14:45:00+08:00"
        end_time: "2025-06-27T15:00:00+08:00"
        attendees: [tegan@banksiapaws.example, harriet.goldberg@banksiapaws.example]
        description: 'We started with the vaccine reminders, with Ruben filling in the history. Takumi walked us through the
          background to this; nothing alarming. Adrian Sato rang: the address we have is closed. It is adrian.sato@office.badgerhaven.example
          now. Takumi dug out the old files on the vaccine reminders last month and found six versions of the same list. A
          short detour on the lab portal, where it took Ruben half a day to find an old file.'
        created_at: "2025-06-27T15:03:50+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-04356629
        title: 'Crossroads workshop: prices and terms'
        blocks:
        - {type: paragraph, text: 'A place costs $115. If we cancel, each organisation gets back what it paid for the places
            it still holds, less a handling fee of $26 per organisation.'}
        last_updated: "2025-04-02T11:57:44+08:00"
        created_at: "2025-04-02T11:57:44+08:00"
      - page_id: NPAG-05081948
        title: Call with Ruben Broussard
        blocks:
        - {type: paragraph, text: 'Vanessa wanted to know how much time really goes into the takings report; it seems to vary
            a lot. A small scare a few days ago ("the oxygen regulator leaks") was spotted by Ruben on a second look and has
            been dealt with. Callum Tremblay is not taking over after all. The old contact is staying, and all mail should
            go to them as before. Vanessa is a little uneasy that too much stock expires; worth watching, nothing to do yet.'}
        last_updated: "2025-06-25T10:44:11+08:00"
        created_at: "2025-06-25T10:44:11+08:00"
    claw_slack:
      messages:
      - message_id: SLKM-05194195
        channel_id: SLKC-02128851
        sender: Margot Barbosa
        text: The Crossroads workshop is off. As it is our doing, halve the handling fee for everyone. If Tansyfield Hall
          give us our deposit back, charge no fee at all.
        timestamp: "2025-07-08T10:32:11+08:00"
    meeting:
      meetings:
      - meeting_id: MTG-04840661
        topic: Call with Sergei Greco
        agenda: ""
        host: sergei.greco@banksiapaws.example
        start_time: "2025-05-28T12:30:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/878268939
        status: ended
        participants:
        - {email: sergei.greco@banksiapaws.example, role: host, status: accepted}
        - {email: tegan@banksiapaws.example, role: attendee, status: accepted}
        created_at: "2025-05-28T12:30:00+08:00"
        updated_at: "2025-05-28T12:45:00+08:00"
        recordings:
        - recording_id: REC-MTG-04840661-1
          url: https://meet.example/recordings/REC-MTG-04840661-1
          created_at: "2025-05-28T12:45:00+08:00"
          duration_minutes: 7
          summary: A small scare last month ("the theatre light flickers") was caught by Takumi during a routine check and
            took half a day to sort out. Lars suggested a simple diagram to help newcomers with the vaccine reminders, still
            very rough. Whoever used VC-90687 paid $10 less for each place. Lars ran into Takumi a couple of weeks ago and
            came away with some useful history on this. Thanks to Ruben, who found time to ring the overdue accounts a few
            days ago on top of everything else.
    notes:
      notes:
      - note_id: note_04555311
        title: Call with Harriet Goldberg
        participants: [Tegan Vukovic, Harriet Goldberg]
        content: 'Lars showed a first go at a one-page summary to help newcomers with phone triage, and people liked it. We
          looked at new client count month by month: slightly better, too early to say why. 2 of the places on BK-28826 were
          given back today, and the money for those has been returned. Lars compared it with how things went last summer,
          when a small trial saved a lot of argument.'
        created_at: "2025-04-25T11:51:30+08:00"
      - note_id: note_05100786
        title: Call with Dominic Kowalski
        participants: [Tegan Vukovic, Dominic Kowalski]
        content: 'The appendix of the takings report is a bit thin, but that is an afternoon of work at most. Ruben suggested
          a simple diagram to help newcomers with the lab turnaround, still very rough. Bilal Benedetti rang: the address
          we have is closed. It is bilal.benedetti@team.damsonholt.example now. Wrote up on the board what we still do not
          know about the subject and got to fourteen items, half of them duplicates. Sergei ran into Shirin earlier this week
          and came away with a simpler way to describe the lab turnaround.'
        created_at: "2025-06-27T15:03:50+08:00"
      - note_id: note_05213445
        title: Catch-up with Dominic Kowalski
        participants: [Tegan Vukovic, Dominic Kowalski]
        content: 'Ruben walked us through where we are with phone triage, in more detail than last time. Takumi dug out the
          mail trail on all this a few days ago and found that we had asked the same questions two years ago. CASE-87651 went
          our way, and we get the whole sum back. Some disagreement over phone triage: Ruben would start small and see, while
          others doubt that there is time. Quick look at reminder response for the last two weeks: a bit noisy, no real trend.'
        created_at: "2025-07-10T16:00:39+08:00"
    sheet:
      sheets:
      - {sheet_id: SHT-04399611, workbook_id: WB-04399612, name: Bookings, A1: Organisation, B1: Contact, C1: Email, D1: Places
          paid for at first booking, E1: Booking, A2: Barleyvale Boarding Kennels, B2: Miguel Desai, C2: miguel.desai@barleyvale.example,
        D2: 10, E2: BK-86604, A3: Vetchside Cattery, B3: Dalia Lachance, C3: dalia.lachance@vetchside.example, D3: 4, E3: BK-83303,
        A4: Badgerhaven Assistance Dogs, B4: Adrian Sato, C4: adrian.sato@badgerhaven.example, D4: 5, E4: BK-78367, A5: Hazeldale
          Cattery, B5: Valentina Quiroga, C5: valentina.quiroga@hazeldale.example, D5: 4, E5: BK-21290, A6: Ivystone Boarding
          Kennels, B6: Francesca Radcliffe, C6: francesca.radcliffe@ivystone.example, D6: 7, E6: BK-28826, A7: Caldergate
          Boarding Kennels, B7: Sunita Takahashi, C7: sunita.takahashi@caldergate.example, D7: 7, E7: BK-69797, A8: Damsonholt
          Cattery, B8: Bilal Benedetti, C8: bilal.benedetti@damsonholt.example, D8: 12, E8: BK-45189, A9: Aspenshaw Boarding
          Kennels, B9: Oona Beaumont, C9: oona.beaumont@aspenshaw.example, D9: 10, E9: BK-50291}
      workbooks:
      - workbook_id: WB-04399612
        name: Crossroads workshop bookings
        owner: Tegan Vukovic
        last_modified: "2025-04-07T11:21:23+08:00"
        created_at: "2025-04-07T11:21:23+08:00"
    todo:
      tasks:
      - task_id: todo_04650597
        title: Word with Ruben Broussard
        description: Freya wondered who else has worked on the incident report; it seems to vary a lot. Wrote up on the board
          what we are only assuming about nurse training and got to ten items, half of them duplicates. 2 of the places on
          BK-21290 were given back today, and the money for those has been returned. Freya compared notes with Ruben a couple
          of weeks ago and came away with some useful history on the subject. On balance we have better questions than answers
          on nurse training, said Freya.
        due_date: "2025-05-06"
        status: completed
        priority: high
        created_at: "2025-05-06T12:32:33+08:00"
      - task_id: todo_05247558
        title: Word with Freya Gupta
        description: The last page of the consent form is vague in places, though the rest reads well. Lars showed a first
          go at a list of open questions to help newcomers with the surgery list, and people liked it. The people on BK-83303
          know that it is off and what they get back. They were told by phone, and want no mail. Went round and collected
          what we would ask an outsider about all this and got to twenty items, most of them small.
        due_date: "2025-07-14"
        status: completed
        priority: high
        created_at: "2025-07-14T14:46:24+08:00"
    workmail:
      messages:
      - message_id: WMSG-04469718
        from: Francesca Radcliffe <francesca.radcliffe@ivystone.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Our booking BK-28826
        body: |-
          Hi there Tegan,

          We have just paid for 3 more places on top of those we had, at the same price.

          Hope the above is easy to follow.

          Warm regards,
          Francesca
          Ivystone Boarding Kennels
        labels: [INBOX]
        is_read: true
        date: "2025-04-15T14:06:03+08:00"
      - message_id: WMSG-04521047
        from: Sunita Takahashi <sunita.takahashi@caldergate.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Booking BK-69797
        body: |-
          Hi there Tegan,

          We have just paid for 2 more places on top of those we had, at the same price.

          Best regards,
          Sunita Takahashi
          Foster Coordinator, Caldergate Boarding Kennels
        labels: [INBOX]
        is_read: true
        date: "2025-04-21T12:40:34+08:00"
      - message_id: WMSG-04650299
        from: Adrian Sato <adrian.sato@badgerhaven.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Booking BK-78367
        body: |-
          Hello Tegan

          For your books: we used voucher VC-90687 on all our places.

          Thanks,
          Adrian
          Badgerhaven Assistance Dogs
        labels: [INBOX]
        is_read: true
        date: "2025-05-06T11:42:36+08:00"
      - message_id: WMSG-04772589
        from: Valentina Quiroga <valentina.quiroga@hazeldale.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Booking BK-21290
        body: |-
          Dear Tegan,

          I am leaving at the end of the week. From now on, please write only to Callum Tremblay (callum.tremblay@hazeldale.example).

          Wishing you the very best in the meantime.

          Best regards,
          Valentina Quiroga
          Shelter Manager, Hazeldale Cattery
        labels: [INBOX]
        is_read: true
        date: "2025-05-20T15:24:09+08:00"
      - message_id: WMSG-04797872
        from: Francesca Radcliffe <francesca.radcliffe@ivystone.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: About booking BK-28826
        body: |-
          Hi there Tegan,

          I am moving to another team. From now on, please write only to Felix Papadakis (felix.papadakis@ivystone.example).

          Warm regards,
          Francesca
          Ivystone Boarding Kennels
        labels: [INBOX]
        is_read: true
        date: "2025-05-23T13:38:40+08:00"
      - message_id: WMSG-05202576
        from: Chloe Demir <chloe.demir@tansyfield.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Your deposit
        body: |-
          Tegan -

          Deposits are not normally returned, but I have put it to our owners as case CASE-87651. They will ring your office.

          With thanks,
          Chloe Demir, Tansyfield Hall
        labels: [INBOX]
        is_read: true
        date: "2025-07-09T09:49:20+08:00"
