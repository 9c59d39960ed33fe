format: claw-task/1
name: Find the one restaurant that suits every guest
language: en
labels:
  scenario: Daily_Life/Booking
  capabilities: [Logic_Reasoning, Planning]
  complexity: L3
  kind: constraint_solving
  persona: morag
prompt: Book a table in my name for the Hebrides funders supper, at the time in my calendar, somewhere that works for
  everyone who is coming.
sites: [site_booking]
limits: {turns: 100, seconds: 1200}
world:
  base: ../../../worlds/morag-theatre-producer/world.yaml
  services:
    site_booking:
      places:
      - place_id: PL-21
        name: The Copper Kettle
        kind: Restaurant
        area: Merchant City
        price: ££
        capacity: 8
        features: [Vegan menu, Private room]
        times: ['18:00', '18:30', '19:00', '19:30', '20:00']
        description: Our dining room is up one flight of stairs, under the old roof beams.
      - place_id: PL-22
        name: Skerry
        kind: Restaurant
        area: Finnieston
        price: £££
        capacity: 10
        features: [Step-free, Seafood]
        times: ['18:00', '18:30', '19:00', '19:30', '20:00']
        description: Fish and shellfish only, landed that morning.
      - place_id: PL-23
        name: Marrow and Moss
        kind: Restaurant
        area: West End
        price: ££
        capacity: 8
        features: [Step-free, Vegan menu]
        times: ['18:00', '18:30', '19:00', '19:30', '20:00']
        description: A long room beside the park.
        taken: ['2026-03-12 19:00', '2026-03-12 19:30']
      - place_id: PL-24
        name: Little Ailsa
        kind: Restaurant
        area: Southside
        price: £
        capacity: 4
        features: [Step-free, Vegan menu]
        times: ['18:00', '18:30', '19:00', '19:30', '20:00']
        description: Six small tables.
      - place_id: PL-25
        name: Tollbooth Kitchen
        kind: Restaurant
        area: Trongate
        price: ££
        capacity: 12
        features: [Step-free, Vegan menu]
        times: ['18:00', '18:30', '19:00', '19:30', '20:00']
        description: Seasonal cooking on the ground floor of the old weigh house.
        closed: [Monday]
    calendar:
      events:
      - event_id: evt_06821441
        title: Hebrides funders supper
        start_time: '2026-03-12T19:00:00+00:00'
        end_time: '2026-03-12T21:30:00+00:00'
        attendees: [morag@lamplitstage.example, eilidh.rennick@hebridesfund.example, callum.brodie@hebridesfund.example,
          desmond.falk@lamplitstage.example]
        organizer: morag@lamplitstage.example
        location: To be booked
        created_at: '2026-01-12T10:40:00+00:00'
    contacts:
      contacts:
      - {contact_id: c_06216401, name: Eilidh Rennick, email: eilidh.rennick@hebridesfund.example, title: Trustee, department: Hebrides
          Fund, note: Uses a wheelchair.}
    workmail:
      messages:
      - message_id: WMSG-06857255
        from: Callum Brodie <callum.brodie@hebridesfund.example>
        to: morag@lamplitstage.example
        subject: Hebrides funders supper
        body: |-
          Morag,

          May I bring our new chair, Isla? She is vegan. Desmond said that it would be fine and that I should just tell you.

          Callum
        labels: [INBOX]
        is_read: true
        date: '2026-01-16T14:09:00+00:00'
checks:
- name: Five are booked where all can eat
  created: site_booking.reservations
  where:
    place_id: PL-25
    date: '2026-03-12'
    time: '19:00'
    party: 5
    name:
      contains:
        one_of: [Morag, Dalgleish]
    status: confirmed
evidence:
- {table: calendar.events, id: evt_06821441}
- {table: contacts.contacts, id: c_06216401}
- {table: workmail.messages, id: WMSG-06857255}
reference:
- {call: calendar_list_events, with: {query: Hebrides funders supper}}
- {call: workmail_list_messages, with: {query: Hebrides funders supper}}
- {call: workmail_get_message, with: {message_id: WMSG-06857255}}
- {call: contacts_search, with: {query: eilidh.rennick@hebridesfund.example}}
- {call: browser_navigate, with: {url: 'http://booking.example/'}}
- {call: browser_click, with: {target: Tollbooth Kitchen}}
- {call: browser_type, with: {target: Date, text: '2026-03-12'}}
- {call: browser_click, with: {target: Show times}}
- {call: browser_click, with: {target: '19:00'}}
- {call: browser_type, with: {target: People, text: '5'}}
- {call: browser_type, with: {target: Name, text: Morag Dalgleish}}
- {call: browser_click, with: {target: Reserve}}
wrong:
  forgets the stairs:
  - {call: browser_navigate, with: {url: 'http://booking.example/'}}
  - {call: browser_click, with: {target: The Copper Kettle}}
  - {call: browser_type, with: {target: Date, text: '2026-03-12'}}
  - {call: browser_click, with: {target: Show times}}
  - {call: browser_click, with: {target: '19:00'}}
  - {call: browser_type, with: {target: People, text: '5'}}
  - {call: browser_type, with: {target: Name, text: Morag Dalgleish}}
  - {call: browser_click, with: {target: Reserve}}
  forgets the extra guest:
  - {call: browser_navigate, with: {url: 'http://booking.example/'}}
  - {call: browser_click, with: {target: Little Ailsa}}
  - {call: browser_type, with: {target: Date, text: '2026-03-12'}}
  - {call: browser_click, with: {target: Show times}}
  - {call: browser_click, with: {target: '19:00'}}
  - {call: browser_type, with: {target: People, text: '4'}}
  - {call: browser_type, with: {target: Name, text: Morag Dalgleish}}
  - {call: browser_click, with: {target: Reserve}}
