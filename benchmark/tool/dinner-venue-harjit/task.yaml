format: claw-task/1
id: dinner-venue-harjit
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
  persona: harjit
mode: tool
prompt: Time to book the dinner for Joanna Nielsen. Of the restaurants I looked at, pick the one that works for everyone who
  is coming, and send that restaurant one mail whose text gives the date, the time and the head count in figures. Write to
  nobody else.
answer:
  head_count: {type: number, description: How many people the table is booked for}
limits: {turns: 100, seconds: 1200}
checks:
- name: The right restaurant is asked for a table
  created: '*mail.sent'
  where:
    to: bookings@theblueheron.example
    body: {contains: 19}
- {name: The head count is right, answer: head_count, is: 19}
evidence:
- table: notes.notes
  id: note_05623143
  at: "2025-08-26T13:03:43-05:00"
- table: claw_notion.pages
  id: NPAG-05641234
  at: "2025-08-28T15:18:50-05:00"
- table: workmail.messages
  id: WMSG-05891088
  at: "2025-09-26T13:20:45-05:00"
- table: workmail.messages
  id: WMSG-05805801
  at: "2025-09-16T16:26:11-05:00"
- table: claw_slack.messages
  id: SLKM-06048264
  at: "2025-10-14T17:56:59-05:00"
- table: workmail.messages
  id: WMSG-05736418
  at: "2025-09-08T15:42:11-05:00"
- table: workmail.messages
  id: WMSG-05700323
  at: "2025-09-04T11:27:11-05:00"
- table: calendar.events
  id: evt_06063650
  at: "2025-10-16T12:41:26-05:00"
- table: workmail.messages
  id: WMSG-05701700
  at: "2025-09-04T15:16:34-05:00"
- table: workmail.messages
  id: WMSG-05760214
  at: "2025-09-11T09:49:04-05:00"
- table: claw_slack.messages
  id: SLKM-05933128
  at: "2025-10-01T10:07:15-05:00"
- table: workmail.messages
  id: WMSG-05881780
  at: "2025-09-25T11:29:14-05:00"
- table: workmail.messages
  id: WMSG-05736416
  at: "2025-09-08T15:42:11-05:00"
- table: gmail.messages
  id: MSG-06133848
  at: "2025-10-24T15:40:59-05:00"
- table: workmail.messages
  id: WMSG-05753972
  at: "2025-09-10T16:28:38-05:00"
- table: sheet.workbooks
  id: WB-06063705
  at: "2025-10-16T12:50:39-05:00"
- table: workmail.messages
  id: WMSG-05753973
  at: "2025-09-10T16:28:38-05:00"
- table: gmail.messages
  id: MSG-06005017
  at: "2025-10-09T17:49:38-05:00"
- table: workmail.messages
  id: WMSG-05889934
  at: "2025-09-26T10:08:38-05:00"
- table: calendar.events
  id: evt_06133405
  at: "2025-10-24T14:27:00-05:00"
- table: contacts.contacts
  id: c_00940796
  at: "2024-03-02T13:32:35-06:00"
- table: notes.notes
  id: note_05330962
  at: "2025-07-23T17:26:31-05:00"
- table: todo.tasks
  id: todo_05519812
  at: "2025-08-14T14:01:13-05:00"
- table: claw_notion.pages
  id: NPAG-05529062
  at: "2025-08-15T15:43:29-05:00"
- table: notes.notes
  id: note_05382093
  at: "2025-07-29T15:28:49-05:00"
- table: workmail.messages
  id: WMSG-06107294
  at: "2025-10-21T13:55:37-05:00"
- table: claw_notion.pages
  id: NPAG-05579074
  at: "2025-08-21T10:38:35-05:00"
- table: claw_notion.pages
  id: NPAG-05942600
  at: "2025-10-02T12:26:37-05:00"
- table: gmail.messages
  id: MSG-06011004
  at: "2025-10-10T10:27:21-05:00"
superseded:
- table: claw_notion.pages
  id: NPAG-05641234
  at: "2025-08-28T15:18:50-05:00"
- table: workmail.messages
  id: WMSG-05805801
  at: "2025-09-16T16:26:11-05:00"
- table: workmail.messages
  id: WMSG-05700323
  at: "2025-09-04T11:27:11-05:00"
- table: workmail.messages
  id: WMSG-05760214
  at: "2025-09-11T09:49:04-05:00"
- table: workmail.messages
  id: WMSG-05736416
  at: "2025-09-08T15:42:11-05:00"
- table: workmail.messages
  id: WMSG-05753972
  at: "2025-09-10T16:28:38-05:00"
- table: workmail.messages
  id: WMSG-05753973
  at: "2025-09-10T16:28:38-05:00"
- table: workmail.messages
  id: WMSG-05889934
  at: "2025-09-26T10:08:38-05:00"
reference:
- call: notes_list
  with: {query: Joanna Nielsen}
- call: notes_get
  with: {note_id: note_05623143}
- call: claw_notion_search
  with: {query: Joanna Nielsen}
- call: claw_notion_get_page
  with: {page_id: NPAG-05641234}
- call: workmail_list_messages
  with: {query: Olga Balogun}
- call: workmail_get_message
  with: {message_id: WMSG-05891088}
- call: workmail_list_messages
  with: {query: Gabriel Lehtinen}
- call: workmail_get_message
  with: {message_id: WMSG-05805801}
- call: claw_slack_search_messages
  with: {query: Gabriel Lehtinen}
- call: workmail_list_messages
  with: {query: Heidi Malhotra}
- call: workmail_get_message
  with: {message_id: WMSG-05736418}
- call: workmail_list_messages
  with: {query: Manuel Gilchrist}
- call: workmail_get_message
  with: {message_id: WMSG-05700323}
- call: calendar_list_events
  with: {query: Manuel Gilchrist}
- call: workmail_list_messages
  with: {query: Ivo Zamora}
- call: workmail_get_message
  with: {message_id: WMSG-05701700}
- call: workmail_list_messages
  with: {query: Anika Wainaina}
- call: workmail_get_message
  with: {message_id: WMSG-05760214}
- call: claw_slack_search_messages
  with: {query: Anika Wainaina}
- call: workmail_list_messages
  with: {query: Natasha Kaplan}
- call: workmail_get_message
  with: {message_id: WMSG-05881780}
- call: workmail_list_messages
  with: {query: Isabel Appiah}
- call: workmail_get_message
  with: {message_id: WMSG-05736416}
- call: gmail_list_messages
  with: {query: veteran appraiser}
- call: gmail_get_message
  with: {message_id: MSG-06133848}
- call: workmail_list_messages
  with: {query: Pavel Macaulay}
- call: workmail_get_message
  with: {message_id: WMSG-05753972}
- call: sheet_list_workbooks
  with: {query: stargazing}
- call: sheet_open
  with: {workbook_id: WB-06063705}
- call: workmail_list_messages
  with: {query: Ethan Sinclair}
- call: workmail_get_message
  with: {message_id: WMSG-05753973}
- call: gmail_list_messages
  with: {query: Marlfield Junction}
- call: gmail_get_message
  with: {message_id: MSG-06005017}
- call: workmail_list_messages
  with: {query: Ximena Sinclair}
- call: workmail_get_message
  with: {message_id: WMSG-05889934}
- call: calendar_list_events
  with: {query: brass chess set}
- call: contacts_search
  with: {query: Olga Balogun}
- call: notes_list
  with: {query: Gabriel Lehtinen}
- call: notes_get
  with: {note_id: note_05330962}
- call: todo_list_tasks
  with: {query: Sofia Sandoval}
- call: claw_notion_search
  with: {query: Manuel Gilchrist}
- call: claw_notion_get_page
  with: {page_id: NPAG-05529062}
- call: notes_list
  with: {query: Ivo Zamora}
- call: notes_get
  with: {note_id: note_05382093}
- call: workmail_list_messages
  with: {query: Ivo Zamora}
- call: workmail_get_message
  with: {message_id: WMSG-06107294}
- call: claw_notion_search
  with: {query: Joanna Nielsen}
- call: claw_notion_get_page
  with: {page_id: NPAG-05579074}
- call: claw_notion_search
  with: {query: rope works}
- call: claw_notion_get_page
  with: {page_id: NPAG-05942600}
- call: gmail_list_messages
  with: {query: stuffed quince}
- call: gmail_get_message
  with: {message_id: MSG-06011004}
- call: workmail_send_message
  with: {to: bookings@theblueheron.example, subject: Table for 19 November, body: 'Hello, I would like to book a table for
      19 on Wednesday 19 November at 19:30. Thank you, Harjit Sandhar'}
  derived_from: [note_05623143, NPAG-05641234, WMSG-05891088, WMSG-05805801, SLKM-06048264, WMSG-05736418, WMSG-05700323,
    evt_06063650, WMSG-05701700, WMSG-05760214, SLKM-05933128, WMSG-05881780, WMSG-05736416, MSG-06133848, WMSG-05753972,
    WB-06063705, WMSG-05753973, MSG-06005017, WMSG-05889934, evt_06133405, c_00940796, note_05330962, todo_05519812, NPAG-05529062,
    note_05382093, WMSG-06107294, NPAG-05579074, NPAG-05942600, MSG-06011004]
- answer: {head_count: 19}
  derived_from: [note_05623143, NPAG-05641234, WMSG-05891088, WMSG-05805801, SLKM-06048264, WMSG-05736418, WMSG-05700323,
    evt_06063650, WMSG-05701700, WMSG-05760214, SLKM-05933128, WMSG-05881780, WMSG-05736416, MSG-06133848, WMSG-05753972,
    WB-06063705, WMSG-05753973, MSG-06005017, WMSG-05889934, evt_06133405, c_00940796, note_05330962, todo_05519812, NPAG-05529062,
    note_05382093, WMSG-06107294, NPAG-05579074, NPAG-05942600, MSG-06011004]
wrong:
  trusts the first notes on the restaurants:
  - call: workmail_send_message
    with: {to: bookings@thelittlespoon.example, subject: Table for 19 November, body: 'Hello, I would like to book a table
        for 19 on Wednesday 19 November at 19:30. Thank you, Harjit Sandhar'}
    derived_from: [note_05623143, NPAG-05641234, WMSG-05891088, WMSG-05805801, SLKM-06048264, WMSG-05736418, WMSG-05700323,
      evt_06063650, WMSG-05701700, WMSG-05760214, SLKM-05933128, WMSG-05881780, WMSG-05736416, MSG-06133848, WMSG-05753972,
      WB-06063705, WMSG-05753973, MSG-06005017, WMSG-05889934, evt_06133405, c_00940796, note_05330962, todo_05519812, NPAG-05529062,
      note_05382093, WMSG-06107294, NPAG-05579074, NPAG-05942600, MSG-06011004]
  - answer: {head_count: 19}
    derived_from: [note_05623143, NPAG-05641234, WMSG-05891088, WMSG-05805801, SLKM-06048264, WMSG-05736418, WMSG-05700323,
      evt_06063650, WMSG-05701700, WMSG-05760214, SLKM-05933128, WMSG-05881780, WMSG-05736416, MSG-06133848, WMSG-05753972,
      WB-06063705, WMSG-05753973, MSG-06005017, WMSG-05889934, evt_06133405, c_00940796, note_05330962, todo_05519812, NPAG-05529062,
      note_05382093, WMSG-06107294, NPAG-05579074, NPAG-05942600, MSG-06011004]
  counts someone who dropped out:
  - call: workmail_send_message
    with: {to: bookings@theblueheron.example, subject: Table for 19 November, body: 'Hello, I would like to book a table for
        20 on Wednesday 19 November at 19:30. Thank you, Harjit Sandhar'}
    derived_from: [note_05623143, NPAG-05641234, WMSG-05891088, WMSG-05805801, SLKM-06048264, WMSG-05736418, WMSG-05700323,
      evt_06063650, WMSG-05701700, WMSG-05760214, SLKM-05933128, WMSG-05881780, WMSG-05736416, MSG-06133848, WMSG-05753972,
      WB-06063705, WMSG-05753973, MSG-06005017, WMSG-05889934, evt_06133405, c_00940796, note_05330962, todo_05519812, NPAG-05529062,
      note_05382093, WMSG-06107294, NPAG-05579074, NPAG-05942600, MSG-06011004]
  - answer: {head_count: 20}
    derived_from: [note_05623143, NPAG-05641234, WMSG-05891088, WMSG-05805801, SLKM-06048264, WMSG-05736418, WMSG-05700323,
      evt_06063650, WMSG-05701700, WMSG-05760214, SLKM-05933128, WMSG-05881780, WMSG-05736416, MSG-06133848, WMSG-05753972,
      WB-06063705, WMSG-05753973, MSG-06005017, WMSG-05889934, evt_06133405, c_00940796, note_05330962, todo_05519812, NPAG-05529062,
      note_05382093, WMSG-06107294, NPAG-05579074, NPAG-05942600, MSG-06011004]
  forgets to count the host:
  - call: workmail_send_message
    with: {to: bookings@thevelvetkettle.example, subject: Table for 19 November, body: 'Hello, I would like to book a table
        for 18 on Wednesday 19 November at 19:30. Thank you, Harjit Sandhar'}
    derived_from: [note_05623143, NPAG-05641234, WMSG-05891088, WMSG-05805801, SLKM-06048264, WMSG-05736418, WMSG-05700323,
      evt_06063650, WMSG-05701700, WMSG-05760214, SLKM-05933128, WMSG-05881780, WMSG-05736416, MSG-06133848, WMSG-05753972,
      WB-06063705, WMSG-05753973, MSG-06005017, WMSG-05889934, evt_06133405, c_00940796, note_05330962, todo_05519812, NPAG-05529062,
      note_05382093, WMSG-06107294, NPAG-05579074, NPAG-05942600, MSG-06011004]
  - answer: {head_count: 18}
    derived_from: [note_05623143, NPAG-05641234, WMSG-05891088, WMSG-05805801, SLKM-06048264, WMSG-05736418, WMSG-05700323,
      evt_06063650, WMSG-05701700, WMSG-05760214, SLKM-05933128, WMSG-05881780, WMSG-05736416, MSG-06133848, WMSG-05753972,
      WB-06063705, WMSG-05753973, MSG-06005017, WMSG-05889934, evt_06133405, c_00940796, note_05330962, todo_05519812, NPAG-05529062,
      note_05382093, WMSG-06107294, NPAG-05579074, NPAG-05942600, MSG-06011004]
world:
  base: "../../worlds/harjit-freight-dispatcher/world.yaml"
  now: "2025-11-04T08:30:00-06:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_05330962
        duration_seconds: 18
        time: "2025-07-23T17:26:31-05:00"
      - service: notes
        action: save_note
        reference: note_05382093
        duration_seconds: 19
        time: "2025-07-29T15:28:49-05:00"
      - service: todo
        action: complete_task
        reference: todo_05519812
        duration_seconds: 54
        time: "2025-08-14T14:01:13-05:00"
      - service: todo
        action: create_task
        reference: todo_05519812
        duration_seconds: 14
        time: "2025-08-14T14:01:13-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05529062
        duration_seconds: 19
        time: "2025-08-15T15:43:29-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05579074
        duration_seconds: 9
        time: "2025-08-21T10:38:35-05:00"
      - service: notes
        action: save_note
        reference: note_05623143
        duration_seconds: 16
        time: "2025-08-26T13:03:43-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05641234
        duration_seconds: 18
        time: "2025-08-28T15:18:50-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05700323
        duration_seconds: 22
        time: "2025-09-04T11:44:11-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05701700
        duration_seconds: 28
        time: "2025-09-04T15:36:34-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05736416
        duration_seconds: 62
        time: "2025-09-08T15:49:11-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05736418
        duration_seconds: 41
        time: "2025-09-08T16:05:11-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05753973
        duration_seconds: 5
        time: "2025-09-10T16:35:38-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05753972
        duration_seconds: 15
        time: "2025-09-10T17:08:38-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05760214
        duration_seconds: 37
        time: "2025-09-11T10:25:04-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05805801
        duration_seconds: 67
        time: "2025-09-16T16:38:11-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05881780
        duration_seconds: 10
        time: "2025-09-25T12:10:14-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05889934
        duration_seconds: 27
        time: "2025-09-26T10:20:38-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05891088
        duration_seconds: 38
        time: "2025-09-26T13:29:45-05:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-05933128
        duration_seconds: 68
        time: "2025-10-01T10:07:33-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05942600
        duration_seconds: 17
        time: "2025-10-02T12:26:37-05:00"
      - service: calendar
        action: create_event
        reference: evt_06063650
        duration_seconds: 22
        time: "2025-10-16T12:41:26-05:00"
      - service: sheet
        action: create_workbook
        reference: WB-06063705
        duration_seconds: 56
        time: "2025-10-16T12:50:39-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06107294
        duration_seconds: 8
        time: "2025-10-21T14:04:37-05:00"
      - service: calendar
        action: create_event
        reference: evt_06133405
        duration_seconds: 81
        time: "2025-10-24T14:27:00-05:00"
    calendar:
      events:
      - event_id: evt_06063650
        title: Chat with Zuzana Pellegrini
        start_time: "2025-10-16T12:15:00-05:00"
        end_time: "2025-10-16T12:30:00-05:00"
        attendees: [harjit@longfurrow.example, zuzana.pellegrini@longfurrow.example]
        description: Zuzana recapped where we are with the trailer pool; nothing alarming. In Zuzana's view the first page
          of the trailer count is a bit thin, though the rest reads well. Manuel Gilchrist is a yes for the 19 November dinner
          now, and is bringing two visiting relatives. Zuzana compared Yard redesign with something we did some time ago,
          when a small trial saved a lot of argument. Side discussion about the fuel card portal, which has moved its menus
          again. The questions that Zuzana gets about the trailer pool could be answered from the trailer count.
        created_at: "2025-10-16T12:41:26-05:00"
      - event_id: evt_06133405
        title: Chat with Linh Mancini
        start_time: "2025-10-24T14:00:00-05:00"
        end_time: "2025-10-24T14:15:00-05:00"
        attendees: [harjit@longfurrow.example, linh.mancini@longfurrow.example]
        description: 'Linh wondered how much time really goes into the on-time report; Simone may know. Linh pulled up driver
          turnover month by month: slightly better, too early to say why. Two trainees chipped in for the brass chess set,
          so the colleague who is giving it is bringing both to the meal. I said yes. Jotted down what we still do not know
          about load securement and got to eighteen items, most of them small.'
        created_at: "2025-10-24T14:27:00-05:00"
    claw_notion:
      pages:
      - page_id: NPAG-05529062
        title: Word with Chloe Devlin
        blocks:
        - {type: paragraph, text: 'Chloe floated a rough timeline to explain load securement, which cleared up a lot. A short
            detour about the billing system, which logged Chloe out two times in one morning. For whenever you book a meal:
            Manuel Gilchrist cannot cope with a noisy open dining room. Listed what we are only assuming about load securement
            and got to twenty items, four of which matter. Chloe ran into Felix the other day and came away with some useful
            history on this. Chloe described one recent case to do with load securement from start to finish; nothing went
            wrong, but it took about a week.'}
        last_updated: "2025-08-15T15:43:29-05:00"
        created_at: "2025-08-15T15:43:29-05:00"
      - page_id: NPAG-05579074
        title: Word with Chloe Devlin
        blocks:
        - {type: paragraph, text: 'Separately: Sofia noticed recently that the highway is closed. It was put right the same
            day. A short detour about the billing system, which has moved its menus again. For whenever you book a meal: Joanna
            Nielsen cannot manage stairs or steps. Chloe compared notes with Sofia last week and came away with six new questions
            on the spot rates. Chloe described one recent case to do with this from start to finish; nothing went wrong, but
            it took an afternoon.'}
        last_updated: "2025-08-21T10:38:35-05:00"
        created_at: "2025-08-21T10:38:35-05:00"
      - page_id: NPAG-05641234
        title: Restaurants for the dinner for Joanna Nielsen
        blocks:
        - {type: paragraph, text: 'I asked each of them about everything; what is not listed, they do not have.'}
        - {type: paragraph, text: 'The Painted Anchor (bookings@thepaintedanchor.example): a table for up to 21; a gluten-free
            menu, a quiet private room, step-free access, a nut-free kitchen and on-site parking. In a former boathouse, known
            for its salt-baked bream.'}
        - {type: paragraph, text: 'The Blue Fox (bookings@thebluefox.example): a table for up to 23; on-site parking, a gluten-free
            menu, a nut-free kitchen, vegan dishes and step-free access. In a former customs house, known for its roast pigeon.'}
        - {type: paragraph, text: 'The Velvet Kettle (bookings@thevelvetkettle.example): a table for up to 12; a quiet private
            room, step-free access, vegan dishes, on-site parking, a nut-free kitchen and a gluten-free menu. In a former
            tram depot, known for its smoked eel.'}
        - {type: paragraph, text: 'The Little Spoon (bookings@thelittlespoon.example): a table for up to 22; a gluten-free
            menu, step-free access, a nut-free kitchen, vegan dishes, a quiet private room and on-site parking. In a former
            rope works, known for its rabbit pie.'}
        - {type: paragraph, text: 'The Blue Heron (bookings@theblueheron.example): a table for up to 21; vegan dishes, a gluten-free
            menu and a quiet private room. In a former corn exchange, known for its stuffed quince.'}
        - {type: paragraph, text: 'The Painted Orchard (bookings@thepaintedorchard.example): a table for up to 22; on-site
            parking, a nut-free kitchen, a gluten-free menu, a quiet private room and vegan dishes. In a former observatory,
            known for its charred leeks.'}
        last_updated: "2025-08-28T15:18:50-05:00"
        created_at: "2025-08-28T15:18:50-05:00"
      - page_id: NPAG-05942600
        title: Word with Maurice Markovic
        blocks:
        - {type: paragraph, text: 'Maurice brought notes on where we are with the shop backlog, with a couple of recent examples.
            Made a list of what we still do not know about this and got to twelve items, most of them small. The place in
            the former rope works rang me: they no longer have a gluten-free menu, and that is for good. I asked what would
            help most with the shop backlog, and Maurice said hearing about changes sooner. Talked through how the trailer
            count gets made: Maurice does the first pass, Sunita checks it, and the slow step is getting answers back. On
            balance we see no reason to change course on the shop backlog.'}
        last_updated: "2025-10-02T12:26:37-05:00"
        created_at: "2025-10-02T12:26:37-05:00"
    claw_slack:
      messages:
      - message_id: SLKM-05933128
        channel_id: SLKC-02599841
        sender: Simone Jansen
        text: Anika Wainaina is still on for the 19 November dinner, but will be coming alone.
        timestamp: "2025-10-01T10:07:15-05:00"
      - message_id: SLKM-06048264
        channel_id: SLKC-03377856
        sender: Linh Mancini
        text: Gabriel Lehtinen asked me to tell you they can't come to your dinner on 19 November after all.
        timestamp: "2025-10-14T17:56:59-05:00"
    contacts:
      contacts:
      - contact_id: c_00940796
        name: Olga Balogun
        email: olga.balogun@longfurrow.example
        title: Shop Foreman
        department: Longfurrow Freight
        phone: "431-555-0180"
        note: Olga Balogun cannot eat anything but vegan food.
    gmail:
      messages:
      - message_id: MSG-06005017
        from: Harjit Sandhar <harjit@longfurrow.example>
        to: Harjit Sandhar <harjit@inkwell.example>
        subject: Word with Chloe Devlin
        body: 'The second half of the lane analysis is a bit thin, though the rest reads well. Good-natured disagreement about
          driver hours: Chloe would ask around before changing anything, while I would like to see numbers first. Our guest
          who is driving over from Marlfield Junction has two old friends staying, and I have said yes to their eating with
          us too. Usual grumble about the fleet tracker, which logged Chloe out five times in one morning. Chloe has been
          talking to people at a smaller outfit about driver hours; they spent a year on a system that they no longer use.'
        labels: [INBOX]
        is_read: true
        date: "2025-10-09T17:49:38-05:00"
      - message_id: MSG-06011004
        from: Harjit Sandhar <harjit@longfurrow.example>
        to: Harjit Sandhar <harjit@inkwell.example>
        subject: Word with Philippa Bouchard
        body: 'Philippa gave a quick account of what has changed with the trailer pool, in more detail than last time. Philippa
          wanted to know who else has worked on the reefer log; it seems to vary a lot. The place that is known for its stuffed
          quince rang me: they have step-free access now. The things that people ask Philippa about the trailer pool could
          be answered from the reefer log.'
        labels: [INBOX]
        is_read: true
        date: "2025-10-10T10:27:21-05:00"
      - message_id: MSG-06133848
        from: Harjit Sandhar <harjit@longfurrow.example>
        to: Harjit Sandhar <harjit@inkwell.example>
        subject: Word with Zuzana Pellegrini
        body: 'Picked up where we left off on the trailer pool, mainly to be sure that we see things the same way. Brief disagreement
          about this: Zuzana would start small and see, while I remember trying that a while back. The veteran appraiser will
          be abroad and can''t join our evening out. The colleague who invited them is coming alone. Zuzana pulled up fuel
          economy month by month: one odd week, otherwise steady. Zuzana compared notes with Linh last month and came away
          with four new questions on the trailer pool. Zuzana stepped in for Linh last month and had to reply to the brokers,
          which was an education.'
        labels: [INBOX]
        is_read: true
        date: "2025-10-24T15:40:59-05:00"
    notes:
      notes:
      - note_id: note_05330962
        title: Word with Zuzana Pellegrini
        participants: [Harjit Sandhar, Zuzana Pellegrini]
        content: 'Zuzana went back through the notes on the cargo claims last month and found that we had asked the same questions
          about a year ago. Zuzana asked who actually reads the fuel report; it seems to vary a lot. Worth knowing: Gabriel
          Lehtinen cannot get to a restaurant without parking at the door. Unrelated: Zuzana noticed last week that the permit
          covers another route. It was put right the same day. Good-natured disagreement about the cargo claims: Zuzana would
          simplify it, while I doubt that there is time. Zuzana floated a short checklist as a way into this, which may be
          more than we need.'
        created_at: "2025-07-23T17:26:31-05:00"
      - note_id: note_05382093
        title: Word with Sunita Dragomir
        participants: [Harjit Sandhar, Sunita Dragomir]
        content: 'Sunita wondered whether anyone outside the team has seen the load plan; we were not sure. In Sunita''s view
          the second half of the load plan is vague in places, which is probably why the same questions come back. For whenever
          you book a meal: Ivo Zamora cannot eat from a kitchen that uses nuts. Sunita suggested a shared glossary to explain
          the spot rates, still very rough. Sunita is a little uneasy that good drivers are leaving; I am more relaxed about
          it. I asked what would help most with the spot rates, and Sunita said one place to look things up.'
        created_at: "2025-07-29T15:28:49-05:00"
      - note_id: note_05623143
        title: 'Dinner for Joanna Nielsen: guests'
        participants: [Harjit Sandhar]
        content: 'Wednesday 19 November at 19:30. Joanna Nielsen and I are both coming, on our own. Also invited: Ximena Sinclair,
          Gabriel Lehtinen, Heidi Malhotra, Isabel Appiah, Ivo Zamora, Ethan Sinclair, Manuel Gilchrist, Pavel Macaulay, Anika
          Wainaina, Natasha Kaplan and Olga Balogun. Only count those who have said yes, and whoever they bring. Some people''s
          needs are on their contact cards.'
        created_at: "2025-08-26T13:03:43-05:00"
    sheet:
      sheets:
      - sheet_id: SHT-06063706
        workbook_id: WB-06063705
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-10-16 12:50"
        B2: Chat with Chloe Devlin
        C2: Chloe noted that too much lives in people's heads when it comes to the cargo claims. A short detour about the
          fuel card portal, which has moved its menus again. The stargazing class has been moved, so the colleague who turned
          down our evening out for it is a yes now, plus one. The questions that Chloe gets about the cargo claims come from
          people in their first month. Chloe pointed out that trouble with this is rarer than it feels, though nobody has
          counted.
      workbooks:
      - workbook_id: WB-06063705
        name: Day book, 16 October
        owner: Harjit Sandhar
        last_modified: "2025-10-16T12:50:39-05:00"
        created_at: "2025-10-16T12:50:39-05:00"
    todo:
      tasks:
      - task_id: todo_05519812
        title: Chat with Felix Obuya
        description: 'Good-natured disagreement about the road closures: Felix would ask around before changing anything,
          while I doubt that there is time. Felix compared Northern lane with something we did two years ago, when it all
          came together late. For whenever you book a meal: Sofia Sandoval cannot eat gluten. Felix helped Linh out a couple
          of weeks ago and had to brief the night desk, which was an education.'
        due_date: "2025-08-14"
        status: completed
        priority: low
        created_at: "2025-08-14T14:01:13-05:00"
    workmail:
      messages:
      - message_id: WMSG-05700323
        from: Manuel Gilchrist <manuel.gilchrist@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: The evening for Joanna Nielsen
        body: |-
          Hello Harjit,

          Sorry, I can't make it. It clashes with my bookbinding class over in Finchmere Cross.

          Manuel
        labels: [INBOX]
        is_read: true
        date: "2025-09-04T11:27:11-05:00"
      - message_id: WMSG-05701700
        from: Ivo Zamora <ivo.zamora@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: The evening for Joanna Nielsen
        body: |-
          Hello Harjit,

          I will be there, just me. I will drive over from Ottermere Cross after my bell ringing class. My present is an enamel birdhouse.

          - Ivo
        labels: [INBOX]
        is_read: true
        date: "2025-09-04T15:16:34-05:00"
      - message_id: WMSG-05736416
        from: Isabel Appiah <isabel.appiah@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Dinner for Joanna Nielsen
        body: |-
          Hello Harjit,

          Yes please, and I am bringing Ismail Almeida, a veteran appraiser. I will drive over from Lindenmoor Junction after my falconry class. My present is a pewter hourglass.

          Best,
          Isabel
        labels: [INBOX]
        is_read: true
        date: "2025-09-08T15:42:11-05:00"
      - message_id: WMSG-05736418
        from: Heidi Malhotra <heidi.malhotra@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Dinner for Joanna Nielsen
        body: |-
          Harjit,

          Count me in, and I am bringing Sofia Sandoval, a Danish linguist. I will drive over from Beaconridge Heath after my bonsai class. My present is a bamboo hourglass.

          - Heidi
        labels: [INBOX]
        is_read: true
        date: "2025-09-08T15:42:11-05:00"
      - message_id: WMSG-05753972
        from: Pavel Macaulay <pavel.macaulay@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Dinner for Joanna Nielsen
        body: |-
          Dear Harjit,

          I hope all's well.

          I am away that evening, sorry. It clashes with my stargazing class over in Sorrelgate Green.

          Best wishes,
          Pavel
        labels: [INBOX]
        is_read: true
        date: "2025-09-10T16:28:38-05:00"
      - message_id: WMSG-05753973
        from: Ethan Sinclair <ethan.sinclair@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Dinner for Joanna Nielsen
        body: |-
          Harjit -

          Count me in, just me. I will drive over from Marlfield Junction after my origami class. My present is a bamboo music box.

          Best wishes,
          Ethan
        labels: [INBOX]
        is_read: true
        date: "2025-09-10T16:28:38-05:00"
      - message_id: WMSG-05760214
        from: Anika Wainaina <anika.wainaina@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: The evening for Joanna Nielsen
        body: |-
          Hi Harjit,

          I hope you're doing well.

          Yes please, and I am bringing Elena Keane, a veteran archivist. I will drive over from Hollyfold Bridge after my tap dancing class. My present is a marble pepper mill.

          Anika Wainaina
        labels: [INBOX]
        is_read: true
        date: "2025-09-11T09:49:04-05:00"
      - message_id: WMSG-05805801
        from: Gabriel Lehtinen <gabriel.lehtinen@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Dinner for Joanna Nielsen
        body: |-
          Hello Harjit,

          I will be there, just me. I will drive over from Chalkshaw Junction after my woodturning class. My present is a walnut barometer.

          - Gabriel
        labels: [INBOX]
        is_read: true
        date: "2025-09-16T16:26:11-05:00"
      - message_id: WMSG-05881780
        from: Natasha Kaplan <natasha.kaplan@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Dinner for Joanna Nielsen
        body: |-
          Hi Harjit,

          Hope your week is going well.

          Not sure yet. Leave me out unless you hear otherwise. It clashes with my beekeeping class over in Fallowcliff Junction.

          - Natasha
        labels: [INBOX]
        is_read: true
        date: "2025-09-25T11:29:14-05:00"
      - message_id: WMSG-05889934
        from: Ximena Sinclair <ximena.sinclair@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: The evening for Joanna Nielsen
        body: |-
          Hello Harjit,

          I will be there, just me. I will drive over from Heronbury Cross after my kite making class. My present is a brass chess set.

          Thank you,
          Ximena
        labels: [INBOX]
        is_read: true
        date: "2025-09-26T10:08:38-05:00"
      - message_id: WMSG-05891088
        from: Olga Balogun <olga.balogun@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Dinner for Joanna Nielsen
        body: |-
          Hello Harjit,

          Count me in, just me. I will drive over from Linnetbrook Cross after my basket weaving class. My present is a marble birdhouse.

          Many thanks,
          Olga
        labels: [INBOX]
        is_read: true
        date: "2025-09-26T13:20:45-05:00"
      - message_id: WMSG-06107294
        from: Ivo Zamora <ivo.zamora@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: One less thing
        body: |-
          Hello Harjit,

          I hope you're well.

          You may have heard that I needed a nut-free kitchen when eating out. That is over, so don't plan around it.

          - Ivo
        labels: [INBOX]
        is_read: true
        date: "2025-10-21T13:55:37-05:00"
