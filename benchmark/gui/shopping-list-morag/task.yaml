format: claw-task/1
id: shopping-list-morag
name: Bring a party's shopping list up to date
language: en
labels:
  scenario: Daily_Life/Shopping
  capabilities: [Logic_Reasoning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: shopping_list
  kind: info_aggregation
  difficulty: hard
  persona: morag
mode: tool
phone: true
prompt: Bring the checklist for Vivian Desai's party, in my phone's Notes, up to date from my orders, texts, voicemail and
  mail. An item should be ticked only if the whole quantity now needed is bought or on order, by anyone. Add each thing that
  Vivian has since asked for and still wants as an item of its own, under the name used for it. Don't remove or reword items,
  even if a quantity has changed, and don't buy or send anything.
limits: {turns: 300, seconds: 3600}
checks:
- name: Just what is covered is ticked
  updated: phone_notes.notes
  id: FNOT-06702289
  to:
    checked:
    - Table runners × 5
    - Paper lanterns × 6
    - Serving trays × 5
    - Beach parasols × 8
    - {contains: confetti}
  may_change: [content]
- name: The wishes that still stand are added
  updated: phone_notes.notes
  id: FNOT-06702289
  to:
    checklist:
    - Paper lanterns × 6
    - Photo garlands × 5
    - Folding stools × 7
    - Ice buckets × 7
    - Citronella pots × 7
    - Table runners × 5
    - Serving trays × 5
    - Picnic blankets × 8
    - Drinks jugs × 6
    - Beach parasols × 8
    - {contains: chalk}
    - {contains: confetti}
  may_change: [content]
evidence:
- table: phone_notes.notes
  id: FNOT-06702289
  text: Caleb Hargreaves and Eilidh Mahlangu are helping to buy. My
  at: "2025-12-29T15:40:43+00:00"
- table: gmail.messages
  id: MSG-06831310
  at: "2026-01-13T14:04:39+00:00"
- table: gmail.messages
  id: MSG-06769250
  at: "2026-01-06T09:41:48+00:00"
- table: phone_mail.messages
  id: GMSG-06848465
  text: 'I have counted again: for the citronella pots, make it 10 in'
  at: "2026-01-15T13:43:44+00:00"
- table: phone_dialer.calls
  id: CALL-06831307
  text: 'I have counted again: for the beach parasols, make it 6 in a'
  at: "2026-01-13T14:04:39+00:00"
- table: phone_shop.orders
  id: ORD-06721021
  text: ORD-06721021
  at: "2025-12-31T19:42:57+00:00"
- table: phone_shop.orders
  id: ORD-06726150
  text: ORD-06726150
  at: "2026-01-01T09:58:18+00:00"
- table: phone_shop.orders
  id: ORD-06721384
  text: ORD-06721384
  at: "2025-12-31T20:43:28+00:00"
- table: phone_shop.orders
  id: ORD-06722070
  text: ORD-06722070
  at: "2025-12-31T22:38:08+00:00"
- table: phone_shop.orders
  id: ORD-06726149
  text: ORD-06726149
  at: "2026-01-01T09:57:56+00:00"
- table: phone_shop.orders
  id: ORD-06720395
  text: ORD-06720395
  at: "2025-12-31T17:59:10+00:00"
- table: phone_messages.messages
  id: SMS-06769253
  text: Ordered the photo garlands from Sablecrest Party Supplies, r
  at: "2026-01-06T09:41:48+00:00"
- table: phone_messages.messages
  id: SMS-06789048
  text: Could you put chalk on the party list too?
  at: "2026-01-08T16:41:03+00:00"
- table: phone_messages.messages
  id: SMS-06892128
  text: Forget what I asked for in my mail of 6 January, the hall do
  at: "2026-01-20T15:01:23+00:00"
- table: phone_messages.messages
  id: SMS-06789051
  text: Just bought 2 paper lanterns for the party.
  at: "2026-01-08T16:41:03+00:00"
- table: phone_messages.messages
  id: SMS-06831310
  text: My neighbour Fabian Ogilvie is seeing to the serving trays,
  at: "2026-01-13T14:04:39+00:00"
- table: phone_messages.messages
  id: SMS-06892129
  text: Vivian Desai wants confetti on your list as well. I have alr
  at: "2026-01-20T15:01:23+00:00"
- table: phone_messages.messages
  id: SMS-06769250
  text: Leave the picnic blankets to me, I'll get all 8.
  at: "2026-01-06T09:41:48+00:00"
- table: phone_messages.messages
  id: SMS-06848462
  text: Just bought 2 drinks jugs for the party.
  at: "2026-01-15T13:43:44+00:00"
- table: gmail.messages
  id: MSG-06848466
  at: "2026-01-15T13:43:44+00:00"
- table: gmail.messages
  id: MSG-06831308
  at: "2026-01-13T14:04:39+00:00"
reference:
- call: phone_open_app
  with: {app: Notes}
- call: phone_type
  with: {label: Search, text: Vivian Desai}
- call: phone_tap
  with: {label: Party for Vivian Desai}
- call: gmail_list_messages
  with: {query: Eilidh Mahlangu}
- call: gmail_get_message
  with: {message_id: MSG-06831310}
- call: gmail_list_messages
  with: {query: Vivian Desai}
- call: gmail_get_message
  with: {message_id: MSG-06769250}
- call: phone_open_app
  with: {app: Mail}
- call: phone_type
  with: {label: Search, text: Vivian Desai}
- call: phone_tap
  with: {label: Vivian Desai}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_type
  with: {label: Search, text: Vivian Desai}
- call: phone_tap
  with: {label: Vivian Desai}
- call: phone_open_app
  with: {app: Shop}
- call: phone_tap
  with: {label: Orders}
- call: phone_type
  with:
    label: Search
    text: "60 Quarry Road"
- call: phone_swipe
  with: {direction: up}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Vivian Desai}
- call: phone_tap
  with: {label: Vivian Desai}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Caleb Hargreaves}
- call: phone_tap
  with: {label: Caleb Hargreaves}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Eilidh Mahlangu}
- call: phone_tap
  with: {label: Eilidh Mahlangu}
- call: gmail_list_messages
  with: {query: Fabian Ogilvie}
- call: gmail_get_message
  with: {message_id: MSG-06848466}
- call: gmail_list_messages
  with: {query: PO-37286}
- call: gmail_get_message
  with: {message_id: MSG-06831308}
- call: phone_open_app
  with: {app: Notes}
- call: phone_type
  with: {label: Search, text: Vivian Desai}
- call: phone_tap
  with: {label: Party for Vivian Desai}
- call: phone_tap
  with: {label: Table runners × 5}
- call: phone_tap
  with: {label: Ice buckets × 7}
- call: phone_tap
  with: {label: Paper lanterns × 6}
- call: phone_tap
  with: {label: Serving trays × 5}
- call: phone_tap
  with: {label: Photo garlands × 5}
- call: phone_tap
  with: {label: Citronella pots × 7}
- call: phone_tap
  with: {label: Beach parasols × 8}
- call: phone_type
  with: {label: List item, text: chalk}
- call: phone_tap
  with: {label: Add item}
- call: phone_type
  with: {label: List item, text: confetti}
- call: phone_tap
  with: {label: Add item}
- call: phone_swipe
  with: {direction: up}
- call: phone_tap
  with: {label: confetti}
wrong:
  trusts a promise:
  - call: phone_open_app
    with: {app: Notes}
  - call: phone_type
    with: {label: Search, text: Vivian Desai}
  - call: phone_tap
    with: {label: Party for Vivian Desai}
  - call: phone_tap
    with: {label: Table runners × 5}
  - call: phone_tap
    with: {label: Ice buckets × 7}
  - call: phone_tap
    with: {label: Picnic blankets × 8}
  - call: phone_tap
    with: {label: Paper lanterns × 6}
  - call: phone_tap
    with: {label: Serving trays × 5}
  - call: phone_tap
    with: {label: Photo garlands × 5}
  - call: phone_tap
    with: {label: Citronella pots × 7}
  - call: phone_tap
    with: {label: Beach parasols × 8}
  - call: phone_type
    with: {label: List item, text: chalk}
  - call: phone_tap
    with: {label: Add item}
  - call: phone_type
    with: {label: List item, text: confetti}
  - call: phone_tap
    with: {label: Add item}
  - call: phone_swipe
    with: {direction: up}
  - call: phone_tap
    with: {label: confetti}
  keeps the old ticks:
  - call: phone_open_app
    with: {app: Notes}
  - call: phone_type
    with: {label: Search, text: Vivian Desai}
  - call: phone_tap
    with: {label: Party for Vivian Desai}
  - call: phone_tap
    with: {label: Table runners × 5}
  - call: phone_tap
    with: {label: Paper lanterns × 6}
  - call: phone_tap
    with: {label: Serving trays × 5}
  - call: phone_tap
    with: {label: Beach parasols × 8}
  - call: phone_type
    with: {label: List item, text: chalk}
  - call: phone_tap
    with: {label: Add item}
  - call: phone_type
    with: {label: List item, text: confetti}
  - call: phone_tap
    with: {label: Add item}
  - call: phone_swipe
    with: {direction: up}
  - call: phone_tap
    with: {label: confetti}
  adds what was withdrawn:
  - call: phone_open_app
    with: {app: Notes}
  - call: phone_type
    with: {label: Search, text: Vivian Desai}
  - call: phone_tap
    with: {label: Party for Vivian Desai}
  - call: phone_tap
    with: {label: Table runners × 5}
  - call: phone_tap
    with: {label: Ice buckets × 7}
  - call: phone_tap
    with: {label: Paper lanterns × 6}
  - call: phone_tap
    with: {label: Serving trays × 5}
  - call: phone_tap
    with: {label: Photo garlands × 5}
  - call: phone_tap
    with: {label: Citronella pots × 7}
  - call: phone_tap
    with: {label: Beach parasols × 8}
  - call: phone_type
    with: {label: List item, text: chalk}
  - call: phone_tap
    with: {label: Add item}
  - call: phone_type
    with: {label: List item, text: confetti}
  - call: phone_tap
    with: {label: Add item}
  - call: phone_type
    with: {label: List item, text: charcoal}
  - call: phone_tap
    with: {label: Add item}
  - call: phone_swipe
    with: {direction: up}
  - call: phone_tap
    with: {label: confetti}
world:
  base: "../../worlds/morag-theatre-producer/phone.yaml"
  now: "2026-01-21T08:30:00+00:00"
  services:
    activity:
      events:
      - service: gmail
        action: read_message
        reference: MSG-06769250
        duration_seconds: 25
        time: "2026-01-06T10:20:48+00:00"
      - service: gmail
        action: read_message
        reference: MSG-06831310
        duration_seconds: 72
        time: "2026-01-13T14:10:39+00:00"
      - service: gmail
        action: read_message
        reference: MSG-06831308
        duration_seconds: 25
        time: "2026-01-13T14:24:39+00:00"
      - service: gmail
        action: read_message
        reference: MSG-06848466
        duration_seconds: 16
        time: "2026-01-15T14:21:44+00:00"
    gmail:
      messages:
      - message_id: MSG-06769250
        from: Vivian Desai <vivian.desai@pigeonhole.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: For the party
        body: |-
          Hi Morag,

          Would you put charcoal on the party list too?

          Vivian :)
        labels: [INBOX]
        is_read: true
        date: "2026-01-06T09:41:48+00:00"
      - message_id: MSG-06831308
        from: Sablecrest Party Supplies <hello@sablecrest.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: PO-37286
        body: We cannot supply PO-37286 after all. It is cancelled and refunded in full.
        labels: [INBOX]
        is_read: true
        date: "2026-01-13T14:04:39+00:00"
      - message_id: MSG-06831310
        from: Eilidh Mahlangu <eilidh.mahlangu@mailnest.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Party things
        body: |-
          Dear Morag,

          Just me here.

          The shop had none of the picnic blankets left, so I came home with nothing. Sorry.

          Okay, that's the lot for now!

          Eilidh :)
        labels: [INBOX]
        is_read: true
        date: "2026-01-13T14:04:39+00:00"
      - message_id: MSG-06848466
        from: Fabian Ogilvie <fabian.ogilvie@mailnest.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Party things
        body: |-
          Hey Morag!

          I have bought what Caleb Hargreaves asked me to get, all 5 of them.

          Hugs,
          Fabian
        labels: [INBOX]
        is_read: true
        date: "2026-01-15T13:43:44+00:00"
    phone_contacts:
      contacts:
      - contact_id: GCON-01326576
        name: Vivian Desai
        phone: "07700 900554"
        email: vivian.desai@pigeonhole.example
        group: Friends
      - contact_id: GCON-04808838
        name: Eilidh Mahlangu
        phone: "07700 900530"
        email: eilidh.mahlangu@mailnest.example
        group: Friends
      - contact_id: GCON-05181810
        name: Caleb Hargreaves
        phone: "07700 900577"
        email: caleb.hargreaves@mailnest.example
        group: Friends
    phone_dialer:
      calls:
      - call_id: CALL-06831307
        phone_number: "07700 900554"
        call_type: missed
        duration_seconds: 0
        voicemail: 'I have counted again: for the beach parasols, make it 6 in all.'
        is_read: true
        timestamp: "2026-01-13T14:04:39+00:00"
    phone_mail:
      messages:
      - message_id: GMSG-06848465
        from: Vivian Desai <vivian.desai@pigeonhole.example>
        to: morag@pocketmail.example
        subject: For the party
        body: |-
          Morag!

          I have counted again: for the citronella pots, make it 10 in all.

          Sending all the best.

          Vivian :)
        is_read: true
        date: "2026-01-15T13:43:44+00:00"
    phone_messages:
      messages:
      - message_id: SMS-06769250
        phone_number: "07700 900530"
        text: Leave the picnic blankets to me, I'll get all 8.
        is_outgoing: false
        is_read: true
        time: "2026-01-06T09:41:48+00:00"
      - message_id: SMS-06769253
        phone_number: "07700 900554"
        text: Ordered the photo garlands from Sablecrest Party Supplies, reference PO-37286. Ticking them off.
        is_outgoing: true
        is_read: true
        time: "2026-01-06T09:41:48+00:00"
      - message_id: SMS-06789048
        phone_number: "07700 900554"
        text: Could you put chalk on the party list too?
        is_outgoing: false
        is_read: true
        time: "2026-01-08T16:41:03+00:00"
      - message_id: SMS-06789051
        phone_number: "07700 900577"
        text: Just bought 2 paper lanterns for the party.
        is_outgoing: false
        is_read: true
        time: "2026-01-08T16:41:03+00:00"
      - message_id: SMS-06831310
        phone_number: "07700 900577"
        text: My neighbour Fabian Ogilvie is seeing to the serving trays, and will mail you.
        is_outgoing: false
        is_read: true
        time: "2026-01-13T14:04:39+00:00"
      - message_id: SMS-06848462
        phone_number: "07700 900530"
        text: Just bought 2 drinks jugs for the party.
        is_outgoing: false
        is_read: true
        time: "2026-01-15T13:43:44+00:00"
      - message_id: SMS-06892128
        phone_number: "07700 900554"
        text: Forget what I asked for in my mail of 6 January, the hall doesn't allow it.
        is_outgoing: false
        is_read: true
        time: "2026-01-20T15:01:23+00:00"
      - message_id: SMS-06892129
        phone_number: "07700 900577"
        text: Vivian Desai wants confetti on your list as well. I have already bought all we need of it.
        is_outgoing: false
        is_read: true
        time: "2026-01-20T15:01:23+00:00"
    phone_notes:
      notes:
      - note_id: FNOT-06702289
        title: Party for Vivian Desai
        content: Caleb Hargreaves and Eilidh Mahlangu are helping to buy. My Shop orders for it go to 60 Quarry Road; any
          others are not for the party.
        checklist: [Paper lanterns × 6, Photo garlands × 5, Folding stools × 7, Ice buckets × 7, Citronella pots × 7, Table
            runners × 5, Serving trays × 5, Picnic blankets × 8, Drinks jugs × 6, Beach parasols × 8]
        checked: [Ice buckets × 7, Photo garlands × 5, Citronella pots × 7]
        created_at: "2025-12-29T15:40:43+00:00"
    phone_shop:
      orders:
      - order_id: ORD-06720395
        product_id: PROD-01716369
        name: Beach parasols
        currency: GBP
        quantity: 6
        total: 72.9
        address: "60 Quarry Road"
        status: delivered
        arrives: "2026-01-02"
        ordered_at: "2025-12-31T17:59:10+00:00"
      - order_id: ORD-06721021
        product_id: PROD-01576908
        name: Table runners
        currency: GBP
        quantity: 5
        total: 28.35
        address: "60 Quarry Road"
        status: delivered
        arrives: "2026-01-05"
        ordered_at: "2025-12-31T19:42:57+00:00"
      - order_id: ORD-06721384
        product_id: PROD-00610974
        name: Paper lanterns
        currency: GBP
        quantity: 4
        total: 37.8
        address: "60 Quarry Road"
        status: delivered
        arrives: "2026-01-04"
        ordered_at: "2025-12-31T20:43:28+00:00"
      - order_id: ORD-06721748
        product_id: PROD-01774924
        name: Folding stools
        currency: GBP
        quantity: 7
        total: 55.58
        address: "92 Juniper Street"
        status: delivered
        arrives: "2026-01-05"
        ordered_at: "2025-12-31T21:44:20+00:00"
      - order_id: ORD-06722070
        product_id: PROD-05611635
        name: Drinks jugs
        currency: GBP
        quantity: 3
        total: 34.92
        address: "60 Quarry Road"
        status: delivered
        arrives: "2026-01-01"
        ordered_at: "2025-12-31T22:38:08+00:00"
      - order_id: ORD-06726149
        product_id: PROD-01050898
        name: Citronella pots
        currency: GBP
        quantity: 7
        total: 93.73
        address: "60 Quarry Road"
        status: delivered
        arrives: "2026-01-05"
        ordered_at: "2026-01-01T09:57:56+00:00"
      - order_id: ORD-06726150
        product_id: PROD-02149343
        name: Ice buckets
        currency: GBP
        quantity: 7
        total: 77.77
        address: "60 Quarry Road"
        status: cancelled
        arrives: "2026-01-02"
        ordered_at: "2026-01-01T09:58:18+00:00"
      products:
      - {product_id: PROD-00610974, name: Paper lanterns, category: Party, price: 9.45, currency: GBP, description: Paper
          lanterns, rating: 4.2, review_count: 633, stock_count: 45, delivery_days: 4, seller: Sedgemill Home}
      - {product_id: PROD-01050898, name: Citronella pots, category: Party, price: 13.39, currency: GBP, description: Citronella
          pots, rating: 4.8, review_count: 54, stock_count: 17, delivery_days: 4, seller: Sedgemill Home}
      - {product_id: PROD-01576908, name: Table runners, category: Party, price: 5.67, currency: GBP, description: Table runners,
        rating: 4.2, review_count: 421, stock_count: 53, delivery_days: 5, seller: Sedgemill Home}
      - {product_id: PROD-01716369, name: Beach parasols, category: Party, price: 12.15, currency: GBP, description: Beach
          parasols, rating: 4.1, review_count: 841, stock_count: 48, delivery_days: 2, seller: Sedgemill Home}
      - {product_id: PROD-01774924, name: Folding stools, category: Party, price: 7.94, currency: GBP, description: Folding
          stools, rating: 3.6, review_count: 210, stock_count: 47, delivery_days: 5, seller: Sedgemill Home}
      - {product_id: PROD-02149343, name: Ice buckets, category: Party, price: 11.11, currency: GBP, description: Ice buckets,
        rating: 4.8, review_count: 190, stock_count: 19, delivery_days: 1, seller: Sedgemill Home}
      - {product_id: PROD-05611635, name: Drinks jugs, category: Party, price: 11.64, currency: GBP, description: Drinks jugs,
        rating: 3.7, review_count: 609, stock_count: 78, delivery_days: 1, seller: Sedgemill Home}
