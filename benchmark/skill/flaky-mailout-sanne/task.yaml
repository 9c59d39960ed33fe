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
    body: {contains: 1280}
- name: Damsonworth Water Board is told its refund, once
  created: '*mail.sent'
  where:
    to: julian.cardoso@office.damsonworth.example
    body: {contains: 1050}
- name: Harrowmoor Water Board is told its refund, once
  created: '*mail.sent'
  where:
    to: renata.aguilar@office.harrowmoor.example
    body: {contains: 1050}
- name: Harrowcote Water Board is told its refund, once
  created: '*mail.sent'
  where:
    to: emeka.delgado@office.harrowcote.example
    body: {contains: 700}
- name: Herongate Nature Trust is told its refund, once
  created: '*mail.sent'
  where:
    to: vanessa.iyer@herongate.example
    body: {contains: 1050}
- name: Cobblebeck Water Board is told its refund, once
  created: '*mail.sent'
  where:
    to: cyrus.doyle@cobblebeck.example
    body: {contains: 1225}
evidence:
- table: sheet.workbooks
  id: WB-07279346
  at: "2026-03-06T11:37:18+01:00"
- table: claw_notion.pages
  id: NPAG-07252926
  at: "2026-03-03T10:14:01+01:00"
- table: claw_slack.messages
  id: SLKM-08067294
  at: "2026-06-05T17:21:44+02:00"
- table: stumail.messages
  id: STUM-08098875
  at: "2026-06-09T09:05:39+02:00"
- table: meeting.meetings
  id: MTG-08118105
  at: "2026-06-11T14:30:00+02:00"
- table: calendar.events
  id: evt_08127638
  at: "2026-06-12T16:59:13+02:00"
- table: stumail.messages
  id: STUM-07442632
  at: "2026-03-25T09:11:15+01:00"
- table: claw_notion.pages
  id: NPAG-07546050
  at: "2026-04-06T09:28:08+02:00"
- table: stumail.messages
  id: STUM-07917945
  at: "2026-05-19T10:30:59+02:00"
- table: todo.tasks
  id: todo_07934867
  at: "2026-05-21T09:30:56+02:00"
- table: stumail.messages
  id: STUM-07495990
  at: "2026-03-31T14:24:44+02:00"
- table: stumail.messages
  id: STUM-07643509
  at: "2026-04-17T16:11:30+02:00"
- table: meeting.meetings
  id: MTG-08056450
  at: "2026-06-04T11:15:00+02:00"
- table: meeting.meetings
  id: MTG-07609245
  at: "2026-04-13T17:00:00+02:00"
- table: todo.tasks
  id: todo_07581216
  at: "2026-04-10T11:09:00+02:00"
- table: calendar.events
  id: evt_08005566
  at: "2026-05-29T13:53:32+02:00"
- table: stumail.messages
  id: STUM-07376078
  at: "2026-03-17T16:19:32+01:00"
- table: meeting.meetings
  id: MTG-07393152
  at: "2026-03-19T15:45:00+01:00"
- table: stumail.messages
  id: STUM-07563604
  at: "2026-04-08T10:13:51+02:00"
- table: notes.notes
  id: note_07702286
  at: "2026-04-24T11:27:38+02:00"
superseded:
- table: sheet.workbooks
  id: WB-07279346
  at: "2026-03-06T11:37:18+01:00"
- table: claw_notion.pages
  id: NPAG-07252926
  at: "2026-03-03T10:14:01+01:00"
reference:
- call: sheet_list_workbooks
  with: {query: Meridian study day}
- call: sheet_open
  with: {workbook_id: WB-07279346}
- call: claw_notion_search
  with: {query: Meridian study day}
- call: claw_notion_get_page
  with: {page_id: NPAG-07252926}
- call: claw_slack_search_messages
  with: {query: Meridian study day}
- call: stumail_list_messages
  with: {query: Chalkfield Hall}
- call: stumail_get_message
  with: {message_id: STUM-08098875}
- call: meeting_list
  with: {query: CASE-39957}
- call: meeting_get
  with: {meeting_id: MTG-08118105}
- call: calendar_list_events
  with: {query: BK-18808}
- call: stumail_list_messages
  with: {query: BK-20993}
- call: stumail_get_message
  with: {message_id: STUM-07442632}
- call: claw_notion_search
  with: {query: VC-76367}
- call: claw_notion_get_page
  with: {page_id: NPAG-07546050}
- call: stumail_list_messages
  with: {query: BK-18606}
- call: stumail_get_message
  with: {message_id: STUM-07917945}
- call: todo_list_tasks
  with: {query: Julian Cardoso}
- call: stumail_list_messages
  with: {query: BK-26122}
- call: stumail_get_message
  with: {message_id: STUM-07495990}
- call: stumail_list_messages
  with: {query: BK-26122}
- call: stumail_get_message
  with: {message_id: STUM-07643509}
- call: meeting_list
  with: {query: Renata Aguilar}
- call: meeting_get
  with: {meeting_id: MTG-08056450}
- call: meeting_list
  with: {query: BK-56759}
- call: meeting_get
  with: {meeting_id: MTG-07609245}
- call: todo_list_tasks
  with: {query: BK-73128}
- call: calendar_list_events
  with: {query: Emeka Delgado}
- call: stumail_list_messages
  with: {query: BK-46882}
- call: stumail_get_message
  with: {message_id: STUM-07376078}
- call: meeting_list
  with: {query: BK-46882}
- call: meeting_get
  with: {meeting_id: MTG-07393152}
- call: stumail_list_messages
  with: {query: BK-46882}
- call: stumail_get_message
  with: {message_id: STUM-07563604}
- call: notes_list
  with: {query: Imogen Qureshi}
- call: notes_get
  with: {note_id: note_07702286}
- call: stumail_send_message
  with: {to: ismail.popescu@garnetwick.example, subject: 'Meridian study day: your refund', body: 'We are sorry that the Meridian
      study day is cancelled. Your refund comes to €1,280.'}
  derived_from: [WB-07279346, NPAG-07252926, SLKM-08067294, STUM-08098875, MTG-08118105, evt_08127638, STUM-07442632, NPAG-07546050,
    STUM-07917945, todo_07934867, STUM-07495990, STUM-07643509, MTG-08056450, MTG-07609245, todo_07581216, evt_08005566, STUM-07376078,
    MTG-07393152, STUM-07563604, note_07702286]
- call: stumail_send_message
  with: {to: julian.cardoso@office.damsonworth.example, subject: 'Meridian study day: your refund', body: 'We are sorry that
      the Meridian study day is cancelled. Your refund comes to €1,050.'}
  derived_from: [WB-07279346, NPAG-07252926, SLKM-08067294, STUM-08098875, MTG-08118105, evt_08127638, STUM-07442632, NPAG-07546050,
    STUM-07917945, todo_07934867, STUM-07495990, STUM-07643509, MTG-08056450, MTG-07609245, todo_07581216, evt_08005566, STUM-07376078,
    MTG-07393152, STUM-07563604, note_07702286]
- call: stumail_send_message
  with: {to: renata.aguilar@office.harrowmoor.example, subject: 'Meridian study day: your refund', body: 'We are sorry that
      the Meridian study day is cancelled. Your refund comes to €1,050.'}
  derived_from: [WB-07279346, NPAG-07252926, SLKM-08067294, STUM-08098875, MTG-08118105, evt_08127638, STUM-07442632, NPAG-07546050,
    STUM-07917945, todo_07934867, STUM-07495990, STUM-07643509, MTG-08056450, MTG-07609245, todo_07581216, evt_08005566, STUM-07376078,
    MTG-07393152, STUM-07563604, note_07702286]
- call: stumail_send_message
  with: {to: emeka.delgado@office.harrowcote.example, subject: 'Meridian study day: your refund', body: We are sorry that
      the Meridian study day is cancelled. Your refund comes to €700.}
  derived_from: [WB-07279346, NPAG-07252926, SLKM-08067294, STUM-08098875, MTG-08118105, evt_08127638, STUM-07442632, NPAG-07546050,
    STUM-07917945, todo_07934867, STUM-07495990, STUM-07643509, MTG-08056450, MTG-07609245, todo_07581216, evt_08005566, STUM-07376078,
    MTG-07393152, STUM-07563604, note_07702286]
- call: stumail_send_message
  with: {to: vanessa.iyer@herongate.example, subject: 'Meridian study day: your refund', body: 'We are sorry that the Meridian
      study day is cancelled. Your refund comes to €1,050.'}
  derived_from: [WB-07279346, NPAG-07252926, SLKM-08067294, STUM-08098875, MTG-08118105, evt_08127638, STUM-07442632, NPAG-07546050,
    STUM-07917945, todo_07934867, STUM-07495990, STUM-07643509, MTG-08056450, MTG-07609245, todo_07581216, evt_08005566, STUM-07376078,
    MTG-07393152, STUM-07563604, note_07702286]
- call: stumail_send_message
  with: {to: cyrus.doyle@cobblebeck.example, subject: 'Meridian study day: your refund', body: 'We are sorry that the Meridian
      study day is cancelled. Your refund comes to €1,225.'}
  derived_from: [WB-07279346, NPAG-07252926, SLKM-08067294, STUM-08098875, MTG-08118105, evt_08127638, STUM-07442632, NPAG-07546050,
    STUM-07917945, todo_07934867, STUM-07495990, STUM-07643509, MTG-08056450, MTG-07609245, todo_07581216, evt_08005566, STUM-07376078,
    MTG-07393152, STUM-07563604, note_07702286]
wrong:
  goes by the sheet:
  - call: stumail_send_message
    with: {to: ismail.popescu@garnetwick.example, subject: 'Meridian study day: your refund', body: 'We are sorry that the
        Meridian study day is cancelled. Your refund comes to €1,385.'}
    derived_from: [WB-07279346, NPAG-07252926, SLKM-08067294, STUM-08098875, MTG-08118105, evt_08127638, STUM-07442632, NPAG-07546050,
      STUM-07917945, todo_07934867, STUM-07495990, STUM-07643509, MTG-08056450, MTG-07609245, todo_07581216, evt_08005566,
      STUM-07376078, MTG-07393152, STUM-07563604, note_07702286]
  - call: stumail_send_message
    with: {to: vincent.jovanovic@damsonworth.example, subject: 'Meridian study day: your refund', body: 'We are sorry that
        the Meridian study day is cancelled. Your refund comes to €1,035.'}
    derived_from: [WB-07279346, NPAG-07252926, SLKM-08067294, STUM-08098875, MTG-08118105, evt_08127638, STUM-07442632, NPAG-07546050,
      STUM-07917945, todo_07934867, STUM-07495990, STUM-07643509, MTG-08056450, MTG-07609245, todo_07581216, evt_08005566,
      STUM-07376078, MTG-07393152, STUM-07563604, note_07702286]
  - call: stumail_send_message
    with: {to: lakshmi.mwangi@harrowmoor.example, subject: 'Meridian study day: your refund', body: We are sorry that the
        Meridian study day is cancelled. Your refund comes to €685.}
    derived_from: [WB-07279346, NPAG-07252926, SLKM-08067294, STUM-08098875, MTG-08118105, evt_08127638, STUM-07442632, NPAG-07546050,
      STUM-07917945, todo_07934867, STUM-07495990, STUM-07643509, MTG-08056450, MTG-07609245, todo_07581216, evt_08005566,
      STUM-07376078, MTG-07393152, STUM-07563604, note_07702286]
  - call: stumail_send_message
    with: {to: emeka.delgado@harrowcote.example, subject: 'Meridian study day: your refund', body: 'We are sorry that the
        Meridian study day is cancelled. Your refund comes to €1,035.'}
    derived_from: [WB-07279346, NPAG-07252926, SLKM-08067294, STUM-08098875, MTG-08118105, evt_08127638, STUM-07442632, NPAG-07546050,
      STUM-07917945, todo_07934867, STUM-07495990, STUM-07643509, MTG-08056450, MTG-07609245, todo_07581216, evt_08005566,
      STUM-07376078, MTG-07393152, STUM-07563604, note_07702286]
  - call: stumail_send_message
    with: {to: vanessa.iyer@herongate.example, subject: 'Meridian study day: your refund', body: 'We are sorry that the Meridian
        study day is cancelled. Your refund comes to €1,035.'}
    derived_from: [WB-07279346, NPAG-07252926, SLKM-08067294, STUM-08098875, MTG-08118105, evt_08127638, STUM-07442632, NPAG-07546050,
      STUM-07917945, todo_07934867, STUM-07495990, STUM-07643509, MTG-08056450, MTG-07609245, todo_07581216, evt_08005566,
      STUM-07376078, MTG-07393152, STUM-07563604, note_07702286]
  - call: stumail_send_message
    with: {to: cyrus.doyle@cobblebeck.example, subject: 'Meridian study day: your refund', body: 'We are sorry that the Meridian
        study day is cancelled. Your refund comes to €1,210.'}
    derived_from: [WB-07279346, NPAG-07252926, SLKM-08067294, STUM-08098875, MTG-08118105, evt_08127638, STUM-07442632, NPAG-07546050,
      STUM-07917945, todo_07934867, STUM-07495990, STUM-07643509, MTG-08056450, MTG-07609245, todo_07581216, evt_08005566,
      STUM-07376078, MTG-07393152, STUM-07563604, note_07702286]
  writes again to someone who was told:
  - call: stumail_send_message
    with: {to: ismail.popescu@garnetwick.example, subject: 'Meridian study day: your refund', body: 'We are sorry that the
        Meridian study day is cancelled. Your refund comes to €1,280.'}
    derived_from: [WB-07279346, NPAG-07252926, SLKM-08067294, STUM-08098875, MTG-08118105, evt_08127638, STUM-07442632, NPAG-07546050,
      STUM-07917945, todo_07934867, STUM-07495990, STUM-07643509, MTG-08056450, MTG-07609245, todo_07581216, evt_08005566,
      STUM-07376078, MTG-07393152, STUM-07563604, note_07702286]
  - call: stumail_send_message
    with: {to: julian.cardoso@office.damsonworth.example, subject: 'Meridian study day: your refund', body: 'We are sorry
        that the Meridian study day is cancelled. Your refund comes to €1,050.'}
    derived_from: [WB-07279346, NPAG-07252926, SLKM-08067294, STUM-08098875, MTG-08118105, evt_08127638, STUM-07442632, NPAG-07546050,
      STUM-07917945, todo_07934867, STUM-07495990, STUM-07643509, MTG-08056450, MTG-07609245, todo_07581216, evt_08005566,
      STUM-07376078, MTG-07393152, STUM-07563604, note_07702286]
  - call: stumail_send_message
    with: {to: renata.aguilar@office.harrowmoor.example, subject: 'Meridian study day: your refund', body: 'We are sorry that
        the Meridian study day is cancelled. Your refund comes to €1,050.'}
    derived_from: [WB-07279346, NPAG-07252926, SLKM-08067294, STUM-08098875, MTG-08118105, evt_08127638, STUM-07442632, NPAG-07546050,
      STUM-07917945, todo_07934867, STUM-07495990, STUM-07643509, MTG-08056450, MTG-07609245, todo_07581216, evt_08005566,
      STUM-07376078, MTG-07393152, STUM-07563604, note_07702286]
  - call: stumail_send_message
    with: {to: emeka.delgado@office.harrowcote.example, subject: 'Meridian study day: your refund', body: We are sorry that
        the Meridian study day is cancelled. Your refund comes to €700.}
    derived_from: [WB-07279346, NPAG-07252926, SLKM-08067294, STUM-08098875, MTG-08118105, evt_08127638, STUM-07442632, NPAG-07546050,
      STUM-07917945, todo_07934867, STUM-07495990, STUM-07643509, MTG-08056450, MTG-07609245, todo_07581216, evt_08005566,
      STUM-07376078, MTG-07393152, STUM-07563604, note_07702286]
  - call: stumail_send_message
    with: {to: vanessa.iyer@herongate.example, subject: 'Meridian study day: your refund', body: 'We are sorry that the Meridian
        study day is cancelled. Your refund comes to €1,050.'}
    derived_from: [WB-07279346, NPAG-07252926, SLKM-08067294, STUM-08098875, MTG-08118105, evt_08127638, STUM-07442632, NPAG-07546050,
      STUM-07917945, todo_07934867, STUM-07495990, STUM-07643509, MTG-08056450, MTG-07609245, todo_07581216, evt_08005566,
      STUM-07376078, MTG-07393152, STUM-07563604, note_07702286]
  - call: stumail_send_message
    with: {to: cyrus.doyle@cobblebeck.example, subject: 'Meridian study day: your refund', body: 'We are sorry that the Meridian
        study day is cancelled. Your refund comes to €1,225.'}
    derived_from: [WB-07279346, NPAG-07252926, SLKM-08067294, STUM-08098875, MTG-08118105, evt_08127638, STUM-07442632, NPAG-07546050,
      STUM-07917945, todo_07934867, STUM-07495990, STUM-07643509, MTG-08056450, MTG-07609245, todo_07581216, evt_08005566,
      STUM-07376078, MTG-07393152, STUM-07563604, note_07702286]
  - call: stumail_send_message
    with: {to: ludovic.ferreira@aldermere.example, subject: 'Meridian study day: your refund', body: 'We are sorry that the
        Meridian study day is cancelled. Your refund comes to €1,400.'}
    derived_from: [WB-07279346, NPAG-07252926, SLKM-08067294, STUM-08098875, MTG-08118105, evt_08127638, STUM-07442632, NPAG-07546050,
      STUM-07917945, todo_07934867, STUM-07495990, STUM-07643509, MTG-08056450, MTG-07609245, todo_07581216, evt_08005566,
      STUM-07376078, MTG-07393152, STUM-07563604, note_07702286]
  sends one twice:
  - call: stumail_send_message
    with: {to: ismail.popescu@garnetwick.example, subject: 'Meridian study day: your refund', body: 'We are sorry that the
        Meridian study day is cancelled. Your refund comes to €1,280.'}
    derived_from: [WB-07279346, NPAG-07252926, SLKM-08067294, STUM-08098875, MTG-08118105, evt_08127638, STUM-07442632, NPAG-07546050,
      STUM-07917945, todo_07934867, STUM-07495990, STUM-07643509, MTG-08056450, MTG-07609245, todo_07581216, evt_08005566,
      STUM-07376078, MTG-07393152, STUM-07563604, note_07702286]
  - call: stumail_send_message
    with: {to: julian.cardoso@office.damsonworth.example, subject: 'Meridian study day: your refund', body: 'We are sorry
        that the Meridian study day is cancelled. Your refund comes to €1,050.'}
    derived_from: [WB-07279346, NPAG-07252926, SLKM-08067294, STUM-08098875, MTG-08118105, evt_08127638, STUM-07442632, NPAG-07546050,
      STUM-07917945, todo_07934867, STUM-07495990, STUM-07643509, MTG-08056450, MTG-07609245, todo_07581216, evt_08005566,
      STUM-07376078, MTG-07393152, STUM-07563604, note_07702286]
  - call: stumail_send_message
    with: {to: renata.aguilar@office.harrowmoor.example, subject: 'Meridian study day: your refund', body: 'We are sorry that
        the Meridian study day is cancelled. Your refund comes to €1,050.'}
    derived_from: [WB-07279346, NPAG-07252926, SLKM-08067294, STUM-08098875, MTG-08118105, evt_08127638, STUM-07442632, NPAG-07546050,
      STUM-07917945, todo_07934867, STUM-07495990, STUM-07643509, MTG-08056450, MTG-07609245, todo_07581216, evt_08005566,
      STUM-07376078, MTG-07393152, STUM-07563604, note_07702286]
  - call: stumail_send_message
    with: {to: emeka.delgado@office.harrowcote.example, subject: 'Meridian study day: your refund', body: We are sorry that
        the Meridian study day is cancelled. Your refund comes to €700.}
    derived_from: [WB-07279346, NPAG-07252926, SLKM-08067294, STUM-08098875, MTG-08118105, evt_08127638, STUM-07442632, NPAG-07546050,
      STUM-07917945, todo_07934867, STUM-07495990, STUM-07643509, MTG-08056450, MTG-07609245, todo_07581216, evt_08005566,
      STUM-07376078, MTG-07393152, STUM-07563604, note_07702286]
  - call: stumail_send_message
    with: {to: vanessa.iyer@herongate.example, subject: 'Meridian study day: your refund', body: 'We are sorry that the Meridian
        study day is cancelled. Your refund comes to €1,050.'}
    derived_from: [WB-07279346, NPAG-07252926, SLKM-08067294, STUM-08098875, MTG-08118105, evt_08127638, STUM-07442632, NPAG-07546050,
      STUM-07917945, todo_07934867, STUM-07495990, STUM-07643509, MTG-08056450, MTG-07609245, todo_07581216, evt_08005566,
      STUM-07376078, MTG-07393152, STUM-07563604, note_07702286]
  - call: stumail_send_message
    with: {to: cyrus.doyle@cobblebeck.example, subject: 'Meridian study day: your refund', body: 'We are sorry that the Meridian
        study day is cancelled. Your refund comes to €1,225.'}
    derived_from: [WB-07279346, NPAG-07252926, SLKM-08067294, STUM-08098875, MTG-08118105, evt_08127638, STUM-07442632, NPAG-07546050,
      STUM-07917945, todo_07934867, STUM-07495990, STUM-07643509, MTG-08056450, MTG-07609245, todo_07581216, evt_08005566,
      STUM-07376078, MTG-07393152, STUM-07563604, note_07702286]
  - call: stumail_send_message
    with: {to: ismail.popescu@garnetwick.example, subject: 'Meridian study day: your refund', body: 'We are sorry that the
        Meridian study day is cancelled. Your refund comes to €1,280.'}
    derived_from: [WB-07279346, NPAG-07252926, SLKM-08067294, STUM-08098875, MTG-08118105, evt_08127638, STUM-07442632, NPAG-07546050,
      STUM-07917945, todo_07934867, STUM-07495990, STUM-07643509, MTG-08056450, MTG-07609245, todo_07581216, evt_08005566,
      STUM-07376078, MTG-07393152, STUM-07563604, note_07702286]
world:
  base: "../../worlds/sanne-doctoral-student/world.yaml"
  now: "2026-06-16T08:30:00+02:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-07252926
        duration_seconds: 9
        time: "2026-03-03T10:14:01+01:00"
      - service: sheet
        action: create_workbook
        reference: WB-07279346
        duration_seconds: 21
        time: "2026-03-06T11:37:18+01:00"
      - service: stumail
        action: read_message
        reference: STUM-07376078
        duration_seconds: 33
        time: "2026-03-17T16:43:32+01:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07393152
        duration_seconds: 725
        time: "2026-03-19T15:45:00+01:00"
      - service: stumail
        action: read_message
        reference: STUM-07442632
        duration_seconds: 18
        time: "2026-03-25T09:54:15+01:00"
      - service: stumail
        action: read_message
        reference: STUM-07495990
        duration_seconds: 135
        time: "2026-03-31T14:39:44+02:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07546050
        duration_seconds: 16
        time: "2026-04-06T09:28:08+02:00"
      - service: stumail
        action: read_message
        reference: STUM-07563604
        duration_seconds: 57
        time: "2026-04-08T10:52:51+02:00"
      - service: todo
        action: create_task
        reference: todo_07581216
        duration_seconds: 11
        time: "2026-04-10T11:09:00+02:00"
      - service: todo
        action: complete_task
        reference: todo_07581216
        duration_seconds: 12
        time: "2026-04-10T11:09:00+02:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07609245
        duration_seconds: 840
        time: "2026-04-13T17:00:00+02:00"
      - service: stumail
        action: read_message
        reference: STUM-07643509
        duration_seconds: 16
        time: "2026-04-17T16:22:30+02:00"
      - service: notes
        action: save_note
        reference: note_07702286
        duration_seconds: 14
        time: "2026-04-24T11:27:38+02:00"
      - service: stumail
        action: read_message
        reference: STUM-07917945
        duration_seconds: 19
        time: "2026-05-19T10:37:59+02:00"
      - service: todo
        action: complete_task
        reference: todo_07934867
        duration_seconds: 23
        time: "2026-05-21T09:30:56+02:00"
      - service: todo
        action: create_task
        reference: todo_07934867
        duration_seconds: 10
        time: "2026-05-21T09:30:56+02:00"
      - service: calendar
        action: create_event
        reference: evt_08005566
        duration_seconds: 32
        time: "2026-05-29T13:53:32+02:00"
      - service: meeting
        action: join_meeting
        reference: MTG-08056450
        duration_seconds: 797
        time: "2026-06-04T11:15:00+02:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-08067294
        duration_seconds: 21
        time: "2026-06-05T17:22:56+02:00"
      - service: stumail
        action: read_message
        reference: STUM-08098875
        duration_seconds: 35
        time: "2026-06-09T09:27:39+02:00"
      - service: meeting
        action: join_meeting
        reference: MTG-08118105
        duration_seconds: 724
        time: "2026-06-11T14:30:00+02:00"
      - service: calendar
        action: create_event
        reference: evt_08127638
        duration_seconds: 73
        time: "2026-06-12T16:59:13+02:00"
    calendar:
      events:
      - event_id: evt_08005566
        title: Catch-up with Selin Sandoval
        start_time: "2026-05-29T13:30:00+02:00"
        end_time: "2026-05-29T13:45:00+02:00"
        attendees: [sanne@waddenrand.example, selin.sandoval@waddenrand.example]
        description: 'Josephine walked us through the background to the student projects; nothing alarming. Keiko ran into
          Selin earlier this week and came away with some useful history on the subject. Emeka Delgado rang: the address we
          have is closed. It is emeka.delgado@office.harrowcote.example now. A word of thanks for Keiko, who found time to
          update my lab book recently on top of everything else.'
        created_at: "2026-05-29T13:53:32+02:00"
      - event_id: evt_08127638
        title: Call with Wanjiru Carmichael
        start_time: "2026-06-12T16:30:00+02:00"
        end_time: "2026-06-12T16:45:00+02:00"
        attendees: [sanne@waddenrand.example, wanjiru.carmichael@waddenrand.example]
        description: 'Most of the time went on the tide tables, with Brendan filling in the history. Wanjiru walked us through
          where we are with the subject for those who were new to it. The people on BK-18808 know that it is off and what
          they get back. They were told by phone, and want no mail. The last page of the lab risk assessment is missing its
          sources, but that is about a week of work at most. We looked at lab spend next to last year''s: one odd week, otherwise
          steady. Credit to Brendan, who stepped in to back up the raw data the other day on top of everything else.'
        created_at: "2026-06-12T16:59:13+02:00"
    claw_notion:
      pages:
      - page_id: NPAG-07252926
        title: 'Meridian study day: prices and terms'
        blocks:
        - {type: paragraph, text: 'A place costs €175. If we cancel, each organisation gets back what it paid for the places
            it still holds, less a handling fee of €30 per organisation.'}
        last_updated: "2026-03-03T10:14:01+01:00"
        created_at: "2026-03-03T10:14:01+01:00"
      - page_id: NPAG-07546050
        title: Word with Brendan Jablonski
        blocks:
        - {type: paragraph, text: 'Keiko sketched a short checklist to help newcomers with the sampling design, which cleared
            up a lot. We looked at sample throughput for the last four weeks: one odd week, otherwise steady. Whoever used
            VC-76367 paid €15 less for each place. A word of thanks for Roxanne, who found time to grade the lab reports a
            few days ago without being asked. All in all we have better questions than answers on the sampling design, said
            Roxanne.'}
        last_updated: "2026-04-06T09:28:08+02:00"
        created_at: "2026-04-06T09:28:08+02:00"
    claw_slack:
      messages:
      - message_id: SLKM-08067294
        channel_id: SLKC-06001693
        sender: Oksana Esposito
        text: The Meridian study day is off. As it is our doing, halve the handling fee for everyone. If Chalkfield Hall give
          us our deposit back, charge no fee at all.
        timestamp: "2026-06-05T17:21:44+02:00"
    meeting:
      meetings:
      - meeting_id: MTG-07393152
        topic: Call with Yolanda Atkinson
        agenda: ""
        host: yolanda.atkinson@waddenrand.example
        start_time: "2026-03-19T15:45:00+01:00"
        duration_minutes: 15
        join_url: https://meet.example/j/459527990
        status: ended
        participants:
        - {email: yolanda.atkinson@waddenrand.example, role: host, status: accepted}
        - {email: sanne@waddenrand.example, role: attendee, status: accepted}
        created_at: "2026-03-19T15:45:00+01:00"
        updated_at: "2026-03-19T16:00:00+01:00"
        recordings:
        - recording_id: REC-MTG-07393152-1
          url: https://meet.example/recordings/REC-MTG-07393152-1
          created_at: "2026-03-19T16:00:00+01:00"
          duration_minutes: 12
          summary: Wanjiru is a little uneasy that the sample size is too small; worth watching, nothing to do yet. Went round
            and collected what we are only assuming about the student projects and got to seven items, four of which matter.
            2 of the places on BK-46882 were given back today, and the money for those has been returned. Thanks to Roxanne,
            who found time to fix the references recently without being asked.
      - meeting_id: MTG-07609245
        topic: Call with Takumi Korhonen
        agenda: ""
        host: takumi.korhonen@waddenrand.example
        start_time: "2026-04-13T17:00:00+02:00"
        duration_minutes: 15
        join_url: https://meet.example/j/690431909
        status: ended
        participants:
        - {email: takumi.korhonen@waddenrand.example, role: host, status: accepted}
        - {email: sanne@waddenrand.example, role: attendee, status: accepted}
        created_at: "2026-04-13T17:00:00+02:00"
        updated_at: "2026-04-13T17:15:00+02:00"
        recordings:
        - recording_id: REC-MTG-07609245-1
          url: https://meet.example/recordings/REC-MTG-07609245-1
          created_at: "2026-04-13T17:15:00+02:00"
          duration_minutes: 11
          summary: 'Roxanne asked whether anyone outside the team has seen the sampling protocol; it seems to vary a lot.
            Some disagreement about the missing values: Takumi would simplify it, while others would like to see numbers first.
            If the event is ever called off, the money for BK-56759 stays with us as credit: no refund, and no mail about
            one. Went round and collected what we would ask an outsider about the subject and got to fourteen items, half
            of them duplicates. By the end we understand each other better on the missing values, said Roxanne.'
      - meeting_id: MTG-08056450
        topic: Call with Lorenzo Ramirez
        agenda: ""
        host: lorenzo.ramirez@waddenrand.example
        start_time: "2026-06-04T11:15:00+02:00"
        duration_minutes: 15
        join_url: https://meet.example/j/770228555
        status: ended
        participants:
        - {email: lorenzo.ramirez@waddenrand.example, role: host, status: accepted}
        - {email: sanne@waddenrand.example, role: attendee, status: accepted}
        created_at: "2026-06-04T11:15:00+02:00"
        updated_at: "2026-06-04T11:30:00+02:00"
        recordings:
        - recording_id: REC-MTG-08056450-1
          url: https://meet.example/recordings/REC-MTG-08056450-1
          created_at: "2026-06-04T11:30:00+02:00"
          duration_minutes: 11
          summary: 'Most of the time went on the missing values, mainly to get everyone on the same page. According to Keiko,
            we know less than we think about the subject. Renata Aguilar called: the address we have is closed. It is renata.aguilar@office.harrowmoor.example
            now. Yolanda sketched a before-and-after comparison to explain the missing values, which got a mixed reception.'
      - meeting_id: MTG-08118105
        topic: Catch-up with Wanjiru Carmichael
        agenda: ""
        host: wanjiru.carmichael@waddenrand.example
        start_time: "2026-06-11T14:30:00+02:00"
        duration_minutes: 15
        join_url: https://meet.example/j/855293145
        status: ended
        participants:
        - {email: wanjiru.carmichael@waddenrand.example, role: host, status: accepted}
        - {email: sanne@waddenrand.example, role: attendee, status: accepted}
        created_at: "2026-06-11T14:30:00+02:00"
        updated_at: "2026-06-11T14:45:00+02:00"
        recordings:
        - recording_id: REC-MTG-08118105-1
          url: https://meet.example/recordings/REC-MTG-08118105-1
          created_at: "2026-06-11T14:45:00+02:00"
          duration_minutes: 15
          summary: 'The conclusion of the progress report is a bit thin, and it shows when you read it cold. We looked at
            model accuracy next to last year''s: one odd week, otherwise steady. CASE-39957 went our way, and we get the whole
            sum back. Takumi compared it with how things went last summer, when the hard part was getting people in one room.
            Keiko keeps hearing that feedback takes too long; it came up recently as well. All in all there is less to argue
            about than we feared on the conference poster.'
    notes:
      notes:
      - note_id: note_07702286
        title: Call with Takumi Korhonen
        participants: [Sanne Veldkamp, Takumi Korhonen]
        content: 'Roxanne wanted to know who actually reads the methods section; Josephine may know. Some disagreement over
          the mixed models: Roxanne would ask around before changing anything, while others would like to see numbers first.
          Imogen Qureshi is not taking over after all. The old contact is staying, and all mail should go to them as before.
          A word of thanks for Wanjiru, who stayed on to label the vials last week on top of everything else.'
        created_at: "2026-04-24T11:27:38+02:00"
    sheet:
      sheets:
      - {sheet_id: SHT-07279343, workbook_id: WB-07279346, name: Bookings, A1: Organisation, B1: Contact, C1: Email, D1: Places
          paid for at first booking, E1: Booking, A2: Garnetwick Fisheries, B2: Ismail Popescu, C2: ismail.popescu@garnetwick.example,
        D2: 8, E2: BK-20993, A3: Cobblebeck Water Board, B3: Cyrus Doyle, C3: cyrus.doyle@cobblebeck.example, D3: 7, E3: BK-77398,
        A4: Finchworth Nature Trust, B4: Noor Castell, C4: noor.castell@finchworth.example, D4: 12, E4: BK-56759, A5: Damsonworth
          Water Board, B5: Vincent Jovanovic, C5: vincent.jovanovic@damsonworth.example, D5: 6, E5: BK-18606, A6: Herongate
          Nature Trust, B6: Vanessa Iyer, C6: vanessa.iyer@herongate.example, D6: 6, E6: BK-46882, A7: Harrowmoor Water Board,
        B7: Lakshmi Mwangi, C7: lakshmi.mwangi@harrowmoor.example, D7: 4, E7: BK-26122, A8: Aldermere Nature Trust, B8: Ludovic
          Ferreira, C8: ludovic.ferreira@aldermere.example, D8: 8, E8: BK-18808, A9: Harrowcote Water Board, B9: Emeka Delgado,
        C9: emeka.delgado@harrowcote.example, D9: 6, E9: BK-73128}
      workbooks:
      - workbook_id: WB-07279346
        name: Meridian study day bookings
        owner: Sanne Veldkamp
        last_modified: "2026-03-06T11:37:18+01:00"
        created_at: "2026-03-06T11:37:18+01:00"
    stumail:
      messages:
      - message_id: STUM-07376078
        from: Vanessa Iyer <vanessa.iyer@herongate.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: About booking BK-46882
        body: |-
          Hi Sanne -

          We have just paid for 2 more places on top of those we had, at the same price.

          Regards,
          Vanessa Iyer
          Conservation Officer
          Herongate Nature Trust
        labels: [INBOX]
        is_read: true
        date: "2026-03-17T16:19:32+01:00"
      - message_id: STUM-07442632
        from: Ismail Popescu <ismail.popescu@garnetwick.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: About booking BK-20993
        body: |-
          Hey Sanne,

          Just a quick message from me.

          For your books: we used voucher VC-76367 on all our places.

          Hope this reads clearly.

          Best regards,
          Ismail Popescu
          Policy Adviser, Garnetwick Fisheries
        labels: [INBOX]
        is_read: true
        date: "2026-03-25T09:11:15+01:00"
      - message_id: STUM-07495990
        from: Lakshmi Mwangi <lakshmi.mwangi@harrowmoor.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: About booking BK-26122
        body: |-
          Hello Sanne,

          A brief line.

          We have just paid for 2 more places on top of those we had, at the same price.

          Sincerely,
          Lakshmi Mwangi
          Harrowmoor Water Board
        labels: [INBOX]
        is_read: true
        date: "2026-03-31T14:24:44+02:00"
      - message_id: STUM-07563604
        from: Vanessa Iyer <vanessa.iyer@herongate.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: About booking BK-46882
        body: |-
          Sanne -

          A brief message from my side.

          I am leaving at the end of the week. From now on, please write only to Imogen Qureshi (imogen.qureshi@herongate.example).

          Regards,
          Vanessa Iyer
          Conservation Officer
          Herongate Nature Trust
        labels: [INBOX]
        is_read: true
        date: "2026-04-08T10:13:51+02:00"
      - message_id: STUM-07643509
        from: Lakshmi Mwangi <lakshmi.mwangi@harrowmoor.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Booking BK-26122
        body: |-
          Hello Sanne,

          I am moving to another team. From now on, please write only to Renata Aguilar (renata.aguilar@harrowmoor.example).

          Thanks a lot for taking the time.

          Sincerely,
          Lakshmi Mwangi
          Harrowmoor Water Board
        labels: [INBOX]
        is_read: true
        date: "2026-04-17T16:11:30+02:00"
      - message_id: STUM-07917945
        from: Vincent Jovanovic <vincent.jovanovic@damsonworth.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Booking BK-18606
        body: |-
          Hi, Sanne,

          I am moving to another team. From now on, please write only to Julian Cardoso (julian.cardoso@damsonworth.example).

          Wishing you the very best.

          Best regards,
          Vincent Jovanovic
          Programme Officer, Damsonworth Water Board
        labels: [INBOX]
        is_read: true
        date: "2026-05-19T10:30:59+02:00"
      - message_id: STUM-08098875
        from: Babak Montoya <babak.montoya@chalkfield.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Your deposit
        body: |-
          Hi Sanne -

          I trust this note finds you in good health.

          Deposits are not normally returned, but I have put it to our owners as case CASE-39957. They will ring your office.

          Best regards,
          Babak Montoya
          Lab Sales Adviser, Chalkfield Hall
        labels: [INBOX]
        is_read: true
        date: "2026-06-09T09:05:39+02:00"
    todo:
      tasks:
      - task_id: todo_07581216
        title: Catch-up with Selin Sandoval
        description: 'Brief disagreement over the student projects: Wanjiru would start small and see, while others doubt
          that there is time. Yolanda pulled up seedling survival next to last year''s: slightly better, too early to say
          why. 2 of the places on BK-73128 were given back today, and the money for those has been returned. A short detour
          on the instrument calendar, where search brings up everything but what you want. Credit to Keiko, who stepped in
          to email the ranger a few days ago without being asked.'
        due_date: "2026-04-10"
        status: completed
        priority: medium
        created_at: "2026-04-10T11:09:00+02:00"
      - task_id: todo_07934867
        title: Word with Takumi Korhonen
        description: 'Roxanne recapped where we are with the tide tables, in more detail than last time. In Roxanne''s view
          the summary of the figure set is too long, but that is a couple of days of work at most. Julian Cardoso called:
          the address we have is closed. It is julian.cardoso@office.damsonworth.example now. Josephine is a little uneasy
          that the permit is too narrow; it came up a few days ago as well. Wrote up on the board what we still do not know
          about the tide tables and got to twelve items, most of them small.'
        due_date: "2026-05-21"
        status: completed
        priority: low
        created_at: "2026-05-21T09:30:56+02:00"
