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
    body: {contains: 2025.0}
evidence:
- table: notes.notes
  id: note_04287348
  at: "2025-03-25T11:31:15+08:00"
- table: workmail.sent
  id: sent_04313990
  at: "2025-03-28T13:31:36+08:00"
- table: claw_feishu.messages
  id: FSMSG-04374063
  at: "2025-04-04T12:23:29+08:00"
- table: workmail.messages
  id: WMSG-04313992
  at: "2025-03-28T13:31:36+08:00"
- table: workmail.messages
  id: WMSG-04969828
  at: "2025-06-12T11:18:03+08:00"
- table: calendar.events
  id: evt_04349309
  at: "2025-04-01T15:37:24+08:00"
- table: workmail.sent
  id: sent_04375215
  at: "2025-04-04T15:35:00+08:00"
- table: calendar.events
  id: evt_04427922
  at: "2025-04-10T17:59:47+08:00"
- table: calendar.events
  id: evt_04478764
  at: "2025-04-16T15:13:49+08:00"
- table: notes.notes
  id: note_04523354
  at: "2025-04-21T19:05:00+08:00"
- table: notes.notes
  id: note_04618393
  at: "2025-05-02T19:05:00+08:00"
- table: kb.articles
  id: kb_04640935
  at: "2025-05-05T09:42:11+08:00"
- table: calendar.events
  id: evt_04649824
  at: "2025-05-06T10:23:10+08:00"
- table: notes.notes
  id: note_04677255
  at: "2025-05-09T14:35:00+08:00"
- table: sheet.workbooks
  id: WB-04701385
  at: "2025-05-12T09:37:14+08:00"
- table: calendar.events
  id: evt_04738364
  at: "2025-05-16T16:20:04+08:00"
- table: claw_feishu.messages
  id: FSMSG-04780750
  at: "2025-05-21T14:05:00+08:00"
- table: calendar.events
  id: evt_04796297
  at: "2025-05-23T09:16:16+08:00"
- table: workmail.messages
  id: WMSG-04796681
  at: "2025-05-23T10:19:51+08:00"
- table: todo.tasks
  id: todo_04851241
  at: "2025-05-29T17:52:42+08:00"
- table: calendar.events
  id: evt_04918888
  at: "2025-06-06T13:47:25+08:00"
- table: workmail.messages
  id: WMSG-04959763
  at: "2025-06-11T07:19:52+08:00"
- table: calendar.events
  id: evt_05006380
  at: "2025-06-16T16:50:02+08:00"
- table: claw_feishu.messages
  id: FSMSG-05032931
  at: "2025-06-19T18:35:00+08:00"
- table: workmail.messages
  id: WMSG-05041243
  at: "2025-06-20T17:39:47+08:00"
- table: calendar.events
  id: evt_05065205
  at: "2025-06-23T12:14:01+08:00"
- table: todo.tasks
  id: todo_04962519
  at: "2025-06-11T14:59:58+08:00"
- table: todo.tasks
  id: todo_05064721
  at: "2025-06-23T10:53:22+08:00"
- table: contacts.contacts
  id: c_03139271
  at: "2024-11-12T14:24:41+08:00"
superseded:
- table: workmail.sent
  id: sent_04313990
  at: "2025-03-28T13:31:36+08:00"
reference:
- call: notes_list
  with: {query: 栖洲动力}
- call: notes_get
  with: {note_id: note_04287348}
- call: workmail_list_messages
  with: {query: 郭兆丰, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_04313990}
- call: claw_feishu_search_messages
  with: {query: 郭兆丰}
- call: workmail_list_messages
  with: {query: 郭兆丰}
- call: workmail_get_message
  with: {message_id: WMSG-04313992}
- call: workmail_get_message
  with: {message_id: WMSG-04969828}
- call: calendar_list_events
  with: {query: 栖洲动力}
- call: workmail_list_messages
  with: {query: 栖洲动力, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_04375215}
- call: calendar_list_events
  with: {query: 薛佩仪}
- call: notes_list
  with: {query: 薛佩仪}
- call: notes_get
  with: {note_id: note_04523354}
- call: notes_list
  with: {query: 郭兆丰}
- call: notes_get
  with: {note_id: note_04618393}
- call: kb_search
  with: {query: 郑语嫣}
- call: kb_get_article
  with: {article_id: kb_04640935}
- call: notes_get
  with: {note_id: note_04677255}
- call: sheet_list_workbooks
  with: {query: 司机问卷}
- call: sheet_open
  with: {workbook_id: WB-04701385}
- call: workmail_get_message
  with: {message_id: WMSG-04796681}
- call: todo_list_tasks
  with: {query: 太平街}
- call: workmail_get_message
  with: {message_id: WMSG-04959763}
- call: workmail_get_message
  with: {message_id: WMSG-05041243}
- call: todo_list_tasks
  with: {query: 郭兆丰}
- call: todo_list_tasks
  with: {query: 侯维钧}
- call: contacts_search
  with: {query: 侯文博}
- call: workmail_send_message
  with: {to: houwenbo@qizhou.example, subject: 栖洲动力服务费账单, body: '截至6月26日（含当天）尚未结算的工作会，费用共2,025元。'}
  derived_from: [note_04287348, sent_04313990, FSMSG-04374063, WMSG-04313992, WMSG-04969828, evt_04349309, sent_04375215,
    evt_04427922, evt_04478764, note_04523354, note_04618393, kb_04640935, evt_04649824, note_04677255, WB-04701385, evt_04738364,
    FSMSG-04780750, evt_04796297, WMSG-04796681, todo_04851241, evt_04918888, WMSG-04959763, evt_05006380, FSMSG-05032931,
    WMSG-05041243, evt_05065205, todo_04962519, todo_05064721, c_03139271]
wrong:
  bills the calendar as it stands:
  - call: workmail_send_message
    with: {to: houwenbo@qizhou.example, subject: 栖洲动力服务费账单, body: '截至6月26日（含当天）尚未结算的工作会，费用合计3,400元。'}
    derived_from: [note_04287348, sent_04313990, FSMSG-04374063, WMSG-04313992, WMSG-04969828, evt_04349309, sent_04375215,
      evt_04427922, evt_04478764, note_04523354, note_04618393, kb_04640935, evt_04649824, note_04677255, WB-04701385, evt_04738364,
      FSMSG-04780750, evt_04796297, WMSG-04796681, todo_04851241, evt_04918888, WMSG-04959763, evt_05006380, FSMSG-05032931,
      WMSG-05041243, evt_05065205, todo_04962519, todo_05064721, c_03139271]
  bills every hour at the new rate:
  - call: workmail_send_message
    with: {to: houwenbo@qizhou.example, subject: 栖洲动力工时账单, body: '截至6月26日（含当天）尚未结算的工作会，费用共2,400元。'}
    derived_from: [note_04287348, sent_04313990, FSMSG-04374063, WMSG-04313992, WMSG-04969828, evt_04349309, sent_04375215,
      evt_04427922, evt_04478764, note_04523354, note_04618393, kb_04640935, evt_04649824, note_04677255, WB-04701385, evt_04738364,
      FSMSG-04780750, evt_04796297, WMSG-04796681, todo_04851241, evt_04918888, WMSG-04959763, evt_05006380, FSMSG-05032931,
      WMSG-05041243, evt_05065205, todo_04962519, todo_05064721, c_03139271]
  mails someone else at the client:
  - call: workmail_send_message
    with: {to: guozhaofeng@qizhou.example, subject: 栖洲动力服务费账单, body: '截至6月26日（含当天）尚未结算的工作会，费用共2,025元。'}
    derived_from: [note_04287348, sent_04313990, FSMSG-04374063, WMSG-04313992, WMSG-04969828, evt_04349309, sent_04375215,
      evt_04427922, evt_04478764, note_04523354, note_04618393, kb_04640935, evt_04649824, note_04677255, WB-04701385, evt_04738364,
      FSMSG-04780750, evt_04796297, WMSG-04796681, todo_04851241, evt_04918888, WMSG-04959763, evt_05006380, FSMSG-05032931,
      WMSG-05041243, evt_05065205, todo_04962519, todo_05064721, c_03139271]
world:
  base: "../../worlds/guoliang-quality-manager/world.yaml"
  now: "2025-07-07T08:30:00+08:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_04287348
        duration_seconds: 21
        time: "2025-03-25T11:31:15+08:00"
      - service: workmail
        action: send_message
        reference: sent_04313990
        duration_seconds: 33
        time: "2025-03-28T13:31:36+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04313992
        duration_seconds: 34
        time: "2025-03-28T14:13:36+08:00"
      - service: calendar
        action: create_event
        reference: evt_04349309
        duration_seconds: 10
        time: "2025-04-01T15:37:24+08:00"
      - service: workmail
        action: send_message
        reference: sent_04375215
        duration_seconds: 34
        time: "2025-04-04T15:35:00+08:00"
      - service: calendar
        action: create_event
        reference: evt_04427922
        duration_seconds: 26
        time: "2025-04-10T17:59:47+08:00"
      - service: calendar
        action: create_event
        reference: evt_04478764
        duration_seconds: 9
        time: "2025-04-16T15:13:49+08:00"
      - service: notes
        action: save_note
        reference: note_04523354
        duration_seconds: 13
        time: "2025-04-21T19:05:00+08:00"
      - service: notes
        action: save_note
        reference: note_04618393
        duration_seconds: 61
        time: "2025-05-02T19:05:00+08:00"
      - service: calendar
        action: create_event
        reference: evt_04649824
        duration_seconds: 62
        time: "2025-05-06T10:23:10+08:00"
      - service: notes
        action: save_note
        reference: note_04677255
        duration_seconds: 16
        time: "2025-05-09T14:35:00+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-04701385
        duration_seconds: 26
        time: "2025-05-12T09:37:14+08:00"
      - service: calendar
        action: create_event
        reference: evt_04738364
        duration_seconds: 44
        time: "2025-05-16T16:20:04+08:00"
      - service: claw_feishu
        action: send_message
        reference: FSMSG-04780750
        duration_seconds: 8
        time: "2025-05-21T14:05:00+08:00"
      - service: calendar
        action: create_event
        reference: evt_04796297
        duration_seconds: 23
        time: "2025-05-23T09:16:16+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04796681
        duration_seconds: 8
        time: "2025-05-23T10:42:51+08:00"
      - service: todo
        action: complete_task
        reference: todo_04851241
        duration_seconds: 17
        time: "2025-05-29T17:52:42+08:00"
      - service: todo
        action: create_task
        reference: todo_04851241
        duration_seconds: 14
        time: "2025-05-29T17:52:42+08:00"
      - service: calendar
        action: create_event
        reference: evt_04918888
        duration_seconds: 33
        time: "2025-06-06T13:47:25+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04959763
        duration_seconds: 13
        time: "2025-06-11T07:32:52+08:00"
      - service: todo
        action: create_task
        reference: todo_04962519
        duration_seconds: 8
        time: "2025-06-11T14:59:58+08:00"
      - service: todo
        action: complete_task
        reference: todo_04962519
        duration_seconds: 81
        time: "2025-06-11T14:59:58+08:00"
      - service: workmail
        action: send_message
        reference: sent_04969344
        duration_seconds: 33
        time: "2025-06-12T09:57:25+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04969828
        duration_seconds: 31
        time: "2025-06-12T11:49:03+08:00"
      - service: calendar
        action: create_event
        reference: evt_05006380
        duration_seconds: 76
        time: "2025-06-16T16:50:02+08:00"
      - service: claw_feishu
        action: send_message
        reference: FSMSG-05032931
        duration_seconds: 21
        time: "2025-06-19T18:35:00+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05041243
        duration_seconds: 26
        time: "2025-06-20T18:19:47+08:00"
      - service: todo
        action: complete_task
        reference: todo_05064721
        duration_seconds: 50
        time: "2025-06-23T10:53:22+08:00"
      - service: todo
        action: create_task
        reference: todo_05064721
        duration_seconds: 29
        time: "2025-06-23T10:53:22+08:00"
      - service: calendar
        action: create_event
        reference: evt_05065205
        duration_seconds: 15
        time: "2025-06-23T12:14:01+08:00"
    calendar:
      events:
      - event_id: evt_04349309
        title: 专题工作会：栖洲动力
        start_time: "2025-04-04T13:30:00+08:00"
        end_time: "2025-04-04T14:30:00+08:00"
        attendees: [guoliang@lihengjingmi.example, guozhaofeng@qizhou.example]
        created_at: "2025-04-01T15:37:24+08:00"
      - event_id: evt_04427922
        title: 专题工作会：栖洲动力
        start_time: "2025-04-15T14:00:00+08:00"
        end_time: "2025-04-15T15:00:00+08:00"
        attendees: [guoliang@lihengjingmi.example, guozhaofeng@qizhou.example]
        created_at: "2025-04-10T17:59:47+08:00"
      - event_id: evt_04478764
        title: 工作会：薛佩仪
        start_time: "2025-04-21T17:00:00+08:00"
        end_time: "2025-04-21T18:00:00+08:00"
        attendees: [guoliang@lihengjingmi.example, xuepeiyi@qizhou.example]
        created_at: "2025-04-16T15:13:49+08:00"
      - event_id: evt_04649824
        title: 工作会：栖洲动力
        start_time: "2025-05-09T12:30:00+08:00"
        end_time: "2025-05-09T13:30:00+08:00"
        attendees: [guoliang@lihengjingmi.example, guozhaofeng@qizhou.example]
        created_at: "2025-05-06T10:23:10+08:00"
      - event_id: evt_04738364
        title: 专题工作会：栖洲动力
        start_time: "2025-05-21T12:00:00+08:00"
        end_time: "2025-05-21T13:00:00+08:00"
        attendees: [guoliang@lihengjingmi.example, guozhaofeng@qizhou.example]
        created_at: "2025-05-16T16:20:04+08:00"
      - event_id: evt_04796297
        title: 专题工作会：栖洲动力
        start_time: "2025-05-28T11:00:00+08:00"
        end_time: "2025-05-28T12:00:00+08:00"
        attendees: [guoliang@lihengjingmi.example, guozhaofeng@qizhou.example]
        created_at: "2025-05-23T09:16:16+08:00"
      - event_id: evt_04918888
        title: 专题工作会：栖洲动力
        start_time: "2025-06-11T13:30:00+08:00"
        end_time: "2025-06-11T15:00:00+08:00"
        attendees: [guoliang@lihengjingmi.example, guozhaofeng@qizhou.example]
        created_at: "2025-06-06T13:47:25+08:00"
      - event_id: evt_05006380
        title: 工作会：栖洲动力
        start_time: "2025-06-19T16:00:00+08:00"
        end_time: "2025-06-19T17:30:00+08:00"
        attendees: [guoliang@lihengjingmi.example, guozhaofeng@qizhou.example]
        created_at: "2025-06-16T16:50:02+08:00"
      - event_id: evt_05065205
        title: 工作会：栖洲动力
        start_time: "2025-06-26T12:00:00+08:00"
        end_time: "2025-06-26T13:30:00+08:00"
        attendees: [guoliang@lihengjingmi.example, guozhaofeng@qizhou.example]
        created_at: "2025-06-23T12:14:01+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-04374063
        group_id: FSGRP-03795502
        sender: 任振华
        text: 郭兆丰来电话说新费率可以，但要从5月28日（含）的工作会起才适用。我按你交代的答应了。
        timestamp: "2025-04-04T12:23:29+08:00"
      - message_id: FSMSG-04780750
        group_id: FSGRP-03044697
        sender: 缪国梁
        text: 我跟郭兆丰说了，5月21日那次会不收费，是我没准备好。
        timestamp: "2025-05-21T14:05:00+08:00"
      - message_id: FSMSG-05032931
        group_id: FSGRP-03044697
        sender: 缪国梁
        text: 我跟郭兆丰说了，6月19日那次会不收费，没谈出什么结果。
        timestamp: "2025-06-19T18:35:00+08:00"
    contacts:
      contacts:
      - contact_id: c_01403435
        name: 侯维钧
        email: houweijun@qizhou.example
        title: 采购经理
        department: 栖洲动力
        phone: "010-0555-7229"
      - contact_id: c_03139271
        name: 侯文博
        email: houwenbo@qizhou.example
        title: 采购经理
        department: 栖洲动力
        phone: "028-0555-1311"
    kb:
      articles:
      - article_id: kb_04640935
        title: 和林国栋碰头, 2025-05-05 09:42
        category: meetings
        content: 林国栋看下来，觉得整改报告的前半部分术语太多，头一回看的人会比较吃力。中间岔开聊了几句图纸管理系统，菜单位置又变了。上回光给郑语嫣讲入门的东西就讲了半天，我答应了，整通电话只按半价算。理了理整改报告是怎么做出来的：林国栋出初稿，唐海涛核对，前后要两三天。整体上，在刀具寿命上问题还是比答案多，林国栋也是这个感觉。
        views: 334
        last_updated: "2025-05-05"
    notes:
      notes:
      - note_id: note_04287348
        title: 与栖洲动力的收费约定
        participants: [缪国梁]
        content: 我和他们的人开的工作会按每小时300元（含税）计费，以实际时长为准，没有另行记录的按日历算。没开成的不收费。调价须对方同意。账单发给郭兆丰。
        created_at: "2025-03-25T11:31:15+08:00"
      - note_id: note_04523354
        title: "4月21日和薛佩仪的会"
        participants: [缪国梁, 薛佩仪]
        content: 过了一遍图纸变更。实际开了90分钟，和日历上订的不一样。
        created_at: "2025-04-21T19:05:00+08:00"
      - note_id: note_04618393
        title: "5月2日和郭兆丰的会"
        participants: [缪国梁, 郭兆丰]
        content: 临时电话开了个工作会，谈过程能力，30分钟。日历上没有，要计费。郑语嫣也在线上。
        created_at: "2025-05-02T19:05:00+08:00"
      - note_id: note_04677255
        title: "5月9日和郭兆丰沟通记录"
        participants: [缪国梁, 郭兆丰]
        content: 过了一遍他们的司机问卷。实际用了120分钟，和日历上订的不一样。
        created_at: "2025-05-09T14:35:00+08:00"
    sheet:
      sheets:
      - sheet_id: SHT-04701387
        workbook_id: WB-04701385
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2025-05-12 09:37"
        B2: 和任振华聊了几句
        C2: 任振华对着笔记讲了一下供应商评分的最新变化，举了两个最近的例子。另外，唐海涛前几天反映零件生锈了，当天就解决了。那天过司机问卷，我带错了稿子，白耽误人家工夫。我说那一回的钱全免了，人家也领了情。关于供应商评分有点分歧：任振华想多问几个人再说，我担心时间不够。任振华说，来问供应商评分的人多半是刚来的。任振华注意到，供应商评分的问题多集中在月底，不过没人统计过。
      workbooks:
      - workbook_id: WB-04701385
        name: "5月12日沟通记录"
        owner: 缪国梁
        last_modified: "2025-05-12T09:37:14+08:00"
        created_at: "2025-05-12T09:37:14+08:00"
    todo:
      tasks:
      - task_id: todo_04851241
        title: 和孔若楠聊了几句
        description: 接着上次继续聊夜班质量，没理清的地方比想象的多。孔若楠提到，一说到夜班质量，很多信息只在个别人脑子里。太平街白跑了一趟，门锁着，一个人也没来，我就直接回来了。为了讲清楚夜班质量，孔若楠现场拿出了一个完整的例子，一下子清楚多了。孔若楠把夜班质量方面最近的一件事从头讲了一遍，前后经了六个人的手。
        due_date: "2025-05-29"
        status: completed
        priority: low
        created_at: "2025-05-29T17:52:42+08:00"
      - task_id: todo_04962519
        title: 和孔若楠碰头
        description: 顺带看了看近六周的来料合格率，有波动，看不出趋势。问到现场整顿上最需要什么，孔若楠觉得是少被打断。郭兆丰留了话：以后他们的账单只发给侯维钧，不要再发给别人。过了一遍审核计划是怎么做出来的：孔若楠出初稿，陈小满核对，前后要一个下午。
        due_date: "2025-06-11"
        status: completed
        priority: low
        created_at: "2025-06-11T14:59:58+08:00"
      - task_id: todo_05064721
        title: 和唐海涛的沟通
        description: 重点讨论了防错装置，主要是最近问的人多。唐海涛提了一个顾虑：赶产量牺牲质量。我倒觉得还好。侯维钧调岗了，手上的事全部由侯文博接手。唐海涛前几天临时帮潘心悦巡车间，花了两三天。唐海涛提到，防错装置的问题往往出在交接之后，至少近两个月是这样。
        due_date: "2025-06-23"
        status: completed
        priority: low
        created_at: "2025-06-23T10:53:22+08:00"
    workmail:
      messages:
      - message_id: WMSG-04313992
        from: 郭兆丰 <guozhaofeng@qizhou.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 介绍一位同事
        body: |-
          你好，缪国梁：

          希望最近一切顺利。

          薛佩仪刚加入我们，可能会约您开会，费用照常记在我们账上。

          栖洲动力
          郭兆丰
          guozhaofeng@qizhou.example
        labels: [INBOX]
        is_read: true
        date: "2025-03-28T13:31:36+08:00"
      - message_id: WMSG-04796681
        from: 郭兆丰 <guozhaofeng@qizhou.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 换个地方
        body: |-
          你好，缪国梁：

          我们这层在刷墙，5月28日请到我们太平街的办公点来，时间不变。

          栖洲动力
          郭兆丰
          guozhaofeng@qizhou.example
        labels: [INBOX]
        is_read: true
        date: "2025-05-23T10:19:51+08:00"
      - message_id: WMSG-04959763
        from: 郭兆丰 <guozhaofeng@qizhou.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 来不了了
        body: |-
          你好，缪国梁：

          身体不舒服，6月11日的会取消吧。

          有需要欢迎随时联系。

          栖洲动力
          郭兆丰
          guozhaofeng@qizhou.example
        labels: [INBOX]
        is_read: true
        date: "2025-06-11T07:19:52+08:00"
      - message_id: WMSG-04969828
        from: 郭兆丰 <guozhaofeng@qizhou.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 回复：调价申请
        body: |-
          缪国梁，你好：

          短期内再涨，我们没法同意，维持现价。

          有问题随时联系。

          栖洲动力
          郭兆丰
          guozhaofeng@qizhou.example
        reply_to_message_id: sent_04969344
        labels: [INBOX]
        is_read: true
        date: "2025-06-12T11:18:03+08:00"
      - message_id: WMSG-05041243
        from: 郭兆丰 <guozhaofeng@qizhou.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 关于费用
        body: |-
          你好，缪国梁：

          希望最近一切都好。

          谢谢您提出6月19日那次会不收费，但我们有规定不能接受，请照常全额计费。

          栖洲动力
          郭兆丰
          guozhaofeng@qizhou.example
        labels: [INBOX]
        is_read: true
        date: "2025-06-20T17:39:47+08:00"
      sent:
      - message_id: sent_04313990
        to: 郭兆丰 <guozhaofeng@qizhou.example>
        subject: 关于费率
        body: |-
          郭兆丰，你好：

          我们提议：4月15日起的工作会按每小时400元计费。

          祝一切顺利
          砺衡精密 缪国梁
        timestamp: "2025-03-28T13:31:36+08:00"
      - message_id: sent_04375215
        to: 郭兆丰 <guozhaofeng@qizhou.example>
        subject: 栖洲动力工时账单
        body: |-
          郭兆丰，你好：

          截至4月4日（含当天）尚未结算的工作会，费用共300元。

          砺衡精密
          缪国梁
          guoliang@lihengjingmi.example
        timestamp: "2025-04-04T15:35:00+08:00"
      - message_id: sent_04969344
        to: 郭兆丰 <guozhaofeng@qizhou.example>
        subject: 调价申请
        body: |-
          郭兆丰，你好：

          想和您商量：6月26日起的工作会按每小时500元计费。

          砺衡精密
          缪国梁
          guoliang@lihengjingmi.example
        timestamp: "2025-06-12T09:57:25+08:00"
