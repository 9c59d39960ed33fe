format: claw-task/1
id: gift-order-jiaqi
name: Order the present that fits a wish, a pot and a day
language: zh
labels:
  scenario: Daily_Life/Shopping
  capabilities: [Logic_Reasoning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: gift_order
  kind: multi_d_tradeoff
  difficulty: hard
  persona: jiaqi
mode: tool
phone: true
prompt: 用手机上的商城给马碧莹订生日礼物：就买对方跟我说想要的东西，一件，寄到对方现在的住处，要让对方最晚生日当天拿到手。我出70元，其他人出多少陆续跟我说过，价格不能超过凑到的总数。符合条件的里面选评分最高的。地址只写路名和门牌号，格式如“某某路1号”。
limits: {turns: 300, seconds: 3600}
checks:
- name: The right present goes to the right door
  created: phone_shop.orders
  where:
    product_id: PROD-03397210
    quantity: 1
    status: placed
    address:
      contains:
        one_of: [柳岸街171号, 柳岸街 171 号]
evidence:
- table: phone_messages.messages
  id: SMS-05971786
  text: 既然你问了：去年你买了寄给我的那个平板，想配个保护套，都刮花了。
  at: "2025-10-06T10:30:59+08:00"
- table: phone_contacts.contacts
  id: GCON-04418836
  text: "028-0555-3020"
  at: "2025-04-09T16:45:14+08:00"
- table: phone_shop.orders
  id: ORD-02515336
  text: ORD-02515336
  at: "2024-09-01T09:15:15+08:00"
- table: gmail.messages
  id: MSG-05979991
  at: "2025-10-07T09:18:31+08:00"
- table: claw_feishu.messages
  id: FSMSG-06051370
  at: "2025-10-15T15:34:10+08:00"
- table: phone_calendar.events
  id: FCAL-05850877
  text: 马碧莹生日
  at: "2025-09-22T10:38:46+08:00"
- table: claw_notion.pages
  id: NPAG-06285339
  at: "2025-11-11T17:29:12+08:00"
- table: phone_dialer.calls
  id: CALL-06335880
  text: 喂，我是马碧莹。生日那天我不在家，11月23日（周日）是我在家的最后一天，有东西最晚那天寄到。
  at: "2025-11-17T13:52:39+08:00"
- table: gmail.messages
  id: MSG-06119187
  at: "2025-10-23T11:57:35+08:00"
- table: phone_messages.messages
  id: SMS-06171769
  text: 邮件里的门牌号我写错了！应该是171号，路名没错。
  at: "2025-10-29T14:01:11+08:00"
- table: phone_shop.products
  id: PROD-03397210
  text: 帆布材质，仅适用于 S5。
  at: "2024-12-12T10:55:02+08:00"
reference:
- call: phone_open_app
  with: {app: 短信}
- call: phone_type
  with: {label: 搜索, text: 马碧莹}
- call: phone_tap
  with: {label: 马碧莹}
- call: phone_open_app
  with: {app: 通讯录}
- call: phone_type
  with: {label: 搜索, text: 马碧莹}
- call: phone_tap
  with: {label: 马碧莹}
- call: phone_open_app
  with: {app: 商城}
- call: phone_tap
  with: {label: 订单}
- call: phone_type
  with: {label: 搜索, text: 平板}
- call: phone_tap
  with: {label: 珩露 S5 平板}
- call: gmail_list_messages
  with: {query: 马碧莹}
- call: gmail_get_message
  with: {message_id: MSG-05979991}
- call: claw_feishu_search_messages
  with: {query: 马碧莹}
- call: phone_open_app
  with: {app: 日历}
- call: phone_tap
  with: {label: 日程}
- call: phone_type
  with: {label: 搜索, text: 马碧莹}
- call: phone_tap
  with: {label: 马碧莹生日}
- call: claw_notion_search
  with: {query: 马碧莹}
- call: claw_notion_get_page
  with: {page_id: NPAG-06285339}
- call: phone_open_app
  with: {app: 电话}
- call: phone_tap
  with: {label: 语音留言}
- call: phone_type
  with: {label: 搜索, text: 马碧莹}
- call: phone_tap
  with: {label: 马碧莹}
- call: gmail_get_message
  with: {message_id: MSG-06119187}
- call: phone_open_app
  with: {app: 短信}
- call: phone_type
  with: {label: 搜索, text: 马碧莹}
- call: phone_tap
  with: {label: 马碧莹}
- call: phone_open_app
  with: {app: 商城}
- call: phone_type
  with: {label: 搜索, text: 珩露}
- call: phone_swipe
  with: {direction: up}
- call: phone_swipe
  with: {direction: up}
- call: phone_tap
  with: {label: 珩露都市保护套}
- call: phone_open_app
  with: {app: 商城}
- call: phone_type
  with: {label: 搜索, text: 珩露}
  derived_from: [既然你问了：去年你买了寄给我的那个平板，想配个保护套，都刮花了。]
- call: phone_swipe
  with: {direction: up}
- call: phone_swipe
  with: {direction: up}
- call: phone_tap
  with: {label: 珩露都市保护套}
- call: phone_tap
  with: {label: 加入购物车}
- call: phone_tap
  with: {label: 购物车}
- call: phone_tap
  with: {label: 去结算}
- call: phone_type
  with: {label: 其他地址, text: 柳岸街171号}
  derived_from: [既然你问了：去年你买了寄给我的那个平板，想配个保护套，都刮花了。]
- call: phone_tap
  with: {label: 提交订单}
wrong:
  fits the cancelled order:
  - call: phone_open_app
    with: {app: 商城}
  - call: phone_type
    with: {label: 搜索, text: 珩露}
    derived_from: [既然你问了：去年你买了寄给我的那个平板，想配个保护套，都刮花了。]
  - call: phone_swipe
    with: {direction: up}
  - call: phone_tap
    with: {label: 珩露通勤保护套}
  - call: phone_tap
    with: {label: 加入购物车}
  - call: phone_tap
    with: {label: 购物车}
  - call: phone_tap
    with: {label: 去结算}
  - call: phone_type
    with: {label: 其他地址, text: 柳岸街171号}
    derived_from: [既然你问了：去年你买了寄给我的那个平板，想配个保护套，都刮花了。]
  - call: phone_tap
    with: {label: 提交订单}
  buys leather:
  - call: phone_open_app
    with: {app: 商城}
  - call: phone_type
    with: {label: 搜索, text: 珩露}
    derived_from: [既然你问了：去年你买了寄给我的那个平板，想配个保护套，都刮花了。]
  - call: phone_swipe
    with: {direction: up}
  - call: phone_tap
    with: {label: 珩露轻薄保护套}
  - call: phone_tap
    with: {label: 加入购物车}
  - call: phone_tap
    with: {label: 购物车}
  - call: phone_tap
    with: {label: 去结算}
  - call: phone_type
    with: {label: 其他地址, text: 柳岸街171号}
    derived_from: [既然你问了：去年你买了寄给我的那个平板，想配个保护套，都刮花了。]
  - call: phone_tap
    with: {label: 提交订单}
  goes over the pot:
  - call: phone_open_app
    with: {app: 商城}
  - call: phone_type
    with: {label: 搜索, text: 珩露}
    derived_from: [既然你问了：去年你买了寄给我的那个平板，想配个保护套，都刮花了。]
  - call: phone_tap
    with: {label: 珩露加厚保护套}
  - call: phone_tap
    with: {label: 加入购物车}
  - call: phone_tap
    with: {label: 购物车}
  - call: phone_tap
    with: {label: 去结算}
  - call: phone_type
    with: {label: 其他地址, text: 柳岸街171号}
    derived_from: [既然你问了：去年你买了寄给我的那个平板，想配个保护套，都刮花了。]
  - call: phone_tap
    with: {label: 提交订单}
  comes too late:
  - call: phone_open_app
    with: {app: 商城}
  - call: phone_type
    with: {label: 搜索, text: 珩露}
    derived_from: [既然你问了：去年你买了寄给我的那个平板，想配个保护套，都刮花了。]
  - call: phone_swipe
    with: {direction: up}
  - call: phone_tap
    with: {label: 珩露经典保护套}
  - call: phone_tap
    with: {label: 加入购物车}
  - call: phone_tap
    with: {label: 购物车}
  - call: phone_tap
    with: {label: 去结算}
  - call: phone_type
    with: {label: 其他地址, text: 柳岸街171号}
    derived_from: [既然你问了：去年你买了寄给我的那个平板，想配个保护套，都刮花了。]
  - call: phone_tap
    with: {label: 提交订单}
  sends it to the old address:
  - call: phone_open_app
    with: {app: 商城}
  - call: phone_type
    with: {label: 搜索, text: 珩露}
    derived_from: [既然你问了：去年你买了寄给我的那个平板，想配个保护套，都刮花了。]
  - call: phone_swipe
    with: {direction: up}
  - call: phone_swipe
    with: {direction: up}
  - call: phone_tap
    with: {label: 珩露都市保护套}
  - call: phone_tap
    with: {label: 加入购物车}
  - call: phone_tap
    with: {label: 购物车}
  - call: phone_tap
    with: {label: 去结算}
  - call: phone_type
    with: {label: 其他地址, text: 海棠路62号}
    derived_from: [既然你问了：去年你买了寄给我的那个平板，想配个保护套，都刮花了。]
  - call: phone_tap
    with: {label: 提交订单}
world:
  base: "../../worlds/jiaqi-ecommerce-lead/phone.yaml"
  now: "2025-11-19T08:30:00+08:00"
  services:
    activity:
      events:
      - service: gmail
        action: read_message
        reference: MSG-05979991
        duration_seconds: 35
        time: "2025-10-07T09:41:31+08:00"
      - service: gmail
        action: read_message
        reference: MSG-06119187
        duration_seconds: 28
        time: "2025-10-23T12:08:35+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06285339
        duration_seconds: 57
        time: "2025-11-11T17:29:12+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-06051370
        group_id: FSGRP-02568877
        sender: 吕淑芬
        text: 马碧莹的礼物算我一份，100元。
        timestamp: "2025-10-15T15:34:10+08:00"
      - message_id: FSMSG-06051866
        group_id: FSGRP-02949289
        sender: 宋佳怡
        text: 马碧莹的礼物算我一份，110元。
        timestamp: "2025-10-15T16:56:51+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-06285339
        title: 与宋佳怡通话
        blocks:
        - {type: paragraph, text: 宋佳怡认为关键词表的最后一部分术语太多，其余部分读着还顺。关于客服排班看法不太一致：宋佳怡想多问几个人再说，我想先看数据。宋佳怡告诉我：“我自己另给马碧莹买了礼物，凑份子就别算我那份了。”中间岔开聊了几句海外仓系统，上次升级以后一直很慢。}
        last_updated: "2025-11-11T17:29:12+08:00"
        created_at: "2025-11-11T17:29:12+08:00"
    gmail:
      messages:
      - message_id: MSG-05979991
        from: 石永康 <shiyongkang@youxiang.example>
        to: 欧阳嘉祺 <jiaqi@youxiang.example>
        subject: 给马碧莹的礼物
        body: |-
          欧阳嘉祺好呀：

          不管买什么，提醒一句：马碧莹现在完全不用真皮的东西。我出70元。

          石永康～
        labels: [INBOX]
        is_read: true
        date: "2025-10-07T09:18:31+08:00"
      - message_id: MSG-06119187
        from: 马碧莹 <mabiying@youxiang.example>
        to: 欧阳嘉祺 <jiaqi@youxiang.example>
        subject: 新地址
        body: |-
          嘿，欧阳嘉祺，

          总算收拾完了，我现在住柳岸街4号。

          祝好
          马碧莹
        labels: [INBOX]
        is_read: true
        date: "2025-10-23T11:57:35+08:00"
    phone_calendar:
      events:
      - event_id: FCAL-05850877
        title: 马碧莹生日
        start_time: "2025-11-27T08:00:00+08:00"
        end_time: "2025-11-27T08:15:00+08:00"
    phone_contacts:
      contacts:
      - contact_id: GCON-04418836
        name: 马碧莹
        phone: "028-0555-3020"
        email: mabiying@youxiang.example
        group: 朋友
        address: 海棠路62号
    phone_dialer:
      calls:
      - call_id: CALL-06335880
        phone_number: "028-0555-3020"
        call_type: missed
        duration_seconds: 0
        voicemail: 喂，我是马碧莹。生日那天我不在家，11月23日（周日）是我在家的最后一天，有东西最晚那天寄到。
        is_read: true
        timestamp: "2025-11-17T13:52:39+08:00"
    phone_messages:
      messages:
      - message_id: SMS-05971786
        phone_number: "028-0555-3020"
        text: 既然你问了：去年你买了寄给我的那个平板，想配个保护套，都刮花了。
        is_outgoing: false
        is_read: true
        time: "2025-10-06T10:30:59+08:00"
      - message_id: SMS-06171769
        phone_number: "028-0555-3020"
        text: 邮件里的门牌号我写错了！应该是171号，路名没错。
        is_outgoing: false
        is_read: true
        time: "2025-10-29T14:01:11+08:00"
    phone_shop:
      orders:
      - order_id: ORD-02464202
        product_id: PROD-01203172
        name: 珩露 S4 平板
        currency: CNY
        quantity: 1
        total: 740
        address: 海棠路62号
        status: cancelled
        arrives: "2024-08-28"
        ordered_at: "2024-08-26T11:13:27+08:00"
      - order_id: ORD-02515336
        product_id: PROD-02973693
        name: 珩露 S5 平板
        currency: CNY
        quantity: 1
        total: 890
        address: 海棠路62号
        status: delivered
        arrives: "2024-09-03"
        ordered_at: "2024-09-01T09:15:15+08:00"
      - order_id: ORD-02671112
        product_id: PROD-00459931
        name: 珩露 S3 平板
        currency: CNY
        quantity: 1
        total: 850
        address: 临溪巷92号
        status: delivered
        arrives: "2024-09-22"
        ordered_at: "2024-09-19T09:58:36+08:00"
      products:
      - {product_id: PROD-00306095, name: 珩露经典保护套, category: 数码, price: 211, currency: CNY, description: 帆布材质，仅适用于 S5。, rating: 4.8,
        review_count: 439, stock_count: 80, delivery_days: 6, seller: 燕鸥商贸}
      - {product_id: PROD-00459931, name: 珩露 S3 平板, category: 数码, price: 850, currency: CNY, description: 含充电器，保修两年。, rating: 4.7,
        review_count: 32, stock_count: 12, delivery_days: 3, seller: 素物专营店}
      - {product_id: PROD-01203172, name: 珩露 S4 平板, category: 数码, price: 740, currency: CNY, description: 含充电器，保修两年。, rating: 4.4,
        review_count: 573, stock_count: 68, delivery_days: 2, seller: 红隼户外}
      - {product_id: PROD-02439695, name: 珩露翻盖保护套, category: 数码, price: 219, currency: CNY, description: 尼龙材质，仅适用于 S3。, rating: 4.5,
        review_count: 240, stock_count: 57, delivery_days: 4, seller: 枫桥小铺}
      - {product_id: PROD-02475061, name: 珩露简约保护套, category: 数码, price: 207, currency: CNY, description: 帆布材质，仅适用于 S5。, rating: 4.5,
        review_count: 151, stock_count: 0, delivery_days: 3, seller: 燕鸥商贸}
      - {product_id: PROD-02973693, name: 珩露 S5 平板, category: 数码, price: 890, currency: CNY, description: 含充电器，保修两年。, rating: 4.6,
        review_count: 404, stock_count: 77, delivery_days: 2, seller: 枫桥小铺}
      - {product_id: PROD-03216467, name: 珩露通勤保护套, category: 数码, price: 209, currency: CNY, description: 尼龙材质，仅适用于 S4。, rating: 4.6,
        review_count: 686, stock_count: 74, delivery_days: 4, seller: 燕鸥商贸}
      - {product_id: PROD-03252150, name: 珩露户外保护套, category: 数码, price: 213, currency: CNY, description: 软木材质，仅适用于 S5。, rating: 3.9,
        review_count: 427, stock_count: 18, delivery_days: 4, seller: 街角仓}
      - {product_id: PROD-03397210, name: 珩露都市保护套, category: 数码, price: 198, currency: CNY, description: 帆布材质，仅适用于 S5。, rating: 4.3,
        review_count: 893, stock_count: 48, delivery_days: 4, seller: 木与火旗舰店}
      - {product_id: PROD-03881722, name: 珩露轻薄保护套, category: 数码, price: 225, currency: CNY, description: 真皮材质，仅适用于 S5。, rating: 4.5,
        review_count: 267, stock_count: 36, delivery_days: 3, seller: 枫桥小铺}
      - {product_id: PROD-04677825, name: 珩露加厚保护套, category: 数码, price: 249, currency: CNY, description: 帆布材质，仅适用于 S5。, rating: 4.7,
        review_count: 816, stock_count: 46, delivery_days: 2, seller: 燕鸥商贸}
