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
  is: [ACC-38690, ACC-23590, ACC-24684, ACC-65193, ACC-47108]
- {name: The total is right, answer: total, is: 3116}
evidence:
- table: sheet.workbooks
  id: WB-09153533
  at: "2026-10-09T16:42:11+08:00"
- table: workmail.messages
  id: WMSG-09151795
  at: "2026-10-09T11:52:19+08:00"
- table: workmail.messages
  id: WMSG-09203855
  at: "2026-10-15T12:28:20+08:00"
- table: workmail.sent
  id: sent_09255177
  at: "2026-10-21T11:02:29+08:00"
- table: notes.notes
  id: note_09308586
  at: "2026-10-27T15:23:39+08:00"
- table: finance.transactions
  id: txn_09402135
  at: "2026-11-07T11:15:01+08:00"
- table: finance.transactions
  id: txn_09645954
  at: "2026-12-05T16:31:49+08:00"
- table: workmail.messages
  id: WMSG-09153534
  at: "2026-10-09T16:42:11+08:00"
- table: workmail.sent
  id: sent_09204679
  at: "2026-10-15T14:46:20+08:00"
- table: workmail.messages
  id: WMSG-09255424
  at: "2026-10-21T11:43:44+08:00"
- table: finance.transactions
  id: txn_09401635
  at: "2026-11-07T09:51:49+08:00"
- table: finance.transactions
  id: txn_09644630
  at: "2026-12-05T12:51:31+08:00"
- table: finance.transactions
  id: txn_09662760
  at: "2026-12-07T15:13:23+08:00"
- table: workmail.messages
  id: WMSG-09134003
  at: "2026-10-07T10:27:08+08:00"
- table: workmail.sent
  id: sent_09195631
  at: "2026-10-14T13:38:38+08:00"
- table: workmail.messages
  id: WMSG-09246958
  at: "2026-10-20T12:12:22+08:00"
- table: workmail.messages
  id: WMSG-09299724
  at: "2026-10-26T14:46:40+08:00"
- table: finance.transactions
  id: txn_09384312
  at: "2026-11-05T09:44:47+08:00"
- table: finance.transactions
  id: txn_09626020
  at: "2026-12-03T09:09:57+08:00"
- table: workmail.messages
  id: WMSG-09127816
  at: "2026-10-06T17:16:03+08:00"
- table: workmail.messages
  id: WMSG-09185839
  at: "2026-10-13T10:26:25+08:00"
- table: workmail.sent
  id: sent_09239080
  at: "2026-10-19T14:19:41+08:00"
- table: finance.transactions
  id: txn_09378409
  at: "2026-11-04T17:20:56+08:00"
- table: finance.transactions
  id: txn_09620084
  at: "2026-12-02T16:40:17+08:00"
- table: workmail.messages
  id: WMSG-09143014
  at: "2026-10-08T11:28:59+08:00"
- table: notes.notes
  id: note_09307241
  at: "2026-10-27T11:40:03+08:00"
- table: finance.transactions
  id: txn_09395339
  at: "2026-11-06T16:22:53+08:00"
- table: finance.transactions
  id: txn_09635427
  at: "2026-12-04T11:17:54+08:00"
- table: workmail.messages
  id: WMSG-09134851
  at: "2026-10-07T12:47:57+08:00"
- table: workmail.sent
  id: sent_09194652
  at: "2026-10-14T10:55:01+08:00"
- table: workmail.messages
  id: WMSG-09248485
  at: "2026-10-20T16:27:37+08:00"
- table: finance.transactions
  id: txn_09386620
  at: "2026-11-05T16:09:27+08:00"
- table: finance.transactions
  id: txn_09629077
  at: "2026-12-03T17:39:25+08:00"
- table: workmail.messages
  id: WMSG-09151921
  at: "2026-10-09T12:13:22+08:00"
- table: workmail.sent
  id: sent_09205373
  at: "2026-10-15T16:41:52+08:00"
- table: workmail.messages
  id: WMSG-09256938
  at: "2026-10-21T15:55:37+08:00"
- table: meeting.meetings
  id: MTG-09307451
  at: "2026-10-27T12:15:00+08:00"
- table: finance.transactions
  id: txn_09404543
  at: "2026-11-07T17:56:54+08:00"
- table: finance.transactions
  id: txn_09645293
  at: "2026-12-05T14:41:35+08:00"
- table: workmail.messages
  id: WMSG-09127061
  at: "2026-10-06T15:10:09+08:00"
- table: slide.decks
  id: DECK-09274251
  at: "2026-10-23T16:01:25+08:00"
- table: finance.transactions
  id: txn_09378007
  at: "2026-11-04T16:14:23+08:00"
- table: finance.transactions
  id: txn_09618307
  at: "2026-12-02T11:44:38+08:00"
superseded:
- table: workmail.messages
  id: WMSG-09256938
  at: "2026-10-21T15:55:37+08:00"
reference:
- call: sheet_list_workbooks
  with: {query: 洵岩水产}
- call: sheet_open
  with: {workbook_id: WB-09153533}
- call: workmail_list_messages
  with: {query: ACC-21418}
- call: workmail_get_message
  with: {message_id: WMSG-09151795}
- call: workmail_get_message
  with: {message_id: WMSG-09203855}
- call: workmail_list_messages
  with: {query: ACC-21418, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_09255177}
- call: notes_list
  with: {query: 石映雪}
- call: notes_get
  with: {note_id: note_09308586}
- call: finance_list_transactions
  with: {query: 缃岩服务}
- call: workmail_list_messages
  with: {query: ACC-38690}
- call: workmail_get_message
  with: {message_id: WMSG-09153534}
- call: workmail_list_messages
  with: {query: ACC-38690, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_09204679}
- call: workmail_get_message
  with: {message_id: WMSG-09255424}
- call: finance_list_transactions
  with: {query: 杉邦企业服务}
- call: workmail_list_messages
  with: {query: ACC-23590}
- call: workmail_get_message
  with: {message_id: WMSG-09134003}
- call: workmail_list_messages
  with: {query: ACC-23590, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_09195631}
- call: workmail_get_message
  with: {message_id: WMSG-09246958}
- call: workmail_get_message
  with: {message_id: WMSG-09299724}
- call: finance_list_transactions
  with: {query: 樟松物资}
- call: workmail_list_messages
  with: {query: ACC-24684}
- call: workmail_get_message
  with: {message_id: WMSG-09127816}
- call: workmail_get_message
  with: {message_id: WMSG-09185839}
- call: workmail_list_messages
  with: {query: ACC-24684, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_09239080}
- call: finance_list_transactions
  with: {query: 曜邦企业服务}
- call: workmail_list_messages
  with: {query: ACC-65193}
- call: workmail_get_message
  with: {message_id: WMSG-09143014}
- call: notes_list
  with: {query: 郭国庆}
- call: notes_get
  with: {note_id: note_09307241}
- call: finance_list_transactions
  with: {query: 棠浦企业服务}
- call: workmail_list_messages
  with: {query: ACC-14334}
- call: workmail_get_message
  with: {message_id: WMSG-09134851}
- call: workmail_list_messages
  with: {query: ACC-14334, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_09194652}
- call: workmail_get_message
  with: {message_id: WMSG-09248485}
- call: finance_list_transactions
  with: {query: 皓翔企业服务}
- call: workmail_list_messages
  with: {query: ACC-60804}
- call: workmail_get_message
  with: {message_id: WMSG-09151921}
- call: workmail_list_messages
  with: {query: ACC-60804, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_09205373}
- call: workmail_get_message
  with: {message_id: WMSG-09256938}
- call: meeting_list
  with: {query: 天沟清理}
- call: meeting_get
  with: {meeting_id: MTG-09307451}
- call: finance_list_transactions
  with: {query: 荻涧后勤服务}
- call: workmail_list_messages
  with: {query: ACC-47108}
- call: workmail_get_message
  with: {message_id: WMSG-09127061}
- call: slide_list_decks
  with:
    query: "751元"
- call: slide_open
  with: {deck_id: DECK-09274251}
- call: finance_list_transactions
  with: {query: 谦泉后勤服务}
- answer:
    accounts: [ACC-38690, ACC-23590, ACC-24684, ACC-65193, ACC-47108]
    total: 3116
  derived_from: [WB-09153533, WMSG-09151795, WMSG-09203855, sent_09255177, note_09308586, txn_09402135, txn_09645954, WMSG-09153534,
    sent_09204679, WMSG-09255424, txn_09401635, txn_09644630, txn_09662760, WMSG-09134003, sent_09195631, WMSG-09246958, WMSG-09299724,
    txn_09384312, txn_09626020, WMSG-09127816, WMSG-09185839, sent_09239080, txn_09378409, txn_09620084, WMSG-09143014, note_09307241,
    txn_09395339, txn_09635427, WMSG-09134851, sent_09194652, WMSG-09248485, txn_09386620, txn_09629077, WMSG-09151921, sent_09205373,
    WMSG-09256938, MTG-09307451, txn_09404543, txn_09645293, WMSG-09127061, DECK-09274251, txn_09378007, txn_09618307]
wrong:
  counts a cancellation that was undone:
  - answer:
      accounts: [ACC-38690, ACC-23590, ACC-24684, ACC-65193, ACC-47108, ACC-60804]
      total: 4320
  accepts a rise that was refused:
  - answer:
      accounts: [ACC-38690, ACC-23590, ACC-65193, ACC-47108]
      total: 3036
world:
  base: "../../worlds/tiejun-cold-chain-supervisor/world.yaml"
  now: "2026-12-08T08:30:00+08:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-09126403
        duration_seconds: 43
        time: "2026-10-06T13:27:17+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09127061
        duration_seconds: 21
        time: "2026-10-06T15:16:09+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09127816
        duration_seconds: 36
        time: "2026-10-06T17:37:03+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09133544
        duration_seconds: 41
        time: "2026-10-07T09:13:49+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09134003
        duration_seconds: 10
        time: "2026-10-07T10:44:08+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09134851
        duration_seconds: 86
        time: "2026-10-07T13:20:57+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09143014
        duration_seconds: 29
        time: "2026-10-08T11:40:59+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09151795
        duration_seconds: 12
        time: "2026-10-09T12:28:19+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09151921
        duration_seconds: 21
        time: "2026-10-09T12:32:22+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-09153533
        duration_seconds: 37
        time: "2026-10-09T16:42:11+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09153534
        duration_seconds: 52
        time: "2026-10-09T17:11:11+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09185839
        duration_seconds: 32
        time: "2026-10-13T10:30:25+08:00"
      - service: workmail
        action: send_reply
        reference: sent_09187162
        duration_seconds: 28
        time: "2026-10-13T14:06:16+08:00"
      - service: workmail
        action: send_reply
        reference: sent_09194652
        duration_seconds: 28
        time: "2026-10-14T10:55:01+08:00"
      - service: workmail
        action: send_reply
        reference: sent_09195631
        duration_seconds: 28
        time: "2026-10-14T13:38:38+08:00"
      - service: workmail
        action: send_reply
        reference: sent_09197195
        duration_seconds: 27
        time: "2026-10-14T17:59:17+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09203855
        duration_seconds: 98
        time: "2026-10-15T13:11:20+08:00"
      - service: workmail
        action: send_reply
        reference: sent_09204679
        duration_seconds: 28
        time: "2026-10-15T14:46:20+08:00"
      - service: workmail
        action: send_reply
        reference: sent_09205373
        duration_seconds: 27
        time: "2026-10-15T16:41:52+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09238563
        duration_seconds: 122
        time: "2026-10-19T13:27:06+08:00"
      - service: workmail
        action: send_reply
        reference: sent_09239080
        duration_seconds: 28
        time: "2026-10-19T14:19:41+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09246958
        duration_seconds: 55
        time: "2026-10-20T12:27:22+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09247608
        duration_seconds: 34
        time: "2026-10-20T14:15:09+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09248485
        duration_seconds: 57
        time: "2026-10-20T16:29:37+08:00"
      - service: workmail
        action: send_reply
        reference: sent_09255177
        duration_seconds: 28
        time: "2026-10-21T11:02:29+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09255424
        duration_seconds: 25
        time: "2026-10-21T11:50:44+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09256938
        duration_seconds: 49
        time: "2026-10-21T16:27:37+08:00"
      - service: slide
        action: create_deck
        reference: DECK-09274251
        duration_seconds: 18
        time: "2026-10-23T16:01:25+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09299724
        duration_seconds: 37
        time: "2026-10-26T15:13:40+08:00"
      - service: notes
        action: save_note
        reference: note_09307241
        duration_seconds: 25
        time: "2026-10-27T11:40:03+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-09307451
        duration_seconds: 866
        time: "2026-10-27T12:15:00+08:00"
      - service: notes
        action: save_note
        reference: note_09308586
        duration_seconds: 32
        time: "2026-10-27T15:23:39+08:00"
    finance:
      transactions:
      - transaction_id: txn_09135878
        date: "2026-10-07"
        amount: 657
        currency: CNY
        merchant: 杉浦后勤服务
        category: subscriptions
        description: 订阅扣费
      - transaction_id: txn_09136035
        date: "2026-10-07"
        amount: 751
        currency: CNY
        merchant: 谦泉后勤服务
        category: subscriptions
        description: 自动续费
      - transaction_id: txn_09136438
        date: "2026-10-07"
        amount: 527
        currency: CNY
        merchant: 曜邦企业服务
        category: subscriptions
        description: 自动续费
      - transaction_id: txn_09142679
        date: "2026-10-08"
        amount: 442
        currency: CNY
        merchant: 皓翔企业服务
        category: subscriptions
        description: 自动续费
      - transaction_id: txn_09144220
        date: "2026-10-08"
        amount: 233
        currency: CNY
        merchant: 岑洲企业服务
        category: subscriptions
        description: 自动续费
      - transaction_id: txn_09144303
        date: "2026-10-08"
        amount: 796
        currency: CNY
        merchant: 峻坊后勤服务
        category: subscriptions
        description: 自动续费
      - transaction_id: txn_09150965
        date: "2026-10-09"
        amount: 458
        currency: CNY
        merchant: 棠浦企业服务
        category: subscriptions
        description: 订阅扣费
      - transaction_id: txn_09160878
        date: "2026-10-10"
        amount: 491
        currency: CNY
        merchant: 缃岩服务
        category: subscriptions
        description: 订阅扣费
      - transaction_id: txn_09160903
        date: "2026-10-10"
        amount: 602
        currency: CNY
        merchant: 荻涧后勤服务
        category: subscriptions
        description: 订阅扣费
      - transaction_id: txn_09161217
        date: "2026-10-10"
        amount: 398
        currency: CNY
        merchant: 杉邦企业服务
        category: subscriptions
        description: 自动续费
      - transaction_id: txn_09378007
        date: "2026-11-04"
        amount: 751
        currency: CNY
        merchant: 谦泉后勤服务
        category: subscriptions
        description: 订阅扣费
      - transaction_id: txn_09378026
        date: "2026-11-04"
        amount: 657
        currency: CNY
        merchant: 杉浦后勤服务
        category: subscriptions
        description: 自动续费
      - transaction_id: txn_09378409
        date: "2026-11-04"
        amount: 567
        currency: CNY
        merchant: 曜邦企业服务
        category: subscriptions
        description: 自动续费
      - transaction_id: txn_09384312
        date: "2026-11-05"
        amount: 796
        currency: CNY
        merchant: 樟松物资
        category: subscriptions
        description: 自动续费
      - transaction_id: txn_09384392
        date: "2026-11-05"
        amount: 233
        currency: CNY
        merchant: 岑洲企业服务
        category: subscriptions
        description: 自动续费
      - transaction_id: txn_09386620
        date: "2026-11-05"
        amount: 442
        currency: CNY
        merchant: 皓翔企业服务
        category: subscriptions
        description: 订阅扣费
      - transaction_id: txn_09395339
        date: "2026-11-06"
        amount: 458
        currency: CNY
        merchant: 棠浦企业服务
        category: subscriptions
        description: 自动续费
      - transaction_id: txn_09401635
        date: "2026-11-07"
        amount: 398
        currency: CNY
        merchant: 杉邦企业服务
        category: subscriptions
        description: 订阅扣费
      - transaction_id: txn_09402135
        date: "2026-11-07"
        amount: 581
        currency: CNY
        merchant: 缃岩服务
        category: subscriptions
        description: 自动续费
      - transaction_id: txn_09404543
        date: "2026-11-07"
        amount: 602
        currency: CNY
        merchant: 荻涧后勤服务
        category: subscriptions
        description: 订阅扣费
      - transaction_id: txn_09618307
        date: "2026-12-02"
        amount: 751
        currency: CNY
        merchant: 谦泉后勤服务
        category: subscriptions
        description: 自动续费
      - transaction_id: txn_09620084
        date: "2026-12-02"
        amount: 567
        currency: CNY
        merchant: 曜邦企业服务
        category: subscriptions
        description: 自动续费
      - transaction_id: txn_09620361
        date: "2026-12-02"
        amount: 657
        currency: CNY
        merchant: 杉浦后勤服务
        category: subscriptions
        description: 自动续费
      - transaction_id: txn_09626020
        date: "2026-12-03"
        amount: 796
        currency: CNY
        merchant: 樟松物资
        category: subscriptions
        description: 自动续费
      - transaction_id: txn_09628603
        date: "2026-12-03"
        amount: 233
        currency: CNY
        merchant: 岑洲企业服务
        category: subscriptions
        description: 自动续费
      - transaction_id: txn_09629077
        date: "2026-12-03"
        amount: 442
        currency: CNY
        merchant: 皓翔企业服务
        category: subscriptions
        description: 订阅扣费
      - transaction_id: txn_09635427
        date: "2026-12-04"
        amount: 458
        currency: CNY
        merchant: 棠浦企业服务
        category: subscriptions
        description: 订阅扣费
      - transaction_id: txn_09644630
        date: "2026-12-05"
        amount: 398
        currency: CNY
        merchant: 杉邦企业服务
        category: subscriptions
        description: 自动续费
      - transaction_id: txn_09645293
        date: "2026-12-05"
        amount: 602
        currency: CNY
        merchant: 荻涧后勤服务
        category: subscriptions
        description: 订阅扣费
      - transaction_id: txn_09645954
        date: "2026-12-05"
        amount: 581
        currency: CNY
        merchant: 缃岩服务
        category: subscriptions
        description: 自动续费
      - transaction_id: txn_09662760
        date: "2026-12-07"
        amount: -398
        currency: CNY
        merchant: 杉邦企业服务
        category: subscriptions
        description: 退款
    meeting:
      meetings:
      - meeting_id: MTG-09307451
        topic: 和马长青聊了几句
        agenda: ""
        host: tiejun@linchuanlenglian.example
        start_time: "2026-10-27T12:15:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/278754872
        status: ended
        participants:
        - {email: tiejun@linchuanlenglian.example, role: host, status: accepted}
        - {email: machangqing@linchuanlenglian.example, role: attendee, status: accepted}
        created_at: "2026-10-27T12:15:00+08:00"
        updated_at: "2026-10-27T12:30:00+08:00"
        recordings:
        - recording_id: REC-MTG-09307451-1
          url: https://meet.example/recordings/REC-MTG-09307451-1
          created_at: "2026-10-27T12:30:00+08:00"
          duration_minutes: 8
          summary: 顺带看了看逐月的装载率，基本持平。马长青聊到两年前的情况，当时也是到最后才理顺。天沟清理还是离不开，已经讲好了接着做，就当我没提过要停，条件都不变。把装载率方面还不清楚的地方列了一遍，一共二十条，多数是小事。马长青注意到，装载率的问题往往出在交接之后，不过没人统计过。
    notes:
      notes:
      - note_id: note_09307241
        title: 和王长青聊了几句
        participants: [逄铁军, 王长青]
        content: 王长青顺口问了句货损报告到底要花多少工夫，熊采薇可能清楚。王长青调出了今年和去年的准点率，略有好转，原因还不好说。郭国庆张罗来的那一项根本没人用，我今天给停了，那头当场办妥，说往后不再收钱。王长青注意到，外协车价格的问题其实没有感觉上那么多，不过没人统计过。
        created_at: "2026-10-27T11:40:03+08:00"
      - note_id: note_09308586
        title: 石映雪来电
        participants: [逄铁军]
        content: 聊了一下，最后还是同意了新价格，从下一期开始。
        created_at: "2026-10-27T15:23:39+08:00"
    sheet:
      sheets:
      - {sheet_id: SHT-09153535, workbook_id: WB-09153533, name: 订阅, A1: 供应商, B1: 账号, C1: 签约价（每28天）, A2: 缃岩服务, B2: ACC-21418,
        C2: 491, A3: 杉邦企业服务, B3: ACC-38690, C3: 398, A4: 峻坊后勤服务, B4: ACC-23590, C4: 796, A5: 曜邦企业服务, B5: ACC-24684, C5: 527,
        A6: 棠浦企业服务, B6: ACC-65193, C6: 458, A7: 皓翔企业服务, B7: ACC-14334, C7: 442, A8: 荻涧后勤服务, B8: ACC-60804, C8: 602, A9: 谦泉后勤服务,
        B9: ACC-47108, C9: 751}
      workbooks:
      - workbook_id: WB-09153533
        name: 洵岩水产项目订阅清单
        owner: 逄铁军
        last_modified: "2026-10-09T16:42:11+08:00"
        created_at: "2026-10-09T16:42:11+08:00"
    slide:
      decks:
      - deck_id: DECK-09274251
        name: "10月23日站会"
        owner: 逄铁军
        last_modified: "2026-10-23T16:01:25+08:00"
        created_at: "2026-10-23T16:01:25+08:00"
      slides:
      - slide_id: SLD-09274250
        deck_id: DECK-09274251
        position: 1
        title: 和蒋明哲碰头
        layout: title_and_content
        notes: 大部分时间都在聊车厢消毒，主要是最近问的人多。蒋明哲认为，每次聊起车厢消毒，总是绕回同样几个问题。我说一回751元太贵，人家让步了，从下回起每回少收65元。为了帮新同事理解车厢消毒，蒋明哲试着做了一份问题清单，目前还比较粗。蒋明哲也听别人说起：冷机老化。这事最近也有人提过。
        elements:
        - {type: bullet, content: 主要情况}
    workmail:
      messages:
      - message_id: WMSG-09126403
        from: 康跃进 <kangyuejin@shanpu.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 您的账号 ACC-75362
        body: |-
          逄铁军，你好：

          服务已开通，每28天657元，由我负责对接。调价须经您同意；退订以我方确认为准。

          顺祝工作愉快
          康跃进
          杉浦后勤服务
        labels: [INBOX]
        is_read: true
        date: "2026-10-06T13:20:17+08:00"
      - message_id: WMSG-09127061
        from: 程德胜 <chengdesheng@qianquan.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 您的账号 ACC-47108
        body: |-
          逄铁军你好，

          服务已开通，每28天751元，由我负责对接。调价须经您同意；退订以我方确认为准。

          顺祝工作愉快
          程德胜
          谦泉后勤服务
        labels: [INBOX]
        is_read: true
        date: "2026-10-06T15:10:09+08:00"
      - message_id: WMSG-09127816
        from: 田晓璐 <tianxiaolu@yaobang.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 欢迎开通 ACC-24684
        body: |-
          你好，逄铁军：

          服务已开通，每28天527元，由我负责对接。调价须经您同意；退订以我方确认为准。

          感谢支持
          田晓璐（曜邦企业服务）
        labels: [INBOX]
        is_read: true
        date: "2026-10-06T17:16:03+08:00"
      - message_id: WMSG-09133544
        from: 马雪莹 <maxueying@cenzhou.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 欢迎开通 ACC-18265
        body: |-
          逄铁军，你好：

          希望近来一切顺利。

          服务已开通，每28天233元，由我负责对接。调价须经您同意；退订以我方确认为准。

          马雪莹
          岑洲企业服务 维修站长
        labels: [INBOX]
        is_read: true
        date: "2026-10-07T09:10:49+08:00"
      - message_id: WMSG-09134003
        from: 陈素琴 <chensuqin@junfang.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 您的账号 ACC-23590
        body: |-
          你好，逄铁军：

          希望近来一切都好。

          服务已开通，每28天796元，由我负责对接。调价须经您同意；退订以我方确认为准。地垫租赁本周就开始。

          陈素琴
          峻坊后勤服务 销售经理
        labels: [INBOX]
        is_read: true
        date: "2026-10-07T10:27:08+08:00"
      - message_id: WMSG-09134851
        from: 董泽楷 <dongzekai@haoxiang.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 欢迎开通 ACC-14334
        body: |-
          逄铁军，你好：

          服务已开通，每28天442元，由我负责对接。调价须经您同意；退订以我方确认为准。

          感谢支持
          董泽楷（皓翔企业服务）
        labels: [INBOX]
        is_read: true
        date: "2026-10-07T12:47:57+08:00"
      - message_id: WMSG-09143014
        from: 卢念慈 <lunianci@tangpu.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        cc: 郭国庆 <guoguoqing@linchuanlenglian.example>
        subject: 欢迎开通 ACC-65193
        body: |-
          您好，逄铁军：

          服务已开通，每28天458元，由我负责对接。调价须经您同意；退订以我方确认为准。开通是郭国庆经办的，一并抄送。

          有需要欢迎随时沟通。

          顺祝工作愉快
          卢念慈
          棠浦企业服务
        labels: [INBOX]
        is_read: true
        date: "2026-10-08T11:28:59+08:00"
      - message_id: WMSG-09151795
        from: 石映雪 <shiyingxue@xiangyan.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 欢迎开通 ACC-21418
        body: |-
          逄铁军：

          愿最近一切顺利。

          服务已开通，每28天491元，由我负责对接。调价须经您同意；退订以我方确认为准。

          谢谢！
          缃岩服务 石映雪
        labels: [INBOX]
        is_read: true
        date: "2026-10-09T11:52:19+08:00"
      - message_id: WMSG-09151921
        from: 郭晓峰 <guoxiaofeng@dijian.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 您的账号 ACC-60804
        body: |-
          你好，逄铁军：

          服务已开通，每28天602元，由我负责对接。调价须经您同意；退订以我方确认为准。天沟清理明天就开始。

          顺颂时祺
          郭晓峰
          荻涧后勤服务
        labels: [INBOX]
        is_read: true
        date: "2026-10-09T12:13:22+08:00"
      - message_id: WMSG-09153534
        from: 彭海燕 <penghaiyan@shanbang.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        cc: 钟锦程 <zhongjincheng@linchuanlenglian.example>
        subject: 欢迎开通 ACC-38690
        body: |-
          逄铁军，你好：

          服务已开通，每28天398元，由我负责对接。调价须经您同意；退订以我方确认为准。开通是钟锦程经办的，一并抄送。

          祝工作顺利
          彭海燕
          配件业务员，杉邦企业服务
        labels: [INBOX]
        is_read: true
        date: "2026-10-09T16:42:11+08:00"
      - message_id: WMSG-09185839
        from: 田晓璐 <tianxiaolu@yaobang.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 回复：欢迎开通 ACC-24684
        body: |-
          逄铁军，您好：

          我们想从下一期起把价格调到567元，请问是否同意？

          有需要随时沟通。

          感谢支持
          田晓璐（曜邦企业服务）
        reply_to_message_id: WMSG-09127816
        labels: [INBOX]
        is_read: true
        date: "2026-10-13T10:26:25+08:00"
      - message_id: WMSG-09203855
        from: 石映雪 <shiyingxue@xiangyan.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 回复：欢迎开通 ACC-21418
        body: |-
          逄铁军：

          我们想从下一期起把价格调到581元，您看可以吗？

          祝一切顺利
          缃岩服务 石映雪
        reply_to_message_id: WMSG-09151795
        labels: [INBOX]
        is_read: true
        date: "2026-10-15T12:28:20+08:00"
      - message_id: WMSG-09238563
        from: 康跃进 <kangyuejin@shanpu.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 回复：您的账号 ACC-75362
        body: |-
          逄铁军，你好：

          很遗憾，今天起已退订，不再产生费用。

          顺祝工作愉快
          康跃进
          杉浦后勤服务
        reply_to_message_id: sent_09187162
        labels: [INBOX]
        is_read: true
        date: "2026-10-19T12:53:06+08:00"
      - message_id: WMSG-09246958
        from: 陈素琴 <chensuqin@junfang.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 回复：您的账号 ACC-23590
        body: |-
          你好，逄铁军：

          很遗憾，今天起已退订，不再产生费用。

          陈素琴
          峻坊后勤服务 销售经理
        reply_to_message_id: sent_09195631
        labels: [INBOX]
        is_read: true
        date: "2026-10-20T12:12:22+08:00"
      - message_id: WMSG-09247608
        from: 马雪莹 <maxueying@cenzhou.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 回复：欢迎开通 ACC-18265
        body: |-
          逄铁军，你好：

          您签的是十二期，现在还不能退订，期满前服务照常。

          有问题随时联系。

          马雪莹
          岑洲企业服务 维修站长
        reply_to_message_id: sent_09197195
        labels: [INBOX]
        is_read: true
        date: "2026-10-20T14:01:09+08:00"
      - message_id: WMSG-09248485
        from: 董泽楷 <dongzekai@haoxiang.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 回复：欢迎开通 ACC-14334
        body: |-
          逄铁军，你好：

          您签的是十二期，现在还不能退订，期满前服务照常。

          顺颂时祺
          董泽楷
          皓翔企业服务
        reply_to_message_id: sent_09194652
        labels: [INBOX]
        is_read: true
        date: "2026-10-20T16:27:37+08:00"
      - message_id: WMSG-09255424
        from: 彭海燕 <penghaiyan@shanbang.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 回复：欢迎开通 ACC-38690
        body: |-
          逄铁军，你好：

          很遗憾，今天起已退订，不再产生费用。

          祝工作顺利
          彭海燕
          配件业务员，杉邦企业服务
        reply_to_message_id: sent_09204679
        labels: [INBOX]
        is_read: true
        date: "2026-10-21T11:43:44+08:00"
      - message_id: WMSG-09256938
        from: 郭晓峰 <guoxiaofeng@dijian.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 回复：您的账号 ACC-60804
        body: |-
          你好，逄铁军：

          好的，今天起已退订，之后不会再扣费。

          荻涧后勤服务
          郭晓峰
          guoxiaofeng@dijian.example
        reply_to_message_id: sent_09205373
        labels: [INBOX]
        is_read: true
        date: "2026-10-21T15:55:37+08:00"
      - message_id: WMSG-09299724
        from: 陈素琴 <chensuqin@junfang.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 回复：您的账号 ACC-23590
        body: |-
          逄铁军：

          告知一下：我们的收款已转由母公司办理，今后账单上会显示为樟松物资。

          陈素琴
          峻坊后勤服务 销售经理
        reply_to_message_id: WMSG-09134003
        labels: [INBOX]
        is_read: true
        date: "2026-10-26T14:46:40+08:00"
      sent:
      - message_id: sent_09187162
        to: 康跃进 <kangyuejin@shanpu.example>
        subject: 回复：您的账号 ACC-75362
        body: |-
          康跃进，你好！

          这项服务我们不用了，请帮忙退订。

          逄铁军
          凛川冷链 调度主管
        reply_to_message_id: WMSG-09126403
        timestamp: "2026-10-13T14:06:16+08:00"
      - message_id: sent_09194652
        to: 董泽楷 <dongzekai@haoxiang.example>
        subject: 回复：欢迎开通 ACC-14334
        body: |-
          董泽楷，你好！

          这项服务我们不用了，请帮忙退订。

          有问题随时沟通。

          祝好
          逄铁军
          凛川冷链
        reply_to_message_id: WMSG-09134851
        timestamp: "2026-10-14T10:55:01+08:00"
      - message_id: sent_09195631
        to: 陈素琴 <chensuqin@junfang.example>
        subject: 回复：您的账号 ACC-23590
        body: |-
          您好，陈素琴：

          这项服务我们不用了，请帮忙退订。

          祝好
          逄铁军
          凛川冷链
        reply_to_message_id: WMSG-09134003
        timestamp: "2026-10-14T13:38:38+08:00"
      - message_id: sent_09197195
        to: 马雪莹 <maxueying@cenzhou.example>
        subject: 回复：欢迎开通 ACC-18265
        body: |-
          马雪莹，您好：

          这项服务不需要了，请帮忙退订。

          祝好
          逄铁军
          凛川冷链
        reply_to_message_id: WMSG-09133544
        timestamp: "2026-10-14T17:59:17+08:00"
      - message_id: sent_09204679
        to: 彭海燕 <penghaiyan@shanbang.example>
        subject: 回复：欢迎开通 ACC-38690
        body: |-
          彭海燕你好，

          这项服务我们不用了，请帮忙退订。

          凛川冷链
          逄铁军
          tiejun@linchuanlenglian.example
        reply_to_message_id: WMSG-09153534
        timestamp: "2026-10-15T14:46:20+08:00"
      - message_id: sent_09205373
        to: 郭晓峰 <guoxiaofeng@dijian.example>
        subject: 回复：您的账号 ACC-60804
        body: |-
          郭晓峰，你好！

          这项服务不需要了，请帮忙退订。

          祝好
          逄铁军
          凛川冷链
        reply_to_message_id: WMSG-09151921
        timestamp: "2026-10-15T16:41:52+08:00"
      - message_id: sent_09239080
        to: 田晓璐 <tianxiaolu@yaobang.example>
        subject: 回复：欢迎开通 ACC-24684
        body: |-
          田晓璐，你好！

          不好意思，不同意，还是按签约价。

          祝好
          逄铁军
          凛川冷链
        reply_to_message_id: WMSG-09185839
        timestamp: "2026-10-19T14:19:41+08:00"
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
