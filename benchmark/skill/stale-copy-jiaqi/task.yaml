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
- name: 邱广平 gets the present figure
  created: '*mail.sent'
  where:
    to: qiuguangping@chunfeng.example
    body: {contains: 15301}
- name: 朱学军 gets the present figure
  created: '*mail.sent'
  where:
    to: zhuxuejun@dichi.example
    body: {contains: 43254}
- name: 黄国庆 gets the present figure
  created: '*mail.sent'
  where:
    to: huangguoqing@jinlang.example
    body: {contains: 33304}
- name: 石曼君 gets the present figure
  created: '*mail.sent'
  where:
    to: shimanjun@duolan.example
    body: {contains: 13551}
evidence:
- table: sheet.workbooks
  id: WB-05445701
  at: "2025-08-06T13:09:25+08:00"
- table: workmail.sent
  id: sent_05610457
  at: "2025-08-25T14:49:30+08:00"
- table: workmail.sent
  id: sent_05627219
  at: "2025-08-27T13:22:30+08:00"
- table: workmail.sent
  id: sent_05922049
  at: "2025-09-30T16:21:16+08:00"
- table: workmail.sent
  id: sent_05791231
  at: "2025-09-15T12:58:16+08:00"
- table: workmail.sent
  id: sent_05644813
  at: "2025-08-29T14:15:02+08:00"
- table: workmail.sent
  id: sent_06102554
  at: "2025-10-21T13:45:45+08:00"
- table: workmail.sent
  id: sent_05671075
  at: "2025-09-01T15:11:58+08:00"
- table: workmail.sent
  id: sent_05687859
  at: "2025-09-03T13:49:03+08:00"
- table: workmail.sent
  id: sent_05695359
  at: "2025-09-04T10:39:02+08:00"
- table: claw_feishu.messages
  id: FSMSG-05989817
  at: "2025-10-08T12:35:36+08:00"
- table: workmail.sent
  id: sent_06006374
  at: "2025-10-10T10:35:49+08:00"
- table: workmail.sent
  id: sent_05878822
  at: "2025-09-25T16:17:09+08:00"
- table: workmail.sent
  id: sent_05747876
  at: "2025-09-10T12:32:02+08:00"
- table: activity.events
  text: 麟辰商贸共建项目费用明细，“仓储费”一行，另存为 EXP-64964.pdf
  at: "2025-08-07T16:28:11+08:00"
- table: activity.events
  text: 麟辰商贸共建项目费用明细，“培训费”一行，另存为 EXP-16206.pdf
  at: "2025-08-08T14:29:48+08:00"
- table: activity.events
  text: 麟辰商贸共建项目费用明细，“差旅费”一行，另存为 EXP-18316.pdf
  at: "2025-08-29T09:57:50+08:00"
- table: activity.events
  text: 麟辰商贸共建项目费用明细，“保洁费”一行，另存为 EXP-26809.pdf
  at: "2025-08-13T17:51:15+08:00"
- table: activity.events
  text: 麟辰商贸共建项目费用明细，“保洁费”一行，另存为 EXP-46929.pdf
  at: "2025-10-03T14:02:06+08:00"
- table: activity.events
  text: 麟辰商贸共建项目费用明细，“安保费”一行，另存为 EXP-87437.pdf
  at: "2025-08-15T15:05:53+08:00"
- table: activity.events
  text: 麟辰商贸共建项目费用明细，“翻译费”一行，另存为 EXP-65458.pdf
  at: "2025-08-15T17:12:10+08:00"
- table: activity.events
  text: 麟辰商贸共建项目费用明细，“翻译费”一行，另存为 EXP-88831.pdf
  at: "2025-10-08T11:03:48+08:00"
- table: activity.events
  text: 麟辰商贸共建项目费用明细，“货运费”一行，另存为 EXP-85304.pdf
  at: "2025-08-19T15:12:48+08:00"
- table: activity.events
  text: 麟辰商贸共建项目费用明细，“餐饮费”一行，另存为 EXP-52503.pdf
  at: "2025-08-20T09:54:00+08:00"
- table: activity.events
  text: 麟辰商贸共建项目费用明细，“保险费”一行，另存为 EXP-50331.pdf
  at: "2025-08-21T17:10:43+08:00"
- table: activity.events
  text: 麟辰商贸共建项目费用明细，“授权费”一行，另存为 EXP-59996.pdf
  at: "2025-08-22T17:42:58+08:00"
- table: activity.events
  text: 麟辰商贸共建项目费用明细，“授权费”一行，另存为 EXP-26219.pdf
  at: "2025-10-14T15:38:05+08:00"
- table: slide.decks
  id: DECK-06248349
  at: "2025-11-07T10:44:10+08:00"
- table: sheet.workbooks
  id: WB-05972488
  at: "2025-10-06T12:27:33+08:00"
- table: kb.articles
  id: kb_06188548
  at: "2025-10-31T12:37:47+08:00"
superseded:
- table: workmail.sent
  id: sent_05627219
  at: "2025-08-27T13:22:30+08:00"
- table: workmail.sent
  id: sent_05644813
  at: "2025-08-29T14:15:02+08:00"
- table: workmail.sent
  id: sent_05695359
  at: "2025-09-04T10:39:02+08:00"
reference:
- call: sheet_list_workbooks
  with: {query: 麟辰商贸共建项目}
- call: sheet_open
  with: {workbook_id: WB-05445701}
- call: workmail_list_messages
  with: {query: 麟辰商贸共建项目, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05610457}
- call: workmail_get_message
  with: {message_id: sent_05627219}
- call: workmail_list_messages
  with: {query: 邱广平, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05922049}
- call: workmail_get_message
  with: {message_id: sent_05791231}
- call: workmail_get_message
  with: {message_id: sent_05644813}
- call: workmail_list_messages
  with: {query: 朱学军, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06102554}
- call: workmail_get_message
  with: {message_id: sent_05671075}
- call: workmail_get_message
  with: {message_id: sent_05687859}
- call: workmail_get_message
  with: {message_id: sent_05695359}
- call: claw_feishu_search_messages
  with: {query: 苏承志}
- call: workmail_get_message
  with: {message_id: sent_06006374}
- call: workmail_get_message
  with: {message_id: sent_05878822}
- call: workmail_get_message
  with: {message_id: sent_05747876}
- call: activity_search
  with: {query: 麟辰商贸共建项目费用明细}
- call: slide_list_decks
  with: {query: 李少华}
- call: slide_open
  with: {deck_id: DECK-06248349}
- call: sheet_list_workbooks
  with:
    query: "41603"
- call: sheet_open
  with: {workbook_id: WB-05972488}
- call: kb_search
  with: {query: 人民路}
- call: kb_get_article
  with: {article_id: kb_06188548}
- call: workmail_send_message
  with: {to: qiuguangping@chunfeng.example, subject: 麟辰商贸共建项目：金额更正, body: '您手上的金额已经过时，培训费现在是15,301元。'}
- call: workmail_send_message
  with: {to: zhuxuejun@dichi.example, subject: 麟辰商贸共建项目：金额更正, body: '您手上的金额已经过时，保洁费现在是43,254元。'}
- call: workmail_send_message
  with: {to: huangguoqing@jinlang.example, subject: 麟辰商贸共建项目：金额更正, body: '您手上的金额已经过时，翻译费现在是33,304元。'}
- call: workmail_send_message
  with: {to: shimanjun@duolan.example, subject: 麟辰商贸共建项目：金额更正, body: '您手上的金额已经过时，保险费现在是13,551元。'}
wrong:
  writes to everyone:
  - call: workmail_send_message
    with: {to: panguodong@junrui.example, subject: 麟辰商贸共建项目：金额更正, body: '您手上的金额已经过时，仓储费现在是36,151元。'}
  - call: workmail_send_message
    with: {to: qiuguangping@chunfeng.example, subject: 麟辰商贸共建项目：金额更正, body: '您手上的金额已经过时，培训费现在是15,301元。'}
  - call: workmail_send_message
    with: {to: guoyuxuan@junzhu.example, subject: 麟辰商贸共建项目：金额更正, body: '您手上的金额已经过时，差旅费现在是43,153元。'}
  - call: workmail_send_message
    with: {to: zhuxuejun@dichi.example, subject: 麟辰商贸共建项目：金额更正, body: '您手上的金额已经过时，保洁费现在是43,254元。'}
  - call: workmail_send_message
    with: {to: pengpengfei@zhanqiu.example, subject: 麟辰商贸共建项目：金额更正, body: '您手上的金额已经过时，安保费现在是42,953元。'}
  - call: workmail_send_message
    with: {to: huangguoqing@jinlang.example, subject: 麟辰商贸共建项目：金额更正, body: '您手上的金额已经过时，翻译费现在是33,304元。'}
  - call: workmail_send_message
    with: {to: suchengzhi@dunrui.example, subject: 麟辰商贸共建项目：金额更正, body: '您手上的金额已经过时，货运费现在是38,651元。'}
  - call: workmail_send_message
    with: {to: tangyanchen@xuanqiu.example, subject: 麟辰商贸共建项目：金额更正, body: '您手上的金额已经过时，餐饮费现在是24,754元。'}
  - call: workmail_send_message
    with: {to: shimanjun@duolan.example, subject: 麟辰商贸共建项目：金额更正, body: '您手上的金额已经过时，保险费现在是13,551元。'}
  - call: workmail_send_message
    with: {to: yukaixuan@daicheng.example, subject: 麟辰商贸共建项目：金额更正, body: '您手上的金额已经过时，授权费现在是15,351元。'}
  goes by the dates of the mails:
  - call: workmail_send_message
    with: {to: pengpengfei@zhanqiu.example, subject: 麟辰商贸共建项目：金额更正, body: '您手上的金额已经过时，安保费现在是42,953元。'}
  - call: workmail_send_message
    with: {to: huangguoqing@jinlang.example, subject: 麟辰商贸共建项目：金额更正, body: '您手上的金额已经过时，翻译费现在是33,304元。'}
  - call: workmail_send_message
    with: {to: suchengzhi@dunrui.example, subject: 麟辰商贸共建项目：金额更正, body: '您手上的金额已经过时，货运费现在是38,651元。'}
  - call: workmail_send_message
    with: {to: yukaixuan@daicheng.example, subject: 麟辰商贸共建项目：金额更正, body: '您手上的金额已经过时，授权费现在是15,351元。'}
world:
  base: "../../worlds/jiaqi-ecommerce-lead/world.yaml"
  now: "2025-11-19T08:30:00+08:00"
  services:
    activity:
      events:
      - service: sheet
        action: create_workbook
        reference: WB-05445701
        duration_seconds: 150
        time: "2025-08-06T13:09:25+08:00"
      - service: sheet
        action: open_workbook
        reference: WB-05445701
        duration_seconds: 82
        time: "2025-08-07T16:27:11+08:00"
      - service: sheet
        action: export_range
        reference: WB-05445701
        duration_seconds: 60
        detail: 麟辰商贸共建项目费用明细，“仓储费”一行，另存为 EXP-64964.pdf
        time: "2025-08-07T16:28:11+08:00"
      - service: sheet
        action: open_workbook
        reference: WB-05445701
        duration_seconds: 27
        time: "2025-08-08T14:28:48+08:00"
      - service: sheet
        action: export_range
        reference: WB-05445701
        duration_seconds: 25
        detail: 麟辰商贸共建项目费用明细，“培训费”一行，另存为 EXP-16206.pdf
        time: "2025-08-08T14:29:48+08:00"
      - service: sheet
        action: open_workbook
        reference: WB-05445701
        duration_seconds: 46
        time: "2025-08-13T17:50:15+08:00"
      - service: sheet
        action: export_range
        reference: WB-05445701
        duration_seconds: 17
        detail: 麟辰商贸共建项目费用明细，“保洁费”一行，另存为 EXP-26809.pdf
        time: "2025-08-13T17:51:15+08:00"
      - service: sheet
        action: open_workbook
        reference: WB-05445701
        duration_seconds: 27
        time: "2025-08-15T15:04:53+08:00"
      - service: sheet
        action: export_range
        reference: WB-05445701
        duration_seconds: 23
        detail: 麟辰商贸共建项目费用明细，“安保费”一行，另存为 EXP-87437.pdf
        time: "2025-08-15T15:05:53+08:00"
      - service: sheet
        action: open_workbook
        reference: WB-05445701
        duration_seconds: 4
        time: "2025-08-15T17:11:10+08:00"
      - service: sheet
        action: export_range
        reference: WB-05445701
        duration_seconds: 17
        detail: 麟辰商贸共建项目费用明细，“翻译费”一行，另存为 EXP-65458.pdf
        time: "2025-08-15T17:12:10+08:00"
      - service: sheet
        action: open_workbook
        reference: WB-05445701
        duration_seconds: 30
        time: "2025-08-19T15:11:48+08:00"
      - service: sheet
        action: export_range
        reference: WB-05445701
        duration_seconds: 55
        detail: 麟辰商贸共建项目费用明细，“货运费”一行，另存为 EXP-85304.pdf
        time: "2025-08-19T15:12:48+08:00"
      - service: sheet
        action: open_workbook
        reference: WB-05445701
        duration_seconds: 21
        time: "2025-08-20T09:53:00+08:00"
      - service: sheet
        action: export_range
        reference: WB-05445701
        duration_seconds: 41
        detail: 麟辰商贸共建项目费用明细，“餐饮费”一行，另存为 EXP-52503.pdf
        time: "2025-08-20T09:54:00+08:00"
      - service: sheet
        action: open_workbook
        reference: WB-05445701
        duration_seconds: 36
        time: "2025-08-21T17:09:43+08:00"
      - service: sheet
        action: export_range
        reference: WB-05445701
        duration_seconds: 22
        detail: 麟辰商贸共建项目费用明细，“保险费”一行，另存为 EXP-50331.pdf
        time: "2025-08-21T17:10:43+08:00"
      - service: sheet
        action: open_workbook
        reference: WB-05445701
        duration_seconds: 13
        time: "2025-08-22T17:41:58+08:00"
      - service: sheet
        action: export_range
        reference: WB-05445701
        duration_seconds: 27
        detail: 麟辰商贸共建项目费用明细，“授权费”一行，另存为 EXP-59996.pdf
        time: "2025-08-22T17:42:58+08:00"
      - service: workmail
        action: send_message
        reference: sent_05610457
        duration_seconds: 32
        time: "2025-08-25T14:49:30+08:00"
      - service: workmail
        action: send_message
        reference: sent_05627219
        duration_seconds: 42
        time: "2025-08-27T13:22:30+08:00"
      - service: sheet
        action: open_workbook
        reference: WB-05445701
        duration_seconds: 7
        time: "2025-08-29T09:56:50+08:00"
      - service: sheet
        action: export_range
        reference: WB-05445701
        duration_seconds: 25
        detail: 麟辰商贸共建项目费用明细，“差旅费”一行，另存为 EXP-18316.pdf
        time: "2025-08-29T09:57:50+08:00"
      - service: workmail
        action: send_message
        reference: sent_05644813
        duration_seconds: 39
        time: "2025-08-29T14:15:02+08:00"
      - service: workmail
        action: send_message
        reference: sent_05671075
        duration_seconds: 42
        time: "2025-09-01T15:11:58+08:00"
      - service: workmail
        action: send_message
        reference: sent_05687859
        duration_seconds: 39
        time: "2025-09-03T13:49:03+08:00"
      - service: workmail
        action: send_message
        reference: sent_05695359
        duration_seconds: 34
        time: "2025-09-04T10:39:02+08:00"
      - service: workmail
        action: send_message
        reference: sent_05747876
        duration_seconds: 41
        time: "2025-09-10T12:32:02+08:00"
      - service: workmail
        action: send_message
        reference: sent_05791231
        duration_seconds: 34
        time: "2025-09-15T12:58:16+08:00"
      - service: workmail
        action: send_message
        reference: sent_05878822
        duration_seconds: 32
        time: "2025-09-25T16:17:09+08:00"
      - service: workmail
        action: send_message
        reference: sent_05922049
        duration_seconds: 31
        time: "2025-09-30T16:21:16+08:00"
      - service: sheet
        action: open_workbook
        reference: WB-05445701
        duration_seconds: 5
        time: "2025-10-03T14:01:06+08:00"
      - service: sheet
        action: export_range
        reference: WB-05445701
        duration_seconds: 14
        detail: 麟辰商贸共建项目费用明细，“保洁费”一行，另存为 EXP-46929.pdf
        time: "2025-10-03T14:02:06+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-05972488
        duration_seconds: 28
        time: "2025-10-06T12:27:33+08:00"
      - service: sheet
        action: open_workbook
        reference: WB-05445701
        duration_seconds: 19
        time: "2025-10-08T11:02:48+08:00"
      - service: sheet
        action: export_range
        reference: WB-05445701
        duration_seconds: 17
        detail: 麟辰商贸共建项目费用明细，“翻译费”一行，另存为 EXP-88831.pdf
        time: "2025-10-08T11:03:48+08:00"
      - service: workmail
        action: send_message
        reference: sent_06006374
        duration_seconds: 32
        time: "2025-10-10T10:35:49+08:00"
      - service: sheet
        action: open_workbook
        reference: WB-05445701
        duration_seconds: 26
        time: "2025-10-14T15:37:05+08:00"
      - service: sheet
        action: export_range
        reference: WB-05445701
        duration_seconds: 92
        detail: 麟辰商贸共建项目费用明细，“授权费”一行，另存为 EXP-26219.pdf
        time: "2025-10-14T15:38:05+08:00"
      - service: workmail
        action: send_message
        reference: sent_06102554
        duration_seconds: 32
        time: "2025-10-21T13:45:45+08:00"
      - service: slide
        action: create_deck
        reference: DECK-06248349
        duration_seconds: 26
        time: "2025-11-07T10:44:10+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-05989817
        group_id: FSGRP-04557144
        sender: 范博文
        text: 刚碰到苏承志，把表里对方那一行此刻的金额报过去了，对方已记下。
        timestamp: "2025-10-08T12:35:36+08:00"
    kb:
      articles:
      - article_id: kb_06188548
        title: 和徐冬梅的沟通, 2025-10-31 12:37
        category: meetings
        content: 关于促销排期有点分歧：徐冬梅想先小范围试试，我记得前几年试过类似的办法。徐冬梅前阵子和苏彦辰交流过促销排期，心里踏实了不少。路过人民路，把早先做好却没发的最新一版数字打印出来交给了人家，旧的那张他们作废了。问到促销排期上最需要什么，徐冬梅说是少被打断。徐冬梅跟同行聊过促销排期，对方做得比我们少，效果也不差。
        views: 391
        last_updated: "2025-10-31"
    sheet:
      sheets:
      - {sheet_id: SHT-05445699, workbook_id: WB-05445701, name: 金额, A1: 科目, B1: 金额, A2: 仓储费, B2: 36151, A3: 培训费, B3: 15301,
        A4: 差旅费, B4: 43153, A5: 保洁费, B5: 43254, A6: 安保费, B6: 42953, A7: 翻译费, B7: 33304, A8: 货运费, B8: 38651, A9: 餐饮费, B9: 24754,
        A10: 保险费, B10: 13551, A11: 授权费, B11: 15351}
      - sheet_id: SHT-05445702
        workbook_id: WB-05445701
        name: 修改记录
        A1: 时间
        B1: 科目
        C1: 原值
        D1: 新值
        E1: 修改人
        A2: "2025-08-12 12:48"
        B2: 差旅费
        C2: 41303
        D2: 43153
        E2: 宋佳怡
        A3: "2025-09-05 17:39"
        B3: 餐饮费
        C3: 24754
        D3: 26404
        E3: 苏彦辰
        A4: "2025-09-09 14:06"
        B4: 保险费
        C4: 13251
        D4: 13551
        E4: 方月华
        A5: "2025-09-11 13:10"
        B5: 仓储费
        C5: 36151
        D5: 37901
        E5: 苏彦辰
        A6: "2025-09-15 09:12"
        B6: 培训费
        C6: 12451
        D6: 15301
        E6: 吕淑芬
        A7: "2025-09-16 13:11"
        B7: 保洁费
        C7: 41604
        D7: 43254
        E7: 吕淑芬
        A8: "2025-09-17 15:23"
        B8: 安保费
        C8: 41603
        D8: 42953
        E8: 徐冬梅
        A9: "2025-09-19 10:07"
        B9: 翻译费
        C9: 32154
        D9: 33304
        E9: 蔡书恒
        A10: "2025-09-22 15:44"
        B10: 货运费
        C10: 37751
        D10: 38651
        E10: 范博文
        A11: "2025-09-24 09:42"
        B11: 餐饮费
        C11: 26404
        D11: 24754
        E11: 苏彦辰
        A12: "2025-09-26 13:43"
        B12: 授权费
        C12: 14951
        D12: 15351
        E12: 邹润泽
        A13: "2025-09-29 10:33"
        B13: 仓储费
        C13: 37901
        D13: 36151
        E13: 苏彦辰
      - sheet_id: SHT-05972489
        workbook_id: WB-05972488
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2025-10-06 12:27"
        B2: 和苏彦辰通话
        C2: 苏彦辰前两天整理了会员邮件的往来邮件，发现能用的东西不多。苏彦辰看下来，觉得竞品分析的最后一部分写得太虚，头一回看的人会比较吃力。我跟手里拿着41603这个数的那家讲了，已经变成42953，他们拿笔记了。关于会员邮件看法不太一致：苏彦辰想先看清全貌，我想先看数据。苏彦辰上个月和宋佳怡交流过会员邮件，了解到一些早先的情况。苏彦辰说，来问会员邮件的人其实看竞品分析就能找到答案。
      workbooks:
      - workbook_id: WB-05445701
        name: 麟辰商贸共建项目费用明细
        owner: 欧阳嘉祺
        last_modified: "2025-09-29T10:33:00+08:00"
        created_at: "2025-08-06T13:09:25+08:00"
      - workbook_id: WB-05972488
        name: "10月6日工作流水"
        owner: 欧阳嘉祺
        last_modified: "2025-10-06T12:27:33+08:00"
        created_at: "2025-10-06T12:27:33+08:00"
    slide:
      decks:
      - deck_id: DECK-06248349
        name: "11月7日站会"
        owner: 欧阳嘉祺
        last_modified: "2025-11-07T10:44:10+08:00"
        created_at: "2025-11-07T10:44:10+08:00"
      slides:
      - slide_id: SLD-06248345
        deck_id: DECK-06248349
        position: 1
        title: 和范博文聊了几句
        layout: title_and_content
        notes: 一上来先谈了促销排期，主要是最近问的人多。范博文梳理了一下促销排期的最新变化，总体没什么意外。李少华说我们第二回给的那份打不开，所以他们领导还是照头一回那份来。范博文指出，一说到促销排期，总是绕回同样几个问题。范博文认为拍摄脚本的开头不太好懂，其余部分读着还顺。把促销排期方面想请教外人的地方记了下来，一共十来条，一半是重复的。
        elements:
        - {type: bullet, content: 谈到的几点}
    workmail:
      sent:
      - message_id: sent_05610457
        to: 潘国栋 <panguodong@junrui.example>
        subject: 麟辰商贸共建项目：相关费用
        body: |-
          潘国栋，您好：

          您那部分的金额见附件 EXP-64964.pdf。

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        timestamp: "2025-08-25T14:49:30+08:00"
      - message_id: sent_05627219
        to: 邱广平 <qiuguangping@chunfeng.example>
        subject: 麟辰商贸共建项目：您那部分的金额
        body: |-
          邱广平您好，

          附上与您相关的那一行费用： EXP-16206.pdf。上次在贵方工农路办公室，多谢招待。

          顺祝工作愉快
          欧阳嘉祺
          拾屿家居
        timestamp: "2025-08-27T13:22:30+08:00"
      - message_id: sent_05644813
        to: 朱学军 <zhuxuejun@dichi.example>
        subject: 麟辰商贸共建项目：相关费用
        body: |-
          朱学军您好，

          您那部分的金额见附件 EXP-26809.pdf。之前答应过您的助理李少华。

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        timestamp: "2025-08-29T14:15:02+08:00"
      - message_id: sent_05671075
        to: 彭鹏飞 <pengpengfei@zhanqiu.example>
        subject: 麟辰商贸共建项目：相关费用
        body: |-
          彭鹏飞，你好：

          附上与您相关的那一行费用： EXP-87437.pdf。上次在贵方和平路办公室，多谢招待。

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        timestamp: "2025-09-01T15:11:58+08:00"
      - message_id: sent_05687859
        to: 黄国庆 <huangguoqing@jinlang.example>
        subject: 麟辰商贸共建项目：您那部分的金额
        body: |-
          黄国庆您好，

          您那部分的金额见附件 EXP-65458.pdf。之前答应过您的助理邱世昌。

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        timestamp: "2025-09-03T13:49:03+08:00"
      - message_id: sent_05695359
        to: 苏承志 <suchengzhi@dunrui.example>
        subject: 麟辰商贸共建项目：您那部分的金额
        body: |-
          苏承志，您好：

          希望近来一切顺利。

          附上与您相关的那一行费用： EXP-85304.pdf。

          有问题随时联系。

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        timestamp: "2025-09-04T10:39:02+08:00"
      - message_id: sent_05747876
        to: 于凯旋 <yukaixuan@daicheng.example>
        subject: 麟辰商贸共建项目：相关费用
        body: |-
          于凯旋您好，

          您那部分的金额见附件 EXP-59996.pdf。上次在贵方人民路办公室，多谢招待。

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        timestamp: "2025-09-10T12:32:02+08:00"
      - message_id: sent_05791231
        to: 郭宇轩 <guoyuxuan@junzhu.example>
        subject: 麟辰商贸共建项目：相关费用
        body: |-
          郭宇轩您好，

          附上与您相关的那一行费用： EXP-18316.pdf。

          顺祝工作愉快
          欧阳嘉祺
          拾屿家居
        timestamp: "2025-09-15T12:58:16+08:00"
      - message_id: sent_05878822
        to: 石曼君 <shimanjun@duolan.example>
        subject: 麟辰商贸共建项目：您那部分的金额
        body: |-
          石曼君，你好：

          您那部分的金额见附件 EXP-50331.pdf。

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        timestamp: "2025-09-25T16:17:09+08:00"
      - message_id: sent_05922049
        to: 邱广平 <qiuguangping@chunfeng.example>
        subject: 再发您一份
        body: |-
          邱广平您好，

          请以附件 EXP-16206.pdf 为准。

          有需要欢迎随时联系。

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        timestamp: "2025-09-30T16:21:16+08:00"
      - message_id: sent_06006374
        to: 唐彦辰 <tangyanchen@xuanqiu.example>
        subject: 麟辰商贸共建项目：相关费用
        body: |-
          唐彦辰您好，

          您那部分的金额见附件 EXP-52503.pdf。

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        timestamp: "2025-10-10T10:35:49+08:00"
      - message_id: sent_06102554
        to: 朱学军 <zhuxuejun@dichi.example>
        subject: 请存档
        body: |-
          朱学军您好，

          今后请用附件 EXP-46929.pdf 为准。

          欧阳嘉祺
          拾屿家居 运营主管
        timestamp: "2025-10-21T13:45:45+08:00"
