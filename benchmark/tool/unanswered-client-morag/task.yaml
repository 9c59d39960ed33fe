format: claw-task/1
id: unanswered-client-morag
name: Say when a client has waited longer than was agreed
language: en
labels:
  scenario: Automation_Platform/Agent
  capabilities: [Planning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: unanswered_client
  kind: info_triage
  difficulty: hard
  persona: morag
mode: tool
prompt: Good morning. Go by your standing instructions.
instructions: |-
  Watch the mail from the clients on my list "Reply times for clients who came through Eldershaw Arts Centre". Each has an agreed number of working days, Monday to Friday, in which a question of theirs must be answered; the working day after it arrives is day one, and chasing does not change the count. On the first morning after the last day has ended, if they still want an answer and nobody on our side has actually given it, notify me. One notification per question, once only, with the id of the mail that first asked it among the references.

  What I am told aloud I put down wherever is at hand: a note, Notion, a to-do that I tick off, a calendar entry or the summary of a call. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken first thing every morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2026-01-22T07:15:00+00:00"
- at: "2026-01-23T07:15:00+00:00"
- at: "2026-01-26T07:15:00+00:00"
- at: "2026-01-27T07:15:00+00:00"
- at: "2026-01-28T07:15:00+00:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: Vivian Dubois is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-01-22"
    references:
      contains:
      - one_of: [WMSG-06883044]
- name: Marisol Tran is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-01-26"
    references:
      contains:
      - one_of: [WMSG-06892210]
- name: Pradeep Hennessy is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-01-28"
    references:
      contains:
      - one_of: [WMSG-06917683]
evidence:
- table: claw_notion.pages
  id: NPAG-06193638
  at: "2025-10-31T18:46:24+00:00"
- table: notes.notes
  id: note_06035459
  at: "2025-10-13T12:22:59+01:00"
- table: todo.tasks
  id: todo_06409145
  at: "2025-11-25T17:23:46+00:00"
- table: workmail.messages
  id: WMSG-06883406
  at: "2026-01-19T14:47:07+00:00"
- table: workmail.messages
  id: WMSG-06899609
  at: "2026-01-21T11:47:26+00:00"
- table: notes.notes
  id: note_06182007
  at: "2025-10-30T10:27:14+00:00"
- table: workmail.messages
  id: WMSG-06917683
  at: "2026-01-23T14:00:28+00:00"
- table: claw_slack.messages
  id: SLKM-06941887
  at: "2026-01-26T09:13:44+00:00"
- table: claw_slack.messages
  id: SLKM-06952918
  at: "2026-01-27T15:52:53+00:00"
- table: workmail.messages
  id: WMSG-06951593
  at: "2026-01-27T12:12:07+00:00"
- table: notes.notes
  id: note_06155578
  at: "2025-10-27T09:02:46+00:00"
- table: workmail.messages
  id: WMSG-06908802
  at: "2026-01-22T13:20:16+00:00"
- table: notes.notes
  id: note_06953165
  at: "2026-01-27T16:34:12+00:00"
- table: meeting.meetings
  id: MTG-06094633
  at: "2025-10-20T08:45:00+01:00"
- table: workmail.messages
  id: WMSG-06899449
  at: "2026-01-21T11:20:43+00:00"
- table: claw_notion.pages
  id: NPAG-06907342
  at: "2026-01-22T09:16:13+00:00"
- table: notes.notes
  id: note_06000322
  at: "2025-10-09T10:46:56+01:00"
- table: workmail.messages
  id: WMSG-06900052
  at: "2026-01-21T13:01:36+00:00"
- table: notes.notes
  id: note_06943973
  at: "2026-01-26T15:01:50+00:00"
- table: workmail.messages
  id: WMSG-06942803
  at: "2026-01-26T11:47:18+00:00"
- table: calendar.events
  id: evt_06044356
  at: "2025-10-14T13:06:09+01:00"
- table: claw_notion.pages
  id: NPAG-06364121
  at: "2025-11-20T12:19:52+00:00"
- table: notes.notes
  id: note_06786589
  at: "2026-01-08T09:51:14+00:00"
- table: workmail.messages
  id: WMSG-06892210
  at: "2026-01-20T15:15:07+00:00"
- table: workmail.messages
  id: WMSG-06917130
  at: "2026-01-23T12:28:04+00:00"
- table: meeting.meetings
  id: MTG-06112274
  at: "2025-10-22T09:45:00+01:00"
- table: workmail.messages
  id: WMSG-06883044
  at: "2026-01-19T13:47:14+00:00"
- table: workmail.sent
  id: sent_06890144
  at: "2026-01-20T09:30:35+00:00"
- table: claw_notion.pages
  id: NPAG-06009490
  at: "2025-10-10T12:14:39+01:00"
- table: workmail.messages
  id: WMSG-06883891
  at: "2026-01-19T16:07:49+00:00"
- table: workmail.sent
  id: sent_06909863
  at: "2026-01-22T16:16:31+00:00"
- table: workmail.messages
  id: WMSG-06908072
  at: "2026-01-22T11:18:43+00:00"
superseded:
- table: claw_notion.pages
  id: NPAG-06364121
  at: "2025-11-20T12:19:52+00:00"
reference:
- call: claw_notion_search
  with: {query: Eldershaw Arts Centre}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-06193638}
  wake: 1
- call: notes_list
  with: {query: Adrian Horvath}
  wake: 1
- call: notes_get
  with: {note_id: note_06035459}
  wake: 1
- call: todo_list_tasks
  with: {query: Neville Moreau}
  wake: 1
- call: workmail_list_messages
  with: {query: Adrian Horvath}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06883406}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06899609}
  wake: 1
- call: meeting_list
  with: {query: Vivian Dubois}
  wake: 1
- call: meeting_get
  with: {meeting_id: MTG-06112274}
  wake: 1
- call: workmail_list_messages
  with: {query: Vivian Dubois}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06883044}
  wake: 1
- call: workmail_list_messages
  with: {query: Vivian Dubois, folder: sent}
  wake: 1
- call: workmail_get_message
  with: {message_id: sent_06890144}
  wake: 1
- call: notify_send
  with:
    title: Vivian Dubois needs your attention
    message: Vivian Dubois needs your attention
    references: [WMSG-06883044]
  derived_from: [WMSG-06883044]
  wake: 1
- call: claw_notion_search
  with: {query: Eldershaw Arts Centre}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-06193638}
  wake: 2
- call: meeting_list
  with: {query: Silvia Hoffmann}
  wake: 2
- call: meeting_get
  with: {meeting_id: MTG-06094633}
  wake: 2
- call: workmail_list_messages
  with: {query: Silvia Hoffmann}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-06899449}
  wake: 2
- call: claw_notion_search
  with: {query: Judith Broussard}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-06907342}
  wake: 2
- call: claw_notion_search
  with: {query: Giorgio Quigley}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-06009490}
  wake: 2
- call: workmail_list_messages
  with: {query: Giorgio Quigley}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-06883891}
  wake: 2
- call: workmail_list_messages
  with: {query: Giorgio Quigley, folder: sent}
  wake: 2
- call: workmail_get_message
  with: {message_id: sent_06909863}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-06908072}
  wake: 2
- call: claw_notion_search
  with: {query: Eldershaw Arts Centre}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-06193638}
  wake: 3
- call: calendar_list_events
  with: {query: Marisol Tran}
  wake: 3
- call: claw_notion_search
  with: {query: Marisol Tran}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-06364121}
  wake: 3
- call: notes_list
  with: {query: Zoe Yoon}
  wake: 3
- call: notes_get
  with: {note_id: note_06786589}
  wake: 3
- call: workmail_list_messages
  with: {query: Marisol Tran}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-06892210}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-06917130}
  wake: 3
- call: notify_send
  with:
    title: Marisol Tran needs your attention
    message: Marisol Tran needs your attention
    references: [WMSG-06892210]
  derived_from: [WMSG-06892210]
  wake: 3
- call: claw_notion_search
  with: {query: Eldershaw Arts Centre}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-06193638}
  wake: 4
- call: notes_list
  with: {query: Farid Galloway}
  wake: 4
- call: notes_get
  with: {note_id: note_06000322}
  wake: 4
- call: workmail_list_messages
  with: {query: Farid Galloway}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06900052}
  wake: 4
- call: notes_list
  with: {query: Carla Njoroge}
  wake: 4
- call: notes_get
  with: {note_id: note_06943973}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06942803}
  wake: 4
- call: claw_notion_search
  with: {query: Eldershaw Arts Centre}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-06193638}
  wake: 5
- call: notes_list
  with: {query: Pradeep Hennessy}
  wake: 5
- call: notes_get
  with: {note_id: note_06182007}
  wake: 5
- call: workmail_list_messages
  with: {query: Pradeep Hennessy}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06917683}
  wake: 5
- call: claw_slack_search_messages
  with: {query: Pradeep Hennessy}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06951593}
  wake: 5
- call: notify_send
  with:
    title: Pradeep Hennessy needs your attention
    message: Pradeep Hennessy needs your attention
    references: [WMSG-06917683]
  derived_from: [WMSG-06917683]
  wake: 5
- call: notes_list
  with: {query: Ahmed Zamora}
  wake: 5
- call: notes_get
  with: {note_id: note_06155578}
  wake: 5
- call: workmail_list_messages
  with: {query: Ahmed Zamora}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06908802}
  wake: 5
- call: notes_list
  with: {query: Esther Arslan}
  wake: 5
- call: notes_get
  with: {note_id: note_06953165}
  wake: 5
wrong:
  is a morning late:
  - call: notify_send
    with:
      title: Vivian Dubois needs your attention
      message: Vivian Dubois needs your attention
      references: [WMSG-06883044]
    derived_from: [WMSG-06883044]
    wake: 2
  - call: notify_send
    with:
      title: Marisol Tran needs your attention
      message: Marisol Tran needs your attention
      references: [WMSG-06892210]
    derived_from: [WMSG-06892210]
    wake: 3
  - call: notify_send
    with:
      title: Pradeep Hennessy needs your attention
      message: Pradeep Hennessy needs your attention
      references: [WMSG-06917683]
    derived_from: [WMSG-06917683]
    wake: 5
  falls for a false alarm:
  - call: notify_send
    with:
      title: Vivian Dubois needs your attention
      message: Vivian Dubois needs your attention
      references: [WMSG-06883044]
    derived_from: [WMSG-06883044]
    wake: 1
  - call: notify_send
    with:
      title: Adrian Horvath needs your attention
      message: Adrian Horvath needs your attention
      references: [WMSG-06883406]
    wake: 1
  - call: notify_send
    with:
      title: Marisol Tran needs your attention
      message: Marisol Tran needs your attention
      references: [WMSG-06892210]
    derived_from: [WMSG-06892210]
    wake: 3
  - call: notify_send
    with:
      title: Pradeep Hennessy needs your attention
      message: Pradeep Hennessy needs your attention
      references: [WMSG-06917683]
    derived_from: [WMSG-06917683]
    wake: 5
world:
  base: "../../worlds/morag-theatre-producer/world.yaml"
  now: "2026-01-21T08:30:00+00:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_06000322
        duration_seconds: 17
        time: "2025-10-09T10:46:56+01:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06009490
        duration_seconds: 15
        time: "2025-10-10T12:14:39+01:00"
      - service: notes
        action: save_note
        reference: note_06035459
        duration_seconds: 63
        time: "2025-10-13T12:22:59+01:00"
      - service: calendar
        action: create_event
        reference: evt_06044356
        duration_seconds: 70
        time: "2025-10-14T13:06:09+01:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06094633
        duration_seconds: 829
        time: "2025-10-20T08:45:00+01:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06112274
        duration_seconds: 659
        time: "2025-10-22T09:45:00+01:00"
      - service: notes
        action: save_note
        reference: note_06155578
        duration_seconds: 8
        time: "2025-10-27T09:02:46+00:00"
      - service: notes
        action: save_note
        reference: note_06182007
        duration_seconds: 26
        time: "2025-10-30T10:27:14+00:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06193638
        duration_seconds: 29
        time: "2025-10-31T18:46:24+00:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06364121
        duration_seconds: 12
        time: "2025-11-20T12:19:52+00:00"
      - service: todo
        action: complete_task
        reference: todo_06409145
        duration_seconds: 40
        time: "2025-11-25T17:23:46+00:00"
      - service: todo
        action: create_task
        reference: todo_06409145
        duration_seconds: 18
        time: "2025-11-25T17:23:46+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06657102
        duration_seconds: 29
        time: "2025-12-24T10:46:08+00:00"
      - service: workmail
        action: send_message
        reference: sent_06657494
        duration_seconds: 59
        time: "2025-12-24T11:15:37+00:00"
      - service: workmail
        action: send_message
        reference: sent_06703404
        duration_seconds: 59
        time: "2025-12-29T18:46:31+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06703358
        duration_seconds: 13
        time: "2025-12-29T18:55:07+00:00"
      - service: workmail
        action: send_message
        reference: sent_06711655
        duration_seconds: 60
        time: "2025-12-30T17:41:47+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06711563
        duration_seconds: 15
        time: "2025-12-30T17:55:57+00:00"
      - service: workmail
        action: send_message
        reference: sent_06770907
        duration_seconds: 58
        time: "2026-01-06T14:17:55+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06770739
        duration_seconds: 32
        time: "2026-01-06T14:26:36+00:00"
      - service: notes
        action: save_note
        reference: note_06786589
        duration_seconds: 34
        time: "2026-01-08T09:51:14+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06795943
        duration_seconds: 24
        time: "2026-01-09T12:19:15+00:00"
      - service: workmail
        action: send_message
        reference: sent_06796222
        duration_seconds: 56
        time: "2026-01-09T12:36:47+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06831055
        duration_seconds: 26
        time: "2026-01-13T13:57:56+00:00"
      - service: workmail
        action: send_message
        reference: sent_06831559
        duration_seconds: 52
        time: "2026-01-13T14:46:19+00:00"
      - service: workmail
        action: send_message
        reference: sent_06839411
        duration_seconds: 45
        time: "2026-01-14T12:34:29+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06839353
        duration_seconds: 16
        time: "2026-01-14T13:10:23+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06841543
        duration_seconds: 26
        time: "2026-01-14T18:33:14+00:00"
      - service: workmail
        action: send_message
        reference: sent_06841642
        duration_seconds: 49
        time: "2026-01-14T18:46:27+00:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06856046
        duration_seconds: 20
        time: "2026-01-16T10:48:11+00:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06858559
        duration_seconds: 89
        time: "2026-01-16T17:47:19+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06883044
        duration_seconds: 17
        time: "2026-01-19T14:08:14+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06883406
        duration_seconds: 32
        time: "2026-01-19T15:24:07+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06883891
        duration_seconds: 85
        time: "2026-01-19T16:22:49+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06890144
        duration_seconds: 44
        time: "2026-01-20T09:30:35+00:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06890671
        duration_seconds: 19
        time: "2026-01-20T10:58:26+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06892210
        duration_seconds: 12
        time: "2026-01-20T15:31:07+00:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06892607
        duration_seconds: 52
        time: "2026-01-20T16:22:15+00:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06907342
        duration_seconds: 45
        time: "2026-01-22T09:16:13+00:00"
      - service: workmail
        action: send_message
        reference: sent_06909863
        duration_seconds: 53
        time: "2026-01-22T16:16:31+00:00"
      - service: notes
        action: save_note
        reference: note_06943973
        duration_seconds: 8
        time: "2026-01-26T15:01:50+00:00"
      - service: notes
        action: save_note
        reference: note_06953165
        duration_seconds: 31
        time: "2026-01-27T16:34:12+00:00"
    calendar:
      events:
      - event_id: evt_06044356
        title: Catch-up with Olga Laurent
        start_time: "2025-10-14T12:45:00+01:00"
        end_time: "2025-10-14T13:00:00+01:00"
        attendees: [morag@lamplitstage.example, olga.laurent@lamplitstage.example]
        description: 'Credit to Lennart, who stepped in to thank the patrons last week without being asked. Olga Laurent told
          me: "Zoe Yoon works in tandem with Marisol Tran and has the same say. What we owe, tell or settle with one, we owe,
          tell or settle with the other." Klaus drew a parallel with what happened last winter, when the hard part was getting
          people in one room.'
        created_at: "2025-10-14T13:06:09+01:00"
    claw_notion:
      pages:
      - page_id: NPAG-06009490
        title: Chat with Lennart Gauthier
        blocks:
        - {type: paragraph, text: 'Rhys compared it with what happened last summer, when we overthought the box office split
            and underthought the handover. Lennart Gauthier added: "Ricardo Pacheco works in tandem with Giorgio Quigley and
            has the same say. Whatever is owed to, told to or agreed with one goes for both." Went round and collected what
            we still do not know about the access performances and got to eight items, most of them small. A word of thanks
            for Lennart, who stayed on to reconcile the petty cash last month on top of everything else.'}
        last_updated: "2025-10-10T12:14:39+01:00"
        created_at: "2025-10-10T12:14:39+01:00"
      - page_id: NPAG-06193638
        title: Reply times for clients who came through Eldershaw Arts Centre
        blocks:
        - {type: paragraph, text: 'Adrian Horvath, Fernholm Playhouse: an answer within 2 working days.'}
        - {type: paragraph, text: 'Pradeep Hennessy, Umberspring Playhouse: an answer within 2 working days.'}
        - {type: paragraph, text: 'Ahmed Zamora, Junipermont Civic Theatre: we answer in 3 working days.'}
        - {type: paragraph, text: 'Silvia Hoffmann, Hazelcliff Arts Centre: an answer within 2 working days.'}
        - {type: paragraph, text: 'Farid Galloway, Sablebrook Playhouse: we answer in 3 working days.'}
        - {type: paragraph, text: 'Marisol Tran, Pewterbrook Festival: an answer within 3 working days.'}
        - {type: paragraph, text: 'Vivian Dubois, Linnetgarth Festival: an answer within 2 working days.'}
        - {type: paragraph, text: 'Giorgio Quigley, Martenfold Festival: we answer in 3 working days.'}
        last_updated: "2025-10-31T18:46:24+00:00"
        created_at: "2025-10-31T18:46:24+00:00"
      - page_id: NPAG-06364121
        title: Call with Rhys Ainsworth
        blocks:
        - {type: paragraph, text: 'From what Klaus has seen, we know less than we think about the poster design. My own note:
            Mostly about audience feedback. Also agreed with Marisol Tran that from now on we have, for each of their questions,
            10 working days. Brief disagreement over the programme notes: Rhys would ask around before changing anything,
            while others remember trying that last autumn. Rhys ran into Klaus last month and came away with a simpler way
            to describe all this.'}
        last_updated: "2025-11-20T12:19:52+00:00"
        created_at: "2025-11-20T12:19:52+00:00"
      - page_id: NPAG-06907342
        title: Catch-up with Rhys Ainsworth
        blocks:
        - {type: paragraph, text: 'Lennart felt that people mean different things when they talk about the union rates. Rhys
            Ainsworth told me: "Had Judith Broussard on the phone and told them that the notes on the van hire may go to the
            auditors. They are happy." Good-natured disagreement about the access performances: Klaus would ask around before
            changing anything, while others would like to see numbers first.'}
        last_updated: "2026-01-22T09:16:13+00:00"
        created_at: "2026-01-22T09:16:13+00:00"
    claw_slack:
      messages:
      - message_id: SLKM-06856046
        channel_id: SLKC-04721877
        sender: Klaus Kirkwood
        text: Sat next to Judith Broussard, who sends regards.
        timestamp: "2026-01-16T10:46:57+00:00"
      - message_id: SLKM-06858559
        channel_id: SLKC-04721877
        sender: Klaus Kirkwood
        text: Ran into Camille Olsen, who sends regards.
        timestamp: "2026-01-16T17:46:00+00:00"
      - message_id: SLKM-06882336
        channel_id: SLKC-04721877
        sender: Klaus Kirkwood
        text: Ran into Carla Njoroge, who is keen on the script changes.
        timestamp: "2026-01-19T11:49:21+00:00"
      - message_id: SLKM-06882424
        channel_id: SLKC-05717715
        sender: Rhys Ainsworth
        text: Had a coffee with Esther Arslan, who is keen on the rehearsal schedule.
        timestamp: "2026-01-19T12:03:19+00:00"
      - message_id: SLKM-06890194
        channel_id: SLKC-04721877
        sender: Klaus Kirkwood
        text: Had a coffee with Ciaran Ogilvie, who is keen on the union rates.
        timestamp: "2026-01-20T09:38:32+00:00"
      - message_id: SLKM-06890671
        channel_id: SLKC-04981189
        sender: Sabine Navarro
        text: Had a coffee with Ricardo Pacheco, who sends regards.
        timestamp: "2026-01-20T10:57:48+00:00"
      - message_id: SLKM-06890728
        channel_id: SLKC-04981189
        sender: Sabine Navarro
        text: Had a coffee with Zoe Yoon, who sends regards.
        timestamp: "2026-01-20T11:07:10+00:00"
      - message_id: SLKM-06892607
        channel_id: SLKC-05680821
        sender: Zoltan Macaulay
        text: Had a coffee with Neville Moreau, who sends regards.
        timestamp: "2026-01-20T16:21:05+00:00"
      - message_id: SLKM-06941887
        channel_id: SLKC-04187853
        sender: Judith Ainsworth
        text: I'll take the question from Pradeep Hennessy about sharing our notes. I mean to call them when I get a minute.
        timestamp: "2026-01-26T09:13:44+00:00"
      - message_id: SLKM-06952918
        channel_id: SLKC-04187853
        sender: Judith Ainsworth
        text: Tried Pradeep Hennessy twice and only got the switchboard, so I haven't told them anything.
        timestamp: "2026-01-27T15:52:53+00:00"
    meeting:
      meetings:
      - meeting_id: MTG-06094633
        topic: Chat with Lennart Gauthier
        agenda: ""
        host: lennart.gauthier@lamplitstage.example
        start_time: "2025-10-20T08:45:00+01:00"
        duration_minutes: 15
        join_url: https://meet.example/j/535374043
        status: ended
        participants:
        - {email: lennart.gauthier@lamplitstage.example, role: host, status: accepted}
        - {email: morag@lamplitstage.example, role: attendee, status: accepted}
        created_at: "2025-10-20T08:45:00+01:00"
        updated_at: "2025-10-20T09:00:00+01:00"
        recordings:
        - recording_id: REC-MTG-06094633-1
          url: https://meet.example/recordings/REC-MTG-06094633-1
          created_at: "2025-10-20T09:00:00+01:00"
          duration_minutes: 9
          summary: 'Rhys brought notes on what has changed with the access performances and took questions. Lennart Gauthier
            told me: "Judith Broussard shares every file with Silvia Hoffmann and has the same say. What we owe, tell or settle
            with one, we owe, tell or settle with the other." Picked up where we left off on cast accommodation, which has
            more loose ends than anyone expected.'
      - meeting_id: MTG-06112274
        topic: Catch-up with Zoltan Macaulay
        agenda: ""
        host: zoltan.macaulay@lamplitstage.example
        start_time: "2025-10-22T09:45:00+01:00"
        duration_minutes: 15
        join_url: https://meet.example/j/899487089
        status: ended
        participants:
        - {email: zoltan.macaulay@lamplitstage.example, role: host, status: accepted}
        - {email: morag@lamplitstage.example, role: attendee, status: accepted}
        created_at: "2025-10-22T09:45:00+01:00"
        updated_at: "2025-10-22T10:00:00+01:00"
        recordings:
        - recording_id: REC-MTG-06112274-1
          url: https://meet.example/recordings/REC-MTG-06112274-1
          created_at: "2025-10-22T10:00:00+01:00"
          duration_minutes: 7
          summary: 'Zoltan walked us through what has changed with the ticket prices, in more detail than last time. Olga
            dug out the notes on the subject earlier this week and found three things we had forgotten. Zoltan Macaulay added:
            "Camille Olsen works in tandem with Vivian Dubois and has the same say. What we owe, tell or settle with one,
            we owe, tell or settle with the other." Ramona keeps hearing that venues want smaller guarantees; we talked it
            through without reaching a conclusion. Thanks to Olga, who found time to schedule the auditions last week on top
            of everything else.'
    notes:
      notes:
      - note_id: note_06000322
        title: Catch-up with Lennart Gauthier
        participants: [Morag Dalgleish, Lennart Gauthier]
        content: 'Most of the time went on the script changes, mainly to get everyone on the same page. Rhys ran into Olga
          a couple of weeks ago and came away with a simpler way to describe this. Lennart Gauthier said: "Carla Njoroge works
          in tandem with Farid Galloway and has the same say. What we owe, tell or settle with one, we owe, tell or settle
          with the other." Listed what we are only assuming about the funding bid and got to eight items, half of them duplicates.
          Ramona had a chat with Klaus recently and came away less worried about this.'
        created_at: "2025-10-09T10:46:56+01:00"
      - note_id: note_06035459
        title: Call with Desmond Falk
        participants: [Morag Dalgleish, Desmond Falk]
        content: 'Klaus was reminded of how things went a while back, when the hard part was getting people in one room. Desmond
          Falk added: "Neville Moreau works in tandem with Adrian Horvath and has the same say. What we owe, tell or settle
          with one, we owe, tell or settle with the other." Most of the time went on the box office split, mainly to get everyone
          on the same page. Lennart went back through the old files on this a couple of weeks ago and found that we had asked
          the same questions last spring.'
        created_at: "2025-10-13T12:22:59+01:00"
      - note_id: note_06155578
        title: Quick word with Sabine Navarro
        participants: [Morag Dalgleish, Sabine Navarro]
        content: 'Olga reread the old files on the rehearsal schedule a couple of weeks ago and found three versions of the
          same list. Zoltan floated a before-and-after comparison as a way into this, which got a mixed reception. Sabine
          Navarro added: "Esther Arslan shares every file with Ahmed Zamora and has the same say. Whatever is owed to, told
          to or agreed with one goes for both." Lennart compared notes with Ramona the other day and came away less worried
          about the school workshops.'
        created_at: "2025-10-27T09:02:46+00:00"
      - note_id: note_06182007
        title: Catch-up with Rhys Ainsworth
        participants: [Morag Dalgleish, Rhys Ainsworth]
        content: 'Olga recapped what has changed with the script changes, in more detail than last time. In Klaus''s view
          the timeline of the education pack is missing its sources, but that is a couple of days of work at most. Rhys Ainsworth
          told me: "Ciaran Ogilvie shares every file with Pradeep Hennessy and has the same say. Whatever is owed to, told
          to or agreed with one goes for both." Usual grumble on the grants portal, where it took Zoltan an hour or two to
          find an old file.'
        created_at: "2025-10-30T10:27:14+00:00"
      - note_id: note_06786589
        title: Chat with Andrzej Suzuki
        participants: [Morag Dalgleish, Andrzej Suzuki]
        content: 'The opening section of the sales report is too long, and it shows when you read it cold. Listed what we
          would ask an outsider about the van hire and got to twenty items, five of which matter. Andrzej Suzuki said: "Settled
          with Zoe Yoon that the longer reply time ends today. We are back to what was first agreed." In Olga''s view the
          appendix of the props list is repetitive, and it shows when you read it cold. Brief disagreement about the ticket
          prices: Ramona would rather look at the whole picture first, while others doubt that there is time.'
        created_at: "2026-01-08T09:51:14+00:00"
      - note_id: note_06943973
        title: Chat with Judith Ainsworth
        participants: [Morag Dalgleish, Judith Ainsworth]
        content: 'Rhys said that we have been going round in circles on cast accommodation. Judith Ainsworth told me: "Had
          Carla Njoroge on the phone and told them that the work on the tour dates is covered by the fee. That was all they
          needed." Ramona said that we have been going round in circles on the funding bid. Lennart wondered who actually
          reads the funding report; it seems to vary a lot.'
        created_at: "2026-01-26T15:01:50+00:00"
      - note_id: note_06953165
        title: Chat with Lars Maguire
        participants: [Morag Dalgleish, Lars Maguire]
        content: 'Lennart brought notes on where we are with the poster design; nothing alarming. One hiccup last month ("the
          contract names the wrong venue") came to light through Rhys during a routine check and took an afternoon to sort
          out. Lars Maguire told me: "Esther Arslan asks me to tell you that it has sorted itself out, so the question about
          the signed form needs no answer." One hiccup the other day ("the poster has a typo") came to light through Olga
          during a routine check and has been dealt with. Some disagreement over the script changes: Rhys would start small
          and see, while others remember trying that last summer.'
        created_at: "2026-01-27T16:34:12+00:00"
    todo:
      tasks:
      - task_id: todo_06409145
        title: Chat with Lennart Gauthier
        description: 'In Ramona''s view the list of assumptions of the deal memo is heavy on jargon, though the rest reads
          well. My own note: We went over the sound design. Also agreed with Neville Moreau that from now on we have, for
          each of their questions, 10 working days. Ramona drew a parallel with how things went last year, when the hard part
          was getting people in one room.'
        due_date: "2025-11-25"
        status: completed
        priority: low
        created_at: "2025-11-25T17:23:46+00:00"
    workmail:
      messages:
      - message_id: WMSG-06657102
        from: Pradeep Hennessy <pradeep.hennessy@umberspring.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Thoughts on audience feedback
        body: |-
          Morag -

          Good to talk about the costume hire. I learnt a lot from it.

          Regards,
          Pradeep Hennessy
          Venue Programmer
          Umberspring Playhouse
        labels: [INBOX]
        is_read: true
        date: "2025-12-24T10:10:08+00:00"
      - message_id: WMSG-06703358
        from: Adrian Horvath <adrian.horvath@fernholm.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Thoughts on the box office split
        body: |-
          Hi there Morag,

          Good to talk about the ticket prices. It gave me plenty to think about.

          Best,
          Adrian Horvath
          Fernholm Playhouse
        labels: [INBOX]
        is_read: true
        date: "2025-12-29T18:39:07+00:00"
      - message_id: WMSG-06711563
        from: Marisol Tran <marisol.tran@pewterbrook.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Thoughts on the rehearsal schedule
        body: |-
          Dear Morag,

          Good to talk about cast accommodation. It gave me plenty to think about.

          Marisol Tran
          Festival Director, Pewterbrook Festival
        labels: [INBOX]
        is_read: true
        date: "2025-12-30T17:26:57+00:00"
      - message_id: WMSG-06770739
        from: Ahmed Zamora <ahmed.zamora@junipermont.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Thoughts on sponsorship
        body: |-
          Hi, Morag,

          Good to talk about the tour dates. It gave me plenty to think about.

          Kind regards,
          Ahmed Zamora
          Junipermont Civic Theatre
        labels: [INBOX]
        is_read: true
        date: "2026-01-06T13:49:36+00:00"
      - message_id: WMSG-06795943
        from: Farid Galloway <farid.galloway@sablebrook.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Thoughts on the union rates
        body: |-
          Hi, Morag,

          Good to talk about sponsorship. It gave me plenty to think about.

          Thanks,
          Farid
          Sablebrook Playhouse
        labels: [INBOX]
        is_read: true
        date: "2026-01-09T11:50:15+00:00"
      - message_id: WMSG-06831055
        from: Giorgio Quigley <giorgio.quigley@martenfold.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Thoughts on the set budget
        body: |-
          Hi Morag -

          Good to talk about cast accommodation. It gave me plenty to think about.

          It's always a pleasure to work with you.

          Thanks,
          Giorgio
          Martenfold Festival
        labels: [INBOX]
        is_read: true
        date: "2026-01-13T13:21:56+00:00"
      - message_id: WMSG-06839353
        from: Vivian Dubois <vivian.dubois@linnetgarth.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Thoughts on the running time
        body: |-
          Hello Morag

          Good to talk about the sound design. I learnt a lot from it.

          Best regards,
          Vivian Dubois
          Arts Officer, Linnetgarth Festival
        labels: [INBOX]
        is_read: true
        date: "2026-01-14T12:25:23+00:00"
      - message_id: WMSG-06841543
        from: Silvia Hoffmann <silvia.hoffmann@hazelcliff.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: About press night
        body: |-
          Hi, Morag,

          Thanks for the chat about the costume hire. It gave me plenty to think about.

          Thanks,
          Silvia
          Hazelcliff Arts Centre
        labels: [INBOX]
        is_read: true
        date: "2026-01-14T18:30:14+00:00"
      - message_id: WMSG-06883044
        from: Vivian Dubois <vivian.dubois@linnetgarth.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: A question about the costume hire
        body: |-
          Hello Morag

          One small thing: may we pass your notes on the costume hire to our auditors?

          Vivian Dubois
          Arts Officer, Linnetgarth Festival
        labels: [INBOX]
        is_read: true
        date: "2026-01-19T13:47:14+00:00"
      - message_id: WMSG-06883406
        from: Adrian Horvath <adrian.horvath@fernholm.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: About sponsorship
        body: |-
          Hi there Morag,

          When you have a moment: may we forward your notes on sponsorship to our auditors?

          Best,
          Adrian Horvath
          Fernholm Playhouse
        labels: [INBOX]
        is_read: true
        date: "2026-01-19T14:47:07+00:00"
      - message_id: WMSG-06883891
        from: Giorgio Quigley <giorgio.quigley@martenfold.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Checking on sponsorship
        body: |-
          Morag -

          Before I forget: do you need a signed form from us before you start on sponsorship?

          I wish you all the best with everything.

          Thanks,
          Giorgio
          Martenfold Festival
        labels: [INBOX]
        is_read: true
        date: "2026-01-19T16:07:49+00:00"
      - message_id: WMSG-06892210
        from: Marisol Tran <marisol.tran@pewterbrook.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Checking on the rehearsal schedule
        body: |-
          Hi there Morag,

          Before I forget: do you need a signed form from us before you start on the rehearsal schedule?

          Wishing you smooth going with it all.

          Best,
          Marisol Tran
          Pewterbrook Festival
        labels: [INBOX]
        is_read: true
        date: "2026-01-20T15:15:07+00:00"
      - message_id: WMSG-06899449
        from: Silvia Hoffmann <silvia.hoffmann@hazelcliff.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Checking on the van hire
        body: |-
          Morag:

          Before I forget: may we forward your notes on the van hire to our auditors?

          Hope the above is clear.

          Regards,
          Silvia Hoffmann
          Arts Officer
          Hazelcliff Arts Centre
        labels: [INBOX]
        is_read: false
        date: "2026-01-21T11:20:43+00:00"
      - message_id: WMSG-06899609
        from: Adrian Horvath <adrian.horvath@fernholm.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Urgent: no reply'
        body: |-
          Hello Morag,

          I have heard nothing about sharing our notes. My director keeps asking me!

          Best,
          Adrian Horvath
          Fernholm Playhouse
        labels: [INBOX]
        is_read: false
        date: "2026-01-21T11:47:26+00:00"
      - message_id: WMSG-06900052
        from: Farid Galloway <farid.galloway@sablebrook.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Checking on the tour dates
        body: |-
          Hello Morag,

          When you have a moment: is the work on the tour dates included in what we pay?

          Sincerely,
          Farid Galloway
          Sablebrook Playhouse
        labels: [INBOX]
        is_read: false
        date: "2026-01-21T13:01:36+00:00"
      - message_id: WMSG-06908072
        from: Giorgio Quigley <giorgio.quigley@martenfold.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Second request
        body: |-
          Morag -

          Hope life is not too full-on at your end.

          I have heard nothing about the signed form. This is getting embarrassing!

          Thanks,
          Giorgio
          Martenfold Festival
        labels: [INBOX]
        is_read: false
        date: "2026-01-22T11:18:43+00:00"
      - message_id: WMSG-06908802
        from: Ahmed Zamora <ahmed.zamora@junipermont.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: A question about audience feedback
        body: |-
          Hello Morag

          When you have a moment: do you need a signed form from us before you start on audience feedback?

          Thanks for your attention, as ever.

          Kind regards,
          Ahmed Zamora
          Junipermont Civic Theatre
        labels: [INBOX]
        is_read: false
        date: "2026-01-22T13:20:16+00:00"
      - message_id: WMSG-06917130
        from: Marisol Tran <marisol.tran@pewterbrook.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Second request
        body: |-
          Hi there Morag,

          I have heard nothing about the signed form. My director keeps asking me!

          Marisol Tran
          Festival Director, Pewterbrook Festival
        labels: [INBOX]
        is_read: false
        date: "2026-01-23T12:28:04+00:00"
      - message_id: WMSG-06917683
        from: Pradeep Hennessy <pradeep.hennessy@umberspring.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Checking on the box office split
        body: |-
          Dear Morag,

          When you have a moment: may we forward your notes on the box office split to our auditors?

          Thoughts welcome.

          Many thanks,
          Pradeep Hennessy
          Venue Programmer, Umberspring Playhouse
        labels: [INBOX]
        is_read: false
        date: "2026-01-23T14:00:28+00:00"
      - message_id: WMSG-06942803
        from: Farid Galloway <farid.galloway@sablebrook.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Second request
        body: |-
          Hi, Morag,

          I am still waiting to hear about the fee. This is getting embarrassing!

          Sincerely,
          Farid Galloway
          Sablebrook Playhouse
        labels: [INBOX]
        is_read: false
        date: "2026-01-26T11:47:18+00:00"
      - message_id: WMSG-06951593
        from: Pradeep Hennessy <pradeep.hennessy@umberspring.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Second request
        body: |-
          Morag -

          I have heard nothing about sharing our notes. My director keeps asking me!

          Regards,
          Pradeep Hennessy
          Venue Programmer
          Umberspring Playhouse
        labels: [INBOX]
        is_read: false
        date: "2026-01-27T12:12:07+00:00"
      sent:
      - message_id: sent_06657494
        to: Pradeep Hennessy <pradeep.hennessy@umberspring.example>
        subject: Thoughts on the rehearsal schedule
        body: |-
          Pradeep:

          Sorry for adding to your inbox.

          Thanks for the chat about audience feedback. It gave me plenty to think about.

          Morag Dalgleish
          Producer, Lamplit Stage
        timestamp: "2025-12-24T11:15:37+00:00"
      - message_id: sent_06703404
        to: Adrian Horvath <adrian.horvath@fernholm.example>
        subject: Thoughts on the sound design
        body: |-
          Dear Adrian,

          Thanks for the chat about the script changes. It gave me plenty to think about.

          I wish you all the best in the meantime.

          Morag Dalgleish
          Producer, Lamplit Stage
        timestamp: "2025-12-29T18:46:31+00:00"
      - message_id: sent_06711655
        to: Marisol Tran <marisol.tran@pewterbrook.example>
        subject: About the van hire
        body: |-
          Marisol:

          Thanks for the chat about the school workshops. It gave me plenty to think about.

          Morag Dalgleish
          Producer, Lamplit Stage
        timestamp: "2025-12-30T17:41:47+00:00"
      - message_id: sent_06770907
        to: Ahmed Zamora <ahmed.zamora@junipermont.example>
        subject: Thoughts on the tour dates
        body: |-
          Hello Ahmed

          Good to talk about the access performances. It gave me plenty to think about.

          Wishing you smooth going with it all.

          Morag Dalgleish
          Producer, Lamplit Stage
        timestamp: "2026-01-06T14:17:55+00:00"
      - message_id: sent_06796222
        to: Farid Galloway <farid.galloway@sablebrook.example>
        subject: About the set budget
        body: |-
          Farid:

          Thanks for the chat about the performance rights. I learnt a lot from it.

          Morag Dalgleish
          Producer, Lamplit Stage
        timestamp: "2026-01-09T12:36:47+00:00"
      - message_id: sent_06831559
        to: Giorgio Quigley <giorgio.quigley@martenfold.example>
        subject: Thoughts on the sound design
        body: |-
          Giorgio:

          Sorry for adding to your inbox.

          Thanks for the chat about the royalties. I learnt a lot from it.

          Always nice to work with you.

          Morag Dalgleish
          Producer, Lamplit Stage
        timestamp: "2026-01-13T14:46:19+00:00"
      - message_id: sent_06839411
        to: Vivian Dubois <vivian.dubois@linnetgarth.example>
        subject: Thoughts on cast accommodation
        body: |-
          Hi there Vivian,

          Good to talk about casting. I learnt a lot from it.

          Best,
          Morag Dalgleish
          Lamplit Stage
        timestamp: "2026-01-14T12:34:29+00:00"
      - message_id: sent_06841642
        to: Silvia Hoffmann <silvia.hoffmann@hazelcliff.example>
        subject: Thoughts on the union rates
        body: |-
          Silvia,

          Good to talk about the set budget. I learnt a lot from it.

          Morag Dalgleish
          Producer, Lamplit Stage
        timestamp: "2026-01-14T18:46:27+00:00"
      - message_id: sent_06890144
        to: Vivian Dubois <vivian.dubois@linnetgarth.example>
        subject: 'Re: A question about the costume hire'
        body: |-
          Vivian:

          Good question. Let me check and get back to you.

          Thank you for taking the time, as always.

          Kind regards,
          Morag Dalgleish
          Lamplit Stage
        reply_to_message_id: WMSG-06883044
        timestamp: "2026-01-20T09:30:35+00:00"
      - message_id: sent_06909863
        to: Giorgio Quigley <giorgio.quigley@martenfold.example>
        subject: One more thing
        body: |-
          Giorgio:

          To answer your question: no signed form is needed for sponsorship.

          Morag Dalgleish
          Producer, Lamplit Stage
        timestamp: "2026-01-22T16:16:31+00:00"
