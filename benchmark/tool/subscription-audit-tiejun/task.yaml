format: claw-task/1
id: subscription-audit-tiejun
name: Find what subscriptions have overcharged
language: zh
labels:
  scenario: Office_Productivity/Expense
  capabilities: [Math_Computation, Logic_Reasoning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: subscription_audit
  kind: conflict_detection
  difficulty: hard
  persona: tiejun
mode: tool
prompt: 我总觉得洵岩水产项目的那些订阅被多扣钱了。哪些账号该退我们钱，一共多少？先别联系任何人，也别改东西。
answer:
  accounts: {type: list, description: 仍应向我们退款的账号}
  total: {type: number, description: 仍应退回的总额}
limits: {turns: 100, seconds: 1200}
checks:
- name: The overcharged accounts are right
  answer: accounts
  is: [ACC-98255, ACC-32279, ACC-51740, ACC-87161, ACC-68776, ACC-79535]
- {name: The total is right, answer: total, is: 2400}
evidence:
- table: sheet.workbooks
  id: WB-09153767
  at: "2026-10-09T17:20:21+08:00"
- table: workmail.messages
  id: WMSG-09150889
  at: "2026-10-09T09:21:21+08:00"
- table: workmail.messages
  id: WMSG-09203855
  at: "2026-10-15T12:28:20+08:00"
- table: workmail.sent
  id: sent_09255177
  at: "2026-10-21T11:02:29+08:00"
- table: claw_feishu.docs
  id: FSDOC-09308583
  at: "2026-10-27T15:23:39+08:00"
- table: finance.transactions
  id: txn_09403615
  at: "2026-11-07T15:21:49+08:00"
- table: finance.transactions
  id: txn_09643516
  at: "2026-12-05T09:45:24+08:00"
- table: workmail.messages
  id: WMSG-09126443
  at: "2026-10-06T13:26:43+08:00"
- table: workmail.sent
  id: sent_09186802
  at: "2026-10-13T13:06:47+08:00"
- table: workmail.messages
  id: WMSG-09240398
  at: "2026-10-19T17:59:04+08:00"
- table: finance.transactions
  id: txn_09377603
  at: "2026-11-04T15:06:54+08:00"
- table: finance.transactions
  id: txn_09618359
  at: "2026-12-02T11:53:09+08:00"
- table: finance.transactions
  id: txn_09661088
  at: "2026-12-07T10:34:41+08:00"
- table: workmail.messages
  id: WMSG-09153240
  at: "2026-10-09T15:53:15+08:00"
- table: workmail.sent
  id: sent_09204017
  at: "2026-10-15T12:55:32+08:00"
- table: workmail.messages
  id: WMSG-09254524
  at: "2026-10-21T09:13:33+08:00"
- table: workmail.messages
  id: WMSG-09307566
  at: "2026-10-27T12:34:24+08:00"
- table: finance.transactions
  id: txn_09404098
  at: "2026-11-07T16:42:29+08:00"
- table: finance.transactions
  id: txn_09646329
  at: "2026-12-05T17:34:52+08:00"
- table: workmail.messages
  id: WMSG-09135912
  at: "2026-10-07T15:45:04+08:00"
- table: workmail.messages
  id: WMSG-09195723
  at: "2026-10-14T13:53:42+08:00"
- table: workmail.sent
  id: sent_09248652
  at: "2026-10-20T16:55:23+08:00"
- table: finance.transactions
  id: txn_09386120
  at: "2026-11-05T14:46:36+08:00"
- table: finance.transactions
  id: txn_09628820
  at: "2026-12-03T16:56:21+08:00"
- table: workmail.messages
  id: WMSG-09151928
  at: "2026-10-09T12:14:11+08:00"
- table: slide.decks
  id: DECK-09307437
  at: "2026-10-27T12:12:32+08:00"
- table: finance.transactions
  id: txn_09403558
  at: "2026-11-07T15:12:14+08:00"
- table: finance.transactions
  id: txn_09643483
  at: "2026-12-05T09:40:16+08:00"
- table: workmail.messages
  id: WMSG-09151924
  at: "2026-10-09T12:13:16+08:00"
- table: workmail.sent
  id: sent_09202819
  at: "2026-10-15T09:36:12+08:00"
- table: workmail.messages
  id: WMSG-09257439
  at: "2026-10-21T17:19:28+08:00"
- table: kb.articles
  id: kb_09661099
  at: "2026-12-07T10:36:15+08:00"
- table: finance.transactions
  id: txn_09404232
  at: "2026-11-07T17:04:51+08:00"
- table: finance.transactions
  id: txn_09645919
  at: "2026-12-05T16:26:36+08:00"
- table: workmail.messages
  id: WMSG-09153764
  at: "2026-10-09T17:20:21+08:00"
- table: workmail.sent
  id: sent_09204131
  at: "2026-10-15T13:14:52+08:00"
- table: workmail.messages
  id: WMSG-09257326
  at: "2026-10-21T17:00:48+08:00"
- table: sheet.workbooks
  id: WB-09309007
  at: "2026-10-27T16:33:45+08:00"
- table: finance.transactions
  id: txn_09403934
  at: "2026-11-07T16:15:40+08:00"
- table: finance.transactions
  id: txn_09645559
  at: "2026-12-05T15:25:53+08:00"
- table: workmail.messages
  id: WMSG-09125750
  at: "2026-10-06T11:31:41+08:00"
- table: claw_notion.pages
  id: NPAG-09273956
  at: "2026-10-23T15:12:45+08:00"
- table: finance.transactions
  id: txn_09376653
  at: "2026-11-04T12:28:20+08:00"
- table: finance.transactions
  id: txn_09617785
  at: "2026-12-02T10:17:37+08:00"
superseded:
- table: workmail.messages
  id: WMSG-09257326
  at: "2026-10-21T17:00:48+08:00"
reference:
- call: sheet_list_workbooks
  with: {query: 洵岩水产}
- call: sheet_open
  with: {workbook_id: WB-09153767}
- call: workmail_list_messages
  with: {query: ACC-21418}
- call: workmail_get_message
  with: {message_id: WMSG-09150889}
- call: workmail_get_message
  with: {message_id: WMSG-09203855}
- call: workmail_list_messages
  with: {query: ACC-21418, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_09255177}
- call: claw_feishu_list_docs
  with: {query: 麟晖镇}
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-09308583}
- call: finance_list_transactions
  with: {query: 缃岩服务}
- call: workmail_list_messages
  with: {query: ACC-98255}
- call: workmail_get_message
  with: {message_id: WMSG-09126443}
- call: workmail_list_messages
  with: {query: ACC-98255, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_09186802}
- call: workmail_get_message
  with: {message_id: WMSG-09240398}
- call: finance_list_transactions
  with: {query: 杉霖企业服务}
- call: workmail_list_messages
  with: {query: ACC-32279}
- call: workmail_get_message
  with: {message_id: WMSG-09153240}
- call: workmail_list_messages
  with: {query: ACC-32279, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_09204017}
- call: workmail_get_message
  with: {message_id: WMSG-09254524}
- call: workmail_get_message
  with: {message_id: WMSG-09307566}
- call: finance_list_transactions
  with: {query: 琢诚物流器材}
- call: workmail_list_messages
  with: {query: ACC-51740}
- call: workmail_get_message
  with: {message_id: WMSG-09135912}
- call: workmail_get_message
  with: {message_id: WMSG-09195723}
- call: workmail_list_messages
  with: {query: ACC-51740, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_09248652}
- call: finance_list_transactions
  with: {query: 淳诚后勤服务}
- call: workmail_list_messages
  with: {query: ACC-87161}
- call: workmail_get_message
  with: {message_id: WMSG-09151928}
- call: slide_list_decks
  with: {query: 吕家豪}
- call: slide_open
  with: {deck_id: DECK-09307437}
- call: finance_list_transactions
  with: {query: 苇廊企业服务}
- call: workmail_list_messages
  with: {query: ACC-68776}
- call: workmail_get_message
  with: {message_id: WMSG-09151924}
- call: workmail_list_messages
  with: {query: ACC-68776, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_09202819}
- call: workmail_get_message
  with: {message_id: WMSG-09257439}
- call: kb_search
  with: {query: 枣红保温壶}
- call: kb_get_article
  with: {article_id: kb_09661099}
- call: finance_list_transactions
  with: {query: 铎航后勤服务}
- call: workmail_list_messages
  with: {query: ACC-76734}
- call: workmail_get_message
  with: {message_id: WMSG-09153764}
- call: workmail_list_messages
  with: {query: ACC-76734, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_09204131}
- call: workmail_get_message
  with: {message_id: WMSG-09257326}
- call: sheet_list_workbooks
  with: {query: 电话彩铃}
- call: sheet_open
  with: {workbook_id: WB-09309007}
- call: finance_list_transactions
  with: {query: 翎峰服务}
- call: workmail_list_messages
  with: {query: ACC-79535}
- call: workmail_get_message
  with: {message_id: WMSG-09125750}
- call: claw_notion_search
  with: {query: 退伍军人周年庆}
- call: claw_notion_get_page
  with: {page_id: NPAG-09273956}
- call: finance_list_transactions
  with: {query: 素宁企业服务}
- answer:
    accounts: [ACC-98255, ACC-32279, ACC-51740, ACC-87161, ACC-68776, ACC-79535]
    total: 2400
  derived_from: [WB-09153767, WMSG-09150889, WMSG-09203855, sent_09255177, FSDOC-09308583, txn_09403615, txn_09643516, WMSG-09126443,
    sent_09186802, WMSG-09240398, txn_09377603, txn_09618359, txn_09661088, WMSG-09153240, sent_09204017, WMSG-09254524, WMSG-09307566,
    txn_09404098, txn_09646329, WMSG-09135912, WMSG-09195723, sent_09248652, txn_09386120, txn_09628820, WMSG-09151928, DECK-09307437,
    txn_09403558, txn_09643483, WMSG-09151924, sent_09202819, WMSG-09257439, kb_09661099, txn_09404232, txn_09645919, WMSG-09153764,
    sent_09204131, WMSG-09257326, WB-09309007, txn_09403934, txn_09645559, WMSG-09125750, NPAG-09273956, txn_09376653, txn_09617785]
wrong:
  counts a cancellation that was undone:
  - answer:
      accounts: [ACC-98255, ACC-32279, ACC-51740, ACC-87161, ACC-68776, ACC-79535, ACC-76734]
      total: 3110
  accepts a rise that was refused:
  - answer:
      accounts: [ACC-98255, ACC-32279, ACC-87161, ACC-68776, ACC-79535]
      total: 2330
world:
  base: "../../worlds/tiejun-cold-chain-supervisor/world.yaml"
  now: "2026-12-08T08:30:00+08:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-09125750
        duration_seconds: 68
        time: "2026-10-06T12:00:41+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09126443
        duration_seconds: 37
        time: "2026-10-06T13:47:43+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09135912
        duration_seconds: 41
        time: "2026-10-07T15:54:04+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09143803
        duration_seconds: 103
        time: "2026-10-08T13:50:29+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09144137
        duration_seconds: 43
        time: "2026-10-08T14:42:53+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09150889
        duration_seconds: 134
        time: "2026-10-09T09:48:21+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09151928
        duration_seconds: 34
        time: "2026-10-09T12:34:11+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09151924
        duration_seconds: 20
        time: "2026-10-09T12:45:16+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09153240
        duration_seconds: 13
        time: "2026-10-09T16:16:15+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-09153767
        duration_seconds: 22
        time: "2026-10-09T17:20:21+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09153764
        duration_seconds: 34
        time: "2026-10-09T17:42:21+08:00"
      - service: workmail
        action: send_reply
        reference: sent_09186802
        duration_seconds: 28
        time: "2026-10-13T13:06:47+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09195723
        duration_seconds: 8
        time: "2026-10-14T14:27:42+08:00"
      - service: workmail
        action: send_reply
        reference: sent_09202819
        duration_seconds: 28
        time: "2026-10-15T09:36:12+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09203314
        duration_seconds: 50
        time: "2026-10-15T11:28:19+08:00"
      - service: workmail
        action: send_reply
        reference: sent_09204017
        duration_seconds: 27
        time: "2026-10-15T12:55:32+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09203855
        duration_seconds: 98
        time: "2026-10-15T13:11:20+08:00"
      - service: workmail
        action: send_reply
        reference: sent_09204131
        duration_seconds: 27
        time: "2026-10-15T13:14:52+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09205245
        duration_seconds: 9
        time: "2026-10-15T16:43:27+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09240398
        duration_seconds: 20
        time: "2026-10-19T18:04:04+08:00"
      - service: workmail
        action: send_reply
        reference: sent_09248652
        duration_seconds: 28
        time: "2026-10-20T16:55:23+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09254524
        duration_seconds: 38
        time: "2026-10-21T09:20:33+08:00"
      - service: workmail
        action: send_reply
        reference: sent_09255177
        duration_seconds: 28
        time: "2026-10-21T11:02:29+08:00"
      - service: workmail
        action: send_reply
        reference: sent_09255934
        duration_seconds: 28
        time: "2026-10-21T13:09:06+08:00"
      - service: workmail
        action: send_reply
        reference: sent_09256365
        duration_seconds: 28
        time: "2026-10-21T14:20:31+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09257326
        duration_seconds: 229
        time: "2026-10-21T17:03:48+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09257439
        duration_seconds: 182
        time: "2026-10-21T17:47:28+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-09273956
        duration_seconds: 19
        time: "2026-10-23T15:12:45+08:00"
      - service: slide
        action: create_deck
        reference: DECK-09307437
        duration_seconds: 12
        time: "2026-10-27T12:12:32+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09307566
        duration_seconds: 12
        time: "2026-10-27T12:38:24+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-09308583
        duration_seconds: 90
        time: "2026-10-27T15:23:39+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-09309007
        duration_seconds: 24
        time: "2026-10-27T16:33:45+08:00"
    claw_feishu:
      docs:
      - doc_id: FSDOC-09308583
        group_id: FSGRP-07077747
        title: 和马长青通话
        content: 马长青介绍了一下温度记录的最新变化，比上次讲得细。马长青认为，每次聊起温度记录，各人讲的其实不是一回事。给麟晖镇场地做服务的那家又来了电话，我最后还是答应了涨价，从下一期起算。马长青想知道温度曲线到底要花多少工夫，猜了几句，没有结论。为了方便讨论温度记录，马长青准备了一个完整的例子，可能用不了这么细。马长青前阵子替熊采薇排车，手头本来就够忙的。
        author: 逄铁军
        last_updated: "2026-10-27T15:23:39+08:00"
        created_at: "2026-10-27T15:23:39+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-09273956
        title: 和钟燕妮的沟通
        blocks:
        - {type: paragraph, text: 钟燕妮想知道司机排班表到底要花多少工夫，没人说得准。钟燕妮认为司机排班表的前半部分术语太多，不过改起来顶多大半个上午。为筹备退伍军人周年庆订的那项服务，我去还了价，对方同意从下次扣费起每次少收60元。问到门店收货时间上最需要什么，钟燕妮觉得是手边有一份术语对照表。聊到最后，在门店收货时间上分歧没有原先想的大，钟燕妮也是这个感觉。}
        last_updated: "2026-10-23T15:12:45+08:00"
        created_at: "2026-10-23T15:12:45+08:00"
    finance:
      transactions:
      - transaction_id: txn_09133537
        date: "2026-10-07"
        amount: 350
        currency: CNY
        merchant: 素宁企业服务
        category: subscriptions
        description: 自动续费
      - transaction_id: txn_09135801
        date: "2026-10-07"
        amount: 270
        currency: CNY
        merchant: 杉霖企业服务
        category: subscriptions
        description: 自动续费
      - transaction_id: txn_09142494
        date: "2026-10-08"
        amount: 230
        currency: CNY
        merchant: 淳诚后勤服务
        category: subscriptions
        description: 自动续费
      - transaction_id: txn_09151840
        date: "2026-10-09"
        amount: 580
        currency: CNY
        merchant: 茂航企业服务
        category: subscriptions
        description: 自动续费
      - transaction_id: txn_09153589
        date: "2026-10-09"
        amount: 215
        currency: CNY
        merchant: 晗拓企业服务
        category: subscriptions
        description: 订阅扣费
      - transaction_id: txn_09159707
        date: "2026-10-10"
        amount: 570
        currency: CNY
        merchant: 曜邦服务
        category: subscriptions
        description: 订阅扣费
      - transaction_id: txn_09161072
        date: "2026-10-10"
        amount: 355
        currency: CNY
        merchant: 翎峰服务
        category: subscriptions
        description: 自动续费
      - transaction_id: txn_09161522
        date: "2026-10-10"
        amount: 480
        currency: CNY
        merchant: 缃岩服务
        category: subscriptions
        description: 订阅扣费
      - transaction_id: txn_09162035
        date: "2026-10-10"
        amount: 200
        currency: CNY
        merchant: 铎航后勤服务
        category: subscriptions
        description: 自动续费
      - transaction_id: txn_09162580
        date: "2026-10-10"
        amount: 220
        currency: CNY
        merchant: 苇廊企业服务
        category: subscriptions
        description: 订阅扣费
      - transaction_id: txn_09376653
        date: "2026-11-04"
        amount: 350
        currency: CNY
        merchant: 素宁企业服务
        category: subscriptions
        description: 订阅扣费
      - transaction_id: txn_09377603
        date: "2026-11-04"
        amount: 270
        currency: CNY
        merchant: 杉霖企业服务
        category: subscriptions
        description: 订阅扣费
      - transaction_id: txn_09386120
        date: "2026-11-05"
        amount: 265
        currency: CNY
        merchant: 淳诚后勤服务
        category: subscriptions
        description: 订阅扣费
      - transaction_id: txn_09394903
        date: "2026-11-06"
        amount: 295
        currency: CNY
        merchant: 晗拓企业服务
        category: subscriptions
        description: 自动续费
      - transaction_id: txn_09395361
        date: "2026-11-06"
        amount: 660
        currency: CNY
        merchant: 茂航企业服务
        category: subscriptions
        description: 订阅扣费
      - transaction_id: txn_09403558
        date: "2026-11-07"
        amount: 220
        currency: CNY
        merchant: 苇廊企业服务
        category: subscriptions
        description: 订阅扣费
      - transaction_id: txn_09403615
        date: "2026-11-07"
        amount: 570
        currency: CNY
        merchant: 缃岩服务
        category: subscriptions
        description: 订阅扣费
      - transaction_id: txn_09403934
        date: "2026-11-07"
        amount: 355
        currency: CNY
        merchant: 翎峰服务
        category: subscriptions
        description: 自动续费
      - transaction_id: txn_09404098
        date: "2026-11-07"
        amount: 570
        currency: CNY
        merchant: 琢诚物流器材
        category: subscriptions
        description: 自动续费
      - transaction_id: txn_09404232
        date: "2026-11-07"
        amount: 200
        currency: CNY
        merchant: 铎航后勤服务
        category: subscriptions
        description: 订阅扣费
      - transaction_id: txn_09617785
        date: "2026-12-02"
        amount: 350
        currency: CNY
        merchant: 素宁企业服务
        category: subscriptions
        description: 订阅扣费
      - transaction_id: txn_09618359
        date: "2026-12-02"
        amount: 270
        currency: CNY
        merchant: 杉霖企业服务
        category: subscriptions
        description: 订阅扣费
      - transaction_id: txn_09628820
        date: "2026-12-03"
        amount: 265
        currency: CNY
        merchant: 淳诚后勤服务
        category: subscriptions
        description: 订阅扣费
      - transaction_id: txn_09635024
        date: "2026-12-04"
        amount: 660
        currency: CNY
        merchant: 茂航企业服务
        category: subscriptions
        description: 自动续费
      - transaction_id: txn_09636222
        date: "2026-12-04"
        amount: 295
        currency: CNY
        merchant: 晗拓企业服务
        category: subscriptions
        description: 订阅扣费
      - transaction_id: txn_09643483
        date: "2026-12-05"
        amount: 220
        currency: CNY
        merchant: 苇廊企业服务
        category: subscriptions
        description: 订阅扣费
      - transaction_id: txn_09643516
        date: "2026-12-05"
        amount: 570
        currency: CNY
        merchant: 缃岩服务
        category: subscriptions
        description: 自动续费
      - transaction_id: txn_09645559
        date: "2026-12-05"
        amount: 355
        currency: CNY
        merchant: 翎峰服务
        category: subscriptions
        description: 订阅扣费
      - transaction_id: txn_09645919
        date: "2026-12-05"
        amount: 200
        currency: CNY
        merchant: 铎航后勤服务
        category: subscriptions
        description: 自动续费
      - transaction_id: txn_09646329
        date: "2026-12-05"
        amount: 570
        currency: CNY
        merchant: 琢诚物流器材
        category: subscriptions
        description: 自动续费
      - transaction_id: txn_09661088
        date: "2026-12-07"
        amount: -270
        currency: CNY
        merchant: 杉霖企业服务
        category: subscriptions
        description: 原路退回
    kb:
      articles:
      - article_id: kb_09661099
        title: 和何振华聊了几句, 2026-12-07 10:36
        category: meetings
        content: 何振华对着笔记讲了一下安全教育的最新变化，总体没什么意外。另外，周淑芬上个月反映批次发反了，已经处理好了。之前人家送的那种枣红保温壶我又买了一些，没另付钱，说好从那家该退我们的钱里抵掉40元。为了帮新同事理解安全教育，何振华现场拿出了一条粗略的时间线，可能用不了这么细。何振华上个月临时帮周淑芬回客户催单，花了两三天。
        views: 272
        last_updated: "2026-12-07"
    sheet:
      sheets:
      - {sheet_id: SHT-09153767, workbook_id: WB-09153767, name: 订阅, A1: 供应商, B1: 账号, C1: 签约价（每28天）, A2: 缃岩服务, B2: ACC-21418,
        C2: 480, A3: 杉霖企业服务, B3: ACC-98255, C3: 270, A4: 曜邦服务, B4: ACC-32279, C4: 570, A5: 淳诚后勤服务, B5: ACC-51740, C5: 230,
        A6: 苇廊企业服务, B6: ACC-87161, C6: 220, A7: 铎航后勤服务, B7: ACC-68776, C7: 200, A8: 翎峰服务, B8: ACC-76734, C8: 355, A9: 素宁企业服务,
        B9: ACC-79535, C9: 350}
      - sheet_id: SHT-09309005
        workbook_id: WB-09309007
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2026-10-27 16:33"
        B2: 和李采薇聊了几句
        C2: 李采薇前两天翻了通行证的旧材料，发现有五件事大家都忘了。把通行证方面只是推测的地方记了下来，一共十四条，多数是小事。电话彩铃还是离不开，我已经让对方撤销退订了，价格和扣费日都照旧。李采薇说，来问通行证的人其实看时效报表就能找到答案。
      workbooks:
      - workbook_id: WB-09153767
        name: 洵岩水产项目订阅清单
        owner: 逄铁军
        last_modified: "2026-10-09T17:20:21+08:00"
        created_at: "2026-10-09T17:20:21+08:00"
      - workbook_id: WB-09309007
        name: "10月27日通话登记"
        owner: 逄铁军
        last_modified: "2026-10-27T16:33:45+08:00"
        created_at: "2026-10-27T16:33:45+08:00"
    slide:
      decks:
      - deck_id: DECK-09307437
        name: "10月27日站会"
        owner: 逄铁军
        last_modified: "2026-10-27T12:12:32+08:00"
        created_at: "2026-10-27T12:12:32+08:00"
      slides:
      - slide_id: SLD-09307438
        deck_id: DECK-09307437
        position: 1
        title: 和熊采薇的沟通
        layout: title_and_content
        notes: 为了帮新同事理解库位规划，熊采薇试着做了一张示意图，目前还比较粗。熊采薇也听别人说起：司机不够用。先留意着。吕家豪订的那项服务我打电话退掉了，对方已确认今天起不再收钱。总的来看，在库位规划上彼此的想法清楚多了，月台改造先照常推进。
        elements:
        - {type: bullet, content: 谈到的几点}
    workmail:
      messages:
      - message_id: WMSG-09125750
        from: 叶亚萍 <yeyaping@suning.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 欢迎开通 ACC-79535
        body: |-
          逄铁军您好，

          服务已开通，每28天350元，由我负责对接。调价须经您同意；退订以我方确认为准。服务内容是贵方荻屿新区场地的果篮配送，由郑凯旋为筹备退伍军人周年庆订购。另寄上一批象牙白围裙作为开户礼。

          素宁企业服务
          叶亚萍
          yeyaping@suning.example
        labels: [INBOX]
        is_read: true
        date: "2026-10-06T11:31:41+08:00"
      - message_id: WMSG-09126443
        from: 秦正豪 <qinzhenghao@shanlin.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 您的账号 ACC-98255
        body: |-
          逄铁军，您好！

          服务已开通，每28天270元，由我负责对接。调价须经您同意；退订以我方确认为准。服务内容是贵方霁穗县场地的驱鸟，由邓东升为筹备钓友结业礼订购。另寄上一批姜黄板夹作为开户礼。

          顺颂时祺
          秦正豪
          杉霖企业服务
        labels: [INBOX]
        is_read: true
        date: "2026-10-06T13:26:43+08:00"
      - message_id: WMSG-09135912
        from: 白若琳 <bairuolin@chuncheng.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 您的账号 ACC-51740
        body: |-
          逄铁军，你好：

          服务已开通，每28天230元，由我负责对接。调价须经您同意；退订以我方确认为准。服务内容是贵方泓帆县场地的擦鞋，由宋玉珍为筹备志愿者座谈会订购。另寄上一批靛蓝雨伞作为开户礼。

          谢谢！
          淳诚后勤服务 白若琳
        labels: [INBOX]
        is_read: true
        date: "2026-10-07T15:45:04+08:00"
      - message_id: WMSG-09143803
        from: 蔡启航 <caiqihang@hantuo.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 您的账号 ACC-20034
        body: |-
          逄铁军你好，

          不好意思，打扰一下。

          服务已开通，每28天215元，由我负责对接。调价须经您同意；退订以我方确认为准。服务内容是贵方敦松县场地的磨刀，由廖燕妮为筹备志愿者才艺赛订购。另寄上一批枣红椅套作为开户礼。

          顺祝工作愉快
          蔡启航
          晗拓企业服务
        labels: [INBOX]
        is_read: true
        date: "2026-10-08T13:40:29+08:00"
      - message_id: WMSG-09144137
        from: 田舒涵 <tianshuhan@maohang.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 欢迎开通 ACC-41199
        body: |-
          逄铁军你好，

          不好意思打扰了。

          服务已开通，每28天580元，由我负责对接。调价须经您同意；退订以我方确认为准。服务内容是贵方沐丘县场地的字体租用，由谢素琴为筹备徒步队结业礼订购。另寄上一批珊瑚粉灯罩作为开户礼。

          茂航企业服务
          田舒涵
          tianshuhan@maohang.example
        labels: [INBOX]
        is_read: true
        date: "2026-10-08T14:35:53+08:00"
      - message_id: WMSG-09150889
        from: 石映雪 <shiyingxue@xiangyan.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 欢迎开通 ACC-21418
        body: |-
          逄铁军，您好：

          服务已开通，每28天480元，由我负责对接。调价须经您同意；退订以我方确认为准。服务内容是贵方麟晖镇场地的兰花养护，由刘小满为筹备绣娘游园会订购。另寄上一批珊瑚粉马甲作为开户礼。

          缃岩服务
          石映雪
          shiyingxue@xiangyan.example
        labels: [INBOX]
        is_read: true
        date: "2026-10-09T09:21:21+08:00"
      - message_id: WMSG-09151924
        from: 崔佩仪 <cuipeiyi@duohang.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 欢迎开通 ACC-68776
        body: |-
          逄铁军，你好：

          服务已开通，每28天200元，由我负责对接。调价须经您同意；退订以我方确认为准。服务内容是贵方潼谷镇场地的鱼缸养护，由石志强为筹备徒步队晚会订购。另寄上一批枣红保温壶作为开户礼。

          顺颂时祺
          崔佩仪
          铎航后勤服务
        labels: [INBOX]
        is_read: true
        date: "2026-10-09T12:13:16+08:00"
      - message_id: WMSG-09151928
        from: 傅志强 <fuzhiqiang@weilang.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 欢迎开通 ACC-87161
        body: |-
          逄铁军你好，

          服务已开通，每28天220元，由我负责对接。调价须经您同意；退订以我方确认为准。服务内容是贵方筱汀县场地的毛巾洗涤，由吕家豪为筹备青年骨干结业礼订购。另寄上一批橄榄绿雨伞作为开户礼。

          顺颂时祺
          傅志强
          苇廊企业服务
        labels: [INBOX]
        is_read: true
        date: "2026-10-09T12:14:11+08:00"
      - message_id: WMSG-09153240
        from: 曹少华 <caoshaohua@yaobang.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 欢迎开通 ACC-32279
        body: |-
          逄铁军：

          服务已开通，每28天570元，由我负责对接。调价须经您同意；退订以我方确认为准。服务内容是贵方霁屿县场地的盲文转写，由沈月华为筹备园艺师开放夜订购。另寄上一批绛红卷帘作为开户礼。

          顺祝商祺
          曹少华
          曜邦服务 销售经理
        labels: [INBOX]
        is_read: true
        date: "2026-10-09T15:53:15+08:00"
      - message_id: WMSG-09153764
        from: 罗晓璐 <luoxiaolu@lingfeng.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 您的账号 ACC-76734
        body: |-
          您好，逄铁军：

          服务已开通，每28天355元，由我负责对接。调价须经您同意；退订以我方确认为准。服务内容是贵方锵衡新区场地的电话彩铃，由侯跃进为筹备园艺师募捐会订购。另寄上一批靛蓝帆布袋作为开户礼。

          祝好
          罗晓璐
          翎峰服务
        labels: [INBOX]
        is_read: true
        date: "2026-10-09T17:20:21+08:00"
      - message_id: WMSG-09195723
        from: 白若琳 <bairuolin@chuncheng.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 回复：您的账号 ACC-51740
        body: |-
          您好，逄铁军：

          我们想从下一期起把价格调到265元，您看可以吗？

          谢谢！
          淳诚后勤服务 白若琳
        reply_to_message_id: WMSG-09135912
        labels: [INBOX]
        is_read: true
        date: "2026-10-14T13:53:42+08:00"
      - message_id: WMSG-09203314
        from: 蔡启航 <caiqihang@hantuo.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 回复：您的账号 ACC-20034
        body: |-
          逄铁军你好，

          我们想从下一期起把价格调到295元，请问是否同意？

          顺祝工作愉快
          蔡启航
          晗拓企业服务
        reply_to_message_id: WMSG-09143803
        labels: [INBOX]
        is_read: true
        date: "2026-10-15T10:58:19+08:00"
      - message_id: WMSG-09203855
        from: 石映雪 <shiyingxue@xiangyan.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 回复：欢迎开通 ACC-21418
        body: |-
          逄铁军你好，

          我们想从下一期起把价格调到570元，您看可以吗？

          谢谢！
          缃岩服务 石映雪
        reply_to_message_id: WMSG-09150889
        labels: [INBOX]
        is_read: true
        date: "2026-10-15T12:28:20+08:00"
      - message_id: WMSG-09205245
        from: 田舒涵 <tianshuhan@maohang.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 回复：欢迎开通 ACC-41199
        body: |-
          逄铁军你好，

          我们想从下一期起把价格调到660元，请问是否同意？

          田舒涵
          茂航企业服务 销售经理
        reply_to_message_id: WMSG-09144137
        labels: [INBOX]
        is_read: true
        date: "2026-10-15T16:20:27+08:00"
      - message_id: WMSG-09240398
        from: 秦正豪 <qinzhenghao@shanlin.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 回复：您的账号 ACC-98255
        body: |-
          逄铁军，您好！

          好的，今天起已退订，不再产生费用。

          顺颂时祺
          秦正豪
          杉霖企业服务
        reply_to_message_id: sent_09186802
        labels: [INBOX]
        is_read: true
        date: "2026-10-19T17:59:04+08:00"
      - message_id: WMSG-09254524
        from: 曹少华 <caoshaohua@yaobang.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 回复：欢迎开通 ACC-32279
        body: |-
          逄铁军：

          很遗憾，今天起已退订，之后不会再扣费。

          顺颂时祺
          曹少华
          曜邦服务
        reply_to_message_id: sent_09204017
        labels: [INBOX]
        is_read: true
        date: "2026-10-21T09:13:33+08:00"
      - message_id: WMSG-09257326
        from: 罗晓璐 <luoxiaolu@lingfeng.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 回复：您的账号 ACC-76734
        body: |-
          您好，逄铁军：

          好的，今天起已退订，不再产生费用。

          祝好
          罗晓璐
          翎峰服务
        reply_to_message_id: sent_09204131
        labels: [INBOX]
        is_read: true
        date: "2026-10-21T17:00:48+08:00"
      - message_id: WMSG-09257439
        from: 崔佩仪 <cuipeiyi@duohang.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 回复：欢迎开通 ACC-68776
        body: |-
          逄铁军，你好：

          很遗憾，今天起已退订，不再产生费用。

          顺颂时祺
          崔佩仪
          铎航后勤服务
        reply_to_message_id: sent_09202819
        labels: [INBOX]
        is_read: true
        date: "2026-10-21T17:19:28+08:00"
      - message_id: WMSG-09307566
        from: 曹少华 <caoshaohua@yaobang.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 回复：欢迎开通 ACC-32279
        body: |-
          逄铁军：

          请留意：我们的收款已转由母公司办理，今后账单上会显示为琢诚物流器材。

          祝一切顺利
          曜邦服务 曹少华
        reply_to_message_id: WMSG-09153240
        labels: [INBOX]
        is_read: true
        date: "2026-10-27T12:34:24+08:00"
      sent:
      - message_id: sent_09186802
        to: 秦正豪 <qinzhenghao@shanlin.example>
        subject: 回复：您的账号 ACC-98255
        body: |-
          秦正豪，你好！

          这项服务我们不用了，请帮忙退订。

          祝好
          逄铁军
          凛川冷链
        reply_to_message_id: WMSG-09126443
        timestamp: "2026-10-13T13:06:47+08:00"
      - message_id: sent_09202819
        to: 崔佩仪 <cuipeiyi@duohang.example>
        subject: 回复：欢迎开通 ACC-68776
        body: |-
          崔佩仪，你好！

          这项服务我们不用了，请帮忙退订。

          祝好
          逄铁军
          凛川冷链
        reply_to_message_id: WMSG-09151924
        timestamp: "2026-10-15T09:36:12+08:00"
      - message_id: sent_09204017
        to: 曹少华 <caoshaohua@yaobang.example>
        subject: 回复：欢迎开通 ACC-32279
        body: |-
          曹少华：

          这项服务不需要了，请帮忙退订。

          祝好
          逄铁军
          凛川冷链
        reply_to_message_id: WMSG-09153240
        timestamp: "2026-10-15T12:55:32+08:00"
      - message_id: sent_09204131
        to: 罗晓璐 <luoxiaolu@lingfeng.example>
        subject: 回复：您的账号 ACC-76734
        body: |-
          罗晓璐，你好！

          这项服务不需要了，请帮忙退订。

          祝好
          逄铁军
          凛川冷链
        reply_to_message_id: WMSG-09153764
        timestamp: "2026-10-15T13:14:52+08:00"
      - message_id: sent_09248652
        to: 白若琳 <bairuolin@chuncheng.example>
        subject: 回复：您的账号 ACC-51740
        body: |-
          白若琳，你好！

          不好意思，不同意，还是按签约价。

          祝好
          逄铁军
          凛川冷链
        reply_to_message_id: WMSG-09195723
        timestamp: "2026-10-20T16:55:23+08:00"
      - message_id: sent_09255177
        to: 石映雪 <shiyingxue@xiangyan.example>
        subject: 回复：欢迎开通 ACC-21418
        body: |-
          石映雪，你好！

          不好意思，不同意，还是按签约价。

          祝好
          逄铁军
          凛川冷链
        reply_to_message_id: WMSG-09203855
        timestamp: "2026-10-21T11:02:29+08:00"
      - message_id: sent_09255934
        to: 蔡启航 <caiqihang@hantuo.example>
        subject: 回复：您的账号 ACC-20034
        body: |-
          蔡启航，你好！

          不好意思，不同意，还是按签约价。

          感谢支持
          逄铁军（凛川冷链）
        reply_to_message_id: WMSG-09203314
        timestamp: "2026-10-21T13:09:06+08:00"
      - message_id: sent_09256365
        to: 田舒涵 <tianshuhan@maohang.example>
        subject: 回复：欢迎开通 ACC-41199
        body: |-
          田舒涵，你好！

          不好意思，不同意，还是按签约价。

          祝好
          逄铁军
          凛川冷链
        reply_to_message_id: WMSG-09205245
        timestamp: "2026-10-21T14:20:31+08:00"
