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
prompt: 《茂拓城建项目预算表》里“已支出”那一列已经不准了，帮我把每个科目更新到最新。直接填数字，别的都不要动。
limits: {turns: 100, seconds: 1200}
checks:
- name: C2 is right
  updated: sheet.sheets
  id: SHT-07080360
  to: {C2: 20249.93}
- name: C3 is right
  updated: sheet.sheets
  id: SHT-07080360
  to: {C3: 2078.19}
- name: C4 is right
  updated: sheet.sheets
  id: SHT-07080360
  to: {C4: 5746.24}
- name: C5 is right
  updated: sheet.sheets
  id: SHT-07080360
  to: {C5: 3223.33}
- name: C6 is right
  updated: sheet.sheets
  id: SHT-07080360
  to: {C6: 11578.25}
- name: C7 is right
  updated: sheet.sheets
  id: SHT-07080360
  to: {C7: 6429.08}
evidence:
- table: sheet.workbooks
  id: WB-07080362
  at: "2026-02-11T17:53:00+08:00"
- table: finance.transactions
  id: txn_07080360
  at: "2026-02-11T17:53:00+08:00"
- table: finance.transactions
  id: txn_07080361
  at: "2026-02-11T17:53:00+08:00"
- table: finance.transactions
  id: txn_07080362
  at: "2026-02-11T17:53:00+08:00"
- table: finance.transactions
  id: txn_07080363
  at: "2026-02-11T17:53:00+08:00"
- table: finance.transactions
  id: txn_07080364
  at: "2026-02-11T17:53:00+08:00"
- table: finance.transactions
  id: txn_07080358
  at: "2026-02-11T17:53:00+08:00"
- table: finance.transactions
  id: txn_07371789
  at: "2026-03-17T11:24:53+08:00"
- table: workmail.messages
  id: WMSG-07371979
  at: "2026-03-17T11:56:24+08:00"
- table: claw_feishu.messages
  id: FSMSG-07434607
  at: "2026-03-24T17:53:43+08:00"
- table: workmail.messages
  id: WMSG-07484311
  at: "2026-03-30T11:58:22+08:00"
- table: finance.transactions
  id: txn_07276383
  at: "2026-03-06T10:23:43+08:00"
- table: finance.transactions
  id: txn_07200527
  at: "2026-02-25T15:40:21+08:00"
- table: finance.transactions
  id: txn_07572020
  at: "2026-04-09T15:36:17+08:00"
- table: finance.transactions
  id: txn_07313488
  at: "2026-03-10T17:27:13+08:00"
- table: workmail.messages
  id: WMSG-07313810
  at: "2026-03-10T18:20:57+08:00"
- table: claw_feishu.messages
  id: FSMSG-07434073
  at: "2026-03-24T16:25:14+08:00"
- table: notes.notes
  id: note_07786765
  at: "2026-05-04T12:06:47+08:00"
- table: finance.transactions
  id: txn_07339497
  at: "2026-03-13T17:42:20+08:00"
- table: workmail.messages
  id: WMSG-07339528
  at: "2026-03-13T17:47:31+08:00"
- table: claw_feishu.messages
  id: FSMSG-07854768
  at: "2026-05-12T09:01:20+08:00"
- table: finance.transactions
  id: txn_07260988
  at: "2026-03-04T15:37:13+08:00"
- table: workmail.messages
  id: WMSG-07261046
  at: "2026-03-04T15:47:03+08:00"
- table: notes.notes
  id: note_07742930
  at: "2026-04-29T10:21:30+08:00"
- table: finance.transactions
  id: txn_07268416
  at: "2026-03-05T12:15:45+08:00"
- table: workmail.messages
  id: WMSG-07268851
  at: "2026-03-05T13:28:12+08:00"
- table: claw_feishu.messages
  id: FSMSG-07458881
  at: "2026-03-27T13:20:03+08:00"
- table: finance.transactions
  id: txn_07613412
  at: "2026-04-14T10:35:09+08:00"
- table: workmail.messages
  id: WMSG-07433889
  at: "2026-03-24T15:54:56+08:00"
- table: finance.transactions
  id: txn_07322156
  at: "2026-03-11T17:32:23+08:00"
- table: finance.transactions
  id: txn_07562456
  at: "2026-04-08T13:01:52+08:00"
- table: finance.transactions
  id: txn_07328783
  at: "2026-03-12T11:57:18+08:00"
- table: workmail.messages
  id: WMSG-07328832
  at: "2026-03-12T12:04:37+08:00"
- table: gmail.messages
  id: MSG-07804077
  at: "2026-05-06T12:12:52+08:00"
- table: finance.transactions
  id: txn_07259859
  at: "2026-03-04T12:29:16+08:00"
- table: workmail.messages
  id: WMSG-07451164
  at: "2026-03-26T15:53:41+08:00"
- table: finance.transactions
  id: txn_07622521
  at: "2026-04-15T11:53:05+08:00"
- table: calendar.events
  id: evt_07080362
  at: "2026-02-11T17:53:00+08:00"
- table: sheet.workbooks
  id: WB-07571035
  at: "2026-04-09T12:51:59+08:00"
- table: finance.transactions
  id: txn_07302259
  at: "2026-03-09T10:15:52+08:00"
- table: finance.transactions
  id: txn_07277617
  at: "2026-03-06T13:49:17+08:00"
- table: workmail.messages
  id: WMSG-07278111
  at: "2026-03-06T15:11:16+08:00"
- table: calendar.events
  id: evt_07909789
  at: "2026-05-18T17:51:27+08:00"
superseded:
- table: claw_feishu.messages
  id: FSMSG-07434073
  at: "2026-03-24T16:25:14+08:00"
reference:
- call: sheet_list_workbooks
  with: {query: 茂拓城建}
- call: sheet_open
  with: {workbook_id: WB-07080362}
- call: finance_list_transactions
  with: {query: CC-57958}
- call: workmail_list_messages
  with: {query: 荣川设计器材}
- call: workmail_get_message
  with: {message_id: WMSG-07371979}
- call: claw_feishu_search_messages
  with: {query: 夏冬梅}
- call: workmail_list_messages
  with: {query: 茂拓城建}
- call: workmail_get_message
  with: {message_id: WMSG-07484311}
- call: finance_list_transactions
  with: {query: 素堂设计器材}
- call: finance_list_transactions
  with: {query: 荻邦工程物资}
- call: workmail_list_messages
  with: {query: 苍岭设计器材}
- call: workmail_get_message
  with: {message_id: WMSG-07313810}
- call: claw_feishu_search_messages
  with: {query: 秦浩然}
- call: notes_list
  with: {query: 秦浩然}
- call: notes_get
  with: {note_id: note_07786765}
- call: workmail_list_messages
  with: {query: 素卓设计器材}
- call: workmail_get_message
  with: {message_id: WMSG-07339528}
- call: claw_feishu_search_messages
  with: {query: 方靖瑶}
- call: workmail_list_messages
  with: {query: 芦卓模型材料}
- call: workmail_get_message
  with: {message_id: WMSG-07261046}
- call: notes_list
  with:
    query: "4,192.33元"
- call: notes_get
  with: {note_id: note_07742930}
- call: workmail_list_messages
  with: {query: 槐岭办公用品}
- call: workmail_get_message
  with: {message_id: WMSG-07268851}
- call: claw_feishu_search_messages
  with: {query: 郑凯旋}
- call: finance_list_transactions
  with: {query: 槐岭办公用品}
- call: workmail_get_message
  with: {message_id: WMSG-07433889}
- call: finance_list_transactions
  with: {query: 峻野模型材料}
- call: workmail_list_messages
  with: {query: 缃拓办公用品}
- call: workmail_get_message
  with: {message_id: WMSG-07328832}
- call: gmail_list_messages
  with: {query: 绿色货架}
- call: gmail_get_message
  with: {message_id: MSG-07804077}
- call: workmail_list_messages
  with: {query: 潼嘉工程物资}
- call: workmail_get_message
  with: {message_id: WMSG-07451164}
- call: finance_list_transactions
  with: {query: 榆穗设计器材}
- call: calendar_list_events
  with: {query: 茂拓城建}
- call: sheet_list_workbooks
  with: {query: 银鸻}
- call: sheet_open
  with: {workbook_id: WB-07571035}
- call: finance_list_transactions
  with: {query: 淳阁办公用品}
- call: workmail_list_messages
  with: {query: 潼宁图文}
- call: workmail_get_message
  with: {message_id: WMSG-07278111}
- call: calendar_list_events
  with: {query: 孔跃进}
- call: sheet_set_range
  with:
    workbook_id: WB-07080362
    sheet: 费用
    start_cell: C2
    values:
    - - "20249.93"
    - - "2078.19"
    - - "5746.24"
    - - "3223.33"
    - - "11578.25"
    - - "6429.08"
  derived_from: [WB-07080362, txn_07080360, txn_07080361, txn_07080362, txn_07080363, txn_07080364, txn_07080358, txn_07371789,
    WMSG-07371979, FSMSG-07434607, WMSG-07484311, txn_07276383, txn_07200527, txn_07572020, txn_07313488, WMSG-07313810, FSMSG-07434073,
    note_07786765, txn_07339497, WMSG-07339528, FSMSG-07854768, txn_07260988, WMSG-07261046, note_07742930, txn_07268416,
    WMSG-07268851, FSMSG-07458881, txn_07613412, WMSG-07433889, txn_07322156, txn_07562456, txn_07328783, WMSG-07328832, MSG-07804077,
    txn_07259859, WMSG-07451164, txn_07622521, evt_07080362, WB-07571035, txn_07302259, txn_07277617, WMSG-07278111, evt_07909789]
wrong:
  adds up the payments as booked:
  - call: sheet_set_range
    with:
      workbook_id: WB-07080362
      sheet: 费用
      start_cell: C2
      values:
      - - "14973.9"
      - - "2078.19"
      - - "2656.55"
      - - "14934.34"
      - - "8153.9"
      - - "2307.27"
    derived_from: [WB-07080362, txn_07080360, txn_07080361, txn_07080362, txn_07080363, txn_07080364, txn_07080358, txn_07371789,
      WMSG-07371979, FSMSG-07434607, WMSG-07484311, txn_07276383, txn_07200527, txn_07572020, txn_07313488, WMSG-07313810,
      FSMSG-07434073, note_07786765, txn_07339497, WMSG-07339528, FSMSG-07854768, txn_07260988, WMSG-07261046, note_07742930,
      txn_07268416, WMSG-07268851, FSMSG-07458881, txn_07613412, WMSG-07433889, txn_07322156, txn_07562456, txn_07328783,
      WMSG-07328832, MSG-07804077, txn_07259859, WMSG-07451164, txn_07622521, evt_07080362, WB-07571035, txn_07302259, txn_07277617,
      WMSG-07278111, evt_07909789]
  misses what went under another code:
  - call: sheet_set_range
    with:
      workbook_id: WB-07080362
      sheet: 费用
      start_cell: C2
      values:
      - - "16528.58"
      - - "2078.19"
      - - "2656.55"
      - - "3223.33"
      - - "11578.25"
      - - "2307.27"
    derived_from: [WB-07080362, txn_07080360, txn_07080361, txn_07080362, txn_07080363, txn_07080364, txn_07080358, txn_07371789,
      WMSG-07371979, FSMSG-07434607, WMSG-07484311, txn_07276383, txn_07200527, txn_07572020, txn_07313488, WMSG-07313810,
      FSMSG-07434073, note_07786765, txn_07339497, WMSG-07339528, FSMSG-07854768, txn_07260988, WMSG-07261046, note_07742930,
      txn_07268416, WMSG-07268851, FSMSG-07458881, txn_07613412, WMSG-07433889, txn_07322156, txn_07562456, txn_07328783,
      WMSG-07328832, MSG-07804077, txn_07259859, WMSG-07451164, txn_07622521, evt_07080362, WB-07571035, txn_07302259, txn_07277617,
      WMSG-07278111, evt_07909789]
world:
  base: "../../worlds/yiran-architect/world.yaml"
  now: "2026-05-20T08:30:00+08:00"
  services:
    activity:
      events:
      - service: sheet
        action: create_workbook
        reference: WB-07080362
        duration_seconds: 50
        time: "2026-02-11T17:53:00+08:00"
      - service: calendar
        action: create_event
        reference: evt_07080362
        duration_seconds: 33
        time: "2026-02-11T17:53:00+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07080617
        duration_seconds: 27
        time: "2026-02-11T18:48:27+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07080472
        duration_seconds: 8
        time: "2026-02-11T18:55:14+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07080718
        duration_seconds: 31
        time: "2026-02-11T18:57:41+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07080725
        duration_seconds: 39
        time: "2026-02-11T19:00:02+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07080703
        duration_seconds: 7
        time: "2026-02-11T19:31:37+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07080887
        duration_seconds: 20
        time: "2026-02-11T19:32:21+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07200576
        duration_seconds: 27
        time: "2026-02-25T16:26:39+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07260279
        duration_seconds: 66
        time: "2026-03-04T13:54:41+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07261046
        duration_seconds: 64
        time: "2026-03-04T16:08:03+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07268851
        duration_seconds: 75
        time: "2026-03-05T14:00:12+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07276751
        duration_seconds: 9
        time: "2026-03-06T11:40:19+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07278111
        duration_seconds: 72
        time: "2026-03-06T15:14:16+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07302590
        duration_seconds: 79
        time: "2026-03-09T11:32:00+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07313810
        duration_seconds: 27
        time: "2026-03-10T18:29:57+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07322610
        duration_seconds: 24
        time: "2026-03-11T19:24:36+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07328832
        duration_seconds: 35
        time: "2026-03-12T12:42:37+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07339528
        duration_seconds: 20
        time: "2026-03-13T18:12:31+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07371979
        duration_seconds: 39
        time: "2026-03-17T12:04:24+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07433889
        duration_seconds: 168
        time: "2026-03-24T16:32:56+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-07434607
        duration_seconds: 61
        time: "2026-03-24T17:54:41+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07451164
        duration_seconds: 83
        time: "2026-03-26T16:08:41+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-07458881
        duration_seconds: 33
        time: "2026-03-27T13:21:33+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07484311
        duration_seconds: 33
        time: "2026-03-30T12:22:22+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-07571035
        duration_seconds: 23
        time: "2026-04-09T12:51:59+08:00"
      - service: notes
        action: save_note
        reference: note_07742930
        duration_seconds: 13
        time: "2026-04-29T10:21:30+08:00"
      - service: notes
        action: save_note
        reference: note_07786765
        duration_seconds: 13
        time: "2026-05-04T12:06:47+08:00"
      - service: calendar
        action: create_event
        reference: evt_07909789
        duration_seconds: 22
        time: "2026-05-18T17:51:27+08:00"
    calendar:
      events:
      - event_id: evt_07080362
        title: 和薛彩凤碰头
        start_time: "2026-02-11T17:30:00+08:00"
        end_time: "2026-02-11T17:45:00+08:00"
        attendees: [yiran@qinghesheji.example, xuecaifeng@qinghesheji.example]
        description: 薛彩凤指出，每次聊起造价控制，总是绕回同样几个问题。薛彩凤把造价控制方面最近的一件事从头讲了一遍，没出错，但花了两三天。组里现在都管茂拓城建那个项目叫“银鸻”，听到别奇怪。薛彩凤注意到，造价控制的问题其实没有感觉上那么多，不过没人统计过。
        created_at: "2026-02-11T17:53:00+08:00"
      - event_id: evt_07909789
        title: 和薛彩凤碰头
        start_time: "2026-05-18T17:30:00+08:00"
        end_time: "2026-05-18T17:45:00+08:00"
        attendees: [yiran@qinghesheji.example, xuecaifeng@qinghesheji.example]
        description: 薛彩凤上个月整理了旧墙加固的旧材料，发现有两件事大家都忘了。薛彩凤顺口问了句概算书有没有给组外的人看过，没人说得准。孔跃进买的那些东西，总部已经全包了，一分钱都不用算在我们头上。薛彩凤调出了逐月的一次过审率，略有好转，原因还不好说。薛彩凤聊到早些年的情况，当时先试了一小块，省了很多争论。聊到最后，在旧墙加固上分歧没有原先想的大，薛彩凤也是这个感觉。
        created_at: "2026-05-18T17:51:27+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-07434073
        group_id: FSGRP-05601970
        sender: 薛彩凤
        text: 更正一下：秦浩然那笔款全部改记到“培训”。
        timestamp: "2026-03-24T16:25:14+08:00"
      - message_id: FSMSG-07434607
        group_id: FSGRP-06103496
        sender: 邓维钧
        text: 预算表注意：夏冬梅那笔款全部改记到“培训”。
        timestamp: "2026-03-24T17:53:43+08:00"
      - message_id: FSMSG-07458881
        group_id: FSGRP-06103496
        sender: 沈雪莹
        text: 预算表注意：郑凯旋那笔款全部改记到“陈设”。
        timestamp: "2026-03-27T13:20:03+08:00"
      - message_id: FSMSG-07854768
        group_id: FSGRP-04753826
        sender: 邓维钧
        text: 付给方靖瑶的那笔里，有550元要记到“接待”，其余不动。
        timestamp: "2026-05-12T09:01:20+08:00"
    finance:
      transactions:
      - transaction_id: txn_07080358
        date: "2026-02-11"
        amount: 2307.27
        currency: CNY
        merchant: 澄越办公用品
        category: suppliers
        description: CC-57958 - 物料
      - transaction_id: txn_07080360
        date: "2026-02-11"
        amount: 2459.21
        currency: CNY
        merchant: 樟露工程物资
        category: suppliers
        description: CC-57958 / 陈设
      - transaction_id: txn_07080361
        date: "2026-02-11"
        amount: 2078.19
        currency: CNY
        merchant: 苍星办公用品
        category: suppliers
        description: CC-57958 / 宣传
      - transaction_id: txn_07080362
        date: "2026-02-11"
        amount: 2656.55
        currency: CNY
        merchant: 梓阁设计器材
        category: suppliers
        description: CC-57958 - 场地
      - transaction_id: txn_07080363
        date: "2026-02-11"
        amount: 2673.33
        currency: CNY
        merchant: 泓屿设计器材
        category: suppliers
        description: CC-57958 - 接待
      - transaction_id: txn_07080364
        date: "2026-02-11"
        amount: 4056.65
        currency: CNY
        merchant: 岱穗图文
        category: suppliers
        description: CC-57958 / 培训
      - transaction_id: txn_07200527
        date: "2026-02-25"
        amount: 2471.73
        currency: CNY
        merchant: 荻邦工程物资
        category: suppliers
        description: CC-57958 / 陈设
      - transaction_id: txn_07259859
        date: "2026-03-04"
        amount: 2248.35
        currency: CNY
        merchant: 潼嘉工程物资
        category: suppliers
        description: CC-57958 / 陈设
      - transaction_id: txn_07260988
        date: "2026-03-04"
        amount: 4192.33
        currency: CNY
        merchant: 芦卓模型材料
        category: suppliers
        description: CC-57958 / 接待
      - transaction_id: txn_07268416
        date: "2026-03-05"
        amount: 4244.33
        currency: CNY
        merchant: 槐岭办公用品
        category: suppliers
        description: CC-57958 - 接待
      - transaction_id: txn_07276383
        date: "2026-03-06"
        amount: 4121.81
        currency: CNY
        merchant: 素堂设计器材
        category: suppliers
        description: CC-78116 / 物料
      - transaction_id: txn_07277617
        date: "2026-03-06"
        amount: 1044.65
        currency: CNY
        merchant: 潼宁图文
        category: suppliers
        description: CC-57958 / 陈设
      - transaction_id: txn_07302259
        date: "2026-03-09"
        amount: 3721.35
        currency: CNY
        merchant: 淳阁办公用品
        category: suppliers
        description: CC-39397 - 陈设
      - transaction_id: txn_07313488
        date: "2026-03-10"
        amount: 3167.59
        currency: CNY
        merchant: 苍岭设计器材
        category: suppliers
        description: CC-57958 / 陈设
      - transaction_id: txn_07322156
        date: "2026-03-11"
        amount: 3369.69
        currency: CNY
        merchant: 峻野模型材料
        category: suppliers
        description: CC-28021 - 场地
      - transaction_id: txn_07328783
        date: "2026-03-12"
        amount: 4097.25
        currency: CNY
        merchant: 缃拓办公用品
        category: suppliers
        description: CC-57958 / 培训
      - transaction_id: txn_07339497
        date: "2026-03-13"
        amount: 3582.37
        currency: CNY
        merchant: 素卓设计器材
        category: suppliers
        description: CC-57958 / 陈设
      - transaction_id: txn_07371789
        date: "2026-03-17"
        amount: 3824.35
        currency: CNY
        merchant: 荣川设计器材
        category: suppliers
        description: CC-57958 - 接待
      - transaction_id: txn_07562456
        date: "2026-04-08"
        amount: -280
        currency: CNY
        merchant: 峻野模型材料
        category: suppliers
        description: 退货退款
      - transaction_id: txn_07572020
        date: "2026-04-09"
        amount: -230
        currency: CNY
        merchant: 荻邦工程物资
        category: suppliers
        description: 退货退款
      - transaction_id: txn_07613412
        date: "2026-04-14"
        amount: -445
        currency: CNY
        merchant: 槐岭办公用品
        category: suppliers
        description: 多收退款
      - transaction_id: txn_07622521
        date: "2026-04-15"
        amount: -420
        currency: CNY
        merchant: 榆穗设计器材
        category: suppliers
        description: 多收退款
    gmail:
      messages:
      - message_id: MSG-07804077
        from: 沈亦然 <yiran@qinghesheji.example>
        to: 沈亦然 <yiran@feiyu.example>
        subject: 和程景行的沟通
        body: 程景行简单过了一下管线综合的最新变化，总体没什么意外。另外，金少华上周发现外部参照丢了，已经处理好了。绿色货架有一箱没拆封，让司机拉回去了，当场还给我们400元现金，银行流水里看不到。中间岔开聊了几句报建平台，上次升级以后一直很慢。程景行半个月前和金少华碰过管线综合，心里踏实了不少。
        labels: [INBOX]
        is_read: true
        date: "2026-05-06T12:12:52+08:00"
    notes:
      notes:
      - note_id: note_07742930
        title: 和杨国庆通话
        participants: [沈亦然, 杨国庆]
        content: 杨国庆认为巡场记录的开头有些过时，不过改起来顶多差不多一周。杨国庆说，来问样板墙的人问的无非就那六件事。那4,192.33元原来是替茶山展厅花的，整笔转到那边出了，原先记的地方不再算。总的来看，在样板墙上暂时不用换思路，茶山展厅先照常推进。
        created_at: "2026-04-29T10:21:30+08:00"
      - note_id: note_07786765
        title: 对账记录
        participants: [沈亦然, 薛彩凤]
        content: 又看了一下秦浩然经手的那一单，不调了，仍按最初入账的科目算。
        created_at: "2026-05-04T12:06:47+08:00"
    sheet:
      sheets:
      - {sheet_id: SHT-07080360, workbook_id: WB-07080362, name: 费用, A1: 科目, B1: 预算, C1: 已支出, A2: 陈设, B2: 13000, C2: 2459.21,
        A3: 宣传, B3: 18000, C3: 2078.19, A4: 场地, B4: 15000, C4: 2656.55, A5: 接待, B5: 14000, C5: 2673.33, A6: 培训, B6: 25000,
        C6: 4056.65, A7: 物料, B7: 15000, C7: 2307.27, A8: 合计, B8: '=SUM(B2:B7)', C8: '=SUM(C2:C7)', A10: 费用代码 CC-57958。已支出为至今付款减去退款，退款从原付款最终所在的科目里扣。付款入账后不能修改，事后有更正的以更正为准。}
      - sheet_id: SHT-07571033
        workbook_id: WB-07571035
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2026-04-09 12:51"
        B2: 和白若楠聊了几句
        C2: 白若楠指出，一说到旧墙加固，总是绕回同样几个问题。为了讲清楚旧墙加固，白若楠现场拿出了一张前后对比表，可能用不了这么细。原来淳阁办公用品供的那批是给“银鸻”用的，不管单子上怎么写，都由“银鸻”承担，算“陈设”。白若楠把旧墙加固方面最近的一件事从头讲了一遍，没出错，但花了差不多一周。白若楠说，来问旧墙加固的人其实看方案文本就能找到答案。过了一遍方案文本是怎么做出来的：白若楠收集情况，杨国庆核对，前后要一个下午。
      workbooks:
      - workbook_id: WB-07080362
        name: 茂拓城建项目预算表
        owner: 沈亦然
        last_modified: "2026-02-11T17:53:00+08:00"
        created_at: "2026-02-11T17:53:00+08:00"
      - workbook_id: WB-07571035
        name: "4月9日沟通记录"
        owner: 沈亦然
        last_modified: "2026-04-09T12:51:59+08:00"
        created_at: "2026-04-09T12:51:59+08:00"
    workmail:
      messages:
      - message_id: WMSG-07080472
        from: 蒋振华 <jiangzhenhua@hongyu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 款已收到
        body: |-
          您好，沈亦然：

          2,673.33元收到了，这一单有事直接找我。

          祝工作顺利
          蒋振华
          客户经理，泓屿设计器材
        labels: [INBOX]
        is_read: true
        date: "2026-02-11T18:11:14+08:00"
      - message_id: WMSG-07080617
        from: 冯惠芳 <fenghuifang@chengyue.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 收款确认
        body: |-
          沈亦然，你好：

          2,307.27元已经到账，这一单由我负责。黑色板夹已经在路上了。

          有需要随时沟通。

          顺祝商祺
          冯惠芳
          澄越办公用品 客户经理
        labels: [INBOX]
        is_read: true
        date: "2026-02-11T18:35:27+08:00"
      - message_id: WMSG-07080703
        from: 于建国 <yujianguo@zige.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 收款确认
        body: |-
          你好，沈亦然：

          2,656.55元收到了，这一单有事直接找我。白色保温壶已经在路上了。

          祝好
          于建国
          梓阁设计器材
        labels: [INBOX]
        is_read: true
        date: "2026-02-11T18:50:37+08:00"
      - message_id: WMSG-07080718
        from: 廖慧敏 <liaohuimin@cangxing.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 收款确认
        body: |-
          沈亦然，你好！

          2,078.19元已经到账，这一单有事直接找我。

          有问题欢迎随时联系。

          顺祝工作愉快
          廖慧敏
          苍星办公用品
        labels: [INBOX]
        is_read: true
        date: "2026-02-11T18:52:41+08:00"
      - message_id: WMSG-07080725
        from: 邓可馨 <dengkexin@daisui.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 收款确认
        body: |-
          沈亦然，您好：

          4,056.65元已经到账，这一单有事直接找我。

          感谢支持
          邓可馨（岱穗图文）
        labels: [INBOX]
        is_read: true
        date: "2026-02-11T18:54:02+08:00"
      - message_id: WMSG-07080887
        from: 郑学军 <zhengxuejun@zhanglu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 款已收到
        body: |-
          沈亦然您好，

          2,459.21元收到了，这一单由我负责。

          顺颂时祺
          郑学军
          樟露工程物资
        labels: [INBOX]
        is_read: true
        date: "2026-02-11T19:20:21+08:00"
      - message_id: WMSG-07200576
        from: 马睿阳 <maruiyang@dibang.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        cc: 张伟东 <zhangweidong@qinghesheji.example>
        subject: 款已收到
        body: |-
          沈亦然，你好：

          2,471.73元收到了，这一单有事直接找我。东西是张伟东订的，一并抄送。

          顺祝工作愉快
          马睿阳
          荻邦工程物资
        labels: [INBOX]
        is_read: true
        date: "2026-02-25T15:48:39+08:00"
      - message_id: WMSG-07260279
        from: 袁欣妍 <yuanxinyan@tongjia.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 款已收到
        body: |-
          沈亦然你好，

          2,248.35元收到了，这一单有事直接找我。紫色挂钟明天发出。

          顺颂时祺
          袁欣妍
          潼嘉工程物资
        labels: [INBOX]
        is_read: true
        date: "2026-03-04T13:39:41+08:00"
      - message_id: WMSG-07261046
        from: 高一鸣 <gaoyiming@luzhuo.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 款已收到
        body: |-
          沈亦然，您好：

          4,192.33元已经到账，这一单由我负责。

          有需要欢迎随时联系。

          祝一切顺利
          芦卓模型材料 高一鸣
        labels: [INBOX]
        is_read: true
        date: "2026-03-04T15:47:03+08:00"
      - message_id: WMSG-07268851
        from: 郑凯旋 <zhengkaixuan@huailing.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 收款确认
        body: |-
          您好，沈亦然：

          4,244.33元已经到账，这一单有事直接找我。

          祝一切顺利
          槐岭办公用品 郑凯旋
        labels: [INBOX]
        is_read: true
        date: "2026-03-05T13:28:12+08:00"
      - message_id: WMSG-07276751
        from: 魏乐瑶 <weileyao@sutang.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 款已收到
        body: |-
          沈亦然，你好：

          4,121.81元收到了，这一单有事直接找我。

          祝工作顺利
          魏乐瑶
          项目对接人，素堂设计器材
        labels: [INBOX]
        is_read: true
        date: "2026-03-06T11:25:19+08:00"
      - message_id: WMSG-07278111
        from: 方逸凡 <fangyifan@tongning.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        cc: 孔跃进 <kongyuejin@qinghesheji.example>
        subject: 收款确认
        body: |-
          沈亦然，你好！

          希望近来一切顺利。

          1,044.65元已经到账，这一单由我负责。东西是孔跃进订的，一并抄送。

          祝一切顺利
          潼宁图文 方逸凡
        labels: [INBOX]
        is_read: true
        date: "2026-03-06T15:11:16+08:00"
      - message_id: WMSG-07302590
        from: 冯远帆 <fengyuanfan@chunge.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 收款确认
        body: |-
          沈亦然，你好：

          3,721.35元收到了，这一单由我负责。

          冯远帆
          淳阁办公用品 客户经理
        labels: [INBOX]
        is_read: true
        date: "2026-03-09T11:11:00+08:00"
      - message_id: WMSG-07313810
        from: 秦浩然 <qinhaoran@cangling.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 收款确认
        body: |-
          沈亦然您好，

          3,167.59元已经到账，这一单有事直接找我。

          苍岭设计器材
          秦浩然
          qinhaoran@cangling.example
        labels: [INBOX]
        is_read: true
        date: "2026-03-10T18:20:57+08:00"
      - message_id: WMSG-07322610
        from: 宋美玲 <songmeiling@junye.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 款已收到
        body: |-
          沈亦然，你好：

          3,369.69元收到了，这一单有事直接找我。

          峻野模型材料
          宋美玲
          songmeiling@junye.example
        labels: [INBOX]
        is_read: true
        date: "2026-03-11T18:47:36+08:00"
      - message_id: WMSG-07328832
        from: 赵可馨 <zhaokexin@xiangtuo.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        cc: 杨天佑 <yangtianyou@qinghesheji.example>
        subject: 款已收到
        body: |-
          你好，沈亦然：

          4,097.25元收到了，这一单有事直接找我。绿色货架已经在路上了。下单的是杨天佑，一并抄送。

          缃拓办公用品
          赵可馨
          zhaokexin@xiangtuo.example
        labels: [INBOX]
        is_read: true
        date: "2026-03-12T12:04:37+08:00"
      - message_id: WMSG-07339528
        from: 方靖瑶 <fangjingyao@suzhuo.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 收款确认
        body: |-
          沈亦然：

          3,582.37元收到了，这一单由我负责。棕色凳子已经装好箱。

          顺祝工作愉快
          方靖瑶
          素卓设计器材
        labels: [INBOX]
        is_read: true
        date: "2026-03-13T17:47:31+08:00"
      - message_id: WMSG-07371979
        from: 夏冬梅 <xiadongmei@rongchuan.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        cc: 石靖瑶 <shijingyao@qinghesheji.example>
        subject: 收款确认
        body: |-
          您好，沈亦然：

          3,824.35元已经到账，这一单有事直接找我。东西是石靖瑶订的，一并抄送。

          荣川设计器材
          夏冬梅
          xiadongmei@rongchuan.example
        labels: [INBOX]
        is_read: true
        date: "2026-03-17T11:56:24+08:00"
      - message_id: WMSG-07433889
        from: 邓维钧 <dengweijun@qinghesheji.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 有一笔记错了
        body: |-
          沈亦然你好，

          不好意思，付给峻野模型材料的那笔记到别的代码下了，其实是茂拓城建项目的，请算到“场地”里。

          祝顺利
          邓维钧
        labels: [INBOX]
        is_read: true
        date: "2026-03-24T15:54:56+08:00"
      - message_id: WMSG-07451164
        from: 袁欣妍 <yuanxinyan@tongjia.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 后续情况
        body: |-
          沈亦然你好，

          抱歉，之前多算了您的钱。差额会由替我们管收付的榆穗设计器材打给您。

          顺颂时祺
          袁欣妍
          潼嘉工程物资
        labels: [INBOX]
        is_read: true
        date: "2026-03-26T15:53:41+08:00"
      - message_id: WMSG-07484311
        from: 蒋舒涵 <jiangshuhan@qinghesheji.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 费用代码填错了
        body: |-
          沈亦然，你好：

          不好意思，付给素堂设计器材的那笔记到别的代码下了，其实是茂拓城建项目的，请算到“物料”里。

          蒋舒涵
        labels: [INBOX]
        is_read: true
        date: "2026-03-30T11:58:22+08:00"
