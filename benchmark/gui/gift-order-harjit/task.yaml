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
    product_id: PROD-02911857
    quantity: 1
    status: placed
    address:
      contains:
        one_of:
        - "185 Mill Road"
        - "185  Mill Road"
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
- table: workmail.sent
  id: sent_06125879
  at: "2025-10-23T17:33:16-05:00"
- table: phone_dialer.calls
  id: CALL-06166953
  text: Hi, it is Fabian Orozco. I will be away on my birthday. Satu
  at: "2025-10-28T11:38:40-05:00"
- table: gmail.messages
  id: MSG-05985543
  at: "2025-10-07T11:43:14-05:00"
- table: phone_messages.messages
  id: SMS-06055510
  text: I gave everyone the wrong house number in my email! It is 18
  at: "2025-10-15T14:04:38-05:00"
- table: phone_shop.products
  id: PROD-02911857
  text: Cork. Fits the S2 only.
  at: "2024-10-16T17:42:06-05:00"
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
- call: workmail_list_messages
  with: {query: Fabian Orozco, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06125879}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_type
  with: {label: Search, text: Fabian Orozco}
- call: phone_tap
  with: {label: Fabian Orozco}
- call: gmail_get_message
  with: {message_id: MSG-05985543}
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
  with: {label: Slim case for Garnetbourne}
- call: phone_open_app
  with: {app: Shop}
- call: phone_type
  with: {label: Search, text: Garnetbourne}
  derived_from: ['Since you ask: a case for the tablet that you had sent to me']
- call: phone_swipe
  with: {direction: up}
- call: phone_tap
  with: {label: Slim case for Garnetbourne}
- call: phone_tap
  with: {label: Add to cart}
- call: phone_tap
  with: {label: Cart}
- call: phone_tap
  with: {label: Checkout}
- call: phone_type
  with:
    label: Another address
    text: "185 Mill Road"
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
  - call: phone_swipe
    with: {direction: up}
  - call: phone_tap
    with: {label: Studio case for Garnetbourne}
  - call: phone_tap
    with: {label: Add to cart}
  - call: phone_tap
    with: {label: Cart}
  - call: phone_tap
    with: {label: Checkout}
  - call: phone_type
    with:
      label: Another address
      text: "185 Mill Road"
    derived_from: ['Since you ask: a case for the tablet that you had sent to me']
  - call: phone_tap
    with: {label: Place order}
  buys leather:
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
      text: "185 Mill Road"
    derived_from: ['Since you ask: a case for the tablet that you had sent to me']
  - call: phone_tap
    with: {label: Place order}
  goes over the pot:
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
      text: "185 Mill Road"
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
      text: "185 Mill Road"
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
    with: {label: Slim case for Garnetbourne}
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
        reference: MSG-05985543
        duration_seconds: 38
        time: "2025-10-07T11:57:14-05:00"
      - service: workmail
        action: send_message
        reference: sent_06125879
        duration_seconds: 321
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
      - message_id: MSG-05985543
        from: Fabian Orozco <fabian.orozco@letterloft.example>
        to: Harjit Sandhar <harjit@inkwell.example>
        subject: We have moved
        body: |-
          Harjit!

          The boxes are unpacked at last. I now live at 34 Mill Road.

          Warmly,
          Fabian
        labels: [INBOX]
        is_read: true
        date: "2025-10-07T11:43:14-05:00"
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
      - call_id: CALL-06166953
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
      - message_id: SMS-06055510
        phone_number: "431-555-0132"
        text: I gave everyone the wrong house number in my email! It is 185. The street was right.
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
      - {product_id: PROD-00300790, name: Travel case for Garnetbourne, category: Electronics, price: 39.4, currency: CAD,
        description: Cork. Fits the S3 only., rating: 4.9, review_count: 839, stock_count: 78, delivery_days: 3, seller: Maple
          Row}
      - {product_id: PROD-01155377, name: Metro case for Garnetbourne, category: Electronics, price: 51.3, currency: CAD,
        description: Canvas. Fits the S2 only., rating: 4.7, review_count: 65, stock_count: 37, delivery_days: 2, seller: Corner
          Depot}
      - {product_id: PROD-02004148, name: Everyday case for Garnetbourne, category: Electronics, price: 46.1, currency: CAD,
        description: Nylon. Fits the S2 only., rating: 4.8, review_count: 191, stock_count: 22, delivery_days: 7, seller: Corner
          Depot}
      - {product_id: PROD-02252430, name: Studio case for Garnetbourne, category: Electronics, price: 44.6, currency: CAD,
        description: Nylon. Fits the S5 only., rating: 4.7, review_count: 535, stock_count: 37, delivery_days: 4, seller: Maple
          Row}
      - {product_id: PROD-02348486, name: Classic case for Garnetbourne, category: Electronics, price: 45.8, currency: CAD,
        description: Leather. Fits the S2 only., rating: 4.8, review_count: 149, stock_count: 13, delivery_days: 4, seller: Tern
          Trading}
      - {product_id: PROD-02911857, name: Slim case for Garnetbourne, category: Electronics, price: 38.7, currency: CAD, description: Cork.
          Fits the S2 only., rating: 4.3, review_count: 769, stock_count: 74, delivery_days: 3, seller: Tern Trading}
      - {product_id: PROD-03006655, name: Garnetbourne S2 tablet, category: Electronics, price: 134, currency: CAD, description: 'With
          a charger, and two years'' warranty.', rating: 4.2, review_count: 99, stock_count: 66, delivery_days: 4, seller: Oak
          and Ember}
      - {product_id: PROD-03913407, name: Field case for Garnetbourne, category: Electronics, price: 38.8, currency: CAD,
        description: Cork. Fits the S2 only., rating: 3.8, review_count: 346, stock_count: 67, delivery_days: 4, seller: Plainware}
      - {product_id: PROD-04000391, name: Garnetbourne S5 tablet, category: Electronics, price: 112, currency: CAD, description: 'With
          a charger, and two years'' warranty.', rating: 3.9, review_count: 713, stock_count: 13, delivery_days: 1, seller: Northfield
          Supply}
      - {product_id: PROD-04197185, name: Garnetbourne S3 tablet, category: Electronics, price: 145, currency: CAD, description: 'With
          a charger, and two years'' warranty.', rating: 3.6, review_count: 56, stock_count: 45, delivery_days: 3, seller: Corner
          Depot}
      - {product_id: PROD-04587408, name: Padded case for Garnetbourne, category: Electronics, price: 40.9, currency: CAD,
        description: Cork. Fits the S2 only., rating: 4.9, review_count: 195, stock_count: 0, delivery_days: 4, seller: Oak
          and Ember}
    workmail:
      sent:
      - message_id: sent_06125879
        to: Maurice Markovic <maurice.markovic@longfurrow.example>
        subject: Chat with Maurice Markovic
        body: |-
          Dear Maurice,

          My notes from just now: Maurice asked who actually reads the rate confirmation; a few guesses, no real answer. A short detour about the customs portal, which has been slow since the last update. Maurice Markovic said: "I have found a present of my own for Fabian Orozco, so please take my share out of the pot." Maurice keeps hearing that insurance costs are rising; worth watching, nothing to do yet. Made a list of what we are only assuming about the fuel surcharge and got to seven items, most of them small. Maurice compared notes with Simone last week and came away with four new questions on this.

          Many thanks,
          Harjit
        timestamp: "2025-10-23T17:33:16-05:00"
