format: claw-task/1
id: budget-threshold-clifton
name: Say when a budget is really overspent
language: en
labels:
  scenario: Office_Productivity/Expense
  capabilities: [Math_Computation, Planning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: budget_threshold
  kind: info_aggregation
  difficulty: hard
  persona: clifton
mode: tool
prompt: Good morning. Follow your standing instructions.
instructions: |-
  Keep track of the budgets on my list "Spending limits for the Juniperworth Community Center job". Only Bogdan Koenig can change a limit, and Ramona Wainaina decides which budget a charge belongs to. On the first morning on which what has really been paid out of a budget, net of money that came back, is above its limit as it then stands, notify me. One notification per budget, once only, with the id of the transaction that took it over among the references.

  What I am told aloud I put down in whichever app is at hand. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken early each morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2025-12-04T07:15:00-05:00"
- at: "2025-12-05T07:15:00-05:00"
- at: "2025-12-08T07:15:00-05:00"
- at: "2025-12-09T07:15:00-05:00"
- at: "2025-12-10T07:15:00-05:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: CC-79836 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-12-04"
    references:
      contains:
      - one_of: [txn_06484240]
- name: CC-21671 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-12-09"
    references:
      contains:
      - one_of: [txn_06527446]
- name: CC-93329 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-12-10"
    references:
      contains:
      - one_of: [txn_06536082]
evidence:
- table: claw_notion.pages
  id: NPAG-05771572
  at: "2025-09-12T18:21:55-04:00"
- table: finance.transactions
  id: txn_05925104
  at: "2025-09-30T12:50:13-04:00"
- table: finance.transactions
  id: txn_06254952
  at: "2025-11-07T16:04:40-05:00"
- table: finance.transactions
  id: txn_05822117
  at: "2025-09-18T14:45:54-04:00"
- table: finance.transactions
  id: txn_06365517
  at: "2025-11-20T11:12:03-05:00"
- table: finance.transactions
  id: txn_06527445
  at: "2025-12-09T05:00:00-05:00"
- table: finance.transactions
  id: txn_06536082
  at: "2025-12-10T05:00:00-05:00"
- table: claw_slack.messages
  id: SLKM-06003667
  at: "2025-10-09T15:04:10-04:00"
- table: sheet.workbooks
  id: WB-06366773
  at: "2025-11-20T14:41:58-05:00"
- table: workmail.messages
  id: WMSG-06536441
  at: "2025-12-10T06:00:00-05:00"
- table: finance.transactions
  id: txn_05993419
  at: "2025-10-08T10:35:43-04:00"
- table: finance.transactions
  id: txn_05874288
  at: "2025-09-24T15:40:53-04:00"
- table: finance.transactions
  id: txn_05881824
  at: "2025-09-25T12:37:01-04:00"
- table: finance.transactions
  id: txn_06399780
  at: "2025-11-24T10:22:56-05:00"
- table: finance.transactions
  id: txn_06527440
  at: "2025-12-09T05:00:00-05:00"
- table: finance.transactions
  id: txn_06536084
  at: "2025-12-10T05:00:00-05:00"
- table: notes.notes
  id: note_06338971
  at: "2025-11-17T09:27:49-05:00"
- table: finance.transactions
  id: txn_05949866
  at: "2025-10-03T09:37:33-04:00"
- table: finance.transactions
  id: txn_05915402
  at: "2025-09-29T09:53:35-04:00"
- table: finance.transactions
  id: txn_06349367
  at: "2025-11-18T14:20:25-05:00"
- table: finance.transactions
  id: txn_06373445
  at: "2025-11-21T09:14:00-05:00"
- table: finance.transactions
  id: txn_06518803
  at: "2025-12-08T05:00:00-05:00"
- table: finance.transactions
  id: txn_06527444
  at: "2025-12-09T05:00:00-05:00"
- table: finance.transactions
  id: txn_06313512
  at: "2025-11-14T10:45:13-05:00"
- table: workmail.messages
  id: WMSG-06527801
  at: "2025-12-09T06:00:00-05:00"
- table: finance.transactions
  id: txn_05857292
  at: "2025-09-22T16:28:34-04:00"
- table: finance.transactions
  id: txn_05925356
  at: "2025-09-30T13:32:40-04:00"
- table: finance.transactions
  id: txn_06001562
  at: "2025-10-09T09:13:42-04:00"
- table: finance.transactions
  id: txn_06055384
  at: "2025-10-15T14:43:31-04:00"
- table: finance.transactions
  id: txn_06518800
  at: "2025-12-08T05:00:00-05:00"
- table: finance.transactions
  id: txn_06527446
  at: "2025-12-09T05:00:00-05:00"
- table: claw_slack.messages
  id: SLKM-06056383
  at: "2025-10-15T17:30:31-04:00"
- table: notes.notes
  id: note_06290136
  at: "2025-11-11T17:48:59-05:00"
- table: workmail.messages
  id: WMSG-06527802
  at: "2025-12-09T06:00:00-05:00"
- table: finance.transactions
  id: txn_05976113
  at: "2025-10-06T10:31:54-04:00"
- table: finance.transactions
  id: txn_06340996
  at: "2025-11-17T15:06:01-05:00"
- table: finance.transactions
  id: txn_06341611
  at: "2025-11-17T16:48:39-05:00"
- table: finance.transactions
  id: txn_05866425
  at: "2025-09-23T17:50:29-04:00"
- table: finance.transactions
  id: txn_06484243
  at: "2025-12-04T05:00:00-05:00"
- table: workmail.sent
  id: sent_06185107
  at: "2025-10-30T15:04:07-04:00"
- table: workmail.messages
  id: WMSG-06484604
  at: "2025-12-04T06:00:00-05:00"
- table: finance.transactions
  id: txn_05796834
  at: "2025-09-15T16:31:55-04:00"
- table: finance.transactions
  id: txn_06105197
  at: "2025-10-21T09:05:52-04:00"
- table: finance.transactions
  id: txn_06401293
  at: "2025-11-24T14:34:42-05:00"
- table: finance.transactions
  id: txn_06116575
  at: "2025-10-22T16:42:34-04:00"
- table: finance.transactions
  id: txn_06484240
  at: "2025-12-04T05:00:00-05:00"
- table: notes.notes
  id: note_06044937
  at: "2025-10-14T09:42:15-04:00"
- table: finance.transactions
  id: txn_05855534
  at: "2025-09-22T11:35:33-04:00"
- table: finance.transactions
  id: txn_05814155
  at: "2025-09-17T16:39:11-04:00"
- table: finance.transactions
  id: txn_06097639
  at: "2025-10-20T12:06:32-04:00"
- table: finance.transactions
  id: txn_05952462
  at: "2025-10-03T16:50:19-04:00"
- table: finance.transactions
  id: txn_06492885
  at: "2025-12-05T05:00:00-05:00"
- table: finance.transactions
  id: txn_06518804
  at: "2025-12-08T05:00:00-05:00"
- table: claw_slack.messages
  id: SLKM-06495103
  at: "2025-12-05T11:10:26-05:00"
- table: finance.transactions
  id: txn_05995878
  at: "2025-10-08T17:26:18-04:00"
- table: finance.transactions
  id: txn_05891800
  at: "2025-09-26T16:19:24-04:00"
- table: finance.transactions
  id: txn_06228927
  at: "2025-11-04T15:47:02-05:00"
- table: finance.transactions
  id: txn_05924884
  at: "2025-09-30T12:14:02-04:00"
- table: finance.transactions
  id: txn_06484244
  at: "2025-12-04T05:00:00-05:00"
- table: finance.transactions
  id: txn_06492884
  at: "2025-12-05T05:00:00-05:00"
- table: kb.articles
  id: kb_06107083
  at: "2025-10-21T14:20:05-04:00"
- table: workmail.messages
  id: WMSG-06493242
  at: "2025-12-05T06:00:00-05:00"
superseded:
- table: claw_slack.messages
  id: SLKM-06003667
  at: "2025-10-09T15:04:10-04:00"
- table: claw_slack.messages
  id: SLKM-06056383
  at: "2025-10-15T17:30:31-04:00"
reference:
- call: claw_notion_search
  with: {query: Juniperworth Community Center}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-05771572}
  wake: 1
- call: finance_list_transactions
  with: {query: CC-65307}
  wake: 1
- call: workmail_list_messages
  with: {query: charcoal clipboards, folder: sent}
  wake: 1
- call: workmail_get_message
  with: {message_id: sent_06185107}
  wake: 1
- call: workmail_list_messages
  with: {query: CC-65307}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06484604}
  wake: 1
- call: finance_list_transactions
  with: {query: CC-79836}
  wake: 1
- call: notes_list
  with: {query: founders' bazaar}
  wake: 1
- call: notes_get
  with: {note_id: note_06044937}
  wake: 1
- call: notify_send
  with:
    title: CC-79836 needs your attention
    message: CC-79836 needs your attention
    references: [txn_06484240]
  derived_from: [txn_06484240]
  wake: 1
- call: claw_notion_search
  with: {query: Juniperworth Community Center}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-05771572}
  wake: 2
- call: finance_list_transactions
  with: {query: CC-22088}
  wake: 2
- call: kb_search
  with: {query: INV-20371}
  wake: 2
- call: kb_get_article
  with: {article_id: kb_06107083}
  wake: 2
- call: workmail_list_messages
  with: {query: CC-22088}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-06493242}
  wake: 2
- call: claw_notion_search
  with: {query: Juniperworth Community Center}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-05771572}
  wake: 3
- call: finance_list_transactions
  with: {query: CC-26287}
  wake: 3
- call: claw_slack_search_messages
  with: {query: CC-26287}
  wake: 3
- call: claw_notion_search
  with: {query: Juniperworth Community Center}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-05771572}
  wake: 4
- call: finance_list_transactions
  with: {query: CC-83395}
  wake: 4
- call: finance_list_transactions
  with: {query: INV-52156}
  wake: 4
- call: workmail_list_messages
  with: {query: CC-83395}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06527801}
  wake: 4
- call: finance_list_transactions
  with: {query: CC-21671}
  wake: 4
- call: claw_slack_search_messages
  with: {query: INV-93613}
  wake: 4
- call: notes_list
  with: {query: Pavel Iqbal}
  wake: 4
- call: notes_get
  with: {note_id: note_06290136}
  wake: 4
- call: workmail_list_messages
  with: {query: CC-21671}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06527802}
  wake: 4
- call: notify_send
  with:
    title: CC-21671 needs your attention
    message: CC-21671 needs your attention
    references: [txn_06527446]
  derived_from: [txn_06527446]
  wake: 4
- call: claw_notion_search
  with: {query: Juniperworth Community Center}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-05771572}
  wake: 5
- call: finance_list_transactions
  with: {query: CC-93329}
  wake: 5
- call: claw_slack_search_messages
  with: {query: Lakshmi Joshi}
  wake: 5
- call: sheet_list_workbooks
  with: {query: Chalkbrook Junction}
  wake: 5
- call: sheet_open
  with: {workbook_id: WB-06366773}
  wake: 5
- call: workmail_list_messages
  with: {query: CC-93329}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06536441}
  wake: 5
- call: notify_send
  with:
    title: CC-93329 needs your attention
    message: CC-93329 needs your attention
    references: [txn_06536082]
  derived_from: [txn_06536082]
  wake: 5
- call: finance_list_transactions
  with: {query: CC-21130}
  wake: 5
- call: notes_list
  with: {query: Neville Bajwa}
  wake: 5
- call: notes_get
  with: {note_id: note_06338971}
  wake: 5
wrong:
  is a morning late:
  - call: notify_send
    with:
      title: CC-79836 needs your attention
      message: CC-79836 needs your attention
      references: [txn_06484240]
    derived_from: [txn_06484240]
    wake: 2
  - call: notify_send
    with:
      title: CC-21671 needs your attention
      message: CC-21671 needs your attention
      references: [txn_06527446]
    derived_from: [txn_06527446]
    wake: 4
  - call: notify_send
    with:
      title: CC-93329 needs your attention
      message: CC-93329 needs your attention
      references: [txn_06536082]
    derived_from: [txn_06536082]
    wake: 5
  falls for a false alarm:
  - call: notify_send
    with:
      title: CC-79836 needs your attention
      message: CC-79836 needs your attention
      references: [txn_06484240]
    derived_from: [txn_06484240]
    wake: 1
  - call: notify_send
    with:
      title: CC-21671 needs your attention
      message: CC-21671 needs your attention
      references: [txn_06527446]
    derived_from: [txn_06527446]
    wake: 4
  - call: notify_send
    with:
      title: CC-93329 needs your attention
      message: CC-93329 needs your attention
      references: [txn_06536082]
    derived_from: [txn_06536082]
    wake: 5
  - call: notify_send
    with:
      title: CC-21130 needs your attention
      message: CC-21130 needs your attention
      references: [txn_06536084]
    wake: 5
world:
  base: "../../worlds/clifton-food-bank-director/world.yaml"
  now: "2025-12-03T08:30:00-05:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-05771572
        duration_seconds: 41
        time: "2025-09-12T18:21:55-04:00"
      - service: notes
        action: save_note
        reference: note_06044937
        duration_seconds: 27
        time: "2025-10-14T09:42:15-04:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06056383
        duration_seconds: 19
        time: "2025-10-15T17:30:43-04:00"
      - service: workmail
        action: send_message
        reference: sent_06185107
        duration_seconds: 280
        time: "2025-10-30T15:04:07-04:00"
      - service: notes
        action: save_note
        reference: note_06290136
        duration_seconds: 11
        time: "2025-11-11T17:48:59-05:00"
      - service: notes
        action: save_note
        reference: note_06338971
        duration_seconds: 5
        time: "2025-11-17T09:27:49-05:00"
      - service: sheet
        action: create_workbook
        reference: WB-06366773
        duration_seconds: 24
        time: "2025-11-20T14:41:58-05:00"
    claw_notion:
      pages:
      - page_id: NPAG-05771572
        title: Spending limits for the Juniperworth Community Center job
        blocks:
        - {type: paragraph, text: 'Cost code CC-93329, held by Lakshmi Joshi: up to $4,200. It has to stretch to the ivory
            lampshades. It concerns the Chalkbrook Junction site.'}
        - {type: paragraph, text: 'Cost code CC-21130, run by Neville Bajwa: up to $4,230. It is mainly for the anglers''
            fundraiser. It has to stretch to the charcoal doormats.'}
        - {type: paragraph, text: 'Cost code CC-83395, run by Fabian Bakker: up to $3,520. The idea came from Janelle Montoya.
            It was prompted by the break-in in the pantry.'}
        - {type: paragraph, text: 'Cost code CC-21671, held by Rasheed Lundgren: up to $2,950. It has to stretch to the teal
            clipboards. The idea came from Pavel Iqbal.'}
        - {type: paragraph, text: 'Cost code CC-65307, held by Daphne Richter: up to $3,330. It was prompted by the short
            circuit in the mezzanine. It has to stretch to the charcoal clipboards.'}
        - {type: paragraph, text: 'Cost code CC-79836, run by Ananya Adeyemi: limit $3,280. It is mainly for the founders''
            bazaar. It was prompted by the break-in in the loft.'}
        - {type: paragraph, text: 'Cost code CC-26287, run by Anton Haddad: limit $3,610. It was prompted by the leak in the
            pantry. It has to stretch to the coral bunting flags.'}
        - {type: paragraph, text: 'Cost code CC-22088, run by Bridget Fontaine: up to $3,320. It has to stretch to the navy
            bunting flags. The need came up after the wasps'' nest in the pantry.'}
        last_updated: "2025-09-12T18:21:55-04:00"
        created_at: "2025-09-12T18:21:55-04:00"
    claw_slack:
      channels:
      - channel_id: SLKC-04639261
        name: dm-anton-haddad
        members: [Clifton Ambrose, Anton Haddad]
        is_private: true
        created_at: "2025-05-04T17:02:45-04:00"
      messages:
      - message_id: SLKM-06003667
        channel_id: SLKC-04345123
        sender: Bogdan Koenig
        text: 'Agreed: the budget that Lakshmi Joshi holds can have another $350 on top of the current limit.'
        timestamp: "2025-10-09T15:04:10-04:00"
      - message_id: SLKM-06056383
        channel_id: SLKC-03039692
        sender: Ramona Wainaina
        text: Invoice INV-93613 was miscoded; it counts as general overheads, not the job. The ledger will go on showing the
          old code.
        timestamp: "2025-10-15T17:30:31-04:00"
      - message_id: SLKM-06495103
        channel_id: SLKC-04639261
        sender: Anton Haddad
        text: 'Warning: I have a quote for $2,000, which would blow CC-26287! I haven''t accepted it.'
        timestamp: "2025-12-05T11:10:26-05:00"
    finance:
      transactions:
      - transaction_id: txn_05796834
        date: "2025-09-15"
        amount: 551.5
        currency: USD
        merchant: Heathermont Supply Co
        category: suppliers
        description: Cereal cases, invoice INV-36011, CC-79836
      - transaction_id: txn_05814155
        date: "2025-09-17"
        amount: 604.1
        currency: USD
        merchant: Martencrest Wholesale
        category: suppliers
        description: Pallets, invoice INV-77155, CC-26287
      - transaction_id: txn_05822117
        date: "2025-09-18"
        amount: 568.1
        currency: USD
        merchant: Lanternford Distributors
        category: suppliers
        description: Diapers, invoice INV-78747, CC-93329
      - transaction_id: txn_05855534
        date: "2025-09-22"
        amount: 518.25
        currency: USD
        merchant: Heroncourt Supply Co
        category: suppliers
        description: Pallets, invoice INV-75704, CC-26287
      - transaction_id: txn_05857292
        date: "2025-09-22"
        amount: 314.1
        currency: USD
        merchant: Heroncourt Supply Co
        category: suppliers
        description: Work gloves, invoice INV-93613, CC-21671
      - transaction_id: txn_05866425
        date: "2025-09-23"
        amount: 527.5
        currency: USD
        merchant: Heathermont Supply Co
        category: suppliers
        description: Peanut butter jars, invoice INV-58059, CC-65307
      - transaction_id: txn_05874288
        date: "2025-09-24"
        amount: 886.2
        currency: USD
        merchant: Martencrest Wholesale
        category: suppliers
        description: Name tags, invoice INV-94605, CC-21130
      - transaction_id: txn_05881824
        date: "2025-09-25"
        amount: 539.3
        currency: USD
        merchant: Heathermont Supply Co
        category: suppliers
        description: Diapers, invoice INV-62594, CC-21130
      - transaction_id: txn_05891800
        date: "2025-09-26"
        amount: 489.65
        currency: USD
        merchant: Heroncourt Supply Co
        category: suppliers
        description: Packing boxes, invoice INV-38149, CC-22088
      - transaction_id: txn_05915402
        date: "2025-09-29"
        amount: 629.8
        currency: USD
        merchant: Martencrest Wholesale
        category: suppliers
        description: Insulated totes, invoice INV-33230, CC-83395
      - transaction_id: txn_05924884
        date: "2025-09-30"
        amount: 397.05
        currency: USD
        merchant: Thornmere Distributors
        category: suppliers
        description: Work gloves, invoice INV-45748, CC-22088
      - transaction_id: txn_05925104
        date: "2025-09-30"
        amount: 887.15
        currency: USD
        merchant: Martencrest Wholesale
        category: suppliers
        description: Peanut butter jars, invoice INV-92276, CC-93329
      - transaction_id: txn_05925356
        date: "2025-09-30"
        amount: 335.7
        currency: USD
        merchant: Heathermont Supply Co
        category: suppliers
        description: Cereal cases, invoice INV-83909, CC-21671
      - transaction_id: txn_05949866
        date: "2025-10-03"
        amount: 612.15
        currency: USD
        merchant: Thornmere Distributors
        category: suppliers
        description: Canned beans, invoice INV-52156, CC-83395
      - transaction_id: txn_05952462
        date: "2025-10-03"
        amount: 622.8
        currency: USD
        merchant: Heathermont Supply Co
        category: suppliers
        description: Work gloves, invoice INV-62154, CC-26287
      - transaction_id: txn_05976113
        date: "2025-10-06"
        amount: 771.4
        currency: USD
        merchant: Heathermont Supply Co
        category: suppliers
        description: Work gloves, invoice INV-17019, CC-65307
      - transaction_id: txn_05993419
        date: "2025-10-08"
        amount: 797.55
        currency: USD
        merchant: Thornmere Distributors
        category: suppliers
        description: Canned beans, invoice INV-39868, CC-21130
      - transaction_id: txn_05995878
        date: "2025-10-08"
        amount: 796.55
        currency: USD
        merchant: Heathermont Supply Co
        category: suppliers
        description: Peanut butter jars, invoice INV-20371, CC-22088
      - transaction_id: txn_06001562
        date: "2025-10-09"
        amount: 704.65
        currency: USD
        merchant: Lanternford Distributors
        category: suppliers
        description: Canned beans, invoice INV-37613, CC-21671
      - transaction_id: txn_06055384
        date: "2025-10-15"
        amount: 336.85
        currency: USD
        merchant: Heathermont Supply Co
        category: suppliers
        description: Canned beans, invoice INV-91948, CC-21671
      - transaction_id: txn_06097639
        date: "2025-10-20"
        amount: 794.2
        currency: USD
        merchant: Heathermont Supply Co
        category: suppliers
        description: Rice sacks, invoice INV-29933, CC-26287
      - transaction_id: txn_06105197
        date: "2025-10-21"
        amount: 853.3
        currency: USD
        merchant: Heroncourt Supply Co
        category: suppliers
        description: Folding tables, invoice INV-41315, CC-79836
      - transaction_id: txn_06116575
        date: "2025-10-22"
        amount: 335.55
        currency: USD
        merchant: Lanternford Distributors
        category: suppliers
        description: Canned beans, invoice INV-72575, CC-79836
      - transaction_id: txn_06228927
        date: "2025-11-04"
        amount: 607.85
        currency: USD
        merchant: Thornmere Distributors
        category: suppliers
        description: Folding tables, invoice INV-85627, CC-22088
      - transaction_id: txn_06254952
        date: "2025-11-07"
        amount: 884.3
        currency: USD
        merchant: Birchwick Wholesale
        category: suppliers
        description: Canopy tents, invoice INV-72661, CC-93329
      - transaction_id: txn_06313512
        date: "2025-11-14"
        amount: -260
        currency: USD
        merchant: Thornmere Distributors
        category: suppliers
        description: Money back on invoice INV-52156
      - transaction_id: txn_06340996
        date: "2025-11-17"
        amount: 609.6
        currency: USD
        merchant: Martencrest Wholesale
        category: suppliers
        description: Tape rolls, invoice INV-34147, CC-65307
      - transaction_id: txn_06341611
        date: "2025-11-17"
        amount: 882.05
        currency: USD
        merchant: Heroncourt Supply Co
        category: suppliers
        description: Insulated totes, invoice INV-59750, CC-65307
      - transaction_id: txn_06349367
        date: "2025-11-18"
        amount: 464.75
        currency: USD
        merchant: Martencrest Wholesale
        category: suppliers
        description: Hand trucks, invoice INV-33447, CC-83395
      - transaction_id: txn_06365517
        date: "2025-11-20"
        amount: 501.35
        currency: USD
        merchant: Lanternford Distributors
        category: suppliers
        description: Work gloves, invoice INV-37261, CC-93329
      - transaction_id: txn_06373445
        date: "2025-11-21"
        amount: 326.7
        currency: USD
        merchant: Heathermont Supply Co
        category: suppliers
        description: Canned beans, invoice INV-85534, CC-83395
      - transaction_id: txn_06399780
        date: "2025-11-24"
        amount: 799.1
        currency: USD
        merchant: Heroncourt Supply Co
        category: suppliers
        description: Grocery bags, invoice INV-38705, CC-21130
      - transaction_id: txn_06401293
        date: "2025-11-24"
        amount: 648.15
        currency: USD
        merchant: Thornmere Distributors
        category: suppliers
        description: Pallets, invoice INV-63780, CC-79836
      - transaction_id: txn_06484240
        date: "2025-12-04"
        amount: 527.35
        currency: USD
        merchant: Thornmere Distributors
        category: suppliers
        description: Rice sacks, invoice INV-25201, CC-79836
      - transaction_id: txn_06484243
        date: "2025-12-04"
        amount: 585.6
        currency: USD
        merchant: Heroncourt Supply Co
        category: suppliers
        description: Folding tables, invoice INV-12620, CC-65307
      - transaction_id: txn_06484244
        date: "2025-12-04"
        amount: 307.1
        currency: USD
        merchant: Lanternford Distributors
        category: suppliers
        description: Insulated totes, invoice INV-96748, CC-22088
      - transaction_id: txn_06492884
        date: "2025-12-05"
        amount: 776.85
        currency: USD
        merchant: Martencrest Wholesale
        category: suppliers
        description: Box cutters, invoice INV-23349, CC-22088
      - transaction_id: txn_06492885
        date: "2025-12-05"
        amount: 712.55
        currency: USD
        merchant: Heathermont Supply Co
        category: suppliers
        description: Pallets, invoice INV-41151, CC-26287
      - transaction_id: txn_06518800
        date: "2025-12-08"
        amount: 602.45
        currency: USD
        merchant: Birchwick Wholesale
        category: suppliers
        description: Work gloves, invoice INV-65674, CC-21671
      - transaction_id: txn_06518803
        date: "2025-12-08"
        amount: 772.7
        currency: USD
        merchant: Heroncourt Supply Co
        category: suppliers
        description: Canopy tents, invoice INV-25579, CC-83395
      - transaction_id: txn_06518804
        date: "2025-12-08"
        amount: 304.35
        currency: USD
        merchant: Lanternford Distributors
        category: suppliers
        description: Canned beans, invoice INV-87562, CC-26287
      - transaction_id: txn_06527440
        date: "2025-12-09"
        amount: 592.85
        currency: USD
        merchant: Thornmere Distributors
        category: suppliers
        description: Cereal cases, invoice INV-90359, CC-21130
      - transaction_id: txn_06527444
        date: "2025-12-09"
        amount: 753.35
        currency: USD
        merchant: Lanternford Distributors
        category: suppliers
        description: Hand trucks, invoice INV-68103, CC-83395
      - transaction_id: txn_06527445
        date: "2025-12-09"
        amount: 594.55
        currency: USD
        merchant: Lanternford Distributors
        category: suppliers
        description: Rice sacks, invoice INV-98166, CC-93329
      - transaction_id: txn_06527446
        date: "2025-12-09"
        amount: 712.95
        currency: USD
        merchant: Thornmere Distributors
        category: suppliers
        description: Work gloves, invoice INV-69217, CC-21671
      - transaction_id: txn_06536082
        date: "2025-12-10"
        amount: 848
        currency: USD
        merchant: Birchwick Wholesale
        category: suppliers
        description: Tape rolls, invoice INV-98485, CC-93329
      - transaction_id: txn_06536084
        date: "2025-12-10"
        amount: 584.8
        currency: USD
        merchant: Heathermont Supply Co
        category: suppliers
        description: Diapers, invoice INV-78557, CC-21130
    kb:
      articles:
      - article_id: kb_06107083
        title: Catch-up with Ramona Wainaina, 2025-10-21 14:20
        category: meetings
        content: 'Picked up where we left off on fresh produce, with Ramona filling in the history. In other news: Goran noticed
          recently that the truck will not start. That has been dealt with. Ramona Wainaina said: "Invoice INV-20371 has the
          wrong cost code; it counts as general overheads, not the job. The ledger will go on showing the old code." Brief
          disagreement about fresh produce: Ramona would start small and see, while I doubt that there is time. Ramona sketched
          a worked example as a way into this, which cleared up a lot.'
        views: 346
        last_updated: "2025-10-21"
    notes:
      notes:
      - note_id: note_06044937
        title: Catch-up with Bogdan Koenig
        participants: [Clifton Ambrose, Bogdan Koenig]
        content: 'Bogdan said that we know less than we think about donor retention. Unrelated: Vivian reported a few days
          ago that the labels omit an allergen. That has been dealt with. Bogdan Koenig added: "I have had to trim the budget
          for the founders'' bazaar by $400. It applies from now." Bogdan is a little uneasy that donors are tiring; it came
          up last week as well. Jotted down what we are only assuming about donor retention and got to twenty items, most
          of them small. I asked what would help most with this, and Bogdan said hearing about changes sooner.'
        created_at: "2025-10-14T09:42:15-04:00"
      - note_id: note_06290136
        title: Call with Ramona Wainaina
        participants: [Clifton Ambrose, Ramona Wainaina]
        content: 'Picked up where we left off on the waiting lines, since several people had asked. Ramona went over the background
          to this, in more detail than last time. Ramona Wainaina said: "I was wrong about the invoice I moved to overheads
          from the budget that Pavel Iqbal suggested. It stays where it was first booked." Brief disagreement over the waiting
          lines: Ramona would ask around before changing anything, while I would like to see numbers first. We looked at donor
          retention for the last five weeks: fairly flat. Ramona went through one recent case to do with the waiting lines
          from start to finish; most of the delay was in the first step.'
        created_at: "2025-11-11T17:48:59-05:00"
      - note_id: note_06338971
        title: Quick word with Ramona Wainaina
        participants: [Clifton Ambrose, Ramona Wainaina]
        content: 'In Ramona''s view the second half of the needs assessment is hard to follow, but that is an hour or two
          of work at most. Ramona stepped in for Rebecca recently and had to sign the thank-you letters, which took a couple
          of days. Ramona Wainaina added: "I think we should take $400 off the budget that Neville Bajwa holds. It would need
          a yes from Bogdan." I asked what would help most with the waiting lines, and Ramona said one place to look things
          up. Ramona has noticed that trouble with this is rarer than it feels, though nobody has counted. On balance we see
          no reason to change course on the waiting lines for now.'
        created_at: "2025-11-17T09:27:49-05:00"
    sheet:
      sheets:
      - sheet_id: SHT-06366776
        workbook_id: WB-06366773
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-11-20 14:41"
        B2: Quick word with Bogdan Koenig
        C2: 'Unrelated: Bogdan reported a couple of weeks ago that a donated pallet is out of date. It was put right the same
          day. Bogdan voiced a worry that demand is outpacing donations; I am more relaxed about it. Bogdan Koenig told me:
          "I have to take back the extra money I added to the budget for the Chalkbrook Junction site. The original limit
          stands." Bogdan had a chat with Vivian last week and came away with six new questions on the product recalls. Bogdan
          covered for Vivian recently and had to sign the thank-you letters, which took about a week.'
      workbooks:
      - workbook_id: WB-06366773
        name: Running log, November 20
        owner: Clifton Ambrose
        last_modified: "2025-11-20T14:41:58-05:00"
        created_at: "2025-11-20T14:41:58-05:00"
    workmail:
      messages:
      - message_id: WMSG-06484604
        from: Full Table Harbor <ledger@fulltableharbor.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: 'OVER BUDGET: CC-65307'
        body: Ledger lines marked CC-65307 now add up to $3,376.15, against $3,330 entered when the code was opened. Please
          take action.
        labels: [INBOX]
        is_read: false
        date: "2025-12-04T06:00:00-05:00"
      - message_id: WMSG-06493242
        from: Full Table Harbor <ledger@fulltableharbor.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: 'Limit exceeded: CC-22088'
        body: Ledger lines marked CC-22088 now add up to $3,375.05, against $3,320 entered when the code was opened. Please
          take action.
        labels: [INBOX]
        is_read: false
        date: "2025-12-05T06:00:00-05:00"
      - message_id: WMSG-06527801
        from: Full Table Harbor <ledger@fulltableharbor.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: 'OVER BUDGET: CC-83395'
        body: Ledger lines marked CC-83395 now add up to $3,559.45, against $3,520 entered when the code was opened. Please
          take action.
        labels: [INBOX]
        is_read: false
        date: "2025-12-09T06:00:00-05:00"
      - message_id: WMSG-06527802
        from: Full Table Harbor <ledger@fulltableharbor.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: 'Limit exceeded: CC-21671'
        body: Ledger lines marked CC-21671 now add up to $3,006.70, against $2,950 entered when the code was opened. This
          is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2025-12-09T06:00:00-05:00"
      - message_id: WMSG-06536441
        from: Full Table Harbor <ledger@fulltableharbor.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: 'OVER BUDGET: CC-93329'
        body: Ledger lines marked CC-93329 now add up to $4,283.45, against $4,200 entered when the code was opened. Please
          take action.
        labels: [INBOX]
        is_read: false
        date: "2025-12-10T06:00:00-05:00"
      sent:
      - message_id: sent_06185107
        to: Bogdan Koenig <bogdan.koenig@fulltableharbor.example>
        subject: Catch-up with Bogdan Koenig
        body: |-
          Bogdan,

          My notes from just now: Most of the time went on the truck routes, where there are more loose ends than expected. Bogdan brought notes on the background to this; nothing alarming. Bogdan Koenig added: "Agreed: the budget that covers the charcoal clipboards can have another $250 on top of the current limit." Bogdan wanted to know whether anyone outside the team has seen the needs assessment; Rebecca may know. Bogdan helped Rebecca out the other day and had to sign the thank-you letters, which took most of a morning.

          Talk soon.

          Clifton Ambrose
        timestamp: "2025-10-30T15:04:07-04:00"
