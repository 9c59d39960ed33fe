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
    phone_number: +44 7700 900288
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
  id: SMS-05397409
  text: 'Booking BK-75579: your outward train will now leave at 7:40.'
  at: "2025-07-31T16:00:57+01:00"
- table: phone_notes.notes
  id: FNOT-04903135
  text: Be at the station 20 minutes before it leaves. I need 45 min
  at: "2025-06-04T11:02:20+01:00"
- table: phone_messages.messages
  id: SMS-05379298
  text: Of course. It is 25 minutes from your door to the station. T
  at: "2025-07-29T13:42:52+01:00"
- table: claw_notion.pages
  id: NPAG-05103636
  at: "2025-06-27T15:59:10+01:00"
- table: phone_dialer.calls
  id: CALL-05760901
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
- call: claw_notion_search
  with: {query: early trains}
- call: claw_notion_get_page
  with: {page_id: NPAG-05103636}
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
  derived_from: ['Booking BK-75579: your outward train will now leave at 7:40.', Be at the station 20 minutes before it leaves.
      I need 45 min]
- call: phone_tap
  with: {label: Esther Sutherland}
- call: phone_type
  with: {label: Text message, text: 'Could you pick me up at 06:40?'}
  derived_from: ['Booking BK-75579: your outward train will now leave at 7:40.', Be at the station 20 minutes before it leaves.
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
    derived_from: ['Booking BK-75579: your outward train will now leave at 7:40.', Be at the station 20 minutes before it
        leaves. I need 45 min]
  - call: phone_tap
    with: {label: Esther Sutherland}
  - call: phone_type
    with: {label: Text message, text: 'Could you pick me up at 07:10?'}
    derived_from: ['Booking BK-75579: your outward train will now leave at 7:40.', Be at the station 20 minutes before it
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
    derived_from: ['Booking BK-75579: your outward train will now leave at 7:40.', Be at the station 20 minutes before it
        leaves. I need 45 min]
  - call: phone_tap
    with: {label: Esther Sutherland}
  - call: phone_type
    with: {label: Text message, text: 'Could you pick me up at 06:40?'}
    derived_from: ['Booking BK-75579: your outward train will now leave at 7:40.', Be at the station 20 minutes before it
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
    derived_from: ['Booking BK-75579: your outward train will now leave at 7:40.', Be at the station 20 minutes before it
        leaves. I need 45 min]
  - call: phone_tap
    with: {label: Margot Weiss}
  - call: phone_type
    with: {label: Text message, text: 'Could you pick me up at 06:40?'}
    derived_from: ['Booking BK-75579: your outward train will now leave at 7:40.', Be at the station 20 minutes before it
        leaves. I need 45 min]
  - call: phone_tap
    with: {label: Send}
world:
  base: "../../worlds/graca-hotel-manager/phone.yaml"
  now: "2025-09-15T08:30:00+01:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-05103636
        duration_seconds: 54
        time: "2025-06-27T15:59:10+01:00"
      - service: calendar
        action: create_event
        reference: evt_05155676
        duration_seconds: 41
        time: "2025-07-03T16:32:49+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05155676
        duration_seconds: 33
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
    claw_notion:
      pages:
      - page_id: NPAG-05103636
        title: Word with Padraig Narang
        blocks:
        - {type: paragraph, text: 'Nearly missed the last one. For early trains I will allow 65 minutes from the alarm to
            the front door from now on, whatever the note on my phone says.'}
        last_updated: "2025-06-27T15:59:10+01:00"
        created_at: "2025-06-27T15:59:10+01:00"
    phone_dialer:
      calls:
      - call_id: CALL-05760901
        phone_number: +44 7700 900952
        call_type: missed
        duration_seconds: 0
        voicemail: Hi, about the lift on Tuesday 16 September. My car is in the garage, so Esther Sutherland will take you
          instead. They go the long way, so allow 40 minutes. Text them the time, not me.
        is_read: true
        timestamp: "2025-09-11T17:43:15+01:00"
    phone_messages:
      messages:
      - message_id: SMS-05379261
        phone_number: +44 7700 900952
        text: Any chance of a lift to the station on Tuesday 16 September, for the Finchmere Travel trip?
        is_outgoing: true
        is_read: true
        time: "2025-07-29T13:36:24+01:00"
      - message_id: SMS-05379298
        phone_number: +44 7700 900952
        text: Of course. It is 25 minutes from your door to the station. Text me the pickup time.
        is_outgoing: false
        is_read: true
        time: "2025-07-29T13:42:52+01:00"
      - message_id: SMS-05397409
        phone_number: Barleymill Rail
        text: 'Booking BK-75579: your outward train will now leave at 7:40.'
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
      - note_id: FNOT-04903135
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
