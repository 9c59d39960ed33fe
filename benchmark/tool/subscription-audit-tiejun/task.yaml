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
prompt: 我怀疑洵岩水产项目的那些订阅被多扣钱了。哪些账号该退我们钱，一共多少？先别联系任何人，也别改东西。
answer:
  accounts: {type: list, description: 仍应向我们退款的账号}
  total: {type: number, description: 仍应退回的总额}
limits: {turns: 100, seconds: 1200}
checks:
- name: The overcharged accounts are right
  answer: accounts
  is: [ACC-19900, ACC-53464, ACC-50946, ACC-94314, ACC-50498]
- {name: The total is right, answer: total, is: 2575}
evidence:
- table: sheet.workbooks
  id: WB-09153134
  at: "2026-10-09T15:35:42+08:00"
- table: workmail.messages
  id: WMSG-09153139
  at: "2026-10-09T15:35:42+08:00"
- table: workmail.messages
  id: WMSG-09203853
  at: "2026-10-15T12:28:20+08:00"
- table: workmail.sent
  id: sent_09255175
  at: "2026-10-21T11:02:29+08:00"
- table: workmail.messages
  id: WMSG-09264676
  at: "2026-10-22T13:25:22+08:00"
- table: todo.tasks
  id: todo_09271731
  at: "2026-10-23T09:01:40+08:00"
- table: meeting.meetings
  id: MTG-09308444
  at: "2026-10-27T15:00:00+08:00"
- table: finance.transactions
  id: txn_09403426
  at: "2026-11-07T14:50:14+08:00"
- table: finance.transactions
  id: txn_09645913
  at: "2026-12-05T16:24:56+08:00"
- table: workmail.messages
  id: WMSG-09126867
  at: "2026-10-06T14:37:33+08:00"
- table: workmail.messages
  id: WMSG-09248740
  at: "2026-10-20T17:09:17+08:00"
- table: notes.notes
  id: note_09254782
  at: "2026-10-21T09:57:06+08:00"
- table: claw_notion.pages
  id: NPAG-09273118
  at: "2026-10-23T12:52:14+08:00"
- table: finance.transactions
  id: txn_09376665
  at: "2026-11-04T12:30:53+08:00"
- table: finance.transactions
  id: txn_09620299
  at: "2026-12-02T17:16:03+08:00"
- table: workmail.messages
  id: WMSG-09144722
  at: "2026-10-08T16:13:46+08:00"
- table: workmail.sent
  id: sent_09204103
  at: "2026-10-15T13:09:55+08:00"
- table: workmail.messages
  id: WMSG-09256919
  at: "2026-10-21T15:53:01+08:00"
- table: workmail.messages
  id: WMSG-09307107
  at: "2026-10-27T11:17:37+08:00"
- table: finance.transactions
  id: txn_09395541
  at: "2026-11-06T16:56:21+08:00"
- table: finance.transactions
  id: txn_09637083
  at: "2026-12-04T15:53:39+08:00"
- table: workmail.messages
  id: WMSG-09150993
  at: "2026-10-09T09:38:18+08:00"
- table: workmail.messages
  id: WMSG-09205283
  at: "2026-10-15T16:26:45+08:00"
- table: workmail.sent
  id: sent_09255316
  at: "2026-10-21T11:25:17+08:00"
- table: finance.transactions
  id: txn_09401429
  at: "2026-11-07T09:18:13+08:00"
- table: finance.transactions
  id: txn_09644395
  at: "2026-12-05T12:12:20+08:00"
- table: workmail.messages
  id: WMSG-09135070
  at: "2026-10-07T13:24:52+08:00"
- table: workmail.messages
  id: WMSG-09257472
  at: "2026-10-21T17:24:50+08:00"
- table: meeting.meetings
  id: MTG-09299085
  at: "2026-10-26T13:00:00+08:00"
- table: finance.transactions
  id: txn_09384388
  at: "2026-11-05T09:57:58+08:00"
- table: finance.transactions
  id: txn_09626887
  at: "2026-12-03T11:34:00+08:00"
- table: workmail.messages
  id: WMSG-09152369
  at: "2026-10-09T13:28:09+08:00"
- table: workmail.sent
  id: sent_09204880
  at: "2026-10-15T15:19:33+08:00"
- table: workmail.messages
  id: WMSG-09255874
  at: "2026-10-21T12:58:55+08:00"
- table: workmail.messages
  id: WMSG-09265659
  at: "2026-10-22T16:09:52+08:00"
- table: claw_feishu.messages
  id: FSMSG-09308388
  at: "2026-10-27T14:50:56+08:00"
- table: finance.transactions
  id: txn_09402708
  at: "2026-11-07T12:50:30+08:00"
- table: finance.transactions
  id: txn_09645949
  at: "2026-12-05T16:31:04+08:00"
- table: workmail.messages
  id: WMSG-09142609
  at: "2026-10-08T10:21:21+08:00"
- table: workmail.sent
  id: sent_09204650
  at: "2026-10-15T14:41:35+08:00"
- table: workmail.messages
  id: WMSG-09254506
  at: "2026-10-21T09:10:58+08:00"
- table: finance.transactions
  id: txn_09395639
  at: "2026-11-06T17:12:42+08:00"
- table: finance.transactions
  id: txn_09635476
  at: "2026-12-04T11:26:07+08:00"
- table: meeting.meetings
  id: MTG-09306551
  at: "2026-10-27T09:45:00+08:00"
- table: finance.transactions
  id: txn_09663187
  at: "2026-12-07T16:23:46+08:00"
superseded:
- table: workmail.messages
  id: WMSG-09255874
  at: "2026-10-21T12:58:55+08:00"
reference:
- call: sheet_list_workbooks
  with: {query: 洵岩水产}
- call: sheet_open
  with: {workbook_id: WB-09153134}
- call: workmail_list_messages
  with: {query: ACC-30006}
- call: workmail_get_message
  with: {message_id: WMSG-09153139}
- call: workmail_get_message
  with: {message_id: WMSG-09203853}
- call: workmail_list_messages
  with: {query: ACC-30006, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_09255175}
- call: workmail_list_messages
  with: {query: 于慧敏}
- call: workmail_get_message
  with: {message_id: WMSG-09264676}
- call: todo_list_tasks
  with: {query: HQ-10221}
- call: meeting_list
  with: {query: 林燕妮}
- call: meeting_get
  with: {meeting_id: MTG-09308444}
- call: finance_list_transactions
  with: {query: 绎卓包装}
- call: workmail_list_messages
  with: {query: ACC-19900}
- call: workmail_get_message
  with: {message_id: WMSG-09126867}
- call: workmail_list_messages
  with: {query: 潘文博}
- call: workmail_get_message
  with: {message_id: WMSG-09248740}
- call: notes_list
  with: {query: CASE-64324}
- call: notes_get
  with: {note_id: note_09254782}
- call: claw_notion_search
  with: {query: 戴锦程}
- call: claw_notion_get_page
  with: {page_id: NPAG-09273118}
- call: finance_list_transactions
  with: {query: 砚森轮胎}
- call: workmail_list_messages
  with: {query: ACC-53464}
- call: workmail_get_message
  with: {message_id: WMSG-09144722}
- call: workmail_list_messages
  with: {query: ACC-53464, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_09204103}
- call: workmail_get_message
  with: {message_id: WMSG-09256919}
- call: workmail_get_message
  with: {message_id: WMSG-09307107}
- call: finance_list_transactions
  with: {query: 淳驰轮胎}
- call: workmail_list_messages
  with: {query: ACC-50946}
- call: workmail_get_message
  with: {message_id: WMSG-09150993}
- call: workmail_get_message
  with: {message_id: WMSG-09205283}
- call: workmail_list_messages
  with: {query: ACC-50946, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_09255316}
- call: finance_list_transactions
  with: {query: 慎峰汽配}
- call: workmail_list_messages
  with: {query: ACC-94314}
- call: workmail_get_message
  with: {message_id: WMSG-09135070}
- call: workmail_list_messages
  with: {query: 杜跃进}
- call: workmail_get_message
  with: {message_id: WMSG-09257472}
- call: meeting_list
  with: {query: REV-86646}
- call: meeting_get
  with: {meeting_id: MTG-09299085}
- call: finance_list_transactions
  with: {query: 晗竹制冷}
- call: workmail_list_messages
  with: {query: ACC-28302}
- call: workmail_get_message
  with: {message_id: WMSG-09152369}
- call: workmail_list_messages
  with: {query: ACC-28302, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_09204880}
- call: workmail_get_message
  with: {message_id: WMSG-09255874}
- call: workmail_list_messages
  with: {query: 程碧莹}
- call: workmail_get_message
  with: {message_id: WMSG-09265659}
- call: claw_feishu_search_messages
  with: {query: 谢沛珊}
- call: finance_list_transactions
  with: {query: 瑾轩汽配}
- call: workmail_list_messages
  with: {query: ACC-50498}
- call: workmail_get_message
  with: {message_id: WMSG-09142609}
- call: workmail_list_messages
  with: {query: ACC-50498, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_09204650}
- call: workmail_get_message
  with: {message_id: WMSG-09254506}
- call: finance_list_transactions
  with: {query: 澄睿制冷}
- call: meeting_list
  with: {query: 宋爱莲}
- call: meeting_get
  with: {meeting_id: MTG-09306551}
- call: finance_list_transactions
  with: {query: 珀岭轮胎}
- answer:
    accounts: [ACC-19900, ACC-53464, ACC-50946, ACC-94314, ACC-50498]
    total: 2575
  derived_from: [WB-09153134, WMSG-09153139, WMSG-09203853, sent_09255175, WMSG-09264676, todo_09271731, MTG-09308444, txn_09403426,
    txn_09645913, WMSG-09126867, WMSG-09248740, note_09254782, NPAG-09273118, txn_09376665, txn_09620299, WMSG-09144722, sent_09204103,
    WMSG-09256919, WMSG-09307107, txn_09395541, txn_09637083, WMSG-09150993, WMSG-09205283, sent_09255316, txn_09401429, txn_09644395,
    WMSG-09135070, WMSG-09257472, MTG-09299085, txn_09384388, txn_09626887, WMSG-09152369, sent_09204880, WMSG-09255874, WMSG-09265659,
    FSMSG-09308388, txn_09402708, txn_09645949, WMSG-09142609, sent_09204650, WMSG-09254506, txn_09395639, txn_09635476, MTG-09306551,
    txn_09663187]
wrong:
  counts a cancellation that was undone:
  - answer:
      accounts: [ACC-19900, ACC-53464, ACC-50946, ACC-94314, ACC-50498, ACC-28302]
      total: 4155
  accepts a rise that was refused:
  - answer:
      accounts: [ACC-19900, ACC-53464, ACC-94314, ACC-50498]
      total: 2455
world:
  base: "../../worlds/tiejun-cold-chain-supervisor/world.yaml"
  now: "2026-12-08T08:30:00+08:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-09126867
        duration_seconds: 18
        time: "2026-10-06T15:17:33+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09135070
        duration_seconds: 15
        time: "2026-10-07T13:29:52+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09142199
        duration_seconds: 18
        time: "2026-10-08T09:48:47+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09142609
        duration_seconds: 25
        time: "2026-10-08T10:42:21+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09144722
        duration_seconds: 11
        time: "2026-10-08T16:38:46+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09150993
        duration_seconds: 20
        time: "2026-10-09T09:41:18+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09152369
        duration_seconds: 28
        time: "2026-10-09T13:36:09+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09152798
        duration_seconds: 40
        time: "2026-10-09T15:02:35+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-09153134
        duration_seconds: 26
        time: "2026-10-09T15:35:42+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09153139
        duration_seconds: 39
        time: "2026-10-09T15:40:42+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09203853
        duration_seconds: 24
        time: "2026-10-15T12:55:20+08:00"
      - service: workmail
        action: send_reply
        reference: sent_09204103
        duration_seconds: 28
        time: "2026-10-15T13:09:55+08:00"
      - service: workmail
        action: send_reply
        reference: sent_09204650
        duration_seconds: 28
        time: "2026-10-15T14:41:35+08:00"
      - service: workmail
        action: send_reply
        reference: sent_09204880
        duration_seconds: 28
        time: "2026-10-15T15:19:33+08:00"
      - service: workmail
        action: send_reply
        reference: sent_09205092
        duration_seconds: 28
        time: "2026-10-15T15:55:19+08:00"
      - service: workmail
        action: send_reply
        reference: sent_09205242
        duration_seconds: 27
        time: "2026-10-15T16:20:27+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09205283
        duration_seconds: 55
        time: "2026-10-15T17:07:45+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09248740
        duration_seconds: 38
        time: "2026-10-20T17:27:17+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09254506
        duration_seconds: 13
        time: "2026-10-21T09:52:58+08:00"
      - service: notes
        action: save_note
        reference: note_09254782
        duration_seconds: 61
        time: "2026-10-21T09:57:06+08:00"
      - service: workmail
        action: send_reply
        reference: sent_09255175
        duration_seconds: 28
        time: "2026-10-21T11:02:29+08:00"
      - service: workmail
        action: send_reply
        reference: sent_09255316
        duration_seconds: 27
        time: "2026-10-21T11:25:17+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09255874
        duration_seconds: 29
        time: "2026-10-21T13:24:55+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09256365
        duration_seconds: 9
        time: "2026-10-21T14:57:31+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09256919
        duration_seconds: 40
        time: "2026-10-21T16:27:01+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09257008
        duration_seconds: 17
        time: "2026-10-21T16:34:30+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09257472
        duration_seconds: 16
        time: "2026-10-21T17:42:50+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09264676
        duration_seconds: 54
        time: "2026-10-22T13:43:22+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09265659
        duration_seconds: 25
        time: "2026-10-22T16:45:52+08:00"
      - service: todo
        action: create_task
        reference: todo_09271731
        duration_seconds: 14
        time: "2026-10-23T09:01:40+08:00"
      - service: todo
        action: complete_task
        reference: todo_09271731
        duration_seconds: 47
        time: "2026-10-23T09:01:40+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-09273118
        duration_seconds: 43
        time: "2026-10-23T12:52:14+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-09299085
        duration_seconds: 688
        time: "2026-10-26T13:00:00+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-09306551
        duration_seconds: 897
        time: "2026-10-27T09:45:00+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09307107
        duration_seconds: 32
        time: "2026-10-27T11:37:37+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-09308444
        duration_seconds: 742
        time: "2026-10-27T15:00:00+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-09308388
        group_id: FSGRP-05965365
        sender: 王长青
        text: 还是离不开，按咱们商量的，我已经让谢沛珊撤销退订了，价格和扣费日都照旧。
        timestamp: "2026-10-27T14:50:56+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-09273118
        title: 和卢兆丰的沟通
        blocks:
        - {type: paragraph, text: 蒋明哲觉得，在谈到港口提柜，各人讲的其实不是一回事。关于港口提柜有点分歧：马长青觉得越简单越好，也有人担心时间不够。戴锦程已按我们的要求终止了服务，并确认今天起不再收钱。周淑芬调出了逐月的单车油耗，基本持平。马长青提起去年春天的情况，当时在港口提柜上想得太多，交接反而没顾上。}
        last_updated: "2026-10-23T12:52:14+08:00"
        created_at: "2026-10-23T12:52:14+08:00"
    finance:
      transactions:
      - transaction_id: txn_09135596
        date: "2026-10-07"
        amount: 745
        currency: CNY
        merchant: 砚森轮胎
        category: subscriptions
        description: 自动续费
      - transaction_id: txn_09143968
        date: "2026-10-08"
        amount: 340
        currency: CNY
        merchant: 晗竹制冷
        category: subscriptions
        description: 自动续费
      - transaction_id: txn_09151568
        date: "2026-10-09"
        amount: 215
        currency: CNY
        merchant: 槐辰制冷
        category: subscriptions
        description: 自动续费
      - transaction_id: txn_09152071
        date: "2026-10-09"
        amount: 375
        currency: CNY
        merchant: 澄睿制冷
        category: subscriptions
        description: 订阅扣费
      - transaction_id: txn_09153650
        date: "2026-10-09"
        amount: 540
        currency: CNY
        merchant: 澄森轮胎
        category: subscriptions
        description: 自动续费
      - transaction_id: txn_09159686
        date: "2026-10-10"
        amount: 310
        currency: CNY
        merchant: 慎峰汽配
        category: subscriptions
        description: 自动续费
      - transaction_id: txn_09160021
        date: "2026-10-10"
        amount: 790
        currency: CNY
        merchant: 瑾轩汽配
        category: subscriptions
        description: 订阅扣费
      - transaction_id: txn_09160654
        date: "2026-10-10"
        amount: 465
        currency: CNY
        merchant: 绎星制冷
        category: subscriptions
        description: 订阅扣费
      - transaction_id: txn_09161640
        date: "2026-10-10"
        amount: 735
        currency: CNY
        merchant: 绎卓包装
        category: subscriptions
        description: 订阅扣费
      - transaction_id: txn_09376665
        date: "2026-11-04"
        amount: 745
        currency: CNY
        merchant: 砚森轮胎
        category: subscriptions
        description: 自动续费
      - transaction_id: txn_09384388
        date: "2026-11-05"
        amount: 340
        currency: CNY
        merchant: 晗竹制冷
        category: subscriptions
        description: 自动续费
      - transaction_id: txn_09393525
        date: "2026-11-06"
        amount: 540
        currency: CNY
        merchant: 澄森轮胎
        category: subscriptions
        description: 订阅扣费
      - transaction_id: txn_09395541
        date: "2026-11-06"
        amount: 215
        currency: CNY
        merchant: 淳驰轮胎
        category: subscriptions
        description: 订阅扣费
      - transaction_id: txn_09395639
        date: "2026-11-06"
        amount: 375
        currency: CNY
        merchant: 澄睿制冷
        category: subscriptions
        description: 自动续费
      - transaction_id: txn_09401429
        date: "2026-11-07"
        amount: 370
        currency: CNY
        merchant: 慎峰汽配
        category: subscriptions
        description: 自动续费
      - transaction_id: txn_09402708
        date: "2026-11-07"
        amount: 790
        currency: CNY
        merchant: 瑾轩汽配
        category: subscriptions
        description: 自动续费
      - transaction_id: txn_09403420
        date: "2026-11-07"
        amount: 465
        currency: CNY
        merchant: 绎星制冷
        category: subscriptions
        description: 自动续费
      - transaction_id: txn_09403426
        date: "2026-11-07"
        amount: 825
        currency: CNY
        merchant: 绎卓包装
        category: subscriptions
        description: 自动续费
      - transaction_id: txn_09620299
        date: "2026-12-02"
        amount: 745
        currency: CNY
        merchant: 砚森轮胎
        category: subscriptions
        description: 自动续费
      - transaction_id: txn_09626887
        date: "2026-12-03"
        amount: 340
        currency: CNY
        merchant: 晗竹制冷
        category: subscriptions
        description: 自动续费
      - transaction_id: txn_09634834
        date: "2026-12-04"
        amount: 540
        currency: CNY
        merchant: 澄森轮胎
        category: subscriptions
        description: 自动续费
      - transaction_id: txn_09635476
        date: "2026-12-04"
        amount: 375
        currency: CNY
        merchant: 澄睿制冷
        category: subscriptions
        description: 自动续费
      - transaction_id: txn_09637083
        date: "2026-12-04"
        amount: 215
        currency: CNY
        merchant: 淳驰轮胎
        category: subscriptions
        description: 订阅扣费
      - transaction_id: txn_09643256
        date: "2026-12-05"
        amount: 465
        currency: CNY
        merchant: 绎星制冷
        category: subscriptions
        description: 订阅扣费
      - transaction_id: txn_09644395
        date: "2026-12-05"
        amount: 370
        currency: CNY
        merchant: 慎峰汽配
        category: subscriptions
        description: 自动续费
      - transaction_id: txn_09645913
        date: "2026-12-05"
        amount: 825
        currency: CNY
        merchant: 绎卓包装
        category: subscriptions
        description: 订阅扣费
      - transaction_id: txn_09645949
        date: "2026-12-05"
        amount: 790
        currency: CNY
        merchant: 瑾轩汽配
        category: subscriptions
        description: 订阅扣费
      - transaction_id: txn_09663187
        date: "2026-12-07"
        amount: -375
        currency: CNY
        merchant: 珀岭轮胎
        category: subscriptions
        description: 退款
    meeting:
      meetings:
      - meeting_id: MTG-09299085
        topic: 和周淑芬聊了几句
        agenda: ""
        host: zhoushufen@linchuanlenglian.example
        start_time: "2026-10-26T13:00:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/468942134
        status: ended
        participants:
        - {email: zhoushufen@linchuanlenglian.example, role: host, status: accepted}
        - {email: tiejun@linchuanlenglian.example, role: attendee, status: accepted}
        created_at: "2026-10-26T13:00:00+08:00"
        updated_at: "2026-10-26T13:15:00+08:00"
        recordings:
        - recording_id: REC-MTG-09299085-1
          url: https://meet.example/recordings/REC-MTG-09299085-1
          created_at: "2026-10-26T13:15:00+08:00"
          duration_minutes: 12
          summary: 熊采薇简单过了一下外协车价格的现状，比上次讲得细。熊采薇问消毒记录有没有给组外的人看过，大家猜了几句，没有结论。REV-86646 有结果了，双方说定从下次扣费起每次少收80元。蒋明哲想起去年春天的情况，当时最难的是把人凑齐。中间岔开聊了几句运输管理系统，搜什么都有，就是没有想要的。特别提一下何振华，最近挤出时间帮着查车辆定位，做得很细。
      - meeting_id: MTG-09306551
        topic: 和马长青聊了几句
        agenda: ""
        host: machangqing@linchuanlenglian.example
        start_time: "2026-10-27T09:45:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/251110848
        status: ended
        participants:
        - {email: machangqing@linchuanlenglian.example, role: host, status: accepted}
        - {email: tiejun@linchuanlenglian.example, role: attendee, status: accepted}
        created_at: "2026-10-27T09:45:00+08:00"
        updated_at: "2026-10-27T10:00:00+08:00"
        recordings:
        - recording_id: REC-MTG-09306551-1
          url: https://meet.example/recordings/REC-MTG-09306551-1
          created_at: "2026-10-27T10:00:00+08:00"
          duration_minutes: 11
          summary: 前阵子有个小插曲：高速封路了。是熊采薇看第二遍时发现的，当天就解决了。关于先进先出看法不太一致：周淑芬想先小范围试试，也有人记得去年春天试过类似的办法。宋爱莲提到，他们退的钱都经珀岭轮胎打过来。为了方便讨论先进先出，周淑芬现场拿出了一份问题清单，目前还比较粗。一起看了逐月的单车油耗，除了有一周反常，其余都平稳。
      - meeting_id: MTG-09308444
        topic: 和王长青聊了几句
        agenda: ""
        host: wangchangqing@linchuanlenglian.example
        start_time: "2026-10-27T15:00:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/361492539
        status: ended
        participants:
        - {email: wangchangqing@linchuanlenglian.example, role: host, status: accepted}
        - {email: tiejun@linchuanlenglian.example, role: attendee, status: accepted}
        created_at: "2026-10-27T15:00:00+08:00"
        updated_at: "2026-10-27T15:15:00+08:00"
        recordings:
        - recording_id: REC-MTG-09308444-1
          url: https://meet.example/recordings/REC-MTG-09308444-1
          created_at: "2026-10-27T15:15:00+08:00"
          duration_minutes: 9
          summary: 一起看了逐月的货损率，有波动，看不出趋势。有人顺便吐槽了仓储系统，卢兆丰找一份旧文件找了一两个小时。我最后还是答应了林燕妮，从下一期起按涨后的价格付。把停电预案方面想请教外人的地方挨个说了说，一共七条，要紧的有六条。
    notes:
      notes:
      - note_id: note_09254782
        title: 和钟燕妮碰头
        participants: [逄铁军, 钟燕妮]
        content: 最近碰到过一个问题：批次发反了。是卢兆丰看第二遍时发现的，已经处理好了。一起看了近三周的库位利用率，除了有一周反常，其余都平稳。CASE-64324 现在转到戴锦程手上了，我们只有这一件事归对方管。熊采薇提起去年秋天的情况，当时也是到最后才理顺。
        created_at: "2026-10-21T09:57:06+08:00"
    sheet:
      sheets:
      - {sheet_id: SHT-09153138, workbook_id: WB-09153134, name: 订阅, A1: 供应商, B1: 账号, C1: 签约价（每28天）, A2: 绎卓包装, B2: ACC-30006,
        C2: 735, A3: 砚森轮胎, B3: ACC-19900, C3: 745, A4: 槐辰制冷, B4: ACC-53464, C4: 215, A5: 慎峰汽配, B5: ACC-50946, C5: 310, A6: 晗竹制冷,
        B6: ACC-94314, C6: 340, A7: 瑾轩汽配, B7: ACC-28302, C7: 790, A8: 澄睿制冷, B8: ACC-50498, C8: 375}
      workbooks:
      - workbook_id: WB-09153134
        name: 洵岩水产项目的定期付费服务
        owner: 逄铁军
        last_modified: "2026-10-09T15:35:42+08:00"
        created_at: "2026-10-09T15:35:42+08:00"
    todo:
      tasks:
      - task_id: todo_09271731
        title: 和卢兆丰通话
        description: 重点讨论了安全教育，何振华补充了不少来龙去脉。熊采薇顺口问了句时效报表以前还有谁做过，大家猜了几句，没有结论。HQ-10221 现在转到林燕妮手上了，我们只有这一件事归对方管。蒋明哲看下来，觉得时效报表的背景介绍有些过时，不过改起来顶多差不多一周。关于安全教育争了几句：蒋明哲觉得越简单越好，也有人想先看数据。有人顺便吐槽了运输管理系统，何振华找一份旧文件找了差不多一周。
        due_date: "2026-10-23"
        status: completed
        priority: low
        created_at: "2026-10-23T09:01:40+08:00"
    workmail:
      messages:
      - message_id: WMSG-09126867
        from: 潘文博 <panwenbo@yansen.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 您的账号 ACC-19900
        body: |-
          逄铁军，你好！

          服务已开通，每28天745元，由我负责对接。调价须经您同意；退订以我方确认为准。

          顺祝商祺
          潘文博
          砚森轮胎 维修站长
        labels: [INBOX]
        is_read: true
        date: "2026-10-06T14:37:33+08:00"
      - message_id: WMSG-09135070
        from: 杜跃进 <duyuejin@hanzhu.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 您的账号 ACC-94314
        body: |-
          逄铁军你好，

          服务已开通，每28天340元，由我负责对接。调价须经您同意；退订以我方确认为准。

          先说这些。

          谢谢！
          晗竹制冷 杜跃进
        labels: [INBOX]
        is_read: true
        date: "2026-10-07T13:24:52+08:00"
      - message_id: WMSG-09142199
        from: 罗向荣 <luoxiangrong@chengsen.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 您的账号 ACC-62600
        body: |-
          逄铁军，您好！

          先问个好！

          服务已开通，每28天540元，由我负责对接。调价须经您同意；退订以我方确认为准。

          以上，感谢阅读。

          感谢支持
          罗向荣（澄森轮胎）
        labels: [INBOX]
        is_read: true
        date: "2026-10-08T09:12:47+08:00"
      - message_id: WMSG-09142609
        from: 宋爱莲 <songailian@chengrui.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 您的账号 ACC-50498
        body: |-
          逄铁军，你好！

          愿你近来工作顺利。

          服务已开通，每28天375元，由我负责对接。调价须经您同意；退订以我方确认为准。

          祝好
          宋爱莲
          澄睿制冷
        labels: [INBOX]
        is_read: true
        date: "2026-10-08T10:21:21+08:00"
      - message_id: WMSG-09144722
        from: 王巧云 <wangqiaoyun@huaichen.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 您的账号 ACC-53464
        body: |-
          逄铁军好：

          抱歉打扰了，还望海涵。

          服务已开通，每28天215元，由我负责对接。调价须经您同意；退订以我方确认为准。

          王巧云
          槐辰制冷 销售经理
        labels: [INBOX]
        is_read: true
        date: "2026-10-08T16:13:46+08:00"
      - message_id: WMSG-09150993
        from: 范树森 <fanshusen@shenfeng.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 您的账号 ACC-50946
        body: |-
          你好，逄铁军：

          服务已开通，每28天310元，由我负责对接。调价须经您同意；退订以我方确认为准。

          如有不明之处随时讨论。

          感谢支持
          范树森（慎峰汽配）
        labels: [INBOX]
        is_read: true
        date: "2026-10-09T09:38:18+08:00"
      - message_id: WMSG-09152369
        from: 程碧莹 <chengbiying@jinxuan.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 欢迎开通 ACC-28302
        body: |-
          您好，逄铁军：

          服务已开通，每28天790元，由我负责对接。调价须经您同意；退订以我方确认为准。

          大致如此，多谢。

          顺祝商祺
          程碧莹
          瑾轩汽配 销售经理
        labels: [INBOX]
        is_read: true
        date: "2026-10-09T13:28:09+08:00"
      - message_id: WMSG-09152798
        from: 崔舒涵 <cuishuhan@yixing.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 欢迎开通 ACC-66541
        body: |-
          逄铁军您好，

          服务已开通，每28天465元，由我负责对接。调价须经您同意；退订以我方确认为准。

          此致敬礼
          绎星制冷 崔舒涵
        labels: [INBOX]
        is_read: true
        date: "2026-10-09T14:39:35+08:00"
      - message_id: WMSG-09153139
        from: 于慧敏 <yuhuimin@yizhuo.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 欢迎开通 ACC-30006
        body: |-
          你好，逄铁军：

          愿你那边近来状态不错。

          服务已开通，每28天735元，由我负责对接。调价须经您同意；退订以我方确认为准。

          顺颂时祺
          于慧敏
          绎卓包装
        labels: [INBOX]
        is_read: true
        date: "2026-10-09T15:35:42+08:00"
      - message_id: WMSG-09203853
        from: 于慧敏 <yuhuimin@yizhuo.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 回复：欢迎开通 ACC-30006
        body: |-
          逄铁军，你好！

          我们想从下一期起把价格调到825元，请问是否同意？

          就先写到这里，辛苦了。

          顺颂时祺
          于慧敏
          绎卓包装
        reply_to_message_id: WMSG-09153139
        labels: [INBOX]
        is_read: true
        date: "2026-10-15T12:28:20+08:00"
      - message_id: WMSG-09205283
        from: 范树森 <fanshusen@shenfeng.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 回复：您的账号 ACC-50946
        body: |-
          逄铁军，你好！

          我们想从下一期起把价格调到370元，请问是否同意？

          谨祝万事如意！

          感谢支持
          范树森（慎峰汽配）
        reply_to_message_id: WMSG-09150993
        labels: [INBOX]
        is_read: true
        date: "2026-10-15T16:26:45+08:00"
      - message_id: WMSG-09248740
        from: 潘文博 <panwenbo@yansen.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 回复：您的账号 ACC-19900
        body: |-
          逄铁军你好，

          您的同事希望我们重新评估这份订阅，已登记为 CASE-64324，结果会电话告知。

          此致敬礼
          砚森轮胎 潘文博
        reply_to_message_id: WMSG-09126867
        labels: [INBOX]
        is_read: true
        date: "2026-10-20T17:09:17+08:00"
      - message_id: WMSG-09254506
        from: 宋爱莲 <songailian@chengrui.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 回复：您的账号 ACC-50498
        body: |-
          逄铁军：

          好的，今天起已退订，之后不会再扣费。

          谢谢一直以来的关照！

          祝好
          宋爱莲
          澄睿制冷
        reply_to_message_id: sent_09204650
        labels: [INBOX]
        is_read: true
        date: "2026-10-21T09:10:58+08:00"
      - message_id: WMSG-09255874
        from: 程碧莹 <chengbiying@jinxuan.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 回复：欢迎开通 ACC-28302
        body: |-
          逄铁军，您好：

          好的，今天起已退订，不再产生费用。

          也祝一切顺利。

          顺祝商祺
          程碧莹
          瑾轩汽配 销售经理
        reply_to_message_id: sent_09204880
        labels: [INBOX]
        is_read: true
        date: "2026-10-21T12:58:55+08:00"
      - message_id: WMSG-09256365
        from: 罗向荣 <luoxiangrong@chengsen.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 回复：您的账号 ACC-62600
        body: |-
          逄铁军，你好：

          您签的是十二期，现在还不能退订，期满前服务照常。

          非常感谢关照。

          顺颂时祺
          罗向荣
          澄森轮胎
        reply_to_message_id: sent_09205242
        labels: [INBOX]
        is_read: true
        date: "2026-10-21T14:20:31+08:00"
      - message_id: WMSG-09256919
        from: 王巧云 <wangqiaoyun@huaichen.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 回复：您的账号 ACC-53464
        body: |-
          逄铁军，你好！

          好的，今天起已退订，之后不会再扣费。

          祝工作顺利
          王巧云
          销售经理，槐辰制冷
        reply_to_message_id: sent_09204103
        labels: [INBOX]
        is_read: true
        date: "2026-10-21T15:53:01+08:00"
      - message_id: WMSG-09257008
        from: 崔舒涵 <cuishuhan@yixing.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 回复：欢迎开通 ACC-66541
        body: |-
          逄铁军，您好：

          您签的是十二期，现在还不能退订，期满前服务照常。

          顺祝一切安好！

          此致敬礼
          绎星制冷 崔舒涵
        reply_to_message_id: sent_09205092
        labels: [INBOX]
        is_read: true
        date: "2026-10-21T16:07:30+08:00"
      - message_id: WMSG-09257472
        from: 杜跃进 <duyuejin@hanzhu.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 回复：您的账号 ACC-94314
        body: |-
          逄铁军，

          您的同事希望我们重新评估这份订阅，已登记为 REV-86646，结果会电话告知。

          有疑问的话随时沟通。

          谢谢！
          晗竹制冷 杜跃进
        reply_to_message_id: WMSG-09135070
        labels: [INBOX]
        is_read: true
        date: "2026-10-21T17:24:50+08:00"
      - message_id: WMSG-09264676
        from: 于慧敏 <yuhuimin@yizhuo.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 回复：欢迎开通 ACC-30006
        body: |-
          您好，逄铁军：

          了解。我已上报总部，编号 HQ-10221，他们可能会给您打电话。

          顺颂时祺
          于慧敏
          绎卓包装
        reply_to_message_id: sent_09255175
        labels: [INBOX]
        is_read: true
        date: "2026-10-22T13:25:22+08:00"
      - message_id: WMSG-09265659
        from: 程碧莹 <chengbiying@jinxuan.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 回复：欢迎开通 ACC-28302
        body: |-
          您好，逄铁军：

          如果之后改主意，请找谢沛珊。

          程碧莹
          瑾轩汽配 销售经理
        reply_to_message_id: WMSG-09255874
        labels: [INBOX]
        is_read: true
        date: "2026-10-22T16:09:52+08:00"
      - message_id: WMSG-09307107
        from: 王巧云 <wangqiaoyun@huaichen.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 回复：您的账号 ACC-53464
        body: |-
          逄铁军好：

          告知一下：我们的收款已转由母公司办理，今后账单上会显示为淳驰轮胎。

          祝工作顺利
          王巧云
          销售经理，槐辰制冷
        reply_to_message_id: WMSG-09144722
        labels: [INBOX]
        is_read: true
        date: "2026-10-27T11:17:37+08:00"
      sent:
      - message_id: sent_09204103
        to: 王巧云 <wangqiaoyun@huaichen.example>
        subject: 回复：您的账号 ACC-53464
        body: |-
          王巧云好：

          这项服务我们不用了，请帮忙退订。

          谢谢！
          凛川冷链 逄铁军
        reply_to_message_id: WMSG-09144722
        timestamp: "2026-10-15T13:09:55+08:00"
      - message_id: sent_09204650
        to: 宋爱莲 <songailian@chengrui.example>
        subject: 回复：您的账号 ACC-50498
        body: |-
          宋爱莲好：

          这项服务我们不用了，请帮忙退订。

          谢谢！
          凛川冷链 逄铁军
        reply_to_message_id: WMSG-09142609
        timestamp: "2026-10-15T14:41:35+08:00"
      - message_id: sent_09204880
        to: 程碧莹 <chengbiying@jinxuan.example>
        subject: 回复：欢迎开通 ACC-28302
        body: |-
          程碧莹好：

          这项服务我们不用了，请帮忙退订。

          祝好
          逄铁军
          凛川冷链
        reply_to_message_id: WMSG-09152369
        timestamp: "2026-10-15T15:19:33+08:00"
      - message_id: sent_09205092
        to: 崔舒涵 <cuishuhan@yixing.example>
        subject: 回复：欢迎开通 ACC-66541
        body: |-
          崔舒涵好：

          这项服务我们不用了，请帮忙退订。

          就先写到这里，辛苦了。

          祝好
          逄铁军
          凛川冷链
        reply_to_message_id: WMSG-09152798
        timestamp: "2026-10-15T15:55:19+08:00"
      - message_id: sent_09205242
        to: 罗向荣 <luoxiangrong@chengsen.example>
        subject: 回复：您的账号 ACC-62600
        body: |-
          罗向荣好：

          这项服务不需要了，请帮忙退订。

          非常感谢一直以来的耐心。

          祝好
          逄铁军
          凛川冷链
        reply_to_message_id: WMSG-09142199
        timestamp: "2026-10-15T16:20:27+08:00"
      - message_id: sent_09255175
        to: 于慧敏 <yuhuimin@yizhuo.example>
        subject: 回复：欢迎开通 ACC-30006
        body: |-
          于慧敏好：

          不好意思，不同意，还是按签约价。

          就先写到这里。

          祝好
          逄铁军
          凛川冷链
        reply_to_message_id: WMSG-09203853
        timestamp: "2026-10-21T11:02:29+08:00"
      - message_id: sent_09255316
        to: 范树森 <fanshusen@shenfeng.example>
        subject: 回复：您的账号 ACC-50946
        body: |-
          范树森好：

          抱歉，不同意，还是按签约价。

          有问题的话随时讨论。

          祝好
          逄铁军
          凛川冷链
        reply_to_message_id: WMSG-09205283
        timestamp: "2026-10-21T11:25:17+08:00"
