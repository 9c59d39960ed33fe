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
prompt: 新线验收的7月7日付款批次今天要走，涉及哪些供应商在我的待办里。帮我算一下这些发票眼下到底还欠多少，暂时不该付的不要算。给我数字就行，别发消息也别改东西。
answer:
  invoices: {type: list, description: 今天需要付款的发票编号}
  total: {type: number, description: 今天应付的总额}
limits: {turns: 100, seconds: 1200}
checks:
- name: The invoices to pay are right
  answer: invoices
  is: [INV-53434, INV-72371, INV-75808, INV-92845, INV-32482, INV-60231]
- {name: The total is right, answer: total, is: 27785.5}
evidence:
- table: todo.tasks
  id: todo_05162170
  at: "2025-07-04T17:34:33+08:00"
- table: contacts.contacts
  id: c_99458669
  at: "2023-09-13T14:31:25+08:00"
- table: kb.articles
  id: kb_04305823
  at: "2025-03-27T14:49:54+08:00"
- table: workmail.messages
  id: WMSG-04650729
  at: "2025-05-06T12:54:25+08:00"
- table: notes.notes
  id: note_04892490
  at: "2025-06-03T12:27:48+08:00"
- table: workmail.messages
  id: WMSG-04703992
  at: "2025-05-12T16:51:19+08:00"
- table: finance.transactions
  id: txn_04892150
  at: "2025-06-03T11:31:19+08:00"
- table: meeting.meetings
  id: MTG-04494525
  at: "2025-04-18T11:00:00+08:00"
- table: meeting.meetings
  id: MTG-04945784
  at: "2025-06-09T16:30:00+08:00"
- table: claw_feishu.messages
  id: FSMSG-04712329
  at: "2025-05-13T16:01:19+08:00"
- table: todo.tasks
  id: todo_04900206
  at: "2025-06-04T09:54:00+08:00"
- table: workmail.messages
  id: WMSG-04364461
  at: "2025-04-03T09:42:55+08:00"
- table: workmail.messages
  id: WMSG-04496673
  at: "2025-04-18T16:58:49+08:00"
- table: workmail.messages
  id: WMSG-04590286
  at: "2025-04-29T13:00:44+08:00"
- table: workmail.messages
  id: WMSG-04305820
  at: "2025-03-27T14:49:54+08:00"
- table: workmail.messages
  id: WMSG-04278271
  at: "2025-03-24T10:18:22+08:00"
- table: finance.transactions
  id: txn_04980426
  at: "2025-06-13T16:44:03+08:00"
- table: workmail.messages
  id: WMSG-04279349
  at: "2025-03-24T13:17:39+08:00"
- table: claw_feishu.messages
  id: FSMSG-04799086
  at: "2025-05-23T17:00:14+08:00"
- table: finance.transactions
  id: txn_04882694
  at: "2025-06-02T09:15:37+08:00"
- table: workmail.messages
  id: WMSG-04315379
  at: "2025-03-28T17:22:47+08:00"
- table: workmail.messages
  id: WMSG-04364781
  at: "2025-04-03T10:36:30+08:00"
- table: workmail.messages
  id: WMSG-04313352
  at: "2025-03-28T11:45:21+08:00"
- table: workmail.messages
  id: WMSG-04410570
  at: "2025-04-08T17:47:39+08:00"
superseded:
- table: workmail.messages
  id: WMSG-04364461
  at: "2025-04-03T09:42:55+08:00"
- table: workmail.messages
  id: WMSG-04496673
  at: "2025-04-18T16:58:49+08:00"
reference:
- call: todo_list_tasks
  with: {query: 新线验收}
- call: workmail_list_messages
  with: {query: 棠澜刀具}
- call: workmail_get_message
  with: {message_id: WMSG-04364461}
- call: workmail_list_messages
  with: {query: INV-53434}
- call: workmail_get_message
  with: {message_id: WMSG-04496673}
- call: workmail_get_message
  with: {message_id: WMSG-04590286}
- call: workmail_list_messages
  with: {query: 谦翔铸造}
- call: workmail_get_message
  with: {message_id: WMSG-04305820}
- call: contacts_search
  with: {query: 吴雨桐}
- call: kb_search
  with: {query: FA-98708}
- call: kb_get_article
  with: {article_id: kb_04305823}
- call: workmail_list_messages
  with: {query: 峻廊工业品}
- call: workmail_get_message
  with: {message_id: WMSG-04278271}
- call: finance_list_transactions
  with: {query: 峻廊工业品}
- call: workmail_list_messages
  with: {query: 洵宁热处理}
- call: workmail_get_message
  with: {message_id: WMSG-04279349}
- call: finance_list_transactions
  with: {query: 洵宁热处理}
- call: claw_feishu_search_messages
  with: {query: 徐小满}
- call: workmail_list_messages
  with: {query: 荻轩热处理}
- call: workmail_get_message
  with: {message_id: WMSG-04315379}
- call: workmail_list_messages
  with: {query: INV-92845}
- call: workmail_get_message
  with: {message_id: WMSG-04650729}
- call: notes_list
  with: {query: 赵若琳}
- call: notes_get
  with: {note_id: note_04892490}
- call: workmail_list_messages
  with: {query: 杉溪刀具}
- call: workmail_get_message
  with: {message_id: WMSG-04364781}
- call: workmail_list_messages
  with: {query: INV-32482}
- call: workmail_get_message
  with: {message_id: WMSG-04703992}
- call: finance_list_transactions
  with: {query: 璟禾工业品}
- call: workmail_list_messages
  with: {query: 棠驰热处理}
- call: workmail_get_message
  with: {message_id: WMSG-04313352}
- call: meeting_list
  with: {query: DN-23886}
- call: meeting_get
  with: {meeting_id: MTG-04494525}
- call: meeting_list
  with: {query: LOT-36056}
- call: meeting_get
  with: {meeting_id: MTG-04945784}
- call: workmail_list_messages
  with: {query: 澄原量具}
- call: workmail_get_message
  with: {message_id: WMSG-04410570}
- call: claw_feishu_search_messages
  with: {query: 澄原量具}
- call: todo_list_tasks
  with: {query: QRY-73294}
- answer:
    invoices: [INV-53434, INV-72371, INV-75808, INV-92845, INV-32482, INV-60231]
    total: 27785.5
  derived_from: [todo_05162170, c_99458669, kb_04305823, WMSG-04650729, note_04892490, WMSG-04703992, txn_04892150, MTG-04494525,
    MTG-04945784, FSMSG-04712329, todo_04900206, WMSG-04364461, WMSG-04496673, WMSG-04590286, WMSG-04305820, WMSG-04278271,
    txn_04980426, WMSG-04279349, FSMSG-04799086, txn_04882694, WMSG-04315379, WMSG-04364781, WMSG-04313352, WMSG-04410570]
wrong:
  pays every invoice as billed:
  - answer:
      invoices: [INV-53434, INV-72371, INV-48029, INV-75808, INV-92845, INV-32482, INV-83226, INV-60231]
      total: 37302.0
world:
  base: "../../worlds/guoliang-quality-manager/world.yaml"
  now: "2025-07-07T08:30:00+08:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-04278271
        duration_seconds: 8
        time: "2025-03-24T10:35:22+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04279349
        duration_seconds: 70
        time: "2025-03-24T13:56:39+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04298094
        duration_seconds: 23
        time: "2025-03-26T17:40:43+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04305820
        duration_seconds: 27
        time: "2025-03-27T15:30:54+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04313352
        duration_seconds: 37
        time: "2025-03-28T12:24:21+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04315379
        duration_seconds: 13
        time: "2025-03-28T18:02:47+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04364461
        duration_seconds: 14
        time: "2025-04-03T10:08:55+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04364781
        duration_seconds: 23
        time: "2025-04-03T11:08:30+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04374746
        duration_seconds: 24
        time: "2025-04-04T14:29:12+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04398838
        duration_seconds: 32
        time: "2025-04-07T09:40:28+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04410570
        duration_seconds: 16
        time: "2025-04-08T18:31:39+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04417848
        duration_seconds: 21
        time: "2025-04-09T14:35:50+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04479420
        duration_seconds: 14
        time: "2025-04-16T17:03:02+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04479423
        duration_seconds: 49
        time: "2025-04-16T17:24:02+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-04494525
        duration_seconds: 821
        time: "2025-04-18T11:00:00+08:00"
      - service: todo
        action: create_task
        reference: todo_04496676
        duration_seconds: 9
        time: "2025-04-18T16:58:49+08:00"
      - service: todo
        action: complete_task
        reference: todo_04496676
        duration_seconds: 83
        time: "2025-04-18T16:58:49+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04496673
        duration_seconds: 15
        time: "2025-04-18T17:27:49+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04590286
        duration_seconds: 8
        time: "2025-04-29T13:35:44+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04650729
        duration_seconds: 19
        time: "2025-05-06T13:15:25+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04703992
        duration_seconds: 15
        time: "2025-05-12T17:00:19+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04712505
        duration_seconds: 71
        time: "2025-05-13T16:32:32+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-04822714
        duration_seconds: 21
        time: "2025-05-26T10:39:03+08:00"
      - service: notes
        action: save_note
        reference: note_04892490
        duration_seconds: 11
        time: "2025-06-03T12:27:48+08:00"
      - service: todo
        action: create_task
        reference: todo_04900206
        duration_seconds: 56
        time: "2025-06-04T09:54:00+08:00"
      - service: todo
        action: complete_task
        reference: todo_04900206
        duration_seconds: 21
        time: "2025-06-04T09:54:00+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04911470
        duration_seconds: 90
        time: "2025-06-05T17:11:49+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-04945784
        duration_seconds: 757
        time: "2025-06-09T16:30:00+08:00"
      - service: notes
        action: save_note
        reference: note_04978570
        duration_seconds: 63
        time: "2025-06-13T11:34:59+08:00"
      - service: todo
        action: create_task
        reference: todo_05162170
        duration_seconds: 6
        time: "2025-07-04T17:34:33+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-04599719
        group_id: FSGRP-03044693
        sender: 赵梦琪
        text: 翎澜热处理的款先压一压，护目镜还有争议，等我通知。
        timestamp: "2025-04-30T15:12:24+08:00"
      - message_id: FSMSG-04702820
        group_id: FSGRP-03044693
        sender: 赵梦琪
        text: 璟卓热处理的款先别付，棉手套规格不对，等我通知。
        timestamp: "2025-05-12T13:36:25+08:00"
      - message_id: FSMSG-04712329
        group_id: FSGRP-03044693
        sender: 赵梦琪
        text: 澄原量具的款先别付，螺纹规规格不对，等我通知。等 QRY-73294 结了，就按它的结论办。
        timestamp: "2025-05-13T16:01:19+08:00"
      - message_id: FSMSG-04799086
        group_id: FSGRP-03795503
        sender: 任振华
        text: 刚和徐小满通了电话，防锈袋到晚了，对方同意少收100元，发票不重开。
        timestamp: "2025-05-23T17:00:14+08:00"
      - message_id: FSMSG-04822714
        group_id: FSGRP-02119731
        sender: 陈小满
        text: 刚和高逸凡通了电话，记号笔少发了，对方同意减100元，发票不重开。
        timestamp: "2025-05-26T10:38:42+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-04479420
        title: 和康巧云聊了几句
        blocks:
        - {type: paragraph, text: 大部分时间都在聊现场整顿，没理清的地方比想象的多。陈小满介绍了一下现场整顿的最新变化，总体没什么意外。DN-94138 那批货已入库，批号 LOT-96977。关于现场整顿争了几句：潘心悦觉得越简单越好，也有人想先看数据。任振华调出了今年和去年的质量成本，基本持平。把现场整顿方面还不清楚的地方列了一遍，一共十八条，多数是小事。}
        last_updated: "2025-04-16T17:03:02+08:00"
        created_at: "2025-04-16T17:03:02+08:00"
      - page_id: NPAG-04911470
        title: 和孔若楠的沟通
        blocks:
        - {type: paragraph, text: 大部分时间都在聊表面粗糙度，林国栋补充了不少来龙去脉。孔若楠前阵子整理了表面粗糙度的往来邮件，发现有两件事大家都忘了。LOT-61564 验过了，都没问题。林国栋顺口问了句样件承认书有没有给组外的人看过，没人说得准。夏德胜调出了逐月的废品率，有波动，看不出趋势。特别提一下夏德胜，半个月前抽空帮着抽查检验记录，做得很细。}
        last_updated: "2025-06-05T17:11:49+08:00"
        created_at: "2025-06-05T17:11:49+08:00"
    contacts:
      contacts:
      - contact_id: c_00668595
        name: 沈映雪
        email: shenyingxue@chengyuan.example
        title: 售后工程师
        department: 澄原量具
        phone: "010-0555-0607"
      - contact_id: c_00926389
        name: 徐小满
        email: xuxiaoman@xunning.example
        title: 业务经理
        department: 洵宁热处理
        phone: "010-0555-9908"
      - contact_id: c_01385340
        name: 吕瑞霖
        email: lvruilin@tanglan.example
        title: 售后工程师
        department: 棠澜刀具
        phone: "021-0555-0942"
      - contact_id: c_01790446
        name: 于素琴
        email: yusuqin@linglan.example
        title: 售后工程师
        department: 翎澜热处理
        phone: "028-0555-5715"
      - contact_id: c_02170118
        name: 高逸凡
        email: gaoyifan@pohang.example
        title: 售后工程师
        department: 珀航铸造
        phone: "021-0555-9871"
      - contact_id: c_02317787
        name: 苏月华
        email: suyuehua@junlang.example
        title: 业务经理
        department: 峻廊工业品
        phone: "020-0555-6044"
      - contact_id: c_02967743
        name: 于思彤
        email: yusitong@shanxi.example
        title: 售后工程师
        department: 杉溪刀具
        phone: "020-0555-3329"
      - contact_id: c_03494435
        name: 杨国庆
        email: yangguoqing@tangchi.example
        title: 售后工程师
        department: 棠驰热处理
        phone: "010-0555-7005"
      - contact_id: c_03527634
        name: 白欣妍
        email: baixinyan@puze.example
        title: 售后工程师
        department: 蒲泽刀具
        phone: "021-0555-4050"
      - contact_id: c_98999147
        name: 沈嘉诚
        email: shenjiacheng@dixuan.example
        title: 售后工程师
        department: 荻轩热处理
        phone: "020-0555-8711"
      - contact_id: c_99458669
        name: 吴雨桐
        email: wuyutong@qianxiang.example
        title: 售后工程师
        department: 谦翔铸造
        phone: "021-0555-0777"
        note: 按框架协议 FA-98708 采购。
      - contact_id: c_99889702
        name: 范家豪
        email: fanjiahao@jingzhuo.example
        title: 销售工程师
        department: 璟卓热处理
        phone: "010-0555-6869"
    finance:
      transactions:
      - transaction_id: txn_04882694
        date: "2025-06-02"
        amount: 290
        currency: CNY
        merchant: 洵宁热处理
        category: suppliers
        description: 部分付款 INV-75808
      - transaction_id: txn_04892150
        date: "2025-06-03"
        amount: 650
        currency: CNY
        merchant: 璟禾工业品
        category: suppliers
        description: 转账
      - transaction_id: txn_04980426
        date: "2025-06-13"
        amount: 6263
        currency: CNY
        merchant: 峻廊工业品
        category: suppliers
        description: 部分付款 INV-48029
    kb:
      articles:
      - article_id: kb_04305823
        title: 框架协议 FA-98708
        category: policy
        content: 价格每年复核一次。每张发票付款时由我方直接扣除返利140元，票面不体现。任何一方可提前三个月通知终止。
        views: 334
        last_updated: "2025-03-27"
    meeting:
      meetings:
      - meeting_id: MTG-04494525
        topic: 和唐海涛的沟通
        agenda: ""
        host: tanghaitao@lihengjingmi.example
        start_time: "2025-04-18T11:00:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/982547280
        status: ended
        participants:
        - {email: tanghaitao@lihengjingmi.example, role: host, status: accepted}
        - {email: guoliang@lihengjingmi.example, role: attendee, status: accepted}
        created_at: "2025-04-18T11:00:00+08:00"
        updated_at: "2025-04-18T11:15:00+08:00"
        recordings:
        - recording_id: REC-MTG-04494525-1
          url: https://meet.example/recordings/REC-MTG-04494525-1
          created_at: "2025-04-18T11:15:00+08:00"
          duration_minutes: 8
          summary: 为了讲清楚抽样方案，潘心悦试着做了一份术语对照表，一下子清楚多了。潘心悦提了一个顾虑：老问题反复出现。这事半个月前也有人提过。DN-23886 那批货已入库，批号 LOT-36056。唐海涛半个月前和孔若楠碰过抽样方案，找到了一个更好懂的说法。
      - meeting_id: MTG-04945784
        topic: 和孔若楠的沟通
        agenda: ""
        host: kongruonan@lihengjingmi.example
        start_time: "2025-06-09T16:30:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/265269935
        status: ended
        participants:
        - {email: kongruonan@lihengjingmi.example, role: host, status: accepted}
        - {email: guoliang@lihengjingmi.example, role: attendee, status: accepted}
        created_at: "2025-06-09T16:30:00+08:00"
        updated_at: "2025-06-09T16:45:00+08:00"
        recordings:
        - recording_id: REC-MTG-04945784-1
          url: https://meet.example/recordings/REC-MTG-04945784-1
          created_at: "2025-06-09T16:45:00+08:00"
          duration_minutes: 12
          summary: 康巧云指出，在谈到毛刺问题，我们掌握的情况没有自以为的多。关于毛刺问题有点分歧：康巧云觉得越简单越好，也有人担心时间不够。LOT-36056 验收没过，赵梦琪说换货之前一分钱都不能出。潘心悦前两天和林国栋聊过毛刺问题，心里踏实了不少。整体上，在毛刺问题上暂时没人想换思路，也算有进展。
    notes:
      notes:
      - note_id: note_04892490
        title: 和夏德胜碰头
        participants: [缪国梁, 夏德胜]
        content: 夏德胜看下来，觉得作业指导书的时间线写得太虚，不过改起来顶多大半个上午。前两天有个小插曲：不良品没隔离。是孔若楠核对作业指导书时发现的，当天就解决了。赵若琳来电话为延误道歉，我们欠的钱少收110元，不另出单据。潘心悦半个月前和孔若楠交流过热处理硬度，了解到一些早先的情况。
        created_at: "2025-06-03T12:27:48+08:00"
      - note_id: note_04978570
        title: 和潘心悦碰头
        participants: [缪国梁, 潘心悦]
        content: 林国栋看下来，觉得校准台账的结论写得太虚，头一回看的人会比较吃力。关于索赔费用看法不太一致：潘心悦想先看清全貌，也有人担心时间不够。LOT-96977 验过了，都没问题。为了帮新同事理解索赔费用，林国栋现场拿出了一份术语对照表，反响不错。又说到了客户门户，搜什么都有，就是没有想要的。把索赔费用方面想请教外人的地方写在了白板上，一共十一条，要紧的有三条。
        created_at: "2025-06-13T11:34:59+08:00"
    todo:
      tasks:
      - task_id: todo_04496676
        title: 和孔若楠通话
        description: 康巧云简单过了一下来料检验的现状，随后回答了几个问题。上个月有个小插曲：零件生锈了。是卢晨曦看第二遍时发现的，当天就解决了。DN-11636 那批货已入库，批号 LOT-61564。为了帮新同事理解来料检验，卢晨曦准备了一条粗略的时间线，大家评价不一。
        due_date: "2025-04-18"
        status: completed
        priority: low
        created_at: "2025-04-18T16:58:49+08:00"
      - task_id: todo_04900206
        title: 和夏德胜聊了几句
        description: 重点讨论了刀具寿命，没理清的地方比想象的多。康巧云梳理了一下刀具寿命的最新变化，随后回答了几个问题。QRY-73294 结了：货留下，扣掉320元之后可以付。前几天有个小插曲：硬度偏低。是夏德胜核对供应商评分表时发现的，花了两三天才理顺。为了讲清楚刀具寿命，康巧云试着做了一个完整的例子，反响不错。把刀具寿命方面只是推测的地方列了一遍，一共十五条，要紧的有四条。
        due_date: "2025-06-04"
        status: completed
        priority: low
        created_at: "2025-06-04T09:54:00+08:00"
      - task_id: todo_05162170
        title: 新线验收：7月7日付款批次的供应商发票
        description: 这一批一起付：棠澜刀具、谦翔铸造、峻廊工业品、洵宁热处理、荻轩热处理、杉溪刀具、棠驰热处理和澄原量具。金额见各自的邮件。有长期约定的，记在联系人的备注里。
        due_date: "2025-07-07"
        status: pending
        priority: medium
        created_at: "2025-07-04T17:34:33+08:00"
    workmail:
      messages:
      - message_id: WMSG-04278271
        from: 苏月华 <suyuehua@junlang.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 请查收发票 INV-48029
        body: |-
          缪国梁，你好：

          棉手套的发票已经开好，编号 INV-48029，金额 6,263元。麻烦安排一下付款。对应的送货单号是 DN-17260。

          祝万事如意！

          祝工作顺利
          苏月华
          业务经理，峻廊工业品
        labels: [INBOX]
        is_read: true
        date: "2025-03-24T10:18:22+08:00"
      - message_id: WMSG-04279349
        from: 徐小满 <xuxiaoman@xunning.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 请查收发票 INV-75808
        body: |-
          缪国梁您好，

          防锈袋的发票已经开好，编号 INV-75808，金额 975元。账户信息和之前一样。对应的送货单号是 DN-97649。

          顺祝顺心如意。

          顺祝商祺
          徐小满
          洵宁热处理 业务经理
        labels: [INBOX]
        is_read: true
        date: "2025-03-24T13:17:39+08:00"
      - message_id: WMSG-04298094
        from: 范家豪 <fanjiahao@jingzhuo.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 请查收发票 INV-16112
        body: |-
          你好，缪国梁：

          棉手套的发票已经开好，编号 INV-16112，金额 6,538.50元。麻烦安排一下付款。对应的送货单号是 DN-90960。

          感谢支持
          范家豪（璟卓热处理）
        labels: [INBOX]
        is_read: true
        date: "2025-03-26T17:21:43+08:00"
      - message_id: WMSG-04305820
        from: 吴雨桐 <wuyutong@qianxiang.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 发票 INV-72371
        body: |-
          缪国梁你好，

          周转箱的发票已经开好，编号 INV-72371，金额 5,506元。麻烦安排一下付款。对应的送货单号是 DN-46558。

          谢谢！
          谦翔铸造 吴雨桐
        labels: [INBOX]
        is_read: true
        date: "2025-03-27T14:49:54+08:00"
      - message_id: WMSG-04313352
        from: 杨国庆 <yangguoqing@tangchi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 请查收发票 INV-83226
        body: |-
          您好，缪国梁：

          卡尺的发票已经开好，编号 INV-83226，金额 1,206元。麻烦安排一下付款。对应的送货单号是 DN-23886。

          祝工作顺利
          杨国庆
          售后工程师，棠驰热处理
        labels: [INBOX]
        is_read: true
        date: "2025-03-28T11:45:21+08:00"
      - message_id: WMSG-04315379
        from: 沈嘉诚 <shenjiacheng@dixuan.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 发票 INV-92845
        body: |-
          您好，缪国梁：

          简要说一下。

          百分表的发票已经开好，编号 INV-92845，金额 8,242.50元。账户信息和之前一样。对应的送货单号是 DN-75442。

          顺祝商祺
          沈嘉诚
          荻轩热处理 售后工程师
        labels: [INBOX]
        is_read: true
        date: "2025-03-28T17:22:47+08:00"
      - message_id: WMSG-04364461
        from: 吕瑞霖 <lvruilin@tanglan.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 请查收发票 INV-53434
        body: |-
          缪国梁您好，

          记号笔的发票已经开好，编号 INV-53434，金额 9,637.50元。麻烦安排一下付款。对应的送货单号是 DN-11636。

          谢谢！
          棠澜刀具 吕瑞霖
        labels: [INBOX]
        is_read: true
        date: "2025-04-03T09:42:55+08:00"
      - message_id: WMSG-04364781
        from: 于思彤 <yusitong@shanxi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 对账单 INV-32482
        body: |-
          缪国梁，

          测针的发票已经开好，编号 INV-32482，金额 1,962元。账户信息和之前一样。对应的送货单号是 DN-88706。

          祝工作顺利
          于思彤
          售后工程师，杉溪刀具
        labels: [INBOX]
        is_read: true
        date: "2025-04-03T10:36:30+08:00"
      - message_id: WMSG-04374746
        from: 白欣妍 <baixinyan@puze.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 请查收发票 INV-18828
        body: |-
          缪国梁，您好：

          简要沟通一下。

          砂纸的发票已经开好，编号 INV-18828，金额 4,569.50元。麻烦安排一下付款。对应的送货单号是 DN-94138。

          此致
          白欣妍
          蒲泽刀具
        labels: [INBOX]
        is_read: true
        date: "2025-04-04T14:17:12+08:00"
      - message_id: WMSG-04398838
        from: 于素琴 <yusuqin@linglan.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 发票 INV-55491
        body: |-
          缪国梁，你好！

          护目镜的发票已经开好，编号 INV-55491，金额 7,194元。麻烦安排一下付款。对应的送货单号是 DN-69473。

          祝工作顺利
          于素琴
          售后工程师，翎澜热处理
        labels: [INBOX]
        is_read: true
        date: "2025-04-07T09:12:28+08:00"
      - message_id: WMSG-04410570
        from: 沈映雪 <shenyingxue@chengyuan.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 请查收发票 INV-60231
        body: |-
          缪国梁，你好！

          螺纹规的发票已经开好，编号 INV-60231，金额 3,510元。麻烦安排一下付款。对应的送货单号是 DN-76348。

          以上，辛苦了。

          谢谢！
          澄原量具 沈映雪
        labels: [INBOX]
        is_read: true
        date: "2025-04-08T17:47:39+08:00"
      - message_id: WMSG-04417848
        from: 高逸凡 <gaoyifan@pohang.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 请查收发票 INV-22351
        body: |-
          缪国梁，你好！

          记号笔的发票已经开好，编号 INV-22351，金额 11,196.50元。账户信息和之前一样。对应的送货单号是 DN-37213。

          就先写到这里，感谢阅读。

          顺祝商祺
          高逸凡
          珀航铸造 售后工程师
        labels: [INBOX]
        is_read: true
        date: "2025-04-09T14:00:50+08:00"
      - message_id: WMSG-04479423
        from: 白欣妍 <baixinyan@puze.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 回复：请查收发票 INV-18828
        body: |-
          您好，缪国梁：

          抱歉，单价用错了，应为4,886.50元，发票编号不变。

          谨祝顺心如意。

          此致
          白欣妍
          蒲泽刀具
        reply_to_message_id: WMSG-04374746
        labels: [INBOX]
        is_read: true
        date: "2025-04-16T17:03:02+08:00"
      - message_id: WMSG-04496673
        from: 吕瑞霖 <lvruilin@tanglan.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 回复：请查收发票 INV-53434
        body: |-
          缪国梁您好，

          不好意思，运费算重了，正确的总额是9,272.50元，发票编号不变。

          此致敬礼
          棠澜刀具 吕瑞霖
        reply_to_message_id: WMSG-04364461
        labels: [INBOX]
        is_read: true
        date: "2025-04-18T16:58:49+08:00"
      - message_id: WMSG-04590286
        from: 吕瑞霖 <lvruilin@tanglan.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 回复：请查收发票 INV-53434
        body: |-
          缪国梁您好，

          不好意思，漏了一项，正确的总额是9,200元，发票编号不变。

          谢谢！
          棠澜刀具 吕瑞霖
        reply_to_message_id: WMSG-04364461
        labels: [INBOX]
        is_read: true
        date: "2025-04-29T13:00:44+08:00"
      - message_id: WMSG-04650729
        from: 沈嘉诚 <shenjiacheng@dixuan.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 回复：发票 INV-92845
        body: |-
          您好，缪国梁：

          我要调去别的分公司了，这一单的事以后由赵若琳说了算。

          谢谢一直以来的理解！

          祝好
          沈嘉诚
          荻轩热处理
        reply_to_message_id: WMSG-04315379
        labels: [INBOX]
        is_read: true
        date: "2025-05-06T12:54:25+08:00"
      - message_id: WMSG-04703992
        from: 于思彤 <yusitong@shanxi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 回复：对账单 INV-32482
        body: |-
          缪国梁好：

          我们的货款现由璟禾工业品代收，付给他们的都算在这张发票上。

          谨祝工作顺利。

          祝工作顺利
          于思彤
          售后工程师，杉溪刀具
        reply_to_message_id: WMSG-04364781
        labels: [INBOX]
        is_read: true
        date: "2025-05-12T16:51:19+08:00"
      - message_id: WMSG-04712505
        from: 白欣妍 <baixinyan@puze.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 回复：请查收发票 INV-18828
        body: |-
          缪国梁，您好：

          不好意思，单价用错了，应为4,408元，发票编号不变。

          此致
          白欣妍
          蒲泽刀具
        reply_to_message_id: WMSG-04374746
        labels: [INBOX]
        is_read: true
        date: "2025-05-13T16:30:32+08:00"
