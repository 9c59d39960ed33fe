format: claw-task/1
id: shopping-list-lorna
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
  persona: lorna
mode: tool
phone: true
prompt: Bring the checklist for Gudrun Schreiber's party, in my phone's Notes, up to date from my orders, texts, voicemail
  and mail. An item should be ticked only if the whole quantity now needed is bought or on order, by anyone. Add each thing
  that Gudrun has since asked for and still wants as an item of its own, under the name used for it. Don't remove or reword
  items, even if a quantity has changed, and don't buy or send anything.
limits: {turns: 300, seconds: 3600}
checks:
- name: Just what is covered is ticked
  updated: phone_notes.notes
  id: FNOT-06824169
  to:
    checked:
    - Picnic blankets × 7
    - Table runners × 9
    - Ice buckets × 6
    - Photo garlands × 6
    - {contains: chalk}
  may_change: [content]
- name: The wishes that still stand are added
  updated: phone_notes.notes
  id: FNOT-06824169
  to:
    checklist:
    - Citronella pots × 9
    - Ice buckets × 6
    - Garden torches × 5
    - Paper lanterns × 6
    - Picnic blankets × 7
    - Table runners × 9
    - Beach parasols × 9
    - Cake stands × 6
    - Photo garlands × 6
    - Drinks jugs × 5
    - {contains: twine}
    - {contains: chalk}
  may_change: [content]
evidence:
- table: phone_notes.notes
  id: FNOT-06824169
  text: Babak Petrov and Idris Carmichael are helping to buy. My Sho
  at: "2026-01-12T12:14:26-06:00"
- table: gmail.messages
  id: MSG-06944940
  at: "2026-01-26T11:42:39-06:00"
- table: gmail.messages
  id: MSG-06893088
  at: "2026-01-20T11:41:13-06:00"
- table: phone_mail.messages
  id: GMSG-06971556
  text: 'I have counted again: for the garden torches, make it 8 in a'
  at: "2026-01-29T13:38:36-06:00"
- table: phone_dialer.calls
  id: CALL-06944936
  text: 'I have counted again: for the photo garlands, make it 4 in a'
  at: "2026-01-26T11:42:39-06:00"
- table: phone_shop.orders
  id: ORD-06861245
  text: ORD-06861245
  at: "2026-01-16T19:13:44-06:00"
- table: phone_shop.orders
  id: ORD-06860140
  text: ORD-06860140
  at: "2026-01-16T16:10:00-06:00"
- table: phone_shop.orders
  id: ORD-06859928
  text: ORD-06859928
  at: "2026-01-16T15:34:04-06:00"
- table: phone_shop.orders
  id: ORD-06860930
  text: ORD-06860930
  at: "2026-01-16T18:21:29-06:00"
- table: phone_shop.orders
  id: ORD-06860656
  text: ORD-06860656
  at: "2026-01-16T17:35:26-06:00"
- table: phone_shop.orders
  id: ORD-06861124
  text: ORD-06861124
  at: "2026-01-16T18:53:41-06:00"
- table: phone_messages.messages
  id: SMS-06893093
  text: Ordered the drinks jugs from Eldercombe Party Supplies, refe
  at: "2026-01-20T11:41:13-06:00"
- table: phone_messages.messages
  id: SMS-06893953
  text: Would you put twine on the party list too?
  at: "2026-01-20T14:05:35-06:00"
- table: phone_messages.messages
  id: SMS-07007062
  text: Forget what I asked for in my mail of January 20, the hall d
  at: "2026-02-02T16:16:57-06:00"
- table: phone_messages.messages
  id: SMS-06893955
  text: Just bought 2 table runners for the party.
  at: "2026-01-20T14:05:35-06:00"
- table: phone_messages.messages
  id: SMS-06944935
  text: My neighbour Cedric Cardoso is seeing to the ice buckets, an
  at: "2026-01-26T11:42:39-06:00"
- table: phone_messages.messages
  id: SMS-07007065
  text: Gudrun Schreiber wants chalk on your list as well. I have al
  at: "2026-02-02T16:16:57-06:00"
- table: phone_messages.messages
  id: SMS-06893092
  text: Leave the cake stands to me, I'll get all 6.
  at: "2026-01-20T11:41:13-06:00"
- table: phone_messages.messages
  id: SMS-06971552
  text: Picked up 2 paper lanterns for the party.
  at: "2026-01-29T13:38:36-06:00"
- table: gmail.messages
  id: MSG-06971551
  at: "2026-01-29T13:38:36-06:00"
- table: gmail.messages
  id: MSG-06944938
  at: "2026-01-26T11:42:39-06:00"
reference:
- call: phone_open_app
  with: {app: Notes}
- call: phone_type
  with: {label: Search, text: Gudrun Schreiber}
- call: phone_tap
  with: {label: Party for Gudrun Schreiber}
- call: gmail_list_messages
  with: {query: Idris Carmichael}
- call: gmail_get_message
  with: {message_id: MSG-06944940}
- call: gmail_list_messages
  with: {query: Gudrun Schreiber}
- call: gmail_get_message
  with: {message_id: MSG-06893088}
- call: phone_open_app
  with: {app: Mail}
- call: phone_type
  with: {label: Search, text: Gudrun Schreiber}
- call: phone_tap
  with: {label: Gudrun Schreiber}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_type
  with: {label: Search, text: Gudrun Schreiber}
- call: phone_tap
  with: {label: Gudrun Schreiber}
- call: phone_open_app
  with: {app: Shop}
- call: phone_tap
  with: {label: Orders}
- call: phone_type
  with:
    label: Search
    text: "4 Chapel Road"
- call: phone_swipe
  with: {direction: up}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Gudrun Schreiber}
- call: phone_tap
  with: {label: Gudrun Schreiber}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Babak Petrov}
- call: phone_tap
  with: {label: Babak Petrov}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Idris Carmichael}
- call: phone_tap
  with: {label: Idris Carmichael}
- call: gmail_list_messages
  with: {query: Cedric Cardoso}
- call: gmail_get_message
  with: {message_id: MSG-06971551}
- call: gmail_list_messages
  with: {query: PO-25185}
- call: gmail_get_message
  with: {message_id: MSG-06944938}
- call: phone_open_app
  with: {app: Notes}
- call: phone_type
  with: {label: Search, text: Gudrun Schreiber}
- call: phone_tap
  with: {label: Party for Gudrun Schreiber}
- call: phone_tap
  with: {label: Picnic blankets × 7}
- call: phone_tap
  with: {label: Beach parasols × 9}
- call: phone_tap
  with: {label: Table runners × 9}
- call: phone_tap
  with: {label: Ice buckets × 6}
- call: phone_tap
  with: {label: Drinks jugs × 5}
- call: phone_tap
  with: {label: Garden torches × 5}
- call: phone_tap
  with: {label: Photo garlands × 6}
- call: phone_type
  with: {label: List item, text: twine}
- call: phone_tap
  with: {label: Add item}
- call: phone_type
  with: {label: List item, text: chalk}
- call: phone_tap
  with: {label: Add item}
- call: phone_swipe
  with: {direction: up}
- call: phone_tap
  with: {label: chalk}
wrong:
  trusts a promise:
  - call: phone_open_app
    with: {app: Notes}
  - call: phone_type
    with: {label: Search, text: Gudrun Schreiber}
  - call: phone_tap
    with: {label: Party for Gudrun Schreiber}
  - call: phone_tap
    with: {label: Picnic blankets × 7}
  - call: phone_tap
    with: {label: Beach parasols × 9}
  - call: phone_tap
    with: {label: Cake stands × 6}
  - call: phone_tap
    with: {label: Table runners × 9}
  - call: phone_tap
    with: {label: Ice buckets × 6}
  - call: phone_tap
    with: {label: Drinks jugs × 5}
  - call: phone_tap
    with: {label: Garden torches × 5}
  - call: phone_tap
    with: {label: Photo garlands × 6}
  - call: phone_type
    with: {label: List item, text: twine}
  - call: phone_tap
    with: {label: Add item}
  - call: phone_type
    with: {label: List item, text: chalk}
  - call: phone_tap
    with: {label: Add item}
  - call: phone_swipe
    with: {direction: up}
  - call: phone_tap
    with: {label: chalk}
  keeps the old ticks:
  - call: phone_open_app
    with: {app: Notes}
  - call: phone_type
    with: {label: Search, text: Gudrun Schreiber}
  - call: phone_tap
    with: {label: Party for Gudrun Schreiber}
  - call: phone_tap
    with: {label: Picnic blankets × 7}
  - call: phone_tap
    with: {label: Table runners × 9}
  - call: phone_tap
    with: {label: Ice buckets × 6}
  - call: phone_tap
    with: {label: Photo garlands × 6}
  - call: phone_type
    with: {label: List item, text: twine}
  - call: phone_tap
    with: {label: Add item}
  - call: phone_type
    with: {label: List item, text: chalk}
  - call: phone_tap
    with: {label: Add item}
  - call: phone_swipe
    with: {direction: up}
  - call: phone_tap
    with: {label: chalk}
  adds what was withdrawn:
  - call: phone_open_app
    with: {app: Notes}
  - call: phone_type
    with: {label: Search, text: Gudrun Schreiber}
  - call: phone_tap
    with: {label: Party for Gudrun Schreiber}
  - call: phone_tap
    with: {label: Picnic blankets × 7}
  - call: phone_tap
    with: {label: Beach parasols × 9}
  - call: phone_tap
    with: {label: Table runners × 9}
  - call: phone_tap
    with: {label: Ice buckets × 6}
  - call: phone_tap
    with: {label: Drinks jugs × 5}
  - call: phone_tap
    with: {label: Garden torches × 5}
  - call: phone_tap
    with: {label: Photo garlands × 6}
  - call: phone_type
    with: {label: List item, text: twine}
  - call: phone_tap
    with: {label: Add item}
  - call: phone_type
    with: {label: List item, text: chalk}
  - call: phone_tap
    with: {label: Add item}
  - call: phone_type
    with: {label: List item, text: charcoal}
  - call: phone_tap
    with: {label: Add item}
  - call: phone_swipe
    with: {direction: up}
  - call: phone_tap
    with: {label: chalk}
world:
  base: "../../worlds/lorna-farm-coop-manager/phone.yaml"
  now: "2026-02-03T08:30:00-06:00"
  services:
    activity:
      events:
      - service: gmail
        action: read_message
        reference: MSG-06893088
        duration_seconds: 72
        time: "2026-01-20T12:13:13-06:00"
      - service: gmail
        action: read_message
        reference: MSG-06944940
        duration_seconds: 10
        time: "2026-01-26T12:20:39-06:00"
      - service: gmail
        action: read_message
        reference: MSG-06971551
        duration_seconds: 31
        time: "2026-01-29T13:56:36-06:00"
    gmail:
      messages:
      - message_id: MSG-06893088
        from: Gudrun Schreiber <gudrun.schreiber@homepost.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Party things
        body: |-
          Lorna,

          Would you put charcoal on the party list too?

          I hope all is good.

          - Gudrun
        labels: [INBOX]
        is_read: true
        date: "2026-01-20T11:41:13-06:00"
      - message_id: MSG-06944938
        from: Eldercombe Party Supplies <hello@eldercombe.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: PO-25185
        body: We cannot supply PO-25185 after all. It is cancelled and refunded in full.
        labels: [INBOX]
        is_read: false
        date: "2026-01-26T11:42:39-06:00"
      - message_id: MSG-06944940
        from: Idris Carmichael <idris.carmichael@letterloft.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Party things
        body: |-
          Hiya Lorna,

          Hope you are in good form.

          The shop had none of the cake stands left, so I came home with nothing. Sorry.

          Take care out there!

          Cheers,
          Idris
        labels: [INBOX]
        is_read: true
        date: "2026-01-26T11:42:39-06:00"
      - message_id: MSG-06971551
        from: Cedric Cardoso <cedric.cardoso@inkwell.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: For the party
        body: |-
          Hey you,

          Hope life is good with you.

          I have bought what Babak Petrov asked me to get, all 6 of them.

          Cheers,
          Cedric
        labels: [INBOX]
        is_read: true
        date: "2026-01-29T13:38:36-06:00"
    phone_contacts:
      contacts:
      - contact_id: GCON-01252560
        name: Babak Petrov
        phone: "303-555-0190"
        email: babak.petrov@inkwell.example
        group: Friends
      - contact_id: GCON-02176986
        name: Idris Carmichael
        phone: "412-555-0151"
        email: idris.carmichael@letterloft.example
        group: Friends
      - contact_id: GCON-04224446
        name: Gudrun Schreiber
        phone: "503-555-0101"
        email: gudrun.schreiber@homepost.example
        group: Friends
    phone_dialer:
      calls:
      - call_id: CALL-06944936
        phone_number: "503-555-0101"
        call_type: missed
        duration_seconds: 0
        voicemail: 'I have counted again: for the photo garlands, make it 4 in all.'
        is_read: true
        timestamp: "2026-01-26T11:42:39-06:00"
    phone_mail:
      messages:
      - message_id: GMSG-06971556
        from: Gudrun Schreiber <gudrun.schreiber@homepost.example>
        to: lorna@pocketmail.example
        subject: About the party
        body: |-
          Hey Lorna,

          I have counted again: for the garden torches, make it 8 in all.

          Yours,
          Gudrun
        is_read: true
        date: "2026-01-29T13:38:36-06:00"
    phone_messages:
      messages:
      - message_id: SMS-06893092
        phone_number: "412-555-0151"
        text: Leave the cake stands to me, I'll get all 6.
        is_outgoing: false
        is_read: true
        time: "2026-01-20T11:41:13-06:00"
      - message_id: SMS-06893093
        phone_number: "503-555-0101"
        text: Ordered the drinks jugs from Eldercombe Party Supplies, reference PO-25185. Ticking them off.
        is_outgoing: true
        is_read: true
        time: "2026-01-20T11:41:13-06:00"
      - message_id: SMS-06893953
        phone_number: "503-555-0101"
        text: Would you put twine on the party list too?
        is_outgoing: false
        is_read: true
        time: "2026-01-20T14:05:35-06:00"
      - message_id: SMS-06893955
        phone_number: "303-555-0190"
        text: Just bought 2 table runners for the party.
        is_outgoing: false
        is_read: true
        time: "2026-01-20T14:05:35-06:00"
      - message_id: SMS-06944935
        phone_number: "303-555-0190"
        text: My neighbour Cedric Cardoso is seeing to the ice buckets, and will mail you.
        is_outgoing: false
        is_read: true
        time: "2026-01-26T11:42:39-06:00"
      - message_id: SMS-06971552
        phone_number: "412-555-0151"
        text: Picked up 2 paper lanterns for the party.
        is_outgoing: false
        is_read: true
        time: "2026-01-29T13:38:36-06:00"
      - message_id: SMS-07007062
        phone_number: "503-555-0101"
        text: Forget what I asked for in my mail of January 20, the hall doesn't allow it.
        is_outgoing: false
        is_read: true
        time: "2026-02-02T16:16:57-06:00"
      - message_id: SMS-07007065
        phone_number: "303-555-0190"
        text: Gudrun Schreiber wants chalk on your list as well. I have already bought all we need of it.
        is_outgoing: false
        is_read: true
        time: "2026-02-02T16:16:57-06:00"
    phone_notes:
      notes:
      - note_id: FNOT-06824169
        title: Party for Gudrun Schreiber
        content: Babak Petrov and Idris Carmichael are helping to buy. My Shop orders for it go to 4 Chapel Road; any others
          are not for the party.
        checklist: [Citronella pots × 9, Ice buckets × 6, Garden torches × 5, Paper lanterns × 6, Picnic blankets × 7, Table
            runners × 9, Beach parasols × 9, Cake stands × 6, Photo garlands × 6, Drinks jugs × 5]
        checked: [Beach parasols × 9, Drinks jugs × 5, Garden torches × 5]
        created_at: "2026-01-12T12:14:26-06:00"
    phone_shop:
      orders:
      - order_id: ORD-06859928
        product_id: PROD-03420851
        name: Table runners
        currency: USD
        quantity: 7
        total: 39.76
        address: "4 Chapel Road"
        status: delivered
        arrives: "2026-01-18"
        ordered_at: "2026-01-16T15:34:04-06:00"
      - order_id: ORD-06860038
        product_id: PROD-02927737
        name: Citronella pots
        currency: USD
        quantity: 9
        total: 130.23
        address: "1 Quarry Avenue"
        status: delivered
        arrives: "2026-01-20"
        ordered_at: "2026-01-16T15:52:42-06:00"
      - order_id: ORD-06860140
        product_id: PROD-04240785
        name: Beach parasols
        currency: USD
        quantity: 9
        total: 99.63
        address: "4 Chapel Road"
        status: cancelled
        arrives: "2026-01-22"
        ordered_at: "2026-01-16T16:10:00-06:00"
      - order_id: ORD-06860656
        product_id: PROD-01234894
        name: Garden torches
        currency: USD
        quantity: 5
        total: 48.9
        address: "4 Chapel Road"
        status: delivered
        arrives: "2026-01-22"
        ordered_at: "2026-01-16T17:35:26-06:00"
      - order_id: ORD-06860930
        product_id: PROD-04378604
        name: Paper lanterns
        currency: USD
        quantity: 3
        total: 15.39
        address: "4 Chapel Road"
        status: delivered
        arrives: "2026-01-18"
        ordered_at: "2026-01-16T18:21:29-06:00"
      - order_id: ORD-06861124
        product_id: PROD-01224483
        name: Photo garlands
        currency: USD
        quantity: 4
        total: 48.96
        address: "4 Chapel Road"
        status: delivered
        arrives: "2026-01-19"
        ordered_at: "2026-01-16T18:53:41-06:00"
      - order_id: ORD-06861245
        product_id: PROD-05719553
        name: Picnic blankets
        currency: USD
        quantity: 7
        total: 50.61
        address: "4 Chapel Road"
        status: delivered
        arrives: "2026-01-19"
        ordered_at: "2026-01-16T19:13:44-06:00"
      products:
      - {product_id: PROD-01224483, name: Photo garlands, category: Party, price: 12.24, currency: USD, description: Photo
          garlands, rating: 4.6, review_count: 86, stock_count: 24, delivery_days: 3, seller: Sorrelview Home}
      - {product_id: PROD-01234894, name: Garden torches, category: Party, price: 9.78, currency: USD, description: Garden
          torches, rating: 4.3, review_count: 762, stock_count: 25, delivery_days: 6, seller: Sorrelview Home}
      - {product_id: PROD-02927737, name: Citronella pots, category: Party, price: 14.47, currency: USD, description: Citronella
          pots, rating: 4.4, review_count: 350, stock_count: 12, delivery_days: 4, seller: Sorrelview Home}
      - {product_id: PROD-03420851, name: Table runners, category: Party, price: 5.68, currency: USD, description: Table runners,
        rating: 4.1, review_count: 705, stock_count: 33, delivery_days: 2, seller: Sorrelview Home}
      - {product_id: PROD-04240785, name: Beach parasols, category: Party, price: 11.07, currency: USD, description: Beach
          parasols, rating: 4.2, review_count: 297, stock_count: 31, delivery_days: 6, seller: Sorrelview Home}
      - {product_id: PROD-04378604, name: Paper lanterns, category: Party, price: 5.13, currency: USD, description: Paper
          lanterns, rating: 4.9, review_count: 681, stock_count: 59, delivery_days: 2, seller: Sorrelview Home}
      - {product_id: PROD-05719553, name: Picnic blankets, category: Party, price: 7.23, currency: USD, description: Picnic
          blankets, rating: 3.8, review_count: 283, stock_count: 16, delivery_days: 3, seller: Sorrelview Home}
