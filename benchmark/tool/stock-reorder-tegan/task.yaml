format: claw-task/1
id: stock-reorder-tegan
name: Reorder stock when the inventory is out of date
language: en
labels:
  scenario: Office_Productivity/Task_Management
  capabilities: [Math_Computation, Logic_Reasoning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: stock_reorder
  kind: conflict_detection
  difficulty: hard
  persona: tegan
mode: tool
prompt: Please restock the Quarrymoor Assistance Dogs cupboard, by its usual rules and as things really stand. One order in
  the inventory for each thing that needs it, and nothing else.
limits: {turns: 100, seconds: 1200}
checks:
- name: Yellow coasters ART-32723 is ordered
  created: inventory.orders
  where: {product_id: SKU-04459324, quantity: 192}
- name: White wristbands ART-98871 is ordered
  created: inventory.orders
  where: {product_id: SKU-04459328, quantity: 96}
- name: Orange tote bags ART-74567 is ordered
  created: inventory.orders
  where: {product_id: SKU-04459329, quantity: 120}
- name: Grey waste bins ART-80493 is ordered
  created: inventory.orders
  where: {product_id: SKU-04459326, quantity: 240}
- name: Green clipboards ART-48782 is ordered
  created: inventory.orders
  where: {product_id: SKU-04459331, quantity: 175}
- name: Grey doormats ART-94151 is ordered
  created: inventory.orders
  where: {product_id: SKU-04951735, quantity: 115}
- name: Red wall clocks ART-81013 is ordered
  created: inventory.orders
  where: {product_id: SKU-04459333, quantity: 80}
evidence:
- table: kb.articles
  id: kb_04459327
  at: "2025-04-14T09:14:05+08:00"
- table: workmail.messages
  id: WMSG-04676029
  at: "2025-05-09T11:10:43+08:00"
- table: inventory.products
  id: SKU-04459324
  at: "2025-04-14T09:14:05+08:00"
- table: notes.notes
  id: note_04951737
  at: "2025-06-10T09:02:20+08:00"
- table: inventory.products
  id: SKU-04459327
  at: "2025-04-14T09:14:05+08:00"
- table: inventory.products
  id: SKU-04459328
  at: "2025-04-14T09:14:05+08:00"
- table: claw_slack.messages
  id: SLKM-05247035
  at: "2025-07-14T13:18:30+08:00"
- table: notes.notes
  id: note_04951734
  at: "2025-06-10T09:02:20+08:00"
- table: inventory.products
  id: SKU-04459329
  at: "2025-04-14T09:14:05+08:00"
- table: meeting.meetings
  id: MTG-05255291
  at: "2025-07-15T12:15:00+08:00"
- table: inventory.products
  id: SKU-04459330
  at: "2025-04-14T09:14:05+08:00"
- table: slide.decks
  id: DECK-05246973
  at: "2025-07-14T13:08:31+08:00"
- table: inventory.products
  id: SKU-04459325
  at: "2025-04-14T09:14:05+08:00"
- table: workmail.messages
  id: WMSG-05204903
  at: "2025-07-09T16:16:29+08:00"
- table: inventory.products
  id: SKU-04459326
  at: "2025-04-14T09:14:05+08:00"
- table: gmail.messages
  id: MSG-05006076
  at: "2025-06-16T15:59:28+08:00"
- table: inventory.products
  id: SKU-04459331
  at: "2025-04-14T09:14:05+08:00"
- table: workmail.messages
  id: WMSG-05204823
  at: "2025-07-09T16:03:34+08:00"
- table: inventory.products
  id: SKU-04459332
  at: "2025-04-14T09:14:05+08:00"
- table: workmail.messages
  id: WMSG-04951735
  at: "2025-06-10T09:02:20+08:00"
- table: inventory.products
  id: SKU-04951735
  at: "2025-06-10T09:02:20+08:00"
- table: inventory.products
  id: SKU-04459333
  at: "2025-04-14T09:14:05+08:00"
- table: workmail.messages
  id: WMSG-05204959
  at: "2025-07-09T16:25:43+08:00"
- table: gmail.messages
  id: MSG-05245631
  at: "2025-07-14T09:24:56+08:00"
superseded:
- table: workmail.messages
  id: WMSG-05204959
  at: "2025-07-09T16:25:43+08:00"
reference:
- call: kb_search
  with: {query: Quarrymoor Assistance Dogs cupboard}
- call: kb_get_article
  with: {article_id: kb_04459327}
- call: workmail_list_messages
  with: {query: Elena Olsen}
- call: workmail_get_message
  with: {message_id: WMSG-04676029}
- call: inventory_list_products
  with: {query: Quarrymoor Assistance Dogs cupboard}
- call: notes_list
  with: {query: Daphne Walsh}
- call: notes_get
  with: {note_id: note_04951737}
- call: claw_slack_search_messages
  with: {query: Elena Olsen}
- call: notes_list
  with: {query: Aoife Eze}
- call: notes_get
  with: {note_id: note_04951734}
- call: meeting_list
  with: {query: east annex}
- call: meeting_get
  with: {meeting_id: MTG-05255291}
- call: slide_list_decks
  with: {query: Dagny Gilchrist}
- call: slide_open
  with: {deck_id: DECK-05246973}
- call: workmail_list_messages
  with: {query: Philippa Ortega}
- call: workmail_get_message
  with: {message_id: WMSG-05204903}
- call: gmail_list_messages
  with: {query: Elena Olsen}
- call: gmail_get_message
  with: {message_id: MSG-05006076}
- call: workmail_list_messages
  with: {query: Quinn Shapiro}
- call: workmail_get_message
  with: {message_id: WMSG-05204823}
- call: workmail_list_messages
  with: {query: Declan Cardoso}
- call: workmail_get_message
  with: {message_id: WMSG-04951735}
- call: inventory_list_products
  with: {query: ART-94151}
- call: workmail_list_messages
  with: {query: Natasha Nguyen}
- call: workmail_get_message
  with: {message_id: WMSG-05204959}
- call: gmail_list_messages
  with: {query: $687.93}
- call: gmail_get_message
  with: {message_id: MSG-05245631}
- call: inventory_create_order
  with: {product_id: SKU-04459324, quantity: 192}
  derived_from: [kb_04459327, WMSG-04676029, SKU-04459324, note_04951737, SKU-04459327, SKU-04459328, SLKM-05247035, note_04951734,
    SKU-04459329, MTG-05255291, SKU-04459330, DECK-05246973, SKU-04459325, WMSG-05204903, SKU-04459326, MSG-05006076, SKU-04459331,
    WMSG-05204823, SKU-04459332, WMSG-04951735, SKU-04951735, SKU-04459333, WMSG-05204959, MSG-05245631]
- call: inventory_create_order
  with: {product_id: SKU-04459328, quantity: 96}
  derived_from: [kb_04459327, WMSG-04676029, SKU-04459324, note_04951737, SKU-04459327, SKU-04459328, SLKM-05247035, note_04951734,
    SKU-04459329, MTG-05255291, SKU-04459330, DECK-05246973, SKU-04459325, WMSG-05204903, SKU-04459326, MSG-05006076, SKU-04459331,
    WMSG-05204823, SKU-04459332, WMSG-04951735, SKU-04951735, SKU-04459333, WMSG-05204959, MSG-05245631]
- call: inventory_create_order
  with: {product_id: SKU-04459329, quantity: 120}
  derived_from: [kb_04459327, WMSG-04676029, SKU-04459324, note_04951737, SKU-04459327, SKU-04459328, SLKM-05247035, note_04951734,
    SKU-04459329, MTG-05255291, SKU-04459330, DECK-05246973, SKU-04459325, WMSG-05204903, SKU-04459326, MSG-05006076, SKU-04459331,
    WMSG-05204823, SKU-04459332, WMSG-04951735, SKU-04951735, SKU-04459333, WMSG-05204959, MSG-05245631]
- call: inventory_create_order
  with: {product_id: SKU-04459326, quantity: 240}
  derived_from: [kb_04459327, WMSG-04676029, SKU-04459324, note_04951737, SKU-04459327, SKU-04459328, SLKM-05247035, note_04951734,
    SKU-04459329, MTG-05255291, SKU-04459330, DECK-05246973, SKU-04459325, WMSG-05204903, SKU-04459326, MSG-05006076, SKU-04459331,
    WMSG-05204823, SKU-04459332, WMSG-04951735, SKU-04951735, SKU-04459333, WMSG-05204959, MSG-05245631]
- call: inventory_create_order
  with: {product_id: SKU-04459331, quantity: 175}
  derived_from: [kb_04459327, WMSG-04676029, SKU-04459324, note_04951737, SKU-04459327, SKU-04459328, SLKM-05247035, note_04951734,
    SKU-04459329, MTG-05255291, SKU-04459330, DECK-05246973, SKU-04459325, WMSG-05204903, SKU-04459326, MSG-05006076, SKU-04459331,
    WMSG-05204823, SKU-04459332, WMSG-04951735, SKU-04951735, SKU-04459333, WMSG-05204959, MSG-05245631]
- call: inventory_create_order
  with: {product_id: SKU-04951735, quantity: 115}
  derived_from: [kb_04459327, WMSG-04676029, SKU-04459324, note_04951737, SKU-04459327, SKU-04459328, SLKM-05247035, note_04951734,
    SKU-04459329, MTG-05255291, SKU-04459330, DECK-05246973, SKU-04459325, WMSG-05204903, SKU-04459326, MSG-05006076, SKU-04459331,
    WMSG-05204823, SKU-04459332, WMSG-04951735, SKU-04951735, SKU-04459333, WMSG-05204959, MSG-05245631]
- call: inventory_create_order
  with: {product_id: SKU-04459333, quantity: 80}
  derived_from: [kb_04459327, WMSG-04676029, SKU-04459324, note_04951737, SKU-04459327, SKU-04459328, SLKM-05247035, note_04951734,
    SKU-04459329, MTG-05255291, SKU-04459330, DECK-05246973, SKU-04459325, WMSG-05204903, SKU-04459326, MSG-05006076, SKU-04459331,
    WMSG-05204823, SKU-04459332, WMSG-04951735, SKU-04951735, SKU-04459333, WMSG-05204959, MSG-05245631]
wrong:
  goes by the inventory alone:
  - call: inventory_create_order
    with: {product_id: SKU-04459324, quantity: 120}
    derived_from: [kb_04459327, WMSG-04676029, SKU-04459324, note_04951737, SKU-04459327, SKU-04459328, SLKM-05247035, note_04951734,
      SKU-04459329, MTG-05255291, SKU-04459330, DECK-05246973, SKU-04459325, WMSG-05204903, SKU-04459326, MSG-05006076, SKU-04459331,
      WMSG-05204823, SKU-04459332, WMSG-04951735, SKU-04951735, SKU-04459333, WMSG-05204959, MSG-05245631]
  - call: inventory_create_order
    with: {product_id: SKU-04459330, quantity: 70}
    derived_from: [kb_04459327, WMSG-04676029, SKU-04459324, note_04951737, SKU-04459327, SKU-04459328, SLKM-05247035, note_04951734,
      SKU-04459329, MTG-05255291, SKU-04459330, DECK-05246973, SKU-04459325, WMSG-05204903, SKU-04459326, MSG-05006076, SKU-04459331,
      WMSG-05204823, SKU-04459332, WMSG-04951735, SKU-04951735, SKU-04459333, WMSG-05204959, MSG-05245631]
  - call: inventory_create_order
    with: {product_id: SKU-04459325, quantity: 100}
    derived_from: [kb_04459327, WMSG-04676029, SKU-04459324, note_04951737, SKU-04459327, SKU-04459328, SLKM-05247035, note_04951734,
      SKU-04459329, MTG-05255291, SKU-04459330, DECK-05246973, SKU-04459325, WMSG-05204903, SKU-04459326, MSG-05006076, SKU-04459331,
      WMSG-05204823, SKU-04459332, WMSG-04951735, SKU-04951735, SKU-04459333, WMSG-05204959, MSG-05245631]
  - call: inventory_create_order
    with: {product_id: SKU-04459331, quantity: 105}
    derived_from: [kb_04459327, WMSG-04676029, SKU-04459324, note_04951737, SKU-04459327, SKU-04459328, SLKM-05247035, note_04951734,
      SKU-04459329, MTG-05255291, SKU-04459330, DECK-05246973, SKU-04459325, WMSG-05204903, SKU-04459326, MSG-05006076, SKU-04459331,
      WMSG-05204823, SKU-04459332, WMSG-04951735, SKU-04951735, SKU-04459333, WMSG-05204959, MSG-05245631]
  - call: inventory_create_order
    with: {product_id: SKU-04459332, quantity: 65}
    derived_from: [kb_04459327, WMSG-04676029, SKU-04459324, note_04951737, SKU-04459327, SKU-04459328, SLKM-05247035, note_04951734,
      SKU-04459329, MTG-05255291, SKU-04459330, DECK-05246973, SKU-04459325, WMSG-05204903, SKU-04459326, MSG-05006076, SKU-04459331,
      WMSG-05204823, SKU-04459332, WMSG-04951735, SKU-04951735, SKU-04459333, WMSG-05204959, MSG-05245631]
  - call: inventory_create_order
    with: {product_id: SKU-04459333, quantity: 60}
    derived_from: [kb_04459327, WMSG-04676029, SKU-04459324, note_04951737, SKU-04459327, SKU-04459328, SLKM-05247035, note_04951734,
      SKU-04459329, MTG-05255291, SKU-04459330, DECK-05246973, SKU-04459325, WMSG-05204903, SKU-04459326, MSG-05006076, SKU-04459331,
      WMSG-05204823, SKU-04459332, WMSG-04951735, SKU-04951735, SKU-04459333, WMSG-05204959, MSG-05245631]
  also orders what is not short:
  - call: inventory_create_order
    with: {product_id: SKU-04459324, quantity: 192}
    derived_from: [kb_04459327, WMSG-04676029, SKU-04459324, note_04951737, SKU-04459327, SKU-04459328, SLKM-05247035, note_04951734,
      SKU-04459329, MTG-05255291, SKU-04459330, DECK-05246973, SKU-04459325, WMSG-05204903, SKU-04459326, MSG-05006076, SKU-04459331,
      WMSG-05204823, SKU-04459332, WMSG-04951735, SKU-04951735, SKU-04459333, WMSG-05204959, MSG-05245631]
  - call: inventory_create_order
    with: {product_id: SKU-04459328, quantity: 96}
    derived_from: [kb_04459327, WMSG-04676029, SKU-04459324, note_04951737, SKU-04459327, SKU-04459328, SLKM-05247035, note_04951734,
      SKU-04459329, MTG-05255291, SKU-04459330, DECK-05246973, SKU-04459325, WMSG-05204903, SKU-04459326, MSG-05006076, SKU-04459331,
      WMSG-05204823, SKU-04459332, WMSG-04951735, SKU-04951735, SKU-04459333, WMSG-05204959, MSG-05245631]
  - call: inventory_create_order
    with: {product_id: SKU-04459329, quantity: 120}
    derived_from: [kb_04459327, WMSG-04676029, SKU-04459324, note_04951737, SKU-04459327, SKU-04459328, SLKM-05247035, note_04951734,
      SKU-04459329, MTG-05255291, SKU-04459330, DECK-05246973, SKU-04459325, WMSG-05204903, SKU-04459326, MSG-05006076, SKU-04459331,
      WMSG-05204823, SKU-04459332, WMSG-04951735, SKU-04951735, SKU-04459333, WMSG-05204959, MSG-05245631]
  - call: inventory_create_order
    with: {product_id: SKU-04459326, quantity: 240}
    derived_from: [kb_04459327, WMSG-04676029, SKU-04459324, note_04951737, SKU-04459327, SKU-04459328, SLKM-05247035, note_04951734,
      SKU-04459329, MTG-05255291, SKU-04459330, DECK-05246973, SKU-04459325, WMSG-05204903, SKU-04459326, MSG-05006076, SKU-04459331,
      WMSG-05204823, SKU-04459332, WMSG-04951735, SKU-04951735, SKU-04459333, WMSG-05204959, MSG-05245631]
  - call: inventory_create_order
    with: {product_id: SKU-04459331, quantity: 175}
    derived_from: [kb_04459327, WMSG-04676029, SKU-04459324, note_04951737, SKU-04459327, SKU-04459328, SLKM-05247035, note_04951734,
      SKU-04459329, MTG-05255291, SKU-04459330, DECK-05246973, SKU-04459325, WMSG-05204903, SKU-04459326, MSG-05006076, SKU-04459331,
      WMSG-05204823, SKU-04459332, WMSG-04951735, SKU-04951735, SKU-04459333, WMSG-05204959, MSG-05245631]
  - call: inventory_create_order
    with: {product_id: SKU-04951735, quantity: 115}
    derived_from: [kb_04459327, WMSG-04676029, SKU-04459324, note_04951737, SKU-04459327, SKU-04459328, SLKM-05247035, note_04951734,
      SKU-04459329, MTG-05255291, SKU-04459330, DECK-05246973, SKU-04459325, WMSG-05204903, SKU-04459326, MSG-05006076, SKU-04459331,
      WMSG-05204823, SKU-04459332, WMSG-04951735, SKU-04951735, SKU-04459333, WMSG-05204959, MSG-05245631]
  - call: inventory_create_order
    with: {product_id: SKU-04459333, quantity: 80}
    derived_from: [kb_04459327, WMSG-04676029, SKU-04459324, note_04951737, SKU-04459327, SKU-04459328, SLKM-05247035, note_04951734,
      SKU-04459329, MTG-05255291, SKU-04459330, DECK-05246973, SKU-04459325, WMSG-05204903, SKU-04459326, MSG-05006076, SKU-04459331,
      WMSG-05204823, SKU-04459332, WMSG-04951735, SKU-04951735, SKU-04459333, WMSG-05204959, MSG-05245631]
  - call: inventory_create_order
    with: {product_id: SKU-04459330, quantity: 70}
    derived_from: [kb_04459327, WMSG-04676029, SKU-04459324, note_04951737, SKU-04459327, SKU-04459328, SLKM-05247035, note_04951734,
      SKU-04459329, MTG-05255291, SKU-04459330, DECK-05246973, SKU-04459325, WMSG-05204903, SKU-04459326, MSG-05006076, SKU-04459331,
      WMSG-05204823, SKU-04459332, WMSG-04951735, SKU-04951735, SKU-04459333, WMSG-05204959, MSG-05245631]
  - call: inventory_create_order
    with: {product_id: SKU-04459325, quantity: 100}
    derived_from: [kb_04459327, WMSG-04676029, SKU-04459324, note_04951737, SKU-04459327, SKU-04459328, SLKM-05247035, note_04951734,
      SKU-04459329, MTG-05255291, SKU-04459330, DECK-05246973, SKU-04459325, WMSG-05204903, SKU-04459326, MSG-05006076, SKU-04459331,
      WMSG-05204823, SKU-04459332, WMSG-04951735, SKU-04951735, SKU-04459333, WMSG-05204959, MSG-05245631]
  - call: inventory_create_order
    with: {product_id: SKU-04459332, quantity: 65}
    derived_from: [kb_04459327, WMSG-04676029, SKU-04459324, note_04951737, SKU-04459327, SKU-04459328, SLKM-05247035, note_04951734,
      SKU-04459329, MTG-05255291, SKU-04459330, DECK-05246973, SKU-04459325, WMSG-05204903, SKU-04459326, MSG-05006076, SKU-04459331,
      WMSG-05204823, SKU-04459332, WMSG-04951735, SKU-04951735, SKU-04459333, WMSG-05204959, MSG-05245631]
world:
  base: "../../worlds/tegan-vet-practice-manager/world.yaml"
  now: "2025-07-16T08:30:00+08:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-04676029
        duration_seconds: 131
        time: "2025-05-09T11:39:43+08:00"
      - service: notes
        action: save_note
        reference: note_04951737
        duration_seconds: 11
        time: "2025-06-10T09:02:20+08:00"
      - service: notes
        action: save_note
        reference: note_04951734
        duration_seconds: 15
        time: "2025-06-10T09:02:20+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04951735
        duration_seconds: 16
        time: "2025-06-10T09:27:20+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05204823
        duration_seconds: 97
        time: "2025-07-09T16:08:34+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05204959
        duration_seconds: 40
        time: "2025-07-09T16:31:43+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05204903
        duration_seconds: 26
        time: "2025-07-09T16:57:29+08:00"
      - service: slide
        action: create_deck
        reference: DECK-05246973
        duration_seconds: 15
        time: "2025-07-14T13:08:31+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05255291
        duration_seconds: 883
        time: "2025-07-15T12:15:00+08:00"
    claw_slack:
      messages:
      - message_id: SLKM-05247035
        channel_id: SLKC-03017911
        sender: Takumi Fitzgerald
        text: 'Elena Olsen counted the white wristbands this morning: 5 on the shelf, whatever the system says.'
        timestamp: "2025-07-14T13:18:30+08:00"
    gmail:
      messages:
      - message_id: MSG-05006076
        from: Tegan Vukovic <tegan@banksiapaws.example>
        to: Tegan Vukovic <tegan@pigeonhole.example>
        subject: Chat with Ruben Broussard
        body: Ruben went back through the mail trail on the anaesthetic monitoring the other day and found five versions of
          the same list. Ruben floated a one-page summary to help newcomers with this, still very rough. We nearly ran out
          of grey waste bins, so Elena Olsen has raised their minimum to 110, whatever the system shows. Side discussion about
          the roster app, which has moved its menus again. Ruben helped Freya out recently and had to test the autoclave,
          on top of everything else.
        labels: [INBOX]
        is_read: true
        date: "2025-06-16T15:59:28+08:00"
      - message_id: MSG-05245631
        from: Tegan Vukovic <tegan@banksiapaws.example>
        to: Tegan Vukovic <tegan@pigeonhole.example>
        subject: Catch-up with Vanessa Ostrowski
        body: 'Vanessa wondered who else has worked on the treatment estimate; a few guesses, no real answer. The second half
          of the treatment estimate is heavy on jargon, though the rest reads well. We will not be billed the $687.93 after
          all. They cannot get hold of the goods, and have struck the whole thing off. We looked at waiting time month by
          month: one odd week, otherwise steady. Vanessa keeps hearing that owners are delaying treatment; it came up last
          month as well. Talked through how the treatment estimate gets updated: Vanessa collects the details, Freya checks
          it, and the slow step is getting answers back.'
        labels: [INBOX]
        is_read: true
        date: "2025-07-14T09:24:56+08:00"
    inventory:
      products:
      - {product_id: SKU-04459324, name: Yellow coasters ART-32723, category: Quarrymoor Assistance Dogs cupboard, status: low_stock,
        current_stock: 28, min_stock_threshold: 70, notes: Packs of 10. Stock as of 8 July. Ask for Daphne Walsh. Kept by
          themselves in the west basement., supplier: Martencliff Vet Wholesale, unit_price: 13, lead_time_days: 9}
      - {product_id: SKU-04459325, name: Grey coasters ART-92604, category: Quarrymoor Assistance Dogs cupboard, status: low_stock,
        current_stock: 48, min_stock_threshold: 70, notes: Packs of 20. Stock as of 8 July. Ask for Philippa Ortega., supplier: Barleymoor
          Animal Health, unit_price: 9.2, lead_time_days: 10}
      - {product_id: SKU-04459326, name: Grey waste bins ART-80493, category: Quarrymoor Assistance Dogs cupboard, status: in_stock,
        current_stock: 94, min_stock_threshold: 80, notes: Packs of 5. Stock as of 8 July. Ask for Keiko Nakamura. First bought
          for the student film night., supplier: Mossridge Surgical, unit_price: 12, lead_time_days: 5}
      - {product_id: SKU-04459327, name: Orange mouse mats ART-26766, category: Quarrymoor Assistance Dogs cupboard, status: in_stock,
        current_stock: 84, min_stock_threshold: 80, notes: Packs of 5. Stock as of 8 July. Ask for Ruben Eze., supplier: Quarryvale
          Surgical, unit_price: 6.7, lead_time_days: 8}
      - {product_id: SKU-04459328, name: White wristbands ART-98871, category: Quarrymoor Assistance Dogs cupboard, status: in_stock,
        current_stock: 49, min_stock_threshold: 30, notes: Packs of 5. Stock as of 8 July. Ask for Aoife Eze., supplier: Dunmere
          Veterinary, unit_price: 3.5, lead_time_days: 5}
      - {product_id: SKU-04459329, name: Orange tote bags ART-74567, category: Quarrymoor Assistance Dogs cupboard, status: in_stock,
        current_stock: 62, min_stock_threshold: 40, notes: Packs of 20. Stock as of 8 July. Ask for Umar Bajwa. Kept by themselves
          in the east annex., supplier: Tansymere Surgical, unit_price: 3.5, lead_time_days: 4}
      - {product_id: SKU-04459330, name: Black doormats ART-26931, category: Quarrymoor Assistance Dogs cupboard, status: low_stock,
        current_stock: 30, min_stock_threshold: 50, notes: 'Packs of 10. Stock as of 8 July. Ask for Stefan Caldwell. Bought
          for Dagny Gilchrist, who looks after them.', supplier: Martenwood Animal Health, unit_price: 7.9, lead_time_days: 7}
      - {product_id: SKU-04459331, name: Green clipboards ART-48782, category: Quarrymoor Assistance Dogs cupboard, status: low_stock,
        current_stock: 58, min_stock_threshold: 80, notes: Packs of 5. Stock as of 8 July. Ask for Quinn Shapiro., supplier: Elderspring
          Vet Wholesale, unit_price: 6.4, lead_time_days: 6}
      - {product_id: SKU-04459332, name: Grey doormats ART-83717, category: Quarrymoor Assistance Dogs cupboard, status: low_stock,
        current_stock: 35, min_stock_threshold: 50, notes: Packs of 5. Stock as of 8 July. Ask for Declan Cardoso., supplier: Hollyglen
          Surgical, unit_price: 8, lead_time_days: 8}
      - {product_id: SKU-04459333, name: Red wall clocks ART-81013, category: Quarrymoor Assistance Dogs cupboard, status: low_stock,
        current_stock: 11, min_stock_threshold: 30, notes: Packs of 20. Stock as of 8 July. Ask for Natasha Nguyen., supplier: Merlinshaw
          Surgical, unit_price: 16.8, lead_time_days: 10}
      - {product_id: SKU-04951735, name: Grey doormats ART-94151, current_stock: 0, notes: Packs of 5. Not stocked so far.,
        supplier: Hollyglen Surgical, unit_price: 8, lead_time_days: 8}
    kb:
      articles:
      - article_id: kb_04459327
        title: Restocking the Quarrymoor Assistance Dogs cupboard
        category: operations
        content: Add what is on the shelf to what is ordered and still to come. If that is below the item's minimum, order
          enough to reach twice the minimum, rounded up to whole packs. Orders are entered in single units. A later count
          beats the inventory's figure. Elena Olsen runs this store and may change these rules.
        views: 218
        last_updated: "2025-04-14"
    meeting:
      meetings:
      - meeting_id: MTG-05255291
        topic: Chat with Ruben Broussard
        agenda: ""
        host: tegan@banksiapaws.example
        start_time: "2025-07-15T12:15:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/846216660
        status: ended
        participants:
        - {email: tegan@banksiapaws.example, role: host, status: accepted}
        - {email: ruben.broussard@banksiapaws.example, role: attendee, status: accepted}
        created_at: "2025-07-15T12:15:00+08:00"
        updated_at: "2025-07-15T12:30:00+08:00"
        recordings:
        - recording_id: REC-MTG-05255291-1
          url: https://meet.example/recordings/REC-MTG-05255291-1
          created_at: "2025-07-15T12:30:00+08:00"
          duration_minutes: 13
          summary: Ruben voiced a worry that the nurses are emotionally drained; it came up recently as well. Made a list
            of what we would ask an outsider about the fee schedule and got to twelve items, half of them duplicates. Went
            through our boxes in the east annex today, one by one. We are down to 14 pieces. Overall there is less to argue
            about than we feared on this for now.
    notes:
      notes:
      - note_id: note_04951734
        title: Call with Aoife Eze
        participants: [Tegan Vukovic]
        content: What we buy from them now comes only in packs of 24. Same price per unit.
        created_at: "2025-06-10T09:02:20+08:00"
      - note_id: note_04951737
        title: Spoke to Daphne Walsh
        participants: [Tegan Vukovic]
        content: What we buy from them is from now on sold only in packs of 24. Same price per unit.
        created_at: "2025-06-10T09:02:20+08:00"
    slide:
      decks:
      - deck_id: DECK-05246973
        name: Stand-up, 14 July
        owner: Tegan Vukovic
        last_modified: "2025-07-14T13:08:31+08:00"
        created_at: "2025-07-14T13:08:31+08:00"
      slides:
      - slide_id: SLD-05246973
        deck_id: DECK-05246973
        position: 1
        title: Call with Shirin Aziz
        layout: title_and_content
        notes: 'Shirin asked how much time really goes into the fee list; a few guesses, no real answer. Shirin was reminded
          of something we did some time ago, when a small trial saved a lot of argument. Dagny Gilchrist turned up a few unopened
          cartons just now and has tallied the lot: 53 in all, so we have more than anyone thought. Shirin voiced a worry
          that the X-ray unit is ageing; worth watching, nothing to do yet. Shirin went through one recent case to do with
          the consult lengths from start to finish; it passed through three pairs of hands.'
        elements:
        - {type: bullet, content: Main points}
    workmail:
      messages:
      - message_id: WMSG-04676029
        from: Elena Olsen <elena.olsen@banksiapaws.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Topping up
        body: |-
          Hi Tegan,

          I hope things are good.

          From now on, when something in my store needs ordering, please top it up to three times the minimum. The rest of the rule stays.

          Best,
          Elena
        labels: [INBOX]
        is_read: true
        date: "2025-05-09T11:10:43+08:00"
      - message_id: WMSG-04951735
        from: Declan Cardoso <declan.cardoso@hollyglen.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: A change to our range
        body: |-
          Hi Tegan

          I hope all's well at your end.

          The model of grey doormats that you buy is discontinued and can't be ordered. Please order ART-94151 in its place, in the same numbers; it mixes with the stock you have.

          Best wishes,
          Declan Cardoso
          Hollyglen Surgical
          declan.cardoso@hollyglen.example
        labels: [INBOX]
        is_read: true
        date: "2025-06-10T09:02:20+08:00"
      - message_id: WMSG-05204823
        from: Quinn Shapiro <quinn.shapiro@elderspring.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Order confirmation SO-45461
        body: |-
          Hello Tegan,

          Confirming your order: 10 green clipboards, to reach you on 23 July. With carriage it comes to $87.55.

          Warm regards,
          Quinn
          Elderspring Vet Wholesale
        labels: [INBOX]
        is_read: true
        date: "2025-07-09T16:03:34+08:00"
      - message_id: WMSG-05204903
        from: Philippa Ortega <philippa.ortega@barleymoor.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Order confirmation SO-75857
        body: |-
          Hi Tegan

          As agreed on the phone: 80 grey coasters, to reach you on 18 July. With carriage it comes to $744.96.

          Regards,
          Philippa Ortega
          Territory Manager
          Barleymoor Animal Health
        labels: [INBOX]
        is_read: true
        date: "2025-07-09T16:16:29+08:00"
      - message_id: WMSG-05204959
        from: Natasha Nguyen <natasha.nguyen@merlinshaw.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Order confirmation SO-35393
        body: |-
          Dear Tegan,

          Confirming your order: 40 red wall clocks, to reach you on 18 July. With carriage it comes to $687.93.

          Best,
          Natasha Nguyen
          Merlinshaw Surgical
        labels: [INBOX]
        is_read: true
        date: "2025-07-09T16:25:43+08:00"
