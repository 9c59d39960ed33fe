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
- {name: The number of seats is right, answer: seats, is: 13}
- name: Those who come in person are named
  answer: coming
  is: [mehmet.sokolov@nettlevale.example, geoffrey.sokolov@ochrehurst.example, milos.karlsen@cranecourt.example, keith.ghosh@rowandale.example,
    janelle.jansen@nettleport.example, niamh.greco@sorrelvale.example, hugo.egan@tansybank.example, ulrike.szabo@tansydene.example]
evidence:
- table: sheet.workbooks
  id: WB-08338046
  at: "2026-07-07T09:27:36+10:00"
- table: workmail.sent
  id: sent_08338047
  at: "2026-07-07T09:27:36+10:00"
- table: claw_slack.messages
  id: SLKM-08649124
  at: "2026-08-12T09:33:51+10:00"
- table: kb.articles
  id: kb_08961987
  at: "2026-09-17T14:37:08+10:00"
- table: contacts.contacts
  id: c_05357428
  at: "2025-07-27T09:57:40+10:00"
- table: contacts.contacts
  id: c_06082797
  at: "2025-10-19T09:52:24+11:00"
- table: workmail.messages
  id: WMSG-08365243
  at: "2026-07-10T13:00:26+10:00"
- table: workmail.messages
  id: WMSG-08392951
  at: "2026-07-13T17:58:21+10:00"
- table: workmail.messages
  id: WMSG-09003317
  at: "2026-09-22T09:26:14+10:00"
- table: workmail.messages
  id: WMSG-08417843
  at: "2026-07-16T15:06:37+10:00"
- table: slide.decks
  id: DECK-08720232
  at: "2026-08-20T15:04:50+10:00"
- table: workmail.messages
  id: WMSG-08469872
  at: "2026-07-22T15:38:22+10:00"
- table: workmail.messages
  id: WMSG-08478810
  at: "2026-07-23T16:27:33+10:00"
- table: todo.tasks
  id: todo_08779654
  at: "2026-08-27T12:08:48+10:00"
- table: workmail.messages
  id: WMSG-08510790
  at: "2026-07-27T09:18:25+10:00"
- table: gmail.messages
  id: MSG-08816305
  at: "2026-08-31T17:57:20+10:00"
- table: workmail.messages
  id: WMSG-08521195
  at: "2026-07-28T14:11:49+10:00"
- table: slide.decks
  id: DECK-08841178
  at: "2026-09-03T15:02:54+10:00"
- table: workmail.messages
  id: WMSG-08537726
  at: "2026-07-30T12:07:17+10:00"
- table: gmail.messages
  id: MSG-08847972
  at: "2026-09-04T09:54:35+10:00"
- table: workmail.messages
  id: WMSG-08581722
  at: "2026-08-04T14:19:49+10:00"
- table: sheet.workbooks
  id: WB-08883859
  at: "2026-09-08T13:36:30+10:00"
- table: workmail.messages
  id: WMSG-08591460
  at: "2026-08-05T17:23:28+10:00"
- table: workmail.messages
  id: WMSG-08899977
  at: "2026-09-10T10:22:44+10:00"
- table: notes.notes
  id: note_09194911
  at: "2026-10-14T14:38:13+11:00"
- table: workmail.messages
  id: WMSG-08598813
  at: "2026-08-06T13:48:20+10:00"
- table: calendar.events
  id: evt_08935448
  at: "2026-09-14T12:54:15+10:00"
- table: workmail.messages
  id: WMSG-08634643
  at: "2026-08-10T17:20:17+10:00"
- table: kb.articles
  id: kb_08945450
  at: "2026-09-15T16:41:22+10:00"
superseded:
- table: workmail.sent
  id: sent_08338047
  at: "2026-07-07T09:27:36+10:00"
- table: workmail.messages
  id: WMSG-08417843
  at: "2026-07-16T15:06:37+10:00"
- table: workmail.messages
  id: WMSG-08478810
  at: "2026-07-23T16:27:33+10:00"
- table: workmail.messages
  id: WMSG-08510790
  at: "2026-07-27T09:18:25+10:00"
- table: workmail.messages
  id: WMSG-08521195
  at: "2026-07-28T14:11:49+10:00"
- table: workmail.messages
  id: WMSG-08537726
  at: "2026-07-30T12:07:17+10:00"
- table: workmail.messages
  id: WMSG-08581722
  at: "2026-08-04T14:19:49+10:00"
- table: workmail.messages
  id: WMSG-08591460
  at: "2026-08-05T17:23:28+10:00"
- table: workmail.messages
  id: WMSG-08899977
  at: "2026-09-10T10:22:44+10:00"
- table: workmail.messages
  id: WMSG-08598813
  at: "2026-08-06T13:48:20+10:00"
- table: workmail.messages
  id: WMSG-08634643
  at: "2026-08-10T17:20:17+10:00"
reference:
- call: sheet_list_workbooks
  with: {query: Myrtlemill Dance Academy lunch}
- call: sheet_open
  with: {workbook_id: WB-08338046}
- call: workmail_list_messages
  with: {query: Myrtlemill Dance Academy lunch, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_08338047}
- call: claw_slack_search_messages
  with: {query: Myrtlemill Dance Academy lunch}
- call: kb_search
  with: {query: Myrtlemill Dance Academy lunch}
- call: kb_get_article
  with: {article_id: kb_08961987}
- call: contacts_search
  with: {query: Mehmet Sokolov}
- call: contacts_search
  with: {query: Milos Karlsen}
- call: workmail_list_messages
  with: {query: Tamar Ogilvie}
- call: workmail_get_message
  with: {message_id: WMSG-08365243}
- call: workmail_list_messages
  with: {query: Mehmet Sokolov}
- call: workmail_get_message
  with: {message_id: WMSG-08392951}
- call: workmail_list_messages
  with: {query: Geoffrey Sokolov}
- call: workmail_get_message
  with: {message_id: WMSG-09003317}
- call: workmail_list_messages
  with: {query: Sofia Diallo}
- call: workmail_get_message
  with: {message_id: WMSG-08417843}
- call: slide_list_decks
  with: {query: Maplewood Junction}
- call: slide_open
  with: {deck_id: DECK-08720232}
- call: workmail_list_messages
  with: {query: Milos Karlsen}
- call: workmail_get_message
  with: {message_id: WMSG-08469872}
- call: workmail_list_messages
  with: {query: Philippa Prescott}
- call: workmail_get_message
  with: {message_id: WMSG-08478810}
- call: todo_list_tasks
  with: {query: pink hatchback}
- call: workmail_list_messages
  with: {query: Keith Ghosh}
- call: workmail_get_message
  with: {message_id: WMSG-08510790}
- call: gmail_list_messages
  with: {query: miniature kites}
- call: gmail_get_message
  with: {message_id: MSG-08816305}
- call: workmail_list_messages
  with: {query: Janelle Jansen}
- call: workmail_get_message
  with: {message_id: WMSG-08521195}
- call: slide_list_decks
  with: {query: choristers' prize-giving}
- call: slide_open
  with: {deck_id: DECK-08841178}
- call: workmail_list_messages
  with: {query: Ngozi Soriano}
- call: workmail_get_message
  with: {message_id: WMSG-08537726}
- call: gmail_list_messages
  with: {query: Ngozi Soriano}
- call: gmail_get_message
  with: {message_id: MSG-08847972}
- call: workmail_list_messages
  with: {query: Javier Virtanen}
- call: workmail_get_message
  with: {message_id: WMSG-08581722}
- call: sheet_list_workbooks
  with: {query: stuffed aubergine}
- call: sheet_open
  with: {workbook_id: WB-08883859}
- call: workmail_list_messages
  with: {query: Niamh Greco}
- call: workmail_get_message
  with: {message_id: WMSG-08591460}
- call: workmail_get_message
  with: {message_id: WMSG-08899977}
- call: notes_list
  with: {query: Niamh Greco}
- call: notes_get
  with: {note_id: note_09194911}
- call: workmail_list_messages
  with: {query: Hugo Egan}
- call: workmail_get_message
  with: {message_id: WMSG-08598813}
- call: calendar_list_events
  with: {query: Hugo Egan}
- call: workmail_list_messages
  with: {query: Ulrike Szabo}
- call: workmail_get_message
  with: {message_id: WMSG-08634643}
- call: kb_search
  with: {query: Declan Gilchrist}
- call: kb_get_article
  with: {article_id: kb_08945450}
- answer:
    seats: 13
    coming: [mehmet.sokolov@nettlevale.example, geoffrey.sokolov@ochrehurst.example, milos.karlsen@cranecourt.example, keith.ghosh@rowandale.example,
      janelle.jansen@nettleport.example, niamh.greco@sorrelvale.example, hugo.egan@tansybank.example, ulrike.szabo@tansydene.example]
  derived_from: [WB-08338046, sent_08338047, SLKM-08649124, kb_08961987, c_05357428, c_06082797, WMSG-08365243, WMSG-08392951,
    WMSG-09003317, WMSG-08417843, DECK-08720232, WMSG-08469872, WMSG-08478810, todo_08779654, WMSG-08510790, MSG-08816305,
    WMSG-08521195, DECK-08841178, WMSG-08537726, MSG-08847972, WMSG-08581722, WB-08883859, WMSG-08591460, WMSG-08899977, note_09194911,
    WMSG-08598813, evt_08935448, WMSG-08634643, kb_08945450]
wrong:
  counts the first replies:
  - answer:
      seats: 19
      coming: [tamar.ogilvie@harrowstead.example, mehmet.sokolov@nettlevale.example, geoffrey.sokolov@ochrehurst.example,
        sofia.diallo@martencrest.example, milos.karlsen@cranecourt.example, philippa.prescott@harrowstone.example, keith.ghosh@rowandale.example,
        ngozi.soriano@emberhaven.example, javier.virtanen@barleymead.example, niamh.greco@sorrelvale.example]
  misses the lower guest limit:
  - answer:
      seats: 14
      coming: [mehmet.sokolov@nettlevale.example, geoffrey.sokolov@ochrehurst.example, milos.karlsen@cranecourt.example, keith.ghosh@rowandale.example,
        janelle.jansen@nettleport.example, niamh.greco@sorrelvale.example, hugo.egan@tansybank.example, ulrike.szabo@tansydene.example]
world:
  base: "../../worlds/kerrilyn-school-head/world.yaml"
  now: "2026-10-20T08:30:00+11:00"
  services:
    activity:
      events:
      - service: workmail
        action: send_message
        reference: sent_08338047
        duration_seconds: 133
        time: "2026-07-07T09:27:36+10:00"
      - service: sheet
        action: create_workbook
        reference: WB-08338046
        duration_seconds: 20
        time: "2026-07-07T09:27:36+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08365243
        duration_seconds: 44
        time: "2026-07-10T13:22:26+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08392951
        duration_seconds: 14
        time: "2026-07-13T18:04:21+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08417843
        duration_seconds: 39
        time: "2026-07-16T15:12:37+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08469872
        duration_seconds: 14
        time: "2026-07-22T16:00:22+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08478810
        duration_seconds: 26
        time: "2026-07-23T16:50:33+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08510790
        duration_seconds: 32
        time: "2026-07-27T09:26:25+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08521195
        duration_seconds: 20
        time: "2026-07-28T14:26:49+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08537726
        duration_seconds: 34
        time: "2026-07-30T12:36:17+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08581722
        duration_seconds: 21
        time: "2026-08-04T14:36:49+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08591460
        duration_seconds: 30
        time: "2026-08-05T17:50:28+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08598813
        duration_seconds: 68
        time: "2026-08-06T14:19:20+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08634643
        duration_seconds: 44
        time: "2026-08-10T18:00:17+10:00"
      - service: slide
        action: create_deck
        reference: DECK-08720232
        duration_seconds: 32
        time: "2026-08-20T15:04:50+10:00"
      - service: todo
        action: create_task
        reference: todo_08779654
        duration_seconds: 43
        time: "2026-08-27T12:08:48+10:00"
      - service: todo
        action: complete_task
        reference: todo_08779654
        duration_seconds: 84
        time: "2026-08-27T12:08:48+10:00"
      - service: slide
        action: create_deck
        reference: DECK-08841178
        duration_seconds: 51
        time: "2026-09-03T15:02:54+10:00"
      - service: sheet
        action: create_workbook
        reference: WB-08883859
        duration_seconds: 21
        time: "2026-09-08T13:36:30+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08899977
        duration_seconds: 64
        time: "2026-09-10T10:59:44+10:00"
      - service: calendar
        action: create_event
        reference: evt_08935448
        duration_seconds: 23
        time: "2026-09-14T12:54:15+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-09003317
        duration_seconds: 35
        time: "2026-09-22T10:04:14+10:00"
      - service: notes
        action: save_note
        reference: note_09194911
        duration_seconds: 21
        time: "2026-10-14T14:38:13+11:00"
    calendar:
      events:
      - event_id: evt_08935448
        title: Chat with Soren Diallo
        start_time: "2026-09-14T12:30:00+10:00"
        end_time: "2026-09-14T12:45:00+10:00"
        attendees: [kerrilyn@wattlebend.example, soren.diallo@wattlebend.example]
        description: 'From what Soren has seen, too much lives in people''s heads when it comes to student leadership. Soren
          sketched a rough timeline to explain this, which may be more than we need. Hugo Egan caught me: coming in person
          after all, with no guests of their own, and nobody is standing in. Quick look at relief spend for the last four
          weeks: one odd week, otherwise steady. A short detour about the learning platform, which has been slow since the
          last update. Jotted down what we would ask an outsider about student leadership and got to twelve items, six of
          which matter.'
        created_at: "2026-09-14T12:54:15+10:00"
    claw_slack:
      messages:
      - message_id: SLKM-08649124
        channel_id: SLKC-06877656
        sender: Pradeep Pereira
        text: The room for the Myrtlemill Dance Academy lunch is smaller than we thought. So it is one guest per invitee at
          most, also for those who have already replied, unless I make an exception. Darius Lehtinen will let them know.
        timestamp: "2026-08-12T09:33:51+10:00"
    contacts:
      contacts:
      - {contact_id: c_05357428, name: Mehmet Sokolov, email: mehmet.sokolov@nettlevale.example, title: Centre Director, department: Nettlevale
          Kindergarten, phone: (03) 5550 5695, note: Has sat on our advisory panel since last year.}
      - {contact_id: c_06082797, name: Milos Karlsen, email: milos.karlsen@cranecourt.example, title: Club Secretary, department: Cranecourt
          Sports Club, phone: (03) 5550 0572, note: Stood down from our advisory panel last year.}
    gmail:
      messages:
      - message_id: MSG-08816305
        from: Kerrilyn Papas <kerrilyn@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@homepost.example>
        subject: Word with Naomi Desai
        body: 'Naomi dug out the old files on the maths curriculum recently and found less than expected. In Naomi''s view
          the first half of the parent letter is repetitive, and it shows when you read it cold. The invitee who collects
          miniature kites rang: still coming, but now without any companion. Naomi compared notes with Elodie the other day
          and came away with a simpler way to describe the maths curriculum. I asked what would help most with this, and Naomi
          said having a shared glossary to hand. All in all there is less to argue about than we feared on the maths curriculum.'
        labels: [INBOX]
        is_read: true
        date: "2026-08-31T17:57:20+10:00"
      - message_id: MSG-08847972
        from: Kerrilyn Papas <kerrilyn@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@homepost.example>
        subject: Chat with Tobias Yoon
        body: 'Separately: Tobias reported the other day that the bell is out of sync. It took a couple of days to sort out.
          Tobias drew a parallel with a similar job about a year ago, when the hard part was getting people in one room. Ngozi
          Soriano has to pull out of 27 October, the whole party. Nobody comes instead. Tobias voiced a worry that parents
          hear things too late; worth watching, nothing to do yet.'
        labels: [INBOX]
        is_read: true
        date: "2026-09-04T09:54:35+10:00"
    kb:
      articles:
      - article_id: kb_08945450
        title: Catch-up with Lorenzo Acheampong, 2026-09-15 16:41
        category: meetings
        content: 'Lorenzo was reminded of something we did some time ago, when the hard part was getting people in one room.
          I asked what would help most with the maths curriculum, and Lorenzo said having a worked example to hand. The invitee
          whom Declan Gilchrist put forward rang to turn that no into a yes: coming in person, with no guests. Went over how
          the improvement plan gets made: Lorenzo collects the details, Naomi checks it, and the slow step is getting answers
          back.'
        views: 233
        last_updated: "2026-09-15"
      - article_id: kb_08961987
        title: Call with Pradeep Pereira, 2026-09-17 14:37
        category: meetings
        content: 'Pradeep pointed out that we have been going round in circles on after-school care. Some disagreement about
          this: Pradeep would start small and see, while I doubt that there is time. Pradeep Pereira makes an exception to
          the guest limit for the Myrtlemill Dance Academy lunch: whoever sits on our advisory panel today may keep both guests.
          The address book says who does. Pradeep stepped in for Arjun last month and had to plan the fire drill, which took
          about a week. Pradeep went through one recent case to do with after-school care from start to finish; most of the
          delay was in the first step. Pradeep has been talking to people at a smaller outfit about this; they have the same
          headaches.'
        views: 203
        last_updated: "2026-09-17"
    notes:
      notes:
      - note_id: note_09194911
        title: Call with Arjun Gupta
        participants: [Kerrilyn Papas, Arjun Gupta]
        content: 'Good-natured disagreement about hall hire: Arjun would start small and see, while I doubt that there is
          time. We looked at enrolment month by month: a bit noisy, no real trend. Niamh Greco rang: coming in person after
          all, with no guests of their own, and nobody is standing in. Usual grumble about the learning platform, which logged
          Arjun out six times in one morning. Arjun compared notes with Naomi a few days ago and came away less worried about
          hall hire.'
        created_at: "2026-10-14T14:38:13+11:00"
    sheet:
      sheets:
      - {sheet_id: SHT-08338048, workbook_id: WB-08338046, name: Sheet1, A1: Name, B1: Firm, C1: Address, A2: Tamar Ogilvie,
        B2: Harrowstead Community Centre, C2: tamar.ogilvie@harrowstead.example, A3: Mehmet Sokolov, B3: Nettlevale Kindergarten,
        C3: mehmet.sokolov@nettlevale.example, A4: Geoffrey Sokolov, B4: Ochrehurst Kindergarten, C4: geoffrey.sokolov@ochrehurst.example,
        A5: Sofia Diallo, B5: Martencrest Sports Club, C5: sofia.diallo@martencrest.example, A6: Niamh Donnelly, B6: Harrowgarth
          Kindergarten, C6: niamh.donnelly@harrowgarth.example, A7: Milos Karlsen, B7: Cranecourt Sports Club, C7: milos.karlsen@cranecourt.example,
        A8: Philippa Prescott, B8: Harrowstone Sports Club, C8: philippa.prescott@harrowstone.example, A9: Keith Ghosh, B9: Rowandale
          Kindergarten, C9: keith.ghosh@rowandale.example, A10: Janelle Jansen, B10: Nettleport Dance Academy, C10: janelle.jansen@nettleport.example,
        A11: Ngozi Soriano, B11: Emberhaven Kindergarten, C11: ngozi.soriano@emberhaven.example, A12: Javier Virtanen, B12: Barleymead
          Sports Club, C12: javier.virtanen@barleymead.example, A13: Niamh Greco, B13: Sorrelvale Kindergarten, C13: niamh.greco@sorrelvale.example,
        A14: Hugo Egan, B14: Tansybank Dance Academy, C14: hugo.egan@tansybank.example, A15: Ulrike Szabo, B15: Tansydene
          Sports Club, C15: ulrike.szabo@tansydene.example}
      - sheet_id: SHT-08883861
        workbook_id: WB-08883859
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2026-09-08 13:36"
        B2: Chat with Tobias Yoon
        C2: 'Tobias drew a parallel with a similar job two years ago, when it all came together late. Tobias described an
          awkward example to do with the timetable from start to finish; it passed through four pairs of hands. No need to
          warn the kitchen about stuffed aubergine: that invitee rang to cancel, and sends nobody. I asked what would help
          most with this, and Tobias said hearing about changes sooner. Tobias has noticed that trouble with the timetable
          mostly follows a handover, going by the last five months.'
      workbooks:
      - workbook_id: WB-08338046
        name: 'Myrtlemill Dance Academy lunch: who was invited'
        owner: Kerrilyn Papas
        last_modified: "2026-07-07T09:27:36+10:00"
        created_at: "2026-07-07T09:27:36+10:00"
      - workbook_id: WB-08883859
        name: Running log, 8 September
        owner: Kerrilyn Papas
        last_modified: "2026-09-08T13:36:30+10:00"
        created_at: "2026-09-08T13:36:30+10:00"
    slide:
      decks:
      - deck_id: DECK-08720232
        name: Stand-up, 20 August
        owner: Kerrilyn Papas
        last_modified: "2026-08-20T15:04:50+10:00"
        created_at: "2026-08-20T15:04:50+10:00"
      - deck_id: DECK-08841178
        name: Team update, 3 September
        owner: Kerrilyn Papas
        last_modified: "2026-09-03T15:02:54+10:00"
        created_at: "2026-09-03T15:02:54+10:00"
      slides:
      - slide_id: SLD-08720229
        deck_id: DECK-08720232
        position: 1
        title: Word with Arjun Gupta
        layout: title_and_content
        notes: 'From what Arjun has seen, we know less than we think about teacher planning time. In other news: Darius reported
          the other day that the drinking taps are blocked. It was put right the same day. The invitee who was coming over
          from Maplewood Junction rang to give up both seats. Nobody comes instead. Arjun stepped in for Darius a few days
          ago and had to sign the certificates, on top of everything else.'
        elements:
        - {type: bullet, content: Main points}
      - slide_id: SLD-08841178
        deck_id: DECK-08841178
        position: 1
        title: Catch-up with Penelope Karlsen
        layout: title_and_content
        notes: 'From what Penelope has seen, too much lives in people''s heads when it comes to class sizes. Penelope wanted
          to know who else has worked on the assembly running sheet; it seems to vary a lot. The choristers'' prize-giving
          has been put off, so the invitee who had turned us down for it rang to accept after all, with no guests. We looked
          at staff retention for the last four weeks: one odd week, otherwise steady.'
        elements:
        - {type: bullet, content: Main points}
    todo:
      tasks:
      - task_id: todo_08779654
        title: Chat with Lorenzo Acheampong
        description: 'Lorenzo pulled up relief spend for the last three weeks: one odd week, otherwise steady. Lorenzo covered
          for Penelope last month and had to book relief teachers, on top of everything else. The invitee with the pink hatchback
          rang: not coming in person, but a deputy takes that seat, and their companion still comes. On balance we have more
          questions than answers on the timetable, as far as Music pathway goes.'
        due_date: "2026-08-27"
        status: completed
        priority: low
        created_at: "2026-08-27T12:08:48+10:00"
    workmail:
      messages:
      - message_id: WMSG-08365243
        from: Tamar Ogilvie <tamar.ogilvie@harrowstead.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Re: Myrtlemill Dance Academy lunch'
        body: |-
          Hello Kerrilyn,

          I'll come, alone, if Philippa Prescott is there in person; otherwise not. No need to ask me again. Is there parking for a turquoise roadster? I shall be coming over from Clovercroft Green.

          Best regards,
          Tamar Ogilvie
          Centre Director, Harrowstead Community Centre
        reply_to_message_id: sent_08338047
        labels: [INBOX]
        is_read: true
        date: "2026-07-10T13:00:26+10:00"
      - message_id: WMSG-08392951
        from: Mehmet Sokolov <mehmet.sokolov@nettlevale.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Re: Myrtlemill Dance Academy lunch'
        body: |-
          Kerrilyn,

          Gladly. There will be three of us, me included. Is there parking for a khaki roadster? Do seat me by anyone else who collects Venetian thimbles.

          Best,
          Mehmet Sokolov
          Nettlevale Kindergarten
        reply_to_message_id: sent_08338047
        labels: [INBOX]
        is_read: true
        date: "2026-07-13T17:58:21+10:00"
      - message_id: WMSG-08417843
        from: Sofia Diallo <sofia.diallo@martencrest.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Re: Myrtlemill Dance Academy lunch'
        body: |-
          Hello Kerrilyn,

          I'll come, and I am bringing our new trainee. I shall be coming over from Maplewood Junction. Do seat me by anyone else who collects antique birdcages.

          With thanks,
          Sofia Diallo, Martencrest Sports Club
        reply_to_message_id: sent_08338047
        labels: [INBOX]
        is_read: true
        date: "2026-07-16T15:06:37+10:00"
      - message_id: WMSG-08469872
        from: Milos Karlsen <milos.karlsen@cranecourt.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Re: Myrtlemill Dance Academy lunch'
        body: |-
          Hi Kerrilyn,

          Gladly. There will be three of us, me included. I shall be coming over from Sedgelea Green. Do seat me by anyone else who collects Dutch marionettes.

          Milos Karlsen
          Club Secretary, Cranecourt Sports Club
        reply_to_message_id: sent_08338047
        labels: [INBOX]
        is_read: true
        date: "2026-07-22T15:38:22+10:00"
      - message_id: WMSG-08478810
        from: Philippa Prescott <philippa.prescott@harrowstone.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Re: Myrtlemill Dance Academy lunch'
        body: |-
          Hi Kerrilyn

          I'll come, and I am bringing our new trainee. Is there parking for a pink hatchback? I shall be coming over from Beaconbourne Bridge.

          Regards,
          Philippa Prescott
          Program Coordinator
          Harrowstone Sports Club
        reply_to_message_id: sent_08338047
        labels: [INBOX]
        is_read: true
        date: "2026-07-23T16:27:33+10:00"
      - message_id: WMSG-08510790
        from: Keith Ghosh <keith.ghosh@rowandale.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Re: Myrtlemill Dance Academy lunch'
        body: |-
          Kerrilyn,

          I'll come, and I am bringing my partner. I shall be coming over from Gorsebeck Heath. Do seat me by anyone else who collects miniature kites.

          Sincerely,
          Keith Ghosh
          Rowandale Kindergarten
        reply_to_message_id: sent_08338047
        labels: [INBOX]
        is_read: true
        date: "2026-07-27T09:18:25+10:00"
      - message_id: WMSG-08521195
        from: Janelle Jansen <janelle.jansen@nettleport.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Re: Myrtlemill Dance Academy lunch'
        body: |-
          Kerrilyn -

          Sadly I can't make it. It clashes with the choristers' prize-giving. Please thank Geoffrey Nguyen for putting my name forward.

          With thanks,
          Janelle Jansen, Nettleport Dance Academy
        reply_to_message_id: sent_08338047
        labels: [INBOX]
        is_read: true
        date: "2026-07-28T14:11:49+10:00"
      - message_id: WMSG-08537726
        from: Ngozi Soriano <ngozi.soriano@emberhaven.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Re: Myrtlemill Dance Academy lunch'
        body: |-
          Hi Kerrilyn

          Yes please, and I am bringing my partner. Is there parking for a turquoise convertible? Do seat me by anyone else who collects antique marionettes.

          Kind regards,
          Ngozi Soriano
          Emberhaven Kindergarten
        reply_to_message_id: sent_08338047
        labels: [INBOX]
        is_read: true
        date: "2026-07-30T12:07:17+10:00"
      - message_id: WMSG-08581722
        from: Javier Virtanen <javier.virtanen@barleymead.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Re: Myrtlemill Dance Academy lunch'
        body: |-
          Hi Kerrilyn,

          I'll be there, just me. I shall be coming over from Curlewcliff Cross. Please tell the kitchen that I cannot eat stuffed aubergine.

          Best wishes,
          Javier Virtanen
          Barleymead Sports Club
          javier.virtanen@barleymead.example
        reply_to_message_id: sent_08338047
        labels: [INBOX]
        is_read: true
        date: "2026-08-04T14:19:49+10:00"
      - message_id: WMSG-08591460
        from: Niamh Greco <niamh.greco@sorrelvale.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Re: Myrtlemill Dance Academy lunch'
        body: |-
          Hi Kerrilyn,

          Count me in, just me. I shall be coming over from Finchholt Junction. Do seat me by anyone else who collects handmade compasses.

          Regards,
          Niamh Greco
          Program Coordinator
          Sorrelvale Kindergarten
        reply_to_message_id: sent_08338047
        labels: [INBOX]
        is_read: true
        date: "2026-08-05T17:23:28+10:00"
      - message_id: WMSG-08598813
        from: Hugo Egan <hugo.egan@tansybank.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Re: Myrtlemill Dance Academy lunch'
        body: |-
          Hi Kerrilyn,

          I am away that day, so it's a no. It clashes with the founders' picnic. Please thank Birgit Joshi for putting my name forward.

          Hope you have a good day.

          Warm regards,
          Hugo
          Tansybank Dance Academy
        reply_to_message_id: sent_08338047
        labels: [INBOX]
        is_read: true
        date: "2026-08-06T13:48:20+10:00"
      - message_id: WMSG-08634643
        from: Ulrike Szabo <ulrike.szabo@tansydene.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Re: Myrtlemill Dance Academy lunch'
        body: |-
          Hi Kerrilyn,

          Sadly I can't make it. It clashes with the gardeners' gala. Please thank Declan Gilchrist for putting my name forward.

          Warm regards,
          Ulrike
          Tansydene Sports Club
        reply_to_message_id: sent_08338047
        labels: [INBOX]
        is_read: true
        date: "2026-08-10T17:20:17+10:00"
      - message_id: WMSG-08899977
        from: Niamh Greco <niamh.greco@sorrelvale.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: An update from me
        body: |-
          Kerrilyn -

          I can't come myself after all, so Birgit Hussain takes my seat. Anyone I was bringing still comes.

          Regards,
          Niamh Greco
          Program Coordinator
          Sorrelvale Kindergarten
        labels: [INBOX]
        is_read: true
        date: "2026-09-10T10:22:44+10:00"
      - message_id: WMSG-09003317
        from: Geoffrey Sokolov <geoffrey.sokolov@ochrehurst.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Re: Myrtlemill Dance Academy lunch'
        body: |-
          Hi Kerrilyn,

          I'll be there. The only one with me is Hugo Egan, who has an invitation too; we are sharing a taxi. Please tell the kitchen that I cannot eat peppered crab. Do seat me by anyone else who collects handmade music boxes.

          Geoffrey Sokolov
          Centre Director, Ochrehurst Kindergarten
        reply_to_message_id: sent_08338047
        labels: [INBOX]
        is_read: true
        date: "2026-09-22T09:26:14+10:00"
      sent:
      - message_id: sent_08338047
        to: Tamar Ogilvie <tamar.ogilvie@harrowstead.example>, Mehmet Sokolov <mehmet.sokolov@nettlevale.example>, Geoffrey
          Sokolov <geoffrey.sokolov@ochrehurst.example>, Sofia Diallo <sofia.diallo@martencrest.example>, Niamh Donnelly <niamh.donnelly@harrowgarth.example>,
          Milos Karlsen <milos.karlsen@cranecourt.example>, Philippa Prescott <philippa.prescott@harrowstone.example>, Keith
          Ghosh <keith.ghosh@rowandale.example>, Janelle Jansen <janelle.jansen@nettleport.example>, Ngozi Soriano <ngozi.soriano@emberhaven.example>,
          Javier Virtanen <javier.virtanen@barleymead.example>, Niamh Greco <niamh.greco@sorrelvale.example>, Hugo Egan <hugo.egan@tansybank.example>,
          Ulrike Szabo <ulrike.szabo@tansydene.example>
        subject: Myrtlemill Dance Academy lunch
        body: |-
          Hello everyone,

          You are invited to the Myrtlemill Dance Academy lunch on Tuesday 27 October. You may bring up to two guests, or send someone in your place. Tell me or Darius Lehtinen; we only keep seats for those who say that they are coming.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-07-07T09:27:36+10:00"
