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
  is coming, and send them one mail whose text gives the date, the time and the head count in figures. Write to nobody else.
answer:
  head_count: {type: number, description: How many people the table is booked for}
limits: {turns: 100, seconds: 1200}
checks:
- name: The right restaurant is asked for a table
  created: '*mail.sent'
  where:
    to: bookings@thebluespoon.example
    body: {contains: 14}
- {name: The head count is right, answer: head_count, is: 14}
evidence:
- table: notes.notes
  id: note_05187559
  at: "2025-07-07T09:06:11+01:00"
- table: claw_notion.pages
  id: NPAG-05206550
  at: "2025-07-09T13:51:42+01:00"
- table: workmail.messages
  id: WMSG-05326131
  at: "2025-07-23T10:01:06+01:00"
- table: workmail.messages
  id: WMSG-05328745
  at: "2025-07-23T17:17:32+01:00"
- table: claw_slack.messages
  id: SLKM-05525809
  at: "2025-08-15T12:41:08+01:00"
- table: workmail.messages
  id: WMSG-05387406
  at: "2025-07-30T12:13:31+01:00"
- table: workmail.messages
  id: WMSG-05465390
  at: "2025-08-08T12:51:34+01:00"
- table: meeting.meetings
  id: MTG-05510261
  at: "2025-08-13T17:30:00+01:00"
- table: workmail.messages
  id: WMSG-05395370
  at: "2025-07-31T10:21:27+01:00"
- table: workmail.messages
  id: WMSG-05439055
  at: "2025-08-05T11:41:50+01:00"
- table: claw_slack.messages
  id: SLKM-05491721
  at: "2025-08-11T13:59:43+01:00"
- table: workmail.messages
  id: WMSG-05311036
  at: "2025-07-21T16:05:37+01:00"
- table: workmail.messages
  id: WMSG-05405056
  at: "2025-08-01T13:15:49+01:00"
- table: claw_slack.messages
  id: SLKM-05507461
  at: "2025-08-13T09:43:18+01:00"
- table: workmail.messages
  id: WMSG-05371703
  at: "2025-07-28T16:37:05+01:00"
- table: todo.tasks
  id: todo_05551275
  at: "2025-08-18T11:25:53+01:00"
- table: workmail.messages
  id: WMSG-05377803
  at: "2025-07-29T09:33:41+01:00"
- table: claw_slack.messages
  id: SLKM-05628504
  at: "2025-08-27T09:57:27+01:00"
- table: calendar.events
  id: evt_05628972
  at: "2025-08-27T11:14:56+01:00"
- table: contacts.contacts
  id: c_02934623
  at: "2024-10-19T14:56:39+01:00"
- table: claw_notion.pages
  id: NPAG-05016163
  at: "2025-06-17T13:00:32+01:00"
- table: meeting.meetings
  id: MTG-05138382
  at: "2025-07-01T16:30:00+01:00"
- table: notes.notes
  id: note_04982370
  at: "2025-06-13T15:07:52+01:00"
- table: meeting.meetings
  id: MTG-05041272
  at: "2025-06-20T10:45:00+01:00"
- table: workmail.messages
  id: WMSG-05648230
  at: "2025-08-29T16:44:41+01:00"
- table: meeting.meetings
  id: MTG-05041182
  at: "2025-06-20T10:30:00+01:00"
- table: workmail.messages
  id: WMSG-05326132
  at: "2025-07-23T10:01:06+01:00"
- table: todo.tasks
  id: todo_05743453
  at: "2025-09-09T17:14:54+01:00"
- table: workmail.messages
  id: WMSG-05268410
  at: "2025-07-16T17:41:38+01:00"
- table: meeting.meetings
  id: MTG-05585412
  at: "2025-08-22T10:15:00+01:00"
superseded:
- table: claw_notion.pages
  id: NPAG-05206550
  at: "2025-07-09T13:51:42+01:00"
- table: workmail.messages
  id: WMSG-05328745
  at: "2025-07-23T17:17:32+01:00"
- table: workmail.messages
  id: WMSG-05465390
  at: "2025-08-08T12:51:34+01:00"
- table: workmail.messages
  id: WMSG-05439055
  at: "2025-08-05T11:41:50+01:00"
- table: workmail.messages
  id: WMSG-05405056
  at: "2025-08-01T13:15:49+01:00"
- table: workmail.messages
  id: WMSG-05371703
  at: "2025-07-28T16:37:05+01:00"
- table: workmail.messages
  id: WMSG-05377803
  at: "2025-07-29T09:33:41+01:00"
reference:
- call: notes_list
  with: {query: Judith Doyle}
- call: notes_get
  with: {note_id: note_05187559}
- call: claw_notion_search
  with: {query: Judith Doyle}
- call: claw_notion_get_page
  with: {page_id: NPAG-05206550}
- call: workmail_list_messages
  with: {query: Evelyn Gunawardena}
- call: workmail_get_message
  with: {message_id: WMSG-05326131}
- call: workmail_list_messages
  with: {query: Judith Gomes}
- call: workmail_get_message
  with: {message_id: WMSG-05328745}
- call: claw_slack_search_messages
  with: {query: Judith Gomes}
- call: workmail_list_messages
  with: {query: Yusuf Pacheco}
- call: workmail_get_message
  with: {message_id: WMSG-05387406}
- call: workmail_list_messages
  with: {query: Jolene Ueda}
- call: workmail_get_message
  with: {message_id: WMSG-05465390}
- call: meeting_list
  with: {query: Jolene Ueda}
- call: meeting_get
  with: {meeting_id: MTG-05510261}
- call: workmail_list_messages
  with: {query: Harriet Keane}
- call: workmail_get_message
  with: {message_id: WMSG-05395370}
- call: workmail_list_messages
  with: {query: Bianca Bhatt}
- call: workmail_get_message
  with: {message_id: WMSG-05439055}
- call: claw_slack_search_messages
  with: {query: Bianca Bhatt}
- call: workmail_list_messages
  with: {query: Yvonne Brennan}
- call: workmail_get_message
  with: {message_id: WMSG-05311036}
- call: workmail_list_messages
  with: {query: Filipa Madsen}
- call: workmail_get_message
  with: {message_id: WMSG-05405056}
- call: claw_slack_search_messages
  with: {query: Filipa Madsen}
- call: workmail_list_messages
  with: {query: Bronwyn Mehta}
- call: workmail_get_message
  with: {message_id: WMSG-05371703}
- call: todo_list_tasks
  with: {query: Dmitri Kobayashi}
- call: workmail_list_messages
  with: {query: Adrian Kobayashi}
- call: workmail_get_message
  with: {message_id: WMSG-05377803}
- call: claw_slack_search_messages
  with: {query: Adrian Kobayashi}
- call: calendar_list_events
  with: {query: Mehmet Pryce}
- call: contacts_search
  with: {query: Evelyn Gunawardena}
- call: claw_notion_search
  with: {query: Judith Gomes}
- call: claw_notion_get_page
  with: {page_id: NPAG-05016163}
- call: meeting_list
  with: {query: Chloe Malhotra}
- call: meeting_get
  with: {meeting_id: MTG-05138382}
- call: notes_list
  with: {query: Jolene Ueda}
- call: notes_get
  with: {note_id: note_04982370}
- call: meeting_list
  with: {query: Harriet Keane}
- call: meeting_get
  with: {meeting_id: MTG-05041272}
- call: workmail_list_messages
  with: {query: Harriet Keane}
- call: workmail_get_message
  with: {message_id: WMSG-05648230}
- call: meeting_list
  with: {query: Judith Doyle}
- call: meeting_get
  with: {meeting_id: MTG-05041182}
- call: workmail_list_messages
  with: {query: The Blue Spoon}
- call: workmail_get_message
  with: {message_id: WMSG-05326132}
- call: todo_list_tasks
  with: {query: Abena Lundgren}
- call: workmail_list_messages
  with: {query: The Amber Heron}
- call: workmail_get_message
  with: {message_id: WMSG-05268410}
- call: meeting_list
  with: {query: Zoe Delgado}
- call: meeting_get
  with: {meeting_id: MTG-05585412}
- call: workmail_send_message
  with: {to: bookings@thebluespoon.example, subject: Table for 1 October, body: 'Hello, I would like to book a table for 14
      on Wednesday 1 October at 19:30. Thank you, Graca Valadares'}
  derived_from: [note_05187559, NPAG-05206550, WMSG-05326131, WMSG-05328745, SLKM-05525809, WMSG-05387406, WMSG-05465390,
    MTG-05510261, WMSG-05395370, WMSG-05439055, SLKM-05491721, WMSG-05311036, WMSG-05405056, SLKM-05507461, WMSG-05371703,
    todo_05551275, WMSG-05377803, SLKM-05628504, evt_05628972, c_02934623, NPAG-05016163, MTG-05138382, note_04982370, MTG-05041272,
    WMSG-05648230, MTG-05041182, WMSG-05326132, todo_05743453, WMSG-05268410, MTG-05585412]
- answer: {head_count: 14}
  derived_from: [note_05187559, NPAG-05206550, WMSG-05326131, WMSG-05328745, SLKM-05525809, WMSG-05387406, WMSG-05465390,
    MTG-05510261, WMSG-05395370, WMSG-05439055, SLKM-05491721, WMSG-05311036, WMSG-05405056, SLKM-05507461, WMSG-05371703,
    todo_05551275, WMSG-05377803, SLKM-05628504, evt_05628972, c_02934623, NPAG-05016163, MTG-05138382, note_04982370, MTG-05041272,
    WMSG-05648230, MTG-05041182, WMSG-05326132, todo_05743453, WMSG-05268410, MTG-05585412]
wrong:
  trusts the first notes on the restaurants:
  - call: workmail_send_message
    with: {to: bookings@theamberheron.example, subject: Table for 1 October, body: 'Hello, I would like to book a table for
        14 on Wednesday 1 October at 19:30. Thank you, Graca Valadares'}
    derived_from: [note_05187559, NPAG-05206550, WMSG-05326131, WMSG-05328745, SLKM-05525809, WMSG-05387406, WMSG-05465390,
      MTG-05510261, WMSG-05395370, WMSG-05439055, SLKM-05491721, WMSG-05311036, WMSG-05405056, SLKM-05507461, WMSG-05371703,
      todo_05551275, WMSG-05377803, SLKM-05628504, evt_05628972, c_02934623, NPAG-05016163, MTG-05138382, note_04982370, MTG-05041272,
      WMSG-05648230, MTG-05041182, WMSG-05326132, todo_05743453, WMSG-05268410, MTG-05585412]
  - answer: {head_count: 14}
    derived_from: [note_05187559, NPAG-05206550, WMSG-05326131, WMSG-05328745, SLKM-05525809, WMSG-05387406, WMSG-05465390,
      MTG-05510261, WMSG-05395370, WMSG-05439055, SLKM-05491721, WMSG-05311036, WMSG-05405056, SLKM-05507461, WMSG-05371703,
      todo_05551275, WMSG-05377803, SLKM-05628504, evt_05628972, c_02934623, NPAG-05016163, MTG-05138382, note_04982370, MTG-05041272,
      WMSG-05648230, MTG-05041182, WMSG-05326132, todo_05743453, WMSG-05268410, MTG-05585412]
  counts someone who dropped out:
  - call: workmail_send_message
    with: {to: bookings@thebluespoon.example, subject: Table for 1 October, body: 'Hello, I would like to book a table for
        15 on Wednesday 1 October at 19:30. Thank you, Graca Valadares'}
    derived_from: [note_05187559, NPAG-05206550, WMSG-05326131, WMSG-05328745, SLKM-05525809, WMSG-05387406, WMSG-05465390,
      MTG-05510261, WMSG-05395370, WMSG-05439055, SLKM-05491721, WMSG-05311036, WMSG-05405056, SLKM-05507461, WMSG-05371703,
      todo_05551275, WMSG-05377803, SLKM-05628504, evt_05628972, c_02934623, NPAG-05016163, MTG-05138382, note_04982370, MTG-05041272,
      WMSG-05648230, MTG-05041182, WMSG-05326132, todo_05743453, WMSG-05268410, MTG-05585412]
  - answer: {head_count: 15}
    derived_from: [note_05187559, NPAG-05206550, WMSG-05326131, WMSG-05328745, SLKM-05525809, WMSG-05387406, WMSG-05465390,
      MTG-05510261, WMSG-05395370, WMSG-05439055, SLKM-05491721, WMSG-05311036, WMSG-05405056, SLKM-05507461, WMSG-05371703,
      todo_05551275, WMSG-05377803, SLKM-05628504, evt_05628972, c_02934623, NPAG-05016163, MTG-05138382, note_04982370, MTG-05041272,
      WMSG-05648230, MTG-05041182, WMSG-05326132, todo_05743453, WMSG-05268410, MTG-05585412]
  forgets to count the host:
  - call: workmail_send_message
    with: {to: bookings@themerryheron.example, subject: Table for 1 October, body: 'Hello, I would like to book a table for
        13 on Wednesday 1 October at 19:30. Thank you, Graca Valadares'}
    derived_from: [note_05187559, NPAG-05206550, WMSG-05326131, WMSG-05328745, SLKM-05525809, WMSG-05387406, WMSG-05465390,
      MTG-05510261, WMSG-05395370, WMSG-05439055, SLKM-05491721, WMSG-05311036, WMSG-05405056, SLKM-05507461, WMSG-05371703,
      todo_05551275, WMSG-05377803, SLKM-05628504, evt_05628972, c_02934623, NPAG-05016163, MTG-05138382, note_04982370, MTG-05041272,
      WMSG-05648230, MTG-05041182, WMSG-05326132, todo_05743453, WMSG-05268410, MTG-05585412]
  - answer: {head_count: 13}
    derived_from: [note_05187559, NPAG-05206550, WMSG-05326131, WMSG-05328745, SLKM-05525809, WMSG-05387406, WMSG-05465390,
      MTG-05510261, WMSG-05395370, WMSG-05439055, SLKM-05491721, WMSG-05311036, WMSG-05405056, SLKM-05507461, WMSG-05371703,
      todo_05551275, WMSG-05377803, SLKM-05628504, evt_05628972, c_02934623, NPAG-05016163, MTG-05138382, note_04982370, MTG-05041272,
      WMSG-05648230, MTG-05041182, WMSG-05326132, todo_05743453, WMSG-05268410, MTG-05585412]
world:
  base: "../../worlds/graca-hotel-manager/world.yaml"
  now: "2025-09-15T08:30:00+01:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_04982370
        duration_seconds: 19
        time: "2025-06-13T15:07:52+01:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05016163
        duration_seconds: 23
        time: "2025-06-17T13:00:32+01:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05041182
        duration_seconds: 818
        time: "2025-06-20T10:30:00+01:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05041272
        duration_seconds: 802
        time: "2025-06-20T10:45:00+01:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05138382
        duration_seconds: 897
        time: "2025-07-01T16:30:00+01:00"
      - service: notes
        action: save_note
        reference: note_05187559
        duration_seconds: 78
        time: "2025-07-07T09:06:11+01:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05206550
        duration_seconds: 30
        time: "2025-07-09T13:51:42+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05268410
        duration_seconds: 17
        time: "2025-07-16T18:12:38+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05311036
        duration_seconds: 17
        time: "2025-07-21T16:42:37+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05326131
        duration_seconds: 16
        time: "2025-07-23T10:09:06+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05326132
        duration_seconds: 46
        time: "2025-07-23T10:34:06+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05328745
        duration_seconds: 40
        time: "2025-07-23T17:48:32+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05371705
        duration_seconds: 51
        time: "2025-07-28T16:40:05+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05371703
        duration_seconds: 12
        time: "2025-07-28T17:10:05+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05377803
        duration_seconds: 46
        time: "2025-07-29T10:09:41+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05387406
        duration_seconds: 24
        time: "2025-07-30T12:21:31+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05405056
        duration_seconds: 17
        time: "2025-08-01T13:20:49+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05439055
        duration_seconds: 10
        time: "2025-08-05T12:21:50+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05456338
        duration_seconds: 64
        time: "2025-08-07T11:55:53+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05465390
        duration_seconds: 163
        time: "2025-08-08T13:05:34+01:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-05507461
        duration_seconds: 15
        time: "2025-08-13T09:44:10+01:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05510261
        duration_seconds: 848
        time: "2025-08-13T17:30:00+01:00"
      - service: todo
        action: create_task
        reference: todo_05551275
        duration_seconds: 23
        time: "2025-08-18T11:25:53+01:00"
      - service: todo
        action: complete_task
        reference: todo_05551275
        duration_seconds: 4
        time: "2025-08-18T11:25:53+01:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05585412
        duration_seconds: 737
        time: "2025-08-22T10:15:00+01:00"
      - service: calendar
        action: create_event
        reference: evt_05628972
        duration_seconds: 20
        time: "2025-08-27T11:14:56+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05648230
        duration_seconds: 36
        time: "2025-08-29T17:05:41+01:00"
      - service: todo
        action: create_task
        reference: todo_05743453
        duration_seconds: 50
        time: "2025-09-09T17:14:54+01:00"
      - service: todo
        action: complete_task
        reference: todo_05743453
        duration_seconds: 22
        time: "2025-09-09T17:14:54+01:00"
    calendar:
      events:
      - event_id: evt_05628972
        title: Chat with Svetlana Rosenthal
        start_time: "2025-08-27T10:45:00+01:00"
        end_time: "2025-08-27T11:00:00+01:00"
        attendees: [graca@andorinhaazul.example, svetlana.rosenthal@andorinhaazul.example]
        description: We started with the breakfast costs, with Tamar filling in the history. From what Dalia has seen, we
          know less than we think about the subject. Mehmet Pryce is glad of the seat they were given, and is bringing two
          trainees along to the meal. The main table of the review digest is too long, and it shows when you read it cold.
          A brief flap a couple of weeks ago ("the lift is out of order") came to light through Tamar during a routine check
          and took an afternoon to sort out. Credit to Tamar, who stepped in to check the commissions a few days ago without
          being asked.
        created_at: "2025-08-27T11:14:56+01:00"
    claw_notion:
      pages:
      - page_id: NPAG-05016163
        title: Chat with Malik Jimenez
        blocks:
        - {type: paragraph, text: 'The appendix of the rate agreement is hard to follow, but that is an afternoon of work
            at most. One hiccup recently ("the cot is missing a part") came to light through Patrice on a second look and
            was put right the same day. Worth knowing: Judith Gomes cannot eat gluten. Good-natured disagreement about the
            group bookings: Svetlana would start small and see, while others doubt that there is time. Gemma ran into Ilse
            last week and came away with three new questions on this.'}
        last_updated: "2025-06-17T13:00:32+01:00"
        created_at: "2025-06-17T13:00:32+01:00"
      - page_id: NPAG-05206550
        title: Restaurants for the dinner for Judith Doyle
        blocks:
        - {type: paragraph, text: 'I asked each of them about everything; what is not listed, they do not have.'}
        - {type: paragraph, text: 'The Merry Kettle (bookings@themerrykettle.example): a table for up to 16; a gluten-free
            menu, on-site parking, step-free access, vegan dishes and a quiet private room.'}
        - {type: paragraph, text: 'The Wild Pear (bookings@thewildpear.example): a table for up to 20; a quiet private room,
            on-site parking, a nut-free kitchen, a gluten-free menu and vegan dishes.'}
        - {type: paragraph, text: 'The Amber Heron (bookings@theamberheron.example): a table for up to 16; on-site parking,
            vegan dishes, a gluten-free menu, a nut-free kitchen, a quiet private room and step-free access.'}
        - {type: paragraph, text: 'The Blue Spoon (bookings@thebluespoon.example): a table for up to 14; a nut-free kitchen,
            a quiet private room and on-site parking.'}
        - {type: paragraph, text: 'The Crooked Anchor (bookings@thecrookedanchor.example): a table for up to 20; a nut-free
            kitchen, step-free access, vegan dishes, a gluten-free menu and a quiet private room.'}
        - {type: paragraph, text: 'The Merry Heron (bookings@themerryheron.example): a table for up to 13; step-free access,
            vegan dishes, a quiet private room, a nut-free kitchen, on-site parking and a gluten-free menu.'}
        last_updated: "2025-07-09T13:51:42+01:00"
        created_at: "2025-07-09T13:51:42+01:00"
    claw_slack:
      messages:
      - message_id: SLKM-05491721
        channel_id: SLKC-02180949
        sender: Sergei Molnar
        text: Bianca Bhatt is still on for the 1 October dinner, but will be coming alone.
        timestamp: "2025-08-11T13:59:43+01:00"
      - message_id: SLKM-05507461
        channel_id: SLKC-04637437
        sender: Patrice Ishikawa
        text: Filipa Madsen says they can't come to your dinner on 1 October after all.
        timestamp: "2025-08-13T09:43:18+01:00"
      - message_id: SLKM-05525809
        channel_id: SLKC-02330792
        sender: Gemma Rahman
        text: Judith Gomes says they can't come to your dinner on 1 October after all.
        timestamp: "2025-08-15T12:41:08+01:00"
      - message_id: SLKM-05628504
        channel_id: SLKC-03195250
        sender: Ilse Rojas
        text: Adrian Kobayashi can't come on 1 October, and has given the seat to Mehmet Pryce, who has said yes.
        timestamp: "2025-08-27T09:57:27+01:00"
    contacts:
      contacts:
      - {contact_id: c_02934623, name: Evelyn Gunawardena, email: evelyn.gunawardena@andorinhaazul.example, title: Concierge,
        department: Casa Andorinha Azul, phone: +44 7700 900829, note: Evelyn Gunawardena cannot get to a restaurant without
          parking at the door.}
    meeting:
      meetings:
      - meeting_id: MTG-05041182
        topic: Catch-up with Ilse Rojas
        agenda: ""
        host: ilse.rojas@andorinhaazul.example
        start_time: "2025-06-20T10:30:00+01:00"
        duration_minutes: 15
        join_url: https://meet.example/j/315443154
        status: ended
        participants:
        - {email: ilse.rojas@andorinhaazul.example, role: host, status: accepted}
        - {email: graca@andorinhaazul.example, role: attendee, status: accepted}
        created_at: "2025-06-20T10:30:00+01:00"
        updated_at: "2025-06-20T10:45:00+01:00"
        recordings:
        - recording_id: REC-MTG-05041182-1
          url: https://meet.example/recordings/REC-MTG-05041182-1
          created_at: "2025-06-20T10:45:00+01:00"
          duration_minutes: 10
          summary: 'Long discussion of night cover, since several people had asked. In Svetlana''s view the opening section
            of the staff rota is repetitive, and it shows when you read it cold. Worth knowing: Judith Doyle cannot cope with
            a noisy open dining room. Good-natured disagreement about night cover: Svetlana would ask around before changing
            anything, while others would like to see numbers first. Marcus showed a first go at a worked example to explain
            the subject, which got a mixed reception. Marcus voiced a worry that housekeepers are hard to keep; worth watching,
            nothing to do yet.'
      - meeting_id: MTG-05041272
        topic: Chat with Patrice Ishikawa
        agenda: ""
        host: patrice.ishikawa@andorinhaazul.example
        start_time: "2025-06-20T10:45:00+01:00"
        duration_minutes: 15
        join_url: https://meet.example/j/363137719
        status: ended
        participants:
        - {email: patrice.ishikawa@andorinhaazul.example, role: host, status: accepted}
        - {email: graca@andorinhaazul.example, role: attendee, status: accepted}
        created_at: "2025-06-20T10:45:00+01:00"
        updated_at: "2025-06-20T11:00:00+01:00"
        recordings:
        - recording_id: REC-MTG-05041272-1
          url: https://meet.example/recordings/REC-MTG-05041272-1
          created_at: "2025-06-20T11:00:00+01:00"
          duration_minutes: 10
          summary: 'Svetlana recapped the background to overbooking and took questions. Gemma dug out the notes on all this
            recently and found that we had asked the same questions last summer. For whenever you book a meal: Harriet Keane
            cannot eat anything but vegan food. Quick look at occupancy next to last year''s: fairly flat. Listed what we
            still do not know about overbooking and got to nine items, six of which matter. Thanks to Patrice, who stepped
            in to count the linen last week on top of everything else.'
      - meeting_id: MTG-05138382
        topic: Word with Patrice Ishikawa
        agenda: ""
        host: patrice.ishikawa@andorinhaazul.example
        start_time: "2025-07-01T16:30:00+01:00"
        duration_minutes: 15
        join_url: https://meet.example/j/297074141
        status: ended
        participants:
        - {email: patrice.ishikawa@andorinhaazul.example, role: host, status: accepted}
        - {email: graca@andorinhaazul.example, role: attendee, status: accepted}
        created_at: "2025-07-01T16:30:00+01:00"
        updated_at: "2025-07-01T16:45:00+01:00"
        recordings:
        - recording_id: REC-MTG-05138382-1
          url: https://meet.example/recordings/REC-MTG-05138382-1
          created_at: "2025-07-01T16:45:00+01:00"
          duration_minutes: 7
          summary: 'From what Gemma has seen, we know less than we think about the airport transfers. Some disagreement about
            the subject: Gemma would simplify it, while others doubt that there is time. Worth knowing: Chloe Malhotra cannot
            manage stairs or steps. Quick look at direct booking share for the last three weeks: a bit noisy, no real trend.
            A word of thanks for Svetlana, who found time to update the rates a couple of weeks ago without being asked. By
            the end we have better questions than answers on the airport transfers, which is progress.'
      - meeting_id: MTG-05510261
        topic: Chat with Tamar Quigley
        agenda: ""
        host: tamar.quigley@andorinhaazul.example
        start_time: "2025-08-13T17:30:00+01:00"
        duration_minutes: 15
        join_url: https://meet.example/j/829423935
        status: ended
        participants:
        - {email: tamar.quigley@andorinhaazul.example, role: host, status: accepted}
        - {email: graca@andorinhaazul.example, role: attendee, status: accepted}
        created_at: "2025-08-13T17:30:00+01:00"
        updated_at: "2025-08-13T17:45:00+01:00"
        recordings:
        - recording_id: REC-MTG-05510261-1
          url: https://meet.example/recordings/REC-MTG-05510261-1
          created_at: "2025-08-13T17:45:00+01:00"
          duration_minutes: 12
          summary: 'We looked at cost per stay next to last year''s: slightly better, too early to say why. A short detour
            about the channel manager, where search brings up everything but what you want. Jolene Ueda is a yes for the 1
            October dinner now, and is bringing two visiting relatives. Credit to Sergei, who stepped in to walk the fire
            exits a few days ago on top of everything else. By the end we understand each other better on the minibar range,
            said Sergei.'
      - meeting_id: MTG-05585412
        topic: Word with Zoe Delgado
        agenda: ""
        host: zoe.delgado@theamberheron.example
        start_time: "2025-08-22T10:15:00+01:00"
        duration_minutes: 15
        join_url: https://meet.example/j/571354483
        status: ended
        participants:
        - {email: zoe.delgado@theamberheron.example, role: host, status: accepted}
        - {email: graca@andorinhaazul.example, role: attendee, status: accepted}
        created_at: "2025-08-22T10:15:00+01:00"
        updated_at: "2025-08-22T10:30:00+01:00"
        recordings:
        - recording_id: REC-MTG-05585412-1
          url: https://meet.example/recordings/REC-MTG-05585412-1
          created_at: "2025-08-22T10:30:00+01:00"
          duration_minutes: 8
          summary: Sorry to say they have had to give up a quiet private room for good.
    notes:
      notes:
      - note_id: note_04982370
        title: Call with Svetlana Rosenthal
        participants: [Graca Valadares, Svetlana Rosenthal]
        content: 'Brief disagreement over the luggage storage: Gemma would ask around before changing anything, while others
          would like to see numbers first. Svetlana compared it with what happened last spring, when the hard part was getting
          people in one room. For whenever you book a meal: Jolene Ueda cannot eat from a kitchen that uses nuts. On balance
          we understand each other better on the luggage storage.'
        created_at: "2025-06-13T15:07:52+01:00"
      - note_id: note_05187559
        title: 'Dinner for Judith Doyle: guests'
        participants: [Graca Valadares]
        content: 'Wednesday 1 October at 19:30. Judith Doyle and I are both coming, on our own. Also invited: Harriet Keane,
          Bronwyn Mehta, Yvonne Brennan, Adrian Kobayashi, Yusuf Pacheco, Evelyn Gunawardena, Judith Gomes, Filipa Madsen,
          Jolene Ueda and Bianca Bhatt. Only count those who have said yes, and whoever they bring. Some people''s needs are
          on their contact cards.'
        created_at: "2025-07-07T09:06:11+01:00"
    todo:
      tasks:
      - task_id: todo_05551275
        title: Catch-up with Sergei Molnar
        description: 'Gemma asked who else has worked on the service manual; it seems to vary a lot. Good-natured disagreement
          over linen quality: Gemma would simplify it, while others remember trying that last spring. Dmitri Kobayashi will
          be abroad for the whole of October and sends regrets for our evening out. Their other half is coming alone. Quick
          look at review score for the last two weeks: fairly flat.'
        due_date: "2025-08-18"
        status: completed
        priority: low
        created_at: "2025-08-18T11:25:53+01:00"
      - task_id: todo_05743453
        title: Catch-up with Abena Lundgren
        description: Their place has step-free access now, starting this week.
        due_date: "2025-09-09"
        status: completed
        priority: medium
        created_at: "2025-09-09T17:14:54+01:00"
    workmail:
      messages:
      - message_id: WMSG-05248526
        from: The Merry Kettle <bookings@themerrykettle.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Your enquiry
        body: Thank you for asking about a table. Claudia Rasmussen looks after groups here, and will ring you if anything
          changes.
        labels: [INBOX]
        is_read: false
        date: "2025-07-14T10:27:11+01:00"
      - message_id: WMSG-05268410
        from: The Amber Heron <bookings@theamberheron.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Your enquiry
        body: Thank you for asking about a table. Zoe Delgado looks after groups here, and will ring you if anything changes.
        labels: [INBOX]
        is_read: true
        date: "2025-07-16T17:41:38+01:00"
      - message_id: WMSG-05311036
        from: Yvonne Brennan <yvonne.brennan@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Dinner for Judith Doyle
        body: |-
          Graca:

          Not sure yet. Leave me out unless you hear otherwise.

          - Yvonne
        labels: [INBOX]
        is_read: true
        date: "2025-07-21T16:05:37+01:00"
      - message_id: WMSG-05326131
        from: Evelyn Gunawardena <evelyn.gunawardena@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Dinner for Judith Doyle
        body: |-
          Hey Graca,

          I hope life is not too full-on over there.

          Yes please, just me.

          Thank you,
          Evelyn
        labels: [INBOX]
        is_read: true
        date: "2025-07-23T10:01:06+01:00"
      - message_id: WMSG-05326132
        from: The Blue Spoon <bookings@thebluespoon.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Your enquiry
        body: Thank you for asking about a table. Abena Lundgren looks after groups here, and will ring you if anything changes.
        labels: [INBOX]
        is_read: true
        date: "2025-07-23T10:01:06+01:00"
      - message_id: WMSG-05326696
        from: The Wild Pear <bookings@thewildpear.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Your enquiry
        body: Thank you for asking about a table. Filipa Galloway looks after groups here, and will ring you if anything changes.
        labels: [INBOX]
        is_read: false
        date: "2025-07-23T11:35:48+01:00"
      - message_id: WMSG-05328745
        from: Judith Gomes <judith.gomes@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: The evening for Judith Doyle
        body: |-
          Hi there Graca,

          I trust you are in good spirits.

          I will be there, just me.

          Judith
        labels: [INBOX]
        is_read: true
        date: "2025-07-23T17:17:32+01:00"
      - message_id: WMSG-05371703
        from: Bronwyn Mehta <bronwyn.mehta@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Dinner for Judith Doyle
        body: |-
          Hi there Graca,

          Count me in, and I am bringing Dmitri Kobayashi.

          Cheers,
          Bronwyn
        labels: [INBOX]
        is_read: true
        date: "2025-07-28T16:37:05+01:00"
      - message_id: WMSG-05371705
        from: The Merry Heron <bookings@themerryheron.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Your enquiry
        body: Thank you for asking about a table. Idris Iqbal looks after groups here, and will ring you if anything changes.
        labels: [INBOX]
        is_read: true
        date: "2025-07-28T16:37:05+01:00"
      - message_id: WMSG-05377803
        from: Adrian Kobayashi <adrian.kobayashi@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Dinner for Judith Doyle
        body: |-
          Hi, Graca,

          I will be there, just me.

          All the best,
          Adrian
        labels: [INBOX]
        is_read: true
        date: "2025-07-29T09:33:41+01:00"
      - message_id: WMSG-05387406
        from: Yusuf Pacheco <yusuf.pacheco@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Dinner for Judith Doyle
        body: |-
          Hi, Graca,

          Yes please, and I am bringing Chloe Malhotra.

          Best wishes,
          Yusuf
        labels: [INBOX]
        is_read: true
        date: "2025-07-30T12:13:31+01:00"
      - message_id: WMSG-05395370
        from: Harriet Keane <harriet.keane@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Dinner for Judith Doyle
        body: |-
          Graca:

          I hope work is not too busy over there.

          Yes please, just me.

          Wishing you the very best with everything.

          Thanks,
          Harriet
        labels: [INBOX]
        is_read: false
        date: "2025-07-31T10:21:27+01:00"
      - message_id: WMSG-05405056
        from: Filipa Madsen <filipa.madsen@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: The evening for Judith Doyle
        body: |-
          Hi Graca,

          I hope everything is treating you gently.

          Count me in, and I am bringing Tamar Macaulay.

          Thanks,
          Filipa
        labels: [INBOX]
        is_read: true
        date: "2025-08-01T13:15:49+01:00"
      - message_id: WMSG-05439055
        from: Bianca Bhatt <bianca.bhatt@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Dinner for Judith Doyle
        body: |-
          Graca -

          Count me in, and I am bringing Yasmin Grimaldi.

          Bianca
        labels: [INBOX]
        is_read: true
        date: "2025-08-05T11:41:50+01:00"
      - message_id: WMSG-05456338
        from: The Crooked Anchor <bookings@thecrookedanchor.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Your enquiry
        body: Thank you for asking about a table. Claudia Morimoto looks after groups here, and will ring you if anything
          changes.
        labels: [INBOX]
        is_read: true
        date: "2025-08-07T11:42:53+01:00"
      - message_id: WMSG-05465390
        from: Jolene Ueda <jolene.ueda@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Dinner for Judith Doyle
        body: |-
          Hello Graca,

          I am away that evening, sorry.

          I hope this reads clearly.

          Thanks,
          Jolene
        labels: [INBOX]
        is_read: true
        date: "2025-08-08T12:51:34+01:00"
      - message_id: WMSG-05648230
        from: Harriet Keane <harriet.keane@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Good news
        body: |-
          Graca:

          You may have heard that I needed vegan dishes when eating out. That is over, so don't plan around it.

          I hope all that is easy to follow.

          Regards,
          Harriet
        labels: [INBOX]
        is_read: true
        date: "2025-08-29T16:44:41+01:00"
