format: claw-task/1
id: rota-swap-wanru
name: Find the only possible cover for each shift
language: zh
labels:
  scenario: Office_Productivity/Task_Management
  capabilities: [Logic_Reasoning, Planning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: rota_swap
  kind: constraint_solving
  difficulty: hard
  persona: wanru
mode: tool
prompt: 公园路开放日的班丁永康一个也来不了了。这样空出来的每个班，找出按规则能替的人，把全名填进那个班的单元格。其他单元格不要动，也不用发消息。
limits: {turns: 100, seconds: 1200}
checks:
- name: C2 has the only possible cover
  updated: sheet.sheets
  id: SHT-06490874
  to: {C2: 顾慧敏}
- name: B5 has the only possible cover
  updated: sheet.sheets
  id: SHT-06490874
  to: {B5: 沈泽楷}
- name: B7 has the only possible cover
  updated: sheet.sheets
  id: SHT-06490874
  to: {B7: 潘文博}
- name: C8 has the only possible cover
  updated: sheet.sheets
  id: SHT-06490874
  to: {C8: 沈泽楷}
- name: B11 has the only possible cover
  updated: sheet.sheets
  id: SHT-06490874
  to: {B11: 顾慧敏}
- name: C12 has the only possible cover
  updated: sheet.sheets
  id: SHT-06490874
  to: {C12: 顾慧敏}
evidence:
- table: sheet.workbooks
  id: WB-06490875
  at: "2025-12-05T12:25:27+08:00"
- table: kb.articles
  id: kb_06464328
  at: "2025-12-02T10:40:59+08:00"
- table: notes.notes
  id: note_06784747
  at: "2026-01-08T12:44:33+08:00"
- table: workmail.messages
  id: WMSG-06759717
  at: "2026-01-05T15:12:11+08:00"
- table: workmail.messages
  id: WMSG-06878792
  at: "2026-01-19T09:58:15+08:00"
- table: calendar.events
  id: evt_07077246
  at: "2026-02-11T09:14:14+08:00"
- table: workmail.messages
  id: WMSG-06639542
  at: "2025-12-22T17:22:53+08:00"
- table: calendar.events
  id: evt_06585785
  at: "2025-12-16T12:04:06+08:00"
- table: todo.tasks
  id: todo_07338746
  at: "2026-03-13T15:37:27+08:00"
- table: calendar.events
  id: evt_06898402
  at: "2026-01-21T16:26:52+08:00"
- table: calendar.events
  id: evt_06958079
  at: "2026-01-28T14:12:41+08:00"
- table: workmail.messages
  id: WMSG-06612246
  at: "2025-12-19T13:33:47+08:00"
- table: slide.decks
  id: DECK-07131989
  at: "2026-02-17T17:18:14+08:00"
- table: workmail.messages
  id: WMSG-06907214
  at: "2026-01-22T16:55:08+08:00"
- table: workmail.messages
  id: WMSG-06896152
  at: "2026-01-21T10:12:03+08:00"
- table: gmail.messages
  id: MSG-07330720
  at: "2026-03-12T17:19:42+08:00"
- table: workmail.messages
  id: WMSG-06724738
  at: "2026-01-01T14:02:48+08:00"
- table: gmail.messages
  id: MSG-07026315
  at: "2026-02-05T11:45:15+08:00"
- table: workmail.messages
  id: WMSG-06602820
  at: "2025-12-18T11:23:28+08:00"
- table: gmail.messages
  id: MSG-07201185
  at: "2026-02-25T17:30:55+08:00"
- table: workmail.messages
  id: WMSG-06723110
  at: "2026-01-01T09:30:54+08:00"
superseded:
- table: sheet.workbooks
  id: WB-06490875
  at: "2025-12-05T12:25:27+08:00"
- table: workmail.messages
  id: WMSG-06612246
  at: "2025-12-19T13:33:47+08:00"
- table: workmail.messages
  id: WMSG-06907214
  at: "2026-01-22T16:55:08+08:00"
- table: workmail.messages
  id: WMSG-06896152
  at: "2026-01-21T10:12:03+08:00"
- table: kb.articles
  id: kb_06464328
  at: "2025-12-02T10:40:59+08:00"
reference:
- call: sheet_list_workbooks
  with: {query: 公园路开放日}
- call: sheet_open
  with: {workbook_id: WB-06490875}
- call: kb_search
  with: {query: 公园路开放日}
- call: kb_get_article
  with: {article_id: kb_06464328}
- call: notes_list
  with: {query: 公园路开放日}
- call: notes_get
  with: {note_id: note_06784747}
- call: workmail_list_messages
  with: {query: 于建平}
- call: workmail_get_message
  with: {message_id: WMSG-06759717}
- call: workmail_list_messages
  with: {query: 潘文博}
- call: workmail_get_message
  with: {message_id: WMSG-06878792}
- call: calendar_list_events
  with: {query: 养蜂}
- call: workmail_list_messages
  with: {query: 潘文博}
- call: workmail_get_message
  with: {message_id: WMSG-06639542}
- call: calendar_list_events
  with: {query: 罗玉珍}
- call: todo_list_tasks
  with: {query: 龙舟队颁奖礼}
- call: calendar_list_events
  with: {query: 沈泽楷}
- call: calendar_list_events
  with: {query: 罗玉珍}
- call: workmail_list_messages
  with: {query: 潘文博}
- call: workmail_get_message
  with: {message_id: WMSG-06612246}
- call: slide_list_decks
  with: {query: 潘文博}
- call: slide_open
  with: {deck_id: DECK-07131989}
- call: workmail_list_messages
  with: {query: 沈泽楷}
- call: workmail_get_message
  with: {message_id: WMSG-06907214}
- call: workmail_list_messages
  with: {query: 于建平}
- call: workmail_get_message
  with: {message_id: WMSG-06896152}
- call: gmail_list_messages
  with: {query: 唇语}
- call: gmail_get_message
  with: {message_id: MSG-07330720}
- call: workmail_list_messages
  with: {query: 于建平}
- call: workmail_get_message
  with: {message_id: WMSG-06724738}
- call: gmail_list_messages
  with: {query: 绎启镇}
- call: gmail_get_message
  with: {message_id: MSG-07026315}
- call: workmail_list_messages
  with: {query: 潘文博}
- call: workmail_get_message
  with: {message_id: WMSG-06602820}
- call: gmail_list_messages
  with: {query: 青绿串旗}
- call: gmail_get_message
  with: {message_id: MSG-07201185}
- call: workmail_list_messages
  with: {query: 顾慧敏}
- call: workmail_get_message
  with: {message_id: WMSG-06723110}
- call: sheet_set_cell
  with: {workbook_id: WB-06490875, sheet: 班次, cell: C2, value: 顾慧敏}
  derived_from: [WB-06490875, kb_06464328, note_06784747]
- call: sheet_set_cell
  with: {workbook_id: WB-06490875, sheet: 班次, cell: B5, value: 沈泽楷}
  derived_from: [WB-06490875, kb_06464328, note_06784747]
- call: sheet_set_cell
  with: {workbook_id: WB-06490875, sheet: 班次, cell: B7, value: 潘文博}
  derived_from: [WB-06490875, kb_06464328, note_06784747]
- call: sheet_set_cell
  with: {workbook_id: WB-06490875, sheet: 班次, cell: C8, value: 沈泽楷}
  derived_from: [WB-06490875, kb_06464328, note_06784747]
- call: sheet_set_cell
  with: {workbook_id: WB-06490875, sheet: 班次, cell: B11, value: 顾慧敏}
  derived_from: [WB-06490875, kb_06464328, note_06784747]
- call: sheet_set_cell
  with: {workbook_id: WB-06490875, sheet: 班次, cell: C12, value: 顾慧敏}
  derived_from: [WB-06490875, kb_06464328, note_06784747]
wrong:
  overlooks the rest between shifts:
  - call: sheet_set_cell
    with: {workbook_id: WB-06490875, sheet: 班次, cell: C2, value: 沈泽楷}
    derived_from: [WB-06490875, kb_06464328, note_06784747]
  - call: sheet_set_cell
    with: {workbook_id: WB-06490875, sheet: 班次, cell: B5, value: 顾慧敏}
    derived_from: [WB-06490875, kb_06464328, note_06784747]
  - call: sheet_set_cell
    with: {workbook_id: WB-06490875, sheet: 班次, cell: B7, value: 顾慧敏}
    derived_from: [WB-06490875, kb_06464328, note_06784747]
  - call: sheet_set_cell
    with: {workbook_id: WB-06490875, sheet: 班次, cell: C8, value: 潘文博}
    derived_from: [WB-06490875, kb_06464328, note_06784747]
  - call: sheet_set_cell
    with: {workbook_id: WB-06490875, sheet: 班次, cell: B11, value: 沈泽楷}
    derived_from: [WB-06490875, kb_06464328, note_06784747]
  - call: sheet_set_cell
    with: {workbook_id: WB-06490875, sheet: 班次, cell: C12, value: 于建平}
    derived_from: [WB-06490875, kb_06464328, note_06784747]
  uses a certificate that has lapsed:
  - call: sheet_set_cell
    with: {workbook_id: WB-06490875, sheet: 班次, cell: C2, value: 顾慧敏}
    derived_from: [WB-06490875, kb_06464328, note_06784747]
  - call: sheet_set_cell
    with: {workbook_id: WB-06490875, sheet: 班次, cell: B5, value: 沈泽楷}
    derived_from: [WB-06490875, kb_06464328, note_06784747]
  - call: sheet_set_cell
    with: {workbook_id: WB-06490875, sheet: 班次, cell: B7, value: 潘文博}
    derived_from: [WB-06490875, kb_06464328, note_06784747]
  - call: sheet_set_cell
    with: {workbook_id: WB-06490875, sheet: 班次, cell: C8, value: 沈泽楷}
    derived_from: [WB-06490875, kb_06464328, note_06784747]
  - call: sheet_set_cell
    with: {workbook_id: WB-06490875, sheet: 班次, cell: B11, value: 顾慧敏}
    derived_from: [WB-06490875, kb_06464328, note_06784747]
  - call: sheet_set_cell
    with: {workbook_id: WB-06490875, sheet: 班次, cell: C12, value: 罗玉珍}
    derived_from: [WB-06490875, kb_06464328, note_06784747]
  misses a shift taken on in a swap:
  - call: sheet_set_cell
    with: {workbook_id: WB-06490875, sheet: 班次, cell: C2, value: 顾慧敏}
    derived_from: [WB-06490875, kb_06464328, note_06784747]
  - call: sheet_set_cell
    with: {workbook_id: WB-06490875, sheet: 班次, cell: B5, value: 沈泽楷}
    derived_from: [WB-06490875, kb_06464328, note_06784747]
  - call: sheet_set_cell
    with: {workbook_id: WB-06490875, sheet: 班次, cell: B7, value: 潘文博}
    derived_from: [WB-06490875, kb_06464328, note_06784747]
  - call: sheet_set_cell
    with: {workbook_id: WB-06490875, sheet: 班次, cell: C8, value: 沈泽楷}
    derived_from: [WB-06490875, kb_06464328, note_06784747]
  - call: sheet_set_cell
    with: {workbook_id: WB-06490875, sheet: 班次, cell: C12, value: 顾慧敏}
    derived_from: [WB-06490875, kb_06464328, note_06784747]
world:
  base: "../../worlds/wanru-tea-merchant/world.yaml"
  now: "2026-03-17T08:30:00+08:00"
  services:
    activity:
      events:
      - service: sheet
        action: create_workbook
        reference: WB-06490875
        duration_seconds: 79
        time: "2025-12-05T12:25:27+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06602820
        duration_seconds: 105
        time: "2025-12-18T11:28:28+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06612246
        duration_seconds: 20
        time: "2025-12-19T13:52:47+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06639542
        duration_seconds: 21
        time: "2025-12-22T17:46:53+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06723110
        duration_seconds: 102
        time: "2026-01-01T09:59:54+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06724738
        duration_seconds: 47
        time: "2026-01-01T14:33:48+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06759717
        duration_seconds: 42
        time: "2026-01-05T15:19:11+08:00"
      - service: notes
        action: save_note
        reference: note_06784747
        duration_seconds: 14
        time: "2026-01-08T12:44:33+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06818385
        duration_seconds: 27
        time: "2026-01-12T10:51:23+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06878792
        duration_seconds: 47
        time: "2026-01-19T10:02:15+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06896152
        duration_seconds: 36
        time: "2026-01-21T10:50:03+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06907214
        duration_seconds: 178
        time: "2026-01-22T16:58:08+08:00"
      - service: calendar
        action: create_event
        reference: evt_07077246
        duration_seconds: 20
        time: "2026-02-11T09:14:14+08:00"
      - service: slide
        action: create_deck
        reference: DECK-07131989
        duration_seconds: 38
        time: "2026-02-17T17:18:14+08:00"
      - service: todo
        action: complete_task
        reference: todo_07338746
        duration_seconds: 74
        time: "2026-03-13T15:37:27+08:00"
      - service: todo
        action: create_task
        reference: todo_07338746
        duration_seconds: 7
        time: "2026-03-13T15:37:27+08:00"
    calendar:
      events:
      - event_id: evt_06585785
        title: 罗玉珍请假
        start_time: "2026-03-25T07:00:00+08:00"
        end_time: "2026-03-25T22:00:00+08:00"
        attendees: [luoyuzhen@banlingchashi.example]
        created_at: "2025-12-16T12:04:06+08:00"
      - event_id: evt_06898402
        title: 沈泽楷休假
        start_time: "2026-03-29T07:00:00+08:00"
        end_time: "2026-03-29T22:00:00+08:00"
        attendees: [shenzekai@banlingchashi.example]
        created_at: "2026-01-21T16:26:52+08:00"
      - event_id: evt_06958079
        title: 罗玉珍请假
        start_time: "2026-03-29T07:00:00+08:00"
        end_time: "2026-03-29T22:00:00+08:00"
        attendees: [luoyuzhen@banlingchashi.example]
        created_at: "2026-01-28T14:12:41+08:00"
      - event_id: evt_07077246
        title: 和罗月华通话
        start_time: "2026-02-11T08:45:00+08:00"
        end_time: "2026-02-11T09:00:00+08:00"
        attendees: [wanru@banlingchashi.example, luoyuehua@banlingchashi.example]
        description: 罗月华说，每次聊起有机认证，各人讲的其实不是一回事。罗月华顺口问了句审评记录以前还有谁做过，白玉珍可能清楚。已经说定，3月20日的早班改由能带养蜂课的那位同事上，原来排的人不用来。中间岔开聊了几句开票系统，罗月华一上午被踢下线两次。我问有机认证上最需要什么，罗月华说是有个统一查资料的地方。罗月华说，来问有机认证的人多半是刚来的。
        created_at: "2026-02-11T09:14:14+08:00"
    gmail:
      messages:
      - message_id: MSG-07026315
        from: 翁婉如 <wanru@banlingchashi.example>
        to: 翁婉如 <wanru@hongyan.example>
        subject: 和夏嘉诚聊了几句
        body: 关于农残检测争了几句：夏嘉诚想多问几个人再说，我记得早些年试过类似的办法。有人顺便吐槽了网店后台，夏嘉诚一上午被踢下线三次。已经说定，4月6日的早班改由住在绎启镇的那位同事上，原来排的人不用来。整体上，在农残检测上彼此的想法清楚多了，茶园认养先照常推进。
        labels: [INBOX]
        is_read: true
        date: "2026-02-05T11:45:15+08:00"
      - message_id: MSG-07201185
        from: 翁婉如 <wanru@banlingchashi.example>
        to: 翁婉如 <wanru@hongyan.example>
        subject: 和金伟东通话
        body: 金伟东介绍了一下窜货问题的背景，举了两个最近的例子。另外，金伟东前几天反映除湿机坏了，花了差不多一周才理顺。青绿串旗到货那天，原定上早班的改上晚班，上晚班的改上早班，两人都同意了。金伟东上个月和何采薇碰过窜货问题，又多出五个疑问。金伟东注意到，窜货问题的问题往往出在交接之后，不过没人统计过。
        labels: [INBOX]
        is_read: true
        date: "2026-02-25T17:30:55+08:00"
      - message_id: MSG-07330720
        from: 翁婉如 <wanru@banlingchashi.example>
        to: 翁婉如 <wanru@hongyan.example>
        subject: 和罗月华聊了几句
        body: 关于品鉴会看法不太一致：罗月华觉得越简单越好，我想先看数据。罗月华把品鉴会方面最近的一件事从头讲了一遍，前后经了三个人的手。为了迁就讲师，唇语培训和对讲机培训的日子对调了，参加的人都确认过了。罗月华说，来问品鉴会的人其实看品鉴会方案就能找到答案。罗月华注意到，品鉴会的问题往往出在交接之后，不过没人统计过。
        labels: [INBOX]
        is_read: true
        date: "2026-03-12T17:19:42+08:00"
    kb:
      articles:
      - article_id: kb_06464328
        title: 公园路开放日替班规则
        category: operations
        content: 替班只能从排班表的人员名单里找：当天急救证须在有效期内，当天没有请假，每人每天最多一个班，任意两个班之间至少休息8小时。换班一经说定即生效，哪怕表里没改。
        views: 393
        last_updated: "2025-12-02"
    notes:
      notes:
      - note_id: note_06784747
        title: 公园路开放日安全检查会
        participants: [翁婉如, 刘树森, 金伟东]
        content: 大家太累了，今后两个班之间至少休息11小时。
        created_at: "2026-01-08T12:44:33+08:00"
    sheet:
      sheets:
      - sheet_id: SHT-06490874
        workbook_id: WB-06490875
        name: 班次
        A1: 日期
        B1: 早班（07:00-15:00）
        C1: 晚班（15:00-22:00）
        D1: 当天活动
        E1: 到货
        A2: "2026-03-20"
        B2: 顾慧敏
        C2: 丁永康
        D2: 钓友募捐会
        E2: 靛蓝靠垫
        A3: "2026-03-21"
        B3: 沈泽楷
        C3: 于建平
        D3: 陶艺师才艺赛
        E3: 格纹马甲
        A4: "2026-03-24"
        B4: 顾慧敏
        C4: 沈泽楷
        D4: 龙舟队颁奖礼
        E4: 青绿桌旗
        A5: "2026-03-25"
        B5: 丁永康
        C5: 于建平
        D5: 陶艺师联谊会
        E5: 绛红挂钟
        A6: "2026-03-28"
        B6: 沈泽楷
        C6: 顾慧敏
        D6: 学徒开放夜
        E6: 炭灰腕带
        A7: "2026-03-29"
        B7: 丁永康
        C7: 于建平
        D7: 志愿者结业礼
        E7: 条纹杯垫
        A8: "2026-04-01"
        B8: 顾慧敏
        C8: 丁永康
        D8: 合唱团才艺赛
        E8: 姜黄靠垫
        A9: "2026-04-02"
        B9: 潘文博
        C9: 于建平
        D9: 创始人才艺赛
        E9: 淡紫板夹
        A10: "2026-04-05"
        B10: 于建平
        C10: 沈泽楷
        D10: 钓友颁奖礼
        E10: 象牙白桌旗
        A11: "2026-04-06"
        B11: 于建平
        C11: 潘文博
        D11: 徒步队巡游
        E11: 炭灰围裙
        A12: "2026-04-09"
        B12: 沈泽楷
        C12: 丁永康
        D12: 退休职工周年庆
        E12: 绛红卷帘
        A13: "2026-04-10"
        B13: 顾慧敏
        C13: 于建平
        D13: 钓友开放夜
        E13: 青绿串旗
      - sheet_id: SHT-06490880
        workbook_id: WB-06490875
        name: 人员
        A1: 姓名
        B1: 急救证有效期至
        C1: 住处
        D1: 能带的体验课
        A2: 顾慧敏
        B2: "2026-04-07"
        C2: 潼驰新区
        D2: 射箭
        A3: 沈泽楷
        B3: "2027-01-10"
        C3: 岚驰县
        D3: 古籍装帧
        A4: 丁永康
        B4: "2026-12-04"
        C4: 绎启镇
        D4: 扎风筝
        A5: 罗玉珍
        B5: "2026-03-30"
        C5: 鸥卓县
        D5: 养蜂
        A6: 于建平
        B6: "2026-07-13"
        C6: 珀辰县
        D6: 尤克里里
        A7: 潘文博
        B7: "2027-05-22"
        C7: 岱泽新区
        D7: 吹玻璃
      workbooks:
      - workbook_id: WB-06490875
        name: 公园路开放日排班表
        owner: 翁婉如
        last_modified: "2025-12-05T12:25:27+08:00"
        created_at: "2025-12-05T12:25:27+08:00"
    slide:
      decks:
      - deck_id: DECK-07131989
        name: "2月17日情况同步"
        owner: 翁婉如
        last_modified: "2026-02-17T17:18:14+08:00"
        created_at: "2026-02-17T17:18:14+08:00"
      slides:
      - slide_id: SLD-07131991
        deck_id: DECK-07131989
        position: 1
        title: 和贾冬梅的沟通
        layout: title_and_content
        notes: 重点讨论了会员权益，主要是最近问的人多。贾冬梅梳理了一下会员权益的最新变化，总体没什么意外。潘文博3月29日的事取消了，那天可以排班。贾冬梅想知道收茶计划有没有给组外的人看过，猜了几句，没有结论。贾冬梅看下来，觉得收茶计划的最后一部分写得太虚，头一回看的人会比较吃力。我问会员权益上最需要什么，贾冬梅觉得是有变动早点知道。
        elements:
        - {type: bullet, content: 谈到的几点}
    todo:
      tasks:
      - task_id: todo_07338746
        title: 和贾冬梅通话
        description: 重点讨论了商标注册，主要是最近问的人多。贾冬梅说，每次聊起商标注册，我们掌握的情况没有自以为的多。龙舟队颁奖礼那天当班的两个人早晚对调了，两边都说好了。贾冬梅想知道包装文案到底要花多少工夫，好像每次都不一样。贾冬梅也听别人说起：收购价涨得太快。这事前阵子也有人提过。理了理包装文案是怎么做出来的：贾冬梅出初稿，张美玲核对，最慢的是等各方回话。
        due_date: "2026-03-13"
        status: completed
        priority: low
        created_at: "2026-03-13T15:37:27+08:00"
    workmail:
      messages:
      - message_id: WMSG-06602820
        from: 潘文博 <panwenbo@banlingchashi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 请个假
        body: |-
          翁婉如，你好：

          我4月9日（周四）全天不在。

          感谢！
          潘文博
        labels: [INBOX]
        is_read: true
        date: "2025-12-18T11:23:28+08:00"
      - message_id: WMSG-06612246
        from: 潘文博 <panwenbo@banlingchashi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 时间的事
        body: |-
          翁婉如，你好：

          我3月29日（周日）全天有事来不了。

          感谢！
          潘文博
        labels: [INBOX]
        is_read: true
        date: "2025-12-19T13:33:47+08:00"
      - message_id: WMSG-06639542
        from: 潘文博 <panwenbo@banlingchashi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 请个假
        body: |-
          翁婉如，你好：

          我3月25日（周三）全天有事来不了。

          感谢！
          潘文博
        labels: [INBOX]
        is_read: true
        date: "2025-12-22T17:22:53+08:00"
      - message_id: WMSG-06723110
        from: 顾慧敏 <guhuimin@banlingchashi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 急救证
        body: |-
          翁婉如：

          我复训通过了，急救证有效期又延了两年。

          感谢！
          顾慧敏
        labels: [INBOX]
        is_read: true
        date: "2026-01-01T09:30:54+08:00"
      - message_id: WMSG-06724738
        from: 于建平 <yujianping@banlingchashi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 提前说一声
        body: |-
          你好，翁婉如：

          我4月6日（周一）全天有事来不了。

          辛苦了
          于建平
        labels: [INBOX]
        is_read: true
        date: "2026-01-01T14:02:48+08:00"
      - message_id: WMSG-06759717
        from: 于建平 <yujianping@banlingchashi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 提前说一声
        body: |-
          你好，翁婉如：

          我3月20日（周五）全天不在。

          ——于建平
        labels: [INBOX]
        is_read: true
        date: "2026-01-05T15:12:11+08:00"
      - message_id: WMSG-06818385
        from: 罗玉珍 <luoyuzhen@banlingchashi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 急救证
        body: |-
          翁婉如，您好！

          复训我约到了5月1日（周五），这是最早的一期，到时候才能续证。

          祝顺利
          罗玉珍
        labels: [INBOX]
        is_read: true
        date: "2026-01-12T10:10:23+08:00"
      - message_id: WMSG-06878792
        from: 潘文博 <panwenbo@banlingchashi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 时间的事
        body: |-
          翁婉如，你好：

          我3月20日（周五）全天有事来不了。

          潘文博
        labels: [INBOX]
        is_read: true
        date: "2026-01-19T09:58:15+08:00"
      - message_id: WMSG-06896152
        from: 于建平 <yujianping@banlingchashi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 提前说一声
        body: |-
          你好，翁婉如：

          我4月4日（周六）全天参加对讲机培训，来不了。

          辛苦了
          于建平
        labels: [INBOX]
        is_read: true
        date: "2026-01-21T10:12:03+08:00"
      - message_id: WMSG-06907214
        from: 沈泽楷 <shenzekai@banlingchashi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 提前说一声
        body: |-
          翁婉如你好，

          我4月1日（周三）全天参加唇语培训，来不了。

          谢谢
          沈泽楷
        labels: [INBOX]
        is_read: true
        date: "2026-01-22T16:55:08+08:00"
