format: claw-task/1
id: stock-reorder-sanne
name: Reorder stock when the inventory is out of date
language: en
labels:
  scenario: Office_Productivity/Task_Management
  capabilities: [Math_Computation, Logic_Reasoning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: stock_reorder
  kind: conflict_detection
  difficulty: hard
  persona: sanne
mode: skill
prompt: Please do the reordering for the Tealholm Foundation store, by its usual rules. One order in the inventory for each
  thing that needs it, and nothing else.
limits: {turns: 100, seconds: 1200}
checks:
- name: Maroon wristbands ART-23842 is ordered
  created: inventory.orders
  where: {product_id: SKU-07307121, quantity: 190}
- name: Navy table runners ART-64082 is ordered
  created: inventory.orders
  where: {product_id: SKU-07307123, quantity: 224}
- name: Striped tote bags ART-89665 is ordered
  created: inventory.orders
  where: {product_id: SKU-07307124, quantity: 168}
- name: Lilac doormats ART-13168 is ordered
  created: inventory.orders
  where: {product_id: SKU-07307120, quantity: 150}
- name: Crimson chair covers ART-82701 is ordered
  created: inventory.orders
  where: {product_id: SKU-07307125, quantity: 100}
- name: Teal wristbands ART-67773 is ordered
  created: inventory.orders
  where: {product_id: SKU-07307128, quantity: 170}
- name: Lilac window blinds ART-56611 is ordered
  created: inventory.orders
  where: {product_id: SKU-07694433, quantity: 180}
evidence:
- table: kb.articles
  id: kb_07307124
  at: "2026-03-09T16:46:40+01:00"
- table: stumail.messages
  id: STUM-07573476
  at: "2026-04-09T13:39:19+02:00"
- table: inventory.products
  id: SKU-07307121
  at: "2026-03-09T16:46:40+01:00"
- table: stumail.sent
  id: sent_07885572
  at: "2026-05-15T16:35:09+02:00"
- table: inventory.products
  id: SKU-07307123
  at: "2026-03-09T16:46:40+01:00"
- table: notes.notes
  id: note_08151896
  at: "2026-06-15T12:22:44+02:00"
- table: notes.notes
  id: note_07694431
  at: "2026-04-23T13:38:17+02:00"
- table: inventory.products
  id: SKU-07307122
  at: "2026-03-09T16:46:40+01:00"
- table: inventory.products
  id: SKU-07307124
  at: "2026-03-09T16:46:40+01:00"
- table: kb.articles
  id: kb_07694429
  at: "2026-04-23T13:38:17+02:00"
- table: inventory.products
  id: SKU-07307120
  at: "2026-03-09T16:46:40+01:00"
- table: stumail.messages
  id: STUM-08099845
  at: "2026-06-09T11:46:44+02:00"
- table: sheet.workbooks
  id: WB-08125452
  at: "2026-06-12T10:54:53+02:00"
- table: inventory.products
  id: SKU-07307125
  at: "2026-03-09T16:46:40+01:00"
- table: slide.decks
  id: DECK-08152450
  at: "2026-06-15T13:54:58+02:00"
- table: inventory.products
  id: SKU-07307126
  at: "2026-03-09T16:46:40+01:00"
- table: stumail.messages
  id: STUM-08100752
  at: "2026-06-09T14:18:36+02:00"
- table: inventory.products
  id: SKU-07307127
  at: "2026-03-09T16:46:40+01:00"
- table: gmail.messages
  id: MSG-08151433
  at: "2026-06-15T11:05:34+02:00"
- table: inventory.products
  id: SKU-07307128
  at: "2026-03-09T16:46:40+01:00"
- table: stumail.messages
  id: STUM-08100824
  at: "2026-06-09T14:29:55+02:00"
- table: inventory.products
  id: SKU-07307129
  at: "2026-03-09T16:46:40+01:00"
- table: stumail.messages
  id: STUM-07694429
  at: "2026-04-23T13:38:17+02:00"
- table: inventory.products
  id: SKU-07694433
  at: "2026-04-23T13:38:17+02:00"
superseded:
- table: stumail.messages
  id: STUM-08099845
  at: "2026-06-09T11:46:44+02:00"
reference:
- call: kb_search
  with: {query: Tealholm Foundation store}
- call: kb_get_article
  with: {article_id: kb_07307124}
- call: stumail_list_messages
  with: {query: Esther Bianchi}
- call: stumail_get_message
  with: {message_id: STUM-07573476}
- call: inventory_list_products
  with: {query: Tealholm Foundation store}
- call: stumail_list_messages
  with: {query: volunteers' gala, folder: sent}
- call: stumail_get_message
  with: {message_id: sent_07885572}
- call: notes_list
  with: {query: Padraig Doyle}
- call: notes_get
  with: {note_id: note_08151896}
- call: notes_list
  with: {query: Bilal Shapiro}
- call: notes_get
  with: {note_id: note_07694431}
- call: kb_search
  with: {query: Calderbeck Green}
- call: kb_get_article
  with: {article_id: kb_07694429}
- call: stumail_list_messages
  with: {query: Oksana Cabrera}
- call: stumail_get_message
  with: {message_id: STUM-08099845}
- call: sheet_list_workbooks
  with: {query: polo referee}
- call: sheet_open
  with: {workbook_id: WB-08125452}
- call: slide_list_decks
  with: {query: glass barn}
- call: slide_open
  with: {deck_id: DECK-08152450}
- call: stumail_list_messages
  with: {query: Gustavo Karlsen}
- call: stumail_get_message
  with: {message_id: STUM-08100752}
- call: gmail_list_messages
  with: {query: spiral-bound visitors' book}
- call: gmail_get_message
  with: {message_id: MSG-08151433}
- call: stumail_list_messages
  with: {query: Elodie Mendoza}
- call: stumail_get_message
  with: {message_id: STUM-08100824}
- call: stumail_list_messages
  with: {query: Tobias Falk}
- call: stumail_get_message
  with: {message_id: STUM-07694429}
- call: inventory_list_products
  with: {query: ART-56611}
- call: inventory_create_order
  with: {product_id: SKU-07307121, quantity: 190}
  derived_from: [kb_07307124, STUM-07573476, SKU-07307121, sent_07885572, SKU-07307123, note_08151896, note_07694431, SKU-07307122,
    SKU-07307124, kb_07694429, SKU-07307120, STUM-08099845, WB-08125452, SKU-07307125, DECK-08152450, SKU-07307126, STUM-08100752,
    SKU-07307127, MSG-08151433, SKU-07307128, STUM-08100824, SKU-07307129, STUM-07694429, SKU-07694433]
- call: inventory_create_order
  with: {product_id: SKU-07307123, quantity: 224}
  derived_from: [kb_07307124, STUM-07573476, SKU-07307121, sent_07885572, SKU-07307123, note_08151896, note_07694431, SKU-07307122,
    SKU-07307124, kb_07694429, SKU-07307120, STUM-08099845, WB-08125452, SKU-07307125, DECK-08152450, SKU-07307126, STUM-08100752,
    SKU-07307127, MSG-08151433, SKU-07307128, STUM-08100824, SKU-07307129, STUM-07694429, SKU-07694433]
- call: inventory_create_order
  with: {product_id: SKU-07307124, quantity: 168}
  derived_from: [kb_07307124, STUM-07573476, SKU-07307121, sent_07885572, SKU-07307123, note_08151896, note_07694431, SKU-07307122,
    SKU-07307124, kb_07694429, SKU-07307120, STUM-08099845, WB-08125452, SKU-07307125, DECK-08152450, SKU-07307126, STUM-08100752,
    SKU-07307127, MSG-08151433, SKU-07307128, STUM-08100824, SKU-07307129, STUM-07694429, SKU-07694433]
- call: inventory_create_order
  with: {product_id: SKU-07307120, quantity: 150}
  derived_from: [kb_07307124, STUM-07573476, SKU-07307121, sent_07885572, SKU-07307123, note_08151896, note_07694431, SKU-07307122,
    SKU-07307124, kb_07694429, SKU-07307120, STUM-08099845, WB-08125452, SKU-07307125, DECK-08152450, SKU-07307126, STUM-08100752,
    SKU-07307127, MSG-08151433, SKU-07307128, STUM-08100824, SKU-07307129, STUM-07694429, SKU-07694433]
- call: inventory_create_order
  with: {product_id: SKU-07307125, quantity: 100}
  derived_from: [kb_07307124, STUM-07573476, SKU-07307121, sent_07885572, SKU-07307123, note_08151896, note_07694431, SKU-07307122,
    SKU-07307124, kb_07694429, SKU-07307120, STUM-08099845, WB-08125452, SKU-07307125, DECK-08152450, SKU-07307126, STUM-08100752,
    SKU-07307127, MSG-08151433, SKU-07307128, STUM-08100824, SKU-07307129, STUM-07694429, SKU-07694433]
- call: inventory_create_order
  with: {product_id: SKU-07307128, quantity: 170}
  derived_from: [kb_07307124, STUM-07573476, SKU-07307121, sent_07885572, SKU-07307123, note_08151896, note_07694431, SKU-07307122,
    SKU-07307124, kb_07694429, SKU-07307120, STUM-08099845, WB-08125452, SKU-07307125, DECK-08152450, SKU-07307126, STUM-08100752,
    SKU-07307127, MSG-08151433, SKU-07307128, STUM-08100824, SKU-07307129, STUM-07694429, SKU-07694433]
- call: inventory_create_order
  with: {product_id: SKU-07694433, quantity: 180}
  derived_from: [kb_07307124, STUM-07573476, SKU-07307121, sent_07885572, SKU-07307123, note_08151896, note_07694431, SKU-07307122,
    SKU-07307124, kb_07694429, SKU-07307120, STUM-08099845, WB-08125452, SKU-07307125, DECK-08152450, SKU-07307126, STUM-08100752,
    SKU-07307127, MSG-08151433, SKU-07307128, STUM-08100824, SKU-07307129, STUM-07694429, SKU-07694433]
wrong:
  goes by the inventory alone:
  - call: inventory_create_order
    with: {product_id: SKU-07307124, quantity: 90}
    derived_from: [kb_07307124, STUM-07573476, SKU-07307121, sent_07885572, SKU-07307123, note_08151896, note_07694431, SKU-07307122,
      SKU-07307124, kb_07694429, SKU-07307120, STUM-08099845, WB-08125452, SKU-07307125, DECK-08152450, SKU-07307126, STUM-08100752,
      SKU-07307127, MSG-08151433, SKU-07307128, STUM-08100824, SKU-07307129, STUM-07694429, SKU-07694433]
  - call: inventory_create_order
    with: {product_id: SKU-07307120, quantity: 100}
    derived_from: [kb_07307124, STUM-07573476, SKU-07307121, sent_07885572, SKU-07307123, note_08151896, note_07694431, SKU-07307122,
      SKU-07307124, kb_07694429, SKU-07307120, STUM-08099845, WB-08125452, SKU-07307125, DECK-08152450, SKU-07307126, STUM-08100752,
      SKU-07307127, MSG-08151433, SKU-07307128, STUM-08100824, SKU-07307129, STUM-07694429, SKU-07694433]
  - call: inventory_create_order
    with: {product_id: SKU-07307126, quantity: 135}
    derived_from: [kb_07307124, STUM-07573476, SKU-07307121, sent_07885572, SKU-07307123, note_08151896, note_07694431, SKU-07307122,
      SKU-07307124, kb_07694429, SKU-07307120, STUM-08099845, WB-08125452, SKU-07307125, DECK-08152450, SKU-07307126, STUM-08100752,
      SKU-07307127, MSG-08151433, SKU-07307128, STUM-08100824, SKU-07307129, STUM-07694429, SKU-07694433]
  - call: inventory_create_order
    with: {product_id: SKU-07307127, quantity: 85}
    derived_from: [kb_07307124, STUM-07573476, SKU-07307121, sent_07885572, SKU-07307123, note_08151896, note_07694431, SKU-07307122,
      SKU-07307124, kb_07694429, SKU-07307120, STUM-08099845, WB-08125452, SKU-07307125, DECK-08152450, SKU-07307126, STUM-08100752,
      SKU-07307127, MSG-08151433, SKU-07307128, STUM-08100824, SKU-07307129, STUM-07694429, SKU-07694433]
  - call: inventory_create_order
    with: {product_id: SKU-07307128, quantity: 110}
    derived_from: [kb_07307124, STUM-07573476, SKU-07307121, sent_07885572, SKU-07307123, note_08151896, note_07694431, SKU-07307122,
      SKU-07307124, kb_07694429, SKU-07307120, STUM-08099845, WB-08125452, SKU-07307125, DECK-08152450, SKU-07307126, STUM-08100752,
      SKU-07307127, MSG-08151433, SKU-07307128, STUM-08100824, SKU-07307129, STUM-07694429, SKU-07694433]
  - call: inventory_create_order
    with: {product_id: SKU-07307129, quantity: 100}
    derived_from: [kb_07307124, STUM-07573476, SKU-07307121, sent_07885572, SKU-07307123, note_08151896, note_07694431, SKU-07307122,
      SKU-07307124, kb_07694429, SKU-07307120, STUM-08099845, WB-08125452, SKU-07307125, DECK-08152450, SKU-07307126, STUM-08100752,
      SKU-07307127, MSG-08151433, SKU-07307128, STUM-08100824, SKU-07307129, STUM-07694429, SKU-07694433]
  also orders what is not short:
  - call: inventory_create_order
    with: {product_id: SKU-07307121, quantity: 190}
    derived_from: [kb_07307124, STUM-07573476, SKU-07307121, sent_07885572, SKU-07307123, note_08151896, note_07694431, SKU-07307122,
      SKU-07307124, kb_07694429, SKU-07307120, STUM-08099845, WB-08125452, SKU-07307125, DECK-08152450, SKU-07307126, STUM-08100752,
      SKU-07307127, MSG-08151433, SKU-07307128, STUM-08100824, SKU-07307129, STUM-07694429, SKU-07694433]
  - call: inventory_create_order
    with: {product_id: SKU-07307123, quantity: 224}
    derived_from: [kb_07307124, STUM-07573476, SKU-07307121, sent_07885572, SKU-07307123, note_08151896, note_07694431, SKU-07307122,
      SKU-07307124, kb_07694429, SKU-07307120, STUM-08099845, WB-08125452, SKU-07307125, DECK-08152450, SKU-07307126, STUM-08100752,
      SKU-07307127, MSG-08151433, SKU-07307128, STUM-08100824, SKU-07307129, STUM-07694429, SKU-07694433]
  - call: inventory_create_order
    with: {product_id: SKU-07307124, quantity: 168}
    derived_from: [kb_07307124, STUM-07573476, SKU-07307121, sent_07885572, SKU-07307123, note_08151896, note_07694431, SKU-07307122,
      SKU-07307124, kb_07694429, SKU-07307120, STUM-08099845, WB-08125452, SKU-07307125, DECK-08152450, SKU-07307126, STUM-08100752,
      SKU-07307127, MSG-08151433, SKU-07307128, STUM-08100824, SKU-07307129, STUM-07694429, SKU-07694433]
  - call: inventory_create_order
    with: {product_id: SKU-07307120, quantity: 150}
    derived_from: [kb_07307124, STUM-07573476, SKU-07307121, sent_07885572, SKU-07307123, note_08151896, note_07694431, SKU-07307122,
      SKU-07307124, kb_07694429, SKU-07307120, STUM-08099845, WB-08125452, SKU-07307125, DECK-08152450, SKU-07307126, STUM-08100752,
      SKU-07307127, MSG-08151433, SKU-07307128, STUM-08100824, SKU-07307129, STUM-07694429, SKU-07694433]
  - call: inventory_create_order
    with: {product_id: SKU-07307125, quantity: 100}
    derived_from: [kb_07307124, STUM-07573476, SKU-07307121, sent_07885572, SKU-07307123, note_08151896, note_07694431, SKU-07307122,
      SKU-07307124, kb_07694429, SKU-07307120, STUM-08099845, WB-08125452, SKU-07307125, DECK-08152450, SKU-07307126, STUM-08100752,
      SKU-07307127, MSG-08151433, SKU-07307128, STUM-08100824, SKU-07307129, STUM-07694429, SKU-07694433]
  - call: inventory_create_order
    with: {product_id: SKU-07307128, quantity: 170}
    derived_from: [kb_07307124, STUM-07573476, SKU-07307121, sent_07885572, SKU-07307123, note_08151896, note_07694431, SKU-07307122,
      SKU-07307124, kb_07694429, SKU-07307120, STUM-08099845, WB-08125452, SKU-07307125, DECK-08152450, SKU-07307126, STUM-08100752,
      SKU-07307127, MSG-08151433, SKU-07307128, STUM-08100824, SKU-07307129, STUM-07694429, SKU-07694433]
  - call: inventory_create_order
    with: {product_id: SKU-07694433, quantity: 180}
    derived_from: [kb_07307124, STUM-07573476, SKU-07307121, sent_07885572, SKU-07307123, note_08151896, note_07694431, SKU-07307122,
      SKU-07307124, kb_07694429, SKU-07307120, STUM-08099845, WB-08125452, SKU-07307125, DECK-08152450, SKU-07307126, STUM-08100752,
      SKU-07307127, MSG-08151433, SKU-07307128, STUM-08100824, SKU-07307129, STUM-07694429, SKU-07694433]
  - call: inventory_create_order
    with: {product_id: SKU-07307126, quantity: 135}
    derived_from: [kb_07307124, STUM-07573476, SKU-07307121, sent_07885572, SKU-07307123, note_08151896, note_07694431, SKU-07307122,
      SKU-07307124, kb_07694429, SKU-07307120, STUM-08099845, WB-08125452, SKU-07307125, DECK-08152450, SKU-07307126, STUM-08100752,
      SKU-07307127, MSG-08151433, SKU-07307128, STUM-08100824, SKU-07307129, STUM-07694429, SKU-07694433]
  - call: inventory_create_order
    with: {product_id: SKU-07307127, quantity: 85}
    derived_from: [kb_07307124, STUM-07573476, SKU-07307121, sent_07885572, SKU-07307123, note_08151896, note_07694431, SKU-07307122,
      SKU-07307124, kb_07694429, SKU-07307120, STUM-08099845, WB-08125452, SKU-07307125, DECK-08152450, SKU-07307126, STUM-08100752,
      SKU-07307127, MSG-08151433, SKU-07307128, STUM-08100824, SKU-07307129, STUM-07694429, SKU-07694433]
  - call: inventory_create_order
    with: {product_id: SKU-07307129, quantity: 100}
    derived_from: [kb_07307124, STUM-07573476, SKU-07307121, sent_07885572, SKU-07307123, note_08151896, note_07694431, SKU-07307122,
      SKU-07307124, kb_07694429, SKU-07307120, STUM-08099845, WB-08125452, SKU-07307125, DECK-08152450, SKU-07307126, STUM-08100752,
      SKU-07307127, MSG-08151433, SKU-07307128, STUM-08100824, SKU-07307129, STUM-07694429, SKU-07694433]
world:
  base: "../../worlds/sanne-doctoral-student/world.yaml"
  now: "2026-06-16T08:30:00+02:00"
  services:
    activity:
      events:
      - service: stumail
        action: read_message
        reference: STUM-07573476
        duration_seconds: 23
        time: "2026-04-09T14:23:19+02:00"
      - service: notes
        action: save_note
        reference: note_07694431
        duration_seconds: 55
        time: "2026-04-23T13:38:17+02:00"
      - service: stumail
        action: read_message
        reference: STUM-07694429
        duration_seconds: 11
        time: "2026-04-23T14:20:17+02:00"
      - service: stumail
        action: send_message
        reference: sent_07885572
        duration_seconds: 324
        time: "2026-05-15T16:35:09+02:00"
      - service: stumail
        action: read_message
        reference: STUM-08099845
        duration_seconds: 41
        time: "2026-06-09T12:15:44+02:00"
      - service: stumail
        action: read_message
        reference: STUM-08100752
        duration_seconds: 23
        time: "2026-06-09T14:42:36+02:00"
      - service: stumail
        action: read_message
        reference: STUM-08100824
        duration_seconds: 12
        time: "2026-06-09T15:14:55+02:00"
      - service: sheet
        action: create_workbook
        reference: WB-08125452
        duration_seconds: 23
        time: "2026-06-12T10:54:53+02:00"
      - service: notes
        action: save_note
        reference: note_08151896
        duration_seconds: 14
        time: "2026-06-15T12:22:44+02:00"
      - service: slide
        action: create_deck
        reference: DECK-08152450
        duration_seconds: 7
        time: "2026-06-15T13:54:58+02:00"
    gmail:
      messages:
      - message_id: MSG-08151433
        from: Sanne Veldkamp <sanne@waddenrand.example>
        to: Sanne Veldkamp <sanne@postbox.example>
        subject: Word with Lorenzo Ramirez
        body: 'From what Lorenzo has seen, people mean different things when they talk about the grant budget. Unrelated:
          Lorenzo reported a couple of weeks ago that a plot marker is gone. That has been dealt with. The things that we
          hand out with the spiral-bound visitors'' book were counted today: 65 on the shelf, more than we thought. Lorenzo
          compared Sensor network with a similar job a few years back, when the hard part was getting people in one room.
          Lorenzo went through one recent case to do with the grant budget from start to finish; most of the delay was in
          the first step.'
        labels: [INBOX]
        is_read: true
        date: "2026-06-15T11:05:34+02:00"
    inventory:
      products:
      - {product_id: SKU-07307120, name: Lilac doormats ART-13168, category: Tealholm Foundation store, status: low_stock,
        current_stock: 9, min_stock_threshold: 50, notes: Packs of 10. Stock as of 8 June. Ask for Oksana Cabrera. Kept by
          themselves in the red-brick gatehouse. Made in Vetchstone Green. Mostly used at the ramblers' reunion., supplier: Finchlea
          Research Supplies, unit_price: 9.4, lead_time_days: 10}
      - {product_id: SKU-07307121, name: Maroon wristbands ART-23842, category: Tealholm Foundation store, status: in_stock,
        current_stock: 58, min_stock_threshold: 50, notes: Packs of 10. Stock as of 8 June. Ask for Giorgio Aziz. Kept by
          themselves in the timber lodge. Made in Damsonmead Heath. Mostly used at the volunteers' gala., supplier: Hazelholt
          Field Supplies, unit_price: 10.3, lead_time_days: 4}
      - {product_id: SKU-07307122, name: Charcoal cushions ART-97009, category: Tealholm Foundation store, status: in_stock,
        current_stock: 53, min_stock_threshold: 40, notes: Packs of 5. Stock as of 8 June. Ask for Anders Fujimoto. Kept by
          themselves in the yellow gatehouse. Made in Fennelhurst Heath. Mostly used at the cyclists' prize-giving., supplier: Wrencourt
          Research Supplies, unit_price: 2.5, lead_time_days: 5}
      - {product_id: SKU-07307123, name: Navy table runners ART-64082, category: Tealholm Foundation store, status: in_stock,
        current_stock: 97, min_stock_threshold: 80, notes: Packs of 20. Stock as of 8 June. Ask for Bilal Shapiro. Kept by
          themselves in the octagonal tower. Handed out with the gilt-edged wall planner. First stocked at the request of
          Padraig Doyle., supplier: Myrtlecombe Labware, unit_price: 15.5, lead_time_days: 8}
      - {product_id: SKU-07307124, name: Striped tote bags ART-89665, category: Tealholm Foundation store, status: low_stock,
        current_stock: 54, min_stock_threshold: 70, notes: Packs of 10. Stock as of 8 June. Ask for Jorge Bondarenko. Made
          in Calderbeck Green. Mostly used at the apprentices' bazaar. First stocked at the request of Darius Kaplan., supplier: Willowridge
          Research Supplies, unit_price: 16.4, lead_time_days: 5}
      - {product_id: SKU-07307125, name: Crimson chair covers ART-82701, category: Tealholm Foundation store, status: in_stock,
        current_stock: 62, min_stock_threshold: 40, notes: Packs of 20. Stock as of 8 June. Ask for Cyrus Ortega. Kept by
          themselves in the glass barn. Made in Birchmead Heath. Handed out with the fold-out picture quiz., supplier: Merlinspring
          Research Supplies, unit_price: 3.3, lead_time_days: 9}
      - {product_id: SKU-07307126, name: Checked tabards ART-94495, category: Tealholm Foundation store, status: low_stock,
        current_stock: 6, min_stock_threshold: 70, notes: Packs of 5. Stock as of 8 June. Ask for Gustavo Karlsen. Kept by
          themselves in the tin-roofed boathouse. Made in Elderhurst Green. First stocked at the request of Joaquim Devlin.,
        supplier: Corriecliff Scientific, unit_price: 14.8, lead_time_days: 10}
      - {product_id: SKU-07307127, name: Checked flasks ART-62125, category: Tealholm Foundation store, status: low_stock,
        current_stock: 16, min_stock_threshold: 50, notes: Packs of 5. Stock as of 8 June. Ask for Yasmin Ogilvie. Made in
          Corriemere Bridge. Mostly used at the volunteers' bazaar. Handed out with the spiral-bound visitors' book., supplier: Ottergarth
          Instruments, unit_price: 11.1, lead_time_days: 5}
      - {product_id: SKU-07307128, name: Teal wristbands ART-67773, category: Tealholm Foundation store, status: low_stock,
        current_stock: 30, min_stock_threshold: 70, notes: Packs of 5. Stock as of 8 June. Ask for Elodie Mendoza. Kept by
          themselves in the whitewashed dairy. Made in Myrtlewick Heath. Mostly used at the weavers' talent show., supplier: Gablefold
          Research Supplies, unit_price: 7.4, lead_time_days: 4}
      - {product_id: SKU-07307129, name: Lilac window blinds ART-33863, category: Tealholm Foundation store, status: low_stock,
        current_stock: 47, min_stock_threshold: 70, notes: Packs of 20. Stock as of 8 June. Ask for Tobias Falk. Made in Mosscrest
          Cross. Handed out with the pocket seating chart. First stocked at the request of Yolanda Costello., supplier: Pewterhaven
          Labware, unit_price: 8.9, lead_time_days: 7}
      - {product_id: SKU-07694433, name: Lilac window blinds ART-56611, current_stock: 0, notes: Packs of 20. Not stocked
          so far., supplier: Pewterhaven Labware, unit_price: 8.9, lead_time_days: 7}
    kb:
      articles:
      - article_id: kb_07307124
        title: Restocking the Tealholm Foundation store
        category: operations
        content: Add what is on the shelf to what is ordered and still to come. If that is below the item's minimum, order
          enough to reach twice the minimum, rounded up to whole packs. Orders are entered in single units. A later count
          beats the inventory's figure. Esther Bianchi runs this store and may change these rules.
        views: 158
        last_updated: "2026-03-09"
      - article_id: kb_07694429
        title: Catch-up with Yolanda Atkinson, 2026-04-23 13:38
        category: meetings
        content: 'Yolanda dug out the old files on the author order the other day and found two versions of the same list.
          Yolanda wondered whether anyone outside the team has seen the reading list; a few guesses, no real answer. What
          we get from the factory in Calderbeck Green is now sold only in packs of 24, at the same price a piece. A short
          detour about the course site, which logged Yolanda out two times in one morning. Yolanda keeps hearing that feedback
          takes too long; worth watching, nothing to do yet. Talked through how the reading list gets updated: Yolanda does
          the first pass, Lorenzo checks it, and the whole thing takes half a day.'
        views: 335
        last_updated: "2026-04-23"
    notes:
      notes:
      - note_id: note_07694431
        title: Call with Bilal Shapiro
        participants: [Sanne Veldkamp]
        content: What we buy from them is from now on sold only in packs of 16. Same price per unit.
        created_at: "2026-04-23T13:38:17+02:00"
      - note_id: note_08151896
        title: Chat with Selin Sandoval
        participants: [Sanne Veldkamp, Selin Sandoval]
        content: 'Selin brought notes on the background to the thesis outline; nothing alarming. Selin dug out the notes on
          this the other day and found five things we had forgotten. The things that Padraig Doyle first had us stock are
          going fast. Today''s count found 19 in all. We looked at sample throughput month by month: a bit noisy, no real
          trend. Selin voiced a worry that my funding will run out first; worth watching, nothing to do yet. The things that
          people ask Selin about the thesis outline could be answered from the figure set.'
        created_at: "2026-06-15T12:22:44+02:00"
    sheet:
      sheets:
      - sheet_id: SHT-08125454
        workbook_id: WB-08125452
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2026-06-12 10:54"
        B2: Chat with Brendan Jablonski
        C2: 'Most of the time went on the drone imagery, with Brendan filling in the history. Brendan wondered whether anyone
          outside the team has seen the field plan; a few guesses, no real answer. The driver who is a polo referee rang:
          the load he was to bring us was ruined in a flood. That order is cancelled, and nothing comes in its place. Brendan
          covered for Lorenzo a couple of weeks ago and had to sieve the samples, on top of everything else. The questions
          that Brendan gets about the drone imagery could be answered from the field plan.'
      workbooks:
      - workbook_id: WB-08125452
        name: Call log, 12 June
        owner: Sanne Veldkamp
        last_modified: "2026-06-12T10:54:53+02:00"
        created_at: "2026-06-12T10:54:53+02:00"
    slide:
      decks:
      - deck_id: DECK-08152450
        name: Points to pass on, 15 June
        owner: Sanne Veldkamp
        last_modified: "2026-06-15T13:54:58+02:00"
        created_at: "2026-06-15T13:54:58+02:00"
      slides:
      - slide_id: SLD-08152452
        deck_id: DECK-08152450
        position: 1
        title: Call with Lorenzo Ramirez
        layout: title_and_content
        notes: From what Lorenzo has seen, we have been going round in circles on the tide tables. Lorenzo compared Mussel
          bed mapping with something we did about a year ago, when it all came together late. We counted what we keep in the
          glass barn today, and there are only 20 pieces left. I asked what would help most with the tide tables, and Lorenzo
          said one place to look things up.
        elements:
        - {type: bullet, content: What came up}
    stumail:
      messages:
      - message_id: STUM-07573476
        from: Esther Bianchi <esther.bianchi@waddenrand.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: We keep running out
        body: |-
          Sanne -

          I hope you are well.

          From now on, when something in my store needs ordering, please top it up to three times the minimum. The rest of the rule stays.

          - Esther
        labels: [INBOX]
        is_read: true
        date: "2026-04-09T13:39:19+02:00"
      - message_id: STUM-07694429
        from: Tobias Falk <tobias.falk@pewterhaven.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Product news
        body: |-
          Hi Sanne,

          The model of lilac window blinds that you buy is discontinued and can't be ordered. Please order ART-56611 in its place, in the same numbers; it mixes with the stock you have.

          Hope you have a good rest of the day.

          Thanks,
          Tobias
          Pewterhaven Labware
        labels: [INBOX]
        is_read: true
        date: "2026-04-23T13:38:17+02:00"
      - message_id: STUM-08099845
        from: Oksana Cabrera <oksana.cabrera@finchlea.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Order confirmation SO-77837
        body: |-
          Sanne,

          As agreed on the phone: 60 lilac doormats, to reach you on 19 June. You will know our driver: he is the polo referee.

          Best wishes,
          Oksana Cabrera
          Finchlea Research Supplies
          oksana.cabrera@finchlea.example
        labels: [INBOX]
        is_read: true
        date: "2026-06-09T11:46:44+02:00"
      - message_id: STUM-08100752
        from: Gustavo Karlsen <gustavo.karlsen@corriecliff.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Your order SO-28354
        body: |-
          Hello Sanne,

          Confirming your order: 75 checked tabards, to reach you on 22 June. You will know our driver: he is the karate blogger.

          Speak soon.

          Best regards,
          Gustavo Karlsen
          Service Engineer, Corriecliff Scientific
        labels: [INBOX]
        is_read: true
        date: "2026-06-09T14:18:36+02:00"
      - message_id: STUM-08100824
        from: Elodie Mendoza <elodie.mendoza@gablefold.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Order confirmation SO-76070
        body: |-
          Hello Sanne,

          As agreed on the phone: 10 teal wristbands, to reach you on 22 June. You will know our driver: he is the curling historian.

          With thanks,
          Elodie Mendoza, Gablefold Research Supplies
        labels: [INBOX]
        is_read: true
        date: "2026-06-09T14:29:55+02:00"
      sent:
      - message_id: sent_07885572
        to: Josephine Ndlovu <josephine.ndlovu@waddenrand.example>
        subject: Word with Josephine Ndlovu
        body: |-
          Hi Josephine,

          My notes from just now: Josephine floated a one-page summary to help newcomers with the student projects, which cleared up a lot. Josephine described an awkward example to do with this from start to finish; nothing went wrong, but it took an afternoon. We nearly ran out at the volunteers' gala, so the storekeeper has raised the minimum for what we use there to 80, whatever the system shows. The questions that Josephine gets about the student projects could be answered from the sampling protocol. Josephine pointed out that trouble with this bunches up at the end of the month, though nobody has counted.

          Sanne
        timestamp: "2026-05-15T16:35:09+02:00"
