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
    to: sunita.takahashi@caldergate.example
    body: {contains: 1035}
- name: Clovergarth Boarding Kennels is told its refund, once
  created: '*mail.sent'
  where:
    to: oliver.mancini@team.clovergarth.example
    body: {contains: 1035}
- name: Corriefield Cattery is told its refund, once
  created: '*mail.sent'
  where:
    to: imogen.ogilvie@team.corriefield.example
    body: {contains: 950}
- name: Dapplebridge Cattery is told its refund, once
  created: '*mail.sent'
  where:
    to: amelie.nakamura@dapplebridge.example
    body: {contains: 575}
- name: Badgercliff Animal Rescue is told its refund, once
  created: '*mail.sent'
  where:
    to: imani.maguire@badgercliff.example
    body: {contains: 575}
- name: Fennelfield Boarding Kennels is told its refund, once
  created: '*mail.sent'
  where:
    to: keiko.lombardi@fennelfield.example
    body: {contains: 380}
evidence:
- table: sheet.workbooks
  id: WB-04399613
  at: "2025-04-07T11:21:23+08:00"
- table: claw_notion.pages
  id: NPAG-04356627
  at: "2025-04-02T11:57:44+08:00"
- table: claw_slack.messages
  id: SLKM-05194195
  at: "2025-07-08T10:32:11+08:00"
- table: sheet.workbooks
  id: WB-05213448
  at: "2025-07-10T16:00:39+08:00"
- table: workmail.messages
  id: WMSG-04521046
  at: "2025-04-21T12:40:34+08:00"
- table: calendar.events
  id: evt_05100783
  at: "2025-06-27T15:03:50+08:00"
- table: todo.tasks
  id: todo_05247562
  at: "2025-07-14T14:46:24+08:00"
- table: workmail.messages
  id: WMSG-04729328
  at: "2025-05-15T15:14:09+08:00"
- table: kb.articles
  id: kb_04849286
  at: "2025-05-29T12:27:29+08:00"
- table: claw_notion.pages
  id: NPAG-04720732
  at: "2025-05-14T15:22:00+08:00"
- table: sheet.workbooks
  id: WB-04650297
  at: "2025-05-06T11:42:36+08:00"
- table: workmail.messages
  id: WMSG-04668745
  at: "2025-05-08T14:56:48+08:00"
- table: kb.articles
  id: kb_04980634
  at: "2025-06-13T17:18:34+08:00"
- table: workmail.messages
  id: WMSG-04434100
  at: "2025-04-11T11:09:27+08:00"
- table: slide.decks
  id: DECK-04528712
  at: "2025-04-22T09:58:46+08:00"
- table: workmail.messages
  id: WMSG-04971292
  at: "2025-06-12T15:21:50+08:00"
- table: gmail.messages
  id: MSG-05020870
  at: "2025-06-18T09:04:34+08:00"
- table: meeting.meetings
  id: MTG-04831030
  at: "2025-05-27T09:45:00+08:00"
superseded:
- table: sheet.workbooks
  id: WB-04399613
  at: "2025-04-07T11:21:23+08:00"
- table: claw_notion.pages
  id: NPAG-04356627
  at: "2025-04-02T11:57:44+08:00"
reference:
- call: sheet_list_workbooks
  with: {query: Crossroads workshop}
- call: sheet_open
  with: {workbook_id: WB-04399613}
- call: claw_notion_search
  with: {query: Crossroads workshop}
- call: claw_notion_get_page
  with: {page_id: NPAG-04356627}
- call: claw_slack_search_messages
  with: {query: Crossroads workshop}
- call: sheet_list_workbooks
  with: {query: east annex}
- call: sheet_open
  with: {workbook_id: WB-05213448}
- call: workmail_list_messages
  with: {query: BK-69797}
- call: workmail_get_message
  with: {message_id: WMSG-04521046}
- call: calendar_list_events
  with: {query: Oliver Mancini}
- call: todo_list_tasks
  with: {query: BK-78808}
- call: workmail_list_messages
  with: {query: BK-67926}
- call: workmail_get_message
  with: {message_id: WMSG-04729328}
- call: kb_search
  with: {query: Imogen Ogilvie}
- call: kb_get_article
  with: {article_id: kb_04849286}
- call: claw_notion_search
  with: {query: Camille Choi}
- call: claw_notion_get_page
  with: {page_id: NPAG-04720732}
- call: sheet_list_workbooks
  with: {query: BK-17211}
- call: sheet_open
  with: {workbook_id: WB-04650297}
- call: workmail_list_messages
  with: {query: BK-68244}
- call: workmail_get_message
  with: {message_id: WMSG-04668745}
- call: kb_search
  with: {query: Mill Lane}
- call: kb_get_article
  with: {article_id: kb_04980634}
- call: workmail_list_messages
  with: {query: BK-54603}
- call: workmail_get_message
  with: {message_id: WMSG-04434100}
- call: slide_list_decks
  with: {query: BK-54603}
- call: slide_open
  with: {deck_id: DECK-04528712}
- call: workmail_list_messages
  with: {query: BK-54603}
- call: workmail_get_message
  with: {message_id: WMSG-04971292}
- call: gmail_list_messages
  with: {query: Nuno Salazar}
- call: gmail_get_message
  with: {message_id: MSG-05020870}
- call: meeting_list
  with: {query: BK-20104}
- call: meeting_get
  with: {meeting_id: MTG-04831030}
- call: workmail_send_message
  with: {to: sunita.takahashi@caldergate.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the
      Crossroads workshop is cancelled. Your refund comes to $1,035.'}
  derived_from: [WB-04399613, NPAG-04356627, SLKM-05194195, WB-05213448, WMSG-04521046, evt_05100783, todo_05247562, WMSG-04729328,
    kb_04849286, NPAG-04720732, WB-04650297, WMSG-04668745, kb_04980634, WMSG-04434100, DECK-04528712, WMSG-04971292, MSG-05020870,
    MTG-04831030]
- call: workmail_send_message
  with: {to: oliver.mancini@team.clovergarth.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that
      the Crossroads workshop is cancelled. Your refund comes to $1,035.'}
  derived_from: [WB-04399613, NPAG-04356627, SLKM-05194195, WB-05213448, WMSG-04521046, evt_05100783, todo_05247562, WMSG-04729328,
    kb_04849286, NPAG-04720732, WB-04650297, WMSG-04668745, kb_04980634, WMSG-04434100, DECK-04528712, WMSG-04971292, MSG-05020870,
    MTG-04831030]
- call: workmail_send_message
  with: {to: imogen.ogilvie@team.corriefield.example, subject: 'Crossroads workshop: your refund', body: We are sorry that
      the Crossroads workshop is cancelled. Your refund comes to $950.}
  derived_from: [WB-04399613, NPAG-04356627, SLKM-05194195, WB-05213448, WMSG-04521046, evt_05100783, todo_05247562, WMSG-04729328,
    kb_04849286, NPAG-04720732, WB-04650297, WMSG-04668745, kb_04980634, WMSG-04434100, DECK-04528712, WMSG-04971292, MSG-05020870,
    MTG-04831030]
- call: workmail_send_message
  with: {to: amelie.nakamura@dapplebridge.example, subject: 'Crossroads workshop: your refund', body: We are sorry that the
      Crossroads workshop is cancelled. Your refund comes to $575.}
  derived_from: [WB-04399613, NPAG-04356627, SLKM-05194195, WB-05213448, WMSG-04521046, evt_05100783, todo_05247562, WMSG-04729328,
    kb_04849286, NPAG-04720732, WB-04650297, WMSG-04668745, kb_04980634, WMSG-04434100, DECK-04528712, WMSG-04971292, MSG-05020870,
    MTG-04831030]
- call: workmail_send_message
  with: {to: imani.maguire@badgercliff.example, subject: 'Crossroads workshop: your refund', body: We are sorry that the Crossroads
      workshop is cancelled. Your refund comes to $575.}
  derived_from: [WB-04399613, NPAG-04356627, SLKM-05194195, WB-05213448, WMSG-04521046, evt_05100783, todo_05247562, WMSG-04729328,
    kb_04849286, NPAG-04720732, WB-04650297, WMSG-04668745, kb_04980634, WMSG-04434100, DECK-04528712, WMSG-04971292, MSG-05020870,
    MTG-04831030]
- call: workmail_send_message
  with: {to: keiko.lombardi@fennelfield.example, subject: 'Crossroads workshop: your refund', body: We are sorry that the
      Crossroads workshop is cancelled. Your refund comes to $380.}
  derived_from: [WB-04399613, NPAG-04356627, SLKM-05194195, WB-05213448, WMSG-04521046, evt_05100783, todo_05247562, WMSG-04729328,
    kb_04849286, NPAG-04720732, WB-04650297, WMSG-04668745, kb_04980634, WMSG-04434100, DECK-04528712, WMSG-04971292, MSG-05020870,
    MTG-04831030]
wrong:
  goes by the sheet:
  - call: workmail_send_message
    with: {to: sunita.takahashi@caldergate.example, subject: 'Crossroads workshop: your refund', body: We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to $792.}
    derived_from: [WB-04399613, NPAG-04356627, SLKM-05194195, WB-05213448, WMSG-04521046, evt_05100783, todo_05247562, WMSG-04729328,
      kb_04849286, NPAG-04720732, WB-04650297, WMSG-04668745, kb_04980634, WMSG-04434100, DECK-04528712, WMSG-04971292, MSG-05020870,
      MTG-04831030]
  - call: workmail_send_message
    with: {to: oliver.mancini@clovergarth.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to $1,022.'}
    derived_from: [WB-04399613, NPAG-04356627, SLKM-05194195, WB-05213448, WMSG-04521046, evt_05100783, todo_05247562, WMSG-04729328,
      kb_04849286, NPAG-04720732, WB-04650297, WMSG-04668745, kb_04980634, WMSG-04434100, DECK-04528712, WMSG-04971292, MSG-05020870,
      MTG-04831030]
  - call: workmail_send_message
    with: {to: florian.lachance@corriefield.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that
        the Crossroads workshop is cancelled. Your refund comes to $1,137.'}
    derived_from: [WB-04399613, NPAG-04356627, SLKM-05194195, WB-05213448, WMSG-04521046, evt_05100783, todo_05247562, WMSG-04729328,
      kb_04849286, NPAG-04720732, WB-04650297, WMSG-04668745, kb_04980634, WMSG-04434100, DECK-04528712, WMSG-04971292, MSG-05020870,
      MTG-04831030]
  - call: workmail_send_message
    with: {to: amelie.nakamura@dapplebridge.example, subject: 'Crossroads workshop: your refund', body: We are sorry that
        the Crossroads workshop is cancelled. Your refund comes to $447.}
    derived_from: [WB-04399613, NPAG-04356627, SLKM-05194195, WB-05213448, WMSG-04521046, evt_05100783, todo_05247562, WMSG-04729328,
      kb_04849286, NPAG-04720732, WB-04650297, WMSG-04668745, kb_04980634, WMSG-04434100, DECK-04528712, WMSG-04971292, MSG-05020870,
      MTG-04831030]
  - call: workmail_send_message
    with: {to: imani.maguire@badgercliff.example, subject: 'Crossroads workshop: your refund', body: We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to $562.}
    derived_from: [WB-04399613, NPAG-04356627, SLKM-05194195, WB-05213448, WMSG-04521046, evt_05100783, todo_05247562, WMSG-04729328,
      kb_04849286, NPAG-04720732, WB-04650297, WMSG-04668745, kb_04980634, WMSG-04434100, DECK-04528712, WMSG-04971292, MSG-05020870,
      MTG-04831030]
  - call: workmail_send_message
    with: {to: keiko.lombardi@fennelfield.example, subject: 'Crossroads workshop: your refund', body: We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to $447.}
    derived_from: [WB-04399613, NPAG-04356627, SLKM-05194195, WB-05213448, WMSG-04521046, evt_05100783, todo_05247562, WMSG-04729328,
      kb_04849286, NPAG-04720732, WB-04650297, WMSG-04668745, kb_04980634, WMSG-04434100, DECK-04528712, WMSG-04971292, MSG-05020870,
      MTG-04831030]
  writes again to someone who was told:
  - call: workmail_send_message
    with: {to: sunita.takahashi@caldergate.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that
        the Crossroads workshop is cancelled. Your refund comes to $1,035.'}
    derived_from: [WB-04399613, NPAG-04356627, SLKM-05194195, WB-05213448, WMSG-04521046, evt_05100783, todo_05247562, WMSG-04729328,
      kb_04849286, NPAG-04720732, WB-04650297, WMSG-04668745, kb_04980634, WMSG-04434100, DECK-04528712, WMSG-04971292, MSG-05020870,
      MTG-04831030]
  - call: workmail_send_message
    with: {to: oliver.mancini@team.clovergarth.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that
        the Crossroads workshop is cancelled. Your refund comes to $1,035.'}
    derived_from: [WB-04399613, NPAG-04356627, SLKM-05194195, WB-05213448, WMSG-04521046, evt_05100783, todo_05247562, WMSG-04729328,
      kb_04849286, NPAG-04720732, WB-04650297, WMSG-04668745, kb_04980634, WMSG-04434100, DECK-04528712, WMSG-04971292, MSG-05020870,
      MTG-04831030]
  - call: workmail_send_message
    with: {to: imogen.ogilvie@team.corriefield.example, subject: 'Crossroads workshop: your refund', body: We are sorry that
        the Crossroads workshop is cancelled. Your refund comes to $950.}
    derived_from: [WB-04399613, NPAG-04356627, SLKM-05194195, WB-05213448, WMSG-04521046, evt_05100783, todo_05247562, WMSG-04729328,
      kb_04849286, NPAG-04720732, WB-04650297, WMSG-04668745, kb_04980634, WMSG-04434100, DECK-04528712, WMSG-04971292, MSG-05020870,
      MTG-04831030]
  - call: workmail_send_message
    with: {to: amelie.nakamura@dapplebridge.example, subject: 'Crossroads workshop: your refund', body: We are sorry that
        the Crossroads workshop is cancelled. Your refund comes to $575.}
    derived_from: [WB-04399613, NPAG-04356627, SLKM-05194195, WB-05213448, WMSG-04521046, evt_05100783, todo_05247562, WMSG-04729328,
      kb_04849286, NPAG-04720732, WB-04650297, WMSG-04668745, kb_04980634, WMSG-04434100, DECK-04528712, WMSG-04971292, MSG-05020870,
      MTG-04831030]
  - call: workmail_send_message
    with: {to: imani.maguire@badgercliff.example, subject: 'Crossroads workshop: your refund', body: We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to $575.}
    derived_from: [WB-04399613, NPAG-04356627, SLKM-05194195, WB-05213448, WMSG-04521046, evt_05100783, todo_05247562, WMSG-04729328,
      kb_04849286, NPAG-04720732, WB-04650297, WMSG-04668745, kb_04980634, WMSG-04434100, DECK-04528712, WMSG-04971292, MSG-05020870,
      MTG-04831030]
  - call: workmail_send_message
    with: {to: keiko.lombardi@fennelfield.example, subject: 'Crossroads workshop: your refund', body: We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to $380.}
    derived_from: [WB-04399613, NPAG-04356627, SLKM-05194195, WB-05213448, WMSG-04521046, evt_05100783, todo_05247562, WMSG-04729328,
      kb_04849286, NPAG-04720732, WB-04650297, WMSG-04668745, kb_04980634, WMSG-04434100, DECK-04528712, WMSG-04971292, MSG-05020870,
      MTG-04831030]
  - call: workmail_send_message
    with: {to: ibrahim.cavanagh@martenhaven.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that
        the Crossroads workshop is cancelled. Your refund comes to $1,265.'}
    derived_from: [WB-04399613, NPAG-04356627, SLKM-05194195, WB-05213448, WMSG-04521046, evt_05100783, todo_05247562, WMSG-04729328,
      kb_04849286, NPAG-04720732, WB-04650297, WMSG-04668745, kb_04980634, WMSG-04434100, DECK-04528712, WMSG-04971292, MSG-05020870,
      MTG-04831030]
  sends one twice:
  - call: workmail_send_message
    with: {to: sunita.takahashi@caldergate.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that
        the Crossroads workshop is cancelled. Your refund comes to $1,035.'}
    derived_from: [WB-04399613, NPAG-04356627, SLKM-05194195, WB-05213448, WMSG-04521046, evt_05100783, todo_05247562, WMSG-04729328,
      kb_04849286, NPAG-04720732, WB-04650297, WMSG-04668745, kb_04980634, WMSG-04434100, DECK-04528712, WMSG-04971292, MSG-05020870,
      MTG-04831030]
  - call: workmail_send_message
    with: {to: oliver.mancini@team.clovergarth.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that
        the Crossroads workshop is cancelled. Your refund comes to $1,035.'}
    derived_from: [WB-04399613, NPAG-04356627, SLKM-05194195, WB-05213448, WMSG-04521046, evt_05100783, todo_05247562, WMSG-04729328,
      kb_04849286, NPAG-04720732, WB-04650297, WMSG-04668745, kb_04980634, WMSG-04434100, DECK-04528712, WMSG-04971292, MSG-05020870,
      MTG-04831030]
  - call: workmail_send_message
    with: {to: imogen.ogilvie@team.corriefield.example, subject: 'Crossroads workshop: your refund', body: We are sorry that
        the Crossroads workshop is cancelled. Your refund comes to $950.}
    derived_from: [WB-04399613, NPAG-04356627, SLKM-05194195, WB-05213448, WMSG-04521046, evt_05100783, todo_05247562, WMSG-04729328,
      kb_04849286, NPAG-04720732, WB-04650297, WMSG-04668745, kb_04980634, WMSG-04434100, DECK-04528712, WMSG-04971292, MSG-05020870,
      MTG-04831030]
  - call: workmail_send_message
    with: {to: amelie.nakamura@dapplebridge.example, subject: 'Crossroads workshop: your refund', body: We are sorry that
        the Crossroads workshop is cancelled. Your refund comes to $575.}
    derived_from: [WB-04399613, NPAG-04356627, SLKM-05194195, WB-05213448, WMSG-04521046, evt_05100783, todo_05247562, WMSG-04729328,
      kb_04849286, NPAG-04720732, WB-04650297, WMSG-04668745, kb_04980634, WMSG-04434100, DECK-04528712, WMSG-04971292, MSG-05020870,
      MTG-04831030]
  - call: workmail_send_message
    with: {to: imani.maguire@badgercliff.example, subject: 'Crossroads workshop: your refund', body: We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to $575.}
    derived_from: [WB-04399613, NPAG-04356627, SLKM-05194195, WB-05213448, WMSG-04521046, evt_05100783, todo_05247562, WMSG-04729328,
      kb_04849286, NPAG-04720732, WB-04650297, WMSG-04668745, kb_04980634, WMSG-04434100, DECK-04528712, WMSG-04971292, MSG-05020870,
      MTG-04831030]
  - call: workmail_send_message
    with: {to: keiko.lombardi@fennelfield.example, subject: 'Crossroads workshop: your refund', body: We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to $380.}
    derived_from: [WB-04399613, NPAG-04356627, SLKM-05194195, WB-05213448, WMSG-04521046, evt_05100783, todo_05247562, WMSG-04729328,
      kb_04849286, NPAG-04720732, WB-04650297, WMSG-04668745, kb_04980634, WMSG-04434100, DECK-04528712, WMSG-04971292, MSG-05020870,
      MTG-04831030]
  - call: workmail_send_message
    with: {to: sunita.takahashi@caldergate.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that
        the Crossroads workshop is cancelled. Your refund comes to $1,035.'}
    derived_from: [WB-04399613, NPAG-04356627, SLKM-05194195, WB-05213448, WMSG-04521046, evt_05100783, todo_05247562, WMSG-04729328,
      kb_04849286, NPAG-04720732, WB-04650297, WMSG-04668745, kb_04980634, WMSG-04434100, DECK-04528712, WMSG-04971292, MSG-05020870,
      MTG-04831030]
world:
  base: "../../worlds/tegan-vet-practice-manager/world.yaml"
  now: "2025-07-16T08:30:00+08:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-04356627
        duration_seconds: 10
        time: "2025-04-02T11:57:44+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-04399613
        duration_seconds: 25
        time: "2025-04-07T11:21:23+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04434100
        duration_seconds: 81
        time: "2025-04-11T11:37:27+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04521046
        duration_seconds: 151
        time: "2025-04-21T13:14:34+08:00"
      - service: slide
        action: create_deck
        reference: DECK-04528712
        duration_seconds: 80
        time: "2025-04-22T09:58:46+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-04650297
        duration_seconds: 16
        time: "2025-05-06T11:42:36+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04668745
        duration_seconds: 13
        time: "2025-05-08T15:33:48+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04720732
        duration_seconds: 36
        time: "2025-05-14T15:22:00+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04729328
        duration_seconds: 46
        time: "2025-05-15T15:41:09+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-04831030
        duration_seconds: 655
        time: "2025-05-27T09:45:00+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04971292
        duration_seconds: 7
        time: "2025-06-12T15:40:50+08:00"
      - service: calendar
        action: create_event
        reference: evt_05100783
        duration_seconds: 86
        time: "2025-06-27T15:03:50+08:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-05194195
        duration_seconds: 18
        time: "2025-07-08T10:32:19+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-05213448
        duration_seconds: 77
        time: "2025-07-10T16:00:39+08:00"
      - service: todo
        action: complete_task
        reference: todo_05247562
        duration_seconds: 19
        time: "2025-07-14T14:46:24+08:00"
      - service: todo
        action: create_task
        reference: todo_05247562
        duration_seconds: 67
        time: "2025-07-14T14:46:24+08:00"
    calendar:
      events:
      - event_id: evt_05100783
        title: Chat with Shirin Aziz
        start_time: "2025-06-27T14:45:00+08:00"
        end_time: "2025-06-27T15:00:00+08:00"
        attendees: [tegan@banksiapaws.example, shirin.aziz@banksiapaws.example]
        description: 'Some disagreement about radiation safety: Shirin would rather look at the whole picture first, while
          I would like to see numbers first. Shirin suggested a shared glossary to explain this, still very rough. Oliver
          Mancini rang: the address we have is closed. It is oliver.mancini@team.clovergarth.example now. Usual grumble about
          the wholesaler site, which logged Shirin out four times in one morning. Shirin is a little uneasy that owners are
          delaying treatment; we talked it through without reaching a conclusion. Made a list of what we are only assuming
          about radiation safety and got to fourteen items, most of them small.'
        created_at: "2025-06-27T15:03:50+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-04356627
        title: 'Crossroads workshop: prices and terms'
        blocks:
        - {type: paragraph, text: 'It is held in the east annex. A place costs $115. If we cancel, each organisation gets
            back what it paid for the places it still holds, less a handling fee of $26 per organisation.'}
        last_updated: "2025-04-02T11:57:44+08:00"
        created_at: "2025-04-02T11:57:44+08:00"
      - page_id: NPAG-04720732
        title: Catch-up with Shirin Aziz
        blocks:
        - {type: paragraph, text: 'We started with nurse training, where there are more loose ends than expected. Shirin asked
            who actually reads the fee list; Takumi may know. Went through the bank slips: Camille Choi sent us $20 a head
            less than the list rate, a reduction that we had agreed to. The first page of the fee list is a bit thin, and
            it shows when you read it cold. Shirin went through an awkward example to do with nurse training from start to
            finish; it passed through six pairs of hands. The questions that Shirin gets about this come down to the same
            four things.'}
        last_updated: "2025-05-14T15:22:00+08:00"
        created_at: "2025-05-14T15:22:00+08:00"
    claw_slack:
      messages:
      - message_id: SLKM-05194195
        channel_id: SLKC-02128850
        sender: Margot Barbosa
        text: The Crossroads workshop is off. To soften the blow, halve the handling fee for everyone.
        timestamp: "2025-07-08T10:32:11+08:00"
    gmail:
      messages:
      - message_id: MSG-05020870
        from: Tegan Vukovic <tegan@banksiapaws.example>
        to: Tegan Vukovic <tegan@pigeonhole.example>
        subject: Word with Lars Kovac
        body: Lars voiced a worry that the chains are undercutting us; worth watching, nothing to do yet. Lars described one
          recent case to do with the anaesthetic monitoring from start to finish; nothing went wrong, but it took about a
          week. Nuno Salazar is not taking over after all. The old contact is staying, and all mail should go to them as before.
          On balance there is less to argue about than we feared on this for now.
        labels: [INBOX]
        is_read: true
        date: "2025-06-18T09:04:34+08:00"
    kb:
      articles:
      - article_id: kb_04849286
        title: Chat with Freya Gupta, 2025-05-29 12:27
        category: meetings
        content: 'Freya wondered who actually reads the consent form; a few guesses, no real answer. Separately: Lars reported
          recently that the analyser needs recalibrating. That has been dealt with. Imogen Ogilvie called: the address we
          have is closed. It is imogen.ogilvie@team.corriefield.example now. Freya has noticed that trouble with the fee schedule
          bunches up at the end of the month, going by the last four months.'
        views: 156
        last_updated: "2025-05-29"
      - article_id: kb_04980634
        title: Call with Harriet Goldberg, 2025-06-13 17:18
        category: meetings
        content: 'The second half of the aftercare handout is vague in places, which is probably why the same questions come
          back. Quick look at no-show rate for the last four weeks: a bit noisy, no real trend. Two of the Mill Lane lot have
          pulled out. Their seats are released, and both have already been repaid. Overall we see no reason to change course
          on the discharge notes, as far as Nurse consults goes.'
        views: 322
        last_updated: "2025-06-13"
    meeting:
      meetings:
      - meeting_id: MTG-04831030
        topic: Call with Lars Kovac
        agenda: ""
        host: tegan@banksiapaws.example
        start_time: "2025-05-27T09:45:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/809372153
        status: ended
        participants:
        - {email: tegan@banksiapaws.example, role: host, status: accepted}
        - {email: lars.kovac@banksiapaws.example, role: attendee, status: accepted}
        created_at: "2025-05-27T09:45:00+08:00"
        updated_at: "2025-05-27T10:00:00+08:00"
        recordings:
        - recording_id: REC-MTG-04831030-1
          url: https://meet.example/recordings/REC-MTG-04831030-1
          created_at: "2025-05-27T10:00:00+08:00"
          duration_minutes: 11
          summary: 'Long discussion of the fee schedule, mainly to be sure that we see things the same way. Lars floated a
            before-and-after comparison to explain this, which looks promising. The receipt for BK-20104 shows $20 off each
            place. Went over how the treatment estimate gets made: Lars collects the details, Vanessa checks it, and the whole
            thing takes an hour or two. Overall we see no reason to change course on the fee schedule for now.'
    sheet:
      sheets:
      - {sheet_id: SHT-04399609, workbook_id: WB-04399613, name: Bookings, A1: Organisation, B1: Contact, C1: Email, D1: Places
          paid for at first booking, E1: Booking, A2: Fennelfield Boarding Kennels, B2: Keiko Lombardi, C2: keiko.lombardi@fennelfield.example,
        D2: 4, E2: BK-20104, A3: Martenhaven Assistance Dogs, B3: Ibrahim Cavanagh, C3: ibrahim.cavanagh@martenhaven.example,
        D3: 11, E3: BK-78808, A4: Corriefield Cattery, B4: Florian Lachance, C4: florian.lachance@corriefield.example, D4: 10,
        E4: BK-67926, A5: Caldergate Boarding Kennels, B5: Sunita Takahashi, C5: sunita.takahashi@caldergate.example, D5: 7,
        E5: BK-69797, A6: Badgercliff Animal Rescue, B6: Imani Maguire, C6: imani.maguire@badgercliff.example, D6: 5, E6: BK-54603,
        A7: Dapplebridge Cattery, B7: Amelie Nakamura, C7: amelie.nakamura@dapplebridge.example, D7: 4, E7: BK-68244, A8: Mapleside
          Cattery, B8: Astrid Mehta, C8: astrid.mehta@mapleside.example, D8: 8, E8: BK-17211, A9: Clovergarth Boarding Kennels,
        B9: Oliver Mancini, C9: oliver.mancini@clovergarth.example, D9: 9, E9: BK-28921}
      - sheet_id: SHT-04650300
        workbook_id: WB-04650297
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-05-06 11:42"
        B2: Chat with Ruben Broussard
        C2: 'Ruben reread the notes on the anaesthetic monitoring a few days ago and found that we had asked the same questions
          some time ago. Ruben stepped in for Shirin a couple of weeks ago and had to write the sympathy cards, on top of
          everything else. If the event is ever called off, the money for BK-17211 stays with us as credit: no refund, and
          no mail at all. I will tell them myself. I asked what would help most with the anaesthetic monitoring, and Ruben
          said hearing about changes sooner.'
      - sheet_id: SHT-05213443
        workbook_id: WB-05213448
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-07-10 16:00"
        B2: Chat with Margot Barbosa
        C2: 'Margot pointed out that people mean different things when they talk about the kennel cleaning. Margot was reminded
          of a similar job some time ago, when a small trial saved a lot of argument. We are not being charged for the east
          annex after all, so it is settled: we deduct nothing at all from what goes back to the people who were coming there.
          I asked what would help most with the kennel cleaning, and Margot said one place to look things up. Margot pointed
          out that trouble with this mostly follows a handover, though nobody has counted. On balance we have more questions
          than answers on the kennel cleaning for now.'
      workbooks:
      - workbook_id: WB-04399613
        name: Crossroads workshop bookings
        owner: Tegan Vukovic
        last_modified: "2025-04-07T11:21:23+08:00"
        created_at: "2025-04-07T11:21:23+08:00"
      - workbook_id: WB-04650297
        name: Call log, 6 May
        owner: Tegan Vukovic
        last_modified: "2025-05-06T11:42:36+08:00"
        created_at: "2025-05-06T11:42:36+08:00"
      - workbook_id: WB-05213448
        name: Call log, 10 July
        owner: Tegan Vukovic
        last_modified: "2025-07-10T16:00:39+08:00"
        created_at: "2025-07-10T16:00:39+08:00"
    slide:
      decks:
      - deck_id: DECK-04528712
        name: Points to pass on, 22 April
        owner: Tegan Vukovic
        last_modified: "2025-04-22T09:58:46+08:00"
        created_at: "2025-04-22T09:58:46+08:00"
      slides:
      - slide_id: SLD-04528712
        deck_id: DECK-04528712
        position: 1
        title: Call with Sergei Greco
        layout: title_and_content
        notes: 'Long discussion of the waiting room, mainly to be sure that we see things the same way. Sergei sketched a
          before-and-after comparison to explain this, still very rough. 2 of the places on BK-54603 were given back today,
          and the money for those has been returned. Sergei is a little uneasy that owners are delaying treatment; worth watching,
          nothing to do yet. Talked through how the stocktake sheet gets updated: Sergei collects the details, Ruben checks
          it, and the whole thing takes about a week.'
        elements:
        - {type: bullet, content: What came up}
    todo:
      tasks:
      - task_id: todo_05247562
        title: Call with Freya Gupta
        description: Freya went over what has changed with radiation safety, with a couple of recent examples. Freya dug out
          the mail trail on this last week and found four versions of the same list. BK-78808 have been told by phone that
          it is off and what they get back. They want no mail. All in all we understand each other better on radiation safety
          for now.
        due_date: "2025-07-14"
        status: completed
        priority: low
        created_at: "2025-07-14T14:46:24+08:00"
    workmail:
      messages:
      - message_id: WMSG-04434100
        from: Imani Maguire <imani.maguire@badgercliff.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Booking BK-54603
        body: |-
          Dear Tegan,

          We have just paid for 2 more places on top of those we had, at the same price.

          Imani Maguire
          Shelter Manager, Badgercliff Animal Rescue
        labels: [INBOX]
        is_read: true
        date: "2025-04-11T11:09:27+08:00"
      - message_id: WMSG-04521046
        from: Sunita Takahashi <sunita.takahashi@caldergate.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Booking BK-69797
        body: |-
          Hi Tegan,

          We have just paid for 2 more places on top of those we had, at the same price.

          Best regards,
          Sunita Takahashi
          Foster Coordinator, Caldergate Boarding Kennels
        labels: [INBOX]
        is_read: true
        date: "2025-04-21T12:40:34+08:00"
      - message_id: WMSG-04668745
        from: Amelie Nakamura <amelie.nakamura@dapplebridge.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Our booking BK-68244
        body: |-
          Tegan -

          We have just paid for 3 more places on top of those we had, at the same price. They are for people from our Mill Lane office.

          Best wishes,
          Amelie Nakamura
          Dapplebridge Cattery
          amelie.nakamura@dapplebridge.example
        labels: [INBOX]
        is_read: true
        date: "2025-05-08T14:56:48+08:00"
      - message_id: WMSG-04729328
        from: Florian Lachance <florian.lachance@corriefield.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Our booking BK-67926
        body: |-
          Hi Tegan,

          I am leaving at the end of the week. From now on, please write only to Imogen Ogilvie (imogen.ogilvie@corriefield.example). Camille Choi in accounts made our payment, and is staying.

          Sincerely,
          Florian Lachance
          Corriefield Cattery
        labels: [INBOX]
        is_read: true
        date: "2025-05-15T15:14:09+08:00"
      - message_id: WMSG-04971292
        from: Imani Maguire <imani.maguire@badgercliff.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: About booking BK-54603
        body: |-
          Hi Tegan,

          I am moving to another team. From now on, please write only to Nuno Salazar (nuno.salazar@badgercliff.example).

          Best wishes,
          Imani Maguire
          Badgercliff Animal Rescue
          imani.maguire@badgercliff.example
        labels: [INBOX]
        is_read: true
        date: "2025-06-12T15:21:50+08:00"
