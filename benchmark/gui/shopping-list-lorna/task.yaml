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
  id: FNOT-06824168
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
  id: FNOT-06824168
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
  id: FNOT-06824168
  text: Babak Petrov and Idris Carmichael are helping to buy. My Sho
  at: "2026-01-12T12:14:26-06:00"
- table: gmail.messages
  id: MSG-06944936
  at: "2026-01-26T11:42:39-06:00"
- table: gmail.messages
  id: MSG-06893087
  at: "2026-01-20T11:41:13-06:00"
- table: phone_mail.messages
  id: GMSG-06971556
  text: 'I have counted again: for the garden torches, make it 8 in a'
  at: "2026-01-29T13:38:36-06:00"
- table: phone_dialer.calls
  id: CALL-06944940
  text: 'I have counted again: for the photo garlands, make it 4 in a'
  at: "2026-01-26T11:42:39-06:00"
- table: phone_shop.orders
  id: ORD-06859277
  text: ORD-06859277
  at: "2026-01-16T13:45:46-06:00"
- table: phone_shop.orders
  id: ORD-06860445
  text: ORD-06860445
  at: "2026-01-16T17:00:07-06:00"
- table: phone_shop.orders
  id: ORD-06859369
  text: ORD-06859369
  at: "2026-01-16T14:00:44-06:00"
- table: phone_shop.orders
  id: ORD-06860605
  text: ORD-06860605
  at: "2026-01-16T17:26:41-06:00"
- table: phone_shop.orders
  id: ORD-06860225
  text: ORD-06860225
  at: "2026-01-16T16:23:34-06:00"
- table: phone_shop.orders
  id: ORD-06860332
  text: ORD-06860332
  at: "2026-01-16T16:41:17-06:00"
- table: phone_messages.messages
  id: SMS-06893087
  text: Ordered the drinks jugs from Yarrowgarth Party Supplies, ref
  at: "2026-01-20T11:41:13-06:00"
- table: phone_messages.messages
  id: SMS-06893953
  text: Could you put twine on the party list too?
  at: "2026-01-20T14:05:35-06:00"
- table: phone_messages.messages
  id: SMS-07007065
  text: Forget what I asked for in my mail of January 20, the hall d
  at: "2026-02-02T16:16:57-06:00"
- table: phone_messages.messages
  id: SMS-06893954
  text: Picked up 2 table runners for the party.
  at: "2026-01-20T14:05:35-06:00"
- table: phone_messages.messages
  id: SMS-06944936
  text: My neighbour Cedric Cardoso is seeing to the ice buckets, an
  at: "2026-01-26T11:42:39-06:00"
- table: phone_messages.messages
  id: SMS-07007066
  text: Gudrun Schreiber wants chalk on your list as well. I have al
  at: "2026-02-02T16:16:57-06:00"
- table: phone_messages.messages
  id: SMS-06893090
  text: Leave the cake stands to me, I'll get all 6.
  at: "2026-01-20T11:41:13-06:00"
- table: phone_messages.messages
  id: SMS-06971555
  text: Picked up 2 paper lanterns for the party.
  at: "2026-01-29T13:38:36-06:00"
- table: gmail.messages
  id: MSG-06971551
  at: "2026-01-29T13:38:36-06:00"
- table: gmail.messages
  id: MSG-06944935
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
  with: {message_id: MSG-06944936}
- call: gmail_list_messages
  with: {query: Gudrun Schreiber}
- call: gmail_get_message
  with: {message_id: MSG-06893087}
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
    text: "50 Mill Street"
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
  with: {query: PO-57670}
- call: gmail_get_message
  with: {message_id: MSG-06944935}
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
        reference: MSG-06893087
        duration_seconds: 16
        time: "2026-01-20T12:16:13-06:00"
      - service: gmail
        action: read_message
        reference: MSG-06944936
        duration_seconds: 159
        time: "2026-01-26T11:53:39-06:00"
      - service: gmail
        action: read_message
        reference: MSG-06944935
        duration_seconds: 55
        time: "2026-01-26T12:03:39-06:00"
      - service: gmail
        action: read_message
        reference: MSG-06971551
        duration_seconds: 21
        time: "2026-01-29T13:46:36-06:00"
    gmail:
      messages:
      - message_id: MSG-06893087
        from: Gudrun Schreiber <gudrun.schreiber@homepost.example>
        to: Lorna Hedstrom <lorna@pigeonhole.example>
        subject: Party things
        body: |-
          Hey Lorna!

          Hope you're keeping well!

          Could you put charcoal on the party list too?

          Take good care!

          - Gudrun
        labels: [INBOX]
        is_read: true
        date: "2026-01-20T11:41:13-06:00"
      - message_id: MSG-06944935
        from: Yarrowgarth Party Supplies <hello@yarrowgarth.example>
        to: Lorna Hedstrom <lorna@pigeonhole.example>
        subject: PO-57670
        body: We cannot supply PO-57670 after all. It is cancelled and refunded in full.
        labels: [INBOX]
        is_read: true
        date: "2026-01-26T11:42:39-06:00"
      - message_id: MSG-06944936
        from: Idris Carmichael <idris.carmichael@letterloft.example>
        to: Lorna Hedstrom <lorna@pigeonhole.example>
        subject: About the party
        body: |-
          Hey you,

          Hope you are keeping well!

          The shop had none of the cake stands left, so I came home with nothing. Sorry.

          Cheers,
          Idris
        labels: [INBOX]
        is_read: true
        date: "2026-01-26T11:42:39-06:00"
      - message_id: MSG-06971551
        from: Cedric Cardoso <cedric.cardoso@inkwell.example>
        to: Lorna Hedstrom <lorna@pigeonhole.example>
        subject: Party things
        body: |-
          Hey you,

          I hope you're well!

          I have bought what Babak Petrov asked me to get, all 6 of them.

          Cheers,
          Cedric
        labels: [INBOX]
        is_read: true
        date: "2026-01-29T13:38:36-06:00"
    phone_contacts:
      contacts:
      - contact_id: GCON-01252558
        name: Babak Petrov
        phone: "303-555-0190"
        email: babak.petrov@inkwell.example
        group: Friends
      - contact_id: GCON-02176985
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
      - call_id: CALL-06944940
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
        subject: For the party
        body: |-
          Hey Lorna!

          I have counted again: for the garden torches, make it 8 in all.

          Look after yourself!

          - Gudrun
        is_read: true
        date: "2026-01-29T13:38:36-06:00"
    phone_messages:
      messages:
      - message_id: SMS-06893087
        phone_number: "503-555-0101"
        text: Ordered the drinks jugs from Yarrowgarth Party Supplies, reference PO-57670. Ticking them off.
        is_outgoing: true
        is_read: true
        time: "2026-01-20T11:41:13-06:00"
      - message_id: SMS-06893090
        phone_number: "412-555-0151"
        text: Leave the cake stands to me, I'll get all 6.
        is_outgoing: false
        is_read: true
        time: "2026-01-20T11:41:13-06:00"
      - message_id: SMS-06893953
        phone_number: "503-555-0101"
        text: Could you put twine on the party list too?
        is_outgoing: false
        is_read: true
        time: "2026-01-20T14:05:35-06:00"
      - message_id: SMS-06893954
        phone_number: "303-555-0190"
        text: Picked up 2 table runners for the party.
        is_outgoing: false
        is_read: true
        time: "2026-01-20T14:05:35-06:00"
      - message_id: SMS-06944936
        phone_number: "303-555-0190"
        text: My neighbour Cedric Cardoso is seeing to the ice buckets, and will mail you.
        is_outgoing: false
        is_read: true
        time: "2026-01-26T11:42:39-06:00"
      - message_id: SMS-06971555
        phone_number: "412-555-0151"
        text: Picked up 2 paper lanterns for the party.
        is_outgoing: false
        is_read: true
        time: "2026-01-29T13:38:36-06:00"
      - message_id: SMS-07007065
        phone_number: "503-555-0101"
        text: Forget what I asked for in my mail of January 20, the hall doesn't allow it.
        is_outgoing: false
        is_read: true
        time: "2026-02-02T16:16:57-06:00"
      - message_id: SMS-07007066
        phone_number: "303-555-0190"
        text: Gudrun Schreiber wants chalk on your list as well. I have already bought all we need of it.
        is_outgoing: false
        is_read: true
        time: "2026-02-02T16:16:57-06:00"
    phone_notes:
      notes:
      - note_id: FNOT-06824168
        title: Party for Gudrun Schreiber
        content: Babak Petrov and Idris Carmichael are helping to buy. My Shop orders for it go to 50 Mill Street; any others
          are not for the party.
        checklist: [Citronella pots × 9, Ice buckets × 6, Garden torches × 5, Paper lanterns × 6, Picnic blankets × 7, Table
            runners × 9, Beach parasols × 9, Cake stands × 6, Photo garlands × 6, Drinks jugs × 5]
        checked: [Beach parasols × 9, Drinks jugs × 5, Garden torches × 5]
        created_at: "2026-01-12T12:14:26-06:00"
    phone_shop:
      orders:
      - order_id: ORD-06859277
        product_id: PROD-04336331
        name: Picnic blankets
        currency: USD
        quantity: 7
        total: 81.13
        address: "50 Mill Street"
        status: delivered
        arrives: "2026-01-17"
        ordered_at: "2026-01-16T13:45:46-06:00"
      - order_id: ORD-06859369
        product_id: PROD-04569450
        name: Table runners
        currency: USD
        quantity: 7
        total: 39.97
        address: "50 Mill Street"
        status: delivered
        arrives: "2026-01-18"
        ordered_at: "2026-01-16T14:00:44-06:00"
      - order_id: ORD-06860225
        product_id: PROD-05269520
        name: Garden torches
        currency: USD
        quantity: 5
        total: 63.0
        address: "50 Mill Street"
        status: delivered
        arrives: "2026-01-22"
        ordered_at: "2026-01-16T16:23:34-06:00"
      - order_id: ORD-06860332
        product_id: PROD-02963680
        name: Photo garlands
        currency: USD
        quantity: 4
        total: 57.24
        address: "50 Mill Street"
        status: delivered
        arrives: "2026-01-21"
        ordered_at: "2026-01-16T16:41:17-06:00"
      - order_id: ORD-06860445
        product_id: PROD-05432908
        name: Beach parasols
        currency: USD
        quantity: 9
        total: 63.99
        address: "50 Mill Street"
        status: cancelled
        arrives: "2026-01-20"
        ordered_at: "2026-01-16T17:00:07-06:00"
      - order_id: ORD-06860605
        product_id: PROD-04241384
        name: Paper lanterns
        currency: USD
        quantity: 3
        total: 37.11
        address: "50 Mill Street"
        status: delivered
        arrives: "2026-01-19"
        ordered_at: "2026-01-16T17:26:41-06:00"
      - order_id: ORD-06861562
        product_id: PROD-05866247
        name: Citronella pots
        currency: USD
        quantity: 9
        total: 85.23
        address: "72 Alder Street"
        status: delivered
        arrives: "2026-01-17"
        ordered_at: "2026-01-16T20:06:49-06:00"
      products:
      - {product_id: PROD-02963680, name: Photo garlands, category: Party, price: 14.31, currency: USD, description: Photo
          garlands, rating: 4.8, review_count: 598, stock_count: 58, delivery_days: 5, seller: Flintmoor Home}
      - {product_id: PROD-04241384, name: Paper lanterns, category: Party, price: 12.37, currency: USD, description: Paper
          lanterns, rating: 4.1, review_count: 443, stock_count: 78, delivery_days: 3, seller: Flintmoor Home}
      - {product_id: PROD-04336331, name: Picnic blankets, category: Party, price: 11.59, currency: USD, description: Picnic
          blankets, rating: 4.0, review_count: 42, stock_count: 55, delivery_days: 1, seller: Flintmoor Home}
      - {product_id: PROD-04569450, name: Table runners, category: Party, price: 5.71, currency: USD, description: Table runners,
        rating: 4.0, review_count: 300, stock_count: 65, delivery_days: 2, seller: Flintmoor Home}
      - {product_id: PROD-05269520, name: Garden torches, category: Party, price: 12.6, currency: USD, description: Garden
          torches, rating: 4.2, review_count: 641, stock_count: 32, delivery_days: 6, seller: Flintmoor Home}
      - {product_id: PROD-05432908, name: Beach parasols, category: Party, price: 7.11, currency: USD, description: Beach
          parasols, rating: 4.6, review_count: 110, stock_count: 36, delivery_days: 4, seller: Flintmoor Home}
      - {product_id: PROD-05866247, name: Citronella pots, category: Party, price: 9.47, currency: USD, description: Citronella
          pots, rating: 4.0, review_count: 357, stock_count: 79, delivery_days: 1, seller: Flintmoor Home}
