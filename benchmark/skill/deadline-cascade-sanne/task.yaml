format: claw-task/1
id: deadline-cascade-sanne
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
  persona: sanne
mode: skill
prompt: The sample vials from Tansyholt Labware are running late. Please update the due dates of my to-dos that hang on that
  delivery, so that they follow the plan as things stand now. Change nothing else.
limits: {turns: 100, seconds: 1200}
checks:
- name: Step 1 is due on the right day
  updated: todo.tasks
  id: todo_07262783
  to:
    due_date: "2026-07-01"
- name: Step 2 is due on the right day
  updated: todo.tasks
  id: todo_07262822
  to:
    due_date: "2026-07-09"
- name: Step 4 is due on the right day
  updated: todo.tasks
  id: todo_07262815
  to:
    due_date: "2026-07-14"
- name: Step 5 is due on the right day
  updated: todo.tasks
  id: todo_07262754
  to:
    due_date: "2026-07-10"
- name: Step 6 is due on the right day
  updated: todo.tasks
  id: todo_07262814
  to:
    due_date: "2026-07-16"
- name: Step 7 is due on the right day
  updated: todo.tasks
  id: todo_07262712
  to:
    due_date: "2026-07-22"
- name: Step 8 is due on the right day
  updated: todo.tasks
  id: todo_07262733
  to:
    due_date: "2026-07-24"
evidence:
- table: claw_notion.pages
  id: NPAG-07262710
  at: "2026-03-04T13:24:15+01:00"
- table: todo.tasks
  id: todo_07262783
  at: "2026-03-04T13:36:24+01:00"
- table: todo.tasks
  id: todo_07262822
  at: "2026-03-04T13:43:29+01:00"
- table: todo.tasks
  id: todo_07262740
  at: "2026-03-04T13:29:36+01:00"
- table: todo.tasks
  id: todo_07262815
  at: "2026-03-04T13:42:37+01:00"
- table: todo.tasks
  id: todo_07262754
  at: "2026-03-04T13:31:34+01:00"
- table: todo.tasks
  id: todo_07262814
  at: "2026-03-04T13:41:47+01:00"
- table: todo.tasks
  id: todo_07262712
  at: "2026-03-04T13:25:16+01:00"
- table: todo.tasks
  id: todo_07262733
  at: "2026-03-04T13:28:15+01:00"
- table: claw_slack.messages
  id: SLKM-07738685
  at: "2026-04-28T16:33:56+02:00"
- table: claw_slack.messages
  id: SLKM-07928344
  at: "2026-05-20T15:23:53+02:00"
- table: claw_notion.pages
  id: NPAG-08055743
  at: "2026-06-04T09:16:49+02:00"
- table: stumail.messages
  id: STUM-07437049
  at: "2026-03-24T17:41:01+01:00"
- table: stumail.messages
  id: STUM-07745222
  at: "2026-04-29T10:43:04+02:00"
- table: claw_notion.pages
  id: NPAG-07564325
  at: "2026-04-08T12:13:44+02:00"
- table: claw_obsidian.notes
  id: OBSN-07633894
  at: "2026-04-16T13:29:04+02:00"
- table: todo.tasks
  id: todo_08127274
  at: "2026-06-12T15:58:55+02:00"
superseded:
- table: claw_notion.pages
  id: NPAG-07262710
  at: "2026-03-04T13:24:15+01:00"
- table: stumail.messages
  id: STUM-07745222
  at: "2026-04-29T10:43:04+02:00"
- table: claw_slack.messages
  id: SLKM-07365070
  at: "2026-03-16T09:45:04+01:00"
reference:
- call: claw_notion_search
  with: {query: Tansyholt Labware}
- call: claw_notion_get_page
  with: {page_id: NPAG-07262710}
- call: todo_list_tasks
  with: {query: Tansyholt Labware}
- call: claw_slack_search_messages
  with: {query: Tansyholt Labware}
- call: claw_notion_get_page
  with: {page_id: NPAG-08055743}
- call: stumail_list_messages
  with: {query: Tansyholt Labware}
- call: stumail_get_message
  with: {message_id: STUM-07437049}
- call: stumail_list_messages
  with: {query: Eamon Goldberg}
- call: stumail_get_message
  with: {message_id: STUM-07745222}
- call: claw_notion_search
  with: {query: south loading bay}
- call: claw_notion_get_page
  with: {page_id: NPAG-07564325}
- call: claw_obsidian_search
  with: {query: '€5,983.82'}
- call: claw_obsidian_get_note
  with: {note_id: OBSN-07633894}
- call: todo_list_tasks
  with: {query: Camille Malhotra}
- call: todo_update_task
  with:
    task_id: todo_07262783
    due_date: "2026-07-01"
  derived_from: [NPAG-07262710, todo_07262783, todo_07262822, todo_07262740, todo_07262815, todo_07262754, todo_07262814,
    todo_07262712, todo_07262733, SLKM-07738685, SLKM-07928344, NPAG-08055743, STUM-07437049, STUM-07745222, NPAG-07564325,
    OBSN-07633894, todo_08127274]
- call: todo_update_task
  with:
    task_id: todo_07262822
    due_date: "2026-07-09"
  derived_from: [NPAG-07262710, todo_07262783, todo_07262822, todo_07262740, todo_07262815, todo_07262754, todo_07262814,
    todo_07262712, todo_07262733, SLKM-07738685, SLKM-07928344, NPAG-08055743, STUM-07437049, STUM-07745222, NPAG-07564325,
    OBSN-07633894, todo_08127274]
- call: todo_update_task
  with:
    task_id: todo_07262815
    due_date: "2026-07-14"
  derived_from: [NPAG-07262710, todo_07262783, todo_07262822, todo_07262740, todo_07262815, todo_07262754, todo_07262814,
    todo_07262712, todo_07262733, SLKM-07738685, SLKM-07928344, NPAG-08055743, STUM-07437049, STUM-07745222, NPAG-07564325,
    OBSN-07633894, todo_08127274]
- call: todo_update_task
  with:
    task_id: todo_07262754
    due_date: "2026-07-10"
  derived_from: [NPAG-07262710, todo_07262783, todo_07262822, todo_07262740, todo_07262815, todo_07262754, todo_07262814,
    todo_07262712, todo_07262733, SLKM-07738685, SLKM-07928344, NPAG-08055743, STUM-07437049, STUM-07745222, NPAG-07564325,
    OBSN-07633894, todo_08127274]
- call: todo_update_task
  with:
    task_id: todo_07262814
    due_date: "2026-07-16"
  derived_from: [NPAG-07262710, todo_07262783, todo_07262822, todo_07262740, todo_07262815, todo_07262754, todo_07262814,
    todo_07262712, todo_07262733, SLKM-07738685, SLKM-07928344, NPAG-08055743, STUM-07437049, STUM-07745222, NPAG-07564325,
    OBSN-07633894, todo_08127274]
- call: todo_update_task
  with:
    task_id: todo_07262712
    due_date: "2026-07-22"
  derived_from: [NPAG-07262710, todo_07262783, todo_07262822, todo_07262740, todo_07262815, todo_07262754, todo_07262814,
    todo_07262712, todo_07262733, SLKM-07738685, SLKM-07928344, NPAG-08055743, STUM-07437049, STUM-07745222, NPAG-07564325,
    OBSN-07633894, todo_08127274]
- call: todo_update_task
  with:
    task_id: todo_07262733
    due_date: "2026-07-24"
  derived_from: [NPAG-07262710, todo_07262783, todo_07262822, todo_07262740, todo_07262815, todo_07262754, todo_07262814,
    todo_07262712, todo_07262733, SLKM-07738685, SLKM-07928344, NPAG-08055743, STUM-07437049, STUM-07745222, NPAG-07564325,
    OBSN-07633894, todo_08127274]
wrong:
  misses the pause:
  - call: todo_update_task
    with:
      task_id: todo_07262783
      due_date: "2026-07-01"
    derived_from: [NPAG-07262710, todo_07262783, todo_07262822, todo_07262740, todo_07262815, todo_07262754, todo_07262814,
      todo_07262712, todo_07262733, SLKM-07738685, SLKM-07928344, NPAG-08055743, STUM-07437049, STUM-07745222, NPAG-07564325,
      OBSN-07633894, todo_08127274]
  - call: todo_update_task
    with:
      task_id: todo_07262822
      due_date: "2026-07-09"
    derived_from: [NPAG-07262710, todo_07262783, todo_07262822, todo_07262740, todo_07262815, todo_07262754, todo_07262814,
      todo_07262712, todo_07262733, SLKM-07738685, SLKM-07928344, NPAG-08055743, STUM-07437049, STUM-07745222, NPAG-07564325,
      OBSN-07633894, todo_08127274]
  - call: todo_update_task
    with:
      task_id: todo_07262815
      due_date: "2026-07-14"
    derived_from: [NPAG-07262710, todo_07262783, todo_07262822, todo_07262740, todo_07262815, todo_07262754, todo_07262814,
      todo_07262712, todo_07262733, SLKM-07738685, SLKM-07928344, NPAG-08055743, STUM-07437049, STUM-07745222, NPAG-07564325,
      OBSN-07633894, todo_08127274]
  - call: todo_update_task
    with:
      task_id: todo_07262754
      due_date: "2026-07-10"
    derived_from: [NPAG-07262710, todo_07262783, todo_07262822, todo_07262740, todo_07262815, todo_07262754, todo_07262814,
      todo_07262712, todo_07262733, SLKM-07738685, SLKM-07928344, NPAG-08055743, STUM-07437049, STUM-07745222, NPAG-07564325,
      OBSN-07633894, todo_08127274]
  - call: todo_update_task
    with:
      task_id: todo_07262814
      due_date: "2026-07-16"
    derived_from: [NPAG-07262710, todo_07262783, todo_07262822, todo_07262740, todo_07262815, todo_07262754, todo_07262814,
      todo_07262712, todo_07262733, SLKM-07738685, SLKM-07928344, NPAG-08055743, STUM-07437049, STUM-07745222, NPAG-07564325,
      OBSN-07633894, todo_08127274]
  - call: todo_update_task
    with:
      task_id: todo_07262712
      due_date: "2026-07-21"
    derived_from: [NPAG-07262710, todo_07262783, todo_07262822, todo_07262740, todo_07262815, todo_07262754, todo_07262814,
      todo_07262712, todo_07262733, SLKM-07738685, SLKM-07928344, NPAG-08055743, STUM-07437049, STUM-07745222, NPAG-07564325,
      OBSN-07633894, todo_08127274]
  - call: todo_update_task
    with:
      task_id: todo_07262733
      due_date: "2026-07-23"
    derived_from: [NPAG-07262710, todo_07262783, todo_07262822, todo_07262740, todo_07262815, todo_07262754, todo_07262814,
      todo_07262712, todo_07262733, SLKM-07738685, SLKM-07928344, NPAG-08055743, STUM-07437049, STUM-07745222, NPAG-07564325,
      OBSN-07633894, todo_08127274]
  moves the date that was promised:
  - call: todo_update_task
    with:
      task_id: todo_07262783
      due_date: "2026-07-01"
    derived_from: [NPAG-07262710, todo_07262783, todo_07262822, todo_07262740, todo_07262815, todo_07262754, todo_07262814,
      todo_07262712, todo_07262733, SLKM-07738685, SLKM-07928344, NPAG-08055743, STUM-07437049, STUM-07745222, NPAG-07564325,
      OBSN-07633894, todo_08127274]
  - call: todo_update_task
    with:
      task_id: todo_07262822
      due_date: "2026-07-09"
    derived_from: [NPAG-07262710, todo_07262783, todo_07262822, todo_07262740, todo_07262815, todo_07262754, todo_07262814,
      todo_07262712, todo_07262733, SLKM-07738685, SLKM-07928344, NPAG-08055743, STUM-07437049, STUM-07745222, NPAG-07564325,
      OBSN-07633894, todo_08127274]
  - call: todo_update_task
    with:
      task_id: todo_07262740
      due_date: "2026-07-13"
    derived_from: [NPAG-07262710, todo_07262783, todo_07262822, todo_07262740, todo_07262815, todo_07262754, todo_07262814,
      todo_07262712, todo_07262733, SLKM-07738685, SLKM-07928344, NPAG-08055743, STUM-07437049, STUM-07745222, NPAG-07564325,
      OBSN-07633894, todo_08127274]
  - call: todo_update_task
    with:
      task_id: todo_07262815
      due_date: "2026-07-14"
    derived_from: [NPAG-07262710, todo_07262783, todo_07262822, todo_07262740, todo_07262815, todo_07262754, todo_07262814,
      todo_07262712, todo_07262733, SLKM-07738685, SLKM-07928344, NPAG-08055743, STUM-07437049, STUM-07745222, NPAG-07564325,
      OBSN-07633894, todo_08127274]
  - call: todo_update_task
    with:
      task_id: todo_07262754
      due_date: "2026-07-17"
    derived_from: [NPAG-07262710, todo_07262783, todo_07262822, todo_07262740, todo_07262815, todo_07262754, todo_07262814,
      todo_07262712, todo_07262733, SLKM-07738685, SLKM-07928344, NPAG-08055743, STUM-07437049, STUM-07745222, NPAG-07564325,
      OBSN-07633894, todo_08127274]
  - call: todo_update_task
    with:
      task_id: todo_07262814
      due_date: "2026-07-16"
    derived_from: [NPAG-07262710, todo_07262783, todo_07262822, todo_07262740, todo_07262815, todo_07262754, todo_07262814,
      todo_07262712, todo_07262733, SLKM-07738685, SLKM-07928344, NPAG-08055743, STUM-07437049, STUM-07745222, NPAG-07564325,
      OBSN-07633894, todo_08127274]
  - call: todo_update_task
    with:
      task_id: todo_07262712
      due_date: "2026-07-22"
    derived_from: [NPAG-07262710, todo_07262783, todo_07262822, todo_07262740, todo_07262815, todo_07262754, todo_07262814,
      todo_07262712, todo_07262733, SLKM-07738685, SLKM-07928344, NPAG-08055743, STUM-07437049, STUM-07745222, NPAG-07564325,
      OBSN-07633894, todo_08127274]
  - call: todo_update_task
    with:
      task_id: todo_07262733
      due_date: "2026-07-24"
    derived_from: [NPAG-07262710, todo_07262783, todo_07262822, todo_07262740, todo_07262815, todo_07262754, todo_07262814,
      todo_07262712, todo_07262733, SLKM-07738685, SLKM-07928344, NPAG-08055743, STUM-07437049, STUM-07745222, NPAG-07564325,
      OBSN-07633894, todo_08127274]
  keeps the lead times of the plan:
  - call: todo_update_task
    with:
      task_id: todo_07262783
      due_date: "2026-07-01"
    derived_from: [NPAG-07262710, todo_07262783, todo_07262822, todo_07262740, todo_07262815, todo_07262754, todo_07262814,
      todo_07262712, todo_07262733, SLKM-07738685, SLKM-07928344, NPAG-08055743, STUM-07437049, STUM-07745222, NPAG-07564325,
      OBSN-07633894, todo_08127274]
  - call: todo_update_task
    with:
      task_id: todo_07262822
      due_date: "2026-07-06"
    derived_from: [NPAG-07262710, todo_07262783, todo_07262822, todo_07262740, todo_07262815, todo_07262754, todo_07262814,
      todo_07262712, todo_07262733, SLKM-07738685, SLKM-07928344, NPAG-08055743, STUM-07437049, STUM-07745222, NPAG-07564325,
      OBSN-07633894, todo_08127274]
  - call: todo_update_task
    with:
      task_id: todo_07262815
      due_date: "2026-07-09"
    derived_from: [NPAG-07262710, todo_07262783, todo_07262822, todo_07262740, todo_07262815, todo_07262754, todo_07262814,
      todo_07262712, todo_07262733, SLKM-07738685, SLKM-07928344, NPAG-08055743, STUM-07437049, STUM-07745222, NPAG-07564325,
      OBSN-07633894, todo_08127274]
  - call: todo_update_task
    with:
      task_id: todo_07262814
      due_date: "2026-07-10"
    derived_from: [NPAG-07262710, todo_07262783, todo_07262822, todo_07262740, todo_07262815, todo_07262754, todo_07262814,
      todo_07262712, todo_07262733, SLKM-07738685, SLKM-07928344, NPAG-08055743, STUM-07437049, STUM-07745222, NPAG-07564325,
      OBSN-07633894, todo_08127274]
  - call: todo_update_task
    with:
      task_id: todo_07262712
      due_date: "2026-07-15"
    derived_from: [NPAG-07262710, todo_07262783, todo_07262822, todo_07262740, todo_07262815, todo_07262754, todo_07262814,
      todo_07262712, todo_07262733, SLKM-07738685, SLKM-07928344, NPAG-08055743, STUM-07437049, STUM-07745222, NPAG-07564325,
      OBSN-07633894, todo_08127274]
  - call: todo_update_task
    with:
      task_id: todo_07262733
      due_date: "2026-07-17"
    derived_from: [NPAG-07262710, todo_07262783, todo_07262822, todo_07262740, todo_07262815, todo_07262754, todo_07262814,
      todo_07262712, todo_07262733, SLKM-07738685, SLKM-07928344, NPAG-08055743, STUM-07437049, STUM-07745222, NPAG-07564325,
      OBSN-07633894, todo_08127274]
  takes the first new delivery day:
  - call: todo_update_task
    with:
      task_id: todo_07262783
      due_date: "2026-06-29"
    derived_from: [NPAG-07262710, todo_07262783, todo_07262822, todo_07262740, todo_07262815, todo_07262754, todo_07262814,
      todo_07262712, todo_07262733, SLKM-07738685, SLKM-07928344, NPAG-08055743, STUM-07437049, STUM-07745222, NPAG-07564325,
      OBSN-07633894, todo_08127274]
  - call: todo_update_task
    with:
      task_id: todo_07262822
      due_date: "2026-07-07"
    derived_from: [NPAG-07262710, todo_07262783, todo_07262822, todo_07262740, todo_07262815, todo_07262754, todo_07262814,
      todo_07262712, todo_07262733, SLKM-07738685, SLKM-07928344, NPAG-08055743, STUM-07437049, STUM-07745222, NPAG-07564325,
      OBSN-07633894, todo_08127274]
  - call: todo_update_task
    with:
      task_id: todo_07262815
      due_date: "2026-07-10"
    derived_from: [NPAG-07262710, todo_07262783, todo_07262822, todo_07262740, todo_07262815, todo_07262754, todo_07262814,
      todo_07262712, todo_07262733, SLKM-07738685, SLKM-07928344, NPAG-08055743, STUM-07437049, STUM-07745222, NPAG-07564325,
      OBSN-07633894, todo_08127274]
  - call: todo_update_task
    with:
      task_id: todo_07262754
      due_date: "2026-07-10"
    derived_from: [NPAG-07262710, todo_07262783, todo_07262822, todo_07262740, todo_07262815, todo_07262754, todo_07262814,
      todo_07262712, todo_07262733, SLKM-07738685, SLKM-07928344, NPAG-08055743, STUM-07437049, STUM-07745222, NPAG-07564325,
      OBSN-07633894, todo_08127274]
  - call: todo_update_task
    with:
      task_id: todo_07262814
      due_date: "2026-07-14"
    derived_from: [NPAG-07262710, todo_07262783, todo_07262822, todo_07262740, todo_07262815, todo_07262754, todo_07262814,
      todo_07262712, todo_07262733, SLKM-07738685, SLKM-07928344, NPAG-08055743, STUM-07437049, STUM-07745222, NPAG-07564325,
      OBSN-07633894, todo_08127274]
  - call: todo_update_task
    with:
      task_id: todo_07262712
      due_date: "2026-07-17"
    derived_from: [NPAG-07262710, todo_07262783, todo_07262822, todo_07262740, todo_07262815, todo_07262754, todo_07262814,
      todo_07262712, todo_07262733, SLKM-07738685, SLKM-07928344, NPAG-08055743, STUM-07437049, STUM-07745222, NPAG-07564325,
      OBSN-07633894, todo_08127274]
  - call: todo_update_task
    with:
      task_id: todo_07262733
      due_date: "2026-07-22"
    derived_from: [NPAG-07262710, todo_07262783, todo_07262822, todo_07262740, todo_07262815, todo_07262754, todo_07262814,
      todo_07262712, todo_07262733, SLKM-07738685, SLKM-07928344, NPAG-08055743, STUM-07437049, STUM-07745222, NPAG-07564325,
      OBSN-07633894, todo_08127274]
world:
  base: "../../worlds/sanne-doctoral-student/world.yaml"
  now: "2026-06-16T08:30:00+02:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-07262710
        duration_seconds: 10
        time: "2026-03-04T13:24:15+01:00"
      - service: todo
        action: create_task
        reference: todo_07262712
        duration_seconds: 9
        time: "2026-03-04T13:25:16+01:00"
      - service: todo
        action: create_task
        reference: todo_07262733
        duration_seconds: 45
        time: "2026-03-04T13:28:15+01:00"
      - service: todo
        action: create_task
        reference: todo_07262740
        duration_seconds: 48
        time: "2026-03-04T13:29:36+01:00"
      - service: todo
        action: create_task
        reference: todo_07262754
        duration_seconds: 54
        time: "2026-03-04T13:31:34+01:00"
      - service: todo
        action: create_task
        reference: todo_07262783
        duration_seconds: 29
        time: "2026-03-04T13:36:24+01:00"
      - service: todo
        action: create_task
        reference: todo_07262814
        duration_seconds: 18
        time: "2026-03-04T13:41:47+01:00"
      - service: todo
        action: create_task
        reference: todo_07262815
        duration_seconds: 16
        time: "2026-03-04T13:42:37+01:00"
      - service: todo
        action: create_task
        reference: todo_07262822
        duration_seconds: 16
        time: "2026-03-04T13:43:29+01:00"
      - service: stumail
        action: read_message
        reference: STUM-07437049
        duration_seconds: 6
        time: "2026-03-24T18:01:01+01:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07564325
        duration_seconds: 23
        time: "2026-04-08T12:13:44+02:00"
      - service: claw_obsidian
        action: create_note
        reference: OBSN-07633894
        duration_seconds: 15
        time: "2026-04-16T13:29:04+02:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-07738685
        duration_seconds: 24
        time: "2026-04-28T16:35:25+02:00"
      - service: stumail
        action: read_message
        reference: STUM-07745222
        duration_seconds: 23
        time: "2026-04-29T11:19:04+02:00"
      - service: stumail
        action: read_message
        reference: STUM-07928343
        duration_seconds: 14
        time: "2026-05-20T16:04:53+02:00"
      - service: stumail
        action: read_message
        reference: STUM-07928833
        duration_seconds: 11
        time: "2026-05-20T17:16:06+02:00"
      - service: stumail
        action: send_reply
        reference: sent_08055741
        duration_seconds: 37
        time: "2026-06-04T09:16:49+02:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08055743
        duration_seconds: 30
        time: "2026-06-04T09:16:49+02:00"
      - service: todo
        action: create_task
        reference: todo_08127274
        duration_seconds: 21
        time: "2026-06-12T15:58:55+02:00"
      - service: todo
        action: complete_task
        reference: todo_08127274
        duration_seconds: 37
        time: "2026-06-12T15:58:55+02:00"
    claw_notion:
      pages:
      - page_id: NPAG-07262710
        title: Plan for the sample vials from Tansyholt Labware (PO-85652)
        blocks:
        - {type: paragraph, text: 'Order PO-85652, with Eamon Goldberg, is due on Friday 19 June. Each step is due a set number
            of working days after the due date of what it waits for (the later one, if there are two). Working days are Monday
            to Friday, public holidays too, except days on which we are told that this job is paused.'}
        - {type: paragraph, text: 'Goods-in check: 3 working days after the delivery.'}
        - {type: paragraph, text: 'Labelling: 3 working days after goods-in check.'}
        - {type: paragraph, text: 'Progress report: 8 working days after goods-in check.'}
        - {type: paragraph, text: 'Pilot: 3 working days after labelling.'}
        - {type: paragraph, text: 'Budget review: 3 working days after progress report.'}
        - {type: paragraph, text: 'Staff walkthrough: 4 working days after labelling.'}
        - {type: paragraph, text: 'Rollout: 3 working days after pilot and staff walkthrough.'}
        - {type: paragraph, text: 'Close-out: 2 working days after budget review and rollout.'}
        last_updated: "2026-03-04T13:24:15+01:00"
        created_at: "2026-03-04T13:24:15+01:00"
      - page_id: NPAG-07564325
        title: Call with Yolanda Atkinson
        blocks:
        - {type: paragraph, text: 'Yolanda brought notes on where we are with species identification; nothing alarming. In
            other news: Selin noticed a couple of weeks ago that the balance is drifting. That has been dealt with. Oksana
            Esposito now gives us 6 days, not 3, for our work in the south loading bay. Jotted down what we still do not know
            about species identification and got to fifteen items, five of which matter.'}
        last_updated: "2026-04-08T12:13:44+02:00"
        created_at: "2026-04-08T12:13:44+02:00"
      - page_id: NPAG-08055743
        title: Catch-up with Yolanda Atkinson
        blocks:
        - {type: paragraph, text: 'Yolanda dug out the notes on the author order last month and found two things we had forgotten.
            Yolanda drew a parallel with a similar job last year, when a small trial saved a lot of argument. Oksana Esposito
            has paused all work on the Tansyholt Labware order on Monday 20 July, for that day only: everyone is needed elsewhere.
            Listed what we are only assuming about the author order and got to seven items, most of them small. Yolanda went
            through one recent case to do with this from start to finish; nothing went wrong, but it took a couple of days.'}
        last_updated: "2026-06-04T09:16:49+02:00"
        created_at: "2026-06-04T09:16:49+02:00"
    claw_obsidian:
      notes:
      - note_id: OBSN-07633894
        title: "2026-04-16 Chat with Wanjiru Carmichael"
        folder: People
        tags: []
        content: 'Good-natured disagreement over the author order: Wanjiru would simplify it, while I remember trying that
          a few years back. Wanjiru drew a parallel with something we did a while back, when we overthought this and underthought
          the handover. We now have 4 days rather than 3 to check the €5,983.82. Oksana Esposito has settled that. I asked
          what would help most with the author order, and Wanjiru said hearing about changes sooner. Wanjiru has been talking
          to people at another place about this; they do less than we do and seem no worse off. All in all we see no reason
          to change course on the author order, as far as Thesis synthesis goes.'
        outlinks: []
        last_updated: "2026-04-16T13:29:04+02:00"
        created_at: "2026-04-16T13:29:04+02:00"
    claw_slack:
      messages:
      - message_id: SLKM-07365070
        channel_id: SLKC-06001692
        sender: Oksana Esposito
        text: For the Tansyholt Labware order, allow 6 working days for the rollout instead of what the plan says.
        timestamp: "2026-03-16T09:45:04+01:00"
      - message_id: SLKM-07738685
        channel_id: SLKC-06001692
        sender: Oksana Esposito
        text: For the Tansyholt Labware order, allow 5 working days for the staff walkthrough instead of what the plan says.
        timestamp: "2026-04-28T16:33:56+02:00"
      - message_id: SLKM-07928344
        channel_id: SLKC-06001692
        sender: Oksana Esposito
        text: On the Tansyholt Labware order, forget the extra time for the rollout. It has the days that it had at first.
        timestamp: "2026-05-20T15:23:53+02:00"
    stumail:
      messages:
      - message_id: STUM-07437049
        from: Oksana Esposito <oksana.esposito@waddenrand.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: One date that stays
        body: |-
          Hello Sanne,

          I have promised the progress report on the Tansyholt Labware order for the day it is due now. It stays there whatever happens to the delivery, and what follows it counts from that day.

          All the best,
          Oksana
        labels: [INBOX]
        is_read: true
        date: "2026-03-24T17:41:01+01:00"
      - message_id: STUM-07745222
        from: Eamon Goldberg <eamon.goldberg@tansyholt.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        cc: Camille Malhotra <camille.malhotra@tansyholt.example>
        subject: Delay to PO-85652
        body: |-
          Hi Sanne,

          I am sorry to say that the sample vials will now reach you on Wednesday 24 June. Camille Malhotra, in copy, is seeing to the transport.

          Best,
          Eamon Goldberg
          Tansyholt Labware
        labels: [INBOX]
        is_read: true
        date: "2026-04-29T10:43:04+02:00"
      - message_id: STUM-07928343
        from: Eamon Goldberg <eamon.goldberg@tansyholt.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Express option
        body: |-
          Hi Sanne,

          We could get the sample vials to you by Monday 22 June if you pay for express. Nothing changes unless you say yes.

          Speak soon.

          Warm regards,
          Eamon
          Tansyholt Labware
        labels: [INBOX]
        is_read: true
        date: "2026-05-20T15:23:53+02:00"
      - message_id: STUM-07928833
        from: Eamon Goldberg <eamon.goldberg@tansyholt.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Samples (PO-17585)
        body: |-
          Hi Sanne,

          The samples, order PO-17585, go separately and will be with you on Tuesday 30 June.

          Hope you have a good day.

          Best,
          Eamon Goldberg
          Tansyholt Labware
        labels: [INBOX]
        is_read: true
        date: "2026-05-20T16:45:06+02:00"
      sent:
      - message_id: sent_08055741
        to: Eamon Goldberg <eamon.goldberg@tansyholt.example>
        subject: 'Re: Express option'
        body: |-
          Hi Eamon,

          Not worth it for us, we will wait.

          Regards,
          Sanne Veldkamp
          Doctoral Candidate
          Waddenrand Institute
        reply_to_message_id: STUM-07928343
        timestamp: "2026-06-04T09:16:49+02:00"
    todo:
      tasks:
      - task_id: todo_07262712
        title: 'Tansyholt Labware order: rollout'
        description: ""
        due_date: "2026-07-08"
        status: pending
        priority: medium
        created_at: "2026-03-04T13:25:16+01:00"
      - task_id: todo_07262733
        title: 'Tansyholt Labware order: close-out'
        description: ""
        due_date: "2026-07-13"
        status: pending
        priority: medium
        created_at: "2026-03-04T13:28:15+01:00"
      - task_id: todo_07262740
        title: 'Tansyholt Labware order: progress report'
        description: ""
        due_date: "2026-07-06"
        status: pending
        priority: high
        created_at: "2026-03-04T13:29:36+01:00"
      - task_id: todo_07262754
        title: 'Tansyholt Labware order: budget review'
        description: Go through the €5,983.82 line by line.
        due_date: "2026-07-09"
        status: pending
        priority: medium
        created_at: "2026-03-04T13:31:34+01:00"
      - task_id: todo_07262783
        title: 'Tansyholt Labware order: goods-in check'
        description: ""
        due_date: "2026-06-24"
        status: pending
        priority: low
        created_at: "2026-03-04T13:36:24+01:00"
      - task_id: todo_07262814
        title: 'Tansyholt Labware order: staff walkthrough'
        description: ""
        due_date: "2026-07-03"
        status: pending
        priority: high
        created_at: "2026-03-04T13:41:47+01:00"
      - task_id: todo_07262815
        title: 'Tansyholt Labware order: pilot'
        description: Rosalind Rojas has offered to go first.
        due_date: "2026-07-02"
        status: pending
        priority: high
        created_at: "2026-03-04T13:42:37+01:00"
      - task_id: todo_07262822
        title: 'Tansyholt Labware order: labelling'
        description: To be done in the south loading bay.
        due_date: "2026-06-29"
        status: pending
        priority: medium
        created_at: "2026-03-04T13:43:29+01:00"
      - task_id: todo_08127274
        title: Word with Brendan Jablonski
        description: Brendan brought notes on the background to the field permit, in more detail than last time. Brendan is
          a little uneasy that my funding will run out first; we talked it through without reaching a conclusion. Camille
          Malhotra has had to put the main load back yet again. It gets here on Friday 26 June, for certain. Brendan ran into
          Takumi last month and came away less worried about the field permit. Brendan helped Takumi out a couple of weeks
          ago and had to prepare the practical, which was an education.
        due_date: "2026-06-12"
        status: completed
        priority: low
        created_at: "2026-06-12T15:58:55+02:00"
