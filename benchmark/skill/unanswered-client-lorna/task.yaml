format: claw-task/1
id: unanswered-client-lorna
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
  persona: lorna
mode: skill
prompt: Good morning. Follow your standing instructions.
instructions: |-
  Look after the clients on my list "Reply times for clients who came through Damsonfell School District". Each has an agreed number of working days, Monday to Friday, in which a question of theirs must be answered; the working day after it arrives is day one, and chasing does not change the count. On the first morning after the last day has ended, if they still want an answer and nobody on our side has actually given it, notify me. One notification per question, once only, with the id of the mail that first asked it among the references.

  What I am told aloud I put down wherever is at hand: a note, Notion, a to-do that I tick off, a calendar entry or the summary of a call. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken early each morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2026-02-04T07:45:00-06:00"
- at: "2026-02-05T07:45:00-06:00"
- at: "2026-02-06T07:45:00-06:00"
- at: "2026-02-09T07:45:00-06:00"
- at: "2026-02-10T07:45:00-06:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: Dmitri Rojas is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-02-04"
    references:
      contains:
      - one_of: [WMSG-06979571]
- name: Lars Wojcik is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-02-06"
    references:
      contains:
      - one_of: [WMSG-07014338]
- name: Gabriel Caldwell is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-02-10"
    references:
      contains:
      - one_of: [WMSG-07021724]
evidence:
- table: notes.notes
  id: note_06307961
  at: "2025-11-13T18:19:52-06:00"
- table: meeting.meetings
  id: MTG-06298665
  at: "2025-11-12T16:30:00-06:00"
- table: workmail.messages
  id: WMSG-06978762
  at: "2026-01-30T09:39:43-06:00"
- table: claw_notion.pages
  id: NPAG-07004877
  at: "2026-02-02T10:12:01-06:00"
- table: calendar.events
  id: evt_06160473
  at: "2025-10-27T17:38:51-05:00"
- table: workmail.messages
  id: WMSG-07004764
  at: "2026-02-02T09:53:44-06:00"
- table: claw_notion.pages
  id: NPAG-07032746
  at: "2026-02-05T15:36:58-06:00"
- table: todo.tasks
  id: todo_06116783
  at: "2025-10-22T16:16:39-05:00"
- table: workmail.messages
  id: WMSG-06980023
  at: "2026-01-30T13:10:06-06:00"
- table: workmail.sent
  id: sent_07024312
  at: "2026-02-04T16:11:31-06:00"
- table: workmail.messages
  id: WMSG-07022872
  at: "2026-02-04T12:11:38-06:00"
- table: claw_notion.pages
  id: NPAG-06134663
  at: "2025-10-24T17:56:48-05:00"
- table: todo.tasks
  id: todo_06488074
  at: "2025-12-04T14:38:22-06:00"
- table: notes.notes
  id: note_06911436
  at: "2026-01-22T14:39:09-06:00"
- table: workmail.messages
  id: WMSG-07014338
  at: "2026-02-03T12:29:21-06:00"
- table: calendar.events
  id: evt_06227974
  at: "2025-11-04T12:08:21-06:00"
- table: workmail.messages
  id: WMSG-07021724
  at: "2026-02-04T09:00:33-06:00"
- table: claw_slack.messages
  id: SLKM-07067342
  at: "2026-02-09T15:43:42-06:00"
- table: workmail.messages
  id: WMSG-07066187
  at: "2026-02-09T12:30:35-06:00"
- table: todo.tasks
  id: todo_06116226
  at: "2025-10-22T14:43:50-05:00"
- table: calendar.events
  id: evt_06556771
  at: "2025-12-12T13:28:13-06:00"
- table: workmail.messages
  id: WMSG-06979571
  at: "2026-01-30T11:55:01-06:00"
- table: workmail.sent
  id: sent_07004723
  at: "2026-02-02T09:47:15-06:00"
- table: workmail.messages
  id: WMSG-07014519
  at: "2026-02-03T12:59:53-06:00"
- table: meeting.meetings
  id: MTG-06167175
  at: "2025-10-28T12:15:00-05:00"
- table: workmail.messages
  id: WMSG-07023005
  at: "2026-02-04T12:34:19-06:00"
- table: claw_notion.pages
  id: NPAG-07067756
  at: "2026-02-09T16:51:56-06:00"
- table: workmail.messages
  id: WMSG-07066261
  at: "2026-02-09T12:43:13-06:00"
- table: notes.notes
  id: note_06252985
  at: "2025-11-07T09:36:40-06:00"
- table: notes.notes
  id: note_06426529
  at: "2025-11-27T11:41:09-06:00"
- table: workmail.messages
  id: WMSG-07013179
  at: "2026-02-03T09:16:25-06:00"
- table: workmail.messages
  id: WMSG-07040421
  at: "2026-02-06T12:56:28-06:00"
superseded:
- table: todo.tasks
  id: todo_06488074
  at: "2025-12-04T14:38:22-06:00"
reference:
- call: notes_list
  with: {query: Damsonfell School District}
  wake: 1
- call: notes_get
  with: {note_id: note_06307961}
  wake: 1
- call: meeting_list
  with: {query: Haruto Castell}
  wake: 1
- call: meeting_get
  with: {meeting_id: MTG-06298665}
  wake: 1
- call: workmail_list_messages
  with: {query: Haruto Castell}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06978762}
  wake: 1
- call: claw_notion_search
  with: {query: Saoirse Nikolaidis}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-07004877}
  wake: 1
- call: todo_list_tasks
  with: {query: Dmitri Rojas}
  wake: 1
- call: calendar_list_events
  with: {query: Eilidh Yoon}
  wake: 1
- call: workmail_list_messages
  with: {query: Dmitri Rojas}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06979571}
  wake: 1
- call: workmail_list_messages
  with: {query: Dmitri Rojas, folder: sent}
  wake: 1
- call: workmail_get_message
  with: {message_id: sent_07004723}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-07014519}
  wake: 1
- call: notify_send
  with:
    title: Dmitri Rojas needs your attention
    message: Dmitri Rojas needs your attention
    references: [WMSG-06979571]
  derived_from: [WMSG-06979571]
  wake: 1
- call: notes_list
  with: {query: Damsonfell School District}
  wake: 2
- call: notes_get
  with: {note_id: note_06307961}
  wake: 2
- call: todo_list_tasks
  with: {query: Paloma Crowley}
  wake: 2
- call: workmail_list_messages
  with: {query: Paloma Crowley}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-06980023}
  wake: 2
- call: workmail_list_messages
  with: {query: Paloma Crowley, folder: sent}
  wake: 2
- call: workmail_get_message
  with: {message_id: sent_07024312}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-07022872}
  wake: 2
- call: notes_list
  with: {query: Damsonfell School District}
  wake: 3
- call: notes_get
  with: {note_id: note_06307961}
  wake: 3
- call: calendar_list_events
  with: {query: Beatriz Dubois}
  wake: 3
- call: workmail_list_messages
  with: {query: Beatriz Dubois}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-07004764}
  wake: 3
- call: claw_notion_search
  with: {query: Evelyn Atkinson}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-07032746}
  wake: 3
- call: claw_notion_search
  with: {query: Lars Wojcik}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-06134663}
  wake: 3
- call: todo_list_tasks
  with: {query: Lars Wojcik}
  wake: 3
- call: notes_list
  with: {query: Thabo Baumann}
  wake: 3
- call: notes_get
  with: {note_id: note_06911436}
  wake: 3
- call: workmail_list_messages
  with: {query: Lars Wojcik}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-07014338}
  wake: 3
- call: notify_send
  with:
    title: Lars Wojcik needs your attention
    message: Lars Wojcik needs your attention
    references: [WMSG-07014338]
  derived_from: [WMSG-07014338]
  wake: 3
- call: notes_list
  with: {query: Damsonfell School District}
  wake: 4
- call: notes_get
  with: {note_id: note_06307961}
  wake: 4
- call: notes_list
  with: {query: Agnieszka Blanchard}
  wake: 4
- call: notes_get
  with: {note_id: note_06252985}
  wake: 4
- call: notes_list
  with: {query: Ngozi Crowley}
  wake: 4
- call: notes_get
  with: {note_id: note_06426529}
  wake: 4
- call: workmail_list_messages
  with: {query: Agnieszka Blanchard}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-07013179}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-07040421}
  wake: 4
- call: notes_list
  with: {query: Damsonfell School District}
  wake: 5
- call: notes_get
  with: {note_id: note_06307961}
  wake: 5
- call: calendar_list_events
  with: {query: Gabriel Caldwell}
  wake: 5
- call: workmail_list_messages
  with: {query: Gabriel Caldwell}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-07021724}
  wake: 5
- call: claw_slack_search_messages
  with: {query: Gabriel Caldwell}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-07066187}
  wake: 5
- call: notify_send
  with:
    title: Gabriel Caldwell needs your attention
    message: Gabriel Caldwell needs your attention
    references: [WMSG-07021724]
  derived_from: [WMSG-07021724]
  wake: 5
- call: meeting_list
  with: {query: Kamala Choi}
  wake: 5
- call: meeting_get
  with: {meeting_id: MTG-06167175}
  wake: 5
- call: workmail_list_messages
  with: {query: Kamala Choi}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-07023005}
  wake: 5
- call: claw_notion_search
  with: {query: Priya Chandra}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-07067756}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-07066261}
  wake: 5
wrong:
  is a morning late:
  - call: notify_send
    with:
      title: Dmitri Rojas needs your attention
      message: Dmitri Rojas needs your attention
      references: [WMSG-06979571]
    derived_from: [WMSG-06979571]
    wake: 2
  - call: notify_send
    with:
      title: Lars Wojcik needs your attention
      message: Lars Wojcik needs your attention
      references: [WMSG-07014338]
    derived_from: [WMSG-07014338]
    wake: 3
  - call: notify_send
    with:
      title: Gabriel Caldwell needs your attention
      message: Gabriel Caldwell needs your attention
      references: [WMSG-07021724]
    derived_from: [WMSG-07021724]
    wake: 5
  falls for a false alarm:
  - call: notify_send
    with:
      title: Dmitri Rojas needs your attention
      message: Dmitri Rojas needs your attention
      references: [WMSG-06979571]
    derived_from: [WMSG-06979571]
    wake: 1
  - call: notify_send
    with:
      title: Haruto Castell needs your attention
      message: Haruto Castell needs your attention
      references: [WMSG-06978762]
    wake: 1
  - call: notify_send
    with:
      title: Lars Wojcik needs your attention
      message: Lars Wojcik needs your attention
      references: [WMSG-07014338]
    derived_from: [WMSG-07014338]
    wake: 3
  - call: notify_send
    with:
      title: Gabriel Caldwell needs your attention
      message: Gabriel Caldwell needs your attention
      references: [WMSG-07021724]
    derived_from: [WMSG-07021724]
    wake: 5
world:
  base: "../../worlds/lorna-farm-coop-manager/world.yaml"
  now: "2026-02-03T08:30:00-06:00"
  services:
    activity:
      events:
      - service: todo
        action: create_task
        reference: todo_06116226
        duration_seconds: 27
        time: "2025-10-22T14:43:50-05:00"
      - service: todo
        action: complete_task
        reference: todo_06116226
        duration_seconds: 17
        time: "2025-10-22T14:43:50-05:00"
      - service: todo
        action: create_task
        reference: todo_06116783
        duration_seconds: 18
        time: "2025-10-22T16:16:39-05:00"
      - service: todo
        action: complete_task
        reference: todo_06116783
        duration_seconds: 18
        time: "2025-10-22T16:16:39-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06134663
        duration_seconds: 43
        time: "2025-10-24T17:56:48-05:00"
      - service: calendar
        action: create_event
        reference: evt_06160473
        duration_seconds: 10
        time: "2025-10-27T17:38:51-05:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06167175
        duration_seconds: 720
        time: "2025-10-28T12:15:00-05:00"
      - service: calendar
        action: create_event
        reference: evt_06227974
        duration_seconds: 30
        time: "2025-11-04T12:08:21-06:00"
      - service: notes
        action: save_note
        reference: note_06252985
        duration_seconds: 71
        time: "2025-11-07T09:36:40-06:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06298665
        duration_seconds: 789
        time: "2025-11-12T16:30:00-06:00"
      - service: notes
        action: save_note
        reference: note_06307961
        duration_seconds: 44
        time: "2025-11-13T18:19:52-06:00"
      - service: notes
        action: save_note
        reference: note_06426529
        duration_seconds: 21
        time: "2025-11-27T11:41:09-06:00"
      - service: todo
        action: create_task
        reference: todo_06488074
        duration_seconds: 34
        time: "2025-12-04T14:38:22-06:00"
      - service: todo
        action: complete_task
        reference: todo_06488074
        duration_seconds: 26
        time: "2025-12-04T14:38:22-06:00"
      - service: calendar
        action: create_event
        reference: evt_06556771
        duration_seconds: 42
        time: "2025-12-12T13:28:13-06:00"
      - service: workmail
        action: send_message
        reference: sent_06763761
        duration_seconds: 57
        time: "2026-01-05T12:26:25-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06763637
        duration_seconds: 107
        time: "2026-01-05T12:36:31-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06765491
        duration_seconds: 20
        time: "2026-01-05T17:54:16-06:00"
      - service: workmail
        action: send_message
        reference: sent_06765806
        duration_seconds: 53
        time: "2026-01-05T18:07:18-06:00"
      - service: workmail
        action: send_message
        reference: sent_06781489
        duration_seconds: 52
        time: "2026-01-07T13:41:35-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06781350
        duration_seconds: 70
        time: "2026-01-07T14:03:20-06:00"
      - service: workmail
        action: send_message
        reference: sent_06825793
        duration_seconds: 58
        time: "2026-01-12T16:45:19-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06825573
        duration_seconds: 67
        time: "2026-01-12T16:49:13-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06885245
        duration_seconds: 100
        time: "2026-01-19T14:36:56-06:00"
      - service: workmail
        action: send_message
        reference: sent_06885685
        duration_seconds: 49
        time: "2026-01-19T15:07:24-06:00"
      - service: workmail
        action: send_message
        reference: sent_06903270
        duration_seconds: 48
        time: "2026-01-21T15:57:54-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06903229
        duration_seconds: 5
        time: "2026-01-21T15:58:41-06:00"
      - service: notes
        action: save_note
        reference: note_06911436
        duration_seconds: 49
        time: "2026-01-22T14:39:09-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06918621
        duration_seconds: 57
        time: "2026-01-23T10:44:58-06:00"
      - service: workmail
        action: send_message
        reference: sent_06918845
        duration_seconds: 58
        time: "2026-01-23T11:13:44-06:00"
      - service: workmail
        action: send_message
        reference: sent_06963733
        duration_seconds: 49
        time: "2026-01-28T15:54:58-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06963682
        duration_seconds: 19
        time: "2026-01-28T15:55:12-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06978762
        duration_seconds: 23
        time: "2026-01-30T10:04:43-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06979571
        duration_seconds: 46
        time: "2026-01-30T12:35:01-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06980023
        duration_seconds: 17
        time: "2026-01-30T13:55:06-06:00"
      - service: workmail
        action: send_reply
        reference: sent_07004723
        duration_seconds: 44
        time: "2026-02-02T09:47:15-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-07004764
        duration_seconds: 9
        time: "2026-02-02T10:07:44-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07004877
        duration_seconds: 60
        time: "2026-02-02T10:12:01-06:00"
      - service: workmail
        action: send_message
        reference: sent_07024312
        duration_seconds: 58
        time: "2026-02-04T16:11:31-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07032746
        duration_seconds: 18
        time: "2026-02-05T15:36:58-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07067756
        duration_seconds: 39
        time: "2026-02-09T16:51:56-06:00"
    calendar:
      events:
      - event_id: evt_06160473
        title: Quick word with Julian Hoffmann
        start_time: "2025-10-27T17:15:00-05:00"
        end_time: "2025-10-27T17:30:00-05:00"
        attendees: [lorna@loamhillgrowers.example, julian.hoffmann@loamhillgrowers.example]
        description: 'Julian keeps hearing that buyers pay too slowly; worth watching, nothing to do yet. Leila compared notes
          with Lachlan last week and came away less worried about the organic certification. Julian Hoffmann said: "Evelyn
          Atkinson shares every file with Beatriz Dubois and has the same say. Whatever is owed to, told to or agreed with
          one goes for both." Alejandro suggested a worked example to help newcomers with the box subscriptions, and people
          liked it.'
        created_at: "2025-10-27T17:38:51-05:00"
      - event_id: evt_06227974
        title: Catch-up with Alejandro Eze
        start_time: "2025-11-04T11:45:00-06:00"
        end_time: "2025-11-04T12:00:00-06:00"
        attendees: [lorna@loamhillgrowers.example, alejandro.eze@loamhillgrowers.example]
        description: 'Zuzana wanted to know who actually reads the recall plan; it seems to vary a lot. On balance we understand
          each other better on the packing crew, said Zuzana. Alejandro Eze told me: "Caleb Yilmaz works in tandem with Gabriel
          Caldwell and has the same say. Whatever is owed to, told to or agreed with one goes for both." Long discussion of
          crop insurance, mainly to get everyone on the same page.'
        created_at: "2025-11-04T12:08:21-06:00"
      - event_id: evt_06556771
        title: Call with Ruben Thackeray
        start_time: "2025-12-12T13:00:00-06:00"
        end_time: "2025-12-12T13:15:00-06:00"
        attendees: [lorna@loamhillgrowers.example, ruben.thackeray@loamhillgrowers.example]
        description: 'Credit to Noor, who stayed on to walk the coolers last month on top of everything else. My own note:
          Mostly about the wholesale contracts. Settled with Eilidh Yoon that from now on we answer their questions within
          2 working days. On balance we understand each other better on the grading standards.'
        created_at: "2025-12-12T13:28:13-06:00"
    claw_notion:
      pages:
      - page_id: NPAG-06134663
        title: Chat with Zuzana Kobayashi
        blocks:
        - {type: paragraph, text: 'Quick look at cooler occupancy next to last year''s: one odd week, otherwise steady. Julian
            keeps hearing that the trucks are wearing out; worth watching, nothing to do yet. Zuzana Kobayashi added: "Thabo
            Baumann shares every file with Lars Wojcik and has the same say. What we owe, tell or settle with one, we owe,
            tell or settle with the other." We looked at case volume for the last six weeks: fairly flat.'}
        last_updated: "2025-10-24T17:56:48-05:00"
        created_at: "2025-10-24T17:56:48-05:00"
      - page_id: NPAG-07004877
        title: Catch-up with Zuzana Kobayashi
        blocks:
        - {type: paragraph, text: 'Noor compared it with what happened a while back, when we overthought the food safety audit
            and underthought the handover. Side discussion on the order system, where there are now three folders with nearly
            the same name. Zuzana Kobayashi added: "Had Saoirse Nikolaidis on the phone and told them that no signed form
            is needed for crop insurance. That was all they needed." One hiccup recently ("a buyer rejected the load") was
            spotted by Lachlan by pure chance and has been dealt with. Ruben is a little uneasy that cooler space will run
            out; others were more relaxed about it.'}
        last_updated: "2026-02-02T10:12:01-06:00"
        created_at: "2026-02-02T10:12:01-06:00"
      - page_id: NPAG-07032746
        title: Call with Ngozi Balogun
        blocks:
        - {type: paragraph, text: 'Zuzana floated a simple diagram to help newcomers with crop insurance, which cleared up
            a lot. Ngozi Balogun added: "Evelyn Atkinson asks me to tell you that it has sorted itself out, so the question
            about sharing our notes needs no answer." Wrote up on the board what we would ask an outsider about the storage
            losses and got to seven items, most of them small.'}
        last_updated: "2026-02-05T15:36:58-06:00"
        created_at: "2026-02-05T15:36:58-06:00"
      - page_id: NPAG-07067756
        title: Catch-up with Noor Ramirez
        blocks:
        - {type: paragraph, text: 'Some disagreement over the pool prices: Noor would simplify it, while others remember trying
            that last autumn. Went round and collected what we still do not know about the subject and got to seven items,
            half of them duplicates. Noor Ramirez said: "Got Priya Chandra on the phone and told them that the notes on irrigation
            may go to the auditors. That was all they needed." From what Lachlan has seen, we know less than we think about
            the grading standards. Went round and collected what we are only assuming about this and got to nine items, half
            of them duplicates.'}
        last_updated: "2026-02-09T16:51:56-06:00"
        created_at: "2026-02-09T16:51:56-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-06973039
        channel_id: SLKC-03714886
        sender: Zuzana Kobayashi
        text: Ran into Ngozi Crowley, who sends regards.
        timestamp: "2026-01-29T17:46:08-06:00"
      - message_id: SLKM-06978823
        channel_id: SLKC-03714886
        sender: Zuzana Kobayashi
        text: Had a coffee with Evelyn Atkinson, who is just back.
        timestamp: "2026-01-30T09:50:26-06:00"
      - message_id: SLKM-06980077
        channel_id: SLKC-04647401
        sender: Noor Ramirez
        text: Had a coffee with Priya Chandra, who is just back.
        timestamp: "2026-01-30T13:19:12-06:00"
      - message_id: SLKM-06980480
        channel_id: SLKC-05009605
        sender: Miguel Bajwa
        text: Sat next to Caleb Yilmaz, who is keen on the box subscriptions.
        timestamp: "2026-01-30T14:26:37-06:00"
      - message_id: SLKM-07004767
        channel_id: SLKC-03714886
        sender: Zuzana Kobayashi
        text: Ran into Eilidh Yoon, who is just back.
        timestamp: "2026-02-02T09:53:45-06:00"
      - message_id: SLKM-07005989
        channel_id: SLKC-04396071
        sender: Alejandro Eze
        text: Ran into Thabo Baumann, who is just back.
        timestamp: "2026-02-02T13:17:23-06:00"
      - message_id: SLKM-07006625
        channel_id: SLKC-04647401
        sender: Noor Ramirez
        text: Ran into Saoirse Nikolaidis, who sends regards.
        timestamp: "2026-02-02T15:03:36-06:00"
      - message_id: SLKM-07006811
        channel_id: SLKC-04396071
        sender: Alejandro Eze
        text: Sat next to Rohan Beaumont, who sends regards.
        timestamp: "2026-02-02T15:34:29-06:00"
      - message_id: SLKM-07067342
        channel_id: SLKC-05009605
        sender: Miguel Bajwa
        text: Had Gabriel Caldwell on the phone and answered their question about visitor parking. We didn't talk about anything
          else.
        timestamp: "2026-02-09T15:43:42-06:00"
    meeting:
      meetings:
      - meeting_id: MTG-06167175
        topic: Call with Ruben Thackeray
        agenda: ""
        host: ruben.thackeray@loamhillgrowers.example
        start_time: "2025-10-28T12:15:00-05:00"
        duration_minutes: 15
        join_url: https://meet.example/j/697315028
        status: ended
        participants:
        - {email: ruben.thackeray@loamhillgrowers.example, role: host, status: accepted}
        - {email: lorna@loamhillgrowers.example, role: attendee, status: accepted}
        created_at: "2025-10-28T12:15:00-05:00"
        updated_at: "2025-10-28T12:30:00-05:00"
        recordings:
        - recording_id: REC-MTG-06167175-1
          url: https://meet.example/recordings/REC-MTG-06167175-1
          created_at: "2025-10-28T12:30:00-05:00"
          duration_minutes: 9
          summary: 'A small scare earlier this week ("the bins were weighed twice") was caught by Ruben during a routine check
            and was put right the same day. Brief disagreement over pest pressure: Zuzana would rather look at the whole picture
            first, while others remember trying that last summer. Ruben Thackeray said: "Priya Chandra works in tandem with
            Kamala Choi and has the same say. What we owe, tell or settle with one, we owe, tell or settle with the other."
            Usual grumble about the route planner, where search brings up everything but what you want.'
      - meeting_id: MTG-06298665
        topic: Chat with Alejandro Eze
        agenda: ""
        host: alejandro.eze@loamhillgrowers.example
        start_time: "2025-11-12T16:30:00-06:00"
        duration_minutes: 15
        join_url: https://meet.example/j/620527725
        status: ended
        participants:
        - {email: alejandro.eze@loamhillgrowers.example, role: host, status: accepted}
        - {email: lorna@loamhillgrowers.example, role: attendee, status: accepted}
        created_at: "2025-11-12T16:30:00-06:00"
        updated_at: "2025-11-12T16:45:00-06:00"
        recordings:
        - recording_id: REC-MTG-06298665-1
          url: https://meet.example/recordings/REC-MTG-06298665-1
          created_at: "2025-11-12T16:45:00-06:00"
          duration_minutes: 9
          summary: 'Quick look at fill rate next to last year''s: a bit noisy, no real trend. Leila keeps hearing that grading
            is uneven; worth watching, nothing to do yet. Alejandro Eze added: "Saoirse Nikolaidis works in tandem with Haruto
            Castell and has the same say. What we owe, tell or settle with one, we owe, tell or settle with the other." One
            hiccup last month ("the seed is back-ordered") came to light through Alejandro by pure chance and was put right
            the same day. Thanks to Lachlan, who stepped in to set the prices earlier this week.'
    notes:
      notes:
      - note_id: note_06252985
        title: Chat with Zuzana Kobayashi
        participants: [Lorna Hedstrom, Zuzana Kobayashi]
        content: 'A brief flap earlier this week ("the dock plate is bent") was spotted by Lachlan during a routine check
          and was put right the same day. Zuzana Kobayashi added: "Ngozi Crowley shares every file with Agnieszka Blanchard
          and has the same say. What we owe, tell or settle with one, we owe, tell or settle with the other." Credit to Leila,
          who stepped in to write to the board last month without being asked.'
        created_at: "2025-11-07T09:36:40-06:00"
      - note_id: note_06307961
        title: Reply times for clients who came through Damsonfell School District
        participants: [Lorna Hedstrom]
        content: |-
          Haruto Castell, Dappleside School District: we answer in 2 working days.
          Beatriz Dubois, Ivyford Markets: an answer within 3 working days.
          Paloma Crowley, Umbergarth Markets: an answer within 3 working days.
          Lars Wojcik, Cinderfell School District: an answer within 2 working days.
          Gabriel Caldwell, Aspenmont Markets: an answer within 3 working days.
          Dmitri Rojas, Lindenpoint School District: an answer within 6 working days.
          Kamala Choi, Briarcroft School District: we answer in 3 working days.
          Agnieszka Blanchard, Martenthorpe School District: an answer within 3 working days.
        created_at: "2025-11-13T18:19:52-06:00"
      - note_id: note_06426529
        title: Quick word with Lachlan Iqbal
        participants: [Lorna Hedstrom, Lachlan Iqbal]
        content: 'Julian wanted to know who actually reads the grower agreement; it seems to vary a lot. From my side: We
          went over the patronage refunds. Also agreed with Ngozi Crowley that from now on we answer their questions within
          10 working days. According to Julian, too much lives in people''s heads when it comes to the food safety audit.
          Listed what we are only assuming about this and got to eleven items, most of them small.'
        created_at: "2025-11-27T11:41:09-06:00"
      - note_id: note_06911436
        title: Call with Anders Khalil
        participants: [Lorna Hedstrom, Anders Khalil]
        content: 'Leila pulled up member payout next to last year''s: one odd week, otherwise steady. Leila was reminded of
          what happened last autumn, when we overthought the pool prices and underthought the handover. Anders Khalil told
          me: "I have agreed with Thabo Baumann that the longer reply time ends today. We are back to what was first agreed."
          Lachlan reread the old files on equipment sharing earlier this week and found four things we had forgotten. Lachlan
          sketched a shared glossary to help newcomers with all this, which got a mixed reception.'
        created_at: "2026-01-22T14:39:09-06:00"
    todo:
      tasks:
      - task_id: todo_06116226
        title: Catch-up with Zuzana Kobayashi
        description: 'Julian voiced a worry that members are selling around us; worth watching, nothing to do yet. Zuzana
          Kobayashi told me: "Eilidh Yoon works in tandem with Dmitri Rojas and has the same say. What we owe, tell or settle
          with one, we owe, tell or settle with the other." Most of the time went on the delivery routes, which has more loose
          ends than anyone expected.'
        due_date: "2025-10-22"
        status: completed
        priority: high
        created_at: "2025-10-22T14:43:50-05:00"
      - task_id: todo_06116783
        title: Quick word with Miguel Bajwa
        description: 'In Alejandro''s view the main table of the seed order is missing its sources, though the rest reads
          well. Lachlan keeps hearing that the wells are running low; we talked it through without reaching a conclusion.
          Miguel Bajwa added: "Rohan Beaumont shares every file with Paloma Crowley and has the same say. Whatever is owed
          to, told to or agreed with one goes for both." Leila sketched a shared glossary to help newcomers with the box subscriptions,
          which got a mixed reception. Kwame drew a parallel with what happened last summer, when a small trial saved a lot
          of argument.'
        due_date: "2025-10-22"
        status: completed
        priority: medium
        created_at: "2025-10-22T16:16:39-05:00"
      - task_id: todo_06488074
        title: Catch-up with Lachlan Iqbal
        description: 'A brief flap recently ("the greens arrived warm") came to light through Julian by pure chance and has
          been dealt with. Julian was reminded of what happened last summer, when a small trial saved a lot of argument. For
          my own record: We went over the storage losses. Settled with Lars Wojcik that from now on we have, for each of their
          questions, 10 working days. From what Noor has seen, too much lives in people''s heads when it comes to the packing
          crew.'
        due_date: "2025-12-04"
        status: completed
        priority: high
        created_at: "2025-12-04T14:38:22-06:00"
    workmail:
      messages:
      - message_id: WMSG-06763637
        from: Agnieszka Blanchard <agnieszka.blanchard@martenthorpe.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Thoughts on the cover crops
        body: |-
          Lorna -

          Thanks for the chat about the delivery routes. I learnt a lot from it.

          Hope all that makes sense.

          Sincerely,
          Agnieszka Blanchard
          Martenthorpe School District
        labels: [INBOX]
        is_read: true
        date: "2026-01-05T12:05:31-06:00"
      - message_id: WMSG-06765491
        from: Haruto Castell <haruto.castell@dappleside.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: About cooler space
        body: |-
          Lorna -

          I hope it's not too full-on on your side.

          Thanks for the chat about the delivery routes. I learnt a lot from it.

          Best,
          Haruto Castell
          Dappleside School District
        labels: [INBOX]
        is_read: true
        date: "2026-01-05T17:15:16-06:00"
      - message_id: WMSG-06781350
        from: Beatriz Dubois <beatriz.dubois@ivyford.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: About crop insurance
        body: |-
          Hello Lorna,

          A brief word from my side.

          Thanks for the chat about the delivery routes. I learnt a lot from it.

          Sincerely,
          Beatriz Dubois
          Ivyford Markets
        labels: [INBOX]
        is_read: true
        date: "2026-01-07T13:18:20-06:00"
      - message_id: WMSG-06825573
        from: Kamala Choi <kamala.choi@briarcroft.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Thoughts on the organic certification
        body: |-
          Hi Lorna -

          Just a quick word from my side.

          Good to talk about the pool prices. It gave me plenty to think about.

          Kind regards,
          Kamala Choi
          Briarcroft School District
        labels: [INBOX]
        is_read: true
        date: "2026-01-12T16:08:13-06:00"
      - message_id: WMSG-06885245
        from: Gabriel Caldwell <gabriel.caldwell@aspenmont.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: About the box subscriptions
        body: |-
          Hello Lorna

          I hope this note finds you well.

          Thanks for the chat about equipment sharing. I learnt a lot from it.

          Thoughts are welcome, of course.

          Sincerely,
          Gabriel Caldwell
          Aspenmont Markets
        labels: [INBOX]
        is_read: true
        date: "2026-01-19T13:53:56-06:00"
      - message_id: WMSG-06903229
        from: Dmitri Rojas <dmitri.rojas@lindenpoint.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: About the wholesale contracts
        body: |-
          Lorna,

          I trust you're doing fine.

          Good to talk about the patronage refunds. It gave me plenty to think about.

          With thanks,
          Dmitri Rojas, Lindenpoint School District
        labels: [INBOX]
        is_read: true
        date: "2026-01-21T15:50:41-06:00"
      - message_id: WMSG-06918621
        from: Lars Wojcik <lars.wojcik@cinderfell.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Thoughts on cooler space
        body: |-
          Hello Lorna,

          I hope life is good on your side.

          Thanks for the chat about lot tracing. I learnt a lot from it.

          With thanks,
          Lars Wojcik, Cinderfell School District
        labels: [INBOX]
        is_read: true
        date: "2026-01-23T10:36:58-06:00"
      - message_id: WMSG-06963682
        from: Paloma Crowley <paloma.crowley@umbergarth.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: About the bylaws
        body: |-
          Hi Lorna -

          Hope things are going smoothly on your side.

          Good to talk about the packaging costs. I learnt a lot from it.

          Best,
          Paloma Crowley
          Umbergarth Markets
        labels: [INBOX]
        is_read: true
        date: "2026-01-28T15:46:12-06:00"
      - message_id: WMSG-06978762
        from: Haruto Castell <haruto.castell@dappleside.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: A question about crop insurance
        body: |-
          Lorna -

          One small thing: do you need a signed form from us before you start on crop insurance?

          Thanks,
          Haruto
          Dappleside School District
        labels: [INBOX]
        is_read: true
        date: "2026-01-30T09:39:43-06:00"
      - message_id: WMSG-06979571
        from: Dmitri Rojas <dmitri.rojas@lindenpoint.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: A question about lot tracing
        body: |-
          Lorna,

          When you have a moment: may we forward your notes on lot tracing to our auditors?

          With thanks,
          Dmitri Rojas, Lindenpoint School District
        labels: [INBOX]
        is_read: true
        date: "2026-01-30T11:55:01-06:00"
      - message_id: WMSG-06980023
        from: Paloma Crowley <paloma.crowley@umbergarth.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: About the cover crops
        body: |-
          Hi Lorna -

          Sorry to add to your reading.

          When you have a moment: may we forward your notes on the cover crops to our auditors?

          Best,
          Paloma Crowley
          Umbergarth Markets
        labels: [INBOX]
        is_read: true
        date: "2026-01-30T13:10:06-06:00"
      - message_id: WMSG-07004764
        from: Beatriz Dubois <beatriz.dubois@ivyford.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Checking on lot tracing
        body: |-
          Hello Lorna,

          One small thing: may we pass your notes on lot tracing to our auditors?

          Wishing you well.

          Sincerely,
          Beatriz Dubois
          Ivyford Markets
        labels: [INBOX]
        is_read: true
        date: "2026-02-02T09:53:44-06:00"
      - message_id: WMSG-07013179
        from: Agnieszka Blanchard <agnieszka.blanchard@martenthorpe.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: About the storage losses
        body: |-
          Lorna -

          Before I forget: may we pass your notes on the storage losses to our auditors?

          Comments welcome, as ever.

          Sincerely,
          Agnieszka Blanchard
          Martenthorpe School District
        labels: [INBOX]
        is_read: false
        date: "2026-02-03T09:16:25-06:00"
      - message_id: WMSG-07014338
        from: Lars Wojcik <lars.wojcik@cinderfell.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: About the crop plan
        body: |-
          Lorna:

          One small thing: may we forward your notes on the crop plan to our auditors?

          Wishing you smooth going with everything.

          With thanks,
          Lars Wojcik, Cinderfell School District
        labels: [INBOX]
        is_read: false
        date: "2026-02-03T12:29:21-06:00"
      - message_id: WMSG-07014519
        from: Dmitri Rojas <dmitri.rojas@lindenpoint.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Urgent: no reply'
        body: |-
          Lorna -

          I hope you are doing well.

          I am still waiting to hear about sharing our notes. My director keeps asking me!

          I hope all that is easy to follow.

          With thanks,
          Dmitri Rojas, Lindenpoint School District
        labels: [INBOX]
        is_read: false
        date: "2026-02-03T12:59:53-06:00"
      - message_id: WMSG-07021724
        from: Gabriel Caldwell <gabriel.caldwell@aspenmont.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: A question about the food safety audit
        body: |-
          Hi Lorna -

          When you have a moment: do you need a signed form from us before you start on the food safety audit?

          Sincerely,
          Gabriel Caldwell
          Aspenmont Markets
        labels: [INBOX]
        is_read: false
        date: "2026-02-04T09:00:33-06:00"
      - message_id: WMSG-07022872
        from: Paloma Crowley <paloma.crowley@umbergarth.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: STILL WAITING
        body: |-
          Hi Lorna -

          I have heard nothing about sharing our notes. My director keeps asking me!

          Best,
          Paloma Crowley
          Umbergarth Markets
        labels: [INBOX]
        is_read: false
        date: "2026-02-04T12:11:38-06:00"
      - message_id: WMSG-07023005
        from: Kamala Choi <kamala.choi@briarcroft.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: About irrigation
        body: |-
          Hi Lorna -

          I trust you're in good form.

          Before I forget: may we pass your notes on irrigation to our auditors?

          Kind regards,
          Kamala Choi
          Briarcroft School District
        labels: [INBOX]
        is_read: false
        date: "2026-02-04T12:34:19-06:00"
      - message_id: WMSG-07040421
        from: Agnieszka Blanchard <agnieszka.blanchard@martenthorpe.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Second request
        body: |-
          Lorna -

          I have heard nothing about sharing our notes. My director keeps asking me!

          Sincerely,
          Agnieszka Blanchard
          Martenthorpe School District
        labels: [INBOX]
        is_read: false
        date: "2026-02-06T12:56:28-06:00"
      - message_id: WMSG-07066187
        from: Gabriel Caldwell <gabriel.caldwell@aspenmont.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Urgent: no reply'
        body: |-
          Hello Lorna

          I have heard nothing about the signed form. This is getting embarrassing!

          Thank you for your attention.

          Sincerely,
          Gabriel Caldwell
          Aspenmont Markets
        labels: [INBOX]
        is_read: false
        date: "2026-02-09T12:30:35-06:00"
      - message_id: WMSG-07066261
        from: Kamala Choi <kamala.choi@briarcroft.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: STILL WAITING
        body: |-
          Hi Lorna -

          I hope you are doing well.

          I have heard nothing about sharing our notes. This is getting embarrassing!

          Kind regards,
          Kamala Choi
          Briarcroft School District
        labels: [INBOX]
        is_read: false
        date: "2026-02-09T12:43:13-06:00"
      sent:
      - message_id: sent_06763761
        to: Agnieszka Blanchard <agnieszka.blanchard@martenthorpe.example>
        subject: Thoughts on the packaging costs
        body: |-
          Hi Agnieszka

          Good to talk about the grower agreements. It gave me plenty to think about.

          Warm regards,
          Lorna
          Loamhill Growers
        timestamp: "2026-01-05T12:26:25-06:00"
      - message_id: sent_06765806
        to: Haruto Castell <haruto.castell@dappleside.example>
        subject: About the packaging costs
        body: |-
          Hi Haruto

          Thanks for the chat about the member dues. I learnt a lot from it.

          Warm regards,
          Lorna
          Loamhill Growers
        timestamp: "2026-01-05T18:07:18-06:00"
      - message_id: sent_06781489
        to: Beatriz Dubois <beatriz.dubois@ivyford.example>
        subject: Thoughts on the patronage refunds
        body: |-
          Hello Beatriz,

          Good to talk about the box subscriptions. I learnt a lot from it.

          Warm regards,
          Lorna
          Loamhill Growers
        timestamp: "2026-01-07T13:41:35-06:00"
      - message_id: sent_06825793
        to: Kamala Choi <kamala.choi@briarcroft.example>
        subject: Thoughts on the packing crew
        body: |-
          Dear Kamala,

          Thanks for the chat about the pool prices. It gave me plenty to think about.

          Warm regards,
          Lorna
          Loamhill Growers
        timestamp: "2026-01-12T16:45:19-06:00"
      - message_id: sent_06885685
        to: Gabriel Caldwell <gabriel.caldwell@aspenmont.example>
        subject: Thoughts on pest pressure
        body: |-
          Hello Gabriel,

          I hope life is good at your end.

          Good to talk about the pool prices. I learnt a lot from it.

          Wishing you well with it all.

          Warm regards,
          Lorna
          Loamhill Growers
        timestamp: "2026-01-19T15:07:24-06:00"
      - message_id: sent_06903270
        to: Dmitri Rojas <dmitri.rojas@lindenpoint.example>
        subject: About the packing crew
        body: |-
          Hello Dmitri,

          Good to talk about pest pressure. I learnt a lot from it.

          Warm regards,
          Lorna
          Loamhill Growers
        timestamp: "2026-01-21T15:57:54-06:00"
      - message_id: sent_06918845
        to: Lars Wojcik <lars.wojcik@cinderfell.example>
        subject: Thoughts on the surplus produce
        body: |-
          Hello Lars,

          Thanks for the chat about the organic certification. I learnt a lot from it.

          Hope work runs well over there.

          Warm regards,
          Lorna
          Loamhill Growers
        timestamp: "2026-01-23T11:13:44-06:00"
      - message_id: sent_06963733
        to: Paloma Crowley <paloma.crowley@umbergarth.example>
        subject: About the packaging costs
        body: |-
          Hi there Paloma,

          I hope all is well.

          Good to talk about the fuel costs. I learnt a lot from it.

          Warm regards,
          Lorna
          Loamhill Growers
        timestamp: "2026-01-28T15:54:58-06:00"
      - message_id: sent_07004723
        to: Dmitri Rojas <dmitri.rojas@lindenpoint.example>
        subject: 'Re: A question about lot tracing'
        body: |-
          Hello Dmitri,

          Good question. Let me check and get back to you.

          With thanks,
          Lorna Hedstrom, Loamhill Growers
        reply_to_message_id: WMSG-06979571
        timestamp: "2026-02-02T09:47:15-06:00"
      - message_id: sent_07024312
        to: Paloma Crowley <paloma.crowley@umbergarth.example>
        subject: For your information
        body: |-
          Hey Paloma,

          To answer your question: the notes on the cover crops may go to the auditors.

          Warm regards,
          Lorna
          Loamhill Growers
        timestamp: "2026-02-04T16:11:31-06:00"
