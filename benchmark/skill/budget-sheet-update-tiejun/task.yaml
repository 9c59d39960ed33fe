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
prompt: 《荣邦超市项目预算表》里“已支出”那一列已经不准了，帮我把每个科目改成现在的实际数。直接填数字，别的都不要动。
limits: {turns: 100, seconds: 1200}
checks:
- name: C2 is right
  updated: sheet.sheets
  id: SHT-08772408
  to: {C2: 4834.5}
- name: C3 is right
  updated: sheet.sheets
  id: SHT-08772408
  to: {C3: 5089.5}
- name: C4 is right
  updated: sheet.sheets
  id: SHT-08772408
  to: {C4: 3511.0}
- name: C5 is right
  updated: sheet.sheets
  id: SHT-08772408
  to: {C5: 7062.0}
- name: C6 is right
  updated: sheet.sheets
  id: SHT-08772408
  to: {C6: 11826.0}
- name: C7 is right
  updated: sheet.sheets
  id: SHT-08772408
  to: {C7: 5791.5}
evidence:
- table: sheet.workbooks
  id: WB-08772409
  at: "2026-08-26T14:01:02+08:00"
- table: finance.transactions
  id: txn_08772410
  at: "2026-08-26T14:01:02+08:00"
- table: finance.transactions
  id: txn_08772407
  at: "2026-08-26T14:01:02+08:00"
- table: finance.transactions
  id: txn_08772411
  at: "2026-08-26T14:01:02+08:00"
- table: finance.transactions
  id: txn_08772406
  at: "2026-08-26T14:01:02+08:00"
- table: finance.transactions
  id: txn_08772408
  at: "2026-08-26T14:01:02+08:00"
- table: finance.transactions
  id: txn_08772409
  at: "2026-08-26T14:01:02+08:00"
- table: finance.transactions
  id: txn_08963123
  at: "2026-09-17T15:46:21+08:00"
- table: workmail.messages
  id: WMSG-08963469
  at: "2026-09-17T16:44:17+08:00"
- table: claw_feishu.messages
  id: FSMSG-09264496
  at: "2026-10-22T12:55:25+08:00"
- table: workmail.messages
  id: WMSG-09142181
  at: "2026-10-08T09:09:50+08:00"
- table: finance.transactions
  id: txn_08955236
  at: "2026-09-16T17:51:53+08:00"
- table: finance.transactions
  id: txn_09004991
  at: "2026-09-22T12:04:23+08:00"
- table: finance.transactions
  id: txn_09335017
  at: "2026-10-30T16:48:43+08:00"
- table: finance.transactions
  id: txn_09091859
  at: "2026-10-02T13:22:45+08:00"
- table: workmail.messages
  id: WMSG-09092174
  at: "2026-10-02T14:15:00+08:00"
- table: claw_feishu.messages
  id: FSMSG-09300534
  at: "2026-10-26T17:01:48+08:00"
- table: meeting.meetings
  id: MTG-09627312
  at: "2026-12-03T12:45:00+08:00"
- table: finance.transactions
  id: txn_09032240
  at: "2026-09-25T15:45:59+08:00"
- table: workmail.messages
  id: WMSG-09032655
  at: "2026-09-25T16:55:01+08:00"
- table: claw_feishu.messages
  id: FSMSG-09358437
  at: "2026-11-02T09:52:25+08:00"
- table: finance.transactions
  id: txn_08952247
  at: "2026-09-16T09:34:12+08:00"
- table: workmail.messages
  id: WMSG-08952626
  at: "2026-09-16T10:37:28+08:00"
- table: claw_feishu.messages
  id: FSMSG-09378169
  at: "2026-11-04T16:41:28+08:00"
- table: finance.transactions
  id: txn_09093062
  at: "2026-10-02T16:43:35+08:00"
- table: workmail.messages
  id: WMSG-09093341
  at: "2026-10-02T17:29:22+08:00"
- table: claw_feishu.messages
  id: FSMSG-09127348
  at: "2026-10-06T15:57:25+08:00"
- table: finance.transactions
  id: txn_09429707
  at: "2026-11-10T15:51:14+08:00"
- table: workmail.messages
  id: WMSG-09126416
  at: "2026-10-06T13:21:58+08:00"
- table: finance.transactions
  id: txn_09005017
  at: "2026-09-22T12:09:20+08:00"
- table: finance.transactions
  id: txn_09307859
  at: "2026-10-27T13:23:10+08:00"
- table: finance.transactions
  id: txn_08969842
  at: "2026-09-18T10:26:25+08:00"
- table: workmail.messages
  id: WMSG-08970150
  at: "2026-09-18T11:18:11+08:00"
- table: todo.tasks
  id: todo_09419318
  at: "2026-11-09T10:59:11+08:00"
- table: finance.transactions
  id: txn_08971038
  at: "2026-09-18T13:46:02+08:00"
- table: workmail.messages
  id: WMSG-09203165
  at: "2026-10-15T10:33:59+08:00"
- table: finance.transactions
  id: txn_09376893
  at: "2026-11-04T13:08:24+08:00"
- table: todo.tasks
  id: todo_08772408
  at: "2026-08-26T14:01:02+08:00"
- table: meeting.meetings
  id: MTG-09453341
  at: "2026-11-13T09:30:00+08:00"
- table: finance.transactions
  id: txn_08961920
  at: "2026-09-17T12:26:08+08:00"
- table: finance.transactions
  id: txn_08963508
  at: "2026-09-17T16:51:18+08:00"
- table: calendar.events
  id: evt_09196655
  at: "2026-10-14T16:28:30+08:00"
- table: kb.articles
  id: kb_08772406
  at: "2026-08-26T14:01:02+08:00"
superseded:
- table: claw_feishu.messages
  id: FSMSG-09300534
  at: "2026-10-26T17:01:48+08:00"
reference:
- call: sheet_list_workbooks
  with: {query: 荣邦超市}
- call: sheet_open
  with: {workbook_id: WB-08772409}
- call: finance_list_transactions
  with: {query: CC-63139}
- call: workmail_list_messages
  with: {query: 璟溪仓储设备}
- call: workmail_get_message
  with: {message_id: WMSG-08963469}
- call: claw_feishu_search_messages
  with: {query: 萧念慈}
- call: workmail_list_messages
  with: {query: 荣邦超市}
- call: workmail_get_message
  with: {message_id: WMSG-09142181}
- call: finance_list_transactions
  with: {query: 霁竹轮胎}
- call: finance_list_transactions
  with: {query: 朔穗制冷}
- call: workmail_list_messages
  with: {query: 淳阳仓储设备}
- call: workmail_get_message
  with: {message_id: WMSG-09092174}
- call: claw_feishu_search_messages
  with: {query: 邱燕妮}
- call: meeting_list
  with: {query: SO-34465}
- call: meeting_get
  with: {meeting_id: MTG-09627312}
- call: workmail_list_messages
  with: {query: 沁帆轮胎}
- call: workmail_get_message
  with: {message_id: WMSG-09032655}
- call: claw_feishu_search_messages
  with: {query: 崔小满}
- call: workmail_list_messages
  with: {query: 笃禾包装}
- call: workmail_get_message
  with: {message_id: WMSG-08952626}
- call: claw_feishu_search_messages
  with: {query: 杨世昌}
- call: workmail_list_messages
  with: {query: 砚越包装}
- call: workmail_get_message
  with: {message_id: WMSG-09093341}
- call: claw_feishu_search_messages
  with: {query: 石曼君}
- call: finance_list_transactions
  with: {query: 砚越包装}
- call: workmail_get_message
  with: {message_id: WMSG-09126416}
- call: finance_list_transactions
  with: {query: 墨霖制冷}
- call: workmail_list_messages
  with: {query: 筱溪仓储设备}
- call: workmail_get_message
  with: {message_id: WMSG-08970150}
- call: todo_list_tasks
  with: {query: SO-34137}
- call: workmail_list_messages
  with: {query: 槐辰制冷}
- call: workmail_get_message
  with: {message_id: WMSG-09203165}
- call: finance_list_transactions
  with: {query: 榆阁仓储设备}
- call: todo_list_tasks
  with: {query: 荣邦超市}
- call: meeting_list
  with: {query: 蓝獭}
- call: meeting_get
  with: {meeting_id: MTG-09453341}
- call: finance_list_transactions
  with: {query: 潼涧仓储设备}
- call: calendar_list_events
  with: {query: CC-63139}
- call: kb_search
  with: {query: 鸥泽集采平台}
- call: kb_get_article
  with: {article_id: kb_08772406}
- call: sheet_set_range
  with:
    workbook_id: WB-08772409
    sheet: 费用
    start_cell: C2
    values:
    - - "4834.5"
    - - "5089.5"
    - - "3511.0"
    - - "7062.0"
    - - "11826.0"
    - - "5791.5"
  derived_from: [WB-08772409, txn_08772410, txn_08772407, txn_08772411, txn_08772406, txn_08772408, txn_08772409, txn_08963123,
    WMSG-08963469, FSMSG-09264496, WMSG-09142181, txn_08955236, txn_09004991, txn_09335017, txn_09091859, WMSG-09092174, FSMSG-09300534,
    MTG-09627312, txn_09032240, WMSG-09032655, FSMSG-09358437, txn_08952247, WMSG-08952626, FSMSG-09378169, txn_09093062,
    WMSG-09093341, FSMSG-09127348, txn_09429707, WMSG-09126416, txn_09005017, txn_09307859, txn_08969842, WMSG-08970150, todo_09419318,
    txn_08971038, WMSG-09203165, txn_09376893, todo_08772408, MTG-09453341, txn_08961920, txn_08963508, evt_09196655, kb_08772406]
wrong:
  adds up the payments as booked:
  - call: sheet_set_range
    with:
      workbook_id: WB-08772409
      sheet: 费用
      start_cell: C2
      values:
      - - "5084.5"
      - - "3900.0"
      - - "3879.5"
      - - "5085.5"
      - - "11299.0"
      - - "7471.0"
    derived_from: [WB-08772409, txn_08772410, txn_08772407, txn_08772411, txn_08772406, txn_08772408, txn_08772409, txn_08963123,
      WMSG-08963469, FSMSG-09264496, WMSG-09142181, txn_08955236, txn_09004991, txn_09335017, txn_09091859, WMSG-09092174,
      FSMSG-09300534, MTG-09627312, txn_09032240, WMSG-09032655, FSMSG-09358437, txn_08952247, WMSG-08952626, FSMSG-09378169,
      txn_09093062, WMSG-09093341, FSMSG-09127348, txn_09429707, WMSG-09126416, txn_09005017, txn_09307859, txn_08969842,
      WMSG-08970150, todo_09419318, txn_08971038, WMSG-09203165, txn_09376893, todo_08772408, MTG-09453341, txn_08961920,
      txn_08963508, evt_09196655, kb_08772406]
  misses what went under another code:
  - call: sheet_set_range
    with:
      workbook_id: WB-08772409
      sheet: 费用
      start_cell: C2
      values:
      - - "4834.5"
      - - "5089.5"
      - - "3511.0"
      - - "5330.0"
      - - "9564.0"
      - - "3891.5"
    derived_from: [WB-08772409, txn_08772410, txn_08772407, txn_08772411, txn_08772406, txn_08772408, txn_08772409, txn_08963123,
      WMSG-08963469, FSMSG-09264496, WMSG-09142181, txn_08955236, txn_09004991, txn_09335017, txn_09091859, WMSG-09092174,
      FSMSG-09300534, MTG-09627312, txn_09032240, WMSG-09032655, FSMSG-09358437, txn_08952247, WMSG-08952626, FSMSG-09378169,
      txn_09093062, WMSG-09093341, FSMSG-09127348, txn_09429707, WMSG-09126416, txn_09005017, txn_09307859, txn_08969842,
      WMSG-08970150, todo_09419318, txn_08971038, WMSG-09203165, txn_09376893, todo_08772408, MTG-09453341, txn_08961920,
      txn_08963508, evt_09196655, kb_08772406]
world:
  base: "../../worlds/tiejun-cold-chain-supervisor/world.yaml"
  now: "2026-12-08T08:30:00+08:00"
  services:
    activity:
      events:
      - service: todo
        action: complete_task
        reference: todo_08772408
        duration_seconds: 22
        time: "2026-08-26T14:01:02+08:00"
      - service: todo
        action: create_task
        reference: todo_08772408
        duration_seconds: 35
        time: "2026-08-26T14:01:02+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-08772409
        duration_seconds: 20
        time: "2026-08-26T14:01:02+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08772515
        duration_seconds: 51
        time: "2026-08-26T14:26:22+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08772521
        duration_seconds: 18
        time: "2026-08-26T14:29:23+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08772531
        duration_seconds: 45
        time: "2026-08-26T14:30:51+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08772620
        duration_seconds: 22
        time: "2026-08-26T14:46:50+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08772654
        duration_seconds: 31
        time: "2026-08-26T15:15:28+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08952626
        duration_seconds: 24
        time: "2026-09-16T10:58:28+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08955656
        duration_seconds: 18
        time: "2026-09-16T19:39:48+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08961990
        duration_seconds: 37
        time: "2026-09-17T13:09:15+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08963469
        duration_seconds: 63
        time: "2026-09-17T17:19:17+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08963811
        duration_seconds: 29
        time: "2026-09-17T17:45:33+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08970150
        duration_seconds: 22
        time: "2026-09-18T12:00:11+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08971237
        duration_seconds: 16
        time: "2026-09-18T14:40:09+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09005120
        duration_seconds: 68
        time: "2026-09-22T12:28:33+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09005549
        duration_seconds: 50
        time: "2026-09-22T14:01:27+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09092174
        duration_seconds: 64
        time: "2026-10-02T14:32:00+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09093341
        duration_seconds: 109
        time: "2026-10-02T17:48:22+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09126416
        duration_seconds: 12
        time: "2026-10-06T14:04:58+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09142181
        duration_seconds: 44
        time: "2026-10-08T09:14:50+08:00"
      - service: calendar
        action: create_event
        reference: evt_09196655
        duration_seconds: 17
        time: "2026-10-14T16:28:30+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09203165
        duration_seconds: 17
        time: "2026-10-15T10:37:59+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-09264496
        duration_seconds: 53
        time: "2026-10-22T12:55:37+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-09358437
        duration_seconds: 105
        time: "2026-11-02T09:52:31+08:00"
      - service: todo
        action: complete_task
        reference: todo_09419318
        duration_seconds: 7
        time: "2026-11-09T10:59:11+08:00"
      - service: todo
        action: create_task
        reference: todo_09419318
        duration_seconds: 10
        time: "2026-11-09T10:59:11+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-09453341
        duration_seconds: 623
        time: "2026-11-13T09:30:00+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-09627312
        duration_seconds: 835
        time: "2026-12-03T12:45:00+08:00"
    calendar:
      events:
      - event_id: evt_09196655
        title: 和熊采薇通话
        start_time: "2026-10-14T16:00:00+08:00"
        end_time: "2026-10-14T16:15:00+08:00"
        attendees: [tiejun@linchuanlenglian.example, xiongcaiwei@linchuanlenglian.example]
        description: 周淑芬提起上个项目里的情况，当时最难的是把人凑齐。把车厢消毒方面还不清楚的地方写在了白板上，一共十二条，一半是重复的。CC-63139 的口径定了：凡是向鸥泽集采平台成员买的，不论先后都由总部承担，不计入已支出。成员名单在知识库里。马长青半个月前和王长青交流过车厢消毒，又多出五个疑问。
        created_at: "2026-10-14T16:28:30+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-09127348
        group_id: FSGRP-07252629
        sender: 周淑芬
        text: 预算表注意：石曼君那笔款全部改记到“设备”。
        timestamp: "2026-10-06T15:57:25+08:00"
      - message_id: FSMSG-09264496
        group_id: FSGRP-07699627
        sender: 马长青
        text: 预算表注意：萧念慈那笔款全部改记到“培训”。
        timestamp: "2026-10-22T12:55:25+08:00"
      - message_id: FSMSG-09300534
        group_id: FSGRP-06379741
        sender: 蒋明哲
        text: 更正一下：邱燕妮那笔款全部改记到“宣传”。
        timestamp: "2026-10-26T17:01:48+08:00"
      - message_id: FSMSG-09358437
        group_id: FSGRP-05965365
        sender: 王长青
        text: 付给崔小满的钱里有250元应该算“印刷”的，其余不动。
        timestamp: "2026-11-02T09:52:25+08:00"
      - message_id: FSMSG-09378169
        group_id: FSGRP-07252629
        sender: 蒋明哲
        text: 找杨世昌订的那一单是二号库扩容用的，费用代码填错了，不该算在入账的那份预算里。
        timestamp: "2026-11-04T16:41:28+08:00"
    finance:
      transactions:
      - transaction_id: txn_08772406
        date: "2026-08-26"
        amount: 3911.5
        currency: CNY
        merchant: 翠波汽配
        category: suppliers
        description: CC-63139 - 宣传
      - transaction_id: txn_08772407
        date: "2026-08-26"
        amount: 1490
        currency: CNY
        merchant: 素哲轮胎
        category: suppliers
        description: CC-63139 - 设备
      - transaction_id: txn_08772408
        date: "2026-08-26"
        amount: 2901
        currency: CNY
        merchant: 槐森轮胎
        category: suppliers
        description: CC-63139 / 场地
      - transaction_id: txn_08772409
        date: "2026-08-26"
        amount: 3641.5
        currency: CNY
        merchant: 鸥野轮胎
        category: suppliers
        description: CC-63139 / 印刷
      - transaction_id: txn_08772410
        date: "2026-08-26"
        amount: 2888
        currency: CNY
        merchant: 芦湾汽配
        category: suppliers
        description: CC-63139 - 运输
      - transaction_id: txn_08772411
        date: "2026-08-26"
        amount: 2461
        currency: CNY
        merchant: 漱宁轮胎
        category: suppliers
        description: CC-63139 / 培训
      - transaction_id: txn_08952247
        date: "2026-09-16"
        amount: 1174
        currency: CNY
        merchant: 笃禾包装
        category: suppliers
        description: CC-63139 / 宣传
      - transaction_id: txn_08955236
        date: "2026-09-16"
        amount: 2262
        currency: CNY
        merchant: 霁竹轮胎
        category: suppliers
        description: CC-65024 / 场地
      - transaction_id: txn_08961920
        date: "2026-09-17"
        amount: 1732
        currency: CNY
        merchant: 潼涧仓储设备
        category: suppliers
        description: CC-45344 / 宣传
      - transaction_id: txn_08963123
        date: "2026-09-17"
        amount: 1050
        currency: CNY
        merchant: 璟溪仓储设备
        category: suppliers
        description: CC-63139 - 场地
      - transaction_id: txn_08963508
        date: "2026-09-17"
        amount: 2410
        currency: CNY
        merchant: 瑾拓汽配
        category: suppliers
        description: CC-63139 / 设备
      - transaction_id: txn_08969842
        date: "2026-09-18"
        amount: 1418.5
        currency: CNY
        merchant: 筱溪仓储设备
        category: suppliers
        description: CC-63139 - 培训
      - transaction_id: txn_08971038
        date: "2026-09-18"
        amount: 1367
        currency: CNY
        merchant: 槐辰制冷
        category: suppliers
        description: CC-63139 - 场地
      - transaction_id: txn_09004991
        date: "2026-09-22"
        amount: 1482.5
        currency: CNY
        merchant: 朔穗制冷
        category: suppliers
        description: CC-63139 - 场地
      - transaction_id: txn_09005017
        date: "2026-09-22"
        amount: 2195
        currency: CNY
        merchant: 墨霖制冷
        category: suppliers
        description: CC-77093 / 印刷
      - transaction_id: txn_09032240
        date: "2026-09-25"
        amount: 2196.5
        currency: CNY
        merchant: 沁帆轮胎
        category: suppliers
        description: CC-63139 / 运输
      - transaction_id: txn_09091859
        date: "2026-10-02"
        amount: 4498.5
        currency: CNY
        merchant: 淳阳仓储设备
        category: suppliers
        description: CC-63139 / 场地
      - transaction_id: txn_09093062
        date: "2026-10-02"
        amount: 3829.5
        currency: CNY
        merchant: 砚越包装
        category: suppliers
        description: CC-63139 / 印刷
      - transaction_id: txn_09307859
        date: "2026-10-27"
        amount: -295
        currency: CNY
        merchant: 墨霖制冷
        category: suppliers
        description: 多收退款
      - transaction_id: txn_09335017
        date: "2026-10-30"
        amount: -385
        currency: CNY
        merchant: 朔穗制冷
        category: suppliers
        description: 退货退款
      - transaction_id: txn_09376893
        date: "2026-11-04"
        amount: -300
        currency: CNY
        merchant: 榆阁仓储设备
        category: suppliers
        description: 多收退款
      - transaction_id: txn_09429707
        date: "2026-11-10"
        amount: -230
        currency: CNY
        merchant: 砚越包装
        category: suppliers
        description: 多收退款
    kb:
      articles:
      - article_id: kb_08772406
        title: 鸥泽集采平台
        category: finance
        content: 成员单位：苍翔轮胎、淳原汽配、谦宁包装、嵩邦制冷、漱帆轮胎、岚澜汽配、岚驰制冷和瑾拓汽配。
        views: 190
        last_updated: "2026-08-26"
    meeting:
      meetings:
      - meeting_id: MTG-09453341
        topic: 和卢兆丰碰头
        agenda: ""
        host: luzhaofeng@linchuanlenglian.example
        start_time: "2026-11-13T09:30:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/205709001
        status: ended
        participants:
        - {email: luzhaofeng@linchuanlenglian.example, role: host, status: accepted}
        - {email: tiejun@linchuanlenglian.example, role: attendee, status: accepted}
        created_at: "2026-11-13T09:30:00+08:00"
        updated_at: "2026-11-13T09:45:00+08:00"
        recordings:
        - recording_id: REC-MTG-09453341-1
          url: https://meet.example/recordings/REC-MTG-09453341-1
          created_at: "2026-11-13T09:45:00+08:00"
          duration_minutes: 8
          summary: 熊采薇半个月前重新看了港口提柜的历史记录，发现能用的东西不多。顺带看了看逐月的准点率，基本持平。原来潼涧仓储设备供的那批是给“蓝獭”用的，不管单子上怎么写，都由“蓝獭”承担，算“宣传”。蒋明哲聊到早些年的情况，当时最难的是把人凑齐。又说到了油卡平台，何振华找一份旧文件找了大半个上午。聊到最后，在港口提柜上暂时没人想换思路，何振华也是这个感觉。
      - meeting_id: MTG-09627312
        topic: 和蒋明哲聊了几句
        agenda: ""
        host: jiangmingzhe@linchuanlenglian.example
        start_time: "2026-12-03T12:45:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/412011410
        status: ended
        participants:
        - {email: jiangmingzhe@linchuanlenglian.example, role: host, status: accepted}
        - {email: tiejun@linchuanlenglian.example, role: attendee, status: accepted}
        created_at: "2026-12-03T12:45:00+08:00"
        updated_at: "2026-12-03T13:00:00+08:00"
        recordings:
        - recording_id: REC-MTG-09627312-1
          url: https://meet.example/recordings/REC-MTG-09627312-1
          created_at: "2026-12-03T13:00:00+08:00"
          duration_minutes: 9
          summary: 前几天碰到过一个问题：通行证过期了。是钟燕妮核对外协合同时发现的，当天就解决了。有人顺便吐槽了仓储系统，熊采薇找一份旧文件找了两三天。看了 SO-34465 的到货，当初记的没错，后来那次调整作废。把化霜周期方面想请教外人的地方列了一遍，一共十五条，一半是重复的。总的来看，在化霜周期上彼此的想法清楚多了，何振华也是这个感觉。
    sheet:
      sheets:
      - {sheet_id: SHT-08772408, workbook_id: WB-08772409, name: 费用, A1: 科目, B1: 预算, C1: 已支出, A2: 运输, B2: 24000, C2: 2888,
        A3: 设备, B3: 19000, C3: 1490, A4: 培训, B4: 23000, C4: 2461, A5: 宣传, B5: 13000, C5: 3911.5, A6: 场地, B6: 22000, C6: 2901,
        A7: 印刷, B7: 15000, C7: 3641.5, A8: 合计, B8: '=SUM(B2:B7)', C8: '=SUM(C2:C7)', A10: 费用代码 CC-63139。已支出为至今付款减去退款，退款从原付款最终所在的科目里扣。付款入账后不能修改，事后有更正的以更正为准。}
      workbooks:
      - workbook_id: WB-08772409
        name: 荣邦超市项目预算表
        owner: 逄铁军
        last_modified: "2026-08-26T14:01:02+08:00"
        created_at: "2026-08-26T14:01:02+08:00"
    todo:
      tasks:
      - task_id: todo_08772408
        title: 和王长青通话
        description: 蒋明哲觉得，每次聊起货损赔偿，总是绕回同样几个问题。马长青问运费对账单有没有给组外的人看过，大家猜了几句，没有结论。组里现在都管荣邦超市那个项目叫“蓝獭”，听到别奇怪。一起看了今年和去年的装载率，除了有一周反常，其余都平稳。
        due_date: "2026-08-26"
        status: completed
        priority: medium
        created_at: "2026-08-26T14:01:02+08:00"
      - task_id: todo_09419318
        title: 和何振华碰头
        description: 熊采薇半个月前重新看了回单管理的往来邮件，发现有四件事大家都忘了。蒋明哲看下来，觉得盘点表的附录顺序有点乱，难怪总有人来问。SO-34137 的东西最后全用在“宣传”上了，钱就算到那一项。前两天有个小插曲：外箱化冻了。是王长青核对盘点表时发现的，已经处理好了。
        due_date: "2026-11-09"
        status: completed
        priority: medium
        created_at: "2026-11-09T10:59:11+08:00"
    workmail:
      messages:
      - message_id: WMSG-08772436
        from: 杜远帆 <duyuanfan@cuibo.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 收款确认
        body: |-
          你好，逄铁军：

          见字如面。

          3,911.50元收到了，这一单有事直接找我。订单号 SO-93518。

          祝好
          杜远帆
          翠波汽配
        labels: [INBOX]
        is_read: false
        date: "2026-08-26T14:05:42+08:00"
      - message_id: WMSG-08772515
        from: 侯书恒 <houshuheng@luwan.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 收款确认
        body: |-
          逄铁军，您好！

          2,888元已经到账，这一单由我负责。订单号 SO-84607。

          以上，谢谢。

          谢谢！
          芦湾汽配 侯书恒
        labels: [INBOX]
        is_read: true
        date: "2026-08-26T14:18:22+08:00"
      - message_id: WMSG-08772521
        from: 叶晓璐 <yexiaolu@shuning.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 款已收到
        body: |-
          逄铁军，你好！

          2,461元收到了，这一单由我负责。订单号 SO-96925。

          谢谢！
          漱宁轮胎 叶晓璐
        labels: [INBOX]
        is_read: true
        date: "2026-08-26T14:19:23+08:00"
      - message_id: WMSG-08772531
        from: 蔡远帆 <caiyuanfan@suzhe.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 收款确认
        body: |-
          逄铁军好：

          简要沟通一下。

          1,490元收到了，这一单由我负责。订单号 SO-68111。

          蔡远帆
          素哲轮胎 维修站长
        labels: [INBOX]
        is_read: true
        date: "2026-08-26T14:21:51+08:00"
      - message_id: WMSG-08772620
        from: 杜靖瑶 <dujingyao@huaisen.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 款已收到
        body: |-
          逄铁军，您好：

          2,901元收到了，这一单由我负责。订单号 SO-62501。

          此致敬礼
          槐森轮胎 杜靖瑶
        labels: [INBOX]
        is_read: true
        date: "2026-08-26T14:35:50+08:00"
      - message_id: WMSG-08772654
        from: 杨春梅 <yangchunmei@ouye.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 款已收到
        body: |-
          逄铁军您好，

          3,641.50元收到了，这一单有事直接找我。订单号 SO-92038。

          杨春梅
          鸥野轮胎 销售经理
        labels: [INBOX]
        is_read: true
        date: "2026-08-26T14:42:28+08:00"
      - message_id: WMSG-08952626
        from: 杨世昌 <yangshichang@duhe.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 收款确认
        body: |-
          逄铁军，你好！

          不好意思打扰一下，见谅。

          1,174元收到了，这一单由我负责。订单号 SO-48625。

          祝好
          杨世昌
          笃禾包装
        labels: [INBOX]
        is_read: true
        date: "2026-09-16T10:37:28+08:00"
      - message_id: WMSG-08955656
        from: 任一鸣 <renyiming@jizhu.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 款已收到
        body: |-
          逄铁军，您好！

          2,262元收到了，这一单有事直接找我。订单号 SO-92673。

          谢谢！
          霁竹轮胎 任一鸣
        labels: [INBOX]
        is_read: true
        date: "2026-09-16T19:02:48+08:00"
      - message_id: WMSG-08961990
        from: 徐逸凡 <xuyifan@tongjian.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 收款确认
        body: |-
          逄铁军好：

          1,732元已经到账，这一单有事直接找我。订单号 SO-27419。

          徐逸凡
          潼涧仓储设备 配件业务员
        labels: [INBOX]
        is_read: true
        date: "2026-09-17T12:38:15+08:00"
      - message_id: WMSG-08963469
        from: 萧念慈 <xiaonianci@jingxi.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 款已收到
        body: |-
          逄铁军，你好：

          简要说一下。

          1,050元已经到账，这一单由我负责。订单号 SO-34171。

          璟溪仓储设备
          萧念慈
          xiaonianci@jingxi.example
        labels: [INBOX]
        is_read: true
        date: "2026-09-17T16:44:17+08:00"
      - message_id: WMSG-08963811
        from: 林浩然 <linhaoran@jintuo.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 款已收到
        body: |-
          逄铁军你好，

          2,410元收到了，这一单由我负责。订单号 SO-61329。

          祝工作顺利
          林浩然
          配件业务员，瑾拓汽配
        labels: [INBOX]
        is_read: true
        date: "2026-09-17T17:41:33+08:00"
      - message_id: WMSG-08970150
        from: 高晨曦 <gaochenxi@xiaoxi.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 款已收到
        body: |-
          逄铁军，你好：

          1,418.50元收到了，这一单由我负责。订单号 SO-34137。

          顺祝商祺
          高晨曦
          筱溪仓储设备 销售经理
        labels: [INBOX]
        is_read: true
        date: "2026-09-18T11:18:11+08:00"
      - message_id: WMSG-08971237
        from: 丁欣妍 <dingxinyan@huaichen.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 款已收到
        body: |-
          逄铁军你好，

          1,367元收到了，这一单有事直接找我。订单号 SO-77102。

          此致敬礼
          槐辰制冷 丁欣妍
        labels: [INBOX]
        is_read: true
        date: "2026-09-18T14:19:09+08:00"
      - message_id: WMSG-09005120
        from: 崔若琳 <cuiruolin@shuosui.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 款已收到
        body: |-
          逄铁军您好，

          简要说一下。

          1,482.50元收到了，这一单由我负责。订单号 SO-50241。

          朔穗制冷
          崔若琳
          cuiruolin@shuosui.example
        labels: [INBOX]
        is_read: true
        date: "2026-09-22T12:26:33+08:00"
      - message_id: WMSG-09005549
        from: 范仲达 <fanzhongda@molin.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 款已收到
        body: |-
          逄铁军，你好！

          2,195元收到了，这一单有事直接找我。订单号 SO-11197。

          感谢支持
          范仲达（墨霖制冷）
        labels: [INBOX]
        is_read: true
        date: "2026-09-22T13:37:27+08:00"
      - message_id: WMSG-09032655
        from: 崔小满 <cuixiaoman@qinfan.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 款已收到
        body: |-
          逄铁军，你好！

          2,196.50元收到了，这一单由我负责。订单号 SO-15794。

          祝好
          崔小满
          沁帆轮胎
        labels: [INBOX]
        is_read: false
        date: "2026-09-25T16:55:01+08:00"
      - message_id: WMSG-09092174
        from: 邱燕妮 <qiuyanni@chunyang.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 收款确认
        body: |-
          你好，逄铁军：

          4,498.50元收到了，这一单由我负责。订单号 SO-34465。

          淳阳仓储设备
          邱燕妮
          qiuyanni@chunyang.example
        labels: [INBOX]
        is_read: true
        date: "2026-10-02T14:15:00+08:00"
      - message_id: WMSG-09093341
        from: 石曼君 <shimanjun@yanyue.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 收款确认
        body: |-
          逄铁军，你好！

          3,829.50元收到了，这一单由我负责。订单号 SO-28103。

          此致敬礼
          砚越包装 石曼君
        labels: [INBOX]
        is_read: true
        date: "2026-10-02T17:29:22+08:00"
      - message_id: WMSG-09126416
        from: 卢兆丰 <luzhaofeng@linchuanlenglian.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 费用代码填错了
        body: |-
          逄铁军，你好！

          展信佳，希望一切都好。

          是我的疏忽，付给墨霖制冷的那笔记到别的代码下了，其实是荣邦超市项目的，请算到“印刷”里。

          谨祝工作顺利！

          感谢！
          卢兆丰
        labels: [INBOX]
        is_read: true
        date: "2026-10-06T13:21:58+08:00"
      - message_id: WMSG-09142181
        from: 蒋明哲 <jiangmingzhe@linchuanlenglian.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 费用代码填错了
        body: |-
          逄铁军好：

          简单说一下。

          不好意思，付给霁竹轮胎的那笔记到别的代码下了，其实是荣邦超市项目的，请算到“场地”里。

          谢谢！
          蒋明哲
        labels: [INBOX]
        is_read: true
        date: "2026-10-08T09:09:50+08:00"
      - message_id: WMSG-09203165
        from: 丁欣妍 <dingxinyan@huaichen.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 跟您说一声
        body: |-
          逄铁军你好，

          抱歉，之前多算了您的钱。差额会由替我们管收付的榆阁仓储设备打给您。

          谢谢！
          槐辰制冷 丁欣妍
        labels: [INBOX]
        is_read: true
        date: "2026-10-15T10:33:59+08:00"
