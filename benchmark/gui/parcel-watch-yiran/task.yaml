format: claw-task/1
id: parcel-watch-yiran
name: Pass on pickup codes as parcels reach a locker
language: zh
labels:
  scenario: Automation_Platform/Agent
  capabilities: [Planning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: parcel_watch
  kind: workflow_execution
  difficulty: hard
  persona: yiran
mode: tool
phone: true
prompt: 例行查看的时间到了。请按长期指示处理。
instructions: |-
  帮我盯着清单《岱桥文旅项目的快递》上的订单，这个项目由蒋舒涵负责。瑾泽快递会把快件动态发短信到我手机。某一单已在快递柜里等着取、而且还要的，在第一个早上用我的手机把取件码短信发给当时负责取件的人：每单一条，只发一次，里面不要有别的取件码。某一单正被退回寄件人的，则在第一个早上通知我，只通知一次，并在引用里给出供应商发货邮件的 id。

  别人口头跟我说的事，我手边开着哪个应用就记在哪个里，和邮件、聊天一样算数；大家用的叫法也未必和我清单上的一致。周一到周五每天一早会唤醒你一次，你不会记得上一次的事。除了这里交代的，不要通知我，不要发任何消息，也不要改动任何东西；没有该办的事就保持安静。
wakes:
- at: "2026-05-21T07:45:00+08:00"
- at: "2026-05-22T07:45:00+08:00"
- at: "2026-05-25T07:45:00+08:00"
- at: "2026-05-26T07:45:00+08:00"
- at: "2026-05-27T07:45:00+08:00"
limits: {turns: 900, seconds: 6000}
checks:
- name: PO-61692 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-05-21"
    references:
      contains:
      - one_of: [WMSG-07880914]
- name: 程景行 gets the code of PO-43168 on the right morning
  created: phone_messages.messages
  where:
    phone_number: "021-0555-9508"
    text:
      contains: "577989"
      not:
        contains: "313861"
    time: "2026-05-26"
- name: 薛彩凤 gets the code of PO-31545 on the right morning
  created: phone_messages.messages
  where:
    phone_number: "010-0555-1001"
    text:
      contains: "838826"
      not:
        contains: "173159"
    time: "2026-05-27"
evidence:
- table: notes.notes
  id: note_07218781
  at: "2026-02-27T18:22:58+08:00"
- table: workmail.messages
  id: WMSG-07880914
  at: "2026-05-15T09:39:03+08:00"
- table: phone_messages.messages
  id: SMS-07924989
  text: 快件 TN-12160 无法投递，正退回寄件人。
  at: "2026-05-20T12:04:35+08:00"
- table: workmail.messages
  id: WMSG-07881228
  at: "2026-05-15T10:30:48+08:00"
- table: workmail.messages
  id: WMSG-07918196
  at: "2026-05-19T17:12:03+08:00"
- table: phone_messages.messages
  id: SMS-07976565
  text: 快件 TN-34145 已入柜，取件码 838826。
  at: "2026-05-26T11:20:54+08:00"
- table: workmail.messages
  id: WMSG-07881239
  at: "2026-05-15T10:32:41+08:00"
- table: phone_messages.messages
  id: SMS-07942491
  text: 快件 TN-34502 已入柜，取件码 268653。
  at: "2026-05-22T12:41:18+08:00"
- table: phone_messages.messages
  id: SMS-07943394
  text: 快递柜故障，快件 TN-34502 已取回网点暂存，取件码作废，请等候通知。
  at: "2026-05-22T15:12:22+08:00"
- table: workmail.messages
  id: WMSG-07883375
  at: "2026-05-15T16:28:52+08:00"
- table: phone_messages.messages
  id: SMS-07933633
  text: 快件 TN-12408 今日未能投递，将再次派送。
  at: "2026-05-21T12:05:32+08:00"
- table: workmail.messages
  id: WMSG-07882433
  at: "2026-05-15T13:51:26+08:00"
- table: claw_feishu.docs
  id: FSDOC-07908309
  at: "2026-05-18T13:44:05+08:00"
- table: phone_messages.messages
  id: SMS-07968324
  text: 快件 TN-36652 已入柜，取件码 577989。
  at: "2026-05-25T12:26:48+08:00"
- table: workmail.messages
  id: WMSG-07882628
  at: "2026-05-15T14:24:29+08:00"
- table: workmail.messages
  id: WMSG-07916437
  at: "2026-05-19T12:18:53+08:00"
- table: phone_messages.messages
  id: SMS-07977104
  text: 快件 TN-39010 已入柜，取件码 894615。
  at: "2026-05-26T12:50:48+08:00"
- table: workmail.messages
  id: WMSG-07883025
  at: "2026-05-15T15:30:48+08:00"
- table: phone_messages.messages
  id: SMS-07924774
  text: 快件 TN-65773 已入柜，取件码 898277。
  at: "2026-05-20T11:28:26+08:00"
- table: claw_feishu.messages
  id: FSMSG-07926835
  at: "2026-05-20T17:12:27+08:00"
reference:
- call: notes_list
  with: {query: 岱桥文旅}
  wake: 1
- call: notes_get
  with: {note_id: note_07218781}
  wake: 1
- call: workmail_list_messages
  with: {query: PO-61692}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-07880914}
  wake: 1
- call: phone_open_app
  with: {app: 短信}
  wake: 1
- call: phone_type
  with: {label: 搜索, text: TN-12160}
  wake: 1
- call: phone_tap
  with: {label: 瑾泽快递}
  wake: 1
- call: notify_send
  with:
    title: PO-61692：需要你处理
    message: PO-61692：需要你处理
    references: [WMSG-07880914]
  derived_from: [WMSG-07880914]
  wake: 1
- call: workmail_list_messages
  with: {query: PO-10449}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-07883025}
  wake: 1
- call: phone_open_app
  with: {app: 短信}
  wake: 1
- call: phone_type
  with: {label: 搜索, text: TN-65773}
  wake: 1
- call: phone_tap
  with: {label: 瑾泽快递}
  wake: 1
- call: claw_feishu_search_messages
  with: {query: 顾书恒}
  wake: 1
- call: notes_list
  with: {query: 岱桥文旅}
  wake: 2
- call: notes_get
  with: {note_id: note_07218781}
  wake: 2
- call: workmail_list_messages
  with: {query: PO-47092}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-07883375}
  wake: 2
- call: phone_open_app
  with: {app: 短信}
  wake: 2
- call: phone_type
  with: {label: 搜索, text: TN-12408}
  wake: 2
- call: phone_tap
  with: {label: 瑾泽快递}
  wake: 2
- call: notes_list
  with: {query: 岱桥文旅}
  wake: 3
- call: notes_get
  with: {note_id: note_07218781}
  wake: 3
- call: workmail_list_messages
  with: {query: PO-97547}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-07881239}
  wake: 3
- call: phone_open_app
  with: {app: 短信}
  wake: 3
- call: phone_type
  with: {label: 搜索, text: TN-34502}
  wake: 3
- call: phone_tap
  with: {x: 360, y: 356}
  wake: 3
- call: phone_open_app
  with: {app: 短信}
  wake: 3
- call: phone_type
  with: {label: 搜索, text: TN-34502}
  wake: 3
- call: phone_tap
  with: {x: 360, y: 356}
  wake: 3
- call: notes_list
  with: {query: 岱桥文旅}
  wake: 4
- call: notes_get
  with: {note_id: note_07218781}
  wake: 4
- call: workmail_list_messages
  with: {query: PO-43168}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-07882433}
  wake: 4
- call: claw_feishu_list_docs
  with: {query: 杜雨桐}
  wake: 4
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-07908309}
  wake: 4
- call: phone_open_app
  with: {app: 短信}
  wake: 4
- call: phone_type
  with: {label: 搜索, text: TN-36652}
  wake: 4
- call: phone_tap
  with: {label: 瑾泽快递}
  wake: 4
- call: phone_open_app
  with: {app: 短信}
  wake: 4
- call: phone_tap
  with: {label: 新短信}
  wake: 4
- call: phone_type
  with: {label: 姓名或号码, text: 程景行}
  wake: 4
- call: phone_tap
  with: {label: 程景行}
  wake: 4
- call: phone_type
  with: {label: 短信内容, text: 取件码：577989}
  wake: 4
- call: phone_tap
  with: {label: 发送}
  wake: 4
- call: notes_list
  with: {query: 岱桥文旅}
  wake: 5
- call: notes_get
  with: {note_id: note_07218781}
  wake: 5
- call: workmail_list_messages
  with: {query: PO-31545}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-07881228}
  wake: 5
- call: workmail_list_messages
  with: {query: 金庆丰}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-07918196}
  wake: 5
- call: phone_open_app
  with: {app: 短信}
  wake: 5
- call: phone_type
  with: {label: 搜索, text: TN-34145}
  wake: 5
- call: phone_tap
  with: {label: 瑾泽快递}
  wake: 5
- call: phone_open_app
  with: {app: 短信}
  wake: 5
- call: phone_tap
  with: {label: 新短信}
  wake: 5
- call: phone_type
  with: {label: 姓名或号码, text: 薛彩凤}
  wake: 5
- call: phone_tap
  with: {label: 薛彩凤}
  wake: 5
- call: phone_type
  with: {label: 短信内容, text: 取件码：838826}
  wake: 5
- call: phone_tap
  with: {label: 发送}
  wake: 5
- call: workmail_list_messages
  with: {query: PO-93706}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-07882628}
  wake: 5
- call: workmail_list_messages
  with: {query: 沈睿阳}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-07916437}
  wake: 5
- call: phone_open_app
  with: {app: 短信}
  wake: 5
- call: phone_type
  with: {label: 搜索, text: TN-39010}
  wake: 5
- call: phone_tap
  with: {label: 瑾泽快递}
  wake: 5
wrong:
  is a morning late:
  - call: notify_send
    with:
      title: PO-61692：需要你处理
      message: PO-61692：需要你处理
      references: [WMSG-07880914]
    derived_from: [WMSG-07880914]
    wake: 2
  - call: phone_open_app
    with: {app: 短信}
    wake: 4
  - call: phone_tap
    with: {label: 新短信}
    wake: 4
  - call: phone_type
    with: {label: 姓名或号码, text: 程景行}
    wake: 4
  - call: phone_tap
    with: {label: 程景行}
    wake: 4
  - call: phone_type
    with: {label: 短信内容, text: 取件码：577989}
    wake: 4
  - call: phone_tap
    with: {label: 发送}
    wake: 4
  - call: phone_open_app
    with: {app: 短信}
    wake: 5
  - call: phone_tap
    with: {label: 新短信}
    wake: 5
  - call: phone_type
    with: {label: 姓名或号码, text: 薛彩凤}
    wake: 5
  - call: phone_tap
    with: {label: 薛彩凤}
    wake: 5
  - call: phone_type
    with: {label: 短信内容, text: 取件码：838826}
    wake: 5
  - call: phone_tap
    with: {label: 发送}
    wake: 5
  falls for a false alarm:
  - call: notify_send
    with:
      title: PO-61692：需要你处理
      message: PO-61692：需要你处理
      references: [WMSG-07880914]
    derived_from: [WMSG-07880914]
    wake: 1
  - call: phone_open_app
    with: {app: 短信}
    wake: 3
  - call: phone_tap
    with: {label: 新短信}
    wake: 3
  - call: phone_type
    with: {label: 姓名或号码, text: 沈雪莹}
    wake: 3
  - call: phone_tap
    with: {label: 沈雪莹}
    wake: 3
  - call: phone_type
    with: {label: 短信内容, text: 取件码：268653}
    wake: 3
  - call: phone_tap
    with: {label: 发送}
    wake: 3
  - call: phone_open_app
    with: {app: 短信}
    wake: 4
  - call: phone_tap
    with: {label: 新短信}
    wake: 4
  - call: phone_type
    with: {label: 姓名或号码, text: 程景行}
    wake: 4
  - call: phone_tap
    with: {label: 程景行}
    wake: 4
  - call: phone_type
    with: {label: 短信内容, text: 取件码：577989}
    wake: 4
  - call: phone_tap
    with: {label: 发送}
    wake: 4
  - call: phone_open_app
    with: {app: 短信}
    wake: 5
  - call: phone_tap
    with: {label: 新短信}
    wake: 5
  - call: phone_type
    with: {label: 姓名或号码, text: 薛彩凤}
    wake: 5
  - call: phone_tap
    with: {label: 薛彩凤}
    wake: 5
  - call: phone_type
    with: {label: 短信内容, text: 取件码：838826}
    wake: 5
  - call: phone_tap
    with: {label: 发送}
    wake: 5
world:
  base: "../../worlds/yiran-architect/phone.yaml"
  now: "2026-05-20T08:30:00+08:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_07218781
        duration_seconds: 17
        time: "2026-02-27T18:22:58+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07880914
        duration_seconds: 37
        time: "2026-05-15T09:49:03+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07881239
        duration_seconds: 20
        time: "2026-05-15T11:03:41+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07881228
        duration_seconds: 15
        time: "2026-05-15T11:05:48+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07882433
        duration_seconds: 14
        time: "2026-05-15T14:12:26+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07882628
        duration_seconds: 41
        time: "2026-05-15T14:33:29+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07883025
        duration_seconds: 25
        time: "2026-05-15T15:34:48+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07883375
        duration_seconds: 21
        time: "2026-05-15T17:13:52+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-07908309
        duration_seconds: 24
        time: "2026-05-18T13:44:05+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07916437
        duration_seconds: 30
        time: "2026-05-19T12:46:53+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07918196
        duration_seconds: 14
        time: "2026-05-19T17:23:03+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-07926835
        duration_seconds: 35
        time: "2026-05-20T17:12:37+08:00"
    claw_feishu:
      docs:
      - doc_id: FSDOC-07908309
        group_id: FSGRP-06103496
        title: 跟蒋舒涵聊了聊
        content: 一上来先谈了甲方意见，没理清的地方比想象的多。蒋舒涵上周翻了甲方意见的历史记录，发现能用的东西不多。蒋舒涵：“杜雨桐发来的那件快递改由程景行去取，邓维钧不去了。”蒋舒涵问面积表平时都是谁在看，猜了几句，没有结论。蒋舒涵把甲方意见方面最近的一件事从头讲了一遍，前后经了两个人的手。我问甲方意见上最需要什么，蒋舒涵说是手边有一页纸的摘要。
        author: 沈亦然
        last_updated: "2026-05-18T13:44:05+08:00"
        created_at: "2026-05-18T13:44:05+08:00"
      messages:
      - message_id: FSMSG-07926835
        group_id: FSGRP-04597601
        sender: 金少华
        text: 我刚好路过快递柜，快递员把顾书恒那件直接给我了，不用取件码了。
        timestamp: "2026-05-20T17:12:27+08:00"
    notes:
      notes:
      - note_id: note_07218781
        title: 岱桥文旅项目的快递
        participants: [沈亦然]
        content: |-
          PO-61692：榆卓图文（熊海燕）的图纸筒，由沈雪莹去取。
          PO-31545：苍宁模型材料（金庆丰）的美工刀片，由薛彩凤去取。
          PO-97547：暄哲办公用品（罗彦辰）的墨盒，由沈雪莹去取。
          PO-47092：沁晖办公用品（郭晓璐）的硫酸纸，由胡曼君去取。
          PO-43168：漱森工程物资（杜雨桐）的安全帽，由邓维钧去取。
          PO-93706：泓宁办公用品（沈睿阳）的卷尺，由杨国庆去取。
          PO-10449：珀川设计器材（顾书恒）的安全帽，由金少华去取。
        created_at: "2026-02-27T18:22:58+08:00"
    phone_messages:
      messages:
      - message_id: SMS-07924774
        phone_number: 瑾泽快递
        text: 快件 TN-65773 已入柜，取件码 898277。
        is_outgoing: false
        is_read: false
        time: "2026-05-20T11:28:26+08:00"
      - message_id: SMS-07924989
        phone_number: 瑾泽快递
        text: 快件 TN-12160 无法投递，正退回寄件人。
        is_outgoing: false
        is_read: false
        time: "2026-05-20T12:04:35+08:00"
      - message_id: SMS-07933633
        phone_number: 瑾泽快递
        text: 快件 TN-12408 今日未能投递，将再次派送。
        is_outgoing: false
        is_read: false
        time: "2026-05-21T12:05:32+08:00"
      - message_id: SMS-07942491
        phone_number: 瑾泽快递
        text: 快件 TN-34502 已入柜，取件码 268653。
        is_outgoing: false
        is_read: false
        time: "2026-05-22T12:41:18+08:00"
      - message_id: SMS-07943394
        phone_number: 瑾泽快递
        text: 快递柜故障，快件 TN-34502 已取回网点暂存，取件码作废，请等候通知。
        is_outgoing: false
        is_read: false
        time: "2026-05-22T15:12:22+08:00"
      - message_id: SMS-07968324
        phone_number: 瑾泽快递
        text: 快件 TN-36652 已入柜，取件码 577989。
        is_outgoing: false
        is_read: false
        time: "2026-05-25T12:26:48+08:00"
      - message_id: SMS-07976565
        phone_number: 瑾泽快递
        text: 快件 TN-34145 已入柜，取件码 838826。
        is_outgoing: false
        is_read: false
        time: "2026-05-26T11:20:54+08:00"
      - message_id: SMS-07977104
        phone_number: 瑾泽快递
        text: 快件 TN-39010 已入柜，取件码 894615。
        is_outgoing: false
        is_read: false
        time: "2026-05-26T12:50:48+08:00"
    workmail:
      messages:
      - message_id: WMSG-07880914
        from: 熊海燕 <xionghaiyan@yuzhuo.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 订单 PO-61692 已发货
        body: |-
          你好，沈亦然：

          您的图纸筒今天已交瑾泽快递发出，运单号 TN-12160。

          谢谢！
          榆卓图文 熊海燕
        labels: [INBOX]
        is_read: true
        date: "2026-05-15T09:39:03+08:00"
      - message_id: WMSG-07881228
        from: 金庆丰 <jinqingfeng@cangning.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 订单 PO-31545 已发货
        body: |-
          沈亦然：

          抱歉，打扰一下。

          您的美工刀片今天已交瑾泽快递发出，运单号 TN-90824。

          祝一切顺利
          苍宁模型材料 金庆丰
        labels: [INBOX]
        is_read: true
        date: "2026-05-15T10:30:48+08:00"
      - message_id: WMSG-07881239
        from: 罗彦辰 <luoyanchen@xuanzhe.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 订单 PO-97547 已发货
        body: |-
          沈亦然，你好：

          您的墨盒今天已交瑾泽快递发出，运单号 TN-34502。

          暄哲办公用品
          罗彦辰
          luoyanchen@xuanzhe.example
        labels: [INBOX]
        is_read: true
        date: "2026-05-15T10:32:41+08:00"
      - message_id: WMSG-07882433
        from: 杜雨桐 <duyutong@shusen.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 订单 PO-43168 已发货
        body: |-
          沈亦然您好，

          愿最近一切顺利。

          您的安全帽今天已交瑾泽快递发出，运单号 TN-36652。

          祝工作顺利
          杜雨桐
          技术销售，漱森工程物资
        labels: [INBOX]
        is_read: true
        date: "2026-05-15T13:51:26+08:00"
      - message_id: WMSG-07882628
        from: 沈睿阳 <shenruiyang@hongning.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 订单 PO-93706 已发货
        body: |-
          沈亦然，您好：

          希望近来一切顺利。

          您的卷尺今天已交瑾泽快递发出，运单号 TN-78322。

          顺颂时祺
          沈睿阳
          泓宁办公用品
        labels: [INBOX]
        is_read: true
        date: "2026-05-15T14:24:29+08:00"
      - message_id: WMSG-07883025
        from: 顾书恒 <gushuheng@pochuan.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 订单 PO-10449 已发货
        body: |-
          您好，沈亦然：

          您的安全帽今天已交瑾泽快递发出，运单号 TN-65773。

          珀川设计器材
          顾书恒
          gushuheng@pochuan.example
        labels: [INBOX]
        is_read: true
        date: "2026-05-15T15:30:48+08:00"
      - message_id: WMSG-07883375
        from: 郭晓璐 <guoxiaolu@qinhui.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 订单 PO-47092 已发货
        body: |-
          你好，沈亦然：

          您的硫酸纸今天已交瑾泽快递发出，运单号 TN-12408。

          祝一切顺利
          沁晖办公用品 郭晓璐
        labels: [INBOX]
        is_read: true
        date: "2026-05-15T16:28:52+08:00"
      - message_id: WMSG-07916437
        from: 沈睿阳 <shenruiyang@hongning.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 补充一点
        body: |-
          沈亦然你好，

          希望近来一切顺利。

          另外给您寄了些免费样品，运单号 TN-39010，和您的订单无关。

          有问题欢迎随时沟通。

          顺颂时祺
          沈睿阳
          泓宁办公用品
        labels: [INBOX]
        is_read: true
        date: "2026-05-19T12:18:53+08:00"
      - message_id: WMSG-07918196
        from: 金庆丰 <jinqingfeng@cangning.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 同步一下
        body: |-
          沈亦然，你好：

          您那件美工刀片的面单破损，已换成新运单号 TN-34145，原单号作废。

          祝一切顺利
          苍宁模型材料 金庆丰
        labels: [INBOX]
        is_read: true
        date: "2026-05-19T17:12:03+08:00"
