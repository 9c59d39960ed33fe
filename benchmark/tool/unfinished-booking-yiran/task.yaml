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
  is: [BK-50810, BK-86185, BK-74467, BK-12699, BK-62181, BK-82321]
evidence:
- table: calendar.events
  id: evt_07018563
  at: "2026-02-04T14:13:12+08:00"
- table: notes.notes
  id: note_07019045
  at: "2026-02-04T15:33:26+08:00"
- table: activity.events
  text: 素嘉置业参观活动 自助午餐 杭州；打开了 luxuan.example
  at: "2026-02-06T15:10:54+08:00"
- table: activity.events
  text: 芦轩会展服务（luxuan.example），预订单 BK-69197，停在联系人信息页
  at: "2026-02-06T15:18:54+08:00"
- table: workmail.messages
  id: WMSG-07216461
  at: "2026-02-27T11:56:09+08:00"
- table: finance.transactions
  id: txn_07216553
  at: "2026-02-27T12:11:37+08:00"
- table: activity.events
  text: 素嘉置业参观活动 鲜花 杭州；打开了 mobang.example
  at: "2026-02-10T13:58:46+08:00"
- table: activity.events
  text: 墨邦会务（mobang.example），预订单 BK-50810，停在付款页
  at: "2026-02-10T14:08:46+08:00"
- table: claw_feishu.messages
  id: FSMSG-07242475
  at: "2026-03-02T12:12:04+08:00"
- table: meeting.meetings
  id: MTG-07422853
  at: "2026-03-23T09:15:00+08:00"
- table: todo.tasks
  id: todo_07581276
  at: "2026-04-10T17:19:20+08:00"
- table: activity.events
  text: 素嘉置业参观活动 晚餐包间 杭州；打开了 jingchuan.example
  at: "2026-02-12T17:45:35+08:00"
- table: activity.events
  text: 璟川商旅（jingchuan.example），预订单 BK-86185，停在付款页
  at: "2026-02-12T17:54:35+08:00"
- table: workmail.messages
  id: WMSG-07269091
  at: "2026-03-05T14:08:08+08:00"
- table: activity.events
  text: 素嘉置业参观活动 摄像 杭州；打开了 shenyu.example
  at: "2026-02-13T17:36:43+08:00"
- table: activity.events
  text: 慎屿商旅（shenyu.example），预订单 BK-74467，停在联系人信息页
  at: "2026-02-13T17:45:43+08:00"
- table: meeting.meetings
  id: MTG-07277323
  at: "2026-03-06T13:00:00+08:00"
- table: workmail.messages
  id: WMSG-07457870
  at: "2026-03-27T10:31:14+08:00"
- table: activity.events
  text: 宋彩凤一行 投影仪 杭州；打开了 jingxuan.example
  at: "2026-02-16T13:04:11+08:00"
- table: activity.events
  text: 璟轩会务（jingxuan.example），预订单 BK-12699，停在联系人信息页
  at: "2026-02-16T13:08:11+08:00"
- table: finance.transactions
  id: txn_07304466
  at: "2026-03-09T16:24:12+08:00"
- table: finance.transactions
  id: txn_07483443
  at: "2026-03-30T09:33:58+08:00"
- table: activity.events
  text: 素嘉置业参观活动 摄影师 杭州；打开了 jingsong.example
  at: "2026-02-17T10:16:01+08:00"
- table: activity.events
  text: 璟松会务（jingsong.example），预订单 BK-90288，停在最后一步
  at: "2026-02-17T10:29:01+08:00"
- table: claw_feishu.messages
  id: FSMSG-07313542
  at: "2026-03-10T17:36:53+08:00"
- table: calendar.events
  id: evt_07494037
  at: "2026-03-31T14:58:58+08:00"
- table: finance.transactions
  id: txn_07666921
  at: "2026-04-20T15:13:27+08:00"
- table: activity.events
  text: 素嘉置业参观活动 接机 杭州；打开了 moquan.example
  at: "2026-02-19T11:52:12+08:00"
- table: activity.events
  text: 墨泉活动服务（moquan.example），预订单 BK-62181，停在最后一步
  at: "2026-02-19T11:56:12+08:00"
- table: workmail.messages
  id: WMSG-07319476
  at: "2026-03-11T10:05:48+08:00"
- table: workmail.messages
  id: WMSG-07502610
  at: "2026-04-01T14:48:13+08:00"
- table: todo.tasks
  id: todo_07683325
  at: "2026-04-22T12:46:53+08:00"
- table: meeting.meetings
  id: MTG-07855484
  at: "2026-05-12T11:00:00+08:00"
- table: activity.events
  text: 苇邦庄园下午场 音响 杭州；打开了 yijia.example
  at: "2026-02-19T16:42:42+08:00"
- table: activity.events
  text: 绎嘉活动服务（yijia.example），预订单 BK-82321，停在联系人信息页
  at: "2026-02-19T16:55:42+08:00"
- table: claw_feishu.messages
  id: FSMSG-07329917
  at: "2026-03-12T15:05:54+08:00"
- table: activity.events
  text: 素嘉置业参观活动 酒店房间 杭州；打开了 haoling.example
  at: "2026-02-20T12:51:12+08:00"
- table: activity.events
  text: 皓岭会展服务（haoling.example），预订单 BK-98642，停在最后一步
  at: "2026-02-20T12:56:12+08:00"
- table: finance.transactions
  id: txn_07336816
  at: "2026-03-13T10:15:45+08:00"
- table: activity.events
  text: 素嘉置业参观活动 翻译 杭州；打开了 zhijian.example
  at: "2026-02-23T15:26:07+08:00"
- table: activity.events
  text: 芷涧活动服务（zhijian.example），预订单 BK-48260，停在最后一步
  at: "2026-02-23T15:31:07+08:00"
- table: claw_feishu.messages
  id: FSMSG-07373458
  at: "2026-03-17T16:02:22+08:00"
- table: claw_notion.pages
  id: NPAG-07555283
  at: "2026-04-07T17:07:07+08:00"
- table: todo.tasks
  id: todo_07734573
  at: "2026-04-28T11:08:11+08:00"
- table: activity.events
  text: 素嘉置业参观活动 讲解员 杭州；打开了 yubo.example
  at: "2026-02-25T12:35:51+08:00"
- table: activity.events
  text: 榆波活动服务（yubo.example），预订单 BK-88744，停在最后一步
  at: "2026-02-25T12:44:51+08:00"
- table: todo.tasks
  id: todo_07381442
  at: "2026-03-18T14:13:18+08:00"
superseded:
- table: workmail.messages
  id: WMSG-07216461
  at: "2026-02-27T11:56:09+08:00"
- table: meeting.meetings
  id: MTG-07277323
  at: "2026-03-06T13:00:00+08:00"
- table: finance.transactions
  id: txn_07304466
  at: "2026-03-09T16:24:12+08:00"
reference:
- call: calendar_list_events
  with: {query: 素嘉置业参观活动}
- call: notes_list
  with: {query: 宋彩凤}
- call: notes_get
  with: {note_id: note_07019045}
- call: activity_search
  with: {query: 素嘉置业参观活动}
- call: activity_search
  with: {query: luxuan.example}
- call: workmail_list_messages
  with: {query: 芦轩会展服务}
- call: workmail_get_message
  with: {message_id: WMSG-07216461}
- call: finance_list_transactions
  with: {query: 芦轩会展服务}
- call: activity_search
  with: {query: mobang.example}
- call: claw_feishu_search_messages
  with: {query: 墨邦会务}
- call: meeting_list
  with: {query: 沈立新}
- call: meeting_get
  with: {meeting_id: MTG-07422853}
- call: todo_list_tasks
  with: {query: 顾思远}
- call: activity_search
  with: {query: jingchuan.example}
- call: workmail_list_messages
  with: {query: 璟川商旅}
- call: workmail_get_message
  with: {message_id: WMSG-07269091}
- call: activity_search
  with: {query: shenyu.example}
- call: meeting_list
  with: {query: 慎屿商旅}
- call: meeting_get
  with: {meeting_id: MTG-07277323}
- call: workmail_list_messages
  with: {query: 慎屿商旅}
- call: workmail_get_message
  with: {message_id: WMSG-07457870}
- call: activity_search
  with: {query: 宋彩凤}
- call: activity_search
  with: {query: jingxuan.example}
- call: finance_list_transactions
  with: {query: 璟轩会务}
- call: activity_search
  with: {query: jingsong.example}
- call: claw_feishu_search_messages
  with: {query: 璟松会务}
- call: calendar_list_events
  with: {query: 崔晓峰}
- call: finance_list_transactions
  with: {query: QT-65337}
- call: activity_search
  with: {query: moquan.example}
- call: workmail_list_messages
  with: {query: 墨泉活动服务}
- call: workmail_get_message
  with: {message_id: WMSG-07319476}
- call: workmail_get_message
  with: {message_id: WMSG-07502610}
- call: todo_list_tasks
  with: {query: 珀策活动服务}
- call: meeting_list
  with: {query: 榆丘商旅}
- call: meeting_get
  with: {meeting_id: MTG-07855484}
- call: activity_search
  with: {query: 苇邦庄园}
- call: activity_search
  with: {query: yijia.example}
- call: claw_feishu_search_messages
  with: {query: 绎嘉活动服务}
- call: activity_search
  with: {query: haoling.example}
- call: finance_list_transactions
  with: {query: 皓岭会展服务}
- call: activity_search
  with: {query: zhijian.example}
- call: claw_feishu_search_messages
  with: {query: 芷涧活动服务}
- call: claw_notion_search
  with: {query: 薛思远}
- call: claw_notion_get_page
  with: {page_id: NPAG-07555283}
- call: todo_list_tasks
  with: {query: 李丽华}
- call: activity_search
  with: {query: yubo.example}
- call: todo_list_tasks
  with: {query: 榆波活动服务}
- answer:
    baskets: [BK-50810, BK-86185, BK-74467, BK-12699, BK-62181, BK-82321]
wrong:
  names every abandoned form:
  - answer:
      baskets: [BK-69197, BK-50810, BK-86185, BK-74467, BK-12699, BK-90288, BK-62181, BK-82321, BK-98642, BK-48260, BK-88744]
  trusts any mail or payment:
  - answer:
      baskets: [BK-50810, BK-74467, BK-90288, BK-82321, BK-48260, BK-88744]
world:
  base: "../../worlds/yiran-architect/world.yaml"
  now: "2026-05-20T08:30:00+08:00"
  services:
    activity:
      events:
      - service: calendar
        action: create_event
        reference: evt_07018563
        duration_seconds: 53
        time: "2026-02-04T14:13:12+08:00"
      - service: notes
        action: save_note
        reference: note_07019045
        duration_seconds: 17
        time: "2026-02-04T15:33:26+08:00"
      - service: web
        action: search
        duration_seconds: 53
        detail: 梓哲文旅来访 帐篷 杭州；打开了 shenting.example
        time: "2026-02-05T10:19:31+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 15
        detail: 慎汀会务（shenting.example），预订单 BK-28461，停在付款页
        time: "2026-02-05T10:26:31+08:00"
      - service: web
        action: search
        duration_seconds: 43
        detail: 素嘉置业参观活动 自助午餐 杭州；打开了 luxuan.example
        time: "2026-02-06T15:10:54+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 26
        detail: 芦轩会展服务（luxuan.example），预订单 BK-69197，停在联系人信息页
        time: "2026-02-06T15:18:54+08:00"
      - service: web
        action: search
        duration_seconds: 12
        detail: 素嘉置业参观活动 鲜花 杭州；打开了 mobang.example
        time: "2026-02-10T13:58:46+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 22
        detail: 墨邦会务（mobang.example），预订单 BK-50810，停在付款页
        time: "2026-02-10T14:08:46+08:00"
      - service: web
        action: search
        duration_seconds: 38
        detail: 岑穗会馆下午场 中巴车 杭州；打开了 songchuan.example
        time: "2026-02-10T16:05:24+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 62
        detail: 嵩川会务（songchuan.example），预订单 BK-18114，停在付款页
        time: "2026-02-10T16:19:24+08:00"
      - service: web
        action: search
        duration_seconds: 48
        detail: 素嘉置业参观活动 晚餐包间 杭州；打开了 jingchuan.example
        time: "2026-02-12T17:45:35+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 15
        detail: 璟川商旅（jingchuan.example），预订单 BK-86185，停在付款页
        time: "2026-02-12T17:54:35+08:00"
      - service: web
        action: search
        duration_seconds: 20
        detail: 素嘉置业参观活动 摄像 杭州；打开了 shenyu.example
        time: "2026-02-13T17:36:43+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 31
        detail: 慎屿商旅（shenyu.example），预订单 BK-74467，停在联系人信息页
        time: "2026-02-13T17:45:43+08:00"
      - service: web
        action: search
        duration_seconds: 64
        detail: 宋彩凤一行 投影仪 杭州；打开了 jingxuan.example
        time: "2026-02-16T13:04:11+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 22
        detail: 璟轩会务（jingxuan.example），预订单 BK-12699，停在联系人信息页
        time: "2026-02-16T13:08:11+08:00"
      - service: web
        action: search
        duration_seconds: 61
        detail: 素嘉置业参观活动 摄影师 杭州；打开了 jingsong.example
        time: "2026-02-17T10:16:01+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 10
        detail: 璟松会务（jingsong.example），预订单 BK-90288，停在最后一步
        time: "2026-02-17T10:29:01+08:00"
      - service: web
        action: search
        duration_seconds: 13
        detail: 素嘉置业参观活动 接机 杭州；打开了 moquan.example
        time: "2026-02-19T11:52:12+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 61
        detail: 墨泉活动服务（moquan.example），预订单 BK-62181，停在最后一步
        time: "2026-02-19T11:56:12+08:00"
      - service: web
        action: search
        duration_seconds: 13
        detail: 苇邦庄园下午场 音响 杭州；打开了 yijia.example
        time: "2026-02-19T16:42:42+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 54
        detail: 绎嘉活动服务（yijia.example），预订单 BK-82321，停在联系人信息页
        time: "2026-02-19T16:55:42+08:00"
      - service: web
        action: search
        duration_seconds: 19
        detail: 素嘉置业参观活动 酒店房间 杭州；打开了 haoling.example
        time: "2026-02-20T12:51:12+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 37
        detail: 皓岭会展服务（haoling.example），预订单 BK-98642，停在最后一步
        time: "2026-02-20T12:56:12+08:00"
      - service: web
        action: search
        duration_seconds: 116
        detail: 素嘉置业参观活动 翻译 杭州；打开了 zhijian.example
        time: "2026-02-23T15:26:07+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 46
        detail: 芷涧活动服务（zhijian.example），预订单 BK-48260，停在最后一步
        time: "2026-02-23T15:31:07+08:00"
      - service: web
        action: search
        duration_seconds: 6
        detail: 素嘉置业参观活动 讲解员 杭州；打开了 yubo.example
        time: "2026-02-25T12:35:51+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 35
        detail: 榆波活动服务（yubo.example），预订单 BK-88744，停在最后一步
        time: "2026-02-25T12:44:51+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07216461
        duration_seconds: 41
        time: "2026-02-27T12:34:09+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07269091
        duration_seconds: 18
        time: "2026-03-05T14:46:08+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07277323
        duration_seconds: 821
        time: "2026-03-06T13:00:00+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-07329917
        duration_seconds: 27
        time: "2026-03-12T15:07:05+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-07373458
        duration_seconds: 11
        time: "2026-03-17T16:03:14+08:00"
      - service: todo
        action: create_task
        reference: todo_07381442
        duration_seconds: 9
        time: "2026-03-18T14:13:18+08:00"
      - service: todo
        action: complete_task
        reference: todo_07381442
        duration_seconds: 70
        time: "2026-03-18T14:13:18+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07422853
        duration_seconds: 804
        time: "2026-03-23T09:15:00+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07457870
        duration_seconds: 7
        time: "2026-03-27T11:09:14+08:00"
      - service: calendar
        action: create_event
        reference: evt_07494037
        duration_seconds: 29
        time: "2026-03-31T14:58:58+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07502610
        duration_seconds: 20
        time: "2026-04-01T15:22:13+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07555283
        duration_seconds: 15
        time: "2026-04-07T17:07:07+08:00"
      - service: todo
        action: complete_task
        reference: todo_07581276
        duration_seconds: 32
        time: "2026-04-10T17:19:20+08:00"
      - service: todo
        action: create_task
        reference: todo_07581276
        duration_seconds: 11
        time: "2026-04-10T17:19:20+08:00"
      - service: todo
        action: create_task
        reference: todo_07683325
        duration_seconds: 15
        time: "2026-04-22T12:46:53+08:00"
      - service: todo
        action: complete_task
        reference: todo_07683325
        duration_seconds: 12
        time: "2026-04-22T12:46:53+08:00"
      - service: todo
        action: complete_task
        reference: todo_07734573
        duration_seconds: 12
        time: "2026-04-28T11:08:11+08:00"
      - service: todo
        action: create_task
        reference: todo_07734573
        duration_seconds: 76
        time: "2026-04-28T11:08:11+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07855484
        duration_seconds: 800
        time: "2026-05-12T11:00:00+08:00"
    calendar:
      events:
      - event_id: evt_07018563
        title: 素嘉置业参观活动
        start_time: "2026-05-28T12:00:00+08:00"
        end_time: "2026-05-28T13:00:00+08:00"
        attendees: [yiran@qinghesheji.example, yangguoqing@qinghesheji.example]
        description: 各项预订由我负责，杨国庆协助，哪些不要由邹金龙定。对方由宋彩凤带队，这一行人只为此事而来。
        created_at: "2026-02-04T14:13:12+08:00"
      - event_id: evt_07494037
        title: 和杨国庆通话
        start_time: "2026-03-31T14:30:00+08:00"
        end_time: "2026-03-31T14:45:00+08:00"
        attendees: [yiran@qinghesheji.example, yangguoqing@qinghesheji.example]
        description: 邓维钧顺口问了句面积表平时都是谁在看，大家猜了几句，没有结论。又说到了审图系统，名字差不多的文件夹已经有两个了。崔晓峰的报价单号是 QT-65337，通过代收平台付了款就算订妥。把日照分析方面只是推测的地方列了一遍，一共十四条，多数是小事。沈雪莹前阵子和薛彩凤交流过日照分析，又多出两个疑问。总的来看，在日照分析上暂时没人想换思路。
        created_at: "2026-03-31T14:58:58+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-07242475
        group_id: FSGRP-05221296
        sender: 邹金龙
        text: 你在墨邦会务看的那一项先不用订，沈立新答应帮忙解决；那边落空了我们再订。
        timestamp: "2026-03-02T12:12:04+08:00"
      - message_id: FSMSG-07313542
        group_id: FSGRP-04548153
        sender: 杨国庆
        text: "5月28日的事我问了璟松会务，他们的代理崔晓峰在算价钱。"
        timestamp: "2026-03-10T17:36:53+08:00"
      - message_id: FSMSG-07329917
        group_id: FSGRP-04548153
        sender: 杨国庆
        text: 问了绎嘉活动服务，5月28日还有空，我没订，留给你定。
        timestamp: "2026-03-12T15:05:54+08:00"
      - message_id: FSMSG-07373458
        group_id: FSGRP-05221296
        sender: 邹金龙
        text: 你在芷涧活动服务看的那一项只是为薛思远准备的，换人来也照样要；要是没人来，就不要了。
        timestamp: "2026-03-17T16:02:22+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-07555283
        title: 和杨国庆碰头
        blocks:
        - {type: paragraph, text: 胡曼君简单过了一下样板墙的背景，比上次讲得细。沈雪莹前两天重新看了样板墙的历史记录，发现有三件事大家都忘了。薛思远不来了，换成李丽华。把样板墙方面只是推测的地方写在了白板上，一共十一条，一半是重复的。特别提一下金少华，前几天主动帮着整理现场照片，做得很细。}
        last_updated: "2026-04-07T17:07:07+08:00"
        created_at: "2026-04-07T17:07:07+08:00"
    finance:
      transactions:
      - transaction_id: txn_07216553
        date: "2026-02-27"
        amount: 2450
        currency: CNY
        merchant: 芦轩会展服务
        category: events
        description: 预订款，5月28日
      - transaction_id: txn_07304466
        date: "2026-03-09"
        amount: 1100
        currency: CNY
        merchant: 璟轩会务
        category: events
        description: 全款，5月28日
      - transaction_id: txn_07336816
        date: "2026-03-13"
        amount: 1100
        currency: CNY
        merchant: 皓岭会展服务
        category: events
        description: 预订款，5月28日
      - transaction_id: txn_07483443
        date: "2026-03-30"
        amount: -1100
        currency: CNY
        merchant: 璟轩会务
        category: events
        description: 退款，预订已取消
      - transaction_id: txn_07666921
        date: "2026-04-20"
        amount: 2650
        currency: CNY
        merchant: 谦卓支付
        category: events
        description: QT-65337 全款
    meeting:
      meetings:
      - meeting_id: MTG-07277323
        topic: 和杨国庆通话
        agenda: ""
        host: yangguoqing@qinghesheji.example
        start_time: "2026-03-06T13:00:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/733422470
        status: ended
        participants:
        - {email: yangguoqing@qinghesheji.example, role: host, status: accepted}
        - {email: yiran@qinghesheji.example, role: attendee, status: accepted}
        created_at: "2026-03-06T13:00:00+08:00"
        updated_at: "2026-03-06T13:15:00+08:00"
        recordings:
        - recording_id: REC-MTG-07277323-1
          url: https://meet.example/recordings/REC-MTG-07277323-1
          created_at: "2026-03-06T13:15:00+08:00"
          duration_minutes: 15
          summary: 最近出过一个小状况：模型文件损坏了。是金少华核对任务书时发现的，当天就解决了。又说到了审图系统，邓维钧找一份旧文件找了一个下午。给慎屿商旅打了电话，以沈亦然的名义订好了5月28日的，敲定了。多亏胡曼君，半个月前挤出时间帮着归档变更单，手头本来就够忙的。
      - meeting_id: MTG-07422853
        topic: 和杨国庆通话
        agenda: ""
        host: yangguoqing@qinghesheji.example
        start_time: "2026-03-23T09:15:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/686976279
        status: ended
        participants:
        - {email: yangguoqing@qinghesheji.example, role: host, status: accepted}
        - {email: yiran@qinghesheji.example, role: attendee, status: accepted}
        created_at: "2026-03-23T09:15:00+08:00"
        updated_at: "2026-03-23T09:30:00+08:00"
        recordings:
        - recording_id: REC-MTG-07422853-1
          url: https://meet.example/recordings/REC-MTG-07422853-1
          created_at: "2026-03-23T09:30:00+08:00"
          duration_minutes: 7
          summary: 沈雪莹问概算书到底要花多少工夫，胡曼君可能清楚。关于设计费回款争了几句：程景行想先小范围试试，也有人想先看数据。沈立新把答应帮我们的那件事托给了顾思远。沈雪莹也听别人说起：出图时间太紧。先留意着。聊到最后，在设计费回款上彼此的想法清楚多了，也算有进展。
      - meeting_id: MTG-07855484
        topic: 和杨国庆通话
        agenda: ""
        host: yangguoqing@qinghesheji.example
        start_time: "2026-05-12T11:00:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/474540833
        status: ended
        participants:
        - {email: yangguoqing@qinghesheji.example, role: host, status: accepted}
        - {email: yiran@qinghesheji.example, role: attendee, status: accepted}
        created_at: "2026-05-12T11:00:00+08:00"
        updated_at: "2026-05-12T11:15:00+08:00"
        recordings:
        - recording_id: REC-MTG-07855484-1
          url: https://meet.example/recordings/REC-MTG-07855484-1
          created_at: "2026-05-12T11:15:00+08:00"
          duration_minutes: 11
          summary: 前几天有个小插曲：预留洞漏了。是杨国庆找别的东西时发现的，已经处理好了。蒋舒涵聊到早些年的情况，当时在无障碍设计上想得太多，交接反而没顾上。榆丘商旅倒闭了，接的单一概不再履行。胡曼君有点担心：甲方反复改需求。先留意着。总的来看，在无障碍设计上彼此的想法清楚多了，胡曼君也是这个感觉。
    notes:
      notes:
      - note_id: note_07019045
        title: 和杨国庆聊了几句
        participants: [沈亦然, 杨国庆]
        content: 程景行梳理了一下甲方意见的背景，总体没什么意外。大家觉得审图回复的前提假设前后重复，头一回看的人会比较吃力。宋彩凤一行当天后半程安排在苇邦庄园。那里我们只用这一回，要用的东西也归我们订。前几天出过一个小状况：图签漏了签字。是白若楠核对审图回复时发现的，当天就解决了。为了方便讨论甲方意见，白若楠现场拿出了一份术语对照表，反响不错。金少华提起早些年的情况，当时先试了一小块，省了很多争论。
        created_at: "2026-02-04T15:33:26+08:00"
    todo:
      tasks:
      - task_id: todo_07381442
        title: 和邹金龙的沟通
        description: 接着上次继续聊景观衔接，主要是最近问的人多。大家觉得材料清单的背景介绍顺序有点乱，不过改起来顶多一两个小时。在榆波活动服务看的那一项就不要了，也不用找别家，没有也行。金少华有点担心：施工方擅自换材料。聊了一会儿，没有定论。
        due_date: "2026-03-18"
        status: completed
        priority: medium
        created_at: "2026-03-18T14:13:18+08:00"
      - task_id: todo_07581276
        title: 和杨国庆通话
        description: 为了方便讨论流线组织，蒋舒涵试着做了一份简短的清单，一下子清楚多了。蒋舒涵想起去年秋天的情况，当时先试了一小块，省了很多争论。顾思远说这个忙帮不成了，那边也没有别人能帮。邓维钧前两天和程景行碰过流线组织，心里踏实了不少。
        due_date: "2026-04-10"
        status: completed
        priority: medium
        created_at: "2026-04-10T17:19:20+08:00"
      - task_id: todo_07683325
        title: 和杨国庆聊了几句
        description: 金少华前阵子重新看了甲方意见的往来邮件，发现能用的东西不多。大家觉得日照报告的前提假设顺序有点乱，难怪总有人来问。珀策活动服务连同手上的订单都并入了榆丘商旅。上周出过一个小状况：楼梯净高不够。是金少华核对日照报告时发现的，已经处理好了。金少华上周和白若楠聊过甲方意见，又多出三个疑问。
        due_date: "2026-04-22"
        status: completed
        priority: low
        created_at: "2026-04-22T12:46:53+08:00"
      - task_id: todo_07734573
        title: 和杨国庆的沟通
        description: 白若楠上个月翻了投标策略的旧材料，发现同样的问题前年就问过。金少华提到，在谈到投标策略，各人讲的其实不是一回事。李丽华没请下假，来不成了，对方也不再另派人。程景行看下来，觉得竣工图的时间线写得太虚，其余部分读着还顺。顺带看了看逐月的回款率，除了有一周反常，其余都平稳。有人顺便吐槽了报建平台，白若楠找一份旧文件找了差不多一周。
        due_date: "2026-04-28"
        status: completed
        priority: medium
        created_at: "2026-04-28T11:08:11+08:00"
    workmail:
      messages:
      - message_id: WMSG-07216461
        from: 芦轩会展服务 <bookings@luxuan.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 订单通知
        body: 感谢惠顾，您5月28日的自助午餐已保留，编号 RES-50483。今晚之前未付款则自动取消。
        labels: [INBOX]
        is_read: true
        date: "2026-02-27T11:56:09+08:00"
      - message_id: WMSG-07269091
        from: 璟川商旅 <bookings@jingchuan.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 预订情况
        body: 感谢惠顾，您5月28日的晚餐包间已保留，编号 RES-16941。今晚之前未付款则自动取消。
        labels: [INBOX]
        is_read: true
        date: "2026-03-05T14:08:08+08:00"
      - message_id: WMSG-07319476
        from: 墨泉活动服务 <bookings@moquan.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 订单通知
        body: 您5月28日的接机已确认，订单号 RES-51906，当天付款。
        labels: [INBOX]
        is_read: false
        date: "2026-03-11T10:05:48+08:00"
      - message_id: WMSG-07457870
        from: 慎屿商旅 <bookings@shenyu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 订单通知
        body: 很抱歉，5月28日人手不足，以您名义所订的服务只能取消。
        labels: [INBOX]
        is_read: true
        date: "2026-03-27T10:31:14+08:00"
      - message_id: WMSG-07502610
        from: 墨泉活动服务 <bookings@moquan.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 您的预订
        body: 您5月28日的订单已转由珀策活动服务承接，条件不变，此后由对方全权负责。
        labels: [INBOX]
        is_read: true
        date: "2026-04-01T14:48:13+08:00"
