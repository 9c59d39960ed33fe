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
prompt: Please do the reordering for the Amberdene Kitchens stockroom, by its usual rules and as things really stand. One
  order in the inventory for each thing that needs it, and nothing else.
limits: {turns: 100, seconds: 1200}
checks:
- name: Yellow name badges ART-13630 is ordered
  created: inventory.orders
  where: {product_id: SKU-06601324, quantity: 205}
- name: Red coasters ART-81249 is ordered
  created: inventory.orders
  where: {product_id: SKU-06183418, quantity: 84}
- name: Brown shelves ART-27230 is ordered
  created: inventory.orders
  where: {product_id: SKU-06183421, quantity: 150}
- name: Green torches ART-92795 is ordered
  created: inventory.orders
  where: {product_id: SKU-06183419, quantity: 195}
- name: Yellow chair covers ART-23930 is ordered
  created: inventory.orders
  where: {product_id: SKU-06183422, quantity: 200}
- name: Green shelves ART-26592 is ordered
  created: inventory.orders
  where: {product_id: SKU-06183423, quantity: 190}
- name: Red wall clocks ART-77777 is ordered
  created: inventory.orders
  where: {product_id: SKU-06183415, quantity: 128}
evidence:
- table: kb.articles
  id: kb_06183418
  at: "2025-10-30T09:22:34-05:00"
- table: workmail.messages
  id: WMSG-06488262
  at: "2025-12-04T15:10:09-06:00"
- table: inventory.products
  id: SKU-06183416
  at: "2025-10-30T09:22:34-05:00"
- table: workmail.messages
  id: WMSG-06601321
  at: "2025-12-17T17:13:19-06:00"
- table: inventory.products
  id: SKU-06601324
  at: "2025-12-17T17:13:19-06:00"
- table: inventory.products
  id: SKU-06183417
  at: "2025-10-30T09:22:34-05:00"
- table: inventory.products
  id: SKU-06183420
  at: "2025-10-30T09:22:34-05:00"
- table: workmail.messages
  id: WMSG-06955394
  at: "2026-01-27T16:45:17-06:00"
- table: inventory.products
  id: SKU-06183418
  at: "2025-10-30T09:22:34-05:00"
- table: notes.notes
  id: note_06601323
  at: "2025-12-17T17:13:19-06:00"
- table: inventory.products
  id: SKU-06183421
  at: "2025-10-30T09:22:34-05:00"
- table: sheet.workbooks
  id: WB-06972979
  at: "2026-01-29T17:36:08-06:00"
- table: inventory.products
  id: SKU-06183419
  at: "2025-10-30T09:22:34-05:00"
- table: workmail.messages
  id: WMSG-06954797
  at: "2026-01-27T15:05:40-06:00"
- table: meeting.meetings
  id: MTG-06978790
  at: "2026-01-30T09:45:00-06:00"
- table: inventory.products
  id: SKU-06183422
  at: "2025-10-30T09:22:34-05:00"
- table: todo.tasks
  id: todo_06790661
  at: "2026-01-08T15:09:33-06:00"
- table: inventory.products
  id: SKU-06183423
  at: "2025-10-30T09:22:34-05:00"
- table: workmail.messages
  id: WMSG-06954990
  at: "2026-01-27T15:37:43-06:00"
- table: inventory.products
  id: SKU-06183424
  at: "2025-10-30T09:22:34-05:00"
- table: sheet.workbooks
  id: WB-07007163
  at: "2026-02-02T16:33:50-06:00"
- table: inventory.products
  id: SKU-06183415
  at: "2025-10-30T09:22:34-05:00"
- table: claw_slack.messages
  id: SLKM-07006110
  at: "2026-02-02T13:38:15-06:00"
- table: notes.notes
  id: note_06601319
  at: "2025-12-17T17:13:19-06:00"
superseded:
- table: workmail.messages
  id: WMSG-06954797
  at: "2026-01-27T15:05:40-06:00"
reference:
- call: kb_search
  with: {query: Amberdene Kitchens stockroom}
- call: kb_get_article
  with: {article_id: kb_06183418}
- call: workmail_list_messages
  with: {query: Elias Mahlangu}
- call: workmail_get_message
  with: {message_id: WMSG-06488262}
- call: inventory_list_products
  with: {query: Amberdene Kitchens stockroom}
- call: workmail_list_messages
  with: {query: Bianca Khalil}
- call: workmail_get_message
  with: {message_id: WMSG-06601321}
- call: inventory_list_products
  with: {query: ART-13630}
- call: workmail_list_messages
  with: {query: Rafael Ostrowski}
- call: workmail_get_message
  with: {message_id: WMSG-06955394}
- call: notes_list
  with: {query: Sanjay Desai}
- call: notes_get
  with: {note_id: note_06601323}
- call: sheet_list_workbooks
  with: {query: north basement}
- call: sheet_open
  with: {workbook_id: WB-06972979}
- call: workmail_list_messages
  with: {query: Naomi Gauthier}
- call: workmail_get_message
  with: {message_id: WMSG-06954797}
- call: meeting_list
  with: {query: '$1,166.22'}
- call: meeting_get
  with: {meeting_id: MTG-06978790}
- call: todo_list_tasks
  with: {query: Elias Mahlangu}
- call: workmail_list_messages
  with: {query: Felix Farouk}
- call: workmail_get_message
  with: {message_id: WMSG-06954990}
- call: sheet_list_workbooks
  with: {query: Idris Baumann}
- call: sheet_open
  with: {workbook_id: WB-07007163}
- call: claw_slack_search_messages
  with: {query: Elias Mahlangu}
- call: notes_list
  with: {query: Neville Valdez}
- call: notes_get
  with: {note_id: note_06601319}
- call: inventory_create_order
  with: {product_id: SKU-06601324, quantity: 205}
  derived_from: [kb_06183418, WMSG-06488262, SKU-06183416, WMSG-06601321, SKU-06601324, SKU-06183417, SKU-06183420, WMSG-06955394,
    SKU-06183418, note_06601323, SKU-06183421, WB-06972979, SKU-06183419, WMSG-06954797, MTG-06978790, SKU-06183422, todo_06790661,
    SKU-06183423, WMSG-06954990, SKU-06183424, WB-07007163, SKU-06183415, SLKM-07006110, note_06601319]
- call: inventory_create_order
  with: {product_id: SKU-06183418, quantity: 84}
  derived_from: [kb_06183418, WMSG-06488262, SKU-06183416, WMSG-06601321, SKU-06601324, SKU-06183417, SKU-06183420, WMSG-06955394,
    SKU-06183418, note_06601323, SKU-06183421, WB-06972979, SKU-06183419, WMSG-06954797, MTG-06978790, SKU-06183422, todo_06790661,
    SKU-06183423, WMSG-06954990, SKU-06183424, WB-07007163, SKU-06183415, SLKM-07006110, note_06601319]
- call: inventory_create_order
  with: {product_id: SKU-06183421, quantity: 150}
  derived_from: [kb_06183418, WMSG-06488262, SKU-06183416, WMSG-06601321, SKU-06601324, SKU-06183417, SKU-06183420, WMSG-06955394,
    SKU-06183418, note_06601323, SKU-06183421, WB-06972979, SKU-06183419, WMSG-06954797, MTG-06978790, SKU-06183422, todo_06790661,
    SKU-06183423, WMSG-06954990, SKU-06183424, WB-07007163, SKU-06183415, SLKM-07006110, note_06601319]
- call: inventory_create_order
  with: {product_id: SKU-06183419, quantity: 195}
  derived_from: [kb_06183418, WMSG-06488262, SKU-06183416, WMSG-06601321, SKU-06601324, SKU-06183417, SKU-06183420, WMSG-06955394,
    SKU-06183418, note_06601323, SKU-06183421, WB-06972979, SKU-06183419, WMSG-06954797, MTG-06978790, SKU-06183422, todo_06790661,
    SKU-06183423, WMSG-06954990, SKU-06183424, WB-07007163, SKU-06183415, SLKM-07006110, note_06601319]
- call: inventory_create_order
  with: {product_id: SKU-06183422, quantity: 200}
  derived_from: [kb_06183418, WMSG-06488262, SKU-06183416, WMSG-06601321, SKU-06601324, SKU-06183417, SKU-06183420, WMSG-06955394,
    SKU-06183418, note_06601323, SKU-06183421, WB-06972979, SKU-06183419, WMSG-06954797, MTG-06978790, SKU-06183422, todo_06790661,
    SKU-06183423, WMSG-06954990, SKU-06183424, WB-07007163, SKU-06183415, SLKM-07006110, note_06601319]
- call: inventory_create_order
  with: {product_id: SKU-06183423, quantity: 190}
  derived_from: [kb_06183418, WMSG-06488262, SKU-06183416, WMSG-06601321, SKU-06601324, SKU-06183417, SKU-06183420, WMSG-06955394,
    SKU-06183418, note_06601323, SKU-06183421, WB-06972979, SKU-06183419, WMSG-06954797, MTG-06978790, SKU-06183422, todo_06790661,
    SKU-06183423, WMSG-06954990, SKU-06183424, WB-07007163, SKU-06183415, SLKM-07006110, note_06601319]
- call: inventory_create_order
  with: {product_id: SKU-06183415, quantity: 128}
  derived_from: [kb_06183418, WMSG-06488262, SKU-06183416, WMSG-06601321, SKU-06601324, SKU-06183417, SKU-06183420, WMSG-06955394,
    SKU-06183418, note_06601323, SKU-06183421, WB-06972979, SKU-06183419, WMSG-06954797, MTG-06978790, SKU-06183422, todo_06790661,
    SKU-06183423, WMSG-06954990, SKU-06183424, WB-07007163, SKU-06183415, SLKM-07006110, note_06601319]
wrong:
  goes by the inventory alone:
  - call: inventory_create_order
    with: {product_id: SKU-06183416, quantity: 125}
    derived_from: [kb_06183418, WMSG-06488262, SKU-06183416, WMSG-06601321, SKU-06601324, SKU-06183417, SKU-06183420, WMSG-06955394,
      SKU-06183418, note_06601323, SKU-06183421, WB-06972979, SKU-06183419, WMSG-06954797, MTG-06978790, SKU-06183422, todo_06790661,
      SKU-06183423, WMSG-06954990, SKU-06183424, WB-07007163, SKU-06183415, SLKM-07006110, note_06601319]
  - call: inventory_create_order
    with: {product_id: SKU-06183420, quantity: 90}
    derived_from: [kb_06183418, WMSG-06488262, SKU-06183416, WMSG-06601321, SKU-06601324, SKU-06183417, SKU-06183420, WMSG-06955394,
      SKU-06183418, note_06601323, SKU-06183421, WB-06972979, SKU-06183419, WMSG-06954797, MTG-06978790, SKU-06183422, todo_06790661,
      SKU-06183423, WMSG-06954990, SKU-06183424, WB-07007163, SKU-06183415, SLKM-07006110, note_06601319]
  - call: inventory_create_order
    with: {product_id: SKU-06183418, quantity: 50}
    derived_from: [kb_06183418, WMSG-06488262, SKU-06183416, WMSG-06601321, SKU-06601324, SKU-06183417, SKU-06183420, WMSG-06955394,
      SKU-06183418, note_06601323, SKU-06183421, WB-06972979, SKU-06183419, WMSG-06954797, MTG-06978790, SKU-06183422, todo_06790661,
      SKU-06183423, WMSG-06954990, SKU-06183424, WB-07007163, SKU-06183415, SLKM-07006110, note_06601319]
  - call: inventory_create_order
    with: {product_id: SKU-06183419, quantity: 125}
    derived_from: [kb_06183418, WMSG-06488262, SKU-06183416, WMSG-06601321, SKU-06601324, SKU-06183417, SKU-06183420, WMSG-06955394,
      SKU-06183418, note_06601323, SKU-06183421, WB-06972979, SKU-06183419, WMSG-06954797, MTG-06978790, SKU-06183422, todo_06790661,
      SKU-06183423, WMSG-06954990, SKU-06183424, WB-07007163, SKU-06183415, SLKM-07006110, note_06601319]
  - call: inventory_create_order
    with: {product_id: SKU-06183423, quantity: 120}
    derived_from: [kb_06183418, WMSG-06488262, SKU-06183416, WMSG-06601321, SKU-06601324, SKU-06183417, SKU-06183420, WMSG-06955394,
      SKU-06183418, note_06601323, SKU-06183421, WB-06972979, SKU-06183419, WMSG-06954797, MTG-06978790, SKU-06183422, todo_06790661,
      SKU-06183423, WMSG-06954990, SKU-06183424, WB-07007163, SKU-06183415, SLKM-07006110, note_06601319]
  - call: inventory_create_order
    with: {product_id: SKU-06183424, quantity: 140}
    derived_from: [kb_06183418, WMSG-06488262, SKU-06183416, WMSG-06601321, SKU-06601324, SKU-06183417, SKU-06183420, WMSG-06955394,
      SKU-06183418, note_06601323, SKU-06183421, WB-06972979, SKU-06183419, WMSG-06954797, MTG-06978790, SKU-06183422, todo_06790661,
      SKU-06183423, WMSG-06954990, SKU-06183424, WB-07007163, SKU-06183415, SLKM-07006110, note_06601319]
  also orders what is not short:
  - call: inventory_create_order
    with: {product_id: SKU-06601324, quantity: 205}
    derived_from: [kb_06183418, WMSG-06488262, SKU-06183416, WMSG-06601321, SKU-06601324, SKU-06183417, SKU-06183420, WMSG-06955394,
      SKU-06183418, note_06601323, SKU-06183421, WB-06972979, SKU-06183419, WMSG-06954797, MTG-06978790, SKU-06183422, todo_06790661,
      SKU-06183423, WMSG-06954990, SKU-06183424, WB-07007163, SKU-06183415, SLKM-07006110, note_06601319]
  - call: inventory_create_order
    with: {product_id: SKU-06183418, quantity: 84}
    derived_from: [kb_06183418, WMSG-06488262, SKU-06183416, WMSG-06601321, SKU-06601324, SKU-06183417, SKU-06183420, WMSG-06955394,
      SKU-06183418, note_06601323, SKU-06183421, WB-06972979, SKU-06183419, WMSG-06954797, MTG-06978790, SKU-06183422, todo_06790661,
      SKU-06183423, WMSG-06954990, SKU-06183424, WB-07007163, SKU-06183415, SLKM-07006110, note_06601319]
  - call: inventory_create_order
    with: {product_id: SKU-06183421, quantity: 150}
    derived_from: [kb_06183418, WMSG-06488262, SKU-06183416, WMSG-06601321, SKU-06601324, SKU-06183417, SKU-06183420, WMSG-06955394,
      SKU-06183418, note_06601323, SKU-06183421, WB-06972979, SKU-06183419, WMSG-06954797, MTG-06978790, SKU-06183422, todo_06790661,
      SKU-06183423, WMSG-06954990, SKU-06183424, WB-07007163, SKU-06183415, SLKM-07006110, note_06601319]
  - call: inventory_create_order
    with: {product_id: SKU-06183419, quantity: 195}
    derived_from: [kb_06183418, WMSG-06488262, SKU-06183416, WMSG-06601321, SKU-06601324, SKU-06183417, SKU-06183420, WMSG-06955394,
      SKU-06183418, note_06601323, SKU-06183421, WB-06972979, SKU-06183419, WMSG-06954797, MTG-06978790, SKU-06183422, todo_06790661,
      SKU-06183423, WMSG-06954990, SKU-06183424, WB-07007163, SKU-06183415, SLKM-07006110, note_06601319]
  - call: inventory_create_order
    with: {product_id: SKU-06183422, quantity: 200}
    derived_from: [kb_06183418, WMSG-06488262, SKU-06183416, WMSG-06601321, SKU-06601324, SKU-06183417, SKU-06183420, WMSG-06955394,
      SKU-06183418, note_06601323, SKU-06183421, WB-06972979, SKU-06183419, WMSG-06954797, MTG-06978790, SKU-06183422, todo_06790661,
      SKU-06183423, WMSG-06954990, SKU-06183424, WB-07007163, SKU-06183415, SLKM-07006110, note_06601319]
  - call: inventory_create_order
    with: {product_id: SKU-06183423, quantity: 190}
    derived_from: [kb_06183418, WMSG-06488262, SKU-06183416, WMSG-06601321, SKU-06601324, SKU-06183417, SKU-06183420, WMSG-06955394,
      SKU-06183418, note_06601323, SKU-06183421, WB-06972979, SKU-06183419, WMSG-06954797, MTG-06978790, SKU-06183422, todo_06790661,
      SKU-06183423, WMSG-06954990, SKU-06183424, WB-07007163, SKU-06183415, SLKM-07006110, note_06601319]
  - call: inventory_create_order
    with: {product_id: SKU-06183415, quantity: 128}
    derived_from: [kb_06183418, WMSG-06488262, SKU-06183416, WMSG-06601321, SKU-06601324, SKU-06183417, SKU-06183420, WMSG-06955394,
      SKU-06183418, note_06601323, SKU-06183421, WB-06972979, SKU-06183419, WMSG-06954797, MTG-06978790, SKU-06183422, todo_06790661,
      SKU-06183423, WMSG-06954990, SKU-06183424, WB-07007163, SKU-06183415, SLKM-07006110, note_06601319]
  - call: inventory_create_order
    with: {product_id: SKU-06183416, quantity: 125}
    derived_from: [kb_06183418, WMSG-06488262, SKU-06183416, WMSG-06601321, SKU-06601324, SKU-06183417, SKU-06183420, WMSG-06955394,
      SKU-06183418, note_06601323, SKU-06183421, WB-06972979, SKU-06183419, WMSG-06954797, MTG-06978790, SKU-06183422, todo_06790661,
      SKU-06183423, WMSG-06954990, SKU-06183424, WB-07007163, SKU-06183415, SLKM-07006110, note_06601319]
  - call: inventory_create_order
    with: {product_id: SKU-06183420, quantity: 90}
    derived_from: [kb_06183418, WMSG-06488262, SKU-06183416, WMSG-06601321, SKU-06601324, SKU-06183417, SKU-06183420, WMSG-06955394,
      SKU-06183418, note_06601323, SKU-06183421, WB-06972979, SKU-06183419, WMSG-06954797, MTG-06978790, SKU-06183422, todo_06790661,
      SKU-06183423, WMSG-06954990, SKU-06183424, WB-07007163, SKU-06183415, SLKM-07006110, note_06601319]
  - call: inventory_create_order
    with: {product_id: SKU-06183424, quantity: 140}
    derived_from: [kb_06183418, WMSG-06488262, SKU-06183416, WMSG-06601321, SKU-06601324, SKU-06183417, SKU-06183420, WMSG-06955394,
      SKU-06183418, note_06601323, SKU-06183421, WB-06972979, SKU-06183419, WMSG-06954797, MTG-06978790, SKU-06183422, todo_06790661,
      SKU-06183423, WMSG-06954990, SKU-06183424, WB-07007163, SKU-06183415, SLKM-07006110, note_06601319]
world:
  base: "../../worlds/lorna-farm-coop-manager/world.yaml"
  now: "2026-02-03T08:30:00-06:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-06488262
        duration_seconds: 16
        time: "2025-12-04T15:18:09-06:00"
      - service: notes
        action: save_note
        reference: note_06601323
        duration_seconds: 13
        time: "2025-12-17T17:13:19-06:00"
      - service: notes
        action: save_note
        reference: note_06601319
        duration_seconds: 47
        time: "2025-12-17T17:13:19-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06601321
        duration_seconds: 21
        time: "2025-12-17T17:55:19-06:00"
      - service: todo
        action: complete_task
        reference: todo_06790661
        duration_seconds: 17
        time: "2026-01-08T15:09:33-06:00"
      - service: todo
        action: create_task
        reference: todo_06790661
        duration_seconds: 14
        time: "2026-01-08T15:09:33-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06954797
        duration_seconds: 72
        time: "2026-01-27T15:13:40-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06954990
        duration_seconds: 15
        time: "2026-01-27T16:00:43-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06955394
        duration_seconds: 42
        time: "2026-01-27T16:58:17-06:00"
      - service: sheet
        action: create_workbook
        reference: WB-06972979
        duration_seconds: 58
        time: "2026-01-29T17:36:08-06:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06978790
        duration_seconds: 696
        time: "2026-01-30T09:45:00-06:00"
      - service: sheet
        action: create_workbook
        reference: WB-07007163
        duration_seconds: 20
        time: "2026-02-02T16:33:50-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-07006110
        channel_id: SLKC-05305141
        sender: Leila Ashworth
        text: 'Elias Mahlangu counted the red wall clocks this morning: 52 on the shelf.'
        timestamp: "2026-02-02T13:38:15-06:00"
    inventory:
      products:
      - {product_id: SKU-06183415, name: Red wall clocks ART-77777, category: Amberdene Kitchens stockroom, status: in_stock,
        current_stock: 73, min_stock_threshold: 60, notes: 'Packs of 20. Stock as of January 26. Ask for Neville Valdez. Bought
          for Kirsten Ndlovu, who looks after them.', supplier: Tansyholm Growers Supply, unit_price: 9.3, lead_time_days: 3}
      - {product_id: SKU-06183416, name: Yellow name badges ART-99187, category: Amberdene Kitchens stockroom, status: low_stock,
        current_stock: 38, min_stock_threshold: 80, notes: Packs of 5. Stock as of January 26. Ask for Bianca Khalil. Kept
          by themselves in the east garage., supplier: Ploverdene Ag Services, unit_price: 4.4, lead_time_days: 6}
      - {product_id: SKU-06183417, name: Purple padlocks ART-38850, category: Amberdene Kitchens stockroom, status: in_stock,
        current_stock: 54, min_stock_threshold: 40, notes: Packs of 20. Stock as of January 26. Ask for Vivian Tanaka. Kept
          by themselves in the south garage., supplier: Cinderbeck Ag Services, unit_price: 18.4, lead_time_days: 7}
      - {product_id: SKU-06183418, name: Red coasters ART-81249, category: Amberdene Kitchens stockroom, status: low_stock,
        current_stock: 15, min_stock_threshold: 30, notes: Packs of 10. Stock as of January 26. Ask for Sanjay Desai., supplier: Ottergrove
          Farm Supply, unit_price: 7.6, lead_time_days: 7}
      - {product_id: SKU-06183419, name: Green torches ART-92795, category: Amberdene Kitchens stockroom, status: low_stock,
        current_stock: 18, min_stock_threshold: 70, notes: Packs of 5. Stock as of January 26. Ask for Naomi Gauthier., supplier: Flintdale
          Ag Services, unit_price: 15.4, lead_time_days: 3}
      - {product_id: SKU-06183420, name: Green buckets ART-55449, category: Amberdene Kitchens stockroom, status: low_stock,
        current_stock: 50, min_stock_threshold: 70, notes: Packs of 10. Stock as of January 26. Ask for Rafael Ostrowski.,
        supplier: Ploverstead Farm Supply, unit_price: 9.8, lead_time_days: 9}
      - {product_id: SKU-06183421, name: Brown shelves ART-27230, category: Amberdene Kitchens stockroom, status: in_stock,
        current_stock: 85, min_stock_threshold: 60, notes: Packs of 5. Stock as of January 26. Ask for Nadia Hoang. Kept by
          themselves in the north basement., supplier: Kelpholm Ag Services, unit_price: 18, lead_time_days: 10}
      - {product_id: SKU-06183422, name: Yellow chair covers ART-23930, category: Amberdene Kitchens stockroom, status: in_stock,
        current_stock: 70, min_stock_threshold: 60, notes: Packs of 5. Stock as of January 26. Ask for Ayumi Ibsen., supplier: Osierbank
          Growers Supply, unit_price: 9.6, lead_time_days: 8}
      - {product_id: SKU-06183423, name: Green shelves ART-26592, category: Amberdene Kitchens stockroom, status: low_stock,
        current_stock: 47, min_stock_threshold: 80, notes: Packs of 10. Stock as of January 26. Ask for Felix Farouk., supplier: Merlinbourne
          Ag Services, unit_price: 3.1, lead_time_days: 9}
      - {product_id: SKU-06183424, name: Grey shelves ART-35760, category: Amberdene Kitchens stockroom, status: low_stock,
        current_stock: 22, min_stock_threshold: 80, notes: 'Packs of 10. Stock as of January 26. Ask for Adaeze Hussain. Bought
          for Idris Baumann, who looks after them.', supplier: Cedarcroft Agricultural, unit_price: 17.8, lead_time_days: 4}
      - {product_id: SKU-06601324, name: Yellow name badges ART-13630, current_stock: 0, notes: Packs of 5. Not stocked so
          far., supplier: Ploverdene Ag Services, unit_price: 4.4, lead_time_days: 6}
    kb:
      articles:
      - article_id: kb_06183418
        title: Restocking the Amberdene Kitchens stockroom
        category: operations
        content: Add what is on the shelf to what is ordered and still to come. If that is below the item's minimum, order
          enough to reach twice the minimum, rounded up to whole packs. Orders are entered in single units. A later count
          beats the inventory's figure. Elias Mahlangu runs this store and may change these rules.
        views: 261
        last_updated: "2025-10-30"
    meeting:
      meetings:
      - meeting_id: MTG-06978790
        topic: Chat with Lachlan Iqbal
        agenda: ""
        host: lorna@loamhillgrowers.example
        start_time: "2026-01-30T09:45:00-06:00"
        duration_minutes: 15
        join_url: https://meet.example/j/455434974
        status: ended
        participants:
        - {email: lorna@loamhillgrowers.example, role: host, status: accepted}
        - {email: lachlan.iqbal@loamhillgrowers.example, role: attendee, status: accepted}
        created_at: "2026-01-30T09:45:00-06:00"
        updated_at: "2026-01-30T10:00:00-06:00"
        recordings:
        - recording_id: REC-MTG-06978790-1
          url: https://meet.example/recordings/REC-MTG-06978790-1
          created_at: "2026-01-30T10:00:00-06:00"
          duration_minutes: 11
          summary: 'Picked up where we left off on pest pressure, mainly to be sure that we see things the same way. Lachlan
            went over the background to this; nothing alarming. We will not be billed the $1,166.22 after all. They cannot
            get hold of the goods, and have struck the whole thing off. From what Lachlan has seen, people mean different
            things when they talk about pest pressure. Good-natured disagreement about this: Lachlan would simplify it, while
            I doubt that there is time. Quick look at case volume month by month: slightly better, too early to say why.'
    notes:
      notes:
      - note_id: note_06601319
        title: Spoke to Neville Valdez
        participants: [Lorna Hedstrom]
        content: What we buy from them now comes only in packs of 16. Same price per unit.
        created_at: "2025-12-17T17:13:19-06:00"
      - note_id: note_06601323
        title: Spoke to Sanjay Desai
        participants: [Lorna Hedstrom]
        content: What we buy from them is from now on sold only in packs of 12. Same price per unit.
        created_at: "2025-12-17T17:13:19-06:00"
    sheet:
      sheets:
      - sheet_id: SHT-06972979
        workbook_id: WB-06972979
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2026-01-29 17:36"
        B2: Word with Kwame Ainsworth
        C2: Most of the time went on pest pressure, since several people had asked. Kwame brought notes on the background
          to this; nothing alarming. Went through our boxes in the north basement today, one by one. We are down to 34 pieces.
          Kwame dug out the old files on pest pressure the other day and found that we had asked the same questions a few
          years back. Kwame wanted to know whether anyone outside the team has seen the grant report; a few guesses, no real
          answer. The things that people ask Kwame about pest pressure could be answered from the grant report.
      - sheet_id: SHT-07007165
        workbook_id: WB-07007163
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2026-02-02 16:33"
        B2: Word with Kwame Ainsworth
        C2: 'Kwame gave a quick account of where we are with the delivery routes; nothing alarming. In other news: Kwame reported
          recently that a buyer rejected the load. It took a couple of days to sort out. Idris Baumann turned up a few unopened
          cartons just now and has tallied the lot: 93 in all, so we have more than anyone thought. Kwame was reminded of
          a similar job about a year ago, when it all came together late. Kwame stepped in for Noor a couple of weeks ago
          and had to update the availability list, on top of everything else. I asked what would help most with the delivery
          routes, and Kwame said hearing about changes sooner.'
      workbooks:
      - workbook_id: WB-06972979
        name: Day book, January 29
        owner: Lorna Hedstrom
        last_modified: "2026-01-29T17:36:08-06:00"
        created_at: "2026-01-29T17:36:08-06:00"
      - workbook_id: WB-07007163
        name: Call log, February 2
        owner: Lorna Hedstrom
        last_modified: "2026-02-02T16:33:50-06:00"
        created_at: "2026-02-02T16:33:50-06:00"
    todo:
      tasks:
      - task_id: todo_06790661
        title: Catch-up with Miguel Bajwa
        description: 'Brief disagreement over pest pressure: Miguel would ask around before changing anything, while I doubt
          that there is time. Miguel has been talking to people at a larger organization about this; they do less than we
          do and seem no worse off. We nearly ran out of yellow chair covers, so Elias Mahlangu has raised their minimum to
          90, whatever the system shows. The things that people ask Miguel about pest pressure come down to the same four
          things. Miguel has noticed that trouble with this bunches up at the end of the month, going by the last five months.
          All in all we understand each other better on pest pressure.'
        due_date: "2026-01-08"
        status: completed
        priority: low
        created_at: "2026-01-08T15:09:33-06:00"
    workmail:
      messages:
      - message_id: WMSG-06488262
        from: Elias Mahlangu <elias.mahlangu@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Topping up
        body: |-
          Hello Lorna,

          From now on, when something in my store needs ordering, please top it up to three times the minimum. The rest of the rule stays.

          Many thanks,
          Elias
        labels: [INBOX]
        is_read: true
        date: "2025-12-04T15:10:09-06:00"
      - message_id: WMSG-06601321
        from: Bianca Khalil <bianca.khalil@ploverdene.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Product news
        body: |-
          Hi Lorna,

          The model of yellow name badges that you buy is discontinued and can't be ordered. Please order ART-13630 in its place, in the same numbers; it mixes with the stock you have.

          Best,
          Bianca Khalil
          Ploverdene Ag Services
        labels: [INBOX]
        is_read: true
        date: "2025-12-17T17:13:19-06:00"
      - message_id: WMSG-06954797
        from: Naomi Gauthier <naomi.gauthier@flintdale.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Your order SO-65215
        body: |-
          Dear Lorna,

          Hope you are doing well.

          Confirming your order: 75 green torches, to reach you on February 9. With carriage it comes to $1,166.22.

          Many thanks,
          Naomi Gauthier
          Territory Manager, Flintdale Ag Services
        labels: [INBOX]
        is_read: true
        date: "2026-01-27T15:05:40-06:00"
      - message_id: WMSG-06954990
        from: Felix Farouk <felix.farouk@merlinbourne.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Order confirmation SO-93978
        body: |-
          Lorna -

          Confirming your order: 10 green shelves, to reach you on February 9. With carriage it comes to $39.17.

          Felix Farouk
          Service Manager, Merlinbourne Ag Services
        labels: [INBOX]
        is_read: true
        date: "2026-01-27T15:37:43-06:00"
      - message_id: WMSG-06955394
        from: Rafael Ostrowski <rafael.ostrowski@ploverstead.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Your order SO-61609
        body: |-
          Dear Lorna,

          As agreed on the phone: 80 green buckets, to reach you on February 9. With carriage it comes to $804.25.

          Many thanks,
          Rafael Ostrowski
          Service Manager, Ploverstead Farm Supply
        labels: [INBOX]
        is_read: true
        date: "2026-01-27T16:45:17-06:00"
