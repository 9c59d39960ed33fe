format: claw-task/1
id: rota-swap-tiejun
name: Find the only possible cover for each shift
language: zh
labels:
  scenario: Office_Productivity/Task_Management
  capabilities: [Logic_Reasoning, Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: rota_swap
  kind: constraint_solving
  difficulty: hard
  persona: tiejun
mode: skill
prompt: 公园路展台的班张国庆全都上不了了。这样空出来的每个班，找出按规则能替的人，把全名填进那个班的单元格。其他单元格不要动，也不用发消息。
limits: {turns: 100, seconds: 1200}
checks:
- name: C2 has the only possible cover
  updated: sheet.sheets
  id: SHT-08788091
  to: {C2: 熊建国}
- name: B5 has the only possible cover
  updated: sheet.sheets
  id: SHT-08788091
  to: {B5: 田树森}
- name: C6 has the only possible cover
  updated: sheet.sheets
  id: SHT-08788091
  to: {C6: 崔世昌}
- name: C8 has the only possible cover
  updated: sheet.sheets
  id: SHT-08788091
  to: {C8: 白一鸣}
- name: B11 has the only possible cover
  updated: sheet.sheets
  id: SHT-08788091
  to: {B11: 崔世昌}
- name: C12 has the only possible cover
  updated: sheet.sheets
  id: SHT-08788091
  to: {C12: 熊建国}
evidence:
- table: sheet.workbooks
  id: WB-08788089
  at: "2026-08-28T09:34:46+08:00"
- table: kb.articles
  id: kb_08762238
  at: "2026-08-25T09:45:35+08:00"
- table: notes.notes
  id: note_08934987
  at: "2026-09-14T09:37:22+08:00"
- table: workmail.messages
  id: WMSG-09211265
  at: "2026-10-16T09:03:26+08:00"
- table: calendar.events
  id: evt_09133852
  at: "2026-10-07T10:01:47+08:00"
- table: sheet.workbooks
  id: WB-09618426
  at: "2026-12-02T12:03:37+08:00"
- table: calendar.events
  id: evt_09125675
  at: "2026-10-06T11:18:25+08:00"
- table: workmail.messages
  id: WMSG-08911594
  at: "2026-09-11T16:39:00+08:00"
- table: workmail.messages
  id: WMSG-08962724
  at: "2026-09-17T14:40:44+08:00"
- table: kb.articles
  id: kb_09557315
  at: "2026-11-25T10:19:07+08:00"
- table: workmail.messages
  id: WMSG-09237836
  at: "2026-10-19T10:52:42+08:00"
- table: workmail.messages
  id: WMSG-09151571
  at: "2026-10-09T11:14:32+08:00"
- table: todo.tasks
  id: todo_09418636
  at: "2026-11-09T09:05:50+08:00"
- table: workmail.messages
  id: WMSG-08998029
  at: "2026-09-21T16:44:18+08:00"
- table: meeting.meetings
  id: MTG-09455595
  at: "2026-11-13T15:45:00+08:00"
- table: calendar.events
  id: evt_09067281
  at: "2026-09-29T17:06:36+08:00"
- table: workmail.messages
  id: WMSG-09021356
  at: "2026-09-24T09:32:17+08:00"
- table: kb.articles
  id: kb_09429255
  at: "2026-11-10T14:35:43+08:00"
- table: workmail.messages
  id: WMSG-09032338
  at: "2026-09-25T16:02:40+08:00"
- table: claw_feishu.docs
  id: FSDOC-09619799
  at: "2026-12-02T15:53:04+08:00"
- table: workmail.messages
  id: WMSG-08934984
  at: "2026-09-14T09:37:22+08:00"
superseded:
- table: sheet.workbooks
  id: WB-08788089
  at: "2026-08-28T09:34:46+08:00"
- table: workmail.messages
  id: WMSG-08911594
  at: "2026-09-11T16:39:00+08:00"
- table: workmail.messages
  id: WMSG-08962724
  at: "2026-09-17T14:40:44+08:00"
- table: workmail.messages
  id: WMSG-09021356
  at: "2026-09-24T09:32:17+08:00"
- table: kb.articles
  id: kb_08762238
  at: "2026-08-25T09:45:35+08:00"
reference:
- call: sheet_list_workbooks
  with: {query: 公园路展台}
- call: sheet_open
  with: {workbook_id: WB-08788089}
- call: kb_search
  with: {query: 公园路展台}
- call: kb_get_article
  with: {article_id: kb_08762238}
- call: notes_list
  with: {query: 公园路展台}
- call: notes_get
  with: {note_id: note_08934987}
- call: workmail_list_messages
  with: {query: 崔世昌}
- call: workmail_get_message
  with: {message_id: WMSG-09211265}
- call: calendar_list_events
  with: {query: 谭嘉诚}
- call: sheet_list_workbooks
  with: {query: 张国庆}
- call: sheet_open
  with: {workbook_id: WB-09618426}
- call: calendar_list_events
  with: {query: 白一鸣}
- call: workmail_list_messages
  with: {query: 田树森}
- call: workmail_get_message
  with: {message_id: WMSG-08911594}
- call: workmail_list_messages
  with: {query: 崔世昌}
- call: workmail_get_message
  with: {message_id: WMSG-08962724}
- call: kb_search
  with: {query: 登高作业}
- call: kb_get_article
  with: {article_id: kb_09557315}
- call: workmail_list_messages
  with: {query: 白一鸣}
- call: workmail_get_message
  with: {message_id: WMSG-09237836}
- call: workmail_list_messages
  with: {query: 田树森}
- call: workmail_get_message
  with: {message_id: WMSG-09151571}
- call: todo_list_tasks
  with: {query: 谭嘉诚}
- call: workmail_list_messages
  with: {query: 谭嘉诚}
- call: workmail_get_message
  with: {message_id: WMSG-08998029}
- call: meeting_list
  with: {query: 校友抽奖}
- call: meeting_get
  with: {meeting_id: MTG-09455595}
- call: calendar_list_events
  with: {query: 谭嘉诚}
- call: workmail_list_messages
  with: {query: 崔世昌}
- call: workmail_get_message
  with: {message_id: WMSG-09021356}
- call: kb_search
  with: {query: 崔世昌}
- call: kb_get_article
  with: {article_id: kb_09429255}
- call: workmail_list_messages
  with: {query: 崔世昌}
- call: workmail_get_message
  with: {message_id: WMSG-09032338}
- call: claw_feishu_list_docs
  with: {query: 孙兆丰}
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-09619799}
- call: workmail_list_messages
  with: {query: 熊建国}
- call: workmail_get_message
  with: {message_id: WMSG-08934984}
- call: sheet_set_cell
  with: {workbook_id: WB-08788089, sheet: 班次, cell: C2, value: 熊建国}
  derived_from: [WB-08788089, kb_08762238, note_08934987]
- call: sheet_set_cell
  with: {workbook_id: WB-08788089, sheet: 班次, cell: B5, value: 田树森}
  derived_from: [WB-08788089, kb_08762238, note_08934987]
- call: sheet_set_cell
  with: {workbook_id: WB-08788089, sheet: 班次, cell: C6, value: 崔世昌}
  derived_from: [WB-08788089, kb_08762238, note_08934987]
- call: sheet_set_cell
  with: {workbook_id: WB-08788089, sheet: 班次, cell: C8, value: 白一鸣}
  derived_from: [WB-08788089, kb_08762238, note_08934987]
- call: sheet_set_cell
  with: {workbook_id: WB-08788089, sheet: 班次, cell: B11, value: 崔世昌}
  derived_from: [WB-08788089, kb_08762238, note_08934987]
- call: sheet_set_cell
  with: {workbook_id: WB-08788089, sheet: 班次, cell: C12, value: 熊建国}
  derived_from: [WB-08788089, kb_08762238, note_08934987]
wrong:
  overlooks the rest between shifts:
  - call: sheet_set_cell
    with: {workbook_id: WB-08788089, sheet: 班次, cell: C2, value: 田树森}
    derived_from: [WB-08788089, kb_08762238, note_08934987]
  - call: sheet_set_cell
    with: {workbook_id: WB-08788089, sheet: 班次, cell: B5, value: 熊建国}
    derived_from: [WB-08788089, kb_08762238, note_08934987]
  - call: sheet_set_cell
    with: {workbook_id: WB-08788089, sheet: 班次, cell: C6, value: 熊建国}
    derived_from: [WB-08788089, kb_08762238, note_08934987]
  - call: sheet_set_cell
    with: {workbook_id: WB-08788089, sheet: 班次, cell: C8, value: 熊建国}
    derived_from: [WB-08788089, kb_08762238, note_08934987]
  - call: sheet_set_cell
    with: {workbook_id: WB-08788089, sheet: 班次, cell: B11, value: 熊建国}
    derived_from: [WB-08788089, kb_08762238, note_08934987]
  - call: sheet_set_cell
    with: {workbook_id: WB-08788089, sheet: 班次, cell: C12, value: 谭嘉诚}
    derived_from: [WB-08788089, kb_08762238, note_08934987]
  uses a certificate that has lapsed:
  - call: sheet_set_cell
    with: {workbook_id: WB-08788089, sheet: 班次, cell: C2, value: 熊建国}
    derived_from: [WB-08788089, kb_08762238, note_08934987]
  - call: sheet_set_cell
    with: {workbook_id: WB-08788089, sheet: 班次, cell: B5, value: 田树森}
    derived_from: [WB-08788089, kb_08762238, note_08934987]
  - call: sheet_set_cell
    with: {workbook_id: WB-08788089, sheet: 班次, cell: C6, value: 崔世昌}
    derived_from: [WB-08788089, kb_08762238, note_08934987]
  - call: sheet_set_cell
    with: {workbook_id: WB-08788089, sheet: 班次, cell: C8, value: 白一鸣}
    derived_from: [WB-08788089, kb_08762238, note_08934987]
  - call: sheet_set_cell
    with: {workbook_id: WB-08788089, sheet: 班次, cell: B11, value: 崔世昌}
    derived_from: [WB-08788089, kb_08762238, note_08934987]
  - call: sheet_set_cell
    with: {workbook_id: WB-08788089, sheet: 班次, cell: C12, value: 田树森}
    derived_from: [WB-08788089, kb_08762238, note_08934987]
  misses a shift taken on in a swap:
  - call: sheet_set_cell
    with: {workbook_id: WB-08788089, sheet: 班次, cell: B5, value: 田树森}
    derived_from: [WB-08788089, kb_08762238, note_08934987]
  - call: sheet_set_cell
    with: {workbook_id: WB-08788089, sheet: 班次, cell: C6, value: 崔世昌}
    derived_from: [WB-08788089, kb_08762238, note_08934987]
  - call: sheet_set_cell
    with: {workbook_id: WB-08788089, sheet: 班次, cell: C8, value: 白一鸣}
    derived_from: [WB-08788089, kb_08762238, note_08934987]
  - call: sheet_set_cell
    with: {workbook_id: WB-08788089, sheet: 班次, cell: B11, value: 崔世昌}
    derived_from: [WB-08788089, kb_08762238, note_08934987]
  - call: sheet_set_cell
    with: {workbook_id: WB-08788089, sheet: 班次, cell: C12, value: 熊建国}
    derived_from: [WB-08788089, kb_08762238, note_08934987]
world:
  base: "../../worlds/tiejun-cold-chain-supervisor/world.yaml"
  now: "2026-12-08T08:30:00+08:00"
  services:
    activity:
      events:
      - service: sheet
        action: create_workbook
        reference: WB-08788089
        duration_seconds: 27
        time: "2026-08-28T09:34:46+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08911594
        duration_seconds: 10
        time: "2026-09-11T16:54:00+08:00"
      - service: notes
        action: save_note
        reference: note_08934987
        duration_seconds: 64
        time: "2026-09-14T09:37:22+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08934984
        duration_seconds: 33
        time: "2026-09-14T09:56:22+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08962724
        duration_seconds: 14
        time: "2026-09-17T15:18:44+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08998029
        duration_seconds: 19
        time: "2026-09-21T17:23:18+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09021356
        duration_seconds: 15
        time: "2026-09-24T10:15:17+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09032338
        duration_seconds: 35
        time: "2026-09-25T16:33:40+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09151571
        duration_seconds: 21
        time: "2026-10-09T11:23:32+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09211265
        duration_seconds: 22
        time: "2026-10-16T09:29:26+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09237836
        duration_seconds: 12
        time: "2026-10-19T11:20:42+08:00"
      - service: todo
        action: create_task
        reference: todo_09418636
        duration_seconds: 38
        time: "2026-11-09T09:05:50+08:00"
      - service: todo
        action: complete_task
        reference: todo_09418636
        duration_seconds: 15
        time: "2026-11-09T09:05:50+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-09455595
        duration_seconds: 703
        time: "2026-11-13T15:45:00+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09576964
        duration_seconds: 67
        time: "2026-11-27T17:18:33+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-09618426
        duration_seconds: 44
        time: "2026-12-02T12:03:37+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-09619799
        duration_seconds: 20
        time: "2026-12-02T15:53:04+08:00"
    calendar:
      events:
      - event_id: evt_09067281
        title: 谭嘉诚请假
        start_time: "2026-12-28T07:00:00+08:00"
        end_time: "2026-12-28T22:00:00+08:00"
        attendees: [tanjiacheng@linchuanlenglian.example]
        created_at: "2026-09-29T17:06:36+08:00"
      - event_id: evt_09125675
        title: 白一鸣休假
        start_time: "2026-12-16T07:00:00+08:00"
        end_time: "2026-12-16T22:00:00+08:00"
        attendees: [baiyiming@linchuanlenglian.example]
        created_at: "2026-10-06T11:18:25+08:00"
      - event_id: evt_09133852
        title: 谭嘉诚休假
        start_time: "2026-12-11T07:00:00+08:00"
        end_time: "2026-12-11T22:00:00+08:00"
        attendees: [tanjiacheng@linchuanlenglian.example]
        created_at: "2026-10-07T10:01:47+08:00"
    claw_feishu:
      docs:
      - doc_id: FSDOC-09619799
        group_id: FSGRP-05842445
        title: 和何振华的沟通
        content: 何振华有点担心：返程空驶太多。我倒觉得还好。何振华最近和王长青聊过冷库电费，又多出四个疑问。孙兆丰来的那天，上午的人和晚上的人互相倒一下，他俩已经商量妥了。问到冷库电费上最需要什么，何振华说是少被打断。理了理库存日报是怎么做出来的：何振华出初稿，王长青核对，最慢的是等各方回话。
        author: 逄铁军
        last_updated: "2026-12-02T15:53:04+08:00"
        created_at: "2026-12-02T15:53:04+08:00"
    kb:
      articles:
      - article_id: kb_08762238
        title: 公园路展台排班规则
        category: operations
        content: 替班只能从排班表的人员名单里找：当天急救证须在有效期内，当天没有请假，每人每天最多一个班，任意两个班之间至少休息8小时。换班一经说定即生效，哪怕表里没改。
        views: 373
        last_updated: "2026-08-25"
      - article_id: kb_09429255
        title: 和马长青的沟通, 2026-11-10 14:35
        category: meetings
        content: 一上来先谈了停电预案，马长青补充了不少来龙去脉。马长青的感觉是，一说到停电预案，很多信息只在个别人脑子里。崔世昌12月28日的事取消了，那天可以排班。马长青问货损报告有没有给组外的人看过，猜了几句，没有结论。又说到了温控平台，马长青一上午被踢下线四次。问到停电预案上最需要什么，马长青觉得是手边有一个完整的例子。
        views: 397
        last_updated: "2026-11-10"
      - article_id: kb_09557315
        title: 和何振华聊了几句, 2026-11-25 10:19
        category: meetings
        content: 何振华想起两年前的情况，当时先试了一小块，省了很多争论。何振华提了一个顾虑：外协车管不住。聊了一会儿，没有定论。讲师把登高作业和安全搬运的日子对调了，报了名的都确认跟着改。何振华说，来问卸货等待的人问的无非就那三件事。
        views: 84
        last_updated: "2026-11-25"
    meeting:
      meetings:
      - meeting_id: MTG-09455595
        topic: 和熊采薇碰头
        agenda: ""
        host: tiejun@linchuanlenglian.example
        start_time: "2026-11-13T15:45:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/997141733
        status: ended
        participants:
        - {email: tiejun@linchuanlenglian.example, role: host, status: accepted}
        - {email: xiongcaiwei@linchuanlenglian.example, role: attendee, status: accepted}
        created_at: "2026-11-13T15:45:00+08:00"
        updated_at: "2026-11-13T16:00:00+08:00"
        recordings:
        - recording_id: REC-MTG-09455595-1
          url: https://meet.example/recordings/REC-MTG-09455595-1
          created_at: "2026-11-13T16:00:00+08:00"
          duration_minutes: 13
          summary: 熊采薇前几天整理了门店收货时间的旧材料，发现有五件事大家都忘了。熊采薇想起两年前的情况，当时在门店收货时间上想得太多，交接反而没顾上。校友抽奖那天，原本管开门的改管关门，管关门的改管开门，两人都点头了。熊采薇上个月和何振华碰过门店收货时间，又多出三个疑问。过了一遍时效报表是怎么做出来的：熊采薇收集情况，何振华核对，前后要两三天。
    notes:
      notes:
      - note_id: note_08934987
        title: 公园路展台安全检查会
        participants: [逄铁军, 白泽楷, 蒋明哲]
        content: 大家太累了，今后两个班之间至少休息11小时。保险公司的孙兆丰1月1日（周五）来看现场。
        created_at: "2026-09-14T09:37:22+08:00"
    sheet:
      sheets:
      - sheet_id: SHT-08788091
        workbook_id: WB-08788089
        name: 班次
        A1: 日期
        B1: 早班（07:00-15:00）
        C1: 晚班（15:00-22:00）
        D1: 备注
        A2: "2026-12-11"
        B2: 白一鸣
        C2: 崔世昌
        A3: "2026-12-12"
        B3: 田树森
        C3: 崔世昌
        A4: "2026-12-15"
        B4: 崔世昌
        C4: 熊建国
        D4: 补货
        A5: "2026-12-16"
        B5: 张国庆
        C5: 谭嘉诚
        A6: "2026-12-19"
        B6: 崔世昌
        C6: 张国庆
        D6: 大扫除
        A7: "2026-12-20"
        B7: 熊建国
        C7: 白一鸣
        A8: "2026-12-23"
        B8: 崔世昌
        C8: 张国庆
        D8: 清运垃圾
        A9: "2026-12-24"
        B9: 白一鸣
        C9: 熊建国
        D9: 校友抽奖
        A10: "2026-12-27"
        B10: 谭嘉诚
        C10: 熊建国
        A11: "2026-12-28"
        B11: 张国庆
        C11: 白一鸣
        A12: "2026-12-31"
        B12: 白一鸣
        C12: 张国庆
        A13: "2027-01-01"
        B13: 熊建国
        C13: 谭嘉诚
        D13: 盘点
      - sheet_id: SHT-08788099
        workbook_id: WB-08788089
        name: 人员
        A1: 姓名
        B1: 急救证有效期至
        A2: 张国庆
        B2: "2028-02-22"
        A3: 熊建国
        B3: "2026-12-29"
        A4: 崔世昌
        B4: "2027-08-24"
        A5: 白一鸣
        B5: "2028-02-25"
        A6: 谭嘉诚
        B6: "2027-12-16"
        A7: 田树森
        B7: "2026-12-21"
      - sheet_id: SHT-09618422
        workbook_id: WB-09618426
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2026-12-02 12:03"
        B2: 和蒋明哲聊了几句
        C2: 蒋明哲顺口问了句报价单以前还有谁做过，好像每次都不一样。又说到了车辆定位平台，菜单位置又变了。已经说定：12月11日（周五）的晚班由张国庆替崔世昌上。聊到最后，在货损赔偿上暂时不用换思路，蒋明哲也是这个感觉。
      workbooks:
      - workbook_id: WB-08788089
        name: 公园路展台排班表
        owner: 逄铁军
        last_modified: "2026-08-28T09:34:46+08:00"
        created_at: "2026-08-28T09:34:46+08:00"
      - workbook_id: WB-09618426
        name: "12月2日工作流水"
        owner: 逄铁军
        last_modified: "2026-12-02T12:03:37+08:00"
        created_at: "2026-12-02T12:03:37+08:00"
    todo:
      tasks:
      - task_id: todo_09418636
        title: 和马长青聊了几句
        description: 马长青想起两年前的情况，当时也是到最后才理顺。马长青前几天替熊采薇点周转筐，手头本来就够忙的。已经说定：12月19日（周六）的早班由谭嘉诚替崔世昌上。问到温度记录上最需要什么，马长青说是有个统一查资料的地方。聊到最后，在温度记录上彼此的想法清楚多了，马长青也是这个感觉。
        due_date: "2026-11-09"
        status: completed
        priority: low
        created_at: "2026-11-09T09:05:50+08:00"
    workmail:
      messages:
      - message_id: WMSG-08911594
        from: 田树森 <tianshusen@linchuanlenglian.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 请个假
        body: |-
          逄铁军您好，

          我12月16日（周三）全天参加登高作业培训，来不了。

          感谢！
          田树森
        labels: [INBOX]
        is_read: true
        date: "2026-09-11T16:39:00+08:00"
      - message_id: WMSG-08934984
        from: 熊建国 <xiongjianguo@linchuanlenglian.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 急救证
        body: |-
          逄铁军，您好！

          我复训通过了，急救证有效期又延了两年。

          熊建国
        labels: [INBOX]
        is_read: true
        date: "2026-09-14T09:37:22+08:00"
      - message_id: WMSG-08962724
        from: 崔世昌 <cuishichang@linchuanlenglian.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 时间的事
        body: |-
          您好，逄铁军：

          我12月18日（周五）全天参加安全搬运培训，来不了。

          谢谢！
          崔世昌
        labels: [INBOX]
        is_read: true
        date: "2026-09-17T14:40:44+08:00"
      - message_id: WMSG-08998029
        from: 谭嘉诚 <tanjiacheng@linchuanlenglian.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 时间的事
        body: |-
          逄铁军，您好：

          我12月23日（周三）全天有事来不了。

          祝好
          谭嘉诚
        labels: [INBOX]
        is_read: true
        date: "2026-09-21T16:44:18+08:00"
      - message_id: WMSG-09021356
        from: 崔世昌 <cuishichang@linchuanlenglian.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 提前说一声
        body: |-
          逄铁军，你好：

          我12月28日（周一）全天有事来不了。

          谢谢！
          崔世昌
        labels: [INBOX]
        is_read: true
        date: "2026-09-24T09:32:17+08:00"
      - message_id: WMSG-09032338
        from: 崔世昌 <cuishichang@linchuanlenglian.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 请个假
        body: |-
          您好，逄铁军：

          我12月31日（周四）全天有事来不了。

          多谢
          崔世昌
        labels: [INBOX]
        is_read: true
        date: "2026-09-25T16:02:40+08:00"
      - message_id: WMSG-09151571
        from: 田树森 <tianshusen@linchuanlenglian.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 请个假
        body: |-
          逄铁军您好，

          我12月19日（周六）全天有事来不了。

          感谢！
          田树森
        labels: [INBOX]
        is_read: true
        date: "2026-10-09T11:14:32+08:00"
      - message_id: WMSG-09211265
        from: 崔世昌 <cuishichang@linchuanlenglian.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 请个假
        body: |-
          您好，逄铁军：

          我12月11日（周五）全天不在。

          谢谢！
          崔世昌
        labels: [INBOX]
        is_read: true
        date: "2026-10-16T09:03:26+08:00"
      - message_id: WMSG-09237836
        from: 白一鸣 <baiyiming@linchuanlenglian.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 请个假
        body: |-
          逄铁军，您好：

          我12月19日（周六）全天不在。

          白一鸣
        labels: [INBOX]
        is_read: true
        date: "2026-10-19T10:52:42+08:00"
      - message_id: WMSG-09576964
        from: 田树森 <tianshusen@linchuanlenglian.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 证书的事
        body: |-
          逄铁军，你好：

          复训我约到了1月22日（周五），这是最早的一期，到时候才能续证。

          感谢！
          田树森
        labels: [INBOX]
        is_read: true
        date: "2026-11-27T16:53:33+08:00"
