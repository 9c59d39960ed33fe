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
- name: B3 has the only possible cover
  updated: sheet.sheets
  id: SHT-06490877
  to: {B3: 潘文博}
- name: B5 has the only possible cover
  updated: sheet.sheets
  id: SHT-06490877
  to: {B5: 罗玉珍}
- name: C6 has the only possible cover
  updated: sheet.sheets
  id: SHT-06490877
  to: {C6: 罗玉珍}
- name: C8 has the only possible cover
  updated: sheet.sheets
  id: SHT-06490877
  to: {C8: 沈泽楷}
- name: B11 has the only possible cover
  updated: sheet.sheets
  id: SHT-06490877
  to: {B11: 顾慧敏}
- name: C12 has the only possible cover
  updated: sheet.sheets
  id: SHT-06490877
  to: {C12: 顾慧敏}
evidence:
- table: sheet.workbooks
  id: WB-06490873
  at: "2025-12-05T12:25:27+08:00"
- table: kb.articles
  id: kb_06464329
  at: "2025-12-02T10:40:59+08:00"
- table: notes.notes
  id: note_06794618
  at: "2026-01-09T16:08:55+08:00"
- table: calendar.events
  id: evt_06777168
  at: "2026-01-07T15:40:48+08:00"
- table: workmail.messages
  id: WMSG-06820081
  at: "2026-01-12T14:52:59+08:00"
- table: claw_feishu.docs
  id: FSDOC-07304023
  at: "2026-03-09T15:09:42+08:00"
- table: workmail.messages
  id: WMSG-06846387
  at: "2026-01-15T15:57:57+08:00"
- table: workmail.messages
  id: WMSG-06716189
  at: "2025-12-31T14:18:11+08:00"
- table: slide.decks
  id: DECK-07062450
  at: "2026-02-09T16:08:08+08:00"
- table: calendar.events
  id: evt_06880712
  at: "2026-01-19T15:18:16+08:00"
- table: workmail.messages
  id: WMSG-06915957
  at: "2026-01-23T17:12:58+08:00"
- table: workmail.messages
  id: WMSG-06785070
  at: "2026-01-08T13:38:14+08:00"
- table: sheet.workbooks
  id: WB-07330722
  at: "2026-03-12T17:19:42+08:00"
- table: workmail.messages
  id: WMSG-06533588
  at: "2025-12-10T11:04:28+08:00"
- table: workmail.messages
  id: WMSG-06836133
  at: "2026-01-14T11:28:48+08:00"
- table: meeting.meetings
  id: MTG-07216395
  at: "2026-02-27T11:45:00+08:00"
- table: workmail.messages
  id: WMSG-06941475
  at: "2026-01-26T16:05:02+08:00"
- table: sheet.workbooks
  id: WB-07313463
  at: "2026-03-10T17:23:59+08:00"
- table: workmail.messages
  id: WMSG-06904973
  at: "2026-01-22T10:42:02+08:00"
- table: claw_notion.pages
  id: NPAG-07156718
  at: "2026-02-20T13:59:15+08:00"
- table: workmail.messages
  id: WMSG-07198585
  at: "2026-02-25T10:16:43+08:00"
superseded:
- table: sheet.workbooks
  id: WB-06490873
  at: "2025-12-05T12:25:27+08:00"
- table: workmail.messages
  id: WMSG-06785070
  at: "2026-01-08T13:38:14+08:00"
- table: workmail.messages
  id: WMSG-06533588
  at: "2025-12-10T11:04:28+08:00"
- table: workmail.messages
  id: WMSG-06836133
  at: "2026-01-14T11:28:48+08:00"
- table: kb.articles
  id: kb_06464329
  at: "2025-12-02T10:40:59+08:00"
reference:
- call: sheet_list_workbooks
  with: {query: 公园路开放日}
- call: sheet_open
  with: {workbook_id: WB-06490873}
- call: kb_search
  with: {query: 公园路开放日}
- call: kb_get_article
  with: {article_id: kb_06464329}
- call: notes_list
  with: {query: 公园路开放日}
- call: notes_get
  with: {note_id: note_06794618}
- call: calendar_list_events
  with: {query: 于建平}
- call: workmail_list_messages
  with: {query: 罗玉珍}
- call: workmail_get_message
  with: {message_id: WMSG-06820081}
- call: claw_feishu_list_docs
  with: {query: 顾慧敏}
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-07304023}
- call: workmail_list_messages
  with: {query: 沈泽楷}
- call: workmail_get_message
  with: {message_id: WMSG-06846387}
- call: workmail_list_messages
  with: {query: 于建平}
- call: workmail_get_message
  with: {message_id: WMSG-06716189}
- call: slide_list_decks
  with: {query: 学徒早餐会}
- call: slide_open
  with: {deck_id: DECK-07062450}
- call: calendar_list_events
  with: {query: 潘文博}
- call: workmail_list_messages
  with: {query: 于建平}
- call: workmail_get_message
  with: {message_id: WMSG-06915957}
- call: workmail_list_messages
  with: {query: 罗玉珍}
- call: workmail_get_message
  with: {message_id: WMSG-06785070}
- call: sheet_list_workbooks
  with: {query: 罗玉珍}
- call: sheet_open
  with: {workbook_id: WB-07330722}
- call: workmail_list_messages
  with: {query: 沈泽楷}
- call: workmail_get_message
  with: {message_id: WMSG-06533588}
- call: workmail_list_messages
  with: {query: 潘文博}
- call: workmail_get_message
  with: {message_id: WMSG-06836133}
- call: meeting_list
  with: {query: 中巴驾驶}
- call: meeting_get
  with: {meeting_id: MTG-07216395}
- call: workmail_list_messages
  with: {query: 潘文博}
- call: workmail_get_message
  with: {message_id: WMSG-06941475}
- call: sheet_list_workbooks
  with: {query: 丁永康}
- call: sheet_open
  with: {workbook_id: WB-07313463}
- call: workmail_list_messages
  with: {query: 潘文博}
- call: workmail_get_message
  with: {message_id: WMSG-06904973}
- call: claw_notion_search
  with: {query: 罗子墨}
- call: claw_notion_get_page
  with: {page_id: NPAG-07156718}
- call: workmail_list_messages
  with: {query: 顾慧敏}
- call: workmail_get_message
  with: {message_id: WMSG-07198585}
- call: sheet_set_cell
  with: {workbook_id: WB-06490873, sheet: 班次, cell: B3, value: 潘文博}
  derived_from: [WB-06490873, kb_06464329, note_06794618]
- call: sheet_set_cell
  with: {workbook_id: WB-06490873, sheet: 班次, cell: B5, value: 罗玉珍}
  derived_from: [WB-06490873, kb_06464329, note_06794618]
- call: sheet_set_cell
  with: {workbook_id: WB-06490873, sheet: 班次, cell: C6, value: 罗玉珍}
  derived_from: [WB-06490873, kb_06464329, note_06794618]
- call: sheet_set_cell
  with: {workbook_id: WB-06490873, sheet: 班次, cell: C8, value: 沈泽楷}
  derived_from: [WB-06490873, kb_06464329, note_06794618]
- call: sheet_set_cell
  with: {workbook_id: WB-06490873, sheet: 班次, cell: B11, value: 顾慧敏}
  derived_from: [WB-06490873, kb_06464329, note_06794618]
- call: sheet_set_cell
  with: {workbook_id: WB-06490873, sheet: 班次, cell: C12, value: 顾慧敏}
  derived_from: [WB-06490873, kb_06464329, note_06794618]
wrong:
  overlooks the rest between shifts:
  - call: sheet_set_cell
    with: {workbook_id: WB-06490873, sheet: 班次, cell: B3, value: 沈泽楷}
    derived_from: [WB-06490873, kb_06464329, note_06794618]
  - call: sheet_set_cell
    with: {workbook_id: WB-06490873, sheet: 班次, cell: B5, value: 潘文博}
    derived_from: [WB-06490873, kb_06464329, note_06794618]
  - call: sheet_set_cell
    with: {workbook_id: WB-06490873, sheet: 班次, cell: C6, value: 顾慧敏}
    derived_from: [WB-06490873, kb_06464329, note_06794618]
  - call: sheet_set_cell
    with: {workbook_id: WB-06490873, sheet: 班次, cell: C8, value: 于建平}
    derived_from: [WB-06490873, kb_06464329, note_06794618]
  - call: sheet_set_cell
    with: {workbook_id: WB-06490873, sheet: 班次, cell: B11, value: 沈泽楷}
    derived_from: [WB-06490873, kb_06464329, note_06794618]
  - call: sheet_set_cell
    with: {workbook_id: WB-06490873, sheet: 班次, cell: C12, value: 沈泽楷}
    derived_from: [WB-06490873, kb_06464329, note_06794618]
  uses a certificate that has lapsed:
  - call: sheet_set_cell
    with: {workbook_id: WB-06490873, sheet: 班次, cell: B3, value: 潘文博}
    derived_from: [WB-06490873, kb_06464329, note_06794618]
  - call: sheet_set_cell
    with: {workbook_id: WB-06490873, sheet: 班次, cell: B5, value: 罗玉珍}
    derived_from: [WB-06490873, kb_06464329, note_06794618]
  - call: sheet_set_cell
    with: {workbook_id: WB-06490873, sheet: 班次, cell: C6, value: 罗玉珍}
    derived_from: [WB-06490873, kb_06464329, note_06794618]
  - call: sheet_set_cell
    with: {workbook_id: WB-06490873, sheet: 班次, cell: C8, value: 沈泽楷}
    derived_from: [WB-06490873, kb_06464329, note_06794618]
  - call: sheet_set_cell
    with: {workbook_id: WB-06490873, sheet: 班次, cell: B11, value: 顾慧敏}
    derived_from: [WB-06490873, kb_06464329, note_06794618]
  - call: sheet_set_cell
    with: {workbook_id: WB-06490873, sheet: 班次, cell: C12, value: 罗玉珍}
    derived_from: [WB-06490873, kb_06464329, note_06794618]
  misses a shift taken on in a swap:
  - call: sheet_set_cell
    with: {workbook_id: WB-06490873, sheet: 班次, cell: B3, value: 潘文博}
    derived_from: [WB-06490873, kb_06464329, note_06794618]
  - call: sheet_set_cell
    with: {workbook_id: WB-06490873, sheet: 班次, cell: B5, value: 罗玉珍}
    derived_from: [WB-06490873, kb_06464329, note_06794618]
  - call: sheet_set_cell
    with: {workbook_id: WB-06490873, sheet: 班次, cell: C6, value: 罗玉珍}
    derived_from: [WB-06490873, kb_06464329, note_06794618]
  - call: sheet_set_cell
    with: {workbook_id: WB-06490873, sheet: 班次, cell: C8, value: 沈泽楷}
    derived_from: [WB-06490873, kb_06464329, note_06794618]
  - call: sheet_set_cell
    with: {workbook_id: WB-06490873, sheet: 班次, cell: C12, value: 顾慧敏}
    derived_from: [WB-06490873, kb_06464329, note_06794618]
world:
  base: "../../worlds/wanru-tea-merchant/world.yaml"
  now: "2026-03-17T08:30:00+08:00"
  services:
    activity:
      events:
      - service: sheet
        action: create_workbook
        reference: WB-06490873
        duration_seconds: 111
        time: "2025-12-05T12:25:27+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06533588
        duration_seconds: 15
        time: "2025-12-10T11:09:28+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06656510
        duration_seconds: 12
        time: "2025-12-24T17:16:07+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06716189
        duration_seconds: 8
        time: "2025-12-31T14:22:11+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06785070
        duration_seconds: 64
        time: "2026-01-08T13:51:14+08:00"
      - service: notes
        action: save_note
        reference: note_06794618
        duration_seconds: 8
        time: "2026-01-09T16:08:55+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06820081
        duration_seconds: 27
        time: "2026-01-12T15:19:59+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06836133
        duration_seconds: 47
        time: "2026-01-14T11:36:48+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06846387
        duration_seconds: 30
        time: "2026-01-15T16:10:57+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06904973
        duration_seconds: 60
        time: "2026-01-22T11:23:02+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06915957
        duration_seconds: 49
        time: "2026-01-23T17:34:58+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06941475
        duration_seconds: 20
        time: "2026-01-26T16:33:02+08:00"
      - service: slide
        action: create_deck
        reference: DECK-07062450
        duration_seconds: 37
        time: "2026-02-09T16:08:08+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07156718
        duration_seconds: 17
        time: "2026-02-20T13:59:15+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07198585
        duration_seconds: 61
        time: "2026-02-25T10:24:43+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07216395
        duration_seconds: 705
        time: "2026-02-27T11:45:00+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-07304023
        duration_seconds: 44
        time: "2026-03-09T15:09:42+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-07313463
        duration_seconds: 45
        time: "2026-03-10T17:23:59+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-07330722
        duration_seconds: 13
        time: "2026-03-12T17:19:42+08:00"
    calendar:
      events:
      - event_id: evt_06777168
        title: 于建平休假
        start_time: "2026-03-21T07:00:00+08:00"
        end_time: "2026-03-21T22:00:00+08:00"
        attendees: [yujianping@banlingchashi.example]
        created_at: "2026-01-07T15:40:48+08:00"
      - event_id: evt_06880712
        title: 潘文博请假
        start_time: "2026-03-28T07:00:00+08:00"
        end_time: "2026-03-28T22:00:00+08:00"
        attendees: [panwenbo@banlingchashi.example]
        created_at: "2026-01-19T15:18:16+08:00"
    claw_feishu:
      docs:
      - doc_id: FSDOC-07304023
        group_id: FSGRP-05150665
        title: 和张美玲碰头
        content: 又说到了开票系统，张美玲一上午被踢下线三次。张美玲也听别人说起：包装被人仿冒。这事半个月前也有人提过。已经说定：3月21日（周六）的晚班由顾慧敏替潘文博上。张美玲把试饮装方面最近的一件事从头讲了一遍，时间主要耽误在第一步。张美玲跟一家规模更大的单位聊过试饮装，对方花一年上的系统现在已经不用了。理了理成本核算表是怎么做出来的：张美玲收集情况，罗清妍核对，最慢的是等各方回话。
        author: 翁婉如
        last_updated: "2026-03-09T15:09:42+08:00"
        created_at: "2026-03-09T15:09:42+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-07156718
        title: 和夏嘉诚聊了几句
        blocks:
        - {type: paragraph, text: 关于有机认证看法不太一致：夏嘉诚想多问几个人再说，我想先看数据。夏嘉诚调出了今年和去年的回款率，略有好转，原因还不好说。罗子墨来的那天，上午的人和晚上的人互相倒一下，他俩已经商量妥了。把有机认证方面还不清楚的地方记了下来，一共八条，多数是小事。}
        last_updated: "2026-02-20T13:59:15+08:00"
        created_at: "2026-02-20T13:59:15+08:00"
    kb:
      articles:
      - article_id: kb_06464329
        title: 公园路开放日排班规则
        category: operations
        content: 替班只能从排班表的人员名单里找：当天急救证须在有效期内，当天没有请假，每人每天最多一个班，任意两个班之间至少休息8小时。换班一经说定即生效，哪怕表里没改。
        views: 274
        last_updated: "2025-12-02"
    meeting:
      meetings:
      - meeting_id: MTG-07216395
        topic: 和张美玲的沟通
        agenda: ""
        host: wanru@banlingchashi.example
        start_time: "2026-02-27T11:45:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/869580740
        status: ended
        participants:
        - {email: wanru@banlingchashi.example, role: host, status: accepted}
        - {email: zhangmeiling@banlingchashi.example, role: attendee, status: accepted}
        created_at: "2026-02-27T11:45:00+08:00"
        updated_at: "2026-02-27T12:00:00+08:00"
        recordings:
        - recording_id: REC-MTG-07216395-1
          url: https://meet.example/recordings/REC-MTG-07216395-1
          created_at: "2026-02-27T12:00:00+08:00"
          duration_minutes: 8
          summary: 张美玲半个月前翻了品鉴会的历史记录，发现同一份清单有六个版本。把品鉴会方面还不清楚的地方列了一遍，一共十二条，多数是小事。讲师把中巴驾驶和安全搬运的日子对调了，报了名的都确认跟着改。张美玲前阵子临时帮罗清妍联系茶农，手头本来就够忙的。张美玲跟一家小单位聊过品鉴会，对方花一年上的系统现在已经不用了。张美玲说，来问品鉴会的人其实看品鉴会方案就能找到答案。
    notes:
      notes:
      - note_id: note_06794618
        title: 公园路开放日安全检查会
        participants: [翁婉如, 刘树森, 金伟东]
        content: 大家太累了，今后两个班之间至少休息11小时。保险公司的罗子墨4月10日（周五）来看现场。
        created_at: "2026-01-09T16:08:55+08:00"
    sheet:
      sheets:
      - sheet_id: SHT-06490877
        workbook_id: WB-06490873
        name: 班次
        A1: 日期
        B1: 早班（07:00-15:00）
        C1: 晚班（15:00-22:00）
        D1: 备注
        A2: "2026-03-20"
        B2: 于建平
        C2: 沈泽楷
        A3: "2026-03-21"
        B3: 丁永康
        C3: 潘文博
        A4: "2026-03-24"
        B4: 潘文博
        C4: 罗玉珍
        D4: 学徒早餐会
        A5: "2026-03-25"
        B5: 丁永康
        C5: 顾慧敏
        D5: 清运垃圾
        A6: "2026-03-28"
        B6: 沈泽楷
        C6: 丁永康
        D6: 清运垃圾
        A7: "2026-03-29"
        B7: 顾慧敏
        C7: 潘文博
        D7: 清运垃圾
        A8: "2026-04-01"
        B8: 顾慧敏
        C8: 丁永康
        D8: 结账
        A9: "2026-04-02"
        B9: 于建平
        C9: 潘文博
        D9: 清运垃圾
        A10: "2026-04-05"
        B10: 潘文博
        C10: 沈泽楷
        D10: 盘点
        A11: "2026-04-06"
        B11: 潘文博
        C11: 于建平
        A12: "2026-04-09"
        B12: 于建平
        C12: 丁永康
        D12: 盘点
        A13: "2026-04-10"
        B13: 顾慧敏
        C13: 沈泽楷
      - sheet_id: SHT-06490878
        workbook_id: WB-06490873
        name: 人员
        A1: 姓名
        B1: 急救证有效期至
        A2: 罗玉珍
        B2: "2026-03-30"
        A3: 于建平
        B3: "2026-06-21"
        A4: 沈泽楷
        B4: "2027-04-28"
        A5: 丁永康
        B5: "2026-08-22"
        A6: 顾慧敏
        B6: "2026-04-07"
        A7: 潘文博
        B7: "2026-12-14"
      - sheet_id: SHT-07313467
        workbook_id: WB-07313463
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2026-03-10 17:23"
        B2: 和金伟东碰头
        C2: 金伟东简单过了一下窜货问题的背景，举了两个最近的例子。金伟东看下来，觉得产品手册的开头写得太虚，其余部分读着还顺。已经说定：4月6日（周一）的早班由丁永康替潘文博上。金伟东跟同行聊过窜货问题，对方做得比我们少，效果也不差。理了理产品手册是怎么做出来的：金伟东出初稿，张美玲核对，前后要大半个上午。金伟东注意到，窜货问题的问题往往出在交接之后，不过没人统计过。
      - sheet_id: SHT-07330722
        workbook_id: WB-07330722
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2026-03-12 17:19"
        B2: 和郑丹妮通话
        C2: 郑丹妮说，一谈到品鉴会，很多信息只在个别人脑子里。还有件别的事，夏嘉诚前两天反映茶饼受潮了，花了差不多一周才理顺。罗玉珍3月28日的事取消了，那天可以排班。郑丹妮提起早些年的情况，当时先试了一小块，省了很多争论。郑丹妮把品鉴会方面最近的一件事从头讲了一遍，时间主要耽误在第一步。问到品鉴会上最需要什么，郑丹妮觉得是有变动早点知道。
      workbooks:
      - workbook_id: WB-06490873
        name: 公园路开放日排班表
        owner: 翁婉如
        last_modified: "2025-12-05T12:25:27+08:00"
        created_at: "2025-12-05T12:25:27+08:00"
      - workbook_id: WB-07313463
        name: "3月10日通话登记"
        owner: 翁婉如
        last_modified: "2026-03-10T17:23:59+08:00"
        created_at: "2026-03-10T17:23:59+08:00"
      - workbook_id: WB-07330722
        name: "3月12日工作流水"
        owner: 翁婉如
        last_modified: "2026-03-12T17:19:42+08:00"
        created_at: "2026-03-12T17:19:42+08:00"
    slide:
      decks:
      - deck_id: DECK-07062450
        name: "2月9日情况同步"
        owner: 翁婉如
        last_modified: "2026-02-09T16:08:08+08:00"
        created_at: "2026-02-09T16:08:08+08:00"
      slides:
      - slide_id: SLD-07062449
        deck_id: DECK-07062450
        position: 1
        title: 和贾冬梅聊了几句
        layout: title_and_content
        notes: 贾冬梅顺口问了句礼盒打样稿有没有给组外的人看过，夏嘉诚可能清楚。为了帮新同事理解快递破损，贾冬梅现场拿出了一个完整的例子，目前还比较粗。学徒早餐会那天，原本管开门的改管关门，管关门的改管开门，两人都点头了。把快递破损方面想请教外人的地方记了下来，一共二十条，一半是重复的。问到快递破损上最需要什么，贾冬梅说是少被打断。贾冬梅注意到，快递破损的问题多集中在月底，不过没人统计过。
        elements:
        - {type: bullet, content: 谈到的几点}
    workmail:
      messages:
      - message_id: WMSG-06533588
        from: 沈泽楷 <shenzekai@banlingchashi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 请个假
        body: |-
          翁婉如你好，

          我4月1日（周三）全天参加中巴驾驶培训，来不了。

          谢谢
          沈泽楷
        labels: [INBOX]
        is_read: true
        date: "2025-12-10T11:04:28+08:00"
      - message_id: WMSG-06656510
        from: 罗玉珍 <luoyuzhen@banlingchashi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 急救证
        body: |-
          翁婉如，你好：

          复训我约到了5月1日（周五），这是最早的一期，到时候才能续证。

          祝顺利
          罗玉珍
        labels: [INBOX]
        is_read: true
        date: "2025-12-24T16:31:07+08:00"
      - message_id: WMSG-06716189
        from: 于建平 <yujianping@banlingchashi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 请个假
        body: |-
          你好，翁婉如：

          我3月25日（周三）全天有事来不了。

          辛苦了
          于建平
        labels: [INBOX]
        is_read: true
        date: "2025-12-31T14:18:11+08:00"
      - message_id: WMSG-06785070
        from: 罗玉珍 <luoyuzhen@banlingchashi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 请个假
        body: |-
          翁婉如，您好：

          我3月28日（周六）全天有事来不了。

          辛苦了
          罗玉珍
        labels: [INBOX]
        is_read: true
        date: "2026-01-08T13:38:14+08:00"
      - message_id: WMSG-06820081
        from: 罗玉珍 <luoyuzhen@banlingchashi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 提前说一声
        body: |-
          翁婉如，您好！

          抱歉，打扰一下。

          我3月21日（周六）全天有事来不了。

          祝顺利
          罗玉珍
        labels: [INBOX]
        is_read: true
        date: "2026-01-12T14:52:59+08:00"
      - message_id: WMSG-06836133
        from: 潘文博 <panwenbo@banlingchashi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 请个假
        body: |-
          翁婉如，你好：

          我4月3日（周五）全天参加安全搬运培训，来不了。

          感谢！
          潘文博
        labels: [INBOX]
        is_read: true
        date: "2026-01-14T11:28:48+08:00"
      - message_id: WMSG-06846387
        from: 沈泽楷 <shenzekai@banlingchashi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 请个假
        body: |-
          翁婉如你好，

          我3月25日（周三）全天有事来不了。

          谢谢
          沈泽楷
        labels: [INBOX]
        is_read: true
        date: "2026-01-15T15:57:57+08:00"
      - message_id: WMSG-06904973
        from: 潘文博 <panwenbo@banlingchashi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 时间的事
        body: |-
          翁婉如，你好：

          我4月9日（周四）全天不在。

          感谢！
          潘文博
        labels: [INBOX]
        is_read: true
        date: "2026-01-22T10:42:02+08:00"
      - message_id: WMSG-06915957
        from: 于建平 <yujianping@banlingchashi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 时间的事
        body: |-
          你好，翁婉如：

          我3月28日（周六）全天有事来不了。

          辛苦了
          于建平
        labels: [INBOX]
        is_read: true
        date: "2026-01-23T17:12:58+08:00"
      - message_id: WMSG-06941475
        from: 潘文博 <panwenbo@banlingchashi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 请个假
        body: |-
          你好，翁婉如：

          愿近来一切顺利。

          我4月6日（周一）全天不在。

          祝好
          潘文博
        labels: [INBOX]
        is_read: true
        date: "2026-01-26T16:05:02+08:00"
      - message_id: WMSG-07198585
        from: 顾慧敏 <guhuimin@banlingchashi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 急救证
        body: |-
          翁婉如：

          我复训通过了，急救证有效期又延了两年。

          谢谢
          顾慧敏
        labels: [INBOX]
        is_read: true
        date: "2026-02-25T10:16:43+08:00"
