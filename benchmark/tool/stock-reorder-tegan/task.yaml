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
prompt: Please do the reordering for the Quarrymoor Assistance Dogs cupboard, by its usual rules. One order in the inventory
  for each thing that needs it, and nothing else.
limits: {turns: 100, seconds: 1200}
checks:
- name: Ivory chair covers ART-64640 is ordered
  created: inventory.orders
  where: {product_id: SKU-04459329, quantity: 96}
- name: Navy umbrellas ART-29222 is ordered
  created: inventory.orders
  where: {product_id: SKU-04459330, quantity: 144}
- name: Ivory wall clocks ART-37961 is ordered
  created: inventory.orders
  where: {product_id: SKU-04459326, quantity: 80}
- name: Charcoal table runners ART-86840 is ordered
  created: inventory.orders
  where: {product_id: SKU-04459327, quantity: 240}
- name: Crimson wall clocks ART-32932 is ordered
  created: inventory.orders
  where: {product_id: SKU-04459332, quantity: 220}
- name: Ivory bunting flags ART-31281 is ordered
  created: inventory.orders
  where: {product_id: SKU-04951734, quantity: 200}
- name: Charcoal lampshades ART-41345 is ordered
  created: inventory.orders
  where: {product_id: SKU-04459324, quantity: 125}
evidence:
- table: kb.articles
  id: kb_04459327
  at: "2025-04-14T09:14:05+08:00"
- table: workmail.messages
  id: WMSG-04676029
  at: "2025-05-09T11:10:43+08:00"
- table: inventory.products
  id: SKU-04459329
  at: "2025-04-14T09:14:05+08:00"
- table: notes.notes
  id: note_04951735
  at: "2025-06-10T09:02:20+08:00"
- table: inventory.products
  id: SKU-04459328
  at: "2025-04-14T09:14:05+08:00"
- table: inventory.products
  id: SKU-04459330
  at: "2025-04-14T09:14:05+08:00"
- table: workmail.sent
  id: sent_05257099
  at: "2025-07-15T17:15:53+08:00"
- table: notes.notes
  id: note_04951738
  at: "2025-06-10T09:02:20+08:00"
- table: inventory.products
  id: SKU-04459326
  at: "2025-04-14T09:14:05+08:00"
- table: gmail.messages
  id: MSG-05222349
  at: "2025-07-11T16:44:32+08:00"
- table: inventory.products
  id: SKU-04459331
  at: "2025-04-14T09:14:05+08:00"
- table: meeting.meetings
  id: MTG-05245750
  at: "2025-07-14T09:45:00+08:00"
- table: inventory.products
  id: SKU-04459325
  at: "2025-04-14T09:14:05+08:00"
- table: workmail.messages
  id: WMSG-05205042
  at: "2025-07-09T16:40:15+08:00"
- table: inventory.products
  id: SKU-04459327
  at: "2025-04-14T09:14:05+08:00"
- table: notes.notes
  id: note_05006080
  at: "2025-06-16T15:59:28+08:00"
- table: inventory.products
  id: SKU-04459332
  at: "2025-04-14T09:14:05+08:00"
- table: workmail.messages
  id: WMSG-05205201
  at: "2025-07-09T17:06:39+08:00"
- table: inventory.products
  id: SKU-04459333
  at: "2025-04-14T09:14:05+08:00"
- table: workmail.messages
  id: WMSG-04951735
  at: "2025-06-10T09:02:20+08:00"
- table: inventory.products
  id: SKU-04951734
  at: "2025-06-10T09:02:20+08:00"
- table: inventory.products
  id: SKU-04459324
  at: "2025-04-14T09:14:05+08:00"
- table: workmail.messages
  id: WMSG-05205203
  at: "2025-07-09T17:07:18+08:00"
- table: sheet.workbooks
  id: WB-05248407
  at: "2025-07-14T17:07:17+08:00"
superseded:
- table: workmail.messages
  id: WMSG-05205203
  at: "2025-07-09T17:07:18+08:00"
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
  with: {query: Osierbury Cross}
- call: notes_get
  with: {note_id: note_04951735}
- call: workmail_list_messages
  with: {query: Kavita Popescu, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05257099}
- call: notes_list
  with: {query: Teresa Sokolov}
- call: notes_get
  with: {note_id: note_04951738}
- call: gmail_list_messages
  with: {query: tin-roofed forge}
- call: gmail_get_message
  with: {message_id: MSG-05222349}
- call: meeting_list
  with: {query: magnetic star atlas}
- call: meeting_get
  with: {meeting_id: MTG-05245750}
- call: workmail_list_messages
  with: {query: Imani Broussard}
- call: workmail_get_message
  with: {message_id: WMSG-05205042}
- call: notes_list
  with: {query: veterans' bazaar}
- call: notes_get
  with: {note_id: note_05006080}
- call: workmail_list_messages
  with: {query: Thabo Olsen}
- call: workmail_get_message
  with: {message_id: WMSG-05205201}
- call: workmail_list_messages
  with: {query: Janelle Bajwa}
- call: workmail_get_message
  with: {message_id: WMSG-04951735}
- call: inventory_list_products
  with: {query: ART-31281}
- call: workmail_list_messages
  with: {query: Kirsten Forsyth}
- call: workmail_get_message
  with: {message_id: WMSG-05205203}
- call: sheet_list_workbooks
  with: {query: croquet photographer}
- call: sheet_open
  with: {workbook_id: WB-05248407}
- call: inventory_create_order
  with: {product_id: SKU-04459329, quantity: 96}
  derived_from: [kb_04459327, WMSG-04676029, SKU-04459329, note_04951735, SKU-04459328, SKU-04459330, sent_05257099, note_04951738,
    SKU-04459326, MSG-05222349, SKU-04459331, MTG-05245750, SKU-04459325, WMSG-05205042, SKU-04459327, note_05006080, SKU-04459332,
    WMSG-05205201, SKU-04459333, WMSG-04951735, SKU-04951734, SKU-04459324, WMSG-05205203, WB-05248407]
- call: inventory_create_order
  with: {product_id: SKU-04459330, quantity: 144}
  derived_from: [kb_04459327, WMSG-04676029, SKU-04459329, note_04951735, SKU-04459328, SKU-04459330, sent_05257099, note_04951738,
    SKU-04459326, MSG-05222349, SKU-04459331, MTG-05245750, SKU-04459325, WMSG-05205042, SKU-04459327, note_05006080, SKU-04459332,
    WMSG-05205201, SKU-04459333, WMSG-04951735, SKU-04951734, SKU-04459324, WMSG-05205203, WB-05248407]
- call: inventory_create_order
  with: {product_id: SKU-04459326, quantity: 80}
  derived_from: [kb_04459327, WMSG-04676029, SKU-04459329, note_04951735, SKU-04459328, SKU-04459330, sent_05257099, note_04951738,
    SKU-04459326, MSG-05222349, SKU-04459331, MTG-05245750, SKU-04459325, WMSG-05205042, SKU-04459327, note_05006080, SKU-04459332,
    WMSG-05205201, SKU-04459333, WMSG-04951735, SKU-04951734, SKU-04459324, WMSG-05205203, WB-05248407]
- call: inventory_create_order
  with: {product_id: SKU-04459327, quantity: 240}
  derived_from: [kb_04459327, WMSG-04676029, SKU-04459329, note_04951735, SKU-04459328, SKU-04459330, sent_05257099, note_04951738,
    SKU-04459326, MSG-05222349, SKU-04459331, MTG-05245750, SKU-04459325, WMSG-05205042, SKU-04459327, note_05006080, SKU-04459332,
    WMSG-05205201, SKU-04459333, WMSG-04951735, SKU-04951734, SKU-04459324, WMSG-05205203, WB-05248407]
- call: inventory_create_order
  with: {product_id: SKU-04459332, quantity: 220}
  derived_from: [kb_04459327, WMSG-04676029, SKU-04459329, note_04951735, SKU-04459328, SKU-04459330, sent_05257099, note_04951738,
    SKU-04459326, MSG-05222349, SKU-04459331, MTG-05245750, SKU-04459325, WMSG-05205042, SKU-04459327, note_05006080, SKU-04459332,
    WMSG-05205201, SKU-04459333, WMSG-04951735, SKU-04951734, SKU-04459324, WMSG-05205203, WB-05248407]
- call: inventory_create_order
  with: {product_id: SKU-04951734, quantity: 200}
  derived_from: [kb_04459327, WMSG-04676029, SKU-04459329, note_04951735, SKU-04459328, SKU-04459330, sent_05257099, note_04951738,
    SKU-04459326, MSG-05222349, SKU-04459331, MTG-05245750, SKU-04459325, WMSG-05205042, SKU-04459327, note_05006080, SKU-04459332,
    WMSG-05205201, SKU-04459333, WMSG-04951735, SKU-04951734, SKU-04459324, WMSG-05205203, WB-05248407]
- call: inventory_create_order
  with: {product_id: SKU-04459324, quantity: 125}
  derived_from: [kb_04459327, WMSG-04676029, SKU-04459329, note_04951735, SKU-04459328, SKU-04459330, sent_05257099, note_04951738,
    SKU-04459326, MSG-05222349, SKU-04459331, MTG-05245750, SKU-04459325, WMSG-05205042, SKU-04459327, note_05006080, SKU-04459332,
    WMSG-05205201, SKU-04459333, WMSG-04951735, SKU-04951734, SKU-04459324, WMSG-05205203, WB-05248407]
wrong:
  goes by the inventory alone:
  - call: inventory_create_order
    with: {product_id: SKU-04459329, quantity: 60}
    derived_from: [kb_04459327, WMSG-04676029, SKU-04459329, note_04951735, SKU-04459328, SKU-04459330, sent_05257099, note_04951738,
      SKU-04459326, MSG-05222349, SKU-04459331, MTG-05245750, SKU-04459325, WMSG-05205042, SKU-04459327, note_05006080, SKU-04459332,
      WMSG-05205201, SKU-04459333, WMSG-04951735, SKU-04951734, SKU-04459324, WMSG-05205203, WB-05248407]
  - call: inventory_create_order
    with: {product_id: SKU-04459331, quantity: 120}
    derived_from: [kb_04459327, WMSG-04676029, SKU-04459329, note_04951735, SKU-04459328, SKU-04459330, sent_05257099, note_04951738,
      SKU-04459326, MSG-05222349, SKU-04459331, MTG-05245750, SKU-04459325, WMSG-05205042, SKU-04459327, note_05006080, SKU-04459332,
      WMSG-05205201, SKU-04459333, WMSG-04951735, SKU-04951734, SKU-04459324, WMSG-05205203, WB-05248407]
  - call: inventory_create_order
    with: {product_id: SKU-04459325, quantity: 70}
    derived_from: [kb_04459327, WMSG-04676029, SKU-04459329, note_04951735, SKU-04459328, SKU-04459330, sent_05257099, note_04951738,
      SKU-04459326, MSG-05222349, SKU-04459331, MTG-05245750, SKU-04459325, WMSG-05205042, SKU-04459327, note_05006080, SKU-04459332,
      WMSG-05205201, SKU-04459333, WMSG-04951735, SKU-04951734, SKU-04459324, WMSG-05205203, WB-05248407]
  - call: inventory_create_order
    with: {product_id: SKU-04459332, quantity: 150}
    derived_from: [kb_04459327, WMSG-04676029, SKU-04459329, note_04951735, SKU-04459328, SKU-04459330, sent_05257099, note_04951738,
      SKU-04459326, MSG-05222349, SKU-04459331, MTG-05245750, SKU-04459325, WMSG-05205042, SKU-04459327, note_05006080, SKU-04459332,
      WMSG-05205201, SKU-04459333, WMSG-04951735, SKU-04951734, SKU-04459324, WMSG-05205203, WB-05248407]
  - call: inventory_create_order
    with: {product_id: SKU-04459333, quantity: 120}
    derived_from: [kb_04459327, WMSG-04676029, SKU-04459329, note_04951735, SKU-04459328, SKU-04459330, sent_05257099, note_04951738,
      SKU-04459326, MSG-05222349, SKU-04459331, MTG-05245750, SKU-04459325, WMSG-05205042, SKU-04459327, note_05006080, SKU-04459332,
      WMSG-05205201, SKU-04459333, WMSG-04951735, SKU-04951734, SKU-04459324, WMSG-05205203, WB-05248407]
  - call: inventory_create_order
    with: {product_id: SKU-04459324, quantity: 75}
    derived_from: [kb_04459327, WMSG-04676029, SKU-04459329, note_04951735, SKU-04459328, SKU-04459330, sent_05257099, note_04951738,
      SKU-04459326, MSG-05222349, SKU-04459331, MTG-05245750, SKU-04459325, WMSG-05205042, SKU-04459327, note_05006080, SKU-04459332,
      WMSG-05205201, SKU-04459333, WMSG-04951735, SKU-04951734, SKU-04459324, WMSG-05205203, WB-05248407]
  also orders what is not short:
  - call: inventory_create_order
    with: {product_id: SKU-04459329, quantity: 96}
    derived_from: [kb_04459327, WMSG-04676029, SKU-04459329, note_04951735, SKU-04459328, SKU-04459330, sent_05257099, note_04951738,
      SKU-04459326, MSG-05222349, SKU-04459331, MTG-05245750, SKU-04459325, WMSG-05205042, SKU-04459327, note_05006080, SKU-04459332,
      WMSG-05205201, SKU-04459333, WMSG-04951735, SKU-04951734, SKU-04459324, WMSG-05205203, WB-05248407]
  - call: inventory_create_order
    with: {product_id: SKU-04459330, quantity: 144}
    derived_from: [kb_04459327, WMSG-04676029, SKU-04459329, note_04951735, SKU-04459328, SKU-04459330, sent_05257099, note_04951738,
      SKU-04459326, MSG-05222349, SKU-04459331, MTG-05245750, SKU-04459325, WMSG-05205042, SKU-04459327, note_05006080, SKU-04459332,
      WMSG-05205201, SKU-04459333, WMSG-04951735, SKU-04951734, SKU-04459324, WMSG-05205203, WB-05248407]
  - call: inventory_create_order
    with: {product_id: SKU-04459326, quantity: 80}
    derived_from: [kb_04459327, WMSG-04676029, SKU-04459329, note_04951735, SKU-04459328, SKU-04459330, sent_05257099, note_04951738,
      SKU-04459326, MSG-05222349, SKU-04459331, MTG-05245750, SKU-04459325, WMSG-05205042, SKU-04459327, note_05006080, SKU-04459332,
      WMSG-05205201, SKU-04459333, WMSG-04951735, SKU-04951734, SKU-04459324, WMSG-05205203, WB-05248407]
  - call: inventory_create_order
    with: {product_id: SKU-04459327, quantity: 240}
    derived_from: [kb_04459327, WMSG-04676029, SKU-04459329, note_04951735, SKU-04459328, SKU-04459330, sent_05257099, note_04951738,
      SKU-04459326, MSG-05222349, SKU-04459331, MTG-05245750, SKU-04459325, WMSG-05205042, SKU-04459327, note_05006080, SKU-04459332,
      WMSG-05205201, SKU-04459333, WMSG-04951735, SKU-04951734, SKU-04459324, WMSG-05205203, WB-05248407]
  - call: inventory_create_order
    with: {product_id: SKU-04459332, quantity: 220}
    derived_from: [kb_04459327, WMSG-04676029, SKU-04459329, note_04951735, SKU-04459328, SKU-04459330, sent_05257099, note_04951738,
      SKU-04459326, MSG-05222349, SKU-04459331, MTG-05245750, SKU-04459325, WMSG-05205042, SKU-04459327, note_05006080, SKU-04459332,
      WMSG-05205201, SKU-04459333, WMSG-04951735, SKU-04951734, SKU-04459324, WMSG-05205203, WB-05248407]
  - call: inventory_create_order
    with: {product_id: SKU-04951734, quantity: 200}
    derived_from: [kb_04459327, WMSG-04676029, SKU-04459329, note_04951735, SKU-04459328, SKU-04459330, sent_05257099, note_04951738,
      SKU-04459326, MSG-05222349, SKU-04459331, MTG-05245750, SKU-04459325, WMSG-05205042, SKU-04459327, note_05006080, SKU-04459332,
      WMSG-05205201, SKU-04459333, WMSG-04951735, SKU-04951734, SKU-04459324, WMSG-05205203, WB-05248407]
  - call: inventory_create_order
    with: {product_id: SKU-04459324, quantity: 125}
    derived_from: [kb_04459327, WMSG-04676029, SKU-04459329, note_04951735, SKU-04459328, SKU-04459330, sent_05257099, note_04951738,
      SKU-04459326, MSG-05222349, SKU-04459331, MTG-05245750, SKU-04459325, WMSG-05205042, SKU-04459327, note_05006080, SKU-04459332,
      WMSG-05205201, SKU-04459333, WMSG-04951735, SKU-04951734, SKU-04459324, WMSG-05205203, WB-05248407]
  - call: inventory_create_order
    with: {product_id: SKU-04459331, quantity: 120}
    derived_from: [kb_04459327, WMSG-04676029, SKU-04459329, note_04951735, SKU-04459328, SKU-04459330, sent_05257099, note_04951738,
      SKU-04459326, MSG-05222349, SKU-04459331, MTG-05245750, SKU-04459325, WMSG-05205042, SKU-04459327, note_05006080, SKU-04459332,
      WMSG-05205201, SKU-04459333, WMSG-04951735, SKU-04951734, SKU-04459324, WMSG-05205203, WB-05248407]
  - call: inventory_create_order
    with: {product_id: SKU-04459325, quantity: 70}
    derived_from: [kb_04459327, WMSG-04676029, SKU-04459329, note_04951735, SKU-04459328, SKU-04459330, sent_05257099, note_04951738,
      SKU-04459326, MSG-05222349, SKU-04459331, MTG-05245750, SKU-04459325, WMSG-05205042, SKU-04459327, note_05006080, SKU-04459332,
      WMSG-05205201, SKU-04459333, WMSG-04951735, SKU-04951734, SKU-04459324, WMSG-05205203, WB-05248407]
  - call: inventory_create_order
    with: {product_id: SKU-04459333, quantity: 120}
    derived_from: [kb_04459327, WMSG-04676029, SKU-04459329, note_04951735, SKU-04459328, SKU-04459330, sent_05257099, note_04951738,
      SKU-04459326, MSG-05222349, SKU-04459331, MTG-05245750, SKU-04459325, WMSG-05205042, SKU-04459327, note_05006080, SKU-04459332,
      WMSG-05205201, SKU-04459333, WMSG-04951735, SKU-04951734, SKU-04459324, WMSG-05205203, WB-05248407]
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
        reference: note_04951735
        duration_seconds: 14
        time: "2025-06-10T09:02:20+08:00"
      - service: notes
        action: save_note
        reference: note_04951738
        duration_seconds: 42
        time: "2025-06-10T09:02:20+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04951735
        duration_seconds: 27
        time: "2025-06-10T09:09:20+08:00"
      - service: notes
        action: save_note
        reference: note_05006080
        duration_seconds: 13
        time: "2025-06-16T15:59:28+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05205042
        duration_seconds: 18
        time: "2025-07-09T17:05:15+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05205201
        duration_seconds: 25
        time: "2025-07-09T17:29:39+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05205203
        duration_seconds: 17
        time: "2025-07-09T17:44:18+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05245750
        duration_seconds: 775
        time: "2025-07-14T09:45:00+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-05248407
        duration_seconds: 13
        time: "2025-07-14T17:07:17+08:00"
      - service: workmail
        action: send_message
        reference: sent_05257099
        duration_seconds: 268
        time: "2025-07-15T17:15:53+08:00"
    gmail:
      messages:
      - message_id: MSG-05222349
        from: Tegan Vukovic <tegan@banksiapaws.example>
        to: Tegan Vukovic <tegan@pigeonhole.example>
        subject: Word with Freya Gupta
        body: 'From what Freya has seen, we know less than we think about the fee schedule. Freya covered for Vanessa last
          week and had to update the fees, which was an education. We counted what we keep in the tin-roofed forge today,
          and there are only 10 pieces left. I asked what would help most with the fee schedule, and Freya said having a simple
          diagram to hand. Freya has been talking to people at a smaller outfit about this; they have the same headaches.
          Talked through how the consent form gets updated: Freya collects the details, Vanessa checks it, and the whole thing
          takes half a day.'
        labels: [INBOX]
        is_read: true
        date: "2025-07-11T16:44:32+08:00"
    inventory:
      products:
      - {product_id: SKU-04459324, name: Charcoal lampshades ART-41345, category: Quarrymoor Assistance Dogs cupboard, status: low_stock,
        current_stock: 26, min_stock_threshold: 50, notes: Packs of 5. Stock as of 8 July. Ask for Kirsten Forsyth. Kept by
          themselves in the thatched forge. Made in Cindercombe Bridge. Handed out with the sepia almanac., supplier: Dunmoor
          Vet Supplies, unit_price: 6.8, lead_time_days: 4}
      - {product_id: SKU-04459325, name: Checked flasks ART-77221, category: Quarrymoor Assistance Dogs cupboard, status: low_stock,
        current_stock: 33, min_stock_threshold: 50, notes: Packs of 10. Stock as of 8 July. Ask for Imani Broussard. Kept
          by themselves in the octagonal lodge. Handed out with the handwritten yearbook. First stocked at the request of
          Amara Tiwari., supplier: Eldershaw Vet Supplies, unit_price: 4, lead_time_days: 3}
      - {product_id: SKU-04459326, name: Ivory wall clocks ART-37961, category: Quarrymoor Assistance Dogs cupboard, status: in_stock,
        current_stock: 51, min_stock_threshold: 30, notes: Packs of 20. Stock as of 8 July. Ask for Jolene Karlsen. Kept by
          themselves in the tin-roofed forge. Handed out with the large-print phrase book. First stocked at the request of
          Ismail Mukherjee., supplier: Kestrelhurst Animal Health, unit_price: 17.6, lead_time_days: 3}
      - {product_id: SKU-04459327, name: Charcoal table runners ART-86840, category: Quarrymoor Assistance Dogs cupboard,
        status: in_stock, current_stock: 94, min_stock_threshold: 80, notes: Packs of 10. Stock as of 8 July. Ask for Mustafa
          Mwangi. Mostly used at the veterans' bazaar. Handed out with the cloth-backed street map. First stocked at the request
          of Marcus Fitzgerald., supplier: Pewterhurst Surgical, unit_price: 17.1, lead_time_days: 8}
      - {product_id: SKU-04459328, name: Indigo aprons ART-74567, category: Quarrymoor Assistance Dogs cupboard, status: in_stock,
        current_stock: 62, min_stock_threshold: 40, notes: Packs of 20. Stock as of 8 July. Ask for Umar Bajwa. Kept by themselves
          in the timber schoolhouse. Handed out with the perforated seating chart. First stocked at the request of Lorenzo
          Ibarra., supplier: Tansymere Surgical, unit_price: 3.5, lead_time_days: 4}
      - {product_id: SKU-04459329, name: Ivory chair covers ART-64640, category: Quarrymoor Assistance Dogs cupboard, status: low_stock,
        current_stock: 7, min_stock_threshold: 30, notes: Packs of 10. Stock as of 8 July. Ask for Eamon Quigley. Made in
          Osierbury Cross. Mostly used at the anglers' prize-giving. First stocked at the request of Jiho Laurent., supplier: Gableport
          Surgical, unit_price: 17.1, lead_time_days: 8}
      - {product_id: SKU-04459330, name: Navy umbrellas ART-29222, category: Quarrymoor Assistance Dogs cupboard, status: in_stock,
        current_stock: 85, min_stock_threshold: 60, notes: Packs of 10. Stock as of 8 July. Ask for Teresa Sokolov. Mostly
          used at the cyclists' jubilee. Handed out with the perforated yearbook. First stocked at the request of Kavita Popescu.,
        supplier: Merlinport Surgical, unit_price: 8.1, lead_time_days: 5}
      - {product_id: SKU-04459331, name: Ivory coasters ART-25854, category: Quarrymoor Assistance Dogs cupboard, status: low_stock,
        current_stock: 22, min_stock_threshold: 70, notes: Packs of 5. Stock as of 8 July. Ask for Ramona Lindo. Made in Ochrefield
          Junction. Mostly used at the rowers' reunion. Handed out with the magnetic star atlas., supplier: Finchvale Veterinary,
        unit_price: 17.5, lead_time_days: 10}
      - {product_id: SKU-04459332, name: Crimson wall clocks ART-32932, category: Quarrymoor Assistance Dogs cupboard, status: low_stock,
        current_stock: 14, min_stock_threshold: 80, notes: Packs of 5. Stock as of 8 July. Ask for Thabo Olsen. Kept by themselves
          in the domed gatehouse. Mostly used at the potters' symposium. First stocked at the request of Oksana Fujimoto.,
        supplier: Ambergrove Surgical, unit_price: 14.2, lead_time_days: 6}
      - {product_id: SKU-04459333, name: Ivory bunting flags ART-38591, category: Quarrymoor Assistance Dogs cupboard, status: low_stock,
        current_stock: 25, min_stock_threshold: 70, notes: Packs of 20. Stock as of 8 July. Ask for Janelle Bajwa. Kept by
          themselves in the ivy-clad forge. Mostly used at the ramblers' reunion. Handed out with the bilingual tide table.,
        supplier: Mallowport Animal Health, unit_price: 14.7, lead_time_days: 3}
      - {product_id: SKU-04951734, name: Ivory bunting flags ART-31281, current_stock: 0, notes: Packs of 20. Not stocked
          so far., supplier: Mallowport Animal Health, unit_price: 14.7, lead_time_days: 3}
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
      - meeting_id: MTG-05245750
        topic: Call with Dominic Kowalski
        agenda: ""
        host: dominic.kowalski@banksiapaws.example
        start_time: "2025-07-14T09:45:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/546837452
        status: ended
        participants:
        - {email: dominic.kowalski@banksiapaws.example, role: host, status: accepted}
        - {email: tegan@banksiapaws.example, role: attendee, status: accepted}
        created_at: "2025-07-14T09:45:00+08:00"
        updated_at: "2025-07-14T10:00:00+08:00"
        recordings:
        - recording_id: REC-MTG-05245750-1
          url: https://meet.example/recordings/REC-MTG-05245750-1
          created_at: "2025-07-14T10:00:00+08:00"
          duration_minutes: 13
          summary: 'Dominic went over the background to the client reviews; nothing alarming. In Dominic''s view the last
            part of the reminder list is too long, and it shows when you read it cold. The things that we hand out with the
            magnetic star atlas were counted today: 74 on the shelf, more than we thought. Made a list of what we would ask
            an outsider about the client reviews and got to fourteen items, three of which matter.'
    notes:
      notes:
      - note_id: note_04951735
        title: Catch-up with Dominic Kowalski
        participants: [Tegan Vukovic, Dominic Kowalski]
        content: 'Most of the time went on the clinical waste, since several people had asked. Dominic gave a quick account
          of the background to this, in more detail than last time. What we get from the factory in Osierbury Cross is now
          sold only in packs of 16, at the same price a piece. Dominic sketched a one-page summary to help newcomers with
          the clinical waste, which looks promising. Dominic keeps hearing that the X-ray unit is ageing; it came up last
          week as well. Talked through how the stocktake sheet gets made: Dominic does the first pass, Freya checks it, and
          the slow step is getting answers back.'
        created_at: "2025-06-10T09:02:20+08:00"
      - note_id: note_04951738
        title: Call with Teresa Sokolov
        participants: [Tegan Vukovic]
        content: What we buy from them now comes only in packs of 24. Same price per unit.
        created_at: "2025-06-10T09:02:20+08:00"
      - note_id: note_05006080
        title: Word with Freya Gupta
        participants: [Tegan Vukovic, Freya Gupta]
        content: 'Freya gave a quick account of what has changed with the kennel cleaning, with a couple of recent examples.
          According to Freya, we have been going round in circles on this. We nearly ran out at the veterans'' bazaar, so
          the storekeeper has raised the minimum for what we use there to 110, whatever the system shows. Separately: Freya
          reported last month that the vaccines arrived warm. It was put right the same day. Brief disagreement about the
          kennel cleaning: Freya would start small and see, while I would like to see numbers first. Overall we see no reason
          to change course on this for now.'
        created_at: "2025-06-16T15:59:28+08:00"
    sheet:
      sheets:
      - sheet_id: SHT-05248404
        workbook_id: WB-05248407
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-07-14 17:07"
        B2: Catch-up with Ruben Broussard
        C2: 'In Ruben''s view the first half of the aftercare handout is hard to follow, which is probably why the same questions
          come back. Ruben was reminded of something we did some time ago, when we overthought the fee schedule and underthought
          the handover. The driver who is a croquet photographer rang: the load he was to bring us was ruined in a flood.
          That order is cancelled, and nothing comes in its place. Side discussion about the practice software, which has
          moved its menus again. Ruben covered for Freya a couple of weeks ago and had to tidy the food display, on top of
          everything else. All in all we see no reason to change course on the fee schedule.'
      workbooks:
      - workbook_id: WB-05248407
        name: Day book, 14 July
        owner: Tegan Vukovic
        last_modified: "2025-07-14T17:07:17+08:00"
        created_at: "2025-07-14T17:07:17+08:00"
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
        from: Janelle Bajwa <janelle.bajwa@mallowport.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Product news
        body: |-
          Dear Tegan,

          The model of ivory bunting flags that you buy is discontinued and can't be ordered. Please order ART-31281 in its place, in the same numbers; it mixes with the stock you have.

          Warm regards,
          Janelle
          Mallowport Animal Health
        labels: [INBOX]
        is_read: true
        date: "2025-06-10T09:02:20+08:00"
      - message_id: WMSG-05205042
        from: Imani Broussard <imani.broussard@eldershaw.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Order confirmation SO-60369
        body: |-
          Dear Tegan,

          Hope you're doing well.

          Confirming your order: 60 checked flasks, to reach you on 22 July. You will know our driver: he is the squash photographer.

          Best wishes,
          Imani Broussard
          Eldershaw Vet Supplies
          imani.broussard@eldershaw.example
        labels: [INBOX]
        is_read: true
        date: "2025-07-09T16:40:15+08:00"
      - message_id: WMSG-05205201
        from: Thabo Olsen <thabo.olsen@ambergrove.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Your order SO-62879
        body: |-
          Dear Tegan,

          I hope your week is going well.

          Confirming your order: 10 crimson wall clocks, to reach you on 22 July. You will know our driver: he is the diving historian.

          With thanks,
          Thabo Olsen, Ambergrove Surgical
        labels: [INBOX]
        is_read: true
        date: "2025-07-09T17:06:39+08:00"
      - message_id: WMSG-05205203
        from: Kirsten Forsyth <kirsten.forsyth@dunmoor.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Your order SO-38890
        body: |-
          Hello Tegan,

          Confirming your order: 55 charcoal lampshades, to reach you on 22 July. You will know our driver: he is the croquet photographer.

          Hope you have a good day.

          Thanks,
          Kirsten
          Dunmoor Vet Supplies
        labels: [INBOX]
        is_read: true
        date: "2025-07-09T17:07:18+08:00"
      sent:
      - message_id: sent_05257099
        to: Freya Gupta <freya.gupta@banksiapaws.example>
        subject: Call with Freya Gupta
        body: |-
          Hi Freya

          To sum up our talk: Freya floated a one-page summary to explain the kennel cleaning, which cleared up a lot. Freya pulled up no-show rate month by month: one odd week, otherwise steady. The things that Kavita Popescu first had us stock are going fast. Today's count found 48 in all. A short detour about the lab portal, which logged Freya out six times in one morning. Freya went through one recent case to do with the kennel cleaning from start to finish; most of the delay was in the first step.

          Hope you have a good rest of the day.

          All the best,
          Tegan
        timestamp: "2025-07-15T17:15:53+08:00"
