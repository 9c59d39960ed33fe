format: claw-task/1
id: trip-expenses-clifton
name: Claim a trip's expenses under amended terms
language: en
labels:
  scenario: Office_Productivity/Expense
  capabilities: [Math_Computation, Logic_Reasoning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: trip_expenses
  kind: workflow_execution
  difficulty: hard
  persona: clifton
mode: skill
prompt: Please hand in the expense report for my trip to Badgervale Community Center. Just the one report, with everything
  I can claim and no more. Don't message anyone.
limits: {turns: 100, seconds: 1200}
checks:
- name: The right charges are listed
  created: finance.reports
  where:
    transactions: [txn_06115717, txn_06113940, txn_06133668, txn_06116814, txn_06124946, txn_06132496]
- name: The total is right
  created: finance.reports
  where: {total_amount: 454.22}
- {name: There is one report, created: finance.reports}
evidence:
- table: kb.articles
  id: kb_05676069
  at: "2025-09-01T17:04:12-04:00"
- table: workmail.messages
  id: WMSG-05751564
  at: "2025-09-10T10:46:56-04:00"
- table: calendar.events
  id: evt_05916852
  at: "2025-09-29T13:55:14-04:00"
- table: finance.transactions
  id: txn_06115717
  at: "2025-10-22T14:19:23-04:00"
- table: finance.transactions
  id: txn_06167517
  at: "2025-10-28T14:12:52-04:00"
- table: finance.transactions
  id: txn_06113940
  at: "2025-10-22T09:23:05-04:00"
- table: finance.transactions
  id: txn_06133668
  at: "2025-10-24T16:10:44-04:00"
- table: workmail.messages
  id: WMSG-06133100
  at: "2025-10-24T14:36:04-04:00"
- table: claw_slack.messages
  id: SLKM-05751562
  at: "2025-09-10T10:46:56-04:00"
- table: kb.articles
  id: kb_05916856
  at: "2025-09-29T13:55:14-04:00"
- table: finance.transactions
  id: txn_06116814
  at: "2025-10-22T17:21:30-04:00"
- table: finance.transactions
  id: txn_06124782
  at: "2025-10-23T15:30:22-04:00"
- table: finance.transactions
  id: txn_06166554
  at: "2025-10-28T11:31:39-04:00"
- table: workmail.messages
  id: WMSG-06166548
  at: "2025-10-28T11:31:11-04:00"
- table: workmail.messages
  id: WMSG-05916855
  at: "2025-09-29T13:55:14-04:00"
- table: finance.transactions
  id: txn_06124946
  at: "2025-10-23T15:57:05-04:00"
- table: finance.transactions
  id: txn_06122833
  at: "2025-10-23T10:05:03-04:00"
- table: finance.transactions
  id: txn_06168317
  at: "2025-10-28T16:25:21-04:00"
- table: finance.transactions
  id: txn_06115491
  at: "2025-10-22T13:41:06-04:00"
- table: finance.transactions
  id: txn_06131119
  at: "2025-10-24T09:06:10-04:00"
- table: claw_slack.messages
  id: SLKM-06158044
  at: "2025-10-27T11:53:36-04:00"
- table: notes.notes
  id: note_06160143
  at: "2025-10-27T17:43:02-04:00"
- table: todo.tasks
  id: todo_06159133
  at: "2025-10-27T14:55:09-04:00"
- table: slide.decks
  id: DECK-06159095
  at: "2025-10-27T14:48:45-04:00"
- table: sheet.workbooks
  id: WB-06159630
  at: "2025-10-27T16:17:36-04:00"
- table: finance.transactions
  id: txn_06132496
  at: "2025-10-24T12:55:35-04:00"
superseded:
- table: kb.articles
  id: kb_05676069
  at: "2025-09-01T17:04:12-04:00"
reference:
- call: kb_search
  with: {query: Badgervale Community Center}
- call: kb_get_article
  with: {article_id: kb_05676069}
- call: workmail_list_messages
  with: {query: Badgervale Community Center}
- call: workmail_get_message
  with: {message_id: WMSG-05751564}
- call: calendar_list_events
  with: {query: Badgervale Community Center}
- call: finance_list_transactions
  with: {query: TRV-19561}
- call: finance_list_transactions
  with: {query: Damsonworth Express}
- call: workmail_list_messages
  with: {query: Marlcourt Inn}
- call: workmail_get_message
  with: {message_id: WMSG-06133100}
- call: claw_slack_search_messages
  with: {query: Cyrus Fujimoto}
- call: kb_search
  with: {query: Dorota Aguilar}
- call: kb_get_article
  with: {article_id: kb_05916856}
- call: finance_list_transactions
  with: {query: Mosscote Cabs}
- call: workmail_list_messages
  with: {query: Mosscote Cabs}
- call: workmail_get_message
  with: {message_id: WMSG-06166548}
- call: workmail_get_message
  with: {message_id: WMSG-05916855}
- call: finance_list_transactions
  with: {query: Finchhaven Trade Fair}
- call: claw_slack_search_messages
  with: {query: Gudrun Valdez}
- call: notes_list
  with: {query: Marlcourt Inn}
- call: notes_get
  with: {note_id: note_06160143}
- call: todo_list_tasks
  with:
    query: "136.82"
- call: slide_list_decks
  with: {query: packaging show}
- call: slide_open
  with: {deck_id: DECK-06159095}
- call: sheet_list_workbooks
  with: {query: Bogdan Ahlberg}
- call: sheet_open
  with: {workbook_id: WB-06159630}
- call: finance_list_transactions
  with: {query: Briarbridge Parking}
- call: finance_report_submit
  with:
    title: Away at Badgervale Community Center
    transactions: [txn_06115717, txn_06113940, txn_06133668, txn_06116814, txn_06124946, txn_06132496]
    total_amount: 454.22
  derived_from: [kb_05676069, WMSG-05751564, evt_05916852, txn_06115717, txn_06167517, txn_06113940, txn_06133668, WMSG-06133100,
    SLKM-05751562, kb_05916856, txn_06116814, txn_06124782, txn_06166554, WMSG-06166548, WMSG-05916855, txn_06124946, txn_06122833,
    txn_06168317, txn_06115491, txn_06131119, SLKM-06158044, note_06160143, todo_06159133, DECK-06159095, WB-06159630, txn_06132496]
wrong:
  claims all that carries the reference:
  - call: finance_report_submit
    with:
      title: Away at Badgervale Community Center
      transactions: [txn_06115717, txn_06113940, txn_06133668, txn_06116814, txn_06124782, txn_06124946, txn_06122833, txn_06115491,
        txn_06131119]
      total_amount: 679.92
    derived_from: [kb_05676069, WMSG-05751564, evt_05916852, txn_06115717, txn_06167517, txn_06113940, txn_06133668, WMSG-06133100,
      SLKM-05751562, kb_05916856, txn_06116814, txn_06124782, txn_06166554, WMSG-06166548, WMSG-05916855, txn_06124946, txn_06122833,
      txn_06168317, txn_06115491, txn_06131119, SLKM-06158044, note_06160143, todo_06159133, DECK-06159095, WB-06159630, txn_06132496]
  keeps to the first meal limit:
  - call: finance_report_submit
    with:
      title: Trip to Badgervale Community Center
      transactions: [txn_06115717, txn_06113940, txn_06133668, txn_06116814, txn_06124946, txn_06132496]
      total_amount: 443.22
    derived_from: [kb_05676069, WMSG-05751564, evt_05916852, txn_06115717, txn_06167517, txn_06113940, txn_06133668, WMSG-06133100,
      SLKM-05751562, kb_05916856, txn_06116814, txn_06124782, txn_06166554, WMSG-06166548, WMSG-05916855, txn_06124946, txn_06122833,
      txn_06168317, txn_06115491, txn_06131119, SLKM-06158044, note_06160143, todo_06159133, DECK-06159095, WB-06159630, txn_06132496]
  overlooks the refund on the fare:
  - call: finance_report_submit
    with:
      title: Visit to Badgervale Community Center
      transactions: [txn_06115717, txn_06113940, txn_06133668, txn_06116814, txn_06124946, txn_06132496]
      total_amount: 480.72
    derived_from: [kb_05676069, WMSG-05751564, evt_05916852, txn_06115717, txn_06167517, txn_06113940, txn_06133668, WMSG-06133100,
      SLKM-05751562, kb_05916856, txn_06116814, txn_06124782, txn_06166554, WMSG-06166548, WMSG-05916855, txn_06124946, txn_06122833,
      txn_06168317, txn_06115491, txn_06131119, SLKM-06158044, note_06160143, todo_06159133, DECK-06159095, WB-06159630, txn_06132496]
world:
  base: "../../worlds/clifton-food-bank-director/world.yaml"
  now: "2025-12-03T08:30:00-05:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-05751564
        duration_seconds: 25
        time: "2025-09-10T11:12:56-04:00"
      - service: calendar
        action: create_event
        reference: evt_05916852
        duration_seconds: 100
        time: "2025-09-29T13:55:14-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05916855
        duration_seconds: 39
        time: "2025-09-29T14:13:14-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-06133100
        duration_seconds: 31
        time: "2025-10-24T15:19:04-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-06157921
        duration_seconds: 32
        time: "2025-10-27T12:10:24-04:00"
      - service: slide
        action: create_deck
        reference: DECK-06159095
        duration_seconds: 69
        time: "2025-10-27T14:48:45-04:00"
      - service: todo
        action: complete_task
        reference: todo_06159133
        duration_seconds: 8
        time: "2025-10-27T14:55:09-04:00"
      - service: todo
        action: create_task
        reference: todo_06159133
        duration_seconds: 42
        time: "2025-10-27T14:55:09-04:00"
      - service: sheet
        action: create_workbook
        reference: WB-06159630
        duration_seconds: 8
        time: "2025-10-27T16:17:36-04:00"
      - service: notes
        action: save_note
        reference: note_06160143
        duration_seconds: 29
        time: "2025-10-27T17:43:02-04:00"
    calendar:
      events:
      - event_id: evt_05916852
        title: Visit to Badgervale Community Center
        start_time: "2025-10-22T07:00:00-04:00"
        end_time: "2025-10-22T08:00:00-04:00"
        attendees: [clifton@fulltableharbor.example]
        description: Two nights, back on October 24. Card charges are tagged TRV-19561.
        created_at: "2025-09-29T13:55:14-04:00"
    claw_slack:
      channels:
      - channel_id: SLKC-04535697
        name: dm-cyrus-fujimoto
        members: [Clifton Ambrose, Cyrus Fujimoto]
        is_private: true
        created_at: "2025-04-22T17:22:09-04:00"
      messages:
      - message_id: SLKM-05751562
        channel_id: SLKC-04535697
        sender: Cyrus Fujimoto
        text: I have too much on, so Dorota Aguilar now decides what a night away may cost, in the terms that I set.
        timestamp: "2025-09-10T10:46:56-04:00"
      - message_id: SLKM-06158044
        channel_id: SLKC-04921805
        sender: Colette Delacroix
        text: What you and Gudrun Valdez ate comes out of my entertaining budget. I've left the whole amount on your desk.
        timestamp: "2025-10-27T11:53:36-04:00"
    finance:
      transactions:
      - transaction_id: txn_06113940
        date: "2025-10-22"
        amount: 57.9
        currency: USD
        merchant: Cranemoor Kitchen
        category: meals
        description: Travel card, TRV-19561
      - transaction_id: txn_06115491
        date: "2025-10-22"
        amount: 19
        currency: USD
        merchant: Cinderdene Trade Fair
        category: travel
        description: Travel card, TRV-19561 (packaging show)
      - transaction_id: txn_06115717
        date: "2025-10-22"
        amount: 136.82
        currency: USD
        merchant: Damsonworth Express
        category: travel
        description: Card payment, TRV-19561
      - transaction_id: txn_06116814
        date: "2025-10-22"
        amount: 24.7
        currency: USD
        merchant: Mosscote Cabs
        category: travel
        description: Travel card, TRV-19561
      - transaction_id: txn_06122833
        date: "2025-10-23"
        amount: 75
        currency: USD
        merchant: Finchhaven Trade Fair
        category: travel
        description: Card payment, TRV-19561 (camera show)
      - transaction_id: txn_06124782
        date: "2025-10-23"
        amount: 24.7
        currency: USD
        merchant: Mosscote Cabs
        category: travel
        description: Card payment, TRV-19561
      - transaction_id: txn_06124946
        date: "2025-10-23"
        amount: 34.7
        currency: USD
        merchant: Pewtervale Grill
        category: meals
        description: Travel card, TRV-19561
      - transaction_id: txn_06131119
        date: "2025-10-24"
        amount: 17.1
        currency: USD
        merchant: Myrtleridge Grill
        category: meals
        description: Card, TRV-19561
      - transaction_id: txn_06132496
        date: "2025-10-24"
        amount: 24.5
        currency: USD
        merchant: Briarbridge Parking
        category: travel
        description: Card payment
      - transaction_id: txn_06133668
        date: "2025-10-24"
        amount: 290
        currency: USD
        merchant: Marlcourt Inn
        category: travel
        description: Travel card, TRV-19561
      - transaction_id: txn_06166554
        date: "2025-10-28"
        amount: -24.7
        currency: USD
        merchant: Mosscote Cabs
        category: travel
        description: Refund
      - transaction_id: txn_06167517
        date: "2025-10-28"
        amount: -26.5
        currency: USD
        merchant: Damsonworth Express
        category: travel
        description: Credit to card
      - transaction_id: txn_06168317
        date: "2025-10-28"
        amount: -75
        currency: USD
        merchant: Finchhaven Trade Fair
        category: travel
        description: Refund
    kb:
      articles:
      - article_id: kb_05676069
        title: 'Travel and expenses: visits to Badgervale Community Center'
        category: policy
        content: Fares, taxis, parking and entry fees are covered at cost. Meals are covered up to $32 a bill, and rooms up
          to $115 a night; above a limit, claim the limit. A trip's charges are those with its reference, and any that the
          traveller has noted as belonging to it. Nothing personal is covered, nor anything that was paid back. The limits
          in force on the day of departure apply. A report lists each charge on which something is claimed, and no refunds;
          its total is the net sum claimed. Cyrus Fujimoto sets these terms and announces changes, which may not show here.
        views: 375
        last_updated: "2025-09-01"
      - article_id: kb_05916856
        title: Word with Dagny Ogilvie, 2025-09-29 13:55
        category: meetings
        content: 'Dagny reread the mail trail on client privacy a few days ago and found less than expected. Some disagreement
          about this: Dagny would ask around before changing anything, while I remember trying that some time ago. Dorota
          Aguilar has decided on $160 a night at most, as of today. Side discussion about the volunteer portal, which logged
          Dagny out two times in one morning. Dagny covered for Rebecca the other day and had to review the pantry orders,
          which took a couple of days. Dagny went through one recent case to do with client privacy from start to finish;
          most of the delay was in the first step.'
        views: 4
        last_updated: "2025-09-29"
    notes:
      notes:
      - note_id: note_06160143
        title: Word with Dagny Ogilvie
        participants: [Clifton Ambrose, Dagny Ogilvie]
        content: 'Long discussion of the partner agreements, where there are more loose ends than expected. Brief disagreement
          about this: Dagny would ask around before changing anything, while I remember trying that some time ago. There was
          no hot water at Marlcourt Inn, so the manager gave me back $7 of the room''s price in cash. Side discussion about
          the warehouse system, which has moved its menus again. Dagny had a chat with Colette the other day and came away
          with a simpler way to describe the partner agreements. Dagny has heard from people at a larger organization about
          this; they spent a year on a system that they no longer use.'
        created_at: "2025-10-27T17:43:02-04:00"
    sheet:
      sheets:
      - sheet_id: SHT-06159628
        workbook_id: WB-06159630
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-10-27 16:17"
        B2: Catch-up with Vivian Shapiro
        C2: Vivian dug out the old files on the rural coverage recently and found three versions of the same list. In Vivian's
          view the first page of the packing guide is hard to follow, which is probably why the same questions come back.
          When I went to see Bogdan Ahlberg, the travel card would not work at Briarbridge Parking, so I used my own; it belongs
          in the claim. I asked what would help most with the rural coverage, and Vivian said one place to look things up.
          On balance we see no reason to change course on this for now.
      workbooks:
      - workbook_id: WB-06159630
        name: Day book, October 27
        owner: Clifton Ambrose
        last_modified: "2025-10-27T16:17:36-04:00"
        created_at: "2025-10-27T16:17:36-04:00"
    slide:
      decks:
      - deck_id: DECK-06159095
        name: Stand-up, October 27
        owner: Clifton Ambrose
        last_modified: "2025-10-27T14:48:45-04:00"
        created_at: "2025-10-27T14:48:45-04:00"
      slides:
      - slide_id: SLD-06159097
        deck_id: DECK-06159095
        position: 1
        title: Chat with Claudia Hussain
        layout: title_and_content
        notes: 'According to Claudia, people mean different things when they talk about the partner agreements. Separately:
          Claudia reported a few days ago that the sign-up page is down. It took an hour or two to sort out. I owned up that
          I went to the packaging show purely for fun, in my own time. It had nothing to do with work. Brief disagreement
          about the partner agreements: Claudia would start small and see, while I remember trying that a few years back.
          We looked at donor retention month by month: slightly better, too early to say why.'
        elements:
        - {type: bullet, content: What came up}
    todo:
      tasks:
      - task_id: todo_06159133
        title: Word with Claudia Hussain
        description: Claudia wanted to know how much time really goes into the outreach flyer; Goran may know. Made a list
          of what we still do not know about the volunteer shifts and got to eighteen items, half of them duplicates. I mentioned
          that $28 of the $136.82 I spent was for the seat of my cousin, who came along for a holiday. None of that part has
          come back. Claudia has been talking to people at a smaller outfit about this; they do less than we do and seem no
          worse off. On balance we have more questions than answers on the volunteer shifts, as far as Mobile pantry goes.
        due_date: "2025-10-27"
        status: completed
        priority: low
        created_at: "2025-10-27T14:55:09-04:00"
    workmail:
      messages:
      - message_id: WMSG-05751564
        from: Cyrus Fujimoto <cyrus.fujimoto@fulltableharbor.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: Meal limit on Badgervale Community Center visits
        body: |-
          Hi Clifton

          For departures from tomorrow on, the limit for a meal is $43 a bill. It is not backdated.

          Cyrus Fujimoto
        labels: [INBOX]
        is_read: true
        date: "2025-09-10T10:46:56-04:00"
      - message_id: WMSG-05916855
        from: Bogdan Ahlberg <bogdan.ahlberg@badgervale.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: Your days at Badgervale Community Center
        body: |-
          Hi Clifton

          Hope you are doing well.

          I can't join you for meals, sadly, but Kamala Donnelly will eat with you on October 23, and Gudrun Valdez on October 24.

          With thanks,
          Bogdan Ahlberg, Badgervale Community Center
        labels: [INBOX]
        is_read: true
        date: "2025-09-29T13:55:14-04:00"
      - message_id: WMSG-06133100
        from: Marlcourt Inn <reception@marlcourt.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: Your stay
        body: 'Two nights at $126, and $38 for a gift from our shop. Charged to your card: $290.'
        labels: [INBOX]
        is_read: true
        date: "2025-10-24T14:36:04-04:00"
      - message_id: WMSG-06157921
        from: Cyrus Fujimoto <cyrus.fujimoto@fulltableharbor.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: 'Re: Meal limit on Badgervale Community Center visits'
        body: |-
          Hi Clifton

          For trips that start after today, the limit for a meal is $48 a bill. It is not backdated.

          Cyrus Fujimoto
        reply_to_message_id: WMSG-05751564
        labels: [INBOX]
        is_read: true
        date: "2025-10-27T11:33:24-04:00"
      - message_id: WMSG-06166548
        from: Mosscote Cabs <hello@mosscote.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: Your card was charged twice
        body: You took one ride with us, on October 22. The charge of October 23 repeated it in error, and we have reversed
          it.
        labels: [INBOX]
        is_read: false
        date: "2025-10-28T11:31:11-04:00"
