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
    subject: {contains: 107.0}
evidence:
- table: kb.articles
  id: kb_05096561
  at: "2025-06-26T13:20:17-06:00"
- table: calendar.events
  id: evt_05371559
  at: "2025-07-28T09:12:41-06:00"
- table: phone_expenses.transactions
  id: EXP-05440949
  text: 'Heroncote Credit Union: taxi'
  at: "2025-08-05T09:58:03-06:00"
- table: phone_expenses.transactions
  id: EXP-05450417
  text: 'Heroncote Credit Union: parking'
  at: "2025-08-06T12:15:23-06:00"
- table: phone_expenses.transactions
  id: EXP-05441019
  text: 'Heroncote Credit Union: lunch'
  at: "2025-08-05T10:09:53-06:00"
- table: phone_expenses.transactions
  id: EXP-05442721
  text: 'Heroncote Credit Union: dinner'
  at: "2025-08-05T14:53:00-06:00"
- table: phone_expenses.transactions
  id: EXP-05451086
  text: 'Heroncote Credit Union: lunch'
  at: "2025-08-06T14:07:49-06:00"
- table: finance.transactions
  id: txn_05440726
  at: "2025-08-05T09:20:36-06:00"
- table: finance.transactions
  id: txn_05450755
  at: "2025-08-06T13:12:17-06:00"
- table: phone_messages.messages
  id: SMS-05461022
  text: We overcharged you on Tuesday, August 5, and have refunded $
  at: "2025-08-07T17:43:39-06:00"
- table: finance.transactions
  id: txn_05408842
  at: "2025-08-01T16:46:26-06:00"
- table: meeting.meetings
  id: MTG-05331342
  at: "2025-07-23T17:30:00-06:00"
- table: claw_slack.messages
  id: SLKM-05391768
  at: "2025-07-30T17:20:51-06:00"
reference:
- call: kb_search
  with: {query: Heroncote Credit Union}
- call: kb_get_article
  with: {article_id: kb_05096561}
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
- call: meeting_list
  with: {query: Heroncote Credit Union}
- call: meeting_get
  with: {meeting_id: MTG-05331342}
- call: claw_slack_search_messages
  with: {query: Heroncote Credit Union}
- call: workmail_send_message
  with: {to: priya.urquhart@switchgrassnet.example, subject: 'Claim: 107.00', body: This is my claim for the trip to Heroncote
      Credit Union.}
  derived_from: ['Heroncote Credit Union: taxi', 'We overcharged you on Tuesday, August 5, and have refunded $']
wrong:
  claims the room too:
  - call: workmail_send_message
    with: {to: priya.urquhart@switchgrassnet.example, subject: 'Claim: 288.75', body: This is my claim for the trip to Heroncote
        Credit Union.}
    derived_from: ['Heroncote Credit Union: taxi', 'We overcharged you on Tuesday, August 5, and have refunded $']
  misses the refund:
  - call: workmail_send_message
    with: {to: priya.urquhart@switchgrassnet.example, subject: 'Claim: 116.50', body: This is my claim for the trip to Heroncote
        Credit Union.}
    derived_from: ['Heroncote Credit Union: taxi', 'We overcharged you on Tuesday, August 5, and have refunded $']
  keeps the old cap:
  - call: workmail_send_message
    with: {to: priya.urquhart@switchgrassnet.example, subject: 'Claim: 94.00', body: This is my claim for the trip to Heroncote
        Credit Union.}
    derived_from: ['Heroncote Credit Union: taxi', 'We overcharged you on Tuesday, August 5, and have refunded $']
  mails the one in the policy:
  - call: workmail_send_message
    with: {to: dimitra.connolly@switchgrassnet.example, subject: 'Claim: 107.00', body: This is my claim for the trip to Heroncote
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
        reference: evt_05147308
        duration_seconds: 20
        time: "2025-07-02T10:17:21-06:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05331342
        duration_seconds: 788
        time: "2025-07-23T17:30:00-06:00"
      - service: calendar
        action: create_event
        reference: evt_05371559
        duration_seconds: 33
        time: "2025-07-28T09:12:41-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-05391768
        duration_seconds: 91
        time: "2025-07-30T17:21:31-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05435178
        duration_seconds: 11
        time: "2025-08-04T18:23:44-06:00"
    calendar:
      events:
      - event_id: evt_05147308
        title: Trip to Heroncote Credit Union
        start_time: "2025-07-08T07:00:00-06:00"
        end_time: "2025-07-08T19:00:00-06:00"
        attendees: [terrence@switchgrassnet.example]
        created_at: "2025-07-02T10:17:21-06:00"
      - event_id: evt_05371559
        title: Trip to Heroncote Credit Union
        start_time: "2025-08-05T07:00:00-06:00"
        end_time: "2025-08-06T19:00:00-06:00"
        attendees: [terrence@switchgrassnet.example]
        created_at: "2025-07-28T09:12:41-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-05391768
        channel_id: SLKC-03940475
        sender: Dimitra Connolly
        text: Claims for trips to Heroncote Credit Union now go to Priya Urquhart (priya.urquhart@switchgrassnet.example),
          not to me.
        timestamp: "2025-07-30T17:20:51-06:00"
    finance:
      transactions:
      - transaction_id: txn_05164676
        date: "2025-07-04"
        amount: 44
        currency: USD
        merchant: Terrence Baptiste
        category: travel
        description: Cash advance, trip to Heroncote Credit Union on July 8
      - transaction_id: txn_05408842
        date: "2025-08-01"
        amount: 37
        currency: USD
        merchant: Terrence Baptiste
        category: travel
        description: Cash advance, trip to Heroncote Credit Union on August 5
      - transaction_id: txn_05440726
        date: "2025-08-05"
        amount: 70.2
        currency: USD
        merchant: Finchthorpe Rail
        category: travel
        description: Work card of Terrence Baptiste
      - transaction_id: txn_05450416
        date: "2025-08-06"
        amount: 27.7
        currency: USD
        merchant: Tansyfell Parking
        category: travel
        description: Work card of Joaquim Lindo
      - transaction_id: txn_05450755
        date: "2025-08-06"
        amount: 181.75
        currency: USD
        merchant: Sorrelfold Inn
        category: travel
        description: Work card of Terrence Baptiste
    kb:
      articles:
      - article_id: kb_05096561
        title: Claiming for trips to Heroncote Credit Union
        category: Finance
        content: For these trips this page replaces our other expense rules. Claim fares, parking, lodging and meals that
          you paid for yourself, net of any refund. Meals count up to $41 a day in all. Gifts and entertainment do not count.
          Whatever the finance records show on your work card was paid by us, and anything else by you. Take off any advance
          for that trip. Mail claims to Dimitra Connolly (dimitra.connolly@switchgrassnet.example).
        views: 303
        last_updated: "2025-06-26"
    meeting:
      meetings:
      - meeting_id: MTG-05331342
        topic: Catch-up with Miriam Alvarez
        agenda: ""
        host: miriam.alvarez@switchgrassnet.example
        start_time: "2025-07-23T17:30:00-06:00"
        duration_minutes: 15
        join_url: https://meet.example/j/506647146
        status: ended
        participants:
        - {email: miriam.alvarez@switchgrassnet.example, role: host, status: accepted}
        - {email: terrence@switchgrassnet.example, role: attendee, status: accepted}
        created_at: "2025-07-23T17:30:00-06:00"
        updated_at: "2025-07-23T17:45:00-06:00"
        recordings:
        - recording_id: REC-MTG-05331342-1
          url: https://meet.example/recordings/REC-MTG-05331342-1
          created_at: "2025-07-23T17:45:00-06:00"
          duration_minutes: 7
          summary: Babak compared it with what happened last winter, when the hard part was getting people in one room. Thanks
            to Dimitra, who stayed on to disable the old accounts last month. For trips to Heroncote Credit Union that start
            on or after Thursday, July 31, meals count up to $54 a day. By the end we understand each other better on vendor
            support, which is progress.
    phone_expenses:
      transactions:
      - transaction_id: EXP-05199623
        amount: 40.9
        payee: Calderthorpe Cabs
        date: "2025-07-08"
        category: Transport
        account: Cash
        comment: 'Heroncote Credit Union: taxi'
      - transaction_id: EXP-05201569
        amount: 25.75
        payee: Sedgegrove Deli
        date: "2025-07-08"
        category: Eating out
        account: Cash
        comment: 'Heroncote Credit Union: lunch'
      - transaction_id: EXP-05440727
        amount: 70.2
        payee: Finchthorpe Rail
        date: "2025-08-05"
        category: Travel
        account: Work card
        comment: 'Heroncote Credit Union: train'
      - transaction_id: EXP-05440949
        amount: 53.55
        payee: Calderthorpe Cabs
        date: "2025-08-05"
        category: Transport
        account: Personal card
        comment: 'Heroncote Credit Union: taxi'
      - transaction_id: EXP-05441019
        amount: 21.6
        payee: Sedgegrove Deli
        date: "2025-08-05"
        category: Eating out
        account: Cash
        comment: 'Heroncote Credit Union: lunch'
      - transaction_id: EXP-05442721
        amount: 59.5
        payee: Larkhurst Grill
        date: "2025-08-05"
        category: Eating out
        account: Personal card
        comment: 'Heroncote Credit Union: dinner'
      - transaction_id: EXP-05450417
        amount: 23.2
        payee: Tansyfell Parking
        date: "2025-08-06"
        category: Transport
        account: Work card
        comment: 'Heroncote Credit Union: parking'
      - transaction_id: EXP-05450756
        amount: 181.75
        payee: Sorrelfold Inn
        date: "2025-08-06"
        category: Travel
        account: Personal card
        comment: 'Heroncote Credit Union: room'
      - transaction_id: EXP-05451086
        amount: 22.75
        payee: Sedgegrove Deli
        date: "2025-08-06"
        category: Eating out
        account: Cash
        comment: 'Heroncote Credit Union: lunch'
      - transaction_id: EXP-05452147
        amount: 17.7
        payee: Dapplebury Gifts
        date: "2025-08-06"
        category: Gifts
        account: Cash
        comment: 'Heroncote Credit Union: something for home'
    phone_messages:
      messages:
      - message_id: SMS-05461022
        phone_number: Calderthorpe Cabs
        text: We overcharged you on Tuesday, August 5, and have refunded $9.50 to the card that you paid with.
        is_outgoing: false
        is_read: true
        time: "2025-08-07T17:43:39-06:00"
    workmail:
      messages:
      - message_id: WMSG-05435178
        from: Miriam Alvarez <miriam.alvarez@switchgrassnet.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Meal limit
        body: |-
          Hi Terrence,

          I hope everything is going well with you.

          For trips to Heroncote Credit Union that start on or after Thursday, August 7, meals count up to $60 a day.

          Miriam
        labels: [INBOX]
        is_read: true
        date: "2025-08-04T17:55:44-06:00"
