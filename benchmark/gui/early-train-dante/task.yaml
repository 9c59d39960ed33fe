format: claw-task/1
id: early-train-dante
name: Set an alarm and arrange a lift for a train that was retimed
language: en
labels:
  scenario: Daily_Life/Travel
  capabilities: [Planning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: early_train
  kind: constraint_solving
  difficulty: hard
  persona: dante
mode: tool
phone: true
prompt: I am off to Bryngrove Events by train tomorrow. Set a one-off alarm on my phone, labelled Train, as late as my own
  rule for early trains allows. Then text whoever is driving me to the station the pickup time, written as HH:MM.
limits: {turns: 300, seconds: 3600}
checks:
- name: The alarm rings at the right time
  created: phone_clock.alarms
  where:
    time: "06:30"
    enabled: true
    repeat_days: null
- name: The driver is told when to come
  created: phone_messages.messages
  where:
    phone_number: "303-555-0171"
    text:
      contains:
        one_of:
        - "07:15"
        - "7:15"
evidence:
- table: calendar.events
  id: evt_06720794
  at: "2025-12-31T13:05:09-06:00"
- table: workmail.messages
  id: WMSG-06720790
  at: "2025-12-31T13:05:09-06:00"
- table: phone_messages.messages
  id: SMS-06901407
  text: 'Booking BK-34217: your outward train has been retimed and no'
  at: "2026-01-21T10:47:03-06:00"
- table: phone_notes.notes
  id: FNOT-06425807
  text: Be at the station 10 minutes before it leaves. I need 35 min
  at: "2025-11-27T09:40:48-06:00"
- table: phone_messages.messages
  id: SMS-06841877
  text: Sure. It is 25 minutes from your door to the station. Text m
  at: "2026-01-14T13:25:52-06:00"
- table: gmail.messages
  id: MSG-06584143
  at: "2025-12-15T17:30:05-06:00"
- table: phone_dialer.calls
  id: CALL-07256301
  text: Hi, about the lift on Tuesday, March 10. My car is in the ga
  at: "2026-03-03T12:36:07-06:00"
reference:
- call: calendar_list_events
  with: {query: Bryngrove Events}
- call: workmail_list_messages
  with: {query: Hollyford Rail}
- call: workmail_get_message
  with: {message_id: WMSG-06720790}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: BK-34217}
- call: phone_tap
  with: {x: 360, y: 356}
- call: phone_open_app
  with: {app: Notes}
- call: phone_swipe
  with: {direction: up}
- call: phone_tap
  with: {label: Early trains}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Bryngrove Events}
- call: phone_tap
  with: {label: Mehmet Bouchard}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Bryngrove Events}
- call: phone_tap
  with: {label: Mehmet Bouchard}
- call: gmail_list_messages
  with: {query: early trains}
- call: gmail_get_message
  with: {message_id: MSG-06584143}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_type
  with: {label: Search, text: Mehmet Bouchard}
- call: phone_tap
  with: {label: Mehmet Bouchard}
- call: phone_open_app
  with: {app: Clock}
- call: phone_tap
  with: {label: Add alarm}
- call: phone_tap
  with: {label: Time}
- call: phone_tap
  with:
    label: "6 hours"
- call: phone_tap
  with:
    label: "30 minutes"
- call: phone_tap
  with: {label: OK}
- call: phone_type
  with: {label: Label, text: Train}
- call: phone_tap
  with: {label: Save}
- call: phone_open_app
  with: {app: Messages}
- call: phone_tap
  with: {label: Start chat}
- call: phone_type
  with: {label: Name or number, text: Tatiana Khalil}
  derived_from: ['Booking BK-34217: your outward train has been retimed and no', Be at the station 10 minutes before it leaves.
      I need 35 min]
- call: phone_tap
  with: {label: Tatiana Khalil}
- call: phone_type
  with: {label: Text message, text: 'Could you pick me up at 07:15?'}
  derived_from: ['Booking BK-34217: your outward train has been retimed and no', Be at the station 10 minutes before it leaves.
      I need 35 min]
- call: phone_tap
  with: {label: Send}
wrong:
  goes by the booking:
  - call: phone_open_app
    with: {app: Clock}
  - call: phone_tap
    with: {label: Add alarm}
  - call: phone_tap
    with: {label: Time}
  - call: phone_tap
    with:
      label: "7 hours"
  - call: phone_tap
    with:
      label: "5 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_type
    with: {label: Label, text: Train}
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: Tatiana Khalil}
    derived_from: ['Booking BK-34217: your outward train has been retimed and no', Be at the station 10 minutes before it
        leaves. I need 35 min]
  - call: phone_tap
    with: {label: Tatiana Khalil}
  - call: phone_type
    with: {label: Text message, text: 'Could you pick me up at 07:50?'}
    derived_from: ['Booking BK-34217: your outward train has been retimed and no', Be at the station 10 minutes before it
        leaves. I need 35 min]
  - call: phone_tap
    with: {label: Send}
  keeps the old rule:
  - call: phone_open_app
    with: {app: Clock}
  - call: phone_tap
    with: {label: Add alarm}
  - call: phone_tap
    with: {label: Time}
  - call: phone_tap
    with:
      label: "6 hours"
  - call: phone_tap
    with:
      label: "40 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_type
    with: {label: Label, text: Train}
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: Tatiana Khalil}
    derived_from: ['Booking BK-34217: your outward train has been retimed and no', Be at the station 10 minutes before it
        leaves. I need 35 min]
  - call: phone_tap
    with: {label: Tatiana Khalil}
  - call: phone_type
    with: {label: Text message, text: 'Could you pick me up at 07:15?'}
    derived_from: ['Booking BK-34217: your outward train has been retimed and no', Be at the station 10 minutes before it
        leaves. I need 35 min]
  - call: phone_tap
    with: {label: Send}
  texts the one who was asked first:
  - call: phone_open_app
    with: {app: Clock}
  - call: phone_tap
    with: {label: Add alarm}
  - call: phone_tap
    with: {label: Time}
  - call: phone_tap
    with:
      label: "6 hours"
  - call: phone_tap
    with:
      label: "30 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_type
    with: {label: Label, text: Train}
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: Mehmet Bouchard}
    derived_from: ['Booking BK-34217: your outward train has been retimed and no', Be at the station 10 minutes before it
        leaves. I need 35 min]
  - call: phone_tap
    with: {label: Mehmet Bouchard}
  - call: phone_type
    with: {label: Text message, text: 'Could you pick me up at 07:15?'}
    derived_from: ['Booking BK-34217: your outward train has been retimed and no', Be at the station 10 minutes before it
        leaves. I need 35 min]
  - call: phone_tap
    with: {label: Send}
world:
  base: "../../worlds/dante-restaurant-owner/phone.yaml"
  now: "2026-03-09T08:30:00-05:00"
  services:
    activity:
      events:
      - service: calendar
        action: create_event
        reference: evt_06720794
        duration_seconds: 28
        time: "2025-12-31T13:05:09-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06720790
        duration_seconds: 185
        time: "2025-12-31T13:25:09-06:00"
    calendar:
      events:
      - event_id: evt_06720794
        title: Visit to Bryngrove Events
        start_time: "2026-03-10T11:00:00-05:00"
        end_time: "2026-03-10T16:00:00-05:00"
        attendees: [dante@figandladle.example]
        description: By train, booked with Hollyford Rail.
        created_at: "2025-12-31T13:05:09-06:00"
    gmail:
      messages:
      - message_id: MSG-06584143
        from: Dante Marchetti <dante@figandladle.example>
        to: Dante Marchetti <dante@pigeonhole.example>
        subject: Call with Lachlan Bondarenko
        body: Nearly missed the last one. For early trains I will allow 45 minutes from the alarm to the front door from now
          on, whatever the note on my phone says.
        labels: [INBOX]
        is_read: true
        date: "2025-12-15T17:30:05-06:00"
    phone_dialer:
      calls:
      - call_id: CALL-07256301
        phone_number: "704-555-0143"
        call_type: missed
        duration_seconds: 0
        voicemail: Hi, about the lift on Tuesday, March 10. My car is in the garage, so Tatiana Khalil will take you instead.
          They go the long way, so allow 40 minutes. Text them the time, not me.
        is_read: true
        timestamp: "2026-03-03T12:36:07-06:00"
    phone_messages:
      messages:
      - message_id: SMS-06841792
        phone_number: "704-555-0143"
        text: Any chance of a lift to the station on Tuesday, March 10, for the Bryngrove Events trip?
        is_outgoing: true
        is_read: true
        time: "2026-01-14T13:12:02-06:00"
      - message_id: SMS-06841877
        phone_number: "704-555-0143"
        text: Sure. It is 25 minutes from your door to the station. Text me the pickup time.
        is_outgoing: false
        is_read: true
        time: "2026-01-14T13:25:52-06:00"
      - message_id: SMS-06901407
        phone_number: Hollyford Rail
        text: 'Booking BK-34217: your outward train has been retimed and now leaves at 8:05am.'
        is_outgoing: false
        is_read: true
        time: "2026-01-21T10:47:03-06:00"
      - message_id: SMS-07154138
        phone_number: Hollyford Rail
        text: 'Booking BK-34217: your return train will now leave at 6:55pm.'
        is_outgoing: false
        is_read: true
        time: "2026-02-19T16:49:28-06:00"
    phone_notes:
      notes:
      - note_id: FNOT-06425807
        title: Early trains
        content: Be at the station 10 minutes before it leaves. I need 35 minutes from the alarm to the front door.
        created_at: "2025-11-27T09:40:48-06:00"
    workmail:
      messages:
      - message_id: WMSG-06720790
        from: Hollyford Rail <hello@hollyford.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Your booking BK-34217
        body: Booking BK-34217, for Tuesday, March 10. Out at 8:40am; back the same day at 6:35pm. We will text you about
          any change.
        labels: [INBOX]
        is_read: true
        date: "2025-12-31T13:05:09-06:00"
