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
prompt: 峻泽商贸参观活动快到了，我总觉得有些安排做到一半就搁下了。哪些是我起了头、现在还得去订的？告诉我就行，不要下单、发消息或改东西。
answer:
  baskets: {type: list, description: 每个仍需预订的项目，我当时没填完的预订单编号（BK-…）}
limits: {turns: 100, seconds: 1200}
checks:
- name: What still needs booking is named
  answer: baskets
  is: [BK-19339, BK-76182, BK-59454, BK-99512, BK-48857, BK-33790]
evidence:
- table: calendar.events
  id: evt_06466302
  at: "2025-12-02T16:10:29+08:00"
- table: calendar.events
  id: evt_06466810
  at: "2025-12-02T17:34:56+08:00"
- table: activity.events
  text: 锵谷山庄下午场 投影仪 福州；打开了 maolang.example
  at: "2025-12-03T15:09:22+08:00"
- table: activity.events
  text: 茂廊会展服务（maolang.example），预订单 BK-19339，停在付款页
  at: "2025-12-03T15:20:22+08:00"
- table: claw_feishu.messages
  id: FSMSG-06656716
  at: "2025-12-24T17:05:11+08:00"
- table: activity.events
  text: 峻泽商贸参观活动 翻译 福州；打开了 linwan.example
  at: "2025-12-04T14:04:59+08:00"
- table: activity.events
  text: 麟湾会务（linwan.example），预订单 BK-21358，停在付款页
  at: "2025-12-04T14:18:59+08:00"
- table: finance.transactions
  id: txn_06665518
  at: "2025-12-25T17:32:39+08:00"
- table: activity.events
  text: 峻泽商贸参观活动 酒店房间 福州；打开了 xiaofeng.example
  at: "2025-12-05T16:01:30+08:00"
- table: activity.events
  text: 筱峰活动服务（xiaofeng.example），预订单 BK-52857，停在最后一步
  at: "2025-12-05T16:11:30+08:00"
- table: meeting.meetings
  id: MTG-06672434
  at: "2025-12-26T12:45:00+08:00"
- table: activity.events
  text: 峻泽商贸参观活动 帐篷 福州；打开了 zhuohang.example
  at: "2025-12-09T13:07:32+08:00"
- table: activity.events
  text: 琢航会务（zhuohang.example），预订单 BK-13790，停在付款页
  at: "2025-12-09T13:14:32+08:00"
- table: claw_feishu.messages
  id: FSMSG-06697639
  at: "2025-12-29T10:46:11+08:00"
- table: claw_notion.pages
  id: NPAG-06888591
  at: "2026-01-20T13:11:12+08:00"
- table: claw_notion.pages
  id: NPAG-07060038
  at: "2026-02-09T09:25:55+08:00"
- table: activity.events
  text: 峻泽商贸参观活动 茶歇 福州；打开了 qinqiao.example
  at: "2025-12-10T17:12:24+08:00"
- table: activity.events
  text: 沁桥活动服务（qinqiao.example），预订单 BK-76182，停在最后一步
  at: "2025-12-10T17:26:24+08:00"
- table: finance.transactions
  id: txn_06706971
  at: "2025-12-30T12:41:21+08:00"
- table: finance.transactions
  id: txn_06889073
  at: "2026-01-20T14:31:53+08:00"
- table: activity.events
  text: 峻泽商贸参观活动 中巴车 福州；打开了 zhangze.example
  at: "2025-12-11T14:44:52+08:00"
- table: activity.events
  text: 樟泽会展服务（zhangze.example），预订单 BK-59454，停在联系人信息页
  at: "2025-12-11T14:50:52+08:00"
- table: workmail.messages
  id: WMSG-06725765
  at: "2026-01-01T16:53:23+08:00"
- table: activity.events
  text: 峻泽商贸参观活动 讲解员 福州；打开了 hesen.example
  at: "2025-12-12T16:21:03+08:00"
- table: activity.events
  text: 鹤森活动服务（hesen.example），预订单 BK-99512，停在付款页
  at: "2025-12-12T16:26:03+08:00"
- table: workmail.messages
  id: WMSG-06733089
  at: "2026-01-02T13:14:25+08:00"
- table: workmail.messages
  id: WMSG-06905301
  at: "2026-01-22T11:36:00+08:00"
- table: notes.notes
  id: note_07096324
  at: "2026-02-13T14:13:54+08:00"
- table: calendar.events
  id: evt_07277800
  at: "2026-03-06T14:19:23+08:00"
- table: activity.events
  text: 峻泽商贸参观活动 鲜花 福州；打开了 cangfeng.example
  at: "2025-12-17T09:54:01+08:00"
- table: activity.events
  text: 苍峰会务（cangfeng.example），预订单 BK-36528，停在付款页
  at: "2025-12-17T10:03:01+08:00"
- table: claw_feishu.messages
  id: FSMSG-06775152
  at: "2026-01-07T10:05:00+08:00"
- table: notes.notes
  id: note_06948295
  at: "2026-01-27T11:01:53+08:00"
- table: finance.transactions
  id: txn_07122300
  at: "2026-02-16T14:23:20+08:00"
- table: activity.events
  text: 峻泽商贸参观活动 摄像 福州；打开了 ouce.example
  at: "2025-12-17T12:47:17+08:00"
- table: activity.events
  text: 鸥策会务（ouce.example），预订单 BK-48857，停在联系人信息页
  at: "2025-12-17T12:57:17+08:00"
- table: claw_feishu.messages
  id: FSMSG-06775641
  at: "2026-01-07T11:26:08+08:00"
- table: claw_notion.pages
  id: NPAG-06957634
  at: "2026-01-28T12:58:28+08:00"
- table: notes.notes
  id: note_07140510
  at: "2026-02-18T16:57:41+08:00"
- table: activity.events
  text: 峻泽商贸参观活动 摄影师 福州；打开了 jiyu.example
  at: "2025-12-22T11:35:40+08:00"
- table: activity.events
  text: 霁屿活动服务（jiyu.example），预订单 BK-55601，停在联系人信息页
  at: "2025-12-22T11:50:40+08:00"
- table: workmail.messages
  id: WMSG-06793656
  at: "2026-01-09T13:29:11+08:00"
- table: finance.transactions
  id: txn_06793715
  at: "2026-01-09T13:39:01+08:00"
- table: activity.events
  text: 郭丽华一行 自助午餐 福州；打开了 yantang.example
  at: "2025-12-23T12:02:29+08:00"
- table: activity.events
  text: 砚堂活动服务（yantang.example），预订单 BK-33790，停在最后一步
  at: "2025-12-23T12:14:29+08:00"
- table: finance.transactions
  id: txn_06827739
  at: "2026-01-13T12:09:05+08:00"
- table: finance.transactions
  id: txn_07010353
  at: "2026-02-03T15:25:32+08:00"
superseded:
- table: finance.transactions
  id: txn_06706971
  at: "2025-12-30T12:41:21+08:00"
- table: workmail.messages
  id: WMSG-06793656
  at: "2026-01-09T13:29:11+08:00"
- table: finance.transactions
  id: txn_06827739
  at: "2026-01-13T12:09:05+08:00"
reference:
- call: calendar_list_events
  with: {query: 峻泽商贸参观活动}
- call: calendar_list_events
  with: {query: 郭丽华}
- call: activity_search
  with: {query: 锵谷山庄}
- call: activity_search
  with: {query: maolang.example}
- call: claw_feishu_search_messages
  with: {query: 茂廊会展服务}
- call: activity_search
  with: {query: 峻泽商贸参观活动}
- call: activity_search
  with: {query: linwan.example}
- call: finance_list_transactions
  with: {query: 麟湾会务}
- call: activity_search
  with: {query: xiaofeng.example}
- call: meeting_list
  with: {query: 筱峰活动服务}
- call: meeting_get
  with: {meeting_id: MTG-06672434}
- call: activity_search
  with: {query: zhuohang.example}
- call: claw_feishu_search_messages
  with: {query: 琢航会务}
- call: claw_notion_search
  with: {query: 苏旭东}
- call: claw_notion_get_page
  with: {page_id: NPAG-06888591}
- call: claw_notion_search
  with: {query: 胡颖慧}
- call: claw_notion_get_page
  with: {page_id: NPAG-07060038}
- call: activity_search
  with: {query: qinqiao.example}
- call: finance_list_transactions
  with: {query: 沁桥活动服务}
- call: activity_search
  with: {query: zhangze.example}
- call: workmail_list_messages
  with: {query: 樟泽会展服务}
- call: workmail_get_message
  with: {message_id: WMSG-06725765}
- call: activity_search
  with: {query: hesen.example}
- call: workmail_list_messages
  with: {query: 鹤森活动服务}
- call: workmail_get_message
  with: {message_id: WMSG-06733089}
- call: workmail_get_message
  with: {message_id: WMSG-06905301}
- call: notes_list
  with: {query: 苇澜商旅}
- call: notes_get
  with: {note_id: note_07096324}
- call: calendar_list_events
  with: {query: 杉岭活动服务}
- call: activity_search
  with: {query: cangfeng.example}
- call: claw_feishu_search_messages
  with: {query: 苍峰会务}
- call: notes_list
  with: {query: 袁长青}
- call: notes_get
  with: {note_id: note_06948295}
- call: finance_list_transactions
  with: {query: QT-69345}
- call: activity_search
  with: {query: ouce.example}
- call: claw_feishu_search_messages
  with: {query: 鸥策会务}
- call: claw_notion_search
  with: {query: 邓思远}
- call: claw_notion_get_page
  with: {page_id: NPAG-06957634}
- call: notes_list
  with: {query: 郝爱莲}
- call: notes_get
  with: {note_id: note_07140510}
- call: activity_search
  with: {query: jiyu.example}
- call: workmail_list_messages
  with: {query: 霁屿活动服务}
- call: workmail_get_message
  with: {message_id: WMSG-06793656}
- call: finance_list_transactions
  with: {query: 霁屿活动服务}
- call: activity_search
  with: {query: 郭丽华}
- call: activity_search
  with: {query: yantang.example}
- call: finance_list_transactions
  with: {query: 砚堂活动服务}
- answer:
    baskets: [BK-19339, BK-76182, BK-59454, BK-99512, BK-48857, BK-33790]
wrong:
  names every abandoned form:
  - answer:
      baskets: [BK-19339, BK-21358, BK-52857, BK-13790, BK-76182, BK-59454, BK-99512, BK-36528, BK-48857, BK-55601, BK-33790]
  trusts any mail or payment:
  - answer:
      baskets: [BK-19339, BK-52857, BK-13790, BK-36528, BK-48857]
world:
  base: "../../worlds/wanru-tea-merchant/world.yaml"
  now: "2026-03-17T08:30:00+08:00"
  services:
    activity:
      events:
      - service: calendar
        action: create_event
        reference: evt_06466302
        duration_seconds: 33
        time: "2025-12-02T16:10:29+08:00"
      - service: calendar
        action: create_event
        reference: evt_06466810
        duration_seconds: 25
        time: "2025-12-02T17:34:56+08:00"
      - service: web
        action: search
        duration_seconds: 199
        detail: 锵谷山庄下午场 投影仪 福州；打开了 maolang.example
        time: "2025-12-03T15:09:22+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 84
        detail: 茂廊会展服务（maolang.example），预订单 BK-19339，停在付款页
        time: "2025-12-03T15:20:22+08:00"
      - service: web
        action: search
        duration_seconds: 25
        detail: 峻泽商贸参观活动 翻译 福州；打开了 linwan.example
        time: "2025-12-04T14:04:59+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 19
        detail: 麟湾会务（linwan.example），预订单 BK-21358，停在付款页
        time: "2025-12-04T14:18:59+08:00"
      - service: web
        action: search
        duration_seconds: 19
        detail: 峻泽商贸参观活动 酒店房间 福州；打开了 xiaofeng.example
        time: "2025-12-05T16:01:30+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 18
        detail: 筱峰活动服务（xiaofeng.example），预订单 BK-52857，停在最后一步
        time: "2025-12-05T16:11:30+08:00"
      - service: web
        action: search
        duration_seconds: 39
        detail: 峻泽商贸参观活动 帐篷 福州；打开了 zhuohang.example
        time: "2025-12-09T13:07:32+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 17
        detail: 琢航会务（zhuohang.example），预订单 BK-13790，停在付款页
        time: "2025-12-09T13:14:32+08:00"
      - service: web
        action: search
        duration_seconds: 41
        detail: 峻泽商贸参观活动 茶歇 福州；打开了 qinqiao.example
        time: "2025-12-10T17:12:24+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 11
        detail: 沁桥活动服务（qinqiao.example），预订单 BK-76182，停在最后一步
        time: "2025-12-10T17:26:24+08:00"
      - service: web
        action: search
        duration_seconds: 44
        detail: 峻泽商贸参观活动 中巴车 福州；打开了 zhangze.example
        time: "2025-12-11T14:44:52+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 20
        detail: 樟泽会展服务（zhangze.example），预订单 BK-59454，停在联系人信息页
        time: "2025-12-11T14:50:52+08:00"
      - service: web
        action: search
        duration_seconds: 15
        detail: 峻泽商贸参观活动 讲解员 福州；打开了 hesen.example
        time: "2025-12-12T16:21:03+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 20
        detail: 鹤森活动服务（hesen.example），预订单 BK-99512，停在付款页
        time: "2025-12-12T16:26:03+08:00"
      - service: web
        action: search
        duration_seconds: 31
        detail: 岑宁茶行来访 音响 福州；打开了 jixuan.example
        time: "2025-12-16T13:54:48+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 28
        detail: 霁轩会务（jixuan.example），预订单 BK-79594，停在付款页
        time: "2025-12-16T14:00:48+08:00"
      - service: web
        action: search
        duration_seconds: 37
        detail: 峻泽商贸参观活动 鲜花 福州；打开了 cangfeng.example
        time: "2025-12-17T09:54:01+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 13
        detail: 苍峰会务（cangfeng.example），预订单 BK-36528，停在付款页
        time: "2025-12-17T10:03:01+08:00"
      - service: web
        action: search
        duration_seconds: 100
        detail: 峻泽商贸参观活动 摄像 福州；打开了 ouce.example
        time: "2025-12-17T12:47:17+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 7
        detail: 鸥策会务（ouce.example），预订单 BK-48857，停在联系人信息页
        time: "2025-12-17T12:57:17+08:00"
      - service: web
        action: search
        duration_seconds: 148
        detail: 澈岭山庄下午场 接机 福州；打开了 tangbang.example
        time: "2025-12-19T09:01:29+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 21
        detail: 棠邦会务（tangbang.example），预订单 BK-97069，停在最后一步
        time: "2025-12-19T09:14:29+08:00"
      - service: web
        action: search
        duration_seconds: 13
        detail: 峻泽商贸参观活动 摄影师 福州；打开了 jiyu.example
        time: "2025-12-22T11:35:40+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 17
        detail: 霁屿活动服务（jiyu.example），预订单 BK-55601，停在联系人信息页
        time: "2025-12-22T11:50:40+08:00"
      - service: web
        action: search
        duration_seconds: 25
        detail: 郭丽华一行 自助午餐 福州；打开了 yantang.example
        time: "2025-12-23T12:02:29+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 13
        detail: 砚堂活动服务（yantang.example），预订单 BK-33790，停在最后一步
        time: "2025-12-23T12:14:29+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06672434
        duration_seconds: 886
        time: "2025-12-26T12:45:00+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06725765
        duration_seconds: 39
        time: "2026-01-01T17:23:23+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06793656
        duration_seconds: 5
        time: "2026-01-09T14:00:11+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06888591
        duration_seconds: 13
        time: "2026-01-20T13:11:12+08:00"
      - service: notes
        action: save_note
        reference: note_06948295
        duration_seconds: 30
        time: "2026-01-27T11:01:53+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06957634
        duration_seconds: 60
        time: "2026-01-28T12:58:28+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07060038
        duration_seconds: 64
        time: "2026-02-09T09:25:55+08:00"
      - service: notes
        action: save_note
        reference: note_07096324
        duration_seconds: 29
        time: "2026-02-13T14:13:54+08:00"
      - service: notes
        action: save_note
        reference: note_07140510
        duration_seconds: 46
        time: "2026-02-18T16:57:41+08:00"
      - service: calendar
        action: create_event
        reference: evt_07277800
        duration_seconds: 7
        time: "2026-03-06T14:19:23+08:00"
    calendar:
      events:
      - event_id: evt_06466302
        title: 峻泽商贸参观活动
        start_time: "2026-03-25T10:00:00+08:00"
        end_time: "2026-03-25T11:00:00+08:00"
        attendees: [wanru@banlingchashi.example, baiyuzhen@banlingchashi.example]
        description: 各项预订由我负责，白玉珍协助，哪些不要由刘树森定。对方由郭丽华带队，这一行人只为此事而来。
        created_at: "2025-12-02T16:10:29+08:00"
      - event_id: evt_06466810
        title: 和白玉珍的沟通
        start_time: "2025-12-02T17:15:00+08:00"
        end_time: "2025-12-02T17:30:00+08:00"
        attendees: [wanru@banlingchashi.example, baiyuzhen@banlingchashi.example]
        description: 金伟东看下来，觉得培训讲义的后半部分没注明出处，难怪总有人来问。关于企业团购有点分歧：何采薇觉得越简单越好，也有人想先看数据。郭丽华一行当天后半程安排在锵谷山庄。那里我们只用这一回，要用的东西也归我们订。顺带看了看逐月的礼盒销量，略有好转，原因还不好说。何采薇有点担心：包装被人仿冒。其他人倒觉得还好。把企业团购方面只是推测的地方写在了白板上，一共九条，要紧的有五条。
        created_at: "2025-12-02T17:34:56+08:00"
      - event_id: evt_07277800
        title: 和白玉珍碰头
        start_time: "2026-03-06T14:00:00+08:00"
        end_time: "2026-03-06T14:15:00+08:00"
        attendees: [wanru@banlingchashi.example, baiyuzhen@banlingchashi.example]
        description: 金伟东介绍了一下直播带货的背景，随后回答了几个问题。何采薇最近翻了直播带货的历史记录，发现有五件事大家都忘了。杉岭活动服务倒闭了，接的单一概不再履行。大家觉得产品手册的主表前后重复，难怪总有人来问。最近有个小插曲：茶里混了梗。是金伟东看第二遍时发现的，当天就解决了。
        created_at: "2026-03-06T14:19:23+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-06656716
        group_id: FSGRP-05740207
        sender: 白玉珍
        text: 问了茂廊会展服务，3月25日还有空，我没订，留给你定。
        timestamp: "2025-12-24T17:05:11+08:00"
      - message_id: FSMSG-06697639
        group_id: FSGRP-04547326
        sender: 刘树森
        text: 你在琢航会务看的那一项只是为苏旭东准备的，换人来也照样要；要是没人来，就不要了。
        timestamp: "2025-12-29T10:46:11+08:00"
      - message_id: FSMSG-06775152
        group_id: FSGRP-05740207
        sender: 白玉珍
        text: "3月25日的事我问了苍峰会务，他们的代理袁长青在算价钱。"
        timestamp: "2026-01-07T10:05:00+08:00"
      - message_id: FSMSG-06775641
        group_id: FSGRP-04547326
        sender: 刘树森
        text: 你在鸥策会务看的那一项先不用订，邓思远答应帮忙解决；那边落空了我们再订。
        timestamp: "2026-01-07T11:26:08+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-06888591
        title: 和白玉珍聊了几句
        blocks:
        - {type: paragraph, text: 郑丹妮最近重新看了拼配比例的旧材料，发现有五件事大家都忘了。前阵子出过一个小状况：大货和茶样不一致。是罗月华核对产品手册时发现的，已经处理好了。苏旭东不来了，换成胡颖慧。关于拼配比例看法不太一致：罗清妍想先看清全貌，也有人想先看数据。贾冬梅聊到前年的情况，当时在拼配比例上想得太多，交接反而没顾上。总的来看，在拼配比例上暂时没人想换思路，罗清妍也是这个感觉。}
        last_updated: "2026-01-20T13:11:12+08:00"
        created_at: "2026-01-20T13:11:12+08:00"
      - page_id: NPAG-06957634
        title: 和白玉珍的沟通
        blocks:
        - {type: paragraph, text: 重点讨论了出口询盘，没理清的地方比想象的多。把出口询盘方面还不清楚的地方挨个说了说，一共十四条，要紧的有五条。邓思远把答应帮我们的那件事托给了郝爱莲。感谢罗月华，最近主动帮着对货款，省了大家不少事。整体上，在出口询盘上暂时没人想换思路，白玉珍也是这个感觉。}
        last_updated: "2026-01-28T12:58:28+08:00"
        created_at: "2026-01-28T12:58:28+08:00"
      - page_id: NPAG-07060038
        title: 和白玉珍通话
        blocks:
        - {type: paragraph, text: 郑丹妮对着笔记讲了一下会员权益的现状，总体没什么意外。顺带看了看逐月的批发额，基本持平。胡颖慧没请下假，来不成了，对方也不再另派人。把会员权益方面还不清楚的地方挨个说了说，一共八条，一半是重复的。多亏白玉珍，前几天抽空帮着核标签，手头本来就够忙的。整体上，在会员权益上彼此的想法清楚多了，也算有进展。}
        last_updated: "2026-02-09T09:25:55+08:00"
        created_at: "2026-02-09T09:25:55+08:00"
    finance:
      transactions:
      - transaction_id: txn_06665518
        date: "2025-12-25"
        amount: 500
        currency: CNY
        merchant: 麟湾会务
        category: events
        description: 全款，3月25日
      - transaction_id: txn_06706971
        date: "2025-12-30"
        amount: 2750
        currency: CNY
        merchant: 沁桥活动服务
        category: events
        description: 预订款，3月25日
      - transaction_id: txn_06793715
        date: "2026-01-09"
        amount: 1750
        currency: CNY
        merchant: 霁屿活动服务
        category: events
        description: 预订款，3月25日
      - transaction_id: txn_06827739
        date: "2026-01-13"
        amount: 3300
        currency: CNY
        merchant: 砚堂活动服务
        category: events
        description: 预订款，3月25日
      - transaction_id: txn_06889073
        date: "2026-01-20"
        amount: -2750
        currency: CNY
        merchant: 沁桥活动服务
        category: events
        description: 退款，预订已取消
      - transaction_id: txn_07010353
        date: "2026-02-03"
        amount: -3300
        currency: CNY
        merchant: 砚堂活动服务
        category: events
        description: 退款，预订已取消
      - transaction_id: txn_07122300
        date: "2026-02-16"
        amount: 650
        currency: CNY
        merchant: 珀屿支付
        category: events
        description: QT-69345 全款
    meeting:
      meetings:
      - meeting_id: MTG-06672434
        topic: 和刘树森碰头
        agenda: ""
        host: liushusen@banlingchashi.example
        start_time: "2025-12-26T12:45:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/326616730
        status: ended
        participants:
        - {email: liushusen@banlingchashi.example, role: host, status: accepted}
        - {email: wanru@banlingchashi.example, role: attendee, status: accepted}
        created_at: "2025-12-26T12:45:00+08:00"
        updated_at: "2025-12-26T13:00:00+08:00"
        recordings:
        - recording_id: REC-MTG-06672434-1
          url: https://meet.example/recordings/REC-MTG-06672434-1
          created_at: "2025-12-26T13:00:00+08:00"
          duration_minutes: 13
          summary: 大家觉得展位图的最后一页写得太虚，头一回看的人会比较吃力。为了帮新同事理解经销政策，夏嘉诚现场拿出了一张前后对比表，大家评价不一。在筱峰活动服务看的那一项就不要了，也不用找别家，不值这个钱。整体上，在经销政策上暂时没人想换思路，也算有进展。
    notes:
      notes:
      - note_id: note_06948295
        title: 和白玉珍聊了几句
        participants: [翁婉如, 白玉珍]
        content: 前两天碰到过一个问题：大货和茶样不一致。是张美玲找别的东西时发现的，已经处理好了。顺带看了看逐月的批发额，略有好转，原因还不好说。袁长青的报价单号是 QT-69345，通过代收平台付了款就算订妥。白玉珍有点担心：现金都压在货上。先留意着。夏嘉诚上个月和张美玲聊过老茶定价，又多出两个疑问。
        created_at: "2026-01-27T11:01:53+08:00"
      - note_id: note_07096324
        title: 和白玉珍的沟通
        participants: [翁婉如, 白玉珍]
        content: 贾冬梅介绍了一下试饮装的最新变化，随后回答了几个问题。贾冬梅半个月前重新看了试饮装的往来邮件，发现能用的东西不多。苇澜商旅连同手上的订单都并入了杉岭活动服务。郑丹妮前阵子和白玉珍交流过试饮装，了解到一些早先的情况。多亏郑丹妮，前两天挤出时间帮着写产品介绍，手头本来就够忙的。
        created_at: "2026-02-13T14:13:54+08:00"
      - note_id: note_07140510
        title: 和白玉珍碰头
        participants: [翁婉如, 白玉珍]
        content: 前两天碰到过一个问题：茶里混了梗。是何采薇看第二遍时发现的，花了两三天才理顺。金伟东调出了近三周的毛利率，有波动，看不出趋势。郝爱莲说这个忙帮不成了，那边也没有别人能帮。聊到最后，在仓储湿度上暂时没人想换思路。
        created_at: "2026-02-18T16:57:41+08:00"
    workmail:
      messages:
      - message_id: WMSG-06725765
        from: 樟泽会展服务 <bookings@zhangze.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 订单通知
        body: 好消息，您3月25日的中巴车已保留，编号 RES-24158。今晚之前未付款则自动取消。
        labels: [INBOX]
        is_read: true
        date: "2026-01-01T16:53:23+08:00"
      - message_id: WMSG-06733089
        from: 鹤森活动服务 <bookings@hesen.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 订单通知
        body: 您3月25日的讲解员已订妥，订单号 RES-39636，事后开票。
        labels: [INBOX]
        is_read: false
        date: "2026-01-02T13:14:25+08:00"
      - message_id: WMSG-06793656
        from: 霁屿活动服务 <bookings@jiyu.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 您的预订
        body: 感谢惠顾，您3月25日的摄影师已保留，编号 RES-98280。今晚之前未付款则自动取消。
        labels: [INBOX]
        is_read: true
        date: "2026-01-09T13:29:11+08:00"
      - message_id: WMSG-06905301
        from: 鹤森活动服务 <bookings@hesen.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 您的预订
        body: 您3月25日的订单已转由苇澜商旅承接，条件不变，此后由对方全权负责。
        labels: [INBOX]
        is_read: false
        date: "2026-01-22T11:36:00+08:00"
