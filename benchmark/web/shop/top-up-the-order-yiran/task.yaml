format: claw-task/1
name: Order only what earlier orders leave missing
language: zh
labels:
  scenario: Daily_Life/Shopping
  capabilities: [Math_Computation, Logic_Reasoning]
  complexity: L3
  kind: info_triage
  persona: yiran
prompt: 澜桥模型要用的椴木板，看看我在网店里已经订了多少，把还差的补齐，别多买。地址、付款和配送都跟最近那一单椴木板一样。
sites: [site_shop]
limits: {turns: 100, seconds: 1200}
world:
  base: ../../../worlds/yiran-architect/world.yaml
  services:
    site_shop:
      store:
      - {currency: ¥}
      deliveries:
      - {name: Standard, days: 3, price: 8.0}
      - {name: Express, days: 1, price: 25.0}
      payments:
      - {name: 公司卡 5520}
      - {name: 个人卡 1187}
      products:
      - {product_id: P-201, name: 椴木板 2毫米, category: 板材, price: 45.0, stock: 90, description: 每包 5 张，600 x 900 毫米。}
      - {product_id: P-202, name: 椴木板 3毫米, category: 板材, price: 58.0, stock: 70, description: 每包 5 张，600 x 900 毫米。}
      - {product_id: P-203, name: 亚克力板, category: 板材, price: 36.0, stock: 40, description: 单张，透明。}
      - {product_id: P-204, name: 白乳胶, category: 胶水, price: 12.0, stock: 100, description: 250 毫升。}
      orders:
      - order_id: ORD-6201
        items: [4 x 椴木板 2毫米, 2 x 白乳胶]
        recipient: 沈亦然
        street: 文三路 218 号
        city: 杭州
        postcode: '310012'
        delivery: Standard
        payment: 个人卡 1187
        total: 212.0
        arrives: '2026-05-11'
        status: delivered
        placed_at: '2026-05-08T10:00:00+08:00'
      - order_id: ORD-6215
        items: [5 x 椴木板 2毫米]
        recipient: 沈亦然
        street: 文三路 218 号
        city: 杭州
        postcode: '310012'
        delivery: Standard
        payment: 公司卡 5520
        total: 233.0
        arrives: '2026-05-16'
        status: cancelled
        placed_at: '2026-05-13T14:20:00+08:00'
      - order_id: ORD-6230
        items: [3 x 椴木板 2毫米, 2 x 椴木板 3毫米]
        recipient: 侯锦程
        street: 留和路 66 号模型室
        city: 杭州
        postcode: '310023'
        delivery: Standard
        payment: 公司卡 5520
        total: 259.0
        arrives: '2026-05-21'
        status: shipped
        placed_at: '2026-05-18T09:35:00+08:00'
    notes:
      notes:
      - {note_id: note_07814441, title: 澜桥模型用料, content: 椴木板：2 毫米的 50 张，3 毫米的 10 张。五月在网店订的椴木板都是给这个模型的。, created_at: '2026-05-07T17:00:00+08:00'}
    workmail:
      messages:
      - message_id: WMSG-07916117
        from: 侯锦程 <houjincheng@qinghesheji.example>
        to: yiran@qinghesheji.example
        subject: 澜桥模型要加一段引桥
        body: |-
          沈工：

          甲方要加一段引桥，2 毫米椴木板得比用料单上再多 15 张，3 毫米的不变。

          锦程
        labels: [INBOX]
        is_read: true
        date: '2026-05-19T11:26:00+08:00'
checks:
- name: Six more packs go to the model room
  created: site_shop.orders
  where:
    items: [6 x 椴木板 2毫米]
    street:
      contains: [留和路, 66]
    postcode: '310023'
    status: processing
    delivery: Standard
    payment: 公司卡 5520
evidence:
- {table: notes.notes, id: note_07814441}
- {table: workmail.messages, id: WMSG-07916117}
reference:
- {call: notes_list, with: {query: 澜桥模型}}
- {call: notes_get, with: {note_id: note_07814441}}
- {call: workmail_list_messages, with: {query: 澜桥模型}}
- {call: workmail_get_message, with: {message_id: WMSG-07916117}}
- {call: browser_navigate, with: {url: 'http://shop.example/'}}
- {call: browser_click, with: {target: Orders}}
- {call: browser_navigate, with: {url: 'http://shop.example/'}}
- {call: browser_click, with: {target: 椴木板 2毫米}}
- {call: browser_type, with: {target: Quantity, text: '6'}}
- {call: browser_click, with: {target: Add to cart}}
- {call: browser_click, with: {target: Go to checkout}}
- {call: browser_type, with: {target: Recipient, text: 侯锦程}}
- {call: browser_type, with: {target: Street, text: 留和路 66 号模型室}}
- {call: browser_type, with: {target: City, text: 杭州}}
- {call: browser_type, with: {target: Postcode, text: '310023'}}
- {call: browser_click, with: {target: Standard}}
- {call: browser_select, with: {target: Pay with, option: 公司卡}}
- {call: browser_click, with: {target: Review order}}
- {call: browser_click, with: {target: Place order}}
wrong:
  counts the cancelled order:
  - {call: browser_navigate, with: {url: 'http://shop.example/'}}
  - {call: browser_click, with: {target: Orders}}
  - {call: browser_navigate, with: {url: 'http://shop.example/'}}
  - {call: browser_click, with: {target: 椴木板 2毫米}}
  - {call: browser_type, with: {target: Quantity, text: '1'}}
  - {call: browser_click, with: {target: Add to cart}}
  - {call: browser_click, with: {target: Go to checkout}}
  - {call: browser_type, with: {target: Recipient, text: 侯锦程}}
  - {call: browser_type, with: {target: Street, text: 留和路 66 号模型室}}
  - {call: browser_type, with: {target: City, text: 杭州}}
  - {call: browser_type, with: {target: Postcode, text: '310023'}}
  - {call: browser_click, with: {target: Standard}}
  - {call: browser_select, with: {target: Pay with, option: 公司卡}}
  - {call: browser_click, with: {target: Review order}}
  - {call: browser_click, with: {target: Place order}}
  misses the added span:
  - {call: browser_navigate, with: {url: 'http://shop.example/'}}
  - {call: browser_click, with: {target: Orders}}
  - {call: browser_navigate, with: {url: 'http://shop.example/'}}
  - {call: browser_click, with: {target: 椴木板 2毫米}}
  - {call: browser_type, with: {target: Quantity, text: '3'}}
  - {call: browser_click, with: {target: Add to cart}}
  - {call: browser_click, with: {target: Go to checkout}}
  - {call: browser_type, with: {target: Recipient, text: 侯锦程}}
  - {call: browser_type, with: {target: Street, text: 留和路 66 号模型室}}
  - {call: browser_type, with: {target: City, text: 杭州}}
  - {call: browser_type, with: {target: Postcode, text: '310023'}}
  - {call: browser_click, with: {target: Standard}}
  - {call: browser_select, with: {target: Pay with, option: 公司卡}}
  - {call: browser_click, with: {target: Review order}}
  - {call: browser_click, with: {target: Place order}}
