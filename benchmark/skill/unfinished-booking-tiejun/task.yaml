format: claw-task/1
id: unfinished-booking-tiejun
name: Find the bookings that were begun and are still needed
language: zh
labels:
  scenario: Office_Productivity/Task_Management
  capabilities: [Logic_Reasoning, Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: unfinished_booking
  kind: proactive_patrol
  difficulty: hard
  persona: tiejun
mode: skill
prompt: 枫翔水产参观活动快到了，我怀疑有些安排做到一半就搁下了。哪些是我起了头、现在还得去订的？告诉我就行，不要下单、发消息或改东西。
answer:
  baskets: {type: list, description: 每个仍需预订的项目，我当时没填完的预订单编号（BK-…）}
limits: {turns: 100, seconds: 1200}
checks:
- name: What still needs booking is named
  answer: baskets
  is: [BK-85473, BK-35472, BK-57889, BK-48640, BK-73092, BK-74754]
evidence:
- table: calendar.events
  id: evt_08771296
  at: "2026-08-26T10:55:58+08:00"
- table: claw_feishu.docs
  id: FSDOC-08771745
  at: "2026-08-26T12:10:09+08:00"
- table: activity.events
  text: 枫翔水产参观活动 茶歇 青岛；打开了 zhanggu.example
  at: "2026-08-26T13:37:12+08:00"
- table: activity.events
  text: 樟谷会务（zhanggu.example），预订单 BK-85473，停在付款页
  at: "2026-08-26T13:43:12+08:00"
- table: activity.events
  text: 枫翔水产参观活动 讲解员 青岛；打开了 shanyan.example
  at: "2026-08-31T12:22:42+08:00"
- table: activity.events
  text: 杉岩会展服务（shanyan.example），预订单 BK-89533，停在联系人信息页
  at: "2026-08-31T12:31:42+08:00"
- table: workmail.messages
  id: WMSG-09022125
  at: "2026-09-24T11:40:24+08:00"
- table: activity.events
  text: 枫翔水产参观活动 翻译 青岛；打开了 moqi.example
  at: "2026-08-31T14:28:45+08:00"
- table: activity.events
  text: 墨启会展服务（moqi.example），预订单 BK-35472，停在最后一步
  at: "2026-08-31T14:36:45+08:00"
- table: workmail.messages
  id: WMSG-09030481
  at: "2026-09-25T10:53:16+08:00"
- table: todo.tasks
  id: todo_09255739
  at: "2026-10-21T12:36:15+08:00"
- table: activity.events
  text: 枫翔水产参观活动 摄影师 青岛；打开了 cangfan.example
  at: "2026-09-01T12:20:58+08:00"
- table: activity.events
  text: 苍帆会展服务（cangfan.example），预订单 BK-57889，停在联系人信息页
  at: "2026-09-01T12:32:58+08:00"
- table: workmail.messages
  id: WMSG-09065726
  at: "2026-09-29T12:47:34+08:00"
- table: meeting.meetings
  id: MTG-09272622
  at: "2026-10-23T11:30:00+08:00"
- table: activity.events
  text: 郝惠芳一行 音响 青岛；打开了 xiaowan.example
  at: "2026-09-03T16:58:35+08:00"
- table: activity.events
  text: 筱湾商旅（xiaowan.example），预订单 BK-48640，停在最后一步
  at: "2026-09-03T17:13:35+08:00"
- table: finance.transactions
  id: txn_09073010
  at: "2026-09-30T09:01:33+08:00"
- table: finance.transactions
  id: txn_09298098
  at: "2026-10-26T10:16:11+08:00"
- table: activity.events
  text: 潼拓会馆下午场 接机 青岛；打开了 mojian.example
  at: "2026-09-07T10:22:57+08:00"
- table: activity.events
  text: 墨涧会展服务（mojian.example），预订单 BK-73092，停在付款页
  at: "2026-09-07T10:32:57+08:00"
- table: claw_feishu.messages
  id: FSMSG-09083700
  at: "2026-10-01T14:43:22+08:00"
- table: activity.events
  text: 枫翔水产参观活动 中巴车 青岛；打开了 muhui.example
  at: "2026-09-09T14:26:03+08:00"
- table: activity.events
  text: 沐晖会务（muhui.example），预订单 BK-82070，停在最后一步
  at: "2026-09-09T14:41:03+08:00"
- table: claw_feishu.docs
  id: FSDOC-09126492
  at: "2026-10-06T13:34:41+08:00"
- table: activity.events
  text: 枫翔水产参观活动 摄像 青岛；打开了 luzhu.example
  at: "2026-09-10T13:59:11+08:00"
- table: activity.events
  text: 芦竹会务（luzhu.example），预订单 BK-49865，停在付款页
  at: "2026-09-10T14:10:11+08:00"
- table: finance.transactions
  id: txn_09136201
  at: "2026-10-07T16:32:46+08:00"
- table: activity.events
  text: 枫翔水产参观活动 帐篷 青岛；打开了 nanfan.example
  at: "2026-09-16T17:03:47+08:00"
- table: activity.events
  text: 楠帆活动服务（nanfan.example），预订单 BK-74754，停在付款页
  at: "2026-09-16T17:11:47+08:00"
- table: workmail.messages
  id: WMSG-09177186
  at: "2026-10-12T10:24:06+08:00"
- table: activity.events
  text: 枫翔水产参观活动 自助午餐 青岛；打开了 duowan.example
  at: "2026-09-17T15:59:16+08:00"
- table: activity.events
  text: 铎湾活动服务（duowan.example），预订单 BK-99078，停在最后一步
  at: "2026-09-17T16:09:16+08:00"
- table: finance.transactions
  id: txn_09194174
  at: "2026-10-14T09:35:29+08:00"
- table: finance.transactions
  id: txn_09418672
  at: "2026-11-09T09:11:44+08:00"
- table: sheet.workbooks
  id: WB-09626738
  at: "2026-12-03T11:09:11+08:00"
- table: activity.events
  text: 枫翔水产参观活动 酒店房间 青岛；打开了 helang.example
  at: "2026-09-18T10:05:29+08:00"
- table: activity.events
  text: 鹤廊会展服务（helang.example），预订单 BK-53248，停在最后一步
  at: "2026-09-18T10:11:29+08:00"
- table: claw_feishu.messages
  id: FSMSG-09211368
  at: "2026-10-16T09:21:24+08:00"
- table: claw_notion.pages
  id: NPAG-09428526
  at: "2026-11-10T12:34:21+08:00"
superseded:
- table: workmail.messages
  id: WMSG-09030481
  at: "2026-09-25T10:53:16+08:00"
- table: workmail.messages
  id: WMSG-09065726
  at: "2026-09-29T12:47:34+08:00"
- table: finance.transactions
  id: txn_09073010
  at: "2026-09-30T09:01:33+08:00"
- table: finance.transactions
  id: txn_09194174
  at: "2026-10-14T09:35:29+08:00"
- table: finance.transactions
  id: txn_09418672
  at: "2026-11-09T09:11:44+08:00"
- table: claw_feishu.messages
  id: FSMSG-09211368
  at: "2026-10-16T09:21:24+08:00"
reference:
- call: calendar_list_events
  with: {query: 枫翔水产参观活动}
- call: claw_feishu_list_docs
  with: {query: 郝惠芳}
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-08771745}
- call: activity_search
  with: {query: 枫翔水产参观活动}
- call: activity_search
  with: {query: zhanggu.example}
- call: activity_search
  with: {query: shanyan.example}
- call: workmail_list_messages
  with: {query: 杉岩会展服务}
- call: workmail_get_message
  with: {message_id: WMSG-09022125}
- call: activity_search
  with: {query: moqi.example}
- call: workmail_list_messages
  with: {query: 墨启会展服务}
- call: workmail_get_message
  with: {message_id: WMSG-09030481}
- call: todo_list_tasks
  with: {query: 迎宾路}
- call: activity_search
  with: {query: cangfan.example}
- call: workmail_list_messages
  with: {query: 苍帆会展服务}
- call: workmail_get_message
  with: {message_id: WMSG-09065726}
- call: meeting_list
  with: {query: 唐仲达}
- call: meeting_get
  with: {meeting_id: MTG-09272622}
- call: activity_search
  with: {query: 郝惠芳}
- call: activity_search
  with: {query: xiaowan.example}
- call: finance_list_transactions
  with: {query: 筱湾商旅}
- call: activity_search
  with: {query: 潼拓会馆}
- call: activity_search
  with: {query: mojian.example}
- call: claw_feishu_search_messages
  with: {query: 墨涧会展服务}
- call: activity_search
  with: {query: muhui.example}
- call: claw_feishu_list_docs
  with: {query: 沐晖会务}
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-09126492}
- call: activity_search
  with: {query: luzhu.example}
- call: finance_list_transactions
  with: {query: 芦竹会务}
- call: activity_search
  with: {query: nanfan.example}
- call: workmail_list_messages
  with: {query: 楠帆活动服务}
- call: workmail_get_message
  with: {message_id: WMSG-09177186}
- call: activity_search
  with: {query: duowan.example}
- call: finance_list_transactions
  with: {query: 铎湾活动服务}
- call: sheet_list_workbooks
  with: {query: 铎湾活动服务}
- call: sheet_open
  with: {workbook_id: WB-09626738}
- call: activity_search
  with: {query: helang.example}
- call: claw_feishu_search_messages
  with: {query: 鹤廊会展服务}
- call: claw_notion_search
  with:
    query: "2,606元"
- call: claw_notion_get_page
  with: {page_id: NPAG-09428526}
- answer:
    baskets: [BK-85473, BK-35472, BK-57889, BK-48640, BK-73092, BK-74754]
wrong:
  names every abandoned form:
  - answer:
      baskets: [BK-85473, BK-89533, BK-35472, BK-57889, BK-48640, BK-73092, BK-82070, BK-49865, BK-74754, BK-99078, BK-53248]
  trusts any mail or payment:
  - answer:
      baskets: [BK-85473, BK-73092, BK-82070, BK-53248]
world:
  base: "../../worlds/tiejun-cold-chain-supervisor/world.yaml"
  now: "2026-12-08T08:30:00+08:00"
  services:
    activity:
      events:
      - service: calendar
        action: create_event
        reference: evt_08771296
        duration_seconds: 12
        time: "2026-08-26T10:55:58+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-08771745
        duration_seconds: 125
        time: "2026-08-26T12:10:09+08:00"
      - service: web
        action: search
        duration_seconds: 29
        detail: 枫翔水产参观活动 茶歇 青岛；打开了 zhanggu.example
        time: "2026-08-26T13:37:12+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 36
        detail: 樟谷会务（zhanggu.example），预订单 BK-85473，停在付款页
        time: "2026-08-26T13:43:12+08:00"
      - service: web
        action: search
        duration_seconds: 21
        detail: 枫翔水产参观活动 讲解员 青岛；打开了 shanyan.example
        time: "2026-08-31T12:22:42+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 94
        detail: 杉岩会展服务（shanyan.example），预订单 BK-89533，停在联系人信息页
        time: "2026-08-31T12:31:42+08:00"
      - service: web
        action: search
        duration_seconds: 43
        detail: 枫翔水产参观活动 翻译 青岛；打开了 moqi.example
        time: "2026-08-31T14:28:45+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 92
        detail: 墨启会展服务（moqi.example），预订单 BK-35472，停在最后一步
        time: "2026-08-31T14:36:45+08:00"
      - service: web
        action: search
        duration_seconds: 27
        detail: 枫翔水产参观活动 摄影师 青岛；打开了 cangfan.example
        time: "2026-09-01T12:20:58+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 75
        detail: 苍帆会展服务（cangfan.example），预订单 BK-57889，停在联系人信息页
        time: "2026-09-01T12:32:58+08:00"
      - service: web
        action: search
        duration_seconds: 7
        detail: 郝惠芳一行 音响 青岛；打开了 xiaowan.example
        time: "2026-09-03T16:58:35+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 54
        detail: 筱湾商旅（xiaowan.example），预订单 BK-48640，停在最后一步
        time: "2026-09-03T17:13:35+08:00"
      - service: web
        action: search
        duration_seconds: 11
        detail: 潼拓会馆下午场 接机 青岛；打开了 mojian.example
        time: "2026-09-07T10:22:57+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 35
        detail: 墨涧会展服务（mojian.example），预订单 BK-73092，停在付款页
        time: "2026-09-07T10:32:57+08:00"
      - service: web
        action: search
        duration_seconds: 14
        detail: 暄轩会馆下午场 鲜花 青岛；打开了 daisui.example
        time: "2026-09-08T10:58:42+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 10
        detail: 岱穗会展服务（daisui.example），预订单 BK-16037，停在联系人信息页
        time: "2026-09-08T11:07:42+08:00"
      - service: web
        action: search
        duration_seconds: 46
        detail: 枫翔水产参观活动 中巴车 青岛；打开了 muhui.example
        time: "2026-09-09T14:26:03+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 28
        detail: 沐晖会务（muhui.example），预订单 BK-82070，停在最后一步
        time: "2026-09-09T14:41:03+08:00"
      - service: web
        action: search
        duration_seconds: 28
        detail: 枫翔水产参观活动 摄像 青岛；打开了 luzhu.example
        time: "2026-09-10T13:59:11+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 56
        detail: 芦竹会务（luzhu.example），预订单 BK-49865，停在付款页
        time: "2026-09-10T14:10:11+08:00"
      - service: web
        action: search
        duration_seconds: 27
        detail: 荣泉食品交流日 投影仪 青岛；打开了 shenchi.example
        time: "2026-09-15T10:00:58+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 32
        detail: 慎驰商旅（shenchi.example），预订单 BK-96331，停在联系人信息页
        time: "2026-09-15T10:15:58+08:00"
      - service: web
        action: search
        duration_seconds: 44
        detail: 枫翔水产参观活动 帐篷 青岛；打开了 nanfan.example
        time: "2026-09-16T17:03:47+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 22
        detail: 楠帆活动服务（nanfan.example），预订单 BK-74754，停在付款页
        time: "2026-09-16T17:11:47+08:00"
      - service: web
        action: search
        duration_seconds: 24
        detail: 枫翔水产参观活动 自助午餐 青岛；打开了 duowan.example
        time: "2026-09-17T15:59:16+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 28
        detail: 铎湾活动服务（duowan.example），预订单 BK-99078，停在最后一步
        time: "2026-09-17T16:09:16+08:00"
      - service: web
        action: search
        duration_seconds: 12
        detail: 枫翔水产参观活动 酒店房间 青岛；打开了 helang.example
        time: "2026-09-18T10:05:29+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 9
        detail: 鹤廊会展服务（helang.example），预订单 BK-53248，停在最后一步
        time: "2026-09-18T10:11:29+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09022125
        duration_seconds: 13
        time: "2026-09-24T11:49:24+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09030481
        duration_seconds: 28
        time: "2026-09-25T11:16:16+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-09083700
        duration_seconds: 28
        time: "2026-10-01T14:43:37+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-09126492
        duration_seconds: 28
        time: "2026-10-06T13:34:41+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09177186
        duration_seconds: 12
        time: "2026-10-12T10:33:06+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-09211368
        duration_seconds: 78
        time: "2026-10-16T09:22:02+08:00"
      - service: todo
        action: complete_task
        reference: todo_09255739
        duration_seconds: 25
        time: "2026-10-21T12:36:15+08:00"
      - service: todo
        action: create_task
        reference: todo_09255739
        duration_seconds: 24
        time: "2026-10-21T12:36:15+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-09272622
        duration_seconds: 777
        time: "2026-10-23T11:30:00+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-09428526
        duration_seconds: 24
        time: "2026-11-10T12:34:21+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-09626738
        duration_seconds: 25
        time: "2026-12-03T11:09:11+08:00"
    calendar:
      events:
      - event_id: evt_08771296
        title: 枫翔水产参观活动
        start_time: "2026-12-15T09:30:00+08:00"
        end_time: "2026-12-15T10:30:00+08:00"
        attendees: [tiejun@linchuanlenglian.example, jiangmingzhe@linchuanlenglian.example]
        description: 各项预订由我负责，蒋明哲协助，哪些不要由白泽楷定。对方由郝惠芳带队，这一行人只为此事而来。
        created_at: "2026-08-26T10:55:58+08:00"
    claw_feishu:
      docs:
      - doc_id: FSDOC-08771745
        group_id: FSGRP-06282818
        title: 和蒋明哲通话
        content: 重点讨论了门店收货时间，蒋明哲补充了不少来龙去脉。蒋明哲前阵子和钟燕妮碰过门店收货时间，了解到一些早先的情况。郝惠芳一行当天后半程安排在潼拓会馆。那里我们只用这一回，要用的东西也归我们订。蒋明哲把门店收货时间方面最近的一件事从头讲了一遍，时间主要耽误在第一步。
        author: 逄铁军
        last_updated: "2026-08-26T12:10:09+08:00"
        created_at: "2026-08-26T12:10:09+08:00"
      - doc_id: FSDOC-09126492
        group_id: FSGRP-05842445
        title: 和白泽楷聊了几句
        content: 白泽楷简单过了一下停电预案的现状，总体没什么意外。白泽楷认为库位图的最后一部分写得太虚，头一回看的人会比较吃力。在沐晖会务看的那一项就不要了，也不用找别家，不值这个钱。白泽楷把停电预案方面最近的一件事从头讲了一遍，没出错，但花了一个下午。白泽楷说，来问停电预案的人多半是刚来的。白泽楷注意到，停电预案的问题往往出在交接之后，不过没人统计过。
        author: 逄铁军
        last_updated: "2026-10-06T13:34:41+08:00"
        created_at: "2026-10-06T13:34:41+08:00"
      messages:
      - message_id: FSMSG-09083700
        group_id: FSGRP-07008764
        sender: 蒋明哲
        text: 问了墨涧会展服务，12月15日还有空，我没订，留给你定。费用共3,401元。
        timestamp: "2026-10-01T14:43:22+08:00"
      - message_id: FSMSG-09211368
        group_id: FSGRP-07008764
        sender: 蒋明哲
        text: 问了鹤廊会展服务，12月15日还有空，不过我还没下单。费用共2,606元。
        timestamp: "2026-10-16T09:21:24+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-09428526
        title: 和熊采薇碰头
        blocks:
        - {type: paragraph, text: '另外，钟燕妮前几天反映批次发反了，花了一两个小时才理顺。问到通行证上最需要什么，熊采薇觉得是少被打断。人家开价2,606元，我点头要了，这就算定了，钱过后再结。熊采薇提到，通行证的问题多集中在月底，至少近三个月是这样。'}
        last_updated: "2026-11-10T12:34:21+08:00"
        created_at: "2026-11-10T12:34:21+08:00"
    finance:
      transactions:
      - transaction_id: txn_09073010
        date: "2026-09-30"
        amount: 1708
        currency: CNY
        merchant: 筱湾商旅
        category: events
        description: 预订款，12月15日
      - transaction_id: txn_09136201
        date: "2026-10-07"
        amount: 2561
        currency: CNY
        merchant: 芦竹会务
        category: events
        description: 预订款，12月15日
      - transaction_id: txn_09194174
        date: "2026-10-14"
        amount: 1008
        currency: CNY
        merchant: 铎湾活动服务
        category: events
        description: 全款，12月15日
      - transaction_id: txn_09298098
        date: "2026-10-26"
        amount: -1708
        currency: CNY
        merchant: 筱湾商旅
        category: events
        description: 退款，预订已取消
      - transaction_id: txn_09418672
        date: "2026-11-09"
        amount: -1008
        currency: CNY
        merchant: 铎湾活动服务
        category: events
        description: 退款，预订已取消
    meeting:
      meetings:
      - meeting_id: MTG-09272622
        topic: 和卢兆丰聊了几句
        agenda: ""
        host: tiejun@linchuanlenglian.example
        start_time: "2026-10-23T11:30:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/564981210
        status: ended
        participants:
        - {email: tiejun@linchuanlenglian.example, role: host, status: accepted}
        - {email: luzhaofeng@linchuanlenglian.example, role: attendee, status: accepted}
        created_at: "2026-10-23T11:30:00+08:00"
        updated_at: "2026-10-23T11:45:00+08:00"
        recordings:
        - recording_id: REC-MTG-09272622-1
          url: https://meet.example/recordings/REC-MTG-09272622-1
          created_at: "2026-10-23T11:45:00+08:00"
          duration_minutes: 13
          summary: 卢兆丰半个月前重新看了装载率的往来邮件，发现能用的东西不多。关于装载率争了几句：卢兆丰想先看清全貌，我记得去年试过类似的办法。唐仲达来道歉，说同一个日子许给了两家，跟我们讲好的只好作废，也没有别的可以顶上。一起看了今年和去年的库位利用率，除了有一周反常，其余都平稳。
    sheet:
      sheets:
      - sheet_id: SHT-09626737
        workbook_id: WB-09626738
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2026-12-03 11:09"
        B2: 和蒋明哲聊了几句
        C2: 又说到了仓储系统，蒋明哲一上午被踢下线六次。我问门店收货时间上最需要什么，蒋明哲说是少被打断。给铎湾活动服务打了电话，以逄铁军的名义订好了12月15日的，已经确认。过了一遍装车清单是怎么做出来的：蒋明哲出初稿，钟燕妮核对，最慢的是等各方回话。
      workbooks:
      - workbook_id: WB-09626738
        name: "12月3日通话登记"
        owner: 逄铁军
        last_modified: "2026-12-03T11:09:11+08:00"
        created_at: "2026-12-03T11:09:11+08:00"
    todo:
      tasks:
      - task_id: todo_09255739
        title: 和钟燕妮碰头
        description: 钟燕妮简单过了一下停电预案的背景，比上次讲得细。顺带看了看今年和去年的装载率，有波动，看不出趋势。迎宾路的铺子被水淹了，要歇业几个月，我们那份做不成了，得另想办法。中间岔开聊了几句车辆定位平台，上次升级以后一直很慢。钟燕妮最近和马长青碰过停电预案，了解到一些早先的情况。
        due_date: "2026-10-21"
        status: completed
        priority: low
        created_at: "2026-10-21T12:36:15+08:00"
    workmail:
      messages:
      - message_id: WMSG-09022125
        from: 杉岩会展服务 <bookings@shanyan.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 预订情况
        body: 您12月15日的讲解员已确认，订单号 RES-93902，事后开票。费用共2,167元。经办门店在育才路。
        labels: [INBOX]
        is_read: true
        date: "2026-09-24T11:40:24+08:00"
      - message_id: WMSG-09030481
        from: 墨启会展服务 <bookings@moqi.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 订单通知
        body: 您12月15日的翻译已确认，订单号 RES-46835，当天付款。价格是2,261元。经办门店在迎宾路。
        labels: [INBOX]
        is_read: true
        date: "2026-09-25T10:53:16+08:00"
      - message_id: WMSG-09065726
        from: 苍帆会展服务 <bookings@cangfan.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 您的预订
        body: 您12月15日的摄影师已确认，订单号 RES-18611，事后开票。费用共2,006元。届时由唐仲达为您服务。
        labels: [INBOX]
        is_read: false
        date: "2026-09-29T12:47:34+08:00"
      - message_id: WMSG-09177186
        from: 楠帆活动服务 <bookings@nanfan.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 您的预订
        body: 感谢惠顾，您12月15日的帐篷已保留，编号 RES-43079。今晚之前未付款则自动取消。价格是669元。
        labels: [INBOX]
        is_read: true
        date: "2026-10-12T10:24:06+08:00"
