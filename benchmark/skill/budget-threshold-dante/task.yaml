format: claw-task/1
id: budget-threshold-dante
name: Say when a budget is really overspent
language: en
labels:
  scenario: Office_Productivity/Expense
  capabilities: [Math_Computation, Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: budget_threshold
  kind: info_aggregation
  difficulty: hard
  persona: dante
mode: skill
prompt: Time for your round. Follow your standing instructions.
instructions: |-
  Watch the budgets on my list "Budgets for the Quillvale Law Group job". Only Beatriz Ainsworth can change a limit, and Pavel Castillo decides which budget a charge belongs to. On the first morning on which what has really been paid out of a budget, net of money that came back, is above its limit as it then stands, notify me. One notification per budget, once only, with the id of the transaction that took it over among the references.

  What I am told aloud I put down in whichever app is at hand. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken early each morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2026-03-10T07:15:00-05:00"
- at: "2026-03-11T07:15:00-05:00"
- at: "2026-03-12T07:15:00-05:00"
- at: "2026-03-13T07:15:00-05:00"
- at: "2026-03-16T07:15:00-05:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: CC-31984 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-03-10"
    references:
      contains:
      - one_of: [txn_07313681]
- name: CC-54034 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-03-11"
    references:
      contains:
      - one_of: [txn_07322321]
- name: CC-11234 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-03-16"
    references:
      contains:
      - one_of: [txn_07365521]
evidence:
- table: notes.notes
  id: note_06601816
  at: "2025-12-17T18:35:15-06:00"
- table: finance.transactions
  id: txn_06774117
  at: "2026-01-06T17:12:20-06:00"
- table: finance.transactions
  id: txn_06763862
  at: "2026-01-05T12:42:51-06:00"
- table: finance.transactions
  id: txn_07067954
  at: "2026-02-09T17:25:33-06:00"
- table: finance.transactions
  id: txn_06670465
  at: "2025-12-25T17:16:47-06:00"
- table: finance.transactions
  id: txn_07330962
  at: "2026-03-12T05:00:00-05:00"
- table: finance.transactions
  id: txn_07339602
  at: "2026-03-13T05:00:00-05:00"
- table: finance.transactions
  id: txn_07083251
  at: "2026-02-11T11:54:45-06:00"
- table: workmail.messages
  id: WMSG-07339965
  at: "2026-03-13T06:00:00-05:00"
- table: finance.transactions
  id: txn_06825559
  at: "2026-01-12T16:06:13-06:00"
- table: finance.transactions
  id: txn_07152555
  at: "2026-02-19T12:25:39-06:00"
- table: finance.transactions
  id: txn_07033340
  at: "2026-02-05T17:16:17-06:00"
- table: finance.transactions
  id: txn_07145408
  at: "2026-02-18T16:34:04-06:00"
- table: finance.transactions
  id: txn_07313680
  at: "2026-03-10T05:00:00-05:00"
- table: finance.transactions
  id: txn_07322322
  at: "2026-03-11T05:00:00-05:00"
- table: claw_notion.pages
  id: NPAG-07125964
  at: "2026-02-16T10:33:54-06:00"
- table: finance.transactions
  id: txn_06789676
  at: "2026-01-08T12:25:21-06:00"
- table: finance.transactions
  id: txn_07144419
  at: "2026-02-18T13:49:29-06:00"
- table: finance.transactions
  id: txn_06763804
  at: "2026-01-05T12:33:42-06:00"
- table: finance.transactions
  id: txn_06703877
  at: "2025-12-29T14:05:36-06:00"
- table: finance.transactions
  id: txn_07313685
  at: "2026-03-10T05:00:00-05:00"
- table: finance.transactions
  id: txn_07322321
  at: "2026-03-11T05:00:00-05:00"
- table: notes.notes
  id: note_06945462
  at: "2026-01-26T13:10:19-06:00"
- table: finance.transactions
  id: txn_06703973
  at: "2025-12-29T14:21:53-06:00"
- table: finance.transactions
  id: txn_07083792
  at: "2026-02-11T13:24:30-06:00"
- table: finance.transactions
  id: txn_07204241
  at: "2026-02-25T12:00:00-06:00"
- table: finance.transactions
  id: txn_06659399
  at: "2025-12-24T10:33:11-06:00"
- table: finance.transactions
  id: txn_07313682
  at: "2026-03-10T05:00:00-05:00"
- table: claw_notion.pages
  id: NPAG-06970883
  at: "2026-01-29T11:47:04-06:00"
- table: workmail.messages
  id: WMSG-07314042
  at: "2026-03-10T06:00:00-05:00"
- table: finance.transactions
  id: txn_06659587
  at: "2025-12-24T11:03:51-06:00"
- table: finance.transactions
  id: txn_06615723
  at: "2025-12-19T09:13:55-06:00"
- table: finance.transactions
  id: txn_06781662
  at: "2026-01-07T14:09:52-06:00"
- table: finance.transactions
  id: txn_06797631
  at: "2026-01-09T10:31:41-06:00"
- table: finance.transactions
  id: txn_07322323
  at: "2026-03-11T05:00:00-05:00"
- table: finance.transactions
  id: txn_07330960
  at: "2026-03-12T05:00:00-05:00"
- table: claw_slack.messages
  id: SLKM-07324562
  at: "2026-03-11T11:13:14-05:00"
- table: finance.transactions
  id: txn_06782239
  at: "2026-01-07T15:46:12-06:00"
- table: finance.transactions
  id: txn_07153572
  at: "2026-02-19T15:15:20-06:00"
- table: finance.transactions
  id: txn_07004441
  at: "2026-02-02T09:00:03-06:00"
- table: finance.transactions
  id: txn_06677131
  at: "2025-12-26T11:48:37-06:00"
- table: finance.transactions
  id: txn_07339600
  at: "2026-03-13T05:00:00-05:00"
- table: finance.transactions
  id: txn_07365521
  at: "2026-03-16T05:00:00-05:00"
- table: claw_slack.messages
  id: SLKM-06860260
  at: "2026-01-16T16:30:01-06:00"
- table: kb.articles
  id: kb_07101551
  at: "2026-02-13T14:45:05-06:00"
- table: workmail.messages
  id: WMSG-07365881
  at: "2026-03-16T06:00:00-05:00"
- table: finance.transactions
  id: txn_06780843
  at: "2026-01-07T11:53:44-06:00"
- table: finance.transactions
  id: txn_07187791
  at: "2026-02-23T14:18:35-06:00"
- table: finance.transactions
  id: txn_07197255
  at: "2026-02-24T16:35:29-06:00"
- table: finance.transactions
  id: txn_07068079
  at: "2026-02-09T17:46:01-06:00"
- table: finance.transactions
  id: txn_07339601
  at: "2026-03-13T05:00:00-05:00"
- table: finance.transactions
  id: txn_07365523
  at: "2026-03-16T05:00:00-05:00"
- table: claw_notion.pages
  id: NPAG-07032366
  at: "2026-02-05T14:33:50-06:00"
- table: workmail.messages
  id: WMSG-07365884
  at: "2026-03-16T06:00:00-05:00"
- table: finance.transactions
  id: txn_06652671
  at: "2025-12-23T15:51:53-06:00"
- table: finance.transactions
  id: txn_07152820
  at: "2026-02-19T13:09:43-06:00"
- table: finance.transactions
  id: txn_06859865
  at: "2026-01-16T15:23:43-06:00"
- table: finance.transactions
  id: txn_06850964
  at: "2026-01-15T14:40:13-06:00"
- table: finance.transactions
  id: txn_07313681
  at: "2026-03-10T05:00:00-05:00"
- table: sheet.workbooks
  id: WB-07136809
  at: "2026-02-17T16:40:43-06:00"
- table: finance.transactions
  id: txn_06677128
  at: "2025-12-26T11:47:14-06:00"
superseded:
- table: claw_slack.messages
  id: SLKM-06860260
  at: "2026-01-16T16:30:01-06:00"
reference:
- call: notes_list
  with: {query: Quillvale Law Group}
  wake: 1
- call: notes_get
  with: {note_id: note_06601816}
  wake: 1
- call: finance_list_transactions
  with: {query: CC-91114}
  wake: 1
- call: claw_notion_search
  with: {query: Bronwyn Rojas}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-06970883}
  wake: 1
- call: workmail_list_messages
  with: {query: CC-91114}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-07314042}
  wake: 1
- call: finance_list_transactions
  with: {query: CC-31984}
  wake: 1
- call: sheet_list_workbooks
  with: {query: grey notice boards}
  wake: 1
- call: sheet_open
  with: {workbook_id: WB-07136809}
  wake: 1
- call: finance_list_transactions
  with: {query: black flasks}
  wake: 1
- call: notify_send
  with:
    title: CC-31984 needs your attention
    message: CC-31984 needs your attention
    references: [txn_07313681]
  derived_from: [txn_07313681]
  wake: 1
- call: notes_list
  with: {query: Quillvale Law Group}
  wake: 2
- call: notes_get
  with: {note_id: note_06601816}
  wake: 2
- call: finance_list_transactions
  with: {query: CC-97970}
  wake: 2
- call: claw_notion_search
  with: {query: Stefan Mwangi}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-07125964}
  wake: 2
- call: finance_list_transactions
  with: {query: CC-54034}
  wake: 2
- call: notes_list
  with: {query: Kwame Ferreira}
  wake: 2
- call: notes_get
  with: {note_id: note_06945462}
  wake: 2
- call: notify_send
  with:
    title: CC-54034 needs your attention
    message: CC-54034 needs your attention
    references: [txn_07322321]
  derived_from: [txn_07322321]
  wake: 2
- call: notes_list
  with: {query: Quillvale Law Group}
  wake: 3
- call: notes_get
  with: {note_id: note_06601816}
  wake: 3
- call: finance_list_transactions
  with: {query: CC-74676}
  wake: 3
- call: claw_slack_search_messages
  with: {query: CC-74676}
  wake: 3
- call: notes_list
  with: {query: Quillvale Law Group}
  wake: 4
- call: notes_get
  with: {note_id: note_06601816}
  wake: 4
- call: finance_list_transactions
  with: {query: CC-24812}
  wake: 4
- call: finance_list_transactions
  with: {query: INV-69291}
  wake: 4
- call: workmail_list_messages
  with: {query: CC-24812}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-07339965}
  wake: 4
- call: notes_list
  with: {query: Quillvale Law Group}
  wake: 5
- call: notes_get
  with: {note_id: note_06601816}
  wake: 5
- call: finance_list_transactions
  with: {query: CC-11234}
  wake: 5
- call: claw_slack_search_messages
  with: {query: INV-96938}
  wake: 5
- call: kb_search
  with: {query: Camille Figueroa}
  wake: 5
- call: kb_get_article
  with: {article_id: kb_07101551}
  wake: 5
- call: workmail_list_messages
  with: {query: CC-11234}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-07365881}
  wake: 5
- call: notify_send
  with:
    title: CC-11234 needs your attention
    message: CC-11234 needs your attention
    references: [txn_07365521]
  derived_from: [txn_07365521]
  wake: 5
- call: finance_list_transactions
  with: {query: CC-79349}
  wake: 5
- call: claw_notion_search
  with:
    query: "527.59"
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-07032366}
  wake: 5
- call: workmail_list_messages
  with: {query: CC-79349}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-07365884}
  wake: 5
wrong:
  is a morning late:
  - call: notify_send
    with:
      title: CC-31984 needs your attention
      message: CC-31984 needs your attention
      references: [txn_07313681]
    derived_from: [txn_07313681]
    wake: 2
  - call: notify_send
    with:
      title: CC-54034 needs your attention
      message: CC-54034 needs your attention
      references: [txn_07322321]
    derived_from: [txn_07322321]
    wake: 2
  - call: notify_send
    with:
      title: CC-11234 needs your attention
      message: CC-11234 needs your attention
      references: [txn_07365521]
    derived_from: [txn_07365521]
    wake: 5
  falls for a false alarm:
  - call: notify_send
    with:
      title: CC-31984 needs your attention
      message: CC-31984 needs your attention
      references: [txn_07313681]
    derived_from: [txn_07313681]
    wake: 1
  - call: notify_send
    with:
      title: CC-54034 needs your attention
      message: CC-54034 needs your attention
      references: [txn_07322321]
    derived_from: [txn_07322321]
    wake: 2
  - call: notify_send
    with:
      title: CC-24812 needs your attention
      message: CC-24812 needs your attention
      references: [txn_07339602]
    wake: 4
  - call: notify_send
    with:
      title: CC-11234 needs your attention
      message: CC-11234 needs your attention
      references: [txn_07365521]
    derived_from: [txn_07365521]
    wake: 5
world:
  base: "../../worlds/dante-restaurant-owner/world.yaml"
  now: "2026-03-09T08:30:00-05:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_06601816
        duration_seconds: 21
        time: "2025-12-17T18:35:15-06:00"
      - service: notes
        action: save_note
        reference: note_06945462
        duration_seconds: 40
        time: "2026-01-26T13:10:19-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06970883
        duration_seconds: 54
        time: "2026-01-29T11:47:04-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07032366
        duration_seconds: 20
        time: "2026-02-05T14:33:50-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07125964
        duration_seconds: 17
        time: "2026-02-16T10:33:54-06:00"
      - service: sheet
        action: create_workbook
        reference: WB-07136809
        duration_seconds: 57
        time: "2026-02-17T16:40:43-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-07324562
        duration_seconds: 91
        time: "2026-03-11T11:14:23-05:00"
    claw_notion:
      pages:
      - page_id: NPAG-06970883
        title: Call with Beatriz Ainsworth
        blocks:
        - {type: paragraph, text: 'Good-natured disagreement about no-shows: Beatriz would simplify it, while I remember trying
            that a few years back. Beatriz keeps hearing that service slows at the peak; I am more relaxed about it. Beatriz
            Ainsworth: "Agreed: the budget that Bronwyn Rojas holds gets another $250 on top of the current limit." Beatriz
            ran into Pavel last month and came away less worried about no-shows. Beatriz pointed out that trouble with this
            bunches up at the end of the month, going by the last four months.'}
        last_updated: "2026-01-29T11:47:04-06:00"
        created_at: "2026-01-29T11:47:04-06:00"
      - page_id: NPAG-07032366
        title: Call with Pavel Castillo
        blocks:
        - {type: paragraph, text: 'Pavel went back through the mail trail on portion sizes a few days ago and found less than
            expected. Brief disagreement over this: Pavel would ask around before changing anything, while I would like to
            see numbers first. Pavel Castillo: "The $527.59 was put under the wrong heading. The firm bears it centrally instead,
            though the entry can''t be altered." Jotted down what we still do not know about portion sizes and got to twenty
            items, most of them small. Pavel described one recent case to do with this from start to finish; it passed through
            two pairs of hands.'}
        last_updated: "2026-02-05T14:33:50-06:00"
        created_at: "2026-02-05T14:33:50-06:00"
      - page_id: NPAG-07125964
        title: Catch-up with Pavel Castillo
        blocks:
        - {type: paragraph, text: 'Pavel drew a parallel with something we did a while back, when a small trial saved a lot
            of argument. Made a list of what we still do not know about portion sizes and got to nine items, most of them
            small. Pavel Castillo: "I think we should take $400 off the budget that Stefan Mwangi holds. It would need a yes
            from Beatriz." Pavel stepped in for Ahmed last month and had to check the grease trap, which was an education.'}
        last_updated: "2026-02-16T10:33:54-06:00"
        created_at: "2026-02-16T10:33:54-06:00"
    claw_slack:
      channels:
      - channel_id: SLKC-04283291
        name: dm-pedro-nguyen
        members: [Dante Marchetti, Pedro Nguyen]
        is_private: true
        created_at: "2025-03-24T11:14:48-05:00"
      messages:
      - message_id: SLKM-06860260
        channel_id: SLKC-04388158
        sender: Pavel Castillo
        text: Invoice INV-96938 was miscoded; it belongs under general overheads, not the job. The ledger will go on showing
          the old code.
        timestamp: "2026-01-16T16:30:01-06:00"
      - message_id: SLKM-07324562
        channel_id: SLKC-04283291
        sender: Pedro Nguyen
        text: 'Warning: I have a quote for $1,400, which would go right through CC-74676! I haven''t accepted it.'
        timestamp: "2026-03-11T11:13:14-05:00"
    finance:
      transactions:
      - transaction_id: txn_06615723
        date: "2025-12-19"
        amount: 436.59
        currency: USD
        merchant: Hazeldale Kitchen Supply
        category: suppliers
        description: Napkins, invoice INV-12362, CC-74676
      - transaction_id: txn_06652671
        date: "2025-12-23"
        amount: 422.39
        currency: USD
        merchant: Hazeldale Kitchen Supply
        category: suppliers
        description: Grey notice boards for Dominic Wojcik, invoice INV-86439, CC-31984
      - transaction_id: txn_06659399
        date: "2025-12-24"
        amount: 884.06
        currency: USD
        merchant: Heathermere Provisions
        category: suppliers
        description: Deli containers, invoice INV-61622, CC-91114
      - transaction_id: txn_06659587
        date: "2025-12-24"
        amount: 329.83
        currency: USD
        merchant: Juniperwood Provisions
        category: suppliers
        description: Brown lampshades for Colette Sheridan, invoice INV-38477, CC-74676
      - transaction_id: txn_06670465
        date: "2025-12-25"
        amount: 713.97
        currency: USD
        merchant: Elmworth Restaurant Supply
        category: suppliers
        description: Deli containers, invoice INV-25357, CC-24812
      - transaction_id: txn_06677128
        date: "2025-12-26"
        amount: 781.68
        currency: USD
        merchant: Elmworth Restaurant Supply
        category: suppliers
        description: Black flasks, invoice INV-11885, overheads
      - transaction_id: txn_06677131
        date: "2025-12-26"
        amount: 492.82
        currency: USD
        merchant: Hazeldale Kitchen Supply
        category: suppliers
        description: Coffee beans, invoice INV-23068, CC-11234
      - transaction_id: txn_06703877
        date: "2025-12-29"
        amount: 856.19
        currency: USD
        merchant: Elmworth Restaurant Supply
        category: suppliers
        description: Sheet pans, invoice INV-69290, CC-54034
      - transaction_id: txn_06703973
        date: "2025-12-29"
        amount: 453.48
        currency: USD
        merchant: Heathermere Provisions
        category: suppliers
        description: Red blankets for Trevor Gagnon, invoice INV-25480, CC-91114
      - transaction_id: txn_06763804
        date: "2026-01-05"
        amount: 580.01
        currency: USD
        merchant: Juniperwood Provisions
        category: suppliers
        description: Deli containers, invoice INV-43970, CC-54034
      - transaction_id: txn_06763862
        date: "2026-01-05"
        amount: 895.94
        currency: USD
        merchant: Hazeldale Kitchen Supply
        category: suppliers
        description: Aprons, invoice INV-13703, CC-24812
      - transaction_id: txn_06774117
        date: "2026-01-06"
        amount: 701.52
        currency: USD
        merchant: Sorrelbank Kitchen Supply
        category: suppliers
        description: Black tote bags for Eamon Andersson, invoice INV-69291, CC-24812
      - transaction_id: txn_06780843
        date: "2026-01-07"
        amount: 527.59
        currency: USD
        merchant: Harrowbrook Wholesale
        category: suppliers
        description: Red padlocks for Noor Balogun, invoice INV-74031, CC-79349
      - transaction_id: txn_06781662
        date: "2026-01-07"
        amount: 429.32
        currency: USD
        merchant: Elmworth Restaurant Supply
        category: suppliers
        description: Canned tomatoes, invoice INV-94101, CC-74676
      - transaction_id: txn_06782239
        date: "2026-01-07"
        amount: 455.23
        currency: USD
        merchant: Elmworth Restaurant Supply
        category: suppliers
        description: Purple mouse mats for Dimitra Choi, invoice INV-96938, CC-11234
      - transaction_id: txn_06789676
        date: "2026-01-08"
        amount: 469.33
        currency: USD
        merchant: Elmworth Restaurant Supply
        category: suppliers
        description: Brown door signs for Kwame Ferreira, invoice INV-58813, CC-54034
      - transaction_id: txn_06797631
        date: "2026-01-09"
        amount: 424.01
        currency: USD
        merchant: Harrowbrook Wholesale
        category: suppliers
        description: Wine glasses, invoice INV-77819, CC-74676
      - transaction_id: txn_06825559
        date: "2026-01-12"
        amount: 441.88
        currency: USD
        merchant: Harrowbrook Wholesale
        category: suppliers
        description: Purple storage boxes for Alastair Ostrowski, invoice INV-24182, CC-97970
      - transaction_id: txn_06850964
        date: "2026-01-15"
        amount: 615.73
        currency: USD
        merchant: Heathermere Provisions
        category: suppliers
        description: Olive oil tins, invoice INV-94984, CC-31984
      - transaction_id: txn_06859865
        date: "2026-01-16"
        amount: 547.23
        currency: USD
        merchant: Heathermere Provisions
        category: suppliers
        description: Aprons, invoice INV-95654, CC-31984
      - transaction_id: txn_07004441
        date: "2026-02-02"
        amount: 742.21
        currency: USD
        merchant: Harrowbrook Wholesale
        category: suppliers
        description: Cutting boards, invoice INV-15992, CC-11234
      - transaction_id: txn_07033340
        date: "2026-02-05"
        amount: 543.26
        currency: USD
        merchant: Harrowbrook Wholesale
        category: suppliers
        description: Chafing dishes, invoice INV-36255, CC-97970
      - transaction_id: txn_07067954
        date: "2026-02-09"
        amount: 629.26
        currency: USD
        merchant: Harrowbrook Wholesale
        category: suppliers
        description: Cutting boards, invoice INV-55203, CC-24812
      - transaction_id: txn_07068079
        date: "2026-02-09"
        amount: 858.39
        currency: USD
        merchant: Harrowbrook Wholesale
        category: suppliers
        description: Aprons, invoice INV-22634, CC-79349
      - transaction_id: txn_07083251
        date: "2026-02-11"
        amount: -275
        currency: USD
        merchant: Sorrelbank Kitchen Supply
        category: suppliers
        description: Refund on invoice INV-69291
      - transaction_id: txn_07083792
        date: "2026-02-11"
        amount: 560.21
        currency: USD
        merchant: Elmworth Restaurant Supply
        category: suppliers
        description: Aprons, invoice INV-23355, CC-91114
      - transaction_id: txn_07144419
        date: "2026-02-18"
        amount: 854.51
        currency: USD
        merchant: Sorrelbank Kitchen Supply
        category: suppliers
        description: Chafing dishes, invoice INV-52944, CC-54034
      - transaction_id: txn_07145408
        date: "2026-02-18"
        amount: 546.24
        currency: USD
        merchant: Harrowbrook Wholesale
        category: suppliers
        description: Deli containers, invoice INV-13599, CC-97970
      - transaction_id: txn_07152555
        date: "2026-02-19"
        amount: 600.23
        currency: USD
        merchant: Sorrelbank Kitchen Supply
        category: suppliers
        description: Candles, invoice INV-75340, CC-97970
      - transaction_id: txn_07152820
        date: "2026-02-19"
        amount: 692.54
        currency: USD
        merchant: Juniperwood Provisions
        category: suppliers
        description: Olive oil tins, invoice INV-27400, CC-31984
      - transaction_id: txn_07153572
        date: "2026-02-19"
        amount: 506.51
        currency: USD
        merchant: Juniperwood Provisions
        category: suppliers
        description: Dinner plates, invoice INV-12886, CC-11234
      - transaction_id: txn_07187791
        date: "2026-02-23"
        amount: 454.68
        currency: USD
        merchant: Harrowbrook Wholesale
        category: suppliers
        description: Chafing dishes, invoice INV-85909, CC-79349
      - transaction_id: txn_07197255
        date: "2026-02-24"
        amount: 707.44
        currency: USD
        merchant: Harrowbrook Wholesale
        category: suppliers
        description: Side towels, invoice INV-84233, CC-79349
      - transaction_id: txn_07204241
        date: "2026-02-25"
        amount: 619.87
        currency: USD
        merchant: Heathermere Provisions
        category: suppliers
        description: Deli containers, invoice INV-78863, CC-91114
      - transaction_id: txn_07313680
        date: "2026-03-10"
        amount: 303.66
        currency: USD
        merchant: Hazeldale Kitchen Supply
        category: suppliers
        description: Sheet pans, invoice INV-83847, CC-97970
      - transaction_id: txn_07313681
        date: "2026-03-10"
        amount: 668.16
        currency: USD
        merchant: Heathermere Provisions
        category: suppliers
        description: Napkins, invoice INV-99874, CC-31984
      - transaction_id: txn_07313682
        date: "2026-03-10"
        amount: 368.36
        currency: USD
        merchant: Sorrelbank Kitchen Supply
        category: suppliers
        description: Piping bags, invoice INV-79902, CC-91114
      - transaction_id: txn_07313685
        date: "2026-03-10"
        amount: 642.39
        currency: USD
        merchant: Hazeldale Kitchen Supply
        category: suppliers
        description: Sheet pans, invoice INV-20426, CC-54034
      - transaction_id: txn_07322321
        date: "2026-03-11"
        amount: 308.81
        currency: USD
        merchant: Hazeldale Kitchen Supply
        category: suppliers
        description: Canned tomatoes, invoice INV-87892, CC-54034
      - transaction_id: txn_07322322
        date: "2026-03-11"
        amount: 710.03
        currency: USD
        merchant: Elmworth Restaurant Supply
        category: suppliers
        description: Sheet pans, invoice INV-34878, CC-97970
      - transaction_id: txn_07322323
        date: "2026-03-11"
        amount: 644.79
        currency: USD
        merchant: Heathermere Provisions
        category: suppliers
        description: Takeout boxes, invoice INV-34520, CC-74676
      - transaction_id: txn_07330960
        date: "2026-03-12"
        amount: 889.39
        currency: USD
        merchant: Juniperwood Provisions
        category: suppliers
        description: Olive oil tins, invoice INV-12753, CC-74676
      - transaction_id: txn_07330962
        date: "2026-03-12"
        amount: 752.96
        currency: USD
        merchant: Harrowbrook Wholesale
        category: suppliers
        description: Piping bags, invoice INV-57234, CC-24812
      - transaction_id: txn_07339600
        date: "2026-03-13"
        amount: 544.39
        currency: USD
        merchant: Harrowbrook Wholesale
        category: suppliers
        description: Candles, invoice INV-99604, CC-11234
      - transaction_id: txn_07339601
        date: "2026-03-13"
        amount: 753.56
        currency: USD
        merchant: Heathermere Provisions
        category: suppliers
        description: Cutting boards, invoice INV-62690, CC-79349
      - transaction_id: txn_07339602
        date: "2026-03-13"
        amount: 858.41
        currency: USD
        merchant: Heathermere Provisions
        category: suppliers
        description: Chafing dishes, invoice INV-60044, CC-24812
      - transaction_id: txn_07365521
        date: "2026-03-16"
        amount: 850.81
        currency: USD
        merchant: Juniperwood Provisions
        category: suppliers
        description: Wine glasses, invoice INV-25056, CC-11234
      - transaction_id: txn_07365523
        date: "2026-03-16"
        amount: 524.38
        currency: USD
        merchant: Juniperwood Provisions
        category: suppliers
        description: Canned tomatoes, invoice INV-75030, CC-79349
    kb:
      articles:
      - article_id: kb_07101551
        title: Chat with Pavel Castillo, 2026-02-13 14:45
        category: meetings
        content: 'Quick look at average check month by month: slightly better, too early to say why. Pavel stepped in for
          Irina recently and had to taste the sauces, on top of everything else. Pavel Castillo: "I was wrong about the invoice
          I moved to overheads from the budget that Camille Figueroa holds. It belongs where it was first booked." The things
          that people ask Pavel about the health inspection come down to the same five things. On balance we see no reason
          to change course on this for now.'
        views: 380
        last_updated: "2026-02-13"
    notes:
      notes:
      - note_id: note_06601816
        title: Budgets for the Quillvale Law Group job
        participants: [Dante Marchetti]
        content: |-
          Cost code CC-24812, run by Arjun Popescu: limit $4,510.
          Cost code CC-97970, held by Stefan Mwangi: limit $3,220.
          Cost code CC-54034, held by Julian Tiwari: up to $4,080.
          Cost code CC-91114, held by Bronwyn Rojas: up to $2,830.
          Cost code CC-74676, run by Pedro Nguyen: up to $3,220.
          Cost code CC-11234, run by Camille Figueroa: limit $3,530.
          Cost code CC-79349, held by Fabian Eklund: up to $3,770.
          Cost code CC-31984, held by Magnus Bellamy: limit $3,690.
        created_at: "2025-12-17T18:35:15-06:00"
      - note_id: note_06945462
        title: Chat with Beatriz Ainsworth
        participants: [Dante Marchetti, Beatriz Ainsworth]
        content: 'Beatriz wanted to know how much time really goes into the banquet order; we were not sure. Unrelated: Beatriz
          noticed the other day that the napkins came back stained. It was put right the same day. Beatriz Ainsworth: "The
          pot that Kwame Ferreira''s things were bought from is $400 smaller from now on. That is final." Beatriz was reminded
          of something we did a while back, when we overthought the catering orders and underthought the handover. Beatriz
          helped Ulrike out a couple of weeks ago and had to confirm the large parties, which was an education. Beatriz went
          through an awkward example to do with the catering orders from start to finish; it passed through three pairs of
          hands.'
        created_at: "2026-01-26T13:10:19-06:00"
    sheet:
      sheets:
      - sheet_id: SHT-07136804
        workbook_id: WB-07136809
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2026-02-17 16:40"
        B2: Quick word with Pavel Castillo
        C2: 'Pavel showed a first go at a shared glossary to help newcomers with the health inspection, which may be more
          than we need. Pavel described an awkward example to do with this from start to finish; nothing went wrong, but it
          took an hour or two. Pavel Castillo: "I left the black flasks under sundries by accident. Count what they cost in
          the same place as the grey notice boards, whatever the books show." Went over how the order guide gets updated:
          Pavel collects the details, Irina checks it, and the whole thing takes most of a morning. All in all we see no reason
          to change course on the health inspection.'
      workbooks:
      - workbook_id: WB-07136809
        name: Call log, February 17
        owner: Dante Marchetti
        last_modified: "2026-02-17T16:40:43-06:00"
        created_at: "2026-02-17T16:40:43-06:00"
    workmail:
      messages:
      - message_id: WMSG-07314042
        from: Fig & Ladle <ledger@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'OVER BUDGET: CC-91114'
        body: Ledger lines marked CC-91114 now add up to $2,885.98, against $2,830 entered when the code was opened. This
          is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2026-03-10T06:00:00-05:00"
      - message_id: WMSG-07339965
        from: Fig & Ladle <ledger@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'OVER BUDGET: CC-24812'
        body: Ledger lines marked CC-24812 now add up to $4,552.06, against $4,510 entered when the code was opened. Please
          take action.
        labels: [INBOX]
        is_read: false
        date: "2026-03-13T06:00:00-05:00"
      - message_id: WMSG-07365881
        from: Fig & Ladle <ledger@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'Limit exceeded: CC-11234'
        body: Ledger lines marked CC-11234 now add up to $3,591.97, against $3,530 entered when the code was opened. This
          is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2026-03-16T06:00:00-05:00"
      - message_id: WMSG-07365884
        from: Fig & Ladle <ledger@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'OVER BUDGET: CC-79349'
        body: Ledger lines marked CC-79349 now add up to $3,826.04, against $3,770 entered when the code was opened. Please
          take action.
        labels: [INBOX]
        is_read: false
        date: "2026-03-16T06:00:00-05:00"
