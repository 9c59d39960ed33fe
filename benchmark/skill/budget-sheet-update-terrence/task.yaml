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
prompt: What's down as spent in the workbook “Ploverview Legal contract budget” is weeks behind. Bring every line up to date,
  as plain numbers, and leave everything else alone.
limits: {turns: 100, seconds: 1200}
checks:
- name: C2 is right
  updated: sheet.sheets
  id: SHT-04604973
  to: {C2: 1675.15}
- name: C3 is right
  updated: sheet.sheets
  id: SHT-04604973
  to: {C3: 1267.15}
- name: C4 is right
  updated: sheet.sheets
  id: SHT-04604973
  to: {C4: 1556.25}
- name: C5 is right
  updated: sheet.sheets
  id: SHT-04604973
  to: {C5: 636.85}
- name: C6 is right
  updated: sheet.sheets
  id: SHT-04604973
  to: {C6: 1532.35}
- name: C7 is right
  updated: sheet.sheets
  id: SHT-04604973
  to: {C7: 905.85}
evidence:
- table: sheet.workbooks
  id: WB-04604975
  at: "2025-04-30T15:48:53-06:00"
- table: finance.transactions
  id: txn_04604973
  at: "2025-04-30T15:48:53-06:00"
- table: finance.transactions
  id: txn_04604977
  at: "2025-04-30T15:48:53-06:00"
- table: finance.transactions
  id: txn_04604975
  at: "2025-04-30T15:48:53-06:00"
- table: finance.transactions
  id: txn_04604978
  at: "2025-04-30T15:48:53-06:00"
- table: finance.transactions
  id: txn_04604979
  at: "2025-04-30T15:48:53-06:00"
- table: finance.transactions
  id: txn_04604980
  at: "2025-04-30T15:48:53-06:00"
- table: finance.transactions
  id: txn_04786292
  at: "2025-05-21T15:28:08-06:00"
- table: workmail.messages
  id: WMSG-04786561
  at: "2025-05-21T16:13:26-06:00"
- table: claw_slack.messages
  id: SLKM-05017296
  at: "2025-06-17T09:08:51-06:00"
- table: workmail.messages
  id: WMSG-04984710
  at: "2025-06-13T14:37:36-06:00"
- table: finance.transactions
  id: txn_04916574
  at: "2025-06-05T17:21:57-06:00"
- table: finance.transactions
  id: txn_04923870
  at: "2025-06-06T13:38:19-06:00"
- table: finance.transactions
  id: txn_05219151
  at: "2025-07-10T17:51:09-06:00"
- table: finance.transactions
  id: txn_04803249
  at: "2025-05-23T14:34:19-06:00"
- table: workmail.messages
  id: WMSG-04803415
  at: "2025-05-23T15:02:34-06:00"
- table: claw_slack.messages
  id: SLKM-04957993
  at: "2025-06-10T12:24:54-06:00"
- table: gmail.messages
  id: MSG-05389817
  at: "2025-07-30T11:55:31-06:00"
- table: finance.transactions
  id: txn_04862539
  at: "2025-05-30T11:15:46-06:00"
- table: workmail.messages
  id: WMSG-04862678
  at: "2025-05-30T11:39:37-06:00"
- table: sheet.workbooks
  id: WB-05373474
  at: "2025-07-28T14:31:46-06:00"
- table: finance.transactions
  id: txn_04846419
  at: "2025-05-28T14:29:09-06:00"
- table: workmail.messages
  id: WMSG-04846895
  at: "2025-05-28T15:48:58-06:00"
- table: sheet.workbooks
  id: WB-05466900
  at: "2025-08-08T10:02:34-06:00"
- table: finance.transactions
  id: txn_04829715
  at: "2025-05-26T16:05:01-06:00"
- table: workmail.messages
  id: WMSG-04829808
  at: "2025-05-26T16:21:25-06:00"
- table: claw_slack.messages
  id: SLKM-04974382
  at: "2025-06-12T09:56:56-06:00"
- table: finance.transactions
  id: txn_05268587
  at: "2025-07-16T11:10:20-06:00"
- table: workmail.messages
  id: WMSG-05020402
  at: "2025-06-17T17:46:35-06:00"
- table: finance.transactions
  id: txn_04795680
  at: "2025-05-22T17:33:10-06:00"
- table: finance.transactions
  id: txn_05190341
  at: "2025-07-07T09:49:28-06:00"
- table: finance.transactions
  id: txn_04906981
  at: "2025-06-04T14:42:56-06:00"
- table: workmail.messages
  id: WMSG-04907041
  at: "2025-06-04T14:53:12-06:00"
- table: gmail.messages
  id: MSG-05372441
  at: "2025-07-28T11:40:08-06:00"
- table: finance.transactions
  id: txn_04863055
  at: "2025-05-30T12:41:56-06:00"
- table: workmail.messages
  id: WMSG-05027904
  at: "2025-06-18T14:36:50-06:00"
- table: finance.transactions
  id: txn_05156438
  at: "2025-07-03T11:39:34-06:00"
- table: kb.articles
  id: kb_04604977
  at: "2025-04-30T15:48:53-06:00"
- table: kb.articles
  id: kb_05165492
  at: "2025-07-04T12:48:40-06:00"
- table: finance.transactions
  id: txn_04803674
  at: "2025-05-23T15:45:45-06:00"
- table: finance.transactions
  id: txn_04830097
  at: "2025-05-26T17:08:48-06:00"
- table: workmail.messages
  id: WMSG-04830172
  at: "2025-05-26T17:21:58-06:00"
- table: gmail.messages
  id: MSG-05390736
  at: "2025-07-30T14:28:57-06:00"
superseded:
- table: claw_slack.messages
  id: SLKM-04957993
  at: "2025-06-10T12:24:54-06:00"
reference:
- call: sheet_list_workbooks
  with: {query: Ploverview Legal}
- call: sheet_open
  with: {workbook_id: WB-04604975}
- call: finance_list_transactions
  with: {query: CC-60142}
- call: workmail_list_messages
  with: {query: Tealshaw Hardware}
- call: workmail_get_message
  with: {message_id: WMSG-04786561}
- call: claw_slack_search_messages
  with: {query: Linh Pellegrini}
- call: workmail_list_messages
  with: {query: Ploverview Legal}
- call: workmail_get_message
  with: {message_id: WMSG-04984710}
- call: finance_list_transactions
  with: {query: Alderthorpe Hardware}
- call: finance_list_transactions
  with: {query: Cobblestead Systems}
- call: workmail_list_messages
  with: {query: Beaconmont IT Distribution}
- call: workmail_get_message
  with: {message_id: WMSG-04803415}
- call: claw_slack_search_messages
  with: {query: Akira Lehtinen}
- call: gmail_list_messages
  with: {query: lilac clipboards}
- call: gmail_get_message
  with: {message_id: MSG-05389817}
- call: workmail_list_messages
  with: {query: Corriethorpe Technology}
- call: workmail_get_message
  with: {message_id: WMSG-04862678}
- call: sheet_list_workbooks
  with: {query: volunteers' reunion}
- call: sheet_open
  with: {workbook_id: WB-05373474}
- call: workmail_list_messages
  with: {query: Garnetstone Computer Supply}
- call: workmail_get_message
  with: {message_id: WMSG-04846895}
- call: sheet_list_workbooks
  with: {query: Heatherstone Cross}
- call: sheet_open
  with: {workbook_id: WB-05466900}
- call: workmail_list_messages
  with: {query: Nettlemoor Systems}
- call: workmail_get_message
  with: {message_id: WMSG-04829808}
- call: claw_slack_search_messages
  with: {query: Sergei Narang}
- call: finance_list_transactions
  with: {query: Nettlemoor Systems}
- call: workmail_get_message
  with: {message_id: WMSG-05020402}
- call: finance_list_transactions
  with: {query: Amberfell Hardware}
- call: workmail_list_messages
  with: {query: Rowanbury Systems}
- call: workmail_get_message
  with: {message_id: WMSG-04907041}
- call: gmail_list_messages
  with: {query: luminous mascot}
- call: gmail_get_message
  with: {message_id: MSG-05372441}
- call: workmail_list_messages
  with: {query: Hazelfell Computer Supply}
- call: workmail_get_message
  with: {message_id: WMSG-05027904}
- call: finance_list_transactions
  with: {query: Martenholt IT Distribution}
- call: kb_search
  with: {query: Ploverview Legal}
- call: kb_get_article
  with: {article_id: kb_04604977}
- call: kb_search
  with: {query: Golden Marten}
- call: kb_get_article
  with: {article_id: kb_05165492}
- call: finance_list_transactions
  with: {query: Fallowhurst Computer Supply}
- call: workmail_list_messages
  with: {query: Quillmoor Hardware}
- call: workmail_get_message
  with: {message_id: WMSG-04830172}
- call: gmail_list_messages
  with: {query: Eduardo Demir}
- call: gmail_get_message
  with: {message_id: MSG-05390736}
- call: sheet_set_range
  with:
    workbook_id: WB-04604975
    sheet: Costs
    start_cell: C2
    values:
    - - "1675.15"
    - - "1267.15"
    - - "1556.25"
    - - "636.85"
    - - "1532.35"
    - - "905.85"
  derived_from: [WB-04604975, txn_04604973, txn_04604977, txn_04604975, txn_04604978, txn_04604979, txn_04604980, txn_04786292,
    WMSG-04786561, SLKM-05017296, WMSG-04984710, txn_04916574, txn_04923870, txn_05219151, txn_04803249, WMSG-04803415, SLKM-04957993,
    MSG-05389817, txn_04862539, WMSG-04862678, WB-05373474, txn_04846419, WMSG-04846895, WB-05466900, txn_04829715, WMSG-04829808,
    SLKM-04974382, txn_05268587, WMSG-05020402, txn_04795680, txn_05190341, txn_04906981, WMSG-04907041, MSG-05372441, txn_04863055,
    WMSG-05027904, txn_05156438, kb_04604977, kb_05165492, txn_04803674, txn_04830097, WMSG-04830172, MSG-05390736]
wrong:
  adds up the payments as booked:
  - call: sheet_set_range
    with:
      workbook_id: WB-04604975
      sheet: Costs
      start_cell: C2
      values:
      - - "834.8"
      - - "1222.15"
      - - "1566.0"
      - - "841.15"
      - - "2924.2"
      - - "389.6"
    derived_from: [WB-04604975, txn_04604973, txn_04604977, txn_04604975, txn_04604978, txn_04604979, txn_04604980, txn_04786292,
      WMSG-04786561, SLKM-05017296, WMSG-04984710, txn_04916574, txn_04923870, txn_05219151, txn_04803249, WMSG-04803415,
      SLKM-04957993, MSG-05389817, txn_04862539, WMSG-04862678, WB-05373474, txn_04846419, WMSG-04846895, WB-05466900, txn_04829715,
      WMSG-04829808, SLKM-04974382, txn_05268587, WMSG-05020402, txn_04795680, txn_05190341, txn_04906981, WMSG-04907041,
      MSG-05372441, txn_04863055, WMSG-05027904, txn_05156438, kb_04604977, kb_05165492, txn_04803674, txn_04830097, WMSG-04830172,
      MSG-05390736]
  misses what went under another code:
  - call: sheet_set_range
    with:
      workbook_id: WB-04604975
      sheet: Costs
      start_cell: C2
      values:
      - - "1278.65"
      - - "1267.15"
      - - "1556.25"
      - - "636.85"
      - - "1313.4"
      - - "389.6"
    derived_from: [WB-04604975, txn_04604973, txn_04604977, txn_04604975, txn_04604978, txn_04604979, txn_04604980, txn_04786292,
      WMSG-04786561, SLKM-05017296, WMSG-04984710, txn_04916574, txn_04923870, txn_05219151, txn_04803249, WMSG-04803415,
      SLKM-04957993, MSG-05389817, txn_04862539, WMSG-04862678, WB-05373474, txn_04846419, WMSG-04846895, WB-05466900, txn_04829715,
      WMSG-04829808, SLKM-04974382, txn_05268587, WMSG-05020402, txn_04795680, txn_05190341, txn_04906981, WMSG-04907041,
      MSG-05372441, txn_04863055, WMSG-05027904, txn_05156438, kb_04604977, kb_05165492, txn_04803674, txn_04830097, WMSG-04830172,
      MSG-05390736]
world:
  base: "../../worlds/terrence-it-lead/world.yaml"
  now: "2025-08-12T08:30:00-06:00"
  services:
    activity:
      events:
      - service: sheet
        action: create_workbook
        reference: WB-04604975
        duration_seconds: 20
        time: "2025-04-30T15:48:53-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04605004
        duration_seconds: 23
        time: "2025-04-30T16:09:56-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04605093
        duration_seconds: 24
        time: "2025-04-30T16:26:20-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04605007
        duration_seconds: 42
        time: "2025-04-30T16:28:33-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04605436
        duration_seconds: 91
        time: "2025-04-30T17:11:21-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04605466
        duration_seconds: 16
        time: "2025-04-30T17:17:56-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04605506
        duration_seconds: 40
        time: "2025-04-30T17:26:52-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04786561
        duration_seconds: 180
        time: "2025-05-21T16:55:26-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04795915
        duration_seconds: 25
        time: "2025-05-22T18:25:21-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04803415
        duration_seconds: 29
        time: "2025-05-23T15:19:34-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04804167
        duration_seconds: 32
        time: "2025-05-23T17:43:11-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04829808
        duration_seconds: 40
        time: "2025-05-26T16:53:25-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04830172
        duration_seconds: 104
        time: "2025-05-26T17:36:58-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04846895
        duration_seconds: 32
        time: "2025-05-28T16:00:58-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04862678
        duration_seconds: 32
        time: "2025-05-30T12:13:37-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04863479
        duration_seconds: 17
        time: "2025-05-30T14:15:32-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04907041
        duration_seconds: 98
        time: "2025-06-04T15:32:12-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04916915
        duration_seconds: 45
        time: "2025-06-05T18:28:38-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04924235
        duration_seconds: 26
        time: "2025-06-06T14:59:57-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04984710
        duration_seconds: 39
        time: "2025-06-13T14:55:36-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-05017296
        duration_seconds: 78
        time: "2025-06-17T09:10:16-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05020402
        duration_seconds: 25
        time: "2025-06-17T18:20:35-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05027904
        duration_seconds: 53
        time: "2025-06-18T14:49:50-06:00"
      - service: sheet
        action: create_workbook
        reference: WB-05373474
        duration_seconds: 10
        time: "2025-07-28T14:31:46-06:00"
      - service: sheet
        action: create_workbook
        reference: WB-05466900
        duration_seconds: 22
        time: "2025-08-08T10:02:34-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-04957993
        channel_id: SLKC-02461567
        sender: Claudia Arslan
        text: 'Correction: the payment to Akira Lehtinen should sit under Venue, all of it.'
        timestamp: "2025-06-10T12:24:54-06:00"
      - message_id: SLKM-04974382
        channel_id: SLKC-02503022
        sender: Babak Yeo
        text: 'Correction: the payment to Sergei Narang moves to Equipment, all of it.'
        timestamp: "2025-06-12T09:56:56-06:00"
      - message_id: SLKM-05017296
        channel_id: SLKC-03238777
        sender: Claudia Arslan
        text: 'Correction: the payment to Linh Pellegrini should sit under Equipment, all of it.'
        timestamp: "2025-06-17T09:08:51-06:00"
    finance:
      transactions:
      - transaction_id: txn_04604973
        date: "2025-04-30"
        amount: 834.8
        currency: USD
        merchant: Fennelgrove Hardware
        category: suppliers
        description: CC-60142 / Equipment
      - transaction_id: txn_04604975
        date: "2025-04-30"
        amount: 163.95
        currency: USD
        merchant: Fennelside Systems
        category: suppliers
        description: CC-60142 - Venue
      - transaction_id: txn_04604977
        date: "2025-04-30"
        amount: 895.8
        currency: USD
        merchant: Pebblevale Hardware
        category: suppliers
        description: CC-60142 - Training
      - transaction_id: txn_04604978
        date: "2025-04-30"
        amount: 636.85
        currency: USD
        merchant: Sedgelea Computer Supply
        category: suppliers
        description: CC-60142 - Publicity
      - transaction_id: txn_04604979
        date: "2025-04-30"
        amount: 690.4
        currency: USD
        merchant: Thorncourt IT Distribution
        category: suppliers
        description: CC-60142 / Materials
      - transaction_id: txn_04604980
        date: "2025-04-30"
        amount: 389.6
        currency: USD
        merchant: Chalkcourt Systems
        category: suppliers
        description: CC-60142 / Hospitality
      - transaction_id: txn_04786292
        date: "2025-05-21"
        amount: 204.3
        currency: USD
        merchant: Tealshaw Hardware
        category: suppliers
        description: CC-60142 / Publicity
      - transaction_id: txn_04795680
        date: "2025-05-22"
        amount: 436.5
        currency: USD
        merchant: Amberfell Hardware
        category: suppliers
        description: CC-63037 / Equipment
      - transaction_id: txn_04803249
        date: "2025-05-23"
        amount: 326.35
        currency: USD
        merchant: Beaconmont IT Distribution
        category: suppliers
        description: CC-60142 - Training
      - transaction_id: txn_04803674
        date: "2025-05-23"
        amount: 516.25
        currency: USD
        merchant: Fallowhurst Computer Supply
        category: suppliers
        description: CC-19821 / Hospitality
      - transaction_id: txn_04829715
        date: "2025-05-26"
        amount: 281.05
        currency: USD
        merchant: Nettlemoor Systems
        category: suppliers
        description: CC-60142 - Materials
      - transaction_id: txn_04830097
        date: "2025-05-26"
        amount: 798
        currency: USD
        merchant: Quillmoor Hardware
        category: suppliers
        description: CC-60142 - Venue
      - transaction_id: txn_04846419
        date: "2025-05-28"
        amount: 378.5
        currency: USD
        merchant: Garnetstone Computer Supply
        category: suppliers
        description: CC-60142 / Materials
      - transaction_id: txn_04862539
        date: "2025-05-30"
        amount: 564.4
        currency: USD
        merchant: Corriethorpe Technology
        category: suppliers
        description: CC-60142 - Materials
      - transaction_id: txn_04863055
        date: "2025-05-30"
        amount: 604.05
        currency: USD
        merchant: Hazelfell Computer Supply
        category: suppliers
        description: CC-60142 / Venue
      - transaction_id: txn_04906981
        date: "2025-06-04"
        amount: 857.25
        currency: USD
        merchant: Rowanbury Systems
        category: suppliers
        description: CC-60142 - Materials
      - transaction_id: txn_04916574
        date: "2025-06-05"
        amount: 218.95
        currency: USD
        merchant: Alderthorpe Hardware
        category: suppliers
        description: CC-40643 / Materials
      - transaction_id: txn_04923870
        date: "2025-06-06"
        amount: 152.6
        currency: USD
        merchant: Cobblestead Systems
        category: suppliers
        description: CC-60142 - Materials
      - transaction_id: txn_05156438
        date: "2025-07-03"
        amount: -69
        currency: USD
        merchant: Martenholt IT Distribution
        category: suppliers
        description: Refund for an overcharge
      - transaction_id: txn_05190341
        date: "2025-07-07"
        amount: -40
        currency: USD
        merchant: Amberfell Hardware
        category: suppliers
        description: Refund for returned goods
      - transaction_id: txn_05219151
        date: "2025-07-10"
        amount: -49
        currency: USD
        merchant: Cobblestead Systems
        category: suppliers
        description: Refund for returned goods
      - transaction_id: txn_05268587
        date: "2025-07-16"
        amount: -41.5
        currency: USD
        merchant: Nettlemoor Systems
        category: suppliers
        description: Credit for an overcharge
    gmail:
      messages:
      - message_id: MSG-05372441
        from: Terrence Baptiste <terrence@switchgrassnet.example>
        to: Terrence Baptiste <terrence@homepost.example>
        subject: Chat with Babak Yeo
        body: 'Babak went over the background to the warranty coverage; nothing alarming. Brief disagreement about this: Babak
          would simplify it, while I doubt that there is time. The things with the luminous mascot on them have all gone to
          Venue, so we are counting their whole cost there. Usual grumble about the backup console, which logged Babak out
          three times in one morning.'
        labels: [INBOX]
        is_read: true
        date: "2025-07-28T11:40:08-06:00"
      - message_id: MSG-05389817
        from: Terrence Baptiste <terrence@switchgrassnet.example>
        to: Terrence Baptiste <terrence@homepost.example>
        subject: Chat with Claudia Arslan
        body: 'In Claudia''s view the last part of the access review is in an odd order, though the rest reads well. Separately:
          Deepa reported recently that a certificate has expired. It took an afternoon to sort out. Had a look at the lilac
          clipboards. They were booked rightly the first time, so the later change of line is off. Claudia stepped in for
          Deepa a couple of weeks ago and had to tune the monitors, which was an education. Claudia went through one recent
          case to do with the password policy from start to finish; nothing went wrong, but it took a couple of days. Claudia
          pointed out that trouble with this is rarer than it feels, though nobody has counted.'
        labels: [INBOX]
        is_read: true
        date: "2025-07-30T11:55:31-06:00"
      - message_id: MSG-05390736
        from: Terrence Baptiste <terrence@switchgrassnet.example>
        to: Terrence Baptiste <terrence@homepost.example>
        subject: Word with Joaquim Lindo
        body: 'Joaquim reread the notes on the firewall rules the other day and found that we had asked the same questions
          last year. Joaquim wanted to know who else has worked on the change request; it seems to vary a lot. Head office
          has taken over the cost of the one order that Eduardo Demir placed, so it no longer counts as spent by us. Separately:
          Dmitri reported a couple of weeks ago that a DNS record is stale. It was put right the same day.'
        labels: [INBOX]
        is_read: true
        date: "2025-07-30T14:28:57-06:00"
    kb:
      articles:
      - article_id: kb_04604977
        title: Catch-up with Dimitra Connolly, 2025-04-30 15:48
        category: meetings
        content: Picked up where we left off on alert noise, since several people had asked. Dimitra wanted to know who actually
          reads the incident review; Amara may know. The team has taken to calling the Ploverview Legal work “Golden Marten”,
          so expect to hear that. Dimitra suggested a before-and-after comparison to help newcomers with alert noise, which
          may be more than we need.
        views: 57
        last_updated: "2025-04-30"
      - article_id: kb_05165492
        title: Call with Amara Rojas, 2025-07-04 12:48
        category: meetings
        content: Long discussion of network segmentation, where there are more loose ends than expected. Amara compared Wireless
          upgrade with a similar job a few years back, when the hard part was getting people in one room. Turns out that what
          Fallowhurst Computer Supply supplied was for Golden Marten, whatever its label says. Golden Marten bears it, under
          Hospitality. Listed what we still do not know about network segmentation and got to nine items, most of them small.
          I asked what would help most with this, and Amara said one place to look things up. The things that people ask Amara
          about network segmentation come from people in their first month.
        views: 281
        last_updated: "2025-07-04"
    sheet:
      sheets:
      - {sheet_id: SHT-04604973, workbook_id: WB-04604975, name: Costs, A1: Line, B1: Budget, C1: Spent, A2: Equipment, B2: 3300,
        C2: 834.8, A3: Training, B3: 5000, C3: 895.8, A4: Venue, B4: 4600, C4: 163.95, A5: Publicity, B5: 4800, C5: 636.85,
        A6: Materials, B6: 3300, C6: 690.4, A7: Hospitality, B7: 3700, C7: 389.6, A8: Total, B8: '=SUM(B2:B7)', C8: '=SUM(C2:C7)',
        A10: 'Cost code CC-60142. Spent is everything paid to date, net of refunds; a refund comes off the line on which its
          payment ends up. Payments cannot be edited once booked, so where one was put right afterwards, go by the correction.'}
      - sheet_id: SHT-05373474
        workbook_id: WB-05373474
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-07-28 14:31"
        B2: Chat with Amara Rojas
        C2: 'Amara gave a quick account of the background to the firewall rules; nothing alarming. The second half of the
          network diagram is a bit thin, but that is a couple of days of work at most. Settled that $45 of the order for the
          volunteers'' reunion counts under Training. The rest stays where it is. Brief disagreement about the firewall rules:
          Amara would simplify it, while I would like to see numbers first. Amara has heard from people at a smaller outfit
          about this; they have the same headaches.'
      - sheet_id: SHT-05466898
        workbook_id: WB-05466900
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-08-08 10:02"
        B2: Word with Amara Rojas
        C2: 'Amara noted that people mean different things when they talk about admin rights. Good-natured disagreement about
          this: Amara would start small and see, while I doubt that there is time. The order for delivery to Heatherstone
          Cross was really for Laptop refresh, so all of it comes out of the budget it was booked to. Amara helped Joaquim
          out a few days ago and had to review the firewall logs, which took most of a morning.'
      workbooks:
      - workbook_id: WB-04604975
        name: Ploverview Legal contract budget
        owner: Terrence Baptiste
        last_modified: "2025-04-30T15:48:53-06:00"
        created_at: "2025-04-30T15:48:53-06:00"
      - workbook_id: WB-05373474
        name: Call log, July 28
        owner: Terrence Baptiste
        last_modified: "2025-07-28T14:31:46-06:00"
        created_at: "2025-07-28T14:31:46-06:00"
      - workbook_id: WB-05466900
        name: Day book, August 8
        owner: Terrence Baptiste
        last_modified: "2025-08-08T10:02:34-06:00"
        created_at: "2025-08-08T10:02:34-06:00"
    workmail:
      messages:
      - message_id: WMSG-04605004
        from: Daphne Jarvis <daphne.jarvis@sedgelea.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Receipt
        body: |-
          Terrence -

          I hope all is well at your end.

          Thank you for your payment of $636.85. Ask for me if anything comes up. The ivory tote bags that Rahul Sesay ordered, with the luminous swallow, will be at Cranevale Cross in time for the cyclists' graduation.

          Sincerely,
          Daphne Jarvis
          Sedgelea Computer Supply
        labels: [INBOX]
        is_read: true
        date: "2025-04-30T15:53:56-06:00"
      - message_id: WMSG-04605007
        from: Emeka Fujimoto <emeka.fujimoto@fennelgrove.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Payment received
        body: |-
          Dear Terrence,

          Thank you for your payment of $834.80. I am your contact for this order. The crimson lampshades that Pedro Aziz ordered, with the stencilled anchor, will be at Bramblegarth Green in time for the pensioners' reunion.

          Kind regards,
          Emeka Fujimoto
          Fennelgrove Hardware
        labels: [INBOX]
        is_read: true
        date: "2025-04-30T15:54:33-06:00"
      - message_id: WMSG-04605093
        from: Ingrid Lachance <ingrid.lachance@pebblevale.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Payment received
        body: |-
          Terrence,

          I hope you're having a good week.

          Thank you for your payment of $895.80. I am your contact for this order. The charcoal lampshades that Dominic Greco ordered, with the silver acorn, will be at Gorsemont Junction in time for the ramblers' picnic.

          Best wishes,
          Ingrid Lachance
          Pebblevale Hardware
          ingrid.lachance@pebblevale.example
        labels: [INBOX]
        is_read: true
        date: "2025-04-30T16:08:20-06:00"
      - message_id: WMSG-04605436
        from: Renata Cabrera <renata.cabrera@thorncourt.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Receipt
        body: |-
          Terrence,

          Thank you for your payment of $690.40. I am your contact for this order. The olive flasks that Maren Lundgren ordered, with the embossed motto, will be at Quarrygrove Green in time for the pensioners' talent show.

          Regards,
          Renata Cabrera
          Renewals Specialist
          Thorncourt IT Distribution
        labels: [INBOX]
        is_read: true
        date: "2025-04-30T17:05:21-06:00"
      - message_id: WMSG-04605466
        from: Anika Sato <anika.sato@fennelside.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Receipt
        body: |-
          Hi Terrence

          Thank you for your payment of $163.95. Ask for me if anything comes up. The navy table runners that Dmitri Molnar ordered, with the embroidered motto, will be at Ambercliff Heath in time for the volunteers' graduation.

          Kind regards,
          Anika Sato
          Fennelside Systems
        labels: [INBOX]
        is_read: true
        date: "2025-04-30T17:10:56-06:00"
      - message_id: WMSG-04605506
        from: Sofia Iyer <sofia.iyer@chalkcourt.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Payment received
        body: |-
          Hello Terrence,

          Thank you for your payment of $389.60. Ask for me if anything comes up. The maroon tabards that Lakshmi Santoro ordered, with the embossed swallow, will be at Pebblemill Bridge in time for the ramblers' graduation.

          Speak soon.

          Regards,
          Sofia Iyer
          Channel Manager
          Chalkcourt Systems
        labels: [INBOX]
        is_read: true
        date: "2025-04-30T17:16:52-06:00"
      - message_id: WMSG-04786561
        from: Linh Pellegrini <linh.pellegrini@tealshaw.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Payment received
        body: |-
          Hi Terrence,

          Thank you for your payment of $204.30. Ask for me if anything comes up. The indigo window blinds that Simone Ferreira ordered, with the hand-painted acorn, will be at Gableport Heath in time for the cadets' picnic.

          Hope you have a good rest of the day.

          Best,
          Linh Pellegrini
          Tealshaw Hardware
        labels: [INBOX]
        is_read: true
        date: "2025-05-21T16:13:26-06:00"
      - message_id: WMSG-04795915
        from: Magnus Jansen <magnus.jansen@amberfell.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Payment received
        body: |-
          Dear Terrence,

          I hope all is well at your end.

          We have received your payment of $436.50. I am your contact for this order. The checked coasters that Silvia Sato ordered, with the embroidered acorn, will be at Russetcourt Bridge in time for the potters' prize-giving.

          Best wishes,
          Magnus Jansen
          Amberfell Hardware
          magnus.jansen@amberfell.example
        labels: [INBOX]
        is_read: true
        date: "2025-05-22T18:12:21-06:00"
      - message_id: WMSG-04803415
        from: Akira Lehtinen <akira.lehtinen@beaconmont.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Payment received
        body: |-
          Hello Terrence,

          We have received your payment of $326.35. Ask for me if anything comes up. The lilac clipboards that Priya Yamamoto ordered, with the stencilled motto, will be at Lindenshaw Bridge in time for the cadets' prize-giving.

          Best wishes,
          Akira Lehtinen
          Beaconmont IT Distribution
          akira.lehtinen@beaconmont.example
        labels: [INBOX]
        is_read: true
        date: "2025-05-23T15:02:34-06:00"
      - message_id: WMSG-04804167
        from: Chiara Urquhart <chiara.urquhart@fallowhurst.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Thank you for your order
        body: |-
          Terrence,

          Thank you for your payment of $516.25. I am your contact for this order. The crimson cushions that Brendan Mehta ordered, with the silver compass, will be at Ochreshaw Junction in time for the gardeners' reunion.

          Best,
          Chiara Urquhart
          Fallowhurst Computer Supply
        labels: [INBOX]
        is_read: true
        date: "2025-05-23T17:07:11-06:00"
      - message_id: WMSG-04829808
        from: Sergei Narang <sergei.narang@nettlemoor.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Receipt
        body: |-
          Hi Terrence,

          Thank you for your payment of $281.05. I am your contact for this order. The striped wristbands that Pietro Watanabe ordered, with the stencilled crest, will be at Plovershaw Green in time for the ramblers' reunion.

          Sergei Narang
          Solutions Engineer, Nettlemoor Systems
        labels: [INBOX]
        is_read: true
        date: "2025-05-26T16:21:25-06:00"
      - message_id: WMSG-04830172
        from: Katya Obuya <katya.obuya@quillmoor.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Payment received
        body: |-
          Terrence,

          We have received your payment of $798. Ask for me if anything comes up. The charcoal window blinds that Eduardo Demir ordered, with the embroidered crest, will be at Quillbeck Bridge in time for the choristers' symposium.

          Best,
          Katya Obuya
          Quillmoor Hardware
        labels: [INBOX]
        is_read: true
        date: "2025-05-26T17:21:58-06:00"
      - message_id: WMSG-04846895
        from: Kavita Ramirez <kavita.ramirez@garnetstone.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Receipt
        body: |-
          Hi Terrence,

          Thank you for your payment of $378.50. Ask for me if anything comes up. The lilac umbrellas that Felix Kowalski ordered, with the stencilled compass, will be at Heatherstone Cross in time for the gardeners' talent show.

          Warm regards,
          Kavita
          Garnetstone Computer Supply
        labels: [INBOX]
        is_read: true
        date: "2025-05-28T15:48:58-06:00"
      - message_id: WMSG-04862678
        from: Selin Navarro <selin.navarro@corriethorpe.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Receipt
        body: |-
          Terrence,

          We have received your payment of $564.40. I am your contact for this order. The teal bunting flags that Odette Bellamy ordered, with the embroidered monogram, will be at Barleycombe Cross in time for the volunteers' reunion.

          Sincerely,
          Selin Navarro
          Corriethorpe Technology
        labels: [INBOX]
        is_read: true
        date: "2025-05-30T11:39:37-06:00"
      - message_id: WMSG-04863479
        from: Imogen Delgado <imogen.delgado@hazelfell.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Payment received
        body: |-
          Terrence,

          Hope all's well with you.

          Thank you for your payment of $604.05. I am your contact for this order. The mustard tote bags that Laszlo Bellamy ordered, with the embroidered swallow, will be at Rowancombe Heath in time for the anglers' reunion.

          Imogen Delgado
          Renewals Specialist, Hazelfell Computer Supply
        labels: [INBOX]
        is_read: true
        date: "2025-05-30T13:52:32-06:00"
      - message_id: WMSG-04907041
        from: Fergus Ostrowski <fergus.ostrowski@rowanbury.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Payment received
        body: |-
          Dear Terrence,

          We have received your payment of $857.25. I am your contact for this order. The maroon tote bags that Wendell Mehta ordered, with the luminous mascot, will be at Ploverbourne Cross in time for the choristers' gala.

          Kind regards,
          Fergus Ostrowski
          Rowanbury Systems
        labels: [INBOX]
        is_read: true
        date: "2025-06-04T14:53:12-06:00"
      - message_id: WMSG-04916915
        from: Latoya Urquhart <latoya.urquhart@alderthorpe.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Thank you for your order
        body: |-
          Terrence -

          I hope the week is going smoothly.

          Thank you for your payment of $218.95. Ask for me if anything comes up. The teal aprons that Rebecca Dvorak ordered, with the embossed compass, will be at Hollystone Cross in time for the potters' gala.

          Sincerely,
          Latoya Urquhart
          Alderthorpe Hardware
        labels: [INBOX]
        is_read: true
        date: "2025-06-05T18:18:38-06:00"
      - message_id: WMSG-04924235
        from: Andrzej Navarro <andrzej.navarro@cobblestead.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Payment received
        body: |-
          Hello Terrence,

          We have received your payment of $152.60. Ask for me if anything comes up. The olive table runners that Ingrid Connolly ordered, with the silver motto, will be at Quarryholt Heath in time for the weavers' jubilee.

          Best,
          Andrzej Navarro
          Cobblestead Systems
        labels: [INBOX]
        is_read: true
        date: "2025-06-06T14:38:57-06:00"
      - message_id: WMSG-04984710
        from: Claudia Arslan <claudia.arslan@switchgrassnet.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: A miscoded payment
        body: |-
          Hello Terrence,

          I slipped up: the payment to Alderthorpe Hardware went under another code, but it was for the Ploverview Legal work. Please count it there, under Materials.

          Many thanks,
          Claudia
        labels: [INBOX]
        is_read: true
        date: "2025-06-13T14:37:36-06:00"
      - message_id: WMSG-05020402
        from: Priya Urquhart <priya.urquhart@switchgrassnet.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: A miscoded payment
        body: |-
          Terrence -

          I slipped up: the payment to Amberfell Hardware went under another code, but it was for the Ploverview Legal work. Please count it there, under Equipment.

          Thanks!
          Priya
        labels: [INBOX]
        is_read: true
        date: "2025-06-17T17:46:35-06:00"
      - message_id: WMSG-05027904
        from: Imogen Delgado <imogen.delgado@hazelfell.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Following up
        body: |-
          Terrence,

          We charged you too much, I'm afraid. The difference will reach you from Martenholt IT Distribution, who do our banking.

          Imogen Delgado
          Renewals Specialist, Hazelfell Computer Supply
        labels: [INBOX]
        is_read: true
        date: "2025-06-18T14:36:50-06:00"
