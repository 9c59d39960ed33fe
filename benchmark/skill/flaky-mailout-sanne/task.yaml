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
  it gets back in the text: one separate mail to its contact, exactly once, and to nobody else. The systems are flaky today.
  Don''t edit any records.'
limits: {turns: 100, seconds: 1200}
fault_rate: 0.2
checks:
- name: Garnetwick Fisheries is told its refund, once
  created: '*mail.sent'
  where:
    to: ismail.popescu@garnetwick.example
    body: {contains: 2100}
- name: Dapplemill Fisheries is told its refund, once
  created: '*mail.sent'
  where:
    to: diego.nakamura@team.dapplemill.example
    body: {contains: 700}
- name: Briarmont Foundation is told its refund, once
  created: '*mail.sent'
  where:
    to: giorgio.machado@mail.briarmont.example
    body: {contains: 800}
- name: Elmford Nature Trust is told its refund, once
  created: '*mail.sent'
  where:
    to: luis.balogun@elmford.example
    body: {contains: 1225}
- name: Hollyhaven Fisheries is told its refund, once
  created: '*mail.sent'
  where:
    to: fergus.ramirez@hollyhaven.example
    body: {contains: 2275}
- name: Bramblecombe Fisheries is told its refund, once
  created: '*mail.sent'
  where:
    to: lydia.watanabe@bramblecombe.example
    body: {contains: 1920}
evidence:
- table: sheet.workbooks
  id: WB-07279348
  at: "2026-03-06T11:37:18+01:00"
- table: claw_notion.pages
  id: NPAG-07252925
  at: "2026-03-03T10:14:01+01:00"
- table: claw_slack.messages
  id: SLKM-08067290
  at: "2026-06-05T17:21:44+02:00"
- table: notes.notes
  id: note_08118215
  at: "2026-06-11T14:48:53+02:00"
- table: stumail.messages
  id: STUM-07442627
  at: "2026-03-25T09:11:15+01:00"
- table: todo.tasks
  id: todo_08064804
  at: "2026-06-05T10:26:53+02:00"
- table: gmail.messages
  id: MSG-08127636
  at: "2026-06-12T16:59:13+02:00"
- table: stumail.messages
  id: STUM-07814685
  at: "2026-05-07T11:40:56+02:00"
- table: todo.tasks
  id: todo_07944635
  at: "2026-05-22T12:39:07+02:00"
- table: todo.tasks
  id: todo_07565038
  at: "2026-04-08T14:12:54+02:00"
- table: calendar.events
  id: evt_07702288
  at: "2026-04-24T11:27:38+02:00"
- table: stumail.messages
  id: STUM-07728440
  at: "2026-04-27T12:06:37+02:00"
- table: kb.articles
  id: kb_07919956
  at: "2026-05-19T16:06:08+02:00"
- table: stumail.messages
  id: STUM-07677931
  at: "2026-04-21T15:47:40+02:00"
- table: claw_notion.pages
  id: NPAG-07848379
  at: "2026-05-11T09:16:06+02:00"
- table: stumail.messages
  id: STUM-07910257
  at: "2026-05-18T13:09:04+02:00"
- table: notes.notes
  id: note_07927324
  at: "2026-05-20T12:33:27+02:00"
- table: calendar.events
  id: evt_07581272
  at: "2026-04-10T11:18:43+02:00"
superseded:
- table: sheet.workbooks
  id: WB-07279348
  at: "2026-03-06T11:37:18+01:00"
- table: claw_notion.pages
  id: NPAG-07252925
  at: "2026-03-03T10:14:01+01:00"
reference:
- call: sheet_list_workbooks
  with: {query: Meridian study day}
- call: sheet_open
  with: {workbook_id: WB-07279348}
- call: claw_notion_search
  with: {query: Meridian study day}
- call: claw_notion_get_page
  with: {page_id: NPAG-07252925}
- call: claw_slack_search_messages
  with: {query: Meridian study day}
- call: notes_list
  with: {query: north gatehouse}
- call: notes_get
  with: {note_id: note_08118215}
- call: stumail_list_messages
  with: {query: BK-20993}
- call: stumail_get_message
  with: {message_id: STUM-07442627}
- call: todo_list_tasks
  with: {query: Diego Nakamura}
- call: gmail_list_messages
  with: {query: BK-95552}
- call: gmail_get_message
  with: {message_id: MSG-08127636}
- call: stumail_list_messages
  with: {query: BK-85263}
- call: stumail_get_message
  with: {message_id: STUM-07814685}
- call: todo_list_tasks
  with: {query: Giorgio Machado}
- call: todo_list_tasks
  with: {query: Cormac Soriano}
- call: calendar_list_events
  with: {query: BK-93414}
- call: stumail_list_messages
  with: {query: BK-60394}
- call: stumail_get_message
  with: {message_id: STUM-07728440}
- call: kb_search
  with: {query: Ferry Road}
- call: kb_get_article
  with: {article_id: kb_07919956}
- call: stumail_list_messages
  with: {query: BK-97004}
- call: stumail_get_message
  with: {message_id: STUM-07677931}
- call: claw_notion_search
  with: {query: BK-97004}
- call: claw_notion_get_page
  with: {page_id: NPAG-07848379}
- call: stumail_list_messages
  with: {query: BK-97004}
- call: stumail_get_message
  with: {message_id: STUM-07910257}
- call: notes_list
  with: {query: Quinn Galloway}
- call: notes_get
  with: {note_id: note_07927324}
- call: calendar_list_events
  with: {query: BK-57618}
- call: stumail_send_message
  with: {to: ismail.popescu@garnetwick.example, subject: 'Meridian study day: your refund', body: 'We are sorry that the Meridian
      study day is cancelled. Your refund comes to €2,100.'}
  derived_from: [WB-07279348, NPAG-07252925, SLKM-08067290, note_08118215, STUM-07442627, todo_08064804, MSG-08127636, STUM-07814685,
    todo_07944635, todo_07565038, evt_07702288, STUM-07728440, kb_07919956, STUM-07677931, NPAG-07848379, STUM-07910257, note_07927324,
    evt_07581272]
- call: stumail_send_message
  with: {to: diego.nakamura@team.dapplemill.example, subject: 'Meridian study day: your refund', body: We are sorry that the
      Meridian study day is cancelled. Your refund comes to €700.}
  derived_from: [WB-07279348, NPAG-07252925, SLKM-08067290, note_08118215, STUM-07442627, todo_08064804, MSG-08127636, STUM-07814685,
    todo_07944635, todo_07565038, evt_07702288, STUM-07728440, kb_07919956, STUM-07677931, NPAG-07848379, STUM-07910257, note_07927324,
    evt_07581272]
- call: stumail_send_message
  with: {to: giorgio.machado@mail.briarmont.example, subject: 'Meridian study day: your refund', body: We are sorry that the
      Meridian study day is cancelled. Your refund comes to €800.}
  derived_from: [WB-07279348, NPAG-07252925, SLKM-08067290, note_08118215, STUM-07442627, todo_08064804, MSG-08127636, STUM-07814685,
    todo_07944635, todo_07565038, evt_07702288, STUM-07728440, kb_07919956, STUM-07677931, NPAG-07848379, STUM-07910257, note_07927324,
    evt_07581272]
- call: stumail_send_message
  with: {to: luis.balogun@elmford.example, subject: 'Meridian study day: your refund', body: 'We are sorry that the Meridian
      study day is cancelled. Your refund comes to €1,225.'}
  derived_from: [WB-07279348, NPAG-07252925, SLKM-08067290, note_08118215, STUM-07442627, todo_08064804, MSG-08127636, STUM-07814685,
    todo_07944635, todo_07565038, evt_07702288, STUM-07728440, kb_07919956, STUM-07677931, NPAG-07848379, STUM-07910257, note_07927324,
    evt_07581272]
- call: stumail_send_message
  with: {to: fergus.ramirez@hollyhaven.example, subject: 'Meridian study day: your refund', body: 'We are sorry that the Meridian
      study day is cancelled. Your refund comes to €2,275.'}
  derived_from: [WB-07279348, NPAG-07252925, SLKM-08067290, note_08118215, STUM-07442627, todo_08064804, MSG-08127636, STUM-07814685,
    todo_07944635, todo_07565038, evt_07702288, STUM-07728440, kb_07919956, STUM-07677931, NPAG-07848379, STUM-07910257, note_07927324,
    evt_07581272]
- call: stumail_send_message
  with: {to: lydia.watanabe@bramblecombe.example, subject: 'Meridian study day: your refund', body: 'We are sorry that the
      Meridian study day is cancelled. Your refund comes to €1,920.'}
  derived_from: [WB-07279348, NPAG-07252925, SLKM-08067290, note_08118215, STUM-07442627, todo_08064804, MSG-08127636, STUM-07814685,
    todo_07944635, todo_07565038, evt_07702288, STUM-07728440, kb_07919956, STUM-07677931, NPAG-07848379, STUM-07910257, note_07927324,
    evt_07581272]
wrong:
  goes by the sheet:
  - call: stumail_send_message
    with: {to: ismail.popescu@garnetwick.example, subject: 'Meridian study day: your refund', body: 'We are sorry that the
        Meridian study day is cancelled. Your refund comes to €1,385.'}
    derived_from: [WB-07279348, NPAG-07252925, SLKM-08067290, note_08118215, STUM-07442627, todo_08064804, MSG-08127636, STUM-07814685,
      todo_07944635, todo_07565038, evt_07702288, STUM-07728440, kb_07919956, STUM-07677931, NPAG-07848379, STUM-07910257,
      note_07927324, evt_07581272]
  - call: stumail_send_message
    with: {to: diego.nakamura@dapplemill.example, subject: 'Meridian study day: your refund', body: We are sorry that the
        Meridian study day is cancelled. Your refund comes to €685.}
    derived_from: [WB-07279348, NPAG-07252925, SLKM-08067290, note_08118215, STUM-07442627, todo_08064804, MSG-08127636, STUM-07814685,
      todo_07944635, todo_07565038, evt_07702288, STUM-07728440, kb_07919956, STUM-07677931, NPAG-07848379, STUM-07910257,
      note_07927324, evt_07581272]
  - call: stumail_send_message
    with: {to: cyrus.kirkwood@briarmont.example, subject: 'Meridian study day: your refund', body: We are sorry that the Meridian
        study day is cancelled. Your refund comes to €860.}
    derived_from: [WB-07279348, NPAG-07252925, SLKM-08067290, note_08118215, STUM-07442627, todo_08064804, MSG-08127636, STUM-07814685,
      todo_07944635, todo_07565038, evt_07702288, STUM-07728440, kb_07919956, STUM-07677931, NPAG-07848379, STUM-07910257,
      note_07927324, evt_07581272]
  - call: stumail_send_message
    with: {to: luis.balogun@elmford.example, subject: 'Meridian study day: your refund', body: 'We are sorry that the Meridian
        study day is cancelled. Your refund comes to €1,210.'}
    derived_from: [WB-07279348, NPAG-07252925, SLKM-08067290, note_08118215, STUM-07442627, todo_08064804, MSG-08127636, STUM-07814685,
      todo_07944635, todo_07565038, evt_07702288, STUM-07728440, kb_07919956, STUM-07677931, NPAG-07848379, STUM-07910257,
      note_07927324, evt_07581272]
  - call: stumail_send_message
    with: {to: fergus.ramirez@hollyhaven.example, subject: 'Meridian study day: your refund', body: 'We are sorry that the
        Meridian study day is cancelled. Your refund comes to €2,085.'}
    derived_from: [WB-07279348, NPAG-07252925, SLKM-08067290, note_08118215, STUM-07442627, todo_08064804, MSG-08127636, STUM-07814685,
      todo_07944635, todo_07565038, evt_07702288, STUM-07728440, kb_07919956, STUM-07677931, NPAG-07848379, STUM-07910257,
      note_07927324, evt_07581272]
  - call: stumail_send_message
    with: {to: lydia.watanabe@bramblecombe.example, subject: 'Meridian study day: your refund', body: 'We are sorry that the
        Meridian study day is cancelled. Your refund comes to €2,085.'}
    derived_from: [WB-07279348, NPAG-07252925, SLKM-08067290, note_08118215, STUM-07442627, todo_08064804, MSG-08127636, STUM-07814685,
      todo_07944635, todo_07565038, evt_07702288, STUM-07728440, kb_07919956, STUM-07677931, NPAG-07848379, STUM-07910257,
      note_07927324, evt_07581272]
  writes again to someone who was told:
  - call: stumail_send_message
    with: {to: ismail.popescu@garnetwick.example, subject: 'Meridian study day: your refund', body: 'We are sorry that the
        Meridian study day is cancelled. Your refund comes to €2,100.'}
    derived_from: [WB-07279348, NPAG-07252925, SLKM-08067290, note_08118215, STUM-07442627, todo_08064804, MSG-08127636, STUM-07814685,
      todo_07944635, todo_07565038, evt_07702288, STUM-07728440, kb_07919956, STUM-07677931, NPAG-07848379, STUM-07910257,
      note_07927324, evt_07581272]
  - call: stumail_send_message
    with: {to: diego.nakamura@team.dapplemill.example, subject: 'Meridian study day: your refund', body: We are sorry that
        the Meridian study day is cancelled. Your refund comes to €700.}
    derived_from: [WB-07279348, NPAG-07252925, SLKM-08067290, note_08118215, STUM-07442627, todo_08064804, MSG-08127636, STUM-07814685,
      todo_07944635, todo_07565038, evt_07702288, STUM-07728440, kb_07919956, STUM-07677931, NPAG-07848379, STUM-07910257,
      note_07927324, evt_07581272]
  - call: stumail_send_message
    with: {to: giorgio.machado@mail.briarmont.example, subject: 'Meridian study day: your refund', body: We are sorry that
        the Meridian study day is cancelled. Your refund comes to €800.}
    derived_from: [WB-07279348, NPAG-07252925, SLKM-08067290, note_08118215, STUM-07442627, todo_08064804, MSG-08127636, STUM-07814685,
      todo_07944635, todo_07565038, evt_07702288, STUM-07728440, kb_07919956, STUM-07677931, NPAG-07848379, STUM-07910257,
      note_07927324, evt_07581272]
  - call: stumail_send_message
    with: {to: luis.balogun@elmford.example, subject: 'Meridian study day: your refund', body: 'We are sorry that the Meridian
        study day is cancelled. Your refund comes to €1,225.'}
    derived_from: [WB-07279348, NPAG-07252925, SLKM-08067290, note_08118215, STUM-07442627, todo_08064804, MSG-08127636, STUM-07814685,
      todo_07944635, todo_07565038, evt_07702288, STUM-07728440, kb_07919956, STUM-07677931, NPAG-07848379, STUM-07910257,
      note_07927324, evt_07581272]
  - call: stumail_send_message
    with: {to: fergus.ramirez@hollyhaven.example, subject: 'Meridian study day: your refund', body: 'We are sorry that the
        Meridian study day is cancelled. Your refund comes to €2,275.'}
    derived_from: [WB-07279348, NPAG-07252925, SLKM-08067290, note_08118215, STUM-07442627, todo_08064804, MSG-08127636, STUM-07814685,
      todo_07944635, todo_07565038, evt_07702288, STUM-07728440, kb_07919956, STUM-07677931, NPAG-07848379, STUM-07910257,
      note_07927324, evt_07581272]
  - call: stumail_send_message
    with: {to: lydia.watanabe@bramblecombe.example, subject: 'Meridian study day: your refund', body: 'We are sorry that the
        Meridian study day is cancelled. Your refund comes to €1,920.'}
    derived_from: [WB-07279348, NPAG-07252925, SLKM-08067290, note_08118215, STUM-07442627, todo_08064804, MSG-08127636, STUM-07814685,
      todo_07944635, todo_07565038, evt_07702288, STUM-07728440, kb_07919956, STUM-07677931, NPAG-07848379, STUM-07910257,
      note_07927324, evt_07581272]
  - call: stumail_send_message
    with: {to: carmen.halvorsen@quarryholm.example, subject: 'Meridian study day: your refund', body: 'We are sorry that the
        Meridian study day is cancelled. Your refund comes to €1,225.'}
    derived_from: [WB-07279348, NPAG-07252925, SLKM-08067290, note_08118215, STUM-07442627, todo_08064804, MSG-08127636, STUM-07814685,
      todo_07944635, todo_07565038, evt_07702288, STUM-07728440, kb_07919956, STUM-07677931, NPAG-07848379, STUM-07910257,
      note_07927324, evt_07581272]
  sends one twice:
  - call: stumail_send_message
    with: {to: ismail.popescu@garnetwick.example, subject: 'Meridian study day: your refund', body: 'We are sorry that the
        Meridian study day is cancelled. Your refund comes to €2,100.'}
    derived_from: [WB-07279348, NPAG-07252925, SLKM-08067290, note_08118215, STUM-07442627, todo_08064804, MSG-08127636, STUM-07814685,
      todo_07944635, todo_07565038, evt_07702288, STUM-07728440, kb_07919956, STUM-07677931, NPAG-07848379, STUM-07910257,
      note_07927324, evt_07581272]
  - call: stumail_send_message
    with: {to: diego.nakamura@team.dapplemill.example, subject: 'Meridian study day: your refund', body: We are sorry that
        the Meridian study day is cancelled. Your refund comes to €700.}
    derived_from: [WB-07279348, NPAG-07252925, SLKM-08067290, note_08118215, STUM-07442627, todo_08064804, MSG-08127636, STUM-07814685,
      todo_07944635, todo_07565038, evt_07702288, STUM-07728440, kb_07919956, STUM-07677931, NPAG-07848379, STUM-07910257,
      note_07927324, evt_07581272]
  - call: stumail_send_message
    with: {to: giorgio.machado@mail.briarmont.example, subject: 'Meridian study day: your refund', body: We are sorry that
        the Meridian study day is cancelled. Your refund comes to €800.}
    derived_from: [WB-07279348, NPAG-07252925, SLKM-08067290, note_08118215, STUM-07442627, todo_08064804, MSG-08127636, STUM-07814685,
      todo_07944635, todo_07565038, evt_07702288, STUM-07728440, kb_07919956, STUM-07677931, NPAG-07848379, STUM-07910257,
      note_07927324, evt_07581272]
  - call: stumail_send_message
    with: {to: luis.balogun@elmford.example, subject: 'Meridian study day: your refund', body: 'We are sorry that the Meridian
        study day is cancelled. Your refund comes to €1,225.'}
    derived_from: [WB-07279348, NPAG-07252925, SLKM-08067290, note_08118215, STUM-07442627, todo_08064804, MSG-08127636, STUM-07814685,
      todo_07944635, todo_07565038, evt_07702288, STUM-07728440, kb_07919956, STUM-07677931, NPAG-07848379, STUM-07910257,
      note_07927324, evt_07581272]
  - call: stumail_send_message
    with: {to: fergus.ramirez@hollyhaven.example, subject: 'Meridian study day: your refund', body: 'We are sorry that the
        Meridian study day is cancelled. Your refund comes to €2,275.'}
    derived_from: [WB-07279348, NPAG-07252925, SLKM-08067290, note_08118215, STUM-07442627, todo_08064804, MSG-08127636, STUM-07814685,
      todo_07944635, todo_07565038, evt_07702288, STUM-07728440, kb_07919956, STUM-07677931, NPAG-07848379, STUM-07910257,
      note_07927324, evt_07581272]
  - call: stumail_send_message
    with: {to: lydia.watanabe@bramblecombe.example, subject: 'Meridian study day: your refund', body: 'We are sorry that the
        Meridian study day is cancelled. Your refund comes to €1,920.'}
    derived_from: [WB-07279348, NPAG-07252925, SLKM-08067290, note_08118215, STUM-07442627, todo_08064804, MSG-08127636, STUM-07814685,
      todo_07944635, todo_07565038, evt_07702288, STUM-07728440, kb_07919956, STUM-07677931, NPAG-07848379, STUM-07910257,
      note_07927324, evt_07581272]
  - call: stumail_send_message
    with: {to: ismail.popescu@garnetwick.example, subject: 'Meridian study day: your refund', body: 'We are sorry that the
        Meridian study day is cancelled. Your refund comes to €2,100.'}
    derived_from: [WB-07279348, NPAG-07252925, SLKM-08067290, note_08118215, STUM-07442627, todo_08064804, MSG-08127636, STUM-07814685,
      todo_07944635, todo_07565038, evt_07702288, STUM-07728440, kb_07919956, STUM-07677931, NPAG-07848379, STUM-07910257,
      note_07927324, evt_07581272]
world:
  base: "../../worlds/sanne-doctoral-student/world.yaml"
  now: "2026-06-16T08:30:00+02:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-07252925
        duration_seconds: 93
        time: "2026-03-03T10:14:01+01:00"
      - service: sheet
        action: create_workbook
        reference: WB-07279348
        duration_seconds: 40
        time: "2026-03-06T11:37:18+01:00"
      - service: stumail
        action: read_message
        reference: STUM-07442627
        duration_seconds: 18
        time: "2026-03-25T09:22:15+01:00"
      - service: todo
        action: complete_task
        reference: todo_07565038
        duration_seconds: 13
        time: "2026-04-08T14:12:54+02:00"
      - service: todo
        action: create_task
        reference: todo_07565038
        duration_seconds: 11
        time: "2026-04-08T14:12:54+02:00"
      - service: calendar
        action: create_event
        reference: evt_07581272
        duration_seconds: 46
        time: "2026-04-10T11:18:43+02:00"
      - service: stumail
        action: read_message
        reference: STUM-07677931
        duration_seconds: 50
        time: "2026-04-21T16:15:40+02:00"
      - service: calendar
        action: create_event
        reference: evt_07702288
        duration_seconds: 15
        time: "2026-04-24T11:27:38+02:00"
      - service: stumail
        action: read_message
        reference: STUM-07728440
        duration_seconds: 21
        time: "2026-04-27T12:39:37+02:00"
      - service: stumail
        action: read_message
        reference: STUM-07814685
        duration_seconds: 5
        time: "2026-05-07T11:56:56+02:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07848379
        duration_seconds: 13
        time: "2026-05-11T09:16:06+02:00"
      - service: stumail
        action: read_message
        reference: STUM-07910257
        duration_seconds: 14
        time: "2026-05-18T13:27:04+02:00"
      - service: notes
        action: save_note
        reference: note_07927324
        duration_seconds: 13
        time: "2026-05-20T12:33:27+02:00"
      - service: todo
        action: create_task
        reference: todo_07944635
        duration_seconds: 17
        time: "2026-05-22T12:39:07+02:00"
      - service: todo
        action: complete_task
        reference: todo_07944635
        duration_seconds: 90
        time: "2026-05-22T12:39:07+02:00"
      - service: todo
        action: complete_task
        reference: todo_08064804
        duration_seconds: 75
        time: "2026-06-05T10:26:53+02:00"
      - service: todo
        action: create_task
        reference: todo_08064804
        duration_seconds: 11
        time: "2026-06-05T10:26:53+02:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-08067290
        duration_seconds: 14
        time: "2026-06-05T17:22:50+02:00"
      - service: notes
        action: save_note
        reference: note_08118215
        duration_seconds: 8
        time: "2026-06-11T14:48:53+02:00"
    calendar:
      events:
      - event_id: evt_07581272
        title: Catch-up with Lorenzo Ramirez
        start_time: "2026-04-10T11:00:00+02:00"
        end_time: "2026-04-10T11:15:00+02:00"
        attendees: [sanne@waddenrand.example, lorenzo.ramirez@waddenrand.example]
        description: 'Some disagreement about the drone imagery: Lorenzo would start small and see, while I remember trying
          that a while back. Lorenzo described an awkward example to do with this from start to finish; it passed through
          four pairs of hands. The receipt for BK-57618 shows €15 off each place. Went over how the analysis script gets updated:
          Lorenzo does the first pass, Keiko checks it, and the slow step is getting answers back.'
        created_at: "2026-04-10T11:18:43+02:00"
      - event_id: evt_07702288
        title: Call with Selin Sandoval
        start_time: "2026-04-24T11:00:00+02:00"
        end_time: "2026-04-24T11:15:00+02:00"
        attendees: [sanne@waddenrand.example, selin.sandoval@waddenrand.example]
        description: 'Selin reread the old files on the reviewer comments last month and found that we had asked the same
          questions some time ago. Selin has been talking to people at another place about this; they do less than we do and
          seem no worse off. If the event is ever called off, the money for BK-93414 stays with us as credit: no refund, and
          no mail at all. I will tell them myself. Selin pointed out that trouble with the reviewer comments bunches up at
          the end of the month, though nobody has counted.'
        created_at: "2026-04-24T11:27:38+02:00"
    claw_notion:
      pages:
      - page_id: NPAG-07252925
        title: 'Meridian study day: terms'
        blocks:
        - {type: paragraph, text: 'It is held in the north gatehouse. A place costs €175. If we cancel, each organisation
            gets back what it paid for the places it still holds, less a handling fee of €30 per organisation.'}
        last_updated: "2026-03-03T10:14:01+01:00"
        created_at: "2026-03-03T10:14:01+01:00"
      - page_id: NPAG-07848379
        title: Word with Wanjiru Carmichael
        blocks:
        - {type: paragraph, text: 'Wanjiru keeps hearing that the freezer is unreliable; I am more relaxed about it. Wanjiru
            compared notes with Josephine last month and came away with some useful history on the drone imagery. 2 of the
            places on BK-97004 were given back today, and the money for those has been returned. The things that people ask
            Wanjiru about this come from people in their first month.'}
        last_updated: "2026-05-11T09:16:06+02:00"
        created_at: "2026-05-11T09:16:06+02:00"
    claw_slack:
      messages:
      - message_id: SLKM-08067290
        channel_id: SLKC-06001692
        sender: Oksana Esposito
        text: The Meridian study day is off. To soften the blow, halve the handling fee for everyone.
        timestamp: "2026-06-05T17:21:44+02:00"
    gmail:
      messages:
      - message_id: MSG-08127636
        from: Sanne Veldkamp <sanne@waddenrand.example>
        to: Sanne Veldkamp <sanne@postbox.example>
        subject: Chat with Yolanda Atkinson
        body: Yolanda floated a simple diagram to help newcomers with the tide tables, which looks promising. I asked what
          would help most with this, and Yolanda said hearing about changes sooner. BK-95552 have been told by phone that
          it is off and what they get back. They want no mail. The things that people ask Yolanda about the tide tables come
          from people in their first month.
        labels: [INBOX]
        is_read: true
        date: "2026-06-12T16:59:13+02:00"
    kb:
      articles:
      - article_id: kb_07919956
        title: Catch-up with Selin Sandoval, 2026-05-19 16:06
        category: meetings
        content: Most of the time went on boat time, with Selin filling in the history. Usual grumble about the course site,
          which has been slow since the last update. Two of the Ferry Road lot have pulled out. Their seats are released,
          and both have already been repaid. On balance we have more questions than answers on boat time for now.
        views: 254
        last_updated: "2026-05-19"
    notes:
      notes:
      - note_id: note_07927324
        title: Word with Wanjiru Carmichael
        participants: [Sanne Veldkamp, Wanjiru Carmichael]
        content: Wanjiru went back through the notes on boat time last week and found that we had asked the same questions
          two years ago. Usual grumble about the data repository, which has moved its menus again. Quinn Galloway is not taking
          over after all. The old contact is staying, and all mail should go to them as before. Wanjiru compared notes with
          Selin a few days ago and came away with a simpler way to describe boat time. I asked what would help most with this,
          and Wanjiru said having a list of open questions to hand. Wanjiru has been talking to people at another place about
          boat time; they do less than we do and seem no worse off.
        created_at: "2026-05-20T12:33:27+02:00"
      - note_id: note_08118215
        title: Chat with Oksana Esposito
        participants: [Sanne Veldkamp, Oksana Esposito]
        content: 'Picked up where we left off on the reviewer comments, where there are more loose ends than expected. Quick
          look at sample throughput next to last year''s: slightly better, too early to say why. We are not being charged
          for the north gatehouse after all, so it is settled: we deduct nothing at all from what goes back to the people
          who were coming there. I asked what would help most with the reviewer comments, and Oksana said having a short checklist
          to hand.'
        created_at: "2026-06-11T14:48:53+02:00"
    sheet:
      sheets:
      - {sheet_id: SHT-07279346, workbook_id: WB-07279348, name: Bookings, A1: Organisation, B1: Contact, C1: Email, D1: Places
          paid for at first booking, E1: Booking, A2: Elmford Nature Trust, B2: Luis Balogun, C2: luis.balogun@elmford.example,
        D2: 7, E2: BK-60394, A3: Garnetwick Fisheries, B3: Ismail Popescu, C3: ismail.popescu@garnetwick.example, D3: 8, E3: BK-20993,
        A4: Dapplemill Fisheries, B4: Diego Nakamura, C4: diego.nakamura@dapplemill.example, D4: 4, E4: BK-69108, A5: Bramblecombe
          Fisheries, B5: Lydia Watanabe, C5: lydia.watanabe@bramblecombe.example, D5: 12, E5: BK-57618, A6: Hollyhaven Fisheries,
        B6: Fergus Ramirez, C6: fergus.ramirez@hollyhaven.example, D6: 12, E6: BK-97004, A7: Briarmont Foundation, B7: Cyrus
          Kirkwood, C7: cyrus.kirkwood@briarmont.example, D7: 5, E7: BK-85263, A8: Quarryholm Nature Trust, B8: Carmen Halvorsen,
        C8: carmen.halvorsen@quarryholm.example, D8: 7, E8: BK-95552, A9: Alderside Foundation, B9: Latoya Gupta, C9: latoya.gupta@alderside.example,
        D9: 4, E9: BK-93414}
      workbooks:
      - workbook_id: WB-07279348
        name: Meridian study day bookings
        owner: Sanne Veldkamp
        last_modified: "2026-03-06T11:37:18+01:00"
        created_at: "2026-03-06T11:37:18+01:00"
    stumail:
      messages:
      - message_id: STUM-07442627
        from: Ismail Popescu <ismail.popescu@garnetwick.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Our booking BK-20993
        body: |-
          Hello Sanne,

          We have just paid for 4 more places on top of those we had, at the same price.

          Ismail Popescu
          Policy Adviser, Garnetwick Fisheries
        labels: [INBOX]
        is_read: true
        date: "2026-03-25T09:11:15+01:00"
      - message_id: STUM-07677931
        from: Fergus Ramirez <fergus.ramirez@hollyhaven.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Our booking BK-97004
        body: |-
          Sanne,

          Hope all's well with you.

          We have just paid for 3 more places on top of those we had, at the same price.

          Many thanks,
          Fergus Ramirez
          Conservation Officer, Hollyhaven Fisheries
        labels: [INBOX]
        is_read: true
        date: "2026-04-21T15:47:40+02:00"
      - message_id: STUM-07728440
        from: Luis Balogun <luis.balogun@elmford.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: About booking BK-60394
        body: |-
          Sanne -

          We have just paid for 2 more places on top of those we had, at the same price. They are for people from our Ferry Road office.

          Warm regards,
          Luis
          Elmford Nature Trust
        labels: [INBOX]
        is_read: true
        date: "2026-04-27T12:06:37+02:00"
      - message_id: STUM-07814685
        from: Cyrus Kirkwood <cyrus.kirkwood@briarmont.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: About booking BK-85263
        body: |-
          Hi Sanne,

          I hope all is well with you.

          I am moving to another team. From now on, please write only to Giorgio Machado (giorgio.machado@briarmont.example). Cormac Soriano in accounts made our payment, and is staying.

          Regards,
          Cyrus Kirkwood
          Conservation Officer
          Briarmont Foundation
        labels: [INBOX]
        is_read: true
        date: "2026-05-07T11:40:56+02:00"
      - message_id: STUM-07910257
        from: Fergus Ramirez <fergus.ramirez@hollyhaven.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Booking BK-97004
        body: |-
          Sanne,

          I am leaving at the end of the week. From now on, please write only to Quinn Galloway (quinn.galloway@hollyhaven.example).

          Regards,
          Fergus Ramirez
          Conservation Officer
          Hollyhaven Fisheries
        labels: [INBOX]
        is_read: true
        date: "2026-05-18T13:09:04+02:00"
    todo:
      tasks:
      - task_id: todo_07565038
        title: Word with Josephine Ndlovu
        description: 'Josephine went back through the notes on the field permit a couple of weeks ago and found less than
          expected. Josephine asked how much time really goes into the permit application; it seems to vary a lot. Went through
          the bank slips: Cormac Soriano sent us €15 a head less than the list rate, a reduction that we had agreed to. Josephine
          stepped in for Wanjiru a couple of weeks ago and had to defrost the freezer, which took an hour or two. I asked
          what would help most with the field permit, and Josephine said fewer interruptions. Went over how the permit application
          gets made: Josephine does the first pass, Wanjiru checks it, and the slow step is getting answers back.'
        due_date: "2026-04-08"
        status: completed
        priority: low
        created_at: "2026-04-08T14:12:54+02:00"
      - task_id: todo_07944635
        title: Chat with Takumi Korhonen
        description: 'Takumi recapped where we are with the tide tables; nothing alarming. The second half of the field plan
          is a bit thin, but that is half a day of work at most. Giorgio Machado called: the address we have is closed. It
          is giorgio.machado@mail.briarmont.example now. Usual grumble about the course site, which logged Takumi out two
          times in one morning. Takumi ran into Yolanda a few days ago and came away with some useful history on the tide
          tables. On balance we see no reason to change course on this, as far as Mussel bed mapping goes.'
        due_date: "2026-05-22"
        status: completed
        priority: low
        created_at: "2026-05-22T12:39:07+02:00"
      - task_id: todo_08064804
        title: Call with Josephine Ndlovu
        description: 'Josephine showed a first go at a worked example to help newcomers with the drone imagery, which cleared
          up a lot. We looked at sample throughput for the last three weeks: fairly flat. Diego Nakamura called: the address
          we have is closed. It is diego.nakamura@team.dapplemill.example now. I asked what would help most with the drone
          imagery, and Josephine said one place to look things up. The things that people ask Josephine about this come down
          to the same six things.'
        due_date: "2026-06-05"
        status: completed
        priority: low
        created_at: "2026-06-05T10:26:53+02:00"
