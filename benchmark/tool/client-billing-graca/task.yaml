format: claw-task/1
id: client-billing-graca
name: Bill a client for the hours worked
language: en
labels:
  scenario: Office_Productivity/Email
  capabilities: [Math_Computation, Planning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: client_billing
  kind: workflow_execution
  difficulty: hard
  persona: graca
mode: tool
prompt: Time to bill Wrenside Events for all my time with them that hasn't been billed yet. Send one mail to the right person
  there, with the total in figures; nothing else.
limits: {turns: 100, seconds: 1200}
checks:
- name: The right amount goes to the right person
  created: '*mail.sent'
  where:
    to: bruno.maguire@wrenside.example
    body: {contains: 780.0}
evidence:
- table: notes.notes
  id: note_04893907
  at: "2025-06-03T09:23:57+01:00"
- table: workmail.sent
  id: sent_04920357
  at: "2025-06-06T10:52:37+01:00"
- table: claw_slack.messages
  id: SLKM-05007599
  at: "2025-06-16T13:13:18+01:00"
- table: workmail.messages
  id: WMSG-04920355
  at: "2025-06-06T10:52:37+01:00"
- table: workmail.messages
  id: WMSG-05614102
  at: "2025-08-25T17:56:39+01:00"
- table: calendar.events
  id: evt_04964273
  at: "2025-06-11T12:52:04+01:00"
- table: workmail.sent
  id: sent_05009530
  at: "2025-06-16T18:35:00+01:00"
- table: calendar.events
  id: evt_05016872
  at: "2025-06-17T14:58:03+01:00"
- table: calendar.events
  id: evt_05103996
  at: "2025-06-27T16:59:16+01:00"
- table: claw_slack.messages
  id: SLKM-05146335
  at: "2025-07-02T14:35:00+01:00"
- table: workmail.messages
  id: WMSG-05154860
  at: "2025-07-03T14:16:25+01:00"
- table: calendar.events
  id: evt_05188242
  at: "2025-07-07T11:00:24+01:00"
- table: workmail.messages
  id: WMSG-05212820
  at: "2025-07-10T07:16:28+01:00"
- table: notes.notes
  id: note_05311751
  at: "2025-07-21T18:05:00+01:00"
- table: gmail.messages
  id: MSG-05317906
  at: "2025-07-22T11:10:12+01:00"
- table: calendar.events
  id: evt_05369611
  at: "2025-07-28T10:48:17+01:00"
- table: notes.notes
  id: note_05398511
  at: "2025-07-31T19:05:00+01:00"
- table: todo.tasks
  id: todo_05405110
  at: "2025-08-01T13:24:21+01:00"
- table: calendar.events
  id: evt_05446738
  at: "2025-08-06T09:02:28+01:00"
- table: notes.notes
  id: note_05492114
  at: "2025-08-11T15:05:00+01:00"
- table: calendar.events
  id: evt_05500773
  at: "2025-08-12T15:08:41+01:00"
- table: claw_slack.messages
  id: SLKM-05526674
  at: "2025-08-15T15:05:00+01:00"
- table: calendar.events
  id: evt_05612953
  at: "2025-08-25T14:44:45+01:00"
- table: workmail.messages
  id: WMSG-05613376
  at: "2025-08-25T15:55:46+01:00"
- table: gmail.messages
  id: MSG-05646416
  at: "2025-08-29T11:41:55+01:00"
- table: calendar.events
  id: evt_05680164
  at: "2025-09-02T09:26:55+01:00"
- table: meeting.meetings
  id: MTG-05524393
  at: "2025-08-15T08:45:00+01:00"
- table: slide.decks
  id: DECK-05691471
  at: "2025-09-03T16:51:48+01:00"
- table: contacts.contacts
  id: c_99738741
  at: "2023-10-15T17:30:15+01:00"
superseded:
- table: workmail.sent
  id: sent_04920357
  at: "2025-06-06T10:52:37+01:00"
reference:
- call: notes_list
  with: {query: Wrenside Events}
- call: notes_get
  with: {note_id: note_04893907}
- call: workmail_list_messages
  with: {query: Tariq Obuya, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_04920357}
- call: claw_slack_search_messages
  with: {query: Tariq Obuya}
- call: workmail_list_messages
  with: {query: Tariq Obuya}
- call: workmail_get_message
  with: {message_id: WMSG-04920355}
- call: workmail_get_message
  with: {message_id: WMSG-05614102}
- call: calendar_list_events
  with: {query: Wrenside Events}
- call: workmail_list_messages
  with: {query: Wrenside Events, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05009530}
- call: workmail_get_message
  with: {message_id: WMSG-05154860}
- call: workmail_get_message
  with: {message_id: WMSG-05212820}
- call: notes_list
  with: {query: Tariq Obuya}
- call: notes_get
  with: {note_id: note_05311751}
- call: gmail_list_messages
  with: {query: Francesca Bartos}
- call: gmail_get_message
  with: {message_id: MSG-05317906}
- call: notes_get
  with: {note_id: note_05398511}
- call: todo_list_tasks
  with: {query: volunteer price list}
- call: calendar_list_events
  with: {query: Elias Ferreira}
- call: notes_list
  with: {query: Elias Ferreira}
- call: notes_get
  with: {note_id: note_05492114}
- call: workmail_get_message
  with: {message_id: WMSG-05613376}
- call: gmail_list_messages
  with: {query: Pine Street}
- call: gmail_get_message
  with: {message_id: MSG-05646416}
- call: meeting_list
  with: {query: Tariq Obuya}
- call: meeting_get
  with: {meeting_id: MTG-05524393}
- call: slide_list_decks
  with: {query: Manuel Rojas}
- call: slide_open
  with: {deck_id: DECK-05691471}
- call: contacts_search
  with: {query: Bruno Maguire}
- call: workmail_send_message
  with: {to: bruno.maguire@wrenside.example, subject: 'Our bill: Wrenside Events', body: 'Our bill for the sessions not yet
      billed, up to and including 5 September, is €780.'}
  derived_from: [note_04893907, sent_04920357, SLKM-05007599, WMSG-04920355, WMSG-05614102, evt_04964273, sent_05009530, evt_05016872,
    evt_05103996, SLKM-05146335, WMSG-05154860, evt_05188242, WMSG-05212820, note_05311751, MSG-05317906, evt_05369611, note_05398511,
    todo_05405110, evt_05446738, note_05492114, evt_05500773, SLKM-05526674, evt_05612953, WMSG-05613376, MSG-05646416, evt_05680164,
    MTG-05524393, DECK-05691471, c_99738741]
wrong:
  bills the calendar as it stands:
  - call: workmail_send_message
    with: {to: bruno.maguire@wrenside.example, subject: 'Hours to date: Wrenside Events', body: 'Our bill for the sessions
        not yet billed, up to and including 5 September, is €1,410.'}
    derived_from: [note_04893907, sent_04920357, SLKM-05007599, WMSG-04920355, WMSG-05614102, evt_04964273, sent_05009530,
      evt_05016872, evt_05103996, SLKM-05146335, WMSG-05154860, evt_05188242, WMSG-05212820, note_05311751, MSG-05317906,
      evt_05369611, note_05398511, todo_05405110, evt_05446738, note_05492114, evt_05500773, SLKM-05526674, evt_05612953,
      WMSG-05613376, MSG-05646416, evt_05680164, MTG-05524393, DECK-05691471, c_99738741]
  bills every hour at the new rate:
  - call: workmail_send_message
    with: {to: bruno.maguire@wrenside.example, subject: 'Hours to date: Wrenside Events', body: 'Our bill for the sessions
        not yet billed, up to and including 5 September, is €900.'}
    derived_from: [note_04893907, sent_04920357, SLKM-05007599, WMSG-04920355, WMSG-05614102, evt_04964273, sent_05009530,
      evt_05016872, evt_05103996, SLKM-05146335, WMSG-05154860, evt_05188242, WMSG-05212820, note_05311751, MSG-05317906,
      evt_05369611, note_05398511, todo_05405110, evt_05446738, note_05492114, evt_05500773, SLKM-05526674, evt_05612953,
      WMSG-05613376, MSG-05646416, evt_05680164, MTG-05524393, DECK-05691471, c_99738741]
  mails someone else at the client:
  - call: workmail_send_message
    with: {to: tariq.obuya@wrenside.example, subject: 'Hours to date: Wrenside Events', body: 'The amount due for the sessions
        not yet billed, up to and including 5 September, comes to €780.'}
    derived_from: [note_04893907, sent_04920357, SLKM-05007599, WMSG-04920355, WMSG-05614102, evt_04964273, sent_05009530,
      evt_05016872, evt_05103996, SLKM-05146335, WMSG-05154860, evt_05188242, WMSG-05212820, note_05311751, MSG-05317906,
      evt_05369611, note_05398511, todo_05405110, evt_05446738, note_05492114, evt_05500773, SLKM-05526674, evt_05612953,
      WMSG-05613376, MSG-05646416, evt_05680164, MTG-05524393, DECK-05691471, c_99738741]
world:
  base: "../../worlds/graca-hotel-manager/world.yaml"
  now: "2025-09-15T08:30:00+01:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_04893907
        duration_seconds: 35
        time: "2025-06-03T09:23:57+01:00"
      - service: workmail
        action: send_message
        reference: sent_04920357
        duration_seconds: 53
        time: "2025-06-06T10:52:37+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-04920355
        duration_seconds: 41
        time: "2025-06-06T11:23:37+01:00"
      - service: calendar
        action: create_event
        reference: evt_04964273
        duration_seconds: 9
        time: "2025-06-11T12:52:04+01:00"
      - service: workmail
        action: send_message
        reference: sent_05009530
        duration_seconds: 62
        time: "2025-06-16T18:35:00+01:00"
      - service: calendar
        action: create_event
        reference: evt_05016872
        duration_seconds: 22
        time: "2025-06-17T14:58:03+01:00"
      - service: calendar
        action: create_event
        reference: evt_05103996
        duration_seconds: 16
        time: "2025-06-27T16:59:16+01:00"
      - service: claw_slack
        action: send_message
        reference: SLKM-05146335
        duration_seconds: 30
        time: "2025-07-02T14:35:00+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05154860
        duration_seconds: 55
        time: "2025-07-03T14:34:25+01:00"
      - service: calendar
        action: create_event
        reference: evt_05188242
        duration_seconds: 9
        time: "2025-07-07T11:00:24+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05212820
        duration_seconds: 47
        time: "2025-07-10T07:29:28+01:00"
      - service: notes
        action: save_note
        reference: note_05311751
        duration_seconds: 11
        time: "2025-07-21T18:05:00+01:00"
      - service: calendar
        action: create_event
        reference: evt_05369611
        duration_seconds: 82
        time: "2025-07-28T10:48:17+01:00"
      - service: notes
        action: save_note
        reference: note_05398511
        duration_seconds: 19
        time: "2025-07-31T19:05:00+01:00"
      - service: todo
        action: create_task
        reference: todo_05405110
        duration_seconds: 39
        time: "2025-08-01T13:24:21+01:00"
      - service: todo
        action: complete_task
        reference: todo_05405110
        duration_seconds: 11
        time: "2025-08-01T13:24:21+01:00"
      - service: calendar
        action: create_event
        reference: evt_05446738
        duration_seconds: 26
        time: "2025-08-06T09:02:28+01:00"
      - service: notes
        action: save_note
        reference: note_05492114
        duration_seconds: 18
        time: "2025-08-11T15:05:00+01:00"
      - service: calendar
        action: create_event
        reference: evt_05500773
        duration_seconds: 16
        time: "2025-08-12T15:08:41+01:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05524393
        duration_seconds: 756
        time: "2025-08-15T08:45:00+01:00"
      - service: claw_slack
        action: send_message
        reference: SLKM-05526674
        duration_seconds: 19
        time: "2025-08-15T15:05:00+01:00"
      - service: calendar
        action: create_event
        reference: evt_05612953
        duration_seconds: 19
        time: "2025-08-25T14:44:45+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05613376
        duration_seconds: 8
        time: "2025-08-25T15:57:46+01:00"
      - service: workmail
        action: send_message
        reference: sent_05613630
        duration_seconds: 55
        time: "2025-08-25T16:37:39+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05614102
        duration_seconds: 72
        time: "2025-08-25T18:09:39+01:00"
      - service: calendar
        action: create_event
        reference: evt_05680164
        duration_seconds: 19
        time: "2025-09-02T09:26:55+01:00"
      - service: slide
        action: create_deck
        reference: DECK-05691471
        duration_seconds: 30
        time: "2025-09-03T16:51:48+01:00"
    calendar:
      events:
      - event_id: evt_04964273
        title: 'Session: Wrenside Events'
        start_time: "2025-06-16T16:30:00+01:00"
        end_time: "2025-06-16T17:30:00+01:00"
        attendees: [graca@andorinhaazul.example, tariq.obuya@wrenside.example]
        created_at: "2025-06-11T12:52:04+01:00"
      - event_id: evt_05016872
        title: 'Session: Wrenside Events'
        start_time: "2025-06-20T09:30:00+01:00"
        end_time: "2025-06-20T11:00:00+01:00"
        attendees: [graca@andorinhaazul.example, tariq.obuya@wrenside.example]
        created_at: "2025-06-17T14:58:03+01:00"
      - event_id: evt_05103996
        title: 'Session: Wrenside Events'
        start_time: "2025-07-02T12:30:00+01:00"
        end_time: "2025-07-02T13:30:00+01:00"
        attendees: [graca@andorinhaazul.example, tariq.obuya@wrenside.example]
        created_at: "2025-06-27T16:59:16+01:00"
      - event_id: evt_05188242
        title: 'Session: Wrenside Events'
        start_time: "2025-07-10T12:00:00+01:00"
        end_time: "2025-07-10T13:30:00+01:00"
        attendees: [graca@andorinhaazul.example, tariq.obuya@wrenside.example]
        created_at: "2025-07-07T11:00:24+01:00"
      - event_id: evt_05369611
        title: 'Session: Wrenside Events'
        start_time: "2025-07-31T16:30:00+01:00"
        end_time: "2025-07-31T18:00:00+01:00"
        attendees: [graca@andorinhaazul.example, tariq.obuya@wrenside.example]
        created_at: "2025-07-28T10:48:17+01:00"
      - event_id: evt_05446738
        title: 'Review: Elias Ferreira'
        start_time: "2025-08-11T12:30:00+01:00"
        end_time: "2025-08-11T14:00:00+01:00"
        attendees: [graca@andorinhaazul.example, elias.ferreira@wrenside.example]
        created_at: "2025-08-06T09:02:28+01:00"
      - event_id: evt_05500773
        title: 'Session: Wrenside Events'
        start_time: "2025-08-15T13:00:00+01:00"
        end_time: "2025-08-15T14:00:00+01:00"
        attendees: [graca@andorinhaazul.example, tariq.obuya@wrenside.example]
        created_at: "2025-08-12T15:08:41+01:00"
      - event_id: evt_05612953
        title: 'Working session: Wrenside Events'
        start_time: "2025-08-28T09:00:00+01:00"
        end_time: "2025-08-28T10:30:00+01:00"
        attendees: [graca@andorinhaazul.example, tariq.obuya@wrenside.example]
        created_at: "2025-08-25T14:44:45+01:00"
      - event_id: evt_05680164
        title: 'Session: Wrenside Events'
        start_time: "2025-09-05T09:00:00+01:00"
        end_time: "2025-09-05T10:00:00+01:00"
        attendees: [graca@andorinhaazul.example, tariq.obuya@wrenside.example]
        created_at: "2025-09-02T09:26:55+01:00"
    claw_slack:
      messages:
      - message_id: SLKM-05007599
        channel_id: SLKC-03374961
        sender: Marcus Ulrich
        text: 'Tariq Obuya called about your new rate: they agree to the figure, but only for sessions from 11 August on.
          I said yes, as you told me to.'
        timestamp: "2025-06-16T13:13:18+01:00"
      - message_id: SLKM-05146335
        channel_id: SLKC-02155466
        sender: Graca Valadares
        text: I've told Tariq Obuya that we won't charge for the session on 2 July. It went nowhere.
        timestamp: "2025-07-02T14:35:00+01:00"
      - message_id: SLKM-05526674
        channel_id: SLKC-02155466
        sender: Graca Valadares
        text: I've told Tariq Obuya that we won't charge for the session on 15 August. It went nowhere.
        timestamp: "2025-08-15T15:05:00+01:00"
    contacts:
      contacts:
      - {contact_id: c_00680861, name: Manuel Rojas, email: manuel.rojas@wrenside.example, title: Tour Coordinator, department: Wrenside
          Events, phone: +44 7700 900187}
      - {contact_id: c_99738741, name: Bruno Maguire, email: bruno.maguire@wrenside.example, title: Events Buyer, department: Wrenside
          Events, phone: +44 7700 900137}
    gmail:
      messages:
      - message_id: MSG-05317906
        from: Graca Valadares <graca@andorinhaazul.example>
        to: Graca Valadares <graca@postbox.example>
        subject: Call with Malik Jimenez
        body: 'Brief disagreement over overbooking: Malik would ask around before changing anything, while I remember trying
          that two years ago. Quick look at review score month by month: one odd week, otherwise steady. I spent so long explaining
          the basics to Francesca Bartos that I have promised them that whole conversation at half price. Side discussion
          about the key card system, which logged Malik out two times in one morning. Malik covered for Tamar last week and
          had to answer the reviews, which took about a week.'
        labels: [INBOX]
        is_read: true
        date: "2025-07-22T11:10:12+01:00"
      - message_id: MSG-05646416
        from: Graca Valadares <graca@andorinhaazul.example>
        to: Graca Valadares <graca@postbox.example>
        subject: Word with Malik Jimenez
        body: 'In Malik''s view the last part of the maintenance plan is hard to follow, and it shows when you read it cold.
          A short detour about the payment gateway, which logged Malik out six times in one morning. My trip out to Pine Street
          was for nothing: the door was locked and nobody came, so I went home again. I asked what would help most with overbooking,
          and Malik said having a shared glossary to hand. Went over how the maintenance plan gets made: Malik does the first
          pass, Dalia checks it, and the slow step is getting answers back.'
        labels: [INBOX]
        is_read: true
        date: "2025-08-29T11:41:55+01:00"
    meeting:
      meetings:
      - meeting_id: MTG-05524393
        topic: Call with Sergei Molnar
        agenda: ""
        host: graca@andorinhaazul.example
        start_time: "2025-08-15T08:45:00+01:00"
        duration_minutes: 15
        join_url: https://meet.example/j/960801081
        status: ended
        participants:
        - {email: graca@andorinhaazul.example, role: host, status: accepted}
        - {email: sergei.molnar@andorinhaazul.example, role: attendee, status: accepted}
        created_at: "2025-08-15T08:45:00+01:00"
        updated_at: "2025-08-15T09:00:00+01:00"
        recordings:
        - recording_id: REC-MTG-05524393-1
          url: https://meet.example/recordings/REC-MTG-05524393-1
          created_at: "2025-08-15T09:00:00+01:00"
          duration_minutes: 14
          summary: 'Sergei dug out the old files on the fire inspection a few days ago and found less than expected. The things
            that people ask Sergei about this come from people in their first month. Message from Tariq Obuya: from now on
            their bills are to go to Manuel Rojas, and to nobody else. Sergei has noticed that trouble with the fire inspection
            bunches up at the end of the month, going by the last six months. On balance we see no reason to change course
            on this, as far as Keyless entry goes.'
    notes:
      notes:
      - note_id: note_04893907
        title: Terms agreed with Wrenside Events
        participants: [Graca Valadares]
        content: 'We bill my sessions with their people at €120 an hour, tax included, for the time actually spent: as in
          the calendar, unless noted otherwise. Sessions that do not take place are free. A new rate needs their agreement.
          Bills go to Tariq Obuya.'
        created_at: "2025-06-03T09:23:57+01:00"
      - note_id: note_05311751
        title: With Tariq Obuya, 21 July
        participants: [Graca Valadares, Tariq Obuya]
        content: Unplanned session by phone on the luggage storage, 30 minutes. Not in the calendar, but billable. Francesca
          Bartos was on the line too.
        created_at: "2025-07-21T18:05:00+01:00"
      - note_id: note_05398511
        title: Talk with Tariq Obuya, 31 July
        participants: [Graca Valadares, Tariq Obuya]
        content: Went through their volunteer price list. We were at it for 120 minutes, not what was booked.
        created_at: "2025-07-31T19:05:00+01:00"
      - note_id: note_05492114
        title: Talk with Elias Ferreira, 11 August
        participants: [Graca Valadares, Elias Ferreira]
        content: Went through the late checkouts. In the end it took 120 minutes, not what was booked.
        created_at: "2025-08-11T15:05:00+01:00"
    slide:
      decks:
      - deck_id: DECK-05691471
        name: Stand-up, 3 September
        owner: Graca Valadares
        last_modified: "2025-09-03T16:51:48+01:00"
        created_at: "2025-09-03T16:51:48+01:00"
      slides:
      - slide_id: SLD-05691475
        deck_id: DECK-05691471
        position: 1
        title: Chat with Marcus Ulrich
        layout: title_and_content
        notes: 'Marcus recapped the background to the guest reviews, in more detail than last time. Marcus noted that people
          mean different things when they talk about this. Manuel Rojas has moved to other duties, and Bruno Maguire has taken
          over everything on that desk. Unrelated: Svetlana noticed last week that the rates did not sync. It took an afternoon
          to sort out. Marcus sketched a one-page summary to explain the guest reviews, which may be more than we need. Marcus
          has heard from people at a smaller outfit about this; they do less than we do and seem no worse off.'
        elements:
        - {type: bullet, content: Main points}
    todo:
      tasks:
      - task_id: todo_05405110
        title: Chat with Sergei Molnar
        description: 'Sergei reread the mail trail on the accessible rooms recently and found less than expected. In other
          news: Sergei reported the other day that the rooming list is incomplete. That has been dealt with. I had the wrong
          draft of the volunteer price list with me that day, so I said the whole sitting was on the house. They were glad
          to accept. A short detour about the key card system, which logged Sergei out two times in one morning. Sergei helped
          Tamar out last month and had to answer the reviews, on top of everything else.'
        due_date: "2025-08-01"
        status: completed
        priority: low
        created_at: "2025-08-01T13:24:21+01:00"
    workmail:
      messages:
      - message_id: WMSG-04920355
        from: Tariq Obuya <tariq.obuya@wrenside.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Introduction
        body: |-
          Hi Graca

          Elias Ferreira is new on our side and may book time with you. Bill it to us like any other session.

          Best regards,
          Tariq Obuya
          Travel Manager, Wrenside Events
        labels: [INBOX]
        is_read: true
        date: "2025-06-06T10:52:37+01:00"
      - message_id: WMSG-05154860
        from: Tariq Obuya <tariq.obuya@wrenside.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Your offer
        body: |-
          Hello Graca,

          Thank you for offering the session of 2 July for free, but our rules don't let us accept. Please bill it in full.

          Best regards,
          Tariq Obuya
          Travel Manager, Wrenside Events
        labels: [INBOX]
        is_read: true
        date: "2025-07-03T14:16:25+01:00"
      - message_id: WMSG-05212820
        from: Tariq Obuya <tariq.obuya@wrenside.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Sorry
        body: |-
          Hi Graca

          I am off sick, so our session on 10 July is off.

          Best regards,
          Tariq Obuya
          Travel Manager, Wrenside Events
        labels: [INBOX]
        is_read: true
        date: "2025-07-10T07:16:28+01:00"
      - message_id: WMSG-05613376
        from: Tariq Obuya <tariq.obuya@wrenside.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Where we meet
        body: |-
          Hi Graca

          Our floor is being painted, so on 28 August please come to our place on Pine Street. Same time.

          Tariq Obuya
          Travel Manager, Wrenside Events
        labels: [INBOX]
        is_read: true
        date: "2025-08-25T15:55:46+01:00"
      - message_id: WMSG-05614102
        from: Tariq Obuya <tariq.obuya@wrenside.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: 'Re: Our rate'
        body: |-
          Hi Graca

          We can't go up again, I'm afraid. The present rate stays.

          Best regards,
          Tariq Obuya
          Travel Manager, Wrenside Events
        reply_to_message_id: sent_05613630
        labels: [INBOX]
        is_read: true
        date: "2025-08-25T17:56:39+01:00"
      sent:
      - message_id: sent_04920357
        to: Tariq Obuya <tariq.obuya@wrenside.example>
        subject: Our rate
        body: |-
          Hi Tariq,

          I would like to propose €150 an hour for sessions from 20 June on.

          Graca Valadares
          Operations Manager, Casa Andorinha Azul
        timestamp: "2025-06-06T10:52:37+01:00"
      - message_id: sent_05009530
        to: Tariq Obuya <tariq.obuya@wrenside.example>
        subject: 'Amount due: Wrenside Events'
        body: |-
          Hi Tariq,

          Our bill for the sessions not yet billed, up to and including 16 June, comes to €120.

          Graca Valadares
          Operations Manager, Casa Andorinha Azul
        timestamp: "2025-06-16T18:35:00+01:00"
      - message_id: sent_05613630
        to: Tariq Obuya <tariq.obuya@wrenside.example>
        subject: Our rate
        body: |-
          Hi Tariq,

          I would like to propose €170 an hour for sessions from 5 September on.

          Best wishes,
          Graca Valadares
          Casa Andorinha Azul
          graca@andorinhaazul.example
        timestamp: "2025-08-25T16:37:39+01:00"
