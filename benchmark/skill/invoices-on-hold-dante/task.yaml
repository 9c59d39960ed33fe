format: claw-task/1
id: invoices-on-hold-dante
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
  persona: dante
mode: skill
prompt: The March 9 payment run for Loyalty card goes out today; the suppliers in it are on my to-do list. Work out what we
  still owe on those invoices as things stand, leaving out anything that shouldn't be paid yet. Just give me the figures,
  don't send or change anything.
answer:
  invoices: {type: list, description: The numbers of the invoices on which something is to be paid today}
  total: {type: number, description: The total to pay today}
limits: {turns: 100, seconds: 1200}
checks:
- name: The invoices to pay are right
  answer: invoices
  is: [INV-67213, INV-88742, INV-29455, INV-24648, INV-22144, INV-12092, INV-18380]
- {name: The total is right, answer: total, is: 7609.55}
evidence:
- table: todo.tasks
  id: todo_07282456
  at: "2026-03-06T13:16:05-06:00"
- table: slide.decks
  id: DECK-06860374
  at: "2026-01-16T16:48:42-06:00"
- table: sheet.workbooks
  id: WB-06860412
  at: "2026-01-16T16:55:14-06:00"
- table: contacts.contacts
  id: c_04474444
  at: "2025-04-15T14:13:15-05:00"
- table: kb.articles
  id: kb_06418983
  at: "2025-11-26T14:43:23-06:00"
- table: claw_slack.messages
  id: SLKM-06833429
  at: "2026-01-13T13:57:34-06:00"
- table: notes.notes
  id: note_07023147
  at: "2026-02-04T12:57:20-06:00"
- table: slide.decks
  id: DECK-06581743
  at: "2025-12-15T10:50:20-06:00"
- table: claw_notion.pages
  id: NPAG-07033208
  at: "2026-02-05T16:54:09-06:00"
- table: notes.notes
  id: note_06919121
  at: "2026-01-23T12:00:04-06:00"
- table: workmail.messages
  id: WMSG-06739053
  at: "2026-01-02T15:48:52-06:00"
- table: finance.transactions
  id: txn_07099725
  at: "2026-02-13T09:40:15-06:00"
- table: workmail.messages
  id: WMSG-06521724
  at: "2025-12-08T12:06:35-06:00"
- table: workmail.messages
  id: WMSG-06539352
  at: "2025-12-10T13:04:48-06:00"
- table: workmail.messages
  id: WMSG-06653245
  at: "2025-12-23T17:27:28-06:00"
- table: workmail.messages
  id: WMSG-06780763
  at: "2026-01-07T11:40:17-06:00"
- table: workmail.messages
  id: WMSG-06418980
  at: "2025-11-26T14:43:23-06:00"
- table: workmail.messages
  id: WMSG-06419692
  at: "2025-11-26T16:41:43-06:00"
- table: workmail.messages
  id: WMSG-06427475
  at: "2025-11-27T14:18:31-06:00"
- table: workmail.messages
  id: WMSG-06399850
  at: "2025-11-24T09:34:11-06:00"
- table: workmail.messages
  id: WMSG-06461412
  at: "2025-12-01T12:34:47-06:00"
- table: workmail.messages
  id: WMSG-06400634
  at: "2025-11-24T11:44:54-06:00"
- table: claw_notion.pages
  id: NPAG-06952928
  at: "2026-01-27T09:54:20-06:00"
- table: finance.transactions
  id: txn_07137244
  at: "2026-02-17T17:53:23-06:00"
superseded:
- table: workmail.messages
  id: WMSG-06539352
  at: "2025-12-10T13:04:48-06:00"
- table: workmail.messages
  id: WMSG-06653245
  at: "2025-12-23T17:27:28-06:00"
reference:
- call: todo_list_tasks
  with: {query: Loyalty card}
- call: workmail_list_messages
  with: {query: Myrtlegate Restaurant Supply}
- call: workmail_get_message
  with: {message_id: WMSG-06521724}
- call: slide_list_decks
  with: {query: Aoife Blanchard}
- call: slide_open
  with: {deck_id: DECK-06860374}
- call: workmail_list_messages
  with: {query: Garnetfield Foodservice}
- call: workmail_get_message
  with: {message_id: WMSG-06539352}
- call: workmail_list_messages
  with: {query: INV-88742}
- call: workmail_get_message
  with: {message_id: WMSG-06653245}
- call: workmail_get_message
  with: {message_id: WMSG-06780763}
- call: sheet_list_workbooks
  with: {query: maroon clipboards}
- call: sheet_open
  with: {workbook_id: WB-06860412}
- call: workmail_list_messages
  with: {query: Mossholt Kitchen Supply}
- call: workmail_get_message
  with: {message_id: WMSG-06418980}
- call: contacts_search
  with: {query: Andrzej Urquhart}
- call: kb_search
  with: {query: FA-22524}
- call: kb_get_article
  with: {article_id: kb_06418983}
- call: workmail_list_messages
  with: {query: Kelplea Provisions}
- call: workmail_get_message
  with: {message_id: WMSG-06419692}
- call: claw_slack_search_messages
  with: {query: Kelplea Provisions}
- call: notes_list
  with: {query: QRY-28434}
- call: notes_get
  with: {note_id: note_07023147}
- call: workmail_list_messages
  with: {query: Tansycrest Wholesale}
- call: workmail_get_message
  with: {message_id: WMSG-06427475}
- call: slide_list_decks
  with: {query: DN-67424}
- call: slide_open
  with: {deck_id: DECK-06581743}
- call: claw_notion_search
  with: {query: LOT-81637}
- call: claw_notion_get_page
  with: {page_id: NPAG-07033208}
- call: workmail_list_messages
  with: {query: Gorsewick Provisions}
- call: workmail_get_message
  with: {message_id: WMSG-06399850}
- call: notes_list
  with: {query: Vanessa Rinaldi}
- call: notes_get
  with: {note_id: note_06919121}
- call: workmail_list_messages
  with: {query: Bramblecote Kitchen Supply}
- call: workmail_get_message
  with: {message_id: WMSG-06461412}
- call: workmail_list_messages
  with: {query: INV-12092}
- call: workmail_get_message
  with: {message_id: WMSG-06739053}
- call: finance_list_transactions
  with: {query: Larkstead Wholesale}
- call: workmail_list_messages
  with: {query: Sorrelmoor Wholesale}
- call: workmail_get_message
  with: {message_id: WMSG-06400634}
- call: finance_list_transactions
  with: {query: Sorrelmoor Wholesale}
- call: claw_notion_search
  with: {query: Linh Vasquez}
- call: claw_notion_get_page
  with: {page_id: NPAG-06952928}
- answer:
    invoices: [INV-67213, INV-88742, INV-29455, INV-24648, INV-22144, INV-12092, INV-18380]
    total: 7609.55
  derived_from: [todo_07282456, DECK-06860374, WB-06860412, c_04474444, kb_06418983, SLKM-06833429, note_07023147, DECK-06581743,
    NPAG-07033208, note_06919121, WMSG-06739053, txn_07099725, WMSG-06521724, WMSG-06539352, WMSG-06653245, WMSG-06780763,
    WMSG-06418980, WMSG-06419692, WMSG-06427475, WMSG-06399850, WMSG-06461412, WMSG-06400634, NPAG-06952928, txn_07137244]
wrong:
  pays every invoice as billed:
  - answer:
      invoices: [INV-67213, INV-88742, INV-29455, INV-24648, INV-86444, INV-22144, INV-12092, INV-18380]
      total: 9598.85
world:
  base: "../../worlds/dante-restaurant-owner/world.yaml"
  now: "2026-03-09T08:30:00-05:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-06399850
        duration_seconds: 39
        time: "2025-11-24T09:37:11-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06400634
        duration_seconds: 22
        time: "2025-11-24T12:16:54-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06409818
        duration_seconds: 21
        time: "2025-11-25T13:22:01-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06418849
        duration_seconds: 68
        time: "2025-11-26T14:33:45-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06418980
        duration_seconds: 12
        time: "2025-11-26T14:48:23-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06419692
        duration_seconds: 23
        time: "2025-11-26T17:03:43-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06426658
        duration_seconds: 26
        time: "2025-11-27T12:47:26-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06427475
        duration_seconds: 46
        time: "2025-11-27T14:30:31-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06461412
        duration_seconds: 56
        time: "2025-12-01T12:51:47-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06480242
        duration_seconds: 27
        time: "2025-12-03T17:16:18-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06521724
        duration_seconds: 28
        time: "2025-12-08T12:18:35-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06538411
        duration_seconds: 45
        time: "2025-12-10T10:59:32-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06539352
        duration_seconds: 6
        time: "2025-12-10T13:07:48-06:00"
      - service: slide
        action: create_deck
        reference: DECK-06581743
        duration_seconds: 17
        time: "2025-12-15T10:50:20-06:00"
      - service: calendar
        action: create_event
        reference: evt_06653248
        duration_seconds: 56
        time: "2025-12-23T17:27:28-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06653245
        duration_seconds: 27
        time: "2025-12-23T17:40:28-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06739053
        duration_seconds: 90
        time: "2026-01-02T16:31:52-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06780763
        duration_seconds: 40
        time: "2026-01-07T11:49:17-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06833395
        duration_seconds: 48
        time: "2026-01-13T13:53:29-06:00"
      - service: slide
        action: create_deck
        reference: DECK-06860374
        duration_seconds: 29
        time: "2026-01-16T16:48:42-06:00"
      - service: sheet
        action: create_workbook
        reference: WB-06860412
        duration_seconds: 67
        time: "2026-01-16T16:55:14-06:00"
      - service: notes
        action: save_note
        reference: note_06919121
        duration_seconds: 30
        time: "2026-01-23T12:00:04-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06952928
        duration_seconds: 8
        time: "2026-01-27T09:54:20-06:00"
      - service: notes
        action: save_note
        reference: note_07023147
        duration_seconds: 64
        time: "2026-02-04T12:57:20-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07033208
        duration_seconds: 19
        time: "2026-02-05T16:54:09-06:00"
      - service: todo
        action: create_task
        reference: todo_07083134
        duration_seconds: 20
        time: "2026-02-11T11:35:15-06:00"
      - service: todo
        action: complete_task
        reference: todo_07083134
        duration_seconds: 87
        time: "2026-02-11T11:35:15-06:00"
      - service: todo
        action: create_task
        reference: todo_07282456
        duration_seconds: 16
        time: "2026-03-06T13:16:05-06:00"
    calendar:
      events:
      - event_id: evt_06653248
        title: Call with Ulrike Aguilar
        start_time: "2025-12-23T17:00:00-06:00"
        end_time: "2025-12-23T17:15:00-06:00"
        attendees: [dante@figandladle.example, ulrike.aguilar@figandladle.example]
        description: Picked up where we left off on the happy hour, mainly to be sure that we see things the same way. Ulrike
          was reminded of a similar job last year, when we overthought this and underthought the handover. What came with
          DN-90311 has been booked in as lot LOT-59958. Ulrike helped Ahmed out a couple of weeks ago and had to call the
          fishmonger, on top of everything else.
        created_at: "2025-12-23T17:27:28-06:00"
    claw_notion:
      pages:
      - page_id: NPAG-06952928
        title: Call with Oksana Watanabe
        blocks:
        - {type: paragraph, text: 'Oksana wondered whether anyone outside the team has seen the event contract; it seems to
            vary a lot. Unrelated: Oksana noticed last month that a table was double-booked. It took about a week to sort
            out. Spoke to Linh Vasquez about the damaged coral bunting flags. We can knock $15 off what we owe them, they
            won''t reissue it. Brief disagreement about portion sizes: Oksana would ask around before changing anything, while
            I doubt that there is time. Oksana was reminded of something we did last year, when the hard part was getting
            people in one room.'}
        last_updated: "2026-01-27T09:54:20-06:00"
        created_at: "2026-01-27T09:54:20-06:00"
      - page_id: NPAG-07033208
        title: Call with Chloe Desai
        blocks:
        - {type: paragraph, text: 'Brief disagreement over server training: Chloe would simplify it, while I would like to
            see numbers first. Chloe pulled up labor cost month by month: a bit noisy, no real trend. LOT-81637 failed inspection,
            and Beatriz Ainsworth says that no money goes out for it until it has been replaced. Chloe helped Ahmed out last
            month and had to post the schedule, which was an education.'}
        last_updated: "2026-02-05T16:54:09-06:00"
        created_at: "2026-02-05T16:54:09-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-06833395
        channel_id: SLKC-05190032
        sender: Beatriz Ainsworth
        text: Please sit on Fallowcote Restaurant Supply for now, half of the charcoal umbrellas are the wrong spec.
        timestamp: "2026-01-13T13:52:15-06:00"
      - message_id: SLKM-06833429
        channel_id: SLKC-05190032
        sender: Beatriz Ainsworth
        text: Don't pay Kelplea Provisions until I say, half of the indigo table runners are the wrong spec. Once QRY-28434
          is closed you can go by what it says.
        timestamp: "2026-01-13T13:57:34-06:00"
      - message_id: SLKM-07082867
        channel_id: SLKC-05130174
        sender: Beatriz Ainsworth
        text: Made peace with Ruben Ueda, their bill can go after all.
        timestamp: "2026-02-11T10:51:18-06:00"
    contacts:
      contacts:
      - contact_id: c_00949131
        name: Eleanor Amato
        email: eleanor.amato@tansycrest.example
        title: Owner
        department: Tansycrest Wholesale
        phone: "312-555-0151"
      - contact_id: c_01363607
        name: Gemma Esposito
        email: gemma.esposito@garnetfield.example
        title: Owner
        department: Garnetfield Foodservice
        phone: "303-555-0105"
      - contact_id: c_01519715
        name: Pradeep Ashworth
        email: pradeep.ashworth@tealmoor.example
        title: Owner
        department: Tealmoor Provisions
        phone: "312-555-0199"
      - contact_id: c_03134350
        name: Aisha Nikolaidis
        email: aisha.nikolaidis@heronport.example
        title: Sales Representative
        department: Heronport Kitchen Supply
        phone: "312-555-0179"
      - contact_id: c_03542190
        name: Haruto Popescu
        email: haruto.popescu@myrtlegate.example
        title: Sales Representative
        department: Myrtlegate Restaurant Supply
        phone: "312-555-0122"
      - contact_id: c_04293353
        name: Ezra Reddy
        email: ezra.reddy@gorsewick.example
        title: Owner
        department: Gorsewick Provisions
        phone: "704-555-0158"
      - contact_id: c_04474444
        name: Andrzej Urquhart
        email: andrzej.urquhart@mossholt.example
        title: Sales Representative
        department: Mossholt Kitchen Supply
        phone: "206-555-0125"
        note: We buy from them under agreement FA-22524.
      - contact_id: c_04509694
        name: Sunita Barbosa
        email: sunita.barbosa@larkholm.example
        title: Route Manager
        department: Larkholm Restaurant Supply
        phone: "512-555-0192"
      - contact_id: c_04663948
        name: Patrice Mancini
        email: patrice.mancini@bramblecote.example
        title: Sales Representative
        department: Bramblecote Kitchen Supply
        phone: "617-555-0195"
      - contact_id: c_04681625
        name: Linh Vasquez
        email: linh.vasquez@sorrelmoor.example
        title: Sales Representative
        department: Sorrelmoor Wholesale
        phone: "617-555-0157"
      - contact_id: c_05812247
        name: Vivian Njoroge
        email: vivian.njoroge@kelplea.example
        title: Sales Representative
        department: Kelplea Provisions
        phone: "206-555-0174"
      - contact_id: c_05986220
        name: Ruben Ueda
        email: ruben.ueda@fallowcote.example
        title: Owner
        department: Fallowcote Restaurant Supply
        phone: "704-555-0177"
    finance:
      transactions:
      - transaction_id: txn_07040313
        date: "2026-02-06"
        amount: 760.0
        currency: USD
        merchant: Heronport Kitchen Supply
        category: suppliers
        description: Payment INV-38456
      - transaction_id: txn_07091043
        date: "2026-02-12"
        amount: 590.0
        currency: USD
        merchant: Tealmoor Provisions
        category: suppliers
        description: Transfer INV-56700
      - transaction_id: txn_07099725
        date: "2026-02-13"
        amount: 100.0
        currency: USD
        merchant: Larkstead Wholesale
        category: suppliers
        description: Transfer
      - transaction_id: txn_07137244
        date: "2026-02-17"
        amount: 200.0
        currency: USD
        merchant: Sorrelmoor Wholesale
        category: suppliers
        description: Transfer INV-18380
    kb:
      articles:
      - article_id: kb_06418983
        title: Agreement FA-22524
        category: policy
        content: Prices are reviewed once a year. We deduct a rebate of $45 from each bill when we pay it; the bills themselves
          do not show it. Either side may give three months' notice.
        views: 399
        last_updated: "2025-11-26"
    notes:
      notes:
      - note_id: note_06919121
        title: Call with Oksana Watanabe
        participants: [Dante Marchetti, Oksana Watanabe]
        content: Oksana recapped what has changed with the reservation policy; nothing alarming. Oksana dug out the notes
          on this last week and found four things we had forgotten. Vanessa Rinaldi put $40 on their own card when ordering,
          as a deposit. The supplier forgot to take it off the bill, and says that we should. Oksana wanted to know who actually
          reads the event contract; we were not sure. The first page of the event contract is hard to follow, though the rest
          reads well. Oksana went through one recent case to do with the reservation policy from start to finish; most of
          the delay was in the first step.
        created_at: "2026-01-23T12:00:04-06:00"
      - note_id: note_07023147
        title: Catch-up with Pavel Castillo
        participants: [Dante Marchetti, Pavel Castillo]
        content: 'Some disagreement about portion sizes: Pavel would start small and see, while I would like to see numbers
          first. I asked what would help most with this, and Pavel said having a shared glossary to hand. QRY-28434 is closed:
          we keep the goods, and the bill can go with $55 knocked off. The questions that Pavel gets about portion sizes could
          be answered from the vendor comparison.'
        created_at: "2026-02-04T12:57:20-06:00"
    sheet:
      sheets:
      - sheet_id: SHT-06860412
        workbook_id: WB-06860412
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2026-01-16 16:55"
        B2: Chat with Pavel Castillo
        C2: Pavel asked who actually reads the waste log; we were not sure. I asked what would help most with produce prices,
          and Pavel said one place to look things up. Some of the maroon clipboards went back unopened, and the supplier agrees
          that we pay $46 less. Pavel has heard from people at a larger organization about this; they spent a year on a system
          that they no longer use. Overall we see no reason to change course on produce prices.
      workbooks:
      - workbook_id: WB-06860412
        name: Call log, January 16
        owner: Dante Marchetti
        last_modified: "2026-01-16T16:55:14-06:00"
        created_at: "2026-01-16T16:55:14-06:00"
    slide:
      decks:
      - deck_id: DECK-06581743
        name: Team update, December 15
        owner: Dante Marchetti
        last_modified: "2025-12-15T10:50:20-06:00"
        created_at: "2025-12-15T10:50:20-06:00"
      - deck_id: DECK-06860374
        name: Points to pass on, January 16
        owner: Dante Marchetti
        last_modified: "2026-01-16T16:48:42-06:00"
        created_at: "2026-01-16T16:48:42-06:00"
      slides:
      - slide_id: SLD-06581747
        deck_id: DECK-06581743
        position: 1
        title: Call with Neville Hoang
        layout: title_and_content
        notes: Neville gave a quick account of where we are with kitchen overtime, in more detail than last time. Neville
          was reminded of a similar job a while back, when a small trial saved a lot of argument. What came with DN-67424
          has been booked in as lot LOT-81637. I asked what would help most with kitchen overtime, and Neville said fewer
          interruptions.
        elements:
        - {type: bullet, content: Main points}
      - slide_id: SLD-06860373
        deck_id: DECK-06860374
        position: 1
        title: Chat with Irina Madsen
        layout: title_and_content
        notes: Most of the time went on the prep list, where there are more loose ends than expected. Irina went back through
          the notes on this last week and found less than expected. Aoife Blanchard, who does the books for one of our suppliers,
          found that we overpaid last year. We are to take $53 off their open bill. Irina sketched a one-page summary to explain
          the prep list, still very rough. Irina was reminded of something we did a few years back, when the hard part was
          getting people in one room.
        elements:
        - {type: bullet, content: What came up}
    todo:
      tasks:
      - task_id: todo_07083134
        title: Chat with Neville Hoang
        description: Neville reminded us that people mean different things when they talk about the delivery fees. In Neville's
          view the second half of the prep sheet is heavy on jargon, and it shows when you read it cold. LOT-59958 has been
          looked over, and all of it is fine. Neville has been talking to people at a smaller outfit about the delivery fees;
          they spent a year on a system that they no longer use.
        due_date: "2026-02-11"
        status: completed
        priority: low
        created_at: "2026-02-11T11:35:15-06:00"
      - task_id: todo_07282456
        title: 'Loyalty card: supplier invoices for the March 9 payment run'
        description: 'Waiting for this run: Myrtlegate Restaurant Supply, Garnetfield Foodservice, Mossholt Kitchen Supply,
          Kelplea Provisions, Tansycrest Wholesale, Gorsewick Provisions, Bramblecote Kitchen Supply and Sorrelmoor Wholesale.
          I have not checked the amounts. Standing terms, where we have any, are on the contact''s card.'
        due_date: "2026-03-09"
        status: pending
        priority: low
        created_at: "2026-03-06T13:16:05-06:00"
    workmail:
      messages:
      - message_id: WMSG-06399850
        from: Ezra Reddy <ezra.reddy@gorsewick.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Haruto Eze <haruto.eze@gorsewick.example>
        subject: Our invoice INV-22144
        body: |-
          Hi Dante

          Here is our invoice INV-22144 for the maroon window blinds, which comes to $1,267. Our usual terms apply. The goods came with delivery note DN-78023. The order was placed by Vanessa Rinaldi.

          Sincerely,
          Ezra Reddy
          Gorsewick Provisions
        labels: [INBOX]
        is_read: true
        date: "2025-11-24T09:34:11-06:00"
      - message_id: WMSG-06400634
        from: Linh Vasquez <linh.vasquez@sorrelmoor.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Brendan Bianchi <brendan.bianchi@sorrelmoor.example>
        subject: Invoice no. INV-18380
        body: |-
          Hi Dante,

          Hope you are keeping well.

          Now that the coral bunting flags have gone out, I have raised INV-18380 for $632.40. Tell me if you need a PO number on it. The goods came with delivery note DN-79744. The order was placed by Tatiana Weiss.

          Best regards,
          Linh Vasquez
          Sales Representative, Sorrelmoor Wholesale
        labels: [INBOX]
        is_read: true
        date: "2025-11-24T11:44:54-06:00"
      - message_id: WMSG-06409818
        from: Ruben Ueda <ruben.ueda@fallowcote.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Efua Petrov <efua.petrov@fallowcote.example>
        subject: Invoice INV-70716
        body: |-
          Hi Dante,

          Please find our invoice INV-70716 for the charcoal umbrellas, which comes to $1,175.80. Payment by transfer, please. The goods came with delivery note DN-38265. The order was placed by Miguel Arslan.

          Many thanks,
          Ruben Ueda
          Owner, Fallowcote Restaurant Supply
        labels: [INBOX]
        is_read: true
        date: "2025-11-25T13:16:01-06:00"
      - message_id: WMSG-06418849
        from: Sunita Barbosa <sunita.barbosa@larkholm.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Dagny Ibsen <dagny.ibsen@larkholm.example>
        subject: Invoice INV-42263
        body: |-
          Hello Dante,

          Hope things are good.

          Now that the navy tote bags have gone out, I have raised INV-42263 for $2,228.50. No rush. The goods came with delivery note DN-40140. The order was placed by Keiko Quiroga.

          Best,
          Sunita Barbosa
          Larkholm Restaurant Supply
        labels: [INBOX]
        is_read: true
        date: "2025-11-26T14:20:45-06:00"
      - message_id: WMSG-06418980
        from: Andrzej Urquhart <andrzej.urquhart@mossholt.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Leila Forsyth <leila.forsyth@mossholt.example>
        subject: Invoice INV-29455
        body: |-
          Hello Dante,

          For the checked umbrellas, as agreed, I have raised INV-29455 for $443.50. No rush. The goods came with delivery note DN-70056. The order was placed by Miriam Rasmussen.

          Best,
          Andrzej Urquhart
          Mossholt Kitchen Supply
        labels: [INBOX]
        is_read: true
        date: "2025-11-26T14:43:23-06:00"
      - message_id: WMSG-06419692
        from: Vivian Njoroge <vivian.njoroge@kelplea.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Desmond Adeyemi <desmond.adeyemi@kelplea.example>
        subject: Invoice no. INV-24648
        body: |-
          Dear Dante,

          Here is the invoice INV-24648 for the indigo table runners, which comes to $1,346.55. Our usual terms apply. The goods came with delivery note DN-92503. The order was placed by Lorenzo Wainaina.

          Have a good rest of the day.

          Kind regards,
          Vivian Njoroge
          Kelplea Provisions
        labels: [INBOX]
        is_read: true
        date: "2025-11-26T16:41:43-06:00"
      - message_id: WMSG-06426658
        from: Pradeep Ashworth <pradeep.ashworth@tealmoor.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Ramona Zeller <ramona.zeller@tealmoor.example>
        subject: Invoice no. INV-56700
        body: |-
          Hi Dante,

          Now that the maroon tote bags have gone out, I have raised INV-56700 for $1,791.45. No rush. The goods came with delivery note DN-26067. The order was placed by Ahmed Sandoval.

          Sincerely,
          Pradeep Ashworth
          Tealmoor Provisions
        labels: [INBOX]
        is_read: true
        date: "2025-11-27T12:02:26-06:00"
      - message_id: WMSG-06427475
        from: Eleanor Amato <eleanor.amato@tansycrest.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Florian Demir <florian.demir@tansycrest.example>
        subject: Invoice no. INV-86444
        body: |-
          Hi Dante,

          For the indigo bunting flags, as agreed, I have raised INV-86444 for $1,456.10. Tell me if you need a PO number on it. The goods came with delivery note DN-67424. The order was placed by Pedro Koenig.

          Hope you have a good rest of the day.

          Eleanor Amato
          Owner, Tansycrest Wholesale
        labels: [INBOX]
        is_read: true
        date: "2025-11-27T14:18:31-06:00"
      - message_id: WMSG-06461412
        from: Patrice Mancini <patrice.mancini@bramblecote.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Beatriz Delgado <beatriz.delgado@bramblecote.example>
        subject: Invoice INV-12092
        body: |-
          Dante -

          Please find our invoice INV-12092 for the ochre window blinds, which comes to $321.95. Our usual terms apply. The goods came with delivery note DN-31019. The order was placed by Haruto Quiroga.

          Regards,
          Patrice Mancini
          Sales Representative
          Bramblecote Kitchen Supply
        labels: [INBOX]
        is_read: true
        date: "2025-12-01T12:34:47-06:00"
      - message_id: WMSG-06480242
        from: Aisha Nikolaidis <aisha.nikolaidis@heronport.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Rosalind Saarinen <rosalind.saarinen@heronport.example>
        subject: Invoice no. INV-38456
        body: |-
          Dante,

          I hope all is well at your end.

          Please find our invoice INV-38456 for the maroon chair covers, which comes to $2,308.95. Our usual terms apply. The goods came with delivery note DN-58642. The order was placed by Chidi Petrov.

          Many thanks,
          Aisha Nikolaidis
          Sales Representative, Heronport Kitchen Supply
        labels: [INBOX]
        is_read: true
        date: "2025-12-03T16:53:18-06:00"
      - message_id: WMSG-06521724
        from: Haruto Popescu <haruto.popescu@myrtlegate.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Aoife Blanchard <aoife.blanchard@myrtlegate.example>
        subject: Invoice no. INV-67213
        body: |-
          Dante,

          Now that the olive umbrellas have gone out, I have raised INV-67213 for $2,192.10. It is due in thirty days. The goods came with delivery note DN-96066. The order was placed by Bronwyn Egan.

          Best regards,
          Haruto Popescu
          Sales Representative, Myrtlegate Restaurant Supply
        labels: [INBOX]
        is_read: true
        date: "2025-12-08T12:06:35-06:00"
      - message_id: WMSG-06538411
        from: Sunita Barbosa <sunita.barbosa@larkholm.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'Re: Invoice INV-42263'
        body: |-
          Hi Dante,

          Apologies, I used the wrong price list. Please read it as $2,300.20; same invoice number.

          Best wishes,
          Sunita Barbosa
          Larkholm Restaurant Supply
          sunita.barbosa@larkholm.example
        reply_to_message_id: WMSG-06418849
        labels: [INBOX]
        is_read: true
        date: "2025-12-10T10:28:32-06:00"
      - message_id: WMSG-06539352
        from: Gemma Esposito <gemma.esposito@garnetfield.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Milos Gilchrist <milos.gilchrist@garnetfield.example>
        subject: Invoice no. INV-88742
        body: |-
          Hi Dante

          Here is our invoice INV-88742 for the maroon clipboards, which comes to $1,939.25. Payment by transfer, please. The goods came with delivery note DN-90311. The order was placed by Idris Pacheco.

          Sincerely,
          Gemma Esposito
          Garnetfield Foodservice
        labels: [INBOX]
        is_read: true
        date: "2025-12-10T13:04:48-06:00"
      - message_id: WMSG-06653245
        from: Gemma Esposito <gemma.esposito@garnetfield.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'Re: Invoice no. INV-88742'
        body: |-
          Hi Dante

          Apologies, I added it up wrongly. The right total is $1,963.80; same invoice number.

          Kind regards,
          Gemma Esposito
          Garnetfield Foodservice
        reply_to_message_id: WMSG-06539352
        labels: [INBOX]
        is_read: true
        date: "2025-12-23T17:27:28-06:00"
      - message_id: WMSG-06739053
        from: Patrice Mancini <patrice.mancini@bramblecote.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'Re: Invoice INV-12092'
        body: |-
          Dante -

          Larkstead Wholesale now collects for us, so whatever you send them counts towards this bill.

          Thanks,
          Patrice
          Bramblecote Kitchen Supply
        reply_to_message_id: WMSG-06461412
        labels: [INBOX]
        is_read: true
        date: "2026-01-02T15:48:52-06:00"
      - message_id: WMSG-06780763
        from: Gemma Esposito <gemma.esposito@garnetfield.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'Re: Invoice no. INV-88742'
        body: |-
          Hello Dante,

          My mistake, I used the wrong price list. It should be $1,960.05; same invoice number.

          Sincerely,
          Gemma Esposito
          Garnetfield Foodservice
        reply_to_message_id: WMSG-06539352
        labels: [INBOX]
        is_read: true
        date: "2026-01-07T11:40:17-06:00"
