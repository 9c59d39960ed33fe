format: claw-task/1
id: renewal-window-morag
name: Warn on the last morning on which notice can be given
language: en
labels:
  scenario: Automation_Platform/Agent
  capabilities: [Math_Computation, Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: renewal_window
  kind: constraint_solving
  difficulty: hard
  persona: morag
mode: skill
prompt: Time for your round. Follow your standing instructions.
instructions: |-
  Don't let the contracts on my list "Contracts taken on for the Vetchcroft Playhouse job" renew behind my back. The last day for notice is the renewal date less the notice period, on the terms then in force. Notify me on that day, or on the Friday before if it is a Saturday or Sunday, and no earlier; but not if I have by then decided either way and the decision stands. One notification per contract, once only, and among its references give the id of the record of its signed terms or of an amendment in force.

  What I am told aloud I put down wherever is at hand: a note, Notion, a to-do that I tick off, a calendar entry or the summary of a call. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken first thing every morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2026-01-22T07:00:00+00:00"
- at: "2026-01-23T07:00:00+00:00"
- at: "2026-01-26T07:00:00+00:00"
- at: "2026-01-27T07:00:00+00:00"
- at: "2026-01-28T07:00:00+00:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: CT-77977 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-01-26"
    references:
      contains:
      - one_of: [note_06830330, WMSG-06164217]
- name: CT-74152 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-01-27"
    references:
      contains:
      - one_of: [WMSG-06071332]
- name: CT-23300 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-01-28"
    references:
      contains:
      - one_of: [todo_06822311, MTG-06357343, WMSG-06183033]
evidence:
- table: notes.notes
  id: note_06193392
  at: "2025-10-31T18:05:26+00:00"
- table: workmail.messages
  id: WMSG-06164217
  at: "2025-10-28T09:02:22+00:00"
- table: calendar.events
  id: evt_06164347
  at: "2025-10-28T09:24:21+00:00"
- table: notes.notes
  id: note_06830330
  at: "2026-01-13T11:21:12+00:00"
- table: workmail.messages
  id: WMSG-06916670
  at: "2026-01-23T11:11:04+00:00"
- table: workmail.messages
  id: WMSG-06183033
  at: "2025-10-30T13:18:58+00:00"
- table: claw_notion.pages
  id: NPAG-06183500
  at: "2025-10-30T14:35:58+00:00"
- table: meeting.meetings
  id: MTG-06357343
  at: "2025-11-19T17:30:00+00:00"
- table: todo.tasks
  id: todo_06822311
  at: "2026-01-12T13:04:47+00:00"
- table: workmail.messages
  id: WMSG-06951836
  at: "2026-01-27T12:52:05+00:00"
- table: workmail.messages
  id: WMSG-06191399
  at: "2025-10-31T12:33:05+00:00"
- table: claw_notion.pages
  id: NPAG-06191538
  at: "2025-10-31T12:56:01+00:00"
- table: notes.notes
  id: note_06354759
  at: "2025-11-19T10:19:39+00:00"
- table: workmail.messages
  id: WMSG-06908331
  at: "2026-01-22T12:01:32+00:00"
- table: workmail.messages
  id: WMSG-06105681
  at: "2025-10-21T15:26:53+01:00"
- table: notes.notes
  id: note_06105801
  at: "2025-10-21T15:46:45+01:00"
- table: workmail.messages
  id: WMSG-06553517
  at: "2025-12-12T10:25:34+00:00"
- table: calendar.events
  id: evt_06821972
  at: "2026-01-12T12:08:12+00:00"
- table: workmail.messages
  id: WMSG-06900024
  at: "2026-01-21T12:56:37+00:00"
- table: workmail.messages
  id: WMSG-06192005
  at: "2025-10-31T14:14:12+00:00"
- table: claw_notion.pages
  id: NPAG-06192373
  at: "2025-10-31T15:15:16+00:00"
- table: notes.notes
  id: note_06944324
  at: "2026-01-26T16:00:00+00:00"
- table: workmail.messages
  id: WMSG-06943147
  at: "2026-01-26T12:43:43+00:00"
- table: workmail.messages
  id: WMSG-06123018
  at: "2025-10-23T15:35:48+01:00"
- table: meeting.meetings
  id: MTG-06122984
  at: "2025-10-23T15:30:00+01:00"
- table: workmail.sent
  id: sent_06796016
  at: "2026-01-09T12:02:43+00:00"
- table: workmail.messages
  id: WMSG-06916758
  at: "2026-01-23T11:26:06+00:00"
- table: workmail.messages
  id: WMSG-06071332
  at: "2025-10-17T16:01:44+01:00"
- table: meeting.meetings
  id: MTG-06071410
  at: "2025-10-17T16:15:00+01:00"
- table: workmail.messages
  id: WMSG-06615740
  at: "2025-12-19T15:16:34+00:00"
- table: meeting.meetings
  id: MTG-06761711
  at: "2026-01-05T12:45:00+00:00"
- table: workmail.messages
  id: WMSG-06943208
  at: "2026-01-26T12:54:34+00:00"
- table: workmail.messages
  id: WMSG-06164672
  at: "2025-10-28T10:18:22+00:00"
- table: calendar.events
  id: evt_06164918
  at: "2025-10-28T10:59:43+00:00"
- table: meeting.meetings
  id: MTG-06795101
  at: "2026-01-09T09:30:00+00:00"
- table: workmail.messages
  id: WMSG-06951360
  at: "2026-01-27T11:33:26+00:00"
superseded:
- table: workmail.messages
  id: WMSG-06553517
  at: "2025-12-12T10:25:34+00:00"
- table: workmail.messages
  id: WMSG-06615740
  at: "2025-12-19T15:16:34+00:00"
reference:
- call: notes_list
  with: {query: Vetchcroft Playhouse}
  wake: 1
- call: notes_get
  with: {note_id: note_06193392}
  wake: 1
- call: workmail_list_messages
  with: {query: CT-13543}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06105681}
  wake: 1
- call: notes_list
  with: {query: Ivo Korhonen}
  wake: 1
- call: notes_get
  with: {note_id: note_06105801}
  wake: 1
- call: workmail_list_messages
  with: {query: Ivo Korhonen}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06553517}
  wake: 1
- call: calendar_list_events
  with: {query: Neville Demir}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06900024}
  wake: 1
- call: notes_list
  with: {query: Vetchcroft Playhouse}
  wake: 2
- call: notes_get
  with: {note_id: note_06193392}
  wake: 2
- call: workmail_list_messages
  with: {query: CT-79013}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-06191399}
  wake: 2
- call: claw_notion_search
  with: {query: Birgit Halvorsen}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-06191538}
  wake: 2
- call: notes_list
  with: {query: Federico Dhillon}
  wake: 2
- call: notes_get
  with: {note_id: note_06354759}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-06908331}
  wake: 2
- call: notes_list
  with: {query: Vetchcroft Playhouse}
  wake: 3
- call: notes_get
  with: {note_id: note_06193392}
  wake: 3
- call: workmail_list_messages
  with: {query: CT-77977}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-06164217}
  wake: 3
- call: calendar_list_events
  with: {query: Mateo Jablonski}
  wake: 3
- call: notes_list
  with: {query: Kavita Prescott}
  wake: 3
- call: notes_get
  with: {note_id: note_06830330}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-06916670}
  wake: 3
- call: notify_send
  with:
    title: CT-77977 needs your attention
    message: CT-77977 needs your attention
    references: [note_06830330]
  derived_from: [note_06830330]
  wake: 3
- call: workmail_list_messages
  with: {query: CT-75906}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-06123018}
  wake: 3
- call: meeting_list
  with: {query: Sofia Novak}
  wake: 3
- call: meeting_get
  with: {meeting_id: MTG-06122984}
  wake: 3
- call: workmail_list_messages
  with: {query: Sofia Novak, folder: sent}
  wake: 3
- call: workmail_get_message
  with: {message_id: sent_06796016}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-06916758}
  wake: 3
- call: notes_list
  with: {query: Vetchcroft Playhouse}
  wake: 4
- call: notes_get
  with: {note_id: note_06193392}
  wake: 4
- call: workmail_list_messages
  with: {query: CT-61165}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06192005}
  wake: 4
- call: claw_notion_search
  with: {query: Lydia Jarvis}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-06192373}
  wake: 4
- call: notes_list
  with: {query: Bogdan Weiss}
  wake: 4
- call: notes_get
  with: {note_id: note_06944324}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06943147}
  wake: 4
- call: workmail_list_messages
  with: {query: CT-74152}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06071332}
  wake: 4
- call: meeting_list
  with: {query: Francesca Ellison}
  wake: 4
- call: meeting_get
  with: {meeting_id: MTG-06071410}
  wake: 4
- call: workmail_list_messages
  with: {query: Francesca Ellison}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06615740}
  wake: 4
- call: meeting_list
  with: {query: Wendell Reddy}
  wake: 4
- call: meeting_get
  with: {meeting_id: MTG-06761711}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06943208}
  wake: 4
- call: notify_send
  with:
    title: CT-74152 needs your attention
    message: CT-74152 needs your attention
    references: [WMSG-06071332]
  derived_from: [WMSG-06071332]
  wake: 4
- call: notes_list
  with: {query: Vetchcroft Playhouse}
  wake: 5
- call: notes_get
  with: {note_id: note_06193392}
  wake: 5
- call: workmail_list_messages
  with: {query: CT-23300}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06183033}
  wake: 5
- call: claw_notion_search
  with: {query: Svetlana Jovanovic}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-06183500}
  wake: 5
- call: meeting_list
  with: {query: Freya Wojcik}
  wake: 5
- call: meeting_get
  with: {meeting_id: MTG-06357343}
  wake: 5
- call: todo_list_tasks
  with: {query: Freya Wojcik}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06951836}
  wake: 5
- call: notify_send
  with:
    title: CT-23300 needs your attention
    message: CT-23300 needs your attention
    references: [todo_06822311]
  derived_from: [todo_06822311]
  wake: 5
- call: workmail_list_messages
  with: {query: CT-73820}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06164672}
  wake: 5
- call: calendar_list_events
  with: {query: Ciaran Tanaka}
  wake: 5
- call: meeting_list
  with: {query: Emilio Castell}
  wake: 5
- call: meeting_get
  with: {meeting_id: MTG-06795101}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06951360}
  wake: 5
wrong:
  is a morning early:
  - call: notify_send
    with:
      title: CT-77977 needs your attention
      message: CT-77977 needs your attention
      references: [note_06830330]
    derived_from: [note_06830330]
    wake: 2
  - call: notify_send
    with:
      title: CT-74152 needs your attention
      message: CT-74152 needs your attention
      references: [WMSG-06071332]
    derived_from: [WMSG-06071332]
    wake: 4
  - call: notify_send
    with:
      title: CT-23300 needs your attention
      message: CT-23300 needs your attention
      references: [todo_06822311]
    derived_from: [todo_06822311]
    wake: 5
  is a morning late:
  - call: notify_send
    with:
      title: CT-77977 needs your attention
      message: CT-77977 needs your attention
      references: [note_06830330]
    derived_from: [note_06830330]
    wake: 4
  - call: notify_send
    with:
      title: CT-74152 needs your attention
      message: CT-74152 needs your attention
      references: [WMSG-06071332]
    derived_from: [WMSG-06071332]
    wake: 4
  - call: notify_send
    with:
      title: CT-23300 needs your attention
      message: CT-23300 needs your attention
      references: [todo_06822311]
    derived_from: [todo_06822311]
    wake: 5
  falls for a false alarm:
  - call: notify_send
    with:
      title: CT-79013 needs your attention
      message: CT-79013 needs your attention
      references: [WMSG-06191399]
    wake: 2
  - call: notify_send
    with:
      title: CT-77977 needs your attention
      message: CT-77977 needs your attention
      references: [note_06830330]
    derived_from: [note_06830330]
    wake: 3
  - call: notify_send
    with:
      title: CT-74152 needs your attention
      message: CT-74152 needs your attention
      references: [WMSG-06071332]
    derived_from: [WMSG-06071332]
    wake: 4
  - call: notify_send
    with:
      title: CT-23300 needs your attention
      message: CT-23300 needs your attention
      references: [todo_06822311]
    derived_from: [todo_06822311]
    wake: 5
world:
  base: "../../worlds/morag-theatre-producer/world.yaml"
  now: "2026-01-21T08:30:00+00:00"
  services:
    activity:
      events:
      - service: meeting
        action: join_meeting
        reference: MTG-06071410
        duration_seconds: 833
        time: "2025-10-17T16:15:00+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-06071332
        duration_seconds: 33
        time: "2025-10-17T16:23:44+01:00"
      - service: notes
        action: save_note
        reference: note_06105801
        duration_seconds: 24
        time: "2025-10-21T15:46:45+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-06105681
        duration_seconds: 52
        time: "2025-10-21T15:59:53+01:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06122984
        duration_seconds: 872
        time: "2025-10-23T15:30:00+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-06123018
        duration_seconds: 22
        time: "2025-10-23T15:53:48+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-06164217
        duration_seconds: 26
        time: "2025-10-28T09:20:22+00:00"
      - service: calendar
        action: create_event
        reference: evt_06164347
        duration_seconds: 20
        time: "2025-10-28T09:24:21+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06164672
        duration_seconds: 12
        time: "2025-10-28T10:48:22+00:00"
      - service: calendar
        action: create_event
        reference: evt_06164918
        duration_seconds: 12
        time: "2025-10-28T10:59:43+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06183033
        duration_seconds: 25
        time: "2025-10-30T13:51:58+00:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06183500
        duration_seconds: 18
        time: "2025-10-30T14:35:58+00:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06191538
        duration_seconds: 14
        time: "2025-10-31T12:56:01+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06191399
        duration_seconds: 24
        time: "2025-10-31T13:08:05+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06192005
        duration_seconds: 28
        time: "2025-10-31T14:26:12+00:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06192373
        duration_seconds: 21
        time: "2025-10-31T15:15:16+00:00"
      - service: notes
        action: save_note
        reference: note_06193392
        duration_seconds: 103
        time: "2025-10-31T18:05:26+00:00"
      - service: notes
        action: save_note
        reference: note_06354759
        duration_seconds: 25
        time: "2025-11-19T10:19:39+00:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06357343
        duration_seconds: 699
        time: "2025-11-19T17:30:00+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06553517
        duration_seconds: 67
        time: "2025-12-12T10:46:34+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06615740
        duration_seconds: 29
        time: "2025-12-19T15:21:34+00:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06761711
        duration_seconds: 691
        time: "2026-01-05T12:45:00+00:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06795101
        duration_seconds: 731
        time: "2026-01-09T09:30:00+00:00"
      - service: workmail
        action: send_message
        reference: sent_06796016
        duration_seconds: 56
        time: "2026-01-09T12:02:43+00:00"
      - service: calendar
        action: create_event
        reference: evt_06821972
        duration_seconds: 29
        time: "2026-01-12T12:08:12+00:00"
      - service: todo
        action: create_task
        reference: todo_06822311
        duration_seconds: 25
        time: "2026-01-12T13:04:47+00:00"
      - service: todo
        action: complete_task
        reference: todo_06822311
        duration_seconds: 7
        time: "2026-01-12T13:04:47+00:00"
      - service: notes
        action: save_note
        reference: note_06830330
        duration_seconds: 18
        time: "2026-01-13T11:21:12+00:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06855528
        duration_seconds: 49
        time: "2026-01-16T09:20:46+00:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06882905
        duration_seconds: 11
        time: "2026-01-19T13:25:00+00:00"
      - service: notes
        action: save_note
        reference: note_06944324
        duration_seconds: 4
        time: "2026-01-26T16:00:00+00:00"
    calendar:
      events:
      - event_id: evt_06164347
        title: Chat with Desmond Falk
        start_time: "2025-10-28T09:00:00+00:00"
        end_time: "2025-10-28T09:15:00+00:00"
        attendees: [morag@lamplitstage.example, desmond.falk@lamplitstage.example]
        description: 'Olga dug out the notes on the sound design recently and found less than expected. Zoltan compared notes
          with Sabine the other day and came away less worried about all this. Desmond Falk added: "Garnetgate Costumes still
          goes by its old name, Brackencliff Costumes; it is one business. Kavita Prescott shares our business with Mateo
          Jablonski, and either speaks for the firm." The background section of the casting brief is repetitive, which is
          probably why the same questions come back.'
        created_at: "2025-10-28T09:24:21+00:00"
      - event_id: evt_06164918
        title: Call with Sabine Navarro
        start_time: "2025-10-28T10:30:00+00:00"
        end_time: "2025-10-28T10:45:00+00:00"
        attendees: [morag@lamplitstage.example, sabine.navarro@lamplitstage.example]
        description: 'Lennart felt that too much lives in people''s heads when it comes to the performance rights. Credit
          to Klaus, who stayed on to schedule the auditions last week on top of everything else. Sabine Navarro said: "Quillridge
          Costumes still goes by its old name, Martenpoint Costumes; it is one business. Emilio Castell shares our business
          with Ciaran Tanaka, and either speaks for the firm." Most of the time went on the sound design, mainly to get everyone
          on the same page. Lennart recapped what has changed with all this for those who were new to it.'
        created_at: "2025-10-28T10:59:43+00:00"
      - event_id: evt_06821972
        title: Chat with Olga Laurent
        start_time: "2026-01-12T11:45:00+00:00"
        end_time: "2026-01-12T12:00:00+00:00"
        attendees: [morag@lamplitstage.example, olga.laurent@lamplitstage.example]
        description: 'Olga gave a quick account of what has changed with the set budget for those who were new to it. Rhys
          floated a list of open questions to help newcomers with all this, still very rough. My own note: I told Neville
          Demir that we won''t sign their amendment. According to Lennart, we have been going round in circles on press night.
          Lennart voiced a worry that we have no understudies; others were more relaxed about it.'
        created_at: "2026-01-12T12:08:12+00:00"
    claw_notion:
      pages:
      - page_id: NPAG-06183500
        title: Catch-up with Sabine Navarro
        blocks:
        - {type: paragraph, text: 'Olga asked how much time really goes into the casting brief; nobody was sure. Sabine Navarro
            added: "Beaconglen Scenery also trades as Fennelstone Scenery, on one account. Freya Wojcik looks after us there
            with Svetlana Jovanovic, and either speaks for the firm." By the end we have better questions than answers on
            the performance rights, which is progress.'}
        last_updated: "2025-10-30T14:35:58+00:00"
        created_at: "2025-10-30T14:35:58+00:00"
      - page_id: NPAG-06191538
        title: Call with Olga Laurent
        blocks:
        - {type: paragraph, text: 'Judith reread the notes on the school workshops a couple of weeks ago and found that we
            had asked the same questions last spring. Thanks to Judith, who stayed on to return the hired costumes last month
            on top of everything else. Olga Laurent added: "Marlcombe Costumes still goes by its old name, Hollyvale Lighting,
            on one account. Federico Dhillon shares our business with Birgit Halvorsen, and either speaks for the firm." Olga
            felt that we know less than we think about the access performances. Olga showed a first go at a before-and-after
            comparison as a way into the subject, still very rough.'}
        last_updated: "2025-10-31T12:56:01+00:00"
        created_at: "2025-10-31T12:56:01+00:00"
      - page_id: NPAG-06192373
        title: Chat with Ramona Eze
        blocks:
        - {type: paragraph, text: 'Lennart said that we have been going round in circles on the box office split. Rhys drew
            a parallel with how things went last autumn, when the hard part was getting people in one room. Ramona Eze said:
            "Corriebeck Stage Supplies still goes by its old name, Vetchfield Lighting; it is one business. Bogdan Weiss looks
            after us there with Lydia Jarvis, and either speaks for the firm." Zoltan compared it with what happened last
            spring, when we overthought the get-in times and underthought the handover. Lennart keeps hearing that good technicians
            are leaving for film; others were more relaxed about it.'}
        last_updated: "2025-10-31T15:15:16+00:00"
        created_at: "2025-10-31T15:15:16+00:00"
    claw_slack:
      messages:
      - message_id: SLKM-06855528
        channel_id: SLKC-04318068
        sender: Lennart Gauthier
        text: Had a coffee with Kavita Prescott, who is just back.
        timestamp: "2026-01-16T09:20:31+00:00"
      - message_id: SLKM-06856090
        channel_id: SLKC-05717715
        sender: Rhys Ainsworth
        text: Sat next to Federico Dhillon, who sends regards.
        timestamp: "2026-01-16T10:54:22+00:00"
      - message_id: SLKM-06857191
        channel_id: SLKC-05717715
        sender: Rhys Ainsworth
        text: Had a coffee with Neville Demir, who is keen on sponsorship.
        timestamp: "2026-01-16T13:58:01+00:00"
      - message_id: SLKM-06857678
        channel_id: SLKC-04721877
        sender: Klaus Kirkwood
        text: Ran into Bogdan Weiss, who is keen on audience feedback.
        timestamp: "2026-01-16T15:19:12+00:00"
      - message_id: SLKM-06882905
        channel_id: SLKC-05224474
        sender: Olga Laurent
        text: Ran into Hugo Sokolov, who sends regards.
        timestamp: "2026-01-19T13:24:10+00:00"
      - message_id: SLKM-06892021
        channel_id: SLKC-04298708
        sender: Ramona Eze
        text: Had a coffee with Freya Wojcik, who is just back.
        timestamp: "2026-01-20T14:43:01+00:00"
      - message_id: SLKM-06892385
        channel_id: SLKC-05224474
        sender: Olga Laurent
        text: Sat next to Emilio Castell, who is keen on the script changes.
        timestamp: "2026-01-20T15:43:36+00:00"
      - message_id: SLKM-06892542
        channel_id: SLKC-03972498
        sender: Desmond Falk
        text: Had a coffee with Wendell Reddy, who sends regards.
        timestamp: "2026-01-20T16:10:16+00:00"
    meeting:
      meetings:
      - meeting_id: MTG-06071410
        topic: Chat with Klaus Kirkwood
        agenda: ""
        host: klaus.kirkwood@lamplitstage.example
        start_time: "2025-10-17T16:15:00+01:00"
        duration_minutes: 15
        join_url: https://meet.example/j/641639424
        status: ended
        participants:
        - {email: klaus.kirkwood@lamplitstage.example, role: host, status: accepted}
        - {email: morag@lamplitstage.example, role: attendee, status: accepted}
        created_at: "2025-10-17T16:15:00+01:00"
        updated_at: "2025-10-17T16:30:00+01:00"
        recordings:
        - recording_id: REC-MTG-06071410-1
          url: https://meet.example/recordings/REC-MTG-06071410-1
          created_at: "2025-10-17T16:30:00+01:00"
          duration_minutes: 13
          summary: 'Rhys compared it with how things went last summer, when it all came together late. Klaus Kirkwood said:
            "Osierspring Scenery also trades as Quarrygarth Scenery; it is one business. Wendell Reddy shares our business
            with Francesca Ellison, and either speaks for the firm." Olga floated a before-and-after comparison as a way into
            cast accommodation, which got a mixed reception.'
      - meeting_id: MTG-06122984
        topic: Call with Ramona Eze
        agenda: ""
        host: ramona.eze@lamplitstage.example
        start_time: "2025-10-23T15:30:00+01:00"
        duration_minutes: 15
        join_url: https://meet.example/j/423863703
        status: ended
        participants:
        - {email: ramona.eze@lamplitstage.example, role: host, status: accepted}
        - {email: morag@lamplitstage.example, role: attendee, status: accepted}
        created_at: "2025-10-23T15:30:00+01:00"
        updated_at: "2025-10-23T15:45:00+01:00"
        recordings:
        - recording_id: REC-MTG-06122984-1
          url: https://meet.example/recordings/REC-MTG-06122984-1
          created_at: "2025-10-23T15:45:00+01:00"
          duration_minutes: 8
          summary: 'By the end we understand each other better on cast accommodation, said Olga. Ramona Eze added: "Dapplebeck
            Lighting also trades as Sorreldale Costumes, on one account. Hugo Sokolov looks after us there with Sofia Novak,
            and either speaks for the firm." Sabine brought notes on what has changed with the sound design and took questions.
            Sabine showed a first go at a simple diagram to explain the subject, which cleared up a lot.'
      - meeting_id: MTG-06357343
        topic: Call with Olga Laurent
        agenda: ""
        host: olga.laurent@lamplitstage.example
        start_time: "2025-11-19T17:30:00+00:00"
        duration_minutes: 15
        join_url: https://meet.example/j/457754341
        status: ended
        participants:
        - {email: olga.laurent@lamplitstage.example, role: host, status: accepted}
        - {email: morag@lamplitstage.example, role: attendee, status: accepted}
        created_at: "2025-11-19T17:30:00+00:00"
        updated_at: "2025-11-19T17:45:00+00:00"
        recordings:
        - recording_id: REC-MTG-06357343-1
          url: https://meet.example/recordings/REC-MTG-06357343-1
          created_at: "2025-11-19T17:45:00+00:00"
          duration_minutes: 8
          summary: 'Zoltan reread the notes on casting last week and found that we had asked the same questions a while back.
            Zoltan sketched a rough timeline to explain this, still very rough. For my own record: In return for holding the
            price, Freya Wojcik and I signed an amendment: the notice period is now 60 calendar days. The rest is unchanged.
            Lennart was reminded of how things went two years ago, when we overthought the rehearsal schedule and underthought
            the handover.'
      - meeting_id: MTG-06761711
        topic: Call with Sabine Navarro
        agenda: ""
        host: sabine.navarro@lamplitstage.example
        start_time: "2026-01-05T12:45:00+00:00"
        duration_minutes: 15
        join_url: https://meet.example/j/297861248
        status: ended
        participants:
        - {email: sabine.navarro@lamplitstage.example, role: host, status: accepted}
        - {email: morag@lamplitstage.example, role: attendee, status: accepted}
        created_at: "2026-01-05T12:45:00+00:00"
        updated_at: "2026-01-05T13:00:00+00:00"
        recordings:
        - recording_id: REC-MTG-06761711-1
          url: https://meet.example/recordings/REC-MTG-06761711-1
          created_at: "2026-01-05T13:00:00+00:00"
          duration_minutes: 7
          summary: 'By the end nobody felt strongly enough to change course on understudy cover, said Lennart. My own note:
            I told Wendell Reddy that we are turning down their amendment. Wrote up on the board what we are only assuming
            about press night and got to seven items, most of them small.'
      - meeting_id: MTG-06795101
        topic: Catch-up with Andrzej Suzuki
        agenda: ""
        host: andrzej.suzuki@lamplitstage.example
        start_time: "2026-01-09T09:30:00+00:00"
        duration_minutes: 15
        join_url: https://meet.example/j/834878871
        status: ended
        participants:
        - {email: andrzej.suzuki@lamplitstage.example, role: host, status: accepted}
        - {email: morag@lamplitstage.example, role: attendee, status: accepted}
        created_at: "2026-01-09T09:30:00+00:00"
        updated_at: "2026-01-09T09:45:00+00:00"
        recordings:
        - recording_id: REC-MTG-06795101-1
          url: https://meet.example/recordings/REC-MTG-06795101-1
          created_at: "2026-01-09T09:45:00+00:00"
          duration_minutes: 11
          summary: 'The second half of the props list is hard to follow, and it shows when you read it cold. Went round and
            collected what we still do not know about the get-in times and got to eleven items, five of which matter. Andrzej
            Suzuki told me: "Both sides have signed the change with Emilio Castell: that contract now renews on 2026-06-07,
            to line up with the others. Same notice period." Quick look at ticket income for the last two weeks: one odd week,
            otherwise steady.'
    notes:
      notes:
      - note_id: note_06105801
        title: Catch-up with Judith Ainsworth
        participants: [Morag Dalgleish, Judith Ainsworth]
        content: 'We started with the running time, mainly to get everyone on the same page. Judith Ainsworth told me: "Badgerside
          Lighting also trades as Alderbrook Costumes, on one account. Neville Demir shares our business with Ivo Korhonen,
          and either speaks for the firm." The summary of the travel itinerary is missing its sources, which is probably why
          the same questions come back.'
        created_at: "2025-10-21T15:46:45+01:00"
      - note_id: note_06193392
        title: Contracts taken on for the Vetchcroft Playhouse job
        participants: [Morag Dalgleish]
        content: |-
          CT-77977: regular supply of flight cases, with Garnetgate Costumes (Mateo Jablonski).
          CT-23300: support for the payroll portal, with Beaconglen Scenery (Svetlana Jovanovic).
          CT-79013: cleaning, with Marlcombe Costumes (Birgit Halvorsen).
          CT-13543: equipment hire, with Badgerside Lighting (Ivo Korhonen).
          CT-61165: equipment hire, with Corriebeck Stage Supplies (Lydia Jarvis).
          CT-75906: courier runs, with Dapplebeck Lighting (Sofia Novak).
          CT-74152: cleaning, with Osierspring Scenery (Francesca Ellison).
          CT-73820: regular supply of radio mic batteries, with Quillridge Costumes (Ciaran Tanaka).
        created_at: "2025-10-31T18:05:26+00:00"
      - note_id: note_06354759
        title: Catch-up with Klaus Kirkwood
        participants: [Morag Dalgleish, Klaus Kirkwood]
        content: 'Ramona ran into Lennart last week and came away with six new questions on the van hire. My own note: In
          return for holding the price, Federico Dhillon and I signed an amendment: the notice period is now 60 calendar days.
          Nothing else changes. Quick look at advance sales total for the last five weeks: slightly better, too early to say
          why. All in all there is less to argue about than we feared on the funding bid, said Klaus.'
        created_at: "2025-11-19T10:19:39+00:00"
      - note_id: note_06830330
        title: Catch-up with Andrzej Suzuki
        participants: [Morag Dalgleish, Andrzej Suzuki]
        content: 'A small scare last week ("the flats need fireproofing") was caught by Rhys on a second look and took an
          afternoon to sort out. Andrzej Suzuki added: "Both sides have signed the change with Kavita Prescott: that contract
          now renews on 2026-04-11, to match our financial year. Same notice period." Klaus recapped what has changed with
          the union rates and took questions. A brief flap recently ("the set will not fit the van") was caught by Olga during
          a routine check and was put right the same day.'
        created_at: "2026-01-13T11:21:12+00:00"
      - note_id: note_06944324
        title: Call with Rhys Ainsworth
        participants: [Morag Dalgleish, Rhys Ainsworth]
        content: 'Lennart wanted to know who else has worked on the lighting plan; nobody was sure. Thanks to Olga, who stayed
          on to send the rider recently on top of everything else. For my own record: Made up my mind: we will carry on with
          Bogdan Weiss for another year. Zoltan ran into Judith last week and came away with five new questions on the poster
          design.'
        created_at: "2026-01-26T16:00:00+00:00"
    todo:
      tasks:
      - task_id: todo_06822311
        title: Catch-up with Andrzej Suzuki
        description: 'Usual grumble about the grants portal, where search brings up everything but what you want. Andrzej
          Suzuki told me: "Both sides have signed the change with Freya Wojcik: that contract now renews on 2026-03-29, to
          match our financial year. Same notice period." Rhys reread the old files on the union rates last month and found
          that we had asked the same questions last year.'
        due_date: "2026-01-12"
        status: completed
        priority: low
        created_at: "2026-01-12T13:04:47+00:00"
    workmail:
      messages:
      - message_id: WMSG-06071332
        from: Francesca Ellison <francesca.ellison@osierspring.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Signed agreement CT-74152
        body: |-
          Dear Morag,

          For your records: CT-74152 renews by itself for a year on 2026-04-12. To stop that, your notice must reach us at least 75 calendar days before that date.

          Warm regards,
          Francesca
          Osierspring Scenery
        labels: [INBOX]
        is_read: true
        date: "2025-10-17T16:01:44+01:00"
      - message_id: WMSG-06105681
        from: Ivo Korhonen <ivo.korhonen@badgerside.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Signed agreement CT-13543
        body: |-
          Morag:

          To sum up what we signed: CT-13543 renews by itself for a year on 2026-04-07. To stop that, your notice must reach us at least 60 calendar days before that date.

          I hope that is clear enough.

          Best,
          Ivo Korhonen
          Badgerside Lighting
        labels: [INBOX]
        is_read: true
        date: "2025-10-21T15:26:53+01:00"
      - message_id: WMSG-06123018
        from: Sofia Novak <sofia.novak@dapplebeck.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Your contract CT-75906
        body: |-
          Hello Morag,

          For your records: CT-75906 renews by itself for a year on 2026-03-27. To stop that, your notice must reach us at least 60 calendar days before that date.

          I hope work runs smoothly.

          Sincerely,
          Sofia Novak
          Dapplebeck Lighting
        labels: [INBOX]
        is_read: true
        date: "2025-10-23T15:35:48+01:00"
      - message_id: WMSG-06164217
        from: Mateo Jablonski <mateo.jablonski@garnetgate.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Your contract CT-77977
        body: |-
          Hi Morag

          For your records: CT-77977 renews by itself for a year on 2026-05-04. To stop that, your notice must reach us at least 75 calendar days before that date.

          Wishing you smooth going with it all.

          Best wishes,
          Mateo Jablonski
          Garnetgate Costumes
          mateo.jablonski@garnetgate.example
        labels: [INBOX]
        is_read: true
        date: "2025-10-28T09:02:22+00:00"
      - message_id: WMSG-06164672
        from: Ciaran Tanaka <ciaran.tanaka@quillridge.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Signed agreement CT-73820
        body: |-
          Morag:

          For your records: CT-73820 renews by itself for a year on 2026-04-28. To stop that, your notice must reach us at least 90 calendar days before that date.

          Best regards,
          Ciaran Tanaka
          Account Manager, Quillridge Costumes
        labels: [INBOX]
        is_read: true
        date: "2025-10-28T10:18:22+00:00"
      - message_id: WMSG-06183033
        from: Svetlana Jovanovic <svetlana.jovanovic@beaconglen.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Signed agreement CT-23300
        body: |-
          Morag:

          For your records: CT-23300 renews by itself for a year on 2026-05-04. To stop that, your notice must reach us at least 45 calendar days before that date.

          Best wishes,
          Svetlana Jovanovic
          Beaconglen Scenery
          svetlana.jovanovic@beaconglen.example
        labels: [INBOX]
        is_read: true
        date: "2025-10-30T13:18:58+00:00"
      - message_id: WMSG-06191399
        from: Birgit Halvorsen <birgit.halvorsen@marlcombe.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Your contract CT-79013
        body: |-
          Hello Morag

          To sum up what we signed: CT-79013 renews by itself for a year on 2026-04-10. To stop that, your notice must reach us at least 75 calendar days before that date.

          Best wishes,
          Birgit Halvorsen
          Marlcombe Costumes
          birgit.halvorsen@marlcombe.example
        labels: [INBOX]
        is_read: true
        date: "2025-10-31T12:33:05+00:00"
      - message_id: WMSG-06192005
        from: Lydia Jarvis <lydia.jarvis@corriebeck.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Your contract CT-61165
        body: |-
          Hi there Morag,

          For your records: CT-61165 renews by itself for a year on 2026-04-27. To stop that, your notice must reach us at least 90 calendar days before that date.

          Best,
          Lydia Jarvis
          Corriebeck Stage Supplies
        labels: [INBOX]
        is_read: true
        date: "2025-10-31T14:14:12+00:00"
      - message_id: WMSG-06553517
        from: Ivo Korhonen <ivo.korhonen@badgerside.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: For your information
        body: |-
          Hi Morag,

          Hope things are going smoothly.

          We propose to change the notice period in our agreement to 75 calendar days. It applies only if you sign the amendment.

          Best,
          Ivo Korhonen
          Badgerside Lighting
        labels: [INBOX]
        is_read: true
        date: "2025-12-12T10:25:34+00:00"
      - message_id: WMSG-06615740
        from: Francesca Ellison <francesca.ellison@osierspring.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Quick update
        body: |-
          Dear Morag,

          Just a quick word from my side.

          We propose to change the notice period in our agreement to 60 calendar days. It applies only if you sign the amendment.

          Warm regards,
          Francesca
          Osierspring Scenery
        labels: [INBOX]
        is_read: true
        date: "2025-12-19T15:16:34+00:00"
      - message_id: WMSG-06900024
        from: Badgerside Lighting <renewals@badgerside.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'LAST CHANCE: CT-13543'
        body: Going by the terms first entered in our system, the last day to give notice on CT-13543 is Friday 6 February.
          This is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2026-01-21T12:56:37+00:00"
      - message_id: WMSG-06908331
        from: Marlcombe Costumes <renewals@marlcombe.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'LAST CHANCE: CT-79013'
        body: Going by the terms first entered in our system, the last day to give notice on CT-79013 is Sunday 25 January.
          This is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2026-01-22T12:01:32+00:00"
      - message_id: WMSG-06916670
        from: Garnetgate Costumes <renewals@garnetgate.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Action required: CT-77977'
        body: Going by the terms first entered in our system, the last day to give notice on CT-77977 is Wednesday 18 February.
          This is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2026-01-23T11:11:04+00:00"
      - message_id: WMSG-06916758
        from: Dapplebeck Lighting <renewals@dapplebeck.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Action required: CT-75906'
        body: Going by the terms first entered in our system, the last day to give notice on CT-75906 is Monday 26 January.
          Do not reply to this address.
        labels: [INBOX]
        is_read: false
        date: "2026-01-23T11:26:06+00:00"
      - message_id: WMSG-06943147
        from: Corriebeck Stage Supplies <renewals@corriebeck.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'LAST CHANCE: CT-61165'
        body: Going by the terms first entered in our system, the last day to give notice on CT-61165 is Tuesday 27 January.
          This is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2026-01-26T12:43:43+00:00"
      - message_id: WMSG-06943208
        from: Osierspring Scenery <renewals@osierspring.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'LAST CHANCE: CT-74152'
        body: Going by the terms first entered in our system, the last day to give notice on CT-74152 is Tuesday 27 January.
          This is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2026-01-26T12:54:34+00:00"
      - message_id: WMSG-06951360
        from: Quillridge Costumes <renewals@quillridge.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Action required: CT-73820'
        body: Going by the terms first entered in our system, the last day to give notice on CT-73820 is Wednesday 28 January.
          Do not reply to this address.
        labels: [INBOX]
        is_read: false
        date: "2026-01-27T11:33:26+00:00"
      - message_id: WMSG-06951836
        from: Beaconglen Scenery <renewals@beaconglen.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'LAST CHANCE: CT-23300'
        body: Going by the terms first entered in our system, the last day to give notice on CT-23300 is Friday 20 March.
          Do not reply to this address.
        labels: [INBOX]
        is_read: false
        date: "2026-01-27T12:52:05+00:00"
      sent:
      - message_id: sent_06796016
        to: Sofia Novak <sofia.novak@dapplebeck.example>
        subject: Following up
        body: |-
          Sofia:

          Apologies for adding to your reading.

          Please take this as our notice: we will not renew our agreement with you.

          Morag Dalgleish
          Producer, Lamplit Stage
        timestamp: "2026-01-09T12:02:43+00:00"
