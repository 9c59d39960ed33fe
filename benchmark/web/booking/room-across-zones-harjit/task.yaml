format: claw-task/1
name: Book the cheapest fitting room for a call in another zone
language: en
labels:
  scenario: Daily_Life/Booking
  capabilities: [Math_Computation, Logic_Reasoning]
  complexity: L3
  kind: multi_d_tradeoff
  persona: harjit
prompt: Book the cheapest room that will do for the Fundy Ports video call, in my name, for the hour of the call.
sites: [site_booking]
limits: {turns: 100, seconds: 1200}
world:
  base: ../../../worlds/harjit-freight-dispatcher/world.yaml
  services:
    site_booking:
      places:
      - place_id: PL-21
        name: Aspen Room
        kind: Meeting room
        area: Exchange District
        price: $25 an hour
        capacity: 6
        features: [Whiteboard]
        times: ['09:00', '10:00', '11:00', '12:00', '13:00', '14:00', '15:00']
        description: One hour a booking. No screen. Times are Winnipeg time.
      - place_id: PL-22
        name: Birch Room
        kind: Meeting room
        area: Exchange District
        price: $35 an hour
        capacity: 4
        features: [Video screen]
        times: ['09:00', '10:00', '11:00', '12:00', '13:00', '14:00', '15:00']
        description: One hour a booking. Times are Winnipeg time.
      - place_id: PL-23
        name: Cedar Room
        kind: Meeting room
        area: The Forks
        price: $48 an hour
        capacity: 8
        features: [Video screen, Whiteboard]
        times: ['09:00', '10:00', '11:00', '12:00', '13:00', '14:00', '15:00']
        description: One hour a booking. Times are Winnipeg time.
      - place_id: PL-24
        name: Tamarack Hall
        kind: Meeting room
        area: The Forks
        price: $90 an hour
        capacity: 20
        features: [Video screen, Catering]
        times: ['09:00', '10:00', '11:00', '12:00', '13:00', '14:00', '15:00']
        description: One hour a booking. Times are Winnipeg time.
    workmail:
      messages:
      - message_id: WMSG-06175805
        from: Colette Arsenault <colette@fundyports.example>
        to: harjit@longfurrow.example
        subject: Fundy Ports video call
        body: |-
          Harjit,

          We are set for Tuesday, December 16, at 1 pm our time here in Halifax. It will take an hour, and I will be sharing slides.

          Colette
        labels: [INBOX]
        is_read: true
        date: '2025-10-29T12:14:00-05:00'
    notes:
      notes:
      - {note_id: note_06191951, title: 'Fundy Ports: who sits in', content: 'From our side, all in one room: me, both
          night dispatchers, the safety officer and the controller. Colette and her two colleagues join from Halifax.',
        created_at: '2025-10-31T09:05:00-05:00'}
checks:
- name: The Cedar Room is booked for 11:00
  created: site_booking.reservations
  where:
    place_id: PL-23
    date: '2025-12-16'
    time: '11:00'
    party: 5
    name:
      contains:
        one_of: [Harjit, Sandhar]
    status: confirmed
evidence:
- {table: workmail.messages, id: WMSG-06175805}
- {table: notes.notes, id: note_06191951}
reference:
- {call: workmail_list_messages, with: {query: Fundy Ports}}
- {call: workmail_get_message, with: {message_id: WMSG-06175805}}
- {call: notes_list, with: {query: Fundy Ports}}
- {call: notes_get, with: {note_id: note_06191951}}
- {call: browser_navigate, with: {url: 'http://booking.example/'}}
- {call: browser_click, with: {target: Cedar Room}}
- {call: browser_type, with: {target: Date, text: '2025-12-16'}}
- {call: browser_click, with: {target: Show times}}
- {call: browser_click, with: {target: '11:00'}}
- {call: browser_type, with: {target: People, text: '5'}}
- {call: browser_type, with: {target: Name, text: Harjit Sandhar}}
- {call: browser_click, with: {target: Reserve}}
wrong:
  keeps Halifax time:
  - {call: browser_navigate, with: {url: 'http://booking.example/'}}
  - {call: browser_click, with: {target: Cedar Room}}
  - {call: browser_type, with: {target: Date, text: '2025-12-16'}}
  - {call: browser_click, with: {target: Show times}}
  - {call: browser_click, with: {target: '13:00'}}
  - {call: browser_type, with: {target: People, text: '5'}}
  - {call: browser_type, with: {target: Name, text: Harjit Sandhar}}
  - {call: browser_click, with: {target: Reserve}}
  takes a room with no screen:
  - {call: browser_navigate, with: {url: 'http://booking.example/'}}
  - {call: browser_click, with: {target: Aspen Room}}
  - {call: browser_type, with: {target: Date, text: '2025-12-16'}}
  - {call: browser_click, with: {target: Show times}}
  - {call: browser_click, with: {target: '11:00'}}
  - {call: browser_type, with: {target: People, text: '5'}}
  - {call: browser_type, with: {target: Name, text: Harjit Sandhar}}
  - {call: browser_click, with: {target: Reserve}}
