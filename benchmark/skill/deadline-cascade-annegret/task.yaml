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
prompt: The shock indicators from Lanternbrook Museum Services are running late. Please update the due dates of my to-dos
  that hang on that delivery, so that they follow the plan as things stand now. Change nothing else.
limits: {turns: 100, seconds: 1200}
checks:
- name: Step 1 is due on the right day
  updated: todo.tasks
  id: todo_08419173
  to:
    due_date: "2026-11-05"
- name: Step 2 is due on the right day
  updated: todo.tasks
  id: todo_08419273
  to:
    due_date: "2026-11-10"
- name: Step 4 is due on the right day
  updated: todo.tasks
  id: todo_08419207
  to:
    due_date: "2026-11-12"
- name: Step 5 is due on the right day
  updated: todo.tasks
  id: todo_08419162
  to:
    due_date: "2026-11-16"
- name: Step 6 is due on the right day
  updated: todo.tasks
  id: todo_08419239
  to:
    due_date: "2026-11-12"
- name: Step 7 is due on the right day
  updated: todo.tasks
  id: todo_08419168
  to:
    due_date: "2026-11-19"
- name: Step 8 is due on the right day
  updated: todo.tasks
  id: todo_08419243
  to:
    due_date: "2026-11-23"
evidence:
- table: claw_notion.pages
  id: NPAG-08419157
  at: "2026-07-16T10:45:43+02:00"
- table: todo.tasks
  id: todo_08419173
  at: "2026-07-16T10:48:01+02:00"
- table: todo.tasks
  id: todo_08419273
  at: "2026-07-16T11:05:00+02:00"
- table: todo.tasks
  id: todo_08419192
  at: "2026-07-16T10:51:20+02:00"
- table: todo.tasks
  id: todo_08419207
  at: "2026-07-16T10:53:51+02:00"
- table: todo.tasks
  id: todo_08419162
  at: "2026-07-16T10:47:02+02:00"
- table: todo.tasks
  id: todo_08419239
  at: "2026-07-16T10:59:11+02:00"
- table: todo.tasks
  id: todo_08419168
  at: "2026-07-16T10:47:22+02:00"
- table: todo.tasks
  id: todo_08419243
  at: "2026-07-16T11:00:23+02:00"
- table: claw_slack.messages
  id: SLKM-08792755
  at: "2026-08-28T16:32:04+02:00"
- table: claw_slack.messages
  id: SLKM-09060007
  at: "2026-09-28T14:53:57+02:00"
- table: notes.notes
  id: note_09190021
  at: "2026-10-13T16:03:28+02:00"
- table: workmail.messages
  id: WMSG-08602331
  at: "2026-08-06T15:34:28+02:00"
- table: workmail.messages
  id: WMSG-08876812
  at: "2026-09-07T10:01:33+02:00"
- table: gmail.messages
  id: MSG-08635184
  at: "2026-08-10T10:50:00+02:00"
- table: calendar.events
  id: evt_08705096
  at: "2026-08-18T13:02:40+02:00"
- table: notes.notes
  id: note_09241590
  at: "2026-10-19T15:17:48+02:00"
superseded:
- table: claw_notion.pages
  id: NPAG-08419157
  at: "2026-07-16T10:45:43+02:00"
- table: workmail.messages
  id: WMSG-08876812
  at: "2026-09-07T10:01:33+02:00"
- table: claw_slack.messages
  id: SLKM-08487777
  at: "2026-07-24T09:22:25+02:00"
reference:
- call: claw_notion_search
  with: {query: Lanternbrook Museum Services}
- call: claw_notion_get_page
  with: {page_id: NPAG-08419157}
- call: todo_list_tasks
  with: {query: Lanternbrook Museum Services}
- call: claw_slack_search_messages
  with: {query: Lanternbrook Museum Services}
- call: notes_list
  with: {query: Lanternbrook Museum Services}
- call: notes_get
  with: {note_id: note_09190021}
- call: workmail_list_messages
  with: {query: Lanternbrook Museum Services}
- call: workmail_get_message
  with: {message_id: WMSG-08602331}
- call: workmail_list_messages
  with: {query: Marcus Engstrom}
- call: workmail_get_message
  with: {message_id: WMSG-08876812}
- call: gmail_list_messages
  with: {query: south workroom}
- call: gmail_get_message
  with: {message_id: MSG-08635184}
- call: calendar_list_events
  with: {query: '€2,496.99'}
- call: notes_list
  with: {query: Nuno Ionescu}
- call: notes_get
  with: {note_id: note_09241590}
- call: todo_update_task
  with:
    task_id: todo_08419173
    due_date: "2026-11-05"
  derived_from: [NPAG-08419157, todo_08419173, todo_08419273, todo_08419192, todo_08419207, todo_08419162, todo_08419239,
    todo_08419168, todo_08419243, SLKM-08792755, SLKM-09060007, note_09190021, WMSG-08602331, WMSG-08876812, MSG-08635184,
    evt_08705096, note_09241590]
- call: todo_update_task
  with:
    task_id: todo_08419273
    due_date: "2026-11-10"
  derived_from: [NPAG-08419157, todo_08419173, todo_08419273, todo_08419192, todo_08419207, todo_08419162, todo_08419239,
    todo_08419168, todo_08419243, SLKM-08792755, SLKM-09060007, note_09190021, WMSG-08602331, WMSG-08876812, MSG-08635184,
    evt_08705096, note_09241590]
- call: todo_update_task
  with:
    task_id: todo_08419207
    due_date: "2026-11-12"
  derived_from: [NPAG-08419157, todo_08419173, todo_08419273, todo_08419192, todo_08419207, todo_08419162, todo_08419239,
    todo_08419168, todo_08419243, SLKM-08792755, SLKM-09060007, note_09190021, WMSG-08602331, WMSG-08876812, MSG-08635184,
    evt_08705096, note_09241590]
- call: todo_update_task
  with:
    task_id: todo_08419162
    due_date: "2026-11-16"
  derived_from: [NPAG-08419157, todo_08419173, todo_08419273, todo_08419192, todo_08419207, todo_08419162, todo_08419239,
    todo_08419168, todo_08419243, SLKM-08792755, SLKM-09060007, note_09190021, WMSG-08602331, WMSG-08876812, MSG-08635184,
    evt_08705096, note_09241590]
- call: todo_update_task
  with:
    task_id: todo_08419239
    due_date: "2026-11-12"
  derived_from: [NPAG-08419157, todo_08419173, todo_08419273, todo_08419192, todo_08419207, todo_08419162, todo_08419239,
    todo_08419168, todo_08419243, SLKM-08792755, SLKM-09060007, note_09190021, WMSG-08602331, WMSG-08876812, MSG-08635184,
    evt_08705096, note_09241590]
- call: todo_update_task
  with:
    task_id: todo_08419168
    due_date: "2026-11-19"
  derived_from: [NPAG-08419157, todo_08419173, todo_08419273, todo_08419192, todo_08419207, todo_08419162, todo_08419239,
    todo_08419168, todo_08419243, SLKM-08792755, SLKM-09060007, note_09190021, WMSG-08602331, WMSG-08876812, MSG-08635184,
    evt_08705096, note_09241590]
- call: todo_update_task
  with:
    task_id: todo_08419243
    due_date: "2026-11-23"
  derived_from: [NPAG-08419157, todo_08419173, todo_08419273, todo_08419192, todo_08419207, todo_08419162, todo_08419239,
    todo_08419168, todo_08419243, SLKM-08792755, SLKM-09060007, note_09190021, WMSG-08602331, WMSG-08876812, MSG-08635184,
    evt_08705096, note_09241590]
wrong:
  misses the pause:
  - call: todo_update_task
    with:
      task_id: todo_08419173
      due_date: "2026-11-05"
    derived_from: [NPAG-08419157, todo_08419173, todo_08419273, todo_08419192, todo_08419207, todo_08419162, todo_08419239,
      todo_08419168, todo_08419243, SLKM-08792755, SLKM-09060007, note_09190021, WMSG-08602331, WMSG-08876812, MSG-08635184,
      evt_08705096, note_09241590]
  - call: todo_update_task
    with:
      task_id: todo_08419273
      due_date: "2026-11-10"
    derived_from: [NPAG-08419157, todo_08419173, todo_08419273, todo_08419192, todo_08419207, todo_08419162, todo_08419239,
      todo_08419168, todo_08419243, SLKM-08792755, SLKM-09060007, note_09190021, WMSG-08602331, WMSG-08876812, MSG-08635184,
      evt_08705096, note_09241590]
  - call: todo_update_task
    with:
      task_id: todo_08419207
      due_date: "2026-11-12"
    derived_from: [NPAG-08419157, todo_08419173, todo_08419273, todo_08419192, todo_08419207, todo_08419162, todo_08419239,
      todo_08419168, todo_08419243, SLKM-08792755, SLKM-09060007, note_09190021, WMSG-08602331, WMSG-08876812, MSG-08635184,
      evt_08705096, note_09241590]
  - call: todo_update_task
    with:
      task_id: todo_08419162
      due_date: "2026-11-16"
    derived_from: [NPAG-08419157, todo_08419173, todo_08419273, todo_08419192, todo_08419207, todo_08419162, todo_08419239,
      todo_08419168, todo_08419243, SLKM-08792755, SLKM-09060007, note_09190021, WMSG-08602331, WMSG-08876812, MSG-08635184,
      evt_08705096, note_09241590]
  - call: todo_update_task
    with:
      task_id: todo_08419239
      due_date: "2026-11-12"
    derived_from: [NPAG-08419157, todo_08419173, todo_08419273, todo_08419192, todo_08419207, todo_08419162, todo_08419239,
      todo_08419168, todo_08419243, SLKM-08792755, SLKM-09060007, note_09190021, WMSG-08602331, WMSG-08876812, MSG-08635184,
      evt_08705096, note_09241590]
  - call: todo_update_task
    with:
      task_id: todo_08419168
      due_date: "2026-11-18"
    derived_from: [NPAG-08419157, todo_08419173, todo_08419273, todo_08419192, todo_08419207, todo_08419162, todo_08419239,
      todo_08419168, todo_08419243, SLKM-08792755, SLKM-09060007, note_09190021, WMSG-08602331, WMSG-08876812, MSG-08635184,
      evt_08705096, note_09241590]
  - call: todo_update_task
    with:
      task_id: todo_08419243
      due_date: "2026-11-20"
    derived_from: [NPAG-08419157, todo_08419173, todo_08419273, todo_08419192, todo_08419207, todo_08419162, todo_08419239,
      todo_08419168, todo_08419243, SLKM-08792755, SLKM-09060007, note_09190021, WMSG-08602331, WMSG-08876812, MSG-08635184,
      evt_08705096, note_09241590]
  moves the date that was promised:
  - call: todo_update_task
    with:
      task_id: todo_08419173
      due_date: "2026-11-05"
    derived_from: [NPAG-08419157, todo_08419173, todo_08419273, todo_08419192, todo_08419207, todo_08419162, todo_08419239,
      todo_08419168, todo_08419243, SLKM-08792755, SLKM-09060007, note_09190021, WMSG-08602331, WMSG-08876812, MSG-08635184,
      evt_08705096, note_09241590]
  - call: todo_update_task
    with:
      task_id: todo_08419273
      due_date: "2026-11-10"
    derived_from: [NPAG-08419157, todo_08419173, todo_08419273, todo_08419192, todo_08419207, todo_08419162, todo_08419239,
      todo_08419168, todo_08419243, SLKM-08792755, SLKM-09060007, note_09190021, WMSG-08602331, WMSG-08876812, MSG-08635184,
      evt_08705096, note_09241590]
  - call: todo_update_task
    with:
      task_id: todo_08419192
      due_date: "2026-11-19"
    derived_from: [NPAG-08419157, todo_08419173, todo_08419273, todo_08419192, todo_08419207, todo_08419162, todo_08419239,
      todo_08419168, todo_08419243, SLKM-08792755, SLKM-09060007, note_09190021, WMSG-08602331, WMSG-08876812, MSG-08635184,
      evt_08705096, note_09241590]
  - call: todo_update_task
    with:
      task_id: todo_08419207
      due_date: "2026-11-12"
    derived_from: [NPAG-08419157, todo_08419173, todo_08419273, todo_08419192, todo_08419207, todo_08419162, todo_08419239,
      todo_08419168, todo_08419243, SLKM-08792755, SLKM-09060007, note_09190021, WMSG-08602331, WMSG-08876812, MSG-08635184,
      evt_08705096, note_09241590]
  - call: todo_update_task
    with:
      task_id: todo_08419162
      due_date: "2026-11-25"
    derived_from: [NPAG-08419157, todo_08419173, todo_08419273, todo_08419192, todo_08419207, todo_08419162, todo_08419239,
      todo_08419168, todo_08419243, SLKM-08792755, SLKM-09060007, note_09190021, WMSG-08602331, WMSG-08876812, MSG-08635184,
      evt_08705096, note_09241590]
  - call: todo_update_task
    with:
      task_id: todo_08419239
      due_date: "2026-11-12"
    derived_from: [NPAG-08419157, todo_08419173, todo_08419273, todo_08419192, todo_08419207, todo_08419162, todo_08419239,
      todo_08419168, todo_08419243, SLKM-08792755, SLKM-09060007, note_09190021, WMSG-08602331, WMSG-08876812, MSG-08635184,
      evt_08705096, note_09241590]
  - call: todo_update_task
    with:
      task_id: todo_08419168
      due_date: "2026-11-19"
    derived_from: [NPAG-08419157, todo_08419173, todo_08419273, todo_08419192, todo_08419207, todo_08419162, todo_08419239,
      todo_08419168, todo_08419243, SLKM-08792755, SLKM-09060007, note_09190021, WMSG-08602331, WMSG-08876812, MSG-08635184,
      evt_08705096, note_09241590]
  - call: todo_update_task
    with:
      task_id: todo_08419243
      due_date: "2026-11-27"
    derived_from: [NPAG-08419157, todo_08419173, todo_08419273, todo_08419192, todo_08419207, todo_08419162, todo_08419239,
      todo_08419168, todo_08419243, SLKM-08792755, SLKM-09060007, note_09190021, WMSG-08602331, WMSG-08876812, MSG-08635184,
      evt_08705096, note_09241590]
  keeps the lead times of the plan:
  - call: todo_update_task
    with:
      task_id: todo_08419173
      due_date: "2026-11-05"
    derived_from: [NPAG-08419157, todo_08419173, todo_08419273, todo_08419192, todo_08419207, todo_08419162, todo_08419239,
      todo_08419168, todo_08419243, SLKM-08792755, SLKM-09060007, note_09190021, WMSG-08602331, WMSG-08876812, MSG-08635184,
      evt_08705096, note_09241590]
  - call: todo_update_task
    with:
      task_id: todo_08419273
      due_date: "2026-11-11"
    derived_from: [NPAG-08419157, todo_08419173, todo_08419273, todo_08419192, todo_08419207, todo_08419162, todo_08419239,
      todo_08419168, todo_08419243, SLKM-08792755, SLKM-09060007, note_09190021, WMSG-08602331, WMSG-08876812, MSG-08635184,
      evt_08705096, note_09241590]
  - call: todo_update_task
    with:
      task_id: todo_08419207
      due_date: "2026-11-13"
    derived_from: [NPAG-08419157, todo_08419173, todo_08419273, todo_08419192, todo_08419207, todo_08419162, todo_08419239,
      todo_08419168, todo_08419243, SLKM-08792755, SLKM-09060007, note_09190021, WMSG-08602331, WMSG-08876812, MSG-08635184,
      evt_08705096, note_09241590]
  - call: todo_update_task
    with:
      task_id: todo_08419239
      due_date: "2026-11-16"
    derived_from: [NPAG-08419157, todo_08419173, todo_08419273, todo_08419192, todo_08419207, todo_08419162, todo_08419239,
      todo_08419168, todo_08419243, SLKM-08792755, SLKM-09060007, note_09190021, WMSG-08602331, WMSG-08876812, MSG-08635184,
      evt_08705096, note_09241590]
  - call: todo_update_task
    with:
      task_id: todo_08419168
      due_date: "2026-11-23"
    derived_from: [NPAG-08419157, todo_08419173, todo_08419273, todo_08419192, todo_08419207, todo_08419162, todo_08419239,
      todo_08419168, todo_08419243, SLKM-08792755, SLKM-09060007, note_09190021, WMSG-08602331, WMSG-08876812, MSG-08635184,
      evt_08705096, note_09241590]
  - call: todo_update_task
    with:
      task_id: todo_08419243
      due_date: "2026-11-25"
    derived_from: [NPAG-08419157, todo_08419173, todo_08419273, todo_08419192, todo_08419207, todo_08419162, todo_08419239,
      todo_08419168, todo_08419243, SLKM-08792755, SLKM-09060007, note_09190021, WMSG-08602331, WMSG-08876812, MSG-08635184,
      evt_08705096, note_09241590]
  takes the first new delivery day:
  - call: todo_update_task
    with:
      task_id: todo_08419173
      due_date: "2026-11-03"
    derived_from: [NPAG-08419157, todo_08419173, todo_08419273, todo_08419192, todo_08419207, todo_08419162, todo_08419239,
      todo_08419168, todo_08419243, SLKM-08792755, SLKM-09060007, note_09190021, WMSG-08602331, WMSG-08876812, MSG-08635184,
      evt_08705096, note_09241590]
  - call: todo_update_task
    with:
      task_id: todo_08419273
      due_date: "2026-11-06"
    derived_from: [NPAG-08419157, todo_08419173, todo_08419273, todo_08419192, todo_08419207, todo_08419162, todo_08419239,
      todo_08419168, todo_08419243, SLKM-08792755, SLKM-09060007, note_09190021, WMSG-08602331, WMSG-08876812, MSG-08635184,
      evt_08705096, note_09241590]
  - call: todo_update_task
    with:
      task_id: todo_08419207
      due_date: "2026-11-10"
    derived_from: [NPAG-08419157, todo_08419173, todo_08419273, todo_08419192, todo_08419207, todo_08419162, todo_08419239,
      todo_08419168, todo_08419243, SLKM-08792755, SLKM-09060007, note_09190021, WMSG-08602331, WMSG-08876812, MSG-08635184,
      evt_08705096, note_09241590]
  - call: todo_update_task
    with:
      task_id: todo_08419162
      due_date: "2026-11-16"
    derived_from: [NPAG-08419157, todo_08419173, todo_08419273, todo_08419192, todo_08419207, todo_08419162, todo_08419239,
      todo_08419168, todo_08419243, SLKM-08792755, SLKM-09060007, note_09190021, WMSG-08602331, WMSG-08876812, MSG-08635184,
      evt_08705096, note_09241590]
  - call: todo_update_task
    with:
      task_id: todo_08419239
      due_date: "2026-11-10"
    derived_from: [NPAG-08419157, todo_08419173, todo_08419273, todo_08419192, todo_08419207, todo_08419162, todo_08419239,
      todo_08419168, todo_08419243, SLKM-08792755, SLKM-09060007, note_09190021, WMSG-08602331, WMSG-08876812, MSG-08635184,
      evt_08705096, note_09241590]
  - call: todo_update_task
    with:
      task_id: todo_08419168
      due_date: "2026-11-16"
    derived_from: [NPAG-08419157, todo_08419173, todo_08419273, todo_08419192, todo_08419207, todo_08419162, todo_08419239,
      todo_08419168, todo_08419243, SLKM-08792755, SLKM-09060007, note_09190021, WMSG-08602331, WMSG-08876812, MSG-08635184,
      evt_08705096, note_09241590]
  - call: todo_update_task
    with:
      task_id: todo_08419243
      due_date: "2026-11-19"
    derived_from: [NPAG-08419157, todo_08419173, todo_08419273, todo_08419192, todo_08419207, todo_08419162, todo_08419239,
      todo_08419168, todo_08419243, SLKM-08792755, SLKM-09060007, note_09190021, WMSG-08602331, WMSG-08876812, MSG-08635184,
      evt_08705096, note_09241590]
world:
  base: "../../worlds/annegret-museum-registrar/world.yaml"
  now: "2026-10-22T08:30:00+02:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-08419157
        duration_seconds: 72
        time: "2026-07-16T10:45:43+02:00"
      - service: todo
        action: create_task
        reference: todo_08419168
        duration_seconds: 76
        time: "2026-07-16T10:47:22+02:00"
      - service: todo
        action: create_task
        reference: todo_08419162
        duration_seconds: 15
        time: "2026-07-16T10:47:02+02:00"
      - service: todo
        action: create_task
        reference: todo_08419173
        duration_seconds: 5
        time: "2026-07-16T10:48:01+02:00"
      - service: todo
        action: create_task
        reference: todo_08419192
        duration_seconds: 159
        time: "2026-07-16T10:51:20+02:00"
      - service: todo
        action: create_task
        reference: todo_08419207
        duration_seconds: 25
        time: "2026-07-16T10:53:51+02:00"
      - service: todo
        action: create_task
        reference: todo_08419239
        duration_seconds: 20
        time: "2026-07-16T10:59:11+02:00"
      - service: todo
        action: create_task
        reference: todo_08419243
        duration_seconds: 50
        time: "2026-07-16T11:00:23+02:00"
      - service: todo
        action: create_task
        reference: todo_08419273
        duration_seconds: 62
        time: "2026-07-16T11:05:00+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08602331
        duration_seconds: 25
        time: "2026-08-06T15:45:28+02:00"
      - service: calendar
        action: create_event
        reference: evt_08705096
        duration_seconds: 51
        time: "2026-08-18T13:02:40+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08876812
        duration_seconds: 85
        time: "2026-09-07T10:40:33+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09060006
        duration_seconds: 45
        time: "2026-09-28T15:30:57+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09060446
        duration_seconds: 12
        time: "2026-09-28T16:51:41+02:00"
      - service: notes
        action: save_note
        reference: note_09190021
        duration_seconds: 33
        time: "2026-10-13T16:03:28+02:00"
      - service: workmail
        action: send_reply
        reference: sent_09190020
        duration_seconds: 34
        time: "2026-10-13T16:03:28+02:00"
      - service: notes
        action: save_note
        reference: note_09241590
        duration_seconds: 55
        time: "2026-10-19T15:17:48+02:00"
    calendar:
      events:
      - event_id: evt_08705096
        title: Catch-up with Ahmed Sokolov
        start_time: "2026-08-18T12:45:00+02:00"
        end_time: "2026-08-18T13:00:00+02:00"
        attendees: [annegret@werkhofmuseum.example, ahmed.sokolov@werkhofmuseum.example]
        description: 'Ahmed went over the background to the research visits, with a couple of recent examples. Good-natured
          disagreement over this: Ahmed would simplify it, while I would like to see numbers first. We now have 4 days rather
          than 2 to check the €2,496.99. Cedric Caldwell has settled that. Ahmed compared Open storage with a similar job
          some time ago, when we overthought the research visits and underthought the handover. I asked what would help most
          with this, and Ahmed said hearing about changes sooner.'
        created_at: "2026-08-18T13:02:40+02:00"
    claw_notion:
      pages:
      - page_id: NPAG-08419157
        title: Plan for the shock indicators from Lanternbrook Museum Services (PO-50438)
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
        last_updated: "2026-07-16T10:45:43+02:00"
        created_at: "2026-07-16T10:45:43+02:00"
    claw_slack:
      messages:
      - message_id: SLKM-08487777
        channel_id: SLKC-06225204
        sender: Cedric Caldwell
        text: For the Lanternbrook Museum Services order, let's allow 7 working days for the distribution instead of what
          the plan says.
        timestamp: "2026-07-24T09:22:25+02:00"
      - message_id: SLKM-08792755
        channel_id: SLKC-06225204
        sender: Cedric Caldwell
        text: For the Lanternbrook Museum Services order, let's allow 2 working days for the team briefing instead of what
          the plan says.
        timestamp: "2026-08-28T16:32:04+02:00"
      - message_id: SLKM-09060007
        channel_id: SLKC-06225204
        sender: Cedric Caldwell
        text: On the Lanternbrook Museum Services order, forget the extra time for the distribution. It has the days that
          it had at first.
        timestamp: "2026-09-28T14:53:57+02:00"
    gmail:
      messages:
      - message_id: MSG-08635184
        from: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        to: Annegret Sommerfeld <annegret@postbox.example>
        subject: Catch-up with Freya Connolly
        body: 'Freya brought notes on what has changed with the insurance values, with a couple of recent examples. According
          to Freya, too much lives in people''s heads when it comes to this. Cedric Caldwell now gives us 3 days, not 4, for
          our work in the south workroom. Separately: Freya noticed a couple of weeks ago that an object is on the wrong shelf.
          It was put right the same day.'
        labels: [INBOX]
        is_read: true
        date: "2026-08-10T10:50:00+02:00"
    notes:
      notes:
      - note_id: note_09190021
        title: Call with Colette Weiss
        participants: [Annegret Sommerfeld, Colette Weiss]
        content: 'Colette reread the old files on the object numbering last week and found less than expected. Colette compared
          Poster digitisation with something we did some time ago, when the hard part was getting people in one room. Cedric
          Caldwell has paused all work on the Lanternbrook Museum Services order on Tuesday 17 November, for that day only:
          everyone is needed elsewhere. Jotted down what we would ask an outsider about the object numbering and got to eighteen
          items, most of them small. I asked what would help most with this, and Colette said having a one-page summary to
          hand.'
        created_at: "2026-10-13T16:03:28+02:00"
      - note_id: note_09241590
        title: Catch-up with Aisha Saarinen
        participants: [Annegret Sommerfeld, Aisha Saarinen]
        content: Aisha gave a quick account of where we are with the transport quotes, in more detail than last time. In Aisha's
          view the first page of the transport tender is a bit thin, but that is an hour or two of work at most. Nuno Ionescu
          has had to put the main load back yet again. It gets here on Monday 2 November, for certain. A short detour about
          the collection database, which has moved its menus again. Aisha compared notes with Yvonne last week and came away
          with some useful history on the transport quotes. Aisha has been talking to people at a smaller outfit about this;
          they have the same headaches.
        created_at: "2026-10-19T15:17:48+02:00"
    todo:
      tasks:
      - task_id: todo_08419162
        title: 'Lanternbrook Museum Services order: cost review'
        description: Go through the €2,496.99 line by line.
        due_date: "2026-11-12"
        status: pending
        priority: low
        created_at: "2026-07-16T10:47:02+02:00"
      - task_id: todo_08419168
        title: 'Lanternbrook Museum Services order: distribution'
        description: ""
        due_date: "2026-11-12"
        status: pending
        priority: high
        created_at: "2026-07-16T10:47:22+02:00"
      - task_id: todo_08419173
        title: 'Lanternbrook Museum Services order: goods-in check'
        description: ""
        due_date: "2026-10-28"
        status: pending
        priority: medium
        created_at: "2026-07-16T10:48:01+02:00"
      - task_id: todo_08419192
        title: 'Lanternbrook Museum Services order: progress report'
        description: ""
        due_date: "2026-11-10"
        status: pending
        priority: medium
        created_at: "2026-07-16T10:51:20+02:00"
      - task_id: todo_08419207
        title: 'Lanternbrook Museum Services order: trial run'
        description: Elias Pereira has offered to go first.
        due_date: "2026-11-05"
        status: pending
        priority: low
        created_at: "2026-07-16T10:53:51+02:00"
      - task_id: todo_08419239
        title: 'Lanternbrook Museum Services order: team briefing'
        description: ""
        due_date: "2026-11-06"
        status: pending
        priority: medium
        created_at: "2026-07-16T10:59:11+02:00"
      - task_id: todo_08419243
        title: 'Lanternbrook Museum Services order: close-out'
        description: ""
        due_date: "2026-11-16"
        status: pending
        priority: medium
        created_at: "2026-07-16T11:00:23+02:00"
      - task_id: todo_08419273
        title: 'Lanternbrook Museum Services order: labelling'
        description: To be done in the south workroom.
        due_date: "2026-11-03"
        status: pending
        priority: medium
        created_at: "2026-07-16T11:05:00+02:00"
    workmail:
      messages:
      - message_id: WMSG-08602331
        from: Cedric Caldwell <cedric.caldwell@werkhofmuseum.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: One date that stays
        body: |-
          Hi Annegret,

          I have promised the progress report on the Lanternbrook Museum Services order for the day it is due now. It stays there whatever happens to the delivery, and what follows it counts from that day.

          Cedric
        labels: [INBOX]
        is_read: true
        date: "2026-08-06T15:34:28+02:00"
      - message_id: WMSG-08876812
        from: Marcus Engstrom <marcus.engstrom@lanternbrook.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        cc: Nuno Ionescu <nuno.ionescu@lanternbrook.example>
        subject: Update on PO-50438
        body: |-
          Hello Annegret,

          I am sorry to say that the shock indicators will now reach you on Thursday 29 October. Nuno Ionescu, in copy, is seeing to the transport.

          Best regards,
          Marcus Engstrom
          Transport Coordinator, Lanternbrook Museum Services
        labels: [INBOX]
        is_read: true
        date: "2026-09-07T10:01:33+02:00"
      - message_id: WMSG-09060006
        from: Marcus Engstrom <marcus.engstrom@lanternbrook.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: An idea
        body: |-
          Hello Annegret,

          Hope you are keeping well.

          We could get the shock indicators to you by Monday 26 October if you pay for express. Nothing changes unless you say yes.

          Kind regards,
          Marcus Engstrom
          Lanternbrook Museum Services
        labels: [INBOX]
        is_read: true
        date: "2026-09-28T14:53:57+02:00"
      - message_id: WMSG-09060446
        from: Marcus Engstrom <marcus.engstrom@lanternbrook.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Samples (PO-24275)
        body: |-
          Hello Annegret,

          The samples, order PO-24275, go separately and will be with you on Wednesday 4 November.

          Have a good day.

          Kind regards,
          Marcus Engstrom
          Lanternbrook Museum Services
        labels: [INBOX]
        is_read: true
        date: "2026-09-28T16:07:41+02:00"
      sent:
      - message_id: sent_09190020
        to: Marcus Engstrom <marcus.engstrom@lanternbrook.example>
        subject: 'Re: An idea'
        body: |-
          Hi Marcus,

          Thanks, but no, we will wait.

          Many thanks,
          Annegret Sommerfeld
          Registrar, Werkhof Design Museum
        reply_to_message_id: WMSG-09060006
        timestamp: "2026-10-13T16:03:28+02:00"
