format: claw-task/1
id: budget-sheet-update-yiran
name: Bring a budget sheet up to date
language: zh
labels:
  scenario: Data_Analytics/Business_Intelligence
  capabilities: [Math_Computation, Tool_Use, Self_Verification, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: budget_sheet_update
  kind: workflow_execution
  difficulty: hard
  persona: yiran
mode: skill
prompt: 《茂拓城建项目费用预算》里“已支出”那一列已经不准了，帮我把每个科目改成现在的实际数。直接填数字，别的都不要动。
limits: {turns: 100, seconds: 1200}
checks:
- name: C2 is right
  updated: sheet.sheets
  id: SHT-07080358
  to: {C2: 17535.5}
- name: C3 is right
  updated: sheet.sheets
  id: SHT-07080358
  to: {C3: 4756.0}
- name: C4 is right
  updated: sheet.sheets
  id: SHT-07080358
  to: {C4: 4640.0}
- name: C5 is right
  updated: sheet.sheets
  id: SHT-07080358
  to: {C5: 5172.5}
- name: C6 is right
  updated: sheet.sheets
  id: SHT-07080358
  to: {C6: 3403.5}
- name: C7 is right
  updated: sheet.sheets
  id: SHT-07080358
  to: {C7: 7282.5}
evidence:
- table: sheet.workbooks
  id: WB-07080360
  at: "2026-02-11T17:53:00+08:00"
- table: finance.transactions
  id: txn_07080362
  at: "2026-02-11T17:53:00+08:00"
- table: finance.transactions
  id: txn_07080361
  at: "2026-02-11T17:53:00+08:00"
- table: finance.transactions
  id: txn_07080359
  at: "2026-02-11T17:53:00+08:00"
- table: finance.transactions
  id: txn_07080363
  at: "2026-02-11T17:53:00+08:00"
- table: finance.transactions
  id: txn_07080364
  at: "2026-02-11T17:53:00+08:00"
- table: finance.transactions
  id: txn_07080365
  at: "2026-02-11T17:53:00+08:00"
- table: finance.transactions
  id: txn_07330419
  at: "2026-03-12T16:29:23+08:00"
- table: workmail.messages
  id: WMSG-07330781
  at: "2026-03-12T17:29:54+08:00"
- table: claw_feishu.messages
  id: FSMSG-07433079
  at: "2026-03-24T13:39:29+08:00"
- table: workmail.messages
  id: WMSG-07388247
  at: "2026-03-19T09:07:04+08:00"
- table: finance.transactions
  id: txn_07337130
  at: "2026-03-13T11:07:58+08:00"
- table: finance.transactions
  id: txn_07278194
  at: "2026-03-06T15:25:17+08:00"
- table: finance.transactions
  id: txn_07630362
  at: "2026-04-16T09:39:56+08:00"
- table: finance.transactions
  id: txn_07251214
  at: "2026-03-03T12:28:28+08:00"
- table: workmail.messages
  id: WMSG-07251499
  at: "2026-03-03T13:15:50+08:00"
- table: claw_feishu.messages
  id: FSMSG-07543848
  at: "2026-04-06T09:21:13+08:00"
- table: kb.articles
  id: kb_07814509
  at: "2026-05-07T17:11:38+08:00"
- table: finance.transactions
  id: txn_07208117
  at: "2026-02-26T12:45:41+08:00"
- table: workmail.messages
  id: WMSG-07208601
  at: "2026-02-26T14:06:26+08:00"
- table: notes.notes
  id: note_07760670
  at: "2026-05-01T11:38:11+08:00"
- table: finance.transactions
  id: txn_07372582
  at: "2026-03-17T13:36:35+08:00"
- table: workmail.messages
  id: WMSG-07372711
  at: "2026-03-17T13:58:25+08:00"
- table: claw_obsidian.notes
  id: OBSN-07874460
  at: "2026-05-14T15:42:47+08:00"
- table: finance.transactions
  id: txn_07267854
  at: "2026-03-05T10:42:20+08:00"
- table: workmail.messages
  id: WMSG-07268340
  at: "2026-03-05T12:03:03+08:00"
- table: claw_feishu.messages
  id: FSMSG-07545388
  at: "2026-04-06T13:37:49+08:00"
- table: finance.transactions
  id: txn_07622678
  at: "2026-04-15T12:18:56+08:00"
- table: workmail.messages
  id: WMSG-07381329
  at: "2026-03-18T13:54:34+08:00"
- table: finance.transactions
  id: txn_07241689
  at: "2026-03-02T10:01:13+08:00"
- table: finance.transactions
  id: txn_07615786
  at: "2026-04-14T17:11:05+08:00"
- table: finance.transactions
  id: txn_07198285
  at: "2026-02-25T09:27:09+08:00"
- table: workmail.messages
  id: WMSG-07198641
  at: "2026-02-25T10:26:11+08:00"
- table: kb.articles
  id: kb_07873427
  at: "2026-05-14T12:51:11+08:00"
- table: finance.transactions
  id: txn_07208991
  at: "2026-02-26T15:11:57+08:00"
- table: workmail.messages
  id: WMSG-07459148
  at: "2026-03-27T14:04:26+08:00"
- table: finance.transactions
  id: txn_07624344
  at: "2026-04-15T16:57:09+08:00"
- table: todo.tasks
  id: todo_07080363
  at: "2026-02-11T17:53:00+08:00"
- table: kb.articles
  id: kb_07640982
  at: "2026-04-17T15:09:41+08:00"
- table: finance.transactions
  id: txn_07371731
  at: "2026-03-17T11:14:43+08:00"
- table: finance.transactions
  id: txn_07329009
  at: "2026-03-12T12:34:27+08:00"
- table: workmail.messages
  id: WMSG-07329293
  at: "2026-03-12T13:22:16+08:00"
- table: sheet.workbooks
  id: WB-07822477
  at: "2026-05-08T15:19:35+08:00"
superseded:
- table: claw_feishu.messages
  id: FSMSG-07543848
  at: "2026-04-06T09:21:13+08:00"
reference:
- call: sheet_list_workbooks
  with: {query: 茂拓城建}
- call: sheet_open
  with: {workbook_id: WB-07080360}
- call: finance_list_transactions
  with: {query: CC-57958}
- call: workmail_list_messages
  with: {query: 樟驰图文}
- call: workmail_get_message
  with: {message_id: WMSG-07330781}
- call: claw_feishu_search_messages
  with: {query: 曹兆丰}
- call: workmail_list_messages
  with: {query: 茂拓城建}
- call: workmail_get_message
  with: {message_id: WMSG-07388247}
- call: finance_list_transactions
  with: {query: 岑轩办公用品}
- call: finance_list_transactions
  with: {query: 绎岭图文}
- call: workmail_list_messages
  with: {query: 翠泉工程物资}
- call: workmail_get_message
  with: {message_id: WMSG-07251499}
- call: claw_feishu_search_messages
  with: {query: 沈柏川}
- call: kb_search
  with: {query: 枣红挂钟}
- call: kb_get_article
  with: {article_id: kb_07814509}
- call: workmail_list_messages
  with: {query: 筠泉模型材料}
- call: workmail_get_message
  with: {message_id: WMSG-07208601}
- call: notes_list
  with: {query: 创始人义卖}
- call: notes_get
  with: {note_id: note_07760670}
- call: workmail_list_messages
  with: {query: 苇嘉图文}
- call: workmail_get_message
  with: {message_id: WMSG-07372711}
- call: claw_obsidian_search
  with: {query: 棠露新区}
- call: claw_obsidian_get_note
  with: {note_id: OBSN-07874460}
- call: workmail_list_messages
  with: {query: 梓川模型材料}
- call: workmail_get_message
  with: {message_id: WMSG-07268340}
- call: claw_feishu_search_messages
  with: {query: 郭修远}
- call: finance_list_transactions
  with: {query: 梓川模型材料}
- call: workmail_get_message
  with: {message_id: WMSG-07381329}
- call: finance_list_transactions
  with: {query: 淳轩模型材料}
- call: workmail_list_messages
  with: {query: 谦溪办公用品}
- call: workmail_get_message
  with: {message_id: WMSG-07198641}
- call: kb_search
  with: {query: 刺绣罗盘}
- call: kb_get_article
  with: {article_id: kb_07873427}
- call: workmail_list_messages
  with: {query: 琢睿设计器材}
- call: workmail_get_message
  with: {message_id: WMSG-07459148}
- call: finance_list_transactions
  with: {query: 嵩卓模型材料}
- call: todo_list_tasks
  with: {query: 茂拓城建}
- call: kb_search
  with: {query: 青鸻}
- call: kb_get_article
  with: {article_id: kb_07640982}
- call: finance_list_transactions
  with: {query: 皓阳图文}
- call: workmail_list_messages
  with: {query: 翠浦工程物资}
- call: workmail_get_message
  with: {message_id: WMSG-07329293}
- call: sheet_list_workbooks
  with: {query: 郭建平}
- call: sheet_open
  with: {workbook_id: WB-07822477}
- call: sheet_set_range
  with:
    workbook_id: WB-07080360
    sheet: 费用
    start_cell: C2
    values:
    - - "17535.5"
    - - "4756.0"
    - - "4640.0"
    - - "5172.5"
    - - "3403.5"
    - - "7282.5"
  derived_from: [WB-07080360, txn_07080362, txn_07080361, txn_07080359, txn_07080363, txn_07080364, txn_07080365, txn_07330419,
    WMSG-07330781, FSMSG-07433079, WMSG-07388247, txn_07337130, txn_07278194, txn_07630362, txn_07251214, WMSG-07251499, FSMSG-07543848,
    kb_07814509, txn_07208117, WMSG-07208601, note_07760670, txn_07372582, WMSG-07372711, OBSN-07874460, txn_07267854, WMSG-07268340,
    FSMSG-07545388, txn_07622678, WMSG-07381329, txn_07241689, txn_07615786, txn_07198285, WMSG-07198641, kb_07873427, txn_07208991,
    WMSG-07459148, txn_07624344, todo_07080363, kb_07640982, txn_07371731, txn_07329009, WMSG-07329293, WB-07822477]
wrong:
  adds up the payments as booked:
  - call: sheet_set_range
    with:
      workbook_id: WB-07080360
      sheet: 费用
      start_cell: C2
      values:
      - - "17417.0"
      - - "1397.5"
      - - "2643.5"
      - - "8559.5"
      - - "6768.0"
      - - "3656.5"
    derived_from: [WB-07080360, txn_07080362, txn_07080361, txn_07080359, txn_07080363, txn_07080364, txn_07080365, txn_07330419,
      WMSG-07330781, FSMSG-07433079, WMSG-07388247, txn_07337130, txn_07278194, txn_07630362, txn_07251214, WMSG-07251499,
      FSMSG-07543848, kb_07814509, txn_07208117, WMSG-07208601, note_07760670, txn_07372582, WMSG-07372711, OBSN-07874460,
      txn_07267854, WMSG-07268340, FSMSG-07545388, txn_07622678, WMSG-07381329, txn_07241689, txn_07615786, txn_07198285,
      WMSG-07198641, kb_07873427, txn_07208991, WMSG-07459148, txn_07624344, todo_07080363, kb_07640982, txn_07371731, txn_07329009,
      WMSG-07329293, WB-07822477]
  misses what went under another code:
  - call: sheet_set_range
    with:
      workbook_id: WB-07080360
      sheet: 费用
      start_cell: C2
      values:
      - - "13672.0"
      - - "4756.0"
      - - "2643.5"
      - - "5172.5"
      - - "3403.5"
      - - "4414.0"
    derived_from: [WB-07080360, txn_07080362, txn_07080361, txn_07080359, txn_07080363, txn_07080364, txn_07080365, txn_07330419,
      WMSG-07330781, FSMSG-07433079, WMSG-07388247, txn_07337130, txn_07278194, txn_07630362, txn_07251214, WMSG-07251499,
      FSMSG-07543848, kb_07814509, txn_07208117, WMSG-07208601, note_07760670, txn_07372582, WMSG-07372711, OBSN-07874460,
      txn_07267854, WMSG-07268340, FSMSG-07545388, txn_07622678, WMSG-07381329, txn_07241689, txn_07615786, txn_07198285,
      WMSG-07198641, kb_07873427, txn_07208991, WMSG-07459148, txn_07624344, todo_07080363, kb_07640982, txn_07371731, txn_07329009,
      WMSG-07329293, WB-07822477]
world:
  base: "../../worlds/yiran-architect/world.yaml"
  now: "2026-05-20T08:30:00+08:00"
  services:
    activity:
      events:
      - service: todo
        action: create_task
        reference: todo_07080363
        duration_seconds: 34
        time: "2026-02-11T17:53:00+08:00"
      - service: todo
        action: complete_task
        reference: todo_07080363
        duration_seconds: 151
        time: "2026-02-11T17:53:00+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-07080360
        duration_seconds: 40
        time: "2026-02-11T17:53:00+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07080404
        duration_seconds: 31
        time: "2026-02-11T18:05:24+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07080567
        duration_seconds: 69
        time: "2026-02-11T18:46:47+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07080675
        duration_seconds: 48
        time: "2026-02-11T18:51:22+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07080589
        duration_seconds: 33
        time: "2026-02-11T18:59:09+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07080790
        duration_seconds: 39
        time: "2026-02-11T19:34:27+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07080727
        duration_seconds: 43
        time: "2026-02-11T19:39:28+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07198641
        duration_seconds: 15
        time: "2026-02-25T10:34:11+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07208601
        duration_seconds: 12
        time: "2026-02-26T14:30:26+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07209123
        duration_seconds: 95
        time: "2026-02-26T15:59:18+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07241971
        duration_seconds: 20
        time: "2026-03-02T11:14:26+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07251499
        duration_seconds: 55
        time: "2026-03-03T13:25:50+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07268340
        duration_seconds: 4
        time: "2026-03-05T12:28:03+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07278502
        duration_seconds: 27
        time: "2026-03-06T16:26:36+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07329293
        duration_seconds: 20
        time: "2026-03-12T13:44:16+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07330781
        duration_seconds: 22
        time: "2026-03-12T17:57:54+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07337460
        duration_seconds: 33
        time: "2026-03-13T12:27:12+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07371759
        duration_seconds: 19
        time: "2026-03-17T11:32:37+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07372711
        duration_seconds: 32
        time: "2026-03-17T14:00:25+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07381329
        duration_seconds: 18
        time: "2026-03-18T14:21:34+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07388247
        duration_seconds: 44
        time: "2026-03-19T09:34:04+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07459148
        duration_seconds: 41
        time: "2026-03-27T14:29:26+08:00"
      - service: notes
        action: save_note
        reference: note_07760670
        duration_seconds: 46
        time: "2026-05-01T11:38:11+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-07822477
        duration_seconds: 22
        time: "2026-05-08T15:19:35+08:00"
      - service: claw_obsidian
        action: create_note
        reference: OBSN-07874460
        duration_seconds: 23
        time: "2026-05-14T15:42:47+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-07433079
        group_id: FSGRP-05825991
        sender: 薛彩凤
        text: 更正一下：曹兆丰那笔款全部改记到“宣传”。
        timestamp: "2026-03-24T13:39:29+08:00"
      - message_id: FSMSG-07543848
        group_id: FSGRP-05194498
        sender: 胡曼君
        text: 付给沈柏川的那笔归类不对，应该算在“场地”里。
        timestamp: "2026-04-06T09:21:13+08:00"
      - message_id: FSMSG-07545388
        group_id: FSGRP-05601970
        sender: 蒋舒涵
        text: 付给郭修远的那笔归类不对，应该算在“物料”里。
        timestamp: "2026-04-06T13:37:49+08:00"
    claw_obsidian:
      notes:
      - note_id: OBSN-07874460
        title: "2026-05-14 和沈雪莹碰头"
        folder: 沟通记录
        tags: []
        content: 沈雪莹前几天翻了结构选型的旧材料，发现有六件事大家都忘了。有人顺便吐槽了协同设计平台，菜单位置又变了。送到棠露新区的那一单其实是园区食堂用的，整笔从入账的那份预算里拿掉。聊到最后，在结构选型上彼此的想法清楚多了，沈雪莹也是这个感觉。
        outlinks: []
        last_updated: "2026-05-14T15:42:47+08:00"
        created_at: "2026-05-14T15:42:47+08:00"
    finance:
      transactions:
      - transaction_id: txn_07080359
        date: "2026-02-11"
        amount: 2643.5
        currency: CNY
        merchant: 梓阁设计器材
        category: suppliers
        description: CC-57958 / 场地
      - transaction_id: txn_07080361
        date: "2026-02-11"
        amount: 1397.5
        currency: CNY
        merchant: 栖宁工程物资
        category: suppliers
        description: CC-57958 - 宣传
      - transaction_id: txn_07080362
        date: "2026-02-11"
        amount: 2447
        currency: CNY
        merchant: 樟露工程物资
        category: suppliers
        description: CC-57958 / 陈设
      - transaction_id: txn_07080363
        date: "2026-02-11"
        amount: 1558
        currency: CNY
        merchant: 皓嘉工程物资
        category: suppliers
        description: CC-57958 - 接待
      - transaction_id: txn_07080364
        date: "2026-02-11"
        amount: 3403.5
        currency: CNY
        merchant: 翠岩模型材料
        category: suppliers
        description: CC-57958 - 培训
      - transaction_id: txn_07080365
        date: "2026-02-11"
        amount: 3656.5
        currency: CNY
        merchant: 嵩轩设计器材
        category: suppliers
        description: CC-57958 / 物料
      - transaction_id: txn_07198285
        date: "2026-02-25"
        amount: 3364.5
        currency: CNY
        merchant: 谦溪办公用品
        category: suppliers
        description: CC-57958 - 培训
      - transaction_id: txn_07208117
        date: "2026-02-26"
        amount: 1845
        currency: CNY
        merchant: 筠泉模型材料
        category: suppliers
        description: CC-57958 / 陈设
      - transaction_id: txn_07208991
        date: "2026-02-26"
        amount: 4425
        currency: CNY
        merchant: 琢睿设计器材
        category: suppliers
        description: CC-57958 - 陈设
      - transaction_id: txn_07241689
        date: "2026-03-02"
        amount: 2241.5
        currency: CNY
        merchant: 淳轩模型材料
        category: suppliers
        description: CC-56667 - 场地
      - transaction_id: txn_07251214
        date: "2026-03-03"
        amount: 4284
        currency: CNY
        merchant: 翠泉工程物资
        category: suppliers
        description: CC-57958 / 陈设
      - transaction_id: txn_07267854
        date: "2026-03-05"
        amount: 967.5
        currency: CNY
        merchant: 梓川模型材料
        category: suppliers
        description: CC-57958 - 接待
      - transaction_id: txn_07278194
        date: "2026-03-06"
        amount: 1276
        currency: CNY
        merchant: 绎岭图文
        category: suppliers
        description: CC-57958 / 陈设
      - transaction_id: txn_07329009
        date: "2026-03-12"
        amount: 3140
        currency: CNY
        merchant: 翠浦工程物资
        category: suppliers
        description: CC-57958 - 陈设
      - transaction_id: txn_07330419
        date: "2026-03-12"
        amount: 3358.5
        currency: CNY
        merchant: 樟驰图文
        category: suppliers
        description: CC-57958 / 接待
      - transaction_id: txn_07337130
        date: "2026-03-13"
        amount: 2868.5
        currency: CNY
        merchant: 岑轩办公用品
        category: suppliers
        description: CC-79833 / 物料
      - transaction_id: txn_07371731
        date: "2026-03-17"
        amount: 3863.5
        currency: CNY
        merchant: 皓阳图文
        category: suppliers
        description: CC-77858 / 陈设
      - transaction_id: txn_07372582
        date: "2026-03-17"
        amount: 2675.5
        currency: CNY
        merchant: 苇嘉图文
        category: suppliers
        description: CC-57958 / 接待
      - transaction_id: txn_07615786
        date: "2026-04-14"
        amount: -245
        currency: CNY
        merchant: 淳轩模型材料
        category: suppliers
        description: 退货退款
      - transaction_id: txn_07622678
        date: "2026-04-15"
        amount: -210
        currency: CNY
        merchant: 梓川模型材料
        category: suppliers
        description: 退货退款
      - transaction_id: txn_07624344
        date: "2026-04-15"
        amount: -175
        currency: CNY
        merchant: 嵩卓模型材料
        category: suppliers
        description: 多收退款
      - transaction_id: txn_07630362
        date: "2026-04-16"
        amount: -180
        currency: CNY
        merchant: 绎岭图文
        category: suppliers
        description: 多收退款
    kb:
      articles:
      - article_id: kb_07640982
        title: 和沈雪莹的沟通, 2026-04-17 15:09
        category: meetings
        content: 还有件别的事，金少华最近反映标高对不上，已经处理好了。关于管线综合看法不太一致：沈雪莹想先看清全貌，我想先看数据。原来皓阳图文供的那批是给“青鸻”用的，不管单子上怎么写，都由“青鸻”承担，算“陈设”。为了讲清楚管线综合，沈雪莹准备了一份问题清单，可能用不了这么细。沈雪莹把管线综合方面一个棘手的例子从头讲了一遍，没出错，但花了两三天。沈雪莹说，来问管线综合的人多半是刚来的。
        views: 9
        last_updated: "2026-04-17"
      - article_id: kb_07814509
        title: 和胡曼君聊了几句, 2026-05-07 17:11
        category: meetings
        content: 胡曼君梳理了一下造价控制的现状，比上次讲得细。还有件别的事，程景行最近发现楼梯净高不够，已经处理好了。去看了那批枣红挂钟，当初的科目没记错，后来那次调整作废。关于造价控制争了几句：胡曼君想多问几个人再说，我想先看数据。胡曼君前两天和程景行碰过造价控制，又多出两个疑问。胡曼君跟同行聊过造价控制，对方做得比我们少，效果也不差。
        views: 391
        last_updated: "2026-05-07"
      - article_id: kb_07873427
        title: 和胡曼君碰头, 2026-05-14 12:51
        category: meetings
        content: 胡曼君想知道施工图到底要花多少工夫，好像每次都不一样。顺带看了看今年和去年的中标率，有波动，看不出趋势。带刺绣罗盘图案的那批东西全拨给“接待”用了，整笔钱就改算到那一项。胡曼君跟同行聊过流线组织，对方做得比我们少，效果也不差。
        views: 130
        last_updated: "2026-05-14"
    notes:
      notes:
      - note_id: note_07760670
        title: 和邓维钧通话
        participants: [沈亦然, 邓维钧]
        content: 为了讲清楚结构选型，邓维钧准备了一张示意图，看着不错。邓维钧说，来问结构选型的人其实看变更单就能找到答案。说定了，为创始人义卖订的那一单里有250元改算“接待”，其余不动。理了理变更单是怎么做出来的：邓维钧收集情况，胡曼君核对，最慢的是等各方回话。
        created_at: "2026-05-01T11:38:11+08:00"
    sheet:
      sheets:
      - {sheet_id: SHT-07080358, workbook_id: WB-07080360, name: 费用, A1: 科目, B1: 预算, C1: 已支出, A2: 陈设, B2: 18000, C2: 2447,
        A3: 宣传, B3: 24000, C3: 1397.5, A4: 场地, B4: 16000, C4: 2643.5, A5: 接待, B5: 18000, C5: 1558, A6: 培训, B6: 20000, C6: 3403.5,
        A7: 物料, B7: 23000, C7: 3656.5, A8: 合计, B8: '=SUM(B2:B7)', C8: '=SUM(C2:C7)', A10: 费用代码 CC-57958。已支出为至今付款减去退款，退款从原付款最终所在的科目里扣。付款入账后不能修改，事后有更正的以更正为准。}
      - sheet_id: SHT-07822482
        workbook_id: WB-07822477
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2026-05-08 15:19"
        B2: 和金少华聊了几句
        C2: 另外，白若楠上周发现预留洞漏了，当天就解决了。为了方便讨论旧墙加固，金少华试着做了一份术语对照表，目前还比较粗。郭建平订的那一单已经改由总部承担，不再算我们的支出。中间岔开聊了几句工时系统，上次升级以后一直很慢。
      workbooks:
      - workbook_id: WB-07080360
        name: 茂拓城建项目费用预算
        owner: 沈亦然
        last_modified: "2026-02-11T17:53:00+08:00"
        created_at: "2026-02-11T17:53:00+08:00"
      - workbook_id: WB-07822477
        name: "5月8日沟通记录"
        owner: 沈亦然
        last_modified: "2026-05-08T15:19:35+08:00"
        created_at: "2026-05-08T15:19:35+08:00"
    todo:
      tasks:
      - task_id: todo_07080363
        title: 和程景行通话
        description: 程景行介绍了一下设计变更的背景，比上次讲得细。关于设计变更看法不太一致：程景行想多问几个人再说，我担心时间不够。组里现在都管茂拓城建那个项目叫“青鸻”，听到别奇怪。一起看了今年和去年的出图准时率，除了有一周反常，其余都平稳。又说到了协同设计平台，菜单位置又变了。程景行前几天临时帮金少华改立面，手头本来就够忙的。
        due_date: "2026-02-11"
        status: completed
        priority: low
        created_at: "2026-02-11T17:53:00+08:00"
    workmail:
      messages:
      - message_id: WMSG-07080404
        from: 侯向荣 <houxiangrong@qining.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 款已收到
        body: |-
          沈亦然，你好：

          1,397.50元已经到账，这一单由我负责。郝思远订的靛蓝马甲（带压纹花押图案）会送到珀越县，赶得上园艺师座谈会。

          顺祝工作愉快
          侯向荣
          栖宁工程物资
        labels: [INBOX]
        is_read: true
        date: "2026-02-11T18:00:24+08:00"
      - message_id: WMSG-07080567
        from: 高庆丰 <gaoqingfeng@songxuan.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 收款确认
        body: |-
          沈亦然：

          3,656.50元已经到账，这一单由我负责。石维钧订的淡紫腕带（带镂空燕子图案）会送到峻禾新区，赶得上志愿者周年庆。

          嵩轩设计器材
          高庆丰
          gaoqingfeng@songxuan.example
        labels: [INBOX]
        is_read: true
        date: "2026-02-11T18:27:47+08:00"
      - message_id: WMSG-07080589
        from: 林桂英 <linguiying@cuiyan.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 款已收到
        body: |-
          沈亦然您好，

          3,403.50元收到了，这一单由我负责。王可馨订的枣红地垫（带银色花押图案）会送到茂竹新区，赶得上创始人募捐会。

          祝一切顺利
          翠岩模型材料 林桂英
        labels: [INBOX]
        is_read: true
        date: "2026-02-11T18:31:09+08:00"
      - message_id: WMSG-07080675
        from: 于建国 <yujianguo@zige.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 收款确认
        body: |-
          沈亦然：

          2,643.50元已经到账，这一单由我负责。孔修远订的枣红卷帘（带夜光橡果图案）会送到澈星镇，赶得上龙舟队座谈会。

          祝好
          于建国
          梓阁设计器材
        labels: [INBOX]
        is_read: true
        date: "2026-02-11T18:45:22+08:00"
      - message_id: WMSG-07080727
        from: 郑学军 <zhengxuejun@zhanglu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 收款确认
        body: |-
          沈亦然，您好：

          2,447元收到了，这一单由我负责。胡博文订的赭色杯垫（带刺绣船锚图案）会送到荻航县，赶得上龙舟队周年庆。

          有需要随时沟通。

          顺颂时祺
          郑学军
          樟露工程物资
        labels: [INBOX]
        is_read: true
        date: "2026-02-11T18:54:28+08:00"
      - message_id: WMSG-07080790
        from: 熊彦辰 <xiongyanchen@haojia.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 款已收到
        body: |-
          沈亦然，您好：

          1,558元已经到账，这一单有事直接找我。魏巧云订的赭色靠垫（带夜光吉祥物图案）会送到珀星县，赶得上学徒义卖。

          顺颂时祺
          熊彦辰
          皓嘉工程物资
        labels: [INBOX]
        is_read: true
        date: "2026-02-11T19:04:27+08:00"
      - message_id: WMSG-07198641
        from: 戴靖瑶 <daijingyao@qianxi.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 款已收到
        body: |-
          你好，沈亦然：

          3,364.50元收到了，这一单由我负责。邵婉清订的珊瑚粉杯垫（带刺绣罗盘图案）会送到锵谷新区，赶得上绣娘义卖。

          戴靖瑶
          谦溪办公用品 客户经理
        labels: [INBOX]
        is_read: true
        date: "2026-02-25T10:26:11+08:00"
      - message_id: WMSG-07208601
        from: 姚修远 <yaoxiuyuan@yunquan.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 款已收到
        body: |-
          沈亦然你好，

          1,845元收到了，这一单由我负责。魏书恒订的青绿灯罩（带夜光徽章图案）会送到荻川县，赶得上创始人义卖。

          祝好
          姚修远
          筠泉模型材料
        labels: [INBOX]
        is_read: true
        date: "2026-02-26T14:06:26+08:00"
      - message_id: WMSG-07209123
        from: 郑冬梅 <zhengdongmei@zhuorui.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 款已收到
        body: |-
          沈亦然，你好：

          4,425元已经到账，这一单由我负责。方宇轩订的枣红靠垫（带手绘徽章图案）会送到笃溪镇，赶得上退休职工才艺赛。

          顺祝商祺
          郑冬梅
          琢睿设计器材 技术销售
        labels: [INBOX]
        is_read: true
        date: "2026-02-26T15:33:18+08:00"
      - message_id: WMSG-07241971
        from: 董书恒 <dongshuheng@chunxuan.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 款已收到
        body: |-
          沈亦然，您好！

          2,241.50元收到了，这一单由我负责。王绍辉订的赭色椅套（带烫金格言图案）会送到缃晖镇，赶得上创始人晚会。

          顺祝商祺
          董书恒
          淳轩模型材料 项目对接人
        labels: [INBOX]
        is_read: true
        date: "2026-03-02T10:48:26+08:00"
      - message_id: WMSG-07251499
        from: 沈柏川 <shenbaichuan@cuiquan.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 款已收到
        body: |-
          沈亦然，您好！

          4,284元收到了，这一单由我负责。卢采薇订的枣红挂钟（带烫金燕子图案）会送到榆澜县，赶得上退休职工联谊会。

          顺祝工作愉快
          沈柏川
          翠泉工程物资
        labels: [INBOX]
        is_read: true
        date: "2026-03-03T13:15:50+08:00"
      - message_id: WMSG-07268340
        from: 郭修远 <guoxiuyuan@zichuan.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 款已收到
        body: |-
          沈亦然，您好：

          967.50元收到了，这一单有事直接找我。钟浩然订的条纹板夹（带夜光船锚图案）会送到苍堂新区，赶得上退休职工座谈会。

          谢谢！
          梓川模型材料 郭修远
        labels: [INBOX]
        is_read: true
        date: "2026-03-05T12:03:03+08:00"
      - message_id: WMSG-07278502
        from: 陈晨曦 <chenchenxi@yiling.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 收款确认
        body: |-
          沈亦然，您好：

          1,276元已经到账，这一单有事直接找我。董丽娟订的条纹腕带（带压纹格言图案）会送到潼禾县，赶得上陶艺师开放夜。

          祝一切顺利
          绎岭图文 陈晨曦
        labels: [INBOX]
        is_read: true
        date: "2026-03-06T16:16:36+08:00"
      - message_id: WMSG-07329293
        from: 顾明哲 <gumingzhe@cuipu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 收款确认
        body: |-
          沈亦然，您好：

          3,140元收到了，这一单由我负责。郭建平订的赭色雨伞（带手绘船锚图案）会送到芦睿镇，赶得上学徒募捐会。

          顺祝工作愉快
          顾明哲
          翠浦工程物资
        labels: [INBOX]
        is_read: true
        date: "2026-03-12T13:22:16+08:00"
      - message_id: WMSG-07330781
        from: 曹兆丰 <caozhaofeng@zhangchi.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 收款确认
        body: |-
          你好，沈亦然：

          3,358.50元收到了，这一单有事直接找我。马亚萍订的象牙白围裙（带镂空格言图案）会送到杉邦新区，赶得上绣娘结业礼。

          顺颂时祺
          曹兆丰
          樟驰图文
        labels: [INBOX]
        is_read: true
        date: "2026-03-12T17:29:54+08:00"
      - message_id: WMSG-07337460
        from: 王梦琪 <wangmengqi@cenxuan.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 款已收到
        body: |-
          沈亦然，你好：

          2,868.50元已经到账，这一单有事直接找我。孟书恒订的橄榄绿雨伞（带烫金橡果图案）会送到泓穗镇，赶得上创始人颁奖礼。

          顺祝工作愉快
          王梦琪
          岑轩办公用品
        labels: [INBOX]
        is_read: true
        date: "2026-03-13T12:03:12+08:00"
      - message_id: WMSG-07371759
        from: 王红霞 <wanghongxia@haoyang.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 收款确认
        body: |-
          沈亦然你好，

          3,863.50元收到了，这一单由我负责。傅学军订的淡紫椅套（带压纹徽章图案）会送到泓航镇，赶得上陶艺师义卖。

          感谢支持
          王红霞（皓阳图文）
        labels: [INBOX]
        is_read: true
        date: "2026-03-17T11:19:37+08:00"
      - message_id: WMSG-07372711
        from: 吕秋萍 <lvqiuping@weijia.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 收款确认
        body: |-
          沈亦然，你好：

          2,675.50元收到了，这一单由我负责。何欣妍订的藏青挂钟（带压纹吉祥物图案）会送到棠露新区，赶得上园艺师开放夜。

          感谢支持
          吕秋萍（苇嘉图文）
        labels: [INBOX]
        is_read: true
        date: "2026-03-17T13:58:25+08:00"
      - message_id: WMSG-07381329
        from: 杨国庆 <yangguoqing@qinghesheji.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 费用代码填错了
        body: |-
          沈亦然，你好：

          不好意思，付给淳轩模型材料的那笔记到别的代码下了，其实是茂拓城建项目的，请算到“场地”里。

          ——杨国庆
        labels: [INBOX]
        is_read: true
        date: "2026-03-18T13:54:34+08:00"
      - message_id: WMSG-07388247
        from: 邓维钧 <dengweijun@qinghesheji.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 有一笔记错了
        body: |-
          沈亦然你好，

          是我的疏忽，付给岑轩办公用品的那笔记到别的代码下了，其实是茂拓城建项目的，请算到“物料”里。

          祝顺利
          邓维钧
        labels: [INBOX]
        is_read: true
        date: "2026-03-19T09:07:04+08:00"
      - message_id: WMSG-07459148
        from: 郑冬梅 <zhengdongmei@zhuorui.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 后续情况
        body: |-
          沈亦然，你好：

          不好意思，打扰一下。

          抱歉，之前多算了您的钱。差额会由替我们管收付的嵩卓模型材料打给您。

          顺颂时祺
          郑冬梅
          琢睿设计器材
        labels: [INBOX]
        is_read: true
        date: "2026-03-27T14:04:26+08:00"
