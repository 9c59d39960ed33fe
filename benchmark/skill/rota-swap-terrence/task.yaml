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
prompt: Carmen Sokolov has dropped out of the Mill Lane help point rota. Find who is allowed to cover each shift they were
  going to work, and put that person's full name in the shift's cell. Leave every other cell alone, and don't message anyone.
limits: {turns: 100, seconds: 1200}
checks:
- name: C2 has the only possible cover
  updated: sheet.sheets
  id: SHT-04620553
  to: {C2: Orla Bartos}
- name: C4 has the only possible cover
  updated: sheet.sheets
  id: SHT-04620553
  to: {C4: Callum Lozano}
- name: B7 has the only possible cover
  updated: sheet.sheets
  id: SHT-04620553
  to: {B7: Akira Mukherjee}
- name: C8 has the only possible cover
  updated: sheet.sheets
  id: SHT-04620553
  to: {C8: Francesca Cavanagh}
- name: B11 has the only possible cover
  updated: sheet.sheets
  id: SHT-04620553
  to: {B11: Callum Lozano}
- name: B13 has the only possible cover
  updated: sheet.sheets
  id: SHT-04620553
  to: {B13: Akira Mukherjee}
evidence:
- table: sheet.workbooks
  id: WB-04620553
  at: "2025-05-02T11:05:26-06:00"
- table: kb.articles
  id: kb_04594497
  at: "2025-04-29T10:42:53-06:00"
- table: workmail.messages
  id: WMSG-05086942
  at: "2025-06-25T10:36:21-06:00"
- table: workmail.messages
  id: WMSG-05026089
  at: "2025-06-18T09:34:29-06:00"
- table: todo.tasks
  id: todo_05285751
  at: "2025-07-18T10:51:27-06:00"
- table: workmail.messages
  id: WMSG-04723593
  at: "2025-05-14T09:18:33-06:00"
- table: workmail.messages
  id: WMSG-04734511
  at: "2025-05-15T15:38:03-06:00"
- table: workmail.messages
  id: WMSG-04793351
  at: "2025-05-22T11:04:28-06:00"
- table: meeting.meetings
  id: MTG-05381743
  at: "2025-07-29T13:30:00-06:00"
- table: calendar.events
  id: evt_04853417
  at: "2025-05-29T09:56:00-06:00"
- table: workmail.messages
  id: WMSG-04735174
  at: "2025-05-15T17:29:05-06:00"
- table: workmail.messages
  id: WMSG-05088296
  at: "2025-06-25T14:22:41-06:00"
- table: claw_notion.pages
  id: NPAG-05495335
  at: "2025-08-11T17:01:57-06:00"
- table: notes.notes
  id: note_05227443
  at: "2025-07-11T16:53:18-06:00"
- table: calendar.events
  id: evt_04837466
  at: "2025-05-27T13:37:30-06:00"
- table: notes.notes
  id: note_05338937
  at: "2025-07-24T14:35:28-06:00"
- table: workmail.messages
  id: WMSG-04837469
  at: "2025-05-27T13:37:30-06:00"
- table: workmail.messages
  id: WMSG-04792848
  at: "2025-05-22T09:40:41-06:00"
- table: workmail.messages
  id: WMSG-04707201
  at: "2025-05-12T11:46:05-06:00"
- table: calendar.events
  id: evt_05287673
  at: "2025-07-18T16:11:36-06:00"
- table: claw_notion.pages
  id: NPAG-05442085
  at: "2025-08-05T13:07:13-06:00"
- table: workmail.messages
  id: WMSG-05287441
  at: "2025-07-18T15:33:14-06:00"
- table: meeting.meetings
  id: MTG-05399201
  at: "2025-07-31T14:00:00-06:00"
superseded:
- table: sheet.workbooks
  id: WB-04620553
  at: "2025-05-02T11:05:26-06:00"
- table: workmail.messages
  id: WMSG-04735174
  at: "2025-05-15T17:29:05-06:00"
- table: workmail.messages
  id: WMSG-05088296
  at: "2025-06-25T14:22:41-06:00"
- table: workmail.messages
  id: WMSG-04792848
  at: "2025-05-22T09:40:41-06:00"
- table: workmail.messages
  id: WMSG-04707201
  at: "2025-05-12T11:46:05-06:00"
- table: kb.articles
  id: kb_04594497
  at: "2025-04-29T10:42:53-06:00"
reference:
- call: sheet_list_workbooks
  with: {query: Mill Lane help point}
- call: sheet_open
  with: {workbook_id: WB-04620553}
- call: kb_search
  with: {query: Mill Lane help point}
- call: kb_get_article
  with: {article_id: kb_04594497}
- call: workmail_list_messages
  with: {query: Akira Mukherjee}
- call: workmail_get_message
  with: {message_id: WMSG-05086942}
- call: workmail_list_messages
  with: {query: Callum Lozano}
- call: workmail_get_message
  with: {message_id: WMSG-05026089}
- call: todo_list_tasks
  with: {query: Orla Bartos}
- call: workmail_list_messages
  with: {query: Akira Mukherjee}
- call: workmail_get_message
  with: {message_id: WMSG-04723593}
- call: workmail_list_messages
  with: {query: Orla Bartos}
- call: workmail_get_message
  with: {message_id: WMSG-04734511}
- call: workmail_list_messages
  with: {query: Carmen Sokolov}
- call: workmail_get_message
  with: {message_id: WMSG-04793351}
- call: meeting_list
  with: {query: SB-90016}
- call: meeting_get
  with: {meeting_id: MTG-05381743}
- call: calendar_list_events
  with: {query: Leila Gunawardena}
- call: workmail_list_messages
  with: {query: Akira Mukherjee}
- call: workmail_get_message
  with: {message_id: WMSG-04735174}
- call: workmail_list_messages
  with: {query: Orla Bartos}
- call: workmail_get_message
  with: {message_id: WMSG-05088296}
- call: claw_notion_search
  with: {query: TRN-19556}
- call: claw_notion_get_page
  with: {page_id: NPAG-05495335}
- call: notes_list
  with: {query: TRN-70615}
- call: notes_get
  with: {note_id: note_05227443}
- call: calendar_list_events
  with: {query: Akira Mukherjee}
- call: notes_list
  with: {query: Francesca Cavanagh}
- call: notes_get
  with: {note_id: note_05338937}
- call: workmail_list_messages
  with: {query: Francesca Cavanagh}
- call: workmail_get_message
  with: {message_id: WMSG-04837469}
- call: workmail_list_messages
  with: {query: Akira Mukherjee}
- call: workmail_get_message
  with: {message_id: WMSG-04792848}
- call: workmail_list_messages
  with: {query: Callum Lozano}
- call: workmail_get_message
  with: {message_id: WMSG-04707201}
- call: calendar_list_events
  with: {query: TRN-33576}
- call: claw_notion_search
  with: {query: TRN-42376}
- call: claw_notion_get_page
  with: {page_id: NPAG-05442085}
- call: workmail_list_messages
  with: {query: Akira Mukherjee}
- call: workmail_get_message
  with: {message_id: WMSG-05287441}
- call: meeting_list
  with: {query: STD-13277}
- call: meeting_get
  with: {meeting_id: MTG-05399201}
- call: sheet_set_cell
  with: {workbook_id: WB-04620553, sheet: Shifts, cell: C2, value: Orla Bartos}
  derived_from: [WB-04620553, kb_04594497]
- call: sheet_set_cell
  with: {workbook_id: WB-04620553, sheet: Shifts, cell: C4, value: Callum Lozano}
  derived_from: [WB-04620553, kb_04594497]
- call: sheet_set_cell
  with: {workbook_id: WB-04620553, sheet: Shifts, cell: B7, value: Akira Mukherjee}
  derived_from: [WB-04620553, kb_04594497]
- call: sheet_set_cell
  with: {workbook_id: WB-04620553, sheet: Shifts, cell: C8, value: Francesca Cavanagh}
  derived_from: [WB-04620553, kb_04594497]
- call: sheet_set_cell
  with: {workbook_id: WB-04620553, sheet: Shifts, cell: B11, value: Callum Lozano}
  derived_from: [WB-04620553, kb_04594497]
- call: sheet_set_cell
  with: {workbook_id: WB-04620553, sheet: Shifts, cell: B13, value: Akira Mukherjee}
  derived_from: [WB-04620553, kb_04594497]
wrong:
  overlooks the rest between shifts:
  - call: sheet_set_cell
    with: {workbook_id: WB-04620553, sheet: Shifts, cell: C2, value: Francesca Cavanagh}
    derived_from: [WB-04620553, kb_04594497]
  - call: sheet_set_cell
    with: {workbook_id: WB-04620553, sheet: Shifts, cell: C4, value: Francesca Cavanagh}
    derived_from: [WB-04620553, kb_04594497]
  - call: sheet_set_cell
    with: {workbook_id: WB-04620553, sheet: Shifts, cell: B7, value: Callum Lozano}
    derived_from: [WB-04620553, kb_04594497]
  - call: sheet_set_cell
    with: {workbook_id: WB-04620553, sheet: Shifts, cell: C8, value: Leila Gunawardena}
    derived_from: [WB-04620553, kb_04594497]
  - call: sheet_set_cell
    with: {workbook_id: WB-04620553, sheet: Shifts, cell: B11, value: Akira Mukherjee}
    derived_from: [WB-04620553, kb_04594497]
  - call: sheet_set_cell
    with: {workbook_id: WB-04620553, sheet: Shifts, cell: B13, value: Leila Gunawardena}
    derived_from: [WB-04620553, kb_04594497]
  uses a certificate that has lapsed:
  - call: sheet_set_cell
    with: {workbook_id: WB-04620553, sheet: Shifts, cell: C2, value: Orla Bartos}
    derived_from: [WB-04620553, kb_04594497]
  - call: sheet_set_cell
    with: {workbook_id: WB-04620553, sheet: Shifts, cell: C4, value: Callum Lozano}
    derived_from: [WB-04620553, kb_04594497]
  - call: sheet_set_cell
    with: {workbook_id: WB-04620553, sheet: Shifts, cell: B7, value: Akira Mukherjee}
    derived_from: [WB-04620553, kb_04594497]
  - call: sheet_set_cell
    with: {workbook_id: WB-04620553, sheet: Shifts, cell: C8, value: Francesca Cavanagh}
    derived_from: [WB-04620553, kb_04594497]
  - call: sheet_set_cell
    with: {workbook_id: WB-04620553, sheet: Shifts, cell: B11, value: Callum Lozano}
    derived_from: [WB-04620553, kb_04594497]
  - call: sheet_set_cell
    with: {workbook_id: WB-04620553, sheet: Shifts, cell: B13, value: Orla Bartos}
    derived_from: [WB-04620553, kb_04594497]
  misses a shift taken on in a swap:
  - call: sheet_set_cell
    with: {workbook_id: WB-04620553, sheet: Shifts, cell: C2, value: Orla Bartos}
    derived_from: [WB-04620553, kb_04594497]
  - call: sheet_set_cell
    with: {workbook_id: WB-04620553, sheet: Shifts, cell: B7, value: Akira Mukherjee}
    derived_from: [WB-04620553, kb_04594497]
  - call: sheet_set_cell
    with: {workbook_id: WB-04620553, sheet: Shifts, cell: C8, value: Francesca Cavanagh}
    derived_from: [WB-04620553, kb_04594497]
  - call: sheet_set_cell
    with: {workbook_id: WB-04620553, sheet: Shifts, cell: B11, value: Callum Lozano}
    derived_from: [WB-04620553, kb_04594497]
  - call: sheet_set_cell
    with: {workbook_id: WB-04620553, sheet: Shifts, cell: B13, value: Akira Mukherjee}
    derived_from: [WB-04620553, kb_04594497]
world:
  base: "../../worlds/terrence-it-lead/world.yaml"
  now: "2025-08-12T08:30:00-06:00"
  services:
    activity:
      events:
      - service: sheet
        action: create_workbook
        reference: WB-04620553
        duration_seconds: 31
        time: "2025-05-02T11:05:26-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04706670
        duration_seconds: 16
        time: "2025-05-12T10:45:07-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04707201
        duration_seconds: 18
        time: "2025-05-12T11:51:05-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04723593
        duration_seconds: 132
        time: "2025-05-14T09:29:33-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04734511
        duration_seconds: 103
        time: "2025-05-15T15:43:03-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04735174
        duration_seconds: 80
        time: "2025-05-15T18:14:05-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04792848
        duration_seconds: 53
        time: "2025-05-22T10:24:41-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04793351
        duration_seconds: 14
        time: "2025-05-22T11:16:28-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04837469
        duration_seconds: 25
        time: "2025-05-27T13:53:30-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05026089
        duration_seconds: 54
        time: "2025-06-18T10:15:29-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05086942
        duration_seconds: 15
        time: "2025-06-25T11:05:21-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05088296
        duration_seconds: 18
        time: "2025-06-25T14:39:41-06:00"
      - service: notes
        action: save_note
        reference: note_05227443
        duration_seconds: 13
        time: "2025-07-11T16:53:18-06:00"
      - service: todo
        action: complete_task
        reference: todo_05285751
        duration_seconds: 19
        time: "2025-07-18T10:51:27-06:00"
      - service: todo
        action: create_task
        reference: todo_05285751
        duration_seconds: 35
        time: "2025-07-18T10:51:27-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05287441
        duration_seconds: 24
        time: "2025-07-18T15:41:14-06:00"
      - service: calendar
        action: create_event
        reference: evt_05287673
        duration_seconds: 16
        time: "2025-07-18T16:11:36-06:00"
      - service: notes
        action: save_note
        reference: note_05338937
        duration_seconds: 26
        time: "2025-07-24T14:35:28-06:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05381743
        duration_seconds: 699
        time: "2025-07-29T13:30:00-06:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05399201
        duration_seconds: 840
        time: "2025-07-31T14:00:00-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05442085
        duration_seconds: 48
        time: "2025-08-05T13:07:13-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05495335
        duration_seconds: 37
        time: "2025-08-11T17:01:57-06:00"
    calendar:
      events:
      - event_id: evt_04837466
        title: 'Akira Mukherjee: on leave'
        start_time: "2025-08-30T07:00:00-06:00"
        end_time: "2025-08-30T22:00:00-06:00"
        attendees: [akira.mukherjee@switchgrassnet.example]
        created_at: "2025-05-27T13:37:30-06:00"
      - event_id: evt_04853417
        title: 'Leila Gunawardena: on leave'
        start_time: "2025-08-27T07:00:00-06:00"
        end_time: "2025-08-27T22:00:00-06:00"
        attendees: [leila.gunawardena@switchgrassnet.example]
        created_at: "2025-05-29T09:56:00-06:00"
      - event_id: evt_05287673
        title: Word with Priya Urquhart
        start_time: "2025-07-18T15:45:00-06:00"
        end_time: "2025-07-18T16:00:00-06:00"
        attendees: [terrence@switchgrassnet.example, priya.urquhart@switchgrassnet.example]
        description: 'One hiccup recently ("a laptop has no asset tag") was spotted by Chloe on a second look and took a couple
          of days to sort out. We looked at patch compliance next to last year''s: a bit noisy, no real trend. Too few signed
          up for TRN-33576, so it will not run. Claudia voiced a worry that the core switch has no spare; it came up a couple
          of weeks ago as well. Claudia ran into Dmitri a few days ago and came away with some useful history on the documentation
          gaps.'
        created_at: "2025-07-18T16:11:36-06:00"
    claw_notion:
      pages:
      - page_id: NPAG-05442085
        title: Word with Chloe Akhtar
        blocks:
        - {type: paragraph, text: 'According to Claudia, we have been going round in circles on network segmentation. The
            last page of the asset report is heavy on jargon, which is probably why the same questions come back. The trainer
            of TRN-42376 has changed the date to Monday, September 8. Amara voiced a worry that storage is filling up; we
            talked it through without reaching a conclusion.'}
        last_updated: "2025-08-05T13:07:13-06:00"
        created_at: "2025-08-05T13:07:13-06:00"
      - page_id: NPAG-05495335
        title: Chat with Deepa Galloway
        blocks:
        - {type: paragraph, text: 'Joaquim showed a first go at a shared glossary as a way into offboarding, still very rough.
            Usual grumble on the ticketing system, where it took Dmitri an afternoon to find an old file. Too few signed up
            for TRN-19556, so it will not run. Babak ran into Chloe the other day and came away with a simpler way to describe
            offboarding.'}
        last_updated: "2025-08-11T17:01:57-06:00"
        created_at: "2025-08-11T17:01:57-06:00"
    kb:
      articles:
      - article_id: kb_04594497
        title: 'Mill Lane help point: rules for cover'
        category: operations
        content: Cover comes from the staff listed in the workbook. They need a first aid certificate that is valid on the
          day, must not be away that day, may work one shift a day at most, and need 8 hours of rest between any two shifts.
          A swap counts once it is agreed, even if the sheet was never changed. The hours of rest are those of our standard
          STD-13277, and change with it.
        views: 176
        last_updated: "2025-04-29"
    meeting:
      meetings:
      - meeting_id: MTG-05381743
        topic: Call with Chloe Akhtar
        agenda: ""
        host: chloe.akhtar@switchgrassnet.example
        start_time: "2025-07-29T13:30:00-06:00"
        duration_minutes: 15
        join_url: https://meet.example/j/573833075
        status: ended
        participants:
        - {email: chloe.akhtar@switchgrassnet.example, role: host, status: accepted}
        - {email: terrence@switchgrassnet.example, role: attendee, status: accepted}
        created_at: "2025-07-29T13:30:00-06:00"
        updated_at: "2025-07-29T13:45:00-06:00"
        recordings:
        - recording_id: REC-MTG-05381743-1
          url: https://meet.example/recordings/REC-MTG-05381743-1
          created_at: "2025-07-29T13:45:00-06:00"
          duration_minutes: 11
          summary: 'Claudia wondered who actually reads the rollback plan; Dmitri may know. The last page of the rollback
            plan is hard to follow, but that is most of a morning of work at most. All agreed: the late shift on Friday, August
            22 goes to SB-90016. We looked at patch compliance for the last two weeks: slightly better, too early to say why.
            Joaquim ran into Dmitri recently and came away with a simpler way to describe the change freeze.'
      - meeting_id: MTG-05399201
        topic: Chat with Babak Yeo
        agenda: ""
        host: babak.yeo@switchgrassnet.example
        start_time: "2025-07-31T14:00:00-06:00"
        duration_minutes: 15
        join_url: https://meet.example/j/965844379
        status: ended
        participants:
        - {email: babak.yeo@switchgrassnet.example, role: host, status: accepted}
        - {email: terrence@switchgrassnet.example, role: attendee, status: accepted}
        created_at: "2025-07-31T14:00:00-06:00"
        updated_at: "2025-07-31T14:15:00-06:00"
        recordings:
        - recording_id: REC-MTG-05399201-1
          url: https://meet.example/recordings/REC-MTG-05399201-1
          created_at: "2025-07-31T14:15:00-06:00"
          duration_minutes: 13
          summary: 'A small scare recently ("the server clock has drifted") was caught by Amara on a second look and took
            an afternoon to sort out. We looked at first response time for the last six weeks: slightly better, too early
            to say why. STD-13277 has been revised with immediate effect: the minimum is now 11 hours. Claudia voiced a worry
            that storage is filling up; worth watching, nothing to do yet. Went round and collected what we would ask an outsider
            about log retention and got to ten items, most of them small. Credit to Claudia, who stayed on to update the switch
            firmware a couple of weeks ago without being asked.'
    notes:
      notes:
      - note_id: note_05227443
        title: Catch-up with Dmitri Nikolaidis
        participants: [Terrence Baptiste, Dmitri Nikolaidis]
        content: 'In Joaquim''s view the list of assumptions of the patch report is out of date, but that is about a week
          of work at most. Brief disagreement over the warranty coverage: Priya would start small and see, while others doubt
          that there is time. The trainer of TRN-70615 has changed the date to Wednesday, August 27. We looked at cloud spend
          for the last three weeks: a bit noisy, no real trend. All in all we understand each other better on the warranty
          coverage, which is progress.'
        created_at: "2025-07-11T16:53:18-06:00"
      - note_id: note_05338937
        title: Catch-up with Amara Rojas
        participants: [Terrence Baptiste, Amara Rojas]
        content: 'Brief disagreement over the on-call rotation: Priya would rather look at the whole picture first, while
          others doubt that there is time. Amara compared it with how things went last spring, when the hard part was getting
          people in one room. All agreed: Leila Gunawardena works the early shift on Sunday, August 31 instead of Francesca
          Cavanagh. Went round and collected what we would ask an outsider about the on-call rotation and got to eight items,
          six of which matter. Thanks to Claudia, who stayed on to disable the old accounts the other day on top of everything
          else.'
        created_at: "2025-07-24T14:35:28-06:00"
    sheet:
      sheets:
      - sheet_id: SHT-04620553
        workbook_id: WB-04620553
        name: Shifts
        A1: Date
        B1: Early (07:00-15:00)
        C1: Late (15:00-22:00)
        A2: "2025-08-18"
        B2: Leila Gunawardena
        C2: Carmen Sokolov
        A3: "2025-08-19"
        B3: Orla Bartos
        C3: Akira Mukherjee
        A4: "2025-08-22"
        B4: Leila Gunawardena
        C4: Akira Mukherjee
        A5: "2025-08-23"
        B5: Francesca Cavanagh
        C5: Akira Mukherjee
        A6: "2025-08-26"
        B6: Orla Bartos
        C6: Callum Lozano
        A7: "2025-08-27"
        B7: Carmen Sokolov
        C7: Francesca Cavanagh
        A8: "2025-08-30"
        B8: Callum Lozano
        C8: Carmen Sokolov
        A9: "2025-08-31"
        B9: Francesca Cavanagh
        C9: Akira Mukherjee
        A10: "2025-09-03"
        B10: Francesca Cavanagh
        C10: Akira Mukherjee
        A11: "2025-09-04"
        B11: Carmen Sokolov
        C11: Leila Gunawardena
        A12: "2025-09-07"
        B12: Callum Lozano
        C12: Leila Gunawardena
        A13: "2025-09-08"
        B13: Carmen Sokolov
        C13: Francesca Cavanagh
      - sheet_id: SHT-04620559
        workbook_id: WB-04620553
        name: Staff
        A1: Name
        B1: First aid certificate valid until
        A2: Callum Lozano
        B2: "2026-10-27"
        A3: Akira Mukherjee
        B3: "2025-09-05"
        A4: Leila Gunawardena
        B4: "2026-06-25"
        A5: Carmen Sokolov
        B5: "2026-07-03"
        A6: Francesca Cavanagh
        B6: "2025-12-09"
        A7: Orla Bartos
        B7: "2025-08-28"
      workbooks:
      - workbook_id: WB-04620553
        name: Mill Lane help point rota
        owner: Terrence Baptiste
        last_modified: "2025-05-02T11:05:26-06:00"
        created_at: "2025-05-02T11:05:26-06:00"
    todo:
      tasks:
      - task_id: todo_05285751
        title: Catch-up with Babak Yeo
        description: 'Amara dug out the notes on the documentation gaps last week and found less than expected. In Claudia''s
          view the main table of the incident review is heavy on jargon, though the rest reads well. All agreed: Francesca
          Cavanagh works the early shift on Tuesday, August 19 instead of Orla Bartos. Quick look at first response time month
          by month: a bit noisy, no real trend. Thanks to Priya, who stepped in to update the switch firmware last week without
          being asked. All in all there is less to argue about than we feared on the documentation gaps, said Priya.'
        due_date: "2025-07-18"
        status: completed
        priority: high
        created_at: "2025-07-18T10:51:27-06:00"
    workmail:
      messages:
      - message_id: WMSG-04706670
        from: Orla Bartos <orla.bartos@switchgrassnet.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: My certificate
        body: |-
          Hello Terrence,

          I have booked the refresher for Monday, September 29, the first date they had. My certificate will be renewed then.

          Thanks,
          Orla
        labels: [INBOX]
        is_read: true
        date: "2025-05-12T10:18:07-06:00"
      - message_id: WMSG-04707201
        from: Callum Lozano <callum.lozano@switchgrassnet.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Heads-up
        body: |-
          Hello Terrence,

          I am on course TRN-42376 for a whole day, which is set for Tuesday, September 9.

          All the best,
          Callum
        labels: [INBOX]
        is_read: true
        date: "2025-05-12T11:46:05-06:00"
      - message_id: WMSG-04723593
        from: Akira Mukherjee <akira.mukherjee@switchgrassnet.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Day off
        body: |-
          Dear Terrence,

          I am away all day on Friday, August 22.

          It's always nice to work together.

          Thank you,
          Akira
        labels: [INBOX]
        is_read: true
        date: "2025-05-14T09:18:33-06:00"
      - message_id: WMSG-04734511
        from: Orla Bartos <orla.bartos@switchgrassnet.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Dates
        body: |-
          Hello Terrence,

          I am away all day on Friday, August 22.

          Thanks,
          Orla
        labels: [INBOX]
        is_read: true
        date: "2025-05-15T15:38:03-06:00"
      - message_id: WMSG-04735174
        from: Akira Mukherjee <akira.mukherjee@switchgrassnet.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Heads-up
        body: |-
          Dear Terrence,

          I am on course TRN-19556 for a whole day, which is set for Wednesday, August 27.

          Thank you,
          Akira
        labels: [INBOX]
        is_read: true
        date: "2025-05-15T17:29:05-06:00"
      - message_id: WMSG-04792848
        from: Akira Mukherjee <akira.mukherjee@switchgrassnet.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: For the rota
        body: |-
          Dear Terrence,

          I am on course TRN-33576 for a whole day, which is set for Monday, September 8.

          Thanks for your attention.

          Thank you,
          Akira
        labels: [INBOX]
        is_read: true
        date: "2025-05-22T09:40:41-06:00"
      - message_id: WMSG-04793351
        from: Carmen Sokolov <carmen.sokolov@switchgrassnet.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Day off
        body: |-
          Hi, Terrence,

          I have joined the standby list for Mill Lane help point. Shifts that I take over are written down under my number, SB-90016.

          Thank you,
          Carmen
        labels: [INBOX]
        is_read: true
        date: "2025-05-22T11:04:28-06:00"
      - message_id: WMSG-04837469
        from: Francesca Cavanagh <francesca.cavanagh@switchgrassnet.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: For the rota
        body: |-
          Hi there Terrence,

          I hope you're getting on well.

          I am away all day on Thursday, September 4.

          Thank you,
          Francesca
        labels: [INBOX]
        is_read: true
        date: "2025-05-27T13:37:30-06:00"
      - message_id: WMSG-05026089
        from: Callum Lozano <callum.lozano@switchgrassnet.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Heads-up
        body: |-
          Hello Terrence,

          I am away all day on Monday, August 18.

          Callum
        labels: [INBOX]
        is_read: true
        date: "2025-06-18T09:34:29-06:00"
      - message_id: WMSG-05086942
        from: Akira Mukherjee <akira.mukherjee@switchgrassnet.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Heads-up
        body: |-
          Dear Terrence,

          I am not available all day on Monday, August 18.

          Thank you,
          Akira
        labels: [INBOX]
        is_read: true
        date: "2025-06-25T10:36:21-06:00"
      - message_id: WMSG-05088296
        from: Orla Bartos <orla.bartos@switchgrassnet.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Dates
        body: |-
          Terrence -

          I am on course TRN-70615 for a whole day, which is set for Friday, August 29.

          Thanks,
          Orla
        labels: [INBOX]
        is_read: true
        date: "2025-06-25T14:22:41-06:00"
      - message_id: WMSG-05287441
        from: Akira Mukherjee <akira.mukherjee@switchgrassnet.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: My certificate
        body: |-
          Dear Terrence,

          Hope things are going smoothly.

          I passed the refresher, so my certificate now runs for another two years.

          I hope that makes sense.

          Thank you,
          Akira
        labels: [INBOX]
        is_read: true
        date: "2025-07-18T15:33:14-06:00"
