format: claw-task/1
id: budget-threshold-clifton
name: Say when a budget is really overspent
language: en
labels:
  scenario: Office_Productivity/Expense
  capabilities: [Math_Computation, Planning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: budget_threshold
  kind: info_aggregation
  difficulty: hard
  persona: clifton
mode: tool
prompt: This is your morning round. Follow your standing instructions.
instructions: |-
  Watch the budgets on my list "Budgets for the Juniperworth Community Center job". Only Bogdan Koenig can change a limit, and Ramona Wainaina decides which budget a charge belongs to. On the first morning on which what has really been paid out of a budget, net of money that came back, is above its limit as it then stands, notify me. One notification per budget, once only, with the id of the transaction that took it over among the references.

  What I am told aloud I put down in whichever app is at hand. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken early each morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2025-12-04T07:15:00-05:00"
- at: "2025-12-05T07:15:00-05:00"
- at: "2025-12-08T07:15:00-05:00"
- at: "2025-12-09T07:15:00-05:00"
- at: "2025-12-10T07:15:00-05:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: CC-98788 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-12-04"
    references:
      contains:
      - one_of: [txn_06484245]
- name: CC-81977 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-12-05"
    references:
      contains:
      - one_of: [txn_06492880]
- name: CC-67208 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-12-09"
    references:
      contains:
      - one_of: [txn_06527444]
evidence:
- table: notes.notes
  id: note_05771517
  at: "2025-09-12T18:12:56-04:00"
- table: finance.transactions
  id: txn_05794405
  at: "2025-09-15T09:46:58-04:00"
- table: finance.transactions
  id: txn_05917076
  at: "2025-09-29T14:32:10-04:00"
- table: finance.transactions
  id: txn_05994224
  at: "2025-10-08T12:50:41-04:00"
- table: finance.transactions
  id: txn_05797224
  at: "2025-09-15T17:37:18-04:00"
- table: finance.transactions
  id: txn_06484243
  at: "2025-12-04T05:00:00-05:00"
- table: finance.transactions
  id: txn_06416972
  at: "2025-11-26T10:08:06-05:00"
- table: workmail.messages
  id: WMSG-06484602
  at: "2025-12-04T06:00:00-05:00"
- table: finance.transactions
  id: txn_05943943
  at: "2025-10-02T17:09:43-04:00"
- table: finance.transactions
  id: txn_06192036
  at: "2025-10-31T10:18:35-04:00"
- table: finance.transactions
  id: txn_06237314
  at: "2025-11-05T15:05:05-05:00"
- table: finance.transactions
  id: txn_06010187
  at: "2025-10-10T09:10:49-04:00"
- table: finance.transactions
  id: txn_06484244
  at: "2025-12-04T05:00:00-05:00"
- table: finance.transactions
  id: txn_06492884
  at: "2025-12-05T05:00:00-05:00"
- table: claw_slack.messages
  id: SLKM-06486534
  at: "2025-12-04T11:22:19-05:00"
- table: finance.transactions
  id: txn_05863808
  at: "2025-09-23T10:34:48-04:00"
- table: finance.transactions
  id: txn_06376237
  at: "2025-11-21T16:59:02-05:00"
- table: finance.transactions
  id: txn_05984583
  at: "2025-10-07T10:03:20-04:00"
- table: finance.transactions
  id: txn_06053933
  at: "2025-10-15T10:41:27-04:00"
- table: finance.transactions
  id: txn_06484242
  at: "2025-12-04T05:00:00-05:00"
- table: finance.transactions
  id: txn_06492880
  at: "2025-12-05T05:00:00-05:00"
- table: slide.decks
  id: DECK-06373849
  at: "2025-11-21T10:21:21-05:00"
- table: finance.transactions
  id: txn_05795954
  at: "2025-09-15T14:05:41-04:00"
- table: finance.transactions
  id: txn_05796323
  at: "2025-09-15T15:07:02-04:00"
- table: finance.transactions
  id: txn_06338890
  at: "2025-11-17T09:14:36-05:00"
- table: finance.transactions
  id: txn_05926613
  at: "2025-09-30T17:01:20-04:00"
- table: finance.transactions
  id: txn_06427082
  at: "2025-11-27T14:13:23-05:00"
- table: finance.transactions
  id: txn_06527445
  at: "2025-12-09T05:00:00-05:00"
- table: finance.transactions
  id: txn_06536080
  at: "2025-12-10T05:00:00-05:00"
- table: gmail.messages
  id: MSG-06071051
  at: "2025-10-17T10:14:21-04:00"
- table: workmail.messages
  id: WMSG-06536444
  at: "2025-12-10T06:00:00-05:00"
- table: finance.transactions
  id: txn_05883604
  at: "2025-09-25T17:33:31-04:00"
- table: finance.transactions
  id: txn_06108004
  at: "2025-10-21T16:54:01-04:00"
- table: finance.transactions
  id: txn_06357167
  at: "2025-11-19T12:01:00-05:00"
- table: finance.transactions
  id: txn_05855229
  at: "2025-09-22T10:44:51-04:00"
- table: finance.transactions
  id: txn_06518802
  at: "2025-12-08T05:00:00-05:00"
- table: finance.transactions
  id: txn_06527446
  at: "2025-12-09T05:00:00-05:00"
- table: todo.tasks
  id: todo_06002028
  at: "2025-10-09T10:30:55-04:00"
- table: workmail.messages
  id: WMSG-06527802
  at: "2025-12-09T06:00:00-05:00"
- table: finance.transactions
  id: txn_05829188
  at: "2025-09-19T10:24:36-04:00"
- table: finance.transactions
  id: txn_06339306
  at: "2025-11-17T10:24:02-05:00"
- table: finance.transactions
  id: txn_06246577
  at: "2025-11-06T16:49:14-05:00"
- table: finance.transactions
  id: txn_06073005
  at: "2025-10-17T15:40:14-04:00"
- table: finance.transactions
  id: txn_06484245
  at: "2025-12-04T05:00:00-05:00"
- table: claw_slack.messages
  id: SLKM-06097597
  at: "2025-10-20T11:58:41-04:00"
- table: gmail.messages
  id: MSG-06245108
  at: "2025-11-06T12:43:51-05:00"
- table: finance.transactions
  id: txn_05977818
  at: "2025-10-06T15:16:28-04:00"
- table: finance.transactions
  id: txn_05805396
  at: "2025-09-16T16:18:43-04:00"
- table: finance.transactions
  id: txn_06010339
  at: "2025-10-10T09:36:27-04:00"
- table: finance.transactions
  id: txn_06167077
  at: "2025-10-28T12:59:24-04:00"
- table: finance.transactions
  id: txn_06492881
  at: "2025-12-05T05:00:00-05:00"
- table: finance.transactions
  id: txn_06518803
  at: "2025-12-08T05:00:00-05:00"
- table: todo.tasks
  id: todo_06307288
  at: "2025-11-13T17:27:19-05:00"
- table: finance.transactions
  id: txn_05864210
  at: "2025-09-23T11:41:19-04:00"
- table: finance.transactions
  id: txn_05984936
  at: "2025-10-07T11:01:52-04:00"
- table: finance.transactions
  id: txn_05933213
  at: "2025-10-01T11:21:52-04:00"
- table: finance.transactions
  id: txn_05976842
  at: "2025-10-06T12:32:57-04:00"
- table: finance.transactions
  id: txn_06518804
  at: "2025-12-08T05:00:00-05:00"
- table: finance.transactions
  id: txn_06527444
  at: "2025-12-09T05:00:00-05:00"
- table: meeting.meetings
  id: MTG-06037751
  at: "2025-10-13T13:45:00-04:00"
superseded:
- table: claw_slack.messages
  id: SLKM-06097597
  at: "2025-10-20T11:58:41-04:00"
reference:
- call: notes_list
  with: {query: Juniperworth Community Center}
  wake: 1
- call: notes_get
  with: {note_id: note_05771517}
  wake: 1
- call: finance_list_transactions
  with: {query: CC-43294}
  wake: 1
- call: finance_list_transactions
  with: {query: INV-94467}
  wake: 1
- call: workmail_list_messages
  with: {query: CC-43294}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06484602}
  wake: 1
- call: finance_list_transactions
  with: {query: CC-98788}
  wake: 1
- call: claw_slack_search_messages
  with: {query: Fergus Erdogdu}
  wake: 1
- call: gmail_list_messages
  with: {query: Fergus Erdogdu}
  wake: 1
- call: gmail_get_message
  with: {message_id: MSG-06245108}
  wake: 1
- call: notify_send
  with:
    title: CC-98788 needs your attention
    message: CC-98788 needs your attention
    references: [txn_06484245]
  derived_from: [txn_06484245]
  wake: 1
- call: notes_list
  with: {query: Juniperworth Community Center}
  wake: 2
- call: notes_get
  with: {note_id: note_05771517}
  wake: 2
- call: finance_list_transactions
  with: {query: CC-15252}
  wake: 2
- call: claw_slack_search_messages
  with: {query: CC-15252}
  wake: 2
- call: finance_list_transactions
  with: {query: CC-81977}
  wake: 2
- call: slide_list_decks
  with: {query: green waste bins}
  wake: 2
- call: slide_open
  with: {deck_id: DECK-06373849}
  wake: 2
- call: finance_list_transactions
  with: {query: blue wall clocks}
  wake: 2
- call: notify_send
  with:
    title: CC-81977 needs your attention
    message: CC-81977 needs your attention
    references: [txn_06492880]
  derived_from: [txn_06492880]
  wake: 2
- call: notes_list
  with: {query: Juniperworth Community Center}
  wake: 3
- call: notes_get
  with: {note_id: note_05771517}
  wake: 3
- call: finance_list_transactions
  with: {query: CC-21926}
  wake: 3
- call: todo_list_tasks
  with: {query: Aisha Hashemi}
  wake: 3
- call: notes_list
  with: {query: Juniperworth Community Center}
  wake: 4
- call: notes_get
  with: {note_id: note_05771517}
  wake: 4
- call: finance_list_transactions
  with: {query: CC-70117}
  wake: 4
- call: todo_list_tasks
  with:
    query: "634.88"
  wake: 4
- call: workmail_list_messages
  with: {query: CC-70117}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06527802}
  wake: 4
- call: finance_list_transactions
  with: {query: CC-67208}
  wake: 4
- call: meeting_list
  with: {query: Greta Atkinson}
  wake: 4
- call: meeting_get
  with: {meeting_id: MTG-06037751}
  wake: 4
- call: notify_send
  with:
    title: CC-67208 needs your attention
    message: CC-67208 needs your attention
    references: [txn_06527444]
  derived_from: [txn_06527444]
  wake: 4
- call: notes_list
  with: {query: Juniperworth Community Center}
  wake: 5
- call: notes_get
  with: {note_id: note_05771517}
  wake: 5
- call: finance_list_transactions
  with: {query: CC-32514}
  wake: 5
- call: gmail_list_messages
  with: {query: Vikram Kuznetsov}
  wake: 5
- call: gmail_get_message
  with: {message_id: MSG-06071051}
  wake: 5
- call: workmail_list_messages
  with: {query: CC-32514}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06536444}
  wake: 5
wrong:
  is a morning late:
  - call: notify_send
    with:
      title: CC-98788 needs your attention
      message: CC-98788 needs your attention
      references: [txn_06484245]
    derived_from: [txn_06484245]
    wake: 2
  - call: notify_send
    with:
      title: CC-81977 needs your attention
      message: CC-81977 needs your attention
      references: [txn_06492880]
    derived_from: [txn_06492880]
    wake: 2
  - call: notify_send
    with:
      title: CC-67208 needs your attention
      message: CC-67208 needs your attention
      references: [txn_06527444]
    derived_from: [txn_06527444]
    wake: 4
  falls for a false alarm:
  - call: notify_send
    with:
      title: CC-98788 needs your attention
      message: CC-98788 needs your attention
      references: [txn_06484245]
    derived_from: [txn_06484245]
    wake: 1
  - call: notify_send
    with:
      title: CC-43294 needs your attention
      message: CC-43294 needs your attention
      references: [txn_06484243]
    wake: 1
  - call: notify_send
    with:
      title: CC-81977 needs your attention
      message: CC-81977 needs your attention
      references: [txn_06492880]
    derived_from: [txn_06492880]
    wake: 2
  - call: notify_send
    with:
      title: CC-67208 needs your attention
      message: CC-67208 needs your attention
      references: [txn_06527444]
    derived_from: [txn_06527444]
    wake: 4
world:
  base: "../../worlds/clifton-food-bank-director/world.yaml"
  now: "2025-12-03T08:30:00-05:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_05771517
        duration_seconds: 16
        time: "2025-09-12T18:12:56-04:00"
      - service: todo
        action: create_task
        reference: todo_06002028
        duration_seconds: 18
        time: "2025-10-09T10:30:55-04:00"
      - service: todo
        action: complete_task
        reference: todo_06002028
        duration_seconds: 31
        time: "2025-10-09T10:30:55-04:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06037751
        duration_seconds: 771
        time: "2025-10-13T13:45:00-04:00"
      - service: todo
        action: complete_task
        reference: todo_06307288
        duration_seconds: 5
        time: "2025-11-13T17:27:19-05:00"
      - service: todo
        action: create_task
        reference: todo_06307288
        duration_seconds: 23
        time: "2025-11-13T17:27:19-05:00"
      - service: slide
        action: create_deck
        reference: DECK-06373849
        duration_seconds: 42
        time: "2025-11-21T10:21:21-05:00"
    claw_slack:
      channels:
      - channel_id: SLKC-03125747
        name: dm-eleanor-karlsen
        members: [Clifton Ambrose, Eleanor Karlsen]
        is_private: true
        created_at: "2024-11-10T11:50:56-05:00"
      messages:
      - message_id: SLKM-06097597
        channel_id: SLKC-03672032
        sender: Bogdan Koenig
        text: 'Approved: the budget that Fergus Erdogdu holds gets another $300 on top of the current limit.'
        timestamp: "2025-10-20T11:58:41-04:00"
      - message_id: SLKM-06486534
        channel_id: SLKC-03125747
        sender: Eleanor Karlsen
        text: 'Warning: I have a quote for $1,000, which would blow CC-15252! I haven''t accepted it.'
        timestamp: "2025-12-04T11:22:19-05:00"
    finance:
      transactions:
      - transaction_id: txn_05794405
        date: "2025-09-15"
        amount: 680.22
        currency: USD
        merchant: Heathermont Supply Co
        category: suppliers
        description: Black mouse mats for Yvonne Baumann, invoice INV-94467, CC-43294
      - transaction_id: txn_05795954
        date: "2025-09-15"
        amount: 890.92
        currency: USD
        merchant: Heathermont Supply Co
        category: suppliers
        description: Blue wall clocks, invoice INV-66670, overheads
      - transaction_id: txn_05796323
        date: "2025-09-15"
        amount: 818.29
        currency: USD
        merchant: Birchwick Wholesale
        category: suppliers
        description: White waste bins for Akira Tremblay, invoice INV-74969, CC-32514
      - transaction_id: txn_05797224
        date: "2025-09-15"
        amount: 714.34
        currency: USD
        merchant: Thornmere Distributors
        category: suppliers
        description: Insulated totes, invoice INV-69217, CC-43294
      - transaction_id: txn_05805396
        date: "2025-09-16"
        amount: 333.31
        currency: USD
        merchant: Martencrest Wholesale
        category: suppliers
        description: Work gloves, invoice INV-65408, CC-21926
      - transaction_id: txn_05829188
        date: "2025-09-19"
        amount: 765.98
        currency: USD
        merchant: Birchwick Wholesale
        category: suppliers
        description: Grey tablecloths for Pradeep Hashemi, invoice INV-42024, CC-98788
      - transaction_id: txn_05855229
        date: "2025-09-22"
        amount: 785.06
        currency: USD
        merchant: Birchwick Wholesale
        category: suppliers
        description: Diapers, invoice INV-31860, CC-70117
      - transaction_id: txn_05863808
        date: "2025-09-23"
        amount: 854.04
        currency: USD
        merchant: Birchwick Wholesale
        category: suppliers
        description: Green waste bins for Tamar Takahashi, invoice INV-80672, CC-81977
      - transaction_id: txn_05864210
        date: "2025-09-23"
        amount: 539.37
        currency: USD
        merchant: Heroncourt Supply Co
        category: suppliers
        description: White stools for Greta Atkinson, invoice INV-64756, CC-67208
      - transaction_id: txn_05883604
        date: "2025-09-25"
        amount: 634.88
        currency: USD
        merchant: Martencrest Wholesale
        category: suppliers
        description: Blue shelves for Ilse Jablonski, invoice INV-75982, CC-70117
      - transaction_id: txn_05917076
        date: "2025-09-29"
        amount: 741.83
        currency: USD
        merchant: Heroncourt Supply Co
        category: suppliers
        description: Canned beans, invoice INV-31251, CC-43294
      - transaction_id: txn_05926613
        date: "2025-09-30"
        amount: 412.67
        currency: USD
        merchant: Lanternford Distributors
        category: suppliers
        description: Packing boxes, invoice INV-45515, CC-32514
      - transaction_id: txn_05933213
        date: "2025-10-01"
        amount: 559.13
        currency: USD
        merchant: Heroncourt Supply Co
        category: suppliers
        description: Cereal cases, invoice INV-98108, CC-67208
      - transaction_id: txn_05943943
        date: "2025-10-02"
        amount: 357.98
        currency: USD
        merchant: Heathermont Supply Co
        category: suppliers
        description: Brown coasters for Eilidh Alvarez, invoice INV-41542, CC-15252
      - transaction_id: txn_05976842
        date: "2025-10-06"
        amount: 553.42
        currency: USD
        merchant: Birchwick Wholesale
        category: suppliers
        description: Work gloves, invoice INV-81681, CC-67208
      - transaction_id: txn_05977818
        date: "2025-10-06"
        amount: 491.79
        currency: USD
        merchant: Heathermont Supply Co
        category: suppliers
        description: Purple aprons for Oksana Wainaina, invoice INV-90830, CC-21926
      - transaction_id: txn_05984583
        date: "2025-10-07"
        amount: 621.27
        currency: USD
        merchant: Thornmere Distributors
        category: suppliers
        description: Rice sacks, invoice INV-70042, CC-81977
      - transaction_id: txn_05984936
        date: "2025-10-07"
        amount: 704.44
        currency: USD
        merchant: Birchwick Wholesale
        category: suppliers
        description: Work gloves, invoice INV-68048, CC-67208
      - transaction_id: txn_05994224
        date: "2025-10-08"
        amount: 315.41
        currency: USD
        merchant: Thornmere Distributors
        category: suppliers
        description: Work gloves, invoice INV-63711, CC-43294
      - transaction_id: txn_06010187
        date: "2025-10-10"
        amount: 796.49
        currency: USD
        merchant: Thornmere Distributors
        category: suppliers
        description: Folding tables, invoice INV-27474, CC-15252
      - transaction_id: txn_06010339
        date: "2025-10-10"
        amount: 476.69
        currency: USD
        merchant: Martencrest Wholesale
        category: suppliers
        description: Name tags, invoice INV-99369, CC-21926
      - transaction_id: txn_06053933
        date: "2025-10-15"
        amount: 343.96
        currency: USD
        merchant: Birchwick Wholesale
        category: suppliers
        description: Canned beans, invoice INV-56555, CC-81977
      - transaction_id: txn_06073005
        date: "2025-10-17"
        amount: 765.74
        currency: USD
        merchant: Heroncourt Supply Co
        category: suppliers
        description: Tape rolls, invoice INV-26579, CC-98788
      - transaction_id: txn_06108004
        date: "2025-10-21"
        amount: 474.13
        currency: USD
        merchant: Heroncourt Supply Co
        category: suppliers
        description: Name tags, invoice INV-45791, CC-70117
      - transaction_id: txn_06167077
        date: "2025-10-28"
        amount: 485.31
        currency: USD
        merchant: Martencrest Wholesale
        category: suppliers
        description: Hand trucks, invoice INV-70894, CC-21926
      - transaction_id: txn_06192036
        date: "2025-10-31"
        amount: 769.04
        currency: USD
        merchant: Lanternford Distributors
        category: suppliers
        description: Diapers, invoice INV-59254, CC-15252
      - transaction_id: txn_06237314
        date: "2025-11-05"
        amount: 588.81
        currency: USD
        merchant: Lanternford Distributors
        category: suppliers
        description: Rice sacks, invoice INV-38249, CC-15252
      - transaction_id: txn_06246577
        date: "2025-11-06"
        amount: 454.76
        currency: USD
        merchant: Martencrest Wholesale
        category: suppliers
        description: Rice sacks, invoice INV-39870, CC-98788
      - transaction_id: txn_06338890
        date: "2025-11-17"
        amount: 840.11
        currency: USD
        merchant: Heathermont Supply Co
        category: suppliers
        description: Name tags, invoice INV-60688, CC-32514
      - transaction_id: txn_06339306
        date: "2025-11-17"
        amount: 393.91
        currency: USD
        merchant: Birchwick Wholesale
        category: suppliers
        description: Packing boxes, invoice INV-43366, CC-98788
      - transaction_id: txn_06357167
        date: "2025-11-19"
        amount: 410.74
        currency: USD
        merchant: Heathermont Supply Co
        category: suppliers
        description: Packing boxes, invoice INV-51944, CC-70117
      - transaction_id: txn_06376237
        date: "2025-11-21"
        amount: 375.89
        currency: USD
        merchant: Thornmere Distributors
        category: suppliers
        description: Canned beans, invoice INV-15045, CC-81977
      - transaction_id: txn_06416972
        date: "2025-11-26"
        amount: -270
        currency: USD
        merchant: Heathermont Supply Co
        category: suppliers
        description: Refund on invoice INV-94467
      - transaction_id: txn_06427082
        date: "2025-11-27"
        amount: 504.18
        currency: USD
        merchant: Lanternford Distributors
        category: suppliers
        description: Rice sacks, invoice INV-94255, CC-32514
      - transaction_id: txn_06484242
        date: "2025-12-04"
        amount: 827.84
        currency: USD
        merchant: Heathermont Supply Co
        category: suppliers
        description: Canned beans, invoice INV-96006, CC-81977
      - transaction_id: txn_06484243
        date: "2025-12-04"
        amount: 333.67
        currency: USD
        merchant: Thornmere Distributors
        category: suppliers
        description: Tape rolls, invoice INV-37616, CC-43294
      - transaction_id: txn_06484244
        date: "2025-12-04"
        amount: 749.61
        currency: USD
        merchant: Heathermont Supply Co
        category: suppliers
        description: Canned beans, invoice INV-41462, CC-15252
      - transaction_id: txn_06484245
        date: "2025-12-04"
        amount: 769.68
        currency: USD
        merchant: Birchwick Wholesale
        category: suppliers
        description: Work gloves, invoice INV-86211, CC-98788
      - transaction_id: txn_06492880
        date: "2025-12-05"
        amount: 618.43
        currency: USD
        merchant: Martencrest Wholesale
        category: suppliers
        description: Hand trucks, invoice INV-17902, CC-81977
      - transaction_id: txn_06492881
        date: "2025-12-05"
        amount: 531.56
        currency: USD
        merchant: Birchwick Wholesale
        category: suppliers
        description: Peanut butter jars, invoice INV-78960, CC-21926
      - transaction_id: txn_06492884
        date: "2025-12-05"
        amount: 311.19
        currency: USD
        merchant: Heroncourt Supply Co
        category: suppliers
        description: Folding tables, invoice INV-28398, CC-15252
      - transaction_id: txn_06518802
        date: "2025-12-08"
        amount: 889.53
        currency: USD
        merchant: Martencrest Wholesale
        category: suppliers
        description: Canned beans, invoice INV-36525, CC-70117
      - transaction_id: txn_06518803
        date: "2025-12-08"
        amount: 514.74
        currency: USD
        merchant: Thornmere Distributors
        category: suppliers
        description: Folding tables, invoice INV-68685, CC-21926
      - transaction_id: txn_06518804
        date: "2025-12-08"
        amount: 754.94
        currency: USD
        merchant: Lanternford Distributors
        category: suppliers
        description: Box cutters, invoice INV-25579, CC-67208
      - transaction_id: txn_06527444
        date: "2025-12-09"
        amount: 456.59
        currency: USD
        merchant: Heroncourt Supply Co
        category: suppliers
        description: Name tags, invoice INV-42636, CC-67208
      - transaction_id: txn_06527445
        date: "2025-12-09"
        amount: 608.32
        currency: USD
        merchant: Heroncourt Supply Co
        category: suppliers
        description: Insulated totes, invoice INV-54456, CC-32514
      - transaction_id: txn_06527446
        date: "2025-12-09"
        amount: 694.74
        currency: USD
        merchant: Martencrest Wholesale
        category: suppliers
        description: Grocery bags, invoice INV-17749, CC-70117
      - transaction_id: txn_06536080
        date: "2025-12-10"
        amount: 321.92
        currency: USD
        merchant: Thornmere Distributors
        category: suppliers
        description: Canned beans, invoice INV-12355, CC-32514
    gmail:
      messages:
      - message_id: MSG-06071051
        from: Clifton Ambrose <clifton@fulltableharbor.example>
        to: Clifton Ambrose <clifton@mailnest.example>
        subject: Chat with Bogdan Koenig
        body: 'Bogdan described an awkward example to do with the fundraising gala from start to finish; most of the delay
          was in the first step. I asked what would help most with this, and Bogdan said fewer interruptions. Bogdan Koenig:
          "Approved: the budget that Vikram Kuznetsov holds gets another $450 on top of the current limit." The things that
          people ask Bogdan about the fundraising gala come down to the same three things. Bogdan pointed out that trouble
          with this is rarer than it feels, though nobody has counted.'
        labels: [INBOX]
        is_read: true
        date: "2025-10-17T10:14:21-04:00"
      - message_id: MSG-06245108
        from: Clifton Ambrose <clifton@fulltableharbor.example>
        to: Clifton Ambrose <clifton@mailnest.example>
        subject: Call with Bogdan Koenig
        body: 'In other news: Bogdan reported the other day that the cans are dented. It took an hour or two to sort out.
          Bogdan showed a first go at a rough timeline to help newcomers with the diaper supply, still very rough. Bogdan
          Koenig: "I am withdrawing the extra money I added to the budget that Fergus Erdogdu holds. Back to the old limit."
          Bogdan drew a parallel with something we did two years ago, when the hard part was getting people in one room. Listed
          what we would ask an outsider about the diaper supply and got to eighteen items, half of them duplicates. I asked
          what would help most with this, and Bogdan said fewer interruptions.'
        labels: [INBOX]
        is_read: true
        date: "2025-11-06T12:43:51-05:00"
    meeting:
      meetings:
      - meeting_id: MTG-06037751
        topic: Catch-up with Bogdan Koenig
        agenda: ""
        host: clifton@fulltableharbor.example
        start_time: "2025-10-13T13:45:00-04:00"
        duration_minutes: 15
        join_url: https://meet.example/j/274447179
        status: ended
        participants:
        - {email: clifton@fulltableharbor.example, role: host, status: accepted}
        - {email: bogdan.koenig@fulltableharbor.example, role: attendee, status: accepted}
        created_at: "2025-10-13T13:45:00-04:00"
        updated_at: "2025-10-13T14:00:00-04:00"
        recordings:
        - recording_id: REC-MTG-06037751-1
          url: https://meet.example/recordings/REC-MTG-06037751-1
          created_at: "2025-10-13T14:00:00-04:00"
          duration_minutes: 13
          summary: 'Some disagreement about donor retention: Bogdan would ask around before changing anything, while I would
            like to see numbers first. Side discussion about the warehouse system, which logged Bogdan out three times in
            one morning. Bogdan Koenig: "The pot that Greta Atkinson''s things were bought from is $250 smaller from now on.
            That is final." Bogdan helped Vivian out a couple of weeks ago and had to call the donors, which took most of
            a morning.'
    notes:
      notes:
      - note_id: note_05771517
        title: Budgets for the Juniperworth Community Center job
        participants: [Clifton Ambrose]
        content: |-
          Cost code CC-43294, run by Jamal Schreiber: limit $2,720.
          Cost code CC-15252, run by Eleanor Karlsen: limit $3,600.
          Cost code CC-81977, held by Niamh Chaudhry: limit $4,490.
          Cost code CC-32514, run by Vikram Kuznetsov: up to $3,440.
          Cost code CC-70117, run by Isabel Wainaina: limit $3,820.
          Cost code CC-98788, held by Fergus Erdogdu: limit $3,110.
          Cost code CC-21926, run by Aisha Hashemi: up to $2,900.
          Cost code CC-67208, run by Lennart Korhonen: limit $3,780.
        created_at: "2025-09-12T18:12:56-04:00"
    slide:
      decks:
      - deck_id: DECK-06373849
        name: Team update, November 21
        owner: Clifton Ambrose
        last_modified: "2025-11-21T10:21:21-05:00"
        created_at: "2025-11-21T10:21:21-05:00"
      slides:
      - slide_id: SLD-06373848
        deck_id: DECK-06373849
        position: 1
        title: Catch-up with Ramona Wainaina
        layout: title_and_content
        notes: 'Ramona reread the mail trail on fresh produce a couple of weeks ago and found six versions of the same list.
          Unrelated: Vivian noticed the other day that the labels omit an allergen. That has been dealt with. Ramona Wainaina:
          "I left the blue wall clocks under sundries by accident. Count what they cost in the same place as the green waste
          bins, whatever the books show." Ramona is a little uneasy that the staff are worn out; we talked it through without
          reaching a conclusion. Made a list of what we are only assuming about fresh produce and got to fifteen items, six
          of which matter. Ramona went through an awkward example to do with this from start to finish; it passed through
          six pairs of hands.'
        elements:
        - {type: bullet, content: Main points}
    todo:
      tasks:
      - task_id: todo_06002028
        title: Call with Ramona Wainaina
        description: 'Ramona brought notes on the background to the volunteer shifts; nothing alarming. Ramona reread the
          notes on this the other day and found less than expected. Ramona Wainaina: "The $634.88 was put under the wrong
          heading. The firm bears it centrally instead, though the entry can''t be altered." Ramona went through one recent
          case to do with the volunteer shifts from start to finish; it passed through two pairs of hands. Ramona has been
          talking to people at another place about this; they do less than we do and seem no worse off. Talked through how
          the route plan gets made: Ramona does the first pass, Colette checks it, and the whole thing takes an afternoon.'
        due_date: "2025-10-09"
        status: completed
        priority: low
        created_at: "2025-10-09T10:30:55-04:00"
      - task_id: todo_06307288
        title: Catch-up with Ramona Wainaina
        description: 'From what Ramona has seen, we know less than we think about the waiting lines. Jotted down what we still
          do not know about this and got to ten items, half of them duplicates. Ramona Wainaina: "I would like to take $250
          off the budget that Aisha Hashemi holds. I haven''t put it to Bogdan yet." Ramona has been talking to people at
          another place about the waiting lines; they have the same headaches.'
        due_date: "2025-11-13"
        status: completed
        priority: low
        created_at: "2025-11-13T17:27:19-05:00"
    workmail:
      messages:
      - message_id: WMSG-06484602
        from: Full Table Harbor <ledger@fulltableharbor.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: 'OVER BUDGET: CC-43294'
        body: Ledger lines marked CC-43294 now add up to $2,785.47, against $2,720 entered when the code was opened. This
          is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2025-12-04T06:00:00-05:00"
      - message_id: WMSG-06527802
        from: Full Table Harbor <ledger@fulltableharbor.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: 'OVER BUDGET: CC-70117'
        body: Ledger lines marked CC-70117 now add up to $3,889.08, against $3,820 entered when the code was opened. This
          is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2025-12-09T06:00:00-05:00"
      - message_id: WMSG-06536444
        from: Full Table Harbor <ledger@fulltableharbor.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: 'Limit exceeded: CC-32514'
        body: Ledger lines marked CC-32514 now add up to $3,505.49, against $3,440 entered when the code was opened. Please
          take action.
        labels: [INBOX]
        is_read: false
        date: "2025-12-10T06:00:00-05:00"
