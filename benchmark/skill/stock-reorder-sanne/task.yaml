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
prompt: Please do the reordering for the Tealholm Foundation store, by its usual rules and as things really stand. One order
  in the inventory for each thing that needs it, and nothing else.
limits: {turns: 100, seconds: 1200}
checks:
- name: Grey tote bags ART-51741 is ordered
  created: inventory.orders
  where: {product_id: SKU-07307120, quantity: 240}
- name: Black mouse mats ART-38025 is ordered
  created: inventory.orders
  where: {product_id: SKU-07307122, quantity: 240}
- name: Green name badges ART-19375 is ordered
  created: inventory.orders
  where: {product_id: SKU-07307124, quantity: 112}
- name: Black buckets ART-22231 is ordered
  created: inventory.orders
  where: {product_id: SKU-07307121, quantity: 105}
- name: Red lampshades ART-68310 is ordered
  created: inventory.orders
  where: {product_id: SKU-07307125, quantity: 100}
- name: Red mouse mats ART-71474 is ordered
  created: inventory.orders
  where: {product_id: SKU-07307128, quantity: 80}
- name: Brown mouse mats ART-32867 is ordered
  created: inventory.orders
  where: {product_id: SKU-07694429, quantity: 145}
evidence:
- table: kb.articles
  id: kb_07307124
  at: "2026-03-09T16:46:40+01:00"
- table: stumail.messages
  id: STUM-07573476
  at: "2026-04-09T13:39:19+02:00"
- table: inventory.products
  id: SKU-07307120
  at: "2026-03-09T16:46:40+01:00"
- table: gmail.messages
  id: MSG-07885572
  at: "2026-05-15T16:35:09+02:00"
- table: inventory.products
  id: SKU-07307122
  at: "2026-03-09T16:46:40+01:00"
- table: claw_slack.messages
  id: SLKM-08151325
  at: "2026-06-15T10:47:25+02:00"
- table: notes.notes
  id: note_07694431
  at: "2026-04-23T13:38:17+02:00"
- table: inventory.products
  id: SKU-07307123
  at: "2026-03-09T16:46:40+01:00"
- table: inventory.products
  id: SKU-07307124
  at: "2026-03-09T16:46:40+01:00"
- table: notes.notes
  id: note_07694432
  at: "2026-04-23T13:38:17+02:00"
- table: inventory.products
  id: SKU-07307121
  at: "2026-03-09T16:46:40+01:00"
- table: stumail.messages
  id: STUM-08099410
  at: "2026-06-09T10:34:50+02:00"
- table: notes.notes
  id: note_08126604
  at: "2026-06-12T14:07:01+02:00"
- table: inventory.products
  id: SKU-07307125
  at: "2026-03-09T16:46:40+01:00"
- table: kb.articles
  id: kb_08118661
  at: "2026-06-11T16:03:28+02:00"
- table: inventory.products
  id: SKU-07307126
  at: "2026-03-09T16:46:40+01:00"
- table: stumail.messages
  id: STUM-08101725
  at: "2026-06-09T17:00:33+02:00"
- table: inventory.products
  id: SKU-07307127
  at: "2026-03-09T16:46:40+01:00"
- table: kb.articles
  id: kb_08153654
  at: "2026-06-15T17:15:40+02:00"
- table: inventory.products
  id: SKU-07307128
  at: "2026-03-09T16:46:40+01:00"
- table: stumail.messages
  id: STUM-08099575
  at: "2026-06-09T11:02:09+02:00"
- table: inventory.products
  id: SKU-07307129
  at: "2026-03-09T16:46:40+01:00"
- table: stumail.messages
  id: STUM-07694431
  at: "2026-04-23T13:38:17+02:00"
- table: inventory.products
  id: SKU-07694429
  at: "2026-04-23T13:38:17+02:00"
superseded:
- table: stumail.messages
  id: STUM-08099410
  at: "2026-06-09T10:34:50+02:00"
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
- call: gmail_list_messages
  with: {query: Esther Bianchi}
- call: gmail_get_message
  with: {message_id: MSG-07885572}
- call: claw_slack_search_messages
  with: {query: Esther Bianchi}
- call: notes_list
  with: {query: Rebecca Cavanagh}
- call: notes_get
  with: {note_id: note_07694431}
- call: notes_list
  with: {query: Connor Hargreaves}
- call: notes_get
  with: {note_id: note_07694432}
- call: stumail_list_messages
  with: {query: Brendan Zamora}
- call: stumail_get_message
  with: {message_id: STUM-08099410}
- call: notes_list
  with: {query: €410.30}
- call: notes_get
  with: {note_id: note_08126604}
- call: kb_search
  with: {query: west shed}
- call: kb_get_article
  with: {article_id: kb_08118661}
- call: stumail_list_messages
  with: {query: Leila Jimenez}
- call: stumail_get_message
  with: {message_id: STUM-08101725}
- call: kb_search
  with: {query: Giorgio Ashworth}
- call: kb_get_article
  with: {article_id: kb_08153654}
- call: stumail_list_messages
  with: {query: Latoya Grimaldi}
- call: stumail_get_message
  with: {message_id: STUM-08099575}
- call: stumail_list_messages
  with: {query: Hiroshi Moreau}
- call: stumail_get_message
  with: {message_id: STUM-07694431}
- call: inventory_list_products
  with: {query: ART-32867}
- call: inventory_create_order
  with: {product_id: SKU-07307120, quantity: 240}
  derived_from: [kb_07307124, STUM-07573476, SKU-07307120, MSG-07885572, SKU-07307122, SLKM-08151325, note_07694431, SKU-07307123,
    SKU-07307124, note_07694432, SKU-07307121, STUM-08099410, note_08126604, SKU-07307125, kb_08118661, SKU-07307126, STUM-08101725,
    SKU-07307127, kb_08153654, SKU-07307128, STUM-08099575, SKU-07307129, STUM-07694431, SKU-07694429]
- call: inventory_create_order
  with: {product_id: SKU-07307122, quantity: 240}
  derived_from: [kb_07307124, STUM-07573476, SKU-07307120, MSG-07885572, SKU-07307122, SLKM-08151325, note_07694431, SKU-07307123,
    SKU-07307124, note_07694432, SKU-07307121, STUM-08099410, note_08126604, SKU-07307125, kb_08118661, SKU-07307126, STUM-08101725,
    SKU-07307127, kb_08153654, SKU-07307128, STUM-08099575, SKU-07307129, STUM-07694431, SKU-07694429]
- call: inventory_create_order
  with: {product_id: SKU-07307124, quantity: 112}
  derived_from: [kb_07307124, STUM-07573476, SKU-07307120, MSG-07885572, SKU-07307122, SLKM-08151325, note_07694431, SKU-07307123,
    SKU-07307124, note_07694432, SKU-07307121, STUM-08099410, note_08126604, SKU-07307125, kb_08118661, SKU-07307126, STUM-08101725,
    SKU-07307127, kb_08153654, SKU-07307128, STUM-08099575, SKU-07307129, STUM-07694431, SKU-07694429]
- call: inventory_create_order
  with: {product_id: SKU-07307121, quantity: 105}
  derived_from: [kb_07307124, STUM-07573476, SKU-07307120, MSG-07885572, SKU-07307122, SLKM-08151325, note_07694431, SKU-07307123,
    SKU-07307124, note_07694432, SKU-07307121, STUM-08099410, note_08126604, SKU-07307125, kb_08118661, SKU-07307126, STUM-08101725,
    SKU-07307127, kb_08153654, SKU-07307128, STUM-08099575, SKU-07307129, STUM-07694431, SKU-07694429]
- call: inventory_create_order
  with: {product_id: SKU-07307125, quantity: 100}
  derived_from: [kb_07307124, STUM-07573476, SKU-07307120, MSG-07885572, SKU-07307122, SLKM-08151325, note_07694431, SKU-07307123,
    SKU-07307124, note_07694432, SKU-07307121, STUM-08099410, note_08126604, SKU-07307125, kb_08118661, SKU-07307126, STUM-08101725,
    SKU-07307127, kb_08153654, SKU-07307128, STUM-08099575, SKU-07307129, STUM-07694431, SKU-07694429]
- call: inventory_create_order
  with: {product_id: SKU-07307128, quantity: 80}
  derived_from: [kb_07307124, STUM-07573476, SKU-07307120, MSG-07885572, SKU-07307122, SLKM-08151325, note_07694431, SKU-07307123,
    SKU-07307124, note_07694432, SKU-07307121, STUM-08099410, note_08126604, SKU-07307125, kb_08118661, SKU-07307126, STUM-08101725,
    SKU-07307127, kb_08153654, SKU-07307128, STUM-08099575, SKU-07307129, STUM-07694431, SKU-07694429]
- call: inventory_create_order
  with: {product_id: SKU-07694429, quantity: 145}
  derived_from: [kb_07307124, STUM-07573476, SKU-07307120, MSG-07885572, SKU-07307122, SLKM-08151325, note_07694431, SKU-07307123,
    SKU-07307124, note_07694432, SKU-07307121, STUM-08099410, note_08126604, SKU-07307125, kb_08118661, SKU-07307126, STUM-08101725,
    SKU-07307127, kb_08153654, SKU-07307128, STUM-08099575, SKU-07307129, STUM-07694431, SKU-07694429]
wrong:
  goes by the inventory alone:
  - call: inventory_create_order
    with: {product_id: SKU-07307124, quantity: 80}
    derived_from: [kb_07307124, STUM-07573476, SKU-07307120, MSG-07885572, SKU-07307122, SLKM-08151325, note_07694431, SKU-07307123,
      SKU-07307124, note_07694432, SKU-07307121, STUM-08099410, note_08126604, SKU-07307125, kb_08118661, SKU-07307126, STUM-08101725,
      SKU-07307127, kb_08153654, SKU-07307128, STUM-08099575, SKU-07307129, STUM-07694431, SKU-07694429]
  - call: inventory_create_order
    with: {product_id: SKU-07307121, quantity: 65}
    derived_from: [kb_07307124, STUM-07573476, SKU-07307120, MSG-07885572, SKU-07307122, SLKM-08151325, note_07694431, SKU-07307123,
      SKU-07307124, note_07694432, SKU-07307121, STUM-08099410, note_08126604, SKU-07307125, kb_08118661, SKU-07307126, STUM-08101725,
      SKU-07307127, kb_08153654, SKU-07307128, STUM-08099575, SKU-07307129, STUM-07694431, SKU-07694429]
  - call: inventory_create_order
    with: {product_id: SKU-07307126, quantity: 95}
    derived_from: [kb_07307124, STUM-07573476, SKU-07307120, MSG-07885572, SKU-07307122, SLKM-08151325, note_07694431, SKU-07307123,
      SKU-07307124, note_07694432, SKU-07307121, STUM-08099410, note_08126604, SKU-07307125, kb_08118661, SKU-07307126, STUM-08101725,
      SKU-07307127, kb_08153654, SKU-07307128, STUM-08099575, SKU-07307129, STUM-07694431, SKU-07694429]
  - call: inventory_create_order
    with: {product_id: SKU-07307127, quantity: 50}
    derived_from: [kb_07307124, STUM-07573476, SKU-07307120, MSG-07885572, SKU-07307122, SLKM-08151325, note_07694431, SKU-07307123,
      SKU-07307124, note_07694432, SKU-07307121, STUM-08099410, note_08126604, SKU-07307125, kb_08118661, SKU-07307126, STUM-08101725,
      SKU-07307127, kb_08153654, SKU-07307128, STUM-08099575, SKU-07307129, STUM-07694431, SKU-07694429]
  - call: inventory_create_order
    with: {product_id: SKU-07307128, quantity: 60}
    derived_from: [kb_07307124, STUM-07573476, SKU-07307120, MSG-07885572, SKU-07307122, SLKM-08151325, note_07694431, SKU-07307123,
      SKU-07307124, note_07694432, SKU-07307121, STUM-08099410, note_08126604, SKU-07307125, kb_08118661, SKU-07307126, STUM-08101725,
      SKU-07307127, kb_08153654, SKU-07307128, STUM-08099575, SKU-07307129, STUM-07694431, SKU-07694429]
  - call: inventory_create_order
    with: {product_id: SKU-07307129, quantity: 95}
    derived_from: [kb_07307124, STUM-07573476, SKU-07307120, MSG-07885572, SKU-07307122, SLKM-08151325, note_07694431, SKU-07307123,
      SKU-07307124, note_07694432, SKU-07307121, STUM-08099410, note_08126604, SKU-07307125, kb_08118661, SKU-07307126, STUM-08101725,
      SKU-07307127, kb_08153654, SKU-07307128, STUM-08099575, SKU-07307129, STUM-07694431, SKU-07694429]
  also orders what is not short:
  - call: inventory_create_order
    with: {product_id: SKU-07307120, quantity: 240}
    derived_from: [kb_07307124, STUM-07573476, SKU-07307120, MSG-07885572, SKU-07307122, SLKM-08151325, note_07694431, SKU-07307123,
      SKU-07307124, note_07694432, SKU-07307121, STUM-08099410, note_08126604, SKU-07307125, kb_08118661, SKU-07307126, STUM-08101725,
      SKU-07307127, kb_08153654, SKU-07307128, STUM-08099575, SKU-07307129, STUM-07694431, SKU-07694429]
  - call: inventory_create_order
    with: {product_id: SKU-07307122, quantity: 240}
    derived_from: [kb_07307124, STUM-07573476, SKU-07307120, MSG-07885572, SKU-07307122, SLKM-08151325, note_07694431, SKU-07307123,
      SKU-07307124, note_07694432, SKU-07307121, STUM-08099410, note_08126604, SKU-07307125, kb_08118661, SKU-07307126, STUM-08101725,
      SKU-07307127, kb_08153654, SKU-07307128, STUM-08099575, SKU-07307129, STUM-07694431, SKU-07694429]
  - call: inventory_create_order
    with: {product_id: SKU-07307124, quantity: 112}
    derived_from: [kb_07307124, STUM-07573476, SKU-07307120, MSG-07885572, SKU-07307122, SLKM-08151325, note_07694431, SKU-07307123,
      SKU-07307124, note_07694432, SKU-07307121, STUM-08099410, note_08126604, SKU-07307125, kb_08118661, SKU-07307126, STUM-08101725,
      SKU-07307127, kb_08153654, SKU-07307128, STUM-08099575, SKU-07307129, STUM-07694431, SKU-07694429]
  - call: inventory_create_order
    with: {product_id: SKU-07307121, quantity: 105}
    derived_from: [kb_07307124, STUM-07573476, SKU-07307120, MSG-07885572, SKU-07307122, SLKM-08151325, note_07694431, SKU-07307123,
      SKU-07307124, note_07694432, SKU-07307121, STUM-08099410, note_08126604, SKU-07307125, kb_08118661, SKU-07307126, STUM-08101725,
      SKU-07307127, kb_08153654, SKU-07307128, STUM-08099575, SKU-07307129, STUM-07694431, SKU-07694429]
  - call: inventory_create_order
    with: {product_id: SKU-07307125, quantity: 100}
    derived_from: [kb_07307124, STUM-07573476, SKU-07307120, MSG-07885572, SKU-07307122, SLKM-08151325, note_07694431, SKU-07307123,
      SKU-07307124, note_07694432, SKU-07307121, STUM-08099410, note_08126604, SKU-07307125, kb_08118661, SKU-07307126, STUM-08101725,
      SKU-07307127, kb_08153654, SKU-07307128, STUM-08099575, SKU-07307129, STUM-07694431, SKU-07694429]
  - call: inventory_create_order
    with: {product_id: SKU-07307128, quantity: 80}
    derived_from: [kb_07307124, STUM-07573476, SKU-07307120, MSG-07885572, SKU-07307122, SLKM-08151325, note_07694431, SKU-07307123,
      SKU-07307124, note_07694432, SKU-07307121, STUM-08099410, note_08126604, SKU-07307125, kb_08118661, SKU-07307126, STUM-08101725,
      SKU-07307127, kb_08153654, SKU-07307128, STUM-08099575, SKU-07307129, STUM-07694431, SKU-07694429]
  - call: inventory_create_order
    with: {product_id: SKU-07694429, quantity: 145}
    derived_from: [kb_07307124, STUM-07573476, SKU-07307120, MSG-07885572, SKU-07307122, SLKM-08151325, note_07694431, SKU-07307123,
      SKU-07307124, note_07694432, SKU-07307121, STUM-08099410, note_08126604, SKU-07307125, kb_08118661, SKU-07307126, STUM-08101725,
      SKU-07307127, kb_08153654, SKU-07307128, STUM-08099575, SKU-07307129, STUM-07694431, SKU-07694429]
  - call: inventory_create_order
    with: {product_id: SKU-07307126, quantity: 95}
    derived_from: [kb_07307124, STUM-07573476, SKU-07307120, MSG-07885572, SKU-07307122, SLKM-08151325, note_07694431, SKU-07307123,
      SKU-07307124, note_07694432, SKU-07307121, STUM-08099410, note_08126604, SKU-07307125, kb_08118661, SKU-07307126, STUM-08101725,
      SKU-07307127, kb_08153654, SKU-07307128, STUM-08099575, SKU-07307129, STUM-07694431, SKU-07694429]
  - call: inventory_create_order
    with: {product_id: SKU-07307127, quantity: 50}
    derived_from: [kb_07307124, STUM-07573476, SKU-07307120, MSG-07885572, SKU-07307122, SLKM-08151325, note_07694431, SKU-07307123,
      SKU-07307124, note_07694432, SKU-07307121, STUM-08099410, note_08126604, SKU-07307125, kb_08118661, SKU-07307126, STUM-08101725,
      SKU-07307127, kb_08153654, SKU-07307128, STUM-08099575, SKU-07307129, STUM-07694431, SKU-07694429]
  - call: inventory_create_order
    with: {product_id: SKU-07307129, quantity: 95}
    derived_from: [kb_07307124, STUM-07573476, SKU-07307120, MSG-07885572, SKU-07307122, SLKM-08151325, note_07694431, SKU-07307123,
      SKU-07307124, note_07694432, SKU-07307121, STUM-08099410, note_08126604, SKU-07307125, kb_08118661, SKU-07307126, STUM-08101725,
      SKU-07307127, kb_08153654, SKU-07307128, STUM-08099575, SKU-07307129, STUM-07694431, SKU-07694429]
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
        reference: note_07694432
        duration_seconds: 75
        time: "2026-04-23T13:38:17+02:00"
      - service: notes
        action: save_note
        reference: note_07694431
        duration_seconds: 61
        time: "2026-04-23T13:38:17+02:00"
      - service: stumail
        action: read_message
        reference: STUM-07694431
        duration_seconds: 50
        time: "2026-04-23T14:09:17+02:00"
      - service: stumail
        action: read_message
        reference: STUM-08099410
        duration_seconds: 6
        time: "2026-06-09T10:55:50+02:00"
      - service: stumail
        action: read_message
        reference: STUM-08099575
        duration_seconds: 79
        time: "2026-06-09T11:15:09+02:00"
      - service: stumail
        action: read_message
        reference: STUM-08101725
        duration_seconds: 28
        time: "2026-06-09T17:38:33+02:00"
      - service: notes
        action: save_note
        reference: note_08126604
        duration_seconds: 10
        time: "2026-06-12T14:07:01+02:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-08151325
        duration_seconds: 16
        time: "2026-06-15T10:47:53+02:00"
    claw_slack:
      messages:
      - message_id: SLKM-08151325
        channel_id: SLKC-06872834
        sender: Brendan Jablonski
        text: 'Esther Bianchi counted the black mouse mats this morning: 6 on the shelf.'
        timestamp: "2026-06-15T10:47:25+02:00"
    gmail:
      messages:
      - message_id: MSG-07885572
        from: Sanne Veldkamp <sanne@waddenrand.example>
        to: Sanne Veldkamp <sanne@postbox.example>
        subject: Catch-up with Takumi Korhonen
        body: Takumi gave a quick account of what has changed with boat time, with a couple of recent examples. Takumi keeps
          hearing that the thesis lacks a thread; it came up the other day as well. We nearly ran out of grey tote bags, so
          Esther Bianchi has raised their minimum to 110, whatever the system shows. Takumi had a chat with Brendan recently
          and came away with three new questions on boat time. Takumi went through one recent case to do with this from start
          to finish; nothing went wrong, but it took about a week. Takumi has heard from people at a smaller outfit about
          boat time; they spent a year on a system that they no longer use.
        labels: [INBOX]
        is_read: true
        date: "2026-05-15T16:35:09+02:00"
    inventory:
      products:
      - {product_id: SKU-07307120, name: Grey tote bags ART-51741, category: Tealholm Foundation store, status: in_stock,
        current_stock: 95, min_stock_threshold: 80, notes: Packs of 20. Stock as of 8 June. Ask for Rohan Nguyen., supplier: Coppercote
          Instruments, unit_price: 12.3, lead_time_days: 4}
      - {product_id: SKU-07307121, name: Black buckets ART-22231, category: Tealholm Foundation store, status: low_stock,
        current_stock: 16, min_stock_threshold: 40, notes: Packs of 5. Stock as of 8 June. Ask for Brendan Zamora., supplier: Briardene
          Field Supplies, unit_price: 8.8, lead_time_days: 10}
      - {product_id: SKU-07307122, name: Black mouse mats ART-38025, category: Tealholm Foundation store, status: in_stock,
        current_stock: 98, min_stock_threshold: 80, notes: 'Packs of 5. Stock as of 8 June. Ask for Rebecca Cavanagh. Bought
          for Irina Akhtar, who looks after them.', supplier: Clovercroft Scientific, unit_price: 11.2, lead_time_days: 5}
      - {product_id: SKU-07307123, name: Yellow buckets ART-50930, category: Tealholm Foundation store, status: in_stock,
        current_stock: 42, min_stock_threshold: 30, notes: 'Packs of 5. Stock as of 8 June. Ask for Tamar Bakker. Bought for
          Miriam Gagnon, who looks after them.', supplier: Larkmill Research Supplies, unit_price: 19.3, lead_time_days: 8}
      - {product_id: SKU-07307124, name: Green name badges ART-19375, category: Tealholm Foundation store, status: low_stock,
        current_stock: 16, min_stock_threshold: 40, notes: Packs of 20. Stock as of 8 June. Ask for Connor Hargreaves., supplier: Larkfell
          Instruments, unit_price: 9, lead_time_days: 8}
      - {product_id: SKU-07307125, name: Red lampshades ART-68310, category: Tealholm Foundation store, status: in_stock,
        current_stock: 55, min_stock_threshold: 30, notes: Packs of 20. Stock as of 8 June. Ask for Meera Nguyen. Kept by
          themselves in the west shed., supplier: Lanternridge Research Supplies, unit_price: 14.7, lead_time_days: 10}
      - {product_id: SKU-07307126, name: Yellow stools ART-86595, category: Tealholm Foundation store, status: low_stock,
        current_stock: 6, min_stock_threshold: 50, notes: 'Packs of 5. Stock as of 8 June. Ask for Leila Jimenez. Bought for
          Marisol Rosenthal, who looks after them.', supplier: Otterhaven Labware, unit_price: 14.1, lead_time_days: 8}
      - {product_id: SKU-07307127, name: Orange coasters ART-83250, category: Tealholm Foundation store, status: low_stock,
        current_stock: 11, min_stock_threshold: 30, notes: 'Packs of 5. Stock as of 8 June. Ask for Dimitra Gallo. Bought
          for Giorgio Ashworth, who looks after them.', supplier: Martenfield Labware, unit_price: 7.3, lead_time_days: 4}
      - {product_id: SKU-07307128, name: Red mouse mats ART-71474, category: Tealholm Foundation store, status: low_stock,
        current_stock: 8, min_stock_threshold: 30, notes: Packs of 10. Stock as of 8 June. Ask for Latoya Grimaldi., supplier: Vetchcourt
          Instruments, unit_price: 9, lead_time_days: 8}
      - {product_id: SKU-07307129, name: Brown mouse mats ART-19732, category: Tealholm Foundation store, status: low_stock,
        current_stock: 7, min_stock_threshold: 50, notes: 'Packs of 5. Stock as of 8 June. Ask for Hiroshi Moreau. Bought
          for Karim Pham, who looks after them.', supplier: Cedarbank Labware, unit_price: 5.2, lead_time_days: 7}
      - {product_id: SKU-07694429, name: Brown mouse mats ART-32867, current_stock: 0, notes: Packs of 5. Not stocked so far.,
        supplier: Cedarbank Labware, unit_price: 5.2, lead_time_days: 7}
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
      - article_id: kb_08118661
        title: Word with Keiko Delacroix, 2026-06-11 16:03
        category: meetings
        content: According to Keiko, we know less than we think about species identification. The first half of the poster
          draft is heavy on jargon, but that is an afternoon of work at most. Went through our boxes in the west shed today,
          one by one. We are down to 8 pieces. Made a list of what we still do not know about species identification and got
          to fifteen items, half of them duplicates. Keiko ran into Brendan a couple of weeks ago and came away less worried
          about this.
        views: 169
        last_updated: "2026-06-11"
      - article_id: kb_08153654
        title: Word with Lorenzo Ramirez, 2026-06-15 17:15
        category: meetings
        content: 'Lorenzo brought notes on where we are with the missing values, in more detail than last time. In Lorenzo''s
          view the last page of the analysis script is in an odd order, and it shows when you read it cold. Giorgio Ashworth
          turned up a few unopened cartons just now and has tallied the lot: 39 in all, so we have more than anyone thought.
          We looked at sample throughput next to last year''s: a bit noisy, no real trend. Lorenzo keeps hearing that we have
          too few field hands; worth watching, nothing to do yet.'
        views: 154
        last_updated: "2026-06-15"
    notes:
      notes:
      - note_id: note_07694431
        title: Spoke to Rebecca Cavanagh
        participants: [Sanne Veldkamp]
        content: What we buy from them is from now on sold only in packs of 12. Same price per unit.
        created_at: "2026-04-23T13:38:17+02:00"
      - note_id: note_07694432
        title: Call with Connor Hargreaves
        participants: [Sanne Veldkamp]
        content: What we buy from them is from now on sold only in packs of 16. Same price per unit.
        created_at: "2026-04-23T13:38:17+02:00"
      - note_id: note_08126604
        title: Chat with Yolanda Atkinson
        participants: [Sanne Veldkamp, Yolanda Atkinson]
        content: 'Some disagreement over the sampling design: Yolanda would simplify it, while I would like to see numbers
          first. Yolanda floated a short checklist as a way into this, still very rough. We will not be billed the €410.30
          after all. They cannot get hold of the goods, and have struck the whole thing off. We looked at logger uptime next
          to last year''s: one odd week, otherwise steady. Side discussion about the library proxy, which logged Yolanda out
          five times in one morning. Talked through how the analysis script gets updated: Yolanda collects the details, Josephine
          checks it, and the slow step is getting answers back.'
        created_at: "2026-06-12T14:07:01+02:00"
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
      - message_id: STUM-07694431
        from: Hiroshi Moreau <hiroshi.moreau@cedarbank.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: A change to our range
        body: |-
          Sanne,

          The model of brown mouse mats that you buy is discontinued and can't be ordered. Please order ART-32867 in its place, in the same numbers; it mixes with the stock you have.

          Thanks,
          Hiroshi
          Cedarbank Labware
        labels: [INBOX]
        is_read: true
        date: "2026-04-23T13:38:17+02:00"
      - message_id: STUM-08099410
        from: Brendan Zamora <brendan.zamora@briardene.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Your order SO-28019
        body: |-
          Hi Sanne,

          I hope your week is going well.

          Confirming your order: 45 black buckets, to reach you on 23 June. With carriage it comes to €410.30.

          Best regards,
          Brendan Zamora
          Lab Sales Adviser, Briardene Field Supplies
        labels: [INBOX]
        is_read: true
        date: "2026-06-09T10:34:50+02:00"
      - message_id: STUM-08099575
        from: Latoya Grimaldi <latoya.grimaldi@vetchcourt.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Order confirmation SO-47557
        body: |-
          Hello Sanne,

          Hope all is well at your end.

          As agreed on the phone: 10 red mouse mats, to reach you on 18 June. With carriage it comes to €102.68.

          Speak soon.

          Thanks,
          Latoya
          Vetchcourt Instruments
        labels: [INBOX]
        is_read: true
        date: "2026-06-09T11:02:09+02:00"
      - message_id: STUM-08101725
        from: Leila Jimenez <leila.jimenez@otterhaven.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Your order SO-58908
        body: |-
          Hello Sanne,

          As agreed on the phone: 55 yellow stools, to reach you on 23 June. With carriage it comes to €786.93.

          Leila Jimenez
          Lab Sales Adviser, Otterhaven Labware
        labels: [INBOX]
        is_read: true
        date: "2026-06-09T17:00:33+02:00"
