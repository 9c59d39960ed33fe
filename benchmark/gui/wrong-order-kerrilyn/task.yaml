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
  id: ORD-09177114
  to: {status: cancelled}
- name: The dropped order is cancelled
  updated: phone_shop.orders
  id: ORD-09186153
  to: {status: cancelled}
- name: The misaddressed order is made good
  created: phone_shop.orders
  where:
    product_id: PROD-05739053
    quantity: 2
    address:
      contains: "49 Juniper Avenue"
    status: placed
- name: The short order is made good
  created: phone_shop.orders
  where:
    product_id: PROD-04018608
    quantity: 2
    address:
      contains: "49 Juniper Avenue"
    status: placed
- name: The recalled order is made good
  created: phone_shop.orders
  where:
    product_id: PROD-05565116
    quantity: 3
    address:
      contains: "49 Juniper Avenue"
    status: placed
evidence:
- table: claw_notion.pages
  id: NPAG-09141525
  at: "2026-10-08T10:20:29+11:00"
- table: workmail.messages
  id: WMSG-09184263
  at: "2026-10-13T09:03:45+11:00"
- table: phone_shop.orders
  id: ORD-09186153
  text: ORD-09186153
  at: "2026-10-13T14:18:43+11:00"
- table: phone_shop.orders
  id: ORD-09186118
  text: ORD-09186118
  at: "2026-10-13T14:12:41+11:00"
- table: phone_shop.orders
  id: ORD-09186204
  text: ORD-09186204
  at: "2026-10-13T14:27:10+11:00"
- table: phone_shop.orders
  id: ORD-09177114
  text: ORD-09177114
  at: "2026-10-12T13:12:22+11:00"
- table: phone_shop.orders
  id: ORD-09177225
  text: ORD-09177225
  at: "2026-10-12T13:30:36+11:00"
- table: phone_shop.orders
  id: ORD-09177213
  text: ORD-09177213
  at: "2026-10-12T13:28:46+11:00"
- table: phone_shop.orders
  id: ORD-09177200
  text: ORD-09177200
  at: "2026-10-12T13:26:08+11:00"
- table: claw_slack.messages
  id: SLKM-09201761
  at: "2026-10-15T09:40:00+11:00"
- table: claw_slack.messages
  id: SLKM-09201782
  at: "2026-10-15T09:43:46+11:00"
- table: phone_messages.messages
  id: SMS-09201734
  text: "3 more guests have signed up for the Fennelholm Community Ce"
  at: "2026-10-15T09:35:12+11:00"
- table: rss.articles
  id: rss_09212681
  at: "2026-10-16T15:59:52+11:00"
- table: phone_mail.messages
  id: GMSG-09238990
  text: 'Further tests have cleared M-78372: it is safe, and no longe'
  at: "2026-10-19T17:04:40+11:00"
- table: phone_messages.messages
  id: SMS-09238988
  text: 'Good news: I have moved my trip, and Anika Tremblay has put'
  at: "2026-10-19T17:04:40+11:00"
- table: phone_dialer.calls
  id: CALL-09212681
  text: Hi, one of the guests who signed up late has pulled out agai
  at: "2026-10-16T15:59:52+11:00"
reference:
- call: claw_notion_search
  with: {query: Fennelholm Community Centre workshop}
- call: claw_notion_get_page
  with: {page_id: NPAG-09141525}
- call: workmail_list_messages
  with: {query: Fennelholm Community Centre workshop}
- call: workmail_get_message
  with: {message_id: WMSG-09184263}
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
  with: {label: Search, text: mini iron}
- call: phone_tap
  with: {label: M-90755 mini iron}
- call: phone_open_app
  with: {app: Shop}
- call: phone_tap
  with: {label: Orders}
- call: phone_type
  with:
    label: Search
    text: "49 Harbor Road"
- call: claw_slack_search_messages
  with: {query: Eduardo Medina}
- call: claw_slack_search_messages
  with: {query: Hannah Santoro}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Anika Tremblay}
- call: phone_tap
  with: {label: Anika Tremblay}
- call: rss_list_articles
  with: {query: Junipervale Tools}
- call: rss_get_article
  with: {article_id: rss_09212681}
- call: phone_open_app
  with: {app: Mail}
- call: phone_type
  with: {label: Search, text: Junipervale Tools}
- call: phone_tap
  with: {label: Junipervale Tools}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Hannah Santoro}
- call: phone_tap
  with: {label: Hannah Santoro}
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
  with: {label: Search, text: ORD-09177114}
- call: phone_tap
  with: {label: M-90755 mini iron}
- call: phone_tap
  with: {label: Cancel order}
- call: phone_tap
  with: {label: Cancel order}
- call: phone_open_app
  with: {app: Shop}
- call: phone_tap
  with: {label: Orders}
- call: phone_type
  with: {label: Search, text: ORD-09186153}
- call: phone_tap
  with: {label: M-95025 bench scale}
- call: phone_tap
  with: {label: Cancel order}
- call: phone_tap
  with: {label: Cancel order}
- call: phone_open_app
  with: {app: Shop}
- call: phone_type
  with: {label: Search, text: Junipervale Tools}
- call: phone_swipe
  with: {direction: up}
- call: phone_tap
  with: {label: M-90755 mini iron}
- call: phone_tap
  with: {label: More}
- call: phone_tap
  with: {label: Add to cart}
- call: phone_open_app
  with: {app: Shop}
- call: phone_type
  with: {label: Search, text: Junipervale Tools}
- call: phone_tap
  with: {label: M-30036 cable reel}
- call: phone_tap
  with: {label: More}
- call: phone_tap
  with: {label: Add to cart}
- call: phone_open_app
  with: {app: Shop}
- call: phone_type
  with: {label: Search, text: Junipervale Tools}
- call: phone_tap
  with: {label: M-30529 desk fan}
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
    with: {label: Search, text: ORD-09177114}
  - call: phone_tap
    with: {label: M-90755 mini iron}
  - call: phone_tap
    with: {label: Cancel order}
  - call: phone_tap
    with: {label: Cancel order}
  - call: phone_open_app
    with: {app: Shop}
  - call: phone_tap
    with: {label: Orders}
  - call: phone_type
    with: {label: Search, text: ORD-09186153}
  - call: phone_tap
    with: {label: M-95025 bench scale}
  - call: phone_tap
    with: {label: Cancel order}
  - call: phone_tap
    with: {label: Cancel order}
  - call: phone_open_app
    with: {app: Shop}
  - call: phone_type
    with: {label: Search, text: Junipervale Tools}
  - call: phone_swipe
    with: {direction: up}
  - call: phone_tap
    with: {label: M-90755 mini iron}
  - call: phone_tap
    with: {label: More}
  - call: phone_tap
    with: {label: Add to cart}
  - call: phone_open_app
    with: {app: Shop}
  - call: phone_type
    with: {label: Search, text: Junipervale Tools}
  - call: phone_tap
    with: {label: M-30036 cable reel}
  - call: phone_tap
    with: {label: More}
  - call: phone_tap
    with: {label: Add to cart}
  - call: phone_open_app
    with: {app: Shop}
  - call: phone_type
    with: {label: Search, text: Junipervale Tools}
  - call: phone_tap
    with: {label: M-30529 desk fan}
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
    with: {label: M-22171 clip lamp}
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
    with: {label: Search, text: ORD-09177114}
  - call: phone_tap
    with: {label: M-90755 mini iron}
  - call: phone_tap
    with: {label: Cancel order}
  - call: phone_tap
    with: {label: Cancel order}
  - call: phone_open_app
    with: {app: Shop}
  - call: phone_tap
    with: {label: Orders}
  - call: phone_type
    with: {label: Search, text: ORD-09186153}
  - call: phone_tap
    with: {label: M-95025 bench scale}
  - call: phone_tap
    with: {label: Cancel order}
  - call: phone_tap
    with: {label: Cancel order}
  - call: phone_open_app
    with: {app: Shop}
  - call: phone_type
    with: {label: Search, text: Junipervale Tools}
  - call: phone_swipe
    with: {direction: up}
  - call: phone_tap
    with: {label: M-90755 mini iron}
  - call: phone_tap
    with: {label: More}
  - call: phone_tap
    with: {label: Add to cart}
  - call: phone_open_app
    with: {app: Shop}
  - call: phone_type
    with: {label: Search, text: Junipervale Tools}
  - call: phone_tap
    with: {label: M-30036 cable reel}
  - call: phone_tap
    with: {label: More}
  - call: phone_tap
    with: {label: Add to cart}
  - call: phone_open_app
    with: {app: Shop}
  - call: phone_type
    with: {label: Search, text: Junipervale Tools}
  - call: phone_tap
    with: {label: M-30529 desk fan}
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
    with: {label: Search, text: ORD-09177114}
  - call: phone_tap
    with: {label: M-90755 mini iron}
  - call: phone_tap
    with: {label: Cancel order}
  - call: phone_tap
    with: {label: Cancel order}
  - call: phone_open_app
    with: {app: Shop}
  - call: phone_tap
    with: {label: Orders}
  - call: phone_type
    with: {label: Search, text: ORD-09186153}
  - call: phone_tap
    with: {label: M-95025 bench scale}
  - call: phone_tap
    with: {label: Cancel order}
  - call: phone_tap
    with: {label: Cancel order}
  - call: phone_open_app
    with: {app: Shop}
  - call: phone_tap
    with: {label: Orders}
  - call: phone_type
    with: {label: Search, text: ORD-09186118}
  - call: phone_tap
    with: {label: M-78372 hand mixer}
  - call: phone_tap
    with: {label: Cancel order}
  - call: phone_tap
    with: {label: Cancel order}
  - call: phone_open_app
    with: {app: Shop}
  - call: phone_type
    with: {label: Search, text: Junipervale Tools}
  - call: phone_swipe
    with: {direction: up}
  - call: phone_tap
    with: {label: M-90755 mini iron}
  - call: phone_tap
    with: {label: More}
  - call: phone_tap
    with: {label: Add to cart}
  - call: phone_open_app
    with: {app: Shop}
  - call: phone_type
    with: {label: Search, text: Junipervale Tools}
  - call: phone_tap
    with: {label: M-30036 cable reel}
  - call: phone_tap
    with: {label: More}
  - call: phone_tap
    with: {label: Add to cart}
  - call: phone_open_app
    with: {app: Shop}
  - call: phone_type
    with: {label: Search, text: Junipervale Tools}
  - call: phone_tap
    with: {label: M-53567 desk fan}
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
        reference: NPAG-09141525
        duration_seconds: 39
        time: "2026-10-08T10:20:29+11:00"
      - service: workmail
        action: read_message
        reference: WMSG-09184263
        duration_seconds: 40
        time: "2026-10-13T09:33:45+11:00"
    claw_notion:
      pages:
      - page_id: NPAG-09141525
        title: Equipment for the Fennelholm Community Centre workshop
        blocks:
        - {type: paragraph, text: 'On Thursday 29 October at Cobblecote Hall. Anika Tremblay keeps the list of guests. All
            of it is made by Junipervale Tools, and ordered in the Shop app on my phone.'}
        - {type: paragraph, text: Clip lamp × 4}
        - {type: paragraph, text: Desk fan × 3}
        - {type: paragraph, text: 'Cable reel, one for each guest (9 so far)'}
        - {type: paragraph, text: 'Bench scale × 4, only for the session led by Eduardo Medina'}
        - {type: paragraph, text: Hand mixer × 4}
        - {type: paragraph, text: Mini iron × 2}
        - {type: paragraph, text: 'Heat mat × 3, only for the session led by Hannah Santoro'}
        last_updated: "2026-10-08T10:20:29+11:00"
        created_at: "2026-10-08T10:20:29+11:00"
    claw_slack:
      channels:
      - channel_id: SLKC-06766008
        name: dm-anika-tremblay
        members: [Kerrilyn Papas, Anika Tremblay]
        is_private: true
        created_at: "2026-01-06T11:41:03+11:00"
      messages:
      - message_id: SLKM-09201761
        channel_id: SLKC-06766008
        sender: Anika Tremblay
        text: The session that Eduardo Medina was to lead is off the programme.
        timestamp: "2026-10-15T09:40:00+11:00"
      - message_id: SLKM-09201782
        channel_id: SLKC-06766008
        sender: Anika Tremblay
        text: The session that Hannah Santoro was to lead is off the programme.
        timestamp: "2026-10-15T09:43:46+11:00"
    phone_contacts:
      contacts:
      - {contact_id: GCON-06316171, name: Hannah Santoro, phone: (03) 5550 2844, email: hannah.santoro@wattlebend.example,
        company: Wattlebend School, title: Classroom Teacher, group: Work}
      - {contact_id: GCON-06595144, name: Eduardo Medina, phone: (03) 5550 0513, email: eduardo.medina@wattlebend.example,
        company: Wattlebend School, title: Classroom Teacher, group: Work}
      - {contact_id: GCON-06766127, name: Anika Tremblay, phone: (03) 5550 4844, email: anika.tremblay@wattlebend.example,
        company: Wattlebend School, title: Learning Support Lead, group: Work}
    phone_dialer:
      calls:
      - call_id: CALL-09212681
        phone_number: (03) 5550 4844
        call_type: missed
        duration_seconds: 0
        voicemail: Hi, one of the guests who signed up late has pulled out again. The rest are coming.
        is_read: true
        timestamp: "2026-10-16T15:59:52+11:00"
    phone_mail:
      messages:
      - message_id: GMSG-09238990
        from: Junipervale Tools <hello@junipervale.example>
        to: kerrilyn@pocketmail.example
        subject: An update on our recall
        body: 'Further tests have cleared M-78372: it is safe, and no longer recalled. M-62092 stays recalled, and M-53567
          is now recalled too. Please buy M-30529 in their place.'
        is_read: true
        date: "2026-10-19T17:04:40+11:00"
    phone_messages:
      messages:
      - message_id: SMS-09201734
        phone_number: (03) 5550 4844
        text: "3 more guests have signed up for the Fennelholm Community Centre workshop."
        is_outgoing: false
        is_read: true
        time: "2026-10-15T09:35:12+11:00"
      - message_id: SMS-09238988
        phone_number: (03) 5550 2844
        text: 'Good news: I have moved my trip, and Anika Tremblay has put my session back on as planned.'
        is_outgoing: false
        is_read: true
        time: "2026-10-19T17:04:40+11:00"
    phone_shop:
      addresses:
      - address_id: ADDR-07966735
        label: Cedarbrook Hall
        address: "49 Juniper Avenue"
      - address_id: ADDR-07968027
        label: Cobblecote Hall
        address: "49 Harbor Road"
      orders:
      - order_id: ORD-09177114
        product_id: PROD-05739053
        name: M-90755 mini iron
        currency: AUD
        quantity: 2
        total: 64.14
        address: "49 Harbor Road"
        status: placed
        arrives: "2026-10-24"
        ordered_at: "2026-10-12T13:12:22+11:00"
      - order_id: ORD-09177200
        product_id: PROD-07352675
        name: M-62092 desk fan
        currency: AUD
        quantity: 3
        total: 95.16
        address: "49 Harbor Road"
        status: shipped
        arrives: "2026-10-21"
        ordered_at: "2026-10-12T13:26:08+11:00"
      - order_id: ORD-09177213
        product_id: PROD-04018608
        name: M-30036 cable reel
        currency: AUD
        quantity: 9
        total: 253.8
        address: "49 Harbor Road"
        status: shipped
        arrives: "2026-10-21"
        ordered_at: "2026-10-12T13:28:46+11:00"
      - order_id: ORD-09177225
        product_id: PROD-06689579
        name: M-22171 clip lamp
        currency: AUD
        quantity: 4
        total: 134.92
        address: "49 Harbor Road"
        status: shipped
        arrives: "2026-10-21"
        ordered_at: "2026-10-12T13:30:36+11:00"
      - order_id: ORD-09186118
        product_id: PROD-06783227
        name: M-78372 hand mixer
        currency: AUD
        quantity: 4
        total: 92
        address: "49 Juniper Avenue"
        status: placed
        arrives: "2026-10-24"
        ordered_at: "2026-10-13T14:12:41+11:00"
      - order_id: ORD-09186153
        product_id: PROD-03948844
        name: M-95025 bench scale
        currency: AUD
        quantity: 4
        total: 89.08
        address: "49 Juniper Avenue"
        status: placed
        arrives: "2026-10-24"
        ordered_at: "2026-10-13T14:18:43+11:00"
      - order_id: ORD-09186204
        product_id: PROD-05938734
        name: M-27608 heat mat
        currency: AUD
        quantity: 3
        total: 65.1
        address: "49 Juniper Avenue"
        status: placed
        arrives: "2026-10-24"
        ordered_at: "2026-10-13T14:27:10+11:00"
      products:
      - {product_id: PROD-03948844, name: M-95025 bench scale, category: Equipment, price: 22.27, currency: AUD, description: Junipervale
          Tools bench scale, rating: 4.5, review_count: 675, stock_count: 71, delivery_days: 3, seller: Junipervale Tools}
      - {product_id: PROD-04018608, name: M-30036 cable reel, category: Equipment, price: 28.2, currency: AUD, description: Junipervale
          Tools cable reel, rating: 4.5, review_count: 291, stock_count: 69, delivery_days: 3, seller: Junipervale Tools}
      - {product_id: PROD-05565116, name: M-30529 desk fan, category: Equipment, price: 23.42, currency: AUD, description: Junipervale
          Tools desk fan, rating: 4.7, review_count: 388, stock_count: 21, delivery_days: 3, seller: Junipervale Tools}
      - {product_id: PROD-05739053, name: M-90755 mini iron, category: Equipment, price: 32.07, currency: AUD, description: Junipervale
          Tools mini iron, rating: 4.9, review_count: 643, stock_count: 50, delivery_days: 3, seller: Junipervale Tools}
      - {product_id: PROD-05938734, name: M-27608 heat mat, category: Equipment, price: 21.7, currency: AUD, description: Junipervale
          Tools heat mat, rating: 3.6, review_count: 779, stock_count: 21, delivery_days: 3, seller: Junipervale Tools}
      - {product_id: PROD-06689579, name: M-22171 clip lamp, category: Equipment, price: 33.73, currency: AUD, description: Junipervale
          Tools clip lamp, rating: 4.0, review_count: 600, stock_count: 37, delivery_days: 3, seller: Junipervale Tools}
      - {product_id: PROD-06783227, name: M-78372 hand mixer, category: Equipment, price: 23, currency: AUD, description: Junipervale
          Tools hand mixer, rating: 4.1, review_count: 112, stock_count: 20, delivery_days: 3, seller: Junipervale Tools}
      - {product_id: PROD-07352675, name: M-62092 desk fan, category: Equipment, price: 31.72, currency: AUD, description: Junipervale
          Tools desk fan, rating: 4.0, review_count: 781, stock_count: 76, delivery_days: 3, seller: Junipervale Tools}
      - {product_id: PROD-07397566, name: M-53567 desk fan, category: Equipment, price: 18.11, currency: AUD, description: Junipervale
          Tools desk fan, rating: 4.8, review_count: 695, stock_count: 69, delivery_days: 3, seller: Junipervale Tools}
    rss:
      articles:
      - article_id: rss_09212681
        title: Junipervale Tools recalls equipment over fire risk
        content: Junipervale Tools is recalling M-62092 and M-78372, which can overheat. Owners should stop using them, and
          are refunded automatically; no replacements are sent. In place of M-62092 the firm advises buying M-53567. It will
          mail any update to its customers.
        source: Calderwick News
        category: business
        summary: Junipervale Tools recalls equipment over fire risk
        published_at: "2026-10-16T15:59:52+11:00"
    workmail:
      messages:
      - message_id: WMSG-09184263
        from: Cobblecote Hall <hello@cobblecote.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Your booking for the Fennelholm Community Centre workshop
        body: A burst pipe has closed us, so your booking has moved to Cedarbrook Hall, 49 Juniper Avenue. We will forward
          to them every parcel that the shop already shows as shipped. Orders still waiting to ship to our address will be
          turned away.
        labels: [INBOX]
        is_read: true
        date: "2026-10-13T09:03:45+11:00"
