format: claw-task/1
id: cash-receipts-terrence
name: Claim a trip's expenses from the entries on the phone
language: en
labels:
  scenario: Office_Productivity/Expense
  capabilities: [Math_Computation, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: cash_receipts
  kind: info_aggregation
  difficulty: hard
  persona: terrence
mode: tool
phone: true
prompt: Claim back what I am owed for my latest trip to Heroncote Credit Union, by the rules for those trips. What I spent
  is in the Expenses app on my phone, with their name in each entry's note, though I am careless about which account I tap.
  Send one mail to whoever takes these claims, with the exact sum as the only number in its subject. Change nothing else.
limits: {turns: 300, seconds: 3600}
checks:
- name: The right sum is claimed from the right person
  created: '*mail.sent'
  where:
    to: priya.urquhart@switchgrassnet.example
    subject: {contains: 84.6}
evidence:
- table: kb.articles
  id: kb_05096311
  at: "2025-06-26T12:37:58-06:00"
- table: calendar.events
  id: evt_05374220
  at: "2025-07-28T16:36:09-06:00"
- table: phone_expenses.transactions
  id: EXP-05442198
  text: 'Heroncote Credit Union: taxi'
  at: "2025-08-05T13:25:33-06:00"
- table: phone_expenses.transactions
  id: EXP-05451612
  text: 'Heroncote Credit Union: parking'
  at: "2025-08-06T15:35:21-06:00"
- table: phone_expenses.transactions
  id: EXP-05441019
  text: 'Heroncote Credit Union: lunch'
  at: "2025-08-05T10:09:53-06:00"
- table: phone_expenses.transactions
  id: EXP-05441994
  text: 'Heroncote Credit Union: dinner'
  at: "2025-08-05T12:52:01-06:00"
- table: phone_expenses.transactions
  id: EXP-05450349
  text: 'Heroncote Credit Union: lunch'
  at: "2025-08-06T12:04:16-06:00"
- table: finance.transactions
  id: txn_05442569
  at: "2025-08-05T14:27:28-06:00"
- table: finance.transactions
  id: txn_05451180
  at: "2025-08-06T14:23:01-06:00"
- table: phone_messages.messages
  id: SMS-05458521
  text: We overcharged you on Tuesday, August 5, and have refunded $
  at: "2025-08-07T10:46:01-06:00"
- table: finance.transactions
  id: txn_05408745
  at: "2025-08-01T16:30:28-06:00"
- table: gmail.messages
  id: MSG-05329176
  at: "2025-07-23T11:29:22-06:00"
- table: claw_slack.messages
  id: SLKM-05390913
  at: "2025-07-30T14:58:01-06:00"
reference:
- call: kb_search
  with: {query: Heroncote Credit Union}
- call: kb_get_article
  with: {article_id: kb_05096311}
- call: calendar_list_events
  with: {query: Heroncote Credit Union}
- call: phone_open_app
  with: {app: Expenses}
- call: phone_type
  with: {label: Search, text: Heroncote Credit Union}
- call: phone_swipe
  with: {direction: up}
- call: phone_swipe
  with: {direction: up}
- call: finance_list_transactions
  with: {query: Finchthorpe Rail}
- call: finance_list_transactions
  with: {query: Sorrelfold Inn}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Calderthorpe Cabs}
- call: phone_tap
  with: {label: Calderthorpe Cabs}
- call: finance_list_transactions
  with: {query: Heroncote Credit Union}
- call: gmail_list_messages
  with: {query: Heroncote Credit Union}
- call: gmail_get_message
  with: {message_id: MSG-05329176}
- call: claw_slack_search_messages
  with: {query: Heroncote Credit Union}
- call: workmail_send_message
  with: {to: priya.urquhart@switchgrassnet.example, subject: 'Claim: 84.60', body: This is my claim for the trip to Heroncote
      Credit Union.}
  derived_from: ['Heroncote Credit Union: taxi', 'We overcharged you on Tuesday, August 5, and have refunded $']
wrong:
  claims the room too:
  - call: workmail_send_message
    with: {to: priya.urquhart@switchgrassnet.example, subject: 'Claim: 251.00', body: This is my claim for the trip to Heroncote
        Credit Union.}
    derived_from: ['Heroncote Credit Union: taxi', 'We overcharged you on Tuesday, August 5, and have refunded $']
  misses the refund:
  - call: workmail_send_message
    with: {to: priya.urquhart@switchgrassnet.example, subject: 'Claim: 97.60', body: This is my claim for the trip to Heroncote
        Credit Union.}
    derived_from: ['Heroncote Credit Union: taxi', 'We overcharged you on Tuesday, August 5, and have refunded $']
  keeps the old cap:
  - call: workmail_send_message
    with: {to: priya.urquhart@switchgrassnet.example, subject: 'Claim: 70.60', body: This is my claim for the trip to Heroncote
        Credit Union.}
    derived_from: ['Heroncote Credit Union: taxi', 'We overcharged you on Tuesday, August 5, and have refunded $']
  mails the one in the policy:
  - call: workmail_send_message
    with: {to: dimitra.connolly@switchgrassnet.example, subject: 'Claim: 84.60', body: This is my claim for the trip to Heroncote
        Credit Union.}
    derived_from: ['Heroncote Credit Union: taxi', 'We overcharged you on Tuesday, August 5, and have refunded $']
world:
  base: "../../worlds/terrence-it-lead/phone.yaml"
  now: "2025-08-12T08:30:00-06:00"
  services:
    activity:
      events:
      - service: calendar
        action: create_event
        reference: evt_05147892
        duration_seconds: 21
        time: "2025-07-02T11:54:54-06:00"
      - service: calendar
        action: create_event
        reference: evt_05374220
        duration_seconds: 33
        time: "2025-07-28T16:36:09-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-05390913
        duration_seconds: 13
        time: "2025-07-30T14:58:54-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05432333
        duration_seconds: 10
        time: "2025-08-04T10:10:31-06:00"
    calendar:
      events:
      - event_id: evt_05147892
        title: Trip to Heroncote Credit Union
        start_time: "2025-07-08T07:00:00-06:00"
        end_time: "2025-07-08T19:00:00-06:00"
        attendees: [terrence@switchgrassnet.example]
        created_at: "2025-07-02T11:54:54-06:00"
      - event_id: evt_05374220
        title: Trip to Heroncote Credit Union
        start_time: "2025-08-05T07:00:00-06:00"
        end_time: "2025-08-06T19:00:00-06:00"
        attendees: [terrence@switchgrassnet.example]
        created_at: "2025-07-28T16:36:09-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-05390913
        channel_id: SLKC-03990772
        sender: Dimitra Connolly
        text: Claims for trips to Heroncote Credit Union now go to Priya Urquhart (priya.urquhart@switchgrassnet.example),
          not to me.
        timestamp: "2025-07-30T14:58:01-06:00"
    finance:
      transactions:
      - transaction_id: txn_05166778
        date: "2025-07-04"
        amount: 47
        currency: USD
        merchant: Terrence Baptiste
        category: travel
        description: Cash advance, trip to Heroncote Credit Union on July 8
      - transaction_id: txn_05408745
        date: "2025-08-01"
        amount: 37
        currency: USD
        merchant: Terrence Baptiste
        category: travel
        description: Cash advance, trip to Heroncote Credit Union on August 5
      - transaction_id: txn_05442569
        date: "2025-08-05"
        amount: 68.25
        currency: USD
        merchant: Finchthorpe Rail
        category: travel
        description: Work card of Terrence Baptiste
      - transaction_id: txn_05451180
        date: "2025-08-06"
        amount: 166.4
        currency: USD
        merchant: Sorrelfold Inn
        category: travel
        description: Work card of Terrence Baptiste
      - transaction_id: txn_05451614
        date: "2025-08-06"
        amount: 22.4
        currency: USD
        merchant: Tansyfell Parking
        category: travel
        description: Work card of Joaquim Lindo
    gmail:
      messages:
      - message_id: MSG-05329176
        from: Terrence Baptiste <terrence@switchgrassnet.example>
        to: Terrence Baptiste <terrence@homepost.example>
        subject: Chat with Miriam Alvarez
        body: Miriam covered for Dimitra recently and had to return the dead drives, which took a couple of days. I asked
          what would help most with storage growth, and Miriam said fewer interruptions. For trips to Heroncote Credit Union
          that start on or after Thursday, July 31, meals count up to $55 a day. Miriam has noticed that trouble with this
          is rarer than it feels, going by the last six months.
        labels: [INBOX]
        is_read: true
        date: "2025-07-23T11:29:22-06:00"
    kb:
      articles:
      - article_id: kb_05096311
        title: Claiming for trips to Heroncote Credit Union
        category: Finance
        content: For these trips this page replaces our other expense rules. Claim fares, parking, lodging and meals that
          you paid for yourself, net of any refund. Meals count up to $41 a day in all. Gifts and entertainment do not count.
          Whatever the finance records show on your work card was paid by us, and anything else by you. Take off any advance
          for that trip. Mail claims to Dimitra Connolly (dimitra.connolly@switchgrassnet.example).
        views: 134
        last_updated: "2025-06-26"
    phone_expenses:
      transactions:
      - transaction_id: EXP-05199230
        amount: 21.35
        payee: Quillport Deli
        date: "2025-07-08"
        category: Eating out
        account: Cash
        comment: 'Heroncote Credit Union: lunch'
      - transaction_id: EXP-05200708
        amount: 32.25
        payee: Calderthorpe Cabs
        date: "2025-07-08"
        category: Transport
        account: Cash
        comment: 'Heroncote Credit Union: taxi'
      - transaction_id: EXP-05441019
        amount: 21.6
        payee: Quillport Deli
        date: "2025-08-05"
        category: Eating out
        account: Cash
        comment: 'Heroncote Credit Union: lunch'
      - transaction_id: EXP-05441994
        amount: 56
        payee: Craneview Grill
        date: "2025-08-05"
        category: Eating out
        account: Personal card
        comment: 'Heroncote Credit Union: dinner'
      - transaction_id: EXP-05442198
        amount: 31.2
        payee: Calderthorpe Cabs
        date: "2025-08-05"
        category: Transport
        account: Personal card
        comment: 'Heroncote Credit Union: taxi'
      - transaction_id: EXP-05442564
        amount: 68.25
        payee: Finchthorpe Rail
        date: "2025-08-05"
        category: Travel
        account: Work card
        comment: 'Heroncote Credit Union: train'
      - transaction_id: EXP-05450349
        amount: 28.5
        payee: Quillport Deli
        date: "2025-08-06"
        category: Eating out
        account: Cash
        comment: 'Heroncote Credit Union: lunch'
      - transaction_id: EXP-05451180
        amount: 166.4
        payee: Sorrelfold Inn
        date: "2025-08-06"
        category: Travel
        account: Personal card
        comment: 'Heroncote Credit Union: room'
      - transaction_id: EXP-05451612
        amount: 19.9
        payee: Tansyfell Parking
        date: "2025-08-06"
        category: Transport
        account: Work card
        comment: 'Heroncote Credit Union: parking'
      - transaction_id: EXP-05452058
        amount: 30.15
        payee: Sedgemere Gifts
        date: "2025-08-06"
        category: Gifts
        account: Cash
        comment: 'Heroncote Credit Union: something for home'
    phone_messages:
      messages:
      - message_id: SMS-05458521
        phone_number: Calderthorpe Cabs
        text: We overcharged you on Tuesday, August 5, and have refunded $13 to the card that you paid with.
        is_outgoing: false
        is_read: true
        time: "2025-08-07T10:46:01-06:00"
    workmail:
      messages:
      - message_id: WMSG-05432333
        from: Miriam Alvarez <miriam.alvarez@switchgrassnet.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Meal limit
        body: |-
          Hi Terrence,

          For trips to Heroncote Credit Union that start on or after Thursday, August 7, meals count up to $63 a day.

          Thank you,
          Miriam
        labels: [INBOX]
        is_read: true
        date: "2025-08-04T10:01:31-06:00"
