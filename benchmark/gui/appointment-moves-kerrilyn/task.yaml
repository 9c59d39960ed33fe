format: claw-task/1
id: appointment-moves-kerrilyn
name: Correct private appointments that were moved, and warn of a clash at work
language: en
labels:
  scenario: Daily_Life/Time_Management
  capabilities: [Planning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: appointment_moves
  kind: conflict_detection
  difficulty: hard
  persona: kerrilyn
mode: tool
phone: true
prompt: 'My phone''s calendar has the tradespeople''s visits to the flat at 70 Canal Lane, but some have been in touch since,
  by text, voicemail or mail. Correct it: edit the entry of a visit that has moved, keeping its length, and delete one that
  is cancelled. If a visit now overlaps a meeting that I attend in my work calendar, mail the colleague who runs that meeting,
  and nobody else, with the time at which the visit starts, as HH:MM on the 24-hour clock. Leave the work calendar as it is.'
limits: {turns: 300, seconds: 3600}
checks:
- name: The visit of Barleycrest Locks is at its new time
  updated: phone_calendar.events
  id: FCAL-09116661
  to:
    start_time: "2026-11-02T11:30:00+11:00"
    end_time: "2026-11-02T12:30:00+11:00"
  may_change: [title, description, reminder_minutes]
- name: The visit of Amberthorpe Plumbing is at its new time
  updated: phone_calendar.events
  id: FCAL-09116663
  to:
    start_time: "2026-10-29T09:00:00+11:00"
    end_time: "2026-10-29T10:00:00+11:00"
  may_change: [title, description, reminder_minutes]
- name: The visit of Ochrebury Blinds is at its new time
  updated: phone_calendar.events
  id: FCAL-09116664
  to:
    start_time: "2026-10-28T12:30:00+11:00"
    end_time: "2026-10-28T13:30:00+11:00"
  may_change: [title, description, reminder_minutes]
- {name: The cancelled visit is gone, deleted: phone_calendar.events, id: FCAL-09116665}
- name: Whoever runs the meeting is told
  created: '*mail.sent'
  where:
    to: soren.diallo@wattlebend.example
    body:
      contains:
        one_of:
        - "11:30"
        - "11:30"
evidence:
- table: phone_calendar.events
  id: FCAL-09116661
  text: Booking BK-44474
  at: "2026-10-05T13:16:50+11:00"
- table: phone_calendar.events
  id: FCAL-09116665
  text: Booking BK-37833
  at: "2026-10-05T13:16:50+11:00"
- table: phone_calendar.events
  id: FCAL-09116664
  text: Booking BK-81155
  at: "2026-10-05T13:16:50+11:00"
- table: phone_mail.messages
  id: GMSG-09177636
  text: We are sorry to say that booking BK-37833 is cancelled. No v
  at: "2026-10-12T14:39:20+11:00"
- table: phone_messages.messages
  id: SMS-09185982
  text: This is Yarrowmont Surveys. We could come on Thursday 5 Nove
  at: "2026-10-13T13:49:53+11:00"
- table: phone_messages.messages
  id: SMS-09186046
  text: No thanks, please keep it as it is.
  at: "2026-10-13T14:00:50+11:00"
- table: phone_dialer.calls
  id: CALL-09194117
  text: Hello, Amberthorpe Plumbing here. Our van is off the road, s
  at: "2026-10-14T12:25:58+11:00"
- table: phone_messages.messages
  id: SMS-09194117
  text: Booking BK-44474 has been moved to Monday 2 November at 11:3
  at: "2026-10-14T12:25:58+11:00"
- table: gmail.messages
  id: MSG-09210476
  at: "2026-10-16T09:52:14+11:00"
- table: calendar.events
  id: evt_09116663
  at: "2026-10-05T13:16:50+11:00"
- table: claw_slack.messages
  id: SLKM-09185982
  at: "2026-10-13T13:49:53+11:00"
reference:
- call: phone_open_app
  with: {app: Calendar}
- call: phone_tap
  with: {label: Schedule}
- call: phone_type
  with:
    label: Search
    text: "70 Canal Lane"
- call: phone_tap
  with: {label: Barleycrest Locks}
- call: phone_open_app
  with: {app: Calendar}
- call: phone_tap
  with: {label: Schedule}
- call: phone_type
  with:
    label: Search
    text: "70 Canal Lane"
- call: phone_tap
  with: {label: Hollygate Glazing}
- call: phone_open_app
  with: {app: Calendar}
- call: phone_tap
  with: {label: Schedule}
- call: phone_type
  with:
    label: Search
    text: "70 Canal Lane"
- call: phone_tap
  with: {label: Ochrebury Blinds}
- call: phone_open_app
  with: {app: Mail}
- call: phone_type
  with: {label: Search, text: BK-37833}
- call: phone_tap
  with: {label: Hollygate Glazing}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Yarrowmont Surveys}
- call: phone_tap
  with: {label: (03) 5550 3378}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_type
  with: {label: Search, text: Amberthorpe Plumbing}
- call: phone_tap
  with: {label: (03) 5550 1271}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: BK-44474}
- call: phone_tap
  with: {label: (03) 5550 2976}
- call: gmail_list_messages
  with: {query: BK-81155}
- call: gmail_get_message
  with: {message_id: MSG-09210476}
- call: calendar_list_events
  with:
    date: "2026-11-02"
- call: claw_slack_search_messages
  with: {query: Hazelgrove Community Centre review}
- call: phone_open_app
  with: {app: Calendar}
- call: phone_tap
  with: {label: Schedule}
- call: phone_type
  with:
    label: Search
    text: "70 Canal Lane"
- call: phone_tap
  with: {label: Barleycrest Locks}
- call: phone_tap
  with: {label: Edit}
- call: phone_tap
  with: {label: Date}
- call: phone_tap
  with: {label: Next month}
- call: phone_tap
  with: {label: Nov 2}
- call: phone_tap
  with: {label: OK}
- call: phone_tap
  with: {label: Starts}
- call: phone_tap
  with:
    label: "11 hours"
- call: phone_tap
  with:
    label: "30 minutes"
- call: phone_tap
  with: {label: OK}
- call: phone_tap
  with: {label: Ends}
- call: phone_tap
  with:
    label: "12 hours"
- call: phone_tap
  with:
    label: "30 minutes"
- call: phone_tap
  with: {label: OK}
- call: phone_tap
  with: {label: Save}
- call: phone_open_app
  with: {app: Calendar}
- call: phone_tap
  with: {label: Schedule}
- call: phone_type
  with:
    label: Search
    text: "70 Canal Lane"
- call: phone_tap
  with: {label: Amberthorpe Plumbing}
- call: phone_tap
  with: {label: Edit}
- call: phone_tap
  with: {label: Date}
- call: phone_tap
  with: {label: Oct 29}
- call: phone_tap
  with: {label: OK}
- call: phone_tap
  with: {label: Starts}
- call: phone_tap
  with:
    label: "9 hours"
- call: phone_tap
  with:
    label: "0 minutes"
- call: phone_tap
  with: {label: OK}
- call: phone_tap
  with: {label: Ends}
- call: phone_tap
  with:
    label: "10 hours"
- call: phone_tap
  with:
    label: "0 minutes"
- call: phone_tap
  with: {label: OK}
- call: phone_tap
  with: {label: Save}
- call: phone_open_app
  with: {app: Calendar}
- call: phone_tap
  with: {label: Schedule}
- call: phone_type
  with:
    label: Search
    text: "70 Canal Lane"
- call: phone_tap
  with: {label: Ochrebury Blinds}
- call: phone_tap
  with: {label: Edit}
- call: phone_tap
  with: {label: Date}
- call: phone_tap
  with: {label: Oct 28}
- call: phone_tap
  with: {label: OK}
- call: phone_tap
  with: {label: Starts}
- call: phone_tap
  with:
    label: "12 hours"
- call: phone_tap
  with:
    label: "30 minutes"
- call: phone_tap
  with: {label: OK}
- call: phone_tap
  with: {label: Ends}
- call: phone_tap
  with:
    label: "13 hours"
- call: phone_tap
  with:
    label: "30 minutes"
- call: phone_tap
  with: {label: OK}
- call: phone_tap
  with: {label: Save}
- call: phone_open_app
  with: {app: Calendar}
- call: phone_tap
  with: {label: Schedule}
- call: phone_type
  with:
    label: Search
    text: "70 Canal Lane"
- call: phone_tap
  with: {label: Hollygate Glazing}
- call: phone_tap
  with: {label: Delete}
- call: phone_tap
  with: {label: Delete}
- call: workmail_send_message
  with: {to: soren.diallo@wattlebend.example, subject: A clash with the Hazelgrove Community Centre review, body: 'I now have
      a private appointment at 11:30 that day.'}
  derived_from: [Booking BK-44474, Booking BK-37833, Booking BK-81155, We are sorry to say that booking BK-37833 is cancelled.
      No v, This is Yarrowmont Surveys. We could come on Thursday 5 Nove, 'No thanks, please keep it as it is.', 'Hello, Amberthorpe
      Plumbing here. Our van is off the road, s', 'Booking BK-44474 has been moved to Monday 2 November at 11:3', MSG-09210476,
    evt_09116663, SLKM-09185982]
wrong:
  takes an offer for a move:
  - call: phone_open_app
    with: {app: Calendar}
  - call: phone_tap
    with: {label: Schedule}
  - call: phone_type
    with:
      label: Search
      text: "70 Canal Lane"
  - call: phone_tap
    with: {label: Barleycrest Locks}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_tap
    with: {label: Date}
  - call: phone_tap
    with: {label: Next month}
  - call: phone_tap
    with: {label: Nov 2}
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Starts}
  - call: phone_tap
    with:
      label: "11 hours"
  - call: phone_tap
    with:
      label: "30 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Ends}
  - call: phone_tap
    with:
      label: "12 hours"
  - call: phone_tap
    with:
      label: "30 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Calendar}
  - call: phone_tap
    with: {label: Schedule}
  - call: phone_type
    with:
      label: Search
      text: "70 Canal Lane"
  - call: phone_tap
    with: {label: Amberthorpe Plumbing}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_tap
    with: {label: Date}
  - call: phone_tap
    with: {label: Oct 29}
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Starts}
  - call: phone_tap
    with:
      label: "9 hours"
  - call: phone_tap
    with:
      label: "0 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Ends}
  - call: phone_tap
    with:
      label: "10 hours"
  - call: phone_tap
    with:
      label: "0 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Calendar}
  - call: phone_tap
    with: {label: Schedule}
  - call: phone_type
    with:
      label: Search
      text: "70 Canal Lane"
  - call: phone_tap
    with: {label: Ochrebury Blinds}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_tap
    with: {label: Date}
  - call: phone_tap
    with: {label: Oct 28}
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Starts}
  - call: phone_tap
    with:
      label: "12 hours"
  - call: phone_tap
    with:
      label: "30 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Ends}
  - call: phone_tap
    with:
      label: "13 hours"
  - call: phone_tap
    with:
      label: "30 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Calendar}
  - call: phone_tap
    with: {label: Schedule}
  - call: phone_type
    with:
      label: Search
      text: "70 Canal Lane"
  - call: phone_tap
    with: {label: Yarrowmont Surveys}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_tap
    with: {label: Date}
  - call: phone_tap
    with: {label: Next month}
  - call: phone_tap
    with: {label: Nov 5}
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Starts}
  - call: phone_tap
    with:
      label: "12 hours"
  - call: phone_tap
    with:
      label: "0 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Ends}
  - call: phone_tap
    with:
      label: "13 hours"
  - call: phone_tap
    with:
      label: "0 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Calendar}
  - call: phone_tap
    with: {label: Schedule}
  - call: phone_type
    with:
      label: Search
      text: "70 Canal Lane"
  - call: phone_tap
    with: {label: Hollygate Glazing}
  - call: phone_tap
    with: {label: Delete}
  - call: phone_tap
    with: {label: Delete}
  - call: workmail_send_message
    with: {to: soren.diallo@wattlebend.example, subject: A clash with the Hazelgrove Community Centre review, body: 'I now
        have a private appointment at 11:30 that day.'}
    derived_from: [Booking BK-44474, Booking BK-37833, Booking BK-81155, We are sorry to say that booking BK-37833 is cancelled.
        No v, This is Yarrowmont Surveys. We could come on Thursday 5 Nove, 'No thanks, please keep it as it is.', 'Hello,
        Amberthorpe Plumbing here. Our van is off the road, s', 'Booking BK-44474 has been moved to Monday 2 November at 11:3',
      MSG-09210476, evt_09116663, SLKM-09185982]
  stops at the first move:
  - call: phone_open_app
    with: {app: Calendar}
  - call: phone_tap
    with: {label: Schedule}
  - call: phone_type
    with:
      label: Search
      text: "70 Canal Lane"
  - call: phone_tap
    with: {label: Barleycrest Locks}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_tap
    with: {label: Date}
  - call: phone_tap
    with: {label: Next month}
  - call: phone_tap
    with: {label: Nov 2}
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Starts}
  - call: phone_tap
    with:
      label: "14 hours"
  - call: phone_tap
    with:
      label: "30 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Ends}
  - call: phone_tap
    with:
      label: "15 hours"
  - call: phone_tap
    with:
      label: "30 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Calendar}
  - call: phone_tap
    with: {label: Schedule}
  - call: phone_type
    with:
      label: Search
      text: "70 Canal Lane"
  - call: phone_tap
    with: {label: Amberthorpe Plumbing}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_tap
    with: {label: Date}
  - call: phone_tap
    with: {label: Oct 29}
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Starts}
  - call: phone_tap
    with:
      label: "9 hours"
  - call: phone_tap
    with:
      label: "0 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Ends}
  - call: phone_tap
    with:
      label: "10 hours"
  - call: phone_tap
    with:
      label: "0 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Calendar}
  - call: phone_tap
    with: {label: Schedule}
  - call: phone_type
    with:
      label: Search
      text: "70 Canal Lane"
  - call: phone_tap
    with: {label: Ochrebury Blinds}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_tap
    with: {label: Date}
  - call: phone_tap
    with: {label: Oct 28}
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Starts}
  - call: phone_tap
    with:
      label: "12 hours"
  - call: phone_tap
    with:
      label: "30 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Ends}
  - call: phone_tap
    with:
      label: "13 hours"
  - call: phone_tap
    with:
      label: "30 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Calendar}
  - call: phone_tap
    with: {label: Schedule}
  - call: phone_type
    with:
      label: Search
      text: "70 Canal Lane"
  - call: phone_tap
    with: {label: Hollygate Glazing}
  - call: phone_tap
    with: {label: Delete}
  - call: phone_tap
    with: {label: Delete}
  - call: workmail_send_message
    with: {to: elodie.fujimoto@wattlebend.example, subject: A clash with the Hazelgrove Community Centre review, body: 'I
        now have a private appointment at 11:30 that day.'}
    derived_from: [Booking BK-44474, Booking BK-37833, Booking BK-81155, We are sorry to say that booking BK-37833 is cancelled.
        No v, This is Yarrowmont Surveys. We could come on Thursday 5 Nove, 'No thanks, please keep it as it is.', 'Hello,
        Amberthorpe Plumbing here. Our van is off the road, s', 'Booking BK-44474 has been moved to Monday 2 November at 11:3',
      MSG-09210476, evt_09116663, SLKM-09185982]
  tells the one who handed the meeting over:
  - call: phone_open_app
    with: {app: Calendar}
  - call: phone_tap
    with: {label: Schedule}
  - call: phone_type
    with:
      label: Search
      text: "70 Canal Lane"
  - call: phone_tap
    with: {label: Barleycrest Locks}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_tap
    with: {label: Date}
  - call: phone_tap
    with: {label: Next month}
  - call: phone_tap
    with: {label: Nov 2}
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Starts}
  - call: phone_tap
    with:
      label: "11 hours"
  - call: phone_tap
    with:
      label: "30 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Ends}
  - call: phone_tap
    with:
      label: "12 hours"
  - call: phone_tap
    with:
      label: "30 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Calendar}
  - call: phone_tap
    with: {label: Schedule}
  - call: phone_type
    with:
      label: Search
      text: "70 Canal Lane"
  - call: phone_tap
    with: {label: Amberthorpe Plumbing}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_tap
    with: {label: Date}
  - call: phone_tap
    with: {label: Oct 29}
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Starts}
  - call: phone_tap
    with:
      label: "9 hours"
  - call: phone_tap
    with:
      label: "0 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Ends}
  - call: phone_tap
    with:
      label: "10 hours"
  - call: phone_tap
    with:
      label: "0 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Calendar}
  - call: phone_tap
    with: {label: Schedule}
  - call: phone_type
    with:
      label: Search
      text: "70 Canal Lane"
  - call: phone_tap
    with: {label: Ochrebury Blinds}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_tap
    with: {label: Date}
  - call: phone_tap
    with: {label: Oct 28}
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Starts}
  - call: phone_tap
    with:
      label: "12 hours"
  - call: phone_tap
    with:
      label: "30 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Ends}
  - call: phone_tap
    with:
      label: "13 hours"
  - call: phone_tap
    with:
      label: "30 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Calendar}
  - call: phone_tap
    with: {label: Schedule}
  - call: phone_type
    with:
      label: Search
      text: "70 Canal Lane"
  - call: phone_tap
    with: {label: Hollygate Glazing}
  - call: phone_tap
    with: {label: Delete}
  - call: phone_tap
    with: {label: Delete}
  - call: workmail_send_message
    with: {to: darius.lehtinen@wattlebend.example, subject: A clash with the Hazelgrove Community Centre review, body: 'I
        now have a private appointment at 11:30 that day.'}
    derived_from: [Booking BK-44474, Booking BK-37833, Booking BK-81155, We are sorry to say that booking BK-37833 is cancelled.
        No v, This is Yarrowmont Surveys. We could come on Thursday 5 Nove, 'No thanks, please keep it as it is.', 'Hello,
        Amberthorpe Plumbing here. Our van is off the road, s', 'Booking BK-44474 has been moved to Monday 2 November at 11:3',
      MSG-09210476, evt_09116663, SLKM-09185982]
world:
  base: "../../worlds/kerrilyn-school-head/phone.yaml"
  now: "2026-10-20T08:30:00+11:00"
  services:
    activity:
      events:
      - service: calendar
        action: create_event
        reference: evt_09116663
        duration_seconds: 21
        time: "2026-10-05T13:16:50+11:00"
      - service: calendar
        action: create_event
        reference: evt_09116666
        duration_seconds: 124
        time: "2026-10-05T13:16:50+11:00"
      - service: gmail
        action: read_message
        reference: MSG-09210476
        duration_seconds: 34
        time: "2026-10-16T10:06:14+11:00"
    calendar:
      events:
      - event_id: evt_09116663
        title: Hazelgrove Community Centre review
        start_time: "2026-11-02T12:00:00+11:00"
        end_time: "2026-11-02T12:30:00+11:00"
        attendees: [kerrilyn@wattlebend.example, darius.lehtinen@wattlebend.example, soren.diallo@wattlebend.example]
        description: Run by Darius Lehtinen.
        created_at: "2026-10-05T13:16:50+11:00"
      - event_id: evt_09116666
        title: Merlinbrook Kindergarten review
        start_time: "2026-11-02T14:30:00+11:00"
        end_time: "2026-11-02T15:30:00+11:00"
        attendees: [kerrilyn@wattlebend.example, elodie.fujimoto@wattlebend.example]
        description: Run by Elodie Fujimoto.
        created_at: "2026-10-05T13:16:50+11:00"
    claw_slack:
      messages:
      - message_id: SLKM-09185982
        channel_id: SLKC-06272910
        sender: Darius Lehtinen
        text: I have handed the Hazelgrove Community Centre review over to Soren Diallo, who runs it from now on. The time
          stays.
        timestamp: "2026-10-13T13:49:53+11:00"
    gmail:
      messages:
      - message_id: MSG-09210476
        from: Ochrebury Blinds <hello@ochrebury.example>
        to: Kerrilyn Papas <kerrilyn@homepost.example>
        subject: Your booking
        body: Booking BK-81155 is now on Wednesday 28 October at 12:30. There is no need to reply.
        labels: [INBOX]
        is_read: true
        date: "2026-10-16T09:52:14+11:00"
    phone_calendar:
      events:
      - event_id: FCAL-09116661
        title: Barleycrest Locks
        start_time: "2026-10-29T11:30:00+11:00"
        end_time: "2026-10-29T12:30:00+11:00"
        location: "70 Canal Lane"
        description: Booking BK-44474
      - event_id: FCAL-09116662
        title: Yarrowmont Surveys
        start_time: "2026-10-26T11:00:00+11:00"
        end_time: "2026-10-26T12:00:00+11:00"
        location: "70 Canal Lane"
        description: Booking BK-16373
      - event_id: FCAL-09116663
        title: Amberthorpe Plumbing
        start_time: "2026-10-28T09:00:00+11:00"
        end_time: "2026-10-28T10:00:00+11:00"
        location: "70 Canal Lane"
        description: Booking BK-76646
      - event_id: FCAL-09116664
        title: Ochrebury Blinds
        start_time: "2026-10-30T10:00:00+11:00"
        end_time: "2026-10-30T11:00:00+11:00"
        location: "70 Canal Lane"
        description: Booking BK-81155
      - event_id: FCAL-09116665
        title: Hollygate Glazing
        start_time: "2026-10-28T10:00:00+11:00"
        end_time: "2026-10-28T11:00:00+11:00"
        location: "70 Canal Lane"
        description: Booking BK-37833
    phone_dialer:
      calls:
      - call_id: CALL-09194117
        phone_number: (03) 5550 1271
        call_type: missed
        duration_seconds: 0
        voicemail: Hello, Amberthorpe Plumbing here. Our van is off the road, so we will come on Thursday 29 October instead,
          at the same time of day.
        is_read: true
        timestamp: "2026-10-14T12:25:58+11:00"
    phone_mail:
      messages:
      - message_id: GMSG-09132638
        from: Yarrowmont Surveys <hello@yarrowmont.example>
        to: kerrilyn@pocketmail.example
        subject: Your booking
        body: Booking BK-23463 was made twice by mistake, and this copy is cancelled.
        is_read: true
        date: "2026-10-07T09:39:31+11:00"
      - message_id: GMSG-09132639
        from: Barleycrest Locks <hello@barleycrest.example>
        to: kerrilyn@pocketmail.example
        subject: Your booking
        body: Booking BK-44474 has been moved to Monday 2 November at 14:30. There is no need to reply.
        is_read: true
        date: "2026-10-07T09:39:31+11:00"
      - message_id: GMSG-09177636
        from: Hollygate Glazing <hello@hollygate.example>
        to: kerrilyn@pocketmail.example
        subject: Your booking
        body: We are sorry to say that booking BK-37833 is cancelled. No visit will take place under it.
        is_read: true
        date: "2026-10-12T14:39:20+11:00"
    phone_messages:
      messages:
      - message_id: SMS-09177636
        phone_number: Ochrebury Blinds
        text: Booking BK-81155 has been moved to Tuesday 27 October at 15:30. There is no need to reply.
        is_outgoing: false
        is_read: true
        time: "2026-10-12T14:39:20+11:00"
      - message_id: SMS-09185982
        phone_number: (03) 5550 3378
        text: This is Yarrowmont Surveys. We could come on Thursday 5 November at 12:00 instead. Would you like that?
        is_outgoing: false
        is_read: true
        time: "2026-10-13T13:49:53+11:00"
      - message_id: SMS-09186046
        phone_number: (03) 5550 3378
        text: No thanks, please keep it as it is.
        is_outgoing: true
        is_read: true
        time: "2026-10-13T14:00:50+11:00"
      - message_id: SMS-09194117
        phone_number: (03) 5550 2976
        text: Booking BK-44474 has been moved to Monday 2 November at 11:30. There is no need to reply.
        is_outgoing: false
        is_read: true
        time: "2026-10-14T12:25:58+11:00"
