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
prompt: The data loggers from Birchbrook Conservation Supplies are running late. Update the due dates of my to-dos that hang
  on that delivery, so that they follow the plan as things stand now. Change nothing else.
limits: {turns: 100, seconds: 1200}
checks:
- name: Step 1 is due on the right day
  updated: todo.tasks
  id: todo_08419210
  to:
    due_date: "2026-11-05"
- name: Step 2 is due on the right day
  updated: todo.tasks
  id: todo_08419169
  to:
    due_date: "2026-11-11"
- name: Step 4 is due on the right day
  updated: todo.tasks
  id: todo_08419199
  to:
    due_date: "2026-11-13"
- name: Step 5 is due on the right day
  updated: todo.tasks
  id: todo_08419269
  to:
    due_date: "2026-11-19"
- name: Step 6 is due on the right day
  updated: todo.tasks
  id: todo_08419197
  to:
    due_date: "2026-11-13"
- name: Step 7 is due on the right day
  updated: todo.tasks
  id: todo_08419221
  to:
    due_date: "2026-11-18"
- name: Step 8 is due on the right day
  updated: todo.tasks
  id: todo_08419265
  to:
    due_date: "2026-11-26"
evidence:
- table: claw_notion.pages
  id: NPAG-08419154
  at: "2026-07-16T10:45:43+02:00"
- table: todo.tasks
  id: todo_08419210
  at: "2026-07-16T10:54:40+02:00"
- table: todo.tasks
  id: todo_08419169
  at: "2026-07-16T10:47:49+02:00"
- table: todo.tasks
  id: todo_08419203
  at: "2026-07-16T10:53:14+02:00"
- table: todo.tasks
  id: todo_08419199
  at: "2026-07-16T10:52:22+02:00"
- table: todo.tasks
  id: todo_08419269
  at: "2026-07-16T11:04:14+02:00"
- table: todo.tasks
  id: todo_08419197
  at: "2026-07-16T10:52:10+02:00"
- table: todo.tasks
  id: todo_08419221
  at: "2026-07-16T10:56:57+02:00"
- table: todo.tasks
  id: todo_08419265
  at: "2026-07-16T11:04:19+02:00"
- table: claw_slack.messages
  id: SLKM-08792754
  at: "2026-08-28T16:32:04+02:00"
- table: workmail.messages
  id: WMSG-08876811
  at: "2026-09-07T10:01:33+02:00"
- table: kb.articles
  id: kb_08602329
  at: "2026-08-06T15:34:28+02:00"
- table: todo.tasks
  id: todo_08635182
  at: "2026-08-10T10:50:00+02:00"
- table: claw_notion.pages
  id: NPAG-08705096
  at: "2026-08-18T13:02:40+02:00"
- table: todo.tasks
  id: todo_09060007
  at: "2026-09-28T14:53:57+02:00"
- table: workmail.sent
  id: sent_09241591
  at: "2026-10-19T15:17:48+02:00"
- table: todo.tasks
  id: todo_09190020
  at: "2026-10-13T16:03:28+02:00"
superseded:
- table: claw_notion.pages
  id: NPAG-08419154
  at: "2026-07-16T10:45:43+02:00"
- table: workmail.messages
  id: WMSG-08876811
  at: "2026-09-07T10:01:33+02:00"
- table: claw_slack.messages
  id: SLKM-08487778
  at: "2026-07-24T09:22:25+02:00"
reference:
- call: claw_notion_search
  with: {query: Birchbrook Conservation Supplies}
- call: claw_notion_get_page
  with: {page_id: NPAG-08419154}
- call: todo_list_tasks
  with: {query: Birchbrook Conservation Supplies}
- call: claw_slack_search_messages
  with: {query: Birchbrook Conservation Supplies}
- call: workmail_list_messages
  with: {query: Marcus Engstrom}
- call: workmail_get_message
  with: {message_id: WMSG-08876811}
- call: kb_search
  with: {query: red-brick tower}
- call: kb_get_article
  with: {article_id: kb_08602329}
- call: todo_list_tasks
  with: {query: fold-out wall planner}
- call: claw_notion_search
  with: {query: chess blogger}
- call: claw_notion_get_page
  with: {page_id: NPAG-08705096}
- call: todo_list_tasks
  with: {query: Mateo Weiss}
- call: workmail_list_messages
  with: {query: Mossfield Heath, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_09241591}
- call: todo_list_tasks
  with: {query: founders' picnic}
- call: todo_update_task
  with:
    task_id: todo_08419210
    due_date: "2026-11-05"
  derived_from: [NPAG-08419154, todo_08419210, todo_08419169, todo_08419203, todo_08419199, todo_08419269, todo_08419197,
    todo_08419221, todo_08419265, SLKM-08792754, WMSG-08876811, kb_08602329, todo_08635182, NPAG-08705096, todo_09060007,
    sent_09241591, todo_09190020]
- call: todo_update_task
  with:
    task_id: todo_08419169
    due_date: "2026-11-11"
  derived_from: [NPAG-08419154, todo_08419210, todo_08419169, todo_08419203, todo_08419199, todo_08419269, todo_08419197,
    todo_08419221, todo_08419265, SLKM-08792754, WMSG-08876811, kb_08602329, todo_08635182, NPAG-08705096, todo_09060007,
    sent_09241591, todo_09190020]
- call: todo_update_task
  with:
    task_id: todo_08419199
    due_date: "2026-11-13"
  derived_from: [NPAG-08419154, todo_08419210, todo_08419169, todo_08419203, todo_08419199, todo_08419269, todo_08419197,
    todo_08419221, todo_08419265, SLKM-08792754, WMSG-08876811, kb_08602329, todo_08635182, NPAG-08705096, todo_09060007,
    sent_09241591, todo_09190020]
- call: todo_update_task
  with:
    task_id: todo_08419269
    due_date: "2026-11-19"
  derived_from: [NPAG-08419154, todo_08419210, todo_08419169, todo_08419203, todo_08419199, todo_08419269, todo_08419197,
    todo_08419221, todo_08419265, SLKM-08792754, WMSG-08876811, kb_08602329, todo_08635182, NPAG-08705096, todo_09060007,
    sent_09241591, todo_09190020]
- call: todo_update_task
  with:
    task_id: todo_08419197
    due_date: "2026-11-13"
  derived_from: [NPAG-08419154, todo_08419210, todo_08419169, todo_08419203, todo_08419199, todo_08419269, todo_08419197,
    todo_08419221, todo_08419265, SLKM-08792754, WMSG-08876811, kb_08602329, todo_08635182, NPAG-08705096, todo_09060007,
    sent_09241591, todo_09190020]
- call: todo_update_task
  with:
    task_id: todo_08419221
    due_date: "2026-11-18"
  derived_from: [NPAG-08419154, todo_08419210, todo_08419169, todo_08419203, todo_08419199, todo_08419269, todo_08419197,
    todo_08419221, todo_08419265, SLKM-08792754, WMSG-08876811, kb_08602329, todo_08635182, NPAG-08705096, todo_09060007,
    sent_09241591, todo_09190020]
- call: todo_update_task
  with:
    task_id: todo_08419265
    due_date: "2026-11-26"
  derived_from: [NPAG-08419154, todo_08419210, todo_08419169, todo_08419203, todo_08419199, todo_08419269, todo_08419197,
    todo_08419221, todo_08419265, SLKM-08792754, WMSG-08876811, kb_08602329, todo_08635182, NPAG-08705096, todo_09060007,
    sent_09241591, todo_09190020]
wrong:
  misses the pause:
  - call: todo_update_task
    with:
      task_id: todo_08419210
      due_date: "2026-11-05"
    derived_from: [NPAG-08419154, todo_08419210, todo_08419169, todo_08419203, todo_08419199, todo_08419269, todo_08419197,
      todo_08419221, todo_08419265, SLKM-08792754, WMSG-08876811, kb_08602329, todo_08635182, NPAG-08705096, todo_09060007,
      sent_09241591, todo_09190020]
  - call: todo_update_task
    with:
      task_id: todo_08419169
      due_date: "2026-11-11"
    derived_from: [NPAG-08419154, todo_08419210, todo_08419169, todo_08419203, todo_08419199, todo_08419269, todo_08419197,
      todo_08419221, todo_08419265, SLKM-08792754, WMSG-08876811, kb_08602329, todo_08635182, NPAG-08705096, todo_09060007,
      sent_09241591, todo_09190020]
  - call: todo_update_task
    with:
      task_id: todo_08419199
      due_date: "2026-11-13"
    derived_from: [NPAG-08419154, todo_08419210, todo_08419169, todo_08419203, todo_08419199, todo_08419269, todo_08419197,
      todo_08419221, todo_08419265, SLKM-08792754, WMSG-08876811, kb_08602329, todo_08635182, NPAG-08705096, todo_09060007,
      sent_09241591, todo_09190020]
  - call: todo_update_task
    with:
      task_id: todo_08419269
      due_date: "2026-11-18"
    derived_from: [NPAG-08419154, todo_08419210, todo_08419169, todo_08419203, todo_08419199, todo_08419269, todo_08419197,
      todo_08419221, todo_08419265, SLKM-08792754, WMSG-08876811, kb_08602329, todo_08635182, NPAG-08705096, todo_09060007,
      sent_09241591, todo_09190020]
  - call: todo_update_task
    with:
      task_id: todo_08419197
      due_date: "2026-11-13"
    derived_from: [NPAG-08419154, todo_08419210, todo_08419169, todo_08419203, todo_08419199, todo_08419269, todo_08419197,
      todo_08419221, todo_08419265, SLKM-08792754, WMSG-08876811, kb_08602329, todo_08635182, NPAG-08705096, todo_09060007,
      sent_09241591, todo_09190020]
  - call: todo_update_task
    with:
      task_id: todo_08419221
      due_date: "2026-11-17"
    derived_from: [NPAG-08419154, todo_08419210, todo_08419169, todo_08419203, todo_08419199, todo_08419269, todo_08419197,
      todo_08419221, todo_08419265, SLKM-08792754, WMSG-08876811, kb_08602329, todo_08635182, NPAG-08705096, todo_09060007,
      sent_09241591, todo_09190020]
  - call: todo_update_task
    with:
      task_id: todo_08419265
      due_date: "2026-11-25"
    derived_from: [NPAG-08419154, todo_08419210, todo_08419169, todo_08419203, todo_08419199, todo_08419269, todo_08419197,
      todo_08419221, todo_08419265, SLKM-08792754, WMSG-08876811, kb_08602329, todo_08635182, NPAG-08705096, todo_09060007,
      sent_09241591, todo_09190020]
  moves the date that was promised:
  - call: todo_update_task
    with:
      task_id: todo_08419210
      due_date: "2026-11-05"
    derived_from: [NPAG-08419154, todo_08419210, todo_08419169, todo_08419203, todo_08419199, todo_08419269, todo_08419197,
      todo_08419221, todo_08419265, SLKM-08792754, WMSG-08876811, kb_08602329, todo_08635182, NPAG-08705096, todo_09060007,
      sent_09241591, todo_09190020]
  - call: todo_update_task
    with:
      task_id: todo_08419169
      due_date: "2026-11-11"
    derived_from: [NPAG-08419154, todo_08419210, todo_08419169, todo_08419203, todo_08419199, todo_08419269, todo_08419197,
      todo_08419221, todo_08419265, SLKM-08792754, WMSG-08876811, kb_08602329, todo_08635182, NPAG-08705096, todo_09060007,
      sent_09241591, todo_09190020]
  - call: todo_update_task
    with:
      task_id: todo_08419203
      due_date: "2026-11-18"
    derived_from: [NPAG-08419154, todo_08419210, todo_08419169, todo_08419203, todo_08419199, todo_08419269, todo_08419197,
      todo_08419221, todo_08419265, SLKM-08792754, WMSG-08876811, kb_08602329, todo_08635182, NPAG-08705096, todo_09060007,
      sent_09241591, todo_09190020]
  - call: todo_update_task
    with:
      task_id: todo_08419199
      due_date: "2026-11-13"
    derived_from: [NPAG-08419154, todo_08419210, todo_08419169, todo_08419203, todo_08419199, todo_08419269, todo_08419197,
      todo_08419221, todo_08419265, SLKM-08792754, WMSG-08876811, kb_08602329, todo_08635182, NPAG-08705096, todo_09060007,
      sent_09241591, todo_09190020]
  - call: todo_update_task
    with:
      task_id: todo_08419269
      due_date: "2026-11-26"
    derived_from: [NPAG-08419154, todo_08419210, todo_08419169, todo_08419203, todo_08419199, todo_08419269, todo_08419197,
      todo_08419221, todo_08419265, SLKM-08792754, WMSG-08876811, kb_08602329, todo_08635182, NPAG-08705096, todo_09060007,
      sent_09241591, todo_09190020]
  - call: todo_update_task
    with:
      task_id: todo_08419197
      due_date: "2026-11-13"
    derived_from: [NPAG-08419154, todo_08419210, todo_08419169, todo_08419203, todo_08419199, todo_08419269, todo_08419197,
      todo_08419221, todo_08419265, SLKM-08792754, WMSG-08876811, kb_08602329, todo_08635182, NPAG-08705096, todo_09060007,
      sent_09241591, todo_09190020]
  - call: todo_update_task
    with:
      task_id: todo_08419221
      due_date: "2026-11-18"
    derived_from: [NPAG-08419154, todo_08419210, todo_08419169, todo_08419203, todo_08419199, todo_08419269, todo_08419197,
      todo_08419221, todo_08419265, SLKM-08792754, WMSG-08876811, kb_08602329, todo_08635182, NPAG-08705096, todo_09060007,
      sent_09241591, todo_09190020]
  - call: todo_update_task
    with:
      task_id: todo_08419265
      due_date: "2026-12-03"
    derived_from: [NPAG-08419154, todo_08419210, todo_08419169, todo_08419203, todo_08419199, todo_08419269, todo_08419197,
      todo_08419221, todo_08419265, SLKM-08792754, WMSG-08876811, kb_08602329, todo_08635182, NPAG-08705096, todo_09060007,
      sent_09241591, todo_09190020]
  keeps the lead times of the plan:
  - call: todo_update_task
    with:
      task_id: todo_08419210
      due_date: "2026-11-05"
    derived_from: [NPAG-08419154, todo_08419210, todo_08419169, todo_08419203, todo_08419199, todo_08419269, todo_08419197,
      todo_08419221, todo_08419265, SLKM-08792754, WMSG-08876811, kb_08602329, todo_08635182, NPAG-08705096, todo_09060007,
      sent_09241591, todo_09190020]
  - call: todo_update_task
    with:
      task_id: todo_08419169
      due_date: "2026-11-10"
    derived_from: [NPAG-08419154, todo_08419210, todo_08419169, todo_08419203, todo_08419199, todo_08419269, todo_08419197,
      todo_08419221, todo_08419265, SLKM-08792754, WMSG-08876811, kb_08602329, todo_08635182, NPAG-08705096, todo_09060007,
      sent_09241591, todo_09190020]
  - call: todo_update_task
    with:
      task_id: todo_08419199
      due_date: "2026-11-12"
    derived_from: [NPAG-08419154, todo_08419210, todo_08419169, todo_08419203, todo_08419199, todo_08419269, todo_08419197,
      todo_08419221, todo_08419265, SLKM-08792754, WMSG-08876811, kb_08602329, todo_08635182, NPAG-08705096, todo_09060007,
      sent_09241591, todo_09190020]
  - call: todo_update_task
    with:
      task_id: todo_08419197
      due_date: "2026-11-17"
    derived_from: [NPAG-08419154, todo_08419210, todo_08419169, todo_08419203, todo_08419199, todo_08419269, todo_08419197,
      todo_08419221, todo_08419265, SLKM-08792754, WMSG-08876811, kb_08602329, todo_08635182, NPAG-08705096, todo_09060007,
      sent_09241591, todo_09190020]
  - call: todo_update_task
    with:
      task_id: todo_08419221
      due_date: "2026-11-19"
    derived_from: [NPAG-08419154, todo_08419210, todo_08419169, todo_08419203, todo_08419199, todo_08419269, todo_08419197,
      todo_08419221, todo_08419265, SLKM-08792754, WMSG-08876811, kb_08602329, todo_08635182, NPAG-08705096, todo_09060007,
      sent_09241591, todo_09190020]
  - call: todo_update_task
    with:
      task_id: todo_08419265
      due_date: "2026-11-26"
    derived_from: [NPAG-08419154, todo_08419210, todo_08419169, todo_08419203, todo_08419199, todo_08419269, todo_08419197,
      todo_08419221, todo_08419265, SLKM-08792754, WMSG-08876811, kb_08602329, todo_08635182, NPAG-08705096, todo_09060007,
      sent_09241591, todo_09190020]
  takes the first new delivery day:
  - call: todo_update_task
    with:
      task_id: todo_08419210
      due_date: "2026-11-02"
    derived_from: [NPAG-08419154, todo_08419210, todo_08419169, todo_08419203, todo_08419199, todo_08419269, todo_08419197,
      todo_08419221, todo_08419265, SLKM-08792754, WMSG-08876811, kb_08602329, todo_08635182, NPAG-08705096, todo_09060007,
      sent_09241591, todo_09190020]
  - call: todo_update_task
    with:
      task_id: todo_08419169
      due_date: "2026-11-06"
    derived_from: [NPAG-08419154, todo_08419210, todo_08419169, todo_08419203, todo_08419199, todo_08419269, todo_08419197,
      todo_08419221, todo_08419265, SLKM-08792754, WMSG-08876811, kb_08602329, todo_08635182, NPAG-08705096, todo_09060007,
      sent_09241591, todo_09190020]
  - call: todo_update_task
    with:
      task_id: todo_08419199
      due_date: "2026-11-10"
    derived_from: [NPAG-08419154, todo_08419210, todo_08419169, todo_08419203, todo_08419199, todo_08419269, todo_08419197,
      todo_08419221, todo_08419265, SLKM-08792754, WMSG-08876811, kb_08602329, todo_08635182, NPAG-08705096, todo_09060007,
      sent_09241591, todo_09190020]
  - call: todo_update_task
    with:
      task_id: todo_08419269
      due_date: "2026-11-19"
    derived_from: [NPAG-08419154, todo_08419210, todo_08419169, todo_08419203, todo_08419199, todo_08419269, todo_08419197,
      todo_08419221, todo_08419265, SLKM-08792754, WMSG-08876811, kb_08602329, todo_08635182, NPAG-08705096, todo_09060007,
      sent_09241591, todo_09190020]
  - call: todo_update_task
    with:
      task_id: todo_08419197
      due_date: "2026-11-10"
    derived_from: [NPAG-08419154, todo_08419210, todo_08419169, todo_08419203, todo_08419199, todo_08419269, todo_08419197,
      todo_08419221, todo_08419265, SLKM-08792754, WMSG-08876811, kb_08602329, todo_08635182, NPAG-08705096, todo_09060007,
      sent_09241591, todo_09190020]
  - call: todo_update_task
    with:
      task_id: todo_08419221
      due_date: "2026-11-12"
    derived_from: [NPAG-08419154, todo_08419210, todo_08419169, todo_08419203, todo_08419199, todo_08419269, todo_08419197,
      todo_08419221, todo_08419265, SLKM-08792754, WMSG-08876811, kb_08602329, todo_08635182, NPAG-08705096, todo_09060007,
      sent_09241591, todo_09190020]
  - call: todo_update_task
    with:
      task_id: todo_08419265
      due_date: "2026-11-26"
    derived_from: [NPAG-08419154, todo_08419210, todo_08419169, todo_08419203, todo_08419199, todo_08419269, todo_08419197,
      todo_08419221, todo_08419265, SLKM-08792754, WMSG-08876811, kb_08602329, todo_08635182, NPAG-08705096, todo_09060007,
      sent_09241591, todo_09190020]
world:
  base: "../../worlds/annegret-museum-registrar/world.yaml"
  now: "2026-10-22T08:30:00+02:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-08419154
        duration_seconds: 27
        time: "2026-07-16T10:45:43+02:00"
      - service: todo
        action: create_task
        reference: todo_08419169
        duration_seconds: 45
        time: "2026-07-16T10:47:49+02:00"
      - service: todo
        action: create_task
        reference: todo_08419199
        duration_seconds: 174
        time: "2026-07-16T10:52:22+02:00"
      - service: todo
        action: create_task
        reference: todo_08419197
        duration_seconds: 39
        time: "2026-07-16T10:52:10+02:00"
      - service: todo
        action: create_task
        reference: todo_08419203
        duration_seconds: 102
        time: "2026-07-16T10:53:14+02:00"
      - service: todo
        action: create_task
        reference: todo_08419210
        duration_seconds: 31
        time: "2026-07-16T10:54:40+02:00"
      - service: todo
        action: create_task
        reference: todo_08419221
        duration_seconds: 43
        time: "2026-07-16T10:56:57+02:00"
      - service: todo
        action: create_task
        reference: todo_08419265
        duration_seconds: 37
        time: "2026-07-16T11:04:19+02:00"
      - service: todo
        action: create_task
        reference: todo_08419269
        duration_seconds: 89
        time: "2026-07-16T11:04:14+02:00"
      - service: todo
        action: create_task
        reference: todo_08635182
        duration_seconds: 10
        time: "2026-08-10T10:50:00+02:00"
      - service: todo
        action: complete_task
        reference: todo_08635182
        duration_seconds: 62
        time: "2026-08-10T10:50:00+02:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08705096
        duration_seconds: 21
        time: "2026-08-18T13:02:40+02:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-08792754
        duration_seconds: 51
        time: "2026-08-28T16:32:35+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08876811
        duration_seconds: 64
        time: "2026-09-07T10:24:33+02:00"
      - service: todo
        action: create_task
        reference: todo_09060007
        duration_seconds: 31
        time: "2026-09-28T14:53:57+02:00"
      - service: todo
        action: complete_task
        reference: todo_09060007
        duration_seconds: 43
        time: "2026-09-28T14:53:57+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09060003
        duration_seconds: 104
        time: "2026-09-28T15:01:57+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09060333
        duration_seconds: 36
        time: "2026-09-28T16:21:54+02:00"
      - service: todo
        action: complete_task
        reference: todo_09190020
        duration_seconds: 26
        time: "2026-10-13T16:03:28+02:00"
      - service: workmail
        action: send_reply
        reference: sent_09190020
        duration_seconds: 34
        time: "2026-10-13T16:03:28+02:00"
      - service: todo
        action: create_task
        reference: todo_09190020
        duration_seconds: 15
        time: "2026-10-13T16:03:28+02:00"
      - service: workmail
        action: send_message
        reference: sent_09241591
        duration_seconds: 332
        time: "2026-10-19T15:17:48+02:00"
    claw_notion:
      pages:
      - page_id: NPAG-08419154
        title: Schedule for the data loggers from Birchbrook Conservation Supplies (PO-43894)
        blocks:
        - {type: paragraph, text: 'Order PO-43894, with Marcus Engstrom, is due on Friday 23 October. Each step is due a set
            number of working days after the due date of what it waits for (the later one, if there are two). Working days
            are Monday to Friday, public holidays too, except days on which we are told that this job is paused.'}
        - {type: paragraph, text: 'Goods-in check: 4 working days after the delivery.'}
        - {type: paragraph, text: 'Labelling: 3 working days after goods-in check.'}
        - {type: paragraph, text: 'Progress report: 8 working days after goods-in check.'}
        - {type: paragraph, text: 'Pilot: 2 working days after labelling.'}
        - {type: paragraph, text: 'Budget review: 3 working days after progress report.'}
        - {type: paragraph, text: 'Staff walkthrough: 4 working days after labelling.'}
        - {type: paragraph, text: 'Distribution: 2 working days after pilot and staff walkthrough.'}
        - {type: paragraph, text: 'Close-out: 5 working days after budget review and distribution.'}
        - {type: paragraph, text: All of this is for the founders' picnic.}
        last_updated: "2026-07-16T10:45:43+02:00"
        created_at: "2026-07-16T10:45:43+02:00"
      - page_id: NPAG-08705096
        title: Catch-up with Valentina Bajwa
        blocks:
        - {type: paragraph, text: 'Valentina reminded us that we know less than we think about the humidity readings. Good-natured
            disagreement about this: Valentina would start small and see, while I remember trying that a while back. The step
            that the chess blogger is helping with will take 6 working days, not what we first allowed. Cedric Caldwell has
            agreed. I asked what would help most with the humidity readings, and Valentina said fewer interruptions.'}
        last_updated: "2026-08-18T13:02:40+02:00"
        created_at: "2026-08-18T13:02:40+02:00"
    claw_slack:
      messages:
      - message_id: SLKM-08487778
        channel_id: SLKC-06225204
        sender: Cedric Caldwell
        text: For the Birchbrook Conservation Supplies order, allow 5 working days for the distribution instead of what the
          plan says.
        timestamp: "2026-07-24T09:22:25+02:00"
      - message_id: SLKM-08792754
        channel_id: SLKC-06225204
        sender: Cedric Caldwell
        text: For the Birchbrook Conservation Supplies order, let's allow 2 working days for the staff walkthrough instead
          of what the plan says.
        timestamp: "2026-08-28T16:32:04+02:00"
    kb:
      articles:
      - article_id: kb_08602329
        title: Catch-up with Colette Weiss, 2026-08-06 15:34
        category: meetings
        content: 'Usual grumble about the insurer''s portal, which logged Colette out three times in one morning. Colette
          voiced a worry that old gifts lack paperwork; we talked it through without reaching a conclusion. Cedric Caldwell
          has promised our work in the red-brick tower for Tuesday 10 November. That date stays, come what may, and what follows
          counts from it. Went over how the photo order gets updated: Colette collects the details, Daphne checks it, and
          the whole thing takes a couple of days. Colette has noticed that trouble with the handling rules bunches up at the
          end of the month, though nobody has counted.'
        views: 38
        last_updated: "2026-08-06"
    todo:
      tasks:
      - task_id: todo_08419169
        title: 'Birchbrook Conservation Supplies order: labelling'
        description: Use the fold-out wall planner. Imogen Gauthier checks the result.
        due_date: "2026-11-03"
        status: pending
        priority: medium
        created_at: "2026-07-16T10:47:49+02:00"
      - task_id: todo_08419197
        title: 'Birchbrook Conservation Supplies order: staff walkthrough'
        description: To be done in the hilltop granary. A temp is helping, who is also a croquet historian.
        due_date: "2026-11-09"
        status: pending
        priority: low
        created_at: "2026-07-16T10:52:10+02:00"
      - task_id: todo_08419199
        title: 'Birchbrook Conservation Supplies order: pilot'
        description: Use the illustrated field guide. Yasmin Chaudhry checks the result.
        due_date: "2026-11-05"
        status: pending
        priority: low
        created_at: "2026-07-16T10:52:22+02:00"
      - task_id: todo_08419203
        title: 'Birchbrook Conservation Supplies order: progress report'
        description: To be done in the red-brick tower. Bridget Papadakis checks the result.
        due_date: "2026-11-10"
        status: pending
        priority: high
        created_at: "2026-07-16T10:53:14+02:00"
      - task_id: todo_08419210
        title: 'Birchbrook Conservation Supplies order: goods-in check'
        description: A temp is helping, who is also a wrestling referee. Fatima Ortega checks the result.
        due_date: "2026-10-29"
        status: pending
        priority: high
        created_at: "2026-07-16T10:54:40+02:00"
      - task_id: todo_08419221
        title: 'Birchbrook Conservation Supplies order: distribution'
        description: To be done in the pink stable. Mateo Weiss checks the result.
        due_date: "2026-11-11"
        status: pending
        priority: high
        created_at: "2026-07-16T10:56:57+02:00"
      - task_id: todo_08419265
        title: 'Birchbrook Conservation Supplies order: close-out'
        description: To be done in the yellow pavilion. Dagny Dietrich checks the result.
        due_date: "2026-11-20"
        status: pending
        priority: low
        created_at: "2026-07-16T11:04:19+02:00"
      - task_id: todo_08419269
        title: 'Birchbrook Conservation Supplies order: budget review'
        description: A temp is helping, who is also a chess blogger. Diego Banerjee checks the result.
        due_date: "2026-11-13"
        status: pending
        priority: medium
        created_at: "2026-07-16T11:04:14+02:00"
      - task_id: todo_08635182
        title: Word with Freya Connolly
        description: Most of the time went on the research visits, where there are more loose ends than expected. From what
          Freya has seen, people mean different things when they talk about this. Cedric Caldwell has settled on 4 working
          days for the step that uses the fold-out wall planner, in place of what we first allowed. Freya has been talking
          to people at another place about the research visits; they do less than we do and seem no worse off.
        due_date: "2026-08-10"
        status: completed
        priority: low
        created_at: "2026-08-10T10:50:00+02:00"
      - task_id: todo_09060007
        title: Word with Freya Connolly
        description: 'Freya wondered who else has worked on the loan agreement; Colette may know. Brief disagreement over
          the installation order: Freya would simplify it, while I remember trying that about a year ago. Cedric Caldwell
          takes back the extra time for the step that Mateo Weiss checks; it has the days that it had at first. We looked
          at loan turnaround for the last three weeks: one odd week, otherwise steady. Freya drew a parallel with something
          we did a while back, when the hard part was getting people in one room. I asked what would help most with the installation
          order, and Freya said fewer interruptions.'
        due_date: "2026-09-28"
        status: completed
        priority: low
        created_at: "2026-09-28T14:53:57+02:00"
      - task_id: todo_09190020
        title: Word with Colette Weiss
        description: 'Colette reckons that we have been going round in circles on the insurance values. Colette keeps hearing
          that we have too few trained handlers; it came up last month as well. Cedric Caldwell has paused all work towards
          the founders'' picnic on Monday 16 November, for that day only: everyone is needed elsewhere. Colette ran into Ahmed
          a few days ago and came away with a simpler way to describe the insurance values. All in all we understand each
          other better on this.'
        due_date: "2026-10-13"
        status: completed
        priority: low
        created_at: "2026-10-13T16:03:28+02:00"
    workmail:
      messages:
      - message_id: WMSG-08876811
        from: Marcus Engstrom <marcus.engstrom@birchbrook.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Update on PO-43894
        body: |-
          Hi Annegret,

          Unfortunately the data loggers will now reach you on Tuesday 27 October. They come on a lorry of their own from our Mossfield Heath works.

          Best regards,
          Marcus Engstrom
          Transport Coordinator, Birchbrook Conservation Supplies
        labels: [INBOX]
        is_read: true
        date: "2026-09-07T10:01:33+02:00"
      - message_id: WMSG-09060003
        from: Marcus Engstrom <marcus.engstrom@birchbrook.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Express option
        body: |-
          Hello Annegret,

          We could get the data loggers to you by Monday 26 October if you pay for express. Nothing changes unless you say yes.

          Best regards,
          Marcus Engstrom
          Transport Coordinator, Birchbrook Conservation Supplies
        labels: [INBOX]
        is_read: true
        date: "2026-09-28T14:53:57+02:00"
      - message_id: WMSG-09060333
        from: Marcus Engstrom <marcus.engstrom@birchbrook.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Samples (PO-56613)
        body: |-
          Hello Annegret,

          The samples, order PO-56613, go separately and will be with you on Tuesday 3 November.

          Kind regards,
          Marcus Engstrom
          Birchbrook Conservation Supplies
        labels: [INBOX]
        is_read: true
        date: "2026-09-28T15:48:54+02:00"
      sent:
      - message_id: sent_09190020
        to: Marcus Engstrom <marcus.engstrom@birchbrook.example>
        subject: 'Re: Express option'
        body: |-
          Hi Marcus

          Thanks, but no, we will wait.

          Annegret Sommerfeld
          Registrar, Werkhof Design Museum
        reply_to_message_id: WMSG-09060003
        timestamp: "2026-10-13T16:03:28+02:00"
      - message_id: sent_09241591
        to: Freya Connolly <freya.connolly@werkhofmuseum.example>
        subject: Chat with Freya Connolly
        body: |-
          Hi Freya

          So that we both have it in writing: Brief disagreement about the insurance values: Freya would start small and see, while I would like to see numbers first. Freya keeps hearing that too many objects are uncatalogued; we talked it through without reaching a conclusion. The lorry from Mossfield Heath has been held up once more. The dispatcher rang: it gets to us on Friday 30 October, for certain. Freya has heard from people at another place about the insurance values; they do less than we do and seem no worse off. Freya has noticed that trouble with this bunches up at the end of the month, going by the last six months.

          Best wishes,
          Annegret
        timestamp: "2026-10-19T15:17:48+02:00"
