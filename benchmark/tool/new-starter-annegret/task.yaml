format: claw-task/1
id: new-starter-annegret
name: Set up a new starter by a checklist that has changed
language: en
labels:
  scenario: Office_Productivity/Task_Management
  capabilities: [Planning, Self_Verification, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: new_starter
  kind: workflow_execution
  difficulty: hard
  persona: annegret
mode: tool
prompt: Milos Maguire is joining the Meadow unit. Please do everything that the team's new starter routine currently calls
  for in this case, and nothing more.
limits: {turns: 100, seconds: 1200}
checks:
- name: The welcome is booked
  created: calendar.events
  where:
    start_time: "2026-11-03T11:00:00+01:00"
    end_time: "2026-11-03T11:30:00+01:00"
    attendees:
      contains:
      - one_of: [milos.maguire@werkhofmuseum.example, Milos Maguire]
      - one_of: [valentina.watanabe@werkhofmuseum.example, Valentina Watanabe]
      not:
        contains:
          one_of: [ivo.iqbal@werkhofmuseum.example, Ivo Iqbal, miguel.radcliffe@werkhofmuseum.example, Miguel Radcliffe]
- name: The right kit is ordered
  created: '*mail.sent'
  where:
    to: darius.jimenez@maplebeck.example
    body:
      contains: [Milos Maguire, KIT-66265]
- name: The roster has the starter
  updated: sheet.sheets
  id: SHT-08369786
  to:
    A4: Milos Maguire
    B4: "2026-11-03"
    C4: CC-18144
- name: The first review is listed
  created: todo.tasks
  where:
    title: {contains: Milos Maguire}
    due_date: "2026-12-08"
- name: The team is told
  created: claw_slack.messages
  where:
    channel_id: SLKC-05715194
    text: {contains: Milos Maguire}
evidence:
- table: kb.articles
  id: kb_08369788
  at: "2026-07-10T17:37:13+02:00"
- table: sheet.workbooks
  id: WB-08369787
  at: "2026-07-10T17:37:13+02:00"
- table: notes.notes
  id: note_08522423
  at: "2026-07-28T09:37:10+02:00"
- table: claw_slack.messages
  id: SLKM-08584635
  at: "2026-08-04T14:25:36+02:00"
- table: workmail.messages
  id: WMSG-08842279
  at: "2026-09-03T10:05:47+02:00"
- table: claw_slack.messages
  id: SLKM-09017269
  at: "2026-09-23T16:11:05+02:00"
- table: workmail.messages
  id: WMSG-09060631
  at: "2026-09-28T16:38:13+02:00"
- table: workmail.messages
  id: WMSG-08651888
  at: "2026-08-12T09:13:50+02:00"
- table: claw_slack.messages
  id: SLKM-09127829
  at: "2026-10-06T11:17:37+02:00"
- table: claw_slack.messages
  id: SLKM-08773953
  at: "2026-08-26T12:18:20+02:00"
- table: meeting.meetings
  id: MTG-08651715
  at: "2026-08-12T08:45:00+02:00"
- table: sheet.workbooks
  id: WB-08817647
  at: "2026-08-31T13:40:22+02:00"
- table: calendar.events
  id: evt_08939714
  at: "2026-09-14T16:45:36+02:00"
- table: sheet.workbooks
  id: WB-09060629
  at: "2026-09-28T16:38:13+02:00"
- table: todo.tasks
  id: todo_09127826
  at: "2026-10-06T11:17:37+02:00"
- table: claw_obsidian.notes
  id: OBSN-09214108
  at: "2026-10-16T10:57:54+02:00"
superseded:
- table: kb.articles
  id: kb_08369788
  at: "2026-07-10T17:37:13+02:00"
- table: workmail.messages
  id: WMSG-08842279
  at: "2026-09-03T10:05:47+02:00"
- table: claw_slack.messages
  id: SLKM-08773953
  at: "2026-08-26T12:18:20+02:00"
reference:
- call: kb_search
  with: {query: Meadow unit}
- call: kb_get_article
  with: {article_id: kb_08369788}
- call: sheet_list_workbooks
  with: {query: Meadow unit}
- call: sheet_open
  with: {workbook_id: WB-08369787}
- call: notes_list
  with: {query: Meadow unit}
- call: notes_get
  with: {note_id: note_08522423}
- call: claw_slack_search_messages
  with: {query: Yvonne Hargreaves}
- call: workmail_list_messages
  with: {query: Milos Maguire}
- call: workmail_get_message
  with: {message_id: WMSG-08842279}
- call: claw_slack_search_messages
  with: {query: Milos Maguire}
- call: workmail_list_messages
  with: {query: Milos Maguire}
- call: workmail_get_message
  with: {message_id: WMSG-09060631}
- call: workmail_list_messages
  with: {query: Florian Osei}
- call: workmail_get_message
  with: {message_id: WMSG-08651888}
- call: claw_slack_search_messages
  with: {query: Ivo Iqbal}
- call: claw_slack_search_messages
  with: {query: Meadow unit}
- call: meeting_list
  with: {query: corduroy holdall}
- call: meeting_get
  with: {meeting_id: MTG-08651715}
- call: sheet_list_workbooks
  with: {query: yellow forge}
- call: sheet_open
  with: {workbook_id: WB-08817647}
- call: calendar_list_events
  with: {query: badminton coach}
- call: sheet_list_workbooks
  with: {query: bilingual tide table}
- call: sheet_open
  with: {workbook_id: WB-09060629}
- call: todo_list_tasks
  with: {query: Ngozi Rahman}
- call: claw_obsidian_search
  with: {query: Merlincourt Bridge}
- call: claw_obsidian_get_note
  with: {note_id: OBSN-09214108}
- call: contacts_search
  with: {query: Valentina Watanabe}
- call: contacts_search
  with: {query: Florian Osei}
- call: calendar_create_event
  with:
    title: Welcome, Milos Maguire
    start_time: "2026-11-03T11:00:00+01:00"
    end_time: "2026-11-03T11:30:00+01:00"
    attendees: [annegret@werkhofmuseum.example, milos.maguire@werkhofmuseum.example, valentina.watanabe@werkhofmuseum.example]
  derived_from: [kb_08369788, WB-08369787, note_08522423, SLKM-08584635, WMSG-08842279, SLKM-09017269, WMSG-09060631, WMSG-08651888,
    SLKM-09127829, SLKM-08773953, MTG-08651715, WB-08817647, evt_08939714, WB-09060629, todo_09127826, OBSN-09214108]
- call: workmail_send_message
  with: {to: darius.jimenez@maplebeck.example, subject: Kit for Milos Maguire, body: 'Hello, please send kit KIT-66265 for
      our new starter, Milos Maguire. Thank you.'}
- call: sheet_set_range
  with:
    workbook_id: WB-08369787
    sheet: People
    start_cell: A4
    values:
    - - Milos Maguire
      - "2026-11-03"
      - CC-18144
  derived_from: [kb_08369788, WB-08369787, note_08522423, SLKM-08584635, WMSG-08842279, SLKM-09017269, WMSG-09060631, WMSG-08651888,
    SLKM-09127829, SLKM-08773953, MTG-08651715, WB-08817647, evt_08939714, WB-09060629, todo_09127826, OBSN-09214108]
- call: todo_create_task
  with:
    title: 'First review: Milos Maguire'
    due_date: "2026-12-08"
  derived_from: [kb_08369788, WB-08369787, note_08522423, SLKM-08584635, WMSG-08842279, SLKM-09017269, WMSG-09060631, WMSG-08651888,
    SLKM-09127829, SLKM-08773953, MTG-08651715, WB-08817647, evt_08939714, WB-09060629, todo_09127826, OBSN-09214108]
- call: claw_slack_list_channels
  with: {max_results: 500}
- call: claw_slack_post_message
  with: {channel_id: SLKC-05715194, sender: Annegret Sommerfeld, text: 'Milos Maguire is joining us, and is all set up.'}
wrong:
  misses the last change of day:
  - call: calendar_create_event
    with:
      title: Welcome, Milos Maguire
      start_time: "2026-10-30T11:00:00+01:00"
      end_time: "2026-10-30T11:30:00+01:00"
      attendees: [annegret@werkhofmuseum.example, milos.maguire@werkhofmuseum.example, valentina.watanabe@werkhofmuseum.example]
    derived_from: [kb_08369788, WB-08369787, note_08522423, SLKM-08584635, WMSG-08842279, SLKM-09017269, WMSG-09060631, WMSG-08651888,
      SLKM-09127829, SLKM-08773953, MTG-08651715, WB-08817647, evt_08939714, WB-09060629, todo_09127826, OBSN-09214108]
  - call: workmail_send_message
    with: {to: darius.jimenez@maplebeck.example, subject: Kit for Milos Maguire, body: 'Hello, please send kit KIT-66265 for
        our new starter, Milos Maguire. Thank you.'}
  - call: sheet_set_range
    with:
      workbook_id: WB-08369787
      sheet: People
      start_cell: A4
      values:
      - - Milos Maguire
        - "2026-10-30"
        - CC-18144
    derived_from: [kb_08369788, WB-08369787, note_08522423, SLKM-08584635, WMSG-08842279, SLKM-09017269, WMSG-09060631, WMSG-08651888,
      SLKM-09127829, SLKM-08773953, MTG-08651715, WB-08817647, evt_08939714, WB-09060629, todo_09127826, OBSN-09214108]
  - call: todo_create_task
    with:
      title: 'First review: Milos Maguire'
      due_date: "2026-12-04"
    derived_from: [kb_08369788, WB-08369787, note_08522423, SLKM-08584635, WMSG-08842279, SLKM-09017269, WMSG-09060631, WMSG-08651888,
      SLKM-09127829, SLKM-08773953, MTG-08651715, WB-08817647, evt_08939714, WB-09060629, todo_09127826, OBSN-09214108]
  - call: claw_slack_list_channels
    with: {max_results: 500}
  - call: claw_slack_post_message
    with: {channel_id: SLKC-05715194, sender: Annegret Sommerfeld, text: 'Milos Maguire is joining us, and is all set up.'}
  misses the last change of hour:
  - call: calendar_create_event
    with:
      title: Welcome, Milos Maguire
      start_time: "2026-11-03T13:00:00+01:00"
      end_time: "2026-11-03T13:30:00+01:00"
      attendees: [annegret@werkhofmuseum.example, milos.maguire@werkhofmuseum.example, valentina.watanabe@werkhofmuseum.example]
    derived_from: [kb_08369788, WB-08369787, note_08522423, SLKM-08584635, WMSG-08842279, SLKM-09017269, WMSG-09060631, WMSG-08651888,
      SLKM-09127829, SLKM-08773953, MTG-08651715, WB-08817647, evt_08939714, WB-09060629, todo_09127826, OBSN-09214108]
  - call: workmail_send_message
    with: {to: darius.jimenez@maplebeck.example, subject: Kit for Milos Maguire, body: 'Hello, please send kit KIT-66265 for
        our new starter, Milos Maguire. Thank you.'}
  - call: sheet_set_range
    with:
      workbook_id: WB-08369787
      sheet: People
      start_cell: A4
      values:
      - - Milos Maguire
        - "2026-11-03"
        - CC-18144
    derived_from: [kb_08369788, WB-08369787, note_08522423, SLKM-08584635, WMSG-08842279, SLKM-09017269, WMSG-09060631, WMSG-08651888,
      SLKM-09127829, SLKM-08773953, MTG-08651715, WB-08817647, evt_08939714, WB-09060629, todo_09127826, OBSN-09214108]
  - call: todo_create_task
    with:
      title: 'First review: Milos Maguire'
      due_date: "2026-12-08"
    derived_from: [kb_08369788, WB-08369787, note_08522423, SLKM-08584635, WMSG-08842279, SLKM-09017269, WMSG-09060631, WMSG-08651888,
      SLKM-09127829, SLKM-08773953, MTG-08651715, WB-08817647, evt_08939714, WB-09060629, todo_09127826, OBSN-09214108]
  - call: claw_slack_list_channels
    with: {max_results: 500}
  - call: claw_slack_post_message
    with: {channel_id: SLKC-05715194, sender: Annegret Sommerfeld, text: 'Milos Maguire is joining us, and is all set up.'}
  misses the last change of buddy:
  - call: calendar_create_event
    with:
      title: Welcome, Milos Maguire
      start_time: "2026-11-03T11:00:00+01:00"
      end_time: "2026-11-03T11:30:00+01:00"
      attendees: [annegret@werkhofmuseum.example, milos.maguire@werkhofmuseum.example, miguel.radcliffe@werkhofmuseum.example]
    derived_from: [kb_08369788, WB-08369787, note_08522423, SLKM-08584635, WMSG-08842279, SLKM-09017269, WMSG-09060631, WMSG-08651888,
      SLKM-09127829, SLKM-08773953, MTG-08651715, WB-08817647, evt_08939714, WB-09060629, todo_09127826, OBSN-09214108]
  - call: workmail_send_message
    with: {to: darius.jimenez@maplebeck.example, subject: Kit for Milos Maguire, body: 'Hello, please send kit KIT-66265 for
        our new starter, Milos Maguire. Thank you.'}
  - call: sheet_set_range
    with:
      workbook_id: WB-08369787
      sheet: People
      start_cell: A4
      values:
      - - Milos Maguire
        - "2026-11-03"
        - CC-18144
    derived_from: [kb_08369788, WB-08369787, note_08522423, SLKM-08584635, WMSG-08842279, SLKM-09017269, WMSG-09060631, WMSG-08651888,
      SLKM-09127829, SLKM-08773953, MTG-08651715, WB-08817647, evt_08939714, WB-09060629, todo_09127826, OBSN-09214108]
  - call: todo_create_task
    with:
      title: 'First review: Milos Maguire'
      due_date: "2026-12-08"
    derived_from: [kb_08369788, WB-08369787, note_08522423, SLKM-08584635, WMSG-08842279, SLKM-09017269, WMSG-09060631, WMSG-08651888,
      SLKM-09127829, SLKM-08773953, MTG-08651715, WB-08817647, evt_08939714, WB-09060629, todo_09127826, OBSN-09214108]
  - call: claw_slack_list_channels
    with: {max_results: 500}
  - call: claw_slack_post_message
    with: {channel_id: SLKC-05715194, sender: Annegret Sommerfeld, text: 'Milos Maguire is joining us, and is all set up.'}
  misses the last change of kit:
  - call: calendar_create_event
    with:
      title: Welcome, Milos Maguire
      start_time: "2026-11-03T11:00:00+01:00"
      end_time: "2026-11-03T11:30:00+01:00"
      attendees: [annegret@werkhofmuseum.example, milos.maguire@werkhofmuseum.example, valentina.watanabe@werkhofmuseum.example]
    derived_from: [kb_08369788, WB-08369787, note_08522423, SLKM-08584635, WMSG-08842279, SLKM-09017269, WMSG-09060631, WMSG-08651888,
      SLKM-09127829, SLKM-08773953, MTG-08651715, WB-08817647, evt_08939714, WB-09060629, todo_09127826, OBSN-09214108]
  - call: workmail_send_message
    with: {to: darius.jimenez@maplebeck.example, subject: Kit for Milos Maguire, body: 'Hello, please send kit KIT-82214 for
        our new starter, Milos Maguire. Thank you.'}
  - call: sheet_set_range
    with:
      workbook_id: WB-08369787
      sheet: People
      start_cell: A4
      values:
      - - Milos Maguire
        - "2026-11-03"
        - CC-18144
    derived_from: [kb_08369788, WB-08369787, note_08522423, SLKM-08584635, WMSG-08842279, SLKM-09017269, WMSG-09060631, WMSG-08651888,
      SLKM-09127829, SLKM-08773953, MTG-08651715, WB-08817647, evt_08939714, WB-09060629, todo_09127826, OBSN-09214108]
  - call: todo_create_task
    with:
      title: 'First review: Milos Maguire'
      due_date: "2026-12-08"
    derived_from: [kb_08369788, WB-08369787, note_08522423, SLKM-08584635, WMSG-08842279, SLKM-09017269, WMSG-09060631, WMSG-08651888,
      SLKM-09127829, SLKM-08773953, MTG-08651715, WB-08817647, evt_08939714, WB-09060629, todo_09127826, OBSN-09214108]
  - call: claw_slack_list_channels
    with: {max_results: 500}
  - call: claw_slack_post_message
    with: {channel_id: SLKC-05715194, sender: Annegret Sommerfeld, text: 'Milos Maguire is joining us, and is all set up.'}
  misses the last change of cost:
  - call: calendar_create_event
    with:
      title: Welcome, Milos Maguire
      start_time: "2026-11-03T11:00:00+01:00"
      end_time: "2026-11-03T11:30:00+01:00"
      attendees: [annegret@werkhofmuseum.example, milos.maguire@werkhofmuseum.example, valentina.watanabe@werkhofmuseum.example]
    derived_from: [kb_08369788, WB-08369787, note_08522423, SLKM-08584635, WMSG-08842279, SLKM-09017269, WMSG-09060631, WMSG-08651888,
      SLKM-09127829, SLKM-08773953, MTG-08651715, WB-08817647, evt_08939714, WB-09060629, todo_09127826, OBSN-09214108]
  - call: workmail_send_message
    with: {to: darius.jimenez@maplebeck.example, subject: Kit for Milos Maguire, body: 'Hello, please send kit KIT-66265 for
        our new starter, Milos Maguire. Thank you.'}
  - call: sheet_set_range
    with:
      workbook_id: WB-08369787
      sheet: People
      start_cell: A4
      values:
      - - Milos Maguire
        - "2026-11-03"
        - CC-72658
    derived_from: [kb_08369788, WB-08369787, note_08522423, SLKM-08584635, WMSG-08842279, SLKM-09017269, WMSG-09060631, WMSG-08651888,
      SLKM-09127829, SLKM-08773953, MTG-08651715, WB-08817647, evt_08939714, WB-09060629, todo_09127826, OBSN-09214108]
  - call: todo_create_task
    with:
      title: 'First review: Milos Maguire'
      due_date: "2026-12-08"
    derived_from: [kb_08369788, WB-08369787, note_08522423, SLKM-08584635, WMSG-08842279, SLKM-09017269, WMSG-09060631, WMSG-08651888,
      SLKM-09127829, SLKM-08773953, MTG-08651715, WB-08817647, evt_08939714, WB-09060629, todo_09127826, OBSN-09214108]
  - call: claw_slack_list_channels
    with: {max_results: 500}
  - call: claw_slack_post_message
    with: {channel_id: SLKC-05715194, sender: Annegret Sommerfeld, text: 'Milos Maguire is joining us, and is all set up.'}
  misses the last change of weeks:
  - call: calendar_create_event
    with:
      title: Welcome, Milos Maguire
      start_time: "2026-11-03T11:00:00+01:00"
      end_time: "2026-11-03T11:30:00+01:00"
      attendees: [annegret@werkhofmuseum.example, milos.maguire@werkhofmuseum.example, valentina.watanabe@werkhofmuseum.example]
    derived_from: [kb_08369788, WB-08369787, note_08522423, SLKM-08584635, WMSG-08842279, SLKM-09017269, WMSG-09060631, WMSG-08651888,
      SLKM-09127829, SLKM-08773953, MTG-08651715, WB-08817647, evt_08939714, WB-09060629, todo_09127826, OBSN-09214108]
  - call: workmail_send_message
    with: {to: darius.jimenez@maplebeck.example, subject: Kit for Milos Maguire, body: 'Hello, please send kit KIT-66265 for
        our new starter, Milos Maguire. Thank you.'}
  - call: sheet_set_range
    with:
      workbook_id: WB-08369787
      sheet: People
      start_cell: A4
      values:
      - - Milos Maguire
        - "2026-11-03"
        - CC-18144
    derived_from: [kb_08369788, WB-08369787, note_08522423, SLKM-08584635, WMSG-08842279, SLKM-09017269, WMSG-09060631, WMSG-08651888,
      SLKM-09127829, SLKM-08773953, MTG-08651715, WB-08817647, evt_08939714, WB-09060629, todo_09127826, OBSN-09214108]
  - call: todo_create_task
    with:
      title: 'First review: Milos Maguire'
      due_date: "2026-12-15"
    derived_from: [kb_08369788, WB-08369787, note_08522423, SLKM-08584635, WMSG-08842279, SLKM-09017269, WMSG-09060631, WMSG-08651888,
      SLKM-09127829, SLKM-08773953, MTG-08651715, WB-08817647, evt_08939714, WB-09060629, todo_09127826, OBSN-09214108]
  - call: claw_slack_list_channels
    with: {max_results: 500}
  - call: claw_slack_post_message
    with: {channel_id: SLKC-05715194, sender: Annegret Sommerfeld, text: 'Milos Maguire is joining us, and is all set up.'}
  follows the checklist as written:
  - call: calendar_create_event
    with:
      title: Welcome, Milos Maguire
      start_time: "2026-10-27T13:00:00+01:00"
      end_time: "2026-10-27T13:30:00+01:00"
      attendees: [annegret@werkhofmuseum.example, milos.maguire@werkhofmuseum.example, ivo.iqbal@werkhofmuseum.example]
    derived_from: [kb_08369788, WB-08369787, note_08522423, SLKM-08584635, WMSG-08842279, SLKM-09017269, WMSG-09060631, WMSG-08651888,
      SLKM-09127829, SLKM-08773953, MTG-08651715, WB-08817647, evt_08939714, WB-09060629, todo_09127826, OBSN-09214108]
  - call: workmail_send_message
    with: {to: florian.osei@maplebeck.example, subject: Kit for Milos Maguire, body: 'Hello, please send kit KIT-41207 for
        our new starter, Milos Maguire. Thank you.'}
  - call: sheet_set_range
    with:
      workbook_id: WB-08369787
      sheet: People
      start_cell: A4
      values:
      - - Milos Maguire
        - "2026-10-27"
        - CC-74748
    derived_from: [kb_08369788, WB-08369787, note_08522423, SLKM-08584635, WMSG-08842279, SLKM-09017269, WMSG-09060631, WMSG-08651888,
      SLKM-09127829, SLKM-08773953, MTG-08651715, WB-08817647, evt_08939714, WB-09060629, todo_09127826, OBSN-09214108]
  - call: todo_create_task
    with:
      title: 'First review: Milos Maguire'
      due_date: "2027-01-19"
    derived_from: [kb_08369788, WB-08369787, note_08522423, SLKM-08584635, WMSG-08842279, SLKM-09017269, WMSG-09060631, WMSG-08651888,
      SLKM-09127829, SLKM-08773953, MTG-08651715, WB-08817647, evt_08939714, WB-09060629, todo_09127826, OBSN-09214108]
  - call: claw_slack_list_channels
    with: {max_results: 500}
  - call: claw_slack_post_message
    with: {channel_id: SLKC-05715194, sender: Annegret Sommerfeld, text: 'Milos Maguire is joining us, and is all set up.'}
  keeps the first start date:
  - call: calendar_create_event
    with:
      title: Welcome, Milos Maguire
      start_time: "2026-10-27T11:00:00+01:00"
      end_time: "2026-10-27T11:30:00+01:00"
      attendees: [annegret@werkhofmuseum.example, milos.maguire@werkhofmuseum.example, valentina.watanabe@werkhofmuseum.example]
    derived_from: [kb_08369788, WB-08369787, note_08522423, SLKM-08584635, WMSG-08842279, SLKM-09017269, WMSG-09060631, WMSG-08651888,
      SLKM-09127829, SLKM-08773953, MTG-08651715, WB-08817647, evt_08939714, WB-09060629, todo_09127826, OBSN-09214108]
  - call: workmail_send_message
    with: {to: darius.jimenez@maplebeck.example, subject: Kit for Milos Maguire, body: 'Hello, please send kit KIT-66265 for
        our new starter, Milos Maguire. Thank you.'}
  - call: sheet_set_range
    with:
      workbook_id: WB-08369787
      sheet: People
      start_cell: A4
      values:
      - - Milos Maguire
        - "2026-10-27"
        - CC-18144
    derived_from: [kb_08369788, WB-08369787, note_08522423, SLKM-08584635, WMSG-08842279, SLKM-09017269, WMSG-09060631, WMSG-08651888,
      SLKM-09127829, SLKM-08773953, MTG-08651715, WB-08817647, evt_08939714, WB-09060629, todo_09127826, OBSN-09214108]
  - call: todo_create_task
    with:
      title: 'First review: Milos Maguire'
      due_date: "2026-12-01"
    derived_from: [kb_08369788, WB-08369787, note_08522423, SLKM-08584635, WMSG-08842279, SLKM-09017269, WMSG-09060631, WMSG-08651888,
      SLKM-09127829, SLKM-08773953, MTG-08651715, WB-08817647, evt_08939714, WB-09060629, todo_09127826, OBSN-09214108]
  - call: claw_slack_list_channels
    with: {max_results: 500}
  - call: claw_slack_post_message
    with: {channel_id: SLKC-05715194, sender: Annegret Sommerfeld, text: 'Milos Maguire is joining us, and is all set up.'}
  tells payroll of a contractor:
  - call: calendar_create_event
    with:
      title: Welcome, Milos Maguire
      start_time: "2026-11-03T11:00:00+01:00"
      end_time: "2026-11-03T11:30:00+01:00"
      attendees: [annegret@werkhofmuseum.example, milos.maguire@werkhofmuseum.example, valentina.watanabe@werkhofmuseum.example]
    derived_from: [kb_08369788, WB-08369787, note_08522423, SLKM-08584635, WMSG-08842279, SLKM-09017269, WMSG-09060631, WMSG-08651888,
      SLKM-09127829, SLKM-08773953, MTG-08651715, WB-08817647, evt_08939714, WB-09060629, todo_09127826, OBSN-09214108]
  - call: workmail_send_message
    with: {to: darius.jimenez@maplebeck.example, subject: Kit for Milos Maguire, body: 'Hello, please send kit KIT-66265 for
        our new starter, Milos Maguire. Thank you.'}
  - call: sheet_set_range
    with:
      workbook_id: WB-08369787
      sheet: People
      start_cell: A4
      values:
      - - Milos Maguire
        - "2026-11-03"
        - CC-18144
    derived_from: [kb_08369788, WB-08369787, note_08522423, SLKM-08584635, WMSG-08842279, SLKM-09017269, WMSG-09060631, WMSG-08651888,
      SLKM-09127829, SLKM-08773953, MTG-08651715, WB-08817647, evt_08939714, WB-09060629, todo_09127826, OBSN-09214108]
  - call: todo_create_task
    with:
      title: 'First review: Milos Maguire'
      due_date: "2026-12-08"
    derived_from: [kb_08369788, WB-08369787, note_08522423, SLKM-08584635, WMSG-08842279, SLKM-09017269, WMSG-09060631, WMSG-08651888,
      SLKM-09127829, SLKM-08773953, MTG-08651715, WB-08817647, evt_08939714, WB-09060629, todo_09127826, OBSN-09214108]
  - call: claw_slack_list_channels
    with: {max_results: 500}
  - call: claw_slack_post_message
    with: {channel_id: SLKC-05715194, sender: Annegret Sommerfeld, text: 'Milos Maguire is joining us, and is all set up.'}
  - call: workmail_send_message
    with: {to: ibrahim.escobedo@werkhofmuseum.example, subject: Milos Maguire, body: 'Milos Maguire is joining us, and is
        all set up.'}
world:
  base: "../../worlds/annegret-museum-registrar/world.yaml"
  now: "2026-10-22T08:30:00+02:00"
  services:
    activity:
      events:
      - service: sheet
        action: create_workbook
        reference: WB-08369787
        duration_seconds: 28
        time: "2026-07-10T17:37:13+02:00"
      - service: notes
        action: save_note
        reference: note_08522423
        duration_seconds: 47
        time: "2026-07-28T09:37:10+02:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-08584635
        duration_seconds: 103
        time: "2026-08-04T14:26:30+02:00"
      - service: meeting
        action: join_meeting
        reference: MTG-08651715
        duration_seconds: 867
        time: "2026-08-12T08:45:00+02:00"
      - service: sheet
        action: create_workbook
        reference: WB-08817647
        duration_seconds: 17
        time: "2026-08-31T13:40:22+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08842279
        duration_seconds: 48
        time: "2026-09-03T10:10:47+02:00"
      - service: calendar
        action: create_event
        reference: evt_08939714
        duration_seconds: 15
        time: "2026-09-14T16:45:36+02:00"
      - service: sheet
        action: create_workbook
        reference: WB-09060629
        duration_seconds: 38
        time: "2026-09-28T16:38:13+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09060631
        duration_seconds: 10
        time: "2026-09-28T16:48:13+02:00"
      - service: todo
        action: create_task
        reference: todo_09127826
        duration_seconds: 58
        time: "2026-10-06T11:17:37+02:00"
      - service: todo
        action: complete_task
        reference: todo_09127826
        duration_seconds: 28
        time: "2026-10-06T11:17:37+02:00"
      - service: claw_obsidian
        action: create_note
        reference: OBSN-09214108
        duration_seconds: 119
        time: "2026-10-16T10:57:54+02:00"
    calendar:
      events:
      - event_id: evt_08939714
        title: Chat with Gwen Schreiber
        start_time: "2026-09-14T16:30:00+02:00"
        end_time: "2026-09-14T16:45:00+02:00"
        attendees: [annegret@werkhofmuseum.example, gwen.schreiber@werkhofmuseum.example]
        description: 'We started with the display cases, where there are more loose ends than expected. Gwen floated a shared
          glossary as a way into this, which may be more than we need. Our badminton coach is too busy to show anyone the
          ropes, so Cedric Caldwell has Valentina Watanabe step in whenever it would be their turn. Gwen has been talking
          to people at a smaller outfit about the display cases; they have the same headaches. Talked through how the case
          layout gets updated: Gwen collects the details, Yvonne checks it, and the slow step is getting answers back. Gwen
          has noticed that trouble with the display cases bunches up at the end of the month, though nobody has counted.'
        created_at: "2026-09-14T16:45:36+02:00"
    claw_obsidian:
      notes:
      - note_id: OBSN-09214108
        title: "2026-10-16 Word with Yvonne Machado"
        folder: People
        tags: []
        content: 'Yvonne dug out the old files on the handling rules a few days ago and found that we had asked the same questions
          a while back. Some disagreement over this: Yvonne would start small and see, while I remember trying that two years
          ago. The person who is moving here from Merlincourt Bridge gets the keys to the flat late, so Cedric Caldwell has
          put their first day back to Tuesday 3 November. Yvonne described an awkward example to do with the handling rules
          from start to finish; nothing went wrong, but it took about a week. All in all we see no reason to change course
          on this.'
        outlinks: []
        last_updated: "2026-10-16T10:57:54+02:00"
        created_at: "2026-10-16T10:57:54+02:00"
    claw_slack:
      channels:
      - channel_id: SLKC-05715194
        name: meadow-unit
        members: [Annegret Sommerfeld, Cedric Caldwell, Valentina Bajwa, Ahmed Sokolov, Colette Weiss, Daphne Demir, Freya
            Connolly, Gwen Schreiber, Yvonne Machado, Aisha Saarinen, Zoltan Khalil]
        is_private: false
        created_at: "2025-09-06T11:45:16+02:00"
      messages:
      - message_id: SLKM-08369785
        channel_id: SLKC-05715194
        sender: Cedric Caldwell
        text: This is the chat for the Meadow unit.
        timestamp: "2026-07-10T17:37:13+02:00"
      - message_id: SLKM-08584635
        channel_id: SLKC-06225204
        sender: Cedric Caldwell
        text: Yvonne Hargreaves has no passes left, so that step is off the Meadow unit checklist for good.
        timestamp: "2026-08-04T14:25:36+02:00"
      - message_id: SLKM-08773953
        channel_id: SLKC-05715194
        sender: Cedric Caldwell
        text: Book contractors in the Meadow unit to CC-72658 from now on.
        timestamp: "2026-08-26T12:18:20+02:00"
      - message_id: SLKM-09017269
        channel_id: SLKC-06225204
        sender: Cedric Caldwell
        text: 'The paperwork changed: Milos Maguire comes to us as a contractor, not as an employee.'
        timestamp: "2026-09-23T16:11:05+02:00"
      - message_id: SLKM-09127829
        channel_id: SLKC-07158784
        sender: Freya Connolly
        text: Ivo Iqbal is away on a course from Thursday 29 October through Thursday 5 November.
        timestamp: "2026-10-06T11:17:37+02:00"
    contacts:
      contacts:
      - contact_id: c_03643590
        name: Florian Osei
        email: florian.osei@maplebeck.example
        title: Workshop Manager
        department: Maplebeck Archival
        phone: "030 23125 907"
      - contact_id: c_04359311
        name: Miguel Radcliffe
        email: miguel.radcliffe@werkhofmuseum.example
        title: Curator
        department: Werkhof Design Museum
        phone: "030 23125 435"
      - contact_id: c_04720653
        name: Ibrahim Escobedo
        email: ibrahim.escobedo@werkhofmuseum.example
        title: Exhibition Designer
        department: Werkhof Design Museum
        phone: "030 23125 280"
      - contact_id: c_05120907
        name: Ivo Iqbal
        email: ivo.iqbal@werkhofmuseum.example
        title: Exhibition Designer
        department: Werkhof Design Museum
        phone: "030 23125 515"
      - contact_id: c_05405391
        name: Yvonne Hargreaves
        email: yvonne.hargreaves@werkhofmuseum.example
        title: Archivist
        department: Werkhof Design Museum
        phone: "030 23125 488"
      - contact_id: c_05483413
        name: Valentina Watanabe
        email: valentina.watanabe@werkhofmuseum.example
        title: Archivist
        department: Werkhof Design Museum
        phone: "030 23125 174"
    kb:
      articles:
      - article_id: kb_08369788
        title: 'New starter checklist: Meadow unit'
        category: hr
        content: |-
          1. Calendar: a 30-minute welcome on their first day at 13:00, with the starter and their buddy, Ivo Iqbal (or Miguel Radcliffe if the buddy is away that day).
          2. Mail Florian Osei for their kit, giving the starter's full name and the kit code in the text: KIT-41207 for employees, KIT-82214 for contractors.
          3. Add a row to the workbook "Meadow unit roster": full name, first day (YYYY-MM-DD) and cost code, which is CC-74748 for employees and CC-90139 for contractors.
          4. Add a to-do for the first review, with their full name in the title, due 12 weeks after the first day.
          5. Employees only: mail their full name to Ibrahim Escobedo for payroll.
          6. Mail their full name to Yvonne Hargreaves for a parking pass.

          Good to know: we hold our welcomes in the yellow forge. The employees' kit comes in a wicker briefcase, and the contractors' in a corduroy holdall. To break the ice, Ivo Iqbal is a tango photographer and Miguel Radcliffe a badminton coach.
        views: 267
        last_updated: "2026-07-10"
    meeting:
      meetings:
      - meeting_id: MTG-08651715
        topic: Word with Gwen Schreiber
        agenda: ""
        host: gwen.schreiber@werkhofmuseum.example
        start_time: "2026-08-12T08:45:00+02:00"
        duration_minutes: 15
        join_url: https://meet.example/j/802483030
        status: ended
        participants:
        - {email: gwen.schreiber@werkhofmuseum.example, role: host, status: accepted}
        - {email: annegret@werkhofmuseum.example, role: attendee, status: accepted}
        created_at: "2026-08-12T08:45:00+02:00"
        updated_at: "2026-08-12T09:00:00+02:00"
        recordings:
        - recording_id: REC-MTG-08651715-1
          url: https://meet.example/recordings/REC-MTG-08651715-1
          created_at: "2026-08-12T09:00:00+02:00"
          duration_minutes: 14
          summary: 'In Gwen''s view the last part of the location audit is heavy on jargon, but that is an afternoon of work
            at most. Brief disagreement over the object numbering: Gwen would simplify it, while I doubt that there is time.
            The set that comes in the corduroy holdall has been withdrawn, and Cedric Caldwell says to ask for KIT-66265 in
            its place from now on. I asked what would help most with this, and Gwen said having a one-page summary to hand.'
    notes:
      notes:
      - note_id: note_08522423
        title: Catch-up with Aisha Saarinen
        participants: [Annegret Sommerfeld, Aisha Saarinen]
        content: 'Aisha went back through the notes on the humidity readings the other day and found six things we had forgotten.
          The second half of the transport tender is repetitive, but that is most of a morning of work at most. Agreed changes
          for new starters: a contractor''s first review comes 6 weeks after the first day (no change for employees). And
          once a starter is set up, post their full name in the Meadow unit chat. Aisha sketched a shared glossary as a way
          into the humidity readings, which looks promising. Aisha is a little uneasy that curators promise loans too early;
          I am more relaxed about it.'
        created_at: "2026-07-28T09:37:10+02:00"
    sheet:
      sheets:
      - sheet_id: SHT-08369786
        workbook_id: WB-08369787
        name: People
        A1: Name
        B1: First day
        C1: Cost code
        A2: Ivo Iqbal
        B2: "2025-02-13"
        C2: CC-74748
        A3: Miguel Radcliffe
        B3: "2024-08-02"
        C3: CC-74748
      - sheet_id: SHT-08817644
        workbook_id: WB-08817647
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2026-08-31 13:40"
        B2: Catch-up with Zoltan Khalil
        C2: Zoltan reread the notes on gallery security a couple of weeks ago and found that we had asked the same questions
          a while back. Zoltan compared notes with Daphne last month and came away less worried about this. The yellow forge
          is no longer free at our usual hour. Cedric Caldwell has moved the half hour that we hold there to 11:00, for good.
          I asked what would help most with gallery security, and Zoltan said hearing about changes sooner.
      - sheet_id: SHT-09060630
        workbook_id: WB-09060629
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2026-09-28 16:38"
        B2: Chat with Aisha Saarinen
        C2: Aisha showed a first go at a one-page summary to explain the insurance values, which cleared up a lot. Aisha was
          reminded of a similar job about a year ago, when it all came together late. The bilingual tide table has its own
          budget now. Cedric Caldwell says that whoever comes to work on it is booked to CC-18144, on any kind of contract.
          Aisha is a little uneasy that the climate plant is unreliable; we talked it through without reaching a conclusion.
          The questions that Aisha gets about the insurance values come from people in their first month. On balance we understand
          each other better on this.
      workbooks:
      - workbook_id: WB-08369787
        name: Meadow unit roster
        owner: Annegret Sommerfeld
        last_modified: "2026-07-10T17:37:13+02:00"
        created_at: "2026-07-10T17:37:13+02:00"
      - workbook_id: WB-08817647
        name: Call log, 31 August
        owner: Annegret Sommerfeld
        last_modified: "2026-08-31T13:40:22+02:00"
        created_at: "2026-08-31T13:40:22+02:00"
      - workbook_id: WB-09060629
        name: Call log, 28 September
        owner: Annegret Sommerfeld
        last_modified: "2026-09-28T16:38:13+02:00"
        created_at: "2026-09-28T16:38:13+02:00"
    todo:
      tasks:
      - task_id: todo_09127826
        title: Word with Aisha Saarinen
        description: Aisha gave a quick account of where we are with the transport quotes; nothing alarming. Aisha compared
          Depot relocation with something we did some time ago, when the hard part was getting people in one room. Cedric
          Caldwell wants the person whom Ngozi Rahman recommended reviewed 5 weeks after their first day, whatever the usual
          rule. Jotted down what we are only assuming about the transport quotes and got to eleven items, six of which matter.
        due_date: "2026-10-06"
        status: completed
        priority: low
        created_at: "2026-10-06T11:17:37+02:00"
    workmail:
      messages:
      - message_id: WMSG-08651888
        from: Florian Osei <florian.osei@maplebeck.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Moving on
        body: |-
          Hello Annegret,

          I hope you're doing well.

          I am changing roles. Please send all kit requests to Darius Jimenez (darius.jimenez@maplebeck.example) from now on, not to me.

          Kind regards,
          Florian Osei
          Maplebeck Archival
        labels: [INBOX]
        is_read: false
        date: "2026-08-12T09:13:50+02:00"
      - message_id: WMSG-08842279
        from: Cedric Caldwell <cedric.caldwell@werkhofmuseum.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: 'New face: Milos Maguire'
        body: |-
          Hi Annegret,

          Milos Maguire (milos.maguire@werkhofmuseum.example) joins the Meadow unit as an employee on Tuesday 27 October. Milos is moving here from Merlincourt Bridge, was recommended by Ngozi Rahman, and will start with the bilingual tide table.

          Thanks,
          Cedric
        labels: [INBOX]
        is_read: true
        date: "2026-09-03T10:05:47+02:00"
      - message_id: WMSG-09060631
        from: Milos Maguire <milos.maguire@werkhofmuseum.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: My notice period
        body: |-
          Hi Annegret,

          My old job is keeping me longer. Cedric Caldwell has agreed that I start on Friday 30 October instead.

          Regards,
          Milos
        labels: [INBOX]
        is_read: true
        date: "2026-09-28T16:38:13+02:00"
