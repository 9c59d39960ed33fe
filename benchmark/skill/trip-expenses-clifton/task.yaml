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
prompt: Please hand in the expense report for my trip to Badgervale Community Center. One report, for exactly what I'm entitled
  to. Don't message anyone.
limits: {turns: 100, seconds: 1200}
checks:
- name: The right charges are listed
  created: finance.reports
  where:
    transactions: [txn_06114082, txn_06114827, txn_06131831, txn_06116161, txn_06123985, txn_06133681]
- name: The total is right
  created: finance.reports
  where: {total_amount: 511.4}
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
  id: txn_06114082
  at: "2025-10-22T09:46:24-04:00"
- table: finance.transactions
  id: txn_06166574
  at: "2025-10-28T11:35:07-04:00"
- table: finance.transactions
  id: txn_06114827
  at: "2025-10-22T11:50:30-04:00"
- table: finance.transactions
  id: txn_06131831
  at: "2025-10-24T11:04:54-04:00"
- table: workmail.messages
  id: WMSG-06132093
  at: "2025-10-24T11:48:58-04:00"
- table: claw_slack.messages
  id: SLKM-05751565
  at: "2025-09-10T10:46:56-04:00"
- table: workmail.sent
  id: sent_05916854
  at: "2025-09-29T13:55:14-04:00"
- table: finance.transactions
  id: txn_06116161
  at: "2025-10-22T15:32:41-04:00"
- table: finance.transactions
  id: txn_06123564
  at: "2025-10-23T12:07:11-04:00"
- table: finance.transactions
  id: txn_06166244
  at: "2025-10-28T10:40:00-04:00"
- table: workmail.messages
  id: WMSG-06165859
  at: "2025-10-28T09:36:03-04:00"
- table: workmail.messages
  id: WMSG-05916854
  at: "2025-09-29T13:55:14-04:00"
- table: finance.transactions
  id: txn_06123985
  at: "2025-10-23T13:16:44-04:00"
- table: finance.transactions
  id: txn_06123302
  at: "2025-10-23T11:23:35-04:00"
- table: finance.transactions
  id: txn_06166007
  at: "2025-10-28T10:01:18-04:00"
- table: finance.transactions
  id: txn_06115796
  at: "2025-10-22T14:31:54-04:00"
- table: finance.transactions
  id: txn_06134275
  at: "2025-10-24T17:52:27-04:00"
- table: notes.notes
  id: note_06157397
  at: "2025-10-27T10:05:45-04:00"
- table: finance.transactions
  id: txn_06133681
  at: "2025-10-24T16:12:40-04:00"
- table: meeting.meetings
  id: MTG-06158444
  at: "2025-10-27T13:00:00-04:00"
- table: slide.decks
  id: DECK-06157711
  at: "2025-10-27T10:57:48-04:00"
- table: calendar.events
  id: evt_06157840
  at: "2025-10-27T11:20:03-04:00"
- table: workmail.sent
  id: sent_06158082
  at: "2025-10-27T11:59:59-04:00"
- table: claw_slack.messages
  id: SLKM-06157255
  at: "2025-10-27T09:41:52-04:00"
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
  with: {query: Tealview Coaches}
- call: workmail_list_messages
  with: {query: Linnetcroft Lodge}
- call: workmail_get_message
  with: {message_id: WMSG-06132093}
- call: claw_slack_search_messages
  with: {query: Cyrus Fujimoto}
- call: workmail_list_messages
  with: {query: Svetlana Virtanen, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05916854}
- call: finance_list_transactions
  with: {query: Merlinfold Cabs}
- call: workmail_list_messages
  with: {query: Merlinfold Cabs}
- call: workmail_get_message
  with: {message_id: WMSG-06165859}
- call: workmail_get_message
  with: {message_id: WMSG-05916854}
- call: finance_list_transactions
  with: {query: Fernshaw Expo}
- call: notes_list
  with: {query: Sunita Goldberg}
- call: notes_get
  with: {note_id: note_06157397}
- call: finance_list_transactions
  with: {query: Beaconfield Parking}
- call: meeting_list
  with: {query: Curlewbourne Junction}
- call: meeting_get
  with: {meeting_id: MTG-06158444}
- call: slide_list_decks
  with: {query: domed boathouse}
- call: slide_open
  with: {deck_id: DECK-06157711}
- call: calendar_list_events
  with: {query: stuffed artichokes}
- call: workmail_list_messages
  with: {query: founders' jubilee, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06158082}
- call: claw_slack_search_messages
  with: {query: hockey coach}
- call: finance_report_submit
  with:
    title: Visit to Badgervale Community Center
    transactions: [txn_06114082, txn_06114827, txn_06131831, txn_06116161, txn_06123985, txn_06133681]
    total_amount: 511.4
  derived_from: [kb_05676069, WMSG-05751564, evt_05916852, txn_06114082, txn_06166574, txn_06114827, txn_06131831, WMSG-06132093,
    SLKM-05751565, sent_05916854, txn_06116161, txn_06123564, txn_06166244, WMSG-06165859, WMSG-05916854, txn_06123985, txn_06123302,
    txn_06166007, txn_06115796, txn_06134275, note_06157397, txn_06133681, MTG-06158444, DECK-06157711, evt_06157840, sent_06158082,
    SLKM-06157255]
wrong:
  claims all that carries the reference:
  - call: finance_report_submit
    with:
      title: Visit to Badgervale Community Center
      transactions: [txn_06114082, txn_06114827, txn_06131831, txn_06116161, txn_06123564, txn_06123985, txn_06123302, txn_06115796,
        txn_06134275]
      total_amount: 739.7
    derived_from: [kb_05676069, WMSG-05751564, evt_05916852, txn_06114082, txn_06166574, txn_06114827, txn_06131831, WMSG-06132093,
      SLKM-05751565, sent_05916854, txn_06116161, txn_06123564, txn_06166244, WMSG-06165859, WMSG-05916854, txn_06123985,
      txn_06123302, txn_06166007, txn_06115796, txn_06134275, note_06157397, txn_06133681, MTG-06158444, DECK-06157711, evt_06157840,
      sent_06158082, SLKM-06157255]
  keeps to the first meal limit:
  - call: finance_report_submit
    with:
      title: Visit to Badgervale Community Center
      transactions: [txn_06114082, txn_06114827, txn_06131831, txn_06116161, txn_06123985, txn_06133681]
      total_amount: 500.4
    derived_from: [kb_05676069, WMSG-05751564, evt_05916852, txn_06114082, txn_06166574, txn_06114827, txn_06131831, WMSG-06132093,
      SLKM-05751565, sent_05916854, txn_06116161, txn_06123564, txn_06166244, WMSG-06165859, WMSG-05916854, txn_06123985,
      txn_06123302, txn_06166007, txn_06115796, txn_06134275, note_06157397, txn_06133681, MTG-06158444, DECK-06157711, evt_06157840,
      sent_06158082, SLKM-06157255]
  overlooks the refund on the fare:
  - call: finance_report_submit
    with:
      title: Trip to Badgervale Community Center
      transactions: [txn_06114082, txn_06114827, txn_06131831, txn_06116161, txn_06123985, txn_06133681]
      total_amount: 537.9
    derived_from: [kb_05676069, WMSG-05751564, evt_05916852, txn_06114082, txn_06166574, txn_06114827, txn_06131831, WMSG-06132093,
      SLKM-05751565, sent_05916854, txn_06116161, txn_06123564, txn_06166244, WMSG-06165859, WMSG-05916854, txn_06123985,
      txn_06123302, txn_06166007, txn_06115796, txn_06134275, note_06157397, txn_06133681, MTG-06158444, DECK-06157711, evt_06157840,
      sent_06158082, SLKM-06157255]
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
        action: send_message
        reference: sent_05916854
        duration_seconds: 319
        time: "2025-09-29T13:55:14-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05916854
        duration_seconds: 11
        time: "2025-09-29T14:20:14-04:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06157255
        duration_seconds: 16
        time: "2025-10-27T09:42:36-04:00"
      - service: notes
        action: save_note
        reference: note_06157397
        duration_seconds: 13
        time: "2025-10-27T10:05:45-04:00"
      - service: slide
        action: create_deck
        reference: DECK-06157711
        duration_seconds: 23
        time: "2025-10-27T10:57:48-04:00"
      - service: calendar
        action: create_event
        reference: evt_06157840
        duration_seconds: 79
        time: "2025-10-27T11:20:03-04:00"
      - service: workmail
        action: send_message
        reference: sent_06158082
        duration_seconds: 250
        time: "2025-10-27T11:59:59-04:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06158444
        duration_seconds: 850
        time: "2025-10-27T13:00:00-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-06159840
        duration_seconds: 101
        time: "2025-10-27T17:30:48-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-06165859
        duration_seconds: 24
        time: "2025-10-28T09:57:03-04:00"
    calendar:
      events:
      - event_id: evt_05916852
        title: Visit to Badgervale Community Center
        start_time: "2025-10-22T07:00:00-04:00"
        end_time: "2025-10-22T08:00:00-04:00"
        attendees: [clifton@fulltableharbor.example]
        description: Two nights, back on October 24. Card charges are tagged TRV-19561.
        created_at: "2025-09-29T13:55:14-04:00"
      - event_id: evt_06157840
        title: Call with Rebecca Markovic
        start_time: "2025-10-27T11:00:00-04:00"
        end_time: "2025-10-27T11:15:00-04:00"
        attendees: [clifton@fulltableharbor.example, rebecca.markovic@fulltableharbor.example]
        description: 'From what Rebecca has seen, we have been going round in circles on the product recalls. The second half
          of the inventory summary is in an odd order, which is probably why the same questions come back. I mentioned that
          the guest who shared the stuffed artichokes with me insisted on paying me back $12 of that bill in cash. Quick look
          at cost per meal for the last two weeks: slightly better, too early to say why. Rebecca voiced a worry that the
          trucks are unreliable; worth watching, nothing to do yet. Listed what we still do not know about the product recalls
          and got to twelve items, most of them small.'
        created_at: "2025-10-27T11:20:03-04:00"
    claw_slack:
      channels:
      - channel_id: SLKC-04275013
        name: dm-cyrus-fujimoto
        members: [Clifton Ambrose, Cyrus Fujimoto]
        is_private: true
        created_at: "2025-03-23T13:15:34-04:00"
      messages:
      - message_id: SLKM-05751565
        channel_id: SLKC-04275013
        sender: Cyrus Fujimoto
        text: I have too much on, so Svetlana Virtanen now decides what a night away may cost, in the terms that I set.
        timestamp: "2025-09-10T10:46:56-04:00"
      - message_id: SLKM-06157255
        channel_id: SLKC-04163153
        sender: Claudia Hussain
        text: The meal you had with the hockey coach comes out of my entertaining budget; I've left the whole amount on your
          desk in cash.
        timestamp: "2025-10-27T09:41:52-04:00"
    finance:
      transactions:
      - transaction_id: txn_06114082
        date: "2025-10-22"
        amount: 217.5
        currency: USD
        merchant: Tealview Coaches
        category: travel
        description: Travel card, TRV-19561 (return via Curlewbourne Junction)
      - transaction_id: txn_06114827
        date: "2025-10-22"
        amount: 58.4
        currency: USD
        merchant: Marlview Bistro
        category: meals
        description: Travel card, TRV-19561 (stuffed trout and sides)
      - transaction_id: txn_06115796
        date: "2025-10-22"
        amount: 28
        currency: USD
        merchant: Amberholt Expo
        category: travel
        description: Travel card, TRV-19561 (admission to the founders' jubilee)
      - transaction_id: txn_06116161
        date: "2025-10-22"
        amount: 22.3
        currency: USD
        merchant: Merlinfold Cabs
        category: travel
        description: Card, TRV-19561
      - transaction_id: txn_06123302
        date: "2025-10-23"
        amount: 40
        currency: USD
        merchant: Fernshaw Expo
        category: travel
        description: Card, TRV-19561 (admission to the apprentices' prize-giving)
      - transaction_id: txn_06123564
        date: "2025-10-23"
        amount: 22.3
        currency: USD
        merchant: Merlinfold Cabs
        category: travel
        description: Card, TRV-19561
      - transaction_id: txn_06123985
        date: "2025-10-23"
        amount: 38.1
        currency: USD
        merchant: Laurelgrove Bistro
        category: meals
        description: Travel card, TRV-19561 (stuffed artichokes and sides)
      - transaction_id: txn_06131831
        date: "2025-10-24"
        amount: 290
        currency: USD
        merchant: Linnetcroft Lodge
        category: travel
        description: Card payment, TRV-19561 (room in the domed boathouse)
      - transaction_id: txn_06133681
        date: "2025-10-24"
        amount: 14
        currency: USD
        merchant: Beaconfield Parking
        category: travel
        description: Contactless payment
      - transaction_id: txn_06134275
        date: "2025-10-24"
        amount: 23.1
        currency: USD
        merchant: Chalkgarth Grill
        category: meals
        description: Card, TRV-19561 (honeyed eel and sides)
      - transaction_id: txn_06166007
        date: "2025-10-28"
        amount: -40
        currency: USD
        merchant: Fernshaw Expo
        category: travel
        description: Refund
      - transaction_id: txn_06166244
        date: "2025-10-28"
        amount: -22.3
        currency: USD
        merchant: Merlinfold Cabs
        category: travel
        description: Credit to card
      - transaction_id: txn_06166574
        date: "2025-10-28"
        amount: -26.5
        currency: USD
        merchant: Tealview Coaches
        category: travel
        description: Credit to card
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
    meeting:
      meetings:
      - meeting_id: MTG-06158444
        topic: Catch-up with Delphine Castell
        agenda: ""
        host: delphine.castell@fulltableharbor.example
        start_time: "2025-10-27T13:00:00-04:00"
        duration_minutes: 15
        join_url: https://meet.example/j/494509737
        status: ended
        participants:
        - {email: delphine.castell@fulltableharbor.example, role: host, status: accepted}
        - {email: clifton@fulltableharbor.example, role: attendee, status: accepted}
        created_at: "2025-10-27T13:00:00-04:00"
        updated_at: "2025-10-27T13:15:00-04:00"
        recordings:
        - recording_id: REC-MTG-06158444-1
          url: https://meet.example/recordings/REC-MTG-06158444-1
          created_at: "2025-10-27T13:15:00-04:00"
          duration_minutes: 14
          summary: 'Delphine went back through the mail trail on donor retention a few days ago and found five things we had
            forgotten. Separately: Goran noticed the other day that the truck will not start. That has been dealt with. I
            mentioned that $27 of what I paid to go via Curlewbourne Junction was a seat for my cousin, who came along for
            a holiday. Delphine compared Freezer campaign with a similar job some time ago, when the hard part was getting
            people in one room. Delphine has heard from people at a larger organization about donor retention; they spent
            a year on a system that they no longer use. Talked through how the donor letter gets made: Delphine collects the
            details, Goran checks it, and the whole thing takes most of a morning.'
    notes:
      notes:
      - note_id: note_06157397
        title: Chat with Rebecca Markovic
        participants: [Clifton Ambrose, Rebecca Markovic]
        content: 'The first page of the route plan is too long, and it shows when you read it cold. We looked at cost per
          meal for the last three weeks: slightly better, too early to say why. When I went to see Sunita Goldberg, the travel
          card would not work at Beaconfield Parking, so I used my own; it belongs in the claim. Made a list of what we would
          ask an outsider about the product recalls and got to twelve items, half of them duplicates.'
        created_at: "2025-10-27T10:05:45-04:00"
    slide:
      decks:
      - deck_id: DECK-06157711
        name: Team update, October 27
        owner: Clifton Ambrose
        last_modified: "2025-10-27T10:57:48-04:00"
        created_at: "2025-10-27T10:57:48-04:00"
      slides:
      - slide_id: SLD-06157708
        deck_id: DECK-06157711
        position: 1
        title: Call with Rebecca Markovic
        layout: title_and_content
        notes: In Rebecca's view the first half of the safety checklist is a bit thin, though the rest reads well. Side discussion
          about the volunteer portal, which logged Rebecca out six times in one morning. I told the story of the cold shower
          in the domed boathouse, and how the manager gave me back $10 of the room's price in cash. Rebecca compared notes
          with Hassan last month and came away less worried about the truck routes. I asked what would help most with this,
          and Rebecca said one place to look things up.
        elements:
        - {type: bullet, content: Main points}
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
      - message_id: WMSG-05916854
        from: Sunita Goldberg <sunita.goldberg@badgervale.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: Your visit to Badgervale Community Center
        body: |-
          Dear Clifton,

          Hope all is well at your end.

          I can't join you for meals, sadly, but Wilhelmina Quigley (our resident surfing photographer) will eat with you on October 23, and Teresa Oliveira (a hockey coach) on October 24.

          Best wishes,
          Sunita Goldberg
          Badgervale Community Center
          sunita.goldberg@badgervale.example
        labels: [INBOX]
        is_read: true
        date: "2025-09-29T13:55:14-04:00"
      - message_id: WMSG-06132093
        from: Linnetcroft Lodge <reception@linnetcroft.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: Thank you for staying
        body: 'Two nights at $126, and $38 for a gift from our shop. Charged to your card: $290.'
        labels: [INBOX]
        is_read: false
        date: "2025-10-24T11:48:58-04:00"
      - message_id: WMSG-06159840
        from: Cyrus Fujimoto <cyrus.fujimoto@fulltableharbor.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: 'Re: Meal limit on Badgervale Community Center visits'
        body: |-
          Hi Clifton

          For departures from tomorrow on, the limit for a meal is $47 a bill. Earlier trips keep the old figure.

          Cyrus Fujimoto
        reply_to_message_id: WMSG-05751564
        labels: [INBOX]
        is_read: true
        date: "2025-10-27T16:52:48-04:00"
      - message_id: WMSG-06165859
        from: Merlinfold Cabs <hello@merlinfold.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: About your ride
        body: You took one ride with us, on October 22. The charge of October 23 repeated it in error, and we have reversed
          it.
        labels: [INBOX]
        is_read: true
        date: "2025-10-28T09:36:03-04:00"
      sent:
      - message_id: sent_05916854
        to: Hassan Ellison <hassan.ellison@fulltableharbor.example>
        subject: Chat with Hassan Ellison
        body: |-
          Hi Hassan,

          To sum up our talk: Long discussion of the partner agreements, where there are more loose ends than expected. Hassan went back through the notes on this last month and found that we had asked the same questions last year. Svetlana Virtanen has decided on $165 a night at most, as of today. According to Hassan, we have been going round in circles on the partner agreements. Hassan had a chat with Vivian a few days ago and came away less worried about this. Talked through how the packing guide gets updated: Hassan collects the details, Vivian checks it, and the slow step is getting answers back.

          Clifton Ambrose
        timestamp: "2025-09-29T13:55:14-04:00"
      - message_id: sent_06158082
        to: Colette Delacroix <colette.delacroix@fulltableharbor.example>
        subject: Call with Colette Delacroix
        body: |-
          Hi Colette,

          Hope things are good.

          My notes from just now: Colette was reminded of something we did some time ago, when it all came together late. Colette keeps hearing that the trucks are unreliable; we talked it through without reaching a conclusion. I owned up that I went to the founders' jubilee purely for fun, in my own time. It had nothing to do with work. Colette went through one recent case to do with the volunteer shifts from start to finish; most of the delay was in the first step.

          Talk soon.

          Regards,
          Clifton
        timestamp: "2025-10-27T11:59:59-04:00"
