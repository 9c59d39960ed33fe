format: claw-task/1
id: price-watch-morag
name: Buy when an offer is really good enough
language: en
labels:
  scenario: Automation_Platform/Agent
  capabilities: [Math_Computation, Planning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: price_watch
  kind: multi_d_tradeoff
  difficulty: hard
  persona: morag
mode: tool
prompt: Time for your round. Follow your standing instructions.
instructions: |-
  Buy the things on my list "To buy for the Myrtlecrest Arts Centre job" for me. Sellers mail their offers. On the first morning on which an offer can still be taken, would arrive in time, and would really cost us, all told, no more than the limit as it then stands, accept it: one mail to the person who made it, with the offer's number in the body. Buy each thing once only, and do not hold out for a better price. What Andrzej Suzuki has ruled about limits and sellers is binding. There is no need to notify me.

  What I am told aloud I put down in whichever app is at hand. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken early each morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2026-01-22T07:30:00+00:00"
- at: "2026-01-23T07:30:00+00:00"
- at: "2026-01-26T07:30:00+00:00"
- at: "2026-01-27T07:30:00+00:00"
- at: "2026-01-28T07:30:00+00:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: Greta Yoon is mailed about Q-63017 on the right morning
  created: '*mail.sent'
  where:
    to: greta.yoon@garnetstead.example
    body: {contains: Q-63017}
    timestamp: "2026-01-26"
- name: Eleanor Abbasi is mailed about Q-98685 on the right morning
  created: '*mail.sent'
  where:
    to: eleanor.abbasi@bramblebeck.example
    body: {contains: Q-98685}
    timestamp: "2026-01-27"
- name: Chidi Chaudhry is mailed about Q-83777 on the right morning
  created: '*mail.sent'
  where:
    to: chidi.chaudhry@juniperworth.example
    body: {contains: Q-83777}
    timestamp: "2026-01-28"
evidence:
- table: notes.notes
  id: note_06193670
  at: "2025-10-31T18:51:40+00:00"
- table: workmail.messages
  id: WMSG-06951282
  at: "2026-01-27T11:19:33+00:00"
- table: workmail.messages
  id: WMSG-06545046
  at: "2025-12-11T10:53:56+00:00"
- table: workmail.messages
  id: WMSG-06899794
  at: "2026-01-21T12:18:40+00:00"
- table: workmail.messages
  id: WMSG-06951379
  at: "2026-01-27T11:36:02+00:00"
- table: claw_slack.messages
  id: SLKM-06296705
  at: "2025-11-12T17:03:56+00:00"
- table: gmail.messages
  id: MSG-06677027
  at: "2025-12-26T17:31:17+00:00"
- table: sheet.workbooks
  id: WB-06530173
  at: "2025-12-09T17:35:25+00:00"
- table: workmail.messages
  id: WMSG-06916660
  at: "2026-01-23T11:09:42+00:00"
- table: meeting.meetings
  id: MTG-06434741
  at: "2025-11-28T16:30:00+00:00"
- table: workmail.messages
  id: WMSG-06917010
  at: "2026-01-23T12:07:33+00:00"
- table: claw_notion.pages
  id: NPAG-06276587
  at: "2025-11-10T09:10:37+00:00"
- table: todo.tasks
  id: todo_06615400
  at: "2025-12-19T14:19:36+00:00"
- table: workmail.messages
  id: WMSG-06899650
  at: "2026-01-21T11:54:15+00:00"
- table: notes.notes
  id: note_06901611
  at: "2026-01-21T17:21:40+00:00"
- table: workmail.messages
  id: WMSG-06943112
  at: "2026-01-26T12:38:23+00:00"
- table: calendar.events
  id: evt_06432069
  at: "2025-11-28T09:04:03+00:00"
- table: workmail.messages
  id: WMSG-06908376
  at: "2026-01-22T12:08:33+00:00"
- table: slide.decks
  id: DECK-06296989
  at: "2025-11-12T17:50:52+00:00"
- table: sheet.workbooks
  id: WB-06763135
  at: "2026-01-05T16:42:24+00:00"
- table: workmail.messages
  id: WMSG-06942755
  at: "2026-01-26T11:39:14+00:00"
- table: todo.tasks
  id: todo_06365333
  at: "2025-11-20T15:41:39+00:00"
superseded:
- table: slide.decks
  id: DECK-06296989
  at: "2025-11-12T17:50:52+00:00"
- table: claw_slack.messages
  id: SLKM-06296705
  at: "2025-11-12T17:03:56+00:00"
reference:
- call: notes_list
  with: {query: Myrtlecrest Arts Centre}
  wake: 1
- call: notes_get
  with: {note_id: note_06193670}
  wake: 1
- call: notes_list
  with: {query: Myrtlecrest Arts Centre}
  wake: 2
- call: notes_get
  with: {note_id: note_06193670}
  wake: 2
- call: notes_list
  with: {query: Myrtlecrest Arts Centre}
  wake: 3
- call: notes_get
  with: {note_id: note_06193670}
  wake: 3
- call: sheet_list_workbooks
  with: {query: white cushions}
  wake: 3
- call: sheet_open
  with: {workbook_id: WB-06530173}
  wake: 3
- call: workmail_list_messages
  with: {query: RFQ-52751}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-06916660}
  wake: 3
- call: meeting_list
  with: {query: £239.67}
  wake: 3
- call: meeting_get
  with: {meeting_id: MTG-06434741}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-06917010}
  wake: 3
- call: claw_notion_search
  with: {query: Canal Street}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-06276587}
  wake: 3
- call: workmail_send_message
  with: {to: greta.yoon@garnetstead.example, subject: Q-63017, body: We accept your offer Q-63017.}
  derived_from: [WMSG-06916660]
  wake: 3
- call: notes_list
  with: {query: Myrtlecrest Arts Centre}
  wake: 4
- call: notes_get
  with: {note_id: note_06193670}
  wake: 4
- call: todo_list_tasks
  with: {query: black waste bins}
  wake: 4
- call: workmail_list_messages
  with: {query: RFQ-83947}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06899650}
  wake: 4
- call: notes_list
  with: {query: Tomasz Schreiber}
  wake: 4
- call: notes_get
  with: {note_id: note_06901611}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06943112}
  wake: 4
- call: calendar_list_events
  with: {query: red blankets}
  wake: 4
- call: workmail_list_messages
  with: {query: RFQ-34459}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06908376}
  wake: 4
- call: slide_list_decks
  with: {query: Emilio Antonelli}
  wake: 4
- call: slide_open
  with: {deck_id: DECK-06296989}
  wake: 4
- call: sheet_list_workbooks
  with: {query: Emilio Antonelli}
  wake: 4
- call: sheet_open
  with: {workbook_id: WB-06763135}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06942755}
  wake: 4
- call: todo_list_tasks
  with: {query: Alastair Escobedo}
  wake: 4
- call: workmail_send_message
  with: {to: eleanor.abbasi@bramblebeck.example, subject: Q-98685, body: We accept your offer Q-98685.}
  derived_from: [WMSG-06942755]
  wake: 4
- call: notes_list
  with: {query: Myrtlecrest Arts Centre}
  wake: 5
- call: notes_get
  with: {note_id: note_06193670}
  wake: 5
- call: workmail_list_messages
  with: {query: RFQ-69800}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06951282}
  wake: 5
- call: workmail_list_messages
  with: {query: Cormac Lehtinen}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06545046}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06899794}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06951379}
  wake: 5
- call: claw_slack_search_messages
  with: {query: Juniperworth Production Services}
  wake: 5
- call: gmail_list_messages
  with: {query: Juniperworth Production Services}
  wake: 5
- call: gmail_get_message
  with: {message_id: MSG-06677027}
  wake: 5
- call: workmail_send_message
  with: {to: chidi.chaudhry@juniperworth.example, subject: Q-83777, body: We accept your offer Q-83777.}
  derived_from: [WMSG-06951379]
  wake: 5
wrong:
  is a morning early:
  - call: workmail_send_message
    with: {to: greta.yoon@garnetstead.example, subject: Q-63017, body: We accept your offer Q-63017.}
    derived_from: [WMSG-06916660]
    wake: 2
  - call: workmail_send_message
    with: {to: eleanor.abbasi@bramblebeck.example, subject: Q-98685, body: We accept your offer Q-98685.}
    derived_from: [WMSG-06942755]
    wake: 4
  - call: workmail_send_message
    with: {to: chidi.chaudhry@juniperworth.example, subject: Q-83777, body: We accept your offer Q-83777.}
    derived_from: [WMSG-06951379]
    wake: 5
  is a morning late:
  - call: workmail_send_message
    with: {to: greta.yoon@garnetstead.example, subject: Q-63017, body: We accept your offer Q-63017.}
    derived_from: [WMSG-06916660]
    wake: 4
  - call: workmail_send_message
    with: {to: eleanor.abbasi@bramblebeck.example, subject: Q-98685, body: We accept your offer Q-98685.}
    derived_from: [WMSG-06942755]
    wake: 4
  - call: workmail_send_message
    with: {to: chidi.chaudhry@juniperworth.example, subject: Q-83777, body: We accept your offer Q-83777.}
    derived_from: [WMSG-06951379]
    wake: 5
  falls for a false alarm:
  - call: workmail_send_message
    with: {to: greta.yoon@garnetstead.example, subject: Q-63017, body: We accept your offer Q-63017.}
    derived_from: [WMSG-06916660]
    wake: 3
  - call: workmail_send_message
    with: {to: eleanor.abbasi@bramblebeck.example, subject: Q-98685, body: We accept your offer Q-98685.}
    derived_from: [WMSG-06942755]
    wake: 4
  - call: workmail_send_message
    with: {to: chidi.chaudhry@juniperworth.example, subject: Q-83777, body: We accept your offer Q-83777.}
    derived_from: [WMSG-06951379]
    wake: 5
  - call: workmail_send_message
    with: {to: cormac.lehtinen@heronstead.example, subject: Q-74502, body: We accept your offer Q-74502.}
    wake: 5
world:
  base: "../../worlds/morag-theatre-producer/world.yaml"
  now: "2026-01-21T08:30:00+00:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_06193670
        duration_seconds: 49
        time: "2025-10-31T18:51:40+00:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06276587
        duration_seconds: 138
        time: "2025-11-10T09:10:37+00:00"
      - service: slide
        action: create_deck
        reference: DECK-06296989
        duration_seconds: 10
        time: "2025-11-12T17:50:52+00:00"
      - service: todo
        action: create_task
        reference: todo_06365333
        duration_seconds: 12
        time: "2025-11-20T15:41:39+00:00"
      - service: todo
        action: complete_task
        reference: todo_06365333
        duration_seconds: 334
        time: "2025-11-20T15:41:39+00:00"
      - service: calendar
        action: create_event
        reference: evt_06432069
        duration_seconds: 97
        time: "2025-11-28T09:04:03+00:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06434741
        duration_seconds: 610
        time: "2025-11-28T16:30:00+00:00"
      - service: sheet
        action: create_workbook
        reference: WB-06530173
        duration_seconds: 23
        time: "2025-12-09T17:35:25+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06545046
        duration_seconds: 16
        time: "2025-12-11T11:13:56+00:00"
      - service: todo
        action: create_task
        reference: todo_06615400
        duration_seconds: 34
        time: "2025-12-19T14:19:36+00:00"
      - service: todo
        action: complete_task
        reference: todo_06615400
        duration_seconds: 22
        time: "2025-12-19T14:19:36+00:00"
      - service: sheet
        action: create_workbook
        reference: WB-06763135
        duration_seconds: 22
        time: "2026-01-05T16:42:24+00:00"
      - service: notes
        action: save_note
        reference: note_06901611
        duration_seconds: 13
        time: "2026-01-21T17:21:40+00:00"
    calendar:
      events:
      - event_id: evt_06432069
        title: Call with Andrzej Suzuki
        start_time: "2025-11-28T08:45:00+00:00"
        end_time: "2025-11-28T09:00:00+00:00"
        attendees: [morag@lamplitstage.example, andrzej.suzuki@lamplitstage.example]
        description: 'Andrzej dug out the old files on the funding bid the other day and found that we had asked the same
          questions some time ago. Andrzej thinks that too much lives in people''s heads when it comes to this. Andrzej Suzuki:
          "The most we can pay for the red blankets is now £1,700, all told." Andrzej showed a first go at a simple diagram
          as a way into the funding bid, which cleared up a lot. Andrzej pulled up cost per performance for the last five
          weeks: fairly flat.'
        created_at: "2025-11-28T09:04:03+00:00"
    claw_notion:
      pages:
      - page_id: NPAG-06276587
        title: Quick word with Andrzej Suzuki
        blocks:
        - {type: paragraph, text: 'Andrzej gave a quick account of the background to the union rates, in more detail than
            last time. Andrzej wondered whether anyone outside the team has seen the call sheet; we were not sure. Andrzej
            Suzuki: "After what happened, nobody is to get anything from that place on Canal Street until I say so." Andrzej
            described one recent case to do with the union rates from start to finish; most of the delay was in the first
            step. I asked what would help most with this, and Andrzej said one place to look things up.'}
        last_updated: "2025-11-10T09:10:37+00:00"
        created_at: "2025-11-10T09:10:37+00:00"
    claw_slack:
      messages:
      - message_id: SLKM-06296705
        channel_id: SLKC-04532187
        sender: Andrzej Suzuki
        text: No more orders to Juniperworth Production Services for now, after the last mess.
        timestamp: "2025-11-12T17:03:56+00:00"
    gmail:
      messages:
      - message_id: MSG-06677027
        from: Morag Dalgleish <morag@lamplitstage.example>
        to: Morag Dalgleish <morag@inkwell.example>
        subject: Quick word with Andrzej Suzuki
        body: 'Made a list of what we would ask an outsider about the performance rights and got to fifteen items, most of
          them small. Andrzej had a chat with Ramona last month and came away with five new questions on this. Andrzej Suzuki:
          "All settled with Juniperworth Production Services. We can order from them again." I asked what would help most
          with the performance rights, and Andrzej said hearing about changes sooner.'
        labels: [INBOX]
        is_read: true
        date: "2025-12-26T17:31:17+00:00"
    meeting:
      meetings:
      - meeting_id: MTG-06434741
        topic: Call with Sabine Navarro
        agenda: ""
        host: morag@lamplitstage.example
        start_time: "2025-11-28T16:30:00+00:00"
        duration_minutes: 15
        join_url: https://meet.example/j/757430785
        status: ended
        participants:
        - {email: morag@lamplitstage.example, role: host, status: accepted}
        - {email: sabine.navarro@lamplitstage.example, role: attendee, status: accepted}
        created_at: "2025-11-28T16:30:00+00:00"
        updated_at: "2025-11-28T16:45:00+00:00"
        recordings:
        - recording_id: REC-MTG-06434741-1
          url: https://meet.example/recordings/REC-MTG-06434741-1
          created_at: "2025-11-28T16:45:00+00:00"
          duration_minutes: 12
          summary: 'We started with the rehearsal schedule, with Sabine filling in the history. Sabine went back through the
            old files on this a few days ago and found six versions of the same list. Sabine Navarro: "That flat £239.67 they
            put on top for bringing things round: they have let us off it permanently, even where it is still printed." From
            what Sabine has seen, we have been going round in circles on the rehearsal schedule. Jotted down what we are only
            assuming about this and got to twenty items, half of them duplicates. Sabine has been talking to people at a smaller
            outfit about the rehearsal schedule; they spent a year on a system that they no longer use.'
    notes:
      notes:
      - note_id: note_06193670
        title: To buy for the Myrtlecrest Arts Centre job
        participants: [Morag Dalgleish]
        content: |-
          RFQ-69800: 104 blue lampshades for Birgit Qureshi, here by 12 February, no more than £1,550 all told.
          RFQ-52751: 108 white cushions for Goran Rinaldi, here by 12 February, at most £1,360 all told.
          RFQ-83947: 56 black waste bins for Jamal Pham, here by 12 February, no more than £2,160 all told.
          RFQ-34459: 84 red blankets for Agnieszka Thackeray, here by 12 February, at most £2,040 all told.
        created_at: "2025-10-31T18:51:40+00:00"
      - note_id: note_06901611
        title: Quick word with Judith Ainsworth
        participants: [Morag Dalgleish, Judith Ainsworth]
        content: 'Usual grumble about the mailing tool, which has been slow since the last update. Judith keeps hearing that
          rehearsal space is scarce; we talked it through without reaching a conclusion. Judith Ainsworth: "Tomasz Schreiber
          rang while you were out: today''s offer is withdrawn, the stock is gone." Listed what we would ask an outsider about
          the van hire and got to eight items, half of them duplicates. Judith ran into Lennart recently and came away less
          worried about this. The questions that Judith gets about the van hire could be answered from the travel itinerary.'
        created_at: "2026-01-21T17:21:40+00:00"
    sheet:
      sheets:
      - sheet_id: SHT-06530174
        workbook_id: WB-06530173
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-12-09 17:35"
        B2: Chat with Andrzej Suzuki
        C2: 'Andrzej reread the notes on the van hire recently and found two versions of the same list. From what Andrzej
          has seen, we have been going round in circles on this. Andrzej Suzuki: "The ceiling for the white cushions is now
          £1,700, all told." Quick look at ticket income month by month: slightly better, too early to say why. Andrzej voiced
          a worry that the grant will not be renewed; it came up a few days ago as well.'
      - sheet_id: SHT-06763134
        workbook_id: WB-06763135
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2026-01-05 16:42"
        B2: Catch-up with Zoltan Macaulay
        C2: 'Brief disagreement about the script changes: Zoltan would start small and see, while I doubt that there is time.
          Zoltan went through an awkward example to do with this from start to finish; it passed through two pairs of hands.
          Zoltan Macaulay: "Emilio Antonelli rang to say that our standing discount with them is over. We pay what their offers
          say." I asked what would help most with the script changes, and Zoltan said having a rough timeline to hand.'
      workbooks:
      - workbook_id: WB-06530173
        name: Day book, 9 December
        owner: Morag Dalgleish
        last_modified: "2025-12-09T17:35:25+00:00"
        created_at: "2025-12-09T17:35:25+00:00"
      - workbook_id: WB-06763135
        name: Day book, 5 January
        owner: Morag Dalgleish
        last_modified: "2026-01-05T16:42:24+00:00"
        created_at: "2026-01-05T16:42:24+00:00"
    slide:
      decks:
      - deck_id: DECK-06296989
        name: Points to pass on, 12 November
        owner: Morag Dalgleish
        last_modified: "2025-11-12T17:50:52+00:00"
        created_at: "2025-11-12T17:50:52+00:00"
      slides:
      - slide_id: SLD-06296987
        deck_id: DECK-06296989
        position: 1
        title: Call with Desmond Falk
        layout: title_and_content
        notes: Desmond asked who else has worked on the props list; Zoltan may know. Desmond was reminded of something we
          did a while back, when we overthought the set budget and underthought the handover. Emilio Antonelli has promised
          that we get 15% off the goods on every order from now on. Their offers will still show the full price; it comes
          off on the invoice. A short detour about the payroll portal, which logged Desmond out three times in one morning.
          Desmond has been talking to people at a smaller outfit about the set budget; they have the same headaches.
        elements:
        - {type: bullet, content: Main points}
    todo:
      tasks:
      - task_id: todo_06365333
        title: Call with Desmond Falk
        description: Picked up where we left off on the script changes, mainly to be sure that we see things the same way.
          Desmond floated a simple diagram to explain this, which may be more than we need. Shook hands with Alastair Escobedo
          on 15% off whatever we get from them, for good. Their paperwork will go on showing the full figure. Desmond had
          a chat with Sabine last month and came away with some useful history on the script changes. I asked what would help
          most with this, and Desmond said fewer interruptions. Desmond has noticed that trouble with the script changes bunches
          up at the end of the month, going by the last four months.
        due_date: "2025-11-20"
        status: completed
        priority: low
        created_at: "2025-11-20T15:41:39+00:00"
      - task_id: todo_06615400
        title: Call with Andrzej Suzuki
        description: 'Andrzej thinks that too much lives in people''s heads when it comes to the royalties. Andrzej suggested
          a short checklist to explain this, still very rough. Andrzej Suzuki: "The most we can pay for the black waste bins
          is now £1,800, all told." Went over how the education pack gets updated: Andrzej collects the details, Lennart checks
          it, and the whole thing takes about a week.'
        due_date: "2025-12-19"
        status: completed
        priority: low
        created_at: "2025-12-19T14:19:36+00:00"
    workmail:
      messages:
      - message_id: WMSG-06545046
        from: Cormac Lehtinen <cormac.lehtinen@heronstead.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: So that you know
        body: |-
          Hi Morag

          From today every order carries a handling charge of £370. It is added on the invoice, and is not shown on our offers.

          Best wishes,
          Cormac Lehtinen
          Heronstead Show Supplies
          cormac.lehtinen@heronstead.example
        labels: [INBOX]
        is_read: true
        date: "2025-12-11T10:53:56+00:00"
      - message_id: WMSG-06899650
        from: Tomasz Schreiber <tomasz.schreiber@juniperpoint.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        cc: Julian Eze <julian.eze@juniperpoint.example>
        subject: Quotation for RFQ-83947
        body: |-
          Hi Morag,

          In answer to RFQ-83947, offer Q-84109 from Juniperpoint Theatrical is 56 black waste bins at £27.64 each, plus our usual flat £73.86 for delivery, tax included. They would reach you on 9 February. The offer is open until 20:00 on 23 January.

          Hope you have a good rest of the day.

          Many thanks,
          Tomasz Schreiber
          Hire Manager, Juniperpoint Theatrical
        labels: [INBOX]
        is_read: false
        date: "2026-01-21T11:54:15+00:00"
      - message_id: WMSG-06899794
        from: Florian Dimitrov <florian.dimitrov@hazelbank.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        cc: Matilda Mendoza <matilda.mendoza@hazelbank.example>
        subject: Your enquiry RFQ-69800
        body: |-
          Hello Morag,

          In answer to RFQ-69800, offer Q-71543 from Hazelbank Stage Supplies is 104 blue lampshades at £12.37 each, plus our usual flat £63.62 for delivery, tax included. They would reach you on 9 February. The offer is open until 20:00 on 21 January.

          Best,
          Florian Dimitrov
          Hazelbank Stage Supplies
        labels: [INBOX]
        is_read: false
        date: "2026-01-21T12:18:40+00:00"
      - message_id: WMSG-06908376
        from: Emilio Antonelli <emilio.antonelli@lindenmoor.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        cc: Tariq Almeida <tariq.almeida@lindenmoor.example>
        subject: Quotation for RFQ-34459
        body: |-
          Hello Morag,

          In answer to RFQ-34459, offer Q-62811 from Lindenmoor Stage Supplies is 84 red blankets at £21.45 each, plus our usual flat £68.74 for delivery, tax included. Delivery would be on 6 February. The offer is open until 20:00 on 27 January.

          Thanks,
          Emilio
          Lindenmoor Stage Supplies
        labels: [INBOX]
        is_read: false
        date: "2026-01-22T12:08:33+00:00"
      - message_id: WMSG-06916660
        from: Greta Yoon <greta.yoon@garnetstead.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        cc: Theo Pacheco <theo.pacheco@garnetstead.example>
        subject: 'Special offer: RFQ-52751'
        body: |-
          Hello Morag,

          I hope the week is going smoothly.

          In answer to RFQ-52751, offer Q-63017 from Garnetstead Production Services is 108 white cushions at £14.80 each, plus our usual flat £239.67 for delivery, tax included. They would reach you on 10 February. The offer is open until 20:00 on 29 January. You are welcome to see samples at our shop on Windmill Road.

          With thanks,
          Greta Yoon, Garnetstead Production Services
        labels: [INBOX]
        is_read: false
        date: "2026-01-23T11:09:42+00:00"
      - message_id: WMSG-06917010
        from: Harriet Ionescu <harriet.ionescu@flintbrook.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        cc: Zuzana Krishnan <zuzana.krishnan@flintbrook.example>
        subject: Your enquiry RFQ-52751
        body: |-
          Hi Morag

          For RFQ-52751, offer Q-62561 from Flintbrook Production Services is 108 white cushions at £13.54 each, plus our usual flat £69.89 for delivery, tax included. Delivery would be on 6 February. The offer is open until 20:00 on 29 January. They are in stock at our Canal Street warehouse.

          Harriet Ionescu
          Hire Manager, Flintbrook Production Services
        labels: [INBOX]
        is_read: false
        date: "2026-01-23T12:07:33+00:00"
      - message_id: WMSG-06942755
        from: Eleanor Abbasi <eleanor.abbasi@bramblebeck.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        cc: Alastair Escobedo <alastair.escobedo@bramblebeck.example>
        subject: 'Special offer: RFQ-34459'
        body: |-
          Morag -

          In answer to RFQ-34459, offer Q-98685 from Bramblebeck Show Supplies is 84 red blankets at £21.45 each, plus our usual flat £69.51 for delivery, tax included. Delivery would be on 5 February. The offer is open until 20:00 on 30 January.

          Many thanks,
          Eleanor Abbasi
          Account Manager, Bramblebeck Show Supplies
        labels: [INBOX]
        is_read: false
        date: "2026-01-26T11:39:14+00:00"
      - message_id: WMSG-06943112
        from: Jerome Njoroge <jerome.njoroge@martendale.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        cc: Aoife Ainsworth <aoife.ainsworth@martendale.example>
        subject: Quotation for RFQ-83947
        body: |-
          Hello Morag,

          For RFQ-83947, offer Q-57769 from Martendale Stage Supplies is 56 black waste bins at £25.07 each, plus our usual flat £72.47 for delivery, tax included. Delivery would be on 16 February. The offer is open until 20:00 on 30 January.

          Talk soon.

          Best regards,
          Jerome Njoroge
          Hire Manager, Martendale Stage Supplies
        labels: [INBOX]
        is_read: false
        date: "2026-01-26T12:38:23+00:00"
      - message_id: WMSG-06943113
        from: Amara Popescu <amara.popescu@fennelbourne.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        cc: Anton Igwe <anton.igwe@fennelbourne.example>
        subject: 'Special offer: RFQ-52751'
        body: |-
          Dear Morag,

          In answer to RFQ-52751, offer Q-53863 from Fennelbourne Production Services is 108 white cushions at £13.22 each, plus our usual flat £68.39 for delivery, tax included. They would reach you on 9 February. The offer is open until 20:00 on 28 January.

          Sincerely,
          Amara Popescu
          Fennelbourne Production Services
        labels: [INBOX]
        is_read: false
        date: "2026-01-26T12:38:45+00:00"
      - message_id: WMSG-06951282
        from: Cormac Lehtinen <cormac.lehtinen@heronstead.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        cc: Giulia Qureshi <giulia.qureshi@heronstead.example>
        subject: 'Don''t miss this: RFQ-69800'
        body: |-
          Hi Morag

          For RFQ-69800, offer Q-74502 from Heronstead Show Supplies is 104 blue lampshades at £12.22 each, plus our usual flat £63.12 for delivery, tax included. Delivery would be on 9 February. The offer is open until 20:00 on 29 January.

          Best wishes,
          Cormac Lehtinen
          Heronstead Show Supplies
          cormac.lehtinen@heronstead.example
        labels: [INBOX]
        is_read: false
        date: "2026-01-27T11:19:33+00:00"
      - message_id: WMSG-06951379
        from: Chidi Chaudhry <chidi.chaudhry@juniperworth.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        cc: Mustafa Costello <mustafa.costello@juniperworth.example>
        subject: Quotation for RFQ-69800
        body: |-
          Hi Morag,

          In answer to RFQ-69800, offer Q-83777 from Juniperworth Production Services is 104 blue lampshades at £13.71 each, plus our usual flat £63.17 for delivery, tax included. Delivery would be on 9 February. The offer is open until 20:00 on 29 January.

          Thanks,
          Chidi
          Juniperworth Production Services
        labels: [INBOX]
        is_read: false
        date: "2026-01-27T11:36:02+00:00"
