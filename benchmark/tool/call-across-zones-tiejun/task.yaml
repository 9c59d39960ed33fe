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
prompt: 帮我把和峻越乳业的电话会排进日历：12月14日、12月21日和12月28日开始的那一周，每周一次，取当周大家都可以的最早时间。该参加的人加为参会人，不用另发邮件或消息。
limits: {turns: 100, seconds: 1200}
checks:
- name: Call 1 is at the earliest time, with the right people
  created: calendar.events
  where:
    start_time: "2026-12-16T12:30:00+08:00"
    end_time: "2026-12-16T14:00:00+08:00"
    attendees:
      contains:
      - one_of: [shaojinlong@junyue.example, 邵金龙]
      - one_of: [qinguoqing@junyue.example, 秦国庆]
      - one_of: [linpeiyi@huaigu.example, 林佩仪]
      not:
        contains:
          one_of: [liuxueying@junyue.example, 刘雪莹]
- name: Call 2 is at the earliest time, with the right people
  created: calendar.events
  where:
    start_time: "2026-12-22T12:00:00+08:00"
    end_time: "2026-12-22T13:30:00+08:00"
    attendees:
      contains:
      - one_of: [shaojinlong@junyue.example, 邵金龙]
      - one_of: [qinguoqing@junyue.example, 秦国庆]
      - one_of: [linpeiyi@huaigu.example, 林佩仪]
      not:
        contains:
          one_of: [liuxueying@junyue.example, 刘雪莹]
- name: Call 3 is at the earliest time, with the right people
  created: calendar.events
  where:
    start_time: "2026-12-29T12:30:00+08:00"
    end_time: "2026-12-29T14:00:00+08:00"
    attendees:
      contains:
      - one_of: [shaojinlong@junyue.example, 邵金龙]
      - one_of: [qinguoqing@junyue.example, 秦国庆]
      - one_of: [linpeiyi@huaigu.example, 林佩仪]
      not:
        contains:
          one_of: [liuxueying@junyue.example, 刘雪莹]
evidence:
- table: notes.notes
  id: note_08781254
  at: "2026-08-27T14:35:36+08:00"
- table: contacts.contacts
  id: c_08132488
  at: "2026-06-13T12:27:18+08:00"
- table: workmail.messages
  id: WMSG-08884561
  at: "2026-09-08T13:33:23+08:00"
- table: contacts.contacts
  id: c_04632521
  at: "2025-05-04T10:20:05+08:00"
- table: workmail.messages
  id: WMSG-08954582
  at: "2026-09-16T16:03:22+08:00"
- table: workmail.messages
  id: WMSG-08996067
  at: "2026-09-21T11:17:00+08:00"
- table: gmail.messages
  id: MSG-09076106
  at: "2026-09-30T17:37:17+08:00"
- table: contacts.contacts
  id: c_03872068
  at: "2025-02-05T09:57:51+08:00"
- table: workmail.messages
  id: WMSG-09134732
  at: "2026-10-07T12:28:22+08:00"
- table: workmail.messages
  id: WMSG-09196148
  at: "2026-10-14T15:04:07+08:00"
- table: workmail.messages
  id: WMSG-09263292
  at: "2026-10-22T09:34:31+08:00"
- table: gmail.messages
  id: MSG-09378265
  at: "2026-11-04T16:57:36+08:00"
- table: claw_feishu.docs
  id: FSDOC-09420551
  at: "2026-11-09T14:24:49+08:00"
- table: claw_feishu.docs
  id: FSDOC-09480024
  at: "2026-11-16T11:37:02+08:00"
- table: sheet.workbooks
  id: WB-09513832
  at: "2026-11-20T09:31:34+08:00"
superseded:
- table: workmail.messages
  id: WMSG-08954582
  at: "2026-09-16T16:03:22+08:00"
- table: workmail.messages
  id: WMSG-08996067
  at: "2026-09-21T11:17:00+08:00"
reference:
- call: notes_list
  with: {query: 峻越乳业}
- call: notes_get
  with: {note_id: note_08781254}
- call: contacts_search
  with: {query: 邵金龙}
- call: workmail_list_messages
  with: {query: 邵金龙}
- call: workmail_get_message
  with: {message_id: WMSG-08884561}
- call: contacts_search
  with: {query: 秦国庆}
- call: workmail_list_messages
  with: {query: 秦国庆}
- call: workmail_get_message
  with: {message_id: WMSG-08954582}
- call: workmail_list_messages
  with: {query: 刘雪莹}
- call: workmail_get_message
  with: {message_id: WMSG-08996067}
- call: gmail_list_messages
  with: {query: 捷克籍统计师}
- call: gmail_get_message
  with: {message_id: MSG-09076106}
- call: contacts_search
  with: {query: 林佩仪}
- call: workmail_list_messages
  with: {query: 林佩仪}
- call: workmail_get_message
  with: {message_id: WMSG-09134732}
- call: workmail_list_messages
  with: {query: 林佩仪}
- call: workmail_get_message
  with: {message_id: WMSG-09196148}
- call: workmail_list_messages
  with: {query: 邵金龙}
- call: workmail_get_message
  with: {message_id: WMSG-09263292}
- call: gmail_list_messages
  with: {query: 描摹六分仪}
- call: gmail_get_message
  with: {message_id: MSG-09378265}
- call: claw_feishu_list_docs
  with: {query: 骑行队游园会}
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-09420551}
- call: claw_feishu_list_docs
  with: {query: 红砖染坊}
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-09480024}
- call: sheet_list_workbooks
  with: {query: 竹制笔筒}
- call: sheet_open
  with: {workbook_id: WB-09513832}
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
    start_time: "2026-12-16T12:30:00+08:00"
    end_time: "2026-12-16T14:00:00+08:00"
    attendees: [tiejun@linchuanlenglian.example, shaojinlong@junyue.example, qinguoqing@junyue.example, linpeiyi@huaigu.example]
  derived_from: [note_08781254, c_08132488, WMSG-08884561, c_04632521, WMSG-08954582, WMSG-08996067, MSG-09076106, c_03872068,
    WMSG-09134732, WMSG-09196148, WMSG-09263292, MSG-09378265, FSDOC-09420551, FSDOC-09480024, WB-09513832]
- call: calendar_create_event
  with:
    title: 峻越乳业电话会
    start_time: "2026-12-22T12:00:00+08:00"
    end_time: "2026-12-22T13:30:00+08:00"
    attendees: [tiejun@linchuanlenglian.example, shaojinlong@junyue.example, qinguoqing@junyue.example, linpeiyi@huaigu.example]
  derived_from: [note_08781254, c_08132488, WMSG-08884561, c_04632521, WMSG-08954582, WMSG-08996067, MSG-09076106, c_03872068,
    WMSG-09134732, WMSG-09196148, WMSG-09263292, MSG-09378265, FSDOC-09420551, FSDOC-09480024, WB-09513832]
- call: calendar_create_event
  with:
    title: 峻越乳业电话会
    start_time: "2026-12-29T12:30:00+08:00"
    end_time: "2026-12-29T14:00:00+08:00"
    attendees: [tiejun@linchuanlenglian.example, shaojinlong@junyue.example, qinguoqing@junyue.example, linpeiyi@huaigu.example]
  derived_from: [note_08781254, c_08132488, WMSG-08884561, c_04632521, WMSG-08954582, WMSG-08996067, MSG-09076106, c_03872068,
    WMSG-09134732, WMSG-09196148, WMSG-09263292, MSG-09378265, FSDOC-09420551, FSDOC-09480024, WB-09513832]
wrong:
  keeps the first hours:
  - call: calendar_create_event
    with:
      title: 峻越乳业电话会
      start_time: "2026-12-16T13:00:00+08:00"
      end_time: "2026-12-16T14:30:00+08:00"
      attendees: [tiejun@linchuanlenglian.example, shaojinlong@junyue.example, qinguoqing@junyue.example, linpeiyi@huaigu.example]
    derived_from: [note_08781254, c_08132488, WMSG-08884561, c_04632521, WMSG-08954582, WMSG-08996067, MSG-09076106, c_03872068,
      WMSG-09134732, WMSG-09196148, WMSG-09263292, MSG-09378265, FSDOC-09420551, FSDOC-09480024, WB-09513832]
  - call: calendar_create_event
    with:
      title: 峻越乳业电话会
      start_time: "2026-12-23T13:00:00+08:00"
      end_time: "2026-12-23T14:30:00+08:00"
      attendees: [tiejun@linchuanlenglian.example, shaojinlong@junyue.example, qinguoqing@junyue.example, linpeiyi@huaigu.example]
    derived_from: [note_08781254, c_08132488, WMSG-08884561, c_04632521, WMSG-08954582, WMSG-08996067, MSG-09076106, c_03872068,
      WMSG-09134732, WMSG-09196148, WMSG-09263292, MSG-09378265, FSDOC-09420551, FSDOC-09480024, WB-09513832]
  keeps the first dates of the trip:
  - call: calendar_create_event
    with:
      title: 峻越乳业电话会
      start_time: "2026-12-16T12:30:00+08:00"
      end_time: "2026-12-16T14:00:00+08:00"
      attendees: [tiejun@linchuanlenglian.example, shaojinlong@junyue.example, qinguoqing@junyue.example, linpeiyi@huaigu.example]
    derived_from: [note_08781254, c_08132488, WMSG-08884561, c_04632521, WMSG-08954582, WMSG-08996067, MSG-09076106, c_03872068,
      WMSG-09134732, WMSG-09196148, WMSG-09263292, MSG-09378265, FSDOC-09420551, FSDOC-09480024, WB-09513832]
  - call: calendar_create_event
    with:
      title: 峻越乳业电话会
      start_time: "2026-12-22T11:00:00+08:00"
      end_time: "2026-12-22T12:30:00+08:00"
      attendees: [tiejun@linchuanlenglian.example, shaojinlong@junyue.example, qinguoqing@junyue.example, linpeiyi@huaigu.example]
    derived_from: [note_08781254, c_08132488, WMSG-08884561, c_04632521, WMSG-08954582, WMSG-08996067, MSG-09076106, c_03872068,
      WMSG-09134732, WMSG-09196148, WMSG-09263292, MSG-09378265, FSDOC-09420551, FSDOC-09480024, WB-09513832]
  - call: calendar_create_event
    with:
      title: 峻越乳业电话会
      start_time: "2026-12-29T12:30:00+08:00"
      end_time: "2026-12-29T14:00:00+08:00"
      attendees: [tiejun@linchuanlenglian.example, shaojinlong@junyue.example, qinguoqing@junyue.example, linpeiyi@huaigu.example]
    derived_from: [note_08781254, c_08132488, WMSG-08884561, c_04632521, WMSG-08954582, WMSG-08996067, MSG-09076106, c_03872068,
      WMSG-09134732, WMSG-09196148, WMSG-09263292, MSG-09378265, FSDOC-09420551, FSDOC-09480024, WB-09513832]
  keeps the first barred day:
  - call: calendar_create_event
    with:
      title: 峻越乳业电话会
      start_time: "2026-12-14T12:30:00+08:00"
      end_time: "2026-12-14T14:00:00+08:00"
      attendees: [tiejun@linchuanlenglian.example, shaojinlong@junyue.example, qinguoqing@junyue.example, linpeiyi@huaigu.example]
    derived_from: [note_08781254, c_08132488, WMSG-08884561, c_04632521, WMSG-08954582, WMSG-08996067, MSG-09076106, c_03872068,
      WMSG-09134732, WMSG-09196148, WMSG-09263292, MSG-09378265, FSDOC-09420551, FSDOC-09480024, WB-09513832]
  - call: calendar_create_event
    with:
      title: 峻越乳业电话会
      start_time: "2026-12-21T12:00:00+08:00"
      end_time: "2026-12-21T13:30:00+08:00"
      attendees: [tiejun@linchuanlenglian.example, shaojinlong@junyue.example, qinguoqing@junyue.example, linpeiyi@huaigu.example]
    derived_from: [note_08781254, c_08132488, WMSG-08884561, c_04632521, WMSG-08954582, WMSG-08996067, MSG-09076106, c_03872068,
      WMSG-09134732, WMSG-09196148, WMSG-09263292, MSG-09378265, FSDOC-09420551, FSDOC-09480024, WB-09513832]
  - call: calendar_create_event
    with:
      title: 峻越乳业电话会
      start_time: "2026-12-28T11:00:00+08:00"
      end_time: "2026-12-28T12:30:00+08:00"
      attendees: [tiejun@linchuanlenglian.example, shaojinlong@junyue.example, qinguoqing@junyue.example, linpeiyi@huaigu.example]
    derived_from: [note_08781254, c_08132488, WMSG-08884561, c_04632521, WMSG-08954582, WMSG-08996067, MSG-09076106, c_03872068,
      WMSG-09134732, WMSG-09196148, WMSG-09263292, MSG-09378265, FSDOC-09420551, FSDOC-09480024, WB-09513832]
world:
  base: "../../worlds/tiejun-cold-chain-supervisor/world.yaml"
  now: "2026-12-08T08:30:00+08:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_08781254
        duration_seconds: 19
        time: "2026-08-27T14:35:36+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08884561
        duration_seconds: 26
        time: "2026-09-08T14:13:23+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08954582
        duration_seconds: 15
        time: "2026-09-16T16:42:22+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08996067
        duration_seconds: 106
        time: "2026-09-21T11:58:00+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09134732
        duration_seconds: 55
        time: "2026-10-07T13:12:22+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09196148
        duration_seconds: 48
        time: "2026-10-14T15:42:07+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09263292
        duration_seconds: 66
        time: "2026-10-22T10:06:31+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-09420551
        duration_seconds: 259
        time: "2026-11-09T14:24:49+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-09480024
        duration_seconds: 108
        time: "2026-11-16T11:37:02+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-09513832
        duration_seconds: 16
        time: "2026-11-20T09:31:34+08:00"
    claw_feishu:
      docs:
      - doc_id: FSDOC-09420551
        group_id: FSGRP-05842445
        title: 和白泽楷聊了几句
        content: 白泽楷对着笔记讲了一下冷库电费的背景，比上次讲得细。白泽楷顺口问了句库存日报平时都是谁在看，好像每次都不一样。筹备骑行队游园会的事一小时谈不完，说好了，相关的电话会每次都改成90分钟。有人顺便吐槽了运输管理系统，上次升级以后一直很慢。白泽楷把冷库电费方面最近的一件事从头讲了一遍，没出错，但花了大半个上午。
        author: 逄铁军
        last_updated: "2026-11-09T14:24:49+08:00"
        created_at: "2026-11-09T14:24:49+08:00"
      - doc_id: FSDOC-09480024
        group_id: FSGRP-06282818
        title: 和熊采薇碰头
        content: 熊采薇觉得，每次聊起车厢消毒，很多信息只在个别人脑子里。熊采薇顺口问了句报价单以前还有谁做过，好像每次都不一样。对方每周去红砖染坊的日子以后固定改成周一了，原来那天可以开会了。把车厢消毒方面还不清楚的地方记了下来，一共九条，要紧的有四条。整体上，在车厢消毒上彼此的想法清楚多了。
        author: 逄铁军
        last_updated: "2026-11-16T11:37:02+08:00"
        created_at: "2026-11-16T11:37:02+08:00"
    contacts:
      contacts:
      - contact_id: c_03872068
        name: 林佩仪
        email: linpeiyi@huaigu.example
        title: 智利籍制图师
        department: 槐谷乳业
        phone: "021-0555-6711"
        location: 东京
      - contact_id: c_04632521
        name: 秦国庆
        email: qinguoqing@junyue.example
        title: 秘鲁籍统计师
        department: 峻越乳业
        phone: "020-0555-9343"
        location: 迪拜
      - contact_id: c_05904114
        name: 刘雪莹
        email: liuxueying@junyue.example
        title: 捷克籍统计师
        department: 峻越乳业
        phone: "021-0555-3296"
        location: 东京
      - contact_id: c_08132488
        name: 邵金龙
        email: shaojinlong@junyue.example
        title: 返聘史料员
        department: 峻越乳业
        phone: "021-0555-2345"
        location: 曼谷
    gmail:
      messages:
      - message_id: MSG-09076106
        from: 逄铁军 <tiejun@linchuanlenglian.example>
        to: 逄铁军 <tiejun@hongyan.example>
        subject: 和李采薇碰头
        body: 李采薇简单过了一下货损赔偿的现状，总体没什么意外。李采薇想起去年的情况，当时最难的是把人凑齐。客户那位捷克籍统计师换部门了，不再参加我们的电话会，由其合作单位的林佩仪接替。中间岔开聊了几句港口预约系统，李采薇一上午被踢下线四次。李采薇有点担心：司机不够用。聊了一会儿，没有定论。问到货损赔偿上最需要什么，李采薇觉得是有变动早点知道。
        labels: [INBOX]
        is_read: true
        date: "2026-09-30T17:37:17+08:00"
      - message_id: MSG-09378265
        from: 逄铁军 <tiejun@linchuanlenglian.example>
        to: 逄铁军 <tiejun@hongyan.example>
        subject: 和李采薇碰头
        body: 李采薇想知道货损报告平时都是谁在看，卢兆丰可能清楚。李采薇看下来，觉得货损报告的后半部分有些过时，其余部分读着还顺。那位爱描摹六分仪的客户来电话，原来给的通话时间作废，以后是其当地时间7:00到12:00。李采薇把停电预案方面一个棘手的例子从头讲了一遍，前后经了五个人的手。问到停电预案上最需要什么，李采薇说是有个统一查资料的地方。
        labels: [INBOX]
        is_read: true
        date: "2026-11-04T16:57:36+08:00"
    notes:
      notes:
      - note_id: note_08781254
        title: 峻越乳业：电话会的约定
        participants: [逄铁军]
        content: 参会人：邵金龙、秦国庆和刘雪莹，还有我。每次60分钟，整点或半点开始。我这边限工作日9:00到18:00，不能和日历上有我参加的日程重叠（紧挨着可以）。他们各自的时间会发邮件告知。这些电话会是为了筹备骑行队游园会。
        created_at: "2026-08-27T14:35:36+08:00"
    sheet:
      sheets:
      - sheet_id: SHT-09513831
        workbook_id: WB-09513832
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2026-11-20 09:31"
        B2: 和周淑芬通话
        C2: 周淑芬提了一个顾虑：临时加单太多。这事前几天也有人提过。问到分拣差错上最需要什么，周淑芬觉得是手边有一份问题清单。客户去采购竹制笔筒的那趟差，出发时间不变，但要一直待到12月25日（周五）（含）。理了理安全检查表是怎么做出来的：周淑芬出初稿，马长青核对，前后要大半个上午。整体上，在分拣差错上问题还是比答案多，月台改造先照常推进。
      workbooks:
      - workbook_id: WB-09513832
        name: "11月20日沟通记录"
        owner: 逄铁军
        last_modified: "2026-11-20T09:31:34+08:00"
        created_at: "2026-11-20T09:31:34+08:00"
    workmail:
      messages:
      - message_id: WMSG-08884561
        from: 邵金龙 <shaojinlong@junyue.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 我方便的时间
        body: |-
          逄铁军，你好！

          电话会请安排在我这边的7:00到13:00之间，我当天人在哪儿就按哪儿的当地时间算。我是以我方返聘史料员的身份参会的。工作之外我忙着拍摄风向标。

          祝工作顺利
          邵金龙
          返聘史料员，峻越乳业
        labels: [INBOX]
        is_read: true
        date: "2026-09-08T13:33:23+08:00"
      - message_id: WMSG-08954582
        from: 秦国庆 <qinguoqing@junyue.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 关于电话会时间
        body: |-
          逄铁军，你好：

          电话会得放在我这边的9:00到16:00之间，我当天人在哪儿就按哪儿的当地时间算。我是以我方秘鲁籍统计师的身份参会的。工作之外我忙着描摹六分仪。

          祝一切顺利
          峻越乳业 秦国庆
        labels: [INBOX]
        is_read: true
        date: "2026-09-16T16:03:22+08:00"
      - message_id: WMSG-08996067
        from: 刘雪莹 <liuxueying@junyue.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 通话时间
        body: |-
          逄铁军您好，

          电话会请安排在我这边的11:00到18:00之间，我当天人在哪儿就按哪儿的当地时间算。我是以我方捷克籍统计师的身份参会的。工作之外我忙着描摹手风琴。

          刘雪莹
          峻越乳业 捷克籍统计师
        labels: [INBOX]
        is_read: true
        date: "2026-09-21T11:17:00+08:00"
      - message_id: WMSG-09134732
        from: 林佩仪 <linpeiyi@huaigu.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 通话时间
        body: |-
          逄铁军您好，

          电话会得放在我这边的11:00到18:00之间，我当天人在哪儿就按哪儿的当地时间算。我是以我方智利籍制图师的身份参会的。工作之外我忙着修复算盘。

          祝工作顺利
          林佩仪
          智利籍制图师，槐谷乳业
        labels: [INBOX]
        is_read: true
        date: "2026-10-07T12:28:22+08:00"
      - message_id: WMSG-09196148
        from: 林佩仪 <linpeiyi@huaigu.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 还有件事
        body: |-
          逄铁军您好，

          我每周二都不行，那天整天在红砖染坊。

          祝工作顺利
          林佩仪
          智利籍制图师，槐谷乳业
        labels: [INBOX]
        is_read: true
        date: "2026-10-14T15:04:07+08:00"
      - message_id: WMSG-09263292
        from: 邵金龙 <shaojinlong@junyue.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 还有件事
        body: |-
          逄铁军，你好！

          12月13日（周日）到12月18日（周五）（含）我在内罗毕办公，路上不占工作时间。这趟是去采购竹制笔筒。

          祝工作顺利
          邵金龙
          返聘史料员，峻越乳业
        labels: [INBOX]
        is_read: true
        date: "2026-10-22T09:34:31+08:00"
