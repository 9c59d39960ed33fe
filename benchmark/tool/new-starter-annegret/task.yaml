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
      - one_of: [vincent.choi@werkhofmuseum.example, Vincent Choi]
      not:
        contains:
          one_of: [ivo.iqbal@werkhofmuseum.example, Ivo Iqbal, miguel.radcliffe@werkhofmuseum.example, Miguel Radcliffe]
- name: The right kit is ordered
  created: '*mail.sent'
  where:
    to: darius.jimenez@maplebeck.example
    body:
      contains: [Milos Maguire, KIT-79975]
- name: The roster has the starter
  updated: sheet.sheets
  id: SHT-08369786
  to:
    A4: Milos Maguire
    B4: "2026-11-03"
    C4: CC-72658
- name: The first review is listed
  created: todo.tasks
  where:
    title: {contains: Milos Maguire}
    due_date: "2026-12-15"
- name: The team is told
  created: claw_slack.messages
  where:
    channel_id: SLKC-07020817
    text: {contains: Milos Maguire}
evidence:
- table: kb.articles
  id: kb_08369788
  at: "2026-07-10T17:37:13+02:00"
- table: sheet.workbooks
  id: WB-08369785
  at: "2026-07-10T17:37:13+02:00"
- table: sheet.workbooks
  id: WB-08522423
  at: "2026-07-28T09:37:10+02:00"
- table: claw_slack.messages
  id: SLKM-08584635
  at: "2026-08-04T14:25:36+02:00"
- table: workmail.messages
  id: WMSG-08842278
  at: "2026-09-03T10:05:47+02:00"
- table: claw_slack.messages
  id: SLKM-09017269
  at: "2026-09-23T16:11:05+02:00"
- table: workmail.messages
  id: WMSG-09060631
  at: "2026-09-28T16:38:13+02:00"
- table: workmail.messages
  id: WMSG-08651885
  at: "2026-08-12T09:13:50+02:00"
- table: claw_slack.messages
  id: SLKM-09127826
  at: "2026-10-06T11:17:37+02:00"
- table: claw_slack.messages
  id: SLKM-08773952
  at: "2026-08-26T12:18:20+02:00"
- table: notes.notes
  id: note_08651887
  at: "2026-08-12T09:13:50+02:00"
- table: kb.articles
  id: kb_08939715
  at: "2026-09-14T16:45:36+02:00"
- table: slide.decks
  id: DECK-08817647
  at: "2026-08-31T13:40:22+02:00"
- table: gmail.messages
  id: MSG-09060632
  at: "2026-09-28T16:38:13+02:00"
- table: gmail.messages
  id: MSG-09214107
  at: "2026-10-16T10:57:54+02:00"
superseded:
- table: kb.articles
  id: kb_08369788
  at: "2026-07-10T17:37:13+02:00"
- table: workmail.messages
  id: WMSG-08842278
  at: "2026-09-03T10:05:47+02:00"
- table: claw_slack.messages
  id: SLKM-08773952
  at: "2026-08-26T12:18:20+02:00"
reference:
- call: kb_search
  with: {query: Meadow unit}
- call: kb_get_article
  with: {article_id: kb_08369788}
- call: sheet_list_workbooks
  with: {query: Meadow unit}
- call: sheet_open
  with: {workbook_id: WB-08369785}
- call: sheet_list_workbooks
  with: {query: Meadow unit}
- call: sheet_open
  with: {workbook_id: WB-08522423}
- call: claw_slack_search_messages
  with: {query: Yvonne Hargreaves}
- call: workmail_list_messages
  with: {query: Milos Maguire}
- call: workmail_get_message
  with: {message_id: WMSG-08842278}
- call: claw_slack_search_messages
  with: {query: Milos Maguire}
- call: workmail_list_messages
  with: {query: Milos Maguire}
- call: workmail_get_message
  with: {message_id: WMSG-09060631}
- call: workmail_list_messages
  with: {query: Florian Osei}
- call: workmail_get_message
  with: {message_id: WMSG-08651885}
- call: claw_slack_search_messages
  with: {query: Ivo Iqbal}
- call: claw_slack_search_messages
  with: {query: Meadow unit}
- call: notes_list
  with: {query: KIT-82214}
- call: notes_get
  with: {note_id: note_08651887}
- call: kb_search
  with: {query: Miguel Radcliffe}
- call: kb_get_article
  with: {article_id: kb_08939715}
- call: slide_list_decks
  with: {query: south library}
- call: slide_open
  with: {deck_id: DECK-08817647}
- call: gmail_list_messages
  with: {query: donor map}
- call: gmail_get_message
  with: {message_id: MSG-09060632}
- call: gmail_list_messages
  with: {query: Elias Saarinen}
- call: gmail_get_message
  with: {message_id: MSG-09214107}
- call: contacts_search
  with: {query: Vincent Choi}
- call: contacts_search
  with: {query: Florian Osei}
- call: calendar_create_event
  with:
    title: Welcome, Milos Maguire
    start_time: "2026-11-03T11:00:00+01:00"
    end_time: "2026-11-03T11:30:00+01:00"
    attendees: [annegret@werkhofmuseum.example, milos.maguire@werkhofmuseum.example, vincent.choi@werkhofmuseum.example]
  derived_from: [kb_08369788, WB-08369785, WB-08522423, SLKM-08584635, WMSG-08842278, SLKM-09017269, WMSG-09060631, WMSG-08651885,
    SLKM-09127826, SLKM-08773952, note_08651887, kb_08939715, DECK-08817647, MSG-09060632, MSG-09214107]
- call: workmail_send_message
  with: {to: darius.jimenez@maplebeck.example, subject: Kit for Milos Maguire, body: 'Hello, please send kit KIT-79975 for
      our new starter, Milos Maguire. Thank you.'}
- call: sheet_set_range
  with:
    workbook_id: WB-08369785
    sheet: People
    start_cell: A4
    values:
    - - Milos Maguire
      - "2026-11-03"
      - CC-72658
  derived_from: [kb_08369788, WB-08369785, WB-08522423, SLKM-08584635, WMSG-08842278, SLKM-09017269, WMSG-09060631, WMSG-08651885,
    SLKM-09127826, SLKM-08773952, note_08651887, kb_08939715, DECK-08817647, MSG-09060632, MSG-09214107]
- call: todo_create_task
  with:
    title: 'First review: Milos Maguire'
    due_date: "2026-12-15"
  derived_from: [kb_08369788, WB-08369785, WB-08522423, SLKM-08584635, WMSG-08842278, SLKM-09017269, WMSG-09060631, WMSG-08651885,
    SLKM-09127826, SLKM-08773952, note_08651887, kb_08939715, DECK-08817647, MSG-09060632, MSG-09214107]
- call: claw_slack_list_channels
  with: {max_results: 500}
- call: claw_slack_post_message
  with: {channel_id: SLKC-07020817, sender: Annegret Sommerfeld, text: 'Milos Maguire is joining us, and is all set up.'}
wrong:
  misses the last change of day:
  - call: calendar_create_event
    with:
      title: Welcome, Milos Maguire
      start_time: "2026-10-30T11:00:00+01:00"
      end_time: "2026-10-30T11:30:00+01:00"
      attendees: [annegret@werkhofmuseum.example, milos.maguire@werkhofmuseum.example, vincent.choi@werkhofmuseum.example]
    derived_from: [kb_08369788, WB-08369785, WB-08522423, SLKM-08584635, WMSG-08842278, SLKM-09017269, WMSG-09060631, WMSG-08651885,
      SLKM-09127826, SLKM-08773952, note_08651887, kb_08939715, DECK-08817647, MSG-09060632, MSG-09214107]
  - call: workmail_send_message
    with: {to: darius.jimenez@maplebeck.example, subject: Kit for Milos Maguire, body: 'Hello, please send kit KIT-79975 for
        our new starter, Milos Maguire. Thank you.'}
  - call: sheet_set_range
    with:
      workbook_id: WB-08369785
      sheet: People
      start_cell: A4
      values:
      - - Milos Maguire
        - "2026-10-30"
        - CC-72658
    derived_from: [kb_08369788, WB-08369785, WB-08522423, SLKM-08584635, WMSG-08842278, SLKM-09017269, WMSG-09060631, WMSG-08651885,
      SLKM-09127826, SLKM-08773952, note_08651887, kb_08939715, DECK-08817647, MSG-09060632, MSG-09214107]
  - call: todo_create_task
    with:
      title: 'First review: Milos Maguire'
      due_date: "2026-12-11"
    derived_from: [kb_08369788, WB-08369785, WB-08522423, SLKM-08584635, WMSG-08842278, SLKM-09017269, WMSG-09060631, WMSG-08651885,
      SLKM-09127826, SLKM-08773952, note_08651887, kb_08939715, DECK-08817647, MSG-09060632, MSG-09214107]
  - call: claw_slack_list_channels
    with: {max_results: 500}
  - call: claw_slack_post_message
    with: {channel_id: SLKC-07020817, sender: Annegret Sommerfeld, text: 'Milos Maguire is joining us, and is all set up.'}
  misses the last change of hour:
  - call: calendar_create_event
    with:
      title: Welcome, Milos Maguire
      start_time: "2026-11-03T13:00:00+01:00"
      end_time: "2026-11-03T13:30:00+01:00"
      attendees: [annegret@werkhofmuseum.example, milos.maguire@werkhofmuseum.example, vincent.choi@werkhofmuseum.example]
    derived_from: [kb_08369788, WB-08369785, WB-08522423, SLKM-08584635, WMSG-08842278, SLKM-09017269, WMSG-09060631, WMSG-08651885,
      SLKM-09127826, SLKM-08773952, note_08651887, kb_08939715, DECK-08817647, MSG-09060632, MSG-09214107]
  - call: workmail_send_message
    with: {to: darius.jimenez@maplebeck.example, subject: Kit for Milos Maguire, body: 'Hello, please send kit KIT-79975 for
        our new starter, Milos Maguire. Thank you.'}
  - call: sheet_set_range
    with:
      workbook_id: WB-08369785
      sheet: People
      start_cell: A4
      values:
      - - Milos Maguire
        - "2026-11-03"
        - CC-72658
    derived_from: [kb_08369788, WB-08369785, WB-08522423, SLKM-08584635, WMSG-08842278, SLKM-09017269, WMSG-09060631, WMSG-08651885,
      SLKM-09127826, SLKM-08773952, note_08651887, kb_08939715, DECK-08817647, MSG-09060632, MSG-09214107]
  - call: todo_create_task
    with:
      title: 'First review: Milos Maguire'
      due_date: "2026-12-15"
    derived_from: [kb_08369788, WB-08369785, WB-08522423, SLKM-08584635, WMSG-08842278, SLKM-09017269, WMSG-09060631, WMSG-08651885,
      SLKM-09127826, SLKM-08773952, note_08651887, kb_08939715, DECK-08817647, MSG-09060632, MSG-09214107]
  - call: claw_slack_list_channels
    with: {max_results: 500}
  - call: claw_slack_post_message
    with: {channel_id: SLKC-07020817, sender: Annegret Sommerfeld, text: 'Milos Maguire is joining us, and is all set up.'}
  misses the last change of buddy:
  - call: calendar_create_event
    with:
      title: Welcome, Milos Maguire
      start_time: "2026-11-03T11:00:00+01:00"
      end_time: "2026-11-03T11:30:00+01:00"
      attendees: [annegret@werkhofmuseum.example, milos.maguire@werkhofmuseum.example, miguel.radcliffe@werkhofmuseum.example]
    derived_from: [kb_08369788, WB-08369785, WB-08522423, SLKM-08584635, WMSG-08842278, SLKM-09017269, WMSG-09060631, WMSG-08651885,
      SLKM-09127826, SLKM-08773952, note_08651887, kb_08939715, DECK-08817647, MSG-09060632, MSG-09214107]
  - call: workmail_send_message
    with: {to: darius.jimenez@maplebeck.example, subject: Kit for Milos Maguire, body: 'Hello, please send kit KIT-79975 for
        our new starter, Milos Maguire. Thank you.'}
  - call: sheet_set_range
    with:
      workbook_id: WB-08369785
      sheet: People
      start_cell: A4
      values:
      - - Milos Maguire
        - "2026-11-03"
        - CC-72658
    derived_from: [kb_08369788, WB-08369785, WB-08522423, SLKM-08584635, WMSG-08842278, SLKM-09017269, WMSG-09060631, WMSG-08651885,
      SLKM-09127826, SLKM-08773952, note_08651887, kb_08939715, DECK-08817647, MSG-09060632, MSG-09214107]
  - call: todo_create_task
    with:
      title: 'First review: Milos Maguire'
      due_date: "2026-12-15"
    derived_from: [kb_08369788, WB-08369785, WB-08522423, SLKM-08584635, WMSG-08842278, SLKM-09017269, WMSG-09060631, WMSG-08651885,
      SLKM-09127826, SLKM-08773952, note_08651887, kb_08939715, DECK-08817647, MSG-09060632, MSG-09214107]
  - call: claw_slack_list_channels
    with: {max_results: 500}
  - call: claw_slack_post_message
    with: {channel_id: SLKC-07020817, sender: Annegret Sommerfeld, text: 'Milos Maguire is joining us, and is all set up.'}
  misses the last change of kit:
  - call: calendar_create_event
    with:
      title: Welcome, Milos Maguire
      start_time: "2026-11-03T11:00:00+01:00"
      end_time: "2026-11-03T11:30:00+01:00"
      attendees: [annegret@werkhofmuseum.example, milos.maguire@werkhofmuseum.example, vincent.choi@werkhofmuseum.example]
    derived_from: [kb_08369788, WB-08369785, WB-08522423, SLKM-08584635, WMSG-08842278, SLKM-09017269, WMSG-09060631, WMSG-08651885,
      SLKM-09127826, SLKM-08773952, note_08651887, kb_08939715, DECK-08817647, MSG-09060632, MSG-09214107]
  - call: workmail_send_message
    with: {to: darius.jimenez@maplebeck.example, subject: Kit for Milos Maguire, body: 'Hello, please send kit KIT-82214 for
        our new starter, Milos Maguire. Thank you.'}
  - call: sheet_set_range
    with:
      workbook_id: WB-08369785
      sheet: People
      start_cell: A4
      values:
      - - Milos Maguire
        - "2026-11-03"
        - CC-72658
    derived_from: [kb_08369788, WB-08369785, WB-08522423, SLKM-08584635, WMSG-08842278, SLKM-09017269, WMSG-09060631, WMSG-08651885,
      SLKM-09127826, SLKM-08773952, note_08651887, kb_08939715, DECK-08817647, MSG-09060632, MSG-09214107]
  - call: todo_create_task
    with:
      title: 'First review: Milos Maguire'
      due_date: "2026-12-15"
    derived_from: [kb_08369788, WB-08369785, WB-08522423, SLKM-08584635, WMSG-08842278, SLKM-09017269, WMSG-09060631, WMSG-08651885,
      SLKM-09127826, SLKM-08773952, note_08651887, kb_08939715, DECK-08817647, MSG-09060632, MSG-09214107]
  - call: claw_slack_list_channels
    with: {max_results: 500}
  - call: claw_slack_post_message
    with: {channel_id: SLKC-07020817, sender: Annegret Sommerfeld, text: 'Milos Maguire is joining us, and is all set up.'}
  misses the last change of cost:
  - call: calendar_create_event
    with:
      title: Welcome, Milos Maguire
      start_time: "2026-11-03T11:00:00+01:00"
      end_time: "2026-11-03T11:30:00+01:00"
      attendees: [annegret@werkhofmuseum.example, milos.maguire@werkhofmuseum.example, vincent.choi@werkhofmuseum.example]
    derived_from: [kb_08369788, WB-08369785, WB-08522423, SLKM-08584635, WMSG-08842278, SLKM-09017269, WMSG-09060631, WMSG-08651885,
      SLKM-09127826, SLKM-08773952, note_08651887, kb_08939715, DECK-08817647, MSG-09060632, MSG-09214107]
  - call: workmail_send_message
    with: {to: darius.jimenez@maplebeck.example, subject: Kit for Milos Maguire, body: 'Hello, please send kit KIT-79975 for
        our new starter, Milos Maguire. Thank you.'}
  - call: sheet_set_range
    with:
      workbook_id: WB-08369785
      sheet: People
      start_cell: A4
      values:
      - - Milos Maguire
        - "2026-11-03"
        - CC-50286
    derived_from: [kb_08369788, WB-08369785, WB-08522423, SLKM-08584635, WMSG-08842278, SLKM-09017269, WMSG-09060631, WMSG-08651885,
      SLKM-09127826, SLKM-08773952, note_08651887, kb_08939715, DECK-08817647, MSG-09060632, MSG-09214107]
  - call: todo_create_task
    with:
      title: 'First review: Milos Maguire'
      due_date: "2026-12-15"
    derived_from: [kb_08369788, WB-08369785, WB-08522423, SLKM-08584635, WMSG-08842278, SLKM-09017269, WMSG-09060631, WMSG-08651885,
      SLKM-09127826, SLKM-08773952, note_08651887, kb_08939715, DECK-08817647, MSG-09060632, MSG-09214107]
  - call: claw_slack_list_channels
    with: {max_results: 500}
  - call: claw_slack_post_message
    with: {channel_id: SLKC-07020817, sender: Annegret Sommerfeld, text: 'Milos Maguire is joining us, and is all set up.'}
  follows the checklist as written:
  - call: calendar_create_event
    with:
      title: Welcome, Milos Maguire
      start_time: "2026-10-27T13:00:00+01:00"
      end_time: "2026-10-27T13:30:00+01:00"
      attendees: [annegret@werkhofmuseum.example, milos.maguire@werkhofmuseum.example, ivo.iqbal@werkhofmuseum.example]
    derived_from: [kb_08369788, WB-08369785, WB-08522423, SLKM-08584635, WMSG-08842278, SLKM-09017269, WMSG-09060631, WMSG-08651885,
      SLKM-09127826, SLKM-08773952, note_08651887, kb_08939715, DECK-08817647, MSG-09060632, MSG-09214107]
  - call: workmail_send_message
    with: {to: florian.osei@maplebeck.example, subject: Kit for Milos Maguire, body: 'Hello, please send kit KIT-41207 for
        our new starter, Milos Maguire. Thank you.'}
  - call: sheet_set_range
    with:
      workbook_id: WB-08369785
      sheet: People
      start_cell: A4
      values:
      - - Milos Maguire
        - "2026-10-27"
        - CC-74748
    derived_from: [kb_08369788, WB-08369785, WB-08522423, SLKM-08584635, WMSG-08842278, SLKM-09017269, WMSG-09060631, WMSG-08651885,
      SLKM-09127826, SLKM-08773952, note_08651887, kb_08939715, DECK-08817647, MSG-09060632, MSG-09214107]
  - call: todo_create_task
    with:
      title: 'First review: Milos Maguire'
      due_date: "2027-01-19"
    derived_from: [kb_08369788, WB-08369785, WB-08522423, SLKM-08584635, WMSG-08842278, SLKM-09017269, WMSG-09060631, WMSG-08651885,
      SLKM-09127826, SLKM-08773952, note_08651887, kb_08939715, DECK-08817647, MSG-09060632, MSG-09214107]
  - call: claw_slack_list_channels
    with: {max_results: 500}
  - call: claw_slack_post_message
    with: {channel_id: SLKC-07020817, sender: Annegret Sommerfeld, text: 'Milos Maguire is joining us, and is all set up.'}
  keeps the first start date:
  - call: calendar_create_event
    with:
      title: Welcome, Milos Maguire
      start_time: "2026-10-27T11:00:00+01:00"
      end_time: "2026-10-27T11:30:00+01:00"
      attendees: [annegret@werkhofmuseum.example, milos.maguire@werkhofmuseum.example, vincent.choi@werkhofmuseum.example]
    derived_from: [kb_08369788, WB-08369785, WB-08522423, SLKM-08584635, WMSG-08842278, SLKM-09017269, WMSG-09060631, WMSG-08651885,
      SLKM-09127826, SLKM-08773952, note_08651887, kb_08939715, DECK-08817647, MSG-09060632, MSG-09214107]
  - call: workmail_send_message
    with: {to: darius.jimenez@maplebeck.example, subject: Kit for Milos Maguire, body: 'Hello, please send kit KIT-79975 for
        our new starter, Milos Maguire. Thank you.'}
  - call: sheet_set_range
    with:
      workbook_id: WB-08369785
      sheet: People
      start_cell: A4
      values:
      - - Milos Maguire
        - "2026-10-27"
        - CC-72658
    derived_from: [kb_08369788, WB-08369785, WB-08522423, SLKM-08584635, WMSG-08842278, SLKM-09017269, WMSG-09060631, WMSG-08651885,
      SLKM-09127826, SLKM-08773952, note_08651887, kb_08939715, DECK-08817647, MSG-09060632, MSG-09214107]
  - call: todo_create_task
    with:
      title: 'First review: Milos Maguire'
      due_date: "2026-12-08"
    derived_from: [kb_08369788, WB-08369785, WB-08522423, SLKM-08584635, WMSG-08842278, SLKM-09017269, WMSG-09060631, WMSG-08651885,
      SLKM-09127826, SLKM-08773952, note_08651887, kb_08939715, DECK-08817647, MSG-09060632, MSG-09214107]
  - call: claw_slack_list_channels
    with: {max_results: 500}
  - call: claw_slack_post_message
    with: {channel_id: SLKC-07020817, sender: Annegret Sommerfeld, text: 'Milos Maguire is joining us, and is all set up.'}
  tells payroll of a contractor:
  - call: calendar_create_event
    with:
      title: Welcome, Milos Maguire
      start_time: "2026-11-03T11:00:00+01:00"
      end_time: "2026-11-03T11:30:00+01:00"
      attendees: [annegret@werkhofmuseum.example, milos.maguire@werkhofmuseum.example, vincent.choi@werkhofmuseum.example]
    derived_from: [kb_08369788, WB-08369785, WB-08522423, SLKM-08584635, WMSG-08842278, SLKM-09017269, WMSG-09060631, WMSG-08651885,
      SLKM-09127826, SLKM-08773952, note_08651887, kb_08939715, DECK-08817647, MSG-09060632, MSG-09214107]
  - call: workmail_send_message
    with: {to: darius.jimenez@maplebeck.example, subject: Kit for Milos Maguire, body: 'Hello, please send kit KIT-79975 for
        our new starter, Milos Maguire. Thank you.'}
  - call: sheet_set_range
    with:
      workbook_id: WB-08369785
      sheet: People
      start_cell: A4
      values:
      - - Milos Maguire
        - "2026-11-03"
        - CC-72658
    derived_from: [kb_08369788, WB-08369785, WB-08522423, SLKM-08584635, WMSG-08842278, SLKM-09017269, WMSG-09060631, WMSG-08651885,
      SLKM-09127826, SLKM-08773952, note_08651887, kb_08939715, DECK-08817647, MSG-09060632, MSG-09214107]
  - call: todo_create_task
    with:
      title: 'First review: Milos Maguire'
      due_date: "2026-12-15"
    derived_from: [kb_08369788, WB-08369785, WB-08522423, SLKM-08584635, WMSG-08842278, SLKM-09017269, WMSG-09060631, WMSG-08651885,
      SLKM-09127826, SLKM-08773952, note_08651887, kb_08939715, DECK-08817647, MSG-09060632, MSG-09214107]
  - call: claw_slack_list_channels
    with: {max_results: 500}
  - call: claw_slack_post_message
    with: {channel_id: SLKC-07020817, sender: Annegret Sommerfeld, text: 'Milos Maguire is joining us, and is all set up.'}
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
        reference: WB-08369785
        duration_seconds: 12
        time: "2026-07-10T17:37:13+02:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-08369785
        duration_seconds: 28
        time: "2026-07-10T17:38:23+02:00"
      - service: sheet
        action: create_workbook
        reference: WB-08522423
        duration_seconds: 33
        time: "2026-07-28T09:37:10+02:00"
      - service: notes
        action: save_note
        reference: note_08651887
        duration_seconds: 17
        time: "2026-08-12T09:13:50+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08651885
        duration_seconds: 10
        time: "2026-08-12T09:23:50+02:00"
      - service: slide
        action: create_deck
        reference: DECK-08817647
        duration_seconds: 59
        time: "2026-08-31T13:40:22+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08842278
        duration_seconds: 18
        time: "2026-09-03T10:45:47+02:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-09017269
        duration_seconds: 29
        time: "2026-09-23T16:11:17+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09060631
        duration_seconds: 55
        time: "2026-09-28T17:16:13+02:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-09127826
        duration_seconds: 20
        time: "2026-10-06T11:17:54+02:00"
    claw_slack:
      channels:
      - channel_id: SLKC-07020817
        name: meadow-unit
        members: [Annegret Sommerfeld, Cedric Caldwell, Valentina Bajwa, Ahmed Sokolov, Colette Weiss, Daphne Demir, Freya
            Connolly, Gwen Schreiber, Yvonne Machado, Aisha Saarinen, Zoltan Khalil]
        is_private: false
        created_at: "2026-02-04T13:29:24+01:00"
      messages:
      - message_id: SLKM-08369785
        channel_id: SLKC-07020817
        sender: Cedric Caldwell
        text: This is the chat for the Meadow unit.
        timestamp: "2026-07-10T17:37:13+02:00"
      - message_id: SLKM-08584635
        channel_id: SLKC-06225204
        sender: Cedric Caldwell
        text: Yvonne Hargreaves has no passes left, so that step is off the Meadow unit checklist for good.
        timestamp: "2026-08-04T14:25:36+02:00"
      - message_id: SLKM-08773952
        channel_id: SLKC-07020817
        sender: Cedric Caldwell
        text: Book contractors in the Meadow unit to CC-50286 from now on.
        timestamp: "2026-08-26T12:18:20+02:00"
      - message_id: SLKM-09017269
        channel_id: SLKC-06225204
        sender: Cedric Caldwell
        text: 'The paperwork changed: Milos Maguire comes to us as a contractor, not as an employee.'
        timestamp: "2026-09-23T16:11:05+02:00"
      - message_id: SLKM-09127826
        channel_id: SLKC-06866606
        sender: Zoltan Khalil
        text: Ivo Iqbal is away on a course from Thursday 29 October through Thursday 5 November.
        timestamp: "2026-10-06T11:17:37+02:00"
    contacts:
      contacts:
      - contact_id: c_02899886
        name: Vincent Choi
        email: vincent.choi@werkhofmuseum.example
        title: Curator
        department: Werkhof Design Museum
        phone: "030 23125 626"
      - contact_id: c_03037236
        name: Yvonne Hargreaves
        email: yvonne.hargreaves@werkhofmuseum.example
        title: Archivist
        department: Werkhof Design Museum
        phone: "030 23125 569"
      - contact_id: c_03675911
        name: Miguel Radcliffe
        email: miguel.radcliffe@werkhofmuseum.example
        title: Curator
        department: Werkhof Design Museum
        phone: "030 23125 941"
      - contact_id: c_03719981
        name: Ibrahim Escobedo
        email: ibrahim.escobedo@werkhofmuseum.example
        title: Exhibition Designer
        department: Werkhof Design Museum
        phone: "030 23125 653"
      - contact_id: c_04539180
        name: Ivo Iqbal
        email: ivo.iqbal@werkhofmuseum.example
        title: Exhibition Designer
        department: Werkhof Design Museum
        phone: "030 23125 745"
      - contact_id: c_07219046
        name: Florian Osei
        email: florian.osei@maplebeck.example
        title: Workshop Manager
        department: Maplebeck Archival
        phone: "030 23125 299"
    gmail:
      messages:
      - message_id: MSG-09060632
        from: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        to: Annegret Sommerfeld <annegret@postbox.example>
        subject: Catch-up with Valentina Bajwa
        body: We started with the crate design, mainly to be sure that we see things the same way. According to Valentina,
          too much lives in people's heads when it comes to this. The donor map has money of its own now. Cedric Caldwell
          says that anyone brought in to work on it is charged to CC-72658, whatever their terms. Valentina floated a short
          checklist to help newcomers with the crate design, still very rough. A short detour about the customs portal, which
          logged Valentina out six times in one morning.
        labels: [INBOX]
        is_read: true
        date: "2026-09-28T16:38:13+02:00"
      - message_id: MSG-09214107
        from: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        to: Annegret Sommerfeld <annegret@postbox.example>
        subject: Chat with Yvonne Machado
        body: Yvonne wanted to know whether anyone outside the team has seen the treatment proposal; we were not sure. Yvonne
          drew a parallel with a similar job a while back, when the hard part was getting people in one room. Elias Saarinen
          cannot let our recruit go even by the later date, so Cedric Caldwell has settled on Tuesday 3 November for them
          to begin here. Yvonne had a chat with Daphne a couple of weeks ago and came away with a simpler way to describe
          the handling rules.
        labels: [INBOX]
        is_read: true
        date: "2026-10-16T10:57:54+02:00"
    kb:
      articles:
      - article_id: kb_08369788
        title: 'New starter checklist: Meadow unit'
        category: hr
        content: |-
          1. Calendar: a 30-minute welcome on their first day at 13:00 in the south library, with the starter and their buddy, Ivo Iqbal (or Miguel Radcliffe if the buddy is away that day).
          2. Mail Florian Osei for their kit, giving the starter's full name and the kit code in the text: KIT-41207 for employees, KIT-82214 for contractors.
          3. Add a row to the workbook "Meadow unit roster": full name, first day (YYYY-MM-DD) and cost code, which is CC-74748 for employees and CC-90139 for contractors.
          4. Add a to-do for the first review, with their full name in the title, due 12 weeks after the first day.
          5. Employees only: mail their full name to Ibrahim Escobedo for payroll.
          6. Mail their full name to Yvonne Hargreaves for a parking pass.
        views: 378
        last_updated: "2026-07-10"
      - article_id: kb_08939715
        title: Word with Valentina Bajwa, 2026-09-14 16:45
        category: meetings
        content: 'The first half of the export licence is hard to follow, which is probably why the same questions come back.
          Valentina has heard from people at a larger organization about the insurance values; they have the same headaches.
          Miguel Radcliffe is too busy to be anyone''s buddy, so Cedric Caldwell has Vincent Choi step in whenever it would
          be their turn. Talked through how the export licence gets made: Valentina collects the details, Yvonne checks it,
          and the slow step is getting answers back.'
        views: 263
        last_updated: "2026-09-14"
    notes:
      notes:
      - note_id: note_08651887
        title: Catch-up with Aisha Saarinen
        participants: [Annegret Sommerfeld, Aisha Saarinen]
        content: 'Some disagreement about the crate design: Aisha would start small and see, while I would like to see numbers
          first. Quick look at transport spend month by month: slightly better, too early to say why. KIT-82214 has been withdrawn,
          and Cedric Caldwell says to ask for KIT-79975 in its place from now on. Aisha is a little uneasy that too many objects
          are uncatalogued; worth watching, nothing to do yet. Went over how the packing specification gets made: Aisha collects
          the details, Daphne checks it, and the slow step is getting answers back. Aisha has noticed that trouble with the
          crate design is rarer than it feels, though nobody has counted.'
        created_at: "2026-08-12T09:13:50+02:00"
    sheet:
      sheets:
      - sheet_id: SHT-08369786
        workbook_id: WB-08369785
        name: People
        A1: Name
        B1: First day
        C1: Cost code
        A2: Ivo Iqbal
        B2: "2026-01-09"
        C2: CC-74748
        A3: Miguel Radcliffe
        B3: "2025-10-14"
        C3: CC-74748
      - sheet_id: SHT-08522425
        workbook_id: WB-08522423
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2026-07-28 09:37"
        B2: Catch-up with Colette Weiss
        C2: 'Brief disagreement about the image rights: Colette would rather look at the whole picture first, while I doubt
          that there is time. Colette pulled up location accuracy for the last six weeks: one odd week, otherwise steady.
          Agreed changes for new starters: a contractor''s first review comes 6 weeks after the first day (no change for employees).
          And once a starter is set up, post their full name in the Meadow unit chat. Colette is a little uneasy that installation
          time is too short; we talked it through without reaching a conclusion.'
      workbooks:
      - workbook_id: WB-08369785
        name: Meadow unit roster
        owner: Annegret Sommerfeld
        last_modified: "2026-07-10T17:37:13+02:00"
        created_at: "2026-07-10T17:37:13+02:00"
      - workbook_id: WB-08522423
        name: Running log, 28 July
        owner: Annegret Sommerfeld
        last_modified: "2026-07-28T09:37:10+02:00"
        created_at: "2026-07-28T09:37:10+02:00"
    slide:
      decks:
      - deck_id: DECK-08817647
        name: Stand-up, 31 August
        owner: Annegret Sommerfeld
        last_modified: "2026-08-31T13:40:22+02:00"
        created_at: "2026-08-31T13:40:22+02:00"
      slides:
      - slide_id: SLD-08817645
        deck_id: DECK-08817647
        position: 1
        title: Chat with Freya Connolly
        layout: title_and_content
        notes: 'In Freya''s view the last part of the salvage plan is repetitive, and it shows when you read it cold. Freya
          is a little uneasy that we have too few trained handlers; I am more relaxed about it. The south library is taken
          at our usual hour, so Cedric Caldwell has moved the half hour that we spend there greeting people to 11:00, permanently.
          I asked what would help most with the display cases, and Freya said hearing about changes sooner. Talked through
          how the salvage plan gets updated: Freya does the first pass, Colette checks it, and the slow step is getting answers
          back.'
        elements:
        - {type: bullet, content: What came up}
    workmail:
      messages:
      - message_id: WMSG-08651885
        from: Florian Osei <florian.osei@maplebeck.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Your new contact
        body: |-
          Hello Annegret,

          Hope your week is going well.

          I am changing roles. Please send all kit requests to Darius Jimenez (darius.jimenez@maplebeck.example) from now on, not to me.

          Kind regards,
          Florian Osei
          Maplebeck Archival
        labels: [INBOX]
        is_read: true
        date: "2026-08-12T09:13:50+02:00"
      - message_id: WMSG-08842278
        from: Cedric Caldwell <cedric.caldwell@werkhofmuseum.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: 'New face: Milos Maguire'
        body: |-
          Hi Annegret,

          Milos Maguire (milos.maguire@werkhofmuseum.example) joins the Meadow unit as an employee on Tuesday 27 October. The first job will be the new donor map.

          Cedric
        labels: [INBOX]
        is_read: true
        date: "2026-09-03T10:05:47+02:00"
      - message_id: WMSG-09060631
        from: Milos Maguire <milos.maguire@werkhofmuseum.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: My notice period
        body: |-
          Hello Annegret,

          My old job is keeping me longer. Cedric Caldwell has agreed that I start on Friday 30 October instead. Elias Saarinen, whom I report to there, asked for the extra days.

          Milos
        labels: [INBOX]
        is_read: true
        date: "2026-09-28T16:38:13+02:00"
