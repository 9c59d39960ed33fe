format: claw-task/1
id: invoices-on-hold-clifton
name: Work out what is still owed to suppliers
language: en
labels:
  scenario: Office_Productivity/Expense
  capabilities: [Math_Computation, Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: invoices_on_hold
  kind: info_aggregation
  difficulty: hard
  persona: clifton
mode: skill
prompt: The December 3 payment run for Neighbor survey goes out today; the suppliers in it are on my to-do list. Work out
  what we still owe on those invoices as things stand, leaving out anything that shouldn't be paid yet. Just give me the figures,
  don't send or change anything.
answer:
  invoices: {type: list, description: The numbers of the invoices on which something is to be paid today}
  total: {type: number, description: The total to pay today}
limits: {turns: 100, seconds: 1200}
checks:
- name: The invoices to pay are right
  answer: invoices
  is: [INV-18387, INV-25811, INV-33335, INV-35241, INV-83106, INV-42503]
- {name: The total is right, answer: total, is: 7680.25}
evidence:
- table: todo.tasks
  id: todo_06469137
  at: "2025-12-02T11:02:39-05:00"
- table: contacts.contacts
  id: c_02305639
  at: "2024-08-07T14:46:14-04:00"
- table: kb.articles
  id: kb_05589338
  at: "2025-08-22T16:08:51-04:00"
- table: workmail.messages
  id: WMSG-05874433
  at: "2025-09-24T16:04:57-04:00"
- table: finance.transactions
  id: txn_06184060
  at: "2025-10-30T12:09:29-04:00"
- table: workmail.messages
  id: WMSG-05892286
  at: "2025-09-26T17:40:10-04:00"
- table: calendar.events
  id: evt_06237343
  at: "2025-11-05T15:10:13-05:00"
- table: claw_slack.messages
  id: SLKM-05944019
  at: "2025-10-02T17:23:12-04:00"
- table: todo.tasks
  id: todo_06220016
  at: "2025-11-03T15:02:11-05:00"
- table: notes.notes
  id: note_05813461
  at: "2025-09-17T14:43:20-04:00"
- table: notes.notes
  id: note_06244926
  at: "2025-11-06T12:13:51-05:00"
- table: workmail.messages
  id: WMSG-05569988
  at: "2025-08-20T10:24:42-04:00"
- table: finance.transactions
  id: txn_06245953
  at: "2025-11-06T15:04:55-05:00"
- table: workmail.messages
  id: WMSG-05623975
  at: "2025-08-26T16:21:51-04:00"
- table: claw_slack.messages
  id: SLKM-06045521
  at: "2025-10-14T11:19:41-04:00"
- table: finance.transactions
  id: txn_06279246
  at: "2025-11-10T11:34:15-05:00"
- table: workmail.messages
  id: WMSG-05589338
  at: "2025-08-22T16:08:51-04:00"
- table: workmail.messages
  id: WMSG-05648841
  at: "2025-08-29T13:26:07-04:00"
- table: workmail.messages
  id: WMSG-05586917
  at: "2025-08-22T09:26:07-04:00"
- table: workmail.messages
  id: WMSG-05761528
  at: "2025-09-11T14:27:14-04:00"
- table: workmail.messages
  id: WMSG-05882828
  at: "2025-09-25T15:24:04-04:00"
- table: workmail.messages
  id: WMSG-05692936
  at: "2025-09-03T15:55:18-04:00"
- table: workmail.messages
  id: WMSG-05614962
  at: "2025-08-25T15:20:18-04:00"
- table: workmail.messages
  id: WMSG-05632945
  at: "2025-08-27T17:17:26-04:00"
superseded:
- table: workmail.messages
  id: WMSG-05586917
  at: "2025-08-22T09:26:07-04:00"
- table: workmail.messages
  id: WMSG-05761528
  at: "2025-09-11T14:27:14-04:00"
reference:
- call: todo_list_tasks
  with: {query: Neighbor survey}
- call: workmail_list_messages
  with: {query: Hollypoint Produce}
- call: workmail_get_message
  with: {message_id: WMSG-05569988}
- call: finance_list_transactions
  with: {query: Hollypoint Produce}
- call: workmail_list_messages
  with: {query: Barleyvale Wholesale Foods}
- call: workmail_get_message
  with: {message_id: WMSG-05623975}
- call: finance_list_transactions
  with: {query: Barleyvale Wholesale Foods}
- call: claw_slack_search_messages
  with: {query: Quinn Zeller}
- call: workmail_list_messages
  with: {query: Elderbridge Produce}
- call: workmail_get_message
  with: {message_id: WMSG-05589338}
- call: contacts_search
  with: {query: Babak Keane}
- call: kb_search
  with: {query: FA-62620}
- call: kb_get_article
  with: {article_id: kb_05589338}
- call: workmail_list_messages
  with: {query: Maplemoor Packaging}
- call: workmail_get_message
  with: {message_id: WMSG-05648841}
- call: workmail_list_messages
  with: {query: INV-33335}
- call: workmail_get_message
  with: {message_id: WMSG-05874433}
- call: finance_list_transactions
  with: {query: Pewtergarth Truck Leasing}
- call: workmail_list_messages
  with: {query: Hazelwick Wholesale Foods}
- call: workmail_get_message
  with: {message_id: WMSG-05586917}
- call: workmail_list_messages
  with: {query: INV-35241}
- call: workmail_get_message
  with: {message_id: WMSG-05761528}
- call: workmail_get_message
  with: {message_id: WMSG-05882828}
- call: workmail_list_messages
  with: {query: Amberridge Wholesale Foods}
- call: workmail_get_message
  with: {message_id: WMSG-05692936}
- call: workmail_list_messages
  with: {query: INV-83106}
- call: workmail_get_message
  with: {message_id: WMSG-05892286}
- call: calendar_list_events
  with: {query: Zoltan Schreiber}
- call: workmail_list_messages
  with: {query: Damsonmont Produce}
- call: workmail_get_message
  with: {message_id: WMSG-05614962}
- call: claw_slack_search_messages
  with: {query: Damsonmont Produce}
- call: todo_list_tasks
  with: {query: QRY-27156}
- call: workmail_list_messages
  with: {query: Thorndale Produce}
- call: workmail_get_message
  with: {message_id: WMSG-05632945}
- call: notes_list
  with: {query: DN-37233}
- call: notes_get
  with: {note_id: note_05813461}
- call: notes_list
  with: {query: LOT-74387}
- call: notes_get
  with: {note_id: note_06244926}
- answer:
    invoices: [INV-18387, INV-25811, INV-33335, INV-35241, INV-83106, INV-42503]
    total: 7680.25
  derived_from: [todo_06469137, c_02305639, kb_05589338, WMSG-05874433, txn_06184060, WMSG-05892286, evt_06237343, SLKM-05944019,
    todo_06220016, note_05813461, note_06244926, WMSG-05569988, txn_06245953, WMSG-05623975, SLKM-06045521, txn_06279246,
    WMSG-05589338, WMSG-05648841, WMSG-05586917, WMSG-05761528, WMSG-05882828, WMSG-05692936, WMSG-05614962, WMSG-05632945]
wrong:
  pays every invoice as billed:
  - answer:
      invoices: [INV-97348, INV-18387, INV-25811, INV-33335, INV-35241, INV-83106, INV-42503, INV-76046]
      total: 11278.55
world:
  base: "../../worlds/clifton-food-bank-director/world.yaml"
  now: "2025-12-03T08:30:00-05:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-05569988
        duration_seconds: 28
        time: "2025-08-20T11:01:42-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05579539
        duration_seconds: 14
        time: "2025-08-21T13:19:46-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05586917
        duration_seconds: 13
        time: "2025-08-22T09:30:07-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05588603
        duration_seconds: 29
        time: "2025-08-22T14:28:47-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05589338
        duration_seconds: 40
        time: "2025-08-22T16:52:51-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05614962
        duration_seconds: 13
        time: "2025-08-25T16:03:18-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05615805
        duration_seconds: 17
        time: "2025-08-25T17:51:36-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05623975
        duration_seconds: 63
        time: "2025-08-26T16:37:51-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05632945
        duration_seconds: 46
        time: "2025-08-27T17:53:26-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05648841
        duration_seconds: 14
        time: "2025-08-29T13:31:07-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05673947
        duration_seconds: 12
        time: "2025-09-01T11:50:14-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05692936
        duration_seconds: 197
        time: "2025-09-03T16:14:18-04:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05761526
        duration_seconds: 35
        time: "2025-09-11T14:27:14-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05761528
        duration_seconds: 23
        time: "2025-09-11T15:00:14-04:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05770626
        duration_seconds: 11
        time: "2025-09-12T15:44:15-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05770625
        duration_seconds: 36
        time: "2025-09-12T16:13:15-04:00"
      - service: notes
        action: save_note
        reference: note_05813461
        duration_seconds: 10
        time: "2025-09-17T14:43:20-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05874433
        duration_seconds: 42
        time: "2025-09-24T16:16:57-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05882828
        duration_seconds: 6
        time: "2025-09-25T15:34:04-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05993744
        duration_seconds: 13
        time: "2025-10-08T11:48:02-04:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06045521
        duration_seconds: 4
        time: "2025-10-14T11:20:43-04:00"
      - service: todo
        action: create_task
        reference: todo_06220016
        duration_seconds: 8
        time: "2025-11-03T15:02:11-05:00"
      - service: todo
        action: complete_task
        reference: todo_06220016
        duration_seconds: 22
        time: "2025-11-03T15:02:11-05:00"
      - service: calendar
        action: create_event
        reference: evt_06220870
        duration_seconds: 65
        time: "2025-11-03T17:25:00-05:00"
      - service: calendar
        action: create_event
        reference: evt_06237343
        duration_seconds: 56
        time: "2025-11-05T15:10:13-05:00"
      - service: notes
        action: save_note
        reference: note_06244926
        duration_seconds: 7
        time: "2025-11-06T12:13:51-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06307399
        duration_seconds: 31
        time: "2025-11-13T17:45:49-05:00"
      - service: todo
        action: create_task
        reference: todo_06469137
        duration_seconds: 21
        time: "2025-12-02T11:02:39-05:00"
    calendar:
      events:
      - event_id: evt_06220870
        title: Call with Delphine Castell
        start_time: "2025-11-03T17:00:00-05:00"
        end_time: "2025-11-03T17:15:00-05:00"
        attendees: [clifton@fulltableharbor.example, delphine.castell@fulltableharbor.example]
        description: 'Dagny sketched a short checklist as a way into the product recalls, which cleared up a lot. Quick look
          at donor retention month by month: fairly flat. LOT-21593 has been looked over, and all of it is fine. By the end
          there is less to argue about than we feared on the product recalls, which is progress.'
        created_at: "2025-11-03T17:25:00-05:00"
      - event_id: evt_06237343
        title: Call with Ramona Wainaina
        start_time: "2025-11-05T14:45:00-05:00"
        end_time: "2025-11-05T15:00:00-05:00"
        attendees: [clifton@fulltableharbor.example, ramona.wainaina@fulltableharbor.example]
        description: Picked up where we left off on board recruitment, which has more loose ends than anyone expected. Colette
          reread the notes on this last month and found less than expected. Zoltan Schreiber rang to apologise for the wait,
          and lets us off $52 of what we owe; no new paperwork. Vivian showed a first go at a before-and-after comparison
          to help newcomers with board recruitment, still very rough. Ramona voiced a worry that our volunteers are aging;
          it came up last week as well. Credit to Ramona, who found time to order the translations the other day without being
          asked.
        created_at: "2025-11-05T15:10:13-05:00"
    claw_notion:
      pages:
      - page_id: NPAG-05761526
        title: Call with Dagny Ogilvie
        blocks:
        - {type: paragraph, text: 'In Vivian''s view the background section of the impact report is missing its sources, but
            that is half a day of work at most. Some disagreement about the truck routes: Vivian would rather look at the
            whole picture first, while others doubt that there is time. What came with DN-66129 has been booked in as lot
            LOT-95317. Ramona floated a shared glossary to help newcomers with all this, which got a mixed reception.'}
        last_updated: "2025-09-11T14:27:14-04:00"
        created_at: "2025-09-11T14:27:14-04:00"
      - page_id: NPAG-05770626
        title: Chat with Delphine Castell
        blocks:
        - {type: paragraph, text: 'Side discussion on the intake system, where search brings up everything but what you want.
            Listed what we still do not know about the diaper supply and got to ten items, three of which matter. What came
            with DN-40808 has been booked in as lot LOT-21593. Colette ran into Hassan a couple of weeks ago and came away
            less worried about all this.'}
        last_updated: "2025-09-12T15:44:15-04:00"
        created_at: "2025-09-12T15:44:15-04:00"
      - page_id: NPAG-06307399
        title: Call with Colette Delacroix
        blocks:
        - {type: paragraph, text: 'We started with the intake forms, since several people had asked. Dagny drew a parallel
            with what happened last winter, when a small trial saved a lot of argument. LOT-95317 has been looked over, and
            all of it is fine. Side discussion on the intake system, where there are now two folders with nearly the same
            name. Dagny keeps hearing that demand is outpacing donations; worth watching, nothing to do yet. Thanks to Dagny,
            who stepped in to log the donated weight last month.'}
        last_updated: "2025-11-13T17:45:49-05:00"
        created_at: "2025-11-13T17:45:49-05:00"
    claw_slack:
      messages:
      - message_id: SLKM-05935200
        channel_id: SLKC-03672027
        sender: Bogdan Koenig
        text: Hold off on paying Dunhurst Produce until I say, half of the grocery bags are the wrong spec.
        timestamp: "2025-10-01T16:53:27-04:00"
      - message_id: SLKM-05944019
        channel_id: SLKC-03672027
        sender: Bogdan Koenig
        text: Don't pay Damsonmont Produce until I say, I am querying the peanut butter jars with them. Once QRY-27156 is
          closed you can go by what it says.
        timestamp: "2025-10-02T17:23:12-04:00"
      - message_id: SLKM-06045521
        channel_id: SLKC-03679405
        sender: Rebecca Markovic
        text: Just off the phone with Quinn Zeller about the damaged insulated totes. They are taking $15 off what we owe
          them, they won't reissue it.
        timestamp: "2025-10-14T11:19:41-04:00"
      - message_id: SLKM-06296688
        channel_id: SLKC-04334915
        sender: Bogdan Koenig
        text: Made peace with Stefan Farouk, fine to pay them now.
        timestamp: "2025-11-12T12:00:59-05:00"
    contacts:
      contacts:
      - contact_id: c_00552678
        name: Hamid Haddad
        email: hamid.haddad@maplemoor.example
        title: Wholesale Representative
        department: Maplemoor Packaging
        phone: "612-555-0179"
      - contact_id: c_00662333
        name: Stefan Farouk
        email: stefan.farouk@dunhurst.example
        title: Wholesale Representative
        department: Dunhurst Produce
        phone: "512-555-0191"
      - contact_id: c_01052516
        name: Hugo Krishnan
        email: hugo.krishnan@hazelwick.example
        title: Fleet Adviser
        department: Hazelwick Wholesale Foods
        phone: "617-555-0198"
      - contact_id: c_01769723
        name: Heidi Varga
        email: heidi.varga@thorndale.example
        title: Fleet Adviser
        department: Thorndale Produce
        phone: "303-555-0115"
      - contact_id: c_02056079
        name: Birgit Medina
        email: birgit.medina@lanterncroft.example
        title: Account Manager
        department: Lanterncroft Refrigeration
        phone: "412-555-0172"
      - contact_id: c_02158559
        name: Sanjay Cisneros
        email: sanjay.cisneros@damsonmont.example
        title: Fleet Adviser
        department: Damsonmont Produce
        phone: "612-555-0180"
      - contact_id: c_02183331
        name: Kofi Narang
        email: kofi.narang@cranedene.example
        title: Wholesale Representative
        department: Cranedene Packaging
        phone: "617-555-0185"
      - contact_id: c_02305639
        name: Babak Keane
        email: babak.keane@elderbridge.example
        title: Fleet Adviser
        department: Elderbridge Produce
        phone: "412-555-0197"
        note: We buy from them under agreement FA-62620.
      - contact_id: c_03869605
        name: Ulrike Macaulay
        email: ulrike.macaulay@amberridge.example
        title: Wholesale Representative
        department: Amberridge Wholesale Foods
        phone: "617-555-0174"
      - contact_id: c_04413846
        name: Kirsten Sutherland
        email: kirsten.sutherland@alderholm.example
        title: Account Manager
        department: Alderholm Wholesale Foods
        phone: "312-555-0184"
      - contact_id: c_04941075
        name: Goran Cisneros
        email: goran.cisneros@hollypoint.example
        title: Account Manager
        department: Hollypoint Produce
        phone: "503-555-0152"
      - contact_id: c_04974414
        name: Quinn Zeller
        email: quinn.zeller@barleyvale.example
        title: Wholesale Representative
        department: Barleyvale Wholesale Foods
        phone: "503-555-0111"
    finance:
      transactions:
      - transaction_id: txn_06184060
        date: "2025-10-30"
        amount: 730.0
        currency: USD
        merchant: Pewtergarth Truck Leasing
        category: suppliers
        description: Payment
      - transaction_id: txn_06184200
        date: "2025-10-30"
        amount: 1225.75
        currency: USD
        merchant: Lanterncroft Refrigeration
        category: suppliers
        description: On account INV-68916
      - transaction_id: txn_06245953
        date: "2025-11-06"
        amount: 1188.05
        currency: USD
        merchant: Hollypoint Produce
        category: suppliers
        description: On account INV-97348
      - transaction_id: txn_06279246
        date: "2025-11-10"
        amount: 170.0
        currency: USD
        merchant: Barleyvale Wholesale Foods
        category: suppliers
        description: Part payment INV-18387
      - transaction_id: txn_06290029
        date: "2025-11-11"
        amount: 380.0
        currency: USD
        merchant: Cranedene Packaging
        category: suppliers
        description: On account INV-70018
    kb:
      articles:
      - article_id: kb_05589338
        title: Agreement FA-62620
        category: policy
        content: Prices are reviewed once a year. We deduct a rebate of $40 from each bill when we pay it; the bills themselves
          do not show it. Either side may give three months' notice.
        views: 30
        last_updated: "2025-08-22"
    notes:
      notes:
      - note_id: note_05813461
        title: Word with Vivian Shapiro
        participants: [Clifton Ambrose, Vivian Shapiro]
        content: Picked up where we left off on the food drives, since several people had asked. Ramona walked us through
          where we are with the subject for those who were new to it. What came with DN-37233 has been booked in as lot LOT-74387.
          Ramona thinks that we know less than we think about the food drives. Usual grumble about the intake system, where
          search brings up everything but what you want.
        created_at: "2025-09-17T14:43:20-04:00"
      - note_id: note_06244926
        title: Chat with Goran Ribeiro
        participants: [Clifton Ambrose, Goran Ribeiro]
        content: 'Goran wondered who actually reads the route plan; a few guesses, no real answer. Quick look at donor retention
          next to last year''s: slightly better, too early to say why. LOT-74387 failed inspection, and Bogdan Koenig says
          that no money goes out for it until it has been replaced. Colette had a chat with Dagny earlier this week and came
          away less worried about the subject. By the end we have better questions than answers on donor retention.'
        created_at: "2025-11-06T12:13:51-05:00"
    todo:
      tasks:
      - task_id: todo_06220016
        title: Chat with Dagny Ogilvie
        description: 'Vivian said that too much lives in people''s heads when it comes to the partner agreements. One hiccup
          recently ("the scale needs certifying") was caught by Ramona on a second look and was put right the same day. QRY-27156
          is closed: we keep the goods, and the bill can go with $67 knocked off. Vivian sketched a before-and-after comparison
          as a way into the partner agreements, which got a mixed reception. Went round and collected what we would ask an
          outsider about all this and got to twelve items, half of them duplicates. On balance we have better questions than
          answers on the partner agreements, said Hassan.'
        due_date: "2025-11-03"
        status: completed
        priority: medium
        created_at: "2025-11-03T15:02:11-05:00"
      - task_id: todo_06469137
        title: 'Neighbor survey: supplier invoices for the December 3 payment run'
        description: 'To be paid together: Hollypoint Produce, Barleyvale Wholesale Foods, Elderbridge Produce, Maplemoor
          Packaging, Hazelwick Wholesale Foods, Amberridge Wholesale Foods, Damsonmont Produce and Thorndale Produce. I have
          not checked the amounts. Standing terms, where we have any, are on the contact''s card.'
        due_date: "2025-12-03"
        status: pending
        priority: medium
        created_at: "2025-12-02T11:02:39-05:00"
    workmail:
      messages:
      - message_id: WMSG-05569988
        from: Goran Cisneros <goran.cisneros@hollypoint.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: Invoice no. INV-97348
        body: |-
          Hi Clifton

          As agreed, I have raised INV-97348 for $1,188.05. It is due in thirty days. The goods came with delivery note DN-74050.

          Hope everything keeps going smoothly.

          Goran Cisneros
          Account Manager, Hollypoint Produce
        labels: [INBOX]
        is_read: true
        date: "2025-08-20T10:24:42-04:00"
      - message_id: WMSG-05579539
        from: Birgit Medina <birgit.medina@lanterncroft.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: Invoice INV-68916
        body: |-
          Hi Clifton,

          Here is our invoice INV-68916 for the packing boxes, which comes to $1,225.75. Payment by transfer, please. The goods came with delivery note DN-91656.

          Hope that reads clearly.

          Kind regards,
          Birgit Medina
          Lanterncroft Refrigeration
        labels: [INBOX]
        is_read: true
        date: "2025-08-21T12:55:46-04:00"
      - message_id: WMSG-05586917
        from: Hugo Krishnan <hugo.krishnan@hazelwick.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: Invoice INV-35241
        body: |-
          Clifton -

          Please find the invoice INV-35241 for the packing boxes, which comes to $2,048.75. Payment by transfer, please. The goods came with delivery note DN-66129.

          Many thanks,
          Hugo Krishnan
          Fleet Adviser, Hazelwick Wholesale Foods
        labels: [INBOX]
        is_read: true
        date: "2025-08-22T09:26:07-04:00"
      - message_id: WMSG-05588603
        from: Kofi Narang <kofi.narang@cranedene.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: Invoice INV-70018
        body: |-
          Hi Clifton -

          Here is the invoice INV-70018 for the pallets, which comes to $1,143.90. Bank details are as before. The goods came with delivery note DN-11271.

          Kofi Narang
          Wholesale Representative, Cranedene Packaging
        labels: [INBOX]
        is_read: true
        date: "2025-08-22T14:06:47-04:00"
      - message_id: WMSG-05589338
        from: Babak Keane <babak.keane@elderbridge.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: Invoice no. INV-25811
        body: |-
          Hi Clifton,

          Apologies for adding to the pile.

          Please find the invoice INV-25811 for the canopy tents, which comes to $1,121.25. Our usual terms apply. The goods came with delivery note DN-74158.

          Warm regards,
          Babak
          Elderbridge Produce
        labels: [INBOX]
        is_read: true
        date: "2025-08-22T16:08:51-04:00"
      - message_id: WMSG-05614962
        from: Sanjay Cisneros <sanjay.cisneros@damsonmont.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: Our invoice INV-42503
        body: |-
          Hi Clifton,

          Please find the invoice INV-42503 for the peanut butter jars, which comes to $2,345.95. Bank details are as before. The goods came with delivery note DN-80141.

          Kind regards,
          Sanjay Cisneros
          Damsonmont Produce
        labels: [INBOX]
        is_read: true
        date: "2025-08-25T15:20:18-04:00"
      - message_id: WMSG-05615805
        from: Stefan Farouk <stefan.farouk@dunhurst.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: Our invoice INV-83729
        body: |-
          Hi Clifton

          Here is the invoice INV-83729 for the grocery bags, which comes to $383.15. Our usual terms apply. The goods came with delivery note DN-41394.

          Hope all carries on nicely for you.

          Best wishes,
          Stefan Farouk
          Dunhurst Produce
          stefan.farouk@dunhurst.example
        labels: [INBOX]
        is_read: true
        date: "2025-08-25T17:40:36-04:00"
      - message_id: WMSG-05623975
        from: Quinn Zeller <quinn.zeller@barleyvale.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: Invoice INV-18387
        body: |-
          Dear Clifton,

          A quick line from my side.

          As agreed, I have raised INV-18387 for $526.40. No rush. The goods came with delivery note DN-53419.

          Sincerely,
          Quinn Zeller
          Barleyvale Wholesale Foods
        labels: [INBOX]
        is_read: true
        date: "2025-08-26T16:21:51-04:00"
      - message_id: WMSG-05632945
        from: Heidi Varga <heidi.varga@thorndale.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: Our invoice INV-76046
        body: |-
          Clifton:

          As agreed, I have raised INV-76046 for $1,394.85. No rush. The goods came with delivery note DN-37233.

          I hope everything carries on nicely on your side.

          Regards,
          Heidi Varga
          Fleet Adviser
          Thorndale Produce
        labels: [INBOX]
        is_read: true
        date: "2025-08-27T17:17:26-04:00"
      - message_id: WMSG-05648841
        from: Hamid Haddad <hamid.haddad@maplemoor.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: Invoice no. INV-33335
        body: |-
          Dear Clifton,

          Now that the packing boxes have gone out, I have raised INV-33335 for $2,217.10. Tell me if you need a PO number on it. The goods came with delivery note DN-80215.

          Best,
          Hamid Haddad
          Maplemoor Packaging
        labels: [INBOX]
        is_read: true
        date: "2025-08-29T13:26:07-04:00"
      - message_id: WMSG-05673947
        from: Kirsten Sutherland <kirsten.sutherland@alderholm.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: Our invoice INV-94236
        body: |-
          Clifton -

          Please find our invoice INV-94236 for the hand trucks, which comes to $1,842.55. Our usual terms apply. The goods came with delivery note DN-40808.

          Warm regards,
          Kirsten
          Alderholm Wholesale Foods
        labels: [INBOX]
        is_read: true
        date: "2025-09-01T11:11:14-04:00"
      - message_id: WMSG-05692936
        from: Ulrike Macaulay <ulrike.macaulay@amberridge.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: Invoice no. INV-83106
        body: |-
          Hi Clifton

          Apologies for adding to the pile.

          As agreed, I have raised INV-83106 for $436.20. It is due in thirty days. The goods came with delivery note DN-75399.

          Hope the rest of it carries on well for you.

          Best,
          Ulrike Macaulay
          Amberridge Wholesale Foods
        labels: [INBOX]
        is_read: true
        date: "2025-09-03T15:55:18-04:00"
      - message_id: WMSG-05761528
        from: Hugo Krishnan <hugo.krishnan@hazelwick.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: 'Re: Invoice INV-35241'
        body: |-
          Hi, Clifton,

          Sorry, I used the wrong price list. It should be $2,111.65; same invoice number.

          I hope all keeps going well for you.

          Many thanks,
          Hugo Krishnan
          Fleet Adviser, Hazelwick Wholesale Foods
        reply_to_message_id: WMSG-05586917
        labels: [INBOX]
        is_read: true
        date: "2025-09-11T14:27:14-04:00"
      - message_id: WMSG-05770625
        from: Kirsten Sutherland <kirsten.sutherland@alderholm.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: 'Re: Our invoice INV-94236'
        body: |-
          Clifton -

          Sorry, a line was left off. The right total is $1,891.90; the number stays the same.

          Wishing you well in the meantime.

          Warm regards,
          Kirsten
          Alderholm Wholesale Foods
        reply_to_message_id: WMSG-05673947
        labels: [INBOX]
        is_read: true
        date: "2025-09-12T15:44:15-04:00"
      - message_id: WMSG-05874433
        from: Hamid Haddad <hamid.haddad@maplemoor.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: 'Re: Invoice no. INV-33335'
        body: |-
          Hi Clifton,

          Pewtergarth Truck Leasing now collects for us, so whatever you send them counts towards this bill.

          As ever, it's good to work together.

          Best regards,
          Hamid Haddad
          Wholesale Representative, Maplemoor Packaging
        reply_to_message_id: WMSG-05648841
        labels: [INBOX]
        is_read: true
        date: "2025-09-24T16:04:57-04:00"
      - message_id: WMSG-05882828
        from: Hugo Krishnan <hugo.krishnan@hazelwick.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: 'Re: Invoice INV-35241'
        body: |-
          Hi, Clifton,

          Apologies, I used the wrong price list. The right total is $2,107.35; the number stays the same.

          I wish you all the best with everything.

          Hugo Krishnan
          Fleet Adviser, Hazelwick Wholesale Foods
        reply_to_message_id: WMSG-05586917
        labels: [INBOX]
        is_read: true
        date: "2025-09-25T15:24:04-04:00"
      - message_id: WMSG-05892286
        from: Ulrike Macaulay <ulrike.macaulay@amberridge.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: 'Re: Invoice no. INV-83106'
        body: |-
          Clifton -

          I am moving to another branch. Anything to do with this order is now for Zoltan Schreiber to decide.

          Ulrike Macaulay
          Wholesale Representative, Amberridge Wholesale Foods
        reply_to_message_id: WMSG-05692936
        labels: [INBOX]
        is_read: false
        date: "2025-09-26T17:40:10-04:00"
      - message_id: WMSG-05993744
        from: Kirsten Sutherland <kirsten.sutherland@alderholm.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: 'Re: Our invoice INV-94236'
        body: |-
          Clifton -

          Sorry, I used the wrong price list. The right total is $1,760.35; same invoice number.

          Warm regards,
          Kirsten
          Alderholm Wholesale Foods
        reply_to_message_id: WMSG-05673947
        labels: [INBOX]
        is_read: true
        date: "2025-10-08T11:30:02-04:00"
