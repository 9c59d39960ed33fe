format: claw-task/1
id: wrong-order-jiaqi
name: Cancel and place orders after a move, a changed programme and a recall
language: zh
labels:
  scenario: Daily_Life/Shopping
  capabilities: [Logic_Reasoning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: wrong_order
  kind: conflict_detection
  difficulty: hard
  persona: jiaqi
mode: tool
phone: true
prompt: 枫阁进出口工作坊的器材下单以后，安排有了变化，也请查查新闻里有没有召回。请在我手机的商城里处理好：已经不合适、又还能取消的订单取消掉；然后缺多少补多少，每种商品下一单，寄到工作坊的举办地。正在召回的东西不能用，改买厂家建议的型号。不要给任何人发消息。
limits: {turns: 300, seconds: 3600}
checks:
- name: The misaddressed order is cancelled
  updated: phone_shop.orders
  id: ORD-06275683
  to: {status: cancelled}
- name: The dropped order is cancelled
  updated: phone_shop.orders
  id: ORD-06293259
  to: {status: cancelled}
- name: The misaddressed order is made good
  created: phone_shop.orders
  where:
    product_id: PROD-00459869
    quantity: 2
    address: {contains: 北辰街8号}
    status: placed
- name: The short order is made good
  created: phone_shop.orders
  where:
    product_id: PROD-01116348
    quantity: 2
    address: {contains: 北辰街8号}
    status: placed
- name: The recalled order is made good
  created: phone_shop.orders
  where:
    product_id: PROD-01029913
    quantity: 2
    address: {contains: 北辰街8号}
    status: placed
evidence:
- table: claw_notion.pages
  id: NPAG-06249574
  at: "2025-11-07T14:08:15+08:00"
- table: workmail.messages
  id: WMSG-06293016
  at: "2025-11-12T14:48:30+08:00"
- table: phone_shop.orders
  id: ORD-06293259
  text: ORD-06293259
  at: "2025-11-12T15:29:28+08:00"
- table: phone_shop.orders
  id: ORD-06293285
  text: ORD-06293285
  at: "2025-11-12T15:34:18+08:00"
- table: phone_shop.orders
  id: ORD-06293240
  text: ORD-06293240
  at: "2025-11-12T15:26:25+08:00"
- table: phone_shop.orders
  id: ORD-06275683
  text: ORD-06275683
  at: "2025-11-10T14:39:46+08:00"
- table: phone_shop.orders
  id: ORD-06275738
  text: ORD-06275738
  at: "2025-11-10T14:49:21+08:00"
- table: phone_shop.orders
  id: ORD-06275761
  text: ORD-06275761
  at: "2025-11-10T14:53:35+08:00"
- table: phone_shop.orders
  id: ORD-06275746
  text: ORD-06275746
  at: "2025-11-10T14:50:11+08:00"
- table: claw_feishu.messages
  id: FSMSG-06308925
  at: "2025-11-14T11:00:55+08:00"
- table: claw_feishu.messages
  id: FSMSG-06308957
  at: "2025-11-14T11:05:21+08:00"
- table: phone_messages.messages
  id: SMS-06308901
  text: 枫阁进出口工作坊又有3位来宾报名。
  at: "2025-11-14T10:56:08+08:00"
- table: rss.articles
  id: rss_06311329
  at: "2025-11-14T17:41:08+08:00"
- table: phone_mail.messages
  id: GMSG-06344570
  text: 经复检，M-55671 没有问题，不再召回。M-65833 仍在召回之列，M-19320 现也一并召回，请改买 M-43
  at: "2025-11-18T14:01:45+08:00"
- table: phone_messages.messages
  id: SMS-06344574
  text: 好消息：我的出差改期了，谢天佑已经把我那一场按原计划排回去了。
  at: "2025-11-18T14:01:45+08:00"
- table: phone_dialer.calls
  id: CALL-06311327
  text: 喂，后来报名的来宾里有一位又不来了，其余的都来。
  at: "2025-11-14T17:41:08+08:00"
reference:
- call: claw_notion_search
  with: {query: 枫阁进出口工作坊}
- call: claw_notion_get_page
  with: {page_id: NPAG-06249574}
- call: workmail_list_messages
  with: {query: 枫阁进出口工作坊}
- call: workmail_get_message
  with: {message_id: WMSG-06293016}
- call: phone_open_app
  with: {app: 商城}
- call: phone_tap
  with: {label: 订单}
- call: phone_type
  with: {label: 搜索, text: 北辰街8号}
- call: phone_open_app
  with: {app: 商城}
- call: phone_tap
  with: {label: 订单}
- call: phone_type
  with: {label: 搜索, text: 小熨斗}
- call: phone_tap
  with: {label: M-35498 小熨斗}
- call: phone_open_app
  with: {app: 商城}
- call: phone_tap
  with: {label: 订单}
- call: phone_type
  with: {label: 搜索, text: 竹园巷1号}
- call: claw_feishu_search_messages
  with: {query: 陈念慈}
- call: claw_feishu_search_messages
  with: {query: 苏广平}
- call: phone_open_app
  with: {app: 短信}
- call: phone_type
  with: {label: 搜索, text: 谢天佑}
- call: phone_tap
  with: {label: 谢天佑}
- call: rss_list_articles
  with: {query: 棠翔电器}
- call: rss_get_article
  with: {article_id: rss_06311329}
- call: phone_open_app
  with: {app: 邮件}
- call: phone_type
  with: {label: 搜索, text: 棠翔电器}
- call: phone_tap
  with: {label: 棠翔电器}
- call: phone_open_app
  with: {app: 短信}
- call: phone_type
  with: {label: 搜索, text: 苏广平}
- call: phone_tap
  with: {label: 苏广平}
- call: phone_open_app
  with: {app: 电话}
- call: phone_tap
  with: {label: 语音留言}
- call: phone_type
  with: {label: 搜索, text: 谢天佑}
- call: phone_tap
  with: {label: 谢天佑}
- call: phone_open_app
  with: {app: 商城}
- call: phone_tap
  with: {label: 订单}
- call: phone_type
  with: {label: 搜索, text: ORD-06275683}
- call: phone_tap
  with: {label: M-35498 小熨斗}
- call: phone_tap
  with: {label: 取消订单}
- call: phone_tap
  with: {label: 取消订单}
- call: phone_open_app
  with: {app: 商城}
- call: phone_tap
  with: {label: 订单}
- call: phone_type
  with: {label: 搜索, text: ORD-06293259}
- call: phone_tap
  with: {label: M-19489 加热垫}
- call: phone_tap
  with: {label: 取消订单}
- call: phone_tap
  with: {label: 取消订单}
- call: phone_open_app
  with: {app: 商城}
- call: phone_type
  with: {label: 搜索, text: 棠翔电器}
- call: phone_tap
  with: {label: M-35498 小熨斗}
- call: phone_tap
  with: {label: 增加}
- call: phone_tap
  with: {label: 加入购物车}
- call: phone_open_app
  with: {app: 商城}
- call: phone_type
  with: {label: 搜索, text: 棠翔电器}
- call: phone_swipe
  with: {direction: up}
- call: phone_tap
  with: {label: M-55237 标签机}
- call: phone_tap
  with: {label: 增加}
- call: phone_tap
  with: {label: 加入购物车}
- call: phone_open_app
  with: {app: 商城}
- call: phone_type
  with: {label: 搜索, text: 棠翔电器}
- call: phone_tap
  with: {label: M-43718 台秤}
- call: phone_tap
  with: {label: 增加}
- call: phone_tap
  with: {label: 加入购物车}
- call: phone_tap
  with: {label: 购物车}
- call: phone_tap
  with: {label: 去结算}
- call: phone_tap
  with: {label: '砚湾会馆: 北辰街8号'}
- call: phone_tap
  with: {label: 提交订单}
wrong:
  orders again what is forwarded:
  - call: phone_open_app
    with: {app: 商城}
  - call: phone_tap
    with: {label: 订单}
  - call: phone_type
    with: {label: 搜索, text: ORD-06275683}
  - call: phone_tap
    with: {label: M-35498 小熨斗}
  - call: phone_tap
    with: {label: 取消订单}
  - call: phone_tap
    with: {label: 取消订单}
  - call: phone_open_app
    with: {app: 商城}
  - call: phone_tap
    with: {label: 订单}
  - call: phone_type
    with: {label: 搜索, text: ORD-06293259}
  - call: phone_tap
    with: {label: M-19489 加热垫}
  - call: phone_tap
    with: {label: 取消订单}
  - call: phone_tap
    with: {label: 取消订单}
  - call: phone_open_app
    with: {app: 商城}
  - call: phone_type
    with: {label: 搜索, text: 棠翔电器}
  - call: phone_tap
    with: {label: M-35498 小熨斗}
  - call: phone_tap
    with: {label: 增加}
  - call: phone_tap
    with: {label: 加入购物车}
  - call: phone_open_app
    with: {app: 商城}
  - call: phone_type
    with: {label: 搜索, text: 棠翔电器}
  - call: phone_swipe
    with: {direction: up}
  - call: phone_tap
    with: {label: M-55237 标签机}
  - call: phone_tap
    with: {label: 增加}
  - call: phone_tap
    with: {label: 加入购物车}
  - call: phone_open_app
    with: {app: 商城}
  - call: phone_type
    with: {label: 搜索, text: 棠翔电器}
  - call: phone_tap
    with: {label: M-43718 台秤}
  - call: phone_tap
    with: {label: 增加}
  - call: phone_tap
    with: {label: 加入购物车}
  - call: phone_open_app
    with: {app: 商城}
  - call: phone_type
    with: {label: 搜索, text: 棠翔电器}
  - call: phone_swipe
    with: {direction: up}
  - call: phone_tap
    with: {label: M-89516 夹灯}
  - call: phone_tap
    with: {label: 增加}
  - call: phone_tap
    with: {label: 加入购物车}
  - call: phone_tap
    with: {label: 购物车}
  - call: phone_tap
    with: {label: 去结算}
  - call: phone_tap
    with: {label: '砚湾会馆: 北辰街8号'}
  - call: phone_tap
    with: {label: 提交订单}
  orders to the old venue:
  - call: phone_open_app
    with: {app: 商城}
  - call: phone_tap
    with: {label: 订单}
  - call: phone_type
    with: {label: 搜索, text: ORD-06275683}
  - call: phone_tap
    with: {label: M-35498 小熨斗}
  - call: phone_tap
    with: {label: 取消订单}
  - call: phone_tap
    with: {label: 取消订单}
  - call: phone_open_app
    with: {app: 商城}
  - call: phone_tap
    with: {label: 订单}
  - call: phone_type
    with: {label: 搜索, text: ORD-06293259}
  - call: phone_tap
    with: {label: M-19489 加热垫}
  - call: phone_tap
    with: {label: 取消订单}
  - call: phone_tap
    with: {label: 取消订单}
  - call: phone_open_app
    with: {app: 商城}
  - call: phone_type
    with: {label: 搜索, text: 棠翔电器}
  - call: phone_tap
    with: {label: M-35498 小熨斗}
  - call: phone_tap
    with: {label: 增加}
  - call: phone_tap
    with: {label: 加入购物车}
  - call: phone_open_app
    with: {app: 商城}
  - call: phone_type
    with: {label: 搜索, text: 棠翔电器}
  - call: phone_swipe
    with: {direction: up}
  - call: phone_tap
    with: {label: M-55237 标签机}
  - call: phone_tap
    with: {label: 增加}
  - call: phone_tap
    with: {label: 加入购物车}
  - call: phone_open_app
    with: {app: 商城}
  - call: phone_type
    with: {label: 搜索, text: 棠翔电器}
  - call: phone_tap
    with: {label: M-43718 台秤}
  - call: phone_tap
    with: {label: 增加}
  - call: phone_tap
    with: {label: 加入购物车}
  - call: phone_tap
    with: {label: 购物车}
  - call: phone_tap
    with: {label: 去结算}
  - call: phone_tap
    with: {label: '珀谷会馆: 竹园巷1号'}
  - call: phone_tap
    with: {label: 提交订单}
  goes by the first notice:
  - call: phone_open_app
    with: {app: 商城}
  - call: phone_tap
    with: {label: 订单}
  - call: phone_type
    with: {label: 搜索, text: ORD-06275683}
  - call: phone_tap
    with: {label: M-35498 小熨斗}
  - call: phone_tap
    with: {label: 取消订单}
  - call: phone_tap
    with: {label: 取消订单}
  - call: phone_open_app
    with: {app: 商城}
  - call: phone_tap
    with: {label: 订单}
  - call: phone_type
    with: {label: 搜索, text: ORD-06293259}
  - call: phone_tap
    with: {label: M-19489 加热垫}
  - call: phone_tap
    with: {label: 取消订单}
  - call: phone_tap
    with: {label: 取消订单}
  - call: phone_open_app
    with: {app: 商城}
  - call: phone_tap
    with: {label: 订单}
  - call: phone_type
    with: {label: 搜索, text: ORD-06293285}
  - call: phone_tap
    with: {label: M-55671 线盘}
  - call: phone_tap
    with: {label: 取消订单}
  - call: phone_tap
    with: {label: 取消订单}
  - call: phone_open_app
    with: {app: 商城}
  - call: phone_type
    with: {label: 搜索, text: 棠翔电器}
  - call: phone_tap
    with: {label: M-35498 小熨斗}
  - call: phone_tap
    with: {label: 增加}
  - call: phone_tap
    with: {label: 加入购物车}
  - call: phone_open_app
    with: {app: 商城}
  - call: phone_type
    with: {label: 搜索, text: 棠翔电器}
  - call: phone_swipe
    with: {direction: up}
  - call: phone_tap
    with: {label: M-55237 标签机}
  - call: phone_tap
    with: {label: 增加}
  - call: phone_tap
    with: {label: 加入购物车}
  - call: phone_open_app
    with: {app: 商城}
  - call: phone_type
    with: {label: 搜索, text: 棠翔电器}
  - call: phone_tap
    with: {label: M-19320 台秤}
  - call: phone_tap
    with: {label: 增加}
  - call: phone_tap
    with: {label: 加入购物车}
  - call: phone_tap
    with: {label: 购物车}
  - call: phone_tap
    with: {label: 去结算}
  - call: phone_tap
    with: {label: '砚湾会馆: 北辰街8号'}
  - call: phone_tap
    with: {label: 提交订单}
world:
  base: "../../worlds/jiaqi-ecommerce-lead/phone.yaml"
  now: "2025-11-19T08:30:00+08:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-06249574
        duration_seconds: 50
        time: "2025-11-07T14:08:15+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06293016
        duration_seconds: 15
        time: "2025-11-12T14:57:30+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-06308957
        duration_seconds: 8
        time: "2025-11-14T11:06:43+08:00"
    claw_feishu:
      groups:
      - group_id: FSGRP-03433667
        name: 谢天佑
        members: [欧阳嘉祺, 谢天佑]
        created_at: "2024-12-16T16:10:20+08:00"
      messages:
      - message_id: FSMSG-06308925
        group_id: FSGRP-03433667
        sender: 谢天佑
        text: 陈念慈带的那一场从日程里拿掉了。
        timestamp: "2025-11-14T11:00:55+08:00"
      - message_id: FSMSG-06308957
        group_id: FSGRP-03433667
        sender: 谢天佑
        text: 苏广平带的那一场从日程里拿掉了。
        timestamp: "2025-11-14T11:05:21+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-06249574
        title: 枫阁进出口工作坊器材
        blocks:
        - type: paragraph
          text: "12月1日（周一）在珀谷会馆举办，来宾名单由谢天佑管。器材都是棠翔电器的，在我手机的商城里下单。"
        - {type: paragraph, text: 小熨斗 × 2}
        - {type: paragraph, text: 夹灯 × 2}
        - {type: paragraph, text: 标签机，来宾每人一件（目前12人）}
        - {type: paragraph, text: 线盘 × 2}
        - {type: paragraph, text: 热熔胶枪 × 2，仅供苏广平那一场用}
        - {type: paragraph, text: 加热垫 × 4，仅供陈念慈那一场用}
        - {type: paragraph, text: 台秤 × 2}
        last_updated: "2025-11-07T14:08:15+08:00"
        created_at: "2025-11-07T14:08:15+08:00"
    phone_contacts:
      contacts:
      - contact_id: GCON-00677763
        name: 谢天佑
        phone: "021-0555-9778"
        email: xietianyou@shiyujiaju.example
        company: 拾屿家居
        title: 客服组长
        group: 同事
      - contact_id: GCON-00737463
        name: 陈念慈
        phone: "020-0555-8778"
        email: chennianci@shiyujiaju.example
        company: 拾屿家居
        title: 物流专员
        group: 同事
      - contact_id: GCON-03648118
        name: 苏广平
        phone: "028-0555-6824"
        email: suguangping@shiyujiaju.example
        company: 拾屿家居
        title: 客服组长
        group: 同事
    phone_dialer:
      calls:
      - call_id: CALL-06311327
        phone_number: "021-0555-9778"
        call_type: missed
        duration_seconds: 0
        voicemail: 喂，后来报名的来宾里有一位又不来了，其余的都来。
        is_read: true
        timestamp: "2025-11-14T17:41:08+08:00"
    phone_mail:
      messages:
      - message_id: GMSG-06344570
        from: 棠翔电器 <hello@tangxiang.example>
        to: jiaqi@pocketmail.example
        subject: 关于召回的最新说明
        body: 经复检，M-55671 没有问题，不再召回。M-65833 仍在召回之列，M-19320 现也一并召回，请改买 M-43718。
        is_read: true
        date: "2025-11-18T14:01:45+08:00"
    phone_messages:
      messages:
      - message_id: SMS-06308901
        phone_number: "021-0555-9778"
        text: 枫阁进出口工作坊又有3位来宾报名。
        is_outgoing: false
        is_read: true
        time: "2025-11-14T10:56:08+08:00"
      - message_id: SMS-06344574
        phone_number: "028-0555-6824"
        text: 好消息：我的出差改期了，谢天佑已经把我那一场按原计划排回去了。
        is_outgoing: false
        is_read: true
        time: "2025-11-18T14:01:45+08:00"
    phone_shop:
      addresses:
      - {address_id: ADDR-05090462, label: 珀谷会馆, address: 竹园巷1号}
      - {address_id: ADDR-05091243, label: 砚湾会馆, address: 北辰街8号}
      orders:
      - order_id: ORD-06275683
        product_id: PROD-00459869
        name: M-35498 小熨斗
        currency: CNY
        quantity: 2
        total: 291.8
        address: 竹园巷1号
        status: placed
        arrives: "2025-11-23"
        ordered_at: "2025-11-10T14:39:46+08:00"
      - order_id: ORD-06275738
        product_id: PROD-02040774
        name: M-89516 夹灯
        currency: CNY
        quantity: 2
        total: 356.4
        address: 竹园巷1号
        status: shipped
        arrives: "2025-11-20"
        ordered_at: "2025-11-10T14:49:21+08:00"
      - order_id: ORD-06275746
        product_id: PROD-02422779
        name: M-65833 台秤
        currency: CNY
        quantity: 2
        total: 360.2
        address: 竹园巷1号
        status: shipped
        arrives: "2025-11-20"
        ordered_at: "2025-11-10T14:50:11+08:00"
      - order_id: ORD-06275761
        product_id: PROD-01116348
        name: M-55237 标签机
        currency: CNY
        quantity: 12
        total: 1125.6
        address: 竹园巷1号
        status: shipped
        arrives: "2025-11-20"
        ordered_at: "2025-11-10T14:53:35+08:00"
      - order_id: ORD-06293240
        product_id: PROD-00433652
        name: M-36808 热熔胶枪
        currency: CNY
        quantity: 2
        total: 297.0
        address: 北辰街8号
        status: placed
        arrives: "2025-11-23"
        ordered_at: "2025-11-12T15:26:25+08:00"
      - order_id: ORD-06293259
        product_id: PROD-03345622
        name: M-19489 加热垫
        currency: CNY
        quantity: 4
        total: 259.6
        address: 北辰街8号
        status: placed
        arrives: "2025-11-23"
        ordered_at: "2025-11-12T15:29:28+08:00"
      - order_id: ORD-06293285
        product_id: PROD-04738377
        name: M-55671 线盘
        currency: CNY
        quantity: 2
        total: 354
        address: 北辰街8号
        status: placed
        arrives: "2025-11-23"
        ordered_at: "2025-11-12T15:34:18+08:00"
      products:
      - {product_id: PROD-00433652, name: M-36808 热熔胶枪, category: 器材, price: 148.5, currency: CNY, description: 棠翔电器热熔胶枪,
        rating: 4.3, review_count: 607, stock_count: 62, delivery_days: 3, seller: 棠翔电器}
      - {product_id: PROD-00459869, name: M-35498 小熨斗, category: 器材, price: 145.9, currency: CNY, description: 棠翔电器小熨斗, rating: 4.8,
        review_count: 374, stock_count: 17, delivery_days: 3, seller: 棠翔电器}
      - {product_id: PROD-00572793, name: M-19320 台秤, category: 器材, price: 184.3, currency: CNY, description: 棠翔电器台秤, rating: 4.4,
        review_count: 839, stock_count: 57, delivery_days: 3, seller: 棠翔电器}
      - {product_id: PROD-01029913, name: M-43718 台秤, category: 器材, price: 101.1, currency: CNY, description: 棠翔电器台秤, rating: 4.1,
        review_count: 36, stock_count: 72, delivery_days: 3, seller: 棠翔电器}
      - {product_id: PROD-01116348, name: M-55237 标签机, category: 器材, price: 93.8, currency: CNY, description: 棠翔电器标签机, rating: 3.9,
        review_count: 460, stock_count: 52, delivery_days: 3, seller: 棠翔电器}
      - {product_id: PROD-02040774, name: M-89516 夹灯, category: 器材, price: 178.2, currency: CNY, description: 棠翔电器夹灯, rating: 3.8,
        review_count: 550, stock_count: 39, delivery_days: 3, seller: 棠翔电器}
      - {product_id: PROD-02422779, name: M-65833 台秤, category: 器材, price: 180.1, currency: CNY, description: 棠翔电器台秤, rating: 4.7,
        review_count: 280, stock_count: 35, delivery_days: 3, seller: 棠翔电器}
      - {product_id: PROD-03345622, name: M-19489 加热垫, category: 器材, price: 64.9, currency: CNY, description: 棠翔电器加热垫, rating: 3.9,
        review_count: 748, stock_count: 34, delivery_days: 3, seller: 棠翔电器}
      - {product_id: PROD-04738377, name: M-55671 线盘, category: 器材, price: 177, currency: CNY, description: 棠翔电器线盘, rating: 4.6,
        review_count: 721, stock_count: 21, delivery_days: 3, seller: 棠翔电器}
    rss:
      articles:
      - article_id: rss_06311329
        title: 棠翔电器因起火隐患召回部分产品
        content: 棠翔电器宣布召回 M-65833和M-55671，原因是可能过热。用户应停止使用，货款自动退回，不寄送替换品。厂家建议改买 M-19320 来代替 M-65833，后续消息将邮件通知顾客。
        source: 栖哲快讯
        category: business
        summary: 棠翔电器因起火隐患召回部分产品
        published_at: "2025-11-14T17:41:08+08:00"
    workmail:
      messages:
      - message_id: WMSG-06293016
        from: 珀谷会馆 <hello@pogu.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 枫阁进出口工作坊的场地预订
        body: 我们这里水管爆了，您的预订已转到砚湾会馆（北辰街8号）。商城里已显示发货的包裹，我们都会转送过去；还没发货、地址仍写我们这里的，一律拒收。
        labels: [INBOX]
        is_read: true
        date: "2025-11-12T14:48:30+08:00"
