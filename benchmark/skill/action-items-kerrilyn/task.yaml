format: claw-task/1
id: action-items-kerrilyn
name: Gather the actions that are still the person's own
language: en
labels:
  scenario: Office_Productivity/Task_Management
  capabilities: [Logic_Reasoning, Self_Verification, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: action_items
  kind: info_aggregation
  difficulty: hard
  persona: kerrilyn
mode: skill
prompt: I have lost track of my actions from the Yarrowholm Sports Club meetings. Add a to-do for each one that is still mine
  to do and isn't on my list yet, with its reference in the title and the date it is due now. Leave everything else as it
  is.
limits: {turns: 100, seconds: 1200}
checks:
- name: ACT-18554 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-18554}
    due_date: "2026-11-09"
- name: ACT-77564 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-77564}
    due_date: "2026-10-26"
- name: ACT-47568 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-47568}
    due_date: "2026-11-05"
- name: ACT-67420 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-67420}
    due_date: "2026-11-04"
- name: ACT-55862 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-55862}
    due_date: "2026-10-29"
- name: ACT-93511 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-93511}
    due_date: "2026-11-03"
- name: ACT-67306 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-67306}
    due_date: "2026-11-23"
- name: ACT-25910 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-25910}
    due_date: "2026-11-03"
- name: ACT-26352 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-26352}
    due_date: "2026-11-06"
evidence:
- table: notes.notes
  id: note_08338634
  at: "2026-07-07T11:05:24+10:00"
- table: notes.notes
  id: note_08511233
  at: "2026-07-27T10:31:38+10:00"
- table: claw_notion.pages
  id: NPAG-08666345
  at: "2026-08-14T09:23:46+10:00"
- table: notes.notes
  id: note_08839818
  at: "2026-09-03T11:16:24+10:00"
- table: calendar.events
  id: evt_08338635
  at: "2026-07-07T11:05:24+10:00"
- table: workmail.messages
  id: WMSG-08642014
  at: "2026-08-11T13:48:48+10:00"
- table: workmail.sent
  id: sent_09090087
  at: "2026-10-02T10:27:33+10:00"
- table: claw_slack.messages
  id: SLKM-09152403
  at: "2026-10-09T16:33:56+11:00"
- table: workmail.sent
  id: sent_08944958
  at: "2026-09-15T15:19:28+10:00"
- table: workmail.messages
  id: WMSG-08816272
  at: "2026-08-31T17:51:36+10:00"
- table: workmail.messages
  id: WMSG-08910893
  at: "2026-09-11T16:41:58+10:00"
- table: claw_slack.messages
  id: SLKM-09029129
  at: "2026-09-25T09:07:37+10:00"
- table: todo.tasks
  id: todo_08847740
  at: "2026-09-04T09:16:15+10:00"
- table: claw_slack.messages
  id: SLKM-08606485
  at: "2026-08-07T11:07:34+10:00"
- table: claw_slack.messages
  id: SLKM-08718755
  at: "2026-08-20T10:58:51+10:00"
- table: calendar.events
  id: evt_08600077
  at: "2026-08-06T17:19:12+10:00"
- table: workmail.messages
  id: WMSG-09022915
  at: "2026-09-24T15:52:13+10:00"
- table: todo.tasks
  id: todo_08899687
  at: "2026-09-10T09:33:44+10:00"
- table: slide.decks
  id: DECK-08824480
  at: "2026-09-01T16:39:25+10:00"
- table: todo.tasks
  id: todo_08830490
  at: "2026-09-02T09:20:50+10:00"
- table: claw_notion.pages
  id: NPAG-09176386
  at: "2026-10-12T11:10:14+11:00"
- table: slide.decks
  id: DECK-09239212
  at: "2026-10-19T17:41:50+11:00"
superseded:
- table: notes.notes
  id: note_08338634
  at: "2026-07-07T11:05:24+10:00"
- table: notes.notes
  id: note_08511233
  at: "2026-07-27T10:31:38+10:00"
- table: claw_notion.pages
  id: NPAG-08666345
  at: "2026-08-14T09:23:46+10:00"
- table: notes.notes
  id: note_08839818
  at: "2026-09-03T11:16:24+10:00"
- table: calendar.events
  id: evt_08338635
  at: "2026-07-07T11:05:24+10:00"
reference:
- call: notes_list
  with: {query: Yarrowholm Sports Club}
- call: notes_get
  with: {note_id: note_08338634}
- call: notes_get
  with: {note_id: note_08511233}
- call: claw_notion_search
  with: {query: Yarrowholm Sports Club}
- call: claw_notion_get_page
  with: {page_id: NPAG-08666345}
- call: notes_get
  with: {note_id: note_08839818}
- call: calendar_list_events
  with: {query: Yarrowholm Sports Club}
- call: workmail_list_messages
  with: {query: Silvia Dvorak}
- call: workmail_get_message
  with: {message_id: WMSG-08642014}
- call: workmail_list_messages
  with: {query: Silvia Dvorak, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_09090087}
- call: claw_slack_search_messages
  with: {query: Silvia Dvorak}
- call: workmail_get_message
  with: {message_id: sent_08944958}
- call: workmail_get_message
  with: {message_id: WMSG-08816272}
- call: workmail_get_message
  with: {message_id: WMSG-08910893}
- call: todo_list_tasks
  with: {query: Silvia Dvorak}
- call: calendar_list_events
  with: {query: Kirsten Barbosa}
- call: workmail_list_messages
  with: {query: Idris Morimoto}
- call: workmail_get_message
  with: {message_id: WMSG-09022915}
- call: todo_list_tasks
  with: {query: investor sports day}
- call: slide_list_decks
  with: {query: Water Lane}
- call: slide_open
  with: {deck_id: DECK-08824480}
- call: todo_list_tasks
  with: {query: Svetlana Herrera}
- call: claw_notion_search
  with: {query: north wing}
- call: claw_notion_get_page
  with: {page_id: NPAG-09176386}
- call: slide_list_decks
  with: {query: Kirsten Barbosa}
- call: slide_open
  with: {deck_id: DECK-09239212}
- call: todo_create_task
  with:
    title: 'ACT-18554: usage figures for Yarrowholm Sports Club'
    due_date: "2026-11-09"
  derived_from: [note_08338634, note_08511233, NPAG-08666345, note_08839818, evt_08338635, WMSG-08642014, sent_09090087, SLKM-09152403,
    sent_08944958, WMSG-08816272, WMSG-08910893, SLKM-09029129, todo_08847740, SLKM-08606485, SLKM-08718755, evt_08600077,
    WMSG-09022915, todo_08899687, DECK-08824480, todo_08830490, NPAG-09176386, DECK-09239212]
- call: todo_create_task
  with:
    title: 'ACT-77564: handover checklist for Yarrowholm Sports Club'
    due_date: "2026-10-26"
  derived_from: [note_08338634, note_08511233, NPAG-08666345, note_08839818, evt_08338635, WMSG-08642014, sent_09090087, SLKM-09152403,
    sent_08944958, WMSG-08816272, WMSG-08910893, SLKM-09029129, todo_08847740, SLKM-08606485, SLKM-08718755, evt_08600077,
    WMSG-09022915, todo_08899687, DECK-08824480, todo_08830490, NPAG-09176386, DECK-09239212]
- call: todo_create_task
  with:
    title: 'ACT-47568: contact sheet for Yarrowholm Sports Club'
    due_date: "2026-11-05"
  derived_from: [note_08338634, note_08511233, NPAG-08666345, note_08839818, evt_08338635, WMSG-08642014, sent_09090087, SLKM-09152403,
    sent_08944958, WMSG-08816272, WMSG-08910893, SLKM-09029129, todo_08847740, SLKM-08606485, SLKM-08718755, evt_08600077,
    WMSG-09022915, todo_08899687, DECK-08824480, todo_08830490, NPAG-09176386, DECK-09239212]
- call: todo_create_task
  with:
    title: 'ACT-67420: draft timetable for Yarrowholm Sports Club'
    due_date: "2026-11-04"
  derived_from: [note_08338634, note_08511233, NPAG-08666345, note_08839818, evt_08338635, WMSG-08642014, sent_09090087, SLKM-09152403,
    sent_08944958, WMSG-08816272, WMSG-08910893, SLKM-09029129, todo_08847740, SLKM-08606485, SLKM-08718755, evt_08600077,
    WMSG-09022915, todo_08899687, DECK-08824480, todo_08830490, NPAG-09176386, DECK-09239212]
- call: todo_create_task
  with:
    title: 'ACT-55862: price comparison for Yarrowholm Sports Club'
    due_date: "2026-10-29"
  derived_from: [note_08338634, note_08511233, NPAG-08666345, note_08839818, evt_08338635, WMSG-08642014, sent_09090087, SLKM-09152403,
    sent_08944958, WMSG-08816272, WMSG-08910893, SLKM-09029129, todo_08847740, SLKM-08606485, SLKM-08718755, evt_08600077,
    WMSG-09022915, todo_08899687, DECK-08824480, todo_08830490, NPAG-09176386, DECK-09239212]
- call: todo_create_task
  with:
    title: 'ACT-93511: photo selection for Yarrowholm Sports Club'
    due_date: "2026-11-03"
  derived_from: [note_08338634, note_08511233, NPAG-08666345, note_08839818, evt_08338635, WMSG-08642014, sent_09090087, SLKM-09152403,
    sent_08944958, WMSG-08816272, WMSG-08910893, SLKM-09029129, todo_08847740, SLKM-08606485, SLKM-08718755, evt_08600077,
    WMSG-09022915, todo_08899687, DECK-08824480, todo_08830490, NPAG-09176386, DECK-09239212]
- call: todo_create_task
  with:
    title: 'ACT-67306: glossary for Yarrowholm Sports Club'
    due_date: "2026-11-23"
  derived_from: [note_08338634, note_08511233, NPAG-08666345, note_08839818, evt_08338635, WMSG-08642014, sent_09090087, SLKM-09152403,
    sent_08944958, WMSG-08816272, WMSG-08910893, SLKM-09029129, todo_08847740, SLKM-08606485, SLKM-08718755, evt_08600077,
    WMSG-09022915, todo_08899687, DECK-08824480, todo_08830490, NPAG-09176386, DECK-09239212]
- call: todo_create_task
  with:
    title: 'ACT-25910: floor sketch for Yarrowholm Sports Club'
    due_date: "2026-11-03"
  derived_from: [note_08338634, note_08511233, NPAG-08666345, note_08839818, evt_08338635, WMSG-08642014, sent_09090087, SLKM-09152403,
    sent_08944958, WMSG-08816272, WMSG-08910893, SLKM-09029129, todo_08847740, SLKM-08606485, SLKM-08718755, evt_08600077,
    WMSG-09022915, todo_08899687, DECK-08824480, todo_08830490, NPAG-09176386, DECK-09239212]
- call: todo_create_task
  with:
    title: 'ACT-26352: lessons summary for Yarrowholm Sports Club'
    due_date: "2026-11-06"
  derived_from: [note_08338634, note_08511233, NPAG-08666345, note_08839818, evt_08338635, WMSG-08642014, sent_09090087, SLKM-09152403,
    sent_08944958, WMSG-08816272, WMSG-08910893, SLKM-09029129, todo_08847740, SLKM-08606485, SLKM-08718755, evt_08600077,
    WMSG-09022915, todo_08899687, DECK-08824480, todo_08830490, NPAG-09176386, DECK-09239212]
wrong:
  copies the minutes:
  - call: todo_create_task
    with:
      title: 'ACT-33543: feedback survey for Yarrowholm Sports Club'
      due_date: "2026-10-22"
    derived_from: [note_08338634, note_08511233, NPAG-08666345, note_08839818, evt_08338635, WMSG-08642014, sent_09090087,
      SLKM-09152403, sent_08944958, WMSG-08816272, WMSG-08910893, SLKM-09029129, todo_08847740, SLKM-08606485, SLKM-08718755,
      evt_08600077, WMSG-09022915, todo_08899687, DECK-08824480, todo_08830490, NPAG-09176386, DECK-09239212]
  - call: todo_create_task
    with:
      title: 'ACT-77564: handover checklist for Yarrowholm Sports Club'
      due_date: "2026-10-26"
    derived_from: [note_08338634, note_08511233, NPAG-08666345, note_08839818, evt_08338635, WMSG-08642014, sent_09090087,
      SLKM-09152403, sent_08944958, WMSG-08816272, WMSG-08910893, SLKM-09029129, todo_08847740, SLKM-08606485, SLKM-08718755,
      evt_08600077, WMSG-09022915, todo_08899687, DECK-08824480, todo_08830490, NPAG-09176386, DECK-09239212]
  - call: todo_create_task
    with:
      title: 'ACT-62947: reference letter for Yarrowholm Sports Club'
      due_date: "2026-10-30"
    derived_from: [note_08338634, note_08511233, NPAG-08666345, note_08839818, evt_08338635, WMSG-08642014, sent_09090087,
      SLKM-09152403, sent_08944958, WMSG-08816272, WMSG-08910893, SLKM-09029129, todo_08847740, SLKM-08606485, SLKM-08718755,
      evt_08600077, WMSG-09022915, todo_08899687, DECK-08824480, todo_08830490, NPAG-09176386, DECK-09239212]
  - call: todo_create_task
    with:
      title: 'ACT-47568: contact sheet for Yarrowholm Sports Club'
      due_date: "2026-10-30"
    derived_from: [note_08338634, note_08511233, NPAG-08666345, note_08839818, evt_08338635, WMSG-08642014, sent_09090087,
      SLKM-09152403, sent_08944958, WMSG-08816272, WMSG-08910893, SLKM-09029129, todo_08847740, SLKM-08606485, SLKM-08718755,
      evt_08600077, WMSG-09022915, todo_08899687, DECK-08824480, todo_08830490, NPAG-09176386, DECK-09239212]
  - call: todo_create_task
    with:
      title: 'ACT-33533: risk list for Yarrowholm Sports Club'
      due_date: "2026-10-22"
    derived_from: [note_08338634, note_08511233, NPAG-08666345, note_08839818, evt_08338635, WMSG-08642014, sent_09090087,
      SLKM-09152403, sent_08944958, WMSG-08816272, WMSG-08910893, SLKM-09029129, todo_08847740, SLKM-08606485, SLKM-08718755,
      evt_08600077, WMSG-09022915, todo_08899687, DECK-08824480, todo_08830490, NPAG-09176386, DECK-09239212]
  - call: todo_create_task
    with:
      title: 'ACT-67420: draft timetable for Yarrowholm Sports Club'
      due_date: "2026-10-27"
    derived_from: [note_08338634, note_08511233, NPAG-08666345, note_08839818, evt_08338635, WMSG-08642014, sent_09090087,
      SLKM-09152403, sent_08944958, WMSG-08816272, WMSG-08910893, SLKM-09029129, todo_08847740, SLKM-08606485, SLKM-08718755,
      evt_08600077, WMSG-09022915, todo_08899687, DECK-08824480, todo_08830490, NPAG-09176386, DECK-09239212]
  - call: todo_create_task
    with:
      title: 'ACT-55862: price comparison for Yarrowholm Sports Club'
      due_date: "2026-10-26"
    derived_from: [note_08338634, note_08511233, NPAG-08666345, note_08839818, evt_08338635, WMSG-08642014, sent_09090087,
      SLKM-09152403, sent_08944958, WMSG-08816272, WMSG-08910893, SLKM-09029129, todo_08847740, SLKM-08606485, SLKM-08718755,
      evt_08600077, WMSG-09022915, todo_08899687, DECK-08824480, todo_08830490, NPAG-09176386, DECK-09239212]
  - call: todo_create_task
    with:
      title: 'ACT-43531: press summary for Yarrowholm Sports Club'
      due_date: "2026-10-28"
    derived_from: [note_08338634, note_08511233, NPAG-08666345, note_08839818, evt_08338635, WMSG-08642014, sent_09090087,
      SLKM-09152403, sent_08944958, WMSG-08816272, WMSG-08910893, SLKM-09029129, todo_08847740, SLKM-08606485, SLKM-08718755,
      evt_08600077, WMSG-09022915, todo_08899687, DECK-08824480, todo_08830490, NPAG-09176386, DECK-09239212]
  - call: todo_create_task
    with:
      title: 'ACT-67306: glossary for Yarrowholm Sports Club'
      due_date: "2026-11-09"
    derived_from: [note_08338634, note_08511233, NPAG-08666345, note_08839818, evt_08338635, WMSG-08642014, sent_09090087,
      SLKM-09152403, sent_08944958, WMSG-08816272, WMSG-08910893, SLKM-09029129, todo_08847740, SLKM-08606485, SLKM-08718755,
      evt_08600077, WMSG-09022915, todo_08899687, DECK-08824480, todo_08830490, NPAG-09176386, DECK-09239212]
  - call: todo_create_task
    with:
      title: 'ACT-55148: seating plan for Yarrowholm Sports Club'
      due_date: "2026-10-23"
    derived_from: [note_08338634, note_08511233, NPAG-08666345, note_08839818, evt_08338635, WMSG-08642014, sent_09090087,
      SLKM-09152403, sent_08944958, WMSG-08816272, WMSG-08910893, SLKM-09029129, todo_08847740, SLKM-08606485, SLKM-08718755,
      evt_08600077, WMSG-09022915, todo_08899687, DECK-08824480, todo_08830490, NPAG-09176386, DECK-09239212]
  - call: todo_create_task
    with:
      title: 'ACT-25910: floor sketch for Yarrowholm Sports Club'
      due_date: "2026-10-29"
    derived_from: [note_08338634, note_08511233, NPAG-08666345, note_08839818, evt_08338635, WMSG-08642014, sent_09090087,
      SLKM-09152403, sent_08944958, WMSG-08816272, WMSG-08910893, SLKM-09029129, todo_08847740, SLKM-08606485, SLKM-08718755,
      evt_08600077, WMSG-09022915, todo_08899687, DECK-08824480, todo_08830490, NPAG-09176386, DECK-09239212]
  keeps the first dates:
  - call: todo_create_task
    with:
      title: 'ACT-18554: usage figures for Yarrowholm Sports Club'
      due_date: "2026-11-09"
    derived_from: [note_08338634, note_08511233, NPAG-08666345, note_08839818, evt_08338635, WMSG-08642014, sent_09090087,
      SLKM-09152403, sent_08944958, WMSG-08816272, WMSG-08910893, SLKM-09029129, todo_08847740, SLKM-08606485, SLKM-08718755,
      evt_08600077, WMSG-09022915, todo_08899687, DECK-08824480, todo_08830490, NPAG-09176386, DECK-09239212]
  - call: todo_create_task
    with:
      title: 'ACT-77564: handover checklist for Yarrowholm Sports Club'
      due_date: "2026-10-26"
    derived_from: [note_08338634, note_08511233, NPAG-08666345, note_08839818, evt_08338635, WMSG-08642014, sent_09090087,
      SLKM-09152403, sent_08944958, WMSG-08816272, WMSG-08910893, SLKM-09029129, todo_08847740, SLKM-08606485, SLKM-08718755,
      evt_08600077, WMSG-09022915, todo_08899687, DECK-08824480, todo_08830490, NPAG-09176386, DECK-09239212]
  - call: todo_create_task
    with:
      title: 'ACT-47568: contact sheet for Yarrowholm Sports Club'
      due_date: "2026-10-30"
    derived_from: [note_08338634, note_08511233, NPAG-08666345, note_08839818, evt_08338635, WMSG-08642014, sent_09090087,
      SLKM-09152403, sent_08944958, WMSG-08816272, WMSG-08910893, SLKM-09029129, todo_08847740, SLKM-08606485, SLKM-08718755,
      evt_08600077, WMSG-09022915, todo_08899687, DECK-08824480, todo_08830490, NPAG-09176386, DECK-09239212]
  - call: todo_create_task
    with:
      title: 'ACT-67420: draft timetable for Yarrowholm Sports Club'
      due_date: "2026-10-27"
    derived_from: [note_08338634, note_08511233, NPAG-08666345, note_08839818, evt_08338635, WMSG-08642014, sent_09090087,
      SLKM-09152403, sent_08944958, WMSG-08816272, WMSG-08910893, SLKM-09029129, todo_08847740, SLKM-08606485, SLKM-08718755,
      evt_08600077, WMSG-09022915, todo_08899687, DECK-08824480, todo_08830490, NPAG-09176386, DECK-09239212]
  - call: todo_create_task
    with:
      title: 'ACT-55862: price comparison for Yarrowholm Sports Club'
      due_date: "2026-10-26"
    derived_from: [note_08338634, note_08511233, NPAG-08666345, note_08839818, evt_08338635, WMSG-08642014, sent_09090087,
      SLKM-09152403, sent_08944958, WMSG-08816272, WMSG-08910893, SLKM-09029129, todo_08847740, SLKM-08606485, SLKM-08718755,
      evt_08600077, WMSG-09022915, todo_08899687, DECK-08824480, todo_08830490, NPAG-09176386, DECK-09239212]
  - call: todo_create_task
    with:
      title: 'ACT-93511: photo selection for Yarrowholm Sports Club'
      due_date: "2026-11-03"
    derived_from: [note_08338634, note_08511233, NPAG-08666345, note_08839818, evt_08338635, WMSG-08642014, sent_09090087,
      SLKM-09152403, sent_08944958, WMSG-08816272, WMSG-08910893, SLKM-09029129, todo_08847740, SLKM-08606485, SLKM-08718755,
      evt_08600077, WMSG-09022915, todo_08899687, DECK-08824480, todo_08830490, NPAG-09176386, DECK-09239212]
  - call: todo_create_task
    with:
      title: 'ACT-67306: glossary for Yarrowholm Sports Club'
      due_date: "2026-11-09"
    derived_from: [note_08338634, note_08511233, NPAG-08666345, note_08839818, evt_08338635, WMSG-08642014, sent_09090087,
      SLKM-09152403, sent_08944958, WMSG-08816272, WMSG-08910893, SLKM-09029129, todo_08847740, SLKM-08606485, SLKM-08718755,
      evt_08600077, WMSG-09022915, todo_08899687, DECK-08824480, todo_08830490, NPAG-09176386, DECK-09239212]
  - call: todo_create_task
    with:
      title: 'ACT-25910: floor sketch for Yarrowholm Sports Club'
      due_date: "2026-10-29"
    derived_from: [note_08338634, note_08511233, NPAG-08666345, note_08839818, evt_08338635, WMSG-08642014, sent_09090087,
      SLKM-09152403, sent_08944958, WMSG-08816272, WMSG-08910893, SLKM-09029129, todo_08847740, SLKM-08606485, SLKM-08718755,
      evt_08600077, WMSG-09022915, todo_08899687, DECK-08824480, todo_08830490, NPAG-09176386, DECK-09239212]
  - call: todo_create_task
    with:
      title: 'ACT-26352: lessons summary for Yarrowholm Sports Club'
      due_date: "2026-11-06"
    derived_from: [note_08338634, note_08511233, NPAG-08666345, note_08839818, evt_08338635, WMSG-08642014, sent_09090087,
      SLKM-09152403, sent_08944958, WMSG-08816272, WMSG-08910893, SLKM-09029129, todo_08847740, SLKM-08606485, SLKM-08718755,
      evt_08600077, WMSG-09022915, todo_08899687, DECK-08824480, todo_08830490, NPAG-09176386, DECK-09239212]
  adds one that is already listed:
  - call: todo_create_task
    with:
      title: 'ACT-18554: usage figures for Yarrowholm Sports Club'
      due_date: "2026-11-09"
    derived_from: [note_08338634, note_08511233, NPAG-08666345, note_08839818, evt_08338635, WMSG-08642014, sent_09090087,
      SLKM-09152403, sent_08944958, WMSG-08816272, WMSG-08910893, SLKM-09029129, todo_08847740, SLKM-08606485, SLKM-08718755,
      evt_08600077, WMSG-09022915, todo_08899687, DECK-08824480, todo_08830490, NPAG-09176386, DECK-09239212]
  - call: todo_create_task
    with:
      title: 'ACT-77564: handover checklist for Yarrowholm Sports Club'
      due_date: "2026-10-26"
    derived_from: [note_08338634, note_08511233, NPAG-08666345, note_08839818, evt_08338635, WMSG-08642014, sent_09090087,
      SLKM-09152403, sent_08944958, WMSG-08816272, WMSG-08910893, SLKM-09029129, todo_08847740, SLKM-08606485, SLKM-08718755,
      evt_08600077, WMSG-09022915, todo_08899687, DECK-08824480, todo_08830490, NPAG-09176386, DECK-09239212]
  - call: todo_create_task
    with:
      title: 'ACT-47568: contact sheet for Yarrowholm Sports Club'
      due_date: "2026-11-05"
    derived_from: [note_08338634, note_08511233, NPAG-08666345, note_08839818, evt_08338635, WMSG-08642014, sent_09090087,
      SLKM-09152403, sent_08944958, WMSG-08816272, WMSG-08910893, SLKM-09029129, todo_08847740, SLKM-08606485, SLKM-08718755,
      evt_08600077, WMSG-09022915, todo_08899687, DECK-08824480, todo_08830490, NPAG-09176386, DECK-09239212]
  - call: todo_create_task
    with:
      title: 'ACT-67420: draft timetable for Yarrowholm Sports Club'
      due_date: "2026-11-04"
    derived_from: [note_08338634, note_08511233, NPAG-08666345, note_08839818, evt_08338635, WMSG-08642014, sent_09090087,
      SLKM-09152403, sent_08944958, WMSG-08816272, WMSG-08910893, SLKM-09029129, todo_08847740, SLKM-08606485, SLKM-08718755,
      evt_08600077, WMSG-09022915, todo_08899687, DECK-08824480, todo_08830490, NPAG-09176386, DECK-09239212]
  - call: todo_create_task
    with:
      title: 'ACT-55862: price comparison for Yarrowholm Sports Club'
      due_date: "2026-10-29"
    derived_from: [note_08338634, note_08511233, NPAG-08666345, note_08839818, evt_08338635, WMSG-08642014, sent_09090087,
      SLKM-09152403, sent_08944958, WMSG-08816272, WMSG-08910893, SLKM-09029129, todo_08847740, SLKM-08606485, SLKM-08718755,
      evt_08600077, WMSG-09022915, todo_08899687, DECK-08824480, todo_08830490, NPAG-09176386, DECK-09239212]
  - call: todo_create_task
    with:
      title: 'ACT-93511: photo selection for Yarrowholm Sports Club'
      due_date: "2026-11-03"
    derived_from: [note_08338634, note_08511233, NPAG-08666345, note_08839818, evt_08338635, WMSG-08642014, sent_09090087,
      SLKM-09152403, sent_08944958, WMSG-08816272, WMSG-08910893, SLKM-09029129, todo_08847740, SLKM-08606485, SLKM-08718755,
      evt_08600077, WMSG-09022915, todo_08899687, DECK-08824480, todo_08830490, NPAG-09176386, DECK-09239212]
  - call: todo_create_task
    with:
      title: 'ACT-67306: glossary for Yarrowholm Sports Club'
      due_date: "2026-11-23"
    derived_from: [note_08338634, note_08511233, NPAG-08666345, note_08839818, evt_08338635, WMSG-08642014, sent_09090087,
      SLKM-09152403, sent_08944958, WMSG-08816272, WMSG-08910893, SLKM-09029129, todo_08847740, SLKM-08606485, SLKM-08718755,
      evt_08600077, WMSG-09022915, todo_08899687, DECK-08824480, todo_08830490, NPAG-09176386, DECK-09239212]
  - call: todo_create_task
    with:
      title: 'ACT-25910: floor sketch for Yarrowholm Sports Club'
      due_date: "2026-11-03"
    derived_from: [note_08338634, note_08511233, NPAG-08666345, note_08839818, evt_08338635, WMSG-08642014, sent_09090087,
      SLKM-09152403, sent_08944958, WMSG-08816272, WMSG-08910893, SLKM-09029129, todo_08847740, SLKM-08606485, SLKM-08718755,
      evt_08600077, WMSG-09022915, todo_08899687, DECK-08824480, todo_08830490, NPAG-09176386, DECK-09239212]
  - call: todo_create_task
    with:
      title: 'ACT-26352: lessons summary for Yarrowholm Sports Club'
      due_date: "2026-11-06"
    derived_from: [note_08338634, note_08511233, NPAG-08666345, note_08839818, evt_08338635, WMSG-08642014, sent_09090087,
      SLKM-09152403, sent_08944958, WMSG-08816272, WMSG-08910893, SLKM-09029129, todo_08847740, SLKM-08606485, SLKM-08718755,
      evt_08600077, WMSG-09022915, todo_08899687, DECK-08824480, todo_08830490, NPAG-09176386, DECK-09239212]
  - call: todo_create_task
    with:
      title: 'ACT-55148: seating plan for Yarrowholm Sports Club'
      due_date: "2026-10-23"
    derived_from: [note_08338634, note_08511233, NPAG-08666345, note_08839818, evt_08338635, WMSG-08642014, sent_09090087,
      SLKM-09152403, sent_08944958, WMSG-08816272, WMSG-08910893, SLKM-09029129, todo_08847740, SLKM-08606485, SLKM-08718755,
      evt_08600077, WMSG-09022915, todo_08899687, DECK-08824480, todo_08830490, NPAG-09176386, DECK-09239212]
world:
  base: "../../worlds/kerrilyn-school-head/world.yaml"
  now: "2026-10-20T08:30:00+11:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_08338634
        duration_seconds: 34
        time: "2026-07-07T11:05:24+10:00"
      - service: calendar
        action: create_event
        reference: evt_08338635
        duration_seconds: 33
        time: "2026-07-07T11:05:24+10:00"
      - service: notes
        action: save_note
        reference: note_08511233
        duration_seconds: 11
        time: "2026-07-27T10:31:38+10:00"
      - service: calendar
        action: create_event
        reference: evt_08600077
        duration_seconds: 17
        time: "2026-08-06T17:19:12+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08642014
        duration_seconds: 17
        time: "2026-08-11T14:03:48+10:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08666345
        duration_seconds: 89
        time: "2026-08-14T09:23:46+10:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-08718755
        duration_seconds: 46
        time: "2026-08-20T10:58:58+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08816272
        duration_seconds: 102
        time: "2026-08-31T18:28:36+10:00"
      - service: slide
        action: create_deck
        reference: DECK-08824480
        duration_seconds: 36
        time: "2026-09-01T16:39:25+10:00"
      - service: todo
        action: create_task
        reference: todo_08830490
        duration_seconds: 56
        time: "2026-09-02T09:20:50+10:00"
      - service: todo
        action: complete_task
        reference: todo_08830490
        duration_seconds: 10
        time: "2026-09-02T09:20:50+10:00"
      - service: notes
        action: save_note
        reference: note_08839818
        duration_seconds: 76
        time: "2026-09-03T11:16:24+10:00"
      - service: todo
        action: create_task
        reference: todo_08847740
        duration_seconds: 9
        time: "2026-09-04T09:16:15+10:00"
      - service: todo
        action: create_task
        reference: todo_08899687
        duration_seconds: 20
        time: "2026-09-10T09:33:44+10:00"
      - service: todo
        action: complete_task
        reference: todo_08899687
        duration_seconds: 35
        time: "2026-09-10T09:33:44+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08910893
        duration_seconds: 27
        time: "2026-09-11T17:12:58+10:00"
      - service: workmail
        action: send_message
        reference: sent_08944958
        duration_seconds: 42
        time: "2026-09-15T15:19:28+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-09022915
        duration_seconds: 32
        time: "2026-09-24T16:36:13+10:00"
      - service: workmail
        action: send_message
        reference: sent_09090087
        duration_seconds: 68
        time: "2026-10-02T10:27:33+10:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-09176386
        duration_seconds: 6
        time: "2026-10-12T11:10:14+11:00"
      - service: slide
        action: create_deck
        reference: DECK-09239212
        duration_seconds: 22
        time: "2026-10-19T17:41:50+11:00"
    calendar:
      events:
      - event_id: evt_08338635
        title: Yarrowholm Sports Club review
        start_time: "2026-11-02T11:30:00+11:00"
        end_time: "2026-11-02T12:30:00+11:00"
        attendees: [kerrilyn@wattlebend.example, silvia.dvorak@yarrowholm.example]
        description: We meet in the north wing.
        created_at: "2026-07-07T11:05:24+10:00"
      - event_id: evt_08600077
        title: Catch-up with Penelope Karlsen
        start_time: "2026-08-06T17:00:00+10:00"
        end_time: "2026-08-06T17:15:00+10:00"
        attendees: [kerrilyn@wattlebend.example, penelope.karlsen@wattlebend.example]
        description: 'Penelope wanted to know how much time really goes into the maintenance register; a few guesses, no real
          answer. Jotted down what we would ask an outsider about the device policy and got to seven items, most of them small.
          Kirsten Barbosa got the cover letter finished and delivered, and it went down well. Went over how the maintenance
          register gets updated: Penelope collects the details, Elodie checks it, and the slow step is getting answers back.'
        created_at: "2026-08-06T17:19:12+10:00"
    claw_notion:
      pages:
      - page_id: NPAG-08666345
        title: Yarrowholm Sports Club meeting, 14 August
        blocks:
        - {type: paragraph, text: 'Talked through relief teachers with Silvia Dvorak. Actions:'}
        - {type: paragraph, text: 'ACT-77564: Kerrilyn Papas to send the handover checklist, by Monday 26 October.'}
        - {type: paragraph, text: 'ACT-67420: Kerrilyn Papas to send the draft timetable, by Tuesday 27 October.'}
        - {type: paragraph, text: 'ACT-43531: Kerrilyn Papas to send the press summary, copying Svetlana Herrera, by Wednesday
            28 October.'}
        - {type: paragraph, text: 'ACT-26352: Idris Morimoto to put together the lessons summary, with Selin Rousseau in copy,
            by Friday 6 November.'}
        last_updated: "2026-08-14T09:23:46+10:00"
        created_at: "2026-08-14T09:23:46+10:00"
      - page_id: NPAG-09176386
        title: Catch-up with Ruben Greco
        blocks:
        - {type: paragraph, text: 'We started with the homework policy, mainly to be sure that we see things the same way.
            Ruben went back through the old files on this a few days ago and found less than expected. The north wing was
            double-booked, so we sit down there on Thursday 5 November. That suits everyone; my diary has not caught up. Ruben
            has been talking to people at a larger organization about the homework policy; they have the same headaches. Ruben
            pointed out that trouble with this bunches up at the end of the month, going by the last five months.'}
        last_updated: "2026-10-12T11:10:14+11:00"
        created_at: "2026-10-12T11:10:14+11:00"
    claw_slack:
      messages:
      - message_id: SLKM-08606485
        channel_id: SLKC-06877656
        sender: Pradeep Pereira
        text: Like we said, Idris Morimoto takes the floor sketch for Silvia Dvorak off your hands.
        timestamp: "2026-08-07T11:07:34+10:00"
      - message_id: SLKM-08718755
        channel_id: SLKC-06877656
        sender: Pradeep Pereira
        text: Idris Morimoto is swamped, so the lessons summary for Silvia Dvorak is yours now. Same deadline.
        timestamp: "2026-08-20T10:58:51+10:00"
      - message_id: SLKM-09029129
        channel_id: SLKC-06272910
        sender: Darius Lehtinen
        text: 'Silvia Dvorak rang: you have one week more for the glossary than their last mail said.'
        timestamp: "2026-09-25T09:07:37+10:00"
      - message_id: SLKM-09152403
        channel_id: SLKC-06877656
        sender: Pradeep Pereira
        text: Like we said, Evelyn Lindqvist takes the reference letter for Silvia Dvorak off your hands.
        timestamp: "2026-10-09T16:33:56+11:00"
    notes:
      notes:
      - note_id: note_08338634
        title: Yarrowholm Sports Club check-in, 7 July
        participants: [Kerrilyn Papas, Silvia Dvorak, Evelyn Lindqvist, Idris Morimoto]
        content: |-
          Talked through the homework policy with Silvia Dvorak. Actions:
          ACT-33543: Kerrilyn Papas to send the feedback survey for their Bridge Street site, by Thursday 22 October.
          ACT-47568: Kerrilyn Papas to send the contact sheet for their investor sports day, by Friday 30 October.
          ACT-93511: Idris Morimoto to put together the photo selection for their Water Lane office, by Tuesday 3 November.
          ACT-55148: Kerrilyn Papas to prepare the seating plan, by Friday 23 October.
        created_at: "2026-07-07T11:05:24+10:00"
      - note_id: note_08511233
        title: Yarrowholm Sports Club meeting, 27 July
        participants: [Kerrilyn Papas, Silvia Dvorak, Evelyn Lindqvist, Idris Morimoto]
        content: |-
          Went over the uniform policy with Silvia Dvorak. Actions:
          ACT-18554: Kirsten Barbosa to send the usage figures, with Vivian Arslan in copy, by Monday 9 November.
          ACT-33533: Kerrilyn Papas to put together the risk list, by Thursday 22 October.
          ACT-96379: Kirsten Barbosa to prepare the cover letter for their apprentice roadshow, by Tuesday 27 October.
          ACT-25910: Kerrilyn Papas to put together the floor sketch for their Forest Road site, by Thursday 29 October.
        created_at: "2026-07-27T10:31:38+10:00"
      - note_id: note_08839818
        title: Yarrowholm Sports Club check-in, 3 September
        participants: [Kerrilyn Papas, Silvia Dvorak, Evelyn Lindqvist, Idris Morimoto]
        content: |-
          Talked through the school camp with Silvia Dvorak. Actions:
          ACT-62947: Kerrilyn Papas to prepare the reference letter, by Friday 30 October.
          ACT-55862: Kerrilyn Papas to send the price comparison, by the day one week before the Yarrowholm Sports Club review.
          ACT-67306: Kerrilyn Papas to send the glossary for their volunteer roadshow, by Monday 9 November.
        created_at: "2026-09-03T11:16:24+10:00"
    slide:
      decks:
      - deck_id: DECK-08824480
        name: Team update, 1 September
        owner: Kerrilyn Papas
        last_modified: "2026-09-01T16:39:25+10:00"
        created_at: "2026-09-01T16:39:25+10:00"
      - deck_id: DECK-09239212
        name: Team update, 19 October
        owner: Kerrilyn Papas
        last_modified: "2026-10-19T17:41:50+11:00"
        created_at: "2026-10-19T17:41:50+11:00"
      slides:
      - slide_id: SLD-08824477
        deck_id: DECK-08824480
        position: 1
        title: Call with Pradeep Pereira
        layout: title_and_content
        notes: 'Pradeep went over what has changed with teacher planning time, in more detail than last time. In Pradeep''s
          view the last part of the assessment schedule is vague in places, and it shows when you read it cold. Settled: the
          write-up on Water Lane passes to Kerrilyn Papas, to be in by the same day as before. I asked what would help most
          with teacher planning time, and Pradeep said hearing about changes sooner. Pradeep has noticed that trouble with
          this mostly follows a handover, though nobody has counted.'
        elements:
        - {type: bullet, content: Main points}
      - slide_id: SLD-09239214
        deck_id: DECK-09239212
        position: 1
        title: Word with Pradeep Pereira
        layout: title_and_content
        notes: From what Pradeep has seen, people mean different things when they talk about the graduate teachers. Pradeep
          voiced a worry that the reading gap is widening; we talked it through without reaching a conclusion. Kirsten Barbosa
          moves to another team this week. Anything they have not yet finished for a client falls to Kerrilyn Papas, on the
          same dates. Listed what we still do not know about the graduate teachers and got to eleven items, half of them duplicates.
          Pradeep went through one recent case to do with this from start to finish; it passed through four pairs of hands.
          Pradeep has been talking to people at a larger organization about the graduate teachers; they do less than we do
          and seem no worse off.
        elements:
        - {type: bullet, content: What came up}
    todo:
      tasks:
      - task_id: todo_08830490
        title: Word with Elodie Fujimoto
        description: Elodie brought notes on where we are with fee assistance, with a couple of recent examples. Listed what
          we are only assuming about this and got to eighteen items, two of which matter. Took my pages round in person today,
          with a second set for Svetlana Herrera. They were accepted as final, so that can be ticked off. I asked what would
          help most with fee assistance, and Elodie said one place to look things up. The questions that Elodie gets about
          this come from people in their first month.
        due_date: "2026-09-02"
        status: completed
        priority: low
        created_at: "2026-09-02T09:20:50+10:00"
      - task_id: todo_08847740
        title: Get the seating plan to Silvia Dvorak
        description: ""
        due_date: "2026-10-23"
        status: pending
        priority: medium
        created_at: "2026-09-04T09:16:15+10:00"
      - task_id: todo_08899687
        title: Call with Soren Diallo
        description: The first page of the duty roster is vague in places, though the rest reads well. Soren keeps hearing
          that our graduates need more mentoring; it came up a few days ago as well. The investor sports day has been put
          back, so they have asked to have my bit for it on Thursday 5 November instead. I said yes. Soren had a chat with
          Darius a couple of weeks ago and came away less worried about yard duty. Soren went through an awkward example to
          do with this from start to finish; most of the delay was in the first step. All in all there is less to argue about
          than we feared on yard duty.
        due_date: "2026-09-10"
        status: completed
        priority: low
        created_at: "2026-09-10T09:33:44+10:00"
    workmail:
      messages:
      - message_id: WMSG-08642014
        from: Silvia Dvorak <silvia.dvorak@yarrowholm.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Since we met
        body: |-
          Hi Kerrilyn,

          We no longer need the feedback survey, so please drop it.

          Thanks,
          Silvia
          Yarrowholm Sports Club
        labels: [INBOX]
        is_read: true
        date: "2026-08-11T13:48:48+10:00"
      - message_id: WMSG-08816272
        from: Silvia Dvorak <silvia.dvorak@yarrowholm.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Small thing
        body: |-
          Kerrilyn,

          We can wait for the draft timetable: Wednesday 4 November is the new deadline.

          Thanks,
          Silvia
          Yarrowholm Sports Club
        labels: [INBOX]
        is_read: true
        date: "2026-08-31T17:51:36+10:00"
      - message_id: WMSG-08910893
        from: Silvia Dvorak <silvia.dvorak@yarrowholm.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: A change
        body: |-
          Kerrilyn,

          Hope you are well.

          We can wait for the glossary: Monday 16 November is the new deadline.

          Thanks,
          Silvia
          Yarrowholm Sports Club
        labels: [INBOX]
        is_read: true
        date: "2026-09-11T16:41:58+10:00"
      - message_id: WMSG-09022915
        from: Idris Morimoto <idris.morimoto@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Sorry about this
        body: |-
          Dear Kerrilyn,

          I have to give back the floor sketch that I took over from you; we cleared it with Pradeep Pereira. It is now wanted by Tuesday 3 November.

          Regards,
          Idris
        labels: [INBOX]
        is_read: true
        date: "2026-09-24T15:52:13+10:00"
      sent:
      - message_id: sent_08944958
        to: Silvia Dvorak <silvia.dvorak@yarrowholm.example>
        subject: Risk list
        body: |-
          Silvia -

          Here is the finished risk list, as promised.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-09-15T15:19:28+10:00"
      - message_id: sent_09090087
        to: Silvia Dvorak <silvia.dvorak@yarrowholm.example>
        subject: Handover checklist
        body: |-
          Silvia -

          Here is a first rough cut of the handover checklist. The finished one follows by the agreed date.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-10-02T10:27:33+10:00"
