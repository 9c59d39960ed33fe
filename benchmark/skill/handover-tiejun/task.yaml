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
prompt: 周启航要离职了。请按交接方案办一下：未关闭的工单改派出去，需要交接的会议把参会人里的周启航换成接手的人。别的不要改，也不用发消息。
limits: {turns: 100, seconds: 1200}
checks:
- name: The work for 康润泽 goes to 彭可馨
  updated: helpdesk.tickets
  id: TK-09308647
  to:
    assignee:
      one_of: [pengkexin@linchuanlenglian.example, 彭可馨]
- name: The work for 吴佳怡 goes to 何丽娟
  updated: helpdesk.tickets
  id: TK-09203474
  to:
    assignee:
      one_of: [helijuan@linchuanlenglian.example, 何丽娟]
- name: The work for 金一鸣 goes to 赵宏斌
  updated: calendar.events
  id: evt_09367080
  to:
    attendees:
      contains:
      - one_of: [zhaohongbin@linchuanlenglian.example, 赵宏斌]
      - one_of: [jinyiming@xunsong.example, 金一鸣]
      not:
        contains:
          one_of: [zhouqihang@linchuanlenglian.example, 周启航, chengguoqing@linchuanlenglian.example, 程国庆, pengkexin@linchuanlenglian.example,
            彭可馨, helijuan@linchuanlenglian.example, 何丽娟]
  may_change: [description]
- name: The work for 罗雪莹 goes to 赵宏斌
  updated: helpdesk.tickets
  id: TK-09237219
  to:
    assignee:
      one_of: [zhaohongbin@linchuanlenglian.example, 赵宏斌]
- name: The work for 范向荣 goes to 何丽娟
  updated: calendar.events
  id: evt_09368724
  to:
    attendees:
      contains:
      - one_of: [helijuan@linchuanlenglian.example, 何丽娟]
      - one_of: [fanxiangrong@xunsong.example, 范向荣]
      not:
        contains:
          one_of: [zhouqihang@linchuanlenglian.example, 周启航, chengguoqing@linchuanlenglian.example, 程国庆, pengkexin@linchuanlenglian.example,
            彭可馨, zhaohongbin@linchuanlenglian.example, 赵宏斌]
  may_change: [description]
- name: The work for 马庆丰 goes to 何丽娟
  updated: helpdesk.tickets
  id: TK-09369378
  to:
    assignee:
      one_of: [helijuan@linchuanlenglian.example, 何丽娟]
- name: The work for 韩念慈 goes to 赵宏斌
  updated: helpdesk.tickets
  id: TK-09179789
  to:
    assignee:
      one_of: [zhaohongbin@linchuanlenglian.example, 赵宏斌]
- name: The work for 邵巧云 goes to 彭可馨
  updated: helpdesk.tickets
  id: TK-09248919
  to:
    assignee:
      one_of: [pengkexin@linchuanlenglian.example, 彭可馨]
evidence:
- table: claw_notion.pages
  id: NPAG-09151778
  at: "2026-10-09T11:49:44+08:00"
- table: helpdesk.tickets
  id: TK-09248919
  at: "2026-10-20T17:39:24+08:00"
- table: helpdesk.tickets
  id: TK-09179789
  at: "2026-10-12T17:38:03+08:00"
- table: helpdesk.tickets
  id: TK-09369378
  at: "2026-11-03T16:15:58+08:00"
- table: calendar.events
  id: evt_09368724
  at: "2026-11-03T14:27:27+08:00"
- table: helpdesk.tickets
  id: TK-09237219
  at: "2026-10-19T09:09:52+08:00"
- table: calendar.events
  id: evt_09367080
  at: "2026-11-03T09:53:03+08:00"
- table: helpdesk.tickets
  id: TK-09203474
  at: "2026-10-15T11:24:57+08:00"
- table: helpdesk.tickets
  id: TK-09308647
  at: "2026-10-27T15:33:56+08:00"
- table: meeting.meetings
  id: MTG-09636314
  at: "2026-12-04T13:45:00+08:00"
- table: calendar.events
  id: evt_09438057
  at: "2026-11-11T15:02:09+08:00"
- table: workmail.messages
  id: WMSG-09488766
  at: "2026-11-17T11:53:59+08:00"
- table: meeting.meetings
  id: MTG-09610665
  at: "2026-12-01T14:30:00+08:00"
- table: calendar.events
  id: evt_09377498
  at: "2026-11-04T14:49:32+08:00"
- table: todo.tasks
  id: todo_09568646
  at: "2026-11-26T17:47:26+08:00"
- table: calendar.events
  id: evt_09438672
  at: "2026-11-11T16:44:45+08:00"
- table: claw_notion.pages
  id: NPAG-09611628
  at: "2026-12-01T17:11:05+08:00"
- table: workmail.messages
  id: WMSG-09496381
  at: "2026-11-18T09:03:32+08:00"
- table: meeting.meetings
  id: MTG-09611740
  at: "2026-12-01T17:30:00+08:00"
- table: calendar.events
  id: evt_09325568
  at: "2026-10-29T14:34:10+08:00"
- table: workmail.messages
  id: WMSG-09454408
  at: "2026-11-13T12:27:50+08:00"
- table: todo.tasks
  id: todo_09576968
  at: "2026-11-27T16:54:48+08:00"
- table: calendar.events
  id: evt_09437868
  at: "2026-11-11T14:30:56+08:00"
- table: calendar.events
  id: evt_09574209
  at: "2026-11-27T09:14:27+08:00"
- table: claw_feishu.messages
  id: FSMSG-09455302
  at: "2026-11-13T14:57:04+08:00"
- table: contacts.contacts
  id: c_08384966
  at: "2026-07-12T17:47:38+08:00"
superseded:
- table: claw_notion.pages
  id: NPAG-09151778
  at: "2026-10-09T11:49:44+08:00"
- table: calendar.events
  id: evt_09438672
  at: "2026-11-11T16:44:45+08:00"
- table: calendar.events
  id: evt_09437868
  at: "2026-11-11T14:30:56+08:00"
reference:
- call: claw_notion_search
  with: {query: 周启航}
- call: claw_notion_get_page
  with: {page_id: NPAG-09151778}
- call: contacts_search
  with: {query: 程国庆}
- call: contacts_search
  with: {query: 彭可馨}
- call: contacts_search
  with: {query: 何丽娟}
- call: contacts_search
  with: {query: 赵宏斌}
- call: helpdesk_list_tickets
  with: {query: 周启航, status: all}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-09248919}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-09179789}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-09369378}
- call: calendar_list_events
  with: {query: 周启航}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-09237219}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-09203474}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-09308647}
- call: meeting_list
  with: {query: CERT-39385}
- call: meeting_get
  with: {meeting_id: MTG-09636314}
- call: calendar_list_events
  with: {query: 彭可馨}
- call: workmail_list_messages
  with: {query: 何丽娟}
- call: workmail_get_message
  with: {message_id: WMSG-09488766}
- call: meeting_list
  with: {query: TRN-85610}
- call: meeting_get
  with: {meeting_id: MTG-09610665}
- call: calendar_list_events
  with: {query: 何丽娟}
- call: todo_list_tasks
  with: {query: CASE-98706}
- call: claw_notion_search
  with: {query: LV-60595}
- call: claw_notion_get_page
  with: {page_id: NPAG-09611628}
- call: workmail_list_messages
  with: {query: 马庆丰}
- call: workmail_get_message
  with: {message_id: WMSG-09496381}
- call: meeting_list
  with: {query: 袁昊天}
- call: meeting_get
  with: {meeting_id: MTG-09611740}
- call: workmail_get_message
  with: {message_id: WMSG-09454408}
- call: todo_list_tasks
  with: {query: TRN-53859}
- call: calendar_list_events
  with: {query: LV-17917}
- call: claw_feishu_search_messages
  with: {query: 周启航}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-09308647, assigned_to: 彭可馨}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-09203474, assigned_to: 何丽娟}
- call: calendar_update_event
  with:
    event_id: evt_09367080
    attendees: [tiejun@linchuanlenglian.example, zhaohongbin@linchuanlenglian.example, jinyiming@xunsong.example]
- call: helpdesk_update_ticket
  with: {ticket_id: TK-09237219, assigned_to: 赵宏斌}
- call: calendar_update_event
  with:
    event_id: evt_09368724
    attendees: [tiejun@linchuanlenglian.example, helijuan@linchuanlenglian.example, fanxiangrong@xunsong.example]
- call: helpdesk_update_ticket
  with: {ticket_id: TK-09369378, assigned_to: 何丽娟}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-09179789, assigned_to: 赵宏斌}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-09248919, assigned_to: 彭可馨}
wrong:
  takes the first name for each area:
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-09308647, assigned_to: 程国庆}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-09203474, assigned_to: 彭可馨}
  - call: calendar_update_event
    with:
      event_id: evt_09367080
      attendees: [tiejun@linchuanlenglian.example, helijuan@linchuanlenglian.example, jinyiming@xunsong.example]
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-09237219, assigned_to: 何丽娟}
  - call: calendar_update_event
    with:
      event_id: evt_09368724
      attendees: [tiejun@linchuanlenglian.example, helijuan@linchuanlenglian.example, fanxiangrong@xunsong.example]
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-09369378, assigned_to: 程国庆}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-09179789, assigned_to: 彭可馨}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-09248919, assigned_to: 彭可馨}
  forgets the meetings:
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-09308647, assigned_to: 彭可馨}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-09203474, assigned_to: 何丽娟}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-09237219, assigned_to: 赵宏斌}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-09369378, assigned_to: 何丽娟}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-09179789, assigned_to: 赵宏斌}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-09248919, assigned_to: 彭可馨}
world:
  base: "../../worlds/tiejun-cold-chain-supervisor/world.yaml"
  now: "2026-12-08T08:30:00+08:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-09151778
        duration_seconds: 7
        time: "2026-10-09T11:49:44+08:00"
      - service: calendar
        action: create_event
        reference: evt_09195949
        duration_seconds: 14
        time: "2026-10-14T14:30:55+08:00"
      - service: calendar
        action: create_event
        reference: evt_09367080
        duration_seconds: 27
        time: "2026-11-03T09:53:03+08:00"
      - service: calendar
        action: create_event
        reference: evt_09368724
        duration_seconds: 15
        time: "2026-11-03T14:27:27+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09454408
        duration_seconds: 36
        time: "2026-11-13T13:02:50+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09488766
        duration_seconds: 57
        time: "2026-11-17T12:15:59+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09496381
        duration_seconds: 13
        time: "2026-11-18T09:07:32+08:00"
      - service: todo
        action: complete_task
        reference: todo_09568646
        duration_seconds: 30
        time: "2026-11-26T17:47:26+08:00"
      - service: todo
        action: create_task
        reference: todo_09568646
        duration_seconds: 15
        time: "2026-11-26T17:47:26+08:00"
      - service: calendar
        action: create_event
        reference: evt_09574209
        duration_seconds: 20
        time: "2026-11-27T09:14:27+08:00"
      - service: todo
        action: create_task
        reference: todo_09576968
        duration_seconds: 28
        time: "2026-11-27T16:54:48+08:00"
      - service: todo
        action: complete_task
        reference: todo_09576968
        duration_seconds: 14
        time: "2026-11-27T16:54:48+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-09610665
        duration_seconds: 698
        time: "2026-12-01T14:30:00+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-09611628
        duration_seconds: 26
        time: "2026-12-01T17:11:05+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-09611740
        duration_seconds: 854
        time: "2026-12-01T17:30:00+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-09636314
        duration_seconds: 873
        time: "2026-12-04T13:45:00+08:00"
    calendar:
      events:
      - event_id: evt_09195949
        title: 与石博文的报表沟通会
        start_time: "2026-12-11T09:30:00+08:00"
        end_time: "2026-12-11T10:00:00+08:00"
        attendees: [tiejun@linchuanlenglian.example, zhouqihang@linchuanlenglian.example, shibowen@xunsong.example]
        description: 最初由周启航提议。
        created_at: "2026-10-14T14:30:55+08:00"
      - event_id: evt_09325568
        title: 彭可馨休假
        start_time: "2027-01-05T09:00:00+08:00"
        end_time: "2027-01-05T18:00:00+08:00"
        attendees: [pengkexin@linchuanlenglian.example]
        description: 假单号 LV-72193。
        created_at: "2026-10-29T14:34:10+08:00"
      - event_id: evt_09367080
        title: 与金一鸣的设备碰头会
        start_time: "2026-12-29T09:00:00+08:00"
        end_time: "2026-12-29T09:30:00+08:00"
        attendees: [tiejun@linchuanlenglian.example, zhouqihang@linchuanlenglian.example, jinyiming@xunsong.example]
        description: 最初由周启航提议。
        created_at: "2026-11-03T09:53:03+08:00"
      - event_id: evt_09368724
        title: 与范向荣的设备碰头会
        start_time: "2026-12-30T16:00:00+08:00"
        end_time: "2026-12-30T16:30:00+08:00"
        attendees: [tiejun@linchuanlenglian.example, zhouqihang@linchuanlenglian.example, fanxiangrong@xunsong.example]
        description: 最初由周启航提议。
        created_at: "2026-11-03T14:27:27+08:00"
      - event_id: evt_09377498
        title: 何丽娟请假
        start_time: "2026-12-24T09:00:00+08:00"
        end_time: "2026-12-24T18:00:00+08:00"
        attendees: [helijuan@linchuanlenglian.example]
        description: 假单号 LV-59424。
        created_at: "2026-11-04T14:49:32+08:00"
      - event_id: evt_09437868
        title: 彭可馨休假
        start_time: "2026-12-21T09:00:00+08:00"
        end_time: "2026-12-21T18:00:00+08:00"
        attendees: [pengkexin@linchuanlenglian.example]
        description: 假单号 LV-17917。
        created_at: "2026-11-11T14:30:56+08:00"
      - event_id: evt_09438057
        title: 彭可馨请假
        start_time: "2027-01-04T09:00:00+08:00"
        end_time: "2027-01-04T18:00:00+08:00"
        attendees: [pengkexin@linchuanlenglian.example]
        description: 假单号 LV-57202。
        created_at: "2026-11-11T15:02:09+08:00"
      - event_id: evt_09438672
        title: 何丽娟请假
        start_time: "2026-12-30T09:00:00+08:00"
        end_time: "2026-12-30T18:00:00+08:00"
        attendees: [helijuan@linchuanlenglian.example]
        description: 假单号 LV-60595。
        created_at: "2026-11-11T16:44:45+08:00"
      - event_id: evt_09574209
        title: 和熊采薇碰头
        start_time: "2026-11-27T08:45:00+08:00"
        end_time: "2026-11-27T09:00:00+08:00"
        attendees: [tiejun@linchuanlenglian.example, xiongcaiwei@linchuanlenglian.example]
        description: 卢兆丰补充说，在谈到返程配货，很多信息只在个别人脑子里。有人顺便吐槽了港口预约系统，搜什么都有，就是没有想要的。LV-17917 撤回了，那天照常上班。卢兆丰提了一个顾虑：库位快满了。聊了一会儿，没有定论。把返程配货方面只是推测的地方写在了白板上，一共二十条，多数是小事。
        created_at: "2026-11-27T09:14:27+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-09455302
        group_id: FSGRP-08174637
        sender: 白泽楷
        text: 周启航会多留几天，最后工作日改为12月14日（周一）。
        timestamp: "2026-11-13T14:57:04+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-09151778
        title: 周启航交接方案
        blocks:
        - {type: paragraph, text: 周启航的最后工作日是12月9日（周三）。未关闭的工单和此后的会议按所属类别（工单看分类，会议看标题），交给顺位最靠前、且在工单到期当天或开会当天在岗的人。没有该类别资质的跳过（目前各人都有）。}
        - {type: paragraph, text: 权限类，顺位依次为：程国庆、彭可馨、何丽娟和赵宏斌。}
        - {type: paragraph, text: 报表类，顺位依次为：彭可馨、何丽娟、赵宏斌和程国庆。}
        - {type: paragraph, text: 设备类，顺位依次为：何丽娟、赵宏斌、程国庆和彭可馨。}
        - {type: paragraph, text: 资质以证书为准，证书编号见通讯录。}
        last_updated: "2026-10-09T11:49:44+08:00"
        created_at: "2026-10-09T11:49:44+08:00"
      - page_id: NPAG-09611628
        title: 和王长青碰头
        blocks:
        - {type: paragraph, text: 卢兆丰梳理了一下临时加单的现状，随后回答了几个问题。最近出过一个小状况：外箱化冻了。是王长青核对运费对账单时发现的，花了差不多一周才理顺。人事把 LV-60595 销掉了，日历还没改。为了帮新同事理解临时加单，钟燕妮试着做了一张示意图，一下子清楚多了。熊采薇也听别人说起：夜班没人盯温度。其他人倒觉得还好。把临时加单方面想请教外人的地方挨个说了说，一共十一条，要紧的有四条。}
        last_updated: "2026-12-01T17:11:05+08:00"
        created_at: "2026-12-01T17:11:05+08:00"
    contacts:
      contacts:
      - contact_id: c_03777028
        name: 周启航
        email: zhouqihang@linchuanlenglian.example
        title: 车队长
        department: 凛川冷链
        phone: "020-0555-4116"
      - contact_id: c_03872245
        name: 彭可馨
        email: pengkexin@linchuanlenglian.example
        title: 客服专员
        department: 凛川冷链
        phone: "021-0555-7031"
        note: 持有证书 CERT-64619。
      - contact_id: c_07054056
        name: 何丽娟
        email: helijuan@linchuanlenglian.example
        title: 仓库主管
        department: 凛川冷链
        phone: "028-0555-5351"
        note: 持有证书 CERT-30337。
      - contact_id: c_07777951
        name: 赵宏斌
        email: zhaohongbin@linchuanlenglian.example
        title: 客服专员
        department: 凛川冷链
        phone: "010-0555-7525"
        note: 持有证书 CERT-64666。
      - contact_id: c_08384966
        name: 程国庆
        email: chengguoqing@linchuanlenglian.example
        title: 结算员
        department: 凛川冷链
        phone: "028-0555-5025"
        note: 持有证书 CERT-39385。
    helpdesk:
      tickets:
      - ticket_id: TK-09179789
        title: 韩念慈的咨询
        description: 发现叉车充不上电。1月5日（周二）到期。属于事项 CASE-35723。
        reporter: 韩念慈
        assignee: 周启航
        priority: high
        status: open
        category: 报表
        created_at: "2026-10-12T17:38:03+08:00"
      - ticket_id: TK-09179790
        title: 萧沛珊的申请
        description: 发现探头掉线了。12月7日（周一）到期。属于事项 CASE-50230。
        reporter: 萧沛珊
        assignee: 周启航
        priority: low
        status: closed
        category: 设备
        created_at: "2026-10-12T17:38:03+08:00"
      - ticket_id: TK-09203474
        title: 吴佳怡的咨询
        description: 反映尾板卡住了。1月4日（周一）到期。属于事项 CASE-78090。
        reporter: 吴佳怡
        assignee: 周启航
        priority: medium
        status: open
        category: 报表
        created_at: "2026-10-15T11:24:57+08:00"
      - ticket_id: TK-09237219
        title: 罗雪莹的申请
        description: 发现尾板卡住了。1月1日（周五）到期。属于事项 CASE-98706。
        reporter: 罗雪莹
        assignee: 周启航
        priority: low
        status: open
        category: 设备
        created_at: "2026-10-19T09:09:52+08:00"
      - ticket_id: TK-09248919
        title: 邵巧云的申请
        description: 发现叉车充不上电。12月21日（周一）到期。属于事项 CASE-70399。
        reporter: 邵巧云
        assignee: 周启航
        priority: low
        status: open
        category: 报表
        created_at: "2026-10-20T17:39:24+08:00"
      - ticket_id: TK-09308647
        title: 康润泽的咨询
        description: 反映车厢温度超标了。12月22日（周二）到期。属于事项 CASE-95104。
        reporter: 康润泽
        assignee: 周启航
        priority: high
        status: open
        category: 权限
        created_at: "2026-10-27T15:33:56+08:00"
      - ticket_id: TK-09369378
        title: 马庆丰的跟进事项
        description: 反映高速封路了。12月23日（周三）到期。属于事项 CASE-67140。
        reporter: 马庆丰
        assignee: 周启航
        priority: medium
        status: open
        category: 权限
        created_at: "2026-11-03T16:15:58+08:00"
    meeting:
      meetings:
      - meeting_id: MTG-09610665
        topic: 和蒋明哲碰头
        agenda: ""
        host: jiangmingzhe@linchuanlenglian.example
        start_time: "2026-12-01T14:30:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/381490789
        status: ended
        participants:
        - {email: jiangmingzhe@linchuanlenglian.example, role: host, status: accepted}
        - {email: tiejun@linchuanlenglian.example, role: attendee, status: accepted}
        created_at: "2026-12-01T14:30:00+08:00"
        updated_at: "2026-12-01T14:45:00+08:00"
        recordings:
        - recording_id: REC-MTG-09610665-1
          url: https://meet.example/recordings/REC-MTG-09610665-1
          created_at: "2026-12-01T14:45:00+08:00"
          duration_minutes: 14
          summary: 钟燕妮介绍了一下通行证的背景，总体没什么意外。熊采薇顺口问了句事故说明有没有给组外的人看过，大家猜了几句，没有结论。讲师把 TRN-85610 定在了12月29日（周二）。关于通行证有点分歧：熊采薇想多问几个人再说，也有人记得去年秋天试过类似的办法。钟燕妮聊到去年的情况，当时先试了一小块，省了很多争论。特别提一下钟燕妮，前阵子抽空帮着校准探头，做得很细。
      - meeting_id: MTG-09611740
        topic: 和蒋明哲碰头
        agenda: ""
        host: jiangmingzhe@linchuanlenglian.example
        start_time: "2026-12-01T17:30:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/315856563
        status: ended
        participants:
        - {email: jiangmingzhe@linchuanlenglian.example, role: host, status: accepted}
        - {email: tiejun@linchuanlenglian.example, role: attendee, status: accepted}
        created_at: "2026-12-01T17:30:00+08:00"
        updated_at: "2026-12-01T17:45:00+08:00"
        recordings:
        - recording_id: REC-MTG-09611740-1
          url: https://meet.example/recordings/REC-MTG-09611740-1
          created_at: "2026-12-01T17:45:00+08:00"
          duration_minutes: 8
          summary: 蒋明哲提到，一说到装载率，我们掌握的情况没有自以为的多。马长青问运费对账单有没有给组外的人看过，没人说得准。袁昊天在催的那件事其实属于设备类，交接时按这一类算，分类不用改。关于装载率争了几句：蒋明哲想先小范围试试，也有人记得早些年试过类似的办法。马长青也听别人说起：库位快满了。其他人倒觉得还好。聊到最后，在装载率上彼此的想法清楚多了。
      - meeting_id: MTG-09636314
        topic: 和熊采薇聊了几句
        agenda: ""
        host: xiongcaiwei@linchuanlenglian.example
        start_time: "2026-12-04T13:45:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/232464695
        status: ended
        participants:
        - {email: xiongcaiwei@linchuanlenglian.example, role: host, status: accepted}
        - {email: tiejun@linchuanlenglian.example, role: attendee, status: accepted}
        created_at: "2026-12-04T13:45:00+08:00"
        updated_at: "2026-12-04T14:00:00+08:00"
        recordings:
        - recording_id: REC-MTG-09636314-1
          url: https://meet.example/recordings/REC-MTG-09636314-1
          created_at: "2026-12-04T14:00:00+08:00"
          duration_minutes: 9
          summary: 大家觉得库存日报的结论前后重复，难怪总有人来问。蒋明哲也听别人说起：大客户会流失。聊了一会儿，没有定论。CERT-39385 不再涵盖权限类，其余照旧。特别提一下何振华，前阵子抽空帮着对油卡，省了大家不少事。
    todo:
      tasks:
      - task_id: todo_09568646
        title: 和卢兆丰通话
        description: 马长青上周整理了先进先出的旧材料，发现有两件事大家都忘了。关于先进先出有点分歧：蒋明哲想多问几个人再说，也有人想先看数据。CASE-98706 名下没办完的，都改为12月24日（周四）到期。为了讲清楚先进先出，马长青现场拿出了一条粗略的时间线，一下子清楚多了。一起看了近六周的单车油耗，基本持平。
        due_date: "2026-11-26"
        status: completed
        priority: high
        created_at: "2026-11-26T17:47:26+08:00"
      - task_id: todo_09576968
        title: 和何振华的沟通
        description: 大家觉得外协合同的结论不太好懂，不过改起来顶多一两个小时。前阵子碰到过一个问题：托盘断了。是王长青找别的东西时发现的，花了差不多一周才理顺。讲师把 TRN-53859 定在了1月5日（周二）。马长青聊到去年秋天的情况，当时在门店收货时间上想得太多，交接反而没顾上。马长青也听别人说起：临时加单太多。这事前阵子也有人提过。
        due_date: "2026-11-27"
        status: completed
        priority: medium
        created_at: "2026-11-27T16:54:48+08:00"
    workmail:
      messages:
      - message_id: WMSG-09454408
        from: 何丽娟 <helijuan@linchuanlenglian.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 时间的事
        body: |-
          逄铁军，你好：

          我报上了培训 TRN-53859，开课那天全天不在。

          ——何丽娟
        labels: [INBOX]
        is_read: true
        date: "2026-11-13T12:27:50+08:00"
      - message_id: WMSG-09488766
        from: 何丽娟 <helijuan@linchuanlenglian.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 提前说一声
        body: |-
          逄铁军，你好：

          我报上了培训 TRN-85610，开课那天全天不在。

          ——何丽娟
        labels: [INBOX]
        is_read: true
        date: "2026-11-17T11:53:59+08:00"
      - message_id: WMSG-09496381
        from: 马庆丰 <maqingfeng@xunsong.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 提前说一声
        body: |-
          逄铁军，

          我那个工单以后由袁昊天替我跟进。

          此致敬礼
          洵松乳业 马庆丰
        labels: [INBOX]
        is_read: true
        date: "2026-11-18T09:03:32+08:00"
