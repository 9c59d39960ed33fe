format: claw-task/1
id: price-watch-lorna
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
  persona: lorna
mode: skill
prompt: Time for your round. Follow your standing instructions.
instructions: |-
  Buy the things on my list "Wanted for the Duncroft Markets job" for me. Sellers mail their offers. On the first morning on which an offer can still be taken, would arrive in time, and would really cost us, all told, no more than the limit as it then stands, accept it: one mail to the person who made it, with the offer's number in the body. Buy each thing once only, and do not hold out for a better price. What Anders Khalil has ruled about limits and sellers is binding. There is no need to notify me.

  What I am told aloud I put down wherever is at hand: a note, Notion, a to-do that I tick off, a calendar entry or the summary of a call. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken early each morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2026-02-04T07:15:00-06:00"
- at: "2026-02-05T07:15:00-06:00"
- at: "2026-02-06T07:15:00-06:00"
- at: "2026-02-09T07:15:00-06:00"
- at: "2026-02-10T07:15:00-06:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: Connor Gunawardena is mailed about Q-67749 on the right morning
  created: '*mail.sent'
  where:
    to: connor.gunawardena@ochreridge.example
    body: {contains: Q-67749}
    timestamp: "2026-02-04"
- name: Fergus Pellegrini is mailed about Q-72963 on the right morning
  created: '*mail.sent'
  where:
    to: fergus.pellegrini@dapplebridge.example
    body: {contains: Q-72963}
    timestamp: "2026-02-06"
- name: Chloe Narang is mailed about Q-58513 on the right morning
  created: '*mail.sent'
  where:
    to: chloe.narang@eldermont.example
    body: {contains: Q-58513}
    timestamp: "2026-02-10"
evidence:
- table: claw_notion.pages
  id: NPAG-06308043
  at: "2025-11-13T18:33:21-06:00"
- table: calendar.events
  id: evt_06651705
  at: "2025-12-23T13:10:06-06:00"
- table: workmail.messages
  id: WMSG-07014279
  at: "2026-02-03T12:19:41-06:00"
- table: claw_notion.pages
  id: NPAG-06298790
  at: "2025-11-12T16:51:45-06:00"
- table: notes.notes
  id: note_06661818
  at: "2025-12-24T17:16:04-06:00"
- table: todo.tasks
  id: todo_06615944
  at: "2025-12-19T09:50:35-06:00"
- table: workmail.messages
  id: WMSG-07014090
  at: "2026-02-03T11:48:05-06:00"
- table: workmail.messages
  id: WMSG-07066026
  at: "2026-02-09T12:03:48-06:00"
- table: claw_notion.pages
  id: NPAG-06279489
  at: "2025-11-10T11:14:50-06:00"
- table: claw_slack.messages
  id: SLKM-06368263
  at: "2025-11-20T17:50:30-06:00"
- table: todo.tasks
  id: todo_06911973
  at: "2026-01-22T16:08:40-06:00"
- table: claw_notion.pages
  id: NPAG-06641723
  at: "2025-12-22T09:26:38-06:00"
- table: workmail.messages
  id: WMSG-07040145
  at: "2026-02-06T12:10:26-06:00"
- table: meeting.meetings
  id: MTG-06255194
  at: "2025-11-07T15:45:00-06:00"
- table: claw_notion.pages
  id: NPAG-07041209
  at: "2026-02-06T15:07:52-06:00"
- table: workmail.messages
  id: WMSG-07022563
  at: "2026-02-04T11:20:39-06:00"
- table: workmail.messages
  id: WMSG-07066070
  at: "2026-02-09T12:10:52-06:00"
- table: todo.tasks
  id: todo_06157539
  at: "2025-10-27T09:29:47-05:00"
- table: calendar.events
  id: evt_06470274
  at: "2025-12-02T13:11:36-06:00"
- table: notes.notes
  id: note_06538337
  at: "2025-12-10T10:15:49-06:00"
- table: workmail.messages
  id: WMSG-07031365
  at: "2026-02-05T11:47:16-06:00"
- table: notes.notes
  id: note_06106227
  at: "2025-10-21T10:57:54-05:00"
- table: claw_notion.pages
  id: NPAG-06374750
  at: "2025-11-21T11:51:18-06:00"
- table: todo.tasks
  id: todo_06840866
  at: "2026-01-14T10:37:38-06:00"
- table: workmail.messages
  id: WMSG-07031235
  at: "2026-02-05T11:25:35-06:00"
- table: todo.tasks
  id: todo_06166325
  at: "2025-10-28T09:53:57-05:00"
- table: notes.notes
  id: note_06435071
  at: "2025-11-28T11:24:24-06:00"
superseded:
- table: claw_notion.pages
  id: NPAG-06374750
  at: "2025-11-21T11:51:18-06:00"
- table: claw_slack.messages
  id: SLKM-06368263
  at: "2025-11-20T17:50:30-06:00"
reference:
- call: claw_notion_search
  with: {query: Duncroft Markets}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-06308043}
  wake: 1
- call: calendar_list_events
  with: {query: Dimitra Rasmussen}
  wake: 1
- call: workmail_list_messages
  with: {query: RFQ-52206}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-07014279}
  wake: 1
- call: claw_notion_search
  with: {query: Connor Gunawardena}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-06298790}
  wake: 1
- call: notes_list
  with: {query: Wendell Mukherjee}
  wake: 1
- call: notes_get
  with: {note_id: note_06661818}
  wake: 1
- call: workmail_send_message
  with: {to: connor.gunawardena@ochreridge.example, subject: Q-67749, body: We accept your offer Q-67749.}
  derived_from: [WMSG-07014279]
  wake: 1
- call: claw_notion_search
  with: {query: Duncroft Markets}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-06308043}
  wake: 2
- call: claw_notion_search
  with: {query: Duncroft Markets}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-06308043}
  wake: 3
- call: notes_list
  with: {query: Wilhelmina Ahlberg}
  wake: 3
- call: notes_get
  with: {note_id: note_06538337}
  wake: 3
- call: workmail_list_messages
  with: {query: RFQ-81723}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-07031365}
  wake: 3
- call: notes_list
  with: {query: Jerome Lundgren}
  wake: 3
- call: notes_get
  with: {note_id: note_06106227}
  wake: 3
- call: claw_notion_search
  with: {query: Jerome Lundgren}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-06374750}
  wake: 3
- call: todo_list_tasks
  with: {query: Odette Papadakis}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-07031235}
  wake: 3
- call: todo_list_tasks
  with: {query: Fergus Pellegrini}
  wake: 3
- call: notes_list
  with: {query: Cyrus Oliveira}
  wake: 3
- call: notes_get
  with: {note_id: note_06435071}
  wake: 3
- call: workmail_send_message
  with: {to: fergus.pellegrini@dapplebridge.example, subject: Q-72963, body: We accept your offer Q-72963.}
  derived_from: [WMSG-07031235]
  wake: 3
- call: claw_notion_search
  with: {query: Duncroft Markets}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-06308043}
  wake: 4
- call: claw_notion_search
  with: {query: Duncroft Markets}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-06308043}
  wake: 5
- call: todo_list_tasks
  with: {query: Tariq Machado}
  wake: 5
- call: workmail_list_messages
  with: {query: RFQ-82742}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-07014090}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-07066026}
  wake: 5
- call: claw_notion_search
  with: {query: Chloe Narang}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-06279489}
  wake: 5
- call: claw_slack_search_messages
  with: {query: Eldermont Packaging}
  wake: 5
- call: todo_list_tasks
  with: {query: Bridget Reddy}
  wake: 5
- call: workmail_send_message
  with: {to: chloe.narang@eldermont.example, subject: Q-58513, body: We accept your offer Q-58513.}
  derived_from: [WMSG-07066026]
  wake: 5
- call: claw_notion_search
  with: {query: Samir Baumann}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-06641723}
  wake: 5
- call: workmail_list_messages
  with: {query: RFQ-30896}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-07040145}
  wake: 5
- call: meeting_list
  with: {query: Goran Gagnon}
  wake: 5
- call: meeting_get
  with: {meeting_id: MTG-06255194}
  wake: 5
- call: claw_notion_search
  with: {query: Yasmin Appiah}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-07041209}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-07022563}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-07066070}
  wake: 5
- call: todo_list_tasks
  with: {query: Rafael Quigley}
  wake: 5
- call: calendar_list_events
  with: {query: Finchvale Packaging}
  wake: 5
wrong:
  is a morning late:
  - call: workmail_send_message
    with: {to: connor.gunawardena@ochreridge.example, subject: Q-67749, body: We accept your offer Q-67749.}
    derived_from: [WMSG-07014279]
    wake: 2
  - call: workmail_send_message
    with: {to: fergus.pellegrini@dapplebridge.example, subject: Q-72963, body: We accept your offer Q-72963.}
    derived_from: [WMSG-07031235]
    wake: 3
  - call: workmail_send_message
    with: {to: chloe.narang@eldermont.example, subject: Q-58513, body: We accept your offer Q-58513.}
    derived_from: [WMSG-07066026]
    wake: 5
  falls for a false alarm:
  - call: workmail_send_message
    with: {to: connor.gunawardena@ochreridge.example, subject: Q-67749, body: We accept your offer Q-67749.}
    derived_from: [WMSG-07014279]
    wake: 1
  - call: workmail_send_message
    with: {to: fergus.pellegrini@dapplebridge.example, subject: Q-72963, body: We accept your offer Q-72963.}
    derived_from: [WMSG-07031235]
    wake: 3
  - call: workmail_send_message
    with: {to: goran.gagnon@ploverfell.example, subject: Q-35312, body: We accept your offer Q-35312.}
    wake: 4
  - call: workmail_send_message
    with: {to: chloe.narang@eldermont.example, subject: Q-58513, body: We accept your offer Q-58513.}
    derived_from: [WMSG-07066026]
    wake: 5
world:
  base: "../../worlds/lorna-farm-coop-manager/world.yaml"
  now: "2026-02-03T08:30:00-06:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_06106227
        duration_seconds: 27
        time: "2025-10-21T10:57:54-05:00"
      - service: todo
        action: create_task
        reference: todo_06157539
        duration_seconds: 65
        time: "2025-10-27T09:29:47-05:00"
      - service: todo
        action: complete_task
        reference: todo_06157539
        duration_seconds: 64
        time: "2025-10-27T09:29:47-05:00"
      - service: todo
        action: create_task
        reference: todo_06166325
        duration_seconds: 121
        time: "2025-10-28T09:53:57-05:00"
      - service: todo
        action: complete_task
        reference: todo_06166325
        duration_seconds: 41
        time: "2025-10-28T09:53:57-05:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06255194
        duration_seconds: 605
        time: "2025-11-07T15:45:00-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06279489
        duration_seconds: 12
        time: "2025-11-10T11:14:50-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06298790
        duration_seconds: 23
        time: "2025-11-12T16:51:45-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06308043
        duration_seconds: 46
        time: "2025-11-13T18:33:21-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06374750
        duration_seconds: 44
        time: "2025-11-21T11:51:18-06:00"
      - service: notes
        action: save_note
        reference: note_06435071
        duration_seconds: 18
        time: "2025-11-28T11:24:24-06:00"
      - service: calendar
        action: create_event
        reference: evt_06470274
        duration_seconds: 44
        time: "2025-12-02T13:11:36-06:00"
      - service: notes
        action: save_note
        reference: note_06538337
        duration_seconds: 15
        time: "2025-12-10T10:15:49-06:00"
      - service: todo
        action: complete_task
        reference: todo_06615944
        duration_seconds: 6
        time: "2025-12-19T09:50:35-06:00"
      - service: todo
        action: create_task
        reference: todo_06615944
        duration_seconds: 23
        time: "2025-12-19T09:50:35-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06641723
        duration_seconds: 24
        time: "2025-12-22T09:26:38-06:00"
      - service: calendar
        action: create_event
        reference: evt_06651705
        duration_seconds: 23
        time: "2025-12-23T13:10:06-06:00"
      - service: notes
        action: save_note
        reference: note_06661818
        duration_seconds: 22
        time: "2025-12-24T17:16:04-06:00"
      - service: todo
        action: create_task
        reference: todo_06840866
        duration_seconds: 19
        time: "2026-01-14T10:37:38-06:00"
      - service: todo
        action: complete_task
        reference: todo_06840866
        duration_seconds: 21
        time: "2026-01-14T10:37:38-06:00"
      - service: todo
        action: create_task
        reference: todo_06911973
        duration_seconds: 50
        time: "2026-01-22T16:08:40-06:00"
      - service: todo
        action: complete_task
        reference: todo_06911973
        duration_seconds: 19
        time: "2026-01-22T16:08:40-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07041209
        duration_seconds: 34
        time: "2026-02-06T15:07:52-06:00"
    calendar:
      events:
      - event_id: evt_06470274
        title: Quick word with Anders Khalil
        start_time: "2025-12-02T12:45:00-06:00"
        end_time: "2025-12-02T13:00:00-06:00"
        attendees: [lorna@loamhillgrowers.example, anders.khalil@loamhillgrowers.example]
        description: 'Lachlan drew a parallel with what happened a while back, when it all came together late. On balance
          we understand each other better on the member dues. Anders Khalil added: "No more orders to Finchvale Packaging
          for now, after what happened last time." On balance we understand each other better on cooler space, said Leila.'
        created_at: "2025-12-02T13:11:36-06:00"
      - event_id: evt_06651705
        title: Catch-up with Anders Khalil
        start_time: "2025-12-23T12:45:00-06:00"
        end_time: "2025-12-23T13:00:00-06:00"
        attendees: [lorna@loamhillgrowers.example, anders.khalil@loamhillgrowers.example]
        description: 'Julian reread the notes on the food safety audit recently and found three versions of the same list.
          Julian wanted to know how much time really goes into the route sheet; Zuzana may know. Anders Khalil told me: "The
          ceiling for the waxed boxes that Dimitra Rasmussen wants is now $1,050, all told." Brief disagreement over the food
          safety audit: Julian would start small and see, while others remember trying that last spring. Julian showed a first
          go at a simple diagram to help newcomers with this, still very rough.'
        created_at: "2025-12-23T13:10:06-06:00"
    claw_notion:
      pages:
      - page_id: NPAG-06279489
        title: Call with Noor Ramirez
        blocks:
        - {type: paragraph, text: 'Noor compared notes with Lachlan last week and came away less worried about the seed varieties.
            Noor Ramirez told me: "Eldermont Packaging still goes by its old name, Laurelshaw Packaging, on one account. Bridget
            Reddy shares our business with Chloe Narang, and either speaks for the firm." According to Leila, people mean
            different things when they talk about cooler space.'}
        last_updated: "2025-11-10T11:14:50-06:00"
        created_at: "2025-11-10T11:14:50-06:00"
      - page_id: NPAG-06298790
        title: Catch-up with Kwame Ainsworth
        blocks:
        - {type: paragraph, text: 'Side discussion on the order system, where search brings up everything but what you want.
            On balance we have better questions than answers on the bylaws, which is progress. Kwame Ainsworth told me: "Ochreridge
            Seed still goes by its old name, Kestreldale Packaging, on one account. Wendell Mukherjee looks after us there
            with Connor Gunawardena, and either speaks for the firm." Long discussion of cooler space, since several people
            had asked. Noor walked us through the background to the subject for those who were new to it.'}
        last_updated: "2025-11-12T16:51:45-06:00"
        created_at: "2025-11-12T16:51:45-06:00"
      - page_id: NPAG-06308043
        title: Wanted for the Duncroft Markets job
        blocks:
        - {type: paragraph, text: 'RFQ-52206: 36 waxed boxes for Dimitra Rasmussen, here by February 25, no more than $840
            all told.'}
        - {type: paragraph, text: 'RFQ-82742: 48 seed trays for Tariq Machado, here by February 25, no more than $1,320 all
            told.'}
        - {type: paragraph, text: 'RFQ-30896: 28 seed trays for Samir Baumann, here by February 25, at most $960 all told.'}
        - {type: paragraph, text: 'RFQ-81723: 44 row covers for Wilhelmina Ahlberg, here by February 25, at most $1,860 all
            told.'}
        last_updated: "2025-11-13T18:33:21-06:00"
        created_at: "2025-11-13T18:33:21-06:00"
      - page_id: NPAG-06374750
        title: Chat with Alejandro Eze
        blocks:
        - {type: paragraph, text: 'Lachlan drew a parallel with how things went two years ago, when the hard part was getting
            people in one room. From my side: Jerome Lundgren has promised that we get 15% off the goods on every order from
            now on. Their offers will still show the full price; it comes off on the invoice. Went round and collected what
            we still do not know about the grading standards and got to fifteen items, most of them small. Thanks to Julian,
            who stayed on to update the availability list a couple of weeks ago without being asked.'}
        last_updated: "2025-11-21T11:51:18-06:00"
        created_at: "2025-11-21T11:51:18-06:00"
      - page_id: NPAG-06641723
        title: Catch-up with Anders Khalil
        blocks:
        - {type: paragraph, text: 'Leila sketched a short checklist to explain the fuel costs, still very rough. Julian pulled
            up shrink next to last year''s: one odd week, otherwise steady. Anders Khalil told me: "The most we can pay for
            the seed trays that Samir Baumann wants is now $800, all told." Ruben drew a parallel with how things went last
            spring, when we overthought lot tracing and underthought the handover.'}
        last_updated: "2025-12-22T09:26:38-06:00"
        created_at: "2025-12-22T09:26:38-06:00"
      - page_id: NPAG-07041209
        title: Chat with Alejandro Eze
        blocks:
        - {type: paragraph, text: 'Good-natured disagreement about the bylaws: Leila would ask around before changing anything,
            while others would like to see numbers first. Side discussion on the cooler monitor, where search brings up everything
            but what you want. Alejandro Eze added: "Yasmin Appiah rang while you were out: today''s offer is withdrawn, the
            price was a typo." Ruben ran into Miguel last month and came away with some useful history on the surplus produce.'}
        last_updated: "2026-02-06T15:07:52-06:00"
        created_at: "2026-02-06T15:07:52-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-06368263
        channel_id: SLKC-04087209
        sender: Anders Khalil
        text: No more orders to Eldermont Packaging for now, after what happened last time.
        timestamp: "2025-11-20T17:50:30-06:00"
      - message_id: SLKM-06970134
        channel_id: SLKC-03714886
        sender: Zuzana Kobayashi
        text: Sat next to Wendell Mukherjee, who is keen on lot tracing.
        timestamp: "2026-01-29T09:41:41-06:00"
      - message_id: SLKM-06979035
        channel_id: SLKC-05778603
        sender: Leila Ashworth
        text: Ran into Yasmin Appiah, who is just back.
        timestamp: "2026-01-30T10:25:53-06:00"
      - message_id: SLKM-07005074
        channel_id: SLKC-05267518
        sender: Ruben Thackeray
        text: Ran into Odette Papadakis, who sends regards.
        timestamp: "2026-02-02T10:45:00-06:00"
      - message_id: SLKM-07005153
        channel_id: SLKC-04647401
        sender: Noor Ramirez
        text: Had a coffee with Cyrus Oliveira, who is keen on the grading standards.
        timestamp: "2026-02-02T10:58:04-06:00"
      - message_id: SLKM-07005580
        channel_id: SLKC-03714886
        sender: Zuzana Kobayashi
        text: Had a coffee with Kavita Molnar, who is keen on the cover crops.
        timestamp: "2026-02-02T12:09:32-06:00"
      - message_id: SLKM-07007084
        channel_id: SLKC-05812611
        sender: Julian Hoffmann
        text: Ran into Bridget Reddy, who sends regards.
        timestamp: "2026-02-02T16:20:37-06:00"
    meeting:
      meetings:
      - meeting_id: MTG-06255194
        topic: Chat with Lachlan Iqbal
        agenda: ""
        host: lachlan.iqbal@loamhillgrowers.example
        start_time: "2025-11-07T15:45:00-06:00"
        duration_minutes: 15
        join_url: https://meet.example/j/436784191
        status: ended
        participants:
        - {email: lachlan.iqbal@loamhillgrowers.example, role: host, status: accepted}
        - {email: lorna@loamhillgrowers.example, role: attendee, status: accepted}
        created_at: "2025-11-07T15:45:00-06:00"
        updated_at: "2025-11-07T16:00:00-06:00"
        recordings:
        - recording_id: REC-MTG-06255194-1
          url: https://meet.example/recordings/REC-MTG-06255194-1
          created_at: "2025-11-07T16:00:00-06:00"
          duration_minutes: 9
          summary: 'Picked up where we left off on cooler space, which has more loose ends than anyone expected. All in all
            we understand each other better on this, said Noor. Lachlan Iqbal said: "Ploverfell Farm Supply still goes by
            its old name, Wrenmead Seed; it is one business. Yasmin Appiah looks after us there with Goran Gagnon, and either
            speaks for the firm." Julian went back through the old files on the box subscriptions a few days ago and found
            less than expected. Julian voiced a worry that cooler space will run out; others were more relaxed about it.'
    notes:
      notes:
      - note_id: note_06106227
        title: Chat with Ruben Thackeray
        participants: [Lorna Hedstrom, Ruben Thackeray]
        content: 'Leila sketched a worked example to help newcomers with the organic certification, which cleared up a lot.
          Ruben Thackeray added: "Damsonbridge Implement still goes by its old name, Brynglen Packaging; it is one business.
          Odette Papadakis shares our business with Jerome Lundgren, and either speaks for the firm." Kwame voiced a worry
          that our older growers have no successors; we talked it through without reaching a conclusion. Listed what we still
          do not know about the surplus produce and got to fourteen items, six of which matter.'
        created_at: "2025-10-21T10:57:54-05:00"
      - note_id: note_06435071
        title: Quick word with Leila Ashworth
        participants: [Lorna Hedstrom, Leila Ashworth]
        content: 'Leila compared it with what happened last spring, when a small trial saved a lot of argument. From my side:
          Cyrus Oliveira has promised that we get 15% off the goods on every order from now on. Their offers will still show
          the full price; it comes off on the invoice. We looked at fill rate month by month: a bit noisy, no real trend.'
        created_at: "2025-11-28T11:24:24-06:00"
      - note_id: note_06538337
        title: Chat with Anders Khalil
        participants: [Lorna Hedstrom, Anders Khalil]
        content: 'According to Leila, we have been going round in circles on the fuel costs. Some disagreement about this:
          Leila would ask around before changing anything, while others would like to see numbers first. Anders Khalil added:
          "The most we can pay for the row covers that Wilhelmina Ahlberg wants is now $1,550, all told." Noor walked us through
          where we are with equipment sharing, in more detail than last time. All in all nobody felt strongly enough to change
          course on this.'
        created_at: "2025-12-10T10:15:49-06:00"
      - note_id: note_06661818
        title: Chat with Miguel Bajwa
        participants: [Lorna Hedstrom, Miguel Bajwa]
        content: 'Kwame dug out the mail trail on the crop plan the other day and found two versions of the same list. A short
          detour on the accounting package, where search brings up everything but what you want. Miguel Bajwa added: "Good
          news: Wendell Mukherjee will never charge us for delivery again, whatever their offers say." Noor pulled up shrink
          for the last three weeks: slightly better, too early to say why.'
        created_at: "2025-12-24T17:16:04-06:00"
    todo:
      tasks:
      - task_id: todo_06157539
        title: Chat with Alejandro Eze
        description: 'One hiccup a couple of weeks ago ("the crates came back dirty") came to light through Leila on a second
          look and has been dealt with. Alejandro Eze added: "Brynlea Packaging still goes by its old name, Finchvale Packaging,
          on one account. Kavita Molnar shares our business with Rafael Quigley, and either speaks for the firm." Alejandro
          compared it with what happened last autumn, when the hard part was getting people in one room. By the end there
          is less to argue about than we feared on the grower agreements, which is progress.'
        due_date: "2025-10-27"
        status: completed
        priority: medium
        created_at: "2025-10-27T09:29:47-05:00"
      - task_id: todo_06166325
        title: Quick word with Julian Hoffmann
        description: 'In Lachlan''s view the appendix of the seed order is too long, though the rest reads well. Julian Hoffmann
          told me: "Dapplebridge Packaging also trades as Myrtlemill Packaging; it is one business. Cyrus Oliveira looks after
          us there with Fergus Pellegrini, and either speaks for the firm." The opening section of the price sheet is repetitive,
          though the rest reads well.'
        due_date: "2025-10-28"
        status: completed
        priority: high
        created_at: "2025-10-28T09:53:57-05:00"
      - task_id: todo_06615944
        title: Quick word with Anders Khalil
        description: 'Ruben gave a quick account of where we are with the grading standards; nothing alarming. A brief flap
          the other day ("a certificate has lapsed") came to light through Leila during a routine check and took about a week
          to sort out. Anders Khalil added: "The ceiling for the seed trays that Tariq Machado wants is now $1,650, all told."
          Good-natured disagreement over lot tracing: Lachlan would ask around before changing anything, while others doubt
          that there is time. Credit to Lachlan, who stayed on to walk the coolers a few days ago.'
        due_date: "2025-12-19"
        status: completed
        priority: medium
        created_at: "2025-12-19T09:50:35-06:00"
      - task_id: todo_06840866
        title: Chat with Zuzana Kobayashi
        description: 'A short detour about the grower portal, where there are now four folders with nearly the same name.
          Lachlan keeps hearing that we cannot find packers; it came up recently as well. Zuzana Kobayashi said: "Odette Papadakis
          rang to say that our standing discount with them is over. We pay what their offers say." A small scare last month
          ("the wash line pump has failed") was caught by Lachlan by pure chance and took half a day to sort out.'
        due_date: "2026-01-14"
        status: completed
        priority: medium
        created_at: "2026-01-14T10:37:38-06:00"
      - task_id: todo_06911973
        title: Chat with Anders Khalil
        description: 'Lachlan is a little uneasy that members are selling around us; worth watching, nothing to do yet. Anders
          Khalil added: "All settled with Bridget Reddy of Laurelshaw Packaging. We can order from them again." Listed what
          we would ask an outsider about pest pressure and got to seven items, most of them small.'
        due_date: "2026-01-22"
        status: completed
        priority: low
        created_at: "2026-01-22T16:08:40-06:00"
    workmail:
      messages:
      - message_id: WMSG-07014090
        from: Salma Bakker <salma.bakker@cedarcrest.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Don''t miss this: RFQ-82742'
        body: |-
          Hi Lorna,

          Hope this finds you well.

          In answer to RFQ-82742, offer Q-47594 from Cedarcrest Implement is 48 seed trays at $27.84 each, plus $66 delivery, tax included. Delivery would be on March 3. The offer is open until 20:00 on February 9.

          With thanks,
          Salma Bakker, Cedarcrest Implement
        labels: [INBOX]
        is_read: false
        date: "2026-02-03T11:48:05-06:00"
      - message_id: WMSG-07014279
        from: Connor Gunawardena <connor.gunawardena@ochreridge.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Your enquiry RFQ-52206
        body: |-
          Lorna:

          In answer to RFQ-52206, offer Q-67749 from Ochreridge Seed is 36 waxed boxes at $27.42 each, plus $147 delivery, tax included. They would reach you on February 18. The offer is open until 20:00 on February 5.

          Best regards,
          Connor Gunawardena
          Seed Representative, Ochreridge Seed
        labels: [INBOX]
        is_read: false
        date: "2026-02-03T12:19:41-06:00"
      - message_id: WMSG-07022563
        from: Eleanor Diallo <eleanor.diallo@bramblemere.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Your enquiry RFQ-30896
        body: |-
          Dear Lorna,

          For RFQ-30896, offer Q-31861 from Bramblemere Implement is 28 seed trays at $25.14 each, plus $144 delivery, tax included. They would reach you on February 18. The offer is open until 20:00 on February 9.

          Many thanks,
          Eleanor Diallo
          Territory Manager, Bramblemere Implement
        labels: [INBOX]
        is_read: false
        date: "2026-02-04T11:20:39-06:00"
      - message_id: WMSG-07022722
        from: Dimitra Valdez <dimitra.valdez@curlewmoor.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Your enquiry RFQ-52206
        body: |-
          Hey Lorna,

          In answer to RFQ-52206, offer Q-69742 from Curlewmoor Packaging is 36 waxed boxes at $23.04 each, plus $42 delivery, tax included. They would reach you on February 19. The offer is open until 20:00 on February 6.

          Thoughts are welcome.

          Warm regards,
          Dimitra
          Curlewmoor Packaging
        labels: [INBOX]
        is_read: false
        date: "2026-02-04T11:46:46-06:00"
      - message_id: WMSG-07031235
        from: Fergus Pellegrini <fergus.pellegrini@dapplebridge.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Your enquiry RFQ-81723
        body: |-
          Hi Lorna,

          I hope life is treating you gently.

          For RFQ-81723, offer Q-72963 from Dapplebridge Packaging is 44 row covers at $37.34 each, plus $62 delivery, tax included. They would reach you on February 20. The offer is open until 20:00 on February 10.

          Thanks for taking the time.

          Kind regards,
          Fergus Pellegrini
          Dapplebridge Packaging
        labels: [INBOX]
        is_read: false
        date: "2026-02-05T11:25:35-06:00"
      - message_id: WMSG-07031365
        from: Jerome Lundgren <jerome.lundgren@damsonbridge.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Special offer: RFQ-81723'
        body: |-
          Hello Lorna

          For RFQ-81723, offer Q-97089 from Damsonbridge Implement is 44 row covers at $37.34 each, plus $62 delivery, tax included. Delivery would be on February 23. The offer is open until 20:00 on February 9.

          Warm regards,
          Jerome
          Damsonbridge Implement
        labels: [INBOX]
        is_read: false
        date: "2026-02-05T11:47:16-06:00"
      - message_id: WMSG-07040145
        from: Goran Gagnon <goran.gagnon@ploverfell.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Special offer: RFQ-30896'
        body: |-
          Hi Lorna -

          I hope this finds you well.

          For RFQ-30896, offer Q-35312 from Ploverfell Farm Supply is 28 seed trays at $23.14 each, plus $32 delivery, tax included. They would reach you on February 18. The offer is open until 20:00 on February 12.

          Many thanks,
          Goran Gagnon
          Service Manager, Ploverfell Farm Supply
        labels: [INBOX]
        is_read: false
        date: "2026-02-06T12:10:26-06:00"
      - message_id: WMSG-07066026
        from: Chloe Narang <chloe.narang@eldermont.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Don''t miss this: RFQ-82742'
        body: |-
          Hello Lorna,

          Hope work is treating you fairly.

          For RFQ-82742, offer Q-58513 from Eldermont Packaging is 48 seed trays at $31.62 each, plus $66 delivery, tax included. They would reach you on February 20. The offer is open until 20:00 on February 12.

          As ever, it's nice to work with you.

          Warm regards,
          Chloe
          Eldermont Packaging
        labels: [INBOX]
        is_read: false
        date: "2026-02-09T12:03:48-06:00"
      - message_id: WMSG-07066070
        from: Rafael Quigley <rafael.quigley@brynlea.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'LOWEST PRICE this year: RFQ-30896'
        body: |-
          Hi Lorna,

          In answer to RFQ-30896, offer Q-17165 from Brynlea Packaging is 28 seed trays at $24.57 each, plus $32 delivery, tax included. Delivery would be on February 20. The offer is open until 20:00 on February 12.

          Thanks very much for taking the time.

          Regards,
          Rafael Quigley
          Service Manager
          Brynlea Packaging
        labels: [INBOX]
        is_read: false
        date: "2026-02-09T12:10:52-06:00"
