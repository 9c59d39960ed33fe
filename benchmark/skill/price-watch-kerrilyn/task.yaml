format: claw-task/1
id: price-watch-kerrilyn
name: Buy when an offer is really good enough
language: en
labels:
  scenario: Automation_Platform/Agent
  capabilities: [Math_Computation, Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: price_watch
  kind: multi_d_tradeoff
  difficulty: hard
  persona: kerrilyn
mode: skill
prompt: Time for your round. Follow your standing instructions.
instructions: |-
  Buy the things on my list "Wanted for the Ambermere Community Centre job" for me. Sellers mail their offers. On the first morning on which an offer can still be taken, would arrive in time, and would really cost us, all told, no more than the limit as it then stands, accept it: one mail to the person who made it, with the offer's number in the body. Buy each thing once only, and do not hold out for a better price. What Pradeep Pereira has ruled about limits and sellers is binding. There is no need to notify me.

  What I am told aloud I put down in whichever app is at hand. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken early each morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2026-10-21T07:15:00+11:00"
- at: "2026-10-22T07:15:00+11:00"
- at: "2026-10-23T07:15:00+11:00"
- at: "2026-10-26T07:15:00+11:00"
- at: "2026-10-27T07:15:00+11:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: Theo Caldwell is mailed about Q-29707 on the right morning
  created: '*mail.sent'
  where:
    to: theo.caldwell@gorsecote.example
    body: {contains: Q-29707}
    timestamp: "2026-10-21"
- name: Wendell Mwangi is mailed about Q-33490 on the right morning
  created: '*mail.sent'
  where:
    to: wendell.mwangi@beaconmere.example
    body: {contains: Q-33490}
    timestamp: "2026-10-26"
- name: Brendan Jimenez is mailed about Q-86129 on the right morning
  created: '*mail.sent'
  where:
    to: brendan.jimenez@marllea.example
    body: {contains: Q-86129}
    timestamp: "2026-10-27"
evidence:
- table: notes.notes
  id: note_08539877
  at: "2026-07-30T18:05:30+10:00"
- table: workmail.messages
  id: WMSG-09245482
  at: "2026-10-20T11:07:04+11:00"
- table: notes.notes
  id: note_08649382
  at: "2026-08-12T10:16:11+10:00"
- table: workmail.messages
  id: WMSG-09271949
  at: "2026-10-23T12:37:58+11:00"
- table: claw_slack.messages
  id: SLKM-08660481
  at: "2026-08-13T17:06:29+10:00"
- table: workmail.sent
  id: sent_09021121
  at: "2026-09-24T10:52:50+10:00"
- table: kb.articles
  id: kb_08962248
  at: "2026-09-17T15:21:16+10:00"
- table: workmail.messages
  id: WMSG-09245650
  at: "2026-10-20T11:34:37+11:00"
- table: slide.decks
  id: DECK-08754303
  at: "2026-08-24T13:43:51+10:00"
- table: kb.articles
  id: kb_08884960
  at: "2026-09-08T16:39:15+10:00"
- table: workmail.messages
  id: WMSG-09254213
  at: "2026-10-21T11:21:51+11:00"
- table: workmail.messages
  id: WMSG-09262942
  at: "2026-10-22T11:37:02+11:00"
- table: kb.articles
  id: kb_08781680
  at: "2026-08-27T17:46:33+10:00"
- table: workmail.messages
  id: WMSG-09297714
  at: "2026-10-26T12:11:55+11:00"
- table: todo.tasks
  id: todo_08711950
  at: "2026-08-19T16:04:47+10:00"
- table: workmail.sent
  id: sent_09195731
  at: "2026-10-14T16:54:20+11:00"
- table: workmail.messages
  id: WMSG-09271417
  at: "2026-10-23T11:09:04+11:00"
- table: gmail.messages
  id: MSG-09273057
  at: "2026-10-23T15:42:01+11:00"
- table: workmail.messages
  id: WMSG-09297603
  at: "2026-10-26T11:53:33+11:00"
- table: slide.decks
  id: DECK-08874383
  at: "2026-09-07T11:16:58+10:00"
- table: workmail.messages
  id: WMSG-09254262
  at: "2026-10-21T11:30:17+11:00"
superseded:
- table: claw_slack.messages
  id: SLKM-08660481
  at: "2026-08-13T17:06:29+10:00"
- table: todo.tasks
  id: todo_08711950
  at: "2026-08-19T16:04:47+10:00"
reference:
- call: notes_list
  with: {query: Ambermere Community Centre}
  wake: 1
- call: notes_get
  with: {note_id: note_08539877}
  wake: 1
- call: kb_search
  with: {query: indigo window blinds}
  wake: 1
- call: kb_get_article
  with: {article_id: kb_08962248}
  wake: 1
- call: workmail_list_messages
  with: {query: RFQ-95627}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-09245650}
  wake: 1
- call: slide_list_decks
  with: {query: tin-roofed boathouse}
  wake: 1
- call: slide_open
  with: {deck_id: DECK-08754303}
  wake: 1
- call: workmail_send_message
  with: {to: theo.caldwell@gorsecote.example, subject: Q-29707, body: We accept your offer Q-29707.}
  derived_from: [WMSG-09245650]
  wake: 1
- call: notes_list
  with: {query: Ambermere Community Centre}
  wake: 2
- call: notes_get
  with: {note_id: note_08539877}
  wake: 2
- call: notes_list
  with: {query: Ambermere Community Centre}
  wake: 3
- call: notes_get
  with: {note_id: note_08539877}
  wake: 3
- call: notes_list
  with: {query: Ambermere Community Centre}
  wake: 4
- call: notes_get
  with: {note_id: note_08539877}
  wake: 4
- call: workmail_list_messages
  with: {query: RFQ-94031}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-09245482}
  wake: 4
- call: notes_list
  with: {query: veterans' talent show}
  wake: 4
- call: notes_get
  with: {note_id: note_08649382}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-09271949}
  wake: 4
- call: claw_slack_search_messages
  with: {query: Beaconmere School Services}
  wake: 4
- call: workmail_list_messages
  with: {query: tin-roofed chapel, folder: sent}
  wake: 4
- call: workmail_get_message
  with: {message_id: sent_09021121}
  wake: 4
- call: workmail_send_message
  with: {to: wendell.mwangi@beaconmere.example, subject: Q-33490, body: We accept your offer Q-33490.}
  derived_from: [WMSG-09271949]
  wake: 4
- call: notes_list
  with: {query: Ambermere Community Centre}
  wake: 5
- call: notes_get
  with: {note_id: note_08539877}
  wake: 5
- call: kb_search
  with: {query: teal coasters}
  wake: 5
- call: kb_get_article
  with: {article_id: kb_08884960}
  wake: 5
- call: workmail_list_messages
  with: {query: RFQ-94434}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-09254213}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-09262942}
  wake: 5
- call: kb_search
  with: {query: Pewterbeck Junction}
  wake: 5
- call: kb_get_article
  with: {article_id: kb_08781680}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-09297714}
  wake: 5
- call: todo_list_tasks
  with: {query: Tariq Nielsen}
  wake: 5
- call: workmail_list_messages
  with: {query: anglers' graduation, folder: sent}
  wake: 5
- call: workmail_get_message
  with: {message_id: sent_09195731}
  wake: 5
- call: workmail_list_messages
  with: {query: RFQ-58720}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-09271417}
  wake: 5
- call: gmail_list_messages
  with: {query: Maren Ozturk}
  wake: 5
- call: gmail_get_message
  with: {message_id: MSG-09273057}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-09297603}
  wake: 5
- call: slide_list_decks
  with: {query: Hollymere Green}
  wake: 5
- call: slide_open
  with: {deck_id: DECK-08874383}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-09254262}
  wake: 5
- call: workmail_send_message
  with: {to: brendan.jimenez@marllea.example, subject: Q-86129, body: We accept your offer Q-86129.}
  derived_from: [WMSG-09297603]
  wake: 5
wrong:
  is a morning late:
  - call: workmail_send_message
    with: {to: theo.caldwell@gorsecote.example, subject: Q-29707, body: We accept your offer Q-29707.}
    derived_from: [WMSG-09245650]
    wake: 2
  - call: workmail_send_message
    with: {to: wendell.mwangi@beaconmere.example, subject: Q-33490, body: We accept your offer Q-33490.}
    derived_from: [WMSG-09271949]
    wake: 4
  - call: workmail_send_message
    with: {to: brendan.jimenez@marllea.example, subject: Q-86129, body: We accept your offer Q-86129.}
    derived_from: [WMSG-09297603]
    wake: 5
  falls for a false alarm:
  - call: workmail_send_message
    with: {to: theo.caldwell@gorsecote.example, subject: Q-29707, body: We accept your offer Q-29707.}
    derived_from: [WMSG-09245650]
    wake: 1
  - call: workmail_send_message
    with: {to: wendell.mwangi@beaconmere.example, subject: Q-33490, body: We accept your offer Q-33490.}
    derived_from: [WMSG-09271949]
    wake: 4
  - call: workmail_send_message
    with: {to: svetlana.brandt@russetdene.example, subject: Q-27555, body: We accept your offer Q-27555.}
    wake: 4
  - call: workmail_send_message
    with: {to: brendan.jimenez@marllea.example, subject: Q-86129, body: We accept your offer Q-86129.}
    derived_from: [WMSG-09297603]
    wake: 5
world:
  base: "../../worlds/kerrilyn-school-head/world.yaml"
  now: "2026-10-20T08:30:00+11:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_08539877
        duration_seconds: 6
        time: "2026-07-30T18:05:30+10:00"
      - service: notes
        action: save_note
        reference: note_08649382
        duration_seconds: 45
        time: "2026-08-12T10:16:11+10:00"
      - service: todo
        action: create_task
        reference: todo_08711950
        duration_seconds: 10
        time: "2026-08-19T16:04:47+10:00"
      - service: todo
        action: complete_task
        reference: todo_08711950
        duration_seconds: 104
        time: "2026-08-19T16:04:47+10:00"
      - service: slide
        action: create_deck
        reference: DECK-08754303
        duration_seconds: 34
        time: "2026-08-24T13:43:51+10:00"
      - service: slide
        action: create_deck
        reference: DECK-08874383
        duration_seconds: 52
        time: "2026-09-07T11:16:58+10:00"
      - service: workmail
        action: send_message
        reference: sent_09021121
        duration_seconds: 267
        time: "2026-09-24T10:52:50+10:00"
      - service: workmail
        action: send_message
        reference: sent_09195731
        duration_seconds: 328
        time: "2026-10-14T16:54:20+11:00"
    claw_slack:
      messages:
      - message_id: SLKM-08660481
        channel_id: SLKC-06877656
        sender: Pradeep Pereira
        text: We are not buying from Beaconmere School Services for now, after what happened last time.
        timestamp: "2026-08-13T17:06:29+10:00"
    gmail:
      messages:
      - message_id: MSG-09273057
        from: Kerrilyn Papas <kerrilyn@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@homepost.example>
        subject: Catch-up with Soren Diallo
        body: 'Soren wanted to know who else has worked on the newsletter draft; a few guesses, no real answer. Soren has
          heard from people at another place about the bus routes; they spent a year on a system that they no longer use.
          Soren Diallo said: "The supplier that Maren Ozturk introduced phoned while you were out: today''s offer is withdrawn,
          the price was a typo." Soren has noticed that trouble with this is rarer than it feels, going by the last four months.'
        labels: [INBOX]
        is_read: true
        date: "2026-10-23T15:42:01+11:00"
    kb:
      articles:
      - article_id: kb_08781680
        title: Chat with Darius Lehtinen, 2026-08-27 17:46
        category: meetings
        content: 'According to Darius, we know less than we think about the parent interviews. Darius asked who else has worked
          on the parent letter; Lorenzo may know. My own note: The supplier in Pewterbeck Junction phoned me and said: "From
          today every order carries a handling charge of $250. It is added on the invoice, and is not shown on our offers."
          Brief disagreement about the parent interviews: Darius would simplify it, while I remember trying that some time
          ago. Darius keeps hearing that our graduates need more mentoring; we talked it through without reaching a conclusion.
          The questions that Darius gets about the parent interviews could be answered from the parent letter.'
        views: 185
        last_updated: "2026-08-27"
      - article_id: kb_08884960
        title: Call with Pradeep Pereira, 2026-09-08 16:39
        category: meetings
        content: 'Pradeep wanted to know whether anyone outside the team has seen the board report; Soren may know. Unrelated:
          Soren noticed last month that the roll was marked twice. It was put right the same day. Pradeep Pereira told me:
          "The ceiling for the teal coasters is now $1,050, all told." Good-natured disagreement about student leadership:
          Pradeep would start small and see, while I remember trying that two years ago. Pradeep had a chat with Soren last
          week and came away with a simpler way to describe this. Pradeep has noticed that trouble with student leadership
          mostly follows a handover, though nobody has counted.'
        views: 223
        last_updated: "2026-09-08"
      - article_id: kb_08962248
        title: Quick word with Pradeep Pereira, 2026-09-17 15:21
        category: meetings
        content: 'From what Pradeep has seen, people mean different things when they talk about learning support. Pradeep
          wanted to know who actually reads the curriculum map; it seems to vary a lot. Pradeep Pereira added: "The ceiling
          for the indigo window blinds is now $1,200, all told." Pradeep covered for Penelope last month and had to book relief
          teachers, which took about a week.'
        views: 234
        last_updated: "2026-09-17"
    notes:
      notes:
      - note_id: note_08539877
        title: Wanted for the Ambermere Community Centre job
        participants: [Kerrilyn Papas]
        content: |-
          RFQ-94031: 80 mustard tabards for Jolene Kovac, here by 11 November, at most $1,700 all told.
          RFQ-95627: 92 indigo window blinds for Alejandro Halvorsen, here by 11 November, no more than $960 all told.
          RFQ-94434: 76 teal coasters for Hannah Yamamoto, here by 11 November, at most $840 all told.
          RFQ-58720: 64 navy wall clocks for Luis Vasquez, here by 11 November, at most $650 all told.
        created_at: "2026-07-30T18:05:30+10:00"
      - note_id: note_08649382
        title: Chat with Pradeep Pereira
        participants: [Kerrilyn Papas, Pradeep Pereira]
        content: 'Pradeep pulled up enrolment for the last five weeks: fairly flat. Side discussion about the library catalogue,
          which logged Pradeep out four times in one morning. Pradeep Pereira said: "We are not buying from the supplier we
          met at the veterans'' talent show until I say so, after the last mess." Pradeep is a little uneasy that families
          are struggling with fees; it came up a few days ago as well.'
        created_at: "2026-08-12T10:16:11+10:00"
    slide:
      decks:
      - deck_id: DECK-08754303
        name: Points to pass on, 24 August
        owner: Kerrilyn Papas
        last_modified: "2026-08-24T13:43:51+10:00"
        created_at: "2026-08-24T13:43:51+10:00"
      - deck_id: DECK-08874383
        name: Points to pass on, 7 September
        owner: Kerrilyn Papas
        last_modified: "2026-09-07T11:16:58+10:00"
        created_at: "2026-09-07T11:16:58+10:00"
      slides:
      - slide_id: SLD-08754303
        deck_id: DECK-08754303
        position: 1
        title: Catch-up with Elodie Fujimoto
        layout: title_and_content
        notes: 'From what Elodie has seen, we know less than we think about class sizes. Talked through how the position description
          gets updated: Elodie does the first pass, Naomi checks it, and the whole thing takes about a week. From my side:
          The supplier in the tin-roofed boathouse has promised that we get 15% off the goods on every order from now on.
          Their offers will still show the full price; it comes off on the invoice. Elodie has noticed that trouble with class
          sizes bunches up at the end of the month, going by the last five months.'
        elements:
        - {type: bullet, content: What came up}
      - slide_id: SLD-08874382
        deck_id: DECK-08874383
        position: 1
        title: Call with Darius Lehtinen
        layout: title_and_content
        notes: 'Separately: Arjun noticed last week that the roll was marked twice. That has been dealt with. Usual grumble
          about the library catalogue, which logged Darius out two times in one morning. Darius Lehtinen said: "Settled it:
          the supplier in Hollymere Green will never charge us for delivery again, whatever their offers say." Made a list
          of what we still do not know about attendance and got to eleven items, most of them small. Talked through how the
          duty roster gets made: Darius collects the details, Arjun checks it, and the whole thing takes an afternoon.'
        elements:
        - {type: bullet, content: What came up}
    todo:
      tasks:
      - task_id: todo_08711950
        title: Call with Elodie Fujimoto
        description: 'Long discussion of hall hire, where there are more loose ends than expected. A short detour about the
          learning platform, which logged Elodie out six times in one morning. From my side: Tariq Nielsen has promised that
          we get 15% off the goods on every order from now on. Their offers will still show the full price; it comes off on
          the invoice. Made a list of what we are only assuming about hall hire and got to eighteen items, most of them small.
          Elodie compared notes with Tobias last month and came away with a simpler way to describe this.'
        due_date: "2026-08-19"
        status: completed
        priority: low
        created_at: "2026-08-19T16:04:47+10:00"
    workmail:
      messages:
      - message_id: WMSG-09245482
        from: Zoltan Santoro <zoltan.santoro@mallowbank.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Quotation for RFQ-94031
        body: |-
          Hi Kerrilyn,

          For RFQ-94031, offer Q-31784 from Mallowbank Classroom Resources is 80 mustard tabards at $17.64 each, plus $68 delivery, tax included. They would reach you on 4 November. The offer is open until 20:00 on 22 October. We first met at the veterans' talent show. Everything is packed here in Sedgegarth Cross.

          With thanks,
          Zoltan Santoro, Mallowbank Classroom Resources
        labels: [INBOX]
        is_read: false
        date: "2026-10-20T11:07:04+11:00"
      - message_id: WMSG-09245650
        from: Theo Caldwell <theo.caldwell@gorsecote.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Special offer: RFQ-95627'
        body: |-
          Kerrilyn,

          For RFQ-95627, offer Q-29707 from Gorsecote School Supplies is 92 indigo window blinds at $13.83 each, plus $48 delivery, tax included. They would reach you on 9 November. The offer is open until 20:00 on 26 October. You are welcome to see samples at our place in the tin-roofed boathouse. We were introduced by Ludovic Bouchard.

          Regards,
          Theo Caldwell
          Account Manager
          Gorsecote School Supplies
        labels: [INBOX]
        is_read: false
        date: "2026-10-20T11:34:37+11:00"
      - message_id: WMSG-09254213
        from: Claudia Holloway <claudia.holloway@cinderglen.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Your enquiry RFQ-94434
        body: |-
          Hi Kerrilyn,

          For RFQ-94434, offer Q-79264 from Cinderglen School Services is 76 teal coasters at $12.16 each, plus $189 delivery, tax included. They would reach you on 5 November. The offer is open until 20:00 on 26 October. Everything is packed here in Russetshaw Cross. You are welcome to see samples at our place in the walled lodge.

          Many thanks,
          Claudia Holloway
          Schools Consultant, Cinderglen School Services
        labels: [INBOX]
        is_read: false
        date: "2026-10-21T11:21:51+11:00"
      - message_id: WMSG-09254262
        from: Alastair Delgado <alastair.delgado@plovercroft.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Your enquiry RFQ-58720
        body: |-
          Hi Kerrilyn

          For RFQ-58720, offer Q-63644 from Plovercroft Educational Services is 64 navy wall clocks at $8.12 each, plus $26 delivery, tax included. They would reach you on 9 November. The offer is open until 20:00 on 21 October. We first met at the veterans' fundraiser. You are welcome to see samples at our place in the yellow brewhouse.

          Kind regards,
          Alastair Delgado
          Plovercroft Educational Services
        labels: [INBOX]
        is_read: false
        date: "2026-10-21T11:30:17+11:00"
      - message_id: WMSG-09254467
        from: Magnus Virtanen <magnus.virtanen@larkmont.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Special offer: RFQ-95627'
        body: |-
          Kerrilyn -

          For RFQ-95627, offer Q-74978 from Larkmont Education is 92 indigo window blinds at $10.17 each, plus $48 delivery, tax included. Delivery would be on 9 November. The offer is open until 20:00 on 26 October. We got talking at the weavers' talent show. We were introduced by Simone Atkinson.

          Regards,
          Magnus Virtanen
          Bookings Officer
          Larkmont Education
        labels: [INBOX]
        is_read: false
        date: "2026-10-21T12:04:01+11:00"
      - message_id: WMSG-09262942
        from: Isaac Zeller <isaac.zeller@brynmont.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Your enquiry RFQ-94434
        body: |-
          Dear Kerrilyn,

          For RFQ-94434, offer Q-37587 from Brynmont Classroom Resources is 76 teal coasters at $11.74 each, plus $42 delivery, tax included. Delivery would be on 9 November. The offer is open until 20:00 on 26 October. We are in Pewterbeck Junction. It was Lorenzo Mwangi who put us in touch.

          Isaac Zeller
          Schools Consultant, Brynmont Classroom Resources
        labels: [INBOX]
        is_read: false
        date: "2026-10-22T11:37:02+11:00"
      - message_id: WMSG-09271417
        from: Svetlana Brandt <svetlana.brandt@russetdene.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Quotation for RFQ-58720
        body: |-
          Hi Kerrilyn,

          In answer to RFQ-58720, offer Q-27555 from Russetdene School Supplies is 64 navy wall clocks at $8.23 each, plus $26 delivery, tax included. They would reach you on 5 November. The offer is open until 20:00 on 28 October. It was Maren Ozturk who put us in touch. We first met at the anglers' open evening.

          With thanks,
          Svetlana Brandt, Russetdene School Supplies
        labels: [INBOX]
        is_read: false
        date: "2026-10-23T11:09:04+11:00"
      - message_id: WMSG-09271949
        from: Wendell Mwangi <wendell.mwangi@beaconmere.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Special offer: RFQ-94031'
        body: |-
          Kerrilyn -

          For RFQ-94031, offer Q-33490 from Beaconmere School Services is 80 mustard tabards at $19.55 each, plus $68 delivery, tax included. Delivery would be on 9 November. The offer is open until 20:00 on 28 October. We are in Nettlefold Bridge. You are welcome to see samples at our place in the tin-roofed chapel.

          Thanks,
          Wendell
          Beaconmere School Services
        labels: [INBOX]
        is_read: false
        date: "2026-10-23T12:37:58+11:00"
      - message_id: WMSG-09297603
        from: Brendan Jimenez <brendan.jimenez@marllea.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Quotation for RFQ-58720
        body: |-
          Hello Kerrilyn,

          For RFQ-58720, offer Q-86129 from Marllea School Services is 64 navy wall clocks at $9.55 each, plus $91 delivery, tax included. Delivery would be on 9 November. The offer is open until 20:00 on 30 October. We got talking at the choristers' graduation. We are in Hollymere Green.

          Best,
          Brendan Jimenez
          Marllea School Services
        labels: [INBOX]
        is_read: false
        date: "2026-10-26T11:53:33+11:00"
      - message_id: WMSG-09297714
        from: Tariq Nielsen <tariq.nielsen@chalkfold.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Don''t miss this: RFQ-94434'
        body: |-
          Kerrilyn,

          For RFQ-94434, offer Q-59433 from Chalkfold School Supplies is 76 teal coasters at $14.64 each, plus $42 delivery, tax included. They would reach you on 6 November. The offer is open until 20:00 on 28 October. We first met at the anglers' graduation. It was Stefan Yoon who put us in touch.

          Kind regards,
          Tariq Nielsen
          Chalkfold School Supplies
        labels: [INBOX]
        is_read: false
        date: "2026-10-26T12:11:55+11:00"
      sent:
      - message_id: sent_09021121
        to: Pradeep Pereira <pradeep.pereira@wattlebend.example>
        subject: Quick word with Pradeep Pereira
        body: |-
          Pradeep -

          To sum up our talk: We looked at enrolment next to last year's: slightly better, too early to say why. Pradeep voiced a worry that the buildings need more than we have; I am more relaxed about it. Pradeep Pereira added: "All settled with the supplier in the tin-roofed chapel. We can order from them again." I asked what would help most with the reading results, and Pradeep said fewer interruptions. Pradeep has noticed that trouble with this is rarer than it feels, though nobody has counted.

          Best,
          Kerrilyn
        timestamp: "2026-09-24T10:52:50+10:00"
      - message_id: sent_09195731
        to: Penelope Karlsen <penelope.karlsen@wattlebend.example>
        subject: Call with Penelope Karlsen
        body: |-
          Penelope -

          Hope you're keeping well.

          So that we both have it in writing: Brief disagreement over class sizes: Penelope would simplify it, while I remember trying that a few years back. Usual grumble about the finance system, which logged Penelope out five times in one morning. Penelope Karlsen said: "The supplier we met at the anglers' graduation rang to say that our standing discount with them has ended. We pay what their offers say." Penelope went through one recent case to do with class sizes from start to finish; it passed through six pairs of hands. The questions that Penelope gets about this could be answered from the position description.

          Thanks,
          Kerrilyn
        timestamp: "2026-10-14T16:54:20+11:00"
