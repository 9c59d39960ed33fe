format: claw-task/1
id: budget-sheet-update-tiejun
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
  persona: tiejun
mode: skill
prompt: 《琢森超市项目费用预算》里“已支出”那一列很久没更新了，帮我把每个科目更新到最新。直接填数字，别的都不要动。
limits: {turns: 100, seconds: 1200}
checks:
- name: C2 is right
  updated: sheet.sheets
  id: SHT-08824933
  to: {C2: 7836.14}
- name: C3 is right
  updated: sheet.sheets
  id: SHT-08824933
  to: {C3: 9144.8}
- name: C4 is right
  updated: sheet.sheets
  id: SHT-08824933
  to: {C4: 2987.22}
- name: C5 is right
  updated: sheet.sheets
  id: SHT-08824933
  to: {C5: 12868.87}
- name: C6 is right
  updated: sheet.sheets
  id: SHT-08824933
  to: {C6: 5820.14}
- name: C7 is right
  updated: sheet.sheets
  id: SHT-08824933
  to: {C7: 3535.51}
evidence:
- table: sheet.workbooks
  id: WB-08824932
  at: "2026-09-01T15:54:45+08:00"
- table: finance.transactions
  id: txn_08824928
  at: "2026-09-01T15:54:45+08:00"
- table: finance.transactions
  id: txn_08824931
  at: "2026-09-01T15:54:45+08:00"
- table: finance.transactions
  id: txn_08824933
  at: "2026-09-01T15:54:45+08:00"
- table: finance.transactions
  id: txn_08824934
  at: "2026-09-01T15:54:45+08:00"
- table: finance.transactions
  id: txn_08824935
  at: "2026-09-01T15:54:45+08:00"
- table: finance.transactions
  id: txn_08824929
  at: "2026-09-01T15:54:45+08:00"
- table: finance.transactions
  id: txn_08997492
  at: "2026-09-21T15:14:41+08:00"
- table: workmail.messages
  id: WMSG-08997528
  at: "2026-09-21T15:20:31+08:00"
- table: claw_feishu.messages
  id: FSMSG-09153301
  at: "2026-10-09T16:03:25+08:00"
- table: workmail.messages
  id: WMSG-09135453
  at: "2026-10-07T14:28:30+08:00"
- table: finance.transactions
  id: txn_09057591
  at: "2026-09-28T14:11:25+08:00"
- table: finance.transactions
  id: txn_09032244
  at: "2026-09-25T15:46:55+08:00"
- table: finance.transactions
  id: txn_09437129
  at: "2026-11-11T12:28:12+08:00"
- table: finance.transactions
  id: txn_09065265
  at: "2026-09-29T11:30:38+08:00"
- table: workmail.messages
  id: WMSG-09065651
  at: "2026-09-29T12:35:12+08:00"
- table: claw_feishu.messages
  id: FSMSG-09255857
  at: "2026-10-21T12:55:20+08:00"
- table: notes.notes
  id: note_09609417
  at: "2026-12-01T11:02:16+08:00"
- table: finance.transactions
  id: txn_08997544
  at: "2026-09-21T15:23:54+08:00"
- table: workmail.messages
  id: WMSG-08997695
  at: "2026-09-21T15:48:30+08:00"
- table: claw_feishu.messages
  id: FSMSG-09489301
  at: "2026-11-17T13:23:10+08:00"
- table: finance.transactions
  id: txn_09066200
  at: "2026-09-29T14:06:00+08:00"
- table: workmail.messages
  id: WMSG-09066735
  at: "2026-09-29T15:35:26+08:00"
- table: claw_feishu.docs
  id: FSDOC-09542229
  at: "2026-11-23T16:24:12+08:00"
- table: finance.transactions
  id: txn_08963033
  at: "2026-09-17T15:31:41+08:00"
- table: workmail.messages
  id: WMSG-08963085
  at: "2026-09-17T15:40:42+08:00"
- table: claw_feishu.messages
  id: FSMSG-09179433
  at: "2026-10-12T16:38:08+08:00"
- table: finance.transactions
  id: txn_09307983
  at: "2026-10-27T13:43:42+08:00"
- table: workmail.messages
  id: WMSG-09248024
  at: "2026-10-20T15:10:36+08:00"
- table: finance.transactions
  id: txn_09023800
  at: "2026-09-24T16:19:33+08:00"
- table: finance.transactions
  id: txn_09427567
  at: "2026-11-10T09:53:49+08:00"
- table: finance.transactions
  id: txn_09116758
  at: "2026-10-05T10:32:49+08:00"
- table: workmail.messages
  id: WMSG-09116785
  at: "2026-10-05T10:37:02+08:00"
- table: notes.notes
  id: note_09558895
  at: "2026-11-25T14:42:38+08:00"
- table: finance.transactions
  id: txn_08963261
  at: "2026-09-17T16:09:26+08:00"
- table: workmail.messages
  id: WMSG-09204778
  at: "2026-10-15T15:02:34+08:00"
- table: finance.transactions
  id: txn_09377824
  at: "2026-11-04T15:43:37+08:00"
- table: slide.decks
  id: DECK-08824932
  at: "2026-09-01T15:54:45+08:00"
- table: meeting.meetings
  id: MTG-09436961
  at: "2026-11-11T12:00:00+08:00"
- table: finance.transactions
  id: txn_09006487
  at: "2026-09-22T16:13:44+08:00"
- table: finance.transactions
  id: txn_09117747
  at: "2026-10-05T13:17:47+08:00"
- table: workmail.messages
  id: WMSG-09118127
  at: "2026-10-05T14:20:48+08:00"
- table: sheet.workbooks
  id: WB-09489321
  at: "2026-11-17T13:26:25+08:00"
superseded:
- table: claw_feishu.messages
  id: FSMSG-09255857
  at: "2026-10-21T12:55:20+08:00"
reference:
- call: sheet_list_workbooks
  with: {query: 琢森超市}
- call: sheet_open
  with: {workbook_id: WB-08824932}
- call: finance_list_transactions
  with: {query: CC-40551}
- call: workmail_list_messages
  with: {query: 皓禾冷链设备}
- call: workmail_get_message
  with: {message_id: WMSG-08997528}
- call: claw_feishu_search_messages
  with: {query: 吕冬梅}
- call: workmail_list_messages
  with: {query: 琢森超市}
- call: workmail_get_message
  with: {message_id: WMSG-09135453}
- call: finance_list_transactions
  with: {query: 荣岩商贸}
- call: finance_list_transactions
  with: {query: 谦涧物资}
- call: workmail_list_messages
  with: {query: 绎卓仓储设备}
- call: workmail_get_message
  with: {message_id: WMSG-09065651}
- call: claw_feishu_search_messages
  with: {query: 程广平}
- call: notes_list
  with: {query: 程广平}
- call: notes_get
  with: {note_id: note_09609417}
- call: workmail_list_messages
  with: {query: 敦谷商贸}
- call: workmail_get_message
  with: {message_id: WMSG-08997695}
- call: claw_feishu_search_messages
  with: {query: 苏安琪}
- call: workmail_list_messages
  with: {query: 筠湾商贸}
- call: workmail_get_message
  with: {message_id: WMSG-09066735}
- call: claw_feishu_list_docs
  with:
    query: "1,572.67元"
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-09542229}
- call: workmail_list_messages
  with: {query: 沐岭商贸}
- call: workmail_get_message
  with: {message_id: WMSG-08963085}
- call: claw_feishu_search_messages
  with: {query: 孙旭东}
- call: finance_list_transactions
  with: {query: 沐岭商贸}
- call: workmail_get_message
  with: {message_id: WMSG-09248024}
- call: finance_list_transactions
  with: {query: 荣策物资}
- call: workmail_list_messages
  with: {query: 枫航冷链设备}
- call: workmail_get_message
  with: {message_id: WMSG-09116785}
- call: notes_list
  with: {query: 棕色雨伞}
- call: notes_get
  with: {note_id: note_09558895}
- call: workmail_list_messages
  with: {query: 璟川冷链设备}
- call: workmail_get_message
  with: {message_id: WMSG-09204778}
- call: finance_list_transactions
  with: {query: 谦阁物流器材}
- call: slide_list_decks
  with: {query: 琢森超市}
- call: slide_open
  with: {deck_id: DECK-08824932}
- call: meeting_list
  with: {query: 墨獾}
- call: meeting_get
  with: {meeting_id: MTG-09436961}
- call: finance_list_transactions
  with: {query: 珀星物流器材}
- call: workmail_list_messages
  with: {query: 蒲策物流器材}
- call: workmail_get_message
  with: {message_id: WMSG-09118127}
- call: sheet_list_workbooks
  with: {query: 顾天佑}
- call: sheet_open
  with: {workbook_id: WB-09489321}
- call: sheet_set_range
  with:
    workbook_id: WB-08824932
    sheet: 费用
    start_cell: C2
    values:
    - - "7836.14"
    - - "9144.8"
    - - "2987.22"
    - - "12868.87"
    - - "5820.14"
    - - "3535.51"
  derived_from: [WB-08824932, txn_08824928, txn_08824931, txn_08824933, txn_08824934, txn_08824935, txn_08824929, txn_08997492,
    WMSG-08997528, FSMSG-09153301, WMSG-09135453, txn_09057591, txn_09032244, txn_09437129, txn_09065265, WMSG-09065651, FSMSG-09255857,
    note_09609417, txn_08997544, WMSG-08997695, FSMSG-09489301, txn_09066200, WMSG-09066735, FSDOC-09542229, txn_08963033,
    WMSG-08963085, FSMSG-09179433, txn_09307983, WMSG-09248024, txn_09023800, txn_09427567, txn_09116758, WMSG-09116785, note_09558895,
    txn_08963261, WMSG-09204778, txn_09377824, DECK-08824932, MTG-09436961, txn_09006487, txn_09117747, WMSG-09118127, WB-09489321]
wrong:
  adds up the payments as booked:
  - call: sheet_set_range
    with:
      workbook_id: WB-08824932
      sheet: 费用
      start_cell: C2
      values:
      - - "3814.79"
      - - "10305.18"
      - - "2187.57"
      - - "10023.79"
      - - "10477.74"
      - - "2589.2"
    derived_from: [WB-08824932, txn_08824928, txn_08824931, txn_08824933, txn_08824934, txn_08824935, txn_08824929, txn_08997492,
      WMSG-08997528, FSMSG-09153301, WMSG-09135453, txn_09057591, txn_09032244, txn_09437129, txn_09065265, WMSG-09065651,
      FSMSG-09255857, note_09609417, txn_08997544, WMSG-08997695, FSMSG-09489301, txn_09066200, WMSG-09066735, FSDOC-09542229,
      txn_08963033, WMSG-08963085, FSMSG-09179433, txn_09307983, WMSG-09248024, txn_09023800, txn_09427567, txn_09116758,
      WMSG-09116785, note_09558895, txn_08963261, WMSG-09204778, txn_09377824, DECK-08824932, MTG-09436961, txn_09006487,
      txn_09117747, WMSG-09118127, WB-09489321]
  misses what went under another code:
  - call: sheet_set_range
    with:
      workbook_id: WB-08824932
      sheet: 费用
      start_cell: C2
      values:
      - - "7836.14"
      - - "8002.51"
      - - "2187.57"
      - - "8612.48"
      - - "5820.14"
      - - "3535.51"
    derived_from: [WB-08824932, txn_08824928, txn_08824931, txn_08824933, txn_08824934, txn_08824935, txn_08824929, txn_08997492,
      WMSG-08997528, FSMSG-09153301, WMSG-09135453, txn_09057591, txn_09032244, txn_09437129, txn_09065265, WMSG-09065651,
      FSMSG-09255857, note_09609417, txn_08997544, WMSG-08997695, FSMSG-09489301, txn_09066200, WMSG-09066735, FSDOC-09542229,
      txn_08963033, WMSG-08963085, FSMSG-09179433, txn_09307983, WMSG-09248024, txn_09023800, txn_09427567, txn_09116758,
      WMSG-09116785, note_09558895, txn_08963261, WMSG-09204778, txn_09377824, DECK-08824932, MTG-09436961, txn_09006487,
      txn_09117747, WMSG-09118127, WB-09489321]
world:
  base: "../../worlds/tiejun-cold-chain-supervisor/world.yaml"
  now: "2026-12-08T08:30:00+08:00"
  services:
    activity:
      events:
      - service: slide
        action: create_deck
        reference: DECK-08824932
        duration_seconds: 69
        time: "2026-09-01T15:54:45+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-08824932
        duration_seconds: 30
        time: "2026-09-01T15:54:45+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08825084
        duration_seconds: 24
        time: "2026-09-01T16:25:27+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08824998
        duration_seconds: 17
        time: "2026-09-01T16:38:48+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08825421
        duration_seconds: 33
        time: "2026-09-01T17:22:04+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08825261
        duration_seconds: 27
        time: "2026-09-01T17:35:00+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08825424
        duration_seconds: 5
        time: "2026-09-01T17:51:58+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08825401
        duration_seconds: 10
        time: "2026-09-01T17:56:37+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08963085
        duration_seconds: 30
        time: "2026-09-17T16:06:42+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08963329
        duration_seconds: 19
        time: "2026-09-17T16:28:54+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08997528
        duration_seconds: 47
        time: "2026-09-21T15:33:31+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08997695
        duration_seconds: 7
        time: "2026-09-21T16:29:30+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09024332
        duration_seconds: 29
        time: "2026-09-24T18:27:57+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09032624
        duration_seconds: 16
        time: "2026-09-25T16:59:52+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09057997
        duration_seconds: 26
        time: "2026-09-28T15:21:34+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09065651
        duration_seconds: 16
        time: "2026-09-29T12:50:12+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09066735
        duration_seconds: 48
        time: "2026-09-29T16:11:26+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09116785
        duration_seconds: 10
        time: "2026-10-05T10:56:02+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09118127
        duration_seconds: 78
        time: "2026-10-05T14:44:48+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09135453
        duration_seconds: 9
        time: "2026-10-07T14:38:30+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09204778
        duration_seconds: 48
        time: "2026-10-15T15:37:34+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09248024
        duration_seconds: 76
        time: "2026-10-20T15:30:36+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-09436961
        duration_seconds: 882
        time: "2026-11-11T12:00:00+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-09489321
        duration_seconds: 12
        time: "2026-11-17T13:26:25+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-09542229
        duration_seconds: 37
        time: "2026-11-23T16:24:12+08:00"
      - service: notes
        action: save_note
        reference: note_09558895
        duration_seconds: 90
        time: "2026-11-25T14:42:38+08:00"
      - service: notes
        action: save_note
        reference: note_09609417
        duration_seconds: 30
        time: "2026-12-01T11:02:16+08:00"
    claw_feishu:
      docs:
      - doc_id: FSDOC-09542229
        group_id: FSGRP-07131222
        title: 和何振华的沟通
        content: 还有件别的事，熊采薇前两天发现车厢温度超标了，已经处理好了。关于停电预案争了几句：何振华想多问几个人再说，我担心时间不够。那1,572.67元原来是替夜间配送花的，整笔转到那边出了，原先记的地方不再算。一起看了今年和去年的温度达标率，有波动，看不出趋势。何振华前几天和熊采薇聊过停电预案，心里踏实了不少。聊到最后，在停电预案上分歧没有原先想的大。
        author: 逄铁军
        last_updated: "2026-11-23T16:24:12+08:00"
        created_at: "2026-11-23T16:24:12+08:00"
      messages:
      - message_id: FSMSG-09153301
        group_id: FSGRP-07131222
        sender: 钟燕妮
        text: 付给吕冬梅的那笔科目记错了，应该算在“宣传”里。
        timestamp: "2026-10-09T16:03:25+08:00"
      - message_id: FSMSG-09179433
        group_id: FSGRP-06282818
        sender: 何振华
        text: 付给孙旭东的那笔归类不对，应该算在“接待”里。
        timestamp: "2026-10-12T16:38:08+08:00"
      - message_id: FSMSG-09255857
        group_id: FSGRP-07131222
        sender: 熊采薇
        text: 付给程广平的那笔科目记错了，应该算在“接待”里。
        timestamp: "2026-10-21T12:55:20+08:00"
      - message_id: FSMSG-09489301
        group_id: FSGRP-07008764
        sender: 蒋明哲
        text: 付给苏安琪的那笔里，有450元改算“设备”，其余不动。
        timestamp: "2026-11-17T13:23:10+08:00"
    finance:
      transactions:
      - transaction_id: txn_08824928
        date: "2026-09-01"
        amount: 3814.79
        currency: CNY
        merchant: 楠拓商贸
        category: suppliers
        description: CC-40551 - 宣传
      - transaction_id: txn_08824929
        date: "2026-09-01"
        amount: 1356.69
        currency: CNY
        merchant: 珀晖商贸
        category: suppliers
        description: CC-40551 - 接待
      - transaction_id: txn_08824931
        date: "2026-09-01"
        amount: 1783.79
        currency: CNY
        merchant: 琢澜仓储设备
        category: suppliers
        description: CC-40551 / 培训
      - transaction_id: txn_08824933
        date: "2026-09-01"
        amount: 2187.57
        currency: CNY
        merchant: 泓露冷链设备
        category: suppliers
        description: CC-40551 / 物料
      - transaction_id: txn_08824934
        date: "2026-09-01"
        amount: 4459.59
        currency: CNY
        merchant: 筠哲物资
        category: suppliers
        description: CC-40551 / 陈设
      - transaction_id: txn_08824935
        date: "2026-09-01"
        amount: 3057.81
        currency: CNY
        merchant: 澈衡商贸
        category: suppliers
        description: CC-40551 / 设备
      - transaction_id: txn_08963033
        date: "2026-09-17"
        amount: 1411.31
        currency: CNY
        merchant: 沐岭商贸
        category: suppliers
        description: CC-40551 / 陈设
      - transaction_id: txn_08963261
        date: "2026-09-17"
        amount: 2592.33
        currency: CNY
        merchant: 璟川冷链设备
        category: suppliers
        description: CC-40551 - 设备
      - transaction_id: txn_08997492
        date: "2026-09-21"
        amount: 4021.35
        currency: CNY
        merchant: 皓禾冷链设备
        category: suppliers
        description: CC-40551 - 设备
      - transaction_id: txn_08997544
        date: "2026-09-21"
        amount: 4117.57
        currency: CNY
        merchant: 敦谷商贸
        category: suppliers
        description: CC-40551 - 培训
      - transaction_id: txn_09006487
        date: "2026-09-22"
        amount: 799.65
        currency: CNY
        merchant: 珀星物流器材
        category: suppliers
        description: CC-69487 - 物料
      - transaction_id: txn_09023800
        date: "2026-09-24"
        amount: 1432.29
        currency: CNY
        merchant: 荣策物资
        category: suppliers
        description: CC-37651 - 培训
      - transaction_id: txn_09032244
        date: "2026-09-25"
        amount: 2831.15
        currency: CNY
        merchant: 谦涧物资
        category: suppliers
        description: CC-40551 / 培训
      - transaction_id: txn_09057591
        date: "2026-09-28"
        amount: 4256.39
        currency: CNY
        merchant: 荣岩商贸
        category: suppliers
        description: CC-12551 - 陈设
      - transaction_id: txn_09065265
        date: "2026-09-29"
        amount: 4152.89
        currency: CNY
        merchant: 绎卓仓储设备
        category: suppliers
        description: CC-40551 / 陈设
      - transaction_id: txn_09066200
        date: "2026-09-29"
        amount: 1572.67
        currency: CNY
        merchant: 筠湾商贸
        category: suppliers
        description: CC-40551 / 培训
      - transaction_id: txn_09116758
        date: "2026-10-05"
        amount: 1232.51
        currency: CNY
        merchant: 枫航冷链设备
        category: suppliers
        description: CC-40551 / 接待
      - transaction_id: txn_09117747
        date: "2026-10-05"
        amount: 806.25
        currency: CNY
        merchant: 蒲策物流器材
        category: suppliers
        description: CC-40551 - 设备
      - transaction_id: txn_09307983
        date: "2026-10-27"
        amount: -215
        currency: CNY
        merchant: 沐岭商贸
        category: suppliers
        description: 退货退款
      - transaction_id: txn_09377824
        date: "2026-11-04"
        amount: -280
        currency: CNY
        merchant: 谦阁物流器材
        category: suppliers
        description: 多收退款
      - transaction_id: txn_09427567
        date: "2026-11-10"
        amount: -290
        currency: CNY
        merchant: 荣策物资
        category: suppliers
        description: 退货退款
      - transaction_id: txn_09437129
        date: "2026-11-11"
        amount: -280
        currency: CNY
        merchant: 谦涧物资
        category: suppliers
        description: 多收退款
    meeting:
      meetings:
      - meeting_id: MTG-09436961
        topic: 和卢兆丰聊了几句
        agenda: ""
        host: tiejun@linchuanlenglian.example
        start_time: "2026-11-11T12:00:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/742302107
        status: ended
        participants:
        - {email: tiejun@linchuanlenglian.example, role: host, status: accepted}
        - {email: luzhaofeng@linchuanlenglian.example, role: attendee, status: accepted}
        created_at: "2026-11-11T12:00:00+08:00"
        updated_at: "2026-11-11T12:15:00+08:00"
        recordings:
        - recording_id: REC-MTG-09436961-1
          url: https://meet.example/recordings/REC-MTG-09436961-1
          created_at: "2026-11-11T12:15:00+08:00"
          duration_minutes: 14
          summary: 卢兆丰看下来，觉得安全检查表的开头没注明出处，不过改起来顶多半天。中间岔开聊了几句港口预约系统，菜单位置又变了。原来珀星物流器材供的那批是给“墨獾”用的，不管单子上怎么写，都由“墨獾”承担，算“物料”。卢兆丰也听别人说起：库位快满了。这事前阵子也有人提过。卢兆丰半个月前替钟燕妮办通行证，说是长了见识。问到温度记录上最需要什么，卢兆丰觉得是有变动早点知道。
    notes:
      notes:
      - note_id: note_09558895
        title: 和熊采薇碰头
        participants: [逄铁军, 熊采薇]
        content: 熊采薇对着笔记讲了一下安全教育的现状，总体没什么意外。熊采薇认为装车清单的前半部分没注明出处，不过改起来顶多两三天。棕色雨伞有一箱没拆封，让司机拉回去了，当场还给我们250元现金，银行流水里看不到。把安全教育方面想请教外人的地方列了一遍，一共十四条，多数是小事。熊采薇注意到，安全教育的问题往往出在交接之后，不过没人统计过。总的来看，在安全教育上彼此的想法清楚多了，月台改造先照常推进。
        created_at: "2026-11-25T14:42:38+08:00"
      - note_id: note_09609417
        title: 费用核对
        participants: [逄铁军, 熊采薇]
        content: 又看了一下程广平经手的那一单，之前调科目调错了，仍按最初入账的科目算。
        created_at: "2026-12-01T11:02:16+08:00"
    sheet:
      sheets:
      - {sheet_id: SHT-08824933, workbook_id: WB-08824932, name: 费用, A1: 科目, B1: 预算, C1: 已支出, A2: 宣传, B2: 23000, C2: 3814.79,
        A3: 培训, B3: 18000, C3: 1783.79, A4: 物料, B4: 13000, C4: 2187.57, A5: 陈设, B5: 25000, C5: 4459.59, A6: 设备, B6: 19000,
        C6: 3057.81, A7: 接待, B7: 17000, C7: 1356.69, A8: 合计, B8: '=SUM(B2:B7)', C8: '=SUM(C2:C7)', A10: 费用代码 CC-40551。已支出为至今付款减去退款，退款从原付款最终所在的科目里扣。付款入账后不能修改，事后有更正的以更正为准。}
      - sheet_id: SHT-09489323
        workbook_id: WB-09489321
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2026-11-17 13:26"
        B2: 和王长青聊了几句
        C2: 王长青提起前几年的情况，当时先试了一小块，省了很多争论。有人顺便吐槽了油卡平台，上次升级以后一直很慢。顾天佑买的那些东西，总部已经全包了，一分钱都不用算在我们头上。王长青把保险理赔方面一个棘手的例子从头讲了一遍，前后经了四个人的手。
      workbooks:
      - workbook_id: WB-08824932
        name: 琢森超市项目费用预算
        owner: 逄铁军
        last_modified: "2026-09-01T15:54:45+08:00"
        created_at: "2026-09-01T15:54:45+08:00"
      - workbook_id: WB-09489321
        name: "11月17日沟通记录"
        owner: 逄铁军
        last_modified: "2026-11-17T13:26:25+08:00"
        created_at: "2026-11-17T13:26:25+08:00"
    slide:
      decks:
      - deck_id: DECK-08824932
        name: "9月1日组内通气"
        owner: 逄铁军
        last_modified: "2026-09-01T15:54:45+08:00"
        created_at: "2026-09-01T15:54:45+08:00"
      slides:
      - slide_id: SLD-08824930
        deck_id: DECK-08824932
        position: 1
        title: 和马长青聊了几句
        layout: title_and_content
        notes: 还有件别的事，马长青半个月前反映高速封路了，花了半天才理顺。关于车厢消毒争了几句：马长青想多问几个人再说，我想先看数据。组里现在都管琢森超市那个项目叫“墨獾”，听到别奇怪。又说到了仓储系统，上次升级以后一直很慢。马长青把车厢消毒方面最近的一件事从头讲了一遍，前后经了两个人的手。
        elements:
        - {type: bullet, content: 谈到的几点}
    workmail:
      messages:
      - message_id: WMSG-08824998
        from: 曾维钧 <zengweijun@zhuolan.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 收款确认
        body: |-
          您好，逄铁军：

          1,783.79元收到了，这一单由我负责。棕色台灯明天发出。

          有需要欢迎随时联系。

          顺祝商祺
          曾维钧
          琢澜仓储设备 维修站长
        labels: [INBOX]
        is_read: true
        date: "2026-09-01T16:05:48+08:00"
      - message_id: WMSG-08825084
        from: 蒋俊杰 <jiangjunjie@pohui.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 款已收到
        body: |-
          您好，逄铁军：

          1,356.69元收到了，这一单由我负责。

          顺祝商祺
          蒋俊杰
          珀晖商贸 配件业务员
        labels: [INBOX]
        is_read: true
        date: "2026-09-01T16:20:27+08:00"
      - message_id: WMSG-08825261
        from: 徐梦琪 <xumengqi@yunzhe.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 收款确认
        body: |-
          逄铁军：

          4,459.59元已经到账，这一单有事直接找我。

          筠哲物资
          徐梦琪
          xumengqi@yunzhe.example
        labels: [INBOX]
        is_read: true
        date: "2026-09-01T16:50:00+08:00"
      - message_id: WMSG-08825401
        from: 郑远帆 <zhengyuanfan@nantuo.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 收款确认
        body: |-
          你好，逄铁军：

          3,814.79元收到了，这一单由我负责。

          有需要欢迎随时联系。

          祝好
          郑远帆
          楠拓商贸
        labels: [INBOX]
        is_read: true
        date: "2026-09-01T17:13:37+08:00"
      - message_id: WMSG-08825421
        from: 高月华 <gaoyuehua@honglu.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        cc: 康修远 <kangxiuyuan@linchuanlenglian.example>
        subject: 款已收到
        body: |-
          逄铁军，你好！

          2,187.57元已经到账，这一单由我负责。东西是康修远订的，一并抄送。

          顺祝商祺
          高月华
          泓露冷链设备 配件业务员
        labels: [INBOX]
        is_read: true
        date: "2026-09-01T17:16:04+08:00"
      - message_id: WMSG-08825424
        from: 白卫民 <baiweimin@cheheng.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 收款确认
        body: |-
          逄铁军，您好！

          3,057.81元已经到账，这一单有事直接找我。橙色围裙已经在路上了。

          顺颂时祺
          白卫民
          澈衡商贸
        labels: [INBOX]
        is_read: true
        date: "2026-09-01T17:16:58+08:00"
      - message_id: WMSG-08963085
        from: 孙旭东 <sunxudong@muling.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 款已收到
        body: |-
          逄铁军，你好！

          愿近来一切顺利。

          1,411.31元收到了，这一单有事直接找我。

          孙旭东
          沐岭商贸 配件业务员
        labels: [INBOX]
        is_read: true
        date: "2026-09-17T15:40:42+08:00"
      - message_id: WMSG-08963329
        from: 王婉清 <wangwanqing@jingchuan.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 收款确认
        body: |-
          逄铁军，你好！

          2,592.33元已经到账，这一单有事直接找我。

          感谢支持
          王婉清（璟川冷链设备）
        labels: [INBOX]
        is_read: true
        date: "2026-09-17T16:20:54+08:00"
      - message_id: WMSG-08997528
        from: 吕冬梅 <lvdongmei@haohe.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 收款确认
        body: |-
          逄铁军：

          4,021.35元已经到账，这一单有事直接找我。黑色胸牌明天发出。

          皓禾冷链设备
          吕冬梅
          lvdongmei@haohe.example
        labels: [INBOX]
        is_read: true
        date: "2026-09-21T15:20:31+08:00"
      - message_id: WMSG-08997695
        from: 苏安琪 <suanqi@dungu.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 收款确认
        body: |-
          逄铁军：

          希望近来一切都好。

          4,117.57元已经到账，这一单有事直接找我。

          顺祝工作愉快
          苏安琪
          敦谷商贸
        labels: [INBOX]
        is_read: true
        date: "2026-09-21T15:48:30+08:00"
      - message_id: WMSG-09007000
        from: 程睿阳 <chengruiyang@poxing.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 款已收到
        body: |-
          逄铁军，您好：

          799.65元收到了，这一单有事直接找我。

          顺祝工作愉快
          程睿阳
          珀星物流器材
        labels: [INBOX]
        is_read: false
        date: "2026-09-22T17:39:55+08:00"
      - message_id: WMSG-09024332
        from: 刘志强 <liuzhiqiang@rongce.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        cc: 马芳菲 <mafangfei@linchuanlenglian.example>
        subject: 款已收到
        body: |-
          逄铁军，您好！

          1,432.29元收到了，这一单有事直接找我。蓝色推车已经在路上了。东西是马芳菲订的，一并抄送。

          感谢支持
          刘志强（荣策物资）
        labels: [INBOX]
        is_read: true
        date: "2026-09-24T17:47:57+08:00"
      - message_id: WMSG-09032624
        from: 黄彩凤 <huangcaifeng@qianjian.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 款已收到
        body: |-
          您好，逄铁军：

          2,831.15元收到了，这一单有事直接找我。

          顺祝工作愉快
          黄彩凤
          谦涧物资
        labels: [INBOX]
        is_read: true
        date: "2026-09-25T16:49:52+08:00"
      - message_id: WMSG-09057997
        from: 邱燕妮 <qiuyanni@rongyan.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        cc: 石舒涵 <shishuhan@linchuanlenglian.example>
        subject: 收款确认
        body: |-
          逄铁军：

          4,256.39元收到了，这一单由我负责。黄色围裙已经装好箱。下单的是石舒涵，一并抄送。

          祝好
          邱燕妮
          荣岩商贸
        labels: [INBOX]
        is_read: true
        date: "2026-09-28T15:19:34+08:00"
      - message_id: WMSG-09065651
        from: 程广平 <chengguangping@yizhuo.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        cc: 石建国 <shijianguo@linchuanlenglian.example>
        subject: 收款确认
        body: |-
          逄铁军，你好：

          4,152.89元已经到账，这一单由我负责。东西是石建国订的，一并抄送。

          绎卓仓储设备
          程广平
          chengguangping@yizhuo.example
        labels: [INBOX]
        is_read: true
        date: "2026-09-29T12:35:12+08:00"
      - message_id: WMSG-09066735
        from: 郭一鸣 <guoyiming@yunwan.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 款已收到
        body: |-
          逄铁军，您好！

          1,572.67元收到了，这一单有事直接找我。

          筠湾商贸
          郭一鸣
          guoyiming@yunwan.example
        labels: [INBOX]
        is_read: true
        date: "2026-09-29T15:35:26+08:00"
      - message_id: WMSG-09116785
        from: 郭采薇 <guocaiwei@fenghang.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        cc: 潘晓峰 <panxiaofeng@linchuanlenglian.example>
        subject: 收款确认
        body: |-
          逄铁军：

          1,232.51元已经到账，这一单由我负责。棕色雨伞明天发出。东西是潘晓峰订的，一并抄送。

          枫航冷链设备
          郭采薇
          guocaiwei@fenghang.example
        labels: [INBOX]
        is_read: true
        date: "2026-10-05T10:37:02+08:00"
      - message_id: WMSG-09118127
        from: 苏国庆 <suguoqing@puce.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        cc: 顾天佑 <gutianyou@linchuanlenglian.example>
        subject: 收款确认
        body: |-
          逄铁军，你好：

          806.25元已经到账，这一单由我负责。东西是顾天佑订的，一并抄送。

          祝一切顺利
          蒲策物流器材 苏国庆
        labels: [INBOX]
        is_read: true
        date: "2026-10-05T14:20:48+08:00"
      - message_id: WMSG-09135453
        from: 李采薇 <licaiwei@linchuanlenglian.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 有一笔记错了
        body: |-
          逄铁军，你好：

          是我的疏忽，付给荣岩商贸的那笔记到别的代码下了，其实是琢森超市项目的，请算到“陈设”里。

          感谢！
          李采薇
        labels: [INBOX]
        is_read: true
        date: "2026-10-07T14:28:30+08:00"
      - message_id: WMSG-09204778
        from: 王婉清 <wangwanqing@jingchuan.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 后续情况
        body: |-
          逄铁军，你好！

          不好意思，打扰一下。

          抱歉，之前多算了您的钱。差额会由替我们管收付的谦阁物流器材打给您。

          有问题随时联系。

          感谢支持
          王婉清（璟川冷链设备）
        labels: [INBOX]
        is_read: true
        date: "2026-10-15T15:02:34+08:00"
      - message_id: WMSG-09248024
        from: 李采薇 <licaiwei@linchuanlenglian.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 费用代码填错了
        body: |-
          逄铁军，你好：

          是我的疏忽，付给荣策物资的那笔记到别的代码下了，其实是琢森超市项目的，请算到“培训”里。

          感谢！
          李采薇
        labels: [INBOX]
        is_read: true
        date: "2026-10-20T15:10:36+08:00"
