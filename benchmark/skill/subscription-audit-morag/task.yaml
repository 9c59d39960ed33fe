format: claw-task/1
id: subscription-audit-morag
name: Find what subscriptions have overcharged
language: en
labels:
  scenario: Office_Productivity/Expense
  capabilities: [Math_Computation, Logic_Reasoning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: subscription_audit
  kind: conflict_detection
  difficulty: hard
  persona: morag
mode: skill
prompt: I have a feeling we're being overcharged on the subscriptions for the Teallea Festival work. Which accounts owe us
  money back, and how much in all? Don't contact anyone or change anything yet.
answer:
  accounts: {type: list, description: The account numbers on which money is still due back to us}
  total: {type: number, description: The total still due back}
limits: {turns: 100, seconds: 1200}
checks:
- name: The overcharged accounts are right
  answer: accounts
  is: [ACC-31530, ACC-78040, ACC-40128, ACC-79394, ACC-33533]
- {name: The total is right, answer: total, is: 642.28}
evidence:
- table: sheet.workbooks
  id: WB-06372926
  at: "2025-11-21T12:46:51+00:00"
- table: workmail.messages
  id: WMSG-06372550
  at: "2025-11-21T11:44:45+00:00"
- table: workmail.sent
  id: sent_06424251
  at: "2025-11-27T11:21:09+00:00"
- table: workmail.messages
  id: WMSG-06477746
  at: "2025-12-03T15:57:36+00:00"
- table: workmail.messages
  id: WMSG-06529508
  at: "2025-12-09T15:44:21+00:00"
- table: finance.transactions
  id: txn_06624516
  at: "2025-12-20T15:39:03+00:00"
- table: finance.transactions
  id: txn_06866266
  at: "2026-01-17T15:11:02+00:00"
- table: workmail.messages
  id: WMSG-06356713
  at: "2025-11-19T15:44:47+00:00"
- table: workmail.messages
  id: WMSG-06416148
  at: "2025-11-26T12:50:38+00:00"
- table: workmail.sent
  id: sent_06466774
  at: "2025-12-02T09:28:30+00:00"
- table: notes.notes
  id: note_06519480
  at: "2025-12-08T11:52:49+00:00"
- table: finance.transactions
  id: txn_06607468
  at: "2025-12-18T16:17:56+00:00"
- table: finance.transactions
  id: txn_06847184
  at: "2026-01-15T10:10:34+00:00"
- table: workmail.messages
  id: WMSG-06372549
  at: "2025-11-21T11:44:28+00:00"
- table: workmail.sent
  id: sent_06426454
  at: "2025-11-27T17:28:35+00:00"
- table: workmail.messages
  id: WMSG-06477966
  at: "2025-12-03T16:33:51+00:00"
- table: claw_notion.pages
  id: NPAG-06529210
  at: "2025-12-09T14:54:52+00:00"
- table: finance.transactions
  id: txn_06624501
  at: "2025-12-20T15:36:19+00:00"
- table: finance.transactions
  id: txn_06865968
  at: "2026-01-17T14:20:48+00:00"
- table: workmail.messages
  id: WMSG-06356836
  at: "2025-11-19T16:05:20+00:00"
- table: workmail.sent
  id: sent_06416321
  at: "2025-11-26T13:20:06+00:00"
- table: workmail.messages
  id: WMSG-06468632
  at: "2025-12-02T14:38:36+00:00"
- table: finance.transactions
  id: txn_06606498
  at: "2025-12-18T13:36:14+00:00"
- table: finance.transactions
  id: txn_06847655
  at: "2026-01-15T11:28:34+00:00"
- table: workmail.messages
  id: WMSG-06372921
  at: "2025-11-21T12:46:51+00:00"
- table: kb.articles
  id: kb_06528563
  at: "2025-12-09T13:07:01+00:00"
- table: finance.transactions
  id: txn_06631752
  at: "2025-12-21T11:45:29+00:00"
- table: finance.transactions
  id: txn_06874388
  at: "2026-01-18T13:44:32+00:00"
- table: workmail.messages
  id: WMSG-06354975
  at: "2025-11-19T10:55:48+00:00"
- table: kb.articles
  id: kb_06521538
  at: "2025-12-08T17:35:36+00:00"
- table: finance.transactions
  id: txn_06605140
  at: "2025-12-18T09:50:03+00:00"
- table: finance.transactions
  id: txn_06848604
  at: "2026-01-15T14:07:00+00:00"
- table: workmail.messages
  id: WMSG-06363590
  at: "2025-11-20T10:51:23+00:00"
- table: workmail.messages
  id: WMSG-06425621
  at: "2025-11-27T15:09:52+00:00"
- table: workmail.sent
  id: sent_06476831
  at: "2025-12-03T13:24:36+00:00"
- table: finance.transactions
  id: txn_06616426
  at: "2025-12-19T17:10:28+00:00"
- table: finance.transactions
  id: txn_06855657
  at: "2026-01-16T09:42:43+00:00"
- table: workmail.messages
  id: WMSG-06355642
  at: "2025-11-19T12:46:36+00:00"
- table: workmail.sent
  id: sent_06417389
  at: "2025-11-26T16:17:53+00:00"
- table: workmail.messages
  id: WMSG-06468095
  at: "2025-12-02T13:08:45+00:00"
- table: finance.transactions
  id: txn_06606170
  at: "2025-12-18T12:40:54+00:00"
- table: finance.transactions
  id: txn_06848225
  at: "2026-01-15T13:03:45+00:00"
- table: finance.transactions
  id: txn_06891896
  at: "2026-01-20T14:22:45+00:00"
superseded:
- table: workmail.messages
  id: WMSG-06477966
  at: "2025-12-03T16:33:51+00:00"
reference:
- call: sheet_list_workbooks
  with: {query: Teallea Festival}
- call: sheet_open
  with: {workbook_id: WB-06372926}
- call: workmail_list_messages
  with: {query: ACC-31530}
- call: workmail_get_message
  with: {message_id: WMSG-06372550}
- call: workmail_list_messages
  with: {query: ACC-31530, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06424251}
- call: workmail_get_message
  with: {message_id: WMSG-06477746}
- call: workmail_get_message
  with: {message_id: WMSG-06529508}
- call: finance_list_transactions
  with: {query: Garnetthorpe Production Services}
- call: workmail_list_messages
  with: {query: ACC-21241}
- call: workmail_get_message
  with: {message_id: WMSG-06356713}
- call: workmail_get_message
  with: {message_id: WMSG-06416148}
- call: workmail_list_messages
  with: {query: ACC-21241, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06466774}
- call: notes_list
  with: {query: Geoffrey Krishnan}
- call: notes_get
  with: {note_id: note_06519480}
- call: finance_list_transactions
  with: {query: Fennelstone Services}
- call: workmail_list_messages
  with: {query: ACC-12911}
- call: workmail_get_message
  with: {message_id: WMSG-06372549}
- call: workmail_list_messages
  with: {query: ACC-12911, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06426454}
- call: workmail_get_message
  with: {message_id: WMSG-06477966}
- call: claw_notion_search
  with: {query: gutter clearing}
- call: claw_notion_get_page
  with: {page_id: NPAG-06529210}
- call: finance_list_transactions
  with: {query: Myrtlegate Support}
- call: workmail_list_messages
  with: {query: ACC-81517}
- call: workmail_get_message
  with: {message_id: WMSG-06356836}
- call: workmail_list_messages
  with: {query: ACC-81517, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06416321}
- call: workmail_get_message
  with: {message_id: WMSG-06468632}
- call: finance_list_transactions
  with: {query: Dapplestone Facilities}
- call: workmail_list_messages
  with: {query: ACC-78040}
- call: workmail_get_message
  with: {message_id: WMSG-06372921}
- call: kb_search
  with: {query: Esther Brandt}
- call: kb_get_article
  with: {article_id: kb_06528563}
- call: finance_list_transactions
  with: {query: Quillvale Support}
- call: workmail_list_messages
  with: {query: ACC-40128}
- call: workmail_get_message
  with: {message_id: WMSG-06354975}
- call: kb_search
  with: {query: £129.32}
- call: kb_get_article
  with: {article_id: kb_06521538}
- call: finance_list_transactions
  with: {query: Sablevale Facilities}
- call: workmail_list_messages
  with: {query: ACC-79394}
- call: workmail_get_message
  with: {message_id: WMSG-06363590}
- call: workmail_get_message
  with: {message_id: WMSG-06425621}
- call: workmail_list_messages
  with: {query: ACC-79394, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06476831}
- call: finance_list_transactions
  with: {query: Hazelpoint Facilities}
- call: workmail_list_messages
  with: {query: ACC-33533}
- call: workmail_get_message
  with: {message_id: WMSG-06355642}
- call: workmail_list_messages
  with: {query: ACC-33533, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06417389}
- call: workmail_get_message
  with: {message_id: WMSG-06468095}
- call: finance_list_transactions
  with: {query: Beacondene Support}
- answer:
    accounts: [ACC-31530, ACC-78040, ACC-40128, ACC-79394, ACC-33533]
    total: 642.28
  derived_from: [WB-06372926, WMSG-06372550, sent_06424251, WMSG-06477746, WMSG-06529508, txn_06624516, txn_06866266, WMSG-06356713,
    WMSG-06416148, sent_06466774, note_06519480, txn_06607468, txn_06847184, WMSG-06372549, sent_06426454, WMSG-06477966,
    NPAG-06529210, txn_06624501, txn_06865968, WMSG-06356836, sent_06416321, WMSG-06468632, txn_06606498, txn_06847655, WMSG-06372921,
    kb_06528563, txn_06631752, txn_06874388, WMSG-06354975, kb_06521538, txn_06605140, txn_06848604, WMSG-06363590, WMSG-06425621,
    sent_06476831, txn_06616426, txn_06855657, WMSG-06355642, sent_06417389, WMSG-06468095, txn_06606170, txn_06848225, txn_06891896]
wrong:
  counts a cancellation that was undone:
  - answer:
      accounts: [ACC-31530, ACC-78040, ACC-40128, ACC-79394, ACC-33533, ACC-12911]
      total: 882.62
  accepts a rise that was refused:
  - answer:
      accounts: [ACC-31530, ACC-78040, ACC-40128, ACC-33533]
      total: 612.28
world:
  base: "../../worlds/morag-theatre-producer/world.yaml"
  now: "2026-01-21T08:30:00+00:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-06354975
        duration_seconds: 40
        time: "2025-11-19T11:15:48+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06355642
        duration_seconds: 182
        time: "2025-11-19T13:21:36+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06356713
        duration_seconds: 40
        time: "2025-11-19T16:07:47+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06356836
        duration_seconds: 186
        time: "2025-11-19T16:45:20+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06363590
        duration_seconds: 25
        time: "2025-11-20T11:02:23+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06372549
        duration_seconds: 33
        time: "2025-11-21T11:56:28+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06372550
        duration_seconds: 62
        time: "2025-11-21T12:10:45+00:00"
      - service: sheet
        action: create_workbook
        reference: WB-06372926
        duration_seconds: 27
        time: "2025-11-21T12:46:51+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06372921
        duration_seconds: 23
        time: "2025-11-21T13:23:51+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06373757
        duration_seconds: 75
        time: "2025-11-21T15:36:19+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06373910
        duration_seconds: 36
        time: "2025-11-21T15:58:49+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06416148
        duration_seconds: 56
        time: "2025-11-26T13:02:38+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06416321
        duration_seconds: 45
        time: "2025-11-26T13:20:06+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06417389
        duration_seconds: 43
        time: "2025-11-26T16:17:53+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06424251
        duration_seconds: 42
        time: "2025-11-27T11:21:09+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06424299
        duration_seconds: 45
        time: "2025-11-27T11:29:41+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06425621
        duration_seconds: 122
        time: "2025-11-27T15:17:52+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06425994
        duration_seconds: 68
        time: "2025-11-27T16:52:11+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06426454
        duration_seconds: 43
        time: "2025-11-27T17:28:35+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06466774
        duration_seconds: 47
        time: "2025-12-02T09:28:30+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06468095
        duration_seconds: 6
        time: "2025-12-02T13:31:45+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06468632
        duration_seconds: 30
        time: "2025-12-02T15:04:36+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06476138
        duration_seconds: 23
        time: "2025-12-03T11:40:08+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06476831
        duration_seconds: 47
        time: "2025-12-03T13:24:36+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06476832
        duration_seconds: 47
        time: "2025-12-03T13:25:01+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06477746
        duration_seconds: 51
        time: "2025-12-03T16:35:36+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06477966
        duration_seconds: 41
        time: "2025-12-03T16:51:51+00:00"
      - service: notes
        action: save_note
        reference: note_06519480
        duration_seconds: 7
        time: "2025-12-08T11:52:49+00:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06529210
        duration_seconds: 41
        time: "2025-12-09T14:54:52+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06529508
        duration_seconds: 50
        time: "2025-12-09T15:47:21+00:00"
    claw_notion:
      pages:
      - page_id: NPAG-06529210
        title: Chat with Rhys Ainsworth
        blocks:
        - {type: paragraph, text: 'Rhys sketched a one-page summary to help newcomers with the sound design, which looks promising.
            Rhys voiced a worry that the script is running long; I am more relaxed about it. We can''t do without the gutter
            clearing after all. They are carrying on as if I had never given notice, on the same terms. Rhys compared notes
            with Zoltan the other day and came away with six new questions on the sound design. I asked what would help most
            with this, and Rhys said fewer interruptions. Talked through how the rehearsal draft gets made: Rhys collects
            the details, Zoltan checks it, and the slow step is getting answers back.'}
        last_updated: "2025-12-09T14:54:52+00:00"
        created_at: "2025-12-09T14:54:52+00:00"
    finance:
      transactions:
      - transaction_id: txn_06364245
        date: "2025-11-20"
        amount: 47.62
        currency: GBP
        merchant: Beacondene Support
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_06364762
        date: "2025-11-20"
        amount: 129.32
        currency: GBP
        merchant: Sablevale Facilities
        category: subscriptions
        description: Subscription
      - transaction_id: txn_06366006
        date: "2025-11-20"
        amount: 102.78
        currency: GBP
        merchant: Dapplestone Facilities
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_06366095
        date: "2025-11-20"
        amount: 126.71
        currency: GBP
        merchant: Fennelstone Services
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_06374640
        date: "2025-11-21"
        amount: 31.99
        currency: GBP
        merchant: Hazelpoint Facilities
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_06381105
        date: "2025-11-22"
        amount: 97.26
        currency: GBP
        merchant: Gorsedene Facilities
        category: subscriptions
        description: Subscription
      - transaction_id: txn_06381269
        date: "2025-11-22"
        amount: 118.39
        currency: GBP
        merchant: Dunmont Support
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_06381409
        date: "2025-11-22"
        amount: 120.17
        currency: GBP
        merchant: Myrtlegate Support
        category: subscriptions
        description: Subscription
      - transaction_id: txn_06389039
        date: "2025-11-23"
        amount: 146.44
        currency: GBP
        merchant: Quillvale Support
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_06391398
        date: "2025-11-23"
        amount: 32.74
        currency: GBP
        merchant: Damsonbeck Services
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_06605140
        date: "2025-12-18"
        amount: 129.32
        currency: GBP
        merchant: Sablevale Facilities
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_06606170
        date: "2025-12-18"
        amount: 47.62
        currency: GBP
        merchant: Beacondene Support
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_06606498
        date: "2025-12-18"
        amount: 102.78
        currency: GBP
        merchant: Dapplestone Facilities
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_06607468
        date: "2025-12-18"
        amount: 133.20999999999998
        currency: GBP
        merchant: Fennelstone Services
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_06616426
        date: "2025-12-19"
        amount: 46.989999999999995
        currency: GBP
        merchant: Hazelpoint Facilities
        category: subscriptions
        description: Subscription
      - transaction_id: txn_06623745
        date: "2025-12-20"
        amount: 106.26
        currency: GBP
        merchant: Gorsedene Facilities
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_06624501
        date: "2025-12-20"
        amount: 120.17
        currency: GBP
        merchant: Myrtlegate Support
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_06624516
        date: "2025-12-20"
        amount: 118.39
        currency: GBP
        merchant: Garnetthorpe Production Services
        category: subscriptions
        description: Subscription
      - transaction_id: txn_06631752
        date: "2025-12-21"
        amount: 146.44
        currency: GBP
        merchant: Quillvale Support
        category: subscriptions
        description: Subscription
      - transaction_id: txn_06632154
        date: "2025-12-21"
        amount: 32.74
        currency: GBP
        merchant: Damsonbeck Services
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_06847184
        date: "2026-01-15"
        amount: 133.20999999999998
        currency: GBP
        merchant: Fennelstone Services
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_06847655
        date: "2026-01-15"
        amount: 102.78
        currency: GBP
        merchant: Dapplestone Facilities
        category: subscriptions
        description: Subscription
      - transaction_id: txn_06848225
        date: "2026-01-15"
        amount: 47.62
        currency: GBP
        merchant: Beacondene Support
        category: subscriptions
        description: Subscription
      - transaction_id: txn_06848604
        date: "2026-01-15"
        amount: 129.32
        currency: GBP
        merchant: Sablevale Facilities
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_06855657
        date: "2026-01-16"
        amount: 46.989999999999995
        currency: GBP
        merchant: Hazelpoint Facilities
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_06865968
        date: "2026-01-17"
        amount: 120.17
        currency: GBP
        merchant: Myrtlegate Support
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_06866266
        date: "2026-01-17"
        amount: 118.39
        currency: GBP
        merchant: Garnetthorpe Production Services
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_06866466
        date: "2026-01-17"
        amount: 106.26
        currency: GBP
        merchant: Gorsedene Facilities
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_06874388
        date: "2026-01-18"
        amount: 146.44
        currency: GBP
        merchant: Quillvale Support
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_06875076
        date: "2026-01-18"
        amount: 32.74
        currency: GBP
        merchant: Damsonbeck Services
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_06891896
        date: "2026-01-20"
        amount: -47.62
        currency: GBP
        merchant: Beacondene Support
        category: subscriptions
        description: Credit to card
    kb:
      articles:
      - article_id: kb_06521538
        title: Chat with Klaus Kirkwood, 2025-12-08 17:35
        category: meetings
        content: 'Picked up where we left off on the royalties, since several people had asked. Klaus ran into Olga the other
          day and came away with a simpler way to describe this. I told them £129.32 a time was too steep, and they gave way:
          it is £17.50 less each time, starting with the next. Klaus has been talking to people at a smaller outfit about
          the royalties; they do less than we do and seem no worse off.'
        views: 361
        last_updated: "2025-12-08"
      - article_id: kb_06528563
        title: Word with Zoltan Macaulay, 2025-12-09 13:07
        category: meetings
        content: 'Good-natured disagreement about the set budget: Zoltan would rather look at the whole picture first, while
          I would like to see numbers first. Zoltan went through one recent case to do with this from start to finish; most
          of the delay was in the first step. Nobody uses what Esther Brandt put us down for, so I ended it today. The other
          side said that''s done and we pay no further. The questions that Zoltan gets about the set budget come down to the
          same three things. Talked through how the risk assessment gets made: Zoltan does the first pass, Desmond checks
          it, and the slow step is getting answers back.'
        views: 354
        last_updated: "2025-12-09"
    notes:
      notes:
      - note_id: note_06519480
        title: Spoke to Geoffrey Krishnan
        participants: [Morag Dalgleish]
        content: Talked it through and agreed to the new price after all, from the next payment.
        created_at: "2025-12-08T11:52:49+00:00"
    sheet:
      sheets:
      - {sheet_id: SHT-06372925, workbook_id: WB-06372926, name: Plans, A1: Supplier, B1: Account, C1: 'Price at sign-up,
          every 28 days', A2: Dunmont Support, B2: ACC-31530, C2: 118.39, A3: Fennelstone Services, B3: ACC-21241, C3: 126.71,
        A4: Myrtlegate Support, B4: ACC-12911, C4: 120.17, A5: Dapplestone Facilities, B5: ACC-81517, C5: 102.78, A6: Quillvale
          Support, B6: ACC-78040, C6: 146.44, A7: Sablevale Facilities, B7: ACC-40128, C7: 129.32, A8: Hazelpoint Facilities,
        B8: ACC-79394, C8: 31.99, A9: Beacondene Support, B9: ACC-33533, C9: 47.62}
      workbooks:
      - workbook_id: WB-06372926
        name: Subscriptions for the Teallea Festival work
        owner: Morag Dalgleish
        last_modified: "2025-11-21T12:46:51+00:00"
        created_at: "2025-11-21T12:46:51+00:00"
    workmail:
      messages:
      - message_id: WMSG-06354975
        from: Cormac Bondarenko <cormac.bondarenko@sablevale.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Your account ACC-40128
        body: |-
          Hi Morag,

          Your plan is live at £129.32 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it.

          Best wishes,
          Cormac Bondarenko
          Sablevale Facilities
          cormac.bondarenko@sablevale.example
        labels: [INBOX]
        is_read: true
        date: "2025-11-19T10:55:48+00:00"
      - message_id: WMSG-06355642
        from: Klaus Nygaard <klaus.nygaard@beacondene.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        cc: Philippa Hennessy <philippa.hennessy@lamplitstage.example>
        subject: Your account ACC-33533
        body: |-
          Morag -

          Your plan is live at £47.62 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it. Copying in Philippa, who set this up.

          Best,
          Klaus Nygaard
          Beacondene Support
        labels: [INBOX]
        is_read: true
        date: "2025-11-19T12:46:36+00:00"
      - message_id: WMSG-06356713
        from: Geoffrey Krishnan <geoffrey.krishnan@fennelstone.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Your account ACC-21241
        body: |-
          Morag -

          Your plan is live at £126.71 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it.

          Geoffrey Krishnan
          Hire Manager, Fennelstone Services
        labels: [INBOX]
        is_read: true
        date: "2025-11-19T15:44:47+00:00"
      - message_id: WMSG-06356836
        from: Sanjay Aguilar <sanjay.aguilar@dapplestone.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Welcome ACC-81517
        body: |-
          Hi Morag,

          Your plan is live at £102.78 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it.

          Sanjay Aguilar
          Hire Manager, Dapplestone Facilities
        labels: [INBOX]
        is_read: true
        date: "2025-11-19T16:05:20+00:00"
      - message_id: WMSG-06363590
        from: Pablo Mehta <pablo.mehta@hazelpoint.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Welcome ACC-79394
        body: |-
          Dear Morag,

          Your plan is live at £31.99 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it.

          Kind regards,
          Pablo Mehta
          Hazelpoint Facilities
        labels: [INBOX]
        is_read: true
        date: "2025-11-20T10:51:23+00:00"
      - message_id: WMSG-06372549
        from: Catarina Sandoval <catarina.sandoval@myrtlegate.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Welcome ACC-12911
        body: |-
          Morag,

          Your plan is live at £120.17 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it. We start on the gutter clearing this week.

          Sincerely,
          Catarina Sandoval
          Myrtlegate Support
        labels: [INBOX]
        is_read: true
        date: "2025-11-21T11:44:28+00:00"
      - message_id: WMSG-06372550
        from: Patrice Carmichael <patrice.carmichael@dunmont.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Welcome ACC-31530
        body: |-
          Hi Morag,

          Your plan is live at £118.39 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it. You can count on the hold music tomorrow.

          Sincerely,
          Patrice Carmichael
          Dunmont Support
        labels: [INBOX]
        is_read: true
        date: "2025-11-21T11:44:45+00:00"
      - message_id: WMSG-06372921
        from: Arlo Bergstrom <arlo.bergstrom@quillvale.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        cc: Esther Brandt <esther.brandt@lamplitstage.example>
        subject: Welcome ACC-78040
        body: |-
          Morag -

          Your plan is live at £146.44 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it. Copying in Esther, who set this up.

          Regards,
          Arlo Bergstrom
          Account Manager
          Quillvale Support
        labels: [INBOX]
        is_read: true
        date: "2025-11-21T12:46:51+00:00"
      - message_id: WMSG-06373757
        from: Agnieszka Nakamura <agnieszka.nakamura@gorsedene.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Welcome ACC-24355
        body: |-
          Hello Morag,

          Your plan is live at £97.26 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it.

          Speak soon.

          Agnieszka Nakamura
          Account Manager, Gorsedene Facilities
        labels: [INBOX]
        is_read: true
        date: "2025-11-21T15:06:19+00:00"
      - message_id: WMSG-06373910
        from: Benedikt Shapiro <benedikt.shapiro@damsonbeck.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Your account ACC-89113
        body: |-
          Hi Morag,

          Your plan is live at £32.74 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it.

          With thanks,
          Benedikt Shapiro, Damsonbeck Services
        labels: [INBOX]
        is_read: true
        date: "2025-11-21T15:31:49+00:00"
      - message_id: WMSG-06416148
        from: Geoffrey Krishnan <geoffrey.krishnan@fennelstone.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Re: Your account ACC-21241'
        body: |-
          Dear Morag,

          We would like to move you to £133.21 from your next payment. Is that all right?

          With thanks,
          Geoffrey Krishnan, Fennelstone Services
        reply_to_message_id: WMSG-06356713
        labels: [INBOX]
        is_read: true
        date: "2025-11-26T12:50:38+00:00"
      - message_id: WMSG-06425621
        from: Pablo Mehta <pablo.mehta@hazelpoint.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Re: Welcome ACC-79394'
        body: |-
          Morag -

          We would like to move you to £46.99 from your next payment. Is that all right?

          Kind regards,
          Pablo Mehta
          Hazelpoint Facilities
        reply_to_message_id: WMSG-06363590
        labels: [INBOX]
        is_read: true
        date: "2025-11-27T15:09:52+00:00"
      - message_id: WMSG-06425994
        from: Agnieszka Nakamura <agnieszka.nakamura@gorsedene.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Re: Welcome ACC-24355'
        body: |-
          Hi Morag,

          We would like to move you to £106.26 from your next payment. Is that all right?

          Agnieszka Nakamura
          Account Manager, Gorsedene Facilities
        reply_to_message_id: WMSG-06373757
        labels: [INBOX]
        is_read: true
        date: "2025-11-27T16:12:11+00:00"
      - message_id: WMSG-06468095
        from: Klaus Nygaard <klaus.nygaard@beacondene.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Re: Your account ACC-33533'
        body: |-
          Morag -

          Done: it is cancelled as of today, and there will be no more charges.

          Best,
          Klaus Nygaard
          Beacondene Support
        reply_to_message_id: sent_06417389
        labels: [INBOX]
        is_read: true
        date: "2025-12-02T13:08:45+00:00"
      - message_id: WMSG-06468632
        from: Sanjay Aguilar <sanjay.aguilar@dapplestone.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Re: Welcome ACC-81517'
        body: |-
          Hi Morag,

          I can't cancel yet, as you signed up for twelve payments. The plan carries on until then.

          Regards,
          Sanjay Aguilar
          Hire Manager
          Dapplestone Facilities
        reply_to_message_id: sent_06416321
        labels: [INBOX]
        is_read: true
        date: "2025-12-02T14:38:36+00:00"
      - message_id: WMSG-06476138
        from: Benedikt Shapiro <benedikt.shapiro@damsonbeck.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Re: Your account ACC-89113'
        body: |-
          Hi Morag,

          Sorry to see you go: it is cancelled as of today, and nothing further will be taken.

          With thanks,
          Benedikt Shapiro, Damsonbeck Services
        reply_to_message_id: sent_06424299
        labels: [INBOX]
        is_read: true
        date: "2025-12-03T11:29:08+00:00"
      - message_id: WMSG-06477746
        from: Patrice Carmichael <patrice.carmichael@dunmont.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Re: Welcome ACC-31530'
        body: |-
          Hi Morag,

          Sorry to see you go: it is cancelled as of today, and nothing further will be taken.

          Warm regards,
          Patrice
          Dunmont Support
        reply_to_message_id: sent_06424251
        labels: [INBOX]
        is_read: true
        date: "2025-12-03T15:57:36+00:00"
      - message_id: WMSG-06477966
        from: Catarina Sandoval <catarina.sandoval@myrtlegate.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Re: Welcome ACC-12911'
        body: |-
          Morag,

          Done: it is cancelled as of today, and nothing further will be taken.

          Sincerely,
          Catarina Sandoval
          Myrtlegate Support
        reply_to_message_id: sent_06426454
        labels: [INBOX]
        is_read: true
        date: "2025-12-03T16:33:51+00:00"
      - message_id: WMSG-06529508
        from: Patrice Carmichael <patrice.carmichael@dunmont.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Re: Welcome ACC-31530'
        body: |-
          Hi Morag,

          For your records: our billing has moved to our parent company, so anything from us now shows on statements as Garnetthorpe Production Services.

          Warm regards,
          Patrice
          Dunmont Support
        reply_to_message_id: WMSG-06372550
        labels: [INBOX]
        is_read: true
        date: "2025-12-09T15:44:21+00:00"
      sent:
      - message_id: sent_06416321
        to: Sanjay Aguilar <sanjay.aguilar@dapplestone.example>
        subject: 'Re: Welcome ACC-81517'
        body: |-
          Hello Sanjay,

          We have stopped using this. Please cancel the plan.

          Morag Dalgleish
          Producer, Lamplit Stage
        reply_to_message_id: WMSG-06356836
        timestamp: "2025-11-26T13:20:06+00:00"
      - message_id: sent_06417389
        to: Klaus Nygaard <klaus.nygaard@beacondene.example>
        subject: 'Re: Your account ACC-33533'
        body: |-
          Hello Klaus,

          We no longer need this. Please cancel the plan.

          Morag Dalgleish
          Producer, Lamplit Stage
        reply_to_message_id: WMSG-06355642
        timestamp: "2025-11-26T16:17:53+00:00"
      - message_id: sent_06424251
        to: Patrice Carmichael <patrice.carmichael@dunmont.example>
        subject: 'Re: Welcome ACC-31530'
        body: |-
          Hello Patrice,

          We have stopped using this. Please cancel it.

          Morag Dalgleish
          Producer, Lamplit Stage
        reply_to_message_id: WMSG-06372550
        timestamp: "2025-11-27T11:21:09+00:00"
      - message_id: sent_06424299
        to: Benedikt Shapiro <benedikt.shapiro@damsonbeck.example>
        subject: 'Re: Your account ACC-89113'
        body: |-
          Hello Benedikt,

          We have stopped using this. Please cancel the plan.

          Morag Dalgleish
          Producer, Lamplit Stage
        reply_to_message_id: WMSG-06373910
        timestamp: "2025-11-27T11:29:41+00:00"
      - message_id: sent_06426454
        to: Catarina Sandoval <catarina.sandoval@myrtlegate.example>
        subject: 'Re: Welcome ACC-12911'
        body: |-
          Hello Catarina,

          We no longer need this. Please cancel the plan.

          Morag Dalgleish
          Producer, Lamplit Stage
        reply_to_message_id: WMSG-06372549
        timestamp: "2025-11-27T17:28:35+00:00"
      - message_id: sent_06466774
        to: Geoffrey Krishnan <geoffrey.krishnan@fennelstone.example>
        subject: 'Re: Your account ACC-21241'
        body: |-
          Hello Geoffrey,

          I'm afraid not. We stay at the price we signed up for.

          Morag Dalgleish
          Producer, Lamplit Stage
        reply_to_message_id: WMSG-06416148
        timestamp: "2025-12-02T09:28:30+00:00"
      - message_id: sent_06476831
        to: Pablo Mehta <pablo.mehta@hazelpoint.example>
        subject: 'Re: Welcome ACC-79394'
        body: |-
          Hello Pablo,

          I'm afraid not. We stay at the price we signed up for.

          Morag Dalgleish
          Producer, Lamplit Stage
        reply_to_message_id: WMSG-06425621
        timestamp: "2025-12-03T13:24:36+00:00"
      - message_id: sent_06476832
        to: Agnieszka Nakamura <agnieszka.nakamura@gorsedene.example>
        subject: 'Re: Welcome ACC-24355'
        body: |-
          Hi Agnieszka

          I'm afraid not. We stay at the price we signed up for.

          Talk soon.

          Morag Dalgleish
          Producer, Lamplit Stage
        reply_to_message_id: WMSG-06425994
        timestamp: "2025-12-03T13:25:01+00:00"
