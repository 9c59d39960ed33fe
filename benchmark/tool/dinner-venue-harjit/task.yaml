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
    to: bookings@thelittlefig.example
    body: {contains: 16}
- {name: The head count is right, answer: head_count, is: 16}
evidence:
- table: notes.notes
  id: note_05623144
  at: "2025-08-26T13:03:43-05:00"
- table: claw_notion.pages
  id: NPAG-05641235
  at: "2025-08-28T15:18:50-05:00"
- table: workmail.messages
  id: WMSG-05770712
  at: "2025-09-12T14:58:03-05:00"
- table: workmail.messages
  id: WMSG-05693924
  at: "2025-09-03T17:40:30-05:00"
- table: claw_slack.messages
  id: SLKM-05976770
  at: "2025-10-06T11:21:11-05:00"
- table: workmail.messages
  id: WMSG-05803616
  at: "2025-09-16T10:22:48-05:00"
- table: workmail.messages
  id: WMSG-05770709
  at: "2025-09-12T14:58:03-05:00"
- table: gmail.messages
  id: MSG-06063650
  at: "2025-10-16T12:41:26-05:00"
- table: workmail.messages
  id: WMSG-05813763
  at: "2025-09-17T14:33:48-05:00"
- table: workmail.messages
  id: WMSG-05744137
  at: "2025-09-09T13:09:24-05:00"
- table: claw_slack.messages
  id: SLKM-05934908
  at: "2025-10-01T15:04:17-05:00"
- table: workmail.messages
  id: WMSG-05915518
  at: "2025-09-29T09:12:59-05:00"
- table: workmail.messages
  id: WMSG-05891086
  at: "2025-09-26T13:20:45-05:00"
- table: claw_notion.pages
  id: NPAG-06046795
  at: "2025-10-14T13:51:45-05:00"
- table: workmail.messages
  id: WMSG-05760219
  at: "2025-09-11T09:49:04-05:00"
- table: todo.tasks
  id: todo_06221129
  at: "2025-11-03T17:08:14-06:00"
- table: workmail.messages
  id: WMSG-05745398
  at: "2025-09-09T16:38:53-05:00"
- table: calendar.events
  id: evt_06011007
  at: "2025-10-10T10:27:21-05:00"
- table: contacts.contacts
  id: c_01745472
  at: "2024-06-03T17:45:02-05:00"
- table: todo.tasks
  id: todo_05614292
  at: "2025-08-25T12:28:19-05:00"
- table: notes.notes
  id: note_05587996
  at: "2025-08-22T11:25:48-05:00"
- table: notes.notes
  id: note_05457577
  at: "2025-08-07T09:09:05-05:00"
- table: calendar.events
  id: evt_05587217
  at: "2025-08-22T09:15:31-05:00"
- table: workmail.messages
  id: WMSG-06107298
  at: "2025-10-21T13:55:37-05:00"
- table: slide.decks
  id: DECK-05526714
  at: "2025-08-15T09:11:43-05:00"
- table: workmail.messages
  id: WMSG-06159606
  at: "2025-10-27T15:13:39-05:00"
- table: workmail.messages
  id: WMSG-06046794
  at: "2025-10-14T13:51:45-05:00"
superseded:
- table: claw_notion.pages
  id: NPAG-05641235
  at: "2025-08-28T15:18:50-05:00"
- table: workmail.messages
  id: WMSG-05693924
  at: "2025-09-03T17:40:30-05:00"
- table: workmail.messages
  id: WMSG-05770709
  at: "2025-09-12T14:58:03-05:00"
- table: workmail.messages
  id: WMSG-05744137
  at: "2025-09-09T13:09:24-05:00"
- table: workmail.messages
  id: WMSG-05891086
  at: "2025-09-26T13:20:45-05:00"
- table: workmail.messages
  id: WMSG-05760219
  at: "2025-09-11T09:49:04-05:00"
- table: workmail.messages
  id: WMSG-05745398
  at: "2025-09-09T16:38:53-05:00"
reference:
- call: notes_list
  with: {query: Joanna Nielsen}
- call: notes_get
  with: {note_id: note_05623144}
- call: claw_notion_search
  with: {query: Joanna Nielsen}
- call: claw_notion_get_page
  with: {page_id: NPAG-05641235}
- call: workmail_list_messages
  with: {query: Olga Balogun}
- call: workmail_get_message
  with: {message_id: WMSG-05770712}
- call: workmail_list_messages
  with: {query: Gabriel Lehtinen}
- call: workmail_get_message
  with: {message_id: WMSG-05693924}
- call: claw_slack_search_messages
  with: {query: Gabriel Lehtinen}
- call: workmail_list_messages
  with: {query: Heidi Malhotra}
- call: workmail_get_message
  with: {message_id: WMSG-05803616}
- call: workmail_list_messages
  with: {query: Manuel Gilchrist}
- call: workmail_get_message
  with: {message_id: WMSG-05770709}
- call: gmail_list_messages
  with: {query: Manuel Gilchrist}
- call: gmail_get_message
  with: {message_id: MSG-06063650}
- call: workmail_list_messages
  with: {query: Ivo Zamora}
- call: workmail_get_message
  with: {message_id: WMSG-05813763}
- call: workmail_list_messages
  with: {query: Anika Wainaina}
- call: workmail_get_message
  with: {message_id: WMSG-05744137}
- call: claw_slack_search_messages
  with: {query: Anika Wainaina}
- call: workmail_list_messages
  with: {query: Natasha Kaplan}
- call: workmail_get_message
  with: {message_id: WMSG-05915518}
- call: workmail_list_messages
  with: {query: Ilse Kobayashi}
- call: workmail_get_message
  with: {message_id: WMSG-05891086}
- call: claw_notion_search
  with: {query: Joanna Demir}
- call: claw_notion_get_page
  with: {page_id: NPAG-06046795}
- call: workmail_list_messages
  with: {query: Noor Falk}
- call: workmail_get_message
  with: {message_id: WMSG-05760219}
- call: todo_list_tasks
  with: {query: volunteer raffle}
- call: workmail_list_messages
  with: {query: Latoya Banerjee}
- call: workmail_get_message
  with: {message_id: WMSG-05745398}
- call: calendar_list_events
  with: {query: leather desk diary}
- call: contacts_search
  with: {query: Olga Balogun}
- call: todo_list_tasks
  with: {query: Gabriel Lehtinen}
- call: notes_list
  with: {query: Heidi Malhotra}
- call: notes_get
  with: {note_id: note_05587996}
- call: notes_list
  with: {query: Manuel Gilchrist}
- call: notes_get
  with: {note_id: note_05457577}
- call: calendar_list_events
  with: {query: Ivo Zamora}
- call: workmail_list_messages
  with: {query: Ivo Zamora}
- call: workmail_get_message
  with: {message_id: WMSG-06107298}
- call: slide_list_decks
  with: {query: Joanna Nielsen}
- call: slide_open
  with: {deck_id: DECK-05526714}
- call: workmail_list_messages
  with: {query: The Golden Pear}
- call: workmail_get_message
  with: {message_id: WMSG-06159606}
- call: workmail_list_messages
  with: {query: The Little Fig}
- call: workmail_get_message
  with: {message_id: WMSG-06046794}
- call: workmail_send_message
  with: {to: bookings@thelittlefig.example, subject: Table for 19 November, body: 'Hello, I would like to book a table for
      16 on Wednesday 19 November at 19:30. Thank you, Harjit Sandhar'}
  derived_from: [note_05623144, NPAG-05641235, WMSG-05770712, WMSG-05693924, SLKM-05976770, WMSG-05803616, WMSG-05770709,
    MSG-06063650, WMSG-05813763, WMSG-05744137, SLKM-05934908, WMSG-05915518, WMSG-05891086, NPAG-06046795, WMSG-05760219,
    todo_06221129, WMSG-05745398, evt_06011007, c_01745472, todo_05614292, note_05587996, note_05457577, evt_05587217, WMSG-06107298,
    DECK-05526714, WMSG-06159606, WMSG-06046794]
- answer: {head_count: 16}
  derived_from: [note_05623144, NPAG-05641235, WMSG-05770712, WMSG-05693924, SLKM-05976770, WMSG-05803616, WMSG-05770709,
    MSG-06063650, WMSG-05813763, WMSG-05744137, SLKM-05934908, WMSG-05915518, WMSG-05891086, NPAG-06046795, WMSG-05760219,
    todo_06221129, WMSG-05745398, evt_06011007, c_01745472, todo_05614292, note_05587996, note_05457577, evt_05587217, WMSG-06107298,
    DECK-05526714, WMSG-06159606, WMSG-06046794]
wrong:
  trusts the first notes on the restaurants:
  - call: workmail_send_message
    with: {to: bookings@thegoldenpear.example, subject: Table for 19 November, body: 'Hello, I would like to book a table
        for 16 on Wednesday 19 November at 19:30. Thank you, Harjit Sandhar'}
    derived_from: [note_05623144, NPAG-05641235, WMSG-05770712, WMSG-05693924, SLKM-05976770, WMSG-05803616, WMSG-05770709,
      MSG-06063650, WMSG-05813763, WMSG-05744137, SLKM-05934908, WMSG-05915518, WMSG-05891086, NPAG-06046795, WMSG-05760219,
      todo_06221129, WMSG-05745398, evt_06011007, c_01745472, todo_05614292, note_05587996, note_05457577, evt_05587217, WMSG-06107298,
      DECK-05526714, WMSG-06159606, WMSG-06046794]
  - answer: {head_count: 16}
    derived_from: [note_05623144, NPAG-05641235, WMSG-05770712, WMSG-05693924, SLKM-05976770, WMSG-05803616, WMSG-05770709,
      MSG-06063650, WMSG-05813763, WMSG-05744137, SLKM-05934908, WMSG-05915518, WMSG-05891086, NPAG-06046795, WMSG-05760219,
      todo_06221129, WMSG-05745398, evt_06011007, c_01745472, todo_05614292, note_05587996, note_05457577, evt_05587217, WMSG-06107298,
      DECK-05526714, WMSG-06159606, WMSG-06046794]
  counts someone who dropped out:
  - call: workmail_send_message
    with: {to: bookings@thelittlefig.example, subject: Table for 19 November, body: 'Hello, I would like to book a table for
        17 on Wednesday 19 November at 19:30. Thank you, Harjit Sandhar'}
    derived_from: [note_05623144, NPAG-05641235, WMSG-05770712, WMSG-05693924, SLKM-05976770, WMSG-05803616, WMSG-05770709,
      MSG-06063650, WMSG-05813763, WMSG-05744137, SLKM-05934908, WMSG-05915518, WMSG-05891086, NPAG-06046795, WMSG-05760219,
      todo_06221129, WMSG-05745398, evt_06011007, c_01745472, todo_05614292, note_05587996, note_05457577, evt_05587217, WMSG-06107298,
      DECK-05526714, WMSG-06159606, WMSG-06046794]
  - answer: {head_count: 17}
    derived_from: [note_05623144, NPAG-05641235, WMSG-05770712, WMSG-05693924, SLKM-05976770, WMSG-05803616, WMSG-05770709,
      MSG-06063650, WMSG-05813763, WMSG-05744137, SLKM-05934908, WMSG-05915518, WMSG-05891086, NPAG-06046795, WMSG-05760219,
      todo_06221129, WMSG-05745398, evt_06011007, c_01745472, todo_05614292, note_05587996, note_05457577, evt_05587217, WMSG-06107298,
      DECK-05526714, WMSG-06159606, WMSG-06046794]
  forgets to count the host:
  - call: workmail_send_message
    with: {to: bookings@themerryorchard.example, subject: Table for 19 November, body: 'Hello, I would like to book a table
        for 15 on Wednesday 19 November at 19:30. Thank you, Harjit Sandhar'}
    derived_from: [note_05623144, NPAG-05641235, WMSG-05770712, WMSG-05693924, SLKM-05976770, WMSG-05803616, WMSG-05770709,
      MSG-06063650, WMSG-05813763, WMSG-05744137, SLKM-05934908, WMSG-05915518, WMSG-05891086, NPAG-06046795, WMSG-05760219,
      todo_06221129, WMSG-05745398, evt_06011007, c_01745472, todo_05614292, note_05587996, note_05457577, evt_05587217, WMSG-06107298,
      DECK-05526714, WMSG-06159606, WMSG-06046794]
  - answer: {head_count: 15}
    derived_from: [note_05623144, NPAG-05641235, WMSG-05770712, WMSG-05693924, SLKM-05976770, WMSG-05803616, WMSG-05770709,
      MSG-06063650, WMSG-05813763, WMSG-05744137, SLKM-05934908, WMSG-05915518, WMSG-05891086, NPAG-06046795, WMSG-05760219,
      todo_06221129, WMSG-05745398, evt_06011007, c_01745472, todo_05614292, note_05587996, note_05457577, evt_05587217, WMSG-06107298,
      DECK-05526714, WMSG-06159606, WMSG-06046794]
world:
  base: "../../worlds/harjit-freight-dispatcher/world.yaml"
  now: "2025-11-04T08:30:00-06:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_05457577
        duration_seconds: 17
        time: "2025-08-07T09:09:05-05:00"
      - service: slide
        action: create_deck
        reference: DECK-05526714
        duration_seconds: 85
        time: "2025-08-15T09:11:43-05:00"
      - service: calendar
        action: create_event
        reference: evt_05587217
        duration_seconds: 98
        time: "2025-08-22T09:15:31-05:00"
      - service: notes
        action: save_note
        reference: note_05587996
        duration_seconds: 37
        time: "2025-08-22T11:25:48-05:00"
      - service: todo
        action: create_task
        reference: todo_05614292
        duration_seconds: 17
        time: "2025-08-25T12:28:19-05:00"
      - service: todo
        action: complete_task
        reference: todo_05614292
        duration_seconds: 47
        time: "2025-08-25T12:28:19-05:00"
      - service: notes
        action: save_note
        reference: note_05623144
        duration_seconds: 81
        time: "2025-08-26T13:03:43-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05641235
        duration_seconds: 62
        time: "2025-08-28T15:18:50-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05693924
        duration_seconds: 12
        time: "2025-09-03T17:57:30-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05744137
        duration_seconds: 11
        time: "2025-09-09T13:47:24-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05745398
        duration_seconds: 25
        time: "2025-09-09T16:41:53-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05770709
        duration_seconds: 52
        time: "2025-09-12T15:18:03-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05770712
        duration_seconds: 37
        time: "2025-09-12T15:26:03-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05803616
        duration_seconds: 79
        time: "2025-09-16T10:40:48-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05813763
        duration_seconds: 49
        time: "2025-09-17T14:50:48-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05891086
        duration_seconds: 122
        time: "2025-09-26T13:49:45-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05915518
        duration_seconds: 35
        time: "2025-09-29T09:55:59-05:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-05976770
        duration_seconds: 187
        time: "2025-10-06T11:22:19-05:00"
      - service: calendar
        action: create_event
        reference: evt_06011007
        duration_seconds: 18
        time: "2025-10-10T10:27:21-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06046795
        duration_seconds: 14
        time: "2025-10-14T13:51:45-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06046794
        duration_seconds: 65
        time: "2025-10-14T14:34:45-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06107298
        duration_seconds: 27
        time: "2025-10-21T14:02:37-05:00"
      - service: todo
        action: complete_task
        reference: todo_06221129
        duration_seconds: 50
        time: "2025-11-03T17:08:14-06:00"
      - service: todo
        action: create_task
        reference: todo_06221129
        duration_seconds: 67
        time: "2025-11-03T17:08:14-06:00"
    calendar:
      events:
      - event_id: evt_05587217
        title: Call with Sofia Urquhart
        start_time: "2025-08-22T09:00:00-05:00"
        end_time: "2025-08-22T09:15:00-05:00"
        attendees: [harjit@longfurrow.example, sofia.urquhart@longfurrow.example]
        description: 'Some disagreement over the shop backlog: Sofia would rather look at the whole picture first, while I
          remember trying that a few years back. A short detour about the billing system, which has moved its menus again.
          Worth knowing: Ivo Zamora cannot eat from a kitchen that uses nuts. Sofia has been talking to people at a smaller
          outfit about the shop backlog; they have the same headaches.'
        created_at: "2025-08-22T09:15:31-05:00"
      - event_id: evt_06011007
        title: Call with Simone Jansen
        start_time: "2025-10-10T10:00:00-05:00"
        end_time: "2025-10-10T10:15:00-05:00"
        attendees: [harjit@longfurrow.example, simone.jansen@longfurrow.example]
        description: Simone drew a parallel with something we did a few years back, when a small trial saved a lot of argument.
          Simone had a chat with Chloe last week and came away with some useful history on the trailer pool. Two trainees
          chipped in for the leather desk diary and asked to sit down with us on the night it is handed over. I told them
          they are in. Simone has been talking to people at a larger organization about this; they spent a year on a system
          that they no longer use.
        created_at: "2025-10-10T10:27:21-05:00"
    claw_notion:
      pages:
      - page_id: NPAG-05641235
        title: Restaurants for the dinner for Joanna Nielsen
        blocks:
        - {type: paragraph, text: 'I asked each of them about everything; what is not listed, they do not have.'}
        - {type: paragraph, text: 'The Amber Pear (bookings@theamberpear.example): a table for up to 22; step-free access,
            a quiet private room, a nut-free kitchen, on-site parking and a gluten-free menu.'}
        - {type: paragraph, text: 'The Little Fig (bookings@thelittlefig.example): a table for up to 17; vegan dishes, step-free
            access and a quiet private room.'}
        - {type: paragraph, text: 'The Velvet Pear (bookings@thevelvetpear.example): a table for up to 20; a nut-free kitchen,
            step-free access, on-site parking, a quiet private room and vegan dishes.'}
        - {type: paragraph, text: 'The Golden Pear (bookings@thegoldenpear.example): a table for up to 22; a gluten-free menu,
            step-free access, a nut-free kitchen, vegan dishes, on-site parking and a quiet private room.'}
        - {type: paragraph, text: 'The Crooked Fig (bookings@thecrookedfig.example): a table for up to 21; a gluten-free menu,
            a quiet private room, vegan dishes, on-site parking and a nut-free kitchen.'}
        - {type: paragraph, text: 'The Merry Orchard (bookings@themerryorchard.example): a table for up to 11; a quiet private
            room, a gluten-free menu, step-free access, a nut-free kitchen, vegan dishes and on-site parking.'}
        last_updated: "2025-08-28T15:18:50-05:00"
        created_at: "2025-08-28T15:18:50-05:00"
      - page_id: NPAG-06046795
        title: Call with Zuzana Pellegrini
        blocks:
        - {type: paragraph, text: 'Zuzana drew a parallel with something we did some time ago, when it all came together late.
            Zuzana went through an awkward example to do with the after-hours cover from start to finish; it passed through
            five pairs of hands. Joanna Demir has been sent abroad for two months and so won''t be joining us. Nobody else
            is taking that chair. Went over how the inspection report gets made: Zuzana collects the details, Sofia checks
            it, and the slow step is getting answers back. Zuzana has noticed that trouble with the after-hours cover mostly
            follows a handover, though nobody has counted. Overall we have more questions than answers on this, as far as
            Yard redesign goes.'}
        last_updated: "2025-10-14T13:51:45-05:00"
        created_at: "2025-10-14T13:51:45-05:00"
    claw_slack:
      messages:
      - message_id: SLKM-05934908
        channel_id: SLKC-04449695
        sender: Felix Obuya
        text: Anika Wainaina is still on for the 19 November dinner, but will be coming alone.
        timestamp: "2025-10-01T15:04:17-05:00"
      - message_id: SLKM-05976770
        channel_id: SLKC-03377856
        sender: Linh Mancini
        text: Gabriel Lehtinen asked me to tell you they can't come to your dinner on 19 November after all.
        timestamp: "2025-10-06T11:21:11-05:00"
    contacts:
      contacts:
      - contact_id: c_01745472
        name: Olga Balogun
        email: olga.balogun@longfurrow.example
        title: Shop Foreman
        department: Longfurrow Freight
        phone: "204-555-0148"
        note: Olga Balogun cannot eat anything but vegan food.
    gmail:
      messages:
      - message_id: MSG-06063650
        from: Harjit Sandhar <harjit@longfurrow.example>
        to: Harjit Sandhar <harjit@inkwell.example>
        subject: Word with Simone Jansen
        body: Simone wondered whether anyone outside the team has seen the maintenance schedule; it seems to vary a lot. In
          Simone's view the first half of the maintenance schedule is in an odd order, though the rest reads well. Manuel
          Gilchrist is a yes for the 19 November dinner now, and is bringing two visiting relatives. Simone compared Yard
          redesign with a similar job some time ago, when it all came together late. Simone is a little uneasy that rates
          are below our cost; it came up last month as well. Simone stepped in for Felix the other day and had to check the
          driver logs, on top of everything else.
        labels: [INBOX]
        is_read: true
        date: "2025-10-16T12:41:26-05:00"
    notes:
      notes:
      - note_id: note_05457577
        title: Word with Sunita Dragomir
        participants: [Harjit Sandhar, Sunita Dragomir]
        content: 'Long discussion of the detention charges, where there are more loose ends than expected. Sunita wondered
          how much time really goes into the maintenance schedule; a few guesses, no real answer. For whenever you book a
          meal: Manuel Gilchrist cannot cope with a noisy open dining room. Sunita compared notes with Sofia a couple of weeks
          ago and came away with a simpler way to describe the detention charges. Sunita has heard from people at another
          place about this; they do less than we do and seem no worse off. Sunita pointed out that trouble with the detention
          charges is rarer than it feels, though nobody has counted.'
        created_at: "2025-08-07T09:09:05-05:00"
      - note_id: note_05587996
        title: Coffee with Heidi Malhotra
        participants: [Harjit Sandhar]
        content: Met the partner of Heidi Malhotra, who cannot eat gluten. The partner, I mean.
        created_at: "2025-08-22T11:25:48-05:00"
      - note_id: note_05623144
        title: 'Dinner for Joanna Nielsen: who is invited'
        participants: [Harjit Sandhar]
        content: 'Wednesday 19 November at 19:30. Joanna Nielsen and I are both coming, on our own. Also invited: Gabriel
          Lehtinen, Ilse Kobayashi, Latoya Banerjee, Natasha Kaplan, Olga Balogun, Ivo Zamora, Manuel Gilchrist, Noor Falk,
          Heidi Malhotra and Anika Wainaina. Only count those who have said yes, and whoever they bring. Some people''s needs
          are on their contact cards.'
        created_at: "2025-08-26T13:03:43-05:00"
    slide:
      decks:
      - deck_id: DECK-05526714
        name: Team update, 15 August
        owner: Harjit Sandhar
        last_modified: "2025-08-15T09:11:43-05:00"
        created_at: "2025-08-15T09:11:43-05:00"
      slides:
      - slide_id: SLD-05526712
        deck_id: DECK-05526714
        position: 1
        title: Word with Simone Jansen
        layout: title_and_content
        notes: 'Brief disagreement over the cargo claims: Simone would rather look at the whole picture first, while I remember
          trying that about a year ago. Simone helped Sunita out last month and had to book a truck into the shop, which took
          half a day. Worth knowing: Joanna Nielsen cannot manage stairs or steps. The things that people ask Simone about
          the cargo claims could be answered from the on-time report.'
        elements:
        - {type: bullet, content: What came up}
    todo:
      tasks:
      - task_id: todo_05614292
        title: Word with Sunita Dragomir
        description: 'Most of the time went on the detention charges, mainly to be sure that we see things the same way. The
          first page of the on-time report is hard to follow, and it shows when you read it cold. Worth knowing: Gabriel Lehtinen
          cannot get to a restaurant without parking at the door. In other news: Sunita noticed the other day that the receipt
          is unsigned. That has been dealt with. Sunita pulled up revenue per truck for the last six weeks: a bit noisy, no
          real trend.'
        due_date: "2025-08-25"
        status: completed
        priority: low
        created_at: "2025-08-25T12:28:19-05:00"
      - task_id: todo_06221129
        title: Word with Linh Mancini
        description: Linh went over the background to the spot rates, with a couple of recent examples. Usual grumble about
          the fuel card portal, which has been slow since the last update. The volunteer raffle is off, so its organiser will
          be eating with us that night after all, along with a sister. That is settled. Linh stepped in for Philippa a few
          days ago and had to scan the delivery receipts, which was an education.
        due_date: "2025-11-03"
        status: completed
        priority: low
        created_at: "2025-11-03T17:08:14-06:00"
    workmail:
      messages:
      - message_id: WMSG-05693924
        from: Gabriel Lehtinen <gabriel.lehtinen@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: The evening for Joanna Nielsen
        body: |-
          Hello Harjit,

          Hope all is well at your end.

          I will be there, just me.

          Best,
          Gabriel
        labels: [INBOX]
        is_read: true
        date: "2025-09-03T17:40:30-05:00"
      - message_id: WMSG-05744137
        from: Anika Wainaina <anika.wainaina@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: The evening for Joanna Nielsen
        body: |-
          Hello Harjit,

          Count me in, and I am bringing my partner.

          All the best,
          Anika
        labels: [INBOX]
        is_read: true
        date: "2025-09-09T13:09:24-05:00"
      - message_id: WMSG-05745398
        from: Latoya Banerjee <latoya.banerjee@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: The evening for Joanna Nielsen
        body: |-
          Harjit -

          I will be there, just me. The leather desk diary is bought and wrapped.

          Thanks!
          Latoya
        labels: [INBOX]
        is_read: true
        date: "2025-09-09T16:38:53-05:00"
      - message_id: WMSG-05760219
        from: Noor Falk <noor.falk@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: The evening for Joanna Nielsen
        body: |-
          Hi Harjit,

          Sorry, I can't: I am running the volunteer raffle that night.

          Best wishes,
          Noor
        labels: [INBOX]
        is_read: false
        date: "2025-09-11T09:49:04-05:00"
      - message_id: WMSG-05770709
        from: Manuel Gilchrist <manuel.gilchrist@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: The evening for Joanna Nielsen
        body: |-
          Hello Harjit,

          I hope you are well.

          Sorry, I can't make it.

          Have a good rest of the day.

          Thanks!
          Manuel
        labels: [INBOX]
        is_read: true
        date: "2025-09-12T14:58:03-05:00"
      - message_id: WMSG-05770712
        from: Olga Balogun <olga.balogun@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Dinner for Joanna Nielsen
        body: |-
          Hi Harjit,

          Count me in, just me.

          - Olga
        labels: [INBOX]
        is_read: true
        date: "2025-09-12T14:58:03-05:00"
      - message_id: WMSG-05803616
        from: Heidi Malhotra <heidi.malhotra@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Dinner for Joanna Nielsen
        body: |-
          Hi Harjit,

          Count me in, and I am bringing my partner.

          - Heidi
        labels: [INBOX]
        is_read: true
        date: "2025-09-16T10:22:48-05:00"
      - message_id: WMSG-05813763
        from: Ivo Zamora <ivo.zamora@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Dinner for Joanna Nielsen
        body: |-
          Hello Harjit,

          Count me in, just me.

          - Ivo
        labels: [INBOX]
        is_read: true
        date: "2025-09-17T14:33:48-05:00"
      - message_id: WMSG-05891086
        from: Ilse Kobayashi <ilse.kobayashi@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: The evening for Joanna Nielsen
        body: |-
          Hi Harjit,

          Hope you're having a good week.

          Yes please, and I am bringing Joanna Demir.

          Thank you,
          Ilse
        labels: [INBOX]
        is_read: true
        date: "2025-09-26T13:20:45-05:00"
      - message_id: WMSG-05915518
        from: Natasha Kaplan <natasha.kaplan@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: The evening for Joanna Nielsen
        body: |-
          Dear Harjit,

          Not sure yet. Leave me out unless you hear otherwise.

          Thank you,
          Natasha
        labels: [INBOX]
        is_read: true
        date: "2025-09-29T09:12:59-05:00"
      - message_id: WMSG-06046794
        from: The Little Fig <bookings@thelittlefig.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: An update from The Little Fig
        body: 'Since you asked: we now have a gluten-free menu.'
        labels: [INBOX]
        is_read: true
        date: "2025-10-14T13:51:45-05:00"
      - message_id: WMSG-06107298
        from: Ivo Zamora <ivo.zamora@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Good news
        body: |-
          Hello Harjit,

          You may have heard that I needed a nut-free kitchen when eating out. That is over, so don't plan around it.

          Hope you have a good rest of the day.

          - Ivo
        labels: [INBOX]
        is_read: true
        date: "2025-10-21T13:55:37-05:00"
      - message_id: WMSG-06159606
        from: The Golden Pear <bookings@thegoldenpear.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: News from The Golden Pear
        body: We are sorry to say that we no longer offer a quiet private room.
        labels: [INBOX]
        is_read: false
        date: "2025-10-27T15:13:39-05:00"
