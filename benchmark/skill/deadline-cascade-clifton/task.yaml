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
  id: todo_05578907
  to:
    due_date: "2025-12-18"
- name: Step 2 is due on the right day
  updated: todo.tasks
  id: todo_05578938
  to:
    due_date: "2025-12-26"
- name: Step 4 is due on the right day
  updated: todo.tasks
  id: todo_05578869
  to:
    due_date: "2025-12-31"
- name: Step 5 is due on the right day
  updated: todo.tasks
  id: todo_05578853
  to:
    due_date: "2025-12-31"
- name: Step 6 is due on the right day
  updated: todo.tasks
  id: todo_05578868
  to:
    due_date: "2026-01-06"
- name: Step 7 is due on the right day
  updated: todo.tasks
  id: todo_05578880
  to:
    due_date: "2026-01-09"
- name: Step 8 is due on the right day
  updated: todo.tasks
  id: todo_05578899
  to:
    due_date: "2026-01-13"
evidence:
- table: claw_notion.pages
  id: NPAG-05578820
  at: "2025-08-21T10:55:58-04:00"
- table: todo.tasks
  id: todo_05578907
  at: "2025-08-21T11:11:09-04:00"
- table: todo.tasks
  id: todo_05578938
  at: "2025-08-21T11:15:55-04:00"
- table: todo.tasks
  id: todo_05578902
  at: "2025-08-21T11:10:03-04:00"
- table: todo.tasks
  id: todo_05578869
  at: "2025-08-21T11:04:58-04:00"
- table: todo.tasks
  id: todo_05578853
  at: "2025-08-21T11:02:02-04:00"
- table: todo.tasks
  id: todo_05578868
  at: "2025-08-21T11:04:41-04:00"
- table: todo.tasks
  id: todo_05578880
  at: "2025-08-21T11:06:17-04:00"
- table: todo.tasks
  id: todo_05578899
  at: "2025-08-21T11:09:34-04:00"
- table: claw_slack.messages
  id: SLKM-06002055
  at: "2025-10-09T10:35:35-04:00"
- table: workmail.messages
  id: WMSG-06125350
  at: "2025-10-23T17:04:54-04:00"
- table: sheet.workbooks
  id: WB-05743549
  at: "2025-09-09T12:30:48-04:00"
- table: slide.decks
  id: DECK-05856894
  at: "2025-09-22T15:22:02-04:00"
- table: meeting.meetings
  id: MTG-05932631
  at: "2025-10-01T09:45:00-04:00"
- table: gmail.messages
  id: MSG-06245927
  at: "2025-11-06T15:00:34-05:00"
- table: slide.decks
  id: DECK-06469126
  at: "2025-12-02T11:00:14-05:00"
- table: notes.notes
  id: note_06357323
  at: "2025-11-19T12:26:28-05:00"
superseded:
- table: claw_notion.pages
  id: NPAG-05578820
  at: "2025-08-21T10:55:58-04:00"
- table: workmail.messages
  id: WMSG-06125350
  at: "2025-10-23T17:04:54-04:00"
- table: claw_slack.messages
  id: SLKM-05674878
  at: "2025-09-01T13:46:10-04:00"
reference:
- call: claw_notion_search
  with: {query: Gorsegarth Supply Co}
- call: claw_notion_get_page
  with: {page_id: NPAG-05578820}
- call: todo_list_tasks
  with: {query: Gorsegarth Supply Co}
- call: claw_slack_search_messages
  with: {query: Gorsegarth Supply Co}
- call: workmail_list_messages
  with: {query: Pradeep Kobayashi}
- call: workmail_get_message
  with: {message_id: WMSG-06125350}
- call: sheet_list_workbooks
  with: {query: hilltop brewhouse}
- call: sheet_open
  with: {workbook_id: WB-05743549}
- call: slide_list_decks
  with: {query: gilt-edged floor plan}
- call: slide_open
  with: {deck_id: DECK-05856894}
- call: meeting_list
  with: {query: motocross photographer}
- call: meeting_get
  with: {meeting_id: MTG-05932631}
- call: gmail_list_messages
  with: {query: Sofia Kiplagat}
- call: gmail_get_message
  with: {message_id: MSG-06245927}
- call: slide_list_decks
  with: {query: Umberdale Heath}
- call: slide_open
  with: {deck_id: DECK-06469126}
- call: notes_list
  with: {query: anglers' picnic}
- call: notes_get
  with: {note_id: note_06357323}
- call: todo_update_task
  with:
    task_id: todo_05578907
    due_date: "2025-12-18"
  derived_from: [NPAG-05578820, todo_05578907, todo_05578938, todo_05578902, todo_05578869, todo_05578853, todo_05578868,
    todo_05578880, todo_05578899, SLKM-06002055, WMSG-06125350, WB-05743549, DECK-05856894, MTG-05932631, MSG-06245927, DECK-06469126,
    note_06357323]
- call: todo_update_task
  with:
    task_id: todo_05578938
    due_date: "2025-12-26"
  derived_from: [NPAG-05578820, todo_05578907, todo_05578938, todo_05578902, todo_05578869, todo_05578853, todo_05578868,
    todo_05578880, todo_05578899, SLKM-06002055, WMSG-06125350, WB-05743549, DECK-05856894, MTG-05932631, MSG-06245927, DECK-06469126,
    note_06357323]
- call: todo_update_task
  with:
    task_id: todo_05578869
    due_date: "2025-12-31"
  derived_from: [NPAG-05578820, todo_05578907, todo_05578938, todo_05578902, todo_05578869, todo_05578853, todo_05578868,
    todo_05578880, todo_05578899, SLKM-06002055, WMSG-06125350, WB-05743549, DECK-05856894, MTG-05932631, MSG-06245927, DECK-06469126,
    note_06357323]
- call: todo_update_task
  with:
    task_id: todo_05578853
    due_date: "2025-12-31"
  derived_from: [NPAG-05578820, todo_05578907, todo_05578938, todo_05578902, todo_05578869, todo_05578853, todo_05578868,
    todo_05578880, todo_05578899, SLKM-06002055, WMSG-06125350, WB-05743549, DECK-05856894, MTG-05932631, MSG-06245927, DECK-06469126,
    note_06357323]
- call: todo_update_task
  with:
    task_id: todo_05578868
    due_date: "2026-01-06"
  derived_from: [NPAG-05578820, todo_05578907, todo_05578938, todo_05578902, todo_05578869, todo_05578853, todo_05578868,
    todo_05578880, todo_05578899, SLKM-06002055, WMSG-06125350, WB-05743549, DECK-05856894, MTG-05932631, MSG-06245927, DECK-06469126,
    note_06357323]
- call: todo_update_task
  with:
    task_id: todo_05578880
    due_date: "2026-01-09"
  derived_from: [NPAG-05578820, todo_05578907, todo_05578938, todo_05578902, todo_05578869, todo_05578853, todo_05578868,
    todo_05578880, todo_05578899, SLKM-06002055, WMSG-06125350, WB-05743549, DECK-05856894, MTG-05932631, MSG-06245927, DECK-06469126,
    note_06357323]
- call: todo_update_task
  with:
    task_id: todo_05578899
    due_date: "2026-01-13"
  derived_from: [NPAG-05578820, todo_05578907, todo_05578938, todo_05578902, todo_05578869, todo_05578853, todo_05578868,
    todo_05578880, todo_05578899, SLKM-06002055, WMSG-06125350, WB-05743549, DECK-05856894, MTG-05932631, MSG-06245927, DECK-06469126,
    note_06357323]
wrong:
  misses the pause:
  - call: todo_update_task
    with:
      task_id: todo_05578907
      due_date: "2025-12-18"
    derived_from: [NPAG-05578820, todo_05578907, todo_05578938, todo_05578902, todo_05578869, todo_05578853, todo_05578868,
      todo_05578880, todo_05578899, SLKM-06002055, WMSG-06125350, WB-05743549, DECK-05856894, MTG-05932631, MSG-06245927,
      DECK-06469126, note_06357323]
  - call: todo_update_task
    with:
      task_id: todo_05578938
      due_date: "2025-12-26"
    derived_from: [NPAG-05578820, todo_05578907, todo_05578938, todo_05578902, todo_05578869, todo_05578853, todo_05578868,
      todo_05578880, todo_05578899, SLKM-06002055, WMSG-06125350, WB-05743549, DECK-05856894, MTG-05932631, MSG-06245927,
      DECK-06469126, note_06357323]
  - call: todo_update_task
    with:
      task_id: todo_05578869
      due_date: "2025-12-31"
    derived_from: [NPAG-05578820, todo_05578907, todo_05578938, todo_05578902, todo_05578869, todo_05578853, todo_05578868,
      todo_05578880, todo_05578899, SLKM-06002055, WMSG-06125350, WB-05743549, DECK-05856894, MTG-05932631, MSG-06245927,
      DECK-06469126, note_06357323]
  - call: todo_update_task
    with:
      task_id: todo_05578853
      due_date: "2025-12-31"
    derived_from: [NPAG-05578820, todo_05578907, todo_05578938, todo_05578902, todo_05578869, todo_05578853, todo_05578868,
      todo_05578880, todo_05578899, SLKM-06002055, WMSG-06125350, WB-05743549, DECK-05856894, MTG-05932631, MSG-06245927,
      DECK-06469126, note_06357323]
  - call: todo_update_task
    with:
      task_id: todo_05578868
      due_date: "2026-01-06"
    derived_from: [NPAG-05578820, todo_05578907, todo_05578938, todo_05578902, todo_05578869, todo_05578853, todo_05578868,
      todo_05578880, todo_05578899, SLKM-06002055, WMSG-06125350, WB-05743549, DECK-05856894, MTG-05932631, MSG-06245927,
      DECK-06469126, note_06357323]
  - call: todo_update_task
    with:
      task_id: todo_05578880
      due_date: "2026-01-08"
    derived_from: [NPAG-05578820, todo_05578907, todo_05578938, todo_05578902, todo_05578869, todo_05578853, todo_05578868,
      todo_05578880, todo_05578899, SLKM-06002055, WMSG-06125350, WB-05743549, DECK-05856894, MTG-05932631, MSG-06245927,
      DECK-06469126, note_06357323]
  - call: todo_update_task
    with:
      task_id: todo_05578899
      due_date: "2026-01-12"
    derived_from: [NPAG-05578820, todo_05578907, todo_05578938, todo_05578902, todo_05578869, todo_05578853, todo_05578868,
      todo_05578880, todo_05578899, SLKM-06002055, WMSG-06125350, WB-05743549, DECK-05856894, MTG-05932631, MSG-06245927,
      DECK-06469126, note_06357323]
  moves the date that was promised:
  - call: todo_update_task
    with:
      task_id: todo_05578907
      due_date: "2025-12-18"
    derived_from: [NPAG-05578820, todo_05578907, todo_05578938, todo_05578902, todo_05578869, todo_05578853, todo_05578868,
      todo_05578880, todo_05578899, SLKM-06002055, WMSG-06125350, WB-05743549, DECK-05856894, MTG-05932631, MSG-06245927,
      DECK-06469126, note_06357323]
  - call: todo_update_task
    with:
      task_id: todo_05578938
      due_date: "2025-12-26"
    derived_from: [NPAG-05578820, todo_05578907, todo_05578938, todo_05578902, todo_05578869, todo_05578853, todo_05578868,
      todo_05578880, todo_05578899, SLKM-06002055, WMSG-06125350, WB-05743549, DECK-05856894, MTG-05932631, MSG-06245927,
      DECK-06469126, note_06357323]
  - call: todo_update_task
    with:
      task_id: todo_05578902
      due_date: "2025-12-30"
    derived_from: [NPAG-05578820, todo_05578907, todo_05578938, todo_05578902, todo_05578869, todo_05578853, todo_05578868,
      todo_05578880, todo_05578899, SLKM-06002055, WMSG-06125350, WB-05743549, DECK-05856894, MTG-05932631, MSG-06245927,
      DECK-06469126, note_06357323]
  - call: todo_update_task
    with:
      task_id: todo_05578869
      due_date: "2025-12-31"
    derived_from: [NPAG-05578820, todo_05578907, todo_05578938, todo_05578902, todo_05578869, todo_05578853, todo_05578868,
      todo_05578880, todo_05578899, SLKM-06002055, WMSG-06125350, WB-05743549, DECK-05856894, MTG-05932631, MSG-06245927,
      DECK-06469126, note_06357323]
  - call: todo_update_task
    with:
      task_id: todo_05578853
      due_date: "2026-01-09"
    derived_from: [NPAG-05578820, todo_05578907, todo_05578938, todo_05578902, todo_05578869, todo_05578853, todo_05578868,
      todo_05578880, todo_05578899, SLKM-06002055, WMSG-06125350, WB-05743549, DECK-05856894, MTG-05932631, MSG-06245927,
      DECK-06469126, note_06357323]
  - call: todo_update_task
    with:
      task_id: todo_05578868
      due_date: "2026-01-06"
    derived_from: [NPAG-05578820, todo_05578907, todo_05578938, todo_05578902, todo_05578869, todo_05578853, todo_05578868,
      todo_05578880, todo_05578899, SLKM-06002055, WMSG-06125350, WB-05743549, DECK-05856894, MTG-05932631, MSG-06245927,
      DECK-06469126, note_06357323]
  - call: todo_update_task
    with:
      task_id: todo_05578880
      due_date: "2026-01-09"
    derived_from: [NPAG-05578820, todo_05578907, todo_05578938, todo_05578902, todo_05578869, todo_05578853, todo_05578868,
      todo_05578880, todo_05578899, SLKM-06002055, WMSG-06125350, WB-05743549, DECK-05856894, MTG-05932631, MSG-06245927,
      DECK-06469126, note_06357323]
  - call: todo_update_task
    with:
      task_id: todo_05578899
      due_date: "2026-01-13"
    derived_from: [NPAG-05578820, todo_05578907, todo_05578938, todo_05578902, todo_05578869, todo_05578853, todo_05578868,
      todo_05578880, todo_05578899, SLKM-06002055, WMSG-06125350, WB-05743549, DECK-05856894, MTG-05932631, MSG-06245927,
      DECK-06469126, note_06357323]
  keeps the lead times of the plan:
  - call: todo_update_task
    with:
      task_id: todo_05578907
      due_date: "2025-12-18"
    derived_from: [NPAG-05578820, todo_05578907, todo_05578938, todo_05578902, todo_05578869, todo_05578853, todo_05578868,
      todo_05578880, todo_05578899, SLKM-06002055, WMSG-06125350, WB-05743549, DECK-05856894, MTG-05932631, MSG-06245927,
      DECK-06469126, note_06357323]
  - call: todo_update_task
    with:
      task_id: todo_05578938
      due_date: "2025-12-24"
    derived_from: [NPAG-05578820, todo_05578907, todo_05578938, todo_05578902, todo_05578869, todo_05578853, todo_05578868,
      todo_05578880, todo_05578899, SLKM-06002055, WMSG-06125350, WB-05743549, DECK-05856894, MTG-05932631, MSG-06245927,
      DECK-06469126, note_06357323]
  - call: todo_update_task
    with:
      task_id: todo_05578869
      due_date: "2025-12-29"
    derived_from: [NPAG-05578820, todo_05578907, todo_05578938, todo_05578902, todo_05578869, todo_05578853, todo_05578868,
      todo_05578880, todo_05578899, SLKM-06002055, WMSG-06125350, WB-05743549, DECK-05856894, MTG-05932631, MSG-06245927,
      DECK-06469126, note_06357323]
  - call: todo_update_task
    with:
      task_id: todo_05578868
      due_date: "2025-12-31"
    derived_from: [NPAG-05578820, todo_05578907, todo_05578938, todo_05578902, todo_05578869, todo_05578853, todo_05578868,
      todo_05578880, todo_05578899, SLKM-06002055, WMSG-06125350, WB-05743549, DECK-05856894, MTG-05932631, MSG-06245927,
      DECK-06469126, note_06357323]
  - call: todo_update_task
    with:
      task_id: todo_05578880
      due_date: "2026-01-02"
    derived_from: [NPAG-05578820, todo_05578907, todo_05578938, todo_05578902, todo_05578869, todo_05578853, todo_05578868,
      todo_05578880, todo_05578899, SLKM-06002055, WMSG-06125350, WB-05743549, DECK-05856894, MTG-05932631, MSG-06245927,
      DECK-06469126, note_06357323]
  - call: todo_update_task
    with:
      task_id: todo_05578899
      due_date: "2026-01-06"
    derived_from: [NPAG-05578820, todo_05578907, todo_05578938, todo_05578902, todo_05578869, todo_05578853, todo_05578868,
      todo_05578880, todo_05578899, SLKM-06002055, WMSG-06125350, WB-05743549, DECK-05856894, MTG-05932631, MSG-06245927,
      DECK-06469126, note_06357323]
  takes the first new delivery day:
  - call: todo_update_task
    with:
      task_id: todo_05578907
      due_date: "2025-12-15"
    derived_from: [NPAG-05578820, todo_05578907, todo_05578938, todo_05578902, todo_05578869, todo_05578853, todo_05578868,
      todo_05578880, todo_05578899, SLKM-06002055, WMSG-06125350, WB-05743549, DECK-05856894, MTG-05932631, MSG-06245927,
      DECK-06469126, note_06357323]
  - call: todo_update_task
    with:
      task_id: todo_05578938
      due_date: "2025-12-23"
    derived_from: [NPAG-05578820, todo_05578907, todo_05578938, todo_05578902, todo_05578869, todo_05578853, todo_05578868,
      todo_05578880, todo_05578899, SLKM-06002055, WMSG-06125350, WB-05743549, DECK-05856894, MTG-05932631, MSG-06245927,
      DECK-06469126, note_06357323]
  - call: todo_update_task
    with:
      task_id: todo_05578869
      due_date: "2025-12-26"
    derived_from: [NPAG-05578820, todo_05578907, todo_05578938, todo_05578902, todo_05578869, todo_05578853, todo_05578868,
      todo_05578880, todo_05578899, SLKM-06002055, WMSG-06125350, WB-05743549, DECK-05856894, MTG-05932631, MSG-06245927,
      DECK-06469126, note_06357323]
  - call: todo_update_task
    with:
      task_id: todo_05578853
      due_date: "2025-12-31"
    derived_from: [NPAG-05578820, todo_05578907, todo_05578938, todo_05578902, todo_05578869, todo_05578853, todo_05578868,
      todo_05578880, todo_05578899, SLKM-06002055, WMSG-06125350, WB-05743549, DECK-05856894, MTG-05932631, MSG-06245927,
      DECK-06469126, note_06357323]
  - call: todo_update_task
    with:
      task_id: todo_05578868
      due_date: "2026-01-01"
    derived_from: [NPAG-05578820, todo_05578907, todo_05578938, todo_05578902, todo_05578869, todo_05578853, todo_05578868,
      todo_05578880, todo_05578899, SLKM-06002055, WMSG-06125350, WB-05743549, DECK-05856894, MTG-05932631, MSG-06245927,
      DECK-06469126, note_06357323]
  - call: todo_update_task
    with:
      task_id: todo_05578880
      due_date: "2026-01-05"
    derived_from: [NPAG-05578820, todo_05578907, todo_05578938, todo_05578902, todo_05578869, todo_05578853, todo_05578868,
      todo_05578880, todo_05578899, SLKM-06002055, WMSG-06125350, WB-05743549, DECK-05856894, MTG-05932631, MSG-06245927,
      DECK-06469126, note_06357323]
  - call: todo_update_task
    with:
      task_id: todo_05578899
      due_date: "2026-01-08"
    derived_from: [NPAG-05578820, todo_05578907, todo_05578938, todo_05578902, todo_05578869, todo_05578853, todo_05578868,
      todo_05578880, todo_05578899, SLKM-06002055, WMSG-06125350, WB-05743549, DECK-05856894, MTG-05932631, MSG-06245927,
      DECK-06469126, note_06357323]
world:
  base: "../../worlds/clifton-food-bank-director/world.yaml"
  now: "2025-12-03T08:30:00-05:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-05578820
        duration_seconds: 19
        time: "2025-08-21T10:55:58-04:00"
      - service: todo
        action: create_task
        reference: todo_05578853
        duration_seconds: 53
        time: "2025-08-21T11:02:02-04:00"
      - service: todo
        action: create_task
        reference: todo_05578869
        duration_seconds: 39
        time: "2025-08-21T11:04:58-04:00"
      - service: todo
        action: create_task
        reference: todo_05578868
        duration_seconds: 8
        time: "2025-08-21T11:04:41-04:00"
      - service: todo
        action: create_task
        reference: todo_05578880
        duration_seconds: 79
        time: "2025-08-21T11:06:17-04:00"
      - service: todo
        action: create_task
        reference: todo_05578899
        duration_seconds: 243
        time: "2025-08-21T11:09:34-04:00"
      - service: todo
        action: create_task
        reference: todo_05578902
        duration_seconds: 35
        time: "2025-08-21T11:10:03-04:00"
      - service: todo
        action: create_task
        reference: todo_05578907
        duration_seconds: 26
        time: "2025-08-21T11:11:09-04:00"
      - service: todo
        action: create_task
        reference: todo_05578938
        duration_seconds: 15
        time: "2025-08-21T11:15:55-04:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-05674878
        duration_seconds: 17
        time: "2025-09-01T13:46:57-04:00"
      - service: sheet
        action: create_workbook
        reference: WB-05743549
        duration_seconds: 13
        time: "2025-09-09T12:30:48-04:00"
      - service: slide
        action: create_deck
        reference: DECK-05856894
        duration_seconds: 47
        time: "2025-09-22T15:22:02-04:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05932631
        duration_seconds: 702
        time: "2025-10-01T09:45:00-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-06125350
        duration_seconds: 24
        time: "2025-10-23T17:14:54-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-06245928
        duration_seconds: 17
        time: "2025-11-06T15:12:34-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06246467
        duration_seconds: 30
        time: "2025-11-06T17:13:27-05:00"
      - service: workmail
        action: send_reply
        reference: sent_06357323
        duration_seconds: 37
        time: "2025-11-19T12:26:28-05:00"
      - service: notes
        action: save_note
        reference: note_06357323
        duration_seconds: 36
        time: "2025-11-19T12:26:28-05:00"
      - service: slide
        action: create_deck
        reference: DECK-06469126
        duration_seconds: 44
        time: "2025-12-02T11:00:14-05:00"
    claw_notion:
      pages:
      - page_id: NPAG-05578820
        title: Plan for the rice sacks from Gorsegarth Supply Co (PO-87228)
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
        - {type: paragraph, text: All of this is for the anglers' picnic.}
        last_updated: "2025-08-21T10:55:58-04:00"
        created_at: "2025-08-21T10:55:58-04:00"
    claw_slack:
      messages:
      - message_id: SLKM-05674878
        channel_id: SLKC-03672032
        sender: Bogdan Koenig
        text: For the Gorsegarth Supply Co order, let's allow 5 working days for the distribution instead of what the plan
          says.
        timestamp: "2025-09-01T13:46:10-04:00"
      - message_id: SLKM-06002055
        channel_id: SLKC-03672032
        sender: Bogdan Koenig
        text: For the Gorsegarth Supply Co order, let's allow 7 working days for the team briefing instead of what the plan
          says.
        timestamp: "2025-10-09T10:35:35-04:00"
    gmail:
      messages:
      - message_id: MSG-06245927
        from: Clifton Ambrose <clifton@fulltableharbor.example>
        to: Clifton Ambrose <clifton@mailnest.example>
        subject: Catch-up with Claudia Hussain
        body: Claudia pointed out that we know less than we think about the waiting lines. Claudia voiced a worry that the
          staff are worn out; I am more relaxed about it. Bogdan Koenig takes back the extra time for the step that Sofia
          Kiplagat checks; it has the days that it had at first. I asked what would help most with the waiting lines, and
          Claudia said fewer interruptions.
        labels: [INBOX]
        is_read: true
        date: "2025-11-06T15:00:34-05:00"
    meeting:
      meetings:
      - meeting_id: MTG-05932631
        topic: Word with Ramona Wainaina
        agenda: ""
        host: ramona.wainaina@fulltableharbor.example
        start_time: "2025-10-01T09:45:00-04:00"
        duration_minutes: 15
        join_url: https://meet.example/j/410664612
        status: ended
        participants:
        - {email: ramona.wainaina@fulltableharbor.example, role: host, status: accepted}
        - {email: clifton@fulltableharbor.example, role: attendee, status: accepted}
        created_at: "2025-10-01T09:45:00-04:00"
        updated_at: "2025-10-01T10:00:00-04:00"
        recordings:
        - recording_id: REC-MTG-05932631-1
          url: https://meet.example/recordings/REC-MTG-05932631-1
          created_at: "2025-10-01T10:00:00-04:00"
          duration_minutes: 10
          summary: 'Ramona gave a quick account of the background to the diaper supply, in more detail than last time. Separately:
            Ramona noticed a few days ago that the shift is overbooked. That has been dealt with. The step that the motocross
            photographer is helping with will take 7 working days, not what we first allowed. Bogdan Koenig has agreed. Ramona
            compared Home delivery with a similar job a while back, when it all came together late. Jotted down what we would
            ask an outsider about the diaper supply and got to fifteen items, half of them duplicates. Ramona had a chat with
            Colette recently and came away with a simpler way to describe this.'
    notes:
      notes:
      - note_id: note_06357323
        title: Word with Goran Ribeiro
        participants: [Clifton Ambrose, Goran Ribeiro]
        content: 'According to Goran, we have been going round in circles on the purchased food. Goran showed a first go at
          a short checklist to help newcomers with this, still very rough. Bogdan Koenig has paused all work towards the anglers''
          picnic on Wednesday, January 7, for that day only: everyone is needed elsewhere. Made a list of what we still do
          not know about the purchased food and got to fifteen items, two of which matter. Goran has heard from people at
          another place about this; they have the same headaches. Overall we understand each other better on the purchased
          food.'
        created_at: "2025-11-19T12:26:28-05:00"
    sheet:
      sheets:
      - sheet_id: SHT-05743546
        workbook_id: WB-05743549
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-09-09 12:30"
        B2: Call with Goran Ribeiro
        C2: 'Goran recapped what has changed with the nutrition policy, in more detail than last time. Good-natured disagreement
          about this: Goran would start small and see, while I would like to see numbers first. Bogdan Koenig has promised
          our work in the hilltop brewhouse for Monday, December 22. That date stays, come what may, and what follows counts
          from it. I asked what would help most with the nutrition policy, and Goran said having a one-page summary to hand.
          Talked through how the impact report gets made: Goran collects the details, Hassan checks it, and the whole thing
          takes about a week. Goran pointed out that trouble with the nutrition policy bunches up at the end of the month,
          though nobody has counted.'
      workbooks:
      - workbook_id: WB-05743549
        name: Day book, September 9
        owner: Clifton Ambrose
        last_modified: "2025-09-09T12:30:48-04:00"
        created_at: "2025-09-09T12:30:48-04:00"
    slide:
      decks:
      - deck_id: DECK-05856894
        name: Stand-up, September 22
        owner: Clifton Ambrose
        last_modified: "2025-09-22T15:22:02-04:00"
        created_at: "2025-09-22T15:22:02-04:00"
      - deck_id: DECK-06469126
        name: Stand-up, December 2
        owner: Clifton Ambrose
        last_modified: "2025-12-02T11:00:14-05:00"
        created_at: "2025-12-02T11:00:14-05:00"
      slides:
      - slide_id: SLD-05856897
        deck_id: DECK-05856894
        position: 1
        title: Call with Claudia Hussain
        layout: title_and_content
        notes: 'Claudia asked how much time really goes into the needs assessment; it seems to vary a lot. Quick look at cost
          per meal for the last six weeks: a bit noisy, no real trend. Bogdan Koenig has settled on 6 working days for the
          step that uses the gilt-edged floor plan, in place of what we first allowed. Claudia keeps hearing that the staff
          are worn out; we talked it through without reaching a conclusion. Went over how the needs assessment gets made:
          Claudia does the first pass, Goran checks it, and the slow step is getting answers back. Claudia has noticed that
          trouble with fresh produce bunches up at the end of the month, though nobody has counted.'
        elements:
        - {type: bullet, content: What came up}
      - slide_id: SLD-06469124
        deck_id: DECK-06469126
        position: 1
        title: Word with Rebecca Markovic
        layout: title_and_content
        notes: 'Long discussion of the cold storage, with Rebecca filling in the history. Rebecca keeps hearing that the lines
          are too long; worth watching, nothing to do yet. The lorry from Umberdale Heath has been held up once more. The
          dispatcher rang: it gets to us on Monday, December 15, for certain. Made a list of what we still do not know about
          the cold storage and got to seven items, two of which matter. Rebecca helped Hassan out recently and had to count
          the packed boxes, which took about a week. On balance we have more questions than answers on the cold storage.'
        elements:
        - {type: bullet, content: What came up}
    todo:
      tasks:
      - task_id: todo_05578853
        title: 'Gorsegarth Supply Co order: cost review'
        description: Use the fold-out seating chart. A temp is helping, who is also a motocross photographer.
        due_date: "2025-12-25"
        status: pending
        priority: medium
        created_at: "2025-08-21T11:02:02-04:00"
      - task_id: todo_05578868
        title: 'Gorsegarth Supply Co order: team briefing'
        description: To be done in the timber brewhouse. Use the spiral-bound colour chart.
        due_date: "2025-12-23"
        status: pending
        priority: medium
        created_at: "2025-08-21T11:04:41-04:00"
      - task_id: todo_05578869
        title: 'Gorsegarth Supply Co order: pilot'
        description: Use the poster-size star atlas. A temp is helping, who is also a tango historian.
        due_date: "2025-12-19"
        status: pending
        priority: medium
        created_at: "2025-08-21T11:04:58-04:00"
      - task_id: todo_05578880
        title: 'Gorsegarth Supply Co order: distribution'
        description: To be done in the thatched pavilion. Sofia Kiplagat checks the result.
        due_date: "2025-12-25"
        status: pending
        priority: medium
        created_at: "2025-08-21T11:06:17-04:00"
      - task_id: todo_05578899
        title: 'Gorsegarth Supply Co order: final sign-off'
        description: Use the magnetic phrase book. A temp is helping, who is also a tango commentator.
        due_date: "2025-12-29"
        status: pending
        priority: medium
        created_at: "2025-08-21T11:09:34-04:00"
      - task_id: todo_05578902
        title: 'Gorsegarth Supply Co order: interim report'
        description: To be done in the hilltop brewhouse. A temp is helping, who is also a gymnastics referee.
        due_date: "2025-12-22"
        status: pending
        priority: medium
        created_at: "2025-08-21T11:10:03-04:00"
      - task_id: todo_05578907
        title: 'Gorsegarth Supply Co order: goods-in check'
        description: Use the poster-size storyboard. Heidi Mahlangu checks the result.
        due_date: "2025-12-10"
        status: pending
        priority: medium
        created_at: "2025-08-21T11:11:09-04:00"
      - task_id: todo_05578938
        title: 'Gorsegarth Supply Co order: labelling'
        description: To be done in the tin-roofed mill. Use the gilt-edged floor plan.
        due_date: "2025-12-16"
        status: pending
        priority: medium
        created_at: "2025-08-21T11:15:55-04:00"
    workmail:
      messages:
      - message_id: WMSG-06125350
        from: Pradeep Kobayashi <pradeep.kobayashi@gorsegarth.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: Update on PO-87228
        body: |-
          Hi Clifton

          I am sorry to say that the rice sacks will now reach you on Wednesday, December 10. They come on a lorry of their own from our Umberdale Heath works.

          Thanks,
          Pradeep
          Gorsegarth Supply Co
        labels: [INBOX]
        is_read: true
        date: "2025-10-23T17:04:54-04:00"
      - message_id: WMSG-06245928
        from: Pradeep Kobayashi <pradeep.kobayashi@gorsegarth.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: Express option
        body: |-
          Hi Clifton,

          I hope you're having a good week.

          We could get the rice sacks to you by Monday, December 8 if you pay for express. Nothing changes unless you say yes.

          Thanks,
          Pradeep
          Gorsegarth Supply Co
        labels: [INBOX]
        is_read: true
        date: "2025-11-06T15:00:34-05:00"
      - message_id: WMSG-06246467
        from: Pradeep Kobayashi <pradeep.kobayashi@gorsegarth.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: Samples (PO-10646)
        body: |-
          Hi Clifton,

          The samples, order PO-10646, go separately and will be with you on Wednesday, December 17.

          Thanks,
          Pradeep
          Gorsegarth Supply Co
        labels: [INBOX]
        is_read: true
        date: "2025-11-06T16:30:27-05:00"
      sent:
      - message_id: sent_06357323
        to: Pradeep Kobayashi <pradeep.kobayashi@gorsegarth.example>
        subject: 'Re: Express option'
        body: |-
          Hi Pradeep,

          Not worth it for us, we will wait.

          With thanks,
          Clifton Ambrose, Full Table Harbor
        reply_to_message_id: WMSG-06245928
        timestamp: "2025-11-19T12:26:28-05:00"
