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
prompt: 追溯码改造的7月7日付款批次今天要走，涉及哪些供应商在我的待办里。帮我算一下这些发票眼下到底还欠多少，暂时不该付的不要算。给我数字就行，别发消息也别改东西。
answer:
  invoices: {type: list, description: 今天需要付款的发票编号}
  total: {type: number, description: 今天应付的总额}
limits: {turns: 100, seconds: 1200}
checks:
- name: The invoices to pay are right
  answer: invoices
  is: [INV-53434, INV-77116, INV-88058, INV-20163, INV-62296, INV-27786, INV-69595]
- {name: The total is right, answer: total, is: 39850.5}
evidence:
- table: todo.tasks
  id: todo_05160193
  at: "2025-07-04T12:05:38+08:00"
- table: claw_notion.pages
  id: NPAG-04762422
  at: "2025-05-19T11:10:16+08:00"
- table: kb.articles
  id: kb_04822842
  at: "2025-05-26T11:00:27+08:00"
- table: notes.notes
  id: note_04823637
  at: "2025-05-26T13:12:37+08:00"
- table: workmail.messages
  id: WMSG-04659803
  at: "2025-05-07T14:07:10+08:00"
- table: finance.transactions
  id: txn_04893800
  at: "2025-06-03T16:06:45+08:00"
- table: contacts.contacts
  id: c_02299437
  at: "2024-08-07T09:32:09+08:00"
- table: kb.articles
  id: kb_04407724
  at: "2025-04-08T09:53:21+08:00"
- table: todo.tasks
  id: todo_04494675
  at: "2025-04-18T11:25:04+08:00"
- table: gmail.messages
  id: MSG-04883352
  at: "2025-06-02T11:04:40+08:00"
- table: claw_feishu.messages
  id: FSMSG-04614927
  at: "2025-05-02T09:27:49+08:00"
- table: todo.tasks
  id: todo_05021341
  at: "2025-06-18T10:23:30+08:00"
- table: workmail.messages
  id: WMSG-04364459
  at: "2025-04-03T09:42:55+08:00"
- table: workmail.messages
  id: WMSG-04496672
  at: "2025-04-18T16:58:49+08:00"
- table: workmail.messages
  id: WMSG-04590286
  at: "2025-04-29T13:00:44+08:00"
- table: workmail.messages
  id: WMSG-04349973
  at: "2025-04-01T17:28:51+08:00"
- table: claw_notion.pages
  id: NPAG-04850535
  at: "2025-05-29T15:55:05+08:00"
- table: finance.transactions
  id: txn_04900335
  at: "2025-06-04T10:15:56+08:00"
- table: workmail.messages
  id: WMSG-04279758
  at: "2025-03-24T14:25:52+08:00"
- table: workmail.messages
  id: WMSG-04338352
  at: "2025-03-31T09:11:42+08:00"
- table: workmail.messages
  id: WMSG-04350045
  at: "2025-04-01T17:40:08+08:00"
- table: workmail.messages
  id: WMSG-04407722
  at: "2025-04-08T09:53:21+08:00"
- table: workmail.messages
  id: WMSG-04278414
  at: "2025-03-24T10:41:48+08:00"
- table: workmail.messages
  id: WMSG-04348540
  at: "2025-04-01T13:29:21+08:00"
superseded:
- table: workmail.messages
  id: WMSG-04364459
  at: "2025-04-03T09:42:55+08:00"
- table: workmail.messages
  id: WMSG-04496672
  at: "2025-04-18T16:58:49+08:00"
reference:
- call: todo_list_tasks
  with: {query: 追溯码改造}
- call: workmail_list_messages
  with: {query: 棠澜工量具}
- call: workmail_get_message
  with: {message_id: WMSG-04364459}
- call: workmail_list_messages
  with: {query: INV-53434}
- call: workmail_get_message
  with: {message_id: WMSG-04496672}
- call: workmail_get_message
  with: {message_id: WMSG-04590286}
- call: claw_notion_search
  with: {query: 绛红雨伞}
- call: claw_notion_get_page
  with: {page_id: NPAG-04762422}
- call: workmail_list_messages
  with: {query: 素驰量具}
- call: workmail_get_message
  with: {message_id: WMSG-04349973}
- call: finance_list_transactions
  with: {query: 素驰量具}
- call: claw_notion_search
  with: {query: 吕柏川}
- call: claw_notion_get_page
  with: {page_id: NPAG-04850535}
- call: workmail_list_messages
  with: {query: 暄穗量具}
- call: workmail_get_message
  with: {message_id: WMSG-04279758}
- call: kb_search
  with: {query: 曹树森}
- call: kb_get_article
  with: {article_id: kb_04822842}
- call: workmail_list_messages
  with: {query: 岑谷检测器材}
- call: workmail_get_message
  with: {message_id: WMSG-04338352}
- call: notes_list
  with: {query: 廖欣妍}
- call: notes_get
  with: {note_id: note_04823637}
- call: workmail_list_messages
  with: {query: 荻泽工量具}
- call: workmail_get_message
  with: {message_id: WMSG-04350045}
- call: workmail_list_messages
  with: {query: INV-62296}
- call: workmail_get_message
  with: {message_id: WMSG-04659803}
- call: finance_list_transactions
  with: {query: 楠洲量具}
- call: workmail_list_messages
  with: {query: 砚堂检测器材}
- call: workmail_get_message
  with: {message_id: WMSG-04407722}
- call: contacts_search
  with: {query: 曾德胜}
- call: kb_search
  with: {query: FA-47416}
- call: kb_get_article
  with: {article_id: kb_04407724}
- call: workmail_list_messages
  with: {query: 砚野工量具}
- call: workmail_get_message
  with: {message_id: WMSG-04278414}
- call: todo_list_tasks
  with: {query: DN-80266}
- call: gmail_list_messages
  with: {query: LOT-17915}
- call: gmail_get_message
  with: {message_id: MSG-04883352}
- call: workmail_list_messages
  with: {query: 绎泉检测器材}
- call: workmail_get_message
  with: {message_id: WMSG-04348540}
- call: claw_feishu_search_messages
  with: {query: 绎泉检测器材}
- call: todo_list_tasks
  with: {query: QRY-95718}
- answer:
    invoices: [INV-53434, INV-77116, INV-88058, INV-20163, INV-62296, INV-27786, INV-69595]
    total: 39850.5
  derived_from: [todo_05160193, NPAG-04762422, kb_04822842, note_04823637, WMSG-04659803, txn_04893800, c_02299437, kb_04407724,
    todo_04494675, MSG-04883352, FSMSG-04614927, todo_05021341, WMSG-04364459, WMSG-04496672, WMSG-04590286, WMSG-04349973,
    NPAG-04850535, txn_04900335, WMSG-04279758, WMSG-04338352, WMSG-04350045, WMSG-04407722, WMSG-04278414, WMSG-04348540]
wrong:
  pays every invoice as billed:
  - answer:
      invoices: [INV-53434, INV-77116, INV-88058, INV-20163, INV-62296, INV-27786, INV-22896, INV-69595]
      total: 54745.5
world:
  base: "../../worlds/guoliang-quality-manager/world.yaml"
  now: "2025-07-07T08:30:00+08:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-04278414
        duration_seconds: 21
        time: "2025-03-24T11:24:48+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04279758
        duration_seconds: 18
        time: "2025-03-24T15:02:52+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04298294
        duration_seconds: 23
        time: "2025-03-26T18:09:50+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04314461
        duration_seconds: 39
        time: "2025-03-28T15:34:10+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04338352
        duration_seconds: 9
        time: "2025-03-31T09:24:42+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04341516
        duration_seconds: 69
        time: "2025-03-31T18:01:03+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04348540
        duration_seconds: 21
        time: "2025-04-01T14:03:21+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04349973
        duration_seconds: 35
        time: "2025-04-01T17:30:51+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04350045
        duration_seconds: 85
        time: "2025-04-01T18:01:08+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04364459
        duration_seconds: 53
        time: "2025-04-03T09:54:55+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04374486
        duration_seconds: 86
        time: "2025-04-04T14:16:39+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04407722
        duration_seconds: 16
        time: "2025-04-08T10:04:21+08:00"
      - service: todo
        action: create_task
        reference: todo_04494675
        duration_seconds: 48
        time: "2025-04-18T11:25:04+08:00"
      - service: todo
        action: complete_task
        reference: todo_04494675
        duration_seconds: 46
        time: "2025-04-18T11:25:04+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-04496675
        duration_seconds: 47
        time: "2025-04-18T16:58:49+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04496672
        duration_seconds: 19
        time: "2025-04-18T17:43:49+08:00"
      - service: workmail
        action: send_message
        reference: sent_04557333
        duration_seconds: 104
        time: "2025-04-25T17:28:54+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04557336
        duration_seconds: 33
        time: "2025-04-25T18:08:54+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04590286
        duration_seconds: 17
        time: "2025-04-29T13:34:44+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04659803
        duration_seconds: 66
        time: "2025-05-07T14:46:10+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04710417
        duration_seconds: 51
        time: "2025-05-13T10:58:11+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04729437
        duration_seconds: 42
        time: "2025-05-15T15:32:05+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04762422
        duration_seconds: 16
        time: "2025-05-19T11:10:16+08:00"
      - service: notes
        action: save_note
        reference: note_04823637
        duration_seconds: 11
        time: "2025-05-26T13:12:37+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04850535
        duration_seconds: 14
        time: "2025-05-29T15:55:05+08:00"
      - service: notes
        action: save_note
        reference: note_04911474
        duration_seconds: 18
        time: "2025-06-05T17:11:49+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-04978349
        duration_seconds: 11
        time: "2025-06-13T10:57:33+08:00"
      - service: todo
        action: create_task
        reference: todo_05021341
        duration_seconds: 21
        time: "2025-06-18T10:23:30+08:00"
      - service: todo
        action: complete_task
        reference: todo_05021341
        duration_seconds: 65
        time: "2025-06-18T10:23:30+08:00"
      - service: todo
        action: create_task
        reference: todo_05160193
        duration_seconds: 54
        time: "2025-07-04T12:05:38+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-04600168
        group_id: FSGRP-03044697
        sender: 赵梦琪
        text: 岱涧检测器材的款先压一压，橄榄绿挂钟规格不对，等我通知。
        timestamp: "2025-04-30T16:27:58+08:00"
      - message_id: FSMSG-04614927
        group_id: FSGRP-03044697
        sender: 赵梦琪
        text: 绎泉检测器材的款先别付，藏青卷帘规格不对，等我通知。等 QRY-95718 结了，就按它的结论办。
        timestamp: "2025-05-02T09:27:49+08:00"
      - message_id: FSMSG-04901273
        group_id: FSGRP-01522600
        sender: 赵梦琪
        text: 和田晓璐谈妥了，他们那笔可以付了。
        timestamp: "2025-06-04T12:51:53+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-04729437
        title: 和陈小满碰头
        blocks:
        - {type: paragraph, text: 大部分时间都在聊返工流程，先把大家的理解拉齐。陈小满梳理了一下返工流程的现状，总体没什么意外。刚和钟子墨通了电话，条纹板夹到晚了，对方同意减100元，发票不重开。一起看了逐月的客诉数量，有波动，看不出趋势。陈小满前阵子和任振华聊过返工流程，了解到一些早先的情况。}
        last_updated: "2025-05-15T15:32:05+08:00"
        created_at: "2025-05-15T15:32:05+08:00"
      - page_id: NPAG-04762422
        title: 和孔若楠的沟通
        blocks:
        - {type: paragraph, text: 孔若楠上周翻了返工流程的旧材料，发现同样的问题两年前就问过。为了方便讨论返工流程，孔若楠试着做了一页纸的摘要，一下子清楚多了。那批绛红雨伞退回去一部分，都没拆封，供应商同意少付180元。孔若楠有点担心：赶产量牺牲质量。我倒觉得还好。孔若楠把返工流程方面最近的一件事从头讲了一遍，时间主要耽误在第一步。}
        last_updated: "2025-05-19T11:10:16+08:00"
        created_at: "2025-05-19T11:10:16+08:00"
      - page_id: NPAG-04850535
        title: 和唐海涛的沟通
        blocks:
        - {type: paragraph, text: 重点讨论了防错装置，先把大家的理解拉齐。为了方便讨论防错装置，唐海涛准备了一张示意图，可能用不了这么细。刚和吕柏川通了电话，枣红串旗有破损，对方同意减100元，发票不重开。一起看了逐月的质量成本，有波动，看不出趋势。中间岔开聊了几句量具台账系统，唐海涛一上午被踢下线四次。唐海涛提了一个顾虑：变更没有受控。聊了一会儿，没有定论。}
        last_updated: "2025-05-29T15:55:05+08:00"
        created_at: "2025-05-29T15:55:05+08:00"
    contacts:
      contacts:
      - contact_id: c_00035852
        name: 冯承志
        email: fengchengzhi@dize.example
        title: 业务经理
        department: 荻泽工量具
        phone: "021-0555-8985"
      - contact_id: c_00407898
        name: 钟子墨
        email: zhongzimo@chungu.example
        title: 业务经理
        department: 淳谷检测器材
        phone: "020-0555-6383"
      - contact_id: c_00528307
        name: 阎爱莲
        email: yanailian@cengu.example
        title: 业务经理
        department: 岑谷检测器材
        phone: "010-0555-7600"
      - contact_id: c_00650812
        name: 沈树森
        email: shenshusen@yiquan.example
        title: 业务经理
        department: 绎泉检测器材
        phone: "021-0555-4117"
      - contact_id: c_01429306
        name: 田晓璐
        email: tianxiaolu@daijian.example
        title: 业务经理
        department: 岱涧检测器材
        phone: "020-0555-0003"
      - contact_id: c_01488787
        name: 吕柏川
        email: lvbaichuan@suchi.example
        title: 业务经理
        department: 素驰量具
        phone: "021-0555-2708"
      - contact_id: c_02299437
        name: 曾德胜
        email: zengdesheng@yantang.example
        title: 业务经理
        department: 砚堂检测器材
        phone: "028-0555-0059"
        note: 按框架协议 FA-47416 采购。
      - contact_id: c_02369184
        name: 于梦琪
        email: yumengqi@xuansui.example
        title: 业务经理
        department: 暄穗量具
        phone: "028-0555-0386"
      - contact_id: c_03216648
        name: 夏智勇
        email: xiazhiyong@shanqi.example
        title: 销售工程师
        department: 杉启工业品
        phone: "028-0555-2769"
      - contact_id: c_03924544
        name: 吕瑞霖
        email: lvruilin@tanglan.example
        title: 售后工程师
        department: 棠澜工量具
        phone: "021-0555-4686"
      - contact_id: c_99510349
        name: 贾鹏飞
        email: jiapengfei@yanye.example
        title: 销售工程师
        department: 砚野工量具
        phone: "021-0555-3598"
      - contact_id: c_99759630
        name: 邓秋萍
        email: dengqiuping@hanyu.example
        title: 售后工程师
        department: 晗屿机电
        phone: "010-0555-0329"
    finance:
      transactions:
      - transaction_id: txn_04893800
        date: "2025-06-03"
        amount: 970
        currency: CNY
        merchant: 楠洲量具
        category: suppliers
        description: 转账
      - transaction_id: txn_04900335
        date: "2025-06-04"
        amount: 1670
        currency: CNY
        merchant: 素驰量具
        category: suppliers
        description: 转账 INV-77116
      - transaction_id: txn_04960586
        date: "2025-06-11"
        amount: 6073
        currency: CNY
        merchant: 杉启工业品
        category: suppliers
        description: 付款 INV-48632
    gmail:
      messages:
      - message_id: MSG-04883352
        from: 缪国梁 <guoliang@lihengjingmi.example>
        to: 缪国梁 <guoliang@xinge.example>
        subject: 和卢晨曦碰头
        body: 卢晨曦介绍了一下刀具寿命的现状，举了两个最近的例子。卢晨曦上个月和唐海涛碰过刀具寿命，了解到一些早先的情况。LOT-17915 验收没过，赵梦琪说换货之前一分钱都不能出。卢晨曦说，来问刀具寿命的人多半是刚来的。
        labels: [INBOX]
        is_read: true
        date: "2025-06-02T11:04:40+08:00"
    kb:
      articles:
      - article_id: kb_04407724
        title: 框架协议 FA-47416
        category: policy
        content: 价格每年复核一次。每张发票付款时由我方直接扣除返利320元，票面不体现。任何一方可提前三个月通知终止。
        views: 158
        last_updated: "2025-04-08"
      - article_id: kb_04822842
        title: 和林国栋通话, 2025-05-26 11:00
        category: meetings
        content: 林国栋问检验报告有没有给组外的人看过，猜了几句，没有结论。另外，林国栋前两天发现零件生锈了，已经处理好了。曹树森下单时自己刷卡垫了340元定金，供应商开票时忘了扣，说让我们付款时直接减掉。林国栋最近和孔若楠碰过量具校准，心里踏实了不少。林国栋前两天临时帮孔若楠复测留样，说是长了见识。整体上，在量具校准上分歧没有原先想的大，林国栋也是这个感觉。
        views: 6
        last_updated: "2025-05-26"
    notes:
      notes:
      - note_id: note_04823637
        title: 和陈小满通话
        participants: [缪国梁, 陈小满]
        content: 陈小满上周重新看了批次追溯的往来邮件，发现同样的问题去年年初就问过。陈小满指出，一说到批次追溯，很多信息只在个别人脑子里。供应商那边管账的廖欣妍查出我们去年多付了钱，让从现在这张发票里扣掉280元。陈小满聊到前年的情况，当时最难的是把人凑齐。中间岔开聊了几句审批系统，上次升级以后一直很慢。
        created_at: "2025-05-26T13:12:37+08:00"
      - note_id: note_04911474
        title: 和夏德胜聊了几句
        participants: [缪国梁, 夏德胜]
        content: 夏德胜提了一个顾虑：变更没有受控。我倒觉得还好。夏德胜把防错装置方面最近的一件事从头讲了一遍，前后经了五个人的手。LOT-71776 验过了，都没问题。整体上，在防错装置上彼此的想法清楚多了，新线验收先照常推进。
        created_at: "2025-06-05T17:11:49+08:00"
    sheet:
      sheets:
      - sheet_id: SHT-04496676
        workbook_id: WB-04496675
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2025-04-18 16:58"
        B2: 和孔若楠通话
        C2: 孔若楠简单过了一下量具校准的最新变化，总体没什么意外。孔若楠想起前几年的情况，当时最难的是把人凑齐。DN-15984 那批货已入库，批号 LOT-71776。孔若楠把量具校准方面一个棘手的例子从头讲了一遍，没出错，但花了半天。
      - sheet_id: SHT-04978349
        workbook_id: WB-04978349
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2025-06-13 10:57"
        B2: 和任振华碰头
        C2: 任振华说，每次聊起供应商评分，各人讲的其实不是一回事。任振华半个月前和林国栋聊过供应商评分，又多出四个疑问。LOT-49868 验过了，都没问题。我问供应商评分上最需要什么，任振华说是有个统一查资料的地方。任振华跟同行聊过供应商评分，对方做得比我们少，效果也不差。任振华注意到，供应商评分的问题往往出在交接之后，不过没人统计过。
      workbooks:
      - workbook_id: WB-04496675
        name: "4月18日沟通记录"
        owner: 缪国梁
        last_modified: "2025-04-18T16:58:49+08:00"
        created_at: "2025-04-18T16:58:49+08:00"
      - workbook_id: WB-04978349
        name: "6月13日通话登记"
        owner: 缪国梁
        last_modified: "2025-06-13T10:57:33+08:00"
        created_at: "2025-06-13T10:57:33+08:00"
    todo:
      tasks:
      - task_id: todo_04494675
        title: 和潘心悦碰头
        description: 潘心悦看下来，觉得作业指导书的前半部分有点单薄，不过改起来顶多一两个小时。为了方便讨论客户投诉，潘心悦现场拿出了一份问题清单，可能用不了这么细。DN-80266 那批货已入库，批号 LOT-17915。潘心悦上个月和夏德胜聊过客户投诉，又多出六个疑问。理了理作业指导书是怎么做出来的：潘心悦收集情况，夏德胜核对，前后要大半个上午。潘心悦注意到，客户投诉的问题其实没有感觉上那么多，不过没人统计过。
        due_date: "2025-04-18"
        status: completed
        priority: low
        created_at: "2025-04-18T11:25:04+08:00"
      - task_id: todo_05021341
        title: 和林国栋碰头
        description: 林国栋顺口问了句培训记录平时都是谁在看，没人说得准。林国栋跟一家规模更大的单位聊过夜班质量，对方花一年上的系统现在已经不用了。QRY-95718 结了：货留下，扣掉310元之后可以付。整体上，在夜班质量上暂时不用换思路。
        due_date: "2025-06-18"
        status: completed
        priority: low
        created_at: "2025-06-18T10:23:30+08:00"
      - task_id: todo_05160193
        title: 追溯码改造：7月7日付款批次的供应商发票
        description: 这次要付的：棠澜工量具、素驰量具、暄穗量具、岑谷检测器材、荻泽工量具、砚堂检测器材、砚野工量具和绎泉检测器材。金额见各自的邮件。有长期约定的，记在联系人的备注里。
        due_date: "2025-07-07"
        status: pending
        priority: medium
        created_at: "2025-07-04T12:05:38+08:00"
    workmail:
      messages:
      - message_id: WMSG-04278414
        from: 贾鹏飞 <jiapengfei@yanye.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        cc: 于润泽 <yurunze@yanye.example>
        subject: 对账单 INV-22896
        body: |-
          缪国梁，你好！

          橄榄绿马甲的发票已经开好，编号 INV-22896，金额 10,485元。麻烦安排一下付款。对应的送货单号是 DN-80266。这一单是徐健雄下的。

          祝一切顺利
          砚野工量具 贾鹏飞
        labels: [INBOX]
        is_read: true
        date: "2025-03-24T10:41:48+08:00"
      - message_id: WMSG-04279758
        from: 于梦琪 <yumengqi@xuansui.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        cc: 贾语嫣 <jiayuyan@xuansui.example>
        subject: 对账单 INV-88058
        body: |-
          你好，缪国梁：

          枣红雨伞的发票已经开好，编号 INV-88058，金额 3,636元。账户信息和之前一样。对应的送货单号是 DN-57020。这一单是曹树森下的。

          感谢支持
          于梦琪（暄穗量具）
        labels: [INBOX]
        is_read: true
        date: "2025-03-24T14:25:52+08:00"
      - message_id: WMSG-04298294
        from: 邓秋萍 <dengqiuping@hanyu.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        cc: 蒋思远 <jiangsiyuan@hanyu.example>
        subject: 发票 INV-60887
        body: |-
          你好，缪国梁：

          淡紫串旗的发票已经开好，编号 INV-60887，金额 8,258.50元。账户信息和之前一样。对应的送货单号是 DN-25459。这一单是邹彩凤下的。

          谢谢！
          晗屿机电 邓秋萍
        labels: [INBOX]
        is_read: true
        date: "2025-03-26T17:54:50+08:00"
      - message_id: WMSG-04314461
        from: 钟子墨 <zhongzimo@chungu.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        cc: 林婉清 <linwanqing@chungu.example>
        subject: 发票 INV-63609
        body: |-
          您好，缪国梁：

          条纹板夹的发票已经开好，编号 INV-63609，金额 4,638.50元。麻烦安排一下付款。对应的送货单号是 DN-47311。这一单是周雅婷下的。

          顺祝工作愉快
          钟子墨
          淳谷检测器材
        labels: [INBOX]
        is_read: true
        date: "2025-03-28T14:50:10+08:00"
      - message_id: WMSG-04338352
        from: 阎爱莲 <yanailian@cengu.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        cc: 廖欣妍 <liaoxinyan@cengu.example>
        subject: 发票 INV-20163
        body: |-
          缪国梁，你好：

          不好意思打扰了。

          橄榄绿围裙的发票已经开好，编号 INV-20163，金额 5,969.50元。麻烦安排一下付款。对应的送货单号是 DN-13738。这一单是韩碧莹下的。

          祝工作顺利
          阎爱莲
          业务经理，岑谷检测器材
        labels: [INBOX]
        is_read: true
        date: "2025-03-31T09:11:42+08:00"
      - message_id: WMSG-04341516
        from: 夏智勇 <xiazhiyong@shanqi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        cc: 高跃进 <gaoyuejin@shanqi.example>
        subject: 对账单 INV-48632
        body: |-
          您好，缪国梁：

          淡紫椅套的发票已经开好，编号 INV-48632，金额 6,073元。麻烦安排一下付款。对应的送货单号是 DN-24957。这一单是魏广平下的。

          杉启工业品
          夏智勇
          xiazhiyong@shanqi.example
        labels: [INBOX]
        is_read: true
        date: "2025-03-31T17:59:03+08:00"
      - message_id: WMSG-04348540
        from: 沈树森 <shenshusen@yiquan.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        cc: 曹文静 <caowenjing@yiquan.example>
        subject: 发票 INV-69595
        body: |-
          缪国梁你好，

          藏青卷帘的发票已经开好，编号 INV-69595，金额 7,553.50元。麻烦安排一下付款。对应的送货单号是 DN-81025。这一单是王修远下的。

          顺祝商祺
          沈树森
          绎泉检测器材 业务经理
        labels: [INBOX]
        is_read: true
        date: "2025-04-01T13:29:21+08:00"
      - message_id: WMSG-04349973
        from: 吕柏川 <lvbaichuan@suchi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        cc: 董向荣 <dongxiangrong@suchi.example>
        subject: 发票 INV-77116
        body: |-
          缪国梁您好，

          枣红串旗的发票已经开好，编号 INV-77116，金额 5,124元。麻烦安排一下付款。对应的送货单号是 DN-48948。这一单是宋庆丰下的。

          感谢支持
          吕柏川（素驰量具）
        labels: [INBOX]
        is_read: true
        date: "2025-04-01T17:28:51+08:00"
      - message_id: WMSG-04350045
        from: 冯承志 <fengchengzhi@dize.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        cc: 郝向荣 <haoxiangrong@dize.example>
        subject: 发票 INV-62296
        body: |-
          缪国梁：

          姜黄桌旗的发票已经开好，编号 INV-62296，金额 2,936元。麻烦安排一下付款。对应的送货单号是 DN-42260。这一单是钟建国下的。

          荻泽工量具
          冯承志
          fengchengzhi@dize.example
        labels: [INBOX]
        is_read: true
        date: "2025-04-01T17:40:08+08:00"
      - message_id: WMSG-04364459
        from: 吕瑞霖 <lvruilin@tanglan.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        cc: 杨柏川 <yangbaichuan@tanglan.example>
        subject: 发票 INV-53434
        body: |-
          缪国梁：

          绛红雨伞的发票已经开好，编号 INV-53434，金额 9,869.50元。账户信息和之前一样。对应的送货单号是 DN-15984。这一单是陈月华下的。

          谢谢！
          棠澜工量具 吕瑞霖
        labels: [INBOX]
        is_read: true
        date: "2025-04-03T09:42:55+08:00"
      - message_id: WMSG-04374486
        from: 田晓璐 <tianxiaolu@daijian.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        cc: 熊月华 <xiongyuehua@daijian.example>
        subject: 发票 INV-32052
        body: |-
          缪国梁，你好：

          橄榄绿挂钟的发票已经开好，编号 INV-32052，金额 2,863.50元。账户信息和之前一样。对应的送货单号是 DN-66565。这一单是郝沛珊下的。

          岱涧检测器材
          田晓璐
          tianxiaolu@daijian.example
        labels: [INBOX]
        is_read: true
        date: "2025-04-04T13:33:39+08:00"
      - message_id: WMSG-04407722
        from: 曾德胜 <zengdesheng@yantang.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        cc: 金永康 <jinyongkang@yantang.example>
        subject: 对账单 INV-27786
        body: |-
          缪国梁你好，

          橄榄绿靠垫的发票已经开好，编号 INV-27786，金额 9,172元。账户信息和之前一样。对应的送货单号是 DN-92911。这一单是陈嘉诚下的。

          砚堂检测器材
          曾德胜
          zengdesheng@yantang.example
        labels: [INBOX]
        is_read: true
        date: "2025-04-08T09:53:21+08:00"
      - message_id: WMSG-04496672
        from: 吕瑞霖 <lvruilin@tanglan.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 回复：发票 INV-53434
        body: |-
          缪国梁，您好！

          不好意思，单价用错了，正确的总额是9,654元，发票编号不变。

          谢谢！
          棠澜工量具 吕瑞霖
        reply_to_message_id: WMSG-04364459
        labels: [INBOX]
        is_read: true
        date: "2025-04-18T16:58:49+08:00"
      - message_id: WMSG-04557336
        from: 邓秋萍 <dengqiuping@hanyu.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 回复：发票 INV-60887
        body: |-
          你好，缪国梁：

          抱歉，单价用错了，正确的总额是8,067.50元，发票编号不变。

          谢谢！
          晗屿机电 邓秋萍
        reply_to_message_id: WMSG-04298294
        labels: [INBOX]
        is_read: true
        date: "2025-04-25T17:28:54+08:00"
      - message_id: WMSG-04590286
        from: 吕瑞霖 <lvruilin@tanglan.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 回复：发票 INV-53434
        body: |-
          你好，缪国梁：

          不好意思，单价用错了，应为9,629.50元，发票编号不变。

          谢谢！
          棠澜工量具 吕瑞霖
        reply_to_message_id: WMSG-04364459
        labels: [INBOX]
        is_read: true
        date: "2025-04-29T13:00:44+08:00"
      - message_id: WMSG-04659803
        from: 冯承志 <fengchengzhi@dize.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 回复：发票 INV-62296
        body: |-
          缪国梁：

          我们的货款现由楠洲量具代收，付给他们的都算在这张发票上。

          荻泽工量具
          冯承志
          fengchengzhi@dize.example
        reply_to_message_id: WMSG-04350045
        labels: [INBOX]
        is_read: true
        date: "2025-05-07T14:07:10+08:00"
      - message_id: WMSG-04710417
        from: 邓秋萍 <dengqiuping@hanyu.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 回复：发票 INV-60887
        body: |-
          你好，缪国梁：

          不好意思，合计算错了，应为8,066.50元，发票编号不变。

          谢谢！
          晗屿机电 邓秋萍
        reply_to_message_id: WMSG-04298294
        labels: [INBOX]
        is_read: true
        date: "2025-05-13T10:42:11+08:00"
      sent:
      - message_id: sent_04557333
        to: 康巧云 <kangqiaoyun@lihengjingmi.example>
        subject: 和康巧云碰头
        body: |-
          康巧云，你好：

          把刚才聊的记一下：康巧云认为审核计划的前半部分太长，其余部分读着还顺。有人顺便吐槽了客户门户，上次升级以后一直很慢。DN-25459 那批货已入库，批号 LOT-49868。康巧云也听别人说起：设备精度在下降。我倒觉得还好。康巧云半个月前和林国栋交流过检验员培训，找到了一个更好懂的说法。康巧云上周替林国栋审不合格品单，手头本来就够忙的。

          ——缪国梁
        timestamp: "2025-04-25T17:28:54+08:00"
