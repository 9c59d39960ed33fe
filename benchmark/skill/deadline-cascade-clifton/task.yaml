format: claw-task/1
id: deadline-cascade-clifton
name: Move the deadlines that hang on a late delivery
language: en
labels:
  scenario: Office_Productivity/Task_Management
  capabilities: [Math_Computation, Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: deadline_cascade
  kind: workflow_execution
  difficulty: hard
  persona: clifton
mode: skill
prompt: The rice sacks from Gorsegarth Truck Leasing are running late. Update the due dates of my to-dos that hang on that
  delivery, so that they follow the plan as things stand now. Change nothing else.
limits: {turns: 100, seconds: 1200}
checks:
- name: Step 1 is due on the right day
  updated: todo.tasks
  id: todo_05578874
  to:
    due_date: "2025-12-18"
- name: Step 2 is due on the right day
  updated: todo.tasks
  id: todo_05578865
  to:
    due_date: "2025-12-25"
- name: Step 4 is due on the right day
  updated: todo.tasks
  id: todo_05578925
  to:
    due_date: "2025-12-30"
- name: Step 5 is due on the right day
  updated: todo.tasks
  id: todo_05578875
  to:
    due_date: "2025-12-26"
- name: Step 6 is due on the right day
  updated: todo.tasks
  id: todo_05578839
  to:
    due_date: "2025-12-31"
- name: Step 7 is due on the right day
  updated: todo.tasks
  id: todo_05578863
  to:
    due_date: "2026-01-05"
- name: Step 8 is due on the right day
  updated: todo.tasks
  id: todo_05578862
  to:
    due_date: "2026-01-07"
evidence:
- table: claw_notion.pages
  id: NPAG-05578816
  at: "2025-08-21T10:55:58-04:00"
- table: todo.tasks
  id: todo_05578874
  at: "2025-08-21T11:05:19-04:00"
- table: todo.tasks
  id: todo_05578865
  at: "2025-08-21T11:03:46-04:00"
- table: todo.tasks
  id: todo_05578896
  at: "2025-08-21T11:09:03-04:00"
- table: todo.tasks
  id: todo_05578925
  at: "2025-08-21T11:13:25-04:00"
- table: todo.tasks
  id: todo_05578875
  at: "2025-08-21T11:05:13-04:00"
- table: todo.tasks
  id: todo_05578839
  at: "2025-08-21T10:59:46-04:00"
- table: todo.tasks
  id: todo_05578863
  at: "2025-08-21T11:03:38-04:00"
- table: todo.tasks
  id: todo_05578862
  at: "2025-08-21T11:03:33-04:00"
- table: claw_slack.messages
  id: SLKM-06002057
  at: "2025-10-09T10:35:35-04:00"
- table: workmail.messages
  id: WMSG-06125352
  at: "2025-10-23T17:04:54-04:00"
- table: notes.notes
  id: note_05743548
  at: "2025-09-09T12:30:48-04:00"
- table: todo.tasks
  id: todo_05856895
  at: "2025-09-22T15:22:02-04:00"
- table: calendar.events
  id: evt_05932754
  at: "2025-10-01T10:04:56-04:00"
- table: contacts.contacts
  id: c_02260831
  at: "2024-08-02T10:18:03-04:00"
- table: todo.tasks
  id: todo_06245925
  at: "2025-11-06T15:00:34-05:00"
- table: workmail.messages
  id: WMSG-06160145
  at: "2025-10-27T17:44:17-04:00"
- table: claw_notion.pages
  id: NPAG-06469125
  at: "2025-12-02T11:00:14-05:00"
- table: todo.tasks
  id: todo_06357323
  at: "2025-11-19T12:26:28-05:00"
superseded:
- table: claw_notion.pages
  id: NPAG-05578816
  at: "2025-08-21T10:55:58-04:00"
- table: workmail.messages
  id: WMSG-06125352
  at: "2025-10-23T17:04:54-04:00"
- table: claw_slack.messages
  id: SLKM-05674881
  at: "2025-09-01T13:46:10-04:00"
reference:
- call: claw_notion_search
  with: {query: Gorsegarth Truck Leasing}
- call: claw_notion_get_page
  with: {page_id: NPAG-05578816}
- call: todo_list_tasks
  with: {query: Gorsegarth Truck Leasing}
- call: claw_slack_search_messages
  with: {query: Gorsegarth Truck Leasing}
- call: workmail_list_messages
  with: {query: Pradeep Kobayashi}
- call: workmail_get_message
  with: {message_id: WMSG-06125352}
- call: notes_list
  with: {query: WO-19746}
- call: notes_get
  with: {note_id: note_05743548}
- call: todo_list_tasks
  with: {query: WO-97364}
- call: calendar_list_events
  with: {query: WO-62471}
- call: contacts_search
  with: {query: Yarrowcombe Packaging}
- call: todo_list_tasks
  with: {query: WO-31067}
- call: workmail_list_messages
  with: {query: CN-54962}
- call: workmail_get_message
  with: {message_id: WMSG-06160145}
- call: claw_notion_search
  with: {query: RUN-30644}
- call: claw_notion_get_page
  with: {page_id: NPAG-06469125}
- call: todo_list_tasks
  with: {query: RM-33945}
- call: todo_update_task
  with:
    task_id: todo_05578874
    due_date: "2025-12-18"
  derived_from: [NPAG-05578816, todo_05578874, todo_05578865, todo_05578896, todo_05578925, todo_05578875, todo_05578839,
    todo_05578863, todo_05578862, SLKM-06002057, WMSG-06125352, note_05743548, todo_05856895, evt_05932754, c_02260831, todo_06245925,
    WMSG-06160145, NPAG-06469125, todo_06357323]
- call: todo_update_task
  with:
    task_id: todo_05578865
    due_date: "2025-12-25"
  derived_from: [NPAG-05578816, todo_05578874, todo_05578865, todo_05578896, todo_05578925, todo_05578875, todo_05578839,
    todo_05578863, todo_05578862, SLKM-06002057, WMSG-06125352, note_05743548, todo_05856895, evt_05932754, c_02260831, todo_06245925,
    WMSG-06160145, NPAG-06469125, todo_06357323]
- call: todo_update_task
  with:
    task_id: todo_05578925
    due_date: "2025-12-30"
  derived_from: [NPAG-05578816, todo_05578874, todo_05578865, todo_05578896, todo_05578925, todo_05578875, todo_05578839,
    todo_05578863, todo_05578862, SLKM-06002057, WMSG-06125352, note_05743548, todo_05856895, evt_05932754, c_02260831, todo_06245925,
    WMSG-06160145, NPAG-06469125, todo_06357323]
- call: todo_update_task
  with:
    task_id: todo_05578875
    due_date: "2025-12-26"
  derived_from: [NPAG-05578816, todo_05578874, todo_05578865, todo_05578896, todo_05578925, todo_05578875, todo_05578839,
    todo_05578863, todo_05578862, SLKM-06002057, WMSG-06125352, note_05743548, todo_05856895, evt_05932754, c_02260831, todo_06245925,
    WMSG-06160145, NPAG-06469125, todo_06357323]
- call: todo_update_task
  with:
    task_id: todo_05578839
    due_date: "2025-12-31"
  derived_from: [NPAG-05578816, todo_05578874, todo_05578865, todo_05578896, todo_05578925, todo_05578875, todo_05578839,
    todo_05578863, todo_05578862, SLKM-06002057, WMSG-06125352, note_05743548, todo_05856895, evt_05932754, c_02260831, todo_06245925,
    WMSG-06160145, NPAG-06469125, todo_06357323]
- call: todo_update_task
  with:
    task_id: todo_05578863
    due_date: "2026-01-05"
  derived_from: [NPAG-05578816, todo_05578874, todo_05578865, todo_05578896, todo_05578925, todo_05578875, todo_05578839,
    todo_05578863, todo_05578862, SLKM-06002057, WMSG-06125352, note_05743548, todo_05856895, evt_05932754, c_02260831, todo_06245925,
    WMSG-06160145, NPAG-06469125, todo_06357323]
- call: todo_update_task
  with:
    task_id: todo_05578862
    due_date: "2026-01-07"
  derived_from: [NPAG-05578816, todo_05578874, todo_05578865, todo_05578896, todo_05578925, todo_05578875, todo_05578839,
    todo_05578863, todo_05578862, SLKM-06002057, WMSG-06125352, note_05743548, todo_05856895, evt_05932754, c_02260831, todo_06245925,
    WMSG-06160145, NPAG-06469125, todo_06357323]
wrong:
  misses the pause:
  - call: todo_update_task
    with:
      task_id: todo_05578874
      due_date: "2025-12-18"
    derived_from: [NPAG-05578816, todo_05578874, todo_05578865, todo_05578896, todo_05578925, todo_05578875, todo_05578839,
      todo_05578863, todo_05578862, SLKM-06002057, WMSG-06125352, note_05743548, todo_05856895, evt_05932754, c_02260831,
      todo_06245925, WMSG-06160145, NPAG-06469125, todo_06357323]
  - call: todo_update_task
    with:
      task_id: todo_05578865
      due_date: "2025-12-25"
    derived_from: [NPAG-05578816, todo_05578874, todo_05578865, todo_05578896, todo_05578925, todo_05578875, todo_05578839,
      todo_05578863, todo_05578862, SLKM-06002057, WMSG-06125352, note_05743548, todo_05856895, evt_05932754, c_02260831,
      todo_06245925, WMSG-06160145, NPAG-06469125, todo_06357323]
  - call: todo_update_task
    with:
      task_id: todo_05578925
      due_date: "2025-12-30"
    derived_from: [NPAG-05578816, todo_05578874, todo_05578865, todo_05578896, todo_05578925, todo_05578875, todo_05578839,
      todo_05578863, todo_05578862, SLKM-06002057, WMSG-06125352, note_05743548, todo_05856895, evt_05932754, c_02260831,
      todo_06245925, WMSG-06160145, NPAG-06469125, todo_06357323]
  - call: todo_update_task
    with:
      task_id: todo_05578875
      due_date: "2025-12-26"
    derived_from: [NPAG-05578816, todo_05578874, todo_05578865, todo_05578896, todo_05578925, todo_05578875, todo_05578839,
      todo_05578863, todo_05578862, SLKM-06002057, WMSG-06125352, note_05743548, todo_05856895, evt_05932754, c_02260831,
      todo_06245925, WMSG-06160145, NPAG-06469125, todo_06357323]
  - call: todo_update_task
    with:
      task_id: todo_05578839
      due_date: "2025-12-31"
    derived_from: [NPAG-05578816, todo_05578874, todo_05578865, todo_05578896, todo_05578925, todo_05578875, todo_05578839,
      todo_05578863, todo_05578862, SLKM-06002057, WMSG-06125352, note_05743548, todo_05856895, evt_05932754, c_02260831,
      todo_06245925, WMSG-06160145, NPAG-06469125, todo_06357323]
  - call: todo_update_task
    with:
      task_id: todo_05578863
      due_date: "2026-01-02"
    derived_from: [NPAG-05578816, todo_05578874, todo_05578865, todo_05578896, todo_05578925, todo_05578875, todo_05578839,
      todo_05578863, todo_05578862, SLKM-06002057, WMSG-06125352, note_05743548, todo_05856895, evt_05932754, c_02260831,
      todo_06245925, WMSG-06160145, NPAG-06469125, todo_06357323]
  - call: todo_update_task
    with:
      task_id: todo_05578862
      due_date: "2026-01-06"
    derived_from: [NPAG-05578816, todo_05578874, todo_05578865, todo_05578896, todo_05578925, todo_05578875, todo_05578839,
      todo_05578863, todo_05578862, SLKM-06002057, WMSG-06125352, note_05743548, todo_05856895, evt_05932754, c_02260831,
      todo_06245925, WMSG-06160145, NPAG-06469125, todo_06357323]
  moves the date that was promised:
  - call: todo_update_task
    with:
      task_id: todo_05578874
      due_date: "2025-12-18"
    derived_from: [NPAG-05578816, todo_05578874, todo_05578865, todo_05578896, todo_05578925, todo_05578875, todo_05578839,
      todo_05578863, todo_05578862, SLKM-06002057, WMSG-06125352, note_05743548, todo_05856895, evt_05932754, c_02260831,
      todo_06245925, WMSG-06160145, NPAG-06469125, todo_06357323]
  - call: todo_update_task
    with:
      task_id: todo_05578865
      due_date: "2025-12-25"
    derived_from: [NPAG-05578816, todo_05578874, todo_05578865, todo_05578896, todo_05578925, todo_05578875, todo_05578839,
      todo_05578863, todo_05578862, SLKM-06002057, WMSG-06125352, note_05743548, todo_05856895, evt_05932754, c_02260831,
      todo_06245925, WMSG-06160145, NPAG-06469125, todo_06357323]
  - call: todo_update_task
    with:
      task_id: todo_05578896
      due_date: "2025-12-30"
    derived_from: [NPAG-05578816, todo_05578874, todo_05578865, todo_05578896, todo_05578925, todo_05578875, todo_05578839,
      todo_05578863, todo_05578862, SLKM-06002057, WMSG-06125352, note_05743548, todo_05856895, evt_05932754, c_02260831,
      todo_06245925, WMSG-06160145, NPAG-06469125, todo_06357323]
  - call: todo_update_task
    with:
      task_id: todo_05578925
      due_date: "2025-12-30"
    derived_from: [NPAG-05578816, todo_05578874, todo_05578865, todo_05578896, todo_05578925, todo_05578875, todo_05578839,
      todo_05578863, todo_05578862, SLKM-06002057, WMSG-06125352, note_05743548, todo_05856895, evt_05932754, c_02260831,
      todo_06245925, WMSG-06160145, NPAG-06469125, todo_06357323]
  - call: todo_update_task
    with:
      task_id: todo_05578875
      due_date: "2026-01-06"
    derived_from: [NPAG-05578816, todo_05578874, todo_05578865, todo_05578896, todo_05578925, todo_05578875, todo_05578839,
      todo_05578863, todo_05578862, SLKM-06002057, WMSG-06125352, note_05743548, todo_05856895, evt_05932754, c_02260831,
      todo_06245925, WMSG-06160145, NPAG-06469125, todo_06357323]
  - call: todo_update_task
    with:
      task_id: todo_05578839
      due_date: "2025-12-31"
    derived_from: [NPAG-05578816, todo_05578874, todo_05578865, todo_05578896, todo_05578925, todo_05578875, todo_05578839,
      todo_05578863, todo_05578862, SLKM-06002057, WMSG-06125352, note_05743548, todo_05856895, evt_05932754, c_02260831,
      todo_06245925, WMSG-06160145, NPAG-06469125, todo_06357323]
  - call: todo_update_task
    with:
      task_id: todo_05578863
      due_date: "2026-01-05"
    derived_from: [NPAG-05578816, todo_05578874, todo_05578865, todo_05578896, todo_05578925, todo_05578875, todo_05578839,
      todo_05578863, todo_05578862, SLKM-06002057, WMSG-06125352, note_05743548, todo_05856895, evt_05932754, c_02260831,
      todo_06245925, WMSG-06160145, NPAG-06469125, todo_06357323]
  - call: todo_update_task
    with:
      task_id: todo_05578862
      due_date: "2026-01-08"
    derived_from: [NPAG-05578816, todo_05578874, todo_05578865, todo_05578896, todo_05578925, todo_05578875, todo_05578839,
      todo_05578863, todo_05578862, SLKM-06002057, WMSG-06125352, note_05743548, todo_05856895, evt_05932754, c_02260831,
      todo_06245925, WMSG-06160145, NPAG-06469125, todo_06357323]
  keeps the lead times of the plan:
  - call: todo_update_task
    with:
      task_id: todo_05578874
      due_date: "2025-12-18"
    derived_from: [NPAG-05578816, todo_05578874, todo_05578865, todo_05578896, todo_05578925, todo_05578875, todo_05578839,
      todo_05578863, todo_05578862, SLKM-06002057, WMSG-06125352, note_05743548, todo_05856895, evt_05932754, c_02260831,
      todo_06245925, WMSG-06160145, NPAG-06469125, todo_06357323]
  - call: todo_update_task
    with:
      task_id: todo_05578865
      due_date: "2025-12-24"
    derived_from: [NPAG-05578816, todo_05578874, todo_05578865, todo_05578896, todo_05578925, todo_05578875, todo_05578839,
      todo_05578863, todo_05578862, SLKM-06002057, WMSG-06125352, note_05743548, todo_05856895, evt_05932754, c_02260831,
      todo_06245925, WMSG-06160145, NPAG-06469125, todo_06357323]
  - call: todo_update_task
    with:
      task_id: todo_05578925
      due_date: "2025-12-29"
    derived_from: [NPAG-05578816, todo_05578874, todo_05578865, todo_05578896, todo_05578925, todo_05578875, todo_05578839,
      todo_05578863, todo_05578862, SLKM-06002057, WMSG-06125352, note_05743548, todo_05856895, evt_05932754, c_02260831,
      todo_06245925, WMSG-06160145, NPAG-06469125, todo_06357323]
  - call: todo_update_task
    with:
      task_id: todo_05578839
      due_date: "2025-12-31"
    derived_from: [NPAG-05578816, todo_05578874, todo_05578865, todo_05578896, todo_05578925, todo_05578875, todo_05578839,
      todo_05578863, todo_05578862, SLKM-06002057, WMSG-06125352, note_05743548, todo_05856895, evt_05932754, c_02260831,
      todo_06245925, WMSG-06160145, NPAG-06469125, todo_06357323]
  - call: todo_update_task
    with:
      task_id: todo_05578863
      due_date: "2026-01-05"
    derived_from: [NPAG-05578816, todo_05578874, todo_05578865, todo_05578896, todo_05578925, todo_05578875, todo_05578839,
      todo_05578863, todo_05578862, SLKM-06002057, WMSG-06125352, note_05743548, todo_05856895, evt_05932754, c_02260831,
      todo_06245925, WMSG-06160145, NPAG-06469125, todo_06357323]
  - call: todo_update_task
    with:
      task_id: todo_05578862
      due_date: "2026-01-07"
    derived_from: [NPAG-05578816, todo_05578874, todo_05578865, todo_05578896, todo_05578925, todo_05578875, todo_05578839,
      todo_05578863, todo_05578862, SLKM-06002057, WMSG-06125352, note_05743548, todo_05856895, evt_05932754, c_02260831,
      todo_06245925, WMSG-06160145, NPAG-06469125, todo_06357323]
  takes the first new delivery day:
  - call: todo_update_task
    with:
      task_id: todo_05578874
      due_date: "2025-12-15"
    derived_from: [NPAG-05578816, todo_05578874, todo_05578865, todo_05578896, todo_05578925, todo_05578875, todo_05578839,
      todo_05578863, todo_05578862, SLKM-06002057, WMSG-06125352, note_05743548, todo_05856895, evt_05932754, c_02260831,
      todo_06245925, WMSG-06160145, NPAG-06469125, todo_06357323]
  - call: todo_update_task
    with:
      task_id: todo_05578865
      due_date: "2025-12-22"
    derived_from: [NPAG-05578816, todo_05578874, todo_05578865, todo_05578896, todo_05578925, todo_05578875, todo_05578839,
      todo_05578863, todo_05578862, SLKM-06002057, WMSG-06125352, note_05743548, todo_05856895, evt_05932754, c_02260831,
      todo_06245925, WMSG-06160145, NPAG-06469125, todo_06357323]
  - call: todo_update_task
    with:
      task_id: todo_05578925
      due_date: "2025-12-25"
    derived_from: [NPAG-05578816, todo_05578874, todo_05578865, todo_05578896, todo_05578925, todo_05578875, todo_05578839,
      todo_05578863, todo_05578862, SLKM-06002057, WMSG-06125352, note_05743548, todo_05856895, evt_05932754, c_02260831,
      todo_06245925, WMSG-06160145, NPAG-06469125, todo_06357323]
  - call: todo_update_task
    with:
      task_id: todo_05578875
      due_date: "2025-12-26"
    derived_from: [NPAG-05578816, todo_05578874, todo_05578865, todo_05578896, todo_05578925, todo_05578875, todo_05578839,
      todo_05578863, todo_05578862, SLKM-06002057, WMSG-06125352, note_05743548, todo_05856895, evt_05932754, c_02260831,
      todo_06245925, WMSG-06160145, NPAG-06469125, todo_06357323]
  - call: todo_update_task
    with:
      task_id: todo_05578839
      due_date: "2025-12-26"
    derived_from: [NPAG-05578816, todo_05578874, todo_05578865, todo_05578896, todo_05578925, todo_05578875, todo_05578839,
      todo_05578863, todo_05578862, SLKM-06002057, WMSG-06125352, note_05743548, todo_05856895, evt_05932754, c_02260831,
      todo_06245925, WMSG-06160145, NPAG-06469125, todo_06357323]
  - call: todo_update_task
    with:
      task_id: todo_05578863
      due_date: "2025-12-30"
    derived_from: [NPAG-05578816, todo_05578874, todo_05578865, todo_05578896, todo_05578925, todo_05578875, todo_05578839,
      todo_05578863, todo_05578862, SLKM-06002057, WMSG-06125352, note_05743548, todo_05856895, evt_05932754, c_02260831,
      todo_06245925, WMSG-06160145, NPAG-06469125, todo_06357323]
  - call: todo_update_task
    with:
      task_id: todo_05578862
      due_date: "2026-01-02"
    derived_from: [NPAG-05578816, todo_05578874, todo_05578865, todo_05578896, todo_05578925, todo_05578875, todo_05578839,
      todo_05578863, todo_05578862, SLKM-06002057, WMSG-06125352, note_05743548, todo_05856895, evt_05932754, c_02260831,
      todo_06245925, WMSG-06160145, NPAG-06469125, todo_06357323]
world:
  base: "../../worlds/clifton-food-bank-director/world.yaml"
  now: "2025-12-03T08:30:00-05:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-05578816
        duration_seconds: 36
        time: "2025-08-21T10:55:58-04:00"
      - service: todo
        action: create_task
        reference: todo_05578839
        duration_seconds: 39
        time: "2025-08-21T10:59:46-04:00"
      - service: todo
        action: create_task
        reference: todo_05578863
        duration_seconds: 8
        time: "2025-08-21T11:03:38-04:00"
      - service: todo
        action: create_task
        reference: todo_05578862
        duration_seconds: 42
        time: "2025-08-21T11:03:33-04:00"
      - service: todo
        action: create_task
        reference: todo_05578865
        duration_seconds: 12
        time: "2025-08-21T11:03:46-04:00"
      - service: todo
        action: create_task
        reference: todo_05578874
        duration_seconds: 101
        time: "2025-08-21T11:05:19-04:00"
      - service: todo
        action: create_task
        reference: todo_05578875
        duration_seconds: 41
        time: "2025-08-21T11:05:13-04:00"
      - service: todo
        action: create_task
        reference: todo_05578896
        duration_seconds: 9
        time: "2025-08-21T11:09:03-04:00"
      - service: todo
        action: create_task
        reference: todo_05578925
        duration_seconds: 15
        time: "2025-08-21T11:13:25-04:00"
      - service: notes
        action: save_note
        reference: note_05743548
        duration_seconds: 9
        time: "2025-09-09T12:30:48-04:00"
      - service: todo
        action: create_task
        reference: todo_05856895
        duration_seconds: 14
        time: "2025-09-22T15:22:02-04:00"
      - service: todo
        action: complete_task
        reference: todo_05856895
        duration_seconds: 28
        time: "2025-09-22T15:22:02-04:00"
      - service: calendar
        action: create_event
        reference: evt_05932754
        duration_seconds: 51
        time: "2025-10-01T10:04:56-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-06160145
        duration_seconds: 21
        time: "2025-10-27T18:19:17-04:00"
      - service: todo
        action: complete_task
        reference: todo_06245925
        duration_seconds: 35
        time: "2025-11-06T15:00:34-05:00"
      - service: todo
        action: create_task
        reference: todo_06245925
        duration_seconds: 18
        time: "2025-11-06T15:00:34-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06245926
        duration_seconds: 38
        time: "2025-11-06T15:31:34-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06246422
        duration_seconds: 46
        time: "2025-11-06T16:49:39-05:00"
      - service: todo
        action: create_task
        reference: todo_06357323
        duration_seconds: 30
        time: "2025-11-19T12:26:28-05:00"
      - service: workmail
        action: send_reply
        reference: sent_06357321
        duration_seconds: 37
        time: "2025-11-19T12:26:28-05:00"
      - service: todo
        action: complete_task
        reference: todo_06357323
        duration_seconds: 12
        time: "2025-11-19T12:26:28-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06469125
        duration_seconds: 112
        time: "2025-12-02T11:00:14-05:00"
    calendar:
      events:
      - event_id: evt_05932754
        title: Word with Claudia Hussain
        start_time: "2025-10-01T09:45:00-04:00"
        end_time: "2025-10-01T10:00:00-04:00"
        attendees: [clifton@fulltableharbor.example, claudia.hussain@fulltableharbor.example]
        description: 'Hassan reread the mail trail on the product recalls last week and found that we had asked the same questions
          a while back. One hiccup last week ("the cans are dented") was spotted by Goran during a routine check and took
          an hour or two to sort out. WO-62471 goes out to Yarrowcombe Packaging, so it takes their usual turnaround, not
          ours. Brief disagreement about the product recalls: Hassan would start small and see, while others remember trying
          that last winter. We looked at donor retention month by month: slightly better, too early to say why. Wrote up on
          the board what we are only assuming about the product recalls and got to fifteen items, most of them small.'
        created_at: "2025-10-01T10:04:56-04:00"
    claw_notion:
      pages:
      - page_id: NPAG-05578816
        title: Plan for the rice sacks from Gorsegarth Truck Leasing (PO-87228)
        blocks:
        - {type: paragraph, text: 'Order PO-87228, with Pradeep Kobayashi, is due on Friday, December 5. Each step is due
            a set number of working days after the due date of what it waits for (the later one, if there are two). Working
            days are Monday to Friday, public holidays too, except days on which we are told that this job is paused.'}
        - {type: paragraph, text: 'Goods-in check: 3 working days after the delivery.'}
        - {type: paragraph, text: 'Labelling: 4 working days after goods-in check.'}
        - {type: paragraph, text: 'Interim report: 8 working days after goods-in check.'}
        - {type: paragraph, text: 'Pilot: 3 working days after labelling.'}
        - {type: paragraph, text: 'Cost review: 3 working days after interim report.'}
        - {type: paragraph, text: 'Team briefing: 5 working days after labelling.'}
        - {type: paragraph, text: 'Distribution: 2 working days after pilot and team briefing.'}
        - {type: paragraph, text: 'Final sign-off: 2 working days after cost review and distribution.'}
        - {type: paragraph, text: 'The whole job, whoever does the work, is paused on any day that room RM-33945 is shut.'}
        last_updated: "2025-08-21T10:55:58-04:00"
        created_at: "2025-08-21T10:55:58-04:00"
      - page_id: NPAG-06469125
        title: Call with Delphine Castell
        blocks:
        - {type: paragraph, text: 'Colette walked us through the background to client privacy for those who were new to it.
            Colette dug out the mail trail on this last month and found that we had asked the same questions a while back.
            The driver of RUN-30644 rang: it gets to us on Monday, December 15, for certain. Goran floated a short checklist
            to explain client privacy, and people liked it.'}
        last_updated: "2025-12-02T11:00:14-05:00"
        created_at: "2025-12-02T11:00:14-05:00"
    claw_slack:
      messages:
      - message_id: SLKM-05674881
        channel_id: SLKC-03672027
        sender: Bogdan Koenig
        text: For the Gorsegarth Truck Leasing order, let's allow 5 working days for the distribution instead of what the
          plan says.
        timestamp: "2025-09-01T13:46:10-04:00"
      - message_id: SLKM-06002057
        channel_id: SLKC-03672027
        sender: Bogdan Koenig
        text: For the Gorsegarth Truck Leasing order, let's allow 4 working days for the team briefing instead of what the
          plan says.
        timestamp: "2025-10-09T10:35:35-04:00"
    contacts:
      contacts:
      - contact_id: c_02260831
        name: Yvonne Blanchard
        email: yvonne.blanchard@yarrowcombe.example
        title: Wholesale Representative
        department: Yarrowcombe Packaging
        phone: "617-555-0162"
        note: Yarrowcombe Packaging turn any job around in 4 working days.
    notes:
      notes:
      - note_id: note_05743548
        title: Chat with Claudia Hussain
        participants: [Clifton Ambrose, Claudia Hussain]
        content: 'Picked up where we left off on the diaper supply, which has more loose ends than anyone expected. According
          to Delphine, people mean different things when they talk about this. WO-19746 has been promised for Monday, December
          22 and stays there, come what may; what follows it counts from that day. Delphine pulled up donor retention next
          to last year''s: fairly flat.'
        created_at: "2025-09-09T12:30:48-04:00"
    todo:
      tasks:
      - task_id: todo_05578839
        title: 'Gorsegarth Truck Leasing order: team briefing'
        description: Work order WO-21699.
        due_date: "2025-12-23"
        status: pending
        priority: medium
        created_at: "2025-08-21T10:59:46-04:00"
      - task_id: todo_05578862
        title: 'Gorsegarth Truck Leasing order: final sign-off'
        description: Work order WO-95152.
        due_date: "2025-12-29"
        status: pending
        priority: high
        created_at: "2025-08-21T11:03:33-04:00"
      - task_id: todo_05578863
        title: 'Gorsegarth Truck Leasing order: distribution'
        description: Work order WO-31067.
        due_date: "2025-12-25"
        status: pending
        priority: low
        created_at: "2025-08-21T11:03:38-04:00"
      - task_id: todo_05578865
        title: 'Gorsegarth Truck Leasing order: labelling'
        description: Work order WO-97364.
        due_date: "2025-12-16"
        status: pending
        priority: medium
        created_at: "2025-08-21T11:03:46-04:00"
      - task_id: todo_05578874
        title: 'Gorsegarth Truck Leasing order: goods-in check'
        description: Work order WO-73705.
        due_date: "2025-12-10"
        status: pending
        priority: medium
        created_at: "2025-08-21T11:05:19-04:00"
      - task_id: todo_05578875
        title: 'Gorsegarth Truck Leasing order: cost review'
        description: Work order WO-62471.
        due_date: "2025-12-25"
        status: pending
        priority: high
        created_at: "2025-08-21T11:05:13-04:00"
      - task_id: todo_05578896
        title: 'Gorsegarth Truck Leasing order: interim report'
        description: Work order WO-19746.
        due_date: "2025-12-22"
        status: pending
        priority: low
        created_at: "2025-08-21T11:09:03-04:00"
      - task_id: todo_05578925
        title: 'Gorsegarth Truck Leasing order: pilot'
        description: Work order WO-48697.
        due_date: "2025-12-19"
        status: pending
        priority: medium
        created_at: "2025-08-21T11:13:25-04:00"
      - task_id: todo_05856895
        title: Chat with Ramona Wainaina
        description: 'Dagny recapped where we are with the intake forms and took questions. Rebecca reread the mail trail
          on all this recently and found four things we had forgotten. We agreed to allow 5 working days for WO-97364. Some
          disagreement about the intake forms: Rebecca would simplify it, while others doubt that there is time. Dagny showed
          a first go at a one-page summary as a way into this, and people liked it. Wrote up on the board what we are only
          assuming about the intake forms and got to fifteen items, most of them small.'
        due_date: "2025-09-22"
        status: completed
        priority: low
        created_at: "2025-09-22T15:22:02-04:00"
      - task_id: todo_06245925
        title: Word with Claudia Hussain
        description: According to Colette, we have been going round in circles on donor retention. Vivian asked who else has
          worked on the site visit report; nobody was sure. The extra time for WO-31067 is not needed; back to the plan. Colette
          keeps hearing that we miss homebound neighbors; worth watching, nothing to do yet. Listed what we are only assuming
          about donor retention and got to ten items, most of them small.
        due_date: "2025-11-06"
        status: completed
        priority: low
        created_at: "2025-11-06T15:00:34-05:00"
      - task_id: todo_06357323
        title: Word with Ramona Wainaina
        description: The last page of the intake summary is out of date, which is probably why the same questions come back.
          Ramona suggested a rough timeline to help newcomers with the date labels, still very rough. RM-33945 is shut all
          day on Thursday, January 1 for rewiring. Thanks to Claudia, who stayed on to order the translations a few days ago
          without being asked.
        due_date: "2025-11-19"
        status: completed
        priority: medium
        created_at: "2025-11-19T12:26:28-05:00"
    workmail:
      messages:
      - message_id: WMSG-06125352
        from: Pradeep Kobayashi <pradeep.kobayashi@gorsegarth.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: Delay to PO-87228
        body: |-
          Clifton:

          Unfortunately the rice sacks will now reach you on Wednesday, December 10. The haulier has them as consignment CN-54962.

          Thanks,
          Pradeep
          Gorsegarth Truck Leasing
        labels: [INBOX]
        is_read: false
        date: "2025-10-23T17:04:54-04:00"
      - message_id: WMSG-06160145
        from: Beaconbury Haulage <hello@beaconbury.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: Consignment CN-54962
        body: CN-54962 has been put on our run RUN-30644, and arrives with it.
        labels: [INBOX]
        is_read: true
        date: "2025-10-27T17:44:17-04:00"
      - message_id: WMSG-06245926
        from: Pradeep Kobayashi <pradeep.kobayashi@gorsegarth.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: An idea
        body: |-
          Clifton:

          I hope this message finds you in good health.

          We could get the rice sacks to you by Monday, December 8 if you pay for express. Nothing changes unless you say yes.

          Thanks,
          Pradeep
          Gorsegarth Truck Leasing
        labels: [INBOX]
        is_read: true
        date: "2025-11-06T15:00:34-05:00"
      - message_id: WMSG-06246422
        from: Pradeep Kobayashi <pradeep.kobayashi@gorsegarth.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: Samples (PO-56363)
        body: |-
          Clifton:

          The samples, order PO-56363, go separately and will be with you on Wednesday, December 17.

          Thanks,
          Pradeep
          Gorsegarth Truck Leasing
        labels: [INBOX]
        is_read: true
        date: "2025-11-06T16:23:39-05:00"
      sent:
      - message_id: sent_06357321
        to: Pradeep Kobayashi <pradeep.kobayashi@gorsegarth.example>
        subject: 'Re: An idea'
        body: |-
          Hey Pradeep,

          Not worth it for us, we will wait.

          With thanks,
          Clifton Ambrose, Full Table Harbor
        reply_to_message_id: WMSG-06245926
        timestamp: "2025-11-19T12:26:28-05:00"
