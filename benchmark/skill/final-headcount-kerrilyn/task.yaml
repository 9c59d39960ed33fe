format: claw-task/1
id: final-headcount-kerrilyn
name: Give the final headcount for an event
language: en
labels:
  scenario: Office_Productivity/Meeting
  capabilities: [Logic_Reasoning, Math_Computation, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: final_headcount
  kind: info_triage
  difficulty: hard
  persona: kerrilyn
mode: skill
prompt: The caterer needs the final number for the Myrtlemill Dance Academy lunch today. How many seats do we need, not counting
  anyone from our own side, and which of the people we invited are coming in person? Don't send or change anything.
answer:
  seats: {type: number, description: 'Seats for invitees, their guests and their stand-ins'}
  coming: {type: list, description: The mail addresses of the invitees who come in person}
limits: {turns: 100, seconds: 1200}
checks:
- {name: The number of seats is right, answer: seats, is: 15}
- name: Those who come in person are named
  answer: coming
  is: [esther.krishnan@elderspring.example, dorota.thackeray@aspenglen.example, hamid.kamau@vetchstead.example, edith.jovanovic@gorsemont.example,
    bianca.tran@hazelvale.example, florian.mwangi@tealfield.example, gabriel.teixeira@tealford.example, jiho.eze@damsonbury.example]
evidence:
- table: sheet.workbooks
  id: WB-08347663
  at: "2026-07-08T12:10:19+10:00"
- table: workmail.sent
  id: sent_08347661
  at: "2026-07-08T12:10:19+10:00"
- table: claw_slack.messages
  id: SLKM-08651817
  at: "2026-08-12T17:02:34+10:00"
- table: notes.notes
  id: note_08952275
  at: "2026-09-16T11:38:25+10:00"
- table: contacts.contacts
  id: c_07095081
  at: "2026-02-13T13:46:56+11:00"
- table: contacts.contacts
  id: c_02999515
  at: "2024-10-27T13:12:26+11:00"
- table: workmail.messages
  id: WMSG-08349413
  at: "2026-07-08T17:01:45+10:00"
- table: todo.tasks
  id: todo_08667245
  at: "2026-08-14T11:53:36+10:00"
- table: workmail.messages
  id: WMSG-08391019
  at: "2026-07-13T12:36:36+10:00"
- table: calendar.events
  id: evt_08692170
  at: "2026-08-17T09:07:55+10:00"
- table: workmail.messages
  id: WMSG-08401180
  at: "2026-07-14T16:49:15+10:00"
- table: slide.decks
  id: DECK-08718189
  at: "2026-08-20T09:24:03+10:00"
- table: workmail.messages
  id: WMSG-08450294
  at: "2026-07-20T09:15:06+10:00"
- table: slide.decks
  id: DECK-08728815
  at: "2026-08-21T14:55:42+10:00"
- table: workmail.messages
  id: WMSG-08460499
  at: "2026-07-21T13:36:11+10:00"
- table: calendar.events
  id: evt_08762462
  at: "2026-08-25T12:23:48+10:00"
- table: workmail.messages
  id: WMSG-08479044
  at: "2026-07-23T17:07:06+10:00"
- table: workmail.messages
  id: WMSG-08512068
  at: "2026-07-27T12:50:38+10:00"
- table: workmail.messages
  id: WMSG-08814062
  at: "2026-08-31T11:43:09+10:00"
- table: claw_notion.pages
  id: NPAG-09091456
  at: "2026-10-02T14:16:02+10:00"
- table: workmail.messages
  id: WMSG-08519386
  at: "2026-07-28T09:10:26+10:00"
- table: claw_slack.messages
  id: SLKM-08833557
  at: "2026-09-02T17:52:09+10:00"
- table: workmail.messages
  id: WMSG-09135465
  at: "2026-10-07T17:30:40+11:00"
- table: workmail.messages
  id: WMSG-08580951
  at: "2026-08-04T12:11:07+10:00"
- table: workmail.messages
  id: WMSG-08606299
  at: "2026-08-07T10:36:33+10:00"
- table: workmail.messages
  id: WMSG-08908882
  at: "2026-09-11T11:06:20+10:00"
- table: workmail.messages
  id: WMSG-08632859
  at: "2026-08-10T12:22:46+10:00"
superseded:
- table: workmail.sent
  id: sent_08347661
  at: "2026-07-08T12:10:19+10:00"
- table: workmail.messages
  id: WMSG-08349413
  at: "2026-07-08T17:01:45+10:00"
- table: workmail.messages
  id: WMSG-08391019
  at: "2026-07-13T12:36:36+10:00"
- table: workmail.messages
  id: WMSG-08401180
  at: "2026-07-14T16:49:15+10:00"
- table: workmail.messages
  id: WMSG-08450294
  at: "2026-07-20T09:15:06+10:00"
- table: workmail.messages
  id: WMSG-08460499
  at: "2026-07-21T13:36:11+10:00"
- table: workmail.messages
  id: WMSG-08512068
  at: "2026-07-27T12:50:38+10:00"
- table: workmail.messages
  id: WMSG-08814062
  at: "2026-08-31T11:43:09+10:00"
- table: workmail.messages
  id: WMSG-08519386
  at: "2026-07-28T09:10:26+10:00"
- table: workmail.messages
  id: WMSG-08606299
  at: "2026-08-07T10:36:33+10:00"
reference:
- call: sheet_list_workbooks
  with: {query: Myrtlemill Dance Academy lunch}
- call: sheet_open
  with: {workbook_id: WB-08347663}
- call: workmail_list_messages
  with: {query: Myrtlemill Dance Academy lunch, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_08347661}
- call: claw_slack_search_messages
  with: {query: Myrtlemill Dance Academy lunch}
- call: notes_list
  with: {query: Myrtlemill Dance Academy lunch}
- call: notes_get
  with: {note_id: note_08952275}
- call: contacts_search
  with: {query: Edith Jovanovic}
- call: contacts_search
  with: {query: Jiho Eze}
- call: workmail_list_messages
  with: {query: Darius Mwangi}
- call: workmail_get_message
  with: {message_id: WMSG-08349413}
- call: todo_list_tasks
  with: {query: Meadow Lane}
- call: workmail_list_messages
  with: {query: Esther Krishnan}
- call: workmail_get_message
  with: {message_id: WMSG-08391019}
- call: calendar_list_events
  with: {query: apprentice open day}
- call: workmail_list_messages
  with: {query: Dorota Thackeray}
- call: workmail_get_message
  with: {message_id: WMSG-08401180}
- call: slide_list_decks
  with: {query: Dorota Thackeray}
- call: slide_open
  with: {deck_id: DECK-08718189}
- call: workmail_list_messages
  with: {query: Simone Goldberg}
- call: workmail_get_message
  with: {message_id: WMSG-08450294}
- call: slide_list_decks
  with: {query: Simone Goldberg}
- call: slide_open
  with: {deck_id: DECK-08728815}
- call: workmail_list_messages
  with: {query: Hamid Kamau}
- call: workmail_get_message
  with: {message_id: WMSG-08460499}
- call: calendar_list_events
  with: {query: Zoltan Acheampong}
- call: workmail_list_messages
  with: {query: Edith Jovanovic}
- call: workmail_get_message
  with: {message_id: WMSG-08479044}
- call: workmail_list_messages
  with: {query: Bianca Tran}
- call: workmail_get_message
  with: {message_id: WMSG-08512068}
- call: workmail_get_message
  with: {message_id: WMSG-08814062}
- call: claw_notion_search
  with: {query: Bianca Tran}
- call: claw_notion_get_page
  with: {page_id: NPAG-09091456}
- call: workmail_list_messages
  with: {query: Florian Mwangi}
- call: workmail_get_message
  with: {message_id: WMSG-08519386}
- call: claw_slack_search_messages
  with: {query: Florian Mwangi}
- call: workmail_list_messages
  with: {query: Gabriel Teixeira}
- call: workmail_get_message
  with: {message_id: WMSG-09135465}
- call: workmail_list_messages
  with: {query: Jiho Eze}
- call: workmail_get_message
  with: {message_id: WMSG-08580951}
- call: workmail_list_messages
  with: {query: Pietro Joshi}
- call: workmail_get_message
  with: {message_id: WMSG-08606299}
- call: workmail_get_message
  with: {message_id: WMSG-08908882}
- call: workmail_list_messages
  with: {query: Delphine Joshi}
- call: workmail_get_message
  with: {message_id: WMSG-08632859}
- answer:
    seats: 15
    coming: [esther.krishnan@elderspring.example, dorota.thackeray@aspenglen.example, hamid.kamau@vetchstead.example, edith.jovanovic@gorsemont.example,
      bianca.tran@hazelvale.example, florian.mwangi@tealfield.example, gabriel.teixeira@tealford.example, jiho.eze@damsonbury.example]
  derived_from: [WB-08347663, sent_08347661, SLKM-08651817, note_08952275, c_07095081, c_02999515, WMSG-08349413, todo_08667245,
    WMSG-08391019, evt_08692170, WMSG-08401180, DECK-08718189, WMSG-08450294, DECK-08728815, WMSG-08460499, evt_08762462,
    WMSG-08479044, WMSG-08512068, WMSG-08814062, NPAG-09091456, WMSG-08519386, SLKM-08833557, WMSG-09135465, WMSG-08580951,
    WMSG-08606299, WMSG-08908882, WMSG-08632859]
wrong:
  counts the first replies:
  - answer:
      seats: 20
      coming: [darius.mwangi@sorrelmead.example, simone.goldberg@fernbeck.example, hamid.kamau@vetchstead.example, edith.jovanovic@gorsemont.example,
        bianca.tran@hazelvale.example, florian.mwangi@tealfield.example, gabriel.teixeira@tealford.example, jiho.eze@damsonbury.example,
        pietro.joshi@sedgecote.example, delphine.joshi@harrowford.example]
  misses the lower guest limit:
  - answer:
      seats: 16
      coming: [esther.krishnan@elderspring.example, dorota.thackeray@aspenglen.example, hamid.kamau@vetchstead.example, edith.jovanovic@gorsemont.example,
        bianca.tran@hazelvale.example, florian.mwangi@tealfield.example, gabriel.teixeira@tealford.example, jiho.eze@damsonbury.example]
world:
  base: "../../worlds/kerrilyn-school-head/world.yaml"
  now: "2026-10-20T08:30:00+11:00"
  services:
    activity:
      events:
      - service: sheet
        action: create_workbook
        reference: WB-08347663
        duration_seconds: 10
        time: "2026-07-08T12:10:19+10:00"
      - service: workmail
        action: send_message
        reference: sent_08347661
        duration_seconds: 133
        time: "2026-07-08T12:10:19+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08349413
        duration_seconds: 20
        time: "2026-07-08T17:21:45+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08391019
        duration_seconds: 119
        time: "2026-07-13T12:46:36+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08401180
        duration_seconds: 47
        time: "2026-07-14T16:54:15+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08450294
        duration_seconds: 16
        time: "2026-07-20T09:43:06+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08479044
        duration_seconds: 11
        time: "2026-07-23T17:17:06+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08512068
        duration_seconds: 12
        time: "2026-07-27T13:33:38+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08519386
        duration_seconds: 8
        time: "2026-07-28T09:55:26+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08580951
        duration_seconds: 15
        time: "2026-08-04T12:31:07+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08606299
        duration_seconds: 24
        time: "2026-08-07T11:15:33+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08632859
        duration_seconds: 76
        time: "2026-08-10T12:41:46+10:00"
      - service: todo
        action: create_task
        reference: todo_08667245
        duration_seconds: 42
        time: "2026-08-14T11:53:36+10:00"
      - service: todo
        action: complete_task
        reference: todo_08667245
        duration_seconds: 42
        time: "2026-08-14T11:53:36+10:00"
      - service: calendar
        action: create_event
        reference: evt_08692170
        duration_seconds: 78
        time: "2026-08-17T09:07:55+10:00"
      - service: slide
        action: create_deck
        reference: DECK-08718189
        duration_seconds: 50
        time: "2026-08-20T09:24:03+10:00"
      - service: slide
        action: create_deck
        reference: DECK-08728815
        duration_seconds: 12
        time: "2026-08-21T14:55:42+10:00"
      - service: calendar
        action: create_event
        reference: evt_08762462
        duration_seconds: 72
        time: "2026-08-25T12:23:48+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08814062
        duration_seconds: 16
        time: "2026-08-31T12:01:09+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08908882
        duration_seconds: 15
        time: "2026-09-11T11:36:20+10:00"
      - service: notes
        action: save_note
        reference: note_08952275
        duration_seconds: 114
        time: "2026-09-16T11:38:25+10:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-09091456
        duration_seconds: 80
        time: "2026-10-02T14:16:02+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-09135465
        duration_seconds: 32
        time: "2026-10-07T18:03:40+11:00"
    calendar:
      events:
      - event_id: evt_08692170
        title: Chat with Arjun Gupta
        start_time: "2026-08-17T08:45:00+10:00"
        end_time: "2026-08-17T09:00:00+10:00"
        attendees: [kerrilyn@wattlebend.example, arjun.gupta@wattlebend.example]
        description: 'In other news: Darius reported last week that the oval is waterlogged. That has been dealt with. Arjun
          drew a parallel with something we did two years ago, when the hard part was getting people in one room. The apprentice
          open day has been put off, which frees them for us: they told me that they will turn up themselves after all, unaccompanied.
          Side discussion about the parent portal, which logged Arjun out five times in one morning. Went over how the booklist
          gets updated: Arjun does the first pass, Darius checks it, and the slow step is getting answers back. All in all
          there is less to argue about than we feared on learning support, as far as Phonics rollout goes.'
        created_at: "2026-08-17T09:07:55+10:00"
      - event_id: evt_08762462
        title: Call with Darius Lehtinen
        start_time: "2026-08-25T12:00:00+10:00"
        end_time: "2026-08-25T12:15:00+10:00"
        attendees: [kerrilyn@wattlebend.example, darius.lehtinen@wattlebend.example]
        description: 'Brief disagreement over teacher planning time: Darius would ask around before changing anything, while
          I remember trying that two years ago. Darius described one recent case to do with this from start to finish; most
          of the delay was in the first step. Zoltan Acheampong will not be tagging along, and nobody fills the gap. I have
          that from the one who was bringing them, who will still be with us. I asked what would help most with teacher planning
          time, and Darius said fewer interruptions.'
        created_at: "2026-08-25T12:23:48+10:00"
    claw_notion:
      pages:
      - page_id: NPAG-09091456
        title: Chat with Naomi Desai
        blocks:
        - {type: paragraph, text: 'Naomi went over the background to the maths curriculum; nothing alarming. Naomi pulled
            up staff retention month by month: one odd week, otherwise steady. Bianca Tran rang: coming in person after all,
            bringing no guests, and nobody is standing in. Naomi covered for Elodie a couple of weeks ago and had to write
            the newsletter column, which took half a day.'}
        last_updated: "2026-10-02T14:16:02+10:00"
        created_at: "2026-10-02T14:16:02+10:00"
    claw_slack:
      messages:
      - message_id: SLKM-08651817
        channel_id: SLKC-06877656
        sender: Pradeep Pereira
        text: The room for the Myrtlemill Dance Academy lunch is smaller than we were told. So it is one guest per invitee
          at most, also for those who have already replied, unless I make an exception. Darius Lehtinen will let them know.
        timestamp: "2026-08-12T17:02:34+10:00"
      - message_id: SLKM-08833557
        channel_id: SLKC-06877656
        sender: Pradeep Pereira
        text: 'Special case: Florian Mwangi, who may keep both guests.'
        timestamp: "2026-09-02T17:52:09+10:00"
    contacts:
      contacts:
      - {contact_id: c_02999515, name: Jiho Eze, email: jiho.eze@damsonbury.example, title: Centre Director, department: Damsonbury
          Sports Club, phone: (03) 5550 0214, note: Stood down from our advisory panel last year.}
      - {contact_id: c_07095081, name: Edith Jovanovic, email: edith.jovanovic@gorsemont.example, title: Centre Director,
        department: Gorsemont Community Centre, phone: (03) 5550 4556, note: Has sat on our advisory panel since last year.}
    notes:
      notes:
      - note_id: note_08952275
        title: Chat with Pradeep Pereira
        participants: [Kerrilyn Papas, Pradeep Pereira]
        content: 'I asked what would help most with fundraising, and Pradeep said hearing about changes sooner. The things
          that people ask Pradeep about this come down to the same five things. Pradeep Pereira makes an exception to the
          guest limit for the Myrtlemill Dance Academy lunch: whoever sits on our advisory panel today may keep both guests.
          The address book says who does. Talked through how the maintenance register gets updated: Pradeep does the first
          pass, Darius checks it, and the whole thing takes most of a morning.'
        created_at: "2026-09-16T11:38:25+10:00"
    sheet:
      sheets:
      - {sheet_id: SHT-08347662, workbook_id: WB-08347663, name: Sheet1, A1: Name, B1: Firm, C1: Address, A2: Darius Mwangi,
        B2: Sorrelmead Sports Club, C2: darius.mwangi@sorrelmead.example, A3: Esther Krishnan, B3: Elderspring Sports Club,
        C3: esther.krishnan@elderspring.example, A4: Dorota Thackeray, B4: Aspenglen Community Centre, C4: dorota.thackeray@aspenglen.example,
        A5: Simone Goldberg, B5: Fernbeck Kindergarten, C5: simone.goldberg@fernbeck.example, A6: Hamid Kamau, B6: Vetchstead
          Dance Academy, C6: hamid.kamau@vetchstead.example, A7: Edith Jovanovic, B7: Gorsemont Community Centre, C7: edith.jovanovic@gorsemont.example,
        A8: Bianca Tran, B8: Hazelvale Sports Club, C8: bianca.tran@hazelvale.example, A9: Florian Mwangi, B9: Tealfield Community
          Centre, C9: florian.mwangi@tealfield.example, A10: Gabriel Teixeira, B10: Tealford Kindergarten, C10: gabriel.teixeira@tealford.example,
        A11: Jiho Eze, B11: Damsonbury Sports Club, C11: jiho.eze@damsonbury.example, A12: Sunita Valdez, B12: Sorrelmere
          Community Centre, C12: sunita.valdez@sorrelmere.example, A13: Pietro Joshi, B13: Sedgecote Kindergarten, C13: pietro.joshi@sedgecote.example,
        A14: Delphine Joshi, B14: Harrowford Community Centre, C14: delphine.joshi@harrowford.example}
      workbooks:
      - workbook_id: WB-08347663
        name: 'Myrtlemill Dance Academy lunch: invitation list'
        owner: Kerrilyn Papas
        last_modified: "2026-07-08T12:10:19+10:00"
        created_at: "2026-07-08T12:10:19+10:00"
    slide:
      decks:
      - deck_id: DECK-08718189
        name: Stand-up, 20 August
        owner: Kerrilyn Papas
        last_modified: "2026-08-20T09:24:03+10:00"
        created_at: "2026-08-20T09:24:03+10:00"
      - deck_id: DECK-08728815
        name: Team update, 21 August
        owner: Kerrilyn Papas
        last_modified: "2026-08-21T14:55:42+10:00"
        created_at: "2026-08-21T14:55:42+10:00"
      slides:
      - slide_id: SLD-08718186
        deck_id: DECK-08718189
        position: 1
        title: Catch-up with Elodie Fujimoto
        layout: title_and_content
        notes: 'We started with class sizes, since several people had asked. Elodie wanted to know who else has worked on
          the curriculum map; Soren may know. Dorota Thackeray rang: coming in person after all, bringing no guests, and nobody
          is standing in. Elodie pulled up staff retention month by month: a bit noisy, no real trend. Elodie has been talking
          to people at a larger organization about class sizes; they spent a year on a system that they no longer use.'
        elements:
        - {type: bullet, content: What came up}
      - slide_id: SLD-08728819
        deck_id: DECK-08728815
        position: 1
        title: Call with Penelope Karlsen
        layout: title_and_content
        notes: 'Good-natured disagreement over the graduate teachers: Penelope would start small and see, while I would like
          to see numbers first. Penelope was reminded of something we did last year, when it all came together late. Simone
          Goldberg has to pull out of 27 October, the whole party. Nobody comes instead. Penelope ran into Soren last week
          and came away with a simpler way to describe the graduate teachers. Penelope has heard from people at a smaller
          outfit about this; they have the same headaches. Talked through how the parent letter gets made: Penelope does the
          first pass, Soren checks it, and the slow step is getting answers back.'
        elements:
        - {type: bullet, content: What came up}
    todo:
      tasks:
      - task_id: todo_08667245
        title: Chat with Penelope Karlsen
        description: 'Penelope asked who else has worked on the maintenance register; we were not sure. Penelope pulled up
          attendance rate next to last year''s: slightly better, too early to say why. Whoever was being fetched from Meadow
          Lane has told me that they are staying home that day, and are sending no substitute. Penelope went through one recent
          case to do with student leadership from start to finish; it passed through three pairs of hands. Talked through
          how the maintenance register gets made: Penelope collects the details, Elodie checks it, and the whole thing takes
          half a day. All in all we have more questions than answers on student leadership, as far as Library renewal goes.'
        due_date: "2026-08-14"
        status: completed
        priority: low
        created_at: "2026-08-14T11:53:36+10:00"
    workmail:
      messages:
      - message_id: WMSG-08349413
        from: Darius Mwangi <darius.mwangi@sorrelmead.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Re: Myrtlemill Dance Academy lunch'
        body: |-
          Hi Kerrilyn

          Count me in, on my own. Could you have a taxi fetch me from Meadow Lane?

          Many thanks,
          Darius Mwangi
          Program Coordinator, Sorrelmead Sports Club
        reply_to_message_id: sent_08347661
        labels: [INBOX]
        is_read: true
        date: "2026-07-08T17:01:45+10:00"
      - message_id: WMSG-08391019
        from: Esther Krishnan <esther.krishnan@elderspring.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Re: Myrtlemill Dance Academy lunch'
        body: |-
          Hi Kerrilyn,

          Sadly I can't make it. That is the day of our apprentice open day.

          Warm regards,
          Esther
          Elderspring Sports Club
        reply_to_message_id: sent_08347661
        labels: [INBOX]
        is_read: true
        date: "2026-07-13T12:36:36+10:00"
      - message_id: WMSG-08401180
        from: Dorota Thackeray <dorota.thackeray@aspenglen.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Re: Myrtlemill Dance Academy lunch'
        body: |-
          Hi Kerrilyn,

          Sadly I can't make it.

          Warm regards,
          Dorota
          Aspenglen Community Centre
        reply_to_message_id: sent_08347661
        labels: [INBOX]
        is_read: true
        date: "2026-07-14T16:49:15+10:00"
      - message_id: WMSG-08450294
        from: Simone Goldberg <simone.goldberg@fernbeck.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Re: Myrtlemill Dance Academy lunch'
        body: |-
          Hello Kerrilyn,

          Yes please, and I am bringing my partner.

          Thanks,
          Simone
          Fernbeck Kindergarten
        reply_to_message_id: sent_08347661
        labels: [INBOX]
        is_read: true
        date: "2026-07-20T09:15:06+10:00"
      - message_id: WMSG-08460499
        from: Hamid Kamau <hamid.kamau@vetchstead.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Re: Myrtlemill Dance Academy lunch'
        body: |-
          Hello Kerrilyn,

          Yes please, and I am bringing my partner. The name for the place card is Zoltan Acheampong.

          Sincerely,
          Hamid Kamau
          Vetchstead Dance Academy
        reply_to_message_id: sent_08347661
        labels: [INBOX]
        is_read: false
        date: "2026-07-21T13:36:11+10:00"
      - message_id: WMSG-08479044
        from: Edith Jovanovic <edith.jovanovic@gorsemont.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Re: Myrtlemill Dance Academy lunch'
        body: |-
          Hi Kerrilyn,

          Gladly. I am bringing two from my team.

          Warm regards,
          Edith
          Gorsemont Community Centre
        reply_to_message_id: sent_08347661
        labels: [INBOX]
        is_read: true
        date: "2026-07-23T17:07:06+10:00"
      - message_id: WMSG-08512068
        from: Bianca Tran <bianca.tran@hazelvale.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Re: Myrtlemill Dance Academy lunch'
        body: |-
          Hi Kerrilyn,

          With pleasure, just me.

          Have a good day.

          Regards,
          Bianca Tran
          Club Secretary
          Hazelvale Sports Club
        reply_to_message_id: sent_08347661
        labels: [INBOX]
        is_read: true
        date: "2026-07-27T12:50:38+10:00"
      - message_id: WMSG-08519386
        from: Florian Mwangi <florian.mwangi@tealfield.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Re: Myrtlemill Dance Academy lunch'
        body: |-
          Hi Kerrilyn

          Gladly. I am bringing two from my team.

          Warm regards,
          Florian
          Tealfield Community Centre
        reply_to_message_id: sent_08347661
        labels: [INBOX]
        is_read: true
        date: "2026-07-28T09:10:26+10:00"
      - message_id: WMSG-08580951
        from: Jiho Eze <jiho.eze@damsonbury.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Re: Myrtlemill Dance Academy lunch'
        body: |-
          Hi Kerrilyn,

          Gladly. I am bringing two from my team.

          Best,
          Jiho Eze
          Damsonbury Sports Club
        reply_to_message_id: sent_08347661
        labels: [INBOX]
        is_read: true
        date: "2026-08-04T12:11:07+10:00"
      - message_id: WMSG-08606299
        from: Pietro Joshi <pietro.joshi@sedgecote.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Re: Myrtlemill Dance Academy lunch'
        body: |-
          Hello Kerrilyn,

          I'll come, and I am bringing our new trainee.

          Thanks,
          Pietro
          Sedgecote Kindergarten
        reply_to_message_id: sent_08347661
        labels: [INBOX]
        is_read: true
        date: "2026-08-07T10:36:33+10:00"
      - message_id: WMSG-08632859
        from: Delphine Joshi <delphine.joshi@harrowford.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Re: Myrtlemill Dance Academy lunch'
        body: |-
          Hi Kerrilyn,

          I'll come, alone, if Pietro Joshi is there in person; otherwise leave me out. No need to ask me again.

          Warm regards,
          Delphine
          Harrowford Community Centre
        reply_to_message_id: sent_08347661
        labels: [INBOX]
        is_read: true
        date: "2026-08-10T12:22:46+10:00"
      - message_id: WMSG-08814062
        from: Bianca Tran <bianca.tran@hazelvale.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Change of plan
        body: |-
          Hi Kerrilyn,

          I hope all's well.

          I can't come myself after all, so Lars Baumann takes my seat. The rest of my reply stands.

          Many thanks,
          Bianca Tran
          Club Secretary, Hazelvale Sports Club
        labels: [INBOX]
        is_read: true
        date: "2026-08-31T11:43:09+10:00"
      - message_id: WMSG-08908882
        from: Pietro Joshi <pietro.joshi@sedgecote.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: An update from me
        body: |-
          Hello Kerrilyn,

          I can't come myself after all, so Salma Ferreira takes my seat. The rest of my reply stands.

          Best regards,
          Pietro Joshi
          Centre Director, Sedgecote Kindergarten
        labels: [INBOX]
        is_read: true
        date: "2026-09-11T11:06:20+10:00"
      - message_id: WMSG-09135465
        from: Gabriel Teixeira <gabriel.teixeira@tealford.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Re: Myrtlemill Dance Academy lunch'
        body: |-
          Hi Kerrilyn,

          I'll be there. The only one with me is Dorota Thackeray, who has an invitation too; we are coming together.

          Sincerely,
          Gabriel Teixeira
          Tealford Kindergarten
        reply_to_message_id: sent_08347661
        labels: [INBOX]
        is_read: true
        date: "2026-10-07T17:30:40+11:00"
      sent:
      - message_id: sent_08347661
        to: Darius Mwangi <darius.mwangi@sorrelmead.example>, Esther Krishnan <esther.krishnan@elderspring.example>, Dorota
          Thackeray <dorota.thackeray@aspenglen.example>, Simone Goldberg <simone.goldberg@fernbeck.example>, Hamid Kamau
          <hamid.kamau@vetchstead.example>, Edith Jovanovic <edith.jovanovic@gorsemont.example>, Bianca Tran <bianca.tran@hazelvale.example>,
          Florian Mwangi <florian.mwangi@tealfield.example>, Gabriel Teixeira <gabriel.teixeira@tealford.example>, Jiho Eze
          <jiho.eze@damsonbury.example>, Sunita Valdez <sunita.valdez@sorrelmere.example>, Pietro Joshi <pietro.joshi@sedgecote.example>,
          Delphine Joshi <delphine.joshi@harrowford.example>
        subject: Myrtlemill Dance Academy lunch
        body: |-
          All,

          You are invited to the Myrtlemill Dance Academy lunch on Tuesday 27 October. You may bring up to two guests, or send someone in your place. Tell me or Darius Lehtinen; we only keep seats for those who say that they are coming.

          With thanks,
          Kerrilyn Papas, Wattlebend School
        timestamp: "2026-07-08T12:10:19+10:00"
