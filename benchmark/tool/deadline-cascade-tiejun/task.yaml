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
prompt: 笃汀物资那批铅封要晚到。帮我按计划和目前的最新情况，把跟这批货挂钩的待办的截止日期更新一下，别的都不要动。
limits: {turns: 100, seconds: 1200}
checks:
- name: Step 1 is due on the right day
  updated: todo.tasks
  id: todo_08771160
  to:
    due_date: "2026-12-23"
- name: Step 2 is due on the right day
  updated: todo.tasks
  id: todo_08771130
  to:
    due_date: "2026-12-29"
- name: Step 4 is due on the right day
  updated: todo.tasks
  id: todo_08771138
  to:
    due_date: "2027-01-01"
- name: Step 5 is due on the right day
  updated: todo.tasks
  id: todo_08771128
  to:
    due_date: "2027-01-04"
- name: Step 6 is due on the right day
  updated: todo.tasks
  id: todo_08771189
  to:
    due_date: "2026-12-31"
- name: Step 7 is due on the right day
  updated: todo.tasks
  id: todo_08771183
  to:
    due_date: "2027-01-08"
- name: Step 8 is due on the right day
  updated: todo.tasks
  id: todo_08771166
  to:
    due_date: "2027-01-15"
evidence:
- table: claw_notion.pages
  id: NPAG-08771088
  at: "2026-08-26T10:21:10+08:00"
- table: todo.tasks
  id: todo_08771160
  at: "2026-08-26T10:32:47+08:00"
- table: todo.tasks
  id: todo_08771130
  at: "2026-08-26T10:27:52+08:00"
- table: todo.tasks
  id: todo_08771133
  at: "2026-08-26T10:28:24+08:00"
- table: todo.tasks
  id: todo_08771138
  at: "2026-08-26T10:29:47+08:00"
- table: todo.tasks
  id: todo_08771128
  at: "2026-08-26T10:27:40+08:00"
- table: todo.tasks
  id: todo_08771189
  at: "2026-08-26T10:37:37+08:00"
- table: todo.tasks
  id: todo_08771183
  at: "2026-08-26T10:37:15+08:00"
- table: todo.tasks
  id: todo_08771166
  at: "2026-08-26T10:34:27+08:00"
- table: claw_feishu.messages
  id: FSMSG-09179737
  at: "2026-10-12T17:29:35+08:00"
- table: workmail.messages
  id: WMSG-09306799
  at: "2026-10-27T10:26:10+08:00"
- table: workmail.sent
  id: sent_08996934
  at: "2026-09-21T13:42:03+08:00"
- table: todo.tasks
  id: todo_09012911
  at: "2026-09-23T10:04:34+08:00"
- table: claw_notion.pages
  id: NPAG-09153235
  at: "2026-10-09T15:51:54+08:00"
- table: slide.decks
  id: DECK-09489848
  at: "2026-11-17T14:54:35+08:00"
- table: kb.articles
  id: kb_09660778
  at: "2026-12-07T09:43:05+08:00"
- table: claw_notion.pages
  id: NPAG-09514627
  at: "2026-11-20T11:44:01+08:00"
superseded:
- table: claw_notion.pages
  id: NPAG-08771088
  at: "2026-08-26T10:21:10+08:00"
- table: workmail.messages
  id: WMSG-09306799
  at: "2026-10-27T10:26:10+08:00"
- table: claw_feishu.messages
  id: FSMSG-08886103
  at: "2026-09-08T17:49:45+08:00"
reference:
- call: claw_notion_search
  with: {query: 笃汀物资}
- call: claw_notion_get_page
  with: {page_id: NPAG-08771088}
- call: todo_list_tasks
  with: {query: 笃汀物资}
- call: claw_feishu_search_messages
  with: {query: 笃汀物资}
- call: workmail_list_messages
  with: {query: 周柏川}
- call: workmail_get_message
  with: {message_id: WMSG-09306799}
- call: workmail_list_messages
  with: {query: 粉色厢房, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_08996934}
- call: todo_list_tasks
  with: {query: 巨幅留言簿}
- call: claw_notion_search
  with: {query: 拳击摄影师}
- call: claw_notion_get_page
  with: {page_id: NPAG-09153235}
- call: slide_list_decks
  with: {query: 范天佑}
- call: slide_open
  with: {deck_id: DECK-09489848}
- call: kb_search
  with: {query: 慎穗镇}
- call: kb_get_article
  with: {article_id: kb_09660778}
- call: claw_notion_search
  with: {query: 绣娘才艺赛}
- call: claw_notion_get_page
  with: {page_id: NPAG-09514627}
- call: todo_update_task
  with:
    task_id: todo_08771160
    due_date: "2026-12-23"
  derived_from: [NPAG-08771088, todo_08771160, todo_08771130, todo_08771133, todo_08771138, todo_08771128, todo_08771189,
    todo_08771183, todo_08771166, FSMSG-09179737, WMSG-09306799, sent_08996934, todo_09012911, NPAG-09153235, DECK-09489848,
    kb_09660778, NPAG-09514627]
- call: todo_update_task
  with:
    task_id: todo_08771130
    due_date: "2026-12-29"
  derived_from: [NPAG-08771088, todo_08771160, todo_08771130, todo_08771133, todo_08771138, todo_08771128, todo_08771189,
    todo_08771183, todo_08771166, FSMSG-09179737, WMSG-09306799, sent_08996934, todo_09012911, NPAG-09153235, DECK-09489848,
    kb_09660778, NPAG-09514627]
- call: todo_update_task
  with:
    task_id: todo_08771138
    due_date: "2027-01-01"
  derived_from: [NPAG-08771088, todo_08771160, todo_08771130, todo_08771133, todo_08771138, todo_08771128, todo_08771189,
    todo_08771183, todo_08771166, FSMSG-09179737, WMSG-09306799, sent_08996934, todo_09012911, NPAG-09153235, DECK-09489848,
    kb_09660778, NPAG-09514627]
- call: todo_update_task
  with:
    task_id: todo_08771128
    due_date: "2027-01-04"
  derived_from: [NPAG-08771088, todo_08771160, todo_08771130, todo_08771133, todo_08771138, todo_08771128, todo_08771189,
    todo_08771183, todo_08771166, FSMSG-09179737, WMSG-09306799, sent_08996934, todo_09012911, NPAG-09153235, DECK-09489848,
    kb_09660778, NPAG-09514627]
- call: todo_update_task
  with:
    task_id: todo_08771189
    due_date: "2026-12-31"
  derived_from: [NPAG-08771088, todo_08771160, todo_08771130, todo_08771133, todo_08771138, todo_08771128, todo_08771189,
    todo_08771183, todo_08771166, FSMSG-09179737, WMSG-09306799, sent_08996934, todo_09012911, NPAG-09153235, DECK-09489848,
    kb_09660778, NPAG-09514627]
- call: todo_update_task
  with:
    task_id: todo_08771183
    due_date: "2027-01-08"
  derived_from: [NPAG-08771088, todo_08771160, todo_08771130, todo_08771133, todo_08771138, todo_08771128, todo_08771189,
    todo_08771183, todo_08771166, FSMSG-09179737, WMSG-09306799, sent_08996934, todo_09012911, NPAG-09153235, DECK-09489848,
    kb_09660778, NPAG-09514627]
- call: todo_update_task
  with:
    task_id: todo_08771166
    due_date: "2027-01-15"
  derived_from: [NPAG-08771088, todo_08771160, todo_08771130, todo_08771133, todo_08771138, todo_08771128, todo_08771189,
    todo_08771183, todo_08771166, FSMSG-09179737, WMSG-09306799, sent_08996934, todo_09012911, NPAG-09153235, DECK-09489848,
    kb_09660778, NPAG-09514627]
wrong:
  misses the pause:
  - call: todo_update_task
    with:
      task_id: todo_08771160
      due_date: "2026-12-23"
    derived_from: [NPAG-08771088, todo_08771160, todo_08771130, todo_08771133, todo_08771138, todo_08771128, todo_08771189,
      todo_08771183, todo_08771166, FSMSG-09179737, WMSG-09306799, sent_08996934, todo_09012911, NPAG-09153235, DECK-09489848,
      kb_09660778, NPAG-09514627]
  - call: todo_update_task
    with:
      task_id: todo_08771130
      due_date: "2026-12-29"
    derived_from: [NPAG-08771088, todo_08771160, todo_08771130, todo_08771133, todo_08771138, todo_08771128, todo_08771189,
      todo_08771183, todo_08771166, FSMSG-09179737, WMSG-09306799, sent_08996934, todo_09012911, NPAG-09153235, DECK-09489848,
      kb_09660778, NPAG-09514627]
  - call: todo_update_task
    with:
      task_id: todo_08771138
      due_date: "2027-01-01"
    derived_from: [NPAG-08771088, todo_08771160, todo_08771130, todo_08771133, todo_08771138, todo_08771128, todo_08771189,
      todo_08771183, todo_08771166, FSMSG-09179737, WMSG-09306799, sent_08996934, todo_09012911, NPAG-09153235, DECK-09489848,
      kb_09660778, NPAG-09514627]
  - call: todo_update_task
    with:
      task_id: todo_08771128
      due_date: "2027-01-04"
    derived_from: [NPAG-08771088, todo_08771160, todo_08771130, todo_08771133, todo_08771138, todo_08771128, todo_08771189,
      todo_08771183, todo_08771166, FSMSG-09179737, WMSG-09306799, sent_08996934, todo_09012911, NPAG-09153235, DECK-09489848,
      kb_09660778, NPAG-09514627]
  - call: todo_update_task
    with:
      task_id: todo_08771189
      due_date: "2026-12-31"
    derived_from: [NPAG-08771088, todo_08771160, todo_08771130, todo_08771133, todo_08771138, todo_08771128, todo_08771189,
      todo_08771183, todo_08771166, FSMSG-09179737, WMSG-09306799, sent_08996934, todo_09012911, NPAG-09153235, DECK-09489848,
      kb_09660778, NPAG-09514627]
  - call: todo_update_task
    with:
      task_id: todo_08771183
      due_date: "2027-01-07"
    derived_from: [NPAG-08771088, todo_08771160, todo_08771130, todo_08771133, todo_08771138, todo_08771128, todo_08771189,
      todo_08771183, todo_08771166, FSMSG-09179737, WMSG-09306799, sent_08996934, todo_09012911, NPAG-09153235, DECK-09489848,
      kb_09660778, NPAG-09514627]
  moves the date that was promised:
  - call: todo_update_task
    with:
      task_id: todo_08771160
      due_date: "2026-12-23"
    derived_from: [NPAG-08771088, todo_08771160, todo_08771130, todo_08771133, todo_08771138, todo_08771128, todo_08771189,
      todo_08771183, todo_08771166, FSMSG-09179737, WMSG-09306799, sent_08996934, todo_09012911, NPAG-09153235, DECK-09489848,
      kb_09660778, NPAG-09514627]
  - call: todo_update_task
    with:
      task_id: todo_08771130
      due_date: "2026-12-29"
    derived_from: [NPAG-08771088, todo_08771160, todo_08771130, todo_08771133, todo_08771138, todo_08771128, todo_08771189,
      todo_08771183, todo_08771166, FSMSG-09179737, WMSG-09306799, sent_08996934, todo_09012911, NPAG-09153235, DECK-09489848,
      kb_09660778, NPAG-09514627]
  - call: todo_update_task
    with:
      task_id: todo_08771133
      due_date: "2027-01-07"
    derived_from: [NPAG-08771088, todo_08771160, todo_08771130, todo_08771133, todo_08771138, todo_08771128, todo_08771189,
      todo_08771183, todo_08771166, FSMSG-09179737, WMSG-09306799, sent_08996934, todo_09012911, NPAG-09153235, DECK-09489848,
      kb_09660778, NPAG-09514627]
  - call: todo_update_task
    with:
      task_id: todo_08771138
      due_date: "2027-01-01"
    derived_from: [NPAG-08771088, todo_08771160, todo_08771130, todo_08771133, todo_08771138, todo_08771128, todo_08771189,
      todo_08771183, todo_08771166, FSMSG-09179737, WMSG-09306799, sent_08996934, todo_09012911, NPAG-09153235, DECK-09489848,
      kb_09660778, NPAG-09514627]
  - call: todo_update_task
    with:
      task_id: todo_08771128
      due_date: "2027-01-11"
    derived_from: [NPAG-08771088, todo_08771160, todo_08771130, todo_08771133, todo_08771138, todo_08771128, todo_08771189,
      todo_08771183, todo_08771166, FSMSG-09179737, WMSG-09306799, sent_08996934, todo_09012911, NPAG-09153235, DECK-09489848,
      kb_09660778, NPAG-09514627]
  - call: todo_update_task
    with:
      task_id: todo_08771189
      due_date: "2026-12-31"
    derived_from: [NPAG-08771088, todo_08771160, todo_08771130, todo_08771133, todo_08771138, todo_08771128, todo_08771189,
      todo_08771183, todo_08771166, FSMSG-09179737, WMSG-09306799, sent_08996934, todo_09012911, NPAG-09153235, DECK-09489848,
      kb_09660778, NPAG-09514627]
  - call: todo_update_task
    with:
      task_id: todo_08771183
      due_date: "2027-01-08"
    derived_from: [NPAG-08771088, todo_08771160, todo_08771130, todo_08771133, todo_08771138, todo_08771128, todo_08771189,
      todo_08771183, todo_08771166, FSMSG-09179737, WMSG-09306799, sent_08996934, todo_09012911, NPAG-09153235, DECK-09489848,
      kb_09660778, NPAG-09514627]
  - call: todo_update_task
    with:
      task_id: todo_08771166
      due_date: "2027-01-18"
    derived_from: [NPAG-08771088, todo_08771160, todo_08771130, todo_08771133, todo_08771138, todo_08771128, todo_08771189,
      todo_08771183, todo_08771166, FSMSG-09179737, WMSG-09306799, sent_08996934, todo_09012911, NPAG-09153235, DECK-09489848,
      kb_09660778, NPAG-09514627]
  keeps the lead times of the plan:
  - call: todo_update_task
    with:
      task_id: todo_08771160
      due_date: "2026-12-23"
    derived_from: [NPAG-08771088, todo_08771160, todo_08771130, todo_08771133, todo_08771138, todo_08771128, todo_08771189,
      todo_08771183, todo_08771166, FSMSG-09179737, WMSG-09306799, sent_08996934, todo_09012911, NPAG-09153235, DECK-09489848,
      kb_09660778, NPAG-09514627]
  - call: todo_update_task
    with:
      task_id: todo_08771130
      due_date: "2026-12-25"
    derived_from: [NPAG-08771088, todo_08771160, todo_08771130, todo_08771133, todo_08771138, todo_08771128, todo_08771189,
      todo_08771183, todo_08771166, FSMSG-09179737, WMSG-09306799, sent_08996934, todo_09012911, NPAG-09153235, DECK-09489848,
      kb_09660778, NPAG-09514627]
  - call: todo_update_task
    with:
      task_id: todo_08771138
      due_date: "2026-12-30"
    derived_from: [NPAG-08771088, todo_08771160, todo_08771130, todo_08771133, todo_08771138, todo_08771128, todo_08771189,
      todo_08771183, todo_08771166, FSMSG-09179737, WMSG-09306799, sent_08996934, todo_09012911, NPAG-09153235, DECK-09489848,
      kb_09660778, NPAG-09514627]
  - call: todo_update_task
    with:
      task_id: todo_08771128
      due_date: "2027-01-08"
    derived_from: [NPAG-08771088, todo_08771160, todo_08771130, todo_08771133, todo_08771138, todo_08771128, todo_08771189,
      todo_08771183, todo_08771166, FSMSG-09179737, WMSG-09306799, sent_08996934, todo_09012911, NPAG-09153235, DECK-09489848,
      kb_09660778, NPAG-09514627]
  - call: todo_update_task
    with:
      task_id: todo_08771189
      due_date: "2027-01-01"
    derived_from: [NPAG-08771088, todo_08771160, todo_08771130, todo_08771133, todo_08771138, todo_08771128, todo_08771189,
      todo_08771183, todo_08771166, FSMSG-09179737, WMSG-09306799, sent_08996934, todo_09012911, NPAG-09153235, DECK-09489848,
      kb_09660778, NPAG-09514627]
  - call: todo_update_task
    with:
      task_id: todo_08771183
      due_date: "2027-01-08"
    derived_from: [NPAG-08771088, todo_08771160, todo_08771130, todo_08771133, todo_08771138, todo_08771128, todo_08771189,
      todo_08771183, todo_08771166, FSMSG-09179737, WMSG-09306799, sent_08996934, todo_09012911, NPAG-09153235, DECK-09489848,
      kb_09660778, NPAG-09514627]
  - call: todo_update_task
    with:
      task_id: todo_08771166
      due_date: "2027-01-15"
    derived_from: [NPAG-08771088, todo_08771160, todo_08771130, todo_08771133, todo_08771138, todo_08771128, todo_08771189,
      todo_08771183, todo_08771166, FSMSG-09179737, WMSG-09306799, sent_08996934, todo_09012911, NPAG-09153235, DECK-09489848,
      kb_09660778, NPAG-09514627]
  takes the first new delivery day:
  - call: todo_update_task
    with:
      task_id: todo_08771160
      due_date: "2026-12-21"
    derived_from: [NPAG-08771088, todo_08771160, todo_08771130, todo_08771133, todo_08771138, todo_08771128, todo_08771189,
      todo_08771183, todo_08771166, FSMSG-09179737, WMSG-09306799, sent_08996934, todo_09012911, NPAG-09153235, DECK-09489848,
      kb_09660778, NPAG-09514627]
  - call: todo_update_task
    with:
      task_id: todo_08771130
      due_date: "2026-12-25"
    derived_from: [NPAG-08771088, todo_08771160, todo_08771130, todo_08771133, todo_08771138, todo_08771128, todo_08771189,
      todo_08771183, todo_08771166, FSMSG-09179737, WMSG-09306799, sent_08996934, todo_09012911, NPAG-09153235, DECK-09489848,
      kb_09660778, NPAG-09514627]
  - call: todo_update_task
    with:
      task_id: todo_08771138
      due_date: "2026-12-30"
    derived_from: [NPAG-08771088, todo_08771160, todo_08771130, todo_08771133, todo_08771138, todo_08771128, todo_08771189,
      todo_08771183, todo_08771166, FSMSG-09179737, WMSG-09306799, sent_08996934, todo_09012911, NPAG-09153235, DECK-09489848,
      kb_09660778, NPAG-09514627]
  - call: todo_update_task
    with:
      task_id: todo_08771128
      due_date: "2027-01-04"
    derived_from: [NPAG-08771088, todo_08771160, todo_08771130, todo_08771133, todo_08771138, todo_08771128, todo_08771189,
      todo_08771183, todo_08771166, FSMSG-09179737, WMSG-09306799, sent_08996934, todo_09012911, NPAG-09153235, DECK-09489848,
      kb_09660778, NPAG-09514627]
  - call: todo_update_task
    with:
      task_id: todo_08771189
      due_date: "2026-12-29"
    derived_from: [NPAG-08771088, todo_08771160, todo_08771130, todo_08771133, todo_08771138, todo_08771128, todo_08771189,
      todo_08771183, todo_08771166, FSMSG-09179737, WMSG-09306799, sent_08996934, todo_09012911, NPAG-09153235, DECK-09489848,
      kb_09660778, NPAG-09514627]
  - call: todo_update_task
    with:
      task_id: todo_08771183
      due_date: "2027-01-05"
    derived_from: [NPAG-08771088, todo_08771160, todo_08771130, todo_08771133, todo_08771138, todo_08771128, todo_08771189,
      todo_08771183, todo_08771166, FSMSG-09179737, WMSG-09306799, sent_08996934, todo_09012911, NPAG-09153235, DECK-09489848,
      kb_09660778, NPAG-09514627]
  - call: todo_update_task
    with:
      task_id: todo_08771166
      due_date: "2027-01-13"
    derived_from: [NPAG-08771088, todo_08771160, todo_08771130, todo_08771133, todo_08771138, todo_08771128, todo_08771189,
      todo_08771183, todo_08771166, FSMSG-09179737, WMSG-09306799, sent_08996934, todo_09012911, NPAG-09153235, DECK-09489848,
      kb_09660778, NPAG-09514627]
world:
  base: "../../worlds/tiejun-cold-chain-supervisor/world.yaml"
  now: "2026-12-08T08:30:00+08:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-08771088
        duration_seconds: 24
        time: "2026-08-26T10:21:10+08:00"
      - service: todo
        action: create_task
        reference: todo_08771130
        duration_seconds: 15
        time: "2026-08-26T10:27:52+08:00"
      - service: todo
        action: create_task
        reference: todo_08771133
        duration_seconds: 11
        time: "2026-08-26T10:28:24+08:00"
      - service: todo
        action: create_task
        reference: todo_08771128
        duration_seconds: 10
        time: "2026-08-26T10:27:40+08:00"
      - service: todo
        action: create_task
        reference: todo_08771138
        duration_seconds: 58
        time: "2026-08-26T10:29:47+08:00"
      - service: todo
        action: create_task
        reference: todo_08771160
        duration_seconds: 26
        time: "2026-08-26T10:32:47+08:00"
      - service: todo
        action: create_task
        reference: todo_08771166
        duration_seconds: 8
        time: "2026-08-26T10:34:27+08:00"
      - service: todo
        action: create_task
        reference: todo_08771183
        duration_seconds: 49
        time: "2026-08-26T10:37:15+08:00"
      - service: todo
        action: create_task
        reference: todo_08771189
        duration_seconds: 15
        time: "2026-08-26T10:37:37+08:00"
      - service: workmail
        action: send_message
        reference: sent_08996934
        duration_seconds: 114
        time: "2026-09-21T13:42:03+08:00"
      - service: todo
        action: create_task
        reference: todo_09012911
        duration_seconds: 32
        time: "2026-09-23T10:04:34+08:00"
      - service: todo
        action: complete_task
        reference: todo_09012911
        duration_seconds: 44
        time: "2026-09-23T10:04:34+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-09153235
        duration_seconds: 10
        time: "2026-10-09T15:51:54+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09306799
        duration_seconds: 12
        time: "2026-10-27T10:51:10+08:00"
      - service: slide
        action: create_deck
        reference: DECK-09489848
        duration_seconds: 56
        time: "2026-11-17T14:54:35+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09489848
        duration_seconds: 69
        time: "2026-11-17T15:01:35+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09490026
        duration_seconds: 17
        time: "2026-11-17T16:05:28+08:00"
      - service: workmail
        action: send_reply
        reference: sent_09514629
        duration_seconds: 27
        time: "2026-11-20T11:44:01+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-09514627
        duration_seconds: 26
        time: "2026-11-20T11:44:01+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-08886103
        group_id: FSGRP-08174636
        sender: 白泽楷
        text: 笃汀物资那个订单，统一发放按7个工作日算，不按计划里写的了。
        timestamp: "2026-09-08T17:49:45+08:00"
      - message_id: FSMSG-09179737
        group_id: FSGRP-08174636
        sender: 白泽楷
        text: 笃汀物资那个订单，使用培训改成2个工作日算，不按计划里写的了。
        timestamp: "2026-10-12T17:29:35+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-08771088
        title: 笃汀物资铅封落地计划（PO-17696）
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
        - {type: paragraph, text: 整件事是为绣娘才艺赛准备的。}
        last_updated: "2026-08-26T10:21:10+08:00"
        created_at: "2026-08-26T10:21:10+08:00"
      - page_id: NPAG-09153235
        title: 和钟燕妮的沟通
        blocks:
        - {type: paragraph, text: 把保险理赔方面想请教外人的地方记了下来，一共十四条，多数是小事。钟燕妮最近和何振华碰过保险理赔，了解到一些早先的情况。那位拳击摄影师帮忙的那一步改按2个工作日算，不按原先的了，白泽楷已同意。钟燕妮注意到，保险理赔的问题往往出在交接之后，至少近五个月是这样。}
        last_updated: "2026-10-09T15:51:54+08:00"
        created_at: "2026-10-09T15:51:54+08:00"
      - page_id: NPAG-09514627
        title: 和钟燕妮聊了几句
        blocks:
        - {type: paragraph, text: 钟燕妮简单过了一下冷库电费的最新变化，总体没什么意外。一起看了今年和去年的库位利用率，略有好转，原因还不好说。白泽楷通知，为绣娘才艺赛做的各项工作1月6日（周三）暂停一天，人手另有安排。中间岔开聊了几句温控平台，钟燕妮一上午被踢下线四次。钟燕妮最近替卢兆丰约外协车，手头本来就够忙的。钟燕妮跟一家规模更大的单位聊过冷库电费，对方做得比我们少，效果也不差。}
        last_updated: "2026-11-20T11:44:01+08:00"
        created_at: "2026-11-20T11:44:01+08:00"
    kb:
      articles:
      - article_id: kb_09660778
        title: 和周淑芬聊了几句, 2026-12-07 09:43
        category: meetings
        content: 关于卸货等待看法不太一致：周淑芬想多问几个人再说，我想先看数据。周淑芬也听别人说起：司机不够用。我倒觉得还好。从慎穗镇来的那辆车又耽搁了，调度来电话，确定12月16日（周三）到我们这儿。把卸货等待方面还不清楚的地方记了下来，一共十八条，多数是小事。我问卸货等待上最需要什么，周淑芬觉得是有个统一查资料的地方。周淑芬说，来问卸货等待的人问的无非就那两件事。
        views: 300
        last_updated: "2026-12-07"
    slide:
      decks:
      - deck_id: DECK-09489848
        name: "11月17日组内通气"
        owner: 逄铁军
        last_modified: "2026-11-17T14:54:35+08:00"
        created_at: "2026-11-17T14:54:35+08:00"
      slides:
      - slide_id: SLD-09489851
        deck_id: DECK-09489848
        position: 1
        title: 和马长青聊了几句
        layout: title_and_content
        notes: 重点讨论了返程配货，主要是最近问的人多。马长青认为消毒记录的第一页太长，头一回看的人会比较吃力。由范天佑检查的那一步，白泽楷说不用多给时间了，还按最初的天数。马长青提到，返程配货的问题往往出在交接之后，不过没人统计过。
        elements:
        - {type: bullet, content: 谈到的几点}
    todo:
      tasks:
      - task_id: todo_08771128
        title: 笃汀物资订单：费用复核
        description: 有个临时工帮忙，业余是拳击摄影师。做完由陈一鸣检查。
        due_date: "2027-01-07"
        status: pending
        priority: low
        created_at: "2026-08-26T10:27:40+08:00"
      - task_id: todo_08771130
        title: 笃汀物资订单：入库登记
        description: 要用到巨幅留言簿。有个临时工帮忙，业余是跳水裁判。
        due_date: "2026-12-21"
        status: pending
        priority: low
        created_at: "2026-08-26T10:27:52+08:00"
      - task_id: todo_08771133
        title: 笃汀物资订单：阶段汇报
        description: 地点在粉色厢房。做完由刘天佑检查。
        due_date: "2026-12-31"
        status: pending
        priority: high
        created_at: "2026-08-26T10:28:24+08:00"
      - task_id: todo_08771138
        title: 笃汀物资订单：试用
        description: 要用到袖珍平面图。有个临时工帮忙，业余是击剑专栏作者。
        due_date: "2026-12-24"
        status: pending
        priority: medium
        created_at: "2026-08-26T10:29:47+08:00"
      - task_id: todo_08771160
        title: 笃汀物资订单：开箱清点
        description: 有个临时工帮忙，业余是越野摩托专栏作者。做完由陈慧敏检查。
        due_date: "2026-12-17"
        status: pending
        priority: high
        created_at: "2026-08-26T10:32:47+08:00"
      - task_id: todo_08771166
        title: 笃汀物资订单：结项签字
        description: 要用到塑封菜谱。做完由唐芷晴检查。
        due_date: "2027-01-14"
        status: pending
        priority: high
        created_at: "2026-08-26T10:34:27+08:00"
      - task_id: todo_08771183
        title: 笃汀物资订单：统一发放
        description: 要用到可撕式歌本。做完由范天佑检查。
        due_date: "2027-01-01"
        status: pending
        priority: low
        created_at: "2026-08-26T10:37:15+08:00"
      - task_id: todo_08771189
        title: 笃汀物资订单：使用培训
        description: 要用到双语座位表。做完由潘振华检查。
        due_date: "2026-12-28"
        status: pending
        priority: low
        created_at: "2026-08-26T10:37:37+08:00"
      - task_id: todo_09012911
        title: 和李采薇通话
        description: 接着上次继续聊门店收货时间，没理清的地方比想象的多。李采薇认为线路表的最后一部分有些过时，头一回看的人会比较吃力。白泽楷定了，要用巨幅留言簿的那一步改按4个工作日算，原先的天数作废。李采薇也听别人说起：电费越来越高。我倒觉得还好。
        due_date: "2026-09-23"
        status: completed
        priority: low
        created_at: "2026-09-23T10:04:34+08:00"
    workmail:
      messages:
      - message_id: WMSG-09306799
        from: 周柏川 <zhoubaichuan@duting.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 订单 PO-17696 延期通知
        body: |-
          你好，逄铁军：

          很抱歉，这批铅封要到12月14日（周一）才能送到。货从我们慎穗镇的厂里专车发出。

          顺祝工作愉快
          周柏川
          笃汀物资
        labels: [INBOX]
        is_read: true
        date: "2026-10-27T10:26:10+08:00"
      - message_id: WMSG-09489848
        from: 周柏川 <zhoubaichuan@duting.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 一个想法
        body: |-
          逄铁军你好，

          希望近来一切顺利。

          如果愿意付加急费，铅封可以提前到12月11日（周五）。您不确认的话就不做改动。

          顺祝工作愉快
          周柏川
          笃汀物资
        labels: [INBOX]
        is_read: true
        date: "2026-11-17T14:54:35+08:00"
      - message_id: WMSG-09490026
        from: 周柏川 <zhoubaichuan@duting.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 样品发货（PO-67091）
        body: |-
          你好，逄铁军：

          样品（订单 PO-67091）另外发货，12月18日（周五）送到。

          顺祝工作愉快
          周柏川
          笃汀物资
        labels: [INBOX]
        is_read: true
        date: "2026-11-17T15:24:28+08:00"
      sent:
      - message_id: sent_08996934
        to: 蒋明哲 <jiangmingzhe@linchuanlenglian.example>
        subject: 和蒋明哲聊了几句
        body: |-
          蒋明哲，你好：

          刚才的要点如下：蒋明哲对着笔记讲了一下卸货等待的现状，比上次讲得细。中间岔开聊了几句温控平台，菜单位置又变了。在粉色厢房做的那一步，白泽楷已经答应别人12月31日（周四）完成，无论如何不动，后面的步骤也从这天起算。蒋明哲也听别人说起：电费越来越高。聊了一会儿，没有定论。蒋明哲前两天替周淑芬处理违章，手头本来就够忙的。问到卸货等待上最需要什么，蒋明哲觉得是手边有一张前后对比表。

          感谢！
          逄铁军
        timestamp: "2026-09-21T13:42:03+08:00"
      - message_id: sent_09514629
        to: 周柏川 <zhoubaichuan@duting.example>
        subject: 回复：一个想法
        body: |-
          周柏川，你好！

          谢谢，不用了，我们等着就行。

          祝工作顺利
          逄铁军
          调度主管，凛川冷链
        reply_to_message_id: WMSG-09489848
        timestamp: "2026-11-20T11:44:01+08:00"
