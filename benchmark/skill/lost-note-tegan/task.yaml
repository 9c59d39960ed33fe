format: claw-task/1
id: lost-note-tegan
name: Put back the promises that were deleted and still stand
language: en
labels:
  scenario: Office_Productivity/Task_Management
  capabilities: [Logic_Reasoning, Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: lost_note
  kind: proactive_patrol
  difficulty: hard
  persona: tegan
mode: skill
prompt: 'I think some things have gone missing around the Ploverport Animal Rescue audit. Make sure that whatever I still
  owe anyone on it is on my to-do list: one new to-do for each thing that is missing, with its reference in the title and
  the deadline that holds now. Change nothing else.'
limits: {turns: 100, seconds: 1200}
checks:
- name: ACT-85650 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-85650}
    due_date: "2025-07-29"
- name: ACT-83014 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-83014}
    due_date: "2025-07-21"
- name: ACT-52061 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-52061}
    due_date: "2025-08-18"
- name: ACT-35985 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-35985}
    due_date: "2025-08-18"
- name: ACT-66748 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-66748}
    due_date: "2025-07-31"
- name: ACT-85416 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-85416}
    due_date: "2025-08-21"
evidence:
- table: notes.notes
  id: note_04358279
  at: "2025-04-02T16:33:05+08:00"
- table: activity.events
  text: 'ACT-13444: promised Cyrus Dimitrov the training record by 18 July. Copy to Darius Zielinski.'
  at: "2025-04-24T16:23:31+08:00"
- table: slide.decks
  id: DECK-04729612
  at: "2025-05-15T16:01:31+08:00"
- table: activity.events
  text: 'ACT-85650: promised Emeka Bianchi the debtor report by 29 July. For the move to the domed chapel.'
  at: "2025-04-25T17:09:11+08:00"
- table: workmail.sent
  id: sent_04738487
  at: "2025-05-16T16:40:52+08:00"
- table: activity.events
  text: 'ACT-48811: I owe Priya Hoffmann the aftercare handout by 25 July. Copy to Kwame Lozano.'
  at: "2025-04-30T11:41:37+08:00"
- table: claw_slack.messages
  id: SLKM-04772242
  at: "2025-05-20T14:26:10+08:00"
- table: activity.events
  text: 'ACT-84821: I owe Akira Ortega the incident report by 28 July. For their Thornview Bridge branch.'
  at: "2025-05-01T14:08:49+08:00"
- table: workmail.messages
  id: WMSG-04782149
  at: "2025-05-21T17:58:15+08:00"
- table: sheet.workbooks
  id: WB-04954092
  at: "2025-06-10T15:35:08+08:00"
- table: activity.events
  text: 'ACT-69993: promised Ludovic Urquhart the surgery schedule by 25 July. For the move to the riverside pavilion.'
  at: "2025-05-02T17:33:26+08:00"
- table: workmail.sent
  id: sent_04797053
  at: "2025-05-23T11:22:04+08:00"
- table: activity.events
  text: 'ACT-83014: promised Lorenzo Urquhart the client newsletter by 21 July. To cover the wicker trivets.'
  at: "2025-05-05T12:31:04+08:00"
- table: claw_slack.messages
  id: SLKM-04824157
  at: "2025-05-26T14:38:46+08:00"
- table: meeting.meetings
  id: MTG-04978725
  at: "2025-06-13T12:00:00+08:00"
- table: activity.events
  text: 'ACT-52061: promised Yasmin Kaur the fee list by 23 July. Their Bolivian mediator will read it.'
  at: "2025-05-06T17:08:06+08:00"
- table: workmail.messages
  id: WMSG-04832392
  at: "2025-05-27T13:31:14+08:00"
- table: claw_notion.pages
  id: NPAG-05013070
  at: "2025-06-17T11:24:19+08:00"
- table: activity.events
  text: 'ACT-35985: promised Gareth Aguilar the treatment estimate by 28 July. For the founders'' parade.'
  at: "2025-05-08T12:46:27+08:00"
- table: workmail.sent
  id: sent_04842157
  at: "2025-05-28T16:39:25+08:00"
- table: workmail.sent
  id: sent_05021587
  at: "2025-06-18T11:04:39+08:00"
- table: activity.events
  text: 'ACT-69757: promised Ayumi Sutherland the training record by 18 July. Copy to Nikhil Sato.'
  at: "2025-05-08T12:49:12+08:00"
- table: todo.tasks
  id: todo_04857934
  at: "2025-05-30T12:28:44+08:00"
- table: activity.events
  text: 'ACT-66748: I owe Hannah Jansen the stocktake sheet by 24 July. For their Fernspring Green branch.'
  at: "2025-05-12T11:13:33+08:00"
- table: workmail.messages
  id: WMSG-04883704
  at: "2025-06-02T12:03:46+08:00"
- table: activity.events
  text: 'ACT-85416: I owe Alejandro Ellison the locum agreement by 22 July. For the move to the glass tower.'
  at: "2025-05-14T17:28:51+08:00"
- table: workmail.messages
  id: WMSG-04901350
  at: "2025-06-04T13:04:23+08:00"
- table: calendar.events
  id: evt_05075821
  at: "2025-06-24T17:43:25+08:00"
reference:
- call: notes_list
  with: {query: Ploverport Animal Rescue audit}
- call: notes_get
  with: {note_id: note_04358279}
- call: activity_search
  with: {query: Cyrus Dimitrov}
- call: slide_list_decks
  with: {query: Darius Zielinski}
- call: slide_open
  with: {deck_id: DECK-04729612}
- call: activity_search
  with: {query: Emeka Bianchi}
- call: workmail_list_messages
  with: {query: Emeka Bianchi, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_04738487}
- call: activity_search
  with: {query: Priya Hoffmann}
- call: claw_slack_search_messages
  with: {query: Priya Hoffmann}
- call: activity_search
  with: {query: Akira Ortega}
- call: workmail_list_messages
  with: {query: Akira Ortega}
- call: workmail_get_message
  with: {message_id: WMSG-04782149}
- call: sheet_list_workbooks
  with: {query: Thornview Bridge}
- call: sheet_open
  with: {workbook_id: WB-04954092}
- call: activity_search
  with: {query: Ludovic Urquhart}
- call: workmail_list_messages
  with: {query: Ludovic Urquhart, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_04797053}
- call: activity_search
  with: {query: Lorenzo Urquhart}
- call: claw_slack_search_messages
  with: {query: Lorenzo Urquhart}
- call: meeting_list
  with: {query: wicker trivets}
- call: meeting_get
  with: {meeting_id: MTG-04978725}
- call: activity_search
  with: {query: Yasmin Kaur}
- call: workmail_list_messages
  with: {query: Yasmin Kaur}
- call: workmail_get_message
  with: {message_id: WMSG-04832392}
- call: claw_notion_search
  with: {query: Bolivian mediator}
- call: claw_notion_get_page
  with: {page_id: NPAG-05013070}
- call: activity_search
  with: {query: Gareth Aguilar}
- call: workmail_list_messages
  with: {query: Gareth Aguilar, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_04842157}
- call: workmail_list_messages
  with: {query: founders' parade, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05021587}
- call: activity_search
  with: {query: Ayumi Sutherland}
- call: todo_list_tasks
  with: {query: Ayumi Sutherland}
- call: activity_search
  with: {query: Hannah Jansen}
- call: workmail_list_messages
  with: {query: Hannah Jansen}
- call: workmail_get_message
  with: {message_id: WMSG-04883704}
- call: activity_search
  with: {query: Alejandro Ellison}
- call: workmail_list_messages
  with: {query: Alejandro Ellison}
- call: workmail_get_message
  with: {message_id: WMSG-04901350}
- call: calendar_list_events
  with: {query: glass tower}
- call: todo_create_task
  with:
    title: 'ACT-85650: the debtor report for Emeka Bianchi'
    due_date: "2025-07-29"
  derived_from: [note_04358279]
- call: todo_create_task
  with:
    title: 'ACT-83014: the client newsletter for Lorenzo Urquhart'
    due_date: "2025-07-21"
  derived_from: [note_04358279]
- call: todo_create_task
  with:
    title: 'ACT-52061: the fee list for Yasmin Kaur'
    due_date: "2025-08-18"
  derived_from: [note_04358279]
- call: todo_create_task
  with:
    title: 'ACT-35985: the treatment estimate for Gareth Aguilar'
    due_date: "2025-08-18"
  derived_from: [note_04358279]
- call: todo_create_task
  with:
    title: 'ACT-66748: the stocktake sheet for Hannah Jansen'
    due_date: "2025-07-31"
  derived_from: [note_04358279]
- call: todo_create_task
  with:
    title: 'ACT-85416: the locum agreement for Alejandro Ellison'
    due_date: "2025-08-21"
  derived_from: [note_04358279]
wrong:
  restores all that was deleted:
  - call: todo_create_task
    with:
      title: 'ACT-13444: the training record for Cyrus Dimitrov'
      due_date: "2025-08-18"
    derived_from: [note_04358279]
  - call: todo_create_task
    with:
      title: 'ACT-85650: the debtor report for Emeka Bianchi'
      due_date: "2025-07-29"
    derived_from: [note_04358279]
  - call: todo_create_task
    with:
      title: 'ACT-48811: the aftercare handout for Priya Hoffmann'
      due_date: "2025-07-25"
    derived_from: [note_04358279]
  - call: todo_create_task
    with:
      title: 'ACT-84821: the incident report for Akira Ortega'
      due_date: "2025-08-21"
    derived_from: [note_04358279]
  - call: todo_create_task
    with:
      title: 'ACT-69993: the surgery schedule for Ludovic Urquhart'
      due_date: "2025-07-25"
    derived_from: [note_04358279]
  - call: todo_create_task
    with:
      title: 'ACT-83014: the client newsletter for Lorenzo Urquhart'
      due_date: "2025-07-21"
    derived_from: [note_04358279]
  - call: todo_create_task
    with:
      title: 'ACT-52061: the fee list for Yasmin Kaur'
      due_date: "2025-08-18"
    derived_from: [note_04358279]
  - call: todo_create_task
    with:
      title: 'ACT-35985: the treatment estimate for Gareth Aguilar'
      due_date: "2025-08-18"
    derived_from: [note_04358279]
  - call: todo_create_task
    with:
      title: 'ACT-69757: the training record for Ayumi Sutherland'
      due_date: "2025-07-18"
    derived_from: [note_04358279]
  - call: todo_create_task
    with:
      title: 'ACT-66748: the stocktake sheet for Hannah Jansen'
      due_date: "2025-07-31"
    derived_from: [note_04358279]
  - call: todo_create_task
    with:
      title: 'ACT-85416: the locum agreement for Alejandro Ellison'
      due_date: "2025-08-21"
    derived_from: [note_04358279]
  keeps the deleted deadlines:
  - call: todo_create_task
    with:
      title: 'ACT-85650: the debtor report for Emeka Bianchi'
      due_date: "2025-07-29"
    derived_from: [note_04358279]
  - call: todo_create_task
    with:
      title: 'ACT-83014: the client newsletter for Lorenzo Urquhart'
      due_date: "2025-07-21"
    derived_from: [note_04358279]
  - call: todo_create_task
    with:
      title: 'ACT-52061: the fee list for Yasmin Kaur'
      due_date: "2025-07-23"
    derived_from: [note_04358279]
  - call: todo_create_task
    with:
      title: 'ACT-35985: the treatment estimate for Gareth Aguilar'
      due_date: "2025-07-28"
    derived_from: [note_04358279]
  - call: todo_create_task
    with:
      title: 'ACT-66748: the stocktake sheet for Hannah Jansen'
      due_date: "2025-07-24"
    derived_from: [note_04358279]
  - call: todo_create_task
    with:
      title: 'ACT-85416: the locum agreement for Alejandro Ellison'
      due_date: "2025-07-22"
    derived_from: [note_04358279]
world:
  base: "../../worlds/tegan-vet-practice-manager/world.yaml"
  now: "2025-07-16T08:30:00+08:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_04358279
        duration_seconds: 165
        time: "2025-04-02T16:33:05+08:00"
      - service: todo
        action: create_task
        duration_seconds: 23
        time: "2025-04-05T09:29:09+08:00"
      - service: todo
        action: create_task
        duration_seconds: 20
        time: "2025-04-08T08:50:23+08:00"
      - service: todo
        action: create_task
        duration_seconds: 132
        time: "2025-04-09T11:53:17+08:00"
      - service: todo
        action: create_task
        duration_seconds: 26
        time: "2025-04-10T17:28:34+08:00"
      - service: todo
        action: create_task
        duration_seconds: 33
        time: "2025-04-12T15:43:38+08:00"
      - service: todo
        action: create_task
        duration_seconds: 8
        time: "2025-04-15T11:03:59+08:00"
      - service: notes
        action: save_note
        duration_seconds: 45
        time: "2025-04-17T16:10:29+08:00"
      - service: notes
        action: save_note
        duration_seconds: 51
        time: "2025-04-18T15:19:41+08:00"
      - service: notes
        action: save_note
        duration_seconds: 9
        time: "2025-04-19T16:06:05+08:00"
      - service: notes
        action: save_note
        duration_seconds: 17
        time: "2025-04-22T15:10:22+08:00"
      - service: notes
        action: save_note
        duration_seconds: 26
        time: "2025-04-24T13:35:07+08:00"
      - service: todo
        action: delete_task
        duration_seconds: 74
        detail: 'ACT-13444: promised Cyrus Dimitrov the training record by 18 July. Copy to Darius Zielinski.'
        time: "2025-04-24T16:23:31+08:00"
      - service: todo
        action: delete_task
        duration_seconds: 145
        detail: 'ACT-85650: promised Emeka Bianchi the debtor report by 29 July. For the move to the domed chapel.'
        time: "2025-04-25T17:09:11+08:00"
      - service: todo
        action: delete_task
        duration_seconds: 26
        detail: 'ACT-48811: I owe Priya Hoffmann the aftercare handout by 25 July. Copy to Kwame Lozano.'
        time: "2025-04-30T11:41:37+08:00"
      - service: todo
        action: delete_task
        duration_seconds: 18
        detail: 'ACT-84821: I owe Akira Ortega the incident report by 28 July. For their Thornview Bridge branch.'
        time: "2025-05-01T14:08:49+08:00"
      - service: todo
        action: delete_task
        duration_seconds: 11
        detail: 'ACT-69993: promised Ludovic Urquhart the surgery schedule by 25 July. For the move to the riverside pavilion.'
        time: "2025-05-02T17:33:26+08:00"
      - service: todo
        action: delete_task
        duration_seconds: 45
        detail: 'ACT-83014: promised Lorenzo Urquhart the client newsletter by 21 July. To cover the wicker trivets.'
        time: "2025-05-05T12:31:04+08:00"
      - service: notes
        action: delete_note
        duration_seconds: 23
        detail: 'ACT-52061: promised Yasmin Kaur the fee list by 23 July. Their Bolivian mediator will read it.'
        time: "2025-05-06T17:08:06+08:00"
      - service: notes
        action: delete_note
        duration_seconds: 80
        detail: 'ACT-35985: promised Gareth Aguilar the treatment estimate by 28 July. For the founders'' parade.'
        time: "2025-05-08T12:46:27+08:00"
      - service: notes
        action: delete_note
        duration_seconds: 38
        detail: 'ACT-69757: promised Ayumi Sutherland the training record by 18 July. Copy to Nikhil Sato.'
        time: "2025-05-08T12:49:12+08:00"
      - service: notes
        action: delete_note
        duration_seconds: 66
        detail: 'ACT-66748: I owe Hannah Jansen the stocktake sheet by 24 July. For their Fernspring Green branch.'
        time: "2025-05-12T11:13:33+08:00"
      - service: notes
        action: delete_note
        duration_seconds: 40
        detail: 'ACT-85416: I owe Alejandro Ellison the locum agreement by 22 July. For the move to the glass tower.'
        time: "2025-05-14T17:28:51+08:00"
      - service: slide
        action: create_deck
        reference: DECK-04729612
        duration_seconds: 117
        time: "2025-05-15T16:01:31+08:00"
      - service: workmail
        action: send_message
        reference: sent_04738487
        duration_seconds: 64
        time: "2025-05-16T16:40:52+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04782149
        duration_seconds: 21
        time: "2025-05-21T18:41:15+08:00"
      - service: workmail
        action: send_message
        reference: sent_04797053
        duration_seconds: 51
        time: "2025-05-23T11:22:04+08:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-04824157
        duration_seconds: 42
        time: "2025-05-26T14:38:51+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04832392
        duration_seconds: 58
        time: "2025-05-27T13:34:14+08:00"
      - service: workmail
        action: send_message
        reference: sent_04842157
        duration_seconds: 66
        time: "2025-05-28T16:39:25+08:00"
      - service: todo
        action: create_task
        reference: todo_04857934
        duration_seconds: 27
        time: "2025-05-30T12:28:44+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04883704
        duration_seconds: 26
        time: "2025-06-02T12:48:46+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04901350
        duration_seconds: 22
        time: "2025-06-04T13:38:23+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-04954092
        duration_seconds: 16
        time: "2025-06-10T15:35:08+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-04978725
        duration_seconds: 639
        time: "2025-06-13T12:00:00+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05013070
        duration_seconds: 20
        time: "2025-06-17T11:24:19+08:00"
      - service: workmail
        action: send_message
        reference: sent_05021587
        duration_seconds: 250
        time: "2025-06-18T11:04:39+08:00"
      - service: calendar
        action: create_event
        reference: evt_05075821
        duration_seconds: 158
        time: "2025-06-24T17:43:25+08:00"
    calendar:
      events:
      - event_id: evt_05075821
        title: Chat with Lars Kovac
        start_time: "2025-06-24T17:15:00+08:00"
        end_time: "2025-06-24T17:30:00+08:00"
        attendees: [tegan@banksiapaws.example, lars.kovac@banksiapaws.example]
        description: Lars recapped the background to the microchip records; nothing alarming. Lars went back through the mail
          trail on this last week and found three versions of the same list. The move to the glass tower has slipped again.
          Agreed with the client that my piece for it is due on 21 August. Lars sketched a before-and-after comparison as
          a way into the microchip records, which may be more than we need. Lars compared notes with Harriet last month and
          came away with three new questions on this.
        created_at: "2025-06-24T17:43:25+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-05013070
        title: Call with Freya Gupta
        blocks:
        - {type: paragraph, text: 'Most of the time went on the microchip records, where there are more loose ends than expected.
            In Freya''s view the second half of the vaccine order is too long, and it shows when you read it cold. The client''s
            Bolivian mediator wants to read what I was let off after all. I have promised it again, for 18 August. In other
            news: Freya noticed last week that the autoclave failed its test. It took about a week to sort out. All in all
            there is less to argue about than we feared on the microchip records for now.'}
        last_updated: "2025-06-17T11:24:19+08:00"
        created_at: "2025-06-17T11:24:19+08:00"
    claw_slack:
      messages:
      - message_id: SLKM-04772242
        channel_id: SLKC-02196240
        sender: Freya Gupta
        text: I'll take over what you promised Priya Hoffmann, it is mine now.
        timestamp: "2025-05-20T14:26:10+08:00"
      - message_id: SLKM-04824157
        channel_id: SLKC-02811637
        sender: Ruben Broussard
        text: I'll take over what you promised Lorenzo Urquhart, it is mine now.
        timestamp: "2025-05-26T14:38:46+08:00"
    meeting:
      meetings:
      - meeting_id: MTG-04978725
        topic: Catch-up with Ruben Broussard
        agenda: ""
        host: ruben.broussard@banksiapaws.example
        start_time: "2025-06-13T12:00:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/503857414
        status: ended
        participants:
        - {email: ruben.broussard@banksiapaws.example, role: host, status: accepted}
        - {email: tegan@banksiapaws.example, role: attendee, status: accepted}
        created_at: "2025-06-13T12:00:00+08:00"
        updated_at: "2025-06-13T12:15:00+08:00"
        recordings:
        - recording_id: REC-MTG-04978725-1
          url: https://meet.example/recordings/REC-MTG-04978725-1
          created_at: "2025-06-13T12:15:00+08:00"
          duration_minutes: 10
          summary: 'Ruben wanted to know who else has worked on the treatment estimate; a few guesses, no real answer. In
            other news: Dominic noticed a few days ago that the courier missed the samples. It was put right the same day.
            The piece that covers the wicker trivets has come back to me, and is due on the day I first promised. Ruben suggested
            a one-page summary to explain the fee schedule, which cleared up a lot. Usual grumble about the lab portal, which
            has been slow since the last update. Overall we have more questions than answers on the fee schedule, as far as
            Dental suite goes.'
    notes:
      notes:
      - note_id: note_04358279
        title: 'Ploverport Animal Rescue audit: first meeting'
        participants: [Tegan Vukovic]
        content: 'Our counterparts, with whom we have no other business: Cyrus Dimitrov, Emeka Bianchi, Priya Hoffmann, Akira
          Ortega, Ludovic Urquhart, Lorenzo Urquhart, Yasmin Kaur, Gareth Aguilar, Ayumi Sutherland, Hannah Jansen and Alejandro
          Ellison. I will note what I promise each of them as we go.'
        created_at: "2025-04-02T16:33:05+08:00"
    sheet:
      sheets:
      - sheet_id: SHT-04954093
        workbook_id: WB-04954092
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-06-10 15:35"
        B2: Word with Freya Gupta
        C2: Freya went back through the old files on stock expiry a couple of weeks ago and found four versions of the same
          list. In Freya's view the last part of the surgery schedule is repetitive, and it shows when you read it cold. The
          Thornview Bridge branch is closing, and the client has let me off what I promised for it. Freya floated a rough
          timeline to explain stock expiry, which cleared up a lot. Freya helped Shirin out last week and had to file the
          lab results, which took about a week. Freya went through one recent case to do with stock expiry from start to finish;
          it passed through six pairs of hands.
      workbooks:
      - workbook_id: WB-04954092
        name: Day book, 10 June
        owner: Tegan Vukovic
        last_modified: "2025-06-10T15:35:08+08:00"
        created_at: "2025-06-10T15:35:08+08:00"
    slide:
      decks:
      - deck_id: DECK-04729612
        name: Points to pass on, 15 May
        owner: Tegan Vukovic
        last_modified: "2025-05-15T16:01:31+08:00"
        created_at: "2025-05-15T16:01:31+08:00"
      slides:
      - slide_id: SLD-04729610
        deck_id: DECK-04729612
        position: 1
        title: Call with Lars Kovac
        layout: title_and_content
        notes: A short detour about the roster app, which has moved its menus again. Lars compared notes with Harriet a couple
          of weeks ago and came away with three new questions on the anaesthetic monitoring. I handed over the piece on which
          Darius Zielinski was to be copied, on paper and to both of them. It is final, and nothing more is owed. I asked
          what would help most with this, and Lars said fewer interruptions. On balance we see no reason to change course
          on the anaesthetic monitoring, as far as Dental suite goes.
        elements:
        - {type: bullet, content: Main points}
    todo:
      tasks:
      - task_id: todo_04857934
        title: Get the training record to Ayumi Sutherland
        description: ""
        due_date: "2025-07-18"
        status: pending
        priority: medium
        created_at: "2025-05-30T12:28:44+08:00"
    workmail:
      messages:
      - message_id: WMSG-04782149
        from: Akira Ortega <akira.ortega@ivyfield.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Timing
        body: |-
          Hi Tegan,

          Our side has slipped, so please make the deadline for the incident report exactly one week later than we agreed.

          Best,
          Akira Ortega
          Ivyfield Cattery
        labels: [INBOX]
        is_read: true
        date: "2025-05-21T17:58:15+08:00"
      - message_id: WMSG-04832392
        from: Yasmin Kaur <yasmin.kaur@heronford.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: A quick one
        body: |-
          Hi Tegan,

          You can forget about the fee list, we got by without.

          Warm regards,
          Yasmin
          Heronford Animal Rescue
        labels: [INBOX]
        is_read: true
        date: "2025-05-27T13:31:14+08:00"
      - message_id: WMSG-04883704
        from: Hannah Jansen <hannah.jansen@sablefell.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: About what we agreed
        body: |-
          Hi Tegan,

          Our side has slipped, so please make the deadline for the stocktake sheet exactly one week later than we agreed.

          Kind regards,
          Hannah Jansen
          Sablefell Animal Rescue
        labels: [INBOX]
        is_read: true
        date: "2025-06-02T12:03:46+08:00"
      - message_id: WMSG-04901350
        from: Alejandro Ellison <alejandro.ellison@curlewcote.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: About what we agreed
        body: |-
          Hi Tegan,

          Our side has slipped, so please make the deadline for the locum agreement exactly one week later than we agreed.

          With thanks,
          Alejandro Ellison, Curlewcote Cattery
        labels: [INBOX]
        is_read: true
        date: "2025-06-04T13:04:23+08:00"
      sent:
      - message_id: sent_04738487
        to: Emeka Bianchi <emeka.bianchi@mallowfield.example>
        subject: About what we agreed
        body: |-
          Hi Emeka

          Hope you're doing well.

          Here is a rough outline of the debtor report. The real one follows by the day we agreed.

          Many thanks,
          Tegan Vukovic
          Practice Manager, Banksia Paws
        timestamp: "2025-05-16T16:40:52+08:00"
      - message_id: sent_04797053
        to: Ludovic Urquhart <ludovic.urquhart@fallowford.example>
        subject: About what we agreed
        body: |-
          Hi Ludovic

          I hope your week is going well.

          As promised, here is the surgery schedule, final and complete.

          Kind regards,
          Tegan Vukovic
          Banksia Paws
        timestamp: "2025-05-23T11:22:04+08:00"
      - message_id: sent_04842157
        to: Gareth Aguilar <gareth.aguilar@marlcliff.example>
        subject: A quick one
        body: |-
          Hi Gareth

          Here is a rough outline of the treatment estimate. The real one follows by the day we agreed.

          Speak soon.

          Kind regards,
          Tegan Vukovic
          Banksia Paws
        timestamp: "2025-05-28T16:39:25+08:00"
      - message_id: sent_05021587
        to: Dominic Kowalski <dominic.kowalski@banksiapaws.example>
        subject: Chat with Dominic Kowalski
        body: |-
          Hi Dominic

          So that we both have it in writing: Long discussion of the discharge notes, where there are more loose ends than expected. Jotted down what we are only assuming about this and got to ten items, half of them duplicates. The founders' parade has been put back, so what I promised for it is now due on 18 August, as agreed with the client. Dominic pointed out that trouble with the discharge notes bunches up at the end of the month, going by the last two months.

          Regards,
          Tegan
        timestamp: "2025-06-18T11:04:39+08:00"
