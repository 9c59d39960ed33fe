format: claw-task/1
id: client-billing-dante
name: Bill a client for the hours worked
language: en
labels:
  scenario: Office_Productivity/Email
  capabilities: [Math_Computation, Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: client_billing
  kind: workflow_execution
  difficulty: hard
  persona: dante
mode: skill
prompt: Time to bill Mossstead Events for all my time with them that hasn't been billed yet. Send one mail to the right person
  there, with the total in figures; nothing else.
limits: {turns: 100, seconds: 1200}
checks:
- name: The right amount goes to the right person
  created: '*mail.sent'
  where:
    to: pradeep.sokolov@mossstead.example
    body: {contains: 1495.0}
evidence:
- table: notes.notes
  id: note_06427025
  at: "2025-11-27T13:03:57-06:00"
- table: workmail.sent
  id: sent_06435927
  at: "2025-11-28T13:47:22-06:00"
- table: claw_slack.messages
  id: SLKM-06496835
  at: "2025-12-05T14:58:33-06:00"
- table: workmail.messages
  id: WMSG-06435925
  at: "2025-11-28T13:47:22-06:00"
- table: workmail.messages
  id: WMSG-06435970
  at: "2025-11-28T13:54:43-06:00"
- table: calendar.events
  id: evt_06521712
  at: "2025-12-08T12:05:23-06:00"
- table: workmail.messages
  id: WMSG-07102036
  at: "2026-02-13T16:05:21-06:00"
- table: calendar.events
  id: evt_06469148
  at: "2025-12-02T10:04:33-06:00"
- table: workmail.sent
  id: sent_06496513
  at: "2025-12-05T14:05:00-06:00"
- table: calendar.events
  id: evt_06530880
  at: "2025-12-09T13:32:50-06:00"
- table: calendar.events
  id: evt_06642715
  at: "2025-12-22T12:12:35-06:00"
- table: meeting.meetings
  id: MTG-06677653
  at: "2025-12-26T13:15:00-06:00"
- table: calendar.events
  id: evt_06710865
  at: "2025-12-30T09:30:12-06:00"
- table: workmail.messages
  id: WMSG-06736548
  at: "2026-01-02T08:50:47-06:00"
- table: calendar.events
  id: evt_06797376
  at: "2026-01-09T09:48:42-06:00"
- table: calendar.events
  id: evt_06851297
  at: "2026-01-15T15:36:16-06:00"
- table: claw_slack.messages
  id: SLKM-06895575
  at: "2026-01-20T18:35:00-06:00"
- table: calendar.events
  id: evt_06954632
  at: "2026-01-27T14:38:41-06:00"
- table: claw_slack.messages
  id: SLKM-06982152
  at: "2026-01-30T19:05:00-06:00"
- table: workmail.messages
  id: WMSG-07005202
  at: "2026-02-02T11:06:20-06:00"
- table: notes.notes
  id: note_07084392
  at: "2026-02-11T15:05:00-06:00"
- table: calendar.events
  id: evt_07101622
  at: "2026-02-13T14:56:31-06:00"
- table: notes.notes
  id: note_07145951
  at: "2026-02-18T18:05:00-06:00"
- table: calendar.events
  id: evt_07195513
  at: "2026-02-24T11:44:51-06:00"
- table: claw_notion.pages
  id: NPAG-07082289
  at: "2026-02-11T09:14:17-06:00"
- table: contacts.contacts
  id: c_05475412
  at: "2025-08-09T10:41:20-05:00"
- table: meeting.meetings
  id: MTG-07187234
  at: "2026-02-23T12:45:00-06:00"
- table: contacts.contacts
  id: c_02719020
  at: "2024-09-24T10:02:50-05:00"
superseded:
- table: workmail.sent
  id: sent_06435927
  at: "2025-11-28T13:47:22-06:00"
reference:
- call: notes_list
  with: {query: Mossstead Events}
- call: notes_get
  with: {note_id: note_06427025}
- call: workmail_list_messages
  with: {query: Cyrus Prescott, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06435927}
- call: claw_slack_search_messages
  with: {query: Cyrus Prescott}
- call: workmail_list_messages
  with: {query: Cyrus Prescott}
- call: workmail_get_message
  with: {message_id: WMSG-06435925}
- call: workmail_list_messages
  with: {query: Lachlan Yilmaz}
- call: workmail_get_message
  with: {message_id: WMSG-06435970}
- call: calendar_list_events
  with: {query: JOB-27917}
- call: workmail_get_message
  with: {message_id: WMSG-07102036}
- call: calendar_list_events
  with: {query: Mossstead Events}
- call: workmail_list_messages
  with: {query: Mossstead Events, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06496513}
- call: calendar_list_events
  with: {query: Lachlan Yilmaz}
- call: meeting_list
  with: {query: RB-37431}
- call: meeting_get
  with: {meeting_id: MTG-06677653}
- call: workmail_get_message
  with: {message_id: WMSG-06736548}
- call: calendar_list_events
  with: {query: Nuno Kowalski}
- call: workmail_get_message
  with: {message_id: WMSG-07005202}
- call: notes_list
  with: {query: Cyrus Prescott}
- call: notes_get
  with: {note_id: note_07084392}
- call: notes_get
  with: {note_id: note_07145951}
- call: claw_notion_search
  with: {query: Cyrus Prescott}
- call: claw_notion_get_page
  with: {page_id: NPAG-07082289}
- call: contacts_search
  with: {query: CC-61499}
- call: meeting_list
  with: {query: Declan Arslan}
- call: meeting_get
  with: {meeting_id: MTG-07187234}
- call: contacts_search
  with: {query: Pradeep Sokolov}
- call: workmail_send_message
  with: {to: pradeep.sokolov@mossstead.example, subject: 'Hours to date: Mossstead Events', body: 'The amount due for the
      sessions not yet billed, up to and including February 27, is $1,495.'}
  derived_from: [note_06427025, sent_06435927, SLKM-06496835, WMSG-06435925, WMSG-06435970, evt_06521712, WMSG-07102036, evt_06469148,
    sent_06496513, evt_06530880, evt_06642715, MTG-06677653, evt_06710865, WMSG-06736548, evt_06797376, evt_06851297, SLKM-06895575,
    evt_06954632, SLKM-06982152, WMSG-07005202, note_07084392, evt_07101622, note_07145951, evt_07195513, NPAG-07082289, c_05475412,
    MTG-07187234, c_02719020]
wrong:
  bills the calendar as it stands:
  - call: workmail_send_message
    with: {to: pradeep.sokolov@mossstead.example, subject: 'Hours to date: Mossstead Events', body: 'Our bill for the sessions
        not yet billed, up to and including February 27, is $1,275.'}
    derived_from: [note_06427025, sent_06435927, SLKM-06496835, WMSG-06435925, WMSG-06435970, evt_06521712, WMSG-07102036,
      evt_06469148, sent_06496513, evt_06530880, evt_06642715, MTG-06677653, evt_06710865, WMSG-06736548, evt_06797376, evt_06851297,
      SLKM-06895575, evt_06954632, SLKM-06982152, WMSG-07005202, note_07084392, evt_07101622, note_07145951, evt_07195513,
      NPAG-07082289, c_05475412, MTG-07187234, c_02719020]
  bills every hour at the new rate:
  - call: workmail_send_message
    with: {to: pradeep.sokolov@mossstead.example, subject: 'Hours to date: Mossstead Events', body: 'The amount due for the
        sessions not yet billed, up to and including February 27, is $1,680.'}
    derived_from: [note_06427025, sent_06435927, SLKM-06496835, WMSG-06435925, WMSG-06435970, evt_06521712, WMSG-07102036,
      evt_06469148, sent_06496513, evt_06530880, evt_06642715, MTG-06677653, evt_06710865, WMSG-06736548, evt_06797376, evt_06851297,
      SLKM-06895575, evt_06954632, SLKM-06982152, WMSG-07005202, note_07084392, evt_07101622, note_07145951, evt_07195513,
      NPAG-07082289, c_05475412, MTG-07187234, c_02719020]
  mails someone else at the client:
  - call: workmail_send_message
    with: {to: cyrus.prescott@mossstead.example, subject: 'Hours to date: Mossstead Events', body: 'The amount due for the
        sessions not yet billed, up to and including February 27, is $1,495.'}
    derived_from: [note_06427025, sent_06435927, SLKM-06496835, WMSG-06435925, WMSG-06435970, evt_06521712, WMSG-07102036,
      evt_06469148, sent_06496513, evt_06530880, evt_06642715, MTG-06677653, evt_06710865, WMSG-06736548, evt_06797376, evt_06851297,
      SLKM-06895575, evt_06954632, SLKM-06982152, WMSG-07005202, note_07084392, evt_07101622, note_07145951, evt_07195513,
      NPAG-07082289, c_05475412, MTG-07187234, c_02719020]
world:
  base: "../../worlds/dante-restaurant-owner/world.yaml"
  now: "2026-03-09T08:30:00-05:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_06427025
        duration_seconds: 45
        time: "2025-11-27T13:03:57-06:00"
      - service: workmail
        action: send_message
        reference: sent_06435927
        duration_seconds: 56
        time: "2025-11-28T13:47:22-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06435925
        duration_seconds: 87
        time: "2025-11-28T13:52:22-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06435970
        duration_seconds: 15
        time: "2025-11-28T14:21:43-06:00"
      - service: calendar
        action: create_event
        reference: evt_06469148
        duration_seconds: 26
        time: "2025-12-02T10:04:33-06:00"
      - service: workmail
        action: send_message
        reference: sent_06496513
        duration_seconds: 67
        time: "2025-12-05T14:05:00-06:00"
      - service: calendar
        action: create_event
        reference: evt_06521712
        duration_seconds: 7
        time: "2025-12-08T12:05:23-06:00"
      - service: calendar
        action: create_event
        reference: evt_06530880
        duration_seconds: 24
        time: "2025-12-09T13:32:50-06:00"
      - service: calendar
        action: create_event
        reference: evt_06642715
        duration_seconds: 36
        time: "2025-12-22T12:12:35-06:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06677653
        duration_seconds: 679
        time: "2025-12-26T13:15:00-06:00"
      - service: calendar
        action: create_event
        reference: evt_06710865
        duration_seconds: 13
        time: "2025-12-30T09:30:12-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06736548
        duration_seconds: 41
        time: "2026-01-02T09:23:47-06:00"
      - service: calendar
        action: create_event
        reference: evt_06797376
        duration_seconds: 14
        time: "2026-01-09T09:48:42-06:00"
      - service: calendar
        action: create_event
        reference: evt_06851297
        duration_seconds: 97
        time: "2026-01-15T15:36:16-06:00"
      - service: claw_slack
        action: send_message
        reference: SLKM-06895575
        duration_seconds: 91
        time: "2026-01-20T18:35:00-06:00"
      - service: calendar
        action: create_event
        reference: evt_06954632
        duration_seconds: 53
        time: "2026-01-27T14:38:41-06:00"
      - service: claw_slack
        action: send_message
        reference: SLKM-06982152
        duration_seconds: 18
        time: "2026-01-30T19:05:00-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-07005202
        duration_seconds: 58
        time: "2026-02-02T11:08:20-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07082289
        duration_seconds: 29
        time: "2026-02-11T09:14:17-06:00"
      - service: notes
        action: save_note
        reference: note_07084392
        duration_seconds: 61
        time: "2026-02-11T15:05:00-06:00"
      - service: calendar
        action: create_event
        reference: evt_07101622
        duration_seconds: 20
        time: "2026-02-13T14:56:31-06:00"
      - service: workmail
        action: send_message
        reference: sent_07101658
        duration_seconds: 56
        time: "2026-02-13T15:02:46-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-07102036
        duration_seconds: 51
        time: "2026-02-13T16:12:21-06:00"
      - service: notes
        action: save_note
        reference: note_07145951
        duration_seconds: 96
        time: "2026-02-18T18:05:00-06:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07187234
        duration_seconds: 759
        time: "2026-02-23T12:45:00-06:00"
      - service: calendar
        action: create_event
        reference: evt_07195513
        duration_seconds: 68
        time: "2026-02-24T11:44:51-06:00"
    calendar:
      events:
      - event_id: evt_06469148
        title: 'Working session: Mossstead Events'
        start_time: "2025-12-05T12:00:00-06:00"
        end_time: "2025-12-05T13:00:00-06:00"
        attendees: [dante@figandladle.example, cyrus.prescott@mossstead.example]
        description: Room booking RB-58830.
        created_at: "2025-12-02T10:04:33-06:00"
      - event_id: evt_06521712
        title: Word with Ulrike Aguilar
        start_time: "2025-12-08T11:45:00-06:00"
        end_time: "2025-12-08T12:00:00-06:00"
        attendees: [dante@figandladle.example, ulrike.aguilar@figandladle.example]
        description: From what Chloe has seen, people mean different things when they talk about the delivery fees. The opening
          section of the menu draft is in an odd order, which is probably why the same questions come back. Beatriz Ainsworth
          and I have promised that all time on JOB-27917 is charged at half of the rate that would apply. Neville compared
          it with how things went last summer, when we overthought the delivery fees and underthought the handover. On balance
          there is less to argue about than we feared on this, said Neville.
        created_at: "2025-12-08T12:05:23-06:00"
      - event_id: evt_06530880
        title: 'Working session: Mossstead Events'
        start_time: "2025-12-12T13:00:00-06:00"
        end_time: "2025-12-12T14:30:00-06:00"
        attendees: [dante@figandladle.example, cyrus.prescott@mossstead.example]
        description: Room booking RB-19046.
        created_at: "2025-12-09T13:32:50-06:00"
      - event_id: evt_06642715
        title: 'Working session: Lachlan Yilmaz'
        start_time: "2025-12-25T11:30:00-06:00"
        end_time: "2025-12-25T12:30:00-06:00"
        attendees: [dante@figandladle.example, lachlan.yilmaz@mossstead.example]
        description: Room booking RB-37431.
        created_at: "2025-12-22T12:12:35-06:00"
      - event_id: evt_06710865
        title: 'Review: Mossstead Events'
        start_time: "2026-01-02T16:30:00-06:00"
        end_time: "2026-01-02T17:30:00-06:00"
        attendees: [dante@figandladle.example, cyrus.prescott@mossstead.example]
        description: Room booking RB-73649.
        created_at: "2025-12-30T09:30:12-06:00"
      - event_id: evt_06797376
        title: 'Review: Nuno Kowalski'
        start_time: "2026-01-14T09:00:00-06:00"
        end_time: "2026-01-14T10:00:00-06:00"
        attendees: [dante@figandladle.example, nuno.kowalski@rowanbrook.example]
        description: Room booking RB-61740.
        created_at: "2026-01-09T09:48:42-06:00"
      - event_id: evt_06851297
        title: 'Review: Mossstead Events'
        start_time: "2026-01-20T16:30:00-06:00"
        end_time: "2026-01-20T17:30:00-06:00"
        attendees: [dante@figandladle.example, cyrus.prescott@mossstead.example]
        description: Room booking RB-76189.
        created_at: "2026-01-15T15:36:16-06:00"
      - event_id: evt_06954632
        title: 'Working session: Mossstead Events'
        start_time: "2026-01-30T16:30:00-06:00"
        end_time: "2026-01-30T18:00:00-06:00"
        attendees: [dante@figandladle.example, cyrus.prescott@mossstead.example]
        description: Room booking RB-49449.
        created_at: "2026-01-27T14:38:41-06:00"
      - event_id: evt_07101622
        title: 'Working session: Mossstead Events'
        start_time: "2026-02-18T16:00:00-06:00"
        end_time: "2026-02-18T17:00:00-06:00"
        attendees: [dante@figandladle.example, cyrus.prescott@mossstead.example]
        description: Room booking RB-36288.
        created_at: "2026-02-13T14:56:31-06:00"
      - event_id: evt_07195513
        title: 'Session: Mossstead Events'
        start_time: "2026-02-27T12:00:00-06:00"
        end_time: "2026-02-27T13:00:00-06:00"
        attendees: [dante@figandladle.example, cyrus.prescott@mossstead.example]
        description: Room booking RB-10201.
        created_at: "2026-02-24T11:44:51-06:00"
    claw_notion:
      pages:
      - page_id: NPAG-07082289
        title: Call with Oksana Watanabe
        blocks:
        - {type: paragraph, text: 'A small scare last month ("the walk-in is running warm") was spotted by Rosalind on a second
            look and took a couple of days to sort out. Listed what we still do not know about kitchen overtime and got to
            fifteen items, half of them duplicates. Cyrus Prescott wants their bills sent from now on only to whoever looks
            after CC-61499; it is in my contacts. By the end nobody felt strongly enough to change course on this, which is
            progress.'}
        last_updated: "2026-02-11T09:14:17-06:00"
        created_at: "2026-02-11T09:14:17-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-06496835
        channel_id: SLKC-04812558
        sender: Ulrike Aguilar
        text: 'Cyrus Prescott called about your new rate: they agree to the figure, but only for sessions from January 30
          on. I said yes, as you told me to.'
        timestamp: "2025-12-05T14:58:33-06:00"
      - message_id: SLKM-06895575
        channel_id: SLKC-05190030
        sender: Dante Marchetti
        text: I've told Cyrus Prescott that we won't charge for the session on January 20. I came unprepared.
        timestamp: "2026-01-20T18:35:00-06:00"
      - message_id: SLKM-06982152
        channel_id: SLKC-05190030
        sender: Dante Marchetti
        text: I've told Cyrus Prescott that we won't charge for the session on January 30. I came unprepared.
        timestamp: "2026-01-30T19:05:00-06:00"
    contacts:
      contacts:
      - contact_id: c_02106204
        name: Cyrus Prescott
        email: cyrus.prescott@mossstead.example
        title: Office Manager
        department: Mossstead Events
        phone: "312-555-0103"
      - contact_id: c_02719020
        name: Pradeep Sokolov
        email: pradeep.sokolov@mossstead.example
        title: Event Planner
        department: Mossstead Events
        phone: "512-555-0166"
        note: Looks after cost centre CC-63218.
      - contact_id: c_03514747
        name: Miguel Castillo
        email: miguel.castillo@mossstead.example
        title: Executive Assistant
        department: Mossstead Events
        phone: "617-555-0189"
        note: Looks after cost centre CC-28409.
      - contact_id: c_05450779
        name: Vivian Donnelly
        email: vivian.donnelly@mossstead.example
        title: Event Planner
        department: Mossstead Events
        phone: "412-555-0162"
        note: Looks after cost centre CC-24175.
      - contact_id: c_05475412
        name: Declan Arslan
        email: declan.arslan@mossstead.example
        title: Executive Assistant
        department: Mossstead Events
        phone: "206-555-0157"
        note: Looks after cost centre CC-61499.
    meeting:
      meetings:
      - meeting_id: MTG-06677653
        topic: Catch-up with Ahmed Donnelly
        agenda: ""
        host: ahmed.donnelly@figandladle.example
        start_time: "2025-12-26T13:15:00-06:00"
        duration_minutes: 15
        join_url: https://meet.example/j/821469087
        status: ended
        participants:
        - {email: ahmed.donnelly@figandladle.example, role: host, status: accepted}
        - {email: dante@figandladle.example, role: attendee, status: accepted}
        created_at: "2025-12-26T13:15:00-06:00"
        updated_at: "2025-12-26T13:30:00-06:00"
        recordings:
        - recording_id: REC-MTG-06677653-1
          url: https://meet.example/recordings/REC-MTG-06677653-1
          created_at: "2025-12-26T13:30:00-06:00"
          duration_minutes: 9
          summary: 'Neville floated a rough timeline to help newcomers with food cost, which got a mixed reception. Irina
            pulled up labor cost next to last year''s: slightly better, too early to say why. For the record, the meeting
            under RB-37431 really took 90 minutes, all of it work. By the end there is less to argue about than we feared
            on food cost, which is progress.'
      - meeting_id: MTG-07187234
        topic: Catch-up with Neville Hoang
        agenda: ""
        host: neville.hoang@figandladle.example
        start_time: "2026-02-23T12:45:00-06:00"
        duration_minutes: 15
        join_url: https://meet.example/j/301795142
        status: ended
        participants:
        - {email: neville.hoang@figandladle.example, role: host, status: accepted}
        - {email: dante@figandladle.example, role: attendee, status: accepted}
        created_at: "2026-02-23T12:45:00-06:00"
        updated_at: "2026-02-23T13:00:00-06:00"
        recordings:
        - recording_id: REC-MTG-07187234-1
          url: https://meet.example/recordings/REC-MTG-07187234-1
          created_at: "2026-02-23T13:00:00-06:00"
          duration_minutes: 15
          summary: Pavel reminded us that we know less than we think about the tasting menu. Neville wanted to know who actually
            reads the cash report; a few guesses, no real answer. Declan Arslan has moved to other duties, and Pradeep Sokolov
            has taken over everything on that desk. Pavel is a little uneasy that service slows at the peak; worth watching,
            nothing to do yet. Wrote up on the board what we still do not know about the tasting menu and got to fourteen
            items, half of them duplicates. Thanks to Pavel, who stayed on to run payroll a couple of weeks ago without being
            asked.
    notes:
      notes:
      - note_id: note_06427025
        title: Billing terms agreed with Mossstead Events
        participants: [Dante Marchetti]
        content: 'We bill my sessions with their people at $130 an hour, tax included, for the time actually spent: as in
          the calendar, unless noted otherwise. Sessions that do not take place are free. A new rate needs their agreement.
          Bills go to Cyrus Prescott.'
        created_at: "2025-11-27T13:03:57-06:00"
      - note_id: note_07084392
        title: Talk with Cyrus Prescott, February 11
        participants: [Dante Marchetti, Cyrus Prescott]
        content: Unplanned session by phone on produce prices, 150 minutes. Not in the calendar, but billable.
        created_at: "2026-02-11T15:05:00-06:00"
      - note_id: note_07145951
        title: Talk with Cyrus Prescott, February 18
        participants: [Dante Marchetti, Cyrus Prescott]
        content: Went through the liquor license. In the end it took 90 minutes, not what was booked.
        created_at: "2026-02-18T18:05:00-06:00"
    workmail:
      messages:
      - message_id: WMSG-06435925
        from: Cyrus Prescott <cyrus.prescott@mossstead.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Introduction
        body: |-
          Hello Dante

          Hope things are not too frantic at your end.

          Lachlan Yilmaz has joined us and may book time with you. Bill it to us like any other session.

          Many thanks,
          Cyrus Prescott
          Office Manager, Mossstead Events
        labels: [INBOX]
        is_read: true
        date: "2025-11-28T13:47:22-06:00"
      - message_id: WMSG-06435970
        from: Lachlan Yilmaz <lachlan.yilmaz@mossstead.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: A colleague of mine
        body: |-
          Hello Dante

          We have brought in Nuno Kowalski from outside. Sessions with them go on our bill, and all come under job JOB-27917.

          Hope work keeps going well at your end.

          Warm regards,
          Lachlan
          Mossstead Events
        labels: [INBOX]
        is_read: true
        date: "2025-11-28T13:54:43-06:00"
      - message_id: WMSG-06736548
        from: Cyrus Prescott <cyrus.prescott@mossstead.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Sorry
        body: |-
          Hello Dante

          Something has come up, so our session on January 2 is off.

          Many thanks,
          Cyrus Prescott
          Office Manager, Mossstead Events
        labels: [INBOX]
        is_read: true
        date: "2026-01-02T08:50:47-06:00"
      - message_id: WMSG-07005202
        from: Cyrus Prescott <cyrus.prescott@mossstead.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Thank you, but no
        body: |-
          Hello Dante

          I hope things are going smoothly.

          Kind of you to offer the session of January 30 for free, but our rules don't let us accept. Please bill it in full.

          Many thanks,
          Cyrus Prescott
          Office Manager, Mossstead Events
        labels: [INBOX]
        is_read: true
        date: "2026-02-02T11:06:20-06:00"
      - message_id: WMSG-07102036
        from: Cyrus Prescott <cyrus.prescott@mossstead.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'Re: Hourly rate'
        body: |-
          Hello Dante

          Not a second rise so soon, I'm afraid. The present rate stays.

          Hope work keeps going well for you.

          Thanks,
          Cyrus
          Mossstead Events
        reply_to_message_id: sent_07101658
        labels: [INBOX]
        is_read: true
        date: "2026-02-13T16:05:21-06:00"
      sent:
      - message_id: sent_06435927
        to: Cyrus Prescott <cyrus.prescott@mossstead.example>
        subject: Our rate
        body: |-
          Dear Cyrus,

          Hope you are in good form.

          I suggest that we move to $160 an hour for sessions from December 12 on.

          Wishing you smooth going with everything.

          Best,
          Dante Marchetti
          Fig & Ladle
        timestamp: "2025-11-28T13:47:22-06:00"
      - message_id: sent_06496513
        to: Cyrus Prescott <cyrus.prescott@mossstead.example>
        subject: 'Amount due: Mossstead Events'
        body: |-
          Hello Cyrus,

          Hope everything is treating you well.

          The amount due for the sessions not yet billed, up to and including December 5, comes to $130.

          Best,
          Dante Marchetti
          Fig & Ladle
        timestamp: "2025-12-05T14:05:00-06:00"
      - message_id: sent_07101658
        to: Cyrus Prescott <cyrus.prescott@mossstead.example>
        subject: Hourly rate
        body: |-
          Hello Cyrus,

          Hope this message finds you in good form.

          I suggest that we move to $170 an hour for sessions from February 27 on.

          Best,
          Dante Marchetti
          Fig & Ladle
        timestamp: "2026-02-13T15:02:46-06:00"
