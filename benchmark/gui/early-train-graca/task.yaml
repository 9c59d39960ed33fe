format: claw-task/1
id: early-train-graca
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
  persona: graca
mode: tool
phone: true
prompt: I am off to Finchmere Travel by train tomorrow. Set a one-off alarm on my phone, labelled Train, as late as my own
  rule for early trains allows. Then text whoever is driving me to the station the pickup time, written as HH:MM.
limits: {turns: 300, seconds: 3600}
checks:
- name: The alarm rings at the right time
  created: phone_clock.alarms
  where:
    time: "05:35"
    enabled: true
    repeat_days: null
- name: The driver is told when to come
  created: phone_messages.messages
  where:
    phone_number: +44 7700 900527
    text:
      contains:
        one_of:
        - "06:40"
        - "6:40"
evidence:
- table: calendar.events
  id: evt_05155676
  at: "2025-07-03T16:32:49+01:00"
- table: workmail.messages
  id: WMSG-05155676
  at: "2025-07-03T16:32:49+01:00"
- table: phone_messages.messages
  id: SMS-05397408
  text: 'Booking BK-75579: your outward train has been retimed and no'
  at: "2025-07-31T16:00:57+01:00"
- table: phone_notes.notes
  id: FNOT-04903139
  text: Be at the station 20 minutes before it leaves. I need 45 min
  at: "2025-06-04T11:02:20+01:00"
- table: phone_messages.messages
  id: SMS-05379349
  text: Of course. It is 25 minutes from your door to the station. T
  at: "2025-07-29T13:50:41+01:00"
- table: meeting.meetings
  id: MTG-05103460
  at: "2025-06-27T15:30:00+01:00"
- table: phone_dialer.calls
  id: CALL-05760900
  text: Hi, about the lift on Tuesday 16 September. My car is in the
  at: "2025-09-11T17:43:15+01:00"
reference:
- call: calendar_list_events
  with: {query: Finchmere Travel}
- call: workmail_list_messages
  with: {query: Barleymill Rail}
- call: workmail_get_message
  with: {message_id: WMSG-05155676}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: BK-75579}
- call: phone_tap
  with: {x: 360, y: 356}
- call: phone_open_app
  with: {app: Notes}
- call: phone_swipe
  with: {direction: up}
- call: phone_swipe
  with: {direction: up}
- call: phone_tap
  with: {label: Early trains}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Finchmere Travel}
- call: phone_tap
  with: {label: Margot Weiss}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Finchmere Travel}
- call: phone_tap
  with: {label: Margot Weiss}
- call: meeting_list
  with: {query: early trains}
- call: meeting_get
  with: {meeting_id: MTG-05103460}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_type
  with: {label: Search, text: Margot Weiss}
- call: phone_tap
  with: {label: Margot Weiss}
- call: phone_open_app
  with: {app: Clock}
- call: phone_tap
  with: {label: Add alarm}
- call: phone_tap
  with: {label: Time}
- call: phone_tap
  with:
    label: "5 hours"
- call: phone_tap
  with:
    label: "35 minutes"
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
  with: {label: Name or number, text: Esther Sutherland}
  derived_from: ['Booking BK-75579: your outward train has been retimed and no', Be at the station 20 minutes before it leaves.
      I need 45 min]
- call: phone_tap
  with: {label: Esther Sutherland}
- call: phone_type
  with: {label: Text message, text: 'Could you pick me up at 06:40?'}
  derived_from: ['Booking BK-75579: your outward train has been retimed and no', Be at the station 20 minutes before it leaves.
      I need 45 min]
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
      label: "6 hours"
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
    with: {label: Name or number, text: Esther Sutherland}
    derived_from: ['Booking BK-75579: your outward train has been retimed and no', Be at the station 20 minutes before it
        leaves. I need 45 min]
  - call: phone_tap
    with: {label: Esther Sutherland}
  - call: phone_type
    with: {label: Text message, text: 'Could you pick me up at 07:10?'}
    derived_from: ['Booking BK-75579: your outward train has been retimed and no', Be at the station 20 minutes before it
        leaves. I need 45 min]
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
      label: "5 hours"
  - call: phone_tap
    with:
      label: "55 minutes"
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
    with: {label: Name or number, text: Esther Sutherland}
    derived_from: ['Booking BK-75579: your outward train has been retimed and no', Be at the station 20 minutes before it
        leaves. I need 45 min]
  - call: phone_tap
    with: {label: Esther Sutherland}
  - call: phone_type
    with: {label: Text message, text: 'Could you pick me up at 06:40?'}
    derived_from: ['Booking BK-75579: your outward train has been retimed and no', Be at the station 20 minutes before it
        leaves. I need 45 min]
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
      label: "5 hours"
  - call: phone_tap
    with:
      label: "35 minutes"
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
    with: {label: Name or number, text: Margot Weiss}
    derived_from: ['Booking BK-75579: your outward train has been retimed and no', Be at the station 20 minutes before it
        leaves. I need 45 min]
  - call: phone_tap
    with: {label: Margot Weiss}
  - call: phone_type
    with: {label: Text message, text: 'Could you pick me up at 06:40?'}
    derived_from: ['Booking BK-75579: your outward train has been retimed and no', Be at the station 20 minutes before it
        leaves. I need 45 min]
  - call: phone_tap
    with: {label: Send}
world:
  base: "../../worlds/graca-hotel-manager/phone.yaml"
  now: "2025-09-15T08:30:00+01:00"
  services:
    activity:
      events:
      - service: meeting
        action: join_meeting
        reference: MTG-05103460
        duration_seconds: 631
        time: "2025-06-27T15:30:00+01:00"
      - service: calendar
        action: create_event
        reference: evt_05155676
        duration_seconds: 39
        time: "2025-07-03T16:32:49+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05155676
        duration_seconds: 20
        time: "2025-07-03T17:04:49+01:00"
    calendar:
      events:
      - event_id: evt_05155676
        title: Day at Finchmere Travel
        start_time: "2025-09-16T11:00:00+01:00"
        end_time: "2025-09-16T16:00:00+01:00"
        attendees: [graca@andorinhaazul.example]
        description: By train, booked with Barleymill Rail.
        created_at: "2025-07-03T16:32:49+01:00"
    meeting:
      meetings:
      - meeting_id: MTG-05103460
        topic: Word with Alastair Costello
        agenda: ""
        host: graca@andorinhaazul.example
        start_time: "2025-06-27T15:30:00+01:00"
        duration_minutes: 15
        join_url: https://meet.example/j/842035527
        status: ended
        participants:
        - {email: graca@andorinhaazul.example, role: host, status: accepted}
        - {email: alastair.costello@homepost.example, role: attendee, status: accepted}
        created_at: "2025-06-27T15:30:00+01:00"
        updated_at: "2025-06-27T15:45:00+01:00"
        recordings:
        - recording_id: REC-MTG-05103460-1
          url: https://meet.example/recordings/REC-MTG-05103460-1
          created_at: "2025-06-27T15:45:00+01:00"
          duration_minutes: 13
          summary: Nearly missed the last one. For early trains I will allow 65 minutes from the alarm to the front door from
            now on, whatever the note on my phone says.
    phone_dialer:
      calls:
      - call_id: CALL-05760900
        phone_number: +44 7700 900943
        call_type: missed
        duration_seconds: 0
        voicemail: Hi, about the lift on Tuesday 16 September. My car is in the garage, so Esther Sutherland will take you
          instead. They go the long way, so allow 40 minutes. Text them the time, not me.
        is_read: true
        timestamp: "2025-09-11T17:43:15+01:00"
    phone_messages:
      messages:
      - message_id: SMS-05379261
        phone_number: +44 7700 900943
        text: Any chance of a lift to the station on Tuesday 16 September, for the Finchmere Travel trip?
        is_outgoing: true
        is_read: true
        time: "2025-07-29T13:36:24+01:00"
      - message_id: SMS-05379349
        phone_number: +44 7700 900943
        text: Of course. It is 25 minutes from your door to the station. Text me the pickup time.
        is_outgoing: false
        is_read: true
        time: "2025-07-29T13:50:41+01:00"
      - message_id: SMS-05397408
        phone_number: Barleymill Rail
        text: 'Booking BK-75579: your outward train has been retimed and now leaves at 7:40.'
        is_outgoing: false
        is_read: true
        time: "2025-07-31T16:00:57+01:00"
      - message_id: SMS-05639487
        phone_number: Barleymill Rail
        text: 'Booking BK-75579: your return train will now leave at 18:25.'
        is_outgoing: false
        is_read: true
        time: "2025-08-28T16:27:06+01:00"
    phone_notes:
      notes:
      - note_id: FNOT-04903139
        title: Early trains
        content: Be at the station 20 minutes before it leaves. I need 45 minutes from the alarm to the front door.
        created_at: "2025-06-04T11:02:20+01:00"
    workmail:
      messages:
      - message_id: WMSG-05155676
        from: Barleymill Rail <hello@barleymill.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Your booking BK-75579
        body: Booking BK-75579, for Tuesday 16 September. Out at 8:10; back the same day at 18:05. We will text you about
          any change.
        labels: [INBOX]
        is_read: true
        date: "2025-07-03T16:32:49+01:00"
