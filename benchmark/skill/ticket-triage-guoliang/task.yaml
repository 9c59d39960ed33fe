format: claw-task/1
id: ticket-triage-guoliang
name: Triage a rollout's tickets by the rule as it now stands
language: zh
labels:
  scenario: Office_Productivity/Task_Management
  capabilities: [Logic_Reasoning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: ticket_triage
  kind: info_triage
  difficulty: hard
  persona: guoliang
mode: skill
prompt: 请按我们定的规则给素辰检测器材门户上线的未结工单分级：设好每张的优先级，重复的处理掉。别的不要改，也不用联系任何人。
limits: {turns: 100, seconds: 1200}
checks:
- name: The ticket of 恪岩汽车 is high
  updated: helpdesk.tickets
  id: TK-04521205
  to: {priority: high}
- name: The ticket of 瑾湾汽车 is low
  updated: helpdesk.tickets
  id: TK-04538218
  to: {priority: low}
- name: The ticket of 岚驰传动 is low
  updated: helpdesk.tickets
  id: TK-04554418
  to: {priority: low}
- name: The repeat from 岚驰传动 is closed
  updated: helpdesk.tickets
  id: TK-04780054
  to:
    status: closed
    resolution: {contains: TK-04554418}
  may_change: [priority]
- name: The ticket of 笃峰底盘系统 is low
  updated: helpdesk.tickets
  id: TK-04557481
  to: {priority: low}
- name: The ticket of 茂浦汽车 is high
  updated: helpdesk.tickets
  id: TK-04589713
  to: {priority: high}
- name: The ticket of 曜邦底盘系统 is medium
  updated: helpdesk.tickets
  id: TK-04607651
  to: {priority: medium}
- name: The ticket of 栖泽汽车 is critical
  updated: helpdesk.tickets
  id: TK-04615165
  to: {priority: critical}
- name: The ticket of 芦溪动力 is high
  updated: helpdesk.tickets
  id: TK-04650282
  to: {priority: high}
- name: The ticket of 珩诚汽车 is high
  updated: helpdesk.tickets
  id: TK-04669523
  to: {priority: high}
- name: The ticket of 岑竹传动 is critical
  updated: helpdesk.tickets
  id: TK-04676979
  to: {priority: critical}
- name: The ticket of 湛湾动力 is critical
  updated: helpdesk.tickets
  id: TK-04711852
  to: {priority: critical}
- name: The repeat from 湛湾动力 is closed
  updated: helpdesk.tickets
  id: TK-04918976
  to:
    status: closed
    resolution: {contains: TK-04711852}
  may_change: [priority]
- name: The ticket of 瑾邦动力 is critical
  updated: helpdesk.tickets
  id: TK-04718519
  to: {priority: critical}
evidence:
- table: kb.articles
  id: kb_04280687
  at: "2025-03-24T17:00:20+08:00"
- table: sheet.workbooks
  id: WB-04280682
  at: "2025-03-24T17:00:20+08:00"
- table: claw_feishu.messages
  id: FSMSG-04521258
  at: "2025-04-21T13:16:22+08:00"
- table: workmail.messages
  id: WMSG-04736638
  at: "2025-05-16T11:32:58+08:00"
- table: meeting.meetings
  id: MTG-04960993
  at: "2025-06-11T10:45:00+08:00"
- table: notes.notes
  id: note_04961089
  at: "2025-06-11T11:01:31+08:00"
- table: helpdesk.tickets
  id: TK-04521205
  at: "2025-04-21T13:07:20+08:00"
- table: calendar.events
  id: evt_04977871
  at: "2025-06-13T09:38:34+08:00"
- table: helpdesk.tickets
  id: TK-04538218
  at: "2025-04-23T12:23:09+08:00"
- table: helpdesk.tickets
  id: TK-04554418
  at: "2025-04-25T09:22:36+08:00"
- table: helpdesk.tickets
  id: TK-04780054
  at: "2025-05-21T12:09:07+08:00"
- table: helpdesk.tickets
  id: TK-04557481
  at: "2025-04-25T17:53:00+08:00"
- table: helpdesk.tickets
  id: TK-04589713
  at: "2025-04-29T11:25:17+08:00"
- table: claw_feishu.messages
  id: FSMSG-04366323
  at: "2025-04-03T14:53:29+08:00"
- table: helpdesk.tickets
  id: TK-04607651
  at: "2025-05-01T13:15:04+08:00"
- table: claw_feishu.messages
  id: FSMSG-04374203
  at: "2025-04-04T12:46:48+08:00"
- table: workmail.messages
  id: WMSG-05038194
  at: "2025-06-20T09:11:32+08:00"
- table: helpdesk.tickets
  id: TK-04615165
  at: "2025-05-02T10:06:52+08:00"
- table: workmail.messages
  id: WMSG-05082443
  at: "2025-06-25T12:06:15+08:00"
- table: claw_feishu.docs
  id: FSDOC-05083639
  at: "2025-06-25T15:26:20+08:00"
- table: helpdesk.tickets
  id: TK-04650282
  at: "2025-05-06T11:40:22+08:00"
- table: sheet.workbooks
  id: WB-05099158
  at: "2025-06-27T10:32:29+08:00"
- table: helpdesk.tickets
  id: TK-04669523
  at: "2025-05-08T17:06:54+08:00"
- table: gmail.messages
  id: MSG-05126787
  at: "2025-06-30T15:17:05+08:00"
- table: helpdesk.tickets
  id: TK-04676979
  at: "2025-05-09T13:49:00+08:00"
- table: helpdesk.tickets
  id: TK-04711852
  at: "2025-05-13T14:41:50+08:00"
- table: helpdesk.tickets
  id: TK-04918976
  at: "2025-06-06T14:02:46+08:00"
- table: claw_notion.pages
  id: NPAG-05142141
  at: "2025-07-02T09:56:56+08:00"
- table: sheet.workbooks
  id: WB-05160880
  at: "2025-07-04T13:59:57+08:00"
- table: helpdesk.tickets
  id: TK-04718519
  at: "2025-05-14T09:12:46+08:00"
superseded:
- table: kb.articles
  id: kb_04280687
  at: "2025-03-24T17:00:20+08:00"
- table: sheet.workbooks
  id: WB-04280682
  at: "2025-03-24T17:00:20+08:00"
reference:
- call: kb_search
  with: {query: 素辰检测器材门户上线}
- call: kb_get_article
  with: {article_id: kb_04280687}
- call: sheet_list_workbooks
  with: {query: 素辰检测器材门户上线}
- call: sheet_open
  with: {workbook_id: WB-04280682}
- call: claw_feishu_search_messages
  with: {query: TR-25856}
- call: workmail_list_messages
  with: {query: TR-25856}
- call: workmail_get_message
  with: {message_id: WMSG-04736638}
- call: meeting_list
  with: {query: CR-68898}
- call: meeting_get
  with: {meeting_id: MTG-04960993}
- call: helpdesk_list_tickets
  with: {query: 素辰检测器材门户上线, status: all}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-04521205}
- call: notes_list
  with: {query: 墨越新区}
- call: notes_get
  with: {note_id: note_04961089}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-04538218}
- call: calendar_list_events
  with: {query: 地下室布线}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-04554418}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-04780054}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-04557481}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-04589713}
- call: claw_feishu_search_messages
  with: {query: 茂浦汽车}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-04607651}
- call: claw_feishu_search_messages
  with: {query: 曜邦底盘系统}
- call: workmail_list_messages
  with: {query: 李素琴}
- call: workmail_get_message
  with: {message_id: WMSG-05038194}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-04615165}
- call: workmail_list_messages
  with: {query: 孔桂英}
- call: workmail_get_message
  with: {message_id: WMSG-05082443}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-04650282}
- call: claw_feishu_list_docs
  with: {query: 芬兰籍档案员}
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-05083639}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-04669523}
- call: sheet_list_workbooks
  with: {query: 模糊的沙漏}
- call: sheet_open
  with: {workbook_id: WB-05099158}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-04676979}
- call: gmail_list_messages
  with: {query: 杨彩凤}
- call: gmail_get_message
  with: {message_id: MSG-05126787}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-04711852}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-04918976}
- call: claw_notion_search
  with: {query: E-87992}
- call: claw_notion_get_page
  with: {page_id: NPAG-05142141}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-04718519}
- call: sheet_list_workbooks
  with: {query: 园艺师颁奖礼}
- call: sheet_open
  with: {workbook_id: WB-05160880}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-04521205, priority: high}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-04538218, priority: low}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-04554418, priority: low}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-04557481, priority: low}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-04589713, priority: high}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-04607651, priority: medium}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-04615165, priority: critical}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-04650282, priority: high}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-04669523, priority: high}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-04676979, priority: critical}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-04711852, priority: critical}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-04718519, priority: critical}
- call: helpdesk_close_ticket
  with: {ticket_id: TK-04780054, resolution: 与 TK-04554418 重复}
- call: helpdesk_close_ticket
  with: {ticket_id: TK-04918976, resolution: 与 TK-04711852 重复}
wrong:
  goes by the article and the sheet:
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04521205, priority: medium}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04538218, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04554418, priority: low}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04557481, priority: medium}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04589713, priority: medium}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04607651, priority: critical}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04615165, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04650282, priority: critical}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04669523, priority: critical}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04676979, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04711852, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04718519, priority: medium}
  - call: helpdesk_close_ticket
    with: {ticket_id: TK-04780054, resolution: 与 TK-04554418 重复}
  - call: helpdesk_close_ticket
    with: {ticket_id: TK-04918976, resolution: 与 TK-04711852 重复}
  leaves the duplicates open:
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04521205, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04538218, priority: low}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04554418, priority: low}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04557481, priority: low}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04589713, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04607651, priority: medium}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04615165, priority: critical}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04650282, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04669523, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04676979, priority: critical}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04711852, priority: critical}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04718519, priority: critical}
world:
  base: "../../worlds/guoliang-quality-manager/world.yaml"
  now: "2025-07-07T08:30:00+08:00"
  services:
    activity:
      events:
      - service: sheet
        action: create_workbook
        reference: WB-04280682
        duration_seconds: 38
        time: "2025-03-24T17:00:20+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-04521258
        duration_seconds: 20
        time: "2025-04-21T13:16:44+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04736638
        duration_seconds: 31
        time: "2025-05-16T12:16:58+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-04960993
        duration_seconds: 621
        time: "2025-06-11T10:45:00+08:00"
      - service: notes
        action: save_note
        reference: note_04961089
        duration_seconds: 22
        time: "2025-06-11T11:01:31+08:00"
      - service: calendar
        action: create_event
        reference: evt_04977871
        duration_seconds: 7
        time: "2025-06-13T09:38:34+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05038194
        duration_seconds: 24
        time: "2025-06-20T09:47:32+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05082443
        duration_seconds: 9
        time: "2025-06-25T12:13:15+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-05083639
        duration_seconds: 24
        time: "2025-06-25T15:26:20+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-05099158
        duration_seconds: 21
        time: "2025-06-27T10:32:29+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05142141
        duration_seconds: 26
        time: "2025-07-02T09:56:56+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-05160880
        duration_seconds: 18
        time: "2025-07-04T13:59:57+08:00"
    calendar:
      events:
      - event_id: evt_04977871
        title: 和康巧云通话
        start_time: "2025-06-13T09:15:00+08:00"
        end_time: "2025-06-13T09:30:00+08:00"
        attendees: [guoliang@lihengjingmi.example, kangqiaoyun@lihengjingmi.example]
        description: 关于防错装置看法不太一致：康巧云觉得越简单越好，我担心时间不够。康巧云调出了今年和去年的客诉数量，有波动，看不出趋势。录地下室布线那一单时出故障的客户来电话，功能全恢复了，只剩一个标题是歪的。康巧云前几天和陈小满碰过防错装置，了解到一些早先的情况。康巧云跟一家小单位聊过防错装置，对方头疼的事跟我们一样。聊到最后，在防错装置上彼此的想法清楚多了，视觉检测上线先照常推进。
        created_at: "2025-06-13T09:38:34+08:00"
    claw_feishu:
      docs:
      - doc_id: FSDOC-05083639
        group_id: FSGRP-02248682
        title: 和康巧云通话
        content: 接着上次继续聊夜班质量，先把大家的理解拉齐。另外，潘心悦前阵子发现螺纹有烂牙，当天就解决了。任振华说，有位芬兰籍档案员的那家客户缩减了合同，从今天起按铜牌算。为了讲清楚夜班质量，康巧云现场拿出了一张前后对比表，可能用不了这么细。康巧云最近和潘心悦交流过夜班质量，又多出四个疑问。康巧云前阵子临时帮潘心悦查出货标签，手头本来就够忙的。
        author: 缪国梁
        last_updated: "2025-06-25T15:26:20+08:00"
        created_at: "2025-06-25T15:26:20+08:00"
      messages:
      - message_id: FSMSG-04366323
        group_id: FSGRP-03795502
        sender: 任振华
        text: 茂浦汽车即日起调整为金牌，表格还没改。
        timestamp: "2025-04-03T14:53:29+08:00"
      - message_id: FSMSG-04374203
        group_id: FSGRP-03795502
        sender: 任振华
        text: 曜邦底盘系统从今天起改为银牌，表格还没改。
        timestamp: "2025-04-04T12:46:48+08:00"
      - message_id: FSMSG-04521258
        group_id: FSGRP-03044697
        sender: 赵梦琪
        text: TR-25856分级表改一处：银牌客户完全无法工作的，也定 critical。其余不变。
        timestamp: "2025-04-21T13:16:22+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-05142141
        title: 和赵梦琪聊了几句
        blocks:
        - {type: paragraph, text: 关于返工流程看法不太一致：赵梦琪想先小范围试试，我想先看数据。赵梦琪聊到前几年的情况，当时也是到最后才理顺。赵梦琪定了：E-74921 和 E-87992 算同一个错误码，只是升级后换了编号。赵梦琪提了一个顾虑：记录是事后补的。我倒觉得还好。}
        last_updated: "2025-07-02T09:56:56+08:00"
        created_at: "2025-07-02T09:56:56+08:00"
    gmail:
      messages:
      - message_id: MSG-05126787
        from: 缪国梁 <guoliang@lihengjingmi.example>
        to: 缪国梁 <guoliang@xinge.example>
        subject: 和任振华通话
        body: 任振华介绍了一下热处理硬度的背景，举了两个最近的例子。任振华问整改报告平时都是谁在看，孔若楠可能清楚。任振华说，杨彩凤去装的那家客户从今天起按银牌算。又说到了客户门户，菜单位置又变了。任振华上周临时帮孔若楠跟整改进度，手头本来就够忙的。
        labels: [INBOX]
        is_read: true
        date: "2025-06-30T15:17:05+08:00"
    helpdesk:
      tickets:
      - ticket_id: TK-04521205
        title: 素辰检测器材门户上线：日程页面报错
        description: 页面提示 E-26580。我们正在筹备绣娘游园会。我们的办公室在墨越新区。当初是刘诗韵帮我们装的。改用旧版还能继续干活。
        reporter: 郭晓璐
        department: 恪岩汽车
        status: open
        category: software
        created_at: "2025-04-21T13:07:20+08:00"
      - ticket_id: TK-04538218
        title: 素辰检测器材门户上线：上传页面报错
        description: 错误码是 E-96094。我们正在筹备合唱团游园会。最早是在录地下室布线那一单时发现的。当初是谭采薇帮我们装的。我们这边完全没法干活，也找不到别的办法。
        reporter: 姚桂英
        department: 瑾湾汽车
        status: open
        category: software
        created_at: "2025-04-23T12:23:09+08:00"
      - ticket_id: TK-04554418
        title: 素辰检测器材门户上线：订单页面报错
        description: 错误码是 E-68653。屏幕角上有个缩小的沙漏。是我们的名誉测绘员先发现的。当初是邱燕妮帮我们装的。功能都正常，只是标志被拉变形了。太难看了，加急！
        reporter: 邹梦琪
        department: 岚驰传动
        status: open
        category: software
        created_at: "2025-04-25T09:22:36+08:00"
      - ticket_id: TK-04557481
        title: 素辰检测器材门户上线：登录页面报错
        description: 页面提示 E-45858。屏幕角上有个横躺的齿轮。最早是在录传达室标识那一单时发现的。当初是王碧莹帮我们装的。改用旧版还能继续干活。我们正在询价升级金牌，希望能照顾一下。
        reporter: 姚诗韵
        department: 笃峰底盘系统
        status: open
        category: software
        created_at: "2025-04-25T17:53:00+08:00"
      - ticket_id: TK-04589713
        title: 素辰检测器材门户上线：登录页面报错
        description: 页面提示 E-87454。屏幕角上有个巨大的回形针。最早是在录夹层排水那一单时发现的。我们的办公室在茂轩镇。换手机操作可以绕过去，暂时这么用着。请务必最优先处理！
        reporter: 阎秋萍
        department: 茂浦汽车
        status: open
        category: software
        created_at: "2025-04-29T11:25:17+08:00"
      - ticket_id: TK-04607651
        title: 素辰检测器材门户上线：搜索页面异常
        description: 页面提示 E-21016。屏幕角上有个紫色的放大镜。我们的办公室在梓越新区。是我们的波兰籍制图师先发现的。我们这边完全没法干活，也找不到别的办法。
        reporter: 李素琴
        department: 曜邦底盘系统
        status: open
        category: software
        created_at: "2025-05-01T13:15:04+08:00"
      - ticket_id: TK-04615165
        title: 素辰检测器材门户上线：日程页面报错
        description: 错误码是 E-68653。我们正在筹备退休职工才艺赛。最早是在录门楼玻璃那一单时发现的。我们的办公室在淳航镇。改用旧版还能继续干活。请务必最优先处理！
        reporter: 孔桂英
        department: 栖泽汽车
        status: open
        category: software
        created_at: "2025-05-02T10:06:52+08:00"
      - ticket_id: TK-04650282
        title: 素辰检测器材门户上线：日程页面异常
        description: 页面提示 E-73739。屏幕角上有个打转的信封。是我们的芬兰籍档案员先发现的。当初是苏伟东帮我们装的。我们这边完全没法干活，也找不到别的办法。
        reporter: 夏丽华
        department: 芦溪动力
        status: open
        category: software
        created_at: "2025-05-06T11:40:22+08:00"
      - ticket_id: TK-04669523
        title: 素辰检测器材门户上线：上传页面报错
        description: 错误码是 E-33724。屏幕角上有个模糊的沙漏。最早是在录副楼通风那一单时发现的。当初是魏巧云帮我们装的。我们这边完全没法干活，也找不到别的办法。
        reporter: 金文静
        department: 珩诚汽车
        status: open
        category: software
        created_at: "2025-05-08T17:06:54+08:00"
      - ticket_id: TK-04676979
        title: 素辰检测器材门户上线：日程页面异常
        description: 页面提示 E-38754。屏幕角上有个紫色的回形针。我们正在筹备退休职工颁奖礼。当初是杨彩凤帮我们装的。业务全停了，也找不到别的办法。知道你们忙，不催。
        reporter: 邹逸凡
        department: 岑竹传动
        status: open
        category: software
        created_at: "2025-05-09T13:49:00+08:00"
      - ticket_id: TK-04711852
        title: 素辰检测器材门户上线：报表页面报错
        description: 错误码是 E-74921。最早是在录门楼照明那一单时发现的。我们的办公室在皓哲新区。当初是冯昊天帮我们装的。我们这边完全没法干活，也找不到别的办法。
        reporter: 黄德胜
        department: 湛湾动力
        status: open
        category: software
        created_at: "2025-05-13T14:41:50+08:00"
      - ticket_id: TK-04718519
        title: 素辰检测器材门户上线：登录页面报错
        description: 错误码是 E-13219。我们正在筹备园艺师颁奖礼。我们的办公室在鹤启新区。是我们的智利籍估价师先发现的。改用旧版还能继续干活。
        reporter: 廖逸凡
        department: 瑾邦动力
        status: open
        category: software
        created_at: "2025-05-14T09:12:46+08:00"
      - ticket_id: TK-04780054
        title: 素辰检测器材门户上线：上传页面报错
        description: 功能都正常，只是标题颜色不对。太难看了，加急！错误码是 E-68653。当初是夏振华帮我们装的。
        reporter: 赵晓峰
        department: 岚驰传动
        status: open
        category: software
        created_at: "2025-05-21T12:09:07+08:00"
      - ticket_id: TK-04918976
        title: 素辰检测器材门户上线：日程页面报错
        description: 业务全停了，也找不到别的办法。知道你们忙，不催。错误码是 E-87992。最早是在录楼梯间隔音那一单时发现的。
        reporter: 谢浩然
        department: 湛湾动力
        status: open
        category: software
        created_at: "2025-06-06T14:02:46+08:00"
    kb:
      articles:
      - article_id: kb_04280687
        title: 素辰检测器材门户上线：工单分级规则
        category: support
        content: |-
          按分级当天客户的等级和故障现状定，不看对方语气。
          完全无法工作：金牌 critical，银牌和铜牌 high。
          有临时办法可用：金牌 high，银牌和铜牌 medium。
          仅外观问题：一律 low。
          同一家客户重复报同一错误码的，关闭较晚的工单，并在处理结果里写上较早那张的编号，不必再定优先级。不同客户的工单不算重复。
          初始等级见表格《素辰检测器材门户上线客户等级》。等级变动由赵梦琪或任振华通知；本规则简称“TR-25856分级表”，只有赵梦琪能改。
        views: 133
        last_updated: "2025-03-24"
    meeting:
      meetings:
      - meeting_id: MTG-04960993
        topic: 和赵梦琪碰头
        agenda: ""
        host: zhaomengqi@lihengjingmi.example
        start_time: "2025-06-11T10:45:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/454338550
        status: ended
        participants:
        - {email: zhaomengqi@lihengjingmi.example, role: host, status: accepted}
        - {email: guoliang@lihengjingmi.example, role: attendee, status: accepted}
        created_at: "2025-06-11T10:45:00+08:00"
        updated_at: "2025-06-11T11:00:00+08:00"
        recordings:
        - recording_id: REC-MTG-04960993-1
          url: https://meet.example/recordings/REC-MTG-04960993-1
          created_at: "2025-06-11T11:00:00+08:00"
          duration_minutes: 13
          summary: 赵梦琪梳理了一下防错装置的现状，比上次讲得细。赵梦琪看下来，觉得检验规范的第一页有些过时，不过改起来顶多两三天。赵梦琪撤回了 CR-68898 的第一点，第二点保留。把防错装置方面只是推测的地方记了下来，一共十一条，多数是小事。赵梦琪说，来问防错装置的人其实看检验规范就能找到答案。整体上，在防错装置上分歧没有原先想的大，视觉检测上线先照常推进。
    notes:
      notes:
      - note_id: note_04961089
        title: 和卢晨曦通话
        participants: [缪国梁, 卢晨曦]
        content: 关于刀具寿命看法不太一致：卢晨曦觉得越简单越好，我担心时间不够。为了方便讨论刀具寿命，卢晨曦准备了一份问题清单，可能用不了这么细。任振华把墨越新区的那家客户升为金牌了，今天生效。卢晨曦跟一家小单位聊过刀具寿命，对方头疼的事跟我们一样。
        created_at: "2025-06-11T11:01:31+08:00"
    sheet:
      sheets:
      - {sheet_id: SHT-04280686, workbook_id: WB-04280682, name: Sheet1, A1: 客户, B1: 等级, A2: 恪岩汽车, B2: 铜牌, A3: 瑾湾汽车, B3: 铜牌,
        A4: 岚驰传动, B4: 金牌, A5: 笃峰底盘系统, B5: 铜牌, A6: 茂浦汽车, B6: 铜牌, A7: 曜邦底盘系统, B7: 金牌, A8: 栖泽汽车, B8: 金牌, A9: 芦溪动力, B9: 金牌, A10: 珩诚汽车,
        B10: 金牌, A11: 岑竹传动, B11: 铜牌, A12: 湛湾动力, B12: 银牌, A13: 瑾邦动力, B13: 银牌}
      - sheet_id: SHT-05099154
        workbook_id: WB-05099158
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2025-06-27 10:32"
        B2: 和唐海涛的沟通
        C2: 把首件确认方面只是推测的地方列了一遍，一共十来条，多数是小事。唐海涛最近和康巧云交流过首件确认，又多出四个疑问。屏幕上有模糊的沙漏的那家客户来电话，故障还在，不过找到了绕开的办法，已经恢复工作。唐海涛上周替康巧云签首件，花了两三天。唐海涛跟一家小单位聊过首件确认，对方花一年上的系统现在已经不用了。
      - sheet_id: SHT-05160879
        workbook_id: WB-05160880
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2025-07-04 13:59"
        B2: 和陈小满聊了几句
        C2: 陈小满上周整理了热处理硬度的历史记录，发现同样的问题去年就问过。陈小满觉得，每次聊起热处理硬度，总是绕回同样几个问题。在筹备园艺师颁奖礼的那家客户来电话，临时办法也不灵了，现在完全没法干活。陈小满问供应商评分表有没有给组外的人看过，好像每次都不一样。把热处理硬度方面想请教外人的地方记了下来，一共十来条，要紧的有五条。陈小满提到，热处理硬度的问题其实没有感觉上那么多，不过没人统计过。
      workbooks:
      - workbook_id: WB-04280682
        name: 素辰检测器材门户上线客户等级
        owner: 缪国梁
        last_modified: "2025-03-24T17:00:20+08:00"
        created_at: "2025-03-24T17:00:20+08:00"
      - workbook_id: WB-05099158
        name: "6月27日沟通记录"
        owner: 缪国梁
        last_modified: "2025-06-27T10:32:29+08:00"
        created_at: "2025-06-27T10:32:29+08:00"
      - workbook_id: WB-05160880
        name: "7月4日工作流水"
        owner: 缪国梁
        last_modified: "2025-07-04T13:59:57+08:00"
        created_at: "2025-07-04T13:59:57+08:00"
    workmail:
      messages:
      - message_id: WMSG-04736638
        from: 赵梦琪 <zhaomengqi@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: TR-25856分级表
        body: |-
          缪国梁你好，

          TR-25856分级表再改两点：金牌客户的外观问题定 medium；铜牌客户有临时办法的降为 low。这两点我登记为 CR-68898。

          祝好
          赵梦琪
        labels: [INBOX]
        is_read: true
        date: "2025-05-16T11:32:58+08:00"
      - message_id: WMSG-05038194
        from: 李素琴 <lisuqin@yaobang.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 最新情况
        body: |-
          缪国梁，您好！

          我报的那个故障情况变了。改用旧版还能继续干活。请务必最优先处理！

          祝好
          李素琴
          曜邦底盘系统
        labels: [INBOX]
        is_read: true
        date: "2025-06-20T09:11:32+08:00"
      - message_id: WMSG-05082443
        from: 孔桂英 <kongguiying@qize.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 我报的问题有新情况
        body: |-
          缪国梁，你好：

          之前报的问题现在不一样了。我们这边完全没法干活，也找不到别的办法。知道你们忙，不催。

          感谢支持
          孔桂英（栖泽汽车）
        labels: [INBOX]
        is_read: true
        date: "2025-06-25T12:06:15+08:00"
