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
prompt: I need to decide on the blue doormats for Ottercroft Building Products this morning. What would each quote really
  cost us now, and which should I take, given how I buy for them? Don't order or send anything.
answer:
  best: {type: text, description: 'The reference of the quote to take, as in its subject line'}
  cost_1: {type: number, description: The full cost of ordering from Caldervale Fleet Services}
  cost_2: {type: number, description: The full cost of ordering from Briarpoint Fleet Services}
  cost_3: {type: number, description: The full cost of ordering from Nettlefield Fleet Supply}
  cost_4: {type: number, description: The full cost of ordering from Ivymill Truck Centre}
  cost_5: {type: number, description: The full cost of ordering from Heronmead Fleet Services}
  cost_6: {type: number, description: The full cost of ordering from Brambleshaw Truck Parts}
  cost_7: {type: number, description: The full cost of ordering from Badgermoor Fleet Services}
limits: {turns: 100, seconds: 1200}
checks:
- {name: The answer best is right, answer: best, is: Q-42705}
- {name: The answer cost_1 is right, answer: cost_1, is: 1566.4}
- {name: The answer cost_2 is right, answer: cost_2, is: 1830.6}
- {name: The answer cost_3 is right, answer: cost_3, is: 2084.6}
- {name: The answer cost_4 is right, answer: cost_4, is: 1836.0}
- {name: The answer cost_5 is right, answer: cost_5, is: 1556.4}
- {name: The answer cost_6 is right, answer: cost_6, is: 1874.0}
- {name: The answer cost_7 is right, answer: cost_7, is: 1881.6}
evidence:
- table: todo.tasks
  id: todo_05631574
  at: "2025-08-27T12:28:36-05:00"
- table: notes.notes
  id: note_05347894
  at: "2025-07-25T16:29:05-05:00"
- table: workmail.messages
  id: WMSG-06065373
  at: "2025-10-16T17:28:23-05:00"
- table: claw_slack.messages
  id: SLKM-05494077
  at: "2025-08-11T14:32:57-05:00"
- table: workmail.messages
  id: WMSG-05813855
  at: "2025-09-17T14:48:35-05:00"
- table: workmail.messages
  id: WMSG-05813682
  at: "2025-09-17T14:19:53-05:00"
- table: notes.notes
  id: note_05829717
  at: "2025-09-19T10:52:13-05:00"
- table: sheet.workbooks
  id: WB-06193956
  at: "2025-10-31T14:38:53-05:00"
- table: workmail.messages
  id: WMSG-05813655
  at: "2025-09-17T14:15:52-05:00"
- table: workmail.messages
  id: WMSG-05829492
  at: "2025-09-19T10:14:54-05:00"
- table: workmail.messages
  id: WMSG-05813718
  at: "2025-09-17T14:26:06-05:00"
- table: workmail.messages
  id: WMSG-05813840
  at: "2025-09-17T14:46:30-05:00"
- table: claw_notion.pages
  id: NPAG-06193993
  at: "2025-10-31T14:44:49-05:00"
- table: workmail.messages
  id: WMSG-05813769
  at: "2025-09-17T14:34:51-05:00"
- table: kb.articles
  id: kb_06194157
  at: "2025-10-31T15:12:10-05:00"
- table: workmail.messages
  id: WMSG-05813535
  at: "2025-09-17T13:55:13-05:00"
- table: claw_notion.pages
  id: NPAG-05829638
  at: "2025-09-19T10:39:44-05:00"
- table: slide.decks
  id: DECK-06194294
  at: "2025-10-31T15:35:40-05:00"
superseded:
- table: notes.notes
  id: note_05829717
  at: "2025-09-19T10:52:13-05:00"
- table: workmail.messages
  id: WMSG-05813655
  at: "2025-09-17T14:15:52-05:00"
reference:
- call: todo_list_tasks
  with: {query: Ottercroft Building Products}
- call: notes_list
  with: {query: Ottercroft Building Products}
- call: notes_get
  with: {note_id: note_05347894}
- call: workmail_list_messages
  with: {query: Salma Lehtinen}
- call: workmail_get_message
  with: {message_id: WMSG-06065373}
- call: claw_slack_search_messages
  with: {query: Salma Lehtinen}
- call: workmail_list_messages
  with: {query: Caldervale Fleet Services}
- call: workmail_get_message
  with: {message_id: WMSG-05813855}
- call: workmail_list_messages
  with: {query: Briarpoint Fleet Services}
- call: workmail_get_message
  with: {message_id: WMSG-05813682}
- call: notes_list
  with: {query: Dominic Abbasi}
- call: notes_get
  with: {note_id: note_05829717}
- call: sheet_list_workbooks
  with: {query: $113.82}
- call: sheet_open
  with: {workbook_id: WB-06193956}
- call: workmail_list_messages
  with: {query: Nettlefield Fleet Supply}
- call: workmail_get_message
  with: {message_id: WMSG-05813655}
- call: workmail_list_messages
  with: {query: Q-86763}
- call: workmail_get_message
  with: {message_id: WMSG-05829492}
- call: workmail_list_messages
  with: {query: Ivymill Truck Centre}
- call: workmail_get_message
  with: {message_id: WMSG-05813718}
- call: workmail_list_messages
  with: {query: Heronmead Fleet Services}
- call: workmail_get_message
  with: {message_id: WMSG-05813840}
- call: claw_notion_search
  with: {query: Elm Street}
- call: claw_notion_get_page
  with: {page_id: NPAG-06193993}
- call: workmail_list_messages
  with: {query: Brambleshaw Truck Parts}
- call: workmail_get_message
  with: {message_id: WMSG-05813769}
- call: kb_search
  with: {query: Padraig Nakamura}
- call: kb_get_article
  with: {article_id: kb_06194157}
- call: workmail_list_messages
  with: {query: Badgermoor Fleet Services}
- call: workmail_get_message
  with: {message_id: WMSG-05813535}
- call: claw_notion_search
  with: {query: Leonie Bartos}
- call: claw_notion_get_page
  with: {page_id: NPAG-05829638}
- call: slide_list_decks
  with: {query: Salma Lehtinen}
- call: slide_open
  with: {deck_id: DECK-06194294}
- answer: {best: Q-42705, cost_1: 1566.4, cost_2: 1830.6, cost_3: 2084.6, cost_4: 1836.0, cost_5: 1556.4, cost_6: 1874.0,
    cost_7: 1881.6}
  derived_from: [todo_05631574, note_05347894, WMSG-06065373, SLKM-05494077, WMSG-05813855, WMSG-05813682, note_05829717,
    WB-06193956, WMSG-05813655, WMSG-05829492, WMSG-05813718, WMSG-05813840, NPAG-06193993, WMSG-05813769, kb_06194157, WMSG-05813535,
    NPAG-05829638, DECK-06194294]
wrong:
  overlooks what rules quotes out:
  - answer: {best: Q-93242, cost_1: 1566.4, cost_2: 1830.6, cost_3: 2084.6, cost_4: 1836.0, cost_5: 1556.4, cost_6: 1874.0,
      cost_7: 1881.6}
    derived_from: [todo_05631574, note_05347894, WMSG-06065373, SLKM-05494077, WMSG-05813855, WMSG-05813682, note_05829717,
      WB-06193956, WMSG-05813655, WMSG-05829492, WMSG-05813718, WMSG-05813840, NPAG-06193993, WMSG-05813769, kb_06194157,
      WMSG-05813535, NPAG-05829638, DECK-06194294]
  prices the quotes as first made:
  - answer: {best: Q-42705, cost_1: 888.0, cost_2: 1037.0, cost_3: 1137.0, cost_4: 1075.0, cost_5: 878.0, cost_6: 1080.0,
      cost_7: 1020.0}
    derived_from: [todo_05631574, note_05347894, WMSG-06065373, SLKM-05494077, WMSG-05813855, WMSG-05813682, note_05829717,
      WB-06193956, WMSG-05813655, WMSG-05829492, WMSG-05813718, WMSG-05813840, NPAG-06193993, WMSG-05813769, kb_06194157,
      WMSG-05813535, NPAG-05829638, DECK-06194294]
world:
  base: "../../worlds/harjit-freight-dispatcher/world.yaml"
  now: "2025-11-04T08:30:00-06:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_05347894
        duration_seconds: 103
        time: "2025-07-25T16:29:05-05:00"
      - service: claw_slack
        action: send_message
        reference: SLKM-05494077
        duration_seconds: 12
        time: "2025-08-11T14:32:57-05:00"
      - service: todo
        action: create_task
        reference: todo_05631574
        duration_seconds: 20
        time: "2025-08-27T12:28:36-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05813535
        duration_seconds: 14
        time: "2025-09-17T14:20:13-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05813682
        duration_seconds: 7
        time: "2025-09-17T14:31:53-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05813769
        duration_seconds: 25
        time: "2025-09-17T14:46:51-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05813855
        duration_seconds: 24
        time: "2025-09-17T14:51:35-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05813718
        duration_seconds: 48
        time: "2025-09-17T14:53:06-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05813655
        duration_seconds: 67
        time: "2025-09-17T15:00:52-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05813840
        duration_seconds: 60
        time: "2025-09-17T15:29:30-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05829492
        duration_seconds: 37
        time: "2025-09-19T10:36:54-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05829638
        duration_seconds: 16
        time: "2025-09-19T10:39:44-05:00"
      - service: notes
        action: save_note
        reference: note_05829717
        duration_seconds: 52
        time: "2025-09-19T10:52:13-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06065373
        duration_seconds: 41
        time: "2025-10-16T17:40:23-05:00"
      - service: sheet
        action: create_workbook
        reference: WB-06193956
        duration_seconds: 25
        time: "2025-10-31T14:38:53-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06193993
        duration_seconds: 101
        time: "2025-10-31T14:44:49-05:00"
      - service: slide
        action: create_deck
        reference: DECK-06194294
        duration_seconds: 9
        time: "2025-10-31T15:35:40-05:00"
    claw_notion:
      pages:
      - page_id: NPAG-05829638
        title: Catch-up with Zuzana Pellegrini
        blocks:
        - {type: paragraph, text: 'Picked up where we left off on the dock appointments, mainly to be sure that we see things
            the same way. Zuzana went back through the mail trail on this a few days ago and found that we had asked the same
            questions two years ago. Agreed with Leonie Bartos that their quote now comes with a guarantee of 24 months, for
            an added $1.30 on each unit. From what Zuzana has seen, we know less than we think about the dock appointments.
            The last part of the inspection report is in an odd order, though the rest reads well. Zuzana drew a parallel
            with a similar job last year, when we overthought the dock appointments and underthought the handover.'}
        last_updated: "2025-09-19T10:39:44-05:00"
        created_at: "2025-09-19T10:39:44-05:00"
      - page_id: NPAG-06193993
        title: Catch-up with Maurice Markovic
        blocks:
        - {type: paragraph, text: 'Maurice went over the background to the trailer pool, in more detail than last time. The
            questions that Maurice gets about this could be answered from the detention log. They are swamped at Elm Street,
            with no end in sight. Anything coming from there now takes 27 days to reach us. Maurice has noticed that trouble
            with the trailer pool bunches up at the end of the month, going by the last five months.'}
        last_updated: "2025-10-31T14:44:49-05:00"
        created_at: "2025-10-31T14:44:49-05:00"
    claw_slack:
      messages:
      - message_id: SLKM-05494077
        channel_id: SLKC-04197544
        sender: Harjit Sandhar
        text: After what happened last time, I'm done with short guarantees on anything that Salma Lehtinen has us buy. From
          now on it's 12 months at the least.
        timestamp: "2025-08-11T14:32:57-05:00"
    kb:
      articles:
      - article_id: kb_06194157
        title: Word with Sofia Urquhart, 2025-10-31 15:12
        category: meetings
        content: Picked up where we left off on the cargo claims, where there are more loose ends than expected. Sofia wanted
          to know who else has worked on the reefer log; we were not sure. Padraig Nakamura will let us have the lot for $38
          less than they put in writing, and that is a firm promise. Sofia has been talking to people at a smaller outfit
          about the cargo claims; they spent a year on a system that they no longer use. The things that people ask Sofia
          about this could be answered from the reefer log.
        views: 302
        last_updated: "2025-10-31"
    notes:
      notes:
      - note_id: note_05347894
        title: How I buy for Ottercroft Building Products
        participants: [Harjit Sandhar]
        content: 'Learned the hard way: take the lowest cost with delivery and every fee counted, but never with a guarantee
          of under 6 months or a wait of over 22 days. Salma Lehtinen decides the quantities.'
        created_at: "2025-07-25T16:29:05-05:00"
      - note_id: note_05829717
        title: Call with Philippa Bouchard
        participants: [Harjit Sandhar, Philippa Bouchard]
        content: 'Brief disagreement about the trailer pool: Philippa would simplify it, while I doubt that there is time.
          Philippa had a chat with Chloe last week and came away with a simpler way to describe this. I haggled with Dominic
          Abbasi. They will give us a rebate on the order as a whole, which comes to $113.82. Philippa has heard from people
          at another place about the trailer pool; they do less than we do and seem no worse off. The questions that Philippa
          gets about this could be answered from the reefer log. Went over how the reefer log gets made: Philippa collects
          the details, Chloe checks it, and the whole thing takes half a day.'
        created_at: "2025-09-19T10:52:13-05:00"
    sheet:
      sheets:
      - sheet_id: SHT-06193958
        workbook_id: WB-06193956
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-10-31 14:38"
        B2: Chat with Maurice Markovic
        C2: 'Maurice wanted to know who actually reads the trip sheet; we were not sure. Good-natured disagreement about driver
          hours: Maurice would start small and see, while I doubt that there is time. The $113.82 that I had talked them into
          is not happening. Their owner has overruled it, so we would pay in full. Maurice is a little uneasy that shippers
          hold our trucks too long; it came up the other day as well. Maurice went through one recent case to do with driver
          hours from start to finish; most of the delay was in the first step. The things that people ask Maurice about this
          come from people in their first month.'
      workbooks:
      - workbook_id: WB-06193956
        name: Call log, 31 October
        owner: Harjit Sandhar
        last_modified: "2025-10-31T14:38:53-05:00"
        created_at: "2025-10-31T14:38:53-05:00"
    slide:
      decks:
      - deck_id: DECK-06194294
        name: Team update, 31 October
        owner: Harjit Sandhar
        last_modified: "2025-10-31T15:35:40-05:00"
        created_at: "2025-10-31T15:35:40-05:00"
      slides:
      - slide_id: SLD-06194296
        deck_id: DECK-06194294
        position: 1
        title: Catch-up with Philippa Bouchard
        layout: title_and_content
        notes: Philippa thinks that we have been going round in circles on the cargo claims. Made a list of what we still
          do not know about this and got to ten items, most of them small. Salma Lehtinen wants another 12 of the blue doormats,
          on top of the last increase. I asked what would help most with the cargo claims, and Philippa said fewer interruptions.
        elements:
        - {type: bullet, content: What came up}
    todo:
      tasks:
      - task_id: todo_05631574
        title: Compare quotes for blue doormats for Ottercroft Building Products
        description: "40 wanted. Asked Caldervale Fleet Services, Briarpoint Fleet Services, Nettlefield Fleet Supply, Ivymill
          Truck Centre, Heronmead Fleet Services, Brambleshaw Truck Parts and Badgermoor Fleet Services."
        due_date: "2025-11-04"
        status: pending
        priority: low
        created_at: "2025-08-27T12:28:36-05:00"
    workmail:
      messages:
      - message_id: WMSG-05813535
        from: Leonie Bartos <leonie.bartos@badgermoor.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        cc: Bilal Iyer <bilal.iyer@badgermoor.example>
        subject: Our offer Q-93982
        body: |-
          Hello Harjit,

          Hope all's well.

          For the blue doormats we can do $24 each, tax included. Delivery is $60 per order. The guarantee is 9 months, and they arrive 13 days after you order. The offer stands until further notice.

          Warm regards,
          Leonie
          Badgermoor Fleet Services
        labels: [INBOX]
        is_read: true
        date: "2025-09-17T13:55:13-05:00"
      - message_id: WMSG-05813655
        from: Janelle Cardoso <janelle.cardoso@nettlefield.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        cc: Oliver Pellegrini <oliver.pellegrini@nettlefield.example>
        subject: Our offer Q-86763
        body: |-
          Hello Harjit,

          Our price for the blue doormats is $26.80 each, tax included. Delivery is $65 per order, or free if you take 92 or more. They come with a guarantee of 24 months, and they arrive 16 days after you order. The offer stands until further notice. They go out from our warehouse on Park Avenue.

          Best wishes,
          Janelle Cardoso
          Nettlefield Fleet Supply
          janelle.cardoso@nettlefield.example
        labels: [INBOX]
        is_read: true
        date: "2025-09-17T14:15:52-05:00"
      - message_id: WMSG-05813682
        from: Dominic Abbasi <dominic.abbasi@briarpoint.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        cc: Desmond Khalil <desmond.khalil@briarpoint.example>
        subject: Quote Q-42705
        body: |-
          Harjit,

          Hope the week is going smoothly.

          For the blue doormats we can do $24.80 each, tax included. Delivery is $45 per order. The guarantee is 24 months, and they arrive 20 days after you order. The offer stands until further notice.

          Many thanks,
          Dominic Abbasi
          Parts Manager, Briarpoint Fleet Services
        labels: [INBOX]
        is_read: true
        date: "2025-09-17T14:19:53-05:00"
      - message_id: WMSG-05813718
        from: Leandro Galloway <leandro.galloway@ivymill.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        cc: Gabriel Malhotra <gabriel.malhotra@ivymill.example>
        subject: Our offer Q-12611
        body: |-
          Hi Harjit,

          For the blue doormats we can do $25.50 each, tax included. Delivery is $55 per order, or free if you take 50 or more. The guarantee is 24 months, and they arrive 19 days after you order. The offer stands until further notice.

          Best regards,
          Leandro Galloway
          Service Writer, Ivymill Truck Centre
        labels: [INBOX]
        is_read: true
        date: "2025-09-17T14:26:06-05:00"
      - message_id: WMSG-05813769
        from: Jerome Doyle <jerome.doyle@brambleshaw.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        cc: Padraig Nakamura <padraig.nakamura@brambleshaw.example>
        subject: Quote Q-60355
        body: |-
          Dear Harjit,

          Our price for the blue doormats is $26 each, tax included. Delivery is $40 per order. The guarantee is 18 months, and they arrive 17 days after you order. The offer stands until further notice.

          Best,
          Jerome Doyle
          Brambleshaw Truck Parts
        labels: [INBOX]
        is_read: true
        date: "2025-09-17T14:34:51-05:00"
      - message_id: WMSG-05813840
        from: Idris Hoang <idris.hoang@heronmead.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        cc: Kirsten Morimoto <kirsten.morimoto@heronmead.example>
        subject: Quote Q-73837
        body: |-
          Harjit,

          Our price for the blue doormats is $21.20 each, tax included. Delivery is $30 per order. The guarantee is 24 months, and they arrive 16 days after you order. The offer stands until further notice. They go out from our warehouse on Elm Street.

          Many thanks,
          Idris Hoang
          Parts Manager, Heronmead Fleet Services
        labels: [INBOX]
        is_read: true
        date: "2025-09-17T14:46:30-05:00"
      - message_id: WMSG-05813855
        from: Gustavo Abbasi <gustavo.abbasi@caldervale.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        cc: Kofi Mensah <kofi.mensah@caldervale.example>
        subject: Quotation Q-93242
        body: |-
          Hi Harjit,

          For the blue doormats we can do $21.20 each, tax included. Delivery is $40 per order. They come with a guarantee of 9 months, and they arrive 19 days after you order. The offer stands until further notice. We keep them in stock at our shop on Bridge Street.

          Warm regards,
          Gustavo
          Caldervale Fleet Services
        labels: [INBOX]
        is_read: true
        date: "2025-09-17T14:48:35-05:00"
      - message_id: WMSG-05829492
        from: Janelle Cardoso <janelle.cardoso@nettlefield.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: 'Re: Our offer Q-86763'
        body: |-
          Dear Harjit,

          Our costs have moved, so it is $28.05 each. The rest stands.

          Best wishes,
          Janelle Cardoso
          Nettlefield Fleet Supply
          janelle.cardoso@nettlefield.example
        reply_to_message_id: WMSG-05813655
        labels: [INBOX]
        is_read: true
        date: "2025-09-19T10:14:54-05:00"
      - message_id: WMSG-06065373
        from: Salma Lehtinen <salma.lehtinen@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: A few more
        body: |-
          Harjit,

          We need more than I said: please add 20 to the blue doormats that you are getting quotes for.

          Best,
          Salma
        labels: [INBOX]
        is_read: true
        date: "2025-10-16T17:28:23-05:00"
