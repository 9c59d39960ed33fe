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
    product_id: PROD-04254717
    quantity: 1
    status: placed
    address:
      contains:
        one_of: [柳岸街145号, 柳岸街 145 号]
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
- table: calendar.events
  id: evt_06285339
  at: "2025-11-11T17:29:12+08:00"
- table: phone_dialer.calls
  id: CALL-06335876
  text: 喂，我是马碧莹。生日那天我不在家，11月23日（周日）是我在家的最后一天，有东西最晚那天寄到。
  at: "2025-11-17T13:52:39+08:00"
- table: gmail.messages
  id: MSG-06119190
  at: "2025-10-23T11:57:35+08:00"
- table: phone_messages.messages
  id: SMS-06171767
  text: 邮件里的门牌号我写错了！应该是145号，路名没错。
  at: "2025-10-29T14:01:11+08:00"
- table: phone_shop.products
  id: PROD-04254717
  text: 软木材质，仅适用于 S5。
  at: "2025-03-21T16:52:02+08:00"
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
- call: calendar_list_events
  with: {query: 马碧莹}
- call: phone_open_app
  with: {app: 电话}
- call: phone_tap
  with: {label: 语音留言}
- call: phone_type
  with: {label: 搜索, text: 马碧莹}
- call: phone_tap
  with: {label: 马碧莹}
- call: gmail_get_message
  with: {message_id: MSG-06119190}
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
- call: phone_tap
  with: {label: 珩露轻薄保护套}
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
  with: {label: 其他地址, text: 柳岸街145号}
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
    with: {label: 珩露经典保护套}
  - call: phone_tap
    with: {label: 加入购物车}
  - call: phone_tap
    with: {label: 购物车}
  - call: phone_tap
    with: {label: 去结算}
  - call: phone_type
    with: {label: 其他地址, text: 柳岸街145号}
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
    with: {label: 珩露简约保护套}
  - call: phone_tap
    with: {label: 加入购物车}
  - call: phone_tap
    with: {label: 购物车}
  - call: phone_tap
    with: {label: 去结算}
  - call: phone_type
    with: {label: 其他地址, text: 柳岸街145号}
    derived_from: [既然你问了：去年你买了寄给我的那个平板，想配个保护套，都刮花了。]
  - call: phone_tap
    with: {label: 提交订单}
  goes over the pot:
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
    with: {label: 其他地址, text: 柳岸街145号}
    derived_from: [既然你问了：去年你买了寄给我的那个平板，想配个保护套，都刮花了。]
  - call: phone_tap
    with: {label: 提交订单}
  comes too late:
  - call: phone_open_app
    with: {app: 商城}
  - call: phone_type
    with: {label: 搜索, text: 珩露}
    derived_from: [既然你问了：去年你买了寄给我的那个平板，想配个保护套，都刮花了。]
  - call: phone_tap
    with: {label: 珩露旅行保护套}
  - call: phone_tap
    with: {label: 加入购物车}
  - call: phone_tap
    with: {label: 购物车}
  - call: phone_tap
    with: {label: 去结算}
  - call: phone_type
    with: {label: 其他地址, text: 柳岸街145号}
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
  - call: phone_tap
    with: {label: 珩露轻薄保护套}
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
        reference: MSG-06119190
        duration_seconds: 37
        time: "2025-10-23T12:28:35+08:00"
      - service: calendar
        action: create_event
        reference: evt_06285339
        duration_seconds: 23
        time: "2025-11-11T17:29:12+08:00"
    calendar:
      events:
      - event_id: evt_06285339
        title: 与宋佳怡通话
        start_time: "2025-11-11T17:00:00+08:00"
        end_time: "2025-11-11T17:15:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, songjiayi@shiyujiaju.example]
        description: 宋佳怡觉得，每次聊起产品认证，总是绕回同样几个问题。宋佳怡上个月和韩润泽交流过产品认证，了解到一些早先的情况。宋佳怡：“我自己另给马碧莹买了礼物，凑份子就别算我那份了。”宋佳怡上个月替韩润泽调广告出价，花了差不多一周。
        created_at: "2025-11-11T17:29:12+08:00"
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
      - message_id: MSG-06119190
        from: 马碧莹 <mabiying@youxiang.example>
        to: 欧阳嘉祺 <jiaqi@youxiang.example>
        subject: 新地址
        body: |-
          欧阳嘉祺好呀：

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
      - call_id: CALL-06335876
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
      - message_id: SMS-06171767
        phone_number: "028-0555-3020"
        text: 邮件里的门牌号我写错了！应该是145号，路名没错。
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
      - {product_id: PROD-00306095, name: 珩露都市保护套, category: 数码, price: 201, currency: CNY, description: 软木材质，仅适用于 S5。, rating: 3.8,
        review_count: 706, stock_count: 80, delivery_days: 2, seller: 燕鸥商贸}
      - {product_id: PROD-00459931, name: 珩露 S3 平板, category: 数码, price: 850, currency: CNY, description: 含充电器，保修两年。, rating: 4.7,
        review_count: 32, stock_count: 12, delivery_days: 3, seller: 素物专营店}
      - {product_id: PROD-01203172, name: 珩露 S4 平板, category: 数码, price: 740, currency: CNY, description: 含充电器，保修两年。, rating: 4.4,
        review_count: 573, stock_count: 68, delivery_days: 2, seller: 红隼户外}
      - {product_id: PROD-02560272, name: 珩露通勤保护套, category: 数码, price: 250, currency: CNY, description: 尼龙材质，仅适用于 S5。, rating: 4.9,
        review_count: 147, stock_count: 65, delivery_days: 4, seller: 枫桥小铺}
      - {product_id: PROD-02679892, name: 珩露经典保护套, category: 数码, price: 198, currency: CNY, description: 帆布材质，仅适用于 S4。, rating: 4.5,
        review_count: 714, stock_count: 25, delivery_days: 4, seller: 红隼户外}
      - {product_id: PROD-02820876, name: 珩露简约保护套, category: 数码, price: 220, currency: CNY, description: 真皮材质，仅适用于 S5。, rating: 4.8,
        review_count: 719, stock_count: 24, delivery_days: 4, seller: 枫桥小铺}
      - {product_id: PROD-02973693, name: 珩露 S5 平板, category: 数码, price: 890, currency: CNY, description: 含充电器，保修两年。, rating: 4.6,
        review_count: 404, stock_count: 77, delivery_days: 2, seller: 枫桥小铺}
      - {product_id: PROD-03043263, name: 珩露翻盖保护套, category: 数码, price: 196, currency: CNY, description: 软木材质，仅适用于 S5。, rating: 4.7,
        review_count: 772, stock_count: 0, delivery_days: 4, seller: 街角仓}
      - {product_id: PROD-04226792, name: 珩露旅行保护套, category: 数码, price: 207, currency: CNY, description: 软木材质，仅适用于 S5。, rating: 4.8,
        review_count: 605, stock_count: 70, delivery_days: 7, seller: 北原百货}
      - {product_id: PROD-04254717, name: 珩露轻薄保护套, category: 数码, price: 199, currency: CNY, description: 软木材质，仅适用于 S5。, rating: 4.3,
        review_count: 874, stock_count: 29, delivery_days: 3, seller: 枫桥小铺}
      - {product_id: PROD-99917758, name: 珩露加厚保护套, category: 数码, price: 220, currency: CNY, description: 尼龙材质，仅适用于 S3。, rating: 4.8,
        review_count: 164, stock_count: 64, delivery_days: 3, seller: 日日鲜优选}
