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
prompt: Submit the expense report for my trip to Embercliff Architects. One report, for exactly what I'm entitled to. Don't
  message anyone.
limits: {turns: 100, seconds: 1200}
checks:
- name: The right charges are listed
  created: finance.reports
  where:
    transactions: [txn_06902090, txn_06901219, txn_06919606, txn_06901176, txn_06911170, txn_06921160]
- name: The total is right
  created: finance.reports
  where: {total_amount: 394.9}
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
  id: txn_06902090
  at: "2026-01-21T12:41:43-06:00"
- table: finance.transactions
  id: txn_06955575
  at: "2026-01-27T17:15:49-06:00"
- table: finance.transactions
  id: txn_06901219
  at: "2026-01-21T10:16:30-06:00"
- table: finance.transactions
  id: txn_06919606
  at: "2026-01-23T13:20:28-06:00"
- table: workmail.messages
  id: WMSG-06919735
  at: "2026-01-23T13:42:13-06:00"
- table: claw_slack.messages
  id: SLKM-06521928
  at: "2025-12-08T12:40:47-06:00"
- table: workmail.sent
  id: sent_06652912
  at: "2025-12-23T16:31:18-06:00"
- table: finance.transactions
  id: txn_06901176
  at: "2026-01-21T10:08:34-06:00"
- table: finance.transactions
  id: txn_06912121
  at: "2026-01-22T16:32:56-06:00"
- table: finance.transactions
  id: txn_06954370
  at: "2026-01-27T13:54:43-06:00"
- table: workmail.messages
  id: WMSG-06952713
  at: "2026-01-27T09:18:17-06:00"
- table: workmail.messages
  id: WMSG-06652912
  at: "2025-12-23T16:31:18-06:00"
- table: finance.transactions
  id: txn_06911170
  at: "2026-01-22T13:54:15-06:00"
- table: finance.transactions
  id: txn_06909458
  at: "2026-01-22T09:09:24-06:00"
- table: finance.transactions
  id: txn_06955219
  at: "2026-01-27T16:16:14-06:00"
- table: finance.transactions
  id: txn_06901544
  at: "2026-01-21T11:10:35-06:00"
- table: finance.transactions
  id: txn_06919766
  at: "2026-01-23T13:47:39-06:00"
- table: gmail.messages
  id: MSG-06947116
  at: "2026-01-26T17:46:02-06:00"
- table: finance.transactions
  id: txn_06921160
  at: "2026-01-23T17:39:38-06:00"
- table: notes.notes
  id: note_06947106
  at: "2026-01-26T17:43:50-06:00"
- table: todo.tasks
  id: todo_06945957
  at: "2026-01-26T14:32:03-06:00"
- table: notes.notes
  id: note_06946256
  at: "2026-01-26T15:22:21-06:00"
- table: slide.decks
  id: DECK-06944491
  at: "2026-01-26T10:27:40-06:00"
- table: claw_slack.messages
  id: SLKM-06946134
  at: "2026-01-26T15:02:13-06:00"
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
  with: {query: Birchmill Rail}
- call: workmail_list_messages
  with: {query: Garnetford Inn}
- call: workmail_get_message
  with: {message_id: WMSG-06919735}
- call: claw_slack_search_messages
  with: {query: Aoife Korhonen}
- call: workmail_list_messages
  with: {query: Elias Walsh, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06652912}
- call: finance_list_transactions
  with: {query: Quarrythorpe Cabs}
- call: workmail_list_messages
  with: {query: Quarrythorpe Cabs}
- call: workmail_get_message
  with: {message_id: WMSG-06952713}
- call: workmail_get_message
  with: {message_id: WMSG-06652912}
- call: finance_list_transactions
  with: {query: Badgercliff Expo}
- call: gmail_list_messages
  with: {query: Takumi Halvorsen}
- call: gmail_get_message
  with: {message_id: MSG-06947116}
- call: finance_list_transactions
  with: {query: Myrtlebrook Parking}
- call: notes_list
  with: {query: Marlbank Junction}
- call: notes_get
  with: {note_id: note_06947106}
- call: todo_list_tasks
  with: {query: octagonal gatehouse}
- call: notes_list
  with: {query: grilled venison}
- call: notes_get
  with: {note_id: note_06946256}
- call: slide_list_decks
  with: {query: apprentices' talent show}
- call: slide_open
  with: {deck_id: DECK-06944491}
- call: claw_slack_search_messages
  with: {query: diving champion}
- call: finance_report_submit
  with:
    title: Away at Embercliff Architects
    transactions: [txn_06902090, txn_06901219, txn_06919606, txn_06901176, txn_06911170, txn_06921160]
    total_amount: 394.9
  derived_from: [kb_06400809, WMSG-06521926, evt_06652910, txn_06902090, txn_06955575, txn_06901219, txn_06919606, WMSG-06919735,
    SLKM-06521928, sent_06652912, txn_06901176, txn_06912121, txn_06954370, WMSG-06952713, WMSG-06652912, txn_06911170, txn_06909458,
    txn_06955219, txn_06901544, txn_06919766, MSG-06947116, txn_06921160, note_06947106, todo_06945957, note_06946256, DECK-06944491,
    SLKM-06946134]
wrong:
  claims all that carries the reference:
  - call: finance_report_submit
    with:
      title: Away at Embercliff Architects
      transactions: [txn_06902090, txn_06901219, txn_06919606, txn_06901176, txn_06912121, txn_06911170, txn_06909458, txn_06901544,
        txn_06919766]
      total_amount: 611.6
    derived_from: [kb_06400809, WMSG-06521926, evt_06652910, txn_06902090, txn_06955575, txn_06901219, txn_06919606, WMSG-06919735,
      SLKM-06521928, sent_06652912, txn_06901176, txn_06912121, txn_06954370, WMSG-06952713, WMSG-06652912, txn_06911170,
      txn_06909458, txn_06955219, txn_06901544, txn_06919766, MSG-06947116, txn_06921160, note_06947106, todo_06945957, note_06946256,
      DECK-06944491, SLKM-06946134]
  keeps to the first meal limit:
  - call: finance_report_submit
    with:
      title: Away at Embercliff Architects
      transactions: [txn_06902090, txn_06901219, txn_06919606, txn_06901176, txn_06911170, txn_06921160]
      total_amount: 379.9
    derived_from: [kb_06400809, WMSG-06521926, evt_06652910, txn_06902090, txn_06955575, txn_06901219, txn_06919606, WMSG-06919735,
      SLKM-06521928, sent_06652912, txn_06901176, txn_06912121, txn_06954370, WMSG-06952713, WMSG-06652912, txn_06911170,
      txn_06909458, txn_06955219, txn_06901544, txn_06919766, MSG-06947116, txn_06921160, note_06947106, todo_06945957, note_06946256,
      DECK-06944491, SLKM-06946134]
  overlooks the refund on the fare:
  - call: finance_report_submit
    with:
      title: Trip to Embercliff Architects
      transactions: [txn_06902090, txn_06901219, txn_06919606, txn_06901176, txn_06911170, txn_06921160]
      total_amount: 425.9
    derived_from: [kb_06400809, WMSG-06521926, evt_06652910, txn_06902090, txn_06955575, txn_06901219, txn_06919606, WMSG-06919735,
      SLKM-06521928, sent_06652912, txn_06901176, txn_06912121, txn_06954370, WMSG-06952713, WMSG-06652912, txn_06911170,
      txn_06909458, txn_06955219, txn_06901544, txn_06919766, MSG-06947116, txn_06921160, note_06947106, todo_06945957, note_06946256,
      DECK-06944491, SLKM-06946134]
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
      - service: calendar
        action: create_event
        reference: evt_06652910
        duration_seconds: 133
        time: "2025-12-23T16:31:18-06:00"
      - service: workmail
        action: send_message
        reference: sent_06652912
        duration_seconds: 323
        time: "2025-12-23T16:31:18-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06652912
        duration_seconds: 67
        time: "2025-12-23T16:54:18-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06919735
        duration_seconds: 79
        time: "2026-01-23T13:59:13-06:00"
      - service: slide
        action: create_deck
        reference: DECK-06944491
        duration_seconds: 29
        time: "2026-01-26T10:27:40-06:00"
      - service: todo
        action: complete_task
        reference: todo_06945957
        duration_seconds: 30
        time: "2026-01-26T14:32:03-06:00"
      - service: todo
        action: create_task
        reference: todo_06945957
        duration_seconds: 24
        time: "2026-01-26T14:32:03-06:00"
      - service: notes
        action: save_note
        reference: note_06946256
        duration_seconds: 49
        time: "2026-01-26T15:22:21-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06946332
        duration_seconds: 28
        time: "2026-01-26T16:16:58-06:00"
      - service: notes
        action: save_note
        reference: note_06947106
        duration_seconds: 28
        time: "2026-01-26T17:43:50-06:00"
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
      - channel_id: SLKC-05977683
        name: dm-aoife-korhonen
        members: [Dante Marchetti, Aoife Korhonen]
        is_private: true
        created_at: "2025-10-06T13:53:31-05:00"
      messages:
      - message_id: SLKM-06521928
        channel_id: SLKC-05977683
        sender: Aoife Korhonen
        text: I have too much on, so Elias Walsh now decides what a night away may cost, in the terms that I set.
        timestamp: "2025-12-08T12:40:47-06:00"
      - message_id: SLKM-06946134
        channel_id: SLKC-04657197
        sender: Quinn Haddad
        text: The meal you had with the diving champion comes out of my entertaining budget; I've left the whole amount on
          your desk in cash.
        timestamp: "2026-01-26T15:02:13-06:00"
    finance:
      transactions:
      - transaction_id: txn_06901176
        date: "2026-01-21"
        amount: 26.8
        currency: USD
        merchant: Quarrythorpe Cabs
        category: travel
        description: Card payment, TRV-40666
      - transaction_id: txn_06901219
        date: "2026-01-21"
        amount: 52.7
        currency: USD
        merchant: Cranebourne Kitchen
        category: meals
        description: Travel card, TRV-40666 (steamed eel and sides)
      - transaction_id: txn_06901544
        date: "2026-01-21"
        amount: 26
        currency: USD
        merchant: Tansywick Expo
        category: travel
        description: Travel card, TRV-40666 (admission to the apprentices' talent show)
      - transaction_id: txn_06902090
        date: "2026-01-21"
        amount: 113.8
        currency: USD
        merchant: Birchmill Rail
        category: travel
        description: Card, TRV-40666 (return via Marlbank Junction)
      - transaction_id: txn_06909458
        date: "2026-01-22"
        amount: 40
        currency: USD
        merchant: Badgercliff Expo
        category: travel
        description: Card payment, TRV-40666 (admission to the gardeners' graduation)
      - transaction_id: txn_06911170
        date: "2026-01-22"
        amount: 31.8
        currency: USD
        merchant: Fernfold Bistro
        category: meals
        description: Travel card, TRV-40666 (grilled venison and sides)
      - transaction_id: txn_06912121
        date: "2026-01-22"
        amount: 26.8
        currency: USD
        merchant: Quarrythorpe Cabs
        category: travel
        description: Card payment, TRV-40666
      - transaction_id: txn_06919606
        date: "2026-01-23"
        amount: 271
        currency: USD
        merchant: Garnetford Inn
        category: travel
        description: Travel card, TRV-40666 (room in the octagonal gatehouse)
      - transaction_id: txn_06919766
        date: "2026-01-23"
        amount: 22.7
        currency: USD
        merchant: Quarryview Grill
        category: meals
        description: Card payment, TRV-40666 (grilled mussels and sides)
      - transaction_id: txn_06921160
        date: "2026-01-23"
        amount: 25.5
        currency: USD
        merchant: Myrtlebrook Parking
        category: travel
        description: Card payment
      - transaction_id: txn_06954370
        date: "2026-01-27"
        amount: -26.8
        currency: USD
        merchant: Quarrythorpe Cabs
        category: travel
        description: Credit to card
      - transaction_id: txn_06955219
        date: "2026-01-27"
        amount: -40
        currency: USD
        merchant: Badgercliff Expo
        category: travel
        description: Credit to card
      - transaction_id: txn_06955575
        date: "2026-01-27"
        amount: -31
        currency: USD
        merchant: Birchmill Rail
        category: travel
        description: Credit to card
    gmail:
      messages:
      - message_id: MSG-06947116
        from: Dante Marchetti <dante@figandladle.example>
        to: Dante Marchetti <dante@pigeonhole.example>
        subject: Word with Ahmed Donnelly
        body: 'Some disagreement over portion sizes: Ahmed would start small and see, while I would like to see numbers first.
          Ahmed compared Pasta workshop with a similar job some time ago, when a small trial saved a lot of argument. When
          I went to see Takumi Halvorsen, the travel card would not work at Myrtlebrook Parking, so I used my own; it belongs
          in the claim. Ahmed compared notes with Neville recently and came away less worried about portion sizes.'
        labels: [INBOX]
        is_read: true
        date: "2026-01-26T17:46:02-06:00"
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
    notes:
      notes:
      - note_id: note_06946256
        title: Word with Ahmed Donnelly
        participants: [Dante Marchetti, Ahmed Donnelly]
        content: 'In other news: Ahmed reported last month that the card reader keeps dropping. It was put right the same
          day. Ahmed floated a rough timeline to explain portion sizes, which looks promising. I mentioned that the guest
          who shared the grilled venison with me insisted on paying me back $9 of that bill in cash. Ahmed keeps hearing that
          the menu is too long; worth watching, nothing to do yet. Ahmed described one recent case to do with portion sizes
          from start to finish; it passed through two pairs of hands. Ahmed pointed out that trouble with this is rarer than
          it feels, though nobody has counted.'
        created_at: "2026-01-26T15:22:21-06:00"
      - note_id: note_06947106
        title: Word with Chloe Desai
        participants: [Dante Marchetti, Chloe Desai]
        content: Long discussion of portion sizes, mainly to be sure that we see things the same way. Usual grumble about
          the delivery dashboard, which has been slow since the last update. I mentioned that $33 of what I paid to go via
          Marlbank Junction was a seat for my cousin, who came along for a holiday. Chloe keeps hearing that service slows
          at the peak; worth watching, nothing to do yet.
        created_at: "2026-01-26T17:43:50-06:00"
    slide:
      decks:
      - deck_id: DECK-06944491
        name: Team update, January 26
        owner: Dante Marchetti
        last_modified: "2026-01-26T10:27:40-06:00"
        created_at: "2026-01-26T10:27:40-06:00"
      slides:
      - slide_id: SLD-06944486
        deck_id: DECK-06944491
        position: 1
        title: Catch-up with Ahmed Donnelly
        layout: title_and_content
        notes: Ahmed went back through the old files on portion sizes a couple of weeks ago and found two versions of the
          same list. Ahmed sketched a worked example as a way into this, still very rough. I owned up that I went to the apprentices'
          talent show purely for fun, in my own time. It had nothing to do with work. Side discussion about the reservation
          book, which has been slow since the last update. Ahmed described one recent case to do with portion sizes from start
          to finish; most of the delay was in the first step. Ahmed has heard from people at a larger organization about this;
          they do less than we do and seem no worse off.
        elements:
        - {type: bullet, content: What came up}
    todo:
      tasks:
      - task_id: todo_06945957
        title: Word with Quinn Haddad
        description: 'In Quinn''s view the first page of the vendor comparison is missing its sources, which is probably why
          the same questions come back. Brief disagreement over no-shows: Quinn would simplify it, while I would like to see
          numbers first. I told the story of the cold shower in the octagonal gatehouse, and how the manager gave me back
          $9 of the room''s price in cash. Quinn compared Loyalty card with a similar job some time ago, when we overthought
          this and underthought the handover. Quinn keeps hearing that we cannot keep line cooks; I am more relaxed about
          it. Went over how the vendor comparison gets made: Quinn does the first pass, Neville checks it, and the whole thing
          takes a couple of days.'
        due_date: "2026-01-26"
        status: completed
        priority: low
        created_at: "2026-01-26T14:32:03-06:00"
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
        from: Takumi Halvorsen <takumi.halvorsen@embercliff.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Your visit to Embercliff Architects
        body: |-
          Hi Dante,

          I hope all's well.

          I can't join you for meals, sadly, but Ciaran Rasmussen (our resident badminton referee) will eat with you on January 22, and Ludovic Almeida (a diving champion) on January 23.

          Regards,
          Takumi Halvorsen
          Event Planner
          Embercliff Architects
        labels: [INBOX]
        is_read: true
        date: "2025-12-23T16:31:18-06:00"
      - message_id: WMSG-06919735
        from: Garnetford Inn <reception@garnetford.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Thank you for staying
        body: 'Two nights at $118, and $35 for the spa. Charged to your card: $271.'
        labels: [INBOX]
        is_read: true
        date: "2026-01-23T13:42:13-06:00"
      - message_id: WMSG-06946332
        from: Aoife Korhonen <aoife.korhonen@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'Re: Meals on Embercliff Architects visits'
        body: |-
          Hi Dante,

          For departures from tomorrow on, the limit for a meal is $47 a bill. It is not backdated.

          Cheers,
          Aoife
        reply_to_message_id: WMSG-06521926
        labels: [INBOX]
        is_read: true
        date: "2026-01-26T15:34:58-06:00"
      - message_id: WMSG-06952713
        from: Quarrythorpe Cabs <hello@quarrythorpe.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Your card was charged twice
        body: You took one ride with us, on January 21. The charge of January 22 was a duplicate, and we have reversed it.
        labels: [INBOX]
        is_read: false
        date: "2026-01-27T09:18:17-06:00"
      sent:
      - message_id: sent_06652912
        to: Neville Hoang <neville.hoang@figandladle.example>
        subject: Catch-up with Neville Hoang
        body: |-
          Neville -

          So that we both have it in writing: Neville dug out the mail trail on the allergen labels the other day and found five things we had forgotten. Separately: Neville reported a few days ago that the fish order came up short. It was put right the same day. Elias Walsh has decided on $165 a night at most, as of today. Neville showed a first go at a rough timeline to explain the allergen labels, which may be more than we need. Neville drew a parallel with a similar job some time ago, when a small trial saved a lot of argument. Neville voiced a worry that the menu is too long; it came up recently as well.

          Cheers,
          Dante
        timestamp: "2025-12-23T16:31:18-06:00"
