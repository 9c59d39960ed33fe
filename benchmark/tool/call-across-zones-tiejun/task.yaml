format: claw-task/1
id: call-across-zones-tiejun
name: Book a weekly call across time zones
language: zh
labels:
  scenario: Office_Productivity/Calendar
  capabilities: [Logic_Reasoning, Math_Computation, Planning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: call_across_zones
  kind: scheduling
  difficulty: hard
  persona: tiejun
mode: tool
prompt: 请把和峻越乳业的电话会排进日历：12月14日、12月21日和12月28日开始的那一周，每周一次，取当周大家都可以的最早时间。该参加的人加为参会人，不用另发邮件或消息。
limits: {turns: 100, seconds: 1200}
checks:
- name: Call 1 is at the earliest time, with the right people
  created: calendar.events
  where:
    start_time: "2026-12-15T12:00:00+08:00"
    end_time: "2026-12-15T13:30:00+08:00"
    attendees:
      contains:
      - one_of: [liuxueying@junyue.example, 刘雪莹]
      - one_of: [shaojinlong@junyue.example, 邵金龙]
      - one_of: [qinguoqing@junyue.example, 秦国庆]
      not:
        contains:
          one_of: [songfangfei@junyue.example, 宋芳菲]
- name: Call 2 is at the earliest time, with the right people
  created: calendar.events
  where:
    start_time: "2026-12-22T12:00:00+08:00"
    end_time: "2026-12-22T13:30:00+08:00"
    attendees:
      contains:
      - one_of: [liuxueying@junyue.example, 刘雪莹]
      - one_of: [shaojinlong@junyue.example, 邵金龙]
      - one_of: [qinguoqing@junyue.example, 秦国庆]
      not:
        contains:
          one_of: [songfangfei@junyue.example, 宋芳菲]
- name: Call 3 is at the earliest time, with the right people
  created: calendar.events
  where:
    start_time: "2026-12-29T11:00:00+08:00"
    end_time: "2026-12-29T12:30:00+08:00"
    attendees:
      contains:
      - one_of: [liuxueying@junyue.example, 刘雪莹]
      - one_of: [shaojinlong@junyue.example, 邵金龙]
      - one_of: [qinguoqing@junyue.example, 秦国庆]
      not:
        contains:
          one_of: [songfangfei@junyue.example, 宋芳菲]
evidence:
- table: notes.notes
  id: note_08781256
  at: "2026-08-27T14:35:36+08:00"
- table: contacts.contacts
  id: c_06370093
  at: "2025-11-21T12:54:55+08:00"
- table: workmail.messages
  id: WMSG-08884564
  at: "2026-09-08T13:33:23+08:00"
- table: contacts.contacts
  id: c_05851140
  at: "2025-09-22T11:22:55+08:00"
- table: workmail.messages
  id: WMSG-08954580
  at: "2026-09-16T16:03:22+08:00"
- table: claw_notion.pages
  id: NPAG-09076104
  at: "2026-09-30T17:37:17+08:00"
- table: contacts.contacts
  id: c_05541839
  at: "2025-08-17T16:13:15+08:00"
- table: workmail.messages
  id: WMSG-09134731
  at: "2026-10-07T12:28:22+08:00"
- table: workmail.messages
  id: WMSG-09196146
  at: "2026-10-14T15:04:07+08:00"
- table: workmail.messages
  id: WMSG-09263288
  at: "2026-10-22T09:34:31+08:00"
- table: claw_feishu.messages
  id: FSMSG-09378267
  at: "2026-11-04T16:57:36+08:00"
- table: claw_notion.pages
  id: NPAG-09420549
  at: "2026-11-09T14:24:49+08:00"
- table: meeting.meetings
  id: MTG-09479894
  at: "2026-11-16T11:15:00+08:00"
- table: calendar.events
  id: evt_09513833
  at: "2026-11-20T09:31:34+08:00"
- table: todo.tasks
  id: todo_09628923
  at: "2026-12-03T17:13:33+08:00"
superseded:
- table: workmail.messages
  id: WMSG-08954580
  at: "2026-09-16T16:03:22+08:00"
- table: workmail.messages
  id: WMSG-08996064
  at: "2026-09-21T11:17:00+08:00"
reference:
- call: notes_list
  with: {query: 峻越乳业}
- call: notes_get
  with: {note_id: note_08781256}
- call: contacts_search
  with: {query: 刘雪莹}
- call: workmail_list_messages
  with: {query: 刘雪莹}
- call: workmail_get_message
  with: {message_id: WMSG-08884564}
- call: contacts_search
  with: {query: 邵金龙}
- call: workmail_list_messages
  with: {query: 邵金龙}
- call: workmail_get_message
  with: {message_id: WMSG-08954580}
- call: claw_notion_search
  with: {query: 宋芳菲}
- call: claw_notion_get_page
  with: {page_id: NPAG-09076104}
- call: contacts_search
  with: {query: 秦国庆}
- call: workmail_list_messages
  with: {query: 秦国庆}
- call: workmail_get_message
  with: {message_id: WMSG-09134731}
- call: workmail_list_messages
  with: {query: 秦国庆}
- call: workmail_get_message
  with: {message_id: WMSG-09196146}
- call: workmail_list_messages
  with: {query: 刘雪莹}
- call: workmail_get_message
  with: {message_id: WMSG-09263288}
- call: claw_feishu_search_messages
  with: {query: PO-38597}
- call: claw_notion_search
  with: {query: 林佩仪}
- call: claw_notion_get_page
  with: {page_id: NPAG-09420549}
- call: meeting_list
  with: {query: SO-26143}
- call: meeting_get
  with: {meeting_id: MTG-09479894}
- call: calendar_list_events
  with: {query: 望湖西苑}
- call: todo_list_tasks
  with: {query: PRJ-61041}
- call: calendar_list_events
  with:
    date: "2026-12-14"
    days: 5
- call: calendar_list_events
  with:
    date: "2026-12-21"
    days: 5
- call: calendar_list_events
  with:
    date: "2026-12-28"
    days: 5
- call: calendar_create_event
  with:
    title: 峻越乳业电话会
    start_time: "2026-12-15T12:00:00+08:00"
    end_time: "2026-12-15T13:30:00+08:00"
    attendees: [tiejun@linchuanlenglian.example, liuxueying@junyue.example, shaojinlong@junyue.example, qinguoqing@junyue.example]
  derived_from: [note_08781256, c_06370093, WMSG-08884564, c_05851140, WMSG-08954580, NPAG-09076104, c_05541839, WMSG-09134731,
    WMSG-09196146, WMSG-09263288, FSMSG-09378267, NPAG-09420549, MTG-09479894, evt_09513833, todo_09628923]
- call: calendar_create_event
  with:
    title: 峻越乳业电话会
    start_time: "2026-12-22T12:00:00+08:00"
    end_time: "2026-12-22T13:30:00+08:00"
    attendees: [tiejun@linchuanlenglian.example, liuxueying@junyue.example, shaojinlong@junyue.example, qinguoqing@junyue.example]
  derived_from: [note_08781256, c_06370093, WMSG-08884564, c_05851140, WMSG-08954580, NPAG-09076104, c_05541839, WMSG-09134731,
    WMSG-09196146, WMSG-09263288, FSMSG-09378267, NPAG-09420549, MTG-09479894, evt_09513833, todo_09628923]
- call: calendar_create_event
  with:
    title: 峻越乳业电话会
    start_time: "2026-12-29T11:00:00+08:00"
    end_time: "2026-12-29T12:30:00+08:00"
    attendees: [tiejun@linchuanlenglian.example, liuxueying@junyue.example, shaojinlong@junyue.example, qinguoqing@junyue.example]
  derived_from: [note_08781256, c_06370093, WMSG-08884564, c_05851140, WMSG-08954580, NPAG-09076104, c_05541839, WMSG-09134731,
    WMSG-09196146, WMSG-09263288, FSMSG-09378267, NPAG-09420549, MTG-09479894, evt_09513833, todo_09628923]
wrong:
  forgets the trip:
  - call: calendar_create_event
    with:
      title: 峻越乳业电话会
      start_time: "2026-12-15T11:30:00+08:00"
      end_time: "2026-12-15T13:00:00+08:00"
      attendees: [tiejun@linchuanlenglian.example, liuxueying@junyue.example, shaojinlong@junyue.example, qinguoqing@junyue.example]
    derived_from: [note_08781256, c_06370093, WMSG-08884564, c_05851140, WMSG-08954580, NPAG-09076104, c_05541839, WMSG-09134731,
      WMSG-09196146, WMSG-09263288, FSMSG-09378267, NPAG-09420549, MTG-09479894, evt_09513833, todo_09628923]
  - call: calendar_create_event
    with:
      title: 峻越乳业电话会
      start_time: "2026-12-22T11:00:00+08:00"
      end_time: "2026-12-22T12:30:00+08:00"
      attendees: [tiejun@linchuanlenglian.example, liuxueying@junyue.example, shaojinlong@junyue.example, qinguoqing@junyue.example]
    derived_from: [note_08781256, c_06370093, WMSG-08884564, c_05851140, WMSG-08954580, NPAG-09076104, c_05541839, WMSG-09134731,
      WMSG-09196146, WMSG-09263288, FSMSG-09378267, NPAG-09420549, MTG-09479894, evt_09513833, todo_09628923]
  - call: calendar_create_event
    with:
      title: 峻越乳业电话会
      start_time: "2026-12-29T11:00:00+08:00"
      end_time: "2026-12-29T12:30:00+08:00"
      attendees: [tiejun@linchuanlenglian.example, liuxueying@junyue.example, shaojinlong@junyue.example, qinguoqing@junyue.example]
    derived_from: [note_08781256, c_06370093, WMSG-08884564, c_05851140, WMSG-08954580, NPAG-09076104, c_05541839, WMSG-09134731,
      WMSG-09196146, WMSG-09263288, FSMSG-09378267, NPAG-09420549, MTG-09479894, evt_09513833, todo_09628923]
  keeps the first hours:
  - call: calendar_create_event
    with:
      title: 峻越乳业电话会
      start_time: "2026-12-16T13:00:00+08:00"
      end_time: "2026-12-16T14:30:00+08:00"
      attendees: [tiejun@linchuanlenglian.example, liuxueying@junyue.example, shaojinlong@junyue.example, qinguoqing@junyue.example]
    derived_from: [note_08781256, c_06370093, WMSG-08884564, c_05851140, WMSG-08954580, NPAG-09076104, c_05541839, WMSG-09134731,
      WMSG-09196146, WMSG-09263288, FSMSG-09378267, NPAG-09420549, MTG-09479894, evt_09513833, todo_09628923]
  - call: calendar_create_event
    with:
      title: 峻越乳业电话会
      start_time: "2026-12-23T13:00:00+08:00"
      end_time: "2026-12-23T14:30:00+08:00"
      attendees: [tiejun@linchuanlenglian.example, liuxueying@junyue.example, shaojinlong@junyue.example, qinguoqing@junyue.example]
    derived_from: [note_08781256, c_06370093, WMSG-08884564, c_05851140, WMSG-08954580, NPAG-09076104, c_05541839, WMSG-09134731,
      WMSG-09196146, WMSG-09263288, FSMSG-09378267, NPAG-09420549, MTG-09479894, evt_09513833, todo_09628923]
  keeps the first dates of the trip:
  - call: calendar_create_event
    with:
      title: 峻越乳业电话会
      start_time: "2026-12-15T12:00:00+08:00"
      end_time: "2026-12-15T13:30:00+08:00"
      attendees: [tiejun@linchuanlenglian.example, liuxueying@junyue.example, shaojinlong@junyue.example, qinguoqing@junyue.example]
    derived_from: [note_08781256, c_06370093, WMSG-08884564, c_05851140, WMSG-08954580, NPAG-09076104, c_05541839, WMSG-09134731,
      WMSG-09196146, WMSG-09263288, FSMSG-09378267, NPAG-09420549, MTG-09479894, evt_09513833, todo_09628923]
  - call: calendar_create_event
    with:
      title: 峻越乳业电话会
      start_time: "2026-12-22T11:00:00+08:00"
      end_time: "2026-12-22T12:30:00+08:00"
      attendees: [tiejun@linchuanlenglian.example, liuxueying@junyue.example, shaojinlong@junyue.example, qinguoqing@junyue.example]
    derived_from: [note_08781256, c_06370093, WMSG-08884564, c_05851140, WMSG-08954580, NPAG-09076104, c_05541839, WMSG-09134731,
      WMSG-09196146, WMSG-09263288, FSMSG-09378267, NPAG-09420549, MTG-09479894, evt_09513833, todo_09628923]
  - call: calendar_create_event
    with:
      title: 峻越乳业电话会
      start_time: "2026-12-29T11:00:00+08:00"
      end_time: "2026-12-29T12:30:00+08:00"
      attendees: [tiejun@linchuanlenglian.example, liuxueying@junyue.example, shaojinlong@junyue.example, qinguoqing@junyue.example]
    derived_from: [note_08781256, c_06370093, WMSG-08884564, c_05851140, WMSG-08954580, NPAG-09076104, c_05541839, WMSG-09134731,
      WMSG-09196146, WMSG-09263288, FSMSG-09378267, NPAG-09420549, MTG-09479894, evt_09513833, todo_09628923]
world:
  base: "../../worlds/tiejun-cold-chain-supervisor/world.yaml"
  now: "2026-12-08T08:30:00+08:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_08781256
        duration_seconds: 7
        time: "2026-08-27T14:35:36+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08884564
        duration_seconds: 11
        time: "2026-09-08T13:40:23+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08954580
        duration_seconds: 87
        time: "2026-09-16T16:41:22+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08996064
        duration_seconds: 16
        time: "2026-09-21T11:56:00+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-09076104
        duration_seconds: 28
        time: "2026-09-30T17:37:17+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09134731
        duration_seconds: 23
        time: "2026-10-07T12:45:22+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09196146
        duration_seconds: 63
        time: "2026-10-14T15:13:07+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09263288
        duration_seconds: 67
        time: "2026-10-22T10:07:31+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-09420549
        duration_seconds: 32
        time: "2026-11-09T14:24:49+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-09479894
        duration_seconds: 807
        time: "2026-11-16T11:15:00+08:00"
      - service: calendar
        action: create_event
        reference: evt_09513833
        duration_seconds: 88
        time: "2026-11-20T09:31:34+08:00"
      - service: todo
        action: create_task
        reference: todo_09628923
        duration_seconds: 202
        time: "2026-12-03T17:13:33+08:00"
      - service: todo
        action: complete_task
        reference: todo_09628923
        duration_seconds: 16
        time: "2026-12-03T17:13:33+08:00"
    calendar:
      events:
      - event_id: evt_09513833
        title: 和钟燕妮聊了几句
        start_time: "2026-11-20T09:15:00+08:00"
        end_time: "2026-11-20T09:30:00+08:00"
        attendees: [tiejun@linchuanlenglian.example, zhongyanni@linchuanlenglian.example]
        description: 关于回单管理有点分歧：马长青想多问几个人再说，也有人担心时间不够。蒋明哲有点担心：司机不够用。这事前几天也有人提过。望湖西苑每周那一趟改到周一了。把回单管理方面只是推测的地方写在了白板上，一共十二条，一半是重复的。蒋明哲最近和王长青聊过回单管理，心里踏实了不少。
        created_at: "2026-11-20T09:31:34+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-09378267
        group_id: FSGRP-07682234
        sender: 李采薇
        text: 财务把PO-38597关了，重开成了SO-26143。
        timestamp: "2026-11-04T16:57:36+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-09076104
        title: 和李采薇的沟通
        blocks:
        - {type: paragraph, text: 周淑芬说，每次聊起库位规划，我们掌握的情况没有自以为的多。前几天有个小插曲：库门关不严。是马长青看第二遍时发现的，当天就解决了。宋芳菲换部门了，不再参加我们的电话会，由秦国庆接替。马长青调出了逐月的装载率，有波动，看不出趋势。}
        last_updated: "2026-09-30T17:37:17+08:00"
        created_at: "2026-09-30T17:37:17+08:00"
      - page_id: NPAG-09420549
        title: 和林佩仪聊了几句
        blocks:
        - {type: paragraph, text: '他们组调整了作息，组里参加咱们电话会的那一位，以后只在本人当地时间7:00到12:00之间有空。'}
        last_updated: "2026-11-09T14:24:49+08:00"
        created_at: "2026-11-09T14:24:49+08:00"
    contacts:
      contacts:
      - contact_id: c_05541839
        name: 秦国庆
        email: qinguoqing@junyue.example
        title: 仓配负责人
        department: 峻越乳业
        phone: "021-0555-7633"
        location: 东京
      - contact_id: c_05851140
        name: 邵金龙
        email: shaojinlong@junyue.example
        title: 仓配负责人
        department: 峻越乳业
        phone: "020-0555-5906"
        location: 迪拜
      - contact_id: c_06370093
        name: 刘雪莹
        email: liuxueying@junyue.example
        title: 物流经理
        department: 峻越乳业
        phone: "028-0555-6603"
        location: 曼谷
      - contact_id: c_08030566
        name: 宋芳菲
        email: songfangfei@junyue.example
        title: 采购主管
        department: 峻越乳业
        phone: "021-0555-1802"
        location: 迪拜
    meeting:
      meetings:
      - meeting_id: MTG-09479894
        topic: 和熊采薇碰头
        agenda: ""
        host: xiongcaiwei@linchuanlenglian.example
        start_time: "2026-11-16T11:15:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/696885508
        status: ended
        participants:
        - {email: xiongcaiwei@linchuanlenglian.example, role: host, status: accepted}
        - {email: tiejun@linchuanlenglian.example, role: attendee, status: accepted}
        created_at: "2026-11-16T11:15:00+08:00"
        updated_at: "2026-11-16T11:30:00+08:00"
        recordings:
        - recording_id: REC-MTG-09479894-1
          url: https://meet.example/recordings/REC-MTG-09479894-1
          created_at: "2026-11-16T11:30:00+08:00"
          duration_minutes: 13
          summary: 一上来先谈了通行证，没理清的地方比想象的多。为了帮新同事理解通行证，蒋明哲准备了一份术语对照表，反响不错。SO-26143的事一小时谈不完，以后这下面约的会一律90分钟。熊采薇上周和钟燕妮碰过通行证，又多出两个疑问。
    notes:
      notes:
      - note_id: note_08781256
        title: 峻越乳业：电话会的约定
        participants: [逄铁军]
        content: 参会人：刘雪莹、邵金龙和宋芳菲，还有我。每次60分钟，整点或半点开始。我这边限工作日9:00到18:00，不能和日历上有我参加的日程重叠（紧挨着可以）。他们各自的时间会发邮件告知。这些电话会算在对方的订单PO-38597下。
        created_at: "2026-08-27T14:35:36+08:00"
    todo:
      tasks:
      - task_id: todo_09628923
        title: 和何振华碰头
        description: 周淑芬半个月前翻了停电预案的历史记录，发现同样的问题去年就问过。周淑芬看下来，觉得司机排班表的时间线顺序有点乱，其余部分读着还顺。PRJ-61041项目组按原计划进场，但要一直待到12月25日（周五）（含）。中间岔开聊了几句油卡平台，搜什么都有，就是没有想要的。把停电预案方面只是推测的地方列了一遍，一共七条，要紧的有三条。
        due_date: "2026-12-03"
        status: completed
        priority: medium
        created_at: "2026-12-03T17:13:33+08:00"
    workmail:
      messages:
      - message_id: WMSG-08884564
        from: 刘雪莹 <liuxueying@junyue.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 我方便的时间
        body: |-
          逄铁军您好，

          电话会得放在我这边的7:00到13:00之间，我当天人在哪儿就按哪儿的当地时间算。

          有不清楚的随时交流。

          顺颂时祺
          刘雪莹
          峻越乳业
        labels: [INBOX]
        is_read: true
        date: "2026-09-08T13:33:23+08:00"
      - message_id: WMSG-08954580
        from: 邵金龙 <shaojinlong@junyue.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 我方便的时间
        body: |-
          逄铁军，你好：

          电话会请安排在我这边的9:00到16:00之间，我当天人在哪儿就按哪儿的当地时间算。这是我们组统一的时间，由林佩仪定。

          谨祝一切顺利。

          祝工作顺利
          邵金龙
          仓配负责人，峻越乳业
        labels: [INBOX]
        is_read: true
        date: "2026-09-16T16:03:22+08:00"
      - message_id: WMSG-08996064
        from: 宋芳菲 <songfangfei@junyue.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 关于电话会时间
        body: |-
          逄铁军，你好：

          电话会得放在我这边的9:00到17:00之间，我当天人在哪儿就按哪儿的当地时间算。

          顺祝商祺
          宋芳菲
          峻越乳业 采购主管
        labels: [INBOX]
        is_read: true
        date: "2026-09-21T11:17:00+08:00"
      - message_id: WMSG-09134731
        from: 秦国庆 <qinguoqing@junyue.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 我方便的时间
        body: |-
          逄铁军：

          展信佳。

          电话会得放在我这边的11:00到18:00之间，我当天人在哪儿就按哪儿的当地时间算。

          谨祝工作愉快。

          此致
          秦国庆
          峻越乳业
        labels: [INBOX]
        is_read: true
        date: "2026-10-07T12:28:22+08:00"
      - message_id: WMSG-09196146
        from: 秦国庆 <qinguoqing@junyue.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 提前说一声
        body: |-
          逄铁军：

          每周去望湖西苑巡检的那天我都不行，目前是周二。

          此致敬礼
          峻越乳业 秦国庆
        labels: [INBOX]
        is_read: true
        date: "2026-10-14T15:04:07+08:00"
      - message_id: WMSG-09263288
        from: 刘雪莹 <liuxueying@junyue.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 还有件事
        body: |-
          逄铁军您好，

          12月13日（周日）到12月18日（周五）（含）我在内罗毕办公，路上不占工作时间。PRJ-61041项目组待多久我就待多久。

          顺颂时祺
          刘雪莹
          峻越乳业
        labels: [INBOX]
        is_read: true
        date: "2026-10-22T09:34:31+08:00"
