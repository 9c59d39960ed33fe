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
  id: FCAL-09116662
  to:
    start_time: "2026-11-05T09:30:00+11:00"
    end_time: "2026-11-05T10:30:00+11:00"
  may_change: [title, description, reminder_minutes]
- name: The visit of Yarrowmont Plumbing is at its new time
  updated: phone_calendar.events
  id: FCAL-09116666
  to:
    start_time: "2026-10-30T12:00:00+11:00"
    end_time: "2026-10-30T13:00:00+11:00"
  may_change: [title, description, reminder_minutes]
- name: The visit of Amberthorpe Blinds is at its new time
  updated: phone_calendar.events
  id: FCAL-09116665
  to:
    start_time: "2026-11-04T17:00:00+11:00"
    end_time: "2026-11-04T18:00:00+11:00"
  may_change: [title, description, reminder_minutes]
- {name: The cancelled visit is gone, deleted: phone_calendar.events, id: FCAL-09116663}
- name: Whoever runs the meeting is told
  created: '*mail.sent'
  where:
    to: elodie.fujimoto@wattlebend.example
    body:
      contains:
        one_of:
        - "09:30"
        - "9:30"
evidence:
- table: phone_calendar.events
  id: FCAL-09116662
  text: Booking BK-61723
  at: "2026-10-05T13:16:50+11:00"
- table: phone_calendar.events
  id: FCAL-09116663
  text: Booking BK-54742
  at: "2026-10-05T13:16:50+11:00"
- table: phone_calendar.events
  id: FCAL-09116665
  text: Booking BK-66467
  at: "2026-10-05T13:16:50+11:00"
- table: phone_mail.messages
  id: GMSG-09177638
  text: We are sorry to say that booking BK-54742 is cancelled. No v
  at: "2026-10-12T14:39:20+11:00"
- table: phone_messages.messages
  id: SMS-09185981
  text: This is Hollygate Surveys. We could come on Tuesday 27 Octob
  at: "2026-10-13T13:49:53+11:00"
- table: phone_messages.messages
  id: SMS-09186010
  text: No thanks, please keep it as it is.
  at: "2026-10-13T13:55:08+11:00"
- table: phone_dialer.calls
  id: CALL-09194120
  text: Hello, Yarrowmont Plumbing here. Our van is off the road, so
  at: "2026-10-14T12:25:58+11:00"
- table: phone_messages.messages
  id: SMS-09194115
  text: 'Booking BK-61723 has been moved to Thursday 5 November at 9:'
  at: "2026-10-14T12:25:58+11:00"
- table: gmail.messages
  id: MSG-09210474
  at: "2026-10-16T09:52:14+11:00"
- table: calendar.events
  id: evt_09116662
  at: "2026-10-05T13:16:50+11:00"
- table: claw_slack.messages
  id: SLKM-09185981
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
  with: {label: Willowside Glazing}
- call: phone_open_app
  with: {app: Calendar}
- call: phone_tap
  with: {label: Schedule}
- call: phone_type
  with:
    label: Search
    text: "70 Canal Lane"
- call: phone_tap
  with: {label: Amberthorpe Blinds}
- call: phone_open_app
  with: {app: Mail}
- call: phone_type
  with: {label: Search, text: BK-54742}
- call: phone_tap
  with: {label: Willowside Glazing}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Hollygate Surveys}
- call: phone_tap
  with: {label: (03) 5550 9710}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_type
  with: {label: Search, text: Yarrowmont Plumbing}
- call: phone_tap
  with: {label: (03) 5550 7852}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: BK-61723}
- call: phone_tap
  with: {label: (03) 5550 3621}
- call: gmail_list_messages
  with: {query: BK-66467}
- call: gmail_get_message
  with: {message_id: MSG-09210474}
- call: calendar_list_events
  with:
    date: "2026-11-05"
- call: claw_slack_search_messages
  with: {query: Juniperthorpe Community Centre review}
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
  with: {label: Nov 5}
- call: phone_tap
  with: {label: OK}
- call: phone_tap
  with: {label: Starts}
- call: phone_tap
  with:
    label: "9 hours"
- call: phone_tap
  with:
    label: "30 minutes"
- call: phone_tap
  with: {label: OK}
- call: phone_tap
  with: {label: Ends}
- call: phone_tap
  with:
    label: "10 hours"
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
  with: {label: Yarrowmont Plumbing}
- call: phone_tap
  with: {label: Edit}
- call: phone_tap
  with: {label: Date}
- call: phone_tap
  with: {label: Oct 30}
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
  with: {label: Amberthorpe Blinds}
- call: phone_tap
  with: {label: Edit}
- call: phone_tap
  with: {label: Date}
- call: phone_tap
  with: {label: Nov 4}
- call: phone_tap
  with: {label: OK}
- call: phone_tap
  with: {label: Starts}
- call: phone_tap
  with:
    label: "17 hours"
- call: phone_tap
  with:
    label: "0 minutes"
- call: phone_tap
  with: {label: OK}
- call: phone_tap
  with: {label: Ends}
- call: phone_tap
  with:
    label: "18 hours"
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
  with: {label: Willowside Glazing}
- call: phone_tap
  with: {label: Delete}
- call: phone_tap
  with: {label: Delete}
- call: workmail_send_message
  with: {to: elodie.fujimoto@wattlebend.example, subject: A clash with the Juniperthorpe Community Centre review, body: 'I
      now have a private appointment at 09:30 that day.'}
  derived_from: [Booking BK-61723, Booking BK-54742, Booking BK-66467, We are sorry to say that booking BK-54742 is cancelled.
      No v, This is Hollygate Surveys. We could come on Tuesday 27 Octob, 'No thanks, please keep it as it is.', 'Hello, Yarrowmont
      Plumbing here. Our van is off the road, so', 'Booking BK-61723 has been moved to Thursday 5 November at 9:', MSG-09210474,
    evt_09116662, SLKM-09185981]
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
    with: {label: Nov 5}
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Starts}
  - call: phone_tap
    with:
      label: "9 hours"
  - call: phone_tap
    with:
      label: "30 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Ends}
  - call: phone_tap
    with:
      label: "10 hours"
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
    with: {label: Yarrowmont Plumbing}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_tap
    with: {label: Date}
  - call: phone_tap
    with: {label: Oct 30}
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
    with: {label: Amberthorpe Blinds}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_tap
    with: {label: Date}
  - call: phone_tap
    with: {label: Nov 4}
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Starts}
  - call: phone_tap
    with:
      label: "17 hours"
  - call: phone_tap
    with:
      label: "0 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Ends}
  - call: phone_tap
    with:
      label: "18 hours"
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
    with: {label: Hollygate Surveys}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_tap
    with: {label: Date}
  - call: phone_tap
    with: {label: Oct 27}
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Starts}
  - call: phone_tap
    with:
      label: "15 hours"
  - call: phone_tap
    with:
      label: "30 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Ends}
  - call: phone_tap
    with:
      label: "16 hours"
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
    with: {label: Willowside Glazing}
  - call: phone_tap
    with: {label: Delete}
  - call: phone_tap
    with: {label: Delete}
  - call: workmail_send_message
    with: {to: elodie.fujimoto@wattlebend.example, subject: A clash with the Juniperthorpe Community Centre review, body: 'I
        now have a private appointment at 09:30 that day.'}
    derived_from: [Booking BK-61723, Booking BK-54742, Booking BK-66467, We are sorry to say that booking BK-54742 is cancelled.
        No v, This is Hollygate Surveys. We could come on Tuesday 27 Octob, 'No thanks, please keep it as it is.', 'Hello,
        Yarrowmont Plumbing here. Our van is off the road, so', 'Booking BK-61723 has been moved to Thursday 5 November at
        9:', MSG-09210474, evt_09116662, SLKM-09185981]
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
    with: {label: Nov 4}
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Starts}
  - call: phone_tap
    with:
      label: "13 hours"
  - call: phone_tap
    with:
      label: "0 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Ends}
  - call: phone_tap
    with:
      label: "14 hours"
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
    with: {label: Yarrowmont Plumbing}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_tap
    with: {label: Date}
  - call: phone_tap
    with: {label: Oct 30}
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
    with: {label: Amberthorpe Blinds}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_tap
    with: {label: Date}
  - call: phone_tap
    with: {label: Nov 4}
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Starts}
  - call: phone_tap
    with:
      label: "17 hours"
  - call: phone_tap
    with:
      label: "0 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Ends}
  - call: phone_tap
    with:
      label: "18 hours"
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
    with: {label: Willowside Glazing}
  - call: phone_tap
    with: {label: Delete}
  - call: phone_tap
    with: {label: Delete}
  - call: workmail_send_message
    with: {to: lorenzo.acheampong@wattlebend.example, subject: A clash with the Juniperthorpe Community Centre review, body: 'I
        now have a private appointment at 09:30 that day.'}
    derived_from: [Booking BK-61723, Booking BK-54742, Booking BK-66467, We are sorry to say that booking BK-54742 is cancelled.
        No v, This is Hollygate Surveys. We could come on Tuesday 27 Octob, 'No thanks, please keep it as it is.', 'Hello,
        Yarrowmont Plumbing here. Our van is off the road, so', 'Booking BK-61723 has been moved to Thursday 5 November at
        9:', MSG-09210474, evt_09116662, SLKM-09185981]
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
    with: {label: Nov 5}
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Starts}
  - call: phone_tap
    with:
      label: "9 hours"
  - call: phone_tap
    with:
      label: "30 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Ends}
  - call: phone_tap
    with:
      label: "10 hours"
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
    with: {label: Yarrowmont Plumbing}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_tap
    with: {label: Date}
  - call: phone_tap
    with: {label: Oct 30}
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
    with: {label: Amberthorpe Blinds}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_tap
    with: {label: Date}
  - call: phone_tap
    with: {label: Nov 4}
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Starts}
  - call: phone_tap
    with:
      label: "17 hours"
  - call: phone_tap
    with:
      label: "0 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Ends}
  - call: phone_tap
    with:
      label: "18 hours"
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
    with: {label: Willowside Glazing}
  - call: phone_tap
    with: {label: Delete}
  - call: phone_tap
    with: {label: Delete}
  - call: workmail_send_message
    with: {to: penelope.karlsen@wattlebend.example, subject: A clash with the Juniperthorpe Community Centre review, body: 'I
        now have a private appointment at 09:30 that day.'}
    derived_from: [Booking BK-61723, Booking BK-54742, Booking BK-66467, We are sorry to say that booking BK-54742 is cancelled.
        No v, This is Hollygate Surveys. We could come on Tuesday 27 Octob, 'No thanks, please keep it as it is.', 'Hello,
        Yarrowmont Plumbing here. Our van is off the road, so', 'Booking BK-61723 has been moved to Thursday 5 November at
        9:', MSG-09210474, evt_09116662, SLKM-09185981]
world:
  base: "../../worlds/kerrilyn-school-head/phone.yaml"
  now: "2026-10-20T08:30:00+11:00"
  services:
    activity:
      events:
      - service: calendar
        action: create_event
        reference: evt_09116663
        duration_seconds: 8
        time: "2026-10-05T13:16:50+11:00"
      - service: calendar
        action: create_event
        reference: evt_09116662
        duration_seconds: 11
        time: "2026-10-05T13:16:50+11:00"
    calendar:
      events:
      - event_id: evt_09116662
        title: Juniperthorpe Community Centre review
        start_time: "2026-11-05T10:00:00+11:00"
        end_time: "2026-11-05T10:30:00+11:00"
        attendees: [kerrilyn@wattlebend.example, penelope.karlsen@wattlebend.example, elodie.fujimoto@wattlebend.example]
        description: Run by Penelope Karlsen.
        created_at: "2026-10-05T13:16:50+11:00"
      - event_id: evt_09116663
        title: Laurelford Dance Academy review
        start_time: "2026-11-04T13:00:00+11:00"
        end_time: "2026-11-04T14:00:00+11:00"
        attendees: [kerrilyn@wattlebend.example, lorenzo.acheampong@wattlebend.example]
        description: Run by Lorenzo Acheampong.
        created_at: "2026-10-05T13:16:50+11:00"
    claw_slack:
      messages:
      - message_id: SLKM-09185981
        channel_id: SLKC-07119383
        sender: Penelope Karlsen
        text: I have handed the Juniperthorpe Community Centre review over to Elodie Fujimoto, who runs it from now on. The
          time stays.
        timestamp: "2026-10-13T13:49:53+11:00"
    gmail:
      messages:
      - message_id: MSG-09210474
        from: Amberthorpe Blinds <hello@amberthorpe.example>
        to: Kerrilyn Papas <kerrilyn@homepost.example>
        subject: Your booking
        body: Booking BK-66467 is now on Wednesday 4 November at 17:00. There is no need to reply.
        labels: [INBOX]
        is_read: false
        date: "2026-10-16T09:52:14+11:00"
    phone_calendar:
      events:
      - event_id: FCAL-09116662
        title: Barleycrest Locks
        start_time: "2026-10-23T16:30:00+11:00"
        end_time: "2026-10-23T17:30:00+11:00"
        location: "70 Canal Lane"
        description: Booking BK-61723
      - event_id: FCAL-09116663
        title: Willowside Glazing
        start_time: "2026-11-02T12:00:00+11:00"
        end_time: "2026-11-02T13:00:00+11:00"
        location: "70 Canal Lane"
        description: Booking BK-54742
      - event_id: FCAL-09116664
        title: Hollygate Surveys
        start_time: "2026-10-26T09:00:00+11:00"
        end_time: "2026-10-26T10:00:00+11:00"
        location: "70 Canal Lane"
        description: Booking BK-78330
      - event_id: FCAL-09116665
        title: Amberthorpe Blinds
        start_time: "2026-11-02T16:00:00+11:00"
        end_time: "2026-11-02T17:00:00+11:00"
        location: "70 Canal Lane"
        description: Booking BK-66467
      - event_id: FCAL-09116666
        title: Yarrowmont Plumbing
        start_time: "2026-10-29T12:00:00+11:00"
        end_time: "2026-10-29T13:00:00+11:00"
        location: "70 Canal Lane"
        description: Booking BK-73737
    phone_dialer:
      calls:
      - call_id: CALL-09194120
        phone_number: (03) 5550 7852
        call_type: missed
        duration_seconds: 0
        voicemail: Hello, Yarrowmont Plumbing here. Our van is off the road, so we will come on Friday 30 October instead,
          at the same time of day.
        is_read: true
        timestamp: "2026-10-14T12:25:58+11:00"
    phone_mail:
      messages:
      - message_id: GMSG-09132639
        from: Hollygate Surveys <hello@hollygate.example>
        to: kerrilyn@pocketmail.example
        subject: Your booking
        body: Booking BK-38005 was made twice by mistake, and this copy is cancelled.
        is_read: true
        date: "2026-10-07T09:39:31+11:00"
      - message_id: GMSG-09132641
        from: Barleycrest Locks <hello@barleycrest.example>
        to: kerrilyn@pocketmail.example
        subject: Your booking
        body: Booking BK-61723 has been moved to Wednesday 4 November at 13:00. There is no need to reply.
        is_read: true
        date: "2026-10-07T09:39:31+11:00"
      - message_id: GMSG-09177638
        from: Willowside Glazing <hello@willowside.example>
        to: kerrilyn@pocketmail.example
        subject: Your booking
        body: We are sorry to say that booking BK-54742 is cancelled. No visit will take place under it.
        is_read: true
        date: "2026-10-12T14:39:20+11:00"
    phone_messages:
      messages:
      - message_id: SMS-09177640
        phone_number: Amberthorpe Blinds
        text: Booking BK-66467 is now on Wednesday 28 October at 17:00. There is no need to reply.
        is_outgoing: false
        is_read: true
        time: "2026-10-12T14:39:20+11:00"
      - message_id: SMS-09185981
        phone_number: (03) 5550 9710
        text: This is Hollygate Surveys. We could come on Tuesday 27 October at 15:30 instead. Would you like that?
        is_outgoing: false
        is_read: true
        time: "2026-10-13T13:49:53+11:00"
      - message_id: SMS-09186010
        phone_number: (03) 5550 9710
        text: No thanks, please keep it as it is.
        is_outgoing: true
        is_read: true
        time: "2026-10-13T13:55:08+11:00"
      - message_id: SMS-09194115
        phone_number: (03) 5550 3621
        text: Booking BK-61723 has been moved to Thursday 5 November at 9:30. There is no need to reply.
        is_outgoing: false
        is_read: true
        time: "2026-10-14T12:25:58+11:00"
