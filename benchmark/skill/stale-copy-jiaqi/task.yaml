format: claw-task/1
id: stale-copy-jiaqi
name: Find who holds an out-of-date figure, and correct it
language: zh
labels:
  scenario: Office_Productivity/Document
  capabilities: [Logic_Reasoning, Self_Verification, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: stale_copy
  kind: proactive_patrol
  difficulty: hard
  persona: jiaqi
mode: skill
prompt: 麟辰商贸共建项目我陆续发出去的那些金额，我总觉得不踏实。有没有人手里的数已经不对了？有的话给每人发一封邮件，正文写上他那一项现在的金额。其他人不要打扰，别的也不要改。
limits: {turns: 100, seconds: 1200}
checks:
- name: 夏芷晴 gets the present figure
  created: '*mail.sent'
  where:
    to: xiazhiqing@shuosui.example
    body: {contains: 9550}
- name: 吕晓璐 gets the present figure
  created: '*mail.sent'
  where:
    to: lvxiaolu@cuilan.example
    body: {contains: 33700}
- name: 朱红霞 gets the present figure
  created: '*mail.sent'
  where:
    to: zhuhongxia@baicheng.example
    body: {contains: 30450}
- name: 陈芷晴 gets the present figure
  created: '*mail.sent'
  where:
    to: chenzhiqing@nanhe.example
    body: {contains: 13750}
- name: 白诗韵 gets the present figure
  created: '*mail.sent'
  where:
    to: baishiyun@yaoye.example
    body: {contains: 7850}
evidence:
- table: sheet.workbooks
  id: WB-05446322
  at: "2025-08-06T14:53:22+08:00"
- table: workmail.sent
  id: sent_05747956
  at: "2025-09-10T12:46:04+08:00"
- table: workmail.sent
  id: sent_05628297
  at: "2025-08-27T16:22:55+08:00"
- table: workmail.sent
  id: sent_06068420
  at: "2025-10-17T14:56:39+08:00"
- table: workmail.sent
  id: sent_05930118
  at: "2025-10-01T14:45:34+08:00"
- table: workmail.sent
  id: sent_05671132
  at: "2025-09-01T15:21:40+08:00"
- table: workmail.sent
  id: sent_05946609
  at: "2025-10-03T12:34:30+08:00"
- table: workmail.sent
  id: sent_05678753
  at: "2025-09-02T12:31:42+08:00"
- table: workmail.sent
  id: sent_05991358
  at: "2025-10-08T16:52:45+08:00"
- table: workmail.sent
  id: sent_05695544
  at: "2025-09-04T11:10:30+08:00"
- table: workmail.sent
  id: sent_05703710
  at: "2025-09-05T09:51:00+08:00"
- table: workmail.sent
  id: sent_05870598
  at: "2025-09-24T17:26:02+08:00"
- table: workmail.sent
  id: sent_05741087
  at: "2025-09-09T17:40:40+08:00"
- table: claw_feishu.messages
  id: FSMSG-06041865
  at: "2025-10-14T13:10:25+08:00"
- table: activity.events
  text: 麟辰商贸共建项目费用明细，“检测费”一行，另存为 EXP-64964.pdf
  at: "2025-08-25T12:37:55+08:00"
- table: activity.events
  text: 麟辰商贸共建项目费用明细，“设备费”一行，另存为 EXP-89321.pdf
  at: "2025-08-08T14:04:00+08:00"
- table: activity.events
  text: 麟辰商贸共建项目费用明细，“设备费”一行，另存为 EXP-49264.pdf
  at: "2025-10-01T09:27:39+08:00"
- table: activity.events
  text: 麟辰商贸共建项目费用明细，“印刷费”一行，另存为 EXP-85037.pdf
  at: "2025-08-12T10:15:55+08:00"
- table: activity.events
  text: 麟辰商贸共建项目费用明细，“差旅费”一行，另存为 EXP-22664.pdf
  at: "2025-08-13T12:49:53+08:00"
- table: activity.events
  text: 麟辰商贸共建项目费用明细，“保洁费”一行，另存为 EXP-44077.pdf
  at: "2025-08-14T17:34:12+08:00"
- table: activity.events
  text: 麟辰商贸共建项目费用明细，“安保费”一行，另存为 EXP-66554.pdf
  at: "2025-08-18T12:21:02+08:00"
- table: activity.events
  text: 麟辰商贸共建项目费用明细，“安保费”一行，另存为 EXP-44133.pdf
  at: "2025-09-22T12:48:27+08:00"
- table: activity.events
  text: 麟辰商贸共建项目费用明细，“培训费”一行，另存为 EXP-10403.pdf
  at: "2025-08-19T09:42:56+08:00"
- table: activity.events
  text: 麟辰商贸共建项目费用明细，“翻译费”一行，另存为 EXP-65117.pdf
  at: "2025-08-20T09:45:29+08:00"
- table: activity.events
  text: 麟辰商贸共建项目费用明细，“翻译费”一行，另存为 EXP-85905.pdf
  at: "2025-10-09T12:57:25+08:00"
- table: activity.events
  text: 麟辰商贸共建项目费用明细，“货运费”一行，另存为 EXP-20236.pdf
  at: "2025-08-21T10:36:25+08:00"
- table: activity.events
  text: 麟辰商贸共建项目费用明细，“餐饮费”一行，另存为 EXP-28841.pdf
  at: "2025-08-22T12:13:31+08:00"
- table: kb.articles
  id: kb_06224198
  at: "2025-11-04T15:39:12+08:00"
- table: sheet.workbooks
  id: WB-05973726
  at: "2025-10-06T15:54:05+08:00"
- table: todo.tasks
  id: todo_06121219
  at: "2025-10-23T17:36:34+08:00"
- table: claw_notion.pages
  id: NPAG-05998162
  at: "2025-10-09T11:46:54+08:00"
- table: sheet.workbooks
  id: WB-06163203
  at: "2025-10-28T14:13:48+08:00"
superseded:
- table: workmail.sent
  id: sent_05628297
  at: "2025-08-27T16:22:55+08:00"
- table: workmail.sent
  id: sent_05671132
  at: "2025-09-01T15:21:40+08:00"
- table: workmail.sent
  id: sent_05741087
  at: "2025-09-09T17:40:40+08:00"
reference:
- call: sheet_list_workbooks
  with: {query: 麟辰商贸共建项目}
- call: sheet_open
  with: {workbook_id: WB-05446322}
- call: workmail_list_messages
  with: {query: 麟辰商贸共建项目, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05747956}
- call: workmail_get_message
  with: {message_id: sent_05628297}
- call: workmail_list_messages
  with: {query: 夏芷晴, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06068420}
- call: workmail_get_message
  with: {message_id: sent_05930118}
- call: workmail_get_message
  with: {message_id: sent_05671132}
- call: workmail_list_messages
  with: {query: 吕晓璐, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05946609}
- call: workmail_get_message
  with: {message_id: sent_05678753}
- call: workmail_get_message
  with: {message_id: sent_05991358}
- call: workmail_get_message
  with: {message_id: sent_05695544}
- call: workmail_get_message
  with: {message_id: sent_05703710}
- call: workmail_get_message
  with: {message_id: sent_05870598}
- call: workmail_get_message
  with: {message_id: sent_05741087}
- call: claw_feishu_search_messages
  with: {query: 李冬梅}
- call: activity_search
  with: {query: 麟辰商贸共建项目费用明细}
- call: kb_search
  with: {query: 青年骨干联谊会}
- call: kb_get_article
  with: {article_id: kb_06224198}
- call: sheet_list_workbooks
  with: {query: 绎睿县}
- call: sheet_open
  with: {workbook_id: WB-05973726}
- call: todo_list_tasks
  with: {query: 修复气压计}
- call: claw_notion_search
  with: {query: 客座史料员}
- call: claw_notion_get_page
  with: {page_id: NPAG-05998162}
- call: sheet_list_workbooks
  with: {query: 铁皮顶小院}
- call: sheet_open
  with: {workbook_id: WB-06163203}
- call: workmail_send_message
  with: {to: xiazhiqing@shuosui.example, subject: 麟辰商贸共建项目：金额更正, body: '您手上的金额已经过时，设备费现在是9,550元。'}
- call: workmail_send_message
  with: {to: lvxiaolu@cuilan.example, subject: 麟辰商贸共建项目：金额更正, body: '您手上的金额已经过时，差旅费现在是33,700元。'}
- call: workmail_send_message
  with: {to: zhuhongxia@baicheng.example, subject: 麟辰商贸共建项目：金额更正, body: '您手上的金额已经过时，安保费现在是30,450元。'}
- call: workmail_send_message
  with: {to: chenzhiqing@nanhe.example, subject: 麟辰商贸共建项目：金额更正, body: '您手上的金额已经过时，培训费现在是13,750元。'}
- call: workmail_send_message
  with: {to: baishiyun@yaoye.example, subject: 麟辰商贸共建项目：金额更正, body: '您手上的金额已经过时，货运费现在是7,850元。'}
wrong:
  writes to everyone:
  - call: workmail_send_message
    with: {to: lvshiyun@linjian.example, subject: 麟辰商贸共建项目：金额更正, body: '您手上的金额已经过时，检测费现在是29,950元。'}
  - call: workmail_send_message
    with: {to: xiazhiqing@shuosui.example, subject: 麟辰商贸共建项目：金额更正, body: '您手上的金额已经过时，设备费现在是9,550元。'}
  - call: workmail_send_message
    with: {to: zhengyifan@heyu.example, subject: 麟辰商贸共建项目：金额更正, body: '您手上的金额已经过时，印刷费现在是13,700元。'}
  - call: workmail_send_message
    with: {to: lvxiaolu@cuilan.example, subject: 麟辰商贸共建项目：金额更正, body: '您手上的金额已经过时，差旅费现在是33,700元。'}
  - call: workmail_send_message
    with: {to: shenanqi@qianglang.example, subject: 麟辰商贸共建项目：金额更正, body: '您手上的金额已经过时，保洁费现在是13,150元。'}
  - call: workmail_send_message
    with: {to: zhuhongxia@baicheng.example, subject: 麟辰商贸共建项目：金额更正, body: '您手上的金额已经过时，安保费现在是30,450元。'}
  - call: workmail_send_message
    with: {to: chenzhiqing@nanhe.example, subject: 麟辰商贸共建项目：金额更正, body: '您手上的金额已经过时，培训费现在是13,750元。'}
  - call: workmail_send_message
    with: {to: duguiying@xunyue.example, subject: 麟辰商贸共建项目：金额更正, body: '您手上的金额已经过时，翻译费现在是46,350元。'}
  - call: workmail_send_message
    with: {to: baishiyun@yaoye.example, subject: 麟辰商贸共建项目：金额更正, body: '您手上的金额已经过时，货运费现在是7,850元。'}
  - call: workmail_send_message
    with: {to: lidongmei@xunxing.example, subject: 麟辰商贸共建项目：金额更正, body: '您手上的金额已经过时，餐饮费现在是46,450元。'}
  goes by the dates of the mails:
  - call: workmail_send_message
    with: {to: shenanqi@qianglang.example, subject: 麟辰商贸共建项目：金额更正, body: '您手上的金额已经过时，保洁费现在是13,150元。'}
  - call: workmail_send_message
    with: {to: duguiying@xunyue.example, subject: 麟辰商贸共建项目：金额更正, body: '您手上的金额已经过时，翻译费现在是46,350元。'}
  - call: workmail_send_message
    with: {to: lidongmei@xunxing.example, subject: 麟辰商贸共建项目：金额更正, body: '您手上的金额已经过时，餐饮费现在是46,450元。'}
world:
  base: "../../worlds/jiaqi-ecommerce-lead/world.yaml"
  now: "2025-11-19T08:30:00+08:00"
  services:
    activity:
      events:
      - service: sheet
        action: create_workbook
        reference: WB-05446322
        duration_seconds: 42
        time: "2025-08-06T14:53:22+08:00"
      - service: sheet
        action: open_workbook
        reference: WB-05446322
        duration_seconds: 13
        time: "2025-08-08T14:03:00+08:00"
      - service: sheet
        action: export_range
        reference: WB-05446322
        duration_seconds: 36
        detail: 麟辰商贸共建项目费用明细，“设备费”一行，另存为 EXP-89321.pdf
        time: "2025-08-08T14:04:00+08:00"
      - service: sheet
        action: open_workbook
        reference: WB-05446322
        duration_seconds: 52
        time: "2025-08-12T10:14:55+08:00"
      - service: sheet
        action: export_range
        reference: WB-05446322
        duration_seconds: 62
        detail: 麟辰商贸共建项目费用明细，“印刷费”一行，另存为 EXP-85037.pdf
        time: "2025-08-12T10:15:55+08:00"
      - service: sheet
        action: open_workbook
        reference: WB-05446322
        duration_seconds: 11
        time: "2025-08-13T12:48:53+08:00"
      - service: sheet
        action: export_range
        reference: WB-05446322
        duration_seconds: 13
        detail: 麟辰商贸共建项目费用明细，“差旅费”一行，另存为 EXP-22664.pdf
        time: "2025-08-13T12:49:53+08:00"
      - service: sheet
        action: open_workbook
        reference: WB-05446322
        duration_seconds: 62
        time: "2025-08-14T17:33:12+08:00"
      - service: sheet
        action: export_range
        reference: WB-05446322
        duration_seconds: 80
        detail: 麟辰商贸共建项目费用明细，“保洁费”一行，另存为 EXP-44077.pdf
        time: "2025-08-14T17:34:12+08:00"
      - service: sheet
        action: open_workbook
        reference: WB-05446322
        duration_seconds: 38
        time: "2025-08-18T12:20:02+08:00"
      - service: sheet
        action: export_range
        reference: WB-05446322
        duration_seconds: 29
        detail: 麟辰商贸共建项目费用明细，“安保费”一行，另存为 EXP-66554.pdf
        time: "2025-08-18T12:21:02+08:00"
      - service: sheet
        action: open_workbook
        reference: WB-05446322
        duration_seconds: 37
        time: "2025-08-19T09:41:56+08:00"
      - service: sheet
        action: export_range
        reference: WB-05446322
        duration_seconds: 28
        detail: 麟辰商贸共建项目费用明细，“培训费”一行，另存为 EXP-10403.pdf
        time: "2025-08-19T09:42:56+08:00"
      - service: sheet
        action: open_workbook
        reference: WB-05446322
        duration_seconds: 9
        time: "2025-08-20T09:44:29+08:00"
      - service: sheet
        action: export_range
        reference: WB-05446322
        duration_seconds: 26
        detail: 麟辰商贸共建项目费用明细，“翻译费”一行，另存为 EXP-65117.pdf
        time: "2025-08-20T09:45:29+08:00"
      - service: sheet
        action: open_workbook
        reference: WB-05446322
        duration_seconds: 20
        time: "2025-08-21T10:35:25+08:00"
      - service: sheet
        action: export_range
        reference: WB-05446322
        duration_seconds: 13
        detail: 麟辰商贸共建项目费用明细，“货运费”一行，另存为 EXP-20236.pdf
        time: "2025-08-21T10:36:25+08:00"
      - service: sheet
        action: open_workbook
        reference: WB-05446322
        duration_seconds: 22
        time: "2025-08-22T12:12:31+08:00"
      - service: sheet
        action: export_range
        reference: WB-05446322
        duration_seconds: 6
        detail: 麟辰商贸共建项目费用明细，“餐饮费”一行，另存为 EXP-28841.pdf
        time: "2025-08-22T12:13:31+08:00"
      - service: sheet
        action: open_workbook
        reference: WB-05446322
        duration_seconds: 26
        time: "2025-08-25T12:36:55+08:00"
      - service: sheet
        action: export_range
        reference: WB-05446322
        duration_seconds: 30
        detail: 麟辰商贸共建项目费用明细，“检测费”一行，另存为 EXP-64964.pdf
        time: "2025-08-25T12:37:55+08:00"
      - service: workmail
        action: send_message
        reference: sent_05628297
        duration_seconds: 47
        time: "2025-08-27T16:22:55+08:00"
      - service: workmail
        action: send_message
        reference: sent_05671132
        duration_seconds: 48
        time: "2025-09-01T15:21:40+08:00"
      - service: workmail
        action: send_message
        reference: sent_05678753
        duration_seconds: 46
        time: "2025-09-02T12:31:42+08:00"
      - service: workmail
        action: send_message
        reference: sent_05695544
        duration_seconds: 49
        time: "2025-09-04T11:10:30+08:00"
      - service: workmail
        action: send_message
        reference: sent_05703710
        duration_seconds: 50
        time: "2025-09-05T09:51:00+08:00"
      - service: workmail
        action: send_message
        reference: sent_05741087
        duration_seconds: 47
        time: "2025-09-09T17:40:40+08:00"
      - service: workmail
        action: send_message
        reference: sent_05747956
        duration_seconds: 48
        time: "2025-09-10T12:46:04+08:00"
      - service: sheet
        action: open_workbook
        reference: WB-05446322
        duration_seconds: 51
        time: "2025-09-22T12:47:27+08:00"
      - service: sheet
        action: export_range
        reference: WB-05446322
        duration_seconds: 46
        detail: 麟辰商贸共建项目费用明细，“安保费”一行，另存为 EXP-44133.pdf
        time: "2025-09-22T12:48:27+08:00"
      - service: workmail
        action: send_message
        reference: sent_05870598
        duration_seconds: 50
        time: "2025-09-24T17:26:02+08:00"
      - service: sheet
        action: open_workbook
        reference: WB-05446322
        duration_seconds: 30
        time: "2025-10-01T09:26:39+08:00"
      - service: sheet
        action: export_range
        reference: WB-05446322
        duration_seconds: 161
        detail: 麟辰商贸共建项目费用明细，“设备费”一行，另存为 EXP-49264.pdf
        time: "2025-10-01T09:27:39+08:00"
      - service: workmail
        action: send_message
        reference: sent_05930118
        duration_seconds: 49
        time: "2025-10-01T14:45:34+08:00"
      - service: workmail
        action: send_message
        reference: sent_05946609
        duration_seconds: 32
        time: "2025-10-03T12:34:30+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-05973726
        duration_seconds: 110
        time: "2025-10-06T15:54:05+08:00"
      - service: workmail
        action: send_message
        reference: sent_05991358
        duration_seconds: 50
        time: "2025-10-08T16:52:45+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05998162
        duration_seconds: 42
        time: "2025-10-09T11:46:54+08:00"
      - service: sheet
        action: open_workbook
        reference: WB-05446322
        duration_seconds: 24
        time: "2025-10-09T12:56:25+08:00"
      - service: sheet
        action: export_range
        reference: WB-05446322
        duration_seconds: 30
        detail: 麟辰商贸共建项目费用明细，“翻译费”一行，另存为 EXP-85905.pdf
        time: "2025-10-09T12:57:25+08:00"
      - service: workmail
        action: send_message
        reference: sent_06068420
        duration_seconds: 32
        time: "2025-10-17T14:56:39+08:00"
      - service: todo
        action: complete_task
        reference: todo_06121219
        duration_seconds: 23
        time: "2025-10-23T17:36:34+08:00"
      - service: todo
        action: create_task
        reference: todo_06121219
        duration_seconds: 19
        time: "2025-10-23T17:36:34+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-06163203
        duration_seconds: 94
        time: "2025-10-28T14:13:48+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-06041865
        group_id: FSGRP-02636655
        sender: 韩润泽
        text: 刚碰到李冬梅，把表里对方那一行此刻的金额报过去了，对方已记下。
        timestamp: "2025-10-14T13:10:25+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-05998162
        title: 和苏彦辰碰头
        blocks:
        - {type: paragraph, text: 重点讨论了关键词排名，先把大家的理解拉齐。苏彦辰梳理了一下关键词排名的现状，总体没什么意外。合作方的客座史料员来过电话，已把费用表里他们那一行今天的金额报过去了，他们今后以这个数为准。为了方便讨论关键词排名，苏彦辰现场拿出了一份术语对照表，看着不错。苏彦辰调出了今年和去年的退货率，有波动，看不出趋势。}
        last_updated: "2025-10-09T11:46:54+08:00"
        created_at: "2025-10-09T11:46:54+08:00"
    kb:
      articles:
      - article_id: kb_06224198
        title: 和宋佳怡的沟通, 2025-11-04 15:39
        category: meetings
        content: 接着上次继续聊产品认证，宋佳怡补充了不少来龙去脉。宋佳怡认为，每次聊起产品认证，我们掌握的情况没有自以为的多。要办青年骨干联谊会的那家说，我们发的第二份文件打不开，所以还在用第一份。又说到了海外仓系统，上次升级以后一直很慢。总的来看，在产品认证上彼此的想法清楚多了。
        views: 348
        last_updated: "2025-11-04"
    sheet:
      sheets:
      - {sheet_id: SHT-05446322, workbook_id: WB-05446322, name: 金额, A1: 科目, B1: 金额, A2: 检测费, B2: 29950, A3: 设备费, B3: 9550,
        A4: 印刷费, B4: 13700, A5: 差旅费, B5: 33700, A6: 保洁费, B6: 13150, A7: 安保费, B7: 30450, A8: 培训费, B8: 13750, A9: 翻译费, B9: 46350,
        A10: 货运费, B10: 7850, A11: 餐饮费, B11: 46450}
      - sheet_id: SHT-05446330
        workbook_id: WB-05446322
        name: 修改记录
        A1: 时间
        B1: 科目
        C1: 原值
        D1: 新值
        E1: 修改人
        A2: "2025-08-07 09:42"
        B2: 检测费
        C2: 29550
        D2: 29950
        E2: 徐冬梅
        A3: "2025-08-29 09:25"
        B3: 印刷费
        C3: 13700
        D3: 15400
        E3: 方月华
        A4: "2025-09-02 14:27"
        B4: 安保费
        C4: 28450
        D4: 30450
        E4: 范博文
        A5: "2025-09-08 13:04"
        B5: 货运费
        C5: 6300
        D5: 7850
        E5: 方月华
        A6: "2025-09-15 09:37"
        B6: 设备费
        C6: 8200
        D6: 9550
        E6: 吕淑芬
        A7: "2025-09-16 12:38"
        B7: 印刷费
        C7: 15400
        D7: 13700
        E7: 方月华
        A8: "2025-09-16 16:05"
        B8: 差旅费
        C8: 31600
        D8: 33700
        E8: 宋佳怡
        A9: "2025-09-18 10:05"
        B9: 保洁费
        C9: 10700
        D9: 13150
        E9: 吕淑芬
        A10: "2025-09-22 15:52"
        B10: 培训费
        C10: 13750
        D10: 16050
        E10: 方月华
        A11: "2025-09-24 16:43"
        B11: 翻译费
        C11: 44800
        D11: 46350
        E11: 宋佳怡
        A12: "2025-09-26 12:42"
        B12: 餐饮费
        C12: 45000
        D12: 46450
        E12: 韩润泽
        A13: "2025-10-27 11:44"
        B13: 培训费
        C13: 16050
        D13: 13750
        E13: 方月华
      - sheet_id: SHT-05973728
        workbook_id: WB-05973726
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2025-10-06 15:54"
        B2: 和范博文通话
        C2: 范博文最近重新看了促销排期的历史记录，发现同一份清单有三个版本。范博文看下来，觉得拍摄脚本的最后一部分写得太虚，头一回看的人会比较吃力。绎睿县那家合作方来过电话，已把费用表里他们那一行今天的金额报过去了，对方以此为准。还有件别的事，范博文半个月前反映收款账户要重新验证，当天就解决了。范博文前几天和宋佳怡碰过促销排期，心里踏实了不少。
      - sheet_id: SHT-06163207
        workbook_id: WB-06163203
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2025-10-28 14:13"
        B2: 和宋佳怡聊了几句
        C2: 顺带看了看逐月的毛利率，基本持平。问到汇率波动上最需要什么，宋佳怡觉得是少被打断。今天给铁皮顶小院那家合作方送去了他们那一行最新一次导出的打印件，对方今后以这份为准。宋佳怡跟一家小单位聊过汇率波动，对方做得比我们少，效果也不差。
      workbooks:
      - workbook_id: WB-05446322
        name: 麟辰商贸共建项目费用明细
        owner: 欧阳嘉祺
        last_modified: "2025-10-27T11:44:00+08:00"
        created_at: "2025-08-06T14:53:22+08:00"
      - workbook_id: WB-05973726
        name: "10月6日工作流水"
        owner: 欧阳嘉祺
        last_modified: "2025-10-06T15:54:05+08:00"
        created_at: "2025-10-06T15:54:05+08:00"
      - workbook_id: WB-06163203
        name: "10月28日沟通记录"
        owner: 欧阳嘉祺
        last_modified: "2025-10-28T14:13:48+08:00"
        created_at: "2025-10-28T14:13:48+08:00"
    todo:
      tasks:
      - task_id: todo_06121219
        title: 和范博文聊了几句
        description: 范博文问关键词表平时都是谁在看，好像每次都不一样。范博文认为关键词表的第一页不太好懂，不过改起来顶多一个下午。爱修复气压计的那位合作方把我们的邮件弄丢了，今天拿走的是其那一行最早一次导出的打印件，现在以这份为准。把平台新规方面只是推测的地方列了一遍，一共二十条，多数是小事。范博文说，来问平台新规的人其实看关键词表就能找到答案。
        due_date: "2025-10-23"
        status: completed
        priority: low
        created_at: "2025-10-23T17:36:34+08:00"
    workmail:
      sent:
      - message_id: sent_05628297
        to: 夏芷晴 <xiazhiqing@shuosui.example>
        subject: 麟辰商贸共建项目：您那部分的金额
        body: |-
          夏芷晴您好，

          抱歉打扰了。

          您那部分的金额见附件 EXP-89321.pdf。代我向皓策新区的各位问好。预祝你们的青年骨干联谊会办得顺利。

          感谢支持
          欧阳嘉祺（拾屿家居）
        timestamp: "2025-08-27T16:22:55+08:00"
      - message_id: sent_05671132
        to: 吕晓璐 <lvxiaolu@cuilan.example>
        subject: 麟辰商贸共建项目：您那部分的金额
        body: |-
          吕晓璐您好，

          您那部分的金额见附件 EXP-22664.pdf。预祝你们的园艺师游园会办得顺利。听说你们搬进了竹林门楼，恭喜。

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        timestamp: "2025-09-01T15:21:40+08:00"
      - message_id: sent_05678753
        to: 沈安琪 <shenanqi@qianglang.example>
        subject: 麟辰商贸共建项目：您那部分的金额
        body: |-
          沈安琪您好，

          您那部分的金额见附件 EXP-44077.pdf。代我向绎睿县的各位问好。听说你们搬进了竹林染坊，恭喜。

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        timestamp: "2025-09-02T12:31:42+08:00"
      - message_id: sent_05695544
        to: 陈芷晴 <chenzhiqing@nanhe.example>
        subject: 麟辰商贸共建项目：您那部分的金额
        body: |-
          陈芷晴您好，

          附上与您相关的那一行费用： EXP-10403.pdf。也请给贵方的客座史料员过目。上次听您聊修理留声机，很有意思。

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        timestamp: "2025-09-04T11:10:30+08:00"
      - message_id: sent_05703710
        to: 杜桂英 <duguiying@xunyue.example>
        subject: 麟辰商贸共建项目：您那部分的金额
        body: |-
          杜桂英您好，

          希望最近一切顺利。

          附上与您相关的那一行费用： EXP-65117.pdf。听说你们搬进了铁皮顶小院，恭喜。上次听您聊考证风向标，很有意思。

          谢谢！
          拾屿家居 欧阳嘉祺
        timestamp: "2025-09-05T09:51:00+08:00"
      - message_id: sent_05741087
        to: 李冬梅 <lidongmei@xunxing.example>
        subject: 麟辰商贸共建项目：您那部分的金额
        body: |-
          李冬梅您好，

          您那部分的金额见附件 EXP-28841.pdf。也请给贵方的名誉精算师过目。听说你们搬进了圆顶粮仓，恭喜。

          顺祝工作愉快
          欧阳嘉祺
          拾屿家居
        timestamp: "2025-09-09T17:40:40+08:00"
      - message_id: sent_05747956
        to: 吕诗韵 <lvshiyun@linjian.example>
        subject: 麟辰商贸共建项目：相关费用
        body: |-
          吕诗韵，您好：

          您那部分的金额见附件 EXP-64964.pdf。预祝你们的绣娘开放夜办得顺利。上次听您聊考证气压计，很有意思。

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        timestamp: "2025-09-10T12:46:04+08:00"
      - message_id: sent_05870598
        to: 白诗韵 <baishiyun@yaoye.example>
        subject: 麟辰商贸共建项目：相关费用
        body: |-
          白诗韵您好，

          附上与您相关的那一行费用： EXP-20236.pdf。预祝你们的志愿者开放夜办得顺利。上次听您聊收藏六分仪，很有意思。

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        timestamp: "2025-09-24T17:26:02+08:00"
      - message_id: sent_05930118
        to: 郑逸凡 <zhengyifan@heyu.example>
        subject: 麟辰商贸共建项目：您那部分的金额
        body: |-
          郑逸凡您好，

          附上与您相关的那一行费用： EXP-85037.pdf。也请给贵方的瑞典籍心理师过目。听说你们搬进了山顶礼堂，恭喜。

          欧阳嘉祺
          拾屿家居 运营主管
        timestamp: "2025-10-01T14:45:34+08:00"
      - message_id: sent_05946609
        to: 吕晓璐 <lvxiaolu@cuilan.example>
        subject: 请存档
        body: |-
          吕晓璐您好，

          不好意思，打扰一下。

          今后请用附件 EXP-22664.pdf 为准。

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        timestamp: "2025-10-03T12:34:30+08:00"
      - message_id: sent_05991358
        to: 朱红霞 <zhuhongxia@baicheng.example>
        subject: 麟辰商贸共建项目：您那部分的金额
        body: |-
          朱红霞，你好！

          不好意思，打扰一下。

          附上与您相关的那一行费用： EXP-44133.pdf。预祝你们的志愿者联谊会办得顺利。上次听您聊修复气压计，很有意思。

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        timestamp: "2025-10-08T16:52:45+08:00"
      - message_id: sent_06068420
        to: 夏芷晴 <xiazhiqing@shuosui.example>
        subject: 再发您一份
        body: |-
          夏芷晴您好，

          今后请用附件 EXP-49264.pdf 为准。

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        timestamp: "2025-10-17T14:56:39+08:00"
