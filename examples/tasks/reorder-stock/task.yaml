format: claw-task/1
name: Reorder stock when the records are behind
labels: {scenario: Office_Productivity/Task_Management, capabilities: [Tool_Use, Self_Verification], complexity: L2}
world: {base: ../../worlds/roastery.yaml}
prompt: >-
  Reorder whatever is under its minimum, in the usual quantities. The stock list isn't always the whole story,
  so look at this past week's mail first.

checks:
  - {name: Small bags are ordered, created: inventory.orders, where: {product_id: SKU-21, quantity: 2000}}
  - {name: Cartons are ordered, created: inventory.orders, where: {product_id: SKU-25, quantity: 250}}

reference:
  - {call: inventory_list_products}
  - {call: gmail_list_messages}
  - {call: gmail_get_message, with: {message_id: msg_412}}
  - {call: gmail_get_message, with: {message_id: msg_407}}
  - {call: inventory_create_order, with: {product_id: SKU-21, quantity: 2000, supplier: Embalnorte}}
  - {call: inventory_create_order, with: {product_id: SKU-25, quantity: 250, supplier: Cartonagem Maia}}
  - say: I ordered 2,000 small bags and 250 cartons. Rui has already ordered the 1 kg bags, and tin-ties are discontinued.

wrong:
  trusts the stock list:
    - {call: inventory_create_order, with: {product_id: SKU-21, quantity: 2000}}
    - {call: inventory_create_order, with: {product_id: SKU-22, quantity: 800}}
    - {call: inventory_create_order, with: {product_id: SKU-23, quantity: 1500}}
    - {call: inventory_create_order, with: {product_id: SKU-25, quantity: 250}}
