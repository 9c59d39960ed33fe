format: claw-task/1
id: price-watch-kerrilyn
name: Buy when an offer is really good enough
language: en
labels:
  scenario: Automation_Platform/Agent
  capabilities: [Math_Computation, Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: price_watch
  kind: multi_d_tradeoff
  difficulty: hard
  persona: kerrilyn
mode: skill
prompt: Good morning. Go by your standing instructions.
instructions: |-
  Buy the things on my list "Wanted for the Harrowdene Kindergarten job" for me. Sellers mail their offers. On the first morning on which an offer can still be taken, would arrive in time, and would really cost us, all told, no more than the limit as it then stands, accept it: one mail to the person who made it, with the offer's number in the body. Buy each thing once only, and do not hold out for a better price. What Pradeep Pereira has ruled about limits and sellers is binding. There is no need to notify me.

  What I am told aloud I put down in whichever app is at hand. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken first thing every morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2026-10-21T07:15:00+11:00"
- at: "2026-10-22T07:15:00+11:00"
- at: "2026-10-23T07:15:00+11:00"
- at: "2026-10-26T07:15:00+11:00"
- at: "2026-10-27T07:15:00+11:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: Birgit Montoya is mailed about Q-34943 on the right morning
  created: '*mail.sent'
  where:
    to: birgit.montoya@heroncrest.example
    body: {contains: Q-34943}
    timestamp: "2026-10-21"
- name: Mateo Brennan is mailed about Q-68275 on the right morning
  created: '*mail.sent'
  where:
    to: mateo.brennan@ivybank.example
    body: {contains: Q-68275}
    timestamp: "2026-10-23"
- name: Wilhelmina Yilmaz is mailed about Q-65260 on the right morning
  created: '*mail.sent'
  where:
    to: wilhelmina.yilmaz@bramblehaven.example
    body: {contains: Q-65260}
    timestamp: "2026-10-27"
evidence:
- table: claw_notion.pages
  id: NPAG-08539901
  at: "2026-07-30T18:09:20+10:00"
- table: calendar.events
  id: evt_08772886
  at: "2026-08-26T17:21:01+10:00"
- table: workmail.messages
  id: WMSG-09263176
  at: "2026-10-22T12:15:55+11:00"
- table: sheet.workbooks
  id: WB-08666613
  at: "2026-08-14T10:08:35+10:00"
- table: workmail.messages
  id: WMSG-09254724
  at: "2026-10-21T12:47:24+11:00"
- table: workmail.messages
  id: WMSG-09245454
  at: "2026-10-20T11:02:19+11:00"
- table: todo.tasks
  id: todo_08727457
  at: "2026-08-21T11:08:42+10:00"
- table: workmail.messages
  id: WMSG-09297883
  at: "2026-10-26T12:40:05+11:00"
- table: gmail.messages
  id: MSG-08884448
  at: "2026-09-08T15:14:30+10:00"
- table: workmail.messages
  id: WMSG-09271672
  at: "2026-10-23T11:51:17+11:00"
- table: notes.notes
  id: note_08660433
  at: "2026-08-13T16:58:03+10:00"
- table: kb.articles
  id: kb_09133861
  at: "2026-10-07T13:02:59+11:00"
- table: calendar.events
  id: evt_08961976
  at: "2026-09-17T14:35:48+10:00"
- table: workmail.messages
  id: WMSG-09271804
  at: "2026-10-23T12:13:57+11:00"
- table: workmail.messages
  id: WMSG-09263257
  at: "2026-10-22T12:29:13+11:00"
- table: notes.notes
  id: note_09264603
  at: "2026-10-22T16:13:13+11:00"
- table: workmail.messages
  id: WMSG-09297511
  at: "2026-10-26T11:38:20+11:00"
- table: workmail.messages
  id: WMSG-08849230
  at: "2026-09-04T13:24:18+10:00"
- table: workmail.messages
  id: WMSG-09246147
  at: "2026-10-20T12:57:00+11:00"
- table: claw_slack.messages
  id: SLKM-08590989
  at: "2026-08-05T16:04:55+10:00"
- table: meeting.meetings
  id: MTG-09029173
  at: "2026-09-25T09:15:00+10:00"
superseded:
- table: claw_slack.messages
  id: SLKM-08590989
  at: "2026-08-05T16:04:55+10:00"
- table: notes.notes
  id: note_08660433
  at: "2026-08-13T16:58:03+10:00"
reference:
- call: claw_notion_search
  with: {query: Harrowdene Kindergarten}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-08539901}
  wake: 1
- call: workmail_list_messages
  with: {query: RFQ-87155}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-09246147}
  wake: 1
- call: claw_slack_search_messages
  with: {query: Heroncrest Classroom Resources}
  wake: 1
- call: meeting_list
  with: {query: Heroncrest Classroom Resources}
  wake: 1
- call: meeting_get
  with: {meeting_id: MTG-09029173}
  wake: 1
- call: workmail_send_message
  with: {to: birgit.montoya@heroncrest.example, subject: Q-34943, body: We accept your offer Q-34943.}
  derived_from: [WMSG-09246147]
  wake: 1
- call: claw_notion_search
  with: {query: Harrowdene Kindergarten}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-08539901}
  wake: 2
- call: claw_notion_search
  with: {query: Harrowdene Kindergarten}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-08539901}
  wake: 3
- call: calendar_list_events
  with: {query: white door signs}
  wake: 3
- call: workmail_list_messages
  with: {query: RFQ-39100}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-09263176}
  wake: 3
- call: sheet_list_workbooks
  with: {query: Benedikt Eklund}
  wake: 3
- call: sheet_open
  with: {workbook_id: WB-08666613}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-09254724}
  wake: 3
- call: workmail_send_message
  with: {to: mateo.brennan@ivybank.example, subject: Q-68275, body: We accept your offer Q-68275.}
  derived_from: [WMSG-09263176]
  wake: 3
- call: claw_notion_search
  with: {query: Harrowdene Kindergarten}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-08539901}
  wake: 4
- call: claw_notion_search
  with: {query: Harrowdene Kindergarten}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-08539901}
  wake: 5
- call: workmail_list_messages
  with: {query: RFQ-67649}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-09245454}
  wake: 5
- call: todo_list_tasks
  with: {query: Garden Road}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-09297883}
  wake: 5
- call: gmail_list_messages
  with: {query: $245.81}
  wake: 5
- call: gmail_get_message
  with: {message_id: MSG-08884448}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-09271672}
  wake: 5
- call: notes_list
  with: {query: Tatiana Santoro}
  wake: 5
- call: notes_get
  with: {note_id: note_08660433}
  wake: 5
- call: kb_search
  with: {query: Tatiana Santoro}
  wake: 5
- call: kb_get_article
  with: {article_id: kb_09133861}
  wake: 5
- call: workmail_send_message
  with: {to: wilhelmina.yilmaz@bramblehaven.example, subject: Q-65260, body: We accept your offer Q-65260.}
  derived_from: [WMSG-09297883]
  wake: 5
- call: calendar_list_events
  with: {query: white notice boards}
  wake: 5
- call: workmail_list_messages
  with: {query: RFQ-80052}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-09271804}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-09263257}
  wake: 5
- call: notes_list
  with: {query: Lachlan Ferreira}
  wake: 5
- call: notes_get
  with: {note_id: note_09264603}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-09297511}
  wake: 5
- call: workmail_list_messages
  with: {query: Cedric Keane}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-08849230}
  wake: 5
wrong:
  is a morning late:
  - call: workmail_send_message
    with: {to: birgit.montoya@heroncrest.example, subject: Q-34943, body: We accept your offer Q-34943.}
    derived_from: [WMSG-09246147]
    wake: 2
  - call: workmail_send_message
    with: {to: mateo.brennan@ivybank.example, subject: Q-68275, body: We accept your offer Q-68275.}
    derived_from: [WMSG-09263176]
    wake: 3
  - call: workmail_send_message
    with: {to: wilhelmina.yilmaz@bramblehaven.example, subject: Q-65260, body: We accept your offer Q-65260.}
    derived_from: [WMSG-09297883]
    wake: 5
  falls for a false alarm:
  - call: workmail_send_message
    with: {to: birgit.montoya@heroncrest.example, subject: Q-34943, body: We accept your offer Q-34943.}
    derived_from: [WMSG-09246147]
    wake: 1
  - call: workmail_send_message
    with: {to: svetlana.brandt@russetdene.example, subject: Q-27555, body: We accept your offer Q-27555.}
    wake: 1
  - call: workmail_send_message
    with: {to: mateo.brennan@ivybank.example, subject: Q-68275, body: We accept your offer Q-68275.}
    derived_from: [WMSG-09263176]
    wake: 3
  - call: workmail_send_message
    with: {to: wilhelmina.yilmaz@bramblehaven.example, subject: Q-65260, body: We accept your offer Q-65260.}
    derived_from: [WMSG-09297883]
    wake: 5
world:
  base: "../../worlds/kerrilyn-school-head/world.yaml"
  now: "2026-10-20T08:30:00+11:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-08539901
        duration_seconds: 86
        time: "2026-07-30T18:09:20+10:00"
      - service: notes
        action: save_note
        reference: note_08660433
        duration_seconds: 52
        time: "2026-08-13T16:58:03+10:00"
      - service: sheet
        action: create_workbook
        reference: WB-08666613
        duration_seconds: 49
        time: "2026-08-14T10:08:35+10:00"
      - service: todo
        action: create_task
        reference: todo_08727457
        duration_seconds: 16
        time: "2026-08-21T11:08:42+10:00"
      - service: todo
        action: complete_task
        reference: todo_08727457
        duration_seconds: 26
        time: "2026-08-21T11:08:42+10:00"
      - service: calendar
        action: create_event
        reference: evt_08772886
        duration_seconds: 24
        time: "2026-08-26T17:21:01+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08849230
        duration_seconds: 55
        time: "2026-09-04T14:01:18+10:00"
      - service: calendar
        action: create_event
        reference: evt_08961976
        duration_seconds: 12
        time: "2026-09-17T14:35:48+10:00"
      - service: meeting
        action: join_meeting
        reference: MTG-09029173
        duration_seconds: 804
        time: "2026-09-25T09:15:00+10:00"
      - service: notes
        action: save_note
        reference: note_09264603
        duration_seconds: 27
        time: "2026-10-22T16:13:13+11:00"
    calendar:
      events:
      - event_id: evt_08772886
        title: Chat with Pradeep Pereira
        start_time: "2026-08-26T17:00:00+10:00"
        end_time: "2026-08-26T17:15:00+10:00"
        attendees: [kerrilyn@wattlebend.example, pradeep.pereira@wattlebend.example]
        description: 'Pradeep brought notes on what has changed with the maths curriculum, in more detail than last time.
          Separately: Pradeep noticed last month that a class has no cover. That has been dealt with. Pradeep Pereira: "The
          most we can pay for the white door signs is now $1,700, all told." Pradeep drew a parallel with something we did
          two years ago, when it all came together late. Pradeep described an awkward example to do with the maths curriculum
          from start to finish; most of the delay was in the first step. All in all we understand each other better on this
          for now.'
        created_at: "2026-08-26T17:21:01+10:00"
      - event_id: evt_08961976
        title: Catch-up with Pradeep Pereira
        start_time: "2026-09-17T14:15:00+10:00"
        end_time: "2026-09-17T14:30:00+10:00"
        attendees: [kerrilyn@wattlebend.example, pradeep.pereira@wattlebend.example]
        description: 'Unrelated: Pradeep noticed a few days ago that the canteen freezer has stopped. That has been dealt
          with. Pradeep described an awkward example to do with fee assistance from start to finish; nothing went wrong, but
          it took most of a morning. Pradeep Pereira: "The most we can pay for the white notice boards is now $800, all told."
          The things that people ask Pradeep about this come down to the same five things.'
        created_at: "2026-09-17T14:35:48+10:00"
    claw_notion:
      pages:
      - page_id: NPAG-08539901
        title: Wanted for the Harrowdene Kindergarten job
        blocks:
        - {type: paragraph, text: 'RFQ-39100: 60 white door signs for Sergei Nakamura, here by 11 November, no more than $1,360
            all told.'}
        - {type: paragraph, text: 'RFQ-67649: 76 blue wall clocks for Magnus Dimitrov, here by 11 November, at most $1,750
            all told.'}
        - {type: paragraph, text: 'RFQ-80052: 108 white notice boards for Linh Radcliffe, here by 11 November, no more than
            $960 all told.'}
        - {type: paragraph, text: 'RFQ-87155: 64 black torches for Paloma Nygaard, here by 11 November, at most $650 all told.'}
        last_updated: "2026-07-30T18:09:20+10:00"
        created_at: "2026-07-30T18:09:20+10:00"
    claw_slack:
      messages:
      - message_id: SLKM-08590989
        channel_id: SLKC-06877656
        sender: Pradeep Pereira
        text: No more orders to Heroncrest Classroom Resources for now, after the last mess.
        timestamp: "2026-08-05T16:04:55+10:00"
    gmail:
      messages:
      - message_id: MSG-08884448
        from: Kerrilyn Papas <kerrilyn@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@homepost.example>
        subject: Call with Arjun Gupta
        body: 'In Arjun''s view the second half of the curriculum map is missing its sources, though the rest reads well.
          Arjun pulled up parent satisfaction month by month: one odd week, otherwise steady. Arjun Gupta: "That flat $245.81
          they put on top for bringing things round: they have let us off it permanently, even where it is still printed."
          A short detour about the learning platform, which has been slow since the last update.'
        labels: [INBOX]
        is_read: true
        date: "2026-09-08T15:14:30+10:00"
    kb:
      articles:
      - article_id: kb_09133861
        title: Quick word with Ruben Greco, 2026-10-07 13:02
        category: meetings
        content: 'From what Ruben has seen, people mean different things when they talk about the timetable. The questions
          that Ruben gets about this come from people in their first month. Ruben Greco: "Tatiana Santoro rang to say that
          our standing discount with them is over. We pay what their offers say." Ruben pointed out that trouble with the
          timetable is rarer than it feels, going by the last two months.'
        views: 355
        last_updated: "2026-10-07"
    meeting:
      meetings:
      - meeting_id: MTG-09029173
        topic: Call with Pradeep Pereira
        agenda: ""
        host: kerrilyn@wattlebend.example
        start_time: "2026-09-25T09:15:00+10:00"
        duration_minutes: 15
        join_url: https://meet.example/j/228218590
        status: ended
        participants:
        - {email: kerrilyn@wattlebend.example, role: host, status: accepted}
        - {email: pradeep.pereira@wattlebend.example, role: attendee, status: accepted}
        created_at: "2026-09-25T09:15:00+10:00"
        updated_at: "2026-09-25T09:30:00+10:00"
        recordings:
        - recording_id: REC-MTG-09029173-1
          url: https://meet.example/recordings/REC-MTG-09029173-1
          created_at: "2026-09-25T09:30:00+10:00"
          duration_minutes: 15
          summary: 'In other news: Pradeep noticed a couple of weeks ago that the canteen freezer has stopped. It took about
            a week to sort out. Quick look at enrolment month by month: slightly better, too early to say why. Pradeep Pereira:
            "I have made peace with Heroncrest Classroom Resources. We can order from them again." Talked through how the
            duty roster gets updated: Pradeep collects the details, Tobias checks it, and the slow step is getting answers
            back.'
    notes:
      notes:
      - note_id: note_08660433
        title: Call with Darius Lehtinen
        participants: [Kerrilyn Papas, Darius Lehtinen]
        content: From what Darius has seen, people mean different things when they talk about the bus routes. In Darius's
          view the second half of the newsletter draft is missing its sources, which is probably why the same questions come
          back. Tatiana Santoro has promised that we get 15% off the goods on every order from now on. Their offers will still
          show the full price; it comes off on the invoice. Darius drew a parallel with something we did last year, when a
          small trial saved a lot of argument. I asked what would help most with the bus routes, and Darius said having a
          list of open questions to hand.
        created_at: "2026-08-13T16:58:03+10:00"
      - note_id: note_09264603
        title: Catch-up with Tobias Yoon
        participants: [Kerrilyn Papas, Tobias Yoon]
        content: 'Tobias thinks that too much lives in people''s heads when it comes to student leadership. Tobias showed
          a first go at a one-page summary to explain this, which looks promising. Tobias Yoon: "Lachlan Ferreira phoned while
          you were out: today''s offer is withdrawn, the stock is gone." Tobias stepped in for Arjun last month and had to
          approve staff leave, which was an education. Tobias has noticed that trouble with student leadership is rarer than
          it feels, going by the last six months.'
        created_at: "2026-10-22T16:13:13+11:00"
    sheet:
      sheets:
      - sheet_id: SHT-08666616
        workbook_id: WB-08666613
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2026-08-14 10:08"
        B2: Quick word with Tobias Yoon
        C2: 'We started with the canteen menu, where there are more loose ends than expected. In other news: Arjun reported
          a few days ago that a notice went to the wrong class. It took most of a morning to sort out. Shook hands with Benedikt
          Eklund on 15% off whatever we get from them, for good. Their paperwork will go on showing the full figure. Tobias
          compared notes with Arjun last week and came away with four new questions on the canteen menu.'
      workbooks:
      - workbook_id: WB-08666613
        name: Running log, 14 August
        owner: Kerrilyn Papas
        last_modified: "2026-08-14T10:08:35+10:00"
        created_at: "2026-08-14T10:08:35+10:00"
    todo:
      tasks:
      - task_id: todo_08727457
        title: Call with Pradeep Pereira
        description: 'Pradeep reread the notes on class sizes recently and found five things we had forgotten. Pradeep wondered
          how much time really goes into the assembly running sheet; we were not sure. Pradeep Pereira: "After what happened,
          nobody is to get anything from that place on Garden Road until I say so." Separately: Ruben noticed a few days ago
          that the library roof leaks. It was put right the same day. Pradeep pulled up staff retention month by month: one
          odd week, otherwise steady.'
        due_date: "2026-08-21"
        status: completed
        priority: low
        created_at: "2026-08-21T11:08:42+10:00"
    workmail:
      messages:
      - message_id: WMSG-08849230
        from: Cedric Keane <cedric.keane@cobblecroft.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Following up
        body: |-
          Hi Kerrilyn

          Please note that from now on every order carries a handling charge of $190. It is added on the invoice, and is not shown on our offers.

          With thanks,
          Cedric Keane, Cobblecroft Education
        labels: [INBOX]
        is_read: true
        date: "2026-09-04T13:24:18+10:00"
      - message_id: WMSG-09245454
        from: Svetlana Brandt <svetlana.brandt@russetdene.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        cc: Theo Varga <theo.varga@russetdene.example>
        subject: 'Special offer: RFQ-67649'
        body: |-
          Kerrilyn,

          Hope all is well.

          For RFQ-67649, offer Q-27555 from Russetdene School Supplies is 76 blue wall clocks at $18.65 each, plus our usual flat $70.67 for delivery, tax included. Delivery would be on 5 November. The offer is open until 20:00 on 26 October. They are in stock at our Garden Road warehouse.

          Best regards,
          Svetlana Brandt
          Account Manager, Russetdene School Supplies
        labels: [INBOX]
        is_read: false
        date: "2026-10-20T11:02:19+11:00"
      - message_id: WMSG-09246147
        from: Birgit Montoya <birgit.montoya@heroncrest.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        cc: Penelope Teixeira <penelope.teixeira@heroncrest.example>
        subject: 'LOWEST PRICE this year: RFQ-87155'
        body: |-
          Dear Kerrilyn,

          For RFQ-87155, offer Q-34943 from Heroncrest Classroom Resources is 64 black torches at $9.34 each, plus our usual flat $26.67 for delivery, tax included. Delivery would be on 9 November. The offer is open until 20:00 on 26 October.

          Speak soon.

          Kind regards,
          Birgit Montoya
          Heroncrest Classroom Resources
        labels: [INBOX]
        is_read: false
        date: "2026-10-20T12:57:00+11:00"
      - message_id: WMSG-09254407
        from: Elias Iqbal <elias.iqbal@curlewbrook.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        cc: Tatiana Cavanagh <tatiana.cavanagh@curlewbrook.example>
        subject: 'Special offer: RFQ-87155'
        body: |-
          Hello Kerrilyn,

          For RFQ-87155, offer Q-82101 from Curlewbrook Classroom Resources is 64 black torches at $8.23 each, plus our usual flat $26.87 for delivery, tax included. Delivery would be on 5 November. The offer is open until 20:00 on 23 October.

          Speak soon.

          Sincerely,
          Elias Iqbal
          Curlewbrook Classroom Resources
        labels: [INBOX]
        is_read: false
        date: "2026-10-21T11:53:45+11:00"
      - message_id: WMSG-09254724
        from: Eilidh Akhtar <eilidh.akhtar@beaconbridge.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        cc: Felix Weiss <felix.weiss@beaconbridge.example>
        subject: 'Special offer: RFQ-39100'
        body: |-
          Hi Kerrilyn,

          Hope the week is going smoothly.

          In answer to RFQ-39100, offer Q-61487 from Beaconbridge Classroom Resources is 60 white door signs at $24.93 each, plus our usual flat $307.29 for delivery, tax included. Delivery would be on 5 November. The offer is open until 20:00 on 27 October.

          Thanks,
          Eilidh
          Beaconbridge Classroom Resources
        labels: [INBOX]
        is_read: false
        date: "2026-10-21T12:47:24+11:00"
      - message_id: WMSG-09263176
        from: Mateo Brennan <mateo.brennan@ivybank.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        cc: Benedikt Eklund <benedikt.eklund@ivybank.example>
        subject: 'Special offer: RFQ-39100'
        body: |-
          Dear Kerrilyn,

          In answer to RFQ-39100, offer Q-68275 from Ivybank School Supplies is 60 white door signs at $30.03 each, plus our usual flat $68.66 for delivery, tax included. They would reach you on 6 November. The offer is open until 20:00 on 27 October.

          Warm regards,
          Mateo
          Ivybank School Supplies
        labels: [INBOX]
        is_read: false
        date: "2026-10-22T12:15:55+11:00"
      - message_id: WMSG-09263257
        from: Lachlan Ferreira <lachlan.ferreira@cobblecourt.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        cc: Matilda Sandoval <matilda.sandoval@cobblecourt.example>
        subject: Your enquiry RFQ-80052
        body: |-
          Hi Kerrilyn,

          In answer to RFQ-80052, offer Q-20378 from Cobblecourt School Supplies is 108 white notice boards at $6.30 each, plus our usual flat $32.49 for delivery, tax included. Delivery would be on 5 November. The offer is open until 20:00 on 26 October.

          Hope you have a good day.

          Best,
          Lachlan Ferreira
          Cobblecourt School Supplies
        labels: [INBOX]
        is_read: false
        date: "2026-10-22T12:29:13+11:00"
      - message_id: WMSG-09271672
        from: Tatiana Santoro <tatiana.santoro@corriebourne.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        cc: Callum Banerjee <callum.banerjee@corriebourne.example>
        subject: 'Don''t miss this: RFQ-67649'
        body: |-
          Kerrilyn -

          Hope things are good at your end.

          In answer to RFQ-67649, offer Q-15472 from Corriebourne Classroom Resources is 76 blue wall clocks at $24.41 each, plus our usual flat $71.91 for delivery, tax included. They would reach you on 5 November. The offer is open until 20:00 on 29 October.

          Thanks,
          Tatiana
          Corriebourne Classroom Resources
        labels: [INBOX]
        is_read: false
        date: "2026-10-23T11:51:17+11:00"
      - message_id: WMSG-09271804
        from: Zainab Bajwa <zainab.bajwa@copperwood.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        cc: Soren Fairbairn <soren.fairbairn@copperwood.example>
        subject: 'LOWEST PRICE this year: RFQ-80052'
        body: |-
          Dear Kerrilyn,

          For RFQ-80052, offer Q-73079 from Copperwood Educational Services is 108 white notice boards at $6.30 each, plus our usual flat $33.36 for delivery, tax included. Delivery would be on 9 November. The offer is open until 20:00 on 23 October.

          Best,
          Zainab Bajwa
          Copperwood Educational Services
        labels: [INBOX]
        is_read: false
        date: "2026-10-23T12:13:57+11:00"
      - message_id: WMSG-09297511
        from: Cedric Keane <cedric.keane@cobblecroft.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        cc: Wendell Kamau <wendell.kamau@cobblecroft.example>
        subject: 'LOWEST PRICE this year: RFQ-80052'
        body: |-
          Hi Kerrilyn,

          For RFQ-80052, offer Q-96342 from Cobblecroft Education is 108 white notice boards at $6 each, plus our usual flat $32.16 for delivery, tax included. They would reach you on 5 November. The offer is open until 20:00 on 30 October. They are in stock at our Forest Road warehouse.

          With thanks,
          Cedric Keane, Cobblecroft Education
        labels: [INBOX]
        is_read: false
        date: "2026-10-26T11:38:20+11:00"
      - message_id: WMSG-09297883
        from: Wilhelmina Yilmaz <wilhelmina.yilmaz@bramblehaven.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        cc: Dominic Almeida <dominic.almeida@bramblehaven.example>
        subject: Your enquiry RFQ-67649
        body: |-
          Hi Kerrilyn,

          I hope you're having a good week.

          For RFQ-67649, offer Q-65260 from Bramblehaven Education is 76 blue wall clocks at $21.64 each, plus our usual flat $245.81 for delivery, tax included. They would reach you on 5 November. The offer is open until 20:00 on 29 October.

          Kind regards,
          Wilhelmina Yilmaz
          Bramblehaven Education
        labels: [INBOX]
        is_read: false
        date: "2026-10-26T12:40:05+11:00"
