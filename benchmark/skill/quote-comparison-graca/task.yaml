format: claw-task/1
id: quote-comparison-graca
name: Choose among revised quotes by the person's own rules
language: en
labels:
  scenario: Office_Productivity/Expense
  capabilities: [Math_Computation, Logic_Reasoning, Planning, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: quote_comparison
  kind: multi_d_tradeoff
  difficulty: hard
  persona: graca
mode: skill
prompt: I need to settle the olive aprons for Sorrelmoor Events today. What would each quote really cost us now, and which
  should I take, given how I buy for them? Don't order or send anything.
answer:
  best: {type: text, description: 'The reference of the quote to take, as in its subject line'}
  cost_1: {type: number, description: The full cost of ordering from Lindencote Amenities}
  cost_2: {type: number, description: The full cost of ordering from Sedgestone Hotel Supplies}
  cost_3: {type: number, description: The full cost of ordering from Linnetmead Hotel Supplies}
  cost_4: {type: number, description: The full cost of ordering from Badgerthorpe Wholesale}
  cost_5: {type: number, description: The full cost of ordering from Ottercliff Wholesale}
  cost_6: {type: number, description: The full cost of ordering from Emberbourne Hotel Services}
  cost_7: {type: number, description: The full cost of ordering from Cinderstead Hospitality}
limits: {turns: 100, seconds: 1200}
checks:
- {name: The answer best is right, answer: best, is: Q-88473}
- {name: The answer cost_1 is right, answer: cost_1, is: 2187.0}
- {name: The answer cost_2 is right, answer: cost_2, is: 2541.0}
- {name: The answer cost_3 is right, answer: cost_3, is: 2767.0}
- {name: The answer cost_4 is right, answer: cost_4, is: 2704.0}
- {name: The answer cost_5 is right, answer: cost_5, is: 2669.0}
- {name: The answer cost_6 is right, answer: cost_6, is: 2619.0}
- {name: The answer cost_7 is right, answer: cost_7, is: 2125.0}
evidence:
- table: todo.tasks
  id: todo_05189858
  at: "2025-07-07T15:28:59+01:00"
- table: notes.notes
  id: note_04885521
  at: "2025-06-02T10:06:47+01:00"
- table: workmail.messages
  id: WMSG-05577909
  at: "2025-08-21T13:24:20+01:00"
- table: claw_slack.messages
  id: SLKM-05017560
  at: "2025-06-17T16:53:25+01:00"
- table: workmail.messages
  id: WMSG-05276777
  at: "2025-07-17T16:55:25+01:00"
- table: sheet.workbooks
  id: WB-05683443
  at: "2025-09-02T18:33:40+01:00"
- table: workmail.messages
  id: WMSG-05276884
  at: "2025-07-17T17:13:37+01:00"
- table: workmail.messages
  id: WMSG-05492704
  at: "2025-08-11T16:43:27+01:00"
- table: workmail.messages
  id: WMSG-05276480
  at: "2025-07-17T16:06:18+01:00"
- table: sheet.workbooks
  id: WB-05683400
  at: "2025-09-02T18:26:07+01:00"
- table: workmail.messages
  id: WMSG-05276682
  at: "2025-07-17T16:40:09+01:00"
- table: kb.articles
  id: kb_05493093
  at: "2025-08-11T17:48:49+01:00"
- table: calendar.events
  id: evt_05683480
  at: "2025-09-02T18:39:39+01:00"
- table: workmail.messages
  id: WMSG-05276725
  at: "2025-07-17T16:47:38+01:00"
- table: calendar.events
  id: evt_05683331
  at: "2025-09-02T18:14:25+01:00"
- table: workmail.messages
  id: WMSG-05276724
  at: "2025-07-17T16:47:10+01:00"
- table: claw_notion.pages
  id: NPAG-05493050
  at: "2025-08-11T17:41:11+01:00"
- table: gmail.messages
  id: MSG-05683341
  at: "2025-09-02T18:16:04+01:00"
- table: workmail.messages
  id: WMSG-05276651
  at: "2025-07-17T16:35:01+01:00"
- table: kb.articles
  id: kb_05683446
  at: "2025-09-02T18:34:08+01:00"
superseded:
- table: workmail.messages
  id: WMSG-05276884
  at: "2025-07-17T17:13:37+01:00"
- table: claw_notion.pages
  id: NPAG-05493050
  at: "2025-08-11T17:41:11+01:00"
reference:
- call: todo_list_tasks
  with: {query: Sorrelmoor Events}
- call: notes_list
  with: {query: Sorrelmoor Events}
- call: notes_get
  with: {note_id: note_04885521}
- call: workmail_list_messages
  with: {query: Elias Shapiro}
- call: workmail_get_message
  with: {message_id: WMSG-05577909}
- call: claw_slack_search_messages
  with: {query: Elias Shapiro}
- call: workmail_list_messages
  with: {query: Lindencote Amenities}
- call: workmail_get_message
  with: {message_id: WMSG-05276777}
- call: sheet_list_workbooks
  with: {query: Vetchdene Green}
- call: sheet_open
  with: {workbook_id: WB-05683443}
- call: workmail_list_messages
  with: {query: Sedgestone Hotel Supplies}
- call: workmail_get_message
  with: {message_id: WMSG-05276884}
- call: workmail_list_messages
  with: {query: Q-88473}
- call: workmail_get_message
  with: {message_id: WMSG-05492704}
- call: workmail_list_messages
  with: {query: Linnetmead Hotel Supplies}
- call: workmail_get_message
  with: {message_id: WMSG-05276480}
- call: sheet_list_workbooks
  with: {query: Gustavo Ozturk}
- call: sheet_open
  with: {workbook_id: WB-05683400}
- call: workmail_list_messages
  with: {query: Badgerthorpe Wholesale}
- call: workmail_get_message
  with: {message_id: WMSG-05276682}
- call: kb_search
  with: {query: Natasha Kiplagat}
- call: kb_get_article
  with: {article_id: kb_05493093}
- call: calendar_list_events
  with: {query: volleyball referee}
- call: workmail_list_messages
  with: {query: Ottercliff Wholesale}
- call: workmail_get_message
  with: {message_id: WMSG-05276725}
- call: calendar_list_events
  with: {query: embossed phrase book}
- call: workmail_list_messages
  with: {query: Emberbourne Hotel Services}
- call: workmail_get_message
  with: {message_id: WMSG-05276724}
- call: claw_notion_search
  with: {query: Zuzana Gallo}
- call: claw_notion_get_page
  with: {page_id: NPAG-05493050}
- call: gmail_list_messages
  with: {query: riverside gatehouse}
- call: gmail_get_message
  with: {message_id: MSG-05683341}
- call: workmail_list_messages
  with: {query: Cinderstead Hospitality}
- call: workmail_get_message
  with: {message_id: WMSG-05276651}
- call: kb_search
  with: {query: choristers' gala}
- call: kb_get_article
  with: {article_id: kb_05683446}
- answer: {best: Q-88473, cost_1: 2187.0, cost_2: 2541.0, cost_3: 2767.0, cost_4: 2704.0, cost_5: 2669.0, cost_6: 2619.0,
    cost_7: 2125.0}
  derived_from: [todo_05189858, note_04885521, WMSG-05577909, SLKM-05017560, WMSG-05276777, WB-05683443, WMSG-05276884, WMSG-05492704,
    WMSG-05276480, WB-05683400, WMSG-05276682, kb_05493093, evt_05683480, WMSG-05276725, evt_05683331, WMSG-05276724, NPAG-05493050,
    MSG-05683341, WMSG-05276651, kb_05683446]
wrong:
  overlooks what rules quotes out:
  - answer: {best: Q-31955, cost_1: 2187.0, cost_2: 2541.0, cost_3: 2767.0, cost_4: 2704.0, cost_5: 2669.0, cost_6: 2619.0,
      cost_7: 2125.0}
    derived_from: [todo_05189858, note_04885521, WMSG-05577909, SLKM-05017560, WMSG-05276777, WB-05683443, WMSG-05276884,
      WMSG-05492704, WMSG-05276480, WB-05683400, WMSG-05276682, kb_05493093, evt_05683480, WMSG-05276725, evt_05683331, WMSG-05276724,
      NPAG-05493050, MSG-05683341, WMSG-05276651, kb_05683446]
  prices the quotes as first made:
  - answer: {best: Q-88473, cost_1: 1367.0, cost_2: 1661.0, cost_3: 1745.0, cost_4: 1687.0, cost_5: 1697.0, cost_6: 1629.0,
      cost_7: 1325.0}
    derived_from: [todo_05189858, note_04885521, WMSG-05577909, SLKM-05017560, WMSG-05276777, WB-05683443, WMSG-05276884,
      WMSG-05492704, WMSG-05276480, WB-05683400, WMSG-05276682, kb_05493093, evt_05683480, WMSG-05276725, evt_05683331, WMSG-05276724,
      NPAG-05493050, MSG-05683341, WMSG-05276651, kb_05683446]
world:
  base: "../../worlds/graca-hotel-manager/world.yaml"
  now: "2025-09-15T08:30:00+01:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_04885521
        duration_seconds: 10
        time: "2025-06-02T10:06:47+01:00"
      - service: claw_slack
        action: send_message
        reference: SLKM-05017560
        duration_seconds: 31
        time: "2025-06-17T16:53:25+01:00"
      - service: todo
        action: create_task
        reference: todo_05189858
        duration_seconds: 16
        time: "2025-07-07T15:28:59+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05276480
        duration_seconds: 18
        time: "2025-07-17T16:37:18+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05276725
        duration_seconds: 428
        time: "2025-07-17T16:57:38+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05276777
        duration_seconds: 50
        time: "2025-07-17T17:07:25+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05276682
        duration_seconds: 7
        time: "2025-07-17T17:12:09+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05276651
        duration_seconds: 19
        time: "2025-07-17T17:15:01+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05276884
        duration_seconds: 9
        time: "2025-07-17T17:27:37+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05276724
        duration_seconds: 79
        time: "2025-07-17T17:31:10+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05492704
        duration_seconds: 20
        time: "2025-08-11T17:14:27+01:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05493050
        duration_seconds: 55
        time: "2025-08-11T17:41:11+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05577909
        duration_seconds: 13
        time: "2025-08-21T13:45:20+01:00"
      - service: calendar
        action: create_event
        reference: evt_05683331
        duration_seconds: 75
        time: "2025-09-02T18:14:25+01:00"
      - service: sheet
        action: create_workbook
        reference: WB-05683400
        duration_seconds: 42
        time: "2025-09-02T18:26:07+01:00"
      - service: sheet
        action: create_workbook
        reference: WB-05683443
        duration_seconds: 35
        time: "2025-09-02T18:33:40+01:00"
      - service: calendar
        action: create_event
        reference: evt_05683480
        duration_seconds: 167
        time: "2025-09-02T18:39:39+01:00"
    calendar:
      events:
      - event_id: evt_05683331
        title: Call with Sergei Molnar
        start_time: "2025-09-02T17:45:00+01:00"
        end_time: "2025-09-02T18:00:00+01:00"
        attendees: [graca@andorinhaazul.example, sergei.molnar@andorinhaazul.example]
        description: Most of the time went on night cover, since several people had asked. Sergei is a little uneasy that
          repairs keep rooms off sale; worth watching, nothing to do yet. The people who throw in the embossed phrase book
          now charge €17 an order for it, and won't sell without it. Sergei has been talking to people at a smaller outfit
          about night cover; they spent a year on a system that they no longer use. The questions that Sergei gets about this
          come down to the same four things.
        created_at: "2025-09-02T18:14:25+01:00"
      - event_id: evt_05683480
        title: Call with Patrice Ishikawa
        start_time: "2025-09-02T18:15:00+01:00"
        end_time: "2025-09-02T18:30:00+01:00"
        attendees: [graca@andorinhaazul.example, patrice.ishikawa@andorinhaazul.example]
        description: 'Patrice gave a quick account of the background to the accessible rooms, with a couple of recent examples.
          Patrice wondered who actually reads the occupancy forecast; we were not sure. The firm whose driver is a volleyball
          referee passes our door anyway, and has confirmed that it will charge us nothing for delivery. Quick look at cost
          per stay month by month: slightly better, too early to say why. I asked what would help most with the accessible
          rooms, and Patrice said having a one-page summary to hand.'
        created_at: "2025-09-02T18:39:39+01:00"
    claw_notion:
      pages:
      - page_id: NPAG-05493050
        title: Chat with Ilse Rojas
        blocks:
        - {type: paragraph, text: 'Ilse went back through the mail trail on the guest reviews the other day and found four
            versions of the same list. Ilse wondered how much time really goes into the occupancy forecast; a few guesses,
            no real answer. I pushed Zuzana Gallo. They will take €55 off the order as a whole. Side discussion about the
            housekeeping app, which has moved its menus again. Ilse has noticed that trouble with the guest reviews bunches
            up at the end of the month, though nobody has counted.'}
        last_updated: "2025-08-11T17:41:11+01:00"
        created_at: "2025-08-11T17:41:11+01:00"
    claw_slack:
      messages:
      - message_id: SLKM-05017560
        channel_id: SLKC-02155466
        sender: Graca Valadares
        text: After the last batch, I'm done with short guarantees on anything that Elias Shapiro has us buy. From now on
          it's 12 months at the least.
        timestamp: "2025-06-17T16:53:25+01:00"
    gmail:
      messages:
      - message_id: MSG-05683341
        from: Graca Valadares <graca@andorinhaazul.example>
        to: Graca Valadares <graca@postbox.example>
        subject: Word with Ilse Rojas
        body: 'Picked up where we left off on the corporate rates, with Ilse filling in the history. Separately: Ilse reported
          last week that the photos show the old rooms. That has been dealt with. The people with the showroom in the riverside
          gatehouse have gone back on the money off, so the price we were first sent stands. Ilse showed a first go at a list
          of open questions as a way into the corporate rates, which looks promising. We looked at average room rate month
          by month: fairly flat. Listed what we still do not know about the corporate rates and got to eight items, half of
          them duplicates.'
        labels: [INBOX]
        is_read: true
        date: "2025-09-02T18:16:04+01:00"
    kb:
      articles:
      - article_id: kb_05493093
        title: Catch-up with Patrice Ishikawa, 2025-08-11 17:48
        category: meetings
        content: 'Patrice pulled up room turnaround next to last year''s: one odd week, otherwise steady. Listed what we still
          do not know about the guest reviews and got to nine items, three of which matter. Agreed with Natasha Kiplagat that
          their quote now comes with a guarantee of 24 months, for an added €0.80 on each unit. Patrice went through one recent
          case to do with this from start to finish; most of the delay was in the first step.'
        views: 16
        last_updated: "2025-08-11"
      - article_id: kb_05683446
        title: Word with Gemma Rahman, 2025-09-02 18:34
        category: meetings
        content: 'Gemma sketched a shared glossary to help newcomers with the room rates, which looks promising. Gemma drew
          a parallel with something we did a few years back, when the hard part was getting people in one room. The organiser
          of the choristers'' gala rang: we are to buy another 10 of the same for it, on top of the last increase. Usual grumble
          about the channel manager, which has been slow since the last update. Gemma went through one recent case to do with
          the room rates from start to finish; nothing went wrong, but it took a couple of days. The things that people ask
          Gemma about this come down to the same five things.'
        views: 340
        last_updated: "2025-09-02"
    notes:
      notes:
      - note_id: note_04885521
        title: My rules when buying for Sorrelmoor Events
        participants: [Graca Valadares]
        content: 'For next time: take the lowest cost with delivery and every fee counted, but never with a guarantee of under
          6 months or a wait of over 14 days. Elias Shapiro decides the quantities.'
        created_at: "2025-06-02T10:06:47+01:00"
    sheet:
      sheets:
      - sheet_id: SHT-05683396
        workbook_id: WB-05683400
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-09-02 18:26"
        B2: Call with Ilse Rojas
        C2: Ilse recapped where we are with the corporate rates; nothing alarming. Ilse keeps hearing that housekeepers are
          hard to keep; we talked it through without reaching a conclusion. The firm that Gustavo Ozturk introduced has agreed
          to take €28 off our order as a whole. Ilse stepped in for Marcus recently and had to update the rates, which took
          an afternoon.
      - sheet_id: SHT-05683446
        workbook_id: WB-05683443
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-09-02 18:33"
        B2: Call with Sergei Molnar
        C2: 'Most of the time went on night cover, since several people had asked. In other news: Sergei reported recently
          that the coffee machine is leaking. That has been dealt with. The works at Vetchdene Green rang. They are swamped,
          with no end in sight: anything we order from there now takes 26 days to arrive. Sergei has been talking to people
          at a larger organization about night cover; they spent a year on a system that they no longer use. The things that
          people ask Sergei about this come down to the same two things. All in all we see no reason to change course on night
          cover, as far as Rooftop bar goes.'
      workbooks:
      - workbook_id: WB-05683400
        name: Day book, 2 September
        owner: Graca Valadares
        last_modified: "2025-09-02T18:26:07+01:00"
        created_at: "2025-09-02T18:26:07+01:00"
      - workbook_id: WB-05683443
        name: Day book, 2 September
        owner: Graca Valadares
        last_modified: "2025-09-02T18:33:40+01:00"
        created_at: "2025-09-02T18:33:40+01:00"
    todo:
      tasks:
      - task_id: todo_05189858
        title: Compare quotes for olive aprons for Sorrelmoor Events
        description: "40 wanted. Asked Lindencote Amenities, Sedgestone Hotel Supplies, Linnetmead Hotel Supplies, Badgerthorpe
          Wholesale, Ottercliff Wholesale, Emberbourne Hotel Services and Cinderstead Hospitality."
        due_date: "2025-09-15"
        status: pending
        priority: low
        created_at: "2025-07-07T15:28:59+01:00"
    workmail:
      messages:
      - message_id: WMSG-05276480
        from: Keith Gagnon <keith.gagnon@linnetmead.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Our offer Q-76860
        body: |-
          Hello Graca,

          Our price for the olive aprons is €42 each, tax included. Delivery is €65 per order. They come with a guarantee of 24 months, and they arrive 7 days after you order. The offer stands until further notice. They are made at our Cobblebridge Heath works. Our driver, a softball champion in his spare time, will carry them in. We have Gustavo Ozturk to thank for the introduction.

          Thanks,
          Keith
          Linnetmead Hotel Supplies
        labels: [INBOX]
        is_read: true
        date: "2025-07-17T16:06:18+01:00"
      - message_id: WMSG-05276651
        from: Noor Bouchard <noor.bouchard@cinderstead.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Quote Q-93404
        body: |-
          Hello Graca,

          For the olive aprons we can do €32 each, tax included. Delivery is €45 per order. They come with a guarantee of 9 months, and they arrive 5 days after you order. The offer stands until further notice. You can see samples at our showroom in the glass dairy. We throw in an illustrated recipe book with each order. We have Dominic Lindo to thank for the introduction.

          Best,
          Noor Bouchard
          Cinderstead Hospitality
        labels: [INBOX]
        is_read: true
        date: "2025-07-17T16:35:01+01:00"
      - message_id: WMSG-05276682
        from: Natasha Kiplagat <natasha.kiplagat@badgerthorpe.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Our offer Q-87178
        body: |-
          Graca,

          I hope all is well with you.

          For the olive aprons we can do €40.80 each, tax included. Delivery is €55 per order. They come with a guarantee of 9 months, and they arrive 5 days after you order. The offer stands until further notice. You can see samples at our showroom in the tin-roofed pavilion. We throw in a perforated phrase book with each order. Our driver, a volleyball referee in his spare time, will carry them in.

          Have a good day.

          Kind regards,
          Natasha Kiplagat
          Badgerthorpe Wholesale
        labels: [INBOX]
        is_read: true
        date: "2025-07-17T16:40:09+01:00"
      - message_id: WMSG-05276724
        from: Zuzana Gallo <zuzana.gallo@emberbourne.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Quotation Q-54064
        body: |-
          Hi Graca,

          For the olive aprons we can do €39.60 each, tax included. Delivery is €45 per order. The guarantee is 24 months, and they arrive 10 days after you order. The offer stands until further notice. They are made at our Gablebeck Green works. You can see samples at our showroom in the riverside gatehouse. Our driver, a skating coach in his spare time, will carry them in.

          Warm regards,
          Zuzana
          Emberbourne Hotel Services
        labels: [INBOX]
        is_read: true
        date: "2025-07-17T16:47:10+01:00"
      - message_id: WMSG-05276725
        from: Rasheed Keane <rasheed.keane@ottercliff.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Our offer Q-30324
        body: |-
          Hello Graca,

          For the olive aprons we can do €40.80 each, tax included. Delivery is €65 per order, or free if you take 50 or more. They come with a guarantee of 18 months, and they arrive 7 days after you order. The offer stands until further notice. You can see samples at our showroom in the hilltop stable. We throw in an embossed phrase book with each order. Our driver, a polo champion in his spare time, will carry them in.

          Thanks,
          Rasheed
          Ottercliff Wholesale
        labels: [INBOX]
        is_read: true
        date: "2025-07-17T16:47:38+01:00"
      - message_id: WMSG-05276777
        from: Sebastian Lundgren <sebastian.lundgren@lindencote.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Quotation Q-31955
        body: |-
          Hello Graca,

          Our price for the olive aprons is €32.80 each, tax included. Delivery is €55 per order. They come with a guarantee of 24 months, and they arrive 5 days after you order. The offer stands until further notice. They are made at our Vetchdene Green works. We throw in a braille recipe book with each order. Our driver, a boxing champion in his spare time, will carry them in.

          Kind regards,
          Sebastian Lundgren
          Lindencote Amenities
        labels: [INBOX]
        is_read: true
        date: "2025-07-17T16:55:25+01:00"
      - message_id: WMSG-05276884
        from: Imogen Engstrom <imogen.engstrom@sedgestone.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Quotation Q-88473
        body: |-
          Hello Graca,

          Our price for the olive aprons is €40.40 each, tax included. Delivery is €45 per order, or free if you take 85 or more. They come with a guarantee of 24 months, and they arrive 10 days after you order. The offer stands until further notice. They are made at our Brackenglen Junction works. Our driver, a curling referee in his spare time, will carry them in. We have Camille Jarvis to thank for the introduction.

          Sincerely,
          Imogen Engstrom
          Sedgestone Hotel Supplies
        labels: [INBOX]
        is_read: true
        date: "2025-07-17T17:13:37+01:00"
      - message_id: WMSG-05492704
        from: Imogen Engstrom <imogen.engstrom@sedgestone.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: 'Re: Quotation Q-88473'
        body: |-
          Hi Graca

          I used an old price list, so it is €38.40 each. The rest stands.

          Sincerely,
          Imogen Engstrom
          Sedgestone Hotel Supplies
        reply_to_message_id: WMSG-05276884
        labels: [INBOX]
        is_read: true
        date: "2025-08-11T16:43:27+01:00"
      - message_id: WMSG-05577909
        from: Elias Shapiro <elias.shapiro@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: A few more
        body: |-
          Dear Graca,

          We need more than I said: please add 15 to the olive aprons that you are getting quotes for. They are for the choristers' gala, which I am organising.

          Best,
          Elias
        labels: [INBOX]
        is_read: true
        date: "2025-08-21T13:24:20+01:00"
