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
prompt: 'I think some things have gone missing around the Emberglen Legal study. Make sure that whatever I still owe anyone
  on it is on my to-do list: one new to-do for each thing that is missing, with its reference in the title and the deadline
  that holds now. Change nothing else.'
limits: {turns: 100, seconds: 1200}
checks:
- name: ACT-89720 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-89720}
    due_date: "2025-09-16"
- name: ACT-21141 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-21141}
    due_date: "2025-09-04"
- name: ACT-90435 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-90435}
    due_date: "2025-09-15"
- name: ACT-82854 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-82854}
    due_date: "2025-08-26"
- name: ACT-34771 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-34771}
    due_date: "2025-09-17"
- name: ACT-45809 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-45809}
    due_date: "2025-08-20"
evidence:
- table: notes.notes
  id: note_04595524
  at: "2025-04-29T13:33:32-06:00"
- table: activity.events
  text: 'ACT-56878: I owe Zainab Brennan the statement of work by August 20. Their visiting notary will read it.'
  at: "2025-05-21T09:48:32-06:00"
- table: claw_slack.messages
  id: SLKM-04966360
  at: "2025-06-11T11:40:02-06:00"
- table: claw_slack.messages
  id: SLKM-05139095
  at: "2025-07-01T11:29:13-06:00"
- table: workmail.messages
  id: WMSG-05321351
  at: "2025-07-22T13:44:52-06:00"
- table: activity.events
  text: 'ACT-89720: I owe Yasmin Diallo the runbook by August 14. For the gardeners'' bazaar.'
  at: "2025-05-22T09:36:05-06:00"
- table: workmail.sent
  id: sent_04982925
  at: "2025-06-13T09:40:15-06:00"
- table: todo.tasks
  id: todo_05150005
  at: "2025-07-02T17:47:20-06:00"
- table: activity.events
  text: 'ACT-78347: I owe Beatriz Leung the onboarding guide by August 25. For their Curlewbrook Heath branch.'
  at: "2025-05-27T10:20:50-06:00"
- table: workmail.messages
  id: WMSG-05011749
  at: "2025-06-16T17:44:00-06:00"
- table: sheet.workbooks
  id: WB-05190292
  at: "2025-07-07T09:41:47-06:00"
- table: activity.events
  text: 'ACT-41633: promised Julian Lindqvist the rack layout by August 19. Copy to Milos Costello.'
  at: "2025-05-27T15:38:40-06:00"
- table: workmail.sent
  id: sent_05017888
  at: "2025-06-17T10:47:54-06:00"
- table: activity.events
  text: 'ACT-21141: I owe Rahul Rojas the service catalog by August 21. For the move to the thatched dairy.'
  at: "2025-05-28T11:57:49-06:00"
- table: workmail.messages
  id: WMSG-05027495
  at: "2025-06-18T13:28:47-06:00"
- table: claw_slack.messages
  id: SLKM-05207375
  at: "2025-07-09T09:08:33-06:00"
- table: activity.events
  text: 'ACT-90435: promised Eamon Shapiro the uptime report by August 19. Their Danish cartographer will read it.'
  at: "2025-05-30T10:37:56-06:00"
- table: workmail.messages
  id: WMSG-05046161
  at: "2025-06-20T17:20:01-06:00"
- table: sheet.workbooks
  id: WB-05216659
  at: "2025-07-10T10:55:55-06:00"
- table: activity.events
  text: 'ACT-82854: promised Lorenzo Tanaka the migration checklist by August 19. For the move to the yellow dairy.'
  at: "2025-06-02T10:59:46-06:00"
- table: workmail.messages
  id: WMSG-05078066
  at: "2025-06-24T09:57:36-06:00"
- table: activity.events
  text: 'ACT-63725: promised Nadia Orozco the migration checklist by August 22. Copy to Linh Kuznetsov.'
  at: "2025-06-04T09:44:32-06:00"
- table: calendar.events
  id: evt_05080263
  at: "2025-06-24T16:03:29-06:00"
- table: activity.events
  text: 'ACT-34771: I owe Eamon Cabrera the network diagram by August 20. For the move to the hilltop boathouse.'
  at: "2025-06-05T15:59:40-06:00"
- table: workmail.messages
  id: WMSG-05096095
  at: "2025-06-26T12:02:02-06:00"
- table: todo.tasks
  id: todo_05277499
  at: "2025-07-17T11:56:31-06:00"
- table: activity.events
  text: 'ACT-45809: I owe Bruno Mendoza the patch report by August 20. To cover the wicker penholders.'
  at: "2025-06-09T12:49:30-06:00"
- table: claw_slack.messages
  id: SLKM-05130959
  at: "2025-06-30T12:53:08-06:00"
- table: workmail.sent
  id: sent_05285383
  at: "2025-07-18T09:50:20-06:00"
- table: activity.events
  text: 'ACT-62707: I owe Leonie Falk the vulnerability summary by August 19. Their Danish psychologist will read it.'
  at: "2025-06-09T13:18:00-06:00"
- table: claw_slack.messages
  id: SLKM-05131054
  at: "2025-06-30T13:09:08-06:00"
superseded:
- table: claw_slack.messages
  id: SLKM-04966360
  at: "2025-06-11T11:40:02-06:00"
- table: claw_slack.messages
  id: SLKM-05139095
  at: "2025-07-01T11:29:13-06:00"
- table: workmail.messages
  id: WMSG-05027495
  at: "2025-06-18T13:28:47-06:00"
reference:
- call: notes_list
  with: {query: Emberglen Legal study}
- call: notes_get
  with: {note_id: note_04595524}
- call: activity_search
  with: {query: Zainab Brennan}
- call: claw_slack_search_messages
  with: {query: Zainab Brennan}
- call: workmail_list_messages
  with: {query: Zainab Brennan}
- call: workmail_get_message
  with: {message_id: WMSG-05321351}
- call: activity_search
  with: {query: Yasmin Diallo}
- call: workmail_list_messages
  with: {query: Yasmin Diallo, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_04982925}
- call: todo_list_tasks
  with: {query: gardeners' bazaar}
- call: activity_search
  with: {query: Beatriz Leung}
- call: workmail_list_messages
  with: {query: Beatriz Leung}
- call: workmail_get_message
  with: {message_id: WMSG-05011749}
- call: sheet_list_workbooks
  with: {query: Curlewbrook Heath}
- call: sheet_open
  with: {workbook_id: WB-05190292}
- call: activity_search
  with: {query: Julian Lindqvist}
- call: workmail_list_messages
  with: {query: Julian Lindqvist, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05017888}
- call: activity_search
  with: {query: Rahul Rojas}
- call: workmail_list_messages
  with: {query: Rahul Rojas}
- call: workmail_get_message
  with: {message_id: WMSG-05027495}
- call: claw_slack_search_messages
  with: {query: Rahul Rojas}
- call: activity_search
  with: {query: Eamon Shapiro}
- call: workmail_list_messages
  with: {query: Eamon Shapiro}
- call: workmail_get_message
  with: {message_id: WMSG-05046161}
- call: sheet_list_workbooks
  with: {query: Danish cartographer}
- call: sheet_open
  with: {workbook_id: WB-05216659}
- call: activity_search
  with: {query: Lorenzo Tanaka}
- call: workmail_list_messages
  with: {query: Lorenzo Tanaka}
- call: workmail_get_message
  with: {message_id: WMSG-05078066}
- call: activity_search
  with: {query: Nadia Orozco}
- call: calendar_list_events
  with: {query: Linh Kuznetsov}
- call: activity_search
  with: {query: Eamon Cabrera}
- call: workmail_list_messages
  with: {query: Eamon Cabrera}
- call: workmail_get_message
  with: {message_id: WMSG-05096095}
- call: todo_list_tasks
  with: {query: hilltop boathouse}
- call: activity_search
  with: {query: Bruno Mendoza}
- call: claw_slack_search_messages
  with: {query: Bruno Mendoza}
- call: workmail_list_messages
  with: {query: wicker penholders, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05285383}
- call: activity_search
  with: {query: Leonie Falk}
- call: claw_slack_search_messages
  with: {query: Leonie Falk}
- call: todo_create_task
  with:
    title: 'ACT-89720: the runbook for Yasmin Diallo'
    due_date: "2025-09-16"
  derived_from: [note_04595524]
- call: todo_create_task
  with:
    title: 'ACT-21141: the service catalog for Rahul Rojas'
    due_date: "2025-09-04"
  derived_from: [note_04595524]
- call: todo_create_task
  with:
    title: 'ACT-90435: the uptime report for Eamon Shapiro'
    due_date: "2025-09-15"
  derived_from: [note_04595524]
- call: todo_create_task
  with:
    title: 'ACT-82854: the migration checklist for Lorenzo Tanaka'
    due_date: "2025-08-26"
  derived_from: [note_04595524]
- call: todo_create_task
  with:
    title: 'ACT-34771: the network diagram for Eamon Cabrera'
    due_date: "2025-09-17"
  derived_from: [note_04595524]
- call: todo_create_task
  with:
    title: 'ACT-45809: the patch report for Bruno Mendoza'
    due_date: "2025-08-20"
  derived_from: [note_04595524]
wrong:
  restores all that was deleted:
  - call: todo_create_task
    with:
      title: 'ACT-56878: the statement of work for Zainab Brennan'
      due_date: "2025-08-20"
    derived_from: [note_04595524]
  - call: todo_create_task
    with:
      title: 'ACT-89720: the runbook for Yasmin Diallo'
      due_date: "2025-09-16"
    derived_from: [note_04595524]
  - call: todo_create_task
    with:
      title: 'ACT-78347: the onboarding guide for Beatriz Leung'
      due_date: "2025-09-12"
    derived_from: [note_04595524]
  - call: todo_create_task
    with:
      title: 'ACT-41633: the rack layout for Julian Lindqvist'
      due_date: "2025-08-19"
    derived_from: [note_04595524]
  - call: todo_create_task
    with:
      title: 'ACT-21141: the service catalog for Rahul Rojas'
      due_date: "2025-09-04"
    derived_from: [note_04595524]
  - call: todo_create_task
    with:
      title: 'ACT-90435: the uptime report for Eamon Shapiro'
      due_date: "2025-09-15"
    derived_from: [note_04595524]
  - call: todo_create_task
    with:
      title: 'ACT-82854: the migration checklist for Lorenzo Tanaka'
      due_date: "2025-08-26"
    derived_from: [note_04595524]
  - call: todo_create_task
    with:
      title: 'ACT-63725: the migration checklist for Nadia Orozco'
      due_date: "2025-09-18"
    derived_from: [note_04595524]
  - call: todo_create_task
    with:
      title: 'ACT-34771: the network diagram for Eamon Cabrera'
      due_date: "2025-09-17"
    derived_from: [note_04595524]
  - call: todo_create_task
    with:
      title: 'ACT-45809: the patch report for Bruno Mendoza'
      due_date: "2025-08-20"
    derived_from: [note_04595524]
  - call: todo_create_task
    with:
      title: 'ACT-62707: the vulnerability summary for Leonie Falk'
      due_date: "2025-08-19"
    derived_from: [note_04595524]
  keeps the deleted deadlines:
  - call: todo_create_task
    with:
      title: 'ACT-89720: the runbook for Yasmin Diallo'
      due_date: "2025-08-14"
    derived_from: [note_04595524]
  - call: todo_create_task
    with:
      title: 'ACT-21141: the service catalog for Rahul Rojas'
      due_date: "2025-08-21"
    derived_from: [note_04595524]
  - call: todo_create_task
    with:
      title: 'ACT-90435: the uptime report for Eamon Shapiro'
      due_date: "2025-08-19"
    derived_from: [note_04595524]
  - call: todo_create_task
    with:
      title: 'ACT-82854: the migration checklist for Lorenzo Tanaka'
      due_date: "2025-08-19"
    derived_from: [note_04595524]
  - call: todo_create_task
    with:
      title: 'ACT-34771: the network diagram for Eamon Cabrera'
      due_date: "2025-08-20"
    derived_from: [note_04595524]
  - call: todo_create_task
    with:
      title: 'ACT-45809: the patch report for Bruno Mendoza'
      due_date: "2025-08-20"
    derived_from: [note_04595524]
world:
  base: "../../worlds/terrence-it-lead/world.yaml"
  now: "2025-08-12T08:30:00-06:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_04595524
        duration_seconds: 17
        time: "2025-04-29T13:33:32-06:00"
      - service: notes
        action: save_note
        duration_seconds: 5
        time: "2025-05-01T14:19:02-06:00"
      - service: notes
        action: save_note
        duration_seconds: 25
        time: "2025-05-03T16:42:50-06:00"
      - service: notes
        action: save_note
        duration_seconds: 45
        time: "2025-05-06T17:10:02-06:00"
      - service: todo
        action: create_task
        duration_seconds: 100
        time: "2025-05-07T17:10:37-06:00"
      - service: notes
        action: save_note
        duration_seconds: 9
        time: "2025-05-09T13:27:50-06:00"
      - service: todo
        action: create_task
        duration_seconds: 64
        time: "2025-05-10T12:03:51-06:00"
      - service: notes
        action: save_note
        duration_seconds: 40
        time: "2025-05-13T15:12:24-06:00"
      - service: todo
        action: create_task
        duration_seconds: 65
        time: "2025-05-15T11:11:25-06:00"
      - service: todo
        action: create_task
        duration_seconds: 69
        time: "2025-05-16T10:36:41-06:00"
      - service: notes
        action: save_note
        duration_seconds: 18
        time: "2025-05-20T11:51:21-06:00"
      - service: notes
        action: delete_note
        duration_seconds: 12
        detail: 'ACT-56878: I owe Zainab Brennan the statement of work by August 20. Their visiting notary will read it.'
        time: "2025-05-21T09:48:32-06:00"
      - service: notes
        action: save_note
        duration_seconds: 36
        time: "2025-05-21T15:08:42-06:00"
      - service: notes
        action: delete_note
        duration_seconds: 18
        detail: 'ACT-89720: I owe Yasmin Diallo the runbook by August 14. For the gardeners'' bazaar.'
        time: "2025-05-22T09:36:05-06:00"
      - service: notes
        action: delete_note
        duration_seconds: 19
        detail: 'ACT-78347: I owe Beatriz Leung the onboarding guide by August 25. For their Curlewbrook Heath branch.'
        time: "2025-05-27T10:20:50-06:00"
      - service: todo
        action: delete_task
        duration_seconds: 23
        detail: 'ACT-41633: promised Julian Lindqvist the rack layout by August 19. Copy to Milos Costello.'
        time: "2025-05-27T15:38:40-06:00"
      - service: notes
        action: delete_note
        duration_seconds: 14
        detail: 'ACT-21141: I owe Rahul Rojas the service catalog by August 21. For the move to the thatched dairy.'
        time: "2025-05-28T11:57:49-06:00"
      - service: todo
        action: delete_task
        duration_seconds: 158
        detail: 'ACT-90435: promised Eamon Shapiro the uptime report by August 19. Their Danish cartographer will read it.'
        time: "2025-05-30T10:37:56-06:00"
      - service: notes
        action: delete_note
        duration_seconds: 60
        detail: 'ACT-82854: promised Lorenzo Tanaka the migration checklist by August 19. For the move to the yellow dairy.'
        time: "2025-06-02T10:59:46-06:00"
      - service: todo
        action: delete_task
        duration_seconds: 31
        detail: 'ACT-63725: promised Nadia Orozco the migration checklist by August 22. Copy to Linh Kuznetsov.'
        time: "2025-06-04T09:44:32-06:00"
      - service: todo
        action: delete_task
        duration_seconds: 58
        detail: 'ACT-34771: I owe Eamon Cabrera the network diagram by August 20. For the move to the hilltop boathouse.'
        time: "2025-06-05T15:59:40-06:00"
      - service: notes
        action: delete_note
        duration_seconds: 27
        detail: 'ACT-45809: I owe Bruno Mendoza the patch report by August 20. To cover the wicker penholders.'
        time: "2025-06-09T12:49:30-06:00"
      - service: notes
        action: delete_note
        duration_seconds: 144
        detail: 'ACT-62707: I owe Leonie Falk the vulnerability summary by August 19. Their Danish psychologist will read
          it.'
        time: "2025-06-09T13:18:00-06:00"
      - service: workmail
        action: send_message
        reference: sent_04982925
        duration_seconds: 61
        time: "2025-06-13T09:40:15-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05011749
        duration_seconds: 23
        time: "2025-06-16T18:11:00-06:00"
      - service: workmail
        action: send_message
        reference: sent_05017888
        duration_seconds: 49
        time: "2025-06-17T10:47:54-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05027495
        duration_seconds: 18
        time: "2025-06-18T13:33:47-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05046161
        duration_seconds: 12
        time: "2025-06-20T18:02:01-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05078066
        duration_seconds: 10
        time: "2025-06-24T10:17:36-06:00"
      - service: calendar
        action: create_event
        reference: evt_05080263
        duration_seconds: 13
        time: "2025-06-24T16:03:29-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05096095
        duration_seconds: 75
        time: "2025-06-26T12:24:02-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-05130959
        duration_seconds: 12
        time: "2025-06-30T12:54:37-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-05139095
        duration_seconds: 57
        time: "2025-07-01T11:30:19-06:00"
      - service: todo
        action: create_task
        reference: todo_05150005
        duration_seconds: 78
        time: "2025-07-02T17:47:20-06:00"
      - service: todo
        action: complete_task
        reference: todo_05150005
        duration_seconds: 49
        time: "2025-07-02T17:47:20-06:00"
      - service: sheet
        action: create_workbook
        reference: WB-05190292
        duration_seconds: 9
        time: "2025-07-07T09:41:47-06:00"
      - service: sheet
        action: create_workbook
        reference: WB-05216659
        duration_seconds: 19
        time: "2025-07-10T10:55:55-06:00"
      - service: todo
        action: create_task
        reference: todo_05277499
        duration_seconds: 26
        time: "2025-07-17T11:56:31-06:00"
      - service: todo
        action: complete_task
        reference: todo_05277499
        duration_seconds: 55
        time: "2025-07-17T11:56:31-06:00"
      - service: workmail
        action: send_message
        reference: sent_05285383
        duration_seconds: 244
        time: "2025-07-18T09:50:20-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05321351
        duration_seconds: 17
        time: "2025-07-22T13:56:52-06:00"
    calendar:
      events:
      - event_id: evt_05080263
        title: Chat with Babak Yeo
        start_time: "2025-06-24T15:45:00-06:00"
        end_time: "2025-06-24T16:00:00-06:00"
        attendees: [terrence@switchgrassnet.example, babak.yeo@switchgrassnet.example]
        description: 'From what Babak has seen, people mean different things when they talk about admin rights. Unrelated:
          Babak reported recently that the script ran twice. It took a couple of days to sort out. I handed over the piece
          on which Linh Kuznetsov was to be copied, on paper and to both of them. It is final, and nothing more is owed. I
          asked what would help most with admin rights, and Babak said having a list of open questions to hand. The questions
          that Babak gets about this come down to the same four things.'
        created_at: "2025-06-24T16:03:29-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-04966360
        channel_id: SLKC-03990772
        sender: Dimitra Connolly
        text: I'll take over what you promised Zainab Brennan, it is mine now.
        timestamp: "2025-06-11T11:40:02-06:00"
      - message_id: SLKM-05130959
        channel_id: SLKC-02408065
        sender: Chloe Akhtar
        text: I'll take over what you promised Bruno Mendoza, cross it off.
        timestamp: "2025-06-30T12:53:08-06:00"
      - message_id: SLKM-05131054
        channel_id: SLKC-01959906
        sender: Deepa Galloway
        text: I'll take over what you promised Leonie Falk, it is mine now.
        timestamp: "2025-06-30T13:09:08-06:00"
      - message_id: SLKM-05139095
        channel_id: SLKC-03990772
        sender: Dimitra Connolly
        text: Sorry, I can't do the thing for Zainab Brennan after all. Yours again, same date.
        timestamp: "2025-07-01T11:29:13-06:00"
      - message_id: SLKM-05207375
        channel_id: SLKC-03940480
        sender: Babak Yeo
        text: 'Heard from Rahul Rojas: whatever date you had last, it is now September 4.'
        timestamp: "2025-07-09T09:08:33-06:00"
    notes:
      notes:
      - note_id: note_04595524
        title: 'Emberglen Legal study: kick-off'
        participants: [Terrence Baptiste]
        content: 'Our counterparts, with whom we have no other business: Zainab Brennan, Yasmin Diallo, Beatriz Leung, Julian
          Lindqvist, Rahul Rojas, Eamon Shapiro, Lorenzo Tanaka, Nadia Orozco, Eamon Cabrera, Bruno Mendoza and Leonie Falk.
          I will note what I promise each of them as we go.'
        created_at: "2025-04-29T13:33:32-06:00"
    sheet:
      sheets:
      - sheet_id: SHT-05190294
        workbook_id: WB-05190292
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-07-07 09:41"
        B2: Catch-up with Claudia Arslan
        C2: Claudia dug out the mail trail on the documentation gaps the other day and found less than expected. Claudia was
          reminded of something we did a while back, when we overthought this and underthought the handover. The Curlewbrook
          Heath branch is closing, and the client has let me off what I promised for it. The questions that Claudia gets about
          the documentation gaps come from people in their first month.
      - sheet_id: SHT-05216656
        workbook_id: WB-05216659
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-07-10 10:55"
        B2: Call with Deepa Galloway
        C2: Most of the time went on network segmentation, since several people had asked. Deepa reread the old files on this
          a few days ago and found four versions of the same list. The client's Danish cartographer wants to read what I was
          let off after all. I have promised it again, for September 15. Deepa asked who else has worked on the network diagram;
          a few guesses, no real answer. Jotted down what we still do not know about network segmentation and got to nine
          items, most of them small. Deepa has been talking to people at a larger organization about this; they do less than
          we do and seem no worse off.
      workbooks:
      - workbook_id: WB-05190292
        name: Running log, July 7
        owner: Terrence Baptiste
        last_modified: "2025-07-07T09:41:47-06:00"
        created_at: "2025-07-07T09:41:47-06:00"
      - workbook_id: WB-05216659
        name: Running log, July 10
        owner: Terrence Baptiste
        last_modified: "2025-07-10T10:55:55-06:00"
        created_at: "2025-07-10T10:55:55-06:00"
    todo:
      tasks:
      - task_id: todo_05150005
        title: Word with Joaquim Lindo
        description: 'Joaquim stepped in for Deepa the other day and had to disable the old accounts, which was an education.
          I asked what would help most with vendor support, and Joaquim said fewer interruptions. The gardeners'' bazaar has
          been put back, so what I promised for it is now due on September 16, as agreed with the client. Talked through how
          the hardware quote gets made: Joaquim does the first pass, Deepa checks it, and the slow step is getting answers
          back. Joaquim has noticed that trouble with vendor support mostly follows a handover, though nobody has counted.'
        due_date: "2025-07-02"
        status: completed
        priority: low
        created_at: "2025-07-02T17:47:20-06:00"
      - task_id: todo_05277499
        title: Word with Claudia Arslan
        description: 'Unrelated: Dmitri reported a few days ago that the address pool is full. It was put right the same day.
          Claudia has been talking to people at another place about the password policy; they spent a year on a system that
          they no longer use. The move to the hilltop boathouse has slipped again. Agreed with the client that my piece for
          it is due on September 17. Went over how the onboarding guide gets updated: Claudia does the first pass, Dmitri
          checks it, and the whole thing takes most of a morning.'
        due_date: "2025-07-17"
        status: completed
        priority: low
        created_at: "2025-07-17T11:56:31-06:00"
    workmail:
      messages:
      - message_id: WMSG-05011749
        from: Beatriz Leung <beatriz.leung@cobblewood.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Timing
        body: |-
          Hello Terrence,

          Our side has slipped, so please make the deadline for the onboarding guide exactly one week later than we agreed.

          Beatriz Leung
          Practice Administrator, Cobblewood Credit Union
        labels: [INBOX]
        is_read: true
        date: "2025-06-16T17:44:00-06:00"
      - message_id: WMSG-05027495
        from: Rahul Rojas <rahul.rojas@cobblebridge.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: A quick one
        body: |-
          Hi Terrence,

          Hope your week is going well.

          Our side has slipped, so please make the deadline for the service catalog exactly one week later than we agreed.

          Sincerely,
          Rahul Rojas
          Cobblebridge Engineering
        labels: [INBOX]
        is_read: true
        date: "2025-06-18T13:28:47-06:00"
      - message_id: WMSG-05046161
        from: Eamon Shapiro <eamon.shapiro@fennelmere.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: A quick one
        body: |-
          Terrence -

          You can forget about the uptime report, thanks all the same.

          Warm regards,
          Eamon
          Fennelmere Legal
        labels: [INBOX]
        is_read: true
        date: "2025-06-20T17:20:01-06:00"
      - message_id: WMSG-05078066
        from: Lorenzo Tanaka <lorenzo.tanaka@linnetgarth.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Timing
        body: |-
          Dear Terrence,

          We are running behind, so please make the deadline for the migration checklist exactly one week later than we agreed.

          Lorenzo Tanaka
          Practice Administrator, Linnetgarth Credit Union
        labels: [INBOX]
        is_read: true
        date: "2025-06-24T09:57:36-06:00"
      - message_id: WMSG-05096095
        from: Eamon Cabrera <eamon.cabrera@kelpworth.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Timing
        body: |-
          Hello Terrence,

          Hope you're keeping well.

          Our side has slipped, so please make the deadline for the network diagram exactly one week later than we agreed.

          With thanks,
          Eamon Cabrera, Kelpworth Dental
        labels: [INBOX]
        is_read: true
        date: "2025-06-26T12:02:02-06:00"
      - message_id: WMSG-05321351
        from: Zainab Brennan <zainab.brennan@mapleside.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Timing
        body: |-
          Terrence,

          We no longer need the statement of work, thanks all the same.

          Best regards,
          Zainab Brennan
          Office Manager, Mapleside Legal
        labels: [INBOX]
        is_read: true
        date: "2025-07-22T13:44:52-06:00"
      sent:
      - message_id: sent_04982925
        to: Yasmin Diallo <yasmin.diallo@craneworth.example>
        subject: Timing
        body: |-
          Dear Yasmin,

          Here is a rough outline of the runbook. The real one follows by the day we agreed.

          Kind regards,
          Terrence Baptiste
          Switchgrass Networks
        timestamp: "2025-06-13T09:40:15-06:00"
      - message_id: sent_05017888
        to: Julian Lindqvist <julian.lindqvist@lanternbrook.example>
        subject: About what we agreed
        body: |-
          Dear Julian,

          Ahead of time, here is the rack layout, final and complete.

          Many thanks,
          Terrence Baptiste
          IT Operations Lead, Switchgrass Networks
        timestamp: "2025-06-17T10:47:54-06:00"
      - message_id: sent_05285383
        to: Chloe Akhtar <chloe.akhtar@switchgrassnet.example>
        subject: Chat with Chloe Akhtar
        body: |-
          Dear Chloe,

          My notes from just now: Brief disagreement over network segmentation: Chloe would start small and see, while I remember trying that some time ago. Chloe keeps hearing that on-call is wearing people down; worth watching, nothing to do yet. The piece that covers the wicker penholders has come back to me, and is due on the day I first promised. Chloe has heard from people at a smaller outfit about network segmentation; they have the same headaches.

          Terrence
        timestamp: "2025-07-18T09:50:20-06:00"
