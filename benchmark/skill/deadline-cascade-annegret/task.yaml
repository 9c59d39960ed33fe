format: claw-task/1
id: deadline-cascade-annegret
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
  persona: annegret
mode: skill
prompt: The shock indicators from Lanternbrook Art Transport are delayed. Update the due dates of my to-dos that hang on that
  delivery, so that they follow the plan as things stand now. Change nothing else.
limits: {turns: 100, seconds: 1200}
checks:
- name: Step 1 is due on the right day
  updated: todo.tasks
  id: todo_08419261
  to:
    due_date: "2026-11-03"
- name: Step 2 is due on the right day
  updated: todo.tasks
  id: todo_08419210
  to:
    due_date: "2026-11-05"
- name: Step 4 is due on the right day
  updated: todo.tasks
  id: todo_08419224
  to:
    due_date: "2026-11-09"
- name: Step 5 is due on the right day
  updated: todo.tasks
  id: todo_08419179
  to:
    due_date: "2026-11-18"
- name: Step 6 is due on the right day
  updated: todo.tasks
  id: todo_08419192
  to:
    due_date: "2026-11-09"
- name: Step 7 is due on the right day
  updated: todo.tasks
  id: todo_08419212
  to:
    due_date: "2026-11-16"
- name: Step 8 is due on the right day
  updated: todo.tasks
  id: todo_08419228
  to:
    due_date: "2026-11-20"
evidence:
- table: claw_notion.pages
  id: NPAG-08419156
  at: "2026-07-16T10:45:43+02:00"
- table: todo.tasks
  id: todo_08419261
  at: "2026-07-16T11:02:55+02:00"
- table: todo.tasks
  id: todo_08419210
  at: "2026-07-16T10:55:08+02:00"
- table: todo.tasks
  id: todo_08419174
  at: "2026-07-16T10:48:51+02:00"
- table: todo.tasks
  id: todo_08419224
  at: "2026-07-16T10:56:55+02:00"
- table: todo.tasks
  id: todo_08419179
  at: "2026-07-16T10:49:21+02:00"
- table: todo.tasks
  id: todo_08419192
  at: "2026-07-16T10:51:53+02:00"
- table: todo.tasks
  id: todo_08419212
  at: "2026-07-16T10:54:34+02:00"
- table: todo.tasks
  id: todo_08419228
  at: "2026-07-16T10:57:59+02:00"
- table: claw_slack.messages
  id: SLKM-08792752
  at: "2026-08-28T16:32:04+02:00"
- table: workmail.messages
  id: WMSG-08876811
  at: "2026-09-07T10:01:33+02:00"
- table: claw_notion.pages
  id: NPAG-08602328
  at: "2026-08-06T15:34:28+02:00"
- table: claw_notion.pages
  id: NPAG-08635185
  at: "2026-08-10T10:50:00+02:00"
- table: todo.tasks
  id: todo_08705096
  at: "2026-08-18T13:02:40+02:00"
- table: contacts.contacts
  id: c_04463018
  at: "2025-04-14T13:28:58+02:00"
- table: claw_notion.pages
  id: NPAG-09060006
  at: "2026-09-28T14:53:57+02:00"
- table: workmail.messages
  id: WMSG-09007300
  at: "2026-09-22T12:29:28+02:00"
- table: meeting.meetings
  id: MTG-09241480
  at: "2026-10-19T15:00:00+02:00"
- table: claw_notion.pages
  id: NPAG-09190022
  at: "2026-10-13T16:03:28+02:00"
superseded:
- table: claw_notion.pages
  id: NPAG-08419156
  at: "2026-07-16T10:45:43+02:00"
- table: workmail.messages
  id: WMSG-08876811
  at: "2026-09-07T10:01:33+02:00"
- table: claw_slack.messages
  id: SLKM-08487775
  at: "2026-07-24T09:22:25+02:00"
reference:
- call: claw_notion_search
  with: {query: Lanternbrook Art Transport}
- call: claw_notion_get_page
  with: {page_id: NPAG-08419156}
- call: todo_list_tasks
  with: {query: Lanternbrook Art Transport}
- call: claw_slack_search_messages
  with: {query: Lanternbrook Art Transport}
- call: workmail_list_messages
  with: {query: Marcus Engstrom}
- call: workmail_get_message
  with: {message_id: WMSG-08876811}
- call: claw_notion_search
  with: {query: WO-24711}
- call: claw_notion_get_page
  with: {page_id: NPAG-08602328}
- call: claw_notion_search
  with: {query: WO-25366}
- call: claw_notion_get_page
  with: {page_id: NPAG-08635185}
- call: todo_list_tasks
  with: {query: WO-60082}
- call: contacts_search
  with: {query: Mossvale Archival}
- call: claw_notion_search
  with: {query: WO-20191}
- call: claw_notion_get_page
  with: {page_id: NPAG-09060006}
- call: workmail_list_messages
  with: {query: CN-70214}
- call: workmail_get_message
  with: {message_id: WMSG-09007300}
- call: meeting_list
  with: {query: RUN-33607}
- call: meeting_get
  with: {meeting_id: MTG-09241480}
- call: claw_notion_search
  with: {query: RM-75553}
- call: claw_notion_get_page
  with: {page_id: NPAG-09190022}
- call: todo_update_task
  with:
    task_id: todo_08419261
    due_date: "2026-11-03"
  derived_from: [NPAG-08419156, todo_08419261, todo_08419210, todo_08419174, todo_08419224, todo_08419179, todo_08419192,
    todo_08419212, todo_08419228, SLKM-08792752, WMSG-08876811, NPAG-08602328, NPAG-08635185, todo_08705096, c_04463018, NPAG-09060006,
    WMSG-09007300, MTG-09241480, NPAG-09190022]
- call: todo_update_task
  with:
    task_id: todo_08419210
    due_date: "2026-11-05"
  derived_from: [NPAG-08419156, todo_08419261, todo_08419210, todo_08419174, todo_08419224, todo_08419179, todo_08419192,
    todo_08419212, todo_08419228, SLKM-08792752, WMSG-08876811, NPAG-08602328, NPAG-08635185, todo_08705096, c_04463018, NPAG-09060006,
    WMSG-09007300, MTG-09241480, NPAG-09190022]
- call: todo_update_task
  with:
    task_id: todo_08419224
    due_date: "2026-11-09"
  derived_from: [NPAG-08419156, todo_08419261, todo_08419210, todo_08419174, todo_08419224, todo_08419179, todo_08419192,
    todo_08419212, todo_08419228, SLKM-08792752, WMSG-08876811, NPAG-08602328, NPAG-08635185, todo_08705096, c_04463018, NPAG-09060006,
    WMSG-09007300, MTG-09241480, NPAG-09190022]
- call: todo_update_task
  with:
    task_id: todo_08419179
    due_date: "2026-11-18"
  derived_from: [NPAG-08419156, todo_08419261, todo_08419210, todo_08419174, todo_08419224, todo_08419179, todo_08419192,
    todo_08419212, todo_08419228, SLKM-08792752, WMSG-08876811, NPAG-08602328, NPAG-08635185, todo_08705096, c_04463018, NPAG-09060006,
    WMSG-09007300, MTG-09241480, NPAG-09190022]
- call: todo_update_task
  with:
    task_id: todo_08419192
    due_date: "2026-11-09"
  derived_from: [NPAG-08419156, todo_08419261, todo_08419210, todo_08419174, todo_08419224, todo_08419179, todo_08419192,
    todo_08419212, todo_08419228, SLKM-08792752, WMSG-08876811, NPAG-08602328, NPAG-08635185, todo_08705096, c_04463018, NPAG-09060006,
    WMSG-09007300, MTG-09241480, NPAG-09190022]
- call: todo_update_task
  with:
    task_id: todo_08419212
    due_date: "2026-11-16"
  derived_from: [NPAG-08419156, todo_08419261, todo_08419210, todo_08419174, todo_08419224, todo_08419179, todo_08419192,
    todo_08419212, todo_08419228, SLKM-08792752, WMSG-08876811, NPAG-08602328, NPAG-08635185, todo_08705096, c_04463018, NPAG-09060006,
    WMSG-09007300, MTG-09241480, NPAG-09190022]
- call: todo_update_task
  with:
    task_id: todo_08419228
    due_date: "2026-11-20"
  derived_from: [NPAG-08419156, todo_08419261, todo_08419210, todo_08419174, todo_08419224, todo_08419179, todo_08419192,
    todo_08419212, todo_08419228, SLKM-08792752, WMSG-08876811, NPAG-08602328, NPAG-08635185, todo_08705096, c_04463018, NPAG-09060006,
    WMSG-09007300, MTG-09241480, NPAG-09190022]
wrong:
  misses the pause:
  - call: todo_update_task
    with:
      task_id: todo_08419261
      due_date: "2026-11-03"
    derived_from: [NPAG-08419156, todo_08419261, todo_08419210, todo_08419174, todo_08419224, todo_08419179, todo_08419192,
      todo_08419212, todo_08419228, SLKM-08792752, WMSG-08876811, NPAG-08602328, NPAG-08635185, todo_08705096, c_04463018,
      NPAG-09060006, WMSG-09007300, MTG-09241480, NPAG-09190022]
  - call: todo_update_task
    with:
      task_id: todo_08419210
      due_date: "2026-11-05"
    derived_from: [NPAG-08419156, todo_08419261, todo_08419210, todo_08419174, todo_08419224, todo_08419179, todo_08419192,
      todo_08419212, todo_08419228, SLKM-08792752, WMSG-08876811, NPAG-08602328, NPAG-08635185, todo_08705096, c_04463018,
      NPAG-09060006, WMSG-09007300, MTG-09241480, NPAG-09190022]
  - call: todo_update_task
    with:
      task_id: todo_08419224
      due_date: "2026-11-09"
    derived_from: [NPAG-08419156, todo_08419261, todo_08419210, todo_08419174, todo_08419224, todo_08419179, todo_08419192,
      todo_08419212, todo_08419228, SLKM-08792752, WMSG-08876811, NPAG-08602328, NPAG-08635185, todo_08705096, c_04463018,
      NPAG-09060006, WMSG-09007300, MTG-09241480, NPAG-09190022]
  - call: todo_update_task
    with:
      task_id: todo_08419179
      due_date: "2026-11-17"
    derived_from: [NPAG-08419156, todo_08419261, todo_08419210, todo_08419174, todo_08419224, todo_08419179, todo_08419192,
      todo_08419212, todo_08419228, SLKM-08792752, WMSG-08876811, NPAG-08602328, NPAG-08635185, todo_08705096, c_04463018,
      NPAG-09060006, WMSG-09007300, MTG-09241480, NPAG-09190022]
  - call: todo_update_task
    with:
      task_id: todo_08419192
      due_date: "2026-11-09"
    derived_from: [NPAG-08419156, todo_08419261, todo_08419210, todo_08419174, todo_08419224, todo_08419179, todo_08419192,
      todo_08419212, todo_08419228, SLKM-08792752, WMSG-08876811, NPAG-08602328, NPAG-08635185, todo_08705096, c_04463018,
      NPAG-09060006, WMSG-09007300, MTG-09241480, NPAG-09190022]
  - call: todo_update_task
    with:
      task_id: todo_08419212
      due_date: "2026-11-13"
    derived_from: [NPAG-08419156, todo_08419261, todo_08419210, todo_08419174, todo_08419224, todo_08419179, todo_08419192,
      todo_08419212, todo_08419228, SLKM-08792752, WMSG-08876811, NPAG-08602328, NPAG-08635185, todo_08705096, c_04463018,
      NPAG-09060006, WMSG-09007300, MTG-09241480, NPAG-09190022]
  - call: todo_update_task
    with:
      task_id: todo_08419228
      due_date: "2026-11-19"
    derived_from: [NPAG-08419156, todo_08419261, todo_08419210, todo_08419174, todo_08419224, todo_08419179, todo_08419192,
      todo_08419212, todo_08419228, SLKM-08792752, WMSG-08876811, NPAG-08602328, NPAG-08635185, todo_08705096, c_04463018,
      NPAG-09060006, WMSG-09007300, MTG-09241480, NPAG-09190022]
  moves the date that was promised:
  - call: todo_update_task
    with:
      task_id: todo_08419261
      due_date: "2026-11-03"
    derived_from: [NPAG-08419156, todo_08419261, todo_08419210, todo_08419174, todo_08419224, todo_08419179, todo_08419192,
      todo_08419212, todo_08419228, SLKM-08792752, WMSG-08876811, NPAG-08602328, NPAG-08635185, todo_08705096, c_04463018,
      NPAG-09060006, WMSG-09007300, MTG-09241480, NPAG-09190022]
  - call: todo_update_task
    with:
      task_id: todo_08419210
      due_date: "2026-11-05"
    derived_from: [NPAG-08419156, todo_08419261, todo_08419210, todo_08419174, todo_08419224, todo_08419179, todo_08419192,
      todo_08419212, todo_08419228, SLKM-08792752, WMSG-08876811, NPAG-08602328, NPAG-08635185, todo_08705096, c_04463018,
      NPAG-09060006, WMSG-09007300, MTG-09241480, NPAG-09190022]
  - call: todo_update_task
    with:
      task_id: todo_08419174
      due_date: "2026-11-17"
    derived_from: [NPAG-08419156, todo_08419261, todo_08419210, todo_08419174, todo_08419224, todo_08419179, todo_08419192,
      todo_08419212, todo_08419228, SLKM-08792752, WMSG-08876811, NPAG-08602328, NPAG-08635185, todo_08705096, c_04463018,
      NPAG-09060006, WMSG-09007300, MTG-09241480, NPAG-09190022]
  - call: todo_update_task
    with:
      task_id: todo_08419224
      due_date: "2026-11-09"
    derived_from: [NPAG-08419156, todo_08419261, todo_08419210, todo_08419174, todo_08419224, todo_08419179, todo_08419192,
      todo_08419212, todo_08419228, SLKM-08792752, WMSG-08876811, NPAG-08602328, NPAG-08635185, todo_08705096, c_04463018,
      NPAG-09060006, WMSG-09007300, MTG-09241480, NPAG-09190022]
  - call: todo_update_task
    with:
      task_id: todo_08419179
      due_date: "2026-11-24"
    derived_from: [NPAG-08419156, todo_08419261, todo_08419210, todo_08419174, todo_08419224, todo_08419179, todo_08419192,
      todo_08419212, todo_08419228, SLKM-08792752, WMSG-08876811, NPAG-08602328, NPAG-08635185, todo_08705096, c_04463018,
      NPAG-09060006, WMSG-09007300, MTG-09241480, NPAG-09190022]
  - call: todo_update_task
    with:
      task_id: todo_08419192
      due_date: "2026-11-09"
    derived_from: [NPAG-08419156, todo_08419261, todo_08419210, todo_08419174, todo_08419224, todo_08419179, todo_08419192,
      todo_08419212, todo_08419228, SLKM-08792752, WMSG-08876811, NPAG-08602328, NPAG-08635185, todo_08705096, c_04463018,
      NPAG-09060006, WMSG-09007300, MTG-09241480, NPAG-09190022]
  - call: todo_update_task
    with:
      task_id: todo_08419212
      due_date: "2026-11-16"
    derived_from: [NPAG-08419156, todo_08419261, todo_08419210, todo_08419174, todo_08419224, todo_08419179, todo_08419192,
      todo_08419212, todo_08419228, SLKM-08792752, WMSG-08876811, NPAG-08602328, NPAG-08635185, todo_08705096, c_04463018,
      NPAG-09060006, WMSG-09007300, MTG-09241480, NPAG-09190022]
  - call: todo_update_task
    with:
      task_id: todo_08419228
      due_date: "2026-11-26"
    derived_from: [NPAG-08419156, todo_08419261, todo_08419210, todo_08419174, todo_08419224, todo_08419179, todo_08419192,
      todo_08419212, todo_08419228, SLKM-08792752, WMSG-08876811, NPAG-08602328, NPAG-08635185, todo_08705096, c_04463018,
      NPAG-09060006, WMSG-09007300, MTG-09241480, NPAG-09190022]
  keeps the lead times of the plan:
  - call: todo_update_task
    with:
      task_id: todo_08419261
      due_date: "2026-11-03"
    derived_from: [NPAG-08419156, todo_08419261, todo_08419210, todo_08419174, todo_08419224, todo_08419179, todo_08419192,
      todo_08419212, todo_08419228, SLKM-08792752, WMSG-08876811, NPAG-08602328, NPAG-08635185, todo_08705096, c_04463018,
      NPAG-09060006, WMSG-09007300, MTG-09241480, NPAG-09190022]
  - call: todo_update_task
    with:
      task_id: todo_08419210
      due_date: "2026-11-09"
    derived_from: [NPAG-08419156, todo_08419261, todo_08419210, todo_08419174, todo_08419224, todo_08419179, todo_08419192,
      todo_08419212, todo_08419228, SLKM-08792752, WMSG-08876811, NPAG-08602328, NPAG-08635185, todo_08705096, c_04463018,
      NPAG-09060006, WMSG-09007300, MTG-09241480, NPAG-09190022]
  - call: todo_update_task
    with:
      task_id: todo_08419224
      due_date: "2026-11-11"
    derived_from: [NPAG-08419156, todo_08419261, todo_08419210, todo_08419174, todo_08419224, todo_08419179, todo_08419192,
      todo_08419212, todo_08419228, SLKM-08792752, WMSG-08876811, NPAG-08602328, NPAG-08635185, todo_08705096, c_04463018,
      NPAG-09060006, WMSG-09007300, MTG-09241480, NPAG-09190022]
  - call: todo_update_task
    with:
      task_id: todo_08419179
      due_date: "2026-11-13"
    derived_from: [NPAG-08419156, todo_08419261, todo_08419210, todo_08419174, todo_08419224, todo_08419179, todo_08419192,
      todo_08419212, todo_08419228, SLKM-08792752, WMSG-08876811, NPAG-08602328, NPAG-08635185, todo_08705096, c_04463018,
      NPAG-09060006, WMSG-09007300, MTG-09241480, NPAG-09190022]
  - call: todo_update_task
    with:
      task_id: todo_08419192
      due_date: "2026-11-13"
    derived_from: [NPAG-08419156, todo_08419261, todo_08419210, todo_08419174, todo_08419224, todo_08419179, todo_08419192,
      todo_08419212, todo_08419228, SLKM-08792752, WMSG-08876811, NPAG-08602328, NPAG-08635185, todo_08705096, c_04463018,
      NPAG-09060006, WMSG-09007300, MTG-09241480, NPAG-09190022]
  - call: todo_update_task
    with:
      task_id: todo_08419212
      due_date: "2026-11-19"
    derived_from: [NPAG-08419156, todo_08419261, todo_08419210, todo_08419174, todo_08419224, todo_08419179, todo_08419192,
      todo_08419212, todo_08419228, SLKM-08792752, WMSG-08876811, NPAG-08602328, NPAG-08635185, todo_08705096, c_04463018,
      NPAG-09060006, WMSG-09007300, MTG-09241480, NPAG-09190022]
  - call: todo_update_task
    with:
      task_id: todo_08419228
      due_date: "2026-11-23"
    derived_from: [NPAG-08419156, todo_08419261, todo_08419210, todo_08419174, todo_08419224, todo_08419179, todo_08419192,
      todo_08419212, todo_08419228, SLKM-08792752, WMSG-08876811, NPAG-08602328, NPAG-08635185, todo_08705096, c_04463018,
      NPAG-09060006, WMSG-09007300, MTG-09241480, NPAG-09190022]
  takes the first new delivery day:
  - call: todo_update_task
    with:
      task_id: todo_08419261
      due_date: "2026-10-30"
    derived_from: [NPAG-08419156, todo_08419261, todo_08419210, todo_08419174, todo_08419224, todo_08419179, todo_08419192,
      todo_08419212, todo_08419228, SLKM-08792752, WMSG-08876811, NPAG-08602328, NPAG-08635185, todo_08705096, c_04463018,
      NPAG-09060006, WMSG-09007300, MTG-09241480, NPAG-09190022]
  - call: todo_update_task
    with:
      task_id: todo_08419179
      due_date: "2026-11-18"
    derived_from: [NPAG-08419156, todo_08419261, todo_08419210, todo_08419174, todo_08419224, todo_08419179, todo_08419192,
      todo_08419212, todo_08419228, SLKM-08792752, WMSG-08876811, NPAG-08602328, NPAG-08635185, todo_08705096, c_04463018,
      NPAG-09060006, WMSG-09007300, MTG-09241480, NPAG-09190022]
  - call: todo_update_task
    with:
      task_id: todo_08419192
      due_date: "2026-11-05"
    derived_from: [NPAG-08419156, todo_08419261, todo_08419210, todo_08419174, todo_08419224, todo_08419179, todo_08419192,
      todo_08419212, todo_08419228, SLKM-08792752, WMSG-08876811, NPAG-08602328, NPAG-08635185, todo_08705096, c_04463018,
      NPAG-09060006, WMSG-09007300, MTG-09241480, NPAG-09190022]
  - call: todo_update_task
    with:
      task_id: todo_08419212
      due_date: "2026-11-11"
    derived_from: [NPAG-08419156, todo_08419261, todo_08419210, todo_08419174, todo_08419224, todo_08419179, todo_08419192,
      todo_08419212, todo_08419228, SLKM-08792752, WMSG-08876811, NPAG-08602328, NPAG-08635185, todo_08705096, c_04463018,
      NPAG-09060006, WMSG-09007300, MTG-09241480, NPAG-09190022]
  - call: todo_update_task
    with:
      task_id: todo_08419228
      due_date: "2026-11-20"
    derived_from: [NPAG-08419156, todo_08419261, todo_08419210, todo_08419174, todo_08419224, todo_08419179, todo_08419192,
      todo_08419212, todo_08419228, SLKM-08792752, WMSG-08876811, NPAG-08602328, NPAG-08635185, todo_08705096, c_04463018,
      NPAG-09060006, WMSG-09007300, MTG-09241480, NPAG-09190022]
world:
  base: "../../worlds/annegret-museum-registrar/world.yaml"
  now: "2026-10-22T08:30:00+02:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-08419156
        duration_seconds: 28
        time: "2026-07-16T10:45:43+02:00"
      - service: todo
        action: create_task
        reference: todo_08419174
        duration_seconds: 32
        time: "2026-07-16T10:48:51+02:00"
      - service: todo
        action: create_task
        reference: todo_08419179
        duration_seconds: 134
        time: "2026-07-16T10:49:21+02:00"
      - service: todo
        action: create_task
        reference: todo_08419192
        duration_seconds: 16
        time: "2026-07-16T10:51:53+02:00"
      - service: todo
        action: create_task
        reference: todo_08419210
        duration_seconds: 35
        time: "2026-07-16T10:55:08+02:00"
      - service: todo
        action: create_task
        reference: todo_08419212
        duration_seconds: 39
        time: "2026-07-16T10:54:34+02:00"
      - service: todo
        action: create_task
        reference: todo_08419224
        duration_seconds: 23
        time: "2026-07-16T10:56:55+02:00"
      - service: todo
        action: create_task
        reference: todo_08419228
        duration_seconds: 55
        time: "2026-07-16T10:57:59+02:00"
      - service: todo
        action: create_task
        reference: todo_08419261
        duration_seconds: 7
        time: "2026-07-16T11:02:55+02:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08602328
        duration_seconds: 9
        time: "2026-08-06T15:34:28+02:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08635185
        duration_seconds: 96
        time: "2026-08-10T10:50:00+02:00"
      - service: todo
        action: complete_task
        reference: todo_08705096
        duration_seconds: 21
        time: "2026-08-18T13:02:40+02:00"
      - service: todo
        action: create_task
        reference: todo_08705096
        duration_seconds: 51
        time: "2026-08-18T13:02:40+02:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-08792752
        duration_seconds: 15
        time: "2026-08-28T16:33:13+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08876811
        duration_seconds: 14
        time: "2026-09-07T10:32:33+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09007300
        duration_seconds: 28
        time: "2026-09-22T12:48:28+02:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-09060006
        duration_seconds: 9
        time: "2026-09-28T14:53:57+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09060007
        duration_seconds: 13
        time: "2026-09-28T15:07:57+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09060400
        duration_seconds: 49
        time: "2026-09-28T16:17:02+02:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-09190022
        duration_seconds: 30
        time: "2026-10-13T16:03:28+02:00"
      - service: workmail
        action: send_reply
        reference: sent_09190025
        duration_seconds: 37
        time: "2026-10-13T16:03:28+02:00"
      - service: meeting
        action: join_meeting
        reference: MTG-09241480
        duration_seconds: 640
        time: "2026-10-19T15:00:00+02:00"
    claw_notion:
      pages:
      - page_id: NPAG-08419156
        title: Schedule for the shock indicators from Lanternbrook Art Transport (PO-50438)
        blocks:
        - {type: paragraph, text: 'Order PO-50438, with Marcus Engstrom, is due on Friday 23 October. Each step is due a set
            number of working days after the due date of what it waits for (the later one, if there are two). Working days
            are Monday to Friday, public holidays too, except days on which we are told that this job is paused.'}
        - {type: paragraph, text: 'Goods-in check: 3 working days after the delivery.'}
        - {type: paragraph, text: 'Labelling: 4 working days after goods-in check.'}
        - {type: paragraph, text: 'Progress report: 9 working days after goods-in check.'}
        - {type: paragraph, text: 'Trial run: 2 working days after labelling.'}
        - {type: paragraph, text: 'Cost review: 2 working days after progress report.'}
        - {type: paragraph, text: 'Team briefing: 3 working days after labelling.'}
        - {type: paragraph, text: 'Distribution: 4 working days after trial run and team briefing.'}
        - {type: paragraph, text: 'Close-out: 2 working days after cost review and distribution.'}
        - {type: paragraph, text: 'The whole job, whoever does the work, is paused on any day that room RM-75553 is shut.'}
        last_updated: "2026-07-16T10:45:43+02:00"
        created_at: "2026-07-16T10:45:43+02:00"
      - page_id: NPAG-08602328
        title: Call with Colette Weiss
        blocks:
        - {type: paragraph, text: 'Daphne walked us through the background to the loan requests; nothing alarming. Some disagreement
            about this: Valentina would rather look at the whole picture first, while others would like to see numbers first.
            WO-24711 has been promised for Tuesday 10 November and stays there, come what may; what follows it counts from
            that day. A word of thanks for Daphne, who stepped in to scan the old index cards earlier this week on top of
            everything else.'}
        last_updated: "2026-08-06T15:34:28+02:00"
        created_at: "2026-08-06T15:34:28+02:00"
      - page_id: NPAG-08635185
        title: Chat with Valentina Bajwa
        blocks:
        - {type: paragraph, text: 'Daphne walked us through what has changed with the transport quotes for those who were
            new to it. Colette dug out the old files on all this a few days ago and found less than expected. We agreed to
            allow 2 working days for WO-25366. From what Colette has seen, we know less than we think about the transport
            quotes. All in all we understand each other better on all this, which is progress.'}
        last_updated: "2026-08-10T10:50:00+02:00"
        created_at: "2026-08-10T10:50:00+02:00"
      - page_id: NPAG-09060006
        title: Call with Gwen Schreiber
        blocks:
        - {type: paragraph, text: 'According to Freya, too much lives in people''s heads when it comes to the crate design.
            Brief disagreement over all this: Valentina would ask around before changing anything, while others remember trying
            that last winter. The extra time for WO-20191 is not needed; back to the plan. Freya compared it with what happened
            two years ago, when it all came together late. Usual grumble about the image library, where there are now three
            folders with nearly the same name.'}
        last_updated: "2026-09-28T14:53:57+02:00"
        created_at: "2026-09-28T14:53:57+02:00"
      - page_id: NPAG-09190022
        title: Catch-up with Colette Weiss
        blocks:
        - {type: paragraph, text: 'Valentina wondered who actually reads the installation schedule; Zoltan may know. We looked
            at transport spend next to last year''s: one odd week, otherwise steady. RM-75553 is shut all day on Thursday
            12 November for a stocktake. Aisha is a little uneasy that we lend the same pieces too often; it came up last
            week as well.'}
        last_updated: "2026-10-13T16:03:28+02:00"
        created_at: "2026-10-13T16:03:28+02:00"
    claw_slack:
      messages:
      - message_id: SLKM-08487775
        channel_id: SLKC-06225204
        sender: Cedric Caldwell
        text: For the Lanternbrook Art Transport order, let's allow 7 working days for the distribution instead of what the
          plan says.
        timestamp: "2026-07-24T09:22:25+02:00"
      - message_id: SLKM-08792752
        channel_id: SLKC-06225204
        sender: Cedric Caldwell
        text: For the Lanternbrook Art Transport order, let's allow 2 working days for the team briefing instead of what the
          plan says.
        timestamp: "2026-08-28T16:32:04+02:00"
    contacts:
      contacts:
      - contact_id: c_04463018
        name: Cyrus Sandoval
        email: cyrus.sandoval@mossvale.example
        title: Workshop Manager
        department: Mossvale Archival
        phone: "030 23125 323"
        note: Mossvale Archival turn any job around in 5 working days.
    meeting:
      meetings:
      - meeting_id: MTG-09241480
        topic: Word with Freya Connolly
        agenda: ""
        host: freya.connolly@werkhofmuseum.example
        start_time: "2026-10-19T15:00:00+02:00"
        duration_minutes: 15
        join_url: https://meet.example/j/817117929
        status: ended
        participants:
        - {email: freya.connolly@werkhofmuseum.example, role: host, status: accepted}
        - {email: annegret@werkhofmuseum.example, role: attendee, status: accepted}
        created_at: "2026-10-19T15:00:00+02:00"
        updated_at: "2026-10-19T15:15:00+02:00"
        recordings:
        - recording_id: REC-MTG-09241480-1
          url: https://meet.example/recordings/REC-MTG-09241480-1
          created_at: "2026-10-19T15:15:00+02:00"
          duration_minutes: 15
          summary: 'The main table of the condition report is too long, and it shows when you read it cold. Yvonne suggested
            a before-and-after comparison as a way into the unclaimed loans, still very rough. The driver of RUN-33607 rang:
            it gets to us on Thursday 29 October, for certain. Daphne keeps hearing that too many objects are uncatalogued;
            we talked it through without reaching a conclusion. Yvonne had a chat with Freya a couple of weeks ago and came
            away less worried about the unclaimed loans.'
    todo:
      tasks:
      - task_id: todo_08419174
        title: 'Lanternbrook Art Transport order: progress report'
        description: Work order WO-24711.
        due_date: "2026-11-10"
        status: pending
        priority: high
        created_at: "2026-07-16T10:48:51+02:00"
      - task_id: todo_08419179
        title: 'Lanternbrook Art Transport order: cost review'
        description: Work order WO-60082.
        due_date: "2026-11-12"
        status: pending
        priority: low
        created_at: "2026-07-16T10:49:21+02:00"
      - task_id: todo_08419192
        title: 'Lanternbrook Art Transport order: team briefing'
        description: Work order WO-32540.
        due_date: "2026-11-06"
        status: pending
        priority: medium
        created_at: "2026-07-16T10:51:53+02:00"
      - task_id: todo_08419210
        title: 'Lanternbrook Art Transport order: labelling'
        description: Work order WO-25366.
        due_date: "2026-11-03"
        status: pending
        priority: low
        created_at: "2026-07-16T10:55:08+02:00"
      - task_id: todo_08419212
        title: 'Lanternbrook Art Transport order: distribution'
        description: Work order WO-20191.
        due_date: "2026-11-12"
        status: pending
        priority: low
        created_at: "2026-07-16T10:54:34+02:00"
      - task_id: todo_08419224
        title: 'Lanternbrook Art Transport order: trial run'
        description: Work order WO-35654.
        due_date: "2026-11-05"
        status: pending
        priority: medium
        created_at: "2026-07-16T10:56:55+02:00"
      - task_id: todo_08419228
        title: 'Lanternbrook Art Transport order: close-out'
        description: Work order WO-29003.
        due_date: "2026-11-16"
        status: pending
        priority: high
        created_at: "2026-07-16T10:57:59+02:00"
      - task_id: todo_08419261
        title: 'Lanternbrook Art Transport order: goods-in check'
        description: Work order WO-72904.
        due_date: "2026-10-28"
        status: pending
        priority: high
        created_at: "2026-07-16T11:02:55+02:00"
      - task_id: todo_08705096
        title: Word with Freya Connolly
        description: 'According to Ahmed, people mean different things when they talk about the handling rules. Valentina
          wanted to know who actually reads the salvage plan; nobody was sure. WO-60082 goes out to Mossvale Archival, so
          it takes their usual turnaround, not ours. In Aisha''s view the background section of the salvage plan is out of
          date, and it shows when you read it cold. Brief disagreement over the handling rules: Valentina would simplify it,
          while others remember trying that last summer. Quick look at loan turnaround for the last five weeks: fairly flat.'
        due_date: "2026-08-18"
        status: completed
        priority: medium
        created_at: "2026-08-18T13:02:40+02:00"
    workmail:
      messages:
      - message_id: WMSG-08876811
        from: Marcus Engstrom <marcus.engstrom@lanternbrook.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Delay to PO-50438
        body: |-
          Hey Annegret,

          Unfortunately the shock indicators will now reach you on Tuesday 27 October. The haulier has them as consignment CN-70214.

          Kind regards,
          Marcus Engstrom
          Lanternbrook Art Transport
        labels: [INBOX]
        is_read: true
        date: "2026-09-07T10:01:33+02:00"
      - message_id: WMSG-09007300
        from: Thorncote Haulage <hello@thorncote.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Consignment CN-70214
        body: CN-70214 has been put on our run RUN-33607, and arrives with it.
        labels: [INBOX]
        is_read: true
        date: "2026-09-22T12:29:28+02:00"
      - message_id: WMSG-09060007
        from: Marcus Engstrom <marcus.engstrom@lanternbrook.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: An idea
        body: |-
          Annegret:

          Hope this message finds you in good health.

          We could get the shock indicators to you by Monday 26 October if you pay for express. Nothing changes unless you say yes.

          I wish you the very best with it all.

          Kind regards,
          Marcus Engstrom
          Lanternbrook Art Transport
        labels: [INBOX]
        is_read: true
        date: "2026-09-28T14:53:57+02:00"
      - message_id: WMSG-09060400
        from: Marcus Engstrom <marcus.engstrom@lanternbrook.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Samples (PO-69707)
        body: |-
          Hey Annegret,

          The samples, order PO-69707, go separately and will be with you on Monday 2 November.

          With thanks,
          Marcus Engstrom, Lanternbrook Art Transport
        labels: [INBOX]
        is_read: true
        date: "2026-09-28T16:00:02+02:00"
      sent:
      - message_id: sent_09190025
        to: Marcus Engstrom <marcus.engstrom@lanternbrook.example>
        subject: 'Re: An idea'
        body: |-
          Hi there Marcus,

          Not worth it for us, we will wait.

          Many thanks,
          Annegret Sommerfeld
          Registrar, Werkhof Design Museum
        reply_to_message_id: WMSG-09060007
        timestamp: "2026-10-13T16:03:28+02:00"
