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
prompt: The December 3 payment run for Backpack meals goes out today; the suppliers in it are on my to-do list. Work out what
  we still owe on those invoices as things stand, leaving out anything that shouldn't be paid yet. Just give me the figures,
  don't send or change anything.
answer:
  invoices: {type: list, description: The numbers of the invoices on which something is to be paid today}
  total: {type: number, description: The total to pay today}
limits: {turns: 100, seconds: 1200}
checks:
- name: The invoices to pay are right
  answer: invoices
  is: [INV-97348, INV-95128, INV-52698, INV-48385, INV-67583, INV-56322]
- {name: The total is right, answer: total, is: 7628.83}
evidence:
- table: todo.tasks
  id: todo_06469072
  at: "2025-12-02T10:52:06-05:00"
- table: notes.notes
  id: note_06376360
  at: "2025-11-21T17:19:28-05:00"
- table: contacts.contacts
  id: c_04820096
  at: "2025-05-25T15:22:34-04:00"
- table: kb.articles
  id: kb_05692366
  at: "2025-09-03T14:20:39-04:00"
- table: slide.decks
  id: DECK-06235671
  at: "2025-11-05T10:31:44-05:00"
- table: workmail.messages
  id: WMSG-05932900
  at: "2025-10-01T10:29:42-04:00"
- table: finance.transactions
  id: txn_06307303
  at: "2025-11-13T17:30:20-05:00"
- table: claw_slack.messages
  id: SLKM-05892225
  at: "2025-09-26T17:30:42-04:00"
- table: sheet.workbooks
  id: WB-06176028
  at: "2025-10-29T13:50:30-04:00"
- table: calendar.events
  id: evt_06235704
  at: "2025-11-05T10:36:38-05:00"
- table: workmail.messages
  id: WMSG-05569992
  at: "2025-08-20T10:24:42-04:00"
- table: claw_slack.messages
  id: SLKM-06245953
  at: "2025-11-06T15:04:55-05:00"
- table: claw_slack.messages
  id: SLKM-05916680
  at: "2025-09-29T13:26:14-04:00"
- table: workmail.messages
  id: WMSG-05674116
  at: "2025-09-01T11:38:32-04:00"
- table: claw_slack.messages
  id: SLKM-05987286
  at: "2025-10-07T17:34:13-04:00"
- table: workmail.messages
  id: WMSG-05707927
  at: "2025-09-05T09:34:01-04:00"
- table: todo.tasks
  id: todo_06116045
  at: "2025-10-22T15:13:30-04:00"
- table: finance.transactions
  id: txn_06287394
  at: "2025-11-11T10:12:24-05:00"
- table: workmail.messages
  id: WMSG-05692366
  at: "2025-09-03T14:20:39-04:00"
- table: workmail.messages
  id: WMSG-05613498
  at: "2025-08-25T11:15:46-04:00"
- table: workmail.messages
  id: WMSG-05820231
  at: "2025-09-18T09:31:00-04:00"
- table: workmail.messages
  id: WMSG-06003553
  at: "2025-10-09T14:45:16-04:00"
- table: workmail.messages
  id: WMSG-05692708
  at: "2025-09-03T15:17:10-04:00"
- table: workmail.messages
  id: WMSG-05630446
  at: "2025-08-27T10:21:05-04:00"
- table: workmail.messages
  id: WMSG-05614496
  at: "2025-08-25T14:02:42-04:00"
superseded:
- table: workmail.messages
  id: WMSG-05613498
  at: "2025-08-25T11:15:46-04:00"
- table: workmail.messages
  id: WMSG-05820231
  at: "2025-09-18T09:31:00-04:00"
reference:
- call: todo_list_tasks
  with: {query: Backpack meals}
- call: workmail_list_messages
  with: {query: Hollypoint Trading}
- call: workmail_get_message
  with: {message_id: WMSG-05569992}
- call: claw_slack_search_messages
  with: {query: Hollypoint Trading}
- call: claw_slack_search_messages
  with: {query: Goran Cisneros}
- call: notes_list
  with: {query: Bruno Forsyth}
- call: notes_get
  with: {note_id: note_06376360}
- call: workmail_list_messages
  with: {query: Fallowmere Warehouse Supply}
- call: workmail_get_message
  with: {message_id: WMSG-05674116}
- call: claw_slack_search_messages
  with: {query: Fallowmere Warehouse Supply}
- call: workmail_list_messages
  with: {query: Myrtlebury Distributors}
- call: workmail_get_message
  with: {message_id: WMSG-05707927}
- call: finance_list_transactions
  with: {query: Myrtlebury Distributors}
- call: todo_list_tasks
  with: {query: Oona Molnar}
- call: workmail_list_messages
  with: {query: Heathergate Distributors}
- call: workmail_get_message
  with: {message_id: WMSG-05692366}
- call: contacts_search
  with: {query: Sebastian Koenig}
- call: kb_search
  with: {query: FA-38280}
- call: kb_get_article
  with: {article_id: kb_05692366}
- call: workmail_list_messages
  with: {query: Sablelea Distributors}
- call: workmail_get_message
  with: {message_id: WMSG-05613498}
- call: workmail_list_messages
  with: {query: INV-48385}
- call: workmail_get_message
  with: {message_id: WMSG-05820231}
- call: workmail_get_message
  with: {message_id: WMSG-06003553}
- call: slide_list_decks
  with: {query: $858.42}
- call: slide_open
  with: {deck_id: DECK-06235671}
- call: workmail_list_messages
  with: {query: Osierwick Supply Co}
- call: workmail_get_message
  with: {message_id: WMSG-05692708}
- call: workmail_list_messages
  with: {query: INV-67583}
- call: workmail_get_message
  with: {message_id: WMSG-05932900}
- call: finance_list_transactions
  with: {query: Lanternwood Warehouse Supply}
- call: workmail_list_messages
  with: {query: Pewtercliff Distributors}
- call: workmail_get_message
  with: {message_id: WMSG-05630446}
- call: claw_slack_search_messages
  with: {query: Pewtercliff Distributors}
- call: sheet_list_workbooks
  with: {query: QRY-85120}
- call: sheet_open
  with: {workbook_id: WB-06176028}
- call: workmail_list_messages
  with: {query: Ochreglen Supply Co}
- call: workmail_get_message
  with: {message_id: WMSG-05614496}
- call: calendar_list_events
  with: {query: '$1,748.59'}
- answer:
    invoices: [INV-97348, INV-95128, INV-52698, INV-48385, INV-67583, INV-56322]
    total: 7628.83
  derived_from: [todo_06469072, note_06376360, c_04820096, kb_05692366, DECK-06235671, WMSG-05932900, txn_06307303, SLKM-05892225,
    WB-06176028, evt_06235704, WMSG-05569992, SLKM-06245953, SLKM-05916680, WMSG-05674116, SLKM-05987286, WMSG-05707927, todo_06116045,
    txn_06287394, WMSG-05692366, WMSG-05613498, WMSG-05820231, WMSG-06003553, WMSG-05692708, WMSG-05630446, WMSG-05614496]
wrong:
  pays every invoice as billed:
  - answer:
      invoices: [INV-97348, INV-64023, INV-95128, INV-52698, INV-48385, INV-67583, INV-56322, INV-48370]
      total: 10899.75
world:
  base: "../../worlds/clifton-food-bank-director/world.yaml"
  now: "2025-12-03T08:30:00-05:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-05569992
        duration_seconds: 60
        time: "2025-08-20T11:08:42-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05580749
        duration_seconds: 11
        time: "2025-08-21T16:58:54-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05613498
        duration_seconds: 36
        time: "2025-08-25T11:29:46-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05614496
        duration_seconds: 5
        time: "2025-08-25T14:35:42-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05641343
        duration_seconds: 44
        time: "2025-08-28T16:52:06-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05674116
        duration_seconds: 47
        time: "2025-09-01T12:22:32-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05675985
        duration_seconds: 78
        time: "2025-09-01T16:56:50-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05690653
        duration_seconds: 19
        time: "2025-09-03T09:55:21-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05692366
        duration_seconds: 19
        time: "2025-09-03T14:36:39-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05692708
        duration_seconds: 30
        time: "2025-09-03T15:36:10-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05707927
        duration_seconds: 47
        time: "2025-09-05T10:18:01-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05770811
        duration_seconds: 49
        time: "2025-09-12T16:27:09-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05820231
        duration_seconds: 64
        time: "2025-09-18T09:40:00-04:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-05916680
        duration_seconds: 24
        time: "2025-09-29T13:26:15-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05916923
        duration_seconds: 16
        time: "2025-09-29T14:34:46-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05932900
        duration_seconds: 143
        time: "2025-10-01T10:36:42-04:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-05975896
        duration_seconds: 9
        time: "2025-10-06T09:56:11-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-06003553
        duration_seconds: 37
        time: "2025-10-09T14:53:16-04:00"
      - service: todo
        action: create_task
        reference: todo_06116045
        duration_seconds: 84
        time: "2025-10-22T15:13:30-04:00"
      - service: todo
        action: complete_task
        reference: todo_06116045
        duration_seconds: 32
        time: "2025-10-22T15:13:30-04:00"
      - service: sheet
        action: create_workbook
        reference: WB-06176028
        duration_seconds: 18
        time: "2025-10-29T13:50:30-04:00"
      - service: slide
        action: create_deck
        reference: DECK-06235671
        duration_seconds: 83
        time: "2025-11-05T10:31:44-05:00"
      - service: calendar
        action: create_event
        reference: evt_06235704
        duration_seconds: 16
        time: "2025-11-05T10:36:38-05:00"
      - service: notes
        action: save_note
        reference: note_06376360
        duration_seconds: 13
        time: "2025-11-21T17:19:28-05:00"
      - service: todo
        action: create_task
        reference: todo_06469072
        duration_seconds: 16
        time: "2025-12-02T10:52:06-05:00"
    calendar:
      events:
      - event_id: evt_06235704
        title: Catch-up with Delphine Castell
        start_time: "2025-11-05T10:15:00-05:00"
        end_time: "2025-11-05T10:30:00-05:00"
        attendees: [clifton@fulltableharbor.example, delphine.castell@fulltableharbor.example]
        description: 'Delphine brought notes on the background to donor retention; nothing alarming. From what Delphine has
          seen, too much lives in people''s heads when it comes to this. Bogdan Koenig says that the $1,748.59 we have been
          asked for is frozen: none of it goes out until we are told otherwise. Good-natured disagreement about donor retention:
          Delphine would rather look at the whole picture first, while I would like to see numbers first. Talked through how
          the grant proposal gets made: Delphine collects the details, Ramona checks it, and the slow step is getting answers
          back.'
        created_at: "2025-11-05T10:36:38-05:00"
    claw_slack:
      messages:
      - message_id: SLKM-05892225
        channel_id: SLKC-03672032
        sender: Bogdan Koenig
        text: Please sit on Pewtercliff Distributors for now, half of the yellow waste bins are the wrong spec. Once QRY-85120
          is closed you can go by what it says.
        timestamp: "2025-09-26T17:30:42-04:00"
      - message_id: SLKM-05916680
        channel_id: SLKC-03672032
        sender: Bogdan Koenig
        text: Hold off on paying Hollypoint Trading until I say, half of the green wall clocks are the wrong spec.
        timestamp: "2025-09-29T13:26:14-04:00"
      - message_id: SLKM-05934814
        channel_id: SLKC-03672032
        sender: Bogdan Koenig
        text: Don't pay Sedgeview Trading until I say, I am querying the red window blinds with them.
        timestamp: "2025-10-01T15:48:15-04:00"
      - message_id: SLKM-05975896
        channel_id: SLKC-03672032
        sender: Bogdan Koenig
        text: Hold off on paying Tansyholt Supply Co until I say, half of the orange aprons are the wrong spec.
        timestamp: "2025-10-06T09:56:01-04:00"
      - message_id: SLKM-05987286
        channel_id: SLKC-03672032
        sender: Bogdan Koenig
        text: Don't pay Fallowmere Warehouse Supply for now, I am querying the red coat hooks with them.
        timestamp: "2025-10-07T17:34:13-04:00"
      - message_id: SLKM-06012505
        channel_id: SLKC-03672032
        sender: Bogdan Koenig
        text: Hold off on paying Garnetcote Warehouse Supply for now, half of the brown cushions are the wrong spec.
        timestamp: "2025-10-10T15:36:49-04:00"
      - message_id: SLKM-06245953
        channel_id: SLKC-03670198
        sender: Bogdan Koenig
        text: All sorted with Goran Cisneros, their bill can go after all.
        timestamp: "2025-11-06T15:04:55-05:00"
    contacts:
      contacts:
      - contact_id: c_00941056
        name: Oona Molnar
        email: oona.molnar@myrtlebury.example
        title: Account Manager
        department: Myrtlebury Distributors
        phone: "312-555-0152"
      - contact_id: c_01078853
        name: Naomi Whitlock
        email: naomi.whitlock@sablelea.example
        title: Account Manager
        department: Sablelea Distributors
        phone: "303-555-0106"
      - contact_id: c_03021220
        name: Callum Kobayashi
        email: callum.kobayashi@tansyholt.example
        title: Account Manager
        department: Tansyholt Supply Co
        phone: "612-555-0193"
      - contact_id: c_03289866
        name: Gwen Halvorsen
        email: gwen.halvorsen@garnetbourne.example
        title: Account Manager
        department: Garnetbourne Trading
        phone: "512-555-0132"
      - contact_id: c_03781674
        name: Goran Cisneros
        email: goran.cisneros@hollypoint.example
        title: Account Manager
        department: Hollypoint Trading
        phone: "704-555-0185"
      - contact_id: c_03817725
        name: Cedric Desai
        email: cedric.desai@pewtercliff.example
        title: Account Manager
        department: Pewtercliff Distributors
        phone: "512-555-0116"
      - contact_id: c_03870070
        name: Sergei Grimaldi
        email: sergei.grimaldi@osierwick.example
        title: Fleet Adviser
        department: Osierwick Supply Co
        phone: "512-555-0110"
      - contact_id: c_04353399
        name: Keiko Valdez
        email: keiko.valdez@fallowmere.example
        title: Account Manager
        department: Fallowmere Warehouse Supply
        phone: "612-555-0153"
      - contact_id: c_04820096
        name: Sebastian Koenig
        email: sebastian.koenig@heathergate.example
        title: Wholesale Representative
        department: Heathergate Distributors
        phone: "303-555-0180"
        note: We buy from them under agreement FA-38280.
      - contact_id: c_04845283
        name: Beatriz Wainaina
        email: beatriz.wainaina@garnetcote.example
        title: Fleet Adviser
        department: Garnetcote Warehouse Supply
        phone: "612-555-0196"
      - contact_id: c_04976216
        name: Babak Salazar
        email: babak.salazar@ochreglen.example
        title: Account Manager
        department: Ochreglen Supply Co
        phone: "312-555-0187"
      - contact_id: c_05061872
        name: Zoe Gilchrist
        email: zoe.gilchrist@sedgeview.example
        title: Fleet Adviser
        department: Sedgeview Trading
        phone: "612-555-0162"
    finance:
      transactions:
      - transaction_id: txn_06287394
        date: "2025-11-11"
        amount: 510.0
        currency: USD
        merchant: Myrtlebury Distributors
        category: suppliers
        description: Payment INV-95128
      - transaction_id: txn_06307303
        date: "2025-11-13"
        amount: 360.0
        currency: USD
        merchant: Lanternwood Warehouse Supply
        category: suppliers
        description: Payment
    kb:
      articles:
      - article_id: kb_05692366
        title: Agreement FA-38280
        category: policy
        content: Prices are reviewed once a year. We deduct a rebate of $58 from each bill when we pay it; the bills themselves
          do not show it. Either side may give three months' notice.
        views: 9
        last_updated: "2025-09-03"
    notes:
      notes:
      - note_id: note_06376360
        title: Word with Hassan Ellison
        participants: [Clifton Ambrose, Hassan Ellison]
        content: 'Hassan pulled up meal count for the last four weeks: fairly flat. Hassan was reminded of something we did
          a while back, when it all came together late. Bruno Forsyth found that they had $37 too much from us last year,
          and tells us to deduct it this time. Hassan described one recent case to do with the nutrition policy from start
          to finish; most of the delay was in the first step.'
        created_at: "2025-11-21T17:19:28-05:00"
    sheet:
      sheets:
      - sheet_id: SHT-06176024
        workbook_id: WB-06176028
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-10-29 13:50"
        B2: Chat with Hassan Ellison
        C2: 'Unrelated: Hassan noticed recently that the dock door is jammed. It was put right the same day. Hassan showed
          a first go at a rough timeline to explain the purchased food, which looks promising. QRY-85120 is closed: we keep
          the goods, and the bill can go with $46 knocked off. Hassan ran into Claudia recently and came away less worried
          about this. Hassan stepped in for Claudia a few days ago and had to count the packed boxes, on top of everything
          else.'
      workbooks:
      - workbook_id: WB-06176028
        name: Running log, October 29
        owner: Clifton Ambrose
        last_modified: "2025-10-29T13:50:30-04:00"
        created_at: "2025-10-29T13:50:30-04:00"
    slide:
      decks:
      - deck_id: DECK-06235671
        name: Stand-up, November 5
        owner: Clifton Ambrose
        last_modified: "2025-11-05T10:31:44-05:00"
        created_at: "2025-11-05T10:31:44-05:00"
      slides:
      - slide_id: SLD-06235671
        deck_id: DECK-06235671
        position: 1
        title: Catch-up with Colette Delacroix
        layout: title_and_content
        notes: 'Quick look at meal count for the last two weeks: a bit noisy, no real trend. Colette ran into Goran last month
          and came away with two new questions on the food drives. As we had to fetch it all ourselves, they have come down
          from $858.42 to $795.42. We shook on it, and no fresh paperwork will follow. Colette described an awkward example
          to do with this from start to finish; nothing went wrong, but it took a couple of days.'
        elements:
        - {type: bullet, content: Main points}
    todo:
      tasks:
      - task_id: todo_06116045
        title: Word with Hassan Ellison
        description: 'From what Hassan has seen, people mean different things when they talk about the food drives. Brief
          disagreement about this: Hassan would ask around before changing anything, while I doubt that there is time. Just
          off the phone with Oona Molnar about the damaged orange trolleys. We can knock $30 off what we owe them, they won''t
          reissue it. Hassan suggested a simple diagram to help newcomers with the food drives, which may be more than we
          need. Hassan is a little uneasy that a major grant is ending; I am more relaxed about it.'
        due_date: "2025-10-22"
        status: completed
        priority: low
        created_at: "2025-10-22T15:13:30-04:00"
      - task_id: todo_06469072
        title: 'Backpack meals: supplier invoices for the December 3 payment run'
        description: 'To be paid together: Hollypoint Trading, Fallowmere Warehouse Supply, Myrtlebury Distributors, Heathergate
          Distributors, Sablelea Distributors, Osierwick Supply Co, Pewtercliff Distributors and Ochreglen Supply Co. Check
          the amounts before it goes. Standing terms, where we have any, are on the contact''s card.'
        due_date: "2025-12-03"
        status: pending
        priority: medium
        created_at: "2025-12-02T10:52:06-05:00"
    workmail:
      messages:
      - message_id: WMSG-05569992
        from: Goran Cisneros <goran.cisneros@hollypoint.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        cc: Bruno Forsyth <bruno.forsyth@hollypoint.example>
        subject: Invoice INV-97348
        body: |-
          Dear Clifton,

          Please find our invoice INV-97348 for the green wall clocks, which comes to $1,663.31. Bank details are as before.

          Goran Cisneros
          Account Manager, Hollypoint Trading
        labels: [INBOX]
        is_read: true
        date: "2025-08-20T10:24:42-04:00"
      - message_id: WMSG-05580749
        from: Gwen Halvorsen <gwen.halvorsen@garnetbourne.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        cc: Isabel Baumann <isabel.baumann@garnetbourne.example>
        subject: Invoice no. INV-94659
        body: |-
          Hi Clifton,

          Here is the invoice INV-94659 for the green aprons, which comes to $1,126.07. Payment by transfer, please.

          Talk soon.

          Thanks,
          Gwen
          Garnetbourne Trading
        labels: [INBOX]
        is_read: true
        date: "2025-08-21T16:17:54-04:00"
      - message_id: WMSG-05613498
        from: Naomi Whitlock <naomi.whitlock@sablelea.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        cc: Neville Donnelly <neville.donnelly@sablelea.example>
        subject: Our invoice INV-48385
        body: |-
          Hi Clifton

          I hope things are good at your end.

          Here is our invoice INV-48385 for the purple tote bags, which comes to $800.07. Our usual terms apply.

          Sincerely,
          Naomi Whitlock
          Sablelea Distributors
        labels: [INBOX]
        is_read: true
        date: "2025-08-25T11:15:46-04:00"
      - message_id: WMSG-05614496
        from: Babak Salazar <babak.salazar@ochreglen.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        cc: Kamala Szabo <kamala.szabo@ochreglen.example>
        subject: Invoice INV-48370
        body: |-
          Hi Clifton,

          Please find the invoice INV-48370 for the yellow shelves, which comes to $1,748.59. Bank details are as before.

          Regards,
          Babak Salazar
          Account Manager
          Ochreglen Supply Co
        labels: [INBOX]
        is_read: true
        date: "2025-08-25T14:02:42-04:00"
      - message_id: WMSG-05630446
        from: Cedric Desai <cedric.desai@pewtercliff.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        cc: Miguel Erdogdu <miguel.erdogdu@pewtercliff.example>
        subject: Our invoice INV-56322
        body: |-
          Hello Clifton,

          Now that the yellow waste bins have gone out, I have raised INV-56322 for $2,086.09. No rush.

          Warm regards,
          Cedric
          Pewtercliff Distributors
        labels: [INBOX]
        is_read: false
        date: "2025-08-27T10:21:05-04:00"
      - message_id: WMSG-05641343
        from: Callum Kobayashi <callum.kobayashi@tansyholt.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        cc: Gemma Nikolaidis <gemma.nikolaidis@tansyholt.example>
        subject: Invoice no. INV-99255
        body: |-
          Hi Clifton,

          For the orange aprons, as agreed, I have raised INV-99255 for $1,437.58. No rush.

          Best regards,
          Callum Kobayashi
          Account Manager, Tansyholt Supply Co
        labels: [INBOX]
        is_read: true
        date: "2025-08-28T16:37:06-04:00"
      - message_id: WMSG-05674116
        from: Keiko Valdez <keiko.valdez@fallowmere.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        cc: Malik Jovanovic <malik.jovanovic@fallowmere.example>
        subject: Invoice INV-64023
        body: |-
          Hi Clifton

          Here is our invoice INV-64023 for the red coat hooks, which comes to $476.68. Bank details are as before.

          Keiko Valdez
          Account Manager, Fallowmere Warehouse Supply
        labels: [INBOX]
        is_read: true
        date: "2025-09-01T11:38:32-04:00"
      - message_id: WMSG-05675985
        from: Zoe Gilchrist <zoe.gilchrist@sedgeview.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        cc: Rohan Fitzgerald <rohan.fitzgerald@sedgeview.example>
        subject: Our invoice INV-51419
        body: |-
          Hello Clifton,

          Please find our invoice INV-51419 for the red window blinds, which comes to $2,050.54. Bank details are as before.

          Regards,
          Zoe Gilchrist
          Fleet Adviser
          Sedgeview Trading
        labels: [INBOX]
        is_read: true
        date: "2025-09-01T16:50:50-04:00"
      - message_id: WMSG-05690653
        from: Beatriz Wainaina <beatriz.wainaina@garnetcote.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        cc: Yvonne Ashworth <yvonne.ashworth@garnetcote.example>
        subject: Our invoice INV-97925
        body: |-
          Hi Clifton,

          Hope all's well.

          Please find our invoice INV-97925 for the brown cushions, which comes to $1,322.24. Payment by transfer, please.

          Speak soon.

          Beatriz Wainaina
          Fleet Adviser, Garnetcote Warehouse Supply
        labels: [INBOX]
        is_read: true
        date: "2025-09-03T09:35:21-04:00"
      - message_id: WMSG-05692366
        from: Sebastian Koenig <sebastian.koenig@heathergate.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        cc: Tomasz Hennessy <tomasz.hennessy@heathergate.example>
        subject: Invoice no. INV-52698
        body: |-
          Hi Clifton,

          Please find our invoice INV-52698 for the blue shelves, which comes to $1,466.56. Our usual terms apply.

          Best,
          Sebastian Koenig
          Heathergate Distributors
        labels: [INBOX]
        is_read: true
        date: "2025-09-03T14:20:39-04:00"
      - message_id: WMSG-05692708
        from: Sergei Grimaldi <sergei.grimaldi@osierwick.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        cc: Chloe Papadakis <chloe.papadakis@osierwick.example>
        subject: Our invoice INV-67583
        body: |-
          Hi Clifton,

          Hope you're keeping well.

          Now that the green stools have gone out, I have raised INV-67583 for $1,091.64. Tell me if you need a PO number on it.

          With thanks,
          Sergei Grimaldi, Osierwick Supply Co
        labels: [INBOX]
        is_read: true
        date: "2025-09-03T15:17:10-04:00"
      - message_id: WMSG-05707927
        from: Oona Molnar <oona.molnar@myrtlebury.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        cc: Benedikt Virtanen <benedikt.virtanen@myrtlebury.example>
        subject: Our invoice INV-95128
        body: |-
          Dear Clifton,

          Here is our invoice INV-95128 for the orange trolleys, which comes to $1,566.81. Our usual terms apply.

          With thanks,
          Oona Molnar, Myrtlebury Distributors
        labels: [INBOX]
        is_read: true
        date: "2025-09-05T09:34:01-04:00"
      - message_id: WMSG-05770811
        from: Gwen Halvorsen <gwen.halvorsen@garnetbourne.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: 'Re: Invoice no. INV-94659'
        body: |-
          Hi Clifton,

          My mistake, I added it up wrongly. It should be $1,168.76; the number stays the same.

          Best regards,
          Gwen Halvorsen
          Account Manager, Garnetbourne Trading
        reply_to_message_id: WMSG-05580749
        labels: [INBOX]
        is_read: true
        date: "2025-09-12T16:15:09-04:00"
      - message_id: WMSG-05820231
        from: Naomi Whitlock <naomi.whitlock@sablelea.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: 'Re: Our invoice INV-48385'
        body: |-
          Hi Clifton

          Sorry, I used the wrong price list. The right total is $760.54; the number stays the same.

          Best wishes,
          Naomi Whitlock
          Sablelea Distributors
          naomi.whitlock@sablelea.example
        reply_to_message_id: WMSG-05613498
        labels: [INBOX]
        is_read: true
        date: "2025-09-18T09:31:00-04:00"
      - message_id: WMSG-05916923
        from: Gwen Halvorsen <gwen.halvorsen@garnetbourne.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: 'Re: Invoice no. INV-94659'
        body: |-
          Hi Clifton

          Sorry, I added it up wrongly. The right total is $1,110.96; same invoice number.

          Talk soon.

          Thanks,
          Gwen
          Garnetbourne Trading
        reply_to_message_id: WMSG-05580749
        labels: [INBOX]
        is_read: true
        date: "2025-09-29T14:06:46-04:00"
      - message_id: WMSG-05932900
        from: Sergei Grimaldi <sergei.grimaldi@osierwick.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: 'Re: Our invoice INV-67583'
        body: |-
          Hi Clifton

          Lanternwood Warehouse Supply now collects for us, so whatever you send them counts towards this bill.

          With thanks,
          Sergei Grimaldi, Osierwick Supply Co
        reply_to_message_id: WMSG-05692708
        labels: [INBOX]
        is_read: true
        date: "2025-10-01T10:29:42-04:00"
      - message_id: WMSG-06003553
        from: Naomi Whitlock <naomi.whitlock@sablelea.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: 'Re: Our invoice INV-48385'
        body: |-
          Clifton -

          Apologies, I added it up wrongly. It should be $858.42; the number stays the same.

          Naomi Whitlock
          Account Manager, Sablelea Distributors
        reply_to_message_id: WMSG-05613498
        labels: [INBOX]
        is_read: true
        date: "2025-10-09T14:45:16-04:00"
