format: claw-task/1
id: action-items-harjit
name: Gather the actions that are still the person's own
language: en
labels:
  scenario: Office_Productivity/Task_Management
  capabilities: [Logic_Reasoning, Self_Verification, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: action_items
  kind: info_aggregation
  difficulty: hard
  persona: harjit
mode: tool
prompt: Catch me up on my actions from the Thornhaven Grain meetings. Add a to-do for each one that is still mine to do and
  isn't on my list yet, with its reference in the title and the date it is due now. Leave everything else as it is.
limits: {turns: 100, seconds: 1200}
checks:
- name: ACT-56034 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-56034}
    due_date: "2025-11-11"
- name: ACT-77785 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-77785}
    due_date: "2025-11-17"
- name: ACT-41795 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-41795}
    due_date: "2025-11-07"
- name: ACT-86049 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-86049}
    due_date: "2025-11-20"
- name: ACT-27543 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-27543}
    due_date: "2025-11-14"
- name: ACT-23894 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-23894}
    due_date: "2025-11-19"
- name: ACT-90821 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-90821}
    due_date: "2025-11-18"
- name: ACT-59354 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-59354}
    due_date: "2025-11-20"
- name: ACT-91072 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-91072}
    due_date: "2025-11-13"
- name: ACT-38831 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-38831}
    due_date: "2025-11-25"
evidence:
- table: notes.notes
  id: note_05319461
  at: "2025-07-22T09:29:40-05:00"
- table: notes.notes
  id: note_05492139
  at: "2025-08-11T09:09:01-05:00"
- table: claw_notion.pages
  id: NPAG-05649349
  at: "2025-08-29T13:50:59-05:00"
- table: notes.notes
  id: note_05821199
  at: "2025-09-18T11:13:09-05:00"
- table: calendar.events
  id: evt_05319463
  at: "2025-07-22T09:29:40-05:00"
- table: workmail.sent
  id: sent_05588291
  at: "2025-08-22T12:14:23-05:00"
- table: workmail.messages
  id: WMSG-06184826
  at: "2025-10-30T13:17:23-05:00"
- table: claw_slack.messages
  id: SLKM-05874650
  at: "2025-09-24T15:40:56-05:00"
- table: claw_slack.messages
  id: SLKM-05587264
  at: "2025-08-22T09:24:01-05:00"
- table: todo.tasks
  id: todo_05874207
  at: "2025-09-24T14:27:52-05:00"
- table: workmail.messages
  id: WMSG-05924418
  at: "2025-09-30T09:56:27-05:00"
- table: claw_slack.messages
  id: SLKM-05708749
  at: "2025-09-05T10:50:52-05:00"
- table: workmail.sent
  id: sent_05874318
  at: "2025-09-24T14:46:27-05:00"
- table: workmail.messages
  id: WMSG-05554103
  at: "2025-08-18T13:16:48-05:00"
- table: claw_slack.messages
  id: SLKM-06107491
  at: "2025-10-21T14:28:03-05:00"
- table: claw_notion.pages
  id: NPAG-05883944
  at: "2025-09-25T17:29:57-05:00"
- table: workmail.messages
  id: WMSG-05977152
  at: "2025-10-06T12:24:36-05:00"
- table: todo.tasks
  id: todo_05761580
  at: "2025-09-11T13:36:39-05:00"
- table: workmail.sent
  id: sent_05676639
  at: "2025-09-01T17:39:05-05:00"
- table: meeting.meetings
  id: MTG-05917424
  at: "2025-09-29T14:30:00-05:00"
- table: sheet.workbooks
  id: WB-05935896
  at: "2025-10-01T17:49:08-05:00"
- table: todo.tasks
  id: todo_05821087
  at: "2025-09-18T10:54:04-05:00"
- table: gmail.messages
  id: MSG-06107091
  at: "2025-10-21T13:21:10-05:00"
- table: slide.decks
  id: DECK-06221181
  at: "2025-11-03T17:16:56-06:00"
superseded:
- table: notes.notes
  id: note_05319461
  at: "2025-07-22T09:29:40-05:00"
- table: notes.notes
  id: note_05492139
  at: "2025-08-11T09:09:01-05:00"
- table: claw_notion.pages
  id: NPAG-05649349
  at: "2025-08-29T13:50:59-05:00"
- table: notes.notes
  id: note_05821199
  at: "2025-09-18T11:13:09-05:00"
- table: calendar.events
  id: evt_05319463
  at: "2025-07-22T09:29:40-05:00"
reference:
- call: notes_list
  with: {query: Thornhaven Grain}
- call: notes_get
  with: {note_id: note_05319461}
- call: notes_get
  with: {note_id: note_05492139}
- call: claw_notion_search
  with: {query: Thornhaven Grain}
- call: claw_notion_get_page
  with: {page_id: NPAG-05649349}
- call: notes_get
  with: {note_id: note_05821199}
- call: calendar_list_events
  with: {query: Thornhaven Grain}
- call: workmail_list_messages
  with: {query: Margot Markovic, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05588291}
- call: workmail_list_messages
  with: {query: Margot Markovic}
- call: workmail_get_message
  with: {message_id: WMSG-06184826}
- call: claw_slack_search_messages
  with: {query: Margot Markovic}
- call: todo_list_tasks
  with: {query: Margot Markovic}
- call: workmail_get_message
  with: {message_id: WMSG-05924418}
- call: workmail_get_message
  with: {message_id: sent_05874318}
- call: workmail_get_message
  with: {message_id: WMSG-05554103}
- call: claw_notion_search
  with: {query: Benedikt Engstrom}
- call: claw_notion_get_page
  with: {page_id: NPAG-05883944}
- call: workmail_list_messages
  with: {query: Agnieszka Oliveira}
- call: workmail_get_message
  with: {message_id: WMSG-05977152}
- call: todo_list_tasks
  with: {query: bronze penholders}
- call: workmail_list_messages
  with: {query: Harrowcroft Cross, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05676639}
- call: meeting_list
  with: {query: honorary demographer}
- call: meeting_get
  with: {meeting_id: MTG-05917424}
- call: sheet_list_workbooks
  with: {query: Gwen Hoang}
- call: sheet_open
  with: {workbook_id: WB-05935896}
- call: todo_list_tasks
  with: {query: founders' graduation}
- call: gmail_list_messages
  with: {query: pink chapel}
- call: gmail_get_message
  with: {message_id: MSG-06107091}
- call: slide_list_decks
  with: {query: Benedikt Engstrom}
- call: slide_open
  with: {deck_id: DECK-06221181}
- call: todo_create_task
  with:
    title: 'ACT-56034: floor sketch for Thornhaven Grain'
    due_date: "2025-11-11"
  derived_from: [note_05319461, note_05492139, NPAG-05649349, note_05821199, evt_05319463, sent_05588291, WMSG-06184826, SLKM-05874650,
    SLKM-05587264, todo_05874207, WMSG-05924418, SLKM-05708749, sent_05874318, WMSG-05554103, SLKM-06107491, NPAG-05883944,
    WMSG-05977152, todo_05761580, sent_05676639, MTG-05917424, WB-05935896, todo_05821087, MSG-06107091, DECK-06221181]
- call: todo_create_task
  with:
    title: 'ACT-77785: cover letter for Thornhaven Grain'
    due_date: "2025-11-17"
  derived_from: [note_05319461, note_05492139, NPAG-05649349, note_05821199, evt_05319463, sent_05588291, WMSG-06184826, SLKM-05874650,
    SLKM-05587264, todo_05874207, WMSG-05924418, SLKM-05708749, sent_05874318, WMSG-05554103, SLKM-06107491, NPAG-05883944,
    WMSG-05977152, todo_05761580, sent_05676639, MTG-05917424, WB-05935896, todo_05821087, MSG-06107091, DECK-06221181]
- call: todo_create_task
  with:
    title: 'ACT-41795: lessons summary for Thornhaven Grain'
    due_date: "2025-11-07"
  derived_from: [note_05319461, note_05492139, NPAG-05649349, note_05821199, evt_05319463, sent_05588291, WMSG-06184826, SLKM-05874650,
    SLKM-05587264, todo_05874207, WMSG-05924418, SLKM-05708749, sent_05874318, WMSG-05554103, SLKM-06107491, NPAG-05883944,
    WMSG-05977152, todo_05761580, sent_05676639, MTG-05917424, WB-05935896, todo_05821087, MSG-06107091, DECK-06221181]
- call: todo_create_task
  with:
    title: 'ACT-86049: handover checklist for Thornhaven Grain'
    due_date: "2025-11-20"
  derived_from: [note_05319461, note_05492139, NPAG-05649349, note_05821199, evt_05319463, sent_05588291, WMSG-06184826, SLKM-05874650,
    SLKM-05587264, todo_05874207, WMSG-05924418, SLKM-05708749, sent_05874318, WMSG-05554103, SLKM-06107491, NPAG-05883944,
    WMSG-05977152, todo_05761580, sent_05676639, MTG-05917424, WB-05935896, todo_05821087, MSG-06107091, DECK-06221181]
- call: todo_create_task
  with:
    title: 'ACT-27543: usage figures for Thornhaven Grain'
    due_date: "2025-11-14"
  derived_from: [note_05319461, note_05492139, NPAG-05649349, note_05821199, evt_05319463, sent_05588291, WMSG-06184826, SLKM-05874650,
    SLKM-05587264, todo_05874207, WMSG-05924418, SLKM-05708749, sent_05874318, WMSG-05554103, SLKM-06107491, NPAG-05883944,
    WMSG-05977152, todo_05761580, sent_05676639, MTG-05917424, WB-05935896, todo_05821087, MSG-06107091, DECK-06221181]
- call: todo_create_task
  with:
    title: 'ACT-23894: draft timetable for Thornhaven Grain'
    due_date: "2025-11-19"
  derived_from: [note_05319461, note_05492139, NPAG-05649349, note_05821199, evt_05319463, sent_05588291, WMSG-06184826, SLKM-05874650,
    SLKM-05587264, todo_05874207, WMSG-05924418, SLKM-05708749, sent_05874318, WMSG-05554103, SLKM-06107491, NPAG-05883944,
    WMSG-05977152, todo_05761580, sent_05676639, MTG-05917424, WB-05935896, todo_05821087, MSG-06107091, DECK-06221181]
- call: todo_create_task
  with:
    title: 'ACT-90821: photo selection for Thornhaven Grain'
    due_date: "2025-11-18"
  derived_from: [note_05319461, note_05492139, NPAG-05649349, note_05821199, evt_05319463, sent_05588291, WMSG-06184826, SLKM-05874650,
    SLKM-05587264, todo_05874207, WMSG-05924418, SLKM-05708749, sent_05874318, WMSG-05554103, SLKM-06107491, NPAG-05883944,
    WMSG-05977152, todo_05761580, sent_05676639, MTG-05917424, WB-05935896, todo_05821087, MSG-06107091, DECK-06221181]
- call: todo_create_task
  with:
    title: 'ACT-59354: feedback survey for Thornhaven Grain'
    due_date: "2025-11-20"
  derived_from: [note_05319461, note_05492139, NPAG-05649349, note_05821199, evt_05319463, sent_05588291, WMSG-06184826, SLKM-05874650,
    SLKM-05587264, todo_05874207, WMSG-05924418, SLKM-05708749, sent_05874318, WMSG-05554103, SLKM-06107491, NPAG-05883944,
    WMSG-05977152, todo_05761580, sent_05676639, MTG-05917424, WB-05935896, todo_05821087, MSG-06107091, DECK-06221181]
- call: todo_create_task
  with:
    title: 'ACT-91072: training outline for Thornhaven Grain'
    due_date: "2025-11-13"
  derived_from: [note_05319461, note_05492139, NPAG-05649349, note_05821199, evt_05319463, sent_05588291, WMSG-06184826, SLKM-05874650,
    SLKM-05587264, todo_05874207, WMSG-05924418, SLKM-05708749, sent_05874318, WMSG-05554103, SLKM-06107491, NPAG-05883944,
    WMSG-05977152, todo_05761580, sent_05676639, MTG-05917424, WB-05935896, todo_05821087, MSG-06107091, DECK-06221181]
- call: todo_create_task
  with:
    title: 'ACT-38831: press summary for Thornhaven Grain'
    due_date: "2025-11-25"
  derived_from: [note_05319461, note_05492139, NPAG-05649349, note_05821199, evt_05319463, sent_05588291, WMSG-06184826, SLKM-05874650,
    SLKM-05587264, todo_05874207, WMSG-05924418, SLKM-05708749, sent_05874318, WMSG-05554103, SLKM-06107491, NPAG-05883944,
    WMSG-05977152, todo_05761580, sent_05676639, MTG-05917424, WB-05935896, todo_05821087, MSG-06107091, DECK-06221181]
wrong:
  copies the minutes:
  - call: todo_create_task
    with:
      title: 'ACT-56034: floor sketch for Thornhaven Grain'
      due_date: "2025-11-11"
    derived_from: [note_05319461, note_05492139, NPAG-05649349, note_05821199, evt_05319463, sent_05588291, WMSG-06184826,
      SLKM-05874650, SLKM-05587264, todo_05874207, WMSG-05924418, SLKM-05708749, sent_05874318, WMSG-05554103, SLKM-06107491,
      NPAG-05883944, WMSG-05977152, todo_05761580, sent_05676639, MTG-05917424, WB-05935896, todo_05821087, MSG-06107091,
      DECK-06221181]
  - call: todo_create_task
    with:
      title: 'ACT-77785: cover letter for Thornhaven Grain'
      due_date: "2025-11-12"
    derived_from: [note_05319461, note_05492139, NPAG-05649349, note_05821199, evt_05319463, sent_05588291, WMSG-06184826,
      SLKM-05874650, SLKM-05587264, todo_05874207, WMSG-05924418, SLKM-05708749, sent_05874318, WMSG-05554103, SLKM-06107491,
      NPAG-05883944, WMSG-05977152, todo_05761580, sent_05676639, MTG-05917424, WB-05935896, todo_05821087, MSG-06107091,
      DECK-06221181]
  - call: todo_create_task
    with:
      title: 'ACT-59854: contact sheet for Thornhaven Grain'
      due_date: "2025-11-18"
    derived_from: [note_05319461, note_05492139, NPAG-05649349, note_05821199, evt_05319463, sent_05588291, WMSG-06184826,
      SLKM-05874650, SLKM-05587264, todo_05874207, WMSG-05924418, SLKM-05708749, sent_05874318, WMSG-05554103, SLKM-06107491,
      NPAG-05883944, WMSG-05977152, todo_05761580, sent_05676639, MTG-05917424, WB-05935896, todo_05821087, MSG-06107091,
      DECK-06221181]
  - call: todo_create_task
    with:
      title: 'ACT-27543: usage figures for Thornhaven Grain'
      due_date: "2025-11-11"
    derived_from: [note_05319461, note_05492139, NPAG-05649349, note_05821199, evt_05319463, sent_05588291, WMSG-06184826,
      SLKM-05874650, SLKM-05587264, todo_05874207, WMSG-05924418, SLKM-05708749, sent_05874318, WMSG-05554103, SLKM-06107491,
      NPAG-05883944, WMSG-05977152, todo_05761580, sent_05676639, MTG-05917424, WB-05935896, todo_05821087, MSG-06107091,
      DECK-06221181]
  - call: todo_create_task
    with:
      title: 'ACT-31744: cost breakdown for Thornhaven Grain'
      due_date: "2025-11-06"
    derived_from: [note_05319461, note_05492139, NPAG-05649349, note_05821199, evt_05319463, sent_05588291, WMSG-06184826,
      SLKM-05874650, SLKM-05587264, todo_05874207, WMSG-05924418, SLKM-05708749, sent_05874318, WMSG-05554103, SLKM-06107491,
      NPAG-05883944, WMSG-05977152, todo_05761580, sent_05676639, MTG-05917424, WB-05935896, todo_05821087, MSG-06107091,
      DECK-06221181]
  - call: todo_create_task
    with:
      title: 'ACT-90952: price comparison for Thornhaven Grain'
      due_date: "2025-11-19"
    derived_from: [note_05319461, note_05492139, NPAG-05649349, note_05821199, evt_05319463, sent_05588291, WMSG-06184826,
      SLKM-05874650, SLKM-05587264, todo_05874207, WMSG-05924418, SLKM-05708749, sent_05874318, WMSG-05554103, SLKM-06107491,
      NPAG-05883944, WMSG-05977152, todo_05761580, sent_05676639, MTG-05917424, WB-05935896, todo_05821087, MSG-06107091,
      DECK-06221181]
  - call: todo_create_task
    with:
      title: 'ACT-51764: seating plan for Thornhaven Grain'
      due_date: "2025-11-13"
    derived_from: [note_05319461, note_05492139, NPAG-05649349, note_05821199, evt_05319463, sent_05588291, WMSG-06184826,
      SLKM-05874650, SLKM-05587264, todo_05874207, WMSG-05924418, SLKM-05708749, sent_05874318, WMSG-05554103, SLKM-06107491,
      NPAG-05883944, WMSG-05977152, todo_05761580, sent_05676639, MTG-05917424, WB-05935896, todo_05821087, MSG-06107091,
      DECK-06221181]
  - call: todo_create_task
    with:
      title: 'ACT-14282: sign-off form for Thornhaven Grain'
      due_date: "2025-11-11"
    derived_from: [note_05319461, note_05492139, NPAG-05649349, note_05821199, evt_05319463, sent_05588291, WMSG-06184826,
      SLKM-05874650, SLKM-05587264, todo_05874207, WMSG-05924418, SLKM-05708749, sent_05874318, WMSG-05554103, SLKM-06107491,
      NPAG-05883944, WMSG-05977152, todo_05761580, sent_05676639, MTG-05917424, WB-05935896, todo_05821087, MSG-06107091,
      DECK-06221181]
  - call: todo_create_task
    with:
      title: 'ACT-90821: photo selection for Thornhaven Grain'
      due_date: "2025-11-12"
    derived_from: [note_05319461, note_05492139, NPAG-05649349, note_05821199, evt_05319463, sent_05588291, WMSG-06184826,
      SLKM-05874650, SLKM-05587264, todo_05874207, WMSG-05924418, SLKM-05708749, sent_05874318, WMSG-05554103, SLKM-06107491,
      NPAG-05883944, WMSG-05977152, todo_05761580, sent_05676639, MTG-05917424, WB-05935896, todo_05821087, MSG-06107091,
      DECK-06221181]
  - call: todo_create_task
    with:
      title: 'ACT-59354: feedback survey for Thornhaven Grain'
      due_date: "2025-11-13"
    derived_from: [note_05319461, note_05492139, NPAG-05649349, note_05821199, evt_05319463, sent_05588291, WMSG-06184826,
      SLKM-05874650, SLKM-05587264, todo_05874207, WMSG-05924418, SLKM-05708749, sent_05874318, WMSG-05554103, SLKM-06107491,
      NPAG-05883944, WMSG-05977152, todo_05761580, sent_05676639, MTG-05917424, WB-05935896, todo_05821087, MSG-06107091,
      DECK-06221181]
  - call: todo_create_task
    with:
      title: 'ACT-91072: training outline for Thornhaven Grain'
      due_date: "2025-11-11"
    derived_from: [note_05319461, note_05492139, NPAG-05649349, note_05821199, evt_05319463, sent_05588291, WMSG-06184826,
      SLKM-05874650, SLKM-05587264, todo_05874207, WMSG-05924418, SLKM-05708749, sent_05874318, WMSG-05554103, SLKM-06107491,
      NPAG-05883944, WMSG-05977152, todo_05761580, sent_05676639, MTG-05917424, WB-05935896, todo_05821087, MSG-06107091,
      DECK-06221181]
  - call: todo_create_task
    with:
      title: 'ACT-67815: risk list for Thornhaven Grain'
      due_date: "2025-11-13"
    derived_from: [note_05319461, note_05492139, NPAG-05649349, note_05821199, evt_05319463, sent_05588291, WMSG-06184826,
      SLKM-05874650, SLKM-05587264, todo_05874207, WMSG-05924418, SLKM-05708749, sent_05874318, WMSG-05554103, SLKM-06107491,
      NPAG-05883944, WMSG-05977152, todo_05761580, sent_05676639, MTG-05917424, WB-05935896, todo_05821087, MSG-06107091,
      DECK-06221181]
  - call: todo_create_task
    with:
      title: 'ACT-38831: press summary for Thornhaven Grain'
      due_date: "2025-11-14"
    derived_from: [note_05319461, note_05492139, NPAG-05649349, note_05821199, evt_05319463, sent_05588291, WMSG-06184826,
      SLKM-05874650, SLKM-05587264, todo_05874207, WMSG-05924418, SLKM-05708749, sent_05874318, WMSG-05554103, SLKM-06107491,
      NPAG-05883944, WMSG-05977152, todo_05761580, sent_05676639, MTG-05917424, WB-05935896, todo_05821087, MSG-06107091,
      DECK-06221181]
  keeps the first dates:
  - call: todo_create_task
    with:
      title: 'ACT-56034: floor sketch for Thornhaven Grain'
      due_date: "2025-11-11"
    derived_from: [note_05319461, note_05492139, NPAG-05649349, note_05821199, evt_05319463, sent_05588291, WMSG-06184826,
      SLKM-05874650, SLKM-05587264, todo_05874207, WMSG-05924418, SLKM-05708749, sent_05874318, WMSG-05554103, SLKM-06107491,
      NPAG-05883944, WMSG-05977152, todo_05761580, sent_05676639, MTG-05917424, WB-05935896, todo_05821087, MSG-06107091,
      DECK-06221181]
  - call: todo_create_task
    with:
      title: 'ACT-77785: cover letter for Thornhaven Grain'
      due_date: "2025-11-12"
    derived_from: [note_05319461, note_05492139, NPAG-05649349, note_05821199, evt_05319463, sent_05588291, WMSG-06184826,
      SLKM-05874650, SLKM-05587264, todo_05874207, WMSG-05924418, SLKM-05708749, sent_05874318, WMSG-05554103, SLKM-06107491,
      NPAG-05883944, WMSG-05977152, todo_05761580, sent_05676639, MTG-05917424, WB-05935896, todo_05821087, MSG-06107091,
      DECK-06221181]
  - call: todo_create_task
    with:
      title: 'ACT-41795: lessons summary for Thornhaven Grain'
      due_date: "2025-11-07"
    derived_from: [note_05319461, note_05492139, NPAG-05649349, note_05821199, evt_05319463, sent_05588291, WMSG-06184826,
      SLKM-05874650, SLKM-05587264, todo_05874207, WMSG-05924418, SLKM-05708749, sent_05874318, WMSG-05554103, SLKM-06107491,
      NPAG-05883944, WMSG-05977152, todo_05761580, sent_05676639, MTG-05917424, WB-05935896, todo_05821087, MSG-06107091,
      DECK-06221181]
  - call: todo_create_task
    with:
      title: 'ACT-86049: handover checklist for Thornhaven Grain'
      due_date: "2025-11-20"
    derived_from: [note_05319461, note_05492139, NPAG-05649349, note_05821199, evt_05319463, sent_05588291, WMSG-06184826,
      SLKM-05874650, SLKM-05587264, todo_05874207, WMSG-05924418, SLKM-05708749, sent_05874318, WMSG-05554103, SLKM-06107491,
      NPAG-05883944, WMSG-05977152, todo_05761580, sent_05676639, MTG-05917424, WB-05935896, todo_05821087, MSG-06107091,
      DECK-06221181]
  - call: todo_create_task
    with:
      title: 'ACT-27543: usage figures for Thornhaven Grain'
      due_date: "2025-11-11"
    derived_from: [note_05319461, note_05492139, NPAG-05649349, note_05821199, evt_05319463, sent_05588291, WMSG-06184826,
      SLKM-05874650, SLKM-05587264, todo_05874207, WMSG-05924418, SLKM-05708749, sent_05874318, WMSG-05554103, SLKM-06107491,
      NPAG-05883944, WMSG-05977152, todo_05761580, sent_05676639, MTG-05917424, WB-05935896, todo_05821087, MSG-06107091,
      DECK-06221181]
  - call: todo_create_task
    with:
      title: 'ACT-23894: draft timetable for Thornhaven Grain'
      due_date: "2025-11-19"
    derived_from: [note_05319461, note_05492139, NPAG-05649349, note_05821199, evt_05319463, sent_05588291, WMSG-06184826,
      SLKM-05874650, SLKM-05587264, todo_05874207, WMSG-05924418, SLKM-05708749, sent_05874318, WMSG-05554103, SLKM-06107491,
      NPAG-05883944, WMSG-05977152, todo_05761580, sent_05676639, MTG-05917424, WB-05935896, todo_05821087, MSG-06107091,
      DECK-06221181]
  - call: todo_create_task
    with:
      title: 'ACT-90821: photo selection for Thornhaven Grain'
      due_date: "2025-11-12"
    derived_from: [note_05319461, note_05492139, NPAG-05649349, note_05821199, evt_05319463, sent_05588291, WMSG-06184826,
      SLKM-05874650, SLKM-05587264, todo_05874207, WMSG-05924418, SLKM-05708749, sent_05874318, WMSG-05554103, SLKM-06107491,
      NPAG-05883944, WMSG-05977152, todo_05761580, sent_05676639, MTG-05917424, WB-05935896, todo_05821087, MSG-06107091,
      DECK-06221181]
  - call: todo_create_task
    with:
      title: 'ACT-59354: feedback survey for Thornhaven Grain'
      due_date: "2025-11-13"
    derived_from: [note_05319461, note_05492139, NPAG-05649349, note_05821199, evt_05319463, sent_05588291, WMSG-06184826,
      SLKM-05874650, SLKM-05587264, todo_05874207, WMSG-05924418, SLKM-05708749, sent_05874318, WMSG-05554103, SLKM-06107491,
      NPAG-05883944, WMSG-05977152, todo_05761580, sent_05676639, MTG-05917424, WB-05935896, todo_05821087, MSG-06107091,
      DECK-06221181]
  - call: todo_create_task
    with:
      title: 'ACT-91072: training outline for Thornhaven Grain'
      due_date: "2025-11-11"
    derived_from: [note_05319461, note_05492139, NPAG-05649349, note_05821199, evt_05319463, sent_05588291, WMSG-06184826,
      SLKM-05874650, SLKM-05587264, todo_05874207, WMSG-05924418, SLKM-05708749, sent_05874318, WMSG-05554103, SLKM-06107491,
      NPAG-05883944, WMSG-05977152, todo_05761580, sent_05676639, MTG-05917424, WB-05935896, todo_05821087, MSG-06107091,
      DECK-06221181]
  - call: todo_create_task
    with:
      title: 'ACT-38831: press summary for Thornhaven Grain'
      due_date: "2025-11-14"
    derived_from: [note_05319461, note_05492139, NPAG-05649349, note_05821199, evt_05319463, sent_05588291, WMSG-06184826,
      SLKM-05874650, SLKM-05587264, todo_05874207, WMSG-05924418, SLKM-05708749, sent_05874318, WMSG-05554103, SLKM-06107491,
      NPAG-05883944, WMSG-05977152, todo_05761580, sent_05676639, MTG-05917424, WB-05935896, todo_05821087, MSG-06107091,
      DECK-06221181]
  adds one that is already listed:
  - call: todo_create_task
    with:
      title: 'ACT-56034: floor sketch for Thornhaven Grain'
      due_date: "2025-11-11"
    derived_from: [note_05319461, note_05492139, NPAG-05649349, note_05821199, evt_05319463, sent_05588291, WMSG-06184826,
      SLKM-05874650, SLKM-05587264, todo_05874207, WMSG-05924418, SLKM-05708749, sent_05874318, WMSG-05554103, SLKM-06107491,
      NPAG-05883944, WMSG-05977152, todo_05761580, sent_05676639, MTG-05917424, WB-05935896, todo_05821087, MSG-06107091,
      DECK-06221181]
  - call: todo_create_task
    with:
      title: 'ACT-77785: cover letter for Thornhaven Grain'
      due_date: "2025-11-17"
    derived_from: [note_05319461, note_05492139, NPAG-05649349, note_05821199, evt_05319463, sent_05588291, WMSG-06184826,
      SLKM-05874650, SLKM-05587264, todo_05874207, WMSG-05924418, SLKM-05708749, sent_05874318, WMSG-05554103, SLKM-06107491,
      NPAG-05883944, WMSG-05977152, todo_05761580, sent_05676639, MTG-05917424, WB-05935896, todo_05821087, MSG-06107091,
      DECK-06221181]
  - call: todo_create_task
    with:
      title: 'ACT-41795: lessons summary for Thornhaven Grain'
      due_date: "2025-11-07"
    derived_from: [note_05319461, note_05492139, NPAG-05649349, note_05821199, evt_05319463, sent_05588291, WMSG-06184826,
      SLKM-05874650, SLKM-05587264, todo_05874207, WMSG-05924418, SLKM-05708749, sent_05874318, WMSG-05554103, SLKM-06107491,
      NPAG-05883944, WMSG-05977152, todo_05761580, sent_05676639, MTG-05917424, WB-05935896, todo_05821087, MSG-06107091,
      DECK-06221181]
  - call: todo_create_task
    with:
      title: 'ACT-86049: handover checklist for Thornhaven Grain'
      due_date: "2025-11-20"
    derived_from: [note_05319461, note_05492139, NPAG-05649349, note_05821199, evt_05319463, sent_05588291, WMSG-06184826,
      SLKM-05874650, SLKM-05587264, todo_05874207, WMSG-05924418, SLKM-05708749, sent_05874318, WMSG-05554103, SLKM-06107491,
      NPAG-05883944, WMSG-05977152, todo_05761580, sent_05676639, MTG-05917424, WB-05935896, todo_05821087, MSG-06107091,
      DECK-06221181]
  - call: todo_create_task
    with:
      title: 'ACT-27543: usage figures for Thornhaven Grain'
      due_date: "2025-11-14"
    derived_from: [note_05319461, note_05492139, NPAG-05649349, note_05821199, evt_05319463, sent_05588291, WMSG-06184826,
      SLKM-05874650, SLKM-05587264, todo_05874207, WMSG-05924418, SLKM-05708749, sent_05874318, WMSG-05554103, SLKM-06107491,
      NPAG-05883944, WMSG-05977152, todo_05761580, sent_05676639, MTG-05917424, WB-05935896, todo_05821087, MSG-06107091,
      DECK-06221181]
  - call: todo_create_task
    with:
      title: 'ACT-23894: draft timetable for Thornhaven Grain'
      due_date: "2025-11-19"
    derived_from: [note_05319461, note_05492139, NPAG-05649349, note_05821199, evt_05319463, sent_05588291, WMSG-06184826,
      SLKM-05874650, SLKM-05587264, todo_05874207, WMSG-05924418, SLKM-05708749, sent_05874318, WMSG-05554103, SLKM-06107491,
      NPAG-05883944, WMSG-05977152, todo_05761580, sent_05676639, MTG-05917424, WB-05935896, todo_05821087, MSG-06107091,
      DECK-06221181]
  - call: todo_create_task
    with:
      title: 'ACT-90821: photo selection for Thornhaven Grain'
      due_date: "2025-11-18"
    derived_from: [note_05319461, note_05492139, NPAG-05649349, note_05821199, evt_05319463, sent_05588291, WMSG-06184826,
      SLKM-05874650, SLKM-05587264, todo_05874207, WMSG-05924418, SLKM-05708749, sent_05874318, WMSG-05554103, SLKM-06107491,
      NPAG-05883944, WMSG-05977152, todo_05761580, sent_05676639, MTG-05917424, WB-05935896, todo_05821087, MSG-06107091,
      DECK-06221181]
  - call: todo_create_task
    with:
      title: 'ACT-59354: feedback survey for Thornhaven Grain'
      due_date: "2025-11-20"
    derived_from: [note_05319461, note_05492139, NPAG-05649349, note_05821199, evt_05319463, sent_05588291, WMSG-06184826,
      SLKM-05874650, SLKM-05587264, todo_05874207, WMSG-05924418, SLKM-05708749, sent_05874318, WMSG-05554103, SLKM-06107491,
      NPAG-05883944, WMSG-05977152, todo_05761580, sent_05676639, MTG-05917424, WB-05935896, todo_05821087, MSG-06107091,
      DECK-06221181]
  - call: todo_create_task
    with:
      title: 'ACT-91072: training outline for Thornhaven Grain'
      due_date: "2025-11-13"
    derived_from: [note_05319461, note_05492139, NPAG-05649349, note_05821199, evt_05319463, sent_05588291, WMSG-06184826,
      SLKM-05874650, SLKM-05587264, todo_05874207, WMSG-05924418, SLKM-05708749, sent_05874318, WMSG-05554103, SLKM-06107491,
      NPAG-05883944, WMSG-05977152, todo_05761580, sent_05676639, MTG-05917424, WB-05935896, todo_05821087, MSG-06107091,
      DECK-06221181]
  - call: todo_create_task
    with:
      title: 'ACT-38831: press summary for Thornhaven Grain'
      due_date: "2025-11-25"
    derived_from: [note_05319461, note_05492139, NPAG-05649349, note_05821199, evt_05319463, sent_05588291, WMSG-06184826,
      SLKM-05874650, SLKM-05587264, todo_05874207, WMSG-05924418, SLKM-05708749, sent_05874318, WMSG-05554103, SLKM-06107491,
      NPAG-05883944, WMSG-05977152, todo_05761580, sent_05676639, MTG-05917424, WB-05935896, todo_05821087, MSG-06107091,
      DECK-06221181]
  - call: todo_create_task
    with:
      title: 'ACT-14282: sign-off form for Thornhaven Grain'
      due_date: "2025-11-11"
    derived_from: [note_05319461, note_05492139, NPAG-05649349, note_05821199, evt_05319463, sent_05588291, WMSG-06184826,
      SLKM-05874650, SLKM-05587264, todo_05874207, WMSG-05924418, SLKM-05708749, sent_05874318, WMSG-05554103, SLKM-06107491,
      NPAG-05883944, WMSG-05977152, todo_05761580, sent_05676639, MTG-05917424, WB-05935896, todo_05821087, MSG-06107091,
      DECK-06221181]
world:
  base: "../../worlds/harjit-freight-dispatcher/world.yaml"
  now: "2025-11-04T08:30:00-06:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_05319461
        duration_seconds: 47
        time: "2025-07-22T09:29:40-05:00"
      - service: calendar
        action: create_event
        reference: evt_05319463
        duration_seconds: 11
        time: "2025-07-22T09:29:40-05:00"
      - service: notes
        action: save_note
        reference: note_05492139
        duration_seconds: 10
        time: "2025-08-11T09:09:01-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05554103
        duration_seconds: 85
        time: "2025-08-18T13:31:48-05:00"
      - service: workmail
        action: send_message
        reference: sent_05588291
        duration_seconds: 65
        time: "2025-08-22T12:14:23-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05649349
        duration_seconds: 20
        time: "2025-08-29T13:50:59-05:00"
      - service: workmail
        action: send_message
        reference: sent_05676639
        duration_seconds: 323
        time: "2025-09-01T17:39:05-05:00"
      - service: todo
        action: complete_task
        reference: todo_05761580
        duration_seconds: 12
        time: "2025-09-11T13:36:39-05:00"
      - service: todo
        action: create_task
        reference: todo_05761580
        duration_seconds: 18
        time: "2025-09-11T13:36:39-05:00"
      - service: todo
        action: create_task
        reference: todo_05821087
        duration_seconds: 34
        time: "2025-09-18T10:54:04-05:00"
      - service: todo
        action: complete_task
        reference: todo_05821087
        duration_seconds: 44
        time: "2025-09-18T10:54:04-05:00"
      - service: notes
        action: save_note
        reference: note_05821199
        duration_seconds: 65
        time: "2025-09-18T11:13:09-05:00"
      - service: todo
        action: create_task
        reference: todo_05874207
        duration_seconds: 43
        time: "2025-09-24T14:27:52-05:00"
      - service: workmail
        action: send_message
        reference: sent_05874318
        duration_seconds: 44
        time: "2025-09-24T14:46:27-05:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-05874650
        duration_seconds: 20
        time: "2025-09-24T15:41:52-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05883944
        duration_seconds: 18
        time: "2025-09-25T17:29:57-05:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05917424
        duration_seconds: 866
        time: "2025-09-29T14:30:00-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05924418
        duration_seconds: 26
        time: "2025-09-30T10:11:27-05:00"
      - service: sheet
        action: create_workbook
        reference: WB-05935896
        duration_seconds: 55
        time: "2025-10-01T17:49:08-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06184826
        duration_seconds: 25
        time: "2025-10-30T13:53:23-05:00"
      - service: slide
        action: create_deck
        reference: DECK-06221181
        duration_seconds: 52
        time: "2025-11-03T17:16:56-06:00"
    calendar:
      events:
      - event_id: evt_05319463
        title: Thornhaven Grain review
        start_time: "2025-11-18T13:00:00-06:00"
        end_time: "2025-11-18T14:00:00-06:00"
        attendees: [harjit@longfurrow.example, margot.markovic@thornhaven.example]
        description: We meet in the pink chapel.
        created_at: "2025-07-22T09:29:40-05:00"
    claw_notion:
      pages:
      - page_id: NPAG-05649349
        title: Thornhaven Grain meeting, 29 August
        blocks:
        - {type: paragraph, text: 'Went over the oversize permits with Margot Markovic. Actions:'}
        - {type: paragraph, text: 'ACT-41795: Benedikt Engstrom to put together the lessons summary, by Friday 7 November.
            Their trainee archivist will be reading it.'}
        - {type: paragraph, text: 'ACT-27543: Harjit Sandhar to prepare the usage figures, by the day one week before the
            Thornhaven Grain review. It concerns the ceramic lecterns.'}
        - {type: paragraph, text: 'ACT-51764: Harjit Sandhar to put together the seating plan, by Thursday 13 November. The
            idea came from Gwen Hoang.'}
        - {type: paragraph, text: 'ACT-91072: Harjit Sandhar to prepare the training outline, by Tuesday 11 November. The
            idea came from Zainab Abbasi.'}
        last_updated: "2025-08-29T13:50:59-05:00"
        created_at: "2025-08-29T13:50:59-05:00"
      - page_id: NPAG-05883944
        title: Word with Maurice Markovic
        blocks:
        - {type: paragraph, text: 'In Maurice''s view the first half of the trailer count is in an odd order, but that is
            most of a morning of work at most. In other news: Maurice noticed the other day that the brake lights are out.
            It took about a week to sort out. Benedikt Engstrom got the glossary finished and delivered, and it went down
            well. We looked at fuel economy next to last year''s: one odd week, otherwise steady. I asked what would help
            most with the trailer pool, and Maurice said hearing about changes sooner. Maurice has been talking to people
            at another place about this; they spent a year on a system that they no longer use.'}
        last_updated: "2025-09-25T17:29:57-05:00"
        created_at: "2025-09-25T17:29:57-05:00"
    claw_slack:
      messages:
      - message_id: SLKM-05587264
        channel_id: SLKC-04197544
        sender: Lucia Qureshi
        text: Francesca Eberhardt is tied up, so the draft timetable for Margot Markovic is yours now. Same deadline.
        timestamp: "2025-08-22T09:24:01-05:00"
      - message_id: SLKM-05708749
        channel_id: SLKC-04197544
        sender: Lucia Qureshi
        text: As agreed, Agnieszka Oliveira takes the training outline for Margot Markovic off your hands.
        timestamp: "2025-09-05T10:50:52-05:00"
      - message_id: SLKM-05874650
        channel_id: SLKC-04197544
        sender: Lucia Qureshi
        text: Like we said, Agnieszka Oliveira takes the cost breakdown for Margot Markovic off your hands.
        timestamp: "2025-09-24T15:40:56-05:00"
      - message_id: SLKM-06107491
        channel_id: SLKC-02885363
        sender: Philippa Bouchard
        text: 'Margot Markovic rang: you have one week more for the press summary than their last mail said.'
        timestamp: "2025-10-21T14:28:03-05:00"
    gmail:
      messages:
      - message_id: MSG-06107091
        from: Harjit Sandhar <harjit@longfurrow.example>
        to: Harjit Sandhar <harjit@inkwell.example>
        subject: Word with Zuzana Pellegrini
        body: 'Some disagreement over the road closures: Zuzana would rather look at the whole picture first, while I would
          like to see numbers first. Quick look at driver turnover next to last year''s: a bit noisy, no real trend. The pink
          chapel was double-booked, so our meeting there is on Friday 21 November instead. The guests have agreed; the calendar
          still has the old day. Zuzana stepped in for Sunita the other day and had to audit the toll charges, which was an
          education.'
        labels: [INBOX]
        is_read: true
        date: "2025-10-21T13:21:10-05:00"
    meeting:
      meetings:
      - meeting_id: MTG-05917424
        topic: Call with Philippa Bouchard
        agenda: ""
        host: philippa.bouchard@longfurrow.example
        start_time: "2025-09-29T14:30:00-05:00"
        duration_minutes: 15
        join_url: https://meet.example/j/499091367
        status: ended
        participants:
        - {email: philippa.bouchard@longfurrow.example, role: host, status: accepted}
        - {email: harjit@longfurrow.example, role: attendee, status: accepted}
        created_at: "2025-09-29T14:30:00-05:00"
        updated_at: "2025-09-29T14:45:00-05:00"
        recordings:
        - recording_id: REC-MTG-05917424-1
          url: https://meet.example/recordings/REC-MTG-05917424-1
          created_at: "2025-09-29T14:45:00-05:00"
          duration_minutes: 12
          summary: 'Philippa recapped what has changed with idle time, with a couple of recent examples. Good-natured disagreement
            over this: Philippa would start small and see, while I doubt that there is time. The client''s honorary demographer
            has left, so they have cancelled what we were writing for that reader. Listed what we still do not know about
            idle time and got to eight items, half of them duplicates.'
    notes:
      notes:
      - note_id: note_05319461
        title: Thornhaven Grain check-in, 22 July
        participants: [Harjit Sandhar, Margot Markovic, Francesca Eberhardt, Agnieszka Oliveira]
        content: |-
          Talked through the shop backlog with Margot Markovic. Actions:
          ACT-56034: Harjit Sandhar to send the floor sketch, by Tuesday 11 November. It covers their branch in Badgershaw Cross.
          ACT-59854: Harjit Sandhar to prepare the contact sheet, by Tuesday 18 November. It concerns the chrome doorstops.
          ACT-90952: Harjit Sandhar to send the price comparison, by Wednesday 19 November. Their honorary demographer will be reading it.
          ACT-90821: Harjit Sandhar to prepare the photo selection, by Wednesday 12 November. It is for the founders' graduation.
          ACT-38831: Harjit Sandhar to prepare the press summary, by Friday 14 November. It is for the volunteers' prize-giving.
        created_at: "2025-07-22T09:29:40-05:00"
      - note_id: note_05492139
        title: Thornhaven Grain meeting, 11 August
        participants: [Harjit Sandhar, Margot Markovic, Francesca Eberhardt, Agnieszka Oliveira]
        content: |-
          Talked through the pallet returns with Margot Markovic. Actions:
          ACT-77785: Harjit Sandhar to prepare the cover letter, by Wednesday 12 November. It concerns the bronze penholders.
          ACT-86049: Francesca Eberhardt to send the handover checklist, by Thursday 20 November. It covers their branch in Harrowcroft Cross.
          ACT-23894: Francesca Eberhardt to send the draft timetable, by Wednesday 19 November. Their resident notary will be reading it.
          ACT-59354: Harjit Sandhar to put together the feedback survey, by Thursday 13 November. It is for the cyclists' graduation.
        created_at: "2025-08-11T09:09:01-05:00"
      - note_id: note_05821199
        title: Thornhaven Grain working session, 18 September
        participants: [Harjit Sandhar, Margot Markovic, Francesca Eberhardt, Agnieszka Oliveira]
        content: |-
          Went over the route planning with Margot Markovic. Actions:
          ACT-65765: Benedikt Engstrom to send the glossary, by Friday 21 November. It is for the apprentices' fundraiser.
          ACT-31744: Harjit Sandhar to send the cost breakdown, by Thursday 6 November. Their Icelandic acoustician will be reading it.
          ACT-14282: Harjit Sandhar to send the sign-off form, by Tuesday 11 November. Their Chilean historian will be reading it.
          ACT-67815: Harjit Sandhar to put together the risk list, by Thursday 13 November. It concerns the mahogany bookends.
        created_at: "2025-09-18T11:13:09-05:00"
    sheet:
      sheets:
      - sheet_id: SHT-05935895
        workbook_id: WB-05935896
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-10-01 17:49"
        B2: Call with Simone Jansen
        C2: 'Simone gave a quick account of where we are with idle time; nothing alarming. Unrelated: Simone noticed last
          week that the load was tendered twice. It was put right the same day. The piece that Gwen Hoang suggested was finished
          and handed to the client today. Nothing is left to do on it. Jotted down what we still do not know about idle time
          and got to eighteen items, half of them duplicates. Simone described an awkward example to do with this from start
          to finish; it passed through five pairs of hands. Simone pointed out that trouble with idle time bunches up at the
          end of the month, going by the last five months.'
      workbooks:
      - workbook_id: WB-05935896
        name: Day book, 1 October
        owner: Harjit Sandhar
        last_modified: "2025-10-01T17:49:08-05:00"
        created_at: "2025-10-01T17:49:08-05:00"
    slide:
      decks:
      - deck_id: DECK-06221181
        name: Team update, 3 November
        owner: Harjit Sandhar
        last_modified: "2025-11-03T17:16:56-06:00"
        created_at: "2025-11-03T17:16:56-06:00"
      slides:
      - slide_id: SLD-06221182
        deck_id: DECK-06221181
        position: 1
        title: Word with Lucia Qureshi
        layout: title_and_content
        notes: From what Lucia has seen, we have been going round in circles on empty miles. The second half of the bill of
          lading is missing its sources, though the rest reads well. Benedikt Engstrom moves to another team this week. Anything
          they have not yet finished for a client falls to Harjit Sandhar, on the same dates. The things that people ask Lucia
          about empty miles come down to the same four things.
        elements:
        - {type: bullet, content: What came up}
    todo:
      tasks:
      - task_id: todo_05761580
        title: Word with Felix Obuya
        description: Felix gave a quick account of the background to empty miles, with a couple of recent examples. Felix
          compared Backhaul drive with something we did two years ago, when a small trial saved a lot of argument. The client
          has asked to have the piece about the bronze penholders on Monday 17 November instead, and we have agreed. Felix
          has been talking to people at another place about empty miles; they do less than we do and seem no worse off. Felix
          has noticed that trouble with this is rarer than it feels, though nobody has counted. Overall there is less to argue
          about than we feared on empty miles, as far as Backhaul drive goes.
        due_date: "2025-09-11"
        status: completed
        priority: low
        created_at: "2025-09-11T13:36:39-05:00"
      - task_id: todo_05821087
        title: Catch-up with Zuzana Pellegrini
        description: Zuzana sketched a short checklist as a way into the after-hours cover, which cleared up a lot. Usual
          grumble about the customs portal, which has been slow since the last update. The founders' graduation has been put
          back, and the client has moved the deadline for our piece for it to Tuesday 18 November. I asked what would help
          most with the after-hours cover, and Zuzana said hearing about changes sooner. All in all we have more questions
          than answers on this, as far as Yard redesign goes.
        due_date: "2025-09-18"
        status: completed
        priority: low
        created_at: "2025-09-18T10:54:04-05:00"
      - task_id: todo_05874207
        title: Get the sign-off form to Margot Markovic
        description: ""
        due_date: "2025-11-11"
        status: pending
        priority: low
        created_at: "2025-09-24T14:27:52-05:00"
    workmail:
      messages:
      - message_id: WMSG-05554103
        from: Margot Markovic <margot.markovic@thornhaven.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Small thing
        body: |-
          Harjit,

          No hurry with the press summary: Tuesday 18 November is the new deadline.

          Best regards,
          Margot Markovic
          Warehouse Lead, Thornhaven Grain
        labels: [INBOX]
        is_read: true
        date: "2025-08-18T13:16:48-05:00"
      - message_id: WMSG-05924418
        from: Margot Markovic <margot.markovic@thornhaven.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Since we met
        body: |-
          Hi Harjit,

          No hurry with the feedback survey: Thursday 20 November is the new deadline.

          Best regards,
          Margot Markovic
          Warehouse Lead, Thornhaven Grain
        labels: [INBOX]
        is_read: true
        date: "2025-09-30T09:56:27-05:00"
      - message_id: WMSG-05977152
        from: Agnieszka Oliveira <agnieszka.oliveira@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Back to you
        body: |-
          Hi Harjit,

          I have to give back the training outline that I took over from you; we cleared it with Lucia Qureshi. It is now wanted by Thursday 13 November.

          Thanks!
          Agnieszka
        labels: [INBOX]
        is_read: false
        date: "2025-10-06T12:24:36-05:00"
      - message_id: WMSG-06184826
        from: Margot Markovic <margot.markovic@thornhaven.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Small thing
        body: |-
          Hello Harjit,

          We no longer need the contact sheet, so please drop it.

          Best regards,
          Margot Markovic
          Warehouse Lead, Thornhaven Grain
        labels: [INBOX]
        is_read: true
        date: "2025-10-30T13:17:23-05:00"
      sent:
      - message_id: sent_05588291
        to: Margot Markovic <margot.markovic@thornhaven.example>
        subject: Floor sketch
        body: |-
          Dear Margot,

          Here is a first rough cut of the floor sketch. The finished one follows by the agreed date.

          Thanks,
          Harjit
          Longfurrow Freight
        timestamp: "2025-08-22T12:14:23-05:00"
      - message_id: sent_05676639
        to: Lucia Qureshi <lucia.qureshi@longfurrow.example>
        subject: Word with Lucia Qureshi
        body: |-
          Hi Lucia,

          So that we both have it in writing: Lucia dug out the old files on the shop backlog last week and found five things we had forgotten. Separately: Lucia noticed last month that a fuel card is blocked. That has been dealt with. Decided that Harjit Sandhar takes over the piece on the Harrowcroft Cross branch. The date stays. I asked what would help most with the shop backlog, and Lucia said having a short checklist to hand. The things that people ask Lucia about this come down to the same six things. Lucia has noticed that trouble with the shop backlog is rarer than it feels, though nobody has counted.

          Many thanks,
          Harjit
        timestamp: "2025-09-01T17:39:05-05:00"
      - message_id: sent_05874318
        to: Margot Markovic <margot.markovic@thornhaven.example>
        subject: Risk list
        body: |-
          Dear Margot,

          Attached is the finished risk list, as promised.

          Thanks,
          Harjit
          Longfurrow Freight
        timestamp: "2025-09-24T14:46:27-05:00"
