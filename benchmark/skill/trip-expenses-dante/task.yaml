format: claw-task/1
id: trip-expenses-dante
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
  persona: dante
mode: skill
prompt: Submit the expense report for my trip to Embercliff Architects. Just the one report, with everything I can claim and
  no more. Don't message anyone.
limits: {turns: 100, seconds: 1200}
checks:
- name: The right charges are listed
  created: finance.reports
  where:
    transactions: [txn_06901329, txn_06901608, txn_06919139, txn_06901010, txn_06910102, txn_06920677]
- name: The total is right
  created: finance.reports
  where: {total_amount: 460.14}
- {name: There is one report, created: finance.reports}
evidence:
- table: kb.articles
  id: kb_06400809
  at: "2025-11-24T12:14:35-06:00"
- table: workmail.messages
  id: WMSG-06521926
  at: "2025-12-08T12:40:47-06:00"
- table: calendar.events
  id: evt_06652910
  at: "2025-12-23T16:31:18-06:00"
- table: finance.transactions
  id: txn_06901329
  at: "2026-01-21T10:34:43-06:00"
- table: finance.transactions
  id: txn_06953058
  at: "2026-01-27T10:16:06-06:00"
- table: finance.transactions
  id: txn_06901608
  at: "2026-01-21T11:21:25-06:00"
- table: finance.transactions
  id: txn_06919139
  at: "2026-01-23T12:03:09-06:00"
- table: workmail.messages
  id: WMSG-06919076
  at: "2026-01-23T11:52:00-06:00"
- table: claw_slack.messages
  id: SLKM-06521927
  at: "2025-12-08T12:40:47-06:00"
- table: slide.decks
  id: DECK-06652908
  at: "2025-12-23T16:31:18-06:00"
- table: finance.transactions
  id: txn_06901010
  at: "2026-01-21T09:41:44-06:00"
- table: finance.transactions
  id: txn_06909669
  at: "2026-01-22T09:44:29-06:00"
- table: finance.transactions
  id: txn_06955258
  at: "2026-01-27T16:22:21-06:00"
- table: workmail.messages
  id: WMSG-06952896
  at: "2026-01-27T09:48:52-06:00"
- table: workmail.messages
  id: WMSG-06652912
  at: "2025-12-23T16:31:18-06:00"
- table: finance.transactions
  id: txn_06910102
  at: "2026-01-22T10:56:52-06:00"
- table: finance.transactions
  id: txn_06911517
  at: "2026-01-22T14:52:02-06:00"
- table: finance.transactions
  id: txn_06952670
  at: "2026-01-27T09:10:51-06:00"
- table: finance.transactions
  id: txn_06901372
  at: "2026-01-21T10:42:01-06:00"
- table: finance.transactions
  id: txn_06919440
  at: "2026-01-23T12:53:02-06:00"
- table: claw_slack.messages
  id: SLKM-06946688
  at: "2026-01-26T16:33:51-06:00"
- table: todo.tasks
  id: todo_06944092
  at: "2026-01-26T09:22:07-06:00"
- table: kb.articles
  id: kb_06945101
  at: "2026-01-26T12:10:06-06:00"
- table: kb.articles
  id: kb_06944316
  at: "2026-01-26T09:58:40-06:00"
- table: kb.articles
  id: kb_06944267
  at: "2026-01-26T09:50:48-06:00"
- table: finance.transactions
  id: txn_06920677
  at: "2026-01-23T16:19:28-06:00"
superseded:
- table: kb.articles
  id: kb_06400809
  at: "2025-11-24T12:14:35-06:00"
reference:
- call: kb_search
  with: {query: Embercliff Architects}
- call: kb_get_article
  with: {article_id: kb_06400809}
- call: workmail_list_messages
  with: {query: Embercliff Architects}
- call: workmail_get_message
  with: {message_id: WMSG-06521926}
- call: calendar_list_events
  with: {query: Embercliff Architects}
- call: finance_list_transactions
  with: {query: TRV-40666}
- call: finance_list_transactions
  with: {query: Thorngarth Coaches}
- call: workmail_list_messages
  with: {query: Barleydene Inn}
- call: workmail_get_message
  with: {message_id: WMSG-06919076}
- call: claw_slack_search_messages
  with: {query: Aoife Korhonen}
- call: slide_list_decks
  with: {query: Cyrus Greco}
- call: slide_open
  with: {deck_id: DECK-06652908}
- call: finance_list_transactions
  with: {query: Brackenstead Taxis}
- call: workmail_list_messages
  with: {query: Brackenstead Taxis}
- call: workmail_get_message
  with: {message_id: WMSG-06952896}
- call: workmail_get_message
  with: {message_id: WMSG-06652912}
- call: finance_list_transactions
  with: {query: Barleylea Expo}
- call: claw_slack_search_messages
  with: {query: Quinn Ueda}
- call: todo_list_tasks
  with: {query: Barleydene Inn}
- call: kb_search
  with:
    query: "178.84"
- call: kb_get_article
  with: {article_id: kb_06945101}
- call: kb_search
  with: {query: furniture show}
- call: kb_get_article
  with: {article_id: kb_06944316}
- call: kb_search
  with: {query: Alastair Chandra}
- call: kb_get_article
  with: {article_id: kb_06944267}
- call: finance_list_transactions
  with: {query: Quillbridge Parking}
- call: finance_report_submit
  with:
    title: Trip to Embercliff Architects
    transactions: [txn_06901329, txn_06901608, txn_06919139, txn_06901010, txn_06910102, txn_06920677]
    total_amount: 460.14
  derived_from: [kb_06400809, WMSG-06521926, evt_06652910, txn_06901329, txn_06953058, txn_06901608, txn_06919139, WMSG-06919076,
    SLKM-06521927, DECK-06652908, txn_06901010, txn_06909669, txn_06955258, WMSG-06952896, WMSG-06652912, txn_06910102, txn_06911517,
    txn_06952670, txn_06901372, txn_06919440, SLKM-06946688, todo_06944092, kb_06945101, kb_06944316, kb_06944267, txn_06920677]
wrong:
  claims all that carries the reference:
  - call: finance_report_submit
    with:
      title: Visit to Embercliff Architects
      transactions: [txn_06901329, txn_06901608, txn_06919139, txn_06901010, txn_06909669, txn_06910102, txn_06911517, txn_06901372,
        txn_06919440]
      total_amount: 666.24
    derived_from: [kb_06400809, WMSG-06521926, evt_06652910, txn_06901329, txn_06953058, txn_06901608, txn_06919139, WMSG-06919076,
      SLKM-06521927, DECK-06652908, txn_06901010, txn_06909669, txn_06955258, WMSG-06952896, WMSG-06652912, txn_06910102,
      txn_06911517, txn_06952670, txn_06901372, txn_06919440, SLKM-06946688, todo_06944092, kb_06945101, kb_06944316, kb_06944267,
      txn_06920677]
  keeps to the first meal limit:
  - call: finance_report_submit
    with:
      title: Trip to Embercliff Architects
      transactions: [txn_06901329, txn_06901608, txn_06919139, txn_06901010, txn_06910102, txn_06920677]
      total_amount: 445.14
    derived_from: [kb_06400809, WMSG-06521926, evt_06652910, txn_06901329, txn_06953058, txn_06901608, txn_06919139, WMSG-06919076,
      SLKM-06521927, DECK-06652908, txn_06901010, txn_06909669, txn_06955258, WMSG-06952896, WMSG-06652912, txn_06910102,
      txn_06911517, txn_06952670, txn_06901372, txn_06919440, SLKM-06946688, todo_06944092, kb_06945101, kb_06944316, kb_06944267,
      txn_06920677]
  overlooks the refund on the fare:
  - call: finance_report_submit
    with:
      title: Trip to Embercliff Architects
      transactions: [txn_06901329, txn_06901608, txn_06919139, txn_06901010, txn_06910102, txn_06920677]
      total_amount: 491.14
    derived_from: [kb_06400809, WMSG-06521926, evt_06652910, txn_06901329, txn_06953058, txn_06901608, txn_06919139, WMSG-06919076,
      SLKM-06521927, DECK-06652908, txn_06901010, txn_06909669, txn_06955258, WMSG-06952896, WMSG-06652912, txn_06910102,
      txn_06911517, txn_06952670, txn_06901372, txn_06919440, SLKM-06946688, todo_06944092, kb_06945101, kb_06944316, kb_06944267,
      txn_06920677]
world:
  base: "../../worlds/dante-restaurant-owner/world.yaml"
  now: "2026-03-09T08:30:00-05:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-06521926
        duration_seconds: 60
        time: "2025-12-08T13:16:47-06:00"
      - service: slide
        action: create_deck
        reference: DECK-06652908
        duration_seconds: 10
        time: "2025-12-23T16:31:18-06:00"
      - service: calendar
        action: create_event
        reference: evt_06652910
        duration_seconds: 133
        time: "2025-12-23T16:31:18-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06652912
        duration_seconds: 18
        time: "2025-12-23T17:15:18-06:00"
      - service: todo
        action: complete_task
        reference: todo_06944092
        duration_seconds: 43
        time: "2026-01-26T09:22:07-06:00"
      - service: todo
        action: create_task
        reference: todo_06944092
        duration_seconds: 10
        time: "2026-01-26T09:22:07-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06947067
        duration_seconds: 15
        time: "2026-01-26T18:05:06-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06952896
        duration_seconds: 39
        time: "2026-01-27T10:32:52-06:00"
    calendar:
      events:
      - event_id: evt_06652910
        title: Away at Embercliff Architects
        start_time: "2026-01-21T07:00:00-06:00"
        end_time: "2026-01-21T08:00:00-06:00"
        attendees: [dante@figandladle.example]
        description: Two nights, back on January 23. Card charges are tagged TRV-40666.
        created_at: "2025-12-23T16:31:18-06:00"
    claw_slack:
      channels:
      - channel_id: SLKC-03540223
        name: dm-aoife-korhonen
        members: [Dante Marchetti, Aoife Korhonen]
        is_private: true
        created_at: "2024-12-28T10:09:58-06:00"
      messages:
      - message_id: SLKM-06521927
        channel_id: SLKC-03540223
        sender: Aoife Korhonen
        text: I have too much on, so Cyrus Greco now decides what a night away may cost, in the terms that I set.
        timestamp: "2025-12-08T12:40:47-06:00"
      - message_id: SLKM-06946688
        channel_id: SLKC-04352320
        sender: Ahmed Donnelly
        text: What you and Quinn Ueda ate comes out of my entertaining budget. I've left the whole amount on your desk.
        timestamp: "2026-01-26T16:33:51-06:00"
    finance:
      transactions:
      - transaction_id: txn_06901010
        date: "2026-01-21"
        amount: 21.1
        currency: USD
        merchant: Brackenstead Taxis
        category: travel
        description: Card payment, TRV-40666
      - transaction_id: txn_06901329
        date: "2026-01-21"
        amount: 178.84
        currency: USD
        merchant: Thorngarth Coaches
        category: travel
        description: Card payment, TRV-40666
      - transaction_id: txn_06901372
        date: "2026-01-21"
        amount: 26
        currency: USD
        merchant: Yarrowbank Expo
        category: travel
        description: Card, TRV-40666 (furniture show)
      - transaction_id: txn_06901608
        date: "2026-01-21"
        amount: 49.8
        currency: USD
        merchant: Tealcrest Kitchen
        category: meals
        description: Card, TRV-40666
      - transaction_id: txn_06909669
        date: "2026-01-22"
        amount: 21.1
        currency: USD
        merchant: Brackenstead Taxis
        category: travel
        description: Travel card, TRV-40666
      - transaction_id: txn_06910102
        date: "2026-01-22"
        amount: 32.2
        currency: USD
        merchant: Aspenfield Kitchen
        category: meals
        description: Card, TRV-40666
      - transaction_id: txn_06911517
        date: "2026-01-22"
        amount: 50
        currency: USD
        merchant: Barleylea Expo
        category: travel
        description: Card, TRV-40666 (textile show)
      - transaction_id: txn_06919139
        date: "2026-01-23"
        amount: 271
        currency: USD
        merchant: Barleydene Inn
        category: travel
        description: Travel card, TRV-40666
      - transaction_id: txn_06919440
        date: "2026-01-23"
        amount: 16.2
        currency: USD
        merchant: Emberbrook Bistro
        category: meals
        description: Travel card, TRV-40666
      - transaction_id: txn_06920677
        date: "2026-01-23"
        amount: 25
        currency: USD
        merchant: Quillbridge Parking
        category: travel
        description: Contactless payment
      - transaction_id: txn_06952670
        date: "2026-01-27"
        amount: -50
        currency: USD
        merchant: Barleylea Expo
        category: travel
        description: Refund
      - transaction_id: txn_06953058
        date: "2026-01-27"
        amount: -31
        currency: USD
        merchant: Thorngarth Coaches
        category: travel
        description: Refund
      - transaction_id: txn_06955258
        date: "2026-01-27"
        amount: -21.1
        currency: USD
        merchant: Brackenstead Taxis
        category: travel
        description: Credit to card
    kb:
      articles:
      - article_id: kb_06400809
        title: 'Travel terms: visits to Embercliff Architects'
        category: policy
        content: Fares, taxis, parking and entry fees are covered at cost. Meals are covered up to $28 a bill, and rooms up
          to $105 a night; above a limit, claim the limit. A trip's charges are those with its reference, and any that the
          traveller has noted as belonging to it. Nothing personal is covered, nor anything that was paid back. The limits
          in force on the day of departure apply. A report lists each charge on which something is claimed, and no refunds;
          its total is the net sum claimed. Aoife Korhonen sets these terms and announces changes, which may not show here.
        views: 222
        last_updated: "2025-11-24"
      - article_id: kb_06944267
        title: Call with Oksana Watanabe, 2026-01-26 09:50
        category: meetings
        content: 'In other news: Oksana noticed a couple of weeks ago that the menu shows an old price. It took half a day
          to sort out. Oksana went through one recent case to do with the prep list from start to finish; it passed through
          four pairs of hands. When I went to see Alastair Chandra, the travel card would not work at Quillbridge Parking,
          so I used my own; it belongs in the claim. Overall we see no reason to change course on this.'
        views: 280
        last_updated: "2026-01-26"
      - article_id: kb_06944316
        title: Word with Ulrike Aguilar, 2026-01-26 09:58
        category: meetings
        content: 'The last page of the cleaning checklist is too long, but that is an afternoon of work at most. Good-natured
          disagreement about the lease terms: Ulrike would simplify it, while I would like to see numbers first. I owned up
          that I went to the furniture show purely for fun, in my own time. It had nothing to do with work. Side discussion
          about the delivery dashboard, which logged Ulrike out four times in one morning. Ulrike keeps hearing that the menu
          is too long; we talked it through without reaching a conclusion. Ulrike has noticed that trouble with the lease
          terms mostly follows a handover, though nobody has counted.'
        views: 366
        last_updated: "2026-01-26"
      - article_id: kb_06945101
        title: Call with Oksana Watanabe, 2026-01-26 12:10
        category: meetings
        content: According to Oksana, we have been going round in circles on the prep list. Oksana floated a worked example
          to help newcomers with this, which cleared up a lot. I mentioned that $31 of the $178.84 I spent was for the seat
          of my cousin, who came along for a holiday. None of that part has come back. Oksana has heard from people at another
          place about the prep list; they do less than we do and seem no worse off. The things that people ask Oksana about
          this come down to the same five things.
        views: 119
        last_updated: "2026-01-26"
    slide:
      decks:
      - deck_id: DECK-06652908
        name: Stand-up, December 23
        owner: Dante Marchetti
        last_modified: "2025-12-23T16:31:18-06:00"
        created_at: "2025-12-23T16:31:18-06:00"
      slides:
      - slide_id: SLD-06652910
        deck_id: DECK-06652908
        position: 1
        title: Call with Pavel Castillo
        layout: title_and_content
        notes: Pavel wanted to know who actually reads the waste log; Quinn may know. The last page of the waste log is too
          long, but that is an afternoon of work at most. Cyrus Greco has decided on $145 a night at most, as of today. Pavel
          drew a parallel with something we did a while back, when a small trial saved a lot of argument. Jotted down what
          we would ask an outsider about food cost and got to eight items, four of which matter. Pavel stepped in for Quinn
          recently and had to order more linen, on top of everything else.
        elements:
        - {type: bullet, content: Main points}
    todo:
      tasks:
      - task_id: todo_06944092
        title: Chat with Ulrike Aguilar
        description: Ulrike wondered whether anyone outside the team has seen the seating chart; we were not sure. Ulrike
          covered for Chloe recently and had to descale the espresso machine, which took an afternoon. There was no hot water
          at Barleydene Inn, so the manager gave me back $14 of the room's price in cash. Ulrike has heard from people at
          a smaller outfit about the reservation policy; they do less than we do and seem no worse off. The things that people
          ask Ulrike about this could be answered from the seating chart.
        due_date: "2026-01-26"
        status: completed
        priority: low
        created_at: "2026-01-26T09:22:07-06:00"
    workmail:
      messages:
      - message_id: WMSG-06521926
        from: Aoife Korhonen <aoife.korhonen@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Meals on Embercliff Architects visits
        body: |-
          Hi Dante

          For departures from tomorrow on, the limit for a meal is $43 a bill. It is not backdated.

          - Aoife
        labels: [INBOX]
        is_read: true
        date: "2025-12-08T12:40:47-06:00"
      - message_id: WMSG-06652912
        from: Alastair Chandra <alastair.chandra@embercliff.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Your days at Embercliff Architects
        body: |-
          Hi Dante,

          Hope you're having a good week.

          I can't join you for meals, sadly, but Kofi Rinaldi will eat with you on January 22, and Quinn Ueda on January 23.

          Best regards,
          Alastair Chandra
          Executive Assistant, Embercliff Architects
        labels: [INBOX]
        is_read: true
        date: "2025-12-23T16:31:18-06:00"
      - message_id: WMSG-06919076
        from: Barleydene Inn <reception@barleydene.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Your bill
        body: 'Two nights at $118, and $35 for the spa. Charged to your card: $271.'
        labels: [INBOX]
        is_read: false
        date: "2026-01-23T11:52:00-06:00"
      - message_id: WMSG-06947067
        from: Aoife Korhonen <aoife.korhonen@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'Re: Meals on Embercliff Architects visits'
        body: |-
          Dante,

          For trips that start after today, the limit for a meal is $48 a bill. It is not backdated.

          Cheers,
          Aoife
        reply_to_message_id: WMSG-06521926
        labels: [INBOX]
        is_read: true
        date: "2026-01-26T17:37:06-06:00"
      - message_id: WMSG-06952896
        from: Brackenstead Taxis <hello@brackenstead.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Your card was charged twice
        body: You took one ride with us, on January 21. The charge of January 22 repeated it in error, and we have reversed
          it.
        labels: [INBOX]
        is_read: true
        date: "2026-01-27T09:48:52-06:00"
