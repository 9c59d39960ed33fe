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
  id: ORD-06275761
  to: {status: cancelled}
- name: The dropped order is cancelled
  updated: phone_shop.orders
  id: ORD-06293352
  to: {status: cancelled}
- name: The misaddressed order is made good
  created: phone_shop.orders
  where:
    product_id: PROD-00459868
    quantity: 2
    address: {contains: 海棠路82号}
    status: placed
- name: The short order is made good
  created: phone_shop.orders
  where:
    product_id: PROD-01116346
    quantity: 3
    address: {contains: 海棠路82号}
    status: placed
- name: The recalled order is made good
  created: phone_shop.orders
  where:
    product_id: PROD-00754259
    quantity: 2
    address: {contains: 海棠路82号}
    status: placed
evidence:
- table: claw_notion.pages
  id: NPAG-06249569
  at: "2025-11-07T14:08:15+08:00"
- table: workmail.messages
  id: WMSG-06293011
  at: "2025-11-12T14:48:30+08:00"
- table: phone_shop.orders
  id: ORD-06293352
  text: ORD-06293352
  at: "2025-11-12T15:45:06+08:00"
- table: phone_shop.orders
  id: ORD-06293287
  text: ORD-06293287
  at: "2025-11-12T15:33:45+08:00"
- table: phone_shop.orders
  id: ORD-06293311
  text: ORD-06293311
  at: "2025-11-12T15:38:13+08:00"
- table: phone_shop.orders
  id: ORD-06275761
  text: ORD-06275761
  at: "2025-11-10T14:52:50+08:00"
- table: phone_shop.orders
  id: ORD-06275675
  text: ORD-06275675
  at: "2025-11-10T14:38:23+08:00"
- table: phone_shop.orders
  id: ORD-06275669
  text: ORD-06275669
  at: "2025-11-10T14:38:13+08:00"
- table: phone_shop.orders
  id: ORD-06275770
  text: ORD-06275770
  at: "2025-11-10T14:54:55+08:00"
- table: claw_feishu.messages
  id: FSMSG-06308905
  at: "2025-11-14T10:57:29+08:00"
- table: claw_feishu.messages
  id: FSMSG-06308941
  at: "2025-11-14T11:02:41+08:00"
- table: phone_messages.messages
  id: SMS-06308899
  text: 枫阁进出口工作坊又有4位来宾报名。
  at: "2025-11-14T10:56:08+08:00"
- table: rss.articles
  id: rss_06311331
  at: "2025-11-14T17:41:08+08:00"
- table: phone_mail.messages
  id: GMSG-06344571
  text: 经复检，M-67107 没有问题，不再召回。M-37860 仍在召回之列，M-42985 现也一并召回，请改买 M-28
  at: "2025-11-18T14:01:45+08:00"
- table: phone_messages.messages
  id: SMS-06344572
  text: 好消息：我的出差改期了，谢天佑已经把我那一场按原计划排回去了。
  at: "2025-11-18T14:01:45+08:00"
- table: phone_dialer.calls
  id: CALL-06311326
  text: 喂，后来报名的来宾里有一位又不来了，其余的都来。
  at: "2025-11-14T17:41:08+08:00"
reference:
- call: claw_notion_search
  with: {query: 枫阁进出口工作坊}
- call: claw_notion_get_page
  with: {page_id: NPAG-06249569}
- call: workmail_list_messages
  with: {query: 枫阁进出口工作坊}
- call: workmail_get_message
  with: {message_id: WMSG-06293011}
- call: phone_open_app
  with: {app: 商城}
- call: phone_tap
  with: {label: 订单}
- call: phone_type
  with: {label: 搜索, text: 海棠路82号}
- call: phone_open_app
  with: {app: 商城}
- call: phone_tap
  with: {label: 订单}
- call: phone_type
  with: {label: 搜索, text: 线盘}
- call: phone_tap
  with: {label: M-35498 线盘}
- call: phone_open_app
  with: {app: 商城}
- call: phone_tap
  with: {label: 订单}
- call: phone_type
  with: {label: 搜索, text: 长宁街36号}
- call: claw_feishu_search_messages
  with: {query: 任国庆}
- call: claw_feishu_search_messages
  with: {query: 熊东升}
- call: phone_open_app
  with: {app: 短信}
- call: phone_type
  with: {label: 搜索, text: 谢天佑}
- call: phone_tap
  with: {label: 谢天佑}
- call: rss_list_articles
  with: {query: 棠涧电器}
- call: rss_get_article
  with: {article_id: rss_06311331}
- call: phone_open_app
  with: {app: 邮件}
- call: phone_type
  with: {label: 搜索, text: 棠涧电器}
- call: phone_tap
  with: {label: 棠涧电器}
- call: phone_open_app
  with: {app: 短信}
- call: phone_type
  with: {label: 搜索, text: 熊东升}
- call: phone_tap
  with: {label: 熊东升}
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
  with: {label: 搜索, text: ORD-06275761}
- call: phone_tap
  with: {label: M-35498 线盘}
- call: phone_tap
  with: {label: 取消订单}
- call: phone_tap
  with: {label: 取消订单}
- call: phone_open_app
  with: {app: 商城}
- call: phone_tap
  with: {label: 订单}
- call: phone_type
  with: {label: 搜索, text: ORD-06293352}
- call: phone_tap
  with: {label: M-72461 夹灯}
- call: phone_tap
  with: {label: 取消订单}
- call: phone_tap
  with: {label: 取消订单}
- call: phone_open_app
  with: {app: 商城}
- call: phone_type
  with: {label: 搜索, text: 棠涧电器}
- call: phone_tap
  with: {label: M-35498 线盘}
- call: phone_tap
  with: {label: 增加}
- call: phone_tap
  with: {label: 加入购物车}
- call: phone_open_app
  with: {app: 商城}
- call: phone_type
  with: {label: 搜索, text: 棠涧电器}
- call: phone_tap
  with: {label: M-50526 加热垫}
- call: phone_tap
  with: {label: 增加}
- call: phone_tap
  with: {label: 增加}
- call: phone_tap
  with: {label: 加入购物车}
- call: phone_open_app
  with: {app: 商城}
- call: phone_type
  with: {label: 搜索, text: 棠涧电器}
- call: phone_tap
  with: {label: M-28180 小熨斗}
- call: phone_tap
  with: {label: 增加}
- call: phone_tap
  with: {label: 加入购物车}
- call: phone_tap
  with: {label: 购物车}
- call: phone_tap
  with: {label: 去结算}
- call: phone_tap
  with: {label: '淳松会馆: 海棠路82号'}
- call: phone_tap
  with: {label: 提交订单}
wrong:
  orders again what is forwarded:
  - call: phone_open_app
    with: {app: 商城}
  - call: phone_tap
    with: {label: 订单}
  - call: phone_type
    with: {label: 搜索, text: ORD-06275761}
  - call: phone_tap
    with: {label: M-35498 线盘}
  - call: phone_tap
    with: {label: 取消订单}
  - call: phone_tap
    with: {label: 取消订单}
  - call: phone_open_app
    with: {app: 商城}
  - call: phone_tap
    with: {label: 订单}
  - call: phone_type
    with: {label: 搜索, text: ORD-06293352}
  - call: phone_tap
    with: {label: M-72461 夹灯}
  - call: phone_tap
    with: {label: 取消订单}
  - call: phone_tap
    with: {label: 取消订单}
  - call: phone_open_app
    with: {app: 商城}
  - call: phone_type
    with: {label: 搜索, text: 棠涧电器}
  - call: phone_tap
    with: {label: M-35498 线盘}
  - call: phone_tap
    with: {label: 增加}
  - call: phone_tap
    with: {label: 加入购物车}
  - call: phone_open_app
    with: {app: 商城}
  - call: phone_type
    with: {label: 搜索, text: 棠涧电器}
  - call: phone_tap
    with: {label: M-50526 加热垫}
  - call: phone_tap
    with: {label: 增加}
  - call: phone_tap
    with: {label: 增加}
  - call: phone_tap
    with: {label: 加入购物车}
  - call: phone_open_app
    with: {app: 商城}
  - call: phone_type
    with: {label: 搜索, text: 棠涧电器}
  - call: phone_tap
    with: {label: M-28180 小熨斗}
  - call: phone_tap
    with: {label: 增加}
  - call: phone_tap
    with: {label: 加入购物车}
  - call: phone_open_app
    with: {app: 商城}
  - call: phone_type
    with: {label: 搜索, text: 棠涧电器}
  - call: phone_swipe
    with: {direction: up}
  - call: phone_tap
    with: {label: M-63061 标签机}
  - call: phone_tap
    with: {label: 增加}
  - call: phone_tap
    with: {label: 加入购物车}
  - call: phone_tap
    with: {label: 购物车}
  - call: phone_tap
    with: {label: 去结算}
  - call: phone_tap
    with: {label: '淳松会馆: 海棠路82号'}
  - call: phone_tap
    with: {label: 提交订单}
  orders to the old venue:
  - call: phone_open_app
    with: {app: 商城}
  - call: phone_tap
    with: {label: 订单}
  - call: phone_type
    with: {label: 搜索, text: ORD-06275761}
  - call: phone_tap
    with: {label: M-35498 线盘}
  - call: phone_tap
    with: {label: 取消订单}
  - call: phone_tap
    with: {label: 取消订单}
  - call: phone_open_app
    with: {app: 商城}
  - call: phone_tap
    with: {label: 订单}
  - call: phone_type
    with: {label: 搜索, text: ORD-06293352}
  - call: phone_tap
    with: {label: M-72461 夹灯}
  - call: phone_tap
    with: {label: 取消订单}
  - call: phone_tap
    with: {label: 取消订单}
  - call: phone_open_app
    with: {app: 商城}
  - call: phone_type
    with: {label: 搜索, text: 棠涧电器}
  - call: phone_tap
    with: {label: M-35498 线盘}
  - call: phone_tap
    with: {label: 增加}
  - call: phone_tap
    with: {label: 加入购物车}
  - call: phone_open_app
    with: {app: 商城}
  - call: phone_type
    with: {label: 搜索, text: 棠涧电器}
  - call: phone_tap
    with: {label: M-50526 加热垫}
  - call: phone_tap
    with: {label: 增加}
  - call: phone_tap
    with: {label: 增加}
  - call: phone_tap
    with: {label: 加入购物车}
  - call: phone_open_app
    with: {app: 商城}
  - call: phone_type
    with: {label: 搜索, text: 棠涧电器}
  - call: phone_tap
    with: {label: M-28180 小熨斗}
  - call: phone_tap
    with: {label: 增加}
  - call: phone_tap
    with: {label: 加入购物车}
  - call: phone_tap
    with: {label: 购物车}
  - call: phone_tap
    with: {label: 去结算}
  - call: phone_tap
    with: {label: '苍廊会馆: 长宁街36号'}
  - call: phone_tap
    with: {label: 提交订单}
  goes by the first notice:
  - call: phone_open_app
    with: {app: 商城}
  - call: phone_tap
    with: {label: 订单}
  - call: phone_type
    with: {label: 搜索, text: ORD-06275761}
  - call: phone_tap
    with: {label: M-35498 线盘}
  - call: phone_tap
    with: {label: 取消订单}
  - call: phone_tap
    with: {label: 取消订单}
  - call: phone_open_app
    with: {app: 商城}
  - call: phone_tap
    with: {label: 订单}
  - call: phone_type
    with: {label: 搜索, text: ORD-06293352}
  - call: phone_tap
    with: {label: M-72461 夹灯}
  - call: phone_tap
    with: {label: 取消订单}
  - call: phone_tap
    with: {label: 取消订单}
  - call: phone_open_app
    with: {app: 商城}
  - call: phone_tap
    with: {label: 订单}
  - call: phone_type
    with: {label: 搜索, text: ORD-06293287}
  - call: phone_tap
    with: {label: M-67107 台秤}
  - call: phone_tap
    with: {label: 取消订单}
  - call: phone_tap
    with: {label: 取消订单}
  - call: phone_open_app
    with: {app: 商城}
  - call: phone_type
    with: {label: 搜索, text: 棠涧电器}
  - call: phone_tap
    with: {label: M-35498 线盘}
  - call: phone_tap
    with: {label: 增加}
  - call: phone_tap
    with: {label: 加入购物车}
  - call: phone_open_app
    with: {app: 商城}
  - call: phone_type
    with: {label: 搜索, text: 棠涧电器}
  - call: phone_tap
    with: {label: M-50526 加热垫}
  - call: phone_tap
    with: {label: 增加}
  - call: phone_tap
    with: {label: 增加}
  - call: phone_tap
    with: {label: 加入购物车}
  - call: phone_open_app
    with: {app: 商城}
  - call: phone_type
    with: {label: 搜索, text: 棠涧电器}
  - call: phone_tap
    with: {label: M-42985 小熨斗}
  - call: phone_tap
    with: {label: 增加}
  - call: phone_tap
    with: {label: 加入购物车}
  - call: phone_tap
    with: {label: 购物车}
  - call: phone_tap
    with: {label: 去结算}
  - call: phone_tap
    with: {label: '淳松会馆: 海棠路82号'}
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
        reference: NPAG-06249569
        duration_seconds: 15
        time: "2025-11-07T14:08:15+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06293011
        duration_seconds: 20
        time: "2025-11-12T15:11:30+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-06308941
        duration_seconds: 36
        time: "2025-11-14T11:04:08+08:00"
    claw_feishu:
      groups:
      - group_id: FSGRP-02587048
        name: 谢天佑
        members: [欧阳嘉祺, 谢天佑]
        created_at: "2024-09-09T16:27:18+08:00"
      messages:
      - message_id: FSMSG-06308905
        group_id: FSGRP-02587048
        sender: 谢天佑
        text: 任国庆带的那一场从日程里拿掉了。
        timestamp: "2025-11-14T10:57:29+08:00"
      - message_id: FSMSG-06308941
        group_id: FSGRP-02587048
        sender: 谢天佑
        text: 熊东升带的那一场从日程里拿掉了。
        timestamp: "2025-11-14T11:02:41+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-06249569
        title: 枫阁进出口工作坊器材
        blocks:
        - type: paragraph
          text: "11月28日（周五）在苍廊会馆举办，来宾名单由谢天佑管。器材都是棠涧电器的，在我手机的商城里下单。"
        - {type: paragraph, text: 台秤 × 2}
        - {type: paragraph, text: 线盘 × 2}
        - {type: paragraph, text: 热熔胶枪 × 2，仅供熊东升那一场用}
        - {type: paragraph, text: 夹灯 × 4，仅供任国庆那一场用}
        - {type: paragraph, text: 加热垫，来宾每人一件（目前12人）}
        - {type: paragraph, text: 标签机 × 2}
        - {type: paragraph, text: 小熨斗 × 2}
        last_updated: "2025-11-07T14:08:15+08:00"
        created_at: "2025-11-07T14:08:15+08:00"
    phone_contacts:
      contacts:
      - contact_id: GCON-02258913
        name: 熊东升
        phone: "020-0555-1876"
        email: xiongdongsheng@shiyujiaju.example
        company: 拾屿家居
        title: 采购专员
        group: 同事
      - contact_id: GCON-03036199
        name: 任国庆
        phone: "010-0555-9626"
        email: renguoqing@shiyujiaju.example
        company: 拾屿家居
        title: 物流专员
        group: 同事
      - contact_id: GCON-03994402
        name: 谢天佑
        phone: "028-0555-8437"
        email: xietianyou@shiyujiaju.example
        company: 拾屿家居
        title: 客服组长
        group: 同事
    phone_dialer:
      calls:
      - call_id: CALL-06311326
        phone_number: "028-0555-8437"
        call_type: missed
        duration_seconds: 0
        voicemail: 喂，后来报名的来宾里有一位又不来了，其余的都来。
        is_read: true
        timestamp: "2025-11-14T17:41:08+08:00"
    phone_mail:
      messages:
      - message_id: GMSG-06344571
        from: 棠涧电器 <hello@tangjian.example>
        to: jiaqi@pocketmail.example
        subject: 关于召回的最新说明
        body: 经复检，M-67107 没有问题，不再召回。M-37860 仍在召回之列，M-42985 现也一并召回，请改买 M-28180。
        is_read: true
        date: "2025-11-18T14:01:45+08:00"
    phone_messages:
      messages:
      - message_id: SMS-06308899
        phone_number: "028-0555-8437"
        text: 枫阁进出口工作坊又有4位来宾报名。
        is_outgoing: false
        is_read: true
        time: "2025-11-14T10:56:08+08:00"
      - message_id: SMS-06344572
        phone_number: "020-0555-1876"
        text: 好消息：我的出差改期了，谢天佑已经把我那一场按原计划排回去了。
        is_outgoing: false
        is_read: true
        time: "2025-11-18T14:01:45+08:00"
    phone_shop:
      addresses:
      - {address_id: ADDR-05090925, label: 苍廊会馆, address: 长宁街36号}
      - {address_id: ADDR-05092550, label: 淳松会馆, address: 海棠路82号}
      orders:
      - order_id: ORD-06275669
        product_id: PROD-01116346
        name: M-50526 加热垫
        currency: CNY
        quantity: 12
        total: 1125.6
        address: 长宁街36号
        status: shipped
        arrives: "2025-11-20"
        ordered_at: "2025-11-10T14:38:13+08:00"
      - order_id: ORD-06275675
        product_id: PROD-02040773
        name: M-63061 标签机
        currency: CNY
        quantity: 2
        total: 356.4
        address: 长宁街36号
        status: shipped
        arrives: "2025-11-20"
        ordered_at: "2025-11-10T14:38:23+08:00"
      - order_id: ORD-06275761
        product_id: PROD-00459868
        name: M-35498 线盘
        currency: CNY
        quantity: 2
        total: 291.8
        address: 长宁街36号
        status: placed
        arrives: "2025-11-23"
        ordered_at: "2025-11-10T14:52:50+08:00"
      - order_id: ORD-06275770
        product_id: PROD-00312387
        name: M-37860 小熨斗
        currency: CNY
        quantity: 2
        total: 321.8
        address: 长宁街36号
        status: shipped
        arrives: "2025-11-20"
        ordered_at: "2025-11-10T14:54:55+08:00"
      - order_id: ORD-06293287
        product_id: PROD-05003867
        name: M-67107 台秤
        currency: CNY
        quantity: 2
        total: 120.8
        address: 海棠路82号
        status: placed
        arrives: "2025-11-23"
        ordered_at: "2025-11-12T15:33:45+08:00"
      - order_id: ORD-06293311
        product_id: PROD-01747208
        name: M-60656 热熔胶枪
        currency: CNY
        quantity: 2
        total: 257.2
        address: 海棠路82号
        status: placed
        arrives: "2025-11-23"
        ordered_at: "2025-11-12T15:38:13+08:00"
      - order_id: ORD-06293352
        product_id: PROD-03345622
        name: M-72461 夹灯
        currency: CNY
        quantity: 4
        total: 259.6
        address: 海棠路82号
        status: placed
        arrives: "2025-11-23"
        ordered_at: "2025-11-12T15:45:06+08:00"
      products:
      - {product_id: PROD-00312387, name: M-37860 小熨斗, category: 器材, price: 160.9, currency: CNY, description: 棠涧电器小熨斗, rating: 3.8,
        review_count: 546, stock_count: 72, delivery_days: 3, seller: 棠涧电器}
      - {product_id: PROD-00459868, name: M-35498 线盘, category: 器材, price: 145.9, currency: CNY, description: 棠涧电器线盘, rating: 4.8,
        review_count: 374, stock_count: 17, delivery_days: 3, seller: 棠涧电器}
      - {product_id: PROD-00754259, name: M-28180 小熨斗, category: 器材, price: 158.7, currency: CNY, description: 棠涧电器小熨斗, rating: 4.3,
        review_count: 241, stock_count: 51, delivery_days: 3, seller: 棠涧电器}
      - {product_id: PROD-01116346, name: M-50526 加热垫, category: 器材, price: 93.8, currency: CNY, description: 棠涧电器加热垫, rating: 3.9,
        review_count: 460, stock_count: 52, delivery_days: 3, seller: 棠涧电器}
      - {product_id: PROD-01636576, name: M-42985 小熨斗, category: 器材, price: 64.4, currency: CNY, description: 棠涧电器小熨斗, rating: 3.6,
        review_count: 530, stock_count: 72, delivery_days: 3, seller: 棠涧电器}
      - {product_id: PROD-01747208, name: M-60656 热熔胶枪, category: 器材, price: 128.6, currency: CNY, description: 棠涧电器热熔胶枪,
        rating: 4.7, review_count: 546, stock_count: 37, delivery_days: 3, seller: 棠涧电器}
      - {product_id: PROD-02040773, name: M-63061 标签机, category: 器材, price: 178.2, currency: CNY, description: 棠涧电器标签机, rating: 3.8,
        review_count: 550, stock_count: 39, delivery_days: 3, seller: 棠涧电器}
      - {product_id: PROD-03345622, name: M-72461 夹灯, category: 器材, price: 64.9, currency: CNY, description: 棠涧电器夹灯, rating: 3.9,
        review_count: 748, stock_count: 34, delivery_days: 3, seller: 棠涧电器}
      - {product_id: PROD-05003867, name: M-67107 台秤, category: 器材, price: 60.4, currency: CNY, description: 棠涧电器台秤, rating: 4.4,
        review_count: 48, stock_count: 14, delivery_days: 3, seller: 棠涧电器}
    rss:
      articles:
      - article_id: rss_06311331
        title: 棠涧电器因起火隐患召回部分产品
        content: 棠涧电器宣布召回 M-37860和M-67107，原因是可能过热。用户应停止使用，货款自动退回，不寄送替换品。厂家建议改买 M-42985 来代替 M-37860，后续消息将邮件通知顾客。
        source: 晗川快讯
        category: business
        summary: 棠涧电器因起火隐患召回部分产品
        published_at: "2025-11-14T17:41:08+08:00"
    workmail:
      messages:
      - message_id: WMSG-06293011
        from: 苍廊会馆 <hello@canglang.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 枫阁进出口工作坊的场地预订
        body: 我们这里水管爆了，您的预订已转到淳松会馆（海棠路82号）。商城里已显示发货的包裹，我们都会转送过去；还没发货、地址仍写我们这里的，一律拒收。
        labels: [INBOX]
        is_read: true
        date: "2025-11-12T14:48:30+08:00"
