format: claw-task/1
id: gift-order-kerrilyn
name: Order the present that fits a wish, a pot and a day
language: en
labels:
  scenario: Daily_Life/Shopping
  capabilities: [Logic_Reasoning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: gift_order
  kind: multi_d_tradeoff
  difficulty: hard
  persona: kerrilyn
mode: tool
phone: true
prompt: 'Order Duncan Erdogdu''s birthday present in the shop on my phone: one of what they asked me for, sent to where they
  live, in time for them to have it by their birthday. I am putting in $13, and others have told me, one way or another, what
  they add; it must not cost more than the pot. Of those that will do, take the best rated. Write the address as just the
  number and street.'
limits: {turns: 300, seconds: 3600}
checks:
- name: The right present goes to the right door
  created: phone_shop.orders
  where:
    product_id: PROD-05903792
    quantity: 1
    status: placed
    address:
      contains:
        one_of:
        - "185 Fenwick Road"
        - "185  Fenwick Road"
evidence:
- table: phone_messages.messages
  id: SMS-08822242
  text: 'Since you ask: a case for the camera that you had sent to me'
  at: "2026-09-01T10:26:17+10:00"
- table: phone_contacts.contacts
  id: GCON-04738240
  text: (03) 5550 5107
  at: "2025-05-16T17:59:52+10:00"
- table: phone_shop.orders
  id: ORD-04988519
  text: ORD-04988519
  at: "2025-06-14T17:13:02+10:00"
- table: gmail.messages
  id: MSG-08874658
  at: "2026-09-07T12:02:10+10:00"
- table: claw_slack.messages
  id: SLKM-08960794
  at: "2026-09-17T11:18:55+10:00"
- table: phone_calendar.events
  id: FCAL-08727523
  text: Duncan Erdogdu's birthday
  at: "2026-08-21T11:20:03+10:00"
- table: gmail.messages
  id: MSG-09115812
  at: "2026-10-05T10:54:33+11:00"
- table: phone_dialer.calls
  id: CALL-09201755
  text: Hi, it is Duncan Erdogdu. I will be away on my birthday. Sat
  at: "2026-10-15T09:38:55+11:00"
- table: gmail.messages
  id: MSG-09006039
  at: "2026-09-22T16:59:56+10:00"
- table: phone_messages.messages
  id: SMS-09063783
  text: I gave everyone the wrong house number in my email! It is 18
  at: "2026-09-29T09:23:09+10:00"
- table: phone_shop.products
  id: PROD-05903792
  text: Nylon. Fits the S5 only.
  at: "2025-09-28T15:37:57+10:00"
reference:
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Duncan Erdogdu}
- call: phone_tap
  with: {label: Duncan Erdogdu}
- call: phone_open_app
  with: {app: Contacts}
- call: phone_type
  with: {label: Search, text: Duncan Erdogdu}
- call: phone_tap
  with: {label: Duncan Erdogdu}
- call: phone_open_app
  with: {app: Shop}
- call: phone_tap
  with: {label: Orders}
- call: phone_type
  with: {label: Search, text: camera}
- call: phone_tap
  with: {label: Lanternwood S5 camera}
- call: gmail_list_messages
  with: {query: Duncan Erdogdu}
- call: gmail_get_message
  with: {message_id: MSG-08874658}
- call: claw_slack_search_messages
  with: {query: Duncan Erdogdu}
- call: phone_open_app
  with: {app: Calendar}
- call: phone_tap
  with: {label: Schedule}
- call: phone_type
  with: {label: Search, text: Duncan Erdogdu}
- call: phone_tap
  with: {label: Duncan Erdogdu's birthday}
- call: gmail_get_message
  with: {message_id: MSG-09115812}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_type
  with: {label: Search, text: Duncan Erdogdu}
- call: phone_tap
  with: {label: Duncan Erdogdu}
- call: gmail_get_message
  with: {message_id: MSG-09006039}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Duncan Erdogdu}
- call: phone_tap
  with: {label: Duncan Erdogdu}
- call: phone_open_app
  with: {app: Shop}
- call: phone_type
  with: {label: Search, text: Lanternwood}
- call: phone_swipe
  with: {direction: up}
- call: phone_tap
  with: {label: Studio case for Lanternwood}
- call: phone_open_app
  with: {app: Shop}
- call: phone_type
  with: {label: Search, text: Lanternwood}
  derived_from: ['Since you ask: a case for the camera that you had sent to me']
- call: phone_swipe
  with: {direction: up}
- call: phone_tap
  with: {label: Studio case for Lanternwood}
- call: phone_tap
  with: {label: Add to cart}
- call: phone_tap
  with: {label: Cart}
- call: phone_tap
  with: {label: Checkout}
- call: phone_type
  with:
    label: Another address
    text: "185 Fenwick Road"
  derived_from: ['Since you ask: a case for the camera that you had sent to me']
- call: phone_tap
  with: {label: Place order}
wrong:
  fits the cancelled order:
  - call: phone_open_app
    with: {app: Shop}
  - call: phone_type
    with: {label: Search, text: Lanternwood}
    derived_from: ['Since you ask: a case for the camera that you had sent to me']
  - call: phone_swipe
    with: {direction: up}
  - call: phone_swipe
    with: {direction: up}
  - call: phone_tap
    with: {label: Travel case for Lanternwood}
  - call: phone_tap
    with: {label: Add to cart}
  - call: phone_tap
    with: {label: Cart}
  - call: phone_tap
    with: {label: Checkout}
  - call: phone_type
    with:
      label: Another address
      text: "185 Fenwick Road"
    derived_from: ['Since you ask: a case for the camera that you had sent to me']
  - call: phone_tap
    with: {label: Place order}
  buys leather:
  - call: phone_open_app
    with: {app: Shop}
  - call: phone_type
    with: {label: Search, text: Lanternwood}
    derived_from: ['Since you ask: a case for the camera that you had sent to me']
  - call: phone_swipe
    with: {direction: up}
  - call: phone_tap
    with: {label: Padded case for Lanternwood}
  - call: phone_tap
    with: {label: Add to cart}
  - call: phone_tap
    with: {label: Cart}
  - call: phone_tap
    with: {label: Checkout}
  - call: phone_type
    with:
      label: Another address
      text: "185 Fenwick Road"
    derived_from: ['Since you ask: a case for the camera that you had sent to me']
  - call: phone_tap
    with: {label: Place order}
  goes over the pot:
  - call: phone_open_app
    with: {app: Shop}
  - call: phone_type
    with: {label: Search, text: Lanternwood}
    derived_from: ['Since you ask: a case for the camera that you had sent to me']
  - call: phone_tap
    with: {label: Folio case for Lanternwood}
  - call: phone_tap
    with: {label: Add to cart}
  - call: phone_tap
    with: {label: Cart}
  - call: phone_tap
    with: {label: Checkout}
  - call: phone_type
    with:
      label: Another address
      text: "185 Fenwick Road"
    derived_from: ['Since you ask: a case for the camera that you had sent to me']
  - call: phone_tap
    with: {label: Place order}
  comes too late:
  - call: phone_open_app
    with: {app: Shop}
  - call: phone_type
    with: {label: Search, text: Lanternwood}
    derived_from: ['Since you ask: a case for the camera that you had sent to me']
  - call: phone_tap
    with: {label: Classic case for Lanternwood}
  - call: phone_tap
    with: {label: Add to cart}
  - call: phone_tap
    with: {label: Cart}
  - call: phone_tap
    with: {label: Checkout}
  - call: phone_type
    with:
      label: Another address
      text: "185 Fenwick Road"
    derived_from: ['Since you ask: a case for the camera that you had sent to me']
  - call: phone_tap
    with: {label: Place order}
  sends it to the old address:
  - call: phone_open_app
    with: {app: Shop}
  - call: phone_type
    with: {label: Search, text: Lanternwood}
    derived_from: ['Since you ask: a case for the camera that you had sent to me']
  - call: phone_swipe
    with: {direction: up}
  - call: phone_tap
    with: {label: Studio case for Lanternwood}
  - call: phone_tap
    with: {label: Add to cart}
  - call: phone_tap
    with: {label: Cart}
  - call: phone_tap
    with: {label: Checkout}
  - call: phone_type
    with:
      label: Another address
      text: "12 Quarry Street"
    derived_from: ['Since you ask: a case for the camera that you had sent to me']
  - call: phone_tap
    with: {label: Place order}
world:
  base: "../../worlds/kerrilyn-school-head/phone.yaml"
  now: "2026-10-20T08:30:00+11:00"
  services:
    activity:
      events:
      - service: gmail
        action: read_message
        reference: MSG-08874658
        duration_seconds: 58
        time: "2026-09-07T12:25:10+10:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-08960935
        duration_seconds: 27
        time: "2026-09-17T11:42:54+10:00"
      - service: gmail
        action: read_message
        reference: MSG-09006039
        duration_seconds: 68
        time: "2026-09-22T17:15:56+10:00"
    claw_slack:
      messages:
      - message_id: SLKM-08960794
        channel_id: SLKC-06272910
        sender: Darius Lehtinen
        text: 'Count me in for Duncan Erdogdu''s present: $18.'
        timestamp: "2026-09-17T11:18:55+10:00"
      - message_id: SLKM-08960935
        channel_id: SLKC-07119383
        sender: Penelope Karlsen
        text: 'Count me in for Duncan Erdogdu''s present: $17.'
        timestamp: "2026-09-17T11:42:29+10:00"
    gmail:
      messages:
      - message_id: MSG-08874658
        from: Imani Balogun <imani.balogun@inkwell.example>
        to: Kerrilyn Papas <kerrilyn@homepost.example>
        subject: Present for Duncan Erdogdu
        body: |-
          Kerrilyn!

          One thing, whatever you get: Duncan has given up leather altogether. Put me down for $18.

          As ever,
          Imani
        labels: [INBOX]
        is_read: true
        date: "2026-09-07T12:02:10+10:00"
      - message_id: MSG-09006039
        from: Duncan Erdogdu <duncan.erdogdu@inkwell.example>
        to: Kerrilyn Papas <kerrilyn@homepost.example>
        subject: New address
        body: |-
          Hey Kerrilyn!

          The boxes are unpacked at last. I now live at 89 Fenwick Road.

          Look after yourself!

          Love,
          Duncan
        labels: [INBOX]
        is_read: true
        date: "2026-09-22T16:59:56+10:00"
      - message_id: MSG-09115812
        from: Kerrilyn Papas <kerrilyn@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@homepost.example>
        subject: Chat with Penelope Karlsen
        body: 'Penelope reread the notes on fee assistance the other day and found three versions of the same list. The last
          page of the curriculum map is missing its sources, which is probably why the same questions come back. Penelope
          Karlsen: "I have found a present of my own for Duncan Erdogdu, so please take my share out of the pot." Overall
          we have more questions than answers on fee assistance, as far as Music pathway goes.'
        labels: [INBOX]
        is_read: true
        date: "2026-10-05T10:54:33+11:00"
    phone_calendar:
      events:
      - event_id: FCAL-08727523
        title: Duncan Erdogdu's birthday
        start_time: "2026-10-28T08:00:00+11:00"
        end_time: "2026-10-28T08:15:00+11:00"
    phone_contacts:
      contacts:
      - contact_id: GCON-04738240
        name: Duncan Erdogdu
        phone: (03) 5550 5107
        email: duncan.erdogdu@inkwell.example
        group: Friends
        address: "12 Quarry Street"
    phone_dialer:
      calls:
      - call_id: CALL-09201755
        phone_number: (03) 5550 5107
        call_type: missed
        duration_seconds: 0
        voicemail: Hi, it is Duncan Erdogdu. I will be away on my birthday. Saturday 24 October is my last day at home, so
          any post has to come by then.
        is_read: true
        timestamp: "2026-10-15T09:38:55+11:00"
    phone_messages:
      messages:
      - message_id: SMS-08822242
        phone_number: (03) 5550 5107
        text: 'Since you ask: a case for the camera that you had sent to me last year. It is getting scratched.'
        is_outgoing: false
        is_read: true
        time: "2026-09-01T10:26:17+10:00"
      - message_id: SMS-09063783
        phone_number: (03) 5550 5107
        text: I gave everyone the wrong house number in my email! It is 185. The street was right.
        is_outgoing: false
        is_read: true
        time: "2026-09-29T09:23:09+10:00"
    phone_shop:
      orders:
      - order_id: ORD-04936564
        product_id: PROD-06482897
        name: Lanternwood S4 camera
        currency: AUD
        quantity: 1
        total: 188
        address: "12 Quarry Street"
        status: cancelled
        arrives: "2025-06-13"
        ordered_at: "2025-06-08T16:53:51+10:00"
      - order_id: ORD-04988519
        product_id: PROD-03906098
        name: Lanternwood S5 camera
        currency: AUD
        quantity: 1
        total: 163
        address: "12 Quarry Street"
        status: delivered
        arrives: "2025-06-16"
        ordered_at: "2025-06-14T17:13:02+10:00"
      - order_id: ORD-05141910
        product_id: PROD-06361389
        name: Lanternwood S3 camera
        currency: AUD
        quantity: 1
        total: 165
        address: "67 Juniper Avenue"
        status: delivered
        arrives: "2025-07-04"
        ordered_at: "2025-07-02T11:17:57+10:00"
      products:
      - {product_id: PROD-03759446, name: Metro case for Lanternwood, category: Electronics, price: 40.3, currency: AUD, description: Cork.
          Fits the S3 only., rating: 4.9, review_count: 195, stock_count: 48, delivery_days: 4, seller: Corner Depot}
      - {product_id: PROD-03864914, name: Padded case for Lanternwood, category: Electronics, price: 45.9, currency: AUD,
        description: Leather. Fits the S5 only., rating: 4.9, review_count: 206, stock_count: 26, delivery_days: 2, seller: Tern
          Trading}
      - {product_id: PROD-03906098, name: Lanternwood S5 camera, category: Electronics, price: 163, currency: AUD, description: 'With
          a charger, and two years'' warranty.', rating: 4.8, review_count: 563, stock_count: 27, delivery_days: 2, seller: Plainware}
      - {product_id: PROD-03993291, name: Folio case for Lanternwood, category: Electronics, price: 54.1, currency: AUD, description: Cork.
          Fits the S5 only., rating: 4.5, review_count: 452, stock_count: 15, delivery_days: 4, seller: Kestrel Goods}
      - {product_id: PROD-04746157, name: Slim case for Lanternwood, category: Electronics, price: 47.9, currency: AUD, description: Nylon.
          Fits the S5 only., rating: 4.4, review_count: 766, stock_count: 0, delivery_days: 4, seller: Tern Trading}
      - {product_id: PROD-05903792, name: Studio case for Lanternwood, category: Electronics, price: 41.9, currency: AUD,
        description: Nylon. Fits the S5 only., rating: 4.3, review_count: 746, stock_count: 71, delivery_days: 4, seller: Corner
          Depot}
      - {product_id: PROD-06160522, name: Classic case for Lanternwood, category: Electronics, price: 40.7, currency: AUD,
        description: Cork. Fits the S5 only., rating: 4.6, review_count: 530, stock_count: 55, delivery_days: 6, seller: Daily
          Basket}
      - {product_id: PROD-06361389, name: Lanternwood S3 camera, category: Electronics, price: 165, currency: AUD, description: 'With
          a charger, and two years'' warranty.', rating: 4.6, review_count: 604, stock_count: 51, delivery_days: 2, seller: Northfield
          Supply}
      - {product_id: PROD-06482897, name: Lanternwood S4 camera, category: Electronics, price: 188, currency: AUD, description: 'With
          a charger, and two years'' warranty.', rating: 3.8, review_count: 641, stock_count: 80, delivery_days: 5, seller: Kestrel
          Goods}
      - {product_id: PROD-07734241, name: Everyday case for Lanternwood, category: Electronics, price: 45.2, currency: AUD,
        description: Cork. Fits the S5 only., rating: 4.1, review_count: 660, stock_count: 42, delivery_days: 4, seller: Tern
          Trading}
      - {product_id: PROD-07768536, name: Travel case for Lanternwood, category: Electronics, price: 46.7, currency: AUD,
        description: Cork. Fits the S4 only., rating: 4.6, review_count: 824, stock_count: 71, delivery_days: 2, seller: Maple
          Row}
