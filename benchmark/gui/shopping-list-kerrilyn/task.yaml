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
  id: FNOT-09066786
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
  id: FNOT-09066786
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
  id: FNOT-09066786
  text: Colette Lombardi and Desmond Verhoeven are helping to buy. M
  at: "2026-09-29T17:44:19+10:00"
- table: gmail.messages
  id: MSG-09150187
  at: "2026-10-09T10:24:13+11:00"
- table: gmail.messages
  id: MSG-09124538
  at: "2026-10-06T11:09:03+11:00"
- table: phone_mail.messages
  id: GMSG-09193017
  text: 'I have counted again: for the cake stands, make it 8 in all.'
  at: "2026-10-14T09:22:34+11:00"
- table: phone_dialer.calls
  id: CALL-09150189
  text: 'I have counted again: for the paper lanterns, make it 6 in a'
  at: "2026-10-09T10:24:13+11:00"
- table: phone_shop.orders
  id: ORD-09083132
  text: ORD-09083132
  at: "2026-10-01T15:08:43+10:00"
- table: phone_shop.orders
  id: ORD-09083713
  text: ORD-09083713
  at: "2026-10-01T16:45:16+10:00"
- table: phone_shop.orders
  id: ORD-09085011
  text: ORD-09085011
  at: "2026-10-01T20:21:49+10:00"
- table: phone_shop.orders
  id: ORD-09083313
  text: ORD-09083313
  at: "2026-10-01T15:38:54+10:00"
- table: phone_shop.orders
  id: ORD-09084370
  text: ORD-09084370
  at: "2026-10-01T18:34:16+10:00"
- table: phone_shop.orders
  id: ORD-09085114
  text: ORD-09085114
  at: "2026-10-01T20:38:45+10:00"
- table: phone_messages.messages
  id: SMS-09124537
  text: Ordered the table runners from Gablefold Party Supplies, ref
  at: "2026-10-06T11:09:03+11:00"
- table: phone_messages.messages
  id: SMS-09134552
  text: Would you put charcoal on the party list too?
  at: "2026-10-07T14:58:39+11:00"
- table: phone_messages.messages
  id: SMS-09210879
  text: Forget what I asked for in my mail of 6 October, the hall do
  at: "2026-10-16T10:59:22+11:00"
- table: phone_messages.messages
  id: SMS-09134554
  text: Picked up 2 photo garlands for the party.
  at: "2026-10-07T14:58:39+11:00"
- table: phone_messages.messages
  id: SMS-09150189
  text: My neighbour Leandro Gallo is seeing to the drinks jugs, and
  at: "2026-10-09T10:24:13+11:00"
- table: phone_messages.messages
  id: SMS-09210876
  text: Marcus Bakker wants confetti on your list as well. I have al
  at: "2026-10-16T10:59:22+11:00"
- table: phone_messages.messages
  id: SMS-09124536
  text: Leave the serving trays to me, I'll get all 5.
  at: "2026-10-06T11:09:03+11:00"
- table: phone_messages.messages
  id: SMS-09193018
  text: Picked up 2 picnic blankets for the party.
  at: "2026-10-14T09:22:34+11:00"
- table: gmail.messages
  id: MSG-09193019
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
  with: {message_id: MSG-09150187}
- call: gmail_list_messages
  with: {query: Marcus Bakker}
- call: gmail_get_message
  with: {message_id: MSG-09124538}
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
  with: {message_id: MSG-09193019}
- call: gmail_list_messages
  with: {query: PO-73568}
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
        reference: MSG-09124538
        duration_seconds: 17
        time: "2026-10-06T11:28:03+11:00"
      - service: gmail
        action: read_message
        reference: MSG-09150187
        duration_seconds: 18
        time: "2026-10-09T10:32:13+11:00"
      - service: gmail
        action: read_message
        reference: MSG-09150188
        duration_seconds: 29
        time: "2026-10-09T10:51:13+11:00"
      - service: gmail
        action: read_message
        reference: MSG-09193019
        duration_seconds: 15
        time: "2026-10-14T09:27:34+11:00"
    gmail:
      messages:
      - message_id: MSG-09124538
        from: Marcus Bakker <marcus.bakker@inkwell.example>
        to: Kerrilyn Papas <kerrilyn@homepost.example>
        subject: For the party
        body: |-
          Hi Kerrilyn,

          Hope you are well!

          Would you put lemonade on the party list too?

          Talk soon!

          Hugs,
          Marcus
        labels: [INBOX]
        is_read: true
        date: "2026-10-06T11:09:03+11:00"
      - message_id: MSG-09150187
        from: Desmond Verhoeven <desmond.verhoeven@homepost.example>
        to: Kerrilyn Papas <kerrilyn@homepost.example>
        subject: For the party
        body: |-
          Hey Kerrilyn,

          The shop had none of the serving trays left, so I came home with nothing. Sorry.

          Bye for now,
          Desmond
        labels: [INBOX]
        is_read: true
        date: "2026-10-09T10:24:13+11:00"
      - message_id: MSG-09150188
        from: Gablefold Party Supplies <hello@gablefold.example>
        to: Kerrilyn Papas <kerrilyn@homepost.example>
        subject: PO-73568
        body: We cannot supply PO-73568 after all. It is cancelled and refunded in full.
        labels: [INBOX]
        is_read: true
        date: "2026-10-09T10:24:13+11:00"
      - message_id: MSG-09193019
        from: Leandro Gallo <leandro.gallo@letterloft.example>
        to: Kerrilyn Papas <kerrilyn@homepost.example>
        subject: About the party
        body: |-
          Hey you,

          I have bought what Colette Lombardi asked me to get, all 6 of them.

          - Leandro
        labels: [INBOX]
        is_read: true
        date: "2026-10-14T09:22:34+11:00"
    phone_contacts:
      contacts:
      - {contact_id: GCON-03949538, name: Marcus Bakker, phone: (03) 5550 5240, email: marcus.bakker@inkwell.example, group: Friends}
      - {contact_id: GCON-05082352, name: Desmond Verhoeven, phone: (03) 5550 9972, email: desmond.verhoeven@homepost.example,
        group: Friends}
      - {contact_id: GCON-06938333, name: Colette Lombardi, phone: (03) 5550 0226, email: colette.lombardi@mailnest.example,
        group: Friends}
    phone_dialer:
      calls:
      - call_id: CALL-09150189
        phone_number: (03) 5550 5240
        call_type: missed
        duration_seconds: 0
        voicemail: 'I have counted again: for the paper lanterns, make it 6 in all.'
        is_read: true
        timestamp: "2026-10-09T10:24:13+11:00"
    phone_mail:
      messages:
      - message_id: GMSG-09193017
        from: Marcus Bakker <marcus.bakker@inkwell.example>
        to: kerrilyn@pocketmail.example
        subject: About the party
        body: |-
          Hi Kerrilyn,

          I have counted again: for the cake stands, make it 8 in all.

          Hugs,
          Marcus
        is_read: true
        date: "2026-10-14T09:22:34+11:00"
    phone_messages:
      messages:
      - message_id: SMS-09124536
        phone_number: (03) 5550 9972
        text: Leave the serving trays to me, I'll get all 5.
        is_outgoing: false
        is_read: true
        time: "2026-10-06T11:09:03+11:00"
      - message_id: SMS-09124537
        phone_number: (03) 5550 5240
        text: Ordered the table runners from Gablefold Party Supplies, reference PO-73568. Ticking them off.
        is_outgoing: true
        is_read: true
        time: "2026-10-06T11:09:03+11:00"
      - message_id: SMS-09134552
        phone_number: (03) 5550 5240
        text: Would you put charcoal on the party list too?
        is_outgoing: false
        is_read: true
        time: "2026-10-07T14:58:39+11:00"
      - message_id: SMS-09134554
        phone_number: (03) 5550 0226
        text: Picked up 2 photo garlands for the party.
        is_outgoing: false
        is_read: true
        time: "2026-10-07T14:58:39+11:00"
      - message_id: SMS-09150189
        phone_number: (03) 5550 0226
        text: My neighbour Leandro Gallo is seeing to the drinks jugs, and will mail you.
        is_outgoing: false
        is_read: true
        time: "2026-10-09T10:24:13+11:00"
      - message_id: SMS-09193018
        phone_number: (03) 5550 9972
        text: Picked up 2 picnic blankets for the party.
        is_outgoing: false
        is_read: true
        time: "2026-10-14T09:22:34+11:00"
      - message_id: SMS-09210876
        phone_number: (03) 5550 0226
        text: Marcus Bakker wants confetti on your list as well. I have already bought all we need of it.
        is_outgoing: false
        is_read: true
        time: "2026-10-16T10:59:22+11:00"
      - message_id: SMS-09210879
        phone_number: (03) 5550 5240
        text: Forget what I asked for in my mail of 6 October, the hall doesn't allow it.
        is_outgoing: false
        is_read: true
        time: "2026-10-16T10:59:22+11:00"
    phone_notes:
      notes:
      - note_id: FNOT-09066786
        title: Party for Marcus Bakker
        content: Colette Lombardi and Desmond Verhoeven are helping to buy. My Shop orders for it go to 40 Larch Avenue; any
          others are not for the party.
        checklist: [Cake stands × 5, Serving trays × 5, Drinks jugs × 6, Ice buckets × 9, Table runners × 6, Citronella pots
            × 7, Paper lanterns × 8, Picnic blankets × 6, Folding stools × 7, Photo garlands × 6]
        checked: [Ice buckets × 9, Table runners × 6, Cake stands × 5]
        created_at: "2026-09-29T17:44:19+10:00"
    phone_shop:
      orders:
      - order_id: ORD-09083132
        product_id: PROD-03640022
        name: Folding stools
        currency: AUD
        quantity: 7
        total: 40.74
        address: "40 Larch Avenue"
        status: delivered
        arrives: "2026-10-07"
        ordered_at: "2026-10-01T15:08:43+10:00"
      - order_id: ORD-09083227
        product_id: PROD-03690393
        name: Citronella pots
        currency: AUD
        quantity: 7
        total: 86.31
        address: "67 Juniper Avenue"
        status: delivered
        arrives: "2026-10-05"
        ordered_at: "2026-10-01T15:23:57+10:00"
      - order_id: ORD-09083313
        product_id: PROD-06489539
        name: Picnic blankets
        currency: AUD
        quantity: 3
        total: 32.97
        address: "40 Larch Avenue"
        status: delivered
        arrives: "2026-10-05"
        ordered_at: "2026-10-01T15:38:54+10:00"
      - order_id: ORD-09083713
        product_id: PROD-07828910
        name: Ice buckets
        currency: AUD
        quantity: 9
        total: 121.05
        address: "40 Larch Avenue"
        status: cancelled
        arrives: "2026-10-06"
        ordered_at: "2026-10-01T16:45:16+10:00"
      - order_id: ORD-09084370
        product_id: PROD-02800483
        name: Cake stands
        currency: AUD
        quantity: 5
        total: 53.9
        address: "40 Larch Avenue"
        status: delivered
        arrives: "2026-10-06"
        ordered_at: "2026-10-01T18:34:16+10:00"
      - order_id: ORD-09085011
        product_id: PROD-03422444
        name: Photo garlands
        currency: AUD
        quantity: 4
        total: 36.36
        address: "40 Larch Avenue"
        status: delivered
        arrives: "2026-10-02"
        ordered_at: "2026-10-01T20:21:49+10:00"
      - order_id: ORD-09085114
        product_id: PROD-05305476
        name: Paper lanterns
        currency: AUD
        quantity: 6
        total: 59.7
        address: "40 Larch Avenue"
        status: delivered
        arrives: "2026-10-07"
        ordered_at: "2026-10-01T20:38:45+10:00"
      products:
      - {product_id: PROD-02800483, name: Cake stands, category: Party, price: 10.78, currency: AUD, description: Cake stands,
        rating: 3.7, review_count: 173, stock_count: 22, delivery_days: 5, seller: Hollymere Home}
      - {product_id: PROD-03422444, name: Photo garlands, category: Party, price: 9.09, currency: AUD, description: Photo
          garlands, rating: 4.5, review_count: 216, stock_count: 14, delivery_days: 1, seller: Hollymere Home}
      - {product_id: PROD-03640022, name: Folding stools, category: Party, price: 5.82, currency: AUD, description: Folding
          stools, rating: 3.7, review_count: 26, stock_count: 29, delivery_days: 6, seller: Hollymere Home}
      - {product_id: PROD-03690393, name: Citronella pots, category: Party, price: 12.33, currency: AUD, description: Citronella
          pots, rating: 4.8, review_count: 667, stock_count: 65, delivery_days: 4, seller: Hollymere Home}
      - {product_id: PROD-05305476, name: Paper lanterns, category: Party, price: 9.95, currency: AUD, description: Paper
          lanterns, rating: 4.9, review_count: 545, stock_count: 45, delivery_days: 6, seller: Hollymere Home}
      - {product_id: PROD-06489539, name: Picnic blankets, category: Party, price: 10.99, currency: AUD, description: Picnic
          blankets, rating: 3.8, review_count: 883, stock_count: 12, delivery_days: 4, seller: Hollymere Home}
      - {product_id: PROD-07828910, name: Ice buckets, category: Party, price: 13.45, currency: AUD, description: Ice buckets,
        rating: 3.8, review_count: 125, stock_count: 68, delivery_days: 5, seller: Hollymere Home}
