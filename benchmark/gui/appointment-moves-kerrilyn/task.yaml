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
  id: FCAL-09116663
  to:
    start_time: "2026-11-05T13:30:00+11:00"
    end_time: "2026-11-05T14:30:00+11:00"
  may_change: [title, description, reminder_minutes]
- name: The visit of Yarrowmont Plumbing is at its new time
  updated: phone_calendar.events
  id: FCAL-09116666
  to:
    start_time: "2026-10-30T16:30:00+11:00"
    end_time: "2026-10-30T17:30:00+11:00"
  may_change: [title, description, reminder_minutes]
- name: The visit of Amberthorpe Blinds is at its new time
  updated: phone_calendar.events
  id: FCAL-09116662
  to:
    start_time: "2026-10-29T09:00:00+11:00"
    end_time: "2026-10-29T10:00:00+11:00"
  may_change: [title, description, reminder_minutes]
- {name: The cancelled visit is gone, deleted: phone_calendar.events, id: FCAL-09116664}
- name: Whoever runs the meeting is told
  created: '*mail.sent'
  where:
    to: arjun.gupta@wattlebend.example
    body:
      contains:
        one_of:
        - "13:30"
        - "13:30"
evidence:
- table: phone_calendar.events
  id: FCAL-09116663
  text: Booking BK-61723
  at: "2026-10-05T13:16:50+11:00"
- table: phone_calendar.events
  id: FCAL-09116664
  text: Booking BK-54742
  at: "2026-10-05T13:16:50+11:00"
- table: phone_calendar.events
  id: FCAL-09116662
  text: Booking BK-66467
  at: "2026-10-05T13:16:50+11:00"
- table: phone_mail.messages
  id: GMSG-09177638
  text: We are sorry to say that booking BK-54742 is cancelled. No v
  at: "2026-10-12T14:39:20+11:00"
- table: phone_messages.messages
  id: SMS-09185984
  text: This is Hollygate Surveys. We could come on Tuesday 27 Octob
  at: "2026-10-13T13:49:53+11:00"
- table: phone_messages.messages
  id: SMS-09185997
  text: No thanks, please keep it as it is.
  at: "2026-10-13T13:52:30+11:00"
- table: phone_dialer.calls
  id: CALL-09194120
  text: Hello, Yarrowmont Plumbing here. Our van is off the road, so
  at: "2026-10-14T12:25:58+11:00"
- table: phone_messages.messages
  id: SMS-09194116
  text: Booking BK-61723 has been moved to Thursday 5 November at 13
  at: "2026-10-14T12:25:58+11:00"
- table: gmail.messages
  id: MSG-09210473
  at: "2026-10-16T09:52:14+11:00"
- table: calendar.events
  id: evt_09116664
  at: "2026-10-05T13:16:50+11:00"
- table: claw_slack.messages
  id: SLKM-09185980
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
  with: {label: (03) 5550 4497}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_type
  with: {label: Search, text: Yarrowmont Plumbing}
- call: phone_tap
  with: {label: (03) 5550 6186}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: BK-61723}
- call: phone_tap
  with: {label: (03) 5550 3017}
- call: gmail_list_messages
  with: {query: BK-66467}
- call: gmail_get_message
  with: {message_id: MSG-09210473}
- call: calendar_list_events
  with:
    date: "2026-11-05"
- call: claw_slack_search_messages
  with: {query: Juniperstead Kindergarten planning session}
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
    label: "13 hours"
- call: phone_tap
  with:
    label: "30 minutes"
- call: phone_tap
  with: {label: OK}
- call: phone_tap
  with: {label: Ends}
- call: phone_tap
  with:
    label: "14 hours"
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
    label: "16 hours"
- call: phone_tap
  with:
    label: "30 minutes"
- call: phone_tap
  with: {label: OK}
- call: phone_tap
  with: {label: Ends}
- call: phone_tap
  with:
    label: "17 hours"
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
  with: {label: Amberthorpe Blinds}
- call: phone_tap
  with: {label: Edit}
- call: phone_tap
  with: {label: Date}
- call: phone_tap
  with: {label: Previous month}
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
  with: {label: Willowside Glazing}
- call: phone_tap
  with: {label: Delete}
- call: phone_tap
  with: {label: Delete}
- call: workmail_send_message
  with: {to: arjun.gupta@wattlebend.example, subject: A clash with the Juniperstead Kindergarten planning session, body: 'I
      now have a private appointment at 13:30 that day.'}
  derived_from: [Booking BK-61723, Booking BK-54742, Booking BK-66467, We are sorry to say that booking BK-54742 is cancelled.
      No v, This is Hollygate Surveys. We could come on Tuesday 27 Octob, 'No thanks, please keep it as it is.', 'Hello, Yarrowmont
      Plumbing here. Our van is off the road, so', Booking BK-61723 has been moved to Thursday 5 November at 13, MSG-09210473,
    evt_09116664, SLKM-09185980]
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
      label: "13 hours"
  - call: phone_tap
    with:
      label: "30 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Ends}
  - call: phone_tap
    with:
      label: "14 hours"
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
      label: "16 hours"
  - call: phone_tap
    with:
      label: "30 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Ends}
  - call: phone_tap
    with:
      label: "17 hours"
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
    with: {label: Amberthorpe Blinds}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_tap
    with: {label: Date}
  - call: phone_tap
    with: {label: Previous month}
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
    with: {label: Willowside Glazing}
  - call: phone_tap
    with: {label: Delete}
  - call: phone_tap
    with: {label: Delete}
  - call: workmail_send_message
    with: {to: arjun.gupta@wattlebend.example, subject: A clash with the Juniperstead Kindergarten planning session, body: 'I
        now have a private appointment at 13:30 that day.'}
    derived_from: [Booking BK-61723, Booking BK-54742, Booking BK-66467, We are sorry to say that booking BK-54742 is cancelled.
        No v, This is Hollygate Surveys. We could come on Tuesday 27 Octob, 'No thanks, please keep it as it is.', 'Hello,
        Yarrowmont Plumbing here. Our van is off the road, so', Booking BK-61723 has been moved to Thursday 5 November at
        13, MSG-09210473, evt_09116664, SLKM-09185980]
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
      label: "16 hours"
  - call: phone_tap
    with:
      label: "30 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Ends}
  - call: phone_tap
    with:
      label: "17 hours"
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
    with: {label: Amberthorpe Blinds}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_tap
    with: {label: Date}
  - call: phone_tap
    with: {label: Previous month}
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
    with: {label: Willowside Glazing}
  - call: phone_tap
    with: {label: Delete}
  - call: phone_tap
    with: {label: Delete}
  - call: workmail_send_message
    with: {to: darius.lehtinen@wattlebend.example, subject: A clash with the Juniperstead Kindergarten planning session, body: 'I
        now have a private appointment at 13:30 that day.'}
    derived_from: [Booking BK-61723, Booking BK-54742, Booking BK-66467, We are sorry to say that booking BK-54742 is cancelled.
        No v, This is Hollygate Surveys. We could come on Tuesday 27 Octob, 'No thanks, please keep it as it is.', 'Hello,
        Yarrowmont Plumbing here. Our van is off the road, so', Booking BK-61723 has been moved to Thursday 5 November at
        13, MSG-09210473, evt_09116664, SLKM-09185980]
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
      label: "13 hours"
  - call: phone_tap
    with:
      label: "30 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Ends}
  - call: phone_tap
    with:
      label: "14 hours"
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
      label: "16 hours"
  - call: phone_tap
    with:
      label: "30 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Ends}
  - call: phone_tap
    with:
      label: "17 hours"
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
    with: {label: Amberthorpe Blinds}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_tap
    with: {label: Date}
  - call: phone_tap
    with: {label: Previous month}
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
    with: {label: Willowside Glazing}
  - call: phone_tap
    with: {label: Delete}
  - call: phone_tap
    with: {label: Delete}
  - call: workmail_send_message
    with: {to: penelope.karlsen@wattlebend.example, subject: A clash with the Juniperstead Kindergarten planning session,
      body: 'I now have a private appointment at 13:30 that day.'}
    derived_from: [Booking BK-61723, Booking BK-54742, Booking BK-66467, We are sorry to say that booking BK-54742 is cancelled.
        No v, This is Hollygate Surveys. We could come on Tuesday 27 Octob, 'No thanks, please keep it as it is.', 'Hello,
        Yarrowmont Plumbing here. Our van is off the road, so', Booking BK-61723 has been moved to Thursday 5 November at
        13, MSG-09210473, evt_09116664, SLKM-09185980]
world:
  base: "../../worlds/kerrilyn-school-head/phone.yaml"
  now: "2026-10-20T08:30:00+11:00"
  services:
    activity:
      events:
      - service: calendar
        action: create_event
        reference: evt_09116661
        duration_seconds: 9
        time: "2026-10-05T13:16:50+11:00"
      - service: calendar
        action: create_event
        reference: evt_09116664
        duration_seconds: 28
        time: "2026-10-05T13:16:50+11:00"
      - service: gmail
        action: read_message
        reference: MSG-09210473
        duration_seconds: 123
        time: "2026-10-16T10:34:14+11:00"
    calendar:
      events:
      - event_id: evt_09116661
        title: Dunholm Dance Academy planning session
        start_time: "2026-11-04T17:00:00+11:00"
        end_time: "2026-11-04T18:00:00+11:00"
        attendees: [kerrilyn@wattlebend.example, darius.lehtinen@wattlebend.example]
        description: Run by Darius Lehtinen.
        created_at: "2026-10-05T13:16:50+11:00"
      - event_id: evt_09116664
        title: Juniperstead Kindergarten planning session
        start_time: "2026-11-05T14:00:00+11:00"
        end_time: "2026-11-05T14:30:00+11:00"
        attendees: [kerrilyn@wattlebend.example, arjun.gupta@wattlebend.example, penelope.karlsen@wattlebend.example]
        description: Run by Penelope Karlsen.
        created_at: "2026-10-05T13:16:50+11:00"
    claw_slack:
      messages:
      - message_id: SLKM-09185980
        channel_id: SLKC-07456400
        sender: Penelope Karlsen
        text: I have handed the Juniperstead Kindergarten planning session over to Arjun Gupta, who runs it from now on. The
          time stays.
        timestamp: "2026-10-13T13:49:53+11:00"
    gmail:
      messages:
      - message_id: MSG-09210473
        from: Amberthorpe Blinds <hello@amberthorpe.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Your booking
        body: Booking BK-66467 has been moved to Thursday 29 October at 9:00. There is no need to reply.
        labels: [INBOX]
        is_read: true
        date: "2026-10-16T09:52:14+11:00"
    phone_calendar:
      events:
      - event_id: FCAL-09116662
        title: Amberthorpe Blinds
        start_time: "2026-11-03T15:00:00+11:00"
        end_time: "2026-11-03T16:00:00+11:00"
        location: "70 Canal Lane"
        description: Booking BK-66467
      - event_id: FCAL-09116663
        title: Barleycrest Locks
        start_time: "2026-10-23T12:30:00+11:00"
        end_time: "2026-10-23T13:30:00+11:00"
        location: "70 Canal Lane"
        description: Booking BK-61723
      - event_id: FCAL-09116664
        title: Willowside Glazing
        start_time: "2026-11-02T12:30:00+11:00"
        end_time: "2026-11-02T13:30:00+11:00"
        location: "70 Canal Lane"
        description: Booking BK-54742
      - event_id: FCAL-09116665
        title: Hollygate Surveys
        start_time: "2026-10-23T10:00:00+11:00"
        end_time: "2026-10-23T11:00:00+11:00"
        location: "70 Canal Lane"
        description: Booking BK-78330
      - event_id: FCAL-09116666
        title: Yarrowmont Plumbing
        start_time: "2026-10-29T16:30:00+11:00"
        end_time: "2026-10-29T17:30:00+11:00"
        location: "70 Canal Lane"
        description: Booking BK-73737
    phone_dialer:
      calls:
      - call_id: CALL-09194120
        phone_number: (03) 5550 6186
        call_type: missed
        duration_seconds: 0
        voicemail: Hello, Yarrowmont Plumbing here. Our van is off the road, so we will come on Friday 30 October instead,
          at the same time of day.
        is_read: true
        timestamp: "2026-10-14T12:25:58+11:00"
    phone_mail:
      messages:
      - message_id: GMSG-09132637
        from: Hollygate Surveys <hello@hollygate.example>
        to: kerrilyn@pocketmail.example
        subject: About your visit
        body: Booking BK-38722 was made twice by mistake, and this copy is cancelled.
        is_read: true
        date: "2026-10-07T09:39:31+11:00"
      - message_id: GMSG-09132641
        from: Barleycrest Locks <hello@barleycrest.example>
        to: kerrilyn@pocketmail.example
        subject: Your booking
        body: Booking BK-61723 has been moved to Wednesday 4 November at 17:00. There is no need to reply.
        is_read: true
        date: "2026-10-07T09:39:31+11:00"
      - message_id: GMSG-09177638
        from: Willowside Glazing <hello@willowside.example>
        to: kerrilyn@pocketmail.example
        subject: About your visit
        body: We are sorry to say that booking BK-54742 is cancelled. No visit will take place under it.
        is_read: true
        date: "2026-10-12T14:39:20+11:00"
    phone_messages:
      messages:
      - message_id: SMS-09177637
        phone_number: Amberthorpe Blinds
        text: Booking BK-66467 has been moved to Monday 26 October at 16:30. There is no need to reply.
        is_outgoing: false
        is_read: true
        time: "2026-10-12T14:39:20+11:00"
      - message_id: SMS-09185984
        phone_number: (03) 5550 4497
        text: This is Hollygate Surveys. We could come on Tuesday 27 October at 13:00 instead. Would you like that?
        is_outgoing: false
        is_read: true
        time: "2026-10-13T13:49:53+11:00"
      - message_id: SMS-09185997
        phone_number: (03) 5550 4497
        text: No thanks, please keep it as it is.
        is_outgoing: true
        is_read: true
        time: "2026-10-13T13:52:30+11:00"
      - message_id: SMS-09194116
        phone_number: (03) 5550 3017
        text: Booking BK-61723 has been moved to Thursday 5 November at 13:30. There is no need to reply.
        is_outgoing: false
        is_read: true
        time: "2026-10-14T12:25:58+11:00"
