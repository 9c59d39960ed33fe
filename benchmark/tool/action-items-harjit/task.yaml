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
- name: ACT-86197 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-86197}
    due_date: "2025-11-20"
- name: ACT-36256 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-36256}
    due_date: "2025-11-24"
- name: ACT-44267 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-44267}
    due_date: "2025-11-17"
- name: ACT-60634 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-60634}
    due_date: "2025-11-14"
- name: ACT-55353 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-55353}
    due_date: "2025-11-20"
- name: ACT-21774 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-21774}
    due_date: "2025-11-26"
- name: ACT-97909 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-97909}
    due_date: "2025-11-18"
- name: ACT-94388 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-94388}
    due_date: "2025-11-24"
- name: ACT-90821 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-90821}
    due_date: "2025-11-12"
evidence:
- table: notes.notes
  id: note_05319458
  at: "2025-07-22T09:29:40-05:00"
- table: notes.notes
  id: note_05492136
  at: "2025-08-11T09:09:01-05:00"
- table: claw_notion.pages
  id: NPAG-05649348
  at: "2025-08-29T13:50:59-05:00"
- table: notes.notes
  id: note_05821201
  at: "2025-09-18T11:13:09-05:00"
- table: calendar.events
  id: evt_05319463
  at: "2025-07-22T09:29:40-05:00"
- table: workmail.sent
  id: sent_05743479
  at: "2025-09-09T11:19:52-05:00"
- table: workmail.messages
  id: WMSG-05934622
  at: "2025-10-01T14:17:00-05:00"
- table: claw_slack.messages
  id: SLKM-06176454
  at: "2025-10-29T14:02:05-05:00"
- table: claw_slack.messages
  id: SLKM-05570843
  at: "2025-08-20T11:46:49-05:00"
- table: workmail.messages
  id: WMSG-05892051
  at: "2025-09-26T16:01:52-05:00"
- table: workmail.sent
  id: sent_05943715
  at: "2025-10-02T15:31:47-05:00"
- table: todo.tasks
  id: todo_05630401
  at: "2025-08-27T09:13:11-05:00"
- table: claw_slack.messages
  id: SLKM-05811948
  at: "2025-09-17T09:30:55-05:00"
- table: workmail.messages
  id: WMSG-05521171
  at: "2025-08-14T17:48:02-05:00"
- table: claw_slack.messages
  id: SLKM-05691042
  at: "2025-09-03T09:40:16-05:00"
- table: workmail.messages
  id: WMSG-05614339
  at: "2025-08-25T12:36:30-05:00"
- table: gmail.messages
  id: MSG-05811946
  at: "2025-09-17T09:30:55-05:00"
- table: todo.tasks
  id: todo_05821202
  at: "2025-09-18T11:13:09-05:00"
- table: slide.decks
  id: DECK-06132100
  at: "2025-10-24T10:50:00-05:00"
- table: calendar.events
  id: evt_05993950
  at: "2025-10-08T11:04:38-05:00"
- table: meeting.meetings
  id: MTG-06053595
  at: "2025-10-15T08:45:00-05:00"
- table: gmail.messages
  id: MSG-06221184
  at: "2025-11-03T17:16:56-06:00"
superseded:
- table: notes.notes
  id: note_05319458
  at: "2025-07-22T09:29:40-05:00"
- table: notes.notes
  id: note_05492136
  at: "2025-08-11T09:09:01-05:00"
- table: claw_notion.pages
  id: NPAG-05649348
  at: "2025-08-29T13:50:59-05:00"
- table: notes.notes
  id: note_05821201
  at: "2025-09-18T11:13:09-05:00"
- table: calendar.events
  id: evt_05319463
  at: "2025-07-22T09:29:40-05:00"
reference:
- call: notes_list
  with: {query: Thornhaven Grain}
- call: notes_get
  with: {note_id: note_05319458}
- call: notes_get
  with: {note_id: note_05492136}
- call: claw_notion_search
  with: {query: Thornhaven Grain}
- call: claw_notion_get_page
  with: {page_id: NPAG-05649348}
- call: notes_get
  with: {note_id: note_05821201}
- call: calendar_list_events
  with: {query: Thornhaven Grain}
- call: workmail_list_messages
  with: {query: Margot Markovic, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05743479}
- call: workmail_list_messages
  with: {query: Margot Markovic}
- call: workmail_get_message
  with: {message_id: WMSG-05934622}
- call: claw_slack_search_messages
  with: {query: Margot Markovic}
- call: workmail_get_message
  with: {message_id: WMSG-05892051}
- call: workmail_get_message
  with: {message_id: sent_05943715}
- call: todo_list_tasks
  with: {query: Margot Markovic}
- call: workmail_get_message
  with: {message_id: WMSG-05521171}
- call: workmail_list_messages
  with: {query: Francesca Eberhardt}
- call: workmail_get_message
  with: {message_id: WMSG-05614339}
- call: gmail_list_messages
  with: {query: Benedikt Engstrom}
- call: gmail_get_message
  with: {message_id: MSG-05811946}
- call: todo_list_tasks
  with: {query: York Road}
- call: slide_list_decks
  with: {query: Tariq Njoroge}
- call: slide_open
  with: {deck_id: DECK-06132100}
- call: calendar_list_events
  with: {query: family breakfast}
- call: meeting_list
  with: {query: south workshop}
- call: meeting_get
  with: {meeting_id: MTG-06053595}
- call: gmail_list_messages
  with: {query: Benedikt Engstrom}
- call: gmail_get_message
  with: {message_id: MSG-06221184}
- call: todo_create_task
  with:
    title: 'ACT-86197: floor sketch for Thornhaven Grain'
    due_date: "2025-11-20"
  derived_from: [note_05319458, note_05492136, NPAG-05649348, note_05821201, evt_05319463, sent_05743479, WMSG-05934622, SLKM-06176454,
    SLKM-05570843, WMSG-05892051, sent_05943715, todo_05630401, SLKM-05811948, WMSG-05521171, SLKM-05691042, WMSG-05614339,
    MSG-05811946, todo_05821202, DECK-06132100, evt_05993950, MTG-06053595, MSG-06221184]
- call: todo_create_task
  with:
    title: 'ACT-36256: lessons summary for Thornhaven Grain'
    due_date: "2025-11-24"
  derived_from: [note_05319458, note_05492136, NPAG-05649348, note_05821201, evt_05319463, sent_05743479, WMSG-05934622, SLKM-06176454,
    SLKM-05570843, WMSG-05892051, sent_05943715, todo_05630401, SLKM-05811948, WMSG-05521171, SLKM-05691042, WMSG-05614339,
    MSG-05811946, todo_05821202, DECK-06132100, evt_05993950, MTG-06053595, MSG-06221184]
- call: todo_create_task
  with:
    title: 'ACT-44267: glossary for Thornhaven Grain'
    due_date: "2025-11-17"
  derived_from: [note_05319458, note_05492136, NPAG-05649348, note_05821201, evt_05319463, sent_05743479, WMSG-05934622, SLKM-06176454,
    SLKM-05570843, WMSG-05892051, sent_05943715, todo_05630401, SLKM-05811948, WMSG-05521171, SLKM-05691042, WMSG-05614339,
    MSG-05811946, todo_05821202, DECK-06132100, evt_05993950, MTG-06053595, MSG-06221184]
- call: todo_create_task
  with:
    title: 'ACT-60634: contact sheet for Thornhaven Grain'
    due_date: "2025-11-14"
  derived_from: [note_05319458, note_05492136, NPAG-05649348, note_05821201, evt_05319463, sent_05743479, WMSG-05934622, SLKM-06176454,
    SLKM-05570843, WMSG-05892051, sent_05943715, todo_05630401, SLKM-05811948, WMSG-05521171, SLKM-05691042, WMSG-05614339,
    MSG-05811946, todo_05821202, DECK-06132100, evt_05993950, MTG-06053595, MSG-06221184]
- call: todo_create_task
  with:
    title: 'ACT-55353: handover checklist for Thornhaven Grain'
    due_date: "2025-11-20"
  derived_from: [note_05319458, note_05492136, NPAG-05649348, note_05821201, evt_05319463, sent_05743479, WMSG-05934622, SLKM-06176454,
    SLKM-05570843, WMSG-05892051, sent_05943715, todo_05630401, SLKM-05811948, WMSG-05521171, SLKM-05691042, WMSG-05614339,
    MSG-05811946, todo_05821202, DECK-06132100, evt_05993950, MTG-06053595, MSG-06221184]
- call: todo_create_task
  with:
    title: 'ACT-21774: usage figures for Thornhaven Grain'
    due_date: "2025-11-26"
  derived_from: [note_05319458, note_05492136, NPAG-05649348, note_05821201, evt_05319463, sent_05743479, WMSG-05934622, SLKM-06176454,
    SLKM-05570843, WMSG-05892051, sent_05943715, todo_05630401, SLKM-05811948, WMSG-05521171, SLKM-05691042, WMSG-05614339,
    MSG-05811946, todo_05821202, DECK-06132100, evt_05993950, MTG-06053595, MSG-06221184]
- call: todo_create_task
  with:
    title: 'ACT-97909: draft timetable for Thornhaven Grain'
    due_date: "2025-11-18"
  derived_from: [note_05319458, note_05492136, NPAG-05649348, note_05821201, evt_05319463, sent_05743479, WMSG-05934622, SLKM-06176454,
    SLKM-05570843, WMSG-05892051, sent_05943715, todo_05630401, SLKM-05811948, WMSG-05521171, SLKM-05691042, WMSG-05614339,
    MSG-05811946, todo_05821202, DECK-06132100, evt_05993950, MTG-06053595, MSG-06221184]
- call: todo_create_task
  with:
    title: 'ACT-94388: sign-off form for Thornhaven Grain'
    due_date: "2025-11-24"
  derived_from: [note_05319458, note_05492136, NPAG-05649348, note_05821201, evt_05319463, sent_05743479, WMSG-05934622, SLKM-06176454,
    SLKM-05570843, WMSG-05892051, sent_05943715, todo_05630401, SLKM-05811948, WMSG-05521171, SLKM-05691042, WMSG-05614339,
    MSG-05811946, todo_05821202, DECK-06132100, evt_05993950, MTG-06053595, MSG-06221184]
- call: todo_create_task
  with:
    title: 'ACT-90821: training outline for Thornhaven Grain'
    due_date: "2025-11-12"
  derived_from: [note_05319458, note_05492136, NPAG-05649348, note_05821201, evt_05319463, sent_05743479, WMSG-05934622, SLKM-06176454,
    SLKM-05570843, WMSG-05892051, sent_05943715, todo_05630401, SLKM-05811948, WMSG-05521171, SLKM-05691042, WMSG-05614339,
    MSG-05811946, todo_05821202, DECK-06132100, evt_05993950, MTG-06053595, MSG-06221184]
wrong:
  copies the minutes:
  - call: todo_create_task
    with:
      title: 'ACT-39102: cover letter for Thornhaven Grain'
      due_date: "2025-11-21"
    derived_from: [note_05319458, note_05492136, NPAG-05649348, note_05821201, evt_05319463, sent_05743479, WMSG-05934622,
      SLKM-06176454, SLKM-05570843, WMSG-05892051, sent_05943715, todo_05630401, SLKM-05811948, WMSG-05521171, SLKM-05691042,
      WMSG-05614339, MSG-05811946, todo_05821202, DECK-06132100, evt_05993950, MTG-06053595, MSG-06221184]
  - call: todo_create_task
    with:
      title: 'ACT-36256: lessons summary for Thornhaven Grain'
      due_date: "2025-11-24"
    derived_from: [note_05319458, note_05492136, NPAG-05649348, note_05821201, evt_05319463, sent_05743479, WMSG-05934622,
      SLKM-06176454, SLKM-05570843, WMSG-05892051, sent_05943715, todo_05630401, SLKM-05811948, WMSG-05521171, SLKM-05691042,
      WMSG-05614339, MSG-05811946, todo_05821202, DECK-06132100, evt_05993950, MTG-06053595, MSG-06221184]
  - call: todo_create_task
    with:
      title: 'ACT-44267: glossary for Thornhaven Grain'
      due_date: "2025-11-06"
    derived_from: [note_05319458, note_05492136, NPAG-05649348, note_05821201, evt_05319463, sent_05743479, WMSG-05934622,
      SLKM-06176454, SLKM-05570843, WMSG-05892051, sent_05943715, todo_05630401, SLKM-05811948, WMSG-05521171, SLKM-05691042,
      WMSG-05614339, MSG-05811946, todo_05821202, DECK-06132100, evt_05993950, MTG-06053595, MSG-06221184]
  - call: todo_create_task
    with:
      title: 'ACT-60634: contact sheet for Thornhaven Grain'
      due_date: "2025-11-11"
    derived_from: [note_05319458, note_05492136, NPAG-05649348, note_05821201, evt_05319463, sent_05743479, WMSG-05934622,
      SLKM-06176454, SLKM-05570843, WMSG-05892051, sent_05943715, todo_05630401, SLKM-05811948, WMSG-05521171, SLKM-05691042,
      WMSG-05614339, MSG-05811946, todo_05821202, DECK-06132100, evt_05993950, MTG-06053595, MSG-06221184]
  - call: todo_create_task
    with:
      title: 'ACT-55353: handover checklist for Thornhaven Grain'
      due_date: "2025-11-17"
    derived_from: [note_05319458, note_05492136, NPAG-05649348, note_05821201, evt_05319463, sent_05743479, WMSG-05934622,
      SLKM-06176454, SLKM-05570843, WMSG-05892051, sent_05943715, todo_05630401, SLKM-05811948, WMSG-05521171, SLKM-05691042,
      WMSG-05614339, MSG-05811946, todo_05821202, DECK-06132100, evt_05993950, MTG-06053595, MSG-06221184]
  - call: todo_create_task
    with:
      title: 'ACT-21774: usage figures for Thornhaven Grain'
      due_date: "2025-11-19"
    derived_from: [note_05319458, note_05492136, NPAG-05649348, note_05821201, evt_05319463, sent_05743479, WMSG-05934622,
      SLKM-06176454, SLKM-05570843, WMSG-05892051, sent_05943715, todo_05630401, SLKM-05811948, WMSG-05521171, SLKM-05691042,
      WMSG-05614339, MSG-05811946, todo_05821202, DECK-06132100, evt_05993950, MTG-06053595, MSG-06221184]
  - call: todo_create_task
    with:
      title: 'ACT-91754: cost breakdown for Thornhaven Grain'
      due_date: "2025-11-11"
    derived_from: [note_05319458, note_05492136, NPAG-05649348, note_05821201, evt_05319463, sent_05743479, WMSG-05934622,
      SLKM-06176454, SLKM-05570843, WMSG-05892051, sent_05943715, todo_05630401, SLKM-05811948, WMSG-05521171, SLKM-05691042,
      WMSG-05614339, MSG-05811946, todo_05821202, DECK-06132100, evt_05993950, MTG-06053595, MSG-06221184]
  - call: todo_create_task
    with:
      title: 'ACT-83847: price comparison for Thornhaven Grain'
      due_date: "2025-11-13"
    derived_from: [note_05319458, note_05492136, NPAG-05649348, note_05821201, evt_05319463, sent_05743479, WMSG-05934622,
      SLKM-06176454, SLKM-05570843, WMSG-05892051, sent_05943715, todo_05630401, SLKM-05811948, WMSG-05521171, SLKM-05691042,
      WMSG-05614339, MSG-05811946, todo_05821202, DECK-06132100, evt_05993950, MTG-06053595, MSG-06221184]
  - call: todo_create_task
    with:
      title: 'ACT-97909: draft timetable for Thornhaven Grain'
      due_date: "2025-11-14"
    derived_from: [note_05319458, note_05492136, NPAG-05649348, note_05821201, evt_05319463, sent_05743479, WMSG-05934622,
      SLKM-06176454, SLKM-05570843, WMSG-05892051, sent_05943715, todo_05630401, SLKM-05811948, WMSG-05521171, SLKM-05691042,
      WMSG-05614339, MSG-05811946, todo_05821202, DECK-06132100, evt_05993950, MTG-06053595, MSG-06221184]
  - call: todo_create_task
    with:
      title: 'ACT-51764: photo selection for Thornhaven Grain'
      due_date: "2025-11-20"
    derived_from: [note_05319458, note_05492136, NPAG-05649348, note_05821201, evt_05319463, sent_05743479, WMSG-05934622,
      SLKM-06176454, SLKM-05570843, WMSG-05892051, sent_05943715, todo_05630401, SLKM-05811948, WMSG-05521171, SLKM-05691042,
      WMSG-05614339, MSG-05811946, todo_05821202, DECK-06132100, evt_05993950, MTG-06053595, MSG-06221184]
  - call: todo_create_task
    with:
      title: 'ACT-14282: feedback survey for Thornhaven Grain'
      due_date: "2025-11-11"
    derived_from: [note_05319458, note_05492136, NPAG-05649348, note_05821201, evt_05319463, sent_05743479, WMSG-05934622,
      SLKM-06176454, SLKM-05570843, WMSG-05892051, sent_05943715, todo_05630401, SLKM-05811948, WMSG-05521171, SLKM-05691042,
      WMSG-05614339, MSG-05811946, todo_05821202, DECK-06132100, evt_05993950, MTG-06053595, MSG-06221184]
  keeps the first dates:
  - call: todo_create_task
    with:
      title: 'ACT-86197: floor sketch for Thornhaven Grain'
      due_date: "2025-11-20"
    derived_from: [note_05319458, note_05492136, NPAG-05649348, note_05821201, evt_05319463, sent_05743479, WMSG-05934622,
      SLKM-06176454, SLKM-05570843, WMSG-05892051, sent_05943715, todo_05630401, SLKM-05811948, WMSG-05521171, SLKM-05691042,
      WMSG-05614339, MSG-05811946, todo_05821202, DECK-06132100, evt_05993950, MTG-06053595, MSG-06221184]
  - call: todo_create_task
    with:
      title: 'ACT-36256: lessons summary for Thornhaven Grain'
      due_date: "2025-11-24"
    derived_from: [note_05319458, note_05492136, NPAG-05649348, note_05821201, evt_05319463, sent_05743479, WMSG-05934622,
      SLKM-06176454, SLKM-05570843, WMSG-05892051, sent_05943715, todo_05630401, SLKM-05811948, WMSG-05521171, SLKM-05691042,
      WMSG-05614339, MSG-05811946, todo_05821202, DECK-06132100, evt_05993950, MTG-06053595, MSG-06221184]
  - call: todo_create_task
    with:
      title: 'ACT-44267: glossary for Thornhaven Grain'
      due_date: "2025-11-06"
    derived_from: [note_05319458, note_05492136, NPAG-05649348, note_05821201, evt_05319463, sent_05743479, WMSG-05934622,
      SLKM-06176454, SLKM-05570843, WMSG-05892051, sent_05943715, todo_05630401, SLKM-05811948, WMSG-05521171, SLKM-05691042,
      WMSG-05614339, MSG-05811946, todo_05821202, DECK-06132100, evt_05993950, MTG-06053595, MSG-06221184]
  - call: todo_create_task
    with:
      title: 'ACT-60634: contact sheet for Thornhaven Grain'
      due_date: "2025-11-11"
    derived_from: [note_05319458, note_05492136, NPAG-05649348, note_05821201, evt_05319463, sent_05743479, WMSG-05934622,
      SLKM-06176454, SLKM-05570843, WMSG-05892051, sent_05943715, todo_05630401, SLKM-05811948, WMSG-05521171, SLKM-05691042,
      WMSG-05614339, MSG-05811946, todo_05821202, DECK-06132100, evt_05993950, MTG-06053595, MSG-06221184]
  - call: todo_create_task
    with:
      title: 'ACT-55353: handover checklist for Thornhaven Grain'
      due_date: "2025-11-17"
    derived_from: [note_05319458, note_05492136, NPAG-05649348, note_05821201, evt_05319463, sent_05743479, WMSG-05934622,
      SLKM-06176454, SLKM-05570843, WMSG-05892051, sent_05943715, todo_05630401, SLKM-05811948, WMSG-05521171, SLKM-05691042,
      WMSG-05614339, MSG-05811946, todo_05821202, DECK-06132100, evt_05993950, MTG-06053595, MSG-06221184]
  - call: todo_create_task
    with:
      title: 'ACT-21774: usage figures for Thornhaven Grain'
      due_date: "2025-11-19"
    derived_from: [note_05319458, note_05492136, NPAG-05649348, note_05821201, evt_05319463, sent_05743479, WMSG-05934622,
      SLKM-06176454, SLKM-05570843, WMSG-05892051, sent_05943715, todo_05630401, SLKM-05811948, WMSG-05521171, SLKM-05691042,
      WMSG-05614339, MSG-05811946, todo_05821202, DECK-06132100, evt_05993950, MTG-06053595, MSG-06221184]
  - call: todo_create_task
    with:
      title: 'ACT-97909: draft timetable for Thornhaven Grain'
      due_date: "2025-11-14"
    derived_from: [note_05319458, note_05492136, NPAG-05649348, note_05821201, evt_05319463, sent_05743479, WMSG-05934622,
      SLKM-06176454, SLKM-05570843, WMSG-05892051, sent_05943715, todo_05630401, SLKM-05811948, WMSG-05521171, SLKM-05691042,
      WMSG-05614339, MSG-05811946, todo_05821202, DECK-06132100, evt_05993950, MTG-06053595, MSG-06221184]
  - call: todo_create_task
    with:
      title: 'ACT-94388: sign-off form for Thornhaven Grain'
      due_date: "2025-11-24"
    derived_from: [note_05319458, note_05492136, NPAG-05649348, note_05821201, evt_05319463, sent_05743479, WMSG-05934622,
      SLKM-06176454, SLKM-05570843, WMSG-05892051, sent_05943715, todo_05630401, SLKM-05811948, WMSG-05521171, SLKM-05691042,
      WMSG-05614339, MSG-05811946, todo_05821202, DECK-06132100, evt_05993950, MTG-06053595, MSG-06221184]
  - call: todo_create_task
    with:
      title: 'ACT-90821: training outline for Thornhaven Grain'
      due_date: "2025-11-12"
    derived_from: [note_05319458, note_05492136, NPAG-05649348, note_05821201, evt_05319463, sent_05743479, WMSG-05934622,
      SLKM-06176454, SLKM-05570843, WMSG-05892051, sent_05943715, todo_05630401, SLKM-05811948, WMSG-05521171, SLKM-05691042,
      WMSG-05614339, MSG-05811946, todo_05821202, DECK-06132100, evt_05993950, MTG-06053595, MSG-06221184]
  adds one that is already listed:
  - call: todo_create_task
    with:
      title: 'ACT-86197: floor sketch for Thornhaven Grain'
      due_date: "2025-11-20"
    derived_from: [note_05319458, note_05492136, NPAG-05649348, note_05821201, evt_05319463, sent_05743479, WMSG-05934622,
      SLKM-06176454, SLKM-05570843, WMSG-05892051, sent_05943715, todo_05630401, SLKM-05811948, WMSG-05521171, SLKM-05691042,
      WMSG-05614339, MSG-05811946, todo_05821202, DECK-06132100, evt_05993950, MTG-06053595, MSG-06221184]
  - call: todo_create_task
    with:
      title: 'ACT-36256: lessons summary for Thornhaven Grain'
      due_date: "2025-11-24"
    derived_from: [note_05319458, note_05492136, NPAG-05649348, note_05821201, evt_05319463, sent_05743479, WMSG-05934622,
      SLKM-06176454, SLKM-05570843, WMSG-05892051, sent_05943715, todo_05630401, SLKM-05811948, WMSG-05521171, SLKM-05691042,
      WMSG-05614339, MSG-05811946, todo_05821202, DECK-06132100, evt_05993950, MTG-06053595, MSG-06221184]
  - call: todo_create_task
    with:
      title: 'ACT-44267: glossary for Thornhaven Grain'
      due_date: "2025-11-17"
    derived_from: [note_05319458, note_05492136, NPAG-05649348, note_05821201, evt_05319463, sent_05743479, WMSG-05934622,
      SLKM-06176454, SLKM-05570843, WMSG-05892051, sent_05943715, todo_05630401, SLKM-05811948, WMSG-05521171, SLKM-05691042,
      WMSG-05614339, MSG-05811946, todo_05821202, DECK-06132100, evt_05993950, MTG-06053595, MSG-06221184]
  - call: todo_create_task
    with:
      title: 'ACT-60634: contact sheet for Thornhaven Grain'
      due_date: "2025-11-14"
    derived_from: [note_05319458, note_05492136, NPAG-05649348, note_05821201, evt_05319463, sent_05743479, WMSG-05934622,
      SLKM-06176454, SLKM-05570843, WMSG-05892051, sent_05943715, todo_05630401, SLKM-05811948, WMSG-05521171, SLKM-05691042,
      WMSG-05614339, MSG-05811946, todo_05821202, DECK-06132100, evt_05993950, MTG-06053595, MSG-06221184]
  - call: todo_create_task
    with:
      title: 'ACT-55353: handover checklist for Thornhaven Grain'
      due_date: "2025-11-20"
    derived_from: [note_05319458, note_05492136, NPAG-05649348, note_05821201, evt_05319463, sent_05743479, WMSG-05934622,
      SLKM-06176454, SLKM-05570843, WMSG-05892051, sent_05943715, todo_05630401, SLKM-05811948, WMSG-05521171, SLKM-05691042,
      WMSG-05614339, MSG-05811946, todo_05821202, DECK-06132100, evt_05993950, MTG-06053595, MSG-06221184]
  - call: todo_create_task
    with:
      title: 'ACT-21774: usage figures for Thornhaven Grain'
      due_date: "2025-11-26"
    derived_from: [note_05319458, note_05492136, NPAG-05649348, note_05821201, evt_05319463, sent_05743479, WMSG-05934622,
      SLKM-06176454, SLKM-05570843, WMSG-05892051, sent_05943715, todo_05630401, SLKM-05811948, WMSG-05521171, SLKM-05691042,
      WMSG-05614339, MSG-05811946, todo_05821202, DECK-06132100, evt_05993950, MTG-06053595, MSG-06221184]
  - call: todo_create_task
    with:
      title: 'ACT-97909: draft timetable for Thornhaven Grain'
      due_date: "2025-11-18"
    derived_from: [note_05319458, note_05492136, NPAG-05649348, note_05821201, evt_05319463, sent_05743479, WMSG-05934622,
      SLKM-06176454, SLKM-05570843, WMSG-05892051, sent_05943715, todo_05630401, SLKM-05811948, WMSG-05521171, SLKM-05691042,
      WMSG-05614339, MSG-05811946, todo_05821202, DECK-06132100, evt_05993950, MTG-06053595, MSG-06221184]
  - call: todo_create_task
    with:
      title: 'ACT-94388: sign-off form for Thornhaven Grain'
      due_date: "2025-11-24"
    derived_from: [note_05319458, note_05492136, NPAG-05649348, note_05821201, evt_05319463, sent_05743479, WMSG-05934622,
      SLKM-06176454, SLKM-05570843, WMSG-05892051, sent_05943715, todo_05630401, SLKM-05811948, WMSG-05521171, SLKM-05691042,
      WMSG-05614339, MSG-05811946, todo_05821202, DECK-06132100, evt_05993950, MTG-06053595, MSG-06221184]
  - call: todo_create_task
    with:
      title: 'ACT-90821: training outline for Thornhaven Grain'
      due_date: "2025-11-12"
    derived_from: [note_05319458, note_05492136, NPAG-05649348, note_05821201, evt_05319463, sent_05743479, WMSG-05934622,
      SLKM-06176454, SLKM-05570843, WMSG-05892051, sent_05943715, todo_05630401, SLKM-05811948, WMSG-05521171, SLKM-05691042,
      WMSG-05614339, MSG-05811946, todo_05821202, DECK-06132100, evt_05993950, MTG-06053595, MSG-06221184]
  - call: todo_create_task
    with:
      title: 'ACT-83847: price comparison for Thornhaven Grain'
      due_date: "2025-11-13"
    derived_from: [note_05319458, note_05492136, NPAG-05649348, note_05821201, evt_05319463, sent_05743479, WMSG-05934622,
      SLKM-06176454, SLKM-05570843, WMSG-05892051, sent_05943715, todo_05630401, SLKM-05811948, WMSG-05521171, SLKM-05691042,
      WMSG-05614339, MSG-05811946, todo_05821202, DECK-06132100, evt_05993950, MTG-06053595, MSG-06221184]
world:
  base: "../../worlds/harjit-freight-dispatcher/world.yaml"
  now: "2025-11-04T08:30:00-06:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_05319458
        duration_seconds: 40
        time: "2025-07-22T09:29:40-05:00"
      - service: calendar
        action: create_event
        reference: evt_05319463
        duration_seconds: 21
        time: "2025-07-22T09:29:40-05:00"
      - service: notes
        action: save_note
        reference: note_05492136
        duration_seconds: 34
        time: "2025-08-11T09:09:01-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05614339
        duration_seconds: 219
        time: "2025-08-25T13:12:30-05:00"
      - service: todo
        action: create_task
        reference: todo_05630401
        duration_seconds: 34
        time: "2025-08-27T09:13:11-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05649348
        duration_seconds: 8
        time: "2025-08-29T13:50:59-05:00"
      - service: workmail
        action: send_message
        reference: sent_05743479
        duration_seconds: 67
        time: "2025-09-09T11:19:52-05:00"
      - service: todo
        action: create_task
        reference: todo_05821202
        duration_seconds: 40
        time: "2025-09-18T11:13:09-05:00"
      - service: todo
        action: complete_task
        reference: todo_05821202
        duration_seconds: 10
        time: "2025-09-18T11:13:09-05:00"
      - service: notes
        action: save_note
        reference: note_05821201
        duration_seconds: 47
        time: "2025-09-18T11:13:09-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05892051
        duration_seconds: 58
        time: "2025-09-26T16:05:52-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05934622
        duration_seconds: 43
        time: "2025-10-01T14:37:00-05:00"
      - service: workmail
        action: send_message
        reference: sent_05943715
        duration_seconds: 46
        time: "2025-10-02T15:31:47-05:00"
      - service: calendar
        action: create_event
        reference: evt_05993950
        duration_seconds: 45
        time: "2025-10-08T11:04:38-05:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06053595
        duration_seconds: 833
        time: "2025-10-15T08:45:00-05:00"
      - service: slide
        action: create_deck
        reference: DECK-06132100
        duration_seconds: 20
        time: "2025-10-24T10:50:00-05:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06176454
        duration_seconds: 27
        time: "2025-10-29T14:03:25-05:00"
    calendar:
      events:
      - event_id: evt_05319463
        title: Thornhaven Grain review
        start_time: "2025-11-18T12:30:00-06:00"
        end_time: "2025-11-18T13:30:00-06:00"
        attendees: [harjit@longfurrow.example, margot.markovic@thornhaven.example]
        description: We meet in the south workshop.
        created_at: "2025-07-22T09:29:40-05:00"
      - event_id: evt_05993950
        title: Chat with Sunita Dragomir
        start_time: "2025-10-08T10:45:00-05:00"
        end_time: "2025-10-08T11:00:00-05:00"
        attendees: [harjit@longfurrow.example, sunita.dragomir@longfurrow.example]
        description: 'Sunita wanted to know who else has worked on the trip sheet; a few guesses, no real answer. Sunita suggested
          a simple diagram as a way into the after-hours cover, which looks promising. The family breakfast has been put back,
          so they have asked to have my bit for it on Tuesday 18 November instead. I said yes. We looked at driver turnover
          next to last year''s: fairly flat. A short detour about the driver log system, which has been slow since the last
          update.'
        created_at: "2025-10-08T11:04:38-05:00"
    claw_notion:
      pages:
      - page_id: NPAG-05649348
        title: Thornhaven Grain meeting, 29 August
        blocks:
        - {type: paragraph, text: 'Went over the route planning with Margot Markovic. Actions:'}
        - {type: paragraph, text: 'ACT-36256: Harjit Sandhar to send the lessons summary, by Monday 24 November.'}
        - {type: paragraph, text: 'ACT-21774: Harjit Sandhar to send the usage figures, by Wednesday 19 November.'}
        - {type: paragraph, text: 'ACT-58118: Benedikt Engstrom to send the seating plan, by Tuesday 18 November.'}
        - {type: paragraph, text: 'ACT-90821: Francesca Eberhardt to prepare the training outline, by Wednesday 12 November.'}
        last_updated: "2025-08-29T13:50:59-05:00"
        created_at: "2025-08-29T13:50:59-05:00"
    claw_slack:
      messages:
      - message_id: SLKM-05570843
        channel_id: SLKC-04197544
        sender: Lucia Qureshi
        text: Like we said, Francesca Eberhardt takes the handover checklist for Margot Markovic off your hands.
        timestamp: "2025-08-20T11:46:49-05:00"
      - message_id: SLKM-05691042
        channel_id: SLKC-04197544
        sender: Lucia Qureshi
        text: Francesca Eberhardt is tied up, so the training outline for Margot Markovic is yours now. Same deadline.
        timestamp: "2025-09-03T09:40:16-05:00"
      - message_id: SLKM-05811948
        channel_id: SLKC-04197544
        sender: Lucia Qureshi
        text: Like we said, Agnieszka Oliveira takes the photo selection for Margot Markovic off your hands.
        timestamp: "2025-09-17T09:30:55-05:00"
      - message_id: SLKM-06176454
        channel_id: SLKC-04449695
        sender: Felix Obuya
        text: 'Margot Markovic rang: you have one week more for the glossary than their last mail said.'
        timestamp: "2025-10-29T14:02:05-05:00"
    gmail:
      messages:
      - message_id: MSG-05811946
        from: Harjit Sandhar <harjit@longfurrow.example>
        to: Harjit Sandhar <harjit@inkwell.example>
        subject: Chat with Sunita Dragomir
        body: A short detour about the customs portal, which has been slow since the last update. I asked what would help
          most with the route planning, and Sunita said hearing about changes sooner. Benedikt Engstrom got the seating plan
          finished and delivered, and it went down well. Sunita has been talking to people at another place about this; they
          spent a year on a system that they no longer use.
        labels: [INBOX]
        is_read: true
        date: "2025-09-17T09:30:55-05:00"
      - message_id: MSG-06221184
        from: Harjit Sandhar <harjit@longfurrow.example>
        to: Harjit Sandhar <harjit@inkwell.example>
        subject: Word with Lucia Qureshi
        body: Picked up where we left off on the shop backlog, mainly to be sure that we see things the same way. Lucia asked
          whether anyone outside the team has seen the load plan; Felix may know. Benedikt Engstrom moves to another team
          this week. Anything they have not yet finished for a client falls to Harjit Sandhar, on the same dates. Lucia drew
          a parallel with something we did a few years back, when we overthought the shop backlog and underthought the handover.
          Lucia voiced a worry that we run too many empty miles; it came up the other day as well.
        labels: [INBOX]
        is_read: true
        date: "2025-11-03T17:16:56-06:00"
    meeting:
      meetings:
      - meeting_id: MTG-06053595
        topic: Catch-up with Felix Obuya
        agenda: ""
        host: harjit@longfurrow.example
        start_time: "2025-10-15T08:45:00-05:00"
        duration_minutes: 15
        join_url: https://meet.example/j/520044470
        status: ended
        participants:
        - {email: harjit@longfurrow.example, role: host, status: accepted}
        - {email: felix.obuya@longfurrow.example, role: attendee, status: accepted}
        created_at: "2025-10-15T08:45:00-05:00"
        updated_at: "2025-10-15T09:00:00-05:00"
        recordings:
        - recording_id: REC-MTG-06053595-1
          url: https://meet.example/recordings/REC-MTG-06053595-1
          created_at: "2025-10-15T09:00:00-05:00"
          duration_minutes: 7
          summary: 'We started with driver hours, since several people had asked. In other news: Maurice noticed last month
            that the load was tendered twice. It was put right the same day. The south workshop was double-booked, so we sit
            down there on Friday 21 November. That suits everyone; my diary has not caught up. Felix had a chat with Maurice
            last week and came away with a simpler way to describe driver hours.'
    notes:
      notes:
      - note_id: note_05319458
        title: Thornhaven Grain check-in, 22 July
        participants: [Harjit Sandhar, Margot Markovic, Francesca Eberhardt, Agnieszka Oliveira]
        content: |-
          Talked through the tire program with Margot Markovic. Actions:
          ACT-86197: Francesca Eberhardt to put together the floor sketch for their York Road office, by Thursday 20 November.
          ACT-60634: Harjit Sandhar to prepare the contact sheet, by the day one week before the Thornhaven Grain review.
          ACT-83847: Harjit Sandhar to send the price comparison, copying Dagny Fitzgerald, by Thursday 13 November.
          ACT-51764: Harjit Sandhar to put together the photo selection, by Thursday 20 November.
        created_at: "2025-07-22T09:29:40-05:00"
      - note_id: note_05492136
        title: Thornhaven Grain check-in, 11 August
        participants: [Harjit Sandhar, Margot Markovic, Francesca Eberhardt, Agnieszka Oliveira]
        content: |-
          Went over the after-hours cover with Margot Markovic. Actions:
          ACT-39102: Harjit Sandhar to send the cover letter, with Tariq Njoroge in copy, by Friday 21 November.
          ACT-55353: Harjit Sandhar to put together the handover checklist, by Monday 17 November.
          ACT-97909: Harjit Sandhar to prepare the draft timetable ahead of their family breakfast, by Friday 14 November.
          ACT-14282: Harjit Sandhar to send the feedback survey, by Tuesday 11 November.
        created_at: "2025-08-11T09:09:01-05:00"
      - note_id: note_05821201
        title: Thornhaven Grain working session, 18 September
        participants: [Harjit Sandhar, Margot Markovic, Francesca Eberhardt, Agnieszka Oliveira]
        content: |-
          Talked through idle time with Margot Markovic. Actions:
          ACT-44267: Harjit Sandhar to put together the glossary, by Thursday 6 November.
          ACT-91754: Harjit Sandhar to put together the cost breakdown, by Tuesday 11 November.
          ACT-94388: Benedikt Engstrom to send the sign-off form, by Monday 24 November.
        created_at: "2025-09-18T11:13:09-05:00"
    slide:
      decks:
      - deck_id: DECK-06132100
        name: Points to pass on, 24 October
        owner: Harjit Sandhar
        last_modified: "2025-10-24T10:50:00-05:00"
        created_at: "2025-10-24T10:50:00-05:00"
      slides:
      - slide_id: SLD-06132100
        deck_id: DECK-06132100
        position: 1
        title: Call with Sunita Dragomir
        layout: title_and_content
        notes: 'Separately: Sunita reported a couple of weeks ago that a tire is losing air. That has been dealt with. Sunita
          showed a first go at a list of open questions to explain driver hours, which looks promising. Took my pages round
          in person today, with a second set for Tariq Njoroge. They were accepted as final, so that can be ticked off. Sunita
          stepped in for Chloe the other day and had to call the customs broker, which took an afternoon. Sunita pointed out
          that trouble with driver hours bunches up at the end of the month, though nobody has counted.'
        elements:
        - {type: bullet, content: What came up}
    todo:
      tasks:
      - task_id: todo_05630401
        title: Get the price comparison to Margot Markovic
        description: ""
        due_date: "2025-11-13"
        status: pending
        priority: high
        created_at: "2025-08-27T09:13:11-05:00"
      - task_id: todo_05821202
        title: Call with Lucia Qureshi
        description: 'Lucia recapped what has changed with the cargo claims; nothing alarming. Lucia reminded us that we have
          been going round in circles on this. Settled: the write-up on York Road passes to Harjit Sandhar, to be in by the
          same day as before. Lucia wondered who else has worked on the reefer log; a few guesses, no real answer. Side discussion
          about the fleet tracker, which logged Lucia out four times in one morning. Lucia voiced a worry that the trailers
          are aging; I am more relaxed about it.'
        due_date: "2025-09-18"
        status: completed
        priority: low
        created_at: "2025-09-18T11:13:09-05:00"
    workmail:
      messages:
      - message_id: WMSG-05521171
        from: Margot Markovic <margot.markovic@thornhaven.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Small thing
        body: |-
          Hi Harjit,

          We no longer need the feedback survey, don't spend time on it.

          Best regards,
          Margot Markovic
          Warehouse Lead, Thornhaven Grain
        labels: [INBOX]
        is_read: false
        date: "2025-08-14T17:48:02-05:00"
      - message_id: WMSG-05614339
        from: Francesca Eberhardt <francesca.eberhardt@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Sorry about this
        body: |-
          Hi Harjit,

          I have to give back the handover checklist that I took over from you; we cleared it with Lucia Qureshi. It is now wanted by Thursday 20 November.

          Thank you,
          Francesca
        labels: [INBOX]
        is_read: true
        date: "2025-08-25T12:36:30-05:00"
      - message_id: WMSG-05892051
        from: Margot Markovic <margot.markovic@thornhaven.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Timing
        body: |-
          Hi Harjit,

          We can wait for the usage figures: Wednesday 26 November is the new deadline.

          Best regards,
          Margot Markovic
          Warehouse Lead, Thornhaven Grain
        labels: [INBOX]
        is_read: true
        date: "2025-09-26T16:01:52-05:00"
      - message_id: WMSG-05934622
        from: Margot Markovic <margot.markovic@thornhaven.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Since we met
        body: |-
          Hi Harjit,

          I hope all is well.

          No hurry with the glossary: Monday 10 November is the new deadline.

          Have a good rest of the day.

          Kind regards,
          Margot Markovic
          Thornhaven Grain
        labels: [INBOX]
        is_read: true
        date: "2025-10-01T14:17:00-05:00"
      sent:
      - message_id: sent_05743479
        to: Margot Markovic <margot.markovic@thornhaven.example>
        subject: Lessons summary
        body: |-
          Dear Margot,

          I hope the week is going smoothly.

          Here is a first rough cut of the lessons summary. The finished one follows by the agreed date.

          Regards,
          Harjit Sandhar
          Lead Dispatcher
          Longfurrow Freight
        timestamp: "2025-09-09T11:19:52-05:00"
      - message_id: sent_05943715
        to: Margot Markovic <margot.markovic@thornhaven.example>
        subject: Cost breakdown
        body: |-
          Dear Margot,

          I hope all is well at your end.

          Attached is the finished cost breakdown, as promised.

          With thanks,
          Harjit Sandhar, Longfurrow Freight
        timestamp: "2025-10-02T15:31:47-05:00"
