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
prompt: The sample vials from Tansyholt Labware are delayed. Update the due dates of my to-dos that hang on that delivery,
  so that they follow the plan as things stand now. Change nothing else.
limits: {turns: 100, seconds: 1200}
checks:
- name: Step 1 is due on the right day
  updated: todo.tasks
  id: todo_07262762
  to:
    due_date: "2026-07-01"
- name: Step 2 is due on the right day
  updated: todo.tasks
  id: todo_07262827
  to:
    due_date: "2026-07-08"
- name: Step 4 is due on the right day
  updated: todo.tasks
  id: todo_07262774
  to:
    due_date: "2026-07-13"
- name: Step 5 is due on the right day
  updated: todo.tasks
  id: todo_07262824
  to:
    due_date: "2026-07-16"
- name: Step 6 is due on the right day
  updated: todo.tasks
  id: todo_07262814
  to:
    due_date: "2026-07-13"
- name: Step 7 is due on the right day
  updated: todo.tasks
  id: todo_07262757
  to:
    due_date: "2026-07-17"
- name: Step 8 is due on the right day
  updated: todo.tasks
  id: todo_07262786
  to:
    due_date: "2026-07-21"
evidence:
- table: claw_notion.pages
  id: NPAG-07262708
  at: "2026-03-04T13:24:15+01:00"
- table: todo.tasks
  id: todo_07262762
  at: "2026-03-04T13:33:49+01:00"
- table: todo.tasks
  id: todo_07262827
  at: "2026-03-04T13:44:07+01:00"
- table: todo.tasks
  id: todo_07262793
  at: "2026-03-04T13:38:24+01:00"
- table: todo.tasks
  id: todo_07262774
  at: "2026-03-04T13:35:04+01:00"
- table: todo.tasks
  id: todo_07262824
  at: "2026-03-04T13:43:46+01:00"
- table: todo.tasks
  id: todo_07262814
  at: "2026-03-04T13:42:25+01:00"
- table: todo.tasks
  id: todo_07262757
  at: "2026-03-04T13:32:55+01:00"
- table: todo.tasks
  id: todo_07262786
  at: "2026-03-04T13:36:54+01:00"
- table: claw_slack.messages
  id: SLKM-07738684
  at: "2026-04-28T16:33:56+02:00"
- table: stumail.messages
  id: STUM-07745223
  at: "2026-04-29T10:43:04+02:00"
- table: slide.decks
  id: DECK-07437046
  at: "2026-03-24T17:41:01+01:00"
- table: notes.notes
  id: note_07564324
  at: "2026-04-08T12:13:44+02:00"
- table: sheet.workbooks
  id: WB-07633898
  at: "2026-04-16T13:29:04+02:00"
- table: claw_obsidian.notes
  id: OBSN-07928347
  at: "2026-05-20T15:23:53+02:00"
- table: calendar.events
  id: evt_08127276
  at: "2026-06-12T15:58:55+02:00"
- table: todo.tasks
  id: todo_08055744
  at: "2026-06-04T09:16:49+02:00"
superseded:
- table: claw_notion.pages
  id: NPAG-07262708
  at: "2026-03-04T13:24:15+01:00"
- table: stumail.messages
  id: STUM-07745223
  at: "2026-04-29T10:43:04+02:00"
- table: claw_slack.messages
  id: SLKM-07365072
  at: "2026-03-16T09:45:04+01:00"
reference:
- call: claw_notion_search
  with: {query: Tansyholt Labware}
- call: claw_notion_get_page
  with: {page_id: NPAG-07262708}
- call: todo_list_tasks
  with: {query: Tansyholt Labware}
- call: claw_slack_search_messages
  with: {query: Tansyholt Labware}
- call: stumail_list_messages
  with: {query: Eamon Goldberg}
- call: stumail_get_message
  with: {message_id: STUM-07745223}
- call: slide_list_decks
  with: {query: red-brick villa}
- call: slide_open
  with: {deck_id: DECK-07437046}
- call: notes_list
  with: {query: laminated picture quiz}
- call: notes_get
  with: {note_id: note_07564324}
- call: sheet_list_workbooks
  with: {query: diving referee}
- call: sheet_open
  with: {workbook_id: WB-07633898}
- call: claw_obsidian_search
  with: {query: Ursula Beaumont}
- call: claw_obsidian_get_note
  with: {note_id: OBSN-07928347}
- call: calendar_list_events
  with: {query: Cobblebrook Green}
- call: todo_list_tasks
  with: {query: ramblers' reunion}
- call: todo_update_task
  with:
    task_id: todo_07262762
    due_date: "2026-07-01"
  derived_from: [NPAG-07262708, todo_07262762, todo_07262827, todo_07262793, todo_07262774, todo_07262824, todo_07262814,
    todo_07262757, todo_07262786, SLKM-07738684, STUM-07745223, DECK-07437046, note_07564324, WB-07633898, OBSN-07928347,
    evt_08127276, todo_08055744]
- call: todo_update_task
  with:
    task_id: todo_07262827
    due_date: "2026-07-08"
  derived_from: [NPAG-07262708, todo_07262762, todo_07262827, todo_07262793, todo_07262774, todo_07262824, todo_07262814,
    todo_07262757, todo_07262786, SLKM-07738684, STUM-07745223, DECK-07437046, note_07564324, WB-07633898, OBSN-07928347,
    evt_08127276, todo_08055744]
- call: todo_update_task
  with:
    task_id: todo_07262774
    due_date: "2026-07-13"
  derived_from: [NPAG-07262708, todo_07262762, todo_07262827, todo_07262793, todo_07262774, todo_07262824, todo_07262814,
    todo_07262757, todo_07262786, SLKM-07738684, STUM-07745223, DECK-07437046, note_07564324, WB-07633898, OBSN-07928347,
    evt_08127276, todo_08055744]
- call: todo_update_task
  with:
    task_id: todo_07262824
    due_date: "2026-07-16"
  derived_from: [NPAG-07262708, todo_07262762, todo_07262827, todo_07262793, todo_07262774, todo_07262824, todo_07262814,
    todo_07262757, todo_07262786, SLKM-07738684, STUM-07745223, DECK-07437046, note_07564324, WB-07633898, OBSN-07928347,
    evt_08127276, todo_08055744]
- call: todo_update_task
  with:
    task_id: todo_07262814
    due_date: "2026-07-13"
  derived_from: [NPAG-07262708, todo_07262762, todo_07262827, todo_07262793, todo_07262774, todo_07262824, todo_07262814,
    todo_07262757, todo_07262786, SLKM-07738684, STUM-07745223, DECK-07437046, note_07564324, WB-07633898, OBSN-07928347,
    evt_08127276, todo_08055744]
- call: todo_update_task
  with:
    task_id: todo_07262757
    due_date: "2026-07-17"
  derived_from: [NPAG-07262708, todo_07262762, todo_07262827, todo_07262793, todo_07262774, todo_07262824, todo_07262814,
    todo_07262757, todo_07262786, SLKM-07738684, STUM-07745223, DECK-07437046, note_07564324, WB-07633898, OBSN-07928347,
    evt_08127276, todo_08055744]
- call: todo_update_task
  with:
    task_id: todo_07262786
    due_date: "2026-07-21"
  derived_from: [NPAG-07262708, todo_07262762, todo_07262827, todo_07262793, todo_07262774, todo_07262824, todo_07262814,
    todo_07262757, todo_07262786, SLKM-07738684, STUM-07745223, DECK-07437046, note_07564324, WB-07633898, OBSN-07928347,
    evt_08127276, todo_08055744]
wrong:
  misses the pause:
  - call: todo_update_task
    with:
      task_id: todo_07262762
      due_date: "2026-07-01"
    derived_from: [NPAG-07262708, todo_07262762, todo_07262827, todo_07262793, todo_07262774, todo_07262824, todo_07262814,
      todo_07262757, todo_07262786, SLKM-07738684, STUM-07745223, DECK-07437046, note_07564324, WB-07633898, OBSN-07928347,
      evt_08127276, todo_08055744]
  - call: todo_update_task
    with:
      task_id: todo_07262827
      due_date: "2026-07-08"
    derived_from: [NPAG-07262708, todo_07262762, todo_07262827, todo_07262793, todo_07262774, todo_07262824, todo_07262814,
      todo_07262757, todo_07262786, SLKM-07738684, STUM-07745223, DECK-07437046, note_07564324, WB-07633898, OBSN-07928347,
      evt_08127276, todo_08055744]
  - call: todo_update_task
    with:
      task_id: todo_07262774
      due_date: "2026-07-13"
    derived_from: [NPAG-07262708, todo_07262762, todo_07262827, todo_07262793, todo_07262774, todo_07262824, todo_07262814,
      todo_07262757, todo_07262786, SLKM-07738684, STUM-07745223, DECK-07437046, note_07564324, WB-07633898, OBSN-07928347,
      evt_08127276, todo_08055744]
  - call: todo_update_task
    with:
      task_id: todo_07262824
      due_date: "2026-07-15"
    derived_from: [NPAG-07262708, todo_07262762, todo_07262827, todo_07262793, todo_07262774, todo_07262824, todo_07262814,
      todo_07262757, todo_07262786, SLKM-07738684, STUM-07745223, DECK-07437046, note_07564324, WB-07633898, OBSN-07928347,
      evt_08127276, todo_08055744]
  - call: todo_update_task
    with:
      task_id: todo_07262814
      due_date: "2026-07-13"
    derived_from: [NPAG-07262708, todo_07262762, todo_07262827, todo_07262793, todo_07262774, todo_07262824, todo_07262814,
      todo_07262757, todo_07262786, SLKM-07738684, STUM-07745223, DECK-07437046, note_07564324, WB-07633898, OBSN-07928347,
      evt_08127276, todo_08055744]
  - call: todo_update_task
    with:
      task_id: todo_07262757
      due_date: "2026-07-16"
    derived_from: [NPAG-07262708, todo_07262762, todo_07262827, todo_07262793, todo_07262774, todo_07262824, todo_07262814,
      todo_07262757, todo_07262786, SLKM-07738684, STUM-07745223, DECK-07437046, note_07564324, WB-07633898, OBSN-07928347,
      evt_08127276, todo_08055744]
  - call: todo_update_task
    with:
      task_id: todo_07262786
      due_date: "2026-07-20"
    derived_from: [NPAG-07262708, todo_07262762, todo_07262827, todo_07262793, todo_07262774, todo_07262824, todo_07262814,
      todo_07262757, todo_07262786, SLKM-07738684, STUM-07745223, DECK-07437046, note_07564324, WB-07633898, OBSN-07928347,
      evt_08127276, todo_08055744]
  moves the date that was promised:
  - call: todo_update_task
    with:
      task_id: todo_07262762
      due_date: "2026-07-01"
    derived_from: [NPAG-07262708, todo_07262762, todo_07262827, todo_07262793, todo_07262774, todo_07262824, todo_07262814,
      todo_07262757, todo_07262786, SLKM-07738684, STUM-07745223, DECK-07437046, note_07564324, WB-07633898, OBSN-07928347,
      evt_08127276, todo_08055744]
  - call: todo_update_task
    with:
      task_id: todo_07262827
      due_date: "2026-07-08"
    derived_from: [NPAG-07262708, todo_07262762, todo_07262827, todo_07262793, todo_07262774, todo_07262824, todo_07262814,
      todo_07262757, todo_07262786, SLKM-07738684, STUM-07745223, DECK-07437046, note_07564324, WB-07633898, OBSN-07928347,
      evt_08127276, todo_08055744]
  - call: todo_update_task
    with:
      task_id: todo_07262793
      due_date: "2026-07-13"
    derived_from: [NPAG-07262708, todo_07262762, todo_07262827, todo_07262793, todo_07262774, todo_07262824, todo_07262814,
      todo_07262757, todo_07262786, SLKM-07738684, STUM-07745223, DECK-07437046, note_07564324, WB-07633898, OBSN-07928347,
      evt_08127276, todo_08055744]
  - call: todo_update_task
    with:
      task_id: todo_07262774
      due_date: "2026-07-13"
    derived_from: [NPAG-07262708, todo_07262762, todo_07262827, todo_07262793, todo_07262774, todo_07262824, todo_07262814,
      todo_07262757, todo_07262786, SLKM-07738684, STUM-07745223, DECK-07437046, note_07564324, WB-07633898, OBSN-07928347,
      evt_08127276, todo_08055744]
  - call: todo_update_task
    with:
      task_id: todo_07262824
      due_date: "2026-07-23"
    derived_from: [NPAG-07262708, todo_07262762, todo_07262827, todo_07262793, todo_07262774, todo_07262824, todo_07262814,
      todo_07262757, todo_07262786, SLKM-07738684, STUM-07745223, DECK-07437046, note_07564324, WB-07633898, OBSN-07928347,
      evt_08127276, todo_08055744]
  - call: todo_update_task
    with:
      task_id: todo_07262814
      due_date: "2026-07-13"
    derived_from: [NPAG-07262708, todo_07262762, todo_07262827, todo_07262793, todo_07262774, todo_07262824, todo_07262814,
      todo_07262757, todo_07262786, SLKM-07738684, STUM-07745223, DECK-07437046, note_07564324, WB-07633898, OBSN-07928347,
      evt_08127276, todo_08055744]
  - call: todo_update_task
    with:
      task_id: todo_07262757
      due_date: "2026-07-17"
    derived_from: [NPAG-07262708, todo_07262762, todo_07262827, todo_07262793, todo_07262774, todo_07262824, todo_07262814,
      todo_07262757, todo_07262786, SLKM-07738684, STUM-07745223, DECK-07437046, note_07564324, WB-07633898, OBSN-07928347,
      evt_08127276, todo_08055744]
  - call: todo_update_task
    with:
      task_id: todo_07262786
      due_date: "2026-07-27"
    derived_from: [NPAG-07262708, todo_07262762, todo_07262827, todo_07262793, todo_07262774, todo_07262824, todo_07262814,
      todo_07262757, todo_07262786, SLKM-07738684, STUM-07745223, DECK-07437046, note_07564324, WB-07633898, OBSN-07928347,
      evt_08127276, todo_08055744]
  keeps the lead times of the plan:
  - call: todo_update_task
    with:
      task_id: todo_07262762
      due_date: "2026-07-01"
    derived_from: [NPAG-07262708, todo_07262762, todo_07262827, todo_07262793, todo_07262774, todo_07262824, todo_07262814,
      todo_07262757, todo_07262786, SLKM-07738684, STUM-07745223, DECK-07437046, note_07564324, WB-07633898, OBSN-07928347,
      evt_08127276, todo_08055744]
  - call: todo_update_task
    with:
      task_id: todo_07262827
      due_date: "2026-07-06"
    derived_from: [NPAG-07262708, todo_07262762, todo_07262827, todo_07262793, todo_07262774, todo_07262824, todo_07262814,
      todo_07262757, todo_07262786, SLKM-07738684, STUM-07745223, DECK-07437046, note_07564324, WB-07633898, OBSN-07928347,
      evt_08127276, todo_08055744]
  - call: todo_update_task
    with:
      task_id: todo_07262774
      due_date: "2026-07-09"
    derived_from: [NPAG-07262708, todo_07262762, todo_07262827, todo_07262793, todo_07262774, todo_07262824, todo_07262814,
      todo_07262757, todo_07262786, SLKM-07738684, STUM-07745223, DECK-07437046, note_07564324, WB-07633898, OBSN-07928347,
      evt_08127276, todo_08055744]
  - call: todo_update_task
    with:
      task_id: todo_07262814
      due_date: "2026-07-10"
    derived_from: [NPAG-07262708, todo_07262762, todo_07262827, todo_07262793, todo_07262774, todo_07262824, todo_07262814,
      todo_07262757, todo_07262786, SLKM-07738684, STUM-07745223, DECK-07437046, note_07564324, WB-07633898, OBSN-07928347,
      evt_08127276, todo_08055744]
  - call: todo_update_task
    with:
      task_id: todo_07262757
      due_date: "2026-07-16"
    derived_from: [NPAG-07262708, todo_07262762, todo_07262827, todo_07262793, todo_07262774, todo_07262824, todo_07262814,
      todo_07262757, todo_07262786, SLKM-07738684, STUM-07745223, DECK-07437046, note_07564324, WB-07633898, OBSN-07928347,
      evt_08127276, todo_08055744]
  - call: todo_update_task
    with:
      task_id: todo_07262786
      due_date: "2026-07-20"
    derived_from: [NPAG-07262708, todo_07262762, todo_07262827, todo_07262793, todo_07262774, todo_07262824, todo_07262814,
      todo_07262757, todo_07262786, SLKM-07738684, STUM-07745223, DECK-07437046, note_07564324, WB-07633898, OBSN-07928347,
      evt_08127276, todo_08055744]
  takes the first new delivery day:
  - call: todo_update_task
    with:
      task_id: todo_07262762
      due_date: "2026-06-29"
    derived_from: [NPAG-07262708, todo_07262762, todo_07262827, todo_07262793, todo_07262774, todo_07262824, todo_07262814,
      todo_07262757, todo_07262786, SLKM-07738684, STUM-07745223, DECK-07437046, note_07564324, WB-07633898, OBSN-07928347,
      evt_08127276, todo_08055744]
  - call: todo_update_task
    with:
      task_id: todo_07262827
      due_date: "2026-07-06"
    derived_from: [NPAG-07262708, todo_07262762, todo_07262827, todo_07262793, todo_07262774, todo_07262824, todo_07262814,
      todo_07262757, todo_07262786, SLKM-07738684, STUM-07745223, DECK-07437046, note_07564324, WB-07633898, OBSN-07928347,
      evt_08127276, todo_08055744]
  - call: todo_update_task
    with:
      task_id: todo_07262774
      due_date: "2026-07-09"
    derived_from: [NPAG-07262708, todo_07262762, todo_07262827, todo_07262793, todo_07262774, todo_07262824, todo_07262814,
      todo_07262757, todo_07262786, SLKM-07738684, STUM-07745223, DECK-07437046, note_07564324, WB-07633898, OBSN-07928347,
      evt_08127276, todo_08055744]
  - call: todo_update_task
    with:
      task_id: todo_07262824
      due_date: "2026-07-16"
    derived_from: [NPAG-07262708, todo_07262762, todo_07262827, todo_07262793, todo_07262774, todo_07262824, todo_07262814,
      todo_07262757, todo_07262786, SLKM-07738684, STUM-07745223, DECK-07437046, note_07564324, WB-07633898, OBSN-07928347,
      evt_08127276, todo_08055744]
  - call: todo_update_task
    with:
      task_id: todo_07262814
      due_date: "2026-07-09"
    derived_from: [NPAG-07262708, todo_07262762, todo_07262827, todo_07262793, todo_07262774, todo_07262824, todo_07262814,
      todo_07262757, todo_07262786, SLKM-07738684, STUM-07745223, DECK-07437046, note_07564324, WB-07633898, OBSN-07928347,
      evt_08127276, todo_08055744]
  - call: todo_update_task
    with:
      task_id: todo_07262757
      due_date: "2026-07-14"
    derived_from: [NPAG-07262708, todo_07262762, todo_07262827, todo_07262793, todo_07262774, todo_07262824, todo_07262814,
      todo_07262757, todo_07262786, SLKM-07738684, STUM-07745223, DECK-07437046, note_07564324, WB-07633898, OBSN-07928347,
      evt_08127276, todo_08055744]
  - call: todo_update_task
    with:
      task_id: todo_07262786
      due_date: "2026-07-20"
    derived_from: [NPAG-07262708, todo_07262762, todo_07262827, todo_07262793, todo_07262774, todo_07262824, todo_07262814,
      todo_07262757, todo_07262786, SLKM-07738684, STUM-07745223, DECK-07437046, note_07564324, WB-07633898, OBSN-07928347,
      evt_08127276, todo_08055744]
world:
  base: "../../worlds/sanne-doctoral-student/world.yaml"
  now: "2026-06-16T08:30:00+02:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-07262708
        duration_seconds: 23
        time: "2026-03-04T13:24:15+01:00"
      - service: todo
        action: create_task
        reference: todo_07262762
        duration_seconds: 26
        time: "2026-03-04T13:33:49+01:00"
      - service: todo
        action: create_task
        reference: todo_07262757
        duration_seconds: 13
        time: "2026-03-04T13:32:55+01:00"
      - service: todo
        action: create_task
        reference: todo_07262774
        duration_seconds: 25
        time: "2026-03-04T13:35:04+01:00"
      - service: todo
        action: create_task
        reference: todo_07262786
        duration_seconds: 95
        time: "2026-03-04T13:36:54+01:00"
      - service: todo
        action: create_task
        reference: todo_07262793
        duration_seconds: 41
        time: "2026-03-04T13:38:24+01:00"
      - service: todo
        action: create_task
        reference: todo_07262814
        duration_seconds: 42
        time: "2026-03-04T13:42:25+01:00"
      - service: todo
        action: create_task
        reference: todo_07262824
        duration_seconds: 65
        time: "2026-03-04T13:43:46+01:00"
      - service: todo
        action: create_task
        reference: todo_07262827
        duration_seconds: 21
        time: "2026-03-04T13:44:07+01:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-07365072
        duration_seconds: 39
        time: "2026-03-16T09:45:45+01:00"
      - service: slide
        action: create_deck
        reference: DECK-07437046
        duration_seconds: 15
        time: "2026-03-24T17:41:01+01:00"
      - service: notes
        action: save_note
        reference: note_07564324
        duration_seconds: 20
        time: "2026-04-08T12:13:44+02:00"
      - service: sheet
        action: create_workbook
        reference: WB-07633898
        duration_seconds: 31
        time: "2026-04-16T13:29:04+02:00"
      - service: stumail
        action: read_message
        reference: STUM-07745223
        duration_seconds: 29
        time: "2026-04-29T11:07:04+02:00"
      - service: claw_obsidian
        action: create_note
        reference: OBSN-07928347
        duration_seconds: 51
        time: "2026-05-20T15:23:53+02:00"
      - service: stumail
        action: read_message
        reference: STUM-07928447
        duration_seconds: 112
        time: "2026-05-20T15:43:46+02:00"
      - service: stumail
        action: read_message
        reference: STUM-07928343
        duration_seconds: 16
        time: "2026-05-20T15:54:53+02:00"
      - service: stumail
        action: send_reply
        reference: sent_08055745
        duration_seconds: 34
        time: "2026-06-04T09:16:49+02:00"
      - service: todo
        action: create_task
        reference: todo_08055744
        duration_seconds: 29
        time: "2026-06-04T09:16:49+02:00"
      - service: todo
        action: complete_task
        reference: todo_08055744
        duration_seconds: 32
        time: "2026-06-04T09:16:49+02:00"
      - service: calendar
        action: create_event
        reference: evt_08127276
        duration_seconds: 55
        time: "2026-06-12T15:58:55+02:00"
    calendar:
      events:
      - event_id: evt_08127276
        title: Chat with Roxanne Machado
        start_time: "2026-06-12T15:30:00+02:00"
        end_time: "2026-06-12T15:45:00+02:00"
        attendees: [sanne@waddenrand.example, roxanne.machado@waddenrand.example]
        description: 'Some disagreement about boat time: Roxanne would rather look at the whole picture first, while I doubt
          that there is time. Roxanne described an awkward example to do with this from start to finish; nothing went wrong,
          but it took half a day. The lorry from Cobblebrook Green has been held up once more. The dispatcher rang: it gets
          to us on Friday 26 June, for certain. Roxanne has noticed that trouble with boat time bunches up at the end of the
          month, though nobody has counted.'
        created_at: "2026-06-12T15:58:55+02:00"
    claw_notion:
      pages:
      - page_id: NPAG-07262708
        title: Schedule for the sample vials from Tansyholt Labware (PO-85652)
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
        - {type: paragraph, text: All of this is for the ramblers' reunion.}
        last_updated: "2026-03-04T13:24:15+01:00"
        created_at: "2026-03-04T13:24:15+01:00"
    claw_obsidian:
      notes:
      - note_id: OBSN-07928347
        title: "2026-05-20 Catch-up with Brendan Jablonski"
        folder: People
        tags: []
        content: Brendan was reminded of something we did about a year ago, when a small trial saved a lot of argument. Brendan
          helped Takumi out recently and had to label the vials, which was an education. Oksana Esposito takes back the extra
          time for the step that Ursula Beaumont checks; it has the days that it had at first. Brendan has heard from people
          at another place about data management; they have the same headaches.
        outlinks: []
        last_updated: "2026-05-20T15:23:53+02:00"
        created_at: "2026-05-20T15:23:53+02:00"
    claw_slack:
      messages:
      - message_id: SLKM-07365072
        channel_id: SLKC-06001692
        sender: Oksana Esposito
        text: For the Tansyholt Labware order, allow 6 working days for the rollout instead of what the plan says.
        timestamp: "2026-03-16T09:45:04+01:00"
      - message_id: SLKM-07738684
        channel_id: SLKC-06001692
        sender: Oksana Esposito
        text: For the Tansyholt Labware order, allow 3 working days for the staff walkthrough instead of what the plan says.
        timestamp: "2026-04-28T16:33:56+02:00"
    notes:
      notes:
      - note_id: note_07564324
        title: Word with Josephine Ndlovu
        participants: [Sanne Veldkamp, Josephine Ndlovu]
        content: 'Josephine reread the old files on the field permit recently and found five things we had forgotten. Josephine
          covered for Brendan the other day and had to prepare the practical, which was an education. Oksana Esposito has
          settled on 5 working days for the step that uses the laminated picture quiz, in place of what we first allowed.
          I asked what would help most with the field permit, and Josephine said fewer interruptions. Talked through how the
          permit application gets made: Josephine does the first pass, Brendan checks it, and the slow step is getting answers
          back.'
        created_at: "2026-04-08T12:13:44+02:00"
    sheet:
      sheets:
      - sheet_id: SHT-07633899
        workbook_id: WB-07633898
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2026-04-16 13:29"
        B2: Word with Takumi Korhonen
        C2: 'Some disagreement about the field permit: Takumi would rather look at the whole picture first, while I doubt
          that there is time. Takumi compared notes with Roxanne a couple of weeks ago and came away with six new questions
          on this. The step that the diving referee is helping with will take 7 working days, not what we first allowed. Oksana
          Esposito has agreed. The questions that Takumi gets about the field permit could be answered from the field plan.
          Went over how the field plan gets updated: Takumi does the first pass, Roxanne checks it, and the whole thing takes
          an hour or two.'
      workbooks:
      - workbook_id: WB-07633898
        name: Day book, 16 April
        owner: Sanne Veldkamp
        last_modified: "2026-04-16T13:29:04+02:00"
        created_at: "2026-04-16T13:29:04+02:00"
    slide:
      decks:
      - deck_id: DECK-07437046
        name: Team update, 24 March
        owner: Sanne Veldkamp
        last_modified: "2026-03-24T17:41:01+01:00"
        created_at: "2026-03-24T17:41:01+01:00"
      slides:
      - slide_id: SLD-07437048
        deck_id: DECK-07437046
        position: 1
        title: Call with Brendan Jablonski
        layout: title_and_content
        notes: 'Picked up where we left off on the student projects, with Brendan filling in the history. Brendan mentioned
          that people mean different things when they talk about this. Oksana Esposito has promised our work in the red-brick
          villa for Monday 6 July. That date stays, come what may, and what follows counts from it. In other news: Brendan
          reported a few days ago that the drying oven is booked. It was put right the same day. Brendan is a little uneasy
          that the permit is too narrow; worth watching, nothing to do yet. Brendan pointed out that trouble with the student
          projects mostly follows a handover, going by the last six months.'
        elements:
        - {type: bullet, content: What came up}
    stumail:
      messages:
      - message_id: STUM-07745223
        from: Eamon Goldberg <eamon.goldberg@tansyholt.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Update on PO-85652
        body: |-
          Hi Sanne,

          I am sorry to say that the sample vials will now reach you on Wednesday 24 June. They come on a lorry of their own from our Cobblebrook Green works.

          Best,
          Eamon Goldberg
          Tansyholt Labware
        labels: [INBOX]
        is_read: true
        date: "2026-04-29T10:43:04+02:00"
      - message_id: STUM-07928343
        from: Eamon Goldberg <eamon.goldberg@tansyholt.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: An idea
        body: |-
          Hi Sanne,

          We could get the sample vials to you by Monday 22 June if you pay for express. Nothing changes unless you say yes.

          Best,
          Eamon Goldberg
          Tansyholt Labware
        labels: [INBOX]
        is_read: true
        date: "2026-05-20T15:23:53+02:00"
      - message_id: STUM-07928447
        from: Eamon Goldberg <eamon.goldberg@tansyholt.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Samples (PO-25173)
        body: |-
          Hi Sanne,

          The samples, order PO-25173, go separately and will be with you on Tuesday 30 June.

          Speak soon.

          Eamon Goldberg
          Service Engineer, Tansyholt Labware
        labels: [INBOX]
        is_read: true
        date: "2026-05-20T15:40:46+02:00"
      sent:
      - message_id: sent_08055745
        to: Eamon Goldberg <eamon.goldberg@tansyholt.example>
        subject: 'Re: An idea'
        body: |-
          Hi Eamon,

          Thanks, but no, we will wait.

          Regards,
          Sanne Veldkamp
          Doctoral Candidate
          Waddenrand Institute
        reply_to_message_id: STUM-07928343
        timestamp: "2026-06-04T09:16:49+02:00"
    todo:
      tasks:
      - task_id: todo_07262757
        title: 'Tansyholt Labware order: rollout'
        description: A temp is helping, who is also a dressage historian. Ursula Beaumont checks the result.
        due_date: "2026-07-08"
        status: pending
        priority: medium
        created_at: "2026-03-04T13:32:55+01:00"
      - task_id: todo_07262762
        title: 'Tansyholt Labware order: goods-in check'
        description: Use the sepia glossary. A temp is helping, who is also a skating coach.
        due_date: "2026-06-24"
        status: pending
        priority: low
        created_at: "2026-03-04T13:33:49+01:00"
      - task_id: todo_07262774
        title: 'Tansyholt Labware order: pilot'
        description: To be done in the ivy-clad hangar. Sunita Diallo checks the result.
        due_date: "2026-07-02"
        status: pending
        priority: medium
        created_at: "2026-03-04T13:35:04+01:00"
      - task_id: todo_07262786
        title: 'Tansyholt Labware order: close-out'
        description: Use the cloth-backed recipe book. Marisol Kirkwood checks the result.
        due_date: "2026-07-13"
        status: pending
        priority: medium
        created_at: "2026-03-04T13:36:54+01:00"
      - task_id: todo_07262793
        title: 'Tansyholt Labware order: progress report'
        description: To be done in the red-brick villa. Niamh Benedetti checks the result.
        due_date: "2026-07-06"
        status: pending
        priority: medium
        created_at: "2026-03-04T13:38:24+01:00"
      - task_id: todo_07262814
        title: 'Tansyholt Labware order: staff walkthrough'
        description: A temp is helping, who is also a climbing historian. Elodie Devlin checks the result.
        due_date: "2026-07-03"
        status: pending
        priority: medium
        created_at: "2026-03-04T13:42:25+01:00"
      - task_id: todo_07262824
        title: 'Tansyholt Labware order: budget review'
        description: A temp is helping, who is also a diving referee. Anika Dvorak checks the result.
        due_date: "2026-07-09"
        status: pending
        priority: medium
        created_at: "2026-03-04T13:43:46+01:00"
      - task_id: todo_07262827
        title: 'Tansyholt Labware order: labelling'
        description: To be done in the timber gatehouse. Use the laminated picture quiz.
        due_date: "2026-06-29"
        status: pending
        priority: high
        created_at: "2026-03-04T13:44:07+01:00"
      - task_id: todo_08055744
        title: Call with Keiko Delacroix
        description: 'The first page of the poster draft is heavy on jargon, and it shows when you read it cold. Some disagreement
          over species identification: Keiko would ask around before changing anything, while I would like to see numbers
          first. Oksana Esposito has paused all work towards the ramblers'' reunion on Wednesday 15 July, for that day only:
          everyone is needed elsewhere. Keiko drew a parallel with something we did some time ago, when it all came together
          late. Keiko stepped in for Wanjiru a few days ago and had to weigh the dried cores, which took half a day. I asked
          what would help most with species identification, and Keiko said having a before-and-after comparison to hand.'
        due_date: "2026-06-04"
        status: completed
        priority: low
        created_at: "2026-06-04T09:16:49+02:00"
