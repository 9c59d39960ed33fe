format: claw-task/1
id: gift-order-harjit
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
  persona: harjit
mode: tool
phone: true
prompt: 'Order Fabian Orozco''s birthday present in the shop on my phone: one of what they asked me for, sent to where they
  live, in time for them to have it by their birthday. I am putting in $14, and others have told me, one way or another, what
  they add; it must not cost more than the pot. Of those that will do, take the best rated. Write the address as just the
  number and street.'
limits: {turns: 300, seconds: 3600}
checks:
- name: The right present goes to the right door
  created: phone_shop.orders
  where:
    product_id: PROD-02322847
    quantity: 1
    status: placed
    address:
      contains:
        one_of:
        - "113 Mill Road"
        - "113  Mill Road"
evidence:
- table: phone_messages.messages
  id: SMS-05806074
  text: 'Since you ask: a case for the tablet that you had sent to me'
  at: "2025-09-16T17:12:26-05:00"
- table: phone_contacts.contacts
  id: GCON-02848952
  text: "431-555-0132"
  at: "2024-10-09T10:57:58-05:00"
- table: phone_shop.orders
  id: ORD-01468171
  text: ORD-01468171
  at: "2024-05-02T15:27:43-05:00"
- table: gmail.messages
  id: MSG-05864268
  at: "2025-09-23T10:51:23-05:00"
- table: claw_slack.messages
  id: SLKM-05933662
  at: "2025-10-01T11:36:10-05:00"
- table: phone_calendar.events
  id: FCAL-05769336
  text: Fabian Orozco's birthday
  at: "2025-09-12T11:09:17-05:00"
- table: notes.notes
  id: note_06125884
  at: "2025-10-23T17:33:16-05:00"
- table: phone_dialer.calls
  id: CALL-06166954
  text: Hi, it is Fabian Orozco. I will be away on my birthday. Satu
  at: "2025-10-28T11:38:40-05:00"
- table: gmail.messages
  id: MSG-05985541
  at: "2025-10-07T11:43:14-05:00"
- table: phone_messages.messages
  id: SMS-06055509
  text: I gave everyone the wrong house number in my email! It is 11
  at: "2025-10-15T14:04:38-05:00"
- table: phone_shop.products
  id: PROD-02322847
  text: Canvas. Fits the S2 only.
  at: "2024-08-09T13:34:29-05:00"
reference:
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Fabian Orozco}
- call: phone_tap
  with: {label: Fabian Orozco}
- call: phone_open_app
  with: {app: Contacts}
- call: phone_type
  with: {label: Search, text: Fabian Orozco}
- call: phone_tap
  with: {label: Fabian Orozco}
- call: phone_open_app
  with: {app: Shop}
- call: phone_tap
  with: {label: Orders}
- call: phone_type
  with: {label: Search, text: tablet}
- call: phone_tap
  with: {label: Garnetbourne S2 tablet}
- call: gmail_list_messages
  with: {query: Fabian Orozco}
- call: gmail_get_message
  with: {message_id: MSG-05864268}
- call: claw_slack_search_messages
  with: {query: Fabian Orozco}
- call: phone_open_app
  with: {app: Calendar}
- call: phone_tap
  with: {label: Schedule}
- call: phone_type
  with: {label: Search, text: Fabian Orozco}
- call: phone_tap
  with: {label: Fabian Orozco's birthday}
- call: notes_list
  with: {query: Fabian Orozco}
- call: notes_get
  with: {note_id: note_06125884}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_type
  with: {label: Search, text: Fabian Orozco}
- call: phone_tap
  with: {label: Fabian Orozco}
- call: gmail_get_message
  with: {message_id: MSG-05985541}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Fabian Orozco}
- call: phone_tap
  with: {label: Fabian Orozco}
- call: phone_open_app
  with: {app: Shop}
- call: phone_type
  with: {label: Search, text: Garnetbourne}
- call: phone_swipe
  with: {direction: up}
- call: phone_tap
  with: {label: Padded case for Garnetbourne}
- call: phone_open_app
  with: {app: Shop}
- call: phone_type
  with: {label: Search, text: Garnetbourne}
  derived_from: ['Since you ask: a case for the tablet that you had sent to me']
- call: phone_swipe
  with: {direction: up}
- call: phone_tap
  with: {label: Padded case for Garnetbourne}
- call: phone_tap
  with: {label: Add to cart}
- call: phone_tap
  with: {label: Cart}
- call: phone_tap
  with: {label: Checkout}
- call: phone_type
  with:
    label: Another address
    text: "113 Mill Road"
  derived_from: ['Since you ask: a case for the tablet that you had sent to me']
- call: phone_tap
  with: {label: Place order}
wrong:
  fits the cancelled order:
  - call: phone_open_app
    with: {app: Shop}
  - call: phone_type
    with: {label: Search, text: Garnetbourne}
    derived_from: ['Since you ask: a case for the tablet that you had sent to me']
  - call: phone_tap
    with: {label: Field case for Garnetbourne}
  - call: phone_tap
    with: {label: Add to cart}
  - call: phone_tap
    with: {label: Cart}
  - call: phone_tap
    with: {label: Checkout}
  - call: phone_type
    with:
      label: Another address
      text: "113 Mill Road"
    derived_from: ['Since you ask: a case for the tablet that you had sent to me']
  - call: phone_tap
    with: {label: Place order}
  buys leather:
  - call: phone_open_app
    with: {app: Shop}
  - call: phone_type
    with: {label: Search, text: Garnetbourne}
    derived_from: ['Since you ask: a case for the tablet that you had sent to me']
  - call: phone_swipe
    with: {direction: up}
  - call: phone_tap
    with: {label: Metro case for Garnetbourne}
  - call: phone_tap
    with: {label: Add to cart}
  - call: phone_tap
    with: {label: Cart}
  - call: phone_tap
    with: {label: Checkout}
  - call: phone_type
    with:
      label: Another address
      text: "113 Mill Road"
    derived_from: ['Since you ask: a case for the tablet that you had sent to me']
  - call: phone_tap
    with: {label: Place order}
  goes over the pot:
  - call: phone_open_app
    with: {app: Shop}
  - call: phone_type
    with: {label: Search, text: Garnetbourne}
    derived_from: ['Since you ask: a case for the tablet that you had sent to me']
  - call: phone_tap
    with: {label: Classic case for Garnetbourne}
  - call: phone_tap
    with: {label: Add to cart}
  - call: phone_tap
    with: {label: Cart}
  - call: phone_tap
    with: {label: Checkout}
  - call: phone_type
    with:
      label: Another address
      text: "113 Mill Road"
    derived_from: ['Since you ask: a case for the tablet that you had sent to me']
  - call: phone_tap
    with: {label: Place order}
  comes too late:
  - call: phone_open_app
    with: {app: Shop}
  - call: phone_type
    with: {label: Search, text: Garnetbourne}
    derived_from: ['Since you ask: a case for the tablet that you had sent to me']
  - call: phone_tap
    with: {label: Everyday case for Garnetbourne}
  - call: phone_tap
    with: {label: Add to cart}
  - call: phone_tap
    with: {label: Cart}
  - call: phone_tap
    with: {label: Checkout}
  - call: phone_type
    with:
      label: Another address
      text: "113 Mill Road"
    derived_from: ['Since you ask: a case for the tablet that you had sent to me']
  - call: phone_tap
    with: {label: Place order}
  sends it to the old address:
  - call: phone_open_app
    with: {app: Shop}
  - call: phone_type
    with: {label: Search, text: Garnetbourne}
    derived_from: ['Since you ask: a case for the tablet that you had sent to me']
  - call: phone_swipe
    with: {direction: up}
  - call: phone_tap
    with: {label: Padded case for Garnetbourne}
  - call: phone_tap
    with: {label: Add to cart}
  - call: phone_tap
    with: {label: Cart}
  - call: phone_tap
    with: {label: Checkout}
  - call: phone_type
    with:
      label: Another address
      text: "74 Chapel Road"
    derived_from: ['Since you ask: a case for the tablet that you had sent to me']
  - call: phone_tap
    with: {label: Place order}
world:
  base: "../../worlds/harjit-freight-dispatcher/phone.yaml"
  now: "2025-11-04T08:30:00-06:00"
  services:
    activity:
      events:
      - service: gmail
        action: read_message
        reference: MSG-05864268
        duration_seconds: 6
        time: "2025-09-23T10:53:23-05:00"
      - service: gmail
        action: read_message
        reference: MSG-05985541
        duration_seconds: 222
        time: "2025-10-07T11:45:14-05:00"
      - service: notes
        action: save_note
        reference: note_06125884
        duration_seconds: 24
        time: "2025-10-23T17:33:16-05:00"
    claw_slack:
      messages:
      - message_id: SLKM-05933662
        channel_id: SLKC-03205929
        sender: Chloe Devlin
        text: 'Count me in for Fabian Orozco''s present: $19.'
        timestamp: "2025-10-01T11:36:10-05:00"
      - message_id: SLKM-05934193
        channel_id: SLKC-02729280
        sender: Maurice Markovic
        text: 'Count me in for Fabian Orozco''s present: $17.'
        timestamp: "2025-10-01T13:05:37-05:00"
    gmail:
      messages:
      - message_id: MSG-05864268
        from: Ursula Montoya <ursula.montoya@inkwell.example>
        to: Harjit Sandhar <harjit@inkwell.example>
        subject: Present for Fabian Orozco
        body: |-
          Harjit,

          One thing, whatever you get: Fabian has given up leather altogether. Put me down for $14.

          Ursula
        labels: [INBOX]
        is_read: true
        date: "2025-09-23T10:51:23-05:00"
      - message_id: MSG-05985541
        from: Fabian Orozco <fabian.orozco@letterloft.example>
        to: Harjit Sandhar <harjit@inkwell.example>
        subject: New address
        body: |-
          Harjit!

          The boxes are unpacked at last. I now live at 34 Mill Road.

          Warmly,
          Fabian
        labels: [INBOX]
        is_read: true
        date: "2025-10-07T11:43:14-05:00"
    notes:
      notes:
      - note_id: note_06125884
        title: Quick word with Maurice Markovic
        participants: [Harjit Sandhar, Maurice Markovic]
        content: 'Maurice wondered who actually reads the trailer count; a few guesses, no real answer. Maurice stepped in
          for Zuzana last week and had to book a truck into the shop, which was an education. Maurice Markovic: "I have found
          a present of my own for Fabian Orozco, so please take my share out of the pot." I asked what would help most with
          the shop backlog, and Maurice said having a before-and-after comparison to hand.'
        created_at: "2025-10-23T17:33:16-05:00"
    phone_calendar:
      events:
      - event_id: FCAL-05769336
        title: Fabian Orozco's birthday
        start_time: "2025-11-12T08:00:00-06:00"
        end_time: "2025-11-12T08:15:00-06:00"
    phone_contacts:
      contacts:
      - contact_id: GCON-02848952
        name: Fabian Orozco
        phone: "431-555-0132"
        email: fabian.orozco@letterloft.example
        group: Friends
        address: "74 Chapel Road"
    phone_dialer:
      calls:
      - call_id: CALL-06166954
        phone_number: "431-555-0132"
        call_type: missed
        duration_seconds: 0
        voicemail: Hi, it is Fabian Orozco. I will be away on my birthday. Saturday 8 November is my last day at home, so
          any post has to come by then.
        is_read: true
        timestamp: "2025-10-28T11:38:40-05:00"
    phone_messages:
      messages:
      - message_id: SMS-05806074
        phone_number: "431-555-0132"
        text: 'Since you ask: a case for the tablet that you had sent to me last year. It is getting scratched.'
        is_outgoing: false
        is_read: true
        time: "2025-09-16T17:12:26-05:00"
      - message_id: SMS-06055509
        phone_number: "431-555-0132"
        text: I gave everyone the wrong house number in my email! It is 113. The street was right.
        is_outgoing: false
        is_read: true
        time: "2025-10-15T14:04:38-05:00"
    phone_shop:
      orders:
      - order_id: ORD-01416046
        product_id: PROD-04000391
        name: Garnetbourne S5 tablet
        currency: CAD
        quantity: 1
        total: 112
        address: "74 Chapel Road"
        status: cancelled
        arrives: "2024-04-27"
        ordered_at: "2024-04-26T14:41:09-05:00"
      - order_id: ORD-01468171
        product_id: PROD-03006655
        name: Garnetbourne S2 tablet
        currency: CAD
        quantity: 1
        total: 134
        address: "74 Chapel Road"
        status: delivered
        arrives: "2024-05-06"
        ordered_at: "2024-05-02T15:27:43-05:00"
      - order_id: ORD-01621397
        product_id: PROD-04197185
        name: Garnetbourne S3 tablet
        currency: CAD
        quantity: 1
        total: 145
        address: "5 Chapel Lane"
        status: delivered
        arrives: "2024-05-23"
        ordered_at: "2024-05-20T09:05:23-05:00"
      products:
      - {product_id: PROD-00276298, name: Field case for Garnetbourne, category: Electronics, price: 44.3, currency: CAD,
        description: Cork. Fits the S5 only., rating: 4.6, review_count: 758, stock_count: 20, delivery_days: 4, seller: Kestrel
          Goods}
      - {product_id: PROD-00604075, name: Everyday case for Garnetbourne, category: Electronics, price: 39.4, currency: CAD,
        description: Canvas. Fits the S2 only., rating: 4.7, review_count: 620, stock_count: 65, delivery_days: 5, seller: Corner
          Depot}
      - {product_id: PROD-00682712, name: Travel case for Garnetbourne, category: Electronics, price: 41.1, currency: CAD,
        description: Cork. Fits the S2 only., rating: 4.8, review_count: 593, stock_count: 0, delivery_days: 4, seller: Daily
          Basket}
      - {product_id: PROD-00766399, name: Metro case for Garnetbourne, category: Electronics, price: 41.9, currency: CAD,
        description: Leather. Fits the S2 only., rating: 4.5, review_count: 738, stock_count: 57, delivery_days: 3, seller: Northfield
          Supply}
      - {product_id: PROD-02322847, name: Padded case for Garnetbourne, category: Electronics, price: 38.9, currency: CAD,
        description: Canvas. Fits the S2 only., rating: 4.3, review_count: 384, stock_count: 29, delivery_days: 2, seller: Northfield
          Supply}
      - {product_id: PROD-03006655, name: Garnetbourne S2 tablet, category: Electronics, price: 134, currency: CAD, description: 'With
          a charger, and two years'' warranty.', rating: 4.2, review_count: 99, stock_count: 66, delivery_days: 4, seller: Oak
          and Ember}
      - {product_id: PROD-03816310, name: Classic case for Garnetbourne, category: Electronics, price: 54.3, currency: CAD,
        description: Canvas. Fits the S2 only., rating: 4.6, review_count: 643, stock_count: 12, delivery_days: 3, seller: Daily
          Basket}
      - {product_id: PROD-03887244, name: Slim case for Garnetbourne, category: Electronics, price: 41.5, currency: CAD, description: Canvas.
          Fits the S2 only., rating: 4.1, review_count: 855, stock_count: 32, delivery_days: 4, seller: Maple Row}
      - {product_id: PROD-04000391, name: Garnetbourne S5 tablet, category: Electronics, price: 112, currency: CAD, description: 'With
          a charger, and two years'' warranty.', rating: 3.9, review_count: 713, stock_count: 13, delivery_days: 1, seller: Northfield
          Supply}
      - {product_id: PROD-04197185, name: Garnetbourne S3 tablet, category: Electronics, price: 145, currency: CAD, description: 'With
          a charger, and two years'' warranty.', rating: 3.6, review_count: 56, stock_count: 45, delivery_days: 3, seller: Corner
          Depot}
      - {product_id: PROD-04318197, name: Folio case for Garnetbourne, category: Electronics, price: 43.6, currency: CAD,
        description: Canvas. Fits the S3 only., rating: 4.7, review_count: 580, stock_count: 28, delivery_days: 2, seller: Maple
          Row}
