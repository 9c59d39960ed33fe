format: claw-task/1
id: handover-tiejun
name: Hand a leaver's tickets and meetings on
language: zh
labels:
  scenario: Office_Productivity/Task_Management
  capabilities: [Logic_Reasoning, Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: handover
  kind: workflow_execution
  difficulty: hard
  persona: tiejun
mode: skill
prompt: 邹立新要离职了。请按交接方案办一下：未关闭的工单改派出去，需要交接的会议把参会人里的邹立新换成接手的人。别的不要改，也不用发消息。
limits: {turns: 100, seconds: 1200}
checks:
- name: The work for 阎淑芬 goes to 石修远
  updated: helpdesk.tickets
  id: TK-09263930
  to:
    assignee:
      one_of: [shixiuyuan@linchuanlenglian.example, 石修远]
- name: The work for 姚爱莲 goes to 蔡雪莹
  updated: helpdesk.tickets
  id: TK-09438762
  to:
    assignee:
      one_of: [caixueying@linchuanlenglian.example, 蔡雪莹]
- name: The work for 贾小满 goes to 邵旭东
  updated: calendar.events
  id: evt_09237636
  to:
    attendees:
      contains:
      - one_of: [shaoxudong@linchuanlenglian.example, 邵旭东]
      - one_of: [jiaxiaoman@xunsong.example, 贾小满]
      - one_of: [tiejun@linchuanlenglian.example, 逄铁军]
      not:
        contains:
          one_of: [zoulixin@linchuanlenglian.example, 邹立新, hanxiangrong@linchuanlenglian.example, 韩向荣, shixiuyuan@linchuanlenglian.example,
            石修远, caixueying@linchuanlenglian.example, 蔡雪莹]
  may_change: [description]
- name: The work for 赵秀兰 goes to 邵旭东
  updated: helpdesk.tickets
  id: TK-09446000
  to:
    assignee:
      one_of: [shaoxudong@linchuanlenglian.example, 邵旭东]
- name: The work for 杜晓峰 goes to 石修远
  updated: calendar.events
  id: evt_09238557
  to:
    attendees:
      contains:
      - one_of: [shixiuyuan@linchuanlenglian.example, 石修远]
      - one_of: [duxiaofeng@xunsong.example, 杜晓峰]
      - one_of: [tiejun@linchuanlenglian.example, 逄铁军]
      not:
        contains:
          one_of: [zoulixin@linchuanlenglian.example, 邹立新, hanxiangrong@linchuanlenglian.example, 韩向荣, caixueying@linchuanlenglian.example,
            蔡雪莹, shaoxudong@linchuanlenglian.example, 邵旭东]
  may_change: [description]
- name: The work for 蔡语嫣 goes to 蔡雪莹
  updated: helpdesk.tickets
  id: TK-09428769
  to:
    assignee:
      one_of: [caixueying@linchuanlenglian.example, 蔡雪莹]
- name: The work for 孟庆丰 goes to 邵旭东
  updated: helpdesk.tickets
  id: TK-09299862
  to:
    assignee:
      one_of: [shaoxudong@linchuanlenglian.example, 邵旭东]
- name: The work for 何佩仪 goes to 石修远
  updated: helpdesk.tickets
  id: TK-09368727
  to:
    assignee:
      one_of: [shixiuyuan@linchuanlenglian.example, 石修远]
- name: The work for 孟泽楷 goes to 蔡雪莹
  updated: calendar.events
  id: evt_09309170
  to:
    attendees:
      contains:
      - one_of: [caixueying@linchuanlenglian.example, 蔡雪莹]
      - one_of: [mengzekai@xunsong.example, 孟泽楷]
      - one_of: [tiejun@linchuanlenglian.example, 逄铁军]
      not:
        contains:
          one_of: [zoulixin@linchuanlenglian.example, 邹立新, hanxiangrong@linchuanlenglian.example, 韩向荣, shixiuyuan@linchuanlenglian.example,
            石修远, shaoxudong@linchuanlenglian.example, 邵旭东]
  may_change: [description]
evidence:
- table: claw_notion.pages
  id: NPAG-09151780
  at: "2026-10-09T11:49:44+08:00"
- table: calendar.events
  id: evt_09309170
  at: "2026-10-27T17:01:06+08:00"
- table: helpdesk.tickets
  id: TK-09368727
  at: "2026-11-03T14:27:27+08:00"
- table: helpdesk.tickets
  id: TK-09299862
  at: "2026-10-26T15:10:23+08:00"
- table: helpdesk.tickets
  id: TK-09428769
  at: "2026-11-10T13:14:16+08:00"
- table: calendar.events
  id: evt_09238557
  at: "2026-10-19T12:52:36+08:00"
- table: helpdesk.tickets
  id: TK-09446000
  at: "2026-11-12T13:05:57+08:00"
- table: calendar.events
  id: evt_09237636
  at: "2026-10-19T10:18:47+08:00"
- table: helpdesk.tickets
  id: TK-09438762
  at: "2026-11-11T16:59:31+08:00"
- table: helpdesk.tickets
  id: TK-09263930
  at: "2026-10-22T11:21:45+08:00"
- table: notes.notes
  id: note_09541423
  at: "2026-11-23T14:09:41+08:00"
- table: calendar.events
  id: evt_09325565
  at: "2026-10-29T14:34:10+08:00"
- table: workmail.messages
  id: WMSG-09488768
  at: "2026-11-17T11:53:59+08:00"
- table: calendar.events
  id: evt_09195139
  at: "2026-10-14T12:15:47+08:00"
- table: calendar.events
  id: evt_09565617
  at: "2026-11-26T09:22:46+08:00"
- table: calendar.events
  id: evt_09377988
  at: "2026-11-04T16:11:00+08:00"
- table: claw_feishu.messages
  id: FSMSG-09568057
  at: "2026-11-26T16:09:15+08:00"
- table: sheet.workbooks
  id: WB-09619874
  at: "2026-12-02T16:05:45+08:00"
- table: calendar.events
  id: evt_09316471
  at: "2026-10-28T13:18:38+08:00"
- table: workmail.messages
  id: WMSG-09447740
  at: "2026-11-12T17:55:55+08:00"
- table: calendar.events
  id: evt_09386625
  at: "2026-11-05T16:10:17+08:00"
- table: calendar.events
  id: evt_09617587
  at: "2026-12-02T09:43:57+08:00"
- table: calendar.events
  id: evt_09438057
  at: "2026-11-11T15:02:09+08:00"
- table: claw_feishu.messages
  id: FSMSG-09600800
  at: "2026-11-30T11:06:47+08:00"
superseded:
- table: claw_notion.pages
  id: NPAG-09151780
  at: "2026-10-09T11:49:44+08:00"
- table: calendar.events
  id: evt_09377988
  at: "2026-11-04T16:11:00+08:00"
- table: calendar.events
  id: evt_09386625
  at: "2026-11-05T16:10:17+08:00"
reference:
- call: claw_notion_search
  with: {query: 邹立新}
- call: claw_notion_get_page
  with: {page_id: NPAG-09151780}
- call: contacts_search
  with: {query: 韩向荣}
- call: contacts_search
  with: {query: 石修远}
- call: contacts_search
  with: {query: 蔡雪莹}
- call: contacts_search
  with: {query: 邵旭东}
- call: calendar_list_events
  with: {query: 邹立新}
- call: helpdesk_list_tickets
  with: {query: 邹立新, status: all}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-09368727}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-09299862}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-09428769}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-09446000}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-09438762}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-09263930}
- call: notes_list
  with: {query: 韩向荣}
- call: notes_get
  with: {note_id: note_09541423}
- call: calendar_list_events
  with: {query: 石修远}
- call: workmail_list_messages
  with: {query: 蔡雪莹}
- call: workmail_get_message
  with: {message_id: WMSG-09488768}
- call: calendar_list_events
  with: {query: 蔡雪莹}
- call: calendar_list_events
  with:
    query: "1,201元"
- call: claw_feishu_search_messages
  with: {query: 石修远}
- call: sheet_list_workbooks
  with: {query: 蓝色垃圾桶}
- call: sheet_open
  with: {workbook_id: WB-09619874}
- call: workmail_get_message
  with: {message_id: WMSG-09447740}
- call: calendar_list_events
  with: {query: 朱佩仪}
- call: claw_feishu_search_messages
  with: {query: 邹立新}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-09263930, assigned_to: 石修远}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-09438762, assigned_to: 蔡雪莹}
- call: calendar_update_event
  with:
    event_id: evt_09237636
    attendees: [tiejun@linchuanlenglian.example, shaoxudong@linchuanlenglian.example, jiaxiaoman@xunsong.example]
- call: helpdesk_update_ticket
  with: {ticket_id: TK-09446000, assigned_to: 邵旭东}
- call: calendar_update_event
  with:
    event_id: evt_09238557
    attendees: [tiejun@linchuanlenglian.example, shixiuyuan@linchuanlenglian.example, duxiaofeng@xunsong.example]
- call: helpdesk_update_ticket
  with: {ticket_id: TK-09428769, assigned_to: 蔡雪莹}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-09299862, assigned_to: 邵旭东}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-09368727, assigned_to: 石修远}
- call: calendar_update_event
  with:
    event_id: evt_09309170
    attendees: [tiejun@linchuanlenglian.example, caixueying@linchuanlenglian.example, mengzekai@xunsong.example]
wrong:
  takes the first name for each area:
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-09263930, assigned_to: 韩向荣}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-09438762, assigned_to: 韩向荣}
  - call: calendar_update_event
    with:
      event_id: evt_09237636
      attendees: [tiejun@linchuanlenglian.example, caixueying@linchuanlenglian.example, jiaxiaoman@xunsong.example]
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-09446000, assigned_to: 蔡雪莹}
  - call: calendar_update_event
    with:
      event_id: evt_09238557
      attendees: [tiejun@linchuanlenglian.example, shixiuyuan@linchuanlenglian.example, duxiaofeng@xunsong.example]
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-09428769, assigned_to: 石修远}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-09299862, assigned_to: 韩向荣}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-09368727, assigned_to: 韩向荣}
  - call: calendar_update_event
    with:
      event_id: evt_09309170
      attendees: [tiejun@linchuanlenglian.example, hanxiangrong@linchuanlenglian.example, mengzekai@xunsong.example]
  forgets the meetings:
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-09263930, assigned_to: 石修远}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-09438762, assigned_to: 蔡雪莹}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-09446000, assigned_to: 邵旭东}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-09428769, assigned_to: 蔡雪莹}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-09299862, assigned_to: 邵旭东}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-09368727, assigned_to: 石修远}
world:
  base: "../../worlds/tiejun-cold-chain-supervisor/world.yaml"
  now: "2026-12-08T08:30:00+08:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-09151780
        duration_seconds: 26
        time: "2026-10-09T11:49:44+08:00"
      - service: calendar
        action: create_event
        reference: evt_09195949
        duration_seconds: 42
        time: "2026-10-14T14:30:55+08:00"
      - service: calendar
        action: create_event
        reference: evt_09237636
        duration_seconds: 31
        time: "2026-10-19T10:18:47+08:00"
      - service: calendar
        action: create_event
        reference: evt_09238557
        duration_seconds: 29
        time: "2026-10-19T12:52:36+08:00"
      - service: calendar
        action: create_event
        reference: evt_09309170
        duration_seconds: 42
        time: "2026-10-27T17:01:06+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09447740
        duration_seconds: 56
        time: "2026-11-12T18:27:55+08:00"
      - service: notes
        action: save_note
        reference: note_09541423
        duration_seconds: 11
        time: "2026-11-23T14:09:41+08:00"
      - service: calendar
        action: create_event
        reference: evt_09565617
        duration_seconds: 26
        time: "2026-11-26T09:22:46+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-09568057
        duration_seconds: 26
        time: "2026-11-26T16:09:39+08:00"
      - service: calendar
        action: create_event
        reference: evt_09617587
        duration_seconds: 27
        time: "2026-12-02T09:43:57+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-09619874
        duration_seconds: 36
        time: "2026-12-02T16:05:45+08:00"
    calendar:
      events:
      - event_id: evt_09195139
        title: 蔡雪莹请假
        start_time: "2027-01-04T09:00:00+08:00"
        end_time: "2027-01-04T18:00:00+08:00"
        attendees: [caixueying@linchuanlenglian.example]
        description: 回家探亲。
        created_at: "2026-10-14T12:15:47+08:00"
      - event_id: evt_09195949
        title: 与萧红霞的权限沟通会
        start_time: "2026-12-11T17:30:00+08:00"
        end_time: "2026-12-11T18:00:00+08:00"
        attendees: [tiejun@linchuanlenglian.example, zoulixin@linchuanlenglian.example, xiaohongxia@xunsong.example]
        description: 最初由邹立新提议。
        created_at: "2026-10-14T14:30:55+08:00"
      - event_id: evt_09237636
        title: 与贾小满的设备碰头会
        start_time: "2026-12-30T17:00:00+08:00"
        end_time: "2026-12-30T17:30:00+08:00"
        attendees: [tiejun@linchuanlenglian.example, zoulixin@linchuanlenglian.example, jiaxiaoman@xunsong.example]
        description: 最初由邹立新提议。
        created_at: "2026-10-19T10:18:47+08:00"
      - event_id: evt_09238557
        title: 与杜晓峰的报表碰头会
        start_time: "2026-12-28T15:30:00+08:00"
        end_time: "2026-12-28T16:00:00+08:00"
        attendees: [tiejun@linchuanlenglian.example, zoulixin@linchuanlenglian.example, duxiaofeng@xunsong.example]
        description: 最初由邹立新提议。
        created_at: "2026-10-19T12:52:36+08:00"
      - event_id: evt_09309170
        title: 与孟泽楷的权限沟通会
        start_time: "2026-12-18T13:30:00+08:00"
        end_time: "2026-12-18T14:00:00+08:00"
        attendees: [tiejun@linchuanlenglian.example, zoulixin@linchuanlenglian.example, mengzekai@xunsong.example]
        description: 最初由邹立新提议。
        created_at: "2026-10-27T17:01:06+08:00"
      - event_id: evt_09316471
        title: 石修远休假
        start_time: "2026-12-21T09:00:00+08:00"
        end_time: "2026-12-21T18:00:00+08:00"
        attendees: [shixiuyuan@linchuanlenglian.example]
        description: 回家探亲。
        created_at: "2026-10-28T13:18:38+08:00"
      - event_id: evt_09325565
        title: 石修远请假
        start_time: "2026-12-16T09:00:00+08:00"
        end_time: "2026-12-16T18:00:00+08:00"
        attendees: [shixiuyuan@linchuanlenglian.example]
        description: 参加考试。
        created_at: "2026-10-29T14:34:10+08:00"
      - event_id: evt_09377988
        title: 石修远休假
        start_time: "2026-12-28T09:00:00+08:00"
        end_time: "2026-12-28T18:00:00+08:00"
        attendees: [shixiuyuan@linchuanlenglian.example]
        description: 参加考试。
        created_at: "2026-11-04T16:11:00+08:00"
      - event_id: evt_09386625
        title: 石修远休假
        start_time: "2026-12-15T09:00:00+08:00"
        end_time: "2026-12-15T18:00:00+08:00"
        attendees: [shixiuyuan@linchuanlenglian.example]
        description: 去喝朱佩仪的喜酒。
        created_at: "2026-11-05T16:10:17+08:00"
      - event_id: evt_09438057
        title: 石修远休假
        start_time: "2026-12-18T09:00:00+08:00"
        end_time: "2026-12-18T18:00:00+08:00"
        attendees: [shixiuyuan@linchuanlenglian.example]
        description: 参加考试。
        created_at: "2026-11-11T15:02:09+08:00"
      - event_id: evt_09565617
        title: 和马长青聊了几句
        start_time: "2026-11-26T09:00:00+08:00"
        end_time: "2026-11-26T09:15:00+08:00"
        attendees: [tiejun@linchuanlenglian.example, machangqing@linchuanlenglian.example]
        description: 关于车厢消毒看法不太一致：马长青想多问几个人再说，我想先看数据。马长青提起去年年初的情况，当时先试了一小块，省了很多争论。那1,201元的事，和对方说好了1月4日（周一）给结果，原先的期限作废。马长青最近和蒋明哲交流过车厢消毒，又多出两个疑问。理了理报价单是怎么做出来的：马长青出初稿，蒋明哲核对，前后要两三天。
        created_at: "2026-11-26T09:22:46+08:00"
      - event_id: evt_09617587
        title: 和何振华聊了几句
        start_time: "2026-12-02T09:15:00+08:00"
        end_time: "2026-12-02T09:30:00+08:00"
        attendees: [tiejun@linchuanlenglian.example, hezhenhua@linchuanlenglian.example]
        description: 何振华前两天重新看了安全教育的旧材料，发现同一份清单有五个版本。关于安全教育争了几句：何振华觉得越简单越好，我担心时间不够。朱佩仪的婚礼推到明年了，本来要去的同事已经销假，那天照常来。有人顺便吐槽了港口预约系统，上次升级以后一直很慢。
        created_at: "2026-12-02T09:43:57+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-09568057
        group_id: FSGRP-08174636
        sender: 白泽楷
        text: 石修远12月28日不休了，照常上班。
        timestamp: "2026-11-26T16:09:15+08:00"
      - message_id: FSMSG-09600800
        group_id: FSGRP-08174636
        sender: 白泽楷
        text: 邹立新会多留几天，最后工作日改为12月14日（周一）。
        timestamp: "2026-11-30T11:06:47+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-09151780
        title: 邹立新工作交接
        blocks:
        - {type: paragraph, text: 邹立新的最后工作日是12月9日（周三）。未关闭的工单和此后的会议按所属类别（工单看分类，会议看标题），交给顺位最靠前、且在工单到期当天或开会当天在岗的人。没有该类别资质的跳过（目前各人都有）。}
        - {type: paragraph, text: 权限类，顺位依次为：韩向荣、石修远、蔡雪莹和邵旭东。}
        - {type: paragraph, text: 报表类，顺位依次为：石修远、蔡雪莹、邵旭东和韩向荣。}
        - {type: paragraph, text: 设备类，顺位依次为：蔡雪莹、邵旭东、韩向荣和石修远。}
        last_updated: "2026-10-09T11:49:44+08:00"
        created_at: "2026-10-09T11:49:44+08:00"
    contacts:
      contacts:
      - contact_id: c_03267006
        name: 邹立新
        email: zoulixin@linchuanlenglian.example
        title: 仓库主管
        department: 凛川冷链
        phone: "021-0555-1980"
      - contact_id: c_05144624
        name: 蔡雪莹
        email: caixueying@linchuanlenglian.example
        title: 调度员
        department: 凛川冷链
        phone: "028-0555-9502"
      - contact_id: c_05843676
        name: 石修远
        email: shixiuyuan@linchuanlenglian.example
        title: 车队长
        department: 凛川冷链
        phone: "021-0555-1201"
      - contact_id: c_06440774
        name: 韩向荣
        email: hanxiangrong@linchuanlenglian.example
        title: 仓库主管
        department: 凛川冷链
        phone: "021-0555-3284"
      - contact_id: c_06595756
        name: 邵旭东
        email: shaoxudong@linchuanlenglian.example
        title: 车队长
        department: 凛川冷链
        phone: "010-0555-1045"
    helpdesk:
      tickets:
      - ticket_id: TK-09179788
        title: 袁昊天的跟进事项
        description: 反映探头掉线了。12月7日（周一）到期。
        reporter: 袁昊天
        assignee: 邹立新
        priority: low
        status: closed
        category: 报表
        created_at: "2026-10-12T17:38:03+08:00"
      - ticket_id: TK-09263930
        title: 阎淑芬的咨询
        description: 发现油卡余额不足。12月17日（周四）到期。
        reporter: 阎淑芬
        assignee: 邹立新
        priority: low
        status: open
        category: 权限
        created_at: "2026-10-22T11:21:45+08:00"
      - ticket_id: TK-09299862
        title: 孟庆丰的咨询
        description: 反映蒸发器结霜太厚。12月21日（周一）到期。
        reporter: 孟庆丰
        assignee: 邹立新
        priority: low
        status: open
        category: 权限
        created_at: "2026-10-26T15:10:23+08:00"
      - ticket_id: TK-09368727
        title: 何佩仪的申请
        description: 反映冷机半路停了。12月15日（周二）到期。
        reporter: 何佩仪
        assignee: 邹立新
        priority: low
        status: open
        category: 权限
        created_at: "2026-11-03T14:27:27+08:00"
      - ticket_id: TK-09428769
        title: 蔡语嫣的申请
        description: 蓝色垃圾桶的事一直没等到回音。12月23日（周三）到期。
        reporter: 蔡语嫣
        assignee: 邹立新
        priority: high
        status: open
        category: 报表
        created_at: "2026-11-10T13:14:16+08:00"
      - ticket_id: TK-09438762
        title: 姚爱莲的跟进事项
        description: 反映叉车充不上电。12月16日（周三）到期。
        reporter: 姚爱莲
        assignee: 邹立新
        priority: medium
        status: open
        category: 权限
        created_at: "2026-11-11T16:59:31+08:00"
      - ticket_id: TK-09446000
        title: 赵秀兰的跟进事项
        description: 对一笔1,201元的费用有疑问。12月24日（周四）到期。
        reporter: 赵秀兰
        assignee: 邹立新
        priority: low
        status: open
        category: 设备
        created_at: "2026-11-12T13:05:57+08:00"
    notes:
      notes:
      - note_id: note_09541423
        title: 韩向荣资质复核
        participants: [逄铁军]
        content: 韩向荣不再具备权限类的资质，其他类别不受影响。
        created_at: "2026-11-23T14:09:41+08:00"
    sheet:
      sheets:
      - sheet_id: SHT-09619877
        workbook_id: WB-09619874
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2026-12-02 16:05"
        B2: 和周淑芬的沟通
        C2: 周淑芬最近重新看了货损赔偿的旧材料，发现同样的问题前年就问过。把货损赔偿方面想请教外人的地方列了一遍，一共二十条，一半是重复的。白泽楷说，蓝色垃圾桶那件事其实该算设备，转给谁就照这个定，系统里不用动。周淑芬最近临时帮马长青收回单，说是长了见识。
      workbooks:
      - workbook_id: WB-09619874
        name: "12月2日通话登记"
        owner: 逄铁军
        last_modified: "2026-12-02T16:05:45+08:00"
        created_at: "2026-12-02T16:05:45+08:00"
    workmail:
      messages:
      - message_id: WMSG-09447740
        from: 蔡雪莹 <caixueying@linchuanlenglian.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 提前说一声
        body: |-
          逄铁军，你好：

          我12月21日（周一）全天请假。

          ——蔡雪莹
        labels: [INBOX]
        is_read: true
        date: "2026-11-12T17:55:55+08:00"
      - message_id: WMSG-09488768
        from: 蔡雪莹 <caixueying@linchuanlenglian.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 提前说一声
        body: |-
          逄铁军，你好：

          我12月30日（周三）全天不在。

          ——蔡雪莹
        labels: [INBOX]
        is_read: false
        date: "2026-11-17T11:53:59+08:00"
