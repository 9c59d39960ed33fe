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
prompt: 请按我们定的规则给素辰热处理门户上线的未结工单分级：设好每张的优先级，重复的处理掉。别的不要改，也不用联系任何人。
limits: {turns: 100, seconds: 1200}
checks:
- name: The ticket of 珀辰底盘系统 is high
  updated: helpdesk.tickets
  id: TK-04522607
  to: {priority: high}
- name: The ticket of 笃涧动力 is medium
  updated: helpdesk.tickets
  id: TK-04539749
  to: {priority: medium}
- name: The ticket of 瑾阁底盘系统 is low
  updated: helpdesk.tickets
  id: TK-04556477
  to: {priority: low}
- name: The ticket of 恪川传动 is high
  updated: helpdesk.tickets
  id: TK-04590581
  to: {priority: high}
- name: The ticket of 慎驰汽车 is critical
  updated: helpdesk.tickets
  id: TK-04616634
  to: {priority: critical}
- name: The ticket of 皓翔动力 is high
  updated: helpdesk.tickets
  id: TK-04642800
  to: {priority: high}
- name: The ticket of 荻驰底盘系统 is low
  updated: helpdesk.tickets
  id: TK-04650684
  to: {priority: low}
- name: The repeat from 荻驰底盘系统 is closed
  updated: helpdesk.tickets
  id: TK-04859883
  to:
    status: closed
    resolution: {contains: TK-04650684}
  may_change: [priority]
- name: The ticket of 枫坊动力 is critical
  updated: helpdesk.tickets
  id: TK-04658457
  to: {priority: critical}
- name: The ticket of 梓睿传动 is critical
  updated: helpdesk.tickets
  id: TK-04704130
  to: {priority: critical}
- name: The repeat from 梓睿传动 is closed
  updated: helpdesk.tickets
  id: TK-04910055
  to:
    status: closed
    resolution: {contains: TK-04704130}
  may_change: [priority]
- name: The ticket of 洵星动力 is high
  updated: helpdesk.tickets
  id: TK-04721265
  to: {priority: high}
evidence:
- table: kb.articles
  id: kb_04278320
  at: "2025-03-24T10:25:50+08:00"
- table: sheet.workbooks
  id: WB-04278320
  at: "2025-03-24T10:25:50+08:00"
- table: claw_feishu.messages
  id: FSMSG-04522659
  at: "2025-04-21T17:09:28+08:00"
- table: workmail.messages
  id: WMSG-04764012
  at: "2025-05-19T15:34:51+08:00"
- table: calendar.events
  id: evt_04961403
  at: "2025-06-11T11:53:21+08:00"
- table: notes.notes
  id: note_04763911
  at: "2025-05-19T15:18:12+08:00"
- table: meeting.meetings
  id: MTG-04961175
  at: "2025-06-11T11:15:00+08:00"
- table: helpdesk.tickets
  id: TK-04522607
  at: "2025-04-21T17:00:20+08:00"
- table: helpdesk.tickets
  id: TK-04539749
  at: "2025-04-23T16:37:43+08:00"
- table: claw_feishu.messages
  id: FSMSG-04341193
  at: "2025-03-31T17:05:22+08:00"
- table: workmail.messages
  id: WMSG-04980561
  at: "2025-06-13T17:06:54+08:00"
- table: helpdesk.tickets
  id: TK-04556477
  at: "2025-04-25T15:06:11+08:00"
- table: helpdesk.tickets
  id: TK-04590581
  at: "2025-04-29T13:50:01+08:00"
- table: claw_feishu.messages
  id: FSMSG-04355730
  at: "2025-04-02T09:28:14+08:00"
- table: helpdesk.tickets
  id: TK-04616634
  at: "2025-05-02T14:11:30+08:00"
- table: workmail.messages
  id: WMSG-05038201
  at: "2025-06-20T09:12:46+08:00"
- table: calendar.events
  id: evt_04856816
  at: "2025-05-30T09:22:36+08:00"
- table: claw_notion.pages
  id: NPAG-05082158
  at: "2025-06-25T11:19:26+08:00"
- table: helpdesk.tickets
  id: TK-04642800
  at: "2025-05-05T14:53:29+08:00"
- table: helpdesk.tickets
  id: TK-04650684
  at: "2025-05-06T12:46:48+08:00"
- table: helpdesk.tickets
  id: TK-04859883
  at: "2025-05-30T17:53:00+08:00"
- table: claw_notion.pages
  id: NPAG-04900754
  at: "2025-06-04T11:25:17+08:00"
- table: calendar.events
  id: evt_05125655
  at: "2025-06-30T12:09:07+08:00"
- table: helpdesk.tickets
  id: TK-04658457
  at: "2025-05-07T10:22:18+08:00"
- table: helpdesk.tickets
  id: TK-04704130
  at: "2025-05-12T17:14:26+08:00"
- table: helpdesk.tickets
  id: TK-04910055
  at: "2025-06-05T13:15:04+08:00"
- table: claw_notion.pages
  id: NPAG-05142458
  at: "2025-07-02T10:49:00+08:00"
- table: notes.notes
  id: note_04943486
  at: "2025-06-09T10:06:52+08:00"
- table: meeting.meetings
  id: MTG-05160071
  at: "2025-07-04T11:45:00+08:00"
- table: helpdesk.tickets
  id: TK-04721265
  at: "2025-05-14T16:50:50+08:00"
superseded:
- table: kb.articles
  id: kb_04278320
  at: "2025-03-24T10:25:50+08:00"
- table: sheet.workbooks
  id: WB-04278320
  at: "2025-03-24T10:25:50+08:00"
reference:
- call: kb_search
  with: {query: 素辰热处理门户上线}
- call: kb_get_article
  with: {article_id: kb_04278320}
- call: sheet_list_workbooks
  with: {query: 素辰热处理门户上线}
- call: sheet_open
  with: {workbook_id: WB-04278320}
- call: claw_feishu_search_messages
  with: {query: TR-25856}
- call: workmail_list_messages
  with: {query: TR-25856}
- call: workmail_get_message
  with: {message_id: WMSG-04764012}
- call: calendar_list_events
  with: {query: CR-35229}
- call: helpdesk_list_tickets
  with: {query: 素辰热处理门户上线, status: all}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-04522607}
- call: notes_list
  with: {query: 珀辰底盘系统}
- call: notes_get
  with: {note_id: note_04763911}
- call: meeting_list
  with: {query: 珀星底盘系统}
- call: meeting_get
  with: {meeting_id: MTG-04961175}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-04539749}
- call: claw_feishu_search_messages
  with: {query: 笃涧动力}
- call: workmail_list_messages
  with: {query: 崔健雄}
- call: workmail_get_message
  with: {message_id: WMSG-04980561}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-04556477}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-04590581}
- call: claw_feishu_search_messages
  with: {query: 恪川传动}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-04616634}
- call: workmail_list_messages
  with: {query: 傅冬梅}
- call: workmail_get_message
  with: {message_id: WMSG-05038201}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-04642800}
- call: calendar_list_events
  with: {query: E-27296}
- call: claw_notion_search
  with: {query: DEF-27346}
- call: claw_notion_get_page
  with: {page_id: NPAG-05082158}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-04650684}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-04859883}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-04658457}
- call: claw_notion_search
  with: {query: E-95242}
- call: claw_notion_get_page
  with: {page_id: NPAG-04900754}
- call: calendar_list_events
  with: {query: SRV-65109}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-04704130}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-04910055}
- call: claw_notion_search
  with: {query: E-19404}
- call: claw_notion_get_page
  with: {page_id: NPAG-05142458}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-04721265}
- call: notes_list
  with: {query: CT-30081}
- call: notes_get
  with: {note_id: note_04943486}
- call: meeting_list
  with: {query: CT-83076}
- call: meeting_get
  with: {meeting_id: MTG-05160071}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-04522607, priority: high}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-04539749, priority: medium}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-04556477, priority: low}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-04590581, priority: high}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-04616634, priority: critical}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-04642800, priority: high}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-04650684, priority: low}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-04658457, priority: critical}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-04704130, priority: critical}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-04721265, priority: high}
- call: helpdesk_close_ticket
  with: {ticket_id: TK-04859883, resolution: 与 TK-04650684 重复}
- call: helpdesk_close_ticket
  with: {ticket_id: TK-04910055, resolution: 与 TK-04704130 重复}
wrong:
  goes by the article and the sheet:
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04522607, priority: medium}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04539749, priority: critical}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04556477, priority: medium}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04590581, priority: medium}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04616634, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04642800, priority: critical}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04650684, priority: low}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04658457, priority: medium}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04704130, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04721265, priority: critical}
  - call: helpdesk_close_ticket
    with: {ticket_id: TK-04859883, resolution: 与 TK-04650684 重复}
  - call: helpdesk_close_ticket
    with: {ticket_id: TK-04910055, resolution: 与 TK-04704130 重复}
  leaves the duplicates open:
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04522607, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04539749, priority: medium}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04556477, priority: low}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04590581, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04616634, priority: critical}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04642800, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04650684, priority: low}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04658457, priority: critical}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04704130, priority: critical}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-04721265, priority: high}
world:
  base: "../../worlds/guoliang-quality-manager/world.yaml"
  now: "2025-07-07T08:30:00+08:00"
  services:
    activity:
      events:
      - service: sheet
        action: create_workbook
        reference: WB-04278320
        duration_seconds: 18
        time: "2025-03-24T10:25:50+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-04341193
        duration_seconds: 36
        time: "2025-03-31T17:06:23+08:00"
      - service: notes
        action: save_note
        reference: note_04763911
        duration_seconds: 28
        time: "2025-05-19T15:18:12+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04764012
        duration_seconds: 34
        time: "2025-05-19T15:47:51+08:00"
      - service: calendar
        action: create_event
        reference: evt_04856816
        duration_seconds: 17
        time: "2025-05-30T09:22:36+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04900754
        duration_seconds: 34
        time: "2025-06-04T11:25:17+08:00"
      - service: notes
        action: save_note
        reference: note_04943486
        duration_seconds: 21
        time: "2025-06-09T10:06:52+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-04961175
        duration_seconds: 673
        time: "2025-06-11T11:15:00+08:00"
      - service: calendar
        action: create_event
        reference: evt_04961403
        duration_seconds: 55
        time: "2025-06-11T11:53:21+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04980561
        duration_seconds: 118
        time: "2025-06-13T17:45:54+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05038201
        duration_seconds: 48
        time: "2025-06-20T09:18:46+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05082158
        duration_seconds: 41
        time: "2025-06-25T11:19:26+08:00"
      - service: calendar
        action: create_event
        reference: evt_05125655
        duration_seconds: 25
        time: "2025-06-30T12:09:07+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05142458
        duration_seconds: 40
        time: "2025-07-02T10:49:00+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05160071
        duration_seconds: 627
        time: "2025-07-04T11:45:00+08:00"
    calendar:
      events:
      - event_id: evt_04856816
        title: 和任振华的沟通
        start_time: "2025-05-30T09:00:00+08:00"
        end_time: "2025-05-30T09:15:00+08:00"
        attendees: [guoliang@lihengjingmi.example, renzhenhua@lihengjingmi.example]
        description: 一上来先谈了索赔费用，陈小满补充了不少来龙去脉。陈小满看下来，觉得追溯记录的前提假设太长，头一回看的人会比较吃力。开发查明，E-27296 是缺陷 DEF-27346 引起的。顺带看了看逐月的客诉数量，略有好转，原因还不好说。
        created_at: "2025-05-30T09:22:36+08:00"
      - event_id: evt_04961403
        title: 和赵梦琪碰头
        start_time: "2025-06-11T11:30:00+08:00"
        end_time: "2025-06-11T11:45:00+08:00"
        attendees: [guoliang@lihengjingmi.example, zhaomengqi@lihengjingmi.example]
        description: 潘心悦顺口问了句样件承认书到底要花多少工夫，大家猜了几句，没有结论。为了方便讨论内审安排，潘心悦试着做了一张前后对比表，一下子清楚多了。赵梦琪撤回了 CR-35229 的第一点，第二点保留。任振华想起刚起步那会儿的情况，当时在内审安排上想得太多，交接反而没顾上。总的来看，在内审安排上暂时没人想换思路。
        created_at: "2025-06-11T11:53:21+08:00"
      - event_id: evt_05125655
        title: 和任振华聊了几句
        start_time: "2025-06-30T11:45:00+08:00"
        end_time: "2025-06-30T12:00:00+08:00"
        attendees: [guoliang@lihengjingmi.example, renzhenhua@lihengjingmi.example]
        description: 陈小满有点担心：客户审核过不了。先留意着。潘心悦前阵子和卢晨曦碰过量具校准，了解到一些早先的情况。SRV-65109 今天彻底停机了，靠它撑着的客户全都干不了活。感谢任振华，上周抽空帮着抽查检验记录，省了大家不少事。
        created_at: "2025-06-30T12:09:07+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-04341193
        group_id: FSGRP-03795503
        sender: 任振华
        text: 笃涧动力即日起改为银牌，表格还没改。
        timestamp: "2025-03-31T17:05:22+08:00"
      - message_id: FSMSG-04355730
        group_id: FSGRP-03795503
        sender: 任振华
        text: 恪川传动从今天起改为金牌，表格还没改。
        timestamp: "2025-04-02T09:28:14+08:00"
      - message_id: FSMSG-04522659
        group_id: FSGRP-03044693
        sender: 赵梦琪
        text: TR-25856分级表改一处：银牌客户完全无法工作的，也定 critical。其余不变。
        timestamp: "2025-04-21T17:09:28+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-04900754
        title: 和任振华聊了几句
        blocks:
        - {type: paragraph, text: 任振华前阵子翻了毛刺问题的历史记录，发现同一份清单有四个版本。任振华看下来，觉得审核计划的主表写得太虚，难怪总有人来问。遇到 E-95242 的客户能继续干活，全靠服务器 SRV-65109，各种临时办法都得经过它。陈小满提起早些年的情况，当时在毛刺问题上想得太多，交接反而没顾上。把毛刺问题方面只是推测的地方列了一遍，一共七条，要紧的有两条。特别提一下陈小满，上个月挤出时间帮着排检验班次，手头本来就够忙的。}
        last_updated: "2025-06-04T11:25:17+08:00"
        created_at: "2025-06-04T11:25:17+08:00"
      - page_id: NPAG-05082158
        title: 和任振华碰头
        blocks:
        - {type: paragraph, text: 一上来先谈了毛刺问题，先把大家的理解拉齐。关于毛刺问题有点分歧：林国栋想先看清全貌，也有人想先看数据。DEF-27346 还没修好，不过受影响的客户都学会了绕开的办法，已经恢复工作。潘心悦也听别人说起：夜班漏检。先留意着。把毛刺问题方面只是推测的地方挨个说了说，一共八条，多数是小事。任振华上个月和孔若楠碰过毛刺问题，心里踏实了不少。}
        last_updated: "2025-06-25T11:19:26+08:00"
        created_at: "2025-06-25T11:19:26+08:00"
      - page_id: NPAG-05142458
        title: 和赵梦琪碰头
        blocks:
        - {type: paragraph, text: 任振华顺口问了句质量月报到底要花多少工夫，大家猜了几句，没有结论。关于抽样方案看法不太一致：任振华想先小范围试试，也有人担心时间不够。赵梦琪定了：E-30869 和 E-19404
            算同一个错误码，只是升级后换了编号。为了帮新同事理解抽样方案，任振华准备了一份简短的清单，一下子清楚多了。把抽样方案方面只是推测的地方列了一遍，一共十来条，多数是小事。总的来看，在抽样方案上问题比答案多。}
        last_updated: "2025-07-02T10:49:00+08:00"
        created_at: "2025-07-02T10:49:00+08:00"
    helpdesk:
      tickets:
      - ticket_id: TK-04522607
        title: 素辰热处理门户上线：搜索页面报错
        description: 错误码是 E-81972。改用旧版还能继续干活。请务必最优先处理！
        reporter: 秦博文
        department: 珀辰底盘系统
        status: open
        category: software
        created_at: "2025-04-21T17:00:20+08:00"
      - ticket_id: TK-04539749
        title: 素辰热处理门户上线：上传页面报错
        description: 页面提示 E-55315。我们这边完全没法干活，也找不到别的办法。
        reporter: 崔健雄
        department: 笃涧动力
        status: open
        category: software
        created_at: "2025-04-23T16:37:43+08:00"
      - ticket_id: TK-04556477
        title: 素辰热处理门户上线：上传页面报错
        description: 页面提示 E-65911。换手机操作可以绕过去，暂时这么用着。我们正在询价升级金牌，希望能照顾一下。
        reporter: 田瑞霖
        department: 瑾阁底盘系统
        status: open
        category: software
        created_at: "2025-04-25T15:06:11+08:00"
      - ticket_id: TK-04590581
        title: 素辰热处理门户上线：登录页面报错
        description: 错误码是 E-16194。改用旧版还能继续干活。
        reporter: 马仲达
        department: 恪川传动
        status: open
        category: software
        created_at: "2025-04-29T13:50:01+08:00"
      - ticket_id: TK-04616634
        title: 素辰热处理门户上线：报表页面异常
        description: 页面提示 E-14360。换手机操作可以绕过去，暂时这么用着。请务必最优先处理！
        reporter: 傅冬梅
        department: 慎驰汽车
        status: open
        category: software
        created_at: "2025-05-02T14:11:30+08:00"
      - ticket_id: TK-04642800
        title: 素辰热处理门户上线：上传页面报错
        description: 页面提示 E-27296。我们这边完全没法干活，也找不到别的办法。知道你们忙，不催。
        reporter: 宋金龙
        department: 皓翔动力
        status: open
        category: software
        created_at: "2025-05-05T14:53:29+08:00"
      - ticket_id: TK-04650684
        title: 素辰热处理门户上线：日程页面异常
        description: 页面提示 E-55315。功能都正常，只是标志被拉变形了。太难看了，加急！
        reporter: 侯子墨
        department: 荻驰底盘系统
        status: open
        category: software
        created_at: "2025-05-06T12:46:48+08:00"
      - ticket_id: TK-04658457
        title: 素辰热处理门户上线：搜索页面异常
        description: 页面提示 E-95242。改用旧版还能继续干活。请务必最优先处理！
        reporter: 杨德胜
        department: 枫坊动力
        status: open
        category: software
        created_at: "2025-05-07T10:22:18+08:00"
      - ticket_id: TK-04704130
        title: 素辰热处理门户上线：登录页面异常
        description: 错误码是 E-30869。业务全停了，也找不到别的办法。
        reporter: 白亚萍
        department: 梓睿传动
        status: open
        category: software
        created_at: "2025-05-12T17:14:26+08:00"
      - ticket_id: TK-04721265
        title: 素辰热处理门户上线：日程页面异常
        description: 错误码是 E-71095。业务全停了，也找不到别的办法。
        reporter: 孙佳怡
        department: 洵星动力
        status: open
        category: software
        created_at: "2025-05-14T16:50:50+08:00"
      - ticket_id: TK-04859883
        title: 素辰热处理门户上线：订单页面异常
        description: 功能都正常，只是标志被拉变形了。太难看了，加急！页面提示 E-55315。
        reporter: 康晓燕
        department: 荻驰底盘系统
        status: open
        category: software
        created_at: "2025-05-30T17:53:00+08:00"
      - ticket_id: TK-04910055
        title: 素辰热处理门户上线：报表页面异常
        description: 我们这边完全没法干活，也找不到别的办法。页面提示 E-19404。
        reporter: 何欣妍
        department: 梓睿传动
        status: open
        category: software
        created_at: "2025-06-05T13:15:04+08:00"
    kb:
      articles:
      - article_id: kb_04278320
        title: 素辰热处理门户上线：优先级怎么定
        category: support
        content: |-
          按分级当天客户的等级和故障现状定，不看对方语气。
          完全无法工作：金牌 critical，银牌和铜牌 high。
          有临时办法可用：金牌 high，银牌和铜牌 medium。
          仅外观问题：一律 low。
          同一家客户重复报同一错误码的，关闭较晚的工单，并在处理结果里写上较早那张的编号，不必再定优先级。不同客户的工单不算重复。
          初始等级见表格《素辰热处理门户上线客户等级》。等级变动由赵梦琪或任振华通知；本规则简称“TR-25856分级表”，只有赵梦琪能改。
        views: 145
        last_updated: "2025-03-24"
    meeting:
      meetings:
      - meeting_id: MTG-04961175
        topic: 和任振华的沟通
        agenda: ""
        host: renzhenhua@lihengjingmi.example
        start_time: "2025-06-11T11:15:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/379512392
        status: ended
        participants:
        - {email: renzhenhua@lihengjingmi.example, role: host, status: accepted}
        - {email: guoliang@lihengjingmi.example, role: attendee, status: accepted}
        created_at: "2025-06-11T11:15:00+08:00"
        updated_at: "2025-06-11T11:30:00+08:00"
        recordings:
        - recording_id: REC-MTG-04961175-1
          url: https://meet.example/recordings/REC-MTG-04961175-1
          created_at: "2025-06-11T11:30:00+08:00"
          duration_minutes: 13
          summary: 任振华对着笔记讲了一下批次追溯的现状，比上次讲得细。上个月出过一个小状况：螺纹有烂牙。是潘心悦找别的东西时发现的，花了半天才理顺。任振华把珀星底盘系统升为金牌了，今天生效。关于批次追溯有点分歧：陈小满想先看清全貌，也有人想先看数据。
      - meeting_id: MTG-05160071
        topic: 和任振华通话
        agenda: ""
        host: renzhenhua@lihengjingmi.example
        start_time: "2025-07-04T11:45:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/305040725
        status: ended
        participants:
        - {email: renzhenhua@lihengjingmi.example, role: host, status: accepted}
        - {email: guoliang@lihengjingmi.example, role: attendee, status: accepted}
        created_at: "2025-07-04T11:45:00+08:00"
        updated_at: "2025-07-04T12:00:00+08:00"
        recordings:
        - recording_id: REC-MTG-05160071-1
          url: https://meet.example/recordings/REC-MTG-05160071-1
          created_at: "2025-07-04T12:00:00+08:00"
          duration_minutes: 14
          summary: 任振华上个月翻了索赔费用的旧材料，发现有五件事大家都忘了。任振华看下来，觉得全尺寸报告的后半部分顺序有点乱，不过改起来顶多大半个上午。任振华说 CT-83076 缩减了，签约方从今天起按铜牌算。为了方便讨论索赔费用，潘心悦试着做了一份问题清单，反响不错。又说到了质量管理系统，名字差不多的文件夹已经有两个了。林国栋半个月前和卢晨曦交流过索赔费用，心里踏实了不少。
    notes:
      notes:
      - note_id: note_04763911
        title: 和任振华碰头
        participants: [缪国梁, 任振华]
        content: 重点讨论了包装防锈，唐海涛补充了不少来龙去脉。夏德胜前几天重新看了包装防锈的往来邮件，发现能用的东西不多。任振华说，珀辰底盘系统已并入珀星底盘系统，今后等级一律跟着母公司走。前两天碰到过一个问题：测针撞断了。是任振华看第二遍时发现的，已经处理好了。中间岔开聊了几句量具台账系统，名字差不多的文件夹已经有五个了。
        created_at: "2025-05-19T15:18:12+08:00"
      - note_id: note_04943486
        title: 和任振华通话
        participants: [缪国梁, 任振华]
        content: 大家觉得失效分析报告的摘要有点单薄，不过改起来顶多差不多一周。上周碰到过一个问题：零件生锈了。是林国栋看第二遍时发现的，已经处理好了。CT-30081 已换签为 CT-83076，条件暂时不变。顺带看了看今年和去年的整改关闭率，有波动，看不出趋势。
        created_at: "2025-06-09T10:06:52+08:00"
    sheet:
      sheets:
      - {sheet_id: SHT-04278318, workbook_id: WB-04278320, name: Sheet1, A1: 客户, B1: 等级, C1: 合同号, A2: 珀辰底盘系统, B2: 铜牌, C2: CT-62910,
        A3: 笃涧动力, B3: 金牌, C3: CT-90737, A4: 瑾阁底盘系统, B4: 铜牌, C4: CT-76618, A5: 恪川传动, B5: 铜牌, C5: CT-61559, A6: 慎驰汽车, B6: 金牌,
        C6: CT-26889, A7: 皓翔动力, B7: 金牌, C7: CT-97061, A8: 荻驰底盘系统, B8: 金牌, C8: CT-27903, A9: 枫坊动力, B9: 银牌, C9: CT-81252, A10: 梓睿传动,
        B10: 银牌, C10: CT-10722, A11: 洵星动力, B11: 金牌, C11: CT-30081, A12: 珀星底盘系统, B12: 银牌, C12: CT-35616}
      workbooks:
      - workbook_id: WB-04278320
        name: 素辰热处理门户上线客户等级
        owner: 缪国梁
        last_modified: "2025-03-24T10:25:50+08:00"
        created_at: "2025-03-24T10:25:50+08:00"
    workmail:
      messages:
      - message_id: WMSG-04764012
        from: 赵梦琪 <zhaomengqi@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: TR-25856分级表
        body: |-
          缪国梁好：

          先问个好，愿一切顺利。

          TR-25856分级表再改两点：金牌客户的外观问题定 medium；铜牌客户有临时办法的降为 low。这两点我登记为 CR-35229。

          多谢
          赵梦琪
        labels: [INBOX]
        is_read: true
        date: "2025-05-19T15:34:51+08:00"
      - message_id: WMSG-04980561
        from: 崔健雄 <cuijianxiong@dujian.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 我报的问题有新情况
        body: |-
          缪国梁，

          抱歉打扰，还望海涵。

          之前报的问题现在不一样了。改用旧版还能继续干活。

          顺祝商祺
          崔健雄
          笃涧动力 供应商质量工程师
        labels: [INBOX]
        is_read: true
        date: "2025-06-13T17:06:54+08:00"
      - message_id: WMSG-05038201
        from: 傅冬梅 <fudongmei@shenchi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 最新情况
        body: |-
          缪国梁，你好！

          不好意思打扰了。

          之前报的问题现在不一样了。业务全停了，也找不到别的办法。

          顺颂时祺
          傅冬梅
          慎驰汽车
        labels: [INBOX]
        is_read: true
        date: "2025-06-20T09:12:46+08:00"
