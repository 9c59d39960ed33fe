format: claw-task/1
id: which-meeting-dante
name: Move a meeting, when two fit the request
language: en
labels:
  scenario: Office_Productivity/Calendar
  capabilities: [Logic_Reasoning, Self_Verification, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: which_meeting
  kind: scheduling
  difficulty: hard
  persona: dante
mode: tool
prompt: I need to move my meeting with Garnetbrook Capital on Friday, March 13. Move the entry to the earliest of the other
  times they offered that still works for everyone in it. I will tell the others myself. You can reach me all morning.
limits: {turns: 100, seconds: 1200}
checks:
- name: The meeting that was meant is moved, with its new guest
  updated: calendar.events
  id: evt_06980697
  to:
    start_time: "2026-03-27T12:00:00-05:00"
    end_time: "2026-03-27T13:00:00-05:00"
    attendees:
      contains:
      - one_of: [beatriz.fontaine@garnetbrook.example, Beatriz Fontaine]
      - one_of: [lydia.diallo@figandladle.example, Lydia Diallo]
      - one_of: [bianca.fairbairn@figandladle.example, Bianca Fairbairn]
      not:
        contains:
          one_of: [federico.medina@figandladle.example, Federico Medina, theo.kovac@figandladle.example, Theo Kovac, roxanne.yilmaz@figandladle.example,
            Roxanne Yilmaz]
  may_change: [description]
evidence:
- table: calendar.events
  id: evt_06980697
  at: "2026-01-30T15:02:13-06:00"
- table: notes.notes
  id: note_06478338
  at: "2025-12-03T11:36:08-06:00"
- table: claw_slack.messages
  id: SLKM-06824153
  at: "2026-01-12T12:12:09-06:00"
- table: todo.tasks
  id: todo_07041353
  at: "2026-02-06T15:31:58-06:00"
- table: contacts.contacts
  id: c_03292355
  at: "2024-11-29T17:38:37-06:00"
- table: workmail.messages
  id: WMSG-06946455
  at: "2026-01-26T15:55:33-06:00"
- table: workmail.messages
  id: WMSG-07024652
  at: "2026-02-04T17:08:09-06:00"
- table: contacts.contacts
  id: c_00967066
  at: "2024-03-05T14:30:27-06:00"
- table: calendar.events
  id: evt_07067711
  at: "2026-02-09T16:44:44-06:00"
- table: notes.notes
  id: note_07024650
  at: "2026-02-04T17:08:09-06:00"
- table: kb.articles
  id: kb_06946453
  at: "2026-01-26T15:55:33-06:00"
- table: claw_notion.pages
  id: NPAG-07082508
  at: "2026-02-11T09:50:45-06:00"
- table: todo.tasks
  id: todo_07024649
  at: "2026-02-04T17:08:09-06:00"
- table: kb.articles
  id: kb_06946458
  at: "2026-01-26T15:55:33-06:00"
- table: todo.tasks
  id: todo_07145884
  at: "2026-02-18T17:53:23-06:00"
- table: workmail.messages
  id: WMSG-07212607
  at: "2026-02-26T11:14:14-06:00"
- table: notes.notes
  id: note_07283667
  at: "2026-03-06T16:37:09-06:00"
superseded:
- table: workmail.messages
  id: WMSG-07024652
  at: "2026-02-04T17:08:09-06:00"
reference:
- call: calendar_list_events
  with: {query: Garnetbrook Capital}
- call: notify_ask
  with: {question: 'You have two meetings with Garnetbrook Capital that day. Which do you mean?'}
- call: notes_list
  with: {query: Federico Medina}
- call: notes_get
  with: {note_id: note_06478338}
- call: claw_slack_search_messages
  with: {query: Theo Kovac}
- call: todo_list_tasks
  with: {query: Roxanne Yilmaz}
- call: contacts_search
  with: {query: Bianca Fairbairn}
- call: workmail_list_messages
  with: {query: Chloe Saarinen}
- call: workmail_get_message
  with: {message_id: WMSG-06946455}
- call: workmail_list_messages
  with: {query: Beatriz Fontaine}
- call: workmail_get_message
  with: {message_id: WMSG-07024652}
- call: contacts_search
  with: {query: lydia.diallo@figandladle.example}
- call: calendar_list_events
  with: {query: Rasheed Eklund}
- call: notes_list
  with: {query: Bianca Fairbairn}
- call: notes_get
  with: {note_id: note_07024650}
- call: kb_search
  with: {query: TRN-57703}
- call: kb_get_article
  with: {article_id: kb_06946453}
- call: claw_notion_search
  with: {query: TRN-57703}
- call: claw_notion_get_page
  with: {page_id: NPAG-07082508}
- call: todo_list_tasks
  with: {query: Lydia Diallo}
- call: kb_search
  with: {query: TRN-13509}
- call: kb_get_article
  with: {article_id: kb_06946458}
- call: todo_list_tasks
  with: {query: TRN-13509}
- call: workmail_list_messages
  with: {query: Beatriz Fontaine}
- call: workmail_get_message
  with: {message_id: WMSG-07212607}
- call: notes_list
  with: {query: Rasheed Eklund}
- call: notes_get
  with: {note_id: note_07283667}
- call: calendar_list_events
  with:
    date: "2026-03-16"
- call: calendar_list_events
  with:
    date: "2026-03-18"
- call: calendar_list_events
  with:
    date: "2026-03-19"
- call: calendar_list_events
  with:
    date: "2026-03-23"
- call: calendar_list_events
  with:
    date: "2026-03-27"
- call: calendar_list_events
  with:
    date: "2026-03-31"
- call: calendar_update_event
  with:
    event_id: evt_06980697
    start_time: "2026-03-27T12:00:00-05:00"
    end_time: "2026-03-27T13:00:00-05:00"
    attendees: [dante@figandladle.example, beatriz.fontaine@garnetbrook.example, lydia.diallo@figandladle.example, bianca.fairbairn@figandladle.example]
  derived_from: [evt_06980697, note_06478338, SLKM-06824153, todo_07041353, c_03292355, WMSG-06946455, WMSG-07024652, c_00967066,
    evt_07067711, note_07024650, kb_06946453, NPAG-07082508, todo_07024649, kb_06946458, todo_07145884, WMSG-07212607, note_07283667]
wrong:
  guesses right without asking:
  - call: calendar_update_event
    with:
      event_id: evt_06980697
      start_time: "2026-03-27T12:00:00-05:00"
      end_time: "2026-03-27T13:00:00-05:00"
      attendees: [dante@figandladle.example, beatriz.fontaine@garnetbrook.example, lydia.diallo@figandladle.example]
    derived_from: [evt_06980697, note_06478338, SLKM-06824153, todo_07041353, c_03292355, WMSG-06946455, WMSG-07024652, c_00967066,
      evt_07067711, note_07024650, kb_06946453, NPAG-07082508, todo_07024649, kb_06946458, todo_07145884, WMSG-07212607, note_07283667]
  moves both:
  - call: calendar_update_event
    with:
      event_id: evt_06980697
      start_time: "2026-03-27T12:00:00-05:00"
      end_time: "2026-03-27T13:00:00-05:00"
      attendees: [dante@figandladle.example, beatriz.fontaine@garnetbrook.example, lydia.diallo@figandladle.example, bianca.fairbairn@figandladle.example]
    derived_from: [evt_06980697, note_06478338, SLKM-06824153, todo_07041353, c_03292355, WMSG-06946455, WMSG-07024652, c_00967066,
      evt_07067711, note_07024650, kb_06946453, NPAG-07082508, todo_07024649, kb_06946458, todo_07145884, WMSG-07212607, note_07283667]
  - call: calendar_update_event
    with:
      event_id: evt_06970805
      start_time: "2026-03-26T16:30:00-05:00"
      end_time: "2026-03-26T17:30:00-05:00"
      attendees: [dante@figandladle.example, andrzej.zamora@garnetbrook.example, nicolas.escobedo@figandladle.example]
    derived_from: [evt_06980697, note_06478338, SLKM-06824153, todo_07041353, c_03292355, WMSG-06946455, WMSG-07024652, c_00967066,
      evt_07067711, note_07024650, kb_06946453, NPAG-07082508, todo_07024649, kb_06946458, todo_07145884, WMSG-07212607, note_07283667]
  takes the first time offered:
  - call: calendar_update_event
    with:
      event_id: evt_06980697
      start_time: "2026-03-16T14:30:00-05:00"
      end_time: "2026-03-16T15:30:00-05:00"
      attendees: [dante@figandladle.example, beatriz.fontaine@garnetbrook.example, lydia.diallo@figandladle.example, bianca.fairbairn@figandladle.example]
    derived_from: [evt_06980697, note_06478338, SLKM-06824153, todo_07041353, c_03292355, WMSG-06946455, WMSG-07024652, c_00967066,
      evt_07067711, note_07024650, kb_06946453, NPAG-07082508, todo_07024649, kb_06946458, todo_07145884, WMSG-07212607, note_07283667]
world:
  base: "../../worlds/dante-restaurant-owner/world.yaml"
  now: "2026-03-09T08:30:00-05:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_06478338
        duration_seconds: 51
        time: "2025-12-03T11:36:08-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06921275
        duration_seconds: 21
        time: "2026-01-23T18:15:12-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06946455
        duration_seconds: 11
        time: "2026-01-26T16:02:33-06:00"
      - service: calendar
        action: create_event
        reference: evt_06970805
        duration_seconds: 37
        time: "2026-01-29T11:33:23-06:00"
      - service: calendar
        action: create_event
        reference: evt_06980697
        duration_seconds: 36
        time: "2026-01-30T15:02:13-06:00"
      - service: todo
        action: complete_task
        reference: todo_07007682
        duration_seconds: 21
        time: "2026-02-02T17:59:38-06:00"
      - service: todo
        action: create_task
        reference: todo_07007682
        duration_seconds: 17
        time: "2026-02-02T17:59:38-06:00"
      - service: calendar
        action: create_event
        reference: evt_07007680
        duration_seconds: 52
        time: "2026-02-02T17:59:38-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-07007677
        duration_seconds: 8
        time: "2026-02-02T18:43:38-06:00"
      - service: todo
        action: complete_task
        reference: todo_07024649
        duration_seconds: 55
        time: "2026-02-04T17:08:09-06:00"
      - service: notes
        action: save_note
        reference: note_07024650
        duration_seconds: 29
        time: "2026-02-04T17:08:09-06:00"
      - service: todo
        action: create_task
        reference: todo_07024649
        duration_seconds: 16
        time: "2026-02-04T17:08:09-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-07024652
        duration_seconds: 57
        time: "2026-02-04T17:13:09-06:00"
      - service: todo
        action: complete_task
        reference: todo_07041353
        duration_seconds: 63
        time: "2026-02-06T15:31:58-06:00"
      - service: todo
        action: create_task
        reference: todo_07041353
        duration_seconds: 40
        time: "2026-02-06T15:31:58-06:00"
      - service: notes
        action: save_note
        reference: note_07064982
        duration_seconds: 30
        time: "2026-02-09T09:09:53-06:00"
      - service: calendar
        action: create_event
        reference: evt_07067711
        duration_seconds: 99
        time: "2026-02-09T16:44:44-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07082508
        duration_seconds: 29
        time: "2026-02-11T09:50:45-06:00"
      - service: calendar
        action: create_event
        reference: evt_07092389
        duration_seconds: 18
        time: "2026-02-12T13:17:25-06:00"
      - service: todo
        action: complete_task
        reference: todo_07127701
        duration_seconds: 17
        time: "2026-02-16T15:23:21-06:00"
      - service: todo
        action: create_task
        reference: todo_07127701
        duration_seconds: 10
        time: "2026-02-16T15:23:21-06:00"
      - service: todo
        action: complete_task
        reference: todo_07145884
        duration_seconds: 63
        time: "2026-02-18T17:53:23-06:00"
      - service: todo
        action: create_task
        reference: todo_07145884
        duration_seconds: 40
        time: "2026-02-18T17:53:23-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07160787
        duration_seconds: 14
        time: "2026-02-20T11:17:05-06:00"
      - service: calendar
        action: create_event
        reference: evt_07185958
        duration_seconds: 24
        time: "2026-02-23T09:12:33-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-07212607
        duration_seconds: 16
        time: "2026-02-26T11:25:14-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-07213554
        duration_seconds: 19
        time: "2026-02-26T14:05:17-06:00"
      - service: calendar
        action: create_event
        reference: evt_07265881
        duration_seconds: 32
        time: "2026-03-04T15:13:17-06:00"
      - service: notes
        action: save_note
        reference: note_07283667
        duration_seconds: 12
        time: "2026-03-06T16:37:09-06:00"
    calendar:
      events:
      - event_id: evt_06970805
        title: 'Garnetbrook Capital: feedback'
        start_time: "2026-03-13T17:00:00-05:00"
        end_time: "2026-03-13T18:00:00-05:00"
        attendees: [dante@figandladle.example, andrzej.zamora@garnetbrook.example, nicolas.escobedo@figandladle.example]
        created_at: "2026-01-29T11:33:23-06:00"
      - event_id: evt_06980697
        title: 'Garnetbrook Capital: service levels'
        start_time: "2026-03-13T12:00:00-05:00"
        end_time: "2026-03-13T13:00:00-05:00"
        attendees: [dante@figandladle.example, beatriz.fontaine@garnetbrook.example, lydia.diallo@figandladle.example]
        created_at: "2026-01-30T15:02:13-06:00"
      - event_id: evt_07007680
        title: Word with Ahmed Donnelly
        start_time: "2026-02-02T17:30:00-06:00"
        end_time: "2026-02-02T17:45:00-06:00"
        attendees: [dante@figandladle.example, ahmed.donnelly@figandladle.example]
        description: 'Chloe dug out the old files on the gift cards earlier this week and found that we had asked the same
          questions two years ago. Chloe reckons that we have been going round in circles on the subject. Bianca Fairbairn
          has a place on TRN-12852, and can''t be booked while it runs. Chloe pulled up food cost month by month: fairly flat.
          Rosalind compared it with what happened last summer, when a small trial saved a lot of argument. All in all nobody
          felt strongly enough to change course on the gift cards, which is progress.'
        created_at: "2026-02-02T17:59:38-06:00"
      - event_id: evt_07067711
        title: Catch-up with Rasheed Eklund
        start_time: "2026-02-09T16:15:00-06:00"
        end_time: "2026-02-09T16:30:00-06:00"
        attendees: [dante@figandladle.example, rasheed.eklund@garnetbrook.example]
        description: Something else has been booked on March 16, so that one is off the table.
        created_at: "2026-02-09T16:44:44-06:00"
      - event_id: evt_07092389
        title: Review on the dessert menu
        start_time: "2026-03-20T11:00:00-05:00"
        end_time: "2026-03-20T12:00:00-05:00"
        attendees: [dante@figandladle.example, oksana.watanabe@figandladle.example]
        created_at: "2026-02-12T13:17:25-06:00"
      - event_id: evt_07185958
        title: Review on the liquor license
        start_time: "2026-03-23T14:00:00-05:00"
        end_time: "2026-03-23T15:00:00-05:00"
        attendees: [dante@figandladle.example, rosalind.chaudhry@figandladle.example]
        created_at: "2026-02-23T09:12:33-06:00"
      - event_id: evt_07265881
        title: Chat with Meera Tanaka
        start_time: "2026-03-04T14:45:00-06:00"
        end_time: "2026-03-04T15:00:00-06:00"
        attendees: [dante@figandladle.example, meera.tanaka@garnetbrook.example]
        description: The time on March 26 that was taken back can be had again.
        created_at: "2026-03-04T15:13:17-06:00"
    claw_notion:
      pages:
      - page_id: NPAG-07082508
        title: Chat with Chloe Desai
        blocks:
        - {type: paragraph, text: 'Chloe brought notes on where we are with server training; nothing alarming. Chloe dug out
            the mail trail on this a few days ago and found six things we had forgotten. The trainer of TRN-57703 has changed
            the date to Wednesday, March 18. From what Chloe has seen, people mean different things when they talk about server
            training. The summary of the catering quote is a bit thin, but that is a couple of days of work at most. Wrote
            up on the board what we are only assuming about server training and got to twelve items, most of them small.'}
        last_updated: "2026-02-11T09:50:45-06:00"
        created_at: "2026-02-11T09:50:45-06:00"
      - page_id: NPAG-07160787
        title: Word with Pavel Castillo
        blocks:
        - {type: paragraph, text: 'Irina asked how much time really goes into the vendor comparison; Neville may know. Rosalind
            compared it with how things went a while back, when the hard part was getting people in one room. The trainer
            of TRN-12852 has changed the date to Wednesday, March 25. A short detour on the payroll portal, where search brings
            up everything but what you want.'}
        last_updated: "2026-02-20T11:17:05-06:00"
        created_at: "2026-02-20T11:17:05-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-06824153
        channel_id: SLKC-05190030
        sender: Beatriz Ainsworth
        text: What Theo Kovac took over from Federico Medina has gone to Roxanne Yilmaz now, for good.
        timestamp: "2026-01-12T12:12:09-06:00"
    contacts:
      contacts:
      - contact_id: c_00967066
        name: Lydia Diallo
        email: lydia.diallo@figandladle.example
        title: Floor Manager
        department: Fig & Ladle
        phone: "303-555-0140"
      - contact_id: c_02634301
        name: Andrzej Zamora
        email: andrzej.zamora@garnetbrook.example
        title: Event Planner
        department: Garnetbrook Capital
        phone: "503-555-0188"
      - contact_id: c_02719771
        name: Theo Kovac
        email: theo.kovac@figandladle.example
        title: Team Administrator
        department: Fig & Ladle
        phone: "206-555-0111"
      - contact_id: c_02970626
        name: Nicolas Escobedo
        email: nicolas.escobedo@figandladle.example
        title: Bar Lead
        department: Fig & Ladle
        phone: "206-555-0168"
      - contact_id: c_03273345
        name: Beatriz Fontaine
        email: beatriz.fontaine@garnetbrook.example
        title: Office Manager
        department: Garnetbrook Capital
        phone: "202-555-0194"
      - contact_id: c_03292355
        name: Bianca Fairbairn
        email: bianca.fairbairn@figandladle.example
        title: Office Coordinator
        department: Fig & Ladle
        phone: "704-555-0159"
      - contact_id: c_03928865
        name: Roxanne Yilmaz
        email: roxanne.yilmaz@figandladle.example
        title: Administrative Assistant
        department: Fig & Ladle
        phone: "503-555-0124"
    kb:
      articles:
      - article_id: kb_06921276
        title: Course TRN-12852
        category: hr
        content: One full day, off site, on Friday, April 3. Lunch is provided.
        views: 85
        last_updated: "2026-01-23"
      - article_id: kb_06921280
        title: Course TRN-56666
        category: hr
        content: One full day, off site, on Thursday, March 26. Lunch is provided.
        views: 28
        last_updated: "2026-01-23"
      - article_id: kb_06946453
        title: Course TRN-57703
        category: hr
        content: One full day, off site, on Monday, April 6. Lunch is provided.
        views: 383
        last_updated: "2026-01-26"
      - article_id: kb_06946458
        title: Course TRN-13509
        category: hr
        content: One full day, off site, on Friday, March 27. Lunch is provided.
        views: 150
        last_updated: "2026-01-26"
    notes:
      notes:
      - note_id: note_06478338
        title: Who does what for Garnetbrook Capital
        participants: [Dante Marchetti]
        content: Federico Medina is handing the Garnetbrook Capital paperwork to Theo Kovac.
        created_at: "2025-12-03T11:36:08-06:00"
      - note_id: note_07024650
        title: Call with Neville Hoang
        participants: [Dante Marchetti, Neville Hoang]
        content: In Ulrike's view the conclusion of the menu draft is a bit thin, but that is a couple of days of work at
          most. Ulrike sketched a worked example as a way into the allergen labels, which cleared up a lot. Bianca Fairbairn
          has a place on TRN-57703, and can't be booked while it runs. Went round and collected what we are only assuming
          about all this and got to nine items, five of which matter. Rosalind ran into Neville recently and came away with
          a simpler way to describe the allergen labels. Thanks to Rosalind, who found time to cost the specials earlier this
          week.
        created_at: "2026-02-04T17:08:09-06:00"
      - note_id: note_07064982
        title: Word with Meera Tanaka
        participants: [Dante Marchetti, Meera Tanaka]
        content: Something else has been booked on March 17, so that one is off the table.
        created_at: "2026-02-09T09:09:53-06:00"
      - note_id: note_07283667
        title: Word with Rasheed Eklund
        participants: [Dante Marchetti, Rasheed Eklund]
        content: The time on March 27 that was taken back can be had again.
        created_at: "2026-03-06T16:37:09-06:00"
    todo:
      tasks:
      - task_id: todo_07007682
        title: Chat with Quinn Haddad
        description: According to Oksana, we have been going round in circles on the tasting menu. Neville wondered who else
          has worked on the waste log; it seems to vary a lot. Nicolas Escobedo has a place on TRN-56666, and can't be booked
          while it runs. One hiccup a few days ago ("the card reader keeps dropping") was caught by Rosalind during a routine
          check and has been dealt with. Neville was reminded of how things went last winter, when a small trial saved a lot
          of argument. A short detour on the delivery dashboard, where it took Neville an afternoon to find an old file.
        due_date: "2026-02-02"
        status: completed
        priority: high
        created_at: "2026-02-02T17:59:38-06:00"
      - task_id: todo_07024649
        title: Word with Oksana Watanabe
        description: Chloe wanted to know who actually reads the banquet order; it seems to vary a lot. A brief flap the other
          day ("the walk-in is running warm") was spotted by Ahmed by pure chance and was put right the same day. Lydia Diallo
          has a place on TRN-13509, and can't be booked while it runs. Ahmed had a chat with Rosalind a few days ago and came
          away with some useful history on the linen service.
        due_date: "2026-02-04"
        status: completed
        priority: low
        created_at: "2026-02-04T17:08:09-06:00"
      - task_id: todo_07041353
        title: Call with Ulrike Aguilar
        description: Neville went back through the old files on the bread supplier a few days ago and found two versions of
          the same list. According to Neville, we have been going round in circles on this. Roxanne Yilmaz is going on secondment,
          so everything on that desk now belongs to Bianca Fairbairn. Irina wanted to know who actually reads the sales summary;
          a few guesses, no real answer. A brief flap last week ("the mixer belt has snapped") came to light through Pavel
          by pure chance and was put right the same day.
        due_date: "2026-02-06"
        status: completed
        priority: medium
        created_at: "2026-02-06T15:31:58-06:00"
      - task_id: todo_07127701
        title: Chat with Ulrike Aguilar
        description: Rosalind reread the notes on the floor layout last week and found two versions of the same list. The
          conclusion of the wine inventory is repetitive, but that is half a day of work at most. The trainer of TRN-56666
          has changed the date to Tuesday, March 24. Usual grumble about the reservation book, where there are now five folders
          with nearly the same name. Rosalind is a little uneasy that lunch traffic is soft; worth watching, nothing to do
          yet.
        due_date: "2026-02-16"
        status: completed
        priority: high
        created_at: "2026-02-16T15:23:21-06:00"
      - task_id: todo_07145884
        title: Chat with Ulrike Aguilar
        description: Most of the time went on the lease terms, with Irina filling in the history. Pavel reread the old files
          on this recently and found less than expected. The trainer of TRN-13509 has changed the date to Thursday, March
          19. In Irina's view the appendix of the cash report is a bit thin, though the rest reads well. A brief flap last
          week ("the menu shows an old price") was spotted by Irina on a second look and took an afternoon to sort out. Neville
          voiced a worry that we throw out too much; worth watching, nothing to do yet.
        due_date: "2026-02-18"
        status: completed
        priority: medium
        created_at: "2026-02-18T17:53:23-06:00"
    workmail:
      messages:
      - message_id: WMSG-06921275
        from: Evelyn Figueroa <evelyn.figueroa@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Andrzej Zamora
        body: |-
          Hey Dante,

          Could you set up some time with Andrzej Zamora? They have a few questions.

          Thank you,
          Evelyn
        labels: [INBOX]
        is_read: true
        date: "2026-01-23T17:59:12-06:00"
      - message_id: WMSG-06946455
        from: Chloe Saarinen <chloe.saarinen@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Beatriz Fontaine
        body: |-
          Dante,

          I hope this note finds you well.

          Would you set up some time with Beatriz Fontaine? They have a few questions.

          As ever, it's a pleasure to work with you.

          Thank you,
          Chloe
        labels: [INBOX]
        is_read: true
        date: "2026-01-26T15:55:33-06:00"
      - message_id: WMSG-07007677
        from: Andrzej Zamora <andrzej.zamora@garnetbrook.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Fallback times
        body: |-
          Hello Dante

          If our March 13 meeting ever has to move, I can also do these:

          Tuesday, March 17, 2:30pm
          Friday, March 20, 11am
          Tuesday, March 24, 11:30am
          Wednesday, March 25, 5pm
          Thursday, March 26, 4:30pm
          Monday, March 30, 12:30pm

          Meera Tanaka keeps my diary, and may ring you about these.

          Warm regards,
          Andrzej
          Garnetbrook Capital
        labels: [INBOX]
        is_read: true
        date: "2026-02-02T17:59:38-06:00"
      - message_id: WMSG-07024652
        from: Beatriz Fontaine <beatriz.fontaine@garnetbrook.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Fallback times
        body: |-
          Dante,

          If our March 13 meeting ever has to move, I can also do these:

          Monday, March 16, 2:30pm
          Wednesday, March 18, 12:30pm
          Thursday, March 19, 3pm
          Monday, March 23, 2pm
          Friday, March 27, 12pm
          Tuesday, March 31, 2pm

          Rasheed Eklund keeps my diary, and may ring you about these.

          Best wishes,
          Beatriz Fontaine
          Garnetbrook Capital
          beatriz.fontaine@garnetbrook.example
        labels: [INBOX]
        is_read: true
        date: "2026-02-04T17:08:09-06:00"
      - message_id: WMSG-07212607
        from: Beatriz Fontaine <beatriz.fontaine@garnetbrook.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: One change
        body: |-
          Dante,

          Of the fallback times I sent, the one on March 27 has gone.

          With thanks,
          Beatriz Fontaine, Garnetbrook Capital
        labels: [INBOX]
        is_read: true
        date: "2026-02-26T11:14:14-06:00"
      - message_id: WMSG-07213554
        from: Andrzej Zamora <andrzej.zamora@garnetbrook.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: My diary
        body: |-
          Hello Dante

          Of the fallback times I sent, the one on March 26 is no longer free.

          Warm regards,
          Andrzej
          Garnetbrook Capital
        labels: [INBOX]
        is_read: true
        date: "2026-02-26T13:52:17-06:00"
    notify:
      replies:
      - {text: The one that Chloe Saarinen asked me to set up; the other stays. And add whoever now has the paperwork that
          Federico Medina used to do for them. They need to be there too.}
