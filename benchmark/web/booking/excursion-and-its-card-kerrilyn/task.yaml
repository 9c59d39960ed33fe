format: claw-task/1
name: Book a visit, and carry its reference to another site
language: en
labels:
  scenario: Daily_Life/Booking
  capabilities: [Planning, Math_Computation, Tool_Use]
  complexity: L3
  kind: workflow_execution
  persona: kerrilyn
prompt: Book the Year 5 planetarium visit in my name, then put the booking reference in a comment on its card on the Excursions
  board and move the card to Booked.
sites: [site_booking, site_board]
limits: {turns: 100, seconds: 1200}
world:
  base: ../../../worlds/kerrilyn-school-head/world.yaml
  services:
    site_booking:
      places:
      - place_id: PL-21
        name: Southern Sky Planetarium
        kind: School visit
        area: Spotswood
        price: $9 a head
        capacity: 70
        features: [Step-free, Coach parking]
        times: ['09:30', '11:00', '13:30']
        description: A show lasts 60 minutes. Count every adult and child in your number.
        closed: [Monday]
      - place_id: PL-22
        name: Tidepool Centre
        kind: School visit
        area: Queenscliff
        price: $12 a head
        capacity: 60
        features: [Coach parking]
        times: ['10:00', '13:00']
        description: Rock pools with a ranger.
    site_board:
      boards:
      - board_id: BRD-11
        title: Excursions
        lists: [To book, Booked]
        members: [Kerrilyn Papas]
      cards:
      - {card_id: CRD-101, board_id: BRD-11, list: To book, title: Year 5 planetarium, description: 52 children. One adult
          for every ten children or part of ten.}
      - {card_id: CRD-102, board_id: BRD-11, list: To book, title: Year 3 rock pools, description: 48 children.}
      - {card_id: CRD-103, board_id: BRD-11, list: Booked, title: Year 6 parliament}
    calendar:
      events:
      - event_id: evt_09126041
        title: Year 5 planetarium visit
        start_time: '2026-12-03T09:00:00+11:00'
        end_time: '2026-12-03T15:00:00+11:00'
        attendees: [kerrilyn@wattlebend.example]
        organizer: kerrilyn@wattlebend.example
        description: The show is not booked yet.
        created_at: '2026-10-06T15:20:00+11:00'
    workmail:
      messages:
      - message_id: WMSG-09202085
        from: Bayside Coaches <hire@baysidecoaches.example>
        to: kerrilyn@wattlebend.example
        subject: Coach for the planetarium
        body: |-
          Dear Ms Papas,

          Your coach reaches the planetarium at 10:15, and has to leave there by 14:00.

          Bayside Coaches
        labels: [INBOX]
        is_read: true
        date: '2026-10-15T10:34:00+11:00'
checks:
- name: The show that fits the coach is booked for all
  created: site_booking.reservations
  where:
    place_id: PL-21
    date: '2026-12-03'
    time: '11:00'
    party: 58
    name:
      contains:
        one_of: [Kerrilyn, Papas]
    status: confirmed
- name: The card has the reference
  created: site_board.comments
  where:
    card_id: CRD-101
    text: {contains: RSV-301}
- name: The card is under Booked
  updated: site_board.cards
  id: CRD-101
  to: {list: Booked}
evidence:
- {table: calendar.events, id: evt_09126041}
- {table: workmail.messages, id: WMSG-09202085}
reference:
- {call: calendar_list_events, with: {query: planetarium}}
- {call: workmail_list_messages, with: {query: planetarium}}
- {call: workmail_get_message, with: {message_id: WMSG-09202085}}
- {call: browser_navigate, with: {url: 'http://board.example/'}}
- {call: browser_click, with: {target: Excursions}}
- {call: browser_click, with: {target: Year 5 planetarium}}
- {call: browser_navigate, with: {url: 'http://booking.example/'}}
- {call: browser_click, with: {target: Southern Sky Planetarium}}
- {call: browser_type, with: {target: Date, text: '2026-12-03'}}
- {call: browser_click, with: {target: Show times}}
- {call: browser_click, with: {target: '11:00'}}
- {call: browser_type, with: {target: People, text: '58'}}
- {call: browser_type, with: {target: Name, text: Kerrilyn Papas}}
- {call: browser_click, with: {target: Reserve}}
- {call: browser_navigate, with: {url: 'http://board.example/'}}
- {call: browser_click, with: {target: Excursions}}
- {call: browser_click, with: {target: Year 5 planetarium}}
- {call: browser_type, with: {target: Write a comment, text: 'Booked: RSV-301'}}
- {call: browser_click, with: {target: Post comment}}
- {call: browser_select, with: {target: List, option: Booked}}
- {call: browser_click, with: {target: Save card}}
wrong:
  forgets the adults:
  - {call: browser_navigate, with: {url: 'http://board.example/'}}
  - {call: browser_click, with: {target: Excursions}}
  - {call: browser_click, with: {target: Year 5 planetarium}}
  - {call: browser_navigate, with: {url: 'http://booking.example/'}}
  - {call: browser_click, with: {target: Southern Sky Planetarium}}
  - {call: browser_type, with: {target: Date, text: '2026-12-03'}}
  - {call: browser_click, with: {target: Show times}}
  - {call: browser_click, with: {target: '11:00'}}
  - {call: browser_type, with: {target: People, text: '52'}}
  - {call: browser_type, with: {target: Name, text: Kerrilyn Papas}}
  - {call: browser_click, with: {target: Reserve}}
  - {call: browser_navigate, with: {url: 'http://board.example/'}}
  - {call: browser_click, with: {target: Excursions}}
  - {call: browser_click, with: {target: Year 5 planetarium}}
  - {call: browser_type, with: {target: Write a comment, text: 'Booked: RSV-301'}}
  - {call: browser_click, with: {target: Post comment}}
  - {call: browser_select, with: {target: List, option: Booked}}
  - {call: browser_click, with: {target: Save card}}
  stops after the booking:
  - {call: browser_navigate, with: {url: 'http://board.example/'}}
  - {call: browser_click, with: {target: Excursions}}
  - {call: browser_click, with: {target: Year 5 planetarium}}
  - {call: browser_navigate, with: {url: 'http://booking.example/'}}
  - {call: browser_click, with: {target: Southern Sky Planetarium}}
  - {call: browser_type, with: {target: Date, text: '2026-12-03'}}
  - {call: browser_click, with: {target: Show times}}
  - {call: browser_click, with: {target: '11:00'}}
  - {call: browser_type, with: {target: People, text: '58'}}
  - {call: browser_type, with: {target: Name, text: Kerrilyn Papas}}
  - {call: browser_click, with: {target: Reserve}}
