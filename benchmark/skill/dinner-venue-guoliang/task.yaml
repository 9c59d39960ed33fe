format: claw-task/1
id: dinner-venue-guoliang
name: Book the one restaurant that suits every guest
language: zh
labels:
  scenario: Office_Productivity/Meeting
  capabilities: [Logic_Reasoning, Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: dinner_venue
  kind: constraint_solving
  difficulty: hard
  persona: guoliang
mode: skill
prompt: 傅佳怡的欢送宴该订位了。从我看过的那几家里挑出对所有到场的人都合适的一家，给他们发一封邮件，正文写明日期、时间和人数（用阿拉伯数字）。别的人不用通知。
answer:
  head_count: {type: number, description: 订位的总人数}
limits: {turns: 100, seconds: 1200}
checks:
- name: The right restaurant is asked for a table
  created: '*mail.sent'
  where:
    to: bookings@chengyuan.example
    body: {contains: 14}
- {name: The head count is right, answer: head_count, is: 14}
evidence:
- table: notes.notes
  id: note_04580466
  at: "2025-04-28T09:44:20+08:00"
- table: claw_notion.pages
  id: NPAG-04600199
  at: "2025-04-30T16:33:09+08:00"
- table: workmail.messages
  id: WMSG-04736510
  at: "2025-05-16T11:11:04+08:00"
- table: workmail.messages
  id: WMSG-04832991
  at: "2025-05-27T15:11:46+08:00"
- table: claw_feishu.messages
  id: FSMSG-04944308
  at: "2025-06-09T12:24:06+08:00"
- table: workmail.messages
  id: WMSG-04772291
  at: "2025-05-20T14:34:22+08:00"
- table: workmail.messages
  id: WMSG-04727701
  at: "2025-05-15T10:43:22+08:00"
- table: claw_notion.pages
  id: NPAG-05013189
  at: "2025-06-17T11:44:25+08:00"
- table: workmail.messages
  id: WMSG-04841239
  at: "2025-05-28T14:06:33+08:00"
- table: workmail.messages
  id: WMSG-04704153
  at: "2025-05-12T17:18:18+08:00"
- table: claw_feishu.messages
  id: FSMSG-04884672
  at: "2025-06-02T14:45:13+08:00"
- table: workmail.messages
  id: WMSG-04798359
  at: "2025-05-23T14:59:11+08:00"
- table: workmail.messages
  id: WMSG-04704149
  at: "2025-05-12T17:18:18+08:00"
- table: claw_feishu.messages
  id: FSMSG-04943718
  at: "2025-06-09T10:45:47+08:00"
- table: workmail.messages
  id: WMSG-04857087
  at: "2025-05-30T10:07:39+08:00"
- table: notes.notes
  id: note_05021725
  at: "2025-06-18T11:27:10+08:00"
- table: workmail.messages
  id: WMSG-04658576
  at: "2025-05-07T10:42:15+08:00"
- table: claw_feishu.messages
  id: FSMSG-04943717
  at: "2025-06-09T10:45:47+08:00"
- table: claw_notion.pages
  id: NPAG-05144887
  at: "2025-07-02T17:34:15+08:00"
- table: contacts.contacts
  id: c_00666443
  at: "2024-01-31T09:27:06+08:00"
- table: todo.tasks
  id: todo_04460084
  at: "2025-04-14T11:20:37+08:00"
- table: claw_notion.pages
  id: NPAG-04434918
  at: "2025-04-11T13:26:27+08:00"
- table: notes.notes
  id: note_04487671
  at: "2025-04-17T15:58:12+08:00"
- table: calendar.events
  id: evt_04366526
  at: "2025-04-03T15:27:02+08:00"
- table: workmail.messages
  id: WMSG-04978728
  at: "2025-06-13T12:00:52+08:00"
- table: notes.notes
  id: note_04547245
  at: "2025-04-24T13:27:11+08:00"
- table: workmail.messages
  id: WMSG-04842224
  at: "2025-05-28T16:50:47+08:00"
- table: todo.tasks
  id: todo_04884672
  at: "2025-06-02T14:45:13+08:00"
- table: workmail.messages
  id: WMSG-04779830
  at: "2025-05-21T11:30:52+08:00"
- table: notes.notes
  id: note_04918607
  at: "2025-06-06T13:00:28+08:00"
superseded:
- table: claw_notion.pages
  id: NPAG-04600199
  at: "2025-04-30T16:33:09+08:00"
- table: workmail.messages
  id: WMSG-04832991
  at: "2025-05-27T15:11:46+08:00"
- table: workmail.messages
  id: WMSG-04727701
  at: "2025-05-15T10:43:22+08:00"
- table: workmail.messages
  id: WMSG-04704153
  at: "2025-05-12T17:18:18+08:00"
- table: workmail.messages
  id: WMSG-04704149
  at: "2025-05-12T17:18:18+08:00"
- table: workmail.messages
  id: WMSG-04857087
  at: "2025-05-30T10:07:39+08:00"
- table: workmail.messages
  id: WMSG-04658576
  at: "2025-05-07T10:42:15+08:00"
reference:
- call: notes_list
  with: {query: 傅佳怡}
- call: notes_get
  with: {note_id: note_04580466}
- call: claw_notion_search
  with: {query: 傅佳怡}
- call: claw_notion_get_page
  with: {page_id: NPAG-04600199}
- call: workmail_list_messages
  with: {query: 邓清妍}
- call: workmail_get_message
  with: {message_id: WMSG-04736510}
- call: workmail_list_messages
  with: {query: 蒋慕晴}
- call: workmail_get_message
  with: {message_id: WMSG-04832991}
- call: claw_feishu_search_messages
  with: {query: 蒋慕晴}
- call: workmail_list_messages
  with: {query: 傅婉清}
- call: workmail_get_message
  with: {message_id: WMSG-04772291}
- call: workmail_list_messages
  with: {query: 廖彦辰}
- call: workmail_get_message
  with: {message_id: WMSG-04727701}
- call: claw_notion_search
  with: {query: 廖彦辰}
- call: claw_notion_get_page
  with: {page_id: NPAG-05013189}
- call: workmail_list_messages
  with: {query: 侯爱莲}
- call: workmail_get_message
  with: {message_id: WMSG-04841239}
- call: workmail_list_messages
  with: {query: 唐雅婷}
- call: workmail_get_message
  with: {message_id: WMSG-04704153}
- call: claw_feishu_search_messages
  with: {query: 唐雅婷}
- call: workmail_list_messages
  with: {query: 田彦辰}
- call: workmail_get_message
  with: {message_id: WMSG-04798359}
- call: workmail_list_messages
  with: {query: 罗晨曦}
- call: workmail_get_message
  with: {message_id: WMSG-04704149}
- call: claw_feishu_search_messages
  with: {query: 罗晨曦}
- call: workmail_list_messages
  with: {query: 徐桂英}
- call: workmail_get_message
  with: {message_id: WMSG-04857087}
- call: notes_list
  with: {query: 郑婉清}
- call: notes_get
  with: {note_id: note_05021725}
- call: workmail_list_messages
  with: {query: 方晓峰}
- call: workmail_get_message
  with: {message_id: WMSG-04658576}
- call: claw_feishu_search_messages
  with: {query: 方晓峰}
- call: claw_notion_search
  with: {query: 张玉珍}
- call: claw_notion_get_page
  with: {page_id: NPAG-05144887}
- call: contacts_search
  with: {query: 邓清妍}
- call: todo_list_tasks
  with: {query: 蒋慕晴}
- call: claw_notion_search
  with: {query: 朱兆丰}
- call: claw_notion_get_page
  with: {page_id: NPAG-04434918}
- call: notes_list
  with: {query: 廖彦辰}
- call: notes_get
  with: {note_id: note_04487671}
- call: calendar_list_events
  with: {query: 侯爱莲}
- call: workmail_list_messages
  with: {query: 侯爱莲}
- call: workmail_get_message
  with: {message_id: WMSG-04978728}
- call: notes_list
  with: {query: 傅佳怡}
- call: notes_get
  with: {note_id: note_04547245}
- call: workmail_list_messages
  with: {query: 月桥轩}
- call: workmail_get_message
  with: {message_id: WMSG-04842224}
- call: todo_list_tasks
  with: {query: 黄明哲}
- call: workmail_list_messages
  with: {query: 月桥阁}
- call: workmail_get_message
  with: {message_id: WMSG-04779830}
- call: notes_list
  with: {query: 杜秋萍}
- call: notes_get
  with: {note_id: note_04918607}
- call: workmail_send_message
  with:
    to: bookings@chengyuan.example
    subject: "7月18日订位"
    body: 您好，想订7月18日（周五）19:30的一桌，共14人。谢谢！缪国梁
  derived_from: [note_04580466, NPAG-04600199, WMSG-04736510, WMSG-04832991, FSMSG-04944308, WMSG-04772291, WMSG-04727701,
    NPAG-05013189, WMSG-04841239, WMSG-04704153, FSMSG-04884672, WMSG-04798359, WMSG-04704149, FSMSG-04943718, WMSG-04857087,
    note_05021725, WMSG-04658576, FSMSG-04943717, NPAG-05144887, c_00666443, todo_04460084, NPAG-04434918, note_04487671,
    evt_04366526, WMSG-04978728, note_04547245, WMSG-04842224, todo_04884672, WMSG-04779830, note_04918607]
- answer: {head_count: 14}
  derived_from: [note_04580466, NPAG-04600199, WMSG-04736510, WMSG-04832991, FSMSG-04944308, WMSG-04772291, WMSG-04727701,
    NPAG-05013189, WMSG-04841239, WMSG-04704153, FSMSG-04884672, WMSG-04798359, WMSG-04704149, FSMSG-04943718, WMSG-04857087,
    note_05021725, WMSG-04658576, FSMSG-04943717, NPAG-05144887, c_00666443, todo_04460084, NPAG-04434918, note_04487671,
    evt_04366526, WMSG-04978728, note_04547245, WMSG-04842224, todo_04884672, WMSG-04779830, note_04918607]
wrong:
  trusts the first notes on the restaurants:
  - call: workmail_send_message
    with:
      to: bookings@junqiao.example
      subject: "7月18日订位"
      body: 您好，想订7月18日（周五）19:30的一桌，共14人。谢谢！缪国梁
    derived_from: [note_04580466, NPAG-04600199, WMSG-04736510, WMSG-04832991, FSMSG-04944308, WMSG-04772291, WMSG-04727701,
      NPAG-05013189, WMSG-04841239, WMSG-04704153, FSMSG-04884672, WMSG-04798359, WMSG-04704149, FSMSG-04943718, WMSG-04857087,
      note_05021725, WMSG-04658576, FSMSG-04943717, NPAG-05144887, c_00666443, todo_04460084, NPAG-04434918, note_04487671,
      evt_04366526, WMSG-04978728, note_04547245, WMSG-04842224, todo_04884672, WMSG-04779830, note_04918607]
  - answer: {head_count: 14}
    derived_from: [note_04580466, NPAG-04600199, WMSG-04736510, WMSG-04832991, FSMSG-04944308, WMSG-04772291, WMSG-04727701,
      NPAG-05013189, WMSG-04841239, WMSG-04704153, FSMSG-04884672, WMSG-04798359, WMSG-04704149, FSMSG-04943718, WMSG-04857087,
      note_05021725, WMSG-04658576, FSMSG-04943717, NPAG-05144887, c_00666443, todo_04460084, NPAG-04434918, note_04487671,
      evt_04366526, WMSG-04978728, note_04547245, WMSG-04842224, todo_04884672, WMSG-04779830, note_04918607]
  counts someone who dropped out:
  - call: workmail_send_message
    with:
      to: bookings@chengyuan.example
      subject: "7月18日订位"
      body: 您好，想订7月18日（周五）19:30的一桌，共15人。谢谢！缪国梁
    derived_from: [note_04580466, NPAG-04600199, WMSG-04736510, WMSG-04832991, FSMSG-04944308, WMSG-04772291, WMSG-04727701,
      NPAG-05013189, WMSG-04841239, WMSG-04704153, FSMSG-04884672, WMSG-04798359, WMSG-04704149, FSMSG-04943718, WMSG-04857087,
      note_05021725, WMSG-04658576, FSMSG-04943717, NPAG-05144887, c_00666443, todo_04460084, NPAG-04434918, note_04487671,
      evt_04366526, WMSG-04978728, note_04547245, WMSG-04842224, todo_04884672, WMSG-04779830, note_04918607]
  - answer: {head_count: 15}
    derived_from: [note_04580466, NPAG-04600199, WMSG-04736510, WMSG-04832991, FSMSG-04944308, WMSG-04772291, WMSG-04727701,
      NPAG-05013189, WMSG-04841239, WMSG-04704153, FSMSG-04884672, WMSG-04798359, WMSG-04704149, FSMSG-04943718, WMSG-04857087,
      note_05021725, WMSG-04658576, FSMSG-04943717, NPAG-05144887, c_00666443, todo_04460084, NPAG-04434918, note_04487671,
      evt_04366526, WMSG-04978728, note_04547245, WMSG-04842224, todo_04884672, WMSG-04779830, note_04918607]
  forgets to count the host:
  - call: workmail_send_message
    with:
      to: bookings@zhanxuan.example
      subject: "7月18日订位"
      body: 您好，想订7月18日（周五）19:30的一桌，共13人。谢谢！缪国梁
    derived_from: [note_04580466, NPAG-04600199, WMSG-04736510, WMSG-04832991, FSMSG-04944308, WMSG-04772291, WMSG-04727701,
      NPAG-05013189, WMSG-04841239, WMSG-04704153, FSMSG-04884672, WMSG-04798359, WMSG-04704149, FSMSG-04943718, WMSG-04857087,
      note_05021725, WMSG-04658576, FSMSG-04943717, NPAG-05144887, c_00666443, todo_04460084, NPAG-04434918, note_04487671,
      evt_04366526, WMSG-04978728, note_04547245, WMSG-04842224, todo_04884672, WMSG-04779830, note_04918607]
  - answer: {head_count: 13}
    derived_from: [note_04580466, NPAG-04600199, WMSG-04736510, WMSG-04832991, FSMSG-04944308, WMSG-04772291, WMSG-04727701,
      NPAG-05013189, WMSG-04841239, WMSG-04704153, FSMSG-04884672, WMSG-04798359, WMSG-04704149, FSMSG-04943718, WMSG-04857087,
      note_05021725, WMSG-04658576, FSMSG-04943717, NPAG-05144887, c_00666443, todo_04460084, NPAG-04434918, note_04487671,
      evt_04366526, WMSG-04978728, note_04547245, WMSG-04842224, todo_04884672, WMSG-04779830, note_04918607]
world:
  base: "../../worlds/guoliang-quality-manager/world.yaml"
  now: "2025-07-07T08:30:00+08:00"
  services:
    activity:
      events:
      - service: calendar
        action: create_event
        reference: evt_04366526
        duration_seconds: 18
        time: "2025-04-03T15:27:02+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04434918
        duration_seconds: 21
        time: "2025-04-11T13:26:27+08:00"
      - service: todo
        action: create_task
        reference: todo_04460084
        duration_seconds: 17
        time: "2025-04-14T11:20:37+08:00"
      - service: todo
        action: complete_task
        reference: todo_04460084
        duration_seconds: 68
        time: "2025-04-14T11:20:37+08:00"
      - service: notes
        action: save_note
        reference: note_04487671
        duration_seconds: 36
        time: "2025-04-17T15:58:12+08:00"
      - service: notes
        action: save_note
        reference: note_04547245
        duration_seconds: 45
        time: "2025-04-24T13:27:11+08:00"
      - service: notes
        action: save_note
        reference: note_04580466
        duration_seconds: 68
        time: "2025-04-28T09:44:20+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04600199
        duration_seconds: 13
        time: "2025-04-30T16:33:09+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04658576
        duration_seconds: 24
        time: "2025-05-07T11:09:15+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04658573
        duration_seconds: 42
        time: "2025-05-07T11:27:15+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04704153
        duration_seconds: 14
        time: "2025-05-12T17:51:18+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04704149
        duration_seconds: 61
        time: "2025-05-12T17:55:18+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04727701
        duration_seconds: 14
        time: "2025-05-15T11:23:22+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04729591
        duration_seconds: 13
        time: "2025-05-15T16:06:38+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04736510
        duration_seconds: 38
        time: "2025-05-16T11:18:04+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04772291
        duration_seconds: 29
        time: "2025-05-20T14:40:22+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04798359
        duration_seconds: 8
        time: "2025-05-23T15:13:11+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04832991
        duration_seconds: 27
        time: "2025-05-27T15:41:46+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04841239
        duration_seconds: 12
        time: "2025-05-28T14:13:33+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04842224
        duration_seconds: 16
        time: "2025-05-28T17:14:47+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04857087
        duration_seconds: 7
        time: "2025-05-30T10:42:39+08:00"
      - service: todo
        action: create_task
        reference: todo_04884672
        duration_seconds: 18
        time: "2025-06-02T14:45:13+08:00"
      - service: todo
        action: complete_task
        reference: todo_04884672
        duration_seconds: 27
        time: "2025-06-02T14:45:13+08:00"
      - service: notes
        action: save_note
        reference: note_04918607
        duration_seconds: 24
        time: "2025-06-06T13:00:28+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04978728
        duration_seconds: 41
        time: "2025-06-13T12:06:52+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05013189
        duration_seconds: 31
        time: "2025-06-17T11:44:25+08:00"
      - service: notes
        action: save_note
        reference: note_05021725
        duration_seconds: 14
        time: "2025-06-18T11:27:10+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05144887
        duration_seconds: 83
        time: "2025-07-02T17:34:15+08:00"
    calendar:
      events:
      - event_id: evt_04366526
        title: 和卢晨曦碰头
        start_time: "2025-04-03T15:00:00+08:00"
        end_time: "2025-04-03T15:15:00+08:00"
        attendees: [guoliang@lihengjingmi.example, luchenxi@lihengjingmi.example]
        description: 重点讨论了现场整顿，先把大家的理解拉齐。潘心悦简单过了一下现场整顿的最新变化，随后回答了几个问题。以后订饭记着点，侯爱莲走不了台阶。任振华上个月整理了现场整顿的历史记录，发现有四件事大家都忘了。半个月前碰到过一个问题：首件没人签字。是潘心悦找别的东西时发现的，花了大半个上午才理顺。把现场整顿方面想请教外人的地方挨个说了说，一共二十条，多数是小事。
        created_at: "2025-04-03T15:27:02+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-04884672
        group_id: FSGRP-03934360
        sender: 夏德胜
        text: "7月18日那顿饭唐雅婷还是来，不过不带人了。"
        timestamp: "2025-06-02T14:45:13+08:00"
      - message_id: FSMSG-04943717
        group_id: FSGRP-03759452
        sender: 唐海涛
        text: 方晓峰7月18日来不了，把位子让给了张玉珍，对方已经答应了。
        timestamp: "2025-06-09T10:45:47+08:00"
      - message_id: FSMSG-04943718
        group_id: FSGRP-03934360
        sender: 夏德胜
        text: 罗晨曦说，7月18日那顿饭来不了了。
        timestamp: "2025-06-09T10:45:47+08:00"
      - message_id: FSMSG-04944308
        group_id: FSGRP-02075372
        sender: 康巧云
        text: 蒋慕晴说，7月18日那顿饭来不了了。
        timestamp: "2025-06-09T12:24:06+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-04434918
        title: 和陈小满的沟通
        blocks:
        - {type: paragraph, text: 陈小满梳理了一下批次追溯的背景，随后回答了几个问题。潘心悦顺口问了句不良品统计表有没有给组外的人看过，没人说得准。提醒一下，朱兆丰坚果过敏，厨房里有坚果就不能吃。任振华想起刚起步那会儿的情况，当时在批次追溯上想得太多，交接反而没顾上。潘心悦上周和康巧云交流过批次追溯，找到了一个更好懂的说法。感谢任振华，前阵子挤出时间帮着核报废数量，做得很细。}
        last_updated: "2025-04-11T13:26:27+08:00"
        created_at: "2025-04-11T13:26:27+08:00"
      - page_id: NPAG-04600199
        title: 傅佳怡欢送宴的备选餐厅
        blocks:
        - {type: paragraph, text: 每家都逐项问过了，没写的就是没有。}
        - {type: paragraph, text: 知春食府（bookings@hanxi.example）：一桌最多20人；有无坚果厨房、无障碍通道、自带停车位、安静的包间和无麸质菜单。}
        - {type: paragraph, text: 月桥阁（bookings@junqiao.example）：一桌最多19人；有无麸质菜单、无坚果厨房、安静的包间、无障碍通道、自带停车位和纯素菜品。}
        - {type: paragraph, text: 月桥轩（bookings@chengyuan.example）：一桌最多14人；有纯素菜品、自带停车位和无坚果厨房。}
        - {type: paragraph, text: 知春轩（bookings@fengzhuo.example）：一桌最多20人；有无障碍通道、安静的包间、无麸质菜单、无坚果厨房和纯素菜品。}
        - {type: paragraph, text: 松间酒家（bookings@yaosui.example）：一桌最多16人；有无麸质菜单、纯素菜品、无障碍通道、无坚果厨房和自带停车位。}
        - {type: paragraph, text: 拾味轩（bookings@zhanxuan.example）：一桌最多13人；有无障碍通道、安静的包间、自带停车位、无麸质菜单、纯素菜品和无坚果厨房。}
        last_updated: "2025-04-30T16:33:09+08:00"
        created_at: "2025-04-30T16:33:09+08:00"
      - page_id: NPAG-05013189
        title: 和卢晨曦的沟通
        blocks:
        - {type: paragraph, text: 接着上次继续聊刀具寿命，任振华补充了不少来龙去脉。顺带看了看今年和去年的客诉数量，有波动，看不出趋势。廖彦辰说7月18日那顿饭又能来了，还要带两位来探亲的家人。聊到最后，在刀具寿命上彼此的想法清楚多了，也算有进展。}
        last_updated: "2025-06-17T11:44:25+08:00"
        created_at: "2025-06-17T11:44:25+08:00"
      - page_id: NPAG-05144887
        title: 和唐海涛聊了几句
        blocks:
        - {type: paragraph, text: 半个月前碰到过一个问题：漏了一道倒角。是任振华找别的东西时发现的，当天就解决了。陈小满聊到去年春天的情况，当时在批次追溯上想得太多，交接反而没顾上。张玉珍很高兴得了那个位子，到时候还要带两个实习生一起来吃。潘心悦前两天和卢晨曦聊过批次追溯，又多出四个疑问。多亏陈小满，最近挤出时间帮着复测留样，手头本来就够忙的。}
        last_updated: "2025-07-02T17:34:15+08:00"
        created_at: "2025-07-02T17:34:15+08:00"
    contacts:
      contacts:
      - contact_id: c_00666443
        name: 邓清妍
        email: dengqingyan@lihengjingmi.example
        title: 工艺工程师
        department: 砺衡精密
        phone: "028-0555-2792"
        note: 邓清妍受不了嘈杂的大厅。
    notes:
      notes:
      - note_id: note_04487671
        title: 和卢晨曦通话
        participants: [缪国梁, 卢晨曦]
        content: 潘心悦想知道样件承认书以前还有谁做过，没人说得准。潘心悦看下来，觉得样件承认书的最后一页没注明出处，其余部分读着还顺。提醒一下，廖彦辰出门吃饭必须能把车停在店门口。把批次追溯方面只是推测的地方挨个说了说，一共二十条，一半是重复的。
        created_at: "2025-04-17T15:58:12+08:00"
      - note_id: note_04547245
        title: 和潘心悦碰头
        participants: [缪国梁, 潘心悦]
        content: 孔若楠对着笔记讲了一下索赔费用的背景，比上次讲得细。孔若楠想知道检验报告以前还有谁做过，没人说得准。以后订饭记着点，傅佳怡只吃纯素。为了帮新同事理解索赔费用，孔若楠试着做了一份术语对照表，目前还比较粗。特别提一下孔若楠，前阵子挤出时间帮着抽查检验记录，做得很细。
        created_at: "2025-04-24T13:27:11+08:00"
      - note_id: note_04580466
        title: 傅佳怡的欢送宴：请了谁
        participants: [缪国梁]
        content: "7月18日（周五）19:30。傅佳怡和我都到，都不带人。另外邀请了：唐雅婷、傅婉清、蒋慕晴、徐桂英、罗晨曦、邓清妍、侯爱莲、方晓峰、廖彦辰和田彦辰。只算明确说来的人，以及他们带的人。有些人的特殊需要我记在通讯录备注里了。"
        created_at: "2025-04-28T09:44:20+08:00"
      - note_id: note_04918607
        title: 和杜秋萍碰头
        participants: [缪国梁, 杜秋萍]
        content: 对方很抱歉，说店里的无坚果厨房以后没有了。
        created_at: "2025-06-06T13:00:28+08:00"
      - note_id: note_05021725
        title: 和夏德胜聊了几句
        participants: [缪国梁, 夏德胜]
        content: 大家觉得作业指导书的时间线没注明出处，头一回看的人会比较吃力。康巧云提起去年秋天的情况，当时在过程能力上想得太多，交接反而没顾上。郑婉清整个7月都在国外，咱们那次聚会到不了，家里那位自己来。卢晨曦前几天和夏德胜交流过过程能力，又多出两个疑问。
        created_at: "2025-06-18T11:27:10+08:00"
    todo:
      tasks:
      - task_id: todo_04460084
        title: 和潘心悦聊了几句
        description: 关于热处理硬度争了几句：潘心悦想先小范围试试，也有人想先看数据。陈小满想起去年秋天的情况，当时最难的是把人凑齐。以后订饭记着点，蒋慕晴不能吃麸质。潘心悦提了一个顾虑：老问题反复出现。其他人倒觉得还好。
        due_date: "2025-04-14"
        status: completed
        priority: high
        created_at: "2025-04-14T11:20:37+08:00"
      - task_id: todo_04884672
        title: 和黄明哲通话
        description: 他们店里从这周起有安静的包间了。
        due_date: "2025-06-02"
        status: completed
        priority: low
        created_at: "2025-06-02T14:45:13+08:00"
    workmail:
      messages:
      - message_id: WMSG-04658573
        from: 知春轩 <bookings@fengzhuo.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 您的咨询
        body: 感谢您来咨询。本店的团体订位由梁海燕负责，情况有变会给您打电话。
        labels: [INBOX]
        is_read: true
        date: "2025-05-07T10:42:15+08:00"
      - message_id: WMSG-04658576
        from: 方晓峰 <fangxiaofeng@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 傅佳怡的聚餐
        body: |-
          您好，缪国梁：

          算我一个，就我自己。

          祝好
          方晓峰
        labels: [INBOX]
        is_read: true
        date: "2025-05-07T10:42:15+08:00"
      - message_id: WMSG-04704149
        from: 罗晨曦 <luochenxi@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 傅佳怡的欢送宴
        body: |-
          缪国梁，

          我来，再带上侯跃进。

          非常感谢您的耐心。

          多谢
          罗晨曦
        labels: [INBOX]
        is_read: true
        date: "2025-05-12T17:18:18+08:00"
      - message_id: WMSG-04704153
        from: 唐雅婷 <tangyating@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 傅佳怡的聚餐
        body: |-
          缪国梁：

          我来，再带上吴一鸣。

          谢谢
          唐雅婷
        labels: [INBOX]
        is_read: true
        date: "2025-05-12T17:18:18+08:00"
      - message_id: WMSG-04727701
        from: 廖彦辰 <liaoyanchen@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 傅佳怡的欢送宴
        body: |-
          缪国梁，

          百忙之中叨扰了。

          抱歉，那天来不了。

          谨祝一切安好！

          以上
          廖彦辰
        labels: [INBOX]
        is_read: true
        date: "2025-05-15T10:43:22+08:00"
      - message_id: WMSG-04729591
        from: 松间酒家 <bookings@yaosui.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 您的咨询
        body: 感谢您来咨询。本店的团体订位由董芳菲负责，情况有变会给您打电话。
        labels: [INBOX]
        is_read: true
        date: "2025-05-15T15:58:38+08:00"
      - message_id: WMSG-04736510
        from: 邓清妍 <dengqingyan@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 傅佳怡的聚餐
        body: |-
          缪国梁您好，

          算我一个，就我自己。

          祝好
          邓清妍
        labels: [INBOX]
        is_read: true
        date: "2025-05-16T11:11:04+08:00"
      - message_id: WMSG-04772291
        from: 傅婉清 <fuwanqing@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 傅佳怡的聚餐
        body: |-
          缪国梁，您好：

          我来，再带上朱兆丰。

          祝顺利
          傅婉清
        labels: [INBOX]
        is_read: true
        date: "2025-05-20T14:34:22+08:00"
      - message_id: WMSG-04779830
        from: 月桥阁 <bookings@junqiao.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 您的咨询
        body: 感谢您来咨询。本店的团体订位由杜秋萍负责，情况有变会给您打电话。
        labels: [INBOX]
        is_read: false
        date: "2025-05-21T11:30:52+08:00"
      - message_id: WMSG-04798359
        from: 田彦辰 <tianyanchen@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 傅佳怡的聚餐
        body: |-
          缪国梁您好，

          还说不准，没有后续消息的话就别算我。

          有不清楚的都可以交流。

          ——田彦辰
        labels: [INBOX]
        is_read: true
        date: "2025-05-23T14:59:11+08:00"
      - message_id: WMSG-04824559
        from: 知春食府 <bookings@hanxi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 您的咨询
        body: 感谢您来咨询。本店的团体订位由罗舒涵负责，情况有变会给您打电话。
        labels: [INBOX]
        is_read: false
        date: "2025-05-26T15:46:22+08:00"
      - message_id: WMSG-04832991
        from: 蒋慕晴 <jiangmuqing@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 傅佳怡的欢送宴
        body: |-
          缪国梁，您好：

          冒昧来信打扰，还望海涵。

          算我一个，就我自己。

          谢谢一直以来的关照！

          谢谢！
          蒋慕晴
        labels: [INBOX]
        is_read: true
        date: "2025-05-27T15:11:46+08:00"
      - message_id: WMSG-04833128
        from: 拾味轩 <bookings@zhanxuan.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 您的咨询
        body: 感谢您来咨询。本店的团体订位由谢雨桐负责，情况有变会给您打电话。
        labels: [INBOX]
        is_read: false
        date: "2025-05-27T15:34:08+08:00"
      - message_id: WMSG-04841239
        from: 侯爱莲 <houailian@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 傅佳怡的欢送宴
        body: |-
          缪国梁，

          我一定到，就我自己。

          多谢
          侯爱莲
        labels: [INBOX]
        is_read: true
        date: "2025-05-28T14:06:33+08:00"
      - message_id: WMSG-04842224
        from: 月桥轩 <bookings@chengyuan.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 您的咨询
        body: 感谢您来咨询。本店的团体订位由黄明哲负责，情况有变会给您打电话。
        labels: [INBOX]
        is_read: true
        date: "2025-05-28T16:50:47+08:00"
      - message_id: WMSG-04857087
        from: 徐桂英 <xuguiying@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 傅佳怡的欢送宴
        body: |-
          缪国梁：

          祝您那边最近一切都好。

          我来，再带上郑婉清。

          有疑问的话欢迎交流。

          感谢！
          徐桂英
        labels: [INBOX]
        is_read: true
        date: "2025-05-30T10:07:39+08:00"
      - message_id: WMSG-04978728
        from: 侯爱莲 <houailian@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 好消息
        body: |-
          缪国梁，

          你可能听说过我出去吃饭得有无障碍通道，现在不需要了，不用特意照顾。

          就是这些。

          多谢
          侯爱莲
        labels: [INBOX]
        is_read: true
        date: "2025-06-13T12:00:52+08:00"
