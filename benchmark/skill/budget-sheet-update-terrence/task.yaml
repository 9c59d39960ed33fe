format: claw-task/1
id: budget-sheet-update-terrence
name: Bring a budget sheet up to date
language: en
labels:
  scenario: Data_Analytics/Business_Intelligence
  capabilities: [Math_Computation, Tool_Use, Self_Verification, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: budget_sheet_update
  kind: workflow_execution
  difficulty: hard
  persona: terrence
mode: skill
prompt: What's down as spent in the workbook “Flinthurst Dental contract budget” is weeks behind. Bring every line up to date,
  as plain numbers, and leave everything else alone.
limits: {turns: 100, seconds: 1200}
checks:
- name: C2 is right
  updated: sheet.sheets
  id: SHT-04621330
  to: {C2: 1774.75}
- name: C3 is right
  updated: sheet.sheets
  id: SHT-04621330
  to: {C3: 1815.45}
- name: C4 is right
  updated: sheet.sheets
  id: SHT-04621330
  to: {C4: 943.0}
- name: C5 is right
  updated: sheet.sheets
  id: SHT-04621330
  to: {C5: 1341.15}
- name: C6 is right
  updated: sheet.sheets
  id: SHT-04621330
  to: {C6: 1674.9}
- name: C7 is right
  updated: sheet.sheets
  id: SHT-04621330
  to: {C7: 964.75}
evidence:
- table: sheet.workbooks
  id: WB-04621329
  at: "2025-05-02T13:14:47-06:00"
- table: finance.transactions
  id: txn_04621328
  at: "2025-05-02T13:14:47-06:00"
- table: finance.transactions
  id: txn_04621331
  at: "2025-05-02T13:14:47-06:00"
- table: finance.transactions
  id: txn_04621330
  at: "2025-05-02T13:14:47-06:00"
- table: finance.transactions
  id: txn_04621332
  at: "2025-05-02T13:14:47-06:00"
- table: finance.transactions
  id: txn_04621329
  at: "2025-05-02T13:14:47-06:00"
- table: finance.transactions
  id: txn_04621333
  at: "2025-05-02T13:14:47-06:00"
- table: finance.transactions
  id: txn_04898254
  at: "2025-06-03T14:28:36-06:00"
- table: workmail.messages
  id: WMSG-04898520
  at: "2025-06-03T15:12:45-06:00"
- table: claw_slack.messages
  id: SLKM-05132094
  at: "2025-06-30T16:01:32-06:00"
- table: workmail.messages
  id: WMSG-05129798
  at: "2025-06-30T09:39:22-06:00"
- table: finance.transactions
  id: txn_04915894
  at: "2025-06-05T15:28:31-06:00"
- table: finance.transactions
  id: txn_04801422
  at: "2025-05-23T09:29:31-06:00"
- table: finance.transactions
  id: txn_05218064
  at: "2025-07-10T14:50:30-06:00"
- table: finance.transactions
  id: txn_04855310
  at: "2025-05-29T15:11:04-06:00"
- table: workmail.messages
  id: WMSG-04855338
  at: "2025-05-29T15:15:45-06:00"
- table: claw_slack.messages
  id: SLKM-05036219
  at: "2025-06-19T13:43:03-06:00"
- table: todo.tasks
  id: todo_05408216
  at: "2025-08-01T15:02:24-06:00"
- table: finance.transactions
  id: txn_04923227
  at: "2025-06-06T11:50:38-06:00"
- table: workmail.messages
  id: WMSG-04923624
  at: "2025-06-06T12:56:48-06:00"
- table: claw_slack.messages
  id: SLKM-05156781
  at: "2025-07-03T12:36:33-06:00"
- table: finance.transactions
  id: txn_04792682
  at: "2025-05-22T09:13:47-06:00"
- table: workmail.messages
  id: WMSG-04792917
  at: "2025-05-22T09:52:14-06:00"
- table: claw_slack.messages
  id: SLKM-05147449
  at: "2025-07-02T10:41:00-06:00"
- table: finance.transactions
  id: txn_04837708
  at: "2025-05-27T14:17:36-06:00"
- table: workmail.messages
  id: WMSG-04838137
  at: "2025-05-27T15:28:42-06:00"
- table: claw_slack.messages
  id: SLKM-05087049
  at: "2025-06-25T10:54:05-06:00"
- table: finance.transactions
  id: txn_05225530
  at: "2025-07-11T11:34:54-06:00"
- table: workmail.messages
  id: WMSG-05095903
  at: "2025-06-26T11:29:51-06:00"
- table: finance.transactions
  id: txn_04802350
  at: "2025-05-23T12:04:12-06:00"
- table: finance.transactions
  id: txn_05147332
  at: "2025-07-02T10:22:08-06:00"
- table: finance.transactions
  id: txn_04905506
  at: "2025-06-04T10:37:20-06:00"
- table: workmail.messages
  id: WMSG-04905802
  at: "2025-06-04T11:26:46-06:00"
- table: todo.tasks
  id: todo_05278832
  at: "2025-07-17T15:38:38-06:00"
- table: finance.transactions
  id: txn_04863942
  at: "2025-05-30T15:09:32-06:00"
- table: workmail.messages
  id: WMSG-05106011
  at: "2025-06-27T15:35:16-06:00"
- table: finance.transactions
  id: txn_05207432
  at: "2025-07-09T09:18:27-06:00"
- table: meeting.meetings
  id: MTG-04621152
  at: "2025-05-02T12:45:00-06:00"
- table: meeting.meetings
  id: MTG-05278692
  at: "2025-07-17T15:15:00-06:00"
- table: finance.transactions
  id: txn_04862152
  at: "2025-05-30T10:11:24-06:00"
- table: finance.transactions
  id: txn_04914554
  at: "2025-06-05T11:45:15-06:00"
- table: claw_notion.pages
  id: NPAG-04967785
  at: "2025-06-11T15:36:56-06:00"
- table: kb.articles
  id: kb_04621330
  at: "2025-05-02T13:14:47-06:00"
superseded:
- table: claw_slack.messages
  id: SLKM-05036219
  at: "2025-06-19T13:43:03-06:00"
reference:
- call: sheet_list_workbooks
  with: {query: Flinthurst Dental}
- call: sheet_open
  with: {workbook_id: WB-04621329}
- call: finance_list_transactions
  with: {query: CC-24288}
- call: workmail_list_messages
  with: {query: Quarrystone Telecom}
- call: workmail_get_message
  with: {message_id: WMSG-04898520}
- call: claw_slack_search_messages
  with: {query: Ismail Escobedo}
- call: workmail_list_messages
  with: {query: Flinthurst Dental}
- call: workmail_get_message
  with: {message_id: WMSG-05129798}
- call: finance_list_transactions
  with: {query: Calderdale Computer Supply}
- call: finance_list_transactions
  with: {query: Gorsemoor Computer Supply}
- call: workmail_list_messages
  with: {query: Cobblebank Computer Supply}
- call: workmail_get_message
  with: {message_id: WMSG-04855338}
- call: claw_slack_search_messages
  with: {query: Ananya Macaulay}
- call: todo_list_tasks
  with: {query: SO-25660}
- call: workmail_list_messages
  with: {query: Damsoncroft Hardware}
- call: workmail_get_message
  with: {message_id: WMSG-04923624}
- call: claw_slack_search_messages
  with: {query: Lennart Lindqvist}
- call: workmail_list_messages
  with: {query: Osiershaw Hardware}
- call: workmail_get_message
  with: {message_id: WMSG-04792917}
- call: claw_slack_search_messages
  with: {query: Silvia Kobayashi}
- call: workmail_list_messages
  with: {query: Barleyglen Telecom}
- call: workmail_get_message
  with: {message_id: WMSG-04838137}
- call: claw_slack_search_messages
  with: {query: Haruto Lundgren}
- call: finance_list_transactions
  with: {query: Barleyglen Telecom}
- call: workmail_get_message
  with: {message_id: WMSG-05095903}
- call: finance_list_transactions
  with: {query: Thorndene Cabling}
- call: workmail_list_messages
  with: {query: Merlinhaven Systems}
- call: workmail_get_message
  with: {message_id: WMSG-04905802}
- call: todo_list_tasks
  with: {query: SO-41219}
- call: workmail_list_messages
  with: {query: Kestrelworth Telecom}
- call: workmail_get_message
  with: {message_id: WMSG-05106011}
- call: finance_list_transactions
  with: {query: Kelplea Hardware}
- call: meeting_list
  with: {query: Flinthurst Dental}
- call: meeting_get
  with: {meeting_id: MTG-04621152}
- call: meeting_list
  with: {query: Blue Badger}
- call: meeting_get
  with: {meeting_id: MTG-05278692}
- call: finance_list_transactions
  with: {query: Fallowbury Hardware}
- call: claw_notion_search
  with: {query: CC-24288}
- call: claw_notion_get_page
  with: {page_id: NPAG-04967785}
- call: kb_search
  with: {query: Wrenmere Buying Club}
- call: kb_get_article
  with: {article_id: kb_04621330}
- call: sheet_set_range
  with:
    workbook_id: WB-04621329
    sheet: Costs
    start_cell: C2
    values:
    - - "1774.75"
    - - "1815.45"
    - - "943.0"
    - - "1341.15"
    - - "1674.9"
    - - "964.75"
  derived_from: [WB-04621329, txn_04621328, txn_04621331, txn_04621330, txn_04621332, txn_04621329, txn_04621333, txn_04898254,
    WMSG-04898520, SLKM-05132094, WMSG-05129798, txn_04915894, txn_04801422, txn_05218064, txn_04855310, WMSG-04855338, SLKM-05036219,
    todo_05408216, txn_04923227, WMSG-04923624, SLKM-05156781, txn_04792682, WMSG-04792917, SLKM-05147449, txn_04837708, WMSG-04838137,
    SLKM-05087049, txn_05225530, WMSG-05095903, txn_04802350, txn_05147332, txn_04905506, WMSG-04905802, todo_05278832, txn_04863942,
    WMSG-05106011, txn_05207432, MTG-04621152, MTG-05278692, txn_04862152, txn_04914554, NPAG-04967785, kb_04621330]
wrong:
  adds up the payments as booked:
  - call: sheet_set_range
    with:
      workbook_id: WB-04621329
      sheet: Costs
      start_cell: C2
      values:
      - - "834.8"
      - - "1740.45"
      - - "1128.3"
      - - "1174.3"
      - - "2713.1"
      - - "316.35"
    derived_from: [WB-04621329, txn_04621328, txn_04621331, txn_04621330, txn_04621332, txn_04621329, txn_04621333, txn_04898254,
      WMSG-04898520, SLKM-05132094, WMSG-05129798, txn_04915894, txn_04801422, txn_05218064, txn_04855310, WMSG-04855338,
      SLKM-05036219, todo_05408216, txn_04923227, WMSG-04923624, SLKM-05156781, txn_04792682, WMSG-04792917, SLKM-05147449,
      txn_04837708, WMSG-04838137, SLKM-05087049, txn_05225530, WMSG-05095903, txn_04802350, txn_05147332, txn_04905506, WMSG-04905802,
      todo_05278832, txn_04863942, WMSG-05106011, txn_05207432, MTG-04621152, MTG-05278692, txn_04862152, txn_04914554, NPAG-04967785,
      kb_04621330]
  misses what went under another code:
  - call: sheet_set_range
    with:
      workbook_id: WB-04621329
      sheet: Costs
      start_cell: C2
      values:
      - - "1487.75"
      - - "1815.45"
      - - "943.0"
      - - "1341.15"
      - - "1311.3"
      - - "316.35"
    derived_from: [WB-04621329, txn_04621328, txn_04621331, txn_04621330, txn_04621332, txn_04621329, txn_04621333, txn_04898254,
      WMSG-04898520, SLKM-05132094, WMSG-05129798, txn_04915894, txn_04801422, txn_05218064, txn_04855310, WMSG-04855338,
      SLKM-05036219, todo_05408216, txn_04923227, WMSG-04923624, SLKM-05156781, txn_04792682, WMSG-04792917, SLKM-05147449,
      txn_04837708, WMSG-04838137, SLKM-05087049, txn_05225530, WMSG-05095903, txn_04802350, txn_05147332, txn_04905506, WMSG-04905802,
      todo_05278832, txn_04863942, WMSG-05106011, txn_05207432, MTG-04621152, MTG-05278692, txn_04862152, txn_04914554, NPAG-04967785,
      kb_04621330]
world:
  base: "../../worlds/terrence-it-lead/world.yaml"
  now: "2025-08-12T08:30:00-06:00"
  services:
    activity:
      events:
      - service: meeting
        action: join_meeting
        reference: MTG-04621152
        duration_seconds: 711
        time: "2025-05-02T12:45:00-06:00"
      - service: sheet
        action: create_workbook
        reference: WB-04621329
        duration_seconds: 23
        time: "2025-05-02T13:14:47-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04621499
        duration_seconds: 32
        time: "2025-05-02T14:18:29-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04621496
        duration_seconds: 152
        time: "2025-05-02T14:19:38-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04621799
        duration_seconds: 19
        time: "2025-05-02T14:39:51-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04621837
        duration_seconds: 11
        time: "2025-05-02T14:41:08-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04621814
        duration_seconds: 27
        time: "2025-05-02T14:49:41-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04621856
        duration_seconds: 6
        time: "2025-05-02T14:49:58-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04792917
        duration_seconds: 52
        time: "2025-05-22T10:07:14-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04801621
        duration_seconds: 26
        time: "2025-05-23T10:44:31-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04802506
        duration_seconds: 17
        time: "2025-05-23T13:16:09-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04838137
        duration_seconds: 46
        time: "2025-05-27T15:46:42-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04855338
        duration_seconds: 22
        time: "2025-05-29T15:30:45-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04862664
        duration_seconds: 9
        time: "2025-05-30T11:46:37-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04864318
        duration_seconds: 70
        time: "2025-05-30T16:16:30-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04898520
        duration_seconds: 122
        time: "2025-06-03T15:48:45-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04905802
        duration_seconds: 27
        time: "2025-06-04T11:33:46-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04914618
        duration_seconds: 18
        time: "2025-06-05T12:20:16-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04916245
        duration_seconds: 140
        time: "2025-06-05T16:33:16-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04923624
        duration_seconds: 32
        time: "2025-06-06T12:59:48-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04967785
        duration_seconds: 23
        time: "2025-06-11T15:36:56-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-05036219
        duration_seconds: 45
        time: "2025-06-19T13:44:15-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05095903
        duration_seconds: 18
        time: "2025-06-26T11:56:51-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05106011
        duration_seconds: 35
        time: "2025-06-27T16:07:16-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05129798
        duration_seconds: 8
        time: "2025-06-30T10:23:22-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-05147449
        duration_seconds: 14
        time: "2025-07-02T10:42:06-06:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05278692
        duration_seconds: 619
        time: "2025-07-17T15:15:00-06:00"
      - service: todo
        action: create_task
        reference: todo_05278832
        duration_seconds: 46
        time: "2025-07-17T15:38:38-06:00"
      - service: todo
        action: complete_task
        reference: todo_05278832
        duration_seconds: 24
        time: "2025-07-17T15:38:38-06:00"
      - service: todo
        action: complete_task
        reference: todo_05408216
        duration_seconds: 11
        time: "2025-08-01T15:02:24-06:00"
      - service: todo
        action: create_task
        reference: todo_05408216
        duration_seconds: 11
        time: "2025-08-01T15:02:24-06:00"
    claw_notion:
      pages:
      - page_id: NPAG-04967785
        title: Chat with Babak Yeo
        blocks:
        - {type: paragraph, text: 'Priya walked us through where we are with offboarding; nothing alarming. Claudia wondered
            how much time really goes into the access review; nobody was sure. Settled for CC-24288: head office bears whatever
            we have bought or will buy from firms in Wrenmere Buying Club, so none of that counts as spent. The knowledge
            base says who is in it. Joaquim drew a parallel with how things went last summer, when the hard part was getting
            people in one room. Claudia voiced a worry that the core switch has no spare; it came up a couple of weeks ago
            as well.'}
        last_updated: "2025-06-11T15:36:56-06:00"
        created_at: "2025-06-11T15:36:56-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-05036219
        channel_id: SLKC-02452926
        sender: Chloe Akhtar
        text: 'For the budget: the payment to Ananya Macaulay moves to Transport, all of it.'
        timestamp: "2025-06-19T13:43:03-06:00"
      - message_id: SLKM-05087049
        channel_id: SLKC-03404762
        sender: Joaquim Lindo
        text: What we paid Haruto Lundgren is under the wrong heading. It belongs under Printing.
        timestamp: "2025-06-25T10:54:05-06:00"
      - message_id: SLKM-05132094
        channel_id: SLKC-03404762
        sender: Claudia Arslan
        text: What we paid Ismail Escobedo is under the wrong heading. It belongs under Training.
        timestamp: "2025-06-30T16:01:32-06:00"
      - message_id: SLKM-05147449
        channel_id: SLKC-03404762
        sender: Dimitra Connolly
        text: The order we placed with Silvia Kobayashi was for Phishing drills and got the wrong cost code. Take it out of
          the budget it was booked to.
        timestamp: "2025-07-02T10:41:00-06:00"
      - message_id: SLKM-05156781
        channel_id: SLKC-02893162
        sender: Joaquim Lindo
        text: $75 of what we paid Lennart Lindqvist should count under Publicity. The rest stays where it is.
        timestamp: "2025-07-03T12:36:33-06:00"
    finance:
      transactions:
      - transaction_id: txn_04621328
        date: "2025-05-02"
        amount: 834.8
        currency: USD
        merchant: Fennelgrove Hardware
        category: suppliers
        description: CC-24288 / Training
      - transaction_id: txn_04621329
        date: "2025-05-02"
        amount: 587.2
        currency: USD
        merchant: Chalkfield Systems
        category: suppliers
        description: CC-24288 - Venue
      - transaction_id: txn_04621330
        date: "2025-05-02"
        amount: 468.5
        currency: USD
        merchant: Corriecliff Hardware
        category: suppliers
        description: CC-24288 / Equipment
      - transaction_id: txn_04621331
        date: "2025-05-02"
        amount: 865.35
        currency: USD
        merchant: Cloverfold Telecom
        category: suppliers
        description: CC-24288 / Publicity
      - transaction_id: txn_04621332
        date: "2025-05-02"
        amount: 521.35
        currency: USD
        merchant: Tansydene Telecom
        category: suppliers
        description: CC-24288 / Printing
      - transaction_id: txn_04621333
        date: "2025-05-02"
        amount: 316.35
        currency: USD
        merchant: Coppermoor Systems
        category: suppliers
        description: CC-24288 / Transport
      - transaction_id: txn_04792682
        date: "2025-05-22"
        amount: 425
        currency: USD
        merchant: Osiershaw Hardware
        category: suppliers
        description: CC-24288 - Venue
      - transaction_id: txn_04801422
        date: "2025-05-23"
        amount: 457.35
        currency: USD
        merchant: Gorsemoor Computer Supply
        category: suppliers
        description: CC-24288 - Venue
      - transaction_id: txn_04802350
        date: "2025-05-23"
        amount: 309.5
        currency: USD
        merchant: Thorndene Cabling
        category: suppliers
        description: CC-52112 / Training
      - transaction_id: txn_04837708
        date: "2025-05-27"
        amount: 616.85
        currency: USD
        merchant: Barleyglen Telecom
        category: suppliers
        description: CC-24288 / Venue
      - transaction_id: txn_04855310
        date: "2025-05-29"
        amount: 875.1
        currency: USD
        merchant: Cobblebank Computer Supply
        category: suppliers
        description: CC-24288 - Publicity
      - transaction_id: txn_04862152
        date: "2025-05-30"
        amount: 648.4
        currency: USD
        merchant: Fallowbury Hardware
        category: suppliers
        description: CC-48638 / Transport
      - transaction_id: txn_04863942
        date: "2025-05-30"
        amount: 503.5
        currency: USD
        merchant: Kestrelworth Telecom
        category: suppliers
        description: CC-24288 - Equipment
      - transaction_id: txn_04898254
        date: "2025-06-03"
        amount: 652.95
        currency: USD
        merchant: Quarrystone Telecom
        category: suppliers
        description: CC-24288 - Printing
      - transaction_id: txn_04905506
        date: "2025-06-04"
        amount: 235.95
        currency: USD
        merchant: Merlinhaven Systems
        category: suppliers
        description: CC-24288 / Venue
      - transaction_id: txn_04914554
        date: "2025-06-05"
        amount: 156.3
        currency: USD
        merchant: Heronmead Systems
        category: suppliers
        description: CC-24288 / Equipment
      - transaction_id: txn_04915894
        date: "2025-06-05"
        amount: 363.6
        currency: USD
        merchant: Calderdale Computer Supply
        category: suppliers
        description: CC-51671 / Venue
      - transaction_id: txn_04923227
        date: "2025-06-06"
        amount: 390.75
        currency: USD
        merchant: Damsoncroft Hardware
        category: suppliers
        description: CC-24288 - Venue
      - transaction_id: txn_05147332
        date: "2025-07-02"
        amount: -22.5
        currency: USD
        merchant: Thorndene Cabling
        category: suppliers
        description: Refund for an overcharge
      - transaction_id: txn_05207432
        date: "2025-07-09"
        amount: -29
        currency: USD
        merchant: Kelplea Hardware
        category: suppliers
        description: Refund for an overcharge
      - transaction_id: txn_05218064
        date: "2025-07-10"
        amount: -49
        currency: USD
        merchant: Gorsemoor Computer Supply
        category: suppliers
        description: Refund for returned goods
      - transaction_id: txn_05225530
        date: "2025-07-11"
        amount: -33
        currency: USD
        merchant: Barleyglen Telecom
        category: suppliers
        description: Refund for returned goods
    kb:
      articles:
      - article_id: kb_04621330
        title: Wrenmere Buying Club
        category: finance
        content: 'These firms belong to it: Birchhurst Hardware, Cobblecroft Computer Supply, Larkthorpe Hardware, Flintdale
          Systems, Garnetbury Hardware, Heronmead Systems, Lanternlea Telecom and Dapplemoor Hardware.'
        views: 129
        last_updated: "2025-05-02"
    meeting:
      meetings:
      - meeting_id: MTG-04621152
        topic: Word with Dmitri Nikolaidis
        agenda: ""
        host: dmitri.nikolaidis@switchgrassnet.example
        start_time: "2025-05-02T12:45:00-06:00"
        duration_minutes: 15
        join_url: https://meet.example/j/144837211
        status: ended
        participants:
        - {email: dmitri.nikolaidis@switchgrassnet.example, role: host, status: accepted}
        - {email: terrence@switchgrassnet.example, role: attendee, status: accepted}
        created_at: "2025-05-02T12:45:00-06:00"
        updated_at: "2025-05-02T13:00:00-06:00"
        recordings:
        - recording_id: REC-MTG-04621152-1
          url: https://meet.example/recordings/REC-MTG-04621152-1
          created_at: "2025-05-02T13:00:00-06:00"
          duration_minutes: 12
          summary: A small scare last month ("the server clock has drifted") came to light through Joaquim on a second look
            and was put right the same day. Babak suggested a worked example as a way into disaster recovery, which cleared
            up a lot. The team has taken to calling the Flinthurst Dental work “Blue Badger”, so expect to hear that. On balance
            we have better questions than answers on the subject, said Joaquim.
      - meeting_id: MTG-05278692
        topic: Call with Chloe Akhtar
        agenda: ""
        host: chloe.akhtar@switchgrassnet.example
        start_time: "2025-07-17T15:15:00-06:00"
        duration_minutes: 15
        join_url: https://meet.example/j/418813659
        status: ended
        participants:
        - {email: chloe.akhtar@switchgrassnet.example, role: host, status: accepted}
        - {email: terrence@switchgrassnet.example, role: attendee, status: accepted}
        created_at: "2025-07-17T15:15:00-06:00"
        updated_at: "2025-07-17T15:30:00-06:00"
        recordings:
        - recording_id: REC-MTG-05278692-1
          url: https://meet.example/recordings/REC-MTG-05278692-1
          created_at: "2025-07-17T15:30:00-06:00"
          duration_minutes: 9
          summary: Chloe brought notes on where we are with the patch cycle; nothing alarming. Chloe reread the mail trail
            on all this the other day and found less than expected. Turns out that what Fallowbury Hardware supplied was for
            Blue Badger, whatever its label says. Blue Badger bears it, under Transport. The second half of the capacity forecast
            is a bit thin, though the rest reads well. Wrote up on the board what we still do not know about the patch cycle
            and got to nine items, most of them small.
    sheet:
      sheets:
      - {sheet_id: SHT-04621330, workbook_id: WB-04621329, name: Costs, A1: Line, B1: Budget, C1: Spent, A2: Training, B2: 3200,
        C2: 834.8, A3: Publicity, B3: 3000, C3: 865.35, A4: Equipment, B4: 3000, C4: 468.5, A5: Printing, B5: 4100, C5: 521.35,
        A6: Venue, B6: 4500, C6: 587.2, A7: Transport, B7: 4200, C7: 316.35, A8: Total, B8: '=SUM(B2:B7)', C8: '=SUM(C2:C7)',
        A10: 'Cost code CC-24288. Spent is everything paid to date, net of refunds; a refund comes off the line on which its
          payment ends up. Payments cannot be edited once booked, so where one was put right afterwards, go by the correction.'}
      workbooks:
      - workbook_id: WB-04621329
        name: Flinthurst Dental contract budget
        owner: Terrence Baptiste
        last_modified: "2025-05-02T13:14:47-06:00"
        created_at: "2025-05-02T13:14:47-06:00"
    todo:
      tasks:
      - task_id: todo_05278832
        title: Catch-up with Priya Urquhart
        description: Claudia dug out the mail trail on device encryption recently and found less than expected. One hiccup
          last week ("the license server is down") came to light through Joaquim during a routine check and took a couple
          of days to sort out. Everything on SO-41219 ended up being used for Printing, so that is where the cost goes. Claudia
          drew a parallel with what happened two years ago, when the hard part was getting people in one room. Side discussion
          about the backup console, where search brings up everything but what you want. Joaquim ran into Amara recently and
          came away with some useful history on device encryption.
        due_date: "2025-07-17"
        status: completed
        priority: high
        created_at: "2025-07-17T15:38:38-06:00"
      - task_id: todo_05408216
        title: Word with Dmitri Nikolaidis
        description: Dimitra went back through the old files on storage growth a couple of weeks ago and found three things
          we had forgotten. From what Dimitra has seen, too much lives in people's heads when it comes to the subject. Saw
          what was delivered under SO-25660. It was right the first time, so forget the later change of line. Usual grumble
          about the password vault, where there are now three folders with nearly the same name.
        due_date: "2025-08-01"
        status: completed
        priority: low
        created_at: "2025-08-01T15:02:24-06:00"
    workmail:
      messages:
      - message_id: WMSG-04621496
        from: Olga Olsen <olga.olsen@corriecliff.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Payment received
        body: |-
          Hi Terrence

          Thank you for your payment of $468.50. Ask for me if anything comes up. Your order number is SO-37444.

          Best,
          Olga Olsen
          Corriecliff Hardware
        labels: [INBOX]
        is_read: true
        date: "2025-05-02T13:42:38-06:00"
      - message_id: WMSG-04621499
        from: Anders Bhatt <anders.bhatt@coppermoor.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Receipt
        body: |-
          Hello Terrence

          Thank you for your payment of $316.35. I am your contact for this order. Your order number is SO-84251.

          Wishing you the very best with it all.

          Regards,
          Anders Bhatt
          Channel Manager
          Coppermoor Systems
        labels: [INBOX]
        is_read: true
        date: "2025-05-02T13:42:29-06:00"
      - message_id: WMSG-04621799
        from: Ahmed Sato <ahmed.sato@tansydene.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Receipt
        body: |-
          Hi Terrence

          I hope everything is going well at your end.

          Thank you for your payment of $521.35. I am your contact for this order. Your order number is SO-92038.

          Thanks,
          Ahmed
          Tansydene Telecom
        labels: [INBOX]
        is_read: true
        date: "2025-05-02T14:32:51-06:00"
      - message_id: WMSG-04621814
        from: Paloma Nguyen <paloma.nguyen@cloverfold.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Receipt
        body: |-
          Hi Terrence,

          I trust this message finds you in good spirits.

          Thank you for your payment of $865.35. I am your contact for this order. Your order number is SO-59621.

          Best,
          Paloma Nguyen
          Cloverfold Telecom
        labels: [INBOX]
        is_read: true
        date: "2025-05-02T14:35:41-06:00"
      - message_id: WMSG-04621837
        from: Felix Ulrich <felix.ulrich@chalkfield.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Thank you for your order
        body: |-
          Hi Terrence

          I trust this note finds you in good health.

          Thank you for your payment of $587.20. I am your contact for this order. Your order number is SO-86970.

          Hope this is easy to follow.

          Regards,
          Felix Ulrich
          Solutions Engineer
          Chalkfield Systems
        labels: [INBOX]
        is_read: true
        date: "2025-05-02T14:39:08-06:00"
      - message_id: WMSG-04621856
        from: Emeka Fujimoto <emeka.fujimoto@fennelgrove.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Payment received
        body: |-
          Terrence,

          I hope all is well over there.

          We have received your payment of $834.80. Ask for me if anything comes up. Your order number is SO-65469.

          Kind regards,
          Emeka Fujimoto
          Fennelgrove Hardware
        labels: [INBOX]
        is_read: true
        date: "2025-05-02T14:41:58-06:00"
      - message_id: WMSG-04792917
        from: Silvia Kobayashi <silvia.kobayashi@osiershaw.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Receipt
        body: |-
          Hey Terrence,

          Thank you for your payment of $425. Ask for me if anything comes up. Your order number is SO-15046.

          Regards,
          Silvia Kobayashi
          Renewals Specialist
          Osiershaw Hardware
        labels: [INBOX]
        is_read: true
        date: "2025-05-22T09:52:14-06:00"
      - message_id: WMSG-04801621
        from: Enrique Zeller <enrique.zeller@gorsemoor.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Receipt
        body: |-
          Hello Terrence

          Thank you for your payment of $457.35. I am your contact for this order. Your order number is SO-64260.

          With thanks,
          Enrique Zeller, Gorsemoor Computer Supply
        labels: [INBOX]
        is_read: true
        date: "2025-05-23T10:03:31-06:00"
      - message_id: WMSG-04802506
        from: Kavita Fujimoto <kavita.fujimoto@thorndene.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Receipt
        body: |-
          Hi, Terrence,

          We have received your payment of $309.50. I am your contact for this order. Your order number is SO-27289.

          Regards,
          Kavita Fujimoto
          Channel Manager
          Thorndene Cabling
        labels: [INBOX]
        is_read: true
        date: "2025-05-23T12:31:09-06:00"
      - message_id: WMSG-04838137
        from: Haruto Lundgren <haruto.lundgren@barleyglen.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Payment received
        body: |-
          Hello Terrence,

          Thank you for your payment of $616.85. Ask for me if anything comes up. Your order number is SO-17991.

          Thanks,
          Haruto
          Barleyglen Telecom
        labels: [INBOX]
        is_read: true
        date: "2025-05-27T15:28:42-06:00"
      - message_id: WMSG-04855338
        from: Ananya Macaulay <ananya.macaulay@cobblebank.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Payment received
        body: |-
          Terrence:

          Hope things are not too frantic over there.

          We have received your payment of $875.10. Ask for me if anything comes up. Your order number is SO-25660.

          I wish you all the best in the meantime.

          Ananya Macaulay
          Channel Manager, Cobblebank Computer Supply
        labels: [INBOX]
        is_read: true
        date: "2025-05-29T15:15:45-06:00"
      - message_id: WMSG-04862664
        from: Amelie Valdez <amelie.valdez@fallowbury.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Receipt
        body: |-
          Hi, Terrence,

          Sorry to add to the pile.

          Thank you for your payment of $648.40. I am your contact for this order. Your order number is SO-63811.

          Kind regards,
          Amelie Valdez
          Fallowbury Hardware
        labels: [INBOX]
        is_read: true
        date: "2025-05-30T11:36:37-06:00"
      - message_id: WMSG-04864318
        from: Meera Santoro <meera.santoro@kestrelworth.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Payment received
        body: |-
          Hey Terrence,

          We have received your payment of $503.50. Ask for me if anything comes up. Your order number is SO-92749.

          Kind regards,
          Meera Santoro
          Kestrelworth Telecom
        labels: [INBOX]
        is_read: true
        date: "2025-05-30T16:12:30-06:00"
      - message_id: WMSG-04898520
        from: Ismail Escobedo <ismail.escobedo@quarrystone.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Receipt
        body: |-
          Hi Terrence,

          I trust you are in good spirits.

          Thank you for your payment of $652.95. Ask for me if anything comes up. Your order number is SO-99861.

          Kind regards,
          Ismail Escobedo
          Quarrystone Telecom
        labels: [INBOX]
        is_read: true
        date: "2025-06-03T15:12:45-06:00"
      - message_id: WMSG-04905802
        from: Naomi Connolly <naomi.connolly@merlinhaven.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Thank you for your order
        body: |-
          Terrence:

          Thank you for your payment of $235.95. Ask for me if anything comes up. Your order number is SO-41219.

          Naomi Connolly
          Renewals Specialist, Merlinhaven Systems
        labels: [INBOX]
        is_read: true
        date: "2025-06-04T11:26:46-06:00"
      - message_id: WMSG-04914618
        from: Eleanor Schreiber <eleanor.schreiber@heronmead.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Receipt
        body: |-
          Hello Terrence,

          We have received your payment of $156.30. Ask for me if anything comes up. Your order number is SO-42169.

          Eleanor Schreiber
          Renewals Specialist, Heronmead Systems
        labels: [INBOX]
        is_read: true
        date: "2025-06-05T11:56:16-06:00"
      - message_id: WMSG-04916245
        from: Arjun Joshi <arjun.joshi@calderdale.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Thank you for your order
        body: |-
          Hi, Terrence,

          Thank you for your payment of $363.60. Ask for me if anything comes up. Your order number is SO-61189.

          Sincerely,
          Arjun Joshi
          Calderdale Computer Supply
        labels: [INBOX]
        is_read: true
        date: "2025-06-05T16:27:16-06:00"
      - message_id: WMSG-04923624
        from: Lennart Lindqvist <lennart.lindqvist@damsoncroft.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Thank you for your order
        body: |-
          Hi Terrence

          Thank you for your payment of $390.75. Ask for me if anything comes up. Your order number is SO-63390.

          Hope all that is clear.

          Best,
          Lennart Lindqvist
          Damsoncroft Hardware
        labels: [INBOX]
        is_read: true
        date: "2025-06-06T12:56:48-06:00"
      - message_id: WMSG-05095903
        from: Priya Urquhart <priya.urquhart@switchgrassnet.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Wrong cost code
        body: |-
          Terrence -

          I slipped up: the payment to Thorndene Cabling went under another code, but it was for the Flinthurst Dental work. Please count it there, under Training.

          Best wishes,
          Priya
        labels: [INBOX]
        is_read: true
        date: "2025-06-26T11:29:51-06:00"
      - message_id: WMSG-05106011
        from: Meera Santoro <meera.santoro@kestrelworth.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: A quick word
        body: |-
          Hi there Terrence,

          We charged you too much, I'm afraid. The difference will reach you from Kelplea Hardware, who do our banking.

          I hope that is easy to follow.

          Kind regards,
          Meera Santoro
          Kestrelworth Telecom
        labels: [INBOX]
        is_read: true
        date: "2025-06-27T15:35:16-06:00"
      - message_id: WMSG-05129798
        from: Babak Yeo <babak.yeo@switchgrassnet.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: A miscoded payment
        body: |-
          Terrence,

          I slipped up: the payment to Calderdale Computer Supply went under another code, but it was for the Flinthurst Dental work. Please count it there, under Venue.

          Babak Yeo
        labels: [INBOX]
        is_read: true
        date: "2025-06-30T09:39:22-06:00"
