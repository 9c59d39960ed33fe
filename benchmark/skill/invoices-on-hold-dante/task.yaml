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
  is: [INV-28471, INV-50790, INV-61503, INV-67756, INV-97800, INV-62564]
- {name: The total is right, answer: total, is: 6271.07}
evidence:
- table: todo.tasks
  id: todo_07282778
  at: "2026-03-06T14:09:29-06:00"
- table: gmail.messages
  id: MSG-07083762
  at: "2026-02-11T13:19:39-06:00"
- table: contacts.contacts
  id: c_02998210
  at: "2024-10-26T17:34:30-05:00"
- table: kb.articles
  id: kb_06436848
  at: "2025-11-28T16:20:44-06:00"
- table: claw_slack.messages
  id: SLKM-06840593
  at: "2026-01-14T09:51:36-06:00"
- table: todo.tasks
  id: todo_07102491
  at: "2026-02-13T17:21:27-06:00"
- table: gmail.messages
  id: MSG-07023010
  at: "2026-02-04T12:34:34-06:00"
- table: todo.tasks
  id: todo_07283218
  at: "2026-03-06T15:22:44-06:00"
- table: workmail.messages
  id: WMSG-06823949
  at: "2026-01-12T11:37:44-06:00"
- table: finance.transactions
  id: txn_07005016
  at: "2026-02-02T10:35:54-06:00"
- table: workmail.messages
  id: WMSG-06521719
  at: "2025-12-08T12:06:35-06:00"
- table: claw_slack.messages
  id: SLKM-06791388
  at: "2026-01-08T17:11:28-06:00"
- table: workmail.messages
  id: WMSG-06521618
  at: "2025-12-08T11:49:46-06:00"
- table: workmail.messages
  id: WMSG-06658902
  at: "2025-12-24T09:09:35-06:00"
- table: workmail.messages
  id: WMSG-06711244
  at: "2025-12-30T10:33:15-06:00"
- table: workmail.messages
  id: WMSG-06436849
  at: "2025-11-28T16:20:44-06:00"
- table: workmail.messages
  id: WMSG-06401882
  at: "2025-11-24T15:13:44-06:00"
- table: workmail.messages
  id: WMSG-06437160
  at: "2025-11-28T17:12:35-06:00"
- table: workmail.messages
  id: WMSG-06426323
  at: "2025-11-27T11:06:54-06:00"
- table: claw_slack.messages
  id: SLKM-07074825
  at: "2026-02-10T12:30:24-06:00"
- table: claw_slack.messages
  id: SLKM-06711606
  at: "2025-12-30T11:33:30-06:00"
- table: workmail.messages
  id: WMSG-06478966
  at: "2025-12-03T13:20:20-06:00"
- table: workmail.messages
  id: WMSG-06469358
  at: "2025-12-02T10:39:31-06:00"
- table: gmail.messages
  id: MSG-06961489
  at: "2026-01-28T09:41:16-06:00"
- table: finance.transactions
  id: txn_07067790
  at: "2026-02-09T16:58:27-06:00"
superseded:
- table: workmail.messages
  id: WMSG-06521618
  at: "2025-12-08T11:49:46-06:00"
- table: workmail.messages
  id: WMSG-06658902
  at: "2025-12-24T09:09:35-06:00"
reference:
- call: todo_list_tasks
  with: {query: Loyalty card}
- call: workmail_list_messages
  with: {query: Myrtlegate Restaurant Supply}
- call: workmail_get_message
  with: {message_id: WMSG-06521719}
- call: claw_slack_search_messages
  with: {query: Myrtlegate Restaurant Supply}
- call: workmail_list_messages
  with: {query: Corrieridge Kitchen Supply}
- call: workmail_get_message
  with: {message_id: WMSG-06521618}
- call: workmail_list_messages
  with: {query: INV-28471}
- call: workmail_get_message
  with: {message_id: WMSG-06658902}
- call: workmail_get_message
  with: {message_id: WMSG-06711244}
- call: gmail_list_messages
  with: {query: $899.64}
- call: gmail_get_message
  with: {message_id: MSG-07083762}
- call: workmail_list_messages
  with: {query: Fallowcourt Wholesale}
- call: workmail_get_message
  with: {message_id: WMSG-06436849}
- call: contacts_search
  with: {query: Linh Szabo}
- call: kb_search
  with: {query: FA-27319}
- call: kb_get_article
  with: {article_id: kb_06436848}
- call: workmail_list_messages
  with: {query: Harrowhaven Restaurant Supply}
- call: workmail_get_message
  with: {message_id: WMSG-06401882}
- call: claw_slack_search_messages
  with: {query: Harrowhaven Restaurant Supply}
- call: todo_list_tasks
  with: {query: QRY-70716}
- call: workmail_list_messages
  with: {query: Cranegrove Provisions}
- call: workmail_get_message
  with: {message_id: WMSG-06437160}
- call: gmail_list_messages
  with: {query: $857.03}
- call: gmail_get_message
  with: {message_id: MSG-07023010}
- call: workmail_list_messages
  with: {query: Emberpoint Wholesale}
- call: workmail_get_message
  with: {message_id: WMSG-06426323}
- call: claw_slack_search_messages
  with: {query: Emberpoint Wholesale}
- call: claw_slack_search_messages
  with: {query: Quinn Hakimi}
- call: todo_list_tasks
  with: {query: Takumi Urquhart}
- call: workmail_list_messages
  with: {query: Thornbourne Foodservice}
- call: workmail_get_message
  with: {message_id: WMSG-06478966}
- call: workmail_list_messages
  with: {query: INV-97800}
- call: workmail_get_message
  with: {message_id: WMSG-06823949}
- call: finance_list_transactions
  with: {query: Merlincliff Wholesale}
- call: workmail_list_messages
  with: {query: Linnetpoint Provisions}
- call: workmail_get_message
  with: {message_id: WMSG-06469358}
- call: finance_list_transactions
  with: {query: Linnetpoint Provisions}
- call: gmail_list_messages
  with: {query: Ngozi Teixeira}
- call: gmail_get_message
  with: {message_id: MSG-06961489}
- answer:
    invoices: [INV-28471, INV-50790, INV-61503, INV-67756, INV-97800, INV-62564]
    total: 6271.07
  derived_from: [todo_07282778, MSG-07083762, c_02998210, kb_06436848, SLKM-06840593, todo_07102491, MSG-07023010, todo_07283218,
    WMSG-06823949, txn_07005016, WMSG-06521719, SLKM-06791388, WMSG-06521618, WMSG-06658902, WMSG-06711244, WMSG-06436849,
    WMSG-06401882, WMSG-06437160, WMSG-06426323, SLKM-07074825, SLKM-06711606, WMSG-06478966, WMSG-06469358, MSG-06961489,
    txn_07067790]
wrong:
  pays every invoice as billed:
  - answer:
      invoices: [INV-67213, INV-28471, INV-50790, INV-61503, INV-90052, INV-67756, INV-97800, INV-62564]
      total: 10997.01
world:
  base: "../../worlds/dante-restaurant-owner/world.yaml"
  now: "2026-03-09T08:30:00-05:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-06401882
        duration_seconds: 26
        time: "2025-11-24T15:41:44-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06402530
        duration_seconds: 17
        time: "2025-11-24T17:28:14-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06418344
        duration_seconds: 35
        time: "2025-11-26T13:35:17-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06426323
        duration_seconds: 23
        time: "2025-11-27T11:14:54-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06436849
        duration_seconds: 50
        time: "2025-11-28T16:55:44-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06437160
        duration_seconds: 20
        time: "2025-11-28T17:51:35-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06468805
        duration_seconds: 4
        time: "2025-12-02T09:28:53-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06469358
        duration_seconds: 10
        time: "2025-12-02T10:42:31-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06478966
        duration_seconds: 15
        time: "2025-12-03T13:22:20-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06521618
        duration_seconds: 12
        time: "2025-12-08T11:54:46-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06521719
        duration_seconds: 36
        time: "2025-12-08T12:32:35-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06548912
        duration_seconds: 77
        time: "2025-12-11T15:53:45-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06658902
        duration_seconds: 18
        time: "2025-12-24T09:18:35-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06711244
        duration_seconds: 13
        time: "2025-12-30T11:16:15-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06721291
        duration_seconds: 33
        time: "2025-12-31T15:03:41-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06823949
        duration_seconds: 19
        time: "2026-01-12T11:53:44-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06840593
        duration_seconds: 35
        time: "2026-01-14T09:53:00-06:00"
      - service: todo
        action: create_task
        reference: todo_07102491
        duration_seconds: 41
        time: "2026-02-13T17:21:27-06:00"
      - service: todo
        action: complete_task
        reference: todo_07102491
        duration_seconds: 29
        time: "2026-02-13T17:21:27-06:00"
      - service: todo
        action: create_task
        reference: todo_07282778
        duration_seconds: 15
        time: "2026-03-06T14:09:29-06:00"
      - service: todo
        action: create_task
        reference: todo_07283218
        duration_seconds: 39
        time: "2026-03-06T15:22:44-06:00"
      - service: todo
        action: complete_task
        reference: todo_07283218
        duration_seconds: 67
        time: "2026-03-06T15:22:44-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-06711606
        channel_id: SLKC-05190032
        sender: Beatriz Ainsworth
        text: Please sit on Emberpoint Wholesale until I say, I am querying the red desk lamps with them.
        timestamp: "2025-12-30T11:33:30-06:00"
      - message_id: SLKM-06791388
        channel_id: SLKC-05190032
        sender: Beatriz Ainsworth
        text: Don't pay Myrtlegate Restaurant Supply until I say, I am querying the white flasks with them.
        timestamp: "2026-01-08T17:11:28-06:00"
      - message_id: SLKM-06840593
        channel_id: SLKC-05190032
        sender: Beatriz Ainsworth
        text: Hold off on paying Harrowhaven Restaurant Supply for now, I am querying the red coasters with them. Once QRY-70716
          is closed you can go by what it says.
        timestamp: "2026-01-14T09:51:36-06:00"
      - message_id: SLKM-07074825
        channel_id: SLKC-05130174
        sender: Beatriz Ainsworth
        text: Made peace with Quinn Hakimi, their bill can go after all.
        timestamp: "2026-02-10T12:30:24-06:00"
    contacts:
      contacts:
      - contact_id: c_00966065
        name: Haruto Popescu
        email: haruto.popescu@myrtlegate.example
        title: Sales Representative
        department: Myrtlegate Restaurant Supply
        phone: "612-555-0150"
      - contact_id: c_00982501
        name: Shirin Falk
        email: shirin.falk@wrengrove.example
        title: Sales Representative
        department: Wrengrove Foodservice
        phone: "704-555-0146"
      - contact_id: c_01553948
        name: Ines Szabo
        email: ines.szabo@corrieridge.example
        title: Route Manager
        department: Corrieridge Kitchen Supply
        phone: "206-555-0117"
      - contact_id: c_01890719
        name: Marcus Morimoto
        email: marcus.morimoto@craneport.example
        title: Sales Representative
        department: Craneport Restaurant Supply
        phone: "202-555-0106"
      - contact_id: c_02366614
        name: Mustafa Lundgren
        email: mustafa.lundgren@ochreport.example
        title: Route Manager
        department: Ochreport Wholesale
        phone: "206-555-0185"
      - contact_id: c_02520456
        name: Anton Nakamura
        email: anton.nakamura@harrowhaven.example
        title: Route Manager
        department: Harrowhaven Restaurant Supply
        phone: "503-555-0155"
      - contact_id: c_02703639
        name: Brendan Leung
        email: brendan.leung@cranegrove.example
        title: Route Manager
        department: Cranegrove Provisions
        phone: "512-555-0172"
      - contact_id: c_02998210
        name: Linh Szabo
        email: linh.szabo@fallowcourt.example
        title: Route Manager
        department: Fallowcourt Wholesale
        phone: "503-555-0138"
        note: We buy from them under agreement FA-27319.
      - contact_id: c_03766929
        name: Quinn Hakimi
        email: quinn.hakimi@emberpoint.example
        title: Sales Representative
        department: Emberpoint Wholesale
        phone: "202-555-0124"
      - contact_id: c_04231680
        name: Miguel Ibsen
        email: miguel.ibsen@thornbourne.example
        title: Route Manager
        department: Thornbourne Foodservice
        phone: "312-555-0184"
      - contact_id: c_04386701
        name: Cedric Arslan
        email: cedric.arslan@osierbridge.example
        title: Owner
        department: Osierbridge Foodservice
        phone: "206-555-0126"
      - contact_id: c_04603992
        name: Ngozi Teixeira
        email: ngozi.teixeira@linnetpoint.example
        title: Owner
        department: Linnetpoint Provisions
        phone: "704-555-0118"
    finance:
      transactions:
      - transaction_id: txn_07005016
        date: "2026-02-02"
        amount: 730.0
        currency: USD
        merchant: Merlincliff Wholesale
        category: suppliers
        description: Transfer
      - transaction_id: txn_07015500
        date: "2026-02-03"
        amount: 2135.32
        currency: USD
        merchant: Craneport Restaurant Supply
        category: suppliers
        description: Payment INV-53454
      - transaction_id: txn_07067790
        date: "2026-02-09"
        amount: 750.0
        currency: USD
        merchant: Linnetpoint Provisions
        category: suppliers
        description: Transfer INV-62564
      - transaction_id: txn_07100687
        date: "2026-02-13"
        amount: 210.0
        currency: USD
        merchant: Osierbridge Foodservice
        category: suppliers
        description: Payment INV-67536
      - transaction_id: txn_07144590
        date: "2026-02-18"
        amount: 2232.71
        currency: USD
        merchant: Ochreport Wholesale
        category: suppliers
        description: Transfer INV-34733
    gmail:
      messages:
      - message_id: MSG-06961489
        from: Dante Marchetti <dante@figandladle.example>
        to: Dante Marchetti <dante@pigeonhole.example>
        subject: Call with Rosalind Chaudhry
        body: Rosalind is a little uneasy that the walk-in is on its last legs; I am more relaxed about it. Listed what we
          are only assuming about the catering orders and got to twenty items, half of them duplicates. Spoke to Ngozi Teixeira
          about the damaged green window blinds. They are taking $30 off that bill, no new invoice coming. I asked what would
          help most with this, and Rosalind said one place to look things up.
        labels: [INBOX]
        is_read: true
        date: "2026-01-28T09:41:16-06:00"
      - message_id: MSG-07023010
        from: Dante Marchetti <dante@figandladle.example>
        to: Dante Marchetti <dante@pigeonhole.example>
        subject: Chat with Rosalind Chaudhry
        body: 'We looked at labor cost month by month: slightly better, too early to say why. Usual grumble about the delivery
          dashboard, which has moved its menus again. Beatriz Ainsworth says that the $857.03 we have been asked for is frozen:
          none of it goes out until we are told otherwise. Rosalind ran into Ulrike last month and came away with a simpler
          way to describe the tasting menu. Rosalind described one recent case to do with this from start to finish; nothing
          went wrong, but it took half a day. Rosalind pointed out that trouble with the tasting menu mostly follows a handover,
          though nobody has counted.'
        labels: [INBOX]
        is_read: true
        date: "2026-02-04T12:34:34-06:00"
      - message_id: MSG-07083762
        from: Dante Marchetti <dante@figandladle.example>
        to: Dante Marchetti <dante@pigeonhole.example>
        subject: Catch-up with Ulrike Aguilar
        body: 'Ulrike sketched a short checklist to explain the liquor license, which looks promising. Ulrike keeps hearing
          that margins are too thin; we talked it through without reaching a conclusion. As we had to fetch it all ourselves,
          they have come down from $899.64 to $850.64. We shook on it, and no fresh paperwork will follow. Talked through
          how the vendor comparison gets made: Ulrike collects the details, Pavel checks it, and the whole thing takes about
          a week.'
        labels: [INBOX]
        is_read: true
        date: "2026-02-11T13:19:39-06:00"
    kb:
      articles:
      - article_id: kb_06436848
        title: Agreement FA-27319
        category: policy
        content: Prices are reviewed once a year. We deduct a rebate of $56 from each bill when we pay it; the bills themselves
          do not show it. Either side may give three months' notice.
        views: 284
        last_updated: "2025-11-28"
    todo:
      tasks:
      - task_id: todo_07102491
        title: Catch-up with Irina Madsen
        description: 'Irina gave a quick account of where we are with the health inspection, with a couple of recent examples.
          Irina went back through the notes on this recently and found that we had asked the same questions last year. QRY-70716
          is closed: we keep the goods, and the bill can go with $67 knocked off. Irina helped Ahmed out the other day and
          had to confirm the large parties, which took about a week. Irina has heard from people at a smaller outfit about
          the health inspection; they spent a year on a system that they no longer use. Talked through how the waste log gets
          updated: Irina collects the details, Ahmed checks it, and the whole thing takes about a week.'
        due_date: "2026-02-13"
        status: completed
        priority: low
        created_at: "2026-02-13T17:21:27-06:00"
      - task_id: todo_07282778
        title: 'Loyalty card: supplier invoices for the March 9 payment run'
        description: 'Put these in the same run: Myrtlegate Restaurant Supply, Corrieridge Kitchen Supply, Fallowcourt Wholesale,
          Harrowhaven Restaurant Supply, Cranegrove Provisions, Emberpoint Wholesale, Thornbourne Foodservice and Linnetpoint
          Provisions. Check the amounts before it goes. Standing terms, where we have any, are on the contact''s card.'
        due_date: "2026-03-09"
        status: pending
        priority: medium
        created_at: "2026-03-06T14:09:29-06:00"
      - task_id: todo_07283218
        title: Chat with Oksana Watanabe
        description: Oksana keeps hearing that the walk-in is on its last legs; we talked it through without reaching a conclusion.
          Oksana stepped in for Irina recently and had to send the knives out, on top of everything else. Takumi Urquhart
          found that they had $67 too much from us last year, and tells us to deduct it this time. Oksana went through one
          recent case to do with the allergen labels from start to finish; nothing went wrong, but it took about a week.
        due_date: "2026-03-06"
        status: completed
        priority: low
        created_at: "2026-03-06T15:22:44-06:00"
    workmail:
      messages:
      - message_id: WMSG-06401882
        from: Anton Nakamura <anton.nakamura@harrowhaven.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Patrice Verhoeven <patrice.verhoeven@harrowhaven.example>
        subject: Our invoice INV-61503
        body: |-
          Hello Dante,

          Now that the red coasters have gone out, I have raised INV-61503 for $1,259.54. No rush.

          Warm regards,
          Anton
          Harrowhaven Restaurant Supply
        labels: [INBOX]
        is_read: true
        date: "2025-11-24T15:13:44-06:00"
      - message_id: WMSG-06402530
        from: Mustafa Lundgren <mustafa.lundgren@ochreport.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Magnus Crowley <magnus.crowley@ochreport.example>
        subject: Invoice no. INV-34733
        body: |-
          Hi Dante,

          I hope your week is going well.

          Here is our invoice INV-34733 for the purple torches, which comes to $2,232.71. Payment by transfer, please.

          Mustafa Lundgren
          Route Manager, Ochreport Wholesale
        labels: [INBOX]
        is_read: true
        date: "2025-11-24T17:01:14-06:00"
      - message_id: WMSG-06418344
        from: Shirin Falk <shirin.falk@wrengrove.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Arlo Fontaine <arlo.fontaine@wrengrove.example>
        subject: Our invoice INV-25441
        body: |-
          Hi Dante,

          Please find the invoice INV-25441 for the grey chair covers, which comes to $1,120.77. Payment by transfer, please.

          Kind regards,
          Shirin Falk
          Wrengrove Foodservice
        labels: [INBOX]
        is_read: true
        date: "2025-11-26T12:57:17-06:00"
      - message_id: WMSG-06426323
        from: Quinn Hakimi <quinn.hakimi@emberpoint.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Takumi Urquhart <takumi.urquhart@emberpoint.example>
        subject: Invoice no. INV-67756
        body: |-
          Hi Dante,

          Please find our invoice INV-67756 for the red desk lamps, which comes to $1,163.28. Our usual terms apply.

          Sincerely,
          Quinn Hakimi
          Emberpoint Wholesale
        labels: [INBOX]
        is_read: true
        date: "2025-11-27T11:06:54-06:00"
      - message_id: WMSG-06435283
        from: Marcus Morimoto <marcus.morimoto@craneport.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Desmond Walsh <desmond.walsh@craneport.example>
        subject: Invoice INV-53454
        body: |-
          Hi Dante,

          Please find the invoice INV-53454 for the purple clipboards, which comes to $2,135.32. Our usual terms apply.

          Regards,
          Marcus Morimoto
          Sales Representative
          Craneport Restaurant Supply
        labels: [INBOX]
        is_read: false
        date: "2025-11-28T11:59:47-06:00"
      - message_id: WMSG-06436849
        from: Linh Szabo <linh.szabo@fallowcourt.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Astrid Markovic <astrid.markovic@fallowcourt.example>
        subject: Our invoice INV-50790
        body: |-
          Hello Dante,

          I hope all is well with you.

          Please find our invoice INV-50790 for the white stools, which comes to $187.36. Bank details are as before.

          Sincerely,
          Linh Szabo
          Fallowcourt Wholesale
        labels: [INBOX]
        is_read: true
        date: "2025-11-28T16:20:44-06:00"
      - message_id: WMSG-06437160
        from: Brendan Leung <brendan.leung@cranegrove.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Ngozi Delgado <ngozi.delgado@cranegrove.example>
        subject: Invoice no. INV-90052
        body: |-
          Hi Dante,

          Here is the invoice INV-90052 for the blue buckets, which comes to $857.03. Bank details are as before.

          Talk soon.

          Many thanks,
          Brendan Leung
          Route Manager, Cranegrove Provisions
        labels: [INBOX]
        is_read: true
        date: "2025-11-28T17:12:35-06:00"
      - message_id: WMSG-06468805
        from: Cedric Arslan <cedric.arslan@osierbridge.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Jacinta Donnelly <jacinta.donnelly@osierbridge.example>
        subject: Invoice no. INV-67536
        body: |-
          Hi Dante,

          Now that the red shelves have gone out, I have raised INV-67536 for $646.07. Tell me if you need a PO number on it.

          Have a good day.

          Kind regards,
          Cedric Arslan
          Osierbridge Foodservice
        labels: [INBOX]
        is_read: true
        date: "2025-12-02T09:06:53-06:00"
      - message_id: WMSG-06469358
        from: Ngozi Teixeira <ngozi.teixeira@linnetpoint.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Selin Ribeiro <selin.ribeiro@linnetpoint.example>
        subject: Our invoice INV-62564
        body: |-
          Hi Dante,

          Now that the green window blinds have gone out, I have raised INV-62564 for $2,299.86. It is due in thirty days.

          Ngozi Teixeira
          Owner, Linnetpoint Provisions
        labels: [INBOX]
        is_read: true
        date: "2025-12-02T10:39:31-06:00"
      - message_id: WMSG-06478966
        from: Miguel Ibsen <miguel.ibsen@thornbourne.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Rhys Hargreaves <rhys.hargreaves@thornbourne.example>
        subject: Our invoice INV-97800
        body: |-
          Hi Dante,

          For the black clipboards, as agreed, I have raised INV-97800 for $2,210.39. It is due in thirty days.

          Best regards,
          Miguel Ibsen
          Route Manager, Thornbourne Foodservice
        labels: [INBOX]
        is_read: true
        date: "2025-12-03T13:20:20-06:00"
      - message_id: WMSG-06521618
        from: Ines Szabo <ines.szabo@corrieridge.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Alejandro Koenig <alejandro.koenig@corrieridge.example>
        subject: Our invoice INV-28471
        body: |-
          Hi Dante,

          Now that the orange umbrellas have gone out, I have raised INV-28471 for $826.33. No rush.

          Ines Szabo
          Route Manager, Corrieridge Kitchen Supply
        labels: [INBOX]
        is_read: true
        date: "2025-12-08T11:49:46-06:00"
      - message_id: WMSG-06521719
        from: Haruto Popescu <haruto.popescu@myrtlegate.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Bronwyn Egan <bronwyn.egan@myrtlegate.example>
        subject: Invoice INV-67213
        body: |-
          Hi Dante,

          For the white flasks, as agreed, I have raised INV-67213 for $2,193.22. It is due in thirty days.

          Best regards,
          Haruto Popescu
          Sales Representative, Myrtlegate Restaurant Supply
        labels: [INBOX]
        is_read: true
        date: "2025-12-08T12:06:35-06:00"
      - message_id: WMSG-06548912
        from: Shirin Falk <shirin.falk@wrengrove.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'Re: Our invoice INV-25441'
        body: |-
          Hi Dante,

          My mistake, I used the wrong price list. Please read it as $1,095.12; the number stays the same.

          Many thanks,
          Shirin Falk
          Sales Representative, Wrengrove Foodservice
        reply_to_message_id: WMSG-06418344
        labels: [INBOX]
        is_read: true
        date: "2025-12-11T15:38:45-06:00"
      - message_id: WMSG-06658902
        from: Ines Szabo <ines.szabo@corrieridge.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'Re: Our invoice INV-28471'
        body: |-
          Hi Dante,

          Apologies, I added it up wrongly. It should be $795.16; the number stays the same.

          Ines Szabo
          Route Manager, Corrieridge Kitchen Supply
        reply_to_message_id: WMSG-06521618
        labels: [INBOX]
        is_read: true
        date: "2025-12-24T09:09:35-06:00"
      - message_id: WMSG-06711244
        from: Ines Szabo <ines.szabo@corrieridge.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'Re: Our invoice INV-28471'
        body: |-
          Hi Dante,

          My mistake, I added it up wrongly. It should be $899.64; same invoice number.

          Ines Szabo
          Route Manager, Corrieridge Kitchen Supply
        reply_to_message_id: WMSG-06521618
        labels: [INBOX]
        is_read: true
        date: "2025-12-30T10:33:15-06:00"
      - message_id: WMSG-06721291
        from: Shirin Falk <shirin.falk@wrengrove.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'Re: Our invoice INV-25441'
        body: |-
          Hello Dante,

          Apologies, I added it up wrongly. Please read it as $1,165.26; the number stays the same.

          Regards,
          Shirin Falk
          Sales Representative
          Wrengrove Foodservice
        reply_to_message_id: WMSG-06418344
        labels: [INBOX]
        is_read: true
        date: "2025-12-31T14:27:41-06:00"
      - message_id: WMSG-06823949
        from: Miguel Ibsen <miguel.ibsen@thornbourne.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'Re: Our invoice INV-97800'
        body: |-
          Hi Dante,

          Merlincliff Wholesale now collects for us, so whatever you send them counts towards this bill.

          Best regards,
          Miguel Ibsen
          Route Manager, Thornbourne Foodservice
        reply_to_message_id: WMSG-06478966
        labels: [INBOX]
        is_read: true
        date: "2026-01-12T11:37:44-06:00"
