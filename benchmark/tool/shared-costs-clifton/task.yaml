format: claw-task/1
id: shared-costs-clifton
name: Settle up after a trip with friends
language: en
labels:
  scenario: Office_Productivity/Expense
  capabilities: [Math_Computation, Logic_Reasoning]
  complexity: L3
  modality: text
  environment: closed
  storyline: shared_costs
  kind: info_aggregation
  difficulty: hard
  persona: clifton
mode: tool
prompt: I want to close the books on the Ravenwater trip. Where does each of the others stand with me now? Just the figures;
  don't message anyone or change anything.
answer:
  friend_1: {type: number, description: What Patrice Horvath still owes me for the trip; negative if I owe them}
  friend_2: {type: number, description: What Alejandro Schreiber still owes me for the trip; negative if I owe them}
  friend_3: {type: number, description: What Neville Kovac still owes me for the trip; negative if I owe them}
  friend_4: {type: number, description: What Ursula Cisneros still owes me for the trip; negative if I owe them}
  friend_5: {type: number, description: What Alastair Iyer still owes me for the trip; negative if I owe them}
limits: {turns: 100, seconds: 1200}
checks:
- {name: Patrice Horvath's balance is right, answer: friend_1, is: 53}
- {name: Alejandro Schreiber's balance is right, answer: friend_2, is: 25}
- {name: Neville Kovac's balance is right, answer: friend_3, is: 211}
- {name: Ursula Cisneros's balance is right, answer: friend_4, is: 242}
- {name: Alastair Iyer's balance is right, answer: friend_5, is: 13.0}
evidence:
- table: sheet.workbooks
  id: WB-05925521
  at: "2025-09-30T13:59:46-04:00"
- table: gmail.messages
  id: MSG-05640858
  at: "2025-08-28T15:16:04-04:00"
- table: gmail.messages
  id: MSG-05925851
  at: "2025-09-30T14:54:20-04:00"
- table: gmail.messages
  id: MSG-06220911
  at: "2025-11-03T17:31:36-05:00"
- table: finance.transactions
  id: txn_06220910
  at: "2025-11-03T17:31:36-05:00"
- table: finance.transactions
  id: txn_06287523
  at: "2025-11-11T10:33:21-05:00"
- table: todo.tasks
  id: todo_06220911
  at: "2025-11-03T17:31:36-05:00"
- table: sheet.workbooks
  id: WB-06408275
  at: "2025-11-25T09:58:58-05:00"
- table: finance.transactions
  id: txn_06287524
  at: "2025-11-11T10:33:21-05:00"
- table: gmail.messages
  id: MSG-06287559
  at: "2025-11-11T10:39:00-05:00"
- table: calendar.events
  id: evt_06287525
  at: "2025-11-11T10:33:21-05:00"
- table: finance.transactions
  id: txn_06408276
  at: "2025-11-25T09:58:58-05:00"
- table: gmail.messages
  id: MSG-06408316
  at: "2025-11-25T10:06:07-05:00"
- table: finance.transactions
  id: txn_06220909
  at: "2025-11-03T17:31:36-05:00"
- table: gmail.messages
  id: MSG-06220942
  at: "2025-11-03T17:36:29-05:00"
- table: finance.transactions
  id: txn_06408273
  at: "2025-11-25T09:58:58-05:00"
- table: gmail.messages
  id: MSG-06408307
  at: "2025-11-25T10:03:53-05:00"
- table: gmail.messages
  id: MSG-06287520
  at: "2025-11-11T10:33:21-05:00"
- table: finance.transactions
  id: txn_06287525
  at: "2025-11-11T10:33:21-05:00"
- table: todo.tasks
  id: todo_06220914
  at: "2025-11-03T17:31:36-05:00"
- table: finance.transactions
  id: txn_06287526
  at: "2025-11-11T10:33:21-05:00"
- table: gmail.messages
  id: MSG-06287525
  at: "2025-11-11T10:33:21-05:00"
- table: todo.tasks
  id: todo_06408273
  at: "2025-11-25T09:58:58-05:00"
superseded:
- table: sheet.workbooks
  id: WB-05925521
  at: "2025-09-30T13:59:46-04:00"
reference:
- call: sheet_list_workbooks
  with: {query: Ravenwater}
- call: sheet_open
  with: {workbook_id: WB-05925521}
- call: gmail_list_messages
  with: {query: Ravenwater}
- call: gmail_get_message
  with: {message_id: MSG-05640858}
- call: gmail_list_messages
  with: {query: Patrice Horvath}
- call: gmail_get_message
  with: {message_id: MSG-05925851}
- call: gmail_list_messages
  with: {query: Alastair Iyer}
- call: gmail_get_message
  with: {message_id: MSG-06220911}
- call: finance_list_transactions
  with: {query: Ravenwater}
- call: finance_list_transactions
  with: {query: Saucy Teal}
- call: todo_list_tasks
  with: {query: cream hatchback}
- call: sheet_list_workbooks
  with: {query: honeyed pumpkin}
- call: sheet_open
  with: {workbook_id: WB-06408275}
- call: finance_list_transactions
  with: {query: Alejandro Schreiber}
- call: gmail_list_messages
  with: {query: Alejandro Schreiber}
- call: gmail_get_message
  with: {message_id: MSG-06287559}
- call: calendar_list_events
  with: {query: Neville Kovac}
- call: finance_list_transactions
  with: {query: Neville Kovac}
- call: gmail_list_messages
  with: {query: Neville Kovac}
- call: gmail_get_message
  with: {message_id: MSG-06408316}
- call: finance_list_transactions
  with: {query: Ursula Cisneros}
- call: gmail_list_messages
  with: {query: Ursula Cisneros}
- call: gmail_get_message
  with: {message_id: MSG-06220942}
- call: gmail_get_message
  with: {message_id: MSG-06408307}
- call: gmail_get_message
  with: {message_id: MSG-06287520}
- call: finance_list_transactions
  with: {query: Curlewnook}
- call: todo_list_tasks
  with: {query: Patrice Horvath}
- call: finance_list_transactions
  with: {query: Philippa Ndlovu}
- call: gmail_list_messages
  with: {query: Gablemill Junction}
- call: gmail_get_message
  with: {message_id: MSG-06287525}
- call: todo_list_tasks
  with: {query: secondhand sledge}
- answer: {friend_1: 53, friend_2: 25, friend_3: 211, friend_4: 242, friend_5: 13.0}
  derived_from: [WB-05925521, MSG-05640858, MSG-05925851, MSG-06220911, txn_06220910, txn_06287523, todo_06220911, WB-06408275,
    txn_06287524, MSG-06287559, evt_06287525, txn_06408276, MSG-06408316, txn_06220909, MSG-06220942, txn_06408273, MSG-06408307,
    MSG-06287520, txn_06287525, todo_06220914, txn_06287526, MSG-06287525, todo_06408273]
wrong:
  splits everything equally:
  - answer: {friend_1: 238.5, friend_2: 238.5, friend_3: 238.5, friend_4: 238.5, friend_5: 238.5}
  forgets the repayments:
  - answer: {friend_1: 138, friend_2: 135, friend_3: 261, friend_4: 327, friend_5: 52}
world:
  base: "../../worlds/clifton-food-bank-director/world.yaml"
  now: "2025-12-03T08:30:00-05:00"
  services:
    activity:
      events:
      - service: gmail
        action: read_message
        reference: MSG-05640858
        duration_seconds: 22
        time: "2025-08-28T15:35:04-04:00"
      - service: sheet
        action: create_workbook
        reference: WB-05925521
        duration_seconds: 39
        time: "2025-09-30T13:59:46-04:00"
      - service: gmail
        action: read_message
        reference: MSG-05925851
        duration_seconds: 29
        time: "2025-09-30T15:06:20-04:00"
      - service: todo
        action: create_task
        reference: todo_06220914
        duration_seconds: 28
        time: "2025-11-03T17:31:36-05:00"
      - service: todo
        action: complete_task
        reference: todo_06220914
        duration_seconds: 8
        time: "2025-11-03T17:31:36-05:00"
      - service: todo
        action: create_task
        reference: todo_06220911
        duration_seconds: 15
        time: "2025-11-03T17:31:36-05:00"
      - service: todo
        action: complete_task
        reference: todo_06220911
        duration_seconds: 143
        time: "2025-11-03T17:31:36-05:00"
      - service: gmail
        action: read_message
        reference: MSG-06220911
        duration_seconds: 52
        time: "2025-11-03T17:38:36-05:00"
      - service: gmail
        action: read_message
        reference: MSG-06220942
        duration_seconds: 88
        time: "2025-11-03T18:03:29-05:00"
      - service: calendar
        action: create_event
        reference: evt_06287525
        duration_seconds: 17
        time: "2025-11-11T10:33:21-05:00"
      - service: gmail
        action: read_message
        reference: MSG-06287559
        duration_seconds: 14
        time: "2025-11-11T10:52:00-05:00"
      - service: gmail
        action: read_message
        reference: MSG-06287520
        duration_seconds: 24
        time: "2025-11-11T10:51:21-05:00"
      - service: todo
        action: create_task
        reference: todo_06408273
        duration_seconds: 31
        time: "2025-11-25T09:58:58-05:00"
      - service: sheet
        action: create_workbook
        reference: WB-06408275
        duration_seconds: 21
        time: "2025-11-25T09:58:58-05:00"
      - service: todo
        action: complete_task
        reference: todo_06408273
        duration_seconds: 13
        time: "2025-11-25T09:58:58-05:00"
      - service: gmail
        action: read_message
        reference: MSG-06408307
        duration_seconds: 13
        time: "2025-11-25T10:30:53-05:00"
      - service: gmail
        action: read_message
        reference: MSG-06408316
        duration_seconds: 26
        time: "2025-11-25T10:36:07-05:00"
    calendar:
      events:
      - event_id: evt_06287525
        title: Lunch with Neville Kovac
        start_time: "2025-11-11T10:15:00-05:00"
        end_time: "2025-11-11T10:30:00-05:00"
        attendees: [clifton@fulltableharbor.example, neville.kovac@mailnest.example]
        description: Good to catch up. Neville Kovac handed me $50 in cash towards the trip.
        created_at: "2025-11-11T10:33:21-05:00"
    finance:
      transactions:
      - transaction_id: txn_05762369
        date: "2025-09-11"
        amount: 1078
        currency: USD
        merchant: Ravenwater Holiday Lets
        category: travel
        description: Four nights
      - transaction_id: txn_06220909
        date: "2025-11-03"
        amount: -35
        currency: USD
        merchant: Ursula Cisneros
        category: transfer
        description: Incoming transfer
      - transaction_id: txn_06220910
        date: "2025-11-03"
        amount: -110
        currency: USD
        merchant: Ravenwater Holiday Lets
        category: travel
        description: Part refund of rent, heating fault
      - transaction_id: txn_06287523
        date: "2025-11-11"
        amount: -20
        currency: USD
        merchant: Vetchcote Tickets
        category: travel
        description: Part refund, sailing of the Saucy Teal cut short
      - transaction_id: txn_06287524
        date: "2025-11-11"
        amount: -70
        currency: USD
        merchant: Alejandro Schreiber
        category: transfer
        description: Incoming transfer
      - transaction_id: txn_06287525
        date: "2025-11-11"
        amount: 31
        currency: USD
        merchant: Tealwick Joinery
        category: home
        description: Repair of the wardrobe door broken in Curlewnook
      - transaction_id: txn_06287526
        date: "2025-11-11"
        amount: -85
        currency: USD
        merchant: Philippa Ndlovu
        category: transfer
        description: Transfer received
      - transaction_id: txn_06408273
        date: "2025-11-25"
        amount: -50
        currency: USD
        merchant: Ursula Cisneros
        category: transfer
        description: Incoming transfer
      - transaction_id: txn_06408276
        date: "2025-11-25"
        amount: -80
        currency: USD
        merchant: Neville Kovac
        category: transfer
        description: Transfer received
    gmail:
      messages:
      - message_id: MSG-05640858
        from: Alejandro Schreiber <alejandro.schreiber@letterloft.example>
        to: Clifton Ambrose <clifton@mailnest.example>, Patrice Horvath <patrice.horvath@mailnest.example>, Alastair Iyer
          <alastair.iyer@letterloft.example>, Neville Kovac <neville.kovac@mailnest.example>, Ursula Cisneros <ursula.cisneros@inkwell.example>
        subject: 'Ravenwater: money'
        body: |-
          All,

          I hope all is fine.

          As we agreed: the house is split by the nights each of us actually sleeps there (it's booked for four nights). Groceries and fuel are split equally among all of us, however long we stay. An outing is split equally among those who go. Everyone settles up with Clifton, not with each other. Damage to a bedroom is paid for by whoever sleeps in it. Money that comes back lowers the cost it was for.

          Look after yourself.

          Hugs,
          Alejandro
        labels: [INBOX]
        is_read: true
        date: "2025-08-28T15:16:04-04:00"
      - message_id: MSG-05925851
        from: Patrice Horvath <patrice.horvath@mailnest.example>
        to: Clifton Ambrose <clifton@mailnest.example>
        subject: Me again
        body: |-
          Hi Clifton,

          Such a shame I had to go home after only two nights of our trip. And I missed the boat, too.

          Yours,
          Patrice
        labels: [INBOX]
        is_read: true
        date: "2025-09-30T14:54:20-04:00"
      - message_id: MSG-06220911
        from: Alastair Iyer <alastair.iyer@letterloft.example>
        to: Clifton Ambrose <clifton@mailnest.example>
        subject: Before I forget
        body: |-
          Hiya Clifton,

          Checked my statement for the groceries I bought on our trip. It was $192, not what I told you.

          Alastair
        labels: [INBOX]
        is_read: true
        date: "2025-11-03T17:31:36-05:00"
      - message_id: MSG-06220942
        from: Ursula Cisneros <ursula.cisneros@inkwell.example>
        to: Clifton Ambrose <clifton@mailnest.example>
        subject: Before I forget
        body: |-
          Hi Clifton!

          I've transferred you $35 towards the trip.

          Warmly,
          Ursula
        labels: [INBOX]
        is_read: true
        date: "2025-11-03T17:36:29-05:00"
      - message_id: MSG-06287520
        from: Ursula Cisneros <ursula.cisneros@inkwell.example>
        to: Clifton Ambrose <clifton@mailnest.example>
        subject: Quick one
        body: |-
          Hello Clifton!

          I'm paying for Alastair Iyer's place on the boat, as a birthday present. Put that share on my bill.

          - Ursula
        labels: [INBOX]
        is_read: true
        date: "2025-11-11T10:33:21-05:00"
      - message_id: MSG-06287525
        from: Clifton Ambrose <clifton@fulltableharbor.example>
        to: Clifton Ambrose <clifton@mailnest.example>
        subject: Catch-up with Naomi Qureshi
        body: A long natter about work, and plans for the summer. The friend who came from Gablemill Junction has put $40
          in cash through my door, towards their share.
        labels: [INBOX]
        is_read: true
        date: "2025-11-11T10:33:21-05:00"
      - message_id: MSG-06287559
        from: Alejandro Schreiber <alejandro.schreiber@letterloft.example>
        to: Clifton Ambrose <clifton@mailnest.example>
        subject: Before I forget
        body: |-
          Hello hello,

          I've transferred you $70 towards the trip.

          Hugs,
          Alejandro
        labels: [INBOX]
        is_read: true
        date: "2025-11-11T10:39:00-05:00"
      - message_id: MSG-06408307
        from: Ursula Cisneros <ursula.cisneros@inkwell.example>
        to: Clifton Ambrose <clifton@mailnest.example>
        subject: Before I forget
        body: |-
          Hello Clifton!

          Just sent you $50 towards the trip.

          Warmly,
          Ursula
        labels: [INBOX]
        is_read: true
        date: "2025-11-25T10:03:53-05:00"
      - message_id: MSG-06408316
        from: Neville Kovac <neville.kovac@mailnest.example>
        to: Clifton Ambrose <clifton@mailnest.example>
        subject: Before I forget
        body: |-
          Hi Clifton,

          The $80 I just sent is for the concert tickets you got me, so that's those square. Nothing to do with our trip.

          As ever,
          Neville
        labels: [INBOX]
        is_read: true
        date: "2025-11-25T10:06:07-05:00"
    sheet:
      sheets:
      - {sheet_id: SHT-05925519, workbook_id: WB-05925521, name: Costs, A1: What, B1: Paid by, C1: Amount, A2: House, B2: Clifton
          Ambrose, C2: 1078, A3: Groceries, B3: Alastair Iyer, C3: 162, D3: Includes the honeyed pumpkin, A4: Fuel, B4: Alejandro
          Schreiber, C4: 78, D4: For the cream hatchback, A5: Boat trip, B5: Clifton Ambrose, C5: 195, D5: Aboard the Saucy
          Teal, A7: Who came, B7: Clifton Ambrose, C7: Neville Kovac, D7: Alastair Iyer, E7: Ursula Cisneros, F7: Alejandro
          Schreiber, G7: Patrice Horvath, A8: Alastair Iyer, B8: Slept in Heronnook; came from Birchdale Green; brought the
          secondhand sledge, A9: Ursula Cisneros, B9: Slept in Curlewnook; came from Craneside Cross; brought the inflatable
          kayak, A10: Patrice Horvath, B10: Slept in Curlewloft; came from Damsonstone Cross; brought the bamboo deckchair,
        A11: Neville Kovac, B11: Slept in Heronview; came from Kestrelbank Bridge; brought the battered cool box, A12: Alejandro
          Schreiber, B12: Slept in Foxglovebank; came from Gablemill Junction; brought the tartan hammock}
      - sheet_id: SHT-06408278
        workbook_id: WB-06408275
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-11-25 09:58"
        B2: Catch-up with Tariq Andersson
        C2: Swapped book tips, and plans for the summer. The shop has owned up that the honeyed pumpkin had gone off, and
          has put $18 back on the card of the friend who paid.
      workbooks:
      - workbook_id: WB-05925521
        name: Ravenwater kitty
        owner: Clifton Ambrose
        last_modified: "2025-09-30T13:59:46-04:00"
        created_at: "2025-09-30T13:59:46-04:00"
      - workbook_id: WB-06408275
        name: Day book, November 25
        owner: Clifton Ambrose
        last_modified: "2025-11-25T09:58:58-05:00"
        created_at: "2025-11-25T09:58:58-05:00"
    todo:
      tasks:
      - task_id: todo_06220911
        title: Call with Zoltan Nguyen
        description: A long natter about work, with the usual grumbling about the weather. The friend who drove filled up
          the cream hatchback once more on our way home, for $48. That is shared too, and never got onto the list.
        due_date: "2025-11-03"
        status: completed
        priority: low
        created_at: "2025-11-03T17:31:36-05:00"
      - task_id: todo_06220914
        title: Catch-up with Patrice Horvath
        description: A long natter about work, with the usual grumbling about the weather. Patrice Horvath is locked out of
          online banking, so their cousin Philippa Ndlovu will send me something on their behalf, towards our trip.
        due_date: "2025-11-03"
        status: completed
        priority: low
        created_at: "2025-11-03T17:31:36-05:00"
      - task_id: todo_06408273
        title: Catch-up with Lars Zhou
        description: Swapped book tips, and plans for the summer. I am keeping the secondhand sledge. The friend who brought
          it and I agreed that $39 comes off their share for it.
        due_date: "2025-11-25"
        status: completed
        priority: low
        created_at: "2025-11-25T09:58:58-05:00"
