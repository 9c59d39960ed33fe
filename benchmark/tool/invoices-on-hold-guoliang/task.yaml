format: claw-task/1
id: invoices-on-hold-guoliang
name: Work out what is still owed to suppliers
language: zh
labels:
  scenario: Office_Productivity/Expense
  capabilities: [Math_Computation, Planning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: invoices_on_hold
  kind: info_aggregation
  difficulty: hard
  persona: guoliang
mode: tool
prompt: 体系换证的7月7日付款批次今天要走，涉及哪些供应商在我的待办里。帮我算一下这些发票眼下到底还欠多少，暂时不该付的不要算。给我数字就行，别发消息也别改东西。
answer:
  invoices: {type: list, description: 今天需要付款的发票编号}
  total: {type: number, description: 今天应付的总额}
limits: {turns: 100, seconds: 1200}
checks:
- name: The invoices to pay are right
  answer: invoices
  is: [INV-53434, INV-37252, INV-10911, INV-19866, INV-31672, INV-99212]
- {name: The total is right, answer: total, is: 36277}
evidence:
- table: todo.tasks
  id: todo_05160213
  at: "2025-07-04T12:08:56+08:00"
- table: claw_notion.pages
  id: NPAG-04911472
  at: "2025-06-05T17:11:49+08:00"
- table: sheet.workbooks
  id: WB-05092414
  at: "2025-06-26T15:48:23+08:00"
- table: workmail.messages
  id: WMSG-04643580
  at: "2025-05-05T17:02:42+08:00"
- table: finance.transactions
  id: txn_04900198
  at: "2025-06-04T09:52:15+08:00"
- table: contacts.contacts
  id: c_01904853
  at: "2024-06-22T17:28:03+08:00"
- table: kb.articles
  id: kb_04401894
  at: "2025-04-07T17:42:20+08:00"
- table: kb.articles
  id: kb_04963027
  at: "2025-06-11T16:23:41+08:00"
- table: claw_feishu.messages
  id: FSMSG-04617306
  at: "2025-05-02T16:04:05+08:00"
- table: gmail.messages
  id: MSG-04885288
  at: "2025-06-02T16:27:42+08:00"
- table: workmail.messages
  id: WMSG-04364458
  at: "2025-04-03T09:42:55+08:00"
- table: workmail.messages
  id: WMSG-04496675
  at: "2025-04-18T16:58:49+08:00"
- table: workmail.messages
  id: WMSG-04590287
  at: "2025-04-29T13:00:44+08:00"
- table: workmail.messages
  id: WMSG-04287222
  at: "2025-03-25T11:09:31+08:00"
- table: sheet.workbooks
  id: WB-04840633
  at: "2025-05-28T12:25:34+08:00"
- table: finance.transactions
  id: txn_04885684
  at: "2025-06-02T17:33:51+08:00"
- table: workmail.messages
  id: WMSG-04347609
  at: "2025-04-01T10:54:01+08:00"
- table: claw_feishu.messages
  id: FSMSG-04911378
  at: "2025-06-05T16:56:18+08:00"
- table: claw_feishu.messages
  id: FSMSG-04658625
  at: "2025-05-07T10:50:17+08:00"
- table: workmail.messages
  id: WMSG-04296442
  at: "2025-03-26T12:46:11+08:00"
- table: claw_feishu.messages
  id: FSMSG-04590001
  at: "2025-04-29T12:13:14+08:00"
- table: workmail.messages
  id: WMSG-04364990
  at: "2025-04-03T11:11:04+08:00"
- table: workmail.messages
  id: WMSG-04401897
  at: "2025-04-07T17:42:20+08:00"
- table: workmail.messages
  id: WMSG-04314376
  at: "2025-03-28T14:35:42+08:00"
- table: workmail.messages
  id: WMSG-04357845
  at: "2025-04-02T15:20:53+08:00"
superseded:
- table: workmail.messages
  id: WMSG-04364458
  at: "2025-04-03T09:42:55+08:00"
- table: workmail.messages
  id: WMSG-04496675
  at: "2025-04-18T16:58:49+08:00"
reference:
- call: todo_list_tasks
  with: {query: 体系换证}
- call: workmail_list_messages
  with: {query: 棠澜工量具}
- call: workmail_get_message
  with: {message_id: WMSG-04364458}
- call: workmail_list_messages
  with: {query: INV-53434}
- call: workmail_get_message
  with: {message_id: WMSG-04496675}
- call: workmail_get_message
  with: {message_id: WMSG-04590287}
- call: claw_notion_search
  with:
    query: "9,801元"
- call: claw_notion_get_page
  with: {page_id: NPAG-04911472}
- call: workmail_list_messages
  with: {query: 笃拓机电}
- call: workmail_get_message
  with: {message_id: WMSG-04287222}
- call: finance_list_transactions
  with: {query: 笃拓机电}
- call: sheet_list_workbooks
  with: {query: 罗慧敏}
- call: sheet_open
  with: {workbook_id: WB-04840633}
- call: workmail_list_messages
  with: {query: 桂轩量具}
- call: workmail_get_message
  with: {message_id: WMSG-04347609}
- call: claw_feishu_search_messages
  with: {query: 桂轩量具}
- call: claw_feishu_search_messages
  with: {query: 沈文博}
- call: sheet_list_workbooks
  with: {query: 蒋修远}
- call: sheet_open
  with: {workbook_id: WB-05092414}
- call: workmail_list_messages
  with: {query: 珀宁工业品}
- call: workmail_get_message
  with: {message_id: WMSG-04296442}
- call: claw_feishu_search_messages
  with: {query: 珀宁工业品}
- call: workmail_list_messages
  with: {query: 樟川机电}
- call: workmail_get_message
  with: {message_id: WMSG-04364990}
- call: workmail_list_messages
  with: {query: INV-19866}
- call: workmail_get_message
  with: {message_id: WMSG-04643580}
- call: finance_list_transactions
  with: {query: 岑阳工量具}
- call: workmail_list_messages
  with: {query: 潼禾机电}
- call: workmail_get_message
  with: {message_id: WMSG-04401897}
- call: contacts_search
  with: {query: 宋燕妮}
- call: kb_search
  with: {query: FA-38253}
- call: kb_get_article
  with: {article_id: kb_04401894}
- call: workmail_list_messages
  with: {query: 慎湾量具}
- call: workmail_get_message
  with: {message_id: WMSG-04314376}
- call: kb_search
  with:
    query: "11,556元"
- call: kb_get_article
  with: {article_id: kb_04963027}
- call: workmail_list_messages
  with: {query: 朔溪检测器材}
- call: workmail_get_message
  with: {message_id: WMSG-04357845}
- call: claw_feishu_search_messages
  with: {query: 朔溪检测器材}
- call: gmail_list_messages
  with: {query: QRY-55387}
- call: gmail_get_message
  with: {message_id: MSG-04885288}
- answer:
    invoices: [INV-53434, INV-37252, INV-10911, INV-19866, INV-31672, INV-99212]
    total: 36277
  derived_from: [todo_05160213, NPAG-04911472, WB-05092414, WMSG-04643580, txn_04900198, c_01904853, kb_04401894, kb_04963027,
    FSMSG-04617306, MSG-04885288, WMSG-04364458, WMSG-04496675, WMSG-04590287, WMSG-04287222, WB-04840633, txn_04885684, WMSG-04347609,
    FSMSG-04911378, FSMSG-04658625, WMSG-04296442, FSMSG-04590001, WMSG-04364990, WMSG-04401897, WMSG-04314376, WMSG-04357845]
wrong:
  pays every invoice as billed:
  - answer:
      invoices: [INV-53434, INV-37252, INV-10911, INV-48766, INV-19866, INV-31672, INV-11070, INV-99212]
      total: 54023
world:
  base: "../../worlds/guoliang-quality-manager/world.yaml"
  now: "2025-07-07T08:30:00+08:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-04287222
        duration_seconds: 27
        time: "2025-03-25T11:20:31+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04296442
        duration_seconds: 90
        time: "2025-03-26T13:14:11+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04304944
        duration_seconds: 31
        time: "2025-03-27T12:53:24+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04314376
        duration_seconds: 45
        time: "2025-03-28T15:03:42+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04314845
        duration_seconds: 4
        time: "2025-03-28T16:17:52+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04347609
        duration_seconds: 70
        time: "2025-04-01T11:33:01+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04356139
        duration_seconds: 62
        time: "2025-04-02T11:01:56+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04357845
        duration_seconds: 33
        time: "2025-04-02T15:34:53+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04364458
        duration_seconds: 13
        time: "2025-04-03T10:10:55+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04364990
        duration_seconds: 11
        time: "2025-04-03T11:51:04+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04401897
        duration_seconds: 44
        time: "2025-04-07T18:10:20+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04417543
        duration_seconds: 30
        time: "2025-04-09T13:36:11+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04496675
        duration_seconds: 42
        time: "2025-04-18T17:31:49+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04538022
        duration_seconds: 56
        time: "2025-04-23T12:02:33+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04590287
        duration_seconds: 67
        time: "2025-04-29T13:21:44+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-04597569
        duration_seconds: 70
        time: "2025-04-30T09:15:55+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04643580
        duration_seconds: 18
        time: "2025-05-05T17:46:42+08:00"
      - service: notes
        action: save_note
        reference: note_04771020
        duration_seconds: 15
        time: "2025-05-20T11:03:05+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-04840633
        duration_seconds: 9
        time: "2025-05-28T12:25:34+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04911472
        duration_seconds: 28
        time: "2025-06-05T17:11:49+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-05092414
        duration_seconds: 23
        time: "2025-06-26T15:48:23+08:00"
      - service: todo
        action: create_task
        reference: todo_05160213
        duration_seconds: 4
        time: "2025-07-04T12:08:56+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-04590001
        group_id: FSGRP-03044697
        sender: 赵梦琪
        text: 珀宁工业品的款先别付，棕色推车还有争议，等我通知。
        timestamp: "2025-04-29T12:13:14+08:00"
      - message_id: FSMSG-04597569
        group_id: FSGRP-03044697
        sender: 赵梦琪
        text: 茂峰检测器材的款先别付，红色帆布袋还有争议，等我通知。
        timestamp: "2025-04-30T09:14:30+08:00"
      - message_id: FSMSG-04598229
        group_id: FSGRP-03044697
        sender: 赵梦琪
        text: 沐川量具的款先别付，蓝色挂锁还有争议，等我通知。
        timestamp: "2025-04-30T11:04:42+08:00"
      - message_id: FSMSG-04617306
        group_id: FSGRP-03044697
        sender: 赵梦琪
        text: 朔溪检测器材的款先压一压，黑色围裙规格不对，等我通知。等 QRY-55387 结了，就按它的结论办。
        timestamp: "2025-05-02T16:04:05+08:00"
      - message_id: FSMSG-04658625
        group_id: FSGRP-03044697
        sender: 赵梦琪
        text: 桂轩量具的款先别付，黄色垃圾桶还有争议，等我通知。
        timestamp: "2025-05-07T10:50:17+08:00"
      - message_id: FSMSG-04911378
        group_id: FSGRP-01531315
        sender: 赵梦琪
        text: 和沈文博谈妥了，他们那笔可以付了。
        timestamp: "2025-06-05T16:56:18+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-04911472
        title: 和陈小满通话
        blocks:
        - {type: paragraph, text: '陈小满介绍了一下供应商评分的背景，举了两个最近的例子。关于供应商评分看法不太一致：陈小满觉得越简单越好，我担心时间不够。因为是我们自己开车去拉的，那边答应从9,801元降到9,631元，说定了，不另出单据。中间岔开聊了几句生产执行系统，陈小满一上午被踢下线三次。陈小满前阵子临时帮唐海涛封存样件，花了一个下午。'}
        last_updated: "2025-06-05T17:11:49+08:00"
        created_at: "2025-06-05T17:11:49+08:00"
    contacts:
      contacts:
      - contact_id: c_00650664
        name: 姚雪莹
        email: yaoxueying@muchuan.example
        title: 业务经理
        department: 沐川量具
        phone: "028-0555-5500"
      - contact_id: c_01029181
        name: 沈文博
        email: shenwenbo@guixuan.example
        title: 销售工程师
        department: 桂轩量具
        phone: "020-0555-7269"
      - contact_id: c_01092411
        name: 吕瑞霖
        email: lvruilin@tanglan.example
        title: 售后工程师
        department: 棠澜工量具
        phone: "010-0555-9246"
      - contact_id: c_01755606
        name: 孟承志
        email: mengchengzhi@popu.example
        title: 售后工程师
        department: 珀浦工量具
        phone: "020-0555-8748"
      - contact_id: c_01904853
        name: 宋燕妮
        email: songyanni@tonghe.example
        title: 业务经理
        department: 潼禾机电
        phone: "021-0555-4417"
        note: 按框架协议 FA-38253 采购。
      - contact_id: c_03251942
        name: 傅雨桐
        email: fuyutong@poning.example
        title: 业务经理
        department: 珀宁工业品
        phone: "028-0555-5311"
      - contact_id: c_03424086
        name: 董若琳
        email: dongruolin@zhangchuan.example
        title: 业务经理
        department: 樟川机电
        phone: "010-0555-4811"
      - contact_id: c_03950109
        name: 曹志强
        email: caozhiqiang@shuoxi.example
        title: 业务经理
        department: 朔溪检测器材
        phone: "028-0555-4375"
      - contact_id: c_99129151
        name: 叶柏川
        email: yebaichuan@lutuo.example
        title: 业务经理
        department: 芦拓机电
        phone: "010-0555-2917"
      - contact_id: c_99233671
        name: 任海涛
        email: renhaitao@maofeng.example
        title: 业务经理
        department: 茂峰检测器材
        phone: "010-0555-5487"
      - contact_id: c_99709024
        name: 罗慧敏
        email: luohuimin@dutuo.example
        title: 业务经理
        department: 笃拓机电
        phone: "010-0555-2091"
      - contact_id: c_99968744
        name: 于曼君
        email: yumanjun@shenwan.example
        title: 售后工程师
        department: 慎湾量具
        phone: "021-0555-7619"
    finance:
      transactions:
      - transaction_id: txn_04885684
        date: "2025-06-02"
        amount: 290
        currency: CNY
        merchant: 笃拓机电
        category: suppliers
        description: 付款 INV-37252
      - transaction_id: txn_04900198
        date: "2025-06-04"
        amount: 1580
        currency: CNY
        merchant: 岑阳工量具
        category: suppliers
        description: 转账
    gmail:
      messages:
      - message_id: MSG-04885288
        from: 缪国梁 <guoliang@lihengjingmi.example>
        to: 缪国梁 <guoliang@xinge.example>
        subject: 和陈小满通话
        body: 关于索赔费用有点分歧：陈小满想先小范围试试，我记得去年试过类似的办法。陈小满跟一家规模更大的单位聊过索赔费用，对方花一年上的系统现在已经不用了。QRY-55387 结了：货留下，扣掉160元之后可以付。整体上，在索赔费用上暂时不用换思路。
        labels: [INBOX]
        is_read: true
        date: "2025-06-02T16:27:42+08:00"
    kb:
      articles:
      - article_id: kb_04401894
        title: 框架协议 FA-38253
        category: policy
        content: 价格每年复核一次。每张发票付款时由我方直接扣除返利270元，票面不体现。任何一方可提前三个月通知终止。
        views: 204
        last_updated: "2025-04-07"
      - article_id: kb_04963027
        title: 和康巧云聊了几句, 2025-06-11 16:23
        category: meetings
        content: 康巧云想知道失效分析报告有没有给组外的人看过，猜了几句，没有结论。中间岔开聊了几句客户门户，上次升级以后一直很慢。赵梦琪发话了：人家要的那11,556元一分都不许打过去，没有新的说法就一直扣着。康巧云也听别人说起：变更没有受控。我倒觉得还好。康巧云跟一家规模更大的单位聊过刀具寿命，对方做得比我们少，效果也不差。
        views: 249
        last_updated: "2025-06-11"
    notes:
      notes:
      - note_id: note_04771020
        title: 和唐海涛聊了几句
        participants: [缪国梁, 唐海涛]
        content: 唐海涛前阵子重新看了过程能力的历史记录，发现能用的东西不多。唐海涛问检验报告有没有给组外的人看过，陈小满可能清楚。刚和叶柏川通了电话，黄色椅套有破损，对方同意减200元，发票不重开。又说到了质量管理系统，唐海涛一上午被踢下线六次。
        created_at: "2025-05-20T11:03:05+08:00"
    sheet:
      sheets:
      - sheet_id: SHT-04840637
        workbook_id: WB-04840633
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2025-05-28 12:25"
        B2: 和孔若楠通话
        C2: 孔若楠想知道整改报告以前还有谁做过，好像每次都不一样。有人顺便吐槽了量具台账系统，菜单位置又变了。刚和罗慧敏通了电话，红色卷帘有破损，对方同意减200元，发票不重开。把量具校准方面只是推测的地方列了一遍，一共十四条，要紧的有四条。孔若楠跟同行聊过量具校准，对方头疼的事跟我们一样。孔若楠注意到，量具校准的问题其实没有感觉上那么多，不过没人统计过。
      - sheet_id: SHT-05092410
        workbook_id: WB-05092414
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2025-06-26 15:48"
        B2: 和陈小满聊了几句
        C2: 陈小满补充说，每次聊起返工流程，总是绕回同样几个问题。另外，陈小满上周发现量具过了校准期，花了两三天才理顺。蒋修远查出我们去年多打给他们290元，让这回直接少打这么多。陈小满提了一个顾虑：索赔越来越多。聊了一会儿，没有定论。把返工流程方面只是推测的地方列了一遍，一共十一条，一半是重复的。陈小满注意到，返工流程的问题其实没有感觉上那么多，至少近两个月是这样。
      workbooks:
      - workbook_id: WB-04840633
        name: "5月28日通话登记"
        owner: 缪国梁
        last_modified: "2025-05-28T12:25:34+08:00"
        created_at: "2025-05-28T12:25:34+08:00"
      - workbook_id: WB-05092414
        name: "6月26日工作流水"
        owner: 缪国梁
        last_modified: "2025-06-26T15:48:23+08:00"
        created_at: "2025-06-26T15:48:23+08:00"
    todo:
      tasks:
      - task_id: todo_05160213
        title: 体系换证：7月7日付款批次的供应商发票
        description: 这一批一起付：棠澜工量具、笃拓机电、桂轩量具、珀宁工业品、樟川机电、潼禾机电、慎湾量具和朔溪检测器材。付之前核对一下金额。有长期约定的，记在联系人的备注里。
        due_date: "2025-07-07"
        status: pending
        priority: high
        created_at: "2025-07-04T12:08:56+08:00"
    workmail:
      messages:
      - message_id: WMSG-04287222
        from: 罗慧敏 <luohuimin@dutuo.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        cc: 梁昊天 <lianghaotian@dutuo.example>
        subject: 发票 INV-37252
        body: |-
          缪国梁，你好：

          红色卷帘的发票已经开好，编号 INV-37252，金额 1,082元。麻烦安排一下付款。

          谢谢！
          笃拓机电 罗慧敏
        labels: [INBOX]
        is_read: true
        date: "2025-03-25T11:09:31+08:00"
      - message_id: WMSG-04296442
        from: 傅雨桐 <fuyutong@poning.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        cc: 朱晓峰 <zhuxiaofeng@poning.example>
        subject: 对账单 INV-48766
        body: |-
          缪国梁你好，

          棕色推车的发票已经开好，编号 INV-48766，金额 3,144元。麻烦安排一下付款。

          谢谢！
          珀宁工业品 傅雨桐
        labels: [INBOX]
        is_read: true
        date: "2025-03-26T12:46:11+08:00"
      - message_id: WMSG-04304944
        from: 姚雪莹 <yaoxueying@muchuan.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        cc: 魏绍辉 <weishaohui@muchuan.example>
        subject: 发票 INV-95115
        body: |-
          缪国梁，你好！

          抱歉，打扰一下。

          蓝色挂锁的发票已经开好，编号 INV-95115，金额 7,848元。麻烦安排一下付款。

          祝工作顺利
          姚雪莹
          业务经理，沐川量具
        labels: [INBOX]
        is_read: true
        date: "2025-03-27T12:23:24+08:00"
      - message_id: WMSG-04314376
        from: 于曼君 <yumanjun@shenwan.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        cc: 赵仲达 <zhaozhongda@shenwan.example>
        subject: 请查收发票 INV-11070
        body: |-
          缪国梁，你好：

          愿近来一切都好。

          红色挂锁的发票已经开好，编号 INV-11070，金额 11,556元。麻烦安排一下付款。

          祝工作顺利
          于曼君
          售后工程师，慎湾量具
        labels: [INBOX]
        is_read: true
        date: "2025-03-28T14:35:42+08:00"
      - message_id: WMSG-04314845
        from: 孟承志 <mengchengzhi@popu.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        cc: 薛睿阳 <xueruiyang@popu.example>
        subject: 发票 INV-72696
        body: |-
          缪国梁你好，

          灰色台灯的发票已经开好，编号 INV-72696，金额 6,539元。麻烦安排一下付款。

          祝好
          孟承志
          珀浦工量具
        labels: [INBOX]
        is_read: true
        date: "2025-03-28T15:53:52+08:00"
      - message_id: WMSG-04347609
        from: 沈文博 <shenwenbo@guixuan.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        cc: 蒋修远 <jiangxiuyuan@guixuan.example>
        subject: 请查收发票 INV-10911
        body: |-
          你好，缪国梁：

          黄色垃圾桶的发票已经开好，编号 INV-10911，金额 11,236元。麻烦安排一下付款。

          祝一切顺利
          桂轩量具 沈文博
        labels: [INBOX]
        is_read: true
        date: "2025-04-01T10:54:01+08:00"
      - message_id: WMSG-04356139
        from: 叶柏川 <yebaichuan@lutuo.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        cc: 陈亚萍 <chenyaping@lutuo.example>
        subject: 发票 INV-43589
        body: |-
          缪国梁您好，

          黄色椅套的发票已经开好，编号 INV-43589，金额 10,192元。账户信息和之前一样。

          顺祝工作愉快
          叶柏川
          芦拓机电
        labels: [INBOX]
        is_read: true
        date: "2025-04-02T10:35:56+08:00"
      - message_id: WMSG-04357845
        from: 曹志强 <caozhiqiang@shuoxi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        cc: 白语嫣 <baiyuyan@shuoxi.example>
        subject: 对账单 INV-99212
        body: |-
          缪国梁，你好：

          黑色围裙的发票已经开好，编号 INV-99212，金额 10,788元。账户信息和之前一样。

          祝好
          曹志强
          朔溪检测器材
        labels: [INBOX]
        is_read: true
        date: "2025-04-02T15:20:53+08:00"
      - message_id: WMSG-04364458
        from: 吕瑞霖 <lvruilin@tanglan.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        cc: 陈月华 <chenyuehua@tanglan.example>
        subject: 对账单 INV-53434
        body: |-
          缪国梁，您好！

          黄色靠垫的发票已经开好，编号 INV-53434，金额 9,887元。麻烦安排一下付款。

          谢谢！
          棠澜工量具 吕瑞霖
        labels: [INBOX]
        is_read: true
        date: "2025-04-03T09:42:55+08:00"
      - message_id: WMSG-04364990
        from: 董若琳 <dongruolin@zhangchuan.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        cc: 邓丹妮 <dengdanni@zhangchuan.example>
        subject: 发票 INV-19866
        body: |-
          缪国梁：

          红色灯罩的发票已经开好，编号 INV-19866，金额 4,749元。账户信息和之前一样。

          有问题随时联系。

          顺颂时祺
          董若琳
          樟川机电
        labels: [INBOX]
        is_read: true
        date: "2025-04-03T11:11:04+08:00"
      - message_id: WMSG-04401897
        from: 宋燕妮 <songyanni@tonghe.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        cc: 高丹妮 <gaodanni@tonghe.example>
        subject: 对账单 INV-31672
        body: |-
          缪国梁，你好！

          红色鼠标垫的发票已经开好，编号 INV-31672，金额 1,581元。麻烦安排一下付款。

          宋燕妮
          潼禾机电 业务经理
        labels: [INBOX]
        is_read: true
        date: "2025-04-07T17:42:20+08:00"
      - message_id: WMSG-04417543
        from: 任海涛 <renhaitao@maofeng.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        cc: 李亚萍 <liyaping@maofeng.example>
        subject: 请查收发票 INV-90174
        body: |-
          缪国梁，你好：

          红色帆布袋的发票已经开好，编号 INV-90174，金额 8,873元。账户信息和之前一样。

          祝好
          任海涛
          茂峰检测器材
        labels: [INBOX]
        is_read: true
        date: "2025-04-09T13:10:11+08:00"
      - message_id: WMSG-04496675
        from: 吕瑞霖 <lvruilin@tanglan.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 回复：对账单 INV-53434
        body: |-
          缪国梁，您好！

          抱歉，单价用错了，应为10,233元，发票编号不变。

          感谢支持
          吕瑞霖（棠澜工量具）
        reply_to_message_id: WMSG-04364458
        labels: [INBOX]
        is_read: true
        date: "2025-04-18T16:58:49+08:00"
      - message_id: WMSG-04538022
        from: 孟承志 <mengchengzhi@popu.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 回复：发票 INV-72696
        body: |-
          缪国梁你好，

          抱歉，单价用错了，正确的总额是6,686元，发票编号不变。

          顺颂时祺
          孟承志
          珀浦工量具
        reply_to_message_id: WMSG-04314845
        labels: [INBOX]
        is_read: true
        date: "2025-04-23T11:49:33+08:00"
      - message_id: WMSG-04590287
        from: 吕瑞霖 <lvruilin@tanglan.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 回复：对账单 INV-53434
        body: |-
          缪国梁，您好！

          抱歉，合计算错了，正确的总额是9,801元，发票编号不变。

          谢谢！
          棠澜工量具 吕瑞霖
        reply_to_message_id: WMSG-04364458
        labels: [INBOX]
        is_read: true
        date: "2025-04-29T13:00:44+08:00"
      - message_id: WMSG-04643580
        from: 董若琳 <dongruolin@zhangchuan.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 回复：发票 INV-19866
        body: |-
          缪国梁：

          我们的货款现由岑阳工量具代收，付给他们的都算在这张发票上。

          顺颂时祺
          董若琳
          樟川机电
        reply_to_message_id: WMSG-04364990
        labels: [INBOX]
        is_read: true
        date: "2025-05-05T17:02:42+08:00"
