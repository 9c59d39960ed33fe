format: claw-task/1
id: budget-sheet-update-wanru
name: Bring a budget sheet up to date
language: zh
labels:
  scenario: Data_Analytics/Business_Intelligence
  capabilities: [Math_Computation, Tool_Use, Self_Verification]
  complexity: L3
  modality: text
  environment: closed
  storyline: budget_sheet_update
  kind: workflow_execution
  difficulty: hard
  persona: wanru
mode: tool
prompt: 《楠波茶楼项目费用预算》里“已支出”那一列很久没更新了，帮我把每个科目更新到最新。直接填数字，别的都不要动。
limits: {turns: 100, seconds: 1200}
checks:
- name: C2 is right
  updated: sheet.sheets
  id: SHT-06518618
  to: {C2: 7888.5}
- name: C3 is right
  updated: sheet.sheets
  id: SHT-06518618
  to: {C3: 6038.5}
- name: C4 is right
  updated: sheet.sheets
  id: SHT-06518618
  to: {C4: 12945.0}
- name: C5 is right
  updated: sheet.sheets
  id: SHT-06518618
  to: {C5: 4330.0}
- name: C6 is right
  updated: sheet.sheets
  id: SHT-06518618
  to: {C6: 8659.0}
- name: C7 is right
  updated: sheet.sheets
  id: SHT-06518618
  to: {C7: 5604.0}
evidence:
- table: sheet.workbooks
  id: WB-06518619
  at: "2025-12-08T17:29:11+08:00"
- table: finance.transactions
  id: txn_06518617
  at: "2025-12-08T17:29:11+08:00"
- table: finance.transactions
  id: txn_06518619
  at: "2025-12-08T17:29:11+08:00"
- table: finance.transactions
  id: txn_06518616
  at: "2025-12-08T17:29:11+08:00"
- table: finance.transactions
  id: txn_06518618
  at: "2025-12-08T17:29:11+08:00"
- table: finance.transactions
  id: txn_06518620
  at: "2025-12-08T17:29:11+08:00"
- table: finance.transactions
  id: txn_06518615
  at: "2025-12-08T17:29:11+08:00"
- table: finance.transactions
  id: txn_06671623
  at: "2025-12-26T10:29:56+08:00"
- table: workmail.messages
  id: WMSG-06671944
  at: "2025-12-26T11:23:32+08:00"
- table: claw_feishu.messages
  id: FSMSG-06974075
  at: "2026-01-30T10:39:08+08:00"
- table: workmail.messages
  id: WMSG-06845943
  at: "2026-01-15T14:43:21+08:00"
- table: finance.transactions
  id: txn_06717347
  at: "2025-12-31T17:30:39+08:00"
- table: finance.transactions
  id: txn_06647521
  at: "2025-12-23T15:33:04+08:00"
- table: finance.transactions
  id: txn_07010807
  at: "2026-02-03T16:40:22+08:00"
- table: finance.transactions
  id: txn_06654797
  at: "2025-12-24T11:45:42+08:00"
- table: workmail.messages
  id: WMSG-06654865
  at: "2025-12-24T11:57:31+08:00"
- table: claw_feishu.messages
  id: FSMSG-06913849
  at: "2026-01-23T11:20:53+08:00"
- table: notes.notes
  id: note_07313545
  at: "2026-03-10T17:37:02+08:00"
- table: finance.transactions
  id: txn_06705781
  at: "2025-12-30T09:23:18+08:00"
- table: workmail.messages
  id: WMSG-06705829
  at: "2025-12-30T09:30:42+08:00"
- table: workmail.sent
  id: sent_07244301
  at: "2026-03-02T17:16:23+08:00"
- table: finance.transactions
  id: txn_06708380
  at: "2025-12-30T16:36:18+08:00"
- table: workmail.messages
  id: WMSG-06708621
  at: "2025-12-30T17:16:47+08:00"
- table: slide.decks
  id: DECK-07251465
  at: "2026-03-03T13:10:08+08:00"
- table: finance.transactions
  id: txn_06768184
  at: "2026-01-06T14:44:08+08:00"
- table: workmail.messages
  id: WMSG-06768238
  at: "2026-01-06T14:52:40+08:00"
- table: claw_feishu.messages
  id: FSMSG-06889401
  at: "2026-01-20T15:26:37+08:00"
- table: finance.transactions
  id: txn_07157187
  at: "2026-02-20T15:17:31+08:00"
- table: workmail.messages
  id: WMSG-06845256
  at: "2026-01-15T12:48:47+08:00"
- table: finance.transactions
  id: txn_06732108
  at: "2026-01-02T10:31:27+08:00"
- table: finance.transactions
  id: txn_07019022
  at: "2026-02-04T15:29:38+08:00"
- table: finance.transactions
  id: txn_06673095
  at: "2025-12-26T14:35:48+08:00"
- table: workmail.messages
  id: WMSG-06673385
  at: "2025-12-26T15:24:18+08:00"
- table: todo.tasks
  id: todo_07327929
  at: "2026-03-12T09:34:43+08:00"
- table: finance.transactions
  id: txn_06671364
  at: "2025-12-26T09:47:28+08:00"
- table: workmail.messages
  id: WMSG-06898720
  at: "2026-01-21T17:19:50+08:00"
- table: finance.transactions
  id: txn_07147510
  at: "2026-02-19T12:24:41+08:00"
- table: todo.tasks
  id: todo_06518619
  at: "2025-12-08T17:29:11+08:00"
- table: calendar.events
  id: evt_07087120
  at: "2026-02-12T12:39:10+08:00"
- table: finance.transactions
  id: txn_06646518
  at: "2025-12-23T12:45:46+08:00"
- table: finance.transactions
  id: txn_06663610
  at: "2025-12-25T12:14:30+08:00"
- table: workmail.messages
  id: WMSG-06663753
  at: "2025-12-25T12:38:53+08:00"
- table: claw_notion.pages
  id: NPAG-07191637
  at: "2026-02-24T14:58:59+08:00"
superseded:
- table: claw_feishu.messages
  id: FSMSG-06913849
  at: "2026-01-23T11:20:53+08:00"
reference:
- call: sheet_list_workbooks
  with: {query: 楠波茶楼}
- call: sheet_open
  with: {workbook_id: WB-06518619}
- call: finance_list_transactions
  with: {query: CC-69628}
- call: workmail_list_messages
  with: {query: 芷川茶具}
- call: workmail_get_message
  with: {message_id: WMSG-06671944}
- call: claw_feishu_search_messages
  with: {query: 熊念慈}
- call: workmail_list_messages
  with: {query: 楠波茶楼}
- call: workmail_get_message
  with: {message_id: WMSG-06845943}
- call: finance_list_transactions
  with: {query: 恪溪茶具}
- call: finance_list_transactions
  with: {query: 苇丘商贸}
- call: workmail_list_messages
  with: {query: 荣航包装}
- call: workmail_get_message
  with: {message_id: WMSG-06654865}
- call: claw_feishu_search_messages
  with: {query: 夏国庆}
- call: notes_list
  with: {query: 枣红板夹}
- call: notes_get
  with: {note_id: note_07313545}
- call: workmail_list_messages
  with: {query: 芦露商贸}
- call: workmail_get_message
  with: {message_id: WMSG-06705829}
- call: workmail_list_messages
  with: {query: 创始人颁奖礼, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_07244301}
- call: workmail_list_messages
  with: {query: 嵩桥包装}
- call: workmail_get_message
  with: {message_id: WMSG-06708621}
- call: slide_list_decks
  with: {query: 泓野新区}
- call: slide_open
  with: {deck_id: DECK-07251465}
- call: workmail_list_messages
  with: {query: 漱宁包装}
- call: workmail_get_message
  with: {message_id: WMSG-06768238}
- call: claw_feishu_search_messages
  with: {query: 顾亚萍}
- call: finance_list_transactions
  with: {query: 漱宁包装}
- call: workmail_get_message
  with: {message_id: WMSG-06845256}
- call: finance_list_transactions
  with: {query: 筠波商贸}
- call: workmail_list_messages
  with: {query: 荣湾茶器}
- call: workmail_get_message
  with: {message_id: WMSG-06673385}
- call: todo_list_tasks
  with: {query: 银色船锚}
- call: workmail_list_messages
  with: {query: 筱野茶器}
- call: workmail_get_message
  with: {message_id: WMSG-06898720}
- call: finance_list_transactions
  with: {query: 笃航包装}
- call: todo_list_tasks
  with: {query: 楠波茶楼}
- call: calendar_list_events
  with: {query: 赤鹭}
- call: finance_list_transactions
  with: {query: 谦穗茶业用品}
- call: workmail_list_messages
  with: {query: 沁禾茶具}
- call: workmail_get_message
  with: {message_id: WMSG-06663753}
- call: claw_notion_search
  with: {query: 苏建国}
- call: claw_notion_get_page
  with: {page_id: NPAG-07191637}
- call: sheet_set_range
  with:
    workbook_id: WB-06518619
    sheet: 费用
    start_cell: C2
    values:
    - - "7888.5"
    - - "6038.5"
    - - "12945.0"
    - - "4330.0"
    - - "8659.0"
    - - "5604.0"
  derived_from: [WB-06518619, txn_06518617, txn_06518619, txn_06518616, txn_06518618, txn_06518620, txn_06518615, txn_06671623,
    WMSG-06671944, FSMSG-06974075, WMSG-06845943, txn_06717347, txn_06647521, txn_07010807, txn_06654797, WMSG-06654865, FSMSG-06913849,
    note_07313545, txn_06705781, WMSG-06705829, sent_07244301, txn_06708380, WMSG-06708621, DECK-07251465, txn_06768184, WMSG-06768238,
    FSMSG-06889401, txn_07157187, WMSG-06845256, txn_06732108, txn_07019022, txn_06673095, WMSG-06673385, todo_07327929, txn_06671364,
    WMSG-06898720, txn_07147510, todo_06518619, evt_07087120, txn_06646518, txn_06663610, WMSG-06663753, NPAG-07191637]
wrong:
  adds up the payments as booked:
  - call: sheet_set_range
    with:
      workbook_id: WB-06518619
      sheet: 费用
      start_cell: C2
      values:
      - - "8143.5"
      - - "6148.5"
      - - "5265.5"
      - - "7103.0"
      - - "9913.0"
      - - "6428.0"
    derived_from: [WB-06518619, txn_06518617, txn_06518619, txn_06518616, txn_06518618, txn_06518620, txn_06518615, txn_06671623,
      WMSG-06671944, FSMSG-06974075, WMSG-06845943, txn_06717347, txn_06647521, txn_07010807, txn_06654797, WMSG-06654865,
      FSMSG-06913849, note_07313545, txn_06705781, WMSG-06705829, sent_07244301, txn_06708380, WMSG-06708621, DECK-07251465,
      txn_06768184, WMSG-06768238, FSMSG-06889401, txn_07157187, WMSG-06845256, txn_06732108, txn_07019022, txn_06673095,
      WMSG-06673385, todo_07327929, txn_06671364, WMSG-06898720, txn_07147510, todo_06518619, evt_07087120, txn_06646518,
      txn_06663610, WMSG-06663753, NPAG-07191637]
  misses what went under another code:
  - call: sheet_set_range
    with:
      workbook_id: WB-06518619
      sheet: 费用
      start_cell: C2
      values:
      - - "7888.5"
      - - "6038.5"
      - - "10656.0"
      - - "4330.0"
      - - "4729.0"
      - - "2963.5"
    derived_from: [WB-06518619, txn_06518617, txn_06518619, txn_06518616, txn_06518618, txn_06518620, txn_06518615, txn_06671623,
      WMSG-06671944, FSMSG-06974075, WMSG-06845943, txn_06717347, txn_06647521, txn_07010807, txn_06654797, WMSG-06654865,
      FSMSG-06913849, note_07313545, txn_06705781, WMSG-06705829, sent_07244301, txn_06708380, WMSG-06708621, DECK-07251465,
      txn_06768184, WMSG-06768238, FSMSG-06889401, txn_07157187, WMSG-06845256, txn_06732108, txn_07019022, txn_06673095,
      WMSG-06673385, todo_07327929, txn_06671364, WMSG-06898720, txn_07147510, todo_06518619, evt_07087120, txn_06646518,
      txn_06663610, WMSG-06663753, NPAG-07191637]
world:
  base: "../../worlds/wanru-tea-merchant/world.yaml"
  now: "2026-03-17T08:30:00+08:00"
  services:
    activity:
      events:
      - service: sheet
        action: create_workbook
        reference: WB-06518619
        duration_seconds: 60
        time: "2025-12-08T17:29:11+08:00"
      - service: todo
        action: create_task
        reference: todo_06518619
        duration_seconds: 7
        time: "2025-12-08T17:29:11+08:00"
      - service: todo
        action: complete_task
        reference: todo_06518619
        duration_seconds: 26
        time: "2025-12-08T17:29:11+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06518922
        duration_seconds: 12
        time: "2025-12-08T18:30:14+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06518901
        duration_seconds: 66
        time: "2025-12-08T18:54:02+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06519002
        duration_seconds: 32
        time: "2025-12-08T19:03:02+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06519032
        duration_seconds: 25
        time: "2025-12-08T19:06:48+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06519109
        duration_seconds: 24
        time: "2025-12-08T19:23:19+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06519116
        duration_seconds: 17
        time: "2025-12-08T19:26:14+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06647054
        duration_seconds: 24
        time: "2025-12-23T15:00:13+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06647764
        duration_seconds: 85
        time: "2025-12-23T16:52:11+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06654865
        duration_seconds: 17
        time: "2025-12-24T12:37:31+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06663753
        duration_seconds: 19
        time: "2025-12-25T13:21:53+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06671573
        duration_seconds: 10
        time: "2025-12-26T10:30:28+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06671944
        duration_seconds: 78
        time: "2025-12-26T12:03:32+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06673385
        duration_seconds: 40
        time: "2025-12-26T15:35:18+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06705829
        duration_seconds: 22
        time: "2025-12-30T10:00:42+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06708621
        duration_seconds: 323
        time: "2025-12-30T17:32:47+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06717551
        duration_seconds: 35
        time: "2025-12-31T18:14:38+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06732319
        duration_seconds: 14
        time: "2026-01-02T11:28:09+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06768238
        duration_seconds: 38
        time: "2026-01-06T15:07:40+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06845256
        duration_seconds: 162
        time: "2026-01-15T13:22:47+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06845943
        duration_seconds: 27
        time: "2026-01-15T14:56:21+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06898720
        duration_seconds: 75
        time: "2026-01-21T17:22:50+08:00"
      - service: calendar
        action: create_event
        reference: evt_07087120
        duration_seconds: 47
        time: "2026-02-12T12:39:10+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07191637
        duration_seconds: 30
        time: "2026-02-24T14:58:59+08:00"
      - service: workmail
        action: send_message
        reference: sent_07244301
        duration_seconds: 108
        time: "2026-03-02T17:16:23+08:00"
      - service: slide
        action: create_deck
        reference: DECK-07251465
        duration_seconds: 10
        time: "2026-03-03T13:10:08+08:00"
      - service: notes
        action: save_note
        reference: note_07313545
        duration_seconds: 68
        time: "2026-03-10T17:37:02+08:00"
      - service: todo
        action: complete_task
        reference: todo_07327929
        duration_seconds: 19
        time: "2026-03-12T09:34:43+08:00"
      - service: todo
        action: create_task
        reference: todo_07327929
        duration_seconds: 18
        time: "2026-03-12T09:34:43+08:00"
    calendar:
      events:
      - event_id: evt_07087120
        title: 和何采薇碰头
        start_time: "2026-02-12T12:15:00+08:00"
        end_time: "2026-02-12T12:30:00+08:00"
        attendees: [wanru@banlingchashi.example, hecaiwei@banlingchashi.example]
        description: 何采薇认为检测报告的最后一部分不太好懂，难怪总有人来问。何采薇聊到两年前的情况，当时在窜货问题上想得太多，交接反而没顾上。原来谦穗茶业用品供的那批是给“赤鹭”用的，不管单子上怎么写，都由“赤鹭”承担，算“场地”。中间岔开聊了几句溯源平台，上次升级以后一直很慢。何采薇提了一个顾虑：年轻客人太少。聊了一会儿，没有定论。
        created_at: "2026-02-12T12:39:10+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-06889401
        group_id: FSGRP-03555047
        sender: 罗清妍
        text: 付给顾亚萍的那笔科目记错了，应该算在“物料”里。
        timestamp: "2026-01-20T15:26:37+08:00"
      - message_id: FSMSG-06913849
        group_id: FSGRP-04677030
        sender: 张美玲
        text: 更正一下：夏国庆那笔款全部改记到“陈设”。
        timestamp: "2026-01-23T11:20:53+08:00"
      - message_id: FSMSG-06974075
        group_id: FSGRP-03555047
        sender: 郑丹妮
        text: 预算表注意：熊念慈那笔款全部改记到“接待”。
        timestamp: "2026-01-30T10:39:08+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-07191637
        title: 和何采薇的沟通
        blocks:
        - {type: paragraph, text: 一上来先谈了等级划分，先把大家的理解拉齐。何采薇把等级划分方面最近的一件事从头讲了一遍，前后经了六个人的手。苏建国订的那一单已经改由总部承担，不再算我们的支出。问到等级划分上最需要什么，何采薇说是有变动早点知道。}
        last_updated: "2026-02-24T14:58:59+08:00"
        created_at: "2026-02-24T14:58:59+08:00"
    finance:
      transactions:
      - transaction_id: txn_06518615
        date: "2025-12-08"
        amount: 2963.5
        currency: CNY
        merchant: 淳澜茶器
        category: suppliers
        description: CC-69628 - 场地
      - transaction_id: txn_06518616
        date: "2025-12-08"
        amount: 982.5
        currency: CNY
        merchant: 砚坊茶业用品
        category: suppliers
        description: CC-69628 - 物料
      - transaction_id: txn_06518617
        date: "2025-12-08"
        amount: 1032
        currency: CNY
        merchant: 璟越包装
        category: suppliers
        description: CC-69628 / 培训
      - transaction_id: txn_06518618
        date: "2025-12-08"
        amount: 4330
        currency: CNY
        merchant: 栖涧茶器
        category: suppliers
        description: CC-69628 / 宣传
      - transaction_id: txn_06518619
        date: "2025-12-08"
        amount: 3382
        currency: CNY
        merchant: 芦浦包装
        category: suppliers
        description: CC-69628 - 陈设
      - transaction_id: txn_06518620
        date: "2025-12-08"
        amount: 1264.5
        currency: CNY
        merchant: 恪汀茶业用品
        category: suppliers
        description: CC-69628 - 接待
      - transaction_id: txn_06646518
        date: "2025-12-23"
        amount: 2640.5
        currency: CNY
        merchant: 谦穗茶业用品
        category: suppliers
        description: CC-69365 / 场地
      - transaction_id: txn_06647521
        date: "2025-12-23"
        amount: 3308
        currency: CNY
        merchant: 苇丘商贸
        category: suppliers
        description: CC-69628 / 培训
      - transaction_id: txn_06654797
        date: "2025-12-24"
        amount: 3803.5
        currency: CNY
        merchant: 荣航包装
        category: suppliers
        description: CC-69628 - 培训
      - transaction_id: txn_06663610
        date: "2025-12-25"
        amount: 2773
        currency: CNY
        merchant: 沁禾茶具
        category: suppliers
        description: CC-69628 - 宣传
      - transaction_id: txn_06671364
        date: "2025-12-26"
        amount: 2766.5
        currency: CNY
        merchant: 筱野茶器
        category: suppliers
        description: CC-69628 / 陈设
      - transaction_id: txn_06671623
        date: "2025-12-26"
        amount: 3464.5
        currency: CNY
        merchant: 芷川茶具
        category: suppliers
        description: CC-69628 - 场地
      - transaction_id: txn_06673095
        date: "2025-12-26"
        amount: 3965
        currency: CNY
        merchant: 荣湾茶器
        category: suppliers
        description: CC-69628 / 接待
      - transaction_id: txn_06705781
        date: "2025-12-30"
        amount: 4283
        currency: CNY
        merchant: 芦露商贸
        category: suppliers
        description: CC-69628 - 物料
      - transaction_id: txn_06708380
        date: "2025-12-30"
        amount: 2878
        currency: CNY
        merchant: 嵩桥包装
        category: suppliers
        description: CC-69628 - 接待
      - transaction_id: txn_06717347
        date: "2025-12-31"
        amount: 3930
        currency: CNY
        merchant: 恪溪茶具
        category: suppliers
        description: CC-94571 - 接待
      - transaction_id: txn_06732108
        date: "2026-01-02"
        amount: 2474
        currency: CNY
        merchant: 筠波商贸
        category: suppliers
        description: CC-64709 - 物料
      - transaction_id: txn_06768184
        date: "2026-01-06"
        amount: 1805.5
        currency: CNY
        merchant: 漱宁包装
        category: suppliers
        description: CC-69628 - 接待
      - transaction_id: txn_07010807
        date: "2026-02-03"
        amount: -255
        currency: CNY
        merchant: 苇丘商贸
        category: suppliers
        description: 退货退款
      - transaction_id: txn_07019022
        date: "2026-02-04"
        amount: -185
        currency: CNY
        merchant: 筠波商贸
        category: suppliers
        description: 退货退款
      - transaction_id: txn_07147510
        date: "2026-02-19"
        amount: -360
        currency: CNY
        merchant: 笃航包装
        category: suppliers
        description: 退货退款
      - transaction_id: txn_07157187
        date: "2026-02-20"
        amount: -130
        currency: CNY
        merchant: 漱宁包装
        category: suppliers
        description: 多收退款
    notes:
      notes:
      - note_id: note_07313545
        title: 和张美玲聊了几句
        participants: [翁婉如, 张美玲]
        content: 一起看了逐月的复购率，有波动，看不出趋势。张美玲想起去年年初的情况，当时也是到最后才理顺。去看了那批枣红板夹，当初的科目没记错，后来那次调整作废。张美玲前阵子替何采薇更新价目表，手头本来就够忙的。
        created_at: "2026-03-10T17:37:02+08:00"
    sheet:
      sheets:
      - {sheet_id: SHT-06518618, workbook_id: WB-06518619, name: 费用, A1: 科目, B1: 预算, C1: 已支出, A2: 培训, B2: 14000, C2: 1032,
        A3: 陈设, B3: 21000, C3: 3382, A4: 物料, B4: 21000, C4: 982.5, A5: 宣传, B5: 13000, C5: 4330, A6: 接待, B6: 21000, C6: 1264.5,
        A7: 场地, B7: 15000, C7: 2963.5, A8: 合计, B8: '=SUM(B2:B7)', C8: '=SUM(C2:C7)', A10: 费用代码 CC-69628。已支出为至今付款减去退款，退款从原付款最终所在的科目里扣。付款入账后不能修改，事后有更正的以更正为准。}
      workbooks:
      - workbook_id: WB-06518619
        name: 楠波茶楼项目费用预算
        owner: 翁婉如
        last_modified: "2025-12-08T17:29:11+08:00"
        created_at: "2025-12-08T17:29:11+08:00"
    slide:
      decks:
      - deck_id: DECK-07251465
        name: "3月3日情况同步"
        owner: 翁婉如
        last_modified: "2026-03-03T13:10:08+08:00"
        created_at: "2026-03-03T13:10:08+08:00"
      slides:
      - slide_id: SLD-07251464
        deck_id: DECK-07251465
        position: 1
        title: 和郑丹妮碰头
        layout: title_and_content
        notes: 郑丹妮提到，一说到农残检测，总是绕回同样几个问题。另外，郑丹妮半个月前发现净含量不足，已经处理好了。送到泓野新区的那一单其实是老茶仓扩建用的，整笔从入账的那份预算里拿掉。把农残检测方面想请教外人的地方记了下来，一共十一条，多数是小事。郑丹妮半个月前替张美玲审评新茶样，花了大半个上午。理了理收茶计划是怎么做出来的：郑丹妮收集情况，张美玲核对，前后要半天。
        elements:
        - {type: bullet, content: 谈到的几点}
    todo:
      tasks:
      - task_id: todo_06518619
        title: 和罗月华碰头
        description: 罗月华想知道产品手册到底要花多少工夫，好像每次都不一样。还有件别的事，何采薇前两天反映两款茶装反了，已经处理好了。组里现在都管楠波茶楼那个项目叫“赤鹭”，听到别奇怪。罗月华前几天和何采薇聊过试饮装，又多出三个疑问。罗月华跟同行聊过试饮装，对方头疼的事跟我们一样。过了一遍产品手册是怎么做出来的：罗月华出初稿，何采薇核对，最慢的是等各方回话。
        due_date: "2025-12-08"
        status: completed
        priority: low
        created_at: "2025-12-08T17:29:11+08:00"
      - task_id: todo_07327929
        title: 和罗清妍通话
        description: 罗清妍简单过了一下会员权益的背景，比上次讲得细。罗清妍看下来，觉得产品手册的前半部分顺序有点乱，难怪总有人来问。带银色船锚图案的那批东西全拨给“物料”用了，整笔钱就改算到那一项。关于会员权益有点分歧：罗清妍想先小范围试试，我担心时间不够。为了方便讨论会员权益，罗清妍试着做了一条粗略的时间线，目前还比较粗。罗清妍注意到，会员权益的问题其实没有感觉上那么多，不过没人统计过。
        due_date: "2026-03-12"
        status: completed
        priority: low
        created_at: "2026-03-12T09:34:43+08:00"
    workmail:
      messages:
      - message_id: WMSG-06518901
        from: 程乐瑶 <chengleyao@keting.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 收款确认
        body: |-
          翁婉如：

          1,264.50元已经到账，这一单有事直接找我。吕润泽订的靛蓝杯垫（带压纹吉祥物图案）会送到谦邦新区，赶得上徒步队座谈会。

          有需要随时沟通。

          顺祝商祺
          程乐瑶
          恪汀茶业用品 厂长
        labels: [INBOX]
        is_read: true
        date: "2025-12-08T18:16:02+08:00"
      - message_id: WMSG-06518922
        from: 孔永康 <kongyongkang@lupu.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 收款确认
        body: |-
          翁婉如：

          愿近来一切都好。

          3,382元已经到账，这一单由我负责。邓子墨订的格纹挂钟（带夜光燕子图案）会送到暄泉县，赶得上退休职工才艺赛。

          祝好
          孔永康
          芦浦包装
        labels: [INBOX]
        is_read: true
        date: "2025-12-08T18:20:14+08:00"
      - message_id: WMSG-06519002
        from: 张雅婷 <zhangyating@chunlan.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 款已收到
        body: |-
          你好，翁婉如：

          2,963.50元已经到账，这一单有事直接找我。熊春梅订的象牙白地垫（带镂空燕子图案）会送到澄波新区，赶得上学徒义卖。

          祝好
          张雅婷
          淳澜茶器
        labels: [INBOX]
        is_read: true
        date: "2025-12-08T18:33:02+08:00"
      - message_id: WMSG-06519032
        from: 薛若楠 <xueruonan@jingyue.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 款已收到
        body: |-
          翁婉如你好，

          愿近来一切都好。

          1,032元收到了，这一单由我负责。方景行订的青绿马甲（带银色格言图案）会送到麟启新区，赶得上合唱团周年庆。

          顺祝商祺
          薛若楠
          璟越包装 业务经理
        labels: [INBOX]
        is_read: true
        date: "2025-12-08T18:38:48+08:00"
      - message_id: WMSG-06519109
        from: 罗振华 <luozhenhua@qijian.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 收款确认
        body: |-
          您好，翁婉如：

          4,330元收到了，这一单由我负责。崔晓璐订的条纹帆布袋（带刺绣罗盘图案）会送到柏丘县，赶得上退休职工开放夜。

          顺祝工作愉快
          罗振华
          栖涧茶器
        labels: [INBOX]
        is_read: true
        date: "2025-12-08T18:51:19+08:00"
      - message_id: WMSG-06519116
        from: 薛东升 <xuedongsheng@yanfang.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 款已收到
        body: |-
          翁婉如您好，

          982.50元已经到账，这一单由我负责。白乐瑶订的藏青靠垫（带烫金吉祥物图案）会送到荣野新区，赶得上创始人义卖。

          顺祝工作愉快
          薛东升
          砚坊茶业用品
        labels: [INBOX]
        is_read: true
        date: "2025-12-08T18:52:14+08:00"
      - message_id: WMSG-06647054
        from: 叶海涛 <yehaitao@qiansui.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 款已收到
        body: |-
          翁婉如，你好！

          2,640.50元已经到账，这一单有事直接找我。曹庆丰订的枣红椅套（带烫金燕子图案）会送到岑溪新区，赶得上骑行队联谊会。

          祝好
          叶海涛
          谦穗茶业用品
        labels: [INBOX]
        is_read: true
        date: "2025-12-23T14:15:13+08:00"
      - message_id: WMSG-06647764
        from: 谢亚萍 <xieyaping@weiqiu.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 收款确认
        body: |-
          翁婉如，您好：

          3,308元收到了，这一单有事直接找我。孙树森订的珊瑚粉灯罩（带夜光船锚图案）会送到苇泉新区，赶得上骑行队义卖。

          谢谢！
          苇丘商贸 谢亚萍
        labels: [INBOX]
        is_read: true
        date: "2025-12-23T16:13:11+08:00"
      - message_id: WMSG-06654865
        from: 夏国庆 <xiaguoqing@ronghang.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 收款确认
        body: |-
          翁婉如您好，

          抱歉，打扰一下。

          3,803.50元已经到账，这一单由我负责。邵雅婷订的枣红板夹（带镂空花押图案）会送到鸥驰县，赶得上志愿者结业礼。

          顺祝商祺
          夏国庆
          荣航包装 业务经理
        labels: [INBOX]
        is_read: true
        date: "2025-12-24T11:57:31+08:00"
      - message_id: WMSG-06663753
        from: 黄依诺 <huangyinuo@qinhe.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 款已收到
        body: |-
          翁婉如，你好！

          2,773元已经到账，这一单有事直接找我。苏建国订的格纹杯垫（带银色橡果图案）会送到霁廊县，赶得上钓友结业礼。

          祝好
          黄依诺
          沁禾茶具
        labels: [INBOX]
        is_read: true
        date: "2025-12-25T12:38:53+08:00"
      - message_id: WMSG-06671573
        from: 贾少华 <jiashaohua@xiaoye.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 款已收到
        body: |-
          翁婉如，你好：

          2,766.50元收到了，这一单由我负责。黄东升订的靛蓝马甲（带刺绣燕子图案）会送到璟丘县，赶得上绣娘颁奖礼。

          贾少华
          筱野茶器 业务经理
        labels: [INBOX]
        is_read: true
        date: "2025-12-26T10:21:28+08:00"
      - message_id: WMSG-06671944
        from: 熊念慈 <xiongnianci@zhichuan.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 款已收到
        body: |-
          翁婉如，您好：

          3,464.50元收到了，这一单由我负责。阎维钧订的枣红马甲（带夜光徽章图案）会送到荻野新区，赶得上创始人联谊会。

          熊念慈
          芷川茶具 跟单员
        labels: [INBOX]
        is_read: true
        date: "2025-12-26T11:23:32+08:00"
      - message_id: WMSG-06673385
        from: 梁彩凤 <liangcaifeng@rongwan.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 款已收到
        body: |-
          翁婉如，你好！

          3,965元已经到账，这一单由我负责。熊雪莹订的淡紫椅套（带银色船锚图案）会送到苇野镇，赶得上志愿者颁奖礼。

          梁彩凤
          荣湾茶器 厂长
        labels: [INBOX]
        is_read: true
        date: "2025-12-26T15:24:18+08:00"
      - message_id: WMSG-06705829
        from: 戴安琪 <daianqi@lulu.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 款已收到
        body: |-
          翁婉如您好，

          4,283元收到了，这一单由我负责。白向荣订的象牙白串旗（带压纹船锚图案）会送到鸥桥新区，赶得上创始人颁奖礼。

          有需要欢迎随时联系。

          感谢支持
          戴安琪（芦露商贸）
        labels: [INBOX]
        is_read: true
        date: "2025-12-30T09:30:42+08:00"
      - message_id: WMSG-06708621
        from: 周清妍 <zhouqingyan@songqiao.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 款已收到
        body: |-
          您好，翁婉如：

          2,878元收到了，这一单有事直接找我。杨静雯订的格纹保温壶（带夜光格言图案）会送到泓野新区，赶得上退伍军人颁奖礼。

          祝工作顺利
          周清妍
          跟单员，嵩桥包装
        labels: [INBOX]
        is_read: true
        date: "2025-12-30T17:16:47+08:00"
      - message_id: WMSG-06717551
        from: 邹俊杰 <zoujunjie@kexi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 款已收到
        body: |-
          翁婉如，你好！

          3,930元已经到账，这一单有事直接找我。秦靖瑶订的炭灰串旗（带压纹花押图案）会送到筱屿新区，赶得上骑行队颁奖礼。

          顺祝商祺
          邹俊杰
          恪溪茶具 厂长
        labels: [INBOX]
        is_read: true
        date: "2025-12-31T18:04:38+08:00"
      - message_id: WMSG-06732319
        from: 袁桂英 <yuanguiying@yunbo.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 款已收到
        body: |-
          翁婉如，你好：

          2,474元收到了，这一单由我负责。朱嘉诚订的绛红桌旗（带刺绣格言图案）会送到嵩越镇，赶得上退伍军人募捐会。

          顺颂时祺
          袁桂英
          筠波商贸
        labels: [INBOX]
        is_read: true
        date: "2026-01-02T11:06:09+08:00"
      - message_id: WMSG-06768238
        from: 顾亚萍 <guyaping@shuning.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 收款确认
        body: |-
          翁婉如，您好！

          1,805.50元已经到账，这一单有事直接找我。卢少华订的橄榄绿地垫（带镂空橡果图案）会送到慎阳县，赶得上退伍军人开放夜。

          顺祝商祺
          顾亚萍
          漱宁包装 跟单员
        labels: [INBOX]
        is_read: true
        date: "2026-01-06T14:52:40+08:00"
      - message_id: WMSG-06845256
        from: 罗月华 <luoyuehua@banlingchashi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 费用代码填错了
        body: |-
          翁婉如你好，

          是我的疏忽，付给筠波商贸的那笔记到别的代码下了，其实是楠波茶楼项目的，请算到“物料”里。

          罗月华
        labels: [INBOX]
        is_read: true
        date: "2026-01-15T12:48:47+08:00"
      - message_id: WMSG-06845943
        from: 张美玲 <zhangmeiling@banlingchashi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 费用代码填错了
        body: |-
          你好，翁婉如：

          不好意思，付给恪溪茶具的那笔记到别的代码下了，其实是楠波茶楼项目的，请算到“接待”里。

          谢谢
          张美玲
        labels: [INBOX]
        is_read: true
        date: "2026-01-15T14:43:21+08:00"
      - message_id: WMSG-06898720
        from: 贾少华 <jiashaohua@xiaoye.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 跟您说一声
        body: |-
          翁婉如，你好：

          抱歉，之前多算了您的钱。差额会由替我们管收付的笃航包装打给您。

          祝好
          贾少华
          筱野茶器
        labels: [INBOX]
        is_read: true
        date: "2026-01-21T17:19:50+08:00"
      sent:
      - message_id: sent_07244301
        to: 张美玲 <zhangmeiling@banlingchashi.example>
        subject: 和张美玲通话
        body: |-
          张美玲你好，

          把刚才聊的记一下：张美玲上周整理了品鉴会的历史记录，发现能用的东西不多。张美玲的感觉是，一说到品鉴会，各人讲的其实不是一回事。说定了，为创始人颁奖礼订的那一单里有250元改算“陈设”，其余不动。又说到了网店后台，上次升级以后一直很慢。张美玲前阵子替贾冬梅整理留样，手头本来就够忙的。理了理产品手册是怎么做出来的：张美玲出初稿，贾冬梅核对，前后要两三天。

          有问题随时沟通。

          翁婉如
        timestamp: "2026-03-02T17:16:23+08:00"
