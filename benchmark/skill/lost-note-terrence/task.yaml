format: claw-task/1
id: lost-note-terrence
name: Put back the promises that were deleted and still stand
language: en
labels:
  scenario: Office_Productivity/Task_Management
  capabilities: [Logic_Reasoning, Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: lost_note
  kind: proactive_patrol
  difficulty: hard
  persona: terrence
mode: skill
prompt: 'I fear I have tidied away more than I should around the Emberglen Legal study. Make sure that whatever I still owe
  anyone on it is on my to-do list: one new to-do for each thing that is missing, with its reference in the title and the
  deadline that holds now. Change nothing else.'
limits: {turns: 100, seconds: 1200}
checks:
- name: ACT-87897 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-87897}
    due_date: "2025-08-21"
- name: ACT-43790 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-43790}
    due_date: "2025-08-28"
- name: ACT-94968 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-94968}
    due_date: "2025-09-16"
- name: ACT-82378 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-82378}
    due_date: "2025-08-25"
- name: ACT-76615 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-76615}
    due_date: "2025-09-03"
- name: ACT-53683 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-53683}
    due_date: "2025-08-28"
- name: ACT-80936 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-80936}
    due_date: "2025-09-12"
evidence:
- table: notes.notes
  id: note_04594782
  at: "2025-04-29T11:29:41-06:00"
- table: activity.events
  text: 'ACT-87897: promised Sanjay Hayashi the recovery plan by August 21, quoted at $612.49'
  at: "2025-05-21T09:46:45-06:00"
- table: claw_slack.messages
  id: SLKM-04967143
  at: "2025-06-11T13:50:14-06:00"
- table: kb.articles
  id: kb_05140908
  at: "2025-07-01T16:30:34-06:00"
- table: claw_slack.messages
  id: SLKM-04622087
  at: "2025-05-02T15:20:21-06:00"
- table: activity.events
  text: 'ACT-43790: I owe Padraig Pereira the hardware quote by August 21'
  at: "2025-05-22T12:14:36-06:00"
- table: workmail.messages
  id: WMSG-04974738
  at: "2025-06-12T10:55:41-06:00"
- table: activity.events
  text: 'ACT-94968: I owe Akira Cardoso the vulnerability summary by August 21, for their alumni open day'
  at: "2025-05-23T15:35:43-06:00"
- table: workmail.sent
  id: sent_04985235
  at: "2025-06-13T16:05:16-06:00"
- table: claw_notion.pages
  id: NPAG-05190166
  at: "2025-07-07T09:20:35-06:00"
- table: activity.events
  text: 'ACT-82378: promised Hassan Pellegrini the hardware quote by August 25, for their student sports day'
  at: "2025-05-28T12:17:27-06:00"
- table: workmail.sent
  id: sent_05020271
  at: "2025-06-17T17:25:05-06:00"
- table: activity.events
  text: 'ACT-28846: I owe Patrice Ashworth the access review by August 20, cc Brendan Macaulay'
  at: "2025-05-28T17:24:21-06:00"
- table: workmail.messages
  id: WMSG-05025916
  at: "2025-06-18T09:05:19-06:00"
- table: notes.notes
  id: note_05207798
  at: "2025-07-09T10:19:10-06:00"
- table: activity.events
  text: 'ACT-45431: promised Hamid Gilchrist the rack layout by August 20'
  at: "2025-05-30T12:46:35-06:00"
- table: workmail.sent
  id: sent_05046036
  at: "2025-06-20T16:59:18-06:00"
- table: activity.events
  text: 'ACT-76615: promised Matilda Walsh the on-call schedule by August 18'
  at: "2025-06-02T16:45:59-06:00"
- table: workmail.messages
  id: WMSG-05078480
  at: "2025-06-24T11:06:36-06:00"
- table: claw_slack.messages
  id: SLKM-05251782
  at: "2025-07-14T12:29:31-06:00"
- table: activity.events
  text: 'ACT-67559: promised Patrice Orozco the uptime report by August 18, to be billed at $832.86'
  at: "2025-06-03T09:25:00-06:00"
- table: claw_slack.messages
  id: SLKM-05080886
  at: "2025-06-24T17:47:29-06:00"
- table: claw_slack.messages
  id: SLKM-05261594
  at: "2025-07-15T15:44:50-06:00"
- table: workmail.messages
  id: WMSG-05441073
  at: "2025-08-05T10:18:03-06:00"
- table: activity.events
  text: 'ACT-53683: promised Pietro Akhtar the hardware quote by August 21'
  at: "2025-06-05T13:29:21-06:00"
- table: workmail.messages
  id: WMSG-05095126
  at: "2025-06-26T09:20:23-06:00"
- table: activity.events
  text: 'ACT-91599: promised Hamid Escobedo the statement of work by August 20'
  at: "2025-06-09T15:59:11-06:00"
- table: claw_slack.messages
  id: SLKM-05129643
  at: "2025-06-30T09:13:16-06:00"
- table: activity.events
  text: 'ACT-80936: I owe Umar Benedetti the rack layout by August 14, for their Market Square office'
  at: "2025-06-09T17:41:39-06:00"
- table: workmail.messages
  id: WMSG-05140164
  at: "2025-07-01T14:26:55-06:00"
- table: sheet.workbooks
  id: WB-05311032
  at: "2025-07-21T09:04:36-06:00"
superseded:
- table: workmail.messages
  id: WMSG-05078480
  at: "2025-06-24T11:06:36-06:00"
- table: claw_slack.messages
  id: SLKM-05080886
  at: "2025-06-24T17:47:29-06:00"
- table: claw_slack.messages
  id: SLKM-05261594
  at: "2025-07-15T15:44:50-06:00"
reference:
- call: notes_list
  with: {query: Emberglen Legal study}
- call: notes_get
  with: {note_id: note_04594782}
- call: activity_search
  with: {query: Sanjay Hayashi}
- call: claw_slack_search_messages
  with: {query: Sanjay Hayashi}
- call: kb_search
  with: {query: $612.49}
- call: kb_get_article
  with: {article_id: kb_05140908}
- call: claw_slack_search_messages
  with: {query: Emberglen Legal study}
- call: activity_search
  with: {query: Padraig Pereira}
- call: workmail_list_messages
  with: {query: Padraig Pereira}
- call: workmail_get_message
  with: {message_id: WMSG-04974738}
- call: activity_search
  with: {query: Akira Cardoso}
- call: workmail_list_messages
  with: {query: Akira Cardoso, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_04985235}
- call: claw_notion_search
  with: {query: alumni open day}
- call: claw_notion_get_page
  with: {page_id: NPAG-05190166}
- call: activity_search
  with: {query: Hassan Pellegrini}
- call: workmail_list_messages
  with: {query: Hassan Pellegrini, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05020271}
- call: activity_search
  with: {query: Patrice Ashworth}
- call: workmail_list_messages
  with: {query: Patrice Ashworth}
- call: workmail_get_message
  with: {message_id: WMSG-05025916}
- call: notes_list
  with: {query: Brendan Macaulay}
- call: notes_get
  with: {note_id: note_05207798}
- call: activity_search
  with: {query: Hamid Gilchrist}
- call: workmail_list_messages
  with: {query: Hamid Gilchrist, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05046036}
- call: activity_search
  with: {query: Matilda Walsh}
- call: workmail_list_messages
  with: {query: Matilda Walsh}
- call: workmail_get_message
  with: {message_id: WMSG-05078480}
- call: claw_slack_search_messages
  with: {query: Matilda Walsh}
- call: activity_search
  with: {query: Patrice Orozco}
- call: claw_slack_search_messages
  with: {query: Patrice Orozco}
- call: workmail_list_messages
  with: {query: Patrice Orozco}
- call: workmail_get_message
  with: {message_id: WMSG-05441073}
- call: activity_search
  with: {query: Pietro Akhtar}
- call: workmail_list_messages
  with: {query: Pietro Akhtar}
- call: workmail_get_message
  with: {message_id: WMSG-05095126}
- call: activity_search
  with: {query: Hamid Escobedo}
- call: claw_slack_search_messages
  with: {query: Hamid Escobedo}
- call: activity_search
  with: {query: Umar Benedetti}
- call: workmail_list_messages
  with: {query: Umar Benedetti}
- call: workmail_get_message
  with: {message_id: WMSG-05140164}
- call: sheet_list_workbooks
  with: {query: Market Square}
- call: sheet_open
  with: {workbook_id: WB-05311032}
- call: todo_create_task
  with:
    title: 'ACT-87897: the recovery plan for Sanjay Hayashi'
    due_date: "2025-08-21"
  derived_from: [note_04594782]
- call: todo_create_task
  with:
    title: 'ACT-43790: the hardware quote for Padraig Pereira'
    due_date: "2025-08-28"
  derived_from: [note_04594782]
- call: todo_create_task
  with:
    title: 'ACT-94968: the vulnerability summary for Akira Cardoso'
    due_date: "2025-09-16"
  derived_from: [note_04594782]
- call: todo_create_task
  with:
    title: 'ACT-82378: the hardware quote for Hassan Pellegrini'
    due_date: "2025-08-25"
  derived_from: [note_04594782]
- call: todo_create_task
  with:
    title: 'ACT-76615: the on-call schedule for Matilda Walsh'
    due_date: "2025-09-03"
  derived_from: [note_04594782]
- call: todo_create_task
  with:
    title: 'ACT-53683: the hardware quote for Pietro Akhtar'
    due_date: "2025-08-28"
  derived_from: [note_04594782]
- call: todo_create_task
  with:
    title: 'ACT-80936: the rack layout for Umar Benedetti'
    due_date: "2025-09-12"
  derived_from: [note_04594782]
wrong:
  restores all that was deleted:
  - call: todo_create_task
    with:
      title: 'ACT-87897: the recovery plan for Sanjay Hayashi'
      due_date: "2025-08-21"
    derived_from: [note_04594782]
  - call: todo_create_task
    with:
      title: 'ACT-43790: the hardware quote for Padraig Pereira'
      due_date: "2025-08-28"
    derived_from: [note_04594782]
  - call: todo_create_task
    with:
      title: 'ACT-94968: the vulnerability summary for Akira Cardoso'
      due_date: "2025-09-16"
    derived_from: [note_04594782]
  - call: todo_create_task
    with:
      title: 'ACT-82378: the hardware quote for Hassan Pellegrini'
      due_date: "2025-08-25"
    derived_from: [note_04594782]
  - call: todo_create_task
    with:
      title: 'ACT-28846: the access review for Patrice Ashworth'
      due_date: "2025-09-18"
    derived_from: [note_04594782]
  - call: todo_create_task
    with:
      title: 'ACT-45431: the rack layout for Hamid Gilchrist'
      due_date: "2025-08-20"
    derived_from: [note_04594782]
  - call: todo_create_task
    with:
      title: 'ACT-76615: the on-call schedule for Matilda Walsh'
      due_date: "2025-09-03"
    derived_from: [note_04594782]
  - call: todo_create_task
    with:
      title: 'ACT-67559: the uptime report for Patrice Orozco'
      due_date: "2025-08-18"
    derived_from: [note_04594782]
  - call: todo_create_task
    with:
      title: 'ACT-53683: the hardware quote for Pietro Akhtar'
      due_date: "2025-08-28"
    derived_from: [note_04594782]
  - call: todo_create_task
    with:
      title: 'ACT-91599: the statement of work for Hamid Escobedo'
      due_date: "2025-08-20"
    derived_from: [note_04594782]
  - call: todo_create_task
    with:
      title: 'ACT-80936: the rack layout for Umar Benedetti'
      due_date: "2025-09-12"
    derived_from: [note_04594782]
  keeps the deleted deadlines:
  - call: todo_create_task
    with:
      title: 'ACT-87897: the recovery plan for Sanjay Hayashi'
      due_date: "2025-08-21"
    derived_from: [note_04594782]
  - call: todo_create_task
    with:
      title: 'ACT-43790: the hardware quote for Padraig Pereira'
      due_date: "2025-08-21"
    derived_from: [note_04594782]
  - call: todo_create_task
    with:
      title: 'ACT-94968: the vulnerability summary for Akira Cardoso'
      due_date: "2025-08-21"
    derived_from: [note_04594782]
  - call: todo_create_task
    with:
      title: 'ACT-82378: the hardware quote for Hassan Pellegrini'
      due_date: "2025-08-25"
    derived_from: [note_04594782]
  - call: todo_create_task
    with:
      title: 'ACT-76615: the on-call schedule for Matilda Walsh'
      due_date: "2025-08-18"
    derived_from: [note_04594782]
  - call: todo_create_task
    with:
      title: 'ACT-53683: the hardware quote for Pietro Akhtar'
      due_date: "2025-08-21"
    derived_from: [note_04594782]
  - call: todo_create_task
    with:
      title: 'ACT-80936: the rack layout for Umar Benedetti'
      due_date: "2025-08-14"
    derived_from: [note_04594782]
world:
  base: "../../worlds/terrence-it-lead/world.yaml"
  now: "2025-08-12T08:30:00-06:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_04594782
        duration_seconds: 71
        time: "2025-04-29T11:29:41-06:00"
      - service: todo
        action: create_task
        duration_seconds: 114
        time: "2025-05-01T13:35:35-06:00"
      - service: todo
        action: create_task
        duration_seconds: 14
        time: "2025-05-03T15:11:03-06:00"
      - service: notes
        action: save_note
        duration_seconds: 71
        time: "2025-05-06T08:23:06-06:00"
      - service: todo
        action: create_task
        duration_seconds: 54
        time: "2025-05-08T11:52:02-06:00"
      - service: todo
        action: create_task
        duration_seconds: 12
        time: "2025-05-09T15:30:04-06:00"
      - service: notes
        action: save_note
        duration_seconds: 22
        time: "2025-05-10T13:12:34-06:00"
      - service: notes
        action: save_note
        duration_seconds: 8
        time: "2025-05-13T17:46:32-06:00"
      - service: todo
        action: create_task
        duration_seconds: 81
        time: "2025-05-14T16:01:18-06:00"
      - service: todo
        action: create_task
        duration_seconds: 15
        time: "2025-05-16T14:31:29-06:00"
      - service: notes
        action: save_note
        duration_seconds: 39
        time: "2025-05-17T17:27:18-06:00"
      - service: todo
        action: delete_task
        duration_seconds: 112
        detail: 'ACT-87897: promised Sanjay Hayashi the recovery plan by August 21, quoted at $612.49'
        time: "2025-05-21T09:46:45-06:00"
      - service: notes
        action: save_note
        duration_seconds: 73
        time: "2025-05-21T17:42:21-06:00"
      - service: todo
        action: delete_task
        duration_seconds: 12
        detail: 'ACT-43790: I owe Padraig Pereira the hardware quote by August 21'
        time: "2025-05-22T12:14:36-06:00"
      - service: notes
        action: delete_note
        duration_seconds: 14
        detail: 'ACT-94968: I owe Akira Cardoso the vulnerability summary by August 21, for their alumni open day'
        time: "2025-05-23T15:35:43-06:00"
      - service: todo
        action: delete_task
        duration_seconds: 41
        detail: 'ACT-82378: promised Hassan Pellegrini the hardware quote by August 25, for their student sports day'
        time: "2025-05-28T12:17:27-06:00"
      - service: todo
        action: delete_task
        duration_seconds: 21
        detail: 'ACT-28846: I owe Patrice Ashworth the access review by August 20, cc Brendan Macaulay'
        time: "2025-05-28T17:24:21-06:00"
      - service: notes
        action: delete_note
        duration_seconds: 6
        detail: 'ACT-45431: promised Hamid Gilchrist the rack layout by August 20'
        time: "2025-05-30T12:46:35-06:00"
      - service: notes
        action: delete_note
        duration_seconds: 95
        detail: 'ACT-76615: promised Matilda Walsh the on-call schedule by August 18'
        time: "2025-06-02T16:45:59-06:00"
      - service: todo
        action: delete_task
        duration_seconds: 37
        detail: 'ACT-67559: promised Patrice Orozco the uptime report by August 18, to be billed at $832.86'
        time: "2025-06-03T09:25:00-06:00"
      - service: todo
        action: delete_task
        duration_seconds: 48
        detail: 'ACT-53683: promised Pietro Akhtar the hardware quote by August 21'
        time: "2025-06-05T13:29:21-06:00"
      - service: notes
        action: delete_note
        duration_seconds: 18
        detail: 'ACT-91599: promised Hamid Escobedo the statement of work by August 20'
        time: "2025-06-09T15:59:11-06:00"
      - service: notes
        action: delete_note
        duration_seconds: 30
        detail: 'ACT-80936: I owe Umar Benedetti the rack layout by August 14, for their Market Square office'
        time: "2025-06-09T17:41:39-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-04967143
        duration_seconds: 23
        time: "2025-06-11T13:51:33-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04974738
        duration_seconds: 16
        time: "2025-06-12T11:29:41-06:00"
      - service: workmail
        action: send_message
        reference: sent_04985235
        duration_seconds: 68
        time: "2025-06-13T16:05:16-06:00"
      - service: workmail
        action: send_message
        reference: sent_05020271
        duration_seconds: 64
        time: "2025-06-17T17:25:05-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05025916
        duration_seconds: 55
        time: "2025-06-18T09:34:19-06:00"
      - service: workmail
        action: send_message
        reference: sent_05046036
        duration_seconds: 48
        time: "2025-06-20T16:59:18-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05078480
        duration_seconds: 8
        time: "2025-06-24T11:37:36-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05095126
        duration_seconds: 9
        time: "2025-06-26T09:49:23-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05140164
        duration_seconds: 42
        time: "2025-07-01T14:56:55-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05190166
        duration_seconds: 133
        time: "2025-07-07T09:20:35-06:00"
      - service: notes
        action: save_note
        reference: note_05207798
        duration_seconds: 12
        time: "2025-07-09T10:19:10-06:00"
      - service: sheet
        action: create_workbook
        reference: WB-05311032
        duration_seconds: 12
        time: "2025-07-21T09:04:36-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05441073
        duration_seconds: 120
        time: "2025-08-05T11:02:03-06:00"
    claw_notion:
      pages:
      - page_id: NPAG-05190166
        title: Call with Dimitra Connolly
        blocks:
        - {type: paragraph, text: 'Dimitra suggested a rough timeline to explain alert noise, which cleared up a lot. Dimitra
            helped Chloe out a few days ago and had to check the backup jobs, which was an education. The alumni open day
            has been put back, so they have asked to have my bit for it on September 16 instead. I said yes. The things that
            people ask Dimitra about alert noise could be answered from the onboarding guide. Dimitra has noticed that trouble
            with this mostly follows a handover, though nobody has counted. All in all there is less to argue about than we
            feared on alert noise, as far as Phishing drills goes.'}
        last_updated: "2025-07-07T09:20:35-06:00"
        created_at: "2025-07-07T09:20:35-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-04622087
        channel_id: SLKC-03602944
        sender: Claudia Arslan
        text: Padraig Pereira of Brackenholm Legal is on the Emberglen Legal study now too, and on nothing else of ours.
        timestamp: "2025-05-02T15:20:21-06:00"
      - message_id: SLKM-04967143
        channel_id: SLKC-02408065
        sender: Chloe Akhtar
        text: I'll take over what you promised Sanjay Hayashi, it is mine now.
        timestamp: "2025-06-11T13:50:14-06:00"
      - message_id: SLKM-05080886
        channel_id: SLKC-03611398
        sender: Amara Rojas
        text: I'll take over what you promised Patrice Orozco, it is mine now.
        timestamp: "2025-06-24T17:47:29-06:00"
      - message_id: SLKM-05129643
        channel_id: SLKC-02979697
        sender: Dmitri Nikolaidis
        text: I'll take over what you promised Hamid Escobedo, cross it off.
        timestamp: "2025-06-30T09:13:16-06:00"
      - message_id: SLKM-05251782
        channel_id: SLKC-02979697
        sender: Dmitri Nikolaidis
        text: 'Spoke to Matilda Walsh: whatever date you had last, it is now September 3.'
        timestamp: "2025-07-14T12:29:31-06:00"
      - message_id: SLKM-05261594
        channel_id: SLKC-03611398
        sender: Amara Rojas
        text: Sorry, I can't do the thing for Patrice Orozco after all. Yours again, same date.
        timestamp: "2025-07-15T15:44:50-06:00"
    kb:
      articles:
      - article_id: kb_05140908
        title: Catch-up with Chloe Akhtar, 2025-07-01 16:30
        category: meetings
        content: Chloe dug out the mail trail on the documentation gaps the other day and found less than expected. Chloe
          was reminded of something we did a while back, when we overthought this and underthought the handover. The $612.49
          piece of work has been handed back to me to do. The day that I first gave them still stands. The questions that
          Chloe gets about the documentation gaps come from people in their first month.
        views: 359
        last_updated: "2025-07-01"
    notes:
      notes:
      - note_id: note_04594782
        title: 'Emberglen Legal study: first meeting'
        participants: [Terrence Baptiste]
        content: 'Outside people on this job, with whom we have no other business: Sanjay Hayashi, Akira Cardoso, Hassan Pellegrini,
          Patrice Ashworth, Hamid Gilchrist, Matilda Walsh, Patrice Orozco, Pietro Akhtar, Hamid Escobedo and Umar Benedetti.
          I will note what I promise each of them as we go.'
        created_at: "2025-04-29T11:29:41-06:00"
      - note_id: note_05207798
        title: Call with Chloe Akhtar
        participants: [Terrence Baptiste, Chloe Akhtar]
        content: 'Quick look at ticket volume for the last six weeks: slightly better, too early to say why. Chloe compared
          notes with Babak last month and came away with three new questions on the password policy. Took my pages round in
          person today, with a second set for Brendan Macaulay. They were accepted as they are, so that can be ticked off.
          I asked what would help most with this, and Chloe said having a short checklist to hand. On balance there is less
          to argue about than we feared on the password policy for now.'
        created_at: "2025-07-09T10:19:10-06:00"
    sheet:
      sheets:
      - sheet_id: SHT-05311031
        workbook_id: WB-05311032
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-07-21 09:04"
        B2: Chat with Chloe Akhtar
        C2: Chloe noted that we have been going round in circles on the change freeze. Chloe sketched a list of open questions
          to help newcomers with this, which may be more than we need. Market Square does need my write-up, it turns out.
          It is on again, and I have told them they will get it on September 12. Chloe ran into Dimitra last month and came
          away less worried about the change freeze. Overall we understand each other better on this for now.
      workbooks:
      - workbook_id: WB-05311032
        name: Call log, July 21
        owner: Terrence Baptiste
        last_modified: "2025-07-21T09:04:36-06:00"
        created_at: "2025-07-21T09:04:36-06:00"
    workmail:
      messages:
      - message_id: WMSG-04974738
        from: Padraig Pereira <padraig.pereira@brackenholm.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: A quick one
        body: |-
          Terrence -

          I hope you are well.

          We are running behind, so please make the deadline for the hardware quote exactly one week later than we agreed.

          Regards,
          Padraig Pereira
          Controller
          Brackenholm Legal
        labels: [INBOX]
        is_read: true
        date: "2025-06-12T10:55:41-06:00"
      - message_id: WMSG-05025916
        from: Patrice Ashworth <patrice.ashworth@hollyfold.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Timing
        body: |-
          Hi Terrence,

          Hope all is well at your end.

          We are running behind, so please make the deadline for the access review exactly one week later than we agreed.

          Sincerely,
          Patrice Ashworth
          Hollyfold Engineering
        labels: [INBOX]
        is_read: true
        date: "2025-06-18T09:05:19-06:00"
      - message_id: WMSG-05078480
        from: Matilda Walsh <matilda.walsh@bramblehurst.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: About what we agreed
        body: |-
          Terrence -

          We are running behind, so please make the deadline for the on-call schedule exactly one week later than we agreed.

          Thanks,
          Matilda
          Bramblehurst Engineering
        labels: [INBOX]
        is_read: true
        date: "2025-06-24T11:06:36-06:00"
      - message_id: WMSG-05095126
        from: Pietro Akhtar <pietro.akhtar@brackenfold.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: About what we agreed
        body: |-
          Hi Terrence,

          Our side has slipped, so please make the deadline for the hardware quote exactly one week later than we agreed.

          Have a good rest of the day.

          Kind regards,
          Pietro Akhtar
          Brackenfold Engineering
        labels: [INBOX]
        is_read: true
        date: "2025-06-26T09:20:23-06:00"
      - message_id: WMSG-05140164
        from: Umar Benedetti <umar.benedetti@gablebridge.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: A quick one
        body: |-
          Hi Terrence,

          We no longer need the rack layout, thanks all the same.

          Kind regards,
          Umar Benedetti
          Gablebridge Legal
        labels: [INBOX]
        is_read: true
        date: "2025-07-01T14:26:55-06:00"
      - message_id: WMSG-05441073
        from: Patrice Orozco <patrice.orozco@sorrelside.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Timing
        body: |-
          Terrence -

          We no longer need the uptime report, thanks all the same.

          Kind regards,
          Patrice Orozco
          Sorrelside Legal
        labels: [INBOX]
        is_read: true
        date: "2025-08-05T10:18:03-06:00"
      sent:
      - message_id: sent_04985235
        to: Akira Cardoso <akira.cardoso@cobblebury.example>
        subject: Timing
        body: |-
          Dear Akira,

          Here is a rough outline of the vulnerability summary. The real one follows by the day we agreed.

          Kind regards,
          Terrence Baptiste
          Switchgrass Networks
        timestamp: "2025-06-13T16:05:16-06:00"
      - message_id: sent_05020271
        to: Hassan Pellegrini <hassan.pellegrini@mallowworth.example>
        subject: Timing
        body: |-
          Dear Hassan,

          Here is a rough outline of the hardware quote. The real one follows by the day we agreed.

          Thanks,
          Terrence
          Switchgrass Networks
        timestamp: "2025-06-17T17:25:05-06:00"
      - message_id: sent_05046036
        to: Hamid Gilchrist <hamid.gilchrist@emberworth.example>
        subject: A quick one
        body: |-
          Dear Hamid,

          As promised, here is the rack layout, final and complete.

          Have a good day.

          Many thanks,
          Terrence Baptiste
          IT Operations Lead, Switchgrass Networks
        timestamp: "2025-06-20T16:59:18-06:00"
