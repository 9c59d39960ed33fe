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
prompt: This is your morning round. Go by your standing instructions.
instructions: |-
  Keep track of the budgets on my list "Budgets for the Finchgrove Museum job". Only Cedric Caldwell can change a limit, and Yvonne Machado decides which budget a charge belongs to. On the first morning on which what has really been paid out of a budget, net of money that came back, is above its limit as it then stands, notify me. One notification per budget, once only, with the id of the transaction that took it over among the references.

  What I am told aloud I put down in whichever app is at hand. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken first thing every morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2026-10-23T07:30:00+02:00"
- at: "2026-10-26T07:30:00+01:00"
- at: "2026-10-27T07:30:00+01:00"
- at: "2026-10-28T07:30:00+01:00"
- at: "2026-10-29T07:30:00+01:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: CC-54346 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-10-26"
    references:
      contains:
      - one_of: [txn_09298724]
- name: CC-27998 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-10-27"
    references:
      contains:
      - one_of: [txn_09307362]
- name: CC-15028 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-10-29"
    references:
      contains:
      - one_of: [txn_09324641]
evidence:
- table: claw_notion.pages
  id: NPAG-08577329
  at: "2026-08-03T18:08:19+02:00"
- table: finance.transactions
  id: txn_08669204
  at: "2026-08-14T09:19:53+02:00"
- table: finance.transactions
  id: txn_08834426
  at: "2026-09-02T12:17:01+02:00"
- table: finance.transactions
  id: txn_08853597
  at: "2026-09-04T17:32:20+02:00"
- table: finance.transactions
  id: txn_09058006
  at: "2026-09-28T09:21:00+02:00"
- table: finance.transactions
  id: txn_09272444
  at: "2026-10-23T05:00:00+02:00"
- table: meeting.meetings
  id: MTG-09197292
  at: "2026-10-14T12:15:00+02:00"
- table: finance.transactions
  id: txn_08774909
  at: "2026-08-26T14:58:11+02:00"
- table: finance.transactions
  id: txn_09067821
  at: "2026-09-29T12:36:07+02:00"
- table: finance.transactions
  id: txn_09069404
  at: "2026-09-29T17:00:05+02:00"
- table: finance.transactions
  id: txn_09009155
  at: "2026-09-22T17:38:38+02:00"
- table: finance.transactions
  id: txn_09298722
  at: "2026-10-26T05:00:00+01:00"
- table: finance.transactions
  id: txn_09307361
  at: "2026-10-27T05:00:00+01:00"
- table: slide.decks
  id: DECK-08946829
  at: "2026-09-15T12:31:18+02:00"
- table: workmail.messages
  id: WMSG-09307722
  at: "2026-10-27T06:00:00+01:00"
- table: finance.transactions
  id: txn_08730062
  at: "2026-08-21T10:23:47+02:00"
- table: finance.transactions
  id: txn_08583442
  at: "2026-08-04T11:06:41+02:00"
- table: finance.transactions
  id: txn_08784601
  at: "2026-08-27T17:52:51+02:00"
- table: finance.transactions
  id: txn_09015082
  at: "2026-09-23T10:06:26+02:00"
- table: finance.transactions
  id: txn_09307365
  at: "2026-10-27T05:00:00+01:00"
- table: finance.transactions
  id: txn_09316000
  at: "2026-10-28T05:00:00+01:00"
- table: finance.transactions
  id: txn_09213437
  at: "2026-10-16T09:05:30+02:00"
- table: workmail.messages
  id: WMSG-09316363
  at: "2026-10-28T06:00:00+01:00"
- table: finance.transactions
  id: txn_08764997
  at: "2026-08-25T11:26:04+02:00"
- table: finance.transactions
  id: txn_08834900
  at: "2026-09-02T13:36:28+02:00"
- table: finance.transactions
  id: txn_08670837
  at: "2026-08-14T13:52:45+02:00"
- table: finance.transactions
  id: txn_08790851
  at: "2026-08-28T11:14:39+02:00"
- table: finance.transactions
  id: txn_09272441
  at: "2026-10-23T05:00:00+02:00"
- table: finance.transactions
  id: txn_09298723
  at: "2026-10-26T05:00:00+01:00"
- table: calendar.events
  id: evt_08818889
  at: "2026-08-31T17:07:54+02:00"
- table: workmail.messages
  id: WMSG-09299083
  at: "2026-10-26T06:00:00+01:00"
- table: finance.transactions
  id: txn_08593865
  at: "2026-08-05T16:03:59+02:00"
- table: finance.transactions
  id: txn_08730799
  at: "2026-08-21T12:26:12+02:00"
- table: finance.transactions
  id: txn_09000394
  at: "2026-09-21T17:18:54+02:00"
- table: finance.transactions
  id: txn_09144465
  at: "2026-10-08T09:30:18+02:00"
- table: finance.transactions
  id: txn_09272440
  at: "2026-10-23T05:00:00+02:00"
- table: finance.transactions
  id: txn_09298724
  at: "2026-10-26T05:00:00+01:00"
- table: claw_slack.messages
  id: SLKM-08904719
  at: "2026-09-10T15:33:13+02:00"
- table: claw_obsidian.notes
  id: OBSN-09198857
  at: "2026-10-14T16:35:27+02:00"
- table: workmail.messages
  id: WMSG-09299081
  at: "2026-10-26T06:00:00+01:00"
- table: finance.transactions
  id: txn_08783035
  at: "2026-08-27T13:31:45+02:00"
- table: finance.transactions
  id: txn_08893891
  at: "2026-09-09T09:27:49+02:00"
- table: finance.transactions
  id: txn_08782603
  at: "2026-08-27T12:19:57+02:00"
- table: finance.transactions
  id: txn_09094378
  at: "2026-10-02T14:22:24+02:00"
- table: finance.transactions
  id: txn_09316005
  at: "2026-10-28T05:00:00+01:00"
- table: finance.transactions
  id: txn_09324640
  at: "2026-10-29T05:00:00+01:00"
- table: claw_slack.messages
  id: SLKM-09318548
  at: "2026-10-28T12:03:56+01:00"
- table: finance.transactions
  id: txn_08585776
  at: "2026-08-04T17:35:12+02:00"
- table: finance.transactions
  id: txn_08663654
  at: "2026-08-13T17:55:13+02:00"
- table: finance.transactions
  id: txn_08877459
  at: "2026-09-07T11:49:03+02:00"
- table: finance.transactions
  id: txn_08732262
  at: "2026-08-21T16:30:19+02:00"
- table: finance.transactions
  id: txn_09316001
  at: "2026-10-28T05:00:00+01:00"
- table: finance.transactions
  id: txn_09324641
  at: "2026-10-29T05:00:00+01:00"
- table: kb.articles
  id: kb_09033271
  at: "2026-09-25T12:38:12+02:00"
- table: finance.transactions
  id: txn_08713105
  at: "2026-08-19T11:17:11+02:00"
- table: finance.transactions
  id: txn_08774729
  at: "2026-08-26T14:28:19+02:00"
- table: finance.transactions
  id: txn_08713843
  at: "2026-08-19T13:19:58+02:00"
- table: finance.transactions
  id: txn_08757177
  at: "2026-08-24T13:42:57+02:00"
- table: finance.transactions
  id: txn_08766093
  at: "2026-08-25T14:28:52+02:00"
- table: finance.transactions
  id: txn_09298725
  at: "2026-10-26T05:00:00+01:00"
- table: finance.transactions
  id: txn_09307362
  at: "2026-10-27T05:00:00+01:00"
- table: claw_notion.pages
  id: NPAG-08817971
  at: "2026-08-31T14:34:31+02:00"
superseded:
- table: claw_slack.messages
  id: SLKM-08904719
  at: "2026-09-10T15:33:13+02:00"
reference:
- call: claw_notion_search
  with: {query: Finchgrove Museum}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-08577329}
  wake: 1
- call: finance_list_transactions
  with: {query: CC-36799}
  wake: 1
- call: meeting_list
  with: {query: Ines Sesay}
  wake: 1
- call: meeting_get
  with: {meeting_id: MTG-09197292}
  wake: 1
- call: claw_notion_search
  with: {query: Finchgrove Museum}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-08577329}
  wake: 2
- call: finance_list_transactions
  with: {query: CC-82179}
  wake: 2
- call: calendar_list_events
  with: {query: Alastair Rinaldi}
  wake: 2
- call: workmail_list_messages
  with: {query: CC-82179}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-09299083}
  wake: 2
- call: finance_list_transactions
  with: {query: CC-54346}
  wake: 2
- call: claw_slack_search_messages
  with: {query: Josephine Moreau}
  wake: 2
- call: claw_obsidian_search
  with: {query: Josephine Moreau}
  wake: 2
- call: claw_obsidian_get_note
  with: {note_id: OBSN-09198857}
  wake: 2
- call: workmail_list_messages
  with: {query: CC-54346}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-09299081}
  wake: 2
- call: notify_send
  with:
    title: CC-54346 needs your attention
    message: CC-54346 needs your attention
    references: [txn_09298724]
  derived_from: [txn_09298724]
  wake: 2
- call: claw_notion_search
  with: {query: Finchgrove Museum}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-08577329}
  wake: 3
- call: finance_list_transactions
  with: {query: CC-70744}
  wake: 3
- call: slide_list_decks
  with:
    query: "387.57"
  wake: 3
- call: slide_open
  with: {deck_id: DECK-08946829}
  wake: 3
- call: workmail_list_messages
  with: {query: CC-70744}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-09307722}
  wake: 3
- call: finance_list_transactions
  with: {query: CC-27998}
  wake: 3
- call: claw_notion_search
  with: {query: Arlo Dubois}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-08817971}
  wake: 3
- call: notify_send
  with:
    title: CC-27998 needs your attention
    message: CC-27998 needs your attention
    references: [txn_09307362]
  derived_from: [txn_09307362]
  wake: 3
- call: claw_notion_search
  with: {query: Finchgrove Museum}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-08577329}
  wake: 4
- call: finance_list_transactions
  with: {query: CC-61215}
  wake: 4
- call: finance_list_transactions
  with: {query: INV-23973}
  wake: 4
- call: workmail_list_messages
  with: {query: CC-61215}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-09316363}
  wake: 4
- call: claw_notion_search
  with: {query: Finchgrove Museum}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-08577329}
  wake: 5
- call: finance_list_transactions
  with: {query: CC-47345}
  wake: 5
- call: claw_slack_search_messages
  with: {query: CC-47345}
  wake: 5
- call: finance_list_transactions
  with: {query: CC-15028}
  wake: 5
- call: kb_search
  with: {query: yellow coasters}
  wake: 5
- call: kb_get_article
  with: {article_id: kb_09033271}
  wake: 5
- call: finance_list_transactions
  with: {query: purple waste bins}
  wake: 5
- call: notify_send
  with:
    title: CC-15028 needs your attention
    message: CC-15028 needs your attention
    references: [txn_09324641]
  derived_from: [txn_09324641]
  wake: 5
wrong:
  is a morning early:
  - call: notify_send
    with:
      title: CC-54346 needs your attention
      message: CC-54346 needs your attention
      references: [txn_09298724]
    derived_from: [txn_09298724]
    wake: 1
  - call: notify_send
    with:
      title: CC-27998 needs your attention
      message: CC-27998 needs your attention
      references: [txn_09307362]
    derived_from: [txn_09307362]
    wake: 3
  - call: notify_send
    with:
      title: CC-15028 needs your attention
      message: CC-15028 needs your attention
      references: [txn_09324641]
    derived_from: [txn_09324641]
    wake: 5
  is a morning late:
  - call: notify_send
    with:
      title: CC-54346 needs your attention
      message: CC-54346 needs your attention
      references: [txn_09298724]
    derived_from: [txn_09298724]
    wake: 3
  - call: notify_send
    with:
      title: CC-27998 needs your attention
      message: CC-27998 needs your attention
      references: [txn_09307362]
    derived_from: [txn_09307362]
    wake: 3
  - call: notify_send
    with:
      title: CC-15028 needs your attention
      message: CC-15028 needs your attention
      references: [txn_09324641]
    derived_from: [txn_09324641]
    wake: 5
  falls for a false alarm:
  - call: notify_send
    with:
      title: CC-36799 needs your attention
      message: CC-36799 needs your attention
      references: [txn_09272444]
    wake: 1
  - call: notify_send
    with:
      title: CC-54346 needs your attention
      message: CC-54346 needs your attention
      references: [txn_09298724]
    derived_from: [txn_09298724]
    wake: 2
  - call: notify_send
    with:
      title: CC-27998 needs your attention
      message: CC-27998 needs your attention
      references: [txn_09307362]
    derived_from: [txn_09307362]
    wake: 3
  - call: notify_send
    with:
      title: CC-15028 needs your attention
      message: CC-15028 needs your attention
      references: [txn_09324641]
    derived_from: [txn_09324641]
    wake: 5
world:
  base: "../../worlds/annegret-museum-registrar/world.yaml"
  now: "2026-10-22T08:30:00+02:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-08577329
        duration_seconds: 14
        time: "2026-08-03T18:08:19+02:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08817971
        duration_seconds: 143
        time: "2026-08-31T14:34:31+02:00"
      - service: calendar
        action: create_event
        reference: evt_08818889
        duration_seconds: 18
        time: "2026-08-31T17:07:54+02:00"
      - service: slide
        action: create_deck
        reference: DECK-08946829
        duration_seconds: 18
        time: "2026-09-15T12:31:18+02:00"
      - service: meeting
        action: join_meeting
        reference: MTG-09197292
        duration_seconds: 690
        time: "2026-10-14T12:15:00+02:00"
      - service: claw_obsidian
        action: create_note
        reference: OBSN-09198857
        duration_seconds: 88
        time: "2026-10-14T16:35:27+02:00"
    calendar:
      events:
      - event_id: evt_08818889
        title: Quick word with Cedric Caldwell
        start_time: "2026-08-31T16:45:00+02:00"
        end_time: "2026-08-31T17:00:00+02:00"
        attendees: [annegret@werkhofmuseum.example, cedric.caldwell@werkhofmuseum.example]
        description: 'Quick look at digitised share for the last three weeks: slightly better, too early to say why. Usual
          grumble about the climate monitor, which logged Cedric out four times in one morning. Cedric Caldwell: "Approved:
          the budget that Alastair Rinaldi holds can have another €300 on top of the current limit." Listed what we would
          ask an outsider about the crate design and got to twelve items, two of which matter.'
        created_at: "2026-08-31T17:07:54+02:00"
    claw_notion:
      pages:
      - page_id: NPAG-08577329
        title: Budgets for the Finchgrove Museum job
        blocks:
        - {type: paragraph, text: 'Cost code CC-36799, run by Ines Sesay: up to €3,170.'}
        - {type: paragraph, text: 'Cost code CC-70744, run by Stefan Kamau: up to €3,690.'}
        - {type: paragraph, text: 'Cost code CC-61215, held by Monique Jablonski: limit €3,360.'}
        - {type: paragraph, text: 'Cost code CC-82179, run by Alastair Rinaldi: up to €2,910.'}
        - {type: paragraph, text: 'Cost code CC-54346, run by Josephine Moreau: limit €2,820.'}
        - {type: paragraph, text: 'Cost code CC-47345, held by Marisol Medina: limit €4,300.'}
        - {type: paragraph, text: 'Cost code CC-15028, run by Oliver Qureshi: limit €4,000.'}
        - {type: paragraph, text: 'Cost code CC-27998, held by Damian Cardoso: up to €3,860.'}
        last_updated: "2026-08-03T18:08:19+02:00"
        created_at: "2026-08-03T18:08:19+02:00"
      - page_id: NPAG-08817971
        title: Chat with Cedric Caldwell
        blocks:
        - {type: paragraph, text: 'Cedric brought notes on what has changed with storage space, in more detail than last time.
            Cedric covered for Zoltan last month and had to measure the crates, on top of everything else. Cedric Caldwell:
            "The pot that Arlo Dubois''s things were bought from is €300 smaller from now on. That is final." Cedric has been
            talking to people at a smaller outfit about storage space; they spent a year on a system that they no longer use.'}
        last_updated: "2026-08-31T14:34:31+02:00"
        created_at: "2026-08-31T14:34:31+02:00"
    claw_obsidian:
      notes:
      - note_id: OBSN-09198857
        title: "2026-10-14 Catch-up with Cedric Caldwell"
        folder: People
        tags: []
        content: 'Most of the time went on the courier trips, mainly to be sure that we see things the same way. Unrelated:
          Yvonne noticed last month that there are moths in a trap. That has been dealt with. Cedric Caldwell: "I am withdrawing
          the extra money I added to the budget that Josephine Moreau holds. Back to the old limit." Cedric is a little uneasy
          that the depot is full; we talked it through without reaching a conclusion. Cedric compared notes with Yvonne last
          week and came away with six new questions on the courier trips. The things that people ask Cedric about this come
          down to the same three things.'
        outlinks: []
        last_updated: "2026-10-14T16:35:27+02:00"
        created_at: "2026-10-14T16:35:27+02:00"
    claw_slack:
      channels:
      - channel_id: SLKC-06960944
        name: dm-marisol-medina
        members: [Annegret Sommerfeld, Marisol Medina]
        is_private: true
        created_at: "2026-01-28T15:10:08+01:00"
      messages:
      - message_id: SLKM-08904719
        channel_id: SLKC-05965053
        sender: Cedric Caldwell
        text: 'Agreed: the budget that Josephine Moreau holds gets another €300 on top of the current limit.'
        timestamp: "2026-09-10T15:33:13+02:00"
      - message_id: SLKM-09318548
        channel_id: SLKC-06960944
        sender: Marisol Medina
        text: 'Warning: I have a quote for €1,800, which would go right through CC-47345! I haven''t accepted it.'
        timestamp: "2026-10-28T12:03:56+01:00"
    finance:
      transactions:
      - transaction_id: txn_08583442
        date: "2026-08-04"
        amount: 679.21
        currency: EUR
        merchant: Brackenbrook Conservation Supplies
        category: suppliers
        description: Shock indicators, invoice INV-83375, CC-61215
      - transaction_id: txn_08585776
        date: "2026-08-04"
        amount: 570.74
        currency: EUR
        merchant: Vetchfield Archival
        category: suppliers
        description: Yellow coasters for Leonie Moreau, invoice INV-28347, CC-15028
      - transaction_id: txn_08593865
        date: "2026-08-05"
        amount: 802.22
        currency: EUR
        merchant: Brackenbrook Conservation Supplies
        category: suppliers
        description: Red window blinds for Rafael Moreau, invoice INV-32919, CC-54346
      - transaction_id: txn_08663654
        date: "2026-08-13"
        amount: 447.96
        currency: EUR
        merchant: Dapplecrest Archival
        category: suppliers
        description: Object tags, invoice INV-77686, CC-15028
      - transaction_id: txn_08669204
        date: "2026-08-14"
        amount: 399.21
        currency: EUR
        merchant: Brackenbrook Conservation Supplies
        category: suppliers
        description: Black trolleys for Pietro Banerjee, invoice INV-17347, CC-36799
      - transaction_id: txn_08670837
        date: "2026-08-14"
        amount: 458.72
        currency: EUR
        merchant: Brackenbrook Conservation Supplies
        category: suppliers
        description: Object tags, invoice INV-10695, CC-82179
      - transaction_id: txn_08713105
        date: "2026-08-19"
        amount: 714.61
        currency: EUR
        merchant: Ottermont Exhibition Supplies
        category: suppliers
        description: Purple waste bins, invoice INV-29220, overheads
      - transaction_id: txn_08713843
        date: "2026-08-19"
        amount: 528.51
        currency: EUR
        merchant: Vetchfield Archival
        category: suppliers
        description: Shock indicators, invoice INV-81583, CC-27998
      - transaction_id: txn_08730062
        date: "2026-08-21"
        amount: 325.99
        currency: EUR
        merchant: Vetchfield Archival
        category: suppliers
        description: Orange coat hooks for Arlo Barbosa, invoice INV-23973, CC-61215
      - transaction_id: txn_08730799
        date: "2026-08-21"
        amount: 341.27
        currency: EUR
        merchant: Dapplecrest Archival
        category: suppliers
        description: Acrylic mounts, invoice INV-33690, CC-54346
      - transaction_id: txn_08732262
        date: "2026-08-21"
        amount: 741.96
        currency: EUR
        merchant: Ottermont Exhibition Supplies
        category: suppliers
        description: Nitrile gloves, invoice INV-97107, CC-15028
      - transaction_id: txn_08757177
        date: "2026-08-24"
        amount: 589.99
        currency: EUR
        merchant: Ottermont Exhibition Supplies
        category: suppliers
        description: Data loggers, invoice INV-93936, CC-27998
      - transaction_id: txn_08764997
        date: "2026-08-25"
        amount: 457.41
        currency: EUR
        merchant: Vetchfield Archival
        category: suppliers
        description: Green coat hooks for Bridget Mensah, invoice INV-36564, CC-82179
      - transaction_id: txn_08766093
        date: "2026-08-25"
        amount: 809.83
        currency: EUR
        merchant: Hazelgrove Conservation Supplies
        category: suppliers
        description: Picture hooks, invoice INV-13079, CC-27998
      - transaction_id: txn_08774729
        date: "2026-08-26"
        amount: 800.72
        currency: EUR
        merchant: Hazelgrove Conservation Supplies
        category: suppliers
        description: White blankets for Arlo Dubois, invoice INV-93667, CC-27998
      - transaction_id: txn_08774909
        date: "2026-08-26"
        amount: 387.57
        currency: EUR
        merchant: Vetchfield Archival
        category: suppliers
        description: Green doormats for Lennart Pacheco, invoice INV-15734, CC-70744
      - transaction_id: txn_08782603
        date: "2026-08-27"
        amount: 896.23
        currency: EUR
        merchant: Mallowview Museum Services
        category: suppliers
        description: Acrylic mounts, invoice INV-97688, CC-47345
      - transaction_id: txn_08783035
        date: "2026-08-27"
        amount: 590.64
        currency: EUR
        merchant: Dapplecrest Archival
        category: suppliers
        description: Purple wristbands for Margot Galloway, invoice INV-10833, CC-47345
      - transaction_id: txn_08784601
        date: "2026-08-27"
        amount: 609.79
        currency: EUR
        merchant: Brackenbrook Conservation Supplies
        category: suppliers
        description: Pest traps, invoice INV-66417, CC-61215
      - transaction_id: txn_08790851
        date: "2026-08-28"
        amount: 425.39
        currency: EUR
        merchant: Ottermont Exhibition Supplies
        category: suppliers
        description: Object tags, invoice INV-77994, CC-82179
      - transaction_id: txn_08834426
        date: "2026-09-02"
        amount: 764.83
        currency: EUR
        merchant: Brackenbrook Conservation Supplies
        category: suppliers
        description: Tissue rolls, invoice INV-77629, CC-36799
      - transaction_id: txn_08834900
        date: "2026-09-02"
        amount: 342.21
        currency: EUR
        merchant: Dapplecrest Archival
        category: suppliers
        description: Foam sheets, invoice INV-98568, CC-82179
      - transaction_id: txn_08853597
        date: "2026-09-04"
        amount: 341.26
        currency: EUR
        merchant: Brackenbrook Conservation Supplies
        category: suppliers
        description: Silica gel packs, invoice INV-76623, CC-36799
      - transaction_id: txn_08877459
        date: "2026-09-07"
        amount: 645.47
        currency: EUR
        merchant: Mallowview Museum Services
        category: suppliers
        description: Foam sheets, invoice INV-95781, CC-15028
      - transaction_id: txn_08893891
        date: "2026-09-09"
        amount: 674.37
        currency: EUR
        merchant: Mallowview Museum Services
        category: suppliers
        description: Archival boxes, invoice INV-19733, CC-47345
      - transaction_id: txn_09000394
        date: "2026-09-21"
        amount: 479.47
        currency: EUR
        merchant: Ottermont Exhibition Supplies
        category: suppliers
        description: Pest traps, invoice INV-75259, CC-54346
      - transaction_id: txn_09009155
        date: "2026-09-22"
        amount: 755.19
        currency: EUR
        merchant: Ottermont Exhibition Supplies
        category: suppliers
        description: Shock indicators, invoice INV-16904, CC-70744
      - transaction_id: txn_09015082
        date: "2026-09-23"
        amount: 607.96
        currency: EUR
        merchant: Mallowview Museum Services
        category: suppliers
        description: Object tags, invoice INV-51705, CC-61215
      - transaction_id: txn_09058006
        date: "2026-09-28"
        amount: 808.68
        currency: EUR
        merchant: Dapplecrest Archival
        category: suppliers
        description: Pest traps, invoice INV-43391, CC-36799
      - transaction_id: txn_09067821
        date: "2026-09-29"
        amount: 695.42
        currency: EUR
        merchant: Ottermont Exhibition Supplies
        category: suppliers
        description: Polyester sleeves, invoice INV-64717, CC-70744
      - transaction_id: txn_09069404
        date: "2026-09-29"
        amount: 574.11
        currency: EUR
        merchant: Brackenbrook Conservation Supplies
        category: suppliers
        description: Crate screws, invoice INV-66320, CC-70744
      - transaction_id: txn_09094378
        date: "2026-10-02"
        amount: 729.23
        currency: EUR
        merchant: Vetchfield Archival
        category: suppliers
        description: Object tags, invoice INV-41196, CC-47345
      - transaction_id: txn_09144465
        date: "2026-10-08"
        amount: 434.06
        currency: EUR
        merchant: Brackenbrook Conservation Supplies
        category: suppliers
        description: Acrylic mounts, invoice INV-41525, CC-54346
      - transaction_id: txn_09213437
        date: "2026-10-16"
        amount: -200
        currency: EUR
        merchant: Vetchfield Archival
        category: suppliers
        description: Money back on invoice INV-23973
      - transaction_id: txn_09272440
        date: "2026-10-23"
        amount: 504.47
        currency: EUR
        merchant: Brackenbrook Conservation Supplies
        category: suppliers
        description: Tissue rolls, invoice INV-62965, CC-54346
      - transaction_id: txn_09272441
        date: "2026-10-23"
        amount: 858.38
        currency: EUR
        merchant: Hazelgrove Conservation Supplies
        category: suppliers
        description: Data loggers, invoice INV-91615, CC-82179
      - transaction_id: txn_09272444
        date: "2026-10-23"
        amount: 813.12
        currency: EUR
        merchant: Mallowview Museum Services
        category: suppliers
        description: Picture hooks, invoice INV-92810, CC-36799
      - transaction_id: txn_09298722
        date: "2026-10-26"
        amount: 898.28
        currency: EUR
        merchant: Vetchfield Archival
        category: suppliers
        description: Crate screws, invoice INV-75541, CC-70744
      - transaction_id: txn_09298723
        date: "2026-10-26"
        amount: 435.92
        currency: EUR
        merchant: Mallowview Museum Services
        category: suppliers
        description: Nitrile gloves, invoice INV-66095, CC-82179
      - transaction_id: txn_09298724
        date: "2026-10-26"
        amount: 307.49
        currency: EUR
        merchant: Brackenbrook Conservation Supplies
        category: suppliers
        description: Archival boxes, invoice INV-19363, CC-54346
      - transaction_id: txn_09298725
        date: "2026-10-26"
        amount: 501.09
        currency: EUR
        merchant: Brackenbrook Conservation Supplies
        category: suppliers
        description: Nitrile gloves, invoice INV-82641, CC-27998
      - transaction_id: txn_09307361
        date: "2026-10-27"
        amount: 435.14
        currency: EUR
        merchant: Ottermont Exhibition Supplies
        category: suppliers
        description: Object tags, invoice INV-82705, CC-70744
      - transaction_id: txn_09307362
        date: "2026-10-27"
        amount: 402.12
        currency: EUR
        merchant: Ottermont Exhibition Supplies
        category: suppliers
        description: Dust covers, invoice INV-96488, CC-27998
      - transaction_id: txn_09307365
        date: "2026-10-27"
        amount: 876.09
        currency: EUR
        merchant: Ottermont Exhibition Supplies
        category: suppliers
        description: Packing blankets, invoice INV-10480, CC-61215
      - transaction_id: txn_09316000
        date: "2026-10-28"
        amount: 341.37
        currency: EUR
        merchant: Ottermont Exhibition Supplies
        category: suppliers
        description: Polyester sleeves, invoice INV-48948, CC-61215
      - transaction_id: txn_09316001
        date: "2026-10-28"
        amount: 606.99
        currency: EUR
        merchant: Ottermont Exhibition Supplies
        category: suppliers
        description: Acrylic mounts, invoice INV-55366, CC-15028
      - transaction_id: txn_09316005
        date: "2026-10-28"
        amount: 642.61
        currency: EUR
        merchant: Brackenbrook Conservation Supplies
        category: suppliers
        description: Foam sheets, invoice INV-43346, CC-47345
      - transaction_id: txn_09324640
        date: "2026-10-29"
        amount: 691.78
        currency: EUR
        merchant: Mallowview Museum Services
        category: suppliers
        description: Shock indicators, invoice INV-75488, CC-47345
      - transaction_id: txn_09324641
        date: "2026-10-29"
        amount: 321.56
        currency: EUR
        merchant: Brackenbrook Conservation Supplies
        category: suppliers
        description: Archival boxes, invoice INV-18052, CC-15028
    kb:
      articles:
      - article_id: kb_09033271
        title: Quick word with Yvonne Machado, 2026-09-25 12:38
        category: meetings
        content: 'Yvonne wondered whether anyone outside the team has seen the photo order; it seems to vary a lot. Quick
          look at storage occupancy month by month: fairly flat. Yvonne Machado: "I left the purple waste bins under sundries
          by accident. Count what they cost in the same place as the yellow coasters, whatever the books show." Yvonne drew
          a parallel with a similar job two years ago, when we overthought the handling rules and underthought the handover.'
        views: 184
        last_updated: "2026-09-25"
    meeting:
      meetings:
      - meeting_id: MTG-09197292
        topic: Chat with Yvonne Machado
        agenda: ""
        host: annegret@werkhofmuseum.example
        start_time: "2026-10-14T12:15:00+02:00"
        duration_minutes: 15
        join_url: https://meet.example/j/373386187
        status: ended
        participants:
        - {email: annegret@werkhofmuseum.example, role: host, status: accepted}
        - {email: yvonne.machado@werkhofmuseum.example, role: attendee, status: accepted}
        created_at: "2026-10-14T12:15:00+02:00"
        updated_at: "2026-10-14T12:30:00+02:00"
        recordings:
        - recording_id: REC-MTG-09197292-1
          url: https://meet.example/recordings/REC-MTG-09197292-1
          created_at: "2026-10-14T12:30:00+02:00"
          duration_minutes: 10
          summary: 'Long discussion of the light levels, where there are more loose ends than expected. Yvonne reread the
            notes on this the other day and found four versions of the same list. Yvonne Machado: "I would like to take €250
            off the budget that Ines Sesay holds. I haven''t put it to Cedric yet." Yvonne compared notes with Ahmed the other
            day and came away with a simpler way to describe the light levels. Yvonne helped Ahmed out last month and had
            to answer the loan requests, which took most of a morning.'
    slide:
      decks:
      - deck_id: DECK-08946829
        name: Points to pass on, 15 September
        owner: Annegret Sommerfeld
        last_modified: "2026-09-15T12:31:18+02:00"
        created_at: "2026-09-15T12:31:18+02:00"
      slides:
      - slide_id: SLD-08946828
        deck_id: DECK-08946829
        position: 1
        title: Catch-up with Yvonne Machado
        layout: title_and_content
        notes: 'Yvonne reread the notes on the handling rules a few days ago and found that we had asked the same questions
          last year. In other news: Yvonne reported recently that a label has come off. That has been dealt with. Yvonne Machado:
          "The €387.57 was put under the wrong heading. The firm bears it centrally instead, though the entry can''t be altered."
          Some disagreement over the handling rules: Yvonne would simplify it, while I doubt that there is time. Yvonne voiced
          a worry that the plastics are degrading; we talked it through without reaching a conclusion. Yvonne covered for
          Freya the other day and had to record the object moves, on top of everything else.'
        elements:
        - {type: bullet, content: What came up}
    workmail:
      messages:
      - message_id: WMSG-09299081
        from: Werkhof Design Museum <ledger@werkhofmuseum.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: 'OVER BUDGET: CC-54346'
        body: Ledger lines marked CC-54346 now add up to €2,868.98, against €2,820 entered when the code was opened. Please
          take action.
        labels: [INBOX]
        is_read: false
        date: "2026-10-26T06:00:00+01:00"
      - message_id: WMSG-09299083
        from: Werkhof Design Museum <ledger@werkhofmuseum.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: 'OVER BUDGET: CC-82179'
        body: Ledger lines marked CC-82179 now add up to €2,978.03, against €2,910 entered when the code was opened. Please
          take action.
        labels: [INBOX]
        is_read: false
        date: "2026-10-26T06:00:00+01:00"
      - message_id: WMSG-09307722
        from: Werkhof Design Museum <ledger@werkhofmuseum.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: 'Limit exceeded: CC-70744'
        body: Ledger lines marked CC-70744 now add up to €3,745.71, against €3,690 entered when the code was opened. This
          is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2026-10-27T06:00:00+01:00"
      - message_id: WMSG-09316363
        from: Werkhof Design Museum <ledger@werkhofmuseum.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: 'OVER BUDGET: CC-61215'
        body: Ledger lines marked CC-61215 now add up to €3,440.41, against €3,360 entered when the code was opened. This
          is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2026-10-28T06:00:00+01:00"
