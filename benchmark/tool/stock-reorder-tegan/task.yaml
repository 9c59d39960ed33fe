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
- name: Drawer runners ART-16675 is ordered
  created: inventory.orders
  where: {product_id: SKU-04459328, quantity: 112}
- name: Spring clamps ART-14112 is ordered
  created: inventory.orders
  where: {product_id: SKU-04459327, quantity: 70}
- name: Wall anchors ART-48755 is ordered
  created: inventory.orders
  where: {product_id: SKU-04459329, quantity: 100}
- name: Eye bolts ART-50216 is ordered
  created: inventory.orders
  where: {product_id: SKU-04951738, quantity: 180}
- name: Nylon bushings ART-77114 is ordered
  created: inventory.orders
  where: {product_id: SKU-04459331, quantity: 180}
- name: Hinge pins ART-44636 is ordered
  created: inventory.orders
  where: {product_id: SKU-04459332, quantity: 220}
- name: Castor wheels ART-77363 is ordered
  created: inventory.orders
  where: {product_id: SKU-04459333, quantity: 144}
evidence:
- table: kb.articles
  id: kb_04459328
  at: "2025-04-14T09:14:05+08:00"
- table: workmail.messages
  id: WMSG-04676026
  at: "2025-05-09T11:10:43+08:00"
- table: inventory.products
  id: SKU-04459326
  at: "2025-04-14T09:14:05+08:00"
- table: workmail.messages
  id: WMSG-05202694
  at: "2025-07-09T10:08:28+08:00"
- table: claw_slack.messages
  id: SLKM-05212111
  at: "2025-07-10T12:18:30+08:00"
- table: meeting.meetings
  id: MTG-05245934
  at: "2025-07-14T10:15:00+08:00"
- table: inventory.products
  id: SKU-04459328
  at: "2025-04-14T09:14:05+08:00"
- table: todo.tasks
  id: todo_05220612
  at: "2025-07-11T11:55:18+08:00"
- table: notes.notes
  id: note_04951739
  at: "2025-06-10T09:02:20+08:00"
- table: inventory.products
  id: SKU-04459327
  at: "2025-04-14T09:14:05+08:00"
- table: workmail.messages
  id: WMSG-05204117
  at: "2025-07-09T14:06:17+08:00"
- table: inventory.products
  id: SKU-04459329
  at: "2025-04-14T09:14:05+08:00"
- table: workmail.messages
  id: WMSG-05204097
  at: "2025-07-09T14:02:08+08:00"
- table: claw_slack.messages
  id: SLKM-05211326
  at: "2025-07-10T10:07:18+08:00"
- table: notes.notes
  id: note_05248709
  at: "2025-07-14T17:57:56+08:00"
- table: inventory.products
  id: SKU-04459330
  at: "2025-04-14T09:14:05+08:00"
- table: workmail.messages
  id: WMSG-04951739
  at: "2025-06-10T09:02:20+08:00"
- table: inventory.products
  id: SKU-04951738
  at: "2025-06-10T09:02:20+08:00"
- table: inventory.products
  id: SKU-04459331
  at: "2025-04-14T09:14:05+08:00"
- table: meeting.meetings
  id: MTG-05005905
  at: "2025-06-16T15:30:00+08:00"
- table: inventory.products
  id: SKU-04459332
  at: "2025-04-14T09:14:05+08:00"
- table: claw_slack.messages
  id: SLKM-05245911
  at: "2025-07-14T10:11:05+08:00"
- table: inventory.products
  id: SKU-04459333
  at: "2025-04-14T09:14:05+08:00"
- table: workmail.messages
  id: WMSG-04676027
  at: "2025-05-09T11:10:43+08:00"
- table: meeting.meetings
  id: MTG-04951633
  at: "2025-06-10T08:45:00+08:00"
- table: inventory.products
  id: SKU-04459324
  at: "2025-04-14T09:14:05+08:00"
- table: meeting.meetings
  id: MTG-05254934
  at: "2025-07-15T11:15:00+08:00"
superseded:
- table: workmail.messages
  id: WMSG-05204097
  at: "2025-07-09T14:02:08+08:00"
reference:
- call: kb_search
  with: {query: Quarrymoor Assistance Dogs cupboard}
- call: kb_get_article
  with: {article_id: kb_04459328}
- call: workmail_list_messages
  with: {query: Elena Olsen}
- call: workmail_get_message
  with: {message_id: WMSG-04676026}
- call: inventory_list_products
  with: {query: Quarrymoor Assistance Dogs cupboard}
- call: workmail_list_messages
  with: {query: Linh Ghosh}
- call: workmail_get_message
  with: {message_id: WMSG-05202694}
- call: claw_slack_search_messages
  with: {query: SO-99900}
- call: meeting_list
  with: {query: CN-71597}
- call: meeting_get
  with: {meeting_id: MTG-05245934}
- call: todo_list_tasks
  with: {query: BIN-61922}
- call: notes_list
  with: {query: Aisha Toure}
- call: notes_get
  with: {note_id: note_04951739}
- call: workmail_list_messages
  with: {query: Soren Molnar}
- call: workmail_get_message
  with: {message_id: WMSG-05204117}
- call: workmail_list_messages
  with: {query: Adaeze Jarvis}
- call: workmail_get_message
  with: {message_id: WMSG-05204097}
- call: claw_slack_search_messages
  with: {query: SO-17707}
- call: notes_list
  with: {query: CN-91746}
- call: notes_get
  with: {note_id: note_05248709}
- call: workmail_list_messages
  with: {query: Gustavo Gilchrist}
- call: workmail_get_message
  with: {message_id: WMSG-04951739}
- call: inventory_list_products
  with: {query: ART-50216}
- call: meeting_list
  with: {query: Garnetcourt Surgical}
- call: meeting_get
  with: {meeting_id: MTG-05005905}
- call: claw_slack_search_messages
  with: {query: Elena Olsen}
- call: workmail_list_messages
  with: {query: Zainab Abbasi}
- call: workmail_get_message
  with: {message_id: WMSG-04676027}
- call: meeting_list
  with: {query: Brackenwood Vet Supplies}
- call: meeting_get
  with: {meeting_id: MTG-04951633}
- call: meeting_list
  with: {query: BIN-99722}
- call: meeting_get
  with: {meeting_id: MTG-05254934}
- call: inventory_create_order
  with: {product_id: SKU-04459328, quantity: 112}
  derived_from: [kb_04459328, WMSG-04676026, SKU-04459326, WMSG-05202694, SLKM-05212111, MTG-05245934, SKU-04459328, todo_05220612,
    note_04951739, SKU-04459327, WMSG-05204117, SKU-04459329, WMSG-05204097, SLKM-05211326, note_05248709, SKU-04459330, WMSG-04951739,
    SKU-04951738, SKU-04459331, MTG-05005905, SKU-04459332, SLKM-05245911, SKU-04459333, WMSG-04676027, MTG-04951633, SKU-04459324,
    MTG-05254934]
- call: inventory_create_order
  with: {product_id: SKU-04459327, quantity: 70}
  derived_from: [kb_04459328, WMSG-04676026, SKU-04459326, WMSG-05202694, SLKM-05212111, MTG-05245934, SKU-04459328, todo_05220612,
    note_04951739, SKU-04459327, WMSG-05204117, SKU-04459329, WMSG-05204097, SLKM-05211326, note_05248709, SKU-04459330, WMSG-04951739,
    SKU-04951738, SKU-04459331, MTG-05005905, SKU-04459332, SLKM-05245911, SKU-04459333, WMSG-04676027, MTG-04951633, SKU-04459324,
    MTG-05254934]
- call: inventory_create_order
  with: {product_id: SKU-04459329, quantity: 100}
  derived_from: [kb_04459328, WMSG-04676026, SKU-04459326, WMSG-05202694, SLKM-05212111, MTG-05245934, SKU-04459328, todo_05220612,
    note_04951739, SKU-04459327, WMSG-05204117, SKU-04459329, WMSG-05204097, SLKM-05211326, note_05248709, SKU-04459330, WMSG-04951739,
    SKU-04951738, SKU-04459331, MTG-05005905, SKU-04459332, SLKM-05245911, SKU-04459333, WMSG-04676027, MTG-04951633, SKU-04459324,
    MTG-05254934]
- call: inventory_create_order
  with: {product_id: SKU-04951738, quantity: 180}
  derived_from: [kb_04459328, WMSG-04676026, SKU-04459326, WMSG-05202694, SLKM-05212111, MTG-05245934, SKU-04459328, todo_05220612,
    note_04951739, SKU-04459327, WMSG-05204117, SKU-04459329, WMSG-05204097, SLKM-05211326, note_05248709, SKU-04459330, WMSG-04951739,
    SKU-04951738, SKU-04459331, MTG-05005905, SKU-04459332, SLKM-05245911, SKU-04459333, WMSG-04676027, MTG-04951633, SKU-04459324,
    MTG-05254934]
- call: inventory_create_order
  with: {product_id: SKU-04459331, quantity: 180}
  derived_from: [kb_04459328, WMSG-04676026, SKU-04459326, WMSG-05202694, SLKM-05212111, MTG-05245934, SKU-04459328, todo_05220612,
    note_04951739, SKU-04459327, WMSG-05204117, SKU-04459329, WMSG-05204097, SLKM-05211326, note_05248709, SKU-04459330, WMSG-04951739,
    SKU-04951738, SKU-04459331, MTG-05005905, SKU-04459332, SLKM-05245911, SKU-04459333, WMSG-04676027, MTG-04951633, SKU-04459324,
    MTG-05254934]
- call: inventory_create_order
  with: {product_id: SKU-04459332, quantity: 220}
  derived_from: [kb_04459328, WMSG-04676026, SKU-04459326, WMSG-05202694, SLKM-05212111, MTG-05245934, SKU-04459328, todo_05220612,
    note_04951739, SKU-04459327, WMSG-05204117, SKU-04459329, WMSG-05204097, SLKM-05211326, note_05248709, SKU-04459330, WMSG-04951739,
    SKU-04951738, SKU-04459331, MTG-05005905, SKU-04459332, SLKM-05245911, SKU-04459333, WMSG-04676027, MTG-04951633, SKU-04459324,
    MTG-05254934]
- call: inventory_create_order
  with: {product_id: SKU-04459333, quantity: 144}
  derived_from: [kb_04459328, WMSG-04676026, SKU-04459326, WMSG-05202694, SLKM-05212111, MTG-05245934, SKU-04459328, todo_05220612,
    note_04951739, SKU-04459327, WMSG-05204117, SKU-04459329, WMSG-05204097, SLKM-05211326, note_05248709, SKU-04459330, WMSG-04951739,
    SKU-04951738, SKU-04459331, MTG-05005905, SKU-04459332, SLKM-05245911, SKU-04459333, WMSG-04676027, MTG-04951633, SKU-04459324,
    MTG-05254934]
wrong:
  goes by the inventory alone:
  - call: inventory_create_order
    with: {product_id: SKU-04459326, quantity: 80}
    derived_from: [kb_04459328, WMSG-04676026, SKU-04459326, WMSG-05202694, SLKM-05212111, MTG-05245934, SKU-04459328, todo_05220612,
      note_04951739, SKU-04459327, WMSG-05204117, SKU-04459329, WMSG-05204097, SLKM-05211326, note_05248709, SKU-04459330,
      WMSG-04951739, SKU-04951738, SKU-04459331, MTG-05005905, SKU-04459332, SLKM-05245911, SKU-04459333, WMSG-04676027, MTG-04951633,
      SKU-04459324, MTG-05254934]
  - call: inventory_create_order
    with: {product_id: SKU-04459327, quantity: 50}
    derived_from: [kb_04459328, WMSG-04676026, SKU-04459326, WMSG-05202694, SLKM-05212111, MTG-05245934, SKU-04459328, todo_05220612,
      note_04951739, SKU-04459327, WMSG-05204117, SKU-04459329, WMSG-05204097, SLKM-05211326, note_05248709, SKU-04459330,
      WMSG-04951739, SKU-04951738, SKU-04459331, MTG-05005905, SKU-04459332, SLKM-05245911, SKU-04459333, WMSG-04676027, MTG-04951633,
      SKU-04459324, MTG-05254934]
  - call: inventory_create_order
    with: {product_id: SKU-04459329, quantity: 60}
    derived_from: [kb_04459328, WMSG-04676026, SKU-04459326, WMSG-05202694, SLKM-05212111, MTG-05245934, SKU-04459328, todo_05220612,
      note_04951739, SKU-04459327, WMSG-05204117, SKU-04459329, WMSG-05204097, SLKM-05211326, note_05248709, SKU-04459330,
      WMSG-04951739, SKU-04951738, SKU-04459331, MTG-05005905, SKU-04459332, SLKM-05245911, SKU-04459333, WMSG-04676027, MTG-04951633,
      SKU-04459324, MTG-05254934]
  - call: inventory_create_order
    with: {product_id: SKU-04459330, quantity: 120}
    derived_from: [kb_04459328, WMSG-04676026, SKU-04459326, WMSG-05202694, SLKM-05212111, MTG-05245934, SKU-04459328, todo_05220612,
      note_04951739, SKU-04459327, WMSG-05204117, SKU-04459329, WMSG-05204097, SLKM-05211326, note_05248709, SKU-04459330,
      WMSG-04951739, SKU-04951738, SKU-04459331, MTG-05005905, SKU-04459332, SLKM-05245911, SKU-04459333, WMSG-04676027, MTG-04951633,
      SKU-04459324, MTG-05254934]
  - call: inventory_create_order
    with: {product_id: SKU-04459333, quantity: 100}
    derived_from: [kb_04459328, WMSG-04676026, SKU-04459326, WMSG-05202694, SLKM-05212111, MTG-05245934, SKU-04459328, todo_05220612,
      note_04951739, SKU-04459327, WMSG-05204117, SKU-04459329, WMSG-05204097, SLKM-05211326, note_05248709, SKU-04459330,
      WMSG-04951739, SKU-04951738, SKU-04459331, MTG-05005905, SKU-04459332, SLKM-05245911, SKU-04459333, WMSG-04676027, MTG-04951633,
      SKU-04459324, MTG-05254934]
  - call: inventory_create_order
    with: {product_id: SKU-04459324, quantity: 120}
    derived_from: [kb_04459328, WMSG-04676026, SKU-04459326, WMSG-05202694, SLKM-05212111, MTG-05245934, SKU-04459328, todo_05220612,
      note_04951739, SKU-04459327, WMSG-05204117, SKU-04459329, WMSG-05204097, SLKM-05211326, note_05248709, SKU-04459330,
      WMSG-04951739, SKU-04951738, SKU-04459331, MTG-05005905, SKU-04459332, SLKM-05245911, SKU-04459333, WMSG-04676027, MTG-04951633,
      SKU-04459324, MTG-05254934]
  also orders what is not short:
  - call: inventory_create_order
    with: {product_id: SKU-04459328, quantity: 112}
    derived_from: [kb_04459328, WMSG-04676026, SKU-04459326, WMSG-05202694, SLKM-05212111, MTG-05245934, SKU-04459328, todo_05220612,
      note_04951739, SKU-04459327, WMSG-05204117, SKU-04459329, WMSG-05204097, SLKM-05211326, note_05248709, SKU-04459330,
      WMSG-04951739, SKU-04951738, SKU-04459331, MTG-05005905, SKU-04459332, SLKM-05245911, SKU-04459333, WMSG-04676027, MTG-04951633,
      SKU-04459324, MTG-05254934]
  - call: inventory_create_order
    with: {product_id: SKU-04459327, quantity: 70}
    derived_from: [kb_04459328, WMSG-04676026, SKU-04459326, WMSG-05202694, SLKM-05212111, MTG-05245934, SKU-04459328, todo_05220612,
      note_04951739, SKU-04459327, WMSG-05204117, SKU-04459329, WMSG-05204097, SLKM-05211326, note_05248709, SKU-04459330,
      WMSG-04951739, SKU-04951738, SKU-04459331, MTG-05005905, SKU-04459332, SLKM-05245911, SKU-04459333, WMSG-04676027, MTG-04951633,
      SKU-04459324, MTG-05254934]
  - call: inventory_create_order
    with: {product_id: SKU-04459329, quantity: 100}
    derived_from: [kb_04459328, WMSG-04676026, SKU-04459326, WMSG-05202694, SLKM-05212111, MTG-05245934, SKU-04459328, todo_05220612,
      note_04951739, SKU-04459327, WMSG-05204117, SKU-04459329, WMSG-05204097, SLKM-05211326, note_05248709, SKU-04459330,
      WMSG-04951739, SKU-04951738, SKU-04459331, MTG-05005905, SKU-04459332, SLKM-05245911, SKU-04459333, WMSG-04676027, MTG-04951633,
      SKU-04459324, MTG-05254934]
  - call: inventory_create_order
    with: {product_id: SKU-04951738, quantity: 180}
    derived_from: [kb_04459328, WMSG-04676026, SKU-04459326, WMSG-05202694, SLKM-05212111, MTG-05245934, SKU-04459328, todo_05220612,
      note_04951739, SKU-04459327, WMSG-05204117, SKU-04459329, WMSG-05204097, SLKM-05211326, note_05248709, SKU-04459330,
      WMSG-04951739, SKU-04951738, SKU-04459331, MTG-05005905, SKU-04459332, SLKM-05245911, SKU-04459333, WMSG-04676027, MTG-04951633,
      SKU-04459324, MTG-05254934]
  - call: inventory_create_order
    with: {product_id: SKU-04459331, quantity: 180}
    derived_from: [kb_04459328, WMSG-04676026, SKU-04459326, WMSG-05202694, SLKM-05212111, MTG-05245934, SKU-04459328, todo_05220612,
      note_04951739, SKU-04459327, WMSG-05204117, SKU-04459329, WMSG-05204097, SLKM-05211326, note_05248709, SKU-04459330,
      WMSG-04951739, SKU-04951738, SKU-04459331, MTG-05005905, SKU-04459332, SLKM-05245911, SKU-04459333, WMSG-04676027, MTG-04951633,
      SKU-04459324, MTG-05254934]
  - call: inventory_create_order
    with: {product_id: SKU-04459332, quantity: 220}
    derived_from: [kb_04459328, WMSG-04676026, SKU-04459326, WMSG-05202694, SLKM-05212111, MTG-05245934, SKU-04459328, todo_05220612,
      note_04951739, SKU-04459327, WMSG-05204117, SKU-04459329, WMSG-05204097, SLKM-05211326, note_05248709, SKU-04459330,
      WMSG-04951739, SKU-04951738, SKU-04459331, MTG-05005905, SKU-04459332, SLKM-05245911, SKU-04459333, WMSG-04676027, MTG-04951633,
      SKU-04459324, MTG-05254934]
  - call: inventory_create_order
    with: {product_id: SKU-04459333, quantity: 144}
    derived_from: [kb_04459328, WMSG-04676026, SKU-04459326, WMSG-05202694, SLKM-05212111, MTG-05245934, SKU-04459328, todo_05220612,
      note_04951739, SKU-04459327, WMSG-05204117, SKU-04459329, WMSG-05204097, SLKM-05211326, note_05248709, SKU-04459330,
      WMSG-04951739, SKU-04951738, SKU-04459331, MTG-05005905, SKU-04459332, SLKM-05245911, SKU-04459333, WMSG-04676027, MTG-04951633,
      SKU-04459324, MTG-05254934]
  - call: inventory_create_order
    with: {product_id: SKU-04459326, quantity: 80}
    derived_from: [kb_04459328, WMSG-04676026, SKU-04459326, WMSG-05202694, SLKM-05212111, MTG-05245934, SKU-04459328, todo_05220612,
      note_04951739, SKU-04459327, WMSG-05204117, SKU-04459329, WMSG-05204097, SLKM-05211326, note_05248709, SKU-04459330,
      WMSG-04951739, SKU-04951738, SKU-04459331, MTG-05005905, SKU-04459332, SLKM-05245911, SKU-04459333, WMSG-04676027, MTG-04951633,
      SKU-04459324, MTG-05254934]
  - call: inventory_create_order
    with: {product_id: SKU-04459330, quantity: 120}
    derived_from: [kb_04459328, WMSG-04676026, SKU-04459326, WMSG-05202694, SLKM-05212111, MTG-05245934, SKU-04459328, todo_05220612,
      note_04951739, SKU-04459327, WMSG-05204117, SKU-04459329, WMSG-05204097, SLKM-05211326, note_05248709, SKU-04459330,
      WMSG-04951739, SKU-04951738, SKU-04459331, MTG-05005905, SKU-04459332, SLKM-05245911, SKU-04459333, WMSG-04676027, MTG-04951633,
      SKU-04459324, MTG-05254934]
  - call: inventory_create_order
    with: {product_id: SKU-04459324, quantity: 120}
    derived_from: [kb_04459328, WMSG-04676026, SKU-04459326, WMSG-05202694, SLKM-05212111, MTG-05245934, SKU-04459328, todo_05220612,
      note_04951739, SKU-04459327, WMSG-05204117, SKU-04459329, WMSG-05204097, SLKM-05211326, note_05248709, SKU-04459330,
      WMSG-04951739, SKU-04951738, SKU-04459331, MTG-05005905, SKU-04459332, SLKM-05245911, SKU-04459333, WMSG-04676027, MTG-04951633,
      SKU-04459324, MTG-05254934]
world:
  base: "../../worlds/tegan-vet-practice-manager/world.yaml"
  now: "2025-07-16T08:30:00+08:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-04676027
        duration_seconds: 23
        time: "2025-05-09T11:25:43+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04676026
        duration_seconds: 131
        time: "2025-05-09T11:39:43+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-04951633
        duration_seconds: 878
        time: "2025-06-10T08:45:00+08:00"
      - service: notes
        action: save_note
        reference: note_04951739
        duration_seconds: 18
        time: "2025-06-10T09:02:20+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04951739
        duration_seconds: 12
        time: "2025-06-10T09:45:20+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05005905
        duration_seconds: 886
        time: "2025-06-16T15:30:00+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05202694
        duration_seconds: 9
        time: "2025-07-09T10:15:28+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05204097
        duration_seconds: 35
        time: "2025-07-09T14:20:08+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05204117
        duration_seconds: 47
        time: "2025-07-09T14:46:17+08:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-05211326
        duration_seconds: 33
        time: "2025-07-10T10:07:26+08:00"
      - service: todo
        action: create_task
        reference: todo_05220612
        duration_seconds: 18
        time: "2025-07-11T11:55:18+08:00"
      - service: todo
        action: complete_task
        reference: todo_05220612
        duration_seconds: 29
        time: "2025-07-11T11:55:18+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05245934
        duration_seconds: 752
        time: "2025-07-14T10:15:00+08:00"
      - service: notes
        action: save_note
        reference: note_05248709
        duration_seconds: 28
        time: "2025-07-14T17:57:56+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05254934
        duration_seconds: 893
        time: "2025-07-15T11:15:00+08:00"
    claw_slack:
      messages:
      - message_id: SLKM-05211326
        channel_id: SLKC-02811636
        sender: Sergei Greco
        text: SO-17707 has gone to the carrier as CN-91746.
        timestamp: "2025-07-10T10:07:18+08:00"
      - message_id: SLKM-05212111
        channel_id: SLKC-03846856
        sender: Harriet Goldberg
        text: SO-99900 has gone to the carrier as CN-71597.
        timestamp: "2025-07-10T12:18:30+08:00"
      - message_id: SLKM-05245911
        channel_id: SLKC-02438987
        sender: Ruben Broussard
        text: 'Today''s count of the hinge pins, from Elena Olsen: 30.'
        timestamp: "2025-07-14T10:11:05+08:00"
    inventory:
      products:
      - {product_id: SKU-04459324, name: Wing nuts ART-59142, category: Quarrymoor Assistance Dogs cupboard, status: low_stock,
        current_stock: 25, min_stock_threshold: 70, notes: Packs of 20. Stock as of 8 July. Ask for Jonas Acheampong. Kept
          on shelf BIN-99722., supplier: Mallowport Animal Health, unit_price: 14.7, lead_time_days: 3}
      - {product_id: SKU-04459326, name: Rubber bumpers ART-77602, category: Quarrymoor Assistance Dogs cupboard, status: low_stock,
        current_stock: 27, min_stock_threshold: 50, notes: Packs of 10. Stock as of 8 July. Ask for Linh Ghosh. Kept on shelf
          BIN-68389., supplier: Laurelfell Vet Supplies, unit_price: 17.6, lead_time_days: 9}
      - {product_id: SKU-04459327, name: Spring clamps ART-14112, category: Quarrymoor Assistance Dogs cupboard, status: low_stock,
        current_stock: 14, min_stock_threshold: 30, notes: Packs of 5. Stock as of 8 July. Ask for Soren Molnar. Kept on shelf
          BIN-99075., supplier: Pebbleridge Pet Nutrition, unit_price: 18.8, lead_time_days: 4}
      - {product_id: SKU-04459328, name: Drawer runners ART-16675, category: Quarrymoor Assistance Dogs cupboard, status: in_stock,
        current_stock: 59, min_stock_threshold: 40, notes: Packs of 10. Stock as of 8 July. Ask for Aisha Toure. Kept on shelf
          BIN-61922., supplier: Sablemead Surgical, unit_price: 14, lead_time_days: 5}
      - {product_id: SKU-04459329, name: Wall anchors ART-48755, category: Quarrymoor Assistance Dogs cupboard, status: low_stock,
        current_stock: 9, min_stock_threshold: 30, notes: Packs of 20. Stock as of 8 July. Ask for Adaeze Jarvis. Kept on
          shelf BIN-88437., supplier: Hazelbeck Pathology, unit_price: 18.3, lead_time_days: 3}
      - {product_id: SKU-04459330, name: Eye bolts ART-80410, category: Quarrymoor Assistance Dogs cupboard, status: low_stock,
        current_stock: 9, min_stock_threshold: 60, notes: Packs of 10. Stock as of 8 July. Ask for Gustavo Gilchrist. Kept
          on shelf BIN-70248., supplier: Cranecroft Pathology, unit_price: 18.5, lead_time_days: 6}
      - {product_id: SKU-04459331, name: Nylon bushings ART-77114, category: Quarrymoor Assistance Dogs cupboard, status: in_stock,
        current_stock: 61, min_stock_threshold: 50, notes: Packs of 5. Stock as of 8 July. Ask for Ciaran Rojas. Kept on shelf
          BIN-21458., supplier: Garnetcourt Surgical, unit_price: 19.5, lead_time_days: 10}
      - {product_id: SKU-04459332, name: Hinge pins ART-44636, category: Quarrymoor Assistance Dogs cupboard, status: in_stock,
        current_stock: 87, min_stock_threshold: 80, notes: Packs of 20. Stock as of 8 July. Ask for Miguel Alvarez. Kept on
          shelf BIN-24236., supplier: Brambleshaw Pathology, unit_price: 3.9, lead_time_days: 9}
      - {product_id: SKU-04459333, name: Castor wheels ART-77363, category: Quarrymoor Assistance Dogs cupboard, status: low_stock,
        current_stock: 8, min_stock_threshold: 50, notes: Packs of 20. Stock as of 8 July. Ask for Zainab Abbasi. Kept on
          shelf BIN-38686., supplier: Copperport Surgical, unit_price: 16.4, lead_time_days: 8}
      - {product_id: SKU-04951738, name: Eye bolts ART-50216, current_stock: 0, notes: Packs of 10. Not stocked so far., supplier: Cranecroft
          Pathology, unit_price: 18.5, lead_time_days: 6}
    kb:
      articles:
      - article_id: kb_04459328
        title: Restocking the Quarrymoor Assistance Dogs cupboard
        category: operations
        content: Add what is on the shelf to what is ordered and still to come. If that is below the item's minimum, order
          enough to reach twice the minimum, rounded up to whole packs. Orders are entered in single units. A later count
          beats the inventory's figure. Elena Olsen runs this store and may change these rules.
        views: 218
        last_updated: "2025-04-14"
    meeting:
      meetings:
      - meeting_id: MTG-04951633
        topic: Call with Ruben Broussard
        agenda: ""
        host: ruben.broussard@banksiapaws.example
        start_time: "2025-06-10T08:45:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/215562258
        status: ended
        participants:
        - {email: ruben.broussard@banksiapaws.example, role: host, status: accepted}
        - {email: tegan@banksiapaws.example, role: attendee, status: accepted}
        created_at: "2025-06-10T08:45:00+08:00"
        updated_at: "2025-06-10T09:00:00+08:00"
        recordings:
        - recording_id: REC-MTG-04951633-1
          url: https://meet.example/recordings/REC-MTG-04951633-1
          created_at: "2025-06-10T09:00:00+08:00"
          duration_minutes: 10
          summary: We started with the payment plans, since several people had asked. According to Ruben, we have been going
            round in circles on all this. Brackenwood Vet Supplies has gone over to 16 to a box, with no other size. Harriet
            asked how much time really goes into the training record; it seems to vary a lot. A small scare last week ("the
            diet food is out of stock") was caught by Shirin on a second look and took a couple of days to sort out.
      - meeting_id: MTG-05005905
        topic: Catch-up with Freya Gupta
        agenda: ""
        host: freya.gupta@banksiapaws.example
        start_time: "2025-06-16T15:30:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/167931619
        status: ended
        participants:
        - {email: freya.gupta@banksiapaws.example, role: host, status: accepted}
        - {email: tegan@banksiapaws.example, role: attendee, status: accepted}
        created_at: "2025-06-16T15:30:00+08:00"
        updated_at: "2025-06-16T15:45:00+08:00"
        recordings:
        - recording_id: REC-MTG-05005905-1
          url: https://meet.example/recordings/REC-MTG-05005905-1
          created_at: "2025-06-16T15:45:00+08:00"
          duration_minutes: 9
          summary: Vanessa drew a parallel with how things went last summer, when the hard part was getting people in one
            room. Side discussion on the imaging viewer, where there are now five folders with nearly the same name. Garnetcourt
            Surgical has become so slow that the minimum for what they supply is 80 from now on, says Elena Olsen, whatever
            the system shows. Freya keeps hearing that the X-ray unit is ageing; we talked it through without reaching a conclusion.
            A word of thanks for Vanessa, who found time to answer the reviews earlier this week.
      - meeting_id: MTG-05245934
        topic: Catch-up with Vanessa Ostrowski
        agenda: ""
        host: vanessa.ostrowski@banksiapaws.example
        start_time: "2025-07-14T10:15:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/732866133
        status: ended
        participants:
        - {email: vanessa.ostrowski@banksiapaws.example, role: host, status: accepted}
        - {email: tegan@banksiapaws.example, role: attendee, status: accepted}
        created_at: "2025-07-14T10:15:00+08:00"
        updated_at: "2025-07-14T10:30:00+08:00"
        recordings:
        - recording_id: REC-MTG-05245934-1
          url: https://meet.example/recordings/REC-MTG-05245934-1
          created_at: "2025-07-14T10:30:00+08:00"
          duration_minutes: 9
          summary: 'Ruben dug out the old files on the waiting room earlier this week and found two versions of the same list.
            Shirin wanted to know how much time really goes into the stocktake sheet; Dominic may know. CN-71597 is on its
            way, and should be on time. Ruben floated a short checklist as a way into the waiting room, which cleared up a
            lot. We looked at new client count month by month: one odd week, otherwise steady. By the end nobody felt strongly
            enough to change course on the waiting room.'
      - meeting_id: MTG-05254934
        topic: Chat with Ruben Broussard
        agenda: ""
        host: ruben.broussard@banksiapaws.example
        start_time: "2025-07-15T11:15:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/890674621
        status: ended
        participants:
        - {email: ruben.broussard@banksiapaws.example, role: host, status: accepted}
        - {email: tegan@banksiapaws.example, role: attendee, status: accepted}
        created_at: "2025-07-15T11:15:00+08:00"
        updated_at: "2025-07-15T11:30:00+08:00"
        recordings:
        - recording_id: REC-MTG-05254934-1
          url: https://meet.example/recordings/REC-MTG-05254934-1
          created_at: "2025-07-15T11:30:00+08:00"
          duration_minutes: 14
          summary: Takumi went back through the notes on the home visits the other day and found four things we had forgotten.
            A short detour on the claims portal, where there are now five folders with nearly the same name. We counted BIN-99722
            today, and there are 83 on it. Harriet is a little uneasy that the phones go unanswered; worth watching, nothing
            to do yet. Went round and collected what we still do not know about the home visits and got to eighteen items,
            half of them duplicates. On balance we understand each other better on all this, said Ruben.
    notes:
      notes:
      - note_id: note_04951739
        title: Spoke to Aisha Toure
        participants: [Tegan Vukovic]
        content: What we buy from them is from now on sold only in packs of 16. Same price per unit.
        created_at: "2025-06-10T09:02:20+08:00"
      - note_id: note_05248709
        title: Catch-up with Ruben Broussard
        participants: [Tegan Vukovic, Ruben Broussard]
        content: 'A small scare the other day ("a patient has two records") came to light through Ruben during a routine check
          and took an afternoon to sort out. Quick look at average consult fee month by month: fairly flat. CN-91746 was destroyed
          in a depot fire. We get our money back, and nothing is sent in its place. Ruben was reminded of how things went
          a while back, when we overthought the microchip records and underthought the handover.'
        created_at: "2025-07-14T17:57:56+08:00"
    todo:
      tasks:
      - task_id: todo_05220612
        title: Word with Shirin Aziz
        description: Shirin recapped the background to the fee schedule; nothing alarming. Shirin said that we have been going
          round in circles on the subject. We counted BIN-61922 today, and there are 9 on it. Ruben sketched a before-and-after
          comparison to help newcomers with the fee schedule, which got a mixed reception. Shirin drew a parallel with what
          happened last spring, when it all came together late.
        due_date: "2025-07-11"
        status: completed
        priority: medium
        created_at: "2025-07-11T11:55:18+08:00"
    workmail:
      messages:
      - message_id: WMSG-04676026
        from: Elena Olsen <elena.olsen@banksiapaws.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Topping up
        body: |-
          Hello Tegan,

          I hope you're doing well.

          From now on, when something in my store needs ordering, please top it up to three times the minimum. The rest of the rule stays.

          Best,
          Elena
        labels: [INBOX]
        is_read: true
        date: "2025-05-09T11:10:43+08:00"
      - message_id: WMSG-04676027
        from: Zainab Abbasi <zainab.abbasi@copperport.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Product news
        body: |-
          Hello Tegan

          What you buy from us is now made by Brackenwood Vet Supplies. We pass it on in whatever packs they use.

          Thanks,
          Zainab
          Copperport Surgical
        labels: [INBOX]
        is_read: true
        date: "2025-05-09T11:10:43+08:00"
      - message_id: WMSG-04951739
        from: Gustavo Gilchrist <gustavo.gilchrist@cranecroft.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: A change to our range
        body: |-
          Hello Tegan

          The model of eye bolts that you buy is discontinued and can't be ordered. Please order ART-50216 in its place, in the same numbers; it mixes with the stock you have.

          Regards,
          Gustavo Gilchrist
          Lab Liaison
          Cranecroft Pathology
        labels: [INBOX]
        is_read: true
        date: "2025-06-10T09:02:20+08:00"
      - message_id: WMSG-05202694
        from: Linh Ghosh <linh.ghosh@laurelfell.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Order confirmation SO-99900
        body: |-
          Hello Tegan

          As agreed on the phone: 60 rubber bumpers, to reach you on 18 July.

          Hope that is easy to follow.

          Best regards,
          Linh Ghosh
          Service Technician, Laurelfell Vet Supplies
        labels: [INBOX]
        is_read: true
        date: "2025-07-09T10:08:28+08:00"
      - message_id: WMSG-05204097
        from: Adaeze Jarvis <adaeze.jarvis@hazelbeck.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Order confirmation SO-17707
        body: |-
          Hi Tegan -

          Confirming your order: 40 wall anchors, to reach you on 21 July.

          Hope the above is easy to follow.

          Best regards,
          Adaeze Jarvis
          Service Technician, Hazelbeck Pathology
        labels: [INBOX]
        is_read: true
        date: "2025-07-09T14:02:08+08:00"
      - message_id: WMSG-05204117
        from: Soren Molnar <soren.molnar@pebbleridge.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Your order SO-27808
        body: |-
          Hi Tegan -

          Confirming your order: 10 spring clamps, to reach you on 23 July.

          Hope the rest of it runs smoothly over there.

          Many thanks,
          Soren Molnar
          Territory Manager, Pebbleridge Pet Nutrition
        labels: [INBOX]
        is_read: true
        date: "2025-07-09T14:06:17+08:00"
