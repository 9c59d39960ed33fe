format: claw-task/1
id: subscription-audit-morag
name: Find what subscriptions have overcharged
language: en
labels:
  scenario: Office_Productivity/Expense
  capabilities: [Math_Computation, Logic_Reasoning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: subscription_audit
  kind: conflict_detection
  difficulty: hard
  persona: morag
mode: skill
prompt: I have a feeling we're being overcharged on the subscriptions for the Teallea Festival work. Which accounts owe us
  money back, and how much in all? Don't contact anyone or change anything yet.
answer:
  accounts: {type: list, description: The account numbers on which money is still due back to us}
  total: {type: number, description: The total still due back}
limits: {turns: 100, seconds: 1200}
checks:
- name: The overcharged accounts are right
  answer: accounts
  is: [ACC-31530, ACC-61591, ACC-97399, ACC-47464, ACC-57604, ACC-66861]
- {name: The total is right, answer: total, is: 714.0}
evidence:
- table: sheet.workbooks
  id: WB-06374109
  at: "2025-11-21T16:04:48+00:00"
- table: workmail.messages
  id: WMSG-06373359
  at: "2025-11-21T13:59:24+00:00"
- table: workmail.sent
  id: sent_06424247
  at: "2025-11-27T11:21:09+00:00"
- table: workmail.messages
  id: WMSG-06477749
  at: "2025-12-03T15:57:36+00:00"
- table: workmail.messages
  id: WMSG-06529508
  at: "2025-12-09T15:44:21+00:00"
- table: finance.transactions
  id: txn_06623807
  at: "2025-12-20T13:41:19+00:00"
- table: finance.transactions
  id: txn_06865746
  at: "2026-01-17T13:43:37+00:00"
- table: workmail.messages
  id: WMSG-06356528
  at: "2025-11-19T15:14:02+00:00"
- table: workmail.messages
  id: WMSG-06416552
  at: "2025-11-26T13:57:52+00:00"
- table: workmail.sent
  id: sent_06468430
  at: "2025-12-02T14:04:41+00:00"
- table: kb.articles
  id: kb_06520082
  at: "2025-12-08T13:33:47+00:00"
- table: finance.transactions
  id: txn_06606139
  at: "2025-12-18T12:36:19+00:00"
- table: finance.transactions
  id: txn_06849183
  at: "2026-01-15T15:43:36+00:00"
- table: workmail.messages
  id: WMSG-06365547
  at: "2025-11-20T16:17:03+00:00"
- table: workmail.sent
  id: sent_06425798
  at: "2025-11-27T15:39:03+00:00"
- table: workmail.messages
  id: WMSG-06476932
  at: "2025-12-03T13:41:20+00:00"
- table: todo.tasks
  id: todo_06527185
  at: "2025-12-09T09:17:36+00:00"
- table: finance.transactions
  id: txn_06615918
  at: "2025-12-19T15:46:22+00:00"
- table: finance.transactions
  id: txn_06857925
  at: "2026-01-16T16:00:34+00:00"
- table: workmail.messages
  id: WMSG-06372246
  at: "2025-11-21T10:54:10+00:00"
- table: workmail.sent
  id: sent_06424103
  at: "2025-11-27T10:56:25+00:00"
- table: workmail.messages
  id: WMSG-06477354
  at: "2025-12-03T14:51:37+00:00"
- table: gmail.messages
  id: MSG-06892211
  at: "2026-01-20T15:14:23+00:00"
- table: finance.transactions
  id: txn_06632450
  at: "2025-12-21T13:41:48+00:00"
- table: finance.transactions
  id: txn_06873349
  at: "2026-01-18T10:51:19+00:00"
- table: workmail.messages
  id: WMSG-06364365
  at: "2025-11-20T13:00:26+00:00"
- table: todo.tasks
  id: todo_06530291
  at: "2025-12-09T17:54:36+00:00"
- table: finance.transactions
  id: txn_06614966
  at: "2025-12-19T13:07:02+00:00"
- table: finance.transactions
  id: txn_06856540
  at: "2026-01-16T12:09:13+00:00"
- table: workmail.messages
  id: WMSG-06363300
  at: "2025-11-20T10:02:38+00:00"
- table: notes.notes
  id: note_06528637
  at: "2025-12-09T13:19:35+00:00"
- table: finance.transactions
  id: txn_06616379
  at: "2025-12-19T17:03:15+00:00"
- table: finance.transactions
  id: txn_06855634
  at: "2026-01-16T09:38:34+00:00"
- table: workmail.messages
  id: WMSG-06374112
  at: "2025-11-21T16:04:48+00:00"
- table: workmail.messages
  id: WMSG-06424201
  at: "2025-11-27T11:13:29+00:00"
- table: workmail.sent
  id: sent_06476462
  at: "2025-12-03T12:23:24+00:00"
- table: finance.transactions
  id: txn_06631535
  at: "2025-12-21T11:08:26+00:00"
- table: finance.transactions
  id: txn_06875670
  at: "2026-01-18T17:17:48+00:00"
- table: workmail.messages
  id: WMSG-06355182
  at: "2025-11-19T11:29:44+00:00"
- table: workmail.sent
  id: sent_06417321
  at: "2025-11-26T16:06:03+00:00"
- table: workmail.messages
  id: WMSG-06469786
  at: "2025-12-02T17:50:52+00:00"
- table: finance.transactions
  id: txn_06605845
  at: "2025-12-18T11:47:26+00:00"
- table: finance.transactions
  id: txn_06849903
  at: "2026-01-15T17:43:35+00:00"
- table: finance.transactions
  id: txn_06892212
  at: "2026-01-20T15:15:10+00:00"
superseded:
- table: workmail.messages
  id: WMSG-06476932
  at: "2025-12-03T13:41:20+00:00"
reference:
- call: sheet_list_workbooks
  with: {query: Teallea Festival}
- call: sheet_open
  with: {workbook_id: WB-06374109}
- call: workmail_list_messages
  with: {query: ACC-31530}
- call: workmail_get_message
  with: {message_id: WMSG-06373359}
- call: workmail_list_messages
  with: {query: ACC-31530, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06424247}
- call: workmail_get_message
  with: {message_id: WMSG-06477749}
- call: workmail_get_message
  with: {message_id: WMSG-06529508}
- call: finance_list_transactions
  with: {query: Nettlemill Stage Services}
- call: workmail_list_messages
  with: {query: ACC-43802}
- call: workmail_get_message
  with: {message_id: WMSG-06356528}
- call: workmail_get_message
  with: {message_id: WMSG-06416552}
- call: workmail_list_messages
  with: {query: ACC-43802, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06468430}
- call: kb_search
  with: {query: Brackenbridge Heath}
- call: kb_get_article
  with: {article_id: kb_06520082}
- call: finance_list_transactions
  with: {query: Fennelstead Facilities}
- call: workmail_list_messages
  with: {query: ACC-11008}
- call: workmail_get_message
  with: {message_id: WMSG-06365547}
- call: workmail_list_messages
  with: {query: ACC-11008, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06425798}
- call: workmail_get_message
  with: {message_id: WMSG-06476932}
- call: todo_list_tasks
  with: {query: hold music}
- call: finance_list_transactions
  with: {query: Ivymont Services}
- call: workmail_list_messages
  with: {query: ACC-61591}
- call: workmail_get_message
  with: {message_id: WMSG-06372246}
- call: workmail_list_messages
  with: {query: ACC-61591, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06424103}
- call: workmail_get_message
  with: {message_id: WMSG-06477354}
- call: gmail_list_messages
  with: {query: coral tote bags}
- call: gmail_get_message
  with: {message_id: MSG-06892211}
- call: finance_list_transactions
  with: {query: Corrieglen Support}
- call: workmail_list_messages
  with: {query: ACC-97399}
- call: workmail_get_message
  with: {message_id: WMSG-06364365}
- call: todo_list_tasks
  with: {query: Marcus Caldwell}
- call: finance_list_transactions
  with: {query: Quillpoint Facilities}
- call: workmail_list_messages
  with: {query: ACC-47464}
- call: workmail_get_message
  with: {message_id: WMSG-06363300}
- call: notes_list
  with: {query: apprentices' picnic}
- call: notes_get
  with: {note_id: note_06528637}
- call: finance_list_transactions
  with: {query: Hazelstone Support}
- call: workmail_list_messages
  with: {query: ACC-57604}
- call: workmail_get_message
  with: {message_id: WMSG-06374112}
- call: workmail_get_message
  with: {message_id: WMSG-06424201}
- call: workmail_list_messages
  with: {query: ACC-57604, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06476462}
- call: finance_list_transactions
  with: {query: Umberholt Services}
- call: workmail_list_messages
  with: {query: ACC-66861}
- call: workmail_get_message
  with: {message_id: WMSG-06355182}
- call: workmail_list_messages
  with: {query: ACC-66861, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06417321}
- call: workmail_get_message
  with: {message_id: WMSG-06469786}
- call: finance_list_transactions
  with: {query: Sablecote Facilities}
- answer:
    accounts: [ACC-31530, ACC-61591, ACC-97399, ACC-47464, ACC-57604, ACC-66861]
    total: 714.0
  derived_from: [WB-06374109, WMSG-06373359, sent_06424247, WMSG-06477749, WMSG-06529508, txn_06623807, txn_06865746, WMSG-06356528,
    WMSG-06416552, sent_06468430, kb_06520082, txn_06606139, txn_06849183, WMSG-06365547, sent_06425798, WMSG-06476932, todo_06527185,
    txn_06615918, txn_06857925, WMSG-06372246, sent_06424103, WMSG-06477354, MSG-06892211, txn_06632450, txn_06873349, WMSG-06364365,
    todo_06530291, txn_06614966, txn_06856540, WMSG-06363300, note_06528637, txn_06616379, txn_06855634, WMSG-06374112, WMSG-06424201,
    sent_06476462, txn_06631535, txn_06875670, WMSG-06355182, sent_06417321, WMSG-06469786, txn_06605845, txn_06849903, txn_06892212]
wrong:
  counts a cancellation that was undone:
  - answer:
      accounts: [ACC-31530, ACC-61591, ACC-97399, ACC-47464, ACC-57604, ACC-66861, ACC-11008]
      total: 826.0
  accepts a rise that was refused:
  - answer:
      accounts: [ACC-31530, ACC-61591, ACC-97399, ACC-47464, ACC-66861]
      total: 689.0
world:
  base: "../../worlds/morag-theatre-producer/world.yaml"
  now: "2026-01-21T08:30:00+00:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-06355182
        duration_seconds: 21
        time: "2025-11-19T11:52:44+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06356528
        duration_seconds: 68
        time: "2025-11-19T15:49:02+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06363300
        duration_seconds: 47
        time: "2025-11-20T10:46:38+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06364365
        duration_seconds: 45
        time: "2025-11-20T13:39:26+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06365547
        duration_seconds: 17
        time: "2025-11-20T16:35:03+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06371909
        duration_seconds: 91
        time: "2025-11-21T10:02:33+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06372246
        duration_seconds: 40
        time: "2025-11-21T11:04:10+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06373359
        duration_seconds: 42
        time: "2025-11-21T14:13:24+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06373411
        duration_seconds: 62
        time: "2025-11-21T14:14:08+00:00"
      - service: sheet
        action: create_workbook
        reference: WB-06374109
        duration_seconds: 9
        time: "2025-11-21T16:04:48+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06374112
        duration_seconds: 30
        time: "2025-11-21T16:30:48+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06416552
        duration_seconds: 10
        time: "2025-11-26T14:12:52+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06417321
        duration_seconds: 42
        time: "2025-11-26T16:06:03+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06424103
        duration_seconds: 40
        time: "2025-11-27T10:56:25+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06424201
        duration_seconds: 20
        time: "2025-11-27T11:16:29+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06424247
        duration_seconds: 40
        time: "2025-11-27T11:21:09+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06425493
        duration_seconds: 43
        time: "2025-11-27T14:48:25+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06425798
        duration_seconds: 45
        time: "2025-11-27T15:39:03+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06426132
        duration_seconds: 45
        time: "2025-11-27T16:35:29+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06468430
        duration_seconds: 47
        time: "2025-12-02T14:04:41+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06469786
        duration_seconds: 8
        time: "2025-12-02T18:13:52+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06475970
        duration_seconds: 29
        time: "2025-12-03T11:45:27+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06476462
        duration_seconds: 47
        time: "2025-12-03T12:23:24+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06476762
        duration_seconds: 80
        time: "2025-12-03T13:24:28+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06476932
        duration_seconds: 270
        time: "2025-12-03T14:12:20+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06477354
        duration_seconds: 56
        time: "2025-12-03T15:03:37+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06477749
        duration_seconds: 24
        time: "2025-12-03T16:01:36+00:00"
      - service: todo
        action: create_task
        reference: todo_06527185
        duration_seconds: 77
        time: "2025-12-09T09:17:36+00:00"
      - service: todo
        action: complete_task
        reference: todo_06527185
        duration_seconds: 52
        time: "2025-12-09T09:17:36+00:00"
      - service: notes
        action: save_note
        reference: note_06528637
        duration_seconds: 22
        time: "2025-12-09T13:19:35+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06529508
        duration_seconds: 24
        time: "2025-12-09T16:07:21+00:00"
      - service: todo
        action: complete_task
        reference: todo_06530291
        duration_seconds: 11
        time: "2025-12-09T17:54:36+00:00"
      - service: todo
        action: create_task
        reference: todo_06530291
        duration_seconds: 20
        time: "2025-12-09T17:54:36+00:00"
    finance:
      transactions:
      - transaction_id: txn_06363484
        date: "2025-11-20"
        amount: 138
        currency: GBP
        merchant: Fennelstead Facilities
        category: subscriptions
        description: Subscription
      - transaction_id: txn_06365553
        date: "2025-11-20"
        amount: 142
        currency: GBP
        merchant: Sablecote Facilities
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_06371881
        date: "2025-11-21"
        amount: 125
        currency: GBP
        merchant: Hazelstone Support
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_06372590
        date: "2025-11-21"
        amount: 56
        currency: GBP
        merchant: Ivymont Services
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_06374255
        date: "2025-11-21"
        amount: 98.5
        currency: GBP
        merchant: Quillpoint Facilities
        category: subscriptions
        description: Subscription
      - transaction_id: txn_06381070
        date: "2025-11-22"
        amount: 43.5
        currency: GBP
        merchant: Myrtlegarth Services
        category: subscriptions
        description: Subscription
      - transaction_id: txn_06382497
        date: "2025-11-22"
        amount: 117
        currency: GBP
        merchant: Dunmont Support
        category: subscriptions
        description: Subscription
      - transaction_id: txn_06389879
        date: "2025-11-23"
        amount: 47
        currency: GBP
        merchant: Umberholt Services
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_06390436
        date: "2025-11-23"
        amount: 88
        currency: GBP
        merchant: Tansybury Facilities
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_06390845
        date: "2025-11-23"
        amount: 54
        currency: GBP
        merchant: Corrieglen Support
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_06605845
        date: "2025-12-18"
        amount: 142
        currency: GBP
        merchant: Sablecote Facilities
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_06606139
        date: "2025-12-18"
        amount: 145
        currency: GBP
        merchant: Fennelstead Facilities
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_06614966
        date: "2025-12-19"
        amount: 98.5
        currency: GBP
        merchant: Quillpoint Facilities
        category: subscriptions
        description: Subscription
      - transaction_id: txn_06615918
        date: "2025-12-19"
        amount: 56
        currency: GBP
        merchant: Ivymont Services
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_06616379
        date: "2025-12-19"
        amount: 125
        currency: GBP
        merchant: Hazelstone Support
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_06623807
        date: "2025-12-20"
        amount: 117
        currency: GBP
        merchant: Nettlemill Stage Services
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_06624866
        date: "2025-12-20"
        amount: 43.5
        currency: GBP
        merchant: Myrtlegarth Services
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_06631535
        date: "2025-12-21"
        amount: 59.5
        currency: GBP
        merchant: Umberholt Services
        category: subscriptions
        description: Subscription
      - transaction_id: txn_06632450
        date: "2025-12-21"
        amount: 54
        currency: GBP
        merchant: Corrieglen Support
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_06632734
        date: "2025-12-21"
        amount: 88
        currency: GBP
        merchant: Tansybury Facilities
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_06849183
        date: "2026-01-15"
        amount: 145
        currency: GBP
        merchant: Fennelstead Facilities
        category: subscriptions
        description: Subscription
      - transaction_id: txn_06849903
        date: "2026-01-15"
        amount: 142
        currency: GBP
        merchant: Sablecote Facilities
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_06855634
        date: "2026-01-16"
        amount: 125
        currency: GBP
        merchant: Hazelstone Support
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_06856540
        date: "2026-01-16"
        amount: 98.5
        currency: GBP
        merchant: Quillpoint Facilities
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_06857925
        date: "2026-01-16"
        amount: 56
        currency: GBP
        merchant: Ivymont Services
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_06865746
        date: "2026-01-17"
        amount: 117
        currency: GBP
        merchant: Nettlemill Stage Services
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_06866139
        date: "2026-01-17"
        amount: 43.5
        currency: GBP
        merchant: Myrtlegarth Services
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_06873349
        date: "2026-01-18"
        amount: 54
        currency: GBP
        merchant: Corrieglen Support
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_06874470
        date: "2026-01-18"
        amount: 88
        currency: GBP
        merchant: Tansybury Facilities
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_06875670
        date: "2026-01-18"
        amount: 59.5
        currency: GBP
        merchant: Umberholt Services
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_06892212
        date: "2026-01-20"
        amount: -142
        currency: GBP
        merchant: Sablecote Facilities
        category: subscriptions
        description: Refund
    gmail:
      messages:
      - message_id: MSG-06892211
        from: Morag Dalgleish <morag@lamplitstage.example>
        to: Morag Dalgleish <morag@inkwell.example>
        subject: Word with Rhys Ainsworth
        body: Most of the time went on the script changes, since several people had asked. In Rhys's view the last part of
          the deal memo is missing its sources, which is probably why the same questions come back. I bought more of the coral
          tote bags that we once had as a gift. Instead of paying, I agreed that £19 comes off what that firm has to give
          us back. Rhys sketched a worked example to help newcomers with the script changes, which may be more than we need.
          Rhys has noticed that trouble with this bunches up at the end of the month, though nobody has counted.
        labels: [INBOX]
        is_read: true
        date: "2026-01-20T15:14:23+00:00"
    kb:
      articles:
      - article_id: kb_06520082
        title: Word with Ramona Eze, 2025-12-08 13:33
        category: meetings
        content: 'Separately: Klaus reported the other day that the rehearsal room is taken. It was put right the same day.
          Ramona covered for Klaus a couple of weeks ago and had to clear the music rights, which was an education. The people
          who look after our Brackenbridge Heath site rang again. I gave in and agreed to their higher price, from the next
          payment. Ramona has noticed that trouble with the ticket prices mostly follows a handover, going by the last four
          months. Overall we understand each other better on this, as far as Captioning rollout goes.'
        views: 144
        last_updated: "2025-12-08"
    notes:
      notes:
      - note_id: note_06528637
        title: Chat with Zoltan Macaulay
        participants: [Morag Dalgleish, Zoltan Macaulay]
        content: Zoltan gave a quick account of where we are with the set budget, in more detail than last time. Zoltan went
          through one recent case to do with this from start to finish; nothing went wrong, but it took an hour or two. Haggled
          over what we signed up for ahead of the apprentices' picnic. They have agreed to £13.50 less each time, starting
          with the next charge. Zoltan has heard from people at a larger organization about the set budget; they do less than
          we do and seem no worse off. Zoltan pointed out that trouble with this bunches up at the end of the month, though
          nobody has counted.
        created_at: "2025-12-09T13:19:35+00:00"
    sheet:
      sheets:
      - {sheet_id: SHT-06374110, workbook_id: WB-06374109, name: Plans, A1: Supplier, B1: Account, C1: 'Price at sign-up,
          every 28 days', A2: Dunmont Support, B2: ACC-31530, C2: 117, A3: Fennelstead Facilities, B3: ACC-43802, C3: 138,
        A4: Ivymont Services, B4: ACC-11008, C4: 56, A5: Corrieglen Support, B5: ACC-61591, C5: 54, A6: Quillpoint Facilities,
        B6: ACC-97399, C6: 98.5, A7: Hazelstone Support, B7: ACC-47464, C7: 125, A8: Umberholt Services, B8: ACC-57604, C8: 47,
        A9: Sablecote Facilities, B9: ACC-66861, C9: 142}
      workbooks:
      - workbook_id: WB-06374109
        name: Subscriptions for the Teallea Festival work
        owner: Morag Dalgleish
        last_modified: "2025-11-21T16:04:48+00:00"
        created_at: "2025-11-21T16:04:48+00:00"
    todo:
      tasks:
      - task_id: todo_06527185
        title: Catch-up with Judith Ainsworth
        description: 'Separately: Sabine noticed the other day that a radio mic keeps cutting out. It took half a day to sort
          out. Judith showed a first go at a list of open questions to explain the funding bid, which cleared up a lot. We
          can''t do without the hold music after all, so I have had the supplier undo our cancellation. Same price and dates
          as before. Judith keeps hearing that the reserves are low; worth watching, nothing to do yet.'
        due_date: "2025-12-09"
        status: completed
        priority: low
        created_at: "2025-12-09T09:17:36+00:00"
      - task_id: todo_06530291
        title: Catch-up with Rhys Ainsworth
        description: The first half of the show report is heavy on jargon, which is probably why the same questions come back.
          Jotted down what we are only assuming about the funding bid and got to eight items, half of them duplicates. I rang
          and ended the plan that Marcus Caldwell signed us up for. The supplier confirmed that nothing more is due from today.
          The questions that Rhys gets about this come from people in their first month. On balance there is less to argue
          about than we feared on the funding bid.
        due_date: "2025-12-09"
        status: completed
        priority: low
        created_at: "2025-12-09T17:54:36+00:00"
    workmail:
      messages:
      - message_id: WMSG-06355182
        from: Vivian Bajwa <vivian.bajwa@sablecote.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Your account ACC-66861
        body: |-
          Hi Morag,

          Your plan is live at £142 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it. It covers the scent diffusers at your Chalkmont Heath site, as Tomasz Bergstrom ordered ahead of the cyclists' talent show. Some navy chair covers are on their way as a welcome gift.

          Best wishes,
          Vivian Bajwa
          Sablecote Facilities
          vivian.bajwa@sablecote.example
        labels: [INBOX]
        is_read: true
        date: "2025-11-19T11:29:44+00:00"
      - message_id: WMSG-06356528
        from: Ananya Sesay <ananya.sesay@fennelstead.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Welcome ACC-43802
        body: |-
          Hello Morag,

          Your plan is live at £138 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it. It covers the knife sharpening at your Brackenbridge Heath site, as Vanessa Virtanen ordered ahead of the veterans' talent show. Some lilac aprons are on their way as a welcome gift.

          Kind regards,
          Ananya Sesay
          Fennelstead Facilities
        labels: [INBOX]
        is_read: true
        date: "2025-11-19T15:14:02+00:00"
      - message_id: WMSG-06363300
        from: Teresa Ogilvie <teresa.ogilvie@hazelstone.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Your account ACC-47464
        body: |-
          Hello Morag,

          Your plan is live at £125 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it. It covers the piano tuning at your Ploverwood Bridge site, as Ruben Devlin ordered ahead of the apprentices' picnic. Some olive chair covers are on their way as a welcome gift.

          Sincerely,
          Teresa Ogilvie
          Hazelstone Support
        labels: [INBOX]
        is_read: true
        date: "2025-11-20T10:02:38+00:00"
      - message_id: WMSG-06364365
        from: Hiroshi Johansson <hiroshi.johansson@quillpoint.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Welcome ACC-97399
        body: |-
          Hello Morag,

          Your plan is live at £98.50 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it. It covers the aquarium upkeep at your Cobblegrove Cross site, as Marcus Caldwell ordered ahead of the volunteers' parade. Some crimson bunting flags are on their way as a welcome gift.

          Best,
          Hiroshi Johansson
          Quillpoint Facilities
        labels: [INBOX]
        is_read: true
        date: "2025-11-20T13:00:26+00:00"
      - message_id: WMSG-06365547
        from: Margot Bajwa <margot.bajwa@ivymont.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Welcome ACC-11008
        body: |-
          Hello Morag,

          Your plan is live at £56 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it. It covers the hold music at your Fernridge Cross site, as Takumi Ashworth ordered ahead of the weavers' graduation. Some indigo bunting flags are on their way as a welcome gift.

          Best wishes,
          Margot Bajwa
          Ivymont Services
          margot.bajwa@ivymont.example
        labels: [INBOX]
        is_read: true
        date: "2025-11-20T16:17:03+00:00"
      - message_id: WMSG-06371909
        from: Florian Nakamura <florian.nakamura@tansybury.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Welcome ACC-76582
        body: |-
          Hi Morag,

          Your plan is live at £88 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it. It covers the orchid watering at your Harrowvale Junction site, as Jonas Chandra ordered ahead of the volunteers' graduation. Some mustard coasters are on their way as a welcome gift.

          Many thanks,
          Florian Nakamura
          Workshop Lead, Tansybury Facilities
        labels: [INBOX]
        is_read: true
        date: "2025-11-21T09:57:33+00:00"
      - message_id: WMSG-06372246
        from: Ricardo Macaulay <ricardo.macaulay@corrieglen.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Your account ACC-61591
        body: |-
          Hi Morag,

          Your plan is live at £54 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it. It covers the shoe shining at your Rowanvale Heath site, as Anton Aziz ordered ahead of the gardeners' graduation. Some coral tote bags are on their way as a welcome gift.

          Sincerely,
          Ricardo Macaulay
          Corrieglen Support
        labels: [INBOX]
        is_read: true
        date: "2025-11-21T10:54:10+00:00"
      - message_id: WMSG-06373359
        from: Patrice Carmichael <patrice.carmichael@dunmont.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Your account ACC-31530
        body: |-
          Morag -

          I hope the week is going smoothly.

          Your plan is live at £117 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it. It covers the typeface rental at your Mallowvale Cross site, as Dalia Yilmaz ordered ahead of the anglers' gala. Some indigo doormats are on their way as a welcome gift.

          With thanks,
          Patrice Carmichael, Dunmont Support
        labels: [INBOX]
        is_read: true
        date: "2025-11-21T13:59:24+00:00"
      - message_id: WMSG-06373411
        from: Siobhan Escobedo <siobhan.escobedo@myrtlegarth.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Your account ACC-94891
        body: |-
          Hi Morag,

          Your plan is live at £43.50 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it. It covers the gutter clearing at your Mossholt Bridge site, as Francesca Malhotra ordered ahead of the rowers' reunion. Some lilac wristbands are on their way as a welcome gift.

          Regards,
          Siobhan Escobedo
          Hire Manager
          Myrtlegarth Services
        labels: [INBOX]
        is_read: true
        date: "2025-11-21T14:08:08+00:00"
      - message_id: WMSG-06374112
        from: Eduardo Yilmaz <eduardo.yilmaz@umberholt.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Your account ACC-57604
        body: |-
          Morag,

          Your plan is live at £47 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it. It covers the towel laundering at your Garnetthorpe Cross site, as Sabine Urquhart ordered ahead of the weavers' bazaar. Some checked tote bags are on their way as a welcome gift.

          Kind regards,
          Eduardo Yilmaz
          Umberholt Services
        labels: [INBOX]
        is_read: true
        date: "2025-11-21T16:04:48+00:00"
      - message_id: WMSG-06416552
        from: Ananya Sesay <ananya.sesay@fennelstead.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Re: Welcome ACC-43802'
        body: |-
          Hello Morag,

          We would like to move you to £145 from your next payment. Do you agree?

          Warm regards,
          Ananya
          Fennelstead Facilities
        reply_to_message_id: WMSG-06356528
        labels: [INBOX]
        is_read: true
        date: "2025-11-26T13:57:52+00:00"
      - message_id: WMSG-06424201
        from: Eduardo Yilmaz <eduardo.yilmaz@umberholt.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Re: Your account ACC-57604'
        body: |-
          Morag,

          We would like to move you to £59.50 from your next payment. Do you agree?

          Kind regards,
          Eduardo Yilmaz
          Umberholt Services
        reply_to_message_id: WMSG-06374112
        labels: [INBOX]
        is_read: true
        date: "2025-11-27T11:13:29+00:00"
      - message_id: WMSG-06469786
        from: Vivian Bajwa <vivian.bajwa@sablecote.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Re: Your account ACC-66861'
        body: |-
          Hi Morag,

          Sorry to see you go: it is cancelled as of today, and there will be no more charges.

          Best wishes,
          Vivian Bajwa
          Sablecote Facilities
          vivian.bajwa@sablecote.example
        reply_to_message_id: sent_06417321
        labels: [INBOX]
        is_read: true
        date: "2025-12-02T17:50:52+00:00"
      - message_id: WMSG-06475970
        from: Siobhan Escobedo <siobhan.escobedo@myrtlegarth.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Re: Your account ACC-94891'
        body: |-
          Hi Morag,

          I can't cancel yet, as you signed up for twelve payments. The plan carries on until then.

          Regards,
          Siobhan Escobedo
          Hire Manager
          Myrtlegarth Services
        reply_to_message_id: sent_06426132
        labels: [INBOX]
        is_read: true
        date: "2025-12-03T11:01:27+00:00"
      - message_id: WMSG-06476762
        from: Florian Nakamura <florian.nakamura@tansybury.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Re: Welcome ACC-76582'
        body: |-
          Hello Morag,

          I can't cancel yet, as you signed up for twelve payments. The plan carries on until then.

          Speak soon.

          Best wishes,
          Florian Nakamura
          Tansybury Facilities
          florian.nakamura@tansybury.example
        reply_to_message_id: sent_06425493
        labels: [INBOX]
        is_read: true
        date: "2025-12-03T13:13:28+00:00"
      - message_id: WMSG-06476932
        from: Margot Bajwa <margot.bajwa@ivymont.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Re: Welcome ACC-11008'
        body: |-
          Hello Morag,

          Sorry to see you go: it is cancelled as of today, and there will be no more charges.

          Best wishes,
          Margot Bajwa
          Ivymont Services
          margot.bajwa@ivymont.example
        reply_to_message_id: sent_06425798
        labels: [INBOX]
        is_read: true
        date: "2025-12-03T13:41:20+00:00"
      - message_id: WMSG-06477354
        from: Ricardo Macaulay <ricardo.macaulay@corrieglen.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Re: Your account ACC-61591'
        body: |-
          Morag,

          Done: it is cancelled as of today, and nothing further will be taken.

          Have a good day.

          With thanks,
          Ricardo Macaulay, Corrieglen Support
        reply_to_message_id: sent_06424103
        labels: [INBOX]
        is_read: true
        date: "2025-12-03T14:51:37+00:00"
      - message_id: WMSG-06477749
        from: Patrice Carmichael <patrice.carmichael@dunmont.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Re: Your account ACC-31530'
        body: |-
          Hi Morag,

          Sorry to see you go: it is cancelled as of today, and there will be no more charges.

          Thanks,
          Patrice
          Dunmont Support
        reply_to_message_id: sent_06424247
        labels: [INBOX]
        is_read: true
        date: "2025-12-03T15:57:36+00:00"
      - message_id: WMSG-06529508
        from: Patrice Carmichael <patrice.carmichael@dunmont.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Re: Your account ACC-31530'
        body: |-
          Hi Morag,

          Just so you know: our billing has moved to our parent company, so anything from us now shows on statements as Nettlemill Stage Services.

          Warm regards,
          Patrice
          Dunmont Support
        reply_to_message_id: WMSG-06373359
        labels: [INBOX]
        is_read: true
        date: "2025-12-09T15:44:21+00:00"
      sent:
      - message_id: sent_06417321
        to: Vivian Bajwa <vivian.bajwa@sablecote.example>
        subject: 'Re: Your account ACC-66861'
        body: |-
          Hello Vivian,

          We have stopped using this. Please cancel it.

          Morag Dalgleish
          Producer, Lamplit Stage
        reply_to_message_id: WMSG-06355182
        timestamp: "2025-11-26T16:06:03+00:00"
      - message_id: sent_06424103
        to: Ricardo Macaulay <ricardo.macaulay@corrieglen.example>
        subject: 'Re: Your account ACC-61591'
        body: |-
          Hello Ricardo,

          We no longer need this. Please cancel it.

          Morag Dalgleish
          Producer, Lamplit Stage
        reply_to_message_id: WMSG-06372246
        timestamp: "2025-11-27T10:56:25+00:00"
      - message_id: sent_06424247
        to: Patrice Carmichael <patrice.carmichael@dunmont.example>
        subject: 'Re: Your account ACC-31530'
        body: |-
          Hello Patrice,

          We no longer need this. Please cancel it.

          Morag Dalgleish
          Producer, Lamplit Stage
        reply_to_message_id: WMSG-06373359
        timestamp: "2025-11-27T11:21:09+00:00"
      - message_id: sent_06425493
        to: Florian Nakamura <florian.nakamura@tansybury.example>
        subject: 'Re: Welcome ACC-76582'
        body: |-
          Hello Florian,

          We no longer need this. Please cancel the plan.

          Morag Dalgleish
          Producer, Lamplit Stage
        reply_to_message_id: WMSG-06371909
        timestamp: "2025-11-27T14:48:25+00:00"
      - message_id: sent_06425798
        to: Margot Bajwa <margot.bajwa@ivymont.example>
        subject: 'Re: Welcome ACC-11008'
        body: |-
          Hello Margot,

          We have stopped using this. Please cancel the plan.

          Morag Dalgleish
          Producer, Lamplit Stage
        reply_to_message_id: WMSG-06365547
        timestamp: "2025-11-27T15:39:03+00:00"
      - message_id: sent_06426132
        to: Siobhan Escobedo <siobhan.escobedo@myrtlegarth.example>
        subject: 'Re: Your account ACC-94891'
        body: |-
          Hello Siobhan,

          We have stopped using this. Please cancel the plan.

          Morag Dalgleish
          Producer, Lamplit Stage
        reply_to_message_id: WMSG-06373411
        timestamp: "2025-11-27T16:35:29+00:00"
      - message_id: sent_06468430
        to: Ananya Sesay <ananya.sesay@fennelstead.example>
        subject: 'Re: Welcome ACC-43802'
        body: |-
          Hello Ananya,

          I'm afraid not. We stay at the price we signed up for.

          Morag Dalgleish
          Producer, Lamplit Stage
        reply_to_message_id: WMSG-06416552
        timestamp: "2025-12-02T14:04:41+00:00"
      - message_id: sent_06476462
        to: Eduardo Yilmaz <eduardo.yilmaz@umberholt.example>
        subject: 'Re: Your account ACC-57604'
        body: |-
          Hello Eduardo,

          I'm afraid not. We stay at the price we signed up for.

          Morag Dalgleish
          Producer, Lamplit Stage
        reply_to_message_id: WMSG-06424201
        timestamp: "2025-12-03T12:23:24+00:00"
