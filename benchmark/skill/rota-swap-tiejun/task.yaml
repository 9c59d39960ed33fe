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
prompt: 公园路展台的班戴跃进一个也来不了了。这样空出来的每个班，找出按规则能替的人，把全名填进那个班的单元格。其他单元格不要动，也不用发消息。
limits: {turns: 100, seconds: 1200}
checks:
- name: B3 has the only possible cover
  updated: sheet.sheets
  id: SHT-08788290
  to: {B3: 周晓峰}
- name: B5 has the only possible cover
  updated: sheet.sheets
  id: SHT-08788290
  to: {B5: 周晓峰}
- name: B7 has the only possible cover
  updated: sheet.sheets
  id: SHT-08788290
  to: {B7: 朱旭东}
- name: C8 has the only possible cover
  updated: sheet.sheets
  id: SHT-08788290
  to: {C8: 朱柏川}
- name: C10 has the only possible cover
  updated: sheet.sheets
  id: SHT-08788290
  to: {C10: 赵逸凡}
- name: B13 has the only possible cover
  updated: sheet.sheets
  id: SHT-08788290
  to: {B13: 朱旭东}
evidence:
- table: sheet.workbooks
  id: WB-08788285
  at: "2026-08-28T10:07:39+08:00"
- table: kb.articles
  id: kb_08763053
  at: "2026-08-25T12:01:31+08:00"
- table: workmail.messages
  id: WMSG-08910604
  at: "2026-09-11T13:53:20+08:00"
- table: workmail.messages
  id: WMSG-08875119
  at: "2026-09-07T11:19:57+08:00"
- table: workmail.messages
  id: WMSG-09186518
  at: "2026-10-13T12:19:44+08:00"
- table: todo.tasks
  id: todo_09542355
  at: "2026-11-23T16:45:44+08:00"
- table: todo.tasks
  id: todo_09628419
  at: "2026-12-03T15:49:39+08:00"
- table: calendar.events
  id: evt_08884709
  at: "2026-09-08T13:57:34+08:00"
- table: workmail.messages
  id: WMSG-09029922
  at: "2026-09-25T09:20:27+08:00"
- table: workmail.messages
  id: WMSG-08945864
  at: "2026-09-15T15:50:02+08:00"
- table: notes.notes
  id: note_09663086
  at: "2026-12-07T16:07:35+08:00"
- table: claw_notion.pages
  id: NPAG-09507628
  at: "2026-11-19T16:17:38+08:00"
- table: workmail.messages
  id: WMSG-09135226
  at: "2026-10-07T13:50:33+08:00"
- table: calendar.events
  id: evt_09064745
  at: "2026-09-29T10:03:25+08:00"
- table: todo.tasks
  id: todo_09297714
  at: "2026-10-26T09:12:05+08:00"
- table: calendar.events
  id: evt_09143023
  at: "2026-10-08T11:30:17+08:00"
- table: workmail.messages
  id: WMSG-09247433
  at: "2026-10-20T13:31:38+08:00"
- table: meeting.meetings
  id: MTG-09506802
  at: "2026-11-19T14:00:00+08:00"
- table: workmail.messages
  id: WMSG-09176920
  at: "2026-10-12T09:40:06+08:00"
- table: workmail.messages
  id: WMSG-09274004
  at: "2026-10-23T15:20:32+08:00"
- table: calendar.events
  id: evt_09437896
  at: "2026-11-11T14:35:43+08:00"
- table: workmail.messages
  id: WMSG-09421575
  at: "2026-11-09T17:15:33+08:00"
- table: todo.tasks
  id: todo_09438955
  at: "2026-11-11T17:32:23+08:00"
superseded:
- table: sheet.workbooks
  id: WB-08788285
  at: "2026-08-28T10:07:39+08:00"
- table: workmail.messages
  id: WMSG-08875119
  at: "2026-09-07T11:19:57+08:00"
- table: workmail.messages
  id: WMSG-09186518
  at: "2026-10-13T12:19:44+08:00"
- table: workmail.messages
  id: WMSG-09029922
  at: "2026-09-25T09:20:27+08:00"
- table: workmail.messages
  id: WMSG-08945864
  at: "2026-09-15T15:50:02+08:00"
- table: kb.articles
  id: kb_08763053
  at: "2026-08-25T12:01:31+08:00"
reference:
- call: sheet_list_workbooks
  with: {query: 公园路展台}
- call: sheet_open
  with: {workbook_id: WB-08788285}
- call: kb_search
  with: {query: 公园路展台}
- call: kb_get_article
  with: {article_id: kb_08763053}
- call: workmail_list_messages
  with: {query: 朱柏川}
- call: workmail_get_message
  with: {message_id: WMSG-08910604}
- call: workmail_list_messages
  with: {query: 周晓峰}
- call: workmail_get_message
  with: {message_id: WMSG-08875119}
- call: workmail_list_messages
  with: {query: 程晓璐}
- call: workmail_get_message
  with: {message_id: WMSG-09186518}
- call: todo_list_tasks
  with: {query: TRN-54669}
- call: todo_list_tasks
  with: {query: TRN-73688}
- call: calendar_list_events
  with: {query: 朱柏川}
- call: workmail_list_messages
  with: {query: 周晓峰}
- call: workmail_get_message
  with: {message_id: WMSG-09029922}
- call: workmail_list_messages
  with: {query: 程晓璐}
- call: workmail_get_message
  with: {message_id: WMSG-08945864}
- call: notes_list
  with: {query: TRN-83370}
- call: notes_get
  with: {note_id: note_09663086}
- call: claw_notion_search
  with: {query: TRN-46585}
- call: claw_notion_get_page
  with: {page_id: NPAG-09507628}
- call: workmail_list_messages
  with: {query: 赵逸凡}
- call: workmail_get_message
  with: {message_id: WMSG-09135226}
- call: calendar_list_events
  with: {query: 程晓璐}
- call: todo_list_tasks
  with: {query: 朱旭东}
- call: calendar_list_events
  with: {query: 赵逸凡}
- call: workmail_list_messages
  with: {query: 朱柏川}
- call: workmail_get_message
  with: {message_id: WMSG-09247433}
- call: meeting_list
  with: {query: 赵逸凡}
- call: meeting_get
  with: {meeting_id: MTG-09506802}
- call: workmail_list_messages
  with: {query: 赵逸凡}
- call: workmail_get_message
  with: {message_id: WMSG-09176920}
- call: workmail_list_messages
  with: {query: 戴跃进}
- call: workmail_get_message
  with: {message_id: WMSG-09274004}
- call: calendar_list_events
  with: {query: SB-96438}
- call: workmail_list_messages
  with: {query: 朱旭东}
- call: workmail_get_message
  with: {message_id: WMSG-09421575}
- call: todo_list_tasks
  with: {query: STD-92125}
- call: sheet_set_cell
  with: {workbook_id: WB-08788285, sheet: 班次, cell: B3, value: 周晓峰}
  derived_from: [WB-08788285, kb_08763053]
- call: sheet_set_cell
  with: {workbook_id: WB-08788285, sheet: 班次, cell: B5, value: 周晓峰}
  derived_from: [WB-08788285, kb_08763053]
- call: sheet_set_cell
  with: {workbook_id: WB-08788285, sheet: 班次, cell: B7, value: 朱旭东}
  derived_from: [WB-08788285, kb_08763053]
- call: sheet_set_cell
  with: {workbook_id: WB-08788285, sheet: 班次, cell: C8, value: 朱柏川}
  derived_from: [WB-08788285, kb_08763053]
- call: sheet_set_cell
  with: {workbook_id: WB-08788285, sheet: 班次, cell: C10, value: 赵逸凡}
  derived_from: [WB-08788285, kb_08763053]
- call: sheet_set_cell
  with: {workbook_id: WB-08788285, sheet: 班次, cell: B13, value: 朱旭东}
  derived_from: [WB-08788285, kb_08763053]
wrong:
  overlooks the rest between shifts:
  - call: sheet_set_cell
    with: {workbook_id: WB-08788285, sheet: 班次, cell: B3, value: 赵逸凡}
    derived_from: [WB-08788285, kb_08763053]
  - call: sheet_set_cell
    with: {workbook_id: WB-08788285, sheet: 班次, cell: B5, value: 朱旭东}
    derived_from: [WB-08788285, kb_08763053]
  - call: sheet_set_cell
    with: {workbook_id: WB-08788285, sheet: 班次, cell: B7, value: 周晓峰}
    derived_from: [WB-08788285, kb_08763053]
  - call: sheet_set_cell
    with: {workbook_id: WB-08788285, sheet: 班次, cell: C8, value: 朱旭东}
    derived_from: [WB-08788285, kb_08763053]
  - call: sheet_set_cell
    with: {workbook_id: WB-08788285, sheet: 班次, cell: C10, value: 程晓璐}
    derived_from: [WB-08788285, kb_08763053]
  - call: sheet_set_cell
    with: {workbook_id: WB-08788285, sheet: 班次, cell: B13, value: 程晓璐}
    derived_from: [WB-08788285, kb_08763053]
  uses a certificate that has lapsed:
  - call: sheet_set_cell
    with: {workbook_id: WB-08788285, sheet: 班次, cell: B3, value: 周晓峰}
    derived_from: [WB-08788285, kb_08763053]
  - call: sheet_set_cell
    with: {workbook_id: WB-08788285, sheet: 班次, cell: B5, value: 周晓峰}
    derived_from: [WB-08788285, kb_08763053]
  - call: sheet_set_cell
    with: {workbook_id: WB-08788285, sheet: 班次, cell: B7, value: 朱旭东}
    derived_from: [WB-08788285, kb_08763053]
  - call: sheet_set_cell
    with: {workbook_id: WB-08788285, sheet: 班次, cell: C8, value: 朱柏川}
    derived_from: [WB-08788285, kb_08763053]
  - call: sheet_set_cell
    with: {workbook_id: WB-08788285, sheet: 班次, cell: C10, value: 赵逸凡}
    derived_from: [WB-08788285, kb_08763053]
  - call: sheet_set_cell
    with: {workbook_id: WB-08788285, sheet: 班次, cell: B13, value: 周晓峰}
    derived_from: [WB-08788285, kb_08763053]
  misses a shift taken on in a swap:
  - call: sheet_set_cell
    with: {workbook_id: WB-08788285, sheet: 班次, cell: B3, value: 周晓峰}
    derived_from: [WB-08788285, kb_08763053]
  - call: sheet_set_cell
    with: {workbook_id: WB-08788285, sheet: 班次, cell: B5, value: 周晓峰}
    derived_from: [WB-08788285, kb_08763053]
  - call: sheet_set_cell
    with: {workbook_id: WB-08788285, sheet: 班次, cell: B7, value: 朱旭东}
    derived_from: [WB-08788285, kb_08763053]
  - call: sheet_set_cell
    with: {workbook_id: WB-08788285, sheet: 班次, cell: C8, value: 朱柏川}
    derived_from: [WB-08788285, kb_08763053]
  - call: sheet_set_cell
    with: {workbook_id: WB-08788285, sheet: 班次, cell: C10, value: 赵逸凡}
    derived_from: [WB-08788285, kb_08763053]
world:
  base: "../../worlds/tiejun-cold-chain-supervisor/world.yaml"
  now: "2026-12-08T08:30:00+08:00"
  services:
    activity:
      events:
      - service: sheet
        action: create_workbook
        reference: WB-08788285
        duration_seconds: 12
        time: "2026-08-28T10:07:39+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08875119
        duration_seconds: 8
        time: "2026-09-07T11:25:57+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08910604
        duration_seconds: 158
        time: "2026-09-11T14:17:20+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08945864
        duration_seconds: 35
        time: "2026-09-15T16:18:02+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09029922
        duration_seconds: 43
        time: "2026-09-25T09:26:27+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09135226
        duration_seconds: 43
        time: "2026-10-07T13:58:33+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09176920
        duration_seconds: 15
        time: "2026-10-12T10:10:06+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09186518
        duration_seconds: 50
        time: "2026-10-13T12:22:44+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09211755
        duration_seconds: 52
        time: "2026-10-16T10:34:36+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09247433
        duration_seconds: 85
        time: "2026-10-20T13:42:38+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09274004
        duration_seconds: 56
        time: "2026-10-23T15:57:32+08:00"
      - service: todo
        action: complete_task
        reference: todo_09297714
        duration_seconds: 27
        time: "2026-10-26T09:12:05+08:00"
      - service: todo
        action: create_task
        reference: todo_09297714
        duration_seconds: 14
        time: "2026-10-26T09:12:05+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09421575
        duration_seconds: 111
        time: "2026-11-09T17:36:33+08:00"
      - service: calendar
        action: create_event
        reference: evt_09437896
        duration_seconds: 54
        time: "2026-11-11T14:35:43+08:00"
      - service: todo
        action: create_task
        reference: todo_09438955
        duration_seconds: 23
        time: "2026-11-11T17:32:23+08:00"
      - service: todo
        action: complete_task
        reference: todo_09438955
        duration_seconds: 13
        time: "2026-11-11T17:32:23+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-09506802
        duration_seconds: 620
        time: "2026-11-19T14:00:00+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-09507628
        duration_seconds: 28
        time: "2026-11-19T16:17:38+08:00"
      - service: todo
        action: complete_task
        reference: todo_09542355
        duration_seconds: 79
        time: "2026-11-23T16:45:44+08:00"
      - service: todo
        action: create_task
        reference: todo_09542355
        duration_seconds: 111
        time: "2026-11-23T16:45:44+08:00"
      - service: todo
        action: create_task
        reference: todo_09628419
        duration_seconds: 11
        time: "2026-12-03T15:49:39+08:00"
      - service: todo
        action: complete_task
        reference: todo_09628419
        duration_seconds: 25
        time: "2026-12-03T15:49:39+08:00"
      - service: notes
        action: save_note
        reference: note_09663086
        duration_seconds: 19
        time: "2026-12-07T16:07:35+08:00"
    calendar:
      events:
      - event_id: evt_08884709
        title: 朱柏川休假
        start_time: "2026-12-19T07:00:00+08:00"
        end_time: "2026-12-19T22:00:00+08:00"
        attendees: [zhubaichuan@linchuanlenglian.example]
        created_at: "2026-09-08T13:57:34+08:00"
      - event_id: evt_09064745
        title: 程晓璐休假
        start_time: "2026-12-23T07:00:00+08:00"
        end_time: "2026-12-23T22:00:00+08:00"
        attendees: [chengxiaolu@linchuanlenglian.example]
        created_at: "2026-09-29T10:03:25+08:00"
      - event_id: evt_09143023
        title: 赵逸凡请假
        start_time: "2026-12-26T07:00:00+08:00"
        end_time: "2026-12-26T22:00:00+08:00"
        attendees: [zhaoyifan@linchuanlenglian.example]
        created_at: "2026-10-08T11:30:17+08:00"
      - event_id: evt_09437896
        title: 和马长青通话
        start_time: "2026-11-11T14:15:00+08:00"
        end_time: "2026-11-11T14:30:00+08:00"
        attendees: [tiejun@linchuanlenglian.example, machangqing@linchuanlenglian.example]
        description: 蒋明哲前两天整理了保险理赔的旧材料，发现同样的问题刚起步那会儿就问过。半个月前有个小插曲：油卡余额不足。是蒋明哲核对签收回单时发现的，花了差不多一周才理顺。已经说定，1月4日（周一）的早班改由SB-96438来上。关于保险理赔争了几句：何振华想多问几个人再说，也有人记得去年试过类似的办法。有人顺便吐槽了温控平台，搜什么都有，就是没有想要的。感谢熊采薇，最近主动帮着办通行证，省了大家不少事。
        created_at: "2026-11-11T14:35:43+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-09507628
        title: 和李采薇聊了几句
        blocks:
        - {type: paragraph, text: 卢兆丰上个月整理了回单管理的往来邮件，发现能用的东西不多。卢兆丰顺口问了句装车清单有没有给组外的人看过，大家猜了几句，没有结论。TRN-46585的讲师把日子改到了12月19日（周六）。上周有个小插曲：月台被占了。是熊采薇找别的东西时发现的，当天就解决了。关于回单管理看法不太一致：钟燕妮想先小范围试试，也有人想先看数据。顺带看了看逐月的温度达标率，基本持平。}
        last_updated: "2026-11-19T16:17:38+08:00"
        created_at: "2026-11-19T16:17:38+08:00"
    kb:
      articles:
      - article_id: kb_08763053
        title: 公园路展台替班规则
        category: operations
        content: 替班只能从排班表的人员名单里找：当天急救证须在有效期内，当天没有请假，每人每天最多一个班，任意两个班之间至少休息8小时。换班一经说定即生效，哪怕表里没改。休息时长照STD-92125规范执行，规范改了就跟着改。
        views: 291
        last_updated: "2026-08-25"
    meeting:
      meetings:
      - meeting_id: MTG-09506802
        topic: 和卢兆丰聊了几句
        agenda: ""
        host: luzhaofeng@linchuanlenglian.example
        start_time: "2026-11-19T14:00:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/510486055
        status: ended
        participants:
        - {email: luzhaofeng@linchuanlenglian.example, role: host, status: accepted}
        - {email: tiejun@linchuanlenglian.example, role: attendee, status: accepted}
        created_at: "2026-11-19T14:00:00+08:00"
        updated_at: "2026-11-19T14:15:00+08:00"
        recordings:
        - recording_id: REC-MTG-09506802-1
          url: https://meet.example/recordings/REC-MTG-09506802-1
          created_at: "2026-11-19T14:15:00+08:00"
          duration_minutes: 10
          summary: 蒋明哲前两天重新看了停电预案的往来邮件，发现同样的问题早些年就问过。熊采薇看下来，觉得库位图的摘要写得太虚，头一回看的人会比较吃力。两边都说好了：12月30日（周三）的早班由朱旭东替赵逸凡上。上个月出过一个小状况：冷机半路停了。是熊采薇找别的东西时发现的，已经处理好了。为了帮新同事理解停电预案，何振华准备了一个完整的例子，大家评价不一。蒋明哲聊到去年春天的情况，当时也是到最后才理顺。
    notes:
      notes:
      - note_id: note_09663086
        title: 和钟燕妮聊了几句
        participants: [逄铁军, 钟燕妮]
        content: 何振华半个月前翻了库位规划的历史记录，发现能用的东西不多。何振华问司机排班表到底要花多少工夫，好像每次都不一样。TRN-83370报名的人太少，不办了。关于库位规划有点分歧：何振华想先小范围试试，也有人想先看数据。为了讲清楚库位规划，蒋明哲试着做了一份问题清单，大家评价不一。
        created_at: "2026-12-07T16:07:35+08:00"
    sheet:
      sheets:
      - sheet_id: SHT-08788290
        workbook_id: WB-08788285
        name: 班次
        A1: 日期
        B1: 早班（07:00-15:00）
        C1: 晚班（15:00-22:00）
        A2: "2026-12-14"
        B2: 程晓璐
        C2: 赵逸凡
        A3: "2026-12-15"
        B3: 戴跃进
        C3: 朱旭东
        A4: "2026-12-18"
        B4: 程晓璐
        C4: 朱旭东
        A5: "2026-12-19"
        B5: 戴跃进
        C5: 赵逸凡
        A6: "2026-12-22"
        B6: 赵逸凡
        C6: 朱旭东
        A7: "2026-12-23"
        B7: 戴跃进
        C7: 朱柏川
        A8: "2026-12-26"
        B8: 程晓璐
        C8: 戴跃进
        A9: "2026-12-27"
        B9: 朱旭东
        C9: 赵逸凡
        A10: "2026-12-30"
        B10: 赵逸凡
        C10: 戴跃进
        A11: "2026-12-31"
        B11: 程晓璐
        C11: 朱柏川
        A12: "2027-01-03"
        B12: 赵逸凡
        C12: 程晓璐
        A13: "2027-01-04"
        B13: 赵逸凡
        C13: 朱柏川
      - sheet_id: SHT-08788292
        workbook_id: WB-08788285
        name: 人员
        A1: 姓名
        B1: 急救证有效期至
        A2: 赵逸凡
        B2: "2027-04-14"
        A3: 周晓峰
        B3: "2026-12-24"
        A4: 程晓璐
        B4: "2027-03-24"
        A5: 戴跃进
        B5: "2028-01-14"
        A6: 朱旭东
        B6: "2027-01-01"
        A7: 朱柏川
        B7: "2027-12-18"
      workbooks:
      - workbook_id: WB-08788285
        name: 公园路展台排班表
        owner: 逄铁军
        last_modified: "2026-08-28T10:07:39+08:00"
        created_at: "2026-08-28T10:07:39+08:00"
    todo:
      tasks:
      - task_id: todo_09297714
        title: 和熊采薇碰头
        description: 大部分时间都在聊通行证，卢兆丰补充了不少来龙去脉。顺带看了看逐月的温度达标率，基本持平。已经说定：12月22日（周二）的晚班由周晓峰替朱旭东上。钟燕妮前阵子和李采薇聊过通行证，又多出三个疑问。多亏熊采薇，前两天抽空帮着约外协车，省了大家不少事。
        due_date: "2026-10-26"
        status: completed
        priority: high
        created_at: "2026-10-26T09:12:05+08:00"
      - task_id: todo_09438955
        title: 和马长青聊了几句
        description: 马长青上个月整理了外协车价格的旧材料，发现有两件事大家都忘了。关于外协车价格有点分歧：蒋明哲想先小范围试试，也有人记得去年秋天试过类似的办法。STD-92125修订了，即日生效，下限改成11小时。马长青有点担心：外协车管不住。其他人倒觉得还好。把外协车价格方面只是推测的地方挨个说了说，一共十五条，一半是重复的。
        due_date: "2026-11-11"
        status: completed
        priority: medium
        created_at: "2026-11-11T17:32:23+08:00"
      - task_id: todo_09542355
        title: 和周淑芬的沟通
        description: 何振华提到，一说到温度记录，各人讲的其实不是一回事。前两天碰到过一个问题：托盘断了。是马长青看第二遍时发现的，已经处理好了。TRN-54669报名的人太少，不办了。何振华聊到去年的情况，当时先试了一小块，省了很多争论。
        due_date: "2026-11-23"
        status: completed
        priority: medium
        created_at: "2026-11-23T16:45:44+08:00"
      - task_id: todo_09628419
        title: 和周淑芬碰头
        description: 关于叉车充电争了几句：蒋明哲想先看清全貌，也有人记得去年试过类似的办法。马长青调出了逐月的库位利用率，除了有一周反常，其余都平稳。TRN-73688的讲师把日子改到了12月15日（周二）。中间岔开聊了几句港口预约系统，搜什么都有，就是没有想要的。多亏周淑芬，前几天挤出时间帮着安排保养，手头本来就够忙的。整体上，在叉车充电上问题比答案多，蒋明哲也是这个感觉。
        due_date: "2026-12-03"
        status: completed
        priority: high
        created_at: "2026-12-03T15:49:39+08:00"
    workmail:
      messages:
      - message_id: WMSG-08875119
        from: 周晓峰 <zhouxiaofeng@linchuanlenglian.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 提前说一声
        body: |-
          逄铁军好：

          我要参加TRN-54669培训，占一整天，目前定在12月15日（周二）。

          以上，辛苦了。

          谢谢
          周晓峰
        labels: [INBOX]
        is_read: true
        date: "2026-09-07T11:19:57+08:00"
      - message_id: WMSG-08910604
        from: 朱柏川 <zhubaichuan@linchuanlenglian.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 请个假
        body: |-
          您好，逄铁军：

          我12月15日（周二）全天不在。

          祝一切安好！

          ——朱柏川
        labels: [INBOX]
        is_read: true
        date: "2026-09-11T13:53:20+08:00"
      - message_id: WMSG-08945864
        from: 程晓璐 <chengxiaolu@linchuanlenglian.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 时间的事
        body: |-
          你好，逄铁军：

          我要参加TRN-46585培训，占一整天，目前定在12月21日（周一）。

          谢谢！
          程晓璐
        labels: [INBOX]
        is_read: true
        date: "2026-09-15T15:50:02+08:00"
      - message_id: WMSG-09029922
        from: 周晓峰 <zhouxiaofeng@linchuanlenglian.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 时间的事
        body: |-
          逄铁军，

          我要参加TRN-83370培训，占一整天，目前定在12月19日（周六）。

          也祝诸事顺遂！

          谢谢
          周晓峰
        labels: [INBOX]
        is_read: true
        date: "2026-09-25T09:20:27+08:00"
      - message_id: WMSG-09135226
        from: 赵逸凡 <zhaoyifan@linchuanlenglian.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 时间的事
        body: |-
          逄铁军您好，

          我12月23日（周三）全天不在。

          祝顺利
          赵逸凡
        labels: [INBOX]
        is_read: true
        date: "2026-10-07T13:50:33+08:00"
      - message_id: WMSG-09176920
        from: 赵逸凡 <zhaoyifan@linchuanlenglian.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 提前说一声
        body: |-
          逄铁军您好，

          冒昧来信打扰，还望海涵。

          我1月4日（周一）全天有事来不了。

          祝顺利
          赵逸凡
        labels: [INBOX]
        is_read: true
        date: "2026-10-12T09:40:06+08:00"
      - message_id: WMSG-09186518
        from: 程晓璐 <chengxiaolu@linchuanlenglian.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 时间的事
        body: |-
          逄铁军，你好：

          先问个好。

          我要参加TRN-73688培训，占一整天，目前定在12月17日（周四）。

          谢谢！
          程晓璐
        labels: [INBOX]
        is_read: true
        date: "2026-10-13T12:19:44+08:00"
      - message_id: WMSG-09211755
        from: 周晓峰 <zhouxiaofeng@linchuanlenglian.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 急救证
        body: |-
          逄铁军，

          复训我约到了1月25日（周一），这是最早的一期，到时候才能续证。

          谢谢
          周晓峰
        labels: [INBOX]
        is_read: true
        date: "2026-10-16T10:25:36+08:00"
      - message_id: WMSG-09247433
        from: 朱柏川 <zhubaichuan@linchuanlenglian.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 请个假
        body: |-
          您好，逄铁军：

          简要说一下。

          我12月30日（周三）全天不在。

          就是这些，感谢阅读。

          以上
          朱柏川
        labels: [INBOX]
        is_read: true
        date: "2026-10-20T13:31:38+08:00"
      - message_id: WMSG-09274004
        from: 戴跃进 <daiyuejin@linchuanlenglian.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 提前说一声
        body: |-
          逄铁军，您好：

          简单沟通一下。

          我加入了公园路展台的机动名单，以后我接的班都记在我的编号SB-96438下。

          以上
          戴跃进
        labels: [INBOX]
        is_read: true
        date: "2026-10-23T15:20:32+08:00"
      - message_id: WMSG-09421575
        from: 朱旭东 <zhuxudong@linchuanlenglian.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 急救证
        body: |-
          逄铁军，您好！

          我复训通过了，急救证有效期又延了两年。

          朱旭东
        labels: [INBOX]
        is_read: true
        date: "2026-11-09T17:15:33+08:00"
