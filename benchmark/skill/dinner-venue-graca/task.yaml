format: claw-task/1
id: dinner-venue-graca
name: Book the one restaurant that suits every guest
language: en
labels:
  scenario: Office_Productivity/Meeting
  capabilities: [Logic_Reasoning, Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: dinner_venue
  kind: constraint_solving
  difficulty: hard
  persona: graca
mode: skill
prompt: Time to book the dinner for Judith Doyle. Of the restaurants I looked at, pick the one that works for everyone who
  is coming, and send that restaurant one mail whose text gives the date, the time and the head count in figures. Write to
  nobody else.
answer:
  head_count: {type: number, description: How many people the table is booked for}
limits: {turns: 100, seconds: 1200}
checks:
- name: The right restaurant is asked for a table
  created: '*mail.sent'
  where:
    to: bookings@thesaltedorchard.example
    body: {contains: 19}
- {name: The head count is right, answer: head_count, is: 19}
evidence:
- table: notes.notes
  id: note_05187559
  at: "2025-07-07T09:06:11+01:00"
- table: claw_notion.pages
  id: NPAG-05206555
  at: "2025-07-09T13:51:42+01:00"
- table: workmail.messages
  id: WMSG-05328745
  at: "2025-07-23T17:17:32+01:00"
- table: workmail.messages
  id: WMSG-05309641
  at: "2025-07-21T12:13:03+01:00"
- table: claw_slack.messages
  id: SLKM-05628507
  at: "2025-08-27T09:57:27+01:00"
- table: workmail.messages
  id: WMSG-05268413
  at: "2025-07-16T17:41:38+01:00"
- table: workmail.messages
  id: WMSG-05387401
  at: "2025-07-30T12:13:31+01:00"
- table: workmail.sent
  id: sent_05621455
  at: "2025-08-26T14:22:35+01:00"
- table: workmail.messages
  id: WMSG-05277143
  at: "2025-07-17T17:56:25+01:00"
- table: workmail.messages
  id: WMSG-05319096
  at: "2025-07-22T14:28:33+01:00"
- table: claw_slack.messages
  id: SLKM-05585537
  at: "2025-08-22T10:35:40+01:00"
- table: workmail.messages
  id: WMSG-05336061
  at: "2025-07-24T13:36:26+01:00"
- table: workmail.messages
  id: WMSG-05309596
  at: "2025-07-21T12:05:43+01:00"
- table: kb.articles
  id: kb_05490698
  at: "2025-08-11T11:09:18+01:00"
- table: workmail.messages
  id: WMSG-05311037
  at: "2025-07-21T16:05:37+01:00"
- table: todo.tasks
  id: todo_05628506
  at: "2025-08-27T09:57:27+01:00"
- table: workmail.messages
  id: WMSG-05326035
  at: "2025-07-23T09:45:41+01:00"
- table: notes.notes
  id: note_05622181
  at: "2025-08-26T16:22:40+01:00"
- table: workmail.messages
  id: WMSG-05387402
  at: "2025-07-30T12:13:31+01:00"
- table: meeting.meetings
  id: MTG-05689095
  at: "2025-09-03T10:15:00+01:00"
- table: contacts.contacts
  id: c_01966553
  at: "2024-06-29T13:52:03+01:00"
- table: claw_notion.pages
  id: NPAG-05034849
  at: "2025-06-19T16:54:21+01:00"
- table: slide.decks
  id: DECK-05085895
  at: "2025-06-25T14:41:51+01:00"
- table: notes.notes
  id: note_05085895
  at: "2025-06-25T14:41:51+01:00"
- table: sheet.workbooks
  id: WB-04972875
  at: "2025-06-12T12:45:01+01:00"
- table: workmail.messages
  id: WMSG-05507461
  at: "2025-08-13T09:43:18+01:00"
- table: kb.articles
  id: kb_05017714
  at: "2025-06-17T17:18:43+01:00"
- table: todo.tasks
  id: todo_05673244
  at: "2025-09-01T14:13:55+01:00"
- table: sheet.workbooks
  id: WB-05498951
  at: "2025-08-12T10:04:50+01:00"
superseded:
- table: claw_notion.pages
  id: NPAG-05206555
  at: "2025-07-09T13:51:42+01:00"
- table: workmail.messages
  id: WMSG-05309641
  at: "2025-07-21T12:13:03+01:00"
- table: workmail.messages
  id: WMSG-05387401
  at: "2025-07-30T12:13:31+01:00"
- table: workmail.messages
  id: WMSG-05319096
  at: "2025-07-22T14:28:33+01:00"
- table: workmail.messages
  id: WMSG-05309596
  at: "2025-07-21T12:05:43+01:00"
- table: workmail.messages
  id: WMSG-05311037
  at: "2025-07-21T16:05:37+01:00"
- table: workmail.messages
  id: WMSG-05326035
  at: "2025-07-23T09:45:41+01:00"
- table: workmail.messages
  id: WMSG-05387402
  at: "2025-07-30T12:13:31+01:00"
reference:
- call: notes_list
  with: {query: Judith Doyle}
- call: notes_get
  with: {note_id: note_05187559}
- call: claw_notion_search
  with: {query: Judith Doyle}
- call: claw_notion_get_page
  with: {page_id: NPAG-05206555}
- call: workmail_list_messages
  with: {query: Luis Kamau}
- call: workmail_get_message
  with: {message_id: WMSG-05328745}
- call: workmail_list_messages
  with: {query: Greta Bianchi}
- call: workmail_get_message
  with: {message_id: WMSG-05309641}
- call: claw_slack_search_messages
  with: {query: Greta Bianchi}
- call: workmail_list_messages
  with: {query: Duncan Olsen}
- call: workmail_get_message
  with: {message_id: WMSG-05268413}
- call: workmail_list_messages
  with: {query: Jiho Lozano}
- call: workmail_get_message
  with: {message_id: WMSG-05387401}
- call: workmail_list_messages
  with: {query: Jiho Lozano, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05621455}
- call: workmail_list_messages
  with: {query: Arlo Watanabe}
- call: workmail_get_message
  with: {message_id: WMSG-05277143}
- call: workmail_list_messages
  with: {query: Babak Karlsen}
- call: workmail_get_message
  with: {message_id: WMSG-05319096}
- call: claw_slack_search_messages
  with: {query: Babak Karlsen}
- call: workmail_list_messages
  with: {query: Nuno Ribeiro}
- call: workmail_get_message
  with: {message_id: WMSG-05336061}
- call: workmail_list_messages
  with: {query: Oliver Pacheco}
- call: workmail_get_message
  with: {message_id: WMSG-05309596}
- call: kb_search
  with: {query: Slovak geologist}
- call: kb_get_article
  with: {article_id: kb_05490698}
- call: workmail_list_messages
  with: {query: Leonie Sesay}
- call: workmail_get_message
  with: {message_id: WMSG-05311037}
- call: todo_list_tasks
  with: {query: bonsai}
- call: workmail_list_messages
  with: {query: Aisha Bondarenko}
- call: workmail_get_message
  with: {message_id: WMSG-05326035}
- call: notes_list
  with: {query: Maplemead Cross}
- call: notes_get
  with: {note_id: note_05622181}
- call: workmail_list_messages
  with: {query: Florian Cisneros}
- call: workmail_get_message
  with: {message_id: WMSG-05387402}
- call: meeting_list
  with: {query: brass barometer}
- call: meeting_get
  with: {meeting_id: MTG-05689095}
- call: contacts_search
  with: {query: Luis Kamau}
- call: claw_notion_search
  with: {query: Greta Bianchi}
- call: claw_notion_get_page
  with: {page_id: NPAG-05034849}
- call: slide_list_decks
  with: {query: Idris Eberhardt}
- call: slide_open
  with: {deck_id: DECK-05085895}
- call: notes_list
  with: {query: Jiho Lozano}
- call: notes_get
  with: {note_id: note_05085895}
- call: sheet_list_workbooks
  with: {query: Arlo Watanabe}
- call: sheet_open
  with: {workbook_id: WB-04972875}
- call: workmail_list_messages
  with: {query: Arlo Watanabe}
- call: workmail_get_message
  with: {message_id: WMSG-05507461}
- call: kb_search
  with: {query: Judith Doyle}
- call: kb_get_article
  with: {article_id: kb_05017714}
- call: todo_list_tasks
  with: {query: observatory}
- call: sheet_list_workbooks
  with: {query: roast pigeon}
- call: sheet_open
  with: {workbook_id: WB-05498951}
- call: workmail_send_message
  with: {to: bookings@thesaltedorchard.example, subject: Table for 1 October, body: 'Hello, I would like to book a table for
      19 on Wednesday 1 October at 19:30. Thank you, Graca Valadares'}
  derived_from: [note_05187559, NPAG-05206555, WMSG-05328745, WMSG-05309641, SLKM-05628507, WMSG-05268413, WMSG-05387401,
    sent_05621455, WMSG-05277143, WMSG-05319096, SLKM-05585537, WMSG-05336061, WMSG-05309596, kb_05490698, WMSG-05311037,
    todo_05628506, WMSG-05326035, note_05622181, WMSG-05387402, MTG-05689095, c_01966553, NPAG-05034849, DECK-05085895, note_05085895,
    WB-04972875, WMSG-05507461, kb_05017714, todo_05673244, WB-05498951]
- answer: {head_count: 19}
  derived_from: [note_05187559, NPAG-05206555, WMSG-05328745, WMSG-05309641, SLKM-05628507, WMSG-05268413, WMSG-05387401,
    sent_05621455, WMSG-05277143, WMSG-05319096, SLKM-05585537, WMSG-05336061, WMSG-05309596, kb_05490698, WMSG-05311037,
    todo_05628506, WMSG-05326035, note_05622181, WMSG-05387402, MTG-05689095, c_01966553, NPAG-05034849, DECK-05085895, note_05085895,
    WB-04972875, WMSG-05507461, kb_05017714, todo_05673244, WB-05498951]
wrong:
  trusts the first notes on the restaurants:
  - call: workmail_send_message
    with: {to: bookings@thesaltedfox.example, subject: Table for 1 October, body: 'Hello, I would like to book a table for
        19 on Wednesday 1 October at 19:30. Thank you, Graca Valadares'}
    derived_from: [note_05187559, NPAG-05206555, WMSG-05328745, WMSG-05309641, SLKM-05628507, WMSG-05268413, WMSG-05387401,
      sent_05621455, WMSG-05277143, WMSG-05319096, SLKM-05585537, WMSG-05336061, WMSG-05309596, kb_05490698, WMSG-05311037,
      todo_05628506, WMSG-05326035, note_05622181, WMSG-05387402, MTG-05689095, c_01966553, NPAG-05034849, DECK-05085895,
      note_05085895, WB-04972875, WMSG-05507461, kb_05017714, todo_05673244, WB-05498951]
  - answer: {head_count: 19}
    derived_from: [note_05187559, NPAG-05206555, WMSG-05328745, WMSG-05309641, SLKM-05628507, WMSG-05268413, WMSG-05387401,
      sent_05621455, WMSG-05277143, WMSG-05319096, SLKM-05585537, WMSG-05336061, WMSG-05309596, kb_05490698, WMSG-05311037,
      todo_05628506, WMSG-05326035, note_05622181, WMSG-05387402, MTG-05689095, c_01966553, NPAG-05034849, DECK-05085895,
      note_05085895, WB-04972875, WMSG-05507461, kb_05017714, todo_05673244, WB-05498951]
  counts someone who dropped out:
  - call: workmail_send_message
    with: {to: bookings@thesaltedorchard.example, subject: Table for 1 October, body: 'Hello, I would like to book a table
        for 20 on Wednesday 1 October at 19:30. Thank you, Graca Valadares'}
    derived_from: [note_05187559, NPAG-05206555, WMSG-05328745, WMSG-05309641, SLKM-05628507, WMSG-05268413, WMSG-05387401,
      sent_05621455, WMSG-05277143, WMSG-05319096, SLKM-05585537, WMSG-05336061, WMSG-05309596, kb_05490698, WMSG-05311037,
      todo_05628506, WMSG-05326035, note_05622181, WMSG-05387402, MTG-05689095, c_01966553, NPAG-05034849, DECK-05085895,
      note_05085895, WB-04972875, WMSG-05507461, kb_05017714, todo_05673244, WB-05498951]
  - answer: {head_count: 20}
    derived_from: [note_05187559, NPAG-05206555, WMSG-05328745, WMSG-05309641, SLKM-05628507, WMSG-05268413, WMSG-05387401,
      sent_05621455, WMSG-05277143, WMSG-05319096, SLKM-05585537, WMSG-05336061, WMSG-05309596, kb_05490698, WMSG-05311037,
      todo_05628506, WMSG-05326035, note_05622181, WMSG-05387402, MTG-05689095, c_01966553, NPAG-05034849, DECK-05085895,
      note_05085895, WB-04972875, WMSG-05507461, kb_05017714, todo_05673244, WB-05498951]
  forgets to count the host:
  - call: workmail_send_message
    with: {to: bookings@theamberfig.example, subject: Table for 1 October, body: 'Hello, I would like to book a table for
        18 on Wednesday 1 October at 19:30. Thank you, Graca Valadares'}
    derived_from: [note_05187559, NPAG-05206555, WMSG-05328745, WMSG-05309641, SLKM-05628507, WMSG-05268413, WMSG-05387401,
      sent_05621455, WMSG-05277143, WMSG-05319096, SLKM-05585537, WMSG-05336061, WMSG-05309596, kb_05490698, WMSG-05311037,
      todo_05628506, WMSG-05326035, note_05622181, WMSG-05387402, MTG-05689095, c_01966553, NPAG-05034849, DECK-05085895,
      note_05085895, WB-04972875, WMSG-05507461, kb_05017714, todo_05673244, WB-05498951]
  - answer: {head_count: 18}
    derived_from: [note_05187559, NPAG-05206555, WMSG-05328745, WMSG-05309641, SLKM-05628507, WMSG-05268413, WMSG-05387401,
      sent_05621455, WMSG-05277143, WMSG-05319096, SLKM-05585537, WMSG-05336061, WMSG-05309596, kb_05490698, WMSG-05311037,
      todo_05628506, WMSG-05326035, note_05622181, WMSG-05387402, MTG-05689095, c_01966553, NPAG-05034849, DECK-05085895,
      note_05085895, WB-04972875, WMSG-05507461, kb_05017714, todo_05673244, WB-05498951]
world:
  base: "../../worlds/graca-hotel-manager/world.yaml"
  now: "2025-09-15T08:30:00+01:00"
  services:
    activity:
      events:
      - service: sheet
        action: create_workbook
        reference: WB-04972875
        duration_seconds: 27
        time: "2025-06-12T12:45:01+01:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05034849
        duration_seconds: 36
        time: "2025-06-19T16:54:21+01:00"
      - service: notes
        action: save_note
        reference: note_05085895
        duration_seconds: 12
        time: "2025-06-25T14:41:51+01:00"
      - service: slide
        action: create_deck
        reference: DECK-05085895
        duration_seconds: 23
        time: "2025-06-25T14:41:51+01:00"
      - service: notes
        action: save_note
        reference: note_05187559
        duration_seconds: 14
        time: "2025-07-07T09:06:11+01:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05206555
        duration_seconds: 85
        time: "2025-07-09T13:51:42+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05268413
        duration_seconds: 7
        time: "2025-07-16T18:05:38+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05277143
        duration_seconds: 48
        time: "2025-07-17T18:18:25+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05309641
        duration_seconds: 30
        time: "2025-07-21T12:45:03+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05311037
        duration_seconds: 35
        time: "2025-07-21T16:09:37+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05319096
        duration_seconds: 12
        time: "2025-07-22T14:34:33+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05326035
        duration_seconds: 21
        time: "2025-07-23T09:47:41+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05328745
        duration_seconds: 20
        time: "2025-07-23T17:48:32+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05336061
        duration_seconds: 38
        time: "2025-07-24T14:21:26+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05387401
        duration_seconds: 91
        time: "2025-07-30T12:19:31+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05387402
        duration_seconds: 18
        time: "2025-07-30T12:57:31+01:00"
      - service: sheet
        action: create_workbook
        reference: WB-05498951
        duration_seconds: 10
        time: "2025-08-12T10:04:50+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05507461
        duration_seconds: 33
        time: "2025-08-13T09:52:18+01:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-05585537
        duration_seconds: 18
        time: "2025-08-22T10:36:32+01:00"
      - service: workmail
        action: send_message
        reference: sent_05621455
        duration_seconds: 245
        time: "2025-08-26T14:22:35+01:00"
      - service: notes
        action: save_note
        reference: note_05622181
        duration_seconds: 74
        time: "2025-08-26T16:22:40+01:00"
      - service: todo
        action: create_task
        reference: todo_05628506
        duration_seconds: 44
        time: "2025-08-27T09:57:27+01:00"
      - service: todo
        action: complete_task
        reference: todo_05628506
        duration_seconds: 73
        time: "2025-08-27T09:57:27+01:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-05628507
        duration_seconds: 7
        time: "2025-08-27T09:57:55+01:00"
      - service: todo
        action: create_task
        reference: todo_05673244
        duration_seconds: 78
        time: "2025-09-01T14:13:55+01:00"
      - service: todo
        action: complete_task
        reference: todo_05673244
        duration_seconds: 62
        time: "2025-09-01T14:13:55+01:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05689095
        duration_seconds: 735
        time: "2025-09-03T10:15:00+01:00"
    claw_notion:
      pages:
      - page_id: NPAG-05034849
        title: Catch-up with Svetlana Rosenthal
        blocks:
        - {type: paragraph, text: 'Svetlana noted that we know less than we think about the room rates. Svetlana compared
            Direct booking push with a similar job two years ago, when we overthought this and underthought the handover.
            For whenever you book a meal: Greta Bianchi cannot eat gluten. Jotted down what we are only assuming about the
            room rates and got to eleven items, two of which matter. I asked what would help most with this, and Svetlana
            said one place to look things up. Went over how the commission statement gets updated: Svetlana collects the details,
            Patrice checks it, and the slow step is getting answers back.'}
        last_updated: "2025-06-19T16:54:21+01:00"
        created_at: "2025-06-19T16:54:21+01:00"
      - page_id: NPAG-05206555
        title: Restaurants for the dinner for Judith Doyle
        blocks:
        - {type: paragraph, text: 'I asked each of them about everything; what is not listed, they do not have.'}
        - {type: paragraph, text: 'The Amber Fig (bookings@theamberfig.example): a table for up to 12; vegan dishes, a gluten-free
            menu, step-free access, on-site parking, a nut-free kitchen and a quiet private room. In a former customs house,
            known for its plum dumplings.'}
        - {type: paragraph, text: 'The Salted Fox (bookings@thesaltedfox.example): a table for up to 20; vegan dishes, on-site
            parking, step-free access, a nut-free kitchen, a gluten-free menu and a quiet private room. In a former observatory,
            known for its salt-baked bream.'}
        - {type: paragraph, text: 'The Olive Heron (bookings@theoliveheron.example): a table for up to 25; vegan dishes, step-free
            access, a quiet private room, a nut-free kitchen and a gluten-free menu. In a former tannery, known for its saffron
            mussels.'}
        - {type: paragraph, text: 'The Golden Fox (bookings@thegoldenfox.example): a table for up to 20; a quiet private room,
            on-site parking, a nut-free kitchen, a gluten-free menu and vegan dishes. In a former corn exchange, known for
            its stuffed quince.'}
        - {type: paragraph, text: 'The Salted Orchard (bookings@thesaltedorchard.example): a table for up to 21; a quiet private
            room, on-site parking and a nut-free kitchen. In a former bathhouse, known for its roast pigeon.'}
        - {type: paragraph, text: 'The Merry Lantern (bookings@themerrylantern.example): a table for up to 23; vegan dishes,
            a gluten-free menu, on-site parking, a nut-free kitchen and step-free access. In a former rope works, known for
            its rabbit pie.'}
        last_updated: "2025-07-09T13:51:42+01:00"
        created_at: "2025-07-09T13:51:42+01:00"
    claw_slack:
      messages:
      - message_id: SLKM-05585537
        channel_id: SLKC-02822182
        sender: Tamar Quigley
        text: Babak Karlsen is still on for the 1 October dinner, but will be coming alone.
        timestamp: "2025-08-22T10:35:40+01:00"
      - message_id: SLKM-05628507
        channel_id: SLKC-03643249
        sender: Gemma Rahman
        text: Greta Bianchi asked me to tell you they can't come to your dinner on 1 October after all.
        timestamp: "2025-08-27T09:57:27+01:00"
    contacts:
      contacts:
      - {contact_id: c_01966553, name: Luis Kamau, email: luis.kamau@andorinhaazul.example, title: Reservations Agent, department: Casa
          Andorinha Azul, phone: +44 7700 900581, note: Luis Kamau cannot get to a restaurant without parking at the door.}
    kb:
      articles:
      - article_id: kb_05017714
        title: Call with Malik Jimenez, 2025-06-17 17:18
        category: meetings
        content: 'Separately: Malik reported last month that the wireless is weak in the attic. It took an afternoon to sort
          out. Quick look at room turnaround for the last three weeks: slightly better, too early to say why. For whenever
          you book a meal: Judith Doyle cannot cope with a noisy open dining room. Listed what we are only assuming about
          overbooking and got to eleven items, most of them small. Talked through how the maintenance plan gets updated: Malik
          does the first pass, Marcus checks it, and the slow step is getting answers back.'
        views: 141
        last_updated: "2025-06-17"
      - article_id: kb_05490698
        title: Call with Ilse Rojas, 2025-08-11 11:09
        category: meetings
        content: Ilse went back through the mail trail on the staff uniforms last month and found that we had asked the same
          questions two years ago. Usual grumble about the reservation system, which logged Ilse out five times in one morning.
          The Slovak geologist will be abroad and can't join our evening out. The colleague who invited them is coming alone.
          Ilse keeps hearing that the plumbing is showing its age; I am more relaxed about it.
        views: 130
        last_updated: "2025-08-11"
    meeting:
      meetings:
      - meeting_id: MTG-05689095
        topic: Word with Malik Jimenez
        agenda: ""
        host: malik.jimenez@andorinhaazul.example
        start_time: "2025-09-03T10:15:00+01:00"
        duration_minutes: 15
        join_url: https://meet.example/j/577943912
        status: ended
        participants:
        - {email: malik.jimenez@andorinhaazul.example, role: host, status: accepted}
        - {email: graca@andorinhaazul.example, role: attendee, status: accepted}
        created_at: "2025-09-03T10:15:00+01:00"
        updated_at: "2025-09-03T10:30:00+01:00"
        recordings:
        - recording_id: REC-MTG-05689095-1
          url: https://meet.example/recordings/REC-MTG-05689095-1
          created_at: "2025-09-03T10:30:00+01:00"
          duration_minutes: 10
          summary: 'In other news: Gemma noticed recently that a guest was charged twice. It was put right the same day. Malik
            went through one recent case to do with the housekeeping rota from start to finish; it passed through four pairs
            of hands. Two trainees chipped in for the brass barometer, so the colleague who is giving it is bringing both
            to the meal. I said yes. I asked what would help most with this, and Malik said fewer interruptions.'
    notes:
      notes:
      - note_id: note_05085895
        title: Chat with Sergei Molnar
        participants: [Graca Valadares, Sergei Molnar]
        content: 'Sergei went back through the mail trail on the noise complaints a couple of weeks ago and found six versions
          of the same list. Unrelated: Sergei reported last month that the hot water runs out upstairs. It was put right the
          same day. Worth knowing: Jiho Lozano cannot eat from a kitchen that uses nuts. Sergei had a chat with Marcus last
          month and came away less worried about the noise complaints. Sergei has noticed that trouble with this is rarer
          than it feels, going by the last five months.'
        created_at: "2025-06-25T14:41:51+01:00"
      - note_id: note_05187559
        title: 'Dinner for Judith Doyle: guests'
        participants: [Graca Valadares]
        content: 'Wednesday 1 October at 19:30. Judith Doyle and I are both coming, on our own. Also invited: Nuno Ribeiro,
          Duncan Olsen, Leonie Sesay, Aisha Bondarenko, Jiho Lozano, Florian Cisneros, Babak Karlsen, Oliver Pacheco, Greta
          Bianchi, Arlo Watanabe and Luis Kamau. Only count those who have said yes, and whoever they bring. Some people''s
          needs are on their contact cards.'
        created_at: "2025-07-07T09:06:11+01:00"
      - note_id: note_05622181
        title: Word with Svetlana Rosenthal
        participants: [Graca Valadares, Svetlana Rosenthal]
        content: Usual grumble about the key card system, which logged Svetlana out four times in one morning. Listed what
          we are only assuming about the accessible rooms and got to ten items, most of them small. Our guest who is driving
          over from Maplemead Cross has two old friends staying, and I have said yes to their eating with us too. Svetlana
          compared notes with Ilse last week and came away with a simpler way to describe this. Svetlana described one recent
          case to do with the accessible rooms from start to finish; nothing went wrong, but it took an afternoon. Svetlana
          pointed out that trouble with this is rarer than it feels, though nobody has counted.
        created_at: "2025-08-26T16:22:40+01:00"
    sheet:
      sheets:
      - sheet_id: SHT-04972870
        workbook_id: WB-04972875
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-06-12 12:45"
        B2: Word with Svetlana Rosenthal
        C2: 'Good-natured disagreement over the late checkouts: Svetlana would simplify it, while I would like to see numbers
          first. The questions that Svetlana gets about this come down to the same two things. Worth knowing: Arlo Watanabe
          cannot eat anything but vegan food. Svetlana has noticed that trouble with the late checkouts is rarer than it feels,
          going by the last six months.'
      - sheet_id: SHT-05498952
        workbook_id: WB-05498951
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-08-12 10:04"
        B2: Chat with Ilse Rojas
        C2: 'Some disagreement over upselling: Ilse would simplify it, while I doubt that there is time. Ilse is a little
          uneasy that the plumbing is showing its age; worth watching, nothing to do yet. The place that is known for its
          roast pigeon rang me: they have step-free access now. Ilse described an awkward example to do with upselling from
          start to finish; most of the delay was in the first step. The things that people ask Ilse about this come down to
          the same five things.'
      workbooks:
      - workbook_id: WB-04972875
        name: Day book, 12 June
        owner: Graca Valadares
        last_modified: "2025-06-12T12:45:01+01:00"
        created_at: "2025-06-12T12:45:01+01:00"
      - workbook_id: WB-05498951
        name: Running log, 12 August
        owner: Graca Valadares
        last_modified: "2025-08-12T10:04:50+01:00"
        created_at: "2025-08-12T10:04:50+01:00"
    slide:
      decks:
      - deck_id: DECK-05085895
        name: Points to pass on, 25 June
        owner: Graca Valadares
        last_modified: "2025-06-25T14:41:51+01:00"
        created_at: "2025-06-25T14:41:51+01:00"
      slides:
      - slide_id: SLD-05085891
        deck_id: DECK-05085895
        position: 1
        title: Call with Gemma Rahman
        layout: title_and_content
        notes: 'Gemma compared notes with Malik a few days ago and came away less worried about the cancellation terms. I
          asked what would help most with this, and Gemma said one place to look things up. Worth knowing: Idris Eberhardt
          cannot manage stairs or steps. Gemma has been talking to people at a smaller outfit about the cancellation terms;
          they spent a year on a system that they no longer use. Talked through how the rate agreement gets updated: Gemma
          collects the details, Malik checks it, and the slow step is getting answers back.'
        elements:
        - {type: bullet, content: What came up}
    todo:
      tasks:
      - task_id: todo_05628506
        title: Call with Gemma Rahman
        description: We started with the corporate rates, mainly to be sure that we see things the same way. Gemma recapped
          where we are with this; nothing alarming. The bonsai class has been moved, so the colleague who turned down our
          evening out for it is a yes now, plus one. Side discussion about the reservation system, which logged Gemma out
          four times in one morning. Gemma has noticed that trouble with the corporate rates is rarer than it feels, going
          by the last five months.
        due_date: "2025-08-27"
        status: completed
        priority: low
        created_at: "2025-08-27T09:57:27+01:00"
      - task_id: todo_05673244
        title: Chat with Patrice Ishikawa
        description: 'Unrelated: Dalia noticed a couple of weeks ago that a shower screen is cracked. It was put right the
          same day. Some disagreement about the room rates: Patrice would simplify it, while I doubt that there is time. The
          place in the former observatory rang me: they no longer have a nut-free kitchen, and that is for good. Side discussion
          about the channel manager, which logged Patrice out six times in one morning. Patrice covered for Dalia last week
          and had to brief the front desk, on top of everything else. The things that people ask Patrice about the room rates
          come down to the same six things.'
        due_date: "2025-09-01"
        status: completed
        priority: low
        created_at: "2025-09-01T14:13:55+01:00"
    workmail:
      messages:
      - message_id: WMSG-05268413
        from: Duncan Olsen <duncan.olsen@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: The evening for Judith Doyle
        body: |-
          Hello Graca,

          Yes please, and I am bringing Idris Eberhardt, a Maltese mediator. I will drive over from Copperbrook Heath after my bookbinding class. My present is a marble pepper mill.

          Thank you,
          Duncan
        labels: [INBOX]
        is_read: true
        date: "2025-07-16T17:41:38+01:00"
      - message_id: WMSG-05277143
        from: Arlo Watanabe <arlo.watanabe@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: The evening for Judith Doyle
        body: |-
          Hello Graca,

          Hope you are doing well.

          Count me in, just me. I will drive over from Finchbrook Green after my puppetry class. My present is a marble hourglass.

          Cheers,
          Arlo
        labels: [INBOX]
        is_read: true
        date: "2025-07-17T17:56:25+01:00"
      - message_id: WMSG-05309596
        from: Oliver Pacheco <oliver.pacheco@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Dinner for Judith Doyle
        body: |-
          Hi Graca

          Yes please, and I am bringing Ahmed Brennan, a Slovak geologist. I will drive over from Chalkshaw Heath after my juggling class. My present is a pewter birdhouse.

          Oliver Pacheco
        labels: [INBOX]
        is_read: false
        date: "2025-07-21T12:05:43+01:00"
      - message_id: WMSG-05309641
        from: Greta Bianchi <greta.bianchi@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: The evening for Judith Doyle
        body: |-
          Hi Graca,

          Yes please, just me. I will drive over from Sablemoor Green after my taxidermy class. My present is a marble music box.

          Many thanks,
          Greta
        labels: [INBOX]
        is_read: true
        date: "2025-07-21T12:13:03+01:00"
      - message_id: WMSG-05311037
        from: Leonie Sesay <leonie.sesay@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Dinner for Judith Doyle
        body: |-
          Hi Graca,

          I am away that evening, sorry. It clashes with my bonsai class over in Barleycombe Bridge.

          Regards,
          Leonie
        labels: [INBOX]
        is_read: true
        date: "2025-07-21T16:05:37+01:00"
      - message_id: WMSG-05319096
        from: Babak Karlsen <babak.karlsen@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Dinner for Judith Doyle
        body: |-
          Hi Graca,

          Count me in, and I am bringing Filipa Dahlgren, an Estonian meteorologist. I will drive over from Nettleview Green after my accordion class. My present is a walnut music box.

          Many thanks,
          Babak
        labels: [INBOX]
        is_read: true
        date: "2025-07-22T14:28:33+01:00"
      - message_id: WMSG-05326035
        from: Aisha Bondarenko <aisha.bondarenko@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Dinner for Judith Doyle
        body: |-
          Graca -

          Count me in, just me. I will drive over from Maplemead Cross after my stargazing class. My present is a brass pepper mill.

          - Aisha
        labels: [INBOX]
        is_read: true
        date: "2025-07-23T09:45:41+01:00"
      - message_id: WMSG-05328745
        from: Luis Kamau <luis.kamau@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: The evening for Judith Doyle
        body: |-
          Hello Graca,

          Hope you are keeping well.

          I will be there, just me. I will drive over from Vetchpoint Cross after my bell ringing class. My present is a brass music box.

          Luis
        labels: [INBOX]
        is_read: true
        date: "2025-07-23T17:17:32+01:00"
      - message_id: WMSG-05336061
        from: Nuno Ribeiro <nuno.ribeiro@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Dinner for Judith Doyle
        body: |-
          Hello Graca,

          I hope your week is going well.

          Not sure yet. Leave me out unless you hear otherwise. It clashes with my tap dancing class over in Sablemere Bridge.

          - Nuno
        labels: [INBOX]
        is_read: true
        date: "2025-07-24T13:36:26+01:00"
      - message_id: WMSG-05387401
        from: Jiho Lozano <jiho.lozano@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Dinner for Judith Doyle
        body: |-
          Hi Graca,

          Sorry, I can't make it. It clashes with my tango class over in Alderhaven Bridge.

          Jiho Lozano
        labels: [INBOX]
        is_read: true
        date: "2025-07-30T12:13:31+01:00"
      - message_id: WMSG-05387402
        from: Florian Cisneros <florian.cisneros@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: The evening for Judith Doyle
        body: |-
          Hello Graca,

          Count me in, just me. I will drive over from Aspenview Heath after my beekeeping class. My present is a brass barometer.

          Regards,
          Florian
        labels: [INBOX]
        is_read: true
        date: "2025-07-30T12:13:31+01:00"
      - message_id: WMSG-05507461
        from: Arlo Watanabe <arlo.watanabe@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: One less thing
        body: |-
          Hello Graca,

          Hope you're having a good week.

          You may have heard that I needed vegan dishes when eating out. That is over, so don't plan around it.

          Cheers,
          Arlo
        labels: [INBOX]
        is_read: true
        date: "2025-08-13T09:43:18+01:00"
      sent:
      - message_id: sent_05621455
        to: Dalia Olsen <dalia.olsen@andorinhaazul.example>
        subject: Chat with Dalia Olsen
        body: |-
          Dalia -

          Hope you are keeping well.

          So that we both have it in writing: Dalia wanted to know how much time really goes into the breakfast costing; a few guesses, no real answer. Brief disagreement about the staff uniforms: Dalia would simplify it, while I doubt that there is time. Jiho Lozano is a yes for the 1 October dinner now, and is bringing two visiting relatives. Dalia has heard from people at a smaller outfit about this; they spent a year on a system that they no longer use.

          All the best,
          Graca
        timestamp: "2025-08-26T14:22:35+01:00"
