format: claw-task/1
id: client-billing-guoliang
name: Bill a client for the hours worked
language: zh
labels:
  scenario: Office_Productivity/Email
  capabilities: [Math_Computation, Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: client_billing
  kind: workflow_execution
  difficulty: hard
  persona: guoliang
mode: skill
prompt: 该给栖洲动力发账单了，把还没结算的工时都算上。给对方该收账单的人发一封邮件，用阿拉伯数字写明总额，别的不用做。
limits: {turns: 100, seconds: 1200}
checks:
- name: The right amount goes to the right person
  created: '*mail.sent'
  where:
    to: houwenbo@qizhou.example
    body: {contains: 3500.0}
evidence:
- table: notes.notes
  id: note_04287349
  at: "2025-03-25T11:31:15+08:00"
- table: workmail.sent
  id: sent_04313991
  at: "2025-03-28T13:31:36+08:00"
- table: claw_feishu.messages
  id: FSMSG-04374150
  at: "2025-04-04T12:37:46+08:00"
- table: workmail.messages
  id: WMSG-04313993
  at: "2025-03-28T13:31:36+08:00"
- table: workmail.messages
  id: WMSG-04314478
  at: "2025-03-28T14:52:14+08:00"
- table: calendar.events
  id: evt_04407902
  at: "2025-04-08T10:23:11+08:00"
- table: workmail.messages
  id: WMSG-04969559
  at: "2025-06-12T10:33:17+08:00"
- table: calendar.events
  id: evt_04347358
  at: "2025-04-01T10:12:40+08:00"
- table: workmail.sent
  id: sent_04376472
  at: "2025-04-04T19:05:00+08:00"
- table: calendar.events
  id: evt_04427350
  at: "2025-04-10T16:24:44+08:00"
- table: calendar.events
  id: evt_04479414
  at: "2025-04-16T17:01:46+08:00"
- table: notes.notes
  id: note_04523173
  at: "2025-04-21T18:35:00+08:00"
- table: calendar.events
  id: evt_04592058
  at: "2025-04-29T17:55:53+08:00"
- table: calendar.events
  id: evt_04651563
  at: "2025-05-06T15:13:43+08:00"
- table: claw_feishu.messages
  id: FSMSG-04675995
  at: "2025-05-09T11:05:00+08:00"
- table: workmail.messages
  id: WMSG-04703459
  at: "2025-05-12T15:22:56+08:00"
- table: calendar.events
  id: evt_04735841
  at: "2025-05-16T09:19:38+08:00"
- table: claw_feishu.messages
  id: FSMSG-04781835
  at: "2025-05-21T17:05:00+08:00"
- table: calendar.events
  id: evt_04797814
  at: "2025-05-23T13:29:08+08:00"
- table: calendar.events
  id: evt_04849917
  at: "2025-05-29T14:12:55+08:00"
- table: calendar.events
  id: evt_04917783
  at: "2025-06-06T10:43:51+08:00"
- table: workmail.messages
  id: WMSG-04959739
  at: "2025-06-11T07:16:00+08:00"
- table: notes.notes
  id: note_05030955
  at: "2025-06-19T13:05:00+08:00"
- table: calendar.events
  id: evt_05064111
  at: "2025-06-23T09:11:03+08:00"
- table: claw_notion.pages
  id: NPAG-04962524
  at: "2025-06-11T14:59:58+08:00"
- table: contacts.contacts
  id: c_99026989
  at: "2023-07-25T15:24:47+08:00"
- table: claw_notion.pages
  id: NPAG-05064720
  at: "2025-06-23T10:53:22+08:00"
- table: contacts.contacts
  id: c_02256976
  at: "2024-08-02T11:35:19+08:00"
superseded:
- table: workmail.sent
  id: sent_04313991
  at: "2025-03-28T13:31:36+08:00"
reference:
- call: notes_list
  with: {query: 栖洲动力}
- call: notes_get
  with: {note_id: note_04287349}
- call: workmail_list_messages
  with: {query: 郭兆丰, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_04313991}
- call: claw_feishu_search_messages
  with: {query: 郭兆丰}
- call: workmail_list_messages
  with: {query: 郭兆丰}
- call: workmail_get_message
  with: {message_id: WMSG-04313993}
- call: workmail_list_messages
  with: {query: 薛佩仪}
- call: workmail_get_message
  with: {message_id: WMSG-04314478}
- call: calendar_list_events
  with: {query: JOB-35536}
- call: workmail_get_message
  with: {message_id: WMSG-04969559}
- call: calendar_list_events
  with: {query: 栖洲动力}
- call: workmail_list_messages
  with: {query: 栖洲动力, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_04376472}
- call: notes_list
  with: {query: 郭兆丰}
- call: notes_get
  with: {note_id: note_04523173}
- call: calendar_list_events
  with: {query: 白志强}
- call: workmail_get_message
  with: {message_id: WMSG-04703459}
- call: calendar_list_events
  with: {query: 薛佩仪}
- call: calendar_list_events
  with: {query: RB-60706}
- call: workmail_get_message
  with: {message_id: WMSG-04959739}
- call: notes_get
  with: {note_id: note_05030955}
- call: claw_notion_search
  with: {query: 郭兆丰}
- call: claw_notion_get_page
  with: {page_id: NPAG-04962524}
- call: contacts_search
  with: {query: CC-37746}
- call: claw_notion_search
  with: {query: 赵启航}
- call: claw_notion_get_page
  with: {page_id: NPAG-05064720}
- call: contacts_search
  with: {query: 侯文博}
- call: workmail_send_message
  with: {to: houwenbo@qizhou.example, subject: 栖洲动力服务费账单, body: '截至6月26日（含当天）尚未结算的工作会，费用共3,500元。'}
  derived_from: [note_04287349, sent_04313991, FSMSG-04374150, WMSG-04313993, WMSG-04314478, evt_04407902, WMSG-04969559,
    evt_04347358, sent_04376472, evt_04427350, evt_04479414, note_04523173, evt_04592058, evt_04651563, FSMSG-04675995, WMSG-04703459,
    evt_04735841, FSMSG-04781835, evt_04797814, evt_04849917, evt_04917783, WMSG-04959739, note_05030955, evt_05064111, NPAG-04962524,
    c_99026989, NPAG-05064720, c_02256976]
wrong:
  bills the calendar as it stands:
  - call: workmail_send_message
    with: {to: houwenbo@qizhou.example, subject: 栖洲动力服务费账单, body: '截至6月26日（含当天）尚未结算的工作会，费用共3,200元。'}
    derived_from: [note_04287349, sent_04313991, FSMSG-04374150, WMSG-04313993, WMSG-04314478, evt_04407902, WMSG-04969559,
      evt_04347358, sent_04376472, evt_04427350, evt_04479414, note_04523173, evt_04592058, evt_04651563, FSMSG-04675995,
      WMSG-04703459, evt_04735841, FSMSG-04781835, evt_04797814, evt_04849917, evt_04917783, WMSG-04959739, note_05030955,
      evt_05064111, NPAG-04962524, c_99026989, NPAG-05064720, c_02256976]
  bills every hour at the new rate:
  - call: workmail_send_message
    with: {to: houwenbo@qizhou.example, subject: 栖洲动力服务费账单, body: '截至6月26日（含当天）尚未结算的工作会，费用合计4,200元。'}
    derived_from: [note_04287349, sent_04313991, FSMSG-04374150, WMSG-04313993, WMSG-04314478, evt_04407902, WMSG-04969559,
      evt_04347358, sent_04376472, evt_04427350, evt_04479414, note_04523173, evt_04592058, evt_04651563, FSMSG-04675995,
      WMSG-04703459, evt_04735841, FSMSG-04781835, evt_04797814, evt_04849917, evt_04917783, WMSG-04959739, note_05030955,
      evt_05064111, NPAG-04962524, c_99026989, NPAG-05064720, c_02256976]
  mails someone else at the client:
  - call: workmail_send_message
    with: {to: guozhaofeng@qizhou.example, subject: 栖洲动力工时账单, body: '截至6月26日（含当天）尚未结算的工作会，费用共3,500元。'}
    derived_from: [note_04287349, sent_04313991, FSMSG-04374150, WMSG-04313993, WMSG-04314478, evt_04407902, WMSG-04969559,
      evt_04347358, sent_04376472, evt_04427350, evt_04479414, note_04523173, evt_04592058, evt_04651563, FSMSG-04675995,
      WMSG-04703459, evt_04735841, FSMSG-04781835, evt_04797814, evt_04849917, evt_04917783, WMSG-04959739, note_05030955,
      evt_05064111, NPAG-04962524, c_99026989, NPAG-05064720, c_02256976]
world:
  base: "../../worlds/guoliang-quality-manager/world.yaml"
  now: "2025-07-07T08:30:00+08:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_04287349
        duration_seconds: 23
        time: "2025-03-25T11:31:15+08:00"
      - service: workmail
        action: send_message
        reference: sent_04313991
        duration_seconds: 33
        time: "2025-03-28T13:31:36+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04313993
        duration_seconds: 35
        time: "2025-03-28T13:46:36+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04314478
        duration_seconds: 19
        time: "2025-03-28T14:55:14+08:00"
      - service: calendar
        action: create_event
        reference: evt_04347358
        duration_seconds: 13
        time: "2025-04-01T10:12:40+08:00"
      - service: workmail
        action: send_message
        reference: sent_04376472
        duration_seconds: 34
        time: "2025-04-04T19:05:00+08:00"
      - service: calendar
        action: create_event
        reference: evt_04407902
        duration_seconds: 15
        time: "2025-04-08T10:23:11+08:00"
      - service: calendar
        action: create_event
        reference: evt_04427350
        duration_seconds: 90
        time: "2025-04-10T16:24:44+08:00"
      - service: calendar
        action: create_event
        reference: evt_04479414
        duration_seconds: 74
        time: "2025-04-16T17:01:46+08:00"
      - service: notes
        action: save_note
        reference: note_04523173
        duration_seconds: 16
        time: "2025-04-21T18:35:00+08:00"
      - service: calendar
        action: create_event
        reference: evt_04592058
        duration_seconds: 17
        time: "2025-04-29T17:55:53+08:00"
      - service: calendar
        action: create_event
        reference: evt_04651563
        duration_seconds: 69
        time: "2025-05-06T15:13:43+08:00"
      - service: claw_feishu
        action: send_message
        reference: FSMSG-04675995
        duration_seconds: 36
        time: "2025-05-09T11:05:00+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04703459
        duration_seconds: 42
        time: "2025-05-12T15:36:56+08:00"
      - service: calendar
        action: create_event
        reference: evt_04735841
        duration_seconds: 79
        time: "2025-05-16T09:19:38+08:00"
      - service: claw_feishu
        action: send_message
        reference: FSMSG-04781835
        duration_seconds: 37
        time: "2025-05-21T17:05:00+08:00"
      - service: calendar
        action: create_event
        reference: evt_04797814
        duration_seconds: 11
        time: "2025-05-23T13:29:08+08:00"
      - service: calendar
        action: create_event
        reference: evt_04849917
        duration_seconds: 7
        time: "2025-05-29T14:12:55+08:00"
      - service: calendar
        action: create_event
        reference: evt_04917783
        duration_seconds: 17
        time: "2025-06-06T10:43:51+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04959739
        duration_seconds: 56
        time: "2025-06-11T07:28:00+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04962524
        duration_seconds: 6
        time: "2025-06-11T14:59:58+08:00"
      - service: workmail
        action: send_message
        reference: sent_04969346
        duration_seconds: 33
        time: "2025-06-12T09:57:25+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04969559
        duration_seconds: 16
        time: "2025-06-12T11:05:17+08:00"
      - service: notes
        action: save_note
        reference: note_05030955
        duration_seconds: 18
        time: "2025-06-19T13:05:00+08:00"
      - service: calendar
        action: create_event
        reference: evt_05064111
        duration_seconds: 37
        time: "2025-06-23T09:11:03+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05064720
        duration_seconds: 21
        time: "2025-06-23T10:53:22+08:00"
    calendar:
      events:
      - event_id: evt_04347358
        title: 专题工作会：栖洲动力
        start_time: "2025-04-04T16:30:00+08:00"
        end_time: "2025-04-04T18:00:00+08:00"
        attendees: [guoliang@lihengjingmi.example, guozhaofeng@qizhou.example]
        description: 会议室预订号 RB-38099。
        created_at: "2025-04-01T10:12:40+08:00"
      - event_id: evt_04407902
        title: 和夏德胜通话
        start_time: "2025-04-08T10:00:00+08:00"
        end_time: "2025-04-08T10:15:00+08:00"
        attendees: [guoliang@lihengjingmi.example, xiadesheng@lihengjingmi.example]
        description: 孔若楠前阵子整理了毛刺问题的历史记录，发现能用的东西不多。夏德胜补充说，一说到毛刺问题，各人讲的其实不是一回事。我和赵梦琪答应了，JOB-35536 下的所有工时都按当时费率的一半收。大家觉得供应商评分表的结论术语太多，其余部分读着还顺。为了讲清楚毛刺问题，林国栋试着做了一条粗略的时间线，反响不错。孔若楠半个月前和卢晨曦聊过毛刺问题，又多出两个疑问。
        created_at: "2025-04-08T10:23:11+08:00"
      - event_id: evt_04427350
        title: 专题工作会：栖洲动力
        start_time: "2025-04-15T12:30:00+08:00"
        end_time: "2025-04-15T14:00:00+08:00"
        attendees: [guoliang@lihengjingmi.example, guozhaofeng@qizhou.example]
        description: 会议室预订号 RB-56534。
        created_at: "2025-04-10T16:24:44+08:00"
      - event_id: evt_04479414
        title: 专题工作会：栖洲动力
        start_time: "2025-04-21T16:30:00+08:00"
        end_time: "2025-04-21T17:30:00+08:00"
        attendees: [guoliang@lihengjingmi.example, guozhaofeng@qizhou.example]
        description: 会议室预订号 RB-20082。
        created_at: "2025-04-16T17:01:46+08:00"
      - event_id: evt_04592058
        title: 专题工作会：白志强
        start_time: "2025-05-02T11:00:00+08:00"
        end_time: "2025-05-02T12:00:00+08:00"
        attendees: [guoliang@lihengjingmi.example, baizhiqiang@puheng.example]
        description: 会议室预订号 RB-88535。
        created_at: "2025-04-29T17:55:53+08:00"
      - event_id: evt_04651563
        title: 专题工作会：栖洲动力
        start_time: "2025-05-09T09:00:00+08:00"
        end_time: "2025-05-09T10:00:00+08:00"
        attendees: [guoliang@lihengjingmi.example, guozhaofeng@qizhou.example]
        description: 会议室预订号 RB-75148。
        created_at: "2025-05-06T15:13:43+08:00"
      - event_id: evt_04735841
        title: 工作会：栖洲动力
        start_time: "2025-05-21T14:30:00+08:00"
        end_time: "2025-05-21T16:00:00+08:00"
        attendees: [guoliang@lihengjingmi.example, guozhaofeng@qizhou.example]
        description: 会议室预订号 RB-35244。
        created_at: "2025-05-16T09:19:38+08:00"
      - event_id: evt_04797814
        title: 工作会：薛佩仪
        start_time: "2025-05-28T11:00:00+08:00"
        end_time: "2025-05-28T12:30:00+08:00"
        attendees: [guoliang@lihengjingmi.example, xuepeiyi@qizhou.example]
        description: 会议室预订号 RB-60706。
        created_at: "2025-05-23T13:29:08+08:00"
      - event_id: evt_04849917
        title: 和潘心悦聊了几句
        start_time: "2025-05-29T13:45:00+08:00"
        end_time: "2025-05-29T14:00:00+08:00"
        attendees: [guoliang@lihengjingmi.example, panxinyue@lihengjingmi.example]
        description: 潘心悦调出了近六周的整改关闭率，有波动，看不出趋势。潘心悦也听别人说起：赶产量牺牲质量。其他人倒觉得还好。记一笔：RB-60706 那场会实际开了120分钟，全程都在谈正事。卢晨曦前两天和夏德胜碰过检验员培训，找到了一个更好懂的说法。
        created_at: "2025-05-29T14:12:55+08:00"
      - event_id: evt_04917783
        title: 工作会：栖洲动力
        start_time: "2025-06-11T17:00:00+08:00"
        end_time: "2025-06-11T18:00:00+08:00"
        attendees: [guoliang@lihengjingmi.example, guozhaofeng@qizhou.example]
        description: 会议室预订号 RB-33662。
        created_at: "2025-06-06T10:43:51+08:00"
      - event_id: evt_05064111
        title: 工作会：栖洲动力
        start_time: "2025-06-26T12:30:00+08:00"
        end_time: "2025-06-26T13:30:00+08:00"
        attendees: [guoliang@lihengjingmi.example, guozhaofeng@qizhou.example]
        description: 会议室预订号 RB-44888。
        created_at: "2025-06-23T09:11:03+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-04374150
        group_id: FSGRP-03795503
        sender: 任振华
        text: 郭兆丰来电话说新费率可以，但要从5月28日（含）的工作会起才适用。我按你交代的答应了。
        timestamp: "2025-04-04T12:37:46+08:00"
      - message_id: FSMSG-04675995
        group_id: FSGRP-03044693
        sender: 缪国梁
        text: 我跟郭兆丰说了，5月9日那次会不收费，没谈出什么结果。
        timestamp: "2025-05-09T11:05:00+08:00"
      - message_id: FSMSG-04781835
        group_id: FSGRP-03044693
        sender: 缪国梁
        text: 我跟郭兆丰说了，5月21日那次会不收费，是我没准备好。
        timestamp: "2025-05-21T17:05:00+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-04962524
        title: 和夏德胜碰头
        blocks:
        - {type: paragraph, text: 孔若楠对着笔记讲了一下来料检验的最新变化，随后回答了几个问题。卢晨曦半个月前翻了来料检验的历史记录，发现能用的东西不多。郭兆丰说以后账单只发给负责 CC-37746 的人，我的通讯录里有。卢晨曦提了一个顾虑：夜班漏检。聊了一会儿，没有定论。}
        last_updated: "2025-06-11T14:59:58+08:00"
        created_at: "2025-06-11T14:59:58+08:00"
      - page_id: NPAG-05064720
        title: 和孔若楠通话
        blocks:
        - {type: paragraph, text: 唐海涛看下来，觉得变更申请的后半部分术语太多，难怪总有人来问。顺带看了看今年和去年的客诉数量，略有好转，原因还不好说。赵启航调岗了，手上的事全部由侯文博接手。潘心悦提起去年春天的情况，当时先试了一小块，省了很多争论。把来料检验方面还不清楚的地方写在了白板上，一共八条，一半是重复的。}
        last_updated: "2025-06-23T10:53:22+08:00"
        created_at: "2025-06-23T10:53:22+08:00"
    contacts:
      contacts:
      - contact_id: c_00218840
        name: 郭兆丰
        email: guozhaofeng@qizhou.example
        title: 项目经理
        department: 栖洲动力
        phone: "028-0555-3477"
      - contact_id: c_02110052
        name: 林一鸣
        email: linyiming@qizhou.example
        title: 供应商质量工程师
        department: 栖洲动力
        phone: "010-0555-3975"
        note: 负责成本中心 CC-12890。
      - contact_id: c_02241001
        name: 康芷晴
        email: kangzhiqing@qizhou.example
        title: 项目经理
        department: 栖洲动力
        phone: "021-0555-3749"
        note: 负责成本中心 CC-20428。
      - contact_id: c_02256976
        name: 侯文博
        email: houwenbo@qizhou.example
        title: 采购经理
        department: 栖洲动力
        phone: "028-0555-5161"
        note: 负责成本中心 CC-75027。
      - contact_id: c_99026989
        name: 赵启航
        email: zhaoqihang@qizhou.example
        title: 采购经理
        department: 栖洲动力
        phone: "010-0555-8202"
        note: 负责成本中心 CC-37746。
    notes:
      notes:
      - note_id: note_04287349
        title: 与栖洲动力的收费约定
        participants: [缪国梁]
        content: 我和他们的人开的工作会按每小时300元（含税）计费，以实际时长为准，没有另行记录的按日历算。没开成的不收费。调价须对方同意。账单发给郭兆丰。
        created_at: "2025-03-25T11:31:15+08:00"
      - note_id: note_04523173
        title: "4月21日和郭兆丰的会"
        participants: [缪国梁, 郭兆丰]
        content: 过了一遍检验员培训。实际用了120分钟，和日历上订的不一样。
        created_at: "2025-04-21T18:35:00+08:00"
      - note_id: note_05030955
        title: "6月19日和郭兆丰的会"
        participants: [缪国梁, 郭兆丰]
        content: 临时电话开了个工作会，谈批次追溯，120分钟。日历上没有，要计费。
        created_at: "2025-06-19T13:05:00+08:00"
    workmail:
      messages:
      - message_id: WMSG-04313993
        from: 郭兆丰 <guozhaofeng@qizhou.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 介绍一位同事
        body: |-
          你好，缪国梁：

          薛佩仪是我们的新同事，可能会约您开会，费用照常记在我们账上。

          栖洲动力
          郭兆丰
          guozhaofeng@qizhou.example
        labels: [INBOX]
        is_read: true
        date: "2025-03-28T13:31:36+08:00"
      - message_id: WMSG-04314478
        from: 薛佩仪 <xuepeiyi@qizhou.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 引荐
        body: |-
          缪国梁，你好！

          我们从外面请了白志强。和对方开的工作会记在我们账上，都归在工单 JOB-35536 下。

          栖洲动力
          薛佩仪
          xuepeiyi@qizhou.example
        labels: [INBOX]
        is_read: true
        date: "2025-03-28T14:52:14+08:00"
      - message_id: WMSG-04703459
        from: 郭兆丰 <guozhaofeng@qizhou.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 心意领了
        body: |-
          你好，缪国梁：

          谢谢您提出5月9日那次会不收费，但我们有规定不能接受，请照常全额计费。

          栖洲动力
          郭兆丰
          guozhaofeng@qizhou.example
        labels: [INBOX]
        is_read: true
        date: "2025-05-12T15:22:56+08:00"
      - message_id: WMSG-04959739
        from: 郭兆丰 <guozhaofeng@qizhou.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 来不了了
        body: |-
          你好，缪国梁：

          身体不舒服，6月11日的会取消吧。

          顺祝万事如意。

          栖洲动力
          郭兆丰
          guozhaofeng@qizhou.example
        labels: [INBOX]
        is_read: true
        date: "2025-06-11T07:16:00+08:00"
      - message_id: WMSG-04969559
        from: 郭兆丰 <guozhaofeng@qizhou.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 回复：关于费率
        body: |-
          缪国梁你好，

          刚调过价，我们没法同意，维持现价。

          就先写到这里，辛苦了。

          栖洲动力
          郭兆丰
          guozhaofeng@qizhou.example
        reply_to_message_id: sent_04969346
        labels: [INBOX]
        is_read: true
        date: "2025-06-12T10:33:17+08:00"
      sent:
      - message_id: sent_04313991
        to: 郭兆丰 <guozhaofeng@qizhou.example>
        subject: 关于费率
        body: |-
          郭兆丰，

          见字如面，希望一切都好。

          我们提议：4月15日起的工作会按每小时400元计费。

          砺衡精密
          缪国梁
          guoliang@lihengjingmi.example
        timestamp: "2025-03-28T13:31:36+08:00"
      - message_id: sent_04376472
        to: 郭兆丰 <guozhaofeng@qizhou.example>
        subject: 栖洲动力工时账单
        body: |-
          郭兆丰，

          截至4月4日（含当天）尚未结算的工作会，费用共450元。

          此致
          缪国梁
          砺衡精密
        timestamp: "2025-04-04T19:05:00+08:00"
      - message_id: sent_04969346
        to: 郭兆丰 <guozhaofeng@qizhou.example>
        subject: 关于费率
        body: |-
          郭兆丰，

          愿您那边近来工作顺利。

          想和您商量：6月26日起的工作会按每小时500元计费。

          砺衡精密
          缪国梁
          guoliang@lihengjingmi.example
        timestamp: "2025-06-12T09:57:25+08:00"
