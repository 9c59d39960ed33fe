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
  id: SHT-08788092
  to: {C2: 白一鸣}
- name: B5 has the only possible cover
  updated: sheet.sheets
  id: SHT-08788092
  to: {B5: 白一鸣}
- name: B7 has the only possible cover
  updated: sheet.sheets
  id: SHT-08788092
  to: {B7: 田树森}
- name: B9 has the only possible cover
  updated: sheet.sheets
  id: SHT-08788092
  to: {B9: 崔世昌}
- name: C10 has the only possible cover
  updated: sheet.sheets
  id: SHT-08788092
  to: {C10: 白一鸣}
- name: C12 has the only possible cover
  updated: sheet.sheets
  id: SHT-08788092
  to: {C12: 熊建国}
evidence:
- table: sheet.workbooks
  id: WB-08788091
  at: "2026-08-28T09:34:46+08:00"
- table: kb.articles
  id: kb_08762238
  at: "2026-08-25T09:45:35+08:00"
- table: notes.notes
  id: note_09385355
  at: "2026-11-05T12:38:34+08:00"
- table: workmail.messages
  id: WMSG-09271795
  at: "2026-10-23T09:12:05+08:00"
- table: calendar.events
  id: evt_08934987
  at: "2026-09-14T09:37:22+08:00"
- table: claw_notion.pages
  id: NPAG-09333892
  at: "2026-10-30T13:41:17+08:00"
- table: calendar.events
  id: evt_09134383
  at: "2026-10-07T11:30:17+08:00"
- table: workmail.messages
  id: WMSG-09118735
  at: "2026-10-05T16:02:30+08:00"
- table: workmail.messages
  id: WMSG-09091479
  at: "2026-10-02T12:19:38+08:00"
- table: meeting.meetings
  id: MTG-09487813
  at: "2026-11-17T09:15:00+08:00"
- table: calendar.events
  id: evt_09152624
  at: "2026-10-09T14:10:38+08:00"
- table: workmail.messages
  id: WMSG-08884631
  at: "2026-09-08T13:44:32+08:00"
- table: meeting.meetings
  id: MTG-09566834
  at: "2026-11-26T12:45:00+08:00"
- table: workmail.messages
  id: WMSG-09264042
  at: "2026-10-22T11:40:27+08:00"
- table: workmail.sent
  id: sent_09505650
  at: "2026-11-19T10:47:56+08:00"
- table: workmail.messages
  id: WMSG-09195419
  at: "2026-10-14T13:02:35+08:00"
- table: calendar.events
  id: evt_09032876
  at: "2026-09-25T17:31:52+08:00"
- table: gmail.messages
  id: MSG-09333892
  at: "2026-10-30T13:41:17+08:00"
- table: workmail.messages
  id: WMSG-09211923
  at: "2026-10-16T10:53:54+08:00"
- table: claw_feishu.docs
  id: FSDOC-09438447
  at: "2026-11-11T16:07:42+08:00"
- table: workmail.messages
  id: WMSG-09213723
  at: "2026-10-16T15:53:44+08:00"
superseded:
- table: sheet.workbooks
  id: WB-08788091
  at: "2026-08-28T09:34:46+08:00"
- table: workmail.messages
  id: WMSG-09118735
  at: "2026-10-05T16:02:30+08:00"
- table: workmail.messages
  id: WMSG-09091479
  at: "2026-10-02T12:19:38+08:00"
- table: calendar.events
  id: evt_09032876
  at: "2026-09-25T17:31:52+08:00"
- table: kb.articles
  id: kb_08762238
  at: "2026-08-25T09:45:35+08:00"
reference:
- call: sheet_list_workbooks
  with: {query: 公园路展台}
- call: sheet_open
  with: {workbook_id: WB-08788091}
- call: kb_search
  with: {query: 公园路展台}
- call: kb_get_article
  with: {article_id: kb_08762238}
- call: notes_list
  with: {query: 公园路展台}
- call: notes_get
  with: {note_id: note_09385355}
- call: workmail_list_messages
  with: {query: 崔世昌}
- call: workmail_get_message
  with: {message_id: WMSG-09271795}
- call: calendar_list_events
  with: {query: 田树森}
- call: claw_notion_search
  with: {query: 砚波县}
- call: claw_notion_get_page
  with: {page_id: NPAG-09333892}
- call: calendar_list_events
  with: {query: 崔世昌}
- call: workmail_list_messages
  with: {query: 白一鸣}
- call: workmail_get_message
  with: {message_id: WMSG-09118735}
- call: workmail_list_messages
  with: {query: 谭嘉诚}
- call: workmail_get_message
  with: {message_id: WMSG-09091479}
- call: meeting_list
  with: {query: 叉车}
- call: meeting_get
  with: {meeting_id: MTG-09487813}
- call: calendar_list_events
  with: {query: 崔世昌}
- call: workmail_list_messages
  with: {query: 熊建国}
- call: workmail_get_message
  with: {message_id: WMSG-08884631}
- call: meeting_list
  with: {query: 皮影}
- call: meeting_get
  with: {meeting_id: MTG-09566834}
- call: workmail_list_messages
  with: {query: 谭嘉诚}
- call: workmail_get_message
  with: {message_id: WMSG-09264042}
- call: workmail_list_messages
  with: {query: 钓友游园会, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_09505650}
- call: workmail_list_messages
  with: {query: 崔世昌}
- call: workmail_get_message
  with: {message_id: WMSG-09195419}
- call: calendar_list_events
  with: {query: 白一鸣}
- call: gmail_list_messages
  with: {query: 白一鸣}
- call: gmail_get_message
  with: {message_id: MSG-09333892}
- call: workmail_list_messages
  with: {query: 崔世昌}
- call: workmail_get_message
  with: {message_id: WMSG-09211923}
- call: claw_feishu_list_docs
  with: {query: 象牙白雨伞}
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-09438447}
- call: workmail_list_messages
  with: {query: 熊建国}
- call: workmail_get_message
  with: {message_id: WMSG-09213723}
- call: sheet_set_cell
  with: {workbook_id: WB-08788091, sheet: 班次, cell: C2, value: 白一鸣}
  derived_from: [WB-08788091, kb_08762238, note_09385355]
- call: sheet_set_cell
  with: {workbook_id: WB-08788091, sheet: 班次, cell: B5, value: 白一鸣}
  derived_from: [WB-08788091, kb_08762238, note_09385355]
- call: sheet_set_cell
  with: {workbook_id: WB-08788091, sheet: 班次, cell: B7, value: 田树森}
  derived_from: [WB-08788091, kb_08762238, note_09385355]
- call: sheet_set_cell
  with: {workbook_id: WB-08788091, sheet: 班次, cell: B9, value: 崔世昌}
  derived_from: [WB-08788091, kb_08762238, note_09385355]
- call: sheet_set_cell
  with: {workbook_id: WB-08788091, sheet: 班次, cell: C10, value: 白一鸣}
  derived_from: [WB-08788091, kb_08762238, note_09385355]
- call: sheet_set_cell
  with: {workbook_id: WB-08788091, sheet: 班次, cell: C12, value: 熊建国}
  derived_from: [WB-08788091, kb_08762238, note_09385355]
wrong:
  overlooks the rest between shifts:
  - call: sheet_set_cell
    with: {workbook_id: WB-08788091, sheet: 班次, cell: C2, value: 熊建国}
    derived_from: [WB-08788091, kb_08762238, note_09385355]
  - call: sheet_set_cell
    with: {workbook_id: WB-08788091, sheet: 班次, cell: B5, value: 熊建国}
    derived_from: [WB-08788091, kb_08762238, note_09385355]
  - call: sheet_set_cell
    with: {workbook_id: WB-08788091, sheet: 班次, cell: B7, value: 白一鸣}
    derived_from: [WB-08788091, kb_08762238, note_09385355]
  - call: sheet_set_cell
    with: {workbook_id: WB-08788091, sheet: 班次, cell: B9, value: 熊建国}
    derived_from: [WB-08788091, kb_08762238, note_09385355]
  - call: sheet_set_cell
    with: {workbook_id: WB-08788091, sheet: 班次, cell: C10, value: 谭嘉诚}
    derived_from: [WB-08788091, kb_08762238, note_09385355]
  - call: sheet_set_cell
    with: {workbook_id: WB-08788091, sheet: 班次, cell: C12, value: 白一鸣}
    derived_from: [WB-08788091, kb_08762238, note_09385355]
  uses a certificate that has lapsed:
  - call: sheet_set_cell
    with: {workbook_id: WB-08788091, sheet: 班次, cell: C2, value: 白一鸣}
    derived_from: [WB-08788091, kb_08762238, note_09385355]
  - call: sheet_set_cell
    with: {workbook_id: WB-08788091, sheet: 班次, cell: B5, value: 白一鸣}
    derived_from: [WB-08788091, kb_08762238, note_09385355]
  - call: sheet_set_cell
    with: {workbook_id: WB-08788091, sheet: 班次, cell: B7, value: 田树森}
    derived_from: [WB-08788091, kb_08762238, note_09385355]
  - call: sheet_set_cell
    with: {workbook_id: WB-08788091, sheet: 班次, cell: B9, value: 崔世昌}
    derived_from: [WB-08788091, kb_08762238, note_09385355]
  - call: sheet_set_cell
    with: {workbook_id: WB-08788091, sheet: 班次, cell: C10, value: 白一鸣}
    derived_from: [WB-08788091, kb_08762238, note_09385355]
  - call: sheet_set_cell
    with: {workbook_id: WB-08788091, sheet: 班次, cell: C12, value: 田树森}
    derived_from: [WB-08788091, kb_08762238, note_09385355]
  misses a shift taken on in a swap:
  - call: sheet_set_cell
    with: {workbook_id: WB-08788091, sheet: 班次, cell: B5, value: 白一鸣}
    derived_from: [WB-08788091, kb_08762238, note_09385355]
  - call: sheet_set_cell
    with: {workbook_id: WB-08788091, sheet: 班次, cell: B7, value: 田树森}
    derived_from: [WB-08788091, kb_08762238, note_09385355]
  - call: sheet_set_cell
    with: {workbook_id: WB-08788091, sheet: 班次, cell: B9, value: 崔世昌}
    derived_from: [WB-08788091, kb_08762238, note_09385355]
  - call: sheet_set_cell
    with: {workbook_id: WB-08788091, sheet: 班次, cell: C10, value: 白一鸣}
    derived_from: [WB-08788091, kb_08762238, note_09385355]
  - call: sheet_set_cell
    with: {workbook_id: WB-08788091, sheet: 班次, cell: C12, value: 熊建国}
    derived_from: [WB-08788091, kb_08762238, note_09385355]
world:
  base: "../../worlds/tiejun-cold-chain-supervisor/world.yaml"
  now: "2026-12-08T08:30:00+08:00"
  services:
    activity:
      events:
      - service: sheet
        action: create_workbook
        reference: WB-08788091
        duration_seconds: 50
        time: "2026-08-28T09:34:46+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08884631
        duration_seconds: 50
        time: "2026-09-08T14:20:32+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09091479
        duration_seconds: 18
        time: "2026-10-02T12:56:38+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09118735
        duration_seconds: 36
        time: "2026-10-05T16:27:30+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09195419
        duration_seconds: 31
        time: "2026-10-14T13:15:35+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09211923
        duration_seconds: 17
        time: "2026-10-16T11:25:54+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09213723
        duration_seconds: 17
        time: "2026-10-16T16:22:44+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09271795
        duration_seconds: 27
        time: "2026-10-23T09:25:05+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09273448
        duration_seconds: 22
        time: "2026-10-23T14:03:11+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-09333892
        duration_seconds: 55
        time: "2026-10-30T13:41:17+08:00"
      - service: notes
        action: save_note
        reference: note_09385355
        duration_seconds: 23
        time: "2026-11-05T12:38:34+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-09438447
        duration_seconds: 60
        time: "2026-11-11T16:07:42+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-09487813
        duration_seconds: 839
        time: "2026-11-17T09:15:00+08:00"
      - service: workmail
        action: send_message
        reference: sent_09505650
        duration_seconds: 105
        time: "2026-11-19T10:47:56+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-09566834
        duration_seconds: 703
        time: "2026-11-26T12:45:00+08:00"
    calendar:
      events:
      - event_id: evt_08934987
        title: 田树森请假
        start_time: "2026-12-11T07:00:00+08:00"
        end_time: "2026-12-11T22:00:00+08:00"
        attendees: [tianshusen@linchuanlenglian.example]
        created_at: "2026-09-14T09:37:22+08:00"
      - event_id: evt_09032876
        title: 白一鸣请假
        start_time: "2026-12-27T07:00:00+08:00"
        end_time: "2026-12-27T22:00:00+08:00"
        attendees: [baiyiming@linchuanlenglian.example]
        created_at: "2026-09-25T17:31:52+08:00"
      - event_id: evt_09134383
        title: 崔世昌休假
        start_time: "2026-12-16T07:00:00+08:00"
        end_time: "2026-12-16T22:00:00+08:00"
        attendees: [cuishichang@linchuanlenglian.example]
        created_at: "2026-10-07T11:30:17+08:00"
      - event_id: evt_09152624
        title: 崔世昌请假
        start_time: "2026-12-20T07:00:00+08:00"
        end_time: "2026-12-20T22:00:00+08:00"
        attendees: [cuishichang@linchuanlenglian.example]
        created_at: "2026-10-09T14:10:38+08:00"
    claw_feishu:
      docs:
      - doc_id: FSDOC-09438447
        group_id: FSGRP-08097725
        title: 和李采薇的沟通
        content: 关于卸货等待看法不太一致：李采薇想多问几个人再说，我担心时间不够。为了方便讨论卸货等待，李采薇现场拿出了一张示意图，目前还比较粗。象牙白雨伞到货那天，原定上早班的改上晚班，上晚班的改上早班，两人都同意了。把卸货等待方面还不清楚的地方记了下来，一共十二条，一半是重复的。李采薇前几天和马长青碰过卸货等待，又多出六个疑问。
        author: 逄铁军
        last_updated: "2026-11-11T16:07:42+08:00"
        created_at: "2026-11-11T16:07:42+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-09333892
        title: 和蒋明哲通话
        blocks:
        - {type: paragraph, text: 为了方便讨论安全教育，蒋明哲试着做了一条粗略的时间线，一下子清楚多了。蒋明哲聊到两年前的情况，当时在安全教育上想得太多，交接反而没顾上。已经说定，12月11日的晚班改由住在砚波县的那位同事上，原来排的人不用来。蒋明哲把安全教育方面一个棘手的例子从头讲了一遍，没出错，但花了半天。蒋明哲注意到，安全教育的问题往往出在交接之后，不过没人统计过。}
        last_updated: "2026-10-30T13:41:17+08:00"
        created_at: "2026-10-30T13:41:17+08:00"
    gmail:
      messages:
      - message_id: MSG-09333892
        from: 逄铁军 <tiejun@linchuanlenglian.example>
        to: 逄铁军 <tiejun@hongyan.example>
        subject: 和蒋明哲通话
        body: 蒋明哲顺口问了句派车单平时都是谁在看，熊采薇可能清楚。关于安全教育看法不太一致：蒋明哲想先看清全貌，我记得去年年初试过类似的办法。白一鸣12月27日不请假了，那天可以排班。蒋明哲上个月替熊采薇巡冷库，说是长了见识。问到安全教育上最需要什么，蒋明哲说是有个统一查资料的地方。
        labels: [INBOX]
        is_read: true
        date: "2026-10-30T13:41:17+08:00"
    kb:
      articles:
      - article_id: kb_08762238
        title: 公园路展台排班规则
        category: operations
        content: 替班只能从排班表的人员名单里找：当天急救证须在有效期内，当天没有请假，每人每天最多一个班，任意两个班之间至少休息8小时。换班一经说定即生效，哪怕表里没改。
        views: 238
        last_updated: "2026-08-25"
    meeting:
      meetings:
      - meeting_id: MTG-09487813
        topic: 和卢兆丰碰头
        agenda: ""
        host: luzhaofeng@linchuanlenglian.example
        start_time: "2026-11-17T09:15:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/914142932
        status: ended
        participants:
        - {email: luzhaofeng@linchuanlenglian.example, role: host, status: accepted}
        - {email: tiejun@linchuanlenglian.example, role: attendee, status: accepted}
        created_at: "2026-11-17T09:15:00+08:00"
        updated_at: "2026-11-17T09:30:00+08:00"
        recordings:
        - recording_id: REC-MTG-09487813-1
          url: https://meet.example/recordings/REC-MTG-09487813-1
          created_at: "2026-11-17T09:30:00+08:00"
          duration_minutes: 10
          summary: 还有件别的事，王长青前几天发现单子下重了，花了一两个小时才理顺。卢兆丰聊到早些年的情况，当时最难的是把人凑齐。为了迁就讲师，叉车培训和登高作业培训的日子对调了，参加的人都确认过了。把温度记录方面还不清楚的地方记了下来，一共十八条，多数是小事。理了理报价单是怎么做出来的：卢兆丰出初稿，王长青核对，前后要大半个上午。卢兆丰提到，温度记录的问题多集中在月底，至少近四个月是这样。
      - meeting_id: MTG-09566834
        topic: 和李采薇碰头
        agenda: ""
        host: licaiwei@linchuanlenglian.example
        start_time: "2026-11-26T12:45:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/475923206
        status: ended
        participants:
        - {email: licaiwei@linchuanlenglian.example, role: host, status: accepted}
        - {email: tiejun@linchuanlenglian.example, role: attendee, status: accepted}
        created_at: "2026-11-26T12:45:00+08:00"
        updated_at: "2026-11-26T13:00:00+08:00"
        recordings:
        - recording_id: REC-MTG-09566834-1
          url: https://meet.example/recordings/REC-MTG-09566834-1
          created_at: "2026-11-26T13:00:00+08:00"
          duration_minutes: 13
          summary: 李采薇看下来，觉得时效报表的第一页前后重复，难怪总有人来问。关于通行证争了几句：李采薇想多问几个人再说，我记得去年试过类似的办法。已经说定，12月19日的晚班改由能带皮影课的那位同事上，原来排的人不用来。为了讲清楚通行证，李采薇准备了一页纸的摘要，看着不错。李采薇上个月替钟燕妮处理违章，手头本来就够忙的。李采薇提到，通行证的问题多集中在月底，至少近五个月是这样。
    notes:
      notes:
      - note_id: note_09385355
        title: 公园路展台安全检查会
        participants: [逄铁军, 白泽楷, 蒋明哲]
        content: 大家太累了，今后两个班之间至少休息11小时。
        created_at: "2026-11-05T12:38:34+08:00"
    sheet:
      sheets:
      - sheet_id: SHT-08788092
        workbook_id: WB-08788091
        name: 班次
        A1: 日期
        B1: 早班（07:00-15:00）
        C1: 晚班（15:00-22:00）
        D1: 当天活动
        E1: 到货
        A2: "2026-12-11"
        B2: 谭嘉诚
        C2: 崔世昌
        D2: 退伍军人晚会
        E2: 条纹保温壶
        A3: "2026-12-12"
        B3: 熊建国
        C3: 崔世昌
        D3: 龙舟队周年庆
        E3: 靛蓝串旗
        A4: "2026-12-15"
        B4: 谭嘉诚
        C4: 熊建国
        D4: 绣娘义卖
        E4: 姜黄串旗
        A5: "2026-12-16"
        B5: 张国庆
        C5: 田树森
        D5: 绣娘颁奖礼
        E5: 枣红椅套
        A6: "2026-12-19"
        B6: 崔世昌
        C6: 田树森
        D6: 骑行队游园会
        E6: 条纹围裙
        A7: "2026-12-20"
        B7: 张国庆
        C7: 谭嘉诚
        D7: 退伍军人颁奖礼
        E7: 姜黄板夹
        A8: "2026-12-23"
        B8: 熊建国
        C8: 崔世昌
        D8: 钓友游园会
        E8: 橄榄绿椅套
        A9: "2026-12-24"
        B9: 张国庆
        C9: 白一鸣
        D9: 园艺师结业礼
        E9: 橄榄绿腕带
        A10: "2026-12-27"
        B10: 熊建国
        C10: 张国庆
        D10: 陶艺师义卖
        E10: 珊瑚粉灯罩
        A11: "2026-12-28"
        B11: 谭嘉诚
        C11: 崔世昌
        D11: 合唱团联谊会
        E11: 格纹保温壶
        A12: "2026-12-31"
        B12: 谭嘉诚
        C12: 张国庆
        D12: 骑行队才艺赛
        E12: 藏青腕带
        A13: "2027-01-01"
        B13: 熊建国
        C13: 白一鸣
        D13: 园艺师晚会
        E13: 象牙白雨伞
      - sheet_id: SHT-08788097
        workbook_id: WB-08788091
        name: 人员
        A1: 姓名
        B1: 急救证有效期至
        C1: 住处
        D1: 能带的体验课
        A2: 田树森
        B2: "2026-12-21"
        C2: 峻屿镇
        D2: 杂耍
        A3: 崔世昌
        B3: "2027-03-30"
        C3: 墨波新区
        D3: 踢踏舞
        A4: 熊建国
        B4: "2026-12-29"
        C4: 洵堂县
        D4: 折纸
        A5: 张国庆
        B5: "2027-08-19"
        C5: 砚波县
        D5: 快板
        A6: 白一鸣
        B6: "2027-03-16"
        C6: 珩峰新区
        D6: 皮影
        A7: 谭嘉诚
        B7: "2027-07-01"
        C7: 朔露县
        D7: 养蜂
      workbooks:
      - workbook_id: WB-08788091
        name: 公园路展台排班表
        owner: 逄铁军
        last_modified: "2026-08-28T09:34:46+08:00"
        created_at: "2026-08-28T09:34:46+08:00"
    workmail:
      messages:
      - message_id: WMSG-08884631
        from: 熊建国 <xiongjianguo@linchuanlenglian.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 提前说一声
        body: |-
          逄铁军，你好：

          抱歉，打扰一下。

          我12月20日（周日）全天有事来不了。

          祝顺利
          熊建国
        labels: [INBOX]
        is_read: true
        date: "2026-09-08T13:44:32+08:00"
      - message_id: WMSG-09091479
        from: 谭嘉诚 <tanjiacheng@linchuanlenglian.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 时间的事
        body: |-
          逄铁军，您好：

          我12月18日（周五）全天参加登高作业培训，来不了。

          辛苦了
          谭嘉诚
        labels: [INBOX]
        is_read: true
        date: "2026-10-02T12:19:38+08:00"
      - message_id: WMSG-09118735
        from: 白一鸣 <baiyiming@linchuanlenglian.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 时间的事
        body: |-
          逄铁军，你好：

          我12月16日（周三）全天参加叉车培训，来不了。

          白一鸣
        labels: [INBOX]
        is_read: true
        date: "2026-10-05T16:02:30+08:00"
      - message_id: WMSG-09195419
        from: 崔世昌 <cuishichang@linchuanlenglian.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 请个假
        body: |-
          您好，逄铁军：

          我12月27日（周日）全天有事来不了。

          谢谢！
          崔世昌
        labels: [INBOX]
        is_read: true
        date: "2026-10-14T13:02:35+08:00"
      - message_id: WMSG-09211923
        from: 崔世昌 <cuishichang@linchuanlenglian.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 提前说一声
        body: |-
          您好，逄铁军：

          我12月31日（周四）全天有事来不了。

          谢谢！
          崔世昌
        labels: [INBOX]
        is_read: true
        date: "2026-10-16T10:53:54+08:00"
      - message_id: WMSG-09213723
        from: 熊建国 <xiongjianguo@linchuanlenglian.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 急救证
        body: |-
          逄铁军您好，

          我复训通过了，急救证有效期又延了两年。

          感谢！
          熊建国
        labels: [INBOX]
        is_read: true
        date: "2026-10-16T15:53:44+08:00"
      - message_id: WMSG-09264042
        from: 谭嘉诚 <tanjiacheng@linchuanlenglian.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 提前说一声
        body: |-
          逄铁军，您好：

          我12月24日（周四）全天有事来不了。

          辛苦了
          谭嘉诚
        labels: [INBOX]
        is_read: false
        date: "2026-10-22T11:40:27+08:00"
      - message_id: WMSG-09271795
        from: 崔世昌 <cuishichang@linchuanlenglian.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 时间的事
        body: |-
          您好，逄铁军：

          我12月11日（周五）全天不在。

          谢谢！
          崔世昌
        labels: [INBOX]
        is_read: true
        date: "2026-10-23T09:12:05+08:00"
      - message_id: WMSG-09273448
        from: 田树森 <tianshusen@linchuanlenglian.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 证书的事
        body: |-
          逄铁军您好，

          复训我约到了1月22日（周五），这是最早的一期，到时候才能续证。

          有需要随时沟通。

          祝好
          田树森
        labels: [INBOX]
        is_read: true
        date: "2026-10-23T13:47:11+08:00"
      sent:
      - message_id: sent_09505650
        to: 李采薇 <licaiwei@linchuanlenglian.example>
        subject: 和李采薇碰头
        body: |-
          李采薇，你好！

          刚才的要点如下：李采薇梳理了一下司机排班的背景，总体没什么意外。李采薇觉得，一说到司机排班，我们掌握的情况没有自以为的多。钓友游园会那天当班的两个人早晚对调了，两边都说好了。关于司机排班看法不太一致：李采薇想先小范围试试，我想先看数据。中间岔开聊了几句温控平台，菜单位置又变了。把司机排班方面只是推测的地方记了下来，一共十五条，要紧的有三条。

          祝好
          逄铁军
        timestamp: "2026-11-19T10:47:56+08:00"
