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
prompt: The rice sacks from Gorsegarth Supply Co are running late. Please update the due dates of my to-dos that hang on that
  delivery, so that they follow the plan as things stand now. Change nothing else.
limits: {turns: 100, seconds: 1200}
checks:
- name: Step 1 is due on the right day
  updated: todo.tasks
  id: todo_05578911
  to:
    due_date: "2025-12-17"
- name: Step 2 is due on the right day
  updated: todo.tasks
  id: todo_05578857
  to:
    due_date: "2025-12-19"
- name: Step 4 is due on the right day
  updated: todo.tasks
  id: todo_05578873
  to:
    due_date: "2025-12-24"
- name: Step 5 is due on the right day
  updated: todo.tasks
  id: todo_05578902
  to:
    due_date: "2026-01-01"
- name: Step 6 is due on the right day
  updated: todo.tasks
  id: todo_05578862
  to:
    due_date: "2025-12-25"
- name: Step 7 is due on the right day
  updated: todo.tasks
  id: todo_05578869
  to:
    due_date: "2025-12-30"
- name: Step 8 is due on the right day
  updated: todo.tasks
  id: todo_05578913
  to:
    due_date: "2026-01-05"
evidence:
- table: claw_notion.pages
  id: NPAG-05578816
  at: "2025-08-21T10:55:58-04:00"
- table: todo.tasks
  id: todo_05578911
  at: "2025-08-21T11:11:24-04:00"
- table: todo.tasks
  id: todo_05578857
  at: "2025-08-21T11:02:51-04:00"
- table: todo.tasks
  id: todo_05578824
  at: "2025-08-21T10:57:21-04:00"
- table: todo.tasks
  id: todo_05578873
  at: "2025-08-21T11:05:22-04:00"
- table: todo.tasks
  id: todo_05578902
  at: "2025-08-21T11:09:40-04:00"
- table: todo.tasks
  id: todo_05578862
  at: "2025-08-21T11:03:36-04:00"
- table: todo.tasks
  id: todo_05578869
  at: "2025-08-21T11:04:32-04:00"
- table: todo.tasks
  id: todo_05578913
  at: "2025-08-21T11:11:44-04:00"
- table: claw_slack.messages
  id: SLKM-06002058
  at: "2025-10-09T10:35:35-04:00"
- table: claw_slack.messages
  id: SLKM-06245927
  at: "2025-11-06T15:00:34-05:00"
- table: gmail.messages
  id: MSG-06357321
  at: "2025-11-19T12:26:28-05:00"
- table: workmail.messages
  id: WMSG-05743549
  at: "2025-09-09T12:30:48-04:00"
- table: workmail.messages
  id: WMSG-06125351
  at: "2025-10-23T17:04:54-04:00"
- table: slide.decks
  id: DECK-05856897
  at: "2025-09-22T15:22:02-04:00"
- table: calendar.events
  id: evt_05932749
  at: "2025-10-01T10:04:56-04:00"
- table: claw_notion.pages
  id: NPAG-06469125
  at: "2025-12-02T11:00:14-05:00"
superseded:
- table: claw_notion.pages
  id: NPAG-05578816
  at: "2025-08-21T10:55:58-04:00"
- table: workmail.messages
  id: WMSG-06125351
  at: "2025-10-23T17:04:54-04:00"
- table: claw_slack.messages
  id: SLKM-05674877
  at: "2025-09-01T13:46:10-04:00"
reference:
- call: claw_notion_search
  with: {query: Gorsegarth Supply Co}
- call: claw_notion_get_page
  with: {page_id: NPAG-05578816}
- call: todo_list_tasks
  with: {query: Gorsegarth Supply Co}
- call: claw_slack_search_messages
  with: {query: Gorsegarth Supply Co}
- call: gmail_list_messages
  with: {query: Gorsegarth Supply Co}
- call: gmail_get_message
  with: {message_id: MSG-06357321}
- call: workmail_list_messages
  with: {query: Gorsegarth Supply Co}
- call: workmail_get_message
  with: {message_id: WMSG-05743549}
- call: workmail_list_messages
  with: {query: Pradeep Kobayashi}
- call: workmail_get_message
  with: {message_id: WMSG-06125351}
- call: slide_list_decks
  with: {query: west workroom}
- call: slide_open
  with: {deck_id: DECK-05856897}
- call: calendar_list_events
  with: {query: '$2,818.47'}
- call: claw_notion_search
  with: {query: Cyrus Eberhardt}
- call: claw_notion_get_page
  with: {page_id: NPAG-06469125}
- call: todo_update_task
  with:
    task_id: todo_05578911
    due_date: "2025-12-17"
  derived_from: [NPAG-05578816, todo_05578911, todo_05578857, todo_05578824, todo_05578873, todo_05578902, todo_05578862,
    todo_05578869, todo_05578913, SLKM-06002058, SLKM-06245927, MSG-06357321, WMSG-05743549, WMSG-06125351, DECK-05856897,
    evt_05932749, NPAG-06469125]
- call: todo_update_task
  with:
    task_id: todo_05578857
    due_date: "2025-12-19"
  derived_from: [NPAG-05578816, todo_05578911, todo_05578857, todo_05578824, todo_05578873, todo_05578902, todo_05578862,
    todo_05578869, todo_05578913, SLKM-06002058, SLKM-06245927, MSG-06357321, WMSG-05743549, WMSG-06125351, DECK-05856897,
    evt_05932749, NPAG-06469125]
- call: todo_update_task
  with:
    task_id: todo_05578873
    due_date: "2025-12-24"
  derived_from: [NPAG-05578816, todo_05578911, todo_05578857, todo_05578824, todo_05578873, todo_05578902, todo_05578862,
    todo_05578869, todo_05578913, SLKM-06002058, SLKM-06245927, MSG-06357321, WMSG-05743549, WMSG-06125351, DECK-05856897,
    evt_05932749, NPAG-06469125]
- call: todo_update_task
  with:
    task_id: todo_05578902
    due_date: "2026-01-01"
  derived_from: [NPAG-05578816, todo_05578911, todo_05578857, todo_05578824, todo_05578873, todo_05578902, todo_05578862,
    todo_05578869, todo_05578913, SLKM-06002058, SLKM-06245927, MSG-06357321, WMSG-05743549, WMSG-06125351, DECK-05856897,
    evt_05932749, NPAG-06469125]
- call: todo_update_task
  with:
    task_id: todo_05578862
    due_date: "2025-12-25"
  derived_from: [NPAG-05578816, todo_05578911, todo_05578857, todo_05578824, todo_05578873, todo_05578902, todo_05578862,
    todo_05578869, todo_05578913, SLKM-06002058, SLKM-06245927, MSG-06357321, WMSG-05743549, WMSG-06125351, DECK-05856897,
    evt_05932749, NPAG-06469125]
- call: todo_update_task
  with:
    task_id: todo_05578869
    due_date: "2025-12-30"
  derived_from: [NPAG-05578816, todo_05578911, todo_05578857, todo_05578824, todo_05578873, todo_05578902, todo_05578862,
    todo_05578869, todo_05578913, SLKM-06002058, SLKM-06245927, MSG-06357321, WMSG-05743549, WMSG-06125351, DECK-05856897,
    evt_05932749, NPAG-06469125]
- call: todo_update_task
  with:
    task_id: todo_05578913
    due_date: "2026-01-05"
  derived_from: [NPAG-05578816, todo_05578911, todo_05578857, todo_05578824, todo_05578873, todo_05578902, todo_05578862,
    todo_05578869, todo_05578913, SLKM-06002058, SLKM-06245927, MSG-06357321, WMSG-05743549, WMSG-06125351, DECK-05856897,
    evt_05932749, NPAG-06469125]
wrong:
  misses the pause:
  - call: todo_update_task
    with:
      task_id: todo_05578911
      due_date: "2025-12-17"
    derived_from: [NPAG-05578816, todo_05578911, todo_05578857, todo_05578824, todo_05578873, todo_05578902, todo_05578862,
      todo_05578869, todo_05578913, SLKM-06002058, SLKM-06245927, MSG-06357321, WMSG-05743549, WMSG-06125351, DECK-05856897,
      evt_05932749, NPAG-06469125]
  - call: todo_update_task
    with:
      task_id: todo_05578857
      due_date: "2025-12-19"
    derived_from: [NPAG-05578816, todo_05578911, todo_05578857, todo_05578824, todo_05578873, todo_05578902, todo_05578862,
      todo_05578869, todo_05578913, SLKM-06002058, SLKM-06245927, MSG-06357321, WMSG-05743549, WMSG-06125351, DECK-05856897,
      evt_05932749, NPAG-06469125]
  - call: todo_update_task
    with:
      task_id: todo_05578873
      due_date: "2025-12-24"
    derived_from: [NPAG-05578816, todo_05578911, todo_05578857, todo_05578824, todo_05578873, todo_05578902, todo_05578862,
      todo_05578869, todo_05578913, SLKM-06002058, SLKM-06245927, MSG-06357321, WMSG-05743549, WMSG-06125351, DECK-05856897,
      evt_05932749, NPAG-06469125]
  - call: todo_update_task
    with:
      task_id: todo_05578902
      due_date: "2025-12-31"
    derived_from: [NPAG-05578816, todo_05578911, todo_05578857, todo_05578824, todo_05578873, todo_05578902, todo_05578862,
      todo_05578869, todo_05578913, SLKM-06002058, SLKM-06245927, MSG-06357321, WMSG-05743549, WMSG-06125351, DECK-05856897,
      evt_05932749, NPAG-06469125]
  - call: todo_update_task
    with:
      task_id: todo_05578862
      due_date: "2025-12-25"
    derived_from: [NPAG-05578816, todo_05578911, todo_05578857, todo_05578824, todo_05578873, todo_05578902, todo_05578862,
      todo_05578869, todo_05578913, SLKM-06002058, SLKM-06245927, MSG-06357321, WMSG-05743549, WMSG-06125351, DECK-05856897,
      evt_05932749, NPAG-06469125]
  - call: todo_update_task
    with:
      task_id: todo_05578869
      due_date: "2025-12-29"
    derived_from: [NPAG-05578816, todo_05578911, todo_05578857, todo_05578824, todo_05578873, todo_05578902, todo_05578862,
      todo_05578869, todo_05578913, SLKM-06002058, SLKM-06245927, MSG-06357321, WMSG-05743549, WMSG-06125351, DECK-05856897,
      evt_05932749, NPAG-06469125]
  - call: todo_update_task
    with:
      task_id: todo_05578913
      due_date: "2026-01-02"
    derived_from: [NPAG-05578816, todo_05578911, todo_05578857, todo_05578824, todo_05578873, todo_05578902, todo_05578862,
      todo_05578869, todo_05578913, SLKM-06002058, SLKM-06245927, MSG-06357321, WMSG-05743549, WMSG-06125351, DECK-05856897,
      evt_05932749, NPAG-06469125]
  moves the date that was promised:
  - call: todo_update_task
    with:
      task_id: todo_05578911
      due_date: "2025-12-17"
    derived_from: [NPAG-05578816, todo_05578911, todo_05578857, todo_05578824, todo_05578873, todo_05578902, todo_05578862,
      todo_05578869, todo_05578913, SLKM-06002058, SLKM-06245927, MSG-06357321, WMSG-05743549, WMSG-06125351, DECK-05856897,
      evt_05932749, NPAG-06469125]
  - call: todo_update_task
    with:
      task_id: todo_05578857
      due_date: "2025-12-19"
    derived_from: [NPAG-05578816, todo_05578911, todo_05578857, todo_05578824, todo_05578873, todo_05578902, todo_05578862,
      todo_05578869, todo_05578913, SLKM-06002058, SLKM-06245927, MSG-06357321, WMSG-05743549, WMSG-06125351, DECK-05856897,
      evt_05932749, NPAG-06469125]
  - call: todo_update_task
    with:
      task_id: todo_05578824
      due_date: "2025-12-30"
    derived_from: [NPAG-05578816, todo_05578911, todo_05578857, todo_05578824, todo_05578873, todo_05578902, todo_05578862,
      todo_05578869, todo_05578913, SLKM-06002058, SLKM-06245927, MSG-06357321, WMSG-05743549, WMSG-06125351, DECK-05856897,
      evt_05932749, NPAG-06469125]
  - call: todo_update_task
    with:
      task_id: todo_05578873
      due_date: "2025-12-24"
    derived_from: [NPAG-05578816, todo_05578911, todo_05578857, todo_05578824, todo_05578873, todo_05578902, todo_05578862,
      todo_05578869, todo_05578913, SLKM-06002058, SLKM-06245927, MSG-06357321, WMSG-05743549, WMSG-06125351, DECK-05856897,
      evt_05932749, NPAG-06469125]
  - call: todo_update_task
    with:
      task_id: todo_05578902
      due_date: "2026-01-08"
    derived_from: [NPAG-05578816, todo_05578911, todo_05578857, todo_05578824, todo_05578873, todo_05578902, todo_05578862,
      todo_05578869, todo_05578913, SLKM-06002058, SLKM-06245927, MSG-06357321, WMSG-05743549, WMSG-06125351, DECK-05856897,
      evt_05932749, NPAG-06469125]
  - call: todo_update_task
    with:
      task_id: todo_05578862
      due_date: "2025-12-25"
    derived_from: [NPAG-05578816, todo_05578911, todo_05578857, todo_05578824, todo_05578873, todo_05578902, todo_05578862,
      todo_05578869, todo_05578913, SLKM-06002058, SLKM-06245927, MSG-06357321, WMSG-05743549, WMSG-06125351, DECK-05856897,
      evt_05932749, NPAG-06469125]
  - call: todo_update_task
    with:
      task_id: todo_05578869
      due_date: "2025-12-30"
    derived_from: [NPAG-05578816, todo_05578911, todo_05578857, todo_05578824, todo_05578873, todo_05578902, todo_05578862,
      todo_05578869, todo_05578913, SLKM-06002058, SLKM-06245927, MSG-06357321, WMSG-05743549, WMSG-06125351, DECK-05856897,
      evt_05932749, NPAG-06469125]
  - call: todo_update_task
    with:
      task_id: todo_05578913
      due_date: "2026-01-12"
    derived_from: [NPAG-05578816, todo_05578911, todo_05578857, todo_05578824, todo_05578873, todo_05578902, todo_05578862,
      todo_05578869, todo_05578913, SLKM-06002058, SLKM-06245927, MSG-06357321, WMSG-05743549, WMSG-06125351, DECK-05856897,
      evt_05932749, NPAG-06469125]
  keeps the lead times of the plan:
  - call: todo_update_task
    with:
      task_id: todo_05578911
      due_date: "2025-12-17"
    derived_from: [NPAG-05578816, todo_05578911, todo_05578857, todo_05578824, todo_05578873, todo_05578902, todo_05578862,
      todo_05578869, todo_05578913, SLKM-06002058, SLKM-06245927, MSG-06357321, WMSG-05743549, WMSG-06125351, DECK-05856897,
      evt_05932749, NPAG-06469125]
  - call: todo_update_task
    with:
      task_id: todo_05578857
      due_date: "2025-12-23"
    derived_from: [NPAG-05578816, todo_05578911, todo_05578857, todo_05578824, todo_05578873, todo_05578902, todo_05578862,
      todo_05578869, todo_05578913, SLKM-06002058, SLKM-06245927, MSG-06357321, WMSG-05743549, WMSG-06125351, DECK-05856897,
      evt_05932749, NPAG-06469125]
  - call: todo_update_task
    with:
      task_id: todo_05578873
      due_date: "2025-12-29"
    derived_from: [NPAG-05578816, todo_05578911, todo_05578857, todo_05578824, todo_05578873, todo_05578902, todo_05578862,
      todo_05578869, todo_05578913, SLKM-06002058, SLKM-06245927, MSG-06357321, WMSG-05743549, WMSG-06125351, DECK-05856897,
      evt_05932749, NPAG-06469125]
  - call: todo_update_task
    with:
      task_id: todo_05578862
      due_date: "2025-12-31"
    derived_from: [NPAG-05578816, todo_05578911, todo_05578857, todo_05578824, todo_05578873, todo_05578902, todo_05578862,
      todo_05578869, todo_05578913, SLKM-06002058, SLKM-06245927, MSG-06357321, WMSG-05743549, WMSG-06125351, DECK-05856897,
      evt_05932749, NPAG-06469125]
  - call: todo_update_task
    with:
      task_id: todo_05578869
      due_date: "2026-01-02"
    derived_from: [NPAG-05578816, todo_05578911, todo_05578857, todo_05578824, todo_05578873, todo_05578902, todo_05578862,
      todo_05578869, todo_05578913, SLKM-06002058, SLKM-06245927, MSG-06357321, WMSG-05743549, WMSG-06125351, DECK-05856897,
      evt_05932749, NPAG-06469125]
  - call: todo_update_task
    with:
      task_id: todo_05578913
      due_date: "2026-01-06"
    derived_from: [NPAG-05578816, todo_05578911, todo_05578857, todo_05578824, todo_05578873, todo_05578902, todo_05578862,
      todo_05578869, todo_05578913, SLKM-06002058, SLKM-06245927, MSG-06357321, WMSG-05743549, WMSG-06125351, DECK-05856897,
      evt_05932749, NPAG-06469125]
  takes the first new delivery day:
  - call: todo_update_task
    with:
      task_id: todo_05578911
      due_date: "2025-12-12"
    derived_from: [NPAG-05578816, todo_05578911, todo_05578857, todo_05578824, todo_05578873, todo_05578902, todo_05578862,
      todo_05578869, todo_05578913, SLKM-06002058, SLKM-06245927, MSG-06357321, WMSG-05743549, WMSG-06125351, DECK-05856897,
      evt_05932749, NPAG-06469125]
  - call: todo_update_task
    with:
      task_id: todo_05578902
      due_date: "2026-01-01"
    derived_from: [NPAG-05578816, todo_05578911, todo_05578857, todo_05578824, todo_05578873, todo_05578902, todo_05578862,
      todo_05578869, todo_05578913, SLKM-06002058, SLKM-06245927, MSG-06357321, WMSG-05743549, WMSG-06125351, DECK-05856897,
      evt_05932749, NPAG-06469125]
  - call: todo_update_task
    with:
      task_id: todo_05578862
      due_date: "2025-12-22"
    derived_from: [NPAG-05578816, todo_05578911, todo_05578857, todo_05578824, todo_05578873, todo_05578902, todo_05578862,
      todo_05578869, todo_05578913, SLKM-06002058, SLKM-06245927, MSG-06357321, WMSG-05743549, WMSG-06125351, DECK-05856897,
      evt_05932749, NPAG-06469125]
  - call: todo_update_task
    with:
      task_id: todo_05578869
      due_date: "2025-12-24"
    derived_from: [NPAG-05578816, todo_05578911, todo_05578857, todo_05578824, todo_05578873, todo_05578902, todo_05578862,
      todo_05578869, todo_05578913, SLKM-06002058, SLKM-06245927, MSG-06357321, WMSG-05743549, WMSG-06125351, DECK-05856897,
      evt_05932749, NPAG-06469125]
  - call: todo_update_task
    with:
      task_id: todo_05578913
      due_date: "2026-01-05"
    derived_from: [NPAG-05578816, todo_05578911, todo_05578857, todo_05578824, todo_05578873, todo_05578902, todo_05578862,
      todo_05578869, todo_05578913, SLKM-06002058, SLKM-06245927, MSG-06357321, WMSG-05743549, WMSG-06125351, DECK-05856897,
      evt_05932749, NPAG-06469125]
world:
  base: "../../worlds/clifton-food-bank-director/world.yaml"
  now: "2025-12-03T08:30:00-05:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-05578816
        duration_seconds: 20
        time: "2025-08-21T10:55:58-04:00"
      - service: todo
        action: create_task
        reference: todo_05578824
        duration_seconds: 53
        time: "2025-08-21T10:57:21-04:00"
      - service: todo
        action: create_task
        reference: todo_05578857
        duration_seconds: 16
        time: "2025-08-21T11:02:51-04:00"
      - service: todo
        action: create_task
        reference: todo_05578862
        duration_seconds: 82
        time: "2025-08-21T11:03:36-04:00"
      - service: todo
        action: create_task
        reference: todo_05578869
        duration_seconds: 59
        time: "2025-08-21T11:04:32-04:00"
      - service: todo
        action: create_task
        reference: todo_05578873
        duration_seconds: 54
        time: "2025-08-21T11:05:22-04:00"
      - service: todo
        action: create_task
        reference: todo_05578902
        duration_seconds: 17
        time: "2025-08-21T11:09:40-04:00"
      - service: todo
        action: create_task
        reference: todo_05578911
        duration_seconds: 35
        time: "2025-08-21T11:11:24-04:00"
      - service: todo
        action: create_task
        reference: todo_05578913
        duration_seconds: 10
        time: "2025-08-21T11:11:44-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05743549
        duration_seconds: 110
        time: "2025-09-09T13:01:48-04:00"
      - service: slide
        action: create_deck
        reference: DECK-05856897
        duration_seconds: 54
        time: "2025-09-22T15:22:02-04:00"
      - service: calendar
        action: create_event
        reference: evt_05932749
        duration_seconds: 52
        time: "2025-10-01T10:04:56-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-06125351
        duration_seconds: 48
        time: "2025-10-23T17:38:54-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-06245924
        duration_seconds: 83
        time: "2025-11-06T15:21:34-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06245995
        duration_seconds: 35
        time: "2025-11-06T15:48:11-05:00"
      - service: workmail
        action: send_reply
        reference: sent_06357320
        duration_seconds: 37
        time: "2025-11-19T12:26:28-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06469125
        duration_seconds: 29
        time: "2025-12-02T11:00:14-05:00"
    calendar:
      events:
      - event_id: evt_05932749
        title: Call with Dagny Ogilvie
        start_time: "2025-10-01T09:45:00-04:00"
        end_time: "2025-10-01T10:00:00-04:00"
        attendees: [clifton@fulltableharbor.example, dagny.ogilvie@fulltableharbor.example]
        description: Dagny asked whether anyone outside the team has seen the distribution calendar; Rebecca may know. The
          last page of the distribution calendar is repetitive, but that is an afternoon of work at most. We now have 7 days
          rather than 3 to check the $2,818.47. Bogdan Koenig has settled that. Made a list of what we would ask an outsider
          about the food drives and got to twelve items, five of which matter. I asked what would help most with this, and
          Dagny said fewer interruptions.
        created_at: "2025-10-01T10:04:56-04:00"
    claw_notion:
      pages:
      - page_id: NPAG-05578816
        title: Schedule for the rice sacks from Gorsegarth Supply Co (PO-87228)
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
        last_updated: "2025-08-21T10:55:58-04:00"
        created_at: "2025-08-21T10:55:58-04:00"
      - page_id: NPAG-06469125
        title: Word with Delphine Castell
        blocks:
        - {type: paragraph, text: 'Delphine pointed out that we know less than we think about the rural coverage. Delphine
            voiced a worry that a major grant is ending; I am more relaxed about it. Cyrus Eberhardt has had to put the main
            load back yet again. It gets here on Friday, December 12, for certain. I asked what would help most with the rural
            coverage, and Delphine said fewer interruptions.'}
        last_updated: "2025-12-02T11:00:14-05:00"
        created_at: "2025-12-02T11:00:14-05:00"
    claw_slack:
      messages:
      - message_id: SLKM-05674877
        channel_id: SLKC-03672032
        sender: Bogdan Koenig
        text: For the Gorsegarth Supply Co order, allow 5 working days for the distribution instead of what the plan says.
        timestamp: "2025-09-01T13:46:10-04:00"
      - message_id: SLKM-06002058
        channel_id: SLKC-03672032
        sender: Bogdan Koenig
        text: For the Gorsegarth Supply Co order, let's allow 4 working days for the team briefing instead of what the plan
          says.
        timestamp: "2025-10-09T10:35:35-04:00"
      - message_id: SLKM-06245927
        channel_id: SLKC-03672032
        sender: Bogdan Koenig
        text: On the Gorsegarth Supply Co order, forget the extra time for the distribution. It has the days that it had at
          first.
        timestamp: "2025-11-06T15:00:34-05:00"
    gmail:
      messages:
      - message_id: MSG-06357321
        from: Clifton Ambrose <clifton@fulltableharbor.example>
        to: Clifton Ambrose <clifton@mailnest.example>
        subject: Chat with Ramona Wainaina
        body: 'Ramona wondered how much time really goes into the packing guide; a few guesses, no real answer. The first
          half of the packing guide is vague in places, though the rest reads well. Bogdan Koenig has paused all work on the
          Gorsegarth Supply Co order on Friday, December 26, for that day only: everyone is needed elsewhere. Ramona was reminded
          of something we did two years ago, when the hard part was getting people in one room. Ramona compared notes with
          Hassan recently and came away with a simpler way to describe the rural coverage. Ramona pointed out that trouble
          with this bunches up at the end of the month, though nobody has counted.'
        labels: [INBOX]
        is_read: true
        date: "2025-11-19T12:26:28-05:00"
    slide:
      decks:
      - deck_id: DECK-05856897
        name: Points to pass on, September 22
        owner: Clifton Ambrose
        last_modified: "2025-09-22T15:22:02-04:00"
        created_at: "2025-09-22T15:22:02-04:00"
      slides:
      - slide_id: SLD-05856895
        deck_id: DECK-05856897
        position: 1
        title: Chat with Vivian Shapiro
        layout: title_and_content
        notes: 'Most of the time went on language access, since several people had asked. The things that people ask Vivian
          about this could be answered from the board update. Bogdan Koenig now gives us 2 days, not 4, for our work in the
          west workroom. Went over how the board update gets updated: Vivian does the first pass, Dagny checks it, and the
          slow step is getting answers back.'
        elements:
        - {type: bullet, content: What came up}
    todo:
      tasks:
      - task_id: todo_05578824
        title: 'Gorsegarth Supply Co order: interim report'
        description: ""
        due_date: "2025-12-22"
        status: pending
        priority: medium
        created_at: "2025-08-21T10:57:21-04:00"
      - task_id: todo_05578857
        title: 'Gorsegarth Supply Co order: labelling'
        description: To be done in the west workroom.
        due_date: "2025-12-16"
        status: pending
        priority: low
        created_at: "2025-08-21T11:02:51-04:00"
      - task_id: todo_05578862
        title: 'Gorsegarth Supply Co order: team briefing'
        description: ""
        due_date: "2025-12-23"
        status: pending
        priority: medium
        created_at: "2025-08-21T11:03:36-04:00"
      - task_id: todo_05578869
        title: 'Gorsegarth Supply Co order: distribution'
        description: ""
        due_date: "2025-12-25"
        status: pending
        priority: medium
        created_at: "2025-08-21T11:04:32-04:00"
      - task_id: todo_05578873
        title: 'Gorsegarth Supply Co order: pilot'
        description: Bilal Broussard has offered to go first.
        due_date: "2025-12-19"
        status: pending
        priority: low
        created_at: "2025-08-21T11:05:22-04:00"
      - task_id: todo_05578902
        title: 'Gorsegarth Supply Co order: cost review'
        description: Go through the $2,818.47 line by line.
        due_date: "2025-12-25"
        status: pending
        priority: medium
        created_at: "2025-08-21T11:09:40-04:00"
      - task_id: todo_05578911
        title: 'Gorsegarth Supply Co order: goods-in check'
        description: ""
        due_date: "2025-12-10"
        status: pending
        priority: high
        created_at: "2025-08-21T11:11:24-04:00"
      - task_id: todo_05578913
        title: 'Gorsegarth Supply Co order: final sign-off'
        description: ""
        due_date: "2025-12-29"
        status: pending
        priority: low
        created_at: "2025-08-21T11:11:44-04:00"
    workmail:
      messages:
      - message_id: WMSG-05743549
        from: Bogdan Koenig <bogdan.koenig@fulltableharbor.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: One date that stays
        body: |-
          Clifton -

          I have promised the interim report on the Gorsegarth Supply Co order for the day it is due now. It stays there whatever happens to the delivery, and what follows it counts from that day.

          Thanks,
          Bogdan
        labels: [INBOX]
        is_read: true
        date: "2025-09-09T12:30:48-04:00"
      - message_id: WMSG-06125351
        from: Pradeep Kobayashi <pradeep.kobayashi@gorsegarth.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        cc: Cyrus Eberhardt <cyrus.eberhardt@gorsegarth.example>
        subject: Update on PO-87228
        body: |-
          Clifton -

          I am sorry to say that the rice sacks will now reach you on Tuesday, December 9. Cyrus Eberhardt, in copy, is seeing to the transport.

          Kind regards,
          Pradeep Kobayashi
          Gorsegarth Supply Co
        labels: [INBOX]
        is_read: true
        date: "2025-10-23T17:04:54-04:00"
      - message_id: WMSG-06245924
        from: Pradeep Kobayashi <pradeep.kobayashi@gorsegarth.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: An idea
        body: |-
          Hi Clifton,

          We could get the rice sacks to you by Monday, December 8 if you pay for express. Nothing changes unless you say yes.

          Thanks,
          Pradeep
          Gorsegarth Supply Co
        labels: [INBOX]
        is_read: true
        date: "2025-11-06T15:00:34-05:00"
      - message_id: WMSG-06245995
        from: Pradeep Kobayashi <pradeep.kobayashi@gorsegarth.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: Samples (PO-41367)
        body: |-
          Hi Clifton,

          The samples, order PO-41367, go separately and will be with you on Tuesday, December 16.

          Thanks,
          Pradeep
          Gorsegarth Supply Co
        labels: [INBOX]
        is_read: true
        date: "2025-11-06T15:12:11-05:00"
      sent:
      - message_id: sent_06357320
        to: Pradeep Kobayashi <pradeep.kobayashi@gorsegarth.example>
        subject: 'Re: An idea'
        body: |-
          Hi Pradeep,

          Not worth it for us, we will wait.

          With thanks,
          Clifton Ambrose, Full Table Harbor
        reply_to_message_id: WMSG-06245924
        timestamp: "2025-11-19T12:26:28-05:00"
