format: claw-task/1
id: dinner-venue-dante
name: Book the one restaurant that suits every guest
language: en
labels:
  scenario: Office_Productivity/Meeting
  capabilities: [Logic_Reasoning, Planning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: dinner_venue
  kind: constraint_solving
  difficulty: hard
  persona: dante
mode: tool
prompt: Please book the dinner for Natasha Halvorsen. Of the restaurants I looked at, pick the one that works for everyone
  who is coming, and send that restaurant one mail whose text gives the date, the time and the head count in figures. Write
  to nobody else.
answer:
  head_count: {type: number, description: How many people the table is booked for}
limits: {turns: 100, seconds: 1200}
checks:
- name: The right restaurant is asked for a table
  created: '*mail.sent'
  where:
    to: bookings@theolivespoon.example
    body: {contains: 16}
- {name: The head count is right, answer: head_count, is: 16}
evidence:
- table: notes.notes
  id: note_06703473
  at: "2025-12-29T12:58:07-06:00"
- table: claw_notion.pages
  id: NPAG-06720254
  at: "2025-12-31T11:35:38-06:00"
- table: workmail.messages
  id: WMSG-06858586
  at: "2026-01-16T11:50:17-06:00"
- table: workmail.messages
  id: WMSG-06912547
  at: "2026-01-22T17:43:46-06:00"
- table: claw_slack.messages
  id: SLKM-07101830
  at: "2026-02-13T15:31:47-06:00"
- table: workmail.messages
  id: WMSG-06912246
  at: "2026-01-22T16:53:49-06:00"
- table: workmail.messages
  id: WMSG-06901857
  at: "2026-01-21T12:02:35-06:00"
- table: gmail.messages
  id: MSG-07024557
  at: "2026-02-04T16:52:35-06:00"
- table: workmail.messages
  id: WMSG-06841908
  at: "2026-01-14T13:30:50-06:00"
- table: workmail.messages
  id: WMSG-06841388
  at: "2026-01-14T12:03:59-06:00"
- table: claw_slack.messages
  id: SLKM-07030503
  at: "2026-02-05T09:23:36-06:00"
- table: workmail.messages
  id: WMSG-06953352
  at: "2026-01-27T11:05:00-06:00"
- table: workmail.messages
  id: WMSG-06893132
  at: "2026-01-20T11:48:42-06:00"
- table: claw_notion.pages
  id: NPAG-07006684
  at: "2026-02-02T15:13:45-06:00"
- table: workmail.messages
  id: WMSG-06885234
  at: "2026-01-19T13:51:42-06:00"
- table: claw_notion.pages
  id: NPAG-07007108
  at: "2026-02-02T16:24:45-06:00"
- table: workmail.messages
  id: WMSG-06790611
  at: "2026-01-08T15:01:57-06:00"
- table: calendar.events
  id: evt_07145476
  at: "2026-02-18T16:46:06-06:00"
- table: contacts.contacts
  id: c_02554615
  at: "2024-09-05T09:21:57-05:00"
- table: calendar.events
  id: evt_06436158
  at: "2025-11-28T14:26:07-06:00"
- table: notes.notes
  id: note_06548330
  at: "2025-12-11T14:01:04-06:00"
- table: kb.articles
  id: kb_06557686
  at: "2025-12-12T16:00:47-06:00"
- table: calendar.events
  id: evt_06470143
  at: "2025-12-02T12:50:05-06:00"
- table: workmail.messages
  id: WMSG-07101991
  at: "2026-02-13T15:57:45-06:00"
- table: slide.decks
  id: DECK-06460811
  at: "2025-12-01T10:55:16-06:00"
- table: workmail.messages
  id: WMSG-07273279
  at: "2026-03-05T11:46:16-06:00"
- table: workmail.messages
  id: WMSG-07101986
  at: "2026-02-13T15:57:45-06:00"
superseded:
- table: claw_notion.pages
  id: NPAG-06720254
  at: "2025-12-31T11:35:38-06:00"
- table: workmail.messages
  id: WMSG-06912547
  at: "2026-01-22T17:43:46-06:00"
- table: workmail.messages
  id: WMSG-06901857
  at: "2026-01-21T12:02:35-06:00"
- table: workmail.messages
  id: WMSG-06841388
  at: "2026-01-14T12:03:59-06:00"
- table: workmail.messages
  id: WMSG-06893132
  at: "2026-01-20T11:48:42-06:00"
- table: workmail.messages
  id: WMSG-06885234
  at: "2026-01-19T13:51:42-06:00"
- table: workmail.messages
  id: WMSG-06790611
  at: "2026-01-08T15:01:57-06:00"
reference:
- call: notes_list
  with: {query: Natasha Halvorsen}
- call: notes_get
  with: {note_id: note_06703473}
- call: claw_notion_search
  with: {query: Natasha Halvorsen}
- call: claw_notion_get_page
  with: {page_id: NPAG-06720254}
- call: workmail_list_messages
  with: {query: Marcus Radcliffe}
- call: workmail_get_message
  with: {message_id: WMSG-06858586}
- call: workmail_list_messages
  with: {query: Goran Mukherjee}
- call: workmail_get_message
  with: {message_id: WMSG-06912547}
- call: claw_slack_search_messages
  with: {query: Goran Mukherjee}
- call: workmail_list_messages
  with: {query: Silvia Qureshi}
- call: workmail_get_message
  with: {message_id: WMSG-06912246}
- call: workmail_list_messages
  with: {query: Dalia Lindo}
- call: workmail_get_message
  with: {message_id: WMSG-06901857}
- call: gmail_list_messages
  with: {query: Dalia Lindo}
- call: gmail_get_message
  with: {message_id: MSG-07024557}
- call: workmail_list_messages
  with: {query: Adaeze Ndlovu}
- call: workmail_get_message
  with: {message_id: WMSG-06841908}
- call: workmail_list_messages
  with: {query: Imogen Zhou}
- call: workmail_get_message
  with: {message_id: WMSG-06841388}
- call: claw_slack_search_messages
  with: {query: Imogen Zhou}
- call: workmail_list_messages
  with: {query: Pavel Iyer}
- call: workmail_get_message
  with: {message_id: WMSG-06953352}
- call: workmail_list_messages
  with: {query: Carla Doyle}
- call: workmail_get_message
  with: {message_id: WMSG-06893132}
- call: claw_notion_search
  with: {query: Oscar Ghosh}
- call: claw_notion_get_page
  with: {page_id: NPAG-07006684}
- call: workmail_list_messages
  with: {query: Hassan Pacheco}
- call: workmail_get_message
  with: {message_id: WMSG-06885234}
- call: claw_notion_search
  with: {query: supplier quiz}
- call: claw_notion_get_page
  with: {page_id: NPAG-07007108}
- call: workmail_list_messages
  with: {query: Leonie Iqbal}
- call: workmail_get_message
  with: {message_id: WMSG-06790611}
- call: calendar_list_events
  with: {query: green picnic rug}
- call: contacts_search
  with: {query: Marcus Radcliffe}
- call: calendar_list_events
  with: {query: Goran Mukherjee}
- call: notes_list
  with: {query: Silvia Qureshi}
- call: notes_get
  with: {note_id: note_06548330}
- call: kb_search
  with: {query: Dalia Lindo}
- call: kb_get_article
  with: {article_id: kb_06557686}
- call: calendar_list_events
  with: {query: Adaeze Ndlovu}
- call: workmail_list_messages
  with: {query: Adaeze Ndlovu}
- call: workmail_get_message
  with: {message_id: WMSG-07101991}
- call: slide_list_decks
  with: {query: Natasha Halvorsen}
- call: slide_open
  with: {deck_id: DECK-06460811}
- call: workmail_list_messages
  with: {query: The Salted Fox}
- call: workmail_get_message
  with: {message_id: WMSG-07273279}
- call: workmail_list_messages
  with: {query: The Olive Spoon}
- call: workmail_get_message
  with: {message_id: WMSG-07101986}
- call: workmail_send_message
  with: {to: bookings@theolivespoon.example, subject: Table for March 17, body: 'Hello, I would like to book a table for 16
      on Tuesday, March 17 at 7pm. Thank you, Dante Marchetti'}
  derived_from: [note_06703473, NPAG-06720254, WMSG-06858586, WMSG-06912547, SLKM-07101830, WMSG-06912246, WMSG-06901857,
    MSG-07024557, WMSG-06841908, WMSG-06841388, SLKM-07030503, WMSG-06953352, WMSG-06893132, NPAG-07006684, WMSG-06885234,
    NPAG-07007108, WMSG-06790611, evt_07145476, c_02554615, evt_06436158, note_06548330, kb_06557686, evt_06470143, WMSG-07101991,
    DECK-06460811, WMSG-07273279, WMSG-07101986]
- answer: {head_count: 16}
  derived_from: [note_06703473, NPAG-06720254, WMSG-06858586, WMSG-06912547, SLKM-07101830, WMSG-06912246, WMSG-06901857,
    MSG-07024557, WMSG-06841908, WMSG-06841388, SLKM-07030503, WMSG-06953352, WMSG-06893132, NPAG-07006684, WMSG-06885234,
    NPAG-07007108, WMSG-06790611, evt_07145476, c_02554615, evt_06436158, note_06548330, kb_06557686, evt_06470143, WMSG-07101991,
    DECK-06460811, WMSG-07273279, WMSG-07101986]
wrong:
  trusts the first notes on the restaurants:
  - call: workmail_send_message
    with: {to: bookings@thesaltedfox.example, subject: Table for March 17, body: 'Hello, I would like to book a table for
        16 on Tuesday, March 17 at 7pm. Thank you, Dante Marchetti'}
    derived_from: [note_06703473, NPAG-06720254, WMSG-06858586, WMSG-06912547, SLKM-07101830, WMSG-06912246, WMSG-06901857,
      MSG-07024557, WMSG-06841908, WMSG-06841388, SLKM-07030503, WMSG-06953352, WMSG-06893132, NPAG-07006684, WMSG-06885234,
      NPAG-07007108, WMSG-06790611, evt_07145476, c_02554615, evt_06436158, note_06548330, kb_06557686, evt_06470143, WMSG-07101991,
      DECK-06460811, WMSG-07273279, WMSG-07101986]
  - answer: {head_count: 16}
    derived_from: [note_06703473, NPAG-06720254, WMSG-06858586, WMSG-06912547, SLKM-07101830, WMSG-06912246, WMSG-06901857,
      MSG-07024557, WMSG-06841908, WMSG-06841388, SLKM-07030503, WMSG-06953352, WMSG-06893132, NPAG-07006684, WMSG-06885234,
      NPAG-07007108, WMSG-06790611, evt_07145476, c_02554615, evt_06436158, note_06548330, kb_06557686, evt_06470143, WMSG-07101991,
      DECK-06460811, WMSG-07273279, WMSG-07101986]
  counts someone who dropped out:
  - call: workmail_send_message
    with: {to: bookings@theolivespoon.example, subject: Table for March 17, body: 'Hello, I would like to book a table for
        17 on Tuesday, March 17 at 7pm. Thank you, Dante Marchetti'}
    derived_from: [note_06703473, NPAG-06720254, WMSG-06858586, WMSG-06912547, SLKM-07101830, WMSG-06912246, WMSG-06901857,
      MSG-07024557, WMSG-06841908, WMSG-06841388, SLKM-07030503, WMSG-06953352, WMSG-06893132, NPAG-07006684, WMSG-06885234,
      NPAG-07007108, WMSG-06790611, evt_07145476, c_02554615, evt_06436158, note_06548330, kb_06557686, evt_06470143, WMSG-07101991,
      DECK-06460811, WMSG-07273279, WMSG-07101986]
  - answer: {head_count: 17}
    derived_from: [note_06703473, NPAG-06720254, WMSG-06858586, WMSG-06912547, SLKM-07101830, WMSG-06912246, WMSG-06901857,
      MSG-07024557, WMSG-06841908, WMSG-06841388, SLKM-07030503, WMSG-06953352, WMSG-06893132, NPAG-07006684, WMSG-06885234,
      NPAG-07007108, WMSG-06790611, evt_07145476, c_02554615, evt_06436158, note_06548330, kb_06557686, evt_06470143, WMSG-07101991,
      DECK-06460811, WMSG-07273279, WMSG-07101986]
  forgets to count the host:
  - call: workmail_send_message
    with: {to: bookings@thevelvetfig.example, subject: Table for March 17, body: 'Hello, I would like to book a table for
        15 on Tuesday, March 17 at 7pm. Thank you, Dante Marchetti'}
    derived_from: [note_06703473, NPAG-06720254, WMSG-06858586, WMSG-06912547, SLKM-07101830, WMSG-06912246, WMSG-06901857,
      MSG-07024557, WMSG-06841908, WMSG-06841388, SLKM-07030503, WMSG-06953352, WMSG-06893132, NPAG-07006684, WMSG-06885234,
      NPAG-07007108, WMSG-06790611, evt_07145476, c_02554615, evt_06436158, note_06548330, kb_06557686, evt_06470143, WMSG-07101991,
      DECK-06460811, WMSG-07273279, WMSG-07101986]
  - answer: {head_count: 15}
    derived_from: [note_06703473, NPAG-06720254, WMSG-06858586, WMSG-06912547, SLKM-07101830, WMSG-06912246, WMSG-06901857,
      MSG-07024557, WMSG-06841908, WMSG-06841388, SLKM-07030503, WMSG-06953352, WMSG-06893132, NPAG-07006684, WMSG-06885234,
      NPAG-07007108, WMSG-06790611, evt_07145476, c_02554615, evt_06436158, note_06548330, kb_06557686, evt_06470143, WMSG-07101991,
      DECK-06460811, WMSG-07273279, WMSG-07101986]
world:
  base: "../../worlds/dante-restaurant-owner/world.yaml"
  now: "2026-03-09T08:30:00-05:00"
  services:
    activity:
      events:
      - service: calendar
        action: create_event
        reference: evt_06436158
        duration_seconds: 17
        time: "2025-11-28T14:26:07-06:00"
      - service: slide
        action: create_deck
        reference: DECK-06460811
        duration_seconds: 52
        time: "2025-12-01T10:55:16-06:00"
      - service: calendar
        action: create_event
        reference: evt_06470143
        duration_seconds: 27
        time: "2025-12-02T12:50:05-06:00"
      - service: notes
        action: save_note
        reference: note_06548330
        duration_seconds: 22
        time: "2025-12-11T14:01:04-06:00"
      - service: notes
        action: save_note
        reference: note_06703473
        duration_seconds: 108
        time: "2025-12-29T12:58:07-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06720254
        duration_seconds: 77
        time: "2025-12-31T11:35:38-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06790611
        duration_seconds: 20
        time: "2026-01-08T15:08:57-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06841388
        duration_seconds: 54
        time: "2026-01-14T12:06:59-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06841908
        duration_seconds: 9
        time: "2026-01-14T13:45:50-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06858586
        duration_seconds: 35
        time: "2026-01-16T11:58:17-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06893132
        duration_seconds: 14
        time: "2026-01-20T11:52:42-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06901857
        duration_seconds: 41
        time: "2026-01-21T12:26:35-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06912246
        duration_seconds: 18
        time: "2026-01-22T17:15:49-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06912547
        duration_seconds: 12
        time: "2026-01-22T18:24:46-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07006684
        duration_seconds: 29
        time: "2026-02-02T15:13:45-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07007108
        duration_seconds: 49
        time: "2026-02-02T16:24:45-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-07101986
        duration_seconds: 16
        time: "2026-02-13T16:16:45-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-07101991
        duration_seconds: 37
        time: "2026-02-13T16:17:45-06:00"
      - service: calendar
        action: create_event
        reference: evt_07145476
        duration_seconds: 23
        time: "2026-02-18T16:46:06-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-07273279
        duration_seconds: 14
        time: "2026-03-05T11:54:16-06:00"
    calendar:
      events:
      - event_id: evt_06436158
        title: Chat with Chloe Desai
        start_time: "2025-11-28T14:00:00-06:00"
        end_time: "2025-11-28T14:15:00-06:00"
        attendees: [dante@figandladle.example, chloe.desai@figandladle.example]
        description: 'Chloe asked how much time really goes into the allergen chart; it seems to vary a lot. Chloe sketched
          a simple diagram to explain portion sizes, which looks promising. For whenever you book a meal: Goran Mukherjee
          cannot eat anything but vegan food. Chloe keeps hearing that the rent will jump; worth watching, nothing to do yet.
          Chloe has noticed that trouble with portion sizes mostly follows a handover, going by the last five months.'
        created_at: "2025-11-28T14:26:07-06:00"
      - event_id: evt_06470143
        title: Chat with Neville Hoang
        start_time: "2025-12-02T12:30:00-06:00"
        end_time: "2025-12-02T12:45:00-06:00"
        attendees: [dante@figandladle.example, neville.hoang@figandladle.example]
        description: 'Some disagreement over the delivery fees: Neville would ask around before changing anything, while I
          doubt that there is time. Quick look at table turn time next to last year''s: fairly flat. Worth knowing: Adaeze
          Ndlovu cannot eat gluten. Neville is a little uneasy that the rent will jump; it came up a couple of weeks ago as
          well. Neville covered for Pavel last month and had to photograph the new dishes, on top of everything else. Went
          over how the prep sheet gets updated: Neville does the first pass, Pavel checks it, and the whole thing takes most
          of a morning.'
        created_at: "2025-12-02T12:50:05-06:00"
      - event_id: evt_07145476
        title: Word with Oksana Watanabe
        start_time: "2026-02-18T16:30:00-06:00"
        end_time: "2026-02-18T16:45:00-06:00"
        attendees: [dante@figandladle.example, oksana.watanabe@figandladle.example]
        description: 'Good-natured disagreement about kitchen overtime: Oksana would rather look at the whole picture first,
          while I doubt that there is time. A short detour about the payroll portal, which has been slow since the last update.
          Two trainees chipped in for the green picnic rug and asked to sit down with us on the night it is handed over. I
          told them they are in. Made a list of what we are only assuming about kitchen overtime and got to eight items, most
          of them small. Oksana pointed out that trouble with this is rarer than it feels, going by the last three months.'
        created_at: "2026-02-18T16:46:06-06:00"
    claw_notion:
      pages:
      - page_id: NPAG-06720254
        title: Restaurants for the dinner for Natasha Halvorsen
        blocks:
        - {type: paragraph, text: 'I asked each of them about everything; what is not listed, they do not have.'}
        - {type: paragraph, text: 'The Olive Spoon (bookings@theolivespoon.example): a table for up to 18; a quiet private
            room, step-free access and a nut-free kitchen.'}
        - {type: paragraph, text: 'The Velvet Fig (bookings@thevelvetfig.example): a table for up to 11; a nut-free kitchen,
            a quiet private room, a gluten-free menu, on-site parking, vegan dishes and step-free access.'}
        - {type: paragraph, text: 'The Little Pear (bookings@thelittlepear.example): a table for up to 20; step-free access,
            a gluten-free menu, a nut-free kitchen, vegan dishes and a quiet private room.'}
        - {type: paragraph, text: 'The Salted Fox (bookings@thesaltedfox.example): a table for up to 19; step-free access,
            a quiet private room, a nut-free kitchen, on-site parking, vegan dishes and a gluten-free menu.'}
        - {type: paragraph, text: 'The Little Spoon (bookings@thelittlespoon.example): a table for up to 22; a gluten-free
            menu, on-site parking, vegan dishes, a quiet private room and step-free access.'}
        - {type: paragraph, text: 'The Velvet Pear (bookings@thevelvetpear.example): a table for up to 22; a quiet private
            room, a gluten-free menu, vegan dishes, a nut-free kitchen and on-site parking.'}
        last_updated: "2025-12-31T11:35:38-06:00"
        created_at: "2025-12-31T11:35:38-06:00"
      - page_id: NPAG-07006684
        title: Word with Pavel Castillo
        blocks:
        - {type: paragraph, text: 'Pavel reread the notes on portion sizes last week and found less than expected. We looked
            at average check for the last five weeks: one odd week, otherwise steady. Oscar Ghosh has been sent abroad for
            two months and so won''t be joining us. Nobody else is taking that chair. Pavel was reminded of something we did
            a few years back, when the hard part was getting people in one room. Pavel had a chat with Chloe last week and
            came away with some useful history on portion sizes. Pavel pointed out that trouble with this bunches up at the
            end of the month, going by the last three months.'}
        last_updated: "2026-02-02T15:13:45-06:00"
        created_at: "2026-02-02T15:13:45-06:00"
      - page_id: NPAG-07007108
        title: Word with Rosalind Chaudhry
        blocks:
        - {type: paragraph, text: 'Rosalind reread the old files on no-shows last month and found less than expected. Good-natured
            disagreement over this: Rosalind would start small and see, while I doubt that there is time. The supplier quiz
            is off, so its organiser will be eating with us that night after all, along with a sister. That is settled. I
            asked what would help most with no-shows, and Rosalind said hearing about changes sooner.'}
        last_updated: "2026-02-02T16:24:45-06:00"
        created_at: "2026-02-02T16:24:45-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-07030503
        channel_id: SLKC-04352320
        sender: Ahmed Donnelly
        text: Imogen Zhou is still on for the March 17 dinner, but will be coming alone.
        timestamp: "2026-02-05T09:23:36-06:00"
      - message_id: SLKM-07101830
        channel_id: SLKC-03879731
        sender: Neville Hoang
        text: Goran Mukherjee says they can't come to your dinner on March 17 after all.
        timestamp: "2026-02-13T15:31:47-06:00"
    contacts:
      contacts:
      - contact_id: c_02554615
        name: Marcus Radcliffe
        email: marcus.radcliffe@figandladle.example
        title: Bookkeeper
        department: Fig & Ladle
        phone: "617-555-0100"
        note: Marcus Radcliffe cannot cope with a noisy open dining room.
    gmail:
      messages:
      - message_id: MSG-07024557
        from: Dante Marchetti <dante@figandladle.example>
        to: Dante Marchetti <dante@pigeonhole.example>
        subject: Word with Quinn Haddad
        body: 'Quinn wondered who else has worked on the vendor comparison; it seems to vary a lot. Quick look at table turn
          time month by month: slightly better, too early to say why. Dalia Lindo is a yes for the March 17 dinner now, and
          is bringing two visiting relatives. Quinn covered for Pavel a couple of weeks ago and had to call the fishmonger,
          which was an education. I asked what would help most with no-shows, and Quinn said having a rough timeline to hand.
          Quinn has been talking to people at another place about this; they do less than we do and seem no worse off.'
        labels: [INBOX]
        is_read: true
        date: "2026-02-04T16:52:35-06:00"
    kb:
      articles:
      - article_id: kb_06557686
        title: Catch-up with Neville Hoang, 2025-12-12 16:00
        category: meetings
        content: 'Neville recapped what has changed with the happy hour, with a couple of recent examples. The second half
          of the cash report is in an odd order, and it shows when you read it cold. Worth knowing: Dalia Lindo cannot eat
          from a kitchen that uses nuts. Separately: Rosalind reported last month that the fish order came up short. It took
          most of a morning to sort out. Neville has been talking to people at a larger organization about the happy hour;
          they do less than we do and seem no worse off.'
        views: 302
        last_updated: "2025-12-12"
    notes:
      notes:
      - note_id: note_06548330
        title: Catch-up with Silvia Qureshi
        participants: [Dante Marchetti]
        content: Met the partner of Silvia Qureshi, who cannot get to a restaurant without parking at the door. The partner,
          I mean.
        created_at: "2025-12-11T14:01:04-06:00"
      - note_id: note_06703473
        title: 'Dinner for Natasha Halvorsen: guests'
        participants: [Dante Marchetti]
        content: 'Tuesday, March 17 at 7pm. Natasha Halvorsen and I are both coming, on our own. Also invited: Pavel Iyer,
          Marcus Radcliffe, Leonie Iqbal, Hassan Pacheco, Adaeze Ndlovu, Goran Mukherjee, Imogen Zhou, Carla Doyle, Silvia
          Qureshi and Dalia Lindo. Only count those who have said yes, and whoever they bring. Some people''s needs are on
          their contact cards.'
        created_at: "2025-12-29T12:58:07-06:00"
    slide:
      decks:
      - deck_id: DECK-06460811
        name: Points to pass on, December 1
        owner: Dante Marchetti
        last_modified: "2025-12-01T10:55:16-06:00"
        created_at: "2025-12-01T10:55:16-06:00"
      slides:
      - slide_id: SLD-06460812
        deck_id: DECK-06460811
        position: 1
        title: Chat with Oksana Watanabe
        layout: title_and_content
        notes: 'Oksana was reminded of a similar job two years ago, when it all came together late. Oksana is a little uneasy
          that we cannot keep line cooks; worth watching, nothing to do yet. For whenever you book a meal: Natasha Halvorsen
          cannot manage stairs or steps. Oksana covered for Pavel recently and had to taste the sauces, on top of everything
          else.'
        elements:
        - {type: bullet, content: What came up}
    workmail:
      messages:
      - message_id: WMSG-06790611
        from: Leonie Iqbal <leonie.iqbal@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: The evening for Natasha Halvorsen
        body: |-
          Hi Dante,

          I will be there, just me. The green picnic rug is bought and wrapped.

          All the best,
          Leonie
        labels: [INBOX]
        is_read: true
        date: "2026-01-08T15:01:57-06:00"
      - message_id: WMSG-06841388
        from: Imogen Zhou <imogen.zhou@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Dinner for Natasha Halvorsen
        body: |-
          Hi Dante,

          I hope you're well.

          Count me in, and I am bringing my partner.

          All the best,
          Imogen
        labels: [INBOX]
        is_read: true
        date: "2026-01-14T12:03:59-06:00"
      - message_id: WMSG-06841908
        from: Adaeze Ndlovu <adaeze.ndlovu@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Dinner for Natasha Halvorsen
        body: |-
          Hi Dante

          Yes please, just me.

          Thanks,
          Adaeze
        labels: [INBOX]
        is_read: true
        date: "2026-01-14T13:30:50-06:00"
      - message_id: WMSG-06858586
        from: Marcus Radcliffe <marcus.radcliffe@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Dinner for Natasha Halvorsen
        body: |-
          Dear Dante,

          Yes please, just me.

          Best,
          Marcus
        labels: [INBOX]
        is_read: true
        date: "2026-01-16T11:50:17-06:00"
      - message_id: WMSG-06885234
        from: Hassan Pacheco <hassan.pacheco@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Dinner for Natasha Halvorsen
        body: |-
          Hi Dante,

          Sorry, I can't: I am running the supplier quiz that night.

          Regards,
          Hassan
        labels: [INBOX]
        is_read: false
        date: "2026-01-19T13:51:42-06:00"
      - message_id: WMSG-06893132
        from: Carla Doyle <carla.doyle@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: The evening for Natasha Halvorsen
        body: |-
          Hi Dante,

          Yes please, and I am bringing Oscar Ghosh.

          Carla
        labels: [INBOX]
        is_read: true
        date: "2026-01-20T11:48:42-06:00"
      - message_id: WMSG-06901857
        from: Dalia Lindo <dalia.lindo@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Dinner for Natasha Halvorsen
        body: |-
          Hello Dante,

          I hope you're keeping well.

          I am away that evening, sorry.

          Speak soon.

          Regards,
          Dalia
        labels: [INBOX]
        is_read: true
        date: "2026-01-21T12:02:35-06:00"
      - message_id: WMSG-06912246
        from: Silvia Qureshi <silvia.qureshi@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Dinner for Natasha Halvorsen
        body: |-
          Hi Dante

          Count me in, and I am bringing my partner.

          Thanks!
          Silvia
        labels: [INBOX]
        is_read: true
        date: "2026-01-22T16:53:49-06:00"
      - message_id: WMSG-06912547
        from: Goran Mukherjee <goran.mukherjee@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: The evening for Natasha Halvorsen
        body: |-
          Hi Dante,

          I will be there, just me.

          - Goran
        labels: [INBOX]
        is_read: true
        date: "2026-01-22T17:43:46-06:00"
      - message_id: WMSG-06953352
        from: Pavel Iyer <pavel.iyer@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: The evening for Natasha Halvorsen
        body: |-
          Dear Dante,

          I hope you're having a good week.

          Not sure yet. Leave me out unless you hear otherwise.

          Pavel
        labels: [INBOX]
        is_read: false
        date: "2026-01-27T11:05:00-06:00"
      - message_id: WMSG-07101986
        from: The Olive Spoon <bookings@theolivespoon.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: News from The Olive Spoon
        body: 'Since you asked: we now have on-site parking.'
        labels: [INBOX]
        is_read: true
        date: "2026-02-13T15:57:45-06:00"
      - message_id: WMSG-07101991
        from: Adaeze Ndlovu <adaeze.ndlovu@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Good news
        body: |-
          Hi Dante

          You may have heard that I needed a gluten-free menu when eating out. That is over, so don't plan around it.

          Thanks,
          Adaeze
        labels: [INBOX]
        is_read: true
        date: "2026-02-13T15:57:45-06:00"
      - message_id: WMSG-07273279
        from: The Salted Fox <bookings@thesaltedfox.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: News from The Salted Fox
        body: We are sorry to say that we no longer offer a quiet private room.
        labels: [INBOX]
        is_read: true
        date: "2026-03-05T11:46:16-06:00"
