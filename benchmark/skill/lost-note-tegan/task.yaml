format: claw-task/1
id: lost-note-tegan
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
  persona: tegan
mode: skill
prompt: 'I think some things have gone missing around the Ploverport Animal Rescue audit. Make sure that whatever I still
  owe anyone on it is on my to-do list: one new to-do for each thing that is missing, with its reference in the title and
  the deadline that holds now. Change nothing else.'
limits: {turns: 100, seconds: 1200}
checks:
- name: ACT-30487 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-30487}
    due_date: "2025-08-19"
- name: ACT-86966 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-86966}
    due_date: "2025-07-24"
- name: ACT-74373 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-74373}
    due_date: "2025-08-22"
- name: ACT-40426 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-40426}
    due_date: "2025-08-19"
- name: ACT-36880 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-36880}
    due_date: "2025-07-29"
- name: ACT-94838 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-94838}
    due_date: "2025-07-29"
evidence:
- table: notes.notes
  id: note_04356145
  at: "2025-04-02T10:37:04+08:00"
- table: activity.events
  text: 'ACT-30487: I owe Yvonne Desai the surgery schedule by 18 July'
  at: "2025-04-24T13:27:08+08:00"
- table: workmail.messages
  id: WMSG-04730303
  at: "2025-05-15T17:56:59+08:00"
- table: workmail.messages
  id: WMSG-04918599
  at: "2025-06-06T12:59:12+08:00"
- table: todo.tasks
  id: todo_05090618
  at: "2025-06-26T10:49:29+08:00"
- table: activity.events
  text: 'ACT-86966: promised Ananya Ahlberg the consent form by 24 July'
  at: "2025-04-28T16:08:54+08:00"
- table: workmail.sent
  id: sent_04763581
  at: "2025-05-19T14:23:30+08:00"
- table: activity.events
  text: 'ACT-60565: promised Duncan Quigley the locum agreement by 22 July'
  at: "2025-04-29T10:33:40+08:00"
- table: claw_slack.messages
  id: SLKM-04764688
  at: "2025-05-19T17:27:58+08:00"
- table: activity.events
  text: 'ACT-74373: promised Beatriz Bakker the claim summary by 22 July'
  at: "2025-04-30T15:37:35+08:00"
- table: workmail.messages
  id: WMSG-04780461
  at: "2025-05-21T13:16:51+08:00"
- table: workmail.messages
  id: WMSG-04962844
  at: "2025-06-11T15:53:43+08:00"
- table: claw_notion.pages
  id: NPAG-05142063
  at: "2025-07-02T09:43:30+08:00"
- table: activity.events
  text: 'ACT-40426: promised Luis Jansen the stocktake sheet by 18 July'
  at: "2025-05-05T09:13:44+08:00"
- table: workmail.messages
  id: WMSG-04797711
  at: "2025-05-23T13:11:54+08:00"
- table: notes.notes
  id: note_04972136
  at: "2025-06-12T17:42:37+08:00"
- table: activity.events
  text: 'ACT-81440: promised Ahmed Banerjee the fee list by 23 July'
  at: "2025-05-06T12:19:52+08:00"
- table: workmail.sent
  id: sent_04824442
  at: "2025-05-26T15:26:38+08:00"
- table: activity.events
  text: 'ACT-52061: I owe Theo Iqbal the fee list by 23 July'
  at: "2025-05-07T12:09:55+08:00"
- table: workmail.messages
  id: WMSG-04839923
  at: "2025-05-28T10:26:23+08:00"
- table: calendar.events
  id: evt_05012354
  at: "2025-06-17T09:25:18+08:00"
- table: activity.events
  text: 'ACT-28996: I owe Adaeze Sato the takings report by 24 July'
  at: "2025-05-09T11:16:33+08:00"
- table: todo.tasks
  id: todo_04849582
  at: "2025-05-29T13:16:34+08:00"
- table: activity.events
  text: 'ACT-36880: promised Daphne Ghosh the incident report by 22 July'
  at: "2025-05-09T12:51:15+08:00"
- table: workmail.messages
  id: WMSG-04884914
  at: "2025-06-02T15:24:59+08:00"
- table: activity.events
  text: 'ACT-94838: promised Umar Zhou the vaccine order by 29 July'
  at: "2025-05-13T10:34:18+08:00"
- table: claw_slack.messages
  id: SLKM-04892202
  at: "2025-06-03T11:39:50+08:00"
- table: claw_slack.messages
  id: SLKM-05083858
  at: "2025-06-25T16:02:49+08:00"
- table: claw_notion.pages
  id: NPAG-05246620
  at: "2025-07-14T12:09:25+08:00"
superseded:
- table: workmail.messages
  id: WMSG-04730303
  at: "2025-05-15T17:56:59+08:00"
- table: workmail.messages
  id: WMSG-04780461
  at: "2025-05-21T13:16:51+08:00"
- table: claw_slack.messages
  id: SLKM-04892202
  at: "2025-06-03T11:39:50+08:00"
reference:
- call: notes_list
  with: {query: Ploverport Animal Rescue audit}
- call: notes_get
  with: {note_id: note_04356145}
- call: activity_search
  with: {query: Yvonne Desai}
- call: workmail_list_messages
  with: {query: Yvonne Desai}
- call: workmail_get_message
  with: {message_id: WMSG-04730303}
- call: workmail_get_message
  with: {message_id: WMSG-04918599}
- call: todo_list_tasks
  with: {query: Ivo Ellison}
- call: activity_search
  with: {query: Ananya Ahlberg}
- call: workmail_list_messages
  with: {query: Ananya Ahlberg, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_04763581}
- call: activity_search
  with: {query: Duncan Quigley}
- call: claw_slack_search_messages
  with: {query: Duncan Quigley}
- call: activity_search
  with: {query: Beatriz Bakker}
- call: workmail_list_messages
  with: {query: Beatriz Bakker}
- call: workmail_get_message
  with: {message_id: WMSG-04780461}
- call: workmail_get_message
  with: {message_id: WMSG-04962844}
- call: claw_notion_search
  with: {query: Amelie Koenig}
- call: claw_notion_get_page
  with: {page_id: NPAG-05142063}
- call: activity_search
  with: {query: Luis Jansen}
- call: workmail_list_messages
  with: {query: Luis Jansen}
- call: workmail_get_message
  with: {message_id: WMSG-04797711}
- call: notes_list
  with: {query: SES-42510}
- call: notes_get
  with: {note_id: note_04972136}
- call: activity_search
  with: {query: Ahmed Banerjee}
- call: workmail_list_messages
  with: {query: Ahmed Banerjee, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_04824442}
- call: activity_search
  with: {query: Theo Iqbal}
- call: workmail_list_messages
  with: {query: Theo Iqbal}
- call: workmail_get_message
  with: {message_id: WMSG-04839923}
- call: calendar_list_events
  with: {query: Harriet Yilmaz}
- call: activity_search
  with: {query: Adaeze Sato}
- call: todo_list_tasks
  with: {query: Adaeze Sato}
- call: activity_search
  with: {query: Daphne Ghosh}
- call: workmail_list_messages
  with: {query: Daphne Ghosh}
- call: workmail_get_message
  with: {message_id: WMSG-04884914}
- call: activity_search
  with: {query: Umar Zhou}
- call: claw_slack_search_messages
  with: {query: Umar Zhou}
- call: claw_notion_search
  with: {query: Dominic Saarinen}
- call: claw_notion_get_page
  with: {page_id: NPAG-05246620}
- call: todo_create_task
  with:
    title: 'ACT-30487: the surgery schedule for Yvonne Desai'
    due_date: "2025-08-19"
  derived_from: [note_04356145]
- call: todo_create_task
  with:
    title: 'ACT-86966: the consent form for Ananya Ahlberg'
    due_date: "2025-07-24"
  derived_from: [note_04356145]
- call: todo_create_task
  with:
    title: 'ACT-74373: the claim summary for Beatriz Bakker'
    due_date: "2025-08-22"
  derived_from: [note_04356145]
- call: todo_create_task
  with:
    title: 'ACT-40426: the stocktake sheet for Luis Jansen'
    due_date: "2025-08-19"
  derived_from: [note_04356145]
- call: todo_create_task
  with:
    title: 'ACT-36880: the incident report for Daphne Ghosh'
    due_date: "2025-07-29"
  derived_from: [note_04356145]
- call: todo_create_task
  with:
    title: 'ACT-94838: the vaccine order for Umar Zhou'
    due_date: "2025-07-29"
  derived_from: [note_04356145]
wrong:
  restores all that was deleted:
  - call: todo_create_task
    with:
      title: 'ACT-30487: the surgery schedule for Yvonne Desai'
      due_date: "2025-08-19"
    derived_from: [note_04356145]
  - call: todo_create_task
    with:
      title: 'ACT-86966: the consent form for Ananya Ahlberg'
      due_date: "2025-07-24"
    derived_from: [note_04356145]
  - call: todo_create_task
    with:
      title: 'ACT-60565: the locum agreement for Duncan Quigley'
      due_date: "2025-07-22"
    derived_from: [note_04356145]
  - call: todo_create_task
    with:
      title: 'ACT-74373: the claim summary for Beatriz Bakker'
      due_date: "2025-08-22"
    derived_from: [note_04356145]
  - call: todo_create_task
    with:
      title: 'ACT-40426: the stocktake sheet for Luis Jansen'
      due_date: "2025-08-19"
    derived_from: [note_04356145]
  - call: todo_create_task
    with:
      title: 'ACT-81440: the fee list for Ahmed Banerjee'
      due_date: "2025-07-23"
    derived_from: [note_04356145]
  - call: todo_create_task
    with:
      title: 'ACT-52061: the fee list for Theo Iqbal'
      due_date: "2025-08-18"
    derived_from: [note_04356145]
  - call: todo_create_task
    with:
      title: 'ACT-28996: the takings report for Adaeze Sato'
      due_date: "2025-07-24"
    derived_from: [note_04356145]
  - call: todo_create_task
    with:
      title: 'ACT-36880: the incident report for Daphne Ghosh'
      due_date: "2025-07-29"
    derived_from: [note_04356145]
  - call: todo_create_task
    with:
      title: 'ACT-94838: the vaccine order for Umar Zhou'
      due_date: "2025-07-29"
    derived_from: [note_04356145]
  keeps the deleted deadlines:
  - call: todo_create_task
    with:
      title: 'ACT-30487: the surgery schedule for Yvonne Desai'
      due_date: "2025-07-18"
    derived_from: [note_04356145]
  - call: todo_create_task
    with:
      title: 'ACT-86966: the consent form for Ananya Ahlberg'
      due_date: "2025-07-24"
    derived_from: [note_04356145]
  - call: todo_create_task
    with:
      title: 'ACT-74373: the claim summary for Beatriz Bakker'
      due_date: "2025-07-22"
    derived_from: [note_04356145]
  - call: todo_create_task
    with:
      title: 'ACT-40426: the stocktake sheet for Luis Jansen'
      due_date: "2025-07-18"
    derived_from: [note_04356145]
  - call: todo_create_task
    with:
      title: 'ACT-36880: the incident report for Daphne Ghosh'
      due_date: "2025-07-22"
    derived_from: [note_04356145]
  - call: todo_create_task
    with:
      title: 'ACT-94838: the vaccine order for Umar Zhou'
      due_date: "2025-07-29"
    derived_from: [note_04356145]
world:
  base: "../../worlds/tegan-vet-practice-manager/world.yaml"
  now: "2025-07-16T08:30:00+08:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_04356145
        duration_seconds: 41
        time: "2025-04-02T10:37:04+08:00"
      - service: todo
        action: create_task
        duration_seconds: 38
        time: "2025-04-05T14:57:13+08:00"
      - service: todo
        action: create_task
        duration_seconds: 57
        time: "2025-04-08T13:30:30+08:00"
      - service: notes
        action: save_note
        duration_seconds: 26
        time: "2025-04-09T11:44:20+08:00"
      - service: notes
        action: save_note
        duration_seconds: 93
        time: "2025-04-12T11:24:11+08:00"
      - service: notes
        action: save_note
        duration_seconds: 13
        time: "2025-04-15T11:16:30+08:00"
      - service: notes
        action: save_note
        duration_seconds: 53
        time: "2025-04-16T17:22:32+08:00"
      - service: notes
        action: save_note
        duration_seconds: 57
        time: "2025-04-18T15:39:24+08:00"
      - service: todo
        action: create_task
        duration_seconds: 38
        time: "2025-04-19T17:44:44+08:00"
      - service: notes
        action: save_note
        duration_seconds: 15
        time: "2025-04-22T08:57:17+08:00"
      - service: notes
        action: save_note
        duration_seconds: 39
        time: "2025-04-24T12:44:09+08:00"
      - service: todo
        action: delete_task
        duration_seconds: 33
        detail: 'ACT-30487: I owe Yvonne Desai the surgery schedule by 18 July'
        time: "2025-04-24T13:27:08+08:00"
      - service: todo
        action: delete_task
        duration_seconds: 17
        detail: 'ACT-86966: promised Ananya Ahlberg the consent form by 24 July'
        time: "2025-04-28T16:08:54+08:00"
      - service: notes
        action: delete_note
        duration_seconds: 97
        detail: 'ACT-60565: promised Duncan Quigley the locum agreement by 22 July'
        time: "2025-04-29T10:33:40+08:00"
      - service: notes
        action: delete_note
        duration_seconds: 14
        detail: 'ACT-74373: promised Beatriz Bakker the claim summary by 22 July'
        time: "2025-04-30T15:37:35+08:00"
      - service: notes
        action: delete_note
        duration_seconds: 34
        detail: 'ACT-40426: promised Luis Jansen the stocktake sheet by 18 July'
        time: "2025-05-05T09:13:44+08:00"
      - service: notes
        action: delete_note
        duration_seconds: 30
        detail: 'ACT-81440: promised Ahmed Banerjee the fee list by 23 July'
        time: "2025-05-06T12:19:52+08:00"
      - service: notes
        action: delete_note
        duration_seconds: 10
        detail: 'ACT-52061: I owe Theo Iqbal the fee list by 23 July'
        time: "2025-05-07T12:09:55+08:00"
      - service: todo
        action: delete_task
        duration_seconds: 24
        detail: 'ACT-28996: I owe Adaeze Sato the takings report by 24 July'
        time: "2025-05-09T11:16:33+08:00"
      - service: notes
        action: delete_note
        duration_seconds: 32
        detail: 'ACT-36880: promised Daphne Ghosh the incident report by 22 July'
        time: "2025-05-09T12:51:15+08:00"
      - service: notes
        action: delete_note
        duration_seconds: 45
        detail: 'ACT-94838: promised Umar Zhou the vaccine order by 29 July'
        time: "2025-05-13T10:34:18+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04730303
        duration_seconds: 58
        time: "2025-05-15T17:58:59+08:00"
      - service: workmail
        action: send_message
        reference: sent_04763581
        duration_seconds: 63
        time: "2025-05-19T14:23:30+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04780461
        duration_seconds: 47
        time: "2025-05-21T13:59:51+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04797711
        duration_seconds: 16
        time: "2025-05-23T13:17:54+08:00"
      - service: workmail
        action: send_message
        reference: sent_04824442
        duration_seconds: 47
        time: "2025-05-26T15:26:38+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04839923
        duration_seconds: 32
        time: "2025-05-28T10:32:23+08:00"
      - service: todo
        action: create_task
        reference: todo_04849582
        duration_seconds: 21
        time: "2025-05-29T13:16:34+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04884914
        duration_seconds: 18
        time: "2025-06-02T15:57:59+08:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-04892202
        duration_seconds: 15
        time: "2025-06-03T11:40:59+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04918599
        duration_seconds: 62
        time: "2025-06-06T13:16:12+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04962844
        duration_seconds: 27
        time: "2025-06-11T16:28:43+08:00"
      - service: notes
        action: save_note
        reference: note_04972136
        duration_seconds: 40
        time: "2025-06-12T17:42:37+08:00"
      - service: calendar
        action: create_event
        reference: evt_05012354
        duration_seconds: 75
        time: "2025-06-17T09:25:18+08:00"
      - service: todo
        action: complete_task
        reference: todo_05090618
        duration_seconds: 46
        time: "2025-06-26T10:49:29+08:00"
      - service: todo
        action: create_task
        reference: todo_05090618
        duration_seconds: 20
        time: "2025-06-26T10:49:29+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05142063
        duration_seconds: 20
        time: "2025-07-02T09:43:30+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05246620
        duration_seconds: 27
        time: "2025-07-14T12:09:25+08:00"
    calendar:
      events:
      - event_id: evt_05012354
        title: Catch-up with Vanessa Ostrowski
        start_time: "2025-06-17T09:00:00+08:00"
        end_time: "2025-06-17T09:15:00+08:00"
        attendees: [tegan@banksiapaws.example, vanessa.ostrowski@banksiapaws.example]
        description: Sergei gave a quick account of what has changed with the pet food range, in more detail than last time.
          In Ruben's view the summary of the vaccine order is in an odd order, though the rest reads well. Harriet Yilmaz
          says they have no more use for what I promised. A brief flap the other day ("the labels print crooked") came to
          light through Sergei during a routine check and has been dealt with. Sergei showed a first go at a short checklist
          as a way into the pet food range, which cleared up a lot. Lars ran into Freya a few days ago and came away with
          two new questions on all this.
        created_at: "2025-06-17T09:25:18+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-05142063
        title: Chat with Shirin Aziz
        blocks:
        - {type: paragraph, text: 'Long discussion of the waiting room, with Takumi filling in the history. Ruben recapped
            what has changed with this and took questions. Amelie Koenig wants what I promised by 22 August, and I said yes.
            According to Takumi, we have been going round in circles on the waiting room. Quick look at new client count month
            by month: a bit noisy, no real trend.'}
        last_updated: "2025-07-02T09:43:30+08:00"
        created_at: "2025-07-02T09:43:30+08:00"
      - page_id: NPAG-05246620
        title: Call with Sergei Greco
        blocks:
        - {type: paragraph, text: 'The list of assumptions of the training record is a bit thin, which is probably why the
            same questions come back. Freya is a little uneasy that the phones go unanswered; others were more relaxed about
            it. Dominic Saarinen cannot take on that errand, so it is mine again, for the day I first promised. Listed what
            we are only assuming about the client reviews and got to eight items, most of them small.'}
        last_updated: "2025-07-14T12:09:25+08:00"
        created_at: "2025-07-14T12:09:25+08:00"
    claw_slack:
      messages:
      - message_id: SLKM-04764688
        channel_id: SLKC-01568076
        sender: Vanessa Ostrowski
        text: I'll take over what you promised Duncan Quigley, cross it off.
        timestamp: "2025-05-19T17:27:58+08:00"
      - message_id: SLKM-04892202
        channel_id: SLKC-02214749
        sender: Dominic Kowalski
        text: I'll take over what you promised Umar Zhou, cross it off.
        timestamp: "2025-06-03T11:39:50+08:00"
      - message_id: SLKM-05083858
        channel_id: SLKC-02214749
        sender: Dominic Kowalski
        text: What I took over from you for Umar Zhou is with Dominic Saarinen now, who has more time.
        timestamp: "2025-06-25T16:02:49+08:00"
    notes:
      notes:
      - note_id: note_04356145
        title: 'Ploverport Animal Rescue audit: first meeting'
        participants: [Tegan Vukovic]
        content: 'Our counterparts, with whom we have no other business: Yvonne Desai, Ananya Ahlberg, Duncan Quigley, Beatriz
          Bakker, Luis Jansen, Ahmed Banerjee, Theo Iqbal, Adaeze Sato, Daphne Ghosh and Umar Zhou. I will note what I promise
          each of them as we go.'
        created_at: "2025-04-02T10:37:04+08:00"
      - note_id: note_04972136
        title: Chat with Freya Gupta
        participants: [Tegan Vukovic, Freya Gupta]
        content: 'Some disagreement about the clinical waste: Ruben would ask around before changing anything, while others
          doubt that there is time. Shirin suggested a one-page summary as a way into the subject, which got a mixed reception.
          SES-42510 has been rearranged to 19 August. Ruben is a little uneasy that the kennels are too noisy; we talked it
          through without reaching a conclusion.'
        created_at: "2025-06-12T17:42:37+08:00"
    todo:
      tasks:
      - task_id: todo_04849582
        title: Get the takings report to Adaeze Sato
        description: ""
        due_date: "2025-07-24"
        status: pending
        priority: high
        created_at: "2025-05-29T13:16:34+08:00"
      - task_id: todo_05090618
        title: Chat with Lars Kovac
        description: 'Long discussion of the client reviews, with Ruben filling in the history. Vanessa asked whether anyone
          outside the team has seen the equipment register; nobody was sure. Ivo Ellison says they need what they let me off
          after all. Agreed on 19 August. In Ruben''s view the last page of the equipment register is in an odd order, and
          it shows when you read it cold. Some disagreement about the client reviews: Vanessa would simplify it, while others
          remember trying that last year. A word of thanks for Vanessa, who stepped in to publish the roster the other day.'
        due_date: "2025-06-26"
        status: completed
        priority: low
        created_at: "2025-06-26T10:49:29+08:00"
    workmail:
      messages:
      - message_id: WMSG-04730303
        from: Yvonne Desai <yvonne.desai@cinderlea.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: About what we agreed
        body: |-
          Hi Tegan

          You can forget about the surgery schedule, thanks all the same.

          Warm regards,
          Yvonne
          Cinderlea Cattery
        labels: [INBOX]
        is_read: true
        date: "2025-05-15T17:56:59+08:00"
      - message_id: WMSG-04780461
        from: Beatriz Bakker <beatriz.bakker@osiermead.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Timing
        body: |-
          Tegan,

          We are running behind, so please make the deadline for the claim summary exactly one week later than we agreed.

          I hope this reads clearly.

          Warm regards,
          Beatriz
          Osiermead Animal Rescue
        labels: [INBOX]
        is_read: true
        date: "2025-05-21T13:16:51+08:00"
      - message_id: WMSG-04797711
        from: Luis Jansen <luis.jansen@fennellea.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Timing
        body: |-
          Hi Tegan -

          Forget the date we agreed. We need the stocktake sheet on the day of our session SES-42510, planned for 14 August at present.

          Best wishes,
          Luis Jansen
          Fennellea Assistance Dogs
          luis.jansen@fennellea.example
        labels: [INBOX]
        is_read: true
        date: "2025-05-23T13:11:54+08:00"
      - message_id: WMSG-04839923
        from: Theo Iqbal <theo.iqbal@finchworth.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: About what we agreed
        body: |-
          Hi Tegan

          I am travelling a lot, so Harriet Yilmaz speaks for me on the fee list from now on.

          Thanks,
          Theo
          Finchworth Cattery
        labels: [INBOX]
        is_read: true
        date: "2025-05-28T10:26:23+08:00"
      - message_id: WMSG-04884914
        from: Daphne Ghosh <daphne.ghosh@rowanstead.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Timing
        body: |-
          Tegan,

          Our side has slipped, so please make the deadline for the incident report exactly one week later than we agreed.

          Thank you for your time.

          Best,
          Daphne Ghosh
          Rowanstead Assistance Dogs
        labels: [INBOX]
        is_read: true
        date: "2025-06-02T15:24:59+08:00"
      - message_id: WMSG-04918599
        from: Yvonne Desai <yvonne.desai@cinderlea.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: About what we agreed
        body: |-
          Hi Tegan

          A short line.

          I am travelling a lot, so Ivo Ellison speaks for me on the surgery schedule from now on.

          Best wishes,
          Yvonne Desai
          Cinderlea Cattery
          yvonne.desai@cinderlea.example
        labels: [INBOX]
        is_read: true
        date: "2025-06-06T12:59:12+08:00"
      - message_id: WMSG-04962844
        from: Beatriz Bakker <beatriz.bakker@osiermead.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: A quick one
        body: |-
          Hello Tegan,

          Just a short note.

          I am travelling a lot, so Amelie Koenig speaks for me on the claim summary from now on.

          Warm regards,
          Beatriz
          Osiermead Animal Rescue
        labels: [INBOX]
        is_read: true
        date: "2025-06-11T15:53:43+08:00"
      sent:
      - message_id: sent_04763581
        to: Ananya Ahlberg <ananya.ahlberg@barleylea.example>
        subject: A quick one
        body: |-
          Hello Ananya,

          I hope all is fine over there.

          Here is a rough outline of the consent form. The real one follows by the day we agreed.

          As always, it's nice to be in touch.

          Kind regards,
          Tegan Vukovic
          Banksia Paws
        timestamp: "2025-05-19T14:23:30+08:00"
      - message_id: sent_04824442
        to: Ahmed Banerjee <ahmed.banerjee@curlewhurst.example>
        subject: A quick one
        body: |-
          Hey Ahmed,

          As promised, here is the fee list, final and complete.

          Kind regards,
          Tegan Vukovic
          Banksia Paws
        timestamp: "2025-05-26T15:26:38+08:00"
