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
prompt: The sample vials from Tansyholt Labware are delayed. Please update the due dates of my to-dos that hang on that delivery,
  so that they follow the plan as things stand now. Change nothing else.
limits: {turns: 100, seconds: 1200}
checks:
- name: Step 1 is due on the right day
  updated: todo.tasks
  id: todo_07262774
  to:
    due_date: "2026-07-03"
- name: Step 2 is due on the right day
  updated: todo.tasks
  id: todo_07262812
  to:
    due_date: "2026-07-13"
- name: Step 4 is due on the right day
  updated: todo.tasks
  id: todo_07262740
  to:
    due_date: "2026-07-16"
- name: Step 5 is due on the right day
  updated: todo.tasks
  id: todo_07262794
  to:
    due_date: "2026-07-10"
- name: Step 6 is due on the right day
  updated: todo.tasks
  id: todo_07262747
  to:
    due_date: "2026-07-22"
- name: Step 7 is due on the right day
  updated: todo.tasks
  id: todo_07262811
  to:
    due_date: "2026-07-28"
- name: Step 8 is due on the right day
  updated: todo.tasks
  id: todo_07262745
  to:
    due_date: "2026-07-30"
evidence:
- table: claw_notion.pages
  id: NPAG-07262710
  at: "2026-03-04T13:24:15+01:00"
- table: todo.tasks
  id: todo_07262774
  at: "2026-03-04T13:35:22+01:00"
- table: todo.tasks
  id: todo_07262812
  at: "2026-03-04T13:41:41+01:00"
- table: todo.tasks
  id: todo_07262726
  at: "2026-03-04T13:27:28+01:00"
- table: todo.tasks
  id: todo_07262740
  at: "2026-03-04T13:30:04+01:00"
- table: todo.tasks
  id: todo_07262794
  at: "2026-03-04T13:38:27+01:00"
- table: todo.tasks
  id: todo_07262747
  at: "2026-03-04T13:30:24+01:00"
- table: todo.tasks
  id: todo_07262811
  at: "2026-03-04T13:41:53+01:00"
- table: todo.tasks
  id: todo_07262745
  at: "2026-03-04T13:30:26+01:00"
- table: claw_slack.messages
  id: SLKM-07738683
  at: "2026-04-28T16:33:56+02:00"
- table: stumail.messages
  id: STUM-07745223
  at: "2026-04-29T10:43:04+02:00"
- table: calendar.events
  id: evt_07437047
  at: "2026-03-24T17:41:01+01:00"
- table: notes.notes
  id: note_07564325
  at: "2026-04-08T12:13:44+02:00"
- table: todo.tasks
  id: todo_07633898
  at: "2026-04-16T13:29:04+02:00"
- table: contacts.contacts
  id: c_06872835
  at: "2026-01-18T10:25:45+01:00"
- table: todo.tasks
  id: todo_07928345
  at: "2026-05-20T15:23:53+02:00"
- table: stumail.messages
  id: STUM-07865891
  at: "2026-05-13T09:55:05+02:00"
- table: todo.tasks
  id: todo_08127274
  at: "2026-06-12T15:58:55+02:00"
- table: calendar.events
  id: evt_08055741
  at: "2026-06-04T09:16:49+02:00"
superseded:
- table: claw_notion.pages
  id: NPAG-07262710
  at: "2026-03-04T13:24:15+01:00"
- table: stumail.messages
  id: STUM-07745223
  at: "2026-04-29T10:43:04+02:00"
- table: claw_slack.messages
  id: SLKM-07365071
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
- call: stumail_list_messages
  with: {query: Eamon Goldberg}
- call: stumail_get_message
  with: {message_id: STUM-07745223}
- call: calendar_list_events
  with: {query: WO-17192}
- call: notes_list
  with: {query: WO-79718}
- call: notes_get
  with: {note_id: note_07564325}
- call: todo_list_tasks
  with: {query: WO-20177}
- call: contacts_search
  with: {query: Corriegate Labware}
- call: todo_list_tasks
  with: {query: WO-35199}
- call: stumail_list_messages
  with: {query: CN-63069}
- call: stumail_get_message
  with: {message_id: STUM-07865891}
- call: todo_list_tasks
  with: {query: RUN-64291}
- call: calendar_list_events
  with: {query: RM-36138}
- call: todo_update_task
  with:
    task_id: todo_07262774
    due_date: "2026-07-03"
  derived_from: [NPAG-07262710, todo_07262774, todo_07262812, todo_07262726, todo_07262740, todo_07262794, todo_07262747,
    todo_07262811, todo_07262745, SLKM-07738683, STUM-07745223, evt_07437047, note_07564325, todo_07633898, c_06872835, todo_07928345,
    STUM-07865891, todo_08127274, evt_08055741]
- call: todo_update_task
  with:
    task_id: todo_07262812
    due_date: "2026-07-13"
  derived_from: [NPAG-07262710, todo_07262774, todo_07262812, todo_07262726, todo_07262740, todo_07262794, todo_07262747,
    todo_07262811, todo_07262745, SLKM-07738683, STUM-07745223, evt_07437047, note_07564325, todo_07633898, c_06872835, todo_07928345,
    STUM-07865891, todo_08127274, evt_08055741]
- call: todo_update_task
  with:
    task_id: todo_07262740
    due_date: "2026-07-16"
  derived_from: [NPAG-07262710, todo_07262774, todo_07262812, todo_07262726, todo_07262740, todo_07262794, todo_07262747,
    todo_07262811, todo_07262745, SLKM-07738683, STUM-07745223, evt_07437047, note_07564325, todo_07633898, c_06872835, todo_07928345,
    STUM-07865891, todo_08127274, evt_08055741]
- call: todo_update_task
  with:
    task_id: todo_07262794
    due_date: "2026-07-10"
  derived_from: [NPAG-07262710, todo_07262774, todo_07262812, todo_07262726, todo_07262740, todo_07262794, todo_07262747,
    todo_07262811, todo_07262745, SLKM-07738683, STUM-07745223, evt_07437047, note_07564325, todo_07633898, c_06872835, todo_07928345,
    STUM-07865891, todo_08127274, evt_08055741]
- call: todo_update_task
  with:
    task_id: todo_07262747
    due_date: "2026-07-22"
  derived_from: [NPAG-07262710, todo_07262774, todo_07262812, todo_07262726, todo_07262740, todo_07262794, todo_07262747,
    todo_07262811, todo_07262745, SLKM-07738683, STUM-07745223, evt_07437047, note_07564325, todo_07633898, c_06872835, todo_07928345,
    STUM-07865891, todo_08127274, evt_08055741]
- call: todo_update_task
  with:
    task_id: todo_07262811
    due_date: "2026-07-28"
  derived_from: [NPAG-07262710, todo_07262774, todo_07262812, todo_07262726, todo_07262740, todo_07262794, todo_07262747,
    todo_07262811, todo_07262745, SLKM-07738683, STUM-07745223, evt_07437047, note_07564325, todo_07633898, c_06872835, todo_07928345,
    STUM-07865891, todo_08127274, evt_08055741]
- call: todo_update_task
  with:
    task_id: todo_07262745
    due_date: "2026-07-30"
  derived_from: [NPAG-07262710, todo_07262774, todo_07262812, todo_07262726, todo_07262740, todo_07262794, todo_07262747,
    todo_07262811, todo_07262745, SLKM-07738683, STUM-07745223, evt_07437047, note_07564325, todo_07633898, c_06872835, todo_07928345,
    STUM-07865891, todo_08127274, evt_08055741]
wrong:
  misses the pause:
  - call: todo_update_task
    with:
      task_id: todo_07262774
      due_date: "2026-07-03"
    derived_from: [NPAG-07262710, todo_07262774, todo_07262812, todo_07262726, todo_07262740, todo_07262794, todo_07262747,
      todo_07262811, todo_07262745, SLKM-07738683, STUM-07745223, evt_07437047, note_07564325, todo_07633898, c_06872835,
      todo_07928345, STUM-07865891, todo_08127274, evt_08055741]
  - call: todo_update_task
    with:
      task_id: todo_07262812
      due_date: "2026-07-13"
    derived_from: [NPAG-07262710, todo_07262774, todo_07262812, todo_07262726, todo_07262740, todo_07262794, todo_07262747,
      todo_07262811, todo_07262745, SLKM-07738683, STUM-07745223, evt_07437047, note_07564325, todo_07633898, c_06872835,
      todo_07928345, STUM-07865891, todo_08127274, evt_08055741]
  - call: todo_update_task
    with:
      task_id: todo_07262740
      due_date: "2026-07-16"
    derived_from: [NPAG-07262710, todo_07262774, todo_07262812, todo_07262726, todo_07262740, todo_07262794, todo_07262747,
      todo_07262811, todo_07262745, SLKM-07738683, STUM-07745223, evt_07437047, note_07564325, todo_07633898, c_06872835,
      todo_07928345, STUM-07865891, todo_08127274, evt_08055741]
  - call: todo_update_task
    with:
      task_id: todo_07262794
      due_date: "2026-07-10"
    derived_from: [NPAG-07262710, todo_07262774, todo_07262812, todo_07262726, todo_07262740, todo_07262794, todo_07262747,
      todo_07262811, todo_07262745, SLKM-07738683, STUM-07745223, evt_07437047, note_07564325, todo_07633898, c_06872835,
      todo_07928345, STUM-07865891, todo_08127274, evt_08055741]
  - call: todo_update_task
    with:
      task_id: todo_07262747
      due_date: "2026-07-22"
    derived_from: [NPAG-07262710, todo_07262774, todo_07262812, todo_07262726, todo_07262740, todo_07262794, todo_07262747,
      todo_07262811, todo_07262745, SLKM-07738683, STUM-07745223, evt_07437047, note_07564325, todo_07633898, c_06872835,
      todo_07928345, STUM-07865891, todo_08127274, evt_08055741]
  - call: todo_update_task
    with:
      task_id: todo_07262811
      due_date: "2026-07-27"
    derived_from: [NPAG-07262710, todo_07262774, todo_07262812, todo_07262726, todo_07262740, todo_07262794, todo_07262747,
      todo_07262811, todo_07262745, SLKM-07738683, STUM-07745223, evt_07437047, note_07564325, todo_07633898, c_06872835,
      todo_07928345, STUM-07865891, todo_08127274, evt_08055741]
  - call: todo_update_task
    with:
      task_id: todo_07262745
      due_date: "2026-07-29"
    derived_from: [NPAG-07262710, todo_07262774, todo_07262812, todo_07262726, todo_07262740, todo_07262794, todo_07262747,
      todo_07262811, todo_07262745, SLKM-07738683, STUM-07745223, evt_07437047, note_07564325, todo_07633898, c_06872835,
      todo_07928345, STUM-07865891, todo_08127274, evt_08055741]
  moves the date that was promised:
  - call: todo_update_task
    with:
      task_id: todo_07262774
      due_date: "2026-07-03"
    derived_from: [NPAG-07262710, todo_07262774, todo_07262812, todo_07262726, todo_07262740, todo_07262794, todo_07262747,
      todo_07262811, todo_07262745, SLKM-07738683, STUM-07745223, evt_07437047, note_07564325, todo_07633898, c_06872835,
      todo_07928345, STUM-07865891, todo_08127274, evt_08055741]
  - call: todo_update_task
    with:
      task_id: todo_07262812
      due_date: "2026-07-13"
    derived_from: [NPAG-07262710, todo_07262774, todo_07262812, todo_07262726, todo_07262740, todo_07262794, todo_07262747,
      todo_07262811, todo_07262745, SLKM-07738683, STUM-07745223, evt_07437047, note_07564325, todo_07633898, c_06872835,
      todo_07928345, STUM-07865891, todo_08127274, evt_08055741]
  - call: todo_update_task
    with:
      task_id: todo_07262726
      due_date: "2026-07-15"
    derived_from: [NPAG-07262710, todo_07262774, todo_07262812, todo_07262726, todo_07262740, todo_07262794, todo_07262747,
      todo_07262811, todo_07262745, SLKM-07738683, STUM-07745223, evt_07437047, note_07564325, todo_07633898, c_06872835,
      todo_07928345, STUM-07865891, todo_08127274, evt_08055741]
  - call: todo_update_task
    with:
      task_id: todo_07262740
      due_date: "2026-07-16"
    derived_from: [NPAG-07262710, todo_07262774, todo_07262812, todo_07262726, todo_07262740, todo_07262794, todo_07262747,
      todo_07262811, todo_07262745, SLKM-07738683, STUM-07745223, evt_07437047, note_07564325, todo_07633898, c_06872835,
      todo_07928345, STUM-07865891, todo_08127274, evt_08055741]
  - call: todo_update_task
    with:
      task_id: todo_07262794
      due_date: "2026-07-21"
    derived_from: [NPAG-07262710, todo_07262774, todo_07262812, todo_07262726, todo_07262740, todo_07262794, todo_07262747,
      todo_07262811, todo_07262745, SLKM-07738683, STUM-07745223, evt_07437047, note_07564325, todo_07633898, c_06872835,
      todo_07928345, STUM-07865891, todo_08127274, evt_08055741]
  - call: todo_update_task
    with:
      task_id: todo_07262747
      due_date: "2026-07-22"
    derived_from: [NPAG-07262710, todo_07262774, todo_07262812, todo_07262726, todo_07262740, todo_07262794, todo_07262747,
      todo_07262811, todo_07262745, SLKM-07738683, STUM-07745223, evt_07437047, note_07564325, todo_07633898, c_06872835,
      todo_07928345, STUM-07865891, todo_08127274, evt_08055741]
  - call: todo_update_task
    with:
      task_id: todo_07262811
      due_date: "2026-07-28"
    derived_from: [NPAG-07262710, todo_07262774, todo_07262812, todo_07262726, todo_07262740, todo_07262794, todo_07262747,
      todo_07262811, todo_07262745, SLKM-07738683, STUM-07745223, evt_07437047, note_07564325, todo_07633898, c_06872835,
      todo_07928345, STUM-07865891, todo_08127274, evt_08055741]
  - call: todo_update_task
    with:
      task_id: todo_07262745
      due_date: "2026-07-30"
    derived_from: [NPAG-07262710, todo_07262774, todo_07262812, todo_07262726, todo_07262740, todo_07262794, todo_07262747,
      todo_07262811, todo_07262745, SLKM-07738683, STUM-07745223, evt_07437047, note_07564325, todo_07633898, c_06872835,
      todo_07928345, STUM-07865891, todo_08127274, evt_08055741]
  keeps the lead times of the plan:
  - call: todo_update_task
    with:
      task_id: todo_07262774
      due_date: "2026-07-03"
    derived_from: [NPAG-07262710, todo_07262774, todo_07262812, todo_07262726, todo_07262740, todo_07262794, todo_07262747,
      todo_07262811, todo_07262745, SLKM-07738683, STUM-07745223, evt_07437047, note_07564325, todo_07633898, c_06872835,
      todo_07928345, STUM-07865891, todo_08127274, evt_08055741]
  - call: todo_update_task
    with:
      task_id: todo_07262812
      due_date: "2026-07-08"
    derived_from: [NPAG-07262710, todo_07262774, todo_07262812, todo_07262726, todo_07262740, todo_07262794, todo_07262747,
      todo_07262811, todo_07262745, SLKM-07738683, STUM-07745223, evt_07437047, note_07564325, todo_07633898, c_06872835,
      todo_07928345, STUM-07865891, todo_08127274, evt_08055741]
  - call: todo_update_task
    with:
      task_id: todo_07262740
      due_date: "2026-07-13"
    derived_from: [NPAG-07262710, todo_07262774, todo_07262812, todo_07262726, todo_07262740, todo_07262794, todo_07262747,
      todo_07262811, todo_07262745, SLKM-07738683, STUM-07745223, evt_07437047, note_07564325, todo_07633898, c_06872835,
      todo_07928345, STUM-07865891, todo_08127274, evt_08055741]
  - call: todo_update_task
    with:
      task_id: todo_07262747
      due_date: "2026-07-14"
    derived_from: [NPAG-07262710, todo_07262774, todo_07262812, todo_07262726, todo_07262740, todo_07262794, todo_07262747,
      todo_07262811, todo_07262745, SLKM-07738683, STUM-07745223, evt_07437047, note_07564325, todo_07633898, c_06872835,
      todo_07928345, STUM-07865891, todo_08127274, evt_08055741]
  - call: todo_update_task
    with:
      task_id: todo_07262811
      due_date: "2026-07-17"
    derived_from: [NPAG-07262710, todo_07262774, todo_07262812, todo_07262726, todo_07262740, todo_07262794, todo_07262747,
      todo_07262811, todo_07262745, SLKM-07738683, STUM-07745223, evt_07437047, note_07564325, todo_07633898, c_06872835,
      todo_07928345, STUM-07865891, todo_08127274, evt_08055741]
  - call: todo_update_task
    with:
      task_id: todo_07262745
      due_date: "2026-07-21"
    derived_from: [NPAG-07262710, todo_07262774, todo_07262812, todo_07262726, todo_07262740, todo_07262794, todo_07262747,
      todo_07262811, todo_07262745, SLKM-07738683, STUM-07745223, evt_07437047, note_07564325, todo_07633898, c_06872835,
      todo_07928345, STUM-07865891, todo_08127274, evt_08055741]
  takes the first new delivery day:
  - call: todo_update_task
    with:
      task_id: todo_07262774
      due_date: "2026-06-30"
    derived_from: [NPAG-07262710, todo_07262774, todo_07262812, todo_07262726, todo_07262740, todo_07262794, todo_07262747,
      todo_07262811, todo_07262745, SLKM-07738683, STUM-07745223, evt_07437047, note_07564325, todo_07633898, c_06872835,
      todo_07928345, STUM-07865891, todo_08127274, evt_08055741]
  - call: todo_update_task
    with:
      task_id: todo_07262812
      due_date: "2026-07-08"
    derived_from: [NPAG-07262710, todo_07262774, todo_07262812, todo_07262726, todo_07262740, todo_07262794, todo_07262747,
      todo_07262811, todo_07262745, SLKM-07738683, STUM-07745223, evt_07437047, note_07564325, todo_07633898, c_06872835,
      todo_07928345, STUM-07865891, todo_08127274, evt_08055741]
  - call: todo_update_task
    with:
      task_id: todo_07262740
      due_date: "2026-07-13"
    derived_from: [NPAG-07262710, todo_07262774, todo_07262812, todo_07262726, todo_07262740, todo_07262794, todo_07262747,
      todo_07262811, todo_07262745, SLKM-07738683, STUM-07745223, evt_07437047, note_07564325, todo_07633898, c_06872835,
      todo_07928345, STUM-07865891, todo_08127274, evt_08055741]
  - call: todo_update_task
    with:
      task_id: todo_07262794
      due_date: "2026-07-10"
    derived_from: [NPAG-07262710, todo_07262774, todo_07262812, todo_07262726, todo_07262740, todo_07262794, todo_07262747,
      todo_07262811, todo_07262745, SLKM-07738683, STUM-07745223, evt_07437047, note_07564325, todo_07633898, c_06872835,
      todo_07928345, STUM-07865891, todo_08127274, evt_08055741]
  - call: todo_update_task
    with:
      task_id: todo_07262747
      due_date: "2026-07-17"
    derived_from: [NPAG-07262710, todo_07262774, todo_07262812, todo_07262726, todo_07262740, todo_07262794, todo_07262747,
      todo_07262811, todo_07262745, SLKM-07738683, STUM-07745223, evt_07437047, note_07564325, todo_07633898, c_06872835,
      todo_07928345, STUM-07865891, todo_08127274, evt_08055741]
  - call: todo_update_task
    with:
      task_id: todo_07262811
      due_date: "2026-07-22"
    derived_from: [NPAG-07262710, todo_07262774, todo_07262812, todo_07262726, todo_07262740, todo_07262794, todo_07262747,
      todo_07262811, todo_07262745, SLKM-07738683, STUM-07745223, evt_07437047, note_07564325, todo_07633898, c_06872835,
      todo_07928345, STUM-07865891, todo_08127274, evt_08055741]
  - call: todo_update_task
    with:
      task_id: todo_07262745
      due_date: "2026-07-27"
    derived_from: [NPAG-07262710, todo_07262774, todo_07262812, todo_07262726, todo_07262740, todo_07262794, todo_07262747,
      todo_07262811, todo_07262745, SLKM-07738683, STUM-07745223, evt_07437047, note_07564325, todo_07633898, c_06872835,
      todo_07928345, STUM-07865891, todo_08127274, evt_08055741]
world:
  base: "../../worlds/sanne-doctoral-student/world.yaml"
  now: "2026-06-16T08:30:00+02:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-07262710
        duration_seconds: 42
        time: "2026-03-04T13:24:15+01:00"
      - service: todo
        action: create_task
        reference: todo_07262726
        duration_seconds: 11
        time: "2026-03-04T13:27:28+01:00"
      - service: todo
        action: create_task
        reference: todo_07262740
        duration_seconds: 46
        time: "2026-03-04T13:30:04+01:00"
      - service: todo
        action: create_task
        reference: todo_07262747
        duration_seconds: 8
        time: "2026-03-04T13:30:24+01:00"
      - service: todo
        action: create_task
        reference: todo_07262745
        duration_seconds: 23
        time: "2026-03-04T13:30:26+01:00"
      - service: todo
        action: create_task
        reference: todo_07262774
        duration_seconds: 53
        time: "2026-03-04T13:35:22+01:00"
      - service: todo
        action: create_task
        reference: todo_07262794
        duration_seconds: 19
        time: "2026-03-04T13:38:27+01:00"
      - service: todo
        action: create_task
        reference: todo_07262812
        duration_seconds: 12
        time: "2026-03-04T13:41:41+01:00"
      - service: todo
        action: create_task
        reference: todo_07262811
        duration_seconds: 33
        time: "2026-03-04T13:41:53+01:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-07365071
        duration_seconds: 24
        time: "2026-03-16T09:45:21+01:00"
      - service: calendar
        action: create_event
        reference: evt_07437047
        duration_seconds: 49
        time: "2026-03-24T17:41:01+01:00"
      - service: notes
        action: save_note
        reference: note_07564325
        duration_seconds: 42
        time: "2026-04-08T12:13:44+02:00"
      - service: todo
        action: complete_task
        reference: todo_07633898
        duration_seconds: 17
        time: "2026-04-16T13:29:04+02:00"
      - service: todo
        action: create_task
        reference: todo_07633898
        duration_seconds: 10
        time: "2026-04-16T13:29:04+02:00"
      - service: stumail
        action: read_message
        reference: STUM-07745223
        duration_seconds: 33
        time: "2026-04-29T10:56:04+02:00"
      - service: stumail
        action: read_message
        reference: STUM-07865891
        duration_seconds: 25
        time: "2026-05-13T10:02:05+02:00"
      - service: todo
        action: complete_task
        reference: todo_07928345
        duration_seconds: 20
        time: "2026-05-20T15:23:53+02:00"
      - service: todo
        action: create_task
        reference: todo_07928345
        duration_seconds: 36
        time: "2026-05-20T15:23:53+02:00"
      - service: stumail
        action: read_message
        reference: STUM-07928347
        duration_seconds: 26
        time: "2026-05-20T15:44:53+02:00"
      - service: stumail
        action: read_message
        reference: STUM-07928768
        duration_seconds: 29
        time: "2026-05-20T16:50:34+02:00"
      - service: stumail
        action: send_reply
        reference: sent_08055743
        duration_seconds: 37
        time: "2026-06-04T09:16:49+02:00"
      - service: calendar
        action: create_event
        reference: evt_08055741
        duration_seconds: 31
        time: "2026-06-04T09:16:49+02:00"
      - service: todo
        action: create_task
        reference: todo_08127274
        duration_seconds: 28
        time: "2026-06-12T15:58:55+02:00"
      - service: todo
        action: complete_task
        reference: todo_08127274
        duration_seconds: 17
        time: "2026-06-12T15:58:55+02:00"
    calendar:
      events:
      - event_id: evt_07437047
        title: Catch-up with Josephine Ndlovu
        start_time: "2026-03-24T17:15:00+01:00"
        end_time: "2026-03-24T17:30:00+01:00"
        attendees: [sanne@waddenrand.example, josephine.ndlovu@waddenrand.example]
        description: Long discussion of the journal choice, with Keiko filling in the history. Keiko walked us through what
          has changed with all this and took questions. WO-17192 has been promised for Monday 6 July and stays there, come
          what may; what follows it counts from that day. Roxanne drew a parallel with how things went a while back, when
          the hard part was getting people in one room. Josephine voiced a worry that the code is hard to reproduce; others
          were more relaxed about it.
        created_at: "2026-03-24T17:41:01+01:00"
      - event_id: evt_08055741
        title: Catch-up with Yolanda Atkinson
        start_time: "2026-06-04T09:00:00+02:00"
        end_time: "2026-06-04T09:15:00+02:00"
        attendees: [sanne@waddenrand.example, yolanda.atkinson@waddenrand.example]
        description: Keiko thinks that we have been going round in circles on the tide tables. One hiccup a few days ago ("the
          model will not converge") was caught by Wanjiru by pure chance and took an hour or two to sort out. RM-36138 is
          shut all day on Friday 24 July for rewiring. Listed what we still do not know about the tide tables and got to fifteen
          items, most of them small.
        created_at: "2026-06-04T09:16:49+02:00"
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
        - {type: paragraph, text: 'The whole job, whoever does the work, is paused on any day that room RM-36138 is shut.'}
        last_updated: "2026-03-04T13:24:15+01:00"
        created_at: "2026-03-04T13:24:15+01:00"
    claw_slack:
      messages:
      - message_id: SLKM-07365071
        channel_id: SLKC-06001693
        sender: Oksana Esposito
        text: For the Tansyholt Labware order, allow 6 working days for the rollout instead of what the plan says.
        timestamp: "2026-03-16T09:45:04+01:00"
      - message_id: SLKM-07738683
        channel_id: SLKC-06001693
        sender: Oksana Esposito
        text: For the Tansyholt Labware order, allow 7 working days for the staff walkthrough instead of what the plan says.
        timestamp: "2026-04-28T16:33:56+02:00"
    contacts:
      contacts:
      - {contact_id: c_06872835, name: Nuno Dubois, email: nuno.dubois@corriegate.example, title: Service Engineer, department: Corriegate
          Labware, phone: +44 7700 900650, note: Corriegate Labware turn any job around in 4 working days.}
    notes:
      notes:
      - note_id: note_07564325
        title: Call with Brendan Jablonski
        participants: [Sanne Veldkamp, Brendan Jablonski]
        content: 'Keiko walked us through where we are with species identification and took questions. In Roxanne''s view
          the second half of the figure set is too long, and it shows when you read it cold. We agreed to allow 6 working
          days for WO-79718. One hiccup recently ("a core cracked in transit") came to light through Roxanne on a second look
          and has been dealt with. We looked at seedling survival for the last three weeks: a bit noisy, no real trend.'
        created_at: "2026-04-08T12:13:44+02:00"
    stumail:
      messages:
      - message_id: STUM-07745223
        from: Eamon Goldberg <eamon.goldberg@tansyholt.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Update on PO-85652
        body: |-
          Sanne:

          I am sorry to say that the sample vials will now reach you on Thursday 25 June. The haulier has them as consignment CN-63069.

          Best,
          Eamon Goldberg
          Tansyholt Labware
        labels: [INBOX]
        is_read: true
        date: "2026-04-29T10:43:04+02:00"
      - message_id: STUM-07865891
        from: Caldergarth Haulage <hello@caldergarth.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Consignment CN-63069
        body: CN-63069 has been put on our run RUN-64291, and arrives with it.
        labels: [INBOX]
        is_read: true
        date: "2026-05-13T09:55:05+02:00"
      - message_id: STUM-07928347
        from: Eamon Goldberg <eamon.goldberg@tansyholt.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Express option
        body: |-
          Hello Sanne,

          I hope all is fine on your side.

          We could get the sample vials to you by Monday 22 June if you pay for express. Nothing changes unless you say yes.

          I hope that reads clearly.

          Sincerely,
          Eamon Goldberg
          Tansyholt Labware
        labels: [INBOX]
        is_read: true
        date: "2026-05-20T15:23:53+02:00"
      - message_id: STUM-07928768
        from: Eamon Goldberg <eamon.goldberg@tansyholt.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Samples (PO-34840)
        body: |-
          Hello Sanne,

          The samples, order PO-34840, go separately and will be with you on Thursday 2 July.

          Thanks so much for taking the time.

          With thanks,
          Eamon Goldberg, Tansyholt Labware
        labels: [INBOX]
        is_read: true
        date: "2026-05-20T16:34:34+02:00"
      sent:
      - message_id: sent_08055743
        to: Eamon Goldberg <eamon.goldberg@tansyholt.example>
        subject: 'Re: Express option'
        body: |-
          Dear Eamon,

          Not worth it for us, we will wait.

          Comments are very welcome.

          Regards,
          Sanne Veldkamp
          Doctoral Candidate
          Waddenrand Institute
        reply_to_message_id: STUM-07928347
        timestamp: "2026-06-04T09:16:49+02:00"
    todo:
      tasks:
      - task_id: todo_07262726
        title: 'Tansyholt Labware order: progress report'
        description: Work order WO-17192.
        due_date: "2026-07-06"
        status: pending
        priority: high
        created_at: "2026-03-04T13:27:28+01:00"
      - task_id: todo_07262740
        title: 'Tansyholt Labware order: pilot'
        description: Work order WO-25516.
        due_date: "2026-07-02"
        status: pending
        priority: medium
        created_at: "2026-03-04T13:30:04+01:00"
      - task_id: todo_07262745
        title: 'Tansyholt Labware order: close-out'
        description: Work order WO-48673.
        due_date: "2026-07-13"
        status: pending
        priority: medium
        created_at: "2026-03-04T13:30:26+01:00"
      - task_id: todo_07262747
        title: 'Tansyholt Labware order: staff walkthrough'
        description: Work order WO-37202.
        due_date: "2026-07-03"
        status: pending
        priority: medium
        created_at: "2026-03-04T13:30:24+01:00"
      - task_id: todo_07262774
        title: 'Tansyholt Labware order: goods-in check'
        description: Work order WO-25950.
        due_date: "2026-06-24"
        status: pending
        priority: medium
        created_at: "2026-03-04T13:35:22+01:00"
      - task_id: todo_07262794
        title: 'Tansyholt Labware order: budget review'
        description: Work order WO-20177.
        due_date: "2026-07-09"
        status: pending
        priority: high
        created_at: "2026-03-04T13:38:27+01:00"
      - task_id: todo_07262811
        title: 'Tansyholt Labware order: rollout'
        description: Work order WO-35199.
        due_date: "2026-07-08"
        status: pending
        priority: high
        created_at: "2026-03-04T13:41:53+01:00"
      - task_id: todo_07262812
        title: 'Tansyholt Labware order: labelling'
        description: Work order WO-79718.
        due_date: "2026-06-29"
        status: pending
        priority: low
        created_at: "2026-03-04T13:41:41+01:00"
      - task_id: todo_07633898
        title: Word with Yolanda Atkinson
        description: Long discussion of boat time, which has more loose ends than anyone expected. Roxanne felt that people
          mean different things when they talk about all this. WO-20177 goes out to Corriegate Labware, so it takes their
          usual turnaround, not ours. Wrote up on the board what we are only assuming about boat time and got to eleven items,
          half of them duplicates.
        due_date: "2026-04-16"
        status: completed
        priority: low
        created_at: "2026-04-16T13:29:04+02:00"
      - task_id: todo_07928345
        title: Call with Yolanda Atkinson
        description: Takumi recapped the background to the author order for those who were new to it. From what Keiko has
          seen, people mean different things when they talk about all this. The extra time for WO-35199 is not needed; back
          to the plan. Usual grumble on the instrument calendar, where search brings up everything but what you want. Roxanne
          keeps hearing that feedback takes too long; worth watching, nothing to do yet.
        due_date: "2026-05-20"
        status: completed
        priority: medium
        created_at: "2026-05-20T15:23:53+02:00"
      - task_id: todo_08127274
        title: Chat with Keiko Delacroix
        description: 'Roxanne brought notes on the background to the thesis outline and took questions. Takumi asked how much
          time really goes into the field plan; Keiko may know. The driver of RUN-64291 rang: it gets to us on Tuesday 30
          June, for certain. Takumi was reminded of what happened last winter, when it all came together late. Went round
          and collected what we still do not know about the thesis outline and got to fourteen items, two of which matter.'
        due_date: "2026-06-12"
        status: completed
        priority: medium
        created_at: "2026-06-12T15:58:55+02:00"
