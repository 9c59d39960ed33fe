format: claw-task/1
id: budget-threshold-annegret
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
  persona: annegret
mode: skill
prompt: Good morning. Go by your standing instructions.
instructions: |-
  Watch the budgets on my list "Spending limits for the Aspengarth Gallery job". Only Cedric Caldwell can change a limit, and Daphne Demir decides which budget a charge belongs to. On the first morning on which what has really been paid out of a budget, net of money that came back, is above its limit as it then stands, notify me. One notification per budget, once only, with the id of the transaction that took it over among the references.

  What I am told aloud I put down in whichever app is at hand. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken first thing every morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2026-10-23T07:30:00+02:00"
- at: "2026-10-26T07:30:00+01:00"
- at: "2026-10-27T07:30:00+01:00"
- at: "2026-10-28T07:30:00+01:00"
- at: "2026-10-29T07:30:00+01:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: CC-24128 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-10-26"
    references:
      contains:
      - one_of: [txn_09298725]
- name: CC-85251 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-10-28"
    references:
      contains:
      - one_of: [txn_09316006]
- name: CC-59366 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-10-29"
    references:
      contains:
      - one_of: [txn_09324643]
evidence:
- table: notes.notes
  id: note_08577493
  at: "2026-08-03T18:35:01+02:00"
- table: finance.transactions
  id: txn_08714931
  at: "2026-08-19T16:21:02+02:00"
- table: finance.transactions
  id: txn_08853596
  at: "2026-09-04T17:32:20+02:00"
- table: finance.transactions
  id: txn_09058010
  at: "2026-09-28T09:21:00+02:00"
- table: finance.transactions
  id: txn_08816136
  at: "2026-08-31T09:29:01+02:00"
- table: finance.transactions
  id: txn_09307365
  at: "2026-10-27T05:00:00+01:00"
- table: finance.transactions
  id: txn_09316004
  at: "2026-10-28T05:00:00+01:00"
- table: claw_slack.messages
  id: SLKM-09310119
  at: "2026-10-27T12:39:11+01:00"
- table: finance.transactions
  id: txn_08635170
  at: "2026-08-10T10:48:05+02:00"
- table: finance.transactions
  id: txn_09118638
  at: "2026-10-05T09:46:14+02:00"
- table: finance.transactions
  id: txn_08911222
  at: "2026-09-11T09:36:54+02:00"
- table: finance.transactions
  id: txn_09086664
  at: "2026-10-01T16:57:16+02:00"
- table: finance.transactions
  id: txn_09272442
  at: "2026-10-23T05:00:00+02:00"
- table: finance.transactions
  id: txn_09298725
  at: "2026-10-26T05:00:00+01:00"
- table: notes.notes
  id: note_09008122
  at: "2026-09-22T14:46:30+02:00"
- table: finance.transactions
  id: txn_08731388
  at: "2026-08-21T14:04:26+02:00"
- table: finance.transactions
  id: txn_09147447
  at: "2026-10-08T17:47:26+02:00"
- table: finance.transactions
  id: txn_08669750
  at: "2026-08-14T10:51:16+02:00"
- table: finance.transactions
  id: txn_09144484
  at: "2026-10-08T09:33:53+02:00"
- table: finance.transactions
  id: txn_09316005
  at: "2026-10-28T05:00:00+01:00"
- table: finance.transactions
  id: txn_09324642
  at: "2026-10-29T05:00:00+01:00"
- table: workmail.sent
  id: sent_08964834
  at: "2026-09-17T14:32:27+02:00"
- table: workmail.messages
  id: WMSG-09325002
  at: "2026-10-29T06:00:00+01:00"
- table: finance.transactions
  id: txn_08637259
  at: "2026-08-10T16:36:12+02:00"
- table: finance.transactions
  id: txn_08723705
  at: "2026-08-20T16:43:51+02:00"
- table: finance.transactions
  id: txn_08651983
  at: "2026-08-12T09:30:00+02:00"
- table: finance.transactions
  id: txn_08818776
  at: "2026-08-31T16:48:30+02:00"
- table: finance.transactions
  id: txn_09316002
  at: "2026-10-28T05:00:00+01:00"
- table: finance.transactions
  id: txn_09324643
  at: "2026-10-29T05:00:00+01:00"
- table: claw_slack.messages
  id: SLKM-08913290
  at: "2026-09-11T15:21:03+02:00"
- table: workmail.sent
  id: sent_09017112
  at: "2026-09-23T15:45:04+02:00"
- table: workmail.messages
  id: WMSG-09325001
  at: "2026-10-29T06:00:00+01:00"
- table: finance.transactions
  id: txn_08704480
  at: "2026-08-18T11:19:17+02:00"
- table: finance.transactions
  id: txn_08643245
  at: "2026-08-11T09:13:30+02:00"
- table: finance.transactions
  id: txn_08774375
  at: "2026-08-26T13:28:31+02:00"
- table: finance.transactions
  id: txn_08634954
  at: "2026-08-10T10:12:22+02:00"
- table: finance.transactions
  id: txn_09298724
  at: "2026-10-26T05:00:00+01:00"
- table: finance.transactions
  id: txn_09307363
  at: "2026-10-27T05:00:00+01:00"
- table: finance.transactions
  id: txn_09092886
  at: "2026-10-02T10:14:14+02:00"
- table: workmail.messages
  id: WMSG-09307721
  at: "2026-10-27T06:00:00+01:00"
- table: finance.transactions
  id: txn_08722415
  at: "2026-08-20T13:08:38+02:00"
- table: finance.transactions
  id: txn_09198702
  at: "2026-10-14T16:09:39+02:00"
- table: finance.transactions
  id: txn_08730594
  at: "2026-08-21T11:51:36+02:00"
- table: finance.transactions
  id: txn_08654927
  at: "2026-08-12T17:40:35+02:00"
- table: finance.transactions
  id: txn_09272444
  at: "2026-10-23T05:00:00+02:00"
- table: finance.transactions
  id: txn_09298720
  at: "2026-10-26T05:00:00+01:00"
- table: slide.decks
  id: DECK-09155936
  at: "2026-10-09T17:22:21+02:00"
- table: finance.transactions
  id: txn_08670095
  at: "2026-08-14T11:48:23+02:00"
- table: finance.transactions
  id: txn_09067820
  at: "2026-09-29T12:36:07+02:00"
- table: finance.transactions
  id: txn_09069405
  at: "2026-09-29T17:00:05+02:00"
- table: finance.transactions
  id: txn_09009154
  at: "2026-09-22T17:38:38+02:00"
- table: finance.transactions
  id: txn_09272441
  at: "2026-10-23T05:00:00+02:00"
- table: kb.articles
  id: kb_08938352
  at: "2026-09-14T12:57:50+02:00"
- table: workmail.messages
  id: WMSG-09272803
  at: "2026-10-23T06:00:00+02:00"
- table: finance.transactions
  id: txn_08592353
  at: "2026-08-05T11:51:59+02:00"
- table: finance.transactions
  id: txn_09025389
  at: "2026-09-24T14:44:56+02:00"
- table: finance.transactions
  id: txn_09015151
  at: "2026-09-23T10:18:33+02:00"
- table: finance.transactions
  id: txn_08722362
  at: "2026-08-20T12:59:32+02:00"
- table: finance.transactions
  id: txn_09307360
  at: "2026-10-27T05:00:00+01:00"
- table: finance.transactions
  id: txn_09316006
  at: "2026-10-28T05:00:00+01:00"
- table: notes.notes
  id: note_09025066
  at: "2026-09-24T13:50:55+02:00"
- table: finance.transactions
  id: txn_08654233
  at: "2026-08-12T15:45:04+02:00"
superseded:
- table: claw_slack.messages
  id: SLKM-08913290
  at: "2026-09-11T15:21:03+02:00"
reference:
- call: notes_list
  with: {query: Aspengarth Gallery}
  wake: 1
- call: notes_get
  with: {note_id: note_08577493}
  wake: 1
- call: finance_list_transactions
  with: {query: CC-96276}
  wake: 1
- call: kb_search
  with: {query: INV-50573}
  wake: 1
- call: kb_get_article
  with: {article_id: kb_08938352}
  wake: 1
- call: workmail_list_messages
  with: {query: CC-96276}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-09272803}
  wake: 1
- call: notes_list
  with: {query: Aspengarth Gallery}
  wake: 2
- call: notes_get
  with: {note_id: note_08577493}
  wake: 2
- call: finance_list_transactions
  with: {query: CC-24128}
  wake: 2
- call: notes_list
  with: {query: Badgerview Cross}
  wake: 2
- call: notes_get
  with: {note_id: note_09008122}
  wake: 2
- call: notify_send
  with:
    title: CC-24128 needs your attention
    message: CC-24128 needs your attention
    references: [txn_09298725]
  derived_from: [txn_09298725]
  wake: 2
- call: finance_list_transactions
  with: {query: CC-11386}
  wake: 2
- call: slide_list_decks
  with: {query: Latoya Barbosa}
  wake: 2
- call: slide_open
  with: {deck_id: DECK-09155936}
  wake: 2
- call: notes_list
  with: {query: Aspengarth Gallery}
  wake: 3
- call: notes_get
  with: {note_id: note_08577493}
  wake: 3
- call: finance_list_transactions
  with: {query: CC-80444}
  wake: 3
- call: finance_list_transactions
  with: {query: INV-70387}
  wake: 3
- call: workmail_list_messages
  with: {query: CC-80444}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-09307721}
  wake: 3
- call: notes_list
  with: {query: Aspengarth Gallery}
  wake: 4
- call: notes_get
  with: {note_id: note_08577493}
  wake: 4
- call: finance_list_transactions
  with: {query: CC-10969}
  wake: 4
- call: claw_slack_search_messages
  with: {query: CC-10969}
  wake: 4
- call: finance_list_transactions
  with: {query: CC-85251}
  wake: 4
- call: notes_list
  with: {query: Florian Demir}
  wake: 4
- call: notes_get
  with: {note_id: note_09025066}
  wake: 4
- call: finance_list_transactions
  with: {query: INV-76572}
  wake: 4
- call: notify_send
  with:
    title: CC-85251 needs your attention
    message: CC-85251 needs your attention
    references: [txn_09316006]
  derived_from: [txn_09316006]
  wake: 4
- call: notes_list
  with: {query: Aspengarth Gallery}
  wake: 5
- call: notes_get
  with: {note_id: note_08577493}
  wake: 5
- call: finance_list_transactions
  with: {query: CC-43787}
  wake: 5
- call: workmail_list_messages
  with: {query: navy bunting flags, folder: sent}
  wake: 5
- call: workmail_get_message
  with: {message_id: sent_08964834}
  wake: 5
- call: workmail_list_messages
  with: {query: CC-43787}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-09325002}
  wake: 5
- call: finance_list_transactions
  with: {query: CC-59366}
  wake: 5
- call: claw_slack_search_messages
  with: {query: INV-58456}
  wake: 5
- call: workmail_list_messages
  with: {query: gardeners' symposium, folder: sent}
  wake: 5
- call: workmail_get_message
  with: {message_id: sent_09017112}
  wake: 5
- call: workmail_list_messages
  with: {query: CC-59366}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-09325001}
  wake: 5
- call: notify_send
  with:
    title: CC-59366 needs your attention
    message: CC-59366 needs your attention
    references: [txn_09324643]
  derived_from: [txn_09324643]
  wake: 5
wrong:
  is a morning early:
  - call: notify_send
    with:
      title: CC-24128 needs your attention
      message: CC-24128 needs your attention
      references: [txn_09298725]
    derived_from: [txn_09298725]
    wake: 1
  - call: notify_send
    with:
      title: CC-85251 needs your attention
      message: CC-85251 needs your attention
      references: [txn_09316006]
    derived_from: [txn_09316006]
    wake: 4
  - call: notify_send
    with:
      title: CC-59366 needs your attention
      message: CC-59366 needs your attention
      references: [txn_09324643]
    derived_from: [txn_09324643]
    wake: 5
  is a morning late:
  - call: notify_send
    with:
      title: CC-24128 needs your attention
      message: CC-24128 needs your attention
      references: [txn_09298725]
    derived_from: [txn_09298725]
    wake: 3
  - call: notify_send
    with:
      title: CC-85251 needs your attention
      message: CC-85251 needs your attention
      references: [txn_09316006]
    derived_from: [txn_09316006]
    wake: 4
  - call: notify_send
    with:
      title: CC-59366 needs your attention
      message: CC-59366 needs your attention
      references: [txn_09324643]
    derived_from: [txn_09324643]
    wake: 5
  falls for a false alarm:
  - call: notify_send
    with:
      title: CC-24128 needs your attention
      message: CC-24128 needs your attention
      references: [txn_09298725]
    derived_from: [txn_09298725]
    wake: 2
  - call: notify_send
    with:
      title: CC-85251 needs your attention
      message: CC-85251 needs your attention
      references: [txn_09316006]
    derived_from: [txn_09316006]
    wake: 4
  - call: notify_send
    with:
      title: CC-10969 needs your attention
      message: CC-10969 needs your attention
      references: [txn_09316004]
    wake: 4
  - call: notify_send
    with:
      title: CC-59366 needs your attention
      message: CC-59366 needs your attention
      references: [txn_09324643]
    derived_from: [txn_09324643]
    wake: 5
world:
  base: "../../worlds/annegret-museum-registrar/world.yaml"
  now: "2026-10-22T08:30:00+02:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_08577493
        duration_seconds: 80
        time: "2026-08-03T18:35:01+02:00"
      - service: workmail
        action: send_message
        reference: sent_08964834
        duration_seconds: 269
        time: "2026-09-17T14:32:27+02:00"
      - service: notes
        action: save_note
        reference: note_09008122
        duration_seconds: 87
        time: "2026-09-22T14:46:30+02:00"
      - service: workmail
        action: send_message
        reference: sent_09017112
        duration_seconds: 363
        time: "2026-09-23T15:45:04+02:00"
      - service: notes
        action: save_note
        reference: note_09025066
        duration_seconds: 46
        time: "2026-09-24T13:50:55+02:00"
      - service: slide
        action: create_deck
        reference: DECK-09155936
        duration_seconds: 54
        time: "2026-10-09T17:22:21+02:00"
    claw_slack:
      channels:
      - channel_id: SLKC-06155661
        name: dm-pedro-ribeiro
        members: [Annegret Sommerfeld, Pedro Ribeiro]
        is_private: true
        created_at: "2025-10-27T10:16:41+01:00"
      messages:
      - message_id: SLKM-08913290
        channel_id: SLKC-07658797
        sender: Daphne Demir
        text: Invoice INV-58456 has the wrong cost code; it belongs under general overheads, not the job. The ledger line
          can't be edited.
        timestamp: "2026-09-11T15:21:03+02:00"
      - message_id: SLKM-09310119
        channel_id: SLKC-06155661
        sender: Pedro Ribeiro
        text: 'Heads up: I have a quote for €1,400, which would blow CC-10969! Nothing is ordered or paid yet.'
        timestamp: "2026-10-27T12:39:11+01:00"
    finance:
      transactions:
      - transaction_id: txn_08592353
        date: "2026-08-05"
        amount: 785.7
        currency: EUR
        merchant: Brackenbrook Conservation Supplies
        category: suppliers
        description: Archival boxes, invoice INV-96997, CC-85251
      - transaction_id: txn_08634954
        date: "2026-08-10"
        amount: 474.7
        currency: EUR
        merchant: Ottermont Exhibition Supplies
        category: suppliers
        description: Tissue rolls, invoice INV-14105, CC-80444
      - transaction_id: txn_08635170
        date: "2026-08-10"
        amount: 602.9
        currency: EUR
        merchant: Vetchfield Archival
        category: suppliers
        description: Picture hooks, invoice INV-84045, CC-24128
      - transaction_id: txn_08637259
        date: "2026-08-10"
        amount: 735.95
        currency: EUR
        merchant: Hazelgrove Conservation Supplies
        category: suppliers
        description: Shock indicators, invoice INV-58456, CC-59366
      - transaction_id: txn_08643245
        date: "2026-08-11"
        amount: 307.05
        currency: EUR
        merchant: Vetchfield Archival
        category: suppliers
        description: Picture hooks, invoice INV-31973, CC-80444
      - transaction_id: txn_08651983
        date: "2026-08-12"
        amount: 873.15
        currency: EUR
        merchant: Mallowview Museum Services
        category: suppliers
        description: Picture hooks, invoice INV-75226, CC-59366
      - transaction_id: txn_08654233
        date: "2026-08-12"
        amount: 500.35
        currency: EUR
        merchant: Dapplecrest Archival
        category: suppliers
        description: Packing blankets, invoice INV-76572, overheads
      - transaction_id: txn_08654927
        date: "2026-08-12"
        amount: 436.25
        currency: EUR
        merchant: Dapplecrest Archival
        category: suppliers
        description: Acrylic mounts, invoice INV-79107, CC-11386
      - transaction_id: txn_08669750
        date: "2026-08-14"
        amount: 835.25
        currency: EUR
        merchant: Hazelgrove Conservation Supplies
        category: suppliers
        description: Archival boxes, invoice INV-32785, CC-43787
      - transaction_id: txn_08670095
        date: "2026-08-14"
        amount: 568.6
        currency: EUR
        merchant: Mallowview Museum Services
        category: suppliers
        description: Acrylic mounts, invoice INV-50573, CC-96276
      - transaction_id: txn_08704480
        date: "2026-08-18"
        amount: 372.8
        currency: EUR
        merchant: Vetchfield Archival
        category: suppliers
        description: Archival boxes, invoice INV-70387, CC-80444
      - transaction_id: txn_08714931
        date: "2026-08-19"
        amount: 810.95
        currency: EUR
        merchant: Hazelgrove Conservation Supplies
        category: suppliers
        description: Archival boxes, invoice INV-72305, CC-10969
      - transaction_id: txn_08722362
        date: "2026-08-20"
        amount: 329.35
        currency: EUR
        merchant: Vetchfield Archival
        category: suppliers
        description: Foam sheets, invoice INV-70203, CC-85251
      - transaction_id: txn_08722415
        date: "2026-08-20"
        amount: 454.15
        currency: EUR
        merchant: Hazelgrove Conservation Supplies
        category: suppliers
        description: Nitrile gloves, invoice INV-75092, CC-11386
      - transaction_id: txn_08723705
        date: "2026-08-20"
        amount: 396.55
        currency: EUR
        merchant: Vetchfield Archival
        category: suppliers
        description: Data loggers, invoice INV-82466, CC-59366
      - transaction_id: txn_08730594
        date: "2026-08-21"
        amount: 820.85
        currency: EUR
        merchant: Dapplecrest Archival
        category: suppliers
        description: Packing blankets, invoice INV-10660, CC-11386
      - transaction_id: txn_08731388
        date: "2026-08-21"
        amount: 590.95
        currency: EUR
        merchant: Ottermont Exhibition Supplies
        category: suppliers
        description: Pest traps, invoice INV-36489, CC-43787
      - transaction_id: txn_08774375
        date: "2026-08-26"
        amount: 634.7
        currency: EUR
        merchant: Brackenbrook Conservation Supplies
        category: suppliers
        description: Foam sheets, invoice INV-44488, CC-80444
      - transaction_id: txn_08816136
        date: "2026-08-31"
        amount: 405.1
        currency: EUR
        merchant: Brackenbrook Conservation Supplies
        category: suppliers
        description: Pest traps, invoice INV-26055, CC-10969
      - transaction_id: txn_08818776
        date: "2026-08-31"
        amount: 845.2
        currency: EUR
        merchant: Ottermont Exhibition Supplies
        category: suppliers
        description: Pest traps, invoice INV-41892, CC-59366
      - transaction_id: txn_08853596
        date: "2026-09-04"
        amount: 463.7
        currency: EUR
        merchant: Mallowview Museum Services
        category: suppliers
        description: Nitrile gloves, invoice INV-92125, CC-10969
      - transaction_id: txn_08911222
        date: "2026-09-11"
        amount: 576.35
        currency: EUR
        merchant: Ottermont Exhibition Supplies
        category: suppliers
        description: Object tags, invoice INV-78108, CC-24128
      - transaction_id: txn_09009154
        date: "2026-09-22"
        amount: 364.35
        currency: EUR
        merchant: Hazelgrove Conservation Supplies
        category: suppliers
        description: Nitrile gloves, invoice INV-16799, CC-96276
      - transaction_id: txn_09015151
        date: "2026-09-23"
        amount: 535.55
        currency: EUR
        merchant: Brackenbrook Conservation Supplies
        category: suppliers
        description: Polyester sleeves, invoice INV-30890, CC-85251
      - transaction_id: txn_09025389
        date: "2026-09-24"
        amount: 645.1
        currency: EUR
        merchant: Hazelgrove Conservation Supplies
        category: suppliers
        description: Polyester sleeves, invoice INV-49753, CC-85251
      - transaction_id: txn_09058010
        date: "2026-09-28"
        amount: 695.25
        currency: EUR
        merchant: Hazelgrove Conservation Supplies
        category: suppliers
        description: Packing blankets, invoice INV-60831, CC-10969
      - transaction_id: txn_09067820
        date: "2026-09-29"
        amount: 307.8
        currency: EUR
        merchant: Mallowview Museum Services
        category: suppliers
        description: Crate screws, invoice INV-22625, CC-96276
      - transaction_id: txn_09069405
        date: "2026-09-29"
        amount: 840.6
        currency: EUR
        merchant: Vetchfield Archival
        category: suppliers
        description: Archival boxes, invoice INV-44578, CC-96276
      - transaction_id: txn_09086664
        date: "2026-10-01"
        amount: 414.55
        currency: EUR
        merchant: Hazelgrove Conservation Supplies
        category: suppliers
        description: Acrylic mounts, invoice INV-40088, CC-24128
      - transaction_id: txn_09092886
        date: "2026-10-02"
        amount: -245
        currency: EUR
        merchant: Vetchfield Archival
        category: suppliers
        description: Money back on invoice INV-70387
      - transaction_id: txn_09118638
        date: "2026-10-05"
        amount: 563.6
        currency: EUR
        merchant: Dapplecrest Archival
        category: suppliers
        description: Acrylic mounts, invoice INV-48145, CC-24128
      - transaction_id: txn_09144484
        date: "2026-10-08"
        amount: 750.3
        currency: EUR
        merchant: Dapplecrest Archival
        category: suppliers
        description: Archival boxes, invoice INV-44043, CC-43787
      - transaction_id: txn_09147447
        date: "2026-10-08"
        amount: 412.6
        currency: EUR
        merchant: Vetchfield Archival
        category: suppliers
        description: Packing blankets, invoice INV-37226, CC-43787
      - transaction_id: txn_09198702
        date: "2026-10-14"
        amount: 310.6
        currency: EUR
        merchant: Hazelgrove Conservation Supplies
        category: suppliers
        description: Silica gel packs, invoice INV-62621, CC-11386
      - transaction_id: txn_09272441
        date: "2026-10-23"
        amount: 516.3
        currency: EUR
        merchant: Vetchfield Archival
        category: suppliers
        description: Polyester sleeves, invoice INV-40421, CC-96276
      - transaction_id: txn_09272442
        date: "2026-10-23"
        amount: 777.2
        currency: EUR
        merchant: Vetchfield Archival
        category: suppliers
        description: Foam sheets, invoice INV-97820, CC-24128
      - transaction_id: txn_09272444
        date: "2026-10-23"
        amount: 812.3
        currency: EUR
        merchant: Mallowview Museum Services
        category: suppliers
        description: Mount boards, invoice INV-83062, CC-11386
      - transaction_id: txn_09298720
        date: "2026-10-26"
        amount: 714.25
        currency: EUR
        merchant: Brackenbrook Conservation Supplies
        category: suppliers
        description: Crate screws, invoice INV-38252, CC-11386
      - transaction_id: txn_09298724
        date: "2026-10-26"
        amount: 669.9
        currency: EUR
        merchant: Hazelgrove Conservation Supplies
        category: suppliers
        description: Picture hooks, invoice INV-51417, CC-80444
      - transaction_id: txn_09298725
        date: "2026-10-26"
        amount: 380.9
        currency: EUR
        merchant: Mallowview Museum Services
        category: suppliers
        description: Data loggers, invoice INV-59747, CC-24128
      - transaction_id: txn_09307360
        date: "2026-10-27"
        amount: 510.75
        currency: EUR
        merchant: Hazelgrove Conservation Supplies
        category: suppliers
        description: Packing blankets, invoice INV-86126, CC-85251
      - transaction_id: txn_09307363
        date: "2026-10-27"
        amount: 595.75
        currency: EUR
        merchant: Vetchfield Archival
        category: suppliers
        description: Packing blankets, invoice INV-46759, CC-80444
      - transaction_id: txn_09307365
        date: "2026-10-27"
        amount: 666.9
        currency: EUR
        merchant: Dapplecrest Archival
        category: suppliers
        description: Pest traps, invoice INV-24726, CC-10969
      - transaction_id: txn_09316002
        date: "2026-10-28"
        amount: 863.5
        currency: EUR
        merchant: Vetchfield Archival
        category: suppliers
        description: Polyester sleeves, invoice INV-73580, CC-59366
      - transaction_id: txn_09316004
        date: "2026-10-28"
        amount: 371.55
        currency: EUR
        merchant: Dapplecrest Archival
        category: suppliers
        description: Packing blankets, invoice INV-57770, CC-10969
      - transaction_id: txn_09316005
        date: "2026-10-28"
        amount: 666.85
        currency: EUR
        merchant: Dapplecrest Archival
        category: suppliers
        description: Crate screws, invoice INV-71425, CC-43787
      - transaction_id: txn_09316006
        date: "2026-10-28"
        amount: 749.4
        currency: EUR
        merchant: Mallowview Museum Services
        category: suppliers
        description: Packing blankets, invoice INV-52424, CC-85251
      - transaction_id: txn_09324642
        date: "2026-10-29"
        amount: 668.75
        currency: EUR
        merchant: Brackenbrook Conservation Supplies
        category: suppliers
        description: Packing blankets, invoice INV-96041, CC-43787
      - transaction_id: txn_09324643
        date: "2026-10-29"
        amount: 850.5
        currency: EUR
        merchant: Mallowview Museum Services
        category: suppliers
        description: Foam sheets, invoice INV-37818, CC-59366
    kb:
      articles:
      - article_id: kb_08938352
        title: Chat with Daphne Demir, 2026-09-14 12:57
        category: meetings
        content: 'Picked up where we left off on the handling rules, mainly to be sure that we see things the same way. Daphne
          gave a quick account of where we are with this, with a couple of recent examples. Daphne Demir told me: "Invoice
          INV-50573 was miscoded; it counts as general overheads, not the job. The ledger will go on showing the old code."
          Daphne suggested a before-and-after comparison to explain the handling rules, which may be more than we need. Daphne
          had a chat with Ahmed the other day and came away less worried about this. I asked what would help most with the
          handling rules, and Daphne said hearing about changes sooner.'
        views: 325
        last_updated: "2026-09-14"
    notes:
      notes:
      - note_id: note_08577493
        title: Spending limits for the Aspengarth Gallery job
        participants: [Annegret Sommerfeld]
        content: |-
          Cost code CC-10969, run by Pedro Ribeiro: limit €3,480. It has to do with the Ivybeck Heath site. The idea came from Gudrun Walsh.
          Cost code CC-24128, held by Chloe Ozturk: up to €3,740. It has to do with the Badgerview Cross site. It is mainly for the choristers' symposium.
          Cost code CC-43787, run by Nuno Cavanagh: up to €3,860. It is mainly for the apprentices' talent show. It has to stretch to the navy bunting flags.
          Cost code CC-59366, held by Nikhil Okafor: up to €4,500. It is mainly for the gardeners' symposium. It was prompted by the ceiling fall in the canteen.
          Cost code CC-80444, run by Ulrike Yilmaz: up to €2,990. It was first suggested by Klaus Brennan. It was prompted by the wasps' nest in the garage.
          Cost code CC-11386, held by Latoya Barbosa: up to €3,620. It was first suggested by Jacinta Ueda. It was prompted by the ceiling fall in the loft.
          Cost code CC-96276, held by Katya Teixeira: limit €2,530. It was first suggested by Ngozi Georgiou. The need came up after the leak in the laundry.
          Cost code CC-85251, held by Ayumi Watanabe: limit €3,990. It was first suggested by Florian Demir. The need came up after the burst pipe in the cloakroom.
        created_at: "2026-08-03T18:35:01+02:00"
      - note_id: note_09008122
        title: Call with Cedric Caldwell
        participants: [Annegret Sommerfeld, Cedric Caldwell]
        content: 'We started with the light levels, since several people had asked. Good-natured disagreement about this:
          Cedric would simplify it, while I would like to see numbers first. Cedric Caldwell added: "I am cutting the budget
          for the Badgerview Cross site by €500. That is final." Cedric covered for Daphne last week and had to read the climate
          loggers, which took a couple of days. On balance we see no reason to change course on the light levels.'
        created_at: "2026-09-22T14:46:30+02:00"
      - note_id: note_09025066
        title: Catch-up with Daphne Demir
        participants: [Annegret Sommerfeld, Daphne Demir]
        content: 'From what Daphne has seen, people mean different things when they talk about the humidity readings. Made
          a list of what we still do not know about this and got to eleven items, most of them small. Daphne Demir said: "Invoice
          INV-76572 went to overheads by mistake; it counts against the budget that Florian Demir suggested. The ledger line
          can''t be edited." I asked what would help most with the humidity readings, and Daphne said fewer interruptions.
          Daphne pointed out that trouble with this mostly follows a handover, though nobody has counted.'
        created_at: "2026-09-24T13:50:55+02:00"
    slide:
      decks:
      - deck_id: DECK-09155936
        name: Points to pass on, 9 October
        owner: Annegret Sommerfeld
        last_modified: "2026-10-09T17:22:21+02:00"
        created_at: "2026-10-09T17:22:21+02:00"
      slides:
      - slide_id: SLD-09155937
        deck_id: DECK-09155936
        position: 1
        title: Quick word with Daphne Demir
        layout: title_and_content
        notes: 'Daphne dug out the notes on the conservation priorities last week and found two versions of the same list.
          In other news: Daphne reported recently that a case will not lock. It took a couple of days to sort out. Daphne
          Demir said: "I think we should take €200 off the budget that Latoya Barbosa holds. It would need a yes from Cedric."
          Daphne floated a rough timeline as a way into the conservation priorities, which cleared up a lot. Daphne pulled
          up location accuracy next to last year''s: a bit noisy, no real trend. The things that people ask Daphne about the
          conservation priorities come down to the same six things.'
        elements:
        - {type: bullet, content: Main points}
    workmail:
      messages:
      - message_id: WMSG-09272803
        from: Werkhof Design Museum <ledger@werkhofmuseum.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: 'OVER BUDGET: CC-96276'
        body: Ledger lines marked CC-96276 now add up to €2,597.65, against €2,530 entered when the code was opened. Please
          take action.
        labels: [INBOX]
        is_read: false
        date: "2026-10-23T06:00:00+02:00"
      - message_id: WMSG-09307721
        from: Werkhof Design Museum <ledger@werkhofmuseum.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: 'OVER BUDGET: CC-80444'
        body: Ledger lines marked CC-80444 now add up to €3,054.90, against €2,990 entered when the code was opened. Please
          take action.
        labels: [INBOX]
        is_read: false
        date: "2026-10-27T06:00:00+01:00"
      - message_id: WMSG-09325001
        from: Werkhof Design Museum <ledger@werkhofmuseum.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: 'Limit exceeded: CC-59366'
        body: Ledger lines marked CC-59366 now add up to €4,564.85, against €4,500 entered when the code was opened. This
          is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2026-10-29T06:00:00+01:00"
      - message_id: WMSG-09325002
        from: Werkhof Design Museum <ledger@werkhofmuseum.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: 'Limit exceeded: CC-43787'
        body: Ledger lines marked CC-43787 now add up to €3,924.70, against €3,860 entered when the code was opened. Please
          take action.
        labels: [INBOX]
        is_read: false
        date: "2026-10-29T06:00:00+01:00"
      sent:
      - message_id: sent_08964834
        to: Cedric Caldwell <cedric.caldwell@werkhofmuseum.example>
        subject: Catch-up with Cedric Caldwell
        body: |-
          Hi Cedric,

          To sum up our talk: In Cedric's view the first page of the installation schedule is a bit thin, which is probably why the same questions come back. Talked through how the installation schedule gets updated: Cedric does the first pass, Ahmed checks it, and the whole thing takes most of a morning. Cedric Caldwell said: "Approved: the budget that covers the navy bunting flags gets another €200 on top of the current limit." Overall we see no reason to change course on the insurance values for now.

          - Annegret
        timestamp: "2026-09-17T14:32:27+02:00"
      - message_id: sent_09017112
        to: Daphne Demir <daphne.demir@werkhofmuseum.example>
        subject: Catch-up with Daphne Demir
        body: |-
          Hi Daphne,

          I hope all's well with you.

          To sum up our talk: Daphne brought notes on the background to storage space, with a couple of recent examples. Good-natured disagreement about this: Daphne would ask around before changing anything, while I doubt that there is time. Daphne Demir said: "My mistake about the invoice I moved to overheads from the budget for the gardeners' symposium. It stays where it was first booked." A short detour about the image library, which logged Daphne out two times in one morning. I asked what would help most with storage space, and Daphne said having a rough timeline to hand. Daphne has been talking to people at a smaller outfit about this; they do less than we do and seem no worse off.

          Talk soon.

          - Annegret
        timestamp: "2026-09-23T15:45:04+02:00"
