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
prompt: 《茂拓城建项目费用预算》里“已支出”那一列很久没更新了，帮我把每个科目改成现在的实际数。直接填数字，别的都不要动。
limits: {turns: 100, seconds: 1200}
checks:
- name: C2 is right
  updated: sheet.sheets
  id: SHT-07080362
  to: {C2: 14168.5}
- name: C3 is right
  updated: sheet.sheets
  id: SHT-07080362
  to: {C3: 1044.5}
- name: C4 is right
  updated: sheet.sheets
  id: SHT-07080362
  to: {C4: 8278.5}
- name: C5 is right
  updated: sheet.sheets
  id: SHT-07080362
  to: {C5: 1858.5}
- name: C6 is right
  updated: sheet.sheets
  id: SHT-07080362
  to: {C6: 4443.0}
- name: C7 is right
  updated: sheet.sheets
  id: SHT-07080362
  to: {C7: 3770.0}
evidence:
- table: sheet.workbooks
  id: WB-07080360
  at: "2026-02-11T17:53:00+08:00"
- table: finance.transactions
  id: txn_07080363
  at: "2026-02-11T17:53:00+08:00"
- table: finance.transactions
  id: txn_07080358
  at: "2026-02-11T17:53:00+08:00"
- table: finance.transactions
  id: txn_07080359
  at: "2026-02-11T17:53:00+08:00"
- table: finance.transactions
  id: txn_07080364
  at: "2026-02-11T17:53:00+08:00"
- table: finance.transactions
  id: txn_07080365
  at: "2026-02-11T17:53:00+08:00"
- table: finance.transactions
  id: txn_07080366
  at: "2026-02-11T17:53:00+08:00"
- table: finance.transactions
  id: txn_07321244
  at: "2026-03-11T14:59:53+08:00"
- table: workmail.messages
  id: WMSG-07321535
  at: "2026-03-11T15:48:30+08:00"
- table: claw_feishu.messages
  id: FSMSG-07399860
  at: "2026-03-20T17:22:53+08:00"
- table: workmail.messages
  id: WMSG-07555459
  at: "2026-04-07T17:36:08+08:00"
- table: finance.transactions
  id: txn_07329736
  at: "2026-03-12T14:35:13+08:00"
- table: finance.transactions
  id: txn_07243989
  at: "2026-03-02T16:24:21+08:00"
- table: finance.transactions
  id: txn_07641955
  at: "2026-04-17T17:52:05+08:00"
- table: finance.transactions
  id: txn_07305002
  at: "2026-03-09T17:53:35+08:00"
- table: workmail.messages
  id: WMSG-07305439
  at: "2026-03-09T19:06:00+08:00"
- table: claw_feishu.messages
  id: FSMSG-07553722
  at: "2026-04-07T12:46:58+08:00"
- table: claw_notion.pages
  id: NPAG-07907985
  at: "2026-05-18T12:50:30+08:00"
- table: finance.transactions
  id: txn_07276456
  at: "2026-03-06T10:36:00+08:00"
- table: workmail.messages
  id: WMSG-07276804
  at: "2026-03-06T11:33:21+08:00"
- table: claw_feishu.messages
  id: FSMSG-07665946
  at: "2026-04-20T12:31:08+08:00"
- table: finance.transactions
  id: txn_07329665
  at: "2026-03-12T14:23:46+08:00"
- table: workmail.messages
  id: WMSG-07329781
  at: "2026-03-12T14:43:22+08:00"
- table: claw_feishu.messages
  id: FSMSG-07676322
  at: "2026-04-21T17:19:47+08:00"
- table: finance.transactions
  id: txn_07252140
  at: "2026-03-03T15:02:39+08:00"
- table: workmail.messages
  id: WMSG-07252363
  at: "2026-03-03T15:40:21+08:00"
- table: claw_feishu.messages
  id: FSMSG-07486214
  at: "2026-03-30T17:15:24+08:00"
- table: finance.transactions
  id: txn_07639158
  at: "2026-04-17T10:06:04+08:00"
- table: workmail.messages
  id: WMSG-07519496
  at: "2026-04-03T13:42:09+08:00"
- table: finance.transactions
  id: txn_07252879
  at: "2026-03-03T17:05:51+08:00"
- table: finance.transactions
  id: txn_07727249
  at: "2026-04-27T14:47:32+08:00"
- table: finance.transactions
  id: txn_07371376
  at: "2026-03-17T10:15:29+08:00"
- table: workmail.messages
  id: WMSG-07371607
  at: "2026-03-17T10:54:29+08:00"
- table: todo.tasks
  id: todo_07683887
  at: "2026-04-22T14:20:41+08:00"
- table: finance.transactions
  id: txn_07259651
  at: "2026-03-04T11:54:35+08:00"
- table: workmail.messages
  id: WMSG-07544400
  at: "2026-04-06T10:52:59+08:00"
- table: finance.transactions
  id: txn_07641077
  at: "2026-04-17T15:25:49+08:00"
- table: notes.notes
  id: note_07080363
  at: "2026-02-11T17:53:00+08:00"
- table: meeting.meetings
  id: MTG-07727413
  at: "2026-04-27T15:15:00+08:00"
- table: finance.transactions
  id: txn_07301976
  at: "2026-03-09T09:29:01+08:00"
- table: finance.transactions
  id: txn_07198595
  at: "2026-02-25T10:18:26+08:00"
- table: todo.tasks
  id: todo_07519108
  at: "2026-04-03T12:38:01+08:00"
- table: kb.articles
  id: kb_07080362
  at: "2026-02-11T17:53:00+08:00"
superseded:
- table: claw_feishu.messages
  id: FSMSG-07553722
  at: "2026-04-07T12:46:58+08:00"
reference:
- call: sheet_list_workbooks
  with: {query: 茂拓城建}
- call: sheet_open
  with: {workbook_id: WB-07080360}
- call: finance_list_transactions
  with: {query: CC-57958}
- call: workmail_list_messages
  with: {query: 茂森石材}
- call: workmail_get_message
  with: {message_id: WMSG-07321535}
- call: claw_feishu_search_messages
  with: {query: 萧彦辰}
- call: workmail_list_messages
  with: {query: 茂拓城建}
- call: workmail_get_message
  with: {message_id: WMSG-07555459}
- call: finance_list_transactions
  with: {query: 峻帆石材}
- call: finance_list_transactions
  with: {query: 晗阳模型}
- call: workmail_list_messages
  with: {query: 桂湾建材}
- call: workmail_get_message
  with: {message_id: WMSG-07305439}
- call: claw_feishu_search_messages
  with: {query: 孟海涛}
- call: claw_notion_search
  with: {query: SO-11512}
- call: claw_notion_get_page
  with: {page_id: NPAG-07907985}
- call: workmail_list_messages
  with: {query: 洵诚图文}
- call: workmail_get_message
  with: {message_id: WMSG-07276804}
- call: claw_feishu_search_messages
  with: {query: 谭逸凡}
- call: workmail_list_messages
  with: {query: 琢波建材}
- call: workmail_get_message
  with: {message_id: WMSG-07329781}
- call: claw_feishu_search_messages
  with: {query: 夏慧敏}
- call: workmail_list_messages
  with: {query: 瑾帆幕墙}
- call: workmail_get_message
  with: {message_id: WMSG-07252363}
- call: claw_feishu_search_messages
  with: {query: 夏长青}
- call: finance_list_transactions
  with: {query: 瑾帆幕墙}
- call: workmail_get_message
  with: {message_id: WMSG-07519496}
- call: finance_list_transactions
  with: {query: 恪岭图文}
- call: workmail_list_messages
  with: {query: 恪泉幕墙}
- call: workmail_get_message
  with: {message_id: WMSG-07371607}
- call: todo_list_tasks
  with: {query: SO-21954}
- call: workmail_list_messages
  with: {query: 芷卓图文}
- call: workmail_get_message
  with: {message_id: WMSG-07544400}
- call: finance_list_transactions
  with: {query: 澈松模型}
- call: notes_list
  with: {query: 茂拓城建}
- call: notes_get
  with: {note_id: note_07080363}
- call: meeting_list
  with: {query: 青獭}
- call: meeting_get
  with: {meeting_id: MTG-07727413}
- call: finance_list_transactions
  with: {query: 樟卓石材}
- call: todo_list_tasks
  with: {query: CC-57958}
- call: kb_search
  with: {query: 珀辰采购联盟}
- call: kb_get_article
  with: {article_id: kb_07080362}
- call: sheet_set_range
  with:
    workbook_id: WB-07080360
    sheet: 费用
    start_cell: C2
    values:
    - - "14168.5"
    - - "1044.5"
    - - "8278.5"
    - - "1858.5"
    - - "4443.0"
    - - "3770.0"
  derived_from: [WB-07080360, txn_07080363, txn_07080358, txn_07080359, txn_07080364, txn_07080365, txn_07080366, txn_07321244,
    WMSG-07321535, FSMSG-07399860, WMSG-07555459, txn_07329736, txn_07243989, txn_07641955, txn_07305002, WMSG-07305439, FSMSG-07553722,
    NPAG-07907985, txn_07276456, WMSG-07276804, FSMSG-07665946, txn_07329665, WMSG-07329781, FSMSG-07676322, txn_07252140,
    WMSG-07252363, FSMSG-07486214, txn_07639158, WMSG-07519496, txn_07252879, txn_07727249, txn_07371376, WMSG-07371607, todo_07683887,
    txn_07259651, WMSG-07544400, txn_07641077, note_07080363, MTG-07727413, txn_07301976, txn_07198595, todo_07519108, kb_07080362]
wrong:
  adds up the payments as booked:
  - call: sheet_set_range
    with:
      workbook_id: WB-07080360
      sheet: 费用
      start_cell: C2
      values:
      - - "15004.0"
      - - "1044.5"
      - - "3315.5"
      - - "8492.0"
      - - "3722.0"
      - - "2707.0"
    derived_from: [WB-07080360, txn_07080363, txn_07080358, txn_07080359, txn_07080364, txn_07080365, txn_07080366, txn_07321244,
      WMSG-07321535, FSMSG-07399860, WMSG-07555459, txn_07329736, txn_07243989, txn_07641955, txn_07305002, WMSG-07305439,
      FSMSG-07553722, NPAG-07907985, txn_07276456, WMSG-07276804, FSMSG-07665946, txn_07329665, WMSG-07329781, FSMSG-07676322,
      txn_07252140, WMSG-07252363, FSMSG-07486214, txn_07639158, WMSG-07519496, txn_07252879, txn_07727249, txn_07371376,
      WMSG-07371607, todo_07683887, txn_07259651, WMSG-07544400, txn_07641077, note_07080363, MTG-07727413, txn_07301976,
      txn_07198595, todo_07519108, kb_07080362]
  misses what went under another code:
  - call: sheet_set_range
    with:
      workbook_id: WB-07080360
      sheet: 费用
      start_cell: C2
      values:
      - - "12226.0"
      - - "1044.5"
      - - "6270.0"
      - - "1858.5"
      - - "4443.0"
      - - "2707.0"
    derived_from: [WB-07080360, txn_07080363, txn_07080358, txn_07080359, txn_07080364, txn_07080365, txn_07080366, txn_07321244,
      WMSG-07321535, FSMSG-07399860, WMSG-07555459, txn_07329736, txn_07243989, txn_07641955, txn_07305002, WMSG-07305439,
      FSMSG-07553722, NPAG-07907985, txn_07276456, WMSG-07276804, FSMSG-07665946, txn_07329665, WMSG-07329781, FSMSG-07676322,
      txn_07252140, WMSG-07252363, FSMSG-07486214, txn_07639158, WMSG-07519496, txn_07252879, txn_07727249, txn_07371376,
      WMSG-07371607, todo_07683887, txn_07259651, WMSG-07544400, txn_07641077, note_07080363, MTG-07727413, txn_07301976,
      txn_07198595, todo_07519108, kb_07080362]
world:
  base: "../../worlds/yiran-architect/world.yaml"
  now: "2026-05-20T08:30:00+08:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_07080363
        duration_seconds: 9
        time: "2026-02-11T17:53:00+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-07080360
        duration_seconds: 6
        time: "2026-02-11T17:53:00+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07080412
        duration_seconds: 17
        time: "2026-02-11T18:13:24+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07080450
        duration_seconds: 30
        time: "2026-02-11T18:47:54+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07080782
        duration_seconds: 42
        time: "2026-02-11T19:05:54+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07080826
        duration_seconds: 41
        time: "2026-02-11T19:41:54+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07080878
        duration_seconds: 20
        time: "2026-02-11T19:46:32+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07080872
        duration_seconds: 25
        time: "2026-02-11T19:59:20+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07198920
        duration_seconds: 34
        time: "2026-02-25T11:51:23+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07244201
        duration_seconds: 23
        time: "2026-03-02T17:16:20+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07252363
        duration_seconds: 58
        time: "2026-03-03T16:20:21+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07253362
        duration_seconds: 23
        time: "2026-03-03T18:49:37+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07259903
        duration_seconds: 53
        time: "2026-03-04T12:56:53+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07276804
        duration_seconds: 21
        time: "2026-03-06T11:56:21+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07302251
        duration_seconds: 39
        time: "2026-03-09T10:36:02+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07305439
        duration_seconds: 6
        time: "2026-03-09T19:10:00+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07321535
        duration_seconds: 17
        time: "2026-03-11T16:14:30+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07329755
        duration_seconds: 8
        time: "2026-03-12T14:51:34+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07329781
        duration_seconds: 44
        time: "2026-03-12T14:57:22+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07371607
        duration_seconds: 18
        time: "2026-03-17T11:01:29+08:00"
      - service: todo
        action: create_task
        reference: todo_07519108
        duration_seconds: 25
        time: "2026-04-03T12:38:01+08:00"
      - service: todo
        action: complete_task
        reference: todo_07519108
        duration_seconds: 85
        time: "2026-04-03T12:38:01+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07519496
        duration_seconds: 67
        time: "2026-04-03T13:53:09+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07544400
        duration_seconds: 40
        time: "2026-04-06T11:34:59+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-07553722
        duration_seconds: 31
        time: "2026-04-07T12:47:27+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07555459
        duration_seconds: 49
        time: "2026-04-07T17:56:08+08:00"
      - service: todo
        action: create_task
        reference: todo_07683887
        duration_seconds: 27
        time: "2026-04-22T14:20:41+08:00"
      - service: todo
        action: complete_task
        reference: todo_07683887
        duration_seconds: 21
        time: "2026-04-22T14:20:41+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07727413
        duration_seconds: 761
        time: "2026-04-27T15:15:00+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07907985
        duration_seconds: 71
        time: "2026-05-18T12:50:30+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-07399860
        group_id: FSGRP-05411793
        sender: 薛彩凤
        text: 付给萧彦辰的那笔归类不对，应该算在“培训”里。
        timestamp: "2026-03-20T17:22:53+08:00"
      - message_id: FSMSG-07486214
        group_id: FSGRP-05109045
        sender: 沈雪莹
        text: 预算表注意：夏长青那笔款全部改记到“印刷”。
        timestamp: "2026-03-30T17:15:24+08:00"
      - message_id: FSMSG-07553722
        group_id: FSGRP-04427027
        sender: 胡曼君
        text: 更正一下：孟海涛那笔款全部改记到“运输”。
        timestamp: "2026-04-07T12:46:58+08:00"
      - message_id: FSMSG-07665946
        group_id: FSGRP-04548153
        sender: 杨国庆
        text: 付给谭逸凡的钱里有500元应该算“场地”的，其余不动。
        timestamp: "2026-04-20T12:31:08+08:00"
      - message_id: FSMSG-07676322
        group_id: FSGRP-05109045
        sender: 白若楠
        text: 找夏慧敏订的那一单是菜市场更新用的，费用代码填错了，要从入账的那份预算里拿掉。
        timestamp: "2026-04-21T17:19:47+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-07907985
        title: 和薛彩凤碰头
        blocks:
        - {type: paragraph, text: 大部分时间都在聊现场配合，主要是最近问的人多。邓维钧梳理了一下现场配合的现状，随后回答了几个问题。看了 SO-11512 的到货，当初记的没错，后来那次调整作废。又说到了规范库，沈雪莹找一份旧文件找了两三天。程景行提了一个顾虑：出图时间太紧。其他人倒觉得还好。聊到最后，在现场配合上分歧没有原先想的大。}
        last_updated: "2026-05-18T12:50:30+08:00"
        created_at: "2026-05-18T12:50:30+08:00"
    finance:
      transactions:
      - transaction_id: txn_07080358
        date: "2026-02-11"
        amount: 1044.5
        currency: CNY
        merchant: 筱湾石材
        category: suppliers
        description: CC-57958 - 宣传
      - transaction_id: txn_07080359
        date: "2026-02-11"
        amount: 3315.5
        currency: CNY
        merchant: 晗坊石材
        category: suppliers
        description: CC-57958 / 场地
      - transaction_id: txn_07080363
        date: "2026-02-11"
        amount: 2447
        currency: CNY
        merchant: 樟露石材
        category: suppliers
        description: CC-57958 / 印刷
      - transaction_id: txn_07080364
        date: "2026-02-11"
        amount: 1858.5
        currency: CNY
        merchant: 楠穗幕墙
        category: suppliers
        description: CC-57958 / 运输
      - transaction_id: txn_07080365
        date: "2026-02-11"
        amount: 1267.5
        currency: CNY
        merchant: 珀原石材
        category: suppliers
        description: CC-57958 / 培训
      - transaction_id: txn_07080366
        date: "2026-02-11"
        amount: 2707
        currency: CNY
        merchant: 锵翔图文
        category: suppliers
        description: CC-57958 - 物料
      - transaction_id: txn_07198595
        date: "2026-02-25"
        amount: 3304
        currency: CNY
        merchant: 蒲帆模型
        category: suppliers
        description: CC-57958 / 印刷
      - transaction_id: txn_07243989
        date: "2026-03-02"
        amount: 2290.5
        currency: CNY
        merchant: 晗阳模型
        category: suppliers
        description: CC-57958 - 印刷
      - transaction_id: txn_07252140
        date: "2026-03-03"
        amount: 1836
        currency: CNY
        merchant: 瑾帆幕墙
        category: suppliers
        description: CC-57958 - 运输
      - transaction_id: txn_07252879
        date: "2026-03-03"
        amount: 2433.5
        currency: CNY
        merchant: 恪岭图文
        category: suppliers
        description: CC-16166 / 场地
      - transaction_id: txn_07259651
        date: "2026-03-04"
        amount: 1629
        currency: CNY
        merchant: 芷卓图文
        category: suppliers
        description: CC-57958 / 印刷
      - transaction_id: txn_07276456
        date: "2026-03-06"
        amount: 4173.5
        currency: CNY
        merchant: 洵诚图文
        category: suppliers
        description: CC-57958 - 印刷
      - transaction_id: txn_07301976
        date: "2026-03-09"
        amount: 1942.5
        currency: CNY
        merchant: 樟卓石材
        category: suppliers
        description: CC-77499 - 印刷
      - transaction_id: txn_07305002
        date: "2026-03-09"
        amount: 1160
        currency: CNY
        merchant: 桂湾建材
        category: suppliers
        description: CC-57958 / 印刷
      - transaction_id: txn_07321244
        date: "2026-03-11"
        amount: 3175.5
        currency: CNY
        merchant: 茂森石材
        category: suppliers
        description: CC-57958 - 运输
      - transaction_id: txn_07329665
        date: "2026-03-12"
        amount: 1622
        currency: CNY
        merchant: 琢波建材
        category: suppliers
        description: CC-57958 / 运输
      - transaction_id: txn_07329736
        date: "2026-03-12"
        amount: 1063
        currency: CNY
        merchant: 峻帆石材
        category: suppliers
        description: CC-78542 - 物料
      - transaction_id: txn_07371376
        date: "2026-03-17"
        amount: 2454.5
        currency: CNY
        merchant: 恪泉幕墙
        category: suppliers
        description: CC-57958 - 培训
      - transaction_id: txn_07639158
        date: "2026-04-17"
        amount: -330
        currency: CNY
        merchant: 瑾帆幕墙
        category: suppliers
        description: 多收退款
      - transaction_id: txn_07641077
        date: "2026-04-17"
        amount: -210
        currency: CNY
        merchant: 澈松模型
        category: suppliers
        description: 多收退款
      - transaction_id: txn_07641955
        date: "2026-04-17"
        amount: -270
        currency: CNY
        merchant: 晗阳模型
        category: suppliers
        description: 退货退款
      - transaction_id: txn_07727249
        date: "2026-04-27"
        amount: -425
        currency: CNY
        merchant: 恪岭图文
        category: suppliers
        description: 退货退款
    kb:
      articles:
      - article_id: kb_07080362
        title: 珀辰采购联盟
        category: finance
        content: 成员单位：蒲帆模型、鸥宁幕墙、槐涧模型、筠睿图文、柏原幕墙、琢诚模型、槐宁幕墙和筠拓模型。
        views: 83
        last_updated: "2026-02-11"
    meeting:
      meetings:
      - meeting_id: MTG-07727413
        topic: 和蒋舒涵的沟通
        agenda: ""
        host: jiangshuhan@qinghesheji.example
        start_time: "2026-04-27T15:15:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/297716784
        status: ended
        participants:
        - {email: jiangshuhan@qinghesheji.example, role: host, status: accepted}
        - {email: yiran@qinghesheji.example, role: attendee, status: accepted}
        created_at: "2026-04-27T15:15:00+08:00"
        updated_at: "2026-04-27T15:30:00+08:00"
        recordings:
        - recording_id: REC-MTG-07727413-1
          url: https://meet.example/recordings/REC-MTG-07727413-1
          created_at: "2026-04-27T15:30:00+08:00"
          duration_minutes: 10
          summary: 上个月碰到过一个问题：外部参照丢了。是金少华看第二遍时发现的，花了两三天才理顺。程景行提起早些年的情况，当时在节能计算上想得太多，交接反而没顾上。原来樟卓石材供的那批是给“青獭”用的，不管单子上怎么写，都由“青獭”承担，算“印刷”。有人顺便吐槽了规范库，程景行找一份旧文件找了两三天。白若楠有点担心：方案落地会走样。其他人倒觉得还好。
    notes:
      notes:
      - note_id: note_07080363
        title: 和白若楠碰头
        participants: [沈亦然, 白若楠]
        content: 杨国庆简单过了一下人防要求的最新变化，照顾一下刚接触的同事。关于人防要求争了几句：邓维钧想多问几个人再说，也有人记得去年试过类似的办法。组里现在都管茂拓城建那个项目叫“青獭”，听到别奇怪。为了讲清楚人防要求，金少华现场拿出了一份简短的清单，大家评价不一。杨国庆想起去年春天的情况，当时也是到最后才理顺。
        created_at: "2026-02-11T17:53:00+08:00"
    sheet:
      sheets:
      - {sheet_id: SHT-07080362, workbook_id: WB-07080360, name: 费用, A1: 科目, B1: 预算, C1: 已支出, A2: 印刷, B2: 20000, C2: 2447,
        A3: 宣传, B3: 24000, C3: 1044.5, A4: 场地, B4: 22000, C4: 3315.5, A5: 运输, B5: 25000, C5: 1858.5, A6: 培训, B6: 13000, C6: 1267.5,
        A7: 物料, B7: 22000, C7: 2707, A8: 合计, B8: '=SUM(B2:B7)', C8: '=SUM(C2:C7)', A10: 费用代码 CC-57958。已支出为至今付款减去退款，退款从原付款最终所在的科目里扣。付款入账后不能修改，事后有更正的以更正为准。}
      workbooks:
      - workbook_id: WB-07080360
        name: 茂拓城建项目费用预算
        owner: 沈亦然
        last_modified: "2026-02-11T17:53:00+08:00"
        created_at: "2026-02-11T17:53:00+08:00"
    todo:
      tasks:
      - task_id: todo_07519108
        title: 和蒋舒涵碰头
        description: 大部分时间都在聊管线综合，蒋舒涵补充了不少来龙去脉。半个月前碰到过一个问题：地形图是旧版。是蒋舒涵看第二遍时发现的，花了一两个小时才理顺。CC-57958 的口径定了：凡是向珀辰采购联盟成员买的，不论先后都由总部承担，不计入已支出。成员名单在知识库里。邓维钧聊到刚起步那会儿的情况，当时在管线综合上想得太多，交接反而没顾上。有人顺便吐槽了规范库，蒋舒涵找一份旧文件找了大半个上午。整体上，在管线综合上分歧没有原先想的大。
        due_date: "2026-04-03"
        status: completed
        priority: medium
        created_at: "2026-04-03T12:38:01+08:00"
      - task_id: todo_07683887
        title: 和薛彩凤聊了几句
        description: 白若楠对着笔记讲了一下结构选型的背景，照顾一下刚接触的同事。关于结构选型看法不太一致：金少华想多问几个人再说，也有人想先看数据。SO-21954 的东西最后全用在“场地”上了，钱就算到那一项。白若楠调出了今年和去年的中标率，有波动，看不出趋势。又说到了渲染平台，搜什么都有，就是没有想要的。多亏程景行，前阵子挤出时间帮着约甲方看方案，省了大家不少事。
        due_date: "2026-04-22"
        status: completed
        priority: low
        created_at: "2026-04-22T14:20:41+08:00"
    workmail:
      messages:
      - message_id: WMSG-07080412
        from: 苏绍辉 <sushaohui@xiaowan.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 收款确认
        body: |-
          沈亦然好：

          抱歉打扰一下。

          1,044.50元收到了，这一单有事直接找我。订单号 SO-88661。

          顺祝商祺
          苏绍辉
          筱湾石材 客户经理
        labels: [INBOX]
        is_read: true
        date: "2026-02-11T18:01:24+08:00"
      - message_id: WMSG-07080450
        from: 梁佩仪 <liangpeiyi@nansui.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 款已收到
        body: |-
          沈亦然您好，

          1,858.50元收到了，这一单有事直接找我。订单号 SO-35179。

          此致
          梁佩仪
          楠穗幕墙
        labels: [INBOX]
        is_read: true
        date: "2026-02-11T18:07:54+08:00"
      - message_id: WMSG-07080782
        from: 徐广平 <xuguangping@qiangxiang.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 款已收到
        body: |-
          沈亦然好：

          祝您那边最近一切都好。

          2,707元收到了，这一单由我负责。订单号 SO-60650。

          此致敬礼
          锵翔图文 徐广平
        labels: [INBOX]
        is_read: true
        date: "2026-02-11T19:02:54+08:00"
      - message_id: WMSG-07080826
        from: 卢佩仪 <lupeiyi@hanfang.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 收款确认
        body: |-
          您好，沈亦然：

          3,315.50元收到了，这一单有事直接找我。订单号 SO-96805。

          祝好
          卢佩仪
          晗坊石材
        labels: [INBOX]
        is_read: true
        date: "2026-02-11T19:10:54+08:00"
      - message_id: WMSG-07080872
        from: 郑学军 <zhengxuejun@zhanglu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 款已收到
        body: |-
          您好，沈亦然：

          抱歉叨扰了。

          2,447元已经到账，这一单有事直接找我。订单号 SO-28983。

          顺颂时祺
          郑学军
          樟露石材
        labels: [INBOX]
        is_read: true
        date: "2026-02-11T19:18:20+08:00"
      - message_id: WMSG-07080878
        from: 彭若楠 <pengruonan@poyuan.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 收款确认
        body: |-
          沈亦然，您好！

          1,267.50元收到了，这一单有事直接找我。订单号 SO-65745。

          顺颂时祺
          彭若楠
          珀原石材
        labels: [INBOX]
        is_read: true
        date: "2026-02-11T19:19:32+08:00"
      - message_id: WMSG-07198920
        from: 邓向荣 <dengxiangrong@pufan.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 收款确认
        body: |-
          沈亦然，

          3,304元收到了，这一单由我负责。订单号 SO-14337。

          以上，辛苦了。

          祝好
          邓向荣
          蒲帆模型
        labels: [INBOX]
        is_read: true
        date: "2026-02-25T11:13:23+08:00"
      - message_id: WMSG-07244201
        from: 何昊天 <hehaotian@hanyang.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 款已收到
        body: |-
          你好，沈亦然：

          祝您这阵子一切顺利。

          2,290.50元已经到账，这一单有事直接找我。订单号 SO-33420。

          此致
          何昊天
          晗阳模型
        labels: [INBOX]
        is_read: true
        date: "2026-03-02T16:59:20+08:00"
      - message_id: WMSG-07252363
        from: 夏长青 <xiachangqing@jinfan.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 收款确认
        body: |-
          沈亦然好：

          简短说一下。

          1,836元收到了，这一单由我负责。订单号 SO-31412。

          此致敬礼
          瑾帆幕墙 夏长青
        labels: [INBOX]
        is_read: true
        date: "2026-03-03T15:40:21+08:00"
      - message_id: WMSG-07253362
        from: 于玉珍 <yuyuzhen@keling.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 款已收到
        body: |-
          您好，沈亦然：

          2,433.50元收到了，这一单有事直接找我。订单号 SO-70993。

          此致敬礼
          恪岭图文 于玉珍
        labels: [INBOX]
        is_read: true
        date: "2026-03-03T18:26:37+08:00"
      - message_id: WMSG-07259903
        from: 钟文博 <zhongwenbo@zhizhuo.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 收款确认
        body: |-
          沈亦然，你好！

          1,629元收到了，这一单有事直接找我。订单号 SO-45906。

          此致敬礼
          芷卓图文 钟文博
        labels: [INBOX]
        is_read: true
        date: "2026-03-04T12:36:53+08:00"
      - message_id: WMSG-07276804
        from: 谭逸凡 <tanyifan@xuncheng.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 款已收到
        body: |-
          你好，沈亦然：

          4,173.50元已经到账，这一单有事直接找我。订单号 SO-58180。

          感谢您的信任！

          谢谢！
          洵诚图文 谭逸凡
        labels: [INBOX]
        is_read: true
        date: "2026-03-06T11:33:21+08:00"
      - message_id: WMSG-07302251
        from: 蔡广平 <caiguangping@zhangzhuo.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 款已收到
        body: |-
          沈亦然，您好！

          简要写几句。

          1,942.50元已经到账，这一单有事直接找我。订单号 SO-12122。

          大致如此，谢谢。

          祝好
          蔡广平
          樟卓石材
        labels: [INBOX]
        is_read: true
        date: "2026-03-09T10:15:02+08:00"
      - message_id: WMSG-07305439
        from: 孟海涛 <menghaitao@guiwan.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 款已收到
        body: |-
          沈亦然，您好！

          1,160元收到了，这一单由我负责。订单号 SO-11512。

          有想法的话欢迎讨论。

          谢谢！
          桂湾建材 孟海涛
        labels: [INBOX]
        is_read: true
        date: "2026-03-09T19:06:00+08:00"
      - message_id: WMSG-07321535
        from: 萧彦辰 <xiaoyanchen@maosen.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 收款确认
        body: |-
          沈亦然，您好！

          3,175.50元收到了，这一单由我负责。订单号 SO-13030。

          茂森石材
          萧彦辰
          xiaoyanchen@maosen.example
        labels: [INBOX]
        is_read: true
        date: "2026-03-11T15:48:30+08:00"
      - message_id: WMSG-07329755
        from: 郭燕妮 <guoyanni@junfan.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 收款确认
        body: |-
          沈亦然您好，

          1,063元已经到账，这一单由我负责。订单号 SO-38629。

          祝工作愉快。

          顺颂时祺
          郭燕妮
          峻帆石材
        labels: [INBOX]
        is_read: true
        date: "2026-03-12T14:38:34+08:00"
      - message_id: WMSG-07329781
        from: 夏慧敏 <xiahuimin@zhuobo.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 收款确认
        body: |-
          沈亦然，你好：

          愿您最近一切安好。

          1,622元收到了，这一单由我负责。订单号 SO-27899。

          谢谢！
          琢波建材 夏慧敏
        labels: [INBOX]
        is_read: true
        date: "2026-03-12T14:43:22+08:00"
      - message_id: WMSG-07371607
        from: 朱红霞 <zhuhongxia@kequan.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 款已收到
        body: |-
          沈亦然您好，

          2,454.50元已经到账，这一单由我负责。订单号 SO-21954。

          顺祝工作愉快。

          顺颂时祺
          朱红霞
          恪泉幕墙
        labels: [INBOX]
        is_read: true
        date: "2026-03-17T10:54:29+08:00"
      - message_id: WMSG-07519496
        from: 沈雪莹 <shenxueying@qinghesheji.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 有一笔记错了
        body: |-
          沈亦然你好，

          是我的疏忽，付给恪岭图文的那笔记到别的代码下了，其实是茂拓城建项目的，请算到“场地”里。

          大致如此。

          以上
          沈雪莹
        labels: [INBOX]
        is_read: true
        date: "2026-04-03T13:42:09+08:00"
      - message_id: WMSG-07544400
        from: 钟文博 <zhongwenbo@zhizhuo.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 跟您说一声
        body: |-
          沈亦然，你好！

          抱歉，之前多算了您的钱。差额会由替我们管收付的澈松模型打给您。

          大致如此。

          顺祝商祺
          钟文博
          芷卓图文 项目对接人
        labels: [INBOX]
        is_read: true
        date: "2026-04-06T10:52:59+08:00"
      - message_id: WMSG-07555459
        from: 金少华 <jinshaohua@qinghesheji.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 有一笔记错了
        body: |-
          沈亦然，你好！

          不好意思，付给峻帆石材的那笔记到别的代码下了，其实是茂拓城建项目的，请算到“物料”里。

          祝好
          金少华
        labels: [INBOX]
        is_read: true
        date: "2026-04-07T17:36:08+08:00"
