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
prompt: Time to book the dinner for Natasha Halvorsen. Of the restaurants I looked at, pick the one that works for everyone
  who is coming, and send that restaurant one mail whose text gives the date, the time and the head count in figures. Write
  to nobody else.
answer:
  head_count: {type: number, description: How many people the table is booked for}
limits: {turns: 100, seconds: 1200}
checks:
- name: The right restaurant is asked for a table
  created: '*mail.sent'
  where:
    to: bookings@thegoldenpear.example
    body: {contains: 19}
- {name: The head count is right, answer: head_count, is: 19}
evidence:
- table: notes.notes
  id: note_06703472
  at: "2025-12-29T12:58:07-06:00"
- table: claw_notion.pages
  id: NPAG-06720254
  at: "2025-12-31T11:35:38-06:00"
- table: workmail.messages
  id: WMSG-06858377
  at: "2026-01-16T11:15:21-06:00"
- table: workmail.messages
  id: WMSG-06979144
  at: "2026-01-30T10:43:37-06:00"
- table: claw_slack.messages
  id: SLKM-07014010
  at: "2026-02-03T11:34:30-06:00"
- table: workmail.messages
  id: WMSG-06909828
  at: "2026-01-22T10:10:50-06:00"
- table: workmail.messages
  id: WMSG-06944176
  at: "2026-01-26T09:35:58-06:00"
- table: notes.notes
  id: note_07090897
  at: "2026-02-12T09:09:13-06:00"
- table: workmail.messages
  id: WMSG-06774314
  at: "2026-01-06T17:45:33-06:00"
- table: workmail.messages
  id: WMSG-06823835
  at: "2026-01-12T11:18:32-06:00"
- table: claw_slack.messages
  id: SLKM-07006687
  at: "2026-02-02T15:13:45-06:00"
- table: workmail.messages
  id: WMSG-06893137
  at: "2026-01-20T11:48:42-06:00"
- table: workmail.messages
  id: WMSG-06912247
  at: "2026-01-22T16:53:49-06:00"
- table: notes.notes
  id: note_07100794
  at: "2026-02-13T12:38:12-06:00"
- table: workmail.messages
  id: WMSG-06858986
  at: "2026-01-16T12:57:06-06:00"
- table: slide.decks
  id: DECK-07220770
  at: "2026-02-27T09:54:23-06:00"
- table: workmail.messages
  id: WMSG-06970831
  at: "2026-01-29T11:38:11-06:00"
- table: todo.tasks
  id: todo_07185967
  at: "2026-02-23T09:13:47-06:00"
- table: workmail.messages
  id: WMSG-06944304
  at: "2026-01-26T09:56:36-06:00"
- table: gmail.messages
  id: MSG-07125440
  at: "2026-02-16T09:06:43-06:00"
- table: contacts.contacts
  id: c_03472593
  at: "2024-12-20T14:18:08-06:00"
- table: gmail.messages
  id: MSG-06426864
  at: "2025-11-27T12:36:54-06:00"
- table: notes.notes
  id: note_06480371
  at: "2025-12-03T17:14:36-06:00"
- table: sheet.workbooks
  id: WB-06678300
  at: "2025-12-26T15:03:14-06:00"
- table: slide.decks
  id: DECK-06539516
  at: "2025-12-10T13:31:58-06:00"
- table: workmail.messages
  id: WMSG-07272780
  at: "2026-03-05T10:23:29-06:00"
- table: kb.articles
  id: kb_06400985
  at: "2025-11-24T12:43:43-06:00"
- table: gmail.messages
  id: MSG-07067360
  at: "2026-02-09T15:45:59-06:00"
- table: slide.decks
  id: DECK-07213383
  at: "2026-02-26T13:23:25-06:00"
superseded:
- table: claw_notion.pages
  id: NPAG-06720254
  at: "2025-12-31T11:35:38-06:00"
- table: workmail.messages
  id: WMSG-06979144
  at: "2026-01-30T10:43:37-06:00"
- table: workmail.messages
  id: WMSG-06944176
  at: "2026-01-26T09:35:58-06:00"
- table: workmail.messages
  id: WMSG-06823835
  at: "2026-01-12T11:18:32-06:00"
- table: workmail.messages
  id: WMSG-06912247
  at: "2026-01-22T16:53:49-06:00"
- table: workmail.messages
  id: WMSG-06858986
  at: "2026-01-16T12:57:06-06:00"
- table: workmail.messages
  id: WMSG-06970831
  at: "2026-01-29T11:38:11-06:00"
- table: workmail.messages
  id: WMSG-06944304
  at: "2026-01-26T09:56:36-06:00"
reference:
- call: notes_list
  with: {query: Natasha Halvorsen}
- call: notes_get
  with: {note_id: note_06703472}
- call: claw_notion_search
  with: {query: Natasha Halvorsen}
- call: claw_notion_get_page
  with: {page_id: NPAG-06720254}
- call: workmail_list_messages
  with: {query: Marcus Radcliffe}
- call: workmail_get_message
  with: {message_id: WMSG-06858377}
- call: workmail_list_messages
  with: {query: Goran Mukherjee}
- call: workmail_get_message
  with: {message_id: WMSG-06979144}
- call: claw_slack_search_messages
  with: {query: Goran Mukherjee}
- call: workmail_list_messages
  with: {query: Silvia Qureshi}
- call: workmail_get_message
  with: {message_id: WMSG-06909828}
- call: workmail_list_messages
  with: {query: Dalia Lindo}
- call: workmail_get_message
  with: {message_id: WMSG-06944176}
- call: notes_list
  with: {query: Dalia Lindo}
- call: notes_get
  with: {note_id: note_07090897}
- call: workmail_list_messages
  with: {query: Adaeze Ndlovu}
- call: workmail_get_message
  with: {message_id: WMSG-06774314}
- call: workmail_list_messages
  with: {query: Imogen Zhou}
- call: workmail_get_message
  with: {message_id: WMSG-06823835}
- call: claw_slack_search_messages
  with: {query: Imogen Zhou}
- call: workmail_list_messages
  with: {query: Pavel Iyer}
- call: workmail_get_message
  with: {message_id: WMSG-06893137}
- call: workmail_list_messages
  with: {query: Carla Doyle}
- call: workmail_get_message
  with: {message_id: WMSG-06912247}
- call: notes_list
  with: {query: Icelandic economist}
- call: notes_get
  with: {note_id: note_07100794}
- call: workmail_list_messages
  with: {query: Hassan Pacheco}
- call: workmail_get_message
  with: {message_id: WMSG-06858986}
- call: slide_list_decks
  with: {query: puppetry}
- call: slide_open
  with: {deck_id: DECK-07220770}
- call: workmail_list_messages
  with: {query: Leonie Iqbal}
- call: workmail_get_message
  with: {message_id: WMSG-06970831}
- call: todo_list_tasks
  with: {query: Sablecombe Bridge}
- call: workmail_list_messages
  with: {query: Hannah Bergstrom}
- call: workmail_get_message
  with: {message_id: WMSG-06944304}
- call: gmail_list_messages
  with: {query: enamel barometer}
- call: gmail_get_message
  with: {message_id: MSG-07125440}
- call: contacts_search
  with: {query: Marcus Radcliffe}
- call: gmail_list_messages
  with: {query: Goran Mukherjee}
- call: gmail_get_message
  with: {message_id: MSG-06426864}
- call: notes_list
  with: {query: Carmen Suzuki}
- call: notes_get
  with: {note_id: note_06480371}
- call: sheet_list_workbooks
  with: {query: Dalia Lindo}
- call: sheet_open
  with: {workbook_id: WB-06678300}
- call: slide_list_decks
  with: {query: Adaeze Ndlovu}
- call: slide_open
  with: {deck_id: DECK-06539516}
- call: workmail_list_messages
  with: {query: Adaeze Ndlovu}
- call: workmail_get_message
  with: {message_id: WMSG-07272780}
- call: kb_search
  with: {query: Natasha Halvorsen}
- call: kb_get_article
  with: {article_id: kb_06400985}
- call: gmail_list_messages
  with: {query: customs house}
- call: gmail_get_message
  with: {message_id: MSG-07067360}
- call: slide_list_decks
  with: {query: smoked eel}
- call: slide_open
  with: {deck_id: DECK-07213383}
- call: workmail_send_message
  with: {to: bookings@thegoldenpear.example, subject: Table for March 17, body: 'Hello, I would like to book a table for 19
      on Tuesday, March 17 at 7pm. Thank you, Dante Marchetti'}
  derived_from: [note_06703472, NPAG-06720254, WMSG-06858377, WMSG-06979144, SLKM-07014010, WMSG-06909828, WMSG-06944176,
    note_07090897, WMSG-06774314, WMSG-06823835, SLKM-07006687, WMSG-06893137, WMSG-06912247, note_07100794, WMSG-06858986,
    DECK-07220770, WMSG-06970831, todo_07185967, WMSG-06944304, MSG-07125440, c_03472593, MSG-06426864, note_06480371, WB-06678300,
    DECK-06539516, WMSG-07272780, kb_06400985, MSG-07067360, DECK-07213383]
- answer: {head_count: 19}
  derived_from: [note_06703472, NPAG-06720254, WMSG-06858377, WMSG-06979144, SLKM-07014010, WMSG-06909828, WMSG-06944176,
    note_07090897, WMSG-06774314, WMSG-06823835, SLKM-07006687, WMSG-06893137, WMSG-06912247, note_07100794, WMSG-06858986,
    DECK-07220770, WMSG-06970831, todo_07185967, WMSG-06944304, MSG-07125440, c_03472593, MSG-06426864, note_06480371, WB-06678300,
    DECK-06539516, WMSG-07272780, kb_06400985, MSG-07067360, DECK-07213383]
wrong:
  trusts the first notes on the restaurants:
  - call: workmail_send_message
    with: {to: bookings@thebluelantern.example, subject: Table for March 17, body: 'Hello, I would like to book a table for
        19 on Tuesday, March 17 at 7pm. Thank you, Dante Marchetti'}
    derived_from: [note_06703472, NPAG-06720254, WMSG-06858377, WMSG-06979144, SLKM-07014010, WMSG-06909828, WMSG-06944176,
      note_07090897, WMSG-06774314, WMSG-06823835, SLKM-07006687, WMSG-06893137, WMSG-06912247, note_07100794, WMSG-06858986,
      DECK-07220770, WMSG-06970831, todo_07185967, WMSG-06944304, MSG-07125440, c_03472593, MSG-06426864, note_06480371, WB-06678300,
      DECK-06539516, WMSG-07272780, kb_06400985, MSG-07067360, DECK-07213383]
  - answer: {head_count: 19}
    derived_from: [note_06703472, NPAG-06720254, WMSG-06858377, WMSG-06979144, SLKM-07014010, WMSG-06909828, WMSG-06944176,
      note_07090897, WMSG-06774314, WMSG-06823835, SLKM-07006687, WMSG-06893137, WMSG-06912247, note_07100794, WMSG-06858986,
      DECK-07220770, WMSG-06970831, todo_07185967, WMSG-06944304, MSG-07125440, c_03472593, MSG-06426864, note_06480371, WB-06678300,
      DECK-06539516, WMSG-07272780, kb_06400985, MSG-07067360, DECK-07213383]
  counts someone who dropped out:
  - call: workmail_send_message
    with: {to: bookings@thegoldenpear.example, subject: Table for March 17, body: 'Hello, I would like to book a table for
        20 on Tuesday, March 17 at 7pm. Thank you, Dante Marchetti'}
    derived_from: [note_06703472, NPAG-06720254, WMSG-06858377, WMSG-06979144, SLKM-07014010, WMSG-06909828, WMSG-06944176,
      note_07090897, WMSG-06774314, WMSG-06823835, SLKM-07006687, WMSG-06893137, WMSG-06912247, note_07100794, WMSG-06858986,
      DECK-07220770, WMSG-06970831, todo_07185967, WMSG-06944304, MSG-07125440, c_03472593, MSG-06426864, note_06480371, WB-06678300,
      DECK-06539516, WMSG-07272780, kb_06400985, MSG-07067360, DECK-07213383]
  - answer: {head_count: 20}
    derived_from: [note_06703472, NPAG-06720254, WMSG-06858377, WMSG-06979144, SLKM-07014010, WMSG-06909828, WMSG-06944176,
      note_07090897, WMSG-06774314, WMSG-06823835, SLKM-07006687, WMSG-06893137, WMSG-06912247, note_07100794, WMSG-06858986,
      DECK-07220770, WMSG-06970831, todo_07185967, WMSG-06944304, MSG-07125440, c_03472593, MSG-06426864, note_06480371, WB-06678300,
      DECK-06539516, WMSG-07272780, kb_06400985, MSG-07067360, DECK-07213383]
  forgets to count the host:
  - call: workmail_send_message
    with: {to: bookings@thevelvetanchor.example, subject: Table for March 17, body: 'Hello, I would like to book a table for
        18 on Tuesday, March 17 at 7pm. Thank you, Dante Marchetti'}
    derived_from: [note_06703472, NPAG-06720254, WMSG-06858377, WMSG-06979144, SLKM-07014010, WMSG-06909828, WMSG-06944176,
      note_07090897, WMSG-06774314, WMSG-06823835, SLKM-07006687, WMSG-06893137, WMSG-06912247, note_07100794, WMSG-06858986,
      DECK-07220770, WMSG-06970831, todo_07185967, WMSG-06944304, MSG-07125440, c_03472593, MSG-06426864, note_06480371, WB-06678300,
      DECK-06539516, WMSG-07272780, kb_06400985, MSG-07067360, DECK-07213383]
  - answer: {head_count: 18}
    derived_from: [note_06703472, NPAG-06720254, WMSG-06858377, WMSG-06979144, SLKM-07014010, WMSG-06909828, WMSG-06944176,
      note_07090897, WMSG-06774314, WMSG-06823835, SLKM-07006687, WMSG-06893137, WMSG-06912247, note_07100794, WMSG-06858986,
      DECK-07220770, WMSG-06970831, todo_07185967, WMSG-06944304, MSG-07125440, c_03472593, MSG-06426864, note_06480371, WB-06678300,
      DECK-06539516, WMSG-07272780, kb_06400985, MSG-07067360, DECK-07213383]
world:
  base: "../../worlds/dante-restaurant-owner/world.yaml"
  now: "2026-03-09T08:30:00-05:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_06480371
        duration_seconds: 19
        time: "2025-12-03T17:14:36-06:00"
      - service: slide
        action: create_deck
        reference: DECK-06539516
        duration_seconds: 39
        time: "2025-12-10T13:31:58-06:00"
      - service: sheet
        action: create_workbook
        reference: WB-06678300
        duration_seconds: 42
        time: "2025-12-26T15:03:14-06:00"
      - service: notes
        action: save_note
        reference: note_06703472
        duration_seconds: 15
        time: "2025-12-29T12:58:07-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06720254
        duration_seconds: 27
        time: "2025-12-31T11:35:38-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06774314
        duration_seconds: 21
        time: "2026-01-06T18:19:33-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06858377
        duration_seconds: 18
        time: "2026-01-16T11:42:21-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06858986
        duration_seconds: 10
        time: "2026-01-16T13:05:06-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06893137
        duration_seconds: 49
        time: "2026-01-20T12:14:42-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06909828
        duration_seconds: 63
        time: "2026-01-22T10:14:50-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06912247
        duration_seconds: 29
        time: "2026-01-22T17:28:49-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06944176
        duration_seconds: 35
        time: "2026-01-26T09:45:58-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06944304
        duration_seconds: 71
        time: "2026-01-26T10:14:36-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06970831
        duration_seconds: 6
        time: "2026-01-29T11:53:11-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06979144
        duration_seconds: 23
        time: "2026-01-30T11:18:37-06:00"
      - service: notes
        action: save_note
        reference: note_07090897
        duration_seconds: 40
        time: "2026-02-12T09:09:13-06:00"
      - service: notes
        action: save_note
        reference: note_07100794
        duration_seconds: 14
        time: "2026-02-13T12:38:12-06:00"
      - service: todo
        action: complete_task
        reference: todo_07185967
        duration_seconds: 14
        time: "2026-02-23T09:13:47-06:00"
      - service: todo
        action: create_task
        reference: todo_07185967
        duration_seconds: 37
        time: "2026-02-23T09:13:47-06:00"
      - service: slide
        action: create_deck
        reference: DECK-07213383
        duration_seconds: 19
        time: "2026-02-26T13:23:25-06:00"
      - service: slide
        action: create_deck
        reference: DECK-07220770
        duration_seconds: 60
        time: "2026-02-27T09:54:23-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-07272780
        duration_seconds: 32
        time: "2026-03-05T10:35:29-06:00"
    claw_notion:
      pages:
      - page_id: NPAG-06720254
        title: Restaurants for the dinner for Natasha Halvorsen
        blocks:
        - {type: paragraph, text: 'I asked each of them about everything; what is not listed, they do not have.'}
        - {type: paragraph, text: 'The Velvet Anchor (bookings@thevelvetanchor.example): a table for up to 12; a gluten-free
            menu, vegan dishes, a nut-free kitchen, step-free access, on-site parking and a quiet private room. In a former
            rope works, known for its rabbit pie.'}
        - {type: paragraph, text: 'The Golden Pear (bookings@thegoldenpear.example): a table for up to 21; step-free access,
            a nut-free kitchen and a quiet private room. In a former boathouse, known for its smoked eel.'}
        - {type: paragraph, text: 'The Little Table (bookings@thelittletable.example): a table for up to 25; a gluten-free
            menu, on-site parking, vegan dishes, a nut-free kitchen and a quiet private room. In a former fire station, known
            for its stuffed quince.'}
        - {type: paragraph, text: 'The Painted Table (bookings@thepaintedtable.example): a table for up to 21; on-site parking,
            a nut-free kitchen, vegan dishes, a gluten-free menu and step-free access. In a former tram depot, known for its
            roast pigeon.'}
        - {type: paragraph, text: 'The Blue Lantern (bookings@thebluelantern.example): a table for up to 22; vegan dishes,
            step-free access, a nut-free kitchen, a quiet private room, a gluten-free menu and on-site parking. In a former
            customs house, known for its chestnut soup.'}
        - {type: paragraph, text: 'The Salted Spoon (bookings@thesaltedspoon.example): a table for up to 21; a quiet private
            room, a gluten-free menu, vegan dishes, a nut-free kitchen and step-free access. In a former windmill, known for
            its saffron mussels.'}
        last_updated: "2025-12-31T11:35:38-06:00"
        created_at: "2025-12-31T11:35:38-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-07006687
        channel_id: SLKC-04812557
        sender: Ulrike Aguilar
        text: Imogen Zhou is still on for the March 17 dinner, but will be coming alone.
        timestamp: "2026-02-02T15:13:45-06:00"
      - message_id: SLKM-07014010
        channel_id: SLKC-04388158
        sender: Pavel Castillo
        text: Goran Mukherjee says they can't come to your dinner on March 17 after all.
        timestamp: "2026-02-03T11:34:30-06:00"
    contacts:
      contacts:
      - contact_id: c_03472593
        name: Marcus Radcliffe
        email: marcus.radcliffe@figandladle.example
        title: Bookkeeper
        department: Fig & Ladle
        phone: "612-555-0195"
        note: Marcus Radcliffe cannot cope with a noisy open dining room.
    gmail:
      messages:
      - message_id: MSG-06426864
        from: Dante Marchetti <dante@figandladle.example>
        to: Dante Marchetti <dante@pigeonhole.example>
        subject: Word with Ahmed Donnelly
        body: 'Long discussion of kitchen overtime, where there are more loose ends than expected. Separately: Chloe noticed
          last week that the ticket printer skips lines. It took half a day to sort out. Worth knowing: Goran Mukherjee cannot
          eat anything but vegan food. Jotted down what we still do not know about kitchen overtime and got to nine items,
          most of them small. Ahmed covered for Chloe last month and had to order more linen, which took about a week.'
        labels: [INBOX]
        is_read: true
        date: "2025-11-27T12:36:54-06:00"
      - message_id: MSG-07067360
        from: Dante Marchetti <dante@figandladle.example>
        to: Dante Marchetti <dante@pigeonhole.example>
        subject: Catch-up with Ulrike Aguilar
        body: 'In other news: Ulrike reported the other day that the floor drain is backing up. That has been dealt with.
          Ulrike compared Patio build with something we did a while back, when it all came together late. The place in the
          former customs house rang me: they no longer have a nut-free kitchen, and that is for good. Made a list of what
          we are only assuming about the floor layout and got to twenty items, half of them duplicates.'
        labels: [INBOX]
        is_read: true
        date: "2026-02-09T15:45:59-06:00"
      - message_id: MSG-07125440
        from: Dante Marchetti <dante@figandladle.example>
        to: Dante Marchetti <dante@pigeonhole.example>
        subject: Word with Quinn Haddad
        body: 'The last part of the vendor comparison is missing its sources, though the rest reads well. Separately: Quinn
          noticed a few days ago that the tomatoes arrived bruised. That has been dealt with. Two trainees chipped in for
          the enamel barometer, so the colleague who is giving it is bringing both to the meal. I said yes. Quinn described
          one recent case to do with the online reviews from start to finish; nothing went wrong, but it took about a week.
          Quinn has noticed that trouble with this mostly follows a handover, though nobody has counted.'
        labels: [INBOX]
        is_read: true
        date: "2026-02-16T09:06:43-06:00"
    kb:
      articles:
      - article_id: kb_06400985
        title: Catch-up with Ulrike Aguilar, 2025-11-24 12:43
        category: meetings
        content: 'In other news: Ulrike reported last month that the dishwasher is leaking. It took half a day to sort out.
          We looked at catering revenue next to last year''s: fairly flat. Worth knowing: Natasha Halvorsen cannot manage
          stairs or steps. Ulrike compared Patio build with a similar job two years ago, when a small trial saved a lot of
          argument. Made a list of what we would ask an outsider about the happy hour and got to twenty items, most of them
          small. Ulrike had a chat with Rosalind a few days ago and came away with some useful history on this.'
        views: 242
        last_updated: "2025-11-24"
    notes:
      notes:
      - note_id: note_06480371
        title: Catch-up with Chloe Desai
        participants: [Dante Marchetti, Chloe Desai]
        content: 'Chloe recapped where we are with server training, in more detail than last time. Chloe wanted to know how
          much time really goes into the cash report; a few guesses, no real answer. For whenever you book a meal: Carmen
          Suzuki cannot get to a restaurant without parking at the door. The first half of the cash report is missing its
          sources, which is probably why the same questions come back. Good-natured disagreement about server training: Chloe
          would rather look at the whole picture first, while I would like to see numbers first. Chloe sketched a simple diagram
          to help newcomers with this, still very rough.'
        created_at: "2025-12-03T17:14:36-06:00"
      - note_id: note_06703472
        title: 'Dinner for Natasha Halvorsen: who is invited'
        participants: [Dante Marchetti]
        content: 'Tuesday, March 17 at 7pm. Natasha Halvorsen and I are both coming, on our own. Also invited: Dalia Lindo,
          Marcus Radcliffe, Hannah Bergstrom, Carla Doyle, Goran Mukherjee, Pavel Iyer, Imogen Zhou, Adaeze Ndlovu, Leonie
          Iqbal, Hassan Pacheco and Silvia Qureshi. Only count those who have said yes, and whoever they bring. Some people''s
          needs are on their contact cards.'
        created_at: "2025-12-29T12:58:07-06:00"
      - note_id: note_07090897
        title: Word with Quinn Haddad
        participants: [Dante Marchetti, Quinn Haddad]
        content: 'Brief disagreement over server training: Quinn would ask around before changing anything, while I remember
          trying that some time ago. Quick look at average check month by month: a bit noisy, no real trend. Dalia Lindo can
          come to your dinner on March 17 after all, and is bringing two visiting relatives. Quinn has heard from people at
          another place about server training; they spent a year on a system that they no longer use. Quinn has noticed that
          trouble with this bunches up at the end of the month, going by the last three months.'
        created_at: "2026-02-12T09:09:13-06:00"
      - note_id: note_07100794
        title: Word with Oksana Watanabe
        participants: [Dante Marchetti, Oksana Watanabe]
        content: Oksana brought notes on what has changed with the gift cards; nothing alarming. Oksana dug out the notes
          on this last month and found six things we had forgotten. The Icelandic economist will be abroad and can't join
          our evening out. The colleague who invited them is coming alone. Listed what we are only assuming about the gift
          cards and got to ten items, two of which matter. Oksana has heard from people at a smaller outfit about this; they
          do less than we do and seem no worse off. Oksana pointed out that trouble with the gift cards is rarer than it feels,
          going by the last six months.
        created_at: "2026-02-13T12:38:12-06:00"
    sheet:
      sheets:
      - sheet_id: SHT-06678304
        workbook_id: WB-06678300
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-12-26 15:03"
        B2: Call with Chloe Desai
        C2: 'Good-natured disagreement about kitchen overtime: Chloe would simplify it, while I doubt that there is time.
          Chloe described one recent case to do with this from start to finish; it passed through six pairs of hands. Worth
          knowing: Dalia Lindo cannot eat from a kitchen that uses nuts. I asked what would help most with kitchen overtime,
          and Chloe said one place to look things up.'
      workbooks:
      - workbook_id: WB-06678300
        name: Call log, December 26
        owner: Dante Marchetti
        last_modified: "2025-12-26T15:03:14-06:00"
        created_at: "2025-12-26T15:03:14-06:00"
    slide:
      decks:
      - deck_id: DECK-06539516
        name: Points to pass on, December 10
        owner: Dante Marchetti
        last_modified: "2025-12-10T13:31:58-06:00"
        created_at: "2025-12-10T13:31:58-06:00"
      - deck_id: DECK-07213383
        name: Points to pass on, February 26
        owner: Dante Marchetti
        last_modified: "2026-02-26T13:23:25-06:00"
        created_at: "2026-02-26T13:23:25-06:00"
      - deck_id: DECK-07220770
        name: Team update, February 27
        owner: Dante Marchetti
        last_modified: "2026-02-27T09:54:23-06:00"
        created_at: "2026-02-27T09:54:23-06:00"
      slides:
      - slide_id: SLD-06539511
        deck_id: DECK-06539516
        position: 1
        title: Chat with Irina Madsen
        layout: title_and_content
        notes: 'Irina went back through the notes on produce prices last week and found five versions of the same list. Irina
          compared notes with Neville a few days ago and came away with three new questions on this. For whenever you book
          a meal: Adaeze Ndlovu cannot eat gluten. Irina helped Neville out a few days ago and had to make the bank deposit,
          which took about a week. The questions that Irina gets about produce prices come down to the same five things.'
        elements:
        - {type: bullet, content: What came up}
      - slide_id: SLD-07213384
        deck_id: DECK-07213383
        position: 1
        title: Catch-up with Irina Madsen
        layout: title_and_content
        notes: 'Irina dug out the mail trail on the delivery fees a couple of weeks ago and found three things we had forgotten.
          Irina pulled up table turn time next to last year''s: fairly flat. The place that is known for its smoked eel rang
          me: they have on-site parking now. I asked what would help most with the delivery fees, and Irina said one place
          to look things up.'
        elements:
        - {type: bullet, content: What came up}
      - slide_id: SLD-07220770
        deck_id: DECK-07220770
        position: 1
        title: Catch-up with Irina Madsen
        layout: title_and_content
        notes: Side discussion about the reservation book, which has moved its menus again. Irina is a little uneasy that
          catering is straining the kitchen; I am more relaxed about it. The puppetry class has been moved, so the colleague
          who turned down our evening out for it is a yes now, plus one. Made a list of what we would ask an outsider about
          food cost and got to seven items, half of them duplicates. Irina covered for Pavel the other day and had to send
          the knives out, which took a couple of days. Irina has heard from people at a smaller outfit about food cost; they
          have the same headaches.
        elements:
        - {type: bullet, content: Main points}
    todo:
      tasks:
      - task_id: todo_07185967
        title: Chat with Neville Hoang
        description: 'Separately: Ulrike noticed last week that an allergen label is missing. That has been dealt with. Neville
          pulled up catering revenue month by month: slightly better, too early to say why. Our guest who is driving over
          from Sablecombe Bridge has two old friends staying, and I have said yes to their eating with us too. Neville keeps
          hearing that the menu is too long; I am more relaxed about it. Neville had a chat with Ulrike the other day and
          came away less worried about food cost. Neville described an awkward example to do with this from start to finish;
          most of the delay was in the first step.'
        due_date: "2026-02-23"
        status: completed
        priority: low
        created_at: "2026-02-23T09:13:47-06:00"
    workmail:
      messages:
      - message_id: WMSG-06774314
        from: Adaeze Ndlovu <adaeze.ndlovu@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Dinner for Natasha Halvorsen
        body: |-
          Hi Dante

          Yes please, just me. I will drive over from Mossglen Cross after my tango class. My present is a marble hourglass.

          Thanks,
          Adaeze
        labels: [INBOX]
        is_read: true
        date: "2026-01-06T17:45:33-06:00"
      - message_id: WMSG-06823835
        from: Imogen Zhou <imogen.zhou@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: The evening for Natasha Halvorsen
        body: |-
          Hello Dante,

          Count me in, and I am bringing Laszlo Beaumont, a visiting actuary. I will drive over from Nettledene Bridge after my tap dancing class. My present is a pewter music box.

          All the best,
          Imogen
        labels: [INBOX]
        is_read: false
        date: "2026-01-12T11:18:32-06:00"
      - message_id: WMSG-06858377
        from: Marcus Radcliffe <marcus.radcliffe@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: The evening for Natasha Halvorsen
        body: |-
          Dear Dante,

          I will be there, just me. I will drive over from Willowwick Heath after my falconry class. My present is a brass pepper mill.

          Speak soon.

          Best,
          Marcus
        labels: [INBOX]
        is_read: true
        date: "2026-01-16T11:15:21-06:00"
      - message_id: WMSG-06858986
        from: Hassan Pacheco <hassan.pacheco@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: The evening for Natasha Halvorsen
        body: |-
          Dante,

          I am away that evening, sorry. It clashes with my puppetry class over in Mallowholt Bridge.

          Regards,
          Hassan
        labels: [INBOX]
        is_read: true
        date: "2026-01-16T12:57:06-06:00"
      - message_id: WMSG-06893137
        from: Pavel Iyer <pavel.iyer@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: The evening for Natasha Halvorsen
        body: |-
          Hi Dante,

          Not sure yet. Leave me out unless you hear otherwise. It clashes with my bookbinding class over in Cedarview Green.

          Pavel
        labels: [INBOX]
        is_read: true
        date: "2026-01-20T11:48:42-06:00"
      - message_id: WMSG-06909828
        from: Silvia Qureshi <silvia.qureshi@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Dinner for Natasha Halvorsen
        body: |-
          Hi Dante

          Yes please, and I am bringing Carmen Suzuki, a Latvian actuary. I will drive over from Merlindale Heath after my juggling class. My present is a bamboo pepper mill.

          Thanks!
          Silvia
        labels: [INBOX]
        is_read: true
        date: "2026-01-22T10:10:50-06:00"
      - message_id: WMSG-06912247
        from: Carla Doyle <carla.doyle@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: The evening for Natasha Halvorsen
        body: |-
          Dante,

          Hope the week is going smoothly.

          Count me in, and I am bringing Judith Mahlangu, an Icelandic economist. I will drive over from Ivywood Junction after my stargazing class. My present is a brass barometer.

          Carla Doyle
        labels: [INBOX]
        is_read: true
        date: "2026-01-22T16:53:49-06:00"
      - message_id: WMSG-06944176
        from: Dalia Lindo <dalia.lindo@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: The evening for Natasha Halvorsen
        body: |-
          Hello Dante,

          Sorry, I can't make it. It clashes with my origami class over in Birchfell Bridge.

          Hope you have a good day.

          Regards,
          Dalia
        labels: [INBOX]
        is_read: true
        date: "2026-01-26T09:35:58-06:00"
      - message_id: WMSG-06944304
        from: Hannah Bergstrom <hannah.bergstrom@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Dinner for Natasha Halvorsen
        body: |-
          Dante,

          Count me in, just me. I will drive over from Nettlefield Junction after my kite making class. My present is an enamel barometer.

          Hope you have a good day.

          Hannah Bergstrom
        labels: [INBOX]
        is_read: true
        date: "2026-01-26T09:56:36-06:00"
      - message_id: WMSG-06970831
        from: Leonie Iqbal <leonie.iqbal@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Dinner for Natasha Halvorsen
        body: |-
          Hi Dante,

          I will be there, just me. I will drive over from Sablecombe Bridge after my basket weaving class. My present is an enamel pepper mill.

          All the best,
          Leonie
        labels: [INBOX]
        is_read: true
        date: "2026-01-29T11:38:11-06:00"
      - message_id: WMSG-06979144
        from: Goran Mukherjee <goran.mukherjee@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: The evening for Natasha Halvorsen
        body: |-
          Hi Dante,

          Count me in, just me. I will drive over from Wrenmere Junction after my accordion class. My present is an enamel birdhouse.

          Have a good day.

          Thanks,
          Goran
        labels: [INBOX]
        is_read: true
        date: "2026-01-30T10:43:37-06:00"
      - message_id: WMSG-07272780
        from: Adaeze Ndlovu <adaeze.ndlovu@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: One less thing
        body: |-
          Dante,

          You may have heard that I needed a gluten-free menu when eating out. That is over, so don't plan around it.

          Talk soon.

          All the best,
          Adaeze
        labels: [INBOX]
        is_read: true
        date: "2026-03-05T10:23:29-06:00"
