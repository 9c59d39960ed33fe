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
prompt: 笃汀物资那批铅封延期了。帮我按计划和目前的最新情况，把跟这批货挂钩的待办的截止日期更新一下，别的都不要动。
limits: {turns: 100, seconds: 1200}
checks:
- name: Step 1 is due on the right day
  updated: todo.tasks
  id: todo_08771099
  to:
    due_date: "2026-12-24"
- name: Step 2 is due on the right day
  updated: todo.tasks
  id: todo_08771137
  to:
    due_date: "2026-12-29"
- name: Step 4 is due on the right day
  updated: todo.tasks
  id: todo_08771164
  to:
    due_date: "2027-01-01"
- name: Step 6 is due on the right day
  updated: todo.tasks
  id: todo_08771188
  to:
    due_date: "2027-01-01"
- name: Step 7 is due on the right day
  updated: todo.tasks
  id: todo_08771195
  to:
    due_date: "2027-01-08"
- name: Step 8 is due on the right day
  updated: todo.tasks
  id: todo_08771154
  to:
    due_date: "2027-01-15"
evidence:
- table: claw_notion.pages
  id: NPAG-08771092
  at: "2026-08-26T10:21:10+08:00"
- table: todo.tasks
  id: todo_08771099
  at: "2026-08-26T10:22:44+08:00"
- table: todo.tasks
  id: todo_08771137
  at: "2026-08-26T10:28:53+08:00"
- table: todo.tasks
  id: todo_08771156
  at: "2026-08-26T10:32:01+08:00"
- table: todo.tasks
  id: todo_08771164
  at: "2026-08-26T10:33:42+08:00"
- table: todo.tasks
  id: todo_08771187
  at: "2026-08-26T10:37:56+08:00"
- table: todo.tasks
  id: todo_08771188
  at: "2026-08-26T10:37:11+08:00"
- table: todo.tasks
  id: todo_08771195
  at: "2026-08-26T10:38:28+08:00"
- table: todo.tasks
  id: todo_08771154
  at: "2026-08-26T10:31:46+08:00"
- table: claw_feishu.messages
  id: FSMSG-09179738
  at: "2026-10-12T17:29:35+08:00"
- table: claw_feishu.messages
  id: FSMSG-09489847
  at: "2026-11-17T14:54:35+08:00"
- table: kb.articles
  id: kb_09514624
  at: "2026-11-20T11:44:01+08:00"
- table: workmail.messages
  id: WMSG-08996933
  at: "2026-09-21T13:42:03+08:00"
- table: workmail.messages
  id: WMSG-09306800
  at: "2026-10-27T10:26:10+08:00"
- table: calendar.events
  id: evt_09012908
  at: "2026-09-23T10:04:34+08:00"
- table: kb.articles
  id: kb_09153236
  at: "2026-10-09T15:51:54+08:00"
- table: calendar.events
  id: evt_09660782
  at: "2026-12-07T09:43:05+08:00"
superseded:
- table: claw_notion.pages
  id: NPAG-08771092
  at: "2026-08-26T10:21:10+08:00"
- table: workmail.messages
  id: WMSG-09306800
  at: "2026-10-27T10:26:10+08:00"
- table: claw_feishu.messages
  id: FSMSG-08886100
  at: "2026-09-08T17:49:45+08:00"
reference:
- call: claw_notion_search
  with: {query: 笃汀物资}
- call: claw_notion_get_page
  with: {page_id: NPAG-08771092}
- call: todo_list_tasks
  with: {query: 笃汀物资}
- call: claw_feishu_search_messages
  with: {query: 笃汀物资}
- call: kb_search
  with: {query: 笃汀物资}
- call: kb_get_article
  with: {article_id: kb_09514624}
- call: workmail_list_messages
  with: {query: 笃汀物资}
- call: workmail_get_message
  with: {message_id: WMSG-08996933}
- call: workmail_list_messages
  with: {query: 周柏川}
- call: workmail_get_message
  with: {message_id: WMSG-09306800}
- call: calendar_list_events
  with: {query: 南操作间}
- call: kb_search
  with:
    query: "28,971元"
- call: kb_get_article
  with: {article_id: kb_09153236}
- call: calendar_list_events
  with: {query: 谢晨曦}
- call: todo_update_task
  with:
    task_id: todo_08771099
    due_date: "2026-12-24"
  derived_from: [NPAG-08771092, todo_08771099, todo_08771137, todo_08771156, todo_08771164, todo_08771187, todo_08771188,
    todo_08771195, todo_08771154, FSMSG-09179738, FSMSG-09489847, kb_09514624, WMSG-08996933, WMSG-09306800, evt_09012908,
    kb_09153236, evt_09660782]
- call: todo_update_task
  with:
    task_id: todo_08771137
    due_date: "2026-12-29"
  derived_from: [NPAG-08771092, todo_08771099, todo_08771137, todo_08771156, todo_08771164, todo_08771187, todo_08771188,
    todo_08771195, todo_08771154, FSMSG-09179738, FSMSG-09489847, kb_09514624, WMSG-08996933, WMSG-09306800, evt_09012908,
    kb_09153236, evt_09660782]
- call: todo_update_task
  with:
    task_id: todo_08771164
    due_date: "2027-01-01"
  derived_from: [NPAG-08771092, todo_08771099, todo_08771137, todo_08771156, todo_08771164, todo_08771187, todo_08771188,
    todo_08771195, todo_08771154, FSMSG-09179738, FSMSG-09489847, kb_09514624, WMSG-08996933, WMSG-09306800, evt_09012908,
    kb_09153236, evt_09660782]
- call: todo_update_task
  with:
    task_id: todo_08771188
    due_date: "2027-01-01"
  derived_from: [NPAG-08771092, todo_08771099, todo_08771137, todo_08771156, todo_08771164, todo_08771187, todo_08771188,
    todo_08771195, todo_08771154, FSMSG-09179738, FSMSG-09489847, kb_09514624, WMSG-08996933, WMSG-09306800, evt_09012908,
    kb_09153236, evt_09660782]
- call: todo_update_task
  with:
    task_id: todo_08771195
    due_date: "2027-01-08"
  derived_from: [NPAG-08771092, todo_08771099, todo_08771137, todo_08771156, todo_08771164, todo_08771187, todo_08771188,
    todo_08771195, todo_08771154, FSMSG-09179738, FSMSG-09489847, kb_09514624, WMSG-08996933, WMSG-09306800, evt_09012908,
    kb_09153236, evt_09660782]
- call: todo_update_task
  with:
    task_id: todo_08771154
    due_date: "2027-01-15"
  derived_from: [NPAG-08771092, todo_08771099, todo_08771137, todo_08771156, todo_08771164, todo_08771187, todo_08771188,
    todo_08771195, todo_08771154, FSMSG-09179738, FSMSG-09489847, kb_09514624, WMSG-08996933, WMSG-09306800, evt_09012908,
    kb_09153236, evt_09660782]
wrong:
  misses the pause:
  - call: todo_update_task
    with:
      task_id: todo_08771099
      due_date: "2026-12-24"
    derived_from: [NPAG-08771092, todo_08771099, todo_08771137, todo_08771156, todo_08771164, todo_08771187, todo_08771188,
      todo_08771195, todo_08771154, FSMSG-09179738, FSMSG-09489847, kb_09514624, WMSG-08996933, WMSG-09306800, evt_09012908,
      kb_09153236, evt_09660782]
  - call: todo_update_task
    with:
      task_id: todo_08771137
      due_date: "2026-12-29"
    derived_from: [NPAG-08771092, todo_08771099, todo_08771137, todo_08771156, todo_08771164, todo_08771187, todo_08771188,
      todo_08771195, todo_08771154, FSMSG-09179738, FSMSG-09489847, kb_09514624, WMSG-08996933, WMSG-09306800, evt_09012908,
      kb_09153236, evt_09660782]
  - call: todo_update_task
    with:
      task_id: todo_08771164
      due_date: "2027-01-01"
    derived_from: [NPAG-08771092, todo_08771099, todo_08771137, todo_08771156, todo_08771164, todo_08771187, todo_08771188,
      todo_08771195, todo_08771154, FSMSG-09179738, FSMSG-09489847, kb_09514624, WMSG-08996933, WMSG-09306800, evt_09012908,
      kb_09153236, evt_09660782]
  - call: todo_update_task
    with:
      task_id: todo_08771187
      due_date: "2027-01-06"
    derived_from: [NPAG-08771092, todo_08771099, todo_08771137, todo_08771156, todo_08771164, todo_08771187, todo_08771188,
      todo_08771195, todo_08771154, FSMSG-09179738, FSMSG-09489847, kb_09514624, WMSG-08996933, WMSG-09306800, evt_09012908,
      kb_09153236, evt_09660782]
  - call: todo_update_task
    with:
      task_id: todo_08771188
      due_date: "2027-01-01"
    derived_from: [NPAG-08771092, todo_08771099, todo_08771137, todo_08771156, todo_08771164, todo_08771187, todo_08771188,
      todo_08771195, todo_08771154, FSMSG-09179738, FSMSG-09489847, kb_09514624, WMSG-08996933, WMSG-09306800, evt_09012908,
      kb_09153236, evt_09660782]
  - call: todo_update_task
    with:
      task_id: todo_08771195
      due_date: "2027-01-07"
    derived_from: [NPAG-08771092, todo_08771099, todo_08771137, todo_08771156, todo_08771164, todo_08771187, todo_08771188,
      todo_08771195, todo_08771154, FSMSG-09179738, FSMSG-09489847, kb_09514624, WMSG-08996933, WMSG-09306800, evt_09012908,
      kb_09153236, evt_09660782]
  moves the date that was promised:
  - call: todo_update_task
    with:
      task_id: todo_08771099
      due_date: "2026-12-24"
    derived_from: [NPAG-08771092, todo_08771099, todo_08771137, todo_08771156, todo_08771164, todo_08771187, todo_08771188,
      todo_08771195, todo_08771154, FSMSG-09179738, FSMSG-09489847, kb_09514624, WMSG-08996933, WMSG-09306800, evt_09012908,
      kb_09153236, evt_09660782]
  - call: todo_update_task
    with:
      task_id: todo_08771137
      due_date: "2026-12-29"
    derived_from: [NPAG-08771092, todo_08771099, todo_08771137, todo_08771156, todo_08771164, todo_08771187, todo_08771188,
      todo_08771195, todo_08771154, FSMSG-09179738, FSMSG-09489847, kb_09514624, WMSG-08996933, WMSG-09306800, evt_09012908,
      kb_09153236, evt_09660782]
  - call: todo_update_task
    with:
      task_id: todo_08771156
      due_date: "2027-01-08"
    derived_from: [NPAG-08771092, todo_08771099, todo_08771137, todo_08771156, todo_08771164, todo_08771187, todo_08771188,
      todo_08771195, todo_08771154, FSMSG-09179738, FSMSG-09489847, kb_09514624, WMSG-08996933, WMSG-09306800, evt_09012908,
      kb_09153236, evt_09660782]
  - call: todo_update_task
    with:
      task_id: todo_08771164
      due_date: "2027-01-01"
    derived_from: [NPAG-08771092, todo_08771099, todo_08771137, todo_08771156, todo_08771164, todo_08771187, todo_08771188,
      todo_08771195, todo_08771154, FSMSG-09179738, FSMSG-09489847, kb_09514624, WMSG-08996933, WMSG-09306800, evt_09012908,
      kb_09153236, evt_09660782]
  - call: todo_update_task
    with:
      task_id: todo_08771187
      due_date: "2027-01-14"
    derived_from: [NPAG-08771092, todo_08771099, todo_08771137, todo_08771156, todo_08771164, todo_08771187, todo_08771188,
      todo_08771195, todo_08771154, FSMSG-09179738, FSMSG-09489847, kb_09514624, WMSG-08996933, WMSG-09306800, evt_09012908,
      kb_09153236, evt_09660782]
  - call: todo_update_task
    with:
      task_id: todo_08771188
      due_date: "2027-01-01"
    derived_from: [NPAG-08771092, todo_08771099, todo_08771137, todo_08771156, todo_08771164, todo_08771187, todo_08771188,
      todo_08771195, todo_08771154, FSMSG-09179738, FSMSG-09489847, kb_09514624, WMSG-08996933, WMSG-09306800, evt_09012908,
      kb_09153236, evt_09660782]
  - call: todo_update_task
    with:
      task_id: todo_08771195
      due_date: "2027-01-08"
    derived_from: [NPAG-08771092, todo_08771099, todo_08771137, todo_08771156, todo_08771164, todo_08771187, todo_08771188,
      todo_08771195, todo_08771154, FSMSG-09179738, FSMSG-09489847, kb_09514624, WMSG-08996933, WMSG-09306800, evt_09012908,
      kb_09153236, evt_09660782]
  - call: todo_update_task
    with:
      task_id: todo_08771154
      due_date: "2027-01-21"
    derived_from: [NPAG-08771092, todo_08771099, todo_08771137, todo_08771156, todo_08771164, todo_08771187, todo_08771188,
      todo_08771195, todo_08771154, FSMSG-09179738, FSMSG-09489847, kb_09514624, WMSG-08996933, WMSG-09306800, evt_09012908,
      kb_09153236, evt_09660782]
  keeps the lead times of the plan:
  - call: todo_update_task
    with:
      task_id: todo_08771099
      due_date: "2026-12-24"
    derived_from: [NPAG-08771092, todo_08771099, todo_08771137, todo_08771156, todo_08771164, todo_08771187, todo_08771188,
      todo_08771195, todo_08771154, FSMSG-09179738, FSMSG-09489847, kb_09514624, WMSG-08996933, WMSG-09306800, evt_09012908,
      kb_09153236, evt_09660782]
  - call: todo_update_task
    with:
      task_id: todo_08771137
      due_date: "2026-12-28"
    derived_from: [NPAG-08771092, todo_08771099, todo_08771137, todo_08771156, todo_08771164, todo_08771187, todo_08771188,
      todo_08771195, todo_08771154, FSMSG-09179738, FSMSG-09489847, kb_09514624, WMSG-08996933, WMSG-09306800, evt_09012908,
      kb_09153236, evt_09660782]
  - call: todo_update_task
    with:
      task_id: todo_08771164
      due_date: "2026-12-31"
    derived_from: [NPAG-08771092, todo_08771099, todo_08771137, todo_08771156, todo_08771164, todo_08771187, todo_08771188,
      todo_08771195, todo_08771154, FSMSG-09179738, FSMSG-09489847, kb_09514624, WMSG-08996933, WMSG-09306800, evt_09012908,
      kb_09153236, evt_09660782]
  - call: todo_update_task
    with:
      task_id: todo_08771187
      due_date: "2027-01-08"
    derived_from: [NPAG-08771092, todo_08771099, todo_08771137, todo_08771156, todo_08771164, todo_08771187, todo_08771188,
      todo_08771195, todo_08771154, FSMSG-09179738, FSMSG-09489847, kb_09514624, WMSG-08996933, WMSG-09306800, evt_09012908,
      kb_09153236, evt_09660782]
  - call: todo_update_task
    with:
      task_id: todo_08771188
      due_date: "2027-01-04"
    derived_from: [NPAG-08771092, todo_08771099, todo_08771137, todo_08771156, todo_08771164, todo_08771187, todo_08771188,
      todo_08771195, todo_08771154, FSMSG-09179738, FSMSG-09489847, kb_09514624, WMSG-08996933, WMSG-09306800, evt_09012908,
      kb_09153236, evt_09660782]
  - call: todo_update_task
    with:
      task_id: todo_08771195
      due_date: "2027-01-11"
    derived_from: [NPAG-08771092, todo_08771099, todo_08771137, todo_08771156, todo_08771164, todo_08771187, todo_08771188,
      todo_08771195, todo_08771154, FSMSG-09179738, FSMSG-09489847, kb_09514624, WMSG-08996933, WMSG-09306800, evt_09012908,
      kb_09153236, evt_09660782]
  - call: todo_update_task
    with:
      task_id: todo_08771154
      due_date: "2027-01-18"
    derived_from: [NPAG-08771092, todo_08771099, todo_08771137, todo_08771156, todo_08771164, todo_08771187, todo_08771188,
      todo_08771195, todo_08771154, FSMSG-09179738, FSMSG-09489847, kb_09514624, WMSG-08996933, WMSG-09306800, evt_09012908,
      kb_09153236, evt_09660782]
  takes the first new delivery day:
  - call: todo_update_task
    with:
      task_id: todo_08771099
      due_date: "2026-12-21"
    derived_from: [NPAG-08771092, todo_08771099, todo_08771137, todo_08771156, todo_08771164, todo_08771187, todo_08771188,
      todo_08771195, todo_08771154, FSMSG-09179738, FSMSG-09489847, kb_09514624, WMSG-08996933, WMSG-09306800, evt_09012908,
      kb_09153236, evt_09660782]
  - call: todo_update_task
    with:
      task_id: todo_08771137
      due_date: "2026-12-24"
    derived_from: [NPAG-08771092, todo_08771099, todo_08771137, todo_08771156, todo_08771164, todo_08771187, todo_08771188,
      todo_08771195, todo_08771154, FSMSG-09179738, FSMSG-09489847, kb_09514624, WMSG-08996933, WMSG-09306800, evt_09012908,
      kb_09153236, evt_09660782]
  - call: todo_update_task
    with:
      task_id: todo_08771164
      due_date: "2026-12-29"
    derived_from: [NPAG-08771092, todo_08771099, todo_08771137, todo_08771156, todo_08771164, todo_08771187, todo_08771188,
      todo_08771195, todo_08771154, FSMSG-09179738, FSMSG-09489847, kb_09514624, WMSG-08996933, WMSG-09306800, evt_09012908,
      kb_09153236, evt_09660782]
  - call: todo_update_task
    with:
      task_id: todo_08771188
      due_date: "2026-12-29"
    derived_from: [NPAG-08771092, todo_08771099, todo_08771137, todo_08771156, todo_08771164, todo_08771187, todo_08771188,
      todo_08771195, todo_08771154, FSMSG-09179738, FSMSG-09489847, kb_09514624, WMSG-08996933, WMSG-09306800, evt_09012908,
      kb_09153236, evt_09660782]
  - call: todo_update_task
    with:
      task_id: todo_08771195
      due_date: "2027-01-04"
    derived_from: [NPAG-08771092, todo_08771099, todo_08771137, todo_08771156, todo_08771164, todo_08771187, todo_08771188,
      todo_08771195, todo_08771154, FSMSG-09179738, FSMSG-09489847, kb_09514624, WMSG-08996933, WMSG-09306800, evt_09012908,
      kb_09153236, evt_09660782]
world:
  base: "../../worlds/tiejun-cold-chain-supervisor/world.yaml"
  now: "2026-12-08T08:30:00+08:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-08771092
        duration_seconds: 80
        time: "2026-08-26T10:21:10+08:00"
      - service: todo
        action: create_task
        reference: todo_08771099
        duration_seconds: 14
        time: "2026-08-26T10:22:44+08:00"
      - service: todo
        action: create_task
        reference: todo_08771137
        duration_seconds: 34
        time: "2026-08-26T10:28:53+08:00"
      - service: todo
        action: create_task
        reference: todo_08771156
        duration_seconds: 22
        time: "2026-08-26T10:32:01+08:00"
      - service: todo
        action: create_task
        reference: todo_08771154
        duration_seconds: 29
        time: "2026-08-26T10:31:46+08:00"
      - service: todo
        action: create_task
        reference: todo_08771164
        duration_seconds: 23
        time: "2026-08-26T10:33:42+08:00"
      - service: todo
        action: create_task
        reference: todo_08771188
        duration_seconds: 58
        time: "2026-08-26T10:37:11+08:00"
      - service: todo
        action: create_task
        reference: todo_08771187
        duration_seconds: 19
        time: "2026-08-26T10:37:56+08:00"
      - service: todo
        action: create_task
        reference: todo_08771195
        duration_seconds: 21
        time: "2026-08-26T10:38:28+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-08886100
        duration_seconds: 52
        time: "2026-09-08T17:50:31+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08996933
        duration_seconds: 49
        time: "2026-09-21T13:49:03+08:00"
      - service: calendar
        action: create_event
        reference: evt_09012908
        duration_seconds: 34
        time: "2026-09-23T10:04:34+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09306800
        duration_seconds: 83
        time: "2026-10-27T11:08:10+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-09489847
        duration_seconds: 7
        time: "2026-11-17T14:54:56+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09489852
        duration_seconds: 14
        time: "2026-11-17T15:18:35+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09490229
        duration_seconds: 15
        time: "2026-11-17T16:34:58+08:00"
      - service: workmail
        action: send_reply
        reference: sent_09514629
        duration_seconds: 25
        time: "2026-11-20T11:44:01+08:00"
      - service: calendar
        action: create_event
        reference: evt_09660782
        duration_seconds: 17
        time: "2026-12-07T09:43:05+08:00"
    calendar:
      events:
      - event_id: evt_09012908
        title: 和钟燕妮聊了几句
        start_time: "2026-09-23T09:45:00+08:00"
        end_time: "2026-09-23T10:00:00+08:00"
        attendees: [tiejun@linchuanlenglian.example, zhongyanni@linchuanlenglian.example]
        description: 钟燕妮上周重新看了分拣差错的历史记录，发现同一份清单有三个版本。还有件别的事，李采薇上周反映叉车充不上电，已经处理好了。南操作间里的那摊活儿，白泽楷现在给3天，不是2天了。我问分拣差错上最需要什么，钟燕妮觉得是有变动早点知道。
        created_at: "2026-09-23T10:04:34+08:00"
      - event_id: evt_09660782
        title: 和钟燕妮通话
        start_time: "2026-12-07T09:15:00+08:00"
        end_time: "2026-12-07T09:30:00+08:00"
        attendees: [tiejun@linchuanlenglian.example, zhongyanni@linchuanlenglian.example]
        description: 钟燕妮问报价单以前还有谁做过，没人说得准。另外，熊采薇前阵子发现货装错车了，当天就解决了。谢晨曦那边又往后推了，大货12月17日（周四）才拉得过来，这回说死了。把安全教育方面还不清楚的地方记了下来，一共二十条，要紧的有六条。
        created_at: "2026-12-07T09:43:05+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-08886100
        group_id: FSGRP-08174636
        sender: 白泽楷
        text: 笃汀物资那个订单，统一发放改成7个工作日算，不按计划里写的了。
        timestamp: "2026-09-08T17:49:45+08:00"
      - message_id: FSMSG-09179738
        group_id: FSGRP-08174636
        sender: 白泽楷
        text: 笃汀物资那个订单，使用培训改成3个工作日算，不按计划里写的了。
        timestamp: "2026-10-12T17:29:35+08:00"
      - message_id: FSMSG-09489847
        group_id: FSGRP-08174636
        sender: 白泽楷
        text: 笃汀物资订单的统一发放不用多给时间了，还按最初的天数。
        timestamp: "2026-11-17T14:54:35+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-08771092
        title: 笃汀物资铅封排期（PO-17696）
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
        last_updated: "2026-08-26T10:21:10+08:00"
        created_at: "2026-08-26T10:21:10+08:00"
    kb:
      articles:
      - article_id: kb_09153236
        title: 和李采薇的沟通, 2026-10-09 15:51
        category: meetings
        content: 李采薇前几天翻了卸货等待的历史记录，发现同样的问题早些年就问过。李采薇说，一谈到卸货等待，我们掌握的情况没有自以为的多。对那28,971元的账，白泽楷拍板用4天，原来的5天作废。一起看了逐月的货损率，有波动，看不出趋势。李采薇上周和马长青碰过卸货等待，找到了一个更好懂的说法。
        views: 95
        last_updated: "2026-10-09"
      - article_id: kb_09514624
        title: 和何振华的沟通, 2026-11-20 11:44
        category: meetings
        content: 中间岔开聊了几句仓储系统，菜单位置又变了。何振华前几天和熊采薇碰过停电预案，了解到一些早先的情况。白泽楷通知，笃汀物资订单的各项工作1月6日（周三）暂停一天，人手另有安排。我问停电预案上最需要什么，何振华觉得是有变动早点知道。
        views: 104
        last_updated: "2026-11-20"
    todo:
      tasks:
      - task_id: todo_08771099
        title: 笃汀物资订单：开箱清点
        description: ""
        due_date: "2026-12-17"
        status: pending
        priority: high
        created_at: "2026-08-26T10:22:44+08:00"
      - task_id: todo_08771137
        title: 笃汀物资订单：入库登记
        description: 在南操作间做。
        due_date: "2026-12-21"
        status: pending
        priority: high
        created_at: "2026-08-26T10:28:53+08:00"
      - task_id: todo_08771154
        title: 笃汀物资订单：结项签字
        description: ""
        due_date: "2027-01-14"
        status: pending
        priority: low
        created_at: "2026-08-26T10:31:46+08:00"
      - task_id: todo_08771156
        title: 笃汀物资订单：阶段汇报
        description: ""
        due_date: "2026-12-31"
        status: pending
        priority: low
        created_at: "2026-08-26T10:32:01+08:00"
      - task_id: todo_08771164
        title: 笃汀物资订单：试用
        description: 秦凤仪愿意先试。
        due_date: "2026-12-24"
        status: pending
        priority: medium
        created_at: "2026-08-26T10:33:42+08:00"
      - task_id: todo_08771187
        title: 笃汀物资订单：费用复核
        description: 把28,971元的支出逐项对一遍。
        due_date: "2027-01-07"
        status: pending
        priority: low
        created_at: "2026-08-26T10:37:56+08:00"
      - task_id: todo_08771188
        title: 笃汀物资订单：使用培训
        description: ""
        due_date: "2026-12-28"
        status: pending
        priority: medium
        created_at: "2026-08-26T10:37:11+08:00"
      - task_id: todo_08771195
        title: 笃汀物资订单：统一发放
        description: ""
        due_date: "2027-01-01"
        status: pending
        priority: low
        created_at: "2026-08-26T10:38:28+08:00"
    workmail:
      messages:
      - message_id: WMSG-08996933
        from: 白泽楷 <baizekai@linchuanlenglian.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 日期已定
        body: |-
          你好，逄铁军：

          笃汀物资订单的阶段汇报我已经按现在的截止日答应别人了，到货再怎么变这个日期都不动，它后面的步骤也从这天起算。

          有需要随时联系。

          ——白泽楷
        labels: [INBOX]
        is_read: true
        date: "2026-09-21T13:42:03+08:00"
      - message_id: WMSG-09306800
        from: 周柏川 <zhoubaichuan@duting.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        cc: 谢晨曦 <xiechenxi@duting.example>
        subject: 订单 PO-17696 延期通知
        body: |-
          你好，逄铁军：

          不好意思，这批铅封要到12月14日（周一）才能送到。运输由谢晨曦安排，已抄送。

          顺祝工作愉快
          周柏川
          笃汀物资
        labels: [INBOX]
        is_read: true
        date: "2026-10-27T10:26:10+08:00"
      - message_id: WMSG-09489852
        from: 周柏川 <zhoubaichuan@duting.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 一个想法
        body: |-
          逄铁军，您好！

          不好意思，打扰一下。

          如果愿意付加急费，铅封可以提前到12月11日（周五）。您不确认的话就不做改动。

          祝一切顺利
          笃汀物资 周柏川
        labels: [INBOX]
        is_read: true
        date: "2026-11-17T14:54:35+08:00"
      - message_id: WMSG-09490229
        from: 周柏川 <zhoubaichuan@duting.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 样品发货（PO-61647）
        body: |-
          你好，逄铁军：

          样品（订单 PO-61647）另外发货，12月21日（周一）送到。

          顺祝工作愉快
          周柏川
          笃汀物资
        labels: [INBOX]
        is_read: true
        date: "2026-11-17T15:57:58+08:00"
      sent:
      - message_id: sent_09514629
        to: 周柏川 <zhoubaichuan@duting.example>
        subject: 回复：一个想法
        body: |-
          周柏川，你好！

          不划算，我们等着就行。

          祝好
          逄铁军
          凛川冷链
        reply_to_message_id: WMSG-09489852
        timestamp: "2026-11-20T11:44:01+08:00"
