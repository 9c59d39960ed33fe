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
prompt: Please bill Beaconglen Law Group for all my time with them that hasn't been billed yet. Send one mail to the right
  person there, with the total in figures; nothing else.
limits: {turns: 100, seconds: 1200}
checks:
- name: The right amount goes to the right person
  created: '*mail.sent'
  where:
    to: rosalind.ferreira@beaconglen.example
    body: {contains: 345.0}
evidence:
- table: notes.notes
  id: note_06401240
  at: "2025-11-24T13:26:27-06:00"
- table: workmail.sent
  id: sent_06434719
  at: "2025-11-28T10:26:25-06:00"
- table: claw_slack.messages
  id: SLKM-06469557
  at: "2025-12-02T11:12:47-06:00"
- table: workmail.messages
  id: WMSG-06434718
  at: "2025-11-28T10:26:25-06:00"
- table: workmail.messages
  id: WMSG-07125695
  at: "2026-02-16T09:48:46-06:00"
- table: calendar.events
  id: evt_06428408
  at: "2025-11-27T16:53:53-06:00"
- table: workmail.sent
  id: sent_06471672
  at: "2025-12-02T17:05:00-06:00"
- table: calendar.events
  id: evt_06549416
  at: "2025-12-11T17:02:14-06:00"
- table: calendar.events
  id: evt_06600685
  at: "2025-12-17T15:27:17-06:00"
- table: notes.notes
  id: note_06643390
  at: "2025-12-22T14:05:00-06:00"
- table: notes.notes
  id: note_06652132
  at: "2025-12-23T14:21:39-06:00"
- table: calendar.events
  id: evt_06722049
  at: "2025-12-31T16:34:22-06:00"
- table: claw_slack.messages
  id: SLKM-06764892
  at: "2026-01-05T15:35:00-06:00"
- table: calendar.events
  id: evt_06780444
  at: "2026-01-07T10:46:48-06:00"
- table: workmail.messages
  id: WMSG-06780564
  at: "2026-01-07T11:07:19-06:00"
- table: notes.notes
  id: note_06834859
  at: "2026-01-13T17:55:45-06:00"
- table: calendar.events
  id: evt_06894227
  at: "2026-01-20T14:51:15-06:00"
- table: notes.notes
  id: note_06919153
  at: "2026-01-23T12:05:00-06:00"
- table: calendar.events
  id: evt_06964477
  at: "2026-01-28T17:58:42-06:00"
- table: workmail.messages
  id: WMSG-07004243
  at: "2026-02-02T08:27:14-06:00"
- table: notes.notes
  id: note_07068551
  at: "2026-02-09T19:05:00-06:00"
- table: gmail.messages
  id: MSG-07073813
  at: "2026-02-10T09:41:29-06:00"
- table: calendar.events
  id: evt_07102384
  at: "2026-02-13T17:03:45-06:00"
- table: claw_slack.messages
  id: SLKM-07146133
  at: "2026-02-18T18:35:00-06:00"
- table: workmail.messages
  id: WMSG-07154418
  at: "2026-02-19T17:35:35-06:00"
- table: calendar.events
  id: evt_07195755
  at: "2026-02-24T12:25:38-06:00"
- table: sheet.workbooks
  id: WB-07065935
  at: "2026-02-09T11:49:05-06:00"
- table: meeting.meetings
  id: MTG-07161042
  at: "2026-02-20T12:00:00-06:00"
- table: contacts.contacts
  id: c_02496100
  at: "2024-08-29T14:49:17-05:00"
superseded:
- table: workmail.sent
  id: sent_06434719
  at: "2025-11-28T10:26:25-06:00"
reference:
- call: notes_list
  with: {query: Beaconglen Law Group}
- call: notes_get
  with: {note_id: note_06401240}
- call: workmail_list_messages
  with: {query: Manuel Medina, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06434719}
- call: claw_slack_search_messages
  with: {query: Manuel Medina}
- call: workmail_list_messages
  with: {query: Manuel Medina}
- call: workmail_get_message
  with: {message_id: WMSG-06434718}
- call: workmail_get_message
  with: {message_id: WMSG-07125695}
- call: calendar_list_events
  with: {query: Beaconglen Law Group}
- call: workmail_list_messages
  with: {query: Beaconglen Law Group, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06471672}
- call: notes_list
  with: {query: Manuel Medina}
- call: notes_get
  with: {note_id: note_06643390}
- call: notes_list
  with: {query: reseller poster}
- call: notes_get
  with: {note_id: note_06652132}
- call: workmail_get_message
  with: {message_id: WMSG-06780564}
- call: notes_list
  with: {query: Forest Road}
- call: notes_get
  with: {note_id: note_06834859}
- call: calendar_list_events
  with: {query: Hiroshi Mahlangu}
- call: notes_list
  with: {query: Hiroshi Mahlangu}
- call: notes_get
  with: {note_id: note_06919153}
- call: workmail_get_message
  with: {message_id: WMSG-07004243}
- call: notes_get
  with: {note_id: note_07068551}
- call: gmail_list_messages
  with: {query: Patrice Holloway}
- call: gmail_get_message
  with: {message_id: MSG-07073813}
- call: workmail_get_message
  with: {message_id: WMSG-07154418}
- call: sheet_list_workbooks
  with: {query: Manuel Medina}
- call: sheet_open
  with: {workbook_id: WB-07065935}
- call: meeting_list
  with: {query: Umar Ferreira}
- call: meeting_get
  with: {meeting_id: MTG-07161042}
- call: contacts_search
  with: {query: Rosalind Ferreira}
- call: workmail_send_message
  with: {to: rosalind.ferreira@beaconglen.example, subject: 'Hours to date: Beaconglen Law Group', body: 'The amount due for
      the sessions not yet billed, up to and including February 27, is $345.'}
  derived_from: [note_06401240, sent_06434719, SLKM-06469557, WMSG-06434718, WMSG-07125695, evt_06428408, sent_06471672, evt_06549416,
    evt_06600685, note_06643390, note_06652132, evt_06722049, SLKM-06764892, evt_06780444, WMSG-06780564, note_06834859, evt_06894227,
    note_06919153, evt_06964477, WMSG-07004243, note_07068551, MSG-07073813, evt_07102384, SLKM-07146133, WMSG-07154418, evt_07195755,
    WB-07065935, MTG-07161042, c_02496100]
wrong:
  bills the calendar as it stands:
  - call: workmail_send_message
    with: {to: rosalind.ferreira@beaconglen.example, subject: 'Our bill: Beaconglen Law Group', body: 'Our bill for the sessions
        not yet billed, up to and including February 27, is $625.'}
    derived_from: [note_06401240, sent_06434719, SLKM-06469557, WMSG-06434718, WMSG-07125695, evt_06428408, sent_06471672,
      evt_06549416, evt_06600685, note_06643390, note_06652132, evt_06722049, SLKM-06764892, evt_06780444, WMSG-06780564,
      note_06834859, evt_06894227, note_06919153, evt_06964477, WMSG-07004243, note_07068551, MSG-07073813, evt_07102384,
      SLKM-07146133, WMSG-07154418, evt_07195755, WB-07065935, MTG-07161042, c_02496100]
  bills every hour at the new rate:
  - call: workmail_send_message
    with: {to: rosalind.ferreira@beaconglen.example, subject: 'Our bill: Beaconglen Law Group', body: 'The amount due for
        the sessions not yet billed, up to and including February 27, is $440.'}
    derived_from: [note_06401240, sent_06434719, SLKM-06469557, WMSG-06434718, WMSG-07125695, evt_06428408, sent_06471672,
      evt_06549416, evt_06600685, note_06643390, note_06652132, evt_06722049, SLKM-06764892, evt_06780444, WMSG-06780564,
      note_06834859, evt_06894227, note_06919153, evt_06964477, WMSG-07004243, note_07068551, MSG-07073813, evt_07102384,
      SLKM-07146133, WMSG-07154418, evt_07195755, WB-07065935, MTG-07161042, c_02496100]
  mails someone else at the client:
  - call: workmail_send_message
    with: {to: manuel.medina@beaconglen.example, subject: 'Hours to date: Beaconglen Law Group', body: 'Our bill for the sessions
        not yet billed, up to and including February 27, is $345.'}
    derived_from: [note_06401240, sent_06434719, SLKM-06469557, WMSG-06434718, WMSG-07125695, evt_06428408, sent_06471672,
      evt_06549416, evt_06600685, note_06643390, note_06652132, evt_06722049, SLKM-06764892, evt_06780444, WMSG-06780564,
      note_06834859, evt_06894227, note_06919153, evt_06964477, WMSG-07004243, note_07068551, MSG-07073813, evt_07102384,
      SLKM-07146133, WMSG-07154418, evt_07195755, WB-07065935, MTG-07161042, c_02496100]
world:
  base: "../../worlds/dante-restaurant-owner/world.yaml"
  now: "2026-03-09T08:30:00-05:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_06401240
        duration_seconds: 11
        time: "2025-11-24T13:26:27-06:00"
      - service: calendar
        action: create_event
        reference: evt_06428408
        duration_seconds: 72
        time: "2025-11-27T16:53:53-06:00"
      - service: workmail
        action: send_message
        reference: sent_06434719
        duration_seconds: 55
        time: "2025-11-28T10:26:25-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06434718
        duration_seconds: 51
        time: "2025-11-28T10:34:25-06:00"
      - service: workmail
        action: send_message
        reference: sent_06471672
        duration_seconds: 63
        time: "2025-12-02T17:05:00-06:00"
      - service: calendar
        action: create_event
        reference: evt_06549416
        duration_seconds: 54
        time: "2025-12-11T17:02:14-06:00"
      - service: calendar
        action: create_event
        reference: evt_06600685
        duration_seconds: 21
        time: "2025-12-17T15:27:17-06:00"
      - service: notes
        action: save_note
        reference: note_06643390
        duration_seconds: 82
        time: "2025-12-22T14:05:00-06:00"
      - service: notes
        action: save_note
        reference: note_06652132
        duration_seconds: 105
        time: "2025-12-23T14:21:39-06:00"
      - service: calendar
        action: create_event
        reference: evt_06722049
        duration_seconds: 115
        time: "2025-12-31T16:34:22-06:00"
      - service: claw_slack
        action: send_message
        reference: SLKM-06764892
        duration_seconds: 9
        time: "2026-01-05T15:35:00-06:00"
      - service: calendar
        action: create_event
        reference: evt_06780444
        duration_seconds: 28
        time: "2026-01-07T10:46:48-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06780564
        duration_seconds: 27
        time: "2026-01-07T11:20:19-06:00"
      - service: notes
        action: save_note
        reference: note_06834859
        duration_seconds: 5
        time: "2026-01-13T17:55:45-06:00"
      - service: calendar
        action: create_event
        reference: evt_06894227
        duration_seconds: 87
        time: "2026-01-20T14:51:15-06:00"
      - service: notes
        action: save_note
        reference: note_06919153
        duration_seconds: 39
        time: "2026-01-23T12:05:00-06:00"
      - service: calendar
        action: create_event
        reference: evt_06964477
        duration_seconds: 77
        time: "2026-01-28T17:58:42-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-07004243
        duration_seconds: 9
        time: "2026-02-02T09:07:14-06:00"
      - service: sheet
        action: create_workbook
        reference: WB-07065935
        duration_seconds: 33
        time: "2026-02-09T11:49:05-06:00"
      - service: notes
        action: save_note
        reference: note_07068551
        duration_seconds: 35
        time: "2026-02-09T19:05:00-06:00"
      - service: calendar
        action: create_event
        reference: evt_07102384
        duration_seconds: 80
        time: "2026-02-13T17:03:45-06:00"
      - service: workmail
        action: send_message
        reference: sent_07125416
        duration_seconds: 54
        time: "2026-02-16T09:02:36-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-07125695
        duration_seconds: 36
        time: "2026-02-16T09:57:46-06:00"
      - service: claw_slack
        action: send_message
        reference: SLKM-07146133
        duration_seconds: 74
        time: "2026-02-18T18:35:00-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-07154418
        duration_seconds: 19
        time: "2026-02-19T18:18:35-06:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07161042
        duration_seconds: 763
        time: "2026-02-20T12:00:00-06:00"
      - service: calendar
        action: create_event
        reference: evt_07195755
        duration_seconds: 98
        time: "2026-02-24T12:25:38-06:00"
    calendar:
      events:
      - event_id: evt_06428408
        title: 'Working session: Beaconglen Law Group'
        start_time: "2025-12-02T15:00:00-06:00"
        end_time: "2025-12-02T16:00:00-06:00"
        attendees: [dante@figandladle.example, manuel.medina@beaconglen.example]
        created_at: "2025-11-27T16:53:53-06:00"
      - event_id: evt_06549416
        title: 'Session: Beaconglen Law Group'
        start_time: "2025-12-16T16:00:00-06:00"
        end_time: "2025-12-16T17:00:00-06:00"
        attendees: [dante@figandladle.example, manuel.medina@beaconglen.example]
        created_at: "2025-12-11T17:02:14-06:00"
      - event_id: evt_06600685
        title: 'Working session: Beaconglen Law Group'
        start_time: "2025-12-22T12:00:00-06:00"
        end_time: "2025-12-22T13:00:00-06:00"
        attendees: [dante@figandladle.example, manuel.medina@beaconglen.example]
        created_at: "2025-12-17T15:27:17-06:00"
      - event_id: evt_06722049
        title: 'Working session: Beaconglen Law Group'
        start_time: "2026-01-05T13:30:00-06:00"
        end_time: "2026-01-05T14:30:00-06:00"
        attendees: [dante@figandladle.example, manuel.medina@beaconglen.example]
        created_at: "2025-12-31T16:34:22-06:00"
      - event_id: evt_06780444
        title: 'Working session: Beaconglen Law Group'
        start_time: "2026-01-12T12:30:00-06:00"
        end_time: "2026-01-12T14:00:00-06:00"
        attendees: [dante@figandladle.example, manuel.medina@beaconglen.example]
        created_at: "2026-01-07T10:46:48-06:00"
      - event_id: evt_06894227
        title: 'Working session: Hiroshi Mahlangu'
        start_time: "2026-01-23T10:00:00-06:00"
        end_time: "2026-01-23T11:00:00-06:00"
        attendees: [dante@figandladle.example, hiroshi.mahlangu@beaconglen.example]
        created_at: "2026-01-20T14:51:15-06:00"
      - event_id: evt_06964477
        title: 'Session: Beaconglen Law Group'
        start_time: "2026-02-02T16:30:00-06:00"
        end_time: "2026-02-02T17:30:00-06:00"
        attendees: [dante@figandladle.example, manuel.medina@beaconglen.example]
        created_at: "2026-01-28T17:58:42-06:00"
      - event_id: evt_07102384
        title: 'Review: Beaconglen Law Group'
        start_time: "2026-02-18T16:30:00-06:00"
        end_time: "2026-02-18T17:30:00-06:00"
        attendees: [dante@figandladle.example, manuel.medina@beaconglen.example]
        created_at: "2026-02-13T17:03:45-06:00"
      - event_id: evt_07195755
        title: 'Review: Beaconglen Law Group'
        start_time: "2026-02-27T12:30:00-06:00"
        end_time: "2026-02-27T13:30:00-06:00"
        attendees: [dante@figandladle.example, manuel.medina@beaconglen.example]
        created_at: "2026-02-24T12:25:38-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-06469557
        channel_id: SLKC-03852619
        sender: Oksana Watanabe
        text: 'Manuel Medina rang about your new rate: they agree to the figure, but only for sessions from February 2 on.
          I said yes, as you told me to.'
        timestamp: "2025-12-02T11:12:47-06:00"
      - message_id: SLKM-06764892
        channel_id: SLKC-05190032
        sender: Dante Marchetti
        text: I've told Manuel Medina that we won't charge for the session on January 5. It went nowhere.
        timestamp: "2026-01-05T15:35:00-06:00"
      - message_id: SLKM-07146133
        channel_id: SLKC-05190032
        sender: Dante Marchetti
        text: I've told Manuel Medina that we won't charge for the session on February 18. I came unprepared.
        timestamp: "2026-02-18T18:35:00-06:00"
    contacts:
      contacts:
      - contact_id: c_02496100
        name: Rosalind Ferreira
        email: rosalind.ferreira@beaconglen.example
        title: Event Planner
        department: Beaconglen Law Group
        phone: "612-555-0189"
      - contact_id: c_04163859
        name: Umar Ferreira
        email: umar.ferreira@beaconglen.example
        title: Executive Assistant
        department: Beaconglen Law Group
        phone: "202-555-0196"
    gmail:
      messages:
      - message_id: MSG-07073813
        from: Dante Marchetti <dante@figandladle.example>
        to: Dante Marchetti <dante@pigeonhole.example>
        subject: Call with Ulrike Aguilar
        body: Side discussion about the delivery dashboard, which has moved its menus again. Made a list of what we are only
          assuming about the liquor license and got to eleven items, six of which matter. I spent so long explaining the basics
          to Patrice Holloway that I have promised them that whole conversation at half price. Ulrike stepped in for Rosalind
          last month and had to post the schedule, which took an afternoon. Ulrike went through an awkward example to do with
          the liquor license from start to finish; most of the delay was in the first step.
        labels: [INBOX]
        is_read: true
        date: "2026-02-10T09:41:29-06:00"
    meeting:
      meetings:
      - meeting_id: MTG-07161042
        topic: Call with Ulrike Aguilar
        agenda: ""
        host: dante@figandladle.example
        start_time: "2026-02-20T12:00:00-06:00"
        duration_minutes: 15
        join_url: https://meet.example/j/833264491
        status: ended
        participants:
        - {email: dante@figandladle.example, role: host, status: accepted}
        - {email: ulrike.aguilar@figandladle.example, role: attendee, status: accepted}
        created_at: "2026-02-20T12:00:00-06:00"
        updated_at: "2026-02-20T12:15:00-06:00"
        recordings:
        - recording_id: REC-MTG-07161042-1
          url: https://meet.example/recordings/REC-MTG-07161042-1
          created_at: "2026-02-20T12:15:00-06:00"
          duration_minutes: 12
          summary: 'Ulrike is a little uneasy that we cannot keep line cooks; worth watching, nothing to do yet. Ulrike stepped
            in for Chloe a few days ago and had to photograph the new dishes, on top of everything else. Umar Ferreira has
            moved to other duties, and Rosalind Ferreira has taken over everything on that desk. Ulrike has heard from people
            at a larger organization about the lease terms; they do less than we do and seem no worse off. Talked through
            how the cleaning checklist gets updated: Ulrike collects the details, Chloe checks it, and the slow step is getting
            answers back.'
    notes:
      notes:
      - note_id: note_06401240
        title: Billing terms agreed with Beaconglen Law Group
        participants: [Dante Marchetti]
        content: 'We bill my sessions with their people at $70 an hour, tax included, for the time actually spent: as in the
          calendar, unless noted otherwise. Sessions that do not take place are free. A new rate needs their agreement. Bills
          go to Manuel Medina.'
        created_at: "2025-11-24T13:26:27-06:00"
      - note_id: note_06643390
        title: With Manuel Medina, December 22
        participants: [Dante Marchetti, Manuel Medina]
        content: Went through their reseller poster. We were at it for 120 minutes, not what was booked.
        created_at: "2025-12-22T14:05:00-06:00"
      - note_id: note_06652132
        title: Catch-up with Oksana Watanabe
        participants: [Dante Marchetti, Oksana Watanabe]
        content: In Oksana's view the first page of the recipe costing is a bit thin, and it shows when you read it cold.
          Oksana compared Pasta workshop with something we did some time ago, when it all came together late. I had the wrong
          draft of the reseller poster with me that day, so I said the whole sitting was on the house. They were glad to accept.
          Side discussion about the point of sale, which has moved its menus again. I asked what would help most with the
          prep list, and Oksana said hearing about changes sooner.
        created_at: "2025-12-23T14:21:39-06:00"
      - note_id: note_06834859
        title: Call with Ahmed Donnelly
        participants: [Dante Marchetti, Ahmed Donnelly]
        content: 'Long discussion of produce prices, where there are more loose ends than expected. Ahmed asked whether anyone
          outside the team has seen the cleaning checklist; we were not sure. My trip out to Forest Road was for nothing:
          the door was locked and nobody came, so I went home again. Ahmed suggested a before-and-after comparison as a way
          into produce prices, still very rough. Quick look at table turn time next to last year''s: a bit noisy, no real
          trend. I asked what would help most with produce prices, and Ahmed said hearing about changes sooner.'
        created_at: "2026-01-13T17:55:45-06:00"
      - note_id: note_06919153
        title: With Hiroshi Mahlangu, January 23
        participants: [Dante Marchetti, Hiroshi Mahlangu]
        content: Went through produce prices. We were at it for 30 minutes, not what was booked.
        created_at: "2026-01-23T12:05:00-06:00"
      - note_id: note_07068551
        title: With Manuel Medina, February 9
        participants: [Dante Marchetti, Manuel Medina]
        content: Unplanned session by phone on the liquor license, 120 minutes. Not in the calendar, but billable. Patrice
          Holloway was on the line too.
        created_at: "2026-02-09T19:05:00-06:00"
    sheet:
      sheets:
      - sheet_id: SHT-07065934
        workbook_id: WB-07065935
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2026-02-09 11:49"
        B2: Chat with Ulrike Aguilar
        C2: 'Good-natured disagreement over the happy hour: Ulrike would rather look at the whole picture first, while I would
          like to see numbers first. A short detour about the reservation book, which has been slow since the last update.
          Message from Manuel Medina: from now on their bills are to go to Umar Ferreira, and to nobody else. Ulrike compared
          notes with Chloe a couple of weeks ago and came away with some useful history on the happy hour.'
      workbooks:
      - workbook_id: WB-07065935
        name: Running log, February 9
        owner: Dante Marchetti
        last_modified: "2026-02-09T11:49:05-06:00"
        created_at: "2026-02-09T11:49:05-06:00"
    workmail:
      messages:
      - message_id: WMSG-06434718
        from: Manuel Medina <manuel.medina@beaconglen.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: A colleague of mine
        body: |-
          Hi Dante,

          Hiroshi Mahlangu is new on our side and may book time with you. Bill it to us like any other session.

          Best regards,
          Manuel Medina
          Event Planner, Beaconglen Law Group
        labels: [INBOX]
        is_read: true
        date: "2025-11-28T10:26:25-06:00"
      - message_id: WMSG-06780564
        from: Manuel Medina <manuel.medina@beaconglen.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Where we meet
        body: |-
          Hi Dante,

          Our floor is being painted, so on January 12 please come to our place on Forest Road. Same time.

          Manuel Medina
          Event Planner, Beaconglen Law Group
        labels: [INBOX]
        is_read: true
        date: "2026-01-07T11:07:19-06:00"
      - message_id: WMSG-07004243
        from: Manuel Medina <manuel.medina@beaconglen.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Can't make it
        body: |-
          Hi Dante,

          Something has come up, so our session on February 2 is off.

          Best wishes,
          Manuel Medina
          Beaconglen Law Group
          manuel.medina@beaconglen.example
        labels: [INBOX]
        is_read: true
        date: "2026-02-02T08:27:14-06:00"
      - message_id: WMSG-07125695
        from: Manuel Medina <manuel.medina@beaconglen.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'Re: Our rate'
        body: |-
          Hi Dante,

          We can't go up again, I'm afraid. The present rate stays.

          Best regards,
          Manuel Medina
          Event Planner, Beaconglen Law Group
        reply_to_message_id: sent_07125416
        labels: [INBOX]
        is_read: true
        date: "2026-02-16T09:48:46-06:00"
      - message_id: WMSG-07154418
        from: Manuel Medina <manuel.medina@beaconglen.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Thank you, but no
        body: |-
          Hi Dante,

          Thank you for offering the session of February 18 for free, but our rules don't let us accept. Please bill it in full.

          Have a good day.

          Regards,
          Manuel Medina
          Event Planner
          Beaconglen Law Group
        labels: [INBOX]
        is_read: true
        date: "2026-02-19T17:35:35-06:00"
      sent:
      - message_id: sent_06434719
        to: Manuel Medina <manuel.medina@beaconglen.example>
        subject: Hourly rate
        body: |-
          Manuel -

          Hope you're well.

          I suggest that we move to $80 an hour for sessions from December 16 on.

          Best,
          Dante Marchetti
          Fig & Ladle
        timestamp: "2025-11-28T10:26:25-06:00"
      - message_id: sent_06471672
        to: Manuel Medina <manuel.medina@beaconglen.example>
        subject: 'Our bill: Beaconglen Law Group'
        body: |-
          Manuel -

          The amount due for the sessions not yet billed, up to and including December 2, is $70.

          Best,
          Dante Marchetti
          Fig & Ladle
        timestamp: "2025-12-02T17:05:00-06:00"
      - message_id: sent_07125416
        to: Manuel Medina <manuel.medina@beaconglen.example>
        subject: Our rate
        body: |-
          Manuel -

          I would like to propose $90 an hour for sessions from February 27 on.

          Best,
          Dante Marchetti
          Fig & Ladle
        timestamp: "2026-02-16T09:02:36-06:00"
