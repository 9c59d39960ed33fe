format: claw-task/1
id: unanswered-client-kerrilyn
name: Say when a client has waited longer than was agreed
language: en
labels:
  scenario: Automation_Platform/Agent
  capabilities: [Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: unanswered_client
  kind: info_triage
  difficulty: hard
  persona: kerrilyn
mode: skill
prompt: This is your morning round. Go by your standing instructions.
instructions: |-
  Watch the mail from the clients on my list "Answer times for clients who came through Heathergarth Dance Academy". Each has an agreed number of working days, Monday to Friday, in which a question of theirs must be answered; the working day after it arrives is day one, and chasing does not change the count. On the first morning after the last day has ended, if they still want an answer and nobody on our side has actually given it, notify me. One notification per question, once only, with the id of the mail that first asked it among the references.

  What I am told aloud I put down wherever is at hand: a note, Notion, a to-do that I tick off, a calendar entry or the summary of a call. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken early each morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2026-10-21T07:30:00+11:00"
- at: "2026-10-22T07:30:00+11:00"
- at: "2026-10-23T07:30:00+11:00"
- at: "2026-10-26T07:30:00+11:00"
- at: "2026-10-27T07:30:00+11:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: Rasheed Barbosa is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-10-21"
    references:
      contains:
      - one_of: [WMSG-09212493]
- name: Noor Popescu is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-10-22"
    references:
      contains:
      - one_of: [WMSG-09211714]
- name: Eleanor Kaur is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-10-26"
    references:
      contains:
      - one_of: [WMSG-09255155]
evidence:
- table: notes.notes
  id: note_08539927
  at: "2026-07-30T18:14:17+10:00"
- table: calendar.events
  id: evt_08510909
  at: "2026-07-27T09:37:29+10:00"
- table: workmail.messages
  id: WMSG-09263783
  at: "2026-10-22T13:57:08+11:00"
- table: claw_notion.pages
  id: NPAG-09271291
  at: "2026-10-23T10:48:20+11:00"
- table: claw_notion.pages
  id: NPAG-08364112
  at: "2026-07-10T09:52:00+10:00"
- table: workmail.messages
  id: WMSG-09211714
  at: "2026-10-16T13:18:32+11:00"
- table: claw_slack.messages
  id: SLKM-09236340
  at: "2026-10-19T09:42:48+11:00"
- table: claw_slack.messages
  id: SLKM-09256244
  at: "2026-10-21T17:00:40+11:00"
- table: workmail.messages
  id: WMSG-09254717
  at: "2026-10-21T12:46:14+11:00"
- table: meeting.meetings
  id: MTG-08416541
  at: "2026-07-16T11:30:00+10:00"
- table: meeting.meetings
  id: MTG-08719750
  at: "2026-08-20T13:45:00+10:00"
- table: todo.tasks
  id: todo_09089988
  at: "2026-10-02T10:11:23+10:00"
- table: workmail.messages
  id: WMSG-09255155
  at: "2026-10-21T13:59:12+11:00"
- table: workmail.sent
  id: sent_09262001
  at: "2026-10-22T09:00:07+11:00"
- table: calendar.events
  id: evt_08476822
  at: "2026-07-23T10:56:26+10:00"
- table: workmail.messages
  id: WMSG-09239164
  at: "2026-10-19T17:33:45+11:00"
- table: notes.notes
  id: note_09256311
  at: "2026-10-21T17:11:47+11:00"
- table: notes.notes
  id: note_08512712
  at: "2026-07-27T14:38:12+10:00"
- table: meeting.meetings
  id: MTG-08571974
  at: "2026-08-03T11:15:00+10:00"
- table: workmail.messages
  id: WMSG-09246777
  at: "2026-10-20T14:42:40+11:00"
- table: workmail.messages
  id: WMSG-09263324
  at: "2026-10-22T12:39:50+11:00"
- table: claw_notion.pages
  id: NPAG-08467554
  at: "2026-07-22T09:12:01+10:00"
- table: todo.tasks
  id: todo_08839628
  at: "2026-09-03T10:44:09+10:00"
- table: workmail.messages
  id: WMSG-09212493
  at: "2026-10-16T15:28:46+11:00"
- table: workmail.sent
  id: sent_09236116
  at: "2026-10-19T09:05:16+11:00"
- table: meeting.meetings
  id: MTG-08519681
  at: "2026-07-28T10:00:00+10:00"
- table: workmail.messages
  id: WMSG-09210464
  at: "2026-10-16T09:50:42+11:00"
- table: workmail.sent
  id: sent_09247145
  at: "2026-10-20T15:44:12+11:00"
- table: workmail.messages
  id: WMSG-09246059
  at: "2026-10-20T12:42:58+11:00"
- table: claw_notion.pages
  id: NPAG-08520295
  at: "2026-07-28T11:41:50+10:00"
- table: workmail.messages
  id: WMSG-09245148
  at: "2026-10-20T10:11:29+11:00"
- table: notes.notes
  id: note_09273502
  at: "2026-10-23T16:56:35+11:00"
- table: workmail.messages
  id: WMSG-09271802
  at: "2026-10-23T12:12:51+11:00"
superseded:
- table: meeting.meetings
  id: MTG-08719750
  at: "2026-08-20T13:45:00+10:00"
reference:
- call: notes_list
  with: {query: Heathergarth Dance Academy}
  wake: 1
- call: notes_get
  with: {note_id: note_08539927}
  wake: 1
- call: claw_notion_search
  with: {query: Rasheed Barbosa}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-08467554}
  wake: 1
- call: todo_list_tasks
  with: {query: Marcus Jarvis}
  wake: 1
- call: workmail_list_messages
  with: {query: Rasheed Barbosa}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-09212493}
  wake: 1
- call: workmail_list_messages
  with: {query: Rasheed Barbosa, folder: sent}
  wake: 1
- call: workmail_get_message
  with: {message_id: sent_09236116}
  wake: 1
- call: notify_send
  with:
    title: Rasheed Barbosa needs your attention
    message: Rasheed Barbosa needs your attention
    references: [WMSG-09212493]
  derived_from: [WMSG-09212493]
  wake: 1
- call: meeting_list
  with: {query: Chidi Ueda}
  wake: 1
- call: meeting_get
  with: {meeting_id: MTG-08519681}
  wake: 1
- call: workmail_list_messages
  with: {query: Chidi Ueda}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-09210464}
  wake: 1
- call: workmail_list_messages
  with: {query: Chidi Ueda, folder: sent}
  wake: 1
- call: workmail_get_message
  with: {message_id: sent_09247145}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-09246059}
  wake: 1
- call: notes_list
  with: {query: Heathergarth Dance Academy}
  wake: 2
- call: notes_get
  with: {note_id: note_08539927}
  wake: 2
- call: claw_notion_search
  with: {query: Noor Popescu}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-08364112}
  wake: 2
- call: workmail_list_messages
  with: {query: Noor Popescu}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-09211714}
  wake: 2
- call: claw_slack_search_messages
  with: {query: Noor Popescu}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-09254717}
  wake: 2
- call: notify_send
  with:
    title: Noor Popescu needs your attention
    message: Noor Popescu needs your attention
    references: [WMSG-09211714]
  derived_from: [WMSG-09211714]
  wake: 2
- call: calendar_list_events
  with: {query: Jonas Farouk}
  wake: 2
- call: workmail_list_messages
  with: {query: Jonas Farouk}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-09239164}
  wake: 2
- call: notes_list
  with: {query: Renata Bartos}
  wake: 2
- call: notes_get
  with: {note_id: note_09256311}
  wake: 2
- call: notes_list
  with: {query: Heathergarth Dance Academy}
  wake: 3
- call: notes_get
  with: {note_id: note_08539927}
  wake: 3
- call: notes_list
  with: {query: Joaquim Egan}
  wake: 3
- call: notes_get
  with: {note_id: note_08512712}
  wake: 3
- call: meeting_list
  with: {query: Joaquim Nielsen}
  wake: 3
- call: meeting_get
  with: {meeting_id: MTG-08571974}
  wake: 3
- call: workmail_list_messages
  with: {query: Joaquim Egan}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-09246777}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-09263324}
  wake: 3
- call: notes_list
  with: {query: Heathergarth Dance Academy}
  wake: 4
- call: notes_get
  with: {note_id: note_08539927}
  wake: 4
- call: calendar_list_events
  with: {query: Valentina Demir}
  wake: 4
- call: workmail_list_messages
  with: {query: Valentina Demir}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-09263783}
  wake: 4
- call: claw_notion_search
  with: {query: Joaquim Vasquez}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-09271291}
  wake: 4
- call: meeting_list
  with: {query: Eleanor Kaur}
  wake: 4
- call: meeting_get
  with: {meeting_id: MTG-08416541}
  wake: 4
- call: meeting_get
  with: {meeting_id: MTG-08719750}
  wake: 4
- call: todo_list_tasks
  with: {query: Keiko Njoroge}
  wake: 4
- call: workmail_list_messages
  with: {query: Eleanor Kaur}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-09255155}
  wake: 4
- call: workmail_list_messages
  with: {query: Eleanor Kaur, folder: sent}
  wake: 4
- call: workmail_get_message
  with: {message_id: sent_09262001}
  wake: 4
- call: notify_send
  with:
    title: Eleanor Kaur needs your attention
    message: Eleanor Kaur needs your attention
    references: [WMSG-09255155]
  derived_from: [WMSG-09255155]
  wake: 4
- call: claw_notion_search
  with: {query: Pavel Reddy}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-08520295}
  wake: 4
- call: workmail_list_messages
  with: {query: Pavel Reddy}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-09245148}
  wake: 4
- call: notes_list
  with: {query: Maren Rasmussen}
  wake: 4
- call: notes_get
  with: {note_id: note_09273502}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-09271802}
  wake: 4
- call: notes_list
  with: {query: Heathergarth Dance Academy}
  wake: 5
- call: notes_get
  with: {note_id: note_08539927}
  wake: 5
wrong:
  is a morning late:
  - call: notify_send
    with:
      title: Rasheed Barbosa needs your attention
      message: Rasheed Barbosa needs your attention
      references: [WMSG-09212493]
    derived_from: [WMSG-09212493]
    wake: 2
  - call: notify_send
    with:
      title: Noor Popescu needs your attention
      message: Noor Popescu needs your attention
      references: [WMSG-09211714]
    derived_from: [WMSG-09211714]
    wake: 2
  - call: notify_send
    with:
      title: Eleanor Kaur needs your attention
      message: Eleanor Kaur needs your attention
      references: [WMSG-09255155]
    derived_from: [WMSG-09255155]
    wake: 4
  falls for a false alarm:
  - call: notify_send
    with:
      title: Rasheed Barbosa needs your attention
      message: Rasheed Barbosa needs your attention
      references: [WMSG-09212493]
    derived_from: [WMSG-09212493]
    wake: 1
  - call: notify_send
    with:
      title: Noor Popescu needs your attention
      message: Noor Popescu needs your attention
      references: [WMSG-09211714]
    derived_from: [WMSG-09211714]
    wake: 2
  - call: notify_send
    with:
      title: Eleanor Kaur needs your attention
      message: Eleanor Kaur needs your attention
      references: [WMSG-09255155]
    derived_from: [WMSG-09255155]
    wake: 4
  - call: notify_send
    with:
      title: Valentina Demir needs your attention
      message: Valentina Demir needs your attention
      references: [WMSG-09263783]
    wake: 5
world:
  base: "../../worlds/kerrilyn-school-head/world.yaml"
  now: "2026-10-20T08:30:00+11:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-08364112
        duration_seconds: 19
        time: "2026-07-10T09:52:00+10:00"
      - service: meeting
        action: join_meeting
        reference: MTG-08416541
        duration_seconds: 843
        time: "2026-07-16T11:30:00+10:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08467554
        duration_seconds: 30
        time: "2026-07-22T09:12:01+10:00"
      - service: calendar
        action: create_event
        reference: evt_08476822
        duration_seconds: 22
        time: "2026-07-23T10:56:26+10:00"
      - service: calendar
        action: create_event
        reference: evt_08510909
        duration_seconds: 13
        time: "2026-07-27T09:37:29+10:00"
      - service: notes
        action: save_note
        reference: note_08512712
        duration_seconds: 28
        time: "2026-07-27T14:38:12+10:00"
      - service: meeting
        action: join_meeting
        reference: MTG-08519681
        duration_seconds: 821
        time: "2026-07-28T10:00:00+10:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08520295
        duration_seconds: 163
        time: "2026-07-28T11:41:50+10:00"
      - service: notes
        action: save_note
        reference: note_08539927
        duration_seconds: 26
        time: "2026-07-30T18:14:17+10:00"
      - service: meeting
        action: join_meeting
        reference: MTG-08571974
        duration_seconds: 857
        time: "2026-08-03T11:15:00+10:00"
      - service: meeting
        action: join_meeting
        reference: MTG-08719750
        duration_seconds: 840
        time: "2026-08-20T13:45:00+10:00"
      - service: todo
        action: create_task
        reference: todo_08839628
        duration_seconds: 26
        time: "2026-09-03T10:44:09+10:00"
      - service: todo
        action: complete_task
        reference: todo_08839628
        duration_seconds: 22
        time: "2026-09-03T10:44:09+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-09064104
        duration_seconds: 13
        time: "2026-09-29T11:00:15+10:00"
      - service: workmail
        action: send_message
        reference: sent_09064476
        duration_seconds: 49
        time: "2026-09-29T11:18:59+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-09064326
        duration_seconds: 62
        time: "2026-09-29T11:27:36+10:00"
      - service: workmail
        action: send_message
        reference: sent_09064533
        duration_seconds: 46
        time: "2026-09-29T11:28:21+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-09073073
        duration_seconds: 28
        time: "2026-09-30T11:54:26+10:00"
      - service: workmail
        action: send_message
        reference: sent_09073376
        duration_seconds: 62
        time: "2026-09-30T12:02:32+10:00"
      - service: todo
        action: create_task
        reference: todo_09089988
        duration_seconds: 5
        time: "2026-10-02T10:11:23+10:00"
      - service: todo
        action: complete_task
        reference: todo_09089988
        duration_seconds: 23
        time: "2026-10-02T10:11:23+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-09115511
        duration_seconds: 14
        time: "2026-10-05T10:17:54+11:00"
      - service: workmail
        action: send_message
        reference: sent_09115655
        duration_seconds: 58
        time: "2026-10-05T10:29:11+11:00"
      - service: workmail
        action: read_message
        reference: WMSG-09126128
        duration_seconds: 29
        time: "2026-10-06T15:47:31+11:00"
      - service: workmail
        action: send_message
        reference: sent_09126362
        duration_seconds: 49
        time: "2026-10-06T16:12:58+11:00"
      - service: workmail
        action: read_message
        reference: WMSG-09133215
        duration_seconds: 13
        time: "2026-10-07T11:39:12+11:00"
      - service: workmail
        action: send_message
        reference: sent_09133358
        duration_seconds: 56
        time: "2026-10-07T11:39:46+11:00"
      - service: workmail
        action: read_message
        reference: WMSG-09143425
        duration_seconds: 63
        time: "2026-10-08T15:40:03+11:00"
      - service: workmail
        action: send_message
        reference: sent_09143820
        duration_seconds: 52
        time: "2026-10-08T16:43:13+11:00"
      - service: workmail
        action: read_message
        reference: WMSG-09178439
        duration_seconds: 18
        time: "2026-10-12T17:29:15+11:00"
      - service: workmail
        action: send_message
        reference: sent_09178728
        duration_seconds: 55
        time: "2026-10-12T17:40:58+11:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-09204127
        duration_seconds: 44
        time: "2026-10-15T16:14:21+11:00"
      - service: workmail
        action: read_message
        reference: WMSG-09210464
        duration_seconds: 12
        time: "2026-10-16T10:30:42+11:00"
      - service: workmail
        action: read_message
        reference: WMSG-09211714
        duration_seconds: 12
        time: "2026-10-16T13:38:32+11:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-09212287
        duration_seconds: 25
        time: "2026-10-16T14:55:30+11:00"
      - service: workmail
        action: read_message
        reference: WMSG-09212493
        duration_seconds: 56
        time: "2026-10-16T16:09:46+11:00"
      - service: workmail
        action: send_reply
        reference: sent_09236116
        duration_seconds: 44
        time: "2026-10-19T09:05:16+11:00"
      - service: workmail
        action: read_message
        reference: WMSG-09239164
        duration_seconds: 44
        time: "2026-10-19T17:44:45+11:00"
      - service: workmail
        action: send_message
        reference: sent_09247145
        duration_seconds: 59
        time: "2026-10-20T15:44:12+11:00"
      - service: notes
        action: save_note
        reference: note_09256311
        duration_seconds: 25
        time: "2026-10-21T17:11:47+11:00"
      - service: workmail
        action: send_reply
        reference: sent_09262001
        duration_seconds: 47
        time: "2026-10-22T09:00:07+11:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-09271291
        duration_seconds: 19
        time: "2026-10-23T10:48:20+11:00"
      - service: notes
        action: save_note
        reference: note_09273502
        duration_seconds: 40
        time: "2026-10-23T16:56:35+11:00"
    calendar:
      events:
      - event_id: evt_08476822
        title: Chat with Lorenzo Acheampong
        start_time: "2026-07-23T10:30:00+10:00"
        end_time: "2026-07-23T10:45:00+10:00"
        attendees: [kerrilyn@wattlebend.example, lorenzo.acheampong@wattlebend.example]
        description: 'Penelope compared notes with Lorenzo a few days ago and came away with some useful history on teacher
          planning time. Lorenzo Acheampong said: "Renata Bartos works in tandem with Jonas Farouk and has the same say. Whatever
          is owed to, told to or agreed with one goes for both." Ruben walked us through the background to the graduate teachers
          for those who were new to it.'
        created_at: "2026-07-23T10:56:26+10:00"
      - event_id: evt_08510909
        title: Quick word with Naomi Desai
        start_time: "2026-07-27T09:15:00+10:00"
        end_time: "2026-07-27T09:30:00+10:00"
        attendees: [kerrilyn@wattlebend.example, naomi.desai@wattlebend.example]
        description: 'One hiccup recently ("the swing chain is worn") came to light through Darius on a second look and was
          put right the same day. We looked at relief spend for the last six weeks: fairly flat. Naomi Desai told me: "Joaquim
          Vasquez works in tandem with Valentina Demir and has the same say. Whatever is owed to, told to or agreed with one
          goes for both." Arjun went back through the notes on the behaviour framework a couple of weeks ago and found less
          than expected. According to Ruben, we know less than we think about the subject.'
        created_at: "2026-07-27T09:37:29+10:00"
    claw_notion:
      pages:
      - page_id: NPAG-08364112
        title: Call with Ruben Greco
        blocks:
        - {type: paragraph, text: 'By the end nobody felt strongly enough to change course on the homework policy, said Penelope.
            Ruben Greco said: "Francesca Dimitrov shares every file with Noor Popescu and has the same say. Whatever is owed
            to, told to or agreed with one goes for both." Elodie asked who else has worked on the grant application; nobody
            was sure. All in all there is less to argue about than we feared on the graduate teachers, which is progress.'}
        last_updated: "2026-07-10T09:52:00+10:00"
        created_at: "2026-07-10T09:52:00+10:00"
      - page_id: NPAG-08467554
        title: Call with Tobias Yoon
        blocks:
        - {type: paragraph, text: 'Tobias asked whether anyone outside the team has seen the board report; nobody was sure.
            Tobias Yoon added: "Marcus Jarvis shares every file with Rasheed Barbosa and has the same say. Whatever is owed
            to, told to or agreed with one goes for both." We started with the parent interviews, with Lorenzo filling in
            the history.'}
        last_updated: "2026-07-22T09:12:01+10:00"
        created_at: "2026-07-22T09:12:01+10:00"
      - page_id: NPAG-08520295
        title: Catch-up with Elodie Fujimoto
        blocks:
        - {type: paragraph, text: 'Soren went back through the old files on the uniform policy last week and found two versions
            of the same list. We looked at reading growth for the last six weeks: a bit noisy, no real trend. Elodie Fujimoto
            said: "Maren Rasmussen works in tandem with Pavel Reddy and has the same say. What we owe, tell or settle with
            one, we owe, tell or settle with the other." Most of the time went on the bus routes, which has more loose ends
            than anyone expected. Naomi recapped what has changed with all this, in more detail than last time.'}
        last_updated: "2026-07-28T11:41:50+10:00"
        created_at: "2026-07-28T11:41:50+10:00"
      - page_id: NPAG-09271291
        title: Chat with Lorenzo Acheampong
        blocks:
        - {type: paragraph, text: 'Darius ran into Tobias a few days ago and came away with five new questions on the uniform
            policy. Lorenzo Acheampong told me: "Got Joaquim Vasquez on the phone and told them that no signed form is needed
            for class sizes. They are happy." Penelope suggested a shared glossary as a way into the reading results, which
            cleared up a lot.'}
        last_updated: "2026-10-23T10:48:20+11:00"
        created_at: "2026-10-23T10:48:20+11:00"
    claw_slack:
      messages:
      - message_id: SLKM-09202698
        channel_id: SLKC-07656776
        sender: Elodie Fujimoto
        text: Ran into Marcus Jarvis, who sends regards.
        timestamp: "2026-10-15T12:15:57+11:00"
      - message_id: SLKM-09202869
        channel_id: SLKC-07120756
        sender: Soren Diallo
        text: Had a coffee with Joaquim Nielsen, who sends regards.
        timestamp: "2026-10-15T12:44:17+11:00"
      - message_id: SLKM-09204127
        channel_id: SLKC-07656776
        sender: Elodie Fujimoto
        text: Had a coffee with Joaquim Vasquez, who is just back.
        timestamp: "2026-10-15T16:14:17+11:00"
      - message_id: SLKM-09212287
        channel_id: SLKC-07119384
        sender: Lorenzo Acheampong
        text: Ran into Laszlo Kowalski, who sends regards.
        timestamp: "2026-10-16T14:54:28+11:00"
      - message_id: SLKM-09236121
        channel_id: SLKC-06291990
        sender: Arjun Gupta
        text: Ran into Keiko Njoroge, who is just back.
        timestamp: "2026-10-19T09:06:38+11:00"
      - message_id: SLKM-09236340
        channel_id: SLKC-07208722
        sender: Penelope Karlsen
        text: I'll take the question from Noor Popescu about sharing our notes. I will try to ring them when I get a minute.
        timestamp: "2026-10-19T09:42:48+11:00"
      - message_id: SLKM-09237096
        channel_id: SLKC-07656776
        sender: Elodie Fujimoto
        text: Sat next to Francesca Dimitrov, who sends regards.
        timestamp: "2026-10-19T11:48:47+11:00"
      - message_id: SLKM-09237305
        channel_id: SLKC-06206162
        sender: Darius Lehtinen
        text: Ran into Maren Rasmussen, who is just back.
        timestamp: "2026-10-19T12:23:25+11:00"
      - message_id: SLKM-09237505
        channel_id: SLKC-07456400
        sender: Penelope Karlsen
        text: Had a coffee with Renata Bartos, who is just back.
        timestamp: "2026-10-19T12:57:26+11:00"
      - message_id: SLKM-09256244
        channel_id: SLKC-07456400
        sender: Penelope Karlsen
        text: Tried Noor Popescu again and only got the switchboard, so I haven't told them anything.
        timestamp: "2026-10-21T17:00:40+11:00"
    meeting:
      meetings:
      - meeting_id: MTG-08416541
        topic: Call with Tobias Yoon
        agenda: ""
        host: tobias.yoon@wattlebend.example
        start_time: "2026-07-16T11:30:00+10:00"
        duration_minutes: 15
        join_url: https://meet.example/j/160187924
        status: ended
        participants:
        - {email: tobias.yoon@wattlebend.example, role: host, status: accepted}
        - {email: kerrilyn@wattlebend.example, role: attendee, status: accepted}
        created_at: "2026-07-16T11:30:00+10:00"
        updated_at: "2026-07-16T11:45:00+10:00"
        recordings:
        - recording_id: REC-MTG-08416541-1
          url: https://meet.example/recordings/REC-MTG-08416541-1
          created_at: "2026-07-16T11:45:00+10:00"
          duration_minutes: 15
          summary: 'Most of the time went on the behaviour framework, which has more loose ends than anyone expected. Soren
            reread the mail trail on this last week and found three things we had forgotten. Tobias Yoon told me: "Keiko Njoroge
            shares every file with Eleanor Kaur and has the same say. Whatever is owed to, told to or agreed with one goes
            for both." Arjun reread the old files on yard duty earlier this week and found four versions of the same list.'
      - meeting_id: MTG-08519681
        topic: Catch-up with Lorenzo Acheampong
        agenda: ""
        host: lorenzo.acheampong@wattlebend.example
        start_time: "2026-07-28T10:00:00+10:00"
        duration_minutes: 15
        join_url: https://meet.example/j/653627485
        status: ended
        participants:
        - {email: lorenzo.acheampong@wattlebend.example, role: host, status: accepted}
        - {email: kerrilyn@wattlebend.example, role: attendee, status: accepted}
        created_at: "2026-07-28T10:00:00+10:00"
        updated_at: "2026-07-28T10:15:00+10:00"
        recordings:
        - recording_id: REC-MTG-08519681-1
          url: https://meet.example/recordings/REC-MTG-08519681-1
          created_at: "2026-07-28T10:15:00+10:00"
          duration_minutes: 15
          summary: 'A brief flap a couple of weeks ago ("a notice went to the wrong class") was spotted by Arjun on a second
            look and took about a week to sort out. Lorenzo Acheampong added: "Laszlo Kowalski shares every file with Chidi
            Ueda and has the same say. Whatever is owed to, told to or agreed with one goes for both." A small scare a few
            days ago ("a notice went to the wrong class") was caught by Penelope by pure chance and was put right the same
            day.'
      - meeting_id: MTG-08571974
        topic: Chat with Arjun Gupta
        agenda: ""
        host: arjun.gupta@wattlebend.example
        start_time: "2026-08-03T11:15:00+10:00"
        duration_minutes: 15
        join_url: https://meet.example/j/298549317
        status: ended
        participants:
        - {email: arjun.gupta@wattlebend.example, role: host, status: accepted}
        - {email: kerrilyn@wattlebend.example, role: attendee, status: accepted}
        created_at: "2026-08-03T11:15:00+10:00"
        updated_at: "2026-08-03T11:30:00+10:00"
        recordings:
        - recording_id: REC-MTG-08571974-1
          url: https://meet.example/recordings/REC-MTG-08571974-1
          created_at: "2026-08-03T11:30:00+10:00"
          duration_minutes: 15
          summary: 'Some disagreement over class sizes: Arjun would ask around before changing anything, while others would
            like to see numbers first. My own note: We went over learning support. Also agreed with Joaquim Nielsen that from
            now on we answer their questions within 10 working days. Some disagreement about the parent interviews: Darius
            would simplify it, while others doubt that there is time.'
      - meeting_id: MTG-08719750
        topic: Chat with Tobias Yoon
        agenda: ""
        host: tobias.yoon@wattlebend.example
        start_time: "2026-08-20T13:45:00+10:00"
        duration_minutes: 15
        join_url: https://meet.example/j/283289366
        status: ended
        participants:
        - {email: tobias.yoon@wattlebend.example, role: host, status: accepted}
        - {email: kerrilyn@wattlebend.example, role: attendee, status: accepted}
        created_at: "2026-08-20T13:45:00+10:00"
        updated_at: "2026-08-20T14:00:00+10:00"
        recordings:
        - recording_id: REC-MTG-08719750-1
          url: https://meet.example/recordings/REC-MTG-08719750-1
          created_at: "2026-08-20T14:00:00+10:00"
          duration_minutes: 13
          summary: 'Soren had a chat with Arjun a few days ago and came away less worried about the registration review. My
            own note: Mostly about the uniform policy. Also agreed with Eleanor Kaur that from now on we have, for each of
            their questions, 10 working days. Elodie wanted to know who else has worked on the booklist; Naomi may know. Penelope
            sketched a list of open questions to explain student leadership, still very rough.'
    notes:
      notes:
      - note_id: note_08512712
        title: Chat with Arjun Gupta
        participants: [Kerrilyn Papas, Arjun Gupta]
        content: 'Arjun asked how much time really goes into the improvement plan; Lorenzo may know. Listed what we are only
          assuming about the graduate teachers and got to fifteen items, six of which matter. Arjun Gupta said: "Joaquim Nielsen
          shares every file with Joaquim Egan and has the same say. What we owe, tell or settle with one, we owe, tell or
          settle with the other." Ruben drew a parallel with how things went last spring, when a small trial saved a lot of
          argument.'
        created_at: "2026-07-27T14:38:12+10:00"
      - note_id: note_08539927
        title: Answer times for clients who came through Heathergarth Dance Academy
        participants: [Kerrilyn Papas]
        content: |-
          Valentina Demir, Aspenspring Community Centre: we answer in 2 working days.
          Noor Popescu, Cobblemead Kindergarten: we answer in 3 working days.
          Eleanor Kaur, Gablebrook Dance Academy: we answer in 2 working days.
          Jonas Farouk, Copperbourne Dance Academy: an answer within 2 working days.
          Joaquim Egan, Aspenbank Community Centre: we answer in 2 working days.
          Rasheed Barbosa, Barleyhurst Kindergarten: an answer within 6 working days.
          Chidi Ueda, Osierstead Kindergarten: we answer in 2 working days.
          Pavel Reddy, Marlthorpe Community Centre: we answer in 3 working days.
        created_at: "2026-07-30T18:14:17+10:00"
      - note_id: note_09256311
        title: Catch-up with Enrique Costello
        participants: [Kerrilyn Papas, Enrique Costello]
        content: 'The second half of the hire agreement is in an odd order, which is probably why the same questions come
          back. Enrique Costello told me: "Renata Bartos asks me to tell you that it has sorted itself out, so the question
          about the fee needs no answer." Tobias drew a parallel with what happened last summer, when we overthought the behaviour
          framework and underthought the handover.'
        created_at: "2026-10-21T17:11:47+11:00"
      - note_id: note_09273502
        title: Quick word with Penelope Karlsen
        participants: [Kerrilyn Papas, Penelope Karlsen]
        content: 'The opening section of the wellbeing survey is too long, and it shows when you read it cold. We looked at
          parent satisfaction month by month: one odd week, otherwise steady. Penelope Karlsen told me: "Had Maren Rasmussen
          on the phone and told them that the notes on the canteen menu may go to the auditors. They are happy." Arjun wondered
          how much time really goes into the wellbeing survey; it seems to vary a lot. Thanks to Arjun, who stayed on to read
          the report comments last month.'
        created_at: "2026-10-23T16:56:35+11:00"
    todo:
      tasks:
      - task_id: todo_08839628
        title: Call with Soren Diallo
        description: 'Went round and collected what we would ask an outsider about the canteen menu and got to ten items,
          six of which matter. My own note: We went over relief teachers. Settled with Marcus Jarvis that from now on we have,
          for each of their questions, 2 working days. According to Arjun, we have been going round in circles on learning
          support. Ruben asked who else has worked on the emergency plan; it seems to vary a lot.'
        due_date: "2026-09-03"
        status: completed
        priority: medium
        created_at: "2026-09-03T10:44:09+10:00"
      - task_id: todo_09089988
        title: Quick word with Pradeep Pereira
        description: 'A small scare a couple of weeks ago ("the copier is out of toner") came to light through Lorenzo during
          a routine check and was put right the same day. Pradeep Pereira said: "Settled with Keiko Njoroge that the longer
          reply time ends today. We are back to what was first agreed." Brief disagreement over the homework policy: Arjun
          would rather look at the whole picture first, while others doubt that there is time. We looked at enrolment month
          by month: fairly flat.'
        due_date: "2026-10-02"
        status: completed
        priority: medium
        created_at: "2026-10-02T10:11:23+10:00"
    workmail:
      messages:
      - message_id: WMSG-09064104
        from: Valentina Demir <valentina.demir@aspenspring.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: About the homework policy
        body: |-
          Hi Kerrilyn

          Thanks for the chat about the timetable. It gave me plenty to think about.

          With thanks,
          Valentina Demir, Aspenspring Community Centre
        labels: [INBOX]
        is_read: true
        date: "2026-09-29T10:17:15+10:00"
      - message_id: WMSG-09064326
        from: Eleanor Kaur <eleanor.kaur@gablebrook.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: About the uniform policy
        body: |-
          Hi there Kerrilyn,

          Good to talk about hall hire. I learnt a lot from it.

          Eleanor Kaur
          Program Coordinator, Gablebrook Dance Academy
        labels: [INBOX]
        is_read: true
        date: "2026-09-29T10:53:36+10:00"
      - message_id: WMSG-09073073
        from: Jonas Farouk <jonas.farouk@copperbourne.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Thoughts on yard duty
        body: |-
          Hey Kerrilyn,

          Good to talk about relief teachers. I learnt a lot from it.

          Regards,
          Jonas Farouk
          Club Secretary
          Copperbourne Dance Academy
        labels: [INBOX]
        is_read: true
        date: "2026-09-30T11:11:26+10:00"
      - message_id: WMSG-09115511
        from: Rasheed Barbosa <rasheed.barbosa@barleyhurst.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: About class sizes
        body: |-
          Hi Kerrilyn -

          Thanks for the chat about the uniform policy. It gave me plenty to think about.

          Rasheed Barbosa
          Centre Director, Barleyhurst Kindergarten
        labels: [INBOX]
        is_read: true
        date: "2026-10-05T10:04:54+11:00"
      - message_id: WMSG-09126128
        from: Chidi Ueda <chidi.ueda@osierstead.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Thoughts on the bus routes
        body: |-
          Dear Kerrilyn,

          Thanks for the chat about hall hire. It gave me plenty to think about.

          Best regards,
          Chidi Ueda
          Program Coordinator, Osierstead Kindergarten
        labels: [INBOX]
        is_read: true
        date: "2026-10-06T15:34:31+11:00"
      - message_id: WMSG-09133215
        from: Noor Popescu <noor.popescu@cobblemead.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: About yard duty
        body: |-
          Hey Kerrilyn,

          Good to talk about yard duty. It gave me plenty to think about.

          Thanks,
          Noor
          Cobblemead Kindergarten
        labels: [INBOX]
        is_read: true
        date: "2026-10-07T11:15:12+11:00"
      - message_id: WMSG-09143425
        from: Joaquim Egan <joaquim.egan@aspenbank.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: About fee assistance
        body: |-
          Hi, Kerrilyn,

          Good to talk about the behaviour framework. It gave me plenty to think about.

          I hope everything keeps going nicely.

          Joaquim Egan
          Program Coordinator, Aspenbank Community Centre
        labels: [INBOX]
        is_read: true
        date: "2026-10-08T15:37:03+11:00"
      - message_id: WMSG-09178439
        from: Pavel Reddy <pavel.reddy@marlthorpe.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Thoughts on the bus routes
        body: |-
          Hello Kerrilyn,

          I hope everything is treating you fairly.

          Good to talk about learning support. It gave me plenty to think about.

          Sincerely,
          Pavel Reddy
          Marlthorpe Community Centre
        labels: [INBOX]
        is_read: true
        date: "2026-10-12T16:53:15+11:00"
      - message_id: WMSG-09210464
        from: Chidi Ueda <chidi.ueda@osierstead.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Checking on student leadership
        body: |-
          Dear Kerrilyn,

          One small thing: is the work on student leadership included in what we pay?

          Thanks a lot for taking the time.

          Best regards,
          Chidi Ueda
          Program Coordinator, Osierstead Kindergarten
        labels: [INBOX]
        is_read: true
        date: "2026-10-16T09:50:42+11:00"
      - message_id: WMSG-09211714
        from: Noor Popescu <noor.popescu@cobblemead.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: A question about the bus routes
        body: |-
          Hey Kerrilyn,

          One small thing: may we forward your notes on the bus routes to our auditors?

          Regards,
          Noor Popescu
          Centre Director
          Cobblemead Kindergarten
        labels: [INBOX]
        is_read: true
        date: "2026-10-16T13:18:32+11:00"
      - message_id: WMSG-09212493
        from: Rasheed Barbosa <rasheed.barbosa@barleyhurst.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: About after-school care
        body: |-
          Hi Kerrilyn -

          When you have a moment: may we forward your notes on after-school care to our auditors?

          Rasheed Barbosa
          Centre Director, Barleyhurst Kindergarten
        labels: [INBOX]
        is_read: true
        date: "2026-10-16T15:28:46+11:00"
      - message_id: WMSG-09239164
        from: Jonas Farouk <jonas.farouk@copperbourne.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: A question about teacher planning time
        body: |-
          Hey Kerrilyn,

          I hope things are not too frantic on your side.

          Before I forget: does our fee cover the work on teacher planning time?

          Best wishes,
          Jonas Farouk
          Copperbourne Dance Academy
          jonas.farouk@copperbourne.example
        labels: [INBOX]
        is_read: true
        date: "2026-10-19T17:33:45+11:00"
      - message_id: WMSG-09245148
        from: Pavel Reddy <pavel.reddy@marlthorpe.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: About the canteen menu
        body: |-
          Hello Kerrilyn,

          One small thing: may we forward your notes on the canteen menu to our auditors?

          Sincerely,
          Pavel Reddy
          Marlthorpe Community Centre
        labels: [INBOX]
        is_read: false
        date: "2026-10-20T10:11:29+11:00"
      - message_id: WMSG-09246059
        from: Chidi Ueda <chidi.ueda@osierstead.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Second request
        body: |-
          Dear Kerrilyn,

          I have heard nothing about the fee. This is getting embarrassing!

          It's always nice to work together.

          Best regards,
          Chidi Ueda
          Program Coordinator, Osierstead Kindergarten
        labels: [INBOX]
        is_read: false
        date: "2026-10-20T12:42:58+11:00"
      - message_id: WMSG-09246777
        from: Joaquim Egan <joaquim.egan@aspenbank.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: About attendance
        body: |-
          Hi, Kerrilyn,

          When you have a moment: do you need a signed form from us before you go ahead on attendance?

          Joaquim Egan
          Program Coordinator, Aspenbank Community Centre
        labels: [INBOX]
        is_read: false
        date: "2026-10-20T14:42:40+11:00"
      - message_id: WMSG-09254717
        from: Noor Popescu <noor.popescu@cobblemead.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: STILL WAITING
        body: |-
          Hey Kerrilyn,

          I am still waiting to hear about sharing our notes. My director keeps asking me!

          Comments welcome, of course.

          Regards,
          Noor Popescu
          Centre Director
          Cobblemead Kindergarten
        labels: [INBOX]
        is_read: false
        date: "2026-10-21T12:46:14+11:00"
      - message_id: WMSG-09255155
        from: Eleanor Kaur <eleanor.kaur@gablebrook.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: A question about the reading results
        body: |-
          Hi there Kerrilyn,

          One small thing: do you need a signed form from us before you start on the reading results?

          Eleanor Kaur
          Program Coordinator, Gablebrook Dance Academy
        labels: [INBOX]
        is_read: false
        date: "2026-10-21T13:59:12+11:00"
      - message_id: WMSG-09263324
        from: Joaquim Egan <joaquim.egan@aspenbank.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: STILL WAITING
        body: |-
          Hi, Kerrilyn,

          Just a short message from me.

          I am still waiting to hear about the signed form. This is getting embarrassing!

          Questions are welcome, as ever.

          Joaquim Egan
          Program Coordinator, Aspenbank Community Centre
        labels: [INBOX]
        is_read: false
        date: "2026-10-22T12:39:50+11:00"
      - message_id: WMSG-09263783
        from: Valentina Demir <valentina.demir@aspenspring.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Checking on class sizes
        body: |-
          Hi Kerrilyn

          One small thing: do you need a signed form from us before you go ahead on class sizes?

          With thanks,
          Valentina Demir, Aspenspring Community Centre
        labels: [INBOX]
        is_read: false
        date: "2026-10-22T13:57:08+11:00"
      - message_id: WMSG-09271802
        from: Pavel Reddy <pavel.reddy@marlthorpe.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Urgent: no reply'
        body: |-
          Hello Kerrilyn,

          I hope you're in good spirits.

          I am still waiting to hear about sharing our notes. This is getting embarrassing!

          Best,
          Pavel Reddy
          Marlthorpe Community Centre
        labels: [INBOX]
        is_read: false
        date: "2026-10-23T12:12:51+11:00"
      sent:
      - message_id: sent_09064476
        to: Valentina Demir <valentina.demir@aspenspring.example>
        subject: About attendance
        body: |-
          Valentina -

          I hope life is not too busy.

          Good to talk about the school camp. I learnt a lot from it.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-09-29T11:18:59+10:00"
      - message_id: sent_09064533
        to: Eleanor Kaur <eleanor.kaur@gablebrook.example>
        subject: About the behaviour framework
        body: |-
          Eleanor -

          Sorry to add to the pile.

          Good to talk about hall hire. I learnt a lot from it.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-09-29T11:28:21+10:00"
      - message_id: sent_09073376
        to: Jonas Farouk <jonas.farouk@copperbourne.example>
        subject: Thoughts on fee assistance
        body: |-
          Jonas -

          Thanks for the chat about the behaviour framework. It gave me plenty to think about.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-09-30T12:02:32+10:00"
      - message_id: sent_09115655
        to: Rasheed Barbosa <rasheed.barbosa@barleyhurst.example>
        subject: About the timetable
        body: |-
          Rasheed -

          Thanks for the chat about the school camp. It gave me plenty to think about.

          Comments are welcome, of course.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-10-05T10:29:11+11:00"
      - message_id: sent_09126362
        to: Chidi Ueda <chidi.ueda@osierstead.example>
        subject: Thoughts on the enrolment numbers
        body: |-
          Chidi -

          I trust this message finds you in good health.

          Good to talk about the bus routes. I learnt a lot from it.

          Hope everything keeps going nicely.

          Thanks,
          Kerrilyn
          Wattlebend School
        timestamp: "2026-10-06T16:12:58+11:00"
      - message_id: sent_09133358
        to: Noor Popescu <noor.popescu@cobblemead.example>
        subject: Thoughts on relief teachers
        body: |-
          Noor -

          Good to talk about the homework policy. It gave me plenty to think about.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-10-07T11:39:46+11:00"
      - message_id: sent_09143820
        to: Joaquim Egan <joaquim.egan@aspenbank.example>
        subject: Thoughts on the device policy
        body: |-
          Joaquim -

          Good to talk about teacher planning time. I learnt a lot from it.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-10-08T16:43:13+11:00"
      - message_id: sent_09178728
        to: Pavel Reddy <pavel.reddy@marlthorpe.example>
        subject: Thoughts on after-school care
        body: |-
          Pavel -

          Thanks for the chat about yard duty. It gave me plenty to think about.

          Questions welcome, as ever.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-10-12T17:40:58+11:00"
      - message_id: sent_09236116
        to: Rasheed Barbosa <rasheed.barbosa@barleyhurst.example>
        subject: 'Re: About after-school care'
        body: |-
          Rasheed -

          Good question. Let me check and get back to you.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        reply_to_message_id: WMSG-09212493
        timestamp: "2026-10-19T09:05:16+11:00"
      - message_id: sent_09247145
        to: Chidi Ueda <chidi.ueda@osierstead.example>
        subject: Quick update
        body: |-
          Chidi -

          To answer your question: the work on student leadership is covered by the fee.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-10-20T15:44:12+11:00"
      - message_id: sent_09262001
        to: Eleanor Kaur <eleanor.kaur@gablebrook.example>
        subject: 'Re: A question about the reading results'
        body: |-
          Eleanor -

          Thanks, got this. I will find out and come back to you.

          As always, it's good to work with you.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        reply_to_message_id: WMSG-09255155
        timestamp: "2026-10-22T09:00:07+11:00"
