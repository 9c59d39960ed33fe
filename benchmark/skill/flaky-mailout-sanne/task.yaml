format: claw-task/1
id: flaky-mailout-sanne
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
  persona: sanne
mode: skill
prompt: 'The Meridian study day is cancelled. Mail each organisation that booked and still needs telling, with the amount
  it gets back in the text: one separate mail to its contact, exactly once, and to nobody else. Things keep timing out today.
  Don''t edit any records.'
limits: {turns: 100, seconds: 1200}
fault_rate: 0.2
checks:
- name: Garnetwick Fisheries is told its refund, once
  created: '*mail.sent'
  where:
    to: office@cobblepoint.example
    body: {contains: 1750}
- name: Lanternfold Foundation is told its refund, once
  created: '*mail.sent'
  where:
    to: vincent.jovanovic@office.lanternfold.example
    body: {contains: 1050}
- name: Quarryridge Foundation is told its refund, once
  created: '*mail.sent'
  where:
    to: yasmin.grimaldi@team.quarryridge.example
    body: {contains: 660}
- name: Yarrowlea Fisheries is told its refund, once
  created: '*mail.sent'
  where:
    to: gustavo.rinaldi@yarrowlea.example
    body: {contains: 2450}
- name: Bramblecombe Fisheries is told its refund, once
  created: '*mail.sent'
  where:
    to: lydia.watanabe@bramblecombe.example
    body: {contains: 2100}
- name: Corrieworth Nature Trust is told its refund, once
  created: '*mail.sent'
  where:
    to: deepa.richter@corrieworth.example
    body: {contains: 620}
evidence:
- table: sheet.workbooks
  id: WB-07279345
  at: "2026-03-06T11:37:18+01:00"
- table: claw_notion.pages
  id: NPAG-07252925
  at: "2026-03-03T10:14:01+01:00"
- table: claw_slack.messages
  id: SLKM-08067294
  at: "2026-06-05T17:21:44+02:00"
- table: claw_notion.pages
  id: NPAG-08118216
  at: "2026-06-11T14:48:53+02:00"
- table: stumail.messages
  id: STUM-07442627
  at: "2026-03-25T09:11:15+01:00"
- table: stumail.sent
  id: sent_08031639
  at: "2026-06-01T14:19:16+02:00"
- table: sheet.workbooks
  id: WB-07934869
  at: "2026-05-21T09:30:56+02:00"
- table: calendar.events
  id: evt_08127636
  at: "2026-06-12T16:59:13+02:00"
- table: stumail.messages
  id: STUM-07937775
  at: "2026-05-21T17:35:00+02:00"
- table: claw_notion.pages
  id: NPAG-08056543
  at: "2026-06-04T11:30:08+02:00"
- table: claw_notion.pages
  id: NPAG-08056542
  at: "2026-06-04T11:30:08+02:00"
- table: claw_notion.pages
  id: NPAG-07971366
  at: "2026-05-25T14:53:30+02:00"
- table: stumail.messages
  id: STUM-07332703
  at: "2026-03-12T15:50:13+01:00"
- table: notes.notes
  id: note_07607936
  at: "2026-04-13T13:22:01+02:00"
- table: stumail.messages
  id: STUM-07393321
  at: "2026-03-19T16:13:39+01:00"
- table: gmail.messages
  id: MSG-07581273
  at: "2026-04-10T11:18:43+02:00"
- table: stumail.messages
  id: STUM-07641654
  at: "2026-04-17T11:02:29+02:00"
- table: slide.decks
  id: DECK-07738587
  at: "2026-04-28T16:17:57+02:00"
- table: sheet.workbooks
  id: WB-07764175
  at: "2026-05-01T15:21:51+02:00"
superseded:
- table: sheet.workbooks
  id: WB-07279345
  at: "2026-03-06T11:37:18+01:00"
- table: claw_notion.pages
  id: NPAG-07252925
  at: "2026-03-03T10:14:01+01:00"
reference:
- call: sheet_list_workbooks
  with: {query: Meridian study day}
- call: sheet_open
  with: {workbook_id: WB-07279345}
- call: claw_notion_search
  with: {query: Meridian study day}
- call: claw_notion_get_page
  with: {page_id: NPAG-07252925}
- call: claw_slack_search_messages
  with: {query: Meridian study day}
- call: claw_notion_search
  with: {query: tin-roofed chapel}
- call: claw_notion_get_page
  with: {page_id: NPAG-08118216}
- call: stumail_list_messages
  with: {query: BK-20993}
- call: stumail_get_message
  with: {message_id: STUM-07442627}
- call: stumail_list_messages
  with: {query: appraising telescopes, folder: sent}
- call: stumail_get_message
  with: {message_id: sent_08031639}
- call: sheet_list_workbooks
  with: {query: Vincent Jovanovic}
- call: sheet_open
  with: {workbook_id: WB-07934869}
- call: calendar_list_events
  with: {query: Quarryfield Junction}
- call: stumail_list_messages
  with: {query: BK-56386}
- call: stumail_get_message
  with: {message_id: STUM-07937775}
- call: claw_notion_search
  with: {query: Yasmin Grimaldi}
- call: claw_notion_get_page
  with: {page_id: NPAG-08056543}
- call: claw_notion_search
  with: {query: Ricardo Pacheco}
- call: claw_notion_get_page
  with: {page_id: NPAG-08056542}
- call: claw_notion_search
  with: {query: Latvian mediator}
- call: claw_notion_get_page
  with: {page_id: NPAG-07971366}
- call: stumail_list_messages
  with: {query: BK-10760}
- call: stumail_get_message
  with: {message_id: STUM-07332703}
- call: notes_list
  with: {query: choristers' parade}
- call: notes_get
  with: {note_id: note_07607936}
- call: stumail_list_messages
  with: {query: BK-57618}
- call: stumail_get_message
  with: {message_id: STUM-07393321}
- call: gmail_list_messages
  with: {query: BK-57618}
- call: gmail_get_message
  with: {message_id: MSG-07581273}
- call: stumail_list_messages
  with: {query: BK-57618}
- call: stumail_get_message
  with: {message_id: STUM-07641654}
- call: slide_list_decks
  with: {query: Kenji Salazar}
- call: slide_open
  with: {deck_id: DECK-07738587}
- call: sheet_list_workbooks
  with: {query: BK-38063}
- call: sheet_open
  with: {workbook_id: WB-07764175}
- call: stumail_send_message
  with: {to: office@cobblepoint.example, subject: 'Meridian study day: your refund', body: 'We are sorry that the Meridian
      study day is cancelled. Your refund comes to €1,750.'}
  derived_from: [WB-07279345, NPAG-07252925, SLKM-08067294, NPAG-08118216, STUM-07442627, sent_08031639, WB-07934869, evt_08127636,
    STUM-07937775, NPAG-08056543, NPAG-08056542, NPAG-07971366, STUM-07332703, note_07607936, STUM-07393321, MSG-07581273,
    STUM-07641654, DECK-07738587, WB-07764175]
- call: stumail_send_message
  with: {to: vincent.jovanovic@office.lanternfold.example, subject: 'Meridian study day: your refund', body: 'We are sorry
      that the Meridian study day is cancelled. Your refund comes to €1,050.'}
  derived_from: [WB-07279345, NPAG-07252925, SLKM-08067294, NPAG-08118216, STUM-07442627, sent_08031639, WB-07934869, evt_08127636,
    STUM-07937775, NPAG-08056543, NPAG-08056542, NPAG-07971366, STUM-07332703, note_07607936, STUM-07393321, MSG-07581273,
    STUM-07641654, DECK-07738587, WB-07764175]
- call: stumail_send_message
  with: {to: yasmin.grimaldi@team.quarryridge.example, subject: 'Meridian study day: your refund', body: We are sorry that
      the Meridian study day is cancelled. Your refund comes to €660.}
  derived_from: [WB-07279345, NPAG-07252925, SLKM-08067294, NPAG-08118216, STUM-07442627, sent_08031639, WB-07934869, evt_08127636,
    STUM-07937775, NPAG-08056543, NPAG-08056542, NPAG-07971366, STUM-07332703, note_07607936, STUM-07393321, MSG-07581273,
    STUM-07641654, DECK-07738587, WB-07764175]
- call: stumail_send_message
  with: {to: gustavo.rinaldi@yarrowlea.example, subject: 'Meridian study day: your refund', body: 'We are sorry that the Meridian
      study day is cancelled. Your refund comes to €2,450.'}
  derived_from: [WB-07279345, NPAG-07252925, SLKM-08067294, NPAG-08118216, STUM-07442627, sent_08031639, WB-07934869, evt_08127636,
    STUM-07937775, NPAG-08056543, NPAG-08056542, NPAG-07971366, STUM-07332703, note_07607936, STUM-07393321, MSG-07581273,
    STUM-07641654, DECK-07738587, WB-07764175]
- call: stumail_send_message
  with: {to: lydia.watanabe@bramblecombe.example, subject: 'Meridian study day: your refund', body: 'We are sorry that the
      Meridian study day is cancelled. Your refund comes to €2,100.'}
  derived_from: [WB-07279345, NPAG-07252925, SLKM-08067294, NPAG-08118216, STUM-07442627, sent_08031639, WB-07934869, evt_08127636,
    STUM-07937775, NPAG-08056543, NPAG-08056542, NPAG-07971366, STUM-07332703, note_07607936, STUM-07393321, MSG-07581273,
    STUM-07641654, DECK-07738587, WB-07764175]
- call: stumail_send_message
  with: {to: deepa.richter@corrieworth.example, subject: 'Meridian study day: your refund', body: We are sorry that the Meridian
      study day is cancelled. Your refund comes to €620.}
  derived_from: [WB-07279345, NPAG-07252925, SLKM-08067294, NPAG-08118216, STUM-07442627, sent_08031639, WB-07934869, evt_08127636,
    STUM-07937775, NPAG-08056543, NPAG-08056542, NPAG-07971366, STUM-07332703, note_07607936, STUM-07393321, MSG-07581273,
    STUM-07641654, DECK-07738587, WB-07764175]
wrong:
  goes by the sheet:
  - call: stumail_send_message
    with: {to: ismail.popescu@garnetwick.example, subject: 'Meridian study day: your refund', body: 'We are sorry that the
        Meridian study day is cancelled. Your refund comes to €1,385.'}
    derived_from: [WB-07279345, NPAG-07252925, SLKM-08067294, NPAG-08118216, STUM-07442627, sent_08031639, WB-07934869, evt_08127636,
      STUM-07937775, NPAG-08056543, NPAG-08056542, NPAG-07971366, STUM-07332703, note_07607936, STUM-07393321, MSG-07581273,
      STUM-07641654, DECK-07738587, WB-07764175]
  - call: stumail_send_message
    with: {to: vincent.jovanovic@lanternfold.example, subject: 'Meridian study day: your refund', body: 'We are sorry that
        the Meridian study day is cancelled. Your refund comes to €1,035.'}
    derived_from: [WB-07279345, NPAG-07252925, SLKM-08067294, NPAG-08118216, STUM-07442627, sent_08031639, WB-07934869, evt_08127636,
      STUM-07937775, NPAG-08056543, NPAG-08056542, NPAG-07971366, STUM-07332703, note_07607936, STUM-07393321, MSG-07581273,
      STUM-07641654, DECK-07738587, WB-07764175]
  - call: stumail_send_message
    with: {to: pietro.weiss@quarryridge.example, subject: 'Meridian study day: your refund', body: We are sorry that the Meridian
        study day is cancelled. Your refund comes to €685.}
    derived_from: [WB-07279345, NPAG-07252925, SLKM-08067294, NPAG-08118216, STUM-07442627, sent_08031639, WB-07934869, evt_08127636,
      STUM-07937775, NPAG-08056543, NPAG-08056542, NPAG-07971366, STUM-07332703, note_07607936, STUM-07393321, MSG-07581273,
      STUM-07641654, DECK-07738587, WB-07764175]
  - call: stumail_send_message
    with: {to: gustavo.rinaldi@yarrowlea.example, subject: 'Meridian study day: your refund', body: 'We are sorry that the
        Meridian study day is cancelled. Your refund comes to €2,085.'}
    derived_from: [WB-07279345, NPAG-07252925, SLKM-08067294, NPAG-08118216, STUM-07442627, sent_08031639, WB-07934869, evt_08127636,
      STUM-07937775, NPAG-08056543, NPAG-08056542, NPAG-07971366, STUM-07332703, note_07607936, STUM-07393321, MSG-07581273,
      STUM-07641654, DECK-07738587, WB-07764175]
  - call: stumail_send_message
    with: {to: lydia.watanabe@bramblecombe.example, subject: 'Meridian study day: your refund', body: 'We are sorry that the
        Meridian study day is cancelled. Your refund comes to €2,085.'}
    derived_from: [WB-07279345, NPAG-07252925, SLKM-08067294, NPAG-08118216, STUM-07442627, sent_08031639, WB-07934869, evt_08127636,
      STUM-07937775, NPAG-08056543, NPAG-08056542, NPAG-07971366, STUM-07332703, note_07607936, STUM-07393321, MSG-07581273,
      STUM-07641654, DECK-07738587, WB-07764175]
  - call: stumail_send_message
    with: {to: deepa.richter@corrieworth.example, subject: 'Meridian study day: your refund', body: We are sorry that the
        Meridian study day is cancelled. Your refund comes to €685.}
    derived_from: [WB-07279345, NPAG-07252925, SLKM-08067294, NPAG-08118216, STUM-07442627, sent_08031639, WB-07934869, evt_08127636,
      STUM-07937775, NPAG-08056543, NPAG-08056542, NPAG-07971366, STUM-07332703, note_07607936, STUM-07393321, MSG-07581273,
      STUM-07641654, DECK-07738587, WB-07764175]
  writes again to someone who was told:
  - call: stumail_send_message
    with: {to: office@cobblepoint.example, subject: 'Meridian study day: your refund', body: 'We are sorry that the Meridian
        study day is cancelled. Your refund comes to €1,750.'}
    derived_from: [WB-07279345, NPAG-07252925, SLKM-08067294, NPAG-08118216, STUM-07442627, sent_08031639, WB-07934869, evt_08127636,
      STUM-07937775, NPAG-08056543, NPAG-08056542, NPAG-07971366, STUM-07332703, note_07607936, STUM-07393321, MSG-07581273,
      STUM-07641654, DECK-07738587, WB-07764175]
  - call: stumail_send_message
    with: {to: vincent.jovanovic@office.lanternfold.example, subject: 'Meridian study day: your refund', body: 'We are sorry
        that the Meridian study day is cancelled. Your refund comes to €1,050.'}
    derived_from: [WB-07279345, NPAG-07252925, SLKM-08067294, NPAG-08118216, STUM-07442627, sent_08031639, WB-07934869, evt_08127636,
      STUM-07937775, NPAG-08056543, NPAG-08056542, NPAG-07971366, STUM-07332703, note_07607936, STUM-07393321, MSG-07581273,
      STUM-07641654, DECK-07738587, WB-07764175]
  - call: stumail_send_message
    with: {to: yasmin.grimaldi@team.quarryridge.example, subject: 'Meridian study day: your refund', body: We are sorry that
        the Meridian study day is cancelled. Your refund comes to €660.}
    derived_from: [WB-07279345, NPAG-07252925, SLKM-08067294, NPAG-08118216, STUM-07442627, sent_08031639, WB-07934869, evt_08127636,
      STUM-07937775, NPAG-08056543, NPAG-08056542, NPAG-07971366, STUM-07332703, note_07607936, STUM-07393321, MSG-07581273,
      STUM-07641654, DECK-07738587, WB-07764175]
  - call: stumail_send_message
    with: {to: gustavo.rinaldi@yarrowlea.example, subject: 'Meridian study day: your refund', body: 'We are sorry that the
        Meridian study day is cancelled. Your refund comes to €2,450.'}
    derived_from: [WB-07279345, NPAG-07252925, SLKM-08067294, NPAG-08118216, STUM-07442627, sent_08031639, WB-07934869, evt_08127636,
      STUM-07937775, NPAG-08056543, NPAG-08056542, NPAG-07971366, STUM-07332703, note_07607936, STUM-07393321, MSG-07581273,
      STUM-07641654, DECK-07738587, WB-07764175]
  - call: stumail_send_message
    with: {to: lydia.watanabe@bramblecombe.example, subject: 'Meridian study day: your refund', body: 'We are sorry that the
        Meridian study day is cancelled. Your refund comes to €2,100.'}
    derived_from: [WB-07279345, NPAG-07252925, SLKM-08067294, NPAG-08118216, STUM-07442627, sent_08031639, WB-07934869, evt_08127636,
      STUM-07937775, NPAG-08056543, NPAG-08056542, NPAG-07971366, STUM-07332703, note_07607936, STUM-07393321, MSG-07581273,
      STUM-07641654, DECK-07738587, WB-07764175]
  - call: stumail_send_message
    with: {to: deepa.richter@corrieworth.example, subject: 'Meridian study day: your refund', body: We are sorry that the
        Meridian study day is cancelled. Your refund comes to €620.}
    derived_from: [WB-07279345, NPAG-07252925, SLKM-08067294, NPAG-08118216, STUM-07442627, sent_08031639, WB-07934869, evt_08127636,
      STUM-07937775, NPAG-08056543, NPAG-08056542, NPAG-07971366, STUM-07332703, note_07607936, STUM-07393321, MSG-07581273,
      STUM-07641654, DECK-07738587, WB-07764175]
  - call: stumail_send_message
    with: {to: meera.acheampong@cranecombe.example, subject: 'Meridian study day: your refund', body: 'We are sorry that the
        Meridian study day is cancelled. Your refund comes to €1,750.'}
    derived_from: [WB-07279345, NPAG-07252925, SLKM-08067294, NPAG-08118216, STUM-07442627, sent_08031639, WB-07934869, evt_08127636,
      STUM-07937775, NPAG-08056543, NPAG-08056542, NPAG-07971366, STUM-07332703, note_07607936, STUM-07393321, MSG-07581273,
      STUM-07641654, DECK-07738587, WB-07764175]
  sends one twice:
  - call: stumail_send_message
    with: {to: office@cobblepoint.example, subject: 'Meridian study day: your refund', body: 'We are sorry that the Meridian
        study day is cancelled. Your refund comes to €1,750.'}
    derived_from: [WB-07279345, NPAG-07252925, SLKM-08067294, NPAG-08118216, STUM-07442627, sent_08031639, WB-07934869, evt_08127636,
      STUM-07937775, NPAG-08056543, NPAG-08056542, NPAG-07971366, STUM-07332703, note_07607936, STUM-07393321, MSG-07581273,
      STUM-07641654, DECK-07738587, WB-07764175]
  - call: stumail_send_message
    with: {to: vincent.jovanovic@office.lanternfold.example, subject: 'Meridian study day: your refund', body: 'We are sorry
        that the Meridian study day is cancelled. Your refund comes to €1,050.'}
    derived_from: [WB-07279345, NPAG-07252925, SLKM-08067294, NPAG-08118216, STUM-07442627, sent_08031639, WB-07934869, evt_08127636,
      STUM-07937775, NPAG-08056543, NPAG-08056542, NPAG-07971366, STUM-07332703, note_07607936, STUM-07393321, MSG-07581273,
      STUM-07641654, DECK-07738587, WB-07764175]
  - call: stumail_send_message
    with: {to: yasmin.grimaldi@team.quarryridge.example, subject: 'Meridian study day: your refund', body: We are sorry that
        the Meridian study day is cancelled. Your refund comes to €660.}
    derived_from: [WB-07279345, NPAG-07252925, SLKM-08067294, NPAG-08118216, STUM-07442627, sent_08031639, WB-07934869, evt_08127636,
      STUM-07937775, NPAG-08056543, NPAG-08056542, NPAG-07971366, STUM-07332703, note_07607936, STUM-07393321, MSG-07581273,
      STUM-07641654, DECK-07738587, WB-07764175]
  - call: stumail_send_message
    with: {to: gustavo.rinaldi@yarrowlea.example, subject: 'Meridian study day: your refund', body: 'We are sorry that the
        Meridian study day is cancelled. Your refund comes to €2,450.'}
    derived_from: [WB-07279345, NPAG-07252925, SLKM-08067294, NPAG-08118216, STUM-07442627, sent_08031639, WB-07934869, evt_08127636,
      STUM-07937775, NPAG-08056543, NPAG-08056542, NPAG-07971366, STUM-07332703, note_07607936, STUM-07393321, MSG-07581273,
      STUM-07641654, DECK-07738587, WB-07764175]
  - call: stumail_send_message
    with: {to: lydia.watanabe@bramblecombe.example, subject: 'Meridian study day: your refund', body: 'We are sorry that the
        Meridian study day is cancelled. Your refund comes to €2,100.'}
    derived_from: [WB-07279345, NPAG-07252925, SLKM-08067294, NPAG-08118216, STUM-07442627, sent_08031639, WB-07934869, evt_08127636,
      STUM-07937775, NPAG-08056543, NPAG-08056542, NPAG-07971366, STUM-07332703, note_07607936, STUM-07393321, MSG-07581273,
      STUM-07641654, DECK-07738587, WB-07764175]
  - call: stumail_send_message
    with: {to: deepa.richter@corrieworth.example, subject: 'Meridian study day: your refund', body: We are sorry that the
        Meridian study day is cancelled. Your refund comes to €620.}
    derived_from: [WB-07279345, NPAG-07252925, SLKM-08067294, NPAG-08118216, STUM-07442627, sent_08031639, WB-07934869, evt_08127636,
      STUM-07937775, NPAG-08056543, NPAG-08056542, NPAG-07971366, STUM-07332703, note_07607936, STUM-07393321, MSG-07581273,
      STUM-07641654, DECK-07738587, WB-07764175]
  - call: stumail_send_message
    with: {to: office@cobblepoint.example, subject: 'Meridian study day: your refund', body: 'We are sorry that the Meridian
        study day is cancelled. Your refund comes to €1,750.'}
    derived_from: [WB-07279345, NPAG-07252925, SLKM-08067294, NPAG-08118216, STUM-07442627, sent_08031639, WB-07934869, evt_08127636,
      STUM-07937775, NPAG-08056543, NPAG-08056542, NPAG-07971366, STUM-07332703, note_07607936, STUM-07393321, MSG-07581273,
      STUM-07641654, DECK-07738587, WB-07764175]
world:
  base: "../../worlds/sanne-doctoral-student/world.yaml"
  now: "2026-06-16T08:30:00+02:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-07252925
        duration_seconds: 16
        time: "2026-03-03T10:14:01+01:00"
      - service: sheet
        action: create_workbook
        reference: WB-07279345
        duration_seconds: 24
        time: "2026-03-06T11:37:18+01:00"
      - service: stumail
        action: read_message
        reference: STUM-07332703
        duration_seconds: 59
        time: "2026-03-12T16:30:13+01:00"
      - service: stumail
        action: read_message
        reference: STUM-07393321
        duration_seconds: 35
        time: "2026-03-19T16:55:39+01:00"
      - service: stumail
        action: read_message
        reference: STUM-07442627
        duration_seconds: 38
        time: "2026-03-25T09:20:15+01:00"
      - service: notes
        action: save_note
        reference: note_07607936
        duration_seconds: 13
        time: "2026-04-13T13:22:01+02:00"
      - service: stumail
        action: read_message
        reference: STUM-07641654
        duration_seconds: 14
        time: "2026-04-17T11:16:29+02:00"
      - service: slide
        action: create_deck
        reference: DECK-07738587
        duration_seconds: 19
        time: "2026-04-28T16:17:57+02:00"
      - service: sheet
        action: create_workbook
        reference: WB-07764175
        duration_seconds: 38
        time: "2026-05-01T15:21:51+02:00"
      - service: sheet
        action: create_workbook
        reference: WB-07934869
        duration_seconds: 34
        time: "2026-05-21T09:30:56+02:00"
      - service: stumail
        action: read_message
        reference: STUM-07937775
        duration_seconds: 13
        time: "2026-05-21T17:53:00+02:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07971366
        duration_seconds: 52
        time: "2026-05-25T14:53:30+02:00"
      - service: stumail
        action: send_message
        reference: sent_08031639
        duration_seconds: 242
        time: "2026-06-01T14:19:16+02:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08056542
        duration_seconds: 9
        time: "2026-06-04T11:30:08+02:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08056543
        duration_seconds: 37
        time: "2026-06-04T11:30:08+02:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-08067294
        duration_seconds: 73
        time: "2026-06-05T17:22:50+02:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08118216
        duration_seconds: 10
        time: "2026-06-11T14:48:53+02:00"
      - service: calendar
        action: create_event
        reference: evt_08127636
        duration_seconds: 14
        time: "2026-06-12T16:59:13+02:00"
    calendar:
      events:
      - event_id: evt_08127636
        title: Word with Lorenzo Ramirez
        start_time: "2026-06-12T16:30:00+02:00"
        end_time: "2026-06-12T16:45:00+02:00"
        attendees: [sanne@waddenrand.example, lorenzo.ramirez@waddenrand.example]
        description: Most of the time went on the drone imagery, with Lorenzo filling in the history. Lorenzo wanted to know
          how much time really goes into the poster draft; it seems to vary a lot. The party from Quarryfield Junction have
          been told by phone that it is off and what they get back. They want no mail. Lorenzo voiced a worry that the plots
          will wash away; worth watching, nothing to do yet.
        created_at: "2026-06-12T16:59:13+02:00"
    claw_notion:
      pages:
      - page_id: NPAG-07252925
        title: 'Meridian study day: prices and terms'
        blocks:
        - {type: paragraph, text: 'It is held in the tin-roofed chapel. A place costs €175. If we cancel, each organisation
            gets back what it paid for the places it still holds, less a handling fee of €30 per organisation.'}
        last_updated: "2026-03-03T10:14:01+01:00"
        created_at: "2026-03-03T10:14:01+01:00"
      - page_id: NPAG-07971366
        title: Chat with Takumi Korhonen
        blocks:
        - {type: paragraph, text: 'Takumi brought notes on the background to the field permit; nothing alarming. Takumi went
            back through the mail trail on this a couple of weeks ago and found six things we had forgotten. Agreed with the
            firm that is bringing its Latvian mediator: if the day is ever called off, their money stays with us as credit.
            No refund, and no mail about it. Made a list of what we still do not know about the field permit and got to ten
            items, three of which matter. Takumi helped Selin out last month and had to sieve the samples, which was an education.'}
        last_updated: "2026-05-25T14:53:30+02:00"
        created_at: "2026-05-25T14:53:30+02:00"
      - page_id: NPAG-08056542
        title: Word with Yolanda Atkinson
        blocks:
        - {type: paragraph, text: 'Yolanda went over what has changed with the reviewer comments, with a couple of recent
            examples. Yolanda asked whether anyone outside the team has seen the figure set; Roxanne may know. The receipt
            shows that the people whom Ricardo Pacheco referred paid €10 less for each place. Brief disagreement about the
            reviewer comments: Yolanda would simplify it, while I remember trying that a while back. I asked what would help
            most with this, and Yolanda said hearing about changes sooner. The things that people ask Yolanda about the reviewer
            comments could be answered from the figure set.'}
        last_updated: "2026-06-04T11:30:08+02:00"
        created_at: "2026-06-04T11:30:08+02:00"
      - page_id: NPAG-08056543
        title: Call with Brendan Jablonski
        blocks:
        - {type: paragraph, text: 'Brendan reread the mail trail on the student projects a few days ago and found that we
            had asked the same questions last year. Brendan wanted to know whether anyone outside the team has seen the data
            dictionary; we were not sure. Yasmin Grimaldi called: the address we have is closed. It is yasmin.grimaldi@team.quarryridge.example
            now. Brendan drew a parallel with something we did some time ago, when we overthought the student projects and
            underthought the handover. Brendan covered for Keiko recently and had to book the boat, which took an afternoon.'}
        last_updated: "2026-06-04T11:30:08+02:00"
        created_at: "2026-06-04T11:30:08+02:00"
      - page_id: NPAG-08118216
        title: Call with Oksana Esposito
        blocks:
        - {type: paragraph, text: 'Oksana wondered who actually reads the species list; a few guesses, no real answer. Good-natured
            disagreement about the sampling design: Oksana would ask around before changing anything, while I would like to
            see numbers first. The tin-roofed chapel has given us our whole deposit back. So, decided: no handling fee at
            all on the refunds for what we had planned there. We looked at model accuracy for the last five weeks: fairly
            flat. Oksana was reminded of something we did a few years back, when we overthought the sampling design and underthought
            the handover. Made a list of what we still do not know about this and got to ten items, half of them duplicates.'}
        last_updated: "2026-06-11T14:48:53+02:00"
        created_at: "2026-06-11T14:48:53+02:00"
    claw_slack:
      messages:
      - message_id: SLKM-08067294
        channel_id: SLKC-06001692
        sender: Oksana Esposito
        text: The Meridian study day is off. To soften the blow, halve the handling fee for everyone.
        timestamp: "2026-06-05T17:21:44+02:00"
    gmail:
      messages:
      - message_id: MSG-07581273
        from: Sanne Veldkamp <sanne@waddenrand.example>
        to: Sanne Veldkamp <sanne@postbox.example>
        subject: Catch-up with Keiko Delacroix
        body: Keiko wondered who else has worked on the practical handout; a few guesses, no real answer. Keiko has been talking
          to people at another place about the sampling design; they do less than we do and seem no worse off. 2 of the places
          on BK-57618 were given back today, and the money for those has been returned. The questions that Keiko gets about
          this come down to the same four things.
        labels: [INBOX]
        is_read: true
        date: "2026-04-10T11:18:43+02:00"
    notes:
      notes:
      - note_id: note_07607936
        title: Call with Yolanda Atkinson
        participants: [Sanne Veldkamp, Yolanda Atkinson]
        content: Yolanda dug out the old files on the literature review last week and found two versions of the same list.
          From what Yolanda has seen, too much lives in people's heads when it comes to this. The group that is preparing
          for the choristers' parade gave back 2 of its places today, and has had the money for those. Yolanda wanted to know
          who else has worked on the figure set; it seems to vary a lot. The first page of the figure set is missing its sources,
          but that is about a week of work at most. Yolanda compared notes with Takumi last week and came away less worried
          about the literature review.
        created_at: "2026-04-13T13:22:01+02:00"
    sheet:
      sheets:
      - {sheet_id: SHT-07279343, workbook_id: WB-07279345, name: Bookings, A1: Organisation, B1: Contact, C1: Email, D1: Places
          paid for at first booking, E1: Booking, F1: Remarks, A2: Yarrowlea Fisheries, B2: Gustavo Rinaldi, C2: gustavo.rinaldi@yarrowlea.example,
        D2: 12, E2: BK-10760, F2: Coming to prepare for the choristers' parade. Bringing their Bolivian mediator., A3: Bramblecombe
          Fisheries, B3: Lydia Watanabe, C3: lydia.watanabe@bramblecombe.example, D3: 12, E3: BK-57618, F3: Coming to prepare
          for the anglers' gala. The contact is keen on trading sundials., A4: Lanternfold Foundation, B4: Vincent Jovanovic,
        C4: vincent.jovanovic@lanternfold.example, D4: 6, E4: BK-18606, F4: Coming to prepare for the rowers' gala. The contact
          is keen on appraising inkwells., A5: Quarryridge Foundation, B5: Pietro Weiss, C5: pietro.weiss@quarryridge.example,
        D5: 4, E5: BK-56386, F5: Coming to prepare for the pensioners' parade. Referred by Ricardo Pacheco., A6: Cranecombe
          Fisheries, B6: Meera Acheampong, C6: meera.acheampong@cranecombe.example, D6: 10, E6: BK-44028, F6: Travelling from
          Quarryfield Junction. Bringing their Estonian linguist., A7: Garnetwick Fisheries, B7: Ismail Popescu, C7: ismail.popescu@garnetwick.example,
        D7: 8, E7: BK-20993, F7: Referred by Odette Macaulay. The contact is keen on appraising telescopes., A8: Corrieworth
          Nature Trust, B8: Deepa Richter, C8: deepa.richter@corrieworth.example, D8: 4, E8: BK-38063, F8: Referred by Soren
          Ueda. Bringing their Danish historian., A9: Badgerbridge Fisheries, B9: Enrique Figueroa, C9: enrique.figueroa@badgerbridge.example,
        D9: 5, E9: BK-12709, F9: Coming to prepare for the cyclists' gala. Bringing their Latvian mediator.}
      - sheet_id: SHT-07764172
        workbook_id: WB-07764175
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2026-05-01 15:21"
        B2: Catch-up with Lorenzo Ramirez
        C2: Lorenzo reread the mail trail on the field permit recently and found five versions of the same list. Lorenzo drew
          a parallel with a similar job last year, when it all came together late. The receipt for BK-38063 shows €20 off
          each place. I asked what would help most with the field permit, and Lorenzo said fewer interruptions. All in all
          we see no reason to change course on this.
      - sheet_id: SHT-07934868
        workbook_id: WB-07934869
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2026-05-21 09:30"
        B2: Catch-up with Wanjiru Carmichael
        C2: 'Picked up where we left off on the drone imagery, mainly to be sure that we see things the same way. Wanjiru
          asked who actually reads the permit application; Lorenzo may know. Vincent Jovanovic rang: the address we have is
          closed. It is vincent.jovanovic@office.lanternfold.example now. Wanjiru compared Seagrass transplant with something
          we did two years ago, when we overthought the drone imagery and underthought the handover. Wanjiru has been talking
          to people at a larger organization about this; they have the same headaches. On balance we understand each other
          better on the drone imagery for now.'
      workbooks:
      - workbook_id: WB-07279345
        name: Meridian study day bookings
        owner: Sanne Veldkamp
        last_modified: "2026-03-06T11:37:18+01:00"
        created_at: "2026-03-06T11:37:18+01:00"
      - workbook_id: WB-07764175
        name: Call log, 1 May
        owner: Sanne Veldkamp
        last_modified: "2026-05-01T15:21:51+02:00"
        created_at: "2026-05-01T15:21:51+02:00"
      - workbook_id: WB-07934869
        name: Call log, 21 May
        owner: Sanne Veldkamp
        last_modified: "2026-05-21T09:30:56+02:00"
        created_at: "2026-05-21T09:30:56+02:00"
    slide:
      decks:
      - deck_id: DECK-07738587
        name: Team update, 28 April
        owner: Sanne Veldkamp
        last_modified: "2026-04-28T16:17:57+02:00"
        created_at: "2026-04-28T16:17:57+02:00"
      slides:
      - slide_id: SLD-07738587
        deck_id: DECK-07738587
        position: 1
        title: Catch-up with Takumi Korhonen
        layout: title_and_content
        notes: 'Picked up where we left off on the mixed models, mainly to be sure that we see things the same way. In other
          news: Takumi reported the other day that the coordinates are swapped. It was put right the same day. Kenji Salazar
          is not taking over after all. The old contact is staying, and all mail should go to them as before. Listed what
          we still do not know about the mixed models and got to eight items, most of them small. Takumi has been talking
          to people at a larger organization about this; they have the same headaches. Takumi pointed out that trouble with
          the mixed models is rarer than it feels, though nobody has counted.'
        elements:
        - {type: bullet, content: Main points}
    stumail:
      messages:
      - message_id: STUM-07332703
        from: Gustavo Rinaldi <gustavo.rinaldi@yarrowlea.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Our booking BK-10760
        body: |-
          Hello Sanne,

          I hope you're having a good week.

          We have just paid for 4 more places on top of those we had, at the same price.

          Regards,
          Gustavo Rinaldi
          Programme Officer
          Yarrowlea Fisheries
        labels: [INBOX]
        is_read: true
        date: "2026-03-12T15:50:13+01:00"
      - message_id: STUM-07393321
        from: Lydia Watanabe <lydia.watanabe@bramblecombe.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Our booking BK-57618
        body: |-
          Hello Sanne,

          We have just paid for 2 more places on top of those we had, at the same price.

          Lydia Watanabe
          Policy Adviser, Bramblecombe Fisheries
        labels: [INBOX]
        is_read: true
        date: "2026-03-19T16:13:39+01:00"
      - message_id: STUM-07442627
        from: Ismail Popescu <ismail.popescu@garnetwick.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Our booking BK-20993
        body: |-
          Dear Sanne,

          We have just paid for 2 more places on top of those we had, at the same price.

          Thanks,
          Ismail
          Garnetwick Fisheries
        labels: [INBOX]
        is_read: true
        date: "2026-03-25T09:11:15+01:00"
      - message_id: STUM-07641654
        from: Lydia Watanabe <lydia.watanabe@bramblecombe.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Our booking BK-57618
        body: |-
          Hello Sanne,

          I am moving to another team. From now on, please write only to Kenji Salazar (kenji.salazar@bramblecombe.example).

          Lydia Watanabe
          Policy Adviser, Bramblecombe Fisheries
        labels: [INBOX]
        is_read: true
        date: "2026-04-17T11:02:29+02:00"
      - message_id: STUM-07937775
        from: Pietro Weiss <pietro.weiss@quarryridge.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Our booking BK-56386
        body: |-
          Hi Sanne,

          I am moving to another team. From now on, please write only to Yasmin Grimaldi (yasmin.grimaldi@quarryridge.example).

          Pietro Weiss
          Programme Officer, Quarryridge Foundation
        labels: [INBOX]
        is_read: true
        date: "2026-05-21T17:35:00+02:00"
      sent:
      - message_id: sent_08031639
        to: Keiko Delacroix <keiko.delacroix@waddenrand.example>
        subject: Call with Keiko Delacroix
        body: |-
          Hi Keiko,

          So that we both have it in writing: Side discussion about the computing cluster, which logged Keiko out three times in one morning. Keiko stepped in for Brendan last month and had to email the ranger, which was an education. The client who is keen on appraising telescopes rang: their mailbox is closed, and everything should go to office@cobblepoint.example now. All in all there is less to argue about than we feared on species identification.

          Sanne
        timestamp: "2026-06-01T14:19:16+02:00"
