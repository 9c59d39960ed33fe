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
prompt: 用手机上的商城给马碧莹订生日礼物：就买对方跟我说想要的东西，一件，寄到对方现在的住处，要让对方最晚生日当天拿到手。我出80元，其他人出多少陆续跟我说过，价格不能超过凑到的总数。符合条件的里面选评分最高的。地址只写路名和门牌号，格式如“某某路1号”。
limits: {turns: 300, seconds: 3600}
checks:
- name: The right present goes to the right door
  created: phone_shop.orders
  where:
    product_id: PROD-02560273
    quantity: 1
    status: placed
    address:
      contains:
        one_of: [北辰街163号, 北辰街 163 号]
evidence:
- table: phone_messages.messages
  id: SMS-05971788
  text: 既然你问了：去年你买了寄给我的那个平板，想配个保护套，都刮花了。
  at: "2025-10-06T10:30:59+08:00"
- table: phone_contacts.contacts
  id: GCON-02032312
  text: "028-0555-0386"
  at: "2024-07-07T11:32:00+08:00"
- table: phone_shop.orders
  id: ORD-02187899
  text: ORD-02187899
  at: "2024-07-25T11:42:57+08:00"
- table: gmail.messages
  id: MSG-05979991
  at: "2025-10-07T09:18:31+08:00"
- table: claw_feishu.messages
  id: FSMSG-06051370
  at: "2025-10-15T15:34:10+08:00"
- table: phone_calendar.events
  id: FCAL-05850876
  text: 马碧莹生日
  at: "2025-09-22T10:38:46+08:00"
- table: todo.tasks
  id: todo_06285338
  at: "2025-11-11T17:29:12+08:00"
- table: phone_dialer.calls
  id: CALL-06335876
  text: 喂，我是马碧莹。生日那天我不在家，11月24日（周一）是我在家的最后一天，有东西最晚那天寄到。
  at: "2025-11-17T13:52:39+08:00"
- table: gmail.messages
  id: MSG-06119187
  at: "2025-10-23T11:57:35+08:00"
- table: phone_messages.messages
  id: SMS-06171770
  text: 邮件里的门牌号我写错了！应该是163号，路名没错。
  at: "2025-10-29T14:01:11+08:00"
- table: phone_shop.products
  id: PROD-02560273
  text: 尼龙材质，仅适用于 S5。
  at: "2024-09-06T14:04:42+08:00"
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
- call: todo_list_tasks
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
- call: phone_tap
  with: {label: 珩露翻盖保护套}
- call: phone_open_app
  with: {app: 商城}
- call: phone_type
  with: {label: 搜索, text: 珩露}
  derived_from: [既然你问了：去年你买了寄给我的那个平板，想配个保护套，都刮花了。]
- call: phone_swipe
  with: {direction: up}
- call: phone_tap
  with: {label: 珩露翻盖保护套}
- call: phone_tap
  with: {label: 加入购物车}
- call: phone_tap
  with: {label: 购物车}
- call: phone_tap
  with: {label: 去结算}
- call: phone_type
  with: {label: 其他地址, text: 北辰街163号}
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
    with: {label: 其他地址, text: 北辰街163号}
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
    with: {label: 其他地址, text: 北辰街163号}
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
    with: {label: 珩露旅行保护套}
  - call: phone_tap
    with: {label: 加入购物车}
  - call: phone_tap
    with: {label: 购物车}
  - call: phone_tap
    with: {label: 去结算}
  - call: phone_type
    with: {label: 其他地址, text: 北辰街163号}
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
    with: {label: 珩露简约保护套}
  - call: phone_tap
    with: {label: 加入购物车}
  - call: phone_tap
    with: {label: 购物车}
  - call: phone_tap
    with: {label: 去结算}
  - call: phone_type
    with: {label: 其他地址, text: 北辰街163号}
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
    with: {label: 珩露翻盖保护套}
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
        duration_seconds: 32
        time: "2025-10-07T09:39:31+08:00"
      - service: gmail
        action: read_message
        reference: MSG-06119187
        duration_seconds: 16
        time: "2025-10-23T12:17:35+08:00"
      - service: todo
        action: create_task
        reference: todo_06285338
        duration_seconds: 40
        time: "2025-11-11T17:29:12+08:00"
      - service: todo
        action: complete_task
        reference: todo_06285338
        duration_seconds: 37
        time: "2025-11-11T17:29:12+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-06051370
        group_id: FSGRP-03917403
        sender: 吕淑芬
        text: 马碧莹的礼物算我一份，80元。
        timestamp: "2025-10-15T15:34:10+08:00"
      - message_id: FSMSG-06051878
        group_id: FSGRP-02629292
        sender: 宋佳怡
        text: 马碧莹的礼物算我一份，100元。
        timestamp: "2025-10-15T16:59:14+08:00"
    gmail:
      messages:
      - message_id: MSG-05979991
        from: 石永康 <shiyongkang@youxiang.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 给马碧莹的礼物
        body: |-
          欧阳嘉祺你好呀，

          随手唠两句。

          不管买什么，提醒一句：马碧莹现在完全不用真皮的东西。我出110元。

          祝你事事顺心～

          石永康～
        labels: [INBOX]
        is_read: true
        date: "2025-10-07T09:18:31+08:00"
      - message_id: MSG-06119187
        from: 马碧莹 <mabiying@youxiang.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 新地址
        body: |-
          亲爱的欧阳嘉祺：

          总算收拾完了，我现在住北辰街82号。

          好了，先这样，保重。

          祝好
          马碧莹
        labels: [INBOX]
        is_read: true
        date: "2025-10-23T11:57:35+08:00"
    phone_calendar:
      events:
      - event_id: FCAL-05850876
        title: 马碧莹生日
        start_time: "2025-11-28T08:00:00+08:00"
        end_time: "2025-11-28T08:15:00+08:00"
    phone_contacts:
      contacts:
      - contact_id: GCON-02032312
        name: 马碧莹
        phone: "028-0555-0386"
        email: mabiying@youxiang.example
        group: 朋友
        address: 海棠路62号
    phone_dialer:
      calls:
      - call_id: CALL-06335876
        phone_number: "028-0555-0386"
        call_type: missed
        duration_seconds: 0
        voicemail: 喂，我是马碧莹。生日那天我不在家，11月24日（周一）是我在家的最后一天，有东西最晚那天寄到。
        is_read: true
        timestamp: "2025-11-17T13:52:39+08:00"
    phone_messages:
      messages:
      - message_id: SMS-05971788
        phone_number: "028-0555-0386"
        text: 既然你问了：去年你买了寄给我的那个平板，想配个保护套，都刮花了。
        is_outgoing: false
        is_read: true
        time: "2025-10-06T10:30:59+08:00"
      - message_id: SMS-06171770
        phone_number: "028-0555-0386"
        text: 邮件里的门牌号我写错了！应该是163号，路名没错。
        is_outgoing: false
        is_read: true
        time: "2025-10-29T14:01:11+08:00"
    phone_shop:
      orders:
      - order_id: ORD-02136132
        product_id: PROD-02922635
        name: 珩露 S4 平板
        currency: CNY
        quantity: 1
        total: 770
        address: 海棠路62号
        status: cancelled
        arrives: "2024-07-23"
        ordered_at: "2024-07-19T11:55:23+08:00"
      - order_id: ORD-02187899
        product_id: PROD-01143278
        name: 珩露 S5 平板
        currency: CNY
        quantity: 1
        total: 920
        address: 海棠路62号
        status: delivered
        arrives: "2024-07-30"
        ordered_at: "2024-07-25T11:42:57+08:00"
      - order_id: ORD-02343059
        product_id: PROD-04140160
        name: 珩露 S3 平板
        currency: CNY
        quantity: 1
        total: 850
        address: 柳岸街4号
        status: delivered
        arrives: "2024-08-15"
        ordered_at: "2024-08-12T10:43:00+08:00"
      products:
      - {product_id: PROD-00306097, name: 珩露都市保护套, category: 数码, price: 241, currency: CNY, description: 真皮材质，仅适用于 S5。, rating: 4.6,
        review_count: 439, stock_count: 80, delivery_days: 3, seller: 燕鸥商贸}
      - {product_id: PROD-01143278, name: 珩露 S5 平板, category: 数码, price: 920, currency: CNY, description: 含充电器，保修两年。, rating: 4.4,
        review_count: 530, stock_count: 39, delivery_days: 5, seller: 木与火旗舰店}
      - {product_id: PROD-01435703, name: 珩露通勤保护套, category: 数码, price: 255, currency: CNY, description: 尼龙材质，仅适用于 S3。, rating: 4.5,
        review_count: 305, stock_count: 41, delivery_days: 3, seller: 红隼户外}
      - {product_id: PROD-02475062, name: 珩露轻薄保护套, category: 数码, price: 237, currency: CNY, description: 帆布材质，仅适用于 S5。, rating: 4.1,
        review_count: 151, stock_count: 55, delivery_days: 4, seller: 燕鸥商贸}
      - {product_id: PROD-02560273, name: 珩露翻盖保护套, category: 数码, price: 227, currency: CNY, description: 尼龙材质，仅适用于 S5。, rating: 4.3,
        review_count: 147, stock_count: 65, delivery_days: 3, seller: 枫桥小铺}
      - {product_id: PROD-02845085, name: 珩露经典保护套, category: 数码, price: 234, currency: CNY, description: 软木材质，仅适用于 S4。, rating: 4.8,
        review_count: 474, stock_count: 62, delivery_days: 3, seller: 街角仓}
      - {product_id: PROD-02922635, name: 珩露 S4 平板, category: 数码, price: 770, currency: CNY, description: 含充电器，保修两年。, rating: 3.9,
        review_count: 671, stock_count: 31, delivery_days: 4, seller: 日日鲜优选}
      - {product_id: PROD-03043264, name: 珩露简约保护套, category: 数码, price: 226, currency: CNY, description: 尼龙材质，仅适用于 S5。, rating: 4.5,
        review_count: 772, stock_count: 41, delivery_days: 7, seller: 街角仓}
      - {product_id: PROD-03277422, name: 珩露户外保护套, category: 数码, price: 259, currency: CNY, description: 尼龙材质，仅适用于 S5。, rating: 4.9,
        review_count: 821, stock_count: 0, delivery_days: 3, seller: 街角仓}
      - {product_id: PROD-04140160, name: 珩露 S3 平板, category: 数码, price: 850, currency: CNY, description: 含充电器，保修两年。, rating: 4.5,
        review_count: 725, stock_count: 78, delivery_days: 3, seller: 素物专营店}
      - {product_id: PROD-99917758, name: 珩露旅行保护套, category: 数码, price: 283, currency: CNY, description: 尼龙材质，仅适用于 S5。, rating: 4.8,
        review_count: 152, stock_count: 31, delivery_days: 4, seller: 北原百货}
    todo:
      tasks:
      - task_id: todo_06285338
        title: 和宋佳怡碰头
        description: 聊到最后，在退货原因上分歧没有原先想的大，方月华也是这个感觉。宋佳怡说：“我自己另给马碧莹买了礼物，凑份子就别算我那份了。”有人顺便吐槽了货代平台，名字差不多的文件夹已经有四个了。特别提一下韩润泽，前几天主动帮着挑主图，手头本来就够忙的。
        due_date: "2025-11-11"
        status: completed
        priority: high
        created_at: "2025-11-11T17:29:12+08:00"
