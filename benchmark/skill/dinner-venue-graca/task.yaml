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
prompt: Please book the dinner for Judith Doyle. Of the restaurants I looked at, pick the one that works for everyone who
  is coming, and send that restaurant one mail whose text gives the date, the time and the head count in figures. Write to
  nobody else.
answer:
  head_count: {type: number, description: How many people the table is booked for}
limits: {turns: 100, seconds: 1200}
checks:
- name: The right restaurant is asked for a table
  created: '*mail.sent'
  where:
    to: bookings@thequietlantern.example
    body: {contains: 16}
- {name: The head count is right, answer: head_count, is: 16}
evidence:
- table: notes.notes
  id: note_05187559
  at: "2025-07-07T09:06:11+01:00"
- table: claw_notion.pages
  id: NPAG-05206551
  at: "2025-07-09T13:51:42+01:00"
- table: workmail.messages
  id: WMSG-05318235
  at: "2025-07-22T12:05:33+01:00"
- table: workmail.messages
  id: WMSG-05429611
  at: "2025-08-04T09:27:45+01:00"
- table: claw_slack.messages
  id: SLKM-05525672
  at: "2025-08-15T12:18:44+01:00"
- table: workmail.messages
  id: WMSG-05395372
  at: "2025-07-31T10:21:27+01:00"
- table: workmail.messages
  id: WMSG-05275424
  at: "2025-07-17T13:10:26+01:00"
- table: claw_notion.pages
  id: NPAG-05489953
  at: "2025-08-11T09:05:24+01:00"
- table: workmail.messages
  id: WMSG-05371007
  at: "2025-07-28T14:41:16+01:00"
- table: workmail.messages
  id: WMSG-05439051
  at: "2025-08-05T11:41:50+01:00"
- table: claw_slack.messages
  id: SLKM-05518904
  at: "2025-08-14T17:30:40+01:00"
- table: workmail.messages
  id: WMSG-05395371
  at: "2025-07-31T10:21:27+01:00"
- table: workmail.messages
  id: WMSG-05343896
  at: "2025-07-25T11:22:07+01:00"
- table: kb.articles
  id: kb_05673519
  at: "2025-09-01T14:59:43+01:00"
- table: workmail.messages
  id: WMSG-05371703
  at: "2025-07-28T16:37:05+01:00"
- table: claw_notion.pages
  id: NPAG-05585087
  at: "2025-08-22T09:20:57+01:00"
- table: workmail.messages
  id: WMSG-05369286
  at: "2025-07-28T09:53:54+01:00"
- table: calendar.events
  id: evt_05759909
  at: "2025-09-11T14:58:05+01:00"
- table: contacts.contacts
  id: c_02648258
  at: "2024-09-16T11:29:16+01:00"
- table: claw_notion.pages
  id: NPAG-04904520
  at: "2025-06-04T14:52:59+01:00"
- table: notes.notes
  id: note_05094809
  at: "2025-06-26T15:27:52+01:00"
- table: gmail.messages
  id: MSG-04904519
  at: "2025-06-04T14:52:59+01:00"
- table: calendar.events
  id: evt_05156142
  at: "2025-07-03T17:50:09+01:00"
- table: workmail.messages
  id: WMSG-05612899
  at: "2025-08-25T14:36:28+01:00"
- table: gmail.messages
  id: MSG-04982367
  at: "2025-06-13T15:07:52+01:00"
- table: workmail.messages
  id: WMSG-05613022
  at: "2025-08-25T14:56:18+01:00"
- table: workmail.messages
  id: WMSG-05742802
  at: "2025-09-09T15:26:45+01:00"
superseded:
- table: claw_notion.pages
  id: NPAG-05206551
  at: "2025-07-09T13:51:42+01:00"
- table: workmail.messages
  id: WMSG-05429611
  at: "2025-08-04T09:27:45+01:00"
- table: workmail.messages
  id: WMSG-05275424
  at: "2025-07-17T13:10:26+01:00"
- table: workmail.messages
  id: WMSG-05439051
  at: "2025-08-05T11:41:50+01:00"
- table: workmail.messages
  id: WMSG-05343896
  at: "2025-07-25T11:22:07+01:00"
- table: workmail.messages
  id: WMSG-05371703
  at: "2025-07-28T16:37:05+01:00"
- table: workmail.messages
  id: WMSG-05369286
  at: "2025-07-28T09:53:54+01:00"
reference:
- call: notes_list
  with: {query: Judith Doyle}
- call: notes_get
  with: {note_id: note_05187559}
- call: claw_notion_search
  with: {query: Judith Doyle}
- call: claw_notion_get_page
  with: {page_id: NPAG-05206551}
- call: workmail_list_messages
  with: {query: Luis Kamau}
- call: workmail_get_message
  with: {message_id: WMSG-05318235}
- call: workmail_list_messages
  with: {query: Greta Bianchi}
- call: workmail_get_message
  with: {message_id: WMSG-05429611}
- call: claw_slack_search_messages
  with: {query: Greta Bianchi}
- call: workmail_list_messages
  with: {query: Duncan Olsen}
- call: workmail_get_message
  with: {message_id: WMSG-05395372}
- call: workmail_list_messages
  with: {query: Jiho Lozano}
- call: workmail_get_message
  with: {message_id: WMSG-05275424}
- call: claw_notion_search
  with: {query: Jiho Lozano}
- call: claw_notion_get_page
  with: {page_id: NPAG-05489953}
- call: workmail_list_messages
  with: {query: Arlo Watanabe}
- call: workmail_get_message
  with: {message_id: WMSG-05371007}
- call: workmail_list_messages
  with: {query: Babak Karlsen}
- call: workmail_get_message
  with: {message_id: WMSG-05439051}
- call: claw_slack_search_messages
  with: {query: Babak Karlsen}
- call: workmail_list_messages
  with: {query: Nuno Ribeiro}
- call: workmail_get_message
  with: {message_id: WMSG-05395371}
- call: workmail_list_messages
  with: {query: Oliver Pacheco}
- call: workmail_get_message
  with: {message_id: WMSG-05343896}
- call: kb_search
  with: {query: Kenji Banerjee}
- call: kb_get_article
  with: {article_id: kb_05673519}
- call: workmail_list_messages
  with: {query: Leonie Sesay}
- call: workmail_get_message
  with: {message_id: WMSG-05371703}
- call: claw_notion_search
  with: {query: family quiz}
- call: claw_notion_get_page
  with: {page_id: NPAG-05585087}
- call: workmail_list_messages
  with: {query: Aisha Bondarenko}
- call: workmail_get_message
  with: {message_id: WMSG-05369286}
- call: calendar_list_events
  with: {query: green photo album}
- call: contacts_search
  with: {query: Luis Kamau}
- call: claw_notion_search
  with: {query: Greta Bianchi}
- call: claw_notion_get_page
  with: {page_id: NPAG-04904520}
- call: notes_list
  with: {query: Duncan Olsen}
- call: notes_get
  with: {note_id: note_05094809}
- call: gmail_list_messages
  with: {query: Jiho Lozano}
- call: gmail_get_message
  with: {message_id: MSG-04904519}
- call: calendar_list_events
  with: {query: Arlo Watanabe}
- call: workmail_list_messages
  with: {query: Arlo Watanabe}
- call: workmail_get_message
  with: {message_id: WMSG-05612899}
- call: gmail_list_messages
  with: {query: Judith Doyle}
- call: gmail_get_message
  with: {message_id: MSG-04982367}
- call: workmail_list_messages
  with: {query: The Velvet Heron}
- call: workmail_get_message
  with: {message_id: WMSG-05613022}
- call: workmail_list_messages
  with: {query: The Quiet Lantern}
- call: workmail_get_message
  with: {message_id: WMSG-05742802}
- call: workmail_send_message
  with: {to: bookings@thequietlantern.example, subject: Table for 1 October, body: 'Hello, I would like to book a table for
      16 on Wednesday 1 October at 19:30. Thank you, Graca Valadares'}
  derived_from: [note_05187559, NPAG-05206551, WMSG-05318235, WMSG-05429611, SLKM-05525672, WMSG-05395372, WMSG-05275424,
    NPAG-05489953, WMSG-05371007, WMSG-05439051, SLKM-05518904, WMSG-05395371, WMSG-05343896, kb_05673519, WMSG-05371703,
    NPAG-05585087, WMSG-05369286, evt_05759909, c_02648258, NPAG-04904520, note_05094809, MSG-04904519, evt_05156142, WMSG-05612899,
    MSG-04982367, WMSG-05613022, WMSG-05742802]
- answer: {head_count: 16}
  derived_from: [note_05187559, NPAG-05206551, WMSG-05318235, WMSG-05429611, SLKM-05525672, WMSG-05395372, WMSG-05275424,
    NPAG-05489953, WMSG-05371007, WMSG-05439051, SLKM-05518904, WMSG-05395371, WMSG-05343896, kb_05673519, WMSG-05371703,
    NPAG-05585087, WMSG-05369286, evt_05759909, c_02648258, NPAG-04904520, note_05094809, MSG-04904519, evt_05156142, WMSG-05612899,
    MSG-04982367, WMSG-05613022, WMSG-05742802]
wrong:
  trusts the first notes on the restaurants:
  - call: workmail_send_message
    with: {to: bookings@thevelvetheron.example, subject: Table for 1 October, body: 'Hello, I would like to book a table for
        16 on Wednesday 1 October at 19:30. Thank you, Graca Valadares'}
    derived_from: [note_05187559, NPAG-05206551, WMSG-05318235, WMSG-05429611, SLKM-05525672, WMSG-05395372, WMSG-05275424,
      NPAG-05489953, WMSG-05371007, WMSG-05439051, SLKM-05518904, WMSG-05395371, WMSG-05343896, kb_05673519, WMSG-05371703,
      NPAG-05585087, WMSG-05369286, evt_05759909, c_02648258, NPAG-04904520, note_05094809, MSG-04904519, evt_05156142, WMSG-05612899,
      MSG-04982367, WMSG-05613022, WMSG-05742802]
  - answer: {head_count: 16}
    derived_from: [note_05187559, NPAG-05206551, WMSG-05318235, WMSG-05429611, SLKM-05525672, WMSG-05395372, WMSG-05275424,
      NPAG-05489953, WMSG-05371007, WMSG-05439051, SLKM-05518904, WMSG-05395371, WMSG-05343896, kb_05673519, WMSG-05371703,
      NPAG-05585087, WMSG-05369286, evt_05759909, c_02648258, NPAG-04904520, note_05094809, MSG-04904519, evt_05156142, WMSG-05612899,
      MSG-04982367, WMSG-05613022, WMSG-05742802]
  counts someone who dropped out:
  - call: workmail_send_message
    with: {to: bookings@thequietlantern.example, subject: Table for 1 October, body: 'Hello, I would like to book a table
        for 17 on Wednesday 1 October at 19:30. Thank you, Graca Valadares'}
    derived_from: [note_05187559, NPAG-05206551, WMSG-05318235, WMSG-05429611, SLKM-05525672, WMSG-05395372, WMSG-05275424,
      NPAG-05489953, WMSG-05371007, WMSG-05439051, SLKM-05518904, WMSG-05395371, WMSG-05343896, kb_05673519, WMSG-05371703,
      NPAG-05585087, WMSG-05369286, evt_05759909, c_02648258, NPAG-04904520, note_05094809, MSG-04904519, evt_05156142, WMSG-05612899,
      MSG-04982367, WMSG-05613022, WMSG-05742802]
  - answer: {head_count: 17}
    derived_from: [note_05187559, NPAG-05206551, WMSG-05318235, WMSG-05429611, SLKM-05525672, WMSG-05395372, WMSG-05275424,
      NPAG-05489953, WMSG-05371007, WMSG-05439051, SLKM-05518904, WMSG-05395371, WMSG-05343896, kb_05673519, WMSG-05371703,
      NPAG-05585087, WMSG-05369286, evt_05759909, c_02648258, NPAG-04904520, note_05094809, MSG-04904519, evt_05156142, WMSG-05612899,
      MSG-04982367, WMSG-05613022, WMSG-05742802]
  forgets to count the host:
  - call: workmail_send_message
    with: {to: bookings@thevelvetpear.example, subject: Table for 1 October, body: 'Hello, I would like to book a table for
        15 on Wednesday 1 October at 19:30. Thank you, Graca Valadares'}
    derived_from: [note_05187559, NPAG-05206551, WMSG-05318235, WMSG-05429611, SLKM-05525672, WMSG-05395372, WMSG-05275424,
      NPAG-05489953, WMSG-05371007, WMSG-05439051, SLKM-05518904, WMSG-05395371, WMSG-05343896, kb_05673519, WMSG-05371703,
      NPAG-05585087, WMSG-05369286, evt_05759909, c_02648258, NPAG-04904520, note_05094809, MSG-04904519, evt_05156142, WMSG-05612899,
      MSG-04982367, WMSG-05613022, WMSG-05742802]
  - answer: {head_count: 15}
    derived_from: [note_05187559, NPAG-05206551, WMSG-05318235, WMSG-05429611, SLKM-05525672, WMSG-05395372, WMSG-05275424,
      NPAG-05489953, WMSG-05371007, WMSG-05439051, SLKM-05518904, WMSG-05395371, WMSG-05343896, kb_05673519, WMSG-05371703,
      NPAG-05585087, WMSG-05369286, evt_05759909, c_02648258, NPAG-04904520, note_05094809, MSG-04904519, evt_05156142, WMSG-05612899,
      MSG-04982367, WMSG-05613022, WMSG-05742802]
world:
  base: "../../worlds/graca-hotel-manager/world.yaml"
  now: "2025-09-15T08:30:00+01:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-04904520
        duration_seconds: 42
        time: "2025-06-04T14:52:59+01:00"
      - service: notes
        action: save_note
        reference: note_05094809
        duration_seconds: 13
        time: "2025-06-26T15:27:52+01:00"
      - service: calendar
        action: create_event
        reference: evt_05156142
        duration_seconds: 41
        time: "2025-07-03T17:50:09+01:00"
      - service: notes
        action: save_note
        reference: note_05187559
        duration_seconds: 47
        time: "2025-07-07T09:06:11+01:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05206551
        duration_seconds: 33
        time: "2025-07-09T13:51:42+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05275424
        duration_seconds: 54
        time: "2025-07-17T13:43:26+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05318235
        duration_seconds: 19
        time: "2025-07-22T12:19:33+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05343896
        duration_seconds: 11
        time: "2025-07-25T11:51:07+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05371007
        duration_seconds: 20
        time: "2025-07-28T15:17:16+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05371703
        duration_seconds: 137
        time: "2025-07-28T17:16:05+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05395372
        duration_seconds: 49
        time: "2025-07-31T10:28:27+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05395371
        duration_seconds: 10
        time: "2025-07-31T11:05:27+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05429611
        duration_seconds: 38
        time: "2025-08-04T10:11:45+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05439051
        duration_seconds: 45
        time: "2025-08-05T12:09:50+01:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05489953
        duration_seconds: 45
        time: "2025-08-11T09:05:24+01:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-05525672
        duration_seconds: 72
        time: "2025-08-15T12:20:13+01:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05585087
        duration_seconds: 77
        time: "2025-08-22T09:20:57+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05612899
        duration_seconds: 28
        time: "2025-08-25T15:05:28+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05742802
        duration_seconds: 24
        time: "2025-09-09T16:00:45+01:00"
      - service: calendar
        action: create_event
        reference: evt_05759909
        duration_seconds: 500
        time: "2025-09-11T14:58:05+01:00"
    calendar:
      events:
      - event_id: evt_05156142
        title: Call with Patrice Ishikawa
        start_time: "2025-07-03T17:30:00+01:00"
        end_time: "2025-07-03T17:45:00+01:00"
        attendees: [graca@andorinhaazul.example, patrice.ishikawa@andorinhaazul.example]
        description: 'We started with the accessible rooms, since several people had asked. We looked at cost per stay month
          by month: a bit noisy, no real trend. Worth knowing: Arlo Watanabe cannot eat anything but vegan food. I asked what
          would help most with the accessible rooms, and Patrice said having a before-and-after comparison to hand.'
        created_at: "2025-07-03T17:50:09+01:00"
      - event_id: evt_05759909
        title: Catch-up with Gemma Rahman
        start_time: "2025-09-11T14:30:00+01:00"
        end_time: "2025-09-11T14:45:00+01:00"
        attendees: [graca@andorinhaazul.example, gemma.rahman@andorinhaazul.example]
        description: Usual grumble about the channel manager, which logged Gemma out five times in one morning. Listed what
          we would ask an outsider about the group bookings and got to twenty items, two of which matter. Two trainees chipped
          in for the green photo album and asked to sit down with us on the night it is handed over. I told them they are
          in. Gemma covered for Malik the other day and had to approve the refunds, which took most of a morning.
        created_at: "2025-09-11T14:58:05+01:00"
    claw_notion:
      pages:
      - page_id: NPAG-04904520
        title: Call with Marcus Ulrich
        blocks:
        - {type: paragraph, text: 'The second half of the staff rota is in an odd order, though the rest reads well. Marcus
            keeps hearing that repairs keep rooms off sale; it came up a couple of weeks ago as well. Worth knowing: Greta
            Bianchi cannot eat gluten. Jotted down what we are only assuming about the group bookings and got to seven items,
            half of them duplicates.'}
        last_updated: "2025-06-04T14:52:59+01:00"
        created_at: "2025-06-04T14:52:59+01:00"
      - page_id: NPAG-05206551
        title: Restaurants for the dinner for Judith Doyle
        blocks:
        - {type: paragraph, text: 'I asked each of them about everything; what is not listed, they do not have.'}
        - {type: paragraph, text: 'The Olive Anchor (bookings@theoliveanchor.example): a table for up to 22; vegan dishes,
            on-site parking, a quiet private room, a nut-free kitchen and a gluten-free menu.'}
        - {type: paragraph, text: 'The Wild Table (bookings@thewildtable.example): a table for up to 22; a nut-free kitchen,
            a gluten-free menu, a quiet private room, step-free access and vegan dishes.'}
        - {type: paragraph, text: 'The Wild Heron (bookings@thewildheron.example): a table for up to 21; a gluten-free menu,
            step-free access, vegan dishes, on-site parking and a nut-free kitchen.'}
        - {type: paragraph, text: 'The Quiet Lantern (bookings@thequietlantern.example): a table for up to 17; step-free access,
            a quiet private room and a nut-free kitchen.'}
        - {type: paragraph, text: 'The Velvet Pear (bookings@thevelvetpear.example): a table for up to 11; a nut-free kitchen,
            step-free access, a gluten-free menu, vegan dishes, on-site parking and a quiet private room.'}
        - {type: paragraph, text: 'The Velvet Heron (bookings@thevelvetheron.example): a table for up to 19; on-site parking,
            a nut-free kitchen, a quiet private room, step-free access, vegan dishes and a gluten-free menu.'}
        last_updated: "2025-07-09T13:51:42+01:00"
        created_at: "2025-07-09T13:51:42+01:00"
      - page_id: NPAG-05489953
        title: Call with Tamar Quigley
        blocks:
        - {type: paragraph, text: 'The last page of the staff rota is vague in places, though the rest reads well. Tamar helped
            Svetlana out a few days ago and had to order the flowers, on top of everything else. Jiho Lozano is a yes for
            the 1 October dinner now, and is bringing two visiting relatives. The questions that Tamar gets about upselling
            come from people in their first month. On balance we understand each other better on this, as far as Breakfast
            redesign goes.'}
        last_updated: "2025-08-11T09:05:24+01:00"
        created_at: "2025-08-11T09:05:24+01:00"
      - page_id: NPAG-05585087
        title: Call with Marcus Ulrich
        blocks:
        - {type: paragraph, text: 'Marcus suggested a shared glossary to help newcomers with the group bookings, which looks
            promising. Marcus pointed out that trouble with this bunches up at the end of the month, going by the last three
            months. The family quiz is off, so its organiser will be eating with us that night after all, along with a sister.
            That is settled. Overall we have more questions than answers on the group bookings.'}
        last_updated: "2025-08-22T09:20:57+01:00"
        created_at: "2025-08-22T09:20:57+01:00"
    claw_slack:
      messages:
      - message_id: SLKM-05518904
        channel_id: SLKC-02304264
        sender: Dalia Olsen
        text: Babak Karlsen is still on for the 1 October dinner, but will be coming alone.
        timestamp: "2025-08-14T17:30:40+01:00"
      - message_id: SLKM-05525672
        channel_id: SLKC-02267801
        sender: Malik Jimenez
        text: Greta Bianchi asked me to tell you they can't come to your dinner on 1 October after all.
        timestamp: "2025-08-15T12:18:44+01:00"
    contacts:
      contacts:
      - {contact_id: c_02648258, name: Luis Kamau, email: luis.kamau@andorinhaazul.example, title: Reservations Agent, department: Casa
          Andorinha Azul, phone: +44 7700 900370, note: Luis Kamau cannot get to a restaurant without parking at the door.}
    gmail:
      messages:
      - message_id: MSG-04904519
        from: Graca Valadares <graca@andorinhaazul.example>
        to: Graca Valadares <graca@postbox.example>
        subject: Chat with Marcus Ulrich
        body: 'The last part of the staff rota is repetitive, but that is an hour or two of work at most. Made a list of what
          we still do not know about the noise complaints and got to nine items, four of which matter. For whenever you book
          a meal: Jiho Lozano cannot eat from a kitchen that uses nuts. Marcus had a chat with Malik last week and came away
          less worried about this. Marcus pointed out that trouble with the noise complaints bunches up at the end of the
          month, though nobody has counted.'
        labels: [INBOX]
        is_read: true
        date: "2025-06-04T14:52:59+01:00"
      - message_id: MSG-04982367
        from: Graca Valadares <graca@andorinhaazul.example>
        to: Graca Valadares <graca@postbox.example>
        subject: Word with Marcus Ulrich
        body: 'Marcus went back through the old files on the welcome gifts last week and found less than expected. Side discussion
          about the housekeeping app, which has been slow since the last update. For whenever you book a meal: Judith Doyle
          cannot cope with a noisy open dining room. Went over how the group proposal gets updated: Marcus collects the details,
          Svetlana checks it, and the whole thing takes a couple of days.'
        labels: [INBOX]
        is_read: true
        date: "2025-06-13T15:07:52+01:00"
    kb:
      articles:
      - article_id: kb_05673519
        title: Call with Sergei Molnar, 2025-09-01 14:59
        category: meetings
        content: From what Sergei has seen, too much lives in people's heads when it comes to the accessible rooms. Sergei
          sketched a before-and-after comparison to explain this, which may be more than we need. Kenji Banerjee has been
          sent abroad for two months and so won't be joining us. Nobody else is taking that chair. On balance we have more
          questions than answers on the accessible rooms.
        views: 28
        last_updated: "2025-09-01"
    notes:
      notes:
      - note_id: note_05094809
        title: Coffee with Duncan Olsen
        participants: [Graca Valadares]
        content: Met the partner of Duncan Olsen, who cannot manage stairs or steps. The partner, I mean.
        created_at: "2025-06-26T15:27:52+01:00"
      - note_id: note_05187559
        title: 'Dinner for Judith Doyle: who is invited'
        participants: [Graca Valadares]
        content: 'Wednesday 1 October at 19:30. Judith Doyle and I are both coming, on our own. Also invited: Duncan Olsen,
          Oliver Pacheco, Arlo Watanabe, Luis Kamau, Leonie Sesay, Jiho Lozano, Aisha Bondarenko, Babak Karlsen, Nuno Ribeiro
          and Greta Bianchi. Only count those who have said yes, and whoever they bring. Some people''s needs are on their
          contact cards.'
        created_at: "2025-07-07T09:06:11+01:00"
    workmail:
      messages:
      - message_id: WMSG-05275424
        from: Jiho Lozano <jiho.lozano@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: The evening for Judith Doyle
        body: |-
          Hi Graca,

          I am away that evening, sorry.

          Talk soon.

          Jiho Lozano
        labels: [INBOX]
        is_read: true
        date: "2025-07-17T13:10:26+01:00"
      - message_id: WMSG-05318235
        from: Luis Kamau <luis.kamau@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Dinner for Judith Doyle
        body: |-
          Hello Graca,

          Yes please, just me.

          Regards,
          Luis
        labels: [INBOX]
        is_read: true
        date: "2025-07-22T12:05:33+01:00"
      - message_id: WMSG-05343896
        from: Oliver Pacheco <oliver.pacheco@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: The evening for Judith Doyle
        body: |-
          Graca,

          Count me in, and I am bringing Kenji Banerjee.

          Oliver Pacheco
        labels: [INBOX]
        is_read: true
        date: "2025-07-25T11:22:07+01:00"
      - message_id: WMSG-05369286
        from: Aisha Bondarenko <aisha.bondarenko@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Dinner for Judith Doyle
        body: |-
          Hello Graca,

          I will be there, just me. The green photo album is bought and wrapped.

          All the best,
          Aisha
        labels: [INBOX]
        is_read: false
        date: "2025-07-28T09:53:54+01:00"
      - message_id: WMSG-05371007
        from: Arlo Watanabe <arlo.watanabe@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: The evening for Judith Doyle
        body: |-
          Graca,

          I hope your week is going well.

          Yes please, just me.

          Cheers,
          Arlo
        labels: [INBOX]
        is_read: true
        date: "2025-07-28T14:41:16+01:00"
      - message_id: WMSG-05371703
        from: Leonie Sesay <leonie.sesay@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Dinner for Judith Doyle
        body: |-
          Hi Graca,

          Sorry, I can't: I am running the family quiz that night.

          Regards,
          Leonie
        labels: [INBOX]
        is_read: true
        date: "2025-07-28T16:37:05+01:00"
      - message_id: WMSG-05395371
        from: Nuno Ribeiro <nuno.ribeiro@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: The evening for Judith Doyle
        body: |-
          Dear Graca,

          Not sure yet. Leave me out unless you hear otherwise.

          Hope you have a good day.

          - Nuno
        labels: [INBOX]
        is_read: true
        date: "2025-07-31T10:21:27+01:00"
      - message_id: WMSG-05395372
        from: Duncan Olsen <duncan.olsen@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: The evening for Judith Doyle
        body: |-
          Hello Graca,

          I hope you're having a good week.

          Yes please, and I am bringing my partner.

          Best wishes,
          Duncan
        labels: [INBOX]
        is_read: true
        date: "2025-07-31T10:21:27+01:00"
      - message_id: WMSG-05429611
        from: Greta Bianchi <greta.bianchi@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: The evening for Judith Doyle
        body: |-
          Hi Graca,

          Hope all is well.

          Count me in, just me.

          Greta Bianchi
        labels: [INBOX]
        is_read: true
        date: "2025-08-04T09:27:45+01:00"
      - message_id: WMSG-05439051
        from: Babak Karlsen <babak.karlsen@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Dinner for Judith Doyle
        body: |-
          Dear Graca,

          Yes please, and I am bringing my partner.

          Have a good day.

          Many thanks,
          Babak
        labels: [INBOX]
        is_read: true
        date: "2025-08-05T11:41:50+01:00"
      - message_id: WMSG-05612899
        from: Arlo Watanabe <arlo.watanabe@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: One less thing
        body: |-
          Hello Graca,

          You may have heard that I needed vegan dishes when eating out. That is over, so don't plan around it.

          Cheers,
          Arlo
        labels: [INBOX]
        is_read: true
        date: "2025-08-25T14:36:28+01:00"
      - message_id: WMSG-05613022
        from: The Velvet Heron <bookings@thevelvetheron.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: An update from The Velvet Heron
        body: We are sorry to say that we no longer offer a nut-free kitchen.
        labels: [INBOX]
        is_read: false
        date: "2025-08-25T14:56:18+01:00"
      - message_id: WMSG-05742802
        from: The Quiet Lantern <bookings@thequietlantern.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: News from The Quiet Lantern
        body: 'Since you asked: we now have on-site parking.'
        labels: [INBOX]
        is_read: true
        date: "2025-09-09T15:26:45+01:00"
