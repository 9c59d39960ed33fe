format: claw-task/1
id: quote-comparison-harjit
name: Choose among revised quotes by the person's own rules
language: en
labels:
  scenario: Office_Productivity/Expense
  capabilities: [Math_Computation, Logic_Reasoning, Planning]
  complexity: L3
  modality: text
  environment: closed
  storyline: quote_comparison
  kind: multi_d_tradeoff
  difficulty: hard
  persona: harjit
mode: tool
prompt: I need to settle the charcoal umbrellas for Ottercroft Building Products this morning. What would each quote really
  cost us now, and which should I take, given how I buy for them? Don't order or send anything.
answer:
  best: {type: text, description: 'The reference of the quote to take, as in its subject line'}
  cost_1: {type: number, description: The full cost of ordering from Gablestone Transport Supply}
  cost_2: {type: number, description: The full cost of ordering from Otterholm Fleet Supply}
  cost_3: {type: number, description: The full cost of ordering from Pewterview Truck Parts}
  cost_4: {type: number, description: The full cost of ordering from Sablespring Transport Supply}
  cost_5: {type: number, description: The full cost of ordering from Sedgegrove Fleet Services}
  cost_6: {type: number, description: The full cost of ordering from Willowcombe Fleet Supply}
  cost_7: {type: number, description: The full cost of ordering from Kestrelcrest Truck Centre}
limits: {turns: 100, seconds: 1200}
checks:
- {name: The answer best is right, answer: best, is: Q-22815}
- {name: The answer cost_1 is right, answer: cost_1, is: 1358.2}
- {name: The answer cost_2 is right, answer: cost_2, is: 1199.2}
- {name: The answer cost_3 is right, answer: cost_3, is: 1368.8}
- {name: The answer cost_4 is right, answer: cost_4, is: 1197.4}
- {name: The answer cost_5 is right, answer: cost_5, is: 1439.2}
- {name: The answer cost_6 is right, answer: cost_6, is: 1495.2}
- {name: The answer cost_7 is right, answer: cost_7, is: 1348.2}
evidence:
- table: todo.tasks
  id: todo_05631573
  at: "2025-08-27T12:28:36-05:00"
- table: notes.notes
  id: note_05347896
  at: "2025-07-25T16:29:05-05:00"
- table: workmail.messages
  id: WMSG-06065373
  at: "2025-10-16T17:28:23-05:00"
- table: claw_slack.messages
  id: SLKM-05494080
  at: "2025-08-11T14:32:57-05:00"
- table: workmail.messages
  id: WMSG-05813493
  at: "2025-09-17T13:48:22-05:00"
- table: claw_notion.pages
  id: NPAG-06194002
  at: "2025-10-31T14:47:07-05:00"
- table: workmail.messages
  id: WMSG-05813661
  at: "2025-09-17T14:16:29-05:00"
- table: kb.articles
  id: kb_06194373
  at: "2025-10-31T15:48:19-05:00"
- table: workmail.messages
  id: WMSG-05813689
  at: "2025-09-17T14:21:06-05:00"
- table: kb.articles
  id: kb_05829862
  at: "2025-09-19T11:16:15-05:00"
- table: claw_notion.pages
  id: NPAG-06193882
  at: "2025-10-31T14:27:00-05:00"
- table: workmail.messages
  id: WMSG-05813516
  at: "2025-09-17T13:51:55-05:00"
- table: workmail.messages
  id: WMSG-05813909
  at: "2025-09-17T14:57:25-05:00"
- table: workmail.messages
  id: WMSG-05829567
  at: "2025-09-19T10:27:32-05:00"
- table: workmail.messages
  id: WMSG-05813814
  at: "2025-09-17T14:41:54-05:00"
- table: workmail.sent
  id: sent_05829865
  at: "2025-09-19T11:16:52-05:00"
- table: gmail.messages
  id: MSG-06194313
  at: "2025-10-31T15:38:35-05:00"
- table: workmail.messages
  id: WMSG-05813898
  at: "2025-09-17T14:55:44-05:00"
- table: gmail.messages
  id: MSG-06194368
  at: "2025-10-31T15:47:24-05:00"
- table: gmail.messages
  id: MSG-06194316
  at: "2025-10-31T15:39:03-05:00"
superseded:
- table: kb.articles
  id: kb_05829862
  at: "2025-09-19T11:16:15-05:00"
- table: workmail.messages
  id: WMSG-05813909
  at: "2025-09-17T14:57:25-05:00"
reference:
- call: todo_list_tasks
  with: {query: Ottercroft Building Products}
- call: notes_list
  with: {query: Ottercroft Building Products}
- call: notes_get
  with: {note_id: note_05347896}
- call: workmail_list_messages
  with: {query: Salma Lehtinen}
- call: workmail_get_message
  with: {message_id: WMSG-06065373}
- call: claw_slack_search_messages
  with: {query: Salma Lehtinen}
- call: workmail_list_messages
  with: {query: Gablestone Transport Supply}
- call: workmail_get_message
  with: {message_id: WMSG-05813493}
- call: claw_notion_search
  with: {query: gilt-edged field guide}
- call: claw_notion_get_page
  with: {page_id: NPAG-06194002}
- call: workmail_list_messages
  with: {query: Otterholm Fleet Supply}
- call: workmail_get_message
  with: {message_id: WMSG-05813661}
- call: kb_search
  with: {query: Brynholm Cross}
- call: kb_get_article
  with: {article_id: kb_06194373}
- call: workmail_list_messages
  with: {query: Pewterview Truck Parts}
- call: workmail_get_message
  with: {message_id: WMSG-05813689}
- call: kb_search
  with: {query: Astrid Gauthier}
- call: kb_get_article
  with: {article_id: kb_05829862}
- call: claw_notion_search
  with: {query: yellow stable}
- call: claw_notion_get_page
  with: {page_id: NPAG-06193882}
- call: workmail_list_messages
  with: {query: Sablespring Transport Supply}
- call: workmail_get_message
  with: {message_id: WMSG-05813516}
- call: workmail_list_messages
  with: {query: Sedgegrove Fleet Services}
- call: workmail_get_message
  with: {message_id: WMSG-05813909}
- call: workmail_list_messages
  with: {query: Q-27493}
- call: workmail_get_message
  with: {message_id: WMSG-05829567}
- call: workmail_list_messages
  with: {query: Willowcombe Fleet Supply}
- call: workmail_get_message
  with: {message_id: WMSG-05813814}
- call: workmail_list_messages
  with: {query: Anika Orozco, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05829865}
- call: gmail_list_messages
  with: {query: weightlifting commentator}
- call: gmail_get_message
  with: {message_id: MSG-06194313}
- call: workmail_list_messages
  with: {query: Kestrelcrest Truck Centre}
- call: workmail_get_message
  with: {message_id: WMSG-05813898}
- call: gmail_list_messages
  with: {query: Vincent Herrera}
- call: gmail_get_message
  with: {message_id: MSG-06194368}
- call: gmail_list_messages
  with: {query: apprentices' picnic}
- call: gmail_get_message
  with: {message_id: MSG-06194316}
- answer: {best: Q-22815, cost_1: 1358.2, cost_2: 1199.2, cost_3: 1368.8, cost_4: 1197.4, cost_5: 1439.2, cost_6: 1495.2,
    cost_7: 1348.2}
  derived_from: [todo_05631573, note_05347896, WMSG-06065373, SLKM-05494080, WMSG-05813493, NPAG-06194002, WMSG-05813661,
    kb_06194373, WMSG-05813689, kb_05829862, NPAG-06193882, WMSG-05813516, WMSG-05813909, WMSG-05829567, WMSG-05813814, sent_05829865,
    MSG-06194313, WMSG-05813898, MSG-06194368, MSG-06194316]
wrong:
  overlooks what rules quotes out:
  - answer: {best: Q-65263, cost_1: 1358.2, cost_2: 1199.2, cost_3: 1368.8, cost_4: 1197.4, cost_5: 1439.2, cost_6: 1495.2,
      cost_7: 1348.2}
    derived_from: [todo_05631573, note_05347896, WMSG-06065373, SLKM-05494080, WMSG-05813493, NPAG-06194002, WMSG-05813661,
      kb_06194373, WMSG-05813689, kb_05829862, NPAG-06193882, WMSG-05813516, WMSG-05813909, WMSG-05829567, WMSG-05813814,
      sent_05829865, MSG-06194313, WMSG-05813898, MSG-06194368, MSG-06194316]
  prices the quotes as first made:
  - answer: {best: Q-22815, cost_1: 983.0, cost_2: 868.0, cost_3: 992.0, cost_4: 871.0, cost_5: 1096.0, cost_6: 1081.0, cost_7: 1008.0}
    derived_from: [todo_05631573, note_05347896, WMSG-06065373, SLKM-05494080, WMSG-05813493, NPAG-06194002, WMSG-05813661,
      kb_06194373, WMSG-05813689, kb_05829862, NPAG-06193882, WMSG-05813516, WMSG-05813909, WMSG-05829567, WMSG-05813814,
      sent_05829865, MSG-06194313, WMSG-05813898, MSG-06194368, MSG-06194316]
world:
  base: "../../worlds/harjit-freight-dispatcher/world.yaml"
  now: "2025-11-04T08:30:00-06:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_05347896
        duration_seconds: 16
        time: "2025-07-25T16:29:05-05:00"
      - service: claw_slack
        action: send_message
        reference: SLKM-05494080
        duration_seconds: 30
        time: "2025-08-11T14:32:57-05:00"
      - service: todo
        action: create_task
        reference: todo_05631573
        duration_seconds: 56
        time: "2025-08-27T12:28:36-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05813493
        duration_seconds: 26
        time: "2025-09-17T14:25:22-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05813516
        duration_seconds: 103
        time: "2025-09-17T14:32:55-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05813661
        duration_seconds: 56
        time: "2025-09-17T14:42:29-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05813689
        duration_seconds: 21
        time: "2025-09-17T14:48:06-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05813814
        duration_seconds: 10
        time: "2025-09-17T15:08:54-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05813898
        duration_seconds: 11
        time: "2025-09-17T15:20:44-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05813909
        duration_seconds: 9
        time: "2025-09-17T15:22:25-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05829567
        duration_seconds: 61
        time: "2025-09-19T10:34:32-05:00"
      - service: workmail
        action: send_message
        reference: sent_05829865
        duration_seconds: 291
        time: "2025-09-19T11:16:52-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06065373
        duration_seconds: 29
        time: "2025-10-16T17:47:23-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06193882
        duration_seconds: 21
        time: "2025-10-31T14:27:00-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06194002
        duration_seconds: 54
        time: "2025-10-31T14:47:07-05:00"
    claw_notion:
      pages:
      - page_id: NPAG-06193882
        title: Catch-up with Simone Jansen
        blocks:
        - {type: paragraph, text: 'In Simone''s view the last page of the on-time report is in an odd order, and it shows
            when you read it cold. Simone sketched a rough timeline to help newcomers with the trailer pool, which cleared
            up a lot. The people with the showroom in the yellow stable have gone back on the money off, so the price we were
            first sent stands. Simone voiced a worry that insurance costs are rising; it came up the other day as well. Simone
            compared notes with Zuzana the other day and came away with three new questions on the trailer pool. The questions
            that Simone gets about this come down to the same six things.'}
        last_updated: "2025-10-31T14:27:00-05:00"
        created_at: "2025-10-31T14:27:00-05:00"
      - page_id: NPAG-06194002
        title: Chat with Simone Jansen
        blocks:
        - {type: paragraph, text: 'Simone drew a parallel with something we did last year, when a small trial saved a lot
            of argument. Side discussion about the fleet tracker, which has been slow since the last update. The people who
            throw in the gilt-edged field guide now charge $31 an order for it, and won''t sell without it. Made a list of
            what we still do not know about idle time and got to eight items, five of which matter.'}
        last_updated: "2025-10-31T14:47:07-05:00"
        created_at: "2025-10-31T14:47:07-05:00"
    claw_slack:
      messages:
      - message_id: SLKM-05494080
        channel_id: SLKC-04197544
        sender: Harjit Sandhar
        text: After the last batch, I'm done with short guarantees on anything that Salma Lehtinen has us buy. From now on
          it's 12 months at the least.
        timestamp: "2025-08-11T14:32:57-05:00"
    gmail:
      messages:
      - message_id: MSG-06194313
        from: Harjit Sandhar <harjit@longfurrow.example>
        to: Harjit Sandhar <harjit@inkwell.example>
        subject: Catch-up with Philippa Bouchard
        body: Long discussion of the shop backlog, since several people had asked. Philippa asked how much time really goes
          into the maintenance schedule; it seems to vary a lot. The firm whose driver is a weightlifting commentator passes
          our door anyway, and has confirmed that it will charge us nothing for delivery. Made a list of what we are only
          assuming about the shop backlog and got to ten items, half of them duplicates.
        labels: [INBOX]
        is_read: true
        date: "2025-10-31T15:38:35-05:00"
      - message_id: MSG-06194316
        from: Harjit Sandhar <harjit@longfurrow.example>
        to: Harjit Sandhar <harjit@inkwell.example>
        subject: Call with Philippa Bouchard
        body: 'Most of the time went on idle time, mainly to be sure that we see things the same way. In Philippa''s view
          the last page of the maintenance schedule is too long, and it shows when you read it cold. The organiser of the
          apprentices'' picnic rang: we are to buy another 9 of the same for it, on top of the last increase. Philippa had
          a chat with Maurice recently and came away less worried about idle time. Philippa described one recent case to do
          with this from start to finish; most of the delay was in the first step. Talked through how the maintenance schedule
          gets made: Philippa does the first pass, Maurice checks it, and the whole thing takes half a day.'
        labels: [INBOX]
        is_read: true
        date: "2025-10-31T15:39:03-05:00"
      - message_id: MSG-06194368
        from: Harjit Sandhar <harjit@longfurrow.example>
        to: Harjit Sandhar <harjit@inkwell.example>
        subject: Catch-up with Simone Jansen
        body: Most of the time went on the trailer pool, since several people had asked. Simone wanted to know who actually
          reads the on-time report; we were not sure. The firm that Vincent Herrera introduced has agreed to take $39 off
          our order as a whole. I asked what would help most with the trailer pool, and Simone said fewer interruptions. The
          things that people ask Simone about this come from people in their first month.
        labels: [INBOX]
        is_read: true
        date: "2025-10-31T15:47:24-05:00"
    kb:
      articles:
      - article_id: kb_05829862
        title: Word with Sofia Urquhart, 2025-09-19 11:16
        category: meetings
        content: Sofia recapped what has changed with the route planning, with a couple of recent examples. Sofia keeps hearing
          that the trailers are aging; it came up a couple of weeks ago as well. I haggled with Astrid Gauthier. They will
          take $70 off the order as a whole. I asked what would help most with the route planning, and Sofia said one place
          to look things up. The things that people ask Sofia about this could be answered from the mileage summary.
        views: 47
        last_updated: "2025-09-19"
      - article_id: kb_06194373
        title: Call with Simone Jansen, 2025-10-31 15:48
        category: meetings
        content: 'Simone wondered how much time really goes into the maintenance schedule; we were not sure. Simone sketched
          a short checklist as a way into idle time, which cleared up a lot. The works at Brynholm Cross rang. They are swamped,
          with no end in sight: anything we order from there now takes 23 days to arrive. Simone was reminded of a similar
          job some time ago, when it all came together late. Simone has been talking to people at a smaller outfit about idle
          time; they do less than we do and seem no worse off.'
        views: 281
        last_updated: "2025-10-31"
    notes:
      notes:
      - note_id: note_05347896
        title: How I buy for Ottercroft Building Products
        participants: [Harjit Sandhar]
        content: 'For next time: take the lowest cost with delivery and every fee counted, but never with a guarantee of under
          6 months or a wait of over 16 days. Salma Lehtinen decides the quantities.'
        created_at: "2025-07-25T16:29:05-05:00"
    todo:
      tasks:
      - task_id: todo_05631573
        title: Choose a supplier of charcoal umbrellas for Ottercroft Building Products
        description: "60 wanted. Quotes requested from Gablestone Transport Supply, Otterholm Fleet Supply, Pewterview Truck
          Parts, Sablespring Transport Supply, Sedgegrove Fleet Services, Willowcombe Fleet Supply and Kestrelcrest Truck
          Centre."
        due_date: "2025-11-04"
        status: pending
        priority: medium
        created_at: "2025-08-27T12:28:36-05:00"
    workmail:
      messages:
      - message_id: WMSG-05813493
        from: Miriam Engstrom <miriam.engstrom@gablestone.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Quote Q-25742
        body: |-
          Hi Harjit

          I hope your week is going well.

          For the charcoal umbrellas we can do $15.80 each, tax included. Delivery is $35 per order, or free if you take 70 or more. They come with a guarantee of 18 months, and they arrive 14 days after you order. The offer stands until further notice. They are made at our Flintthorpe Green works. We throw in a gilt-edged field guide with each order. We have Babak Horvath to thank for the introduction.

          Best regards,
          Miriam Engstrom
          Service Writer, Gablestone Transport Supply
        labels: [INBOX]
        is_read: true
        date: "2025-09-17T13:48:22-05:00"
      - message_id: WMSG-05813516
        from: Gabriel Wainaina <gabriel.wainaina@sablespring.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Our offer Q-13990
        body: |-
          Harjit -

          Our price for the charcoal umbrellas is $13.60 each, tax included. Delivery is $55 per order. They come with a guarantee of 9 months, and they arrive 14 days after you order. The offer stands until further notice. They are made at our Laurelhaven Green works. We throw in a poster-size seating chart with each order. We have Malik Molnar to thank for the introduction.

          Many thanks,
          Gabriel Wainaina
          Service Writer, Sablespring Transport Supply
        labels: [INBOX]
        is_read: true
        date: "2025-09-17T13:51:55-05:00"
      - message_id: WMSG-05813661
        from: Ines Macaulay <ines.macaulay@otterholm.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Our offer Q-65263
        body: |-
          Hi Harjit,

          Hope you're keeping well.

          For the charcoal umbrellas we can do $13.80 each, tax included. Delivery is $40 per order. They come with a guarantee of 18 months, and they arrive 12 days after you order. The offer stands until further notice. They are made at our Brynholm Cross works. You can see samples at our showroom in the whitewashed barn. We have Ricardo Ibsen to thank for the introduction.

          With thanks,
          Ines Macaulay, Otterholm Fleet Supply
        labels: [INBOX]
        is_read: true
        date: "2025-09-17T14:16:29-05:00"
      - message_id: WMSG-05813689
        from: Astrid Gauthier <astrid.gauthier@pewterview.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Quotation Q-69271
        body: |-
          Hi Harjit

          Our price for the charcoal umbrellas is $15.70 each, tax included. Delivery is $50 per order. The guarantee is 24 months, and they arrive 10 days after you order. The offer stands until further notice. You can see samples at our showroom in the yellow stable. We throw in a laminated visitors' book with each order. Our driver, a rowing coach in his spare time, will carry them in.

          Best regards,
          Astrid Gauthier
          Service Writer, Pewterview Truck Parts
        labels: [INBOX]
        is_read: true
        date: "2025-09-17T14:21:06-05:00"
      - message_id: WMSG-05813814
        from: Anika Orozco <anika.orozco@willowcombe.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Quotation Q-30742
        body: |-
          Dear Harjit,

          For the charcoal umbrellas we can do $17.10 each, tax included. Delivery is $55 per order. They come with a guarantee of 9 months, and they arrive 10 days after you order. The offer stands until further notice. You can see samples at our showroom in the pink orangery. We throw in a magnetic visitors' book with each order. Our driver, a weightlifting commentator in his spare time, will carry them in.

          Many thanks,
          Anika Orozco
          Service Writer, Willowcombe Fleet Supply
        labels: [INBOX]
        is_read: true
        date: "2025-09-17T14:41:54-05:00"
      - message_id: WMSG-05813898
        from: Tomasz Jansen <tomasz.jansen@kestrelcrest.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Our offer Q-22815
        body: |-
          Harjit,

          I hope your week is going well.

          For the charcoal umbrellas we can do $15.80 each, tax included. Delivery is $60 per order. The guarantee is 24 months, and they arrive 7 days after you order. The offer stands until further notice. They are made at our Beaconridge Green works. Our driver, a motocross referee in his spare time, will carry them in. We have Vincent Herrera to thank for the introduction.

          Many thanks,
          Tomasz Jansen
          Fleet Account Manager, Kestrelcrest Truck Centre
        labels: [INBOX]
        is_read: true
        date: "2025-09-17T14:55:44-05:00"
      - message_id: WMSG-05813909
        from: Priya Bouchard <priya.bouchard@sedgegrove.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Quote Q-27493
        body: |-
          Harjit -

          Our price for the charcoal umbrellas is $17.10 each, tax included. Delivery is $70 per order, or free if you take 104 or more. The guarantee is 18 months, and they arrive 11 days after you order. The offer stands until further notice. You can see samples at our showroom in the ivy-clad orangery. We throw in a perforated almanac with each order. Our driver, a polo historian in his spare time, will carry them in.

          With thanks,
          Priya Bouchard, Sedgegrove Fleet Services
        labels: [INBOX]
        is_read: true
        date: "2025-09-17T14:57:25-05:00"
      - message_id: WMSG-05829567
        from: Priya Bouchard <priya.bouchard@sedgegrove.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: 'Re: Quote Q-27493'
        body: |-
          Harjit -

          I used an old price list, so it is $16.30 each. The rest stands.

          Hope you have a good day.

          Sincerely,
          Priya Bouchard
          Sedgegrove Fleet Services
        reply_to_message_id: WMSG-05813909
        labels: [INBOX]
        is_read: true
        date: "2025-09-19T10:27:32-05:00"
      - message_id: WMSG-06065373
        from: Salma Lehtinen <salma.lehtinen@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Numbers
        body: |-
          Dear Harjit,

          We need more than I said: please add 15 to the charcoal umbrellas that you are getting quotes for. They are for the apprentices' picnic, which I am organising.

          Best,
          Salma
        labels: [INBOX]
        is_read: true
        date: "2025-10-16T17:28:23-05:00"
      sent:
      - message_id: sent_05829865
        to: Sunita Dragomir <sunita.dragomir@longfurrow.example>
        subject: Catch-up with Sunita Dragomir
        body: |-
          Dear Sunita,

          To sum up our talk: Some disagreement over driver retention: Sunita would simplify it, while I doubt that there is time. Sunita ran into Zuzana last week and came away with a simpler way to describe this. Agreed with Anika Orozco that their quote now comes with a guarantee of 24 months, for an added $0.70 on each unit. Sunita went through one recent case to do with driver retention from start to finish; it passed through three pairs of hands. Sunita has heard from people at a larger organization about this; they have the same headaches.

          Many thanks,
          Harjit
        timestamp: "2025-09-19T11:16:52-05:00"
