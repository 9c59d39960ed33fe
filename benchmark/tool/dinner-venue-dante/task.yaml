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
  who is coming, and send them one mail whose text gives the date, the time and the head count in figures. Write to nobody
  else.
answer:
  head_count: {type: number, description: How many people the table is booked for}
limits: {turns: 100, seconds: 1200}
checks:
- name: The right restaurant is asked for a table
  created: '*mail.sent'
  where:
    to: bookings@thevelvetlantern.example
    body: {contains: 16}
- {name: The head count is right, answer: head_count, is: 16}
evidence:
- table: notes.notes
  id: note_06703470
  at: "2025-12-29T12:58:07-06:00"
- table: claw_notion.pages
  id: NPAG-06720256
  at: "2025-12-31T11:35:38-06:00"
- table: workmail.messages
  id: WMSG-06953355
  at: "2026-01-27T11:05:00-06:00"
- table: workmail.messages
  id: WMSG-06774299
  at: "2026-01-06T17:43:00-06:00"
- table: claw_slack.messages
  id: SLKM-07074948
  at: "2026-02-10T12:51:09-06:00"
- table: workmail.messages
  id: WMSG-06825531
  at: "2026-01-12T16:01:14-06:00"
- table: workmail.messages
  id: WMSG-06912243
  at: "2026-01-22T16:53:49-06:00"
- table: notes.notes
  id: note_07065458
  at: "2026-02-09T10:29:13-06:00"
- table: workmail.messages
  id: WMSG-06799391
  at: "2026-01-09T15:24:44-06:00"
- table: workmail.messages
  id: WMSG-06893137
  at: "2026-01-20T11:48:42-06:00"
- table: claw_slack.messages
  id: SLKM-07016164
  at: "2026-02-03T17:33:25-06:00"
- table: workmail.messages
  id: WMSG-06764827
  at: "2026-01-05T15:24:29-06:00"
- table: workmail.messages
  id: WMSG-06885230
  at: "2026-01-19T13:51:42-06:00"
- table: claw_slack.messages
  id: SLKM-07091317
  at: "2026-02-12T10:19:38-06:00"
- table: workmail.messages
  id: WMSG-06824541
  at: "2026-01-12T13:16:44-06:00"
- table: workmail.messages
  id: WMSG-06823836
  at: "2026-01-12T11:18:32-06:00"
- table: notes.notes
  id: note_07041291
  at: "2026-02-06T15:21:24-06:00"
- table: workmail.messages
  id: WMSG-06857645
  at: "2026-01-16T09:13:32-06:00"
- table: claw_slack.messages
  id: SLKM-07082465
  at: "2026-02-11T09:43:22-06:00"
- table: calendar.events
  id: evt_07151685
  at: "2026-02-19T10:00:42-06:00"
- table: contacts.contacts
  id: c_05864098
  at: "2025-09-23T10:22:46-05:00"
- table: calendar.events
  id: evt_06470663
  at: "2025-12-02T14:16:54-06:00"
- table: meeting.meetings
  id: MTG-06477763
  at: "2025-12-03T10:00:00-06:00"
- table: todo.tasks
  id: todo_06546957
  at: "2025-12-11T10:12:27-06:00"
- table: notes.notes
  id: note_06419536
  at: "2025-11-26T16:15:55-06:00"
- table: workmail.messages
  id: WMSG-07134395
  at: "2026-02-17T09:59:12-06:00"
- table: calendar.events
  id: evt_06549673
  at: "2025-12-11T17:45:05-06:00"
- table: workmail.messages
  id: WMSG-06893135
  at: "2026-01-20T11:48:42-06:00"
- table: calendar.events
  id: evt_07016287
  at: "2026-02-03T17:53:56-06:00"
- table: workmail.messages
  id: WMSG-06763313
  at: "2026-01-05T11:11:32-06:00"
- table: claw_notion.pages
  id: NPAG-07153775
  at: "2026-02-19T15:48:52-06:00"
superseded:
- table: claw_notion.pages
  id: NPAG-06720256
  at: "2025-12-31T11:35:38-06:00"
- table: workmail.messages
  id: WMSG-06774299
  at: "2026-01-06T17:43:00-06:00"
- table: workmail.messages
  id: WMSG-06912243
  at: "2026-01-22T16:53:49-06:00"
- table: workmail.messages
  id: WMSG-06893137
  at: "2026-01-20T11:48:42-06:00"
- table: workmail.messages
  id: WMSG-06885230
  at: "2026-01-19T13:51:42-06:00"
- table: workmail.messages
  id: WMSG-06823836
  at: "2026-01-12T11:18:32-06:00"
- table: workmail.messages
  id: WMSG-06857645
  at: "2026-01-16T09:13:32-06:00"
reference:
- call: notes_list
  with: {query: Natasha Halvorsen}
- call: notes_get
  with: {note_id: note_06703470}
- call: claw_notion_search
  with: {query: Natasha Halvorsen}
- call: claw_notion_get_page
  with: {page_id: NPAG-06720256}
- call: workmail_list_messages
  with: {query: Rafael Sinclair}
- call: workmail_get_message
  with: {message_id: WMSG-06953355}
- call: workmail_list_messages
  with: {query: Ximena Haas}
- call: workmail_get_message
  with: {message_id: WMSG-06774299}
- call: claw_slack_search_messages
  with: {query: Ximena Haas}
- call: workmail_list_messages
  with: {query: Milos Sokolov}
- call: workmail_get_message
  with: {message_id: WMSG-06825531}
- call: workmail_list_messages
  with: {query: Farid Aguilar}
- call: workmail_get_message
  with: {message_id: WMSG-06912243}
- call: notes_list
  with: {query: Farid Aguilar}
- call: notes_get
  with: {note_id: note_07065458}
- call: workmail_list_messages
  with: {query: Rebecca Ashworth}
- call: workmail_get_message
  with: {message_id: WMSG-06799391}
- call: workmail_list_messages
  with: {query: Cyrus Ionescu}
- call: workmail_get_message
  with: {message_id: WMSG-06893137}
- call: claw_slack_search_messages
  with: {query: Cyrus Ionescu}
- call: workmail_list_messages
  with: {query: Laszlo Quiroga}
- call: workmail_get_message
  with: {message_id: WMSG-06764827}
- call: workmail_list_messages
  with: {query: Carmen Brandt}
- call: workmail_get_message
  with: {message_id: WMSG-06885230}
- call: claw_slack_search_messages
  with: {query: Carmen Brandt}
- call: workmail_list_messages
  with: {query: Nikhil Hoffmann}
- call: workmail_get_message
  with: {message_id: WMSG-06824541}
- call: workmail_list_messages
  with: {query: Efua Maguire}
- call: workmail_get_message
  with: {message_id: WMSG-06823836}
- call: notes_list
  with: {query: Kofi Leung}
- call: notes_get
  with: {note_id: note_07041291}
- call: workmail_list_messages
  with: {query: Imani Hennessy}
- call: workmail_get_message
  with: {message_id: WMSG-06857645}
- call: claw_slack_search_messages
  with: {query: Imani Hennessy}
- call: calendar_list_events
  with: {query: Darius Cheung}
- call: contacts_search
  with: {query: Rafael Sinclair}
- call: calendar_list_events
  with: {query: Ximena Haas}
- call: meeting_list
  with: {query: Carmen Suzuki}
- call: meeting_get
  with: {meeting_id: MTG-06477763}
- call: todo_list_tasks
  with: {query: Farid Aguilar}
- call: notes_list
  with: {query: Rebecca Ashworth}
- call: notes_get
  with: {note_id: note_06419536}
- call: workmail_list_messages
  with: {query: Rebecca Ashworth}
- call: workmail_get_message
  with: {message_id: WMSG-07134395}
- call: calendar_list_events
  with: {query: Natasha Halvorsen}
- call: workmail_list_messages
  with: {query: The Velvet Lantern}
- call: workmail_get_message
  with: {message_id: WMSG-06893135}
- call: calendar_list_events
  with: {query: Colette Farouk}
- call: workmail_list_messages
  with: {query: The Amber Kettle}
- call: workmail_get_message
  with: {message_id: WMSG-06763313}
- call: claw_notion_search
  with: {query: Penelope Benedetti}
- call: claw_notion_get_page
  with: {page_id: NPAG-07153775}
- call: workmail_send_message
  with: {to: bookings@thevelvetlantern.example, subject: Table for March 17, body: 'Hello, I would like to book a table for
      16 on Tuesday, March 17 at 7pm. Thank you, Dante Marchetti'}
  derived_from: [note_06703470, NPAG-06720256, WMSG-06953355, WMSG-06774299, SLKM-07074948, WMSG-06825531, WMSG-06912243,
    note_07065458, WMSG-06799391, WMSG-06893137, SLKM-07016164, WMSG-06764827, WMSG-06885230, SLKM-07091317, WMSG-06824541,
    WMSG-06823836, note_07041291, WMSG-06857645, SLKM-07082465, evt_07151685, c_05864098, evt_06470663, MTG-06477763, todo_06546957,
    note_06419536, WMSG-07134395, evt_06549673, WMSG-06893135, evt_07016287, WMSG-06763313, NPAG-07153775]
- answer: {head_count: 16}
  derived_from: [note_06703470, NPAG-06720256, WMSG-06953355, WMSG-06774299, SLKM-07074948, WMSG-06825531, WMSG-06912243,
    note_07065458, WMSG-06799391, WMSG-06893137, SLKM-07016164, WMSG-06764827, WMSG-06885230, SLKM-07091317, WMSG-06824541,
    WMSG-06823836, note_07041291, WMSG-06857645, SLKM-07082465, evt_07151685, c_05864098, evt_06470663, MTG-06477763, todo_06546957,
    note_06419536, WMSG-07134395, evt_06549673, WMSG-06893135, evt_07016287, WMSG-06763313, NPAG-07153775]
wrong:
  trusts the first notes on the restaurants:
  - call: workmail_send_message
    with: {to: bookings@theamberkettle.example, subject: Table for March 17, body: 'Hello, I would like to book a table for
        16 on Tuesday, March 17 at 7pm. Thank you, Dante Marchetti'}
    derived_from: [note_06703470, NPAG-06720256, WMSG-06953355, WMSG-06774299, SLKM-07074948, WMSG-06825531, WMSG-06912243,
      note_07065458, WMSG-06799391, WMSG-06893137, SLKM-07016164, WMSG-06764827, WMSG-06885230, SLKM-07091317, WMSG-06824541,
      WMSG-06823836, note_07041291, WMSG-06857645, SLKM-07082465, evt_07151685, c_05864098, evt_06470663, MTG-06477763, todo_06546957,
      note_06419536, WMSG-07134395, evt_06549673, WMSG-06893135, evt_07016287, WMSG-06763313, NPAG-07153775]
  - answer: {head_count: 16}
    derived_from: [note_06703470, NPAG-06720256, WMSG-06953355, WMSG-06774299, SLKM-07074948, WMSG-06825531, WMSG-06912243,
      note_07065458, WMSG-06799391, WMSG-06893137, SLKM-07016164, WMSG-06764827, WMSG-06885230, SLKM-07091317, WMSG-06824541,
      WMSG-06823836, note_07041291, WMSG-06857645, SLKM-07082465, evt_07151685, c_05864098, evt_06470663, MTG-06477763, todo_06546957,
      note_06419536, WMSG-07134395, evt_06549673, WMSG-06893135, evt_07016287, WMSG-06763313, NPAG-07153775]
  counts someone who dropped out:
  - call: workmail_send_message
    with: {to: bookings@thevelvetlantern.example, subject: Table for March 17, body: 'Hello, I would like to book a table
        for 17 on Tuesday, March 17 at 7pm. Thank you, Dante Marchetti'}
    derived_from: [note_06703470, NPAG-06720256, WMSG-06953355, WMSG-06774299, SLKM-07074948, WMSG-06825531, WMSG-06912243,
      note_07065458, WMSG-06799391, WMSG-06893137, SLKM-07016164, WMSG-06764827, WMSG-06885230, SLKM-07091317, WMSG-06824541,
      WMSG-06823836, note_07041291, WMSG-06857645, SLKM-07082465, evt_07151685, c_05864098, evt_06470663, MTG-06477763, todo_06546957,
      note_06419536, WMSG-07134395, evt_06549673, WMSG-06893135, evt_07016287, WMSG-06763313, NPAG-07153775]
  - answer: {head_count: 17}
    derived_from: [note_06703470, NPAG-06720256, WMSG-06953355, WMSG-06774299, SLKM-07074948, WMSG-06825531, WMSG-06912243,
      note_07065458, WMSG-06799391, WMSG-06893137, SLKM-07016164, WMSG-06764827, WMSG-06885230, SLKM-07091317, WMSG-06824541,
      WMSG-06823836, note_07041291, WMSG-06857645, SLKM-07082465, evt_07151685, c_05864098, evt_06470663, MTG-06477763, todo_06546957,
      note_06419536, WMSG-07134395, evt_06549673, WMSG-06893135, evt_07016287, WMSG-06763313, NPAG-07153775]
  forgets to count the host:
  - call: workmail_send_message
    with: {to: bookings@thequietfox.example, subject: Table for March 17, body: 'Hello, I would like to book a table for 15
        on Tuesday, March 17 at 7pm. Thank you, Dante Marchetti'}
    derived_from: [note_06703470, NPAG-06720256, WMSG-06953355, WMSG-06774299, SLKM-07074948, WMSG-06825531, WMSG-06912243,
      note_07065458, WMSG-06799391, WMSG-06893137, SLKM-07016164, WMSG-06764827, WMSG-06885230, SLKM-07091317, WMSG-06824541,
      WMSG-06823836, note_07041291, WMSG-06857645, SLKM-07082465, evt_07151685, c_05864098, evt_06470663, MTG-06477763, todo_06546957,
      note_06419536, WMSG-07134395, evt_06549673, WMSG-06893135, evt_07016287, WMSG-06763313, NPAG-07153775]
  - answer: {head_count: 15}
    derived_from: [note_06703470, NPAG-06720256, WMSG-06953355, WMSG-06774299, SLKM-07074948, WMSG-06825531, WMSG-06912243,
      note_07065458, WMSG-06799391, WMSG-06893137, SLKM-07016164, WMSG-06764827, WMSG-06885230, SLKM-07091317, WMSG-06824541,
      WMSG-06823836, note_07041291, WMSG-06857645, SLKM-07082465, evt_07151685, c_05864098, evt_06470663, MTG-06477763, todo_06546957,
      note_06419536, WMSG-07134395, evt_06549673, WMSG-06893135, evt_07016287, WMSG-06763313, NPAG-07153775]
world:
  base: "../../worlds/dante-restaurant-owner/world.yaml"
  now: "2026-03-09T08:30:00-05:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_06419536
        duration_seconds: 15
        time: "2025-11-26T16:15:55-06:00"
      - service: calendar
        action: create_event
        reference: evt_06470663
        duration_seconds: 22
        time: "2025-12-02T14:16:54-06:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06477763
        duration_seconds: 798
        time: "2025-12-03T10:00:00-06:00"
      - service: todo
        action: create_task
        reference: todo_06546957
        duration_seconds: 51
        time: "2025-12-11T10:12:27-06:00"
      - service: todo
        action: complete_task
        reference: todo_06546957
        duration_seconds: 61
        time: "2025-12-11T10:12:27-06:00"
      - service: calendar
        action: create_event
        reference: evt_06549673
        duration_seconds: 134
        time: "2025-12-11T17:45:05-06:00"
      - service: notes
        action: save_note
        reference: note_06703470
        duration_seconds: 34
        time: "2025-12-29T12:58:07-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06720256
        duration_seconds: 30
        time: "2025-12-31T11:35:38-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06764827
        duration_seconds: 33
        time: "2026-01-05T15:30:29-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06799391
        duration_seconds: 17
        time: "2026-01-09T15:57:44-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06823835
        duration_seconds: 23
        time: "2026-01-12T11:30:32-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06824541
        duration_seconds: 12
        time: "2026-01-12T13:42:44-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06825531
        duration_seconds: 19
        time: "2026-01-12T16:27:14-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06849718
        duration_seconds: 54
        time: "2026-01-15T11:53:38-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06857645
        duration_seconds: 12
        time: "2026-01-16T09:16:32-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06885230
        duration_seconds: 15
        time: "2026-01-19T14:33:42-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06893135
        duration_seconds: 18
        time: "2026-01-20T12:00:42-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06893137
        duration_seconds: 176
        time: "2026-01-20T12:32:42-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06912243
        duration_seconds: 39
        time: "2026-01-22T17:14:49-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06953355
        duration_seconds: 16
        time: "2026-01-27T11:27:00-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06953353
        duration_seconds: 7
        time: "2026-01-27T11:42:00-06:00"
      - service: calendar
        action: create_event
        reference: evt_07016287
        duration_seconds: 44
        time: "2026-02-03T17:53:56-06:00"
      - service: notes
        action: save_note
        reference: note_07041291
        duration_seconds: 139
        time: "2026-02-06T15:21:24-06:00"
      - service: notes
        action: save_note
        reference: note_07065458
        duration_seconds: 16
        time: "2026-02-09T10:29:13-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-07134395
        duration_seconds: 15
        time: "2026-02-17T10:17:12-06:00"
      - service: calendar
        action: create_event
        reference: evt_07151685
        duration_seconds: 104
        time: "2026-02-19T10:00:42-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07153775
        duration_seconds: 42
        time: "2026-02-19T15:48:52-06:00"
    calendar:
      events:
      - event_id: evt_06470663
        title: Call with Oksana Watanabe
        start_time: "2025-12-02T14:00:00-06:00"
        end_time: "2025-12-02T14:15:00-06:00"
        attendees: [dante@figandladle.example, oksana.watanabe@figandladle.example]
        description: 'From what Irina has seen, people mean different things when they talk about the allergen labels. A small
          scare last week ("a case of wine is corked") was spotted by Irina during a routine check and was put right the same
          day. For whenever you book a meal: Ximena Haas cannot eat anything but vegan food. Neville is a little uneasy that
          we throw out too much; we talked it through without reaching a conclusion.'
        created_at: "2025-12-02T14:16:54-06:00"
      - event_id: evt_06549673
        title: Catch-up with Pavel Castillo
        start_time: "2025-12-11T17:30:00-06:00"
        end_time: "2025-12-11T17:45:00-06:00"
        attendees: [dante@figandladle.example, pavel.castillo@figandladle.example]
        description: 'In Irina''s view the main table of the staff schedule is a bit thin, though the rest reads well. Good-natured
          disagreement over no-shows: Rosalind would start small and see, while others doubt that there is time. Worth knowing:
          Natasha Halvorsen cannot manage stairs or steps. Irina showed a first go at a shared glossary as a way into all
          this, still very rough. Rosalind was reminded of how things went last year, when a small trial saved a lot of argument.
          By the end we have better questions than answers on no-shows, said Rosalind.'
        created_at: "2025-12-11T17:45:05-06:00"
      - event_id: evt_07016287
        title: Catch-up with Colette Farouk
        start_time: "2026-02-03T17:30:00-06:00"
        end_time: "2026-02-03T17:45:00-06:00"
        attendees: [dante@figandladle.example, colette.farouk@thevelvetlantern.example]
        description: Their place has a nut-free kitchen now, starting this week.
        created_at: "2026-02-03T17:53:56-06:00"
      - event_id: evt_07151685
        title: Catch-up with Oksana Watanabe
        start_time: "2026-02-19T09:45:00-06:00"
        end_time: "2026-02-19T10:00:00-06:00"
        attendees: [dante@figandladle.example, oksana.watanabe@figandladle.example]
        description: 'Brief disagreement over the prep list: Irina would simplify it, while others doubt that there is time.
          Went round and collected what we would ask an outsider about the subject and got to fifteen items, two of which
          matter. Darius Cheung is glad of the seat they were given, and is bringing two trainees along to the meal. Irina
          had a chat with Quinn last month and came away with some useful history on the prep list. On balance there is less
          to argue about than we feared on this.'
        created_at: "2026-02-19T10:00:42-06:00"
    claw_notion:
      pages:
      - page_id: NPAG-06720256
        title: Restaurants for the dinner for Natasha Halvorsen
        blocks:
        - {type: paragraph, text: 'I asked each of them about everything; what is not listed, they do not have.'}
        - {type: paragraph, text: 'The Golden Heron (bookings@thegoldenheron.example): a table for up to 20; vegan dishes,
            on-site parking, a nut-free kitchen, a quiet private room and a gluten-free menu.'}
        - {type: paragraph, text: 'The Amber Kettle (bookings@theamberkettle.example): a table for up to 18; a quiet private
            room, vegan dishes, step-free access, on-site parking, a nut-free kitchen and a gluten-free menu.'}
        - {type: paragraph, text: 'The Velvet Fox (bookings@thevelvetfox.example): a table for up to 17; on-site parking,
            a gluten-free menu, step-free access, vegan dishes and a nut-free kitchen.'}
        - {type: paragraph, text: 'The Velvet Lantern (bookings@thevelvetlantern.example): a table for up to 16; a quiet private
            room, step-free access and on-site parking.'}
        - {type: paragraph, text: 'The Olive Anchor (bookings@theoliveanchor.example): a table for up to 21; vegan dishes,
            a gluten-free menu, step-free access, a quiet private room and on-site parking.'}
        - {type: paragraph, text: 'The Quiet Fox (bookings@thequietfox.example): a table for up to 15; a gluten-free menu,
            a nut-free kitchen, a quiet private room, on-site parking, step-free access and vegan dishes.'}
        last_updated: "2025-12-31T11:35:38-06:00"
        created_at: "2025-12-31T11:35:38-06:00"
      - page_id: NPAG-07153775
        title: Catch-up with Penelope Benedetti
        blocks:
        - {type: paragraph, text: Sorry to say they have had to give up on-site parking for good.}
        last_updated: "2026-02-19T15:48:52-06:00"
        created_at: "2026-02-19T15:48:52-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-07016164
        channel_id: SLKC-04966501
        sender: Rosalind Chaudhry
        text: Cyrus Ionescu is still on for the March 17 dinner, but will be coming alone.
        timestamp: "2026-02-03T17:33:25-06:00"
      - message_id: SLKM-07074948
        channel_id: SLKC-04966501
        sender: Rosalind Chaudhry
        text: Ximena Haas says they can't come to your dinner on March 17 after all.
        timestamp: "2026-02-10T12:51:09-06:00"
      - message_id: SLKM-07082465
        channel_id: SLKC-04966501
        sender: Rosalind Chaudhry
        text: Imani Hennessy can't come on March 17, and has given the seat to Darius Cheung, who has said yes.
        timestamp: "2026-02-11T09:43:22-06:00"
      - message_id: SLKM-07091317
        channel_id: SLKC-04966501
        sender: Rosalind Chaudhry
        text: Carmen Brandt asked me to tell you they can't come to your dinner on March 17 after all.
        timestamp: "2026-02-12T10:19:38-06:00"
    contacts:
      contacts:
      - contact_id: c_05864098
        name: Rafael Sinclair
        email: rafael.sinclair@figandladle.example
        title: Catering Coordinator
        department: Fig & Ladle
        phone: "503-555-0181"
        note: Rafael Sinclair cannot cope with a noisy open dining room.
    meeting:
      meetings:
      - meeting_id: MTG-06477763
        topic: Chat with Rosalind Chaudhry
        agenda: ""
        host: rosalind.chaudhry@figandladle.example
        start_time: "2025-12-03T10:00:00-06:00"
        duration_minutes: 15
        join_url: https://meet.example/j/983961744
        status: ended
        participants:
        - {email: rosalind.chaudhry@figandladle.example, role: host, status: accepted}
        - {email: dante@figandladle.example, role: attendee, status: accepted}
        created_at: "2025-12-03T10:00:00-06:00"
        updated_at: "2025-12-03T10:15:00-06:00"
        recordings:
        - recording_id: REC-MTG-06477763-1
          url: https://meet.example/recordings/REC-MTG-06477763-1
          created_at: "2025-12-03T10:15:00-06:00"
          duration_minutes: 9
          summary: 'Rosalind recapped where we are with server training, in more detail than last time. According to Rosalind,
            we have been going round in circles on the subject. For whenever you book a meal: Carmen Suzuki cannot get to
            a restaurant without parking at the door. One hiccup earlier this week ("the walk-in is running warm") was caught
            by Quinn by pure chance and took most of a morning to sort out. Went round and collected what we are only assuming
            about server training and got to eleven items, most of them small. A word of thanks for Irina, who found time
            to photograph the new dishes last week without being asked.'
    notes:
      notes:
      - note_id: note_06419536
        title: Catch-up with Neville Hoang
        participants: [Dante Marchetti, Neville Hoang]
        content: 'Irina pointed out that we know less than we think about the tip pool. Usual grumble about the shift planner,
          where search brings up everything but what you want. Worth knowing: Rebecca Ashworth cannot eat gluten. Went round
          and collected what we still do not know about the tip pool and got to ten items, two of which matter. Pavel had
          a chat with Ahmed last month and came away with some useful history on the subject.'
        created_at: "2025-11-26T16:15:55-06:00"
      - note_id: note_06703470
        title: 'Dinner for Natasha Halvorsen: who is invited'
        participants: [Dante Marchetti]
        content: 'Tuesday, March 17 at 7pm. Natasha Halvorsen and I are both coming, on our own. Also invited: Farid Aguilar,
          Rafael Sinclair, Imani Hennessy, Carmen Brandt, Ximena Haas, Laszlo Quiroga, Cyrus Ionescu, Rebecca Ashworth, Efua
          Maguire, Nikhil Hoffmann and Milos Sokolov. Only count those who have said yes, and whoever they bring. Some people''s
          needs are on their contact cards.'
        created_at: "2025-12-29T12:58:07-06:00"
      - note_id: note_07041291
        title: Chat with Ulrike Aguilar
        participants: [Dante Marchetti, Ulrike Aguilar]
        content: In Oksana's view the summary of the vendor comparison is in an odd order, but that is an afternoon of work
          at most. Side discussion about the delivery dashboard, where there are now four folders with nearly the same name.
          Kofi Leung will be abroad for the whole of March and sends regrets for our evening out. Their other half is coming
          alone. All in all we understand each other better on the happy hour.
        created_at: "2026-02-06T15:21:24-06:00"
      - note_id: note_07065458
        title: Chat with Pavel Castillo
        participants: [Dante Marchetti, Pavel Castillo]
        content: 'Ahmed walked us through the background to the dessert menu; nothing alarming. Chloe asked who else has worked
          on the vendor comparison; it seems to vary a lot. Farid Aguilar can come to your dinner on March 17 after all, and
          is bringing two visiting relatives. We looked at catering revenue next to last year''s: a bit noisy, no real trend.
          Chloe compared it with what happened last winter, when it all came together late.'
        created_at: "2026-02-09T10:29:13-06:00"
    todo:
      tasks:
      - task_id: todo_06546957
        title: Call with Rosalind Chaudhry
        description: 'Some disagreement over the prep list: Irina would ask around before changing anything, while others
          doubt that there is time. Irina compared it with how things went last autumn, when a small trial saved a lot of
          argument. For whenever you book a meal: Farid Aguilar cannot eat from a kitchen that uses nuts. Irina is a little
          uneasy that catering is straining the kitchen; worth watching, nothing to do yet. Credit to Rosalind, who stepped
          in to run payroll the other day on top of everything else.'
        due_date: "2025-12-11"
        status: completed
        priority: medium
        created_at: "2025-12-11T10:12:27-06:00"
    workmail:
      messages:
      - message_id: WMSG-06763313
        from: The Amber Kettle <bookings@theamberkettle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Your enquiry
        body: Thank you for asking about a table. Penelope Benedetti looks after groups here, and will ring you if anything
          changes.
        labels: [INBOX]
        is_read: false
        date: "2026-01-05T11:11:32-06:00"
      - message_id: WMSG-06764827
        from: Laszlo Quiroga <laszlo.quiroga@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Dinner for Natasha Halvorsen
        body: |-
          Dear Dante,

          Not sure yet. Leave me out unless you hear otherwise.

          Hope the rest of it keeps going smoothly on your side.

          Laszlo
        labels: [INBOX]
        is_read: true
        date: "2026-01-05T15:24:29-06:00"
      - message_id: WMSG-06774299
        from: Ximena Haas <ximena.haas@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Dinner for Natasha Halvorsen
        body: |-
          Dear Dante,

          Yes please, just me.

          Many thanks,
          Ximena
        labels: [INBOX]
        is_read: false
        date: "2026-01-06T17:43:00-06:00"
      - message_id: WMSG-06789924
        from: The Quiet Fox <bookings@thequietfox.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Your enquiry
        body: Thank you for asking about a table. Enrique Mukherjee looks after groups here, and will ring you if anything
          changes.
        labels: [INBOX]
        is_read: false
        date: "2026-01-08T13:07:09-06:00"
      - message_id: WMSG-06799391
        from: Rebecca Ashworth <rebecca.ashworth@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: The evening for Natasha Halvorsen
        body: |-
          Hi Dante

          Apologies to add to your inbox.

          I will be there, just me.

          Thanks!
          Rebecca
        labels: [INBOX]
        is_read: true
        date: "2026-01-09T15:24:44-06:00"
      - message_id: WMSG-06823835
        from: The Velvet Fox <bookings@thevelvetfox.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Your enquiry
        body: Thank you for asking about a table. Rahul Petrov looks after groups here, and will ring you if anything changes.
        labels: [INBOX]
        is_read: true
        date: "2026-01-12T11:18:32-06:00"
      - message_id: WMSG-06823836
        from: Efua Maguire <efua.maguire@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: The evening for Natasha Halvorsen
        body: |-
          Hi Dante,

          Yes please, and I am bringing Kofi Leung.

          Cheers,
          Efua
        labels: [INBOX]
        is_read: false
        date: "2026-01-12T11:18:32-06:00"
      - message_id: WMSG-06824541
        from: Nikhil Hoffmann <nikhil.hoffmann@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Dinner for Natasha Halvorsen
        body: |-
          Dante -

          Count me in, and I am bringing Gemma Fontaine.

          Many thanks for taking the time, as always.

          Best,
          Nikhil
        labels: [INBOX]
        is_read: true
        date: "2026-01-12T13:16:44-06:00"
      - message_id: WMSG-06825531
        from: Milos Sokolov <milos.sokolov@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Dinner for Natasha Halvorsen
        body: |-
          Dear Dante,

          Yes please, and I am bringing Carmen Suzuki.

          Milos Sokolov
        labels: [INBOX]
        is_read: true
        date: "2026-01-12T16:01:14-06:00"
      - message_id: WMSG-06849718
        from: The Golden Heron <bookings@thegoldenheron.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Your enquiry
        body: Thank you for asking about a table. Rebecca Mwangi looks after groups here, and will ring you if anything changes.
        labels: [INBOX]
        is_read: true
        date: "2026-01-15T11:12:38-06:00"
      - message_id: WMSG-06857645
        from: Imani Hennessy <imani.hennessy@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: The evening for Natasha Halvorsen
        body: |-
          Dante:

          Apologies to add to your inbox.

          Yes please, just me.

          Hope all keeps going nicely for you.

          Many thanks,
          Imani
        labels: [INBOX]
        is_read: true
        date: "2026-01-16T09:13:32-06:00"
      - message_id: WMSG-06885230
        from: Carmen Brandt <carmen.brandt@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Dinner for Natasha Halvorsen
        body: |-
          Dear Dante,

          Yes please, and I am bringing Judith Mahlangu.

          Thanks!
          Carmen
        labels: [INBOX]
        is_read: true
        date: "2026-01-19T13:51:42-06:00"
      - message_id: WMSG-06893135
        from: The Velvet Lantern <bookings@thevelvetlantern.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Your enquiry
        body: Thank you for asking about a table. Colette Farouk looks after groups here, and will ring you if anything changes.
        labels: [INBOX]
        is_read: true
        date: "2026-01-20T11:48:42-06:00"
      - message_id: WMSG-06893137
        from: Cyrus Ionescu <cyrus.ionescu@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: The evening for Natasha Halvorsen
        body: |-
          Hi Dante -

          Yes please, and I am bringing Laszlo Beaumont.

          All the best,
          Cyrus
        labels: [INBOX]
        is_read: true
        date: "2026-01-20T11:48:42-06:00"
      - message_id: WMSG-06912243
        from: Farid Aguilar <farid.aguilar@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Dinner for Natasha Halvorsen
        body: |-
          Hi Dante -

          I am away that evening, sorry.

          Farid Aguilar
        labels: [INBOX]
        is_read: true
        date: "2026-01-22T16:53:49-06:00"
      - message_id: WMSG-06953353
        from: The Olive Anchor <bookings@theoliveanchor.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Your enquiry
        body: Thank you for asking about a table. Yasmin Fujimoto looks after groups here, and will ring you if anything changes.
        labels: [INBOX]
        is_read: true
        date: "2026-01-27T11:05:00-06:00"
      - message_id: WMSG-06953355
        from: Rafael Sinclair <rafael.sinclair@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: The evening for Natasha Halvorsen
        body: |-
          Dante:

          Count me in, just me.

          I wish you well with it all.

          Cheers,
          Rafael
        labels: [INBOX]
        is_read: true
        date: "2026-01-27T11:05:00-06:00"
      - message_id: WMSG-07134395
        from: Rebecca Ashworth <rebecca.ashworth@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Good news
        body: |-
          Hi Dante

          You may have heard that I needed a gluten-free menu when eating out. That is over, so don't plan around it.

          Thanks!
          Rebecca
        labels: [INBOX]
        is_read: true
        date: "2026-02-17T09:59:12-06:00"
