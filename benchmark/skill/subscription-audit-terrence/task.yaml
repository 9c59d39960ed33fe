format: claw-task/1
id: subscription-audit-terrence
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
  persona: terrence
mode: skill
prompt: I suspect we're being overcharged on the subscriptions for the Pebblemere Dental work. Which accounts owe us money
  back, and how much in all? Don't contact anyone or change anything yet.
answer:
  accounts: {type: list, description: The account numbers on which money is still due back to us}
  total: {type: number, description: The total still due back}
limits: {turns: 100, seconds: 1200}
checks:
- name: The overcharged accounts are right
  answer: accounts
  is: [ACC-12744, ACC-97611, ACC-49064, ACC-71566, ACC-97523]
- {name: The total is right, answer: total, is: 557.0}
evidence:
- table: sheet.workbooks
  id: WB-04982920
  at: "2025-06-13T09:39:43-06:00"
- table: workmail.messages
  id: WMSG-04977015
  at: "2025-06-12T17:15:07-06:00"
- table: workmail.messages
  id: WMSG-05037571
  at: "2025-06-19T17:27:53-06:00"
- table: workmail.sent
  id: sent_05087967
  at: "2025-06-25T13:27:17-06:00"
- table: finance.transactions
  id: txn_05227010
  at: "2025-07-11T15:41:22-06:00"
- table: finance.transactions
  id: txn_05468022
  at: "2025-08-08T13:09:51-06:00"
- table: workmail.messages
  id: WMSG-04966998
  at: "2025-06-11T13:25:45-06:00"
- table: workmail.sent
  id: sent_05028835
  at: "2025-06-18T17:11:58-06:00"
- table: workmail.messages
  id: WMSG-05080845
  at: "2025-06-24T17:40:29-06:00"
- table: workmail.messages
  id: WMSG-05086466
  at: "2025-06-25T09:17:25-06:00"
- table: claw_slack.messages
  id: SLKM-05131802
  at: "2025-06-30T15:13:30-06:00"
- table: finance.transactions
  id: txn_05216352
  at: "2025-07-10T10:05:00-06:00"
- table: finance.transactions
  id: txn_05460788
  at: "2025-08-07T17:03:52-06:00"
- table: workmail.messages
  id: WMSG-04982922
  at: "2025-06-13T09:39:43-06:00"
- table: workmail.messages
  id: WMSG-05035780
  at: "2025-06-19T12:29:10-06:00"
- table: workmail.sent
  id: sent_05086942
  at: "2025-06-25T10:36:24-06:00"
- table: workmail.messages
  id: WMSG-05096421
  at: "2025-06-26T12:56:17-06:00"
- table: claw_notion.pages
  id: NPAG-05105902
  at: "2025-06-27T15:16:45-06:00"
- table: calendar.events
  id: evt_05139839
  at: "2025-07-01T13:32:42-06:00"
- table: finance.transactions
  id: txn_05234959
  at: "2025-07-12T13:46:34-06:00"
- table: finance.transactions
  id: txn_05477776
  at: "2025-08-09T16:15:43-06:00"
- table: workmail.messages
  id: WMSG-04977107
  at: "2025-06-12T17:30:20-06:00"
- table: workmail.sent
  id: sent_05036480
  at: "2025-06-19T14:26:26-06:00"
- table: workmail.messages
  id: WMSG-05088671
  at: "2025-06-25T15:24:39-06:00"
- table: workmail.messages
  id: WMSG-05138410
  at: "2025-07-01T09:34:26-06:00"
- table: finance.transactions
  id: txn_05226925
  at: "2025-07-11T15:26:57-06:00"
- table: finance.transactions
  id: txn_05466546
  at: "2025-08-08T09:03:36-06:00"
- table: workmail.messages
  id: WMSG-04966088
  at: "2025-06-11T10:54:32-06:00"
- table: workmail.sent
  id: sent_05026472
  at: "2025-06-18T10:38:19-06:00"
- table: workmail.messages
  id: WMSG-05079334
  at: "2025-06-24T13:28:32-06:00"
- table: finance.transactions
  id: txn_05218704
  at: "2025-07-10T16:37:12-06:00"
- table: finance.transactions
  id: txn_05459881
  at: "2025-08-07T14:33:26-06:00"
- table: notes.notes
  id: note_05131348
  at: "2025-06-30T13:58:04-06:00"
- table: finance.transactions
  id: txn_05492662
  at: "2025-08-11T09:37:09-06:00"
- table: workmail.messages
  id: WMSG-04966393
  at: "2025-06-11T11:45:27-06:00"
- table: workmail.messages
  id: WMSG-05088124
  at: "2025-06-25T13:53:51-06:00"
- table: claw_notion.pages
  id: NPAG-05131671
  at: "2025-06-30T14:51:09-06:00"
- table: finance.transactions
  id: txn_05217572
  at: "2025-07-10T13:28:49-06:00"
- table: finance.transactions
  id: txn_05458734
  at: "2025-08-07T11:22:23-06:00"
- table: workmail.messages
  id: WMSG-04967693
  at: "2025-06-11T15:21:44-06:00"
- table: workmail.messages
  id: WMSG-05087664
  at: "2025-06-25T12:36:41-06:00"
- table: calendar.events
  id: evt_05096937
  at: "2025-06-26T14:22:17-06:00"
- table: todo.tasks
  id: todo_05132492
  at: "2025-06-30T17:08:01-06:00"
- table: finance.transactions
  id: txn_05216273
  at: "2025-07-10T09:51:51-06:00"
- table: finance.transactions
  id: txn_05460667
  at: "2025-08-07T16:43:49-06:00"
superseded:
- table: workmail.messages
  id: WMSG-05080845
  at: "2025-06-24T17:40:29-06:00"
reference:
- call: sheet_list_workbooks
  with: {query: Pebblemere Dental}
- call: sheet_open
  with: {workbook_id: WB-04982920}
- call: workmail_list_messages
  with: {query: ACC-12744}
- call: workmail_get_message
  with: {message_id: WMSG-04977015}
- call: workmail_get_message
  with: {message_id: WMSG-05037571}
- call: workmail_list_messages
  with: {query: ACC-12744, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05087967}
- call: finance_list_transactions
  with: {query: Curlewfield Cabling}
- call: workmail_list_messages
  with: {query: ACC-23268}
- call: workmail_get_message
  with: {message_id: WMSG-04966998}
- call: workmail_list_messages
  with: {query: ACC-23268, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05028835}
- call: workmail_get_message
  with: {message_id: WMSG-05080845}
- call: workmail_list_messages
  with: {query: Ezra Tiwari}
- call: workmail_get_message
  with: {message_id: WMSG-05086466}
- call: claw_slack_search_messages
  with: {query: Declan Caldwell}
- call: finance_list_transactions
  with: {query: Copperholm Systems}
- call: workmail_list_messages
  with: {query: ACC-69930}
- call: workmail_get_message
  with: {message_id: WMSG-04982922}
- call: workmail_get_message
  with: {message_id: WMSG-05035780}
- call: workmail_list_messages
  with: {query: ACC-69930, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05086942}
- call: workmail_list_messages
  with: {query: Jiho Ostrowski}
- call: workmail_get_message
  with: {message_id: WMSG-05096421}
- call: claw_notion_search
  with: {query: HQ-37390}
- call: claw_notion_get_page
  with: {page_id: NPAG-05105902}
- call: calendar_list_events
  with: {query: Rohan Erdogdu}
- call: finance_list_transactions
  with: {query: Yarrowstead Computer Supply}
- call: workmail_list_messages
  with: {query: ACC-97611}
- call: workmail_get_message
  with: {message_id: WMSG-04977107}
- call: workmail_list_messages
  with: {query: ACC-97611, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05036480}
- call: workmail_get_message
  with: {message_id: WMSG-05088671}
- call: workmail_get_message
  with: {message_id: WMSG-05138410}
- call: finance_list_transactions
  with: {query: Badgerbank Hardware}
- call: workmail_list_messages
  with: {query: ACC-49064}
- call: workmail_get_message
  with: {message_id: WMSG-04966088}
- call: workmail_list_messages
  with: {query: ACC-49064, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05026472}
- call: workmail_get_message
  with: {message_id: WMSG-05079334}
- call: finance_list_transactions
  with: {query: Laurelthorpe Computer Supply}
- call: notes_list
  with: {query: Beatriz Whitlock}
- call: notes_get
  with: {note_id: note_05131348}
- call: finance_list_transactions
  with: {query: Aspenpoint Telecom}
- call: workmail_list_messages
  with: {query: ACC-71566}
- call: workmail_get_message
  with: {message_id: WMSG-04966393}
- call: workmail_list_messages
  with: {query: Elias Keane}
- call: workmail_get_message
  with: {message_id: WMSG-05088124}
- call: claw_notion_search
  with: {query: REV-23044}
- call: claw_notion_get_page
  with: {page_id: NPAG-05131671}
- call: finance_list_transactions
  with: {query: Quillmoor Telecom}
- call: workmail_list_messages
  with: {query: ACC-97523}
- call: workmail_get_message
  with: {message_id: WMSG-04967693}
- call: workmail_list_messages
  with: {query: Tatiana Pacheco}
- call: workmail_get_message
  with: {message_id: WMSG-05087664}
- call: calendar_list_events
  with: {query: CASE-31171}
- call: todo_list_tasks
  with: {query: Meera Carmichael}
- call: finance_list_transactions
  with: {query: Sorrelmill Computer Supply}
- answer:
    accounts: [ACC-12744, ACC-97611, ACC-49064, ACC-71566, ACC-97523]
    total: 557.0
  derived_from: [WB-04982920, WMSG-04977015, WMSG-05037571, sent_05087967, txn_05227010, txn_05468022, WMSG-04966998, sent_05028835,
    WMSG-05080845, WMSG-05086466, SLKM-05131802, txn_05216352, txn_05460788, WMSG-04982922, WMSG-05035780, sent_05086942,
    WMSG-05096421, NPAG-05105902, evt_05139839, txn_05234959, txn_05477776, WMSG-04977107, sent_05036480, WMSG-05088671, WMSG-05138410,
    txn_05226925, txn_05466546, WMSG-04966088, sent_05026472, WMSG-05079334, txn_05218704, txn_05459881, note_05131348, txn_05492662,
    WMSG-04966393, WMSG-05088124, NPAG-05131671, txn_05217572, txn_05458734, WMSG-04967693, WMSG-05087664, evt_05096937, todo_05132492,
    txn_05216273, txn_05460667]
wrong:
  counts a cancellation that was undone:
  - answer:
      accounts: [ACC-12744, ACC-97611, ACC-49064, ACC-71566, ACC-97523, ACC-23268]
      total: 748.0
  accepts a rise that was refused:
  - answer:
      accounts: [ACC-97611, ACC-49064, ACC-71566, ACC-97523]
      total: 522.0
world:
  base: "../../worlds/terrence-it-lead/world.yaml"
  now: "2025-08-12T08:30:00-06:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-04957946
        duration_seconds: 20
        time: "2025-06-10T12:41:10-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04966088
        duration_seconds: 59
        time: "2025-06-11T11:27:32-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04966393
        duration_seconds: 56
        time: "2025-06-11T11:49:27-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04966998
        duration_seconds: 16
        time: "2025-06-11T14:09:45-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04967693
        duration_seconds: 49
        time: "2025-06-11T15:43:44-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04977015
        duration_seconds: 41
        time: "2025-06-12T17:51:07-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04977107
        duration_seconds: 25
        time: "2025-06-12T17:59:20-06:00"
      - service: sheet
        action: create_workbook
        reference: WB-04982920
        duration_seconds: 26
        time: "2025-06-13T09:39:43-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04982922
        duration_seconds: 67
        time: "2025-06-13T10:07:43-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04984648
        duration_seconds: 57
        time: "2025-06-13T14:59:12-06:00"
      - service: workmail
        action: send_reply
        reference: sent_05017968
        duration_seconds: 42
        time: "2025-06-17T11:01:04-06:00"
      - service: workmail
        action: send_reply
        reference: sent_05026472
        duration_seconds: 45
        time: "2025-06-18T10:38:19-06:00"
      - service: workmail
        action: send_reply
        reference: sent_05028835
        duration_seconds: 40
        time: "2025-06-18T17:11:58-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05035780
        duration_seconds: 63
        time: "2025-06-19T12:54:10-06:00"
      - service: workmail
        action: send_reply
        reference: sent_05036480
        duration_seconds: 43
        time: "2025-06-19T14:26:26-06:00"
      - service: workmail
        action: send_reply
        reference: sent_05037230
        duration_seconds: 40
        time: "2025-06-19T16:31:23-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05037571
        duration_seconds: 73
        time: "2025-06-19T18:12:53-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05070111
        duration_seconds: 31
        time: "2025-06-23T12:11:11-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05079334
        duration_seconds: 26
        time: "2025-06-24T13:50:32-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05080845
        duration_seconds: 16
        time: "2025-06-24T18:04:29-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05086466
        duration_seconds: 26
        time: "2025-06-25T09:25:25-06:00"
      - service: workmail
        action: send_reply
        reference: sent_05086942
        duration_seconds: 47
        time: "2025-06-25T10:36:24-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05087554
        duration_seconds: 39
        time: "2025-06-25T12:48:10-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05087664
        duration_seconds: 7
        time: "2025-06-25T13:12:41-06:00"
      - service: workmail
        action: send_reply
        reference: sent_05087967
        duration_seconds: 44
        time: "2025-06-25T13:27:17-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05088124
        duration_seconds: 61
        time: "2025-06-25T13:58:51-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05088671
        duration_seconds: 14
        time: "2025-06-25T15:43:39-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05096421
        duration_seconds: 74
        time: "2025-06-26T13:21:17-06:00"
      - service: calendar
        action: create_event
        reference: evt_05096937
        duration_seconds: 57
        time: "2025-06-26T14:22:17-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05105902
        duration_seconds: 98
        time: "2025-06-27T15:16:45-06:00"
      - service: notes
        action: save_note
        reference: note_05131348
        duration_seconds: 18
        time: "2025-06-30T13:58:04-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05131671
        duration_seconds: 138
        time: "2025-06-30T14:51:09-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-05131802
        duration_seconds: 24
        time: "2025-06-30T15:14:03-06:00"
      - service: todo
        action: create_task
        reference: todo_05132492
        duration_seconds: 28
        time: "2025-06-30T17:08:01-06:00"
      - service: todo
        action: complete_task
        reference: todo_05132492
        duration_seconds: 13
        time: "2025-06-30T17:08:01-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05138410
        duration_seconds: 26
        time: "2025-07-01T09:39:26-06:00"
      - service: calendar
        action: create_event
        reference: evt_05139839
        duration_seconds: 15
        time: "2025-07-01T13:32:42-06:00"
    calendar:
      events:
      - event_id: evt_05096937
        title: Chat with Babak Yeo
        start_time: "2025-06-26T14:00:00-06:00"
        end_time: "2025-06-26T14:15:00-06:00"
        attendees: [terrence@switchgrassnet.example, babak.yeo@switchgrassnet.example]
        description: 'Picked up where we left off on log retention, with Dmitri filling in the history. Dmitri walked us through
          the background to this and took questions. CASE-31171 is now with Meera Carmichael, who has nothing else of ours.
          Brief disagreement about log retention: Joaquim would simplify it, while others would like to see numbers first.
          Dmitri sketched a shared glossary to help newcomers with all this, still very rough. Usual grumble on the backup
          console, where it took Babak about a week to find an old file.'
        created_at: "2025-06-26T14:22:17-06:00"
      - event_id: evt_05139839
        title: Word with Dimitra Connolly
        start_time: "2025-07-01T13:15:00-06:00"
        end_time: "2025-07-01T13:30:00-06:00"
        attendees: [terrence@switchgrassnet.example, dimitra.connolly@switchgrassnet.example]
        description: 'Dmitri wondered who actually reads the migration checklist; a few guesses, no real answer. Quick look
          at patch compliance for the last two weeks: slightly better, too early to say why. I gave in to Rohan Erdogdu and
          agreed to the higher price after all, from the next payment. Wrote up on the board what we still do not know about
          the ticket backlog and got to seven items, most of them small. Credit to Babak, who found time to update the runbooks
          a few days ago without being asked.'
        created_at: "2025-07-01T13:32:42-06:00"
    claw_notion:
      pages:
      - page_id: NPAG-05105902
        title: Catch-up with Deepa Galloway
        blocks:
        - {type: paragraph, text: 'Babak reread the old files on network segmentation the other day and found less than expected.
            Some disagreement about this: Babak would start small and see, while others remember trying that a while back.
            HQ-37390 is now with Rohan Erdogdu, who has nothing else of ours. Babak pulled up resolution time next to last
            year''s: slightly better, too early to say why. Babak compared it with what happened last summer, when we overthought
            network segmentation and underthought the handover. Babak had a chat with Deepa earlier this week and came away
            with a simpler way to describe the subject.'}
        last_updated: "2025-06-27T15:16:45-06:00"
        created_at: "2025-06-27T15:16:45-06:00"
      - page_id: NPAG-05131671
        title: Call with Babak Yeo
        blocks:
        - {type: paragraph, text: 'Dmitri noted that too much lives in people''s heads when it comes to the printer fleet.
            Brief disagreement over this: Joaquim would simplify it, while others would like to see numbers first. REV-23044
            is settled, and both sides agree: $15 less each time, starting with the next charge. Babak floated a before-and-after
            comparison to help newcomers with the printer fleet, and people liked it. Joaquim compared notes with Priya a
            couple of weeks ago and came away with some useful history on this.'}
        last_updated: "2025-06-30T14:51:09-06:00"
        created_at: "2025-06-30T14:51:09-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-05131802
        channel_id: SLKC-02642317
        sender: Dmitri Nikolaidis
        text: Turns out we still need it, so as you and I agreed I've had Declan Caldwell undo the cancellation. Same price
          and dates as before.
        timestamp: "2025-06-30T15:13:30-06:00"
    finance:
      transactions:
      - transaction_id: txn_04966759
        date: "2025-06-11"
        amount: 90
        currency: USD
        merchant: Aspengrove Computer Supply
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_04974366
        date: "2025-06-12"
        amount: 93.5
        currency: USD
        merchant: Sorrelmill Computer Supply
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_04974721
        date: "2025-06-12"
        amount: 55
        currency: USD
        merchant: Laurelthorpe Computer Supply
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_04975534
        date: "2025-06-12"
        amount: 66
        currency: USD
        merchant: Quillmoor Telecom
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_04977108
        date: "2025-06-12"
        amount: 95.5
        currency: USD
        merchant: Copperholm Systems
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_04983318
        date: "2025-06-13"
        amount: 135.5
        currency: USD
        merchant: Curlewfield Cabling
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_04984334
        date: "2025-06-13"
        amount: 125
        currency: USD
        merchant: Harrowmont Cabling
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_04993792
        date: "2025-06-14"
        amount: 38.5
        currency: USD
        merchant: Yarrowstead Computer Supply
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_04994154
        date: "2025-06-14"
        amount: 83.5
        currency: USD
        merchant: Flintstone Computer Supply
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_05208730
        date: "2025-07-09"
        amount: 90
        currency: USD
        merchant: Aspengrove Computer Supply
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_05216273
        date: "2025-07-10"
        amount: 93.5
        currency: USD
        merchant: Sorrelmill Computer Supply
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_05216352
        date: "2025-07-10"
        amount: 95.5
        currency: USD
        merchant: Copperholm Systems
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_05217572
        date: "2025-07-10"
        amount: 66
        currency: USD
        merchant: Quillmoor Telecom
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_05218704
        date: "2025-07-10"
        amount: 55
        currency: USD
        merchant: Laurelthorpe Computer Supply
        category: subscriptions
        description: Subscription
      - transaction_id: txn_05226925
        date: "2025-07-11"
        amount: 125
        currency: USD
        merchant: Badgerbank Hardware
        category: subscriptions
        description: Subscription
      - transaction_id: txn_05227010
        date: "2025-07-11"
        amount: 153.0
        currency: USD
        merchant: Curlewfield Cabling
        category: subscriptions
        description: Subscription
      - transaction_id: txn_05233903
        date: "2025-07-12"
        amount: 83.5
        currency: USD
        merchant: Flintstone Computer Supply
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_05234959
        date: "2025-07-12"
        amount: 56.5
        currency: USD
        merchant: Yarrowstead Computer Supply
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_05450122
        date: "2025-08-06"
        amount: 90
        currency: USD
        merchant: Aspengrove Computer Supply
        category: subscriptions
        description: Subscription
      - transaction_id: txn_05458734
        date: "2025-08-07"
        amount: 66
        currency: USD
        merchant: Quillmoor Telecom
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_05459881
        date: "2025-08-07"
        amount: 55
        currency: USD
        merchant: Laurelthorpe Computer Supply
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_05460667
        date: "2025-08-07"
        amount: 93.5
        currency: USD
        merchant: Sorrelmill Computer Supply
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_05460788
        date: "2025-08-07"
        amount: 95.5
        currency: USD
        merchant: Copperholm Systems
        category: subscriptions
        description: Subscription
      - transaction_id: txn_05466546
        date: "2025-08-08"
        amount: 125
        currency: USD
        merchant: Badgerbank Hardware
        category: subscriptions
        description: Subscription
      - transaction_id: txn_05468022
        date: "2025-08-08"
        amount: 153.0
        currency: USD
        merchant: Curlewfield Cabling
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_05477776
        date: "2025-08-09"
        amount: 56.5
        currency: USD
        merchant: Yarrowstead Computer Supply
        category: subscriptions
        description: Recurring payment
      - transaction_id: txn_05477781
        date: "2025-08-09"
        amount: 83.5
        currency: USD
        merchant: Flintstone Computer Supply
        category: subscriptions
        description: Plan renewal
      - transaction_id: txn_05492662
        date: "2025-08-11"
        amount: -55
        currency: USD
        merchant: Aspenpoint Telecom
        category: subscriptions
        description: Credit to card
    notes:
      notes:
      - note_id: note_05131348
        title: Word with Claudia Arslan
        participants: [Terrence Baptiste, Claudia Arslan]
        content: Long discussion of alert noise, which has more loose ends than anyone expected. One hiccup a couple of weeks
          ago ("the docks need new firmware") came to light through Joaquim by pure chance and has been dealt with. Beatriz
          Whitlock mentioned that any money they send back comes through Aspenpoint Telecom. Priya had a chat with Amara last
          week and came away less worried about alert noise.
        created_at: "2025-06-30T13:58:04-06:00"
    sheet:
      sheets:
      - {sheet_id: SHT-04982923, workbook_id: WB-04982920, name: Plans, A1: Supplier, B1: Account, C1: 'Price at sign-up,
          every 28 days', A2: Curlewfield Cabling, B2: ACC-12744, C2: 135.5, A3: Copperholm Systems, B3: ACC-23268, C3: 95.5,
        A4: Yarrowstead Computer Supply, B4: ACC-69930, C4: 38.5, A5: Harrowmont Cabling, B5: ACC-97611, C5: 125, A6: Laurelthorpe
          Computer Supply, B6: ACC-49064, C6: 55, A7: Quillmoor Telecom, B7: ACC-71566, C7: 66, A8: Sorrelmill Computer Supply,
        B8: ACC-97523, C8: 93.5}
      workbooks:
      - workbook_id: WB-04982920
        name: Subscriptions for the Pebblemere Dental work
        owner: Terrence Baptiste
        last_modified: "2025-06-13T09:39:43-06:00"
        created_at: "2025-06-13T09:39:43-06:00"
    todo:
      tasks:
      - task_id: todo_05132492
        title: Catch-up with Priya Urquhart
        description: Most of the time went on the on-call rotation, with Chloe filling in the history. One hiccup recently
          ("the tunnel keeps dropping") was caught by Priya during a routine check and has been dealt with. Meera Carmichael
          has ended our plan as we asked, and confirms that nothing more is due from today. Babak is a little uneasy that
          one engineer knows the whole network; worth watching, nothing to do yet. Wrote up on the board what we still do
          not know about the on-call rotation and got to fourteen items, most of them small.
        due_date: "2025-06-30"
        status: completed
        priority: medium
        created_at: "2025-06-30T17:08:01-06:00"
    workmail:
      messages:
      - message_id: WMSG-04957946
        from: Naomi Pacheco <naomi.pacheco@aspengrove.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Your account ACC-93424
        body: |-
          Hi Terrence

          Your plan is live at $90 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it.

          Wishing you all the best with it all.

          Many thanks,
          Naomi Pacheco
          Solutions Engineer, Aspengrove Computer Supply
        labels: [INBOX]
        is_read: true
        date: "2025-06-10T12:17:10-06:00"
      - message_id: WMSG-04966088
        from: Beatriz Whitlock <beatriz.whitlock@laurelthorpe.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Welcome ACC-49064
        body: |-
          Hi Terrence,

          Your plan is live at $55 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it.

          With thanks,
          Beatriz Whitlock, Laurelthorpe Computer Supply
        labels: [INBOX]
        is_read: true
        date: "2025-06-11T10:54:32-06:00"
      - message_id: WMSG-04966393
        from: Elias Keane <elias.keane@quillmoor.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Your account ACC-71566
        body: |-
          Hi, Terrence,

          Your plan is live at $66 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it.

          Wishing you the very best with it all.

          Kind regards,
          Elias Keane
          Quillmoor Telecom
        labels: [INBOX]
        is_read: true
        date: "2025-06-11T11:45:27-06:00"
      - message_id: WMSG-04966998
        from: Ezra Tiwari <ezra.tiwari@copperholm.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Welcome ACC-23268
        body: |-
          Hey Terrence,

          I hope life is not too frantic over there.

          Your plan is live at $95.50 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it.

          Best,
          Ezra Tiwari
          Copperholm Systems
        labels: [INBOX]
        is_read: true
        date: "2025-06-11T13:25:45-06:00"
      - message_id: WMSG-04967693
        from: Tatiana Pacheco <tatiana.pacheco@sorrelmill.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Welcome ACC-97523
        body: |-
          Hey Terrence,

          Your plan is live at $93.50 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it.

          Best regards,
          Tatiana Pacheco
          Renewals Specialist, Sorrelmill Computer Supply
        labels: [INBOX]
        is_read: true
        date: "2025-06-11T15:21:44-06:00"
      - message_id: WMSG-04977015
        from: Hugo Brennan <hugo.brennan@curlewfield.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Your account ACC-12744
        body: |-
          Hey Terrence,

          Your plan is live at $135.50 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it.

          Thanks,
          Hugo
          Curlewfield Cabling
        labels: [INBOX]
        is_read: true
        date: "2025-06-12T17:15:07-06:00"
      - message_id: WMSG-04977107
        from: Adrian Costello <adrian.costello@harrowmont.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Welcome ACC-97611
        body: |-
          Hi Terrence,

          Just a short line.

          Your plan is live at $125 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it.

          I hope everything carries on well for you.

          Best,
          Adrian Costello
          Harrowmont Cabling
        labels: [INBOX]
        is_read: true
        date: "2025-06-12T17:30:20-06:00"
      - message_id: WMSG-04982922
        from: Jiho Ostrowski <jiho.ostrowski@yarrowstead.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Welcome ACC-69930
        body: |-
          Terrence -

          Your plan is live at $38.50 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it.

          I wish you the very best with it all.

          Sincerely,
          Jiho Ostrowski
          Yarrowstead Computer Supply
        labels: [INBOX]
        is_read: true
        date: "2025-06-13T09:39:43-06:00"
      - message_id: WMSG-04984648
        from: Magnus Eklund <magnus.eklund@flintstone.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Welcome ACC-92685
        body: |-
          Hello Terrence

          Your plan is live at $83.50 every 28 days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it.

          Best wishes,
          Magnus Eklund
          Flintstone Computer Supply
          magnus.eklund@flintstone.example
        labels: [INBOX]
        is_read: true
        date: "2025-06-13T14:27:12-06:00"
      - message_id: WMSG-05035780
        from: Jiho Ostrowski <jiho.ostrowski@yarrowstead.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: 'Re: Welcome ACC-69930'
        body: |-
          Terrence -

          We would like to move you to $56.50 from your next payment. Do you agree?

          Sincerely,
          Jiho Ostrowski
          Yarrowstead Computer Supply
        reply_to_message_id: WMSG-04982922
        labels: [INBOX]
        is_read: true
        date: "2025-06-19T12:29:10-06:00"
      - message_id: WMSG-05037571
        from: Hugo Brennan <hugo.brennan@curlewfield.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: 'Re: Your account ACC-12744'
        body: |-
          Hi Terrence,

          We would like to move you to $153 from your next payment. Is that all right?

          Many thanks for your time, as ever.

          Many thanks,
          Hugo Brennan
          Channel Manager, Curlewfield Cabling
        reply_to_message_id: WMSG-04977015
        labels: [INBOX]
        is_read: true
        date: "2025-06-19T17:27:53-06:00"
      - message_id: WMSG-05070111
        from: Naomi Pacheco <naomi.pacheco@aspengrove.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: 'Re: Your account ACC-93424'
        body: |-
          Hi Terrence

          Done: it is cancelled as of today, and there will be no more charges.

          Wishing you well in the meantime.

          Thanks,
          Naomi
          Aspengrove Computer Supply
        reply_to_message_id: sent_05017968
        labels: [INBOX]
        is_read: true
        date: "2025-06-23T11:51:11-06:00"
      - message_id: WMSG-05079334
        from: Beatriz Whitlock <beatriz.whitlock@laurelthorpe.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: 'Re: Welcome ACC-49064'
        body: |-
          Hi Terrence,

          Sorry to see you go: it is cancelled as of today, and nothing further will be taken.

          I hope this is easy to follow.

          Kind regards,
          Beatriz Whitlock
          Laurelthorpe Computer Supply
        reply_to_message_id: sent_05026472
        labels: [INBOX]
        is_read: true
        date: "2025-06-24T13:28:32-06:00"
      - message_id: WMSG-05080845
        from: Ezra Tiwari <ezra.tiwari@copperholm.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: 'Re: Welcome ACC-23268'
        body: |-
          Terrence:

          Sorry to see you go: it is cancelled as of today, and nothing further will be taken.

          Thank you for your time, as always.

          Best,
          Ezra Tiwari
          Copperholm Systems
        reply_to_message_id: sent_05028835
        labels: [INBOX]
        is_read: true
        date: "2025-06-24T17:40:29-06:00"
      - message_id: WMSG-05086466
        from: Ezra Tiwari <ezra.tiwari@copperholm.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: 'Re: Welcome ACC-23268'
        body: |-
          Terrence:

          Should you have second thoughts, Declan Caldwell is the one to speak to.

          Many thanks,
          Ezra Tiwari
          Channel Manager, Copperholm Systems
        reply_to_message_id: WMSG-05080845
        labels: [INBOX]
        is_read: true
        date: "2025-06-25T09:17:25-06:00"
      - message_id: WMSG-05087554
        from: Magnus Eklund <magnus.eklund@flintstone.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: 'Re: Welcome ACC-92685'
        body: |-
          Hello Terrence

          Sorry to see you go: it is cancelled as of today, and there will be no more charges.

          Hope this is easy to follow.

          Best wishes,
          Magnus Eklund
          Flintstone Computer Supply
          magnus.eklund@flintstone.example
        reply_to_message_id: sent_05037230
        labels: [INBOX]
        is_read: true
        date: "2025-06-25T12:18:10-06:00"
      - message_id: WMSG-05087664
        from: Tatiana Pacheco <tatiana.pacheco@sorrelmill.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: 'Re: Welcome ACC-97523'
        body: |-
          Hey Terrence,

          Your colleague asked us to look at your plan again. That is logged as CASE-31171, and you will hear by phone.

          Best regards,
          Tatiana Pacheco
          Renewals Specialist, Sorrelmill Computer Supply
        reply_to_message_id: WMSG-04967693
        labels: [INBOX]
        is_read: true
        date: "2025-06-25T12:36:41-06:00"
      - message_id: WMSG-05088124
        from: Elias Keane <elias.keane@quillmoor.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: 'Re: Your account ACC-71566'
        body: |-
          Hi, Terrence,

          Your colleague asked us to look at your plan again. That is logged as REV-23044, and you will hear by phone.

          Kind regards,
          Elias Keane
          Quillmoor Telecom
        reply_to_message_id: WMSG-04966393
        labels: [INBOX]
        is_read: true
        date: "2025-06-25T13:53:51-06:00"
      - message_id: WMSG-05088671
        from: Adrian Costello <adrian.costello@harrowmont.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: 'Re: Welcome ACC-97611'
        body: |-
          Hi Terrence,

          Sorry to see you go: it is cancelled as of today, and nothing further will be taken.

          Best,
          Adrian Costello
          Harrowmont Cabling
        reply_to_message_id: sent_05036480
        labels: [INBOX]
        is_read: true
        date: "2025-06-25T15:24:39-06:00"
      - message_id: WMSG-05096421
        from: Jiho Ostrowski <jiho.ostrowski@yarrowstead.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: 'Re: Welcome ACC-69930'
        body: |-
          Terrence -

          Understood. I have referred it to head office as HQ-37390, and they may ring you.

          With thanks,
          Jiho Ostrowski, Yarrowstead Computer Supply
        reply_to_message_id: sent_05086942
        labels: [INBOX]
        is_read: true
        date: "2025-06-26T12:56:17-06:00"
      - message_id: WMSG-05138410
        from: Adrian Costello <adrian.costello@harrowmont.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: 'Re: Welcome ACC-97611'
        body: |-
          Hi Terrence,

          Just so you know: our billing has moved to our parent company, so anything from us now shows on statements as Badgerbank Hardware.

          Best,
          Adrian Costello
          Harrowmont Cabling
        reply_to_message_id: WMSG-04977107
        labels: [INBOX]
        is_read: true
        date: "2025-07-01T09:34:26-06:00"
      sent:
      - message_id: sent_05017968
        to: Naomi Pacheco <naomi.pacheco@aspengrove.example>
        subject: 'Re: Your account ACC-93424'
        body: |-
          Hello Naomi,

          We have stopped using this. Please cancel it.

          Kind regards,
          Terrence Baptiste
          Switchgrass Networks
        reply_to_message_id: WMSG-04957946
        timestamp: "2025-06-17T11:01:04-06:00"
      - message_id: sent_05026472
        to: Beatriz Whitlock <beatriz.whitlock@laurelthorpe.example>
        subject: 'Re: Welcome ACC-49064'
        body: |-
          Dear Beatriz,

          We have stopped using this. Please cancel the plan.

          Kind regards,
          Terrence Baptiste
          Switchgrass Networks
        reply_to_message_id: WMSG-04966088
        timestamp: "2025-06-18T10:38:19-06:00"
      - message_id: sent_05028835
        to: Ezra Tiwari <ezra.tiwari@copperholm.example>
        subject: 'Re: Welcome ACC-23268'
        body: |-
          Dear Ezra,

          We no longer need this. Please cancel it.

          Kind regards,
          Terrence Baptiste
          Switchgrass Networks
        reply_to_message_id: WMSG-04966998
        timestamp: "2025-06-18T17:11:58-06:00"
      - message_id: sent_05036480
        to: Adrian Costello <adrian.costello@harrowmont.example>
        subject: 'Re: Welcome ACC-97611'
        body: |-
          Hey Adrian,

          We no longer need this. Please cancel the plan.

          I wish you well.

          Kind regards,
          Terrence Baptiste
          Switchgrass Networks
        reply_to_message_id: WMSG-04977107
        timestamp: "2025-06-19T14:26:26-06:00"
      - message_id: sent_05037230
        to: Magnus Eklund <magnus.eklund@flintstone.example>
        subject: 'Re: Welcome ACC-92685'
        body: |-
          Magnus -

          We no longer need this. Please cancel it.

          Comments are welcome.

          Kind regards,
          Terrence Baptiste
          Switchgrass Networks
        reply_to_message_id: WMSG-04984648
        timestamp: "2025-06-19T16:31:23-06:00"
      - message_id: sent_05086942
        to: Jiho Ostrowski <jiho.ostrowski@yarrowstead.example>
        subject: 'Re: Welcome ACC-69930'
        body: |-
          Dear Jiho,

          I'm afraid not. We stay at the price we signed up for.

          Thanks for taking the time.

          Best regards,
          Terrence Baptiste
          IT Operations Lead, Switchgrass Networks
        reply_to_message_id: WMSG-05035780
        timestamp: "2025-06-25T10:36:24-06:00"
      - message_id: sent_05087967
        to: Hugo Brennan <hugo.brennan@curlewfield.example>
        subject: 'Re: Your account ACC-12744'
        body: |-
          Dear Hugo,

          No, sorry. We stay at the price we signed up for.

          As ever, it's good to be in touch.

          Kind regards,
          Terrence Baptiste
          Switchgrass Networks
        reply_to_message_id: WMSG-05037571
        timestamp: "2025-06-25T13:27:17-06:00"
