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
prompt: The Spent column in the workbook “Ploverview Legal contract budget” is out of date. Please put the true figure on
  each line, as plain numbers, and leave everything else alone.
limits: {turns: 100, seconds: 1200}
checks:
- name: C2 is right
  updated: sheet.sheets
  id: SHT-04604976
  to: {C2: 940.88}
- name: C3 is right
  updated: sheet.sheets
  id: SHT-04604976
  to: {C3: 887.04}
- name: C4 is right
  updated: sheet.sheets
  id: SHT-04604976
  to: {C4: 1455.7}
- name: C5 is right
  updated: sheet.sheets
  id: SHT-04604976
  to: {C5: 1156.6}
- name: C6 is right
  updated: sheet.sheets
  id: SHT-04604976
  to: {C6: 2436.73}
- name: C7 is right
  updated: sheet.sheets
  id: SHT-04604976
  to: {C7: 1609.75}
evidence:
- table: sheet.workbooks
  id: WB-04604975
  at: "2025-04-30T15:48:53-06:00"
- table: finance.transactions
  id: txn_04604975
  at: "2025-04-30T15:48:53-06:00"
- table: finance.transactions
  id: txn_04604974
  at: "2025-04-30T15:48:53-06:00"
- table: finance.transactions
  id: txn_04604976
  at: "2025-04-30T15:48:53-06:00"
- table: finance.transactions
  id: txn_04604973
  at: "2025-04-30T15:48:53-06:00"
- table: finance.transactions
  id: txn_04604977
  at: "2025-04-30T15:48:53-06:00"
- table: finance.transactions
  id: txn_04604978
  at: "2025-04-30T15:48:53-06:00"
- table: finance.transactions
  id: txn_04803922
  at: "2025-05-23T16:26:13-06:00"
- table: workmail.messages
  id: WMSG-04804084
  at: "2025-05-23T16:54:09-06:00"
- table: claw_slack.messages
  id: SLKM-04968355
  at: "2025-06-11T17:12:32-06:00"
- table: workmail.messages
  id: WMSG-05043421
  at: "2025-06-20T09:42:48-06:00"
- table: finance.transactions
  id: txn_04829628
  at: "2025-05-26T15:50:42-06:00"
- table: finance.transactions
  id: txn_04829417
  at: "2025-05-26T15:15:21-06:00"
- table: finance.transactions
  id: txn_05225461
  at: "2025-07-11T11:23:21-06:00"
- table: finance.transactions
  id: txn_04845143
  at: "2025-05-28T10:56:52-06:00"
- table: workmail.messages
  id: WMSG-04845673
  at: "2025-05-28T12:24:55-06:00"
- table: claw_slack.messages
  id: SLKM-05131895
  at: "2025-06-30T15:28:57-06:00"
- table: notes.notes
  id: note_05458993
  at: "2025-08-07T12:05:08-06:00"
- table: finance.transactions
  id: txn_04948650
  at: "2025-06-09T10:28:08-06:00"
- table: workmail.messages
  id: WMSG-04948706
  at: "2025-06-09T10:37:45-06:00"
- table: claw_slack.messages
  id: SLKM-05372751
  at: "2025-07-28T12:31:11-06:00"
- table: finance.transactions
  id: txn_04775560
  at: "2025-05-20T09:39:52-06:00"
- table: workmail.messages
  id: WMSG-04775852
  at: "2025-05-20T10:27:57-06:00"
- table: notes.notes
  id: note_05467068
  at: "2025-08-08T10:31:18-06:00"
- table: finance.transactions
  id: txn_04916436
  at: "2025-06-05T16:59:15-06:00"
- table: workmail.messages
  id: WMSG-04916753
  at: "2025-06-05T17:51:41-06:00"
- table: claw_slack.messages
  id: SLKM-05071753
  at: "2025-06-23T16:25:08-06:00"
- table: finance.transactions
  id: txn_05218177
  at: "2025-07-10T15:08:54-06:00"
- table: workmail.messages
  id: WMSG-04983399
  at: "2025-06-13T10:59:53-06:00"
- table: finance.transactions
  id: txn_04898034
  at: "2025-06-03T13:52:09-06:00"
- table: finance.transactions
  id: txn_05191477
  at: "2025-07-07T12:58:43-06:00"
- table: finance.transactions
  id: txn_04896642
  at: "2025-06-03T09:59:36-06:00"
- table: workmail.messages
  id: WMSG-04897038
  at: "2025-06-03T11:06:04-06:00"
- table: meeting.meetings
  id: MTG-05322165
  at: "2025-07-22T16:00:00-06:00"
- table: finance.transactions
  id: txn_04829977
  at: "2025-05-26T16:49:25-06:00"
- table: workmail.messages
  id: WMSG-05028722
  at: "2025-06-18T16:52:55-06:00"
- table: finance.transactions
  id: txn_05141235
  at: "2025-07-01T17:25:02-06:00"
- table: meeting.meetings
  id: MTG-04604862
  at: "2025-04-30T15:30:00-06:00"
- table: sheet.workbooks
  id: WB-05252421
  at: "2025-07-14T14:16:26-06:00"
- table: finance.transactions
  id: txn_04837396
  at: "2025-05-27T13:25:20-06:00"
- table: finance.transactions
  id: txn_04907476
  at: "2025-06-04T16:05:41-06:00"
- table: workmail.messages
  id: WMSG-04907583
  at: "2025-06-04T16:23:39-06:00"
- table: calendar.events
  id: evt_05389042
  at: "2025-07-30T09:46:53-06:00"
superseded:
- table: claw_slack.messages
  id: SLKM-05131895
  at: "2025-06-30T15:28:57-06:00"
reference:
- call: sheet_list_workbooks
  with: {query: Ploverview Legal}
- call: sheet_open
  with: {workbook_id: WB-04604975}
- call: finance_list_transactions
  with: {query: CC-60142}
- call: workmail_list_messages
  with: {query: Yarrowford Systems}
- call: workmail_get_message
  with: {message_id: WMSG-04804084}
- call: claw_slack_search_messages
  with: {query: Anton Olsen}
- call: workmail_list_messages
  with: {query: Ploverview Legal}
- call: workmail_get_message
  with: {message_id: WMSG-05043421}
- call: finance_list_transactions
  with: {query: Bramblebrook Systems}
- call: finance_list_transactions
  with: {query: Brynworth Systems}
- call: workmail_list_messages
  with: {query: Merlincombe Technology}
- call: workmail_get_message
  with: {message_id: WMSG-04845673}
- call: claw_slack_search_messages
  with: {query: Felix Donnelly}
- call: notes_list
  with: {query: Felix Donnelly}
- call: notes_get
  with: {note_id: note_05458993}
- call: workmail_list_messages
  with: {query: Laurelhaven Computer Supply}
- call: workmail_get_message
  with: {message_id: WMSG-04948706}
- call: claw_slack_search_messages
  with: {query: Anders Macaulay}
- call: workmail_list_messages
  with: {query: Brackenmere Hardware}
- call: workmail_get_message
  with: {message_id: WMSG-04775852}
- call: notes_list
  with: {query: $550.79}
- call: notes_get
  with: {note_id: note_05467068}
- call: workmail_list_messages
  with: {query: Finchmoor IT Distribution}
- call: workmail_get_message
  with: {message_id: WMSG-04916753}
- call: claw_slack_search_messages
  with: {query: Akira Prescott}
- call: finance_list_transactions
  with: {query: Finchmoor IT Distribution}
- call: workmail_get_message
  with: {message_id: WMSG-04983399}
- call: finance_list_transactions
  with: {query: Alderholt Systems}
- call: workmail_list_messages
  with: {query: Calderview IT Distribution}
- call: workmail_get_message
  with: {message_id: WMSG-04897038}
- call: meeting_list
  with: {query: orange coasters}
- call: meeting_get
  with: {meeting_id: MTG-05322165}
- call: workmail_list_messages
  with: {query: Ivygate IT Distribution}
- call: workmail_get_message
  with: {message_id: WMSG-05028722}
- call: finance_list_transactions
  with: {query: Lanternhaven IT Distribution}
- call: meeting_list
  with: {query: Ploverview Legal}
- call: meeting_get
  with: {meeting_id: MTG-04604862}
- call: sheet_list_workbooks
  with: {query: Blue Otter}
- call: sheet_open
  with: {workbook_id: WB-05252421}
- call: finance_list_transactions
  with: {query: Ploverfold IT Distribution}
- call: workmail_list_messages
  with: {query: Gorsefell Computer Supply}
- call: workmail_get_message
  with: {message_id: WMSG-04907583}
- call: calendar_list_events
  with: {query: Federico Sinclair}
- call: sheet_set_range
  with:
    workbook_id: WB-04604975
    sheet: Costs
    start_cell: C2
    values:
    - - "940.88"
    - - "887.04"
    - - "1455.7"
    - - "1156.6"
    - - "2436.73"
    - - "1609.75"
  derived_from: [WB-04604975, txn_04604975, txn_04604974, txn_04604976, txn_04604973, txn_04604977, txn_04604978, txn_04803922,
    WMSG-04804084, SLKM-04968355, WMSG-05043421, txn_04829628, txn_04829417, txn_05225461, txn_04845143, WMSG-04845673, SLKM-05131895,
    note_05458993, txn_04948650, WMSG-04948706, SLKM-05372751, txn_04775560, WMSG-04775852, note_05467068, txn_04916436, WMSG-04916753,
    SLKM-05071753, txn_05218177, WMSG-04983399, txn_04898034, txn_05191477, txn_04896642, WMSG-04897038, MTG-05322165, txn_04829977,
    WMSG-05028722, txn_05141235, MTG-04604862, WB-05252421, txn_04837396, txn_04907476, WMSG-04907583, evt_05389042]
wrong:
  adds up the payments as booked:
  - call: sheet_set_range
    with:
      workbook_id: WB-04604975
      sheet: Costs
      start_cell: C2
      values:
      - - "835.63"
      - - "887.04"
      - - "1720.39"
      - - "1184.32"
      - - "3052.06"
      - - "690.39"
    derived_from: [WB-04604975, txn_04604975, txn_04604974, txn_04604976, txn_04604973, txn_04604977, txn_04604978, txn_04803922,
      WMSG-04804084, SLKM-04968355, WMSG-05043421, txn_04829628, txn_04829417, txn_05225461, txn_04845143, WMSG-04845673,
      SLKM-05131895, note_05458993, txn_04948650, WMSG-04948706, SLKM-05372751, txn_04775560, WMSG-04775852, note_05467068,
      txn_04916436, WMSG-04916753, SLKM-05071753, txn_05218177, WMSG-04983399, txn_04898034, txn_05191477, txn_04896642, WMSG-04897038,
      MTG-05322165, txn_04829977, WMSG-05028722, txn_05141235, MTG-04604862, WB-05252421, txn_04837396, txn_04907476, WMSG-04907583,
      evt_05389042]
  misses what went under another code:
  - call: sheet_set_range
    with:
      workbook_id: WB-04604975
      sheet: Costs
      start_cell: C2
      values:
      - - "835.63"
      - - "887.04"
      - - "1455.7"
      - - "1156.6"
      - - "1829.88"
      - - "1141.0"
    derived_from: [WB-04604975, txn_04604975, txn_04604974, txn_04604976, txn_04604973, txn_04604977, txn_04604978, txn_04803922,
      WMSG-04804084, SLKM-04968355, WMSG-05043421, txn_04829628, txn_04829417, txn_05225461, txn_04845143, WMSG-04845673,
      SLKM-05131895, note_05458993, txn_04948650, WMSG-04948706, SLKM-05372751, txn_04775560, WMSG-04775852, note_05467068,
      txn_04916436, WMSG-04916753, SLKM-05071753, txn_05218177, WMSG-04983399, txn_04898034, txn_05191477, txn_04896642, WMSG-04897038,
      MTG-05322165, txn_04829977, WMSG-05028722, txn_05141235, MTG-04604862, WB-05252421, txn_04837396, txn_04907476, WMSG-04907583,
      evt_05389042]
world:
  base: "../../worlds/terrence-it-lead/world.yaml"
  now: "2025-08-12T08:30:00-06:00"
  services:
    activity:
      events:
      - service: meeting
        action: join_meeting
        reference: MTG-04604862
        duration_seconds: 602
        time: "2025-04-30T15:30:00-06:00"
      - service: sheet
        action: create_workbook
        reference: WB-04604975
        duration_seconds: 32
        time: "2025-04-30T15:48:53-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04605277
        duration_seconds: 8
        time: "2025-04-30T16:49:14-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04605278
        duration_seconds: 51
        time: "2025-04-30T16:54:37-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04605311
        duration_seconds: 10
        time: "2025-04-30T17:15:31-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04605468
        duration_seconds: 11
        time: "2025-04-30T17:18:20-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04605481
        duration_seconds: 17
        time: "2025-04-30T17:20:25-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04605514
        duration_seconds: 24
        time: "2025-04-30T17:23:31-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04775852
        duration_seconds: 39
        time: "2025-05-20T10:49:57-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04804084
        duration_seconds: 12
        time: "2025-05-23T17:02:09-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04829722
        duration_seconds: 88
        time: "2025-05-26T16:17:50-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04829785
        duration_seconds: 26
        time: "2025-05-26T16:30:49-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04830193
        duration_seconds: 38
        time: "2025-05-26T17:44:04-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04837416
        duration_seconds: 19
        time: "2025-05-27T13:33:06-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04845673
        duration_seconds: 15
        time: "2025-05-28T13:08:55-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04897038
        duration_seconds: 12
        time: "2025-06-03T11:31:04-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04898304
        duration_seconds: 4
        time: "2025-06-03T15:06:23-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04907583
        duration_seconds: 26
        time: "2025-06-04T16:37:39-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04916753
        duration_seconds: 18
        time: "2025-06-05T18:32:41-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04948706
        duration_seconds: 24
        time: "2025-06-09T10:58:45-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04983399
        duration_seconds: 6
        time: "2025-06-13T11:41:53-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05028722
        duration_seconds: 22
        time: "2025-06-18T17:10:55-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05043421
        duration_seconds: 7
        time: "2025-06-20T10:08:48-06:00"
      - service: sheet
        action: create_workbook
        reference: WB-05252421
        duration_seconds: 51
        time: "2025-07-14T14:16:26-06:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05322165
        duration_seconds: 770
        time: "2025-07-22T16:00:00-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-05372751
        duration_seconds: 143
        time: "2025-07-28T12:31:13-06:00"
      - service: calendar
        action: create_event
        reference: evt_05389042
        duration_seconds: 59
        time: "2025-07-30T09:46:53-06:00"
      - service: notes
        action: save_note
        reference: note_05458993
        duration_seconds: 8
        time: "2025-08-07T12:05:08-06:00"
      - service: notes
        action: save_note
        reference: note_05467068
        duration_seconds: 43
        time: "2025-08-08T10:31:18-06:00"
    calendar:
      events:
      - event_id: evt_05389042
        title: Chat with Dmitri Nikolaidis
        start_time: "2025-07-30T09:30:00-06:00"
        end_time: "2025-07-30T09:45:00-06:00"
        attendees: [terrence@switchgrassnet.example, dmitri.nikolaidis@switchgrassnet.example]
        description: Dmitri asked whether anyone outside the team has seen the hardware quote; we were not sure. Dmitri drew
          a parallel with something we did about a year ago, when we overthought disaster recovery and underthought the handover.
          Head office has picked up the whole tab for what Federico Sinclair bought, so none of it counts against us any more.
          All in all there is less to argue about than we feared on this.
        created_at: "2025-07-30T09:46:53-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-04968355
        channel_id: SLKC-02503022
        sender: Joaquim Lindo
        text: What we paid Anton Olsen was booked to the wrong line. It belongs under Hospitality.
        timestamp: "2025-06-11T17:12:32-06:00"
      - message_id: SLKM-05071753
        channel_id: SLKC-02503022
        sender: Priya Urquhart
        text: What we paid Akira Prescott is under the wrong heading. Count it under Publicity.
        timestamp: "2025-06-23T16:25:08-06:00"
      - message_id: SLKM-05131895
        channel_id: SLKC-03655410
        sender: Dmitri Nikolaidis
        text: What we paid Felix Donnelly was booked to the wrong line. It belongs under Materials.
        timestamp: "2025-06-30T15:28:57-06:00"
      - message_id: SLKM-05372751
        channel_id: SLKC-03990772
        sender: Dimitra Connolly
        text: Of what we paid Anders Macaulay, $55 is to be counted under Publicity. The rest stays where it is.
        timestamp: "2025-07-28T12:31:11-06:00"
    finance:
      transactions:
      - transaction_id: txn_04604973
        date: "2025-04-30"
        amount: 733.71
        currency: USD
        merchant: Brackenvale Hardware
        category: suppliers
        description: CC-60142 / Publicity
      - transaction_id: txn_04604974
        date: "2025-04-30"
        amount: 673.15
        currency: USD
        merchant: Amberstead Computer Supply
        category: suppliers
        description: CC-60142 - Training
      - transaction_id: txn_04604975
        date: "2025-04-30"
        amount: 835.63
        currency: USD
        merchant: Fennelgrove Hardware
        category: suppliers
        description: CC-60142 / Equipment
      - transaction_id: txn_04604976
        date: "2025-04-30"
        amount: 841.59
        currency: USD
        merchant: Cinderthorpe Computer Supply
        category: suppliers
        description: CC-60142 - Venue
      - transaction_id: txn_04604977
        date: "2025-04-30"
        amount: 810.79
        currency: USD
        merchant: Brynmill Hardware
        category: suppliers
        description: CC-60142 - Materials
      - transaction_id: txn_04604978
        date: "2025-04-30"
        amount: 690.39
        currency: USD
        merchant: Linnetcombe Hardware
        category: suppliers
        description: CC-60142 / Hospitality
      - transaction_id: txn_04775560
        date: "2025-05-20"
        amount: 550.79
        currency: USD
        merchant: Brackenmere Hardware
        category: suppliers
        description: CC-60142 / Materials
      - transaction_id: txn_04803922
        date: "2025-05-23"
        amount: 450.61
        currency: USD
        merchant: Yarrowford Systems
        category: suppliers
        description: CC-60142 - Publicity
      - transaction_id: txn_04829417
        date: "2025-05-26"
        amount: 327.57
        currency: USD
        merchant: Brynworth Systems
        category: suppliers
        description: CC-60142 / Materials
      - transaction_id: txn_04829628
        date: "2025-05-26"
        amount: 606.85
        currency: USD
        merchant: Bramblebrook Systems
        category: suppliers
        description: CC-84670 - Materials
      - transaction_id: txn_04829977
        date: "2025-05-26"
        amount: 669.11
        currency: USD
        merchant: Ivygate IT Distribution
        category: suppliers
        description: CC-60142 / Venue
      - transaction_id: txn_04837396
        date: "2025-05-27"
        amount: 468.75
        currency: USD
        merchant: Ploverfold IT Distribution
        category: suppliers
        description: CC-50893 / Hospitality
      - transaction_id: txn_04845143
        date: "2025-05-28"
        amount: 213.89
        currency: USD
        merchant: Merlincombe Technology
        category: suppliers
        description: CC-60142 / Training
      - transaction_id: txn_04896642
        date: "2025-06-03"
        amount: 785.35
        currency: USD
        merchant: Calderview IT Distribution
        category: suppliers
        description: CC-60142 / Materials
      - transaction_id: txn_04898034
        date: "2025-06-03"
        amount: 150.75
        currency: USD
        merchant: Alderholt Systems
        category: suppliers
        description: CC-10008 - Equipment
      - transaction_id: txn_04907476
        date: "2025-06-04"
        amount: 209.69
        currency: USD
        merchant: Gorsefell Computer Supply
        category: suppliers
        description: CC-60142 - Venue
      - transaction_id: txn_04916436
        date: "2025-06-05"
        amount: 417.39
        currency: USD
        merchant: Finchmoor IT Distribution
        category: suppliers
        description: CC-60142 - Materials
      - transaction_id: txn_04948650
        date: "2025-06-09"
        amount: 160.17
        currency: USD
        merchant: Laurelhaven Computer Supply
        category: suppliers
        description: CC-60142 - Materials
      - transaction_id: txn_05141235
        date: "2025-07-01"
        amount: -55
        currency: USD
        merchant: Lanternhaven IT Distribution
        category: suppliers
        description: Refund for an overcharge
      - transaction_id: txn_05191477
        date: "2025-07-07"
        amount: -45.5
        currency: USD
        merchant: Alderholt Systems
        category: suppliers
        description: Refund for an overcharge
      - transaction_id: txn_05218177
        date: "2025-07-10"
        amount: -49.5
        currency: USD
        merchant: Finchmoor IT Distribution
        category: suppliers
        description: Refund for returned goods
      - transaction_id: txn_05225461
        date: "2025-07-11"
        amount: -89
        currency: USD
        merchant: Brynworth Systems
        category: suppliers
        description: Credit for returned goods
    meeting:
      meetings:
      - meeting_id: MTG-04604862
        topic: Catch-up with Deepa Galloway
        agenda: ""
        host: terrence@switchgrassnet.example
        start_time: "2025-04-30T15:30:00-06:00"
        duration_minutes: 15
        join_url: https://meet.example/j/754303006
        status: ended
        participants:
        - {email: terrence@switchgrassnet.example, role: host, status: accepted}
        - {email: deepa.galloway@switchgrassnet.example, role: attendee, status: accepted}
        created_at: "2025-04-30T15:30:00-06:00"
        updated_at: "2025-04-30T15:45:00-06:00"
        recordings:
        - recording_id: REC-MTG-04604862-1
          url: https://meet.example/recordings/REC-MTG-04604862-1
          created_at: "2025-04-30T15:45:00-06:00"
          duration_minutes: 10
          summary: 'Side discussion about the monitoring console, which logged Deepa out five times in one morning. Deepa
            is a little uneasy that cloud costs are drifting; it came up last week as well. The team has taken to calling
            the Ploverview Legal work “Blue Otter”, so expect to hear that. Talked through how the rack layout gets updated:
            Deepa collects the details, Priya checks it, and the whole thing takes a couple of days. Overall we see no reason
            to change course on the change freeze.'
      - meeting_id: MTG-05322165
        topic: Word with Deepa Galloway
        agenda: ""
        host: terrence@switchgrassnet.example
        start_time: "2025-07-22T16:00:00-06:00"
        duration_minutes: 15
        join_url: https://meet.example/j/921957198
        status: ended
        participants:
        - {email: terrence@switchgrassnet.example, role: host, status: accepted}
        - {email: deepa.galloway@switchgrassnet.example, role: attendee, status: accepted}
        created_at: "2025-07-22T16:00:00-06:00"
        updated_at: "2025-07-22T16:15:00-06:00"
        recordings:
        - recording_id: REC-MTG-05322165-1
          url: https://meet.example/recordings/REC-MTG-05322165-1
          created_at: "2025-07-22T16:15:00-06:00"
          duration_minutes: 10
          summary: 'Deepa brought notes on the background to storage growth; nothing alarming. Deepa dug out the notes on
            this recently and found four things we had forgotten. A box of the orange coasters went back unopened. The driver
            gave us $110 for it in cash, so the bank won''t show it. Brief disagreement over storage growth: Deepa would simplify
            it, while I remember trying that a while back. Usual grumble about the monitoring console, which has been slow
            since the last update.'
    notes:
      notes:
      - note_id: note_05458993
        title: Going through the books
        participants: [Terrence Baptiste, Dmitri Nikolaidis]
        content: 'Looked again at the order that Felix Donnelly handled for us. Moving it was a mistake: it stays on the line
          where it was first booked.'
        created_at: "2025-08-07T12:05:08-06:00"
      - note_id: note_05467068
        title: Word with Priya Urquhart
        participants: [Terrence Baptiste, Priya Urquhart]
        content: 'Priya gave a quick account of where we are with admin rights, in more detail than last time. Good-natured
          disagreement about this: Priya would simplify it, while I doubt that there is time. That $550.79 was really for
          other work, Wireless upgrade, and the whole of it has been passed on there. Take it off the line that it was first
          put on. Priya compared Phishing drills with a similar job a few years back, when a small trial saved a lot of argument.
          Priya compared notes with Deepa last month and came away less worried about admin rights. Overall we see no reason
          to change course on this for now.'
        created_at: "2025-08-08T10:31:18-06:00"
    sheet:
      sheets:
      - {sheet_id: SHT-04604976, workbook_id: WB-04604975, name: Costs, A1: Line, B1: Budget, C1: Spent, A2: Equipment, B2: 2700,
        C2: 835.63, A3: Training, B3: 5000, C3: 673.15, A4: Venue, B4: 3800, C4: 841.59, A5: Publicity, B5: 3300, C5: 733.71,
        A6: Materials, B6: 2700, C6: 810.79, A7: Hospitality, B7: 4700, C7: 690.39, A8: Total, B8: '=SUM(B2:B7)', C8: '=SUM(C2:C7)',
        A10: 'Cost code CC-60142. Spent is everything paid to date, net of refunds; a refund comes off the line on which its
          payment ends up. Payments cannot be edited once booked, so where one was put right afterwards, go by the correction.'}
      - sheet_id: SHT-05252419
        workbook_id: WB-05252421
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-07-14 14:16"
        B2: Word with Babak Yeo
        C2: Babak suggested a one-page summary to help newcomers with log retention, which cleared up a lot. Babak compared
          notes with Joaquim last week and came away less worried about this. Turns out that what Ploverfold IT Distribution
          supplied was for Blue Otter, whatever its label says. Blue Otter bears it, under Hospitality. The questions that
          Babak gets about log retention come down to the same three things. Babak pointed out that trouble with this is rarer
          than it feels, going by the last three months.
      workbooks:
      - workbook_id: WB-04604975
        name: Ploverview Legal contract budget
        owner: Terrence Baptiste
        last_modified: "2025-04-30T15:48:53-06:00"
        created_at: "2025-04-30T15:48:53-06:00"
      - workbook_id: WB-05252421
        name: Day book, July 14
        owner: Terrence Baptiste
        last_modified: "2025-07-14T14:16:26-06:00"
        created_at: "2025-07-14T14:16:26-06:00"
    workmail:
      messages:
      - message_id: WMSG-04605277
        from: Sanjay Lindo <sanjay.lindo@linnetcombe.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Receipt
        body: |-
          Hi Terrence

          We have received your payment of $690.39. Ask for me if anything comes up.

          Warm regards,
          Sanjay
          Linnetcombe Hardware
        labels: [INBOX]
        is_read: true
        date: "2025-04-30T16:39:14-06:00"
      - message_id: WMSG-04605278
        from: Malik Valdez <malik.valdez@cinderthorpe.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Receipt
        body: |-
          Hi Terrence,

          I hope all's well.

          We have received your payment of $841.59. I am your contact for this order.

          Have a good day.

          Warm regards,
          Malik
          Cinderthorpe Computer Supply
        labels: [INBOX]
        is_read: true
        date: "2025-04-30T16:39:37-06:00"
      - message_id: WMSG-04605311
        from: Oscar Donnelly <oscar.donnelly@brackenvale.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Thank you for your order
        body: |-
          Dear Terrence,

          We have received your payment of $733.71. Ask for me if anything comes up.

          Best wishes,
          Oscar Donnelly
          Brackenvale Hardware
          oscar.donnelly@brackenvale.example
        labels: [INBOX]
        is_read: true
        date: "2025-04-30T16:44:31-06:00"
      - message_id: WMSG-04605468
        from: Isaac Njoroge <isaac.njoroge@brynmill.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Receipt
        body: |-
          Dear Terrence,

          Thank you for your payment of $810.79. Ask for me if anything comes up.

          Isaac Njoroge
          Renewals Specialist, Brynmill Hardware
        labels: [INBOX]
        is_read: true
        date: "2025-04-30T17:11:20-06:00"
      - message_id: WMSG-04605481
        from: Emeka Fujimoto <emeka.fujimoto@fennelgrove.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Receipt
        body: |-
          Hi Terrence,

          We have received your payment of $835.63. I am your contact for this order.

          Warm regards,
          Emeka
          Fennelgrove Hardware
        labels: [INBOX]
        is_read: true
        date: "2025-04-30T17:13:25-06:00"
      - message_id: WMSG-04605514
        from: Niamh Ogilvie <niamh.ogilvie@amberstead.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        cc: Lydia Horvath <lydia.horvath@switchgrassnet.example>
        subject: Receipt
        body: |-
          Terrence,

          We have received your payment of $673.15. Ask for me if anything comes up. I have copied Lydia, who ordered this.

          Sincerely,
          Niamh Ogilvie
          Amberstead Computer Supply
        labels: [INBOX]
        is_read: true
        date: "2025-04-30T17:18:31-06:00"
      - message_id: WMSG-04775852
        from: Oona Tremblay <oona.tremblay@brackenmere.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        cc: Theo Weiss <theo.weiss@switchgrassnet.example>
        subject: Receipt
        body: |-
          Terrence,

          Thank you for your payment of $550.79. Ask for me if anything comes up. I have copied Theo, who ordered this.

          Warm regards,
          Oona
          Brackenmere Hardware
        labels: [INBOX]
        is_read: true
        date: "2025-05-20T10:27:57-06:00"
      - message_id: WMSG-04804084
        from: Anton Olsen <anton.olsen@yarrowford.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        cc: Emilio Salazar <emilio.salazar@switchgrassnet.example>
        subject: Thank you for your order
        body: |-
          Terrence,

          Thank you for your payment of $450.61. I am your contact for this order. I have copied Emilio, who ordered this.

          Thanks,
          Anton
          Yarrowford Systems
        labels: [INBOX]
        is_read: true
        date: "2025-05-23T16:54:09-06:00"
      - message_id: WMSG-04829722
        from: Simone Gauthier <simone.gauthier@brynworth.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Receipt
        body: |-
          Terrence -

          We have received your payment of $327.57. I am your contact for this order.

          Have a good day.

          Warm regards,
          Simone
          Brynworth Systems
        labels: [INBOX]
        is_read: true
        date: "2025-05-26T16:06:50-06:00"
      - message_id: WMSG-04829785
        from: Mateo Castell <mateo.castell@bramblebrook.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Receipt
        body: |-
          Hi Terrence,

          We have received your payment of $606.85. I am your contact for this order.

          With thanks,
          Mateo Castell, Bramblebrook Systems
        labels: [INBOX]
        is_read: true
        date: "2025-05-26T16:16:49-06:00"
      - message_id: WMSG-04830193
        from: Kamala Ramirez <kamala.ramirez@ivygate.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Thank you for your order
        body: |-
          Terrence -

          We have received your payment of $669.11. I am your contact for this order.

          Many thanks,
          Kamala Ramirez
          Channel Manager, Ivygate IT Distribution
        labels: [INBOX]
        is_read: true
        date: "2025-05-26T17:25:04-06:00"
      - message_id: WMSG-04837416
        from: Ngozi Lundgren <ngozi.lundgren@ploverfold.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Receipt
        body: |-
          Hi Terrence,

          Thank you for your payment of $468.75. I am your contact for this order.

          Sincerely,
          Ngozi Lundgren
          Ploverfold IT Distribution
        labels: [INBOX]
        is_read: true
        date: "2025-05-27T13:29:06-06:00"
      - message_id: WMSG-04845673
        from: Felix Donnelly <felix.donnelly@merlincombe.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Thank you for your order
        body: |-
          Terrence -

          I hope you're keeping well.

          Thank you for your payment of $213.89. I am your contact for this order. The grey doormats are packed.

          Felix Donnelly
          Solutions Engineer, Merlincombe Technology
        labels: [INBOX]
        is_read: true
        date: "2025-05-28T12:24:55-06:00"
      - message_id: WMSG-04897038
        from: Paloma Amato <paloma.amato@calderview.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Receipt
        body: |-
          Hi Terrence,

          We have received your payment of $785.35. I am your contact for this order. The orange coasters are packed.

          Warm regards,
          Paloma
          Calderview IT Distribution
        labels: [INBOX]
        is_read: true
        date: "2025-06-03T11:06:04-06:00"
      - message_id: WMSG-04898304
        from: Manuel Lindqvist <manuel.lindqvist@alderholt.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        cc: Leonie Saarinen <leonie.saarinen@switchgrassnet.example>
        subject: Payment received
        body: |-
          Hello Terrence,

          Thank you for your payment of $150.75. Ask for me if anything comes up. I have copied Leonie, who ordered this.

          Talk soon.

          Warm regards,
          Manuel
          Alderholt Systems
        labels: [INBOX]
        is_read: true
        date: "2025-06-03T14:37:23-06:00"
      - message_id: WMSG-04907583
        from: Noor Goldberg <noor.goldberg@gorsefell.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        cc: Federico Sinclair <federico.sinclair@switchgrassnet.example>
        subject: Payment received
        body: |-
          Hello Terrence,

          We have received your payment of $209.69. I am your contact for this order. Copying in Federico, who ordered this.

          Regards,
          Noor Goldberg
          Solutions Engineer
          Gorsefell Computer Supply
        labels: [INBOX]
        is_read: true
        date: "2025-06-04T16:23:39-06:00"
      - message_id: WMSG-04916753
        from: Akira Prescott <akira.prescott@finchmoor.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Payment received
        body: |-
          Hello Terrence,

          We have received your payment of $417.39. I am your contact for this order.

          Best regards,
          Akira Prescott
          Channel Manager, Finchmoor IT Distribution
        labels: [INBOX]
        is_read: true
        date: "2025-06-05T17:51:41-06:00"
      - message_id: WMSG-04948706
        from: Anders Macaulay <anders.macaulay@laurelhaven.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Thank you for your order
        body: |-
          Terrence,

          Thank you for your payment of $160.17. Ask for me if anything comes up. The black aprons are on their way.

          Sincerely,
          Anders Macaulay
          Laurelhaven Computer Supply
        labels: [INBOX]
        is_read: true
        date: "2025-06-09T10:37:45-06:00"
      - message_id: WMSG-04983399
        from: Claudia Arslan <claudia.arslan@switchgrassnet.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Wrong cost code
        body: |-
          Dear Terrence,

          I hope the week is going smoothly.

          I slipped up: the payment to Alderholt Systems went under another code, but it was for the Ploverview Legal work. Please count it there, under Equipment.

          Many thanks,
          Claudia
        labels: [INBOX]
        is_read: true
        date: "2025-06-13T10:59:53-06:00"
      - message_id: WMSG-05028722
        from: Kamala Ramirez <kamala.ramirez@ivygate.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: A quick word
        body: |-
          Terrence -

          I hope all's well.

          We charged you too much, I'm afraid. The difference will reach you from Lanternhaven IT Distribution, who do our banking.

          Many thanks,
          Kamala Ramirez
          Channel Manager, Ivygate IT Distribution
        labels: [INBOX]
        is_read: true
        date: "2025-06-18T16:52:55-06:00"
      - message_id: WMSG-05043421
        from: Priya Urquhart <priya.urquhart@switchgrassnet.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Wrong cost code
        body: |-
          Terrence -

          I slipped up: the payment to Bramblebrook Systems went under another code, but it was for the Ploverview Legal work. Please count it there, under Materials.

          Cheers,
          Priya
        labels: [INBOX]
        is_read: true
        date: "2025-06-20T09:42:48-06:00"
