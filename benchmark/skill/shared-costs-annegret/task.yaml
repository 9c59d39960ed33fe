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
  friend_2: {type: number, description: What Freya Lindqvist still owes me for the trip; negative if I owe them}
  friend_3: {type: number, description: What Felix Pham still owes me for the trip; negative if I owe them}
  friend_4: {type: number, description: What Ahmed Ibsen still owes me for the trip; negative if I owe them}
  friend_5: {type: number, description: What Chidi Kaplan still owes me for the trip; negative if I owe them}
limits: {turns: 100, seconds: 1200}
checks:
- {name: Goran Novak's balance is right, answer: friend_1, is: 27}
- {name: Freya Lindqvist's balance is right, answer: friend_2, is: 92.0}
- {name: Felix Pham's balance is right, answer: friend_3, is: 107}
- {name: Ahmed Ibsen's balance is right, answer: friend_4, is: 164}
- {name: Chidi Kaplan's balance is right, answer: friend_5, is: -67}
evidence:
- table: sheet.workbooks
  id: WB-08679163
  at: "2026-08-15T12:59:52+02:00"
- table: gmail.messages
  id: MSG-08359282
  at: "2026-07-09T12:26:37+02:00"
- table: gmail.messages
  id: MSG-08679322
  at: "2026-08-15T13:26:50+02:00"
- table: gmail.messages
  id: MSG-09006672
  at: "2026-09-22T10:45:14+02:00"
- table: finance.transactions
  id: txn_09006674
  at: "2026-09-22T10:45:14+02:00"
- table: finance.transactions
  id: txn_09127250
  at: "2026-10-06T09:41:09+02:00"
- table: gmail.messages
  id: MSG-09006674
  at: "2026-09-22T10:45:14+02:00"
- table: todo.tasks
  id: todo_09188965
  at: "2026-10-13T13:07:23+02:00"
- table: finance.transactions
  id: txn_09127248
  at: "2026-10-06T09:41:09+02:00"
- table: gmail.messages
  id: MSG-09127256
  at: "2026-10-06T09:42:39+02:00"
- table: claw_notion.pages
  id: NPAG-09127249
  at: "2026-10-06T09:41:09+02:00"
- table: finance.transactions
  id: txn_09188965
  at: "2026-10-13T13:07:23+02:00"
- table: gmail.messages
  id: MSG-09189017
  at: "2026-10-13T13:15:50+02:00"
- table: finance.transactions
  id: txn_09006671
  at: "2026-09-22T10:45:14+02:00"
- table: gmail.messages
  id: MSG-09006705
  at: "2026-09-22T10:50:39+02:00"
- table: finance.transactions
  id: txn_09188966
  at: "2026-10-13T13:07:23+02:00"
- table: gmail.messages
  id: MSG-09189006
  at: "2026-10-13T13:13:36+02:00"
- table: gmail.messages
  id: MSG-09127251
  at: "2026-10-06T09:41:09+02:00"
- table: finance.transactions
  id: txn_09127247
  at: "2026-10-06T09:41:09+02:00"
- table: claw_notion.pages
  id: NPAG-09006671
  at: "2026-09-22T10:45:14+02:00"
- table: finance.transactions
  id: txn_09127249
  at: "2026-10-06T09:41:09+02:00"
- table: gmail.messages
  id: MSG-09127246
  at: "2026-10-06T09:41:09+02:00"
- table: claw_obsidian.notes
  id: OBSN-09188965
  at: "2026-10-13T13:07:23+02:00"
superseded:
- table: sheet.workbooks
  id: WB-08679163
  at: "2026-08-15T12:59:52+02:00"
reference:
- call: sheet_list_workbooks
  with: {query: Coldscar}
- call: sheet_open
  with: {workbook_id: WB-08679163}
- call: gmail_list_messages
  with: {query: Coldscar}
- call: gmail_get_message
  with: {message_id: MSG-08359282}
- call: gmail_list_messages
  with: {query: Goran Novak}
- call: gmail_get_message
  with: {message_id: MSG-08679322}
- call: gmail_list_messages
  with: {query: Freya Lindqvist}
- call: gmail_get_message
  with: {message_id: MSG-09006672}
- call: finance_list_transactions
  with: {query: Coldscar}
- call: finance_list_transactions
  with: {query: Dozing Minnow}
- call: gmail_list_messages
  with: {query: lime hatchback}
- call: gmail_get_message
  with: {message_id: MSG-09006674}
- call: todo_list_tasks
  with: {query: steamed goose}
- call: finance_list_transactions
  with: {query: Chidi Kaplan}
- call: gmail_list_messages
  with: {query: Chidi Kaplan}
- call: gmail_get_message
  with: {message_id: MSG-09127256}
- call: claw_notion_search
  with: {query: Ahmed Ibsen}
- call: claw_notion_get_page
  with: {page_id: NPAG-09127249}
- call: finance_list_transactions
  with: {query: Ahmed Ibsen}
- call: gmail_list_messages
  with: {query: Ahmed Ibsen}
- call: gmail_get_message
  with: {message_id: MSG-09189017}
- call: finance_list_transactions
  with: {query: Felix Pham}
- call: gmail_list_messages
  with: {query: Felix Pham}
- call: gmail_get_message
  with: {message_id: MSG-09006705}
- call: gmail_get_message
  with: {message_id: MSG-09189006}
- call: gmail_get_message
  with: {message_id: MSG-09127251}
- call: finance_list_transactions
  with: {query: Heronbank}
- call: claw_notion_search
  with: {query: Goran Novak}
- call: claw_notion_get_page
  with: {page_id: NPAG-09006671}
- call: finance_list_transactions
  with: {query: Amelie Korhonen}
- call: gmail_list_messages
  with: {query: Bramblegarth Cross}
- call: gmail_get_message
  with: {message_id: MSG-09127246}
- call: claw_obsidian_search
  with: {query: tin deckchair}
- call: claw_obsidian_get_note
  with: {note_id: OBSN-09188965}
- answer: {friend_1: 27, friend_2: 92.0, friend_3: 107, friend_4: 164, friend_5: -67}
  derived_from: [WB-08679163, MSG-08359282, MSG-08679322, MSG-09006672, txn_09006674, txn_09127250, MSG-09006674, todo_09188965,
    txn_09127248, MSG-09127256, NPAG-09127249, txn_09188965, MSG-09189017, txn_09006671, MSG-09006705, txn_09188966, MSG-09189006,
    MSG-09127251, txn_09127247, NPAG-09006671, txn_09127249, MSG-09127246, OBSN-09188965]
wrong:
  splits everything equally:
  - answer: {friend_1: 207.5, friend_2: 207.5, friend_3: 207.5, friend_4: 207.5, friend_5: 207.5}
  forgets the repayments:
  - answer: {friend_1: 131, friend_2: 92, friend_3: 237, friend_4: 224, friend_5: 62}
world:
  base: "../../worlds/annegret-museum-registrar/world.yaml"
  now: "2026-10-22T08:30:00+02:00"
  services:
    activity:
      events:
      - service: gmail
        action: read_message
        reference: MSG-08359282
        duration_seconds: 25
        time: "2026-07-09T12:45:37+02:00"
      - service: sheet
        action: create_workbook
        reference: WB-08679163
        duration_seconds: 20
        time: "2026-08-15T12:59:52+02:00"
      - service: gmail
        action: read_message
        reference: MSG-08679322
        duration_seconds: 26
        time: "2026-08-15T14:11:50+02:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-09006671
        duration_seconds: 36
        time: "2026-09-22T10:45:14+02:00"
      - service: gmail
        action: read_message
        reference: MSG-09006672
        duration_seconds: 55
        time: "2026-09-22T10:48:14+02:00"
      - service: gmail
        action: read_message
        reference: MSG-09006705
        duration_seconds: 7
        time: "2026-09-22T10:59:39+02:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-09127249
        duration_seconds: 8
        time: "2026-10-06T09:41:09+02:00"
      - service: gmail
        action: read_message
        reference: MSG-09127256
        duration_seconds: 58
        time: "2026-10-06T09:54:39+02:00"
      - service: gmail
        action: read_message
        reference: MSG-09127251
        duration_seconds: 22
        time: "2026-10-06T10:08:09+02:00"
      - service: todo
        action: create_task
        reference: todo_09188965
        duration_seconds: 13
        time: "2026-10-13T13:07:23+02:00"
      - service: todo
        action: complete_task
        reference: todo_09188965
        duration_seconds: 62
        time: "2026-10-13T13:07:23+02:00"
      - service: claw_obsidian
        action: create_note
        reference: OBSN-09188965
        duration_seconds: 61
        time: "2026-10-13T13:07:23+02:00"
      - service: gmail
        action: read_message
        reference: MSG-09189017
        duration_seconds: 15
        time: "2026-10-13T13:41:50+02:00"
      - service: gmail
        action: read_message
        reference: MSG-09189006
        duration_seconds: 26
        time: "2026-10-13T13:44:36+02:00"
    claw_notion:
      pages:
      - page_id: NPAG-09006671
        title: Catch-up with Goran Novak
        blocks:
        - {type: paragraph, text: 'Swapped book tips, with the usual grumbling about the weather. Goran Novak is locked out
            of online banking, so their cousin Amelie Korhonen will send me something on their behalf, towards our trip.'}
        last_updated: "2026-09-22T10:45:14+02:00"
        created_at: "2026-09-22T10:45:14+02:00"
      - page_id: NPAG-09127249
        title: Lunch with Ahmed Ibsen
        blocks:
        - {type: paragraph, text: Good to catch up. Ahmed Ibsen handed me €60 in cash towards the trip.}
        last_updated: "2026-10-06T09:41:09+02:00"
        created_at: "2026-10-06T09:41:09+02:00"
    claw_obsidian:
      notes:
      - note_id: OBSN-09188965
        title: "2026-10-13 Catch-up with Darius Grimaldi"
        folder: People
        tags: []
        content: Swapped book tips, and we must do this more often. I am keeping the tin deckchair. The friend who brought
          it and I agreed that €44 comes off their share for it.
        outlinks: []
        last_updated: "2026-10-13T13:07:23+02:00"
        created_at: "2026-10-13T13:07:23+02:00"
    finance:
      transactions:
      - transaction_id: txn_08542347
        date: "2026-07-30"
        amount: 946
        currency: EUR
        merchant: Coldscar Holiday Lets
        category: travel
        description: Four nights
      - transaction_id: txn_09006671
        date: "2026-09-22"
        amount: -100
        currency: EUR
        merchant: Felix Pham
        category: transfer
        description: Transfer received
      - transaction_id: txn_09006674
        date: "2026-09-22"
        amount: -66
        currency: EUR
        merchant: Coldscar Holiday Lets
        category: travel
        description: Part refund of rent, heating fault
      - transaction_id: txn_09127247
        date: "2026-10-06"
        amount: 25
        currency: EUR
        merchant: Wrendale Repairs
        category: home
        description: Repair of the wardrobe door broken in Heronbank
      - transaction_id: txn_09127248
        date: "2026-10-06"
        amount: -85
        currency: EUR
        merchant: Chidi Kaplan
        category: transfer
        description: Incoming transfer
      - transaction_id: txn_09127249
        date: "2026-10-06"
        amount: -60
        currency: EUR
        merchant: Amelie Korhonen
        category: transfer
        description: Transfer received
      - transaction_id: txn_09127250
        date: "2026-10-06"
        amount: -30
        currency: EUR
        merchant: Hollydale Tickets
        category: travel
        description: Part refund, sailing of the Dozing Minnow cut short
      - transaction_id: txn_09188965
        date: "2026-10-13"
        amount: -85
        currency: EUR
        merchant: Ahmed Ibsen
        category: transfer
        description: Incoming transfer
      - transaction_id: txn_09188966
        date: "2026-10-13"
        amount: -30
        currency: EUR
        merchant: Felix Pham
        category: transfer
        description: Incoming transfer
    gmail:
      messages:
      - message_id: MSG-08359282
        from: Chidi Kaplan <chidi.kaplan@inkwell.example>
        to: Annegret Sommerfeld <annegret@postbox.example>, Goran Novak <goran.novak@inkwell.example>, Freya Lindqvist <freya.lindqvist@mailnest.example>,
          Ahmed Ibsen <ahmed.ibsen@postbox.example>, Felix Pham <felix.pham@homepost.example>
        subject: 'Coldscar: how we split it'
        body: |-
          All,

          So that nobody argues later: the house is split by the nights each of us actually sleeps there (it's booked for four nights). Groceries and fuel are split equally among all of us, however long we stay. An outing is split equally among those who go. Everyone settles up with Annegret, not with each other. Damage to a bedroom is paid for by whoever sleeps in it. Money that comes back lowers the cost it was for.

          - Chidi
        labels: [INBOX]
        is_read: true
        date: "2026-07-09T12:26:37+02:00"
      - message_id: MSG-08679322
        from: Goran Novak <goran.novak@inkwell.example>
        to: Annegret Sommerfeld <annegret@postbox.example>
        subject: One thing
        body: |-
          Hi Annegret!

          Sorry I had to dash off after just two nights of our trip. And I missed the boat, too.

          Take good care.

          Love,
          Goran
        labels: [INBOX]
        is_read: true
        date: "2026-08-15T13:26:50+02:00"
      - message_id: MSG-09006672
        from: Freya Lindqvist <freya.lindqvist@mailnest.example>
        to: Annegret Sommerfeld <annegret@postbox.example>
        subject: Before I forget
        body: |-
          Hey Annegret,

          I hope you're keeping well!

          Found the receipt for the groceries I bought on our trip. It was €168, not what I told you.

          Hugs,
          Freya
        labels: [INBOX]
        is_read: true
        date: "2026-09-22T10:45:14+02:00"
      - message_id: MSG-09006674
        from: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        to: Annegret Sommerfeld <annegret@postbox.example>
        subject: Catch-up with Astrid Kirkwood
        body: A long natter about work, and plans for the summer. The friend who drove filled up the lime hatchback once more
          on our way home, for €54. That is shared too, and never got onto the list.
        labels: [INBOX]
        is_read: true
        date: "2026-09-22T10:45:14+02:00"
      - message_id: MSG-09006705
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
        date: "2026-09-22T10:50:39+02:00"
      - message_id: MSG-09127246
        from: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        to: Annegret Sommerfeld <annegret@postbox.example>
        subject: Catch-up with Benedikt Cisneros
        body: Mostly family news, and plans for the summer. The friend who came from Bramblegarth Cross has put €44 in cash
          through my door, towards their share.
        labels: [INBOX]
        is_read: true
        date: "2026-10-06T09:41:09+02:00"
      - message_id: MSG-09127251
        from: Felix Pham <felix.pham@homepost.example>
        to: Annegret Sommerfeld <annegret@postbox.example>
        subject: One thing
        body: |-
          Hi Annegret!

          I'm paying for Freya Lindqvist's place on the boat, as a birthday present. Put that share on my bill.

          Felix x
        labels: [INBOX]
        is_read: true
        date: "2026-10-06T09:41:09+02:00"
      - message_id: MSG-09127256
        from: Chidi Kaplan <chidi.kaplan@inkwell.example>
        to: Annegret Sommerfeld <annegret@postbox.example>
        subject: One thing
        body: |-
          Hey you,

          I've transferred you €85 towards the trip.

          Talk soon.

          As ever,
          Chidi
        labels: [INBOX]
        is_read: true
        date: "2026-10-06T09:42:39+02:00"
      - message_id: MSG-09189006
        from: Felix Pham <felix.pham@homepost.example>
        to: Annegret Sommerfeld <annegret@postbox.example>
        subject: Before I forget
        body: |-
          Hi Annegret,

          Just sent you €30 towards the trip.

          Speak soon.

          Hugs,
          Felix
        labels: [INBOX]
        is_read: true
        date: "2026-10-13T13:13:36+02:00"
      - message_id: MSG-09189017
        from: Ahmed Ibsen <ahmed.ibsen@postbox.example>
        to: Annegret Sommerfeld <annegret@postbox.example>
        subject: One thing
        body: |-
          Hey Annegret,

          Hope everything's good over there.

          The €85 I just sent is for the concert tickets you got me, so that's those square. Nothing to do with our trip.

          Yours,
          Ahmed
        labels: [INBOX]
        is_read: true
        date: "2026-10-13T13:15:50+02:00"
    sheet:
      sheets:
      - {sheet_id: SHT-08679160, workbook_id: WB-08679163, name: Costs, A1: What, B1: Paid by, C1: Amount, A2: House, B2: Annegret
          Sommerfeld, C2: 946, A3: Groceries, B3: Freya Lindqvist, C3: 138, D3: Includes the steamed goose, A4: Fuel, B4: Chidi
          Kaplan, C4: 108, D4: For the lime hatchback, A5: Boat trip, B5: Annegret Sommerfeld, C5: 95, D5: Aboard the Dozing
          Minnow, A7: Who came, B7: Annegret Sommerfeld, C7: Chidi Kaplan, D7: Goran Novak, E7: Felix Pham, F7: Ahmed Ibsen,
        G7: Freya Lindqvist, A8: Chidi Kaplan, B8: Slept in Foxgloveview; came from Bramblegarth Cross; brought the inflatable
          kayak, A9: Freya Lindqvist, B9: Slept in Heronbank; came from Curlewgrove Junction; brought the tin kayak, A10: Goran
          Novak, B10: Slept in Heronloft; came from Kestrelgate Junction; brought the tin deckchair, A11: Ahmed Ibsen, B11: Slept
          in Heronnook; came from Barleymont Heath; brought the battered picnic table, A12: Felix Pham, B12: Slept in Heronview;
          came from Badgergarth Cross; brought the folding kayak}
      workbooks:
      - workbook_id: WB-08679163
        name: Coldscar costs
        owner: Annegret Sommerfeld
        last_modified: "2026-08-15T12:59:52+02:00"
        created_at: "2026-08-15T12:59:52+02:00"
    todo:
      tasks:
      - task_id: todo_09188965
        title: Call with Teresa Nguyen
        description: Swapped book tips, and plans for the summer. The shop has owned up that the steamed goose had gone off,
          and has put €24 back on the card of the friend who paid.
        due_date: "2026-10-13"
        status: completed
        priority: low
        created_at: "2026-10-13T13:07:23+02:00"
