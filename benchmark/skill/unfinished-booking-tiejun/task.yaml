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
  is: [BK-57964, BK-20008, BK-90732, BK-24997, BK-99302]
evidence:
- table: calendar.events
  id: evt_08771296
  at: "2026-08-26T10:55:58+08:00"
- table: todo.tasks
  id: todo_08771334
  at: "2026-08-26T11:01:59+08:00"
- table: activity.events
  text: 枫翔水产参观活动 翻译 青岛；打开了 yanjia.example
  at: "2026-08-26T13:28:12+08:00"
- table: activity.events
  text: 砚嘉会务（yanjia.example），预订单 BK-70551，停在最后一步
  at: "2026-08-26T13:43:12+08:00"
- table: workmail.messages
  id: WMSG-08954583
  at: "2026-09-16T16:03:39+08:00"
- table: activity.events
  text: 郝惠芳一行 讲解员 青岛；打开了 duting.example
  at: "2026-08-28T14:32:45+08:00"
- table: activity.events
  text: 笃汀会务（duting.example），预订单 BK-57964，停在付款页
  at: "2026-08-28T14:36:45+08:00"
- table: finance.transactions
  id: txn_08970002
  at: "2026-09-18T10:53:16+08:00"
- table: finance.transactions
  id: txn_09152057
  at: "2026-10-09T12:36:15+08:00"
- table: activity.events
  text: 潼拓会馆下午场 摄影师 青岛；打开了 nanye.example
  at: "2026-08-31T12:27:58+08:00"
- table: activity.events
  text: 楠野会展服务（nanye.example），预订单 BK-20008，停在最后一步
  at: "2026-08-31T12:32:58+08:00"
- table: claw_feishu.messages
  id: FSMSG-09005249
  at: "2026-09-22T12:47:34+08:00"
- table: activity.events
  text: 枫翔水产参观活动 茶歇 青岛；打开了 qianfeng.example
  at: "2026-09-02T17:04:35+08:00"
- table: activity.events
  text: 谦峰活动服务（qianfeng.example），预订单 BK-19300，停在付款页
  at: "2026-09-02T17:13:35+08:00"
- table: claw_feishu.messages
  id: FSMSG-09012534
  at: "2026-09-23T09:01:33+08:00"
- table: claw_notion.pages
  id: NPAG-09185779
  at: "2026-10-13T10:16:11+08:00"
- table: notes.notes
  id: note_09369874
  at: "2026-11-03T17:38:40+08:00"
- table: activity.events
  text: 枫翔水产参观活动 音响 青岛；打开了 tongjia.example
  at: "2026-09-03T10:25:57+08:00"
- table: activity.events
  text: 潼嘉会务（tongjia.example），预订单 BK-21819，停在最后一步
  at: "2026-09-03T10:32:57+08:00"
- table: todo.tasks
  id: todo_09014580
  at: "2026-09-23T14:43:22+08:00"
- table: activity.events
  text: 枫翔水产参观活动 接机 青岛；打开了 qinbang.example
  at: "2026-09-04T10:55:42+08:00"
- table: activity.events
  text: 沁邦活动服务（qinbang.example），预订单 BK-90179，停在联系人信息页
  at: "2026-09-04T11:07:42+08:00"
- table: claw_feishu.messages
  id: FSMSG-09031503
  at: "2026-09-25T13:43:33+08:00"
- table: notes.notes
  id: note_09205132
  at: "2026-10-15T16:01:51+08:00"
- table: finance.transactions
  id: txn_09394996
  at: "2026-11-06T15:25:28+08:00"
- table: activity.events
  text: 枫翔水产参观活动 鲜花 青岛；打开了 tongquan.example
  at: "2026-09-07T14:36:03+08:00"
- table: activity.events
  text: 潼泉会务（tongquan.example），预订单 BK-90732，停在最后一步
  at: "2026-09-07T14:41:03+08:00"
- table: workmail.messages
  id: WMSG-09057368
  at: "2026-09-28T13:34:41+08:00"
- table: activity.events
  text: 枫翔水产参观活动 中巴车 青岛；打开了 cenning.example
  at: "2026-09-08T13:55:11+08:00"
- table: activity.events
  text: 岑宁会务（cenning.example），预订单 BK-18770，停在付款页
  at: "2026-09-08T14:10:11+08:00"
- table: finance.transactions
  id: txn_09067076
  at: "2026-09-29T16:32:46+08:00"
- table: finance.transactions
  id: txn_09245860
  at: "2026-10-20T09:09:15+08:00"
- table: todo.tasks
  id: todo_09428515
  at: "2026-11-10T12:32:05+08:00"
- table: activity.events
  text: 枫翔水产参观活动 摄像 青岛；打开了 dixiang.example
  at: "2026-09-10T10:00:58+08:00"
- table: activity.events
  text: 荻翔会展服务（dixiang.example），预订单 BK-24997，停在付款页
  at: "2026-09-10T10:15:58+08:00"
- table: claw_feishu.messages
  id: FSMSG-09073290
  at: "2026-09-30T09:48:24+08:00"
- table: claw_notion.pages
  id: NPAG-09257075
  at: "2026-10-21T16:19:08+08:00"
- table: meeting.meetings
  id: MTG-09438855
  at: "2026-11-11T17:15:00+08:00"
- table: activity.events
  text: 枫翔水产参观活动 帐篷 青岛；打开了 nanyue.example
  at: "2026-09-11T17:01:47+08:00"
- table: activity.events
  text: 楠越商旅（nanyue.example），预订单 BK-60324，停在最后一步
  at: "2026-09-11T17:11:47+08:00"
- table: finance.transactions
  id: txn_09082149
  at: "2026-10-01T10:24:06+08:00"
- table: activity.events
  text: 枫翔水产参观活动 自助午餐 青岛；打开了 muyan.example
  at: "2026-09-14T10:01:29+08:00"
- table: activity.events
  text: 沐岩会务（muyan.example），预订单 BK-99302，停在最后一步
  at: "2026-09-14T10:11:29+08:00"
- table: workmail.messages
  id: WMSG-09116414
  at: "2026-10-05T09:35:29+08:00"
- table: workmail.messages
  id: WMSG-09271793
  at: "2026-10-23T09:11:44+08:00"
- table: calendar.events
  id: evt_09453936
  at: "2026-11-13T11:09:11+08:00"
- table: calendar.events
  id: evt_09637238
  at: "2026-12-04T16:18:55+08:00"
superseded:
- table: finance.transactions
  id: txn_08970002
  at: "2026-09-18T10:53:16+08:00"
- table: finance.transactions
  id: txn_09067076
  at: "2026-09-29T16:32:46+08:00"
- table: finance.transactions
  id: txn_09245860
  at: "2026-10-20T09:09:15+08:00"
reference:
- call: calendar_list_events
  with: {query: 枫翔水产参观活动}
- call: todo_list_tasks
  with: {query: 郝惠芳}
- call: activity_search
  with: {query: 枫翔水产参观活动}
- call: activity_search
  with: {query: yanjia.example}
- call: workmail_list_messages
  with: {query: 砚嘉会务}
- call: workmail_get_message
  with: {message_id: WMSG-08954583}
- call: activity_search
  with: {query: 郝惠芳}
- call: activity_search
  with: {query: duting.example}
- call: finance_list_transactions
  with: {query: 笃汀会务}
- call: activity_search
  with: {query: 潼拓会馆}
- call: activity_search
  with: {query: nanye.example}
- call: claw_feishu_search_messages
  with: {query: 楠野会展服务}
- call: activity_search
  with: {query: qianfeng.example}
- call: claw_feishu_search_messages
  with: {query: 谦峰活动服务}
- call: claw_notion_search
  with: {query: 孙乐瑶}
- call: claw_notion_get_page
  with: {page_id: NPAG-09185779}
- call: notes_list
  with: {query: 杜碧莹}
- call: notes_get
  with: {note_id: note_09369874}
- call: activity_search
  with: {query: tongjia.example}
- call: todo_list_tasks
  with: {query: 潼嘉会务}
- call: activity_search
  with: {query: qinbang.example}
- call: claw_feishu_search_messages
  with: {query: 沁邦活动服务}
- call: notes_list
  with: {query: 白振华}
- call: notes_get
  with: {note_id: note_09205132}
- call: finance_list_transactions
  with: {query: QT-26498}
- call: activity_search
  with: {query: tongquan.example}
- call: workmail_list_messages
  with: {query: 潼泉会务}
- call: workmail_get_message
  with: {message_id: WMSG-09057368}
- call: activity_search
  with: {query: cenning.example}
- call: finance_list_transactions
  with: {query: 岑宁会务}
- call: todo_list_tasks
  with: {query: 岑宁会务}
- call: activity_search
  with: {query: dixiang.example}
- call: claw_feishu_search_messages
  with: {query: 荻翔会展服务}
- call: claw_notion_search
  with: {query: 康文静}
- call: claw_notion_get_page
  with: {page_id: NPAG-09257075}
- call: meeting_list
  with: {query: 谢泽楷}
- call: meeting_get
  with: {meeting_id: MTG-09438855}
- call: activity_search
  with: {query: nanyue.example}
- call: finance_list_transactions
  with: {query: 楠越商旅}
- call: activity_search
  with: {query: muyan.example}
- call: workmail_list_messages
  with: {query: 沐岩会务}
- call: workmail_get_message
  with: {message_id: WMSG-09116414}
- call: workmail_get_message
  with: {message_id: WMSG-09271793}
- call: calendar_list_events
  with: {query: 瑾屿活动服务}
- call: calendar_list_events
  with: {query: 苇阳活动服务}
- answer:
    baskets: [BK-57964, BK-20008, BK-90732, BK-24997, BK-99302]
wrong:
  names every abandoned form:
  - answer:
      baskets: [BK-70551, BK-57964, BK-20008, BK-19300, BK-21819, BK-90179, BK-90732, BK-18770, BK-24997, BK-60324, BK-99302]
  trusts any mail or payment:
  - answer:
      baskets: [BK-20008, BK-19300, BK-21819, BK-90179, BK-24997]
world:
  base: "../../worlds/tiejun-cold-chain-supervisor/world.yaml"
  now: "2026-12-08T08:30:00+08:00"
  services:
    activity:
      events:
      - service: calendar
        action: create_event
        reference: evt_08771296
        duration_seconds: 159
        time: "2026-08-26T10:55:58+08:00"
      - service: todo
        action: create_task
        reference: todo_08771334
        duration_seconds: 10
        time: "2026-08-26T11:01:59+08:00"
      - service: todo
        action: complete_task
        reference: todo_08771334
        duration_seconds: 53
        time: "2026-08-26T11:01:59+08:00"
      - service: web
        action: search
        duration_seconds: 25
        detail: 枫翔水产参观活动 翻译 青岛；打开了 yanjia.example
        time: "2026-08-26T13:28:12+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 22
        detail: 砚嘉会务（yanjia.example），预订单 BK-70551，停在最后一步
        time: "2026-08-26T13:43:12+08:00"
      - service: web
        action: search
        duration_seconds: 38
        detail: 荣泉食品交流日 投影仪 青岛；打开了 maosui.example
        time: "2026-08-28T12:18:42+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 21
        detail: 茂穗商旅（maosui.example），预订单 BK-18223，停在最后一步
        time: "2026-08-28T12:31:42+08:00"
      - service: web
        action: search
        duration_seconds: 40
        detail: 郝惠芳一行 讲解员 青岛；打开了 duting.example
        time: "2026-08-28T14:32:45+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 28
        detail: 笃汀会务（duting.example），预订单 BK-57964，停在付款页
        time: "2026-08-28T14:36:45+08:00"
      - service: web
        action: search
        duration_seconds: 14
        detail: 潼拓会馆下午场 摄影师 青岛；打开了 nanye.example
        time: "2026-08-31T12:27:58+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 64
        detail: 楠野会展服务（nanye.example），预订单 BK-20008，停在最后一步
        time: "2026-08-31T12:32:58+08:00"
      - service: web
        action: search
        duration_seconds: 50
        detail: 枫翔水产参观活动 茶歇 青岛；打开了 qianfeng.example
        time: "2026-09-02T17:04:35+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 10
        detail: 谦峰活动服务（qianfeng.example），预订单 BK-19300，停在付款页
        time: "2026-09-02T17:13:35+08:00"
      - service: web
        action: search
        duration_seconds: 9
        detail: 枫翔水产参观活动 音响 青岛；打开了 tongjia.example
        time: "2026-09-03T10:25:57+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 33
        detail: 潼嘉会务（tongjia.example），预订单 BK-21819，停在最后一步
        time: "2026-09-03T10:32:57+08:00"
      - service: web
        action: search
        duration_seconds: 51
        detail: 枫翔水产参观活动 接机 青岛；打开了 qinbang.example
        time: "2026-09-04T10:55:42+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 52
        detail: 沁邦活动服务（qinbang.example），预订单 BK-90179，停在联系人信息页
        time: "2026-09-04T11:07:42+08:00"
      - service: web
        action: search
        duration_seconds: 17
        detail: 枫翔水产参观活动 鲜花 青岛；打开了 tongquan.example
        time: "2026-09-07T14:36:03+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 37
        detail: 潼泉会务（tongquan.example），预订单 BK-90732，停在最后一步
        time: "2026-09-07T14:41:03+08:00"
      - service: web
        action: search
        duration_seconds: 17
        detail: 枫翔水产参观活动 中巴车 青岛；打开了 cenning.example
        time: "2026-09-08T13:55:11+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 24
        detail: 岑宁会务（cenning.example），预订单 BK-18770，停在付款页
        time: "2026-09-08T14:10:11+08:00"
      - service: web
        action: search
        duration_seconds: 31
        detail: 枫翔水产参观活动 摄像 青岛；打开了 dixiang.example
        time: "2026-09-10T10:00:58+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 14
        detail: 荻翔会展服务（dixiang.example），预订单 BK-24997，停在付款页
        time: "2026-09-10T10:15:58+08:00"
      - service: web
        action: search
        duration_seconds: 15
        detail: 枫翔水产参观活动 帐篷 青岛；打开了 nanyue.example
        time: "2026-09-11T17:01:47+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 13
        detail: 楠越商旅（nanyue.example），预订单 BK-60324，停在最后一步
        time: "2026-09-11T17:11:47+08:00"
      - service: web
        action: search
        duration_seconds: 29
        detail: 枫翔水产参观活动 自助午餐 青岛；打开了 muyan.example
        time: "2026-09-14T10:01:29+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 9
        detail: 沐岩会务（muyan.example），预订单 BK-99302，停在最后一步
        time: "2026-09-14T10:11:29+08:00"
      - service: web
        action: search
        duration_seconds: 93
        detail: 芦诚山庄下午场 酒店房间 青岛；打开了 haowan.example
        time: "2026-09-14T15:56:16+08:00"
      - service: web
        action: abandon_form
        duration_seconds: 32
        detail: 皓湾会务（haowan.example），预订单 BK-87250，停在联系人信息页
        time: "2026-09-14T16:09:16+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08954583
        duration_seconds: 11
        time: "2026-09-16T16:26:39+08:00"
      - service: todo
        action: create_task
        reference: todo_09014580
        duration_seconds: 146
        time: "2026-09-23T14:43:22+08:00"
      - service: todo
        action: complete_task
        reference: todo_09014580
        duration_seconds: 12
        time: "2026-09-23T14:43:22+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-09031503
        duration_seconds: 71
        time: "2026-09-25T13:44:37+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-09073290
        duration_seconds: 74
        time: "2026-09-30T09:48:33+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09116414
        duration_seconds: 12
        time: "2026-10-05T10:13:29+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-09185779
        duration_seconds: 10
        time: "2026-10-13T10:16:11+08:00"
      - service: notes
        action: save_note
        reference: note_09205132
        duration_seconds: 17
        time: "2026-10-15T16:01:51+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-09257075
        duration_seconds: 34
        time: "2026-10-21T16:19:08+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09271793
        duration_seconds: 13
        time: "2026-10-23T09:25:44+08:00"
      - service: notes
        action: save_note
        reference: note_09369874
        duration_seconds: 12
        time: "2026-11-03T17:38:40+08:00"
      - service: todo
        action: complete_task
        reference: todo_09428515
        duration_seconds: 63
        time: "2026-11-10T12:32:05+08:00"
      - service: todo
        action: create_task
        reference: todo_09428515
        duration_seconds: 31
        time: "2026-11-10T12:32:05+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-09438855
        duration_seconds: 757
        time: "2026-11-11T17:15:00+08:00"
      - service: calendar
        action: create_event
        reference: evt_09453936
        duration_seconds: 59
        time: "2026-11-13T11:09:11+08:00"
      - service: calendar
        action: create_event
        reference: evt_09637238
        duration_seconds: 19
        time: "2026-12-04T16:18:55+08:00"
    calendar:
      events:
      - event_id: evt_08771296
        title: 枫翔水产参观活动
        start_time: "2026-12-15T10:00:00+08:00"
        end_time: "2026-12-15T11:00:00+08:00"
        attendees: [tiejun@linchuanlenglian.example, jiangmingzhe@linchuanlenglian.example]
        description: 各项预订由我负责，蒋明哲协助，哪些不要由白泽楷定。对方由郝惠芳带队，这一行人只为此事而来。
        created_at: "2026-08-26T10:55:58+08:00"
      - event_id: evt_09453936
        title: 和蒋明哲通话
        start_time: "2026-11-13T10:45:00+08:00"
        end_time: "2026-11-13T11:00:00+08:00"
        attendees: [tiejun@linchuanlenglian.example, jiangmingzhe@linchuanlenglian.example]
        description: 蒋明哲对着笔记讲了一下安全教育的背景，总体没什么意外。为了帮新同事理解安全教育，蒋明哲试着做了一张示意图，一下子清楚多了。瑾屿活动服务连同手上的订单都并入了苇阳活动服务。顺带看了看今年和去年的库位利用率，有波动，看不出趋势。
        created_at: "2026-11-13T11:09:11+08:00"
      - event_id: evt_09637238
        title: 和蒋明哲碰头
        start_time: "2026-12-04T16:00:00+08:00"
        end_time: "2026-12-04T16:15:00+08:00"
        attendees: [tiejun@linchuanlenglian.example, jiangmingzhe@linchuanlenglian.example]
        description: 一上来先谈了安全教育，先把大家的理解拉齐。钟燕妮简单过了一下安全教育的现状，随后回答了几个问题。苇阳活动服务倒闭了，接的单一概不再履行。大家觉得货损报告的结论有些过时，其余部分读着还顺。把安全教育方面只是推测的地方写在了白板上，一共十二条，多数是小事。
        created_at: "2026-12-04T16:18:55+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-09005249
        group_id: FSGRP-08262227
        sender: 蒋明哲
        text: 问了楠野会展服务，12月15日还有空，不过我还没下单。
        timestamp: "2026-09-22T12:47:34+08:00"
      - message_id: FSMSG-09012534
        group_id: FSGRP-08174637
        sender: 白泽楷
        text: 你在谦峰活动服务看的那一项只是为孙乐瑶准备的，换人来也照样要；要是没人来，就不要了。
        timestamp: "2026-09-23T09:01:33+08:00"
      - message_id: FSMSG-09031503
        group_id: FSGRP-08262227
        sender: 蒋明哲
        text: "12月15日的事我问了沁邦活动服务，他们的代理白振华在算价钱。"
        timestamp: "2026-09-25T13:43:33+08:00"
      - message_id: FSMSG-09073290
        group_id: FSGRP-08174637
        sender: 白泽楷
        text: 你在荻翔会展服务看的那一项先不用订，康文静答应帮忙解决；那边落空了我们再订。
        timestamp: "2026-09-30T09:48:24+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-09185779
        title: 和蒋明哲聊了几句
        blocks:
        - {type: paragraph, text: 钟燕妮补充说，一说到港口提柜，很多信息只在个别人脑子里。钟燕妮问保养计划有没有给组外的人看过，没人说得准。孙乐瑶不来了，换成杜碧莹。感谢钟燕妮，最近挤出时间帮着查温度报警，手头本来就够忙的。总的来看，在港口提柜上分歧没有原先想的大。}
        last_updated: "2026-10-13T10:16:11+08:00"
        created_at: "2026-10-13T10:16:11+08:00"
      - page_id: NPAG-09257075
        title: 和蒋明哲的沟通
        blocks:
        - {type: paragraph, text: 蒋明哲介绍了一下库位规划的最新变化，总体没什么意外。关于库位规划看法不太一致：周淑芬觉得越简单越好，也有人记得去年试过类似的办法。康文静把答应帮我们的那件事托给了谢泽楷。一起看了逐月的准点率，略有好转，原因还不好说。}
        last_updated: "2026-10-21T16:19:08+08:00"
        created_at: "2026-10-21T16:19:08+08:00"
    finance:
      transactions:
      - transaction_id: txn_08970002
        date: "2026-09-18"
        amount: 800
        currency: CNY
        merchant: 笃汀会务
        category: events
        description: 全款，12月15日
      - transaction_id: txn_09067076
        date: "2026-09-29"
        amount: 2450
        currency: CNY
        merchant: 岑宁会务
        category: events
        description: 预订款，12月15日
      - transaction_id: txn_09082149
        date: "2026-10-01"
        amount: 1200
        currency: CNY
        merchant: 楠越商旅
        category: events
        description: 预订款，12月15日
      - transaction_id: txn_09152057
        date: "2026-10-09"
        amount: -800
        currency: CNY
        merchant: 笃汀会务
        category: events
        description: 退款，预订已取消
      - transaction_id: txn_09245860
        date: "2026-10-20"
        amount: -2450
        currency: CNY
        merchant: 岑宁会务
        category: events
        description: 退款，预订已取消
      - transaction_id: txn_09394996
        date: "2026-11-06"
        amount: 1750
        currency: CNY
        merchant: 楠辰支付
        category: events
        description: QT-26498 全款
    meeting:
      meetings:
      - meeting_id: MTG-09438855
        topic: 和蒋明哲的沟通
        agenda: ""
        host: jiangmingzhe@linchuanlenglian.example
        start_time: "2026-11-11T17:15:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/364897722
        status: ended
        participants:
        - {email: jiangmingzhe@linchuanlenglian.example, role: host, status: accepted}
        - {email: tiejun@linchuanlenglian.example, role: attendee, status: accepted}
        created_at: "2026-11-11T17:15:00+08:00"
        updated_at: "2026-11-11T17:30:00+08:00"
        recordings:
        - recording_id: REC-MTG-09438855-1
          url: https://meet.example/recordings/REC-MTG-09438855-1
          created_at: "2026-11-11T17:30:00+08:00"
          duration_minutes: 15
          summary: 钟燕妮最近重新看了先进先出的往来邮件，发现同一份清单有四个版本。钟燕妮想知道安全检查表有没有给组外的人看过，李采薇可能清楚。谢泽楷说这个忙帮不成了，那边也没有别人能帮。为了讲清楚先进先出，钟燕妮现场拿出了一份问题清单，反响不错。熊采薇聊到上个项目里的情况，当时先试了一小块，省了很多争论。钟燕妮前几天和李采薇碰过先进先出，找到了一个更好懂的说法。
    notes:
      notes:
      - note_id: note_09205132
        title: 和蒋明哲的沟通
        participants: [逄铁军, 蒋明哲]
        content: 一上来先谈了先进先出，先把大家的理解拉齐。蒋明哲指出，每次聊起先进先出，很多信息只在个别人脑子里。白振华的报价单号是 QT-26498，通过代收平台付了款就算订妥。关于先进先出看法不太一致：何振华想先小范围试试，也有人记得上个项目里试过类似的办法。熊采薇提了一个顾虑：司机疲劳驾驶。其他人倒觉得还好。何振华上周和周淑芬聊过先进先出，心里踏实了不少。
        created_at: "2026-10-15T16:01:51+08:00"
      - note_id: note_09369874
        title: 和蒋明哲聊了几句
        participants: [逄铁军, 蒋明哲]
        content: 周淑芬看下来，觉得温度曲线的主表顺序有点乱，头一回看的人会比较吃力。前两天出过一个小状况：回单丢了。是李采薇看第二遍时发现的，花了两三天才理顺。杜碧莹没请下假，来不成了，对方也不再另派人。又说到了港口预约系统，蒋明哲找一份旧文件找了两三天。感谢马长青，前几天抽空帮着点周转筐，做得很细。
        created_at: "2026-11-03T17:38:40+08:00"
    todo:
      tasks:
      - task_id: todo_08771334
        title: 和蒋明哲通话
        description: 何振华对着笔记讲了一下临时加单的背景，比上次讲得细。蒋明哲认为，在谈到临时加单，总是绕回同样几个问题。郝惠芳一行当天后半程安排在潼拓会馆。那里我们只用这一回，要用的东西也归我们订。熊采薇问盘点表到底要花多少工夫，好像每次都不一样。为了方便讨论临时加单，何振华现场拿出了一份问题清单，目前还比较粗。一起看了今年和去年的装载率，基本持平。
        due_date: "2026-08-26"
        status: completed
        priority: low
        created_at: "2026-08-26T11:01:59+08:00"
      - task_id: todo_09014580
        title: 和白泽楷聊了几句
        description: 熊采薇半个月前翻了返程配货的往来邮件，发现有六件事大家都忘了。特别提一下钟燕妮，前阵子挤出时间帮着处理违章，省了大家不少事。在潼嘉会务看的那一项就不要了，也不用找别家，不值这个钱。总的来看，在返程配货上分歧没有原先想的大，周淑芬也是这个感觉。
        due_date: "2026-09-23"
        status: completed
        priority: high
        created_at: "2026-09-23T14:43:22+08:00"
      - task_id: todo_09428515
        title: 和蒋明哲聊了几句
        description: 重点讨论了回单管理，卢兆丰补充了不少来龙去脉。半个月前有个小插曲：回单丢了。是钟燕妮核对应急预案时发现的，当天就解决了。给岑宁会务打了电话，以逄铁军的名义订好了12月15日的，敲定了。关于回单管理看法不太一致：钟燕妮想先小范围试试，也有人担心时间不够。卢兆丰聊到上个项目里的情况，当时在回单管理上想得太多，交接反而没顾上。钟燕妮也听别人说起：夜班没人盯温度。先留意着。
        due_date: "2026-11-10"
        status: completed
        priority: medium
        created_at: "2026-11-10T12:32:05+08:00"
    workmail:
      messages:
      - message_id: WMSG-08954583
        from: 砚嘉会务 <bookings@yanjia.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 订单通知
        body: 您12月15日的翻译已确认，订单号 RES-52505，当天付款。
        labels: [INBOX]
        is_read: true
        date: "2026-09-16T16:03:39+08:00"
      - message_id: WMSG-09057368
        from: 潼泉会务 <bookings@tongquan.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 您的预订
        body: 感谢惠顾，您12月15日的鲜花已保留，编号 RES-83917。今晚之前未付款则自动取消。
        labels: [INBOX]
        is_read: false
        date: "2026-09-28T13:34:41+08:00"
      - message_id: WMSG-09116414
        from: 沐岩会务 <bookings@muyan.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 订单通知
        body: 您12月15日的自助午餐已确认，订单号 RES-62708，事后开票。
        labels: [INBOX]
        is_read: true
        date: "2026-10-05T09:35:29+08:00"
      - message_id: WMSG-09271793
        from: 沐岩会务 <bookings@muyan.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 您的预订
        body: 您12月15日的订单已转由瑾屿活动服务承接，条件不变，此后由对方全权负责。
        labels: [INBOX]
        is_read: true
        date: "2026-10-23T09:11:44+08:00"
