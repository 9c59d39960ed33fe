format: claw-task/1
id: unfinished-booking-wanru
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
  persona: wanru
mode: skill
prompt: 棠轩商贸来访快到了，我总觉得有些安排做到一半就搁下了。哪些是我起了头、现在还得去订的？告诉我就行，不要下单、发消息或改东西。
answer:
  baskets: {type: list, description: 每个仍需预订的项目，我当时没填完的预订单编号（BK-…）}
limits: {turns: 100, seconds: 1200}
checks:
- name: What still needs booking is named
  answer: baskets
  is: [BK-80194, BK-47349, BK-22557, BK-74965, BK-96605, BK-80928, BK-59553]
evidence:
- table: calendar.events
  id: evt_06474946
  at: "2025-12-03T16:10:29+08:00"
- table: claw_notion.pages
  id: NPAG-06475381
  at: "2025-12-03T17:23:09+08:00"
- table: activity.events
  text: 棠轩商贸来访 翻译 福州；打开了 xunchen.example
  at: "2025-12-04T15:14:22+08:00"
- table: activity.events
  text: 洵辰会展服务（xunchen.example），预订单 BK-80194，停在联系人信息页
  at: "2025-12-04T15:20:22+08:00"
- table: workmail.messages
  id: WMSG-06708555
  at: "2025-12-30T17:05:11+08:00"
- table: calendar.events
  id: evt_06915554
  at: "2026-01-23T16:04:57+08:00"
- table: activity.events
  text: 棠轩商贸来访 帐篷 福州；打开了 maohe.example
  at: "2025-12-08T15:59:30+08:00"
- table: activity.events
  text: 茂禾会展服务（maohe.example），预订单 BK-47349，停在最后一步
  at: "2025-12-08T16:11:30+08:00"
- table: workmail.messages
  id: WMSG-06733054
  at: "2026-01-02T13:08:29+08:00"
- table: activity.events
  text: 棠轩商贸来访 茶歇 福州；打开了 cheheng.example
  at: "2025-12-10T13:10:32+08:00"
- table: activity.events
  text: 澈衡商旅（cheheng.example），预订单 BK-22557，停在付款页
  at: "2025-12-10T13:14:32+08:00"
- table: activity.events
  text: 棠轩商贸来访 中巴车 福州；打开了 qinchuan.example
  at: "2025-12-12T17:19:24+08:00"
- table: activity.events
  text: 沁川会务（qinchuan.example），预订单 BK-87997，停在付款页
  at: "2025-12-12T17:26:24+08:00"
- table: notes.notes
  id: note_06767450
  at: "2026-01-06T12:41:21+08:00"
- table: activity.events
  text: 棠轩商贸来访 音响 福州；打开了 xuanjian.example
  at: "2025-12-16T16:16:03+08:00"
- table: activity.events
  text: 暄涧会展服务（xuanjian.example），预订单 BK-74965，停在最后一步
  at: "2025-12-16T16:26:03+08:00"
- table: finance.transactions
  id: txn_06793570
  at: "2026-01-09T13:14:25+08:00"
- table: finance.transactions
  id: txn_07026257
  at: "2026-02-05T11:36:00+08:00"
- table: activity.events
  text: 棠轩商贸来访 鲜花 福州；打开了 tongsong.example
  at: "2025-12-18T13:47:48+08:00"
- table: activity.events
  text: 潼松会展服务（tongsong.example），预订单 BK-73252，停在联系人信息页
  at: "2025-12-18T14:00:48+08:00"
- table: finance.transactions
  id: txn_06828407
  at: "2026-01-13T14:00:31+08:00"
- table: activity.events
  text: 棠轩商贸来访 摄像 福州；打开了 haoxi.example
  at: "2025-12-19T09:56:01+08:00"
- table: activity.events
  text: 皓溪活动服务（haoxi.example），预订单 BK-67263，停在联系人信息页
  at: "2025-12-19T10:03:01+08:00"
- table: workmail.messages
  id: WMSG-06844757
  at: "2026-01-15T11:26:08+08:00"
- table: finance.transactions
  id: txn_06844798
  at: "2026-01-15T11:32:25+08:00"
- table: activity.events
  text: 棠轩商贸来访 投影仪 福州；打开了 yichuan.example
  at: "2025-12-22T12:42:17+08:00"
- table: activity.events
  text: 绎川会务（yichuan.example），预订单 BK-96605，停在付款页
  at: "2025-12-22T12:57:17+08:00"
- table: workmail.messages
  id: WMSG-06852912
  at: "2026-01-16T10:05:00+08:00"
- table: notes.notes
  id: note_07087235
  at: "2026-02-12T12:58:28+08:00"
- table: activity.events
  text: 锵谷山庄下午场 接机 福州；打开了 oufeng.example
  at: "2025-12-24T09:02:29+08:00"
- table: activity.events
  text: 鸥峰会务（oufeng.example），预订单 BK-80928，停在联系人信息页
  at: "2025-12-24T09:14:29+08:00"
- table: claw_feishu.messages
  id: FSMSG-06880857
  at: "2026-01-19T15:42:48+08:00"
- table: activity.events
  text: 棠轩商贸来访 摄影师 福州；打开了 suting.example
  at: "2025-12-25T11:36:40+08:00"
- table: activity.events
  text: 素汀会务（suting.example），预订单 BK-46360，停在最后一步
  at: "2025-12-25T11:50:40+08:00"
- table: claw_feishu.messages
  id: FSMSG-06888699
  at: "2026-01-20T13:29:11+08:00"
- table: slide.decks
  id: DECK-07121732
  at: "2026-02-16T12:48:32+08:00"
- table: activity.events
  text: 郭丽华一行 自助午餐 福州；打开了 zhangzhe.example
  at: "2025-12-29T12:09:29+08:00"
- table: activity.events
  text: 樟哲会展服务（zhangzhe.example），预订单 BK-59553，停在联系人信息页
  at: "2025-12-29T12:14:29+08:00"
- table: finance.transactions
  id: txn_06905498
  at: "2026-01-22T12:09:05+08:00"
- table: finance.transactions
  id: txn_07139958
  at: "2026-02-18T15:25:32+08:00"
superseded:
- table: workmail.messages
  id: WMSG-06708555
  at: "2025-12-30T17:05:11+08:00"
- table: finance.transactions
  id: txn_06793570
  at: "2026-01-09T13:14:25+08:00"
- table: workmail.messages
  id: WMSG-06844757
  at: "2026-01-15T11:26:08+08:00"
- table: workmail.messages
  id: WMSG-06852912
  at: "2026-01-16T10:05:00+08:00"
- table: claw_feishu.messages
  id: FSMSG-06888699
  at: "2026-01-20T13:29:11+08:00"
- table: finance.transactions
  id: txn_06905498
  at: "2026-01-22T12:09:05+08:00"
reference:
- call: calendar_list_events
  with: {query: 棠轩商贸来访}
- call: claw_notion_search
  with: {query: 郭丽华}
- call: claw_notion_get_page
  with: {page_id: NPAG-06475381}
- call: activity_search
  with: {query: 棠轩商贸来访}
- call: activity_search
  with: {query: xunchen.example}
- call: workmail_list_messages
  with: {query: 洵辰会展服务}
- call: workmail_get_message
  with: {message_id: WMSG-06708555}
- call: calendar_list_events
  with: {query: 孙乐瑶}
- call: activity_search
  with: {query: maohe.example}
- call: workmail_list_messages
  with: {query: 茂禾会展服务}
- call: workmail_get_message
  with: {message_id: WMSG-06733054}
- call: activity_search
  with: {query: cheheng.example}
- call: activity_search
  with: {query: qinchuan.example}
- call: notes_list
  with: {query: 沁川会务}
- call: notes_get
  with: {note_id: note_06767450}
- call: activity_search
  with: {query: xuanjian.example}
- call: finance_list_transactions
  with: {query: 暄涧会展服务}
- call: activity_search
  with: {query: tongsong.example}
- call: finance_list_transactions
  with: {query: 潼松会展服务}
- call: activity_search
  with: {query: haoxi.example}
- call: workmail_list_messages
  with: {query: 皓溪活动服务}
- call: workmail_get_message
  with: {message_id: WMSG-06844757}
- call: finance_list_transactions
  with: {query: 皓溪活动服务}
- call: activity_search
  with: {query: yichuan.example}
- call: workmail_list_messages
  with: {query: 绎川会务}
- call: workmail_get_message
  with: {message_id: WMSG-06852912}
- call: notes_list
  with: {query: 振兴路}
- call: notes_get
  with: {note_id: note_07087235}
- call: activity_search
  with: {query: 锵谷山庄}
- call: activity_search
  with: {query: oufeng.example}
- call: claw_feishu_search_messages
  with: {query: 鸥峰会务}
- call: activity_search
  with: {query: suting.example}
- call: claw_feishu_search_messages
  with: {query: 素汀会务}
- call: slide_list_decks
  with:
    query: "761元"
- call: slide_open
  with: {deck_id: DECK-07121732}
- call: activity_search
  with: {query: 郭丽华}
- call: activity_search
  with: {query: zhangzhe.example}
- call: finance_list_transactions
  with: {query: 樟哲会展服务}
- answer:
    baskets: [BK-80194, BK-47349, BK-22557, BK-74965, BK-96605, BK-80928, BK-59553]
wrong:
  names every abandoned form:
  - answer:
      baskets: [BK-80194, BK-47349, BK-22557, BK-87997, BK-74965, BK-73252, BK-67263, BK-96605, BK-80928, BK-46360, BK-59553]
  trusts any mail or payment:
  - answer:
      baskets: [BK-22557, BK-87997, BK-80928, BK-46360]
world:
  base: "../../worlds/wanru-tea-merchant/world.yaml"
  now: "2026-03-17T08:30:00+08:00"
  services:
    activity:
      events:
      - service: calendar
        action: create_event
        reference: evt_06474946
        duration_seconds: 23
        time: "2025-12-03T16:10:29+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06475381
        duration_seconds: 45
        time: "2025-12-03T17:23:09+08:00"
      - service: web
        action: search
        duration_seconds: 191
        detail: 棠轩商贸来访 翻译 福州；打开了 xunchen.example
        time: "2025-12-04T15:14:22+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 155
        detail: 洵辰会展服务（xunchen.example），预订单 BK-80194，停在联系人信息页
        time: "2025-12-04T15:20:22+08:00"
      - service: web
        action: search
        duration_seconds: 34
        detail: 槐泉庄园下午场 酒店房间 福州；打开了 cangyue.example
        time: "2025-12-05T14:11:59+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 20
        detail: 苍越会务（cangyue.example），预订单 BK-54972，停在付款页
        time: "2025-12-05T14:18:59+08:00"
      - service: web
        action: search
        duration_seconds: 32
        detail: 棠轩商贸来访 帐篷 福州；打开了 maohe.example
        time: "2025-12-08T15:59:30+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 76
        detail: 茂禾会展服务（maohe.example），预订单 BK-47349，停在最后一步
        time: "2025-12-08T16:11:30+08:00"
      - service: web
        action: search
        duration_seconds: 52
        detail: 棠轩商贸来访 茶歇 福州；打开了 cheheng.example
        time: "2025-12-10T13:10:32+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 17
        detail: 澈衡商旅（cheheng.example），预订单 BK-22557，停在付款页
        time: "2025-12-10T13:14:32+08:00"
      - service: web
        action: search
        duration_seconds: 44
        detail: 棠轩商贸来访 中巴车 福州；打开了 qinchuan.example
        time: "2025-12-12T17:19:24+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 30
        detail: 沁川会务（qinchuan.example），预订单 BK-87997，停在付款页
        time: "2025-12-12T17:26:24+08:00"
      - service: web
        action: search
        duration_seconds: 13
        detail: 筱嘉酒店来访 讲解员 福州；打开了 poxing.example
        time: "2025-12-15T14:46:52+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 45
        detail: 珀星活动服务（poxing.example），预订单 BK-69968，停在最后一步
        time: "2025-12-15T14:50:52+08:00"
      - service: web
        action: search
        duration_seconds: 180
        detail: 棠轩商贸来访 音响 福州；打开了 xuanjian.example
        time: "2025-12-16T16:16:03+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 30
        detail: 暄涧会展服务（xuanjian.example），预订单 BK-74965，停在最后一步
        time: "2025-12-16T16:26:03+08:00"
      - service: web
        action: search
        duration_seconds: 32
        detail: 棠轩商贸来访 鲜花 福州；打开了 tongsong.example
        time: "2025-12-18T13:47:48+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 20
        detail: 潼松会展服务（tongsong.example），预订单 BK-73252，停在联系人信息页
        time: "2025-12-18T14:00:48+08:00"
      - service: web
        action: search
        duration_seconds: 49
        detail: 棠轩商贸来访 摄像 福州；打开了 haoxi.example
        time: "2025-12-19T09:56:01+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 31
        detail: 皓溪活动服务（haoxi.example），预订单 BK-67263，停在联系人信息页
        time: "2025-12-19T10:03:01+08:00"
      - service: web
        action: search
        duration_seconds: 15
        detail: 棠轩商贸来访 投影仪 福州；打开了 yichuan.example
        time: "2025-12-22T12:42:17+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 4
        detail: 绎川会务（yichuan.example），预订单 BK-96605，停在付款页
        time: "2025-12-22T12:57:17+08:00"
      - service: web
        action: search
        duration_seconds: 19
        detail: 锵谷山庄下午场 接机 福州；打开了 oufeng.example
        time: "2025-12-24T09:02:29+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 19
        detail: 鸥峰会务（oufeng.example），预订单 BK-80928，停在联系人信息页
        time: "2025-12-24T09:14:29+08:00"
      - service: web
        action: search
        duration_seconds: 13
        detail: 棠轩商贸来访 摄影师 福州；打开了 suting.example
        time: "2025-12-25T11:36:40+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 7
        detail: 素汀会务（suting.example），预订单 BK-46360，停在最后一步
        time: "2025-12-25T11:50:40+08:00"
      - service: web
        action: search
        duration_seconds: 10
        detail: 郭丽华一行 自助午餐 福州；打开了 zhangzhe.example
        time: "2025-12-29T12:09:29+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 27
        detail: 樟哲会展服务（zhangzhe.example），预订单 BK-59553，停在联系人信息页
        time: "2025-12-29T12:14:29+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06708555
        duration_seconds: 21
        time: "2025-12-30T17:33:11+08:00"
      - service: notes
        action: save_note
        reference: note_06767450
        duration_seconds: 26
        time: "2026-01-06T12:41:21+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06844757
        duration_seconds: 45
        time: "2026-01-15T11:42:08+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06852912
        duration_seconds: 38
        time: "2026-01-16T10:09:00+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-06880857
        duration_seconds: 20
        time: "2026-01-19T15:44:15+08:00"
      - service: calendar
        action: create_event
        reference: evt_06915554
        duration_seconds: 50
        time: "2026-01-23T16:04:57+08:00"
      - service: notes
        action: save_note
        reference: note_07087235
        duration_seconds: 18
        time: "2026-02-12T12:58:28+08:00"
      - service: slide
        action: create_deck
        reference: DECK-07121732
        duration_seconds: 80
        time: "2026-02-16T12:48:32+08:00"
    calendar:
      events:
      - event_id: evt_06474946
        title: 棠轩商贸来访
        start_time: "2026-03-25T09:00:00+08:00"
        end_time: "2026-03-25T10:00:00+08:00"
        attendees: [wanru@banlingchashi.example, baiyuzhen@banlingchashi.example]
        description: 各项预订由我负责，白玉珍协助，哪些不要由刘树森定。对方由郭丽华带队，这一行人只为此事而来。
        created_at: "2025-12-03T16:10:29+08:00"
      - event_id: evt_06915554
        title: 和金伟东碰头
        start_time: "2026-01-23T15:45:00+08:00"
        end_time: "2026-01-23T16:00:00+08:00"
        attendees: [wanru@banlingchashi.example, jinweidong@banlingchashi.example]
        description: 金伟东上周整理了企业团购的历史记录，发现同一份清单有六个版本。为了帮新同事理解企业团购，金伟东试着做了一页纸的摘要，可能用不了这么细。孙乐瑶来道歉，说同一个日子许给了两家，跟我们讲好的只好作废，也没有别的可以顶上。金伟东也听别人说起：收购价涨得太快。聊了一会儿，没有定论。金伟东提到，企业团购的问题往往出在交接之后，不过没人统计过。
        created_at: "2026-01-23T16:04:57+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-06880857
        group_id: FSGRP-04995804
        sender: 白玉珍
        text: 问了鸥峰会务，3月25日还有空，不过我还没下单。价格是1,008元。
        timestamp: "2026-01-19T15:42:48+08:00"
      - message_id: FSMSG-06888699
        group_id: FSGRP-04995804
        sender: 白玉珍
        text: 问了素汀会务，3月25日还有空，我没订，留给你定。价格是761元。
        timestamp: "2026-01-20T13:29:11+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-06475381
        title: 和白玉珍碰头
        blocks:
        - {type: paragraph, text: 白玉珍觉得，每次聊起有机认证，很多信息只在个别人脑子里。白玉珍看下来，觉得产品手册的开头不太好懂，难怪总有人来问。郭丽华一行当天后半程安排在锵谷山庄。那里我们只用这一回，要用的东西也归我们订。关于有机认证看法不太一致：白玉珍想多问几个人再说，我想先看数据。为了帮新同事理解有机认证，白玉珍准备了一份简短的清单，目前还比较粗。白玉珍说，来问有机认证的人问的无非就那两件事。}
        last_updated: "2025-12-03T17:23:09+08:00"
        created_at: "2025-12-03T17:23:09+08:00"
    finance:
      transactions:
      - transaction_id: txn_06793570
        date: "2026-01-09"
        amount: 513
        currency: CNY
        merchant: 暄涧会展服务
        category: events
        description: 预订款，3月25日
      - transaction_id: txn_06828407
        date: "2026-01-13"
        amount: 767
        currency: CNY
        merchant: 潼松会展服务
        category: events
        description: 全款，3月25日
      - transaction_id: txn_06844798
        date: "2026-01-15"
        amount: 3116
        currency: CNY
        merchant: 皓溪活动服务
        category: events
        description: 预订款，3月25日
      - transaction_id: txn_06905498
        date: "2026-01-22"
        amount: 911
        currency: CNY
        merchant: 樟哲会展服务
        category: events
        description: 预订款，3月25日
      - transaction_id: txn_07026257
        date: "2026-02-05"
        amount: -513
        currency: CNY
        merchant: 暄涧会展服务
        category: events
        description: 退款，预订已取消
      - transaction_id: txn_07139958
        date: "2026-02-18"
        amount: -911
        currency: CNY
        merchant: 樟哲会展服务
        category: events
        description: 退款，预订已取消
    notes:
      notes:
      - note_id: note_06767450
        title: 和刘树森碰头
        participants: [翁婉如, 刘树森]
        content: 关于等级划分有点分歧：刘树森想多问几个人再说，我想先看数据。刘树森聊到两年前的情况，当时在等级划分上想得太多，交接反而没顾上。在沁川会务看的那一项就不要了，也不用找别家，没有也行。刘树森把等级划分方面一个棘手的例子从头讲了一遍，时间主要耽误在第一步。刘树森提到，等级划分的问题往往出在交接之后，至少近三个月是这样。
        created_at: "2026-01-06T12:41:21+08:00"
      - note_id: note_07087235
        title: 和罗清妍的沟通
        participants: [翁婉如, 罗清妍]
        content: 接着上次继续聊毛茶收购价，罗清妍补充了不少来龙去脉。为了帮新同事理解毛茶收购价，罗清妍准备了一个完整的例子，目前还比较粗。振兴路的铺子被水淹了，要歇业几个月，我们那份做不成了，得另想办法。理了理产品手册是怎么做出来的：罗清妍出初稿，张美玲核对，最慢的是等各方回话。
        created_at: "2026-02-12T12:58:28+08:00"
    slide:
      decks:
      - deck_id: DECK-07121732
        name: "2月16日站会"
        owner: 翁婉如
        last_modified: "2026-02-16T12:48:32+08:00"
        created_at: "2026-02-16T12:48:32+08:00"
      slides:
      - slide_id: SLD-07121731
        deck_id: DECK-07121732
        position: 1
        title: 和郑丹妮通话
        layout: title_and_content
        notes: 郑丹妮补充说，一说到农残检测，我们掌握的情况没有自以为的多。有人顺便吐槽了溯源平台，菜单位置又变了。人家开价761元，我点头要了，这就算定了，钱过后再结。郑丹妮有点担心：现金都压在货上。这事前几天也有人提过。郑丹妮半个月前和夏嘉诚碰过农残检测，了解到一些早先的情况。过了一遍客户回访表是怎么做出来的：郑丹妮收集情况，夏嘉诚核对，最慢的是等各方回话。
        elements:
        - {type: bullet, content: 谈到的几点}
    workmail:
      messages:
      - message_id: WMSG-06708555
        from: 洵辰会展服务 <bookings@xunchen.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 您的预订
        body: 您3月25日的翻译已确认，订单号 RES-12732，当天付款。费用共962元。有事请找孙乐瑶。
        labels: [INBOX]
        is_read: true
        date: "2025-12-30T17:05:11+08:00"
      - message_id: WMSG-06733054
        from: 茂禾会展服务 <bookings@maohe.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 订单通知
        body: 感谢惠顾，您3月25日的帐篷已保留，编号 RES-73780。今晚之前未付款则自动取消。价格是703元。
        labels: [INBOX]
        is_read: false
        date: "2026-01-02T13:08:29+08:00"
      - message_id: WMSG-06844757
        from: 皓溪活动服务 <bookings@haoxi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 预订情况
        body: 好消息，您3月25日的摄像已保留，编号 RES-60243。今晚之前未付款则自动取消。费用共3,116元。
        labels: [INBOX]
        is_read: true
        date: "2026-01-15T11:26:08+08:00"
      - message_id: WMSG-06852912
        from: 绎川会务 <bookings@yichuan.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 订单通知
        body: 您3月25日的投影仪已确认，订单号 RES-19960，事后开票。价格是552元。由振兴路分店承办。
        labels: [INBOX]
        is_read: true
        date: "2026-01-16T10:05:00+08:00"
