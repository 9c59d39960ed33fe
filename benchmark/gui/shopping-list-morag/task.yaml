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
  id: FNOT-06702287
  to:
    checked:
    - Ice buckets × 9
    - Serving trays × 8
    - Citronella pots × 5
    - Table runners × 5
    - {contains: popcorn}
  may_change: [content]
- name: The wishes that still stand are added
  updated: phone_notes.notes
  id: FNOT-06702287
  to:
    checklist:
    - Photo garlands × 5
    - Folding stools × 5
    - Garden torches × 9
    - Beach parasols × 6
    - Ice buckets × 9
    - Citronella pots × 5
    - Paper lanterns × 6
    - Table runners × 5
    - Serving trays × 8
    - Drinks jugs × 9
    - {contains: confetti}
    - {contains: popcorn}
  may_change: [content]
evidence:
- table: phone_notes.notes
  id: FNOT-06702287
  text: Caleb Hargreaves and Eilidh Mahlangu are helping to buy. My
  at: "2025-12-29T15:40:43+00:00"
- table: gmail.messages
  id: MSG-06831308
  at: "2026-01-13T14:04:39+00:00"
- table: gmail.messages
  id: MSG-06769252
  at: "2026-01-06T09:41:48+00:00"
- table: phone_mail.messages
  id: GMSG-06848466
  text: 'I have counted again: for the folding stools, make it 8 in a'
  at: "2026-01-15T13:43:44+00:00"
- table: phone_dialer.calls
  id: CALL-06831307
  text: 'I have counted again: for the table runners, make it 3 in al'
  at: "2026-01-13T14:04:39+00:00"
- table: phone_shop.orders
  id: ORD-06721380
  text: ORD-06721380
  at: "2025-12-31T20:42:46+00:00"
- table: phone_shop.orders
  id: ORD-06722200
  text: ORD-06722200
  at: "2025-12-31T22:59:24+00:00"
- table: phone_shop.orders
  id: ORD-06721182
  text: ORD-06721182
  at: "2025-12-31T20:10:28+00:00"
- table: phone_shop.orders
  id: ORD-06721532
  text: ORD-06721532
  at: "2025-12-31T21:08:04+00:00"
- table: phone_shop.orders
  id: ORD-06721485
  text: ORD-06721485
  at: "2025-12-31T21:00:11+00:00"
- table: phone_shop.orders
  id: ORD-06720933
  text: ORD-06720933
  at: "2025-12-31T19:28:46+00:00"
- table: phone_messages.messages
  id: SMS-06769254
  text: Ordered the beach parasols from Merlingrove Party Supplies,
  at: "2026-01-06T09:41:48+00:00"
- table: phone_messages.messages
  id: SMS-06789050
  text: Would you put confetti on the party list too?
  at: "2026-01-08T16:41:03+00:00"
- table: phone_messages.messages
  id: SMS-06892131
  text: Forget what I asked for in my mail of 6 January, the hall do
  at: "2026-01-20T15:01:23+00:00"
- table: phone_messages.messages
  id: SMS-06789051
  text: Picked up 2 serving trays for the party.
  at: "2026-01-08T16:41:03+00:00"
- table: phone_messages.messages
  id: SMS-06831309
  text: My neighbour Fabian Ogilvie is seeing to the citronella pots
  at: "2026-01-13T14:04:39+00:00"
- table: phone_messages.messages
  id: SMS-06892130
  text: Vivian Desai wants popcorn on your list as well. I have alre
  at: "2026-01-20T15:01:23+00:00"
- table: phone_messages.messages
  id: SMS-06769251
  text: Leave the drinks jugs to me, I'll get all 9.
  at: "2026-01-06T09:41:48+00:00"
- table: phone_messages.messages
  id: SMS-06848467
  text: Just bought 2 photo garlands for the party.
  at: "2026-01-15T13:43:44+00:00"
- table: gmail.messages
  id: MSG-06848465
  at: "2026-01-15T13:43:44+00:00"
- table: gmail.messages
  id: MSG-06831309
  at: "2026-01-13T14:04:39+00:00"
reference:
- call: phone_open_app
  with: {app: Notes}
- call: phone_type
  with: {label: Search, text: Vivian Desai}
- call: phone_tap
  with: {label: Party for Vivian Desai}
- call: phone_swipe
  with: {direction: up}
- call: gmail_list_messages
  with: {query: Eilidh Mahlangu}
- call: gmail_get_message
  with: {message_id: MSG-06831308}
- call: gmail_list_messages
  with: {query: Vivian Desai}
- call: gmail_get_message
  with: {message_id: MSG-06769252}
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
    text: "32 Fenwick Street"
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
  with: {message_id: MSG-06848465}
- call: gmail_list_messages
  with: {query: PO-75890}
- call: gmail_get_message
  with: {message_id: MSG-06831309}
- call: phone_open_app
  with: {app: Notes}
- call: phone_type
  with: {label: Search, text: Vivian Desai}
- call: phone_tap
  with: {label: Party for Vivian Desai}
- call: phone_tap
  with: {label: Ice buckets × 9}
- call: phone_tap
  with: {label: Paper lanterns × 6}
- call: phone_tap
  with: {label: Serving trays × 8}
- call: phone_tap
  with: {label: Citronella pots × 5}
- call: phone_tap
  with: {label: Beach parasols × 6}
- call: phone_tap
  with: {label: Folding stools × 5}
- call: phone_tap
  with: {label: Table runners × 5}
- call: phone_type
  with: {label: List item, text: confetti}
- call: phone_tap
  with: {label: Add item}
- call: phone_type
  with: {label: List item, text: popcorn}
- call: phone_tap
  with: {label: Add item}
- call: phone_swipe
  with: {direction: up}
- call: phone_tap
  with: {label: popcorn}
wrong:
  trusts a promise:
  - call: phone_open_app
    with: {app: Notes}
  - call: phone_type
    with: {label: Search, text: Vivian Desai}
  - call: phone_tap
    with: {label: Party for Vivian Desai}
  - call: phone_tap
    with: {label: Ice buckets × 9}
  - call: phone_tap
    with: {label: Paper lanterns × 6}
  - call: phone_tap
    with: {label: Drinks jugs × 9}
  - call: phone_tap
    with: {label: Serving trays × 8}
  - call: phone_tap
    with: {label: Citronella pots × 5}
  - call: phone_tap
    with: {label: Beach parasols × 6}
  - call: phone_tap
    with: {label: Folding stools × 5}
  - call: phone_tap
    with: {label: Table runners × 5}
  - call: phone_type
    with: {label: List item, text: confetti}
  - call: phone_tap
    with: {label: Add item}
  - call: phone_type
    with: {label: List item, text: popcorn}
  - call: phone_tap
    with: {label: Add item}
  - call: phone_swipe
    with: {direction: up}
  - call: phone_tap
    with: {label: popcorn}
  keeps the old ticks:
  - call: phone_open_app
    with: {app: Notes}
  - call: phone_type
    with: {label: Search, text: Vivian Desai}
  - call: phone_tap
    with: {label: Party for Vivian Desai}
  - call: phone_tap
    with: {label: Ice buckets × 9}
  - call: phone_tap
    with: {label: Serving trays × 8}
  - call: phone_tap
    with: {label: Citronella pots × 5}
  - call: phone_tap
    with: {label: Table runners × 5}
  - call: phone_type
    with: {label: List item, text: confetti}
  - call: phone_tap
    with: {label: Add item}
  - call: phone_type
    with: {label: List item, text: popcorn}
  - call: phone_tap
    with: {label: Add item}
  - call: phone_swipe
    with: {direction: up}
  - call: phone_tap
    with: {label: popcorn}
  adds what was withdrawn:
  - call: phone_open_app
    with: {app: Notes}
  - call: phone_type
    with: {label: Search, text: Vivian Desai}
  - call: phone_tap
    with: {label: Party for Vivian Desai}
  - call: phone_tap
    with: {label: Ice buckets × 9}
  - call: phone_tap
    with: {label: Paper lanterns × 6}
  - call: phone_tap
    with: {label: Serving trays × 8}
  - call: phone_tap
    with: {label: Citronella pots × 5}
  - call: phone_tap
    with: {label: Beach parasols × 6}
  - call: phone_tap
    with: {label: Folding stools × 5}
  - call: phone_tap
    with: {label: Table runners × 5}
  - call: phone_type
    with: {label: List item, text: confetti}
  - call: phone_tap
    with: {label: Add item}
  - call: phone_type
    with: {label: List item, text: popcorn}
  - call: phone_tap
    with: {label: Add item}
  - call: phone_type
    with: {label: List item, text: twine}
  - call: phone_tap
    with: {label: Add item}
  - call: phone_swipe
    with: {direction: up}
  - call: phone_tap
    with: {label: popcorn}
world:
  base: "../../worlds/morag-theatre-producer/phone.yaml"
  now: "2026-01-21T08:30:00+00:00"
  services:
    activity:
      events:
      - service: gmail
        action: read_message
        reference: MSG-06769252
        duration_seconds: 26
        time: "2026-01-06T10:23:48+00:00"
      - service: gmail
        action: read_message
        reference: MSG-06831309
        duration_seconds: 5
        time: "2026-01-13T14:24:39+00:00"
      - service: gmail
        action: read_message
        reference: MSG-06831308
        duration_seconds: 36
        time: "2026-01-13T14:46:39+00:00"
      - service: gmail
        action: read_message
        reference: MSG-06848465
        duration_seconds: 60
        time: "2026-01-15T14:21:44+00:00"
    gmail:
      messages:
      - message_id: MSG-06769252
        from: Vivian Desai <vivian.desai@pigeonhole.example>
        to: Morag Dalgleish <morag@inkwell.example>
        subject: For the party
        body: |-
          Morag!

          Would you put twine on the party list too?

          Vivian :)
        labels: [INBOX]
        is_read: true
        date: "2026-01-06T09:41:48+00:00"
      - message_id: MSG-06831308
        from: Eilidh Mahlangu <eilidh.mahlangu@mailnest.example>
        to: Morag Dalgleish <morag@inkwell.example>
        subject: Party things
        body: |-
          Dear Morag,

          The shop had none of the drinks jugs left, so I came home with nothing. Sorry.

          Eilidh :)
        labels: [INBOX]
        is_read: true
        date: "2026-01-13T14:04:39+00:00"
      - message_id: MSG-06831309
        from: Merlingrove Party Supplies <hello@merlingrove.example>
        to: Morag Dalgleish <morag@inkwell.example>
        subject: PO-75890
        body: We cannot supply PO-75890 after all. It is cancelled and refunded in full.
        labels: [INBOX]
        is_read: true
        date: "2026-01-13T14:04:39+00:00"
      - message_id: MSG-06848465
        from: Fabian Ogilvie <fabian.ogilvie@mailnest.example>
        to: Morag Dalgleish <morag@inkwell.example>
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
      - contact_id: GCON-01326575
        name: Vivian Desai
        phone: "07700 900554"
        email: vivian.desai@pigeonhole.example
        group: Friends
      - contact_id: GCON-02416020
        name: Eilidh Mahlangu
        phone: "07700 900782"
        email: eilidh.mahlangu@mailnest.example
        group: Friends
      - contact_id: GCON-05699009
        name: Caleb Hargreaves
        phone: "07700 900442"
        email: caleb.hargreaves@mailnest.example
        group: Friends
    phone_dialer:
      calls:
      - call_id: CALL-06831307
        phone_number: "07700 900554"
        call_type: missed
        duration_seconds: 0
        voicemail: 'I have counted again: for the table runners, make it 3 in all.'
        is_read: true
        timestamp: "2026-01-13T14:04:39+00:00"
    phone_mail:
      messages:
      - message_id: GMSG-06848466
        from: Vivian Desai <vivian.desai@pigeonhole.example>
        to: morag@pocketmail.example
        subject: Party things
        body: |-
          Morag!

          I have counted again: for the folding stools, make it 8 in all.

          Vivian :)
        is_read: true
        date: "2026-01-15T13:43:44+00:00"
    phone_messages:
      messages:
      - message_id: SMS-06769251
        phone_number: "07700 900782"
        text: Leave the drinks jugs to me, I'll get all 9.
        is_outgoing: false
        is_read: true
        time: "2026-01-06T09:41:48+00:00"
      - message_id: SMS-06769254
        phone_number: "07700 900554"
        text: Ordered the beach parasols from Merlingrove Party Supplies, reference PO-75890. Ticking them off.
        is_outgoing: true
        is_read: true
        time: "2026-01-06T09:41:48+00:00"
      - message_id: SMS-06789050
        phone_number: "07700 900554"
        text: Would you put confetti on the party list too?
        is_outgoing: false
        is_read: true
        time: "2026-01-08T16:41:03+00:00"
      - message_id: SMS-06789051
        phone_number: "07700 900442"
        text: Picked up 2 serving trays for the party.
        is_outgoing: false
        is_read: true
        time: "2026-01-08T16:41:03+00:00"
      - message_id: SMS-06831309
        phone_number: "07700 900442"
        text: My neighbour Fabian Ogilvie is seeing to the citronella pots, and will mail you.
        is_outgoing: false
        is_read: true
        time: "2026-01-13T14:04:39+00:00"
      - message_id: SMS-06848467
        phone_number: "07700 900782"
        text: Just bought 2 photo garlands for the party.
        is_outgoing: false
        is_read: true
        time: "2026-01-15T13:43:44+00:00"
      - message_id: SMS-06892130
        phone_number: "07700 900442"
        text: Vivian Desai wants popcorn on your list as well. I have already bought all we need of it.
        is_outgoing: false
        is_read: true
        time: "2026-01-20T15:01:23+00:00"
      - message_id: SMS-06892131
        phone_number: "07700 900554"
        text: Forget what I asked for in my mail of 6 January, the hall doesn't allow it.
        is_outgoing: false
        is_read: true
        time: "2026-01-20T15:01:23+00:00"
    phone_notes:
      notes:
      - note_id: FNOT-06702287
        title: Party for Vivian Desai
        content: Caleb Hargreaves and Eilidh Mahlangu are helping to buy. My Shop orders for it go to 32 Fenwick Street; any
          others are not for the party.
        checklist: [Photo garlands × 5, Folding stools × 5, Garden torches × 9, Beach parasols × 6, Ice buckets × 9, Citronella
            pots × 5, Paper lanterns × 6, Table runners × 5, Serving trays × 8, Drinks jugs × 9]
        checked: [Paper lanterns × 6, Beach parasols × 6, Folding stools × 5]
        created_at: "2025-12-29T15:40:43+00:00"
    phone_shop:
      orders:
      - order_id: ORD-06720933
        product_id: PROD-02606157
        name: Table runners
        currency: GBP
        quantity: 3
        total: 44.85
        address: "32 Fenwick Street"
        status: delivered
        arrives: "2026-01-01"
        ordered_at: "2025-12-31T19:28:46+00:00"
      - order_id: ORD-06721182
        product_id: PROD-04982573
        name: Serving trays
        currency: GBP
        quantity: 6
        total: 82.86
        address: "32 Fenwick Street"
        status: delivered
        arrives: "2026-01-03"
        ordered_at: "2025-12-31T20:10:28+00:00"
      - order_id: ORD-06721380
        product_id: PROD-04194482
        name: Ice buckets
        currency: GBP
        quantity: 9
        total: 63.36
        address: "32 Fenwick Street"
        status: delivered
        arrives: "2026-01-06"
        ordered_at: "2025-12-31T20:42:46+00:00"
      - order_id: ORD-06721485
        product_id: PROD-02744433
        name: Folding stools
        currency: GBP
        quantity: 5
        total: 45.4
        address: "32 Fenwick Street"
        status: delivered
        arrives: "2026-01-04"
        ordered_at: "2025-12-31T21:00:11+00:00"
      - order_id: ORD-06721532
        product_id: PROD-04748283
        name: Photo garlands
        currency: GBP
        quantity: 2
        total: 13.06
        address: "32 Fenwick Street"
        status: delivered
        arrives: "2026-01-01"
        ordered_at: "2025-12-31T21:08:04+00:00"
      - order_id: ORD-06722163
        product_id: PROD-02233542
        name: Garden torches
        currency: GBP
        quantity: 9
        total: 119.43
        address: "60 Juniper Lane"
        status: delivered
        arrives: "2026-01-03"
        ordered_at: "2025-12-31T22:53:22+00:00"
      - order_id: ORD-06722200
        product_id: PROD-03478771
        name: Paper lanterns
        currency: GBP
        quantity: 6
        total: 66.06
        address: "32 Fenwick Street"
        status: cancelled
        arrives: "2026-01-04"
        ordered_at: "2025-12-31T22:59:24+00:00"
      products:
      - {product_id: PROD-02233542, name: Garden torches, category: Party, price: 13.27, currency: GBP, description: Garden
          torches, rating: 3.6, review_count: 124, stock_count: 69, delivery_days: 3, seller: Fallowgarth Home}
      - {product_id: PROD-02606157, name: Table runners, category: Party, price: 14.95, currency: GBP, description: Table
          runners, rating: 4.6, review_count: 477, stock_count: 55, delivery_days: 1, seller: Fallowgarth Home}
      - {product_id: PROD-02744433, name: Folding stools, category: Party, price: 9.08, currency: GBP, description: Folding
          stools, rating: 4.9, review_count: 770, stock_count: 80, delivery_days: 4, seller: Fallowgarth Home}
      - {product_id: PROD-03478771, name: Paper lanterns, category: Party, price: 11.01, currency: GBP, description: Paper
          lanterns, rating: 3.9, review_count: 324, stock_count: 75, delivery_days: 4, seller: Fallowgarth Home}
      - {product_id: PROD-04194482, name: Ice buckets, category: Party, price: 7.04, currency: GBP, description: Ice buckets,
        rating: 3.9, review_count: 617, stock_count: 35, delivery_days: 6, seller: Fallowgarth Home}
      - {product_id: PROD-04748283, name: Photo garlands, category: Party, price: 6.53, currency: GBP, description: Photo
          garlands, rating: 4.1, review_count: 566, stock_count: 49, delivery_days: 1, seller: Fallowgarth Home}
      - {product_id: PROD-04982573, name: Serving trays, category: Party, price: 13.81, currency: GBP, description: Serving
          trays, rating: 4.5, review_count: 572, stock_count: 51, delivery_days: 3, seller: Fallowgarth Home}
