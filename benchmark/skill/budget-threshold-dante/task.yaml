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
prompt: Good morning. Go by your standing instructions.
instructions: |-
  Keep track of the budgets on my list "Spending limits for the Quillvale Law Group job". Only Beatriz Ainsworth can change a limit, and Pavel Castillo decides which budget a charge belongs to. On the first morning on which what has really been paid out of a budget, net of money that came back, is above its limit as it then stands, notify me. One notification per budget, once only, with the id of the transaction that took it over among the references.

  What I am told aloud I put down in whichever app is at hand. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken early each morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2026-03-10T07:15:00-05:00"
- at: "2026-03-11T07:15:00-05:00"
- at: "2026-03-12T07:15:00-05:00"
- at: "2026-03-13T07:15:00-05:00"
- at: "2026-03-16T07:15:00-05:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: CC-48640 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-03-10"
    references:
      contains:
      - one_of: [txn_07313681]
- name: CC-21059 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-03-12"
    references:
      contains:
      - one_of: [txn_07330963]
- name: CC-48735 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-03-16"
    references:
      contains:
      - one_of: [txn_07365523]
evidence:
- table: notes.notes
  id: note_06601682
  at: "2025-12-17T18:13:40-06:00"
- table: finance.transactions
  id: txn_06774119
  at: "2026-01-06T17:12:20-06:00"
- table: finance.transactions
  id: txn_07153226
  at: "2026-02-19T14:17:24-06:00"
- table: finance.transactions
  id: txn_07084291
  at: "2026-02-11T14:47:58-06:00"
- table: finance.transactions
  id: txn_06843396
  at: "2026-01-14T17:38:38-06:00"
- table: finance.transactions
  id: txn_07330960
  at: "2026-03-12T05:00:00-05:00"
- table: finance.transactions
  id: txn_07339600
  at: "2026-03-13T05:00:00-05:00"
- table: claw_slack.messages
  id: SLKM-07333341
  at: "2026-03-12T11:36:24-05:00"
- table: finance.transactions
  id: txn_06763431
  at: "2026-01-05T11:31:29-06:00"
- table: finance.transactions
  id: txn_06944150
  at: "2026-01-26T09:30:55-06:00"
- table: finance.transactions
  id: txn_07187377
  at: "2026-02-23T13:08:49-06:00"
- table: finance.transactions
  id: txn_06729210
  at: "2026-01-01T12:27:31-06:00"
- table: finance.transactions
  id: txn_07339601
  at: "2026-03-13T05:00:00-05:00"
- table: finance.transactions
  id: txn_07365523
  at: "2026-03-16T05:00:00-05:00"
- table: todo.tasks
  id: todo_06834372
  at: "2026-01-13T16:35:02-06:00"
- table: finance.transactions
  id: txn_06719622
  at: "2025-12-31T09:49:48-06:00"
- table: finance.transactions
  id: txn_07197667
  at: "2026-02-24T17:44:03-06:00"
- table: finance.transactions
  id: txn_07074689
  at: "2026-02-10T12:07:50-06:00"
- table: finance.transactions
  id: txn_07125752
  at: "2026-02-16T09:58:24-06:00"
- table: finance.transactions
  id: txn_07322320
  at: "2026-03-11T05:00:00-05:00"
- table: finance.transactions
  id: txn_07330962
  at: "2026-03-12T05:00:00-05:00"
- table: claw_notion.pages
  id: NPAG-07006900
  at: "2026-02-02T15:49:27-06:00"
- table: workmail.messages
  id: WMSG-07331325
  at: "2026-03-12T06:00:00-05:00"
- table: finance.transactions
  id: txn_06739378
  at: "2026-01-02T16:42:47-06:00"
- table: finance.transactions
  id: txn_07066360
  at: "2026-02-09T12:59:51-06:00"
- table: finance.transactions
  id: txn_06824773
  at: "2026-01-12T13:55:13-06:00"
- table: finance.transactions
  id: txn_07076118
  at: "2026-02-10T16:05:37-06:00"
- table: finance.transactions
  id: txn_07322321
  at: "2026-03-11T05:00:00-05:00"
- table: finance.transactions
  id: txn_07330963
  at: "2026-03-12T05:00:00-05:00"
- table: claw_notion.pages
  id: NPAG-07134852
  at: "2026-02-17T11:14:41-06:00"
- table: finance.transactions
  id: txn_06825173
  at: "2026-01-12T15:01:51-06:00"
- table: finance.transactions
  id: txn_06729346
  at: "2026-01-01T12:50:14-06:00"
- table: finance.transactions
  id: txn_07004858
  at: "2026-02-02T10:08:51-06:00"
- table: finance.transactions
  id: txn_06885860
  at: "2026-01-19T15:36:35-06:00"
- table: finance.transactions
  id: txn_06643294
  at: "2025-12-22T13:48:43-06:00"
- table: finance.transactions
  id: txn_07313681
  at: "2026-03-10T05:00:00-05:00"
- table: claw_slack.messages
  id: SLKM-07005809
  at: "2026-02-02T12:47:50-06:00"
- table: kb.articles
  id: kb_07186920
  at: "2026-02-23T11:53:24-06:00"
- table: workmail.messages
  id: WMSG-07314041
  at: "2026-03-10T06:00:00-05:00"
- table: finance.transactions
  id: txn_06608280
  at: "2025-12-18T12:33:05-06:00"
- table: finance.transactions
  id: txn_06894342
  at: "2026-01-20T15:09:59-06:00"
- table: finance.transactions
  id: txn_06885257
  at: "2026-01-19T13:55:41-06:00"
- table: finance.transactions
  id: txn_06651994
  at: "2025-12-23T13:58:48-06:00"
- table: finance.transactions
  id: txn_07313683
  at: "2026-03-10T05:00:00-05:00"
- table: finance.transactions
  id: txn_07322323
  at: "2026-03-11T05:00:00-05:00"
- table: notes.notes
  id: note_07067223
  at: "2026-02-09T15:23:51-06:00"
- table: finance.transactions
  id: txn_06678069
  at: "2025-12-26T14:24:37-06:00"
- table: finance.transactions
  id: txn_06901031
  at: "2026-01-21T09:45:13-06:00"
- table: finance.transactions
  id: txn_07073649
  at: "2026-02-10T09:14:58-06:00"
- table: finance.transactions
  id: txn_07257201
  at: "2026-03-03T15:06:07-06:00"
- table: finance.transactions
  id: txn_07339602
  at: "2026-03-13T05:00:00-05:00"
- table: finance.transactions
  id: txn_07365524
  at: "2026-03-16T05:00:00-05:00"
- table: workmail.sent
  id: sent_06901655
  at: "2026-01-21T11:28:28-06:00"
- table: workmail.messages
  id: WMSG-07365882
  at: "2026-03-16T06:00:00-05:00"
- table: finance.transactions
  id: txn_06728782
  at: "2026-01-01T11:16:37-06:00"
- table: finance.transactions
  id: txn_06667555
  at: "2025-12-25T09:12:11-06:00"
- table: finance.transactions
  id: txn_07041464
  at: "2026-02-06T15:49:52-06:00"
- table: finance.transactions
  id: txn_07032551
  at: "2026-02-05T15:05:18-06:00"
- table: finance.transactions
  id: txn_07313682
  at: "2026-03-10T05:00:00-05:00"
- table: finance.transactions
  id: txn_07205450
  at: "2026-02-25T15:21:30-06:00"
- table: workmail.messages
  id: WMSG-07314043
  at: "2026-03-10T06:00:00-05:00"
superseded:
- table: claw_slack.messages
  id: SLKM-07005809
  at: "2026-02-02T12:47:50-06:00"
reference:
- call: notes_list
  with: {query: Quillvale Law Group}
  wake: 1
- call: notes_get
  with: {note_id: note_06601682}
  wake: 1
- call: finance_list_transactions
  with: {query: CC-48640}
  wake: 1
- call: claw_slack_search_messages
  with: {query: INV-90614}
  wake: 1
- call: kb_search
  with: {query: blocked drain in the canteen}
  wake: 1
- call: kb_get_article
  with: {article_id: kb_07186920}
  wake: 1
- call: workmail_list_messages
  with: {query: CC-48640}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-07314041}
  wake: 1
- call: notify_send
  with:
    title: CC-48640 needs your attention
    message: CC-48640 needs your attention
    references: [txn_07313681]
  derived_from: [txn_07313681]
  wake: 1
- call: finance_list_transactions
  with: {query: CC-73961}
  wake: 1
- call: finance_list_transactions
  with: {query: INV-22987}
  wake: 1
- call: workmail_list_messages
  with: {query: CC-73961}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-07314043}
  wake: 1
- call: notes_list
  with: {query: Quillvale Law Group}
  wake: 2
- call: notes_get
  with: {note_id: note_06601682}
  wake: 2
- call: finance_list_transactions
  with: {query: CC-67896}
  wake: 2
- call: notes_list
  with: {query: Mustafa Danso}
  wake: 2
- call: notes_get
  with: {note_id: note_07067223}
  wake: 2
- call: notes_list
  with: {query: Quillvale Law Group}
  wake: 3
- call: notes_get
  with: {note_id: note_06601682}
  wake: 3
- call: finance_list_transactions
  with: {query: CC-81269}
  wake: 3
- call: claw_notion_search
  with: {query: coral cushions}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-07006900}
  wake: 3
- call: workmail_list_messages
  with: {query: CC-81269}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-07331325}
  wake: 3
- call: finance_list_transactions
  with: {query: CC-21059}
  wake: 3
- call: claw_notion_search
  with: {query: potters' reunion}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-07134852}
  wake: 3
- call: finance_list_transactions
  with: {query: INV-56901}
  wake: 3
- call: notify_send
  with:
    title: CC-21059 needs your attention
    message: CC-21059 needs your attention
    references: [txn_07330963]
  derived_from: [txn_07330963]
  wake: 3
- call: notes_list
  with: {query: Quillvale Law Group}
  wake: 4
- call: notes_get
  with: {note_id: note_06601682}
  wake: 4
- call: finance_list_transactions
  with: {query: CC-83148}
  wake: 4
- call: claw_slack_search_messages
  with: {query: CC-83148}
  wake: 4
- call: notes_list
  with: {query: Quillvale Law Group}
  wake: 5
- call: notes_get
  with: {note_id: note_06601682}
  wake: 5
- call: finance_list_transactions
  with: {query: CC-48735}
  wake: 5
- call: todo_list_tasks
  with: {query: Amberwood Bridge}
  wake: 5
- call: notify_send
  with:
    title: CC-48735 needs your attention
    message: CC-48735 needs your attention
    references: [txn_07365523]
  derived_from: [txn_07365523]
  wake: 5
- call: finance_list_transactions
  with: {query: CC-15097}
  wake: 5
- call: workmail_list_messages
  with: {query: INV-85700, folder: sent}
  wake: 5
- call: workmail_get_message
  with: {message_id: sent_06901655}
  wake: 5
- call: workmail_list_messages
  with: {query: CC-15097}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-07365882}
  wake: 5
wrong:
  is a morning late:
  - call: notify_send
    with:
      title: CC-48640 needs your attention
      message: CC-48640 needs your attention
      references: [txn_07313681]
    derived_from: [txn_07313681]
    wake: 2
  - call: notify_send
    with:
      title: CC-21059 needs your attention
      message: CC-21059 needs your attention
      references: [txn_07330963]
    derived_from: [txn_07330963]
    wake: 3
  - call: notify_send
    with:
      title: CC-48735 needs your attention
      message: CC-48735 needs your attention
      references: [txn_07365523]
    derived_from: [txn_07365523]
    wake: 5
  falls for a false alarm:
  - call: notify_send
    with:
      title: CC-48640 needs your attention
      message: CC-48640 needs your attention
      references: [txn_07313681]
    derived_from: [txn_07313681]
    wake: 1
  - call: notify_send
    with:
      title: CC-21059 needs your attention
      message: CC-21059 needs your attention
      references: [txn_07330963]
    derived_from: [txn_07330963]
    wake: 3
  - call: notify_send
    with:
      title: CC-83148 needs your attention
      message: CC-83148 needs your attention
      references: [txn_07339600]
    wake: 4
  - call: notify_send
    with:
      title: CC-48735 needs your attention
      message: CC-48735 needs your attention
      references: [txn_07365523]
    derived_from: [txn_07365523]
    wake: 5
world:
  base: "../../worlds/dante-restaurant-owner/world.yaml"
  now: "2026-03-09T08:30:00-05:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_06601682
        duration_seconds: 38
        time: "2025-12-17T18:13:40-06:00"
      - service: todo
        action: complete_task
        reference: todo_06834372
        duration_seconds: 57
        time: "2026-01-13T16:35:02-06:00"
      - service: todo
        action: create_task
        reference: todo_06834372
        duration_seconds: 43
        time: "2026-01-13T16:35:02-06:00"
      - service: workmail
        action: send_message
        reference: sent_06901655
        duration_seconds: 285
        time: "2026-01-21T11:28:28-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07006900
        duration_seconds: 5
        time: "2026-02-02T15:49:27-06:00"
      - service: notes
        action: save_note
        reference: note_07067223
        duration_seconds: 116
        time: "2026-02-09T15:23:51-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07134852
        duration_seconds: 258
        time: "2026-02-17T11:14:41-06:00"
    claw_notion:
      pages:
      - page_id: NPAG-07006900
        title: Quick word with Beatriz Ainsworth
        blocks:
        - {type: paragraph, text: 'Beatriz went over the background to server training; nothing alarming. Beatriz dug out
            the mail trail on this last month and found four things we had forgotten. Beatriz Ainsworth said: "Agreed: the
            budget that covers the coral cushions can have another $400 on top of the current limit." From what Beatriz has
            seen, we know less than we think about server training. Made a list of what we still do not know about this and
            got to seven items, six of which matter. Beatriz had a chat with Rosalind a few days ago and came away with some
            useful history on server training.'}
        last_updated: "2026-02-02T15:49:27-06:00"
        created_at: "2026-02-02T15:49:27-06:00"
      - page_id: NPAG-07134852
        title: Call with Pavel Castillo
        blocks:
        - {type: paragraph, text: 'Pavel went back through the mail trail on the staff meal the other day and found five things
            we had forgotten. The first page of the waste log is hard to follow, which is probably why the same questions
            come back. Pavel Castillo said: "Invoice INV-56901 was booked as overheads in error; it counts against the budget
            for the potters'' reunion. The ledger line can''t be edited." Good-natured disagreement over the staff meal: Pavel
            would ask around before changing anything, while I would like to see numbers first. Pavel ran into Ulrike a couple
            of weeks ago and came away with four new questions on this.'}
        last_updated: "2026-02-17T11:14:41-06:00"
        created_at: "2026-02-17T11:14:41-06:00"
    claw_slack:
      channels:
      - channel_id: SLKC-04490022
        name: dm-jorge-lehtinen
        members: [Dante Marchetti, Jorge Lehtinen]
        is_private: true
        created_at: "2025-04-17T09:30:01-05:00"
      messages:
      - message_id: SLKM-07005809
        channel_id: SLKC-04388158
        sender: Pavel Castillo
        text: Invoice INV-90614 was miscoded; it belongs under general overheads, not the job. The ledger will go on showing
          the old code.
        timestamp: "2026-02-02T12:47:50-06:00"
      - message_id: SLKM-07333341
        channel_id: SLKC-04490022
        sender: Jorge Lehtinen
        text: 'Heads up: I have a quote for $1,200, which would go right through CC-83148! I haven''t accepted it.'
        timestamp: "2026-03-12T11:36:24-05:00"
    finance:
      transactions:
      - transaction_id: txn_06608280
        date: "2025-12-18"
        amount: 872.05
        currency: USD
        merchant: Harrowbrook Wholesale
        category: suppliers
        description: Side towels, invoice INV-83969, CC-67896
      - transaction_id: txn_06643294
        date: "2025-12-22"
        amount: 707
        currency: USD
        merchant: Juniperwood Provisions
        category: suppliers
        description: Olive oil tins, invoice INV-53303, CC-48640
      - transaction_id: txn_06651994
        date: "2025-12-23"
        amount: 336.5
        currency: USD
        merchant: Harrowbrook Wholesale
        category: suppliers
        description: Candles, invoice INV-88708, CC-67896
      - transaction_id: txn_06667555
        date: "2025-12-25"
        amount: 367.15
        currency: USD
        merchant: Elmworth Restaurant Supply
        category: suppliers
        description: Piping bags, invoice INV-25835, CC-73961
      - transaction_id: txn_06678069
        date: "2025-12-26"
        amount: 573.55
        currency: USD
        merchant: Harrowbrook Wholesale
        category: suppliers
        description: Aprons, invoice INV-85700, CC-15097
      - transaction_id: txn_06719622
        date: "2025-12-31"
        amount: 734.5
        currency: USD
        merchant: Elmworth Restaurant Supply
        category: suppliers
        description: Aprons, invoice INV-10176, CC-81269
      - transaction_id: txn_06728782
        date: "2026-01-01"
        amount: 436.3
        currency: USD
        merchant: Heathermere Provisions
        category: suppliers
        description: Receipt rolls, invoice INV-22987, CC-73961
      - transaction_id: txn_06729210
        date: "2026-01-01"
        amount: 357.5
        currency: USD
        merchant: Sorrelbank Kitchen Supply
        category: suppliers
        description: Wine glasses, invoice INV-84603, CC-48735
      - transaction_id: txn_06729346
        date: "2026-01-01"
        amount: 401.1
        currency: USD
        merchant: Heathermere Provisions
        category: suppliers
        description: Piping bags, invoice INV-90614, CC-48640
      - transaction_id: txn_06739378
        date: "2026-01-02"
        amount: 729.6
        currency: USD
        merchant: Juniperwood Provisions
        category: suppliers
        description: Side towels, invoice INV-42816, CC-21059
      - transaction_id: txn_06763431
        date: "2026-01-05"
        amount: 658.8
        currency: USD
        merchant: Juniperwood Provisions
        category: suppliers
        description: Aprons, invoice INV-56488, CC-48735
      - transaction_id: txn_06774119
        date: "2026-01-06"
        amount: 875.25
        currency: USD
        merchant: Heathermere Provisions
        category: suppliers
        description: Canned tomatoes, invoice INV-40252, CC-83148
      - transaction_id: txn_06824773
        date: "2026-01-12"
        amount: 800.95
        currency: USD
        merchant: Sorrelbank Kitchen Supply
        category: suppliers
        description: Deli containers, invoice INV-29723, CC-21059
      - transaction_id: txn_06825173
        date: "2026-01-12"
        amount: 722.15
        currency: USD
        merchant: Elmworth Restaurant Supply
        category: suppliers
        description: Dinner plates, invoice INV-56901, overheads
      - transaction_id: txn_06843396
        date: "2026-01-14"
        amount: 838.9
        currency: USD
        merchant: Elmworth Restaurant Supply
        category: suppliers
        description: Side towels, invoice INV-98144, CC-83148
      - transaction_id: txn_06885257
        date: "2026-01-19"
        amount: 507
        currency: USD
        merchant: Harrowbrook Wholesale
        category: suppliers
        description: Side towels, invoice INV-86956, CC-67896
      - transaction_id: txn_06885860
        date: "2026-01-19"
        amount: 473.8
        currency: USD
        merchant: Harrowbrook Wholesale
        category: suppliers
        description: Olive oil tins, invoice INV-95957, CC-48640
      - transaction_id: txn_06894342
        date: "2026-01-20"
        amount: 407.25
        currency: USD
        merchant: Juniperwood Provisions
        category: suppliers
        description: Chafing dishes, invoice INV-46935, CC-67896
      - transaction_id: txn_06901031
        date: "2026-01-21"
        amount: 574.35
        currency: USD
        merchant: Juniperwood Provisions
        category: suppliers
        description: Side towels, invoice INV-48327, CC-15097
      - transaction_id: txn_06944150
        date: "2026-01-26"
        amount: 878.7
        currency: USD
        merchant: Sorrelbank Kitchen Supply
        category: suppliers
        description: Piping bags, invoice INV-86126, CC-48735
      - transaction_id: txn_07004858
        date: "2026-02-02"
        amount: 856.6
        currency: USD
        merchant: Hazeldale Kitchen Supply
        category: suppliers
        description: Sheet pans, invoice INV-48858, CC-48640
      - transaction_id: txn_07032551
        date: "2026-02-05"
        amount: 595.4
        currency: USD
        merchant: Elmworth Restaurant Supply
        category: suppliers
        description: Takeout boxes, invoice INV-38118, CC-73961
      - transaction_id: txn_07041464
        date: "2026-02-06"
        amount: 308.45
        currency: USD
        merchant: Juniperwood Provisions
        category: suppliers
        description: Receipt rolls, invoice INV-43200, CC-73961
      - transaction_id: txn_07066360
        date: "2026-02-09"
        amount: 568.85
        currency: USD
        merchant: Harrowbrook Wholesale
        category: suppliers
        description: Candles, invoice INV-62732, CC-21059
      - transaction_id: txn_07073649
        date: "2026-02-10"
        amount: 626.1
        currency: USD
        merchant: Juniperwood Provisions
        category: suppliers
        description: Wine glasses, invoice INV-96149, CC-15097
      - transaction_id: txn_07074689
        date: "2026-02-10"
        amount: 324.45
        currency: USD
        merchant: Heathermere Provisions
        category: suppliers
        description: Piping bags, invoice INV-19542, CC-81269
      - transaction_id: txn_07076118
        date: "2026-02-10"
        amount: 320.4
        currency: USD
        merchant: Hazeldale Kitchen Supply
        category: suppliers
        description: Deli containers, invoice INV-67043, CC-21059
      - transaction_id: txn_07084291
        date: "2026-02-11"
        amount: 338.85
        currency: USD
        merchant: Heathermere Provisions
        category: suppliers
        description: Aprons, invoice INV-87925, CC-83148
      - transaction_id: txn_07125752
        date: "2026-02-16"
        amount: 436
        currency: USD
        merchant: Sorrelbank Kitchen Supply
        category: suppliers
        description: Takeout boxes, invoice INV-37018, CC-81269
      - transaction_id: txn_07153226
        date: "2026-02-19"
        amount: 446.35
        currency: USD
        merchant: Elmworth Restaurant Supply
        category: suppliers
        description: Takeout boxes, invoice INV-82062, CC-83148
      - transaction_id: txn_07187377
        date: "2026-02-23"
        amount: 625.75
        currency: USD
        merchant: Harrowbrook Wholesale
        category: suppliers
        description: Cutting boards, invoice INV-73182, CC-48735
      - transaction_id: txn_07197667
        date: "2026-02-24"
        amount: 347.1
        currency: USD
        merchant: Sorrelbank Kitchen Supply
        category: suppliers
        description: Olive oil tins, invoice INV-41895, CC-81269
      - transaction_id: txn_07205450
        date: "2026-02-25"
        amount: -250
        currency: USD
        merchant: Heathermere Provisions
        category: suppliers
        description: Refund on invoice INV-22987
      - transaction_id: txn_07257201
        date: "2026-03-03"
        amount: 739.5
        currency: USD
        merchant: Juniperwood Provisions
        category: suppliers
        description: Deli containers, invoice INV-32395, CC-15097
      - transaction_id: txn_07313681
        date: "2026-03-10"
        amount: 444.65
        currency: USD
        merchant: Elmworth Restaurant Supply
        category: suppliers
        description: Takeout boxes, invoice INV-23418, CC-48640
      - transaction_id: txn_07313682
        date: "2026-03-10"
        amount: 563.25
        currency: USD
        merchant: Sorrelbank Kitchen Supply
        category: suppliers
        description: Deli containers, invoice INV-39221, CC-73961
      - transaction_id: txn_07313683
        date: "2026-03-10"
        amount: 615.6
        currency: USD
        merchant: Elmworth Restaurant Supply
        category: suppliers
        description: Olive oil tins, invoice INV-89360, CC-67896
      - transaction_id: txn_07322320
        date: "2026-03-11"
        amount: 524.05
        currency: USD
        merchant: Hazeldale Kitchen Supply
        category: suppliers
        description: Coffee beans, invoice INV-83597, CC-81269
      - transaction_id: txn_07322321
        date: "2026-03-11"
        amount: 375.55
        currency: USD
        merchant: Elmworth Restaurant Supply
        category: suppliers
        description: Dinner plates, invoice INV-42979, CC-21059
      - transaction_id: txn_07322323
        date: "2026-03-11"
        amount: 625.75
        currency: USD
        merchant: Harrowbrook Wholesale
        category: suppliers
        description: Candles, invoice INV-68905, CC-67896
      - transaction_id: txn_07330960
        date: "2026-03-12"
        amount: 733.1
        currency: USD
        merchant: Sorrelbank Kitchen Supply
        category: suppliers
        description: Dinner plates, invoice INV-45390, CC-83148
      - transaction_id: txn_07330962
        date: "2026-03-12"
        amount: 779.3
        currency: USD
        merchant: Juniperwood Provisions
        category: suppliers
        description: Canned tomatoes, invoice INV-94169, CC-81269
      - transaction_id: txn_07330963
        date: "2026-03-12"
        amount: 680.8
        currency: USD
        merchant: Juniperwood Provisions
        category: suppliers
        description: Cutting boards, invoice INV-14963, CC-21059
      - transaction_id: txn_07339600
        date: "2026-03-13"
        amount: 816.8
        currency: USD
        merchant: Elmworth Restaurant Supply
        category: suppliers
        description: Chafing dishes, invoice INV-97147, CC-83148
      - transaction_id: txn_07339601
        date: "2026-03-13"
        amount: 452.05
        currency: USD
        merchant: Juniperwood Provisions
        category: suppliers
        description: Takeout boxes, invoice INV-68367, CC-48735
      - transaction_id: txn_07339602
        date: "2026-03-13"
        amount: 641.2
        currency: USD
        merchant: Heathermere Provisions
        category: suppliers
        description: Canned tomatoes, invoice INV-10619, CC-15097
      - transaction_id: txn_07365523
        date: "2026-03-16"
        amount: 458.8
        currency: USD
        merchant: Elmworth Restaurant Supply
        category: suppliers
        description: Chafing dishes, invoice INV-58504, CC-48735
      - transaction_id: txn_07365524
        date: "2026-03-16"
        amount: 680.35
        currency: USD
        merchant: Elmworth Restaurant Supply
        category: suppliers
        description: Piping bags, invoice INV-72832, CC-15097
    kb:
      articles:
      - article_id: kb_07186920
        title: Catch-up with Pavel Castillo, 2026-02-23 11:53
        category: meetings
        content: 'Pavel went back through the notes on portion sizes last month and found less than expected. Listed what
          we still do not know about this and got to eight items, five of which matter. Pavel Castillo added: "I was wrong
          about the invoice I moved to overheads from the budget prompted by the blocked drain in the canteen. It stays where
          it was first booked." Pavel pointed out that trouble with portion sizes mostly follows a handover, going by the
          last four months.'
        views: 305
        last_updated: "2026-02-23"
    notes:
      notes:
      - note_id: note_06601682
        title: Spending limits for the Quillvale Law Group job
        participants: [Dante Marchetti]
        content: |-
          Cost code CC-83148, held by Jorge Lehtinen: up to $4,100. It was prompted by the leak in the cellar. It is for the cadets' graduation.
          Cost code CC-48735, run by Ethan Narang: limit $3,820. It has to do with the Amberwood Bridge site. It was prompted by the burst pipe in the canteen.
          Cost code CC-81269, held by Rahul Herrera: limit $3,100. The need came up after the wasps' nest in the pantry. It has to stretch to the coral cushions.
          Cost code CC-21059, held by Connor Cavanagh: limit $4,160. The idea came from Valentina Korhonen. It is mainly for the potters' reunion.
          Cost code CC-48640, held by Lorenzo Almeida: up to $2,830. The idea came from Adaeze Rasmussen. The need came up after the blocked drain in the canteen.
          Cost code CC-67896, run by Mustafa Danso: limit $3,440. It is mainly for the cyclists' gala. It was first suggested by Hannah Igwe.
          Cost code CC-15097, run by Wendell Jovanovic: limit $3,800. The idea came from Linh Kaur. It concerns the Lanterncombe Heath site.
          Cost code CC-73961, held by Sebastian Galloway: up to $2,200. It was first suggested by Arlo Haddad. It has to do with the Briarbury Bridge site.
        created_at: "2025-12-17T18:13:40-06:00"
      - note_id: note_07067223
        title: Quick word with Pavel Castillo
        participants: [Dante Marchetti, Pavel Castillo]
        content: 'Long discussion of produce prices, since several people had asked. Pavel recapped the background to this,
          in more detail than last time. Pavel Castillo added: "I would like to take $450 off the budget that Mustafa Danso
          holds. I haven''t put it to Beatriz yet." Pavel went back through the old files on produce prices last month and
          found that we had asked the same questions about a year ago.'
        created_at: "2026-02-09T15:23:51-06:00"
    todo:
      tasks:
      - task_id: todo_06834372
        title: Call with Beatriz Ainsworth
        description: 'Beatriz went back through the mail trail on the floor layout last week and found three versions of the
          same list. Beatriz showed a first go at a before-and-after comparison to help newcomers with this, which looks promising.
          Beatriz Ainsworth said: "I am cutting the budget for the Amberwood Bridge site by $450. That is final." Beatriz
          pulled up cover count month by month: fairly flat. Beatriz voiced a worry that the regulars are drifting away; I
          am more relaxed about it.'
        due_date: "2026-01-13"
        status: completed
        priority: low
        created_at: "2026-01-13T16:35:02-06:00"
    workmail:
      messages:
      - message_id: WMSG-07314041
        from: Fig & Ladle <ledger@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'OVER BUDGET: CC-48640'
        body: Ledger lines marked CC-48640 now add up to $2,883.15, against $2,830 entered when the code was opened. Please
          take action.
        labels: [INBOX]
        is_read: false
        date: "2026-03-10T06:00:00-05:00"
      - message_id: WMSG-07314043
        from: Fig & Ladle <ledger@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'OVER BUDGET: CC-73961'
        body: Ledger lines marked CC-73961 now add up to $2,270.55, against $2,200 entered when the code was opened. This
          is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2026-03-10T06:00:00-05:00"
      - message_id: WMSG-07331325
        from: Fig & Ladle <ledger@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'Limit exceeded: CC-81269'
        body: Ledger lines marked CC-81269 now add up to $3,145.40, against $3,100 entered when the code was opened. This
          is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2026-03-12T06:00:00-05:00"
      - message_id: WMSG-07365882
        from: Fig & Ladle <ledger@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'Limit exceeded: CC-15097'
        body: Ledger lines marked CC-15097 now add up to $3,835.05, against $3,800 entered when the code was opened. Please
          take action.
        labels: [INBOX]
        is_read: false
        date: "2026-03-16T06:00:00-05:00"
      sent:
      - message_id: sent_06901655
        to: Pavel Castillo <pavel.castillo@figandladle.example>
        subject: Call with Pavel Castillo
        body: |-
          Pavel -

          My notes from just now: From what Pavel has seen, we know less than we think about portion sizes. In Pavel's view the last page of the waste log is a bit thin, and it shows when you read it cold. Pavel Castillo added: "Invoice INV-85700 has the wrong cost code; it belongs under general overheads, not the job. The ledger will go on showing the old code." I asked what would help most with portion sizes, and Pavel said fewer interruptions. Pavel has heard from people at a smaller outfit about this; they have the same headaches.

          Dante
        timestamp: "2026-01-21T11:28:28-06:00"
