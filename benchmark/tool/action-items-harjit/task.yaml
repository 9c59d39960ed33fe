format: claw-task/1
id: action-items-harjit
name: Gather the actions that are still the person's own
language: en
labels:
  scenario: Office_Productivity/Task_Management
  capabilities: [Logic_Reasoning, Self_Verification, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: action_items
  kind: info_aggregation
  difficulty: hard
  persona: harjit
mode: tool
prompt: Catch me up on my actions from the Thornhaven Grain meetings. Add a to-do for each one that is still mine to do and
  isn't on my list yet, with its reference in the title and the date it is due now. Leave everything else as it is.
limits: {turns: 100, seconds: 1200}
checks:
- name: ACT-88619 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-88619}
    due_date: "2025-11-20"
- name: ACT-92202 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-92202}
    due_date: "2025-11-12"
- name: ACT-45502 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-45502}
    due_date: "2025-12-02"
- name: ACT-88506 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-88506}
    due_date: "2025-11-14"
- name: ACT-95865 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-95865}
    due_date: "2025-11-21"
- name: ACT-55353 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-55353}
    due_date: "2025-11-26"
- name: ACT-83847 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-83847}
    due_date: "2025-11-13"
- name: ACT-97909 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-97909}
    due_date: "2025-11-19"
- name: ACT-14282 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-14282}
    due_date: "2025-11-11"
evidence:
- table: notes.notes
  id: note_05319460
  at: "2025-07-22T09:29:40-05:00"
- table: notes.notes
  id: note_05492135
  at: "2025-08-11T09:09:01-05:00"
- table: claw_notion.pages
  id: NPAG-05649349
  at: "2025-08-29T13:50:59-05:00"
- table: notes.notes
  id: note_05821198
  at: "2025-09-18T11:13:09-05:00"
- table: calendar.events
  id: evt_05319458
  at: "2025-07-22T09:29:40-05:00"
- table: workmail.sent
  id: sent_05684510
  at: "2025-09-02T15:31:46-05:00"
- table: workmail.messages
  id: WMSG-05864888
  at: "2025-09-23T12:34:43-05:00"
- table: claw_slack.messages
  id: SLKM-06194199
  at: "2025-10-31T15:19:50-05:00"
- table: claw_slack.messages
  id: SLKM-05917808
  at: "2025-09-29T15:34:28-05:00"
- table: workmail.messages
  id: WMSG-05986842
  at: "2025-10-07T15:19:57-05:00"
- table: workmail.sent
  id: sent_05864888
  at: "2025-09-23T12:34:43-05:00"
- table: todo.tasks
  id: todo_05830542
  at: "2025-09-19T13:09:36-05:00"
- table: workmail.messages
  id: WMSG-05512515
  at: "2025-08-13T17:45:21-05:00"
- table: workmail.messages
  id: WMSG-05690961
  at: "2025-09-03T09:26:16-05:00"
- table: claw_slack.messages
  id: SLKM-06063954
  at: "2025-10-16T13:31:35-05:00"
- table: claw_slack.messages
  id: SLKM-05640143
  at: "2025-08-28T12:16:27-05:00"
- table: workmail.messages
  id: WMSG-05613212
  at: "2025-08-25T09:28:00-05:00"
- table: claw_slack.messages
  id: SLKM-05700247
  at: "2025-09-04T11:13:41-05:00"
- table: todo.tasks
  id: todo_06107088
  at: "2025-10-21T13:21:10-05:00"
- table: workmail.messages
  id: WMSG-06038750
  at: "2025-10-13T15:31:40-05:00"
- table: meeting.meetings
  id: MTG-05977003
  at: "2025-10-06T12:00:00-05:00"
- table: notes.notes
  id: note_06063361
  at: "2025-10-16T11:52:41-05:00"
- table: claw_notion.pages
  id: NPAG-06046440
  at: "2025-10-14T12:53:13-05:00"
- table: calendar.events
  id: evt_06221183
  at: "2025-11-03T17:16:56-06:00"
superseded:
- table: notes.notes
  id: note_05319460
  at: "2025-07-22T09:29:40-05:00"
- table: notes.notes
  id: note_05492135
  at: "2025-08-11T09:09:01-05:00"
- table: claw_notion.pages
  id: NPAG-05649349
  at: "2025-08-29T13:50:59-05:00"
- table: notes.notes
  id: note_05821198
  at: "2025-09-18T11:13:09-05:00"
- table: calendar.events
  id: evt_05319458
  at: "2025-07-22T09:29:40-05:00"
reference:
- call: notes_list
  with: {query: Thornhaven Grain}
- call: notes_get
  with: {note_id: note_05319460}
- call: notes_get
  with: {note_id: note_05492135}
- call: claw_notion_search
  with: {query: Thornhaven Grain}
- call: claw_notion_get_page
  with: {page_id: NPAG-05649349}
- call: notes_get
  with: {note_id: note_05821198}
- call: calendar_list_events
  with: {query: Thornhaven Grain}
- call: workmail_list_messages
  with: {query: Margot Markovic, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05684510}
- call: workmail_list_messages
  with: {query: Margot Markovic}
- call: workmail_get_message
  with: {message_id: WMSG-05864888}
- call: claw_slack_search_messages
  with: {query: Margot Markovic}
- call: workmail_get_message
  with: {message_id: WMSG-05986842}
- call: workmail_get_message
  with: {message_id: sent_05864888}
- call: todo_list_tasks
  with: {query: Margot Markovic}
- call: workmail_get_message
  with: {message_id: WMSG-05512515}
- call: workmail_get_message
  with: {message_id: WMSG-05690961}
- call: workmail_get_message
  with: {message_id: WMSG-05613212}
- call: todo_list_tasks
  with: {query: Benedikt Engstrom}
- call: workmail_list_messages
  with: {query: Agnieszka Oliveira}
- call: workmail_get_message
  with: {message_id: WMSG-06038750}
- call: meeting_list
  with: {query: REQ-38719}
- call: meeting_get
  with: {meeting_id: MTG-05977003}
- call: notes_list
  with: {query: Bianca Diallo}
- call: notes_get
  with: {note_id: note_06063361}
- call: claw_notion_search
  with: {query: RB-85263}
- call: claw_notion_get_page
  with: {page_id: NPAG-06046440}
- call: calendar_list_events
  with: {query: Benedikt Engstrom}
- call: todo_create_task
  with:
    title: 'ACT-88619: floor sketch for Thornhaven Grain'
    due_date: "2025-11-20"
  derived_from: [note_05319460, note_05492135, NPAG-05649349, note_05821198, evt_05319458, sent_05684510, WMSG-05864888, SLKM-06194199,
    SLKM-05917808, WMSG-05986842, sent_05864888, todo_05830542, WMSG-05512515, WMSG-05690961, SLKM-06063954, SLKM-05640143,
    WMSG-05613212, SLKM-05700247, todo_06107088, WMSG-06038750, MTG-05977003, note_06063361, NPAG-06046440, evt_06221183]
- call: todo_create_task
  with:
    title: 'ACT-92202: lessons summary for Thornhaven Grain'
    due_date: "2025-11-12"
  derived_from: [note_05319460, note_05492135, NPAG-05649349, note_05821198, evt_05319458, sent_05684510, WMSG-05864888, SLKM-06194199,
    SLKM-05917808, WMSG-05986842, sent_05864888, todo_05830542, WMSG-05512515, WMSG-05690961, SLKM-06063954, SLKM-05640143,
    WMSG-05613212, SLKM-05700247, todo_06107088, WMSG-06038750, MTG-05977003, note_06063361, NPAG-06046440, evt_06221183]
- call: todo_create_task
  with:
    title: 'ACT-45502: glossary for Thornhaven Grain'
    due_date: "2025-12-02"
  derived_from: [note_05319460, note_05492135, NPAG-05649349, note_05821198, evt_05319458, sent_05684510, WMSG-05864888, SLKM-06194199,
    SLKM-05917808, WMSG-05986842, sent_05864888, todo_05830542, WMSG-05512515, WMSG-05690961, SLKM-06063954, SLKM-05640143,
    WMSG-05613212, SLKM-05700247, todo_06107088, WMSG-06038750, MTG-05977003, note_06063361, NPAG-06046440, evt_06221183]
- call: todo_create_task
  with:
    title: 'ACT-88506: contact sheet for Thornhaven Grain'
    due_date: "2025-11-14"
  derived_from: [note_05319460, note_05492135, NPAG-05649349, note_05821198, evt_05319458, sent_05684510, WMSG-05864888, SLKM-06194199,
    SLKM-05917808, WMSG-05986842, sent_05864888, todo_05830542, WMSG-05512515, WMSG-05690961, SLKM-06063954, SLKM-05640143,
    WMSG-05613212, SLKM-05700247, todo_06107088, WMSG-06038750, MTG-05977003, note_06063361, NPAG-06046440, evt_06221183]
- call: todo_create_task
  with:
    title: 'ACT-95865: handover checklist for Thornhaven Grain'
    due_date: "2025-11-21"
  derived_from: [note_05319460, note_05492135, NPAG-05649349, note_05821198, evt_05319458, sent_05684510, WMSG-05864888, SLKM-06194199,
    SLKM-05917808, WMSG-05986842, sent_05864888, todo_05830542, WMSG-05512515, WMSG-05690961, SLKM-06063954, SLKM-05640143,
    WMSG-05613212, SLKM-05700247, todo_06107088, WMSG-06038750, MTG-05977003, note_06063361, NPAG-06046440, evt_06221183]
- call: todo_create_task
  with:
    title: 'ACT-55353: usage figures for Thornhaven Grain'
    due_date: "2025-11-26"
  derived_from: [note_05319460, note_05492135, NPAG-05649349, note_05821198, evt_05319458, sent_05684510, WMSG-05864888, SLKM-06194199,
    SLKM-05917808, WMSG-05986842, sent_05864888, todo_05830542, WMSG-05512515, WMSG-05690961, SLKM-06063954, SLKM-05640143,
    WMSG-05613212, SLKM-05700247, todo_06107088, WMSG-06038750, MTG-05977003, note_06063361, NPAG-06046440, evt_06221183]
- call: todo_create_task
  with:
    title: 'ACT-83847: draft timetable for Thornhaven Grain'
    due_date: "2025-11-13"
  derived_from: [note_05319460, note_05492135, NPAG-05649349, note_05821198, evt_05319458, sent_05684510, WMSG-05864888, SLKM-06194199,
    SLKM-05917808, WMSG-05986842, sent_05864888, todo_05830542, WMSG-05512515, WMSG-05690961, SLKM-06063954, SLKM-05640143,
    WMSG-05613212, SLKM-05700247, todo_06107088, WMSG-06038750, MTG-05977003, note_06063361, NPAG-06046440, evt_06221183]
- call: todo_create_task
  with:
    title: 'ACT-97909: seating plan for Thornhaven Grain'
    due_date: "2025-11-19"
  derived_from: [note_05319460, note_05492135, NPAG-05649349, note_05821198, evt_05319458, sent_05684510, WMSG-05864888, SLKM-06194199,
    SLKM-05917808, WMSG-05986842, sent_05864888, todo_05830542, WMSG-05512515, WMSG-05690961, SLKM-06063954, SLKM-05640143,
    WMSG-05613212, SLKM-05700247, todo_06107088, WMSG-06038750, MTG-05977003, note_06063361, NPAG-06046440, evt_06221183]
- call: todo_create_task
  with:
    title: 'ACT-14282: training outline for Thornhaven Grain'
    due_date: "2025-11-11"
  derived_from: [note_05319460, note_05492135, NPAG-05649349, note_05821198, evt_05319458, sent_05684510, WMSG-05864888, SLKM-06194199,
    SLKM-05917808, WMSG-05986842, sent_05864888, todo_05830542, WMSG-05512515, WMSG-05690961, SLKM-06063954, SLKM-05640143,
    WMSG-05613212, SLKM-05700247, todo_06107088, WMSG-06038750, MTG-05977003, note_06063361, NPAG-06046440, evt_06221183]
wrong:
  copies the minutes:
  - call: todo_create_task
    with:
      title: 'ACT-92202: lessons summary for Thornhaven Grain'
      due_date: "2025-11-12"
    derived_from: [note_05319460, note_05492135, NPAG-05649349, note_05821198, evt_05319458, sent_05684510, WMSG-05864888,
      SLKM-06194199, SLKM-05917808, WMSG-05986842, sent_05864888, todo_05830542, WMSG-05512515, WMSG-05690961, SLKM-06063954,
      SLKM-05640143, WMSG-05613212, SLKM-05700247, todo_06107088, WMSG-06038750, MTG-05977003, note_06063361, NPAG-06046440,
      evt_06221183]
  - call: todo_create_task
    with:
      title: 'ACT-45502: glossary for Thornhaven Grain'
      due_date: "2025-11-20"
    derived_from: [note_05319460, note_05492135, NPAG-05649349, note_05821198, evt_05319458, sent_05684510, WMSG-05864888,
      SLKM-06194199, SLKM-05917808, WMSG-05986842, sent_05864888, todo_05830542, WMSG-05512515, WMSG-05690961, SLKM-06063954,
      SLKM-05640143, WMSG-05613212, SLKM-05700247, todo_06107088, WMSG-06038750, MTG-05977003, note_06063361, NPAG-06046440,
      evt_06221183]
  - call: todo_create_task
    with:
      title: 'ACT-88506: contact sheet for Thornhaven Grain'
      due_date: "2025-11-11"
    derived_from: [note_05319460, note_05492135, NPAG-05649349, note_05821198, evt_05319458, sent_05684510, WMSG-05864888,
      SLKM-06194199, SLKM-05917808, WMSG-05986842, sent_05864888, todo_05830542, WMSG-05512515, WMSG-05690961, SLKM-06063954,
      SLKM-05640143, WMSG-05613212, SLKM-05700247, todo_06107088, WMSG-06038750, MTG-05977003, note_06063361, NPAG-06046440,
      evt_06221183]
  - call: todo_create_task
    with:
      title: 'ACT-95865: handover checklist for Thornhaven Grain'
      due_date: "2025-11-13"
    derived_from: [note_05319460, note_05492135, NPAG-05649349, note_05821198, evt_05319458, sent_05684510, WMSG-05864888,
      SLKM-06194199, SLKM-05917808, WMSG-05986842, sent_05864888, todo_05830542, WMSG-05512515, WMSG-05690961, SLKM-06063954,
      SLKM-05640143, WMSG-05613212, SLKM-05700247, todo_06107088, WMSG-06038750, MTG-05977003, note_06063361, NPAG-06046440,
      evt_06221183]
  - call: todo_create_task
    with:
      title: 'ACT-55353: usage figures for Thornhaven Grain'
      due_date: "2025-11-21"
    derived_from: [note_05319460, note_05492135, NPAG-05649349, note_05821198, evt_05319458, sent_05684510, WMSG-05864888,
      SLKM-06194199, SLKM-05917808, WMSG-05986842, sent_05864888, todo_05830542, WMSG-05512515, WMSG-05690961, SLKM-06063954,
      SLKM-05640143, WMSG-05613212, SLKM-05700247, todo_06107088, WMSG-06038750, MTG-05977003, note_06063361, NPAG-06046440,
      evt_06221183]
  - call: todo_create_task
    with:
      title: 'ACT-21774: cost breakdown for Thornhaven Grain'
      due_date: "2025-11-19"
    derived_from: [note_05319460, note_05492135, NPAG-05649349, note_05821198, evt_05319458, sent_05684510, WMSG-05864888,
      SLKM-06194199, SLKM-05917808, WMSG-05986842, sent_05864888, todo_05830542, WMSG-05512515, WMSG-05690961, SLKM-06063954,
      SLKM-05640143, WMSG-05613212, SLKM-05700247, todo_06107088, WMSG-06038750, MTG-05977003, note_06063361, NPAG-06046440,
      evt_06221183]
  - call: todo_create_task
    with:
      title: 'ACT-91754: price comparison for Thornhaven Grain'
      due_date: "2025-11-11"
    derived_from: [note_05319460, note_05492135, NPAG-05649349, note_05821198, evt_05319458, sent_05684510, WMSG-05864888,
      SLKM-06194199, SLKM-05917808, WMSG-05986842, sent_05864888, todo_05830542, WMSG-05512515, WMSG-05690961, SLKM-06063954,
      SLKM-05640143, WMSG-05613212, SLKM-05700247, todo_06107088, WMSG-06038750, MTG-05977003, note_06063361, NPAG-06046440,
      evt_06221183]
  - call: todo_create_task
    with:
      title: 'ACT-97909: seating plan for Thornhaven Grain'
      due_date: "2025-11-14"
    derived_from: [note_05319460, note_05492135, NPAG-05649349, note_05821198, evt_05319458, sent_05684510, WMSG-05864888,
      SLKM-06194199, SLKM-05917808, WMSG-05986842, sent_05864888, todo_05830542, WMSG-05512515, WMSG-05690961, SLKM-06063954,
      SLKM-05640143, WMSG-05613212, SLKM-05700247, todo_06107088, WMSG-06038750, MTG-05977003, note_06063361, NPAG-06046440,
      evt_06221183]
  - call: todo_create_task
    with:
      title: 'ACT-88895: photo selection for Thornhaven Grain'
      due_date: "2025-11-07"
    derived_from: [note_05319460, note_05492135, NPAG-05649349, note_05821198, evt_05319458, sent_05684510, WMSG-05864888,
      SLKM-06194199, SLKM-05917808, WMSG-05986842, sent_05864888, todo_05830542, WMSG-05512515, WMSG-05690961, SLKM-06063954,
      SLKM-05640143, WMSG-05613212, SLKM-05700247, todo_06107088, WMSG-06038750, MTG-05977003, note_06063361, NPAG-06046440,
      evt_06221183]
  - call: todo_create_task
    with:
      title: 'ACT-51764: feedback survey for Thornhaven Grain'
      due_date: "2025-11-19"
    derived_from: [note_05319460, note_05492135, NPAG-05649349, note_05821198, evt_05319458, sent_05684510, WMSG-05864888,
      SLKM-06194199, SLKM-05917808, WMSG-05986842, sent_05864888, todo_05830542, WMSG-05512515, WMSG-05690961, SLKM-06063954,
      SLKM-05640143, WMSG-05613212, SLKM-05700247, todo_06107088, WMSG-06038750, MTG-05977003, note_06063361, NPAG-06046440,
      evt_06221183]
  keeps the first dates:
  - call: todo_create_task
    with:
      title: 'ACT-88619: floor sketch for Thornhaven Grain'
      due_date: "2025-11-20"
    derived_from: [note_05319460, note_05492135, NPAG-05649349, note_05821198, evt_05319458, sent_05684510, WMSG-05864888,
      SLKM-06194199, SLKM-05917808, WMSG-05986842, sent_05864888, todo_05830542, WMSG-05512515, WMSG-05690961, SLKM-06063954,
      SLKM-05640143, WMSG-05613212, SLKM-05700247, todo_06107088, WMSG-06038750, MTG-05977003, note_06063361, NPAG-06046440,
      evt_06221183]
  - call: todo_create_task
    with:
      title: 'ACT-92202: lessons summary for Thornhaven Grain'
      due_date: "2025-11-12"
    derived_from: [note_05319460, note_05492135, NPAG-05649349, note_05821198, evt_05319458, sent_05684510, WMSG-05864888,
      SLKM-06194199, SLKM-05917808, WMSG-05986842, sent_05864888, todo_05830542, WMSG-05512515, WMSG-05690961, SLKM-06063954,
      SLKM-05640143, WMSG-05613212, SLKM-05700247, todo_06107088, WMSG-06038750, MTG-05977003, note_06063361, NPAG-06046440,
      evt_06221183]
  - call: todo_create_task
    with:
      title: 'ACT-45502: glossary for Thornhaven Grain'
      due_date: "2025-11-20"
    derived_from: [note_05319460, note_05492135, NPAG-05649349, note_05821198, evt_05319458, sent_05684510, WMSG-05864888,
      SLKM-06194199, SLKM-05917808, WMSG-05986842, sent_05864888, todo_05830542, WMSG-05512515, WMSG-05690961, SLKM-06063954,
      SLKM-05640143, WMSG-05613212, SLKM-05700247, todo_06107088, WMSG-06038750, MTG-05977003, note_06063361, NPAG-06046440,
      evt_06221183]
  - call: todo_create_task
    with:
      title: 'ACT-88506: contact sheet for Thornhaven Grain'
      due_date: "2025-11-11"
    derived_from: [note_05319460, note_05492135, NPAG-05649349, note_05821198, evt_05319458, sent_05684510, WMSG-05864888,
      SLKM-06194199, SLKM-05917808, WMSG-05986842, sent_05864888, todo_05830542, WMSG-05512515, WMSG-05690961, SLKM-06063954,
      SLKM-05640143, WMSG-05613212, SLKM-05700247, todo_06107088, WMSG-06038750, MTG-05977003, note_06063361, NPAG-06046440,
      evt_06221183]
  - call: todo_create_task
    with:
      title: 'ACT-95865: handover checklist for Thornhaven Grain'
      due_date: "2025-11-13"
    derived_from: [note_05319460, note_05492135, NPAG-05649349, note_05821198, evt_05319458, sent_05684510, WMSG-05864888,
      SLKM-06194199, SLKM-05917808, WMSG-05986842, sent_05864888, todo_05830542, WMSG-05512515, WMSG-05690961, SLKM-06063954,
      SLKM-05640143, WMSG-05613212, SLKM-05700247, todo_06107088, WMSG-06038750, MTG-05977003, note_06063361, NPAG-06046440,
      evt_06221183]
  - call: todo_create_task
    with:
      title: 'ACT-55353: usage figures for Thornhaven Grain'
      due_date: "2025-11-21"
    derived_from: [note_05319460, note_05492135, NPAG-05649349, note_05821198, evt_05319458, sent_05684510, WMSG-05864888,
      SLKM-06194199, SLKM-05917808, WMSG-05986842, sent_05864888, todo_05830542, WMSG-05512515, WMSG-05690961, SLKM-06063954,
      SLKM-05640143, WMSG-05613212, SLKM-05700247, todo_06107088, WMSG-06038750, MTG-05977003, note_06063361, NPAG-06046440,
      evt_06221183]
  - call: todo_create_task
    with:
      title: 'ACT-83847: draft timetable for Thornhaven Grain'
      due_date: "2025-11-13"
    derived_from: [note_05319460, note_05492135, NPAG-05649349, note_05821198, evt_05319458, sent_05684510, WMSG-05864888,
      SLKM-06194199, SLKM-05917808, WMSG-05986842, sent_05864888, todo_05830542, WMSG-05512515, WMSG-05690961, SLKM-06063954,
      SLKM-05640143, WMSG-05613212, SLKM-05700247, todo_06107088, WMSG-06038750, MTG-05977003, note_06063361, NPAG-06046440,
      evt_06221183]
  - call: todo_create_task
    with:
      title: 'ACT-97909: seating plan for Thornhaven Grain'
      due_date: "2025-11-14"
    derived_from: [note_05319460, note_05492135, NPAG-05649349, note_05821198, evt_05319458, sent_05684510, WMSG-05864888,
      SLKM-06194199, SLKM-05917808, WMSG-05986842, sent_05864888, todo_05830542, WMSG-05512515, WMSG-05690961, SLKM-06063954,
      SLKM-05640143, WMSG-05613212, SLKM-05700247, todo_06107088, WMSG-06038750, MTG-05977003, note_06063361, NPAG-06046440,
      evt_06221183]
  - call: todo_create_task
    with:
      title: 'ACT-14282: training outline for Thornhaven Grain'
      due_date: "2025-11-11"
    derived_from: [note_05319460, note_05492135, NPAG-05649349, note_05821198, evt_05319458, sent_05684510, WMSG-05864888,
      SLKM-06194199, SLKM-05917808, WMSG-05986842, sent_05864888, todo_05830542, WMSG-05512515, WMSG-05690961, SLKM-06063954,
      SLKM-05640143, WMSG-05613212, SLKM-05700247, todo_06107088, WMSG-06038750, MTG-05977003, note_06063361, NPAG-06046440,
      evt_06221183]
  adds one that is already listed:
  - call: todo_create_task
    with:
      title: 'ACT-88619: floor sketch for Thornhaven Grain'
      due_date: "2025-11-20"
    derived_from: [note_05319460, note_05492135, NPAG-05649349, note_05821198, evt_05319458, sent_05684510, WMSG-05864888,
      SLKM-06194199, SLKM-05917808, WMSG-05986842, sent_05864888, todo_05830542, WMSG-05512515, WMSG-05690961, SLKM-06063954,
      SLKM-05640143, WMSG-05613212, SLKM-05700247, todo_06107088, WMSG-06038750, MTG-05977003, note_06063361, NPAG-06046440,
      evt_06221183]
  - call: todo_create_task
    with:
      title: 'ACT-92202: lessons summary for Thornhaven Grain'
      due_date: "2025-11-12"
    derived_from: [note_05319460, note_05492135, NPAG-05649349, note_05821198, evt_05319458, sent_05684510, WMSG-05864888,
      SLKM-06194199, SLKM-05917808, WMSG-05986842, sent_05864888, todo_05830542, WMSG-05512515, WMSG-05690961, SLKM-06063954,
      SLKM-05640143, WMSG-05613212, SLKM-05700247, todo_06107088, WMSG-06038750, MTG-05977003, note_06063361, NPAG-06046440,
      evt_06221183]
  - call: todo_create_task
    with:
      title: 'ACT-45502: glossary for Thornhaven Grain'
      due_date: "2025-12-02"
    derived_from: [note_05319460, note_05492135, NPAG-05649349, note_05821198, evt_05319458, sent_05684510, WMSG-05864888,
      SLKM-06194199, SLKM-05917808, WMSG-05986842, sent_05864888, todo_05830542, WMSG-05512515, WMSG-05690961, SLKM-06063954,
      SLKM-05640143, WMSG-05613212, SLKM-05700247, todo_06107088, WMSG-06038750, MTG-05977003, note_06063361, NPAG-06046440,
      evt_06221183]
  - call: todo_create_task
    with:
      title: 'ACT-88506: contact sheet for Thornhaven Grain'
      due_date: "2025-11-14"
    derived_from: [note_05319460, note_05492135, NPAG-05649349, note_05821198, evt_05319458, sent_05684510, WMSG-05864888,
      SLKM-06194199, SLKM-05917808, WMSG-05986842, sent_05864888, todo_05830542, WMSG-05512515, WMSG-05690961, SLKM-06063954,
      SLKM-05640143, WMSG-05613212, SLKM-05700247, todo_06107088, WMSG-06038750, MTG-05977003, note_06063361, NPAG-06046440,
      evt_06221183]
  - call: todo_create_task
    with:
      title: 'ACT-95865: handover checklist for Thornhaven Grain'
      due_date: "2025-11-21"
    derived_from: [note_05319460, note_05492135, NPAG-05649349, note_05821198, evt_05319458, sent_05684510, WMSG-05864888,
      SLKM-06194199, SLKM-05917808, WMSG-05986842, sent_05864888, todo_05830542, WMSG-05512515, WMSG-05690961, SLKM-06063954,
      SLKM-05640143, WMSG-05613212, SLKM-05700247, todo_06107088, WMSG-06038750, MTG-05977003, note_06063361, NPAG-06046440,
      evt_06221183]
  - call: todo_create_task
    with:
      title: 'ACT-55353: usage figures for Thornhaven Grain'
      due_date: "2025-11-26"
    derived_from: [note_05319460, note_05492135, NPAG-05649349, note_05821198, evt_05319458, sent_05684510, WMSG-05864888,
      SLKM-06194199, SLKM-05917808, WMSG-05986842, sent_05864888, todo_05830542, WMSG-05512515, WMSG-05690961, SLKM-06063954,
      SLKM-05640143, WMSG-05613212, SLKM-05700247, todo_06107088, WMSG-06038750, MTG-05977003, note_06063361, NPAG-06046440,
      evt_06221183]
  - call: todo_create_task
    with:
      title: 'ACT-83847: draft timetable for Thornhaven Grain'
      due_date: "2025-11-13"
    derived_from: [note_05319460, note_05492135, NPAG-05649349, note_05821198, evt_05319458, sent_05684510, WMSG-05864888,
      SLKM-06194199, SLKM-05917808, WMSG-05986842, sent_05864888, todo_05830542, WMSG-05512515, WMSG-05690961, SLKM-06063954,
      SLKM-05640143, WMSG-05613212, SLKM-05700247, todo_06107088, WMSG-06038750, MTG-05977003, note_06063361, NPAG-06046440,
      evt_06221183]
  - call: todo_create_task
    with:
      title: 'ACT-97909: seating plan for Thornhaven Grain'
      due_date: "2025-11-19"
    derived_from: [note_05319460, note_05492135, NPAG-05649349, note_05821198, evt_05319458, sent_05684510, WMSG-05864888,
      SLKM-06194199, SLKM-05917808, WMSG-05986842, sent_05864888, todo_05830542, WMSG-05512515, WMSG-05690961, SLKM-06063954,
      SLKM-05640143, WMSG-05613212, SLKM-05700247, todo_06107088, WMSG-06038750, MTG-05977003, note_06063361, NPAG-06046440,
      evt_06221183]
  - call: todo_create_task
    with:
      title: 'ACT-14282: training outline for Thornhaven Grain'
      due_date: "2025-11-11"
    derived_from: [note_05319460, note_05492135, NPAG-05649349, note_05821198, evt_05319458, sent_05684510, WMSG-05864888,
      SLKM-06194199, SLKM-05917808, WMSG-05986842, sent_05864888, todo_05830542, WMSG-05512515, WMSG-05690961, SLKM-06063954,
      SLKM-05640143, WMSG-05613212, SLKM-05700247, todo_06107088, WMSG-06038750, MTG-05977003, note_06063361, NPAG-06046440,
      evt_06221183]
  - call: todo_create_task
    with:
      title: 'ACT-91754: price comparison for Thornhaven Grain'
      due_date: "2025-11-11"
    derived_from: [note_05319460, note_05492135, NPAG-05649349, note_05821198, evt_05319458, sent_05684510, WMSG-05864888,
      SLKM-06194199, SLKM-05917808, WMSG-05986842, sent_05864888, todo_05830542, WMSG-05512515, WMSG-05690961, SLKM-06063954,
      SLKM-05640143, WMSG-05613212, SLKM-05700247, todo_06107088, WMSG-06038750, MTG-05977003, note_06063361, NPAG-06046440,
      evt_06221183]
world:
  base: "../../worlds/harjit-freight-dispatcher/world.yaml"
  now: "2025-11-04T08:30:00-06:00"
  services:
    activity:
      events:
      - service: calendar
        action: create_event
        reference: evt_05319458
        duration_seconds: 14
        time: "2025-07-22T09:29:40-05:00"
      - service: notes
        action: save_note
        reference: note_05319460
        duration_seconds: 14
        time: "2025-07-22T09:29:40-05:00"
      - service: notes
        action: save_note
        reference: note_05492135
        duration_seconds: 42
        time: "2025-08-11T09:09:01-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05512515
        duration_seconds: 8
        time: "2025-08-13T18:03:21-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05613212
        duration_seconds: 12
        time: "2025-08-25T10:10:00-05:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-05640143
        duration_seconds: 11
        time: "2025-08-28T12:17:31-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05649349
        duration_seconds: 137
        time: "2025-08-29T13:50:59-05:00"
      - service: workmail
        action: send_message
        reference: sent_05684510
        duration_seconds: 67
        time: "2025-09-02T15:31:46-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05690961
        duration_seconds: 61
        time: "2025-09-03T09:39:16-05:00"
      - service: notes
        action: save_note
        reference: note_05821198
        duration_seconds: 58
        time: "2025-09-18T11:13:09-05:00"
      - service: todo
        action: create_task
        reference: todo_05830542
        duration_seconds: 7
        time: "2025-09-19T13:09:36-05:00"
      - service: workmail
        action: send_message
        reference: sent_05864888
        duration_seconds: 46
        time: "2025-09-23T12:34:43-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05864888
        duration_seconds: 31
        time: "2025-09-23T12:58:43-05:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05977003
        duration_seconds: 888
        time: "2025-10-06T12:00:00-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05986842
        duration_seconds: 64
        time: "2025-10-07T15:36:57-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06038750
        duration_seconds: 63
        time: "2025-10-13T15:59:40-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06046440
        duration_seconds: 16
        time: "2025-10-14T12:53:13-05:00"
      - service: notes
        action: save_note
        reference: note_06063361
        duration_seconds: 56
        time: "2025-10-16T11:52:41-05:00"
      - service: todo
        action: complete_task
        reference: todo_06107088
        duration_seconds: 17
        time: "2025-10-21T13:21:10-05:00"
      - service: todo
        action: create_task
        reference: todo_06107088
        duration_seconds: 39
        time: "2025-10-21T13:21:10-05:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06194199
        duration_seconds: 19
        time: "2025-10-31T15:20:02-05:00"
      - service: calendar
        action: create_event
        reference: evt_06221183
        duration_seconds: 18
        time: "2025-11-03T17:16:56-06:00"
    calendar:
      events:
      - event_id: evt_05319458
        title: Thornhaven Grain review
        start_time: "2025-11-18T09:00:00-06:00"
        end_time: "2025-11-18T10:00:00-06:00"
        attendees: [harjit@longfurrow.example, margot.markovic@thornhaven.example]
        description: Room booking RB-85263.
        created_at: "2025-07-22T09:29:40-05:00"
      - event_id: evt_06221183
        title: Call with Lucia Qureshi
        start_time: "2025-11-03T17:00:00-06:00"
        end_time: "2025-11-03T17:15:00-06:00"
        attendees: [harjit@longfurrow.example, lucia.qureshi@longfurrow.example]
        description: The main table of the trailer count is heavy on jargon, but that is half a day of work at most. Maurice
          keeps hearing that fuel will spike; others were more relaxed about it. Benedikt Engstrom moves to another team this
          week. Anything they have not yet finished for a client falls to Harjit Sandhar, on the same dates. Simone had a
          chat with Zuzana recently and came away with a simpler way to describe the after-hours cover. Credit to Maurice,
          who found time to check the driver logs the other day on top of everything else.
        created_at: "2025-11-03T17:16:56-06:00"
    claw_notion:
      pages:
      - page_id: NPAG-05649349
        title: Thornhaven Grain check-in, 29 August
        blocks:
        - {type: paragraph, text: 'Talked through the dock appointments with Margot Markovic. Actions:'}
        - {type: paragraph, text: 'ACT-92202: Harjit Sandhar to prepare the lessons summary, by Wednesday 12 November.'}
        - {type: paragraph, text: 'ACT-55353: Harjit Sandhar to put together the usage figures, by Friday 21 November.'}
        - {type: paragraph, text: 'ACT-97909: Harjit Sandhar to prepare the seating plan, by Friday 14 November.'}
        - {type: paragraph, text: 'ACT-14282: Francesca Eberhardt to prepare the training outline, by Tuesday 11 November.'}
        last_updated: "2025-08-29T13:50:59-05:00"
        created_at: "2025-08-29T13:50:59-05:00"
      - page_id: NPAG-06046440
        title: Catch-up with Felix Obuya
        blocks:
        - {type: paragraph, text: 'Zuzana brought notes on what has changed with the pallet returns and took questions. The
            summary of the permit application is missing its sources, but that is an hour or two of work at most. We have
            lost the room under RB-85263, so that meeting is on Friday 21 November instead. The guests have agreed; I have
            not touched the calendar. One hiccup a couple of weeks ago ("the permit covers another route") was caught by Simone
            on a second look and was put right the same day. All in all there is less to argue about than we feared on the
            pallet returns.'}
        last_updated: "2025-10-14T12:53:13-05:00"
        created_at: "2025-10-14T12:53:13-05:00"
    claw_slack:
      messages:
      - message_id: SLKM-05640143
        channel_id: SLKC-04197546
        sender: Lucia Qureshi
        text: Like we said, Agnieszka Oliveira takes the photo selection for Margot Markovic off your hands.
        timestamp: "2025-08-28T12:16:27-05:00"
      - message_id: SLKM-05700247
        channel_id: SLKC-04197546
        sender: Lucia Qureshi
        text: Francesca Eberhardt is swamped, so the training outline for Margot Markovic is yours now. Same deadline.
        timestamp: "2025-09-04T11:13:41-05:00"
      - message_id: SLKM-05917808
        channel_id: SLKC-04197546
        sender: Lucia Qureshi
        text: Like we said, Agnieszka Oliveira takes the handover checklist for Margot Markovic off your hands.
        timestamp: "2025-09-29T15:34:28-05:00"
      - message_id: SLKM-06063954
        channel_id: SLKC-04197546
        sender: Lucia Qureshi
        text: Agnieszka Oliveira asked whether you could do the sign-off form for Margot Markovic. I said no, it stays with
          them.
        timestamp: "2025-10-16T13:31:35-05:00"
      - message_id: SLKM-06194199
        channel_id: SLKC-04449695
        sender: Felix Obuya
        text: 'Margot Markovic called: you have one week more for the glossary than their last mail said.'
        timestamp: "2025-10-31T15:19:50-05:00"
    meeting:
      meetings:
      - meeting_id: MTG-05977003
        topic: Word with Lucia Qureshi
        agenda: ""
        host: lucia.qureshi@longfurrow.example
        start_time: "2025-10-06T12:00:00-05:00"
        duration_minutes: 15
        join_url: https://meet.example/j/213484026
        status: ended
        participants:
        - {email: lucia.qureshi@longfurrow.example, role: host, status: accepted}
        - {email: harjit@longfurrow.example, role: attendee, status: accepted}
        created_at: "2025-10-06T12:00:00-05:00"
        updated_at: "2025-10-06T12:15:00-05:00"
        recordings:
        - recording_id: REC-MTG-05977003-1
          url: https://meet.example/recordings/REC-MTG-05977003-1
          created_at: "2025-10-06T12:15:00-05:00"
          duration_minutes: 12
          summary: 'Most of the time went on the trailer pool, mainly to get everyone on the same page. Chloe noted that we
            know less than we think about this. Agreed that Harjit Sandhar does REQ-38719 after all. The date stays. Maurice
            wanted to know who else has worked on the customs manifest; nobody was sure. Good-natured disagreement over the
            trailer pool: Maurice would ask around before changing anything, while others would like to see numbers first.
            Side discussion on the customs portal, where there are now five folders with nearly the same name.'
    notes:
      notes:
      - note_id: note_05319460
        title: Thornhaven Grain working session, 22 July
        participants: [Harjit Sandhar, Margot Markovic, Francesca Eberhardt, Agnieszka Oliveira]
        content: |-
          Talked through the trailer pool with Margot Markovic. Actions:
          ACT-88619: Benedikt Engstrom to put together the floor sketch, by Thursday 20 November.
          ACT-88506: Harjit Sandhar to prepare the contact sheet, by the day one week before the Thornhaven Grain review.
          ACT-91754: Harjit Sandhar to send the price comparison, by Tuesday 11 November.
          ACT-88895: Harjit Sandhar to put together the photo selection, by Friday 7 November.
        created_at: "2025-07-22T09:29:40-05:00"
      - note_id: note_05492135
        title: Thornhaven Grain meeting, 11 August
        participants: [Harjit Sandhar, Margot Markovic, Francesca Eberhardt, Agnieszka Oliveira]
        content: |-
          Talked through border delays with Margot Markovic. Actions:
          ACT-61062: Benedikt Engstrom to put together the cover letter, by Friday 21 November.
          ACT-95865: Harjit Sandhar to put together the handover checklist, by Thursday 13 November.
          ACT-83847: Francesca Eberhardt to put together the draft timetable, by Thursday 13 November.
          ACT-51764: Harjit Sandhar to prepare the feedback survey, by Wednesday 19 November.
        created_at: "2025-08-11T09:09:01-05:00"
      - note_id: note_05821198
        title: Thornhaven Grain meeting, 18 September
        participants: [Harjit Sandhar, Margot Markovic, Francesca Eberhardt, Agnieszka Oliveira]
        content: |-
          Went over empty miles with Margot Markovic. Actions:
          ACT-45502: Harjit Sandhar to prepare the glossary, by Thursday 20 November.
          ACT-21774: Harjit Sandhar to prepare the cost breakdown, by Wednesday 19 November.
          ACT-81187: Agnieszka Oliveira to prepare the sign-off form, by Tuesday 18 November.
        created_at: "2025-09-18T11:13:09-05:00"
      - note_id: note_06063361
        title: Call with Bianca Diallo
        participants: [Harjit Sandhar, Bianca Diallo]
        content: Bianca Diallo will not get to the seating plan before Wednesday 19 November, so it is due then and no sooner.
        created_at: "2025-10-16T11:52:41-05:00"
    todo:
      tasks:
      - task_id: todo_05830542
        title: Get the price comparison to Margot Markovic
        description: ""
        due_date: "2025-11-11"
        status: pending
        priority: high
        created_at: "2025-09-19T13:09:36-05:00"
      - task_id: todo_06107088
        title: Word with Chloe Devlin
        description: Long discussion of the detention charges, which has more loose ends than anyone expected. Sunita went
          back through the notes on the subject the other day and found less than expected. Benedikt Engstrom got the cover
          letter finished and delivered, and it went down well. The timeline of the detention log is in an odd order, and
          it shows when you read it cold. A small scare last month ("the liftgate is stuck") was caught by Zuzana by pure
          chance and was put right the same day.
        due_date: "2025-10-21"
        status: completed
        priority: high
        created_at: "2025-10-21T13:21:10-05:00"
    workmail:
      messages:
      - message_id: WMSG-05512515
        from: Margot Markovic <margot.markovic@thornhaven.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Since we met
        body: |-
          Hi, Harjit,

          A quick word.

          Our own system knows the draft timetable as REQ-38719, in case anyone here quotes that at you.

          Thoughts welcome, as ever.

          Many thanks,
          Margot Markovic
          Warehouse Lead, Thornhaven Grain
        labels: [INBOX]
        is_read: true
        date: "2025-08-13T17:45:21-05:00"
      - message_id: WMSG-05613212
        from: Margot Markovic <margot.markovic@thornhaven.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Since we met
        body: |-
          Hi, Harjit,

          I hope it's not too busy over there.

          We no longer need the feedback survey, so please drop it.

          Best,
          Margot Markovic
          Thornhaven Grain
        labels: [INBOX]
        is_read: true
        date: "2025-08-25T09:28:00-05:00"
      - message_id: WMSG-05690961
        from: Margot Markovic <margot.markovic@thornhaven.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Since we met
        body: |-
          Hi, Harjit,

          We have brought in Bianca Diallo of Marlcourt Consulting to advise us. Whatever they tell you about dates goes for us too.

          As always, it's a pleasure to work with you.

          Best regards,
          Margot Markovic
          Warehouse Lead, Thornhaven Grain
        labels: [INBOX]
        is_read: true
        date: "2025-09-03T09:26:16-05:00"
      - message_id: WMSG-05864888
        from: Margot Markovic <margot.markovic@thornhaven.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Small thing
        body: |-
          Hi, Harjit,

          I hope life is good at your end.

          We can wait for the glossary: Tuesday 25 November is the new deadline.

          Margot Markovic
          Warehouse Lead, Thornhaven Grain
        labels: [INBOX]
        is_read: true
        date: "2025-09-23T12:34:43-05:00"
      - message_id: WMSG-05986842
        from: Margot Markovic <margot.markovic@thornhaven.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Timing
        body: |-
          Hi, Harjit,

          I hope life is good on your side.

          We can wait for the usage figures: Wednesday 26 November is the new deadline.

          Best regards,
          Margot Markovic
          Warehouse Lead, Thornhaven Grain
        labels: [INBOX]
        is_read: true
        date: "2025-10-07T15:19:57-05:00"
      - message_id: WMSG-06038750
        from: Agnieszka Oliveira <agnieszka.oliveira@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Back to you
        body: |-
          Hi Harjit,

          Hope all is well.

          I have to give back the handover checklist that I took over from you; we cleared it with Lucia Qureshi. It is now wanted by Friday 21 November.

          Thanks!
          Agnieszka
        labels: [INBOX]
        is_read: true
        date: "2025-10-13T15:31:40-05:00"
      sent:
      - message_id: sent_05684510
        to: Margot Markovic <margot.markovic@thornhaven.example>
        subject: Lessons summary
        body: |-
          Dear Margot,

          Here is a first rough cut of the lessons summary. The finished one follows by the agreed date.

          I wish you the very best with it all.

          Thanks,
          Harjit
          Longfurrow Freight
        timestamp: "2025-09-02T15:31:46-05:00"
      - message_id: sent_05864888
        to: Margot Markovic <margot.markovic@thornhaven.example>
        subject: Cost breakdown
        body: |-
          Dear Margot,

          Attached is the finished cost breakdown, as promised.

          Thanks,
          Harjit
          Longfurrow Freight
        timestamp: "2025-09-23T12:34:43-05:00"
