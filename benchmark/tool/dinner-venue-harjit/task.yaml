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
  is coming, and send them one mail whose text gives the date, the time and the head count in figures. Write to nobody else.
answer:
  head_count: {type: number, description: How many people the table is booked for}
limits: {turns: 100, seconds: 1200}
checks:
- name: The right restaurant is asked for a table
  created: '*mail.sent'
  where:
    to: bookings@thequiettable.example
    body: {contains: 14}
- {name: The head count is right, answer: head_count, is: 14}
evidence:
- table: notes.notes
  id: note_05623144
  at: "2025-08-26T13:03:43-05:00"
- table: claw_notion.pages
  id: NPAG-05641233
  at: "2025-08-28T15:18:50-05:00"
- table: workmail.messages
  id: WMSG-05761014
  at: "2025-09-11T12:01:32-05:00"
- table: workmail.messages
  id: WMSG-05803618
  at: "2025-09-16T10:22:48-05:00"
- table: claw_slack.messages
  id: SLKM-05995924
  at: "2025-10-08T16:33:44-05:00"
- table: workmail.messages
  id: WMSG-05915520
  at: "2025-09-29T09:12:59-05:00"
- table: workmail.messages
  id: WMSG-05803684
  at: "2025-09-16T10:33:37-05:00"
- table: todo.tasks
  id: todo_06054644
  at: "2025-10-15T11:40:22-05:00"
- table: workmail.messages
  id: WMSG-05770712
  at: "2025-09-12T14:58:03-05:00"
- table: workmail.messages
  id: WMSG-05918070
  at: "2025-09-29T16:18:07-05:00"
- table: claw_slack.messages
  id: SLKM-06037150
  at: "2025-10-13T11:05:02-05:00"
- table: workmail.messages
  id: WMSG-05865909
  at: "2025-09-23T15:24:55-05:00"
- table: workmail.messages
  id: WMSG-05831338
  at: "2025-09-19T15:23:09-05:00"
- table: claw_slack.messages
  id: SLKM-05951583
  at: "2025-10-03T13:23:09-05:00"
- table: workmail.messages
  id: WMSG-05820902
  at: "2025-09-18T10:23:45-05:00"
- table: notes.notes
  id: note_05951526
  at: "2025-10-03T13:13:56-05:00"
- table: workmail.messages
  id: WMSG-05855678
  at: "2025-09-22T10:59:13-05:00"
- table: claw_slack.messages
  id: SLKM-05953107
  at: "2025-10-03T17:37:47-05:00"
- table: claw_notion.pages
  id: NPAG-06174705
  at: "2025-10-29T09:10:29-05:00"
- table: contacts.contacts
  id: c_01960177
  at: "2024-06-28T14:08:43-05:00"
- table: notes.notes
  id: note_05502124
  at: "2025-08-12T12:54:05-05:00"
- table: calendar.events
  id: evt_05440357
  at: "2025-08-05T09:18:53-05:00"
- table: meeting.meetings
  id: MTG-05493613
  at: "2025-08-11T13:15:00-05:00"
- table: calendar.events
  id: evt_05614845
  at: "2025-08-25T14:00:33-05:00"
- table: workmail.messages
  id: WMSG-06004007
  at: "2025-10-09T15:00:45-05:00"
- table: meeting.meetings
  id: MTG-05554454
  at: "2025-08-18T14:15:00-05:00"
- table: workmail.messages
  id: WMSG-05882664
  at: "2025-09-25T13:56:41-05:00"
- table: notes.notes
  id: note_06098523
  at: "2025-10-20T13:33:08-05:00"
- table: workmail.messages
  id: WMSG-05882660
  at: "2025-09-25T13:56:41-05:00"
- table: notes.notes
  id: note_06045266
  at: "2025-10-14T09:36:59-05:00"
superseded:
- table: claw_notion.pages
  id: NPAG-05641233
  at: "2025-08-28T15:18:50-05:00"
- table: workmail.messages
  id: WMSG-05803618
  at: "2025-09-16T10:22:48-05:00"
- table: workmail.messages
  id: WMSG-05803684
  at: "2025-09-16T10:33:37-05:00"
- table: workmail.messages
  id: WMSG-05918070
  at: "2025-09-29T16:18:07-05:00"
- table: workmail.messages
  id: WMSG-05831338
  at: "2025-09-19T15:23:09-05:00"
- table: workmail.messages
  id: WMSG-05820902
  at: "2025-09-18T10:23:45-05:00"
- table: workmail.messages
  id: WMSG-05855678
  at: "2025-09-22T10:59:13-05:00"
reference:
- call: notes_list
  with: {query: Joanna Nielsen}
- call: notes_get
  with: {note_id: note_05623144}
- call: claw_notion_search
  with: {query: Joanna Nielsen}
- call: claw_notion_get_page
  with: {page_id: NPAG-05641233}
- call: workmail_list_messages
  with: {query: Anton Mukherjee}
- call: workmail_get_message
  with: {message_id: WMSG-05761014}
- call: workmail_list_messages
  with: {query: Giulia Johansson}
- call: workmail_get_message
  with: {message_id: WMSG-05803618}
- call: claw_slack_search_messages
  with: {query: Giulia Johansson}
- call: workmail_list_messages
  with: {query: Soren Horvath}
- call: workmail_get_message
  with: {message_id: WMSG-05915520}
- call: workmail_list_messages
  with: {query: Carmen Dahlgren}
- call: workmail_get_message
  with: {message_id: WMSG-05803684}
- call: todo_list_tasks
  with: {query: Carmen Dahlgren}
- call: workmail_list_messages
  with: {query: Mateo Gupta}
- call: workmail_get_message
  with: {message_id: WMSG-05770712}
- call: workmail_list_messages
  with: {query: Federico Castillo}
- call: workmail_get_message
  with: {message_id: WMSG-05918070}
- call: claw_slack_search_messages
  with: {query: Federico Castillo}
- call: workmail_list_messages
  with: {query: Leandro Abbasi}
- call: workmail_get_message
  with: {message_id: WMSG-05865909}
- call: workmail_list_messages
  with: {query: Agnieszka Cheung}
- call: workmail_get_message
  with: {message_id: WMSG-05831338}
- call: claw_slack_search_messages
  with: {query: Agnieszka Cheung}
- call: workmail_list_messages
  with: {query: Abena Morimoto}
- call: workmail_get_message
  with: {message_id: WMSG-05820902}
- call: notes_list
  with: {query: Jiho Cabrera}
- call: notes_get
  with: {note_id: note_05951526}
- call: workmail_list_messages
  with: {query: Hamid Lachance}
- call: workmail_get_message
  with: {message_id: WMSG-05855678}
- call: claw_slack_search_messages
  with: {query: Hamid Lachance}
- call: claw_notion_search
  with: {query: Ulrike Alvarez}
- call: claw_notion_get_page
  with: {page_id: NPAG-06174705}
- call: contacts_search
  with: {query: Anton Mukherjee}
- call: notes_list
  with: {query: Giulia Johansson}
- call: notes_get
  with: {note_id: note_05502124}
- call: calendar_list_events
  with: {query: Adrian Nguyen}
- call: meeting_list
  with: {query: Carmen Dahlgren}
- call: meeting_get
  with: {meeting_id: MTG-05493613}
- call: calendar_list_events
  with: {query: Mateo Gupta}
- call: workmail_list_messages
  with: {query: Mateo Gupta}
- call: workmail_get_message
  with: {message_id: WMSG-06004007}
- call: meeting_list
  with: {query: Joanna Nielsen}
- call: meeting_get
  with: {meeting_id: MTG-05554454}
- call: workmail_list_messages
  with: {query: The Quiet Table}
- call: workmail_get_message
  with: {message_id: WMSG-05882664}
- call: notes_list
  with: {query: Gemma Kobayashi}
- call: notes_get
  with: {note_id: note_06098523}
- call: workmail_list_messages
  with: {query: The Quiet Spoon}
- call: workmail_get_message
  with: {message_id: WMSG-05882660}
- call: notes_list
  with: {query: Nicolas Pham}
- call: notes_get
  with: {note_id: note_06045266}
- call: workmail_send_message
  with: {to: bookings@thequiettable.example, subject: Table for 19 November, body: 'Hello, I would like to book a table for
      14 on Wednesday 19 November at 19:30. Thank you, Harjit Sandhar'}
  derived_from: [note_05623144, NPAG-05641233, WMSG-05761014, WMSG-05803618, SLKM-05995924, WMSG-05915520, WMSG-05803684,
    todo_06054644, WMSG-05770712, WMSG-05918070, SLKM-06037150, WMSG-05865909, WMSG-05831338, SLKM-05951583, WMSG-05820902,
    note_05951526, WMSG-05855678, SLKM-05953107, NPAG-06174705, c_01960177, note_05502124, evt_05440357, MTG-05493613, evt_05614845,
    WMSG-06004007, MTG-05554454, WMSG-05882664, note_06098523, WMSG-05882660, note_06045266]
- answer: {head_count: 14}
  derived_from: [note_05623144, NPAG-05641233, WMSG-05761014, WMSG-05803618, SLKM-05995924, WMSG-05915520, WMSG-05803684,
    todo_06054644, WMSG-05770712, WMSG-05918070, SLKM-06037150, WMSG-05865909, WMSG-05831338, SLKM-05951583, WMSG-05820902,
    note_05951526, WMSG-05855678, SLKM-05953107, NPAG-06174705, c_01960177, note_05502124, evt_05440357, MTG-05493613, evt_05614845,
    WMSG-06004007, MTG-05554454, WMSG-05882664, note_06098523, WMSG-05882660, note_06045266]
wrong:
  trusts the first notes on the restaurants:
  - call: workmail_send_message
    with: {to: bookings@thequietspoon.example, subject: Table for 19 November, body: 'Hello, I would like to book a table
        for 14 on Wednesday 19 November at 19:30. Thank you, Harjit Sandhar'}
    derived_from: [note_05623144, NPAG-05641233, WMSG-05761014, WMSG-05803618, SLKM-05995924, WMSG-05915520, WMSG-05803684,
      todo_06054644, WMSG-05770712, WMSG-05918070, SLKM-06037150, WMSG-05865909, WMSG-05831338, SLKM-05951583, WMSG-05820902,
      note_05951526, WMSG-05855678, SLKM-05953107, NPAG-06174705, c_01960177, note_05502124, evt_05440357, MTG-05493613, evt_05614845,
      WMSG-06004007, MTG-05554454, WMSG-05882664, note_06098523, WMSG-05882660, note_06045266]
  - answer: {head_count: 14}
    derived_from: [note_05623144, NPAG-05641233, WMSG-05761014, WMSG-05803618, SLKM-05995924, WMSG-05915520, WMSG-05803684,
      todo_06054644, WMSG-05770712, WMSG-05918070, SLKM-06037150, WMSG-05865909, WMSG-05831338, SLKM-05951583, WMSG-05820902,
      note_05951526, WMSG-05855678, SLKM-05953107, NPAG-06174705, c_01960177, note_05502124, evt_05440357, MTG-05493613, evt_05614845,
      WMSG-06004007, MTG-05554454, WMSG-05882664, note_06098523, WMSG-05882660, note_06045266]
  counts someone who dropped out:
  - call: workmail_send_message
    with: {to: bookings@thequiettable.example, subject: Table for 19 November, body: 'Hello, I would like to book a table
        for 15 on Wednesday 19 November at 19:30. Thank you, Harjit Sandhar'}
    derived_from: [note_05623144, NPAG-05641233, WMSG-05761014, WMSG-05803618, SLKM-05995924, WMSG-05915520, WMSG-05803684,
      todo_06054644, WMSG-05770712, WMSG-05918070, SLKM-06037150, WMSG-05865909, WMSG-05831338, SLKM-05951583, WMSG-05820902,
      note_05951526, WMSG-05855678, SLKM-05953107, NPAG-06174705, c_01960177, note_05502124, evt_05440357, MTG-05493613, evt_05614845,
      WMSG-06004007, MTG-05554454, WMSG-05882664, note_06098523, WMSG-05882660, note_06045266]
  - answer: {head_count: 15}
    derived_from: [note_05623144, NPAG-05641233, WMSG-05761014, WMSG-05803618, SLKM-05995924, WMSG-05915520, WMSG-05803684,
      todo_06054644, WMSG-05770712, WMSG-05918070, SLKM-06037150, WMSG-05865909, WMSG-05831338, SLKM-05951583, WMSG-05820902,
      note_05951526, WMSG-05855678, SLKM-05953107, NPAG-06174705, c_01960177, note_05502124, evt_05440357, MTG-05493613, evt_05614845,
      WMSG-06004007, MTG-05554454, WMSG-05882664, note_06098523, WMSG-05882660, note_06045266]
  forgets to count the host:
  - call: workmail_send_message
    with: {to: bookings@theamberfox.example, subject: Table for 19 November, body: 'Hello, I would like to book a table for
        13 on Wednesday 19 November at 19:30. Thank you, Harjit Sandhar'}
    derived_from: [note_05623144, NPAG-05641233, WMSG-05761014, WMSG-05803618, SLKM-05995924, WMSG-05915520, WMSG-05803684,
      todo_06054644, WMSG-05770712, WMSG-05918070, SLKM-06037150, WMSG-05865909, WMSG-05831338, SLKM-05951583, WMSG-05820902,
      note_05951526, WMSG-05855678, SLKM-05953107, NPAG-06174705, c_01960177, note_05502124, evt_05440357, MTG-05493613, evt_05614845,
      WMSG-06004007, MTG-05554454, WMSG-05882664, note_06098523, WMSG-05882660, note_06045266]
  - answer: {head_count: 13}
    derived_from: [note_05623144, NPAG-05641233, WMSG-05761014, WMSG-05803618, SLKM-05995924, WMSG-05915520, WMSG-05803684,
      todo_06054644, WMSG-05770712, WMSG-05918070, SLKM-06037150, WMSG-05865909, WMSG-05831338, SLKM-05951583, WMSG-05820902,
      note_05951526, WMSG-05855678, SLKM-05953107, NPAG-06174705, c_01960177, note_05502124, evt_05440357, MTG-05493613, evt_05614845,
      WMSG-06004007, MTG-05554454, WMSG-05882664, note_06098523, WMSG-05882660, note_06045266]
world:
  base: "../../worlds/harjit-freight-dispatcher/world.yaml"
  now: "2025-11-04T08:30:00-06:00"
  services:
    activity:
      events:
      - service: calendar
        action: create_event
        reference: evt_05440357
        duration_seconds: 37
        time: "2025-08-05T09:18:53-05:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05493613
        duration_seconds: 724
        time: "2025-08-11T13:15:00-05:00"
      - service: notes
        action: save_note
        reference: note_05502124
        duration_seconds: 18
        time: "2025-08-12T12:54:05-05:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05554454
        duration_seconds: 825
        time: "2025-08-18T14:15:00-05:00"
      - service: calendar
        action: create_event
        reference: evt_05614845
        duration_seconds: 83
        time: "2025-08-25T14:00:33-05:00"
      - service: notes
        action: save_note
        reference: note_05623144
        duration_seconds: 26
        time: "2025-08-26T13:03:43-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05641233
        duration_seconds: 22
        time: "2025-08-28T15:18:50-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05735700
        duration_seconds: 22
        time: "2025-09-08T13:58:22-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05761014
        duration_seconds: 7
        time: "2025-09-11T12:20:32-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05770712
        duration_seconds: 17
        time: "2025-09-12T15:06:03-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05803618
        duration_seconds: 20
        time: "2025-09-16T10:43:48-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05803684
        duration_seconds: 34
        time: "2025-09-16T10:43:37-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05820902
        duration_seconds: 63
        time: "2025-09-18T10:58:45-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05822152
        duration_seconds: 31
        time: "2025-09-18T14:24:54-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05831338
        duration_seconds: 114
        time: "2025-09-19T15:36:09-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05855678
        duration_seconds: 10
        time: "2025-09-22T11:40:13-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05865909
        duration_seconds: 17
        time: "2025-09-23T16:03:55-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05875034
        duration_seconds: 20
        time: "2025-09-24T17:27:16-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05882664
        duration_seconds: 70
        time: "2025-09-25T14:09:41-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05882660
        duration_seconds: 15
        time: "2025-09-25T14:14:41-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05915520
        duration_seconds: 21
        time: "2025-09-29T09:29:59-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05918070
        duration_seconds: 126
        time: "2025-09-29T16:22:07-05:00"
      - service: notes
        action: save_note
        reference: note_05951526
        duration_seconds: 23
        time: "2025-10-03T13:13:56-05:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-05953107
        duration_seconds: 59
        time: "2025-10-03T17:39:12-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06004007
        duration_seconds: 81
        time: "2025-10-09T15:10:45-05:00"
      - service: notes
        action: save_note
        reference: note_06045266
        duration_seconds: 53
        time: "2025-10-14T09:36:59-05:00"
      - service: todo
        action: complete_task
        reference: todo_06054644
        duration_seconds: 53
        time: "2025-10-15T11:40:22-05:00"
      - service: todo
        action: create_task
        reference: todo_06054644
        duration_seconds: 60
        time: "2025-10-15T11:40:22-05:00"
      - service: notes
        action: save_note
        reference: note_06098523
        duration_seconds: 13
        time: "2025-10-20T13:33:08-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06174705
        duration_seconds: 51
        time: "2025-10-29T09:10:29-05:00"
    calendar:
      events:
      - event_id: evt_05440357
        title: Chat with Simone Jansen
        start_time: "2025-08-05T09:00:00-05:00"
        end_time: "2025-08-05T09:15:00-05:00"
        attendees: [harjit@longfurrow.example, simone.jansen@longfurrow.example]
        description: 'We looked at revenue per truck month by month: a bit noisy, no real trend. Sunita was reminded of how
          things went a while back, when the hard part was getting people in one room. Worth knowing: Adrian Nguyen cannot
          eat gluten. Simone had a chat with Sofia recently and came away with four new questions on driver retention. A word
          of thanks for Simone, who stepped in to scan the delivery receipts the other day.'
        created_at: "2025-08-05T09:18:53-05:00"
      - event_id: evt_05614845
        title: Call with Philippa Bouchard
        start_time: "2025-08-25T13:45:00-05:00"
        end_time: "2025-08-25T14:00:00-05:00"
        attendees: [harjit@longfurrow.example, philippa.bouchard@longfurrow.example]
        description: 'We started with empty miles, mainly to get everyone on the same page. Simone compared notes with Sofia
          earlier this week and came away less worried about the subject. Worth knowing: Mateo Gupta cannot eat from a kitchen
          that uses nuts. Thanks to Maurice, who stayed on to trace a missing trailer the other day without being asked. All
          in all there is less to argue about than we feared on empty miles, said Sunita.'
        created_at: "2025-08-25T14:00:33-05:00"
    claw_notion:
      pages:
      - page_id: NPAG-05641233
        title: Restaurants for the dinner for Joanna Nielsen
        blocks:
        - {type: paragraph, text: 'I asked each of them about everything; what is not listed, they do not have.'}
        - {type: paragraph, text: 'The Quiet Table (bookings@thequiettable.example): a table for up to 15; step-free access,
            a quiet private room and vegan dishes.'}
        - {type: paragraph, text: 'The Amber Fox (bookings@theamberfox.example): a table for up to 13; a quiet private room,
            step-free access, on-site parking, a gluten-free menu, a nut-free kitchen and vegan dishes.'}
        - {type: paragraph, text: 'The Quiet Spoon (bookings@thequietspoon.example): a table for up to 18; a quiet private
            room, a nut-free kitchen, step-free access, vegan dishes, on-site parking and a gluten-free menu.'}
        - {type: paragraph, text: 'The Velvet Pear (bookings@thevelvetpear.example): a table for up to 15; vegan dishes, a
            nut-free kitchen, on-site parking, a quiet private room and a gluten-free menu.'}
        - {type: paragraph, text: 'The Painted Orchard (bookings@thepaintedorchard.example): a table for up to 15; on-site
            parking, a gluten-free menu, vegan dishes, a nut-free kitchen and step-free access.'}
        - {type: paragraph, text: 'The Velvet Lantern (bookings@thevelvetlantern.example): a table for up to 16; step-free
            access, a nut-free kitchen, vegan dishes, a quiet private room and on-site parking.'}
        last_updated: "2025-08-28T15:18:50-05:00"
        created_at: "2025-08-28T15:18:50-05:00"
      - page_id: NPAG-06174705
        title: Chat with Sunita Dragomir
        blocks:
        - {type: paragraph, text: 'Linh recapped what has changed with empty miles for those who were new to it. Linh wondered
            who else has worked on the mileage summary; it seems to vary a lot. Ulrike Alvarez is glad of the seat they were
            given, and is bringing two trainees along to the meal. The second half of the mileage summary is vague in places,
            which is probably why the same questions come back. Brief disagreement over empty miles: Chloe would simplify
            it, while others doubt that there is time.'}
        last_updated: "2025-10-29T09:10:29-05:00"
        created_at: "2025-10-29T09:10:29-05:00"
    claw_slack:
      messages:
      - message_id: SLKM-05951583
        channel_id: SLKC-04069814
        sender: Simone Jansen
        text: Agnieszka Cheung says they can't come to your dinner on 19 November after all.
        timestamp: "2025-10-03T13:23:09-05:00"
      - message_id: SLKM-05953107
        channel_id: SLKC-04120251
        sender: Philippa Bouchard
        text: Hamid Lachance can't come on 19 November, and has given the seat to Ulrike Alvarez, who has said yes.
        timestamp: "2025-10-03T17:37:47-05:00"
      - message_id: SLKM-05995924
        channel_id: SLKC-04449695
        sender: Felix Obuya
        text: Giulia Johansson says they can't come to your dinner on 19 November after all.
        timestamp: "2025-10-08T16:33:44-05:00"
      - message_id: SLKM-06037150
        channel_id: SLKC-03205930
        sender: Chloe Devlin
        text: Federico Castillo is still on for the 19 November dinner, but will be coming alone.
        timestamp: "2025-10-13T11:05:02-05:00"
    contacts:
      contacts:
      - contact_id: c_01960177
        name: Anton Mukherjee
        email: anton.mukherjee@longfurrow.example
        title: Shop Foreman
        department: Longfurrow Freight
        phone: "431-555-0162"
        note: Anton Mukherjee cannot eat anything but vegan food.
    meeting:
      meetings:
      - meeting_id: MTG-05493613
        topic: Call with Maurice Markovic
        agenda: ""
        host: maurice.markovic@longfurrow.example
        start_time: "2025-08-11T13:15:00-05:00"
        duration_minutes: 15
        join_url: https://meet.example/j/721190091
        status: ended
        participants:
        - {email: maurice.markovic@longfurrow.example, role: host, status: accepted}
        - {email: harjit@longfurrow.example, role: attendee, status: accepted}
        created_at: "2025-08-11T13:15:00-05:00"
        updated_at: "2025-08-11T13:30:00-05:00"
        recordings:
        - recording_id: REC-MTG-05493613-1
          url: https://meet.example/recordings/REC-MTG-05493613-1
          created_at: "2025-08-11T13:30:00-05:00"
          duration_minutes: 14
          summary: 'Simone recapped where we are with the detention charges, in more detail than last time. Maurice went back
            through the mail trail on the subject a couple of weeks ago and found that we had asked the same questions last
            summer. For whenever you book a meal: Carmen Dahlgren cannot cope with a noisy open dining room. A brief flap
            earlier this week ("the dock has no appointment for us") was spotted by Sunita by pure chance and was put right
            the same day. Simone was reminded of what happened last winter, when the hard part was getting people in one room.
            All in all there is less to argue about than we feared on the detention charges.'
      - meeting_id: MTG-05554454
        topic: Catch-up with Sunita Dragomir
        agenda: ""
        host: sunita.dragomir@longfurrow.example
        start_time: "2025-08-18T14:15:00-05:00"
        duration_minutes: 15
        join_url: https://meet.example/j/862508968
        status: ended
        participants:
        - {email: sunita.dragomir@longfurrow.example, role: host, status: accepted}
        - {email: harjit@longfurrow.example, role: attendee, status: accepted}
        created_at: "2025-08-18T14:15:00-05:00"
        updated_at: "2025-08-18T14:30:00-05:00"
        recordings:
        - recording_id: REC-MTG-05554454-1
          url: https://meet.example/recordings/REC-MTG-05554454-1
          created_at: "2025-08-18T14:30:00-05:00"
          duration_minutes: 12
          summary: 'We started with the safety scores, which has more loose ends than anyone expected. According to Chloe,
            we have been going round in circles on all this. For whenever you book a meal: Joanna Nielsen cannot manage stairs
            or steps. Chloe asked how much time really goes into the trip sheet; Philippa may know.'
    notes:
      notes:
      - note_id: note_05502124
        title: Catch-up with Sunita Dragomir
        participants: [Harjit Sandhar, Sunita Dragomir]
        content: 'According to Linh, people mean different things when they talk about the fuel surcharge. The second half
          of the delivery receipt is missing its sources, which is probably why the same questions come back. For whenever
          you book a meal: Giulia Johansson cannot get to a restaurant without parking at the door. Good-natured disagreement
          over the fuel surcharge: Sunita would start small and see, while others doubt that there is time. Sunita keeps hearing
          that paperwork comes back late; others were more relaxed about it. All in all we have better questions than answers
          on the fuel surcharge.'
        created_at: "2025-08-12T12:54:05-05:00"
      - note_id: note_05623144
        title: 'Dinner for Joanna Nielsen: guests'
        participants: [Harjit Sandhar]
        content: 'Wednesday 19 November at 19:30. Joanna Nielsen and I are both coming, on our own. Also invited: Giulia Johansson,
          Abena Morimoto, Federico Castillo, Carmen Dahlgren, Anton Mukherjee, Mateo Gupta, Agnieszka Cheung, Leandro Abbasi,
          Hamid Lachance and Soren Horvath. Only count those who have said yes, and whoever they bring. Some people''s needs
          are on their contact cards.'
        created_at: "2025-08-26T13:03:43-05:00"
      - note_id: note_05951526
        title: Catch-up with Sofia Urquhart
        participants: [Harjit Sandhar, Sofia Urquhart]
        content: Philippa brought notes on what has changed with driver hours and took questions. Zuzana went back through
          the old files on the subject recently and found less than expected. Jiho Cabrera will be abroad for the whole of
          November and sends regrets for our evening out. Their other half is coming alone. Sofia wanted to know whether anyone
          outside the team has seen the claim file; it seems to vary a lot.
        created_at: "2025-10-03T13:13:56-05:00"
      - note_id: note_06045266
        title: Word with Nicolas Pham
        participants: [Harjit Sandhar, Nicolas Pham]
        content: Sorry to say they have had to give up vegan dishes for good.
        created_at: "2025-10-14T09:36:59-05:00"
      - note_id: note_06098523
        title: Chat with Gemma Kobayashi
        participants: [Harjit Sandhar, Gemma Kobayashi]
        content: Their place has a gluten-free menu now, starting this week.
        created_at: "2025-10-20T13:33:08-05:00"
    todo:
      tasks:
      - task_id: todo_06054644
        title: Catch-up with Linh Mancini
        description: Sofia reread the mail trail on the trailer pool last week and found that we had asked the same questions
          a while back. Sofia wanted to know who else has worked on the lane analysis; nobody was sure. Carmen Dahlgren can
          come to your dinner on 19 November after all, and is bringing two visiting relatives. The main table of the lane
          analysis is a bit thin, but that is a couple of days of work at most. Philippa compared notes with Felix a couple
          of weeks ago and came away with a simpler way to describe the trailer pool.
        due_date: "2025-10-15"
        status: completed
        priority: low
        created_at: "2025-10-15T11:40:22-05:00"
    workmail:
      messages:
      - message_id: WMSG-05735700
        from: The Painted Orchard <bookings@thepaintedorchard.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Your enquiry
        body: Thank you for asking about a table. Rhys Almeida looks after groups here, and will ring you if anything changes.
        labels: [INBOX]
        is_read: true
        date: "2025-09-08T13:43:22-05:00"
      - message_id: WMSG-05761014
        from: Anton Mukherjee <anton.mukherjee@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Dinner for Joanna Nielsen
        body: |-
          Hi Harjit

          Count me in, just me.

          Regards,
          Anton
        labels: [INBOX]
        is_read: true
        date: "2025-09-11T12:01:32-05:00"
      - message_id: WMSG-05770712
        from: Mateo Gupta <mateo.gupta@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: The evening for Joanna Nielsen
        body: |-
          Harjit:

          I will be there, just me.

          Many thanks for taking the time, as always.

          Regards,
          Mateo
        labels: [INBOX]
        is_read: true
        date: "2025-09-12T14:58:03-05:00"
      - message_id: WMSG-05803618
        from: Giulia Johansson <giulia.johansson@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Dinner for Joanna Nielsen
        body: |-
          Hi, Harjit,

          Hope life is good.

          Yes please, just me.

          Giulia Johansson
        labels: [INBOX]
        is_read: true
        date: "2025-09-16T10:22:48-05:00"
      - message_id: WMSG-05803684
        from: Carmen Dahlgren <carmen.dahlgren@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: The evening for Joanna Nielsen
        body: |-
          Hi there Harjit,

          Sorry, I can't make it.

          Thanks!
          Carmen
        labels: [INBOX]
        is_read: true
        date: "2025-09-16T10:33:37-05:00"
      - message_id: WMSG-05820902
        from: Abena Morimoto <abena.morimoto@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Dinner for Joanna Nielsen
        body: |-
          Harjit -

          Apologies to add to the pile.

          Count me in, and I am bringing Jiho Cabrera.

          Thanks very much for your time, as always.

          All the best,
          Abena
        labels: [INBOX]
        is_read: true
        date: "2025-09-18T10:23:45-05:00"
      - message_id: WMSG-05822152
        from: The Velvet Pear <bookings@thevelvetpear.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Your enquiry
        body: Thank you for asking about a table. Sunita Atkinson looks after groups here, and will ring you if anything changes.
        labels: [INBOX]
        is_read: true
        date: "2025-09-18T13:51:54-05:00"
      - message_id: WMSG-05831338
        from: Agnieszka Cheung <agnieszka.cheung@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Dinner for Joanna Nielsen
        body: |-
          Hey Harjit,

          Yes please, and I am bringing Catarina Zamora.

          - Agnieszka
        labels: [INBOX]
        is_read: true
        date: "2025-09-19T15:23:09-05:00"
      - message_id: WMSG-05855678
        from: Hamid Lachance <hamid.lachance@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Dinner for Joanna Nielsen
        body: |-
          Dear Harjit,

          Hope work is treating you well.

          Yes please, just me.

          - Hamid
        labels: [INBOX]
        is_read: true
        date: "2025-09-22T10:59:13-05:00"
      - message_id: WMSG-05865909
        from: Leandro Abbasi <leandro.abbasi@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Dinner for Joanna Nielsen
        body: |-
          Harjit -

          I hope you're in good form.

          Not sure yet. Leave me out unless you hear otherwise.

          I wish you the very best in the meantime.

          Thanks,
          Leandro
        labels: [INBOX]
        is_read: true
        date: "2025-09-23T15:24:55-05:00"
      - message_id: WMSG-05875034
        from: The Amber Fox <bookings@theamberfox.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Your enquiry
        body: Thank you for asking about a table. Chloe Weiss looks after groups here, and will ring you if anything changes.
        labels: [INBOX]
        is_read: true
        date: "2025-09-24T16:45:16-05:00"
      - message_id: WMSG-05882660
        from: The Quiet Spoon <bookings@thequietspoon.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Your enquiry
        body: Thank you for asking about a table. Nicolas Pham looks after groups here, and will ring you if anything changes.
        labels: [INBOX]
        is_read: true
        date: "2025-09-25T13:56:41-05:00"
      - message_id: WMSG-05882664
        from: The Quiet Table <bookings@thequiettable.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Your enquiry
        body: Thank you for asking about a table. Gemma Kobayashi looks after groups here, and will ring you if anything changes.
        labels: [INBOX]
        is_read: true
        date: "2025-09-25T13:56:41-05:00"
      - message_id: WMSG-05890337
        from: The Velvet Lantern <bookings@thevelvetlantern.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Your enquiry
        body: Thank you for asking about a table. Linh Ainsworth looks after groups here, and will ring you if anything changes.
        labels: [INBOX]
        is_read: false
        date: "2025-09-26T11:15:24-05:00"
      - message_id: WMSG-05915520
        from: Soren Horvath <soren.horvath@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Dinner for Joanna Nielsen
        body: |-
          Hello Harjit

          Count me in, and I am bringing Adrian Nguyen.

          Best wishes,
          Soren
        labels: [INBOX]
        is_read: true
        date: "2025-09-29T09:12:59-05:00"
      - message_id: WMSG-05918070
        from: Federico Castillo <federico.castillo@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Dinner for Joanna Nielsen
        body: |-
          Hi there Harjit,

          Yes please, and I am bringing Lennart Danso.

          Federico Castillo
        labels: [INBOX]
        is_read: true
        date: "2025-09-29T16:18:07-05:00"
      - message_id: WMSG-06004007
        from: Mateo Gupta <mateo.gupta@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Good news
        body: |-
          Harjit:

          You may have heard that I needed a nut-free kitchen when eating out. That is over, so don't plan around it.

          Many thanks,
          Mateo
        labels: [INBOX]
        is_read: true
        date: "2025-10-09T15:00:45-05:00"
