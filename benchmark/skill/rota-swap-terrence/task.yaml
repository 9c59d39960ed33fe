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
- name: C2 has the only possible cover
  updated: sheet.sheets
  id: SHT-04620552
  to: {C2: Francesca Cavanagh}
- name: C4 has the only possible cover
  updated: sheet.sheets
  id: SHT-04620552
  to: {C4: Orla Bartos}
- name: C6 has the only possible cover
  updated: sheet.sheets
  id: SHT-04620552
  to: {C6: Francesca Cavanagh}
- name: C8 has the only possible cover
  updated: sheet.sheets
  id: SHT-04620552
  to: {C8: Akira Mukherjee}
- name: C10 has the only possible cover
  updated: sheet.sheets
  id: SHT-04620552
  to: {C10: Francesca Cavanagh}
- name: C12 has the only possible cover
  updated: sheet.sheets
  id: SHT-04620552
  to: {C12: Akira Mukherjee}
evidence:
- table: sheet.workbooks
  id: WB-04620556
  at: "2025-05-02T11:05:26-06:00"
- table: kb.articles
  id: kb_04594499
  at: "2025-04-29T10:42:53-06:00"
- table: notes.notes
  id: note_05044186
  at: "2025-06-20T11:50:57-06:00"
- table: workmail.messages
  id: WMSG-04864555
  at: "2025-05-30T16:52:28-06:00"
- table: calendar.events
  id: evt_04793351
  at: "2025-05-22T11:04:28-06:00"
- table: calendar.events
  id: evt_04863403
  at: "2025-05-30T13:40:20-06:00"
- table: slide.decks
  id: DECK-05279281
  at: "2025-07-17T16:52:47-06:00"
- table: workmail.messages
  id: WMSG-05026873
  at: "2025-06-18T11:44:58-06:00"
- table: workmail.messages
  id: WMSG-04899173
  at: "2025-06-03T17:01:26-06:00"
- table: workmail.sent
  id: sent_05313139
  at: "2025-07-21T14:56:14-06:00"
- table: workmail.messages
  id: WMSG-04966095
  at: "2025-06-11T10:55:57-06:00"
- table: workmail.messages
  id: WMSG-04828596
  at: "2025-05-26T12:58:39-06:00"
- table: workmail.messages
  id: WMSG-04723803
  at: "2025-05-14T09:53:16-06:00"
- table: kb.articles
  id: kb_05312349
  at: "2025-07-21T12:44:28-06:00"
- table: workmail.messages
  id: WMSG-04958673
  at: "2025-06-10T14:18:28-06:00"
- table: workmail.sent
  id: sent_05408413
  at: "2025-08-01T15:35:32-06:00"
- table: workmail.messages
  id: WMSG-04958094
  at: "2025-06-10T12:42:09-06:00"
- table: calendar.events
  id: evt_05149394
  at: "2025-07-02T16:05:28-06:00"
- table: calendar.events
  id: evt_04837229
  at: "2025-05-27T12:58:02-06:00"
- table: notes.notes
  id: note_05432907
  at: "2025-08-04T11:37:37-06:00"
- table: workmail.messages
  id: WMSG-05036410
  at: "2025-06-19T14:14:43-06:00"
superseded:
- table: sheet.workbooks
  id: WB-04620556
  at: "2025-05-02T11:05:26-06:00"
- table: calendar.events
  id: evt_04863403
  at: "2025-05-30T13:40:20-06:00"
- table: workmail.messages
  id: WMSG-04828596
  at: "2025-05-26T12:58:39-06:00"
- table: workmail.messages
  id: WMSG-04723803
  at: "2025-05-14T09:53:16-06:00"
- table: kb.articles
  id: kb_04594499
  at: "2025-04-29T10:42:53-06:00"
reference:
- call: sheet_list_workbooks
  with: {query: Mill Lane help point}
- call: sheet_open
  with: {workbook_id: WB-04620556}
- call: kb_search
  with: {query: Mill Lane help point}
- call: kb_get_article
  with: {article_id: kb_04594499}
- call: notes_list
  with: {query: Mill Lane help point}
- call: notes_get
  with: {note_id: note_05044186}
- call: workmail_list_messages
  with: {query: Leila Gunawardena}
- call: workmail_get_message
  with: {message_id: WMSG-04864555}
- call: calendar_list_events
  with: {query: Orla Bartos}
- call: calendar_list_events
  with: {query: Francesca Cavanagh}
- call: slide_list_decks
  with: {query: Francesca Cavanagh}
- call: slide_open
  with: {deck_id: DECK-05279281}
- call: workmail_list_messages
  with: {query: Francesca Cavanagh}
- call: workmail_get_message
  with: {message_id: WMSG-05026873}
- call: workmail_list_messages
  with: {query: Akira Mukherjee}
- call: workmail_get_message
  with: {message_id: WMSG-04899173}
- call: workmail_list_messages
  with: {query: charcoal chair covers, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05313139}
- call: workmail_list_messages
  with: {query: Leila Gunawardena}
- call: workmail_get_message
  with: {message_id: WMSG-04966095}
- call: workmail_list_messages
  with: {query: Francesca Cavanagh}
- call: workmail_get_message
  with: {message_id: WMSG-04828596}
- call: workmail_list_messages
  with: {query: Akira Mukherjee}
- call: workmail_get_message
  with: {message_id: WMSG-04723803}
- call: kb_search
  with: {query: sign language}
- call: kb_get_article
  with: {article_id: kb_05312349}
- call: workmail_list_messages
  with: {query: Callum Lozano}
- call: workmail_get_message
  with: {message_id: WMSG-04958673}
- call: workmail_list_messages
  with: {query: basket weaving, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05408413}
- call: workmail_list_messages
  with: {query: Akira Mukherjee}
- call: workmail_get_message
  with: {message_id: WMSG-04958094}
- call: calendar_list_events
  with: {query: Brackenport Heath}
- call: calendar_list_events
  with: {query: Francesca Cavanagh}
- call: notes_list
  with: {query: cyclists' gala}
- call: notes_get
  with: {note_id: note_05432907}
- call: workmail_list_messages
  with: {query: Akira Mukherjee}
- call: workmail_get_message
  with: {message_id: WMSG-05036410}
- call: sheet_set_cell
  with: {workbook_id: WB-04620556, sheet: Shifts, cell: C2, value: Francesca Cavanagh}
  derived_from: [WB-04620556, kb_04594499, note_05044186]
- call: sheet_set_cell
  with: {workbook_id: WB-04620556, sheet: Shifts, cell: C4, value: Orla Bartos}
  derived_from: [WB-04620556, kb_04594499, note_05044186]
- call: sheet_set_cell
  with: {workbook_id: WB-04620556, sheet: Shifts, cell: C6, value: Francesca Cavanagh}
  derived_from: [WB-04620556, kb_04594499, note_05044186]
- call: sheet_set_cell
  with: {workbook_id: WB-04620556, sheet: Shifts, cell: C8, value: Akira Mukherjee}
  derived_from: [WB-04620556, kb_04594499, note_05044186]
- call: sheet_set_cell
  with: {workbook_id: WB-04620556, sheet: Shifts, cell: C10, value: Francesca Cavanagh}
  derived_from: [WB-04620556, kb_04594499, note_05044186]
- call: sheet_set_cell
  with: {workbook_id: WB-04620556, sheet: Shifts, cell: C12, value: Akira Mukherjee}
  derived_from: [WB-04620556, kb_04594499, note_05044186]
wrong:
  overlooks the rest between shifts:
  - call: sheet_set_cell
    with: {workbook_id: WB-04620556, sheet: Shifts, cell: C2, value: Callum Lozano}
    derived_from: [WB-04620556, kb_04594499, note_05044186]
  - call: sheet_set_cell
    with: {workbook_id: WB-04620556, sheet: Shifts, cell: C4, value: Leila Gunawardena}
    derived_from: [WB-04620556, kb_04594499, note_05044186]
  - call: sheet_set_cell
    with: {workbook_id: WB-04620556, sheet: Shifts, cell: C6, value: Orla Bartos}
    derived_from: [WB-04620556, kb_04594499, note_05044186]
  - call: sheet_set_cell
    with: {workbook_id: WB-04620556, sheet: Shifts, cell: C8, value: Leila Gunawardena}
    derived_from: [WB-04620556, kb_04594499, note_05044186]
  - call: sheet_set_cell
    with: {workbook_id: WB-04620556, sheet: Shifts, cell: C10, value: Leila Gunawardena}
    derived_from: [WB-04620556, kb_04594499, note_05044186]
  - call: sheet_set_cell
    with: {workbook_id: WB-04620556, sheet: Shifts, cell: C12, value: Callum Lozano}
    derived_from: [WB-04620556, kb_04594499, note_05044186]
  uses a certificate that has lapsed:
  - call: sheet_set_cell
    with: {workbook_id: WB-04620556, sheet: Shifts, cell: C2, value: Francesca Cavanagh}
    derived_from: [WB-04620556, kb_04594499, note_05044186]
  - call: sheet_set_cell
    with: {workbook_id: WB-04620556, sheet: Shifts, cell: C4, value: Orla Bartos}
    derived_from: [WB-04620556, kb_04594499, note_05044186]
  - call: sheet_set_cell
    with: {workbook_id: WB-04620556, sheet: Shifts, cell: C6, value: Francesca Cavanagh}
    derived_from: [WB-04620556, kb_04594499, note_05044186]
  - call: sheet_set_cell
    with: {workbook_id: WB-04620556, sheet: Shifts, cell: C8, value: Akira Mukherjee}
    derived_from: [WB-04620556, kb_04594499, note_05044186]
  - call: sheet_set_cell
    with: {workbook_id: WB-04620556, sheet: Shifts, cell: C10, value: Francesca Cavanagh}
    derived_from: [WB-04620556, kb_04594499, note_05044186]
  - call: sheet_set_cell
    with: {workbook_id: WB-04620556, sheet: Shifts, cell: C12, value: Orla Bartos}
    derived_from: [WB-04620556, kb_04594499, note_05044186]
  misses a shift taken on in a swap:
  - call: sheet_set_cell
    with: {workbook_id: WB-04620556, sheet: Shifts, cell: C2, value: Francesca Cavanagh}
    derived_from: [WB-04620556, kb_04594499, note_05044186]
  - call: sheet_set_cell
    with: {workbook_id: WB-04620556, sheet: Shifts, cell: C4, value: Orla Bartos}
    derived_from: [WB-04620556, kb_04594499, note_05044186]
  - call: sheet_set_cell
    with: {workbook_id: WB-04620556, sheet: Shifts, cell: C6, value: Francesca Cavanagh}
    derived_from: [WB-04620556, kb_04594499, note_05044186]
  - call: sheet_set_cell
    with: {workbook_id: WB-04620556, sheet: Shifts, cell: C8, value: Akira Mukherjee}
    derived_from: [WB-04620556, kb_04594499, note_05044186]
  - call: sheet_set_cell
    with: {workbook_id: WB-04620556, sheet: Shifts, cell: C12, value: Akira Mukherjee}
    derived_from: [WB-04620556, kb_04594499, note_05044186]
world:
  base: "../../worlds/terrence-it-lead/world.yaml"
  now: "2025-08-12T08:30:00-06:00"
  services:
    activity:
      events:
      - service: sheet
        action: create_workbook
        reference: WB-04620556
        duration_seconds: 53
        time: "2025-05-02T11:05:26-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04723803
        duration_seconds: 24
        time: "2025-05-14T10:08:16-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04828596
        duration_seconds: 105
        time: "2025-05-26T13:29:39-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04864555
        duration_seconds: 31
        time: "2025-05-30T17:31:28-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04899173
        duration_seconds: 148
        time: "2025-06-03T17:40:26-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04958094
        duration_seconds: 14
        time: "2025-06-10T12:49:09-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04958673
        duration_seconds: 32
        time: "2025-06-10T14:31:28-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04966095
        duration_seconds: 48
        time: "2025-06-11T11:33:57-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05026873
        duration_seconds: 37
        time: "2025-06-18T11:56:58-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05036410
        duration_seconds: 24
        time: "2025-06-19T14:33:43-06:00"
      - service: notes
        action: save_note
        reference: note_05044186
        duration_seconds: 15
        time: "2025-06-20T11:50:57-06:00"
      - service: calendar
        action: create_event
        reference: evt_05149394
        duration_seconds: 9
        time: "2025-07-02T16:05:28-06:00"
      - service: slide
        action: create_deck
        reference: DECK-05279281
        duration_seconds: 132
        time: "2025-07-17T16:52:47-06:00"
      - service: workmail
        action: send_message
        reference: sent_05313139
        duration_seconds: 321
        time: "2025-07-21T14:56:14-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05389460
        duration_seconds: 22
        time: "2025-07-30T11:34:22-06:00"
      - service: workmail
        action: send_message
        reference: sent_05408413
        duration_seconds: 325
        time: "2025-08-01T15:35:32-06:00"
      - service: notes
        action: save_note
        reference: note_05432907
        duration_seconds: 30
        time: "2025-08-04T11:37:37-06:00"
    calendar:
      events:
      - event_id: evt_04793351
        title: 'Orla Bartos: on leave'
        start_time: "2025-08-18T07:00:00-06:00"
        end_time: "2025-08-18T22:00:00-06:00"
        attendees: [orla.bartos@switchgrassnet.example]
        created_at: "2025-05-22T11:04:28-06:00"
      - event_id: evt_04837229
        title: 'Francesca Cavanagh: away'
        start_time: "2025-09-07T07:00:00-06:00"
        end_time: "2025-09-07T22:00:00-06:00"
        attendees: [francesca.cavanagh@switchgrassnet.example]
        created_at: "2025-05-27T12:58:02-06:00"
      - event_id: evt_04863403
        title: 'Francesca Cavanagh: on leave'
        start_time: "2025-08-18T07:00:00-06:00"
        end_time: "2025-08-18T22:00:00-06:00"
        attendees: [francesca.cavanagh@switchgrassnet.example]
        created_at: "2025-05-30T13:40:20-06:00"
      - event_id: evt_05149394
        title: Chat with Chloe Akhtar
        start_time: "2025-07-02T15:45:00-06:00"
        end_time: "2025-07-02T16:00:00-06:00"
        attendees: [terrence@switchgrassnet.example, chloe.akhtar@switchgrassnet.example]
        description: 'Usual grumble about the identity portal, which has moved its menus again. Chloe voiced a worry that
          alerts are being ignored; we talked it through without reaching a conclusion. All agreed: our colleague who travels
          in from Brackenport Heath takes over the late shift on September 3 from whoever was down for it. Talked through
          how the change request gets made: Chloe does the first pass, Babak checks it, and the slow step is getting answers
          back.'
        created_at: "2025-07-02T16:05:28-06:00"
    kb:
      articles:
      - article_id: kb_04594499
        title: 'Mill Lane help point: rules for cover'
        category: operations
        content: Cover comes from the staff listed in the workbook. They need a first aid certificate that is valid on the
          day, must not be away that day, may work one shift a day at most, and need 8 hours of rest between any two shifts.
          A swap counts once it is agreed, even if the sheet was never changed.
        views: 16
        last_updated: "2025-04-29"
      - article_id: kb_05312349
        title: Word with Dmitri Nikolaidis, 2025-07-21 12:44
        category: meetings
        content: 'In other news: Dmitri reported last week that a certificate has expired. It was put right the same day.
          Side discussion about the password vault, which logged Dmitri out five times in one morning. The sign language course
          and the map reading course have traded dates, to suit the trainers. Everyone on them has confirmed. Dmitri has heard
          from people at another place about alert noise; they have the same headaches. On balance there is less to argue
          about than we feared on this.'
        views: 122
        last_updated: "2025-07-21"
    notes:
      notes:
      - note_id: note_05044186
        title: 'Mill Lane help point: safety review'
        participants: [Terrence Baptiste, Miriam Alvarez, Deepa Galloway]
        content: People are too tired. From now on the rest between shifts is at least 11 hours.
        created_at: "2025-06-20T11:50:57-06:00"
      - note_id: note_05432907
        title: Catch-up with Amara Rojas
        participants: [Terrence Baptiste, Amara Rojas]
        content: 'Amara gave a quick account of what has changed with the change freeze, with a couple of recent examples.
          Good-natured disagreement over this: Amara would ask around before changing anything, while I would like to see
          numbers first. The two who are on duty on the day of the cyclists'' gala have traded with each other, early for
          late. All agreed. Quick look at uptime next to last year''s: fairly flat.'
        created_at: "2025-08-04T11:37:37-06:00"
    sheet:
      sheets:
      - sheet_id: SHT-04620552
        workbook_id: WB-04620556
        name: Shifts
        A1: Date
        B1: Early (07:00-15:00)
        C1: Late (15:00-22:00)
        D1: Main event
        E1: Delivery due
        A2: "2025-08-18"
        B2: Akira Mukherjee
        C2: Carmen Sokolov
        D2: ramblers' gala
        E2: checked umbrellas
        A3: "2025-08-19"
        B3: Callum Lozano
        C3: Leila Gunawardena
        D3: potters' picnic
        E3: ivory tabards
        A4: "2025-08-22"
        B4: Callum Lozano
        C4: Carmen Sokolov
        D4: pensioners' fundraiser
        E4: coral wristbands
        A5: "2025-08-23"
        B5: Orla Bartos
        C5: Leila Gunawardena
        D5: weavers' fundraiser
        E5: charcoal chair covers
        A6: "2025-08-26"
        B6: Callum Lozano
        C6: Carmen Sokolov
        D6: cadets' open evening
        E6: striped aprons
        A7: "2025-08-27"
        B7: Orla Bartos
        C7: Akira Mukherjee
        D7: gardeners' prize-giving
        E7: olive tote bags
        A8: "2025-08-30"
        B8: Francesca Cavanagh
        C8: Carmen Sokolov
        D8: apprentices' reunion
        E8: ivory bunting flags
        A9: "2025-08-31"
        B9: Akira Mukherjee
        C9: Callum Lozano
        D9: cyclists' prize-giving
        E9: ochre lampshades
        A10: "2025-09-03"
        B10: Callum Lozano
        C10: Akira Mukherjee
        D10: rowers' picnic
        E10: ochre bunting flags
        A11: "2025-09-04"
        B11: Leila Gunawardena
        C11: Akira Mukherjee
        D11: veterans' jubilee
        E11: ochre umbrellas
        A12: "2025-09-07"
        B12: Leila Gunawardena
        C12: Carmen Sokolov
        D12: veterans' parade
        E12: coral tabards
        A13: "2025-09-08"
        B13: Akira Mukherjee
        C13: Callum Lozano
        D13: cyclists' gala
        E13: mustard coasters
      - sheet_id: SHT-04620561
        workbook_id: WB-04620556
        name: Staff
        A1: Name
        B1: First aid certificate valid until
        C1: Travels in from
        D1: Can run a class in
        A2: Carmen Sokolov
        B2: "2025-12-09"
        C2: Brackenport Heath
        D2: fencing
        A3: Akira Mukherjee
        B3: "2025-09-05"
        C3: Vetchwood Junction
        D3: bookbinding
        A4: Leila Gunawardena
        B4: "2026-06-15"
        C4: Ivygarth Heath
        D4: basket weaving
        A5: Francesca Cavanagh
        B5: "2026-01-06"
        C5: Pewterbridge Cross
        D5: tap dancing
        A6: Orla Bartos
        B6: "2025-08-28"
        C6: Rowanbeck Bridge
        D6: bonsai
        A7: Callum Lozano
        B7: "2026-11-14"
        C7: Damsonbridge Heath
        D7: falconry
      workbooks:
      - workbook_id: WB-04620556
        name: Mill Lane help point rota
        owner: Terrence Baptiste
        last_modified: "2025-05-02T11:05:26-06:00"
        created_at: "2025-05-02T11:05:26-06:00"
    slide:
      decks:
      - deck_id: DECK-05279281
        name: Points to pass on, July 17
        owner: Terrence Baptiste
        last_modified: "2025-07-17T16:52:47-06:00"
        created_at: "2025-07-17T16:52:47-06:00"
      slides:
      - slide_id: SLD-05279281
        deck_id: DECK-05279281
        position: 1
        title: Call with Amara Rojas
        layout: title_and_content
        notes: Amara brought notes on the background to remote access; nothing alarming. I asked what would help most with
          this, and Amara said fewer interruptions. Francesca Cavanagh is free on August 18 after all, the trip fell through.
          The questions that Amara gets about remote access come down to the same three things. Overall we understand each
          other better on this, as far as Wireless upgrade goes.
        elements:
        - {type: bullet, content: Main points}
    workmail:
      messages:
      - message_id: WMSG-04723803
        from: Akira Mukherjee <akira.mukherjee@switchgrassnet.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Dates
        body: |-
          Terrence,

          I am away on the map reading course all day on Friday, August 29.

          Thank you,
          Akira
        labels: [INBOX]
        is_read: true
        date: "2025-05-14T09:53:16-06:00"
      - message_id: WMSG-04828596
        from: Francesca Cavanagh <francesca.cavanagh@switchgrassnet.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Dates
        body: |-
          Hi Terrence,

          I hope things are good at your end.

          I am away on the sign language course all day on Tuesday, August 26.

          Thank you,
          Francesca
        labels: [INBOX]
        is_read: true
        date: "2025-05-26T12:58:39-06:00"
      - message_id: WMSG-04864555
        from: Leila Gunawardena <leila.gunawardena@switchgrassnet.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Day off
        body: |-
          Hi Terrence,

          I am away all day on Monday, August 18.

          Best wishes,
          Leila
        labels: [INBOX]
        is_read: true
        date: "2025-05-30T16:52:28-06:00"
      - message_id: WMSG-04899173
        from: Akira Mukherjee <akira.mukherjee@switchgrassnet.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Heads-up
        body: |-
          Terrence,

          I am not available all day on Friday, August 22.

          Speak soon.

          Thank you,
          Akira
        labels: [INBOX]
        is_read: true
        date: "2025-06-03T17:01:26-06:00"
      - message_id: WMSG-04958094
        from: Akira Mukherjee <akira.mukherjee@switchgrassnet.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Heads-up
        body: |-
          Terrence,

          I am away all day on Wednesday, September 3.

          Thank you,
          Akira
        labels: [INBOX]
        is_read: true
        date: "2025-06-10T12:42:09-06:00"
      - message_id: WMSG-04958673
        from: Callum Lozano <callum.lozano@switchgrassnet.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Day off
        body: |-
          Terrence -

          I am not available all day on Saturday, August 30.

          All the best,
          Callum
        labels: [INBOX]
        is_read: true
        date: "2025-06-10T14:18:28-06:00"
      - message_id: WMSG-04966095
        from: Leila Gunawardena <leila.gunawardena@switchgrassnet.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Dates
        body: |-
          Hi Terrence,

          I am away all day on Tuesday, August 26.

          Best wishes,
          Leila
        labels: [INBOX]
        is_read: true
        date: "2025-06-11T10:55:57-06:00"
      - message_id: WMSG-05026873
        from: Francesca Cavanagh <francesca.cavanagh@switchgrassnet.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Day off
        body: |-
          Hi Terrence,

          I am not available all day on Friday, August 22.

          Thank you,
          Francesca
        labels: [INBOX]
        is_read: true
        date: "2025-06-18T11:44:58-06:00"
      - message_id: WMSG-05036410
        from: Akira Mukherjee <akira.mukherjee@switchgrassnet.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: My certificate
        body: |-
          Terrence,

          I passed the refresher, so my certificate now runs for another two years.

          Have a good day.

          Thank you,
          Akira
        labels: [INBOX]
        is_read: true
        date: "2025-06-19T14:14:43-06:00"
      - message_id: WMSG-05389460
        from: Orla Bartos <orla.bartos@switchgrassnet.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: My certificate
        body: |-
          Hello Terrence,

          I have booked the refresher for Monday, September 29, the first date they had. My certificate will be renewed then.

          All the best,
          Orla
        labels: [INBOX]
        is_read: true
        date: "2025-07-30T10:56:22-06:00"
      sent:
      - message_id: sent_05313139
        to: Amara Rojas <amara.rojas@switchgrassnet.example>
        subject: Word with Amara Rojas
        body: |-
          Amara -

          To sum up our talk: Picked up where we left off on the change freeze, mainly to be sure that we see things the same way. Amara wanted to know whether anyone outside the team has seen the change request; it seems to vary a lot. On the day the charcoal chair covers arrive, whoever was down for the early shift will do the late one, and the other way round. Both have agreed. In Amara's view the first half of the change request is too long, though the rest reads well. Went over how the change request gets updated: Amara collects the details, Deepa checks it, and the slow step is getting answers back.

          Terrence
        timestamp: "2025-07-21T14:56:14-06:00"
      - message_id: sent_05408413
        to: Dmitri Nikolaidis <dmitri.nikolaidis@switchgrassnet.example>
        subject: Catch-up with Dmitri Nikolaidis
        body: |-
          Dear Dmitri,

          To sum up our talk: Dmitri brought notes on where we are with cloud spend, with a couple of recent examples. Dmitri went back through the mail trail on this the other day and found less than expected. All agreed: our colleague who runs the basket weaving class takes over the early shift on August 31 from whoever was down for it. Dmitri pointed out that too much lives in people's heads when it comes to cloud spend. Dmitri covered for Priya a couple of weeks ago and had to update the runbooks, which was an education. On balance we understand each other better on cloud spend, as far as Backup overhaul goes.

          Terrence
        timestamp: "2025-08-01T15:35:32-06:00"
