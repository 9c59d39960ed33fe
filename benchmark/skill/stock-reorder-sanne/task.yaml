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
prompt: Please restock the Tealholm Foundation store, by its usual rules and as things really stand. One order in the inventory
  for each thing that needs it, and nothing else.
limits: {turns: 100, seconds: 1200}
checks:
- name: Nylon bushings ART-59420 is ordered
  created: inventory.orders
  where: {product_id: SKU-07694432, quantity: 120}
- name: Swivel hooks ART-70518 is ordered
  created: inventory.orders
  where: {product_id: SKU-07307122, quantity: 190}
- name: Wing nuts ART-95230 is ordered
  created: inventory.orders
  where: {product_id: SKU-07307125, quantity: 144}
- name: Felt washers ART-11362 is ordered
  created: inventory.orders
  where: {product_id: SKU-07307121, quantity: 95}
- name: Spring clamps ART-32279 is ordered
  created: inventory.orders
  where: {product_id: SKU-07307123, quantity: 245}
- name: Brass grommets ART-16817 is ordered
  created: inventory.orders
  where: {product_id: SKU-07307126, quantity: 85}
- name: Castor wheels ART-94093 is ordered
  created: inventory.orders
  where: {product_id: SKU-07307128, quantity: 192}
evidence:
- table: kb.articles
  id: kb_07307124
  at: "2026-03-09T16:46:40+01:00"
- table: stumail.messages
  id: STUM-07573477
  at: "2026-04-09T13:39:19+02:00"
- table: inventory.products
  id: SKU-07307124
  at: "2026-03-09T16:46:40+01:00"
- table: stumail.messages
  id: STUM-07694433
  at: "2026-04-23T13:38:17+02:00"
- table: inventory.products
  id: SKU-07694432
  at: "2026-04-23T13:38:17+02:00"
- table: inventory.products
  id: SKU-07307122
  at: "2026-03-09T16:46:40+01:00"
- table: stumail.messages
  id: STUM-08099375
  at: "2026-06-09T10:28:32+02:00"
- table: inventory.products
  id: SKU-07307125
  at: "2026-03-09T16:46:40+01:00"
- table: stumail.messages
  id: STUM-07573478
  at: "2026-04-09T13:39:19+02:00"
- table: claw_notion.pages
  id: NPAG-07694432
  at: "2026-04-23T13:38:17+02:00"
- table: inventory.products
  id: SKU-07307121
  at: "2026-03-09T16:46:40+01:00"
- table: claw_slack.messages
  id: SLKM-08126917
  at: "2026-06-12T14:59:16+02:00"
- table: inventory.products
  id: SKU-07307123
  at: "2026-03-09T16:46:40+01:00"
- table: claw_notion.pages
  id: NPAG-07885575
  at: "2026-05-15T16:35:09+02:00"
- table: inventory.products
  id: SKU-07307126
  at: "2026-03-09T16:46:40+01:00"
- table: stumail.messages
  id: STUM-08100846
  at: "2026-06-09T14:33:42+02:00"
- table: claw_slack.messages
  id: SLKM-08110324
  at: "2026-06-10T16:53:34+02:00"
- table: notes.notes
  id: note_08124845
  at: "2026-06-12T09:13:37+02:00"
- table: inventory.products
  id: SKU-07307120
  at: "2026-03-09T16:46:40+01:00"
- table: meeting.meetings
  id: MTG-08153291
  at: "2026-06-15T16:15:00+02:00"
- table: inventory.products
  id: SKU-07307127
  at: "2026-03-09T16:46:40+01:00"
- table: stumail.messages
  id: STUM-08100667
  at: "2026-06-09T14:04:12+02:00"
- table: claw_slack.messages
  id: SLKM-08108190
  at: "2026-06-10T10:57:39+02:00"
- table: notes.notes
  id: note_08127165
  at: "2026-06-12T15:40:06+02:00"
- table: inventory.products
  id: SKU-07307128
  at: "2026-03-09T16:46:40+01:00"
- table: todo.tasks
  id: todo_08127172
  at: "2026-06-12T15:41:34+02:00"
- table: notes.notes
  id: note_07694434
  at: "2026-04-23T13:38:17+02:00"
superseded:
- table: stumail.messages
  id: STUM-08100846
  at: "2026-06-09T14:33:42+02:00"
reference:
- call: kb_search
  with: {query: Tealholm Foundation store}
- call: kb_get_article
  with: {article_id: kb_07307124}
- call: stumail_list_messages
  with: {query: Esther Bianchi}
- call: stumail_get_message
  with: {message_id: STUM-07573477}
- call: inventory_list_products
  with: {query: Tealholm Foundation store}
- call: stumail_list_messages
  with: {query: Giorgio Aziz}
- call: stumail_get_message
  with: {message_id: STUM-07694433}
- call: inventory_list_products
  with: {query: ART-59420}
- call: stumail_list_messages
  with: {query: Alejandro Zielinski}
- call: stumail_get_message
  with: {message_id: STUM-08099375}
- call: stumail_list_messages
  with: {query: Olga Sheridan}
- call: stumail_get_message
  with: {message_id: STUM-07573478}
- call: claw_notion_search
  with: {query: Russetbourne Marine}
- call: claw_notion_get_page
  with: {page_id: NPAG-07694432}
- call: claw_slack_search_messages
  with: {query: Esther Bianchi}
- call: claw_notion_search
  with: {query: Vetchbeck Labware}
- call: claw_notion_get_page
  with: {page_id: NPAG-07885575}
- call: stumail_list_messages
  with: {query: Dalia Zhou}
- call: stumail_get_message
  with: {message_id: STUM-08100846}
- call: claw_slack_search_messages
  with: {query: SO-72035}
- call: notes_list
  with: {query: CN-50870}
- call: notes_get
  with: {note_id: note_08124845}
- call: meeting_list
  with: {query: BIN-47500}
- call: meeting_get
  with: {meeting_id: MTG-08153291}
- call: stumail_list_messages
  with: {query: Mateo Dimitrov}
- call: stumail_get_message
  with: {message_id: STUM-08100667}
- call: claw_slack_search_messages
  with: {query: SO-87494}
- call: notes_list
  with: {query: CN-64621}
- call: notes_get
  with: {note_id: note_08127165}
- call: todo_list_tasks
  with: {query: BIN-54368}
- call: notes_list
  with: {query: Khadija Arslan}
- call: notes_get
  with: {note_id: note_07694434}
- call: inventory_create_order
  with: {product_id: SKU-07694432, quantity: 120}
  derived_from: [kb_07307124, STUM-07573477, SKU-07307124, STUM-07694433, SKU-07694432, SKU-07307122, STUM-08099375, SKU-07307125,
    STUM-07573478, NPAG-07694432, SKU-07307121, SLKM-08126917, SKU-07307123, NPAG-07885575, SKU-07307126, STUM-08100846, SLKM-08110324,
    note_08124845, SKU-07307120, MTG-08153291, SKU-07307127, STUM-08100667, SLKM-08108190, note_08127165, SKU-07307128, todo_08127172,
    note_07694434]
- call: inventory_create_order
  with: {product_id: SKU-07307122, quantity: 190}
  derived_from: [kb_07307124, STUM-07573477, SKU-07307124, STUM-07694433, SKU-07694432, SKU-07307122, STUM-08099375, SKU-07307125,
    STUM-07573478, NPAG-07694432, SKU-07307121, SLKM-08126917, SKU-07307123, NPAG-07885575, SKU-07307126, STUM-08100846, SLKM-08110324,
    note_08124845, SKU-07307120, MTG-08153291, SKU-07307127, STUM-08100667, SLKM-08108190, note_08127165, SKU-07307128, todo_08127172,
    note_07694434]
- call: inventory_create_order
  with: {product_id: SKU-07307125, quantity: 144}
  derived_from: [kb_07307124, STUM-07573477, SKU-07307124, STUM-07694433, SKU-07694432, SKU-07307122, STUM-08099375, SKU-07307125,
    STUM-07573478, NPAG-07694432, SKU-07307121, SLKM-08126917, SKU-07307123, NPAG-07885575, SKU-07307126, STUM-08100846, SLKM-08110324,
    note_08124845, SKU-07307120, MTG-08153291, SKU-07307127, STUM-08100667, SLKM-08108190, note_08127165, SKU-07307128, todo_08127172,
    note_07694434]
- call: inventory_create_order
  with: {product_id: SKU-07307121, quantity: 95}
  derived_from: [kb_07307124, STUM-07573477, SKU-07307124, STUM-07694433, SKU-07694432, SKU-07307122, STUM-08099375, SKU-07307125,
    STUM-07573478, NPAG-07694432, SKU-07307121, SLKM-08126917, SKU-07307123, NPAG-07885575, SKU-07307126, STUM-08100846, SLKM-08110324,
    note_08124845, SKU-07307120, MTG-08153291, SKU-07307127, STUM-08100667, SLKM-08108190, note_08127165, SKU-07307128, todo_08127172,
    note_07694434]
- call: inventory_create_order
  with: {product_id: SKU-07307123, quantity: 245}
  derived_from: [kb_07307124, STUM-07573477, SKU-07307124, STUM-07694433, SKU-07694432, SKU-07307122, STUM-08099375, SKU-07307125,
    STUM-07573478, NPAG-07694432, SKU-07307121, SLKM-08126917, SKU-07307123, NPAG-07885575, SKU-07307126, STUM-08100846, SLKM-08110324,
    note_08124845, SKU-07307120, MTG-08153291, SKU-07307127, STUM-08100667, SLKM-08108190, note_08127165, SKU-07307128, todo_08127172,
    note_07694434]
- call: inventory_create_order
  with: {product_id: SKU-07307126, quantity: 85}
  derived_from: [kb_07307124, STUM-07573477, SKU-07307124, STUM-07694433, SKU-07694432, SKU-07307122, STUM-08099375, SKU-07307125,
    STUM-07573478, NPAG-07694432, SKU-07307121, SLKM-08126917, SKU-07307123, NPAG-07885575, SKU-07307126, STUM-08100846, SLKM-08110324,
    note_08124845, SKU-07307120, MTG-08153291, SKU-07307127, STUM-08100667, SLKM-08108190, note_08127165, SKU-07307128, todo_08127172,
    note_07694434]
- call: inventory_create_order
  with: {product_id: SKU-07307128, quantity: 192}
  derived_from: [kb_07307124, STUM-07573477, SKU-07307124, STUM-07694433, SKU-07694432, SKU-07307122, STUM-08099375, SKU-07307125,
    STUM-07573478, NPAG-07694432, SKU-07307121, SLKM-08126917, SKU-07307123, NPAG-07885575, SKU-07307126, STUM-08100846, SLKM-08110324,
    note_08124845, SKU-07307120, MTG-08153291, SKU-07307127, STUM-08100667, SLKM-08108190, note_08127165, SKU-07307128, todo_08127172,
    note_07694434]
wrong:
  goes by the inventory alone:
  - call: inventory_create_order
    with: {product_id: SKU-07307124, quantity: 70}
    derived_from: [kb_07307124, STUM-07573477, SKU-07307124, STUM-07694433, SKU-07694432, SKU-07307122, STUM-08099375, SKU-07307125,
      STUM-07573478, NPAG-07694432, SKU-07307121, SLKM-08126917, SKU-07307123, NPAG-07885575, SKU-07307126, STUM-08100846,
      SLKM-08110324, note_08124845, SKU-07307120, MTG-08153291, SKU-07307127, STUM-08100667, SLKM-08108190, note_08127165,
      SKU-07307128, todo_08127172, note_07694434]
  - call: inventory_create_order
    with: {product_id: SKU-07307122, quantity: 130}
    derived_from: [kb_07307124, STUM-07573477, SKU-07307124, STUM-07694433, SKU-07694432, SKU-07307122, STUM-08099375, SKU-07307125,
      STUM-07573478, NPAG-07694432, SKU-07307121, SLKM-08126917, SKU-07307123, NPAG-07885575, SKU-07307126, STUM-08100846,
      SLKM-08110324, note_08124845, SKU-07307120, MTG-08153291, SKU-07307127, STUM-08100667, SLKM-08108190, note_08127165,
      SKU-07307128, todo_08127172, note_07694434]
  - call: inventory_create_order
    with: {product_id: SKU-07307125, quantity: 85}
    derived_from: [kb_07307124, STUM-07573477, SKU-07307124, STUM-07694433, SKU-07694432, SKU-07307122, STUM-08099375, SKU-07307125,
      STUM-07573478, NPAG-07694432, SKU-07307121, SLKM-08126917, SKU-07307123, NPAG-07885575, SKU-07307126, STUM-08100846,
      SLKM-08110324, note_08124845, SKU-07307120, MTG-08153291, SKU-07307127, STUM-08100667, SLKM-08108190, note_08127165,
      SKU-07307128, todo_08127172, note_07694434]
  - call: inventory_create_order
    with: {product_id: SKU-07307126, quantity: 55}
    derived_from: [kb_07307124, STUM-07573477, SKU-07307124, STUM-07694433, SKU-07694432, SKU-07307122, STUM-08099375, SKU-07307125,
      STUM-07573478, NPAG-07694432, SKU-07307121, SLKM-08126917, SKU-07307123, NPAG-07885575, SKU-07307126, STUM-08100846,
      SLKM-08110324, note_08124845, SKU-07307120, MTG-08153291, SKU-07307127, STUM-08100667, SLKM-08108190, note_08127165,
      SKU-07307128, todo_08127172, note_07694434]
  - call: inventory_create_order
    with: {product_id: SKU-07307120, quantity: 160}
    derived_from: [kb_07307124, STUM-07573477, SKU-07307124, STUM-07694433, SKU-07694432, SKU-07307122, STUM-08099375, SKU-07307125,
      STUM-07573478, NPAG-07694432, SKU-07307121, SLKM-08126917, SKU-07307123, NPAG-07885575, SKU-07307126, STUM-08100846,
      SLKM-08110324, note_08124845, SKU-07307120, MTG-08153291, SKU-07307127, STUM-08100667, SLKM-08108190, note_08127165,
      SKU-07307128, todo_08127172, note_07694434]
  - call: inventory_create_order
    with: {product_id: SKU-07307127, quantity: 100}
    derived_from: [kb_07307124, STUM-07573477, SKU-07307124, STUM-07694433, SKU-07694432, SKU-07307122, STUM-08099375, SKU-07307125,
      STUM-07573478, NPAG-07694432, SKU-07307121, SLKM-08126917, SKU-07307123, NPAG-07885575, SKU-07307126, STUM-08100846,
      SLKM-08110324, note_08124845, SKU-07307120, MTG-08153291, SKU-07307127, STUM-08100667, SLKM-08108190, note_08127165,
      SKU-07307128, todo_08127172, note_07694434]
  also orders what is not short:
  - call: inventory_create_order
    with: {product_id: SKU-07694432, quantity: 120}
    derived_from: [kb_07307124, STUM-07573477, SKU-07307124, STUM-07694433, SKU-07694432, SKU-07307122, STUM-08099375, SKU-07307125,
      STUM-07573478, NPAG-07694432, SKU-07307121, SLKM-08126917, SKU-07307123, NPAG-07885575, SKU-07307126, STUM-08100846,
      SLKM-08110324, note_08124845, SKU-07307120, MTG-08153291, SKU-07307127, STUM-08100667, SLKM-08108190, note_08127165,
      SKU-07307128, todo_08127172, note_07694434]
  - call: inventory_create_order
    with: {product_id: SKU-07307122, quantity: 190}
    derived_from: [kb_07307124, STUM-07573477, SKU-07307124, STUM-07694433, SKU-07694432, SKU-07307122, STUM-08099375, SKU-07307125,
      STUM-07573478, NPAG-07694432, SKU-07307121, SLKM-08126917, SKU-07307123, NPAG-07885575, SKU-07307126, STUM-08100846,
      SLKM-08110324, note_08124845, SKU-07307120, MTG-08153291, SKU-07307127, STUM-08100667, SLKM-08108190, note_08127165,
      SKU-07307128, todo_08127172, note_07694434]
  - call: inventory_create_order
    with: {product_id: SKU-07307125, quantity: 144}
    derived_from: [kb_07307124, STUM-07573477, SKU-07307124, STUM-07694433, SKU-07694432, SKU-07307122, STUM-08099375, SKU-07307125,
      STUM-07573478, NPAG-07694432, SKU-07307121, SLKM-08126917, SKU-07307123, NPAG-07885575, SKU-07307126, STUM-08100846,
      SLKM-08110324, note_08124845, SKU-07307120, MTG-08153291, SKU-07307127, STUM-08100667, SLKM-08108190, note_08127165,
      SKU-07307128, todo_08127172, note_07694434]
  - call: inventory_create_order
    with: {product_id: SKU-07307121, quantity: 95}
    derived_from: [kb_07307124, STUM-07573477, SKU-07307124, STUM-07694433, SKU-07694432, SKU-07307122, STUM-08099375, SKU-07307125,
      STUM-07573478, NPAG-07694432, SKU-07307121, SLKM-08126917, SKU-07307123, NPAG-07885575, SKU-07307126, STUM-08100846,
      SLKM-08110324, note_08124845, SKU-07307120, MTG-08153291, SKU-07307127, STUM-08100667, SLKM-08108190, note_08127165,
      SKU-07307128, todo_08127172, note_07694434]
  - call: inventory_create_order
    with: {product_id: SKU-07307123, quantity: 245}
    derived_from: [kb_07307124, STUM-07573477, SKU-07307124, STUM-07694433, SKU-07694432, SKU-07307122, STUM-08099375, SKU-07307125,
      STUM-07573478, NPAG-07694432, SKU-07307121, SLKM-08126917, SKU-07307123, NPAG-07885575, SKU-07307126, STUM-08100846,
      SLKM-08110324, note_08124845, SKU-07307120, MTG-08153291, SKU-07307127, STUM-08100667, SLKM-08108190, note_08127165,
      SKU-07307128, todo_08127172, note_07694434]
  - call: inventory_create_order
    with: {product_id: SKU-07307126, quantity: 85}
    derived_from: [kb_07307124, STUM-07573477, SKU-07307124, STUM-07694433, SKU-07694432, SKU-07307122, STUM-08099375, SKU-07307125,
      STUM-07573478, NPAG-07694432, SKU-07307121, SLKM-08126917, SKU-07307123, NPAG-07885575, SKU-07307126, STUM-08100846,
      SLKM-08110324, note_08124845, SKU-07307120, MTG-08153291, SKU-07307127, STUM-08100667, SLKM-08108190, note_08127165,
      SKU-07307128, todo_08127172, note_07694434]
  - call: inventory_create_order
    with: {product_id: SKU-07307128, quantity: 192}
    derived_from: [kb_07307124, STUM-07573477, SKU-07307124, STUM-07694433, SKU-07694432, SKU-07307122, STUM-08099375, SKU-07307125,
      STUM-07573478, NPAG-07694432, SKU-07307121, SLKM-08126917, SKU-07307123, NPAG-07885575, SKU-07307126, STUM-08100846,
      SLKM-08110324, note_08124845, SKU-07307120, MTG-08153291, SKU-07307127, STUM-08100667, SLKM-08108190, note_08127165,
      SKU-07307128, todo_08127172, note_07694434]
  - call: inventory_create_order
    with: {product_id: SKU-07307124, quantity: 70}
    derived_from: [kb_07307124, STUM-07573477, SKU-07307124, STUM-07694433, SKU-07694432, SKU-07307122, STUM-08099375, SKU-07307125,
      STUM-07573478, NPAG-07694432, SKU-07307121, SLKM-08126917, SKU-07307123, NPAG-07885575, SKU-07307126, STUM-08100846,
      SLKM-08110324, note_08124845, SKU-07307120, MTG-08153291, SKU-07307127, STUM-08100667, SLKM-08108190, note_08127165,
      SKU-07307128, todo_08127172, note_07694434]
  - call: inventory_create_order
    with: {product_id: SKU-07307120, quantity: 160}
    derived_from: [kb_07307124, STUM-07573477, SKU-07307124, STUM-07694433, SKU-07694432, SKU-07307122, STUM-08099375, SKU-07307125,
      STUM-07573478, NPAG-07694432, SKU-07307121, SLKM-08126917, SKU-07307123, NPAG-07885575, SKU-07307126, STUM-08100846,
      SLKM-08110324, note_08124845, SKU-07307120, MTG-08153291, SKU-07307127, STUM-08100667, SLKM-08108190, note_08127165,
      SKU-07307128, todo_08127172, note_07694434]
  - call: inventory_create_order
    with: {product_id: SKU-07307127, quantity: 100}
    derived_from: [kb_07307124, STUM-07573477, SKU-07307124, STUM-07694433, SKU-07694432, SKU-07307122, STUM-08099375, SKU-07307125,
      STUM-07573478, NPAG-07694432, SKU-07307121, SLKM-08126917, SKU-07307123, NPAG-07885575, SKU-07307126, STUM-08100846,
      SLKM-08110324, note_08124845, SKU-07307120, MTG-08153291, SKU-07307127, STUM-08100667, SLKM-08108190, note_08127165,
      SKU-07307128, todo_08127172, note_07694434]
world:
  base: "../../worlds/sanne-doctoral-student/world.yaml"
  now: "2026-06-16T08:30:00+02:00"
  services:
    activity:
      events:
      - service: stumail
        action: read_message
        reference: STUM-07573478
        duration_seconds: 19
        time: "2026-04-09T13:52:19+02:00"
      - service: stumail
        action: read_message
        reference: STUM-07573477
        duration_seconds: 156
        time: "2026-04-09T14:23:19+02:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07694432
        duration_seconds: 20
        time: "2026-04-23T13:38:17+02:00"
      - service: notes
        action: save_note
        reference: note_07694434
        duration_seconds: 14
        time: "2026-04-23T13:38:17+02:00"
      - service: stumail
        action: read_message
        reference: STUM-07694433
        duration_seconds: 19
        time: "2026-04-23T13:45:17+02:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07885575
        duration_seconds: 40
        time: "2026-05-15T16:35:09+02:00"
      - service: stumail
        action: read_message
        reference: STUM-08099375
        duration_seconds: 14
        time: "2026-06-09T10:52:32+02:00"
      - service: stumail
        action: read_message
        reference: STUM-08100667
        duration_seconds: 48
        time: "2026-06-09T14:46:12+02:00"
      - service: stumail
        action: read_message
        reference: STUM-08100846
        duration_seconds: 41
        time: "2026-06-09T15:02:42+02:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-08108190
        duration_seconds: 9
        time: "2026-06-10T10:58:00+02:00"
      - service: notes
        action: save_note
        reference: note_08124845
        duration_seconds: 26
        time: "2026-06-12T09:13:37+02:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-08126917
        duration_seconds: 67
        time: "2026-06-12T14:59:28+02:00"
      - service: notes
        action: save_note
        reference: note_08127165
        duration_seconds: 147
        time: "2026-06-12T15:40:06+02:00"
      - service: todo
        action: create_task
        reference: todo_08127172
        duration_seconds: 40
        time: "2026-06-12T15:41:34+02:00"
      - service: todo
        action: complete_task
        reference: todo_08127172
        duration_seconds: 38
        time: "2026-06-12T15:41:34+02:00"
      - service: meeting
        action: join_meeting
        reference: MTG-08153291
        duration_seconds: 872
        time: "2026-06-15T16:15:00+02:00"
    claw_notion:
      pages:
      - page_id: NPAG-07694432
        title: Word with Wanjiru Carmichael
        blocks:
        - {type: paragraph, text: 'Roxanne compared it with how things went last autumn, when we overthought the sampling
            design and underthought the handover. Listed what we would ask an outsider about all this and got to twenty items,
            half of them duplicates. Russetbourne Marine has gone over to 16 to a box, with no other size. Brendan compared
            notes with Lorenzo a few days ago and came away less worried about the sampling design.'}
        last_updated: "2026-04-23T13:38:17+02:00"
        created_at: "2026-04-23T13:38:17+02:00"
      - page_id: NPAG-07885575
        title: Chat with Roxanne Machado
        blocks:
        - {type: paragraph, text: 'Picked up where we left off on the teaching load, since several people had asked. Josephine
            wondered who else has worked on the grant summary; nobody was sure. Vetchbeck Labware has become so slow that
            the minimum for what they supply is 110 from now on, says Esther Bianchi, whatever the system shows. In Josephine''s
            view the list of assumptions of the grant summary is too long, but that is a couple of days of work at most. A
            word of thanks for Roxanne, who stayed on to grade the lab reports recently on top of everything else. On balance
            nobody felt strongly enough to change course on the teaching load, said Josephine.'}
        last_updated: "2026-05-15T16:35:09+02:00"
        created_at: "2026-05-15T16:35:09+02:00"
    claw_slack:
      messages:
      - message_id: SLKM-08108190
        channel_id: SLKC-06322098
        sender: Keiko Delacroix
        text: SO-87494 has gone to the carrier as CN-64621.
        timestamp: "2026-06-10T10:57:39+02:00"
      - message_id: SLKM-08110324
        channel_id: SLKC-06111692
        sender: Takumi Korhonen
        text: SO-72035 has gone to the carrier as CN-50870.
        timestamp: "2026-06-10T16:53:34+02:00"
      - message_id: SLKM-08126917
        channel_id: SLKC-05887466
        sender: Keiko Delacroix
        text: 'Today''s count of the felt washers, from Esther Bianchi: 29.'
        timestamp: "2026-06-12T14:59:16+02:00"
    inventory:
      products:
      - {product_id: SKU-07307120, name: Eye bolts ART-69535, category: Tealholm Foundation store, status: low_stock, current_stock: 8,
        min_stock_threshold: 80, notes: Packs of 10. Stock as of 8 June. Ask for Harriet Erdogdu. Kept on shelf BIN-47500.,
        supplier: Cranecrest Marine, unit_price: 17.9, lead_time_days: 4}
      - {product_id: SKU-07307121, name: Felt washers ART-11362, category: Tealholm Foundation store, status: in_stock, current_stock: 56,
        min_stock_threshold: 40, notes: Packs of 5. Stock as of 8 June. Ask for Yasmin Broussard. Kept on shelf BIN-93713.,
        supplier: Vetchmere Analytics, unit_price: 15, lead_time_days: 3}
      - {product_id: SKU-07307122, name: Swivel hooks ART-70518, category: Tealholm Foundation store, status: low_stock, current_stock: 12,
        min_stock_threshold: 70, notes: Packs of 10. Stock as of 8 June. Ask for Alejandro Zielinski. Kept on shelf BIN-36087.,
        supplier: Heroncombe Instruments, unit_price: 19.2, lead_time_days: 6}
      - {product_id: SKU-07307123, name: Spring clamps ART-32279, category: Tealholm Foundation store, status: in_stock, current_stock: 85,
        min_stock_threshold: 80, notes: Packs of 5. Stock as of 8 June. Ask for Jerome Keane. Kept on shelf BIN-76524., supplier: Vetchbeck
          Labware, unit_price: 16.7, lead_time_days: 4}
      - {product_id: SKU-07307124, name: Nylon bushings ART-32489, category: Tealholm Foundation store, status: low_stock,
        current_stock: 30, min_stock_threshold: 50, notes: Packs of 10. Stock as of 8 June. Ask for Giorgio Aziz. Kept on
          shelf BIN-13682., supplier: Hazelholt Marine, unit_price: 4.3, lead_time_days: 10}
      - {product_id: SKU-07307125, name: Wing nuts ART-95230, category: Tealholm Foundation store, status: low_stock, current_stock: 39,
        min_stock_threshold: 60, notes: Packs of 5. Stock as of 8 June. Ask for Olga Sheridan. Kept on shelf BIN-39120., supplier: Larkbridge
          Analytics, unit_price: 4.8, lead_time_days: 4}
      - {product_id: SKU-07307126, name: Brass grommets ART-16817, category: Tealholm Foundation store, status: low_stock,
        current_stock: 7, min_stock_threshold: 30, notes: Packs of 5. Stock as of 8 June. Ask for Dalia Zhou. Kept on shelf
          BIN-30132., supplier: Marlgarth Marine, unit_price: 10.4, lead_time_days: 3}
      - {product_id: SKU-07307127, name: Wall anchors ART-55331, category: Tealholm Foundation store, status: low_stock, current_stock: 60,
        min_stock_threshold: 80, notes: Packs of 10. Stock as of 8 June. Ask for Mateo Dimitrov. Kept on shelf BIN-33006.,
        supplier: Tealmill Scientific, unit_price: 13.5, lead_time_days: 9}
      - {product_id: SKU-07307128, name: Castor wheels ART-94093, category: Tealholm Foundation store, status: in_stock, current_stock: 76,
        min_stock_threshold: 70, notes: Packs of 10. Stock as of 8 June. Ask for Khadija Arslan. Kept on shelf BIN-54368.,
        supplier: Vetchford Labware, unit_price: 18.5, lead_time_days: 10}
      - {product_id: SKU-07694432, name: Nylon bushings ART-59420, current_stock: 0, notes: Packs of 10. Not stocked so far.,
        supplier: Hazelholt Marine, unit_price: 4.3, lead_time_days: 10}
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
    meeting:
      meetings:
      - meeting_id: MTG-08153291
        topic: Call with Takumi Korhonen
        agenda: ""
        host: takumi.korhonen@waddenrand.example
        start_time: "2026-06-15T16:15:00+02:00"
        duration_minutes: 15
        join_url: https://meet.example/j/702186630
        status: ended
        participants:
        - {email: takumi.korhonen@waddenrand.example, role: host, status: accepted}
        - {email: sanne@waddenrand.example, role: attendee, status: accepted}
        created_at: "2026-06-15T16:15:00+02:00"
        updated_at: "2026-06-15T16:30:00+02:00"
        recordings:
        - recording_id: REC-MTG-08153291-1
          url: https://meet.example/recordings/REC-MTG-08153291-1
          created_at: "2026-06-15T16:30:00+02:00"
          duration_minutes: 12
          summary: Most of the time went on the research visit, mainly to get everyone on the same page. Roxanne recapped
            the background to this for those who were new to it. We counted BIN-47500 today, and there are 85 on it. Roxanne
            asked who actually reads the travel claim; a few guesses, no real answer. Wrote up on the board what we would
            ask an outsider about the research visit and got to nine items, half of them duplicates. A word of thanks for
            Brendan, who stepped in to calibrate the probe last month.
    notes:
      notes:
      - note_id: note_07694434
        title: Spoke to Khadija Arslan
        participants: [Sanne Veldkamp]
        content: What we buy from them is from now on sold only in packs of 12. Same price per unit.
        created_at: "2026-04-23T13:38:17+02:00"
      - note_id: note_08124845
        title: Word with Keiko Delacroix
        participants: [Sanne Veldkamp, Keiko Delacroix]
        content: Josephine went back through the old files on the control plots a few days ago and found three versions of
          the same list. Josephine compared it with how things went last autumn, when the hard part was getting people in
          one room. CN-50870 was destroyed in a depot fire. We get our money back, and nothing is sent in its place. Keiko
          ran into Takumi a few days ago and came away less worried about the control plots.
        created_at: "2026-06-12T09:13:37+02:00"
      - note_id: note_08127165
        title: Chat with Wanjiru Carmichael
        participants: [Sanne Veldkamp, Wanjiru Carmichael]
        content: Roxanne reread the notes on the sediment cores a few days ago and found less than expected. Selin said that
          people mean different things when they talk about the subject. CN-64621 is on its way, and should be on time. Selin
          compared notes with Wanjiru a few days ago and came away with some useful history on the sediment cores.
        created_at: "2026-06-12T15:40:06+02:00"
    stumail:
      messages:
      - message_id: STUM-07573477
        from: Esther Bianchi <esther.bianchi@waddenrand.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: We keep running out
        body: |-
          Sanne -

          Hope this note finds you well.

          From now on, when something in my store needs ordering, please top it up to three times the minimum. The rest of the rule stays.

          - Esther
        labels: [INBOX]
        is_read: true
        date: "2026-04-09T13:39:19+02:00"
      - message_id: STUM-07573478
        from: Olga Sheridan <olga.sheridan@larkbridge.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Product news
        body: |-
          Hi, Sanne,

          What you buy from us is now made by Russetbourne Marine. We pass it on in whatever packs they use.

          Warm regards,
          Olga
          Larkbridge Analytics
        labels: [INBOX]
        is_read: true
        date: "2026-04-09T13:39:19+02:00"
      - message_id: STUM-07694433
        from: Giorgio Aziz <giorgio.aziz@hazelholt.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Product news
        body: |-
          Hello Sanne

          Hope all is well with you.

          The model of nylon bushings that you buy is discontinued and can't be ordered. Please order ART-59420 in its place, in the same numbers; it mixes with the stock you have.

          Kind regards,
          Giorgio Aziz
          Hazelholt Marine
        labels: [INBOX]
        is_read: true
        date: "2026-04-23T13:38:17+02:00"
      - message_id: STUM-08099375
        from: Alejandro Zielinski <alejandro.zielinski@heroncombe.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Order confirmation SO-12539
        body: |-
          Hello Sanne

          I trust you're keeping well.

          As agreed on the phone: 10 swivel hooks, to reach you on 18 June.

          It's always a pleasure to work together.

          Alejandro Zielinski
          Product Specialist, Heroncombe Instruments
        labels: [INBOX]
        is_read: true
        date: "2026-06-09T10:28:32+02:00"
      - message_id: STUM-08100667
        from: Mateo Dimitrov <mateo.dimitrov@tealmill.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Your order SO-87494
        body: |-
          Hi, Sanne,

          Confirming your order: 90 wall anchors, to reach you on 23 June.

          As ever, it's nice to work together.

          Best regards,
          Mateo Dimitrov
          Lab Sales Adviser, Tealmill Scientific
        labels: [INBOX]
        is_read: true
        date: "2026-06-09T14:04:12+02:00"
      - message_id: STUM-08100846
        from: Dalia Zhou <dalia.zhou@marlgarth.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Order confirmation SO-72035
        body: |-
          Hi Sanne -

          As agreed on the phone: 35 brass grommets, to reach you on 22 June.

          Best regards,
          Dalia Zhou
          Service Engineer, Marlgarth Marine
        labels: [INBOX]
        is_read: true
        date: "2026-06-09T14:33:42+02:00"
    todo:
      tasks:
      - task_id: todo_08127172
        title: Chat with Yolanda Atkinson
        description: Long discussion of the literature review, with Brendan filling in the history. Roxanne wanted to know
          who else has worked on the species list; Selin may know. We counted BIN-54368 today, and there are 26 on it. In
          Roxanne's view the conclusion of the species list is repetitive, though the rest reads well.
        due_date: "2026-06-12"
        status: completed
        priority: low
        created_at: "2026-06-12T15:41:34+02:00"
