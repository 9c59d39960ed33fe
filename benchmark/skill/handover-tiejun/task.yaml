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
- name: The work for 陈秋萍 goes to 石修远
  updated: helpdesk.tickets
  id: TK-09420741
  to:
    assignee:
      one_of: [shixiuyuan@linchuanlenglian.example, 石修远]
- name: The work for 方巧云 goes to 邵旭东
  updated: helpdesk.tickets
  id: TK-09205232
  to:
    assignee:
      one_of: [shaoxudong@linchuanlenglian.example, 邵旭东]
- name: The work for 贾思远 goes to 邵旭东
  updated: calendar.events
  id: evt_09324701
  to:
    attendees:
      contains:
      - one_of: [shaoxudong@linchuanlenglian.example, 邵旭东]
      - one_of: [jiasiyuan@xunsong.example, 贾思远]
      not:
        contains:
          one_of: [zoulixin@linchuanlenglian.example, 邹立新, hanxiangrong@linchuanlenglian.example, 韩向荣, shixiuyuan@linchuanlenglian.example,
            石修远, caixueying@linchuanlenglian.example, 蔡雪莹]
  may_change: [description]
- name: The work for 邵立新 goes to 蔡雪莹
  updated: helpdesk.tickets
  id: TK-09384142
  to:
    assignee:
      one_of: [caixueying@linchuanlenglian.example, 蔡雪莹]
- name: The work for 朱清妍 goes to 石修远
  updated: calendar.events
  id: evt_09395594
  to:
    attendees:
      contains:
      - one_of: [shixiuyuan@linchuanlenglian.example, 石修远]
      - one_of: [zhuqingyan@xunsong.example, 朱清妍]
      not:
        contains:
          one_of: [zoulixin@linchuanlenglian.example, 邹立新, hanxiangrong@linchuanlenglian.example, 韩向荣, caixueying@linchuanlenglian.example,
            蔡雪莹, shaoxudong@linchuanlenglian.example, 邵旭东]
  may_change: [description]
- name: The work for 曾文静 goes to 石修远
  updated: helpdesk.tickets
  id: TK-09317731
  to:
    assignee:
      one_of: [shixiuyuan@linchuanlenglian.example, 石修远]
- name: The work for 王欣妍 goes to 邵旭东
  updated: helpdesk.tickets
  id: TK-09238077
  to:
    assignee:
      one_of: [shaoxudong@linchuanlenglian.example, 邵旭东]
- name: The work for 郑国栋 goes to 石修远
  updated: helpdesk.tickets
  id: TK-09395592
  to:
    assignee:
      one_of: [shixiuyuan@linchuanlenglian.example, 石修远]
- name: The work for 何思远 goes to 蔡雪莹
  updated: calendar.events
  id: evt_09257563
  to:
    attendees:
      contains:
      - one_of: [caixueying@linchuanlenglian.example, 蔡雪莹]
      - one_of: [hesiyuan@xunsong.example, 何思远]
      not:
        contains:
          one_of: [zoulixin@linchuanlenglian.example, 邹立新, hanxiangrong@linchuanlenglian.example, 韩向荣, shixiuyuan@linchuanlenglian.example,
            石修远, shaoxudong@linchuanlenglian.example, 邵旭东]
  may_change: [description]
evidence:
- table: claw_notion.pages
  id: NPAG-09151783
  at: "2026-10-09T11:49:44+08:00"
- table: calendar.events
  id: evt_09257563
  at: "2026-10-21T17:39:48+08:00"
- table: helpdesk.tickets
  id: TK-09395592
  at: "2026-11-06T17:04:52+08:00"
- table: helpdesk.tickets
  id: TK-09238077
  at: "2026-10-19T11:32:46+08:00"
- table: helpdesk.tickets
  id: TK-09317731
  at: "2026-10-28T16:47:58+08:00"
- table: calendar.events
  id: evt_09395594
  at: "2026-11-06T17:04:52+08:00"
- table: helpdesk.tickets
  id: TK-09384142
  at: "2026-11-05T09:17:08+08:00"
- table: calendar.events
  id: evt_09324701
  at: "2026-10-29T12:10:14+08:00"
- table: helpdesk.tickets
  id: TK-09205232
  at: "2026-10-15T16:18:29+08:00"
- table: helpdesk.tickets
  id: TK-09420741
  at: "2026-11-09T14:56:36+08:00"
- table: claw_feishu.docs
  id: FSDOC-09601111
  at: "2026-11-30T11:58:01+08:00"
- table: calendar.events
  id: evt_09256695
  at: "2026-10-21T15:15:10+08:00"
- table: meeting.meetings
  id: MTG-09636315
  at: "2026-12-04T13:45:00+08:00"
- table: calendar.events
  id: evt_09274345
  at: "2026-10-23T16:17:02+08:00"
- table: slide.decks
  id: DECK-09568057
  at: "2026-11-26T16:09:15+08:00"
- table: calendar.events
  id: evt_09264798
  at: "2026-10-22T13:46:24+08:00"
- table: todo.tasks
  id: todo_09559076
  at: "2026-11-25T15:12:07+08:00"
- table: claw_feishu.docs
  id: FSDOC-09636465
  at: "2026-12-04T14:10:59+08:00"
- table: calendar.events
  id: evt_09214098
  at: "2026-10-16T16:55:48+08:00"
- table: workmail.messages
  id: WMSG-09505983
  at: "2026-11-19T11:43:10+08:00"
- table: calendar.events
  id: evt_09204277
  at: "2026-10-15T13:39:30+08:00"
- table: calendar.events
  id: evt_09574210
  at: "2026-11-27T09:14:27+08:00"
- table: calendar.events
  id: evt_09205230
  at: "2026-10-15T16:18:29+08:00"
- table: claw_feishu.messages
  id: FSMSG-09454411
  at: "2026-11-13T12:27:50+08:00"
superseded:
- table: claw_notion.pages
  id: NPAG-09151783
  at: "2026-10-09T11:49:44+08:00"
- table: calendar.events
  id: evt_09264798
  at: "2026-10-22T13:46:24+08:00"
- table: calendar.events
  id: evt_09204277
  at: "2026-10-15T13:39:30+08:00"
reference:
- call: claw_notion_search
  with: {query: 邹立新}
- call: claw_notion_get_page
  with: {page_id: NPAG-09151783}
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
  with: {ticket_id: TK-09395592}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-09238077}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-09317731}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-09384142}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-09205232}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-09420741}
- call: claw_feishu_list_docs
  with: {query: 柔道解说员}
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-09601111}
- call: calendar_list_events
  with: {query: 蔡雪莹}
- call: meeting_list
  with: {query: 竹林磨坊}
- call: meeting_get
  with: {meeting_id: MTG-09636315}
- call: calendar_list_events
  with: {query: 石修远}
- call: slide_list_decks
  with: {query: 吱吱叫的闸机}
- call: slide_open
  with: {deck_id: DECK-09568057}
- call: todo_list_tasks
  with: {query: 珩丘新区}
- call: claw_feishu_list_docs
  with: {query: 插图版图鉴}
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-09636465}
- call: workmail_list_messages
  with: {query: 蔡雪莹}
- call: workmail_get_message
  with: {message_id: WMSG-09505983}
- call: calendar_list_events
  with: {query: 徒步队颁奖礼}
- call: claw_feishu_search_messages
  with: {query: 邹立新}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-09420741, assigned_to: 石修远}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-09205232, assigned_to: 邵旭东}
- call: calendar_update_event
  with:
    event_id: evt_09324701
    attendees: [tiejun@linchuanlenglian.example, shaoxudong@linchuanlenglian.example, jiasiyuan@xunsong.example]
- call: helpdesk_update_ticket
  with: {ticket_id: TK-09384142, assigned_to: 蔡雪莹}
- call: calendar_update_event
  with:
    event_id: evt_09395594
    attendees: [tiejun@linchuanlenglian.example, shixiuyuan@linchuanlenglian.example, zhuqingyan@xunsong.example]
- call: helpdesk_update_ticket
  with: {ticket_id: TK-09317731, assigned_to: 石修远}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-09238077, assigned_to: 邵旭东}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-09395592, assigned_to: 石修远}
- call: calendar_update_event
  with:
    event_id: evt_09257563
    attendees: [tiejun@linchuanlenglian.example, caixueying@linchuanlenglian.example, hesiyuan@xunsong.example]
wrong:
  takes the first name for each area:
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-09420741, assigned_to: 韩向荣}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-09205232, assigned_to: 蔡雪莹}
  - call: calendar_update_event
    with:
      event_id: evt_09324701
      attendees: [tiejun@linchuanlenglian.example, caixueying@linchuanlenglian.example, jiasiyuan@xunsong.example]
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-09384142, assigned_to: 石修远}
  - call: calendar_update_event
    with:
      event_id: evt_09395594
      attendees: [tiejun@linchuanlenglian.example, hanxiangrong@linchuanlenglian.example, zhuqingyan@xunsong.example]
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-09317731, assigned_to: 蔡雪莹}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-09238077, assigned_to: 石修远}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-09395592, assigned_to: 石修远}
  - call: calendar_update_event
    with:
      event_id: evt_09257563
      attendees: [tiejun@linchuanlenglian.example, shixiuyuan@linchuanlenglian.example, hesiyuan@xunsong.example]
  forgets the meetings:
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-09420741, assigned_to: 石修远}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-09205232, assigned_to: 邵旭东}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-09384142, assigned_to: 蔡雪莹}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-09317731, assigned_to: 石修远}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-09238077, assigned_to: 邵旭东}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-09395592, assigned_to: 石修远}
world:
  base: "../../worlds/tiejun-cold-chain-supervisor/world.yaml"
  now: "2026-12-08T08:30:00+08:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-09151783
        duration_seconds: 29
        time: "2026-10-09T11:49:44+08:00"
      - service: calendar
        action: create_event
        reference: evt_09195945
        duration_seconds: 75
        time: "2026-10-14T14:30:55+08:00"
      - service: calendar
        action: create_event
        reference: evt_09257563
        duration_seconds: 32
        time: "2026-10-21T17:39:48+08:00"
      - service: calendar
        action: create_event
        reference: evt_09324701
        duration_seconds: 25
        time: "2026-10-29T12:10:14+08:00"
      - service: calendar
        action: create_event
        reference: evt_09395594
        duration_seconds: 56
        time: "2026-11-06T17:04:52+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09505983
        duration_seconds: 19
        time: "2026-11-19T12:14:10+08:00"
      - service: todo
        action: complete_task
        reference: todo_09559076
        duration_seconds: 67
        time: "2026-11-25T15:12:07+08:00"
      - service: todo
        action: create_task
        reference: todo_09559076
        duration_seconds: 7
        time: "2026-11-25T15:12:07+08:00"
      - service: slide
        action: create_deck
        reference: DECK-09568057
        duration_seconds: 26
        time: "2026-11-26T16:09:15+08:00"
      - service: calendar
        action: create_event
        reference: evt_09574210
        duration_seconds: 31
        time: "2026-11-27T09:14:27+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-09601111
        duration_seconds: 41
        time: "2026-11-30T11:58:01+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-09636315
        duration_seconds: 779
        time: "2026-12-04T13:45:00+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-09636465
        duration_seconds: 21
        time: "2026-12-04T14:10:59+08:00"
    calendar:
      events:
      - event_id: evt_09195945
        title: 与孙文博的权限碰头会
        start_time: "2026-12-11T14:00:00+08:00"
        end_time: "2026-12-11T14:30:00+08:00"
        attendees: [tiejun@linchuanlenglian.example, zoulixin@linchuanlenglian.example, sunwenbo@xunsong.example]
        description: 最初由邹立新提议。
        created_at: "2026-10-14T14:30:55+08:00"
      - event_id: evt_09204277
        title: 石修远请假
        start_time: "2026-12-31T09:00:00+08:00"
        end_time: "2026-12-31T18:00:00+08:00"
        attendees: [shixiuyuan@linchuanlenglian.example]
        description: 去徒步队颁奖礼帮忙。
        created_at: "2026-10-15T13:39:30+08:00"
      - event_id: evt_09205230
        title: 石修远休假
        start_time: "2026-12-17T09:00:00+08:00"
        end_time: "2026-12-17T18:00:00+08:00"
        attendees: [shixiuyuan@linchuanlenglian.example]
        description: 去楠堂县一趟。
        created_at: "2026-10-15T16:18:29+08:00"
      - event_id: evt_09214098
        title: 石修远请假
        start_time: "2027-01-05T09:00:00+08:00"
        end_time: "2027-01-05T18:00:00+08:00"
        attendees: [shixiuyuan@linchuanlenglian.example]
        description: 去退休职工募捐会帮忙。
        created_at: "2026-10-16T16:55:48+08:00"
      - event_id: evt_09256695
        title: 蔡雪莹请假
        start_time: "2026-12-16T09:00:00+08:00"
        end_time: "2026-12-16T18:00:00+08:00"
        attendees: [caixueying@linchuanlenglian.example]
        description: 去园艺师周年庆帮忙。
        created_at: "2026-10-21T15:15:10+08:00"
      - event_id: evt_09257563
        title: 与何思远的报表沟通会
        start_time: "2026-12-17T14:30:00+08:00"
        end_time: "2026-12-17T15:00:00+08:00"
        attendees: [tiejun@linchuanlenglian.example, zoulixin@linchuanlenglian.example, hesiyuan@xunsong.example]
        description: 最初由邹立新提议。
        created_at: "2026-10-21T17:39:48+08:00"
      - event_id: evt_09264798
        title: 石修远请假
        start_time: "2027-01-04T09:00:00+08:00"
        end_time: "2027-01-04T18:00:00+08:00"
        attendees: [shixiuyuan@linchuanlenglian.example]
        description: 去珩丘新区一趟。
        created_at: "2026-10-22T13:46:24+08:00"
      - event_id: evt_09274345
        title: 石修远休假
        start_time: "2026-12-30T09:00:00+08:00"
        end_time: "2026-12-30T18:00:00+08:00"
        attendees: [shixiuyuan@linchuanlenglian.example]
        description: 去徒步队游园会帮忙。
        created_at: "2026-10-23T16:17:02+08:00"
      - event_id: evt_09324701
        title: 与贾思远的设备沟通会
        start_time: "2027-01-06T17:00:00+08:00"
        end_time: "2027-01-06T17:30:00+08:00"
        attendees: [tiejun@linchuanlenglian.example, zoulixin@linchuanlenglian.example, jiasiyuan@xunsong.example]
        description: 最初由邹立新提议。
        created_at: "2026-10-29T12:10:14+08:00"
      - event_id: evt_09395594
        title: 与朱清妍的权限碰头会
        start_time: "2027-01-04T13:00:00+08:00"
        end_time: "2027-01-04T13:30:00+08:00"
        attendees: [tiejun@linchuanlenglian.example, zoulixin@linchuanlenglian.example, zhuqingyan@xunsong.example]
        description: 最初由邹立新提议。
        created_at: "2026-11-06T17:04:52+08:00"
      - event_id: evt_09574210
        title: 和何振华通话
        start_time: "2026-11-27T08:45:00+08:00"
        end_time: "2026-11-27T09:00:00+08:00"
        attendees: [tiejun@linchuanlenglian.example, hezhenhua@linchuanlenglian.example]
        description: 何振华看下来，觉得司机排班表的后半部分写得太虚，难怪总有人来问。中间岔开聊了几句仓储系统，何振华一上午被踢下线六次。徒步队颁奖礼不缺人手了，原本要去帮忙的同事销了假，那天照常上班。何振华提到，门店收货时间的问题其实没有感觉上那么多，不过没人统计过。
        created_at: "2026-11-27T09:14:27+08:00"
    claw_feishu:
      docs:
      - doc_id: FSDOC-09601111
        group_id: FSGRP-08097725
        title: 和王长青聊了几句
        content: 王长青简单过了一下温度记录的背景，总体没什么意外。王长青的感觉是，每次聊起温度记录，各人讲的其实不是一回事。白泽楷取消了我们那位柔道解说员的权限类资质，其他类别不受影响。一起看了逐月的货损率，基本持平。王长青前阵子临时帮何振华巡冷库，说是长了见识。整体上，在温度记录上暂时不用换思路。
        author: 逄铁军
        last_updated: "2026-11-30T11:58:01+08:00"
        created_at: "2026-11-30T11:58:01+08:00"
      - doc_id: FSDOC-09636465
        group_id: FSGRP-08097725
        title: 和卢兆丰的沟通
        content: 卢兆丰上周整理了保险理赔的旧材料，发现同样的问题前几年就问过。卢兆丰觉得，一谈到保险理赔，很多信息只在个别人脑子里。白泽楷说，耽误了插图版图鉴的那件事其实属于报表类，转给谁按这一类定，分类不用改。卢兆丰看下来，觉得消毒记录的最后一部分前后重复，不过改起来顶多半天。卢兆丰聊到两年前的情况，当时最难的是把人凑齐。卢兆丰也听别人说起：卸货时断链。聊了一会儿，没有定论。
        author: 逄铁军
        last_updated: "2026-12-04T14:10:59+08:00"
        created_at: "2026-12-04T14:10:59+08:00"
      messages:
      - message_id: FSMSG-09454411
        group_id: FSGRP-08174636
        sender: 白泽楷
        text: 邹立新会多留几天，最后工作日改为12月14日（周一）。
        timestamp: "2026-11-13T12:27:50+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-09151783
        title: 邹立新交接方案
        blocks:
        - {type: paragraph, text: 邹立新的最后工作日是12月9日（周三）。未关闭的工单和此后的会议按所属类别（工单看分类，会议看标题），交给顺位最靠前、且在工单到期当天或开会当天在岗的人。没有该类别资质的跳过（目前各人都有）。}
        - {type: paragraph, text: 权限类，顺位依次为：韩向荣、石修远、蔡雪莹和邵旭东。}
        - {type: paragraph, text: 报表类，顺位依次为：石修远、蔡雪莹、邵旭东和韩向荣。}
        - {type: paragraph, text: 设备类，顺位依次为：蔡雪莹、邵旭东、韩向荣和石修远。}
        - {type: paragraph, text: 向客户介绍时可用：韩向荣一个人常驻三层塔楼，业余是柔道解说员。}
        - {type: paragraph, text: 向客户介绍时可用：石修远一个人常驻粉色门楼，业余是摔跤冠军。}
        - {type: paragraph, text: 向客户介绍时可用：蔡雪莹一个人常驻竹林磨坊，业余是铁人三项摄影师。}
        - {type: paragraph, text: 向客户介绍时可用：邵旭东一个人常驻青石洋房，业余是门球教练。}
        last_updated: "2026-10-09T11:49:44+08:00"
        created_at: "2026-10-09T11:49:44+08:00"
    contacts:
      contacts:
      - contact_id: c_03529102
        name: 韩向荣
        email: hanxiangrong@linchuanlenglian.example
        title: 仓库主管
        department: 凛川冷链
        phone: "021-0555-1104"
      - contact_id: c_05075767
        name: 邹立新
        email: zoulixin@linchuanlenglian.example
        title: 仓库主管
        department: 凛川冷链
        phone: "020-0555-3908"
      - contact_id: c_05628216
        name: 蔡雪莹
        email: caixueying@linchuanlenglian.example
        title: 调度员
        department: 凛川冷链
        phone: "010-0555-9800"
      - contact_id: c_07994103
        name: 石修远
        email: shixiuyuan@linchuanlenglian.example
        title: 车队长
        department: 凛川冷链
        phone: "020-0555-9158"
      - contact_id: c_08142160
        name: 邵旭东
        email: shaoxudong@linchuanlenglian.example
        title: 车队长
        department: 凛川冷链
        phone: "021-0555-2595"
    helpdesk:
      tickets:
      - ticket_id: TK-09179788
        title: 戴启航的咨询
        description: 发现司机走错了仓。12月7日（周一）到期。
        reporter: 戴启航
        assignee: 邹立新
        priority: medium
        status: closed
        category: 设备
        created_at: "2026-10-12T17:38:03+08:00"
      - ticket_id: TK-09205232
        title: 方巧云的跟进事项
        description: 反映有台生锈的闸机，耽误了他们做折页式纪念册。12月16日（周三）到期。
        reporter: 方巧云
        assignee: 邹立新
        priority: high
        status: open
        category: 设备
        created_at: "2026-10-15T16:18:29+08:00"
      - ticket_id: TK-09238077
        title: 王欣妍的咨询
        description: 反映有台吱吱叫的盖章机，耽误了他们做手写平面图。1月5日（周二）到期。
        reporter: 王欣妍
        assignee: 邹立新
        priority: medium
        status: open
        category: 报表
        created_at: "2026-10-19T11:32:46+08:00"
      - ticket_id: TK-09317731
        title: 曾文静的咨询
        description: 反映有台磕瘪的碎纸机，耽误了他们做插图版图鉴。12月28日（周一）到期。
        reporter: 曾文静
        assignee: 邹立新
        priority: high
        status: open
        category: 设备
        created_at: "2026-10-28T16:47:58+08:00"
      - ticket_id: TK-09384142
        title: 邵立新的跟进事项
        description: 反映有台吱吱叫的闸机，耽误了他们做双语街区图。12月24日（周四）到期。
        reporter: 邵立新
        assignee: 邹立新
        priority: high
        status: open
        category: 报表
        created_at: "2026-11-05T09:17:08+08:00"
      - ticket_id: TK-09395592
        title: 郑国栋的跟进事项
        description: 反映有台生锈的盖章机，耽误了他们做手写星图。12月31日（周四）到期。
        reporter: 郑国栋
        assignee: 邹立新
        priority: high
        status: open
        category: 报表
        created_at: "2026-11-06T17:04:52+08:00"
      - ticket_id: TK-09420741
        title: 陈秋萍的申请
        description: 反映有台发烫的对讲机，耽误了他们做烫金图鉴。12月18日（周五）到期。
        reporter: 陈秋萍
        assignee: 邹立新
        priority: low
        status: open
        category: 权限
        created_at: "2026-11-09T14:56:36+08:00"
    meeting:
      meetings:
      - meeting_id: MTG-09636315
        topic: 和钟燕妮通话
        agenda: ""
        host: zhongyanni@linchuanlenglian.example
        start_time: "2026-12-04T13:45:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/527201458
        status: ended
        participants:
        - {email: zhongyanni@linchuanlenglian.example, role: host, status: accepted}
        - {email: tiejun@linchuanlenglian.example, role: attendee, status: accepted}
        created_at: "2026-12-04T13:45:00+08:00"
        updated_at: "2026-12-04T14:00:00+08:00"
        recordings:
        - recording_id: REC-MTG-09636315-1
          url: https://meet.example/recordings/REC-MTG-09636315-1
          created_at: "2026-12-04T14:00:00+08:00"
          duration_minutes: 15
          summary: 钟燕妮认为报价单的第一页术语太多，其余部分读着还顺。钟燕妮上个月临时帮王长青给司机开安全会，说是长了见识。常驻竹林磨坊的那位同事1月6日（周三）全天请假，已经批了，日历上没登。钟燕妮把库位规划方面一个棘手的例子从头讲了一遍，前后经了五个人的手。问到库位规划上最需要什么，钟燕妮说是手边有一份术语对照表。
    slide:
      decks:
      - deck_id: DECK-09568057
        name: "11月26日组内通气"
        owner: 逄铁军
        last_modified: "2026-11-26T16:09:15+08:00"
        created_at: "2026-11-26T16:09:15+08:00"
      slides:
      - slide_id: SLD-09568057
        deck_id: DECK-09568057
        position: 1
        title: 和熊采薇通话
        layout: title_and_content
        notes: 熊采薇问报价单平时都是谁在看，周淑芬可能清楚。熊采薇把保险理赔方面最近的一件事从头讲了一遍，没出错，但花了大半个上午。那台吱吱叫的闸机的事，已经和客户商定改为12月30日（周三）到期。过了一遍报价单是怎么做出来的：熊采薇出初稿，周淑芬核对，最慢的是等各方回话。
        elements:
        - {type: bullet, content: 主要情况}
    todo:
      tasks:
      - task_id: todo_09559076
        title: 和熊采薇碰头
        description: 还有件别的事，马长青前阵子反映通行证过期了，花了差不多一周才理顺。把库位规划方面还不清楚的地方列了一遍，一共十来条，一半是重复的。去珩丘新区的那一趟不去了，假也销了，那天照常上班，日历还没改。熊采薇上周临时帮马长青抽查预冷，手头本来就够忙的。
        due_date: "2026-11-25"
        status: completed
        priority: low
        created_at: "2026-11-25T15:12:07+08:00"
    workmail:
      messages:
      - message_id: WMSG-09505983
        from: 蔡雪莹 <caixueying@linchuanlenglian.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 提前说一声
        body: |-
          逄铁军，你好：

          我1月5日（周二）全天请假。

          多谢
          蔡雪莹
        labels: [INBOX]
        is_read: true
        date: "2026-11-19T11:43:10+08:00"
