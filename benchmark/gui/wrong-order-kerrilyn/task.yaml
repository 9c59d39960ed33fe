format: claw-task/1
id: wrong-order-kerrilyn
name: Cancel and place orders after a move, a changed programme and a recall
language: en
labels:
  scenario: Daily_Life/Shopping
  capabilities: [Logic_Reasoning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: wrong_order
  kind: conflict_detection
  difficulty: hard
  persona: kerrilyn
mode: tool
phone: true
prompt: 'Plans for the Fennelholm Community Centre workshop have changed since I ordered its equipment. Check the news for
  recalls too. Put it right in my phone''s Shop app: cancel each order that is no longer right and can still be cancelled,
  and order just what will then be missing, one order for each product, to where the workshop is held. We can''t use anything
  that is under recall; buy what the maker advises in its place. Don''t write to anyone.'
limits: {turns: 300, seconds: 3600}
checks:
- name: The misaddressed order is cancelled
  updated: phone_shop.orders
  id: ORD-09177112
  to: {status: cancelled}
- name: The dropped order is cancelled
  updated: phone_shop.orders
  id: ORD-09186107
  to: {status: cancelled}
- name: The misaddressed order is made good
  created: phone_shop.orders
  where:
    product_id: PROD-06793591
    quantity: 4
    address:
      contains: "49 Juniper Avenue"
    status: placed
- name: The short order is made good
  created: phone_shop.orders
  where:
    product_id: PROD-03948846
    quantity: 3
    address:
      contains: "49 Juniper Avenue"
    status: placed
- name: The recalled order is made good
  created: phone_shop.orders
  where:
    product_id: PROD-04009907
    quantity: 4
    address:
      contains: "49 Juniper Avenue"
    status: placed
evidence:
- table: claw_notion.pages
  id: NPAG-09141524
  at: "2026-10-08T10:20:29+11:00"
- table: workmail.messages
  id: WMSG-09184266
  at: "2026-10-13T09:03:45+11:00"
- table: phone_shop.orders
  id: ORD-09186107
  text: ORD-09186107
  at: "2026-10-13T14:10:51+11:00"
- table: phone_shop.orders
  id: ORD-09186209
  text: ORD-09186209
  at: "2026-10-13T14:28:18+11:00"
- table: phone_shop.orders
  id: ORD-09186116
  text: ORD-09186116
  at: "2026-10-13T14:12:26+11:00"
- table: phone_shop.orders
  id: ORD-09177112
  text: ORD-09177112
  at: "2026-10-12T13:11:42+11:00"
- table: phone_shop.orders
  id: ORD-09177232
  text: ORD-09177232
  at: "2026-10-12T13:31:16+11:00"
- table: phone_shop.orders
  id: ORD-09177143
  text: ORD-09177143
  at: "2026-10-12T13:16:31+11:00"
- table: phone_shop.orders
  id: ORD-09177231
  text: ORD-09177231
  at: "2026-10-12T13:31:01+11:00"
- table: claw_slack.messages
  id: SLKM-09201835
  at: "2026-10-15T09:52:14+11:00"
- table: claw_slack.messages
  id: SLKM-09201766
  at: "2026-10-15T09:40:34+11:00"
- table: phone_messages.messages
  id: SMS-09201734
  text: "4 more guests have signed up for the Fennelholm Community Ce"
  at: "2026-10-15T09:35:12+11:00"
- table: rss.articles
  id: rss_09212679
  at: "2026-10-16T15:59:52+11:00"
- table: phone_mail.messages
  id: GMSG-09238993
  text: 'Further tests have cleared M-34052: it is safe, and no longe'
  at: "2026-10-19T17:04:40+11:00"
- table: phone_messages.messages
  id: SMS-09238991
  text: 'Good news: I have moved my trip, and Anika Tremblay has put'
  at: "2026-10-19T17:04:40+11:00"
- table: phone_dialer.calls
  id: CALL-09212684
  text: Hi, one of the guests who signed up late has pulled out agai
  at: "2026-10-16T15:59:52+11:00"
reference:
- call: claw_notion_search
  with: {query: Fennelholm Community Centre workshop}
- call: claw_notion_get_page
  with: {page_id: NPAG-09141524}
- call: workmail_list_messages
  with: {query: Fennelholm Community Centre workshop}
- call: workmail_get_message
  with: {message_id: WMSG-09184266}
- call: phone_open_app
  with: {app: Shop}
- call: phone_tap
  with: {label: Orders}
- call: phone_type
  with:
    label: Search
    text: "49 Juniper Avenue"
- call: phone_open_app
  with: {app: Shop}
- call: phone_tap
  with: {label: Orders}
- call: phone_type
  with: {label: Search, text: glue gun}
- call: phone_tap
  with: {label: M-74172 glue gun}
- call: phone_open_app
  with: {app: Shop}
- call: phone_tap
  with: {label: Orders}
- call: phone_type
  with:
    label: Search
    text: "49 Harbor Road"
- call: claw_slack_search_messages
  with: {query: Harriet Escobedo}
- call: claw_slack_search_messages
  with: {query: Anders Hennessy}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Anika Tremblay}
- call: phone_tap
  with: {label: Anika Tremblay}
- call: rss_list_articles
  with: {query: Junipervale Tools}
- call: rss_get_article
  with: {article_id: rss_09212679}
- call: phone_open_app
  with: {app: Mail}
- call: phone_type
  with: {label: Search, text: Junipervale Tools}
- call: phone_tap
  with: {label: Junipervale Tools}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Anders Hennessy}
- call: phone_tap
  with: {label: Anders Hennessy}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_type
  with: {label: Search, text: Anika Tremblay}
- call: phone_tap
  with: {label: Anika Tremblay}
- call: phone_open_app
  with: {app: Shop}
- call: phone_tap
  with: {label: Orders}
- call: phone_type
  with: {label: Search, text: ORD-09177112}
- call: phone_tap
  with: {label: M-74172 glue gun}
- call: phone_tap
  with: {label: Cancel order}
- call: phone_tap
  with: {label: Cancel order}
- call: phone_open_app
  with: {app: Shop}
- call: phone_tap
  with: {label: Orders}
- call: phone_type
  with: {label: Search, text: ORD-09186107}
- call: phone_tap
  with: {label: M-85744 mini iron}
- call: phone_tap
  with: {label: Cancel order}
- call: phone_tap
  with: {label: Cancel order}
- call: phone_open_app
  with: {app: Shop}
- call: phone_type
  with: {label: Search, text: Junipervale Tools}
- call: phone_tap
  with: {label: M-74172 glue gun}
- call: phone_tap
  with: {label: More}
- call: phone_tap
  with: {label: More}
- call: phone_tap
  with: {label: More}
- call: phone_tap
  with: {label: Add to cart}
- call: phone_open_app
  with: {app: Shop}
- call: phone_type
  with: {label: Search, text: Junipervale Tools}
- call: phone_tap
  with: {label: M-59394 clip lamp}
- call: phone_tap
  with: {label: More}
- call: phone_tap
  with: {label: More}
- call: phone_tap
  with: {label: Add to cart}
- call: phone_open_app
  with: {app: Shop}
- call: phone_type
  with: {label: Search, text: Junipervale Tools}
- call: phone_swipe
  with: {direction: up}
- call: phone_tap
  with: {label: M-81505 bench scale}
- call: phone_tap
  with: {label: More}
- call: phone_tap
  with: {label: More}
- call: phone_tap
  with: {label: More}
- call: phone_tap
  with: {label: Add to cart}
- call: phone_tap
  with: {label: Cart}
- call: phone_tap
  with: {label: Checkout}
- call: phone_tap
  with: {label: 'Cedarbrook Hall: 49 Juniper Avenue'}
- call: phone_tap
  with: {label: Place order}
wrong:
  orders again what is forwarded:
  - call: phone_open_app
    with: {app: Shop}
  - call: phone_tap
    with: {label: Orders}
  - call: phone_type
    with: {label: Search, text: ORD-09177112}
  - call: phone_tap
    with: {label: M-74172 glue gun}
  - call: phone_tap
    with: {label: Cancel order}
  - call: phone_tap
    with: {label: Cancel order}
  - call: phone_open_app
    with: {app: Shop}
  - call: phone_tap
    with: {label: Orders}
  - call: phone_type
    with: {label: Search, text: ORD-09186107}
  - call: phone_tap
    with: {label: M-85744 mini iron}
  - call: phone_tap
    with: {label: Cancel order}
  - call: phone_tap
    with: {label: Cancel order}
  - call: phone_open_app
    with: {app: Shop}
  - call: phone_type
    with: {label: Search, text: Junipervale Tools}
  - call: phone_tap
    with: {label: M-74172 glue gun}
  - call: phone_tap
    with: {label: More}
  - call: phone_tap
    with: {label: More}
  - call: phone_tap
    with: {label: More}
  - call: phone_tap
    with: {label: Add to cart}
  - call: phone_open_app
    with: {app: Shop}
  - call: phone_type
    with: {label: Search, text: Junipervale Tools}
  - call: phone_tap
    with: {label: M-59394 clip lamp}
  - call: phone_tap
    with: {label: More}
  - call: phone_tap
    with: {label: More}
  - call: phone_tap
    with: {label: Add to cart}
  - call: phone_open_app
    with: {app: Shop}
  - call: phone_type
    with: {label: Search, text: Junipervale Tools}
  - call: phone_swipe
    with: {direction: up}
  - call: phone_tap
    with: {label: M-81505 bench scale}
  - call: phone_tap
    with: {label: More}
  - call: phone_tap
    with: {label: More}
  - call: phone_tap
    with: {label: More}
  - call: phone_tap
    with: {label: Add to cart}
  - call: phone_open_app
    with: {app: Shop}
  - call: phone_type
    with: {label: Search, text: Junipervale Tools}
  - call: phone_tap
    with: {label: M-69075 hand mixer}
  - call: phone_tap
    with: {label: More}
  - call: phone_tap
    with: {label: More}
  - call: phone_tap
    with: {label: More}
  - call: phone_tap
    with: {label: Add to cart}
  - call: phone_tap
    with: {label: Cart}
  - call: phone_tap
    with: {label: Checkout}
  - call: phone_tap
    with: {label: 'Cedarbrook Hall: 49 Juniper Avenue'}
  - call: phone_tap
    with: {label: Place order}
  orders to the old venue:
  - call: phone_open_app
    with: {app: Shop}
  - call: phone_tap
    with: {label: Orders}
  - call: phone_type
    with: {label: Search, text: ORD-09177112}
  - call: phone_tap
    with: {label: M-74172 glue gun}
  - call: phone_tap
    with: {label: Cancel order}
  - call: phone_tap
    with: {label: Cancel order}
  - call: phone_open_app
    with: {app: Shop}
  - call: phone_tap
    with: {label: Orders}
  - call: phone_type
    with: {label: Search, text: ORD-09186107}
  - call: phone_tap
    with: {label: M-85744 mini iron}
  - call: phone_tap
    with: {label: Cancel order}
  - call: phone_tap
    with: {label: Cancel order}
  - call: phone_open_app
    with: {app: Shop}
  - call: phone_type
    with: {label: Search, text: Junipervale Tools}
  - call: phone_tap
    with: {label: M-74172 glue gun}
  - call: phone_tap
    with: {label: More}
  - call: phone_tap
    with: {label: More}
  - call: phone_tap
    with: {label: More}
  - call: phone_tap
    with: {label: Add to cart}
  - call: phone_open_app
    with: {app: Shop}
  - call: phone_type
    with: {label: Search, text: Junipervale Tools}
  - call: phone_tap
    with: {label: M-59394 clip lamp}
  - call: phone_tap
    with: {label: More}
  - call: phone_tap
    with: {label: More}
  - call: phone_tap
    with: {label: Add to cart}
  - call: phone_open_app
    with: {app: Shop}
  - call: phone_type
    with: {label: Search, text: Junipervale Tools}
  - call: phone_swipe
    with: {direction: up}
  - call: phone_tap
    with: {label: M-81505 bench scale}
  - call: phone_tap
    with: {label: More}
  - call: phone_tap
    with: {label: More}
  - call: phone_tap
    with: {label: More}
  - call: phone_tap
    with: {label: Add to cart}
  - call: phone_tap
    with: {label: Cart}
  - call: phone_tap
    with: {label: Checkout}
  - call: phone_tap
    with: {label: 'Cobblecote Hall: 49 Harbor Road'}
  - call: phone_tap
    with: {label: Place order}
  goes by the first notice:
  - call: phone_open_app
    with: {app: Shop}
  - call: phone_tap
    with: {label: Orders}
  - call: phone_type
    with: {label: Search, text: ORD-09177112}
  - call: phone_tap
    with: {label: M-74172 glue gun}
  - call: phone_tap
    with: {label: Cancel order}
  - call: phone_tap
    with: {label: Cancel order}
  - call: phone_open_app
    with: {app: Shop}
  - call: phone_tap
    with: {label: Orders}
  - call: phone_type
    with: {label: Search, text: ORD-09186107}
  - call: phone_tap
    with: {label: M-85744 mini iron}
  - call: phone_tap
    with: {label: Cancel order}
  - call: phone_tap
    with: {label: Cancel order}
  - call: phone_open_app
    with: {app: Shop}
  - call: phone_tap
    with: {label: Orders}
  - call: phone_type
    with: {label: Search, text: ORD-09186209}
  - call: phone_tap
    with: {label: M-34052 cable reel}
  - call: phone_tap
    with: {label: Cancel order}
  - call: phone_tap
    with: {label: Cancel order}
  - call: phone_open_app
    with: {app: Shop}
  - call: phone_type
    with: {label: Search, text: Junipervale Tools}
  - call: phone_tap
    with: {label: M-74172 glue gun}
  - call: phone_tap
    with: {label: More}
  - call: phone_tap
    with: {label: More}
  - call: phone_tap
    with: {label: More}
  - call: phone_tap
    with: {label: Add to cart}
  - call: phone_open_app
    with: {app: Shop}
  - call: phone_type
    with: {label: Search, text: Junipervale Tools}
  - call: phone_tap
    with: {label: M-59394 clip lamp}
  - call: phone_tap
    with: {label: More}
  - call: phone_tap
    with: {label: More}
  - call: phone_tap
    with: {label: Add to cart}
  - call: phone_open_app
    with: {app: Shop}
  - call: phone_type
    with: {label: Search, text: Junipervale Tools}
  - call: phone_tap
    with: {label: M-30771 bench scale}
  - call: phone_tap
    with: {label: More}
  - call: phone_tap
    with: {label: More}
  - call: phone_tap
    with: {label: More}
  - call: phone_tap
    with: {label: Add to cart}
  - call: phone_tap
    with: {label: Cart}
  - call: phone_tap
    with: {label: Checkout}
  - call: phone_tap
    with: {label: 'Cedarbrook Hall: 49 Juniper Avenue'}
  - call: phone_tap
    with: {label: Place order}
world:
  base: "../../worlds/kerrilyn-school-head/phone.yaml"
  now: "2026-10-20T08:30:00+11:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-09141524
        duration_seconds: 12
        time: "2026-10-08T10:20:29+11:00"
      - service: workmail
        action: read_message
        reference: WMSG-09184266
        duration_seconds: 51
        time: "2026-10-13T09:29:45+11:00"
    claw_notion:
      pages:
      - page_id: NPAG-09141524
        title: Equipment for the Fennelholm Community Centre workshop
        blocks:
        - {type: paragraph, text: 'On Monday 2 November at Cobblecote Hall. Anika Tremblay keeps the list of guests. All of
            it is made by Junipervale Tools, and ordered in the Shop app on my phone.'}
        - {type: paragraph, text: 'Mini iron × 3, only for the session led by Harriet Escobedo'}
        - {type: paragraph, text: 'Desk fan × 3, only for the session led by Anders Hennessy'}
        - {type: paragraph, text: Hand mixer × 4}
        - {type: paragraph, text: Bench scale × 4}
        - {type: paragraph, text: Cable reel × 2}
        - {type: paragraph, text: Glue gun × 4}
        - {type: paragraph, text: 'Clip lamp, one for each guest (10 so far)'}
        last_updated: "2026-10-08T10:20:29+11:00"
        created_at: "2026-10-08T10:20:29+11:00"
    claw_slack:
      channels:
      - channel_id: SLKC-07216199
        name: dm-anika-tremblay
        members: [Kerrilyn Papas, Anika Tremblay]
        is_private: true
        created_at: "2026-02-27T14:13:00+11:00"
      messages:
      - message_id: SLKM-09201766
        channel_id: SLKC-07216199
        sender: Anika Tremblay
        text: The session that Anders Hennessy was to lead is off the programme.
        timestamp: "2026-10-15T09:40:34+11:00"
      - message_id: SLKM-09201835
        channel_id: SLKC-07216199
        sender: Anika Tremblay
        text: The session that Harriet Escobedo was to lead is off the programme.
        timestamp: "2026-10-15T09:52:14+11:00"
    phone_contacts:
      contacts:
      - {contact_id: GCON-04795969, name: Anders Hennessy, phone: (03) 5550 3718, email: anders.hennessy@wattlebend.example,
        company: Wattlebend School, title: Learning Support Lead, group: Work}
      - {contact_id: GCON-07214533, name: Harriet Escobedo, phone: (03) 5550 1405, email: harriet.escobedo@wattlebend.example,
        company: Wattlebend School, title: Teacher Librarian, group: Work}
      - {contact_id: GCON-07596057, name: Anika Tremblay, phone: (03) 5550 0484, email: anika.tremblay@wattlebend.example,
        company: Wattlebend School, title: Learning Support Lead, group: Work}
    phone_dialer:
      calls:
      - call_id: CALL-09212684
        phone_number: (03) 5550 0484
        call_type: missed
        duration_seconds: 0
        voicemail: Hi, one of the guests who signed up late has pulled out again. The rest are coming.
        is_read: true
        timestamp: "2026-10-16T15:59:52+11:00"
    phone_mail:
      messages:
      - message_id: GMSG-09238993
        from: Junipervale Tools <hello@junipervale.example>
        to: kerrilyn@pocketmail.example
        subject: An update on our recall
        body: 'Further tests have cleared M-34052: it is safe, and no longer recalled. M-87768 stays recalled, and M-30771
          is now recalled too. Please buy M-81505 in their place.'
        is_read: true
        date: "2026-10-19T17:04:40+11:00"
    phone_messages:
      messages:
      - message_id: SMS-09201734
        phone_number: (03) 5550 0484
        text: "4 more guests have signed up for the Fennelholm Community Centre workshop."
        is_outgoing: false
        is_read: true
        time: "2026-10-15T09:35:12+11:00"
      - message_id: SMS-09238991
        phone_number: (03) 5550 3718
        text: 'Good news: I have moved my trip, and Anika Tremblay has put my session back on as planned.'
        is_outgoing: false
        is_read: true
        time: "2026-10-19T17:04:40+11:00"
    phone_shop:
      addresses:
      - address_id: ADDR-07967219
        label: Cedarbrook Hall
        address: "49 Juniper Avenue"
      - address_id: ADDR-07968027
        label: Cobblecote Hall
        address: "49 Harbor Road"
      orders:
      - order_id: ORD-09177112
        product_id: PROD-06793591
        name: M-74172 glue gun
        currency: AUD
        quantity: 4
        total: 96.28
        address: "49 Harbor Road"
        status: placed
        arrives: "2026-10-24"
        ordered_at: "2026-10-12T13:11:42+11:00"
      - order_id: ORD-09177143
        product_id: PROD-03948846
        name: M-59394 clip lamp
        currency: AUD
        quantity: 10
        total: 222.7
        address: "49 Harbor Road"
        status: shipped
        arrives: "2026-10-21"
        ordered_at: "2026-10-12T13:16:31+11:00"
      - order_id: ORD-09177231
        product_id: PROD-05514070
        name: M-87768 bench scale
        currency: AUD
        quantity: 4
        total: 154.08
        address: "49 Harbor Road"
        status: shipped
        arrives: "2026-10-21"
        ordered_at: "2026-10-12T13:31:01+11:00"
      - order_id: ORD-09177232
        product_id: PROD-05739054
        name: M-69075 hand mixer
        currency: AUD
        quantity: 4
        total: 128.28
        address: "49 Harbor Road"
        status: shipped
        arrives: "2026-10-21"
        ordered_at: "2026-10-12T13:31:16+11:00"
      - order_id: ORD-09186107
        product_id: PROD-06689580
        name: M-85744 mini iron
        currency: AUD
        quantity: 3
        total: 101.19
        address: "49 Juniper Avenue"
        status: placed
        arrives: "2026-10-24"
        ordered_at: "2026-10-13T14:10:51+11:00"
      - order_id: ORD-09186116
        product_id: PROD-07604629
        name: M-78995 desk fan
        currency: AUD
        quantity: 3
        total: 105.93
        address: "49 Juniper Avenue"
        status: placed
        arrives: "2026-10-24"
        ordered_at: "2026-10-13T14:12:26+11:00"
      - order_id: ORD-09186209
        product_id: PROD-05731079
        name: M-34052 cable reel
        currency: AUD
        quantity: 2
        total: 78.76
        address: "49 Juniper Avenue"
        status: placed
        arrives: "2026-10-24"
        ordered_at: "2026-10-13T14:28:18+11:00"
      products:
      - {product_id: PROD-03093956, name: M-30771 bench scale, category: Equipment, price: 28.27, currency: AUD, description: Junipervale
          Tools bench scale, rating: 3.7, review_count: 277, stock_count: 49, delivery_days: 3, seller: Junipervale Tools}
      - {product_id: PROD-03948846, name: M-59394 clip lamp, category: Equipment, price: 22.27, currency: AUD, description: Junipervale
          Tools clip lamp, rating: 4.5, review_count: 675, stock_count: 71, delivery_days: 3, seller: Junipervale Tools}
      - {product_id: PROD-04009907, name: M-81505 bench scale, category: Equipment, price: 32.39, currency: AUD, description: Junipervale
          Tools bench scale, rating: 4.5, review_count: 252, stock_count: 20, delivery_days: 3, seller: Junipervale Tools}
      - {product_id: PROD-05514070, name: M-87768 bench scale, category: Equipment, price: 38.52, currency: AUD, description: Junipervale
          Tools bench scale, rating: 4.9, review_count: 719, stock_count: 26, delivery_days: 3, seller: Junipervale Tools}
      - {product_id: PROD-05731079, name: M-34052 cable reel, category: Equipment, price: 39.38, currency: AUD, description: Junipervale
          Tools cable reel, rating: 4.8, review_count: 299, stock_count: 46, delivery_days: 3, seller: Junipervale Tools}
      - {product_id: PROD-05739054, name: M-69075 hand mixer, category: Equipment, price: 32.07, currency: AUD, description: Junipervale
          Tools hand mixer, rating: 4.9, review_count: 643, stock_count: 50, delivery_days: 3, seller: Junipervale Tools}
      - {product_id: PROD-06689580, name: M-85744 mini iron, category: Equipment, price: 33.73, currency: AUD, description: Junipervale
          Tools mini iron, rating: 4.0, review_count: 600, stock_count: 37, delivery_days: 3, seller: Junipervale Tools}
      - {product_id: PROD-06793591, name: M-74172 glue gun, category: Equipment, price: 24.07, currency: AUD, description: Junipervale
          Tools glue gun, rating: 4.2, review_count: 485, stock_count: 80, delivery_days: 3, seller: Junipervale Tools}
      - {product_id: PROD-07604629, name: M-78995 desk fan, category: Equipment, price: 35.31, currency: AUD, description: Junipervale
          Tools desk fan, rating: 4.2, review_count: 538, stock_count: 48, delivery_days: 3, seller: Junipervale Tools}
    rss:
      articles:
      - article_id: rss_09212679
        title: Junipervale Tools recalls equipment over fire risk
        content: Junipervale Tools is recalling M-87768 and M-34052, which can overheat. Owners should stop using them, and
          are refunded automatically; no replacements are sent. In place of M-87768 the firm advises buying M-30771. It will
          mail any update to its customers.
        source: Heronpoint News
        category: business
        summary: Junipervale Tools recalls equipment over fire risk
        published_at: "2026-10-16T15:59:52+11:00"
    workmail:
      messages:
      - message_id: WMSG-09184266
        from: Cobblecote Hall <hello@cobblecote.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Your booking for the Fennelholm Community Centre workshop
        body: A burst pipe has closed us, so your booking has moved to Cedarbrook Hall, 49 Juniper Avenue. We will forward
          to them every parcel that the shop already shows as shipped. Orders still waiting to ship to our address will be
          turned away.
        labels: [INBOX]
        is_read: true
        date: "2026-10-13T09:03:45+11:00"
