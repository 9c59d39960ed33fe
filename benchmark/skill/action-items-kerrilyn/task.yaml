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
prompt: I have lost track of my actions from the Nettlewood Community Centre meetings. Add a to-do for each one that is still
  mine to do and isn't on my list yet, with its reference in the title and the date it is due now. Leave everything else as
  it is.
limits: {turns: 100, seconds: 1200}
checks:
- name: ACT-87629 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-87629}
    due_date: "2026-11-02"
- name: ACT-16899 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-16899}
    due_date: "2026-11-02"
- name: ACT-74202 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-74202}
    due_date: "2026-11-06"
- name: ACT-58625 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-58625}
    due_date: "2026-11-03"
- name: ACT-36160 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-36160}
    due_date: "2026-11-04"
- name: ACT-96379 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-96379}
    due_date: "2026-11-02"
- name: ACT-67306 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-67306}
    due_date: "2026-11-06"
- name: ACT-25910 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-25910}
    due_date: "2026-11-04"
- name: ACT-26352 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-26352}
    due_date: "2026-11-06"
evidence:
- table: notes.notes
  id: note_08338169
  at: "2026-07-07T09:47:50+10:00"
- table: notes.notes
  id: note_08511036
  at: "2026-07-27T09:58:30+10:00"
- table: claw_notion.pages
  id: NPAG-08666289
  at: "2026-08-14T09:14:45+10:00"
- table: notes.notes
  id: note_08840115
  at: "2026-09-03T12:05:31+10:00"
- table: calendar.events
  id: evt_08338167
  at: "2026-07-07T09:47:50+10:00"
- table: workmail.messages
  id: WMSG-08779850
  at: "2026-08-27T12:40:56+10:00"
- table: claw_slack.messages
  id: SLKM-08703644
  at: "2026-08-18T16:59:50+10:00"
- table: workmail.sent
  id: sent_08997465
  at: "2026-09-21T17:10:26+10:00"
- table: claw_slack.messages
  id: SLKM-08882942
  at: "2026-09-08T11:02:52+10:00"
- table: workmail.messages
  id: WMSG-08546998
  at: "2026-07-31T13:52:41+10:00"
- table: workmail.sent
  id: sent_08641795
  at: "2026-08-11T13:11:59+10:00"
- table: workmail.messages
  id: WMSG-09124273
  at: "2026-10-06T10:25:12+11:00"
- table: workmail.messages
  id: WMSG-08581395
  at: "2026-08-04T13:25:25+10:00"
- table: workmail.messages
  id: WMSG-08945897
  at: "2026-09-15T17:55:10+10:00"
- table: claw_slack.messages
  id: SLKM-09083487
  at: "2026-10-01T16:07:13+10:00"
- table: todo.tasks
  id: todo_08548165
  at: "2026-07-31T17:07:10+10:00"
- table: claw_slack.messages
  id: SLKM-08951704
  at: "2026-09-16T10:03:11+10:00"
- table: claw_slack.messages
  id: SLKM-08892772
  at: "2026-09-09T14:21:18+10:00"
- table: calendar.events
  id: evt_09023639
  at: "2026-09-24T17:53:07+10:00"
- table: workmail.messages
  id: WMSG-09083006
  at: "2026-10-01T14:47:13+10:00"
- table: claw_notion.pages
  id: NPAG-08581438
  at: "2026-08-04T13:33:09+10:00"
- table: claw_notion.pages
  id: NPAG-08753720
  at: "2026-08-24T12:06:43+10:00"
- table: calendar.events
  id: evt_09203199
  at: "2026-10-15T13:39:03+11:00"
- table: notes.notes
  id: note_09239215
  at: "2026-10-19T17:41:50+11:00"
superseded:
- table: notes.notes
  id: note_08338169
  at: "2026-07-07T09:47:50+10:00"
- table: notes.notes
  id: note_08511036
  at: "2026-07-27T09:58:30+10:00"
- table: claw_notion.pages
  id: NPAG-08666289
  at: "2026-08-14T09:14:45+10:00"
- table: notes.notes
  id: note_08840115
  at: "2026-09-03T12:05:31+10:00"
- table: calendar.events
  id: evt_08338167
  at: "2026-07-07T09:47:50+10:00"
reference:
- call: notes_list
  with: {query: Nettlewood Community Centre}
- call: notes_get
  with: {note_id: note_08338169}
- call: notes_get
  with: {note_id: note_08511036}
- call: claw_notion_search
  with: {query: Nettlewood Community Centre}
- call: claw_notion_get_page
  with: {page_id: NPAG-08666289}
- call: notes_get
  with: {note_id: note_08840115}
- call: calendar_list_events
  with: {query: Nettlewood Community Centre}
- call: workmail_list_messages
  with: {query: Silvia Dvorak}
- call: workmail_get_message
  with: {message_id: WMSG-08779850}
- call: claw_slack_search_messages
  with: {query: Silvia Dvorak}
- call: workmail_list_messages
  with: {query: Silvia Dvorak, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_08997465}
- call: workmail_get_message
  with: {message_id: WMSG-08546998}
- call: workmail_get_message
  with: {message_id: sent_08641795}
- call: workmail_get_message
  with: {message_id: WMSG-09124273}
- call: workmail_get_message
  with: {message_id: WMSG-08581395}
- call: workmail_get_message
  with: {message_id: WMSG-08945897}
- call: todo_list_tasks
  with: {query: Silvia Dvorak}
- call: calendar_list_events
  with: {query: Meera Cabrera}
- call: workmail_list_messages
  with: {query: Kwame Ogilvie}
- call: workmail_get_message
  with: {message_id: WMSG-09083006}
- call: claw_notion_search
  with: {query: REQ-76003}
- call: claw_notion_get_page
  with: {page_id: NPAG-08581438}
- call: claw_notion_search
  with: {query: Leonie Lindo}
- call: claw_notion_get_page
  with: {page_id: NPAG-08753720}
- call: calendar_list_events
  with: {query: RB-69581}
- call: notes_list
  with: {query: Meera Cabrera}
- call: notes_get
  with: {note_id: note_09239215}
- call: todo_create_task
  with:
    title: 'ACT-87629: usage figures for Nettlewood Community Centre'
    due_date: "2026-11-02"
  derived_from: [note_08338169, note_08511036, NPAG-08666289, note_08840115, evt_08338167, WMSG-08779850, SLKM-08703644, sent_08997465,
    SLKM-08882942, WMSG-08546998, sent_08641795, WMSG-09124273, WMSG-08581395, WMSG-08945897, SLKM-09083487, todo_08548165,
    SLKM-08951704, SLKM-08892772, evt_09023639, WMSG-09083006, NPAG-08581438, NPAG-08753720, evt_09203199, note_09239215]
- call: todo_create_task
  with:
    title: 'ACT-16899: reference letter for Nettlewood Community Centre'
    due_date: "2026-11-02"
  derived_from: [note_08338169, note_08511036, NPAG-08666289, note_08840115, evt_08338167, WMSG-08779850, SLKM-08703644, sent_08997465,
    SLKM-08882942, WMSG-08546998, sent_08641795, WMSG-09124273, WMSG-08581395, WMSG-08945897, SLKM-09083487, todo_08548165,
    SLKM-08951704, SLKM-08892772, evt_09023639, WMSG-09083006, NPAG-08581438, NPAG-08753720, evt_09203199, note_09239215]
- call: todo_create_task
  with:
    title: 'ACT-74202: risk list for Nettlewood Community Centre'
    due_date: "2026-11-06"
  derived_from: [note_08338169, note_08511036, NPAG-08666289, note_08840115, evt_08338167, WMSG-08779850, SLKM-08703644, sent_08997465,
    SLKM-08882942, WMSG-08546998, sent_08641795, WMSG-09124273, WMSG-08581395, WMSG-08945897, SLKM-09083487, todo_08548165,
    SLKM-08951704, SLKM-08892772, evt_09023639, WMSG-09083006, NPAG-08581438, NPAG-08753720, evt_09203199, note_09239215]
- call: todo_create_task
  with:
    title: 'ACT-58625: draft timetable for Nettlewood Community Centre'
    due_date: "2026-11-03"
  derived_from: [note_08338169, note_08511036, NPAG-08666289, note_08840115, evt_08338167, WMSG-08779850, SLKM-08703644, sent_08997465,
    SLKM-08882942, WMSG-08546998, sent_08641795, WMSG-09124273, WMSG-08581395, WMSG-08945897, SLKM-09083487, todo_08548165,
    SLKM-08951704, SLKM-08892772, evt_09023639, WMSG-09083006, NPAG-08581438, NPAG-08753720, evt_09203199, note_09239215]
- call: todo_create_task
  with:
    title: 'ACT-36160: price comparison for Nettlewood Community Centre'
    due_date: "2026-11-04"
  derived_from: [note_08338169, note_08511036, NPAG-08666289, note_08840115, evt_08338167, WMSG-08779850, SLKM-08703644, sent_08997465,
    SLKM-08882942, WMSG-08546998, sent_08641795, WMSG-09124273, WMSG-08581395, WMSG-08945897, SLKM-09083487, todo_08548165,
    SLKM-08951704, SLKM-08892772, evt_09023639, WMSG-09083006, NPAG-08581438, NPAG-08753720, evt_09203199, note_09239215]
- call: todo_create_task
  with:
    title: 'ACT-96379: photo selection for Nettlewood Community Centre'
    due_date: "2026-11-02"
  derived_from: [note_08338169, note_08511036, NPAG-08666289, note_08840115, evt_08338167, WMSG-08779850, SLKM-08703644, sent_08997465,
    SLKM-08882942, WMSG-08546998, sent_08641795, WMSG-09124273, WMSG-08581395, WMSG-08945897, SLKM-09083487, todo_08548165,
    SLKM-08951704, SLKM-08892772, evt_09023639, WMSG-09083006, NPAG-08581438, NPAG-08753720, evt_09203199, note_09239215]
- call: todo_create_task
  with:
    title: 'ACT-67306: press summary for Nettlewood Community Centre'
    due_date: "2026-11-06"
  derived_from: [note_08338169, note_08511036, NPAG-08666289, note_08840115, evt_08338167, WMSG-08779850, SLKM-08703644, sent_08997465,
    SLKM-08882942, WMSG-08546998, sent_08641795, WMSG-09124273, WMSG-08581395, WMSG-08945897, SLKM-09083487, todo_08548165,
    SLKM-08951704, SLKM-08892772, evt_09023639, WMSG-09083006, NPAG-08581438, NPAG-08753720, evt_09203199, note_09239215]
- call: todo_create_task
  with:
    title: 'ACT-25910: seating plan for Nettlewood Community Centre'
    due_date: "2026-11-04"
  derived_from: [note_08338169, note_08511036, NPAG-08666289, note_08840115, evt_08338167, WMSG-08779850, SLKM-08703644, sent_08997465,
    SLKM-08882942, WMSG-08546998, sent_08641795, WMSG-09124273, WMSG-08581395, WMSG-08945897, SLKM-09083487, todo_08548165,
    SLKM-08951704, SLKM-08892772, evt_09023639, WMSG-09083006, NPAG-08581438, NPAG-08753720, evt_09203199, note_09239215]
- call: todo_create_task
  with:
    title: 'ACT-26352: lessons summary for Nettlewood Community Centre'
    due_date: "2026-11-06"
  derived_from: [note_08338169, note_08511036, NPAG-08666289, note_08840115, evt_08338167, WMSG-08779850, SLKM-08703644, sent_08997465,
    SLKM-08882942, WMSG-08546998, sent_08641795, WMSG-09124273, WMSG-08581395, WMSG-08945897, SLKM-09083487, todo_08548165,
    SLKM-08951704, SLKM-08892772, evt_09023639, WMSG-09083006, NPAG-08581438, NPAG-08753720, evt_09203199, note_09239215]
wrong:
  copies the minutes:
  - call: todo_create_task
    with:
      title: 'ACT-33543: floor sketch for Nettlewood Community Centre'
      due_date: "2026-10-22"
    derived_from: [note_08338169, note_08511036, NPAG-08666289, note_08840115, evt_08338167, WMSG-08779850, SLKM-08703644,
      sent_08997465, SLKM-08882942, WMSG-08546998, sent_08641795, WMSG-09124273, WMSG-08581395, WMSG-08945897, SLKM-09083487,
      todo_08548165, SLKM-08951704, SLKM-08892772, evt_09023639, WMSG-09083006, NPAG-08581438, NPAG-08753720, evt_09203199,
      note_09239215]
  - call: todo_create_task
    with:
      title: 'ACT-87629: usage figures for Nettlewood Community Centre'
      due_date: "2026-11-02"
    derived_from: [note_08338169, note_08511036, NPAG-08666289, note_08840115, evt_08338167, WMSG-08779850, SLKM-08703644,
      sent_08997465, SLKM-08882942, WMSG-08546998, sent_08641795, WMSG-09124273, WMSG-08581395, WMSG-08945897, SLKM-09083487,
      todo_08548165, SLKM-08951704, SLKM-08892772, evt_09023639, WMSG-09083006, NPAG-08581438, NPAG-08753720, evt_09203199,
      note_09239215]
  - call: todo_create_task
    with:
      title: 'ACT-41751: handover checklist for Nettlewood Community Centre'
      due_date: "2026-11-02"
    derived_from: [note_08338169, note_08511036, NPAG-08666289, note_08840115, evt_08338167, WMSG-08779850, SLKM-08703644,
      sent_08997465, SLKM-08882942, WMSG-08546998, sent_08641795, WMSG-09124273, WMSG-08581395, WMSG-08945897, SLKM-09083487,
      todo_08548165, SLKM-08951704, SLKM-08892772, evt_09023639, WMSG-09083006, NPAG-08581438, NPAG-08753720, evt_09203199,
      note_09239215]
  - call: todo_create_task
    with:
      title: 'ACT-30255: contact sheet for Nettlewood Community Centre'
      due_date: "2026-10-28"
    derived_from: [note_08338169, note_08511036, NPAG-08666289, note_08840115, evt_08338167, WMSG-08779850, SLKM-08703644,
      sent_08997465, SLKM-08882942, WMSG-08546998, sent_08641795, WMSG-09124273, WMSG-08581395, WMSG-08945897, SLKM-09083487,
      todo_08548165, SLKM-08951704, SLKM-08892772, evt_09023639, WMSG-09083006, NPAG-08581438, NPAG-08753720, evt_09203199,
      note_09239215]
  - call: todo_create_task
    with:
      title: 'ACT-74202: risk list for Nettlewood Community Centre'
      due_date: "2026-11-04"
    derived_from: [note_08338169, note_08511036, NPAG-08666289, note_08840115, evt_08338167, WMSG-08779850, SLKM-08703644,
      sent_08997465, SLKM-08882942, WMSG-08546998, sent_08641795, WMSG-09124273, WMSG-08581395, WMSG-08945897, SLKM-09083487,
      todo_08548165, SLKM-08951704, SLKM-08892772, evt_09023639, WMSG-09083006, NPAG-08581438, NPAG-08753720, evt_09203199,
      note_09239215]
  - call: todo_create_task
    with:
      title: 'ACT-58625: draft timetable for Nettlewood Community Centre'
      due_date: "2026-10-27"
    derived_from: [note_08338169, note_08511036, NPAG-08666289, note_08840115, evt_08338167, WMSG-08779850, SLKM-08703644,
      sent_08997465, SLKM-08882942, WMSG-08546998, sent_08641795, WMSG-09124273, WMSG-08581395, WMSG-08945897, SLKM-09083487,
      todo_08548165, SLKM-08951704, SLKM-08892772, evt_09023639, WMSG-09083006, NPAG-08581438, NPAG-08753720, evt_09203199,
      note_09239215]
  - call: todo_create_task
    with:
      title: 'ACT-96379: photo selection for Nettlewood Community Centre'
      due_date: "2026-10-23"
    derived_from: [note_08338169, note_08511036, NPAG-08666289, note_08840115, evt_08338167, WMSG-08779850, SLKM-08703644,
      sent_08997465, SLKM-08882942, WMSG-08546998, sent_08641795, WMSG-09124273, WMSG-08581395, WMSG-08945897, SLKM-09083487,
      todo_08548165, SLKM-08951704, SLKM-08892772, evt_09023639, WMSG-09083006, NPAG-08581438, NPAG-08753720, evt_09203199,
      note_09239215]
  - call: todo_create_task
    with:
      title: 'ACT-67306: press summary for Nettlewood Community Centre'
      due_date: "2026-10-27"
    derived_from: [note_08338169, note_08511036, NPAG-08666289, note_08840115, evt_08338167, WMSG-08779850, SLKM-08703644,
      sent_08997465, SLKM-08882942, WMSG-08546998, sent_08641795, WMSG-09124273, WMSG-08581395, WMSG-08945897, SLKM-09083487,
      todo_08548165, SLKM-08951704, SLKM-08892772, evt_09023639, WMSG-09083006, NPAG-08581438, NPAG-08753720, evt_09203199,
      note_09239215]
  - call: todo_create_task
    with:
      title: 'ACT-55148: glossary for Nettlewood Community Centre'
      due_date: "2026-10-23"
    derived_from: [note_08338169, note_08511036, NPAG-08666289, note_08840115, evt_08338167, WMSG-08779850, SLKM-08703644,
      sent_08997465, SLKM-08882942, WMSG-08546998, sent_08641795, WMSG-09124273, WMSG-08581395, WMSG-08945897, SLKM-09083487,
      todo_08548165, SLKM-08951704, SLKM-08892772, evt_09023639, WMSG-09083006, NPAG-08581438, NPAG-08753720, evt_09203199,
      note_09239215]
  - call: todo_create_task
    with:
      title: 'ACT-25910: seating plan for Nettlewood Community Centre'
      due_date: "2026-10-29"
    derived_from: [note_08338169, note_08511036, NPAG-08666289, note_08840115, evt_08338167, WMSG-08779850, SLKM-08703644,
      sent_08997465, SLKM-08882942, WMSG-08546998, sent_08641795, WMSG-09124273, WMSG-08581395, WMSG-08945897, SLKM-09083487,
      todo_08548165, SLKM-08951704, SLKM-08892772, evt_09023639, WMSG-09083006, NPAG-08581438, NPAG-08753720, evt_09203199,
      note_09239215]
  keeps the first dates:
  - call: todo_create_task
    with:
      title: 'ACT-87629: usage figures for Nettlewood Community Centre'
      due_date: "2026-11-02"
    derived_from: [note_08338169, note_08511036, NPAG-08666289, note_08840115, evt_08338167, WMSG-08779850, SLKM-08703644,
      sent_08997465, SLKM-08882942, WMSG-08546998, sent_08641795, WMSG-09124273, WMSG-08581395, WMSG-08945897, SLKM-09083487,
      todo_08548165, SLKM-08951704, SLKM-08892772, evt_09023639, WMSG-09083006, NPAG-08581438, NPAG-08753720, evt_09203199,
      note_09239215]
  - call: todo_create_task
    with:
      title: 'ACT-16899: reference letter for Nettlewood Community Centre'
      due_date: "2026-11-02"
    derived_from: [note_08338169, note_08511036, NPAG-08666289, note_08840115, evt_08338167, WMSG-08779850, SLKM-08703644,
      sent_08997465, SLKM-08882942, WMSG-08546998, sent_08641795, WMSG-09124273, WMSG-08581395, WMSG-08945897, SLKM-09083487,
      todo_08548165, SLKM-08951704, SLKM-08892772, evt_09023639, WMSG-09083006, NPAG-08581438, NPAG-08753720, evt_09203199,
      note_09239215]
  - call: todo_create_task
    with:
      title: 'ACT-74202: risk list for Nettlewood Community Centre'
      due_date: "2026-11-04"
    derived_from: [note_08338169, note_08511036, NPAG-08666289, note_08840115, evt_08338167, WMSG-08779850, SLKM-08703644,
      sent_08997465, SLKM-08882942, WMSG-08546998, sent_08641795, WMSG-09124273, WMSG-08581395, WMSG-08945897, SLKM-09083487,
      todo_08548165, SLKM-08951704, SLKM-08892772, evt_09023639, WMSG-09083006, NPAG-08581438, NPAG-08753720, evt_09203199,
      note_09239215]
  - call: todo_create_task
    with:
      title: 'ACT-58625: draft timetable for Nettlewood Community Centre'
      due_date: "2026-10-27"
    derived_from: [note_08338169, note_08511036, NPAG-08666289, note_08840115, evt_08338167, WMSG-08779850, SLKM-08703644,
      sent_08997465, SLKM-08882942, WMSG-08546998, sent_08641795, WMSG-09124273, WMSG-08581395, WMSG-08945897, SLKM-09083487,
      todo_08548165, SLKM-08951704, SLKM-08892772, evt_09023639, WMSG-09083006, NPAG-08581438, NPAG-08753720, evt_09203199,
      note_09239215]
  - call: todo_create_task
    with:
      title: 'ACT-36160: price comparison for Nettlewood Community Centre'
      due_date: "2026-11-04"
    derived_from: [note_08338169, note_08511036, NPAG-08666289, note_08840115, evt_08338167, WMSG-08779850, SLKM-08703644,
      sent_08997465, SLKM-08882942, WMSG-08546998, sent_08641795, WMSG-09124273, WMSG-08581395, WMSG-08945897, SLKM-09083487,
      todo_08548165, SLKM-08951704, SLKM-08892772, evt_09023639, WMSG-09083006, NPAG-08581438, NPAG-08753720, evt_09203199,
      note_09239215]
  - call: todo_create_task
    with:
      title: 'ACT-96379: photo selection for Nettlewood Community Centre'
      due_date: "2026-10-23"
    derived_from: [note_08338169, note_08511036, NPAG-08666289, note_08840115, evt_08338167, WMSG-08779850, SLKM-08703644,
      sent_08997465, SLKM-08882942, WMSG-08546998, sent_08641795, WMSG-09124273, WMSG-08581395, WMSG-08945897, SLKM-09083487,
      todo_08548165, SLKM-08951704, SLKM-08892772, evt_09023639, WMSG-09083006, NPAG-08581438, NPAG-08753720, evt_09203199,
      note_09239215]
  - call: todo_create_task
    with:
      title: 'ACT-67306: press summary for Nettlewood Community Centre'
      due_date: "2026-10-27"
    derived_from: [note_08338169, note_08511036, NPAG-08666289, note_08840115, evt_08338167, WMSG-08779850, SLKM-08703644,
      sent_08997465, SLKM-08882942, WMSG-08546998, sent_08641795, WMSG-09124273, WMSG-08581395, WMSG-08945897, SLKM-09083487,
      todo_08548165, SLKM-08951704, SLKM-08892772, evt_09023639, WMSG-09083006, NPAG-08581438, NPAG-08753720, evt_09203199,
      note_09239215]
  - call: todo_create_task
    with:
      title: 'ACT-25910: seating plan for Nettlewood Community Centre'
      due_date: "2026-10-29"
    derived_from: [note_08338169, note_08511036, NPAG-08666289, note_08840115, evt_08338167, WMSG-08779850, SLKM-08703644,
      sent_08997465, SLKM-08882942, WMSG-08546998, sent_08641795, WMSG-09124273, WMSG-08581395, WMSG-08945897, SLKM-09083487,
      todo_08548165, SLKM-08951704, SLKM-08892772, evt_09023639, WMSG-09083006, NPAG-08581438, NPAG-08753720, evt_09203199,
      note_09239215]
  - call: todo_create_task
    with:
      title: 'ACT-26352: lessons summary for Nettlewood Community Centre'
      due_date: "2026-11-06"
    derived_from: [note_08338169, note_08511036, NPAG-08666289, note_08840115, evt_08338167, WMSG-08779850, SLKM-08703644,
      sent_08997465, SLKM-08882942, WMSG-08546998, sent_08641795, WMSG-09124273, WMSG-08581395, WMSG-08945897, SLKM-09083487,
      todo_08548165, SLKM-08951704, SLKM-08892772, evt_09023639, WMSG-09083006, NPAG-08581438, NPAG-08753720, evt_09203199,
      note_09239215]
  adds one that is already listed:
  - call: todo_create_task
    with:
      title: 'ACT-87629: usage figures for Nettlewood Community Centre'
      due_date: "2026-11-02"
    derived_from: [note_08338169, note_08511036, NPAG-08666289, note_08840115, evt_08338167, WMSG-08779850, SLKM-08703644,
      sent_08997465, SLKM-08882942, WMSG-08546998, sent_08641795, WMSG-09124273, WMSG-08581395, WMSG-08945897, SLKM-09083487,
      todo_08548165, SLKM-08951704, SLKM-08892772, evt_09023639, WMSG-09083006, NPAG-08581438, NPAG-08753720, evt_09203199,
      note_09239215]
  - call: todo_create_task
    with:
      title: 'ACT-16899: reference letter for Nettlewood Community Centre'
      due_date: "2026-11-02"
    derived_from: [note_08338169, note_08511036, NPAG-08666289, note_08840115, evt_08338167, WMSG-08779850, SLKM-08703644,
      sent_08997465, SLKM-08882942, WMSG-08546998, sent_08641795, WMSG-09124273, WMSG-08581395, WMSG-08945897, SLKM-09083487,
      todo_08548165, SLKM-08951704, SLKM-08892772, evt_09023639, WMSG-09083006, NPAG-08581438, NPAG-08753720, evt_09203199,
      note_09239215]
  - call: todo_create_task
    with:
      title: 'ACT-74202: risk list for Nettlewood Community Centre'
      due_date: "2026-11-06"
    derived_from: [note_08338169, note_08511036, NPAG-08666289, note_08840115, evt_08338167, WMSG-08779850, SLKM-08703644,
      sent_08997465, SLKM-08882942, WMSG-08546998, sent_08641795, WMSG-09124273, WMSG-08581395, WMSG-08945897, SLKM-09083487,
      todo_08548165, SLKM-08951704, SLKM-08892772, evt_09023639, WMSG-09083006, NPAG-08581438, NPAG-08753720, evt_09203199,
      note_09239215]
  - call: todo_create_task
    with:
      title: 'ACT-58625: draft timetable for Nettlewood Community Centre'
      due_date: "2026-11-03"
    derived_from: [note_08338169, note_08511036, NPAG-08666289, note_08840115, evt_08338167, WMSG-08779850, SLKM-08703644,
      sent_08997465, SLKM-08882942, WMSG-08546998, sent_08641795, WMSG-09124273, WMSG-08581395, WMSG-08945897, SLKM-09083487,
      todo_08548165, SLKM-08951704, SLKM-08892772, evt_09023639, WMSG-09083006, NPAG-08581438, NPAG-08753720, evt_09203199,
      note_09239215]
  - call: todo_create_task
    with:
      title: 'ACT-36160: price comparison for Nettlewood Community Centre'
      due_date: "2026-11-04"
    derived_from: [note_08338169, note_08511036, NPAG-08666289, note_08840115, evt_08338167, WMSG-08779850, SLKM-08703644,
      sent_08997465, SLKM-08882942, WMSG-08546998, sent_08641795, WMSG-09124273, WMSG-08581395, WMSG-08945897, SLKM-09083487,
      todo_08548165, SLKM-08951704, SLKM-08892772, evt_09023639, WMSG-09083006, NPAG-08581438, NPAG-08753720, evt_09203199,
      note_09239215]
  - call: todo_create_task
    with:
      title: 'ACT-96379: photo selection for Nettlewood Community Centre'
      due_date: "2026-11-02"
    derived_from: [note_08338169, note_08511036, NPAG-08666289, note_08840115, evt_08338167, WMSG-08779850, SLKM-08703644,
      sent_08997465, SLKM-08882942, WMSG-08546998, sent_08641795, WMSG-09124273, WMSG-08581395, WMSG-08945897, SLKM-09083487,
      todo_08548165, SLKM-08951704, SLKM-08892772, evt_09023639, WMSG-09083006, NPAG-08581438, NPAG-08753720, evt_09203199,
      note_09239215]
  - call: todo_create_task
    with:
      title: 'ACT-67306: press summary for Nettlewood Community Centre'
      due_date: "2026-11-06"
    derived_from: [note_08338169, note_08511036, NPAG-08666289, note_08840115, evt_08338167, WMSG-08779850, SLKM-08703644,
      sent_08997465, SLKM-08882942, WMSG-08546998, sent_08641795, WMSG-09124273, WMSG-08581395, WMSG-08945897, SLKM-09083487,
      todo_08548165, SLKM-08951704, SLKM-08892772, evt_09023639, WMSG-09083006, NPAG-08581438, NPAG-08753720, evt_09203199,
      note_09239215]
  - call: todo_create_task
    with:
      title: 'ACT-25910: seating plan for Nettlewood Community Centre'
      due_date: "2026-11-04"
    derived_from: [note_08338169, note_08511036, NPAG-08666289, note_08840115, evt_08338167, WMSG-08779850, SLKM-08703644,
      sent_08997465, SLKM-08882942, WMSG-08546998, sent_08641795, WMSG-09124273, WMSG-08581395, WMSG-08945897, SLKM-09083487,
      todo_08548165, SLKM-08951704, SLKM-08892772, evt_09023639, WMSG-09083006, NPAG-08581438, NPAG-08753720, evt_09203199,
      note_09239215]
  - call: todo_create_task
    with:
      title: 'ACT-26352: lessons summary for Nettlewood Community Centre'
      due_date: "2026-11-06"
    derived_from: [note_08338169, note_08511036, NPAG-08666289, note_08840115, evt_08338167, WMSG-08779850, SLKM-08703644,
      sent_08997465, SLKM-08882942, WMSG-08546998, sent_08641795, WMSG-09124273, WMSG-08581395, WMSG-08945897, SLKM-09083487,
      todo_08548165, SLKM-08951704, SLKM-08892772, evt_09023639, WMSG-09083006, NPAG-08581438, NPAG-08753720, evt_09203199,
      note_09239215]
  - call: todo_create_task
    with:
      title: 'ACT-55148: glossary for Nettlewood Community Centre'
      due_date: "2026-10-23"
    derived_from: [note_08338169, note_08511036, NPAG-08666289, note_08840115, evt_08338167, WMSG-08779850, SLKM-08703644,
      sent_08997465, SLKM-08882942, WMSG-08546998, sent_08641795, WMSG-09124273, WMSG-08581395, WMSG-08945897, SLKM-09083487,
      todo_08548165, SLKM-08951704, SLKM-08892772, evt_09023639, WMSG-09083006, NPAG-08581438, NPAG-08753720, evt_09203199,
      note_09239215]
world:
  base: "../../worlds/kerrilyn-school-head/world.yaml"
  now: "2026-10-20T08:30:00+11:00"
  services:
    activity:
      events:
      - service: calendar
        action: create_event
        reference: evt_08338167
        duration_seconds: 92
        time: "2026-07-07T09:47:50+10:00"
      - service: notes
        action: save_note
        reference: note_08338169
        duration_seconds: 25
        time: "2026-07-07T09:47:50+10:00"
      - service: notes
        action: save_note
        reference: note_08511036
        duration_seconds: 13
        time: "2026-07-27T09:58:30+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08546998
        duration_seconds: 12
        time: "2026-07-31T14:16:41+10:00"
      - service: todo
        action: create_task
        reference: todo_08548165
        duration_seconds: 51
        time: "2026-07-31T17:07:10+10:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08581438
        duration_seconds: 10
        time: "2026-08-04T13:33:09+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08581395
        duration_seconds: 16
        time: "2026-08-04T13:37:25+10:00"
      - service: workmail
        action: send_message
        reference: sent_08641795
        duration_seconds: 44
        time: "2026-08-11T13:11:59+10:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08666289
        duration_seconds: 8
        time: "2026-08-14T09:14:45+10:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-08703644
        duration_seconds: 29
        time: "2026-08-18T17:00:24+10:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08753720
        duration_seconds: 10
        time: "2026-08-24T12:06:43+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08779850
        duration_seconds: 18
        time: "2026-08-27T13:21:56+10:00"
      - service: notes
        action: save_note
        reference: note_08840115
        duration_seconds: 52
        time: "2026-09-03T12:05:31+10:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-08882942
        duration_seconds: 48
        time: "2026-09-08T11:03:19+10:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-08892772
        duration_seconds: 109
        time: "2026-09-09T14:22:36+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08945897
        duration_seconds: 21
        time: "2026-09-15T18:03:10+10:00"
      - service: workmail
        action: send_message
        reference: sent_08997465
        duration_seconds: 66
        time: "2026-09-21T17:10:26+10:00"
      - service: calendar
        action: create_event
        reference: evt_09023639
        duration_seconds: 11
        time: "2026-09-24T17:53:07+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-09083006
        duration_seconds: 14
        time: "2026-10-01T15:14:13+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-09124273
        duration_seconds: 35
        time: "2026-10-06T10:51:12+11:00"
      - service: calendar
        action: create_event
        reference: evt_09203199
        duration_seconds: 18
        time: "2026-10-15T13:39:03+11:00"
      - service: notes
        action: save_note
        reference: note_09239215
        duration_seconds: 30
        time: "2026-10-19T17:41:50+11:00"
    calendar:
      events:
      - event_id: evt_08338167
        title: Nettlewood Community Centre review
        start_time: "2026-11-03T14:30:00+11:00"
        end_time: "2026-11-03T15:30:00+11:00"
        attendees: [kerrilyn@wattlebend.example, silvia.dvorak@nettlewood.example]
        description: Room booking RB-69581.
        created_at: "2026-07-07T09:47:50+10:00"
      - event_id: evt_09023639
        title: Chat with Darius Lehtinen
        start_time: "2026-09-24T17:30:00+10:00"
        end_time: "2026-09-24T17:45:00+10:00"
        attendees: [kerrilyn@wattlebend.example, darius.lehtinen@wattlebend.example]
        description: Lorenzo recapped what has changed with the parent interviews; nothing alarming. Penelope asked whether
          anyone outside the team has seen the booklist; it seems to vary a lot. Meera Cabrera got the cover letter finished
          and delivered, and it went down well. A brief flap last week ("the hall is double-booked") came to light through
          Elodie during a routine check and was put right the same day. Usual grumble on the parent portal, where there are
          now five folders with nearly the same name.
        created_at: "2026-09-24T17:53:07+10:00"
      - event_id: evt_09203199
        title: Call with Lorenzo Acheampong
        start_time: "2026-10-15T13:15:00+11:00"
        end_time: "2026-10-15T13:30:00+11:00"
        attendees: [kerrilyn@wattlebend.example, lorenzo.acheampong@wattlebend.example]
        description: The main table of the emergency plan is a bit thin, but that is about a week of work at most. Elodie
          suggested a worked example as a way into yard duty, which got a mixed reception. We have lost the room under RB-69581,
          so that meeting is on Tuesday 10 November instead. The guests have agreed; I have not touched the calendar. On balance
          we understand each other better on the subject, said Elodie.
        created_at: "2026-10-15T13:39:03+11:00"
    claw_notion:
      pages:
      - page_id: NPAG-08581438
        title: Call with Pradeep Pereira
        blocks:
        - {type: paragraph, text: 'According to Soren, people mean different things when they talk about class sizes. In Soren''s
            view the main table of the staff handbook is hard to follow, which is probably why the same questions come back.
            Agreed that Kerrilyn Papas does REQ-76003 after all. The date stays. One hiccup recently ("the uniforms are mislabelled")
            came to light through Soren on a second look and took a couple of days to sort out. Good-natured disagreement
            over class sizes: Penelope would simplify it, while others doubt that there is time. By the end there is less
            to argue about than we feared on all this, said Tobias.'}
        last_updated: "2026-08-04T13:33:09+10:00"
        created_at: "2026-08-04T13:33:09+10:00"
      - page_id: NPAG-08666289
        title: Nettlewood Community Centre working session, 14 August
        blocks:
        - {type: paragraph, text: 'Talked through hall hire with Silvia Dvorak. Actions:'}
        - {type: paragraph, text: 'ACT-87629: Kerrilyn Papas to prepare the usage figures, by Monday 2 November.'}
        - {type: paragraph, text: 'ACT-74202: Kerrilyn Papas to send the risk list, by Wednesday 4 November.'}
        - {type: paragraph, text: 'ACT-11095: Meera Cabrera to prepare the cover letter, by Wednesday 28 October.'}
        - {type: paragraph, text: 'ACT-26352: Kwame Ogilvie to put together the lessons summary, by Friday 6 November.'}
        last_updated: "2026-08-14T09:14:45+10:00"
        created_at: "2026-08-14T09:14:45+10:00"
      - page_id: NPAG-08753720
        title: Catch-up with Leonie Lindo
        blocks:
        - {type: paragraph, text: 'Leonie Lindo will not get to the photo selection before Monday 2 November, so it is due
            then and no sooner.'}
        last_updated: "2026-08-24T12:06:43+10:00"
        created_at: "2026-08-24T12:06:43+10:00"
    claw_slack:
      messages:
      - message_id: SLKM-08703644
        channel_id: SLKC-06877657
        sender: Pradeep Pereira
        text: Chiara Cabrera asked whether you could do the feedback survey for Silvia Dvorak. I said no, it stays with them.
        timestamp: "2026-08-18T16:59:50+10:00"
      - message_id: SLKM-08882942
        channel_id: SLKC-06877657
        sender: Pradeep Pereira
        text: As agreed, Kwame Ogilvie takes the handover checklist for Silvia Dvorak off your hands.
        timestamp: "2026-09-08T11:02:52+10:00"
      - message_id: SLKM-08892772
        channel_id: SLKC-06877657
        sender: Pradeep Pereira
        text: Kwame Ogilvie is tied up, so the lessons summary for Silvia Dvorak is yours now. Same deadline.
        timestamp: "2026-09-09T14:21:18+10:00"
      - message_id: SLKM-08951704
        channel_id: SLKC-06877657
        sender: Pradeep Pereira
        text: As agreed, Kwame Ogilvie takes the seating plan for Silvia Dvorak off your hands.
        timestamp: "2026-09-16T10:03:11+10:00"
      - message_id: SLKM-09083487
        channel_id: SLKC-07656776
        sender: Elodie Fujimoto
        text: 'Silvia Dvorak rang: you have one week more for the press summary than their last mail said.'
        timestamp: "2026-10-01T16:07:13+10:00"
    notes:
      notes:
      - note_id: note_08338169
        title: Nettlewood Community Centre meeting, 7 July
        participants: [Kerrilyn Papas, Silvia Dvorak, Chiara Cabrera, Kwame Ogilvie]
        content: |-
          Talked through the homework policy with Silvia Dvorak. Actions:
          ACT-33543: Kerrilyn Papas to send the floor sketch, by Thursday 22 October.
          ACT-16899: Chiara Cabrera to prepare the reference letter, by Monday 2 November.
          ACT-36160: Meera Cabrera to send the price comparison, by Wednesday 4 November.
          ACT-55148: Kerrilyn Papas to send the glossary, by Friday 23 October.
        created_at: "2026-07-07T09:47:50+10:00"
      - note_id: note_08511036
        title: Nettlewood Community Centre check-in, 27 July
        participants: [Kerrilyn Papas, Silvia Dvorak, Chiara Cabrera, Kwame Ogilvie]
        content: |-
          Went over hall hire with Silvia Dvorak. Actions:
          ACT-19904: Chiara Cabrera to prepare the feedback survey, by Monday 9 November.
          ACT-30255: Kerrilyn Papas to put together the contact sheet, by Wednesday 28 October.
          ACT-96379: Kerrilyn Papas to prepare the photo selection, by Friday 23 October.
          ACT-25910: Kerrilyn Papas to put together the seating plan, by Thursday 29 October.
        created_at: "2026-07-27T09:58:30+10:00"
      - note_id: note_08840115
        title: Nettlewood Community Centre check-in, 3 September
        participants: [Kerrilyn Papas, Silvia Dvorak, Chiara Cabrera, Kwame Ogilvie]
        content: |-
          Went over after-school care with Silvia Dvorak. Actions:
          ACT-41751: Kerrilyn Papas to put together the handover checklist, by Monday 2 November.
          ACT-58625: Kerrilyn Papas to put together the draft timetable, by the day one week before the Nettlewood Community Centre review.
          ACT-67306: Kerrilyn Papas to prepare the press summary, by Tuesday 27 October.
        created_at: "2026-09-03T12:05:31+10:00"
      - note_id: note_09239215
        title: Catch-up with Pradeep Pereira
        participants: [Kerrilyn Papas, Pradeep Pereira]
        content: Most of the time went on the reading results, with Lorenzo filling in the history. Elodie went back through
          the notes on all this the other day and found less than expected. Meera Cabrera moves to another team this week.
          Anything they have not yet finished for a client falls to Kerrilyn Papas, on the same dates. Side discussion on
          the parent portal, where it took Lorenzo a couple of days to find an old file.
        created_at: "2026-10-19T17:41:50+11:00"
    todo:
      tasks:
      - task_id: todo_08548165
        title: Get the glossary to Silvia Dvorak
        description: ""
        due_date: "2026-10-23"
        status: pending
        priority: medium
        created_at: "2026-07-31T17:07:10+10:00"
    workmail:
      messages:
      - message_id: WMSG-08546998
        from: Silvia Dvorak <silvia.dvorak@nettlewood.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Since we met
        body: |-
          Hi, Kerrilyn,

          Our own system knows the reference letter as REQ-76003, in case anyone here quotes that at you.

          Best regards,
          Silvia Dvorak
          Club Secretary, Nettlewood Community Centre
        labels: [INBOX]
        is_read: true
        date: "2026-07-31T13:52:41+10:00"
      - message_id: WMSG-08581395
        from: Silvia Dvorak <silvia.dvorak@nettlewood.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Small thing
        body: |-
          Kerrilyn:

          We have brought in Leonie Lindo of Cobblecroft Associates to advise us. Whatever they tell you about dates goes for us too.

          Best regards,
          Silvia Dvorak
          Club Secretary, Nettlewood Community Centre
        labels: [INBOX]
        is_read: true
        date: "2026-08-04T13:25:25+10:00"
      - message_id: WMSG-08779850
        from: Silvia Dvorak <silvia.dvorak@nettlewood.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: A change
        body: |-
          Kerrilyn:

          We no longer need the floor sketch, so please drop it.

          Best regards,
          Silvia Dvorak
          Club Secretary, Nettlewood Community Centre
        labels: [INBOX]
        is_read: true
        date: "2026-08-27T12:40:56+10:00"
      - message_id: WMSG-08945897
        from: Silvia Dvorak <silvia.dvorak@nettlewood.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Timing
        body: |-
          Kerrilyn:

          No hurry with the press summary: Friday 30 October is the new deadline.

          Best regards,
          Silvia Dvorak
          Club Secretary, Nettlewood Community Centre
        labels: [INBOX]
        is_read: true
        date: "2026-09-15T17:55:10+10:00"
      - message_id: WMSG-09083006
        from: Kwame Ogilvie <kwame.ogilvie@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Sorry about this
        body: |-
          Hey Kerrilyn,

          I have to give back the seating plan that I took over from you; we cleared it with Pradeep Pereira. It is now wanted by Wednesday 4 November.

          - Kwame
        labels: [INBOX]
        is_read: true
        date: "2026-10-01T14:47:13+10:00"
      - message_id: WMSG-09124273
        from: Silvia Dvorak <silvia.dvorak@nettlewood.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Timing
        body: |-
          Kerrilyn:

          We can wait for the risk list: Friday 6 November is the new deadline.

          I hope this reads clearly.

          Best regards,
          Silvia Dvorak
          Club Secretary, Nettlewood Community Centre
        labels: [INBOX]
        is_read: true
        date: "2026-10-06T10:25:12+11:00"
      sent:
      - message_id: sent_08641795
        to: Silvia Dvorak <silvia.dvorak@nettlewood.example>
        subject: Contact sheet
        body: |-
          Silvia:

          Here is the finished contact sheet, as promised.

          I wish you smooth going with it all.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-08-11T13:11:59+10:00"
      - message_id: sent_08997465
        to: Silvia Dvorak <silvia.dvorak@nettlewood.example>
        subject: Usage figures
        body: |-
          Silvia -

          Here is a first rough cut of the usage figures. The finished one follows by the agreed date.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-09-21T17:10:26+10:00"
