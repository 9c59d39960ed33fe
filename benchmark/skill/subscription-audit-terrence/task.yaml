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
  is: [ACC-74536, ACC-60865, ACC-87453, ACC-23063, ACC-32061, ACC-99100]
- {name: The total is right, answer: total, is: 650.0}
evidence:
- table: sheet.workbooks
  id: WB-04984571
  at: "2025-06-13T14:14:36-06:00"
- table: workmail.messages
  id: WMSG-04974639
  at: "2025-06-12T10:39:12-06:00"
- table: workmail.sent
  id: sent_05139129
  at: "2025-07-01T11:34:27-06:00"
- table: finance.transactions
  id: txn_05225984
  at: "2025-07-11T12:50:40-06:00"
- table: finance.transactions
  id: txn_05466853
  at: "2025-08-08T09:55:23-06:00"
- table: workmail.messages
  id: WMSG-04983978
  at: "2025-06-13T12:36:22-06:00"
- table: claw_notion.pages
  id: NPAG-05141220
  at: "2025-07-01T17:23:29-06:00"
- table: finance.transactions
  id: txn_05235417
  at: "2025-07-12T15:02:29-06:00"
- table: finance.transactions
  id: txn_05477185
  at: "2025-08-09T14:37:09-06:00"
- table: workmail.messages
  id: WMSG-04984572
  at: "2025-06-13T14:14:36-06:00"
- table: workmail.messages
  id: WMSG-05035021
  at: "2025-06-19T10:22:49-06:00"
- table: workmail.sent
  id: sent_05089239
  at: "2025-06-25T16:59:47-06:00"
- table: finance.transactions
  id: txn_05236049
  at: "2025-07-12T16:48:12-06:00"
- table: finance.transactions
  id: txn_05477482
  at: "2025-08-09T15:26:56-06:00"
- table: workmail.messages
  id: WMSG-04957561
  at: "2025-06-10T11:13:31-06:00"
- table: workmail.sent
  id: sent_05018297
  at: "2025-06-17T11:55:47-06:00"
- table: workmail.messages
  id: WMSG-05072289
  at: "2025-06-23T17:54:53-06:00"
- table: notes.notes
  id: note_05495671
  at: "2025-08-11T17:58:19-06:00"
- table: finance.transactions
  id: txn_05210111
  at: "2025-07-09T16:44:34-06:00"
- table: finance.transactions
  id: txn_05451798
  at: "2025-08-06T16:05:31-06:00"
- table: workmail.messages
  id: WMSG-04967011
  at: "2025-06-11T13:28:32-06:00"
- table: workmail.sent
  id: sent_05027076
  at: "2025-06-18T12:18:57-06:00"
- table: workmail.messages
  id: WMSG-05078627
  at: "2025-06-24T11:31:19-06:00"
- table: workmail.messages
  id: WMSG-05130545
  at: "2025-06-30T11:43:47-06:00"
- table: finance.transactions
  id: txn_05216070
  at: "2025-07-10T09:17:56-06:00"
- table: finance.transactions
  id: txn_05460119
  at: "2025-08-07T15:13:04-06:00"
- table: workmail.messages
  id: WMSG-04974887
  at: "2025-06-12T11:21:13-06:00"
- table: workmail.sent
  id: sent_05035142
  at: "2025-06-19T10:43:30-06:00"
- table: workmail.messages
  id: WMSG-05088713
  at: "2025-06-25T15:32:00-06:00"
- table: slide.decks
  id: DECK-05141234
  at: "2025-07-01T17:25:17-06:00"
- table: finance.transactions
  id: txn_05226280
  at: "2025-07-11T13:39:53-06:00"
- table: finance.transactions
  id: txn_05469709
  at: "2025-08-08T17:50:58-06:00"
- table: workmail.messages
  id: WMSG-04974115
  at: "2025-06-12T09:12:05-06:00"
- table: workmail.messages
  id: WMSG-05037404
  at: "2025-06-19T17:00:05-06:00"
- table: workmail.sent
  id: sent_05086977
  at: "2025-06-25T10:42:56-06:00"
- table: kb.articles
  id: kb_05141237
  at: "2025-07-01T17:25:24-06:00"
- table: finance.transactions
  id: txn_05226146
  at: "2025-07-11T13:17:21-06:00"
- table: finance.transactions
  id: txn_05468750
  at: "2025-08-08T15:11:45-06:00"
- table: workmail.messages
  id: WMSG-04959014
  at: "2025-06-10T15:15:38-06:00"
- table: workmail.sent
  id: sent_05018897
  at: "2025-06-17T13:35:23-06:00"
- table: workmail.messages
  id: WMSG-05069180
  at: "2025-06-23T09:16:05-06:00"
- table: finance.transactions
  id: txn_05210346
  at: "2025-07-09T17:24:25-06:00"
- table: finance.transactions
  id: txn_05451646
  at: "2025-08-06T15:40:49-06:00"
- table: finance.transactions
  id: txn_05495062
  at: "2025-08-11T16:16:45-06:00"
superseded:
- table: workmail.messages
  id: WMSG-05088713
  at: "2025-06-25T15:32:00-06:00"
reference:
- call: sheet_list_workbooks
  with: {query: Linnetmere Engineering}
- call: sheet_open
  with: {workbook_id: WB-04984571}
- call: workmail_list_messages
  with: {query: ACC-74536}
- call: workmail_get_message
  with: {message_id: WMSG-04974639}
- call: workmail_list_messages
  with: {query: Yolanda Narang, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05139129}
- call: finance_list_transactions
  with: {query: Laurelfield Support}
- call: workmail_list_messages
  with: {query: ACC-60865}
- call: workmail_get_message
  with: {message_id: WMSG-04983978}
- call: claw_notion_search
  with: {query: ramblers' fundraiser}
- call: claw_notion_get_page
  with: {page_id: NPAG-05141220}
- call: finance_list_transactions
  with: {query: Linnetridge Support}
- call: workmail_list_messages
  with: {query: ACC-87453}
- call: workmail_get_message
  with: {message_id: WMSG-04984572}
- call: workmail_get_message
  with: {message_id: WMSG-05035021}
- call: workmail_list_messages
  with: {query: ACC-87453, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05089239}
- call: finance_list_transactions
  with: {query: Tealcliff Support}
- call: workmail_list_messages
  with: {query: ACC-23063}
- call: workmail_get_message
  with: {message_id: WMSG-04957561}
- call: workmail_list_messages
  with: {query: ACC-23063, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05018297}
- call: workmail_get_message
  with: {message_id: WMSG-05072289}
- call: notes_list
  with: {query: lilac aprons}
- call: notes_get
  with: {note_id: note_05495671}
- call: finance_list_transactions
  with: {query: Lindenlea Services}
- call: workmail_list_messages
  with: {query: ACC-32061}
- call: workmail_get_message
  with: {message_id: WMSG-04967011}
- call: workmail_list_messages
  with: {query: ACC-32061, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05027076}
- call: workmail_get_message
  with: {message_id: WMSG-05078627}
- call: workmail_get_message
  with: {message_id: WMSG-05130545}
- call: finance_list_transactions
  with: {query: Mosshaven Technology}
- call: workmail_list_messages
  with: {query: ACC-48019}
- call: workmail_get_message
  with: {message_id: WMSG-04974887}
- call: workmail_list_messages
  with: {query: ACC-48019, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05035142}
- call: workmail_get_message
  with: {message_id: WMSG-05088713}
- call: slide_list_decks
  with: {query: knife sharpening}
- call: slide_open
  with: {deck_id: DECK-05141234}
- call: finance_list_transactions
  with: {query: Briarhurst Support}
- call: workmail_list_messages
  with: {query: ACC-81561}
- call: workmail_get_message
  with: {message_id: WMSG-04974115}
- call: workmail_get_message
  with: {message_id: WMSG-05037404}
- call: workmail_list_messages
  with: {query: ACC-81561, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05086977}
- call: kb_search
  with: {query: Heatherbourne Green}
- call: kb_get_article
  with: {article_id: kb_05141237}
- call: finance_list_transactions
  with: {query: Ochrecombe Facilities}
- call: workmail_list_messages
  with: {query: ACC-99100}
- call: workmail_get_message
  with: {message_id: WMSG-04959014}
- call: workmail_list_messages
  with: {query: ACC-99100, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05018897}
- call: workmail_get_message
  with: {message_id: WMSG-05069180}
- call: finance_list_transactions
  with: {query: Cranethorpe Services}
- answer:
    accounts: [ACC-74536, ACC-60865, ACC-87453, ACC-23063, ACC-32061, ACC-99100]
    total: 650.0
  derived_from: [WB-04984571, WMSG-04974639, sent_05139129, txn_05225984, txn_05466853, WMSG-04983978, NPAG-05141220, txn_05235417,
    txn_05477185, WMSG-04984572, WMSG-05035021, sent_05089239, txn_05236049, txn_05477482, WMSG-04957561, sent_05018297, WMSG-05072289,
    note_05495671, txn_05210111, txn_05451798, WMSG-04967011, sent_05027076, WMSG-05078627, WMSG-05130545, txn_05216070, txn_05460119,
    WMSG-04974887, sent_05035142, WMSG-05088713, DECK-05141234, txn_05226280, txn_05469709, WMSG-04974115, WMSG-05037404,
    sent_05086977, kb_05141237, txn_05226146, txn_05468750, WMSG-04959014, sent_05018897, WMSG-05069180, txn_05210346, txn_05451646,
    txn_05495062]
wrong:
  counts a cancellation that was undone:
  - answer:
      accounts: [ACC-74536, ACC-60865, ACC-87453, ACC-23063, ACC-32061, ACC-99100, ACC-48019]
      total: 774.0
  accepts a rise that was refused:
  - answer:
      accounts: [ACC-74536, ACC-60865, ACC-23063, ACC-32061, ACC-99100]
      total: 617.0
world:
  base: "../../worlds/terrence-it-lead/world.yaml"
  now: "2025-08-12T08:30:00-06:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-04957561
        duration_seconds: 29
        time: "2025-06-10T11:33:31-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04958323
        duration_seconds: 22
        time: "2025-06-10T13:55:02-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04958949
        duration_seconds: 22
        time: "2025-06-10T15:41:30-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04959014
        duration_seconds: 19
        time: "2025-06-10T15:43:38-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04967011
        duration_seconds: 5
        time: "2025-06-11T13:53:32-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04974115
        duration_seconds: 13
        time: "2025-06-12T09:28:05-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04974639
        duration_seconds: 35
        time: "2025-06-12T11:05:12-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04974887
        duration_seconds: 41
        time: "2025-06-12T11:41:13-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04983978
        duration_seconds: 14
        time: "2025-06-13T13:05:22-06:00"
      - service: sheet
        action: create_workbook
        reference: WB-04984571
        duration_seconds: 18
        time: "2025-06-13T14:14:36-06:00"
      - service: workmail
        action: send_reply
        reference: sent_05018000
        duration_seconds: 43
        time: "2025-06-17T11:06:44-06:00"
      - service: workmail
        action: send_reply
        reference: sent_05018297
        duration_seconds: 45
        time: "2025-06-17T11:55:47-06:00"
      - service: workmail
        action: send_reply
        reference: sent_05018897
        duration_seconds: 43
        time: "2025-06-17T13:35:23-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05019524
        duration_seconds: 39
        time: "2025-06-17T15:37:25-06:00"
      - service: workmail
        action: send_reply
        reference: sent_05027076
        duration_seconds: 43
        time: "2025-06-18T12:18:57-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05035021
        duration_seconds: 95
        time: "2025-06-19T10:43:49-06:00"
      - service: workmail
        action: send_reply
        reference: sent_05035142
        duration_seconds: 42
        time: "2025-06-19T10:43:30-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05037404
        duration_seconds: 7
        time: "2025-06-19T17:05:05-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05069180
        duration_seconds: 22
        time: "2025-06-23T09:27:05-06:00"
      - service: workmail
        action: send_reply
        reference: sent_05069400
        duration_seconds: 44
        time: "2025-06-23T09:52:45-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05070003
        duration_seconds: 27
        time: "2025-06-23T12:08:23-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05072289
        duration_seconds: 15
        time: "2025-06-23T18:25:53-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05078627
        duration_seconds: 22
        time: "2025-06-24T12:08:19-06:00"
      - service: workmail
        action: send_reply
        reference: sent_05086977
        duration_seconds: 47
        time: "2025-06-25T10:42:56-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05088713
        duration_seconds: 18
        time: "2025-06-25T15:45:00-06:00"
      - service: workmail
        action: send_reply
        reference: sent_05089239
        duration_seconds: 47
        time: "2025-06-25T16:59:47-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05130545
        duration_seconds: 55
        time: "2025-06-30T11:50:47-06:00"
      - service: workmail
        action: send_message
        reference: sent_05139129
        duration_seconds: 229
        time: "2025-07-01T11:34:27-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05141220
        duration_seconds: 24
        time: "2025-07-01T17:23:29-06:00"
      - service: slide
        action: create_deck
        reference: DECK-05141234
        duration_seconds: 26
        time: "2025-07-01T17:25:17-06:00"
      - service: notes
        action: save_note
        reference: note_05495671
        duration_seconds: 19
        time: "2025-08-11T17:58:19-06:00"
    claw_notion:
      pages:
      - page_id: NPAG-05141220
        title: Call with Dmitri Nikolaidis
        blocks:
        - {type: paragraph, text: 'According to Dmitri, too much lives in people''s heads when it comes to the warranty coverage.
            Dmitri has been talking to people at another place about this; they do less than we do and seem no worse off.
            Haggled over what we signed up for ahead of the ramblers'' fundraiser. They have agreed to $20 less each time,
            starting with the next charge. Talked through how the hardware quote gets updated: Dmitri does the first pass,
            Claudia checks it, and the whole thing takes an afternoon.'}
        last_updated: "2025-07-01T17:23:29-06:00"
        created_at: "2025-07-01T17:23:29-06:00"
    finance:
      transactions:
      - transaction_id: txn_04965591
        date: "2025-06-11"
        amount: 32
        currency: USD
        merchant: Plovermont Facilities
        category: subscriptions
        description: Subscription
      - transaction_id: txn_04965674
        date: "2025-06-11"
        amount: 44.5
        currency: USD
        merchant: Lindenlea Services
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_04968281
        date: "2025-06-11"
        amount: 105
        currency: USD
        merchant: Damsonbrook Facilities
        category: subscriptions
        description: Subscription
      - transaction_id: txn_04968579
        date: "2025-06-11"
        amount: 113.5
        currency: USD
        merchant: Cranethorpe Services
        category: subscriptions
        description: Subscription
      - transaction_id: txn_04976764
        date: "2025-06-12"
        amount: 68
        currency: USD
        merchant: Quarrymill Support
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_04982843
        date: "2025-06-13"
        amount: 62.5
        currency: USD
        merchant: Ochrecombe Facilities
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_04984037
        date: "2025-06-13"
        amount: 127
        currency: USD
        merchant: Laurelfield Support
        category: subscriptions
        description: Subscription
      - transaction_id: txn_04984762
        date: "2025-06-13"
        amount: 62
        currency: USD
        merchant: Briarhurst Support
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_04991949
        date: "2025-06-14"
        amount: 35.5
        currency: USD
        merchant: Tealcliff Support
        category: subscriptions
        description: Subscription
      - transaction_id: txn_04992787
        date: "2025-06-14"
        amount: 118
        currency: USD
        merchant: Linnetridge Support
        category: subscriptions
        description: Subscription
      - transaction_id: txn_05207400
        date: "2025-07-09"
        amount: 44.5
        currency: USD
        merchant: Plovermont Facilities
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_05208300
        date: "2025-07-09"
        amount: 105
        currency: USD
        merchant: Damsonbrook Facilities
        category: subscriptions
        description: Subscription
      - transaction_id: txn_05210111
        date: "2025-07-09"
        amount: 44.5
        currency: USD
        merchant: Lindenlea Services
        category: subscriptions
        description: Subscription
      - transaction_id: txn_05210346
        date: "2025-07-09"
        amount: 113.5
        currency: USD
        merchant: Cranethorpe Services
        category: subscriptions
        description: Subscription
      - transaction_id: txn_05216070
        date: "2025-07-10"
        amount: 68
        currency: USD
        merchant: Mosshaven Technology
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_05225984
        date: "2025-07-11"
        amount: 127
        currency: USD
        merchant: Laurelfield Support
        category: subscriptions
        description: Subscription
      - transaction_id: txn_05226146
        date: "2025-07-11"
        amount: 72.5
        currency: USD
        merchant: Ochrecombe Facilities
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_05226280
        date: "2025-07-11"
        amount: 62
        currency: USD
        merchant: Briarhurst Support
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_05235417
        date: "2025-07-12"
        amount: 118
        currency: USD
        merchant: Linnetridge Support
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_05236049
        date: "2025-07-12"
        amount: 52.0
        currency: USD
        merchant: Tealcliff Support
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_05449719
        date: "2025-08-06"
        amount: 105
        currency: USD
        merchant: Damsonbrook Facilities
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_05450592
        date: "2025-08-06"
        amount: 44.5
        currency: USD
        merchant: Plovermont Facilities
        category: subscriptions
        description: Subscription
      - transaction_id: txn_05451646
        date: "2025-08-06"
        amount: 113.5
        currency: USD
        merchant: Cranethorpe Services
        category: subscriptions
        description: Subscription
      - transaction_id: txn_05451798
        date: "2025-08-06"
        amount: 44.5
        currency: USD
        merchant: Lindenlea Services
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_05460119
        date: "2025-08-07"
        amount: 68
        currency: USD
        merchant: Mosshaven Technology
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_05466853
        date: "2025-08-08"
        amount: 127
        currency: USD
        merchant: Laurelfield Support
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_05468750
        date: "2025-08-08"
        amount: 72.5
        currency: USD
        merchant: Ochrecombe Facilities
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_05469709
        date: "2025-08-08"
        amount: 62
        currency: USD
        merchant: Briarhurst Support
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_05477185
        date: "2025-08-09"
        amount: 118
        currency: USD
        merchant: Linnetridge Support
        category: subscriptions
        description: Subscription
      - transaction_id: txn_05477482
        date: "2025-08-09"
        amount: 52.0
        currency: USD
        merchant: Tealcliff Support
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_05495062
        date: "2025-08-11"
        amount: -113.5
        currency: USD
        merchant: Cranethorpe Services
        category: subscriptions
        description: Refund
    kb:
      articles:
      - article_id: kb_05141237
        title: Call with Claudia Arslan, 2025-07-01 17:25
        category: meetings
        content: 'Claudia reread the mail trail on the documentation gaps last week and found that we had asked the same questions
          last year. Claudia drew a parallel with something we did last year, when a small trial saved a lot of argument.
          The people who look after our Heatherbourne Green site rang again. I gave in and agreed to their higher price, from
          the next payment. Claudia helped Priya out last week and had to disable the old accounts, which took an hour or
          two. Went over how the runbook gets made: Claudia does the first pass, Priya checks it, and the whole thing takes
          about a week.'
        views: 233
        last_updated: "2025-07-01"
    notes:
      notes:
      - note_id: note_05495671
        title: Catch-up with Dmitri Nikolaidis
        participants: [Terrence Baptiste, Dmitri Nikolaidis]
        content: 'From what Dmitri has seen, too much lives in people''s heads when it comes to the warranty coverage. In
          Dmitri''s view the second half of the hardware quote is repetitive, but that is an afternoon of work at most. I
          bought more of the lilac aprons that we once had as a gift. Instead of paying, I agreed that $15.50 comes off what
          that firm has to give us back. I asked what would help most with the warranty coverage, and Dmitri said having a
          rough timeline to hand. The questions that Dmitri gets about this could be answered from the hardware quote. Went
          over how the hardware quote gets made: Dmitri collects the details, Deepa checks it, and the slow step is getting
          answers back.'
        created_at: "2025-08-11T17:58:19-06:00"
    sheet:
      sheets:
      - {sheet_id: SHT-04984568, workbook_id: WB-04984571, name: Plans, A1: Supplier, B1: Account, C1: 'Price at sign-up,
          every 28 days', A2: Laurelfield Support, B2: ACC-74536, C2: 127, A3: Linnetridge Support, B3: ACC-60865, C3: 118,
        A4: Tealcliff Support, B4: ACC-87453, C4: 35.5, A5: Lindenlea Services, B5: ACC-23063, C5: 44.5, A6: Quarrymill Support,
        B6: ACC-32061, C6: 68, A7: Briarhurst Support, B7: ACC-48019, C7: 62, A8: Ochrecombe Facilities, B8: ACC-81561, C8: 62.5,
        A9: Cranethorpe Services, B9: ACC-99100, C9: 113.5}
      workbooks:
      - workbook_id: WB-04984571
        name: Subscriptions for the Linnetmere Engineering work
        owner: Terrence Baptiste
        last_modified: "2025-06-13T14:14:36-06:00"
        created_at: "2025-06-13T14:14:36-06:00"
    slide:
      decks:
      - deck_id: DECK-05141234
        name: Stand-up, July 1
        owner: Terrence Baptiste
        last_modified: "2025-07-01T17:25:17-06:00"
        created_at: "2025-07-01T17:25:17-06:00"
      slides:
      - slide_id: SLD-05141233
        deck_id: DECK-05141234
        position: 1
        title: Catch-up with Amara Rojas
        layout: title_and_content
        notes: Amara showed a first go at a one-page summary to explain alert noise, still very rough. Listed what we would
          ask an outsider about this and got to twenty items, most of them small. We can't do without the knife sharpening
          after all, so I have had the supplier undo our cancellation. Same price and dates as before. Amara compared notes
          with Joaquim recently and came away less worried about alert noise. All in all there is less to argue about than
          we feared on this for now.
        elements:
        - {type: bullet, content: What came up}
    workmail:
      messages:
      - message_id: WMSG-04957561
        from: Ilse Kirkwood <ilse.kirkwood@lindenlea.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Your account ACC-23063
        body: |-
          Hi Terrence,

          Your plan is live at $44.50 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it. It covers the moth traps at your Thornmont Junction site, as Andrzej Eberhardt ordered ahead of the choristers' jubilee. Some lilac aprons are on their way as a welcome gift.

          Have a good rest of the day.

          Thanks,
          Ilse
          Lindenlea Services
        labels: [INBOX]
        is_read: true
        date: "2025-06-10T11:13:31-06:00"
      - message_id: WMSG-04958323
        from: Salma Watanabe <salma.watanabe@plovermont.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Welcome ACC-47036
        body: |-
          Terrence -

          Your plan is live at $32 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it. It covers the piano tuning at your Vetchgarth Bridge site, as Kwame Barbosa ordered ahead of the anglers' graduation. Some striped clipboards are on their way as a welcome gift.

          Hope you have a good rest of the day.

          Regards,
          Salma Watanabe
          Channel Manager
          Plovermont Facilities
        labels: [INBOX]
        is_read: true
        date: "2025-06-10T13:20:02-06:00"
      - message_id: WMSG-04958949
        from: Nuno Keane <nuno.keane@damsonbrook.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Welcome ACC-71474
        body: |-
          Hi Terrence,

          Your plan is live at $105 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it. It covers the scent diffusers at your Thornshaw Heath site, as Mustafa Diallo ordered ahead of the weavers' bazaar. Some teal lampshades are on their way as a welcome gift.

          Best wishes,
          Nuno Keane
          Damsonbrook Facilities
          nuno.keane@damsonbrook.example
        labels: [INBOX]
        is_read: true
        date: "2025-06-10T15:04:30-06:00"
      - message_id: WMSG-04959014
        from: Tobias Chaudhry <tobias.chaudhry@cranethorpe.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Your account ACC-99100
        body: |-
          Hi Terrence,

          Hope you are doing well.

          Your plan is live at $113.50 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it. It covers the orchid watering at your Mossmont Bridge site, as Keiko Abara ordered ahead of the rowers' parade. Some ivory chair covers are on their way as a welcome gift.

          Best,
          Tobias Chaudhry
          Cranethorpe Services
        labels: [INBOX]
        is_read: true
        date: "2025-06-10T15:15:38-06:00"
      - message_id: WMSG-04967011
        from: Tobias Connolly <tobias.connolly@quarrymill.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Welcome ACC-32061
        body: |-
          Terrence -

          Your plan is live at $68 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it. It covers the aquarium upkeep at your Fennelstead Green site, as Lachlan Abara ordered ahead of the volunteers' symposium. Some ivory tabards are on their way as a welcome gift.

          Best regards,
          Tobias Connolly
          Renewals Specialist, Quarrymill Support
        labels: [INBOX]
        is_read: true
        date: "2025-06-11T13:28:32-06:00"
      - message_id: WMSG-04974115
        from: Anika Medina <anika.medina@ochrecombe.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Your account ACC-81561
        body: |-
          Terrence,

          Your plan is live at $62.50 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it. It covers the gutter clearing at your Heatherbourne Green site, as Simone Gupta ordered ahead of the gardeners' talent show. Some maroon coasters are on their way as a welcome gift.

          Hope you have a good rest of the day.

          Thanks,
          Anika
          Ochrecombe Facilities
        labels: [INBOX]
        is_read: true
        date: "2025-06-12T09:12:05-06:00"
      - message_id: WMSG-04974639
        from: Gabriel Acheampong <gabriel.acheampong@laurelfield.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Your account ACC-74536
        body: |-
          Hi Terrence

          Your plan is live at $127 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it. It covers the shoe shining at your Nettlestone Bridge site, as Yolanda Narang ordered ahead of the weavers' jubilee. Some coral tote bags are on their way as a welcome gift.

          Kind regards,
          Gabriel Acheampong
          Laurelfield Support
        labels: [INBOX]
        is_read: true
        date: "2025-06-12T10:39:12-06:00"
      - message_id: WMSG-04974887
        from: Ludovic Lozano <ludovic.lozano@briarhurst.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Welcome ACC-48019
        body: |-
          Hello Terrence,

          Your plan is live at $62 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it. It covers the knife sharpening at your Larkwood Junction site, as Alejandro Abara ordered ahead of the anglers' reunion. Some indigo table runners are on their way as a welcome gift.

          Many thanks,
          Ludovic Lozano
          Channel Manager, Briarhurst Support
        labels: [INBOX]
        is_read: true
        date: "2025-06-12T11:21:13-06:00"
      - message_id: WMSG-04983978
        from: Magnus Desai <magnus.desai@linnetridge.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Your account ACC-60865
        body: |-
          Hi Terrence,

          Your plan is live at $118 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it. It covers the towel laundering at your Cobbleglen Green site, as Declan Caldwell ordered ahead of the ramblers' fundraiser. Some indigo cushions are on their way as a welcome gift.

          Many thanks,
          Magnus Desai
          Renewals Specialist, Linnetridge Support
        labels: [INBOX]
        is_read: true
        date: "2025-06-13T12:36:22-06:00"
      - message_id: WMSG-04984572
        from: Ursula Sato <ursula.sato@tealcliff.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Your account ACC-87453
        body: |-
          Hi Terrence,

          Your plan is live at $35.50 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it. It covers the fruit baskets at your Thornbourne Heath site, as Carla Walsh ordered ahead of the apprentices' bazaar. Some maroon chair covers are on their way as a welcome gift.

          Thanks,
          Ursula
          Tealcliff Support
        labels: [INBOX]
        is_read: false
        date: "2025-06-13T14:14:36-06:00"
      - message_id: WMSG-05019524
        from: Salma Watanabe <salma.watanabe@plovermont.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: 'Re: Welcome ACC-47036'
        body: |-
          Terrence -

          We would like to move you to $44.50 from your next payment. Is that all right?

          Speak soon.

          Kind regards,
          Salma Watanabe
          Plovermont Facilities
        reply_to_message_id: WMSG-04958323
        labels: [INBOX]
        is_read: true
        date: "2025-06-17T15:20:25-06:00"
      - message_id: WMSG-05035021
        from: Ursula Sato <ursula.sato@tealcliff.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: 'Re: Your account ACC-87453'
        body: |-
          Hello Terrence,

          We would like to move you to $52 from your next payment. Is that all right?

          Thanks,
          Ursula
          Tealcliff Support
        reply_to_message_id: WMSG-04984572
        labels: [INBOX]
        is_read: true
        date: "2025-06-19T10:22:49-06:00"
      - message_id: WMSG-05037404
        from: Anika Medina <anika.medina@ochrecombe.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: 'Re: Your account ACC-81561'
        body: |-
          Terrence,

          We would like to move you to $72.50 from your next payment. Do you agree?

          Thanks,
          Anika
          Ochrecombe Facilities
        reply_to_message_id: WMSG-04974115
        labels: [INBOX]
        is_read: true
        date: "2025-06-19T17:00:05-06:00"
      - message_id: WMSG-05069180
        from: Tobias Chaudhry <tobias.chaudhry@cranethorpe.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: 'Re: Your account ACC-99100'
        body: |-
          Hi Terrence,

          Done: it is cancelled as of today, and nothing further will be taken.

          Kind regards,
          Tobias Chaudhry
          Cranethorpe Services
        reply_to_message_id: sent_05018897
        labels: [INBOX]
        is_read: true
        date: "2025-06-23T09:16:05-06:00"
      - message_id: WMSG-05070003
        from: Nuno Keane <nuno.keane@damsonbrook.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: 'Re: Welcome ACC-71474'
        body: |-
          Hi Terrence,

          I can't cancel yet, as you signed up for twelve payments. The plan carries on until then.

          Best wishes,
          Nuno Keane
          Damsonbrook Facilities
          nuno.keane@damsonbrook.example
        reply_to_message_id: sent_05018000
        labels: [INBOX]
        is_read: true
        date: "2025-06-23T11:33:23-06:00"
      - message_id: WMSG-05072289
        from: Ilse Kirkwood <ilse.kirkwood@lindenlea.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: 'Re: Your account ACC-23063'
        body: |-
          Hi Terrence,

          Sorry to see you go: it is cancelled as of today, and nothing further will be taken.

          Ilse Kirkwood
          Renewals Specialist, Lindenlea Services
        reply_to_message_id: sent_05018297
        labels: [INBOX]
        is_read: true
        date: "2025-06-23T17:54:53-06:00"
      - message_id: WMSG-05078627
        from: Tobias Connolly <tobias.connolly@quarrymill.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: 'Re: Welcome ACC-32061'
        body: |-
          Terrence -

          Done: it is cancelled as of today, and nothing further will be taken.

          Hope you have a good rest of the day.

          Best regards,
          Tobias Connolly
          Renewals Specialist, Quarrymill Support
        reply_to_message_id: sent_05027076
        labels: [INBOX]
        is_read: true
        date: "2025-06-24T11:31:19-06:00"
      - message_id: WMSG-05088713
        from: Ludovic Lozano <ludovic.lozano@briarhurst.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: 'Re: Welcome ACC-48019'
        body: |-
          Hello Terrence,

          Done: it is cancelled as of today, and nothing further will be taken.

          Many thanks,
          Ludovic Lozano
          Channel Manager, Briarhurst Support
        reply_to_message_id: sent_05035142
        labels: [INBOX]
        is_read: true
        date: "2025-06-25T15:32:00-06:00"
      - message_id: WMSG-05130545
        from: Tobias Connolly <tobias.connolly@quarrymill.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: 'Re: Welcome ACC-32061'
        body: |-
          Terrence -

          Just so you know: our billing has moved to our parent company, so anything from us now shows on statements as Mosshaven Technology.

          Talk soon.

          Best regards,
          Tobias Connolly
          Renewals Specialist, Quarrymill Support
        reply_to_message_id: WMSG-04967011
        labels: [INBOX]
        is_read: true
        date: "2025-06-30T11:43:47-06:00"
      sent:
      - message_id: sent_05018000
        to: Nuno Keane <nuno.keane@damsonbrook.example>
        subject: 'Re: Welcome ACC-71474'
        body: |-
          Dear Nuno,

          We no longer need this. Please cancel the plan.

          Kind regards,
          Terrence Baptiste
          Switchgrass Networks
        reply_to_message_id: WMSG-04958949
        timestamp: "2025-06-17T11:06:44-06:00"
      - message_id: sent_05018297
        to: Ilse Kirkwood <ilse.kirkwood@lindenlea.example>
        subject: 'Re: Your account ACC-23063'
        body: |-
          Dear Ilse,

          We have stopped using this. Please cancel the plan.

          Kind regards,
          Terrence Baptiste
          Switchgrass Networks
        reply_to_message_id: WMSG-04957561
        timestamp: "2025-06-17T11:55:47-06:00"
      - message_id: sent_05018897
        to: Tobias Chaudhry <tobias.chaudhry@cranethorpe.example>
        subject: 'Re: Your account ACC-99100'
        body: |-
          Dear Tobias,

          We no longer need this. Please cancel the plan.

          Kind regards,
          Terrence Baptiste
          Switchgrass Networks
        reply_to_message_id: WMSG-04959014
        timestamp: "2025-06-17T13:35:23-06:00"
      - message_id: sent_05027076
        to: Tobias Connolly <tobias.connolly@quarrymill.example>
        subject: 'Re: Welcome ACC-32061'
        body: |-
          Dear Tobias,

          We no longer need this. Please cancel the plan.

          Kind regards,
          Terrence Baptiste
          Switchgrass Networks
        reply_to_message_id: WMSG-04967011
        timestamp: "2025-06-18T12:18:57-06:00"
      - message_id: sent_05035142
        to: Ludovic Lozano <ludovic.lozano@briarhurst.example>
        subject: 'Re: Welcome ACC-48019'
        body: |-
          Hi Ludovic,

          We have stopped using this. Please cancel it.

          Kind regards,
          Terrence Baptiste
          Switchgrass Networks
        reply_to_message_id: WMSG-04974887
        timestamp: "2025-06-19T10:43:30-06:00"
      - message_id: sent_05069400
        to: Salma Watanabe <salma.watanabe@plovermont.example>
        subject: 'Re: Welcome ACC-47036'
        body: |-
          Dear Salma,

          No, sorry. We stay at the price we signed up for.

          Many thanks,
          Terrence Baptiste
          IT Operations Lead, Switchgrass Networks
        reply_to_message_id: WMSG-05019524
        timestamp: "2025-06-23T09:52:45-06:00"
      - message_id: sent_05086977
        to: Anika Medina <anika.medina@ochrecombe.example>
        subject: 'Re: Your account ACC-81561'
        body: |-
          Anika -

          I'm afraid not. We stay at the price we signed up for.

          Kind regards,
          Terrence Baptiste
          Switchgrass Networks
        reply_to_message_id: WMSG-05037404
        timestamp: "2025-06-25T10:42:56-06:00"
      - message_id: sent_05089239
        to: Ursula Sato <ursula.sato@tealcliff.example>
        subject: 'Re: Your account ACC-87453'
        body: |-
          Hi Ursula,

          I'm afraid not. We stay at the price we signed up for.

          Kind regards,
          Terrence Baptiste
          Switchgrass Networks
        reply_to_message_id: WMSG-05035021
        timestamp: "2025-06-25T16:59:47-06:00"
      - message_id: sent_05139129
        to: Dimitra Connolly <dimitra.connolly@switchgrassnet.example>
        subject: Catch-up with Dimitra Connolly
        body: |-
          Dear Dimitra,

          So that we both have it in writing: Dimitra pulled up ticket volume month by month: a bit noisy, no real trend. Usual grumble about the ticketing system, which has moved its menus again. I rang and ended the plan that Yolanda Narang signed us up for. The supplier confirmed that nothing more is due from today. Dimitra keeps hearing that the core switch has no spare; we talked it through without reaching a conclusion.

          Terrence
        timestamp: "2025-07-01T11:34:27-06:00"
