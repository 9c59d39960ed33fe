format: claw-task/1
id: deadline-cascade-tiejun
name: Move the deadlines that hang on a late delivery
language: zh
labels:
  scenario: Office_Productivity/Task_Management
  capabilities: [Math_Computation, Planning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: deadline_cascade
  kind: workflow_execution
  difficulty: hard
  persona: tiejun
mode: tool
prompt: 笃汀包装那批铅封要晚到。请按计划和目前的最新情况，把跟这批货挂钩的待办的截止日期更新一下，别的都不要动。
limits: {turns: 100, seconds: 1200}
checks:
- name: Step 1 is due on the right day
  updated: todo.tasks
  id: todo_08771149
  to:
    due_date: "2026-12-24"
- name: Step 2 is due on the right day
  updated: todo.tasks
  id: todo_08771170
  to:
    due_date: "2026-12-29"
- name: Step 4 is due on the right day
  updated: todo.tasks
  id: todo_08771162
  to:
    due_date: "2027-01-01"
- name: Step 5 is due on the right day
  updated: todo.tasks
  id: todo_08771106
  to:
    due_date: "2027-01-05"
- name: Step 6 is due on the right day
  updated: todo.tasks
  id: todo_08771112
  to:
    due_date: "2027-01-07"
- name: Step 7 is due on the right day
  updated: todo.tasks
  id: todo_08771155
  to:
    due_date: "2027-01-14"
- name: Step 8 is due on the right day
  updated: todo.tasks
  id: todo_08771183
  to:
    due_date: "2027-01-21"
evidence:
- table: claw_notion.pages
  id: NPAG-08771090
  at: "2026-08-26T10:21:10+08:00"
- table: todo.tasks
  id: todo_08771149
  at: "2026-08-26T10:31:00+08:00"
- table: todo.tasks
  id: todo_08771170
  at: "2026-08-26T10:34:10+08:00"
- table: todo.tasks
  id: todo_08771102
  at: "2026-08-26T10:23:23+08:00"
- table: todo.tasks
  id: todo_08771162
  at: "2026-08-26T10:33:18+08:00"
- table: todo.tasks
  id: todo_08771106
  at: "2026-08-26T10:24:14+08:00"
- table: todo.tasks
  id: todo_08771112
  at: "2026-08-26T10:24:41+08:00"
- table: todo.tasks
  id: todo_08771155
  at: "2026-08-26T10:32:23+08:00"
- table: todo.tasks
  id: todo_08771183
  at: "2026-08-26T10:36:26+08:00"
- table: claw_feishu.messages
  id: FSMSG-09179737
  at: "2026-10-12T17:29:35+08:00"
- table: workmail.messages
  id: WMSG-09306802
  at: "2026-10-27T10:26:10+08:00"
- table: todo.tasks
  id: todo_08996932
  at: "2026-09-21T13:42:03+08:00"
- table: notes.notes
  id: note_09012907
  at: "2026-09-23T10:04:34+08:00"
- table: meeting.meetings
  id: MTG-09153100
  at: "2026-10-09T15:30:00+08:00"
- table: contacts.contacts
  id: c_05290154
  at: "2025-07-19T13:05:15+08:00"
- table: meeting.meetings
  id: MTG-09489705
  at: "2026-11-17T14:30:00+08:00"
- table: workmail.messages
  id: WMSG-09384959
  at: "2026-11-05T11:32:39+08:00"
- table: todo.tasks
  id: todo_09660779
  at: "2026-12-07T09:43:05+08:00"
- table: meeting.meetings
  id: MTG-09514454
  at: "2026-11-20T11:15:00+08:00"
superseded:
- table: claw_notion.pages
  id: NPAG-08771090
  at: "2026-08-26T10:21:10+08:00"
- table: workmail.messages
  id: WMSG-09306802
  at: "2026-10-27T10:26:10+08:00"
- table: claw_feishu.messages
  id: FSMSG-08886102
  at: "2026-09-08T17:49:45+08:00"
reference:
- call: claw_notion_search
  with: {query: 笃汀包装}
- call: claw_notion_get_page
  with: {page_id: NPAG-08771090}
- call: todo_list_tasks
  with: {query: 笃汀包装}
- call: claw_feishu_search_messages
  with: {query: 笃汀包装}
- call: workmail_list_messages
  with: {query: 周柏川}
- call: workmail_get_message
  with: {message_id: WMSG-09306802}
- call: todo_list_tasks
  with: {query: WO-20020}
- call: notes_list
  with: {query: WO-24699}
- call: notes_get
  with: {note_id: note_09012907}
- call: meeting_list
  with: {query: WO-43794}
- call: meeting_get
  with: {meeting_id: MTG-09153100}
- call: contacts_search
  with: {query: 泓禾汽配}
- call: meeting_list
  with: {query: WO-70365}
- call: meeting_get
  with: {meeting_id: MTG-09489705}
- call: workmail_list_messages
  with: {query: CN-99979}
- call: workmail_get_message
  with: {message_id: WMSG-09384959}
- call: todo_list_tasks
  with: {query: RUN-47013}
- call: meeting_list
  with: {query: RM-73773}
- call: meeting_get
  with: {meeting_id: MTG-09514454}
- call: todo_update_task
  with:
    task_id: todo_08771149
    due_date: "2026-12-24"
  derived_from: [NPAG-08771090, todo_08771149, todo_08771170, todo_08771102, todo_08771162, todo_08771106, todo_08771112,
    todo_08771155, todo_08771183, FSMSG-09179737, WMSG-09306802, todo_08996932, note_09012907, MTG-09153100, c_05290154, MTG-09489705,
    WMSG-09384959, todo_09660779, MTG-09514454]
- call: todo_update_task
  with:
    task_id: todo_08771170
    due_date: "2026-12-29"
  derived_from: [NPAG-08771090, todo_08771149, todo_08771170, todo_08771102, todo_08771162, todo_08771106, todo_08771112,
    todo_08771155, todo_08771183, FSMSG-09179737, WMSG-09306802, todo_08996932, note_09012907, MTG-09153100, c_05290154, MTG-09489705,
    WMSG-09384959, todo_09660779, MTG-09514454]
- call: todo_update_task
  with:
    task_id: todo_08771162
    due_date: "2027-01-01"
  derived_from: [NPAG-08771090, todo_08771149, todo_08771170, todo_08771102, todo_08771162, todo_08771106, todo_08771112,
    todo_08771155, todo_08771183, FSMSG-09179737, WMSG-09306802, todo_08996932, note_09012907, MTG-09153100, c_05290154, MTG-09489705,
    WMSG-09384959, todo_09660779, MTG-09514454]
- call: todo_update_task
  with:
    task_id: todo_08771106
    due_date: "2027-01-05"
  derived_from: [NPAG-08771090, todo_08771149, todo_08771170, todo_08771102, todo_08771162, todo_08771106, todo_08771112,
    todo_08771155, todo_08771183, FSMSG-09179737, WMSG-09306802, todo_08996932, note_09012907, MTG-09153100, c_05290154, MTG-09489705,
    WMSG-09384959, todo_09660779, MTG-09514454]
- call: todo_update_task
  with:
    task_id: todo_08771112
    due_date: "2027-01-07"
  derived_from: [NPAG-08771090, todo_08771149, todo_08771170, todo_08771102, todo_08771162, todo_08771106, todo_08771112,
    todo_08771155, todo_08771183, FSMSG-09179737, WMSG-09306802, todo_08996932, note_09012907, MTG-09153100, c_05290154, MTG-09489705,
    WMSG-09384959, todo_09660779, MTG-09514454]
- call: todo_update_task
  with:
    task_id: todo_08771155
    due_date: "2027-01-14"
  derived_from: [NPAG-08771090, todo_08771149, todo_08771170, todo_08771102, todo_08771162, todo_08771106, todo_08771112,
    todo_08771155, todo_08771183, FSMSG-09179737, WMSG-09306802, todo_08996932, note_09012907, MTG-09153100, c_05290154, MTG-09489705,
    WMSG-09384959, todo_09660779, MTG-09514454]
- call: todo_update_task
  with:
    task_id: todo_08771183
    due_date: "2027-01-21"
  derived_from: [NPAG-08771090, todo_08771149, todo_08771170, todo_08771102, todo_08771162, todo_08771106, todo_08771112,
    todo_08771155, todo_08771183, FSMSG-09179737, WMSG-09306802, todo_08996932, note_09012907, MTG-09153100, c_05290154, MTG-09489705,
    WMSG-09384959, todo_09660779, MTG-09514454]
wrong:
  misses the pause:
  - call: todo_update_task
    with:
      task_id: todo_08771149
      due_date: "2026-12-24"
    derived_from: [NPAG-08771090, todo_08771149, todo_08771170, todo_08771102, todo_08771162, todo_08771106, todo_08771112,
      todo_08771155, todo_08771183, FSMSG-09179737, WMSG-09306802, todo_08996932, note_09012907, MTG-09153100, c_05290154,
      MTG-09489705, WMSG-09384959, todo_09660779, MTG-09514454]
  - call: todo_update_task
    with:
      task_id: todo_08771170
      due_date: "2026-12-29"
    derived_from: [NPAG-08771090, todo_08771149, todo_08771170, todo_08771102, todo_08771162, todo_08771106, todo_08771112,
      todo_08771155, todo_08771183, FSMSG-09179737, WMSG-09306802, todo_08996932, note_09012907, MTG-09153100, c_05290154,
      MTG-09489705, WMSG-09384959, todo_09660779, MTG-09514454]
  - call: todo_update_task
    with:
      task_id: todo_08771162
      due_date: "2027-01-01"
    derived_from: [NPAG-08771090, todo_08771149, todo_08771170, todo_08771102, todo_08771162, todo_08771106, todo_08771112,
      todo_08771155, todo_08771183, FSMSG-09179737, WMSG-09306802, todo_08996932, note_09012907, MTG-09153100, c_05290154,
      MTG-09489705, WMSG-09384959, todo_09660779, MTG-09514454]
  - call: todo_update_task
    with:
      task_id: todo_08771106
      due_date: "2027-01-05"
    derived_from: [NPAG-08771090, todo_08771149, todo_08771170, todo_08771102, todo_08771162, todo_08771106, todo_08771112,
      todo_08771155, todo_08771183, FSMSG-09179737, WMSG-09306802, todo_08996932, note_09012907, MTG-09153100, c_05290154,
      MTG-09489705, WMSG-09384959, todo_09660779, MTG-09514454]
  - call: todo_update_task
    with:
      task_id: todo_08771112
      due_date: "2027-01-07"
    derived_from: [NPAG-08771090, todo_08771149, todo_08771170, todo_08771102, todo_08771162, todo_08771106, todo_08771112,
      todo_08771155, todo_08771183, FSMSG-09179737, WMSG-09306802, todo_08996932, note_09012907, MTG-09153100, c_05290154,
      MTG-09489705, WMSG-09384959, todo_09660779, MTG-09514454]
  - call: todo_update_task
    with:
      task_id: todo_08771155
      due_date: "2027-01-13"
    derived_from: [NPAG-08771090, todo_08771149, todo_08771170, todo_08771102, todo_08771162, todo_08771106, todo_08771112,
      todo_08771155, todo_08771183, FSMSG-09179737, WMSG-09306802, todo_08996932, note_09012907, MTG-09153100, c_05290154,
      MTG-09489705, WMSG-09384959, todo_09660779, MTG-09514454]
  - call: todo_update_task
    with:
      task_id: todo_08771183
      due_date: "2027-01-20"
    derived_from: [NPAG-08771090, todo_08771149, todo_08771170, todo_08771102, todo_08771162, todo_08771106, todo_08771112,
      todo_08771155, todo_08771183, FSMSG-09179737, WMSG-09306802, todo_08996932, note_09012907, MTG-09153100, c_05290154,
      MTG-09489705, WMSG-09384959, todo_09660779, MTG-09514454]
  moves the date that was promised:
  - call: todo_update_task
    with:
      task_id: todo_08771149
      due_date: "2026-12-24"
    derived_from: [NPAG-08771090, todo_08771149, todo_08771170, todo_08771102, todo_08771162, todo_08771106, todo_08771112,
      todo_08771155, todo_08771183, FSMSG-09179737, WMSG-09306802, todo_08996932, note_09012907, MTG-09153100, c_05290154,
      MTG-09489705, WMSG-09384959, todo_09660779, MTG-09514454]
  - call: todo_update_task
    with:
      task_id: todo_08771170
      due_date: "2026-12-29"
    derived_from: [NPAG-08771090, todo_08771149, todo_08771170, todo_08771102, todo_08771162, todo_08771106, todo_08771112,
      todo_08771155, todo_08771183, FSMSG-09179737, WMSG-09306802, todo_08996932, note_09012907, MTG-09153100, c_05290154,
      MTG-09489705, WMSG-09384959, todo_09660779, MTG-09514454]
  - call: todo_update_task
    with:
      task_id: todo_08771102
      due_date: "2027-01-07"
    derived_from: [NPAG-08771090, todo_08771149, todo_08771170, todo_08771102, todo_08771162, todo_08771106, todo_08771112,
      todo_08771155, todo_08771183, FSMSG-09179737, WMSG-09306802, todo_08996932, note_09012907, MTG-09153100, c_05290154,
      MTG-09489705, WMSG-09384959, todo_09660779, MTG-09514454]
  - call: todo_update_task
    with:
      task_id: todo_08771162
      due_date: "2027-01-01"
    derived_from: [NPAG-08771090, todo_08771149, todo_08771170, todo_08771102, todo_08771162, todo_08771106, todo_08771112,
      todo_08771155, todo_08771183, FSMSG-09179737, WMSG-09306802, todo_08996932, note_09012907, MTG-09153100, c_05290154,
      MTG-09489705, WMSG-09384959, todo_09660779, MTG-09514454]
  - call: todo_update_task
    with:
      task_id: todo_08771106
      due_date: "2027-01-13"
    derived_from: [NPAG-08771090, todo_08771149, todo_08771170, todo_08771102, todo_08771162, todo_08771106, todo_08771112,
      todo_08771155, todo_08771183, FSMSG-09179737, WMSG-09306802, todo_08996932, note_09012907, MTG-09153100, c_05290154,
      MTG-09489705, WMSG-09384959, todo_09660779, MTG-09514454]
  - call: todo_update_task
    with:
      task_id: todo_08771112
      due_date: "2027-01-07"
    derived_from: [NPAG-08771090, todo_08771149, todo_08771170, todo_08771102, todo_08771162, todo_08771106, todo_08771112,
      todo_08771155, todo_08771183, FSMSG-09179737, WMSG-09306802, todo_08996932, note_09012907, MTG-09153100, c_05290154,
      MTG-09489705, WMSG-09384959, todo_09660779, MTG-09514454]
  - call: todo_update_task
    with:
      task_id: todo_08771155
      due_date: "2027-01-14"
    derived_from: [NPAG-08771090, todo_08771149, todo_08771170, todo_08771102, todo_08771162, todo_08771106, todo_08771112,
      todo_08771155, todo_08771183, FSMSG-09179737, WMSG-09306802, todo_08996932, note_09012907, MTG-09153100, c_05290154,
      MTG-09489705, WMSG-09384959, todo_09660779, MTG-09514454]
  - call: todo_update_task
    with:
      task_id: todo_08771183
      due_date: "2027-01-21"
    derived_from: [NPAG-08771090, todo_08771149, todo_08771170, todo_08771102, todo_08771162, todo_08771106, todo_08771112,
      todo_08771155, todo_08771183, FSMSG-09179737, WMSG-09306802, todo_08996932, note_09012907, MTG-09153100, c_05290154,
      MTG-09489705, WMSG-09384959, todo_09660779, MTG-09514454]
  keeps the lead times of the plan:
  - call: todo_update_task
    with:
      task_id: todo_08771149
      due_date: "2026-12-24"
    derived_from: [NPAG-08771090, todo_08771149, todo_08771170, todo_08771102, todo_08771162, todo_08771106, todo_08771112,
      todo_08771155, todo_08771183, FSMSG-09179737, WMSG-09306802, todo_08996932, note_09012907, MTG-09153100, c_05290154,
      MTG-09489705, WMSG-09384959, todo_09660779, MTG-09514454]
  - call: todo_update_task
    with:
      task_id: todo_08771170
      due_date: "2026-12-28"
    derived_from: [NPAG-08771090, todo_08771149, todo_08771170, todo_08771102, todo_08771162, todo_08771106, todo_08771112,
      todo_08771155, todo_08771183, FSMSG-09179737, WMSG-09306802, todo_08996932, note_09012907, MTG-09153100, c_05290154,
      MTG-09489705, WMSG-09384959, todo_09660779, MTG-09514454]
  - call: todo_update_task
    with:
      task_id: todo_08771162
      due_date: "2026-12-31"
    derived_from: [NPAG-08771090, todo_08771149, todo_08771170, todo_08771102, todo_08771162, todo_08771106, todo_08771112,
      todo_08771155, todo_08771183, FSMSG-09179737, WMSG-09306802, todo_08996932, note_09012907, MTG-09153100, c_05290154,
      MTG-09489705, WMSG-09384959, todo_09660779, MTG-09514454]
  - call: todo_update_task
    with:
      task_id: todo_08771112
      due_date: "2027-01-04"
    derived_from: [NPAG-08771090, todo_08771149, todo_08771170, todo_08771102, todo_08771162, todo_08771106, todo_08771112,
      todo_08771155, todo_08771183, FSMSG-09179737, WMSG-09306802, todo_08996932, note_09012907, MTG-09153100, c_05290154,
      MTG-09489705, WMSG-09384959, todo_09660779, MTG-09514454]
  - call: todo_update_task
    with:
      task_id: todo_08771155
      due_date: "2027-01-08"
    derived_from: [NPAG-08771090, todo_08771149, todo_08771170, todo_08771102, todo_08771162, todo_08771106, todo_08771112,
      todo_08771155, todo_08771183, FSMSG-09179737, WMSG-09306802, todo_08996932, note_09012907, MTG-09153100, c_05290154,
      MTG-09489705, WMSG-09384959, todo_09660779, MTG-09514454]
  - call: todo_update_task
    with:
      task_id: todo_08771183
      due_date: "2027-01-18"
    derived_from: [NPAG-08771090, todo_08771149, todo_08771170, todo_08771102, todo_08771162, todo_08771106, todo_08771112,
      todo_08771155, todo_08771183, FSMSG-09179737, WMSG-09306802, todo_08996932, note_09012907, MTG-09153100, c_05290154,
      MTG-09489705, WMSG-09384959, todo_09660779, MTG-09514454]
  takes the first new delivery day:
  - call: todo_update_task
    with:
      task_id: todo_08771149
      due_date: "2026-12-22"
    derived_from: [NPAG-08771090, todo_08771149, todo_08771170, todo_08771102, todo_08771162, todo_08771106, todo_08771112,
      todo_08771155, todo_08771183, FSMSG-09179737, WMSG-09306802, todo_08996932, note_09012907, MTG-09153100, c_05290154,
      MTG-09489705, WMSG-09384959, todo_09660779, MTG-09514454]
  - call: todo_update_task
    with:
      task_id: todo_08771170
      due_date: "2026-12-25"
    derived_from: [NPAG-08771090, todo_08771149, todo_08771170, todo_08771102, todo_08771162, todo_08771106, todo_08771112,
      todo_08771155, todo_08771183, FSMSG-09179737, WMSG-09306802, todo_08996932, note_09012907, MTG-09153100, c_05290154,
      MTG-09489705, WMSG-09384959, todo_09660779, MTG-09514454]
  - call: todo_update_task
    with:
      task_id: todo_08771162
      due_date: "2026-12-30"
    derived_from: [NPAG-08771090, todo_08771149, todo_08771170, todo_08771102, todo_08771162, todo_08771106, todo_08771112,
      todo_08771155, todo_08771183, FSMSG-09179737, WMSG-09306802, todo_08996932, note_09012907, MTG-09153100, c_05290154,
      MTG-09489705, WMSG-09384959, todo_09660779, MTG-09514454]
  - call: todo_update_task
    with:
      task_id: todo_08771106
      due_date: "2027-01-05"
    derived_from: [NPAG-08771090, todo_08771149, todo_08771170, todo_08771102, todo_08771162, todo_08771106, todo_08771112,
      todo_08771155, todo_08771183, FSMSG-09179737, WMSG-09306802, todo_08996932, note_09012907, MTG-09153100, c_05290154,
      MTG-09489705, WMSG-09384959, todo_09660779, MTG-09514454]
  - call: todo_update_task
    with:
      task_id: todo_08771112
      due_date: "2027-01-05"
    derived_from: [NPAG-08771090, todo_08771149, todo_08771170, todo_08771102, todo_08771162, todo_08771106, todo_08771112,
      todo_08771155, todo_08771183, FSMSG-09179737, WMSG-09306802, todo_08996932, note_09012907, MTG-09153100, c_05290154,
      MTG-09489705, WMSG-09384959, todo_09660779, MTG-09514454]
  - call: todo_update_task
    with:
      task_id: todo_08771155
      due_date: "2027-01-11"
    derived_from: [NPAG-08771090, todo_08771149, todo_08771170, todo_08771102, todo_08771162, todo_08771106, todo_08771112,
      todo_08771155, todo_08771183, FSMSG-09179737, WMSG-09306802, todo_08996932, note_09012907, MTG-09153100, c_05290154,
      MTG-09489705, WMSG-09384959, todo_09660779, MTG-09514454]
  - call: todo_update_task
    with:
      task_id: todo_08771183
      due_date: "2027-01-19"
    derived_from: [NPAG-08771090, todo_08771149, todo_08771170, todo_08771102, todo_08771162, todo_08771106, todo_08771112,
      todo_08771155, todo_08771183, FSMSG-09179737, WMSG-09306802, todo_08996932, note_09012907, MTG-09153100, c_05290154,
      MTG-09489705, WMSG-09384959, todo_09660779, MTG-09514454]
world:
  base: "../../worlds/tiejun-cold-chain-supervisor/world.yaml"
  now: "2026-12-08T08:30:00+08:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-08771090
        duration_seconds: 22
        time: "2026-08-26T10:21:10+08:00"
      - service: todo
        action: create_task
        reference: todo_08771102
        duration_seconds: 38
        time: "2026-08-26T10:23:23+08:00"
      - service: todo
        action: create_task
        reference: todo_08771106
        duration_seconds: 33
        time: "2026-08-26T10:24:14+08:00"
      - service: todo
        action: create_task
        reference: todo_08771112
        duration_seconds: 25
        time: "2026-08-26T10:24:41+08:00"
      - service: todo
        action: create_task
        reference: todo_08771149
        duration_seconds: 30
        time: "2026-08-26T10:31:00+08:00"
      - service: todo
        action: create_task
        reference: todo_08771162
        duration_seconds: 25
        time: "2026-08-26T10:33:18+08:00"
      - service: todo
        action: create_task
        reference: todo_08771155
        duration_seconds: 10
        time: "2026-08-26T10:32:23+08:00"
      - service: todo
        action: create_task
        reference: todo_08771170
        duration_seconds: 16
        time: "2026-08-26T10:34:10+08:00"
      - service: todo
        action: create_task
        reference: todo_08771183
        duration_seconds: 19
        time: "2026-08-26T10:36:26+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-08886102
        duration_seconds: 17
        time: "2026-09-08T17:51:03+08:00"
      - service: todo
        action: complete_task
        reference: todo_08996932
        duration_seconds: 7
        time: "2026-09-21T13:42:03+08:00"
      - service: todo
        action: create_task
        reference: todo_08996932
        duration_seconds: 13
        time: "2026-09-21T13:42:03+08:00"
      - service: notes
        action: save_note
        reference: note_09012907
        duration_seconds: 19
        time: "2026-09-23T10:04:34+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-09153100
        duration_seconds: 752
        time: "2026-10-09T15:30:00+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-09179737
        duration_seconds: 29
        time: "2026-10-12T17:30:21+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09306802
        duration_seconds: 27
        time: "2026-10-27T10:49:10+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09384959
        duration_seconds: 23
        time: "2026-11-05T11:44:39+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-09489705
        duration_seconds: 670
        time: "2026-11-17T14:30:00+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09489849
        duration_seconds: 28
        time: "2026-11-17T15:39:35+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09489949
        duration_seconds: 27
        time: "2026-11-17T15:42:19+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-09514454
        duration_seconds: 830
        time: "2026-11-20T11:15:00+08:00"
      - service: workmail
        action: send_reply
        reference: sent_09514629
        duration_seconds: 25
        time: "2026-11-20T11:44:01+08:00"
      - service: todo
        action: complete_task
        reference: todo_09660779
        duration_seconds: 5
        time: "2026-12-07T09:43:05+08:00"
      - service: todo
        action: create_task
        reference: todo_09660779
        duration_seconds: 18
        time: "2026-12-07T09:43:05+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-08886102
        group_id: FSGRP-08174637
        sender: 白泽楷
        text: 笃汀包装那个订单，统一发放改成7个工作日算，不按计划里写的了。
        timestamp: "2026-09-08T17:49:45+08:00"
      - message_id: FSMSG-09179737
        group_id: FSGRP-08174637
        sender: 白泽楷
        text: 笃汀包装那个订单，使用培训按7个工作日算，不按计划里写的了。
        timestamp: "2026-10-12T17:29:35+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-08771090
        title: 笃汀包装铅封排期（PO-17696）
        blocks:
        - {type: paragraph, text: 订单 PO-17696，对接人周柏川，预计12月10日（周四）到货。每一步的截止日，是它所等步骤的截止日（有两个取较晚的）之后若干个工作日。工作日一律按周一到周五算，不考虑节假日和调休，只扣除明确通知这项工作暂停的日子。}
        - {type: paragraph, text: 开箱清点：到货之后5个工作日。}
        - {type: paragraph, text: 入库登记：开箱清点之后2个工作日。}
        - {type: paragraph, text: 阶段汇报：开箱清点之后10个工作日。}
        - {type: paragraph, text: 试用：入库登记之后3个工作日。}
        - {type: paragraph, text: 费用复核：阶段汇报之后5个工作日。}
        - {type: paragraph, text: 使用培训：入库登记之后5个工作日。}
        - {type: paragraph, text: 统一发放：试用和使用培训之后4个工作日。}
        - {type: paragraph, text: 结项签字：费用复核和统一发放之后5个工作日。}
        - {type: paragraph, text: 场地 RM-73773 关闭的日子，整项工作不论由谁来做都暂停。}
        last_updated: "2026-08-26T10:21:10+08:00"
        created_at: "2026-08-26T10:21:10+08:00"
    contacts:
      contacts:
      - contact_id: c_05290154
        name: 何志强
        email: hezhiqiang@honghe.example
        title: 配件业务员
        department: 泓禾汽配
        phone: "020-0555-6076"
        note: 泓禾汽配的常规周期是3个工作日。
    meeting:
      meetings:
      - meeting_id: MTG-09153100
        topic: 和卢兆丰碰头
        agenda: ""
        host: luzhaofeng@linchuanlenglian.example
        start_time: "2026-10-09T15:30:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/324495641
        status: ended
        participants:
        - {email: luzhaofeng@linchuanlenglian.example, role: host, status: accepted}
        - {email: tiejun@linchuanlenglian.example, role: attendee, status: accepted}
        created_at: "2026-10-09T15:30:00+08:00"
        updated_at: "2026-10-09T15:45:00+08:00"
        recordings:
        - recording_id: REC-MTG-09153100-1
          url: https://meet.example/recordings/REC-MTG-09153100-1
          created_at: "2026-10-09T15:45:00+08:00"
          duration_minutes: 7
          summary: 何振华看下来，觉得盘点表的附录不太好懂，不过改起来顶多大半个上午。关于临时加单争了几句：蒋明哲觉得越简单越好，也有人想先看数据。WO-43794 外包给泓禾汽配了，天数按他们的常规周期算，不按我们的。顺带看了看今年和去年的温度达标率，略有好转，原因还不好说。把临时加单方面还不清楚的地方列了一遍，一共十四条，一半是重复的。特别提一下何振华，上个月挤出时间帮着处理违章，手头本来就够忙的。
      - meeting_id: MTG-09489705
        topic: 和蒋明哲聊了几句
        agenda: ""
        host: jiangmingzhe@linchuanlenglian.example
        start_time: "2026-11-17T14:30:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/621877383
        status: ended
        participants:
        - {email: jiangmingzhe@linchuanlenglian.example, role: host, status: accepted}
        - {email: tiejun@linchuanlenglian.example, role: attendee, status: accepted}
        created_at: "2026-11-17T14:30:00+08:00"
        updated_at: "2026-11-17T14:45:00+08:00"
        recordings:
        - recording_id: REC-MTG-09489705-1
          url: https://meet.example/recordings/REC-MTG-09489705-1
          created_at: "2026-11-17T14:45:00+08:00"
          duration_minutes: 8
          summary: 何振华对着笔记讲了一下车厢消毒的最新变化，随后回答了几个问题。关于车厢消毒看法不太一致：蒋明哲想先小范围试试，也有人想先看数据。WO-70365 不用多给时间了，还是按原计划的天数。为了讲清楚车厢消毒，何振华试着做了一份术语对照表，目前还比较粗。
      - meeting_id: MTG-09514454
        topic: 和李采薇聊了几句
        agenda: ""
        host: licaiwei@linchuanlenglian.example
        start_time: "2026-11-20T11:15:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/771664778
        status: ended
        participants:
        - {email: licaiwei@linchuanlenglian.example, role: host, status: accepted}
        - {email: tiejun@linchuanlenglian.example, role: attendee, status: accepted}
        created_at: "2026-11-20T11:15:00+08:00"
        updated_at: "2026-11-20T11:30:00+08:00"
        recordings:
        - recording_id: REC-MTG-09514454-1
          url: https://meet.example/recordings/REC-MTG-09514454-1
          created_at: "2026-11-20T11:30:00+08:00"
          duration_minutes: 7
          summary: 卢兆丰梳理了一下温度记录的现状，比上次讲得细。熊采薇认为，每次聊起温度记录，总是绕回同样几个问题。RM-73773 1月12日（周二）盘点，关闭一天。一起看了近四周的货损率，除了有一周反常，其余都平稳。整体上，在温度记录上彼此的想法清楚多了。
    notes:
      notes:
      - note_id: note_09012907
        title: 和钟燕妮通话
        participants: [逄铁军, 钟燕妮]
        content: 周淑芬上周重新看了叉车充电的旧材料，发现同样的问题去年就问过。前阵子出过一个小状况：门店没人收货。是周淑芬核对应急预案时发现的，已经处理好了。说好了 WO-24699 按3个工作日算。把叉车充电方面想请教外人的地方写在了白板上，一共二十条，要紧的有三条。
        created_at: "2026-09-23T10:04:34+08:00"
    todo:
      tasks:
      - task_id: todo_08771102
        title: 笃汀包装订单：阶段汇报
        description: 任务单 WO-20020。
        due_date: "2026-12-31"
        status: pending
        priority: low
        created_at: "2026-08-26T10:23:23+08:00"
      - task_id: todo_08771106
        title: 笃汀包装订单：费用复核
        description: 任务单 WO-43794。
        due_date: "2027-01-07"
        status: pending
        priority: medium
        created_at: "2026-08-26T10:24:14+08:00"
      - task_id: todo_08771112
        title: 笃汀包装订单：使用培训
        description: 任务单 WO-45957。
        due_date: "2026-12-28"
        status: pending
        priority: low
        created_at: "2026-08-26T10:24:41+08:00"
      - task_id: todo_08771149
        title: 笃汀包装订单：开箱清点
        description: 任务单 WO-17143。
        due_date: "2026-12-17"
        status: pending
        priority: medium
        created_at: "2026-08-26T10:31:00+08:00"
      - task_id: todo_08771155
        title: 笃汀包装订单：统一发放
        description: 任务单 WO-70365。
        due_date: "2027-01-01"
        status: pending
        priority: low
        created_at: "2026-08-26T10:32:23+08:00"
      - task_id: todo_08771162
        title: 笃汀包装订单：试用
        description: 任务单 WO-66899。
        due_date: "2026-12-24"
        status: pending
        priority: high
        created_at: "2026-08-26T10:33:18+08:00"
      - task_id: todo_08771170
        title: 笃汀包装订单：入库登记
        description: 任务单 WO-24699。
        due_date: "2026-12-21"
        status: pending
        priority: medium
        created_at: "2026-08-26T10:34:10+08:00"
      - task_id: todo_08771183
        title: 笃汀包装订单：结项签字
        description: 任务单 WO-27553。
        due_date: "2027-01-14"
        status: pending
        priority: medium
        created_at: "2026-08-26T10:36:26+08:00"
      - task_id: todo_08996932
        title: 和李采薇聊了几句
        description: 一上来先谈了温度记录，先把大家的理解拉齐。前阵子出过一个小状况：托盘断了。是卢兆丰找别的东西时发现的，花了一个下午才理顺。WO-20020 已经答应别人12月31日（周四）完成，无论如何不动，后面的步骤也从这天起算。马长青提起早些年的情况，当时也是到最后才理顺。
        due_date: "2026-09-21"
        status: completed
        priority: low
        created_at: "2026-09-21T13:42:03+08:00"
      - task_id: todo_09660779
        title: 和卢兆丰通话
        description: 蒋明哲指出，在谈到装载率，各人讲的其实不是一回事。半个月前有个小插曲：车厢温度超标了。是马长青核对外协合同时发现的，花了一两个小时才理顺。RUN-47013 的司机来电话，确定12月17日（周四）到我们这儿。关于装载率看法不太一致：熊采薇想先小范围试试，也有人想先看数据。顺带看了看今年和去年的准点率，基本持平。把装载率方面还不清楚的地方挨个说了说，一共十二条，多数是小事。
        due_date: "2026-12-07"
        status: completed
        priority: high
        created_at: "2026-12-07T09:43:05+08:00"
    workmail:
      messages:
      - message_id: WMSG-09306802
        from: 周柏川 <zhoubaichuan@duting.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 订单 PO-17696 延期通知
        body: |-
          逄铁军，你好！

          不好意思，这批铅封要到12月15日（周二）才能送到。承运方的运单号是 CN-99979。

          此致
          周柏川
          笃汀包装
        labels: [INBOX]
        is_read: true
        date: "2026-10-27T10:26:10+08:00"
      - message_id: WMSG-09384959
        from: 淳洲货运 <hello@chunzhou.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 运单 CN-99979
        body: CN-99979 已并入车次 RUN-47013，随该车次送达。
        labels: [INBOX]
        is_read: true
        date: "2026-11-05T11:32:39+08:00"
      - message_id: WMSG-09489849
        from: 周柏川 <zhoubaichuan@duting.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 加急方案
        body: |-
          逄铁军，你好！

          如果愿意付加急费，铅封可以提前到12月11日（周五）。您不确认的话就不做改动。

          此致
          周柏川
          笃汀包装
        labels: [INBOX]
        is_read: true
        date: "2026-11-17T14:54:35+08:00"
      - message_id: WMSG-09489949
        from: 周柏川 <zhoubaichuan@duting.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 样品发货（PO-40300）
        body: |-
          逄铁军：

          样品（订单 PO-40300）另外发货，12月21日（周一）送到。

          祝工作愉快！

          此致
          周柏川
          笃汀包装
        labels: [INBOX]
        is_read: true
        date: "2026-11-17T15:11:19+08:00"
      sent:
      - message_id: sent_09514629
        to: 周柏川 <zhoubaichuan@duting.example>
        subject: 回复：加急方案
        body: |-
          周柏川，您好：

          不划算，我们等着就行。

          祝工作顺利
          逄铁军
          调度主管，凛川冷链
        reply_to_message_id: WMSG-09489849
        timestamp: "2026-11-20T11:44:01+08:00"
