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
prompt: I suspect we're being overcharged on the subscriptions for the Teallea Festival work. Which accounts owe us money
  back, and how much in all? Don't contact anyone or change anything yet.
answer:
  accounts: {type: list, description: The account numbers on which money is still due back to us}
  total: {type: number, description: The total still due back}
limits: {turns: 100, seconds: 1200}
checks:
- name: The overcharged accounts are right
  answer: accounts
  is: [ACC-32215, ACC-88394, ACC-13550, ACC-72381, ACC-39657]
- {name: The total is right, answer: total, is: 521.5}
evidence:
- table: sheet.workbooks
  id: WB-06374341
  at: "2025-11-21T16:42:49+00:00"
- table: workmail.messages
  id: WMSG-06373591
  at: "2025-11-21T14:38:36+00:00"
- table: workmail.sent
  id: sent_06424251
  at: "2025-11-27T11:21:09+00:00"
- table: workmail.messages
  id: WMSG-06477749
  at: "2025-12-03T15:57:36+00:00"
- table: workmail.messages
  id: WMSG-06529506
  at: "2025-12-09T15:44:21+00:00"
- table: finance.transactions
  id: txn_06622848
  at: "2025-12-20T11:00:42+00:00"
- table: finance.transactions
  id: txn_06865712
  at: "2026-01-17T13:37:53+00:00"
- table: workmail.messages
  id: WMSG-06373156
  at: "2025-11-21T13:25:48+00:00"
- table: workmail.messages
  id: WMSG-06425780
  at: "2025-11-27T15:36:41+00:00"
- table: workmail.sent
  id: sent_06476733
  at: "2025-12-03T13:08:18+00:00"
- table: workmail.messages
  id: WMSG-06486017
  at: "2025-12-04T14:55:46+00:00"
- table: calendar.events
  id: evt_06494173
  at: "2025-12-05T13:34:41+00:00"
- table: notes.notes
  id: note_06528168
  at: "2025-12-09T12:01:26+00:00"
- table: finance.transactions
  id: txn_06632350
  at: "2025-12-21T13:24:15+00:00"
- table: finance.transactions
  id: txn_06874846
  at: "2026-01-18T15:00:57+00:00"
- table: workmail.messages
  id: WMSG-06371739
  at: "2025-11-21T09:29:13+00:00"
- table: workmail.sent
  id: sent_06426026
  at: "2025-11-27T16:17:03+00:00"
- table: workmail.messages
  id: WMSG-06477314
  at: "2025-12-03T14:44:53+00:00"
- table: workmail.messages
  id: WMSG-06485979
  at: "2025-12-04T14:49:48+00:00"
- table: claw_slack.messages
  id: SLKM-06529927
  at: "2025-12-09T16:54:10+00:00"
- table: finance.transactions
  id: txn_06632831
  at: "2025-12-21T14:44:24+00:00"
- table: finance.transactions
  id: txn_06874386
  at: "2026-01-18T13:43:51+00:00"
- table: workmail.messages
  id: WMSG-06373222
  at: "2025-11-21T13:36:56+00:00"
- table: workmail.sent
  id: sent_06425993
  at: "2025-11-27T16:11:41+00:00"
- table: workmail.messages
  id: WMSG-06475847
  at: "2025-12-03T10:41:04+00:00"
- table: finance.transactions
  id: txn_06624315
  at: "2025-12-20T15:05:16+00:00"
- table: finance.transactions
  id: txn_06867114
  at: "2026-01-17T17:32:22+00:00"
- table: todo.tasks
  id: todo_06527392
  at: "2025-12-09T09:51:27+00:00"
- table: finance.transactions
  id: txn_06892534
  at: "2026-01-20T16:08:23+00:00"
- table: workmail.messages
  id: WMSG-06372120
  at: "2025-11-21T10:33:14+00:00"
- table: workmail.messages
  id: WMSG-06484524
  at: "2025-12-04T10:47:08+00:00"
- table: todo.tasks
  id: todo_06527917
  at: "2025-12-09T11:19:23+00:00"
- table: finance.transactions
  id: txn_06623845
  at: "2025-12-20T13:47:30+00:00"
- table: finance.transactions
  id: txn_06864378
  at: "2026-01-17T09:56:07+00:00"
- table: workmail.messages
  id: WMSG-06363450
  at: "2025-11-20T10:27:59+00:00"
- table: workmail.messages
  id: WMSG-06485906
  at: "2025-12-04T14:37:23+00:00"
- table: meeting.meetings
  id: MTG-06495584
  at: "2025-12-05T17:30:00+00:00"
- table: meeting.meetings
  id: MTG-06527170
  at: "2025-12-09T09:15:00+00:00"
- table: finance.transactions
  id: txn_06614214
  at: "2025-12-19T11:02:08+00:00"
- table: finance.transactions
  id: txn_06857309
  at: "2026-01-16T14:18:01+00:00"
- table: workmail.messages
  id: WMSG-06374337
  at: "2025-11-21T16:42:49+00:00"
- table: workmail.messages
  id: WMSG-06424212
  at: "2025-11-27T11:14:53+00:00"
- table: workmail.sent
  id: sent_06476993
  at: "2025-12-03T13:51:31+00:00"
- table: finance.transactions
  id: txn_06631433
  at: "2025-12-21T10:52:14+00:00"
- table: finance.transactions
  id: txn_06874306
  at: "2026-01-18T13:30:46+00:00"
superseded:
- table: workmail.messages
  id: WMSG-06477314
  at: "2025-12-03T14:44:53+00:00"
reference:
- call: sheet_list_workbooks
  with: {query: Teallea Festival}
- call: sheet_open
  with: {workbook_id: WB-06374341}
- call: workmail_list_messages
  with: {query: ACC-32215}
- call: workmail_get_message
  with: {message_id: WMSG-06373591}
- call: workmail_list_messages
  with: {query: ACC-32215, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06424251}
- call: workmail_get_message
  with: {message_id: WMSG-06477749}
- call: workmail_get_message
  with: {message_id: WMSG-06529506}
- call: finance_list_transactions
  with: {query: Ivyholm Costumes}
- call: workmail_list_messages
  with: {query: ACC-47468}
- call: workmail_get_message
  with: {message_id: WMSG-06373156}
- call: workmail_get_message
  with: {message_id: WMSG-06425780}
- call: workmail_list_messages
  with: {query: ACC-47468, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06476733}
- call: workmail_list_messages
  with: {query: Dagny Greco}
- call: workmail_get_message
  with: {message_id: WMSG-06486017}
- call: calendar_list_events
  with: {query: HQ-42786}
- call: notes_list
  with: {query: Dorota Malhotra}
- call: notes_get
  with: {note_id: note_06528168}
- call: finance_list_transactions
  with: {query: Flintside Print}
- call: workmail_list_messages
  with: {query: ACC-80795}
- call: workmail_get_message
  with: {message_id: WMSG-06371739}
- call: workmail_list_messages
  with: {query: ACC-80795, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06426026}
- call: workmail_get_message
  with: {message_id: WMSG-06477314}
- call: workmail_list_messages
  with: {query: Lucia Erdogdu}
- call: workmail_get_message
  with: {message_id: WMSG-06485979}
- call: claw_slack_search_messages
  with: {query: Alastair Leung}
- call: finance_list_transactions
  with: {query: Pebblemere Scenery}
- call: workmail_list_messages
  with: {query: ACC-88394}
- call: workmail_get_message
  with: {message_id: WMSG-06373222}
- call: workmail_list_messages
  with: {query: ACC-88394, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06425993}
- call: workmail_get_message
  with: {message_id: WMSG-06475847}
- call: finance_list_transactions
  with: {query: Harrowstone Scenery}
- call: todo_list_tasks
  with: {query: Tatiana Njoroge}
- call: finance_list_transactions
  with: {query: Harrowmill Lighting}
- call: workmail_list_messages
  with: {query: ACC-13550}
- call: workmail_get_message
  with: {message_id: WMSG-06372120}
- call: workmail_list_messages
  with: {query: Hassan Desai}
- call: workmail_get_message
  with: {message_id: WMSG-06484524}
- call: todo_list_tasks
  with: {query: REV-17413}
- call: finance_list_transactions
  with: {query: Quillfold Lighting}
- call: workmail_list_messages
  with: {query: ACC-72381}
- call: workmail_get_message
  with: {message_id: WMSG-06363450}
- call: workmail_list_messages
  with: {query: Tamar Maguire}
- call: workmail_get_message
  with: {message_id: WMSG-06485906}
- call: meeting_list
  with: {query: CASE-40596}
- call: meeting_get
  with: {meeting_id: MTG-06495584}
- call: meeting_list
  with: {query: Kamala Papadakis}
- call: meeting_get
  with: {meeting_id: MTG-06527170}
- call: finance_list_transactions
  with: {query: Heathershaw Costumes}
- call: workmail_list_messages
  with: {query: ACC-39657}
- call: workmail_get_message
  with: {message_id: WMSG-06374337}
- call: workmail_get_message
  with: {message_id: WMSG-06424212}
- call: workmail_list_messages
  with: {query: ACC-39657, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06476993}
- call: finance_list_transactions
  with: {query: Mallowshaw Costumes}
- answer:
    accounts: [ACC-32215, ACC-88394, ACC-13550, ACC-72381, ACC-39657]
    total: 521.5
  derived_from: [WB-06374341, WMSG-06373591, sent_06424251, WMSG-06477749, WMSG-06529506, txn_06622848, txn_06865712, WMSG-06373156,
    WMSG-06425780, sent_06476733, WMSG-06486017, evt_06494173, note_06528168, txn_06632350, txn_06874846, WMSG-06371739, sent_06426026,
    WMSG-06477314, WMSG-06485979, SLKM-06529927, txn_06632831, txn_06874386, WMSG-06373222, sent_06425993, WMSG-06475847,
    txn_06624315, txn_06867114, todo_06527392, txn_06892534, WMSG-06372120, WMSG-06484524, todo_06527917, txn_06623845, txn_06864378,
    WMSG-06363450, WMSG-06485906, MTG-06495584, MTG-06527170, txn_06614214, txn_06857309, WMSG-06374337, WMSG-06424212, sent_06476993,
    txn_06631433, txn_06874306]
wrong:
  counts a cancellation that was undone:
  - answer:
      accounts: [ACC-32215, ACC-88394, ACC-13550, ACC-72381, ACC-39657, ACC-80795]
      total: 621.5
  accepts a rise that was refused:
  - answer:
      accounts: [ACC-32215, ACC-88394, ACC-13550, ACC-72381]
      total: 488.5
world:
  base: "../../worlds/morag-theatre-producer/world.yaml"
  now: "2026-01-21T08:30:00+00:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-06356972
        duration_seconds: 87
        time: "2025-11-19T16:42:27+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06363450
        duration_seconds: 24
        time: "2025-11-20T11:07:59+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06371739
        duration_seconds: 86
        time: "2025-11-21T10:00:13+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06372120
        duration_seconds: 10
        time: "2025-11-21T11:07:14+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06373156
        duration_seconds: 39
        time: "2025-11-21T13:49:48+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06373222
        duration_seconds: 48
        time: "2025-11-21T14:16:56+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06373591
        duration_seconds: 55
        time: "2025-11-21T15:00:36+00:00"
      - service: sheet
        action: create_workbook
        reference: WB-06374341
        duration_seconds: 12
        time: "2025-11-21T16:42:49+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06374337
        duration_seconds: 18
        time: "2025-11-21T16:55:49+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06374355
        duration_seconds: 20
        time: "2025-11-21T17:30:45+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06415491
        duration_seconds: 40
        time: "2025-11-26T11:01:54+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06424251
        duration_seconds: 40
        time: "2025-11-27T11:21:09+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06424212
        duration_seconds: 6
        time: "2025-11-27T11:35:53+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06425742
        duration_seconds: 45
        time: "2025-11-27T15:29:48+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06425780
        duration_seconds: 35
        time: "2025-11-27T15:59:41+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06425993
        duration_seconds: 43
        time: "2025-11-27T16:11:41+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06426026
        duration_seconds: 40
        time: "2025-11-27T16:17:03+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06468452
        duration_seconds: 67
        time: "2025-12-02T14:51:08+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06475847
        duration_seconds: 56
        time: "2025-12-03T10:51:04+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06476733
        duration_seconds: 47
        time: "2025-12-03T13:08:18+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06476993
        duration_seconds: 47
        time: "2025-12-03T13:51:31+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06477314
        duration_seconds: 55
        time: "2025-12-03T15:09:53+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06477749
        duration_seconds: 39
        time: "2025-12-03T16:22:36+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06478147
        duration_seconds: 32
        time: "2025-12-03T17:37:49+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06484524
        duration_seconds: 14
        time: "2025-12-04T11:32:08+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06485906
        duration_seconds: 32
        time: "2025-12-04T15:19:23+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06485979
        duration_seconds: 25
        time: "2025-12-04T15:19:48+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06486017
        duration_seconds: 19
        time: "2025-12-04T15:33:46+00:00"
      - service: calendar
        action: create_event
        reference: evt_06494173
        duration_seconds: 10
        time: "2025-12-05T13:34:41+00:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06495584
        duration_seconds: 865
        time: "2025-12-05T17:30:00+00:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06527170
        duration_seconds: 872
        time: "2025-12-09T09:15:00+00:00"
      - service: todo
        action: complete_task
        reference: todo_06527392
        duration_seconds: 11
        time: "2025-12-09T09:51:27+00:00"
      - service: todo
        action: create_task
        reference: todo_06527392
        duration_seconds: 5
        time: "2025-12-09T09:51:27+00:00"
      - service: todo
        action: complete_task
        reference: todo_06527917
        duration_seconds: 8
        time: "2025-12-09T11:19:23+00:00"
      - service: todo
        action: create_task
        reference: todo_06527917
        duration_seconds: 76
        time: "2025-12-09T11:19:23+00:00"
      - service: notes
        action: save_note
        reference: note_06528168
        duration_seconds: 10
        time: "2025-12-09T12:01:26+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06529506
        duration_seconds: 47
        time: "2025-12-09T15:51:21+00:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06529927
        duration_seconds: 11
        time: "2025-12-09T16:54:25+00:00"
    calendar:
      events:
      - event_id: evt_06494173
        title: Chat with Rhys Ainsworth
        start_time: "2025-12-05T13:15:00+00:00"
        end_time: "2025-12-05T13:30:00+00:00"
        attendees: [morag@lamplitstage.example, rhys.ainsworth@lamplitstage.example]
        description: According to Klaus, too much lives in people's heads when it comes to understudy cover. The main table
          of the travel itinerary is hard to follow, and it shows when you read it cold. HQ-42786 is now with Dorota Malhotra,
          who has nothing else of ours. Thanks to Olga, who found time to clear the music rights last week.
        created_at: "2025-12-05T13:34:41+00:00"
    claw_slack:
      messages:
      - message_id: SLKM-06529927
        channel_id: SLKC-05224474
        sender: Olga Laurent
        text: We can't do without it after all, so as you and I agreed I've had Alastair Leung undo the cancellation. Same
          price and dates as before.
        timestamp: "2025-12-09T16:54:10+00:00"
    finance:
      transactions:
      - transaction_id: txn_06364372
        date: "2025-11-20"
        amount: 123
        currency: GBP
        merchant: Lindengarth Lighting
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_06372114
        date: "2025-11-21"
        amount: 115
        currency: GBP
        merchant: Heathershaw Costumes
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_06380380
        date: "2025-11-22"
        amount: 104.5
        currency: GBP
        merchant: Quillfold Lighting
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_06381251
        date: "2025-11-22"
        amount: 73.5
        currency: GBP
        merchant: Harrowstone Scenery
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_06382545
        date: "2025-11-22"
        amount: 77
        currency: GBP
        merchant: Russetgate Print
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_06389407
        date: "2025-11-23"
        amount: 50
        currency: GBP
        merchant: Pebblemere Scenery
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_06389956
        date: "2025-11-23"
        amount: 81.5
        currency: GBP
        merchant: Mallowshaw Costumes
        category: subscriptions
        description: Subscription
      - transaction_id: txn_06390589
        date: "2025-11-23"
        amount: 87
        currency: GBP
        merchant: Flintside Print
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_06391328
        date: "2025-11-23"
        amount: 119.5
        currency: GBP
        merchant: Rowanglen Lighting
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_06607282
        date: "2025-12-18"
        amount: 123
        currency: GBP
        merchant: Lindengarth Lighting
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_06614214
        date: "2025-12-19"
        amount: 115
        currency: GBP
        merchant: Heathershaw Costumes
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_06622848
        date: "2025-12-20"
        amount: 77
        currency: GBP
        merchant: Ivyholm Costumes
        category: subscriptions
        description: Subscription
      - transaction_id: txn_06623845
        date: "2025-12-20"
        amount: 104.5
        currency: GBP
        merchant: Quillfold Lighting
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_06624315
        date: "2025-12-20"
        amount: 73.5
        currency: GBP
        merchant: Harrowstone Scenery
        category: subscriptions
        description: Subscription
      - transaction_id: txn_06631433
        date: "2025-12-21"
        amount: 98.0
        currency: GBP
        merchant: Mallowshaw Costumes
        category: subscriptions
        description: Subscription
      - transaction_id: txn_06632350
        date: "2025-12-21"
        amount: 93
        currency: GBP
        merchant: Flintside Print
        category: subscriptions
        description: Subscription
      - transaction_id: txn_06632426
        date: "2025-12-21"
        amount: 119.5
        currency: GBP
        merchant: Rowanglen Lighting
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_06632831
        date: "2025-12-21"
        amount: 50
        currency: GBP
        merchant: Pebblemere Scenery
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_06849478
        date: "2026-01-15"
        amount: 123
        currency: GBP
        merchant: Lindengarth Lighting
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_06857309
        date: "2026-01-16"
        amount: 115
        currency: GBP
        merchant: Heathershaw Costumes
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_06864378
        date: "2026-01-17"
        amount: 104.5
        currency: GBP
        merchant: Quillfold Lighting
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_06865712
        date: "2026-01-17"
        amount: 77
        currency: GBP
        merchant: Ivyholm Costumes
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_06867114
        date: "2026-01-17"
        amount: 73.5
        currency: GBP
        merchant: Harrowstone Scenery
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_06873664
        date: "2026-01-18"
        amount: 119.5
        currency: GBP
        merchant: Rowanglen Lighting
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_06874306
        date: "2026-01-18"
        amount: 98.0
        currency: GBP
        merchant: Mallowshaw Costumes
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_06874386
        date: "2026-01-18"
        amount: 50
        currency: GBP
        merchant: Pebblemere Scenery
        category: subscriptions
        description: Subscription
      - transaction_id: txn_06874846
        date: "2026-01-18"
        amount: 93
        currency: GBP
        merchant: Flintside Print
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_06892534
        date: "2026-01-20"
        amount: -73.5
        currency: GBP
        merchant: Harrowmill Lighting
        category: subscriptions
        description: Refund
    meeting:
      meetings:
      - meeting_id: MTG-06495584
        topic: Catch-up with Olga Laurent
        agenda: ""
        host: olga.laurent@lamplitstage.example
        start_time: "2025-12-05T17:30:00+00:00"
        duration_minutes: 15
        join_url: https://meet.example/j/735916574
        status: ended
        participants:
        - {email: olga.laurent@lamplitstage.example, role: host, status: accepted}
        - {email: morag@lamplitstage.example, role: attendee, status: accepted}
        created_at: "2025-12-05T17:30:00+00:00"
        updated_at: "2025-12-05T17:45:00+00:00"
        recordings:
        - recording_id: REC-MTG-06495584-1
          url: https://meet.example/recordings/REC-MTG-06495584-1
          created_at: "2025-12-05T17:45:00+00:00"
          duration_minutes: 9
          summary: Olga reread the old files on the rehearsal schedule the other day and found that we had asked the same
            questions last summer. Olga thinks that too much lives in people's heads when it comes to all this. CASE-40596
            is now with Kamala Papadakis, who has nothing else of ours. A short detour on the tour planner, where search brings
            up everything but what you want.
      - meeting_id: MTG-06527170
        topic: Chat with Olga Laurent
        agenda: ""
        host: olga.laurent@lamplitstage.example
        start_time: "2025-12-09T09:15:00+00:00"
        duration_minutes: 15
        join_url: https://meet.example/j/270091873
        status: ended
        participants:
        - {email: olga.laurent@lamplitstage.example, role: host, status: accepted}
        - {email: morag@lamplitstage.example, role: attendee, status: accepted}
        created_at: "2025-12-09T09:15:00+00:00"
        updated_at: "2025-12-09T09:30:00+00:00"
        recordings:
        - recording_id: REC-MTG-06527170-1
          url: https://meet.example/recordings/REC-MTG-06527170-1
          created_at: "2025-12-09T09:30:00+00:00"
          duration_minutes: 11
          summary: 'Brief disagreement about the performance rights: Sabine would rather look at the whole picture first,
            while others would like to see numbers first. Usual grumble on the box office system, where it took Lennart an
            afternoon to find an old file. Kamala Papadakis has ended our plan as we asked, and confirms that nothing more
            is due from today. Thanks to Lennart, who stayed on to return the hired costumes earlier this week without being
            asked. All in all nobody felt strongly enough to change course on the performance rights, which is progress.'
    notes:
      notes:
      - note_id: note_06528168
        title: Call with Desmond Falk
        participants: [Morag Dalgleish, Desmond Falk]
        content: Olga recapped the background to the programme notes, in more detail than last time. According to Zoltan,
          people mean different things when they talk about all this. I gave in to Dorota Malhotra and agreed to the higher
          price after all, from the next payment. Thanks to Olga, who found time to pay the per diems earlier this week without
          being asked. On balance we understand each other better on the programme notes.
        created_at: "2025-12-09T12:01:26+00:00"
    sheet:
      sheets:
      - {sheet_id: SHT-06374339, workbook_id: WB-06374341, name: Plans, A1: Supplier, B1: Account, C1: 'Price at sign-up,
          every 28 days', A2: Russetgate Print, B2: ACC-32215, C2: 77, A3: Flintside Print, B3: ACC-47468, C3: 87, A4: Pebblemere
          Scenery, B4: ACC-80795, C4: 50, A5: Harrowstone Scenery, B5: ACC-88394, C5: 73.5, A6: Quillfold Lighting, B6: ACC-13550,
        C6: 104.5, A7: Heathershaw Costumes, B7: ACC-72381, C7: 115, A8: Mallowshaw Costumes, B8: ACC-39657, C8: 81.5}
      workbooks:
      - workbook_id: WB-06374341
        name: Recurring services for the Teallea Festival work
        owner: Morag Dalgleish
        last_modified: "2025-11-21T16:42:49+00:00"
        created_at: "2025-11-21T16:42:49+00:00"
    todo:
      tasks:
      - task_id: todo_06527392
        title: Call with Klaus Kirkwood
        description: We started with the royalties, which has more loose ends than anyone expected. Lennart walked us through
          the background to all this for those who were new to it. Tatiana Njoroge mentioned that any money they send back
          comes through Harrowmill Lighting. Lennart wondered who actually reads the press release; nobody was sure. Olga
          was reminded of how things went last summer, when we overthought the royalties and underthought the handover.
        due_date: "2025-12-09"
        status: completed
        priority: high
        created_at: "2025-12-09T09:51:27+00:00"
      - task_id: todo_06527917
        title: Catch-up with Rhys Ainsworth
        description: 'Olga reread the notes on the set budget last month and found that we had asked the same questions two
          years ago. Olga suggested a simple diagram to explain all this, which got a mixed reception. REV-17413 is settled,
          and both sides agree: £15.50 less each time, starting with the next charge. Rhys pulled up ticket income month by
          month: slightly better, too early to say why. Usual grumble about the grants portal, where there are now four folders
          with nearly the same name. Thanks to Rhys, who stepped in to thank the patrons last month.'
        due_date: "2025-12-09"
        status: completed
        priority: medium
        created_at: "2025-12-09T11:19:23+00:00"
    workmail:
      messages:
      - message_id: WMSG-06356972
        from: Yolanda Dragomir <yolanda.dragomir@lindengarth.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Your account ACC-17065
        body: |-
          Hi there Morag,

          Sorry to add to the pile.

          Your plan is live at £123 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it.

          Best regards,
          Yolanda Dragomir
          Workshop Lead, Lindengarth Lighting
        labels: [INBOX]
        is_read: true
        date: "2025-11-19T16:28:27+00:00"
      - message_id: WMSG-06363450
        from: Tamar Maguire <tamar.maguire@heathershaw.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Your account ACC-72381
        body: |-
          Hi, Morag,

          I hope everything is going well over there.

          Your plan is live at £115 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it.

          Tamar Maguire
          Workshop Lead, Heathershaw Costumes
        labels: [INBOX]
        is_read: true
        date: "2025-11-20T10:27:59+00:00"
      - message_id: WMSG-06371739
        from: Lucia Erdogdu <lucia.erdogdu@pebblemere.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Welcome ACC-80795
        body: |-
          Hi Morag

          Your plan is live at £50 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it.

          As ever, it's a pleasure to work with you.

          Many thanks,
          Lucia Erdogdu
          Account Manager, Pebblemere Scenery
        labels: [INBOX]
        is_read: true
        date: "2025-11-21T09:29:13+00:00"
      - message_id: WMSG-06372120
        from: Hassan Desai <hassan.desai@quillfold.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Welcome ACC-13550
        body: |-
          Hey Morag,

          Sorry to add to the pile.

          Your plan is live at £104.50 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it.

          With thanks,
          Hassan Desai, Quillfold Lighting
        labels: [INBOX]
        is_read: true
        date: "2025-11-21T10:33:14+00:00"
      - message_id: WMSG-06373156
        from: Dagny Greco <dagny.greco@flintside.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Your account ACC-47468
        body: |-
          Hi, Morag,

          Your plan is live at £87 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it.

          I hope this is clear.

          Best regards,
          Dagny Greco
          Account Manager, Flintside Print
        labels: [INBOX]
        is_read: true
        date: "2025-11-21T13:25:48+00:00"
      - message_id: WMSG-06373222
        from: Tatiana Njoroge <tatiana.njoroge@harrowstone.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Welcome ACC-88394
        body: |-
          Morag,

          I hope it's not too hectic at your end.

          Your plan is live at £73.50 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it.

          Warm regards,
          Tatiana
          Harrowstone Scenery
        labels: [INBOX]
        is_read: true
        date: "2025-11-21T13:36:56+00:00"
      - message_id: WMSG-06373591
        from: Linh Valdez <linh.valdez@russetgate.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Your account ACC-32215
        body: |-
          Hey Morag,

          Hope this note finds you in good spirits.

          Your plan is live at £77 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it.

          Best regards,
          Linh Valdez
          Account Manager, Russetgate Print
        labels: [INBOX]
        is_read: true
        date: "2025-11-21T14:38:36+00:00"
      - message_id: WMSG-06374337
        from: Colette Sheridan <colette.sheridan@mallowshaw.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Your account ACC-39657
        body: |-
          Hi Morag,

          Your plan is live at £81.50 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it.

          Warm regards,
          Colette
          Mallowshaw Costumes
        labels: [INBOX]
        is_read: true
        date: "2025-11-21T16:42:49+00:00"
      - message_id: WMSG-06374355
        from: Ethan Chandra <ethan.chandra@rowanglen.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Welcome ACC-66721
        body: |-
          Hi, Morag,

          Your plan is live at £119.50 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it.

          Thanks for reading, as always.

          Thanks,
          Ethan
          Rowanglen Lighting
        labels: [INBOX]
        is_read: true
        date: "2025-11-21T16:45:45+00:00"
      - message_id: WMSG-06424212
        from: Colette Sheridan <colette.sheridan@mallowshaw.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Re: Your account ACC-39657'
        body: |-
          Hey Morag,

          We would like to move you to £98 from your next payment. Do you agree?

          Regards,
          Colette Sheridan
          Account Manager
          Mallowshaw Costumes
        reply_to_message_id: WMSG-06374337
        labels: [INBOX]
        is_read: true
        date: "2025-11-27T11:14:53+00:00"
      - message_id: WMSG-06425780
        from: Dagny Greco <dagny.greco@flintside.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Re: Your account ACC-47468'
        body: |-
          Hi, Morag,

          We would like to move you to £93 from your next payment. Do you agree?

          I hope this is easy to follow.

          Regards,
          Dagny Greco
          Account Manager
          Flintside Print
        reply_to_message_id: WMSG-06373156
        labels: [INBOX]
        is_read: true
        date: "2025-11-27T15:36:41+00:00"
      - message_id: WMSG-06468452
        from: Yolanda Dragomir <yolanda.dragomir@lindengarth.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Re: Your account ACC-17065'
        body: |-
          Hi, Morag,

          I can't cancel yet, as you signed up for twelve payments. The plan carries on until then.

          Best regards,
          Yolanda Dragomir
          Workshop Lead, Lindengarth Lighting
        reply_to_message_id: sent_06415491
        labels: [INBOX]
        is_read: true
        date: "2025-12-02T14:08:08+00:00"
      - message_id: WMSG-06475847
        from: Tatiana Njoroge <tatiana.njoroge@harrowstone.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Re: Welcome ACC-88394'
        body: |-
          Morag,

          Done: it is cancelled as of today, and nothing further will be taken.

          Many thanks for your attention, as ever.

          Warm regards,
          Tatiana
          Harrowstone Scenery
        reply_to_message_id: sent_06425993
        labels: [INBOX]
        is_read: true
        date: "2025-12-03T10:41:04+00:00"
      - message_id: WMSG-06477314
        from: Lucia Erdogdu <lucia.erdogdu@pebblemere.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Re: Welcome ACC-80795'
        body: |-
          Dear Morag,

          Done: it is cancelled as of today, and nothing further will be taken.

          Thanks a lot for your attention, as always.

          Best regards,
          Lucia Erdogdu
          Account Manager, Pebblemere Scenery
        reply_to_message_id: sent_06426026
        labels: [INBOX]
        is_read: true
        date: "2025-12-03T14:44:53+00:00"
      - message_id: WMSG-06477749
        from: Linh Valdez <linh.valdez@russetgate.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Re: Your account ACC-32215'
        body: |-
          Hey Morag,

          Sorry to see you go: it is cancelled as of today, and nothing further will be taken.

          Thanks,
          Linh
          Russetgate Print
        reply_to_message_id: sent_06424251
        labels: [INBOX]
        is_read: true
        date: "2025-12-03T15:57:36+00:00"
      - message_id: WMSG-06478147
        from: Ethan Chandra <ethan.chandra@rowanglen.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Re: Welcome ACC-66721'
        body: |-
          Morag,

          Done: it is cancelled as of today, and nothing further will be taken.

          Best wishes,
          Ethan Chandra
          Rowanglen Lighting
          ethan.chandra@rowanglen.example
        reply_to_message_id: sent_06425742
        labels: [INBOX]
        is_read: true
        date: "2025-12-03T17:03:49+00:00"
      - message_id: WMSG-06484524
        from: Hassan Desai <hassan.desai@quillfold.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Re: Welcome ACC-13550'
        body: |-
          Hello Morag

          Your colleague asked us to look at your plan again. That is logged as REV-17413, and you will hear by phone.

          I hope the rest of it runs well on your side.

          With thanks,
          Hassan Desai, Quillfold Lighting
        reply_to_message_id: WMSG-06372120
        labels: [INBOX]
        is_read: true
        date: "2025-12-04T10:47:08+00:00"
      - message_id: WMSG-06485906
        from: Tamar Maguire <tamar.maguire@heathershaw.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Re: Your account ACC-72381'
        body: |-
          Hi Morag

          Your colleague asked us to look at your plan again. That is logged as CASE-40596, and you will hear by phone.

          Tamar Maguire
          Workshop Lead, Heathershaw Costumes
        reply_to_message_id: WMSG-06363450
        labels: [INBOX]
        is_read: true
        date: "2025-12-04T14:37:23+00:00"
      - message_id: WMSG-06485979
        from: Lucia Erdogdu <lucia.erdogdu@pebblemere.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Re: Welcome ACC-80795'
        body: |-
          Hi Morag

          Should you have second thoughts, Alastair Leung is the one to speak to.

          Many thanks,
          Lucia Erdogdu
          Account Manager, Pebblemere Scenery
        reply_to_message_id: WMSG-06477314
        labels: [INBOX]
        is_read: true
        date: "2025-12-04T14:49:48+00:00"
      - message_id: WMSG-06486017
        from: Dagny Greco <dagny.greco@flintside.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Re: Your account ACC-47468'
        body: |-
          Hi, Morag,

          Understood. I have referred it to head office as HQ-42786, and they may ring you.

          Questions are very welcome, as ever.

          Best regards,
          Dagny Greco
          Account Manager, Flintside Print
        reply_to_message_id: sent_06476733
        labels: [INBOX]
        is_read: true
        date: "2025-12-04T14:55:46+00:00"
      - message_id: WMSG-06529506
        from: Linh Valdez <linh.valdez@russetgate.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Re: Your account ACC-32215'
        body: |-
          Hey Morag,

          For your records: our billing has moved to our parent company, so anything from us now shows on statements as Ivyholm Costumes.

          I hope the rest of it keeps going nicely.

          Best regards,
          Linh Valdez
          Account Manager, Russetgate Print
        reply_to_message_id: WMSG-06373591
        labels: [INBOX]
        is_read: true
        date: "2025-12-09T15:44:21+00:00"
      sent:
      - message_id: sent_06415491
        to: Yolanda Dragomir <yolanda.dragomir@lindengarth.example>
        subject: 'Re: Your account ACC-17065'
        body: |-
          Yolanda:

          We no longer need this. Please cancel it.

          Wishing you well with everything.

          Morag Dalgleish
          Producer, Lamplit Stage
        reply_to_message_id: WMSG-06356972
        timestamp: "2025-11-26T11:01:54+00:00"
      - message_id: sent_06424251
        to: Linh Valdez <linh.valdez@russetgate.example>
        subject: 'Re: Your account ACC-32215'
        body: |-
          Linh:

          We no longer need this. Please cancel it.

          Morag Dalgleish
          Producer, Lamplit Stage
        reply_to_message_id: WMSG-06373591
        timestamp: "2025-11-27T11:21:09+00:00"
      - message_id: sent_06425742
        to: Ethan Chandra <ethan.chandra@rowanglen.example>
        subject: 'Re: Welcome ACC-66721'
        body: |-
          Hi there Ethan,

          We have stopped using this. Please cancel the plan.

          Morag Dalgleish
          Producer, Lamplit Stage
        reply_to_message_id: WMSG-06374355
        timestamp: "2025-11-27T15:29:48+00:00"
      - message_id: sent_06425993
        to: Tatiana Njoroge <tatiana.njoroge@harrowstone.example>
        subject: 'Re: Welcome ACC-88394'
        body: |-
          Tatiana:

          We no longer need this. Please cancel the plan.

          Wishing you smooth going.

          Best,
          Morag Dalgleish
          Lamplit Stage
        reply_to_message_id: WMSG-06373222
        timestamp: "2025-11-27T16:11:41+00:00"
      - message_id: sent_06426026
        to: Lucia Erdogdu <lucia.erdogdu@pebblemere.example>
        subject: 'Re: Welcome ACC-80795'
        body: |-
          Lucia:

          We no longer need this. Please cancel it.

          Thanks a lot for your time, as ever.

          Morag Dalgleish
          Producer, Lamplit Stage
        reply_to_message_id: WMSG-06371739
        timestamp: "2025-11-27T16:17:03+00:00"
      - message_id: sent_06476733
        to: Dagny Greco <dagny.greco@flintside.example>
        subject: 'Re: Your account ACC-47468'
        body: |-
          Dagny:

          I'm afraid not. We stay at the price we signed up for.

          Morag Dalgleish
          Producer, Lamplit Stage
        reply_to_message_id: WMSG-06425780
        timestamp: "2025-12-03T13:08:18+00:00"
      - message_id: sent_06476993
        to: Colette Sheridan <colette.sheridan@mallowshaw.example>
        subject: 'Re: Your account ACC-39657'
        body: |-
          Colette:

          I'm afraid not. We stay at the price we signed up for.

          Morag Dalgleish
          Producer, Lamplit Stage
        reply_to_message_id: WMSG-06424212
        timestamp: "2025-12-03T13:51:31+00:00"
