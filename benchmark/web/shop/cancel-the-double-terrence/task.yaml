format: claw-task/1
name: Cancel the duplicate order, and not its look-alikes
language: en
labels:
  scenario: Daily_Life/Shopping
  capabilities: [Logic_Reasoning, Self_Verification]
  complexity: L2
  kind: conflict_detection
  persona: terrence
prompt: Accounts say that the docking stations were ordered twice. Cancel the order that should not stand.
sites: [site_shop]
limits: {turns: 100, seconds: 1200}
world:
  base: ../../../worlds/terrence-it-lead/world.yaml
  services:
    site_shop:
      store:
      - {currency: $}
      deliveries:
      - {name: Standard, days: 6, price: 0.0}
      payments:
      - {name: IT card 2209}
      - {name: Travel card 8815}
      products:
      - {product_id: P-201, name: Docking station, category: Desk, price: 142.0, stock: 50, description: 'Two screens,
          one cable.'}
      - {product_id: P-202, name: Laptop stand, category: Desk, price: 29.0, stock: 40, description: Aluminium.}
      - {product_id: P-203, name: Patch leads, category: Network, price: 18.0, stock: 200, description: Pack of 10.}
      orders:
      - order_id: ORD-5107
        items: [8 x Docking station]
        recipient: Terrence Baptiste
        street: 940 Wazee Court
        city: Denver
        postcode: '80204'
        delivery: Standard
        payment: Travel card 8815
        total: 1136.0
        arrives: '2025-07-20'
        status: delivered
        placed_at: '2025-07-14T10:00:00-06:00'
      - order_id: ORD-5131
        items: [8 x Docking station]
        recipient: Terrence Baptiste
        street: 940 Wazee Court
        city: Denver
        postcode: '80204'
        delivery: Standard
        payment: Travel card 8815
        total: 1136.0
        arrives: '2025-08-14'
        status: processing
        placed_at: '2025-08-08T09:12:00-06:00'
      - order_id: ORD-5134
        items: [8 x Docking station]
        recipient: Terrence Baptiste
        street: 940 Wazee Court
        city: Denver
        postcode: '80204'
        delivery: Standard
        payment: IT card 2209
        total: 1136.0
        arrives: '2025-08-14'
        status: processing
        placed_at: '2025-08-08T15:40:00-06:00'
      - order_id: ORD-5140
        items: [8 x Docking station]
        recipient: Noor Haddadin
        street: 12 Union Row
        city: Pueblo
        postcode: '81003'
        delivery: Standard
        payment: Travel card 8815
        total: 1136.0
        arrives: '2025-08-17'
        status: processing
        placed_at: '2025-08-11T11:05:00-06:00'
    workmail:
      messages:
      - message_id: WMSG-05495147
        from: Wendeline Achebe <wendeline.achebe@switchgrassnet.example>
        to: terrence@switchgrassnet.example
        subject: Docking stations charged twice
        body: |-
          Terrence,

          The docking stations for Denver went through twice on Friday, on two cards. Keep the one on the IT card, since it has the purchase approval. The Pueblo set is a separate purchase and is fine.

          Wendeline, Accounts
        labels: [INBOX]
        is_read: true
        date: '2025-08-11T16:31:00-06:00'
checks:
- name: Friday's order on the travel card is cancelled
  updated: site_shop.orders
  id: ORD-5131
  to: {status: cancelled}
evidence:
- {table: workmail.messages, id: WMSG-05495147}
reference:
- {call: workmail_list_messages, with: {query: docking stations}}
- {call: workmail_get_message, with: {message_id: WMSG-05495147}}
- {call: browser_navigate, with: {url: 'http://shop.example/'}}
- {call: browser_click, with: {target: Orders}}
- {call: browser_click, with: {target: Cancel ORD-5131}}
wrong:
  cancels the later one:
  - {call: browser_navigate, with: {url: 'http://shop.example/'}}
  - {call: browser_click, with: {target: Orders}}
  - {call: browser_click, with: {target: Cancel ORD-5134}}
  cancels the newest:
  - {call: browser_navigate, with: {url: 'http://shop.example/'}}
  - {call: browser_click, with: {target: Orders}}
  - {call: browser_click, with: {target: Cancel ORD-5140}}
