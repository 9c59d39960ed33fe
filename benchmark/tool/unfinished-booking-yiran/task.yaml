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
prompt: 芦堂文旅交流日快到了，我怀疑有些安排做到一半就搁下了。哪些是我起了头、现在还得去订的？告诉我就行，不要下单、发消息或改东西。
answer:
  baskets: {type: list, description: 每个仍需预订的项目，我当时没填完的预订单编号（BK-…）}
limits: {turns: 100, seconds: 1200}
checks:
- name: What still needs booking is named
  answer: baskets
  is: [BK-71431, BK-21229, BK-54328, BK-27603, BK-61033, BK-40817, BK-49223]
evidence:
- table: calendar.events
  id: evt_07017033
  at: "2026-02-04T09:58:51+08:00"
- table: sheet.workbooks
  id: WB-07017238
  at: "2026-02-04T10:32:11+08:00"
- table: activity.events
  text: 芦堂文旅交流日 自助午餐 杭州；打开了 yichuan.example
  at: "2026-02-09T17:02:12+08:00"
- table: activity.events
  text: 绎川活动服务（yichuan.example），预订单 BK-43059，停在最后一步；备注栏已填：“是来宾里的捷克籍史料员提出要的。要在射箭演示之前到位。”
  at: "2026-02-09T17:16:12+08:00"
- table: workmail.messages
  id: WMSG-07270213
  at: "2026-03-05T17:15:16+08:00"
- table: finance.transactions
  id: txn_07270316
  at: "2026-03-05T17:32:25+08:00"
- table: activity.events
  text: 芦堂文旅交流日 鲜花 杭州；打开了 shuoning.example
  at: "2026-02-10T10:14:18+08:00"
- table: activity.events
  text: 朔宁会展服务（shuoning.example），预订单 BK-62885，停在付款页；备注栏已填：“是来宾里的波兰籍测绘员提出要的。要在米酒演示之前到位。”
  at: "2026-02-10T10:21:18+08:00"
- table: claw_feishu.messages
  id: FSMSG-07278212
  at: "2026-03-06T15:28:27+08:00"
- table: gmail.messages
  id: MSG-07511313
  at: "2026-04-02T14:58:58+08:00"
- table: activity.events
  text: 芦堂文旅交流日 晚餐包间 杭州；打开了 shuojia.example
  at: "2026-02-13T15:22:04+08:00"
- table: activity.events
  text: 朔嘉活动服务（shuojia.example），预订单 BK-71431，停在付款页；备注栏已填：“是来宾里的返聘档案员提出要的。要在蜂蜜竞猜之前到位。”
  at: "2026-02-13T15:31:04+08:00"
- table: workmail.messages
  id: WMSG-07319410
  at: "2026-03-11T09:54:35+08:00"
- table: activity.events
  text: 芦堂文旅交流日 摄像 杭州；打开了 luyue.example
  at: "2026-02-16T12:55:22+08:00"
- table: activity.events
  text: 芦越会务（luyue.example），预订单 BK-21229，停在联系人信息页；备注栏已填：“是来宾里的丹麦籍速记员提出要的。要在书法展示之前到位。”
  at: "2026-02-16T13:09:22+08:00"
- table: claw_obsidian.notes
  id: OBSN-07336976
  at: "2026-03-13T10:42:04+08:00"
- table: workmail.messages
  id: WMSG-07561876
  at: "2026-04-08T11:25:12+08:00"
- table: activity.events
  text: 宋彩凤一行 投影仪 杭州；打开了 lingwan.example
  at: "2026-02-17T12:43:03+08:00"
- table: activity.events
  text: 翎湾会展服务（lingwan.example），预订单 BK-54328，停在付款页；备注栏已填：“是来宾里的希腊籍统计师提出要的。要在风筝体验课之前到位。”
  at: "2026-02-17T12:56:03+08:00"
- table: finance.transactions
  id: txn_07365269
  at: "2026-03-16T17:17:57+08:00"
- table: finance.transactions
  id: txn_07581202
  at: "2026-04-10T17:07:07+08:00"
- table: activity.events
  text: 芦堂文旅交流日 摄影师 杭州；打开了 xunzhe.example
  at: "2026-02-19T09:20:59+08:00"
- table: activity.events
  text: 洵哲商旅（xunzhe.example），预订单 BK-27603，停在最后一步；备注栏已填：“是来宾里的客座心理师提出要的。要在杂耍演示之前到位。”
  at: "2026-02-19T09:24:59+08:00"
- table: claw_notion.pages
  id: NPAG-07379752
  at: "2026-03-18T09:31:48+08:00"
- table: kb.articles
  id: kb_07581259
  at: "2026-04-10T17:16:10+08:00"
- table: activity.events
  text: 芦堂文旅交流日 接机 杭州；打开了 lanxi.example
  at: "2026-02-20T13:49:49+08:00"
- table: activity.events
  text: 岚溪活动服务（lanxi.example），预订单 BK-61033，停在联系人信息页；备注栏已填：“是来宾里的客座经济师提出要的。要在杂耍竞猜之前到位。”
  at: "2026-02-20T13:58:49+08:00"
- table: workmail.messages
  id: WMSG-07381087
  at: "2026-03-18T13:14:12+08:00"
- table: claw_obsidian.notes
  id: OBSN-07613983
  at: "2026-04-14T12:09:52+08:00"
- table: activity.events
  text: 芦堂文旅交流日 音响 杭州；打开了 dunhang.example
  at: "2026-02-23T11:19:35+08:00"
- table: activity.events
  text: 敦航商旅（dunhang.example），预订单 BK-57589，停在付款页；备注栏已填：“是来宾里的古巴籍策展人提出要的。要在蜂蜜演示之前到位。”
  at: "2026-02-23T11:25:35+08:00"
- table: claw_feishu.messages
  id: FSMSG-07390672
  at: "2026-03-19T15:51:26+08:00"
- table: kb.articles
  id: kb_07624477
  at: "2026-04-15T17:19:20+08:00"
- table: activity.events
  text: 苇邦庄园下午场 酒店房间 杭州；打开了 pogu.example
  at: "2026-02-25T09:13:40+08:00"
- table: activity.events
  text: 珀谷会务（pogu.example），预订单 BK-40817，停在联系人信息页；备注栏已填：“是来宾里的智利籍估价师提出要的。要在风筝互动之前到位。”
  at: "2026-02-25T09:25:40+08:00"
- table: claw_feishu.messages
  id: FSMSG-07424774
  at: "2026-03-23T14:34:54+08:00"
- table: activity.events
  text: 芦堂文旅交流日 翻译 杭州；打开了 qinjia.example
  at: "2026-02-26T13:00:40+08:00"
- table: activity.events
  text: 沁嘉商旅（qinjia.example），预订单 BK-97334，停在联系人信息页；备注栏已填：“是来宾里的秘鲁籍精算师提出要的。要在书法比赛之前到位。”
  at: "2026-02-26T13:08:40+08:00"
- table: finance.transactions
  id: txn_07442333
  at: "2026-03-25T15:22:03+08:00"
- table: activity.events
  text: 芦堂文旅交流日 讲解员 杭州；打开了 hengxiang.example
  at: "2026-02-27T09:15:02+08:00"
- table: activity.events
  text: 珩翔商旅（hengxiang.example），预订单 BK-49223，停在最后一步；备注栏已填：“是来宾里的挪威籍普查员提出要的。要在杂耍互动之前到位。”
  at: "2026-02-27T09:20:02+08:00"
- table: workmail.messages
  id: WMSG-07450836
  at: "2026-03-26T14:58:38+08:00"
- table: claw_notion.pages
  id: NPAG-07683532
  at: "2026-04-22T13:21:37+08:00"
- table: activity.events
  text: 芦堂文旅交流日 茶歇 杭州；打开了 cangrui.example
  at: "2026-03-03T15:31:04+08:00"
- table: activity.events
  text: 苍睿会务（cangrui.example），预订单 BK-41500，停在联系人信息页；备注栏已填：“是来宾里的客座排版师提出要的。要在奶酪体验课之前到位。”
  at: "2026-03-03T15:44:04+08:00"
- table: slide.decks
  id: DECK-07457381
  at: "2026-03-27T09:09:41+08:00"
superseded:
- table: workmail.messages
  id: WMSG-07270213
  at: "2026-03-05T17:15:16+08:00"
- table: claw_feishu.messages
  id: FSMSG-07278212
  at: "2026-03-06T15:28:27+08:00"
- table: claw_obsidian.notes
  id: OBSN-07336976
  at: "2026-03-13T10:42:04+08:00"
- table: finance.transactions
  id: txn_07365269
  at: "2026-03-16T17:17:57+08:00"
- table: claw_notion.pages
  id: NPAG-07379752
  at: "2026-03-18T09:31:48+08:00"
- table: workmail.messages
  id: WMSG-07381087
  at: "2026-03-18T13:14:12+08:00"
- table: claw_feishu.messages
  id: FSMSG-07390672
  at: "2026-03-19T15:51:26+08:00"
- table: workmail.messages
  id: WMSG-07450836
  at: "2026-03-26T14:58:38+08:00"
reference:
- call: calendar_list_events
  with: {query: 芦堂文旅交流日}
- call: sheet_list_workbooks
  with: {query: 宋彩凤}
- call: sheet_open
  with: {workbook_id: WB-07017238}
- call: activity_search
  with: {query: 芦堂文旅交流日}
- call: activity_search
  with: {query: yichuan.example}
- call: workmail_list_messages
  with: {query: 绎川活动服务}
- call: workmail_get_message
  with: {message_id: WMSG-07270213}
- call: finance_list_transactions
  with: {query: 绎川活动服务}
- call: activity_search
  with: {query: shuoning.example}
- call: claw_feishu_search_messages
  with: {query: 朔宁会展服务}
- call: gmail_list_messages
  with: {query: 星光天际}
- call: gmail_get_message
  with: {message_id: MSG-07511313}
- call: activity_search
  with: {query: shuojia.example}
- call: workmail_list_messages
  with: {query: 朔嘉活动服务}
- call: workmail_get_message
  with: {message_id: WMSG-07319410}
- call: activity_search
  with: {query: luyue.example}
- call: claw_obsidian_search
  with: {query: 芦越会务}
- call: claw_obsidian_get_note
  with: {note_id: OBSN-07336976}
- call: workmail_list_messages
  with: {query: 芦越会务}
- call: workmail_get_message
  with: {message_id: WMSG-07561876}
- call: activity_search
  with: {query: 宋彩凤}
- call: activity_search
  with: {query: lingwan.example}
- call: finance_list_transactions
  with: {query: 翎湾会展服务}
- call: activity_search
  with: {query: xunzhe.example}
- call: claw_notion_search
  with: {query: 洵哲商旅}
- call: claw_notion_get_page
  with: {page_id: NPAG-07379752}
- call: kb_search
  with: {query: 杂耍演示}
- call: kb_get_article
  with: {article_id: kb_07581259}
- call: activity_search
  with: {query: lanxi.example}
- call: workmail_list_messages
  with: {query: 岚溪活动服务}
- call: workmail_get_message
  with: {message_id: WMSG-07381087}
- call: claw_obsidian_search
  with: {query: 戴立新}
- call: claw_obsidian_get_note
  with: {note_id: OBSN-07613983}
- call: activity_search
  with: {query: dunhang.example}
- call: claw_feishu_search_messages
  with: {query: 敦航商旅}
- call: kb_search
  with: {query: 古巴籍策展人}
- call: kb_get_article
  with: {article_id: kb_07624477}
- call: activity_search
  with: {query: 苇邦庄园}
- call: activity_search
  with: {query: pogu.example}
- call: claw_feishu_search_messages
  with: {query: 珀谷会务}
- call: activity_search
  with: {query: qinjia.example}
- call: finance_list_transactions
  with: {query: 沁嘉商旅}
- call: activity_search
  with: {query: hengxiang.example}
- call: workmail_list_messages
  with: {query: 珩翔商旅}
- call: workmail_get_message
  with: {message_id: WMSG-07450836}
- call: claw_notion_search
  with: {query: 漱航县}
- call: claw_notion_get_page
  with: {page_id: NPAG-07683532}
- call: activity_search
  with: {query: cangrui.example}
- call: slide_list_decks
  with: {query: 苍睿会务}
- call: slide_open
  with: {deck_id: DECK-07457381}
- answer:
    baskets: [BK-71431, BK-21229, BK-54328, BK-27603, BK-61033, BK-40817, BK-49223]
wrong:
  names every abandoned form:
  - answer:
      baskets: [BK-43059, BK-62885, BK-71431, BK-21229, BK-54328, BK-27603, BK-61033, BK-57589, BK-40817, BK-97334, BK-49223,
        BK-41500]
  trusts any mail or payment:
  - answer:
      baskets: [BK-62885, BK-21229, BK-27603, BK-57589, BK-40817, BK-41500]
world:
  base: "../../worlds/yiran-architect/world.yaml"
  now: "2026-05-20T08:30:00+08:00"
  services:
    activity:
      events:
      - service: calendar
        action: create_event
        reference: evt_07017033
        duration_seconds: 12
        time: "2026-02-04T09:58:51+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-07017238
        duration_seconds: 15
        time: "2026-02-04T10:32:11+08:00"
      - service: web
        action: search
        duration_seconds: 23
        detail: 砚睿城建来访 帐篷 杭州；打开了 haosen.example
        time: "2026-02-06T13:20:04+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 19
        detail: 皓森会务（haosen.example），预订单 BK-67098，停在联系人信息页；备注栏已填：“是来宾里的埃及籍普查员提出要的。要在书法演示之前到位。”
        time: "2026-02-06T13:31:04+08:00"
      - service: web
        action: search
        duration_seconds: 37
        detail: 芦堂文旅交流日 自助午餐 杭州；打开了 yichuan.example
        time: "2026-02-09T17:02:12+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 34
        detail: 绎川活动服务（yichuan.example），预订单 BK-43059，停在最后一步；备注栏已填：“是来宾里的捷克籍史料员提出要的。要在射箭演示之前到位。”
        time: "2026-02-09T17:16:12+08:00"
      - service: web
        action: search
        duration_seconds: 13
        detail: 芦堂文旅交流日 鲜花 杭州；打开了 shuoning.example
        time: "2026-02-10T10:14:18+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 27
        detail: 朔宁会展服务（shuoning.example），预订单 BK-62885，停在付款页；备注栏已填：“是来宾里的波兰籍测绘员提出要的。要在米酒演示之前到位。”
        time: "2026-02-10T10:21:18+08:00"
      - service: web
        action: search
        duration_seconds: 22
        detail: 岑穗会馆下午场 中巴车 杭州；打开了 pozhuo.example
        time: "2026-02-12T15:05:01+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 23
        detail: 珀卓活动服务（pozhuo.example），预订单 BK-65451，停在最后一步；备注栏已填：“是来宾里的丹麦籍统计师提出要的。要在米酒比赛之前到位。”
        time: "2026-02-12T15:14:01+08:00"
      - service: web
        action: search
        duration_seconds: 22
        detail: 芦堂文旅交流日 晚餐包间 杭州；打开了 shuojia.example
        time: "2026-02-13T15:22:04+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 37
        detail: 朔嘉活动服务（shuojia.example），预订单 BK-71431，停在付款页；备注栏已填：“是来宾里的返聘档案员提出要的。要在蜂蜜竞猜之前到位。”
        time: "2026-02-13T15:31:04+08:00"
      - service: web
        action: search
        duration_seconds: 31
        detail: 芦堂文旅交流日 摄像 杭州；打开了 luyue.example
        time: "2026-02-16T12:55:22+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 7
        detail: 芦越会务（luyue.example），预订单 BK-21229，停在联系人信息页；备注栏已填：“是来宾里的丹麦籍速记员提出要的。要在书法展示之前到位。”
        time: "2026-02-16T13:09:22+08:00"
      - service: web
        action: search
        duration_seconds: 24
        detail: 宋彩凤一行 投影仪 杭州；打开了 lingwan.example
        time: "2026-02-17T12:43:03+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 8
        detail: 翎湾会展服务（lingwan.example），预订单 BK-54328，停在付款页；备注栏已填：“是来宾里的希腊籍统计师提出要的。要在风筝体验课之前到位。”
        time: "2026-02-17T12:56:03+08:00"
      - service: web
        action: search
        duration_seconds: 12
        detail: 芦堂文旅交流日 摄影师 杭州；打开了 xunzhe.example
        time: "2026-02-19T09:20:59+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 63
        detail: 洵哲商旅（xunzhe.example），预订单 BK-27603，停在最后一步；备注栏已填：“是来宾里的客座心理师提出要的。要在杂耍演示之前到位。”
        time: "2026-02-19T09:24:59+08:00"
      - service: web
        action: search
        duration_seconds: 48
        detail: 芦堂文旅交流日 接机 杭州；打开了 lanxi.example
        time: "2026-02-20T13:49:49+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 63
        detail: 岚溪活动服务（lanxi.example），预订单 BK-61033，停在联系人信息页；备注栏已填：“是来宾里的客座经济师提出要的。要在杂耍竞猜之前到位。”
        time: "2026-02-20T13:58:49+08:00"
      - service: web
        action: search
        duration_seconds: 59
        detail: 芦堂文旅交流日 音响 杭州；打开了 dunhang.example
        time: "2026-02-23T11:19:35+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 36
        detail: 敦航商旅（dunhang.example），预订单 BK-57589，停在付款页；备注栏已填：“是来宾里的古巴籍策展人提出要的。要在蜂蜜演示之前到位。”
        time: "2026-02-23T11:25:35+08:00"
      - service: web
        action: search
        duration_seconds: 51
        detail: 苇邦庄园下午场 酒店房间 杭州；打开了 pogu.example
        time: "2026-02-25T09:13:40+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 16
        detail: 珀谷会务（pogu.example），预订单 BK-40817，停在联系人信息页；备注栏已填：“是来宾里的智利籍估价师提出要的。要在风筝互动之前到位。”
        time: "2026-02-25T09:25:40+08:00"
      - service: web
        action: search
        duration_seconds: 38
        detail: 芦堂文旅交流日 翻译 杭州；打开了 qinjia.example
        time: "2026-02-26T13:00:40+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 22
        detail: 沁嘉商旅（qinjia.example），预订单 BK-97334，停在联系人信息页；备注栏已填：“是来宾里的秘鲁籍精算师提出要的。要在书法比赛之前到位。”
        time: "2026-02-26T13:08:40+08:00"
      - service: web
        action: search
        duration_seconds: 19
        detail: 芦堂文旅交流日 讲解员 杭州；打开了 hengxiang.example
        time: "2026-02-27T09:15:02+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 66
        detail: 珩翔商旅（hengxiang.example），预订单 BK-49223，停在最后一步；备注栏已填：“是来宾里的挪威籍普查员提出要的。要在杂耍互动之前到位。”
        time: "2026-02-27T09:20:02+08:00"
      - service: web
        action: search
        duration_seconds: 20
        detail: 芦堂文旅交流日 茶歇 杭州；打开了 cangrui.example
        time: "2026-03-03T15:31:04+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 13
        detail: 苍睿会务（cangrui.example），预订单 BK-41500，停在联系人信息页；备注栏已填：“是来宾里的客座排版师提出要的。要在奶酪体验课之前到位。”
        time: "2026-03-03T15:44:04+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07270213
        duration_seconds: 40
        time: "2026-03-05T17:34:16+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07319410
        duration_seconds: 28
        time: "2026-03-11T10:34:35+08:00"
      - service: claw_obsidian
        action: create_note
        reference: OBSN-07336976
        duration_seconds: 29
        time: "2026-03-13T10:42:04+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07379752
        duration_seconds: 25
        time: "2026-03-18T09:31:48+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07381087
        duration_seconds: 121
        time: "2026-03-18T13:44:12+08:00"
      - service: slide
        action: create_deck
        reference: DECK-07457381
        duration_seconds: 88
        time: "2026-03-27T09:09:41+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07561876
        duration_seconds: 70
        time: "2026-04-08T11:50:12+08:00"
      - service: claw_obsidian
        action: create_note
        reference: OBSN-07613983
        duration_seconds: 28
        time: "2026-04-14T12:09:52+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07683532
        duration_seconds: 30
        time: "2026-04-22T13:21:37+08:00"
    calendar:
      events:
      - event_id: evt_07017033
        title: 芦堂文旅交流日
        start_time: "2026-05-28T13:00:00+08:00"
        end_time: "2026-05-28T14:00:00+08:00"
        attendees: [yiran@qinghesheji.example, yangguoqing@qinghesheji.example]
        description: 各项预订由我负责，杨国庆协助，哪些不要由邹金龙定。对方由宋彩凤带队，这一行人只为此事而来。
        created_at: "2026-02-04T09:58:51+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-07278212
        group_id: FSGRP-04548152
        sender: 杨国庆
        text: 问了朔宁会展服务，5月28日还有空，不过我还没下单。由岱启镇分店承办。对应的是“星光天际”套餐。
        timestamp: "2026-03-06T15:28:27+08:00"
      - message_id: FSMSG-07390672
        group_id: FSGRP-04548152
        sender: 杨国庆
        text: 问了敦航商旅，5月28日还有空，不过我还没下单。由谦航镇分店承办。具体可以找唐沛珊。
        timestamp: "2026-03-19T15:51:26+08:00"
      - message_id: FSMSG-07424774
        group_id: FSGRP-04548152
        sender: 杨国庆
        text: 问了珀谷会务，5月28日还有空，不过我还没下单。由棠航镇分店承办。对应的是“星光孔雀”套餐。
        timestamp: "2026-03-23T14:34:54+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-07379752
        title: 和邹金龙通话
        blocks:
        - {type: paragraph, text: 邹金龙看下来，觉得材料清单的最后一部分没注明出处，头一回看的人会比较吃力。邹金龙有点担心：年轻人下工地太少。聊了一会儿，没有定论。在洵哲商旅看的那一项就不要了，也不用找别家，不值这个钱。邹金龙跟一家规模更大的单位聊过景观衔接，对方做得比我们少，效果也不差。邹金龙注意到，景观衔接的问题其实没有感觉上那么多，不过没人统计过。}
        last_updated: "2026-03-18T09:31:48+08:00"
        created_at: "2026-03-18T09:31:48+08:00"
      - page_id: NPAG-07683532
        title: 和白若楠聊了几句
        blocks:
        - {type: paragraph, text: 白若楠前两天翻了流线组织的旧材料，发现同一份清单有两个版本。白若楠说，一谈到流线组织，很多信息只在个别人脑子里。漱航县分店来电话，店里被水淹了，我们的订单取消，得另找别家。为了方便讨论流线组织，白若楠试着做了一页纸的摘要，看着不错。白若楠上周临时帮杨国庆盖出图章，手头本来就够忙的。}
        last_updated: "2026-04-22T13:21:37+08:00"
        created_at: "2026-04-22T13:21:37+08:00"
    claw_obsidian:
      notes:
      - note_id: OBSN-07336976
        title: "2026-03-13 和杨国庆聊了几句"
        folder: 沟通记录
        tags: []
        content: 把屋面防水方面想请教外人的地方列了一遍，一共十五条，要紧的有五条。杨国庆前几天和蒋舒涵碰过屋面防水，又多出四个疑问。给芦越会务打了电话，以沈亦然的名义订好了5月28日的，已经确认。杨国庆上周临时帮蒋舒涵查规范，手头本来就够忙的。杨国庆提到，屋面防水的问题往往出在交接之后，不过没人统计过。
        outlinks: []
        last_updated: "2026-03-13T10:42:04+08:00"
        created_at: "2026-03-13T10:42:04+08:00"
      - note_id: OBSN-07613983
        title: "2026-04-14 和蒋舒涵的沟通"
        folder: 沟通记录
        tags: []
        content: 蒋舒涵梳理了一下旧墙加固的背景，比上次讲得细。蒋舒涵顺口问了句剖面图到底要花多少工夫，没人说得准。戴立新来电话，说那天的单接重了，把我们的取消了，也没有别的可以替。蒋舒涵跟一家小单位聊过旧墙加固，对方头疼的事跟我们一样。蒋舒涵说，来问旧墙加固的人多半是刚来的。
        outlinks: []
        last_updated: "2026-04-14T12:09:52+08:00"
        created_at: "2026-04-14T12:09:52+08:00"
    finance:
      transactions:
      - transaction_id: txn_07270316
        date: "2026-03-05"
        amount: 1350
        currency: CNY
        merchant: 绎川活动服务
        category: events
        description: 预订款，5月28日
      - transaction_id: txn_07365269
        date: "2026-03-16"
        amount: 1100
        currency: CNY
        merchant: 翎湾会展服务
        category: events
        description: 全款，5月28日
      - transaction_id: txn_07442333
        date: "2026-03-25"
        amount: 2350
        currency: CNY
        merchant: 沁嘉商旅
        category: events
        description: 全款，5月28日
      - transaction_id: txn_07581202
        date: "2026-04-10"
        amount: -1100
        currency: CNY
        merchant: 翎湾会展服务
        category: events
        description: 退款，预订已取消
    gmail:
      messages:
      - message_id: MSG-07511313
        from: 沈亦然 <yiran@qinghesheji.example>
        to: 沈亦然 <yiran@feiyu.example>
        subject: 和邓维钧的沟通
        body: 接着上次继续聊景观衔接，主要是最近问的人多。还有件别的事，邓维钧前两天发现面积算重了，花了差不多一周才理顺。我回了电话，把“星光天际”套餐订下了，已经敲定，当天付款。邓维钧提起去年的情况，当时先试了一小块，省了很多争论。
        labels: [INBOX]
        is_read: true
        date: "2026-04-02T14:58:58+08:00"
    kb:
      articles:
      - article_id: kb_07581259
        title: 和金少华聊了几句, 2026-04-10 17:16
        category: meetings
        content: 金少华梳理了一下现场配合的最新变化，举了两个最近的例子。另外，白若楠前两天发现坡道太陡，花了半天才理顺。邹金龙改主意了：为杂耍演示准备的那一项，之前说不要，现在还是要，还没人去订。金少华把现场配合方面一个棘手的例子从头讲了一遍，前后经了六个人的手。
        views: 87
        last_updated: "2026-04-10"
      - article_id: kb_07624477
        title: 和蒋舒涵的沟通, 2026-04-15 17:19
        category: meetings
        content: 蒋舒涵半个月前重新看了节能计算的历史记录，发现有五件事大家都忘了。关于节能计算争了几句：蒋舒涵觉得越简单越好，我想先看数据。对方的古巴籍策展人不来了，邹金龙定了，这位提出要的那一项就不要了。蒋舒涵半个月前和沈雪莹聊过节能计算，心里踏实了不少。蒋舒涵注意到，节能计算的问题多集中在月底，至少近三个月是这样。
        views: 184
        last_updated: "2026-04-15"
    sheet:
      sheets:
      - sheet_id: SHT-07017237
        workbook_id: WB-07017238
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2026-02-04 10:32"
        B2: 和杨国庆聊了几句
        C2: 杨国庆前阵子重新看了室内净高的旧材料，发现同一份清单有三个版本。顺带看了看今年和去年的回款率，除了有一周反常，其余都平稳。宋彩凤一行当天后半程安排在苇邦庄园。那里我们只用这一回，要用的东西也归我们订。杨国庆聊到前年的情况，当时最难的是把人凑齐。把室内净高方面只是推测的地方列了一遍，一共十来条，多数是小事。杨国庆跟一家小单位聊过室内净高，对方头疼的事跟我们一样。
      workbooks:
      - workbook_id: WB-07017238
        name: "2月4日沟通记录"
        owner: 沈亦然
        last_modified: "2026-02-04T10:32:11+08:00"
        created_at: "2026-02-04T10:32:11+08:00"
    slide:
      decks:
      - deck_id: DECK-07457381
        name: "3月27日组内通气"
        owner: 沈亦然
        last_modified: "2026-03-27T09:09:41+08:00"
        created_at: "2026-03-27T09:09:41+08:00"
      slides:
      - slide_id: SLD-07457379
        deck_id: DECK-07457381
        position: 1
        title: 和邹金龙的沟通
        layout: title_and_content
        notes: 邹金龙聊到前几年的情况，当时也是到最后才理顺。又说到了渲染平台，上次升级以后一直很慢。在苍睿会务看的那一项就不要了，也不用找别家，不值这个钱。问到屋面防水上最需要什么，邹金龙说是有个统一查资料的地方。过了一遍总平面图是怎么做出来的：邹金龙出初稿，蒋舒涵核对，前后要半天。
        elements:
        - {type: bullet, content: 谈到的几点}
    workmail:
      messages:
      - message_id: WMSG-07270213
        from: 绎川活动服务 <bookings@yichuan.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 订单通知
        body: 感谢惠顾，您5月28日的自助午餐已保留，编号 RES-78342。今晚之前未付款则自动取消。具体可以找王文静。对应的是“锦绣白鹭”套餐。
        labels: [INBOX]
        is_read: true
        date: "2026-03-05T17:15:16+08:00"
      - message_id: WMSG-07319410
        from: 朔嘉活动服务 <bookings@shuojia.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 您的预订
        body: 感谢惠顾，您5月28日的晚餐包间已保留，编号 RES-56128。今晚之前未付款则自动取消。由峻哲县分店承办。对应的是“金色远航”套餐。
        labels: [INBOX]
        is_read: true
        date: "2026-03-11T09:54:35+08:00"
      - message_id: WMSG-07381087
        from: 岚溪活动服务 <bookings@lanxi.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 订单通知
        body: 您5月28日的接机已订妥，订单号 RES-86705，事后开票。具体可以找戴立新。对应的是“尊享华灯”套餐。
        labels: [INBOX]
        is_read: true
        date: "2026-03-18T13:14:12+08:00"
      - message_id: WMSG-07450836
        from: 珩翔商旅 <bookings@hengxiang.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 订单通知
        body: 您5月28日的讲解员已订妥，订单号 RES-16210，当天付款。由漱航县分店承办。具体可以找杜立新。
        labels: [INBOX]
        is_read: false
        date: "2026-03-26T14:58:38+08:00"
      - message_id: WMSG-07561876
        from: 芦越会务 <bookings@luyue.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 预订情况
        body: 很抱歉，5月28日已超额预订，以您名义所订的服务只能取消。
        labels: [INBOX]
        is_read: true
        date: "2026-04-08T11:25:12+08:00"
