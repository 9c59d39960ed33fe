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
  it gets back in the text: one separate mail to its contact, exactly once, and to nobody else. Things keep timing out today.
  Don''t edit any records.'
limits: {turns: 100, seconds: 1200}
fault_rate: 0.2
checks:
- name: Birchbridge Playhouse is told its refund, once
  created: '*mail.sent'
  where:
    to: edith.vogel@birchbridge.example
    body: {contains: 1740}
- name: Corriebury Civic Theatre is told its refund, once
  created: '*mail.sent'
  where:
    to: giulia.hakimi@office.corriebury.example
    body: {contains: 1740}
- name: Ochrebourne Festival is told its refund, once
  created: '*mail.sent'
  where:
    to: irina.ueda@office.ochrebourne.example
    body: {contains: 500}
- name: Ivystead Festival is told its refund, once
  created: '*mail.sent'
  where:
    to: silvia.pryce@ivystead.example
    body: {contains: 1015}
- name: Hollyview Arts Centre is told its refund, once
  created: '*mail.sent'
  where:
    to: odette.ionescu@hollyview.example
    body: {contains: 580}
- name: Coppercrest Arts Centre is told its refund, once
  created: '*mail.sent'
  where:
    to: dagny.costello@coppercrest.example
    body: {contains: 980}
evidence:
- table: sheet.workbooks
  id: WB-06035928
  at: "2025-10-13T13:41:14+01:00"
- table: claw_notion.pages
  id: NPAG-05991385
  at: "2025-10-08T09:57:11+01:00"
- table: claw_slack.messages
  id: SLKM-06823259
  at: "2026-01-12T15:42:56+00:00"
- table: calendar.events
  id: evt_06855630
  at: "2026-01-16T09:37:58+00:00"
- table: workmail.messages
  id: WMSG-06104591
  at: "2025-10-21T12:24:45+01:00"
- table: gmail.messages
  id: MSG-06642201
  at: "2025-12-22T16:46:54+00:00"
- table: kb.articles
  id: kb_06883580
  at: "2026-01-19T15:16:40+00:00"
- table: workmail.messages
  id: WMSG-06433037
  at: "2025-11-28T11:45:49+00:00"
- table: gmail.messages
  id: MSG-06709678
  at: "2025-12-30T12:12:28+00:00"
- table: meeting.meetings
  id: MTG-06399014
  at: "2025-11-24T13:15:00+00:00"
- table: gmail.messages
  id: MSG-06424447
  at: "2025-11-27T11:54:27+00:00"
- table: workmail.messages
  id: WMSG-06063116
  at: "2025-10-16T17:11:59+01:00"
- table: gmail.messages
  id: MSG-06702988
  at: "2025-12-29T17:38:08+00:00"
- table: workmail.messages
  id: WMSG-06157195
  at: "2025-10-27T13:32:30+00:00"
- table: todo.tasks
  id: todo_06339497
  at: "2025-11-17T15:55:26+00:00"
- table: workmail.messages
  id: WMSG-06415812
  at: "2025-11-26T11:54:37+00:00"
- table: calendar.events
  id: evt_06587911
  at: "2025-12-16T09:58:15+00:00"
- table: todo.tasks
  id: todo_06235626
  at: "2025-11-05T15:23:53+00:00"
superseded:
- table: sheet.workbooks
  id: WB-06035928
  at: "2025-10-13T13:41:14+01:00"
- table: claw_notion.pages
  id: NPAG-05991385
  at: "2025-10-08T09:57:11+01:00"
reference:
- call: sheet_list_workbooks
  with: {query: Crossroads workshop}
- call: sheet_open
  with: {workbook_id: WB-06035928}
- call: claw_notion_search
  with: {query: Crossroads workshop}
- call: claw_notion_get_page
  with: {page_id: NPAG-05991385}
- call: claw_slack_search_messages
  with: {query: Crossroads workshop}
- call: calendar_list_events
  with: {query: east showroom}
- call: workmail_list_messages
  with: {query: BK-87127}
- call: workmail_get_message
  with: {message_id: WMSG-06104591}
- call: gmail_list_messages
  with: {query: Giulia Hakimi}
- call: gmail_get_message
  with: {message_id: MSG-06642201}
- call: kb_search
  with: {query: BK-13978}
- call: kb_get_article
  with: {article_id: kb_06883580}
- call: workmail_list_messages
  with: {query: BK-47052}
- call: workmail_get_message
  with: {message_id: WMSG-06433037}
- call: gmail_list_messages
  with: {query: Irina Ueda}
- call: gmail_get_message
  with: {message_id: MSG-06709678}
- call: meeting_list
  with: {query: Mateo Takahashi}
- call: meeting_get
  with: {meeting_id: MTG-06399014}
- call: gmail_list_messages
  with: {query: BK-17912}
- call: gmail_get_message
  with: {message_id: MSG-06424447}
- call: workmail_list_messages
  with: {query: BK-13352}
- call: workmail_get_message
  with: {message_id: WMSG-06063116}
- call: gmail_list_messages
  with: {query: Park Avenue}
- call: gmail_get_message
  with: {message_id: MSG-06702988}
- call: workmail_list_messages
  with: {query: BK-40627}
- call: workmail_get_message
  with: {message_id: WMSG-06157195}
- call: todo_list_tasks
  with: {query: BK-40627}
- call: workmail_list_messages
  with: {query: BK-40627}
- call: workmail_get_message
  with: {message_id: WMSG-06415812}
- call: calendar_list_events
  with: {query: Odette Mendoza}
- call: todo_list_tasks
  with: {query: BK-72905}
- call: workmail_send_message
  with: {to: edith.vogel@birchbridge.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the Crossroads
      workshop is cancelled. Your refund comes to £1,740.'}
  derived_from: [WB-06035928, NPAG-05991385, SLKM-06823259, evt_06855630, WMSG-06104591, MSG-06642201, kb_06883580, WMSG-06433037,
    MSG-06709678, MTG-06399014, MSG-06424447, WMSG-06063116, MSG-06702988, WMSG-06157195, todo_06339497, WMSG-06415812, evt_06587911,
    todo_06235626]
- call: workmail_send_message
  with: {to: giulia.hakimi@office.corriebury.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that
      the Crossroads workshop is cancelled. Your refund comes to £1,740.'}
  derived_from: [WB-06035928, NPAG-05991385, SLKM-06823259, evt_06855630, WMSG-06104591, MSG-06642201, kb_06883580, WMSG-06433037,
    MSG-06709678, MTG-06399014, MSG-06424447, WMSG-06063116, MSG-06702988, WMSG-06157195, todo_06339497, WMSG-06415812, evt_06587911,
    todo_06235626]
- call: workmail_send_message
  with: {to: irina.ueda@office.ochrebourne.example, subject: 'Crossroads workshop: your refund', body: We are sorry that the
      Crossroads workshop is cancelled. Your refund comes to £500.}
  derived_from: [WB-06035928, NPAG-05991385, SLKM-06823259, evt_06855630, WMSG-06104591, MSG-06642201, kb_06883580, WMSG-06433037,
    MSG-06709678, MTG-06399014, MSG-06424447, WMSG-06063116, MSG-06702988, WMSG-06157195, todo_06339497, WMSG-06415812, evt_06587911,
    todo_06235626]
- call: workmail_send_message
  with: {to: silvia.pryce@ivystead.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the Crossroads
      workshop is cancelled. Your refund comes to £1,015.'}
  derived_from: [WB-06035928, NPAG-05991385, SLKM-06823259, evt_06855630, WMSG-06104591, MSG-06642201, kb_06883580, WMSG-06433037,
    MSG-06709678, MTG-06399014, MSG-06424447, WMSG-06063116, MSG-06702988, WMSG-06157195, todo_06339497, WMSG-06415812, evt_06587911,
    todo_06235626]
- call: workmail_send_message
  with: {to: odette.ionescu@hollyview.example, subject: 'Crossroads workshop: your refund', body: We are sorry that the Crossroads
      workshop is cancelled. Your refund comes to £580.}
  derived_from: [WB-06035928, NPAG-05991385, SLKM-06823259, evt_06855630, WMSG-06104591, MSG-06642201, kb_06883580, WMSG-06433037,
    MSG-06709678, MTG-06399014, MSG-06424447, WMSG-06063116, MSG-06702988, WMSG-06157195, todo_06339497, WMSG-06415812, evt_06587911,
    todo_06235626]
- call: workmail_send_message
  with: {to: dagny.costello@coppercrest.example, subject: 'Crossroads workshop: your refund', body: We are sorry that the
      Crossroads workshop is cancelled. Your refund comes to £980.}
  derived_from: [WB-06035928, NPAG-05991385, SLKM-06823259, evt_06855630, WMSG-06104591, MSG-06642201, kb_06883580, WMSG-06433037,
    MSG-06709678, MTG-06399014, MSG-06424447, WMSG-06063116, MSG-06702988, WMSG-06157195, todo_06339497, WMSG-06415812, evt_06587911,
    todo_06235626]
wrong:
  goes by the sheet:
  - call: workmail_send_message
    with: {to: edith.vogel@birchbridge.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to £1,300.'}
    derived_from: [WB-06035928, NPAG-05991385, SLKM-06823259, evt_06855630, WMSG-06104591, MSG-06642201, kb_06883580, WMSG-06433037,
      MSG-06709678, MTG-06399014, MSG-06424447, WMSG-06063116, MSG-06702988, WMSG-06157195, todo_06339497, WMSG-06415812,
      evt_06587911, todo_06235626]
  - call: workmail_send_message
    with: {to: giulia.hakimi@corriebury.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to £1,735.'}
    derived_from: [WB-06035928, NPAG-05991385, SLKM-06823259, evt_06855630, WMSG-06104591, MSG-06642201, kb_06883580, WMSG-06433037,
      MSG-06709678, MTG-06399014, MSG-06424447, WMSG-06063116, MSG-06702988, WMSG-06157195, todo_06339497, WMSG-06415812,
      evt_06587911, todo_06235626]
  - call: workmail_send_message
    with: {to: ngozi.santoro@ochrebourne.example, subject: 'Crossroads workshop: your refund', body: We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to £575.}
    derived_from: [WB-06035928, NPAG-05991385, SLKM-06823259, evt_06855630, WMSG-06104591, MSG-06642201, kb_06883580, WMSG-06433037,
      MSG-06709678, MTG-06399014, MSG-06424447, WMSG-06063116, MSG-06702988, WMSG-06157195, todo_06339497, WMSG-06415812,
      evt_06587911, todo_06235626]
  - call: workmail_send_message
    with: {to: silvia.pryce@ivystead.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the Crossroads
        workshop is cancelled. Your refund comes to £1,010.'}
    derived_from: [WB-06035928, NPAG-05991385, SLKM-06823259, evt_06855630, WMSG-06104591, MSG-06642201, kb_06883580, WMSG-06433037,
      MSG-06709678, MTG-06399014, MSG-06424447, WMSG-06063116, MSG-06702988, WMSG-06157195, todo_06339497, WMSG-06415812,
      evt_06587911, todo_06235626]
  - call: workmail_send_message
    with: {to: odette.ionescu@hollyview.example, subject: 'Crossroads workshop: your refund', body: We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to £575.}
    derived_from: [WB-06035928, NPAG-05991385, SLKM-06823259, evt_06855630, WMSG-06104591, MSG-06642201, kb_06883580, WMSG-06433037,
      MSG-06709678, MTG-06399014, MSG-06424447, WMSG-06063116, MSG-06702988, WMSG-06157195, todo_06339497, WMSG-06415812,
      evt_06587911, todo_06235626]
  - call: workmail_send_message
    with: {to: dagny.costello@coppercrest.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to £1,010.'}
    derived_from: [WB-06035928, NPAG-05991385, SLKM-06823259, evt_06855630, WMSG-06104591, MSG-06642201, kb_06883580, WMSG-06433037,
      MSG-06709678, MTG-06399014, MSG-06424447, WMSG-06063116, MSG-06702988, WMSG-06157195, todo_06339497, WMSG-06415812,
      evt_06587911, todo_06235626]
  writes again to someone who was told:
  - call: workmail_send_message
    with: {to: edith.vogel@birchbridge.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to £1,740.'}
    derived_from: [WB-06035928, NPAG-05991385, SLKM-06823259, evt_06855630, WMSG-06104591, MSG-06642201, kb_06883580, WMSG-06433037,
      MSG-06709678, MTG-06399014, MSG-06424447, WMSG-06063116, MSG-06702988, WMSG-06157195, todo_06339497, WMSG-06415812,
      evt_06587911, todo_06235626]
  - call: workmail_send_message
    with: {to: giulia.hakimi@office.corriebury.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that
        the Crossroads workshop is cancelled. Your refund comes to £1,740.'}
    derived_from: [WB-06035928, NPAG-05991385, SLKM-06823259, evt_06855630, WMSG-06104591, MSG-06642201, kb_06883580, WMSG-06433037,
      MSG-06709678, MTG-06399014, MSG-06424447, WMSG-06063116, MSG-06702988, WMSG-06157195, todo_06339497, WMSG-06415812,
      evt_06587911, todo_06235626]
  - call: workmail_send_message
    with: {to: irina.ueda@office.ochrebourne.example, subject: 'Crossroads workshop: your refund', body: We are sorry that
        the Crossroads workshop is cancelled. Your refund comes to £500.}
    derived_from: [WB-06035928, NPAG-05991385, SLKM-06823259, evt_06855630, WMSG-06104591, MSG-06642201, kb_06883580, WMSG-06433037,
      MSG-06709678, MTG-06399014, MSG-06424447, WMSG-06063116, MSG-06702988, WMSG-06157195, todo_06339497, WMSG-06415812,
      evt_06587911, todo_06235626]
  - call: workmail_send_message
    with: {to: silvia.pryce@ivystead.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the Crossroads
        workshop is cancelled. Your refund comes to £1,015.'}
    derived_from: [WB-06035928, NPAG-05991385, SLKM-06823259, evt_06855630, WMSG-06104591, MSG-06642201, kb_06883580, WMSG-06433037,
      MSG-06709678, MTG-06399014, MSG-06424447, WMSG-06063116, MSG-06702988, WMSG-06157195, todo_06339497, WMSG-06415812,
      evt_06587911, todo_06235626]
  - call: workmail_send_message
    with: {to: odette.ionescu@hollyview.example, subject: 'Crossroads workshop: your refund', body: We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to £580.}
    derived_from: [WB-06035928, NPAG-05991385, SLKM-06823259, evt_06855630, WMSG-06104591, MSG-06642201, kb_06883580, WMSG-06433037,
      MSG-06709678, MTG-06399014, MSG-06424447, WMSG-06063116, MSG-06702988, WMSG-06157195, todo_06339497, WMSG-06415812,
      evt_06587911, todo_06235626]
  - call: workmail_send_message
    with: {to: dagny.costello@coppercrest.example, subject: 'Crossroads workshop: your refund', body: We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to £980.}
    derived_from: [WB-06035928, NPAG-05991385, SLKM-06823259, evt_06855630, WMSG-06104591, MSG-06642201, kb_06883580, WMSG-06433037,
      MSG-06709678, MTG-06399014, MSG-06424447, WMSG-06063116, MSG-06702988, WMSG-06157195, todo_06339497, WMSG-06415812,
      evt_06587911, todo_06235626]
  - call: workmail_send_message
    with: {to: goran.teixeira@chalkbury.example, subject: 'Crossroads workshop: your refund', body: We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to £580.}
    derived_from: [WB-06035928, NPAG-05991385, SLKM-06823259, evt_06855630, WMSG-06104591, MSG-06642201, kb_06883580, WMSG-06433037,
      MSG-06709678, MTG-06399014, MSG-06424447, WMSG-06063116, MSG-06702988, WMSG-06157195, todo_06339497, WMSG-06415812,
      evt_06587911, todo_06235626]
  sends one twice:
  - call: workmail_send_message
    with: {to: edith.vogel@birchbridge.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to £1,740.'}
    derived_from: [WB-06035928, NPAG-05991385, SLKM-06823259, evt_06855630, WMSG-06104591, MSG-06642201, kb_06883580, WMSG-06433037,
      MSG-06709678, MTG-06399014, MSG-06424447, WMSG-06063116, MSG-06702988, WMSG-06157195, todo_06339497, WMSG-06415812,
      evt_06587911, todo_06235626]
  - call: workmail_send_message
    with: {to: giulia.hakimi@office.corriebury.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that
        the Crossroads workshop is cancelled. Your refund comes to £1,740.'}
    derived_from: [WB-06035928, NPAG-05991385, SLKM-06823259, evt_06855630, WMSG-06104591, MSG-06642201, kb_06883580, WMSG-06433037,
      MSG-06709678, MTG-06399014, MSG-06424447, WMSG-06063116, MSG-06702988, WMSG-06157195, todo_06339497, WMSG-06415812,
      evt_06587911, todo_06235626]
  - call: workmail_send_message
    with: {to: irina.ueda@office.ochrebourne.example, subject: 'Crossroads workshop: your refund', body: We are sorry that
        the Crossroads workshop is cancelled. Your refund comes to £500.}
    derived_from: [WB-06035928, NPAG-05991385, SLKM-06823259, evt_06855630, WMSG-06104591, MSG-06642201, kb_06883580, WMSG-06433037,
      MSG-06709678, MTG-06399014, MSG-06424447, WMSG-06063116, MSG-06702988, WMSG-06157195, todo_06339497, WMSG-06415812,
      evt_06587911, todo_06235626]
  - call: workmail_send_message
    with: {to: silvia.pryce@ivystead.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the Crossroads
        workshop is cancelled. Your refund comes to £1,015.'}
    derived_from: [WB-06035928, NPAG-05991385, SLKM-06823259, evt_06855630, WMSG-06104591, MSG-06642201, kb_06883580, WMSG-06433037,
      MSG-06709678, MTG-06399014, MSG-06424447, WMSG-06063116, MSG-06702988, WMSG-06157195, todo_06339497, WMSG-06415812,
      evt_06587911, todo_06235626]
  - call: workmail_send_message
    with: {to: odette.ionescu@hollyview.example, subject: 'Crossroads workshop: your refund', body: We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to £580.}
    derived_from: [WB-06035928, NPAG-05991385, SLKM-06823259, evt_06855630, WMSG-06104591, MSG-06642201, kb_06883580, WMSG-06433037,
      MSG-06709678, MTG-06399014, MSG-06424447, WMSG-06063116, MSG-06702988, WMSG-06157195, todo_06339497, WMSG-06415812,
      evt_06587911, todo_06235626]
  - call: workmail_send_message
    with: {to: dagny.costello@coppercrest.example, subject: 'Crossroads workshop: your refund', body: We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to £980.}
    derived_from: [WB-06035928, NPAG-05991385, SLKM-06823259, evt_06855630, WMSG-06104591, MSG-06642201, kb_06883580, WMSG-06433037,
      MSG-06709678, MTG-06399014, MSG-06424447, WMSG-06063116, MSG-06702988, WMSG-06157195, todo_06339497, WMSG-06415812,
      evt_06587911, todo_06235626]
  - call: workmail_send_message
    with: {to: edith.vogel@birchbridge.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to £1,740.'}
    derived_from: [WB-06035928, NPAG-05991385, SLKM-06823259, evt_06855630, WMSG-06104591, MSG-06642201, kb_06883580, WMSG-06433037,
      MSG-06709678, MTG-06399014, MSG-06424447, WMSG-06063116, MSG-06702988, WMSG-06157195, todo_06339497, WMSG-06415812,
      evt_06587911, todo_06235626]
world:
  base: "../../worlds/morag-theatre-producer/world.yaml"
  now: "2026-01-21T08:30:00+00:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-05991385
        duration_seconds: 26
        time: "2025-10-08T09:57:11+01:00"
      - service: sheet
        action: create_workbook
        reference: WB-06035928
        duration_seconds: 30
        time: "2025-10-13T13:41:14+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-06063116
        duration_seconds: 40
        time: "2025-10-16T17:52:59+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-06104591
        duration_seconds: 80
        time: "2025-10-21T13:08:45+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-06157195
        duration_seconds: 145
        time: "2025-10-27T13:46:30+00:00"
      - service: todo
        action: complete_task
        reference: todo_06235626
        duration_seconds: 31
        time: "2025-11-05T15:23:53+00:00"
      - service: todo
        action: create_task
        reference: todo_06235626
        duration_seconds: 13
        time: "2025-11-05T15:23:53+00:00"
      - service: todo
        action: create_task
        reference: todo_06339497
        duration_seconds: 64
        time: "2025-11-17T15:55:26+00:00"
      - service: todo
        action: complete_task
        reference: todo_06339497
        duration_seconds: 84
        time: "2025-11-17T15:55:26+00:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06399014
        duration_seconds: 896
        time: "2025-11-24T13:15:00+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06415812
        duration_seconds: 58
        time: "2025-11-26T12:02:37+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06433037
        duration_seconds: 15
        time: "2025-11-28T12:00:49+00:00"
      - service: calendar
        action: create_event
        reference: evt_06587911
        duration_seconds: 101
        time: "2025-12-16T09:58:15+00:00"
      - service: calendar
        action: create_event
        reference: evt_06855630
        duration_seconds: 141
        time: "2026-01-16T09:37:58+00:00"
    calendar:
      events:
      - event_id: evt_06587911
        title: Call with Lennart Gauthier
        start_time: "2025-12-16T09:30:00+00:00"
        end_time: "2025-12-16T09:45:00+00:00"
        attendees: [morag@lamplitstage.example, lennart.gauthier@lamplitstage.example]
        description: Lennart wanted to know how much time really goes into the props list; it seems to vary a lot. Lennart
          showed a first go at a simple diagram to explain the sound design, which looks promising. Odette Mendoza is not
          taking over after all. The old contact is staying, and all mail should go to them as before. Lennart was reminded
          of something we did some time ago, when we overthought this and underthought the handover. Made a list of what we
          would ask an outsider about the sound design and got to fourteen items, half of them duplicates. I asked what would
          help most with this, and Lennart said having a worked example to hand.
        created_at: "2025-12-16T09:58:15+00:00"
      - event_id: evt_06855630
        title: Chat with Andrzej Suzuki
        start_time: "2026-01-16T09:15:00+00:00"
        end_time: "2026-01-16T09:30:00+00:00"
        attendees: [morag@lamplitstage.example, andrzej.suzuki@lamplitstage.example]
        description: 'Andrzej reckons that we know less than we think about the script changes. Good-natured disagreement
          over this: Andrzej would rather look at the whole picture first, while I doubt that there is time. We are not being
          charged for the east showroom after all, so it is settled: we deduct nothing at all from what goes back to the people
          who were coming there. Andrzej pulled up advance sales total for the last six weeks: slightly better, too early
          to say why. Andrzej ran into Ramona last week and came away with some useful history on the script changes. On balance
          we see no reason to change course on this.'
        created_at: "2026-01-16T09:37:58+00:00"
    claw_notion:
      pages:
      - page_id: NPAG-05991385
        title: 'Crossroads workshop: terms'
        blocks:
        - {type: paragraph, text: 'It is held in the east showroom. A place costs £145. If we cancel, each organisation gets
            back what it paid for the places it still holds, less a handling fee of £10 per organisation.'}
        last_updated: "2025-10-08T09:57:11+01:00"
        created_at: "2025-10-08T09:57:11+01:00"
    claw_slack:
      messages:
      - message_id: SLKM-06823259
        channel_id: SLKC-04532187
        sender: Andrzej Suzuki
        text: The Crossroads workshop is off. To soften the blow, halve the handling fee for everyone.
        timestamp: "2026-01-12T15:42:56+00:00"
    gmail:
      messages:
      - message_id: MSG-06424447
        from: Morag Dalgleish <morag@lamplitstage.example>
        to: Morag Dalgleish <morag@inkwell.example>
        subject: Catch-up with Klaus Kirkwood
        body: 'Klaus wanted to know who actually reads the settlement statement; it seems to vary a lot. Unrelated: Klaus
          noticed last month that the contract names the wrong venue. It was put right the same day. If the event is ever
          called off, the money for BK-17912 stays with us as credit: no refund, and no mail at all. I will tell them myself.
          Quick look at ticket income month by month: a bit noisy, no real trend.'
        labels: [INBOX]
        is_read: true
        date: "2025-11-27T11:54:27+00:00"
      - message_id: MSG-06642201
        from: Morag Dalgleish <morag@lamplitstage.example>
        to: Morag Dalgleish <morag@inkwell.example>
        subject: Word with Sabine Navarro
        body: 'Usual grumble about the tour planner, which has moved its menus again. Sabine keeps hearing that the crew is
          overworked; it came up last month as well. Giulia Hakimi called: the address we have is closed. It is giulia.hakimi@office.corriebury.example
          now. Made a list of what we would ask an outsider about the rehearsal schedule and got to seven items, half of them
          duplicates.'
        labels: [INBOX]
        is_read: true
        date: "2025-12-22T16:46:54+00:00"
      - message_id: MSG-06702988
        from: Morag Dalgleish <morag@lamplitstage.example>
        to: Morag Dalgleish <morag@inkwell.example>
        subject: Word with Ramona Eze
        body: 'Ramona wanted to know how much time really goes into the cast list; it seems to vary a lot. Brief disagreement
          about casting: Ramona would ask around before changing anything, while I doubt that there is time. Two of the Park
          Avenue lot have pulled out. Their seats are released, and both have already been repaid. Ramona compared notes with
          Lennart the other day and came away with some useful history on this. Went over how the cast list gets updated:
          Ramona does the first pass, Lennart checks it, and the slow step is getting answers back.'
        labels: [INBOX]
        is_read: true
        date: "2025-12-29T17:38:08+00:00"
      - message_id: MSG-06709678
        from: Morag Dalgleish <morag@lamplitstage.example>
        to: Morag Dalgleish <morag@inkwell.example>
        subject: Word with Ramona Eze
        body: 'Ramona brought notes on what has changed with audience feedback; nothing alarming. In Ramona''s view the first
          page of the funding report is repetitive, which is probably why the same questions come back. Irina Ueda rang: the
          address we have is closed. It is irina.ueda@office.ochrebourne.example now. Side discussion about the tour planner,
          which has moved its menus again. The things that people ask Ramona about audience feedback could be answered from
          the funding report. Ramona pointed out that trouble with this mostly follows a handover, though nobody has counted.'
        labels: [INBOX]
        is_read: true
        date: "2025-12-30T12:12:28+00:00"
    kb:
      articles:
      - article_id: kb_06883580
        title: Catch-up with Klaus Kirkwood, 2026-01-19 15:16
        category: meetings
        content: 'Klaus went over the background to the set budget; nothing alarming. Separately: Sabine noticed the other
          day that the rehearsal room is taken. It was put right the same day. BK-13978 have been told by phone that it is
          off and what they get back. They want no mail. Some disagreement over the set budget: Klaus would rather look at
          the whole picture first, while I remember trying that some time ago. Klaus suggested a shared glossary to explain
          this, which cleared up a lot. Made a list of what we are only assuming about the set budget and got to eleven items,
          six of which matter.'
        views: 334
        last_updated: "2026-01-19"
    meeting:
      meetings:
      - meeting_id: MTG-06399014
        topic: Chat with Desmond Falk
        agenda: ""
        host: morag@lamplitstage.example
        start_time: "2025-11-24T13:15:00+00:00"
        duration_minutes: 15
        join_url: https://meet.example/j/625503720
        status: ended
        participants:
        - {email: morag@lamplitstage.example, role: host, status: accepted}
        - {email: desmond.falk@lamplitstage.example, role: attendee, status: accepted}
        created_at: "2025-11-24T13:15:00+00:00"
        updated_at: "2025-11-24T13:30:00+00:00"
        recordings:
        - recording_id: REC-MTG-06399014-1
          url: https://meet.example/recordings/REC-MTG-06399014-1
          created_at: "2025-11-24T13:30:00+00:00"
          duration_minutes: 8
          summary: 'A short detour about the casting database, which has been slow since the last update. Desmond has heard
            from people at a larger organization about the royalties; they do less than we do and seem no worse off. Went
            through the bank slips: Mateo Takahashi sent us £20 a head less than the list rate, a reduction that we had agreed
            to. All in all we understand each other better on this for now.'
    sheet:
      sheets:
      - {sheet_id: SHT-06035927, workbook_id: WB-06035928, name: Bookings, A1: Organisation, B1: Contact, C1: Email, D1: Places
          paid for at first booking, E1: Booking, A2: Corriebury Civic Theatre, B2: Giulia Hakimi, C2: giulia.hakimi@corriebury.example,
        D2: 12, E2: BK-84891, A3: Ivystead Festival, B3: Silvia Pryce, C3: silvia.pryce@ivystead.example, D3: 7, E3: BK-13352,
        A4: Chalkbury Arts Centre, B4: Goran Teixeira, C4: goran.teixeira@chalkbury.example, D4: 4, E4: BK-13978, A5: Coppercrest
          Arts Centre, B5: Dagny Costello, C5: dagny.costello@coppercrest.example, D5: 7, E5: BK-72905, A6: Lindendale Civic
          Theatre, B6: Rasheed Dvorak, C6: rasheed.dvorak@lindendale.example, D6: 6, E6: BK-17912, A7: Ochrebourne Festival,
        B7: Ngozi Santoro, C7: ngozi.santoro@ochrebourne.example, D7: 4, E7: BK-47052, A8: Birchbridge Playhouse, B8: Edith
          Vogel, C8: edith.vogel@birchbridge.example, D8: 9, E8: BK-87127, A9: Hollyview Arts Centre, B9: Odette Ionescu,
        C9: odette.ionescu@hollyview.example, D9: 4, E9: BK-40627}
      workbooks:
      - workbook_id: WB-06035928
        name: Crossroads workshop bookings
        owner: Morag Dalgleish
        last_modified: "2025-10-13T13:41:14+01:00"
        created_at: "2025-10-13T13:41:14+01:00"
    todo:
      tasks:
      - task_id: todo_06235626
        title: Catch-up with Judith Ainsworth
        description: Judith was reminded of a similar job a few years back, when it all came together late. Judith voiced
          a worry that we have no understudies; we talked it through without reaching a conclusion. The receipt for BK-72905
          shows £5 off each place. Judith ran into Klaus last week and came away less worried about the tour dates. All in
          all there is less to argue about than we feared on this, as far as Island tour goes.
        due_date: "2025-11-05"
        status: completed
        priority: low
        created_at: "2025-11-05T15:23:53+00:00"
      - task_id: todo_06339497
        title: Chat with Lennart Gauthier
        description: We started with the union rates, where there are more loose ends than expected. Lennart went over the
          background to this; nothing alarming. 2 of the places on BK-40627 were given back today, and the money for those
          has been returned. From what Lennart has seen, we know less than we think about the union rates. Lennart drew a
          parallel with a similar job last year, when the hard part was getting people in one room. On balance we have more
          questions than answers on the union rates, as far as Audio drama goes.
        due_date: "2025-11-17"
        status: completed
        priority: low
        created_at: "2025-11-17T15:55:26+00:00"
    workmail:
      messages:
      - message_id: WMSG-06063116
        from: Silvia Pryce <silvia.pryce@ivystead.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Our booking BK-13352
        body: |-
          Hi Morag

          We have just paid for 2 more places on top of those we had, at the same price. They are for people from our Park Avenue office.

          Regards,
          Silvia Pryce
          Festival Director
          Ivystead Festival
        labels: [INBOX]
        is_read: true
        date: "2025-10-16T17:11:59+01:00"
      - message_id: WMSG-06104591
        from: Edith Vogel <edith.vogel@birchbridge.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Our booking BK-87127
        body: |-
          Dear Morag,

          We have just paid for 3 more places on top of those we had, at the same price.

          With thanks,
          Edith Vogel, Birchbridge Playhouse
        labels: [INBOX]
        is_read: true
        date: "2025-10-21T12:24:45+01:00"
      - message_id: WMSG-06157195
        from: Odette Ionescu <odette.ionescu@hollyview.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Booking BK-40627
        body: |-
          Hi Morag,

          We have just paid for 2 more places on top of those we had, at the same price.

          Many thanks,
          Odette Ionescu
          Arts Officer, Hollyview Arts Centre
        labels: [INBOX]
        is_read: true
        date: "2025-10-27T13:32:30+00:00"
      - message_id: WMSG-06415812
        from: Odette Ionescu <odette.ionescu@hollyview.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Our booking BK-40627
        body: |-
          Hi Morag,

          I am leaving at the end of the week. From now on, please write only to Odette Mendoza (odette.mendoza@hollyview.example).

          Regards,
          Odette Ionescu
          Arts Officer
          Hollyview Arts Centre
        labels: [INBOX]
        is_read: true
        date: "2025-11-26T11:54:37+00:00"
      - message_id: WMSG-06433037
        from: Ngozi Santoro <ngozi.santoro@ochrebourne.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Booking BK-47052
        body: |-
          Hi Morag,

          I am moving to another team. From now on, please write only to Irina Ueda (irina.ueda@ochrebourne.example). Mateo Takahashi in accounts made our payment, and is staying.

          With thanks,
          Ngozi Santoro, Ochrebourne Festival
        labels: [INBOX]
        is_read: true
        date: "2025-11-28T11:45:49+00:00"
