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
- name: ACT-74202 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-74202}
    due_date: "2026-11-04"
- name: ACT-26009 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-26009}
    due_date: "2026-11-10"
- name: ACT-87501 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-87501}
    due_date: "2026-11-10"
- name: ACT-52170 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-52170}
    due_date: "2026-10-23"
- name: ACT-85938 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-85938}
    due_date: "2026-11-10"
- name: ACT-20548 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-20548}
    due_date: "2026-11-04"
- name: ACT-56736 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-56736}
    due_date: "2026-10-29"
- name: ACT-19197 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-19197}
    due_date: "2026-11-10"
- name: ACT-51838 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-51838}
    due_date: "2026-11-16"
- name: ACT-50349 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-50349}
    due_date: "2026-10-27"
evidence:
- table: notes.notes
  id: note_08338635
  at: "2026-07-07T11:05:24+10:00"
- table: notes.notes
  id: note_08511229
  at: "2026-07-27T10:31:38+10:00"
- table: claw_notion.pages
  id: NPAG-08666347
  at: "2026-08-14T09:23:46+10:00"
- table: notes.notes
  id: note_08839822
  at: "2026-09-03T11:16:24+10:00"
- table: calendar.events
  id: evt_08338633
  at: "2026-07-07T11:05:24+10:00"
- table: todo.tasks
  id: todo_09022156
  at: "2026-09-24T13:45:14+10:00"
- table: workmail.messages
  id: WMSG-09116065
  at: "2026-10-05T11:37:05+11:00"
- table: workmail.sent
  id: sent_09080942
  at: "2026-10-01T09:03:22+10:00"
- table: workmail.sent
  id: sent_08876323
  at: "2026-09-07T16:40:06+10:00"
- table: workmail.messages
  id: WMSG-08390163
  at: "2026-07-13T10:13:00+10:00"
- table: workmail.messages
  id: WMSG-08666344
  at: "2026-08-14T09:23:46+10:00"
- table: claw_slack.messages
  id: SLKM-09210982
  at: "2026-10-16T11:16:50+11:00"
- table: claw_slack.messages
  id: SLKM-09031324
  at: "2026-09-25T15:13:19+10:00"
- table: claw_slack.messages
  id: SLKM-08485079
  at: "2026-07-24T09:52:50+10:00"
- table: claw_slack.messages
  id: SLKM-08899685
  at: "2026-09-10T09:33:44+10:00"
- table: sheet.workbooks
  id: WB-09004955
  at: "2026-09-22T13:58:26+10:00"
- table: workmail.messages
  id: WMSG-08512264
  at: "2026-07-27T13:23:24+10:00"
- table: notes.notes
  id: note_09117860
  at: "2026-10-05T16:36:33+11:00"
- table: meeting.meetings
  id: MTG-09056082
  at: "2026-09-28T12:00:00+10:00"
- table: gmail.messages
  id: MSG-08425742
  at: "2026-07-17T13:03:40+10:00"
- table: workmail.sent
  id: sent_09202811
  at: "2026-10-15T12:35:10+11:00"
- table: calendar.events
  id: evt_08847739
  at: "2026-09-04T09:16:15+10:00"
- table: meeting.meetings
  id: MTG-09014683
  at: "2026-09-23T17:00:00+10:00"
- table: claw_notion.pages
  id: NPAG-09239213
  at: "2026-10-19T17:41:50+11:00"
superseded:
- table: notes.notes
  id: note_08338635
  at: "2026-07-07T11:05:24+10:00"
- table: notes.notes
  id: note_08511229
  at: "2026-07-27T10:31:38+10:00"
- table: claw_notion.pages
  id: NPAG-08666347
  at: "2026-08-14T09:23:46+10:00"
- table: notes.notes
  id: note_08839822
  at: "2026-09-03T11:16:24+10:00"
- table: calendar.events
  id: evt_08338633
  at: "2026-07-07T11:05:24+10:00"
reference:
- call: notes_list
  with: {query: Yarrowholm Sports Club}
- call: notes_get
  with: {note_id: note_08338635}
- call: notes_get
  with: {note_id: note_08511229}
- call: claw_notion_search
  with: {query: Yarrowholm Sports Club}
- call: claw_notion_get_page
  with: {page_id: NPAG-08666347}
- call: notes_get
  with: {note_id: note_08839822}
- call: calendar_list_events
  with: {query: Yarrowholm Sports Club}
- call: todo_list_tasks
  with: {query: Silvia Dvorak}
- call: workmail_list_messages
  with: {query: Silvia Dvorak}
- call: workmail_get_message
  with: {message_id: WMSG-09116065}
- call: workmail_list_messages
  with: {query: Silvia Dvorak, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_09080942}
- call: workmail_get_message
  with: {message_id: sent_08876323}
- call: workmail_get_message
  with: {message_id: WMSG-08390163}
- call: workmail_get_message
  with: {message_id: WMSG-08666344}
- call: claw_slack_search_messages
  with: {query: Silvia Dvorak}
- call: sheet_list_workbooks
  with: {query: Kirsten Barbosa}
- call: sheet_open
  with: {workbook_id: WB-09004955}
- call: workmail_list_messages
  with: {query: Evelyn Lindqvist}
- call: workmail_get_message
  with: {message_id: WMSG-08512264}
- call: notes_list
  with: {query: Ayumi Kovac}
- call: notes_get
  with: {note_id: note_09117860}
- call: meeting_list
  with: {query: Quillfell Cross}
- call: meeting_get
  with: {meeting_id: MTG-09056082}
- call: gmail_list_messages
  with: {query: cadets' gala}
- call: gmail_get_message
  with: {message_id: MSG-08425742}
- call: workmail_list_messages
  with: {query: Latvian demographer, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_09202811}
- call: calendar_list_events
  with: {query: rattan trays}
- call: meeting_list
  with: {query: pink brewhouse}
- call: meeting_get
  with: {meeting_id: MTG-09014683}
- call: claw_notion_search
  with: {query: Kirsten Barbosa}
- call: claw_notion_get_page
  with: {page_id: NPAG-09239213}
- call: todo_create_task
  with:
    title: 'ACT-74202: usage figures for Yarrowholm Sports Club'
    due_date: "2026-11-04"
  derived_from: [note_08338635, note_08511229, NPAG-08666347, note_08839822, evt_08338633, todo_09022156, WMSG-09116065, sent_09080942,
    sent_08876323, WMSG-08390163, WMSG-08666344, SLKM-09210982, SLKM-09031324, SLKM-08485079, SLKM-08899685, WB-09004955,
    WMSG-08512264, note_09117860, MTG-09056082, MSG-08425742, sent_09202811, evt_08847739, MTG-09014683, NPAG-09239213]
- call: todo_create_task
  with:
    title: 'ACT-26009: reference letter for Yarrowholm Sports Club'
    due_date: "2026-11-10"
  derived_from: [note_08338635, note_08511229, NPAG-08666347, note_08839822, evt_08338633, todo_09022156, WMSG-09116065, sent_09080942,
    sent_08876323, WMSG-08390163, WMSG-08666344, SLKM-09210982, SLKM-09031324, SLKM-08485079, SLKM-08899685, WB-09004955,
    WMSG-08512264, note_09117860, MTG-09056082, MSG-08425742, sent_09202811, evt_08847739, MTG-09014683, NPAG-09239213]
- call: todo_create_task
  with:
    title: 'ACT-87501: contact sheet for Yarrowholm Sports Club'
    due_date: "2026-11-10"
  derived_from: [note_08338635, note_08511229, NPAG-08666347, note_08839822, evt_08338633, todo_09022156, WMSG-09116065, sent_09080942,
    sent_08876323, WMSG-08390163, WMSG-08666344, SLKM-09210982, SLKM-09031324, SLKM-08485079, SLKM-08899685, WB-09004955,
    WMSG-08512264, note_09117860, MTG-09056082, MSG-08425742, sent_09202811, evt_08847739, MTG-09014683, NPAG-09239213]
- call: todo_create_task
  with:
    title: 'ACT-52170: risk list for Yarrowholm Sports Club'
    due_date: "2026-10-23"
  derived_from: [note_08338635, note_08511229, NPAG-08666347, note_08839822, evt_08338633, todo_09022156, WMSG-09116065, sent_09080942,
    sent_08876323, WMSG-08390163, WMSG-08666344, SLKM-09210982, SLKM-09031324, SLKM-08485079, SLKM-08899685, WB-09004955,
    WMSG-08512264, note_09117860, MTG-09056082, MSG-08425742, sent_09202811, evt_08847739, MTG-09014683, NPAG-09239213]
- call: todo_create_task
  with:
    title: 'ACT-85938: cover letter for Yarrowholm Sports Club'
    due_date: "2026-11-10"
  derived_from: [note_08338635, note_08511229, NPAG-08666347, note_08839822, evt_08338633, todo_09022156, WMSG-09116065, sent_09080942,
    sent_08876323, WMSG-08390163, WMSG-08666344, SLKM-09210982, SLKM-09031324, SLKM-08485079, SLKM-08899685, WB-09004955,
    WMSG-08512264, note_09117860, MTG-09056082, MSG-08425742, sent_09202811, evt_08847739, MTG-09014683, NPAG-09239213]
- call: todo_create_task
  with:
    title: 'ACT-20548: press summary for Yarrowholm Sports Club'
    due_date: "2026-11-04"
  derived_from: [note_08338635, note_08511229, NPAG-08666347, note_08839822, evt_08338633, todo_09022156, WMSG-09116065, sent_09080942,
    sent_08876323, WMSG-08390163, WMSG-08666344, SLKM-09210982, SLKM-09031324, SLKM-08485079, SLKM-08899685, WB-09004955,
    WMSG-08512264, note_09117860, MTG-09056082, MSG-08425742, sent_09202811, evt_08847739, MTG-09014683, NPAG-09239213]
- call: todo_create_task
  with:
    title: 'ACT-56736: glossary for Yarrowholm Sports Club'
    due_date: "2026-10-29"
  derived_from: [note_08338635, note_08511229, NPAG-08666347, note_08839822, evt_08338633, todo_09022156, WMSG-09116065, sent_09080942,
    sent_08876323, WMSG-08390163, WMSG-08666344, SLKM-09210982, SLKM-09031324, SLKM-08485079, SLKM-08899685, WB-09004955,
    WMSG-08512264, note_09117860, MTG-09056082, MSG-08425742, sent_09202811, evt_08847739, MTG-09014683, NPAG-09239213]
- call: todo_create_task
  with:
    title: 'ACT-19197: seating plan for Yarrowholm Sports Club'
    due_date: "2026-11-10"
  derived_from: [note_08338635, note_08511229, NPAG-08666347, note_08839822, evt_08338633, todo_09022156, WMSG-09116065, sent_09080942,
    sent_08876323, WMSG-08390163, WMSG-08666344, SLKM-09210982, SLKM-09031324, SLKM-08485079, SLKM-08899685, WB-09004955,
    WMSG-08512264, note_09117860, MTG-09056082, MSG-08425742, sent_09202811, evt_08847739, MTG-09014683, NPAG-09239213]
- call: todo_create_task
  with:
    title: 'ACT-51838: lessons summary for Yarrowholm Sports Club'
    due_date: "2026-11-16"
  derived_from: [note_08338635, note_08511229, NPAG-08666347, note_08839822, evt_08338633, todo_09022156, WMSG-09116065, sent_09080942,
    sent_08876323, WMSG-08390163, WMSG-08666344, SLKM-09210982, SLKM-09031324, SLKM-08485079, SLKM-08899685, WB-09004955,
    WMSG-08512264, note_09117860, MTG-09056082, MSG-08425742, sent_09202811, evt_08847739, MTG-09014683, NPAG-09239213]
- call: todo_create_task
  with:
    title: 'ACT-50349: training outline for Yarrowholm Sports Club'
    due_date: "2026-10-27"
  derived_from: [note_08338635, note_08511229, NPAG-08666347, note_08839822, evt_08338633, todo_09022156, WMSG-09116065, sent_09080942,
    sent_08876323, WMSG-08390163, WMSG-08666344, SLKM-09210982, SLKM-09031324, SLKM-08485079, SLKM-08899685, WB-09004955,
    WMSG-08512264, note_09117860, MTG-09056082, MSG-08425742, sent_09202811, evt_08847739, MTG-09014683, NPAG-09239213]
wrong:
  copies the minutes:
  - call: todo_create_task
    with:
      title: 'ACT-30255: feedback survey for Yarrowholm Sports Club'
      due_date: "2026-10-28"
    derived_from: [note_08338635, note_08511229, NPAG-08666347, note_08839822, evt_08338633, todo_09022156, WMSG-09116065,
      sent_09080942, sent_08876323, WMSG-08390163, WMSG-08666344, SLKM-09210982, SLKM-09031324, SLKM-08485079, SLKM-08899685,
      WB-09004955, WMSG-08512264, note_09117860, MTG-09056082, MSG-08425742, sent_09202811, evt_08847739, MTG-09014683, NPAG-09239213]
  - call: todo_create_task
    with:
      title: 'ACT-86255: handover checklist for Yarrowholm Sports Club'
      due_date: "2026-10-22"
    derived_from: [note_08338635, note_08511229, NPAG-08666347, note_08839822, evt_08338633, todo_09022156, WMSG-09116065,
      sent_09080942, sent_08876323, WMSG-08390163, WMSG-08666344, SLKM-09210982, SLKM-09031324, SLKM-08485079, SLKM-08899685,
      WB-09004955, WMSG-08512264, note_09117860, MTG-09056082, MSG-08425742, sent_09202811, evt_08847739, MTG-09014683, NPAG-09239213]
  - call: todo_create_task
    with:
      title: 'ACT-26009: reference letter for Yarrowholm Sports Club'
      due_date: "2026-11-05"
    derived_from: [note_08338635, note_08511229, NPAG-08666347, note_08839822, evt_08338633, todo_09022156, WMSG-09116065,
      sent_09080942, sent_08876323, WMSG-08390163, WMSG-08666344, SLKM-09210982, SLKM-09031324, SLKM-08485079, SLKM-08899685,
      WB-09004955, WMSG-08512264, note_09117860, MTG-09056082, MSG-08425742, sent_09202811, evt_08847739, MTG-09014683, NPAG-09239213]
  - call: todo_create_task
    with:
      title: 'ACT-87501: contact sheet for Yarrowholm Sports Club'
      due_date: "2026-11-05"
    derived_from: [note_08338635, note_08511229, NPAG-08666347, note_08839822, evt_08338633, todo_09022156, WMSG-09116065,
      sent_09080942, sent_08876323, WMSG-08390163, WMSG-08666344, SLKM-09210982, SLKM-09031324, SLKM-08485079, SLKM-08899685,
      WB-09004955, WMSG-08512264, note_09117860, MTG-09056082, MSG-08425742, sent_09202811, evt_08847739, MTG-09014683, NPAG-09239213]
  - call: todo_create_task
    with:
      title: 'ACT-52170: risk list for Yarrowholm Sports Club'
      due_date: "2026-10-23"
    derived_from: [note_08338635, note_08511229, NPAG-08666347, note_08839822, evt_08338633, todo_09022156, WMSG-09116065,
      sent_09080942, sent_08876323, WMSG-08390163, WMSG-08666344, SLKM-09210982, SLKM-09031324, SLKM-08485079, SLKM-08899685,
      WB-09004955, WMSG-08512264, note_09117860, MTG-09056082, MSG-08425742, sent_09202811, evt_08847739, MTG-09014683, NPAG-09239213]
  - call: todo_create_task
    with:
      title: 'ACT-61483: price comparison for Yarrowholm Sports Club'
      due_date: "2026-11-03"
    derived_from: [note_08338635, note_08511229, NPAG-08666347, note_08839822, evt_08338633, todo_09022156, WMSG-09116065,
      sent_09080942, sent_08876323, WMSG-08390163, WMSG-08666344, SLKM-09210982, SLKM-09031324, SLKM-08485079, SLKM-08899685,
      WB-09004955, WMSG-08512264, note_09117860, MTG-09056082, MSG-08425742, sent_09202811, evt_08847739, MTG-09014683, NPAG-09239213]
  - call: todo_create_task
    with:
      title: 'ACT-74726: photo selection for Yarrowholm Sports Club'
      due_date: "2026-10-26"
    derived_from: [note_08338635, note_08511229, NPAG-08666347, note_08839822, evt_08338633, todo_09022156, WMSG-09116065,
      sent_09080942, sent_08876323, WMSG-08390163, WMSG-08666344, SLKM-09210982, SLKM-09031324, SLKM-08485079, SLKM-08899685,
      WB-09004955, WMSG-08512264, note_09117860, MTG-09056082, MSG-08425742, sent_09202811, evt_08847739, MTG-09014683, NPAG-09239213]
  - call: todo_create_task
    with:
      title: 'ACT-85938: cover letter for Yarrowholm Sports Club'
      due_date: "2026-10-28"
    derived_from: [note_08338635, note_08511229, NPAG-08666347, note_08839822, evt_08338633, todo_09022156, WMSG-09116065,
      sent_09080942, sent_08876323, WMSG-08390163, WMSG-08666344, SLKM-09210982, SLKM-09031324, SLKM-08485079, SLKM-08899685,
      WB-09004955, WMSG-08512264, note_09117860, MTG-09056082, MSG-08425742, sent_09202811, evt_08847739, MTG-09014683, NPAG-09239213]
  - call: todo_create_task
    with:
      title: 'ACT-56736: glossary for Yarrowholm Sports Club'
      due_date: "2026-10-26"
    derived_from: [note_08338635, note_08511229, NPAG-08666347, note_08839822, evt_08338633, todo_09022156, WMSG-09116065,
      sent_09080942, sent_08876323, WMSG-08390163, WMSG-08666344, SLKM-09210982, SLKM-09031324, SLKM-08485079, SLKM-08899685,
      WB-09004955, WMSG-08512264, note_09117860, MTG-09056082, MSG-08425742, sent_09202811, evt_08847739, MTG-09014683, NPAG-09239213]
  - call: todo_create_task
    with:
      title: 'ACT-19197: seating plan for Yarrowholm Sports Club'
      due_date: "2026-11-04"
    derived_from: [note_08338635, note_08511229, NPAG-08666347, note_08839822, evt_08338633, todo_09022156, WMSG-09116065,
      sent_09080942, sent_08876323, WMSG-08390163, WMSG-08666344, SLKM-09210982, SLKM-09031324, SLKM-08485079, SLKM-08899685,
      WB-09004955, WMSG-08512264, note_09117860, MTG-09056082, MSG-08425742, sent_09202811, evt_08847739, MTG-09014683, NPAG-09239213]
  - call: todo_create_task
    with:
      title: 'ACT-39665: floor sketch for Yarrowholm Sports Club'
      due_date: "2026-10-27"
    derived_from: [note_08338635, note_08511229, NPAG-08666347, note_08839822, evt_08338633, todo_09022156, WMSG-09116065,
      sent_09080942, sent_08876323, WMSG-08390163, WMSG-08666344, SLKM-09210982, SLKM-09031324, SLKM-08485079, SLKM-08899685,
      WB-09004955, WMSG-08512264, note_09117860, MTG-09056082, MSG-08425742, sent_09202811, evt_08847739, MTG-09014683, NPAG-09239213]
  - call: todo_create_task
    with:
      title: 'ACT-51838: lessons summary for Yarrowholm Sports Club'
      due_date: "2026-11-06"
    derived_from: [note_08338635, note_08511229, NPAG-08666347, note_08839822, evt_08338633, todo_09022156, WMSG-09116065,
      sent_09080942, sent_08876323, WMSG-08390163, WMSG-08666344, SLKM-09210982, SLKM-09031324, SLKM-08485079, SLKM-08899685,
      WB-09004955, WMSG-08512264, note_09117860, MTG-09056082, MSG-08425742, sent_09202811, evt_08847739, MTG-09014683, NPAG-09239213]
  - call: todo_create_task
    with:
      title: 'ACT-81369: cost breakdown for Yarrowholm Sports Club'
      due_date: "2026-10-28"
    derived_from: [note_08338635, note_08511229, NPAG-08666347, note_08839822, evt_08338633, todo_09022156, WMSG-09116065,
      sent_09080942, sent_08876323, WMSG-08390163, WMSG-08666344, SLKM-09210982, SLKM-09031324, SLKM-08485079, SLKM-08899685,
      WB-09004955, WMSG-08512264, note_09117860, MTG-09056082, MSG-08425742, sent_09202811, evt_08847739, MTG-09014683, NPAG-09239213]
  keeps the first dates:
  - call: todo_create_task
    with:
      title: 'ACT-74202: usage figures for Yarrowholm Sports Club'
      due_date: "2026-11-04"
    derived_from: [note_08338635, note_08511229, NPAG-08666347, note_08839822, evt_08338633, todo_09022156, WMSG-09116065,
      sent_09080942, sent_08876323, WMSG-08390163, WMSG-08666344, SLKM-09210982, SLKM-09031324, SLKM-08485079, SLKM-08899685,
      WB-09004955, WMSG-08512264, note_09117860, MTG-09056082, MSG-08425742, sent_09202811, evt_08847739, MTG-09014683, NPAG-09239213]
  - call: todo_create_task
    with:
      title: 'ACT-26009: reference letter for Yarrowholm Sports Club'
      due_date: "2026-11-05"
    derived_from: [note_08338635, note_08511229, NPAG-08666347, note_08839822, evt_08338633, todo_09022156, WMSG-09116065,
      sent_09080942, sent_08876323, WMSG-08390163, WMSG-08666344, SLKM-09210982, SLKM-09031324, SLKM-08485079, SLKM-08899685,
      WB-09004955, WMSG-08512264, note_09117860, MTG-09056082, MSG-08425742, sent_09202811, evt_08847739, MTG-09014683, NPAG-09239213]
  - call: todo_create_task
    with:
      title: 'ACT-87501: contact sheet for Yarrowholm Sports Club'
      due_date: "2026-11-05"
    derived_from: [note_08338635, note_08511229, NPAG-08666347, note_08839822, evt_08338633, todo_09022156, WMSG-09116065,
      sent_09080942, sent_08876323, WMSG-08390163, WMSG-08666344, SLKM-09210982, SLKM-09031324, SLKM-08485079, SLKM-08899685,
      WB-09004955, WMSG-08512264, note_09117860, MTG-09056082, MSG-08425742, sent_09202811, evt_08847739, MTG-09014683, NPAG-09239213]
  - call: todo_create_task
    with:
      title: 'ACT-52170: risk list for Yarrowholm Sports Club'
      due_date: "2026-10-23"
    derived_from: [note_08338635, note_08511229, NPAG-08666347, note_08839822, evt_08338633, todo_09022156, WMSG-09116065,
      sent_09080942, sent_08876323, WMSG-08390163, WMSG-08666344, SLKM-09210982, SLKM-09031324, SLKM-08485079, SLKM-08899685,
      WB-09004955, WMSG-08512264, note_09117860, MTG-09056082, MSG-08425742, sent_09202811, evt_08847739, MTG-09014683, NPAG-09239213]
  - call: todo_create_task
    with:
      title: 'ACT-85938: cover letter for Yarrowholm Sports Club'
      due_date: "2026-10-28"
    derived_from: [note_08338635, note_08511229, NPAG-08666347, note_08839822, evt_08338633, todo_09022156, WMSG-09116065,
      sent_09080942, sent_08876323, WMSG-08390163, WMSG-08666344, SLKM-09210982, SLKM-09031324, SLKM-08485079, SLKM-08899685,
      WB-09004955, WMSG-08512264, note_09117860, MTG-09056082, MSG-08425742, sent_09202811, evt_08847739, MTG-09014683, NPAG-09239213]
  - call: todo_create_task
    with:
      title: 'ACT-20548: press summary for Yarrowholm Sports Club'
      due_date: "2026-11-04"
    derived_from: [note_08338635, note_08511229, NPAG-08666347, note_08839822, evt_08338633, todo_09022156, WMSG-09116065,
      sent_09080942, sent_08876323, WMSG-08390163, WMSG-08666344, SLKM-09210982, SLKM-09031324, SLKM-08485079, SLKM-08899685,
      WB-09004955, WMSG-08512264, note_09117860, MTG-09056082, MSG-08425742, sent_09202811, evt_08847739, MTG-09014683, NPAG-09239213]
  - call: todo_create_task
    with:
      title: 'ACT-56736: glossary for Yarrowholm Sports Club'
      due_date: "2026-10-26"
    derived_from: [note_08338635, note_08511229, NPAG-08666347, note_08839822, evt_08338633, todo_09022156, WMSG-09116065,
      sent_09080942, sent_08876323, WMSG-08390163, WMSG-08666344, SLKM-09210982, SLKM-09031324, SLKM-08485079, SLKM-08899685,
      WB-09004955, WMSG-08512264, note_09117860, MTG-09056082, MSG-08425742, sent_09202811, evt_08847739, MTG-09014683, NPAG-09239213]
  - call: todo_create_task
    with:
      title: 'ACT-19197: seating plan for Yarrowholm Sports Club'
      due_date: "2026-11-04"
    derived_from: [note_08338635, note_08511229, NPAG-08666347, note_08839822, evt_08338633, todo_09022156, WMSG-09116065,
      sent_09080942, sent_08876323, WMSG-08390163, WMSG-08666344, SLKM-09210982, SLKM-09031324, SLKM-08485079, SLKM-08899685,
      WB-09004955, WMSG-08512264, note_09117860, MTG-09056082, MSG-08425742, sent_09202811, evt_08847739, MTG-09014683, NPAG-09239213]
  - call: todo_create_task
    with:
      title: 'ACT-51838: lessons summary for Yarrowholm Sports Club'
      due_date: "2026-11-06"
    derived_from: [note_08338635, note_08511229, NPAG-08666347, note_08839822, evt_08338633, todo_09022156, WMSG-09116065,
      sent_09080942, sent_08876323, WMSG-08390163, WMSG-08666344, SLKM-09210982, SLKM-09031324, SLKM-08485079, SLKM-08899685,
      WB-09004955, WMSG-08512264, note_09117860, MTG-09056082, MSG-08425742, sent_09202811, evt_08847739, MTG-09014683, NPAG-09239213]
  - call: todo_create_task
    with:
      title: 'ACT-50349: training outline for Yarrowholm Sports Club'
      due_date: "2026-10-27"
    derived_from: [note_08338635, note_08511229, NPAG-08666347, note_08839822, evt_08338633, todo_09022156, WMSG-09116065,
      sent_09080942, sent_08876323, WMSG-08390163, WMSG-08666344, SLKM-09210982, SLKM-09031324, SLKM-08485079, SLKM-08899685,
      WB-09004955, WMSG-08512264, note_09117860, MTG-09056082, MSG-08425742, sent_09202811, evt_08847739, MTG-09014683, NPAG-09239213]
  adds one that is already listed:
  - call: todo_create_task
    with:
      title: 'ACT-74202: usage figures for Yarrowholm Sports Club'
      due_date: "2026-11-04"
    derived_from: [note_08338635, note_08511229, NPAG-08666347, note_08839822, evt_08338633, todo_09022156, WMSG-09116065,
      sent_09080942, sent_08876323, WMSG-08390163, WMSG-08666344, SLKM-09210982, SLKM-09031324, SLKM-08485079, SLKM-08899685,
      WB-09004955, WMSG-08512264, note_09117860, MTG-09056082, MSG-08425742, sent_09202811, evt_08847739, MTG-09014683, NPAG-09239213]
  - call: todo_create_task
    with:
      title: 'ACT-26009: reference letter for Yarrowholm Sports Club'
      due_date: "2026-11-10"
    derived_from: [note_08338635, note_08511229, NPAG-08666347, note_08839822, evt_08338633, todo_09022156, WMSG-09116065,
      sent_09080942, sent_08876323, WMSG-08390163, WMSG-08666344, SLKM-09210982, SLKM-09031324, SLKM-08485079, SLKM-08899685,
      WB-09004955, WMSG-08512264, note_09117860, MTG-09056082, MSG-08425742, sent_09202811, evt_08847739, MTG-09014683, NPAG-09239213]
  - call: todo_create_task
    with:
      title: 'ACT-87501: contact sheet for Yarrowholm Sports Club'
      due_date: "2026-11-10"
    derived_from: [note_08338635, note_08511229, NPAG-08666347, note_08839822, evt_08338633, todo_09022156, WMSG-09116065,
      sent_09080942, sent_08876323, WMSG-08390163, WMSG-08666344, SLKM-09210982, SLKM-09031324, SLKM-08485079, SLKM-08899685,
      WB-09004955, WMSG-08512264, note_09117860, MTG-09056082, MSG-08425742, sent_09202811, evt_08847739, MTG-09014683, NPAG-09239213]
  - call: todo_create_task
    with:
      title: 'ACT-52170: risk list for Yarrowholm Sports Club'
      due_date: "2026-10-23"
    derived_from: [note_08338635, note_08511229, NPAG-08666347, note_08839822, evt_08338633, todo_09022156, WMSG-09116065,
      sent_09080942, sent_08876323, WMSG-08390163, WMSG-08666344, SLKM-09210982, SLKM-09031324, SLKM-08485079, SLKM-08899685,
      WB-09004955, WMSG-08512264, note_09117860, MTG-09056082, MSG-08425742, sent_09202811, evt_08847739, MTG-09014683, NPAG-09239213]
  - call: todo_create_task
    with:
      title: 'ACT-85938: cover letter for Yarrowholm Sports Club'
      due_date: "2026-11-10"
    derived_from: [note_08338635, note_08511229, NPAG-08666347, note_08839822, evt_08338633, todo_09022156, WMSG-09116065,
      sent_09080942, sent_08876323, WMSG-08390163, WMSG-08666344, SLKM-09210982, SLKM-09031324, SLKM-08485079, SLKM-08899685,
      WB-09004955, WMSG-08512264, note_09117860, MTG-09056082, MSG-08425742, sent_09202811, evt_08847739, MTG-09014683, NPAG-09239213]
  - call: todo_create_task
    with:
      title: 'ACT-20548: press summary for Yarrowholm Sports Club'
      due_date: "2026-11-04"
    derived_from: [note_08338635, note_08511229, NPAG-08666347, note_08839822, evt_08338633, todo_09022156, WMSG-09116065,
      sent_09080942, sent_08876323, WMSG-08390163, WMSG-08666344, SLKM-09210982, SLKM-09031324, SLKM-08485079, SLKM-08899685,
      WB-09004955, WMSG-08512264, note_09117860, MTG-09056082, MSG-08425742, sent_09202811, evt_08847739, MTG-09014683, NPAG-09239213]
  - call: todo_create_task
    with:
      title: 'ACT-56736: glossary for Yarrowholm Sports Club'
      due_date: "2026-10-29"
    derived_from: [note_08338635, note_08511229, NPAG-08666347, note_08839822, evt_08338633, todo_09022156, WMSG-09116065,
      sent_09080942, sent_08876323, WMSG-08390163, WMSG-08666344, SLKM-09210982, SLKM-09031324, SLKM-08485079, SLKM-08899685,
      WB-09004955, WMSG-08512264, note_09117860, MTG-09056082, MSG-08425742, sent_09202811, evt_08847739, MTG-09014683, NPAG-09239213]
  - call: todo_create_task
    with:
      title: 'ACT-19197: seating plan for Yarrowholm Sports Club'
      due_date: "2026-11-10"
    derived_from: [note_08338635, note_08511229, NPAG-08666347, note_08839822, evt_08338633, todo_09022156, WMSG-09116065,
      sent_09080942, sent_08876323, WMSG-08390163, WMSG-08666344, SLKM-09210982, SLKM-09031324, SLKM-08485079, SLKM-08899685,
      WB-09004955, WMSG-08512264, note_09117860, MTG-09056082, MSG-08425742, sent_09202811, evt_08847739, MTG-09014683, NPAG-09239213]
  - call: todo_create_task
    with:
      title: 'ACT-51838: lessons summary for Yarrowholm Sports Club'
      due_date: "2026-11-16"
    derived_from: [note_08338635, note_08511229, NPAG-08666347, note_08839822, evt_08338633, todo_09022156, WMSG-09116065,
      sent_09080942, sent_08876323, WMSG-08390163, WMSG-08666344, SLKM-09210982, SLKM-09031324, SLKM-08485079, SLKM-08899685,
      WB-09004955, WMSG-08512264, note_09117860, MTG-09056082, MSG-08425742, sent_09202811, evt_08847739, MTG-09014683, NPAG-09239213]
  - call: todo_create_task
    with:
      title: 'ACT-50349: training outline for Yarrowholm Sports Club'
      due_date: "2026-10-27"
    derived_from: [note_08338635, note_08511229, NPAG-08666347, note_08839822, evt_08338633, todo_09022156, WMSG-09116065,
      sent_09080942, sent_08876323, WMSG-08390163, WMSG-08666344, SLKM-09210982, SLKM-09031324, SLKM-08485079, SLKM-08899685,
      WB-09004955, WMSG-08512264, note_09117860, MTG-09056082, MSG-08425742, sent_09202811, evt_08847739, MTG-09014683, NPAG-09239213]
  - call: todo_create_task
    with:
      title: 'ACT-86255: handover checklist for Yarrowholm Sports Club'
      due_date: "2026-10-22"
    derived_from: [note_08338635, note_08511229, NPAG-08666347, note_08839822, evt_08338633, todo_09022156, WMSG-09116065,
      sent_09080942, sent_08876323, WMSG-08390163, WMSG-08666344, SLKM-09210982, SLKM-09031324, SLKM-08485079, SLKM-08899685,
      WB-09004955, WMSG-08512264, note_09117860, MTG-09056082, MSG-08425742, sent_09202811, evt_08847739, MTG-09014683, NPAG-09239213]
world:
  base: "../../worlds/kerrilyn-school-head/world.yaml"
  now: "2026-10-20T08:30:00+11:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_08338635
        duration_seconds: 35
        time: "2026-07-07T11:05:24+10:00"
      - service: calendar
        action: create_event
        reference: evt_08338633
        duration_seconds: 42
        time: "2026-07-07T11:05:24+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08390163
        duration_seconds: 20
        time: "2026-07-13T10:43:00+10:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-08485079
        duration_seconds: 42
        time: "2026-07-24T09:53:59+10:00"
      - service: notes
        action: save_note
        reference: note_08511229
        duration_seconds: 23
        time: "2026-07-27T10:31:38+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08512264
        duration_seconds: 120
        time: "2026-07-27T13:51:24+10:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08666347
        duration_seconds: 26
        time: "2026-08-14T09:23:46+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08666344
        duration_seconds: 26
        time: "2026-08-14T09:38:46+10:00"
      - service: notes
        action: save_note
        reference: note_08839822
        duration_seconds: 26
        time: "2026-09-03T11:16:24+10:00"
      - service: calendar
        action: create_event
        reference: evt_08847739
        duration_seconds: 111
        time: "2026-09-04T09:16:15+10:00"
      - service: workmail
        action: send_message
        reference: sent_08876323
        duration_seconds: 47
        time: "2026-09-07T16:40:06+10:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-08899685
        duration_seconds: 34
        time: "2026-09-10T09:34:46+10:00"
      - service: sheet
        action: create_workbook
        reference: WB-09004955
        duration_seconds: 14
        time: "2026-09-22T13:58:26+10:00"
      - service: meeting
        action: join_meeting
        reference: MTG-09014683
        duration_seconds: 812
        time: "2026-09-23T17:00:00+10:00"
      - service: todo
        action: create_task
        reference: todo_09022156
        duration_seconds: 37
        time: "2026-09-24T13:45:14+10:00"
      - service: meeting
        action: join_meeting
        reference: MTG-09056082
        duration_seconds: 821
        time: "2026-09-28T12:00:00+10:00"
      - service: workmail
        action: send_message
        reference: sent_09080942
        duration_seconds: 64
        time: "2026-10-01T09:03:22+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-09116065
        duration_seconds: 57
        time: "2026-10-05T11:57:05+11:00"
      - service: notes
        action: save_note
        reference: note_09117860
        duration_seconds: 51
        time: "2026-10-05T16:36:33+11:00"
      - service: workmail
        action: send_message
        reference: sent_09202811
        duration_seconds: 315
        time: "2026-10-15T12:35:10+11:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-09239213
        duration_seconds: 44
        time: "2026-10-19T17:41:50+11:00"
    calendar:
      events:
      - event_id: evt_08338633
        title: Yarrowholm Sports Club review
        start_time: "2026-11-02T15:30:00+11:00"
        end_time: "2026-11-02T16:30:00+11:00"
        attendees: [kerrilyn@wattlebend.example, silvia.dvorak@yarrowholm.example]
        description: We meet in the pink brewhouse.
        created_at: "2026-07-07T11:05:24+10:00"
      - event_id: evt_08847739
        title: Call with Tobias Yoon
        start_time: "2026-09-04T09:00:00+10:00"
        end_time: "2026-09-04T09:15:00+10:00"
        attendees: [kerrilyn@wattlebend.example, tobias.yoon@wattlebend.example]
        description: Most of the time went on the timetable, where there are more loose ends than expected. Tobias sketched
          a short checklist to explain this, still very rough. The client has asked to have the piece about the rattan trays
          on Monday 16 November instead, and we have agreed. Made a list of what we still do not know about the timetable
          and got to nine items, two of which matter. Tobias compared notes with Penelope the other day and came away with
          three new questions on this. I asked what would help most with the timetable, and Tobias said hearing about changes
          sooner.
        created_at: "2026-09-04T09:16:15+10:00"
    claw_notion:
      pages:
      - page_id: NPAG-08666347
        title: Yarrowholm Sports Club meeting, 14 August
        blocks:
        - {type: paragraph, text: 'Talked through after-school care with Silvia Dvorak. Actions:'}
        - {type: paragraph, text: 'ACT-86255: Kerrilyn Papas to prepare the handover checklist, by Thursday 22 October. It
            concerns the enamel easels.'}
        - {type: paragraph, text: 'ACT-16087: Kirsten Barbosa to prepare the draft timetable, by Monday 9 November. It is
            for the ramblers'' prize-giving.'}
        - {type: paragraph, text: 'ACT-20548: Evelyn Lindqvist to send the press summary, by Wednesday 4 November. It is for
            the gardeners'' talent show.'}
        - {type: paragraph, text: 'ACT-51838: Kerrilyn Papas to prepare the lessons summary, by Friday 6 November. It concerns
            the rattan trays.'}
        last_updated: "2026-08-14T09:23:46+10:00"
        created_at: "2026-08-14T09:23:46+10:00"
      - page_id: NPAG-09239213
        title: Call with Pradeep Pereira
        blocks:
        - {type: paragraph, text: 'In Pradeep''s view the second half of the curriculum map is vague in places, and it shows
            when you read it cold. Brief disagreement over learning support: Pradeep would rather look at the whole picture
            first, while I would like to see numbers first. Kirsten Barbosa moves to another team this week. Anything they
            have not yet finished for a client falls to Kerrilyn Papas, on the same dates. Quick look at reading growth for
            the last four weeks: a bit noisy, no real trend. Pradeep compared Phonics rollout with something we did a while
            back, when we overthought learning support and underthought the handover. Pradeep had a chat with Arjun a couple
            of weeks ago and came away with some useful history on this.'}
        last_updated: "2026-10-19T17:41:50+11:00"
        created_at: "2026-10-19T17:41:50+11:00"
    claw_slack:
      messages:
      - message_id: SLKM-08485079
        channel_id: SLKC-06877656
        sender: Pradeep Pereira
        text: Like we said, Evelyn Lindqvist takes the seating plan for Silvia Dvorak off your hands.
        timestamp: "2026-07-24T09:52:50+10:00"
      - message_id: SLKM-08899685
        channel_id: SLKC-06877656
        sender: Pradeep Pereira
        text: As agreed, Idris Morimoto takes the cost breakdown for Silvia Dvorak off your hands.
        timestamp: "2026-09-10T09:33:44+10:00"
      - message_id: SLKM-09031324
        channel_id: SLKC-06877656
        sender: Pradeep Pereira
        text: Evelyn Lindqvist is tied up, so the press summary for Silvia Dvorak is yours now. Same deadline.
        timestamp: "2026-09-25T15:13:19+10:00"
      - message_id: SLKM-09210982
        channel_id: SLKC-06272910
        sender: Darius Lehtinen
        text: 'Silvia Dvorak called: you have one week more for the cover letter than their last mail said.'
        timestamp: "2026-10-16T11:16:50+11:00"
    gmail:
      messages:
      - message_id: MSG-08425742
        from: Kerrilyn Papas <kerrilyn@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@homepost.example>
        subject: Call with Darius Lehtinen
        body: 'Most of the time went on fundraising, with Darius filling in the history. The first half of the newsletter
          draft is repetitive, and it shows when you read it cold. The cadets'' gala has been put back, and the client has
          moved the deadline for our piece for it to Tuesday 10 November. Darius floated a short checklist to help newcomers
          with fundraising, which may be more than we need. Darius has heard from people at a larger organization about this;
          they have the same headaches. Talked through how the newsletter draft gets made: Darius collects the details, Arjun
          checks it, and the whole thing takes about a week.'
        labels: [INBOX]
        is_read: true
        date: "2026-07-17T13:03:40+10:00"
    meeting:
      meetings:
      - meeting_id: MTG-09014683
        topic: Chat with Tobias Yoon
        agenda: ""
        host: tobias.yoon@wattlebend.example
        start_time: "2026-09-23T17:00:00+10:00"
        duration_minutes: 15
        join_url: https://meet.example/j/161651887
        status: ended
        participants:
        - {email: tobias.yoon@wattlebend.example, role: host, status: accepted}
        - {email: kerrilyn@wattlebend.example, role: attendee, status: accepted}
        created_at: "2026-09-23T17:00:00+10:00"
        updated_at: "2026-09-23T17:15:00+10:00"
        recordings:
        - recording_id: REC-MTG-09014683-1
          url: https://meet.example/recordings/REC-MTG-09014683-1
          created_at: "2026-09-23T17:15:00+10:00"
          duration_minutes: 10
          summary: 'Tobias wanted to know how much time really goes into the parent letter; it seems to vary a lot. In other
            news: Lorenzo noticed recently that the copier is out of toner. That has been dealt with. The pink brewhouse was
            double-booked, so our meeting there is on Thursday 5 November instead. The guests have agreed; the calendar still
            has the old day. Tobias keeps hearing that support hours fall short; we talked it through without reaching a conclusion.
            I asked what would help most with student leadership, and Tobias said having a shared glossary to hand.'
      - meeting_id: MTG-09056082
        topic: Word with Pradeep Pereira
        agenda: ""
        host: pradeep.pereira@wattlebend.example
        start_time: "2026-09-28T12:00:00+10:00"
        duration_minutes: 15
        join_url: https://meet.example/j/383093810
        status: ended
        participants:
        - {email: pradeep.pereira@wattlebend.example, role: host, status: accepted}
        - {email: kerrilyn@wattlebend.example, role: attendee, status: accepted}
        created_at: "2026-09-28T12:00:00+10:00"
        updated_at: "2026-09-28T12:15:00+10:00"
        recordings:
        - recording_id: REC-MTG-09056082-1
          url: https://meet.example/recordings/REC-MTG-09056082-1
          created_at: "2026-09-28T12:15:00+10:00"
          duration_minutes: 9
          summary: 'We started with relief teachers, mainly to be sure that we see things the same way. Pradeep reread the
            old files on this last month and found less than expected. Decided that Kerrilyn Papas takes over the piece on
            the Quillfell Cross branch. The date stays. Pradeep pulled up relief spend month by month: fairly flat. I asked
            what would help most with relief teachers, and Pradeep said fewer interruptions. On balance we have more questions
            than answers on this for now.'
    notes:
      notes:
      - note_id: note_08338635
        title: Yarrowholm Sports Club meeting, 7 July
        participants: [Kerrilyn Papas, Silvia Dvorak, Evelyn Lindqvist, Idris Morimoto]
        content: |-
          Talked through student leadership with Silvia Dvorak. Actions:
          ACT-30255: Kerrilyn Papas to prepare the feedback survey, by Wednesday 28 October. The idea came from Ayumi Kovac.
          ACT-87501: Kerrilyn Papas to send the contact sheet, by Thursday 5 November. It is for the cadets' gala.
          ACT-74726: Kerrilyn Papas to prepare the photo selection, by Monday 26 October. It covers their branch in Cinderbourne Junction.
          ACT-19197: Kerrilyn Papas to send the seating plan, by Wednesday 4 November. It covers their branch in Gablebourne Cross.
          ACT-50349: Kirsten Barbosa to prepare the training outline, by Tuesday 27 October. The idea came from Gareth Hargreaves.
        created_at: "2026-07-07T11:05:24+10:00"
      - note_id: note_08511229
        title: Yarrowholm Sports Club meeting, 27 July
        participants: [Kerrilyn Papas, Silvia Dvorak, Evelyn Lindqvist, Idris Morimoto]
        content: |-
          Went over the behaviour framework with Silvia Dvorak. Actions:
          ACT-74202: Idris Morimoto to prepare the usage figures, by Wednesday 4 November. It covers their branch in Quillfell Cross.
          ACT-52170: Kerrilyn Papas to put together the risk list, by Friday 23 October. The idea came from Sabine Mancini.
          ACT-85938: Kerrilyn Papas to prepare the cover letter, by Wednesday 28 October. Their veteran demographer will be reading it.
          ACT-39665: Kerrilyn Papas to prepare the floor sketch, by Tuesday 27 October. Their Latvian demographer will be reading it.
        created_at: "2026-07-27T10:31:38+10:00"
      - note_id: note_08839822
        title: Yarrowholm Sports Club check-in, 3 September
        participants: [Kerrilyn Papas, Silvia Dvorak, Evelyn Lindqvist, Idris Morimoto]
        content: |-
          Went over fee assistance with Silvia Dvorak. Actions:
          ACT-26009: Kerrilyn Papas to send the reference letter, by Thursday 5 November. It concerns the ceramic penholders.
          ACT-61483: Kerrilyn Papas to prepare the price comparison, by Tuesday 3 November. It concerns the walnut bookends.
          ACT-56736: Kerrilyn Papas to prepare the glossary, by the day one week before the Yarrowholm Sports Club review. The idea came from Lakshmi Mensah.
          ACT-81369: Kerrilyn Papas to send the cost breakdown, by Wednesday 28 October. It covers their branch in Badgerbeck Bridge.
        created_at: "2026-09-03T11:16:24+10:00"
      - note_id: note_09117860
        title: Chat with Ruben Greco
        participants: [Kerrilyn Papas, Ruben Greco]
        content: 'Ruben asked who else has worked on the newsletter draft; it seems to vary a lot. In other news: Ruben noticed
          a couple of weeks ago that a class has no cover. It was put right the same day. The piece that Ayumi Kovac suggested
          was finished and handed to the client today. Nothing is left to do on it. Jotted down what we would ask an outsider
          about yard duty and got to eight items, half of them duplicates. Went over how the newsletter draft gets updated:
          Ruben collects the details, Soren checks it, and the slow step is getting answers back.'
        created_at: "2026-10-05T16:36:33+11:00"
    sheet:
      sheets:
      - sheet_id: SHT-09004955
        workbook_id: WB-09004955
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2026-09-22 13:58"
        B2: Word with Elodie Fujimoto
        C2: 'Long discussion of hall hire, since several people had asked. We looked at reading growth next to last year''s:
          a bit noisy, no real trend. Kirsten Barbosa got the draft timetable finished and delivered, and it went down well.
          Made a list of what we are only assuming about hall hire and got to eight items, half of them duplicates. Elodie
          has noticed that trouble with this mostly follows a handover, going by the last four months.'
      workbooks:
      - workbook_id: WB-09004955
        name: Call log, 22 September
        owner: Kerrilyn Papas
        last_modified: "2026-09-22T13:58:26+10:00"
        created_at: "2026-09-22T13:58:26+10:00"
    todo:
      tasks:
      - task_id: todo_09022156
        title: Get the handover checklist to Silvia Dvorak
        description: ""
        due_date: "2026-10-22"
        status: pending
        priority: low
        created_at: "2026-09-24T13:45:14+10:00"
    workmail:
      messages:
      - message_id: WMSG-08390163
        from: Silvia Dvorak <silvia.dvorak@yarrowholm.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Timing
        body: |-
          Kerrilyn -

          We no longer need the photo selection, so please drop it.

          Thanks,
          Silvia
          Yarrowholm Sports Club
        labels: [INBOX]
        is_read: true
        date: "2026-07-13T10:13:00+10:00"
      - message_id: WMSG-08512264
        from: Evelyn Lindqvist <evelyn.lindqvist@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Back to you
        body: |-
          Kerrilyn -

          I have to give back the seating plan that I took over from you; we cleared it with Pradeep Pereira. It is now wanted by Tuesday 10 November.

          Evelyn
        labels: [INBOX]
        is_read: true
        date: "2026-07-27T13:23:24+10:00"
      - message_id: WMSG-08666344
        from: Silvia Dvorak <silvia.dvorak@yarrowholm.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Small thing
        body: |-
          Kerrilyn,

          We can wait for the cover letter: Tuesday 3 November is the new deadline.

          Thanks,
          Silvia
          Yarrowholm Sports Club
        labels: [INBOX]
        is_read: true
        date: "2026-08-14T09:23:46+10:00"
      - message_id: WMSG-09116065
        from: Silvia Dvorak <silvia.dvorak@yarrowholm.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Small thing
        body: |-
          Kerrilyn,

          We can wait for the reference letter: Tuesday 10 November is the new deadline.

          Thanks,
          Silvia
          Yarrowholm Sports Club
        labels: [INBOX]
        is_read: true
        date: "2026-10-05T11:37:05+11:00"
      sent:
      - message_id: sent_08876323
        to: Silvia Dvorak <silvia.dvorak@yarrowholm.example>
        subject: Price comparison
        body: |-
          Silvia -

          Attached is the finished price comparison, as promised.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-09-07T16:40:06+10:00"
      - message_id: sent_09080942
        to: Silvia Dvorak <silvia.dvorak@yarrowholm.example>
        subject: Risk list
        body: |-
          Silvia -

          Here is a first rough cut of the risk list. The finished one follows by the agreed date.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-10-01T09:03:22+10:00"
      - message_id: sent_09202811
        to: Penelope Karlsen <penelope.karlsen@wattlebend.example>
        subject: Catch-up with Penelope Karlsen
        body: |-
          Penelope -

          My notes from just now: According to Penelope, we know less than we think about the timetable. Penelope asked who else has worked on the grant application; a few guesses, no real answer. The client's Latvian demographer has left, so they have cancelled what we were writing for that reader. In Penelope's view the last page of the grant application is missing its sources, and it shows when you read it cold. Usual grumble about the learning platform, which has moved its menus again. Penelope pointed out that trouble with the timetable mostly follows a handover, though nobody has counted.

          Cheers,
          Kerrilyn
        timestamp: "2026-10-15T12:35:10+11:00"
