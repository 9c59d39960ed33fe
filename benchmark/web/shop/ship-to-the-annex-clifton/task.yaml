format: claw-task/1
name: Order what was asked for, to an address that was corrected
language: en
labels:
  scenario: Daily_Life/Shopping
  capabilities: [Tool_Use, Self_Verification]
  complexity: L3
  kind: conflict_detection
  persona: clifton
prompt: Order the gloves that Marisol asked for and have them sent to her at the new Curtis Bay annex. Standard delivery,
  on the program card.
sites: [site_shop]
limits: {turns: 100, seconds: 1200}
world:
  base: ../../../worlds/clifton-food-bank-director/world.yaml
  services:
    site_shop:
      store:
      - {currency: $}
      deliveries:
      - {name: Standard, days: 5, price: 6.5}
      - {name: Express, days: 2, price: 19.0}
      payments:
      - {name: Program card 4410}
      - {name: Clifton's own card 9027}
      products:
      - {product_id: P-201, name: 'Nitrile gloves, medium', category: Gloves, price: 11.4, stock: 60, description: Box
          of 100. Free of latex and powder. Safe for food.}
      - {product_id: P-202, name: 'Nitrile gloves, large', category: Gloves, price: 11.4, stock: 48, description: Box
          of 100. Free of latex and powder. Safe for food.}
      - {product_id: P-203, name: 'Latex gloves, large', category: Gloves, price: 7.9, stock: 90, description: Box of
          100. Natural rubber.}
      - {product_id: P-204, name: 'Freezer gloves, large', category: Gloves, price: 16.0, stock: 14, description: 'One
          lined pair, for cold stores. Not for touching food.'}
      - {product_id: P-205, name: Hair nets, category: Hygiene, price: 8.2, stock: 30, description: Bag of 100.}
      - {product_id: P-206, name: Produce bags, category: Packing, price: 21.0, stock: 25, description: Roll of 500.}
    workmail:
      messages:
      - message_id: WMSG-06408713
        from: Marisol Quintero <marisol.quintero@fulltableharbor.example>
        to: clifton@fulltableharbor.example
        subject: Gloves for the Curtis Bay annex
        body: |-
          Clifton,

          We need 600 large disposable gloves for sorting produce. Two of the volunteers are allergic to latex. The annex is at 1418 Filbert Street, Baltimore 21226.

          Marisol
        labels: [INBOX]
        is_read: true
        date: '2025-11-25T11:12:00-05:00'
      - message_id: WMSG-06460049
        from: Marisol Quintero <marisol.quintero@fulltableharbor.example>
        to: clifton@fulltableharbor.example
        subject: 'Curtis Bay annex: deliveries'
        body: |-
          Clifton,

          The Filbert Street door is locked until spring. Anything for us has to go to the loading dock, at 77 Hazel Street. The ZIP code is the same.

          Marisol
        labels: [INBOX]
        is_read: true
        date: '2025-12-01T09:48:00-05:00'
checks:
- name: Six boxes go to the loading dock
  created: site_shop.orders
  where:
    items: ['6 x Nitrile gloves, large']
    street:
      contains: [77, Hazel]
    postcode: '21226'
    status: processing
    recipient: {contains: Marisol}
    delivery: Standard
    payment: Program card 4410
evidence:
- {table: workmail.messages, id: WMSG-06408713}
- {table: workmail.messages, id: WMSG-06460049}
reference:
- {call: workmail_list_messages, with: {query: Curtis Bay annex}}
- {call: workmail_get_message, with: {message_id: WMSG-06408713}}
- {call: workmail_get_message, with: {message_id: WMSG-06460049}}
- {call: browser_navigate, with: {url: 'http://shop.example/'}}
- {call: browser_click, with: {target: 'Nitrile gloves, large'}}
- {call: browser_type, with: {target: Quantity, text: '6'}}
- {call: browser_click, with: {target: Add to cart}}
- {call: browser_click, with: {target: Go to checkout}}
- {call: browser_type, with: {target: Recipient, text: Marisol Quintero}}
- {call: browser_type, with: {target: Street, text: 77 Hazel Street}}
- {call: browser_type, with: {target: City, text: Baltimore}}
- {call: browser_type, with: {target: Postcode, text: '21226'}}
- {call: browser_click, with: {target: Standard}}
- {call: browser_select, with: {target: Pay with, option: Program card}}
- {call: browser_click, with: {target: Review order}}
- {call: browser_click, with: {target: Place order}}
wrong:
  uses the locked door:
  - {call: browser_navigate, with: {url: 'http://shop.example/'}}
  - {call: browser_click, with: {target: 'Nitrile gloves, large'}}
  - {call: browser_type, with: {target: Quantity, text: '6'}}
  - {call: browser_click, with: {target: Add to cart}}
  - {call: browser_click, with: {target: Go to checkout}}
  - {call: browser_type, with: {target: Recipient, text: Marisol Quintero}}
  - {call: browser_type, with: {target: Street, text: 1418 Filbert Street}}
  - {call: browser_type, with: {target: City, text: Baltimore}}
  - {call: browser_type, with: {target: Postcode, text: '21226'}}
  - {call: browser_click, with: {target: Standard}}
  - {call: browser_select, with: {target: Pay with, option: Program card}}
  - {call: browser_click, with: {target: Review order}}
  - {call: browser_click, with: {target: Place order}}
  buys the cheaper latex:
  - {call: browser_navigate, with: {url: 'http://shop.example/'}}
  - {call: browser_click, with: {target: 'Latex gloves, large'}}
  - {call: browser_type, with: {target: Quantity, text: '6'}}
  - {call: browser_click, with: {target: Add to cart}}
  - {call: browser_click, with: {target: Go to checkout}}
  - {call: browser_type, with: {target: Recipient, text: Marisol Quintero}}
  - {call: browser_type, with: {target: Street, text: 77 Hazel Street}}
  - {call: browser_type, with: {target: City, text: Baltimore}}
  - {call: browser_type, with: {target: Postcode, text: '21226'}}
  - {call: browser_click, with: {target: Standard}}
  - {call: browser_select, with: {target: Pay with, option: Program card}}
  - {call: browser_click, with: {target: Review order}}
  - {call: browser_click, with: {target: Place order}}
