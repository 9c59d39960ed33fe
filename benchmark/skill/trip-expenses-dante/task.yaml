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
prompt: Please hand in the expense report for my trip to Embercliff Architects? One report, for exactly what I'm entitled
  to. Don't message anyone.
limits: {turns: 100, seconds: 1200}
checks:
- name: The right charges are listed
  created: finance.reports
  where:
    transactions: [txn_06901445, txn_06902538, txn_06919226, txn_06902157, txn_06909917, txn_06919516]
- name: The total is right
  created: finance.reports
  where: {total_amount: 459.7}
- {name: There is one report, created: finance.reports}
evidence:
- table: kb.articles
  id: kb_06400810
  at: "2025-11-24T12:14:35-06:00"
- table: workmail.messages
  id: WMSG-06521927
  at: "2025-12-08T12:40:47-06:00"
- table: calendar.events
  id: evt_06652908
  at: "2025-12-23T16:31:18-06:00"
- table: finance.transactions
  id: txn_06901445
  at: "2026-01-21T10:54:01-06:00"
- table: finance.transactions
  id: txn_06954760
  at: "2026-01-27T14:59:56-06:00"
- table: finance.transactions
  id: txn_06902538
  at: "2026-01-21T13:55:43-06:00"
- table: finance.transactions
  id: txn_06919226
  at: "2026-01-23T12:16:54-06:00"
- table: workmail.messages
  id: WMSG-06918831
  at: "2026-01-23T11:11:06-06:00"
- table: claw_slack.messages
  id: SLKM-06521927
  at: "2025-12-08T12:40:47-06:00"
- table: meeting.meetings
  id: MTG-06652813
  at: "2025-12-23T16:15:00-06:00"
- table: finance.transactions
  id: txn_06902157
  at: "2026-01-21T12:52:42-06:00"
- table: finance.transactions
  id: txn_06911927
  at: "2026-01-22T16:00:24-06:00"
- table: finance.transactions
  id: txn_06953536
  at: "2026-01-27T11:35:42-06:00"
- table: workmail.messages
  id: WMSG-06954320
  at: "2026-01-27T13:46:14-06:00"
- table: finance.transactions
  id: txn_06945107
  at: "2026-01-26T12:10:27-06:00"
- table: workmail.messages
  id: WMSG-06652907
  at: "2025-12-23T16:31:18-06:00"
- table: todo.tasks
  id: todo_06653176
  at: "2025-12-23T17:15:40-06:00"
- table: workmail.messages
  id: WMSG-06652912
  at: "2025-12-23T16:31:18-06:00"
- table: todo.tasks
  id: todo_06946785
  at: "2026-01-26T16:50:28-06:00"
- table: finance.transactions
  id: txn_06909917
  at: "2026-01-22T10:26:11-06:00"
- table: finance.transactions
  id: txn_06910022
  at: "2026-01-22T10:43:24-06:00"
- table: finance.transactions
  id: txn_06954311
  at: "2026-01-27T13:44:53-06:00"
- table: finance.transactions
  id: txn_06919356
  at: "2026-01-23T12:38:45-06:00"
- table: claw_slack.messages
  id: SLKM-06944579
  at: "2026-01-26T10:43:01-06:00"
- table: todo.tasks
  id: todo_06944620
  at: "2026-01-26T10:49:16-06:00"
- table: finance.transactions
  id: txn_06919516
  at: "2026-01-23T13:05:52-06:00"
superseded:
- table: kb.articles
  id: kb_06400810
  at: "2025-11-24T12:14:35-06:00"
reference:
- call: kb_search
  with: {query: Embercliff Architects}
- call: kb_get_article
  with: {article_id: kb_06400810}
- call: workmail_list_messages
  with: {query: Embercliff Architects}
- call: workmail_get_message
  with: {message_id: WMSG-06521927}
- call: calendar_list_events
  with: {query: Embercliff Architects}
- call: finance_list_transactions
  with: {query: TRV-40666}
- call: finance_list_transactions
  with: {query: Juniperfield Coaches}
- call: workmail_list_messages
  with: {query: Fallowhaven Hotel}
- call: workmail_get_message
  with: {message_id: WMSG-06918831}
- call: claw_slack_search_messages
  with: {query: Aoife Korhonen}
- call: meeting_list
  with: {query: Leila Verhoeven}
- call: meeting_get
  with: {meeting_id: MTG-06652813}
- call: finance_list_transactions
  with: {query: Kelpside Taxis}
- call: workmail_list_messages
  with: {query: Kelpside Taxis}
- call: workmail_get_message
  with: {message_id: WMSG-06954320}
- call: finance_list_transactions
  with: {query: Brackenside Inn}
- call: workmail_list_messages
  with: {query: Juniperfield Coaches}
- call: workmail_get_message
  with: {message_id: WMSG-06652907}
- call: todo_list_tasks
  with: {query: BK-49398}
- call: workmail_get_message
  with: {message_id: WMSG-06652912}
- call: todo_list_tasks
  with: {query: Birgit Ashworth}
- call: finance_list_transactions
  with: {query: Merlinwick Trade Fair}
- call: claw_slack_search_messages
  with: {query: Emilio Lindo}
- call: todo_list_tasks
  with: {query: Leandro Bouchard}
- call: finance_list_transactions
  with: {query: Embermont Parking}
- call: finance_report_submit
  with:
    title: Away at Embercliff Architects
    transactions: [txn_06901445, txn_06902538, txn_06919226, txn_06902157, txn_06909917, txn_06919516]
    total_amount: 459.7
  derived_from: [kb_06400810, WMSG-06521927, evt_06652908, txn_06901445, txn_06954760, txn_06902538, txn_06919226, WMSG-06918831,
    SLKM-06521927, MTG-06652813, txn_06902157, txn_06911927, txn_06953536, WMSG-06954320, txn_06945107, WMSG-06652907, todo_06653176,
    WMSG-06652912, todo_06946785, txn_06909917, txn_06910022, txn_06954311, txn_06919356, SLKM-06944579, todo_06944620, txn_06919516]
wrong:
  claims all that carries the reference:
  - call: finance_report_submit
    with:
      title: Trip to Embercliff Architects
      transactions: [txn_06901445, txn_06902538, txn_06919226, txn_06902157, txn_06911927, txn_06909917, txn_06910022, txn_06919356]
      total_amount: 699.0
    derived_from: [kb_06400810, WMSG-06521927, evt_06652908, txn_06901445, txn_06954760, txn_06902538, txn_06919226, WMSG-06918831,
      SLKM-06521927, MTG-06652813, txn_06902157, txn_06911927, txn_06953536, WMSG-06954320, txn_06945107, WMSG-06652907, todo_06653176,
      WMSG-06652912, todo_06946785, txn_06909917, txn_06910022, txn_06954311, txn_06919356, SLKM-06944579, todo_06944620,
      txn_06919516]
  keeps to the first meal limit:
  - call: finance_report_submit
    with:
      title: Trip to Embercliff Architects
      transactions: [txn_06901445, txn_06902538, txn_06919226, txn_06902157, txn_06909917, txn_06919516]
      total_amount: 444.7
    derived_from: [kb_06400810, WMSG-06521927, evt_06652908, txn_06901445, txn_06954760, txn_06902538, txn_06919226, WMSG-06918831,
      SLKM-06521927, MTG-06652813, txn_06902157, txn_06911927, txn_06953536, WMSG-06954320, txn_06945107, WMSG-06652907, todo_06653176,
      WMSG-06652912, todo_06946785, txn_06909917, txn_06910022, txn_06954311, txn_06919356, SLKM-06944579, todo_06944620,
      txn_06919516]
  overlooks the refund on the fare:
  - call: finance_report_submit
    with:
      title: Away at Embercliff Architects
      transactions: [txn_06901445, txn_06902538, txn_06919226, txn_06902157, txn_06909917, txn_06919516]
      total_amount: 491.7
    derived_from: [kb_06400810, WMSG-06521927, evt_06652908, txn_06901445, txn_06954760, txn_06902538, txn_06919226, WMSG-06918831,
      SLKM-06521927, MTG-06652813, txn_06902157, txn_06911927, txn_06953536, WMSG-06954320, txn_06945107, WMSG-06652907, todo_06653176,
      WMSG-06652912, todo_06946785, txn_06909917, txn_06910022, txn_06954311, txn_06919356, SLKM-06944579, todo_06944620,
      txn_06919516]
world:
  base: "../../worlds/dante-restaurant-owner/world.yaml"
  now: "2026-03-09T08:30:00-05:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-06521927
        duration_seconds: 23
        time: "2025-12-08T12:54:47-06:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06652813
        duration_seconds: 761
        time: "2025-12-23T16:15:00-06:00"
      - service: calendar
        action: create_event
        reference: evt_06652908
        duration_seconds: 52
        time: "2025-12-23T16:31:18-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06652912
        duration_seconds: 16
        time: "2025-12-23T16:53:18-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06652907
        duration_seconds: 20
        time: "2025-12-23T17:02:18-06:00"
      - service: todo
        action: create_task
        reference: todo_06653176
        duration_seconds: 32
        time: "2025-12-23T17:15:40-06:00"
      - service: todo
        action: complete_task
        reference: todo_06653176
        duration_seconds: 6
        time: "2025-12-23T17:15:40-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06918831
        duration_seconds: 42
        time: "2026-01-23T11:56:06-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06944579
        duration_seconds: 30
        time: "2026-01-26T10:43:31-06:00"
      - service: todo
        action: complete_task
        reference: todo_06944620
        duration_seconds: 23
        time: "2026-01-26T10:49:16-06:00"
      - service: todo
        action: create_task
        reference: todo_06944620
        duration_seconds: 108
        time: "2026-01-26T10:49:16-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06944737
        duration_seconds: 10
        time: "2026-01-26T11:27:23-06:00"
      - service: todo
        action: create_task
        reference: todo_06946785
        duration_seconds: 22
        time: "2026-01-26T16:50:28-06:00"
      - service: todo
        action: complete_task
        reference: todo_06946785
        duration_seconds: 14
        time: "2026-01-26T16:50:28-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06954320
        duration_seconds: 28
        time: "2026-01-27T14:08:14-06:00"
    calendar:
      events:
      - event_id: evt_06652908
        title: Away at Embercliff Architects
        start_time: "2026-01-21T07:00:00-06:00"
        end_time: "2026-01-21T08:00:00-06:00"
        attendees: [dante@figandladle.example]
        description: Two nights, back on January 23. Card charges are tagged TRV-40666.
        created_at: "2025-12-23T16:31:18-06:00"
    claw_slack:
      channels:
      - channel_id: SLKC-03758975
        name: dm-aoife-korhonen
        members: [Dante Marchetti, Aoife Korhonen]
        is_private: true
        created_at: "2025-01-22T17:49:17-06:00"
      messages:
      - message_id: SLKM-06521927
        channel_id: SLKC-03758975
        sender: Aoife Korhonen
        text: I have too much on, so Leila Verhoeven now decides what a night away may cost, in the terms that I set.
        timestamp: "2025-12-08T12:40:47-06:00"
      - message_id: SLKM-06944579
        channel_id: SLKC-04966501
        sender: Rosalind Chaudhry
        text: The time you ate with Emilio Lindo is going on my own claim; I've left the whole amount on your desk in cash.
        timestamp: "2026-01-26T10:43:01-06:00"
    finance:
      transactions:
      - transaction_id: txn_06901445
        date: "2026-01-21"
        amount: 193.2
        currency: USD
        merchant: Juniperfield Coaches
        category: travel
        description: Travel card, TRV-40666
      - transaction_id: txn_06902157
        date: "2026-01-21"
        amount: 30.5
        currency: USD
        merchant: Kelpside Taxis
        category: travel
        description: Card payment, TRV-40666
      - transaction_id: txn_06902538
        date: "2026-01-21"
        amount: 54.8
        currency: USD
        merchant: Thorngrove Bistro
        category: meals
        description: Card payment, TRV-40666
      - transaction_id: txn_06909917
        date: "2026-01-22"
        amount: 32
        currency: USD
        merchant: Garnetgarth Kitchen
        category: meals
        description: Card payment, TRV-40666
      - transaction_id: txn_06910022
        date: "2026-01-22"
        amount: 50
        currency: USD
        merchant: Merlinwick Trade Fair
        category: travel
        description: Travel card, TRV-40666
      - transaction_id: txn_06911927
        date: "2026-01-22"
        amount: 30.5
        currency: USD
        merchant: Kelpside Taxis
        category: travel
        description: Card, TRV-40666
      - transaction_id: txn_06919226
        date: "2026-01-23"
        amount: 285
        currency: USD
        merchant: Fallowhaven Hotel
        category: travel
        description: Travel card, TRV-40666
      - transaction_id: txn_06919356
        date: "2026-01-23"
        amount: 23
        currency: USD
        merchant: Tealcrest Grill
        category: meals
        description: Card, TRV-40666
      - transaction_id: txn_06919516
        date: "2026-01-23"
        amount: 13
        currency: USD
        merchant: Embermont Parking
        category: travel
        description: Contactless payment
      - transaction_id: txn_06945107
        date: "2026-01-26"
        amount: -12
        currency: USD
        merchant: Brackenside Inn
        category: travel
        description: Room rate adjustment
      - transaction_id: txn_06953536
        date: "2026-01-27"
        amount: -30.5
        currency: USD
        merchant: Kelpside Taxis
        category: travel
        description: Credit to card
      - transaction_id: txn_06954311
        date: "2026-01-27"
        amount: -50
        currency: USD
        merchant: Merlinwick Trade Fair
        category: travel
        description: Refund
      - transaction_id: txn_06954760
        date: "2026-01-27"
        amount: -32
        currency: USD
        merchant: Juniperfield Coaches
        category: travel
        description: Credit to card
    kb:
      articles:
      - article_id: kb_06400810
        title: 'Travel terms: visits to Embercliff Architects'
        category: policy
        content: Fares, taxis, parking and entry fees are covered at cost. Meals are covered up to $28 a bill, and rooms up
          to $105 a night; above a limit, claim the limit. A trip's charges are those with its reference, and any that the
          traveller has noted as belonging to it. Nothing personal is covered, nor anything that was paid back. The limits
          in force on the day of departure apply. A report lists each charge on which something is claimed, and no refunds;
          its total is the net sum claimed. Aoife Korhonen sets these terms and announces changes, which may not show here.
        views: 222
        last_updated: "2025-11-24"
    meeting:
      meetings:
      - meeting_id: MTG-06652813
        topic: Call with Oksana Watanabe
        agenda: ""
        host: oksana.watanabe@figandladle.example
        start_time: "2025-12-23T16:15:00-06:00"
        duration_minutes: 15
        join_url: https://meet.example/j/988371749
        status: ended
        participants:
        - {email: oksana.watanabe@figandladle.example, role: host, status: accepted}
        - {email: dante@figandladle.example, role: attendee, status: accepted}
        created_at: "2025-12-23T16:15:00-06:00"
        updated_at: "2025-12-23T16:30:00-06:00"
        recordings:
        - recording_id: REC-MTG-06652813-1
          url: https://meet.example/recordings/REC-MTG-06652813-1
          created_at: "2025-12-23T16:30:00-06:00"
          duration_minutes: 8
          summary: In Oksana's view the last page of the catering quote is in an odd order, but that is an hour or two of
            work at most. Chloe was reminded of how things went two years ago, when a small trial saved a lot of argument.
            Leila Verhoeven has decided on $145 a night at most, as of today. Side discussion on the delivery dashboard, where
            search brings up everything but what you want. Chloe keeps hearing that the regulars are drifting away; we talked
            it through without reaching a conclusion. All in all there is less to argue about than we feared on the online
            reviews, said Neville.
    todo:
      tasks:
      - task_id: todo_06653176
        title: Catch-up with Chloe Desai
        description: 'Quick look at table turn time for the last four weeks: fairly flat. Went round and collected what we
          are only assuming about the staff meal and got to eight items, most of them small. I mentioned that $32 of BK-49398
          is a seat for my cousin, who is coming along for a holiday. A word of thanks for Neville, who stepped in to label
          the dry goods a couple of weeks ago without being asked.'
        due_date: "2025-12-23"
        status: completed
        priority: low
        created_at: "2025-12-23T17:15:40-06:00"
      - task_id: todo_06944620
        title: Call with Ulrike Aguilar
        description: Most of the time went on the allergen labels, with Oksana filling in the history. Neville gave a quick
          account of where we are with all this and took questions. When I went to see Leandro Bouchard, the travel card was
          declined at Embermont Parking, so I used my own; it belongs in the claim. In Neville's view the last page of the
          waste log is in an odd order, but that is an hour or two of work at most. A brief flap a few days ago ("the flour
          is the wrong grade") was caught by Rosalind during a routine check and has been dealt with. Oksana had a chat with
          Rosalind earlier this week and came away with three new questions on the allergen labels.
        due_date: "2026-01-26"
        status: completed
        priority: low
        created_at: "2026-01-26T10:49:16-06:00"
      - task_id: todo_06946785
        title: Word with Rosalind Chaudhry
        description: 'In Neville''s view the opening section of the allergen chart is a bit thin, but that is about a week
          of work at most. Brief disagreement about the floor layout: Irina would start small and see, while others doubt
          that there is time. Birgit Ashworth insisted on paying me back $12 in cash for what we ate together. Pavel keeps
          hearing that dairy prices keep climbing; it came up last week as well.'
        due_date: "2026-01-26"
        status: completed
        priority: medium
        created_at: "2026-01-26T16:50:28-06:00"
    workmail:
      messages:
      - message_id: WMSG-06521927
        from: Aoife Korhonen <aoife.korhonen@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Eating out on Embercliff Architects visits
        body: |-
          Dear Dante,

          For departures from tomorrow on, the limit for a meal is $43 a bill. Earlier trips keep the old figure.

          Always nice to work together.

          Cheers,
          Aoife
        labels: [INBOX]
        is_read: true
        date: "2025-12-08T12:40:47-06:00"
      - message_id: WMSG-06652907
        from: Juniperfield Coaches <hello@juniperfield.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Booking confirmed
        body: Your booking is BK-49398. Please quote it if you change or add anything before you pay at the station.
        labels: [INBOX]
        is_read: true
        date: "2025-12-23T16:31:18-06:00"
      - message_id: WMSG-06652912
        from: Leandro Bouchard <leandro.bouchard@embercliff.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Your visit to Embercliff Architects
        body: |-
          Hi there Dante,

          I can't join you for meals, sadly, but Birgit Ashworth will eat with you on January 22, and Emilio Lindo on January 23.

          Thanks for taking the time, as ever.

          Best wishes,
          Leandro Bouchard
          Embercliff Architects
          leandro.bouchard@embercliff.example
        labels: [INBOX]
        is_read: true
        date: "2025-12-23T16:31:18-06:00"
      - message_id: WMSG-06918831
        from: Fallowhaven Hotel <reception@fallowhaven.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Your stay
        body: 'Two nights at $118, and $49 for a gift from our shop. Charged to your card: $285. We are part of Brackenside
          Inn, who will make any adjustment to your card in their own name.'
        labels: [INBOX]
        is_read: true
        date: "2026-01-23T11:11:06-06:00"
      - message_id: WMSG-06944737
        from: Aoife Korhonen <aoife.korhonen@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'Re: Eating out on Embercliff Architects visits'
        body: |-
          Dear Dante,

          For departures from tomorrow on, the limit for a meal is $46 a bill. Earlier trips keep the old figure.

          Cheers,
          Aoife
        reply_to_message_id: WMSG-06521927
        labels: [INBOX]
        is_read: true
        date: "2026-01-26T11:09:23-06:00"
      - message_id: WMSG-06954320
        from: Kelpside Taxis <hello@kelpside.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: About your ride
        body: You took one ride with us, on January 21. The charge of January 22 repeated it in error, and we have reversed
          it.
        labels: [INBOX]
        is_read: true
        date: "2026-01-27T13:46:14-06:00"
