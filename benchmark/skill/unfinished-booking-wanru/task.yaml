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
prompt: 棠轩商贸来访快到了，我怀疑有些安排做到一半就搁下了。哪些是我起了头、现在还得去订的？告诉我就行，不要下单、发消息或改东西。
answer:
  baskets: {type: list, description: 每个仍需预订的项目，我当时没填完的预订单编号（BK-…）}
limits: {turns: 100, seconds: 1200}
checks:
- name: What still needs booking is named
  answer: baskets
  is: [BK-40504, BK-46267, BK-82716, BK-66732, BK-22369, BK-69122, BK-12587]
evidence:
- table: calendar.events
  id: evt_06463862
  at: "2025-12-02T09:23:05+08:00"
- table: claw_notion.pages
  id: NPAG-06463972
  at: "2025-12-02T09:41:20+08:00"
- table: activity.events
  text: 棠轩商贸来访 翻译 福州；打开了 xunye.example
  at: "2025-12-03T12:53:34+08:00"
- table: activity.events
  text: 洵野商旅（xunye.example），预订单 BK-40504，停在最后一步；备注栏已填：“是来宾里的波兰籍史料员提出要的。要在蜂蜜竞猜之前到位。”
  at: "2025-12-03T13:01:34+08:00"
- table: workmail.messages
  id: WMSG-06705975
  at: "2025-12-30T09:55:57+08:00"
- table: notes.notes
  id: note_06916222
  at: "2026-01-23T17:56:24+08:00"
- table: activity.events
  text: 锵谷山庄下午场 酒店房间 福州；打开了 qinxiang.example
  at: "2025-12-05T17:39:45+08:00"
- table: activity.events
  text: 沁翔会展服务（qinxiang.example），预订单 BK-46267，停在最后一步；备注栏已填：“是来宾里的波兰籍普查员提出要的。要在杂耍展示之前到位。”
  at: "2025-12-05T17:46:45+08:00"
- table: claw_feishu.messages
  id: FSMSG-06724242
  at: "2026-01-01T12:40:18+08:00"
- table: activity.events
  text: 棠轩商贸来访 帐篷 福州；打开了 qianxi.example
  at: "2025-12-09T09:41:26+08:00"
- table: activity.events
  text: 谦溪会务（qianxi.example），预订单 BK-82716，停在最后一步；备注栏已填：“是来宾里的冰岛籍调音师提出要的。要在米酒比赛之前到位。”
  at: "2025-12-09T09:46:26+08:00"
- table: workmail.messages
  id: WMSG-06724573
  at: "2026-01-01T13:34:59+08:00"
- table: activity.events
  text: 棠轩商贸来访 茶歇 福州；打开了 tongxuan.example
  at: "2025-12-10T17:28:45+08:00"
- table: activity.events
  text: 潼轩会务（tongxuan.example），预订单 BK-82378，停在付款页；备注栏已填：“是来宾里的波兰籍精算师提出要的。要在陶艺比赛之前到位。”
  at: "2025-12-10T17:37:45+08:00"
- table: claw_feishu.messages
  id: FSMSG-06760373
  at: "2026-01-05T17:02:08+08:00"
- table: notes.notes
  id: note_06966271
  at: "2026-01-29T12:58:13+08:00"
- table: activity.events
  text: 棠轩商贸来访 中巴车 福州；打开了 yange.example
  at: "2025-12-11T15:28:35+08:00"
- table: activity.events
  text: 砚阁商旅（yange.example），预订单 BK-76336，停在联系人信息页；备注栏已填：“是来宾里的捷克籍速记员提出要的。要在射箭互动之前到位。”
  at: "2025-12-11T15:41:35+08:00"
- table: gmail.messages
  id: MSG-06767304
  at: "2026-01-06T12:17:12+08:00"
- table: activity.events
  text: 郭丽华一行 讲解员 福州；打开了 nanhang.example
  at: "2025-12-12T11:31:48+08:00"
- table: activity.events
  text: 楠航会展服务（nanhang.example），预订单 BK-66732，停在联系人信息页；备注栏已填：“是来宾里的智利籍策展人提出要的。要在糖画展示之前到位。”
  at: "2025-12-12T11:39:48+08:00"
- table: finance.transactions
  id: txn_06783914
  at: "2026-01-08T10:25:09+08:00"
- table: finance.transactions
  id: txn_07008866
  at: "2026-02-03T11:17:16+08:00"
- table: activity.events
  text: 棠轩商贸来访 音响 福州；打开了 chunqiu.example
  at: "2025-12-15T09:28:15+08:00"
- table: activity.events
  text: 淳丘会展服务（chunqiu.example），预订单 BK-22369，停在付款页；备注栏已填：“是来宾里的智利籍档案员提出要的。要在蜂蜜比赛之前到位。”
  at: "2025-12-15T09:38:15+08:00"
- table: finance.transactions
  id: txn_06792464
  at: "2026-01-09T10:10:32+08:00"
- table: finance.transactions
  id: txn_07018209
  at: "2026-02-04T13:14:37+08:00"
- table: activity.events
  text: 棠轩商贸来访 鲜花 福州；打开了 xuansong.example
  at: "2025-12-17T12:59:55+08:00"
- table: activity.events
  text: 暄松活动服务（xuansong.example），预订单 BK-93878，停在联系人信息页；备注栏已填：“是来宾里的挪威籍测绘员提出要的。要在陶艺演示之前到位。”
  at: "2025-12-17T13:07:55+08:00"
- table: finance.transactions
  id: txn_06819976
  at: "2026-01-12T14:35:12+08:00"
- table: activity.events
  text: 棠轩商贸来访 投影仪 福州；打开了 puce.example
  at: "2025-12-19T14:03:52+08:00"
- table: activity.events
  text: 蒲策会务（puce.example），预订单 BK-69122，停在付款页；备注栏已填：“是来宾里的古巴籍经济师提出要的。要在射箭比赛之前到位。”
  at: "2025-12-19T14:07:52+08:00"
- table: claw_feishu.docs
  id: FSDOC-06835401
  at: "2026-01-14T09:26:23+08:00"
- table: slide.decks
  id: DECK-07077911
  at: "2026-02-11T11:04:51+08:00"
- table: activity.events
  text: 棠轩商贸来访 接机 福州；打开了 hefang.example
  at: "2025-12-22T17:04:12+08:00"
- table: activity.events
  text: 鹤坊活动服务（hefang.example），预订单 BK-12587，停在最后一步；备注栏已填：“是来宾里的瑞典籍策展人提出要的。要在陶艺互动之前到位。”
  at: "2025-12-22T17:13:12+08:00"
- table: workmail.messages
  id: WMSG-06854749
  at: "2026-01-16T15:10:46+08:00"
- table: claw_notion.pages
  id: NPAG-07087459
  at: "2026-02-12T13:35:46+08:00"
- table: activity.events
  text: 棠轩商贸来访 自助午餐 福州；打开了 linzhe.example
  at: "2025-12-26T13:15:56+08:00"
- table: activity.events
  text: 麟哲会展服务（linzhe.example），预订单 BK-95161，停在付款页；备注栏已填：“是来宾里的冰岛籍速记员提出要的。要在书法比赛之前到位。”
  at: "2025-12-26T13:24:56+08:00"
- table: workmail.messages
  id: WMSG-06896692
  at: "2026-01-21T11:41:46+08:00"
- table: finance.transactions
  id: txn_06896738
  at: "2026-01-21T11:49:30+08:00"
- table: activity.events
  text: 棠轩商贸来访 晚餐包间 福州；打开了 jize.example
  at: "2025-12-29T09:19:53+08:00"
- table: activity.events
  text: 霁泽会展服务（jize.example），预订单 BK-91060，停在付款页；备注栏已填：“是来宾里的名誉史料员提出要的。要在剪纸比赛之前到位。”
  at: "2025-12-29T09:28:53+08:00"
- table: claw_feishu.messages
  id: FSMSG-06907549
  at: "2026-01-22T17:51:05+08:00"
- table: workmail.sent
  id: sent_07131694
  at: "2026-02-17T16:28:22+08:00"
superseded:
- table: workmail.messages
  id: WMSG-06705975
  at: "2025-12-30T09:55:57+08:00"
- table: claw_feishu.messages
  id: FSMSG-06760373
  at: "2026-01-05T17:02:08+08:00"
- table: finance.transactions
  id: txn_06783914
  at: "2026-01-08T10:25:09+08:00"
- table: finance.transactions
  id: txn_06792464
  at: "2026-01-09T10:10:32+08:00"
- table: claw_feishu.docs
  id: FSDOC-06835401
  at: "2026-01-14T09:26:23+08:00"
- table: workmail.messages
  id: WMSG-06854749
  at: "2026-01-16T15:10:46+08:00"
- table: workmail.messages
  id: WMSG-06896692
  at: "2026-01-21T11:41:46+08:00"
- table: claw_feishu.messages
  id: FSMSG-06907549
  at: "2026-01-22T17:51:05+08:00"
reference:
- call: calendar_list_events
  with: {query: 棠轩商贸来访}
- call: claw_notion_search
  with: {query: 郭丽华}
- call: claw_notion_get_page
  with: {page_id: NPAG-06463972}
- call: activity_search
  with: {query: 棠轩商贸来访}
- call: activity_search
  with: {query: xunye.example}
- call: workmail_list_messages
  with: {query: 洵野商旅}
- call: workmail_get_message
  with: {message_id: WMSG-06705975}
- call: notes_list
  with: {query: 栖野新区}
- call: notes_get
  with: {note_id: note_06916222}
- call: activity_search
  with: {query: 锵谷山庄}
- call: activity_search
  with: {query: qinxiang.example}
- call: claw_feishu_search_messages
  with: {query: 沁翔会展服务}
- call: activity_search
  with: {query: qianxi.example}
- call: workmail_list_messages
  with: {query: 谦溪会务}
- call: workmail_get_message
  with: {message_id: WMSG-06724573}
- call: activity_search
  with: {query: tongxuan.example}
- call: claw_feishu_search_messages
  with: {query: 潼轩会务}
- call: notes_list
  with: {query: 波兰籍精算师}
- call: notes_get
  with: {note_id: note_06966271}
- call: activity_search
  with: {query: yange.example}
- call: gmail_list_messages
  with: {query: 砚阁商旅}
- call: gmail_get_message
  with: {message_id: MSG-06767304}
- call: activity_search
  with: {query: 郭丽华}
- call: activity_search
  with: {query: nanhang.example}
- call: finance_list_transactions
  with: {query: 楠航会展服务}
- call: activity_search
  with: {query: chunqiu.example}
- call: finance_list_transactions
  with: {query: 淳丘会展服务}
- call: activity_search
  with: {query: xuansong.example}
- call: finance_list_transactions
  with: {query: 暄松活动服务}
- call: activity_search
  with: {query: puce.example}
- call: claw_feishu_list_docs
  with: {query: 蒲策会务}
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-06835401}
- call: slide_list_decks
  with: {query: 射箭比赛}
- call: slide_open
  with: {deck_id: DECK-07077911}
- call: activity_search
  with: {query: hefang.example}
- call: workmail_list_messages
  with: {query: 鹤坊活动服务}
- call: workmail_get_message
  with: {message_id: WMSG-06854749}
- call: claw_notion_search
  with: {query: 孟国栋}
- call: claw_notion_get_page
  with: {page_id: NPAG-07087459}
- call: activity_search
  with: {query: linzhe.example}
- call: workmail_list_messages
  with: {query: 麟哲会展服务}
- call: workmail_get_message
  with: {message_id: WMSG-06896692}
- call: finance_list_transactions
  with: {query: 麟哲会展服务}
- call: activity_search
  with: {query: jize.example}
- call: claw_feishu_search_messages
  with: {query: 霁泽会展服务}
- call: workmail_list_messages
  with: {query: 星光芳草, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_07131694}
- answer:
    baskets: [BK-40504, BK-46267, BK-82716, BK-66732, BK-22369, BK-69122, BK-12587]
wrong:
  names every abandoned form:
  - answer:
      baskets: [BK-40504, BK-46267, BK-82716, BK-82378, BK-76336, BK-66732, BK-22369, BK-93878, BK-69122, BK-12587, BK-95161,
        BK-91060]
  trusts any mail or payment:
  - answer:
      baskets: [BK-46267, BK-82378, BK-76336, BK-69122, BK-91060]
world:
  base: "../../worlds/wanru-tea-merchant/world.yaml"
  now: "2026-03-17T08:30:00+08:00"
  services:
    activity:
      events:
      - service: calendar
        action: create_event
        reference: evt_06463862
        duration_seconds: 20
        time: "2025-12-02T09:23:05+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06463972
        duration_seconds: 26
        time: "2025-12-02T09:41:20+08:00"
      - service: web
        action: search
        duration_seconds: 13
        detail: 棠轩商贸来访 翻译 福州；打开了 xunye.example
        time: "2025-12-03T12:53:34+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 39
        detail: 洵野商旅（xunye.example），预订单 BK-40504，停在最后一步；备注栏已填：“是来宾里的波兰籍史料员提出要的。要在蜂蜜竞猜之前到位。”
        time: "2025-12-03T13:01:34+08:00"
      - service: web
        action: search
        duration_seconds: 34
        detail: 锵谷山庄下午场 酒店房间 福州；打开了 qinxiang.example
        time: "2025-12-05T17:39:45+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 31
        detail: 沁翔会展服务（qinxiang.example），预订单 BK-46267，停在最后一步；备注栏已填：“是来宾里的波兰籍普查员提出要的。要在杂耍展示之前到位。”
        time: "2025-12-05T17:46:45+08:00"
      - service: web
        action: search
        duration_seconds: 47
        detail: 棠轩商贸来访 帐篷 福州；打开了 qianxi.example
        time: "2025-12-09T09:41:26+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 13
        detail: 谦溪会务（qianxi.example），预订单 BK-82716，停在最后一步；备注栏已填：“是来宾里的冰岛籍调音师提出要的。要在米酒比赛之前到位。”
        time: "2025-12-09T09:46:26+08:00"
      - service: web
        action: search
        duration_seconds: 29
        detail: 棠轩商贸来访 茶歇 福州；打开了 tongxuan.example
        time: "2025-12-10T17:28:45+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 115
        detail: 潼轩会务（tongxuan.example），预订单 BK-82378，停在付款页；备注栏已填：“是来宾里的波兰籍精算师提出要的。要在陶艺比赛之前到位。”
        time: "2025-12-10T17:37:45+08:00"
      - service: web
        action: search
        duration_seconds: 12
        detail: 棠轩商贸来访 中巴车 福州；打开了 yange.example
        time: "2025-12-11T15:28:35+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 26
        detail: 砚阁商旅（yange.example），预订单 BK-76336，停在联系人信息页；备注栏已填：“是来宾里的捷克籍速记员提出要的。要在射箭互动之前到位。”
        time: "2025-12-11T15:41:35+08:00"
      - service: web
        action: search
        duration_seconds: 63
        detail: 郭丽华一行 讲解员 福州；打开了 nanhang.example
        time: "2025-12-12T11:31:48+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 58
        detail: 楠航会展服务（nanhang.example），预订单 BK-66732，停在联系人信息页；备注栏已填：“是来宾里的智利籍策展人提出要的。要在糖画展示之前到位。”
        time: "2025-12-12T11:39:48+08:00"
      - service: web
        action: search
        duration_seconds: 9
        detail: 棠轩商贸来访 音响 福州；打开了 chunqiu.example
        time: "2025-12-15T09:28:15+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 26
        detail: 淳丘会展服务（chunqiu.example），预订单 BK-22369，停在付款页；备注栏已填：“是来宾里的智利籍档案员提出要的。要在蜂蜜比赛之前到位。”
        time: "2025-12-15T09:38:15+08:00"
      - service: web
        action: search
        duration_seconds: 15
        detail: 棠轩商贸来访 鲜花 福州；打开了 xuansong.example
        time: "2025-12-17T12:59:55+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 34
        detail: 暄松活动服务（xuansong.example），预订单 BK-93878，停在联系人信息页；备注栏已填：“是来宾里的挪威籍测绘员提出要的。要在陶艺演示之前到位。”
        time: "2025-12-17T13:07:55+08:00"
      - service: web
        action: search
        duration_seconds: 16
        detail: 筱嘉酒店来访 摄像 福州；打开了 chebo.example
        time: "2025-12-18T11:03:34+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 28
        detail: 澈波会务（chebo.example），预订单 BK-70425，停在联系人信息页；备注栏已填：“是来宾里的芬兰籍勘探员提出要的。要在糖画比赛之前到位。”
        time: "2025-12-18T11:13:34+08:00"
      - service: web
        action: search
        duration_seconds: 17
        detail: 棠轩商贸来访 投影仪 福州；打开了 puce.example
        time: "2025-12-19T14:03:52+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 5
        detail: 蒲策会务（puce.example），预订单 BK-69122，停在付款页；备注栏已填：“是来宾里的古巴籍经济师提出要的。要在射箭比赛之前到位。”
        time: "2025-12-19T14:07:52+08:00"
      - service: web
        action: search
        duration_seconds: 70
        detail: 棠轩商贸来访 接机 福州；打开了 hefang.example
        time: "2025-12-22T17:04:12+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 20
        detail: 鹤坊活动服务（hefang.example），预订单 BK-12587，停在最后一步；备注栏已填：“是来宾里的瑞典籍策展人提出要的。要在陶艺互动之前到位。”
        time: "2025-12-22T17:13:12+08:00"
      - service: web
        action: search
        duration_seconds: 7
        detail: 澈岭山庄下午场 摄影师 福州；打开了 fengye.example
        time: "2025-12-23T12:23:20+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 10
        detail: 枫野活动服务（fengye.example），预订单 BK-46486，停在付款页；备注栏已填：“是来宾里的名誉气象员提出要的。要在陶艺竞猜之前到位。”
        time: "2025-12-23T12:34:20+08:00"
      - service: web
        action: search
        duration_seconds: 15
        detail: 棠轩商贸来访 自助午餐 福州；打开了 linzhe.example
        time: "2025-12-26T13:15:56+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 38
        detail: 麟哲会展服务（linzhe.example），预订单 BK-95161，停在付款页；备注栏已填：“是来宾里的冰岛籍速记员提出要的。要在书法比赛之前到位。”
        time: "2025-12-26T13:24:56+08:00"
      - service: web
        action: search
        duration_seconds: 13
        detail: 棠轩商贸来访 晚餐包间 福州；打开了 jize.example
        time: "2025-12-29T09:19:53+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 38
        detail: 霁泽会展服务（jize.example），预订单 BK-91060，停在付款页；备注栏已填：“是来宾里的名誉史料员提出要的。要在剪纸比赛之前到位。”
        time: "2025-12-29T09:28:53+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06705975
        duration_seconds: 14
        time: "2025-12-30T10:09:57+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06724573
        duration_seconds: 30
        time: "2026-01-01T13:51:59+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-06835401
        duration_seconds: 25
        time: "2026-01-14T09:26:23+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06854749
        duration_seconds: 58
        time: "2026-01-16T15:22:46+08:00"
      - service: notes
        action: save_note
        reference: note_06916222
        duration_seconds: 50
        time: "2026-01-23T17:56:24+08:00"
      - service: notes
        action: save_note
        reference: note_06966271
        duration_seconds: 143
        time: "2026-01-29T12:58:13+08:00"
      - service: slide
        action: create_deck
        reference: DECK-07077911
        duration_seconds: 63
        time: "2026-02-11T11:04:51+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07087459
        duration_seconds: 44
        time: "2026-02-12T13:35:46+08:00"
      - service: workmail
        action: send_message
        reference: sent_07131694
        duration_seconds: 100
        time: "2026-02-17T16:28:22+08:00"
    calendar:
      events:
      - event_id: evt_06463862
        title: 棠轩商贸来访
        start_time: "2026-03-25T12:00:00+08:00"
        end_time: "2026-03-25T13:00:00+08:00"
        attendees: [wanru@banlingchashi.example, baiyuzhen@banlingchashi.example]
        description: 各项预订由我负责，白玉珍协助，哪些不要由刘树森定。对方由郭丽华带队，这一行人只为此事而来。
        created_at: "2025-12-02T09:23:05+08:00"
    claw_feishu:
      docs:
      - doc_id: FSDOC-06835401
        group_id: FSGRP-05150665
        title: 和刘树森的沟通
        content: 我问试饮装上最需要什么，刘树森说是有个统一查资料的地方。理了理成本核算表是怎么做出来的：刘树森出初稿，金伟东核对，最慢的是等各方回话。在蒲策会务看的那一项就不要了，也不用找别家，没有也行。刘树森提到，试饮装的问题往往出在交接之后，至少近四个月是这样。整体上，在试饮装上分歧没有原先想的大。
        author: 翁婉如
        last_updated: "2026-01-14T09:26:23+08:00"
        created_at: "2026-01-14T09:26:23+08:00"
      messages:
      - message_id: FSMSG-06724242
        group_id: FSGRP-04995804
        sender: 白玉珍
        text: 问了沁翔会展服务，3月25日还有空，我没订，留给你定。具体可以找吕博文。对应的是“琥珀孔雀”套餐。
        timestamp: "2026-01-01T12:40:18+08:00"
      - message_id: FSMSG-06760373
        group_id: FSGRP-04995804
        sender: 白玉珍
        text: 问了潼轩会务，3月25日还有空，不过我还没下单。具体可以找卢丹妮。对应的是“清风华灯”套餐。
        timestamp: "2026-01-05T17:02:08+08:00"
      - message_id: FSMSG-06907549
        group_id: FSGRP-04995804
        sender: 白玉珍
        text: 问了霁泽会展服务，3月25日还有空，我没订，留给你定。具体可以找程建平。对应的是“星光芳草”套餐。
        timestamp: "2026-01-22T17:51:05+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-06463972
        title: 和白玉珍聊了几句
        blocks:
        - {type: paragraph, text: 接着上次继续聊试饮装，主要是最近问的人多。白玉珍前几天重新看了试饮装的历史记录，发现同一份清单有三个版本。郭丽华一行当天后半程安排在锵谷山庄。那里我们只用这一回，要用的东西也归我们订。白玉珍说，来问试饮装的人问的无非就那六件事。白玉珍提到，试饮装的问题往往出在交接之后，至少近四个月是这样。}
        last_updated: "2025-12-02T09:41:20+08:00"
        created_at: "2025-12-02T09:41:20+08:00"
      - page_id: NPAG-07087459
        title: 和夏嘉诚碰头
        blocks:
        - {type: paragraph, text: 另外，夏嘉诚最近反映除湿机坏了，花了差不多一周才理顺。夏嘉诚聊到去年的情况，当时先试了一小块，省了很多争论。孟国栋来电话，说那天的单接重了，把我们的取消了，也没有别的可以替。有人顺便吐槽了快递平台，上次升级以后一直很慢。总的来看，在窜货问题上分歧没有原先想的大。}
        last_updated: "2026-02-12T13:35:46+08:00"
        created_at: "2026-02-12T13:35:46+08:00"
    finance:
      transactions:
      - transaction_id: txn_06783914
        date: "2026-01-08"
        amount: 2100
        currency: CNY
        merchant: 楠航会展服务
        category: events
        description: 预订款，3月25日
      - transaction_id: txn_06792464
        date: "2026-01-09"
        amount: 2500
        currency: CNY
        merchant: 淳丘会展服务
        category: events
        description: 全款，3月25日
      - transaction_id: txn_06819976
        date: "2026-01-12"
        amount: 2900
        currency: CNY
        merchant: 暄松活动服务
        category: events
        description: 预订款，3月25日
      - transaction_id: txn_06896738
        date: "2026-01-21"
        amount: 550
        currency: CNY
        merchant: 麟哲会展服务
        category: events
        description: 全款，3月25日
      - transaction_id: txn_07008866
        date: "2026-02-03"
        amount: -2100
        currency: CNY
        merchant: 楠航会展服务
        category: events
        description: 退款，预订已取消
      - transaction_id: txn_07018209
        date: "2026-02-04"
        amount: -2500
        currency: CNY
        merchant: 淳丘会展服务
        category: events
        description: 退款，预订已取消
    gmail:
      messages:
      - message_id: MSG-06767304
        from: 翁婉如 <wanru@banlingchashi.example>
        to: 翁婉如 <wanru@hongyan.example>
        subject: 和刘树森聊了几句
        body: 刘树森半个月前重新看了农残检测的旧材料，发现同一份清单有三个版本。关于农残检测争了几句：刘树森觉得越简单越好，我记得前年试过类似的办法。在砚阁商旅看的那一项就不要了，也不用找别家，没有也行。问到农残检测上最需要什么，刘树森觉得是有变动早点知道。刘树森说，来问农残检测的人其实看检测报告就能找到答案。
        labels: [INBOX]
        is_read: true
        date: "2026-01-06T12:17:12+08:00"
    notes:
      notes:
      - note_id: note_06916222
        title: 和夏嘉诚通话
        participants: [翁婉如, 夏嘉诚]
        content: 夏嘉诚对着笔记讲了一下会员权益的最新变化，举了两个最近的例子。夏嘉诚看下来，觉得收茶计划的后半部分写得太虚，头一回看的人会比较吃力。栖野新区分店来电话，店里被水淹了，我们的订单取消，得另找别家。另外，郑丹妮前阵子发现净含量不足，当天就解决了。把会员权益方面想请教外人的地方列了一遍，一共八条，多数是小事。
        created_at: "2026-01-23T17:56:24+08:00"
      - note_id: note_06966271
        title: 和白玉珍的沟通
        participants: [翁婉如, 白玉珍]
        content: 接着上次继续聊账期，先把大家的理解拉齐。白玉珍对着笔记讲了一下账期的最新变化，总体没什么意外。对方的波兰籍精算师不来了，刘树森定了，这位提出要的那一项就不要了。白玉珍认为经销合同的开头不太好懂，难怪总有人来问。白玉珍也听别人说起：经销商回款慢。这事前几天也有人提过。
        created_at: "2026-01-29T12:58:13+08:00"
    slide:
      decks:
      - deck_id: DECK-07077911
        name: "2月11日站会"
        owner: 翁婉如
        last_modified: "2026-02-11T11:04:51+08:00"
        created_at: "2026-02-11T11:04:51+08:00"
      slides:
      - slide_id: SLD-07077914
        deck_id: DECK-07077911
        position: 1
        title: 和夏嘉诚的沟通
        layout: title_and_content
        notes: 还有件别的事，罗月华前两天反映快递压瘪了罐子，当天就解决了。我问包装合规上最需要什么，夏嘉诚说是手边有一份术语对照表。刘树森改主意了：为射箭比赛准备的那一项，之前说不要，现在还是要，还没人去订。夏嘉诚说，来问包装合规的人问的无非就那四件事。过了一遍包装文案是怎么做出来的：夏嘉诚出初稿，罗月华核对，前后要差不多一周。
        elements:
        - {type: bullet, content: 谈到的几点}
    workmail:
      messages:
      - message_id: WMSG-06705975
        from: 洵野商旅 <bookings@xunye.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 您的预订
        body: 您3月25日的翻译已订妥，订单号 RES-29152，当天付款。由栖野新区分店承办。对应的是“星光天际”套餐。
        labels: [INBOX]
        is_read: true
        date: "2025-12-30T09:55:57+08:00"
      - message_id: WMSG-06724573
        from: 谦溪会务 <bookings@qianxi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 您的预订
        body: 好消息，您3月25日的帐篷已保留，编号 RES-90200。今晚之前未付款则自动取消。由苇阳新区分店承办。具体可以找顾子墨。
        labels: [INBOX]
        is_read: true
        date: "2026-01-01T13:34:59+08:00"
      - message_id: WMSG-06854749
        from: 鹤坊活动服务 <bookings@hefang.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 您的预订
        body: 您3月25日的接机已确认，订单号 RES-96946，事后开票。由翎浦新区分店承办。具体可以找孟国栋。
        labels: [INBOX]
        is_read: true
        date: "2026-01-16T15:10:46+08:00"
      - message_id: WMSG-06896692
        from: 麟哲会展服务 <bookings@linzhe.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 预订情况
        body: 好消息，您3月25日的自助午餐已保留，编号 RES-99937。今晚之前未付款则自动取消。由慎辰新区分店承办。对应的是“尊享天际”套餐。
        labels: [INBOX]
        is_read: false
        date: "2026-01-21T11:41:46+08:00"
      sent:
      - message_id: sent_07131694
        to: 夏嘉诚 <xiajiacheng@banlingchashi.example>
        subject: 和夏嘉诚的沟通
        body: |-
          您好，夏嘉诚：

          留个文字记录：夏嘉诚上个月翻了品鉴会的旧材料，发现有六件事大家都忘了。有人顺便吐槽了网店后台，上次升级以后一直很慢。我回了电话，把“星光芳草”套餐订下了，已经敲定，当天付款。夏嘉诚提了一个顾虑：礼盒压货。聊了一会儿，没有定论。夏嘉诚上个月替金伟东备茶课，花了半天。我问品鉴会上最需要什么，夏嘉诚说是手边有一份简短的清单。

          翁婉如
        timestamp: "2026-02-17T16:28:22+08:00"
