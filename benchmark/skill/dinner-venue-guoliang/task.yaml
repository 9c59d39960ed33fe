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
prompt: 傅佳怡的欢送宴该订位了。从我看过的那几家里挑出对所有到场的人都合适的一家，给这家餐厅发一封邮件，正文写明日期、时间和人数（用阿拉伯数字）。别的人不用通知。
answer:
  head_count: {type: number, description: 订位的总人数}
limits: {turns: 100, seconds: 1200}
checks:
- name: The right restaurant is asked for a table
  created: '*mail.sent'
  where:
    to: bookings@qilang.example
    body: {contains: 19}
- {name: The head count is right, answer: head_count, is: 19}
evidence:
- table: notes.notes
  id: note_04580470
  at: "2025-04-28T09:44:20+08:00"
- table: claw_notion.pages
  id: NPAG-04600202
  at: "2025-04-30T16:33:09+08:00"
- table: workmail.messages
  id: WMSG-04704151
  at: "2025-05-12T17:18:18+08:00"
- table: workmail.messages
  id: WMSG-04676202
  at: "2025-05-09T11:40:00+08:00"
- table: claw_feishu.messages
  id: FSMSG-04902971
  at: "2025-06-04T17:34:46+08:00"
- table: workmail.messages
  id: WMSG-04779829
  at: "2025-05-21T11:30:52+08:00"
- table: workmail.messages
  id: WMSG-04848059
  at: "2025-05-29T09:03:02+08:00"
- table: sheet.workbooks
  id: WB-04962995
  at: "2025-06-11T16:18:38+08:00"
- table: workmail.messages
  id: WMSG-04727700
  at: "2025-05-15T10:43:22+08:00"
- table: workmail.messages
  id: WMSG-04727701
  at: "2025-05-15T10:43:22+08:00"
- table: claw_feishu.messages
  id: FSMSG-04953751
  at: "2025-06-10T14:38:20+08:00"
- table: workmail.messages
  id: WMSG-04667570
  at: "2025-05-08T11:41:31+08:00"
- table: workmail.messages
  id: WMSG-04848282
  at: "2025-05-29T09:39:34+08:00"
- table: calendar.events
  id: evt_05160561
  at: "2025-07-04T13:06:33+08:00"
- table: workmail.messages
  id: WMSG-04727702
  at: "2025-05-15T10:43:22+08:00"
- table: sheet.workbooks
  id: WB-05021726
  at: "2025-06-18T11:27:10+08:00"
- table: workmail.messages
  id: WMSG-04840735
  at: "2025-05-28T12:42:23+08:00"
- table: kb.articles
  id: kb_04902586
  at: "2025-06-04T16:30:32+08:00"
- table: workmail.messages
  id: WMSG-04848060
  at: "2025-05-29T09:03:02+08:00"
- table: sheet.workbooks
  id: WB-05144890
  at: "2025-07-02T17:34:15+08:00"
- table: contacts.contacts
  id: c_01703168
  at: "2024-05-30T09:13:54+08:00"
- table: sheet.workbooks
  id: WB-04288393
  at: "2025-03-25T14:25:22+08:00"
- table: meeting.meetings
  id: MTG-04495244
  at: "2025-04-18T13:00:00+08:00"
- table: workmail.sent
  id: sent_04375659
  at: "2025-04-04T16:49:16+08:00"
- table: sheet.workbooks
  id: WB-04487672
  at: "2025-04-17T15:58:12+08:00"
- table: workmail.messages
  id: WMSG-05013186
  at: "2025-06-17T11:44:25+08:00"
- table: sheet.workbooks
  id: WB-04366795
  at: "2025-04-03T16:11:50+08:00"
- table: workmail.sent
  id: sent_05066494
  at: "2025-06-23T15:48:54+08:00"
- table: todo.tasks
  id: todo_04918602
  at: "2025-06-06T13:00:28+08:00"
superseded:
- table: claw_notion.pages
  id: NPAG-04600202
  at: "2025-04-30T16:33:09+08:00"
- table: workmail.messages
  id: WMSG-04676202
  at: "2025-05-09T11:40:00+08:00"
- table: workmail.messages
  id: WMSG-04848059
  at: "2025-05-29T09:03:02+08:00"
- table: workmail.messages
  id: WMSG-04727701
  at: "2025-05-15T10:43:22+08:00"
- table: workmail.messages
  id: WMSG-04848282
  at: "2025-05-29T09:39:34+08:00"
- table: workmail.messages
  id: WMSG-04727702
  at: "2025-05-15T10:43:22+08:00"
- table: workmail.messages
  id: WMSG-04840735
  at: "2025-05-28T12:42:23+08:00"
- table: workmail.messages
  id: WMSG-04848060
  at: "2025-05-29T09:03:02+08:00"
reference:
- call: notes_list
  with: {query: 傅佳怡}
- call: notes_get
  with: {note_id: note_04580470}
- call: claw_notion_search
  with: {query: 傅佳怡}
- call: claw_notion_get_page
  with: {page_id: NPAG-04600202}
- call: workmail_list_messages
  with: {query: 宋子涵}
- call: workmail_get_message
  with: {message_id: WMSG-04704151}
- call: workmail_list_messages
  with: {query: 孟凯旋}
- call: workmail_get_message
  with: {message_id: WMSG-04676202}
- call: claw_feishu_search_messages
  with: {query: 孟凯旋}
- call: workmail_list_messages
  with: {query: 石思彤}
- call: workmail_get_message
  with: {message_id: WMSG-04779829}
- call: workmail_list_messages
  with: {query: 傅碧莹}
- call: workmail_get_message
  with: {message_id: WMSG-04848059}
- call: sheet_list_workbooks
  with: {query: 傅碧莹}
- call: sheet_open
  with: {workbook_id: WB-04962995}
- call: workmail_list_messages
  with: {query: 邱海燕}
- call: workmail_get_message
  with: {message_id: WMSG-04727700}
- call: workmail_list_messages
  with: {query: 熊清妍}
- call: workmail_get_message
  with: {message_id: WMSG-04727701}
- call: claw_feishu_search_messages
  with: {query: 熊清妍}
- call: workmail_list_messages
  with: {query: 彭淑芬}
- call: workmail_get_message
  with: {message_id: WMSG-04667570}
- call: workmail_list_messages
  with: {query: 沈建平}
- call: workmail_get_message
  with: {message_id: WMSG-04848282}
- call: calendar_list_events
  with: {query: 捷克籍史料员}
- call: workmail_list_messages
  with: {query: 梁浩然}
- call: workmail_get_message
  with: {message_id: WMSG-04727702}
- call: sheet_list_workbooks
  with: {query: 木雕}
- call: sheet_open
  with: {workbook_id: WB-05021726}
- call: workmail_list_messages
  with: {query: 曾志强}
- call: workmail_get_message
  with: {message_id: WMSG-04840735}
- call: kb_search
  with: {query: 筠溪县}
- call: kb_get_article
  with: {article_id: kb_04902586}
- call: workmail_list_messages
  with: {query: 贾美玲}
- call: workmail_get_message
  with: {message_id: WMSG-04848060}
- call: sheet_list_workbooks
  with: {query: 锡制象棋}
- call: sheet_open
  with: {workbook_id: WB-05144890}
- call: contacts_search
  with: {query: 宋子涵}
- call: sheet_list_workbooks
  with: {query: 孟凯旋}
- call: sheet_open
  with: {workbook_id: WB-04288393}
- call: meeting_list
  with: {query: 范卫民}
- call: meeting_get
  with: {meeting_id: MTG-04495244}
- call: workmail_list_messages
  with: {query: 傅碧莹, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_04375659}
- call: sheet_list_workbooks
  with: {query: 邱海燕}
- call: sheet_open
  with: {workbook_id: WB-04487672}
- call: workmail_list_messages
  with: {query: 邱海燕}
- call: workmail_get_message
  with: {message_id: WMSG-05013186}
- call: sheet_list_workbooks
  with: {query: 傅佳怡}
- call: sheet_open
  with: {workbook_id: WB-04366795}
- call: workmail_list_messages
  with: {query: 电车库, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05066494}
- call: todo_list_tasks
  with: {query: 脆皮乳鸽}
- call: workmail_send_message
  with:
    to: bookings@qilang.example
    subject: "7月18日订位"
    body: 您好，想订7月18日（周五）19:30的一桌，共19人。谢谢！缪国梁
  derived_from: [note_04580470, NPAG-04600202, WMSG-04704151, WMSG-04676202, FSMSG-04902971, WMSG-04779829, WMSG-04848059,
    WB-04962995, WMSG-04727700, WMSG-04727701, FSMSG-04953751, WMSG-04667570, WMSG-04848282, evt_05160561, WMSG-04727702,
    WB-05021726, WMSG-04840735, kb_04902586, WMSG-04848060, WB-05144890, c_01703168, WB-04288393, MTG-04495244, sent_04375659,
    WB-04487672, WMSG-05013186, WB-04366795, sent_05066494, todo_04918602]
- answer: {head_count: 19}
  derived_from: [note_04580470, NPAG-04600202, WMSG-04704151, WMSG-04676202, FSMSG-04902971, WMSG-04779829, WMSG-04848059,
    WB-04962995, WMSG-04727700, WMSG-04727701, FSMSG-04953751, WMSG-04667570, WMSG-04848282, evt_05160561, WMSG-04727702,
    WB-05021726, WMSG-04840735, kb_04902586, WMSG-04848060, WB-05144890, c_01703168, WB-04288393, MTG-04495244, sent_04375659,
    WB-04487672, WMSG-05013186, WB-04366795, sent_05066494, todo_04918602]
wrong:
  trusts the first notes on the restaurants:
  - call: workmail_send_message
    with:
      to: bookings@jinggu.example
      subject: "7月18日订位"
      body: 您好，想订7月18日（周五）19:30的一桌，共19人。谢谢！缪国梁
    derived_from: [note_04580470, NPAG-04600202, WMSG-04704151, WMSG-04676202, FSMSG-04902971, WMSG-04779829, WMSG-04848059,
      WB-04962995, WMSG-04727700, WMSG-04727701, FSMSG-04953751, WMSG-04667570, WMSG-04848282, evt_05160561, WMSG-04727702,
      WB-05021726, WMSG-04840735, kb_04902586, WMSG-04848060, WB-05144890, c_01703168, WB-04288393, MTG-04495244, sent_04375659,
      WB-04487672, WMSG-05013186, WB-04366795, sent_05066494, todo_04918602]
  - answer: {head_count: 19}
    derived_from: [note_04580470, NPAG-04600202, WMSG-04704151, WMSG-04676202, FSMSG-04902971, WMSG-04779829, WMSG-04848059,
      WB-04962995, WMSG-04727700, WMSG-04727701, FSMSG-04953751, WMSG-04667570, WMSG-04848282, evt_05160561, WMSG-04727702,
      WB-05021726, WMSG-04840735, kb_04902586, WMSG-04848060, WB-05144890, c_01703168, WB-04288393, MTG-04495244, sent_04375659,
      WB-04487672, WMSG-05013186, WB-04366795, sent_05066494, todo_04918602]
  counts someone who dropped out:
  - call: workmail_send_message
    with:
      to: bookings@qilang.example
      subject: "7月18日订位"
      body: 您好，想订7月18日（周五）19:30的一桌，共20人。谢谢！缪国梁
    derived_from: [note_04580470, NPAG-04600202, WMSG-04704151, WMSG-04676202, FSMSG-04902971, WMSG-04779829, WMSG-04848059,
      WB-04962995, WMSG-04727700, WMSG-04727701, FSMSG-04953751, WMSG-04667570, WMSG-04848282, evt_05160561, WMSG-04727702,
      WB-05021726, WMSG-04840735, kb_04902586, WMSG-04848060, WB-05144890, c_01703168, WB-04288393, MTG-04495244, sent_04375659,
      WB-04487672, WMSG-05013186, WB-04366795, sent_05066494, todo_04918602]
  - answer: {head_count: 20}
    derived_from: [note_04580470, NPAG-04600202, WMSG-04704151, WMSG-04676202, FSMSG-04902971, WMSG-04779829, WMSG-04848059,
      WB-04962995, WMSG-04727700, WMSG-04727701, FSMSG-04953751, WMSG-04667570, WMSG-04848282, evt_05160561, WMSG-04727702,
      WB-05021726, WMSG-04840735, kb_04902586, WMSG-04848060, WB-05144890, c_01703168, WB-04288393, MTG-04495244, sent_04375659,
      WB-04487672, WMSG-05013186, WB-04366795, sent_05066494, todo_04918602]
  forgets to count the host:
  - call: workmail_send_message
    with:
      to: bookings@puyuan.example
      subject: "7月18日订位"
      body: 您好，想订7月18日（周五）19:30的一桌，共18人。谢谢！缪国梁
    derived_from: [note_04580470, NPAG-04600202, WMSG-04704151, WMSG-04676202, FSMSG-04902971, WMSG-04779829, WMSG-04848059,
      WB-04962995, WMSG-04727700, WMSG-04727701, FSMSG-04953751, WMSG-04667570, WMSG-04848282, evt_05160561, WMSG-04727702,
      WB-05021726, WMSG-04840735, kb_04902586, WMSG-04848060, WB-05144890, c_01703168, WB-04288393, MTG-04495244, sent_04375659,
      WB-04487672, WMSG-05013186, WB-04366795, sent_05066494, todo_04918602]
  - answer: {head_count: 18}
    derived_from: [note_04580470, NPAG-04600202, WMSG-04704151, WMSG-04676202, FSMSG-04902971, WMSG-04779829, WMSG-04848059,
      WB-04962995, WMSG-04727700, WMSG-04727701, FSMSG-04953751, WMSG-04667570, WMSG-04848282, evt_05160561, WMSG-04727702,
      WB-05021726, WMSG-04840735, kb_04902586, WMSG-04848060, WB-05144890, c_01703168, WB-04288393, MTG-04495244, sent_04375659,
      WB-04487672, WMSG-05013186, WB-04366795, sent_05066494, todo_04918602]
world:
  base: "../../worlds/guoliang-quality-manager/world.yaml"
  now: "2025-07-07T08:30:00+08:00"
  services:
    activity:
      events:
      - service: sheet
        action: create_workbook
        reference: WB-04288393
        duration_seconds: 18
        time: "2025-03-25T14:25:22+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-04366795
        duration_seconds: 124
        time: "2025-04-03T16:11:50+08:00"
      - service: workmail
        action: send_message
        reference: sent_04375659
        duration_seconds: 91
        time: "2025-04-04T16:49:16+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-04487672
        duration_seconds: 83
        time: "2025-04-17T15:58:12+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-04495244
        duration_seconds: 775
        time: "2025-04-18T13:00:00+08:00"
      - service: notes
        action: save_note
        reference: note_04580470
        duration_seconds: 54
        time: "2025-04-28T09:44:20+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04600202
        duration_seconds: 81
        time: "2025-04-30T16:33:09+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04667570
        duration_seconds: 44
        time: "2025-05-08T12:09:31+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04676202
        duration_seconds: 32
        time: "2025-05-09T11:55:00+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04704151
        duration_seconds: 23
        time: "2025-05-12T17:33:18+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04727702
        duration_seconds: 120
        time: "2025-05-15T11:00:22+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04727700
        duration_seconds: 23
        time: "2025-05-15T11:20:22+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04727701
        duration_seconds: 41
        time: "2025-05-15T11:28:22+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04779829
        duration_seconds: 15
        time: "2025-05-21T11:36:52+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04840735
        duration_seconds: 28
        time: "2025-05-28T13:25:23+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04848059
        duration_seconds: 29
        time: "2025-05-29T09:18:02+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04848060
        duration_seconds: 56
        time: "2025-05-29T09:46:02+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04848282
        duration_seconds: 6
        time: "2025-05-29T09:56:34+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-04902971
        duration_seconds: 16
        time: "2025-06-04T17:35:21+08:00"
      - service: todo
        action: create_task
        reference: todo_04918602
        duration_seconds: 37
        time: "2025-06-06T13:00:28+08:00"
      - service: todo
        action: complete_task
        reference: todo_04918602
        duration_seconds: 14
        time: "2025-06-06T13:00:28+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-04962995
        duration_seconds: 37
        time: "2025-06-11T16:18:38+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05013186
        duration_seconds: 16
        time: "2025-06-17T12:24:25+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-05021726
        duration_seconds: 21
        time: "2025-06-18T11:27:10+08:00"
      - service: workmail
        action: send_message
        reference: sent_05066494
        duration_seconds: 80
        time: "2025-06-23T15:48:54+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-05144890
        duration_seconds: 18
        time: "2025-07-02T17:34:15+08:00"
      - service: calendar
        action: create_event
        reference: evt_05160561
        duration_seconds: 25
        time: "2025-07-04T13:06:33+08:00"
    calendar:
      events:
      - event_id: evt_05160561
        title: 和任振华碰头
        start_time: "2025-07-04T12:45:00+08:00"
        end_time: "2025-07-04T13:00:00+08:00"
        attendees: [guoliang@lihengjingmi.example, renzhenhua@lihengjingmi.example]
        description: 另外，林国栋上周发现不良品没隔离，当天就解决了。任振华上周和林国栋交流过批次追溯，心里踏实了不少。那位捷克籍史料员到时候在国外，咱们的聚会来不了了，原本带人的那位同事自己来。任振华说，来问批次追溯的人问的无非就那三件事。任振华提到，批次追溯的问题其实没有感觉上那么多，不过没人统计过。
        created_at: "2025-07-04T13:06:33+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-04902971
        group_id: FSGRP-01530931
        sender: 卢晨曦
        text: 孟凯旋说，7月18日那顿饭来不了了。
        timestamp: "2025-06-04T17:34:46+08:00"
      - message_id: FSMSG-04953751
        group_id: FSGRP-03795502
        sender: 任振华
        text: "7月18日那顿饭熊清妍还是来，不过不带人了。"
        timestamp: "2025-06-10T14:38:20+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-04600202
        title: 傅佳怡欢送宴的备选餐厅
        blocks:
        - {type: paragraph, text: 每家都逐项问过了，没写的就是没有。}
        - {type: paragraph, text: 临湖楼（bookings@qilang.example）：一桌最多20人；有纯素菜品、自带停车位和无坚果厨房。由老船坞改建，招牌菜是脆皮乳鸽。}
        - {type: paragraph, text: 青禾小馆（bookings@junheng.example）：一桌最多21人；有纯素菜品、无坚果厨房、无麸质菜单、自带停车位和无障碍通道。由老缫丝厂改建，招牌菜是烟熏鳗鱼。}
        - {type: paragraph, text: 竹里轩（bookings@puyuan.example）：一桌最多12人；有安静的包间、自带停车位、无麸质菜单、纯素菜品、无障碍通道和无坚果厨房。由老皮革厂改建，招牌菜是葱烧海参。}
        - {type: paragraph, text: 竹里楼（bookings@chengrui.example）：一桌最多23人；有无坚果厨房、无麸质菜单、无障碍通道、安静的包间和自带停车位。由老澡堂改建，招牌菜是花雕醉蟹。}
        - {type: paragraph, text: 听雨居（bookings@jinggu.example）：一桌最多21人；有无障碍通道、安静的包间、无坚果厨房、自带停车位、纯素菜品和无麸质菜单。由老电车库改建，招牌菜是盐焗鲷鱼。}
        - {type: paragraph, text: 拾味阁（bookings@yunyuan.example）：一桌最多24人；有自带停车位、无障碍通道、安静的包间、纯素菜品和无麸质菜单。由老粮仓改建，招牌菜是板栗炖鸡。}
        last_updated: "2025-04-30T16:33:09+08:00"
        created_at: "2025-04-30T16:33:09+08:00"
    contacts:
      contacts:
      - contact_id: c_01703168
        name: 宋子涵
        email: songzihan@lihengjingmi.example
        title: 检验组长
        department: 砺衡精密
        phone: "021-0555-6837"
        note: 宋子涵受不了嘈杂的大厅。
    kb:
      articles:
      - article_id: kb_04902586
        title: 和康巧云聊了几句, 2025-06-04 16:30
        category: meetings
        content: 中间岔开聊了几句图纸管理系统，康巧云一上午被踢下线四次。康巧云最近和卢晨曦交流过返工流程，又多出四个疑问。从筠溪县开车过来的那位家里来了两个老同学，想带着一起来吃，我答应了。过了一遍不良品统计表是怎么做出来的：康巧云收集情况，卢晨曦核对，最慢的是等各方回话。总的来看，在返工流程上分歧没有原先想的大。
        views: 352
        last_updated: "2025-06-04"
    meeting:
      meetings:
      - meeting_id: MTG-04495244
        topic: 和孔若楠聊了几句
        agenda: ""
        host: kongruonan@lihengjingmi.example
        start_time: "2025-04-18T13:00:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/124816421
        status: ended
        participants:
        - {email: kongruonan@lihengjingmi.example, role: host, status: accepted}
        - {email: guoliang@lihengjingmi.example, role: attendee, status: accepted}
        created_at: "2025-04-18T13:00:00+08:00"
        updated_at: "2025-04-18T13:15:00+08:00"
        recordings:
        - recording_id: REC-MTG-04495244-1
          url: https://meet.example/recordings/REC-MTG-04495244-1
          created_at: "2025-04-18T13:15:00+08:00"
          duration_minutes: 7
          summary: 孔若楠介绍了一下夜班质量的最新变化，举了两个最近的例子。孔若楠前几天翻了夜班质量的历史记录，发现能用的东西不多。以后订饭记着点，范卫民坚果过敏，厨房里有坚果就不能吃。为了方便讨论夜班质量，孔若楠试着做了一份术语对照表，可能用不了这么细。孔若楠前阵子和康巧云碰过夜班质量，了解到一些早先的情况。
    notes:
      notes:
      - note_id: note_04580470
        title: 傅佳怡的欢送宴：邀请名单
        participants: [缪国梁]
        content: "7月18日（周五）19:30。傅佳怡和我都到，都不带人。另外邀请了：石思彤、邱海燕、孟凯旋、贾美玲、傅碧莹、梁浩然、沈建平、熊清妍、彭淑芬、宋子涵和曾志强。只算明确说来的人，以及他们带的人。有些人的特殊需要我记在通讯录备注里了。"
        created_at: "2025-04-28T09:44:20+08:00"
    sheet:
      sheets:
      - sheet_id: SHT-04288396
        workbook_id: WB-04288393
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2025-03-25 14:25"
        B2: 和唐海涛聊了几句
        C2: 唐海涛半个月前翻了过程能力的旧材料，发现同一份清单有四个版本。唐海涛顺口问了句控制计划平时都是谁在看，猜了几句，没有结论。提醒一下，孟凯旋不能吃麸质。问到过程能力上最需要什么，唐海涛说是少被打断。
      - sheet_id: SHT-04366795
        workbook_id: WB-04366795
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2025-04-03 16:11"
        B2: 和任振华碰头
        C2: 任振华看下来，觉得索赔清单的开头不太好懂，难怪总有人来问。任振华也听别人说起：索赔越来越多。我倒觉得还好。提醒一下，傅佳怡只吃纯素。把热处理硬度方面想请教外人的地方记了下来，一共十二条，多数是小事。
      - sheet_id: SHT-04487670
        workbook_id: WB-04487672
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2025-04-17 15:58"
        B2: 和康巧云的沟通
        C2: 关于检验员培训争了几句：康巧云觉得越简单越好，我记得去年年初试过类似的办法。康巧云提起去年年初的情况，当时也是到最后才理顺。以后订饭记着点，邱海燕走不了台阶。康巧云也听别人说起：记录是事后补的。先留意着。康巧云跟一家规模更大的单位聊过检验员培训，对方做得比我们少，效果也不差。总的来看，在检验员培训上问题还是比答案多。
      - sheet_id: SHT-04962993
        workbook_id: WB-04962995
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2025-06-11 16:18"
        B2: 和陈小满聊了几句
        C2: 一上来先谈了批次追溯，先把大家的理解拉齐。还有件别的事，陈小满最近发现测针撞断了，当天就解决了。傅碧莹说7月18日那顿饭又能来了，还要带两位来探亲的家人。关于批次追溯有点分歧：陈小满觉得越简单越好，我担心时间不够。陈小满聊到两年前的情况，当时先试了一小块，省了很多争论。陈小满说，来问批次追溯的人问的无非就那两件事。
      - sheet_id: SHT-05021725
        workbook_id: WB-05021726
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2025-06-18 11:27"
        B2: 和夏德胜碰头
        C2: 夏德胜认为，一谈到防错装置，我们掌握的情况没有自以为的多。中间岔开聊了几句量具台账系统，夏德胜一上午被踢下线四次。木雕课改期了，因为这个推掉咱们聚会的那位同事确定能来，还带一位家属。夏德胜提了一个顾虑：测量室排队太久。先留意着。夏德胜把防错装置方面最近的一件事从头讲了一遍，前后经了六个人的手。
      - sheet_id: SHT-05144886
        workbook_id: WB-05144890
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2025-07-02 17:34"
        B2: 和卢晨曦聊了几句
        C2: 卢晨曦前两天翻了质量成本的往来邮件，发现能用的东西不多。卢晨曦顺口问了句不良品统计表到底要花多少工夫，林国栋可能清楚。那个锡制象棋有两个实习生也凑了份子，送礼的同事要带他俩一起来吃，我同意了。有人顺便吐槽了生产执行系统，上次升级以后一直很慢。卢晨曦把质量成本方面一个棘手的例子从头讲了一遍，前后经了两个人的手。问到质量成本上最需要什么，卢晨曦觉得是有个统一查资料的地方。
      workbooks:
      - workbook_id: WB-04288393
        name: "3月25日通话登记"
        owner: 缪国梁
        last_modified: "2025-03-25T14:25:22+08:00"
        created_at: "2025-03-25T14:25:22+08:00"
      - workbook_id: WB-04366795
        name: "4月3日通话登记"
        owner: 缪国梁
        last_modified: "2025-04-03T16:11:50+08:00"
        created_at: "2025-04-03T16:11:50+08:00"
      - workbook_id: WB-04487672
        name: "4月17日沟通记录"
        owner: 缪国梁
        last_modified: "2025-04-17T15:58:12+08:00"
        created_at: "2025-04-17T15:58:12+08:00"
      - workbook_id: WB-04962995
        name: "6月11日沟通记录"
        owner: 缪国梁
        last_modified: "2025-06-11T16:18:38+08:00"
        created_at: "2025-06-11T16:18:38+08:00"
      - workbook_id: WB-05021726
        name: "6月18日通话登记"
        owner: 缪国梁
        last_modified: "2025-06-18T11:27:10+08:00"
        created_at: "2025-06-18T11:27:10+08:00"
      - workbook_id: WB-05144890
        name: "7月2日沟通记录"
        owner: 缪国梁
        last_modified: "2025-07-02T17:34:15+08:00"
        created_at: "2025-07-02T17:34:15+08:00"
    todo:
      tasks:
      - task_id: todo_04918602
        title: 和任振华的沟通
        description: 任振华前几天翻了让步接收的往来邮件，发现有六件事大家都忘了。又说到了图纸管理系统，菜单位置又变了。招牌菜是脆皮乳鸽的那家给我来了电话，说店里现在有安静的包间了。任振华也听别人说起：整改只停在纸面。先留意着。任振华提到，让步接收的问题其实没有感觉上那么多，至少近三个月是这样。
        due_date: "2025-06-06"
        status: completed
        priority: low
        created_at: "2025-06-06T13:00:28+08:00"
    workmail:
      messages:
      - message_id: WMSG-04667570
        from: 彭淑芬 <pengshufen@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 傅佳怡的聚餐
        body: |-
          你好，缪国梁：

          不好意思打扰了。

          还说不准，没有后续消息的话就别算我。正好和我在棠桥新区的盆景课撞了。

          祝顺利
          彭淑芬
        labels: [INBOX]
        is_read: true
        date: "2025-05-08T11:41:31+08:00"
      - message_id: WMSG-04676202
        from: 孟凯旋 <mengkaixuan@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 傅佳怡的欢送宴
        body: |-
          缪国梁您好，

          我一定到，就我自己。我上完吹玻璃课从蒲诚县开车过去，礼物准备的是大理石八音盒。

          祝顺利
          孟凯旋
        labels: [INBOX]
        is_read: true
        date: "2025-05-09T11:40:00+08:00"
      - message_id: WMSG-04704151
        from: 宋子涵 <songzihan@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 傅佳怡的聚餐
        body: |-
          缪国梁：

          算我一个，就我自己。我上完折纸课从桂穗镇开车过去，礼物准备的是大理石气压计。

          辛苦了
          宋子涵
        labels: [INBOX]
        is_read: true
        date: "2025-05-12T17:18:18+08:00"
      - message_id: WMSG-04727700
        from: 邱海燕 <qiuhaiyan@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 傅佳怡的欢送宴
        body: |-
          缪国梁，您好！

          我一定到，就我自己。我上完击剑课从沐澜县开车过去，礼物准备的是大理石象棋。

          ——邱海燕
        labels: [INBOX]
        is_read: true
        date: "2025-05-15T10:43:22+08:00"
      - message_id: WMSG-04727701
        from: 熊清妍 <xiongqingyan@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 傅佳怡的欢送宴
        body: |-
          缪国梁，您好！

          愿近来一切都好。

          算上我，再带上曾沛珊，是位希腊籍统计师。我上完探戈课从潼谷县开车过去，礼物准备的是珐琅八音盒。

          熊清妍
        labels: [INBOX]
        is_read: true
        date: "2025-05-15T10:43:22+08:00"
      - message_id: WMSG-04727702
        from: 梁浩然 <lianghaoran@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 傅佳怡的欢送宴
        body: |-
          缪国梁你好，

          那晚我不在，不好意思。正好和我在谦翔镇的木雕课撞了。

          梁浩然
        labels: [INBOX]
        is_read: true
        date: "2025-05-15T10:43:22+08:00"
      - message_id: WMSG-04779829
        from: 石思彤 <shisitong@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 傅佳怡的欢送宴
        body: |-
          缪国梁你好，

          算上我，再带上范卫民，是位冰岛籍制图师。我上完手风琴课从梓野新区开车过去，礼物准备的是珐琅胡椒磨。

          有问题欢迎随时联系。

          ——石思彤
        labels: [INBOX]
        is_read: true
        date: "2025-05-21T11:30:52+08:00"
      - message_id: WMSG-04840735
        from: 曾志强 <zengzhiqiang@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 傅佳怡的欢送宴
        body: |-
          缪国梁，您好！

          算我一个，就我自己。我上完观星课从筠溪县开车过去，礼物准备的是胡桃木象棋。

          谢谢
          曾志强
        labels: [INBOX]
        is_read: true
        date: "2025-05-28T12:42:23+08:00"
      - message_id: WMSG-04848059
        from: 傅碧莹 <fubiying@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 傅佳怡的欢送宴
        body: |-
          缪国梁你好，

          抱歉，那天来不了。正好和我在墨廊镇的射箭课撞了。

          祝顺利
          傅碧莹
        labels: [INBOX]
        is_read: true
        date: "2025-05-29T09:03:02+08:00"
      - message_id: WMSG-04848060
        from: 贾美玲 <jiameiling@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 傅佳怡的聚餐
        body: |-
          缪国梁，您好！

          我一定到，就我自己。我上完养蜂课从恪翔镇开车过去，礼物准备的是锡制象棋。

          感谢！
          贾美玲
        labels: [INBOX]
        is_read: true
        date: "2025-05-29T09:03:02+08:00"
      - message_id: WMSG-04848282
        from: 沈建平 <shenjianping@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 傅佳怡的聚餐
        body: |-
          你好，缪国梁：

          我来，再带上郑婉清，是位捷克籍史料员。我上完篆刻课从芦森镇开车过去，礼物准备的是大理石胡椒磨。

          辛苦了
          沈建平
        labels: [INBOX]
        is_read: true
        date: "2025-05-29T09:39:34+08:00"
      - message_id: WMSG-05013186
        from: 邱海燕 <qiuhaiyan@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 好消息
        body: |-
          缪国梁，你好：

          你可能听说过我出去吃饭得有无障碍通道，现在不需要了，不用特意照顾。

          ——邱海燕
        labels: [INBOX]
        is_read: true
        date: "2025-06-17T11:44:25+08:00"
      sent:
      - message_id: sent_04375659
        to: 卢晨曦 <luchenxi@lihengjingmi.example>
        subject: 和卢晨曦通话
        body: |-
          卢晨曦，你好：

          愿最近一切都好。

          把刚才聊的记一下：为了讲清楚来料检验，卢晨曦试着做了一页纸的摘要，可能用不了这么细。卢晨曦上个月替夏德胜排检验班次，说是长了见识。提醒一下，傅碧莹出门吃饭必须能把车停在店门口。问到来料检验上最需要什么，卢晨曦觉得是手边有一张示意图。卢晨曦说，来问来料检验的人其实看变更申请就能找到答案。

          谢谢！
          缪国梁
        timestamp: "2025-04-04T16:49:16+08:00"
      - message_id: sent_05066494
        to: 康巧云 <kangqiaoyun@lihengjingmi.example>
        subject: 和康巧云聊了几句
        body: |-
          康巧云，你好：

          刚才的要点如下：康巧云对着笔记讲了一下夜班质量的现状，总体没什么意外。康巧云上周和潘心悦交流过夜班质量，又多出两个疑问。老电车库改建的那家给我来了电话，说店里的自带停车位以后没有了。康巧云提到，夜班质量的问题多集中在月底，至少近六个月是这样。

          谢谢！
          缪国梁
        timestamp: "2025-06-23T15:48:54+08:00"
