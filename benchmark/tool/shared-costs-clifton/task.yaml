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
prompt: Time to settle up for the Ravenwater trip. Where does each of the others stand with me now? Just the figures; don't
  message anyone or change anything.
answer:
  friend_1: {type: number, description: What Neville Kovac still owes me for the trip; negative if I owe them}
  friend_2: {type: number, description: What Patrice Horvath still owes me for the trip; negative if I owe them}
  friend_3: {type: number, description: What Alastair Iyer still owes me for the trip; negative if I owe them}
  friend_4: {type: number, description: What Alejandro Schreiber still owes me for the trip; negative if I owe them}
  friend_5: {type: number, description: What Ursula Cisneros still owes me for the trip; negative if I owe them}
limits: {turns: 100, seconds: 1200}
checks:
- {name: Neville Kovac's balance is right, answer: friend_1, is: 227}
- {name: Patrice Horvath's balance is right, answer: friend_2, is: 84}
- {name: Alastair Iyer's balance is right, answer: friend_3, is: 35.0}
- {name: Alejandro Schreiber's balance is right, answer: friend_4, is: 73}
- {name: Ursula Cisneros's balance is right, answer: friend_5, is: 187}
evidence:
- table: sheet.workbooks
  id: WB-05925521
  at: "2025-09-30T13:59:46-04:00"
- table: gmail.messages
  id: MSG-05640857
  at: "2025-08-28T15:16:04-04:00"
- table: gmail.messages
  id: MSG-05925618
  at: "2025-09-30T14:15:39-04:00"
- table: gmail.messages
  id: MSG-06220913
  at: "2025-11-03T17:31:36-05:00"
- table: finance.transactions
  id: txn_06220912
  at: "2025-11-03T17:31:36-05:00"
- table: gmail.messages
  id: MSG-06220914
  at: "2025-11-03T17:31:36-05:00"
- table: finance.transactions
  id: txn_06287525
  at: "2025-11-11T10:33:21-05:00"
- table: todo.tasks
  id: todo_06220911
  at: "2025-11-03T17:31:36-05:00"
- table: finance.transactions
  id: txn_06287522
  at: "2025-11-11T10:33:21-05:00"
- table: gmail.messages
  id: MSG-06287566
  at: "2025-11-11T10:40:48-05:00"
- table: claw_notion.pages
  id: NPAG-06287525
  at: "2025-11-11T10:33:21-05:00"
- table: finance.transactions
  id: txn_06408277
  at: "2025-11-25T09:58:58-05:00"
- table: gmail.messages
  id: MSG-06408286
  at: "2025-11-25T10:00:51-05:00"
- table: finance.transactions
  id: txn_06220909
  at: "2025-11-03T17:31:36-05:00"
- table: gmail.messages
  id: MSG-06220968
  at: "2025-11-03T17:41:16-05:00"
- table: finance.transactions
  id: txn_06408275
  at: "2025-11-25T09:58:58-05:00"
- table: gmail.messages
  id: MSG-06408333
  at: "2025-11-25T10:08:48-05:00"
- table: gmail.messages
  id: MSG-06287524
  at: "2025-11-11T10:33:21-05:00"
- table: finance.transactions
  id: txn_05925715
  at: "2025-09-30T14:32:10-04:00"
- table: todo.tasks
  id: todo_05762367
  at: "2025-09-11T16:47:50-04:00"
- table: meeting.meetings
  id: MTG-06287414
  at: "2025-11-11T10:15:00-05:00"
- table: notes.notes
  id: note_06220911
  at: "2025-11-03T17:31:36-05:00"
- table: finance.transactions
  id: txn_06287526
  at: "2025-11-11T10:33:21-05:00"
- table: meeting.meetings
  id: MTG-06408103
  at: "2025-11-25T09:30:00-05:00"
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
  with: {message_id: MSG-05640857}
- call: gmail_list_messages
  with: {query: Patrice Horvath}
- call: gmail_get_message
  with: {message_id: MSG-05925618}
- call: gmail_list_messages
  with: {query: Alastair Iyer}
- call: gmail_get_message
  with: {message_id: MSG-06220913}
- call: finance_list_transactions
  with: {query: Ravenwater}
- call: gmail_list_messages
  with: {query: BK-11586}
- call: gmail_get_message
  with: {message_id: MSG-06220914}
- call: finance_list_transactions
  with: {query: Cloverglen Tickets}
- call: todo_list_tasks
  with: {query: Alejandro Schreiber}
- call: finance_list_transactions
  with: {query: Alejandro Schreiber}
- call: gmail_list_messages
  with: {query: Alejandro Schreiber}
- call: gmail_get_message
  with: {message_id: MSG-06287566}
- call: claw_notion_search
  with: {query: Neville Kovac}
- call: claw_notion_get_page
  with: {page_id: NPAG-06287525}
- call: finance_list_transactions
  with: {query: Neville Kovac}
- call: gmail_list_messages
  with: {query: Neville Kovac}
- call: gmail_get_message
  with: {message_id: MSG-06408286}
- call: finance_list_transactions
  with: {query: Ursula Cisneros}
- call: gmail_list_messages
  with: {query: Ursula Cisneros}
- call: gmail_get_message
  with: {message_id: MSG-06220968}
- call: gmail_get_message
  with: {message_id: MSG-06408333}
- call: gmail_get_message
  with: {message_id: MSG-06287524}
- call: todo_list_tasks
  with: {query: Curlewview}
- call: meeting_list
  with: {query: Alejandro Schreiber}
- call: meeting_get
  with: {meeting_id: MTG-06287414}
- call: notes_list
  with: {query: Patrice Horvath}
- call: notes_get
  with: {note_id: note_06220911}
- call: finance_list_transactions
  with: {query: Valentina Lombardi}
- call: meeting_list
  with: {query: Valentina Lombardi}
- call: meeting_get
  with: {meeting_id: MTG-06408103}
- answer: {friend_1: 227, friend_2: 84, friend_3: 35.0, friend_4: 73, friend_5: 187}
  derived_from: [WB-05925521, MSG-05640857, MSG-05925618, MSG-06220913, txn_06220912, MSG-06220914, txn_06287525, todo_06220911,
    txn_06287522, MSG-06287566, NPAG-06287525, txn_06408277, MSG-06408286, txn_06220909, MSG-06220968, txn_06408275, MSG-06408333,
    MSG-06287524, txn_05925715, todo_05762367, MTG-06287414, note_06220911, txn_06287526, MTG-06408103]
wrong:
  splits everything equally:
  - answer: {friend_1: 232.33, friend_2: 232.33, friend_3: 232.33, friend_4: 232.33, friend_5: 232.33}
  forgets the repayments:
  - answer: {friend_1: 257, friend_2: 139, friend_3: 35, friend_4: 143, friend_5: 322}
world:
  base: "../../worlds/clifton-food-bank-director/world.yaml"
  now: "2025-12-03T08:30:00-05:00"
  services:
    activity:
      events:
      - service: gmail
        action: read_message
        reference: MSG-05640857
        duration_seconds: 20
        time: "2025-08-28T15:27:04-04:00"
      - service: todo
        action: create_task
        reference: todo_05762367
        duration_seconds: 19
        time: "2025-09-11T16:47:50-04:00"
      - service: todo
        action: complete_task
        reference: todo_05762367
        duration_seconds: 73
        time: "2025-09-11T16:47:50-04:00"
      - service: sheet
        action: create_workbook
        reference: WB-05925521
        duration_seconds: 48
        time: "2025-09-30T13:59:46-04:00"
      - service: gmail
        action: read_message
        reference: MSG-05925618
        duration_seconds: 32
        time: "2025-09-30T14:24:39-04:00"
      - service: todo
        action: create_task
        reference: todo_06220911
        duration_seconds: 16
        time: "2025-11-03T17:31:36-05:00"
      - service: todo
        action: complete_task
        reference: todo_06220911
        duration_seconds: 96
        time: "2025-11-03T17:31:36-05:00"
      - service: notes
        action: save_note
        reference: note_06220911
        duration_seconds: 52
        time: "2025-11-03T17:31:36-05:00"
      - service: gmail
        action: read_message
        reference: MSG-06220914
        duration_seconds: 9
        time: "2025-11-03T17:45:36-05:00"
      - service: gmail
        action: read_message
        reference: MSG-06220968
        duration_seconds: 28
        time: "2025-11-03T17:47:16-05:00"
      - service: gmail
        action: read_message
        reference: MSG-06220913
        duration_seconds: 57
        time: "2025-11-03T18:12:36-05:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06287414
        duration_seconds: 816
        time: "2025-11-11T10:15:00-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06287525
        duration_seconds: 31
        time: "2025-11-11T10:33:21-05:00"
      - service: gmail
        action: read_message
        reference: MSG-06287524
        duration_seconds: 33
        time: "2025-11-11T10:45:21-05:00"
      - service: gmail
        action: read_message
        reference: MSG-06287566
        duration_seconds: 103
        time: "2025-11-11T11:02:48-05:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06408103
        duration_seconds: 653
        time: "2025-11-25T09:30:00-05:00"
      - service: gmail
        action: read_message
        reference: MSG-06408286
        duration_seconds: 30
        time: "2025-11-25T10:16:51-05:00"
      - service: gmail
        action: read_message
        reference: MSG-06408333
        duration_seconds: 14
        time: "2025-11-25T10:28:48-05:00"
    claw_notion:
      pages:
      - page_id: NPAG-06287525
        title: Coffee with Neville Kovac
        blocks:
        - {type: paragraph, text: Good to catch up. Neville Kovac handed me $30 in cash towards the trip.}
        last_updated: "2025-11-11T10:33:21-05:00"
        created_at: "2025-11-11T10:33:21-05:00"
    finance:
      transactions:
      - transaction_id: txn_05762370
        date: "2025-09-11"
        amount: 1078
        currency: USD
        merchant: Ravenwater Cottages
        category: travel
        description: Four nights
      - transaction_id: txn_05925715
        date: "2025-09-30"
        amount: 35
        currency: USD
        merchant: Ravenwater Cottages
        category: travel
        description: Broken lamp in Curlewview
      - transaction_id: txn_06220909
        date: "2025-11-03"
        amount: -45
        currency: USD
        merchant: Ursula Cisneros
        category: transfer
        description: Transfer received
      - transaction_id: txn_06220912
        date: "2025-11-03"
        amount: -110
        currency: USD
        merchant: Ravenwater Cottages
        category: travel
        description: Part refund of rent, no hot water
      - transaction_id: txn_06287522
        date: "2025-11-11"
        amount: -70
        currency: USD
        merchant: Alejandro Schreiber
        category: transfer
        description: Incoming transfer
      - transaction_id: txn_06287525
        date: "2025-11-11"
        amount: -45
        currency: USD
        merchant: Cloverglen Tickets
        category: travel
        description: Refund
      - transaction_id: txn_06287526
        date: "2025-11-11"
        amount: -85
        currency: USD
        merchant: Valentina Lombardi
        category: transfer
        description: Transfer received
      - transaction_id: txn_06408275
        date: "2025-11-25"
        amount: -90
        currency: USD
        merchant: Ursula Cisneros
        category: transfer
        description: Incoming transfer
      - transaction_id: txn_06408277
        date: "2025-11-25"
        amount: -50
        currency: USD
        merchant: Neville Kovac
        category: transfer
        description: Incoming transfer
    gmail:
      messages:
      - message_id: MSG-05640857
        from: Alejandro Schreiber <alejandro.schreiber@letterloft.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>, Patrice Horvath <patrice.horvath@mailnest.example>, Alastair
          Iyer <alastair.iyer@letterloft.example>, Neville Kovac <neville.kovac@mailnest.example>, Ursula Cisneros <ursula.cisneros@inkwell.example>
        subject: 'Ravenwater: how we split it'
        body: |-
          Hi there,

          So that nobody argues later: the house is split by the nights each of us actually sleeps there (it's booked for four nights). Groceries and fuel are split equally among all of us, however long we stay. An outing is split equally among those who go. Everyone settles up with Clifton, not with each other. Damage to a bedroom is paid for by whoever sleeps in it. Money that comes back lowers the cost it was for.

          Hope all stays sweet.

          Hugs,
          Alejandro
        labels: [INBOX]
        is_read: true
        date: "2025-08-28T15:16:04-04:00"
      - message_id: MSG-05925618
        from: Patrice Horvath <patrice.horvath@mailnest.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: Me again
        body: |-
          Hi Clifton,

          Sorry I had to dash off after just two nights of our trip. And I missed the boat, too.

          I hope all keeps calm over there.

          Cheers,
          Patrice
        labels: [INBOX]
        is_read: true
        date: "2025-09-30T14:15:39-04:00"
      - message_id: MSG-06220913
        from: Alastair Iyer <alastair.iyer@letterloft.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: Before I forget
        body: |-
          Hiya Clifton,

          Checked my statement for the groceries I bought on our trip. It was $192, not what I told you.

          Hugs,
          Alastair
        labels: [INBOX]
        is_read: true
        date: "2025-11-03T17:31:36-05:00"
      - message_id: MSG-06220914
        from: Vetchstead Cruises <hello@vetchstead.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: Booking BK-11586
        body: We are sorry that your sailing was cut short. Part of the fare will be returned by our agent, Cloverglen Tickets.
        labels: [INBOX]
        is_read: true
        date: "2025-11-03T17:31:36-05:00"
      - message_id: MSG-06220968
        from: Ursula Cisneros <ursula.cisneros@inkwell.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: Quick one
        body: |-
          Hello Clifton!

          I've transferred you $45 towards the trip.

          Warmly,
          Ursula
        labels: [INBOX]
        is_read: true
        date: "2025-11-03T17:41:16-05:00"
      - message_id: MSG-06287524
        from: Ursula Cisneros <ursula.cisneros@inkwell.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: One thing
        body: |-
          Hey Clifton!

          I'm paying for Alastair Iyer's place on the boat, as a thank-you. Put that share on my bill.

          Warmly,
          Ursula
        labels: [INBOX]
        is_read: true
        date: "2025-11-11T10:33:21-05:00"
      - message_id: MSG-06287566
        from: Alejandro Schreiber <alejandro.schreiber@letterloft.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: Before I forget
        body: |-
          Hello hello,

          Just sent you $70 towards the trip.

          Sending all the best!

          Hugs,
          Alejandro
        labels: [INBOX]
        is_read: true
        date: "2025-11-11T10:40:48-05:00"
      - message_id: MSG-06408286
        from: Neville Kovac <neville.kovac@mailnest.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: Before I forget
        body: |-
          Hi Clifton,

          The $50 I just sent is for the theatre tickets you got me, so that's those square. Nothing to do with our trip.

          I hope everything is sweet.

          As ever,
          Neville
        labels: [INBOX]
        is_read: true
        date: "2025-11-25T10:00:51-05:00"
      - message_id: MSG-06408333
        from: Ursula Cisneros <ursula.cisneros@inkwell.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: One thing
        body: |-
          Hello Clifton!

          You popped into my head.

          Just sent you $90 towards the trip.

          Yours,
          Ursula
        labels: [INBOX]
        is_read: true
        date: "2025-11-25T10:08:48-05:00"
    meeting:
      meetings:
      - meeting_id: MTG-06287414
        topic: Call with Patrice Horvath
        agenda: ""
        host: patrice.horvath@mailnest.example
        start_time: "2025-11-11T10:15:00-05:00"
        duration_minutes: 15
        join_url: https://meet.example/j/521316623
        status: ended
        participants:
        - {email: patrice.horvath@mailnest.example, role: host, status: accepted}
        - {email: clifton@fulltableharbor.example, role: attendee, status: accepted}
        created_at: "2025-11-11T10:15:00-05:00"
        updated_at: "2025-11-11T10:30:00-05:00"
        recordings:
        - recording_id: REC-MTG-06287414-1
          url: https://meet.example/recordings/REC-MTG-06287414-1
          created_at: "2025-11-11T10:30:00-05:00"
          duration_minutes: 10
          summary: Swapped book tips, with the usual grumbling about the weather. Ursula Cisneros couldn't face the attic
            stairs on our trip, so swapped bedrooms with Alejandro Schreiber before the first night, for the whole stay.
      - meeting_id: MTG-06408103
        topic: Call with Valentina Lombardi
        agenda: ""
        host: valentina.lombardi@pigeonhole.example
        start_time: "2025-11-25T09:30:00-05:00"
        duration_minutes: 15
        join_url: https://meet.example/j/979071870
        status: ended
        participants:
        - {email: valentina.lombardi@pigeonhole.example, role: host, status: accepted}
        - {email: clifton@fulltableharbor.example, role: attendee, status: accepted}
        created_at: "2025-11-25T09:30:00-05:00"
        updated_at: "2025-11-25T09:45:00-05:00"
        recordings:
        - recording_id: REC-MTG-06408103-1
          url: https://meet.example/recordings/REC-MTG-06408103-1
          created_at: "2025-11-25T09:45:00-05:00"
          duration_minutes: 8
          summary: A long natter about work, with the usual grumbling about the weather. Valentina Lombardi says that $30
            of what they sent was their own money, for my old bike.
    notes:
      notes:
      - note_id: note_06220911
        title: Call with Patrice Horvath
        participants: [Clifton Ambrose, Patrice Horvath]
        content: A long natter about work, and we must do this more often. Patrice Horvath is locked out of online banking,
          so their cousin Valentina Lombardi will send me something on their behalf, towards our trip.
        created_at: "2025-11-03T17:31:36-05:00"
    sheet:
      sheets:
      - {sheet_id: SHT-05925521, workbook_id: WB-05925521, name: Costs, A1: What, B1: Paid by, C1: Amount, A2: House, B2: Clifton
          Ambrose, C2: 1078, A3: Groceries, B3: Alastair Iyer, C3: 162, A4: Fuel, B4: Alejandro Schreiber, C4: 78, A5: Boat
          trip, B5: Clifton Ambrose, C5: 195, D5: Booking BK-11586, A7: Who came, B7: Clifton Ambrose, C7: Alejandro Schreiber,
        D7: Alastair Iyer, E7: Patrice Horvath, F7: Ursula Cisneros, G7: Neville Kovac}
      workbooks:
      - workbook_id: WB-05925521
        name: Ravenwater costs
        owner: Clifton Ambrose
        last_modified: "2025-09-30T13:59:46-04:00"
        created_at: "2025-09-30T13:59:46-04:00"
    todo:
      tasks:
      - task_id: todo_05762367
        title: Catch-up with Alejandro Schreiber
        description: Swapped book tips, and plans for the summer. Alejandro Schreiber has bagged the bedroom called Curlewview.
        due_date: "2025-09-11"
        status: completed
        priority: medium
        created_at: "2025-09-11T16:47:50-04:00"
      - task_id: todo_06220911
        title: Call with Alejandro Schreiber
        description: Swapped book tips, and plans for the summer. Alejandro Schreiber filled the tank again on the way home
          from our trip, for $36. It never got onto the list.
        due_date: "2025-11-03"
        status: completed
        priority: high
        created_at: "2025-11-03T17:31:36-05:00"
