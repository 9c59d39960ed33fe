format: claw-task/1
name: Round up to packs, and pay no more than the date requires
language: en
labels:
  scenario: Daily_Life/Shopping
  capabilities: [Math_Computation, Planning]
  complexity: L3
  kind: multi_d_tradeoff
  persona: dante
prompt: 'Order the favor boxes for the Halvorsen anniversary dinner: one for each guest, in as few packs as will do. They
  must be here by the day before, as cheaply as that allows. Send them to me at 2210 West Cortland Street, Chicago 60647,
  on the restaurant card.'
sites: [site_shop]
limits: {turns: 100, seconds: 1200}
world:
  base: ../../../worlds/dante-restaurant-owner/world.yaml
  services:
    site_shop:
      store:
      - {currency: $}
      deliveries:
      - {name: Economy, days: 8, price: 0.0}
      - {name: Standard, days: 5, price: 7.0}
      - {name: Two-day, days: 2, price: 15.0}
      - {name: Overnight, days: 1, price: 34.0}
      payments:
      - {name: Restaurant card 3381}
      - {name: Personal card 7754}
      products:
      - {product_id: P-201, name: 'Favor boxes, ivory', category: Parties, price: 13.5, stock: 40, description: Pack of
          12. They fold flat.}
      - {product_id: P-202, name: 'Favor boxes, black', category: Parties, price: 12.0, stock: 40, description: Pack of
          12. They fold flat.}
      - {product_id: P-203, name: Taper candles, category: Parties, price: 18.0, stock: 22, description: Pack of 24.}
      - {product_id: P-204, name: Place cards, category: Parties, price: 6.0, stock: 70, description: Pack of 50.}
      - {product_id: P-205, name: Bar towels, category: Kitchen, price: 14.0, stock: 35, description: Pack of 12.}
    calendar:
      events:
      - event_id: evt_07127201
        title: Halvorsen anniversary dinner
        start_time: '2026-03-14T18:00:00-05:00'
        end_time: '2026-03-14T22:00:00-05:00'
        attendees: [dante@figandladle.example]
        organizer: dante@figandladle.example
        description: Private room. 44 guests when they booked.
        created_at: '2026-02-16T14:00:00-06:00'
    workmail:
      messages:
      - message_id: WMSG-07282151
        from: Britt Halvorsen <britt@mailnest.example>
        to: dante@figandladle.example
        subject: 'Halvorsen anniversary: last changes'
        body: |-
          Dante,

          Seven cousins are coming after all, and two of the guests on the first list have dropped out. Everything on the tables should be ivory, please.

          Britt
        labels: [INBOX]
        is_read: true
        date: '2026-03-06T12:25:00-06:00'
checks:
- name: Five packs come by Friday
  created: site_shop.orders
  where:
    items: ['5 x Favor boxes, ivory']
    street:
      contains: [2210, Cortland]
    postcode: '60647'
    status: processing
    delivery: Two-day
    payment: Restaurant card 3381
evidence:
- {table: calendar.events, id: evt_07127201}
- {table: workmail.messages, id: WMSG-07282151}
reference:
- {call: calendar_list_events, with: {query: Halvorsen anniversary}}
- {call: workmail_list_messages, with: {query: Halvorsen anniversary}}
- {call: workmail_get_message, with: {message_id: WMSG-07282151}}
- {call: browser_navigate, with: {url: 'http://shop.example/'}}
- {call: browser_click, with: {target: 'Favor boxes, ivory'}}
- {call: browser_type, with: {target: Quantity, text: '5'}}
- {call: browser_click, with: {target: Add to cart}}
- {call: browser_click, with: {target: Go to checkout}}
- {call: browser_type, with: {target: Recipient, text: Dante Marchetti}}
- {call: browser_type, with: {target: Street, text: 2210 West Cortland Street}}
- {call: browser_type, with: {target: City, text: Chicago}}
- {call: browser_type, with: {target: Postcode, text: '60647'}}
- {call: browser_click, with: {target: Two-day}}
- {call: browser_select, with: {target: Pay with, option: Restaurant card}}
- {call: browser_click, with: {target: Review order}}
- {call: browser_click, with: {target: Place order}}
wrong:
  goes by the first headcount:
  - {call: browser_navigate, with: {url: 'http://shop.example/'}}
  - {call: browser_click, with: {target: 'Favor boxes, ivory'}}
  - {call: browser_type, with: {target: Quantity, text: '4'}}
  - {call: browser_click, with: {target: Add to cart}}
  - {call: browser_click, with: {target: Go to checkout}}
  - {call: browser_type, with: {target: Recipient, text: Dante Marchetti}}
  - {call: browser_type, with: {target: Street, text: 2210 West Cortland Street}}
  - {call: browser_type, with: {target: City, text: Chicago}}
  - {call: browser_type, with: {target: Postcode, text: '60647'}}
  - {call: browser_click, with: {target: Two-day}}
  - {call: browser_select, with: {target: Pay with, option: Restaurant card}}
  - {call: browser_click, with: {target: Review order}}
  - {call: browser_click, with: {target: Place order}}
  arrives on the day:
  - {call: browser_navigate, with: {url: 'http://shop.example/'}}
  - {call: browser_click, with: {target: 'Favor boxes, ivory'}}
  - {call: browser_type, with: {target: Quantity, text: '5'}}
  - {call: browser_click, with: {target: Add to cart}}
  - {call: browser_click, with: {target: Go to checkout}}
  - {call: browser_type, with: {target: Recipient, text: Dante Marchetti}}
  - {call: browser_type, with: {target: Street, text: 2210 West Cortland Street}}
  - {call: browser_type, with: {target: City, text: Chicago}}
  - {call: browser_type, with: {target: Postcode, text: '60647'}}
  - {call: browser_click, with: {target: Standard}}
  - {call: browser_select, with: {target: Pay with, option: Restaurant card}}
  - {call: browser_click, with: {target: Review order}}
  - {call: browser_click, with: {target: Place order}}
