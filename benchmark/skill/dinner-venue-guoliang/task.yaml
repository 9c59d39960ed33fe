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
    to: bookings@puwan.example
    body: {contains: 16}
- {name: The head count is right, answer: head_count, is: 16}
evidence:
- table: notes.notes
  id: note_04580471
  at: "2025-04-28T09:44:20+08:00"
- table: claw_notion.pages
  id: NPAG-04600200
  at: "2025-04-30T16:33:09+08:00"
- table: workmail.messages
  id: WMSG-04781625
  at: "2025-05-21T16:30:33+08:00"
- table: workmail.messages
  id: WMSG-04667572
  at: "2025-05-08T11:41:31+08:00"
- table: claw_feishu.messages
  id: FSMSG-05004141
  at: "2025-06-16T10:36:52+08:00"
- table: workmail.messages
  id: WMSG-04798034
  at: "2025-05-23T14:05:13+08:00"
- table: workmail.messages
  id: WMSG-04704151
  at: "2025-05-12T17:18:18+08:00"
- table: claw_notion.pages
  id: NPAG-04960384
  at: "2025-06-11T09:03:27+08:00"
- table: workmail.messages
  id: WMSG-04799361
  at: "2025-05-23T17:46:10+08:00"
- table: workmail.messages
  id: WMSG-04658576
  at: "2025-05-07T10:42:15+08:00"
- table: claw_feishu.messages
  id: FSMSG-04978266
  at: "2025-06-13T10:43:52+08:00"
- table: workmail.messages
  id: WMSG-04661145
  at: "2025-05-07T17:50:26+08:00"
- table: workmail.messages
  id: WMSG-04736952
  at: "2025-05-16T12:24:32+08:00"
- table: claw_feishu.docs
  id: FSDOC-04971124
  at: "2025-06-12T14:53:18+08:00"
- table: workmail.messages
  id: WMSG-04824455
  at: "2025-05-26T15:28:27+08:00"
- table: gmail.messages
  id: MSG-04894018
  at: "2025-06-03T16:42:36+08:00"
- table: workmail.messages
  id: WMSG-04780019
  at: "2025-05-21T12:02:46+08:00"
- table: claw_feishu.docs
  id: FSDOC-04971253
  at: "2025-06-12T15:14:44+08:00"
- table: contacts.contacts
  id: c_01783149
  at: "2024-06-08T15:24:06+08:00"
- table: sheet.workbooks
  id: WB-04460086
  at: "2025-04-14T11:20:37+08:00"
- table: notes.notes
  id: note_04531180
  at: "2025-04-22T16:49:51+08:00"
- table: slide.decks
  id: DECK-04539739
  at: "2025-04-23T16:36:05+08:00"
- table: claw_notion.pages
  id: NPAG-04295993
  at: "2025-03-26T11:31:27+08:00"
- table: workmail.messages
  id: WMSG-05127305
  at: "2025-06-30T16:43:33+08:00"
- table: calendar.events
  id: evt_04399874
  at: "2025-04-07T12:05:08+08:00"
- table: workmail.messages
  id: WMSG-04962993
  at: "2025-06-11T16:18:38+08:00"
- table: workmail.messages
  id: WMSG-04909620
  at: "2025-06-05T12:03:16+08:00"
superseded:
- table: claw_notion.pages
  id: NPAG-04600200
  at: "2025-04-30T16:33:09+08:00"
- table: workmail.messages
  id: WMSG-04667572
  at: "2025-05-08T11:41:31+08:00"
- table: workmail.messages
  id: WMSG-04704151
  at: "2025-05-12T17:18:18+08:00"
- table: workmail.messages
  id: WMSG-04658576
  at: "2025-05-07T10:42:15+08:00"
- table: workmail.messages
  id: WMSG-04736952
  at: "2025-05-16T12:24:32+08:00"
- table: workmail.messages
  id: WMSG-04824455
  at: "2025-05-26T15:28:27+08:00"
- table: workmail.messages
  id: WMSG-04780019
  at: "2025-05-21T12:02:46+08:00"
reference:
- call: notes_list
  with: {query: 傅佳怡}
- call: notes_get
  with: {note_id: note_04580471}
- call: claw_notion_search
  with: {query: 傅佳怡}
- call: claw_notion_get_page
  with: {page_id: NPAG-04600200}
- call: workmail_list_messages
  with: {query: 宋子涵}
- call: workmail_get_message
  with: {message_id: WMSG-04781625}
- call: workmail_list_messages
  with: {query: 孟凯旋}
- call: workmail_get_message
  with: {message_id: WMSG-04667572}
- call: claw_feishu_search_messages
  with: {query: 孟凯旋}
- call: workmail_list_messages
  with: {query: 石思彤}
- call: workmail_get_message
  with: {message_id: WMSG-04798034}
- call: workmail_list_messages
  with: {query: 傅碧莹}
- call: workmail_get_message
  with: {message_id: WMSG-04704151}
- call: claw_notion_search
  with: {query: 傅碧莹}
- call: claw_notion_get_page
  with: {page_id: NPAG-04960384}
- call: workmail_list_messages
  with: {query: 邱海燕}
- call: workmail_get_message
  with: {message_id: WMSG-04799361}
- call: workmail_list_messages
  with: {query: 熊清妍}
- call: workmail_get_message
  with: {message_id: WMSG-04658576}
- call: claw_feishu_search_messages
  with: {query: 熊清妍}
- call: workmail_list_messages
  with: {query: 彭淑芬}
- call: workmail_get_message
  with: {message_id: WMSG-04661145}
- call: workmail_list_messages
  with: {query: 沈建平}
- call: workmail_get_message
  with: {message_id: WMSG-04736952}
- call: claw_feishu_list_docs
  with: {query: 刘丽娟}
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-04971124}
- call: workmail_list_messages
  with: {query: 梁浩然}
- call: workmail_get_message
  with: {message_id: WMSG-04824455}
- call: gmail_list_messages
  with: {query: 学生知识竞赛}
- call: gmail_get_message
  with: {message_id: MSG-04894018}
- call: workmail_list_messages
  with: {query: 曾志强}
- call: workmail_get_message
  with: {message_id: WMSG-04780019}
- call: claw_feishu_list_docs
  with: {query: 绿色野餐垫}
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-04971253}
- call: contacts_search
  with: {query: 宋子涵}
- call: sheet_list_workbooks
  with: {query: 孟凯旋}
- call: sheet_open
  with: {workbook_id: WB-04460086}
- call: notes_list
  with: {query: 石思彤}
- call: notes_get
  with: {note_id: note_04531180}
- call: slide_list_decks
  with: {query: 傅碧莹}
- call: slide_open
  with: {deck_id: DECK-04539739}
- call: claw_notion_search
  with: {query: 邱海燕}
- call: claw_notion_get_page
  with: {page_id: NPAG-04295993}
- call: workmail_list_messages
  with: {query: 邱海燕}
- call: workmail_get_message
  with: {message_id: WMSG-05127305}
- call: calendar_list_events
  with: {query: 傅佳怡}
- call: workmail_list_messages
  with: {query: 桂语阁}
- call: workmail_get_message
  with: {message_id: WMSG-04962993}
- call: workmail_list_messages
  with: {query: 松间居}
- call: workmail_get_message
  with: {message_id: WMSG-04909620}
- call: workmail_send_message
  with:
    to: bookings@puwan.example
    subject: "7月18日订位"
    body: 您好，想订7月18日（周五）19:30的一桌，共16人。谢谢！缪国梁
  derived_from: [note_04580471, NPAG-04600200, WMSG-04781625, WMSG-04667572, FSMSG-05004141, WMSG-04798034, WMSG-04704151,
    NPAG-04960384, WMSG-04799361, WMSG-04658576, FSMSG-04978266, WMSG-04661145, WMSG-04736952, FSDOC-04971124, WMSG-04824455,
    MSG-04894018, WMSG-04780019, FSDOC-04971253, c_01783149, WB-04460086, note_04531180, DECK-04539739, NPAG-04295993, WMSG-05127305,
    evt_04399874, WMSG-04962993, WMSG-04909620]
- answer: {head_count: 16}
  derived_from: [note_04580471, NPAG-04600200, WMSG-04781625, WMSG-04667572, FSMSG-05004141, WMSG-04798034, WMSG-04704151,
    NPAG-04960384, WMSG-04799361, WMSG-04658576, FSMSG-04978266, WMSG-04661145, WMSG-04736952, FSDOC-04971124, WMSG-04824455,
    MSG-04894018, WMSG-04780019, FSDOC-04971253, c_01783149, WB-04460086, note_04531180, DECK-04539739, NPAG-04295993, WMSG-05127305,
    evt_04399874, WMSG-04962993, WMSG-04909620]
wrong:
  trusts the first notes on the restaurants:
  - call: workmail_send_message
    with:
      to: bookings@xuanzhu.example
      subject: "7月18日订位"
      body: 您好，想订7月18日（周五）19:30的一桌，共16人。谢谢！缪国梁
    derived_from: [note_04580471, NPAG-04600200, WMSG-04781625, WMSG-04667572, FSMSG-05004141, WMSG-04798034, WMSG-04704151,
      NPAG-04960384, WMSG-04799361, WMSG-04658576, FSMSG-04978266, WMSG-04661145, WMSG-04736952, FSDOC-04971124, WMSG-04824455,
      MSG-04894018, WMSG-04780019, FSDOC-04971253, c_01783149, WB-04460086, note_04531180, DECK-04539739, NPAG-04295993, WMSG-05127305,
      evt_04399874, WMSG-04962993, WMSG-04909620]
  - answer: {head_count: 16}
    derived_from: [note_04580471, NPAG-04600200, WMSG-04781625, WMSG-04667572, FSMSG-05004141, WMSG-04798034, WMSG-04704151,
      NPAG-04960384, WMSG-04799361, WMSG-04658576, FSMSG-04978266, WMSG-04661145, WMSG-04736952, FSDOC-04971124, WMSG-04824455,
      MSG-04894018, WMSG-04780019, FSDOC-04971253, c_01783149, WB-04460086, note_04531180, DECK-04539739, NPAG-04295993, WMSG-05127305,
      evt_04399874, WMSG-04962993, WMSG-04909620]
  counts someone who dropped out:
  - call: workmail_send_message
    with:
      to: bookings@puwan.example
      subject: "7月18日订位"
      body: 您好，想订7月18日（周五）19:30的一桌，共17人。谢谢！缪国梁
    derived_from: [note_04580471, NPAG-04600200, WMSG-04781625, WMSG-04667572, FSMSG-05004141, WMSG-04798034, WMSG-04704151,
      NPAG-04960384, WMSG-04799361, WMSG-04658576, FSMSG-04978266, WMSG-04661145, WMSG-04736952, FSDOC-04971124, WMSG-04824455,
      MSG-04894018, WMSG-04780019, FSDOC-04971253, c_01783149, WB-04460086, note_04531180, DECK-04539739, NPAG-04295993, WMSG-05127305,
      evt_04399874, WMSG-04962993, WMSG-04909620]
  - answer: {head_count: 17}
    derived_from: [note_04580471, NPAG-04600200, WMSG-04781625, WMSG-04667572, FSMSG-05004141, WMSG-04798034, WMSG-04704151,
      NPAG-04960384, WMSG-04799361, WMSG-04658576, FSMSG-04978266, WMSG-04661145, WMSG-04736952, FSDOC-04971124, WMSG-04824455,
      MSG-04894018, WMSG-04780019, FSDOC-04971253, c_01783149, WB-04460086, note_04531180, DECK-04539739, NPAG-04295993, WMSG-05127305,
      evt_04399874, WMSG-04962993, WMSG-04909620]
  forgets to count the host:
  - call: workmail_send_message
    with:
      to: bookings@tangye.example
      subject: "7月18日订位"
      body: 您好，想订7月18日（周五）19:30的一桌，共15人。谢谢！缪国梁
    derived_from: [note_04580471, NPAG-04600200, WMSG-04781625, WMSG-04667572, FSMSG-05004141, WMSG-04798034, WMSG-04704151,
      NPAG-04960384, WMSG-04799361, WMSG-04658576, FSMSG-04978266, WMSG-04661145, WMSG-04736952, FSDOC-04971124, WMSG-04824455,
      MSG-04894018, WMSG-04780019, FSDOC-04971253, c_01783149, WB-04460086, note_04531180, DECK-04539739, NPAG-04295993, WMSG-05127305,
      evt_04399874, WMSG-04962993, WMSG-04909620]
  - answer: {head_count: 15}
    derived_from: [note_04580471, NPAG-04600200, WMSG-04781625, WMSG-04667572, FSMSG-05004141, WMSG-04798034, WMSG-04704151,
      NPAG-04960384, WMSG-04799361, WMSG-04658576, FSMSG-04978266, WMSG-04661145, WMSG-04736952, FSDOC-04971124, WMSG-04824455,
      MSG-04894018, WMSG-04780019, FSDOC-04971253, c_01783149, WB-04460086, note_04531180, DECK-04539739, NPAG-04295993, WMSG-05127305,
      evt_04399874, WMSG-04962993, WMSG-04909620]
world:
  base: "../../worlds/guoliang-quality-manager/world.yaml"
  now: "2025-07-07T08:30:00+08:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-04295993
        duration_seconds: 9
        time: "2025-03-26T11:31:27+08:00"
      - service: calendar
        action: create_event
        reference: evt_04399874
        duration_seconds: 29
        time: "2025-04-07T12:05:08+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-04460086
        duration_seconds: 32
        time: "2025-04-14T11:20:37+08:00"
      - service: notes
        action: save_note
        reference: note_04531180
        duration_seconds: 18
        time: "2025-04-22T16:49:51+08:00"
      - service: slide
        action: create_deck
        reference: DECK-04539739
        duration_seconds: 23
        time: "2025-04-23T16:36:05+08:00"
      - service: notes
        action: save_note
        reference: note_04580471
        duration_seconds: 25
        time: "2025-04-28T09:44:20+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04600200
        duration_seconds: 13
        time: "2025-04-30T16:33:09+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04658576
        duration_seconds: 18
        time: "2025-05-07T11:18:15+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04661145
        duration_seconds: 54
        time: "2025-05-07T18:23:26+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04667572
        duration_seconds: 17
        time: "2025-05-08T11:59:31+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04704151
        duration_seconds: 23
        time: "2025-05-12T17:33:18+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04736952
        duration_seconds: 8
        time: "2025-05-16T12:38:32+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04780019
        duration_seconds: 105
        time: "2025-05-21T12:33:46+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04781625
        duration_seconds: 47
        time: "2025-05-21T17:08:33+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04798034
        duration_seconds: 6
        time: "2025-05-23T14:12:13+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04799361
        duration_seconds: 15
        time: "2025-05-23T17:52:10+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04824455
        duration_seconds: 23
        time: "2025-05-26T15:46:27+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04909620
        duration_seconds: 41
        time: "2025-06-05T12:08:16+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04960384
        duration_seconds: 39
        time: "2025-06-11T09:03:27+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-04971124
        duration_seconds: 16
        time: "2025-06-12T14:53:18+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-04971253
        duration_seconds: 59
        time: "2025-06-12T15:14:44+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05127305
        duration_seconds: 39
        time: "2025-06-30T17:05:33+08:00"
    calendar:
      events:
      - event_id: evt_04399874
        title: 和任振华碰头
        start_time: "2025-04-07T11:45:00+08:00"
        end_time: "2025-04-07T12:00:00+08:00"
        attendees: [guoliang@lihengjingmi.example, renzhenhua@lihengjingmi.example]
        description: 任振华最近重新看了供应商评分的旧材料，发现同样的问题去年就问过。把供应商评分方面想请教外人的地方记了下来，一共十八条，要紧的有五条。以后订饭记着点，傅佳怡只吃纯素。任振华把供应商评分方面最近的一件事从头讲了一遍，前后经了六个人的手。任振华跟一家小单位聊过供应商评分，对方花一年上的系统现在已经不用了。任振华提到，供应商评分的问题往往出在交接之后，至少近六个月是这样。
        created_at: "2025-04-07T12:05:08+08:00"
    claw_feishu:
      docs:
      - doc_id: FSDOC-04971124
        group_id: FSGRP-02248682
        title: 和唐海涛聊了几句
        content: 把防错装置方面只是推测的地方列了一遍，一共十四条，多数是小事。唐海涛把防错装置方面最近的一件事从头讲了一遍，时间主要耽误在第一步。刘丽娟被派去国外两个月，赶不上这一顿了，位子也不另叫人补。聊到最后，在防错装置上暂时不用换思路，新线验收先照常推进。
        author: 缪国梁
        last_updated: "2025-06-12T14:53:18+08:00"
        created_at: "2025-06-12T14:53:18+08:00"
      - doc_id: FSDOC-04971253
        group_id: FSGRP-01522600
        title: 和任振华聊了几句
        content: 任振华调出了逐月的整改关闭率，基本持平。把供应商评分方面还不清楚的地方记了下来，一共十四条，要紧的有五条。绿色野餐垫有两个实习生也凑了份子，想在送礼当晚一起入席，我说两位都欢迎。任振华半个月前替卢晨曦签首件，花了一两个小时。任振华注意到，供应商评分的问题多集中在月底，不过没人统计过。
        author: 缪国梁
        last_updated: "2025-06-12T15:14:44+08:00"
        created_at: "2025-06-12T15:14:44+08:00"
      messages:
      - message_id: FSMSG-04978266
        group_id: FSGRP-03483279
        sender: 林国栋
        text: "7月18日那顿饭熊清妍还是来，不过不带人了。"
        timestamp: "2025-06-13T10:43:52+08:00"
      - message_id: FSMSG-05004141
        group_id: FSGRP-03457633
        sender: 潘心悦
        text: 孟凯旋让我转告你，7月18日那顿饭来不了了。
        timestamp: "2025-06-16T10:36:52+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-04295993
        title: 和孔若楠碰头
        blocks:
        - {type: paragraph, text: 孔若楠介绍了一下检验员培训的最新变化，总体没什么意外。孔若楠上个月和唐海涛交流过检验员培训，心里踏实了不少。提醒一下，邱海燕走不了台阶。孔若楠前阵子临时帮唐海涛查出货标签，手头本来就够忙的。理了理整改报告是怎么做出来的：孔若楠收集情况，唐海涛核对，前后要两三天。}
        last_updated: "2025-03-26T11:31:27+08:00"
        created_at: "2025-03-26T11:31:27+08:00"
      - page_id: NPAG-04600200
        title: 傅佳怡欢送宴的备选餐厅
        blocks:
        - {type: paragraph, text: 每家都逐项问过了，没写的就是没有。}
        - {type: paragraph, text: 松间居（bookings@puwan.example）：一桌最多17人；有安静的包间、无坚果厨房和自带停车位。}
        - {type: paragraph, text: 知春阁（bookings@poxing.example）：一桌最多17人；有无障碍通道、纯素菜品、自带停车位、无麸质菜单和安静的包间。}
        - {type: paragraph, text: 桂语轩（bookings@suzhuo.example）：一桌最多18人；有无麸质菜单、无坚果厨房、纯素菜品、自带停车位和无障碍通道。}
        - {type: paragraph, text: 桂语阁（bookings@xuanzhu.example）：一桌最多17人；有无坚果厨房、无障碍通道、纯素菜品、自带停车位、无麸质菜单和安静的包间。}
        - {type: paragraph, text: 青禾阁（bookings@yanrui.example）：一桌最多20人；有自带停车位、安静的包间、无麸质菜单、无坚果厨房和无障碍通道。}
        - {type: paragraph, text: 竹里小院（bookings@tangye.example）：一桌最多11人；有自带停车位、安静的包间、无障碍通道、纯素菜品、无麸质菜单和无坚果厨房。}
        last_updated: "2025-04-30T16:33:09+08:00"
        created_at: "2025-04-30T16:33:09+08:00"
      - page_id: NPAG-04960384
        title: 和陈小满碰头
        blocks:
        - {type: paragraph, text: 陈小满前几天重新看了返工流程的历史记录，发现同样的问题两年前就问过。陈小满认为作业指导书的第一页写得太虚，难怪总有人来问。傅碧莹说7月18日那顿饭又能来了，还要带两位来探亲的家人。陈小满提起前几年的情况，当时在返工流程上想得太多，交接反而没顾上。陈小满最近临时帮潘心悦验证防错，手头本来就够忙的。过了一遍作业指导书是怎么做出来的：陈小满收集情况，潘心悦核对，最慢的是等各方回话。}
        last_updated: "2025-06-11T09:03:27+08:00"
        created_at: "2025-06-11T09:03:27+08:00"
    contacts:
      contacts:
      - contact_id: c_01783149
        name: 宋子涵
        email: songzihan@lihengjingmi.example
        title: 检验组长
        department: 砺衡精密
        phone: "028-0555-2130"
        note: 宋子涵受不了嘈杂的大厅。
    gmail:
      messages:
      - message_id: MSG-04894018
        from: 缪国梁 <guoliang@lihengjingmi.example>
        to: 缪国梁 <guoliang@xinge.example>
        subject: 和卢晨曦碰头
        body: 还有件别的事，夏德胜前几天发现毛坯有砂眼，已经处理好了。卢晨曦有点担心：毛坯质量不稳。聊了一会儿，没有定论。学生知识竞赛不办了，原本张罗这事的同事那晚空出来，要跟咱们一块儿吃，妹妹也一起，我都答应了。卢晨曦把防错装置方面最近的一件事从头讲了一遍，没出错，但花了一个下午。
        labels: [INBOX]
        is_read: true
        date: "2025-06-03T16:42:36+08:00"
    notes:
      notes:
      - note_id: note_04531180
        title: 和石思彤喝咖啡
        participants: [缪国梁]
        content: 见到了石思彤的家属，这位家属坚果过敏，厨房里有坚果就不能吃。
        created_at: "2025-04-22T16:49:51+08:00"
      - note_id: note_04580471
        title: 傅佳怡的欢送宴：邀请名单
        participants: [缪国梁]
        content: "7月18日（周五）19:30。傅佳怡和我都到，都不带人。另外邀请了：熊清妍、石思彤、孟凯旋、梁浩然、宋子涵、曾志强、沈建平、傅碧莹、彭淑芬和邱海燕。只算明确说来的人，以及他们带的人。有些人的特殊需要我记在通讯录备注里了。"
        created_at: "2025-04-28T09:44:20+08:00"
    sheet:
      sheets:
      - sheet_id: SHT-04460083
        workbook_id: WB-04460086
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2025-04-14 11:20"
        B2: 和卢晨曦聊了几句
        C2: 接着上次继续聊返工流程，卢晨曦补充了不少来龙去脉。卢晨曦说，每次聊起返工流程，我们掌握的情况没有自以为的多。提醒一下，孟凯旋不能吃麸质。另外，卢晨曦上周反映两个批次混料了，当天就解决了。卢晨曦提了一个顾虑：客户审核过不了。我倒觉得还好。卢晨曦前两天替陈小满送量具校准，说是长了见识。
      workbooks:
      - workbook_id: WB-04460086
        name: "4月14日通话登记"
        owner: 缪国梁
        last_modified: "2025-04-14T11:20:37+08:00"
        created_at: "2025-04-14T11:20:37+08:00"
    slide:
      decks:
      - deck_id: DECK-04539739
        name: "4月23日站会"
        owner: 缪国梁
        last_modified: "2025-04-23T16:36:05+08:00"
        created_at: "2025-04-23T16:36:05+08:00"
      slides:
      - slide_id: SLD-04539740
        deck_id: DECK-04539739
        position: 1
        title: 和潘心悦通话
        layout: title_and_content
        notes: 中间岔开聊了几句生产执行系统，上次升级以后一直很慢。把包装防锈方面还不清楚的地方列了一遍，一共九条，要紧的有五条。提醒一下，傅碧莹出门吃饭必须能把车停在店门口。潘心悦跟一家小单位聊过包装防锈，对方做得比我们少，效果也不差。聊到最后，在包装防锈上彼此的想法清楚多了。
        elements:
        - {type: bullet, content: 主要情况}
    workmail:
      messages:
      - message_id: WMSG-04658576
        from: 熊清妍 <xiongqingyan@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 傅佳怡的聚餐
        body: |-
          您好，缪国梁：

          算上我，再带一位家属。

          熊清妍
        labels: [INBOX]
        is_read: true
        date: "2025-05-07T10:42:15+08:00"
      - message_id: WMSG-04661145
        from: 彭淑芬 <pengshufen@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 傅佳怡的欢送宴
        body: |-
          你好，缪国梁：

          愿最近一切都好。

          还说不准，没有后续消息的话就别算我。

          祝顺利
          彭淑芬
        labels: [INBOX]
        is_read: true
        date: "2025-05-07T17:50:26+08:00"
      - message_id: WMSG-04667572
        from: 孟凯旋 <mengkaixuan@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 傅佳怡的聚餐
        body: |-
          缪国梁您好，

          我一定到，就我自己。

          辛苦了
          孟凯旋
        labels: [INBOX]
        is_read: true
        date: "2025-05-08T11:41:31+08:00"
      - message_id: WMSG-04704151
        from: 傅碧莹 <fubiying@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 傅佳怡的聚餐
        body: |-
          缪国梁你好，

          抱歉打扰了。

          抱歉，那天来不了。

          祝顺利
          傅碧莹
        labels: [INBOX]
        is_read: true
        date: "2025-05-12T17:18:18+08:00"
      - message_id: WMSG-04736952
        from: 沈建平 <shenjianping@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 傅佳怡的欢送宴
        body: |-
          缪国梁，您好！

          我来，再带上刘丽娟。

          谢谢！
          沈建平
        labels: [INBOX]
        is_read: true
        date: "2025-05-16T12:24:32+08:00"
      - message_id: WMSG-04780019
        from: 曾志强 <zengzhiqiang@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 傅佳怡的欢送宴
        body: |-
          缪国梁，您好！

          我一定到，就我自己。要送的绿色野餐垫已经包好了。

          谢谢
          曾志强
        labels: [INBOX]
        is_read: true
        date: "2025-05-21T12:02:46+08:00"
      - message_id: WMSG-04781625
        from: 宋子涵 <songzihan@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 傅佳怡的欢送宴
        body: |-
          您好，缪国梁：

          我一定到，就我自己。

          辛苦了
          宋子涵
        labels: [INBOX]
        is_read: true
        date: "2025-05-21T16:30:33+08:00"
      - message_id: WMSG-04798034
        from: 石思彤 <shisitong@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 傅佳怡的欢送宴
        body: |-
          缪国梁你好，

          算上我，再带一位家属。

          ——石思彤
        labels: [INBOX]
        is_read: true
        date: "2025-05-23T14:05:13+08:00"
      - message_id: WMSG-04799361
        from: 邱海燕 <qiuhaiyan@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 傅佳怡的欢送宴
        body: |-
          缪国梁，你好：

          算我一个，就我自己。

          有问题欢迎随时联系。

          ——邱海燕
        labels: [INBOX]
        is_read: true
        date: "2025-05-23T17:46:10+08:00"
      - message_id: WMSG-04824455
        from: 梁浩然 <lianghaoran@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 傅佳怡的聚餐
        body: |-
          缪国梁你好，

          抱歉，那晚我得张罗学生知识竞赛，来不了。

          梁浩然
        labels: [INBOX]
        is_read: true
        date: "2025-05-26T15:28:27+08:00"
      - message_id: WMSG-04909620
        from: 松间居 <bookings@puwan.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 松间居最新消息
        body: 您之前问过的纯素菜品，本店现在已经有了。
        labels: [INBOX]
        is_read: true
        date: "2025-06-05T12:03:16+08:00"
      - message_id: WMSG-04962993
        from: 桂语阁 <bookings@xuanzhu.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 桂语阁温馨提示
        body: 很抱歉，本店今后不再提供自带停车位。
        labels: [INBOX]
        is_read: false
        date: "2025-06-11T16:18:38+08:00"
      - message_id: WMSG-05127305
        from: 邱海燕 <qiuhaiyan@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 好消息
        body: |-
          缪国梁，你好：

          你可能听说过我出去吃饭得有无障碍通道，现在不需要了，不用特意照顾。

          ——邱海燕
        labels: [INBOX]
        is_read: true
        date: "2025-06-30T16:43:33+08:00"
