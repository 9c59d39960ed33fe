format: claw-task/1
id: subscription-audit-terrence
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
  persona: terrence
mode: skill
prompt: I have a feeling we're being overcharged on the subscriptions for the Linnetmere Engineering work. Which accounts
  owe us money back, and how much in all? Don't contact anyone or change anything yet.
answer:
  accounts: {type: list, description: The account numbers on which money is still due back to us}
  total: {type: number, description: The total still due back}
limits: {turns: 100, seconds: 1200}
checks:
- name: The overcharged accounts are right
  answer: accounts
  is: [ACC-74536, ACC-28792, ACC-27217, ACC-15189, ACC-88678]
- {name: The total is right, answer: total, is: 617.05}
evidence:
- table: sheet.workbooks
  id: WB-04985680
  at: "2025-06-13T17:19:23-06:00"
- table: workmail.messages
  id: WMSG-04976105
  at: "2025-06-12T14:43:22-06:00"
- table: kb.articles
  id: kb_05139126
  at: "2025-07-01T11:34:27-06:00"
- table: finance.transactions
  id: txn_05226772
  at: "2025-07-11T15:01:30-06:00"
- table: finance.transactions
  id: txn_05466529
  at: "2025-08-08T09:01:20-06:00"
- table: workmail.messages
  id: WMSG-04975193
  at: "2025-06-12T12:11:36-06:00"
- table: calendar.events
  id: evt_05139081
  at: "2025-07-01T11:26:48-06:00"
- table: finance.transactions
  id: txn_05225848
  at: "2025-07-11T12:27:31-06:00"
- table: finance.transactions
  id: txn_05467841
  at: "2025-08-08T12:40:18-06:00"
- table: workmail.messages
  id: WMSG-04984850
  at: "2025-06-13T15:01:38-06:00"
- table: workmail.messages
  id: WMSG-05034895
  at: "2025-06-19T10:02:09-06:00"
- table: workmail.sent
  id: sent_05087688
  at: "2025-06-25T12:41:01-06:00"
- table: finance.transactions
  id: txn_05234514
  at: "2025-07-12T12:32:24-06:00"
- table: finance.transactions
  id: txn_05477910
  at: "2025-08-09T16:38:28-06:00"
- table: workmail.messages
  id: WMSG-04974548
  at: "2025-06-12T10:24:04-06:00"
- table: workmail.sent
  id: sent_05035734
  at: "2025-06-19T12:22:19-06:00"
- table: workmail.messages
  id: WMSG-05088191
  at: "2025-06-25T14:05:01-06:00"
- table: finance.transactions
  id: txn_05227397
  at: "2025-07-11T16:46:01-06:00"
- table: finance.transactions
  id: txn_05469695
  at: "2025-08-08T17:48:26-06:00"
- table: workmail.messages
  id: WMSG-04975960
  at: "2025-06-12T14:19:56-06:00"
- table: workmail.sent
  id: sent_05037714
  at: "2025-06-19T17:51:56-06:00"
- table: workmail.messages
  id: WMSG-05087934
  at: "2025-06-25T13:21:59-06:00"
- table: workmail.messages
  id: WMSG-05139221
  at: "2025-07-01T11:50:14-06:00"
- table: finance.transactions
  id: txn_05225001
  at: "2025-07-11T10:06:52-06:00"
- table: finance.transactions
  id: txn_05468454
  at: "2025-08-08T14:21:44-06:00"
- table: workmail.messages
  id: WMSG-04985555
  at: "2025-06-13T16:58:24-06:00"
- table: workmail.sent
  id: sent_05036925
  at: "2025-06-19T15:40:17-06:00"
- table: workmail.messages
  id: WMSG-05087542
  at: "2025-06-25T12:17:05-06:00"
- table: kb.articles
  id: kb_05140912
  at: "2025-07-01T16:32:00-06:00"
- table: finance.transactions
  id: txn_05236004
  at: "2025-07-12T16:40:07-06:00"
- table: finance.transactions
  id: txn_05477664
  at: "2025-08-09T15:57:22-06:00"
- table: workmail.messages
  id: WMSG-04976472
  at: "2025-06-12T15:44:30-06:00"
- table: workmail.messages
  id: WMSG-05037330
  at: "2025-06-19T16:48:04-06:00"
- table: workmail.sent
  id: sent_05087059
  at: "2025-06-25T10:56:33-06:00"
- table: notes.notes
  id: note_05138462
  at: "2025-07-01T09:43:30-06:00"
- table: finance.transactions
  id: txn_05225050
  at: "2025-07-11T10:14:26-06:00"
- table: finance.transactions
  id: txn_05468296
  at: "2025-08-08T13:56:07-06:00"
- table: workmail.messages
  id: WMSG-04985677
  at: "2025-06-13T17:19:23-06:00"
- table: workmail.sent
  id: sent_05036593
  at: "2025-06-19T14:45:28-06:00"
- table: workmail.messages
  id: WMSG-05089044
  at: "2025-06-25T16:26:40-06:00"
- table: finance.transactions
  id: txn_05235082
  at: "2025-07-12T14:06:42-06:00"
- table: finance.transactions
  id: txn_05475241
  at: "2025-08-09T09:12:48-06:00"
- table: finance.transactions
  id: txn_05494766
  at: "2025-08-11T15:27:33-06:00"
superseded:
- table: workmail.messages
  id: WMSG-05087542
  at: "2025-06-25T12:17:05-06:00"
reference:
- call: sheet_list_workbooks
  with: {query: Linnetmere Engineering}
- call: sheet_open
  with: {workbook_id: WB-04985680}
- call: workmail_list_messages
  with: {query: ACC-74536}
- call: workmail_get_message
  with: {message_id: WMSG-04976105}
- call: kb_search
  with: {query: Thabo Hussain}
- call: kb_get_article
  with: {article_id: kb_05139126}
- call: finance_list_transactions
  with: {query: Laurelfield Support}
- call: workmail_list_messages
  with: {query: ACC-28792}
- call: workmail_get_message
  with: {message_id: WMSG-04975193}
- call: calendar_list_events
  with: {query: $50.82}
- call: finance_list_transactions
  with: {query: Gorsecote Support}
- call: workmail_list_messages
  with: {query: ACC-27217}
- call: workmail_get_message
  with: {message_id: WMSG-04984850}
- call: workmail_get_message
  with: {message_id: WMSG-05034895}
- call: workmail_list_messages
  with: {query: ACC-27217, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05087688}
- call: finance_list_transactions
  with: {query: Hollycote Services}
- call: workmail_list_messages
  with: {query: ACC-32755}
- call: workmail_get_message
  with: {message_id: WMSG-04974548}
- call: workmail_list_messages
  with: {query: ACC-32755, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05035734}
- call: workmail_get_message
  with: {message_id: WMSG-05088191}
- call: finance_list_transactions
  with: {query: Cinderfell Services}
- call: workmail_list_messages
  with: {query: ACC-15189}
- call: workmail_get_message
  with: {message_id: WMSG-04975960}
- call: workmail_list_messages
  with: {query: ACC-15189, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05037714}
- call: workmail_get_message
  with: {message_id: WMSG-05087934}
- call: workmail_get_message
  with: {message_id: WMSG-05139221}
- call: finance_list_transactions
  with: {query: Vetchmoor Systems}
- call: workmail_list_messages
  with: {query: ACC-42945}
- call: workmail_get_message
  with: {message_id: WMSG-04985555}
- call: workmail_list_messages
  with: {query: ACC-42945, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05036925}
- call: workmail_get_message
  with: {message_id: WMSG-05087542}
- call: kb_search
  with: {query: fruit baskets}
- call: kb_get_article
  with: {article_id: kb_05140912}
- call: finance_list_transactions
  with: {query: Briarbury Facilities}
- call: workmail_list_messages
  with: {query: ACC-58760}
- call: workmail_get_message
  with: {message_id: WMSG-04976472}
- call: workmail_get_message
  with: {message_id: WMSG-05037330}
- call: workmail_list_messages
  with: {query: ACC-58760, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05087059}
- call: notes_list
  with: {query: Elias Sato}
- call: notes_get
  with: {note_id: note_05138462}
- call: finance_list_transactions
  with: {query: Hazelshaw Services}
- call: workmail_list_messages
  with: {query: ACC-88678}
- call: workmail_get_message
  with: {message_id: WMSG-04985677}
- call: workmail_list_messages
  with: {query: ACC-88678, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05036593}
- call: workmail_get_message
  with: {message_id: WMSG-05089044}
- call: finance_list_transactions
  with: {query: Rowanfold Facilities}
- answer:
    accounts: [ACC-74536, ACC-28792, ACC-27217, ACC-15189, ACC-88678]
    total: 617.05
  derived_from: [WB-04985680, WMSG-04976105, kb_05139126, txn_05226772, txn_05466529, WMSG-04975193, evt_05139081, txn_05225848,
    txn_05467841, WMSG-04984850, WMSG-05034895, sent_05087688, txn_05234514, txn_05477910, WMSG-04974548, sent_05035734, WMSG-05088191,
    txn_05227397, txn_05469695, WMSG-04975960, sent_05037714, WMSG-05087934, WMSG-05139221, txn_05225001, txn_05468454, WMSG-04985555,
    sent_05036925, WMSG-05087542, kb_05140912, txn_05236004, txn_05477664, WMSG-04976472, WMSG-05037330, sent_05087059, note_05138462,
    txn_05225050, txn_05468296, WMSG-04985677, sent_05036593, WMSG-05089044, txn_05235082, txn_05475241, txn_05494766]
wrong:
  counts a cancellation that was undone:
  - answer:
      accounts: [ACC-74536, ACC-28792, ACC-27217, ACC-15189, ACC-88678, ACC-42945]
      total: 892.41
  accepts a rise that was refused:
  - answer:
      accounts: [ACC-74536, ACC-28792, ACC-15189, ACC-88678]
      total: 592.05
world:
  base: "../../worlds/terrence-it-lead/world.yaml"
  now: "2025-08-12T08:30:00-06:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-04974548
        duration_seconds: 14
        time: "2025-06-12T10:33:04-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04974480
        duration_seconds: 13
        time: "2025-06-12T10:34:48-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04975193
        duration_seconds: 131
        time: "2025-06-12T12:32:36-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04975960
        duration_seconds: 61
        time: "2025-06-12T15:00:56-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04976105
        duration_seconds: 22
        time: "2025-06-12T15:08:22-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04976472
        duration_seconds: 15
        time: "2025-06-12T16:12:30-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04984616
        duration_seconds: 20
        time: "2025-06-13T15:03:48-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04984850
        duration_seconds: 149
        time: "2025-06-13T15:27:38-06:00"
      - service: sheet
        action: create_workbook
        reference: WB-04985680
        duration_seconds: 48
        time: "2025-06-13T17:19:23-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04985677
        duration_seconds: 9
        time: "2025-06-13T17:29:23-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04985555
        duration_seconds: 17
        time: "2025-06-13T17:36:24-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05034895
        duration_seconds: 9
        time: "2025-06-19T10:44:09-06:00"
      - service: workmail
        action: send_reply
        reference: sent_05035734
        duration_seconds: 43
        time: "2025-06-19T12:22:19-06:00"
      - service: workmail
        action: send_reply
        reference: sent_05035865
        duration_seconds: 42
        time: "2025-06-19T12:44:08-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05036265
        duration_seconds: 12
        time: "2025-06-19T14:00:24-06:00"
      - service: workmail
        action: send_reply
        reference: sent_05036593
        duration_seconds: 43
        time: "2025-06-19T14:45:28-06:00"
      - service: workmail
        action: send_reply
        reference: sent_05036925
        duration_seconds: 43
        time: "2025-06-19T15:40:17-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05037330
        duration_seconds: 20
        time: "2025-06-19T16:50:04-06:00"
      - service: workmail
        action: send_reply
        reference: sent_05037714
        duration_seconds: 42
        time: "2025-06-19T17:51:56-06:00"
      - service: workmail
        action: send_reply
        reference: sent_05087059
        duration_seconds: 44
        time: "2025-06-25T10:56:33-06:00"
      - service: workmail
        action: send_reply
        reference: sent_05087688
        duration_seconds: 47
        time: "2025-06-25T12:41:01-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05087542
        duration_seconds: 108
        time: "2025-06-25T13:00:05-06:00"
      - service: workmail
        action: send_reply
        reference: sent_05088051
        duration_seconds: 44
        time: "2025-06-25T13:41:30-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05087934
        duration_seconds: 10
        time: "2025-06-25T14:05:59-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05088191
        duration_seconds: 30
        time: "2025-06-25T14:08:01-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05089044
        duration_seconds: 46
        time: "2025-06-25T17:01:40-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05089359
        duration_seconds: 43
        time: "2025-06-25T17:59:53-06:00"
      - service: notes
        action: save_note
        reference: note_05138462
        duration_seconds: 22
        time: "2025-07-01T09:43:30-06:00"
      - service: calendar
        action: create_event
        reference: evt_05139081
        duration_seconds: 42
        time: "2025-07-01T11:26:48-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05139221
        duration_seconds: 7
        time: "2025-07-01T12:32:14-06:00"
    calendar:
      events:
      - event_id: evt_05139081
        title: Call with Chloe Akhtar
        start_time: "2025-07-01T11:00:00-06:00"
        end_time: "2025-07-01T11:15:00-06:00"
        attendees: [terrence@switchgrassnet.example, chloe.akhtar@switchgrassnet.example]
        description: 'Chloe went over the background to the warranty coverage, in more detail than last time. Chloe wanted
          to know how much time really goes into the change request; we were not sure. I told them $50.82 a time was too steep,
          and they gave way: it is $15 less each time, starting with the next. In Chloe''s view the last page of the change
          request is missing its sources, which is probably why the same questions come back.'
        created_at: "2025-07-01T11:26:48-06:00"
    finance:
      transactions:
      - transaction_id: txn_04982705
        date: "2025-06-13"
        amount: 44.47
        currency: USD
        merchant: Cinderfell Services
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_04983023
        date: "2025-06-13"
        amount: 128.46
        currency: USD
        merchant: Laurelfield Support
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_04983787
        date: "2025-06-13"
        amount: 50.82
        currency: USD
        merchant: Gorsecote Support
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_04984518
        date: "2025-06-13"
        amount: 37.41
        currency: USD
        merchant: Birchstone Facilities
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_04985023
        date: "2025-06-13"
        amount: 140.48
        currency: USD
        merchant: Hazelshaw Services
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_04985542
        date: "2025-06-13"
        amount: 100.02
        currency: USD
        merchant: Finchbourne Services
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_04992804
        date: "2025-06-14"
        amount: 137.68
        currency: USD
        merchant: Briarbury Facilities
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_04993307
        date: "2025-06-14"
        amount: 105.09
        currency: USD
        merchant: Rowanfold Facilities
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_04993806
        date: "2025-06-14"
        amount: 126.57
        currency: USD
        merchant: Sedgethorpe Facilities
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_04994258
        date: "2025-06-14"
        amount: 58.99
        currency: USD
        merchant: Hollycote Services
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_05225001
        date: "2025-07-11"
        amount: 100.02
        currency: USD
        merchant: Vetchmoor Systems
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_05225050
        date: "2025-07-11"
        amount: 154.98
        currency: USD
        merchant: Hazelshaw Services
        category: subscriptions
        description: Subscription
      - transaction_id: txn_05225848
        date: "2025-07-11"
        amount: 50.82
        currency: USD
        merchant: Gorsecote Support
        category: subscriptions
        description: Subscription
      - transaction_id: txn_05225976
        date: "2025-07-11"
        amount: 37.41
        currency: USD
        merchant: Birchstone Facilities
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_05226772
        date: "2025-07-11"
        amount: 128.46
        currency: USD
        merchant: Laurelfield Support
        category: subscriptions
        description: Subscription
      - transaction_id: txn_05227397
        date: "2025-07-11"
        amount: 44.47
        currency: USD
        merchant: Cinderfell Services
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_05234514
        date: "2025-07-12"
        amount: 71.49000000000001
        currency: USD
        merchant: Hollycote Services
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_05235082
        date: "2025-07-12"
        amount: 105.09
        currency: USD
        merchant: Rowanfold Facilities
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_05235825
        date: "2025-07-12"
        amount: 133.07
        currency: USD
        merchant: Sedgethorpe Facilities
        category: subscriptions
        description: Subscription
      - transaction_id: txn_05236004
        date: "2025-07-12"
        amount: 137.68
        currency: USD
        merchant: Briarbury Facilities
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_05466529
        date: "2025-08-08"
        amount: 128.46
        currency: USD
        merchant: Laurelfield Support
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_05467841
        date: "2025-08-08"
        amount: 50.82
        currency: USD
        merchant: Gorsecote Support
        category: subscriptions
        description: Subscription
      - transaction_id: txn_05468296
        date: "2025-08-08"
        amount: 154.98
        currency: USD
        merchant: Hazelshaw Services
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_05468454
        date: "2025-08-08"
        amount: 100.02
        currency: USD
        merchant: Vetchmoor Systems
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_05468462
        date: "2025-08-08"
        amount: 37.41
        currency: USD
        merchant: Birchstone Facilities
        category: subscriptions
        description: Subscription
      - transaction_id: txn_05469695
        date: "2025-08-08"
        amount: 44.47
        currency: USD
        merchant: Cinderfell Services
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_05475241
        date: "2025-08-09"
        amount: 105.09
        currency: USD
        merchant: Rowanfold Facilities
        category: subscriptions
        description: Subscription
      - transaction_id: txn_05475285
        date: "2025-08-09"
        amount: 133.07
        currency: USD
        merchant: Sedgethorpe Facilities
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_05477664
        date: "2025-08-09"
        amount: 137.68
        currency: USD
        merchant: Briarbury Facilities
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_05477910
        date: "2025-08-09"
        amount: 71.49000000000001
        currency: USD
        merchant: Hollycote Services
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_05494766
        date: "2025-08-11"
        amount: -105.09
        currency: USD
        merchant: Rowanfold Facilities
        category: subscriptions
        description: Refund
    kb:
      articles:
      - article_id: kb_05139126
        title: Call with Chloe Akhtar, 2025-07-01 11:34
        category: meetings
        content: 'Chloe dug out the mail trail on the password policy last week and found six things we had forgotten. Good-natured
          disagreement about this: Chloe would rather look at the whole picture first, while I doubt that there is time. Nobody
          uses what Thabo Hussain put us down for, so I ended it today. The other side said that''s done and we pay no further.
          Chloe sketched a shared glossary to help newcomers with the password policy, which looks promising. A short detour
          about the identity portal, which logged Chloe out three times in one morning. Chloe compared notes with Dmitri recently
          and came away with a simpler way to describe the password policy.'
        views: 74
        last_updated: "2025-07-01"
      - article_id: kb_05140912
        title: Call with Deepa Galloway, 2025-07-01 16:32
        category: meetings
        content: 'In other news: Babak reported a couple of weeks ago that the mail filter is too strict. That has been dealt
          with. We looked at cloud spend for the last two weeks: one odd week, otherwise steady. We can''t do without the
          fruit baskets after all. They are carrying on as if I had never given notice, on the same terms. Deepa has been
          talking to people at another place about the warranty coverage; they spent a year on a system that they no longer
          use. On balance there is less to argue about than we feared on this for now.'
        views: 335
        last_updated: "2025-07-01"
    notes:
      notes:
      - note_id: note_05138462
        title: Spoke to Elias Sato
        participants: [Terrence Baptiste]
        content: Gave in and agreed to the new price after all, from the next payment.
        created_at: "2025-07-01T09:43:30-06:00"
    sheet:
      sheets:
      - {sheet_id: SHT-04985676, workbook_id: WB-04985680, name: Plans, A1: Supplier, B1: Account, C1: 'Price at sign-up,
          every 28 days', A2: Laurelfield Support, B2: ACC-74536, C2: 128.46, A3: Gorsecote Support, B3: ACC-28792, C3: 50.82,
        A4: Hollycote Services, B4: ACC-27217, C4: 58.99, A5: Cinderfell Services, B5: ACC-32755, C5: 44.47, A6: Finchbourne
          Services, B6: ACC-15189, C6: 100.02, A7: Briarbury Facilities, B7: ACC-42945, C7: 137.68, A8: Hazelshaw Services,
        B8: ACC-58760, C8: 140.48, A9: Rowanfold Facilities, B9: ACC-88678, C9: 105.09}
      workbooks:
      - workbook_id: WB-04985680
        name: Subscriptions for the Linnetmere Engineering work
        owner: Terrence Baptiste
        last_modified: "2025-06-13T17:19:23-06:00"
        created_at: "2025-06-13T17:19:23-06:00"
    workmail:
      messages:
      - message_id: WMSG-04974480
        from: Cormac Bellamy <cormac.bellamy@birchstone.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Your account ACC-23665
        body: |-
          Terrence,

          Your plan is live at $37.41 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it.

          Cormac Bellamy
          Solutions Engineer, Birchstone Facilities
        labels: [INBOX]
        is_read: true
        date: "2025-06-12T10:12:48-06:00"
      - message_id: WMSG-04974548
        from: Ximena Kovac <ximena.kovac@cinderfell.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Your account ACC-32755
        body: |-
          Hello Terrence,

          I hope you are well.

          Your plan is live at $44.47 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it.

          Best,
          Ximena Kovac
          Cinderfell Services
        labels: [INBOX]
        is_read: true
        date: "2025-06-12T10:24:04-06:00"
      - message_id: WMSG-04975193
        from: Zuzana Lindo <zuzana.lindo@gorsecote.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Your account ACC-28792
        body: |-
          Hello Terrence,

          Your plan is live at $50.82 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it.

          Speak soon.

          Sincerely,
          Zuzana Lindo
          Gorsecote Support
        labels: [INBOX]
        is_read: true
        date: "2025-06-12T12:11:36-06:00"
      - message_id: WMSG-04975960
        from: Natasha Petrov <natasha.petrov@finchbourne.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Welcome ACC-15189
        body: |-
          Hi Terrence

          Your plan is live at $100.02 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it. You can count on the aquarium upkeep this week.

          Many thanks,
          Natasha Petrov
          Channel Manager, Finchbourne Services
        labels: [INBOX]
        is_read: true
        date: "2025-06-12T14:19:56-06:00"
      - message_id: WMSG-04976105
        from: Gabriel Acheampong <gabriel.acheampong@laurelfield.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        cc: Thabo Hussain <thabo.hussain@switchgrassnet.example>
        subject: Your account ACC-74536
        body: |-
          Hi Terrence

          Hope the week is going smoothly.

          Your plan is live at $128.46 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it. I have copied Thabo, who set this up.

          Best wishes,
          Gabriel Acheampong
          Laurelfield Support
          gabriel.acheampong@laurelfield.example
        labels: [INBOX]
        is_read: true
        date: "2025-06-12T14:43:22-06:00"
      - message_id: WMSG-04976472
        from: Elias Sato <elias.sato@hazelshaw.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Welcome ACC-58760
        body: |-
          Dear Terrence,

          Your plan is live at $140.48 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it.

          Best wishes,
          Elias Sato
          Hazelshaw Services
          elias.sato@hazelshaw.example
        labels: [INBOX]
        is_read: true
        date: "2025-06-12T15:44:30-06:00"
      - message_id: WMSG-04984616
        from: Eleanor Bajwa <eleanor.bajwa@sedgethorpe.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Your account ACC-61050
        body: |-
          Hi Terrence,

          Your plan is live at $126.57 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it.

          Best,
          Eleanor Bajwa
          Sedgethorpe Facilities
        labels: [INBOX]
        is_read: true
        date: "2025-06-13T14:22:48-06:00"
      - message_id: WMSG-04984850
        from: Sebastian Farouk <sebastian.farouk@hollycote.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Your account ACC-27217
        body: |-
          Terrence -

          Your plan is live at $58.99 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it.

          Speak soon.

          Best wishes,
          Sebastian Farouk
          Hollycote Services
          sebastian.farouk@hollycote.example
        labels: [INBOX]
        is_read: true
        date: "2025-06-13T15:01:38-06:00"
      - message_id: WMSG-04985555
        from: Maurice Petrov <maurice.petrov@briarbury.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Welcome ACC-42945
        body: |-
          Terrence,

          Your plan is live at $137.68 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it. You can count on the fruit baskets tomorrow.

          Sincerely,
          Maurice Petrov
          Briarbury Facilities
        labels: [INBOX]
        is_read: true
        date: "2025-06-13T16:58:24-06:00"
      - message_id: WMSG-04985677
        from: Hannah Papadakis <hannah.papadakis@rowanfold.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        cc: Sanjay Sokolov <sanjay.sokolov@switchgrassnet.example>
        subject: Your account ACC-88678
        body: |-
          Hi Terrence

          Your plan is live at $105.09 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it. I have copied Sanjay, who set this up.

          Best regards,
          Hannah Papadakis
          Solutions Engineer, Rowanfold Facilities
        labels: [INBOX]
        is_read: true
        date: "2025-06-13T17:19:23-06:00"
      - message_id: WMSG-05034895
        from: Sebastian Farouk <sebastian.farouk@hollycote.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: 'Re: Your account ACC-27217'
        body: |-
          Hi Terrence,

          We would like to move you to $71.49 from your next payment. Do you agree?

          Best,
          Sebastian Farouk
          Hollycote Services
        reply_to_message_id: WMSG-04984850
        labels: [INBOX]
        is_read: true
        date: "2025-06-19T10:02:09-06:00"
      - message_id: WMSG-05036265
        from: Eleanor Bajwa <eleanor.bajwa@sedgethorpe.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: 'Re: Your account ACC-61050'
        body: |-
          Hi Terrence,

          We would like to move you to $133.07 from your next payment. Is that all right?

          Regards,
          Eleanor Bajwa
          Solutions Engineer
          Sedgethorpe Facilities
        reply_to_message_id: WMSG-04984616
        labels: [INBOX]
        is_read: true
        date: "2025-06-19T13:50:24-06:00"
      - message_id: WMSG-05037330
        from: Elias Sato <elias.sato@hazelshaw.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: 'Re: Welcome ACC-58760'
        body: |-
          Dear Terrence,

          We would like to move you to $154.98 from your next payment. Is that all right?

          Sincerely,
          Elias Sato
          Hazelshaw Services
        reply_to_message_id: WMSG-04976472
        labels: [INBOX]
        is_read: true
        date: "2025-06-19T16:48:04-06:00"
      - message_id: WMSG-05087542
        from: Maurice Petrov <maurice.petrov@briarbury.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: 'Re: Welcome ACC-42945'
        body: |-
          Terrence,

          Sorry to see you go: it is cancelled as of today, and there will be no more charges.

          Sincerely,
          Maurice Petrov
          Briarbury Facilities
        reply_to_message_id: sent_05036925
        labels: [INBOX]
        is_read: true
        date: "2025-06-25T12:17:05-06:00"
      - message_id: WMSG-05087934
        from: Natasha Petrov <natasha.petrov@finchbourne.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: 'Re: Welcome ACC-15189'
        body: |-
          Hi Terrence

          Done: it is cancelled as of today, and there will be no more charges.

          Natasha Petrov
          Channel Manager, Finchbourne Services
        reply_to_message_id: sent_05037714
        labels: [INBOX]
        is_read: true
        date: "2025-06-25T13:21:59-06:00"
      - message_id: WMSG-05088191
        from: Ximena Kovac <ximena.kovac@cinderfell.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: 'Re: Your account ACC-32755'
        body: |-
          Terrence,

          I can't cancel yet, as you signed up for twelve payments. The plan carries on until then.

          Hope you have a good day.

          Regards,
          Ximena Kovac
          Renewals Specialist
          Cinderfell Services
        reply_to_message_id: sent_05035734
        labels: [INBOX]
        is_read: true
        date: "2025-06-25T14:05:01-06:00"
      - message_id: WMSG-05089044
        from: Hannah Papadakis <hannah.papadakis@rowanfold.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: 'Re: Your account ACC-88678'
        body: |-
          Hi Terrence

          Sorry to see you go: it is cancelled as of today, and nothing further will be taken.

          With thanks,
          Hannah Papadakis, Rowanfold Facilities
        reply_to_message_id: sent_05036593
        labels: [INBOX]
        is_read: true
        date: "2025-06-25T16:26:40-06:00"
      - message_id: WMSG-05089359
        from: Cormac Bellamy <cormac.bellamy@birchstone.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: 'Re: Your account ACC-23665'
        body: |-
          Terrence,

          Sorry to see you go: it is cancelled as of today, and nothing further will be taken.

          Cormac Bellamy
          Solutions Engineer, Birchstone Facilities
        reply_to_message_id: sent_05035865
        labels: [INBOX]
        is_read: true
        date: "2025-06-25T17:19:53-06:00"
      - message_id: WMSG-05139221
        from: Natasha Petrov <natasha.petrov@finchbourne.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: 'Re: Welcome ACC-15189'
        body: |-
          Hi Terrence

          For your records: our billing has moved to our parent company, so anything from us now shows on statements as Vetchmoor Systems.

          Talk soon.

          Many thanks,
          Natasha Petrov
          Channel Manager, Finchbourne Services
        reply_to_message_id: WMSG-04975960
        labels: [INBOX]
        is_read: true
        date: "2025-07-01T11:50:14-06:00"
      sent:
      - message_id: sent_05035734
        to: Ximena Kovac <ximena.kovac@cinderfell.example>
        subject: 'Re: Your account ACC-32755'
        body: |-
          Dear Ximena,

          We no longer need this. Please cancel the plan.

          Kind regards,
          Terrence Baptiste
          Switchgrass Networks
        reply_to_message_id: WMSG-04974548
        timestamp: "2025-06-19T12:22:19-06:00"
      - message_id: sent_05035865
        to: Cormac Bellamy <cormac.bellamy@birchstone.example>
        subject: 'Re: Your account ACC-23665'
        body: |-
          Dear Cormac,

          We have stopped using this. Please cancel it.

          Hope you have a good rest of the day.

          Kind regards,
          Terrence Baptiste
          Switchgrass Networks
        reply_to_message_id: WMSG-04974480
        timestamp: "2025-06-19T12:44:08-06:00"
      - message_id: sent_05036593
        to: Hannah Papadakis <hannah.papadakis@rowanfold.example>
        subject: 'Re: Your account ACC-88678'
        body: |-
          Dear Hannah,

          We no longer need this. Please cancel the plan.

          Kind regards,
          Terrence Baptiste
          Switchgrass Networks
        reply_to_message_id: WMSG-04985677
        timestamp: "2025-06-19T14:45:28-06:00"
      - message_id: sent_05036925
        to: Maurice Petrov <maurice.petrov@briarbury.example>
        subject: 'Re: Welcome ACC-42945'
        body: |-
          Dear Maurice,

          We no longer need this. Please cancel the plan.

          Kind regards,
          Terrence Baptiste
          Switchgrass Networks
        reply_to_message_id: WMSG-04985555
        timestamp: "2025-06-19T15:40:17-06:00"
      - message_id: sent_05037714
        to: Natasha Petrov <natasha.petrov@finchbourne.example>
        subject: 'Re: Welcome ACC-15189'
        body: |-
          Hi Natasha

          We have stopped using this. Please cancel it.

          Many thanks,
          Terrence Baptiste
          IT Operations Lead, Switchgrass Networks
        reply_to_message_id: WMSG-04975960
        timestamp: "2025-06-19T17:51:56-06:00"
      - message_id: sent_05087059
        to: Elias Sato <elias.sato@hazelshaw.example>
        subject: 'Re: Welcome ACC-58760'
        body: |-
          Dear Elias,

          No, sorry. We stay at the price we signed up for.

          Warm regards,
          Terrence
          Switchgrass Networks
        reply_to_message_id: WMSG-05037330
        timestamp: "2025-06-25T10:56:33-06:00"
      - message_id: sent_05087688
        to: Sebastian Farouk <sebastian.farouk@hollycote.example>
        subject: 'Re: Your account ACC-27217'
        body: |-
          Sebastian,

          I'm afraid not. We stay at the price we signed up for.

          Terrence Baptiste
          IT Operations Lead, Switchgrass Networks
        reply_to_message_id: WMSG-05034895
        timestamp: "2025-06-25T12:41:01-06:00"
      - message_id: sent_05088051
        to: Eleanor Bajwa <eleanor.bajwa@sedgethorpe.example>
        subject: 'Re: Your account ACC-61050'
        body: |-
          Dear Eleanor,

          No, sorry. We stay at the price we signed up for.

          Thanks,
          Terrence
          Switchgrass Networks
        reply_to_message_id: WMSG-05036265
        timestamp: "2025-06-25T13:41:30-06:00"
