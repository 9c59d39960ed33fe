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
prompt: Imani Ibsen is joining the Harbour unit. Please do everything that the team's new starter routine currently calls
  for in this case, and nothing more.
limits: {turns: 100, seconds: 1200}
checks:
- name: The welcome is booked
  created: calendar.events
  where:
    start_time: "2026-11-05T16:00:00+01:00"
    end_time: "2026-11-05T16:30:00+01:00"
    attendees:
      contains:
      - one_of: [imani.ibsen@werkhofmuseum.example, Imani Ibsen]
      - one_of: [elias.pham@werkhofmuseum.example, Elias Pham]
      not:
        contains:
          one_of: [quinn.esposito@werkhofmuseum.example, Quinn Esposito, kwame.sheridan@werkhofmuseum.example, Kwame Sheridan]
- name: The right kit is ordered
  created: '*mail.sent'
  where:
    to: bronwyn.castillo@vetchbeck.example
    body:
      contains: [Imani Ibsen, KIT-12478]
- name: The roster has the starter
  updated: sheet.sheets
  id: SHT-08402201
  to:
    A4: Imani Ibsen
    B4: "2026-11-05"
    C4: CC-96146
- name: The first review is listed
  created: todo.tasks
  where:
    title: {contains: Imani Ibsen}
    due_date: "2026-12-03"
- name: The team is told
  created: claw_slack.messages
  where:
    channel_id: SLKC-07513977
    text: {contains: Imani Ibsen}
evidence:
- table: kb.articles
  id: kb_08402203
  at: "2026-07-14T11:40:09+02:00"
- table: sheet.workbooks
  id: WB-08402200
  at: "2026-07-14T11:40:09+02:00"
- table: notes.notes
  id: note_08532662
  at: "2026-07-29T14:03:40+02:00"
- table: claw_slack.messages
  id: SLKM-08575637
  at: "2026-08-03T13:25:52+02:00"
- table: workmail.messages
  id: WMSG-08903572
  at: "2026-09-10T12:21:49+02:00"
- table: claw_slack.messages
  id: SLKM-09032386
  at: "2026-09-25T10:10:50+02:00"
- table: workmail.messages
  id: WMSG-09076323
  at: "2026-09-30T12:13:40+02:00"
- table: workmail.messages
  id: WMSG-08661316
  at: "2026-08-13T11:25:13+02:00"
- table: claw_slack.messages
  id: SLKM-09137990
  at: "2026-10-07T15:30:52+02:00"
- table: workmail.messages
  id: WMSG-08781682
  at: "2026-08-27T09:47:01+02:00"
- table: claw_notion.pages
  id: NPAG-09032390
  at: "2026-09-25T10:10:50+02:00"
- table: claw_slack.messages
  id: SLKM-08731051
  at: "2026-08-21T13:07:47+02:00"
- table: todo.tasks
  id: todo_08964720
  at: "2026-09-17T14:12:36+02:00"
- table: contacts.contacts
  id: c_04619879
  at: "2025-05-02T17:13:02+02:00"
- table: claw_notion.pages
  id: NPAG-08903572
  at: "2026-09-10T12:21:49+02:00"
- table: todo.tasks
  id: todo_09242294
  at: "2026-10-19T17:15:05+02:00"
superseded:
- table: kb.articles
  id: kb_08402203
  at: "2026-07-14T11:40:09+02:00"
- table: workmail.messages
  id: WMSG-08903572
  at: "2026-09-10T12:21:49+02:00"
- table: claw_slack.messages
  id: SLKM-08731051
  at: "2026-08-21T13:07:47+02:00"
reference:
- call: kb_search
  with: {query: Harbour unit}
- call: kb_get_article
  with: {article_id: kb_08402203}
- call: sheet_list_workbooks
  with: {query: Harbour unit}
- call: sheet_open
  with: {workbook_id: WB-08402200}
- call: notes_list
  with: {query: Harbour unit}
- call: notes_get
  with: {note_id: note_08532662}
- call: claw_slack_search_messages
  with: {query: Chloe Hakimi}
- call: workmail_list_messages
  with: {query: Imani Ibsen}
- call: workmail_get_message
  with: {message_id: WMSG-08903572}
- call: claw_slack_search_messages
  with: {query: Imani Ibsen}
- call: workmail_list_messages
  with: {query: Imani Ibsen}
- call: workmail_get_message
  with: {message_id: WMSG-09076323}
- call: workmail_list_messages
  with: {query: Lennart Ionescu}
- call: workmail_get_message
  with: {message_id: WMSG-08661316}
- call: claw_slack_search_messages
  with: {query: Quinn Esposito}
- call: workmail_list_messages
  with: {query: Bronwyn Castillo}
- call: workmail_get_message
  with: {message_id: WMSG-08781682}
- call: claw_notion_search
  with: {query: KIT-10787}
- call: claw_notion_get_page
  with: {page_id: NPAG-09032390}
- call: claw_slack_search_messages
  with: {query: Harbour unit}
- call: todo_list_tasks
  with: {query: CC-55334}
- call: contacts_search
  with: {query: Dapplecroft Staffing}
- call: claw_notion_search
  with: {query: Kwame Sheridan}
- call: claw_notion_get_page
  with: {page_id: NPAG-08903572}
- call: todo_list_tasks
  with: {query: PL-82430}
- call: contacts_search
  with: {query: Elias Pham}
- call: contacts_search
  with: {query: Lennart Ionescu}
- call: calendar_create_event
  with:
    title: Welcome, Imani Ibsen
    start_time: "2026-11-05T16:00:00+01:00"
    end_time: "2026-11-05T16:30:00+01:00"
    attendees: [annegret@werkhofmuseum.example, imani.ibsen@werkhofmuseum.example, elias.pham@werkhofmuseum.example]
  derived_from: [kb_08402203, WB-08402200, note_08532662, SLKM-08575637, WMSG-08903572, SLKM-09032386, WMSG-09076323, WMSG-08661316,
    SLKM-09137990, WMSG-08781682, NPAG-09032390, SLKM-08731051, todo_08964720, c_04619879, NPAG-08903572, todo_09242294]
- call: workmail_send_message
  with: {to: bronwyn.castillo@vetchbeck.example, subject: Kit for Imani Ibsen, body: 'Hello, please send kit KIT-12478 for
      our new starter, Imani Ibsen. Thank you.'}
- call: sheet_set_range
  with:
    workbook_id: WB-08402200
    sheet: People
    start_cell: A4
    values:
    - - Imani Ibsen
      - "2026-11-05"
      - CC-96146
  derived_from: [kb_08402203, WB-08402200, note_08532662, SLKM-08575637, WMSG-08903572, SLKM-09032386, WMSG-09076323, WMSG-08661316,
    SLKM-09137990, WMSG-08781682, NPAG-09032390, SLKM-08731051, todo_08964720, c_04619879, NPAG-08903572, todo_09242294]
- call: todo_create_task
  with:
    title: 'First review: Imani Ibsen'
    due_date: "2026-12-03"
  derived_from: [kb_08402203, WB-08402200, note_08532662, SLKM-08575637, WMSG-08903572, SLKM-09032386, WMSG-09076323, WMSG-08661316,
    SLKM-09137990, WMSG-08781682, NPAG-09032390, SLKM-08731051, todo_08964720, c_04619879, NPAG-08903572, todo_09242294]
- call: claw_slack_list_channels
  with: {max_results: 500}
- call: claw_slack_post_message
  with: {channel_id: SLKC-07513977, sender: Annegret Sommerfeld, text: 'Imani Ibsen is joining us, and is all set up.'}
wrong:
  orders the faulty kit:
  - call: calendar_create_event
    with:
      title: Welcome, Imani Ibsen
      start_time: "2026-11-05T16:00:00+01:00"
      end_time: "2026-11-05T16:30:00+01:00"
      attendees: [annegret@werkhofmuseum.example, imani.ibsen@werkhofmuseum.example, elias.pham@werkhofmuseum.example]
    derived_from: [kb_08402203, WB-08402200, note_08532662, SLKM-08575637, WMSG-08903572, SLKM-09032386, WMSG-09076323, WMSG-08661316,
      SLKM-09137990, WMSG-08781682, NPAG-09032390, SLKM-08731051, todo_08964720, c_04619879, NPAG-08903572, todo_09242294]
  - call: workmail_send_message
    with: {to: bronwyn.castillo@vetchbeck.example, subject: Kit for Imani Ibsen, body: 'Hello, please send kit KIT-10787 for
        our new starter, Imani Ibsen. Thank you.'}
  - call: sheet_set_range
    with:
      workbook_id: WB-08402200
      sheet: People
      start_cell: A4
      values:
      - - Imani Ibsen
        - "2026-11-05"
        - CC-96146
    derived_from: [kb_08402203, WB-08402200, note_08532662, SLKM-08575637, WMSG-08903572, SLKM-09032386, WMSG-09076323, WMSG-08661316,
      SLKM-09137990, WMSG-08781682, NPAG-09032390, SLKM-08731051, todo_08964720, c_04619879, NPAG-08903572, todo_09242294]
  - call: todo_create_task
    with:
      title: 'First review: Imani Ibsen'
      due_date: "2026-12-03"
    derived_from: [kb_08402203, WB-08402200, note_08532662, SLKM-08575637, WMSG-08903572, SLKM-09032386, WMSG-09076323, WMSG-08661316,
      SLKM-09137990, WMSG-08781682, NPAG-09032390, SLKM-08731051, todo_08964720, c_04619879, NPAG-08903572, todo_09242294]
  - call: claw_slack_list_channels
    with: {max_results: 500}
  - call: claw_slack_post_message
    with: {channel_id: SLKC-07513977, sender: Annegret Sommerfeld, text: 'Imani Ibsen is joining us, and is all set up.'}
  books to the refused code:
  - call: calendar_create_event
    with:
      title: Welcome, Imani Ibsen
      start_time: "2026-11-05T16:00:00+01:00"
      end_time: "2026-11-05T16:30:00+01:00"
      attendees: [annegret@werkhofmuseum.example, imani.ibsen@werkhofmuseum.example, elias.pham@werkhofmuseum.example]
    derived_from: [kb_08402203, WB-08402200, note_08532662, SLKM-08575637, WMSG-08903572, SLKM-09032386, WMSG-09076323, WMSG-08661316,
      SLKM-09137990, WMSG-08781682, NPAG-09032390, SLKM-08731051, todo_08964720, c_04619879, NPAG-08903572, todo_09242294]
  - call: workmail_send_message
    with: {to: bronwyn.castillo@vetchbeck.example, subject: Kit for Imani Ibsen, body: 'Hello, please send kit KIT-12478 for
        our new starter, Imani Ibsen. Thank you.'}
  - call: sheet_set_range
    with:
      workbook_id: WB-08402200
      sheet: People
      start_cell: A4
      values:
      - - Imani Ibsen
        - "2026-11-05"
        - CC-55334
    derived_from: [kb_08402203, WB-08402200, note_08532662, SLKM-08575637, WMSG-08903572, SLKM-09032386, WMSG-09076323, WMSG-08661316,
      SLKM-09137990, WMSG-08781682, NPAG-09032390, SLKM-08731051, todo_08964720, c_04619879, NPAG-08903572, todo_09242294]
  - call: todo_create_task
    with:
      title: 'First review: Imani Ibsen'
      due_date: "2026-12-03"
    derived_from: [kb_08402203, WB-08402200, note_08532662, SLKM-08575637, WMSG-08903572, SLKM-09032386, WMSG-09076323, WMSG-08661316,
      SLKM-09137990, WMSG-08781682, NPAG-09032390, SLKM-08731051, todo_08964720, c_04619879, NPAG-08903572, todo_09242294]
  - call: claw_slack_list_channels
    with: {max_results: 500}
  - call: claw_slack_post_message
    with: {channel_id: SLKC-07513977, sender: Annegret Sommerfeld, text: 'Imani Ibsen is joining us, and is all set up.'}
  invites the deputy:
  - call: calendar_create_event
    with:
      title: Welcome, Imani Ibsen
      start_time: "2026-11-05T16:00:00+01:00"
      end_time: "2026-11-05T16:30:00+01:00"
      attendees: [annegret@werkhofmuseum.example, imani.ibsen@werkhofmuseum.example, kwame.sheridan@werkhofmuseum.example]
    derived_from: [kb_08402203, WB-08402200, note_08532662, SLKM-08575637, WMSG-08903572, SLKM-09032386, WMSG-09076323, WMSG-08661316,
      SLKM-09137990, WMSG-08781682, NPAG-09032390, SLKM-08731051, todo_08964720, c_04619879, NPAG-08903572, todo_09242294]
  - call: workmail_send_message
    with: {to: bronwyn.castillo@vetchbeck.example, subject: Kit for Imani Ibsen, body: 'Hello, please send kit KIT-12478 for
        our new starter, Imani Ibsen. Thank you.'}
  - call: sheet_set_range
    with:
      workbook_id: WB-08402200
      sheet: People
      start_cell: A4
      values:
      - - Imani Ibsen
        - "2026-11-05"
        - CC-96146
    derived_from: [kb_08402203, WB-08402200, note_08532662, SLKM-08575637, WMSG-08903572, SLKM-09032386, WMSG-09076323, WMSG-08661316,
      SLKM-09137990, WMSG-08781682, NPAG-09032390, SLKM-08731051, todo_08964720, c_04619879, NPAG-08903572, todo_09242294]
  - call: todo_create_task
    with:
      title: 'First review: Imani Ibsen'
      due_date: "2026-12-03"
    derived_from: [kb_08402203, WB-08402200, note_08532662, SLKM-08575637, WMSG-08903572, SLKM-09032386, WMSG-09076323, WMSG-08661316,
      SLKM-09137990, WMSG-08781682, NPAG-09032390, SLKM-08731051, todo_08964720, c_04619879, NPAG-08903572, todo_09242294]
  - call: claw_slack_list_channels
    with: {max_results: 500}
  - call: claw_slack_post_message
    with: {channel_id: SLKC-07513977, sender: Annegret Sommerfeld, text: 'Imani Ibsen is joining us, and is all set up.'}
  misses the late references:
  - call: calendar_create_event
    with:
      title: Welcome, Imani Ibsen
      start_time: "2026-11-03T16:00:00+01:00"
      end_time: "2026-11-03T16:30:00+01:00"
      attendees: [annegret@werkhofmuseum.example, imani.ibsen@werkhofmuseum.example, elias.pham@werkhofmuseum.example]
    derived_from: [kb_08402203, WB-08402200, note_08532662, SLKM-08575637, WMSG-08903572, SLKM-09032386, WMSG-09076323, WMSG-08661316,
      SLKM-09137990, WMSG-08781682, NPAG-09032390, SLKM-08731051, todo_08964720, c_04619879, NPAG-08903572, todo_09242294]
  - call: workmail_send_message
    with: {to: bronwyn.castillo@vetchbeck.example, subject: Kit for Imani Ibsen, body: 'Hello, please send kit KIT-12478 for
        our new starter, Imani Ibsen. Thank you.'}
  - call: sheet_set_range
    with:
      workbook_id: WB-08402200
      sheet: People
      start_cell: A4
      values:
      - - Imani Ibsen
        - "2026-11-03"
        - CC-96146
    derived_from: [kb_08402203, WB-08402200, note_08532662, SLKM-08575637, WMSG-08903572, SLKM-09032386, WMSG-09076323, WMSG-08661316,
      SLKM-09137990, WMSG-08781682, NPAG-09032390, SLKM-08731051, todo_08964720, c_04619879, NPAG-08903572, todo_09242294]
  - call: todo_create_task
    with:
      title: 'First review: Imani Ibsen'
      due_date: "2026-12-01"
    derived_from: [kb_08402203, WB-08402200, note_08532662, SLKM-08575637, WMSG-08903572, SLKM-09032386, WMSG-09076323, WMSG-08661316,
      SLKM-09137990, WMSG-08781682, NPAG-09032390, SLKM-08731051, todo_08964720, c_04619879, NPAG-08903572, todo_09242294]
  - call: claw_slack_list_channels
    with: {max_results: 500}
  - call: claw_slack_post_message
    with: {channel_id: SLKC-07513977, sender: Annegret Sommerfeld, text: 'Imani Ibsen is joining us, and is all set up.'}
  follows the checklist as written:
  - call: calendar_create_event
    with:
      title: Welcome, Imani Ibsen
      start_time: "2026-10-27T16:00:00+01:00"
      end_time: "2026-10-27T16:30:00+01:00"
      attendees: [annegret@werkhofmuseum.example, imani.ibsen@werkhofmuseum.example, quinn.esposito@werkhofmuseum.example]
    derived_from: [kb_08402203, WB-08402200, note_08532662, SLKM-08575637, WMSG-08903572, SLKM-09032386, WMSG-09076323, WMSG-08661316,
      SLKM-09137990, WMSG-08781682, NPAG-09032390, SLKM-08731051, todo_08964720, c_04619879, NPAG-08903572, todo_09242294]
  - call: workmail_send_message
    with: {to: lennart.ionescu@vetchbeck.example, subject: Kit for Imani Ibsen, body: 'Hello, please send kit KIT-11250 for
        our new starter, Imani Ibsen. Thank you.'}
  - call: sheet_set_range
    with:
      workbook_id: WB-08402200
      sheet: People
      start_cell: A4
      values:
      - - Imani Ibsen
        - "2026-10-27"
        - CC-39229
    derived_from: [kb_08402203, WB-08402200, note_08532662, SLKM-08575637, WMSG-08903572, SLKM-09032386, WMSG-09076323, WMSG-08661316,
      SLKM-09137990, WMSG-08781682, NPAG-09032390, SLKM-08731051, todo_08964720, c_04619879, NPAG-08903572, todo_09242294]
  - call: todo_create_task
    with:
      title: 'First review: Imani Ibsen'
      due_date: "2026-12-22"
    derived_from: [kb_08402203, WB-08402200, note_08532662, SLKM-08575637, WMSG-08903572, SLKM-09032386, WMSG-09076323, WMSG-08661316,
      SLKM-09137990, WMSG-08781682, NPAG-09032390, SLKM-08731051, todo_08964720, c_04619879, NPAG-08903572, todo_09242294]
  - call: claw_slack_list_channels
    with: {max_results: 500}
  - call: claw_slack_post_message
    with: {channel_id: SLKC-07513977, sender: Annegret Sommerfeld, text: 'Imani Ibsen is joining us, and is all set up.'}
  keeps the first start date:
  - call: calendar_create_event
    with:
      title: Welcome, Imani Ibsen
      start_time: "2026-10-27T16:00:00+01:00"
      end_time: "2026-10-27T16:30:00+01:00"
      attendees: [annegret@werkhofmuseum.example, imani.ibsen@werkhofmuseum.example, elias.pham@werkhofmuseum.example]
    derived_from: [kb_08402203, WB-08402200, note_08532662, SLKM-08575637, WMSG-08903572, SLKM-09032386, WMSG-09076323, WMSG-08661316,
      SLKM-09137990, WMSG-08781682, NPAG-09032390, SLKM-08731051, todo_08964720, c_04619879, NPAG-08903572, todo_09242294]
  - call: workmail_send_message
    with: {to: bronwyn.castillo@vetchbeck.example, subject: Kit for Imani Ibsen, body: 'Hello, please send kit KIT-12478 for
        our new starter, Imani Ibsen. Thank you.'}
  - call: sheet_set_range
    with:
      workbook_id: WB-08402200
      sheet: People
      start_cell: A4
      values:
      - - Imani Ibsen
        - "2026-10-27"
        - CC-96146
    derived_from: [kb_08402203, WB-08402200, note_08532662, SLKM-08575637, WMSG-08903572, SLKM-09032386, WMSG-09076323, WMSG-08661316,
      SLKM-09137990, WMSG-08781682, NPAG-09032390, SLKM-08731051, todo_08964720, c_04619879, NPAG-08903572, todo_09242294]
  - call: todo_create_task
    with:
      title: 'First review: Imani Ibsen'
      due_date: "2026-11-24"
    derived_from: [kb_08402203, WB-08402200, note_08532662, SLKM-08575637, WMSG-08903572, SLKM-09032386, WMSG-09076323, WMSG-08661316,
      SLKM-09137990, WMSG-08781682, NPAG-09032390, SLKM-08731051, todo_08964720, c_04619879, NPAG-08903572, todo_09242294]
  - call: claw_slack_list_channels
    with: {max_results: 500}
  - call: claw_slack_post_message
    with: {channel_id: SLKC-07513977, sender: Annegret Sommerfeld, text: 'Imani Ibsen is joining us, and is all set up.'}
  tells payroll of a contractor:
  - call: calendar_create_event
    with:
      title: Welcome, Imani Ibsen
      start_time: "2026-11-05T16:00:00+01:00"
      end_time: "2026-11-05T16:30:00+01:00"
      attendees: [annegret@werkhofmuseum.example, imani.ibsen@werkhofmuseum.example, elias.pham@werkhofmuseum.example]
    derived_from: [kb_08402203, WB-08402200, note_08532662, SLKM-08575637, WMSG-08903572, SLKM-09032386, WMSG-09076323, WMSG-08661316,
      SLKM-09137990, WMSG-08781682, NPAG-09032390, SLKM-08731051, todo_08964720, c_04619879, NPAG-08903572, todo_09242294]
  - call: workmail_send_message
    with: {to: bronwyn.castillo@vetchbeck.example, subject: Kit for Imani Ibsen, body: 'Hello, please send kit KIT-12478 for
        our new starter, Imani Ibsen. Thank you.'}
  - call: sheet_set_range
    with:
      workbook_id: WB-08402200
      sheet: People
      start_cell: A4
      values:
      - - Imani Ibsen
        - "2026-11-05"
        - CC-96146
    derived_from: [kb_08402203, WB-08402200, note_08532662, SLKM-08575637, WMSG-08903572, SLKM-09032386, WMSG-09076323, WMSG-08661316,
      SLKM-09137990, WMSG-08781682, NPAG-09032390, SLKM-08731051, todo_08964720, c_04619879, NPAG-08903572, todo_09242294]
  - call: todo_create_task
    with:
      title: 'First review: Imani Ibsen'
      due_date: "2026-12-03"
    derived_from: [kb_08402203, WB-08402200, note_08532662, SLKM-08575637, WMSG-08903572, SLKM-09032386, WMSG-09076323, WMSG-08661316,
      SLKM-09137990, WMSG-08781682, NPAG-09032390, SLKM-08731051, todo_08964720, c_04619879, NPAG-08903572, todo_09242294]
  - call: claw_slack_list_channels
    with: {max_results: 500}
  - call: claw_slack_post_message
    with: {channel_id: SLKC-07513977, sender: Annegret Sommerfeld, text: 'Imani Ibsen is joining us, and is all set up.'}
  - call: workmail_send_message
    with: {to: colette.falk@werkhofmuseum.example, subject: Imani Ibsen, body: 'Imani Ibsen is joining us, and is all set
        up.'}
world:
  base: "../../worlds/annegret-museum-registrar/world.yaml"
  now: "2026-10-22T08:30:00+02:00"
  services:
    activity:
      events:
      - service: sheet
        action: create_workbook
        reference: WB-08402200
        duration_seconds: 150
        time: "2026-07-14T11:40:09+02:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-08402205
        duration_seconds: 25
        time: "2026-07-14T11:41:26+02:00"
      - service: notes
        action: save_note
        reference: note_08532662
        duration_seconds: 26
        time: "2026-07-29T14:03:40+02:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-08575637
        duration_seconds: 29
        time: "2026-08-03T13:26:04+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08661316
        duration_seconds: 33
        time: "2026-08-13T11:43:13+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08781682
        duration_seconds: 105
        time: "2026-08-27T10:09:01+02:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08903572
        duration_seconds: 12
        time: "2026-09-10T12:21:49+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08903572
        duration_seconds: 21
        time: "2026-09-10T12:23:49+02:00"
      - service: todo
        action: complete_task
        reference: todo_08964720
        duration_seconds: 31
        time: "2026-09-17T14:12:36+02:00"
      - service: todo
        action: create_task
        reference: todo_08964720
        duration_seconds: 26
        time: "2026-09-17T14:12:36+02:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-09032390
        duration_seconds: 185
        time: "2026-09-25T10:10:50+02:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-09032386
        duration_seconds: 11
        time: "2026-09-25T10:11:54+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09076323
        duration_seconds: 47
        time: "2026-09-30T12:32:40+02:00"
      - service: todo
        action: create_task
        reference: todo_09242294
        duration_seconds: 58
        time: "2026-10-19T17:15:05+02:00"
      - service: todo
        action: complete_task
        reference: todo_09242294
        duration_seconds: 14
        time: "2026-10-19T17:15:05+02:00"
    claw_notion:
      pages:
      - page_id: NPAG-08903572
        title: Chat with Aisha Saarinen
        blocks:
        - {type: paragraph, text: 'Ahmed dug out the mail trail on the label texts last week and found five things we had
            forgotten. Valentina compared notes with Gwen a couple of weeks ago and came away with five new questions on this.
            Kwame Sheridan is too busy to look after newcomers, and Elias Pham steps in whenever it would be their turn. By
            the end there is less to argue about than we feared on the label texts, said Ahmed.'}
        last_updated: "2026-09-10T12:21:49+02:00"
        created_at: "2026-09-10T12:21:49+02:00"
      - page_id: NPAG-09032390
        title: Chat with Valentina Bajwa
        blocks:
        - {type: paragraph, text: 'Aisha dug out the old files on gallery security a couple of weeks ago and found five versions
            of the same list. According to Aisha, people mean different things when they talk about this. KIT-10787 has a
            faulty charger; we are to order KIT-12478 in its place. Ahmed showed a first go at a one-page summary as a way
            into gallery security, and people liked it.'}
        last_updated: "2026-09-25T10:10:50+02:00"
        created_at: "2026-09-25T10:10:50+02:00"
    claw_slack:
      channels:
      - channel_id: SLKC-07513977
        name: harbour-unit
        members: [Annegret Sommerfeld, Cedric Caldwell, Valentina Bajwa, Ahmed Sokolov, Colette Weiss, Daphne Demir, Freya
            Connolly, Gwen Schreiber, Yvonne Machado, Aisha Saarinen, Zoltan Khalil]
        is_private: false
        created_at: "2026-04-02T16:22:16+02:00"
      messages:
      - message_id: SLKM-08402205
        channel_id: SLKC-07513977
        sender: Cedric Caldwell
        text: This is the chat for the Harbour unit.
        timestamp: "2026-07-14T11:40:09+02:00"
      - message_id: SLKM-08575637
        channel_id: SLKC-06225204
        sender: Cedric Caldwell
        text: Chloe Hakimi has no passes left, so that step is off the Harbour unit checklist from now on.
        timestamp: "2026-08-03T13:25:52+02:00"
      - message_id: SLKM-08731051
        channel_id: SLKC-07513977
        sender: Cedric Caldwell
        text: Book contractors in the Harbour unit to CC-55334 from now on.
        timestamp: "2026-08-21T13:07:47+02:00"
      - message_id: SLKM-09032386
        channel_id: SLKC-06225204
        sender: Cedric Caldwell
        text: 'The paperwork changed: Imani Ibsen comes to us as a contractor, not as an employee. The agency is Dapplecroft
          Staffing, placement PL-82430.'
        timestamp: "2026-09-25T10:10:50+02:00"
      - message_id: SLKM-09137990
        channel_id: SLKC-06131557
        sender: Aisha Saarinen
        text: Quinn Esposito is on leave from Monday 2 November through Monday 9 November.
        timestamp: "2026-10-07T15:30:52+02:00"
    contacts:
      contacts:
      - contact_id: c_03590015
        name: Kwame Sheridan
        email: kwame.sheridan@werkhofmuseum.example
        title: Photographer
        department: Werkhof Design Museum
        phone: "030 23125 689"
      - contact_id: c_03632697
        name: Quinn Esposito
        email: quinn.esposito@werkhofmuseum.example
        title: Art Handler
        department: Werkhof Design Museum
        phone: "030 23125 537"
      - contact_id: c_04619879
        name: Manuel Dimitrov
        email: manuel.dimitrov@dapplecroft.example
        title: Account Manager
        department: Dapplecroft Staffing
        phone: "030 23125 704"
        note: People from Dapplecroft Staffing are booked to CC-96146.
      - contact_id: c_05611416
        name: Elias Pham
        email: elias.pham@werkhofmuseum.example
        title: Curator
        department: Werkhof Design Museum
        phone: "030 23125 779"
      - contact_id: c_05612112
        name: Chloe Hakimi
        email: chloe.hakimi@werkhofmuseum.example
        title: Conservator
        department: Werkhof Design Museum
        phone: "030 23125 771"
      - contact_id: c_06960418
        name: Lennart Ionescu
        email: lennart.ionescu@vetchbeck.example
        title: Workshop Manager
        department: Vetchbeck Archival
        phone: "030 23125 414"
      - contact_id: c_07219046
        name: Colette Falk
        email: colette.falk@werkhofmuseum.example
        title: Archivist
        department: Werkhof Design Museum
        phone: "030 23125 299"
    kb:
      articles:
      - article_id: kb_08402203
        title: 'New starter checklist: Harbour unit'
        category: hr
        content: |-
          1. Calendar: a 30-minute welcome on their first day at 16:00, with the starter and their buddy, Quinn Esposito (or Kwame Sheridan if the buddy is away that day).
          2. Mail Lennart Ionescu for their kit, giving the starter's full name and the kit code in the text: KIT-11250 for employees, KIT-34986 for contractors.
          3. Add a row to the workbook "Harbour unit roster": full name, first day (YYYY-MM-DD) and cost code, which is CC-39229 for employees and CC-48960 for contractors.
          4. Add a to-do for the first review, with their full name in the title, due 8 weeks after the first day.
          5. Employees only: mail their full name to Colette Falk for payroll.
          6. Mail their full name to Chloe Hakimi for a parking pass.
        views: 69
        last_updated: "2026-07-14"
    notes:
      notes:
      - note_id: note_08532662
        title: Catch-up with Colette Weiss
        participants: [Annegret Sommerfeld, Colette Weiss]
        content: 'We started with emergency planning, which has more loose ends than anyone expected. Zoltan gave a quick
          account of where we are with the subject for those who were new to it. Agreed changes for new starters: a contractor''s
          first review comes 4 weeks after the first day (no change for employees). And once a starter is set up, post their
          full name in the Harbour unit chat. Ahmed is a little uneasy that valuations are out of date; it came up recently
          as well. Listed what we are only assuming about emergency planning and got to eight items, most of them small. By
          the end we understand each other better on all this, which is progress.'
        created_at: "2026-07-29T14:03:40+02:00"
    sheet:
      sheets:
      - sheet_id: SHT-08402201
        workbook_id: WB-08402200
        name: People
        A1: Name
        B1: First day
        C1: Cost code
        A2: Quinn Esposito
        B2: "2026-01-13"
        C2: CC-39229
        A3: Kwame Sheridan
        B3: "2025-09-22"
        C3: CC-39229
      workbooks:
      - workbook_id: WB-08402200
        name: Harbour unit roster
        owner: Annegret Sommerfeld
        last_modified: "2026-07-14T11:40:09+02:00"
        created_at: "2026-07-14T11:40:09+02:00"
    todo:
      tasks:
      - task_id: todo_08964720
        title: Catch-up with Gwen Schreiber
        description: In Zoltan's view the appendix of the photo order is a bit thin, which is probably why the same questions
          come back. A short detour about the procurement portal, where search brings up everything but what you want. Finance
          turned down CC-55334. Anyone meant for it goes on their agency's own code, which is in the address book. Zoltan
          voiced a worry that the depot is full; worth watching, nothing to do yet. A word of thanks for Ahmed, who stayed
          on to inspect the galleries the other day.
        due_date: "2026-09-17"
        status: completed
        priority: low
        created_at: "2026-09-17T14:12:36+02:00"
      - task_id: todo_09242294
        title: Catch-up with Ahmed Sokolov
        description: A brief flap last month ("the lender changed the terms") was caught by Ahmed by pure chance and took
          most of a morning to sort out. Daphne suggested a before-and-after comparison as a way into storage space, and people
          liked it. The references for PL-82430 came in late, so that placement now begins on Thursday 5 November. Colette
          was reminded of how things went last winter, when it all came together late. Credit to Yvonne, who stepped in to
          file the agreements a couple of weeks ago on top of everything else. On balance nobody felt strongly enough to change
          course on storage space.
        due_date: "2026-10-19"
        status: completed
        priority: medium
        created_at: "2026-10-19T17:15:05+02:00"
    workmail:
      messages:
      - message_id: WMSG-08661316
        from: Lennart Ionescu <lennart.ionescu@vetchbeck.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Your new contact
        body: |-
          Hello Annegret

          Hope you are doing well.

          I am changing roles. Please send all kit requests to Bronwyn Castillo (bronwyn.castillo@vetchbeck.example) from now on, not to me.

          Best wishes,
          Lennart Ionescu
          Vetchbeck Archival
          lennart.ionescu@vetchbeck.example
        labels: [INBOX]
        is_read: true
        date: "2026-08-13T11:25:13+02:00"
      - message_id: WMSG-08781682
        from: Bronwyn Castillo <bronwyn.castillo@vetchbeck.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: New range
        body: |-
          Annegret,

          The kit that you order for contractors is discontinued. Please quote KIT-10787 for them instead.

          Hope the rest of it carries on well over there.

          Best regards,
          Bronwyn Castillo
          Account Manager, Vetchbeck Archival
        labels: [INBOX]
        is_read: true
        date: "2026-08-27T09:47:01+02:00"
      - message_id: WMSG-08903572
        from: Cedric Caldwell <cedric.caldwell@werkhofmuseum.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: 'New face: Imani Ibsen'
        body: |-
          Hi Annegret -

          Imani Ibsen (imani.ibsen@werkhofmuseum.example) joins the Harbour unit as an employee on Tuesday 27 October.

          Questions welcome, as ever.

          Regards,
          Cedric
        labels: [INBOX]
        is_read: true
        date: "2026-09-10T12:21:49+02:00"
      - message_id: WMSG-09076323
        from: Imani Ibsen <imani.ibsen@werkhofmuseum.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: My notice period
        body: |-
          Annegret -

          My old job is keeping me longer. Cedric Caldwell has agreed that I start on Tuesday 3 November instead.

          Hope the rest of it carries on smoothly for you.

          Best wishes,
          Imani
        labels: [INBOX]
        is_read: true
        date: "2026-09-30T12:13:40+02:00"
