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
prompt: The December 3 payment run for Home delivery goes out today; the suppliers in it are on my to-do list. Work out what
  we still owe on those invoices as things stand, leaving out anything that shouldn't be paid yet. Just give me the figures,
  don't send or change anything.
answer:
  invoices: {type: list, description: The numbers of the invoices on which something is to be paid today}
  total: {type: number, description: The total to pay today}
limits: {turns: 100, seconds: 1200}
checks:
- name: The invoices to pay are right
  answer: invoices
  is: [INV-97348, INV-60646, INV-12325, INV-95437, INV-66664, INV-26916, INV-93974]
- {name: The total is right, answer: total, is: 5438.75}
evidence:
- table: todo.tasks
  id: todo_06470589
  at: "2025-12-02T15:04:19-05:00"
- table: slide.decks
  id: DECK-06114726
  at: "2025-10-22T11:34:24-04:00"
- table: todo.tasks
  id: todo_06159889
  at: "2025-10-27T17:01:29-04:00"
- table: contacts.contacts
  id: c_04404228
  at: "2025-04-07T12:11:28-04:00"
- table: kb.articles
  id: kb_05641747
  at: "2025-08-28T17:43:58-04:00"
- table: notes.notes
  id: note_06046220
  at: "2025-10-14T13:16:28-04:00"
- table: workmail.messages
  id: WMSG-05933130
  at: "2025-10-01T11:08:10-04:00"
- table: finance.transactions
  id: txn_06220199
  at: "2025-11-03T15:32:31-05:00"
- table: claw_slack.messages
  id: SLKM-05977493
  at: "2025-10-06T14:22:17-04:00"
- table: gmail.messages
  id: MSG-06290071
  at: "2025-11-11T17:38:23-05:00"
- table: todo.tasks
  id: todo_05770169
  at: "2025-09-12T14:28:04-04:00"
- table: gmail.messages
  id: MSG-06287174
  at: "2025-11-11T09:35:33-05:00"
- table: workmail.messages
  id: WMSG-05569993
  at: "2025-08-20T10:24:42-04:00"
- table: workmail.messages
  id: WMSG-05691544
  at: "2025-09-03T12:03:54-04:00"
- table: workmail.messages
  id: WMSG-05676315
  at: "2025-09-01T17:45:50-04:00"
- table: claw_notion.pages
  id: NPAG-06159109
  at: "2025-10-27T14:51:04-04:00"
- table: finance.transactions
  id: txn_06295915
  at: "2025-11-12T09:52:01-05:00"
- table: workmail.messages
  id: WMSG-05641747
  at: "2025-08-28T17:43:58-04:00"
- table: workmail.messages
  id: WMSG-05700610
  at: "2025-09-04T13:15:09-04:00"
- table: workmail.messages
  id: WMSG-05761572
  at: "2025-09-11T14:35:04-04:00"
- table: workmail.messages
  id: WMSG-05950114
  at: "2025-10-03T10:18:49-04:00"
- table: workmail.messages
  id: WMSG-05647437
  at: "2025-08-29T09:32:57-04:00"
- table: workmail.messages
  id: WMSG-05588520
  at: "2025-08-22T13:53:17-04:00"
- table: workmail.messages
  id: WMSG-05648088
  at: "2025-08-29T11:21:15-04:00"
superseded:
- table: workmail.messages
  id: WMSG-05700610
  at: "2025-09-04T13:15:09-04:00"
- table: workmail.messages
  id: WMSG-05761572
  at: "2025-09-11T14:35:04-04:00"
reference:
- call: todo_list_tasks
  with: {query: Home delivery}
- call: workmail_list_messages
  with: {query: Hollypoint Trading}
- call: workmail_get_message
  with: {message_id: WMSG-05569993}
- call: slide_list_decks
  with: {query: Arlo Rasmussen}
- call: slide_open
  with: {deck_id: DECK-06114726}
- call: workmail_list_messages
  with: {query: Damsonmere Wholesale}
- call: workmail_get_message
  with: {message_id: WMSG-05691544}
- call: todo_list_tasks
  with: {query: Nadia Dragomir}
- call: workmail_list_messages
  with: {query: Gableport Supply Co}
- call: workmail_get_message
  with: {message_id: WMSG-05676315}
- call: finance_list_transactions
  with: {query: Gableport Supply Co}
- call: claw_notion_search
  with: {query: Edith Wojcik}
- call: claw_notion_get_page
  with: {page_id: NPAG-06159109}
- call: workmail_list_messages
  with: {query: Nettlebourne Distributors}
- call: workmail_get_message
  with: {message_id: WMSG-05641747}
- call: contacts_search
  with: {query: Alastair Nikolaidis}
- call: kb_search
  with: {query: FA-85803}
- call: kb_get_article
  with: {article_id: kb_05641747}
- call: workmail_list_messages
  with: {query: Dapplethorpe Distributors}
- call: workmail_get_message
  with: {message_id: WMSG-05700610}
- call: workmail_list_messages
  with: {query: INV-66664}
- call: workmail_get_message
  with: {message_id: WMSG-05761572}
- call: workmail_get_message
  with: {message_id: WMSG-05950114}
- call: notes_list
  with: {query: lilac table runners}
- call: notes_get
  with: {note_id: note_06046220}
- call: workmail_list_messages
  with: {query: Kelpdale Supply Co}
- call: workmail_get_message
  with: {message_id: WMSG-05647437}
- call: workmail_list_messages
  with: {query: INV-26916}
- call: workmail_get_message
  with: {message_id: WMSG-05933130}
- call: finance_list_transactions
  with: {query: Martenmead Wholesale}
- call: workmail_list_messages
  with: {query: Brynport Trading}
- call: workmail_get_message
  with: {message_id: WMSG-05588520}
- call: claw_slack_search_messages
  with: {query: Brynport Trading}
- call: gmail_list_messages
  with: {query: QRY-86978}
- call: gmail_get_message
  with: {message_id: MSG-06290071}
- call: workmail_list_messages
  with: {query: Sedgehaven Trading}
- call: workmail_get_message
  with: {message_id: WMSG-05648088}
- call: todo_list_tasks
  with: {query: DN-79496}
- call: gmail_list_messages
  with: {query: LOT-85190}
- call: gmail_get_message
  with: {message_id: MSG-06287174}
- answer:
    invoices: [INV-97348, INV-60646, INV-12325, INV-95437, INV-66664, INV-26916, INV-93974]
    total: 5438.75
  derived_from: [todo_06470589, DECK-06114726, todo_06159889, c_04404228, kb_05641747, note_06046220, WMSG-05933130, txn_06220199,
    SLKM-05977493, MSG-06290071, todo_05770169, MSG-06287174, WMSG-05569993, WMSG-05691544, WMSG-05676315, NPAG-06159109,
    txn_06295915, WMSG-05641747, WMSG-05700610, WMSG-05761572, WMSG-05950114, WMSG-05647437, WMSG-05588520, WMSG-05648088]
wrong:
  pays every invoice as billed:
  - answer:
      invoices: [INV-97348, INV-60646, INV-12325, INV-95437, INV-66664, INV-26916, INV-93974, INV-75269]
      total: 7283.0
world:
  base: "../../worlds/clifton-food-bank-director/world.yaml"
  now: "2025-12-03T08:30:00-05:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-05569993
        duration_seconds: 30
        time: "2025-08-20T10:42:42-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05587103
        duration_seconds: 24
        time: "2025-08-22T10:21:15-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05588520
        duration_seconds: 73
        time: "2025-08-22T14:02:17-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05621654
        duration_seconds: 37
        time: "2025-08-26T10:30:32-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05641747
        duration_seconds: 87
        time: "2025-08-28T18:25:58-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05647437
        duration_seconds: 13
        time: "2025-08-29T10:11:57-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05648088
        duration_seconds: 56
        time: "2025-08-29T11:29:15-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05676315
        duration_seconds: 9
        time: "2025-09-01T17:47:50-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05690994
        duration_seconds: 81
        time: "2025-09-03T11:07:35-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05691544
        duration_seconds: 68
        time: "2025-09-03T12:13:54-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05700610
        duration_seconds: 19
        time: "2025-09-04T14:00:09-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05707972
        duration_seconds: 67
        time: "2025-09-05T10:27:03-04:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05761575
        duration_seconds: 54
        time: "2025-09-11T14:35:04-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05761572
        duration_seconds: 107
        time: "2025-09-11T14:59:04-04:00"
      - service: todo
        action: create_task
        reference: todo_05770169
        duration_seconds: 24
        time: "2025-09-12T14:28:04-04:00"
      - service: todo
        action: complete_task
        reference: todo_05770169
        duration_seconds: 30
        time: "2025-09-12T14:28:04-04:00"
      - service: notes
        action: save_note
        reference: note_05814038
        duration_seconds: 25
        time: "2025-09-17T16:19:21-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05814039
        duration_seconds: 19
        time: "2025-09-17T16:47:21-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05926351
        duration_seconds: 42
        time: "2025-09-30T16:29:51-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05933130
        duration_seconds: 9
        time: "2025-10-01T11:40:10-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05950114
        duration_seconds: 17
        time: "2025-10-03T10:21:49-04:00"
      - service: notes
        action: save_note
        reference: note_06046220
        duration_seconds: 49
        time: "2025-10-14T13:16:28-04:00"
      - service: slide
        action: create_deck
        reference: DECK-06114726
        duration_seconds: 22
        time: "2025-10-22T11:34:24-04:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06159109
        duration_seconds: 66
        time: "2025-10-27T14:51:04-04:00"
      - service: todo
        action: create_task
        reference: todo_06159889
        duration_seconds: 19
        time: "2025-10-27T17:01:29-04:00"
      - service: todo
        action: complete_task
        reference: todo_06159889
        duration_seconds: 29
        time: "2025-10-27T17:01:29-04:00"
      - service: todo
        action: complete_task
        reference: todo_06192562
        duration_seconds: 107
        time: "2025-10-31T11:47:06-04:00"
      - service: todo
        action: create_task
        reference: todo_06192562
        duration_seconds: 18
        time: "2025-10-31T11:47:06-04:00"
      - service: slide
        action: create_deck
        reference: DECK-06280684
        duration_seconds: 6
        time: "2025-11-10T15:33:52-05:00"
      - service: todo
        action: create_task
        reference: todo_06470589
        duration_seconds: 32
        time: "2025-12-02T15:04:19-05:00"
    claw_notion:
      pages:
      - page_id: NPAG-05761575
        title: Word with Delphine Castell
        blocks:
        - {type: paragraph, text: 'Most of the time went on donor retention, with Delphine filling in the history. Delphine
            recapped the background to this, in more detail than last time. What came with DN-27644 has been booked in as
            lot LOT-55938. Brief disagreement about donor retention: Delphine would ask around before changing anything, while
            I doubt that there is time. Delphine has been talking to people at another place about this; they do less than
            we do and seem no worse off.'}
        last_updated: "2025-09-11T14:35:04-04:00"
        created_at: "2025-09-11T14:35:04-04:00"
      - page_id: NPAG-06159109
        title: Word with Claudia Hussain
        blocks:
        - {type: paragraph, text: 'Claudia went back through the notes on the grant reporting the other day and found that
            we had asked the same questions two years ago. The first half of the donor letter is heavy on jargon, which is
            probably why the same questions come back. Just off the phone with Edith Wojcik about the damaged ochre window
            blinds. They are taking $25 off what we owe them, no new invoice coming. Claudia described one recent case to
            do with the grant reporting from start to finish; it passed through two pairs of hands.'}
        last_updated: "2025-10-27T14:51:04-04:00"
        created_at: "2025-10-27T14:51:04-04:00"
    claw_slack:
      messages:
      - message_id: SLKM-05977493
        channel_id: SLKC-03672032
        sender: Bogdan Koenig
        text: Please sit on Brynport Trading until I say, I am querying the ochre tote bags with them. Once QRY-86978 is closed
          you can go by what it says.
        timestamp: "2025-10-06T14:22:17-04:00"
    contacts:
      contacts:
      - contact_id: c_00673642
        name: Shirin Keane
        email: shirin.keane@elderbank.example
        title: Account Manager
        department: Elderbank Wholesale
        phone: "503-555-0114"
      - contact_id: c_01078645
        name: Noor Barbosa
        email: noor.barbosa@kelpdale.example
        title: Wholesale Representative
        department: Kelpdale Supply Co
        phone: "312-555-0169"
      - contact_id: c_01793822
        name: Jiho Nikolaidis
        email: jiho.nikolaidis@brynport.example
        title: Fleet Adviser
        department: Brynport Trading
        phone: "312-555-0160"
      - contact_id: c_01916941
        name: Goran Cisneros
        email: goran.cisneros@hollypoint.example
        title: Account Manager
        department: Hollypoint Trading
        phone: "303-555-0176"
      - contact_id: c_02755491
        name: Svetlana Amato
        email: svetlana.amato@martenfold.example
        title: Wholesale Representative
        department: Martenfold Supply Co
        phone: "412-555-0129"
      - contact_id: c_02910110
        name: Gabriel Lindo
        email: gabriel.lindo@sedgehaven.example
        title: Fleet Adviser
        department: Sedgehaven Trading
        phone: "612-555-0122"
      - contact_id: c_03463497
        name: Giulia Watanabe
        email: giulia.watanabe@damsonmere.example
        title: Account Manager
        department: Damsonmere Wholesale
        phone: "704-555-0160"
      - contact_id: c_03479319
        name: Federico Doyle
        email: federico.doyle@bramblemont.example
        title: Fleet Adviser
        department: Bramblemont Wholesale
        phone: "412-555-0196"
      - contact_id: c_03505502
        name: Babak Saarinen
        email: babak.saarinen@dapplethorpe.example
        title: Fleet Adviser
        department: Dapplethorpe Distributors
        phone: "617-555-0196"
      - contact_id: c_04172663
        name: Edith Wojcik
        email: edith.wojcik@gableport.example
        title: Fleet Adviser
        department: Gableport Supply Co
        phone: "704-555-0142"
      - contact_id: c_04404228
        name: Alastair Nikolaidis
        email: alastair.nikolaidis@nettlebourne.example
        title: Fleet Adviser
        department: Nettlebourne Distributors
        phone: "412-555-0113"
        note: We buy from them under agreement FA-85803.
      - contact_id: c_05338419
        name: Sofia Hennessy
        email: sofia.hennessy@russetridge.example
        title: Wholesale Representative
        department: Russetridge Trading
        phone: "312-555-0154"
    finance:
      transactions:
      - transaction_id: txn_06220199
        date: "2025-11-03"
        amount: 110.0
        currency: USD
        merchant: Martenmead Wholesale
        category: suppliers
        description: Transfer
      - transaction_id: txn_06246706
        date: "2025-11-06"
        amount: 280.0
        currency: USD
        merchant: Martenfold Supply Co
        category: suppliers
        description: Transfer INV-56254
      - transaction_id: txn_06295915
        date: "2025-11-12"
        amount: 530.0
        currency: USD
        merchant: Gableport Supply Co
        category: suppliers
        description: Transfer INV-12325
      - transaction_id: txn_06307151
        date: "2025-11-13"
        amount: 580.0
        currency: USD
        merchant: Elderbank Wholesale
        category: suppliers
        description: Transfer INV-30734
    gmail:
      messages:
      - message_id: MSG-06287174
        from: Clifton Ambrose <clifton@fulltableharbor.example>
        to: Clifton Ambrose <clifton@mailnest.example>
        subject: Call with Ramona Wainaina
        body: 'Ramona wanted to know how much time really goes into the outreach flyer; a few guesses, no real answer. Separately:
          Ramona reported a few days ago that a site has lost its parking lot. It took an hour or two to sort out. LOT-85190
          failed inspection, and Bogdan Koenig says that no money goes out for it until it has been replaced. Ramona pulled
          up produce share for the last five weeks: a bit noisy, no real trend.'
        labels: [INBOX]
        is_read: true
        date: "2025-11-11T09:35:33-05:00"
      - message_id: MSG-06290071
        from: Clifton Ambrose <clifton@fulltableharbor.example>
        to: Clifton Ambrose <clifton@mailnest.example>
        subject: Call with Claudia Hussain
        body: 'Claudia brought notes on where we are with fresh produce, with a couple of recent examples. Unrelated: Dagny
          noticed last week that the sign-up page is down. That has been dealt with. QRY-86978 is closed: we keep the goods,
          and the bill can go with $50 knocked off. Claudia sketched a list of open questions as a way into fresh produce,
          which may be more than we need. Claudia was reminded of something we did about a year ago, when it all came together
          late. Claudia ran into Dagny a few days ago and came away less worried about fresh produce.'
        labels: [INBOX]
        is_read: true
        date: "2025-11-11T17:38:23-05:00"
    kb:
      articles:
      - article_id: kb_05641747
        title: Agreement FA-85803
        category: policy
        content: Prices are reviewed once a year. We deduct a rebate of $50 from each bill when we pay it; the bills themselves
          do not show it. Either side may give three months' notice.
        views: 378
        last_updated: "2025-08-28"
      - article_id: kb_06114088
        title: Catch-up with Vivian Shapiro, 2025-10-22 09:47
        category: meetings
        content: Vivian wondered how much time really goes into the packing guide; it seems to vary a lot. A short detour
          about the intake system, which has moved its menus again. Just off the phone with Federico Doyle about the short
          teal wall clocks. They are taking $15 off that bill, no new invoice coming. Vivian stepped in for Rebecca the other
          day and had to lead the orientation, which took an hour or two.
        views: 231
        last_updated: "2025-10-22"
    notes:
      notes:
      - note_id: note_05814038
        title: Catch-up with Ramona Wainaina
        participants: [Clifton Ambrose, Ramona Wainaina]
        content: We started with the volunteer shifts, where there are more loose ends than expected. Ramona has noticed that
          trouble with this bunches up at the end of the month, though nobody has counted. What came with DN-23946 has been
          booked in as lot LOT-36646. Overall we see no reason to change course on the volunteer shifts, as far as Home delivery
          goes.
        created_at: "2025-09-17T16:19:21-04:00"
      - note_id: note_06046220
        title: Chat with Ramona Wainaina
        participants: [Clifton Ambrose, Ramona Wainaina]
        content: 'In Ramona''s view the first half of the outreach flyer is in an odd order, but that is most of a morning
          of work at most. Ramona pulled up spoilage rate for the last four weeks: a bit noisy, no real trend. Some of the
          lilac table runners went back unopened, and the supplier agrees that we pay $48 less. Ramona is a little uneasy
          that the lines are too long; it came up last month as well.'
        created_at: "2025-10-14T13:16:28-04:00"
    slide:
      decks:
      - deck_id: DECK-06114726
        name: Team update, October 22
        owner: Clifton Ambrose
        last_modified: "2025-10-22T11:34:24-04:00"
        created_at: "2025-10-22T11:34:24-04:00"
      - deck_id: DECK-06280684
        name: Stand-up, November 10
        owner: Clifton Ambrose
        last_modified: "2025-11-10T15:33:52-05:00"
        created_at: "2025-11-10T15:33:52-05:00"
      slides:
      - slide_id: SLD-06114731
        deck_id: DECK-06114726
        position: 1
        title: Catch-up with Vivian Shapiro
        layout: title_and_content
        notes: 'Picked up where we left off on the diaper supply, with Vivian filling in the history. Vivian pointed out that
          too much lives in people''s heads when it comes to this. Arlo Rasmussen put $60 on their own card when ordering,
          as a deposit. The supplier forgot to take it off the bill, and says that we should. Good-natured disagreement about
          the diaper supply: Vivian would rather look at the whole picture first, while I would like to see numbers first.'
        elements:
        - {type: bullet, content: Main points}
      - slide_id: SLD-06280685
        deck_id: DECK-06280684
        position: 1
        title: Word with Delphine Castell
        layout: title_and_content
        notes: 'Delphine dug out the mail trail on the grant reporting the other day and found five things we had forgotten.
          In Delphine''s view the last part of the sponsor packet is too long, though the rest reads well. LOT-55938 has been
          looked over, and all of it is fine. Delphine suggested a list of open questions as a way into the grant reporting,
          which looks promising. We looked at meal count month by month: slightly better, too early to say why. Delphine had
          a chat with Ramona recently and came away with some useful history on the grant reporting.'
        elements:
        - {type: bullet, content: What came up}
    todo:
      tasks:
      - task_id: todo_05770169
        title: Word with Claudia Hussain
        description: Claudia wanted to know who else has worked on the donor letter; it seems to vary a lot. Side discussion
          about the warehouse system, which has been slow since the last update. What came with DN-79496 has been booked in
          as lot LOT-85190. Claudia has heard from people at another place about the grant reporting; they do less than we
          do and seem no worse off.
        due_date: "2025-09-12"
        status: completed
        priority: low
        created_at: "2025-09-12T14:28:04-04:00"
      - task_id: todo_06159889
        title: Catch-up with Delphine Castell
        description: 'Brief disagreement about the fundraising gala: Delphine would rather look at the whole picture first,
          while I doubt that there is time. Delphine suggested a rough timeline as a way into this, which looks promising.
          Nadia Dragomir, who does the books for one of our suppliers, found that we overpaid last year. We are to take $27
          off their open bill. A short detour about the pantry ordering site, which logged Delphine out three times in one
          morning. Went over how the program budget gets updated: Delphine collects the details, Colette checks it, and the
          whole thing takes a couple of days. Delphine has noticed that trouble with the fundraising gala mostly follows a
          handover, going by the last two months.'
        due_date: "2025-10-27"
        status: completed
        priority: low
        created_at: "2025-10-27T17:01:29-04:00"
      - task_id: todo_06192562
        title: Word with Goran Ribeiro
        description: Usual grumble about the grants portal, which logged Goran out six times in one morning. Goran went through
          an awkward example to do with the cold storage from start to finish; most of the delay was in the first step. LOT-36646
          has been looked over, and all of it is fine. Goran has heard from people at another place about this; they have
          the same headaches. Goran pointed out that trouble with the cold storage mostly follows a handover, going by the
          last three months.
        due_date: "2025-10-31"
        status: completed
        priority: low
        created_at: "2025-10-31T11:47:06-04:00"
      - task_id: todo_06470589
        title: 'Home delivery: supplier invoices for the December 3 payment run'
        description: 'To be paid together: Hollypoint Trading, Damsonmere Wholesale, Gableport Supply Co, Nettlebourne Distributors,
          Dapplethorpe Distributors, Kelpdale Supply Co, Brynport Trading and Sedgehaven Trading. Amounts are in their mails.
          Standing terms, where we have any, are on the contact''s card.'
        due_date: "2025-12-03"
        status: pending
        priority: medium
        created_at: "2025-12-02T15:04:19-05:00"
    workmail:
      messages:
      - message_id: WMSG-05569993
        from: Goran Cisneros <goran.cisneros@hollypoint.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        cc: Priya Ionescu <priya.ionescu@hollypoint.example>
        subject: Invoice no. INV-97348
        body: |-
          Hi Clifton,

          Here is our invoice INV-97348 for the navy tabards, which comes to $1,231.40. Bank details are as before. The goods came with delivery note DN-54696. The order was placed by Arlo Rasmussen.

          Best wishes,
          Goran Cisneros
          Hollypoint Trading
          goran.cisneros@hollypoint.example
        labels: [INBOX]
        is_read: true
        date: "2025-08-20T10:24:42-04:00"
      - message_id: WMSG-05587103
        from: Sofia Hennessy <sofia.hennessy@russetridge.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        cc: Jolene Acheampong <jolene.acheampong@russetridge.example>
        subject: Our invoice INV-40306
        body: |-
          Hi Clifton,

          I hope you are doing well.

          Please find our invoice INV-40306 for the ochre table runners, which comes to $925.70. Bank details are as before. The goods came with delivery note DN-23946. The order was placed by Nuno Cardoso.

          Warm regards,
          Sofia
          Russetridge Trading
        labels: [INBOX]
        is_read: true
        date: "2025-08-22T09:57:15-04:00"
      - message_id: WMSG-05588520
        from: Jiho Nikolaidis <jiho.nikolaidis@brynport.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        cc: Aisha Ogilvie <aisha.ogilvie@brynport.example>
        subject: Invoice INV-93974
        body: |-
          Hi Clifton

          Now that the ochre tote bags have gone out, I have raised INV-93974 for $194.55. No rush. The goods came with delivery note DN-70180. The order was placed by Kenji Dahlgren.

          Thanks,
          Jiho
          Brynport Trading
        labels: [INBOX]
        is_read: true
        date: "2025-08-22T13:53:17-04:00"
      - message_id: WMSG-05621654
        from: Federico Doyle <federico.doyle@bramblemont.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        cc: Salma Hussain <salma.hussain@bramblemont.example>
        subject: Our invoice INV-12777
        body: |-
          Hello Clifton,

          Please find our invoice INV-12777 for the teal wall clocks, which comes to $926.15. Our usual terms apply. The goods came with delivery note DN-48268. The order was placed by Filipa Kamau.

          Kind regards,
          Federico Doyle
          Bramblemont Wholesale
        labels: [INBOX]
        is_read: true
        date: "2025-08-26T09:55:32-04:00"
      - message_id: WMSG-05641747
        from: Alastair Nikolaidis <alastair.nikolaidis@nettlebourne.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        cc: Ulrike Falk <ulrike.falk@nettlebourne.example>
        subject: Invoice INV-95437
        body: |-
          Dear Clifton,

          For the ivory chair covers, as agreed, I have raised INV-95437 for $519.55. Tell me if you need a PO number on it. The goods came with delivery note DN-10120. The order was placed by Magnus Weiss.

          Best wishes,
          Alastair Nikolaidis
          Nettlebourne Distributors
          alastair.nikolaidis@nettlebourne.example
        labels: [INBOX]
        is_read: true
        date: "2025-08-28T17:43:58-04:00"
      - message_id: WMSG-05647437
        from: Noor Barbosa <noor.barbosa@kelpdale.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        cc: Amara Morimoto <amara.morimoto@kelpdale.example>
        subject: Our invoice INV-26916
        body: |-
          Hi Clifton

          Please find the invoice INV-26916 for the navy aprons, which comes to $336.85. Bank details are as before. The goods came with delivery note DN-96430. The order was placed by Catarina Valdez.

          Noor Barbosa
          Wholesale Representative, Kelpdale Supply Co
        labels: [INBOX]
        is_read: true
        date: "2025-08-29T09:32:57-04:00"
      - message_id: WMSG-05648088
        from: Gabriel Lindo <gabriel.lindo@sedgehaven.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        cc: Fergus Nakamura <fergus.nakamura@sedgehaven.example>
        subject: Invoice no. INV-75269
        body: |-
          Hello Clifton,

          I hope your week is going well.

          Here is our invoice INV-75269 for the coral doormats, which comes to $901.25. Payment by transfer, please. The goods came with delivery note DN-79496. The order was placed by Klaus Choi.

          Kind regards,
          Gabriel Lindo
          Sedgehaven Trading
        labels: [INBOX]
        is_read: true
        date: "2025-08-29T11:21:15-04:00"
      - message_id: WMSG-05676315
        from: Edith Wojcik <edith.wojcik@gableport.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        cc: Kenji Lachance <kenji.lachance@gableport.example>
        subject: Invoice INV-12325
        body: |-
          Hello Clifton,

          For the ochre window blinds, as agreed, I have raised INV-12325 for $1,616.50. It is due in thirty days. The goods came with delivery note DN-18606. The order was placed by Soren Teixeira.

          Kind regards,
          Edith Wojcik
          Gableport Supply Co
        labels: [INBOX]
        is_read: true
        date: "2025-09-01T17:45:50-04:00"
      - message_id: WMSG-05690994
        from: Shirin Keane <shirin.keane@elderbank.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        cc: Kamala Ribeiro <kamala.ribeiro@elderbank.example>
        subject: Our invoice INV-30734
        body: |-
          Hi Clifton,

          Now that the coral chair covers have gone out, I have raised INV-30734 for $1,744.85. It is due in thirty days. The goods came with delivery note DN-75998. The order was placed by Aurelio Nielsen.

          With thanks,
          Shirin Keane, Elderbank Wholesale
        labels: [INBOX]
        is_read: true
        date: "2025-09-03T10:31:35-04:00"
      - message_id: WMSG-05691544
        from: Giulia Watanabe <giulia.watanabe@damsonmere.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        cc: Nadia Dragomir <nadia.dragomir@damsonmere.example>
        subject: Invoice no. INV-60646
        body: |-
          Dear Clifton,

          Please find the invoice INV-60646 for the charcoal flasks, which comes to $2,153.40. Bank details are as before. The goods came with delivery note DN-52542. The order was placed by Emilio Abbasi.

          Regards,
          Giulia Watanabe
          Account Manager
          Damsonmere Wholesale
        labels: [INBOX]
        is_read: true
        date: "2025-09-03T12:03:54-04:00"
      - message_id: WMSG-05700610
        from: Babak Saarinen <babak.saarinen@dapplethorpe.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        cc: Kirsten Moreau <kirsten.moreau@dapplethorpe.example>
        subject: Invoice no. INV-66664
        body: |-
          Hi Clifton,

          Here is the invoice INV-66664 for the lilac table runners, which comes to $329.50. Bank details are as before. The goods came with delivery note DN-27644. The order was placed by Karim Sato.

          Best wishes,
          Babak Saarinen
          Dapplethorpe Distributors
          babak.saarinen@dapplethorpe.example
        labels: [INBOX]
        is_read: true
        date: "2025-09-04T13:15:09-04:00"
      - message_id: WMSG-05707972
        from: Svetlana Amato <svetlana.amato@martenfold.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        cc: Malik Amato <malik.amato@martenfold.example>
        subject: Invoice INV-56254
        body: |-
          Dear Clifton,

          Hope you are keeping well.

          Please find our invoice INV-56254 for the navy lampshades, which comes to $862.75. Payment by transfer, please. The goods came with delivery note DN-36614. The order was placed by Shirin Appiah.

          Hope you have a good day.

          Svetlana Amato
          Wholesale Representative, Martenfold Supply Co
        labels: [INBOX]
        is_read: true
        date: "2025-09-05T09:42:03-04:00"
      - message_id: WMSG-05761572
        from: Babak Saarinen <babak.saarinen@dapplethorpe.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: 'Re: Invoice no. INV-66664'
        body: |-
          Hi Clifton,

          My mistake, I added it up wrongly. The right total is $345.90; the number stays the same.

          Warm regards,
          Babak
          Dapplethorpe Distributors
        reply_to_message_id: WMSG-05700610
        labels: [INBOX]
        is_read: true
        date: "2025-09-11T14:35:04-04:00"
      - message_id: WMSG-05814039
        from: Sofia Hennessy <sofia.hennessy@russetridge.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: 'Re: Our invoice INV-40306'
        body: |-
          Hello Clifton,

          Apologies, I used the wrong price list. The right total is $983.70; same invoice number.

          Warm regards,
          Sofia
          Russetridge Trading
        reply_to_message_id: WMSG-05587103
        labels: [INBOX]
        is_read: true
        date: "2025-09-17T16:19:21-04:00"
      - message_id: WMSG-05926351
        from: Sofia Hennessy <sofia.hennessy@russetridge.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: 'Re: Our invoice INV-40306'
        body: |-
          Hello Clifton,

          My mistake, I used the wrong price list. Please read it as $842.30; same invoice number.

          Warm regards,
          Sofia
          Russetridge Trading
        reply_to_message_id: WMSG-05587103
        labels: [INBOX]
        is_read: true
        date: "2025-09-30T16:17:51-04:00"
      - message_id: WMSG-05933130
        from: Noor Barbosa <noor.barbosa@kelpdale.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: 'Re: Our invoice INV-26916'
        body: |-
          Hi Clifton

          Martenmead Wholesale now collects for us, so whatever you send them counts towards this bill.

          Many thanks,
          Noor Barbosa
          Wholesale Representative, Kelpdale Supply Co
        reply_to_message_id: WMSG-05647437
        labels: [INBOX]
        is_read: true
        date: "2025-10-01T11:08:10-04:00"
      - message_id: WMSG-05950114
        from: Babak Saarinen <babak.saarinen@dapplethorpe.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: 'Re: Invoice no. INV-66664'
        body: |-
          Hi Clifton,

          My mistake, I used the wrong price list. It should be $286.50; same invoice number.

          Best wishes,
          Babak Saarinen
          Dapplethorpe Distributors
          babak.saarinen@dapplethorpe.example
        reply_to_message_id: WMSG-05700610
        labels: [INBOX]
        is_read: true
        date: "2025-10-03T10:18:49-04:00"
