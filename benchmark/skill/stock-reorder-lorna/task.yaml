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
- name: Ivory flasks ART-30937 is ordered
  created: inventory.orders
  where: {product_id: SKU-06601324, quantity: 170}
- name: Mustard table runners ART-15560 is ordered
  created: inventory.orders
  where: {product_id: SKU-06183419, quantity: 96}
- name: Checked cushions ART-56578 is ordered
  created: inventory.orders
  where: {product_id: SKU-06183417, quantity: 100}
- name: Mustard wristbands ART-63505 is ordered
  created: inventory.orders
  where: {product_id: SKU-06183418, quantity: 160}
- name: Lilac cushions ART-44553 is ordered
  created: inventory.orders
  where: {product_id: SKU-06183422, quantity: 140}
- name: Olive aprons ART-52866 is ordered
  created: inventory.orders
  where: {product_id: SKU-06183423, quantity: 130}
- name: Striped coasters ART-83532 is ordered
  created: inventory.orders
  where: {product_id: SKU-06183416, quantity: 144}
evidence:
- table: kb.articles
  id: kb_06183418
  at: "2025-10-30T09:22:34-05:00"
- table: workmail.messages
  id: WMSG-06488262
  at: "2025-12-04T15:10:09-06:00"
- table: inventory.products
  id: SKU-06183420
  at: "2025-10-30T09:22:34-05:00"
- table: workmail.messages
  id: WMSG-06601321
  at: "2025-12-17T17:13:19-06:00"
- table: inventory.products
  id: SKU-06601324
  at: "2025-12-17T17:13:19-06:00"
- table: inventory.products
  id: SKU-06183415
  at: "2025-10-30T09:22:34-05:00"
- table: inventory.products
  id: SKU-06183421
  at: "2025-10-30T09:22:34-05:00"
- table: workmail.messages
  id: WMSG-06953648
  at: "2026-01-27T11:54:13-06:00"
- table: inventory.products
  id: SKU-06183419
  at: "2025-10-30T09:22:34-05:00"
- table: todo.tasks
  id: todo_06601322
  at: "2025-12-17T17:13:19-06:00"
- table: inventory.products
  id: SKU-06183417
  at: "2025-10-30T09:22:34-05:00"
- table: gmail.messages
  id: MSG-06970396
  at: "2026-01-29T10:26:00-06:00"
- table: inventory.products
  id: SKU-06183418
  at: "2025-10-30T09:22:34-05:00"
- table: workmail.messages
  id: WMSG-06952816
  at: "2026-01-27T09:35:50-06:00"
- table: workmail.sent
  id: sent_06979675
  at: "2026-01-30T12:12:16-06:00"
- table: inventory.products
  id: SKU-06183422
  at: "2025-10-30T09:22:34-05:00"
- table: notes.notes
  id: note_06790660
  at: "2026-01-08T15:09:33-06:00"
- table: inventory.products
  id: SKU-06183423
  at: "2025-10-30T09:22:34-05:00"
- table: workmail.messages
  id: WMSG-06955224
  at: "2026-01-27T16:17:06-06:00"
- table: inventory.products
  id: SKU-06183424
  at: "2025-10-30T09:22:34-05:00"
- table: claw_notion.pages
  id: NPAG-06971000
  at: "2026-01-29T12:06:36-06:00"
- table: inventory.products
  id: SKU-06183416
  at: "2025-10-30T09:22:34-05:00"
- table: todo.tasks
  id: todo_06979213
  at: "2026-01-30T10:54:56-06:00"
- table: notes.notes
  id: note_06601319
  at: "2025-12-17T17:13:19-06:00"
superseded:
- table: workmail.messages
  id: WMSG-06952816
  at: "2026-01-27T09:35:50-06:00"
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
  with: {query: Enrique Walsh}
- call: workmail_get_message
  with: {message_id: WMSG-06601321}
- call: inventory_list_products
  with: {query: ART-30937}
- call: workmail_list_messages
  with: {query: Andrzej Joshi}
- call: workmail_get_message
  with: {message_id: WMSG-06953648}
- call: todo_list_tasks
  with: {query: Linnetdene Junction}
- call: gmail_list_messages
  with: {query: whitewashed annex}
- call: gmail_get_message
  with: {message_id: MSG-06970396}
- call: workmail_list_messages
  with: {query: Roxanne Kiplagat}
- call: workmail_get_message
  with: {message_id: WMSG-06952816}
- call: workmail_list_messages
  with: {query: motocross historian, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06979675}
- call: notes_list
  with: {query: ramblers' reunion}
- call: notes_get
  with: {note_id: note_06790660}
- call: workmail_list_messages
  with: {query: Freya Montoya}
- call: workmail_get_message
  with: {message_id: WMSG-06955224}
- call: claw_notion_search
  with: {query: bilingual tide table}
- call: claw_notion_get_page
  with: {page_id: NPAG-06971000}
- call: todo_list_tasks
  with: {query: Gwen Escobedo}
- call: notes_list
  with: {query: Olga Dubois}
- call: notes_get
  with: {note_id: note_06601319}
- call: inventory_create_order
  with: {product_id: SKU-06601324, quantity: 170}
  derived_from: [kb_06183418, WMSG-06488262, SKU-06183420, WMSG-06601321, SKU-06601324, SKU-06183415, SKU-06183421, WMSG-06953648,
    SKU-06183419, todo_06601322, SKU-06183417, MSG-06970396, SKU-06183418, WMSG-06952816, sent_06979675, SKU-06183422, note_06790660,
    SKU-06183423, WMSG-06955224, SKU-06183424, NPAG-06971000, SKU-06183416, todo_06979213, note_06601319]
- call: inventory_create_order
  with: {product_id: SKU-06183419, quantity: 96}
  derived_from: [kb_06183418, WMSG-06488262, SKU-06183420, WMSG-06601321, SKU-06601324, SKU-06183415, SKU-06183421, WMSG-06953648,
    SKU-06183419, todo_06601322, SKU-06183417, MSG-06970396, SKU-06183418, WMSG-06952816, sent_06979675, SKU-06183422, note_06790660,
    SKU-06183423, WMSG-06955224, SKU-06183424, NPAG-06971000, SKU-06183416, todo_06979213, note_06601319]
- call: inventory_create_order
  with: {product_id: SKU-06183417, quantity: 100}
  derived_from: [kb_06183418, WMSG-06488262, SKU-06183420, WMSG-06601321, SKU-06601324, SKU-06183415, SKU-06183421, WMSG-06953648,
    SKU-06183419, todo_06601322, SKU-06183417, MSG-06970396, SKU-06183418, WMSG-06952816, sent_06979675, SKU-06183422, note_06790660,
    SKU-06183423, WMSG-06955224, SKU-06183424, NPAG-06971000, SKU-06183416, todo_06979213, note_06601319]
- call: inventory_create_order
  with: {product_id: SKU-06183418, quantity: 160}
  derived_from: [kb_06183418, WMSG-06488262, SKU-06183420, WMSG-06601321, SKU-06601324, SKU-06183415, SKU-06183421, WMSG-06953648,
    SKU-06183419, todo_06601322, SKU-06183417, MSG-06970396, SKU-06183418, WMSG-06952816, sent_06979675, SKU-06183422, note_06790660,
    SKU-06183423, WMSG-06955224, SKU-06183424, NPAG-06971000, SKU-06183416, todo_06979213, note_06601319]
- call: inventory_create_order
  with: {product_id: SKU-06183422, quantity: 140}
  derived_from: [kb_06183418, WMSG-06488262, SKU-06183420, WMSG-06601321, SKU-06601324, SKU-06183415, SKU-06183421, WMSG-06953648,
    SKU-06183419, todo_06601322, SKU-06183417, MSG-06970396, SKU-06183418, WMSG-06952816, sent_06979675, SKU-06183422, note_06790660,
    SKU-06183423, WMSG-06955224, SKU-06183424, NPAG-06971000, SKU-06183416, todo_06979213, note_06601319]
- call: inventory_create_order
  with: {product_id: SKU-06183423, quantity: 130}
  derived_from: [kb_06183418, WMSG-06488262, SKU-06183420, WMSG-06601321, SKU-06601324, SKU-06183415, SKU-06183421, WMSG-06953648,
    SKU-06183419, todo_06601322, SKU-06183417, MSG-06970396, SKU-06183418, WMSG-06952816, sent_06979675, SKU-06183422, note_06790660,
    SKU-06183423, WMSG-06955224, SKU-06183424, NPAG-06971000, SKU-06183416, todo_06979213, note_06601319]
- call: inventory_create_order
  with: {product_id: SKU-06183416, quantity: 144}
  derived_from: [kb_06183418, WMSG-06488262, SKU-06183420, WMSG-06601321, SKU-06601324, SKU-06183415, SKU-06183421, WMSG-06953648,
    SKU-06183419, todo_06601322, SKU-06183417, MSG-06970396, SKU-06183418, WMSG-06952816, sent_06979675, SKU-06183422, note_06790660,
    SKU-06183423, WMSG-06955224, SKU-06183424, NPAG-06971000, SKU-06183416, todo_06979213, note_06601319]
wrong:
  goes by the inventory alone:
  - call: inventory_create_order
    with: {product_id: SKU-06183420, quantity: 110}
    derived_from: [kb_06183418, WMSG-06488262, SKU-06183420, WMSG-06601321, SKU-06601324, SKU-06183415, SKU-06183421, WMSG-06953648,
      SKU-06183419, todo_06601322, SKU-06183417, MSG-06970396, SKU-06183418, WMSG-06952816, sent_06979675, SKU-06183422, note_06790660,
      SKU-06183423, WMSG-06955224, SKU-06183424, NPAG-06971000, SKU-06183416, todo_06979213, note_06601319]
  - call: inventory_create_order
    with: {product_id: SKU-06183421, quantity: 130}
    derived_from: [kb_06183418, WMSG-06488262, SKU-06183420, WMSG-06601321, SKU-06601324, SKU-06183415, SKU-06183421, WMSG-06953648,
      SKU-06183419, todo_06601322, SKU-06183417, MSG-06970396, SKU-06183418, WMSG-06952816, sent_06979675, SKU-06183422, note_06790660,
      SKU-06183423, WMSG-06955224, SKU-06183424, NPAG-06971000, SKU-06183416, todo_06979213, note_06601319]
  - call: inventory_create_order
    with: {product_id: SKU-06183419, quantity: 55}
    derived_from: [kb_06183418, WMSG-06488262, SKU-06183420, WMSG-06601321, SKU-06601324, SKU-06183415, SKU-06183421, WMSG-06953648,
      SKU-06183419, todo_06601322, SKU-06183417, MSG-06970396, SKU-06183418, WMSG-06952816, sent_06979675, SKU-06183422, note_06790660,
      SKU-06183423, WMSG-06955224, SKU-06183424, NPAG-06971000, SKU-06183416, todo_06979213, note_06601319]
  - call: inventory_create_order
    with: {product_id: SKU-06183418, quantity: 100}
    derived_from: [kb_06183418, WMSG-06488262, SKU-06183420, WMSG-06601321, SKU-06601324, SKU-06183415, SKU-06183421, WMSG-06953648,
      SKU-06183419, todo_06601322, SKU-06183417, MSG-06970396, SKU-06183418, WMSG-06952816, sent_06979675, SKU-06183422, note_06790660,
      SKU-06183423, WMSG-06955224, SKU-06183424, NPAG-06971000, SKU-06183416, todo_06979213, note_06601319]
  - call: inventory_create_order
    with: {product_id: SKU-06183423, quantity: 80}
    derived_from: [kb_06183418, WMSG-06488262, SKU-06183420, WMSG-06601321, SKU-06601324, SKU-06183415, SKU-06183421, WMSG-06953648,
      SKU-06183419, todo_06601322, SKU-06183417, MSG-06970396, SKU-06183418, WMSG-06952816, sent_06979675, SKU-06183422, note_06790660,
      SKU-06183423, WMSG-06955224, SKU-06183424, NPAG-06971000, SKU-06183416, todo_06979213, note_06601319]
  - call: inventory_create_order
    with: {product_id: SKU-06183424, quantity: 100}
    derived_from: [kb_06183418, WMSG-06488262, SKU-06183420, WMSG-06601321, SKU-06601324, SKU-06183415, SKU-06183421, WMSG-06953648,
      SKU-06183419, todo_06601322, SKU-06183417, MSG-06970396, SKU-06183418, WMSG-06952816, sent_06979675, SKU-06183422, note_06790660,
      SKU-06183423, WMSG-06955224, SKU-06183424, NPAG-06971000, SKU-06183416, todo_06979213, note_06601319]
  also orders what is not short:
  - call: inventory_create_order
    with: {product_id: SKU-06601324, quantity: 170}
    derived_from: [kb_06183418, WMSG-06488262, SKU-06183420, WMSG-06601321, SKU-06601324, SKU-06183415, SKU-06183421, WMSG-06953648,
      SKU-06183419, todo_06601322, SKU-06183417, MSG-06970396, SKU-06183418, WMSG-06952816, sent_06979675, SKU-06183422, note_06790660,
      SKU-06183423, WMSG-06955224, SKU-06183424, NPAG-06971000, SKU-06183416, todo_06979213, note_06601319]
  - call: inventory_create_order
    with: {product_id: SKU-06183419, quantity: 96}
    derived_from: [kb_06183418, WMSG-06488262, SKU-06183420, WMSG-06601321, SKU-06601324, SKU-06183415, SKU-06183421, WMSG-06953648,
      SKU-06183419, todo_06601322, SKU-06183417, MSG-06970396, SKU-06183418, WMSG-06952816, sent_06979675, SKU-06183422, note_06790660,
      SKU-06183423, WMSG-06955224, SKU-06183424, NPAG-06971000, SKU-06183416, todo_06979213, note_06601319]
  - call: inventory_create_order
    with: {product_id: SKU-06183417, quantity: 100}
    derived_from: [kb_06183418, WMSG-06488262, SKU-06183420, WMSG-06601321, SKU-06601324, SKU-06183415, SKU-06183421, WMSG-06953648,
      SKU-06183419, todo_06601322, SKU-06183417, MSG-06970396, SKU-06183418, WMSG-06952816, sent_06979675, SKU-06183422, note_06790660,
      SKU-06183423, WMSG-06955224, SKU-06183424, NPAG-06971000, SKU-06183416, todo_06979213, note_06601319]
  - call: inventory_create_order
    with: {product_id: SKU-06183418, quantity: 160}
    derived_from: [kb_06183418, WMSG-06488262, SKU-06183420, WMSG-06601321, SKU-06601324, SKU-06183415, SKU-06183421, WMSG-06953648,
      SKU-06183419, todo_06601322, SKU-06183417, MSG-06970396, SKU-06183418, WMSG-06952816, sent_06979675, SKU-06183422, note_06790660,
      SKU-06183423, WMSG-06955224, SKU-06183424, NPAG-06971000, SKU-06183416, todo_06979213, note_06601319]
  - call: inventory_create_order
    with: {product_id: SKU-06183422, quantity: 140}
    derived_from: [kb_06183418, WMSG-06488262, SKU-06183420, WMSG-06601321, SKU-06601324, SKU-06183415, SKU-06183421, WMSG-06953648,
      SKU-06183419, todo_06601322, SKU-06183417, MSG-06970396, SKU-06183418, WMSG-06952816, sent_06979675, SKU-06183422, note_06790660,
      SKU-06183423, WMSG-06955224, SKU-06183424, NPAG-06971000, SKU-06183416, todo_06979213, note_06601319]
  - call: inventory_create_order
    with: {product_id: SKU-06183423, quantity: 130}
    derived_from: [kb_06183418, WMSG-06488262, SKU-06183420, WMSG-06601321, SKU-06601324, SKU-06183415, SKU-06183421, WMSG-06953648,
      SKU-06183419, todo_06601322, SKU-06183417, MSG-06970396, SKU-06183418, WMSG-06952816, sent_06979675, SKU-06183422, note_06790660,
      SKU-06183423, WMSG-06955224, SKU-06183424, NPAG-06971000, SKU-06183416, todo_06979213, note_06601319]
  - call: inventory_create_order
    with: {product_id: SKU-06183416, quantity: 144}
    derived_from: [kb_06183418, WMSG-06488262, SKU-06183420, WMSG-06601321, SKU-06601324, SKU-06183415, SKU-06183421, WMSG-06953648,
      SKU-06183419, todo_06601322, SKU-06183417, MSG-06970396, SKU-06183418, WMSG-06952816, sent_06979675, SKU-06183422, note_06790660,
      SKU-06183423, WMSG-06955224, SKU-06183424, NPAG-06971000, SKU-06183416, todo_06979213, note_06601319]
  - call: inventory_create_order
    with: {product_id: SKU-06183420, quantity: 110}
    derived_from: [kb_06183418, WMSG-06488262, SKU-06183420, WMSG-06601321, SKU-06601324, SKU-06183415, SKU-06183421, WMSG-06953648,
      SKU-06183419, todo_06601322, SKU-06183417, MSG-06970396, SKU-06183418, WMSG-06952816, sent_06979675, SKU-06183422, note_06790660,
      SKU-06183423, WMSG-06955224, SKU-06183424, NPAG-06971000, SKU-06183416, todo_06979213, note_06601319]
  - call: inventory_create_order
    with: {product_id: SKU-06183421, quantity: 130}
    derived_from: [kb_06183418, WMSG-06488262, SKU-06183420, WMSG-06601321, SKU-06601324, SKU-06183415, SKU-06183421, WMSG-06953648,
      SKU-06183419, todo_06601322, SKU-06183417, MSG-06970396, SKU-06183418, WMSG-06952816, sent_06979675, SKU-06183422, note_06790660,
      SKU-06183423, WMSG-06955224, SKU-06183424, NPAG-06971000, SKU-06183416, todo_06979213, note_06601319]
  - call: inventory_create_order
    with: {product_id: SKU-06183424, quantity: 100}
    derived_from: [kb_06183418, WMSG-06488262, SKU-06183420, WMSG-06601321, SKU-06601324, SKU-06183415, SKU-06183421, WMSG-06953648,
      SKU-06183419, todo_06601322, SKU-06183417, MSG-06970396, SKU-06183418, WMSG-06952816, sent_06979675, SKU-06183422, note_06790660,
      SKU-06183423, WMSG-06955224, SKU-06183424, NPAG-06971000, SKU-06183416, todo_06979213, note_06601319]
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
      - service: todo
        action: create_task
        reference: todo_06601322
        duration_seconds: 32
        time: "2025-12-17T17:13:19-06:00"
      - service: todo
        action: complete_task
        reference: todo_06601322
        duration_seconds: 33
        time: "2025-12-17T17:13:19-06:00"
      - service: notes
        action: save_note
        reference: note_06601319
        duration_seconds: 43
        time: "2025-12-17T17:13:19-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06601321
        duration_seconds: 39
        time: "2025-12-17T17:42:19-06:00"
      - service: notes
        action: save_note
        reference: note_06790660
        duration_seconds: 13
        time: "2026-01-08T15:09:33-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06953648
        duration_seconds: 72
        time: "2026-01-27T12:37:13-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06955224
        duration_seconds: 21
        time: "2026-01-27T16:56:06-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06971000
        duration_seconds: 88
        time: "2026-01-29T12:06:36-06:00"
      - service: todo
        action: complete_task
        reference: todo_06979213
        duration_seconds: 26
        time: "2026-01-30T10:54:56-06:00"
      - service: todo
        action: create_task
        reference: todo_06979213
        duration_seconds: 28
        time: "2026-01-30T10:54:56-06:00"
      - service: workmail
        action: send_message
        reference: sent_06979675
        duration_seconds: 303
        time: "2026-01-30T12:12:16-06:00"
    claw_notion:
      pages:
      - page_id: NPAG-06971000
        title: Catch-up with Lachlan Iqbal
        blocks:
        - {type: paragraph, text: 'Lachlan covered for Kwame recently and had to write to the board, on top of everything
            else. Lachlan went through one recent case to do with crop insurance from start to finish; most of the delay was
            in the first step. The things that we hand out with the bilingual tide table were counted today: 66 on the shelf,
            more than we thought. Lachlan has been talking to people at another place about this; they do less than we do
            and seem no worse off.'}
        last_updated: "2026-01-29T12:06:36-06:00"
        created_at: "2026-01-29T12:06:36-06:00"
    gmail:
      messages:
      - message_id: MSG-06970396
        from: Lorna Hedstrom <lorna@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@pigeonhole.example>
        subject: Call with Kwame Ainsworth
        body: Kwame suggested a list of open questions to explain the delivery routes, which may be more than we need. Side
          discussion about the order system, which logged Kwame out six times in one morning. We counted what we keep in the
          whitewashed annex today, and there are only 24 pieces left. The things that people ask Kwame about the delivery
          routes could be answered from the grant report.
        labels: [INBOX]
        is_read: true
        date: "2026-01-29T10:26:00-06:00"
    inventory:
      products:
      - {product_id: SKU-06183415, name: Ivory wall clocks ART-59943, category: Amberdene Kitchens stockroom, status: in_stock,
        current_stock: 73, min_stock_threshold: 50, notes: Packs of 20. Stock as of January 26. Ask for Gabriel Soriano. Kept
          by themselves in the granite granary. Made in Flintstone Bridge. Mostly used at the cyclists' symposium., supplier: Quillwick
          Agricultural, unit_price: 12.3, lead_time_days: 10}
      - {product_id: SKU-06183416, name: Striped coasters ART-83532, category: Amberdene Kitchens stockroom, status: in_stock,
        current_stock: 75, min_stock_threshold: 50, notes: Packs of 20. Stock as of January 26. Ask for Olga Dubois. Mostly
          used at the pensioners' gala. Handed out with the gilt-edged visitors' book. First stocked at the request of Gwen
          Escobedo., supplier: Brynridge Packaging, unit_price: 2.1, lead_time_days: 3}
      - {product_id: SKU-06183417, name: Checked cushions ART-56578, category: Amberdene Kitchens stockroom, status: in_stock,
        current_stock: 59, min_stock_threshold: 40, notes: Packs of 5. Stock as of January 26. Ask for Janelle Mensah. Kept
          by themselves in the whitewashed annex. Handed out with the pocket yearbook. First stocked at the request of Fatima
          Jovanovic., supplier: Ochredale Ag Services, unit_price: 7.5, lead_time_days: 4}
      - {product_id: SKU-06183418, name: Mustard wristbands ART-63505, category: Amberdene Kitchens stockroom, status: low_stock,
        current_stock: 9, min_stock_threshold: 50, notes: Packs of 20. Stock as of January 26. Ask for Roxanne Kiplagat. Kept
          by themselves in the glass annex. Made in Sorrelcombe Cross. Mostly used at the cyclists' bazaar., supplier: Gorsefell
          Farm Supply, unit_price: 5.7, lead_time_days: 5}
      - {product_id: SKU-06183419, name: Mustard table runners ART-15560, category: Amberdene Kitchens stockroom, status: low_stock,
        current_stock: 8, min_stock_threshold: 30, notes: Packs of 5. Stock as of January 26. Ask for Oscar Bartos. Kept by
          themselves in the timber stable. Made in Linnetdene Junction. First stocked at the request of Ricardo Halvorsen.,
        supplier: Sorrelbury Farm Supply, unit_price: 19.9, lead_time_days: 4}
      - {product_id: SKU-06183420, name: Ivory flasks ART-13630, category: Amberdene Kitchens stockroom, status: low_stock,
        current_stock: 11, min_stock_threshold: 60, notes: Packs of 5. Stock as of January 26. Ask for Enrique Walsh. Kept
          by themselves in the octagonal annex. Made in Myrtleview Cross. First stocked at the request of Ines Cardoso., supplier: Elmford
          Agricultural, unit_price: 17.6, lead_time_days: 7}
      - {product_id: SKU-06183421, name: Maroon lampshades ART-76913, category: Amberdene Kitchens stockroom, status: low_stock,
        current_stock: 14, min_stock_threshold: 70, notes: Packs of 10. Stock as of January 26. Ask for Andrzej Joshi. Kept
          by themselves in the timber chapel. Made in Lindenwick Bridge. Mostly used at the rowers' symposium., supplier: Amberridge
          Packaging, unit_price: 17, lead_time_days: 4}
      - {product_id: SKU-06183422, name: Lilac cushions ART-44553, category: Amberdene Kitchens stockroom, status: in_stock,
        current_stock: 44, min_stock_threshold: 30, notes: Packs of 10. Stock as of January 26. Ask for Lars Santoro. Mostly
          used at the ramblers' reunion. Handed out with the fold-out street map. First stocked at the request of Ursula Appiah.,
        supplier: Marlfell Packaging, unit_price: 14.1, lead_time_days: 7}
      - {product_id: SKU-06183423, name: Olive aprons ART-52866, category: Amberdene Kitchens stockroom, status: low_stock,
        current_stock: 44, min_stock_threshold: 60, notes: Packs of 5. Stock as of January 26. Ask for Freya Montoya. Made
          in Marlvale Green. Handed out with the braille glossary. First stocked at the request of Hiroshi Laurent., supplier: Otterholm
          Agricultural, unit_price: 13.9, lead_time_days: 7}
      - {product_id: SKU-06183424, name: Checked coasters ART-73207, category: Amberdene Kitchens stockroom, status: low_stock,
        current_stock: 20, min_stock_threshold: 60, notes: Packs of 10. Stock as of January 26. Ask for Svetlana Bajwa. Kept
          by themselves in the tin-roofed forge. Made in Larkbank Cross. Handed out with the bilingual tide table., supplier: Willowport
          Packaging, unit_price: 2.5, lead_time_days: 7}
      - {product_id: SKU-06601324, name: Ivory flasks ART-30937, current_stock: 0, notes: Packs of 5. Not stocked so far.,
        supplier: Elmford Agricultural, unit_price: 17.6, lead_time_days: 7}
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
    notes:
      notes:
      - note_id: note_06601319
        title: Call with Olga Dubois
        participants: [Lorna Hedstrom]
        content: What we buy from them is from now on sold only in packs of 16. Same price per unit.
        created_at: "2025-12-17T17:13:19-06:00"
      - note_id: note_06790660
        title: Word with Lachlan Iqbal
        participants: [Lorna Hedstrom, Lachlan Iqbal]
        content: 'Quick look at cost per delivery for the last five weeks: one odd week, otherwise steady. Lachlan was reminded
          of a similar job about a year ago, when it all came together late. We nearly ran out at the ramblers'' reunion,
          so the storekeeper has raised the minimum for what we use there to 60, whatever the system shows. Lachlan voiced
          a worry that small farms cannot afford the audit; I am more relaxed about it. I asked what would help most with
          the organic certification, and Lachlan said hearing about changes sooner.'
        created_at: "2026-01-08T15:09:33-06:00"
    todo:
      tasks:
      - task_id: todo_06601322
        title: Chat with Noor Ramirez
        description: 'Unrelated: Noor noticed last week that the bins were weighed twice. It was put right the same day. Noor
          has heard from people at another place about lot tracing; they have the same headaches. What we get from the factory
          in Linnetdene Junction is now sold only in packs of 16, at the same price a piece. Noor pointed out that trouble
          with this mostly follows a handover, going by the last six months. All in all we have more questions than answers
          on lot tracing, as far as Wash line upgrade goes.'
        due_date: "2025-12-17"
        status: completed
        priority: low
        created_at: "2025-12-17T17:13:19-06:00"
      - task_id: todo_06979213
        title: Call with Lachlan Iqbal
        description: 'Lachlan went over the background to the grading standards, in more detail than last time. Lachlan pointed
          out that too much lives in people''s heads when it comes to this. The things that Gwen Escobedo first had us stock
          are going fast. Today''s count found 15 in all. A short detour about the grower portal, which logged Lachlan out
          two times in one morning. Lachlan has been talking to people at another place about the grading standards; they
          have the same headaches. Talked through how the recall plan gets updated: Lachlan collects the details, Kwame checks
          it, and the whole thing takes an hour or two.'
        due_date: "2026-01-30"
        status: completed
        priority: low
        created_at: "2026-01-30T10:54:56-06:00"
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
        from: Enrique Walsh <enrique.walsh@elmford.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: A change to our range
        body: |-
          Dear Lorna,

          The model of ivory flasks that you buy is discontinued and can't be ordered. Please order ART-30937 in its place, in the same numbers; it mixes with the stock you have.

          Warm regards,
          Enrique
          Elmford Agricultural
        labels: [INBOX]
        is_read: true
        date: "2025-12-17T17:13:19-06:00"
      - message_id: WMSG-06952816
        from: Roxanne Kiplagat <roxanne.kiplagat@gorsefell.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Order confirmation SO-72852
        body: |-
          Lorna,

          As agreed on the phone: 60 mustard wristbands, to reach you on February 10. You will know our driver: he is the motocross historian.

          Talk soon.

          Thanks,
          Roxanne
          Gorsefell Farm Supply
        labels: [INBOX]
        is_read: false
        date: "2026-01-27T09:35:50-06:00"
      - message_id: WMSG-06953648
        from: Andrzej Joshi <andrzej.joshi@amberridge.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Order confirmation SO-49616
        body: |-
          Hi Lorna,

          I hope your week is going well.

          As agreed on the phone: 80 maroon lampshades, to reach you on February 10. You will know our driver: he is the handball coach.

          Sincerely,
          Andrzej Joshi
          Amberridge Packaging
        labels: [INBOX]
        is_read: true
        date: "2026-01-27T11:54:13-06:00"
      - message_id: WMSG-06955224
        from: Freya Montoya <freya.montoya@otterholm.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Your order SO-77087
        body: |-
          Dear Lorna,

          As agreed on the phone: 10 olive aprons, to reach you on February 5. You will know our driver: he is the climbing commentator.

          Hope you have a good day.

          Warm regards,
          Freya
          Otterholm Agricultural
        labels: [INBOX]
        is_read: true
        date: "2026-01-27T16:17:06-06:00"
      sent:
      - message_id: sent_06979675
        to: Ruben Thackeray <ruben.thackeray@loamhillgrowers.example>
        subject: Word with Ruben Thackeray
        body: |-
          Hi Ruben,

          My notes from just now: Brief disagreement about the box subscriptions: Ruben would ask around before changing anything, while I remember trying that two years ago. Quick look at case volume next to last year's: a bit noisy, no real trend. The driver who is a motocross historian rang: the load he was to bring us was ruined in a flood. That order is cancelled, and nothing comes in its place. Ruben pointed out that trouble with the box subscriptions is rarer than it feels, though nobody has counted. On balance we have more questions than answers on this for now.

          Thank you,
          Lorna
        timestamp: "2026-01-30T12:12:16-06:00"
