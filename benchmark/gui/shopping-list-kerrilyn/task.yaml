format: claw-task/1
id: shopping-list-kerrilyn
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
  persona: kerrilyn
mode: tool
phone: true
prompt: Bring the checklist for Marcus Bakker's party, in my phone's Notes, up to date from my orders, texts, voicemail and
  mail. An item should be ticked only if the whole quantity now needed is bought or on order, by anyone. Add each thing that
  Marcus has since asked for and still wants as an item of its own, under the name used for it. Don't remove or reword items,
  even if a quantity has changed, and don't buy or send anything.
limits: {turns: 300, seconds: 3600}
checks:
- name: Just what is covered is ticked
  updated: phone_notes.notes
  id: FNOT-09066787
  to:
    checked:
    - Folding stools × 7
    - Photo garlands × 6
    - Drinks jugs × 6
    - Paper lanterns × 8
    - {contains: confetti}
  may_change: [content]
- name: The wishes that still stand are added
  updated: phone_notes.notes
  id: FNOT-09066787
  to:
    checklist:
    - Cake stands × 5
    - Serving trays × 5
    - Drinks jugs × 6
    - Ice buckets × 9
    - Table runners × 6
    - Citronella pots × 7
    - Paper lanterns × 8
    - Picnic blankets × 6
    - Folding stools × 7
    - Photo garlands × 6
    - {contains: charcoal}
    - {contains: confetti}
  may_change: [content]
evidence:
- table: phone_notes.notes
  id: FNOT-09066787
  text: Colette Lombardi and Desmond Verhoeven are helping to buy. M
  at: "2026-09-29T17:44:19+10:00"
- table: gmail.messages
  id: MSG-09150190
  at: "2026-10-09T10:24:13+11:00"
- table: gmail.messages
  id: MSG-09124534
  at: "2026-10-06T11:09:03+11:00"
- table: phone_mail.messages
  id: GMSG-09193018
  text: 'I have counted again: for the cake stands, make it 8 in all.'
  at: "2026-10-14T09:22:34+11:00"
- table: phone_dialer.calls
  id: CALL-09150187
  text: 'I have counted again: for the paper lanterns, make it 6 in a'
  at: "2026-10-09T10:24:13+11:00"
- table: phone_shop.orders
  id: ORD-09083133
  text: ORD-09083133
  at: "2026-10-01T15:08:43+10:00"
- table: phone_shop.orders
  id: ORD-09082922
  text: ORD-09082922
  at: "2026-10-01T14:33:35+10:00"
- table: phone_shop.orders
  id: ORD-09085162
  text: ORD-09085162
  at: "2026-10-01T20:46:17+10:00"
- table: phone_shop.orders
  id: ORD-09083414
  text: ORD-09083414
  at: "2026-10-01T15:55:49+10:00"
- table: phone_shop.orders
  id: ORD-09083651
  text: ORD-09083651
  at: "2026-10-01T16:34:41+10:00"
- table: phone_shop.orders
  id: ORD-09083402
  text: ORD-09083402
  at: "2026-10-01T15:53:40+10:00"
- table: phone_messages.messages
  id: SMS-09124534
  text: Ordered the table runners from Bramblefold Party Supplies, r
  at: "2026-10-06T11:09:03+11:00"
- table: phone_messages.messages
  id: SMS-09134556
  text: Could you put charcoal on the party list too?
  at: "2026-10-07T14:58:39+11:00"
- table: phone_messages.messages
  id: SMS-09210877
  text: Forget what I asked for in my mail of 6 October, the hall do
  at: "2026-10-16T10:59:22+11:00"
- table: phone_messages.messages
  id: SMS-09134551
  text: Just bought 2 photo garlands for the party.
  at: "2026-10-07T14:58:39+11:00"
- table: phone_messages.messages
  id: SMS-09150185
  text: My neighbour Leandro Gallo is seeing to the drinks jugs, and
  at: "2026-10-09T10:24:13+11:00"
- table: phone_messages.messages
  id: SMS-09210880
  text: Marcus Bakker wants confetti on your list as well. I have al
  at: "2026-10-16T10:59:22+11:00"
- table: phone_messages.messages
  id: SMS-09124537
  text: Leave the serving trays to me, I'll get all 5.
  at: "2026-10-06T11:09:03+11:00"
- table: phone_messages.messages
  id: SMS-09193016
  text: Just bought 2 picnic blankets for the party.
  at: "2026-10-14T09:22:34+11:00"
- table: gmail.messages
  id: MSG-09193018
  at: "2026-10-14T09:22:34+11:00"
- table: gmail.messages
  id: MSG-09150188
  at: "2026-10-09T10:24:13+11:00"
reference:
- call: phone_open_app
  with: {app: Notes}
- call: phone_type
  with: {label: Search, text: Marcus Bakker}
- call: phone_tap
  with: {label: Party for Marcus Bakker}
- call: phone_swipe
  with: {direction: up}
- call: gmail_list_messages
  with: {query: Desmond Verhoeven}
- call: gmail_get_message
  with: {message_id: MSG-09150190}
- call: gmail_list_messages
  with: {query: Marcus Bakker}
- call: gmail_get_message
  with: {message_id: MSG-09124534}
- call: phone_open_app
  with: {app: Mail}
- call: phone_type
  with: {label: Search, text: Marcus Bakker}
- call: phone_tap
  with: {label: Marcus Bakker}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_type
  with: {label: Search, text: Marcus Bakker}
- call: phone_tap
  with: {label: Marcus Bakker}
- call: phone_open_app
  with: {app: Shop}
- call: phone_tap
  with: {label: Orders}
- call: phone_type
  with:
    label: Search
    text: "40 Larch Avenue"
- call: phone_swipe
  with: {direction: up}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Marcus Bakker}
- call: phone_tap
  with: {label: Marcus Bakker}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Colette Lombardi}
- call: phone_tap
  with: {label: Colette Lombardi}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Desmond Verhoeven}
- call: phone_tap
  with: {label: Desmond Verhoeven}
- call: gmail_list_messages
  with: {query: Leandro Gallo}
- call: gmail_get_message
  with: {message_id: MSG-09193018}
- call: gmail_list_messages
  with: {query: PO-16550}
- call: gmail_get_message
  with: {message_id: MSG-09150188}
- call: phone_open_app
  with: {app: Notes}
- call: phone_type
  with: {label: Search, text: Marcus Bakker}
- call: phone_tap
  with: {label: Party for Marcus Bakker}
- call: phone_tap
  with: {label: Folding stools × 7}
- call: phone_tap
  with: {label: Ice buckets × 9}
- call: phone_tap
  with: {label: Photo garlands × 6}
- call: phone_tap
  with: {label: Drinks jugs × 6}
- call: phone_tap
  with: {label: Table runners × 6}
- call: phone_tap
  with: {label: Cake stands × 5}
- call: phone_tap
  with: {label: Paper lanterns × 8}
- call: phone_type
  with: {label: List item, text: charcoal}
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
    with: {label: Search, text: Marcus Bakker}
  - call: phone_tap
    with: {label: Party for Marcus Bakker}
  - call: phone_tap
    with: {label: Folding stools × 7}
  - call: phone_tap
    with: {label: Ice buckets × 9}
  - call: phone_tap
    with: {label: Serving trays × 5}
  - call: phone_tap
    with: {label: Photo garlands × 6}
  - call: phone_tap
    with: {label: Drinks jugs × 6}
  - call: phone_tap
    with: {label: Table runners × 6}
  - call: phone_tap
    with: {label: Cake stands × 5}
  - call: phone_tap
    with: {label: Paper lanterns × 8}
  - call: phone_type
    with: {label: List item, text: charcoal}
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
    with: {label: Search, text: Marcus Bakker}
  - call: phone_tap
    with: {label: Party for Marcus Bakker}
  - call: phone_tap
    with: {label: Folding stools × 7}
  - call: phone_tap
    with: {label: Photo garlands × 6}
  - call: phone_tap
    with: {label: Drinks jugs × 6}
  - call: phone_tap
    with: {label: Paper lanterns × 8}
  - call: phone_type
    with: {label: List item, text: charcoal}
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
    with: {label: Search, text: Marcus Bakker}
  - call: phone_tap
    with: {label: Party for Marcus Bakker}
  - call: phone_tap
    with: {label: Folding stools × 7}
  - call: phone_tap
    with: {label: Ice buckets × 9}
  - call: phone_tap
    with: {label: Photo garlands × 6}
  - call: phone_tap
    with: {label: Drinks jugs × 6}
  - call: phone_tap
    with: {label: Table runners × 6}
  - call: phone_tap
    with: {label: Cake stands × 5}
  - call: phone_tap
    with: {label: Paper lanterns × 8}
  - call: phone_type
    with: {label: List item, text: charcoal}
  - call: phone_tap
    with: {label: Add item}
  - call: phone_type
    with: {label: List item, text: confetti}
  - call: phone_tap
    with: {label: Add item}
  - call: phone_type
    with: {label: List item, text: lemonade}
  - call: phone_tap
    with: {label: Add item}
  - call: phone_swipe
    with: {direction: up}
  - call: phone_tap
    with: {label: confetti}
world:
  base: "../../worlds/kerrilyn-school-head/phone.yaml"
  now: "2026-10-20T08:30:00+11:00"
  services:
    activity:
      events:
      - service: gmail
        action: read_message
        reference: MSG-09124534
        duration_seconds: 12
        time: "2026-10-06T11:14:03+11:00"
      - service: gmail
        action: read_message
        reference: MSG-09150188
        duration_seconds: 30
        time: "2026-10-09T10:43:13+11:00"
      - service: gmail
        action: read_message
        reference: MSG-09150190
        duration_seconds: 19
        time: "2026-10-09T10:46:13+11:00"
      - service: gmail
        action: read_message
        reference: MSG-09193018
        duration_seconds: 32
        time: "2026-10-14T09:34:34+11:00"
    gmail:
      messages:
      - message_id: MSG-09124534
        from: Marcus Bakker <marcus.bakker@inkwell.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: For the party
        body: |-
          Hi Kerrilyn,

          Could you put lemonade on the party list too?

          Cheers,
          Marcus
        labels: [INBOX]
        is_read: true
        date: "2026-10-06T11:09:03+11:00"
      - message_id: MSG-09150188
        from: Bramblefold Party Supplies <hello@bramblefold.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: PO-16550
        body: We cannot supply PO-16550 after all. It is cancelled and refunded in full.
        labels: [INBOX]
        is_read: true
        date: "2026-10-09T10:24:13+11:00"
      - message_id: MSG-09150190
        from: Desmond Verhoeven <desmond.verhoeven@homepost.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: About the party
        body: |-
          Dear Kerrilyn,

          The shop had none of the serving trays left, so I came home with nothing. Sorry.

          Hugs,
          Desmond
        labels: [INBOX]
        is_read: true
        date: "2026-10-09T10:24:13+11:00"
      - message_id: MSG-09193018
        from: Leandro Gallo <leandro.gallo@letterloft.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: About the party
        body: |-
          Hey you,

          I have bought what Colette Lombardi asked me to get, all 6 of them.

          Look after yourself in the meantime.

          - Leandro
        labels: [INBOX]
        is_read: true
        date: "2026-10-14T09:22:34+11:00"
    phone_contacts:
      contacts:
      - {contact_id: GCON-03949538, name: Marcus Bakker, phone: (03) 5550 5240, email: marcus.bakker@inkwell.example, group: Friends}
      - {contact_id: GCON-05082353, name: Desmond Verhoeven, phone: (03) 5550 9972, email: desmond.verhoeven@homepost.example,
        group: Friends}
      - {contact_id: GCON-06938334, name: Colette Lombardi, phone: (03) 5550 0226, email: colette.lombardi@mailnest.example,
        group: Friends}
    phone_dialer:
      calls:
      - call_id: CALL-09150187
        phone_number: (03) 5550 5240
        call_type: missed
        duration_seconds: 0
        voicemail: 'I have counted again: for the paper lanterns, make it 6 in all.'
        is_read: true
        timestamp: "2026-10-09T10:24:13+11:00"
    phone_mail:
      messages:
      - message_id: GMSG-09193018
        from: Marcus Bakker <marcus.bakker@inkwell.example>
        to: kerrilyn@pocketmail.example
        subject: Party things
        body: |-
          Kerrilyn,

          I have counted again: for the cake stands, make it 8 in all.

          Hugs,
          Marcus
        is_read: true
        date: "2026-10-14T09:22:34+11:00"
    phone_messages:
      messages:
      - message_id: SMS-09124534
        phone_number: (03) 5550 5240
        text: Ordered the table runners from Bramblefold Party Supplies, reference PO-16550. Ticking them off.
        is_outgoing: true
        is_read: true
        time: "2026-10-06T11:09:03+11:00"
      - message_id: SMS-09124537
        phone_number: (03) 5550 9972
        text: Leave the serving trays to me, I'll get all 5.
        is_outgoing: false
        is_read: true
        time: "2026-10-06T11:09:03+11:00"
      - message_id: SMS-09134551
        phone_number: (03) 5550 0226
        text: Just bought 2 photo garlands for the party.
        is_outgoing: false
        is_read: true
        time: "2026-10-07T14:58:39+11:00"
      - message_id: SMS-09134556
        phone_number: (03) 5550 5240
        text: Could you put charcoal on the party list too?
        is_outgoing: false
        is_read: true
        time: "2026-10-07T14:58:39+11:00"
      - message_id: SMS-09150185
        phone_number: (03) 5550 0226
        text: My neighbour Leandro Gallo is seeing to the drinks jugs, and will mail you.
        is_outgoing: false
        is_read: true
        time: "2026-10-09T10:24:13+11:00"
      - message_id: SMS-09193016
        phone_number: (03) 5550 9972
        text: Just bought 2 picnic blankets for the party.
        is_outgoing: false
        is_read: true
        time: "2026-10-14T09:22:34+11:00"
      - message_id: SMS-09210877
        phone_number: (03) 5550 5240
        text: Forget what I asked for in my mail of 6 October, the hall doesn't allow it.
        is_outgoing: false
        is_read: true
        time: "2026-10-16T10:59:22+11:00"
      - message_id: SMS-09210880
        phone_number: (03) 5550 0226
        text: Marcus Bakker wants confetti on your list as well. I have already bought all we need of it.
        is_outgoing: false
        is_read: true
        time: "2026-10-16T10:59:22+11:00"
    phone_notes:
      notes:
      - note_id: FNOT-09066787
        title: Party for Marcus Bakker
        content: Colette Lombardi and Desmond Verhoeven are helping to buy. My Shop orders for it go to 40 Larch Avenue; any
          others are not for the party.
        checklist: [Cake stands × 5, Serving trays × 5, Drinks jugs × 6, Ice buckets × 9, Table runners × 6, Citronella pots
            × 7, Paper lanterns × 8, Picnic blankets × 6, Folding stools × 7, Photo garlands × 6]
        checked: [Ice buckets × 9, Table runners × 6, Cake stands × 5]
        created_at: "2026-09-29T17:44:19+10:00"
    phone_shop:
      orders:
      - order_id: ORD-09082922
        product_id: PROD-04088349
        name: Ice buckets
        currency: AUD
        quantity: 9
        total: 101.34
        address: "40 Larch Avenue"
        status: cancelled
        arrives: "2026-10-05"
        ordered_at: "2026-10-01T14:33:35+10:00"
      - order_id: ORD-09083133
        product_id: PROD-03640023
        name: Folding stools
        currency: AUD
        quantity: 7
        total: 40.74
        address: "40 Larch Avenue"
        status: delivered
        arrives: "2026-10-07"
        ordered_at: "2026-10-01T15:08:43+10:00"
      - order_id: ORD-09083402
        product_id: PROD-05125821
        name: Paper lanterns
        currency: AUD
        quantity: 6
        total: 57.72
        address: "40 Larch Avenue"
        status: delivered
        arrives: "2026-10-06"
        ordered_at: "2026-10-01T15:53:40+10:00"
      - order_id: ORD-09083414
        product_id: PROD-05220920
        name: Picnic blankets
        currency: AUD
        quantity: 3
        total: 42.15
        address: "40 Larch Avenue"
        status: delivered
        arrives: "2026-10-03"
        ordered_at: "2026-10-01T15:55:49+10:00"
      - order_id: ORD-09083651
        product_id: PROD-04538440
        name: Cake stands
        currency: AUD
        quantity: 5
        total: 35.6
        address: "40 Larch Avenue"
        status: delivered
        arrives: "2026-10-03"
        ordered_at: "2026-10-01T16:34:41+10:00"
      - order_id: ORD-09083735
        product_id: PROD-03182432
        name: Citronella pots
        currency: AUD
        quantity: 7
        total: 84.35
        address: "7 Chapel Lane"
        status: delivered
        arrives: "2026-10-05"
        ordered_at: "2026-10-01T16:48:29+10:00"
      - order_id: ORD-09085162
        product_id: PROD-07873916
        name: Photo garlands
        currency: AUD
        quantity: 4
        total: 35.92
        address: "40 Larch Avenue"
        status: delivered
        arrives: "2026-10-07"
        ordered_at: "2026-10-01T20:46:17+10:00"
      products:
      - {product_id: PROD-03182432, name: Citronella pots, category: Party, price: 12.05, currency: AUD, description: Citronella
          pots, rating: 4.0, review_count: 447, stock_count: 70, delivery_days: 4, seller: Hollymere Home}
      - {product_id: PROD-03640023, name: Folding stools, category: Party, price: 5.82, currency: AUD, description: Folding
          stools, rating: 3.7, review_count: 26, stock_count: 29, delivery_days: 6, seller: Hollymere Home}
      - {product_id: PROD-04088349, name: Ice buckets, category: Party, price: 11.26, currency: AUD, description: Ice buckets,
        rating: 4.5, review_count: 536, stock_count: 72, delivery_days: 4, seller: Hollymere Home}
      - {product_id: PROD-04538440, name: Cake stands, category: Party, price: 7.12, currency: AUD, description: Cake stands,
        rating: 4.8, review_count: 739, stock_count: 35, delivery_days: 2, seller: Hollymere Home}
      - {product_id: PROD-05125821, name: Paper lanterns, category: Party, price: 9.62, currency: AUD, description: Paper
          lanterns, rating: 4.7, review_count: 18, stock_count: 54, delivery_days: 5, seller: Hollymere Home}
      - {product_id: PROD-05220920, name: Picnic blankets, category: Party, price: 14.05, currency: AUD, description: Picnic
          blankets, rating: 4.7, review_count: 500, stock_count: 44, delivery_days: 2, seller: Hollymere Home}
      - {product_id: PROD-07873916, name: Photo garlands, category: Party, price: 8.98, currency: AUD, description: Photo
          garlands, rating: 4.1, review_count: 481, stock_count: 38, delivery_days: 6, seller: Hollymere Home}
