format: claw-task/1
name: Move a reservation to the first time that a guest can make
language: en
labels:
  scenario: Daily_Life/Booking
  capabilities: [Math_Computation, Planning]
  complexity: L3
  kind: scheduling
  persona: annegret
prompt: Mr Oyelowo has changed his train. Move our lunch to the earliest time that he can make, on the day that he now
  comes.
sites: [site_booking]
limits: {turns: 100, seconds: 1200}
world:
  base: ../../../worlds/annegret-museum-registrar/world.yaml
  services:
    site_booking:
      places:
      - place_id: PL-21
        name: Gasthaus Spreebogen
        kind: Restaurant
        area: Moabit
        price: €€
        capacity: 6
        features: [Terrace]
        times: ['12:00', '12:30', '13:00', '13:30', '14:00', '14:30']
        description: Lunch by the river.
        taken: ['2026-11-05 13:30']
        closed: [Sunday]
      - place_id: PL-22
        name: Kantine Nord
        kind: Restaurant
        area: Wedding
        price: €
        capacity: 10
        features: [Step-free]
        times: ['12:00', '13:00', '14:00']
        description: A canteen with one dish a day.
      reservations:
      - {reservation_id: RSV-412, place_id: PL-21, date: '2026-11-04', time: '12:30', party: 2, name: Sommerfeld, notes: With
          Mr Oyelowo, status: confirmed}
      - {reservation_id: RSV-418, place_id: PL-21, date: '2026-11-11', time: '12:30', party: 3, name: Sommerfeld, notes: Conservators,
        status: confirmed}
    workmail:
      messages:
      - message_id: WMSG-09251273
        from: Dayo Oyelowo <dayo@oyelowocollection.example>
        to: annegret@werkhofmuseum.example
        subject: A later train
        body: |-
          Dear Ms Sommerfeld,

          I must come a day later than we planned. My train reaches the main station at 12:22, and from there I need 45 minutes to get to the restaurant with my bags.

          Dayo Oyelowo
        labels: [INBOX]
        is_read: true
        date: '2026-10-20T18:12:00+02:00'
checks:
- name: The lunch is at the first free time after 13:07
  updated: site_booking.reservations
  id: RSV-412
  to: {date: '2026-11-05', time: '14:00'}
evidence:
- {table: workmail.messages, id: WMSG-09251273}
reference:
- {call: workmail_list_messages, with: {query: Oyelowo}}
- {call: workmail_get_message, with: {message_id: WMSG-09251273}}
- {call: browser_navigate, with: {url: 'http://booking.example/'}}
- {call: browser_click, with: {target: My reservations}}
- {call: browser_click, with: {target: Change RSV-412}}
- {call: browser_type, with: {target: Date, text: '2026-11-05'}}
- {call: browser_click, with: {target: Show times}}
- {call: browser_click, with: {target: '14:00'}}
- {call: browser_click, with: {target: Save change}}
wrong:
  forgets the way from the station:
  - {call: browser_navigate, with: {url: 'http://booking.example/'}}
  - {call: browser_click, with: {target: My reservations}}
  - {call: browser_click, with: {target: Change RSV-412}}
  - {call: browser_type, with: {target: Date, text: '2026-11-05'}}
  - {call: browser_click, with: {target: Show times}}
  - {call: browser_click, with: {target: '12:30'}}
  - {call: browser_click, with: {target: Save change}}
  keeps the day:
  - {call: browser_navigate, with: {url: 'http://booking.example/'}}
  - {call: browser_click, with: {target: My reservations}}
  - {call: browser_click, with: {target: Change RSV-412}}
  - {call: browser_type, with: {target: Date, text: '2026-11-04'}}
  - {call: browser_click, with: {target: Show times}}
  - {call: browser_click, with: {target: '13:30'}}
  - {call: browser_click, with: {target: Save change}}
