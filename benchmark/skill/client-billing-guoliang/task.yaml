format: claw-task/1
id: client-billing-guoliang
name: Bill a client for the hours worked
language: zh
labels:
  scenario: Office_Productivity/Email
  capabilities: [Math_Computation, Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: client_billing
  kind: workflow_execution
  difficulty: hard
  persona: guoliang
mode: skill
prompt: 帮我给琢澜动力结一下账，把还没结算的工时都算上。给对方该收账单的人发一封邮件，用阿拉伯数字写明总额，别的不用做。
limits: {turns: 100, seconds: 1200}
checks:
- name: The right amount goes to the right person
  created: '*mail.sent'
  where:
    to: wangruolin@zhuolan.example
    body: {contains: 5700.0}
evidence:
- table: notes.notes
  id: note_04278648
  at: "2025-03-24T11:21:11+08:00"
- table: workmail.sent
  id: sent_04313054
  at: "2025-03-28T10:55:44+08:00"
- table: claw_feishu.messages
  id: FSMSG-04348396
  at: "2025-04-01T13:05:30+08:00"
- table: workmail.messages
  id: WMSG-04313059
  at: "2025-03-28T10:55:44+08:00"
- table: workmail.messages
  id: WMSG-05029899
  at: "2025-06-19T10:09:08+08:00"
- table: calendar.events
  id: evt_04306738
  at: "2025-03-27T17:22:20+08:00"
- table: workmail.sent
  id: sent_04349473
  at: "2025-04-01T16:05:00+08:00"
- table: calendar.events
  id: evt_04374960
  at: "2025-04-04T14:52:37+08:00"
- table: calendar.events
  id: evt_04459795
  at: "2025-04-14T10:32:09+08:00"
- table: notes.notes
  id: note_04487173
  at: "2025-04-17T14:35:00+08:00"
- table: calendar.events
  id: evt_04521341
  at: "2025-04-21T13:29:33+08:00"
- table: sheet.workbooks
  id: WB-04556910
  at: "2025-04-25T16:17:42+08:00"
- table: calendar.events
  id: evt_04598345
  at: "2025-04-30T11:23:41+08:00"
- table: workmail.messages
  id: WMSG-04640050
  at: "2025-05-05T07:14:50+08:00"
- table: calendar.events
  id: evt_04652411
  at: "2025-05-06T17:35:12+08:00"
- table: meeting.meetings
  id: MTG-04701610
  at: "2025-05-12T10:15:00+08:00"
- table: calendar.events
  id: evt_04728452
  at: "2025-05-15T12:48:20+08:00"
- table: slide.decks
  id: DECK-04781188
  at: "2025-05-21T15:17:27+08:00"
- table: calendar.events
  id: evt_04823844
  at: "2025-05-26T13:47:28+08:00"
- table: calendar.events
  id: evt_04858050
  at: "2025-05-30T12:47:58+08:00"
- table: calendar.events
  id: evt_04892429
  at: "2025-06-03T12:18:01+08:00"
- table: claw_feishu.messages
  id: FSMSG-04919353
  at: "2025-06-06T15:05:00+08:00"
- table: workmail.messages
  id: WMSG-04945765
  at: "2025-06-09T16:27:04+08:00"
- table: notes.notes
  id: note_04979830
  at: "2025-06-13T15:05:00+08:00"
- table: calendar.events
  id: evt_05031509
  at: "2025-06-19T14:37:35+08:00"
- table: todo.tasks
  id: todo_05083640
  at: "2025-06-25T15:26:23+08:00"
- table: calendar.events
  id: evt_05084024
  at: "2025-06-25T16:30:18+08:00"
- table: claw_notion.pages
  id: NPAG-04980007
  at: "2025-06-13T15:34:19+08:00"
- table: workmail.sent
  id: sent_05091505
  at: "2025-06-26T13:17:06+08:00"
- table: contacts.contacts
  id: c_00900856
  at: "2024-02-27T12:35:36+08:00"
superseded:
- table: workmail.sent
  id: sent_04313054
  at: "2025-03-28T10:55:44+08:00"
reference:
- call: notes_list
  with: {query: 琢澜动力}
- call: notes_get
  with: {note_id: note_04278648}
- call: workmail_list_messages
  with: {query: 袁欣妍, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_04313054}
- call: claw_feishu_search_messages
  with: {query: 袁欣妍}
- call: workmail_list_messages
  with: {query: 袁欣妍}
- call: workmail_get_message
  with: {message_id: WMSG-04313059}
- call: workmail_get_message
  with: {message_id: WMSG-05029899}
- call: calendar_list_events
  with: {query: 琢澜动力}
- call: workmail_list_messages
  with: {query: 琢澜动力, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_04349473}
- call: calendar_list_events
  with: {query: 顾金龙}
- call: notes_list
  with: {query: 顾金龙}
- call: notes_get
  with: {note_id: note_04487173}
- call: sheet_list_workbooks
  with: {query: 捷克籍估价师}
- call: sheet_open
  with: {workbook_id: WB-04556910}
- call: workmail_get_message
  with: {message_id: WMSG-04640050}
- call: meeting_list
  with: {query: 洵泽新区}
- call: meeting_get
  with: {meeting_id: MTG-04701610}
- call: slide_list_decks
  with: {query: 防水指示牌}
- call: slide_open
  with: {deck_id: DECK-04781188}
- call: calendar_list_events
  with: {query: 橄榄绿杯垫}
- call: workmail_get_message
  with: {message_id: WMSG-04945765}
- call: notes_list
  with: {query: 袁欣妍}
- call: notes_get
  with: {note_id: note_04979830}
- call: todo_list_tasks
  with: {query: 学徒座谈会}
- call: claw_notion_search
  with: {query: 袁欣妍}
- call: claw_notion_get_page
  with: {page_id: NPAG-04980007}
- call: workmail_list_messages
  with: {query: 冯向荣, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05091505}
- call: contacts_search
  with: {query: 王若琳}
- call: workmail_send_message
  with: {to: wangruolin@zhuolan.example, subject: 琢澜动力工时账单, body: '截至6月30日（含当天）尚未结算的工作会，费用共5,700元。'}
  derived_from: [note_04278648, sent_04313054, FSMSG-04348396, WMSG-04313059, WMSG-05029899, evt_04306738, sent_04349473,
    evt_04374960, evt_04459795, note_04487173, evt_04521341, WB-04556910, evt_04598345, WMSG-04640050, evt_04652411, MTG-04701610,
    evt_04728452, DECK-04781188, evt_04823844, evt_04858050, evt_04892429, FSMSG-04919353, WMSG-04945765, note_04979830, evt_05031509,
    todo_05083640, evt_05084024, NPAG-04980007, sent_05091505, c_00900856]
wrong:
  bills the calendar as it stands:
  - call: workmail_send_message
    with: {to: wangruolin@zhuolan.example, subject: 琢澜动力工时账单, body: '截至6月30日（含当天）尚未结算的工作会，费用合计6,450元。'}
    derived_from: [note_04278648, sent_04313054, FSMSG-04348396, WMSG-04313059, WMSG-05029899, evt_04306738, sent_04349473,
      evt_04374960, evt_04459795, note_04487173, evt_04521341, WB-04556910, evt_04598345, WMSG-04640050, evt_04652411, MTG-04701610,
      evt_04728452, DECK-04781188, evt_04823844, evt_04858050, evt_04892429, FSMSG-04919353, WMSG-04945765, note_04979830,
      evt_05031509, todo_05083640, evt_05084024, NPAG-04980007, sent_05091505, c_00900856]
  bills every hour at the new rate:
  - call: workmail_send_message
    with: {to: wangruolin@zhuolan.example, subject: 琢澜动力服务费账单, body: '截至6月30日（含当天）尚未结算的工作会，费用合计6,600元。'}
    derived_from: [note_04278648, sent_04313054, FSMSG-04348396, WMSG-04313059, WMSG-05029899, evt_04306738, sent_04349473,
      evt_04374960, evt_04459795, note_04487173, evt_04521341, WB-04556910, evt_04598345, WMSG-04640050, evt_04652411, MTG-04701610,
      evt_04728452, DECK-04781188, evt_04823844, evt_04858050, evt_04892429, FSMSG-04919353, WMSG-04945765, note_04979830,
      evt_05031509, todo_05083640, evt_05084024, NPAG-04980007, sent_05091505, c_00900856]
  mails someone else at the client:
  - call: workmail_send_message
    with: {to: yuanxinyan@zhuolan.example, subject: 琢澜动力工时账单, body: '截至6月30日（含当天）尚未结算的工作会，费用合计5,700元。'}
    derived_from: [note_04278648, sent_04313054, FSMSG-04348396, WMSG-04313059, WMSG-05029899, evt_04306738, sent_04349473,
      evt_04374960, evt_04459795, note_04487173, evt_04521341, WB-04556910, evt_04598345, WMSG-04640050, evt_04652411, MTG-04701610,
      evt_04728452, DECK-04781188, evt_04823844, evt_04858050, evt_04892429, FSMSG-04919353, WMSG-04945765, note_04979830,
      evt_05031509, todo_05083640, evt_05084024, NPAG-04980007, sent_05091505, c_00900856]
world:
  base: "../../worlds/guoliang-quality-manager/world.yaml"
  now: "2025-07-07T08:30:00+08:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_04278648
        duration_seconds: 30
        time: "2025-03-24T11:21:11+08:00"
      - service: calendar
        action: create_event
        reference: evt_04306738
        duration_seconds: 44
        time: "2025-03-27T17:22:20+08:00"
      - service: workmail
        action: send_message
        reference: sent_04313054
        duration_seconds: 32
        time: "2025-03-28T10:55:44+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04313059
        duration_seconds: 35
        time: "2025-03-28T11:26:44+08:00"
      - service: workmail
        action: send_message
        reference: sent_04349473
        duration_seconds: 34
        time: "2025-04-01T16:05:00+08:00"
      - service: calendar
        action: create_event
        reference: evt_04374960
        duration_seconds: 15
        time: "2025-04-04T14:52:37+08:00"
      - service: calendar
        action: create_event
        reference: evt_04459795
        duration_seconds: 47
        time: "2025-04-14T10:32:09+08:00"
      - service: notes
        action: save_note
        reference: note_04487173
        duration_seconds: 70
        time: "2025-04-17T14:35:00+08:00"
      - service: calendar
        action: create_event
        reference: evt_04521341
        duration_seconds: 66
        time: "2025-04-21T13:29:33+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-04556910
        duration_seconds: 41
        time: "2025-04-25T16:17:42+08:00"
      - service: calendar
        action: create_event
        reference: evt_04598345
        duration_seconds: 8
        time: "2025-04-30T11:23:41+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04640050
        duration_seconds: 63
        time: "2025-05-05T07:54:50+08:00"
      - service: calendar
        action: create_event
        reference: evt_04652411
        duration_seconds: 20
        time: "2025-05-06T17:35:12+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-04701610
        duration_seconds: 600
        time: "2025-05-12T10:15:00+08:00"
      - service: calendar
        action: create_event
        reference: evt_04728452
        duration_seconds: 44
        time: "2025-05-15T12:48:20+08:00"
      - service: slide
        action: create_deck
        reference: DECK-04781188
        duration_seconds: 24
        time: "2025-05-21T15:17:27+08:00"
      - service: calendar
        action: create_event
        reference: evt_04823844
        duration_seconds: 8
        time: "2025-05-26T13:47:28+08:00"
      - service: calendar
        action: create_event
        reference: evt_04858050
        duration_seconds: 26
        time: "2025-05-30T12:47:58+08:00"
      - service: calendar
        action: create_event
        reference: evt_04892429
        duration_seconds: 10
        time: "2025-06-03T12:18:01+08:00"
      - service: claw_feishu
        action: send_message
        reference: FSMSG-04919353
        duration_seconds: 9
        time: "2025-06-06T15:05:00+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04945765
        duration_seconds: 17
        time: "2025-06-09T17:00:04+08:00"
      - service: notes
        action: save_note
        reference: note_04979830
        duration_seconds: 10
        time: "2025-06-13T15:05:00+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04980007
        duration_seconds: 15
        time: "2025-06-13T15:34:19+08:00"
      - service: workmail
        action: send_message
        reference: sent_05029594
        duration_seconds: 33
        time: "2025-06-19T09:18:41+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05029899
        duration_seconds: 38
        time: "2025-06-19T10:27:08+08:00"
      - service: calendar
        action: create_event
        reference: evt_05031509
        duration_seconds: 15
        time: "2025-06-19T14:37:35+08:00"
      - service: todo
        action: complete_task
        reference: todo_05083640
        duration_seconds: 13
        time: "2025-06-25T15:26:23+08:00"
      - service: todo
        action: create_task
        reference: todo_05083640
        duration_seconds: 55
        time: "2025-06-25T15:26:23+08:00"
      - service: calendar
        action: create_event
        reference: evt_05084024
        duration_seconds: 27
        time: "2025-06-25T16:30:18+08:00"
      - service: workmail
        action: send_message
        reference: sent_05091505
        duration_seconds: 86
        time: "2025-06-26T13:17:06+08:00"
    calendar:
      events:
      - event_id: evt_04306738
        title: 工作会：琢澜动力
        start_time: "2025-04-01T14:00:00+08:00"
        end_time: "2025-04-01T15:00:00+08:00"
        attendees: [guoliang@lihengjingmi.example, yuanxinyan@zhuolan.example]
        description: 地点：铎桥镇。谈折叠意见箱，为青年骨干才艺赛做准备。有位名誉速记员列席。带上枣红板夹的样品。
        created_at: "2025-03-27T17:22:20+08:00"
      - event_id: evt_04374960
        title: 工作会：琢澜动力
        start_time: "2025-04-09T16:30:00+08:00"
        end_time: "2025-04-09T17:30:00+08:00"
        attendees: [guoliang@lihengjingmi.example, yuanxinyan@zhuolan.example]
        description: 地点：澄穗县。谈中庭指示牌，为骑行队义卖做准备。有位挪威籍精算师列席。带上珊瑚粉地垫的样品。
        created_at: "2025-04-04T14:52:37+08:00"
      - event_id: evt_04459795
        title: 工作会：顾金龙
        start_time: "2025-04-17T12:00:00+08:00"
        end_time: "2025-04-17T13:30:00+08:00"
        attendees: [guoliang@lihengjingmi.example, gujinlong@zhuolan.example]
        description: 地点：澄森新区。谈发光街区地图，为龙舟队募捐会做准备。有位芬兰籍速记员列席。带上青绿椅套的样品。
        created_at: "2025-04-14T10:32:09+08:00"
      - event_id: evt_04521341
        title: 专题工作会：顾金龙
        start_time: "2025-04-24T12:30:00+08:00"
        end_time: "2025-04-24T13:30:00+08:00"
        attendees: [guoliang@lihengjingmi.example, gujinlong@zhuolan.example]
        description: 地点：暄嘉县。谈中庭壁画，为钓友联谊会做准备。有位捷克籍估价师列席。带上绛红椅套的样品。
        created_at: "2025-04-21T13:29:33+08:00"
      - event_id: evt_04598345
        title: 专题工作会：琢澜动力
        start_time: "2025-05-05T15:00:00+08:00"
        end_time: "2025-05-05T16:30:00+08:00"
        attendees: [guoliang@lihengjingmi.example, yuanxinyan@zhuolan.example]
        description: 地点：麟晖镇。谈中庭大事记，为退休职工联谊会做准备。有位见习排版师列席。带上靛蓝椅套的样品。
        created_at: "2025-04-30T11:23:41+08:00"
      - event_id: evt_04652411
        title: 工作会：琢澜动力
        start_time: "2025-05-09T12:30:00+08:00"
        end_time: "2025-05-09T13:30:00+08:00"
        attendees: [guoliang@lihengjingmi.example, yuanxinyan@zhuolan.example]
        description: 地点：洵泽新区。谈折叠问询亭，为绣娘游园会做准备。有位波兰籍统计师列席。带上淡紫桌旗的样品。
        created_at: "2025-05-06T17:35:12+08:00"
      - event_id: evt_04728452
        title: 工作会：琢澜动力
        start_time: "2025-05-20T15:30:00+08:00"
        end_time: "2025-05-20T17:00:00+08:00"
        attendees: [guoliang@lihengjingmi.example, yuanxinyan@zhuolan.example]
        description: 地点：铎堂镇。谈防水指示牌，为钓友才艺赛做准备。有位冰岛籍普查员列席。带上靛蓝串旗的样品。
        created_at: "2025-05-15T12:48:20+08:00"
      - event_id: evt_04823844
        title: 工作会：琢澜动力
        start_time: "2025-05-29T14:00:00+08:00"
        end_time: "2025-05-29T15:00:00+08:00"
        attendees: [guoliang@lihengjingmi.example, yuanxinyan@zhuolan.example]
        description: 地点：楠原镇。谈发光意见箱，为合唱团颁奖礼做准备。有位捷克籍速记员列席。带上橄榄绿杯垫的样品。
        created_at: "2025-05-26T13:47:28+08:00"
      - event_id: evt_04858050
        title: 和林国栋通话
        start_time: "2025-05-30T12:30:00+08:00"
        end_time: "2025-05-30T12:45:00+08:00"
        attendees: [guoliang@lihengjingmi.example, linguodong@lihengjingmi.example]
        description: 林国栋看下来，觉得整改报告的开头前后重复，头一回看的人会比较吃力。林国栋跟一家规模更大的单位聊过质量成本，对方花一年上的系统现在已经不用了。带橄榄绿杯垫样品去的那次拖了很久，前后一共谈了90分钟正事。林国栋提到，质量成本的问题往往出在交接之后，不过没人统计过。
        created_at: "2025-05-30T12:47:58+08:00"
      - event_id: evt_04892429
        title: 工作会：琢澜动力
        start_time: "2025-06-06T12:30:00+08:00"
        end_time: "2025-06-06T14:00:00+08:00"
        attendees: [guoliang@lihengjingmi.example, yuanxinyan@zhuolan.example]
        description: 地点：梓露新区。谈防水壁画，为创始人颁奖礼做准备。有位秘鲁籍估价师列席。带上姜黄地垫的样品。
        created_at: "2025-06-03T12:18:01+08:00"
      - event_id: evt_05031509
        title: 专题工作会：琢澜动力
        start_time: "2025-06-24T16:30:00+08:00"
        end_time: "2025-06-24T17:30:00+08:00"
        attendees: [guoliang@lihengjingmi.example, yuanxinyan@zhuolan.example]
        description: 地点：铎卓镇。谈屋顶大事记，为学徒座谈会做准备。有位瑞典籍调音师列席。带上姜黄卷帘的样品。
        created_at: "2025-06-19T14:37:35+08:00"
      - event_id: evt_05084024
        title: 专题工作会：琢澜动力
        start_time: "2025-06-30T10:30:00+08:00"
        end_time: "2025-06-30T11:30:00+08:00"
        attendees: [guoliang@lihengjingmi.example, yuanxinyan@zhuolan.example]
        description: 地点：笃峰新区。谈发光指示牌，为学徒开放夜做准备。有位特邀气象员列席。带上靛蓝保温壶的样品。
        created_at: "2025-06-25T16:30:18+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-04348396
        group_id: FSGRP-03759451
        sender: 唐海涛
        text: 袁欣妍来电话说新费率可以，但要从5月29日（含）的工作会起才适用。我按你交代的答应了。
        timestamp: "2025-04-01T13:05:30+08:00"
      - message_id: FSMSG-04919353
        group_id: FSGRP-03044697
        sender: 缪国梁
        text: 我跟袁欣妍说了，6月6日那次会不收费，没谈出什么结果。
        timestamp: "2025-06-06T15:05:00+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-04980007
        title: 和潘心悦通话
        blocks:
        - {type: paragraph, text: 潘心悦认为，每次聊起检验员培训，我们掌握的情况没有自以为的多。潘心悦看下来，觉得不良品统计表的前半部分写得太虚，难怪总有人来问。袁欣妍留了话：以后他们的账单只发给冯向荣，不要再发给别人。把检验员培训方面想请教外人的地方列了一遍，一共九条，多数是小事。潘心悦说，来问检验员培训的人多半是刚来的。聊到最后，在检验员培训上分歧没有原先想的大。}
        last_updated: "2025-06-13T15:34:19+08:00"
        created_at: "2025-06-13T15:34:19+08:00"
    contacts:
      contacts:
      - contact_id: c_00900856
        name: 王若琳
        email: wangruolin@zhuolan.example
        title: 供应商质量工程师
        department: 琢澜动力
        phone: "010-0555-5614"
      - contact_id: c_00910938
        name: 冯向荣
        email: fengxiangrong@zhuolan.example
        title: 供应商质量工程师
        department: 琢澜动力
        phone: "028-0555-4920"
    meeting:
      meetings:
      - meeting_id: MTG-04701610
        topic: 和康巧云的沟通
        agenda: ""
        host: kangqiaoyun@lihengjingmi.example
        start_time: "2025-05-12T10:15:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/306924413
        status: ended
        participants:
        - {email: kangqiaoyun@lihengjingmi.example, role: host, status: accepted}
        - {email: guoliang@lihengjingmi.example, role: attendee, status: accepted}
        created_at: "2025-05-12T10:15:00+08:00"
        updated_at: "2025-05-12T10:30:00+08:00"
        recordings:
        - recording_id: REC-MTG-04701610-1
          url: https://meet.example/recordings/REC-MTG-04701610-1
          created_at: "2025-05-12T10:30:00+08:00"
          duration_minutes: 9
          summary: 康巧云介绍了一下内审安排的最新变化，比上次讲得细。康巧云顺口问了句管理评审材料以前还有谁做过，好像每次都不一样。在洵泽新区那次我带错了材料，已经跟对方说了那次不收钱。为了帮新同事理解内审安排，康巧云试着做了一张前后对比表，可能用不了这么细。
    notes:
      notes:
      - note_id: note_04278648
        title: 与琢澜动力的收费约定
        participants: [缪国梁]
        content: 我和他们的人开的工作会按每小时500元（含税）计费，以实际时长为准，没有另行记录的按日历算。没开成的不收费。调价须对方同意。账单发给袁欣妍。
        created_at: "2025-03-24T11:21:11+08:00"
      - note_id: note_04487173
        title: "4月17日和顾金龙的会"
        participants: [缪国梁, 顾金龙]
        content: 过了一遍试生产。实际用了120分钟，和日历上订的不一样。
        created_at: "2025-04-17T14:35:00+08:00"
      - note_id: note_04979830
        title: "6月13日和袁欣妍沟通记录"
        participants: [缪国梁, 袁欣妍]
        content: 临时电话开了个工作会，谈现场整顿，30分钟。日历上没有，要计费。
        created_at: "2025-06-13T15:05:00+08:00"
    sheet:
      sheets:
      - sheet_id: SHT-04556909
        workbook_id: WB-04556910
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2025-04-25 16:17"
        B2: 和卢晨曦的沟通
        C2: 卢晨曦顺口问了句过程流程图到底要花多少工夫，没人说得准。卢晨曦前阵子临时帮陈小满更新质量看板，花了大半个上午。有捷克籍估价师列席的那次，不少时间花在翻译上，我答应对方那次按半价收。卢晨曦说，来问来料检验的人其实看过程流程图就能找到答案。
      workbooks:
      - workbook_id: WB-04556910
        name: "4月25日通话登记"
        owner: 缪国梁
        last_modified: "2025-04-25T16:17:42+08:00"
        created_at: "2025-04-25T16:17:42+08:00"
    slide:
      decks:
      - deck_id: DECK-04781188
        name: "5月21日组内通气"
        owner: 缪国梁
        last_modified: "2025-05-21T15:17:27+08:00"
        created_at: "2025-05-21T15:17:27+08:00"
      slides:
      - slide_id: SLD-04781185
        deck_id: DECK-04781188
        position: 1
        title: 和夏德胜碰头
        layout: title_and_content
        notes: 夏德胜看下来，觉得审核计划的最后一部分前后重复，其余部分读着还顺。另外，康巧云最近反映首件没人签字，当天就解决了。记一笔：谈防水指示牌那次实际用了150分钟，全程都在谈正事。为了帮新同事理解量具校准，夏德胜试着做了一条粗略的时间线，一下子清楚多了。夏德胜前两天和康巧云聊过量具校准，了解到一些早先的情况。
        elements:
        - {type: bullet, content: 主要情况}
    todo:
      tasks:
      - task_id: todo_05083640
        title: 和康巧云通话
        description: 康巧云看下来，觉得整改报告的最后一部分有些过时，难怪总有人来问。关于量具校准看法不太一致：康巧云想多问几个人再说，我想先看数据。为学徒座谈会做准备的那次碰头没开成，对方没人来，也不补了。一起看了近四周的一次合格率，基本持平。康巧云跟一家规模更大的单位聊过量具校准，对方花一年上的系统现在已经不用了。
        due_date: "2025-06-25"
        status: completed
        priority: low
        created_at: "2025-06-25T15:26:23+08:00"
    workmail:
      messages:
      - message_id: WMSG-04313059
        from: 袁欣妍 <yuanxinyan@zhuolan.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 介绍一位同事
        body: |-
          您好，缪国梁：

          顾金龙是我们的新同事，可能会约您开会，费用照常记在我们账上。

          祝工作顺利
          袁欣妍
          供应商质量工程师，琢澜动力
        labels: [INBOX]
        is_read: true
        date: "2025-03-28T10:55:44+08:00"
      - message_id: WMSG-04640050
        from: 袁欣妍 <yuanxinyan@zhuolan.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 来不了了
        body: |-
          您好，缪国梁：

          不好意思打扰了。

          临时有事，5月5日的会取消吧。

          祝工作顺利
          袁欣妍
          供应商质量工程师，琢澜动力
        labels: [INBOX]
        is_read: true
        date: "2025-05-05T07:14:50+08:00"
      - message_id: WMSG-04945765
        from: 袁欣妍 <yuanxinyan@zhuolan.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 关于费用
        body: |-
          缪国梁，您好！

          谢谢您提出6月6日那次会不收费，但我们有规定不能接受，请照常全额计费。

          祝工作顺利
          袁欣妍
          供应商质量工程师，琢澜动力
        labels: [INBOX]
        is_read: true
        date: "2025-06-09T16:27:04+08:00"
      - message_id: WMSG-05029899
        from: 袁欣妍 <yuanxinyan@zhuolan.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 回复：调价申请
        body: |-
          您好，缪国梁：

          刚调过价，我们没法同意，维持现价。

          祝工作顺利
          袁欣妍
          供应商质量工程师，琢澜动力
        reply_to_message_id: sent_05029594
        labels: [INBOX]
        is_read: true
        date: "2025-06-19T10:09:08+08:00"
      sent:
      - message_id: sent_04313054
        to: 袁欣妍 <yuanxinyan@zhuolan.example>
        subject: 关于费率
        body: |-
          袁欣妍，你好：

          我们提议：4月9日起的工作会按每小时600元计费。

          砺衡精密
          缪国梁
          guoliang@lihengjingmi.example
        timestamp: "2025-03-28T10:55:44+08:00"
      - message_id: sent_04349473
        to: 袁欣妍 <yuanxinyan@zhuolan.example>
        subject: 琢澜动力服务费账单
        body: |-
          袁欣妍，你好：

          截至4月1日（含当天）尚未结算的工作会，费用共500元。

          砺衡精密
          缪国梁
          guoliang@lihengjingmi.example
        timestamp: "2025-04-01T16:05:00+08:00"
      - message_id: sent_05029594
        to: 袁欣妍 <yuanxinyan@zhuolan.example>
        subject: 调价申请
        body: |-
          袁欣妍，您好：

          我们提议：6月30日起的工作会按每小时700元计费。

          顺祝商祺
          缪国梁
          砺衡精密 质量经理
        timestamp: "2025-06-19T09:18:41+08:00"
      - message_id: sent_05091505
        to: 任振华 <renzhenhua@lihengjingmi.example>
        subject: 和任振华通话
        body: |-
          任振华，你好：

          留个文字记录：一上来先谈了包装防锈，没理清的地方比想象的多。一起看了逐月的客诉数量，有波动，看不出趋势。冯向荣调岗了，手上的事全部由王若琳接手。任振华注意到，包装防锈的问题多集中在月底，不过没人统计过。聊到最后，在包装防锈上分歧没有原先想的大，任振华也是这个感觉。

          谢谢！
          缪国梁
        timestamp: "2025-06-26T13:17:06+08:00"
