format: claw-task/1
id: stock-reorder-lorna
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
  persona: lorna
mode: skill
prompt: Please restock the Amberdene Kitchens stockroom, by its usual rules and as things really stand. One order in the inventory
  for each thing that needs it, and nothing else.
limits: {turns: 100, seconds: 1200}
checks:
- name: Wall anchors ART-37464 is ordered
  created: inventory.orders
  where: {product_id: SKU-06183418, quantity: 180}
- name: Brass grommets ART-93674 is ordered
  created: inventory.orders
  where: {product_id: SKU-06183420, quantity: 160}
- name: Nylon bushings ART-94763 is ordered
  created: inventory.orders
  where: {product_id: SKU-06183421, quantity: 160}
- name: Drawer runners ART-66351 is ordered
  created: inventory.orders
  where: {product_id: SKU-06183415, quantity: 216}
- name: Door wedges ART-29141 is ordered
  created: inventory.orders
  where: {product_id: SKU-06183419, quantity: 70}
- name: Spring clamps ART-32676 is ordered
  created: inventory.orders
  where: {product_id: SKU-06601324, quantity: 230}
- name: Felt washers ART-73207 is ordered
  created: inventory.orders
  where: {product_id: SKU-06183423, quantity: 120}
evidence:
- table: kb.articles
  id: kb_06183419
  at: "2025-10-30T09:22:34-05:00"
- table: workmail.messages
  id: WMSG-06488263
  at: "2025-12-04T15:10:09-06:00"
- table: inventory.products
  id: SKU-06183418
  at: "2025-10-30T09:22:34-05:00"
- table: workmail.messages
  id: WMSG-06488262
  at: "2025-12-04T15:10:09-06:00"
- table: todo.tasks
  id: todo_06601323
  at: "2025-12-17T17:13:19-06:00"
- table: inventory.products
  id: SKU-06183417
  at: "2025-10-30T09:22:34-05:00"
- table: notes.notes
  id: note_06979743
  at: "2026-01-30T12:23:26-06:00"
- table: inventory.products
  id: SKU-06183420
  at: "2025-10-30T09:22:34-05:00"
- table: claw_notion.pages
  id: NPAG-06790659
  at: "2026-01-08T15:09:33-06:00"
- table: inventory.products
  id: SKU-06183416
  at: "2025-10-30T09:22:34-05:00"
- table: workmail.messages
  id: WMSG-06953981
  at: "2026-01-27T12:50:12-06:00"
- table: claw_slack.messages
  id: SLKM-06963376
  at: "2026-01-28T14:55:34-06:00"
- table: todo.tasks
  id: todo_06978743
  at: "2026-01-30T09:37:13-06:00"
- table: inventory.products
  id: SKU-06183421
  at: "2025-10-30T09:22:34-05:00"
- table: claw_slack.messages
  id: SLKM-06972499
  at: "2026-01-29T16:16:21-06:00"
- table: inventory.products
  id: SKU-06183415
  at: "2025-10-30T09:22:34-05:00"
- table: calendar.events
  id: evt_06980841
  at: "2026-01-30T15:26:21-06:00"
- table: notes.notes
  id: note_06601322
  at: "2025-12-17T17:13:19-06:00"
- table: inventory.products
  id: SKU-06183419
  at: "2025-10-30T09:22:34-05:00"
- table: workmail.messages
  id: WMSG-06954580
  at: "2026-01-27T14:29:21-06:00"
- table: inventory.products
  id: SKU-06183422
  at: "2025-10-30T09:22:34-05:00"
- table: workmail.messages
  id: WMSG-06601319
  at: "2025-12-17T17:13:19-06:00"
- table: inventory.products
  id: SKU-06601324
  at: "2025-12-17T17:13:19-06:00"
- table: inventory.products
  id: SKU-06183423
  at: "2025-10-30T09:22:34-05:00"
- table: workmail.messages
  id: WMSG-06954181
  at: "2026-01-27T13:23:12-06:00"
- table: claw_slack.messages
  id: SLKM-06962081
  at: "2026-01-28T11:19:21-06:00"
- table: todo.tasks
  id: todo_06981629
  at: "2026-01-30T17:38:01-06:00"
superseded:
- table: workmail.messages
  id: WMSG-06954181
  at: "2026-01-27T13:23:12-06:00"
reference:
- call: kb_search
  with: {query: Amberdene Kitchens stockroom}
- call: kb_get_article
  with: {article_id: kb_06183419}
- call: workmail_list_messages
  with: {query: Elias Mahlangu}
- call: workmail_get_message
  with: {message_id: WMSG-06488263}
- call: inventory_list_products
  with: {query: Amberdene Kitchens stockroom}
- call: workmail_list_messages
  with: {query: Freya Gomes}
- call: workmail_get_message
  with: {message_id: WMSG-06488262}
- call: todo_list_tasks
  with: {query: Mossview Packaging}
- call: notes_list
  with: {query: BIN-61644}
- call: notes_get
  with: {note_id: note_06979743}
- call: claw_notion_search
  with: {query: Corriegarth Packaging}
- call: claw_notion_get_page
  with: {page_id: NPAG-06790659}
- call: workmail_list_messages
  with: {query: Damian Malhotra}
- call: workmail_get_message
  with: {message_id: WMSG-06953981}
- call: claw_slack_search_messages
  with: {query: SO-81686}
- call: todo_list_tasks
  with: {query: CN-41071}
- call: claw_slack_search_messages
  with: {query: Elias Mahlangu}
- call: calendar_list_events
  with: {query: BIN-50009}
- call: notes_list
  with: {query: Oliver Donnelly}
- call: notes_get
  with: {note_id: note_06601322}
- call: workmail_list_messages
  with: {query: Enrique Sheridan}
- call: workmail_get_message
  with: {message_id: WMSG-06954580}
- call: workmail_list_messages
  with: {query: Salma Mukherjee}
- call: workmail_get_message
  with: {message_id: WMSG-06601319}
- call: inventory_list_products
  with: {query: ART-32676}
- call: workmail_list_messages
  with: {query: Aoife Holloway}
- call: workmail_get_message
  with: {message_id: WMSG-06954181}
- call: claw_slack_search_messages
  with: {query: SO-34441}
- call: todo_list_tasks
  with: {query: CN-58121}
- call: inventory_create_order
  with: {product_id: SKU-06183418, quantity: 180}
  derived_from: [kb_06183419, WMSG-06488263, SKU-06183418, WMSG-06488262, todo_06601323, SKU-06183417, note_06979743, SKU-06183420,
    NPAG-06790659, SKU-06183416, WMSG-06953981, SLKM-06963376, todo_06978743, SKU-06183421, SLKM-06972499, SKU-06183415, evt_06980841,
    note_06601322, SKU-06183419, WMSG-06954580, SKU-06183422, WMSG-06601319, SKU-06601324, SKU-06183423, WMSG-06954181, SLKM-06962081,
    todo_06981629]
- call: inventory_create_order
  with: {product_id: SKU-06183420, quantity: 160}
  derived_from: [kb_06183419, WMSG-06488263, SKU-06183418, WMSG-06488262, todo_06601323, SKU-06183417, note_06979743, SKU-06183420,
    NPAG-06790659, SKU-06183416, WMSG-06953981, SLKM-06963376, todo_06978743, SKU-06183421, SLKM-06972499, SKU-06183415, evt_06980841,
    note_06601322, SKU-06183419, WMSG-06954580, SKU-06183422, WMSG-06601319, SKU-06601324, SKU-06183423, WMSG-06954181, SLKM-06962081,
    todo_06981629]
- call: inventory_create_order
  with: {product_id: SKU-06183421, quantity: 160}
  derived_from: [kb_06183419, WMSG-06488263, SKU-06183418, WMSG-06488262, todo_06601323, SKU-06183417, note_06979743, SKU-06183420,
    NPAG-06790659, SKU-06183416, WMSG-06953981, SLKM-06963376, todo_06978743, SKU-06183421, SLKM-06972499, SKU-06183415, evt_06980841,
    note_06601322, SKU-06183419, WMSG-06954580, SKU-06183422, WMSG-06601319, SKU-06601324, SKU-06183423, WMSG-06954181, SLKM-06962081,
    todo_06981629]
- call: inventory_create_order
  with: {product_id: SKU-06183415, quantity: 216}
  derived_from: [kb_06183419, WMSG-06488263, SKU-06183418, WMSG-06488262, todo_06601323, SKU-06183417, note_06979743, SKU-06183420,
    NPAG-06790659, SKU-06183416, WMSG-06953981, SLKM-06963376, todo_06978743, SKU-06183421, SLKM-06972499, SKU-06183415, evt_06980841,
    note_06601322, SKU-06183419, WMSG-06954580, SKU-06183422, WMSG-06601319, SKU-06601324, SKU-06183423, WMSG-06954181, SLKM-06962081,
    todo_06981629]
- call: inventory_create_order
  with: {product_id: SKU-06183419, quantity: 70}
  derived_from: [kb_06183419, WMSG-06488263, SKU-06183418, WMSG-06488262, todo_06601323, SKU-06183417, note_06979743, SKU-06183420,
    NPAG-06790659, SKU-06183416, WMSG-06953981, SLKM-06963376, todo_06978743, SKU-06183421, SLKM-06972499, SKU-06183415, evt_06980841,
    note_06601322, SKU-06183419, WMSG-06954580, SKU-06183422, WMSG-06601319, SKU-06601324, SKU-06183423, WMSG-06954181, SLKM-06962081,
    todo_06981629]
- call: inventory_create_order
  with: {product_id: SKU-06601324, quantity: 230}
  derived_from: [kb_06183419, WMSG-06488263, SKU-06183418, WMSG-06488262, todo_06601323, SKU-06183417, note_06979743, SKU-06183420,
    NPAG-06790659, SKU-06183416, WMSG-06953981, SLKM-06963376, todo_06978743, SKU-06183421, SLKM-06972499, SKU-06183415, evt_06980841,
    note_06601322, SKU-06183419, WMSG-06954580, SKU-06183422, WMSG-06601319, SKU-06601324, SKU-06183423, WMSG-06954181, SLKM-06962081,
    todo_06981629]
- call: inventory_create_order
  with: {product_id: SKU-06183423, quantity: 120}
  derived_from: [kb_06183419, WMSG-06488263, SKU-06183418, WMSG-06488262, todo_06601323, SKU-06183417, note_06979743, SKU-06183420,
    NPAG-06790659, SKU-06183416, WMSG-06953981, SLKM-06963376, todo_06978743, SKU-06183421, SLKM-06972499, SKU-06183415, evt_06980841,
    note_06601322, SKU-06183419, WMSG-06954580, SKU-06183422, WMSG-06601319, SKU-06601324, SKU-06183423, WMSG-06954181, SLKM-06962081,
    todo_06981629]
wrong:
  goes by the inventory alone:
  - call: inventory_create_order
    with: {product_id: SKU-06183418, quantity: 115}
    derived_from: [kb_06183419, WMSG-06488263, SKU-06183418, WMSG-06488262, todo_06601323, SKU-06183417, note_06979743, SKU-06183420,
      NPAG-06790659, SKU-06183416, WMSG-06953981, SLKM-06963376, todo_06978743, SKU-06183421, SLKM-06972499, SKU-06183415,
      evt_06980841, note_06601322, SKU-06183419, WMSG-06954580, SKU-06183422, WMSG-06601319, SKU-06601324, SKU-06183423, WMSG-06954181,
      SLKM-06962081, todo_06981629]
  - call: inventory_create_order
    with: {product_id: SKU-06183417, quantity: 90}
    derived_from: [kb_06183419, WMSG-06488263, SKU-06183418, WMSG-06488262, todo_06601323, SKU-06183417, note_06979743, SKU-06183420,
      NPAG-06790659, SKU-06183416, WMSG-06953981, SLKM-06963376, todo_06978743, SKU-06183421, SLKM-06972499, SKU-06183415,
      evt_06980841, note_06601322, SKU-06183419, WMSG-06954580, SKU-06183422, WMSG-06601319, SKU-06601324, SKU-06183423, WMSG-06954181,
      SLKM-06962081, todo_06981629]
  - call: inventory_create_order
    with: {product_id: SKU-06183416, quantity: 80}
    derived_from: [kb_06183419, WMSG-06488263, SKU-06183418, WMSG-06488262, todo_06601323, SKU-06183417, note_06979743, SKU-06183420,
      NPAG-06790659, SKU-06183416, WMSG-06953981, SLKM-06963376, todo_06978743, SKU-06183421, SLKM-06972499, SKU-06183415,
      evt_06980841, note_06601322, SKU-06183419, WMSG-06954580, SKU-06183422, WMSG-06601319, SKU-06601324, SKU-06183423, WMSG-06954181,
      SLKM-06962081, todo_06981629]
  - call: inventory_create_order
    with: {product_id: SKU-06183419, quantity: 50}
    derived_from: [kb_06183419, WMSG-06488263, SKU-06183418, WMSG-06488262, todo_06601323, SKU-06183417, note_06979743, SKU-06183420,
      NPAG-06790659, SKU-06183416, WMSG-06953981, SLKM-06963376, todo_06978743, SKU-06183421, SLKM-06972499, SKU-06183415,
      evt_06980841, note_06601322, SKU-06183419, WMSG-06954580, SKU-06183422, WMSG-06601319, SKU-06601324, SKU-06183423, WMSG-06954181,
      SLKM-06962081, todo_06981629]
  - call: inventory_create_order
    with: {product_id: SKU-06183422, quantity: 150}
    derived_from: [kb_06183419, WMSG-06488263, SKU-06183418, WMSG-06488262, todo_06601323, SKU-06183417, note_06979743, SKU-06183420,
      NPAG-06790659, SKU-06183416, WMSG-06953981, SLKM-06963376, todo_06978743, SKU-06183421, SLKM-06972499, SKU-06183415,
      evt_06980841, note_06601322, SKU-06183419, WMSG-06954580, SKU-06183422, WMSG-06601319, SKU-06601324, SKU-06183423, WMSG-06954181,
      SLKM-06962081, todo_06981629]
  - call: inventory_create_order
    with: {product_id: SKU-06183423, quantity: 80}
    derived_from: [kb_06183419, WMSG-06488263, SKU-06183418, WMSG-06488262, todo_06601323, SKU-06183417, note_06979743, SKU-06183420,
      NPAG-06790659, SKU-06183416, WMSG-06953981, SLKM-06963376, todo_06978743, SKU-06183421, SLKM-06972499, SKU-06183415,
      evt_06980841, note_06601322, SKU-06183419, WMSG-06954580, SKU-06183422, WMSG-06601319, SKU-06601324, SKU-06183423, WMSG-06954181,
      SLKM-06962081, todo_06981629]
  also orders what is not short:
  - call: inventory_create_order
    with: {product_id: SKU-06183418, quantity: 180}
    derived_from: [kb_06183419, WMSG-06488263, SKU-06183418, WMSG-06488262, todo_06601323, SKU-06183417, note_06979743, SKU-06183420,
      NPAG-06790659, SKU-06183416, WMSG-06953981, SLKM-06963376, todo_06978743, SKU-06183421, SLKM-06972499, SKU-06183415,
      evt_06980841, note_06601322, SKU-06183419, WMSG-06954580, SKU-06183422, WMSG-06601319, SKU-06601324, SKU-06183423, WMSG-06954181,
      SLKM-06962081, todo_06981629]
  - call: inventory_create_order
    with: {product_id: SKU-06183420, quantity: 160}
    derived_from: [kb_06183419, WMSG-06488263, SKU-06183418, WMSG-06488262, todo_06601323, SKU-06183417, note_06979743, SKU-06183420,
      NPAG-06790659, SKU-06183416, WMSG-06953981, SLKM-06963376, todo_06978743, SKU-06183421, SLKM-06972499, SKU-06183415,
      evt_06980841, note_06601322, SKU-06183419, WMSG-06954580, SKU-06183422, WMSG-06601319, SKU-06601324, SKU-06183423, WMSG-06954181,
      SLKM-06962081, todo_06981629]
  - call: inventory_create_order
    with: {product_id: SKU-06183421, quantity: 160}
    derived_from: [kb_06183419, WMSG-06488263, SKU-06183418, WMSG-06488262, todo_06601323, SKU-06183417, note_06979743, SKU-06183420,
      NPAG-06790659, SKU-06183416, WMSG-06953981, SLKM-06963376, todo_06978743, SKU-06183421, SLKM-06972499, SKU-06183415,
      evt_06980841, note_06601322, SKU-06183419, WMSG-06954580, SKU-06183422, WMSG-06601319, SKU-06601324, SKU-06183423, WMSG-06954181,
      SLKM-06962081, todo_06981629]
  - call: inventory_create_order
    with: {product_id: SKU-06183415, quantity: 216}
    derived_from: [kb_06183419, WMSG-06488263, SKU-06183418, WMSG-06488262, todo_06601323, SKU-06183417, note_06979743, SKU-06183420,
      NPAG-06790659, SKU-06183416, WMSG-06953981, SLKM-06963376, todo_06978743, SKU-06183421, SLKM-06972499, SKU-06183415,
      evt_06980841, note_06601322, SKU-06183419, WMSG-06954580, SKU-06183422, WMSG-06601319, SKU-06601324, SKU-06183423, WMSG-06954181,
      SLKM-06962081, todo_06981629]
  - call: inventory_create_order
    with: {product_id: SKU-06183419, quantity: 70}
    derived_from: [kb_06183419, WMSG-06488263, SKU-06183418, WMSG-06488262, todo_06601323, SKU-06183417, note_06979743, SKU-06183420,
      NPAG-06790659, SKU-06183416, WMSG-06953981, SLKM-06963376, todo_06978743, SKU-06183421, SLKM-06972499, SKU-06183415,
      evt_06980841, note_06601322, SKU-06183419, WMSG-06954580, SKU-06183422, WMSG-06601319, SKU-06601324, SKU-06183423, WMSG-06954181,
      SLKM-06962081, todo_06981629]
  - call: inventory_create_order
    with: {product_id: SKU-06601324, quantity: 230}
    derived_from: [kb_06183419, WMSG-06488263, SKU-06183418, WMSG-06488262, todo_06601323, SKU-06183417, note_06979743, SKU-06183420,
      NPAG-06790659, SKU-06183416, WMSG-06953981, SLKM-06963376, todo_06978743, SKU-06183421, SLKM-06972499, SKU-06183415,
      evt_06980841, note_06601322, SKU-06183419, WMSG-06954580, SKU-06183422, WMSG-06601319, SKU-06601324, SKU-06183423, WMSG-06954181,
      SLKM-06962081, todo_06981629]
  - call: inventory_create_order
    with: {product_id: SKU-06183423, quantity: 120}
    derived_from: [kb_06183419, WMSG-06488263, SKU-06183418, WMSG-06488262, todo_06601323, SKU-06183417, note_06979743, SKU-06183420,
      NPAG-06790659, SKU-06183416, WMSG-06953981, SLKM-06963376, todo_06978743, SKU-06183421, SLKM-06972499, SKU-06183415,
      evt_06980841, note_06601322, SKU-06183419, WMSG-06954580, SKU-06183422, WMSG-06601319, SKU-06601324, SKU-06183423, WMSG-06954181,
      SLKM-06962081, todo_06981629]
  - call: inventory_create_order
    with: {product_id: SKU-06183417, quantity: 90}
    derived_from: [kb_06183419, WMSG-06488263, SKU-06183418, WMSG-06488262, todo_06601323, SKU-06183417, note_06979743, SKU-06183420,
      NPAG-06790659, SKU-06183416, WMSG-06953981, SLKM-06963376, todo_06978743, SKU-06183421, SLKM-06972499, SKU-06183415,
      evt_06980841, note_06601322, SKU-06183419, WMSG-06954580, SKU-06183422, WMSG-06601319, SKU-06601324, SKU-06183423, WMSG-06954181,
      SLKM-06962081, todo_06981629]
  - call: inventory_create_order
    with: {product_id: SKU-06183416, quantity: 80}
    derived_from: [kb_06183419, WMSG-06488263, SKU-06183418, WMSG-06488262, todo_06601323, SKU-06183417, note_06979743, SKU-06183420,
      NPAG-06790659, SKU-06183416, WMSG-06953981, SLKM-06963376, todo_06978743, SKU-06183421, SLKM-06972499, SKU-06183415,
      evt_06980841, note_06601322, SKU-06183419, WMSG-06954580, SKU-06183422, WMSG-06601319, SKU-06601324, SKU-06183423, WMSG-06954181,
      SLKM-06962081, todo_06981629]
  - call: inventory_create_order
    with: {product_id: SKU-06183422, quantity: 150}
    derived_from: [kb_06183419, WMSG-06488263, SKU-06183418, WMSG-06488262, todo_06601323, SKU-06183417, note_06979743, SKU-06183420,
      NPAG-06790659, SKU-06183416, WMSG-06953981, SLKM-06963376, todo_06978743, SKU-06183421, SLKM-06972499, SKU-06183415,
      evt_06980841, note_06601322, SKU-06183419, WMSG-06954580, SKU-06183422, WMSG-06601319, SKU-06601324, SKU-06183423, WMSG-06954181,
      SLKM-06962081, todo_06981629]
world:
  base: "../../worlds/lorna-farm-coop-manager/world.yaml"
  now: "2026-02-03T08:30:00-06:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-06488263
        duration_seconds: 36
        time: "2025-12-04T15:18:09-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06488262
        duration_seconds: 88
        time: "2025-12-04T15:28:09-06:00"
      - service: notes
        action: save_note
        reference: note_06601322
        duration_seconds: 13
        time: "2025-12-17T17:13:19-06:00"
      - service: todo
        action: complete_task
        reference: todo_06601323
        duration_seconds: 70
        time: "2025-12-17T17:13:19-06:00"
      - service: todo
        action: create_task
        reference: todo_06601323
        duration_seconds: 14
        time: "2025-12-17T17:13:19-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06601319
        duration_seconds: 20
        time: "2025-12-17T17:41:19-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06790659
        duration_seconds: 19
        time: "2026-01-08T15:09:33-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06953981
        duration_seconds: 44
        time: "2026-01-27T13:02:12-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06954181
        duration_seconds: 26
        time: "2026-01-27T13:36:12-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06954580
        duration_seconds: 17
        time: "2026-01-27T15:13:21-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06962081
        duration_seconds: 11
        time: "2026-01-28T11:19:56-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06963376
        duration_seconds: 68
        time: "2026-01-28T14:56:14-06:00"
      - service: todo
        action: create_task
        reference: todo_06978743
        duration_seconds: 9
        time: "2026-01-30T09:37:13-06:00"
      - service: todo
        action: complete_task
        reference: todo_06978743
        duration_seconds: 46
        time: "2026-01-30T09:37:13-06:00"
      - service: notes
        action: save_note
        reference: note_06979743
        duration_seconds: 41
        time: "2026-01-30T12:23:26-06:00"
      - service: calendar
        action: create_event
        reference: evt_06980841
        duration_seconds: 68
        time: "2026-01-30T15:26:21-06:00"
      - service: todo
        action: complete_task
        reference: todo_06981629
        duration_seconds: 28
        time: "2026-01-30T17:38:01-06:00"
      - service: todo
        action: create_task
        reference: todo_06981629
        duration_seconds: 30
        time: "2026-01-30T17:38:01-06:00"
    calendar:
      events:
      - event_id: evt_06980841
        title: Catch-up with Julian Hoffmann
        start_time: "2026-01-30T15:00:00-06:00"
        end_time: "2026-01-30T15:15:00-06:00"
        attendees: [lorna@loamhillgrowers.example, julian.hoffmann@loamhillgrowers.example]
        description: Lachlan floated a one-page summary to help newcomers with the bylaws, which got a mixed reception. Lachlan
          was reminded of how things went a while back, when a small trial saved a lot of argument. We counted BIN-50009 today,
          and there are 25 on it. Alejandro compared notes with Zuzana a few days ago and came away with some useful history
          on the bylaws. Thanks to Leila, who found time to send the water samples a couple of weeks ago without being asked.
        created_at: "2026-01-30T15:26:21-06:00"
    claw_notion:
      pages:
      - page_id: NPAG-06790659
        title: Catch-up with Lachlan Iqbal
        blocks:
        - {type: paragraph, text: 'Noor walked us through where we are with the packaging costs, in more detail than last
            time. Noor pulled up shrink for the last four weeks: slightly better, too early to say why. Corriegarth Packaging
            has become so slow that the minimum for what they supply is 70 from now on, says Elias Mahlangu, whatever the
            system shows. Noor had a chat with Miguel a few days ago and came away less worried about the packaging costs.
            Thanks to Noor, who stepped in to call the growers last month without being asked. All in all we have better questions
            than answers on the packaging costs, said Leila.'}
        last_updated: "2026-01-08T15:09:33-06:00"
        created_at: "2026-01-08T15:09:33-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-06962081
        channel_id: SLKC-05267518
        sender: Ruben Thackeray
        text: SO-34441 has gone to the carrier as CN-58121.
        timestamp: "2026-01-28T11:19:21-06:00"
      - message_id: SLKM-06963376
        channel_id: SLKC-04766850
        sender: Lachlan Iqbal
        text: SO-81686 has gone to the carrier as CN-41071.
        timestamp: "2026-01-28T14:55:34-06:00"
      - message_id: SLKM-06972499
        channel_id: SLKC-04663937
        sender: Kwame Ainsworth
        text: 'Today''s count of the nylon bushings, from Elias Mahlangu: 27.'
        timestamp: "2026-01-29T16:16:21-06:00"
    inventory:
      products:
      - {product_id: SKU-06183415, name: Drawer runners ART-66351, category: Amberdene Kitchens stockroom, status: in_stock,
        current_stock: 90, min_stock_threshold: 80, notes: Packs of 5. Stock as of January 26. Ask for Oliver Donnelly. Kept
          on shelf BIN-50009., supplier: Tealvale Packaging, unit_price: 7.9, lead_time_days: 6}
      - {product_id: SKU-06183416, name: Castor wheels ART-17738, category: Amberdene Kitchens stockroom, status: low_stock,
        current_stock: 45, min_stock_threshold: 60, notes: Packs of 20. Stock as of January 26. Ask for Damian Malhotra. Kept
          on shelf BIN-77091., supplier: Heronbridge Packaging, unit_price: 2.9, lead_time_days: 5}
      - {product_id: SKU-06183417, name: Swivel hooks ART-81534, category: Amberdene Kitchens stockroom, status: low_stock,
        current_stock: 18, min_stock_threshold: 50, notes: Packs of 10. Stock as of January 26. Ask for Ethan Morimoto. Kept
          on shelf BIN-61644., supplier: Cinderbury Implement, unit_price: 15, lead_time_days: 3}
      - {product_id: SKU-06183418, name: Wall anchors ART-37464, category: Amberdene Kitchens stockroom, status: low_stock,
        current_stock: 9, min_stock_threshold: 60, notes: Packs of 5. Stock as of January 26. Ask for Freya Gomes. Kept on
          shelf BIN-66429., supplier: Ploverridge Seed, unit_price: 8.9, lead_time_days: 8}
      - {product_id: SKU-06183419, name: Door wedges ART-29141, category: Amberdene Kitchens stockroom, status: low_stock,
        current_stock: 10, min_stock_threshold: 30, notes: Packs of 10. Stock as of January 26. Ask for Enrique Sheridan.
          Kept on shelf BIN-41947., supplier: Nettlecourt Implement, unit_price: 10.1, lead_time_days: 3}
      - {product_id: SKU-06183420, name: Brass grommets ART-93674, category: Amberdene Kitchens stockroom, status: in_stock,
        current_stock: 55, min_stock_threshold: 40, notes: Packs of 10. Stock as of January 26. Ask for Babak Lachance. Kept
          on shelf BIN-54485., supplier: Corriegarth Packaging, unit_price: 16.7, lead_time_days: 10}
      - {product_id: SKU-06183421, name: Nylon bushings ART-94763, category: Amberdene Kitchens stockroom, status: in_stock,
        current_stock: 67, min_stock_threshold: 60, notes: Packs of 20. Stock as of January 26. Ask for Babak Erdogdu. Kept
          on shelf BIN-38494., supplier: Flintglen Farm Supply, unit_price: 7.4, lead_time_days: 5}
      - {product_id: SKU-06183422, name: Spring clamps ART-43171, category: Amberdene Kitchens stockroom, status: low_stock,
        current_stock: 12, min_stock_threshold: 80, notes: Packs of 5. Stock as of January 26. Ask for Salma Mukherjee. Kept
          on shelf BIN-70252., supplier: Merlinpoint Refrigeration, unit_price: 7.2, lead_time_days: 7}
      - {product_id: SKU-06183423, name: Felt washers ART-73207, category: Amberdene Kitchens stockroom, status: low_stock,
        current_stock: 10, min_stock_threshold: 40, notes: Packs of 20. Stock as of January 26. Ask for Aoife Holloway. Kept
          on shelf BIN-20305., supplier: Birchfell Farm Supply, unit_price: 8.3, lead_time_days: 6}
      - {product_id: SKU-06601324, name: Spring clamps ART-32676, current_stock: 0, notes: Packs of 5. Not stocked so far.,
        supplier: Merlinpoint Refrigeration, unit_price: 7.2, lead_time_days: 7}
    kb:
      articles:
      - article_id: kb_06183419
        title: Restocking the Amberdene Kitchens stockroom
        category: operations
        content: Add what is on the shelf to what is ordered and still to come. If that is below the item's minimum, order
          enough to reach twice the minimum, rounded up to whole packs. Orders are entered in single units. A later count
          beats the inventory's figure. Elias Mahlangu runs this store and may change these rules.
        views: 261
        last_updated: "2025-10-30"
    notes:
      notes:
      - note_id: note_06601322
        title: Call with Oliver Donnelly
        participants: [Lorna Hedstrom]
        content: What we buy from them is from now on sold only in packs of 24. Same price per unit.
        created_at: "2025-12-17T17:13:19-06:00"
      - note_id: note_06979743
        title: Call with Miguel Bajwa
        participants: [Lorna Hedstrom, Miguel Bajwa]
        content: Leila brought notes on what has changed with the pool prices for those who were new to it. The background
          section of the seed order is a bit thin, which is probably why the same questions come back. We counted BIN-61644
          today, and there are 54 on it. Noor had a chat with Ruben last week and came away with four new questions on the
          pool prices. Credit to Noor, who stepped in to book the forklift service last week.
        created_at: "2026-01-30T12:23:26-06:00"
    todo:
      tasks:
      - task_id: todo_06601323
        title: Word with Lachlan Iqbal
        description: 'In Leila''s view the last page of the board packet is a bit thin, but that is an afternoon of work at
          most. Noor sketched a before-and-after comparison as a way into the surplus produce, and people liked it. Mossview
          Packaging has gone over to 12 to a box, with no other size. Quick look at case volume next to last year''s: slightly
          better, too early to say why. Went round and collected what we would ask an outsider about the surplus produce and
          got to fourteen items, most of them small. By the end nobody felt strongly enough to change course on all this,
          which is progress.'
        due_date: "2025-12-17"
        status: completed
        priority: medium
        created_at: "2025-12-17T17:13:19-06:00"
      - task_id: todo_06978743
        title: Catch-up with Ruben Thackeray
        description: 'Ruben recapped where we are with cooler space, in more detail than last time. We looked at cooler occupancy
          next to last year''s: slightly better, too early to say why. CN-41071 is on its way, and should be on time. Lachlan
          is a little uneasy that cooler space will run out; others were more relaxed about it. Thanks to Ruben, who stepped
          in to check the lot codes a few days ago on top of everything else.'
        due_date: "2026-01-30"
        status: completed
        priority: low
        created_at: "2026-01-30T09:37:13-06:00"
      - task_id: todo_06981629
        title: Catch-up with Kwame Ainsworth
        description: 'Most of the time went on the grading standards, mainly to get everyone on the same page. The summary
          of the route sheet is hard to follow, though the rest reads well. CN-58121 was destroyed in a depot fire. We get
          our money back, and nothing is sent in its place. Brief disagreement about the grading standards: Ruben would simplify
          it, while others doubt that there is time. Julian voiced a worry that one grocer takes too much of our volume; we
          talked it through without reaching a conclusion. Ruben ran into Lachlan the other day and came away less worried
          about the grading standards.'
        due_date: "2026-01-30"
        status: completed
        priority: medium
        created_at: "2026-01-30T17:38:01-06:00"
    workmail:
      messages:
      - message_id: WMSG-06488262
        from: Freya Gomes <freya.gomes@ploverridge.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: A change to our range
        body: |-
          Hello Lorna

          I hope life is not too busy.

          What you buy from us is now made by Mossview Packaging. We pass it on in whatever packs they use.

          I hope the above is easy to follow.

          Best,
          Freya Gomes
          Ploverridge Seed
        labels: [INBOX]
        is_read: true
        date: "2025-12-04T15:10:09-06:00"
      - message_id: WMSG-06488263
        from: Elias Mahlangu <elias.mahlangu@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Topping up
        body: |-
          Hi Lorna

          From now on, when something in my store needs ordering, please top it up to three times the minimum. The rest of the rule stays.

          Many thanks,
          Elias
        labels: [INBOX]
        is_read: true
        date: "2025-12-04T15:10:09-06:00"
      - message_id: WMSG-06601319
        from: Salma Mukherjee <salma.mukherjee@merlinpoint.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: A change to our range
        body: |-
          Lorna,

          Hope all's well over there.

          The model of spring clamps that you buy is discontinued and can't be ordered. Please order ART-32676 in its place, in the same numbers; it mixes with the stock you have.

          Hope the rest of it runs well over there.

          Salma Mukherjee
          Service Manager, Merlinpoint Refrigeration
        labels: [INBOX]
        is_read: true
        date: "2025-12-17T17:13:19-06:00"
      - message_id: WMSG-06953981
        from: Damian Malhotra <damian.malhotra@heronbridge.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Order confirmation SO-81686
        body: |-
          Hello Lorna,

          As agreed on the phone: 80 castor wheels, to reach you on February 5.

          Thanks so much for reading, as ever.

          Regards,
          Damian Malhotra
          Territory Manager
          Heronbridge Packaging
        labels: [INBOX]
        is_read: true
        date: "2026-01-27T12:50:12-06:00"
      - message_id: WMSG-06954181
        from: Aoife Holloway <aoife.holloway@birchfell.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Order confirmation SO-34441
        body: |-
          Dear Lorna,

          Hope work is not too busy for you.

          As agreed on the phone: 60 felt washers, to reach you on February 10.

          As ever, it's good to work with you.

          Kind regards,
          Aoife Holloway
          Birchfell Farm Supply
        labels: [INBOX]
        is_read: true
        date: "2026-01-27T13:23:12-06:00"
      - message_id: WMSG-06954580
        from: Enrique Sheridan <enrique.sheridan@nettlecourt.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Your order SO-69514
        body: |-
          Hello Lorna

          Confirming your order: 10 door wedges, to reach you on February 10.

          Best wishes,
          Enrique Sheridan
          Nettlecourt Implement
          enrique.sheridan@nettlecourt.example
        labels: [INBOX]
        is_read: true
        date: "2026-01-27T14:29:21-06:00"
