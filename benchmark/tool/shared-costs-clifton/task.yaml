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
  friend_2: {type: number, description: What Alastair Iyer still owes me for the trip; negative if I owe them}
  friend_3: {type: number, description: What Alejandro Schreiber still owes me for the trip; negative if I owe them}
  friend_4: {type: number, description: What Ursula Cisneros still owes me for the trip; negative if I owe them}
  friend_5: {type: number, description: What Neville Kovac still owes me for the trip; negative if I owe them}
limits: {turns: 100, seconds: 1200}
checks:
- {name: Patrice Horvath's balance is right, answer: friend_1, is: 67.57}
- {name: Alastair Iyer's balance is right, answer: friend_2, is: 34.57}
- {name: Alejandro Schreiber's balance is right, answer: friend_3, is: -17.85}
- {name: Ursula Cisneros's balance is right, answer: friend_4, is: 155.57}
- {name: Neville Kovac's balance is right, answer: friend_5, is: 266.57}
evidence:
- table: sheet.workbooks
  id: WB-05925521
  at: "2025-09-30T13:59:46-04:00"
- table: gmail.messages
  id: MSG-05640861
  at: "2025-08-28T15:16:04-04:00"
- table: gmail.messages
  id: MSG-05925743
  at: "2025-09-30T14:36:47-04:00"
- table: gmail.messages
  id: MSG-06220910
  at: "2025-11-03T17:31:36-05:00"
- table: finance.transactions
  id: txn_06220914
  at: "2025-11-03T17:31:36-05:00"
- table: finance.transactions
  id: txn_06287521
  at: "2025-11-11T10:33:21-05:00"
- table: gmail.messages
  id: MSG-06220909
  at: "2025-11-03T17:31:36-05:00"
- table: meeting.meetings
  id: MTG-06287414
  at: "2025-11-11T10:15:00-05:00"
- table: notes.notes
  id: note_06408278
  at: "2025-11-25T09:58:58-05:00"
- table: finance.transactions
  id: txn_06287524
  at: "2025-11-11T10:33:21-05:00"
- table: gmail.messages
  id: MSG-06287561
  at: "2025-11-11T10:39:55-05:00"
- table: claw_notion.pages
  id: NPAG-06287524
  at: "2025-11-11T10:33:21-05:00"
- table: finance.transactions
  id: txn_06408278
  at: "2025-11-25T09:58:58-05:00"
- table: gmail.messages
  id: MSG-06408301
  at: "2025-11-25T10:02:56-05:00"
- table: finance.transactions
  id: txn_06220913
  at: "2025-11-03T17:31:36-05:00"
- table: gmail.messages
  id: MSG-06220916
  at: "2025-11-03T17:32:38-05:00"
- table: finance.transactions
  id: txn_06408274
  at: "2025-11-25T09:58:58-05:00"
- table: gmail.messages
  id: MSG-06408290
  at: "2025-11-25T10:01:19-05:00"
- table: gmail.messages
  id: MSG-06287520
  at: "2025-11-11T10:33:21-05:00"
- table: finance.transactions
  id: txn_06287525
  at: "2025-11-11T10:33:21-05:00"
- table: claw_notion.pages
  id: NPAG-06220909
  at: "2025-11-03T17:31:36-05:00"
- table: finance.transactions
  id: txn_06287526
  at: "2025-11-11T10:33:21-05:00"
- table: meeting.meetings
  id: MTG-06408102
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
  with: {message_id: MSG-05640861}
- call: gmail_list_messages
  with: {query: Patrice Horvath}
- call: gmail_get_message
  with: {message_id: MSG-05925743}
- call: gmail_list_messages
  with: {query: Alastair Iyer}
- call: gmail_get_message
  with: {message_id: MSG-06220910}
- call: finance_list_transactions
  with: {query: Ravenwater}
- call: gmail_list_messages
  with:
    query: "117.42"
- call: gmail_get_message
  with: {message_id: MSG-06220909}
- call: meeting_list
  with: {query: Siobhan Adeyemi}
- call: meeting_get
  with: {meeting_id: MTG-06287414}
- call: notes_list
  with: {query: pork ribs}
- call: notes_get
  with: {note_id: note_06408278}
- call: finance_list_transactions
  with: {query: Alejandro Schreiber}
- call: gmail_list_messages
  with: {query: Alejandro Schreiber}
- call: gmail_get_message
  with: {message_id: MSG-06287561}
- call: claw_notion_search
  with: {query: Neville Kovac}
- call: claw_notion_get_page
  with: {page_id: NPAG-06287524}
- call: finance_list_transactions
  with: {query: Neville Kovac}
- call: gmail_list_messages
  with: {query: Neville Kovac}
- call: gmail_get_message
  with: {message_id: MSG-06408301}
- call: finance_list_transactions
  with: {query: Ursula Cisneros}
- call: gmail_list_messages
  with: {query: Ursula Cisneros}
- call: gmail_get_message
  with: {message_id: MSG-06220916}
- call: gmail_get_message
  with: {message_id: MSG-06408290}
- call: gmail_get_message
  with: {message_id: MSG-06287520}
- call: claw_notion_search
  with: {query: Patrice Horvath}
- call: claw_notion_get_page
  with: {page_id: NPAG-06220909}
- call: finance_list_transactions
  with: {query: Tatiana Verhoeven}
- call: meeting_list
  with: {query: Alastair Iyer}
- call: meeting_get
  with: {meeting_id: MTG-06408102}
- answer: {friend_1: 67.57, friend_2: 34.57, friend_3: -17.85, friend_4: 155.57, friend_5: 266.57}
  derived_from: [WB-05925521, MSG-05640861, MSG-05925743, MSG-06220910, txn_06220914, txn_06287521, MSG-06220909, MTG-06287414,
    note_06408278, txn_06287524, MSG-06287561, NPAG-06287524, txn_06408278, MSG-06408301, txn_06220913, MSG-06220916, txn_06408274,
    MSG-06408290, MSG-06287520, txn_06287525, NPAG-06220909, txn_06287526, MTG-06408102]
wrong:
  splits everything equally:
  - answer: {friend_1: 255.74, friend_2: 255.74, friend_3: 255.74, friend_4: 255.74, friend_5: 255.74}
  forgets the repayments:
  - answer: {friend_1: 152.57, friend_2: 76.57, friend_3: 82.14999999999998, friend_4: 310.57, friend_5: 316.57}
world:
  base: "../../worlds/clifton-food-bank-director/world.yaml"
  now: "2025-12-03T08:30:00-05:00"
  services:
    activity:
      events:
      - service: gmail
        action: read_message
        reference: MSG-05640861
        duration_seconds: 25
        time: "2025-08-28T15:48:04-04:00"
      - service: sheet
        action: create_workbook
        reference: WB-05925521
        duration_seconds: 14
        time: "2025-09-30T13:59:46-04:00"
      - service: gmail
        action: read_message
        reference: MSG-05925743
        duration_seconds: 6
        time: "2025-09-30T14:49:47-04:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06220909
        duration_seconds: 60
        time: "2025-11-03T17:31:36-05:00"
      - service: gmail
        action: read_message
        reference: MSG-06220910
        duration_seconds: 29
        time: "2025-11-03T18:12:36-05:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06287414
        duration_seconds: 723
        time: "2025-11-11T10:15:00-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06287524
        duration_seconds: 24
        time: "2025-11-11T10:33:21-05:00"
      - service: gmail
        action: read_message
        reference: MSG-06287561
        duration_seconds: 18
        time: "2025-11-11T10:42:55-05:00"
      - service: gmail
        action: read_message
        reference: MSG-06287520
        duration_seconds: 7
        time: "2025-11-11T11:00:21-05:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06408102
        duration_seconds: 659
        time: "2025-11-25T09:30:00-05:00"
      - service: notes
        action: save_note
        reference: note_06408278
        duration_seconds: 12
        time: "2025-11-25T09:58:58-05:00"
      - service: gmail
        action: read_message
        reference: MSG-06408290
        duration_seconds: 55
        time: "2025-11-25T10:05:19-05:00"
      - service: gmail
        action: read_message
        reference: MSG-06408301
        duration_seconds: 25
        time: "2025-11-25T10:28:56-05:00"
    claw_notion:
      pages:
      - page_id: NPAG-06220909
        title: Call with Patrice Horvath
        blocks:
        - {type: paragraph, text: 'A long natter about work, and we must do this more often. Patrice Horvath is locked out
            of online banking, so their cousin Tatiana Verhoeven will send me something on their behalf, towards our trip.'}
        last_updated: "2025-11-03T17:31:36-05:00"
        created_at: "2025-11-03T17:31:36-05:00"
      - page_id: NPAG-06287524
        title: Lunch with Neville Kovac
        blocks:
        - {type: paragraph, text: Nice chat. Neville Kovac handed me $50 in cash towards the trip.}
        last_updated: "2025-11-11T10:33:21-05:00"
        created_at: "2025-11-11T10:33:21-05:00"
    finance:
      transactions:
      - transaction_id: txn_05762367
        date: "2025-09-11"
        amount: 1078
        currency: USD
        merchant: Ravenwater Cottages
        category: travel
        description: Four nights
      - transaction_id: txn_06220913
        date: "2025-11-03"
        amount: -85
        currency: USD
        merchant: Ursula Cisneros
        category: transfer
        description: Incoming transfer
      - transaction_id: txn_06220914
        date: "2025-11-03"
        amount: -110
        currency: USD
        merchant: Ravenwater Cottages
        category: travel
        description: Part refund of rent, no hot water
      - transaction_id: txn_06287521
        date: "2025-11-11"
        amount: -30
        currency: USD
        merchant: Kestrelhaven Leisure
        category: travel
        description: Part refund, Ravenwater boat trip cut short
      - transaction_id: txn_06287524
        date: "2025-11-11"
        amount: -100
        currency: USD
        merchant: Alejandro Schreiber
        category: transfer
        description: Transfer received
      - transaction_id: txn_06287525
        date: "2025-11-11"
        amount: 39
        currency: USD
        merchant: Ochredene Joinery
        category: home
        description: 'Ravenwater: repair of the wardrobe in Neville Kovac''s bedroom'
      - transaction_id: txn_06287526
        date: "2025-11-11"
        amount: -85
        currency: USD
        merchant: Tatiana Verhoeven
        category: transfer
        description: Incoming transfer
      - transaction_id: txn_06408274
        date: "2025-11-25"
        amount: -70
        currency: USD
        merchant: Ursula Cisneros
        category: transfer
        description: Transfer received
      - transaction_id: txn_06408278
        date: "2025-11-25"
        amount: -80
        currency: USD
        merchant: Neville Kovac
        category: transfer
        description: Incoming transfer
    gmail:
      messages:
      - message_id: MSG-05640861
        from: Alejandro Schreiber <alejandro.schreiber@letterloft.example>
        to: Clifton Ambrose <clifton@mailnest.example>, Patrice Horvath <patrice.horvath@mailnest.example>, Alastair Iyer
          <alastair.iyer@letterloft.example>, Neville Kovac <neville.kovac@mailnest.example>, Ursula Cisneros <ursula.cisneros@inkwell.example>
        subject: 'Ravenwater: money'
        body: |-
          All,

          Hope you are well.

          As we agreed: the house is split by the nights each of us actually sleeps there (it's booked for four nights). Groceries and fuel are split equally among all of us, however long we stay. An outing is split equally among those who go. Everyone settles up with Clifton, not with each other. Damage to a bedroom is paid for by whoever sleeps in it. Money that comes back lowers the cost it was for.

          Talk soon.

          Hugs,
          Alejandro
        labels: [INBOX]
        is_read: true
        date: "2025-08-28T15:16:04-04:00"
      - message_id: MSG-05925743
        from: Patrice Horvath <patrice.horvath@mailnest.example>
        to: Clifton Ambrose <clifton@mailnest.example>
        subject: Quick one
        body: |-
          Hi Clifton,

          Sorry I had to dash off after just two nights of our trip. And I missed the boat, too.

          Yours,
          Patrice
        labels: [INBOX]
        is_read: true
        date: "2025-09-30T14:36:47-04:00"
      - message_id: MSG-06220909
        from: Clifton Ambrose <clifton@fulltableharbor.example>
        to: Clifton Ambrose <clifton@mailnest.example>
        subject: Call with Kofi Kaplan
        body: The $117.42 only got us there. Filling the tank for the way back was another $78, out of the same pocket, and
          we all chip in for that too.
        labels: [INBOX]
        is_read: true
        date: "2025-11-03T17:31:36-05:00"
      - message_id: MSG-06220910
        from: Alastair Iyer <alastair.iyer@letterloft.example>
        to: Clifton Ambrose <clifton@mailnest.example>
        subject: Before I forget
        body: |-
          Dear Clifton,

          Found the receipt for the groceries I bought on our trip. It was $192, not what I told you.

          Hugs,
          Alastair
        labels: [INBOX]
        is_read: true
        date: "2025-11-03T17:31:36-05:00"
      - message_id: MSG-06220916
        from: Ursula Cisneros <ursula.cisneros@inkwell.example>
        to: Clifton Ambrose <clifton@mailnest.example>
        subject: One thing
        body: |-
          Hey Clifton!

          I hope everything's good over there!

          I've transferred you $85 towards the trip.

          Warmly,
          Ursula
        labels: [INBOX]
        is_read: false
        date: "2025-11-03T17:32:38-05:00"
      - message_id: MSG-06287520
        from: Ursula Cisneros <ursula.cisneros@inkwell.example>
        to: Clifton Ambrose <clifton@mailnest.example>
        subject: Before I forget
        body: |-
          Hello Clifton!

          Hope all is good!

          I'm paying for Alastair Iyer's place on the boat, as a birthday present. Put that share on my bill.

          Talk soon!

          Warmly,
          Ursula
        labels: [INBOX]
        is_read: true
        date: "2025-11-11T10:33:21-05:00"
      - message_id: MSG-06287561
        from: Alejandro Schreiber <alejandro.schreiber@letterloft.example>
        to: Clifton Ambrose <clifton@mailnest.example>
        subject: Before I forget
        body: |-
          Hello hello,

          I've transferred you $100 towards the trip.

          Take good care.

          Hugs,
          Alejandro
        labels: [INBOX]
        is_read: true
        date: "2025-11-11T10:39:55-05:00"
      - message_id: MSG-06408290
        from: Ursula Cisneros <ursula.cisneros@inkwell.example>
        to: Clifton Ambrose <clifton@mailnest.example>
        subject: One thing
        body: |-
          Hello Clifton!

          Just sent you $70 towards the trip.

          Warmly,
          Ursula
        labels: [INBOX]
        is_read: true
        date: "2025-11-25T10:01:19-05:00"
      - message_id: MSG-06408301
        from: Neville Kovac <neville.kovac@mailnest.example>
        to: Clifton Ambrose <clifton@mailnest.example>
        subject: Before I forget
        body: |-
          Hi Clifton,

          Hope you're doing okay!

          The $80 I just sent is for the concert tickets you got me, so that's those square. Nothing to do with our trip.

          As ever,
          Neville
        labels: [INBOX]
        is_read: true
        date: "2025-11-25T10:02:56-05:00"
    meeting:
      meetings:
      - meeting_id: MTG-06287414
        topic: Catch-up with Salma Ortega
        agenda: ""
        host: clifton@fulltableharbor.example
        start_time: "2025-11-11T10:15:00-05:00"
        duration_minutes: 15
        join_url: https://meet.example/j/132665545
        status: ended
        participants:
        - {email: clifton@fulltableharbor.example, role: host, status: accepted}
        - {email: salma.ortega@mailnest.example, role: attendee, status: accepted}
        created_at: "2025-11-11T10:15:00-05:00"
        updated_at: "2025-11-11T10:30:00-05:00"
        recordings:
        - recording_id: REC-MTG-06287414-1
          url: https://meet.example/recordings/REC-MTG-06287414-1
          created_at: "2025-11-11T10:30:00-05:00"
          duration_minutes: 7
          summary: I gave Siobhan Adeyemi another $44 for the electricity we used. It goes on top of the price of the place,
            and is divided the same way.
      - meeting_id: MTG-06408102
        topic: Call with Alastair Iyer
        agenda: ""
        host: clifton@fulltableharbor.example
        start_time: "2025-11-25T09:30:00-05:00"
        duration_minutes: 15
        join_url: https://meet.example/j/392784837
        status: ended
        participants:
        - {email: clifton@fulltableharbor.example, role: host, status: accepted}
        - {email: alastair.iyer@letterloft.example, role: attendee, status: accepted}
        created_at: "2025-11-25T09:30:00-05:00"
        updated_at: "2025-11-25T09:45:00-05:00"
        recordings:
        - recording_id: REC-MTG-06408102-1
          url: https://meet.example/recordings/REC-MTG-06408102-1
          created_at: "2025-11-25T09:45:00-05:00"
          duration_minutes: 8
          summary: Mostly family news, with the usual grumbling about the weather. I am keeping the hammock that Alastair
            Iyer brought on the trip. We agreed that $42 comes off their share for it.
    notes:
      notes:
      - note_id: note_06408278
        title: Word with Emilio Ferreira
        participants: [Clifton Ambrose, Emilio Ferreira]
        content: The shop has owned up that the pork ribs had gone off, and has put $24 back on the card that they were bought
          with.
        created_at: "2025-11-25T09:58:58-05:00"
    sheet:
      sheets:
      - {sheet_id: SHT-05925523, workbook_id: WB-05925521, name: Costs, A1: What, B1: Paid by, C1: Amount, A2: House, B2: Clifton
          Ambrose, C2: 1078, D2: 'Booked with the owner, Siobhan Adeyemi', A3: Groceries, B3: Alastair Iyer, C3: 162, D3: With
          the pork ribs for the first evening, A4: Fuel, B4: Alejandro Schreiber, C4: 117.42, A5: Boat trip, B5: Clifton Ambrose,
        C5: 195, A7: Who came, B7: Clifton Ambrose, C7: Alejandro Schreiber, D7: Ursula Cisneros, E7: Patrice Horvath, F7: Alastair
          Iyer, G7: Neville Kovac}
      workbooks:
      - workbook_id: WB-05925521
        name: Ravenwater costs
        owner: Clifton Ambrose
        last_modified: "2025-09-30T13:59:46-04:00"
        created_at: "2025-09-30T13:59:46-04:00"
