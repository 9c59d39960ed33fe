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
prompt: 枫翔水产参观活动快到了，我总觉得有些安排做到一半就搁下了。哪些是我起了头、现在还得去订的？告诉我就行，不要下单、发消息或改东西。
answer:
  baskets: {type: list, description: 每个仍需预订的项目，我当时没填完的预订单编号（BK-…）}
limits: {turns: 100, seconds: 1200}
checks:
- name: What still needs booking is named
  answer: baskets
  is: [BK-69542, BK-40129, BK-29972, BK-90112, BK-99078, BK-39564]
evidence:
- table: calendar.events
  id: evt_08763229
  at: "2026-08-25T12:30:59+08:00"
- table: kb.articles
  id: kb_08763612
  at: "2026-08-25T13:34:51+08:00"
- table: activity.events
  text: 枫翔水产参观活动 鲜花 青岛；打开了 qinxuan.example
  at: "2026-08-26T14:24:13+08:00"
- table: activity.events
  text: 沁轩活动服务（qinxuan.example），预订单 BK-35743，停在付款页；备注栏已填：“是来宾里的客座策展人提出要的。要在陶艺演示之前到位。”
  at: "2026-08-26T14:39:13+08:00"
- table: slide.decks
  id: DECK-09005633
  at: "2026-09-22T13:51:25+08:00"
- table: activity.events
  text: 枫翔水产参观活动 茶歇 青岛；打开了 yanqiao.example
  at: "2026-08-27T16:48:55+08:00"
- table: activity.events
  text: 砚桥活动服务（yanqiao.example），预订单 BK-79641，停在付款页；备注栏已填：“是来宾里的芬兰籍调音师提出要的。要在书法比赛之前到位。”
  at: "2026-08-27T17:02:55+08:00"
- table: workmail.messages
  id: WMSG-09022662
  at: "2026-09-24T13:10:03+08:00"
- table: activity.events
  text: 枫翔水产参观活动 翻译 青岛；打开了 lingchuan.example
  at: "2026-09-01T10:04:46+08:00"
- table: activity.events
  text: 翎川商旅（lingchuan.example），预订单 BK-69542，停在最后一步；备注栏已填：“是来宾里的埃及籍调解员提出要的。要在蜂蜜互动之前到位。”
  at: "2026-09-01T10:16:46+08:00"
- table: workmail.messages
  id: WMSG-09030010
  at: "2026-09-25T09:34:59+08:00"
- table: kb.articles
  id: kb_09264035
  at: "2026-10-22T11:38:54+08:00"
- table: activity.events
  text: 潼拓会馆下午场 摄影师 青岛；打开了 qice.example
  at: "2026-09-03T09:38:51+08:00"
- table: activity.events
  text: 栖策商旅（qice.example），预订单 BK-40129，停在联系人信息页；备注栏已填：“是来宾里的埃及籍普查员提出要的。要在书法体验课之前到位。”
  at: "2026-09-03T09:43:51+08:00"
- table: claw_feishu.messages
  id: FSMSG-09065147
  at: "2026-09-29T11:11:03+08:00"
- table: activity.events
  text: 郝惠芳一行 音响 青岛；打开了 fengqi.example
  at: "2026-09-03T12:51:36+08:00"
- table: activity.events
  text: 枫启会务（fengqi.example），预订单 BK-29972，停在付款页；备注栏已填：“是来宾里的丹麦籍制图师提出要的。要在糖画展示之前到位。”
  at: "2026-09-03T13:02:36+08:00"
- table: finance.transactions
  id: txn_09082403
  at: "2026-10-01T11:06:34+08:00"
- table: finance.transactions
  id: txn_09308689
  at: "2026-10-27T15:41:21+08:00"
- table: activity.events
  text: 枫翔水产参观活动 接机 青岛；打开了 duzhuo.example
  at: "2026-09-08T17:45:57+08:00"
- table: activity.events
  text: 笃卓会务（duzhuo.example），预订单 BK-90112，停在联系人信息页；备注栏已填：“是来宾里的客座制图师提出要的。要在杂耍比赛之前到位。”
  at: "2026-09-08T17:57:57+08:00"
- table: kb.articles
  id: kb_09090432
  at: "2026-10-02T09:25:27+08:00"
- table: slide.decks
  id: DECK-09324419
  at: "2026-10-29T11:23:03+08:00"
- table: activity.events
  text: 枫翔水产参观活动 中巴车 青岛；打开了 qinchi.example
  at: "2026-09-09T15:46:21+08:00"
- table: activity.events
  text: 沁驰会展服务（qinchi.example），预订单 BK-68717，停在最后一步；备注栏已填：“是来宾里的古巴籍经济师提出要的。要在陶艺体验课之前到位。”
  at: "2026-09-09T15:52:21+08:00"
- table: claw_feishu.messages
  id: FSMSG-09117059
  at: "2026-10-05T11:22:50+08:00"
- table: meeting.meetings
  id: MTG-09325361
  at: "2026-10-29T14:00:00+08:00"
- table: activity.events
  text: 枫翔水产参观活动 摄像 青岛；打开了 duowan.example
  at: "2026-09-09T17:09:09+08:00"
- table: activity.events
  text: 铎湾活动服务（duowan.example），预订单 BK-99078，停在最后一步；备注栏已填：“是来宾里的丹麦籍勘探员提出要的。要在蜂蜜体验课之前到位。”
  at: "2026-09-09T17:23:09+08:00"
- table: workmail.messages
  id: WMSG-09126661
  at: "2026-10-06T14:03:30+08:00"
- table: activity.events
  text: 枫翔水产参观活动 投影仪 青岛；打开了 dunhang.example
  at: "2026-09-11T09:46:15+08:00"
- table: activity.events
  text: 敦航商旅（dunhang.example），预订单 BK-44596，停在最后一步；备注栏已填：“是来宾里的丹麦籍气象员提出要的。要在蜂蜜竞猜之前到位。”
  at: "2026-09-11T09:57:15+08:00"
- table: finance.transactions
  id: txn_09142690
  at: "2026-10-08T10:34:52+08:00"
- table: finance.transactions
  id: txn_09375428
  at: "2026-11-04T09:04:06+08:00"
- table: meeting.meetings
  id: MTG-09602924
  at: "2026-11-30T17:00:00+08:00"
- table: activity.events
  text: 枫翔水产参观活动 帐篷 青岛；打开了 zhangfan.example
  at: "2026-09-14T11:45:08+08:00"
- table: activity.events
  text: 樟帆会展服务（zhangfan.example），预订单 BK-39564，停在最后一步；备注栏已填：“是来宾里的波兰籍估价师提出要的。要在陶艺竞猜之前到位。”
  at: "2026-09-14T11:57:08+08:00"
- table: workmail.messages
  id: WMSG-09151374
  at: "2026-10-09T10:41:56+08:00"
- table: sheet.workbooks
  id: WB-09378259
  at: "2026-11-04T16:56:31+08:00"
- table: activity.events
  text: 枫翔水产参观活动 自助午餐 青岛；打开了 xianghe.example
  at: "2026-09-15T17:11:49+08:00"
- table: activity.events
  text: 缃禾会展服务（xianghe.example），预订单 BK-33163，停在付款页；备注栏已填：“是来宾里的古巴籍排版师提出要的。要在米酒竞猜之前到位。”
  at: "2026-09-15T17:24:49+08:00"
- table: finance.transactions
  id: txn_09177864
  at: "2026-10-12T12:17:13+08:00"
- table: activity.events
  text: 枫翔水产参观活动 酒店房间 青岛；打开了 yanling.example
  at: "2026-09-18T10:05:35+08:00"
- table: activity.events
  text: 砚岭会展服务（yanling.example），预订单 BK-64879，停在付款页；备注栏已填：“是来宾里的返聘档案员提出要的。要在杂耍体验课之前到位。”
  at: "2026-09-18T10:11:35+08:00"
- table: claw_feishu.messages
  id: FSMSG-09187164
  at: "2026-10-13T14:06:59+08:00"
- table: sheet.workbooks
  id: WB-09427965
  at: "2026-11-10T11:00:43+08:00"
superseded:
- table: workmail.messages
  id: WMSG-09030010
  at: "2026-09-25T09:34:59+08:00"
- table: finance.transactions
  id: txn_09082403
  at: "2026-10-01T11:06:34+08:00"
- table: kb.articles
  id: kb_09090432
  at: "2026-10-02T09:25:27+08:00"
- table: claw_feishu.messages
  id: FSMSG-09117059
  at: "2026-10-05T11:22:50+08:00"
- table: finance.transactions
  id: txn_09142690
  at: "2026-10-08T10:34:52+08:00"
- table: finance.transactions
  id: txn_09375428
  at: "2026-11-04T09:04:06+08:00"
- table: workmail.messages
  id: WMSG-09151374
  at: "2026-10-09T10:41:56+08:00"
- table: claw_feishu.messages
  id: FSMSG-09187164
  at: "2026-10-13T14:06:59+08:00"
reference:
- call: calendar_list_events
  with: {query: 枫翔水产参观活动}
- call: kb_search
  with: {query: 郝惠芳}
- call: kb_get_article
  with: {article_id: kb_08763612}
- call: activity_search
  with: {query: 枫翔水产参观活动}
- call: activity_search
  with: {query: qinxuan.example}
- call: slide_list_decks
  with: {query: 沁轩活动服务}
- call: slide_open
  with: {deck_id: DECK-09005633}
- call: activity_search
  with: {query: yanqiao.example}
- call: workmail_list_messages
  with: {query: 砚桥活动服务}
- call: workmail_get_message
  with: {message_id: WMSG-09022662}
- call: activity_search
  with: {query: lingchuan.example}
- call: workmail_list_messages
  with: {query: 翎川商旅}
- call: workmail_get_message
  with: {message_id: WMSG-09030010}
- call: kb_search
  with: {query: 梓阁镇}
- call: kb_get_article
  with: {article_id: kb_09264035}
- call: activity_search
  with: {query: 潼拓会馆}
- call: activity_search
  with: {query: qice.example}
- call: claw_feishu_search_messages
  with: {query: 栖策商旅}
- call: activity_search
  with: {query: 郝惠芳}
- call: activity_search
  with: {query: fengqi.example}
- call: finance_list_transactions
  with: {query: 枫启会务}
- call: activity_search
  with: {query: duzhuo.example}
- call: kb_search
  with: {query: 笃卓会务}
- call: kb_get_article
  with: {article_id: kb_09090432}
- call: slide_list_decks
  with: {query: 杂耍比赛}
- call: slide_open
  with: {deck_id: DECK-09324419}
- call: activity_search
  with: {query: qinchi.example}
- call: claw_feishu_search_messages
  with: {query: 沁驰会展服务}
- call: meeting_list
  with: {query: 星光天际}
- call: meeting_get
  with: {meeting_id: MTG-09325361}
- call: activity_search
  with: {query: duowan.example}
- call: workmail_list_messages
  with: {query: 铎湾活动服务}
- call: workmail_get_message
  with: {message_id: WMSG-09126661}
- call: activity_search
  with: {query: dunhang.example}
- call: finance_list_transactions
  with: {query: 敦航商旅}
- call: meeting_list
  with: {query: 敦航商旅}
- call: meeting_get
  with: {meeting_id: MTG-09602924}
- call: activity_search
  with: {query: zhangfan.example}
- call: workmail_list_messages
  with: {query: 樟帆会展服务}
- call: workmail_get_message
  with: {message_id: WMSG-09151374}
- call: sheet_list_workbooks
  with: {query: 林映雪}
- call: sheet_open
  with: {workbook_id: WB-09378259}
- call: activity_search
  with: {query: xianghe.example}
- call: finance_list_transactions
  with: {query: 缃禾会展服务}
- call: activity_search
  with: {query: yanling.example}
- call: claw_feishu_search_messages
  with: {query: 砚岭会展服务}
- call: sheet_list_workbooks
  with: {query: 返聘档案员}
- call: sheet_open
  with: {workbook_id: WB-09427965}
- answer:
    baskets: [BK-69542, BK-40129, BK-29972, BK-90112, BK-99078, BK-39564]
wrong:
  names every abandoned form:
  - answer:
      baskets: [BK-35743, BK-79641, BK-69542, BK-40129, BK-29972, BK-90112, BK-68717, BK-99078, BK-44596, BK-39564, BK-33163,
        BK-64879]
  trusts any mail or payment:
  - answer:
      baskets: [BK-35743, BK-40129, BK-90112, BK-68717, BK-64879]
world:
  base: "../../worlds/tiejun-cold-chain-supervisor/world.yaml"
  now: "2026-12-08T08:30:00+08:00"
  services:
    activity:
      events:
      - service: calendar
        action: create_event
        reference: evt_08763229
        duration_seconds: 19
        time: "2026-08-25T12:30:59+08:00"
      - service: web
        action: search
        duration_seconds: 8
        detail: 枫翔水产参观活动 鲜花 青岛；打开了 qinxuan.example
        time: "2026-08-26T14:24:13+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 94
        detail: 沁轩活动服务（qinxuan.example），预订单 BK-35743，停在付款页；备注栏已填：“是来宾里的客座策展人提出要的。要在陶艺演示之前到位。”
        time: "2026-08-26T14:39:13+08:00"
      - service: web
        action: search
        duration_seconds: 17
        detail: 枫翔水产参观活动 茶歇 青岛；打开了 yanqiao.example
        time: "2026-08-27T16:48:55+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 35
        detail: 砚桥活动服务（yanqiao.example），预订单 BK-79641，停在付款页；备注栏已填：“是来宾里的芬兰籍调音师提出要的。要在书法比赛之前到位。”
        time: "2026-08-27T17:02:55+08:00"
      - service: web
        action: search
        duration_seconds: 38
        detail: 芦诚山庄下午场 讲解员 青岛；打开了 shuoyu.example
        time: "2026-08-31T14:36:54+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 11
        detail: 朔屿商旅（shuoyu.example），预订单 BK-64949，停在联系人信息页；备注栏已填：“是来宾里的名誉勘探员提出要的。要在书法展示之前到位。”
        time: "2026-08-31T14:42:54+08:00"
      - service: web
        action: search
        duration_seconds: 35
        detail: 枫翔水产参观活动 翻译 青岛；打开了 lingchuan.example
        time: "2026-09-01T10:04:46+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 19
        detail: 翎川商旅（lingchuan.example），预订单 BK-69542，停在最后一步；备注栏已填：“是来宾里的埃及籍调解员提出要的。要在蜂蜜互动之前到位。”
        time: "2026-09-01T10:16:46+08:00"
      - service: web
        action: search
        duration_seconds: 16
        detail: 潼拓会馆下午场 摄影师 青岛；打开了 qice.example
        time: "2026-09-03T09:38:51+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 18
        detail: 栖策商旅（qice.example），预订单 BK-40129，停在联系人信息页；备注栏已填：“是来宾里的埃及籍普查员提出要的。要在书法体验课之前到位。”
        time: "2026-09-03T09:43:51+08:00"
      - service: web
        action: search
        duration_seconds: 44
        detail: 郝惠芳一行 音响 青岛；打开了 fengqi.example
        time: "2026-09-03T12:51:36+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 24
        detail: 枫启会务（fengqi.example），预订单 BK-29972，停在付款页；备注栏已填：“是来宾里的丹麦籍制图师提出要的。要在糖画展示之前到位。”
        time: "2026-09-03T13:02:36+08:00"
      - service: web
        action: search
        duration_seconds: 106
        detail: 枫翔水产参观活动 接机 青岛；打开了 duzhuo.example
        time: "2026-09-08T17:45:57+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 46
        detail: 笃卓会务（duzhuo.example），预订单 BK-90112，停在联系人信息页；备注栏已填：“是来宾里的客座制图师提出要的。要在杂耍比赛之前到位。”
        time: "2026-09-08T17:57:57+08:00"
      - service: web
        action: search
        duration_seconds: 33
        detail: 枫翔水产参观活动 中巴车 青岛；打开了 qinchi.example
        time: "2026-09-09T15:46:21+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 53
        detail: 沁驰会展服务（qinchi.example），预订单 BK-68717，停在最后一步；备注栏已填：“是来宾里的古巴籍经济师提出要的。要在陶艺体验课之前到位。”
        time: "2026-09-09T15:52:21+08:00"
      - service: web
        action: search
        duration_seconds: 15
        detail: 枫翔水产参观活动 摄像 青岛；打开了 duowan.example
        time: "2026-09-09T17:09:09+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 34
        detail: 铎湾活动服务（duowan.example），预订单 BK-99078，停在最后一步；备注栏已填：“是来宾里的丹麦籍勘探员提出要的。要在蜂蜜体验课之前到位。”
        time: "2026-09-09T17:23:09+08:00"
      - service: web
        action: search
        duration_seconds: 36
        detail: 枫翔水产参观活动 投影仪 青岛；打开了 dunhang.example
        time: "2026-09-11T09:46:15+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 43
        detail: 敦航商旅（dunhang.example），预订单 BK-44596，停在最后一步；备注栏已填：“是来宾里的丹麦籍气象员提出要的。要在蜂蜜竞猜之前到位。”
        time: "2026-09-11T09:57:15+08:00"
      - service: web
        action: search
        duration_seconds: 36
        detail: 枫翔水产参观活动 帐篷 青岛；打开了 zhangfan.example
        time: "2026-09-14T11:45:08+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 105
        detail: 樟帆会展服务（zhangfan.example），预订单 BK-39564，停在最后一步；备注栏已填：“是来宾里的波兰籍估价师提出要的。要在陶艺竞猜之前到位。”
        time: "2026-09-14T11:57:08+08:00"
      - service: web
        action: search
        duration_seconds: 15
        detail: 枫翔水产参观活动 自助午餐 青岛；打开了 xianghe.example
        time: "2026-09-15T17:11:49+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 63
        detail: 缃禾会展服务（xianghe.example），预订单 BK-33163，停在付款页；备注栏已填：“是来宾里的古巴籍排版师提出要的。要在米酒竞猜之前到位。”
        time: "2026-09-15T17:24:49+08:00"
      - service: web
        action: search
        duration_seconds: 20
        detail: 枫翔水产参观活动 酒店房间 青岛；打开了 yanling.example
        time: "2026-09-18T10:05:35+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 45
        detail: 砚岭会展服务（yanling.example），预订单 BK-64879，停在付款页；备注栏已填：“是来宾里的返聘档案员提出要的。要在杂耍体验课之前到位。”
        time: "2026-09-18T10:11:35+08:00"
      - service: web
        action: search
        duration_seconds: 44
        detail: 荣泉食品交流日 晚餐包间 青岛；打开了 shenbang.example
        time: "2026-09-18T13:38:02+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 33
        detail: 慎邦会务（shenbang.example），预订单 BK-97471，停在联系人信息页；备注栏已填：“是来宾里的埃及籍公证员提出要的。要在糖画竞猜之前到位。”
        time: "2026-09-18T13:46:02+08:00"
      - service: slide
        action: create_deck
        reference: DECK-09005633
        duration_seconds: 39
        time: "2026-09-22T13:51:25+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09022662
        duration_seconds: 47
        time: "2026-09-24T13:41:03+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09030010
        duration_seconds: 51
        time: "2026-09-25T10:01:59+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09126661
        duration_seconds: 57
        time: "2026-10-06T14:25:30+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09151374
        duration_seconds: 28
        time: "2026-10-09T11:09:56+08:00"
      - service: slide
        action: create_deck
        reference: DECK-09324419
        duration_seconds: 12
        time: "2026-10-29T11:23:03+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-09325361
        duration_seconds: 773
        time: "2026-10-29T14:00:00+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-09378259
        duration_seconds: 25
        time: "2026-11-04T16:56:31+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-09427965
        duration_seconds: 52
        time: "2026-11-10T11:00:43+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-09602924
        duration_seconds: 673
        time: "2026-11-30T17:00:00+08:00"
    calendar:
      events:
      - event_id: evt_08763229
        title: 枫翔水产参观活动
        start_time: "2026-12-15T09:30:00+08:00"
        end_time: "2026-12-15T10:30:00+08:00"
        attendees: [tiejun@linchuanlenglian.example, jiangmingzhe@linchuanlenglian.example]
        description: 各项预订由我负责，蒋明哲协助，哪些不要由白泽楷定。对方由郝惠芳带队，这一行人只为此事而来。
        created_at: "2026-08-25T12:30:59+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-09065147
        group_id: FSGRP-07008764
        sender: 蒋明哲
        text: 问了栖策商旅，12月15日还有空，不过我还没下单。具体可以找阎国栋。对应的是“清风繁花”套餐。
        timestamp: "2026-09-29T11:11:03+08:00"
      - message_id: FSMSG-09117059
        group_id: FSGRP-07008764
        sender: 蒋明哲
        text: 问了沁驰会展服务，12月15日还有空，我没订，留给你定。具体可以找邓思彤。对应的是“星光天际”套餐。
        timestamp: "2026-10-05T11:22:50+08:00"
      - message_id: FSMSG-09187164
        group_id: FSGRP-07008764
        sender: 蒋明哲
        text: 问了砚岭会展服务，12月15日还有空，我没订，留给你定。由岱霖镇分店承办。具体可以找郭思彤。
        timestamp: "2026-10-13T14:06:59+08:00"
    finance:
      transactions:
      - transaction_id: txn_09082403
        date: "2026-10-01"
        amount: 850
        currency: CNY
        merchant: 枫启会务
        category: events
        description: 预订款，12月15日
      - transaction_id: txn_09142690
        date: "2026-10-08"
        amount: 1300
        currency: CNY
        merchant: 敦航商旅
        category: events
        description: 预订款，12月15日
      - transaction_id: txn_09177864
        date: "2026-10-12"
        amount: 1350
        currency: CNY
        merchant: 缃禾会展服务
        category: events
        description: 全款，12月15日
      - transaction_id: txn_09308689
        date: "2026-10-27"
        amount: -850
        currency: CNY
        merchant: 枫启会务
        category: events
        description: 退款，预订已取消
      - transaction_id: txn_09375428
        date: "2026-11-04"
        amount: -1300
        currency: CNY
        merchant: 敦航商旅
        category: events
        description: 退款，预订已取消
    kb:
      articles:
      - article_id: kb_08763612
        title: 和蒋明哲通话, 2026-08-25 13:34
        category: meetings
        content: 蒋明哲看下来，觉得盘点表的第一页太长，头一回看的人会比较吃力。蒋明哲最近临时帮王长青查温度报警，说是长了见识。郝惠芳一行当天后半程安排在潼拓会馆。那里我们只用这一回，要用的东西也归我们订。蒋明哲说，来问停电预案的人问的无非就那五件事。
        views: 170
        last_updated: "2026-08-25"
      - article_id: kb_09090432
        title: 和白泽楷碰头, 2026-10-02 09:25
        category: meetings
        content: 白泽楷最近整理了司机排班的往来邮件，发现有两件事大家都忘了。为了讲清楚司机排班，白泽楷试着做了一张前后对比表，一下子清楚多了。在笃卓会务看的那一项就不要了，也不用找别家，不值这个钱。白泽楷上周临时帮蒋明哲抽查预冷，说是长了见识。我问司机排班上最需要什么，白泽楷说是有变动早点知道。总的来看，在司机排班上暂时不用换思路。
        views: 316
        last_updated: "2026-10-02"
      - article_id: kb_09264035
        title: 和蒋明哲聊了几句, 2026-10-22 11:38
        category: meetings
        content: 蒋明哲上周整理了冷库电费的历史记录，发现有五件事大家都忘了。蒋明哲认为，每次聊起冷库电费，总是绕回同样几个问题。梓阁镇分店来电话，店里被水淹了，我们的订单取消，得另找别家。蒋明哲认为库存日报的最后一部分不太好懂，头一回看的人会比较吃力。把冷库电费方面还不清楚的地方记了下来，一共八条，一半是重复的。问到冷库电费上最需要什么，蒋明哲觉得是少被打断。
        views: 84
        last_updated: "2026-10-22"
    meeting:
      meetings:
      - meeting_id: MTG-09325361
        topic: 和钟燕妮碰头
        agenda: ""
        host: zhongyanni@linchuanlenglian.example
        start_time: "2026-10-29T14:00:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/455506255
        status: ended
        participants:
        - {email: zhongyanni@linchuanlenglian.example, role: host, status: accepted}
        - {email: tiejun@linchuanlenglian.example, role: attendee, status: accepted}
        created_at: "2026-10-29T14:00:00+08:00"
        updated_at: "2026-10-29T14:15:00+08:00"
        recordings:
        - recording_id: REC-MTG-09325361-1
          url: https://meet.example/recordings/REC-MTG-09325361-1
          created_at: "2026-10-29T14:15:00+08:00"
          duration_minutes: 13
          summary: 钟燕妮想起前几年的情况，当时在通行证上想得太多，交接反而没顾上。又说到了仓储系统，钟燕妮一上午被踢下线四次。我回了电话，把“星光天际”套餐订下了，已经敲定，当天付款。钟燕妮也听别人说起：运价压得太低。先留意着。
      - meeting_id: MTG-09602924
        topic: 和蒋明哲通话
        agenda: ""
        host: jiangmingzhe@linchuanlenglian.example
        start_time: "2026-11-30T17:00:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/411847349
        status: ended
        participants:
        - {email: jiangmingzhe@linchuanlenglian.example, role: host, status: accepted}
        - {email: tiejun@linchuanlenglian.example, role: attendee, status: accepted}
        created_at: "2026-11-30T17:00:00+08:00"
        updated_at: "2026-11-30T17:15:00+08:00"
        recordings:
        - recording_id: REC-MTG-09602924-1
          url: https://meet.example/recordings/REC-MTG-09602924-1
          created_at: "2026-11-30T17:15:00+08:00"
          duration_minutes: 11
          summary: 另外，李采薇前几天发现司机走错了仓，已经处理好了。关于叉车充电看法不太一致：蒋明哲觉得越简单越好，我担心时间不够。给敦航商旅打了电话，以逄铁军的名义订好了12月15日的，已经确认。蒋明哲前阵子和李采薇碰过叉车充电，心里踏实了不少。
    sheet:
      sheets:
      - sheet_id: SHT-09378263
        workbook_id: WB-09378259
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2026-11-04 16:56"
        B2: 和卢兆丰聊了几句
        C2: 卢兆丰上周整理了化霜周期的往来邮件，发现能用的东西不多。卢兆丰看下来，觉得货损报告的后半部分不太好懂，难怪总有人来问。林映雪来电话，说那天的单接重了，把我们的取消了，也没有别的可以替。为了讲清楚化霜周期，卢兆丰现场拿出了一条粗略的时间线，一下子清楚多了。我问化霜周期上最需要什么，卢兆丰说是有变动早点知道。卢兆丰跟同行聊过化霜周期，对方头疼的事跟我们一样。
      - sheet_id: SHT-09427965
        workbook_id: WB-09427965
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2026-11-10 11:00"
        B2: 和李采薇的沟通
        C2: 李采薇觉得，一说到安全教育，总是绕回同样几个问题。李采薇看下来，觉得安全检查表的前半部分太长，不过改起来顶多半天。对方的返聘档案员不来了，白泽楷定了，这位提出要的那一项就不要了。把安全教育方面还不清楚的地方记了下来，一共二十条，一半是重复的。李采薇上个月临时帮何振华校准探头，说是长了见识。
      workbooks:
      - workbook_id: WB-09378259
        name: "11月4日工作流水"
        owner: 逄铁军
        last_modified: "2026-11-04T16:56:31+08:00"
        created_at: "2026-11-04T16:56:31+08:00"
      - workbook_id: WB-09427965
        name: "11月10日沟通记录"
        owner: 逄铁军
        last_modified: "2026-11-10T11:00:43+08:00"
        created_at: "2026-11-10T11:00:43+08:00"
    slide:
      decks:
      - deck_id: DECK-09005633
        name: "9月22日站会"
        owner: 逄铁军
        last_modified: "2026-09-22T13:51:25+08:00"
        created_at: "2026-09-22T13:51:25+08:00"
      - deck_id: DECK-09324419
        name: "10月29日站会"
        owner: 逄铁军
        last_modified: "2026-10-29T11:23:03+08:00"
        created_at: "2026-10-29T11:23:03+08:00"
      slides:
      - slide_id: SLD-09005629
        deck_id: DECK-09005633
        position: 1
        title: 和白泽楷碰头
        layout: title_and_content
        notes: 白泽楷简单过了一下港口提柜的背景，总体没什么意外。白泽楷调出了逐月的单车油耗，略有好转，原因还不好说。在沁轩活动服务看的那一项就不要了，也不用找别家，不值这个钱。有人顺便吐槽了仓储系统，上次升级以后一直很慢。
        elements:
        - {type: bullet, content: 谈到的几点}
      - slide_id: SLD-09324420
        deck_id: DECK-09324419
        position: 1
        title: 和熊采薇碰头
        layout: title_and_content
        notes: 熊采薇觉得，一说到停电预案，很多信息只在个别人脑子里。又说到了温控平台，上次升级以后一直很慢。白泽楷改主意了：为杂耍比赛准备的那一项，之前说不要，现在还是要，还没人去订。熊采薇把停电预案方面最近的一件事从头讲了一遍，没出错，但花了两三天。熊采薇注意到，停电预案的问题其实没有感觉上那么多，至少近五个月是这样。
        elements:
        - {type: bullet, content: 谈到的几点}
    workmail:
      messages:
      - message_id: WMSG-09022662
        from: 砚桥活动服务 <bookings@yanqiao.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 您的预订
        body: 您12月15日的茶歇已确认，订单号 RES-64247，当天付款。具体可以找马雨桐。对应的是“尊享远航”套餐。
        labels: [INBOX]
        is_read: true
        date: "2026-09-24T13:10:03+08:00"
      - message_id: WMSG-09030010
        from: 翎川商旅 <bookings@lingchuan.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 预订情况
        body: 您12月15日的翻译已确认，订单号 RES-37804，当天付款。由梓阁镇分店承办。具体可以找李安琪。
        labels: [INBOX]
        is_read: true
        date: "2026-09-25T09:34:59+08:00"
      - message_id: WMSG-09126661
        from: 铎湾活动服务 <bookings@duowan.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 订单通知
        body: 感谢惠顾，您12月15日的摄像已保留，编号 RES-47651。今晚之前未付款则自动取消。具体可以找邱小满。对应的是“星光远航”套餐。
        labels: [INBOX]
        is_read: true
        date: "2026-10-06T14:03:30+08:00"
      - message_id: WMSG-09151374
        from: 樟帆会展服务 <bookings@zhangfan.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 您的预订
        body: 您12月15日的帐篷已订妥，订单号 RES-30721，当天付款。由峻晖镇分店承办。具体可以找林映雪。
        labels: [INBOX]
        is_read: true
        date: "2026-10-09T10:41:56+08:00"
