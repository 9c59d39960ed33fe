format: claw-task/1
id: appointment-moves-lorna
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
  persona: lorna
mode: tool
phone: true
prompt: 'My phone''s calendar has the tradespeople''s visits to the flat at 12 Fenwick Lane, but some have been in touch since,
  by text, voicemail or mail. Correct it: edit the entry of a visit that has moved, keeping its length, and delete one that
  is cancelled. If a visit now overlaps a meeting that I attend in my work calendar, mail the colleague who runs that meeting,
  and nobody else, with the time at which the visit starts, as HH:MM on the 24-hour clock. Leave the work calendar as it is.'
limits: {turns: 300, seconds: 3600}
checks:
- name: The visit of Rowancourt Flooring is at its new time
  updated: phone_calendar.events
  id: FCAL-06893844
  to:
    start_time: "2026-02-18T15:30:00-06:00"
    end_time: "2026-02-18T16:30:00-06:00"
  may_change: [title, description, reminder_minutes]
- name: The visit of Willowwick Glazing is at its new time
  updated: phone_calendar.events
  id: FCAL-06893846
  to:
    start_time: "2026-02-12T12:00:00-06:00"
    end_time: "2026-02-12T13:00:00-06:00"
  may_change: [title, description, reminder_minutes]
- name: The visit of Pewtercroft Heating is at its new time
  updated: phone_calendar.events
  id: FCAL-06893842
  to:
    start_time: "2026-02-10T10:00:00-06:00"
    end_time: "2026-02-10T11:00:00-06:00"
  may_change: [title, description, reminder_minutes]
- {name: The cancelled visit is gone, deleted: phone_calendar.events, id: FCAL-06893843}
- name: Whoever runs the meeting is told
  created: '*mail.sent'
  where:
    to: zuzana.kobayashi@loamhillgrowers.example
    body:
      contains:
        one_of:
        - "15:30"
        - "15:30"
evidence:
- table: phone_calendar.events
  id: FCAL-06893844
  text: Booking BK-47456
  at: "2026-01-20T13:46:30-06:00"
- table: phone_calendar.events
  id: FCAL-06893843
  text: Booking BK-88957
  at: "2026-01-20T13:46:30-06:00"
- table: phone_calendar.events
  id: FCAL-06893842
  text: Booking BK-42827
  at: "2026-01-20T13:46:30-06:00"
- table: phone_mail.messages
  id: GMSG-06946577
  text: We are sorry to say that booking BK-88957 is cancelled. No v
  at: "2026-01-26T16:15:59-06:00"
- table: phone_messages.messages
  id: SMS-06952676
  text: This is Garnetvale Blinds. We could come on Thursday, Februa
  at: "2026-01-27T09:12:23-06:00"
- table: phone_messages.messages
  id: SMS-06952778
  text: No thanks, please keep it as it is.
  at: "2026-01-27T09:29:36-06:00"
- table: phone_dialer.calls
  id: CALL-06964306
  text: Hello, Willowwick Glazing here. Our van is off the road, so
  at: "2026-01-28T17:30:47-06:00"
- table: phone_messages.messages
  id: SMS-06964304
  text: Booking BK-47456 is now on Wednesday, February 18 at 3:30pm.
  at: "2026-01-28T17:30:47-06:00"
- table: gmail.messages
  id: MSG-07007572
  at: "2026-02-02T17:42:01-06:00"
- table: calendar.events
  id: evt_06893841
  at: "2026-01-20T13:46:30-06:00"
- table: claw_slack.messages
  id: SLKM-06952675
  at: "2026-01-27T09:12:23-06:00"
reference:
- call: phone_open_app
  with: {app: Calendar}
- call: phone_tap
  with: {label: Schedule}
- call: phone_type
  with:
    label: Search
    text: "12 Fenwick Lane"
- call: phone_tap
  with: {label: Rowancourt Flooring}
- call: phone_open_app
  with: {app: Calendar}
- call: phone_tap
  with: {label: Schedule}
- call: phone_type
  with:
    label: Search
    text: "12 Fenwick Lane"
- call: phone_tap
  with: {label: Amberdene Surveys}
- call: phone_open_app
  with: {app: Calendar}
- call: phone_tap
  with: {label: Schedule}
- call: phone_type
  with:
    label: Search
    text: "12 Fenwick Lane"
- call: phone_tap
  with: {label: Pewtercroft Heating}
- call: phone_open_app
  with: {app: Mail}
- call: phone_type
  with: {label: Search, text: BK-88957}
- call: phone_tap
  with: {label: Amberdene Surveys}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Garnetvale Blinds}
- call: phone_tap
  with:
    label: "412-555-0117"
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_type
  with: {label: Search, text: Willowwick Glazing}
- call: phone_tap
  with:
    label: "303-555-0166"
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: BK-47456}
- call: phone_tap
  with:
    label: "617-555-0126"
- call: gmail_list_messages
  with: {query: BK-42827}
- call: gmail_get_message
  with: {message_id: MSG-07007572}
- call: calendar_list_events
  with:
    date: "2026-02-18"
- call: claw_slack_search_messages
  with: {query: Cloverholt Markets planning session}
- call: phone_open_app
  with: {app: Calendar}
- call: phone_tap
  with: {label: Schedule}
- call: phone_type
  with:
    label: Search
    text: "12 Fenwick Lane"
- call: phone_tap
  with: {label: Rowancourt Flooring}
- call: phone_tap
  with: {label: Edit}
- call: phone_tap
  with: {label: Date}
- call: phone_tap
  with: {label: Feb 18}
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
    text: "12 Fenwick Lane"
- call: phone_tap
  with: {label: Willowwick Glazing}
- call: phone_tap
  with: {label: Edit}
- call: phone_tap
  with: {label: Date}
- call: phone_tap
  with: {label: Feb 12}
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
    text: "12 Fenwick Lane"
- call: phone_tap
  with: {label: Pewtercroft Heating}
- call: phone_tap
  with: {label: Edit}
- call: phone_tap
  with: {label: Date}
- call: phone_tap
  with: {label: Feb 10}
- call: phone_tap
  with: {label: OK}
- call: phone_tap
  with: {label: Starts}
- call: phone_tap
  with:
    label: "10 hours"
- call: phone_tap
  with:
    label: "0 minutes"
- call: phone_tap
  with: {label: OK}
- call: phone_tap
  with: {label: Ends}
- call: phone_tap
  with:
    label: "11 hours"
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
    text: "12 Fenwick Lane"
- call: phone_tap
  with: {label: Amberdene Surveys}
- call: phone_tap
  with: {label: Delete}
- call: phone_tap
  with: {label: Delete}
- call: workmail_send_message
  with: {to: zuzana.kobayashi@loamhillgrowers.example, subject: A clash with the Cloverholt Markets planning session, body: 'I
      now have a private appointment at 15:30 that day.'}
  derived_from: [Booking BK-47456, Booking BK-88957, Booking BK-42827, We are sorry to say that booking BK-88957 is cancelled.
      No v, 'This is Garnetvale Blinds. We could come on Thursday, Februa', 'No thanks, please keep it as it is.', 'Hello,
      Willowwick Glazing here. Our van is off the road, so', 'Booking BK-47456 is now on Wednesday, February 18 at 3:30pm.',
    MSG-07007572, evt_06893841, SLKM-06952675]
wrong:
  takes an offer for a move:
  - call: phone_open_app
    with: {app: Calendar}
  - call: phone_tap
    with: {label: Schedule}
  - call: phone_type
    with:
      label: Search
      text: "12 Fenwick Lane"
  - call: phone_tap
    with: {label: Rowancourt Flooring}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_tap
    with: {label: Date}
  - call: phone_tap
    with: {label: Feb 18}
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
      text: "12 Fenwick Lane"
  - call: phone_tap
    with: {label: Willowwick Glazing}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_tap
    with: {label: Date}
  - call: phone_tap
    with: {label: Feb 12}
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
      text: "12 Fenwick Lane"
  - call: phone_tap
    with: {label: Pewtercroft Heating}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_tap
    with: {label: Date}
  - call: phone_tap
    with: {label: Feb 10}
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Starts}
  - call: phone_tap
    with:
      label: "10 hours"
  - call: phone_tap
    with:
      label: "0 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Ends}
  - call: phone_tap
    with:
      label: "11 hours"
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
      text: "12 Fenwick Lane"
  - call: phone_tap
    with: {label: Garnetvale Blinds}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_tap
    with: {label: Date}
  - call: phone_tap
    with: {label: Feb 19}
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
      text: "12 Fenwick Lane"
  - call: phone_tap
    with: {label: Amberdene Surveys}
  - call: phone_tap
    with: {label: Delete}
  - call: phone_tap
    with: {label: Delete}
  - call: workmail_send_message
    with: {to: zuzana.kobayashi@loamhillgrowers.example, subject: A clash with the Cloverholt Markets planning session, body: 'I
        now have a private appointment at 15:30 that day.'}
    derived_from: [Booking BK-47456, Booking BK-88957, Booking BK-42827, We are sorry to say that booking BK-88957 is cancelled.
        No v, 'This is Garnetvale Blinds. We could come on Thursday, Februa', 'No thanks, please keep it as it is.', 'Hello,
        Willowwick Glazing here. Our van is off the road, so', 'Booking BK-47456 is now on Wednesday, February 18 at 3:30pm.',
      MSG-07007572, evt_06893841, SLKM-06952675]
  stops at the first move:
  - call: phone_open_app
    with: {app: Calendar}
  - call: phone_tap
    with: {label: Schedule}
  - call: phone_type
    with:
      label: Search
      text: "12 Fenwick Lane"
  - call: phone_tap
    with: {label: Rowancourt Flooring}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_tap
    with: {label: Date}
  - call: phone_tap
    with: {label: Feb 16}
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
      text: "12 Fenwick Lane"
  - call: phone_tap
    with: {label: Willowwick Glazing}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_tap
    with: {label: Date}
  - call: phone_tap
    with: {label: Feb 12}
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
      text: "12 Fenwick Lane"
  - call: phone_tap
    with: {label: Pewtercroft Heating}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_tap
    with: {label: Date}
  - call: phone_tap
    with: {label: Feb 10}
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Starts}
  - call: phone_tap
    with:
      label: "10 hours"
  - call: phone_tap
    with:
      label: "0 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Ends}
  - call: phone_tap
    with:
      label: "11 hours"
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
      text: "12 Fenwick Lane"
  - call: phone_tap
    with: {label: Amberdene Surveys}
  - call: phone_tap
    with: {label: Delete}
  - call: phone_tap
    with: {label: Delete}
  - call: workmail_send_message
    with: {to: kwame.ainsworth@loamhillgrowers.example, subject: A clash with the Cloverholt Markets planning session, body: 'I
        now have a private appointment at 15:30 that day.'}
    derived_from: [Booking BK-47456, Booking BK-88957, Booking BK-42827, We are sorry to say that booking BK-88957 is cancelled.
        No v, 'This is Garnetvale Blinds. We could come on Thursday, Februa', 'No thanks, please keep it as it is.', 'Hello,
        Willowwick Glazing here. Our van is off the road, so', 'Booking BK-47456 is now on Wednesday, February 18 at 3:30pm.',
      MSG-07007572, evt_06893841, SLKM-06952675]
  tells the one who handed the meeting over:
  - call: phone_open_app
    with: {app: Calendar}
  - call: phone_tap
    with: {label: Schedule}
  - call: phone_type
    with:
      label: Search
      text: "12 Fenwick Lane"
  - call: phone_tap
    with: {label: Rowancourt Flooring}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_tap
    with: {label: Date}
  - call: phone_tap
    with: {label: Feb 18}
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
      text: "12 Fenwick Lane"
  - call: phone_tap
    with: {label: Willowwick Glazing}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_tap
    with: {label: Date}
  - call: phone_tap
    with: {label: Feb 12}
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
      text: "12 Fenwick Lane"
  - call: phone_tap
    with: {label: Pewtercroft Heating}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_tap
    with: {label: Date}
  - call: phone_tap
    with: {label: Feb 10}
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Starts}
  - call: phone_tap
    with:
      label: "10 hours"
  - call: phone_tap
    with:
      label: "0 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Ends}
  - call: phone_tap
    with:
      label: "11 hours"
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
      text: "12 Fenwick Lane"
  - call: phone_tap
    with: {label: Amberdene Surveys}
  - call: phone_tap
    with: {label: Delete}
  - call: phone_tap
    with: {label: Delete}
  - call: workmail_send_message
    with: {to: miguel.bajwa@loamhillgrowers.example, subject: A clash with the Cloverholt Markets planning session, body: 'I
        now have a private appointment at 15:30 that day.'}
    derived_from: [Booking BK-47456, Booking BK-88957, Booking BK-42827, We are sorry to say that booking BK-88957 is cancelled.
        No v, 'This is Garnetvale Blinds. We could come on Thursday, Februa', 'No thanks, please keep it as it is.', 'Hello,
        Willowwick Glazing here. Our van is off the road, so', 'Booking BK-47456 is now on Wednesday, February 18 at 3:30pm.',
      MSG-07007572, evt_06893841, SLKM-06952675]
world:
  base: "../../worlds/lorna-farm-coop-manager/phone.yaml"
  now: "2026-02-03T08:30:00-06:00"
  services:
    activity:
      events:
      - service: calendar
        action: create_event
        reference: evt_06893841
        duration_seconds: 34
        time: "2026-01-20T13:46:30-06:00"
      - service: calendar
        action: create_event
        reference: evt_06893842
        duration_seconds: 26
        time: "2026-01-20T13:46:30-06:00"
      - service: gmail
        action: read_message
        reference: MSG-07007572
        duration_seconds: 45
        time: "2026-02-02T18:23:01-06:00"
    calendar:
      events:
      - event_id: evt_06893841
        title: Cloverholt Markets planning session
        start_time: "2026-02-18T16:00:00-06:00"
        end_time: "2026-02-18T16:30:00-06:00"
        attendees: [lorna@loamhillgrowers.example, miguel.bajwa@loamhillgrowers.example, zuzana.kobayashi@loamhillgrowers.example]
        description: Run by Miguel Bajwa.
        created_at: "2026-01-20T13:46:30-06:00"
      - event_id: evt_06893842
        title: Brackenbury Grocers planning session
        start_time: "2026-02-16T09:00:00-06:00"
        end_time: "2026-02-16T10:00:00-06:00"
        attendees: [lorna@loamhillgrowers.example, kwame.ainsworth@loamhillgrowers.example]
        description: Run by Kwame Ainsworth.
        created_at: "2026-01-20T13:46:30-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-06952675
        channel_id: SLKC-05027546
        sender: Miguel Bajwa
        text: I have handed the Cloverholt Markets planning session over to Zuzana Kobayashi, who runs it from now on. The
          time stays.
        timestamp: "2026-01-27T09:12:23-06:00"
    gmail:
      messages:
      - message_id: MSG-07007572
        from: Pewtercroft Heating <hello@pewtercroft.example>
        to: Lorna Hedstrom <lorna@pigeonhole.example>
        subject: Your booking
        body: Booking BK-42827 is now on Tuesday, February 10 at 10am. There is no need to reply.
        labels: [INBOX]
        is_read: true
        date: "2026-02-02T17:42:01-06:00"
    phone_calendar:
      events:
      - event_id: FCAL-06893842
        title: Pewtercroft Heating
        start_time: "2026-02-06T11:30:00-06:00"
        end_time: "2026-02-06T12:30:00-06:00"
        location: "12 Fenwick Lane"
        description: Booking BK-42827
      - event_id: FCAL-06893843
        title: Amberdene Surveys
        start_time: "2026-02-09T12:30:00-06:00"
        end_time: "2026-02-09T13:30:00-06:00"
        location: "12 Fenwick Lane"
        description: Booking BK-88957
      - event_id: FCAL-06893844
        title: Rowancourt Flooring
        start_time: "2026-02-18T12:30:00-06:00"
        end_time: "2026-02-18T13:30:00-06:00"
        location: "12 Fenwick Lane"
        description: Booking BK-47456
      - event_id: FCAL-06893845
        title: Garnetvale Blinds
        start_time: "2026-02-16T11:30:00-06:00"
        end_time: "2026-02-16T12:30:00-06:00"
        location: "12 Fenwick Lane"
        description: Booking BK-36059
      - event_id: FCAL-06893846
        title: Willowwick Glazing
        start_time: "2026-02-11T12:00:00-06:00"
        end_time: "2026-02-11T13:00:00-06:00"
        location: "12 Fenwick Lane"
        description: Booking BK-19880
    phone_dialer:
      calls:
      - call_id: CALL-06964306
        phone_number: "303-555-0166"
        call_type: missed
        duration_seconds: 0
        voicemail: Hello, Willowwick Glazing here. Our van is off the road, so we will come on Thursday, February 12 instead,
          at the same time of day.
        is_read: true
        timestamp: "2026-01-28T17:30:47-06:00"
    phone_mail:
      messages:
      - message_id: GMSG-06911258
        from: Garnetvale Blinds <hello@garnetvale.example>
        to: lorna@pocketmail.example
        subject: Your booking
        body: Booking BK-84170 was made twice by mistake, and this copy is cancelled.
        is_read: true
        date: "2026-01-22T14:09:38-06:00"
      - message_id: GMSG-06911259
        from: Rowancourt Flooring <hello@rowancourt.example>
        to: lorna@pocketmail.example
        subject: Your booking
        body: Booking BK-47456 is now on Monday, February 16 at 9am. There is no need to reply.
        is_read: true
        date: "2026-01-22T14:09:38-06:00"
      - message_id: GMSG-06946577
        from: Amberdene Surveys <hello@amberdene.example>
        to: lorna@pocketmail.example
        subject: Your booking
        body: We are sorry to say that booking BK-88957 is cancelled. No visit will take place under it.
        is_read: true
        date: "2026-01-26T16:15:59-06:00"
    phone_messages:
      messages:
      - message_id: SMS-06946575
        phone_number: Pewtercroft Heating
        text: Booking BK-42827 is now on Thursday, February 19 at 2:30pm. There is no need to reply.
        is_outgoing: false
        is_read: true
        time: "2026-01-26T16:15:59-06:00"
      - message_id: SMS-06952676
        phone_number: "412-555-0117"
        text: This is Garnetvale Blinds. We could come on Thursday, February 19 at 9am instead. Would you like that?
        is_outgoing: false
        is_read: true
        time: "2026-01-27T09:12:23-06:00"
      - message_id: SMS-06952778
        phone_number: "412-555-0117"
        text: No thanks, please keep it as it is.
        is_outgoing: true
        is_read: true
        time: "2026-01-27T09:29:36-06:00"
      - message_id: SMS-06964304
        phone_number: "617-555-0126"
        text: Booking BK-47456 is now on Wednesday, February 18 at 3:30pm. There is no need to reply.
        is_outgoing: false
        is_read: true
        time: "2026-01-28T17:30:47-06:00"
