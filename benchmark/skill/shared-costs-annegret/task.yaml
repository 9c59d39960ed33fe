format: claw-task/1
id: shared-costs-annegret
name: Settle up after a trip with friends
language: en
labels:
  scenario: Office_Productivity/Expense
  capabilities: [Math_Computation, Logic_Reasoning, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: shared_costs
  kind: info_aggregation
  difficulty: hard
  persona: annegret
mode: skill
prompt: I want to close the books on the Coldscar trip. Where does each of the others stand with me now? Just the figures;
  don't message anyone or change anything.
answer:
  friend_1: {type: number, description: What Freya Lindqvist still owes me for the trip; negative if I owe them}
  friend_2: {type: number, description: What Ahmed Ibsen still owes me for the trip; negative if I owe them}
  friend_3: {type: number, description: What Felix Pham still owes me for the trip; negative if I owe them}
  friend_4: {type: number, description: What Chidi Kaplan still owes me for the trip; negative if I owe them}
  friend_5: {type: number, description: What Goran Novak still owes me for the trip; negative if I owe them}
limits: {turns: 100, seconds: 1200}
checks:
- {name: Freya Lindqvist's balance is right, answer: friend_1, is: 43.0}
- {name: Ahmed Ibsen's balance is right, answer: friend_2, is: 161}
- {name: Felix Pham's balance is right, answer: friend_3, is: 81}
- {name: Chidi Kaplan's balance is right, answer: friend_4, is: 59}
- {name: Goran Novak's balance is right, answer: friend_5, is: 76}
evidence:
- table: sheet.workbooks
  id: WB-08679160
  at: "2026-08-15T12:59:52+02:00"
- table: gmail.messages
  id: MSG-08359279
  at: "2026-07-09T12:26:37+02:00"
- table: gmail.messages
  id: MSG-08679311
  at: "2026-08-15T13:25:10+02:00"
- table: gmail.messages
  id: MSG-09006674
  at: "2026-09-22T10:45:14+02:00"
- table: finance.transactions
  id: txn_09006671
  at: "2026-09-22T10:45:14+02:00"
- table: gmail.messages
  id: MSG-09006673
  at: "2026-09-22T10:45:14+02:00"
- table: finance.transactions
  id: txn_09127248
  at: "2026-10-06T09:41:09+02:00"
- table: todo.tasks
  id: todo_09006672
  at: "2026-09-22T10:45:14+02:00"
- table: finance.transactions
  id: txn_09127247
  at: "2026-10-06T09:41:09+02:00"
- table: gmail.messages
  id: MSG-09127283
  at: "2026-10-06T09:46:26+02:00"
- table: todo.tasks
  id: todo_09127249
  at: "2026-10-06T09:41:09+02:00"
- table: finance.transactions
  id: txn_09188967
  at: "2026-10-13T13:07:23+02:00"
- table: gmail.messages
  id: MSG-09188973
  at: "2026-10-13T13:08:44+02:00"
- table: finance.transactions
  id: txn_09006675
  at: "2026-09-22T10:45:14+02:00"
- table: gmail.messages
  id: MSG-09006705
  at: "2026-09-22T10:50:26+02:00"
- table: finance.transactions
  id: txn_09188968
  at: "2026-10-13T13:07:23+02:00"
- table: gmail.messages
  id: MSG-09188979
  at: "2026-10-13T13:09:00+02:00"
- table: gmail.messages
  id: MSG-09127250
  at: "2026-10-06T09:41:09+02:00"
- table: finance.transactions
  id: txn_08679635
  at: "2026-08-15T14:19:06+02:00"
- table: todo.tasks
  id: todo_08542344
  at: "2026-07-30T16:57:29+02:00"
- table: notes.notes
  id: note_09127246
  at: "2026-10-06T09:41:09+02:00"
- table: todo.tasks
  id: todo_09006671
  at: "2026-09-22T10:45:14+02:00"
- table: finance.transactions
  id: txn_09127249
  at: "2026-10-06T09:41:09+02:00"
- table: todo.tasks
  id: todo_09188966
  at: "2026-10-13T13:07:23+02:00"
superseded:
- table: sheet.workbooks
  id: WB-08679160
  at: "2026-08-15T12:59:52+02:00"
reference:
- call: sheet_list_workbooks
  with: {query: Coldscar}
- call: sheet_open
  with: {workbook_id: WB-08679160}
- call: gmail_list_messages
  with: {query: Coldscar}
- call: gmail_get_message
  with: {message_id: MSG-08359279}
- call: gmail_list_messages
  with: {query: Goran Novak}
- call: gmail_get_message
  with: {message_id: MSG-08679311}
- call: gmail_list_messages
  with: {query: Freya Lindqvist}
- call: gmail_get_message
  with: {message_id: MSG-09006674}
- call: finance_list_transactions
  with: {query: Coldscar}
- call: gmail_list_messages
  with: {query: BK-25397}
- call: gmail_get_message
  with: {message_id: MSG-09006673}
- call: finance_list_transactions
  with: {query: Chalkcourt Leisure}
- call: todo_list_tasks
  with: {query: Chidi Kaplan}
- call: finance_list_transactions
  with: {query: Chidi Kaplan}
- call: gmail_list_messages
  with: {query: Chidi Kaplan}
- call: gmail_get_message
  with: {message_id: MSG-09127283}
- call: todo_list_tasks
  with: {query: Ahmed Ibsen}
- call: finance_list_transactions
  with: {query: Ahmed Ibsen}
- call: gmail_list_messages
  with: {query: Ahmed Ibsen}
- call: gmail_get_message
  with: {message_id: MSG-09188973}
- call: finance_list_transactions
  with: {query: Felix Pham}
- call: gmail_list_messages
  with: {query: Felix Pham}
- call: gmail_get_message
  with: {message_id: MSG-09006705}
- call: gmail_get_message
  with: {message_id: MSG-09188979}
- call: gmail_get_message
  with: {message_id: MSG-09127250}
- call: todo_list_tasks
  with: {query: Juniperbank}
- call: notes_list
  with: {query: Ahmed Ibsen}
- call: notes_get
  with: {note_id: note_09127246}
- call: todo_list_tasks
  with: {query: Goran Novak}
- call: finance_list_transactions
  with: {query: Lucia Yamamoto}
- call: todo_list_tasks
  with: {query: Lucia Yamamoto}
- answer: {friend_1: 43.0, friend_2: 161, friend_3: 81, friend_4: 59, friend_5: 76}
  derived_from: [WB-08679160, MSG-08359279, MSG-08679311, MSG-09006674, txn_09006671, MSG-09006673, txn_09127248, todo_09006672,
    txn_09127247, MSG-09127283, todo_09127249, txn_09188967, MSG-09188973, txn_09006675, MSG-09006705, txn_09188968, MSG-09188979,
    MSG-09127250, txn_08679635, todo_08542344, note_09127246, todo_09006671, txn_09127249, todo_09188966]
wrong:
  splits everything equally:
  - answer: {friend_1: 201.0, friend_2: 201.0, friend_3: 201.0, friend_4: 201.0, friend_5: 201.0}
  forgets the repayments:
  - answer: {friend_1: 43, friend_2: 221, friend_3: 231, friend_4: 109, friend_5: 131}
world:
  base: "../../worlds/annegret-museum-registrar/world.yaml"
  now: "2026-10-22T08:30:00+02:00"
  services:
    activity:
      events:
      - service: gmail
        action: read_message
        reference: MSG-08359279
        duration_seconds: 20
        time: "2026-07-09T12:43:37+02:00"
      - service: todo
        action: create_task
        reference: todo_08542344
        duration_seconds: 41
        time: "2026-07-30T16:57:29+02:00"
      - service: todo
        action: complete_task
        reference: todo_08542344
        duration_seconds: 50
        time: "2026-07-30T16:57:29+02:00"
      - service: sheet
        action: create_workbook
        reference: WB-08679160
        duration_seconds: 9
        time: "2026-08-15T12:59:52+02:00"
      - service: gmail
        action: read_message
        reference: MSG-08679311
        duration_seconds: 36
        time: "2026-08-15T14:05:10+02:00"
      - service: todo
        action: complete_task
        reference: todo_09006672
        duration_seconds: 20
        time: "2026-09-22T10:45:14+02:00"
      - service: todo
        action: create_task
        reference: todo_09006672
        duration_seconds: 32
        time: "2026-09-22T10:45:14+02:00"
      - service: todo
        action: create_task
        reference: todo_09006671
        duration_seconds: 11
        time: "2026-09-22T10:45:14+02:00"
      - service: todo
        action: complete_task
        reference: todo_09006671
        duration_seconds: 25
        time: "2026-09-22T10:45:14+02:00"
      - service: gmail
        action: read_message
        reference: MSG-09006705
        duration_seconds: 18
        time: "2026-09-22T11:03:26+02:00"
      - service: gmail
        action: read_message
        reference: MSG-09006674
        duration_seconds: 32
        time: "2026-09-22T11:16:14+02:00"
      - service: todo
        action: create_task
        reference: todo_09127249
        duration_seconds: 15
        time: "2026-10-06T09:41:09+02:00"
      - service: todo
        action: complete_task
        reference: todo_09127249
        duration_seconds: 38
        time: "2026-10-06T09:41:09+02:00"
      - service: notes
        action: save_note
        reference: note_09127246
        duration_seconds: 22
        time: "2026-10-06T09:41:09+02:00"
      - service: gmail
        action: read_message
        reference: MSG-09127283
        duration_seconds: 41
        time: "2026-10-06T09:59:26+02:00"
      - service: gmail
        action: read_message
        reference: MSG-09127250
        duration_seconds: 23
        time: "2026-10-06T10:20:09+02:00"
      - service: todo
        action: create_task
        reference: todo_09188966
        duration_seconds: 119
        time: "2026-10-13T13:07:23+02:00"
      - service: todo
        action: complete_task
        reference: todo_09188966
        duration_seconds: 10
        time: "2026-10-13T13:07:23+02:00"
      - service: gmail
        action: read_message
        reference: MSG-09188979
        duration_seconds: 22
        time: "2026-10-13T13:16:00+02:00"
      - service: gmail
        action: read_message
        reference: MSG-09188973
        duration_seconds: 37
        time: "2026-10-13T13:25:44+02:00"
    finance:
      transactions:
      - transaction_id: txn_08542344
        date: "2026-07-30"
        amount: 946
        currency: EUR
        merchant: Coldscar Cottages
        category: travel
        description: Four nights
      - transaction_id: txn_08679635
        date: "2026-08-15"
        amount: 26
        currency: EUR
        merchant: Coldscar Cottages
        category: travel
        description: Broken lamp in Juniperbank
      - transaction_id: txn_09006671
        date: "2026-09-22"
        amount: -66
        currency: EUR
        merchant: Coldscar Cottages
        category: travel
        description: Part refund of rent, heating fault
      - transaction_id: txn_09006675
        date: "2026-09-22"
        amount: -80
        currency: EUR
        merchant: Felix Pham
        category: transfer
        description: Incoming transfer
      - transaction_id: txn_09127247
        date: "2026-10-06"
        amount: -50
        currency: EUR
        merchant: Chidi Kaplan
        category: transfer
        description: Transfer received
      - transaction_id: txn_09127248
        date: "2026-10-06"
        amount: -45
        currency: EUR
        merchant: Chalkcourt Leisure
        category: travel
        description: Refund
      - transaction_id: txn_09127249
        date: "2026-10-06"
        amount: -85
        currency: EUR
        merchant: Lucia Yamamoto
        category: transfer
        description: Transfer received
      - transaction_id: txn_09188967
        date: "2026-10-13"
        amount: -40
        currency: EUR
        merchant: Ahmed Ibsen
        category: transfer
        description: Incoming transfer
      - transaction_id: txn_09188968
        date: "2026-10-13"
        amount: -70
        currency: EUR
        merchant: Felix Pham
        category: transfer
        description: Transfer received
    gmail:
      messages:
      - message_id: MSG-08359279
        from: Chidi Kaplan <chidi.kaplan@inkwell.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>, Goran Novak <goran.novak@inkwell.example>, Freya Lindqvist
          <freya.lindqvist@mailnest.example>, Ahmed Ibsen <ahmed.ibsen@postbox.example>, Felix Pham <felix.pham@homepost.example>
        subject: 'Coldscar: how we split it'
        body: |-
          Hi there!

          It's only me!

          As we agreed: the house is split by the nights each of us actually sleeps there (it's booked for four nights). Groceries and fuel are split equally among all of us, however long we stay. An outing is split equally among those who go. Everyone settles up with Annegret, not with each other. Damage to a bedroom is paid for by whoever sleeps in it. Money that comes back lowers the cost it was for.

          - Chidi
        labels: [INBOX]
        is_read: true
        date: "2026-07-09T12:26:37+02:00"
      - message_id: MSG-08679311
        from: Goran Novak <goran.novak@inkwell.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Quick one
        body: |-
          Hi Annegret!

          Sorry I had to dash off after only two nights of our trip. I never got to go on the boat, too.

          Love,
          Goran
        labels: [INBOX]
        is_read: true
        date: "2026-08-15T13:25:10+02:00"
      - message_id: MSG-09006673
        from: Hazelford Cruises <hello@hazelford.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Booking BK-25397
        body: We are sorry that your sailing was cut short. Part of the fare will be returned by our agent, Chalkcourt Leisure.
        labels: [INBOX]
        is_read: false
        date: "2026-09-22T10:45:14+02:00"
      - message_id: MSG-09006674
        from: Freya Lindqvist <freya.lindqvist@mailnest.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Before I forget
        body: |-
          Hey Annegret,

          Found the receipt for the groceries I bought on our trip. It was €168, not what I told you.

          Bye for now,
          Freya
        labels: [INBOX]
        is_read: true
        date: "2026-09-22T10:45:14+02:00"
      - message_id: MSG-09006705
        from: Felix Pham <felix.pham@homepost.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Quick one
        body: |-
          Hi Annegret,

          Just sent you €80 towards the trip.

          Warmly,
          Felix
        labels: [INBOX]
        is_read: true
        date: "2026-09-22T10:50:26+02:00"
      - message_id: MSG-09127250
        from: Felix Pham <felix.pham@homepost.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Quick one
        body: |-
          Hi Annegret,

          I'm paying for Freya Lindqvist's place on the boat, as a birthday present. Put that share on my bill.

          Hugs,
          Felix
        labels: [INBOX]
        is_read: true
        date: "2026-10-06T09:41:09+02:00"
      - message_id: MSG-09127283
        from: Chidi Kaplan <chidi.kaplan@inkwell.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Quick one
        body: |-
          Hey you,

          Just sent you €50 towards the trip.

          Keep well in the meantime.

          Yours,
          Chidi
        labels: [INBOX]
        is_read: true
        date: "2026-10-06T09:46:26+02:00"
      - message_id: MSG-09188973
        from: Ahmed Ibsen <ahmed.ibsen@postbox.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Me again
        body: |-
          Hey Annegret,

          The €40 I just sent is for the theatre tickets you got me, so that's those square. Nothing to do with our trip.

          Well, that's everything from me.

          Warmly,
          Ahmed
        labels: [INBOX]
        is_read: true
        date: "2026-10-13T13:08:44+02:00"
      - message_id: MSG-09188979
        from: Felix Pham <felix.pham@homepost.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Before I forget
        body: |-
          Hi Annegret,

          Just sent you €70 towards the trip.

          Hugs,
          Felix
        labels: [INBOX]
        is_read: true
        date: "2026-10-13T13:09:00+02:00"
    notes:
      notes:
      - note_id: note_09127246
        title: Catch-up with Goran Novak
        participants: [Annegret Sommerfeld, Goran Novak]
        content: Swapped book tips, and we must do this more often. Chidi Kaplan couldn't face the attic stairs on our trip,
          so swapped bedrooms with Ahmed Ibsen before the first night, for the whole stay.
        created_at: "2026-10-06T09:41:09+02:00"
    sheet:
      sheets:
      - {sheet_id: SHT-08679162, workbook_id: WB-08679160, name: Costs, A1: What, B1: Paid by, C1: Amount, A2: House, B2: Annegret
          Sommerfeld, C2: 946, A3: Groceries, B3: Freya Lindqvist, C3: 138, A4: Fuel, B4: Chidi Kaplan, C4: 108, A5: Boat
          trip, B5: Annegret Sommerfeld, C5: 95, D5: Booking BK-25397, A7: Who came, B7: Annegret Sommerfeld, C7: Felix Pham,
        D7: Freya Lindqvist, E7: Goran Novak, F7: Chidi Kaplan, G7: Ahmed Ibsen}
      workbooks:
      - workbook_id: WB-08679160
        name: Coldscar costs
        owner: Annegret Sommerfeld
        last_modified: "2026-08-15T12:59:52+02:00"
        created_at: "2026-08-15T12:59:52+02:00"
    todo:
      tasks:
      - task_id: todo_08542344
        title: Catch-up with Ahmed Ibsen
        description: Swapped book tips, and plans for the summer. Ahmed Ibsen has bagged the bedroom called Juniperbank.
        due_date: "2026-07-30"
        status: completed
        priority: low
        created_at: "2026-07-30T16:57:29+02:00"
      - task_id: todo_09006671
        title: Catch-up with Goran Novak
        description: A long natter about work, and we must do this more often. Goran Novak is locked out of online banking,
          so their cousin Lucia Yamamoto will send me something on their behalf, towards our trip.
        due_date: "2026-09-22"
        status: completed
        priority: high
        created_at: "2026-09-22T10:45:14+02:00"
      - task_id: todo_09006672
        title: Catch-up with Chidi Kaplan
        description: Mostly family news, and plans for the summer. Chidi Kaplan filled the tank again on the way home from
          our trip, for €30. It never got onto the list.
        due_date: "2026-09-22"
        status: completed
        priority: medium
        created_at: "2026-09-22T10:45:14+02:00"
      - task_id: todo_09127249
        title: Coffee with Ahmed Ibsen
        description: Nice chat. Ahmed Ibsen handed me €60 in cash towards the trip.
        due_date: "2026-10-06"
        status: completed
        priority: medium
        created_at: "2026-10-06T09:41:09+02:00"
      - task_id: todo_09188966
        title: Catch-up with Lucia Yamamoto
        description: Mostly family news, and we must do this more often. Lucia Yamamoto says that €30 of what they sent was
          their own money, for my old bike.
        due_date: "2026-10-13"
        status: completed
        priority: high
        created_at: "2026-10-13T13:07:23+02:00"
