format: claw-task/1
id: rota-swap-terrence
name: Find the only possible cover for each shift
language: en
labels:
  scenario: Office_Productivity/Task_Management
  capabilities: [Logic_Reasoning, Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: rota_swap
  kind: constraint_solving
  difficulty: hard
  persona: terrence
mode: skill
prompt: Carmen Sokolov has had to pull out of the Mill Lane help point rota. Find who is allowed to cover each shift they
  were going to work, and put that person's full name in the shift's cell. Leave every other cell alone, and don't message
  anyone.
limits: {turns: 100, seconds: 1200}
checks:
- name: B3 has the only possible cover
  updated: sheet.sheets
  id: SHT-04620557
  to: {B3: Orla Bartos}
- name: C4 has the only possible cover
  updated: sheet.sheets
  id: SHT-04620557
  to: {C4: Francesca Cavanagh}
- name: B7 has the only possible cover
  updated: sheet.sheets
  id: SHT-04620557
  to: {B7: Francesca Cavanagh}
- name: B9 has the only possible cover
  updated: sheet.sheets
  id: SHT-04620557
  to: {B9: Francesca Cavanagh}
- name: B11 has the only possible cover
  updated: sheet.sheets
  id: SHT-04620557
  to: {B11: Callum Lozano}
- name: B13 has the only possible cover
  updated: sheet.sheets
  id: SHT-04620557
  to: {B13: Akira Mukherjee}
evidence:
- table: sheet.workbooks
  id: WB-04620557
  at: "2025-05-02T11:05:26-06:00"
- table: kb.articles
  id: kb_04594500
  at: "2025-04-29T10:42:53-06:00"
- table: notes.notes
  id: note_05089088
  at: "2025-06-25T16:33:58-06:00"
- table: calendar.events
  id: evt_04914167
  at: "2025-06-05T10:41:02-06:00"
- table: workmail.messages
  id: WMSG-04717381
  at: "2025-05-13T16:03:07-06:00"
- table: workmail.messages
  id: WMSG-04707201
  at: "2025-05-12T11:46:05-06:00"
- table: notes.notes
  id: note_05287444
  at: "2025-07-18T15:33:14-06:00"
- table: calendar.events
  id: evt_04803296
  at: "2025-05-23T14:41:51-06:00"
- table: calendar.events
  id: evt_04664618
  at: "2025-05-07T13:29:31-06:00"
- table: todo.tasks
  id: todo_05346226
  at: "2025-07-25T10:51:04-06:00"
- table: workmail.messages
  id: WMSG-04706670
  at: "2025-05-12T10:18:07-06:00"
- table: workmail.messages
  id: WMSG-04735174
  at: "2025-05-15T17:29:05-06:00"
- table: workmail.messages
  id: WMSG-05086941
  at: "2025-06-25T10:36:21-06:00"
- table: slide.decks
  id: DECK-05432910
  at: "2025-08-04T11:37:37-06:00"
- table: calendar.events
  id: evt_05020210
  at: "2025-06-17T17:14:54-06:00"
- table: sheet.workbooks
  id: WB-05190719
  at: "2025-07-07T10:53:13-06:00"
- table: workmail.messages
  id: WMSG-05044186
  at: "2025-06-20T11:50:57-06:00"
- table: slide.decks
  id: DECK-05311640
  at: "2025-07-21T10:46:34-06:00"
- table: workmail.messages
  id: WMSG-04776780
  at: "2025-05-20T13:03:05-06:00"
- table: sheet.workbooks
  id: WB-05398610
  at: "2025-07-31T12:21:44-06:00"
- table: workmail.messages
  id: WMSG-04915556
  at: "2025-06-05T14:32:18-06:00"
superseded:
- table: sheet.workbooks
  id: WB-04620557
  at: "2025-05-02T11:05:26-06:00"
- table: workmail.messages
  id: WMSG-04707201
  at: "2025-05-12T11:46:05-06:00"
- table: workmail.messages
  id: WMSG-04735174
  at: "2025-05-15T17:29:05-06:00"
- table: workmail.messages
  id: WMSG-05086941
  at: "2025-06-25T10:36:21-06:00"
- table: kb.articles
  id: kb_04594500
  at: "2025-04-29T10:42:53-06:00"
reference:
- call: sheet_list_workbooks
  with: {query: Mill Lane help point}
- call: sheet_open
  with: {workbook_id: WB-04620557}
- call: kb_search
  with: {query: Mill Lane help point}
- call: kb_get_article
  with: {article_id: kb_04594500}
- call: notes_list
  with: {query: Mill Lane help point}
- call: notes_get
  with: {note_id: note_05089088}
- call: calendar_list_events
  with: {query: Akira Mukherjee}
- call: workmail_list_messages
  with: {query: Callum Lozano}
- call: workmail_get_message
  with: {message_id: WMSG-04717381}
- call: workmail_list_messages
  with: {query: Orla Bartos}
- call: workmail_get_message
  with: {message_id: WMSG-04707201}
- call: notes_list
  with: {query: Orla Bartos}
- call: notes_get
  with: {note_id: note_05287444}
- call: calendar_list_events
  with: {query: Akira Mukherjee}
- call: calendar_list_events
  with: {query: Orla Bartos}
- call: todo_list_tasks
  with: {query: Oksana Varga}
- call: workmail_list_messages
  with: {query: Leila Gunawardena}
- call: workmail_get_message
  with: {message_id: WMSG-04706670}
- call: workmail_list_messages
  with: {query: Francesca Cavanagh}
- call: workmail_get_message
  with: {message_id: WMSG-04735174}
- call: workmail_list_messages
  with: {query: Akira Mukherjee}
- call: workmail_get_message
  with: {message_id: WMSG-05086941}
- call: slide_list_decks
  with: {query: minibus driving}
- call: slide_open
  with: {deck_id: DECK-05432910}
- call: calendar_list_events
  with: {query: Akira Mukherjee}
- call: sheet_list_workbooks
  with: {query: Leila Gunawardena}
- call: sheet_open
  with: {workbook_id: WB-05190719}
- call: workmail_list_messages
  with: {query: Leila Gunawardena}
- call: workmail_get_message
  with: {message_id: WMSG-05044186}
- call: slide_list_decks
  with: {query: Carmen Sokolov}
- call: slide_open
  with: {deck_id: DECK-05311640}
- call: workmail_list_messages
  with: {query: Francesca Cavanagh}
- call: workmail_get_message
  with: {message_id: WMSG-04776780}
- call: sheet_list_workbooks
  with: {query: staff quiz}
- call: sheet_open
  with: {workbook_id: WB-05398610}
- call: workmail_list_messages
  with: {query: Akira Mukherjee}
- call: workmail_get_message
  with: {message_id: WMSG-04915556}
- call: sheet_set_cell
  with: {workbook_id: WB-04620557, sheet: Shifts, cell: B3, value: Orla Bartos}
  derived_from: [WB-04620557, kb_04594500, note_05089088]
- call: sheet_set_cell
  with: {workbook_id: WB-04620557, sheet: Shifts, cell: C4, value: Francesca Cavanagh}
  derived_from: [WB-04620557, kb_04594500, note_05089088]
- call: sheet_set_cell
  with: {workbook_id: WB-04620557, sheet: Shifts, cell: B7, value: Francesca Cavanagh}
  derived_from: [WB-04620557, kb_04594500, note_05089088]
- call: sheet_set_cell
  with: {workbook_id: WB-04620557, sheet: Shifts, cell: B9, value: Francesca Cavanagh}
  derived_from: [WB-04620557, kb_04594500, note_05089088]
- call: sheet_set_cell
  with: {workbook_id: WB-04620557, sheet: Shifts, cell: B11, value: Callum Lozano}
  derived_from: [WB-04620557, kb_04594500, note_05089088]
- call: sheet_set_cell
  with: {workbook_id: WB-04620557, sheet: Shifts, cell: B13, value: Akira Mukherjee}
  derived_from: [WB-04620557, kb_04594500, note_05089088]
wrong:
  overlooks the rest between shifts:
  - call: sheet_set_cell
    with: {workbook_id: WB-04620557, sheet: Shifts, cell: B3, value: Francesca Cavanagh}
    derived_from: [WB-04620557, kb_04594500, note_05089088]
  - call: sheet_set_cell
    with: {workbook_id: WB-04620557, sheet: Shifts, cell: C4, value: Leila Gunawardena}
    derived_from: [WB-04620557, kb_04594500, note_05089088]
  - call: sheet_set_cell
    with: {workbook_id: WB-04620557, sheet: Shifts, cell: B7, value: Orla Bartos}
    derived_from: [WB-04620557, kb_04594500, note_05089088]
  - call: sheet_set_cell
    with: {workbook_id: WB-04620557, sheet: Shifts, cell: B9, value: Callum Lozano}
    derived_from: [WB-04620557, kb_04594500, note_05089088]
  - call: sheet_set_cell
    with: {workbook_id: WB-04620557, sheet: Shifts, cell: B11, value: Akira Mukherjee}
    derived_from: [WB-04620557, kb_04594500, note_05089088]
  - call: sheet_set_cell
    with: {workbook_id: WB-04620557, sheet: Shifts, cell: B13, value: Callum Lozano}
    derived_from: [WB-04620557, kb_04594500, note_05089088]
  uses a certificate that has lapsed:
  - call: sheet_set_cell
    with: {workbook_id: WB-04620557, sheet: Shifts, cell: B3, value: Orla Bartos}
    derived_from: [WB-04620557, kb_04594500, note_05089088]
  - call: sheet_set_cell
    with: {workbook_id: WB-04620557, sheet: Shifts, cell: C4, value: Francesca Cavanagh}
    derived_from: [WB-04620557, kb_04594500, note_05089088]
  - call: sheet_set_cell
    with: {workbook_id: WB-04620557, sheet: Shifts, cell: B7, value: Francesca Cavanagh}
    derived_from: [WB-04620557, kb_04594500, note_05089088]
  - call: sheet_set_cell
    with: {workbook_id: WB-04620557, sheet: Shifts, cell: B9, value: Francesca Cavanagh}
    derived_from: [WB-04620557, kb_04594500, note_05089088]
  - call: sheet_set_cell
    with: {workbook_id: WB-04620557, sheet: Shifts, cell: B11, value: Callum Lozano}
    derived_from: [WB-04620557, kb_04594500, note_05089088]
  - call: sheet_set_cell
    with: {workbook_id: WB-04620557, sheet: Shifts, cell: B13, value: Orla Bartos}
    derived_from: [WB-04620557, kb_04594500, note_05089088]
  misses a shift taken on in a swap:
  - call: sheet_set_cell
    with: {workbook_id: WB-04620557, sheet: Shifts, cell: B3, value: Orla Bartos}
    derived_from: [WB-04620557, kb_04594500, note_05089088]
  - call: sheet_set_cell
    with: {workbook_id: WB-04620557, sheet: Shifts, cell: C4, value: Francesca Cavanagh}
    derived_from: [WB-04620557, kb_04594500, note_05089088]
  - call: sheet_set_cell
    with: {workbook_id: WB-04620557, sheet: Shifts, cell: B7, value: Francesca Cavanagh}
    derived_from: [WB-04620557, kb_04594500, note_05089088]
  - call: sheet_set_cell
    with: {workbook_id: WB-04620557, sheet: Shifts, cell: B9, value: Francesca Cavanagh}
    derived_from: [WB-04620557, kb_04594500, note_05089088]
  - call: sheet_set_cell
    with: {workbook_id: WB-04620557, sheet: Shifts, cell: B13, value: Akira Mukherjee}
    derived_from: [WB-04620557, kb_04594500, note_05089088]
world:
  base: "../../worlds/terrence-it-lead/world.yaml"
  now: "2025-08-12T08:30:00-06:00"
  services:
    activity:
      events:
      - service: sheet
        action: create_workbook
        reference: WB-04620557
        duration_seconds: 49
        time: "2025-05-02T11:05:26-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04706670
        duration_seconds: 28
        time: "2025-05-12T10:33:07-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04707201
        duration_seconds: 39
        time: "2025-05-12T12:27:05-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04717381
        duration_seconds: 21
        time: "2025-05-13T16:32:07-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04735174
        duration_seconds: 69
        time: "2025-05-15T18:01:05-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04776780
        duration_seconds: 13
        time: "2025-05-20T13:27:05-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04915556
        duration_seconds: 23
        time: "2025-06-05T14:59:18-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05044186
        duration_seconds: 22
        time: "2025-06-20T12:12:57-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05086941
        duration_seconds: 13
        time: "2025-06-25T10:47:21-06:00"
      - service: notes
        action: save_note
        reference: note_05089088
        duration_seconds: 33
        time: "2025-06-25T16:33:58-06:00"
      - service: sheet
        action: create_workbook
        reference: WB-05190719
        duration_seconds: 13
        time: "2025-07-07T10:53:13-06:00"
      - service: notes
        action: save_note
        reference: note_05287444
        duration_seconds: 14
        time: "2025-07-18T15:33:14-06:00"
      - service: slide
        action: create_deck
        reference: DECK-05311640
        duration_seconds: 19
        time: "2025-07-21T10:46:34-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05338935
        duration_seconds: 29
        time: "2025-07-24T14:38:28-06:00"
      - service: todo
        action: complete_task
        reference: todo_05346226
        duration_seconds: 37
        time: "2025-07-25T10:51:04-06:00"
      - service: todo
        action: create_task
        reference: todo_05346226
        duration_seconds: 60
        time: "2025-07-25T10:51:04-06:00"
      - service: sheet
        action: create_workbook
        reference: WB-05398610
        duration_seconds: 20
        time: "2025-07-31T12:21:44-06:00"
      - service: slide
        action: create_deck
        reference: DECK-05432910
        duration_seconds: 108
        time: "2025-08-04T11:37:37-06:00"
    calendar:
      events:
      - event_id: evt_04664618
        title: 'Orla Bartos: on leave'
        start_time: "2025-08-22T07:00:00-06:00"
        end_time: "2025-08-22T22:00:00-06:00"
        attendees: [orla.bartos@switchgrassnet.example]
        created_at: "2025-05-07T13:29:31-06:00"
      - event_id: evt_04803296
        title: 'Akira Mukherjee: away'
        start_time: "2025-08-22T07:00:00-06:00"
        end_time: "2025-08-22T22:00:00-06:00"
        attendees: [akira.mukherjee@switchgrassnet.example]
        created_at: "2025-05-23T14:41:51-06:00"
      - event_id: evt_04914167
        title: 'Akira Mukherjee: on leave'
        start_time: "2025-08-19T07:00:00-06:00"
        end_time: "2025-08-19T22:00:00-06:00"
        attendees: [akira.mukherjee@switchgrassnet.example]
        created_at: "2025-06-05T10:41:02-06:00"
      - event_id: evt_05020210
        title: 'Akira Mukherjee: on leave'
        start_time: "2025-08-31T07:00:00-06:00"
        end_time: "2025-08-31T22:00:00-06:00"
        attendees: [akira.mukherjee@switchgrassnet.example]
        created_at: "2025-06-17T17:14:54-06:00"
    kb:
      articles:
      - article_id: kb_04594500
        title: 'Mill Lane help point: rules for the rota'
        category: operations
        content: Cover comes from the staff listed in the workbook. They need a first aid certificate that is valid on the
          day, must not be away that day, may work one shift a day at most, and need 8 hours of rest between any two shifts.
          A swap counts once it is agreed, even if the sheet was never changed.
        views: 97
        last_updated: "2025-04-29"
    notes:
      notes:
      - note_id: note_05089088
        title: 'Mill Lane help point: safety review'
        participants: [Terrence Baptiste, Miriam Alvarez, Deepa Galloway]
        content: People are too tired. From now on the rest between shifts is at least 11 hours. Oksana Varga from the insurers
          will look round on Saturday, August 23.
        created_at: "2025-06-25T16:33:58-06:00"
      - note_id: note_05287444
        title: Chat with Joaquim Lindo
        participants: [Terrence Baptiste, Joaquim Lindo]
        content: Joaquim went back through the notes on the firewall rules last week and found six versions of the same list.
          Joaquim wondered how much time really goes into the change request; it seems to vary a lot. Orla Bartos is free
          on August 19 after all, the day off is cancelled. Joaquim compared Wireless upgrade with something we did two years
          ago, when a small trial saved a lot of argument. Joaquim has heard from people at another place about the firewall
          rules; they spent a year on a system that they no longer use. Overall we see no reason to change course on this
          for now.
        created_at: "2025-07-18T15:33:14-06:00"
    sheet:
      sheets:
      - sheet_id: SHT-04620557
        workbook_id: WB-04620557
        name: Shifts
        A1: Date
        B1: Early (07:00-15:00)
        C1: Late (15:00-22:00)
        D1: Notes
        A2: "2025-08-18"
        B2: Akira Mukherjee
        C2: Francesca Cavanagh
        A3: "2025-08-19"
        B3: Carmen Sokolov
        C3: Leila Gunawardena
        A4: "2025-08-22"
        B4: Callum Lozano
        C4: Carmen Sokolov
        A5: "2025-08-23"
        B5: Francesca Cavanagh
        C5: Leila Gunawardena
        D5: Bins go out
        A6: "2025-08-26"
        B6: Akira Mukherjee
        C6: Orla Bartos
        A7: "2025-08-27"
        B7: Carmen Sokolov
        C7: Callum Lozano
        A8: "2025-08-30"
        B8: Akira Mukherjee
        C8: Callum Lozano
        D8: Restock
        A9: "2025-08-31"
        B9: Carmen Sokolov
        C9: Francesca Cavanagh
        A10: "2025-09-03"
        B10: Leila Gunawardena
        C10: Akira Mukherjee
        D10: Bins go out
        A11: "2025-09-04"
        B11: Leila Gunawardena
        C11: Francesca Cavanagh
        A12: "2025-09-07"
        B12: Callum Lozano
        C12: Akira Mukherjee
        D12: Staff quiz
        A13: "2025-09-08"
        B13: Carmen Sokolov
        C13: Leila Gunawardena
      - sheet_id: SHT-04620561
        workbook_id: WB-04620557
        name: Staff
        A1: Name
        B1: First aid certificate valid until
        A2: Akira Mukherjee
        B2: "2025-09-05"
        A3: Orla Bartos
        B3: "2025-08-28"
        A4: Callum Lozano
        B4: "2026-06-29"
        A5: Francesca Cavanagh
        B5: "2026-04-09"
        A6: Leila Gunawardena
        B6: "2026-04-09"
        A7: Carmen Sokolov
        B7: "2026-02-09"
      - sheet_id: SHT-05190719
        workbook_id: WB-05190719
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-07-07 10:53"
        B2: Catch-up with Dmitri Nikolaidis
        C2: 'In other news: Dmitri reported last week that the script ran twice. It was put right the same day. Side discussion
          about the backup console, which logged Dmitri out five times in one morning. Agreed with both: Leila Gunawardena
          works the late shift on Sunday, August 31 instead of Francesca Cavanagh. Dmitri has heard from people at another
          place about the patch cycle; they have the same headaches. On balance there is less to argue about than we feared
          on this.'
      - sheet_id: SHT-05398614
        workbook_id: WB-05398610
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-07-31 12:21"
        B2: Catch-up with Deepa Galloway
        C2: 'Deepa brought notes on the background to storage growth; nothing alarming. Deepa went back through the notes
          on this last month and found less than expected. For the staff quiz, our pair are doing each other''s hours: whoever
          was to open up will close instead. Both said yes. The things that people ask Deepa about storage growth could be
          answered from the network diagram. Deepa has noticed that trouble with this is rarer than it feels, though nobody
          has counted. On balance there is less to argue about than we feared on storage growth, as far as Rack consolidation
          goes.'
      workbooks:
      - workbook_id: WB-04620557
        name: Mill Lane help point rota
        owner: Terrence Baptiste
        last_modified: "2025-05-02T11:05:26-06:00"
        created_at: "2025-05-02T11:05:26-06:00"
      - workbook_id: WB-05190719
        name: Day book, July 7
        owner: Terrence Baptiste
        last_modified: "2025-07-07T10:53:13-06:00"
        created_at: "2025-07-07T10:53:13-06:00"
      - workbook_id: WB-05398610
        name: Running log, July 31
        owner: Terrence Baptiste
        last_modified: "2025-07-31T12:21:44-06:00"
        created_at: "2025-07-31T12:21:44-06:00"
    slide:
      decks:
      - deck_id: DECK-05311640
        name: Team update, July 21
        owner: Terrence Baptiste
        last_modified: "2025-07-21T10:46:34-06:00"
        created_at: "2025-07-21T10:46:34-06:00"
      - deck_id: DECK-05432910
        name: Stand-up, August 4
        owner: Terrence Baptiste
        last_modified: "2025-08-04T11:37:37-06:00"
        created_at: "2025-08-04T11:37:37-06:00"
      slides:
      - slide_id: SLD-05311642
        deck_id: DECK-05311640
        position: 1
        title: Chat with Dmitri Nikolaidis
        layout: title_and_content
        notes: 'Dmitri reread the old files on storage growth a few days ago and found two versions of the same list. Talked
          through how the recovery plan gets updated: Dmitri does the first pass, Deepa checks it, and the slow step is getting
          answers back. Agreed with both: Carmen Sokolov works the early shift on Thursday, September 4 instead of Leila Gunawardena.
          Overall we have more questions than answers on storage growth for now.'
        elements:
        - {type: bullet, content: What came up}
      - slide_id: SLD-05432907
        deck_id: DECK-05432910
        position: 1
        title: Call with Chloe Akhtar
        layout: title_and_content
        notes: 'Chloe sketched a worked example to explain remote access, still very rough. Listed what we are only assuming
          about this and got to ten items, most of them small. The trainers have put minibus driving on the date that sign
          language had, and the other way round. Everyone enrolled has confirmed. Chloe described an awkward example to do
          with remote access from start to finish; it passed through six pairs of hands. Chloe has heard from people at another
          place about this; they have the same headaches. Went over how the hardware quote gets made: Chloe collects the details,
          Deepa checks it, and the whole thing takes an hour or two.'
        elements:
        - {type: bullet, content: What came up}
    todo:
      tasks:
      - task_id: todo_05346226
        title: Chat with Dimitra Connolly
        description: 'The first page of the incident review is repetitive, but that is most of a morning of work at most.
          Some disagreement over the escalation path: Dimitra would rather look at the whole picture first, while I remember
          trying that some time ago. When Oksana Varga comes, the morning person and the evening person are changing places.
          It is settled between them. The things that people ask Dimitra about this could be answered from the incident review.
          On balance we understand each other better on the escalation path, as far as Phishing drills goes.'
        due_date: "2025-07-25"
        status: completed
        priority: low
        created_at: "2025-07-25T10:51:04-06:00"
    workmail:
      messages:
      - message_id: WMSG-04706670
        from: Leila Gunawardena <leila.gunawardena@switchgrassnet.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Day off
        body: |-
          Hi Terrence,

          Hope things are good with you.

          I am not available all day on Wednesday, August 27.

          Best wishes,
          Leila
        labels: [INBOX]
        is_read: true
        date: "2025-05-12T10:18:07-06:00"
      - message_id: WMSG-04707201
        from: Orla Bartos <orla.bartos@switchgrassnet.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Heads-up
        body: |-
          Hello Terrence,

          I am away all day on Tuesday, August 19.

          Orla
        labels: [INBOX]
        is_read: true
        date: "2025-05-12T11:46:05-06:00"
      - message_id: WMSG-04717381
        from: Callum Lozano <callum.lozano@switchgrassnet.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Heads-up
        body: |-
          Terrence,

          I am not available all day on Tuesday, August 19.

          All the best,
          Callum
        labels: [INBOX]
        is_read: true
        date: "2025-05-13T16:03:07-06:00"
      - message_id: WMSG-04735174
        from: Francesca Cavanagh <francesca.cavanagh@switchgrassnet.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Heads-up
        body: |-
          Hi Terrence,

          I am away on the minibus driving course all day on Wednesday, August 27.

          Best wishes,
          Francesca
        labels: [INBOX]
        is_read: true
        date: "2025-05-15T17:29:05-06:00"
      - message_id: WMSG-04776780
        from: Francesca Cavanagh <francesca.cavanagh@switchgrassnet.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Dates
        body: |-
          Hi Terrence,

          I am away all day on Monday, September 8.

          Thank you,
          Francesca
        labels: [INBOX]
        is_read: true
        date: "2025-05-20T13:03:05-06:00"
      - message_id: WMSG-04915556
        from: Akira Mukherjee <akira.mukherjee@switchgrassnet.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: My certificate
        body: |-
          Hi Terrence,

          I passed the refresher, so my certificate now runs for another two years.

          Thank you,
          Akira
        labels: [INBOX]
        is_read: true
        date: "2025-06-05T14:32:18-06:00"
      - message_id: WMSG-05044186
        from: Leila Gunawardena <leila.gunawardena@switchgrassnet.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Heads-up
        body: |-
          Hi Terrence,

          I hope you're doing well.

          I am away all day on Thursday, September 4.

          Best,
          Leila
        labels: [INBOX]
        is_read: true
        date: "2025-06-20T11:50:57-06:00"
      - message_id: WMSG-05086941
        from: Akira Mukherjee <akira.mukherjee@switchgrassnet.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Heads-up
        body: |-
          Terrence,

          I am away on the sign language course all day on Friday, August 29.

          Talk soon.

          Thank you,
          Akira
        labels: [INBOX]
        is_read: true
        date: "2025-06-25T10:36:21-06:00"
      - message_id: WMSG-05338935
        from: Orla Bartos <orla.bartos@switchgrassnet.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: First aid
        body: |-
          Hello Terrence,

          I have booked the refresher for Monday, September 29, the first date they had. My certificate will be renewed then.

          Many thanks,
          Orla
        labels: [INBOX]
        is_read: true
        date: "2025-07-24T14:35:28-06:00"
