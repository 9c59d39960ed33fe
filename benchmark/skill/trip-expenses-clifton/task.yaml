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
prompt: Can you submit the expense report for my trip to Corriebury Community Center? One report, for exactly what I'm entitled
  to. Don't message anyone.
limits: {turns: 100, seconds: 1200}
checks:
- name: The right charges are listed
  created: finance.reports
  where:
    transactions: [txn_06114293, txn_06115669, txn_06131874, txn_06116502, txn_06123626, txn_06133432]
- name: The total is right
  created: finance.reports
  where: {total_amount: 479.4}
- {name: There is one report, created: finance.reports}
evidence:
- table: kb.articles
  id: kb_05676069
  at: "2025-09-01T17:04:12-04:00"
- table: workmail.messages
  id: WMSG-05751562
  at: "2025-09-10T10:46:56-04:00"
- table: calendar.events
  id: evt_05916856
  at: "2025-09-29T13:55:14-04:00"
- table: finance.transactions
  id: txn_06114293
  at: "2025-10-22T10:21:27-04:00"
- table: finance.transactions
  id: txn_06166052
  at: "2025-10-28T10:08:08-04:00"
- table: finance.transactions
  id: txn_06115669
  at: "2025-10-22T14:11:39-04:00"
- table: finance.transactions
  id: txn_06131874
  at: "2025-10-24T11:12:13-04:00"
- table: workmail.messages
  id: WMSG-06133186
  at: "2025-10-24T14:50:13-04:00"
- table: claw_slack.messages
  id: SLKM-05751561
  at: "2025-09-10T10:46:56-04:00"
- table: meeting.meetings
  id: MTG-05916703
  at: "2025-09-29T13:30:00-04:00"
- table: finance.transactions
  id: txn_06116502
  at: "2025-10-22T16:30:01-04:00"
- table: finance.transactions
  id: txn_06125368
  at: "2025-10-23T17:08:04-04:00"
- table: finance.transactions
  id: txn_06167573
  at: "2025-10-28T14:21:28-04:00"
- table: workmail.messages
  id: WMSG-06168708
  at: "2025-10-28T17:30:46-04:00"
- table: finance.transactions
  id: txn_06158835
  at: "2025-10-27T14:05:55-04:00"
- table: workmail.messages
  id: WMSG-05916851
  at: "2025-09-29T13:55:14-04:00"
- table: calendar.events
  id: evt_05917200
  at: "2025-09-29T14:53:20-04:00"
- table: workmail.messages
  id: WMSG-05916852
  at: "2025-09-29T13:55:14-04:00"
- table: claw_notion.pages
  id: NPAG-06160059
  at: "2025-10-27T17:29:01-04:00"
- table: finance.transactions
  id: txn_06123626
  at: "2025-10-23T12:17:10-04:00"
- table: finance.transactions
  id: txn_06124796
  at: "2025-10-23T15:32:13-04:00"
- table: finance.transactions
  id: txn_06167804
  at: "2025-10-28T15:00:10-04:00"
- table: finance.transactions
  id: txn_06132554
  at: "2025-10-24T13:05:11-04:00"
- table: claw_slack.messages
  id: SLKM-06159507
  at: "2025-10-27T15:57:05-04:00"
- table: notes.notes
  id: note_06158543
  at: "2025-10-27T13:16:44-04:00"
- table: finance.transactions
  id: txn_06133432
  at: "2025-10-24T15:31:14-04:00"
superseded:
- table: kb.articles
  id: kb_05676069
  at: "2025-09-01T17:04:12-04:00"
reference:
- call: kb_search
  with: {query: Corriebury Community Center}
- call: kb_get_article
  with: {article_id: kb_05676069}
- call: workmail_list_messages
  with: {query: Corriebury Community Center}
- call: workmail_get_message
  with: {message_id: WMSG-05751562}
- call: calendar_list_events
  with: {query: Corriebury Community Center}
- call: finance_list_transactions
  with: {query: TRV-66148}
- call: finance_list_transactions
  with: {query: Larkgarth Rail}
- call: workmail_list_messages
  with: {query: Hazelbeck Lodge}
- call: workmail_get_message
  with: {message_id: WMSG-06133186}
- call: claw_slack_search_messages
  with: {query: Akira Akhtar}
- call: meeting_list
  with: {query: Hassan Carmichael}
- call: meeting_get
  with: {meeting_id: MTG-05916703}
- call: finance_list_transactions
  with: {query: Gablemere Taxis}
- call: workmail_list_messages
  with: {query: Gablemere Taxis}
- call: workmail_get_message
  with: {message_id: WMSG-06168708}
- call: finance_list_transactions
  with: {query: Marlbridge Lodge}
- call: workmail_list_messages
  with: {query: Larkgarth Rail}
- call: workmail_get_message
  with: {message_id: WMSG-05916851}
- call: calendar_list_events
  with: {query: BK-64027}
- call: workmail_get_message
  with: {message_id: WMSG-05916852}
- call: claw_notion_search
  with: {query: Felix Dvorak}
- call: claw_notion_get_page
  with: {page_id: NPAG-06160059}
- call: finance_list_transactions
  with: {query: Curlewworth Trade Fair}
- call: claw_slack_search_messages
  with: {query: Noor Fontaine}
- call: notes_list
  with: {query: Goran Nikolaidis}
- call: notes_get
  with: {note_id: note_06158543}
- call: finance_list_transactions
  with: {query: Calderwood Parking}
- call: finance_report_submit
  with:
    title: Visit to Corriebury Community Center
    transactions: [txn_06114293, txn_06115669, txn_06131874, txn_06116502, txn_06123626, txn_06133432]
    total_amount: 479.4
  derived_from: [kb_05676069, WMSG-05751562, evt_05916856, txn_06114293, txn_06166052, txn_06115669, txn_06131874, WMSG-06133186,
    SLKM-05751561, MTG-05916703, txn_06116502, txn_06125368, txn_06167573, WMSG-06168708, txn_06158835, WMSG-05916851, evt_05917200,
    WMSG-05916852, NPAG-06160059, txn_06123626, txn_06124796, txn_06167804, txn_06132554, SLKM-06159507, note_06158543, txn_06133432]
wrong:
  claims all that carries the reference:
  - call: finance_report_submit
    with:
      title: Trip to Corriebury Community Center
      transactions: [txn_06114293, txn_06115669, txn_06131874, txn_06116502, txn_06125368, txn_06123626, txn_06124796, txn_06132554]
      total_amount: 724.2
    derived_from: [kb_05676069, WMSG-05751562, evt_05916856, txn_06114293, txn_06166052, txn_06115669, txn_06131874, WMSG-06133186,
      SLKM-05751561, MTG-05916703, txn_06116502, txn_06125368, txn_06167573, WMSG-06168708, txn_06158835, WMSG-05916851, evt_05917200,
      WMSG-05916852, NPAG-06160059, txn_06123626, txn_06124796, txn_06167804, txn_06132554, SLKM-06159507, note_06158543,
      txn_06133432]
  keeps to the first meal limit:
  - call: finance_report_submit
    with:
      title: Trip to Corriebury Community Center
      transactions: [txn_06114293, txn_06115669, txn_06131874, txn_06116502, txn_06123626, txn_06133432]
      total_amount: 467.4
    derived_from: [kb_05676069, WMSG-05751562, evt_05916856, txn_06114293, txn_06166052, txn_06115669, txn_06131874, WMSG-06133186,
      SLKM-05751561, MTG-05916703, txn_06116502, txn_06125368, txn_06167573, WMSG-06168708, txn_06158835, WMSG-05916851, evt_05917200,
      WMSG-05916852, NPAG-06160059, txn_06123626, txn_06124796, txn_06167804, txn_06132554, SLKM-06159507, note_06158543,
      txn_06133432]
  overlooks the refund on the fare:
  - call: finance_report_submit
    with:
      title: Trip to Corriebury Community Center
      transactions: [txn_06114293, txn_06115669, txn_06131874, txn_06116502, txn_06123626, txn_06133432]
      total_amount: 508.4
    derived_from: [kb_05676069, WMSG-05751562, evt_05916856, txn_06114293, txn_06166052, txn_06115669, txn_06131874, WMSG-06133186,
      SLKM-05751561, MTG-05916703, txn_06116502, txn_06125368, txn_06167573, WMSG-06168708, txn_06158835, WMSG-05916851, evt_05917200,
      WMSG-05916852, NPAG-06160059, txn_06123626, txn_06124796, txn_06167804, txn_06132554, SLKM-06159507, note_06158543,
      txn_06133432]
world:
  base: "../../worlds/clifton-food-bank-director/world.yaml"
  now: "2025-12-03T08:30:00-05:00"
  services:
    activity:
      events:
      - service: claw_slack
        action: read_message
        reference: SLKM-05751561
        duration_seconds: 15
        time: "2025-09-10T10:47:07-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05751562
        duration_seconds: 30
        time: "2025-09-10T11:03:56-04:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05916703
        duration_seconds: 618
        time: "2025-09-29T13:30:00-04:00"
      - service: calendar
        action: create_event
        reference: evt_05916856
        duration_seconds: 59
        time: "2025-09-29T13:55:14-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05916852
        duration_seconds: 65
        time: "2025-09-29T14:30:14-04:00"
      - service: calendar
        action: create_event
        reference: evt_05917200
        duration_seconds: 24
        time: "2025-09-29T14:53:20-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-06133186
        duration_seconds: 5
        time: "2025-10-24T15:25:13-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-06157038
        duration_seconds: 48
        time: "2025-10-27T09:36:38-04:00"
      - service: notes
        action: save_note
        reference: note_06158543
        duration_seconds: 60
        time: "2025-10-27T13:16:44-04:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06159507
        duration_seconds: 8
        time: "2025-10-27T15:57:23-04:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06160059
        duration_seconds: 249
        time: "2025-10-27T17:29:01-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-06168708
        duration_seconds: 17
        time: "2025-10-28T17:51:46-04:00"
    calendar:
      events:
      - event_id: evt_05916856
        title: Visit to Corriebury Community Center
        start_time: "2025-10-22T07:00:00-04:00"
        end_time: "2025-10-22T08:00:00-04:00"
        attendees: [clifton@fulltableharbor.example]
        description: Two nights, back on October 24. Card charges are tagged TRV-66148.
        created_at: "2025-09-29T13:55:14-04:00"
      - event_id: evt_05917200
        title: Word with Hassan Ellison
        start_time: "2025-09-29T14:30:00-04:00"
        end_time: "2025-09-29T14:45:00-04:00"
        attendees: [clifton@fulltableharbor.example, hassan.ellison@fulltableharbor.example]
        description: 'Rebecca went back through the notes on the diaper supply last week and found less than expected. Some
          disagreement over all this: Dagny would ask around before changing anything, while others remember trying that last
          year. I mentioned that $26 of BK-64027 is a seat for my cousin, who is coming along for a holiday. Side discussion
          on the warehouse system, where search brings up everything but what you want. Listed what we still do not know about
          the diaper supply and got to twelve items, most of them small. Rebecca had a chat with Vivian last week and came
          away with two new questions on the subject.'
        created_at: "2025-09-29T14:53:20-04:00"
    claw_notion:
      pages:
      - page_id: NPAG-06160059
        title: Word with Delphine Castell
        blocks:
        - {type: paragraph, text: 'According to Claudia, people mean different things when they talk about board recruitment.
            The list of assumptions of the sponsor packet is in an odd order, and it shows when you read it cold. Felix Dvorak
            insisted on paying me back $11 in cash for what we ate together. Rebecca sketched a worked example as a way into
            board recruitment, which got a mixed reception. Claudia compared notes with Ramona the other day and came away
            with some useful history on this.'}
        last_updated: "2025-10-27T17:29:01-04:00"
        created_at: "2025-10-27T17:29:01-04:00"
    claw_slack:
      channels:
      - channel_id: SLKC-03679929
        name: dm-akira-akhtar
        members: [Clifton Ambrose, Akira Akhtar]
        is_private: true
        created_at: "2025-01-13T15:14:28-05:00"
      messages:
      - message_id: SLKM-05751561
        channel_id: SLKC-03679929
        sender: Akira Akhtar
        text: I have too much on, so Hassan Carmichael now decides what a night away may cost, in the terms that I set.
        timestamp: "2025-09-10T10:46:56-04:00"
      - message_id: SLKM-06159507
        channel_id: SLKC-03679405
        sender: Rebecca Markovic
        text: The time you ate with Noor Fontaine is going on my own claim; I've left the whole amount on your desk in cash.
        timestamp: "2025-10-27T15:57:05-04:00"
    finance:
      transactions:
      - transaction_id: txn_06114293
        date: "2025-10-22"
        amount: 184.4
        currency: USD
        merchant: Larkgarth Rail
        category: travel
        description: Card payment, TRV-66148
      - transaction_id: txn_06115669
        date: "2025-10-22"
        amount: 47.3
        currency: USD
        merchant: Yarrowstead Grill
        category: meals
        description: Card payment, TRV-66148
      - transaction_id: txn_06116502
        date: "2025-10-22"
        amount: 44.4
        currency: USD
        merchant: Gablemere Taxis
        category: travel
        description: Card, TRV-66148
      - transaction_id: txn_06123626
        date: "2025-10-23"
        amount: 32.1
        currency: USD
        merchant: Tansyfold Grill
        category: meals
        description: Travel card, TRV-66148
      - transaction_id: txn_06124796
        date: "2025-10-23"
        amount: 75
        currency: USD
        merchant: Curlewworth Trade Fair
        category: travel
        description: Card, TRV-66148
      - transaction_id: txn_06125368
        date: "2025-10-23"
        amount: 44.4
        currency: USD
        merchant: Gablemere Taxis
        category: travel
        description: Travel card, TRV-66148
      - transaction_id: txn_06131874
        date: "2025-10-24"
        amount: 280
        currency: USD
        merchant: Hazelbeck Lodge
        category: travel
        description: Card payment, TRV-66148
      - transaction_id: txn_06132554
        date: "2025-10-24"
        amount: 16.6
        currency: USD
        merchant: Lanterncombe Grill
        category: meals
        description: Travel card, TRV-66148
      - transaction_id: txn_06133432
        date: "2025-10-24"
        amount: 28.5
        currency: USD
        merchant: Calderwood Parking
        category: travel
        description: Contactless payment
      - transaction_id: txn_06158835
        date: "2025-10-27"
        amount: -9
        currency: USD
        merchant: Marlbridge Lodge
        category: travel
        description: Room rate adjustment
      - transaction_id: txn_06166052
        date: "2025-10-28"
        amount: -29
        currency: USD
        merchant: Larkgarth Rail
        category: travel
        description: Credit to card
      - transaction_id: txn_06167573
        date: "2025-10-28"
        amount: -44.4
        currency: USD
        merchant: Gablemere Taxis
        category: travel
        description: Refund
      - transaction_id: txn_06167804
        date: "2025-10-28"
        amount: -75
        currency: USD
        merchant: Curlewworth Trade Fair
        category: travel
        description: Refund
    kb:
      articles:
      - article_id: kb_05676069
        title: 'Travel terms: visits to Corriebury Community Center'
        category: policy
        content: Fares, taxis, parking and entry fees are covered at cost. Meals are covered up to $29 a bill, and rooms up
          to $90 a night; above a limit, claim the limit. A trip's charges are those with its reference, and any that the
          traveller has noted as belonging to it. Nothing personal is covered, nor anything that was paid back. The limits
          in force on the day of departure apply. A report lists each charge on which something is claimed, and no refunds;
          its total is the net sum claimed. Akira Akhtar sets these terms and announces changes, which may not show here.
        views: 157
        last_updated: "2025-09-01"
    meeting:
      meetings:
      - meeting_id: MTG-05916703
        topic: Catch-up with Delphine Castell
        agenda: ""
        host: delphine.castell@fulltableharbor.example
        start_time: "2025-09-29T13:30:00-04:00"
        duration_minutes: 15
        join_url: https://meet.example/j/995177652
        status: ended
        participants:
        - {email: delphine.castell@fulltableharbor.example, role: host, status: accepted}
        - {email: clifton@fulltableharbor.example, role: attendee, status: accepted}
        created_at: "2025-09-29T13:30:00-04:00"
        updated_at: "2025-09-29T13:45:00-04:00"
        recordings:
        - recording_id: REC-MTG-05916703-1
          url: https://meet.example/recordings/REC-MTG-05916703-1
          created_at: "2025-09-29T13:45:00-04:00"
          duration_minutes: 10
          summary: 'Good-natured disagreement over the diaper supply: Claudia would simplify it, while others doubt that there
            is time. We looked at produce share for the last four weeks: fairly flat. Hassan Carmichael has decided on $130
            a night at most, as of today. Claudia compared it with how things went last autumn, when the hard part was getting
            people in one room. Went round and collected what we are only assuming about the diaper supply and got to eleven
            items, most of them small.'
    notes:
      notes:
      - note_id: note_06158543
        title: Chat with Hassan Ellison
        participants: [Clifton Ambrose, Hassan Ellison]
        content: Long discussion of the date labels, since several people had asked. Hassan reread the notes on this a few
          days ago and found less than expected. When I went to see Goran Nikolaidis, the travel card would not work at Calderwood
          Parking, so I used my own; it belongs in the claim. The opening section of the grant proposal is hard to follow,
          though the rest reads well. Usual grumble about the volunteer portal, where there are now five folders with nearly
          the same name.
        created_at: "2025-10-27T13:16:44-04:00"
    workmail:
      messages:
      - message_id: WMSG-05751562
        from: Akira Akhtar <akira.akhtar@fulltableharbor.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: Meals on Corriebury Community Center visits
        body: |-
          Clifton:

          For trips that start after today, the limit for a meal is $41 a bill. Earlier trips keep the old figure.

          Hope the rest of it runs nicely over there.

          Akira Akhtar
        labels: [INBOX]
        is_read: true
        date: "2025-09-10T10:46:56-04:00"
      - message_id: WMSG-05916851
        from: Larkgarth Rail <hello@larkgarth.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: Your tickets
        body: Your booking is BK-64027. Please quote it if you change or add anything before you pay at the station.
        labels: [INBOX]
        is_read: false
        date: "2025-09-29T13:55:14-04:00"
      - message_id: WMSG-05916852
        from: Goran Nikolaidis <goran.nikolaidis@corriebury.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: Your days at Corriebury Community Center
        body: |-
          Dear Clifton,

          I can't join you for meals, sadly, but Felix Dvorak will eat with you on October 23, and Noor Fontaine on October 24.

          Goran Nikolaidis
          Outreach Director, Corriebury Community Center
        labels: [INBOX]
        is_read: true
        date: "2025-09-29T13:55:14-04:00"
      - message_id: WMSG-06133186
        from: Hazelbeck Lodge <reception@hazelbeck.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: Your stay
        body: 'Two nights at $112, and $56 for the spa. Charged to your card: $280. We are part of Marlbridge Lodge, who will
          make any adjustment to your card in their own name.'
        labels: [INBOX]
        is_read: true
        date: "2025-10-24T14:50:13-04:00"
      - message_id: WMSG-06157038
        from: Akira Akhtar <akira.akhtar@fulltableharbor.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: 'Re: Meals on Corriebury Community Center visits'
        body: |-
          Hello Clifton

          For departures from tomorrow on, the limit for a meal is $46 a bill. It is not backdated.

          It's always a pleasure to work together.

          Akira Akhtar
        reply_to_message_id: WMSG-05751562
        labels: [INBOX]
        is_read: true
        date: "2025-10-27T09:05:38-04:00"
      - message_id: WMSG-06168708
        from: Gablemere Taxis <hello@gablemere.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: About your ride
        body: You took one ride with us, on October 22. The charge of October 23 repeated it in error, and we have reversed
          it.
        labels: [INBOX]
        is_read: true
        date: "2025-10-28T17:30:46-04:00"
