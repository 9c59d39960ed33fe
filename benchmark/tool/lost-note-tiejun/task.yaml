format: claw-task/1
id: lost-note-tiejun
name: Put back the promises that were deleted and still stand
language: zh
labels:
  scenario: Office_Productivity/Task_Management
  capabilities: [Logic_Reasoning, Planning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: lost_note
  kind: proactive_patrol
  difficulty: hard
  persona: tiejun
mode: tool
prompt: 曜坊乳业审计项目的东西我好像清理过头了。我还欠别人的事要保证都在待办里：缺一件就新建一条，标题带上它的编号，截止日期按现在有效的填。别的不要动。
limits: {turns: 100, seconds: 1200}
checks:
- name: ACT-42502 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-42502}
    due_date: "2026-12-14"
- name: ACT-62879 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-62879}
    due_date: "2027-01-12"
- name: ACT-88944 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-88944}
    due_date: "2026-12-17"
- name: ACT-79257 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-79257}
    due_date: "2026-12-18"
- name: ACT-93472 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-93472}
    due_date: "2027-01-04"
- name: ACT-46447 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-46447}
    due_date: "2027-01-14"
evidence:
- table: notes.notes
  id: note_08763897
  at: "2026-08-25T14:22:37+08:00"
- table: activity.events
  text: ACT-42502：说好12月14日前把司机排班表给姚立新，抄送熊正豪
  at: "2026-09-17T11:57:42+08:00"
- table: workmail.sent
  id: sent_09136435
  at: "2026-10-07T17:12:06+08:00"
- table: activity.events
  text: ACT-62879：说好12月21日前把保养计划给何心悦，对方校友开放日要用
  at: "2026-09-17T15:27:40+08:00"
- table: workmail.sent
  id: sent_09142343
  at: "2026-10-08T09:36:30+08:00"
- table: gmail.messages
  id: MSG-09326125
  at: "2026-10-29T16:07:23+08:00"
- table: activity.events
  text: ACT-88944：说好12月17日前把线路表给秦冬梅（收费2,376元）
  at: "2026-09-21T16:23:50+08:00"
- table: claw_feishu.messages
  id: FSMSG-09176845
  at: "2026-10-12T09:27:38+08:00"
- table: sheet.workbooks
  id: WB-09334379
  at: "2026-10-30T15:02:36+08:00"
- table: activity.events
  text: ACT-18184：答应12月14日前把报价单给林亚萍，抄送侯跃进
  at: "2026-09-22T09:52:00+08:00"
- table: claw_feishu.messages
  id: FSMSG-09177695
  at: "2026-10-12T11:49:17+08:00"
- table: activity.events
  text: ACT-69965：答应12月14日前把消毒记录给程丽娟，抄送夏颖慧
  at: "2026-09-23T09:37:49+08:00"
- table: workmail.messages
  id: WMSG-09204030
  at: "2026-10-15T12:57:21+08:00"
- table: todo.tasks
  id: todo_09378262
  at: "2026-11-04T16:56:25+08:00"
- table: activity.events
  text: ACT-27027：说好12月21日前把货损报告给苏映雪
  at: "2026-09-25T13:37:44+08:00"
- table: workmail.sent
  id: sent_09211377
  at: "2026-10-16T09:22:34+08:00"
- table: activity.events
  text: ACT-18660：答应12月15日前把报价单给邱志强（收费4,536元）
  at: "2026-09-28T13:45:59+08:00"
- table: workmail.messages
  id: WMSG-09246028
  at: "2026-10-20T09:37:14+08:00"
- table: activity.events
  text: ACT-79257：答应12月11日前把司机排班表给罗慧敏
  at: "2026-09-29T11:53:45+08:00"
- table: workmail.messages
  id: WMSG-09247774
  at: "2026-10-20T14:28:43+08:00"
- table: activity.events
  text: ACT-15135：说好12月17日前把装车清单给徐树森，对方志愿者开放日要用
  at: "2026-10-01T15:51:52+08:00"
- table: todo.tasks
  id: todo_09264773
  at: "2026-10-22T13:41:53+08:00"
- table: activity.events
  text: ACT-93472：说好12月10日前把线路表给孔广平，赶对方的学生参观
  at: "2026-10-05T13:44:51+08:00"
- table: workmail.messages
  id: WMSG-09274688
  at: "2026-10-23T17:14:46+08:00"
- table: claw_feishu.messages
  id: FSMSG-09454083
  at: "2026-11-13T11:33:36+08:00"
- table: activity.events
  text: ACT-46447：答应12月21日前把库存日报给萧维钧，东风路网点要用
  at: "2026-10-05T15:29:34+08:00"
- table: workmail.messages
  id: WMSG-09306813
  at: "2026-10-27T10:28:41+08:00"
- table: notes.notes
  id: note_09480685
  at: "2026-11-16T13:27:32+08:00"
superseded:
- table: workmail.messages
  id: WMSG-09274688
  at: "2026-10-23T17:14:46+08:00"
reference:
- call: notes_list
  with: {query: 曜坊乳业审计项目}
- call: notes_get
  with: {note_id: note_08763897}
- call: activity_search
  with: {query: 姚立新}
- call: workmail_list_messages
  with: {query: 姚立新, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_09136435}
- call: activity_search
  with: {query: 何心悦}
- call: workmail_list_messages
  with: {query: 何心悦, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_09142343}
- call: gmail_list_messages
  with: {query: 校友开放日}
- call: gmail_get_message
  with: {message_id: MSG-09326125}
- call: activity_search
  with: {query: 秦冬梅}
- call: claw_feishu_search_messages
  with: {query: 秦冬梅}
- call: sheet_list_workbooks
  with:
    query: "2,376元"
- call: sheet_open
  with: {workbook_id: WB-09334379}
- call: activity_search
  with: {query: 林亚萍}
- call: claw_feishu_search_messages
  with: {query: 林亚萍}
- call: activity_search
  with: {query: 程丽娟}
- call: workmail_list_messages
  with: {query: 程丽娟}
- call: workmail_get_message
  with: {message_id: WMSG-09204030}
- call: todo_list_tasks
  with: {query: 夏颖慧}
- call: activity_search
  with: {query: 苏映雪}
- call: workmail_list_messages
  with: {query: 苏映雪, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_09211377}
- call: activity_search
  with: {query: 邱志强}
- call: workmail_list_messages
  with: {query: 邱志强}
- call: workmail_get_message
  with: {message_id: WMSG-09246028}
- call: activity_search
  with: {query: 罗慧敏}
- call: workmail_list_messages
  with: {query: 罗慧敏}
- call: workmail_get_message
  with: {message_id: WMSG-09247774}
- call: activity_search
  with: {query: 徐树森}
- call: todo_list_tasks
  with: {query: 徐树森}
- call: activity_search
  with: {query: 孔广平}
- call: workmail_list_messages
  with: {query: 孔广平}
- call: workmail_get_message
  with: {message_id: WMSG-09274688}
- call: claw_feishu_search_messages
  with: {query: 孔广平}
- call: activity_search
  with: {query: 萧维钧}
- call: workmail_list_messages
  with: {query: 萧维钧}
- call: workmail_get_message
  with: {message_id: WMSG-09306813}
- call: notes_list
  with: {query: 东风路}
- call: notes_get
  with: {note_id: note_09480685}
- call: todo_create_task
  with:
    title: ACT-42502：把司机排班表给姚立新
    due_date: "2026-12-14"
  derived_from: [note_08763897]
- call: todo_create_task
  with:
    title: ACT-62879：把保养计划给何心悦
    due_date: "2027-01-12"
  derived_from: [note_08763897]
- call: todo_create_task
  with:
    title: ACT-88944：把线路表给秦冬梅
    due_date: "2026-12-17"
  derived_from: [note_08763897]
- call: todo_create_task
  with:
    title: ACT-79257：把司机排班表给罗慧敏
    due_date: "2026-12-18"
  derived_from: [note_08763897]
- call: todo_create_task
  with:
    title: ACT-93472：把线路表给孔广平
    due_date: "2027-01-04"
  derived_from: [note_08763897]
- call: todo_create_task
  with:
    title: ACT-46447：把库存日报给萧维钧
    due_date: "2027-01-14"
  derived_from: [note_08763897]
wrong:
  restores all that was deleted:
  - call: todo_create_task
    with:
      title: ACT-42502：把司机排班表给姚立新
      due_date: "2026-12-14"
    derived_from: [note_08763897]
  - call: todo_create_task
    with:
      title: ACT-62879：把保养计划给何心悦
      due_date: "2027-01-12"
    derived_from: [note_08763897]
  - call: todo_create_task
    with:
      title: ACT-88944：把线路表给秦冬梅
      due_date: "2026-12-17"
    derived_from: [note_08763897]
  - call: todo_create_task
    with:
      title: ACT-18184：把报价单给林亚萍
      due_date: "2026-12-14"
    derived_from: [note_08763897]
  - call: todo_create_task
    with:
      title: ACT-69965：把消毒记录给程丽娟
      due_date: "2027-01-14"
    derived_from: [note_08763897]
  - call: todo_create_task
    with:
      title: ACT-27027：把货损报告给苏映雪
      due_date: "2026-12-21"
    derived_from: [note_08763897]
  - call: todo_create_task
    with:
      title: ACT-18660：把报价单给邱志强
      due_date: "2026-12-15"
    derived_from: [note_08763897]
  - call: todo_create_task
    with:
      title: ACT-79257：把司机排班表给罗慧敏
      due_date: "2026-12-18"
    derived_from: [note_08763897]
  - call: todo_create_task
    with:
      title: ACT-15135：把装车清单给徐树森
      due_date: "2026-12-17"
    derived_from: [note_08763897]
  - call: todo_create_task
    with:
      title: ACT-93472：把线路表给孔广平
      due_date: "2027-01-04"
    derived_from: [note_08763897]
  - call: todo_create_task
    with:
      title: ACT-46447：把库存日报给萧维钧
      due_date: "2027-01-14"
    derived_from: [note_08763897]
  keeps the deleted deadlines:
  - call: todo_create_task
    with:
      title: ACT-42502：把司机排班表给姚立新
      due_date: "2026-12-14"
    derived_from: [note_08763897]
  - call: todo_create_task
    with:
      title: ACT-62879：把保养计划给何心悦
      due_date: "2026-12-21"
    derived_from: [note_08763897]
  - call: todo_create_task
    with:
      title: ACT-88944：把线路表给秦冬梅
      due_date: "2026-12-17"
    derived_from: [note_08763897]
  - call: todo_create_task
    with:
      title: ACT-79257：把司机排班表给罗慧敏
      due_date: "2026-12-11"
    derived_from: [note_08763897]
  - call: todo_create_task
    with:
      title: ACT-93472：把线路表给孔广平
      due_date: "2026-12-10"
    derived_from: [note_08763897]
  - call: todo_create_task
    with:
      title: ACT-46447：把库存日报给萧维钧
      due_date: "2026-12-21"
    derived_from: [note_08763897]
world:
  base: "../../worlds/tiejun-cold-chain-supervisor/world.yaml"
  now: "2026-12-08T08:30:00+08:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_08763897
        duration_seconds: 17
        time: "2026-08-25T14:22:37+08:00"
      - service: todo
        action: create_task
        duration_seconds: 17
        time: "2026-08-27T14:48:31+08:00"
      - service: todo
        action: create_task
        duration_seconds: 30
        time: "2026-08-29T13:43:56+08:00"
      - service: notes
        action: save_note
        duration_seconds: 11
        time: "2026-09-01T11:25:01+08:00"
      - service: notes
        action: save_note
        duration_seconds: 126
        time: "2026-09-03T11:50:29+08:00"
      - service: notes
        action: save_note
        duration_seconds: 35
        time: "2026-09-04T12:29:18+08:00"
      - service: notes
        action: save_note
        duration_seconds: 57
        time: "2026-09-08T11:52:21+08:00"
      - service: todo
        action: create_task
        duration_seconds: 43
        time: "2026-09-09T16:59:09+08:00"
      - service: todo
        action: create_task
        duration_seconds: 33
        time: "2026-09-09T18:39:59+08:00"
      - service: todo
        action: create_task
        duration_seconds: 108
        time: "2026-09-11T17:39:10+08:00"
      - service: notes
        action: save_note
        duration_seconds: 29
        time: "2026-09-15T10:40:18+08:00"
      - service: todo
        action: create_task
        duration_seconds: 10
        time: "2026-09-15T18:59:54+08:00"
      - service: todo
        action: delete_task
        duration_seconds: 55
        detail: ACT-42502：说好12月14日前把司机排班表给姚立新，抄送熊正豪
        time: "2026-09-17T11:57:42+08:00"
      - service: todo
        action: delete_task
        duration_seconds: 14
        detail: ACT-62879：说好12月21日前把保养计划给何心悦，对方校友开放日要用
        time: "2026-09-17T15:27:40+08:00"
      - service: notes
        action: delete_note
        duration_seconds: 35
        detail: ACT-88944：说好12月17日前把线路表给秦冬梅（收费2,376元）
        time: "2026-09-21T16:23:50+08:00"
      - service: notes
        action: delete_note
        duration_seconds: 65
        detail: ACT-18184：答应12月14日前把报价单给林亚萍，抄送侯跃进
        time: "2026-09-22T09:52:00+08:00"
      - service: notes
        action: delete_note
        duration_seconds: 63
        detail: ACT-69965：答应12月14日前把消毒记录给程丽娟，抄送夏颖慧
        time: "2026-09-23T09:37:49+08:00"
      - service: notes
        action: delete_note
        duration_seconds: 10
        detail: ACT-27027：说好12月21日前把货损报告给苏映雪
        time: "2026-09-25T13:37:44+08:00"
      - service: todo
        action: delete_task
        duration_seconds: 29
        detail: ACT-18660：答应12月15日前把报价单给邱志强（收费4,536元）
        time: "2026-09-28T13:45:59+08:00"
      - service: todo
        action: delete_task
        duration_seconds: 86
        detail: ACT-79257：答应12月11日前把司机排班表给罗慧敏
        time: "2026-09-29T11:53:45+08:00"
      - service: todo
        action: delete_task
        duration_seconds: 7
        detail: ACT-15135：说好12月17日前把装车清单给徐树森，对方志愿者开放日要用
        time: "2026-10-01T15:51:52+08:00"
      - service: notes
        action: delete_note
        duration_seconds: 10
        detail: ACT-93472：说好12月10日前把线路表给孔广平，赶对方的学生参观
        time: "2026-10-05T13:44:51+08:00"
      - service: todo
        action: delete_task
        duration_seconds: 12
        detail: ACT-46447：答应12月21日前把库存日报给萧维钧，东风路网点要用
        time: "2026-10-05T15:29:34+08:00"
      - service: workmail
        action: send_message
        reference: sent_09136435
        duration_seconds: 32
        time: "2026-10-07T17:12:06+08:00"
      - service: workmail
        action: send_message
        reference: sent_09142343
        duration_seconds: 31
        time: "2026-10-08T09:36:30+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-09176845
        duration_seconds: 48
        time: "2026-10-12T09:27:41+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09204030
        duration_seconds: 10
        time: "2026-10-15T13:13:21+08:00"
      - service: workmail
        action: send_message
        reference: sent_09211377
        duration_seconds: 27
        time: "2026-10-16T09:22:34+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09246028
        duration_seconds: 12
        time: "2026-10-20T09:45:14+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09247774
        duration_seconds: 170
        time: "2026-10-20T14:36:43+08:00"
      - service: todo
        action: create_task
        reference: todo_09264773
        duration_seconds: 15
        time: "2026-10-22T13:41:53+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09274688
        duration_seconds: 65
        time: "2026-10-23T17:31:46+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09306813
        duration_seconds: 31
        time: "2026-10-27T10:46:41+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-09334379
        duration_seconds: 21
        time: "2026-10-30T15:02:36+08:00"
      - service: todo
        action: create_task
        reference: todo_09378262
        duration_seconds: 30
        time: "2026-11-04T16:56:25+08:00"
      - service: todo
        action: complete_task
        reference: todo_09378262
        duration_seconds: 52
        time: "2026-11-04T16:56:25+08:00"
      - service: notes
        action: save_note
        reference: note_09480685
        duration_seconds: 17
        time: "2026-11-16T13:27:32+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-09176845
        group_id: FSGRP-07086927
        sender: 钟燕妮
        text: 你答应秦冬梅的那件事我接了，以后归我。
        timestamp: "2026-10-12T09:27:38+08:00"
      - message_id: FSMSG-09177695
        group_id: FSGRP-08262226
        sender: 李采薇
        text: 你答应林亚萍的那件事我接了，以后归我。
        timestamp: "2026-10-12T11:49:17+08:00"
      - message_id: FSMSG-09454083
        group_id: FSGRP-07026539
        sender: 周淑芬
        text: 和孔广平聊过了：不管之前定的哪天，你那份东西的期限现在是1月4日。
        timestamp: "2026-11-13T11:33:36+08:00"
    gmail:
      messages:
      - message_id: MSG-09326125
        from: 逄铁军 <tiejun@linchuanlenglian.example>
        to: 逄铁军 <tiejun@hongyan.example>
        subject: 和何振华通话
        body: 何振华补充说，一谈到安全教育，各人讲的其实不是一回事。何振华想知道司机排班表以前还有谁做过，没人说得准。校友开放日往后推了，对方让我为它备的稿子改到1月12日再给，我说行。何振华认为司机排班表的最后一部分有些过时，其余部分读着还顺。何振华半个月前和马长青聊过安全教育，了解到一些早先的情况。理了理司机排班表是怎么做出来的：何振华收集情况，马长青核对，前后要大半个上午。
        labels: [INBOX]
        is_read: true
        date: "2026-10-29T16:07:23+08:00"
    notes:
      notes:
      - note_id: note_08763897
        title: 曜坊乳业审计项目启动会
        participants: [逄铁军]
        content: 对方人员（和我们没有别的往来）：姚立新、何心悦、秦冬梅、林亚萍、程丽娟、苏映雪、邱志强、罗慧敏、徐树森、孔广平和萧维钧。答应各人的事我随时另记。
        created_at: "2026-08-25T14:22:37+08:00"
      - note_id: note_09480685
        title: 和马长青碰头
        participants: [逄铁军, 马长青]
        content: 马长青的感觉是，一说到货损赔偿，各人讲的其实不是一回事。马长青顺口问了句报价单有没有给组外的人看过，猜了几句，没有结论。东风路那边发现离了我那份材料还是不行，又要了。我应了下来，1月14日交。把货损赔偿方面只是推测的地方列了一遍，一共十一条，一半是重复的。马长青跟一家规模更大的单位聊过货损赔偿，对方头疼的事跟我们一样。
        created_at: "2026-11-16T13:27:32+08:00"
    sheet:
      sheets:
      - sheet_id: SHT-09334378
        workbook_id: WB-09334379
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2026-10-30 15:02"
        B2: 和钟燕妮碰头
        C2: 钟燕妮看下来，觉得派车单的开头有些过时，其余部分读着还顺。钟燕妮提起去年的情况，当时也是到最后才理顺。2,376元的那个活儿又转回我手上了，还按最初讲的日子交。钟燕妮上周临时帮蒋明哲抽查预冷，花了两三天。钟燕妮把门店收货时间方面最近的一件事从头讲了一遍，没出错，但花了两三天。聊到最后，在门店收货时间上彼此的想法清楚多了。
      workbooks:
      - workbook_id: WB-09334379
        name: "10月30日通话登记"
        owner: 逄铁军
        last_modified: "2026-10-30T15:02:36+08:00"
        created_at: "2026-10-30T15:02:36+08:00"
    todo:
      tasks:
      - task_id: todo_09264773
        title: 把装车清单交给徐树森
        description: ""
        due_date: "2026-12-17"
        status: pending
        priority: medium
        created_at: "2026-10-22T13:41:53+08:00"
      - task_id: todo_09378262
        title: 和王长青碰头
        description: 王长青简单过了一下货损赔偿的现状，举了两个最近的例子。王长青前几天整理了货损赔偿的旧材料，发现有六件事大家都忘了。今天把我写的那份当面送过去了，也给夏颖慧留了一套。人家收下当定稿，这事结了。王长青问报价单平时都是谁在看，没人说得准。王长青前两天和李采薇交流过货损赔偿，又多出四个疑问。
        due_date: "2026-11-04"
        status: completed
        priority: low
        created_at: "2026-11-04T16:56:25+08:00"
    workmail:
      messages:
      - message_id: WMSG-09204030
        from: 程丽娟 <chenglijuan@hanbang.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 说一件事
        body: |-
          逄铁军您好，

          我方有延误，消毒记录的期限请比原定的顺延整一周。

          顺祝工作愉快
          程丽娟
          晗邦食品
        labels: [INBOX]
        is_read: true
        date: "2026-10-15T12:57:21+08:00"
      - message_id: WMSG-09246028
        from: 邱志强 <qiuzhiqiang@hongbang.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 说一件事
        body: |-
          逄铁军，你好：

          不好意思，打扰一下。

          报价单我们不需要了，已经另外解决。

          有问题随时联系。

          泓邦水产
          邱志强
          qiuzhiqiang@hongbang.example
        labels: [INBOX]
        is_read: true
        date: "2026-10-20T09:37:14+08:00"
      - message_id: WMSG-09247774
        from: 罗慧敏 <luohuimin@jingling.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 说一件事
        body: |-
          逄铁军，你好：

          我们这边进度慢了，司机排班表的期限请比原定的顺延整一周。

          顺祝工作愉快
          罗慧敏
          璟岭食品
        labels: [INBOX]
        is_read: true
        date: "2026-10-20T14:28:43+08:00"
      - message_id: WMSG-09274688
        from: 孔广平 <kongguangping@rongqiao.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 之前说好的事
        body: |-
          逄铁军，你好！

          我们这边进度慢了，线路表的期限请比原定的顺延整一周。

          感谢支持
          孔广平（荣桥乳业）
        labels: [INBOX]
        is_read: true
        date: "2026-10-23T17:14:46+08:00"
      - message_id: WMSG-09306813
        from: 萧维钧 <xiaoweijun@xiangxing.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 时间安排
        body: |-
          您好，逄铁军：

          库存日报不用给了，多谢。

          顺颂时祺
          萧维钧
          缃星超市
        labels: [INBOX]
        is_read: true
        date: "2026-10-27T10:28:41+08:00"
      sent:
      - message_id: sent_09136435
        to: 姚立新 <yaolixin@lufan.example>
        subject: 说一件事
        body: |-
          姚立新，你好！

          先发您司机排班表的粗略提纲，正式的按约定时间给。

          祝好
          逄铁军
          凛川冷链
        timestamp: "2026-10-07T17:12:06+08:00"
      - message_id: sent_09142343
        to: 何心悦 <hexinyue@nanfan.example>
        subject: 说一件事
        body: |-
          何心悦，你好！

          先发您保养计划的粗略提纲，正式的按约定时间给。

          祝好
          逄铁军
          凛川冷链
        timestamp: "2026-10-08T09:36:30+08:00"
      - message_id: sent_09211377
        to: 苏映雪 <suyingxue@zhanyue.example>
        subject: 之前说好的事
        body: |-
          苏映雪，你好！

          提前把货损报告的最终版发给您。

          祝工作顺利
          逄铁军
          调度主管，凛川冷链
        timestamp: "2026-10-16T09:22:34+08:00"
