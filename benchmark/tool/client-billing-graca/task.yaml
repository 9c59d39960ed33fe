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
prompt: Please bill Wrenside Events for all my time with them that hasn't been billed yet. Send one mail to the right person
  there, with the total in figures; nothing else.
limits: {turns: 100, seconds: 1200}
checks:
- name: The right amount goes to the right person
  created: '*mail.sent'
  where:
    to: bruno.maguire@wrenside.example
    body: {contains: 1080.0}
evidence:
- table: notes.notes
  id: note_04893908
  at: "2025-06-03T09:23:57+01:00"
- table: workmail.sent
  id: sent_04920356
  at: "2025-06-06T10:52:37+01:00"
- table: claw_slack.messages
  id: SLKM-05007609
  at: "2025-06-16T13:14:02+01:00"
- table: workmail.messages
  id: WMSG-04920355
  at: "2025-06-06T10:52:37+01:00"
- table: workmail.messages
  id: WMSG-04920511
  at: "2025-06-06T11:17:43+01:00"
- table: meeting.meetings
  id: MTG-05015980
  at: "2025-06-17T12:30:00+01:00"
- table: workmail.messages
  id: WMSG-05613835
  at: "2025-08-25T17:12:07+01:00"
- table: calendar.events
  id: evt_04965475
  at: "2025-06-11T16:12:28+01:00"
- table: workmail.sent
  id: sent_05007551
  at: "2025-06-16T13:05:00+01:00"
- table: calendar.events
  id: evt_05016935
  at: "2025-06-17T15:08:34+01:00"
- table: notes.notes
  id: note_05147953
  at: "2025-07-02T19:05:00+01:00"
- table: calendar.events
  id: evt_05188091
  at: "2025-07-07T10:34:46+01:00"
- table: workmail.messages
  id: WMSG-05213114
  at: "2025-07-10T08:05:12+01:00"
- table: calendar.events
  id: evt_05266204
  at: "2025-07-16T11:33:22+01:00"
- table: calendar.events
  id: evt_05369791
  at: "2025-07-28T11:17:52+01:00"
- table: claw_slack.messages
  id: SLKM-05396712
  at: "2025-07-31T14:05:00+01:00"
- table: workmail.messages
  id: WMSG-05405732
  at: "2025-08-01T15:08:49+01:00"
- table: calendar.events
  id: evt_05449631
  at: "2025-08-06T17:04:44+01:00"
- table: notes.notes
  id: note_05493373
  at: "2025-08-11T18:35:00+01:00"
- table: calendar.events
  id: evt_05501785
  at: "2025-08-12T17:57:12+01:00"
- table: claw_slack.messages
  id: SLKM-05526131
  at: "2025-08-15T13:35:00+01:00"
- table: calendar.events
  id: evt_05613284
  at: "2025-08-25T15:40:19+01:00"
- table: notes.notes
  id: note_05646685
  at: "2025-08-29T12:26:58+01:00"
- table: calendar.events
  id: evt_05680610
  at: "2025-09-02T10:41:06+01:00"
- table: notes.notes
  id: note_05524563
  at: "2025-08-15T09:13:32+01:00"
- table: contacts.contacts
  id: c_02958426
  at: "2024-10-22T09:04:21+01:00"
- table: todo.tasks
  id: todo_05691470
  at: "2025-09-03T16:51:48+01:00"
- table: contacts.contacts
  id: c_00126375
  at: "2023-11-29T13:15:31+00:00"
superseded:
- table: workmail.sent
  id: sent_04920356
  at: "2025-06-06T10:52:37+01:00"
reference:
- call: notes_list
  with: {query: Wrenside Events}
- call: notes_get
  with: {note_id: note_04893908}
- call: workmail_list_messages
  with: {query: Tariq Obuya, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_04920356}
- call: claw_slack_search_messages
  with: {query: Tariq Obuya}
- call: workmail_list_messages
  with: {query: Tariq Obuya}
- call: workmail_get_message
  with: {message_id: WMSG-04920355}
- call: workmail_list_messages
  with: {query: Elias Ferreira}
- call: workmail_get_message
  with: {message_id: WMSG-04920511}
- call: meeting_list
  with: {query: JOB-97644}
- call: meeting_get
  with: {meeting_id: MTG-05015980}
- call: workmail_get_message
  with: {message_id: WMSG-05613835}
- call: calendar_list_events
  with: {query: Wrenside Events}
- call: workmail_list_messages
  with: {query: Wrenside Events, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05007551}
- call: notes_list
  with: {query: Tariq Obuya}
- call: notes_get
  with: {note_id: note_05147953}
- call: workmail_get_message
  with: {message_id: WMSG-05213114}
- call: calendar_list_events
  with: {query: Haruto Garrido}
- call: workmail_get_message
  with: {message_id: WMSG-05405732}
- call: notes_get
  with: {note_id: note_05493373}
- call: calendar_list_events
  with: {query: Elias Ferreira}
- call: notes_list
  with: {query: RB-49882}
- call: notes_get
  with: {note_id: note_05646685}
- call: notes_get
  with: {note_id: note_05524563}
- call: contacts_search
  with: {query: CC-97962}
- call: todo_list_tasks
  with: {query: Sanjay Machado}
- call: contacts_search
  with: {query: Bruno Maguire}
- call: workmail_send_message
  with: {to: bruno.maguire@wrenside.example, subject: 'Amount due: Wrenside Events', body: 'Our bill for the sessions not
      yet billed, up to and including 5 September, is €1,080.'}
  derived_from: [note_04893908, sent_04920356, SLKM-05007609, WMSG-04920355, WMSG-04920511, MTG-05015980, WMSG-05613835, evt_04965475,
    sent_05007551, evt_05016935, note_05147953, evt_05188091, WMSG-05213114, evt_05266204, evt_05369791, SLKM-05396712, WMSG-05405732,
    evt_05449631, note_05493373, evt_05501785, SLKM-05526131, evt_05613284, note_05646685, evt_05680610, note_05524563, c_02958426,
    todo_05691470, c_00126375]
wrong:
  bills the calendar as it stands:
  - call: workmail_send_message
    with: {to: bruno.maguire@wrenside.example, subject: 'Amount due: Wrenside Events', body: 'The amount due for the sessions
        not yet billed, up to and including 5 September, comes to €1,200.'}
    derived_from: [note_04893908, sent_04920356, SLKM-05007609, WMSG-04920355, WMSG-04920511, MTG-05015980, WMSG-05613835,
      evt_04965475, sent_05007551, evt_05016935, note_05147953, evt_05188091, WMSG-05213114, evt_05266204, evt_05369791, SLKM-05396712,
      WMSG-05405732, evt_05449631, note_05493373, evt_05501785, SLKM-05526131, evt_05613284, note_05646685, evt_05680610,
      note_05524563, c_02958426, todo_05691470, c_00126375]
  bills every hour at the new rate:
  - call: workmail_send_message
    with: {to: bruno.maguire@wrenside.example, subject: 'Hours to date: Wrenside Events', body: 'The amount due for the sessions
        not yet billed, up to and including 5 September, is €1,350.'}
    derived_from: [note_04893908, sent_04920356, SLKM-05007609, WMSG-04920355, WMSG-04920511, MTG-05015980, WMSG-05613835,
      evt_04965475, sent_05007551, evt_05016935, note_05147953, evt_05188091, WMSG-05213114, evt_05266204, evt_05369791, SLKM-05396712,
      WMSG-05405732, evt_05449631, note_05493373, evt_05501785, SLKM-05526131, evt_05613284, note_05646685, evt_05680610,
      note_05524563, c_02958426, todo_05691470, c_00126375]
  mails someone else at the client:
  - call: workmail_send_message
    with: {to: tariq.obuya@wrenside.example, subject: 'Amount due: Wrenside Events', body: 'The amount due for the sessions
        not yet billed, up to and including 5 September, is €1,080.'}
    derived_from: [note_04893908, sent_04920356, SLKM-05007609, WMSG-04920355, WMSG-04920511, MTG-05015980, WMSG-05613835,
      evt_04965475, sent_05007551, evt_05016935, note_05147953, evt_05188091, WMSG-05213114, evt_05266204, evt_05369791, SLKM-05396712,
      WMSG-05405732, evt_05449631, note_05493373, evt_05501785, SLKM-05526131, evt_05613284, note_05646685, evt_05680610,
      note_05524563, c_02958426, todo_05691470, c_00126375]
world:
  base: "../../worlds/graca-hotel-manager/world.yaml"
  now: "2025-09-15T08:30:00+01:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_04893908
        duration_seconds: 38
        time: "2025-06-03T09:23:57+01:00"
      - service: workmail
        action: send_message
        reference: sent_04920356
        duration_seconds: 53
        time: "2025-06-06T10:52:37+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-04920355
        duration_seconds: 32
        time: "2025-06-06T11:11:37+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-04920511
        duration_seconds: 63
        time: "2025-06-06T11:44:43+01:00"
      - service: calendar
        action: create_event
        reference: evt_04965475
        duration_seconds: 33
        time: "2025-06-11T16:12:28+01:00"
      - service: workmail
        action: send_message
        reference: sent_05007551
        duration_seconds: 65
        time: "2025-06-16T13:05:00+01:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05015980
        duration_seconds: 855
        time: "2025-06-17T12:30:00+01:00"
      - service: calendar
        action: create_event
        reference: evt_05016935
        duration_seconds: 13
        time: "2025-06-17T15:08:34+01:00"
      - service: notes
        action: save_note
        reference: note_05147953
        duration_seconds: 26
        time: "2025-07-02T19:05:00+01:00"
      - service: calendar
        action: create_event
        reference: evt_05188091
        duration_seconds: 25
        time: "2025-07-07T10:34:46+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05213114
        duration_seconds: 39
        time: "2025-07-10T08:23:12+01:00"
      - service: calendar
        action: create_event
        reference: evt_05266204
        duration_seconds: 17
        time: "2025-07-16T11:33:22+01:00"
      - service: calendar
        action: create_event
        reference: evt_05369791
        duration_seconds: 6
        time: "2025-07-28T11:17:52+01:00"
      - service: claw_slack
        action: send_message
        reference: SLKM-05396712
        duration_seconds: 25
        time: "2025-07-31T14:05:00+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05405732
        duration_seconds: 50
        time: "2025-08-01T15:29:49+01:00"
      - service: calendar
        action: create_event
        reference: evt_05449631
        duration_seconds: 9
        time: "2025-08-06T17:04:44+01:00"
      - service: notes
        action: save_note
        reference: note_05493373
        duration_seconds: 24
        time: "2025-08-11T18:35:00+01:00"
      - service: calendar
        action: create_event
        reference: evt_05501785
        duration_seconds: 50
        time: "2025-08-12T17:57:12+01:00"
      - service: notes
        action: save_note
        reference: note_05524563
        duration_seconds: 23
        time: "2025-08-15T09:13:32+01:00"
      - service: claw_slack
        action: send_message
        reference: SLKM-05526131
        duration_seconds: 45
        time: "2025-08-15T13:35:00+01:00"
      - service: calendar
        action: create_event
        reference: evt_05613284
        duration_seconds: 45
        time: "2025-08-25T15:40:19+01:00"
      - service: workmail
        action: send_message
        reference: sent_05613630
        duration_seconds: 56
        time: "2025-08-25T16:37:39+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05613835
        duration_seconds: 22
        time: "2025-08-25T17:24:07+01:00"
      - service: notes
        action: save_note
        reference: note_05646685
        duration_seconds: 42
        time: "2025-08-29T12:26:58+01:00"
      - service: calendar
        action: create_event
        reference: evt_05680610
        duration_seconds: 43
        time: "2025-09-02T10:41:06+01:00"
      - service: todo
        action: create_task
        reference: todo_05691470
        duration_seconds: 75
        time: "2025-09-03T16:51:48+01:00"
      - service: todo
        action: complete_task
        reference: todo_05691470
        duration_seconds: 24
        time: "2025-09-03T16:51:48+01:00"
    calendar:
      events:
      - event_id: evt_04965475
        title: 'Working session: Wrenside Events'
        start_time: "2025-06-16T11:00:00+01:00"
        end_time: "2025-06-16T12:00:00+01:00"
        attendees: [graca@andorinhaazul.example, tariq.obuya@wrenside.example]
        description: Room booking RB-49304.
        created_at: "2025-06-11T16:12:28+01:00"
      - event_id: evt_05016935
        title: 'Review: Wrenside Events'
        start_time: "2025-06-20T14:30:00+01:00"
        end_time: "2025-06-20T15:30:00+01:00"
        attendees: [graca@andorinhaazul.example, tariq.obuya@wrenside.example]
        description: Room booking RB-88546.
        created_at: "2025-06-17T15:08:34+01:00"
      - event_id: evt_05188091
        title: 'Working session: Wrenside Events'
        start_time: "2025-07-10T12:00:00+01:00"
        end_time: "2025-07-10T13:00:00+01:00"
        attendees: [graca@andorinhaazul.example, tariq.obuya@wrenside.example]
        description: Room booking RB-49655.
        created_at: "2025-07-07T10:34:46+01:00"
      - event_id: evt_05266204
        title: 'Session: Haruto Garrido'
        start_time: "2025-07-21T11:00:00+01:00"
        end_time: "2025-07-21T12:30:00+01:00"
        attendees: [graca@andorinhaazul.example, haruto.garrido@beaconport.example]
        description: Room booking RB-57325.
        created_at: "2025-07-16T11:33:22+01:00"
      - event_id: evt_05369791
        title: 'Review: Wrenside Events'
        start_time: "2025-07-31T11:30:00+01:00"
        end_time: "2025-07-31T13:00:00+01:00"
        attendees: [graca@andorinhaazul.example, tariq.obuya@wrenside.example]
        description: Room booking RB-48054.
        created_at: "2025-07-28T11:17:52+01:00"
      - event_id: evt_05449631
        title: 'Working session: Wrenside Events'
        start_time: "2025-08-11T16:30:00+01:00"
        end_time: "2025-08-11T17:30:00+01:00"
        attendees: [graca@andorinhaazul.example, tariq.obuya@wrenside.example]
        description: Room booking RB-76803.
        created_at: "2025-08-06T17:04:44+01:00"
      - event_id: evt_05501785
        title: 'Review: Wrenside Events'
        start_time: "2025-08-15T11:30:00+01:00"
        end_time: "2025-08-15T12:30:00+01:00"
        attendees: [graca@andorinhaazul.example, tariq.obuya@wrenside.example]
        description: Room booking RB-69257.
        created_at: "2025-08-12T17:57:12+01:00"
      - event_id: evt_05613284
        title: 'Session: Elias Ferreira'
        start_time: "2025-08-28T15:30:00+01:00"
        end_time: "2025-08-28T16:30:00+01:00"
        attendees: [graca@andorinhaazul.example, elias.ferreira@wrenside.example]
        description: Room booking RB-49882.
        created_at: "2025-08-25T15:40:19+01:00"
      - event_id: evt_05680610
        title: 'Session: Wrenside Events'
        start_time: "2025-09-05T12:30:00+01:00"
        end_time: "2025-09-05T13:30:00+01:00"
        attendees: [graca@andorinhaazul.example, tariq.obuya@wrenside.example]
        description: Room booking RB-71357.
        created_at: "2025-09-02T10:41:06+01:00"
    claw_slack:
      messages:
      - message_id: SLKM-05007609
        channel_id: SLKC-03737316
        sender: Marcus Ulrich
        text: 'Tariq Obuya called about your new rate: they agree to the figure, but only for sessions from 11 August on.
          I said yes, as you told me to.'
        timestamp: "2025-06-16T13:14:02+01:00"
      - message_id: SLKM-05396712
        channel_id: SLKC-02155467
        sender: Graca Valadares
        text: I've told Tariq Obuya that we won't charge for the session on 31 July. I came unprepared.
        timestamp: "2025-07-31T14:05:00+01:00"
      - message_id: SLKM-05526131
        channel_id: SLKC-02155467
        sender: Graca Valadares
        text: I've told Tariq Obuya that we won't charge for the session on 15 August. It went nowhere.
        timestamp: "2025-08-15T13:35:00+01:00"
    contacts:
      contacts:
      - {contact_id: c_00126375, name: Bruno Maguire, email: bruno.maguire@wrenside.example, title: Events Buyer, department: Wrenside
          Events, phone: +44 7700 900563, note: Looks after cost centre CC-87803.}
      - {contact_id: c_01128899, name: Shirin Antonelli, email: shirin.antonelli@wrenside.example, title: Tour Coordinator,
        department: Wrenside Events, phone: +44 7700 900595, note: Looks after cost centre CC-78122.}
      - {contact_id: c_02958426, name: Sanjay Machado, email: sanjay.machado@wrenside.example, title: Events Buyer, department: Wrenside
          Events, phone: +44 7700 900468, note: Looks after cost centre CC-97962.}
      - {contact_id: c_04194923, name: Tariq Obuya, email: tariq.obuya@wrenside.example, title: Travel Manager, department: Wrenside
          Events, phone: +44 7700 900523}
      - {contact_id: c_04480394, name: Lachlan Zeller, email: lachlan.zeller@wrenside.example, title: Events Buyer, department: Wrenside
          Events, phone: +44 7700 900836, note: Looks after cost centre CC-37542.}
    meeting:
      meetings:
      - meeting_id: MTG-05015980
        topic: Word with Dalia Olsen
        agenda: ""
        host: dalia.olsen@andorinhaazul.example
        start_time: "2025-06-17T12:30:00+01:00"
        duration_minutes: 15
        join_url: https://meet.example/j/377770003
        status: ended
        participants:
        - {email: dalia.olsen@andorinhaazul.example, role: host, status: accepted}
        - {email: graca@andorinhaazul.example, role: attendee, status: accepted}
        created_at: "2025-06-17T12:30:00+01:00"
        updated_at: "2025-06-17T12:45:00+01:00"
        recordings:
        - recording_id: REC-MTG-05015980-1
          url: https://meet.example/recordings/REC-MTG-05015980-1
          created_at: "2025-06-17T12:45:00+01:00"
          duration_minutes: 9
          summary: Tamar wanted to know who actually reads the utility report; it seems to vary a lot. Tamar sketched a shared
            glossary as a way into the lift maintenance, still very rough. Karim Iqbal and I have promised that all time on
            JOB-97644 is charged at half of the rate that would apply. Dalia compared it with how things went last summer,
            when a small trial saved a lot of argument. Dalia voiced a worry that new hotels are undercutting us; we talked
            it through without reaching a conclusion. Ilse compared notes with Svetlana recently and came away with four new
            questions on the lift maintenance.
    notes:
      notes:
      - note_id: note_04893908
        title: Terms agreed with Wrenside Events
        participants: [Graca Valadares]
        content: 'We bill my sessions with their people at €120 an hour, tax included, for the time actually spent: as in
          the calendar, unless noted otherwise. Sessions that do not take place are free. A new rate needs their agreement.
          Bills go to Tariq Obuya.'
        created_at: "2025-06-03T09:23:57+01:00"
      - note_id: note_05147953
        title: With Tariq Obuya, 2 July
        participants: [Graca Valadares, Tariq Obuya]
        content: Unplanned session by phone on the breakfast costs, 120 minutes. Not in the calendar, but billable.
        created_at: "2025-07-02T19:05:00+01:00"
      - note_id: note_05493373
        title: With Tariq Obuya, 11 August
        participants: [Graca Valadares, Tariq Obuya]
        content: Went through the luggage storage. We were at it for 30 minutes, not what was booked.
        created_at: "2025-08-11T18:35:00+01:00"
      - note_id: note_05524563
        title: Call with Ilse Rojas
        participants: [Graca Valadares, Ilse Rojas]
        content: 'In Marcus''s view the last page of the occupancy forecast is heavy on jargon, and it shows when you read
          it cold. Marcus floated a short checklist to help newcomers with the tourist tax, which got a mixed reception. Tariq
          Obuya wants their bills sent from now on only to whoever looks after CC-97962; it is in my contacts. We looked at
          occupancy for the last three weeks: a bit noisy, no real trend. Marcus is a little uneasy that rooms are not ready
          on time; others were more relaxed about it. Credit to Gemma, who stayed on to write the welcome cards earlier this
          week.'
        created_at: "2025-08-15T09:13:32+01:00"
      - note_id: note_05646685
        title: Chat with Sergei Molnar
        participants: [Graca Valadares, Sergei Molnar]
        content: 'Most of the time went on the room rates, which has more loose ends than anyone expected. The main table
          of the rate agreement is too long, which is probably why the same questions come back. For the record, the meeting
          under RB-49882 really took 90 minutes, all of it work. Some disagreement about the room rates: Svetlana would ask
          around before changing anything, while others doubt that there is time. Svetlana keeps hearing that repairs keep
          rooms off sale; others were more relaxed about it.'
        created_at: "2025-08-29T12:26:58+01:00"
    todo:
      tasks:
      - task_id: todo_05691470
        title: Word with Malik Jimenez
        description: Picked up where we left off on the room rates, mainly to get everyone on the same page. Svetlana went
          back through the mail trail on this last month and found six versions of the same list. Sanjay Machado has moved
          to other duties, and Bruno Maguire has taken over everything on that desk. A short detour about the key card system,
          where search brings up everything but what you want.
        due_date: "2025-09-03"
        status: completed
        priority: high
        created_at: "2025-09-03T16:51:48+01:00"
    workmail:
      messages:
      - message_id: WMSG-04920355
        from: Tariq Obuya <tariq.obuya@wrenside.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: A colleague of mine
        body: |-
          Graca,

          I hope everything is treating you fairly.

          Elias Ferreira is new on our side and may book time with you. Bill it to us like any other session.

          It's always good to work together.

          Sincerely,
          Tariq Obuya
          Wrenside Events
        labels: [INBOX]
        is_read: true
        date: "2025-06-06T10:52:37+01:00"
      - message_id: WMSG-04920511
        from: Elias Ferreira <elias.ferreira@wrenside.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Introduction
        body: |-
          Graca:

          Hope you are doing fine.

          We have brought in Haruto Garrido from outside. Sessions with them go on our bill, and all come under job JOB-97644.

          Best,
          Elias Ferreira
          Wrenside Events
        labels: [INBOX]
        is_read: true
        date: "2025-06-06T11:17:43+01:00"
      - message_id: WMSG-05213114
        from: Tariq Obuya <tariq.obuya@wrenside.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Can't make it
        body: |-
          Hello Graca,

          Hope everything is going well with you.

          I am off sick, so our session on 10 July is off.

          Wishing you all the best in the meantime.

          Best regards,
          Tariq Obuya
          Travel Manager, Wrenside Events
        labels: [INBOX]
        is_read: true
        date: "2025-07-10T08:05:12+01:00"
      - message_id: WMSG-05405732
        from: Tariq Obuya <tariq.obuya@wrenside.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Thank you, but no
        body: |-
          Hey Graca,

          Thank you for offering the session of 31 July for free, but our rules don't let us accept. Please bill it in full.

          Best regards,
          Tariq Obuya
          Travel Manager, Wrenside Events
        labels: [INBOX]
        is_read: true
        date: "2025-08-01T15:08:49+01:00"
      - message_id: WMSG-05613835
        from: Tariq Obuya <tariq.obuya@wrenside.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: 'Re: Our rate'
        body: |-
          Graca:

          We can't go up again, I'm afraid. The present rate stays.

          Regards,
          Tariq Obuya
          Travel Manager
          Wrenside Events
        reply_to_message_id: sent_05613630
        labels: [INBOX]
        is_read: true
        date: "2025-08-25T17:12:07+01:00"
      sent:
      - message_id: sent_04920356
        to: Tariq Obuya <tariq.obuya@wrenside.example>
        subject: Our rate
        body: |-
          Hey Tariq,

          I would like to propose €150 an hour for sessions from 20 June on.

          I wish you all the best with it all.

          Graca Valadares
          Operations Manager, Casa Andorinha Azul
        timestamp: "2025-06-06T10:52:37+01:00"
      - message_id: sent_05007551
        to: Tariq Obuya <tariq.obuya@wrenside.example>
        subject: 'Amount due: Wrenside Events'
        body: |-
          Hey Tariq,

          I hope you are in good spirits.

          The amount due for the sessions not yet billed, up to and including 16 June, comes to €120.

          As ever, it's nice to be in touch.

          Graca Valadares
          Operations Manager, Casa Andorinha Azul
        timestamp: "2025-06-16T13:05:00+01:00"
      - message_id: sent_05613630
        to: Tariq Obuya <tariq.obuya@wrenside.example>
        subject: Our rate
        body: |-
          Hey Tariq,

          Hope everything is treating you well.

          I suggest that we move to €160 an hour for sessions from 5 September on.

          Graca Valadares
          Operations Manager, Casa Andorinha Azul
        timestamp: "2025-08-25T16:37:39+01:00"
