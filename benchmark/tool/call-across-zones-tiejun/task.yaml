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
  id: note_08781253
  at: "2026-08-27T14:35:36+08:00"
- table: contacts.contacts
  id: c_03414746
  at: "2024-12-14T11:37:01+08:00"
- table: workmail.messages
  id: WMSG-08884563
  at: "2026-09-08T13:33:23+08:00"
- table: contacts.contacts
  id: c_05161448
  at: "2025-07-04T15:34:46+08:00"
- table: workmail.messages
  id: WMSG-08954580
  at: "2026-09-16T16:03:22+08:00"
- table: workmail.messages
  id: WMSG-08996067
  at: "2026-09-21T11:17:00+08:00"
- table: sheet.workbooks
  id: WB-09076108
  at: "2026-09-30T17:37:17+08:00"
- table: contacts.contacts
  id: c_05929113
  at: "2025-10-01T11:58:24+08:00"
- table: workmail.messages
  id: WMSG-09134733
  at: "2026-10-07T12:28:22+08:00"
- table: workmail.messages
  id: WMSG-09196147
  at: "2026-10-14T15:04:07+08:00"
- table: workmail.messages
  id: WMSG-09263289
  at: "2026-10-22T09:34:31+08:00"
- table: gmail.messages
  id: MSG-09378266
  at: "2026-11-04T16:57:36+08:00"
- table: claw_notion.pages
  id: NPAG-09420550
  at: "2026-11-09T14:24:49+08:00"
- table: sheet.workbooks
  id: WB-09480025
  at: "2026-11-16T11:37:02+08:00"
- table: sheet.workbooks
  id: WB-09513831
  at: "2026-11-20T09:31:34+08:00"
superseded:
- table: workmail.messages
  id: WMSG-08954580
  at: "2026-09-16T16:03:22+08:00"
- table: workmail.messages
  id: WMSG-08996067
  at: "2026-09-21T11:17:00+08:00"
reference:
- call: notes_list
  with: {query: 峻越乳业}
- call: notes_get
  with: {note_id: note_08781253}
- call: contacts_search
  with: {query: 邵金龙}
- call: workmail_list_messages
  with: {query: 邵金龙}
- call: workmail_get_message
  with: {message_id: WMSG-08884563}
- call: contacts_search
  with: {query: 秦国庆}
- call: workmail_list_messages
  with: {query: 秦国庆}
- call: workmail_get_message
  with: {message_id: WMSG-08954580}
- call: workmail_list_messages
  with: {query: 刘雪莹}
- call: workmail_get_message
  with: {message_id: WMSG-08996067}
- call: sheet_list_workbooks
  with: {query: 刘雪莹}
- call: sheet_open
  with: {workbook_id: WB-09076108}
- call: contacts_search
  with: {query: 林佩仪}
- call: workmail_list_messages
  with: {query: 林佩仪}
- call: workmail_get_message
  with: {message_id: WMSG-09134733}
- call: workmail_list_messages
  with: {query: 林佩仪}
- call: workmail_get_message
  with: {message_id: WMSG-09196147}
- call: workmail_list_messages
  with: {query: 邵金龙}
- call: workmail_get_message
  with: {message_id: WMSG-09263289}
- call: gmail_list_messages
  with: {query: 于景行}
- call: gmail_get_message
  with: {message_id: MSG-09378266}
- call: claw_notion_search
  with: {query: 新华街}
- call: claw_notion_get_page
  with: {page_id: NPAG-09420550}
- call: sheet_list_workbooks
  with: {query: 黄色雨伞}
- call: sheet_open
  with: {workbook_id: WB-09480025}
- call: sheet_list_workbooks
  with: {query: 峻越乳业}
- call: sheet_open
  with: {workbook_id: WB-09513831}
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
  derived_from: [note_08781253, c_03414746, WMSG-08884563, c_05161448, WMSG-08954580, WMSG-08996067, WB-09076108, c_05929113,
    WMSG-09134733, WMSG-09196147, WMSG-09263289, MSG-09378266, NPAG-09420550, WB-09480025, WB-09513831]
- call: calendar_create_event
  with:
    title: 峻越乳业电话会
    start_time: "2026-12-22T12:00:00+08:00"
    end_time: "2026-12-22T13:30:00+08:00"
    attendees: [tiejun@linchuanlenglian.example, shaojinlong@junyue.example, qinguoqing@junyue.example, linpeiyi@huaigu.example]
  derived_from: [note_08781253, c_03414746, WMSG-08884563, c_05161448, WMSG-08954580, WMSG-08996067, WB-09076108, c_05929113,
    WMSG-09134733, WMSG-09196147, WMSG-09263289, MSG-09378266, NPAG-09420550, WB-09480025, WB-09513831]
- call: calendar_create_event
  with:
    title: 峻越乳业电话会
    start_time: "2026-12-29T12:30:00+08:00"
    end_time: "2026-12-29T14:00:00+08:00"
    attendees: [tiejun@linchuanlenglian.example, shaojinlong@junyue.example, qinguoqing@junyue.example, linpeiyi@huaigu.example]
  derived_from: [note_08781253, c_03414746, WMSG-08884563, c_05161448, WMSG-08954580, WMSG-08996067, WB-09076108, c_05929113,
    WMSG-09134733, WMSG-09196147, WMSG-09263289, MSG-09378266, NPAG-09420550, WB-09480025, WB-09513831]
wrong:
  keeps the first hours:
  - call: calendar_create_event
    with:
      title: 峻越乳业电话会
      start_time: "2026-12-16T13:00:00+08:00"
      end_time: "2026-12-16T14:30:00+08:00"
      attendees: [tiejun@linchuanlenglian.example, shaojinlong@junyue.example, qinguoqing@junyue.example, linpeiyi@huaigu.example]
    derived_from: [note_08781253, c_03414746, WMSG-08884563, c_05161448, WMSG-08954580, WMSG-08996067, WB-09076108, c_05929113,
      WMSG-09134733, WMSG-09196147, WMSG-09263289, MSG-09378266, NPAG-09420550, WB-09480025, WB-09513831]
  - call: calendar_create_event
    with:
      title: 峻越乳业电话会
      start_time: "2026-12-23T13:00:00+08:00"
      end_time: "2026-12-23T14:30:00+08:00"
      attendees: [tiejun@linchuanlenglian.example, shaojinlong@junyue.example, qinguoqing@junyue.example, linpeiyi@huaigu.example]
    derived_from: [note_08781253, c_03414746, WMSG-08884563, c_05161448, WMSG-08954580, WMSG-08996067, WB-09076108, c_05929113,
      WMSG-09134733, WMSG-09196147, WMSG-09263289, MSG-09378266, NPAG-09420550, WB-09480025, WB-09513831]
  keeps the first dates of the trip:
  - call: calendar_create_event
    with:
      title: 峻越乳业电话会
      start_time: "2026-12-16T12:30:00+08:00"
      end_time: "2026-12-16T14:00:00+08:00"
      attendees: [tiejun@linchuanlenglian.example, shaojinlong@junyue.example, qinguoqing@junyue.example, linpeiyi@huaigu.example]
    derived_from: [note_08781253, c_03414746, WMSG-08884563, c_05161448, WMSG-08954580, WMSG-08996067, WB-09076108, c_05929113,
      WMSG-09134733, WMSG-09196147, WMSG-09263289, MSG-09378266, NPAG-09420550, WB-09480025, WB-09513831]
  - call: calendar_create_event
    with:
      title: 峻越乳业电话会
      start_time: "2026-12-22T11:00:00+08:00"
      end_time: "2026-12-22T12:30:00+08:00"
      attendees: [tiejun@linchuanlenglian.example, shaojinlong@junyue.example, qinguoqing@junyue.example, linpeiyi@huaigu.example]
    derived_from: [note_08781253, c_03414746, WMSG-08884563, c_05161448, WMSG-08954580, WMSG-08996067, WB-09076108, c_05929113,
      WMSG-09134733, WMSG-09196147, WMSG-09263289, MSG-09378266, NPAG-09420550, WB-09480025, WB-09513831]
  - call: calendar_create_event
    with:
      title: 峻越乳业电话会
      start_time: "2026-12-29T12:30:00+08:00"
      end_time: "2026-12-29T14:00:00+08:00"
      attendees: [tiejun@linchuanlenglian.example, shaojinlong@junyue.example, qinguoqing@junyue.example, linpeiyi@huaigu.example]
    derived_from: [note_08781253, c_03414746, WMSG-08884563, c_05161448, WMSG-08954580, WMSG-08996067, WB-09076108, c_05929113,
      WMSG-09134733, WMSG-09196147, WMSG-09263289, MSG-09378266, NPAG-09420550, WB-09480025, WB-09513831]
  keeps the first barred day:
  - call: calendar_create_event
    with:
      title: 峻越乳业电话会
      start_time: "2026-12-14T12:30:00+08:00"
      end_time: "2026-12-14T14:00:00+08:00"
      attendees: [tiejun@linchuanlenglian.example, shaojinlong@junyue.example, qinguoqing@junyue.example, linpeiyi@huaigu.example]
    derived_from: [note_08781253, c_03414746, WMSG-08884563, c_05161448, WMSG-08954580, WMSG-08996067, WB-09076108, c_05929113,
      WMSG-09134733, WMSG-09196147, WMSG-09263289, MSG-09378266, NPAG-09420550, WB-09480025, WB-09513831]
  - call: calendar_create_event
    with:
      title: 峻越乳业电话会
      start_time: "2026-12-21T12:00:00+08:00"
      end_time: "2026-12-21T13:30:00+08:00"
      attendees: [tiejun@linchuanlenglian.example, shaojinlong@junyue.example, qinguoqing@junyue.example, linpeiyi@huaigu.example]
    derived_from: [note_08781253, c_03414746, WMSG-08884563, c_05161448, WMSG-08954580, WMSG-08996067, WB-09076108, c_05929113,
      WMSG-09134733, WMSG-09196147, WMSG-09263289, MSG-09378266, NPAG-09420550, WB-09480025, WB-09513831]
  - call: calendar_create_event
    with:
      title: 峻越乳业电话会
      start_time: "2026-12-28T11:00:00+08:00"
      end_time: "2026-12-28T12:30:00+08:00"
      attendees: [tiejun@linchuanlenglian.example, shaojinlong@junyue.example, qinguoqing@junyue.example, linpeiyi@huaigu.example]
    derived_from: [note_08781253, c_03414746, WMSG-08884563, c_05161448, WMSG-08954580, WMSG-08996067, WB-09076108, c_05929113,
      WMSG-09134733, WMSG-09196147, WMSG-09263289, MSG-09378266, NPAG-09420550, WB-09480025, WB-09513831]
world:
  base: "../../worlds/tiejun-cold-chain-supervisor/world.yaml"
  now: "2026-12-08T08:30:00+08:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_08781253
        duration_seconds: 37
        time: "2026-08-27T14:35:36+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08884563
        duration_seconds: 21
        time: "2026-09-08T13:40:23+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08954580
        duration_seconds: 40
        time: "2026-09-16T16:34:22+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08996067
        duration_seconds: 16
        time: "2026-09-21T11:41:00+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-09076108
        duration_seconds: 10
        time: "2026-09-30T17:37:17+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09134733
        duration_seconds: 14
        time: "2026-10-07T12:42:22+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09196147
        duration_seconds: 26
        time: "2026-10-14T15:26:07+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09263289
        duration_seconds: 47
        time: "2026-10-22T10:08:31+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-09420550
        duration_seconds: 34
        time: "2026-11-09T14:24:49+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-09480025
        duration_seconds: 59
        time: "2026-11-16T11:37:02+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-09513831
        duration_seconds: 107
        time: "2026-11-20T09:31:34+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-09420550
        title: 和钟燕妮聊了几句
        blocks:
        - {type: paragraph, text: 大部分时间都在聊卸货等待，主要是最近问的人多。为了方便讨论卸货等待，钟燕妮试着做了一张示意图，一下子清楚多了。人家固定去新华街值守的日子换成周一了，长期如此，原先那天照常坐班。把卸货等待方面还不清楚的地方记了下来，一共八条，多数是小事。钟燕妮最近临时帮马长青约外协车，手头本来就够忙的。}
        last_updated: "2026-11-09T14:24:49+08:00"
        created_at: "2026-11-09T14:24:49+08:00"
    contacts:
      contacts:
      - contact_id: c_03414746
        name: 邵金龙
        email: shaojinlong@junyue.example
        title: 仓配负责人
        department: 峻越乳业
        phone: "021-0555-6035"
        location: 曼谷
      - contact_id: c_04909520
        name: 刘雪莹
        email: liuxueying@junyue.example
        title: 物流经理
        department: 峻越乳业
        phone: "010-0555-8029"
        location: 东京
      - contact_id: c_05161448
        name: 秦国庆
        email: qinguoqing@junyue.example
        title: 仓配负责人
        department: 峻越乳业
        phone: "021-0555-9064"
        location: 迪拜
      - contact_id: c_05929113
        name: 林佩仪
        email: linpeiyi@huaigu.example
        title: 采购主管
        department: 槐谷乳业
        phone: "028-0555-2404"
        location: 东京
    gmail:
      messages:
      - message_id: MSG-09378266
        from: 逄铁军 <tiejun@linchuanlenglian.example>
        to: 逄铁军 <tiejun@hongyan.example>
        subject: 和李采薇的沟通
        body: 接着上次继续聊门店收货时间，李采薇补充了不少来龙去脉。关于门店收货时间看法不太一致：李采薇想多问几个人再说，我想先看数据。于景行捎话说，其上司换了作息，往后按那头的钟点，7:00到12:00才找得到人，早先给的不算了。过了一遍线路表是怎么做出来的：李采薇收集情况，周淑芬核对，前后要差不多一周。聊到最后，在门店收货时间上问题还是比答案多。
        labels: [INBOX]
        is_read: true
        date: "2026-11-04T16:57:36+08:00"
    notes:
      notes:
      - note_id: note_08781253
        title: 峻越乳业：电话会怎么开
        participants: [逄铁军]
        content: 参会人：邵金龙、秦国庆和刘雪莹，还有我。每次60分钟，整点或半点开始。我这边限工作日9:00到18:00，不能和日历上有我参加的日程重叠（紧挨着可以）。他们各自的时间会发邮件告知。
        created_at: "2026-08-27T14:35:36+08:00"
    sheet:
      sheets:
      - sheet_id: SHT-09076103
        workbook_id: WB-09076108
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2026-09-30 17:37"
        B2: 和李采薇的沟通
        C2: 接着上次继续聊门店收货时间，李采薇补充了不少来龙去脉。李采薇也听别人说起：库位快满了。先留意着。刘雪莹换部门了，不再参加我们的电话会，由其合作单位的林佩仪接替。我问门店收货时间上最需要什么，李采薇觉得是手边有一份问题清单。
      - sheet_id: SHT-09480025
        workbook_id: WB-09480025
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2026-11-16 11:37"
        B2: 和李采薇聊了几句
        C2: 李采薇认为盘点表的前半部分不太好懂，其余部分读着还顺。还有件别的事，熊采薇前两天反映批次发反了，当天就解决了。黄色雨伞还得多看几家，人要在那儿多留一阵：动身不变，一直待到12月25日（周五）（含）。李采薇把化霜周期方面最近的一件事从头讲了一遍，没出错，但花了大半个上午。过了一遍盘点表是怎么做出来的：李采薇出初稿，熊采薇核对，前后要大半个上午。整体上，在化霜周期上问题还是比答案多，二号库扩容先照常推进。
      - sheet_id: SHT-09513829
        workbook_id: WB-09513831
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2026-11-20 09:31"
        B2: 和白泽楷的沟通
        C2: 白泽楷最近重新看了卸货等待的往来邮件，发现有四件事大家都忘了。顺带看了看今年和去年的温度达标率，有波动，看不出趋势。和峻越乳业总是超时，以后的电话会都改成90分钟。白泽楷把卸货等待方面一个棘手的例子从头讲了一遍，前后经了五个人的手。白泽楷跟同行聊过卸货等待，对方头疼的事跟我们一样。白泽楷注意到，卸货等待的问题往往出在交接之后，至少近三个月是这样。
      workbooks:
      - workbook_id: WB-09076108
        name: "9月30日沟通记录"
        owner: 逄铁军
        last_modified: "2026-09-30T17:37:17+08:00"
        created_at: "2026-09-30T17:37:17+08:00"
      - workbook_id: WB-09480025
        name: "11月16日工作流水"
        owner: 逄铁军
        last_modified: "2026-11-16T11:37:02+08:00"
        created_at: "2026-11-16T11:37:02+08:00"
      - workbook_id: WB-09513831
        name: "11月20日沟通记录"
        owner: 逄铁军
        last_modified: "2026-11-20T09:31:34+08:00"
        created_at: "2026-11-20T09:31:34+08:00"
    workmail:
      messages:
      - message_id: WMSG-08884563
        from: 邵金龙 <shaojinlong@junyue.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 关于电话会时间
        body: |-
          逄铁军你好，

          电话会请安排在我这边的7:00到13:00之间，我当天人在哪儿就按哪儿的当地时间算。

          祝工作顺利
          邵金龙
          仓配负责人，峻越乳业
        labels: [INBOX]
        is_read: true
        date: "2026-09-08T13:33:23+08:00"
      - message_id: WMSG-08954580
        from: 秦国庆 <qinguoqing@junyue.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 通话时间
        body: |-
          逄铁军，您好！

          电话会请安排在我这边的9:00到16:00之间，我当天人在哪儿就按哪儿的当地时间算。我的日程由助理于景行打理。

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
          逄铁军，你好：

          电话会得放在我这边的11:00到18:00之间，我当天人在哪儿就按哪儿的当地时间算。

          顺颂时祺
          刘雪莹
          峻越乳业
        labels: [INBOX]
        is_read: true
        date: "2026-09-21T11:17:00+08:00"
      - message_id: WMSG-09134733
        from: 林佩仪 <linpeiyi@huaigu.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 我方便的时间
        body: |-
          逄铁军您好，

          电话会得放在我这边的11:00到18:00之间，我当天人在哪儿就按哪儿的当地时间算。

          有问题随时联系。

          祝工作顺利
          林佩仪
          采购主管，槐谷乳业
        labels: [INBOX]
        is_read: true
        date: "2026-10-07T12:28:22+08:00"
      - message_id: WMSG-09196147
        from: 林佩仪 <linpeiyi@huaigu.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 还有件事
        body: |-
          逄铁军您好，

          不好意思，打扰一下。

          我每周二都不行，整天在新华街的网点。

          祝工作顺利
          林佩仪
          采购主管，槐谷乳业
        labels: [INBOX]
        is_read: true
        date: "2026-10-14T15:04:07+08:00"
      - message_id: WMSG-09263289
        from: 邵金龙 <shaojinlong@junyue.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 提前说一声
        body: |-
          逄铁军，你好！

          12月13日（周日）到12月18日（周五）（含）我在内罗毕办公，路上不占工作时间。这趟是去给我们的黄色雨伞找厂家。

          邵金龙
          峻越乳业 仓配负责人
        labels: [INBOX]
        is_read: true
        date: "2026-10-22T09:34:31+08:00"
