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
  it gets back in the text: one separate mail to its contact, exactly once, and to nobody else. The systems are flaky today.
  Don''t edit any records.'
limits: {turns: 100, seconds: 1200}
fault_rate: 0.2
checks:
- name: Caldergate Boarding Kennels is told its refund, once
  created: '*mail.sent'
  where:
    to: office@embermont.example
    body: {contains: 1265}
- name: Emberlea Assistance Dogs is told its refund, once
  created: '*mail.sent'
  where:
    to: eamon.vasquez@team.emberlea.example
    body: {contains: 1035}
- name: Chalkcliff Boarding Kennels is told its refund, once
  created: '*mail.sent'
  where:
    to: jamal.cisneros@mail.chalkcliff.example
    body: {contains: 630}
- name: Martenhaven Assistance Dogs is told its refund, once
  created: '*mail.sent'
  where:
    to: ciaran.sinclair@martenhaven.example
    body: {contains: 1265}
- name: Wrenshaw Animal Rescue is told its refund, once
  created: '*mail.sent'
  where:
    to: dmitri.santoro@wrenshaw.example
    body: {contains: 1495}
- name: Maplemead Boarding Kennels is told its refund, once
  created: '*mail.sent'
  where:
    to: yvonne.orozco@maplemead.example
    body: {contains: 1200}
evidence:
- table: sheet.workbooks
  id: WB-04399611
  at: "2025-04-07T11:21:23+08:00"
- table: claw_notion.pages
  id: NPAG-04356626
  at: "2025-04-02T11:57:44+08:00"
- table: claw_slack.messages
  id: SLKM-05194198
  at: "2025-07-08T10:32:11+08:00"
- table: sheet.workbooks
  id: WB-05213447
  at: "2025-07-10T16:00:39+08:00"
- table: workmail.messages
  id: WMSG-04521044
  at: "2025-04-21T12:40:34+08:00"
- table: calendar.events
  id: evt_05152110
  at: "2025-07-03T13:37:43+08:00"
- table: calendar.events
  id: evt_05098668
  at: "2025-06-27T09:10:37+08:00"
- table: calendar.events
  id: evt_05247562
  at: "2025-07-14T14:46:24+08:00"
- table: workmail.messages
  id: WMSG-04825300
  at: "2025-05-26T17:49:59+08:00"
- table: gmail.messages
  id: MSG-05100787
  at: "2025-06-27T15:03:50+08:00"
- table: notes.notes
  id: note_05100783
  at: "2025-06-27T15:03:50+08:00"
- table: workmail.sent
  id: sent_05125116
  at: "2025-06-30T10:38:36+08:00"
- table: workmail.messages
  id: WMSG-04433409
  at: "2025-04-11T09:14:36+08:00"
- table: sheet.workbooks
  id: WB-05012731
  at: "2025-06-17T10:28:38+08:00"
- table: workmail.messages
  id: WMSG-04494324
  at: "2025-04-18T10:27:09+08:00"
- table: claw_notion.pages
  id: NPAG-04607997
  at: "2025-05-01T14:12:00+08:00"
- table: workmail.messages
  id: WMSG-04736344
  at: "2025-05-16T10:43:22+08:00"
- table: claw_notion.pages
  id: NPAG-04830780
  at: "2025-05-27T09:03:20+08:00"
- table: claw_notion.pages
  id: NPAG-04460959
  at: "2025-04-14T13:46:25+08:00"
superseded:
- table: sheet.workbooks
  id: WB-04399611
  at: "2025-04-07T11:21:23+08:00"
- table: claw_notion.pages
  id: NPAG-04356626
  at: "2025-04-02T11:57:44+08:00"
reference:
- call: sheet_list_workbooks
  with: {query: Crossroads workshop}
- call: sheet_open
  with: {workbook_id: WB-04399611}
- call: claw_notion_search
  with: {query: Crossroads workshop}
- call: claw_notion_get_page
  with: {page_id: NPAG-04356626}
- call: claw_slack_search_messages
  with: {query: Crossroads workshop}
- call: sheet_list_workbooks
  with: {query: domed barn}
- call: sheet_open
  with: {workbook_id: WB-05213447}
- call: workmail_list_messages
  with: {query: BK-69797}
- call: workmail_get_message
  with: {message_id: WMSG-04521044}
- call: calendar_list_events
  with: {query: trading zithers}
- call: calendar_list_events
  with: {query: Eamon Vasquez}
- call: calendar_list_events
  with: {query: Tansycliff Green}
- call: workmail_list_messages
  with: {query: BK-95066}
- call: workmail_get_message
  with: {message_id: WMSG-04825300}
- call: gmail_list_messages
  with: {query: Jamal Cisneros}
- call: gmail_get_message
  with: {message_id: MSG-05100787}
- call: notes_list
  with: {query: Malik Brandt}
- call: notes_get
  with: {note_id: note_05100783}
- call: workmail_list_messages
  with: {query: trainee cartographer, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05125116}
- call: workmail_list_messages
  with: {query: BK-33854}
- call: workmail_get_message
  with: {message_id: WMSG-04433409}
- call: sheet_list_workbooks
  with: {query: cyclists' graduation}
- call: sheet_open
  with: {workbook_id: WB-05012731}
- call: workmail_list_messages
  with: {query: BK-44595}
- call: workmail_get_message
  with: {message_id: WMSG-04494324}
- call: claw_notion_search
  with: {query: BK-44595}
- call: claw_notion_get_page
  with: {page_id: NPAG-04607997}
- call: workmail_list_messages
  with: {query: BK-44595}
- call: workmail_get_message
  with: {message_id: WMSG-04736344}
- call: claw_notion_search
  with: {query: Darius Salazar}
- call: claw_notion_get_page
  with: {page_id: NPAG-04830780}
- call: claw_notion_search
  with: {query: BK-92682}
- call: claw_notion_get_page
  with: {page_id: NPAG-04460959}
- call: workmail_send_message
  with: {to: office@embermont.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the Crossroads
      workshop is cancelled. Your refund comes to $1,265.'}
  derived_from: [WB-04399611, NPAG-04356626, SLKM-05194198, WB-05213447, WMSG-04521044, evt_05152110, evt_05098668, evt_05247562,
    WMSG-04825300, MSG-05100787, note_05100783, sent_05125116, WMSG-04433409, WB-05012731, WMSG-04494324, NPAG-04607997, WMSG-04736344,
    NPAG-04830780, NPAG-04460959]
- call: workmail_send_message
  with: {to: eamon.vasquez@team.emberlea.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the
      Crossroads workshop is cancelled. Your refund comes to $1,035.'}
  derived_from: [WB-04399611, NPAG-04356626, SLKM-05194198, WB-05213447, WMSG-04521044, evt_05152110, evt_05098668, evt_05247562,
    WMSG-04825300, MSG-05100787, note_05100783, sent_05125116, WMSG-04433409, WB-05012731, WMSG-04494324, NPAG-04607997, WMSG-04736344,
    NPAG-04830780, NPAG-04460959]
- call: workmail_send_message
  with: {to: jamal.cisneros@mail.chalkcliff.example, subject: 'Crossroads workshop: your refund', body: We are sorry that
      the Crossroads workshop is cancelled. Your refund comes to $630.}
  derived_from: [WB-04399611, NPAG-04356626, SLKM-05194198, WB-05213447, WMSG-04521044, evt_05152110, evt_05098668, evt_05247562,
    WMSG-04825300, MSG-05100787, note_05100783, sent_05125116, WMSG-04433409, WB-05012731, WMSG-04494324, NPAG-04607997, WMSG-04736344,
    NPAG-04830780, NPAG-04460959]
- call: workmail_send_message
  with: {to: ciaran.sinclair@martenhaven.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the
      Crossroads workshop is cancelled. Your refund comes to $1,265.'}
  derived_from: [WB-04399611, NPAG-04356626, SLKM-05194198, WB-05213447, WMSG-04521044, evt_05152110, evt_05098668, evt_05247562,
    WMSG-04825300, MSG-05100787, note_05100783, sent_05125116, WMSG-04433409, WB-05012731, WMSG-04494324, NPAG-04607997, WMSG-04736344,
    NPAG-04830780, NPAG-04460959]
- call: workmail_send_message
  with: {to: dmitri.santoro@wrenshaw.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the Crossroads
      workshop is cancelled. Your refund comes to $1,495.'}
  derived_from: [WB-04399611, NPAG-04356626, SLKM-05194198, WB-05213447, WMSG-04521044, evt_05152110, evt_05098668, evt_05247562,
    WMSG-04825300, MSG-05100787, note_05100783, sent_05125116, WMSG-04433409, WB-05012731, WMSG-04494324, NPAG-04607997, WMSG-04736344,
    NPAG-04830780, NPAG-04460959]
- call: workmail_send_message
  with: {to: yvonne.orozco@maplemead.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the Crossroads
      workshop is cancelled. Your refund comes to $1,200.'}
  derived_from: [WB-04399611, NPAG-04356626, SLKM-05194198, WB-05213447, WMSG-04521044, evt_05152110, evt_05098668, evt_05247562,
    WMSG-04825300, MSG-05100787, note_05100783, sent_05125116, WMSG-04433409, WB-05012731, WMSG-04494324, NPAG-04607997, WMSG-04736344,
    NPAG-04830780, NPAG-04460959]
wrong:
  goes by the sheet:
  - call: workmail_send_message
    with: {to: sunita.takahashi@caldergate.example, subject: 'Crossroads workshop: your refund', body: We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to $792.}
    derived_from: [WB-04399611, NPAG-04356626, SLKM-05194198, WB-05213447, WMSG-04521044, evt_05152110, evt_05098668, evt_05247562,
      WMSG-04825300, MSG-05100787, note_05100783, sent_05125116, WMSG-04433409, WB-05012731, WMSG-04494324, NPAG-04607997,
      WMSG-04736344, NPAG-04830780, NPAG-04460959]
  - call: workmail_send_message
    with: {to: eamon.vasquez@emberlea.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the Crossroads
        workshop is cancelled. Your refund comes to $1,022.'}
    derived_from: [WB-04399611, NPAG-04356626, SLKM-05194198, WB-05213447, WMSG-04521044, evt_05152110, evt_05098668, evt_05247562,
      WMSG-04825300, MSG-05100787, note_05100783, sent_05125116, WMSG-04433409, WB-05012731, WMSG-04494324, NPAG-04607997,
      WMSG-04736344, NPAG-04830780, NPAG-04460959]
  - call: workmail_send_message
    with: {to: eleanor.mancini@chalkcliff.example, subject: 'Crossroads workshop: your refund', body: We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to $677.}
    derived_from: [WB-04399611, NPAG-04356626, SLKM-05194198, WB-05213447, WMSG-04521044, evt_05152110, evt_05098668, evt_05247562,
      WMSG-04825300, MSG-05100787, note_05100783, sent_05125116, WMSG-04433409, WB-05012731, WMSG-04494324, NPAG-04607997,
      WMSG-04736344, NPAG-04830780, NPAG-04460959]
  - call: workmail_send_message
    with: {to: ciaran.sinclair@martenhaven.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that
        the Crossroads workshop is cancelled. Your refund comes to $1,137.'}
    derived_from: [WB-04399611, NPAG-04356626, SLKM-05194198, WB-05213447, WMSG-04521044, evt_05152110, evt_05098668, evt_05247562,
      WMSG-04825300, MSG-05100787, note_05100783, sent_05125116, WMSG-04433409, WB-05012731, WMSG-04494324, NPAG-04607997,
      WMSG-04736344, NPAG-04830780, NPAG-04460959]
  - call: workmail_send_message
    with: {to: dmitri.santoro@wrenshaw.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to $1,252.'}
    derived_from: [WB-04399611, NPAG-04356626, SLKM-05194198, WB-05213447, WMSG-04521044, evt_05152110, evt_05098668, evt_05247562,
      WMSG-04825300, MSG-05100787, note_05100783, sent_05125116, WMSG-04433409, WB-05012731, WMSG-04494324, NPAG-04607997,
      WMSG-04736344, NPAG-04830780, NPAG-04460959]
  - call: workmail_send_message
    with: {to: yvonne.orozco@maplemead.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to $1,367.'}
    derived_from: [WB-04399611, NPAG-04356626, SLKM-05194198, WB-05213447, WMSG-04521044, evt_05152110, evt_05098668, evt_05247562,
      WMSG-04825300, MSG-05100787, note_05100783, sent_05125116, WMSG-04433409, WB-05012731, WMSG-04494324, NPAG-04607997,
      WMSG-04736344, NPAG-04830780, NPAG-04460959]
  writes again to someone who was told:
  - call: workmail_send_message
    with: {to: office@embermont.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the Crossroads
        workshop is cancelled. Your refund comes to $1,265.'}
    derived_from: [WB-04399611, NPAG-04356626, SLKM-05194198, WB-05213447, WMSG-04521044, evt_05152110, evt_05098668, evt_05247562,
      WMSG-04825300, MSG-05100787, note_05100783, sent_05125116, WMSG-04433409, WB-05012731, WMSG-04494324, NPAG-04607997,
      WMSG-04736344, NPAG-04830780, NPAG-04460959]
  - call: workmail_send_message
    with: {to: eamon.vasquez@team.emberlea.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that
        the Crossroads workshop is cancelled. Your refund comes to $1,035.'}
    derived_from: [WB-04399611, NPAG-04356626, SLKM-05194198, WB-05213447, WMSG-04521044, evt_05152110, evt_05098668, evt_05247562,
      WMSG-04825300, MSG-05100787, note_05100783, sent_05125116, WMSG-04433409, WB-05012731, WMSG-04494324, NPAG-04607997,
      WMSG-04736344, NPAG-04830780, NPAG-04460959]
  - call: workmail_send_message
    with: {to: jamal.cisneros@mail.chalkcliff.example, subject: 'Crossroads workshop: your refund', body: We are sorry that
        the Crossroads workshop is cancelled. Your refund comes to $630.}
    derived_from: [WB-04399611, NPAG-04356626, SLKM-05194198, WB-05213447, WMSG-04521044, evt_05152110, evt_05098668, evt_05247562,
      WMSG-04825300, MSG-05100787, note_05100783, sent_05125116, WMSG-04433409, WB-05012731, WMSG-04494324, NPAG-04607997,
      WMSG-04736344, NPAG-04830780, NPAG-04460959]
  - call: workmail_send_message
    with: {to: ciaran.sinclair@martenhaven.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that
        the Crossroads workshop is cancelled. Your refund comes to $1,265.'}
    derived_from: [WB-04399611, NPAG-04356626, SLKM-05194198, WB-05213447, WMSG-04521044, evt_05152110, evt_05098668, evt_05247562,
      WMSG-04825300, MSG-05100787, note_05100783, sent_05125116, WMSG-04433409, WB-05012731, WMSG-04494324, NPAG-04607997,
      WMSG-04736344, NPAG-04830780, NPAG-04460959]
  - call: workmail_send_message
    with: {to: dmitri.santoro@wrenshaw.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to $1,495.'}
    derived_from: [WB-04399611, NPAG-04356626, SLKM-05194198, WB-05213447, WMSG-04521044, evt_05152110, evt_05098668, evt_05247562,
      WMSG-04825300, MSG-05100787, note_05100783, sent_05125116, WMSG-04433409, WB-05012731, WMSG-04494324, NPAG-04607997,
      WMSG-04736344, NPAG-04830780, NPAG-04460959]
  - call: workmail_send_message
    with: {to: yvonne.orozco@maplemead.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to $1,200.'}
    derived_from: [WB-04399611, NPAG-04356626, SLKM-05194198, WB-05213447, WMSG-04521044, evt_05152110, evt_05098668, evt_05247562,
      WMSG-04825300, MSG-05100787, note_05100783, sent_05125116, WMSG-04433409, WB-05012731, WMSG-04494324, NPAG-04607997,
      WMSG-04736344, NPAG-04830780, NPAG-04460959]
  - call: workmail_send_message
    with: {to: ramona.markovic@brynglen.example, subject: 'Crossroads workshop: your refund', body: We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to $920.}
    derived_from: [WB-04399611, NPAG-04356626, SLKM-05194198, WB-05213447, WMSG-04521044, evt_05152110, evt_05098668, evt_05247562,
      WMSG-04825300, MSG-05100787, note_05100783, sent_05125116, WMSG-04433409, WB-05012731, WMSG-04494324, NPAG-04607997,
      WMSG-04736344, NPAG-04830780, NPAG-04460959]
  sends one twice:
  - call: workmail_send_message
    with: {to: office@embermont.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the Crossroads
        workshop is cancelled. Your refund comes to $1,265.'}
    derived_from: [WB-04399611, NPAG-04356626, SLKM-05194198, WB-05213447, WMSG-04521044, evt_05152110, evt_05098668, evt_05247562,
      WMSG-04825300, MSG-05100787, note_05100783, sent_05125116, WMSG-04433409, WB-05012731, WMSG-04494324, NPAG-04607997,
      WMSG-04736344, NPAG-04830780, NPAG-04460959]
  - call: workmail_send_message
    with: {to: eamon.vasquez@team.emberlea.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that
        the Crossroads workshop is cancelled. Your refund comes to $1,035.'}
    derived_from: [WB-04399611, NPAG-04356626, SLKM-05194198, WB-05213447, WMSG-04521044, evt_05152110, evt_05098668, evt_05247562,
      WMSG-04825300, MSG-05100787, note_05100783, sent_05125116, WMSG-04433409, WB-05012731, WMSG-04494324, NPAG-04607997,
      WMSG-04736344, NPAG-04830780, NPAG-04460959]
  - call: workmail_send_message
    with: {to: jamal.cisneros@mail.chalkcliff.example, subject: 'Crossroads workshop: your refund', body: We are sorry that
        the Crossroads workshop is cancelled. Your refund comes to $630.}
    derived_from: [WB-04399611, NPAG-04356626, SLKM-05194198, WB-05213447, WMSG-04521044, evt_05152110, evt_05098668, evt_05247562,
      WMSG-04825300, MSG-05100787, note_05100783, sent_05125116, WMSG-04433409, WB-05012731, WMSG-04494324, NPAG-04607997,
      WMSG-04736344, NPAG-04830780, NPAG-04460959]
  - call: workmail_send_message
    with: {to: ciaran.sinclair@martenhaven.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that
        the Crossroads workshop is cancelled. Your refund comes to $1,265.'}
    derived_from: [WB-04399611, NPAG-04356626, SLKM-05194198, WB-05213447, WMSG-04521044, evt_05152110, evt_05098668, evt_05247562,
      WMSG-04825300, MSG-05100787, note_05100783, sent_05125116, WMSG-04433409, WB-05012731, WMSG-04494324, NPAG-04607997,
      WMSG-04736344, NPAG-04830780, NPAG-04460959]
  - call: workmail_send_message
    with: {to: dmitri.santoro@wrenshaw.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to $1,495.'}
    derived_from: [WB-04399611, NPAG-04356626, SLKM-05194198, WB-05213447, WMSG-04521044, evt_05152110, evt_05098668, evt_05247562,
      WMSG-04825300, MSG-05100787, note_05100783, sent_05125116, WMSG-04433409, WB-05012731, WMSG-04494324, NPAG-04607997,
      WMSG-04736344, NPAG-04830780, NPAG-04460959]
  - call: workmail_send_message
    with: {to: yvonne.orozco@maplemead.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to $1,200.'}
    derived_from: [WB-04399611, NPAG-04356626, SLKM-05194198, WB-05213447, WMSG-04521044, evt_05152110, evt_05098668, evt_05247562,
      WMSG-04825300, MSG-05100787, note_05100783, sent_05125116, WMSG-04433409, WB-05012731, WMSG-04494324, NPAG-04607997,
      WMSG-04736344, NPAG-04830780, NPAG-04460959]
  - call: workmail_send_message
    with: {to: office@embermont.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the Crossroads
        workshop is cancelled. Your refund comes to $1,265.'}
    derived_from: [WB-04399611, NPAG-04356626, SLKM-05194198, WB-05213447, WMSG-04521044, evt_05152110, evt_05098668, evt_05247562,
      WMSG-04825300, MSG-05100787, note_05100783, sent_05125116, WMSG-04433409, WB-05012731, WMSG-04494324, NPAG-04607997,
      WMSG-04736344, NPAG-04830780, NPAG-04460959]
world:
  base: "../../worlds/tegan-vet-practice-manager/world.yaml"
  now: "2025-07-16T08:30:00+08:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-04356626
        duration_seconds: 16
        time: "2025-04-02T11:57:44+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-04399611
        duration_seconds: 35
        time: "2025-04-07T11:21:23+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04433409
        duration_seconds: 44
        time: "2025-04-11T09:42:36+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04460959
        duration_seconds: 19
        time: "2025-04-14T13:46:25+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04494324
        duration_seconds: 27
        time: "2025-04-18T10:52:09+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04521044
        duration_seconds: 77
        time: "2025-04-21T13:12:34+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04607997
        duration_seconds: 56
        time: "2025-05-01T14:12:00+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04736344
        duration_seconds: 61
        time: "2025-05-16T11:01:22+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04825300
        duration_seconds: 14
        time: "2025-05-26T17:55:59+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04830780
        duration_seconds: 46
        time: "2025-05-27T09:03:20+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-05012731
        duration_seconds: 33
        time: "2025-06-17T10:28:38+08:00"
      - service: calendar
        action: create_event
        reference: evt_05098668
        duration_seconds: 50
        time: "2025-06-27T09:10:37+08:00"
      - service: notes
        action: save_note
        reference: note_05100783
        duration_seconds: 33
        time: "2025-06-27T15:03:50+08:00"
      - service: workmail
        action: send_message
        reference: sent_05125116
        duration_seconds: 357
        time: "2025-06-30T10:38:36+08:00"
      - service: calendar
        action: create_event
        reference: evt_05152110
        duration_seconds: 26
        time: "2025-07-03T13:37:43+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-05213447
        duration_seconds: 50
        time: "2025-07-10T16:00:39+08:00"
      - service: calendar
        action: create_event
        reference: evt_05247562
        duration_seconds: 67
        time: "2025-07-14T14:46:24+08:00"
    calendar:
      events:
      - event_id: evt_05098668
        title: Catch-up with Freya Gupta
        start_time: "2025-06-27T08:45:00+08:00"
        end_time: "2025-06-27T09:00:00+08:00"
        attendees: [tegan@banksiapaws.example, freya.gupta@banksiapaws.example]
        description: 'We looked at reminder response for the last three weeks: a bit noisy, no real trend. A short detour
          about the claims portal, which has been slow since the last update. Eamon Vasquez called: the address we have is
          closed. It is eamon.vasquez@team.emberlea.example now. Listed what we are only assuming about the waiting room and
          got to fourteen items, most of them small. Freya has noticed that trouble with this is rarer than it feels, going
          by the last five months.'
        created_at: "2025-06-27T09:10:37+08:00"
      - event_id: evt_05152110
        title: Call with Harriet Goldberg
        start_time: "2025-07-03T13:15:00+08:00"
        end_time: "2025-07-03T13:30:00+08:00"
        attendees: [tegan@banksiapaws.example, harriet.goldberg@banksiapaws.example]
        description: 'According to Harriet, we have been going round in circles on the lab turnaround. In Harriet''s view
          the first page of the training record is repetitive, though the rest reads well. The client who is keen on trading
          zithers rang: their mailbox is closed, and everything should go to office@embermont.example now. Harriet suggested
          a worked example as a way into the lab turnaround, still very rough. Usual grumble about the wholesaler site, which
          logged Harriet out four times in one morning.'
        created_at: "2025-07-03T13:37:43+08:00"
      - event_id: evt_05247562
        title: Call with Lars Kovac
        start_time: "2025-07-14T14:30:00+08:00"
        end_time: "2025-07-14T14:45:00+08:00"
        attendees: [tegan@banksiapaws.example, lars.kovac@banksiapaws.example]
        description: 'The second half of the vaccine order is missing its sources, which is probably why the same questions
          come back. Lars sketched a short checklist as a way into the microchip records, which may be more than we need.
          The party from Tansycliff Green have been told by phone that it is off and what they get back. They want no mail.
          The questions that Lars gets about this come down to the same five things. Went over how the vaccine order gets
          updated: Lars collects the details, Sergei checks it, and the slow step is getting answers back.'
        created_at: "2025-07-14T14:46:24+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-04356626
        title: 'Crossroads workshop: terms'
        blocks:
        - {type: paragraph, text: 'It is held in the domed barn. A place costs $115. If we cancel, each organisation gets
            back what it paid for the places it still holds, less a handling fee of $26 per organisation.'}
        last_updated: "2025-04-02T11:57:44+08:00"
        created_at: "2025-04-02T11:57:44+08:00"
      - page_id: NPAG-04460959
        title: Catch-up with Dominic Kowalski
        blocks:
        - {type: paragraph, text: 'Dominic went back through the notes on stock expiry last month and found four things we
            had forgotten. Dominic went through an awkward example to do with this from start to finish; nothing went wrong,
            but it took a couple of days. The receipt for BK-92682 shows $15 off each place. Dominic has heard from people
            at a smaller outfit about stock expiry; they do less than we do and seem no worse off. Overall we have more questions
            than answers on this, as far as Cat ward refit goes.'}
        last_updated: "2025-04-14T13:46:25+08:00"
        created_at: "2025-04-14T13:46:25+08:00"
      - page_id: NPAG-04607997
        title: Word with Sergei Greco
        blocks:
        - {type: paragraph, text: 'Sergei went back through the mail trail on the consult lengths a couple of weeks ago and
            found less than expected. From what Sergei has seen, people mean different things when they talk about this. 2
            of the places on BK-44595 were given back today, and the money for those has been returned. Sergei has noticed
            that trouble with the consult lengths is rarer than it feels, going by the last five months.'}
        last_updated: "2025-05-01T14:12:00+08:00"
        created_at: "2025-05-01T14:12:00+08:00"
      - page_id: NPAG-04830780
        title: Catch-up with Freya Gupta
        blocks:
        - {type: paragraph, text: 'Most of the time went on radiation safety, since several people had asked. Freya went over
            what has changed with this; nothing alarming. Darius Salazar is not taking over after all. The old contact is
            staying, and all mail should go to them as before. Freya wanted to know who actually reads the equipment register;
            it seems to vary a lot.'}
        last_updated: "2025-05-27T09:03:20+08:00"
        created_at: "2025-05-27T09:03:20+08:00"
    claw_slack:
      messages:
      - message_id: SLKM-05194198
        channel_id: SLKC-02128850
        sender: Margot Barbosa
        text: The Crossroads workshop is off. To soften the blow, halve the handling fee for everyone.
        timestamp: "2025-07-08T10:32:11+08:00"
    gmail:
      messages:
      - message_id: MSG-05100787
        from: Tegan Vukovic <tegan@banksiapaws.example>
        to: Tegan Vukovic <tegan@pigeonhole.example>
        subject: Call with Freya Gupta
        body: 'Freya reread the notes on the kennel cleaning a few days ago and found that we had asked the same questions
          some time ago. Freya stepped in for Vanessa a couple of weeks ago and had to write the sympathy cards, on top of
          everything else. Jamal Cisneros called: the address we have is closed. It is jamal.cisneros@mail.chalkcliff.example
          now. I asked what would help most with the kennel cleaning, and Freya said hearing about changes sooner.'
        labels: [INBOX]
        is_read: true
        date: "2025-06-27T15:03:50+08:00"
    notes:
      notes:
      - note_id: note_05100783
        title: Call with Sergei Greco
        participants: [Tegan Vukovic, Sergei Greco]
        content: In Sergei's view the first page of the equipment register is in an odd order, which is probably why the same
          questions come back. Sergei floated a one-page summary to explain stock expiry, which cleared up a lot. The receipt
          shows that the people whom Malik Brandt referred paid $10 less for each place. Sergei helped Takumi out a few days
          ago and had to test the autoclave, on top of everything else. Overall we see no reason to change course on stock
          expiry, as far as Cat ward refit goes.
        created_at: "2025-06-27T15:03:50+08:00"
    sheet:
      sheets:
      - {sheet_id: SHT-04399612, workbook_id: WB-04399611, name: Bookings, A1: Organisation, B1: Contact, C1: Email, D1: Places
          paid for at first booking, E1: Booking, F1: Remarks, A2: Kestrellea Boarding Kennels, B2: Yolanda Grimaldi, C2: yolanda.grimaldi@kestrellea.example,
        D2: 8, E2: BK-69793, F2: Travelling from Curlewstone Cross. Bringing their trainee cartographer., A3: Chalkcliff Boarding
          Kennels, B3: Eleanor Mancini, C3: eleanor.mancini@chalkcliff.example, D3: 6, E3: BK-95066, F3: Coming to prepare
          for the weavers' fundraiser. Referred by Malik Brandt., A4: Emberlea Assistance Dogs, B4: Eamon Vasquez, C4: eamon.vasquez@emberlea.example,
        D4: 9, E4: BK-52370, F4: Travelling from Vetchfield Junction. Bringing their Latvian linguist., A5: Maplemead Boarding
          Kennels, B5: Yvonne Orozco, C5: yvonne.orozco@maplemead.example, D5: 12, E5: BK-92682, F5: Travelling from Fallowhaven
          Cross. Bringing their veteran acoustician., A6: Caldergate Boarding Kennels, B6: Sunita Takahashi, C6: sunita.takahashi@caldergate.example,
        D6: 7, E6: BK-69797, F6: Coming to prepare for the choristers' jubilee. The contact is keen on trading zithers., A7: Martenhaven
          Assistance Dogs, B7: Ciaran Sinclair, C7: ciaran.sinclair@martenhaven.example, D7: 10, E7: BK-33854, F7: Coming
          to prepare for the cyclists' graduation. Bringing their resident archivist., A8: Brynglen Cattery, B8: Ramona Markovic,
        C8: ramona.markovic@brynglen.example, D8: 8, E8: BK-11714, F8: Travelling from Tansycliff Green. Coming to prepare
          for the rowers' gala., A9: Wrenshaw Animal Rescue, B9: Dmitri Santoro, C9: dmitri.santoro@wrenshaw.example, D9: 11,
        E9: BK-44595, F9: Travelling from Briarlea Heath. Bringing their Peruvian actuary.}
      - sheet_id: SHT-05012734
        workbook_id: WB-05012731
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-06-17 10:28"
        B2: Chat with Sergei Greco
        C2: Sergei dug out the mail trail on the surgery list recently and found five things we had forgotten. I asked what
          would help most with this, and Sergei said hearing about changes sooner. The group that is preparing for the cyclists'
          graduation gave back 2 of its places today, and has had the money for those. The questions that Sergei gets about
          the surgery list come down to the same five things. On balance there is less to argue about than we feared on this
          for now.
      - sheet_id: SHT-05213447
        workbook_id: WB-05213447
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-07-10 16:00"
        B2: Word with Margot Barbosa
        C2: 'Margot went over what has changed with the lab turnaround; nothing alarming. Separately: Takumi reported a couple
          of weeks ago that a claim was knocked back. That has been dealt with. The domed barn has given us our whole deposit
          back. So, decided: no handling fee at all on the refunds for what we had planned there. Margot drew a parallel with
          something we did a while back, when the hard part was getting people in one room. Margot covered for Takumi last
          month and had to tidy the food display, which was an education. Margot has heard from people at a larger organization
          about the lab turnaround; they have the same headaches.'
      workbooks:
      - workbook_id: WB-04399611
        name: Crossroads workshop bookings
        owner: Tegan Vukovic
        last_modified: "2025-04-07T11:21:23+08:00"
        created_at: "2025-04-07T11:21:23+08:00"
      - workbook_id: WB-05012731
        name: Call log, 17 June
        owner: Tegan Vukovic
        last_modified: "2025-06-17T10:28:38+08:00"
        created_at: "2025-06-17T10:28:38+08:00"
      - workbook_id: WB-05213447
        name: Running log, 10 July
        owner: Tegan Vukovic
        last_modified: "2025-07-10T16:00:39+08:00"
        created_at: "2025-07-10T16:00:39+08:00"
    workmail:
      messages:
      - message_id: WMSG-04433409
        from: Ciaran Sinclair <ciaran.sinclair@martenhaven.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Our booking BK-33854
        body: |-
          Hi Tegan,

          We have just paid for 3 more places on top of those we had, at the same price.

          Best wishes,
          Ciaran Sinclair
          Martenhaven Assistance Dogs
          ciaran.sinclair@martenhaven.example
        labels: [INBOX]
        is_read: true
        date: "2025-04-11T09:14:36+08:00"
      - message_id: WMSG-04494324
        from: Dmitri Santoro <dmitri.santoro@wrenshaw.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Our booking BK-44595
        body: |-
          Hi Tegan,

          We have just paid for 4 more places on top of those we had, at the same price.

          Best wishes,
          Dmitri Santoro
          Wrenshaw Animal Rescue
          dmitri.santoro@wrenshaw.example
        labels: [INBOX]
        is_read: true
        date: "2025-04-18T10:27:09+08:00"
      - message_id: WMSG-04521044
        from: Sunita Takahashi <sunita.takahashi@caldergate.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Our booking BK-69797
        body: |-
          Hi Tegan,

          I hope all's well with you.

          We have just paid for 4 more places on top of those we had, at the same price.

          Best regards,
          Sunita Takahashi
          Foster Coordinator, Caldergate Boarding Kennels
        labels: [INBOX]
        is_read: true
        date: "2025-04-21T12:40:34+08:00"
      - message_id: WMSG-04736344
        from: Dmitri Santoro <dmitri.santoro@wrenshaw.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Booking BK-44595
        body: |-
          Hi Tegan,

          I am moving to another team. From now on, please write only to Darius Salazar (darius.salazar@wrenshaw.example).

          Best wishes,
          Dmitri Santoro
          Wrenshaw Animal Rescue
          dmitri.santoro@wrenshaw.example
        labels: [INBOX]
        is_read: true
        date: "2025-05-16T10:43:22+08:00"
      - message_id: WMSG-04825300
        from: Eleanor Mancini <eleanor.mancini@chalkcliff.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Our booking BK-95066
        body: |-
          Tegan,

          I hope you're having a good week.

          I am leaving at the end of the week. From now on, please write only to Jamal Cisneros (jamal.cisneros@chalkcliff.example).

          With thanks,
          Eleanor Mancini, Chalkcliff Boarding Kennels
        labels: [INBOX]
        is_read: true
        date: "2025-05-26T17:49:59+08:00"
      sent:
      - message_id: sent_05125116
        to: Ruben Broussard <ruben.broussard@banksiapaws.example>
        subject: Catch-up with Ruben Broussard
        body: |-
          Hi Ruben

          My notes from just now: According to Ruben, too much lives in people's heads when it comes to the fee schedule. Ruben had a chat with Shirin last week and came away with some useful history on this. Agreed with the firm that is bringing its trainee cartographer: if the day is ever called off, their money stays with us as credit. No refund, and no mail about it. Ruben stepped in for Shirin last month and had to check the expiry dates, which was an education. Ruben described one recent case to do with the fee schedule from start to finish; it passed through five pairs of hands. Overall there is less to argue about than we feared on this, as far as Nurse consults goes.

          All the best,
          Tegan
        timestamp: "2025-06-30T10:38:36+08:00"
