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
  friend_1: {type: number, description: What Goran Novak still owes me for the trip; negative if I owe them}
  friend_2: {type: number, description: What Felix Pham still owes me for the trip; negative if I owe them}
  friend_3: {type: number, description: What Freya Lindqvist still owes me for the trip; negative if I owe them}
  friend_4: {type: number, description: What Ahmed Ibsen still owes me for the trip; negative if I owe them}
  friend_5: {type: number, description: What Chidi Kaplan still owes me for the trip; negative if I owe them}
limits: {turns: 100, seconds: 1200}
checks:
- {name: Goran Novak's balance is right, answer: friend_1, is: 72.82}
- {name: Felix Pham's balance is right, answer: friend_2, is: 70.82}
- {name: Freya Lindqvist's balance is right, answer: friend_3, is: 130.82}
- {name: Ahmed Ibsen's balance is right, answer: friend_4, is: 169.82}
- {name: Chidi Kaplan's balance is right, answer: friend_5, is: -16.1}
evidence:
- table: sheet.workbooks
  id: WB-08679164
  at: "2026-08-15T12:59:52+02:00"
- table: gmail.messages
  id: MSG-08359279
  at: "2026-07-09T12:26:37+02:00"
- table: gmail.messages
  id: MSG-08679567
  at: "2026-08-15T14:07:33+02:00"
- table: gmail.messages
  id: MSG-09006671
  at: "2026-09-22T10:45:14+02:00"
- table: finance.transactions
  id: txn_09006674
  at: "2026-09-22T10:45:14+02:00"
- table: finance.transactions
  id: txn_09127249
  at: "2026-10-06T09:41:09+02:00"
- table: sheet.workbooks
  id: WB-09006675
  at: "2026-09-22T10:45:14+02:00"
- table: todo.tasks
  id: todo_09127250
  at: "2026-10-06T09:41:09+02:00"
- table: todo.tasks
  id: todo_09188967
  at: "2026-10-13T13:07:23+02:00"
- table: finance.transactions
  id: txn_09127248
  at: "2026-10-06T09:41:09+02:00"
- table: gmail.messages
  id: MSG-09127259
  at: "2026-10-06T09:42:30+02:00"
- table: todo.tasks
  id: todo_09127251
  at: "2026-10-06T09:41:09+02:00"
- table: finance.transactions
  id: txn_09188964
  at: "2026-10-13T13:07:23+02:00"
- table: gmail.messages
  id: MSG-09189022
  at: "2026-10-13T13:16:30+02:00"
- table: finance.transactions
  id: txn_09006672
  at: "2026-09-22T10:45:14+02:00"
- table: gmail.messages
  id: MSG-09006724
  at: "2026-09-22T10:53:41+02:00"
- table: finance.transactions
  id: txn_09188965
  at: "2026-10-13T13:07:23+02:00"
- table: gmail.messages
  id: MSG-09188998
  at: "2026-10-13T13:12:48+02:00"
- table: gmail.messages
  id: MSG-09127248
  at: "2026-10-06T09:41:09+02:00"
- table: finance.transactions
  id: txn_09127251
  at: "2026-10-06T09:41:09+02:00"
- table: notes.notes
  id: note_09006675
  at: "2026-09-22T10:45:14+02:00"
- table: finance.transactions
  id: txn_09127250
  at: "2026-10-06T09:41:09+02:00"
- table: gmail.messages
  id: MSG-09188966
  at: "2026-10-13T13:07:23+02:00"
superseded:
- table: sheet.workbooks
  id: WB-08679164
  at: "2026-08-15T12:59:52+02:00"
reference:
- call: sheet_list_workbooks
  with: {query: Coldscar}
- call: sheet_open
  with: {workbook_id: WB-08679164}
- call: gmail_list_messages
  with: {query: Coldscar}
- call: gmail_get_message
  with: {message_id: MSG-08359279}
- call: gmail_list_messages
  with: {query: Goran Novak}
- call: gmail_get_message
  with: {message_id: MSG-08679567}
- call: gmail_list_messages
  with: {query: Freya Lindqvist}
- call: gmail_get_message
  with: {message_id: MSG-09006671}
- call: finance_list_transactions
  with: {query: Coldscar}
- call: sheet_list_workbooks
  with:
    query: "130.92"
- call: sheet_open
  with: {workbook_id: WB-09006675}
- call: todo_list_tasks
  with: {query: Nuno Fontaine}
- call: todo_list_tasks
  with: {query: pork skewers}
- call: finance_list_transactions
  with: {query: Chidi Kaplan}
- call: gmail_list_messages
  with: {query: Chidi Kaplan}
- call: gmail_get_message
  with: {message_id: MSG-09127259}
- call: todo_list_tasks
  with: {query: Ahmed Ibsen}
- call: finance_list_transactions
  with: {query: Ahmed Ibsen}
- call: gmail_list_messages
  with: {query: Ahmed Ibsen}
- call: gmail_get_message
  with: {message_id: MSG-09189022}
- call: finance_list_transactions
  with: {query: Felix Pham}
- call: gmail_list_messages
  with: {query: Felix Pham}
- call: gmail_get_message
  with: {message_id: MSG-09006724}
- call: gmail_get_message
  with: {message_id: MSG-09188998}
- call: gmail_get_message
  with: {message_id: MSG-09127248}
- call: notes_list
  with: {query: Goran Novak}
- call: notes_get
  with: {note_id: note_09006675}
- call: finance_list_transactions
  with: {query: Kirsten Dietrich}
- call: gmail_get_message
  with: {message_id: MSG-09188966}
- answer: {friend_1: 72.82, friend_2: 70.82, friend_3: 130.82, friend_4: 169.82, friend_5: -16.1}
  derived_from: [WB-08679164, MSG-08359279, MSG-08679567, MSG-09006671, txn_09006674, txn_09127249, WB-09006675, todo_09127250,
    todo_09188967, txn_09127248, MSG-09127259, todo_09127251, txn_09188964, MSG-09189022, txn_09006672, MSG-09006724, txn_09188965,
    MSG-09188998, MSG-09127248, txn_09127251, note_09006675, txn_09127250, MSG-09188966]
wrong:
  splits everything equally:
  - answer: {friend_1: 226.65, friend_2: 226.65, friend_3: 226.65, friend_4: 226.65, friend_5: 226.65}
  forgets the repayments:
  - answer: {friend_1: 147.82, friend_2: 255.82, friend_3: 130.82, friend_4: 244.82, friend_5: 23.899999999999977}
world:
  base: "../../worlds/annegret-museum-registrar/world.yaml"
  now: "2026-10-22T08:30:00+02:00"
  services:
    activity:
      events:
      - service: gmail
        action: read_message
        reference: MSG-08359279
        duration_seconds: 35
        time: "2026-07-09T12:52:37+02:00"
      - service: sheet
        action: create_workbook
        reference: WB-08679164
        duration_seconds: 23
        time: "2026-08-15T12:59:52+02:00"
      - service: gmail
        action: read_message
        reference: MSG-08679567
        duration_seconds: 21
        time: "2026-08-15T14:38:33+02:00"
      - service: sheet
        action: create_workbook
        reference: WB-09006675
        duration_seconds: 19
        time: "2026-09-22T10:45:14+02:00"
      - service: notes
        action: save_note
        reference: note_09006675
        duration_seconds: 22
        time: "2026-09-22T10:45:14+02:00"
      - service: gmail
        action: read_message
        reference: MSG-09006724
        duration_seconds: 15
        time: "2026-09-22T11:19:41+02:00"
      - service: todo
        action: create_task
        reference: todo_09127250
        duration_seconds: 12
        time: "2026-10-06T09:41:09+02:00"
      - service: todo
        action: complete_task
        reference: todo_09127250
        duration_seconds: 17
        time: "2026-10-06T09:41:09+02:00"
      - service: todo
        action: complete_task
        reference: todo_09127251
        duration_seconds: 28
        time: "2026-10-06T09:41:09+02:00"
      - service: todo
        action: create_task
        reference: todo_09127251
        duration_seconds: 108
        time: "2026-10-06T09:41:09+02:00"
      - service: gmail
        action: read_message
        reference: MSG-09127259
        duration_seconds: 22
        time: "2026-10-06T10:03:30+02:00"
      - service: gmail
        action: read_message
        reference: MSG-09127248
        duration_seconds: 28
        time: "2026-10-06T10:07:09+02:00"
      - service: todo
        action: create_task
        reference: todo_09188967
        duration_seconds: 27
        time: "2026-10-13T13:07:23+02:00"
      - service: todo
        action: complete_task
        reference: todo_09188967
        duration_seconds: 16
        time: "2026-10-13T13:07:23+02:00"
      - service: gmail
        action: read_message
        reference: MSG-09188998
        duration_seconds: 7
        time: "2026-10-13T13:21:48+02:00"
      - service: gmail
        action: read_message
        reference: MSG-09189022
        duration_seconds: 8
        time: "2026-10-13T13:45:30+02:00"
    finance:
      transactions:
      - transaction_id: txn_08542349
        date: "2026-07-30"
        amount: 946
        currency: EUR
        merchant: Coldscar Cottages
        category: travel
        description: Four nights
      - transaction_id: txn_09006672
        date: "2026-09-22"
        amount: -85
        currency: EUR
        merchant: Felix Pham
        category: transfer
        description: Incoming transfer
      - transaction_id: txn_09006674
        date: "2026-09-22"
        amount: -66
        currency: EUR
        merchant: Coldscar Cottages
        category: travel
        description: Part refund of rent, no hot water
      - transaction_id: txn_09127248
        date: "2026-10-06"
        amount: -40
        currency: EUR
        merchant: Chidi Kaplan
        category: transfer
        description: Incoming transfer
      - transaction_id: txn_09127249
        date: "2026-10-06"
        amount: -40
        currency: EUR
        merchant: Garnetmill Leisure
        category: travel
        description: Part refund, Coldscar boat trip cut short
      - transaction_id: txn_09127250
        date: "2026-10-06"
        amount: -75
        currency: EUR
        merchant: Kirsten Dietrich
        category: transfer
        description: Incoming transfer
      - transaction_id: txn_09127251
        date: "2026-10-06"
        amount: 47
        currency: EUR
        merchant: Barleymoor Joinery
        category: home
        description: 'Coldscar: repair of the wardrobe in Freya Lindqvist''s bedroom'
      - transaction_id: txn_09188964
        date: "2026-10-13"
        amount: -45
        currency: EUR
        merchant: Ahmed Ibsen
        category: transfer
        description: Transfer received
      - transaction_id: txn_09188965
        date: "2026-10-13"
        amount: -100
        currency: EUR
        merchant: Felix Pham
        category: transfer
        description: Transfer received
    gmail:
      messages:
      - message_id: MSG-08359279
        from: Chidi Kaplan <chidi.kaplan@inkwell.example>
        to: Annegret Sommerfeld <annegret@postbox.example>, Goran Novak <goran.novak@inkwell.example>, Freya Lindqvist <freya.lindqvist@mailnest.example>,
          Ahmed Ibsen <ahmed.ibsen@postbox.example>, Felix Pham <felix.pham@homepost.example>
        subject: 'Coldscar: how we split it'
        body: |-
          Hello everyone,

          So that nobody argues later: the house is split by the nights each of us actually sleeps there (it's booked for four nights). Groceries and fuel are split equally among all of us, however long we stay. An outing is split equally among those who go. Everyone settles up with Annegret, not with each other. Damage to a bedroom is paid for by whoever sleeps in it. Money that comes back lowers the cost it was for.

          Love,
          Chidi
        labels: [INBOX]
        is_read: true
        date: "2026-07-09T12:26:37+02:00"
      - message_id: MSG-08679567
        from: Goran Novak <goran.novak@inkwell.example>
        to: Annegret Sommerfeld <annegret@postbox.example>
        subject: Before I forget
        body: |-
          Hi Annegret!

          Sorry I had to dash off after just two nights of our trip. And I missed the boat, too.

          Talk soon!

          Love,
          Goran
        labels: [INBOX]
        is_read: true
        date: "2026-08-15T14:07:33+02:00"
      - message_id: MSG-09006671
        from: Freya Lindqvist <freya.lindqvist@mailnest.example>
        to: Annegret Sommerfeld <annegret@postbox.example>
        subject: Quick one
        body: |-
          Hey Annegret,

          Found the receipt for the groceries I bought on our trip. It was €168, not what I told you.

          Bye for now,
          Freya
        labels: [INBOX]
        is_read: false
        date: "2026-09-22T10:45:14+02:00"
      - message_id: MSG-09006724
        from: Felix Pham <felix.pham@homepost.example>
        to: Annegret Sommerfeld <annegret@postbox.example>
        subject: One thing
        body: |-
          Hi Annegret,

          Hope everything's good over there.

          Just sent you €85 towards the trip.

          Yours,
          Felix
        labels: [INBOX]
        is_read: true
        date: "2026-09-22T10:53:41+02:00"
      - message_id: MSG-09127248
        from: Felix Pham <felix.pham@homepost.example>
        to: Annegret Sommerfeld <annegret@postbox.example>
        subject: One thing
        body: |-
          Hi Annegret,

          I'm paying for Freya Lindqvist's place on the boat, as a birthday present. Put that share on my bill.

          Hugs,
          Felix
        labels: [INBOX]
        is_read: true
        date: "2026-10-06T09:41:09+02:00"
      - message_id: MSG-09127259
        from: Chidi Kaplan <chidi.kaplan@inkwell.example>
        to: Annegret Sommerfeld <annegret@postbox.example>
        subject: Me again
        body: |-
          Hey you,

          I've transferred you €40 towards the trip.

          Talk soon.

          - Chidi
        labels: [INBOX]
        is_read: true
        date: "2026-10-06T09:42:30+02:00"
      - message_id: MSG-09188966
        from: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        to: Annegret Sommerfeld <annegret@postbox.example>
        subject: Call with Ahmed Ibsen
        body: Mostly family news, and we must do this more often. I am keeping the hammock that Ahmed Ibsen brought on the
          trip. We agreed that €35 comes off their share for it.
        labels: [INBOX]
        is_read: true
        date: "2026-10-13T13:07:23+02:00"
      - message_id: MSG-09188998
        from: Felix Pham <felix.pham@homepost.example>
        to: Annegret Sommerfeld <annegret@postbox.example>
        subject: One thing
        body: |-
          Hi Annegret,

          I hope all's fine over there.

          I've transferred you €100 towards the trip.

          Speak soon!

          Hugs,
          Felix
        labels: [INBOX]
        is_read: true
        date: "2026-10-13T13:12:48+02:00"
      - message_id: MSG-09189022
        from: Ahmed Ibsen <ahmed.ibsen@postbox.example>
        to: Annegret Sommerfeld <annegret@postbox.example>
        subject: Me again
        body: |-
          Hey Annegret,

          Hope everything's good over there!

          The €45 I just sent is for the theatre tickets you got me, so that's those square. Nothing to do with our trip.

          Warmly,
          Ahmed
        labels: [INBOX]
        is_read: true
        date: "2026-10-13T13:16:30+02:00"
    notes:
      notes:
      - note_id: note_09006675
        title: Call with Goran Novak
        participants: [Annegret Sommerfeld, Goran Novak]
        content: Swapped book tips, with the usual grumbling about the weather. Goran Novak is locked out of online banking,
          so their cousin Kirsten Dietrich will send me something on their behalf, towards our trip.
        created_at: "2026-09-22T10:45:14+02:00"
    sheet:
      sheets:
      - {sheet_id: SHT-08679160, workbook_id: WB-08679164, name: Costs, A1: What, B1: Paid by, C1: Amount, A2: House, B2: Annegret
          Sommerfeld, C2: 946, D2: 'Booked with the owner, Nuno Fontaine', A3: Groceries, B3: Freya Lindqvist, C3: 138, D3: With
          the pork skewers for the first evening, A4: Fuel, B4: Chidi Kaplan, C4: 130.92, A5: Boat trip, B5: Annegret Sommerfeld,
        C5: 95, A7: Who came, B7: Annegret Sommerfeld, C7: Chidi Kaplan, D7: Goran Novak, E7: Felix Pham, F7: Ahmed Ibsen,
        G7: Freya Lindqvist}
      - sheet_id: SHT-09006672
        workbook_id: WB-09006675
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2026-09-22 10:45"
        B2: Call with Jiho Engstrom
        C2: The €130.92 only got us there. Filling the tank for the way back was another €90, out of the same pocket, and
          we all chip in for that too.
      workbooks:
      - workbook_id: WB-08679164
        name: Coldscar spending
        owner: Annegret Sommerfeld
        last_modified: "2026-08-15T12:59:52+02:00"
        created_at: "2026-08-15T12:59:52+02:00"
      - workbook_id: WB-09006675
        name: Call log, 22 September
        owner: Annegret Sommerfeld
        last_modified: "2026-09-22T10:45:14+02:00"
        created_at: "2026-09-22T10:45:14+02:00"
    todo:
      tasks:
      - task_id: todo_09127250
        title: Catch-up with Federico Montoya
        description: I gave Nuno Fontaine another €66 for the electricity we used. It goes on top of the price of the place,
          and is divided the same way.
        due_date: "2026-10-06"
        status: completed
        priority: low
        created_at: "2026-10-06T09:41:09+02:00"
      - task_id: todo_09127251
        title: Lunch with Ahmed Ibsen
        description: Good to catch up. Ahmed Ibsen handed me €40 in cash towards the trip.
        due_date: "2026-10-06"
        status: completed
        priority: low
        created_at: "2026-10-06T09:41:09+02:00"
      - task_id: todo_09188967
        title: Chat with Elena Jovanovic
        description: The shop has owned up that the pork skewers had gone off, and has put €18 back on the card that they
          were bought with.
        due_date: "2026-10-13"
        status: completed
        priority: low
        created_at: "2026-10-13T13:07:23+02:00"
