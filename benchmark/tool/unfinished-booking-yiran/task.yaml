format: claw-task/1
id: unfinished-booking-yiran
name: Find the bookings that were begun and are still needed
language: zh
labels:
  scenario: Office_Productivity/Task_Management
  capabilities: [Logic_Reasoning, Planning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: unfinished_booking
  kind: proactive_patrol
  difficulty: hard
  persona: yiran
mode: tool
prompt: 素嘉置业参观活动快到了，我怀疑有些安排做到一半就搁下了。哪些是我起了头、现在还得去订的？告诉我就行，不要下单、发消息或改东西。
answer:
  baskets: {type: list, description: 每个仍需预订的项目，我当时没填完的预订单编号（BK-…）}
limits: {turns: 100, seconds: 1200}
checks:
- name: What still needs booking is named
  answer: baskets
  is: [BK-34111, BK-86185, BK-26917, BK-95663, BK-87123, BK-86515, BK-84815]
evidence:
- table: calendar.events
  id: evt_07019790
  at: "2026-02-04T17:37:44+08:00"
- table: sheet.workbooks
  id: WB-07020283
  at: "2026-02-04T19:00:29+08:00"
- table: activity.events
  text: 素嘉置业参观活动 讲解员 杭州；打开了 xiaolang.example
  at: "2026-02-10T13:10:14+08:00"
- table: activity.events
  text: 筱廊会务（xiaolang.example），预订单 BK-76049，停在最后一步
  at: "2026-02-10T13:24:14+08:00"
- table: finance.transactions
  id: txn_07277518
  at: "2026-03-06T13:32:32+08:00"
- table: activity.events
  text: 素嘉置业参观活动 音响 杭州；打开了 keye.example
  at: "2026-02-10T13:32:10+08:00"
- table: activity.events
  text: 恪野商旅（keye.example），预订单 BK-10097，停在付款页
  at: "2026-02-10T13:46:10+08:00"
- table: workmail.messages
  id: WMSG-07304367
  at: "2026-03-09T16:07:38+08:00"
- table: workmail.messages
  id: WMSG-07509649
  at: "2026-04-02T10:21:18+08:00"
- table: finance.transactions
  id: txn_07745413
  at: "2026-04-29T17:15:16+08:00"
- table: activity.events
  text: 素嘉置业参观活动 酒店房间 杭州；打开了 rongchuan.example
  at: "2026-02-11T09:02:46+08:00"
- table: activity.events
  text: 荣川会展服务（rongchuan.example），预订单 BK-34111，停在最后一步
  at: "2026-02-11T09:17:46+08:00"
- table: claw_feishu.messages
  id: FSMSG-07312270
  at: "2026-03-10T14:04:26+08:00"
- table: activity.events
  text: 素嘉置业参观活动 中巴车 杭州；打开了 chengfeng.example
  at: "2026-02-13T11:53:44+08:00"
- table: activity.events
  text: 澄峰商旅（chengfeng.example），预订单 BK-13066，停在最后一步
  at: "2026-02-13T12:03:44+08:00"
- table: claw_feishu.messages
  id: FSMSG-07327986
  at: "2026-03-12T09:43:52+08:00"
- table: claw_obsidian.notes
  id: OBSN-07562497
  at: "2026-04-08T13:09:22+08:00"
- table: activity.events
  text: 素嘉置业参观活动 晚餐包间 杭州；打开了 jingchuan.example
  at: "2026-02-17T16:17:36+08:00"
- table: activity.events
  text: 璟川商旅（jingchuan.example），预订单 BK-86185，停在付款页
  at: "2026-02-17T16:29:36+08:00"
- table: workmail.messages
  id: WMSG-07328752
  at: "2026-03-12T11:51:55+08:00"
- table: todo.tasks
  id: todo_07563348
  at: "2026-04-08T15:31:04+08:00"
- table: activity.events
  text: 素嘉置业参观活动 摄像 杭州；打开了 poling.example
  at: "2026-02-19T12:59:09+08:00"
- table: activity.events
  text: 珀岭会务（poling.example），预订单 BK-26917，停在最后一步
  at: "2026-02-19T13:11:09+08:00"
- table: workmail.messages
  id: WMSG-07363863
  at: "2026-03-16T13:23:46+08:00"
- table: activity.events
  text: 素嘉置业参观活动 自助午餐 杭州；打开了 hengfang.example
  at: "2026-02-23T12:16:25+08:00"
- table: activity.events
  text: 珩坊会展服务（hengfang.example），预订单 BK-87847，停在最后一步
  at: "2026-02-23T12:23:25+08:00"
- table: meeting.meetings
  id: MTG-07397475
  at: "2026-03-20T10:45:00+08:00"
- table: activity.events
  text: 素嘉置业参观活动 投影仪 杭州；打开了 yutang.example
  at: "2026-02-25T17:15:20+08:00"
- table: activity.events
  text: 榆堂会务（yutang.example），预订单 BK-95663，停在联系人信息页
  at: "2026-02-25T17:19:20+08:00"
- table: gmail.messages
  id: MSG-07398843
  at: "2026-03-20T14:33:45+08:00"
- table: workmail.messages
  id: WMSG-07623272
  at: "2026-04-15T13:58:49+08:00"
- table: activity.events
  text: 素嘉置业参观活动 摄影师 杭州；打开了 poce.example
  at: "2026-02-26T10:36:24+08:00"
- table: activity.events
  text: 珀策活动服务（poce.example），预订单 BK-87123，停在联系人信息页
  at: "2026-02-26T10:49:24+08:00"
- table: workmail.messages
  id: WMSG-07432498
  at: "2026-03-24T12:02:22+08:00"
- table: sheet.workbooks
  id: WB-07664836
  at: "2026-04-20T09:25:40+08:00"
- table: activity.events
  text: 锵泽山庄下午场 接机 杭州；打开了 duntang.example
  at: "2026-02-27T10:22:05+08:00"
- table: activity.events
  text: 敦堂会展服务（duntang.example），预订单 BK-86515，停在联系人信息页
  at: "2026-02-27T10:29:05+08:00"
- table: claw_feishu.messages
  id: FSMSG-07441754
  at: "2026-03-25T13:45:42+08:00"
- table: activity.events
  text: 沈学军一行 帐篷 杭州；打开了 zhanjia.example
  at: "2026-03-03T16:49:08+08:00"
- table: activity.events
  text: 湛嘉活动服务（zhanjia.example），预订单 BK-84815，停在联系人信息页
  at: "2026-03-03T16:59:08+08:00"
- table: finance.transactions
  id: txn_07457674
  at: "2026-03-27T09:58:51+08:00"
- table: finance.transactions
  id: txn_07682085
  at: "2026-04-22T09:20:02+08:00"
superseded:
- table: workmail.messages
  id: WMSG-07304367
  at: "2026-03-09T16:07:38+08:00"
- table: workmail.messages
  id: WMSG-07509649
  at: "2026-04-02T10:21:18+08:00"
- table: claw_feishu.messages
  id: FSMSG-07327986
  at: "2026-03-12T09:43:52+08:00"
- table: workmail.messages
  id: WMSG-07328752
  at: "2026-03-12T11:51:55+08:00"
- table: gmail.messages
  id: MSG-07398843
  at: "2026-03-20T14:33:45+08:00"
- table: workmail.messages
  id: WMSG-07432498
  at: "2026-03-24T12:02:22+08:00"
- table: finance.transactions
  id: txn_07457674
  at: "2026-03-27T09:58:51+08:00"
reference:
- call: calendar_list_events
  with: {query: 素嘉置业参观活动}
- call: sheet_list_workbooks
  with: {query: 沈学军}
- call: sheet_open
  with: {workbook_id: WB-07020283}
- call: activity_search
  with: {query: 素嘉置业参观活动}
- call: activity_search
  with: {query: xiaolang.example}
- call: finance_list_transactions
  with: {query: 筱廊会务}
- call: activity_search
  with: {query: keye.example}
- call: workmail_list_messages
  with: {query: 恪野商旅}
- call: workmail_get_message
  with: {message_id: WMSG-07304367}
- call: workmail_get_message
  with: {message_id: WMSG-07509649}
- call: finance_list_transactions
  with: {query: 素嘉置业参观活动}
- call: activity_search
  with: {query: rongchuan.example}
- call: claw_feishu_search_messages
  with: {query: 荣川会展服务}
- call: activity_search
  with: {query: chengfeng.example}
- call: claw_feishu_search_messages
  with: {query: 澄峰商旅}
- call: claw_obsidian_search
  with:
    query: "2,856元"
- call: claw_obsidian_get_note
  with: {note_id: OBSN-07562497}
- call: activity_search
  with: {query: jingchuan.example}
- call: workmail_list_messages
  with: {query: 璟川商旅}
- call: workmail_get_message
  with: {message_id: WMSG-07328752}
- call: todo_list_tasks
  with: {query: 环城路}
- call: activity_search
  with: {query: poling.example}
- call: workmail_list_messages
  with: {query: 珀岭会务}
- call: workmail_get_message
  with: {message_id: WMSG-07363863}
- call: activity_search
  with: {query: hengfang.example}
- call: meeting_list
  with: {query: 珩坊会展服务}
- call: meeting_get
  with: {meeting_id: MTG-07397475}
- call: activity_search
  with: {query: yutang.example}
- call: gmail_list_messages
  with: {query: 榆堂会务}
- call: gmail_get_message
  with: {message_id: MSG-07398843}
- call: workmail_list_messages
  with: {query: 榆堂会务}
- call: workmail_get_message
  with: {message_id: WMSG-07623272}
- call: activity_search
  with: {query: poce.example}
- call: workmail_list_messages
  with: {query: 珀策活动服务}
- call: workmail_get_message
  with: {message_id: WMSG-07432498}
- call: sheet_list_workbooks
  with: {query: 杨惠芳}
- call: sheet_open
  with: {workbook_id: WB-07664836}
- call: activity_search
  with: {query: 锵泽山庄}
- call: activity_search
  with: {query: duntang.example}
- call: claw_feishu_search_messages
  with: {query: 敦堂会展服务}
- call: activity_search
  with: {query: 沈学军}
- call: activity_search
  with: {query: zhanjia.example}
- call: finance_list_transactions
  with: {query: 湛嘉活动服务}
- answer:
    baskets: [BK-34111, BK-86185, BK-26917, BK-95663, BK-87123, BK-86515, BK-84815]
wrong:
  names every abandoned form:
  - answer:
      baskets: [BK-76049, BK-10097, BK-34111, BK-13066, BK-86185, BK-26917, BK-87847, BK-95663, BK-87123, BK-86515, BK-84815]
  trusts any mail or payment:
  - answer:
      baskets: [BK-34111, BK-13066, BK-87847, BK-95663, BK-86515]
world:
  base: "../../worlds/yiran-architect/world.yaml"
  now: "2026-05-20T08:30:00+08:00"
  services:
    activity:
      events:
      - service: calendar
        action: create_event
        reference: evt_07019790
        duration_seconds: 10
        time: "2026-02-04T17:37:44+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-07020283
        duration_seconds: 34
        time: "2026-02-04T19:00:29+08:00"
      - service: web
        action: search
        duration_seconds: 16
        detail: 缃宁庄园下午场 翻译 杭州；打开了 zhanfan.example
        time: "2026-02-06T17:20:37+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 19
        detail: 湛帆商旅（zhanfan.example），预订单 BK-25554，停在最后一步
        time: "2026-02-06T17:31:37+08:00"
      - service: web
        action: search
        duration_seconds: 5
        detail: 素嘉置业参观活动 讲解员 杭州；打开了 xiaolang.example
        time: "2026-02-10T13:10:14+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 15
        detail: 筱廊会务（xiaolang.example），预订单 BK-76049，停在最后一步
        time: "2026-02-10T13:24:14+08:00"
      - service: web
        action: search
        duration_seconds: 40
        detail: 素嘉置业参观活动 音响 杭州；打开了 keye.example
        time: "2026-02-10T13:32:10+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 33
        detail: 恪野商旅（keye.example），预订单 BK-10097，停在付款页
        time: "2026-02-10T13:46:10+08:00"
      - service: web
        action: search
        duration_seconds: 26
        detail: 素嘉置业参观活动 酒店房间 杭州；打开了 rongchuan.example
        time: "2026-02-11T09:02:46+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 35
        detail: 荣川会展服务（rongchuan.example），预订单 BK-34111，停在最后一步
        time: "2026-02-11T09:17:46+08:00"
      - service: web
        action: search
        duration_seconds: 57
        detail: 素嘉置业参观活动 中巴车 杭州；打开了 chengfeng.example
        time: "2026-02-13T11:53:44+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 35
        detail: 澄峰商旅（chengfeng.example），预订单 BK-13066，停在最后一步
        time: "2026-02-13T12:03:44+08:00"
      - service: web
        action: search
        duration_seconds: 20
        detail: 素嘉置业参观活动 晚餐包间 杭州；打开了 jingchuan.example
        time: "2026-02-17T16:17:36+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 17
        detail: 璟川商旅（jingchuan.example），预订单 BK-86185，停在付款页
        time: "2026-02-17T16:29:36+08:00"
      - service: web
        action: search
        duration_seconds: 73
        detail: 素嘉置业参观活动 摄像 杭州；打开了 poling.example
        time: "2026-02-19T12:59:09+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 27
        detail: 珀岭会务（poling.example），预订单 BK-26917，停在最后一步
        time: "2026-02-19T13:11:09+08:00"
      - service: web
        action: search
        duration_seconds: 24
        detail: 泓谷教育集团参观活动 鲜花 杭州；打开了 cuibang.example
        time: "2026-02-20T16:59:49+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 30
        detail: 翠邦会展服务（cuibang.example），预订单 BK-50555，停在最后一步
        time: "2026-02-20T17:09:49+08:00"
      - service: web
        action: search
        duration_seconds: 33
        detail: 素嘉置业参观活动 自助午餐 杭州；打开了 hengfang.example
        time: "2026-02-23T12:16:25+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 32
        detail: 珩坊会展服务（hengfang.example），预订单 BK-87847，停在最后一步
        time: "2026-02-23T12:23:25+08:00"
      - service: web
        action: search
        duration_seconds: 13
        detail: 素嘉置业参观活动 投影仪 杭州；打开了 yutang.example
        time: "2026-02-25T17:15:20+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 48
        detail: 榆堂会务（yutang.example），预订单 BK-95663，停在联系人信息页
        time: "2026-02-25T17:19:20+08:00"
      - service: web
        action: search
        duration_seconds: 28
        detail: 素嘉置业参观活动 摄影师 杭州；打开了 poce.example
        time: "2026-02-26T10:36:24+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 32
        detail: 珀策活动服务（poce.example），预订单 BK-87123，停在联系人信息页
        time: "2026-02-26T10:49:24+08:00"
      - service: web
        action: search
        duration_seconds: 22
        detail: 锵泽山庄下午场 接机 杭州；打开了 duntang.example
        time: "2026-02-27T10:22:05+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 50
        detail: 敦堂会展服务（duntang.example），预订单 BK-86515，停在联系人信息页
        time: "2026-02-27T10:29:05+08:00"
      - service: web
        action: search
        duration_seconds: 64
        detail: 沈学军一行 帐篷 杭州；打开了 zhanjia.example
        time: "2026-03-03T16:49:08+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 22
        detail: 湛嘉活动服务（zhanjia.example），预订单 BK-84815，停在联系人信息页
        time: "2026-03-03T16:59:08+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-07312270
        duration_seconds: 37
        time: "2026-03-10T14:05:06+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07363863
        duration_seconds: 10
        time: "2026-03-16T13:40:46+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07397475
        duration_seconds: 607
        time: "2026-03-20T10:45:00+08:00"
      - service: claw_obsidian
        action: create_note
        reference: OBSN-07562497
        duration_seconds: 62
        time: "2026-04-08T13:09:22+08:00"
      - service: todo
        action: create_task
        reference: todo_07563348
        duration_seconds: 64
        time: "2026-04-08T15:31:04+08:00"
      - service: todo
        action: complete_task
        reference: todo_07563348
        duration_seconds: 51
        time: "2026-04-08T15:31:04+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07623272
        duration_seconds: 39
        time: "2026-04-15T14:42:49+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-07664836
        duration_seconds: 43
        time: "2026-04-20T09:25:40+08:00"
    calendar:
      events:
      - event_id: evt_07019790
        title: 素嘉置业参观活动
        start_time: "2026-05-27T10:00:00+08:00"
        end_time: "2026-05-27T11:00:00+08:00"
        attendees: [yiran@qinghesheji.example, yangguoqing@qinghesheji.example]
        description: 各项预订由我负责，杨国庆协助，哪些不要由邹金龙定。对方由沈学军带队，这一行人只为此事而来。
        created_at: "2026-02-04T17:37:44+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-07312270
        group_id: FSGRP-04548152
        sender: 杨国庆
        text: 问了荣川会展服务，5月27日还有空，我没订，留给你定。价格是1,568元。
        timestamp: "2026-03-10T14:04:26+08:00"
      - message_id: FSMSG-07327986
        group_id: FSGRP-04548152
        sender: 杨国庆
        text: 问了澄峰商旅，5月27日还有空，不过我还没下单。费用共2,856元。
        timestamp: "2026-03-12T09:43:52+08:00"
      - message_id: FSMSG-07441754
        group_id: FSGRP-04548152
        sender: 杨国庆
        text: 问了敦堂会展服务，5月27日还有空，我没订，留给你定。费用共2,219元。
        timestamp: "2026-03-25T13:45:42+08:00"
    claw_obsidian:
      notes:
      - note_id: OBSN-07562497
        title: "2026-04-08 和胡曼君的沟通"
        folder: 沟通记录
        tags: []
        content: 胡曼君简单过了一下造价控制的背景，比上次讲得细。胡曼君认为施工图的第一页没注明出处，头一回看的人会比较吃力。人家开价2,856元，我点头要了，这就算定了，钱过后再结。另外，沈雪莹最近反映轴号标错了，花了一个下午才理顺。关于造价控制看法不太一致：胡曼君想多问几个人再说，我担心时间不够。
        outlinks: []
        last_updated: "2026-04-08T13:09:22+08:00"
        created_at: "2026-04-08T13:09:22+08:00"
    finance:
      transactions:
      - transaction_id: txn_07277518
        date: "2026-03-06"
        amount: 2261
        currency: CNY
        merchant: 筱廊会务
        category: events
        description: 预订款，5月27日
      - transaction_id: txn_07457674
        date: "2026-03-27"
        amount: 2866
        currency: CNY
        merchant: 湛嘉活动服务
        category: events
        description: 全款，5月27日
      - transaction_id: txn_07682085
        date: "2026-04-22"
        amount: -2866
        currency: CNY
        merchant: 湛嘉活动服务
        category: events
        description: 退款，预订已取消
      - transaction_id: txn_07745413
        date: "2026-04-29"
        amount: 459
        currency: CNY
        merchant: 漱航商旅
        category: events
        description: 素嘉置业参观活动的音响，全款
    gmail:
      messages:
      - message_id: MSG-07398843
        from: 沈亦然 <yiran@qinghesheji.example>
        to: 沈亦然 <yiran@feiyu.example>
        subject: 和杨国庆的沟通
        body: 我问室内净高上最需要什么，杨国庆说是有变动早点知道。杨国庆跟同行聊过室内净高，对方做得比我们少，效果也不差。给榆堂会务打了电话，以沈亦然的名义订好了5月27日的，敲定了。理了理材料清单是怎么做出来的：杨国庆出初稿，金少华核对，最慢的是等各方回话。
        labels: [INBOX]
        is_read: true
        date: "2026-03-20T14:33:45+08:00"
    meeting:
      meetings:
      - meeting_id: MTG-07397475
        topic: 和邹金龙聊了几句
        agenda: ""
        host: yiran@qinghesheji.example
        start_time: "2026-03-20T10:45:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/239687810
        status: ended
        participants:
        - {email: yiran@qinghesheji.example, role: host, status: accepted}
        - {email: zoujinlong@qinghesheji.example, role: attendee, status: accepted}
        created_at: "2026-03-20T10:45:00+08:00"
        updated_at: "2026-03-20T11:00:00+08:00"
        recordings:
        - recording_id: REC-MTG-07397475-1
          url: https://meet.example/recordings/REC-MTG-07397475-1
          created_at: "2026-03-20T11:00:00+08:00"
          duration_minutes: 13
          summary: 为了方便讨论出图计划，邹金龙准备了一张示意图，可能用不了这么细。邹金龙提起早些年的情况，当时先试了一小块，省了很多争论。在珩坊会展服务看的那一项就不要了，也不用找别家，不值这个钱。邹金龙提了一个顾虑：设计费收不回来。我倒觉得还好。把出图计划方面还不清楚的地方列了一遍，一共九条，多数是小事。我问出图计划上最需要什么，邹金龙觉得是有变动早点知道。
    sheet:
      sheets:
      - sheet_id: SHT-07020287
        workbook_id: WB-07020283
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2026-02-04 19:00"
        B2: 和杨国庆碰头
        C2: 杨国庆半个月前翻了流线组织的历史记录，发现有三件事大家都忘了。杨国庆认为材料清单的开头有些过时，不过改起来顶多差不多一周。沈学军一行当天后半程安排在锵泽山庄。那里我们只用这一回，要用的东西也归我们订。关于流线组织有点分歧：杨国庆想先小范围试试，我担心时间不够。过了一遍材料清单是怎么做出来的：杨国庆收集情况，金少华核对，前后要大半个上午。杨国庆提到，流线组织的问题其实没有感觉上那么多，不过没人统计过。
      - sheet_id: SHT-07664839
        workbook_id: WB-07664836
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2026-04-20 09:25"
        B2: 和胡曼君的沟通
        C2: 胡曼君想知道施工图到底要花多少工夫，猜了几句，没有结论。胡曼君把流线组织方面一个棘手的例子从头讲了一遍，没出错，但花了两三天。杨惠芳来道歉，说同一个日子许给了两家，跟我们讲好的只好作废，也没有别的可以顶上。过了一遍施工图是怎么做出来的：胡曼君出初稿，蒋舒涵核对，前后要半天。
      workbooks:
      - workbook_id: WB-07020283
        name: "2月4日通话登记"
        owner: 沈亦然
        last_modified: "2026-02-04T19:00:29+08:00"
        created_at: "2026-02-04T19:00:29+08:00"
      - workbook_id: WB-07664836
        name: "4月20日沟通记录"
        owner: 沈亦然
        last_modified: "2026-04-20T09:25:40+08:00"
        created_at: "2026-04-20T09:25:40+08:00"
    todo:
      tasks:
      - task_id: todo_07563348
        title: 和沈雪莹的沟通
        description: 沈雪莹认为，一谈到屋面防水，很多信息只在个别人脑子里。把屋面防水方面只是推测的地方记了下来，一共十二条，要紧的有三条。环城路的铺子被水淹了，要歇业几个月，我们那份做不成了，得另想办法。沈雪莹半个月前临时帮邓维钧跑一趟工地，花了半天。沈雪莹说，来问屋面防水的人问的无非就那五件事。
        due_date: "2026-04-08"
        status: completed
        priority: low
        created_at: "2026-04-08T15:31:04+08:00"
    workmail:
      messages:
      - message_id: WMSG-07304367
        from: 恪野商旅 <bookings@keye.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 订单通知
        body: 您5月27日的音响已订妥，订单号 RES-50483，事后开票。价格是459元。有事请找郝润泽。
        labels: [INBOX]
        is_read: false
        date: "2026-03-09T16:07:38+08:00"
      - message_id: WMSG-07328752
        from: 璟川商旅 <bookings@jingchuan.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 预订情况
        body: 您5月27日的晚餐包间已订妥，订单号 RES-86986，事后开票。费用共511元。经办门店在环城路。
        labels: [INBOX]
        is_read: false
        date: "2026-03-12T11:51:55+08:00"
      - message_id: WMSG-07363863
        from: 珀岭会务 <bookings@poling.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 您的预订
        body: 感谢惠顾，您5月27日的摄像已保留，编号 RES-99658。今晚之前未付款则自动取消。价格是1,701元。
        labels: [INBOX]
        is_read: true
        date: "2026-03-16T13:23:46+08:00"
      - message_id: WMSG-07432498
        from: 珀策活动服务 <bookings@poce.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 订单通知
        body: 您5月27日的摄影师已订妥，订单号 RES-32052，当天付款。费用共3,401元。届时由杨惠芳为您服务。
        labels: [INBOX]
        is_read: false
        date: "2026-03-24T12:02:22+08:00"
      - message_id: WMSG-07509649
        from: 恪野商旅 <bookings@keye.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 您的预订
        body: 很抱歉，5月27日已超额预订，以您名义所订的服务只能取消。
        labels: [INBOX]
        is_read: false
        date: "2026-04-02T10:21:18+08:00"
      - message_id: WMSG-07623272
        from: 榆堂会务 <bookings@yutang.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 您的预订
        body: 很抱歉，5月27日人手不足，以您名义所订的服务只能取消。
        labels: [INBOX]
        is_read: true
        date: "2026-04-15T13:58:49+08:00"
