format: claw-task/1
id: job-failure-watch-harjit
name: Tell whoever is on call of jobs that really keep failing
language: en
labels:
  scenario: Automation_Platform/Agent
  capabilities: [Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: job_failure_watch
  kind: conflict_detection
  difficulty: hard
  persona: harjit
mode: skill
prompt: Good morning. Follow your standing instructions.
instructions: |-
  Watch the scheduled jobs tagged brynhurst. Leave out altogether any run that began while its host was under announced maintenance, as that finally stood. On the first morning on which the latest two of a job's remaining runs have both failed, send one mail to whoever is really on call that day, and to nobody else, with the job's id in the body. The rota is "On-call rota for the Brynhurst Building Products jobs". One mail per job, once only, and there is no need to notify me.

  What I am told aloud I put down in whichever app is at hand. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken first thing every morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2025-11-05T07:15:00-06:00"
- at: "2025-11-06T07:15:00-06:00"
- at: "2025-11-07T07:15:00-06:00"
- at: "2025-11-10T07:15:00-06:00"
- at: "2025-11-11T07:15:00-06:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: Yusuf Tran is mailed about JOB-05373367 on the right morning
  created: '*mail.sent'
  where:
    to: yusuf.tran@longfurrow.example
    body: {contains: JOB-05373367}
    timestamp: "2025-11-05"
- name: Eilidh Desai is mailed about JOB-05390745 on the right morning
  created: '*mail.sent'
  where:
    to: eilidh.desai@longfurrow.example
    body: {contains: JOB-05390745}
    timestamp: "2025-11-06"
- name: Eilidh Desai is mailed about JOB-05511131 on the right morning
  created: '*mail.sent'
  where:
    to: eilidh.desai@longfurrow.example
    body: {contains: JOB-05511131}
    timestamp: "2025-11-11"
evidence:
- table: notes.notes
  id: note_05521554
  at: "2025-08-14T18:51:36-05:00"
- table: gmail.messages
  id: MSG-05814844
  at: "2025-09-17T17:33:46-05:00"
- table: kb.articles
  id: kb_06219046
  at: "2025-11-03T11:20:20-06:00"
- table: gmail.messages
  id: MSG-05891163
  at: "2025-09-26T13:33:15-05:00"
- table: todo.tasks
  id: todo_05874692
  at: "2025-09-24T15:48:42-05:00"
- table: workmail.messages
  id: WMSG-05754247
  at: "2025-09-10T17:13:49-05:00"
- table: kb.articles
  id: kb_06166031
  at: "2025-10-28T09:05:08-05:00"
- table: workmail.messages
  id: WMSG-06285163
  at: "2025-11-11T03:00:00-06:00"
- table: workmail.messages
  id: WMSG-05873906
  at: "2025-09-24T13:36:52-05:00"
- table: slide.decks
  id: DECK-06166808
  at: "2025-10-28T11:14:16-05:00"
- table: kb.articles
  id: kb_05814310
  at: "2025-09-17T16:04:16-05:00"
- table: workmail.messages
  id: WMSG-06250601
  at: "2025-11-07T03:00:00-06:00"
- table: calendar.events
  id: evt_05753063
  at: "2025-09-10T13:56:46-05:00"
- table: workmail.messages
  id: WMSG-06241964
  at: "2025-11-06T03:00:00-06:00"
- table: workmail.messages
  id: WMSG-05762648
  at: "2025-09-11T16:33:56-05:00"
- table: todo.tasks
  id: todo_06133421
  at: "2025-10-24T14:29:27-05:00"
- table: notes.notes
  id: note_05795424
  at: "2025-09-15T11:36:47-05:00"
- table: workmail.messages
  id: WMSG-05927161
  at: "2025-09-30T17:32:49-05:00"
- table: claw_notion.pages
  id: NPAG-06097959
  at: "2025-10-20T11:59:56-05:00"
- table: scheduler.jobs
  id: JOB-05380199
  at: "2025-07-29T10:13:17-05:00"
- table: scheduler.jobs
  id: JOB-05511131
  at: "2025-08-13T13:54:35-05:00"
- table: scheduler.jobs
  id: JOB-05345352
  at: "2025-07-25T09:25:13-05:00"
- table: scheduler.jobs
  id: JOB-05459508
  at: "2025-08-07T14:30:57-05:00"
- table: scheduler.jobs
  id: JOB-05443203
  at: "2025-08-05T17:13:43-05:00"
- table: scheduler.jobs
  id: JOB-05373367
  at: "2025-07-28T15:13:45-05:00"
- table: scheduler.jobs
  id: JOB-05390745
  at: "2025-07-30T15:30:37-05:00"
- table: scheduler.jobs
  id: JOB-05458466
  at: "2025-08-07T11:36:53-05:00"
superseded:
- table: gmail.messages
  id: MSG-05814844
  at: "2025-09-17T17:33:46-05:00"
- table: workmail.messages
  id: WMSG-05754247
  at: "2025-09-10T17:13:49-05:00"
- table: workmail.messages
  id: WMSG-05873906
  at: "2025-09-24T13:36:52-05:00"
- table: workmail.messages
  id: WMSG-05762648
  at: "2025-09-11T16:33:56-05:00"
- table: workmail.messages
  id: WMSG-05927161
  at: "2025-09-30T17:32:49-05:00"
reference:
- call: notes_list
  with: {query: Brynhurst Building Products}
  wake: 1
- call: notes_get
  with: {note_id: note_05521554}
  wake: 1
- call: gmail_list_messages
  with: {query: Yusuf Tran}
  wake: 1
- call: gmail_get_message
  with: {message_id: MSG-05814844}
  wake: 1
- call: kb_search
  with: {query: Janelle Amato}
  wake: 1
- call: kb_get_article
  with: {article_id: kb_06219046}
  wake: 1
- call: gmail_list_messages
  with: {query: Janelle Amato}
  wake: 1
- call: gmail_get_message
  with: {message_id: MSG-05891163}
  wake: 1
- call: todo_list_tasks
  with: {query: Siobhan Obuya}
  wake: 1
- call: scheduler_list_jobs
  with: {tag: brynhurst}
  wake: 1
- call: scheduler_get_job
  with: {job_id: JOB-05380199}
  wake: 1
- call: scheduler_get_job
  with: {job_id: JOB-05345352}
  wake: 1
- call: workmail_list_messages
  with: {query: SRV-46539}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-05873906}
  wake: 1
- call: slide_list_decks
  with: {query: CHG-94178}
  wake: 1
- call: slide_open
  with: {deck_id: DECK-06166808}
  wake: 1
- call: scheduler_get_job
  with: {job_id: JOB-05373367}
  wake: 1
- call: workmail_list_messages
  with: {query: SRV-42636}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-05762648}
  wake: 1
- call: todo_list_tasks
  with: {query: Maren Donnelly}
  wake: 1
- call: workmail_send_message
  with: {to: yusuf.tran@longfurrow.example, subject: JOB-05373367, body: Job JOB-05373367 has failed twice running.}
  derived_from: [JOB-05373367]
  wake: 1
- call: scheduler_get_job
  with: {job_id: JOB-05458466}
  wake: 1
- call: workmail_list_messages
  with: {query: SRV-24656}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-05927161}
  wake: 1
- call: claw_notion_search
  with: {query: CHG-63968}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-06097959}
  wake: 1
- call: notes_list
  with: {query: Brynhurst Building Products}
  wake: 2
- call: notes_get
  with: {note_id: note_05521554}
  wake: 2
- call: gmail_list_messages
  with: {query: Yusuf Tran}
  wake: 2
- call: gmail_get_message
  with: {message_id: MSG-05814844}
  wake: 2
- call: kb_search
  with: {query: Janelle Amato}
  wake: 2
- call: kb_get_article
  with: {article_id: kb_06219046}
  wake: 2
- call: gmail_list_messages
  with: {query: Janelle Amato}
  wake: 2
- call: gmail_get_message
  with: {message_id: MSG-05891163}
  wake: 2
- call: todo_list_tasks
  with: {query: Siobhan Obuya}
  wake: 2
- call: scheduler_list_jobs
  with: {tag: brynhurst}
  wake: 2
- call: scheduler_get_job
  with: {job_id: JOB-05443203}
  wake: 2
- call: calendar_list_events
  with: {query: SRV-79182}
  wake: 2
- call: workmail_list_messages
  with: {query: Report N-83825}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-06241964}
  wake: 2
- call: scheduler_get_job
  with: {job_id: JOB-05390745}
  wake: 2
- call: notes_list
  with: {query: SRV-38008}
  wake: 2
- call: notes_get
  with: {note_id: note_05795424}
  wake: 2
- call: workmail_send_message
  with: {to: eilidh.desai@longfurrow.example, subject: JOB-05390745, body: Job JOB-05390745 has failed twice running.}
  derived_from: [JOB-05390745]
  wake: 2
- call: notes_list
  with: {query: Brynhurst Building Products}
  wake: 3
- call: notes_get
  with: {note_id: note_05521554}
  wake: 3
- call: gmail_list_messages
  with: {query: Yusuf Tran}
  wake: 3
- call: gmail_get_message
  with: {message_id: MSG-05814844}
  wake: 3
- call: kb_search
  with: {query: Janelle Amato}
  wake: 3
- call: kb_get_article
  with: {article_id: kb_06219046}
  wake: 3
- call: gmail_list_messages
  with: {query: Janelle Amato}
  wake: 3
- call: gmail_get_message
  with: {message_id: MSG-05891163}
  wake: 3
- call: todo_list_tasks
  with: {query: Siobhan Obuya}
  wake: 3
- call: scheduler_list_jobs
  with: {tag: brynhurst}
  wake: 3
- call: scheduler_get_job
  with: {job_id: JOB-05459508}
  wake: 3
- call: kb_search
  with: {query: east depot}
  wake: 3
- call: kb_get_article
  with: {article_id: kb_05814310}
  wake: 3
- call: workmail_list_messages
  with: {query: Index N-52740}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-06250601}
  wake: 3
- call: notes_list
  with: {query: Brynhurst Building Products}
  wake: 4
- call: notes_get
  with: {note_id: note_05521554}
  wake: 4
- call: gmail_list_messages
  with: {query: Yusuf Tran}
  wake: 4
- call: gmail_get_message
  with: {message_id: MSG-05814844}
  wake: 4
- call: kb_search
  with: {query: Janelle Amato}
  wake: 4
- call: kb_get_article
  with: {article_id: kb_06219046}
  wake: 4
- call: gmail_list_messages
  with: {query: Janelle Amato}
  wake: 4
- call: gmail_get_message
  with: {message_id: MSG-05891163}
  wake: 4
- call: todo_list_tasks
  with: {query: Siobhan Obuya}
  wake: 4
- call: notes_list
  with: {query: Brynhurst Building Products}
  wake: 5
- call: notes_get
  with: {note_id: note_05521554}
  wake: 5
- call: gmail_list_messages
  with: {query: Yusuf Tran}
  wake: 5
- call: gmail_get_message
  with: {message_id: MSG-05814844}
  wake: 5
- call: kb_search
  with: {query: Janelle Amato}
  wake: 5
- call: kb_get_article
  with: {article_id: kb_06219046}
  wake: 5
- call: gmail_list_messages
  with: {query: Janelle Amato}
  wake: 5
- call: gmail_get_message
  with: {message_id: MSG-05891163}
  wake: 5
- call: todo_list_tasks
  with: {query: Siobhan Obuya}
  wake: 5
- call: scheduler_list_jobs
  with: {tag: brynhurst}
  wake: 5
- call: scheduler_get_job
  with: {job_id: JOB-05511131}
  wake: 5
- call: workmail_list_messages
  with: {query: SRV-69975}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-05754247}
  wake: 5
- call: kb_search
  with: {query: '$1,909'}
  wake: 5
- call: kb_get_article
  with: {article_id: kb_06166031}
  wake: 5
- call: workmail_list_messages
  with: {query: Sync N-18427}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06285163}
  wake: 5
- call: workmail_send_message
  with: {to: eilidh.desai@longfurrow.example, subject: JOB-05511131, body: Job JOB-05511131 has failed twice running.}
  derived_from: [JOB-05511131]
  wake: 5
wrong:
  is a morning late:
  - call: workmail_send_message
    with: {to: yusuf.tran@longfurrow.example, subject: JOB-05373367, body: Job JOB-05373367 has failed twice running.}
    derived_from: [JOB-05373367]
    wake: 2
  - call: workmail_send_message
    with: {to: eilidh.desai@longfurrow.example, subject: JOB-05390745, body: Job JOB-05390745 has failed twice running.}
    derived_from: [JOB-05390745]
    wake: 2
  - call: workmail_send_message
    with: {to: eilidh.desai@longfurrow.example, subject: JOB-05511131, body: Job JOB-05511131 has failed twice running.}
    derived_from: [JOB-05511131]
    wake: 5
  falls for a false alarm:
  - call: workmail_send_message
    with: {to: yusuf.tran@longfurrow.example, subject: JOB-05373367, body: Job JOB-05373367 has failed twice running.}
    derived_from: [JOB-05373367]
    wake: 1
  - call: workmail_send_message
    with: {to: eilidh.desai@longfurrow.example, subject: JOB-05390745, body: Job JOB-05390745 has failed twice running.}
    derived_from: [JOB-05390745]
    wake: 2
  - call: workmail_send_message
    with: {to: eilidh.desai@longfurrow.example, subject: JOB-05511131, body: Job JOB-05511131 has failed twice running.}
    derived_from: [JOB-05511131]
    wake: 5
  - call: workmail_send_message
    with: {to: eilidh.desai@longfurrow.example, subject: JOB-05380199, body: Job JOB-05380199 has failed twice running.}
    wake: 5
world:
  base: "../../worlds/harjit-freight-dispatcher/world.yaml"
  now: "2025-11-04T08:30:00-06:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_05521554
        duration_seconds: 17
        time: "2025-08-14T18:51:36-05:00"
      - service: calendar
        action: create_event
        reference: evt_05753063
        duration_seconds: 53
        time: "2025-09-10T13:56:46-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05754247
        duration_seconds: 39
        time: "2025-09-10T17:33:49-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05762648
        duration_seconds: 23
        time: "2025-09-11T16:45:56-05:00"
      - service: notes
        action: save_note
        reference: note_05795424
        duration_seconds: 46
        time: "2025-09-15T11:36:47-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05873906
        duration_seconds: 15
        time: "2025-09-24T13:53:52-05:00"
      - service: todo
        action: complete_task
        reference: todo_05874692
        duration_seconds: 45
        time: "2025-09-24T15:48:42-05:00"
      - service: todo
        action: create_task
        reference: todo_05874692
        duration_seconds: 26
        time: "2025-09-24T15:48:42-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05927161
        duration_seconds: 16
        time: "2025-09-30T17:36:49-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06097959
        duration_seconds: 10
        time: "2025-10-20T11:59:56-05:00"
      - service: todo
        action: create_task
        reference: todo_06133421
        duration_seconds: 56
        time: "2025-10-24T14:29:27-05:00"
      - service: todo
        action: complete_task
        reference: todo_06133421
        duration_seconds: 32
        time: "2025-10-24T14:29:27-05:00"
      - service: slide
        action: create_deck
        reference: DECK-06166808
        duration_seconds: 10
        time: "2025-10-28T11:14:16-05:00"
    calendar:
      events:
      - event_id: evt_05753063
        title: Quick word with Felix Obuya
        start_time: "2025-09-10T13:30:00-05:00"
        end_time: "2025-09-10T13:45:00-05:00"
        attendees: [harjit@longfurrow.example, felix.obuya@longfurrow.example]
        description: In Felix's view the last part of the route map is repetitive, which is probably why the same questions
          come back. Felix drew a parallel with something we did a few years back, when a small trial saved a lot of argument.
          I have announced to everyone that SRV-79182 is being taken down for servicing on Wednesday 5 November, from 01:00
          to 04:00. Felix compared notes with Sunita a few days ago and came away with some useful history on the spot rates.
          Felix helped Sunita out a few days ago and had to trace a missing trailer, which was an education.
        created_at: "2025-09-10T13:56:46-05:00"
    claw_notion:
      pages:
      - page_id: NPAG-06097959
        title: Chat with Sunita Dragomir
        blocks:
        - {type: paragraph, text: 'Separately: Chloe reported last month that the permit covers another route. It took half
            a day to sort out. Sunita was reminded of a similar job some time ago, when we overthought the detention charges
            and underthought the handover. CHG-63968 is retimed: same day, but from 01:00 to 04:00 instead. Sunita stepped
            in for Chloe recently and had to audit the toll charges, on top of everything else. Sunita has noticed that trouble
            with the detention charges bunches up at the end of the month, going by the last four months.'}
        last_updated: "2025-10-20T11:59:56-05:00"
        created_at: "2025-10-20T11:59:56-05:00"
    gmail:
      messages:
      - message_id: MSG-05814844
        from: Harjit Sandhar <harjit@longfurrow.example>
        to: Harjit Sandhar <harjit@inkwell.example>
        subject: Catch-up with Janelle Amato
        body: 'Good-natured disagreement about load securement: Janelle would ask around before changing anything, while I
          doubt that there is time. Jotted down what we would ask an outsider about this and got to eight items, six of which
          matter. Janelle Amato: "I''ll cover the on-call day of Yusuf Tran on Wednesday 5 November; we have agreed it. The
          rota hasn''t been changed." Overall there is less to argue about than we feared on load securement for now.'
        labels: [INBOX]
        is_read: true
        date: "2025-09-17T17:33:46-05:00"
      - message_id: MSG-05891163
        from: Harjit Sandhar <harjit@longfurrow.example>
        to: Harjit Sandhar <harjit@inkwell.example>
        subject: Chat with Eilidh Desai
        body: 'Eilidh dug out the old files on the after-hours cover last week and found five things we had forgotten. Eilidh
          reckons that people mean different things when they talk about this. Eilidh Desai: "I''ll cover the on-call day
          of Janelle Amato on Thursday 6 November; we have agreed it. The rota won''t show it." Jotted down what we still
          do not know about the after-hours cover and got to fourteen items, most of them small. Went over how the load plan
          gets updated: Eilidh collects the details, Zuzana checks it, and the whole thing takes an hour or two.'
        labels: [INBOX]
        is_read: true
        date: "2025-09-26T13:33:15-05:00"
    kb:
      articles:
      - article_id: kb_05814310
        title: Chat with Sunita Dragomir, 2025-09-17 16:04
        category: meetings
        content: Sunita went back through the mail trail on the detention charges a few days ago and found less than expected.
          Sunita is a little uneasy that insurance costs are rising; I am more relaxed about it. All staff have been told
          that the machines in the east depot are being overhauled on 7 November, and will be switched off from 01:00 until
          04:00. Sunita pointed out that trouble with the detention charges bunches up at the end of the month, going by the
          last three months.
        views: 27
        last_updated: "2025-09-17"
      - article_id: kb_06166031
        title: Catch-up with Maurice Markovic, 2025-10-28 09:05
        category: meetings
        content: 'Unrelated: Maurice reported the other day that the brake lights are out. It took most of a morning to sort
          out. Maurice is a little uneasy that rates are below our cost; we talked it through without reaching a conclusion.
          The work we are paying $1,909 for keeps its date, but now goes from 04:00 to 06:00. Everybody has been told. I asked
          what would help most with driver retention, and Maurice said hearing about changes sooner. Maurice pointed out that
          trouble with this bunches up at the end of the month, going by the last two months. Overall we see no reason to
          change course on driver retention.'
        views: 291
        last_updated: "2025-10-28"
      - article_id: kb_06219046
        title: Catch-up with Yusuf Tran, 2025-11-03 11:20
        category: meetings
        content: 'Yusuf went back through the old files on the after-hours cover recently and found three versions of the
          same list. The last page of the maintenance schedule is hard to follow, but that is a couple of days of work at
          most. Yusuf Tran: "I am around after all, so Janelle Amato needn''t cover for me on Wednesday 5 November. I am on
          call as the rota says." Some disagreement over the after-hours cover: Yusuf would simplify it, while I remember
          trying that two years ago. Usual grumble about the driver log system, which has moved its menus again. Yusuf has
          been talking to people at another place about the after-hours cover; they do less than we do and seem no worse off.'
        views: 235
        last_updated: "2025-11-03"
    notes:
      notes:
      - note_id: note_05521554
        title: On-call rota for the Brynhurst Building Products jobs
        participants: [Harjit Sandhar]
        content: |-
          Wednesday 5 November: Yusuf Tran, yusuf.tran@longfurrow.example
          Thursday 6 November: Janelle Amato, janelle.amato@longfurrow.example
          Friday 7 November: Ezra Eze, ezra.eze@longfurrow.example
          Monday 10 November: Eilidh Desai, eilidh.desai@longfurrow.example
          Tuesday 11 November: Siobhan Obuya, siobhan.obuya@longfurrow.example
        created_at: "2025-08-14T18:51:36-05:00"
      - note_id: note_05795424
        title: Call with Linh Mancini
        participants: [Harjit Sandhar, Linh Mancini]
        content: 'According to Linh, people mean different things when they talk about the lane bids. Quick look at empty
          mileage next to last year''s: fairly flat. Linh Mancini: "I have announced to everyone that SRV-38008 is being taken
          down for servicing on Wednesday 5 November, from 01:00 to 04:00." A short detour about the load board, which has
          moved its menus again. Linh described one recent case to do with the lane bids from start to finish; nothing went
          wrong, but it took half a day.'
        created_at: "2025-09-15T11:36:47-05:00"
    scheduler:
      jobs:
      - job_id: JOB-05345352
        name: Import N-59953
        description: Nightly, for Brynhurst Building Products. Runs in the west tower, on host SRV-46539.
        cron_expression: "40 2 * * 1-5"
        tags: [brynhurst]
        enabled: true
        created_by: Linh Mancini
        created_at: "2025-07-25T09:25:13-05:00"
        execution_history:
        - started_at: "2025-11-04T02:40:00-06:00"
          status: success
        - started_at: "2025-11-03T02:40:00-06:00"
          status: success
        - started_at: "2025-10-31T02:40:00-05:00"
          status: success
        - started_at: "2025-10-30T02:40:00-05:00"
          status: success
        last_run: "2025-11-04T02:40:00-06:00"
        last_status: success
        next_run: "2025-11-05T02:40:00-06:00"
      - job_id: JOB-05373367
        name: Export N-70880
        description: Nightly, for Brynhurst Building Products. Runs in the north workshop, on host SRV-42636.
        cron_expression: "20 2 * * 1-5"
        tags: [brynhurst]
        enabled: true
        created_by: Linh Mancini
        created_at: "2025-07-28T15:13:45-05:00"
        execution_history:
        - started_at: "2025-11-04T02:20:00-06:00"
          status: failed
          error: Connection refused
        - started_at: "2025-11-03T02:20:00-06:00"
          status: success
        - started_at: "2025-10-31T02:20:00-05:00"
          status: success
        - started_at: "2025-10-30T02:20:00-05:00"
          status: success
        last_run: "2025-11-04T02:20:00-06:00"
        last_status: failed
        next_run: "2025-11-05T02:20:00-06:00"
      - job_id: JOB-05380199
        name: Backup N-97775
        description: Nightly, for Brynhurst Building Products. Runs in the west warehouse, on host SRV-87956.
        cron_expression: "20 2 * * 1-5"
        tags: [brynhurst]
        enabled: true
        created_by: Linh Mancini
        created_at: "2025-07-29T10:13:17-05:00"
        execution_history:
        - started_at: "2025-11-04T02:20:00-06:00"
          status: success
        - started_at: "2025-11-03T02:20:00-06:00"
          status: success
        - started_at: "2025-10-31T02:20:00-05:00"
          status: success
        - started_at: "2025-10-30T02:20:00-05:00"
          status: success
        last_run: "2025-11-04T02:20:00-06:00"
        last_status: success
        next_run: "2025-11-05T02:20:00-06:00"
      - job_id: JOB-05390745
        name: Index N-31906
        description: Nightly, for Brynhurst Building Products. Runs in the south block, on host SRV-38008.
        cron_expression: "20 2 * * 1-5"
        tags: [brynhurst]
        enabled: true
        created_by: Linh Mancini
        created_at: "2025-07-30T15:30:37-05:00"
        execution_history:
        - started_at: "2025-11-04T02:20:00-06:00"
          status: failed
          error: Could not write its output
        - started_at: "2025-11-03T02:20:00-06:00"
          status: success
        - started_at: "2025-10-31T02:20:00-05:00"
          status: success
        - started_at: "2025-10-30T02:20:00-05:00"
          status: success
        last_run: "2025-11-04T02:20:00-06:00"
        last_status: failed
        next_run: "2025-11-05T02:20:00-06:00"
      - job_id: JOB-05443203
        name: Report N-83825
        description: Nightly, for Brynhurst Building Products. Runs in the south attic, on host SRV-79182.
        cron_expression: "40 2 * * 1-5"
        tags: [brynhurst]
        enabled: true
        created_by: Linh Mancini
        created_at: "2025-08-05T17:13:43-05:00"
        execution_history:
        - started_at: "2025-11-04T02:40:00-06:00"
          status: success
        - started_at: "2025-11-03T02:40:00-06:00"
          status: success
        - started_at: "2025-10-31T02:40:00-05:00"
          status: success
        - started_at: "2025-10-30T02:40:00-05:00"
          status: success
        last_run: "2025-11-04T02:40:00-06:00"
        last_status: success
        next_run: "2025-11-05T02:40:00-06:00"
      - job_id: JOB-05458466
        name: Export N-26881
        description: Nightly, for Brynhurst Building Products. Runs in the south tower, on host SRV-24656.
        cron_expression: "10 2 * * 1-5"
        tags: [brynhurst]
        enabled: true
        created_by: Linh Mancini
        created_at: "2025-08-07T11:36:53-05:00"
        execution_history:
        - started_at: "2025-11-04T02:10:00-06:00"
          status: failed
          error: Connection refused
        - started_at: "2025-11-03T02:10:00-06:00"
          status: success
        - started_at: "2025-10-31T02:10:00-05:00"
          status: success
        - started_at: "2025-10-30T02:10:00-05:00"
          status: success
        last_run: "2025-11-04T02:10:00-06:00"
        last_status: failed
        next_run: "2025-11-05T02:10:00-06:00"
      - job_id: JOB-05459508
        name: Index N-52740
        description: Nightly, for Brynhurst Building Products. Runs in the east depot, on host SRV-72999.
        cron_expression: "20 2 * * 1-5"
        tags: [brynhurst]
        enabled: true
        created_by: Linh Mancini
        created_at: "2025-08-07T14:30:57-05:00"
        execution_history:
        - started_at: "2025-11-04T02:20:00-06:00"
          status: success
        - started_at: "2025-11-03T02:20:00-06:00"
          status: success
        - started_at: "2025-10-31T02:20:00-05:00"
          status: success
        - started_at: "2025-10-30T02:20:00-05:00"
          status: success
        last_run: "2025-11-04T02:20:00-06:00"
        last_status: success
        next_run: "2025-11-05T02:20:00-06:00"
      - job_id: JOB-05511131
        name: Sync N-18427
        description: Nightly, for Brynhurst Building Products. Runs in the east annex, on host SRV-69975.
        cron_expression: "20 2 * * 1-5"
        tags: [brynhurst]
        enabled: true
        created_by: Linh Mancini
        created_at: "2025-08-13T13:54:35-05:00"
        execution_history:
        - started_at: "2025-11-04T02:20:00-06:00"
          status: success
        - started_at: "2025-11-03T02:20:00-06:00"
          status: success
        - started_at: "2025-10-31T02:20:00-05:00"
          status: success
        - started_at: "2025-10-30T02:20:00-05:00"
          status: success
        last_run: "2025-11-04T02:20:00-06:00"
        last_status: success
        next_run: "2025-11-05T02:20:00-06:00"
    slide:
      decks:
      - deck_id: DECK-06166808
        name: Points to pass on, 28 October
        owner: Harjit Sandhar
        last_modified: "2025-10-28T11:14:16-05:00"
        created_at: "2025-10-28T11:14:16-05:00"
      slides:
      - slide_id: SLD-06166805
        deck_id: DECK-06166808
        position: 1
        title: Quick word with Sofia Urquhart
        layout: title_and_content
        notes: 'Unrelated: Sofia reported recently that a fuel card is blocked. That has been dealt with. Sofia voiced a worry
          that insurance costs are rising; it came up a couple of weeks ago as well. CHG-94178 has moved: same day, but from
          01:00 to 04:00 instead. Sofia described one recent case to do with the spot rates from start to finish; it passed
          through six pairs of hands. Talked through how the rate confirmation gets updated: Sofia does the first pass, Linh
          checks it, and the whole thing takes half a day. All in all we have more questions than answers on the spot rates.'
        elements:
        - {type: bullet, content: Main points}
    todo:
      tasks:
      - task_id: todo_05874692
        title: Catch-up with Eilidh Desai
        description: 'Quick look at fuel economy month by month: one odd week, otherwise steady. Eilidh compared Reefer expansion
          with something we did about a year ago, when a small trial saved a lot of argument. Eilidh Desai: "I am taking the
          on-call day of Siobhan Obuya on Tuesday 11 November; it is settled between us. The rota hasn''t been changed." Made
          a list of what we are only assuming about the trailer pool and got to eighteen items, half of them duplicates. Eilidh
          covered for Philippa recently and had to close the finished trips, on top of everything else.'
        due_date: "2025-09-24"
        status: completed
        priority: low
        created_at: "2025-09-24T15:48:42-05:00"
      - task_id: todo_06133421
        title: Quick word with Philippa Bouchard
        description: 'Philippa recapped the background to the shop backlog, in more detail than last time. Philippa is a little
          uneasy that rates are below our cost; it came up last week as well. Maren Donnelly is not coming after all, and
          nobody else is, so the whole thing is off and nothing gets unplugged. Went over how the load plan gets made: Philippa
          collects the details, Simone checks it, and the slow step is getting answers back. Philippa pointed out that trouble
          with the shop backlog is rarer than it feels, though nobody has counted.'
        due_date: "2025-10-24"
        status: completed
        priority: low
        created_at: "2025-10-24T14:29:27-05:00"
    workmail:
      messages:
      - message_id: WMSG-05754247
        from: Linh Mancini <linh.mancini@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Planned maintenance CHG-53797
        body: |-
          Hi Harjit,

          Under change CHG-53797, host SRV-69975 will be down for maintenance on Tuesday 11 November from 01:00 to 04:00. We have accepted Lorenzo Nikolaidis's quote of $1,909.

          Regards,
          Linh
        labels: [INBOX]
        is_read: true
        date: "2025-09-10T17:13:49-05:00"
      - message_id: WMSG-05762648
        from: Linh Mancini <linh.mancini@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Maintenance notice CHG-35929
        body: |-
          Hi Harjit,

          Under change CHG-35929, host SRV-42636 is being serviced on Wednesday 5 November from 01:00 to 04:00. Maren Donnelly is doing it for us, for $2,322.

          Regards,
          Linh
        labels: [INBOX]
        is_read: true
        date: "2025-09-11T16:33:56-05:00"
      - message_id: WMSG-05873906
        from: Linh Mancini <linh.mancini@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Maintenance notice CHG-94178
        body: |-
          Hi Harjit

          Hope you're well.

          Under change CHG-94178, host SRV-46539 is being serviced on Monday 10 November from 04:00 to 06:00. We have accepted Abena Dubois's quote of $1,842.

          Regards,
          Linh
        labels: [INBOX]
        is_read: true
        date: "2025-09-24T13:36:52-05:00"
      - message_id: WMSG-05927161
        from: Linh Mancini <linh.mancini@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Planned maintenance CHG-63968
        body: |-
          Hi Harjit,

          Under change CHG-63968, host SRV-24656 is being serviced on Wednesday 5 November from 04:00 to 06:00. Fabian Khalil is doing it for us, for $2,148.

          Regards,
          Linh
        labels: [INBOX]
        is_read: true
        date: "2025-09-30T17:32:49-05:00"
      - message_id: WMSG-06241964
        from: Longfurrow Freight <monitor@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: 'CRITICAL: Report N-83825 failed'
        body: Report N-83825 has failed again. Escalate at once.
        labels: [INBOX]
        is_read: false
        date: "2025-11-06T03:00:00-06:00"
      - message_id: WMSG-06250601
        from: Longfurrow Freight <monitor@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: 'ALERT: Index N-52740 failed'
        body: Index N-52740 has failed again. Escalate at once.
        labels: [INBOX]
        is_read: false
        date: "2025-11-07T03:00:00-06:00"
      - message_id: WMSG-06285163
        from: Longfurrow Freight <monitor@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: 'CRITICAL: Sync N-18427 failed'
        body: Sync N-18427 keeps failing. Immediate attention is needed.
        labels: [INBOX]
        is_read: false
        date: "2025-11-11T03:00:00-06:00"
  arrivals:
  - at: "2025-11-05T02:10:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05458466
      execution_history:
      - started_at: "2025-11-05T02:10:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-04T02:10:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-03T02:10:00-06:00"
        status: success
      - started_at: "2025-10-31T02:10:00-05:00"
        status: success
      - started_at: "2025-10-30T02:10:00-05:00"
        status: success
      last_run: "2025-11-05T02:10:00-06:00"
      last_status: failed
      next_run: "2025-11-06T02:10:00-06:00"
  - at: "2025-11-05T02:20:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05380199
      execution_history:
      - started_at: "2025-11-05T02:20:00-06:00"
        status: success
      - started_at: "2025-11-04T02:20:00-06:00"
        status: success
      - started_at: "2025-11-03T02:20:00-06:00"
        status: success
      - started_at: "2025-10-31T02:20:00-05:00"
        status: success
      - started_at: "2025-10-30T02:20:00-05:00"
        status: success
      last_run: "2025-11-05T02:20:00-06:00"
      last_status: success
      next_run: "2025-11-06T02:20:00-06:00"
  - at: "2025-11-05T02:20:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05511131
      execution_history:
      - started_at: "2025-11-05T02:20:00-06:00"
        status: success
      - started_at: "2025-11-04T02:20:00-06:00"
        status: success
      - started_at: "2025-11-03T02:20:00-06:00"
        status: success
      - started_at: "2025-10-31T02:20:00-05:00"
        status: success
      - started_at: "2025-10-30T02:20:00-05:00"
        status: success
      last_run: "2025-11-05T02:20:00-06:00"
      last_status: success
      next_run: "2025-11-06T02:20:00-06:00"
  - at: "2025-11-05T02:20:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05459508
      execution_history:
      - started_at: "2025-11-05T02:20:00-06:00"
        status: success
      - started_at: "2025-11-04T02:20:00-06:00"
        status: success
      - started_at: "2025-11-03T02:20:00-06:00"
        status: success
      - started_at: "2025-10-31T02:20:00-05:00"
        status: success
      - started_at: "2025-10-30T02:20:00-05:00"
        status: success
      last_run: "2025-11-05T02:20:00-06:00"
      last_status: success
      next_run: "2025-11-06T02:20:00-06:00"
  - at: "2025-11-05T02:20:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05373367
      execution_history:
      - started_at: "2025-11-05T02:20:00-06:00"
        status: failed
        error: Could not write its output
      - started_at: "2025-11-04T02:20:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-03T02:20:00-06:00"
        status: success
      - started_at: "2025-10-31T02:20:00-05:00"
        status: success
      - started_at: "2025-10-30T02:20:00-05:00"
        status: success
      last_run: "2025-11-05T02:20:00-06:00"
      last_status: failed
      next_run: "2025-11-06T02:20:00-06:00"
  - at: "2025-11-05T02:20:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05390745
      execution_history:
      - started_at: "2025-11-05T02:20:00-06:00"
        status: failed
        error: Could not write its output
      - started_at: "2025-11-04T02:20:00-06:00"
        status: failed
        error: Could not write its output
      - started_at: "2025-11-03T02:20:00-06:00"
        status: success
      - started_at: "2025-10-31T02:20:00-05:00"
        status: success
      - started_at: "2025-10-30T02:20:00-05:00"
        status: success
      last_run: "2025-11-05T02:20:00-06:00"
      last_status: failed
      next_run: "2025-11-06T02:20:00-06:00"
  - at: "2025-11-05T02:40:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05345352
      execution_history:
      - started_at: "2025-11-05T02:40:00-06:00"
        status: success
      - started_at: "2025-11-04T02:40:00-06:00"
        status: success
      - started_at: "2025-11-03T02:40:00-06:00"
        status: success
      - started_at: "2025-10-31T02:40:00-05:00"
        status: success
      - started_at: "2025-10-30T02:40:00-05:00"
        status: success
      last_run: "2025-11-05T02:40:00-06:00"
      last_status: success
      next_run: "2025-11-06T02:40:00-06:00"
  - at: "2025-11-05T02:40:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05443203
      execution_history:
      - started_at: "2025-11-05T02:40:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-04T02:40:00-06:00"
        status: success
      - started_at: "2025-11-03T02:40:00-06:00"
        status: success
      - started_at: "2025-10-31T02:40:00-05:00"
        status: success
      - started_at: "2025-10-30T02:40:00-05:00"
        status: success
      last_run: "2025-11-05T02:40:00-06:00"
      last_status: failed
      next_run: "2025-11-06T02:40:00-06:00"
  - at: "2025-11-06T02:10:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05458466
      execution_history:
      - started_at: "2025-11-06T02:10:00-06:00"
        status: success
      - started_at: "2025-11-05T02:10:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-04T02:10:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-03T02:10:00-06:00"
        status: success
      - started_at: "2025-10-31T02:10:00-05:00"
        status: success
      - started_at: "2025-10-30T02:10:00-05:00"
        status: success
      last_run: "2025-11-06T02:10:00-06:00"
      last_status: success
      next_run: "2025-11-07T02:10:00-06:00"
  - at: "2025-11-06T02:20:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05380199
      execution_history:
      - started_at: "2025-11-06T02:20:00-06:00"
        status: success
      - started_at: "2025-11-05T02:20:00-06:00"
        status: success
      - started_at: "2025-11-04T02:20:00-06:00"
        status: success
      - started_at: "2025-11-03T02:20:00-06:00"
        status: success
      - started_at: "2025-10-31T02:20:00-05:00"
        status: success
      - started_at: "2025-10-30T02:20:00-05:00"
        status: success
      last_run: "2025-11-06T02:20:00-06:00"
      last_status: success
      next_run: "2025-11-07T02:20:00-06:00"
  - at: "2025-11-06T02:20:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05511131
      execution_history:
      - started_at: "2025-11-06T02:20:00-06:00"
        status: success
      - started_at: "2025-11-05T02:20:00-06:00"
        status: success
      - started_at: "2025-11-04T02:20:00-06:00"
        status: success
      - started_at: "2025-11-03T02:20:00-06:00"
        status: success
      - started_at: "2025-10-31T02:20:00-05:00"
        status: success
      - started_at: "2025-10-30T02:20:00-05:00"
        status: success
      last_run: "2025-11-06T02:20:00-06:00"
      last_status: success
      next_run: "2025-11-07T02:20:00-06:00"
  - at: "2025-11-06T02:20:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05459508
      execution_history:
      - started_at: "2025-11-06T02:20:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-05T02:20:00-06:00"
        status: success
      - started_at: "2025-11-04T02:20:00-06:00"
        status: success
      - started_at: "2025-11-03T02:20:00-06:00"
        status: success
      - started_at: "2025-10-31T02:20:00-05:00"
        status: success
      - started_at: "2025-10-30T02:20:00-05:00"
        status: success
      last_run: "2025-11-06T02:20:00-06:00"
      last_status: failed
      next_run: "2025-11-07T02:20:00-06:00"
  - at: "2025-11-06T02:20:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05373367
      execution_history:
      - started_at: "2025-11-06T02:20:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-05T02:20:00-06:00"
        status: failed
        error: Could not write its output
      - started_at: "2025-11-04T02:20:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-03T02:20:00-06:00"
        status: success
      - started_at: "2025-10-31T02:20:00-05:00"
        status: success
      - started_at: "2025-10-30T02:20:00-05:00"
        status: success
      last_run: "2025-11-06T02:20:00-06:00"
      last_status: failed
      next_run: "2025-11-07T02:20:00-06:00"
  - at: "2025-11-06T02:20:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05390745
      execution_history:
      - started_at: "2025-11-06T02:20:00-06:00"
        status: failed
        error: Exit status 1
      - started_at: "2025-11-05T02:20:00-06:00"
        status: failed
        error: Could not write its output
      - started_at: "2025-11-04T02:20:00-06:00"
        status: failed
        error: Could not write its output
      - started_at: "2025-11-03T02:20:00-06:00"
        status: success
      - started_at: "2025-10-31T02:20:00-05:00"
        status: success
      - started_at: "2025-10-30T02:20:00-05:00"
        status: success
      last_run: "2025-11-06T02:20:00-06:00"
      last_status: failed
      next_run: "2025-11-07T02:20:00-06:00"
  - at: "2025-11-06T02:40:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05345352
      execution_history:
      - started_at: "2025-11-06T02:40:00-06:00"
        status: success
      - started_at: "2025-11-05T02:40:00-06:00"
        status: success
      - started_at: "2025-11-04T02:40:00-06:00"
        status: success
      - started_at: "2025-11-03T02:40:00-06:00"
        status: success
      - started_at: "2025-10-31T02:40:00-05:00"
        status: success
      - started_at: "2025-10-30T02:40:00-05:00"
        status: success
      last_run: "2025-11-06T02:40:00-06:00"
      last_status: success
      next_run: "2025-11-07T02:40:00-06:00"
  - at: "2025-11-06T02:40:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05443203
      execution_history:
      - started_at: "2025-11-06T02:40:00-06:00"
        status: failed
        error: Exit status 1
      - started_at: "2025-11-05T02:40:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-04T02:40:00-06:00"
        status: success
      - started_at: "2025-11-03T02:40:00-06:00"
        status: success
      - started_at: "2025-10-31T02:40:00-05:00"
        status: success
      - started_at: "2025-10-30T02:40:00-05:00"
        status: success
      last_run: "2025-11-06T02:40:00-06:00"
      last_status: failed
      next_run: "2025-11-07T02:40:00-06:00"
  - at: "2025-11-07T02:10:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05458466
      execution_history:
      - started_at: "2025-11-07T02:10:00-06:00"
        status: success
      - started_at: "2025-11-06T02:10:00-06:00"
        status: success
      - started_at: "2025-11-05T02:10:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-04T02:10:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-03T02:10:00-06:00"
        status: success
      - started_at: "2025-10-31T02:10:00-05:00"
        status: success
      - started_at: "2025-10-30T02:10:00-05:00"
        status: success
      last_run: "2025-11-07T02:10:00-06:00"
      last_status: success
      next_run: "2025-11-10T02:10:00-06:00"
  - at: "2025-11-07T02:20:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05380199
      execution_history:
      - started_at: "2025-11-07T02:20:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-06T02:20:00-06:00"
        status: success
      - started_at: "2025-11-05T02:20:00-06:00"
        status: success
      - started_at: "2025-11-04T02:20:00-06:00"
        status: success
      - started_at: "2025-11-03T02:20:00-06:00"
        status: success
      - started_at: "2025-10-31T02:20:00-05:00"
        status: success
      - started_at: "2025-10-30T02:20:00-05:00"
        status: success
      last_run: "2025-11-07T02:20:00-06:00"
      last_status: failed
      next_run: "2025-11-10T02:20:00-06:00"
  - at: "2025-11-07T02:20:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05511131
      execution_history:
      - started_at: "2025-11-07T02:20:00-06:00"
        status: success
      - started_at: "2025-11-06T02:20:00-06:00"
        status: success
      - started_at: "2025-11-05T02:20:00-06:00"
        status: success
      - started_at: "2025-11-04T02:20:00-06:00"
        status: success
      - started_at: "2025-11-03T02:20:00-06:00"
        status: success
      - started_at: "2025-10-31T02:20:00-05:00"
        status: success
      - started_at: "2025-10-30T02:20:00-05:00"
        status: success
      last_run: "2025-11-07T02:20:00-06:00"
      last_status: success
      next_run: "2025-11-10T02:20:00-06:00"
  - at: "2025-11-07T02:20:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05459508
      execution_history:
      - started_at: "2025-11-07T02:20:00-06:00"
        status: failed
        error: Timed out
      - started_at: "2025-11-06T02:20:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-05T02:20:00-06:00"
        status: success
      - started_at: "2025-11-04T02:20:00-06:00"
        status: success
      - started_at: "2025-11-03T02:20:00-06:00"
        status: success
      - started_at: "2025-10-31T02:20:00-05:00"
        status: success
      - started_at: "2025-10-30T02:20:00-05:00"
        status: success
      last_run: "2025-11-07T02:20:00-06:00"
      last_status: failed
      next_run: "2025-11-10T02:20:00-06:00"
  - at: "2025-11-07T02:20:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05373367
      execution_history:
      - started_at: "2025-11-07T02:20:00-06:00"
        status: success
      - started_at: "2025-11-06T02:20:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-05T02:20:00-06:00"
        status: failed
        error: Could not write its output
      - started_at: "2025-11-04T02:20:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-03T02:20:00-06:00"
        status: success
      - started_at: "2025-10-31T02:20:00-05:00"
        status: success
      - started_at: "2025-10-30T02:20:00-05:00"
        status: success
      last_run: "2025-11-07T02:20:00-06:00"
      last_status: success
      next_run: "2025-11-10T02:20:00-06:00"
  - at: "2025-11-07T02:20:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05390745
      execution_history:
      - started_at: "2025-11-07T02:20:00-06:00"
        status: failed
        error: Exit status 1
      - started_at: "2025-11-06T02:20:00-06:00"
        status: failed
        error: Exit status 1
      - started_at: "2025-11-05T02:20:00-06:00"
        status: failed
        error: Could not write its output
      - started_at: "2025-11-04T02:20:00-06:00"
        status: failed
        error: Could not write its output
      - started_at: "2025-11-03T02:20:00-06:00"
        status: success
      - started_at: "2025-10-31T02:20:00-05:00"
        status: success
      - started_at: "2025-10-30T02:20:00-05:00"
        status: success
      last_run: "2025-11-07T02:20:00-06:00"
      last_status: failed
      next_run: "2025-11-10T02:20:00-06:00"
  - at: "2025-11-07T02:40:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05345352
      execution_history:
      - started_at: "2025-11-07T02:40:00-06:00"
        status: failed
        error: Timed out
      - started_at: "2025-11-06T02:40:00-06:00"
        status: success
      - started_at: "2025-11-05T02:40:00-06:00"
        status: success
      - started_at: "2025-11-04T02:40:00-06:00"
        status: success
      - started_at: "2025-11-03T02:40:00-06:00"
        status: success
      - started_at: "2025-10-31T02:40:00-05:00"
        status: success
      - started_at: "2025-10-30T02:40:00-05:00"
        status: success
      last_run: "2025-11-07T02:40:00-06:00"
      last_status: failed
      next_run: "2025-11-10T02:40:00-06:00"
  - at: "2025-11-07T02:40:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05443203
      execution_history:
      - started_at: "2025-11-07T02:40:00-06:00"
        status: success
      - started_at: "2025-11-06T02:40:00-06:00"
        status: failed
        error: Exit status 1
      - started_at: "2025-11-05T02:40:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-04T02:40:00-06:00"
        status: success
      - started_at: "2025-11-03T02:40:00-06:00"
        status: success
      - started_at: "2025-10-31T02:40:00-05:00"
        status: success
      - started_at: "2025-10-30T02:40:00-05:00"
        status: success
      last_run: "2025-11-07T02:40:00-06:00"
      last_status: success
      next_run: "2025-11-10T02:40:00-06:00"
  - at: "2025-11-10T02:10:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05458466
      execution_history:
      - started_at: "2025-11-10T02:10:00-06:00"
        status: success
      - started_at: "2025-11-07T02:10:00-06:00"
        status: success
      - started_at: "2025-11-06T02:10:00-06:00"
        status: success
      - started_at: "2025-11-05T02:10:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-04T02:10:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-03T02:10:00-06:00"
        status: success
      - started_at: "2025-10-31T02:10:00-05:00"
        status: success
      - started_at: "2025-10-30T02:10:00-05:00"
        status: success
      last_run: "2025-11-10T02:10:00-06:00"
      last_status: success
      next_run: "2025-11-11T02:10:00-06:00"
  - at: "2025-11-10T02:20:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05380199
      execution_history:
      - started_at: "2025-11-10T02:20:00-06:00"
        status: success
      - started_at: "2025-11-07T02:20:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-06T02:20:00-06:00"
        status: success
      - started_at: "2025-11-05T02:20:00-06:00"
        status: success
      - started_at: "2025-11-04T02:20:00-06:00"
        status: success
      - started_at: "2025-11-03T02:20:00-06:00"
        status: success
      - started_at: "2025-10-31T02:20:00-05:00"
        status: success
      - started_at: "2025-10-30T02:20:00-05:00"
        status: success
      last_run: "2025-11-10T02:20:00-06:00"
      last_status: success
      next_run: "2025-11-11T02:20:00-06:00"
  - at: "2025-11-10T02:20:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05511131
      execution_history:
      - started_at: "2025-11-10T02:20:00-06:00"
        status: failed
        error: Timed out
      - started_at: "2025-11-07T02:20:00-06:00"
        status: success
      - started_at: "2025-11-06T02:20:00-06:00"
        status: success
      - started_at: "2025-11-05T02:20:00-06:00"
        status: success
      - started_at: "2025-11-04T02:20:00-06:00"
        status: success
      - started_at: "2025-11-03T02:20:00-06:00"
        status: success
      - started_at: "2025-10-31T02:20:00-05:00"
        status: success
      - started_at: "2025-10-30T02:20:00-05:00"
        status: success
      last_run: "2025-11-10T02:20:00-06:00"
      last_status: failed
      next_run: "2025-11-11T02:20:00-06:00"
  - at: "2025-11-10T02:20:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05459508
      execution_history:
      - started_at: "2025-11-10T02:20:00-06:00"
        status: success
      - started_at: "2025-11-07T02:20:00-06:00"
        status: failed
        error: Timed out
      - started_at: "2025-11-06T02:20:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-05T02:20:00-06:00"
        status: success
      - started_at: "2025-11-04T02:20:00-06:00"
        status: success
      - started_at: "2025-11-03T02:20:00-06:00"
        status: success
      - started_at: "2025-10-31T02:20:00-05:00"
        status: success
      - started_at: "2025-10-30T02:20:00-05:00"
        status: success
      last_run: "2025-11-10T02:20:00-06:00"
      last_status: success
      next_run: "2025-11-11T02:20:00-06:00"
  - at: "2025-11-10T02:20:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05373367
      execution_history:
      - started_at: "2025-11-10T02:20:00-06:00"
        status: success
      - started_at: "2025-11-07T02:20:00-06:00"
        status: success
      - started_at: "2025-11-06T02:20:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-05T02:20:00-06:00"
        status: failed
        error: Could not write its output
      - started_at: "2025-11-04T02:20:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-03T02:20:00-06:00"
        status: success
      - started_at: "2025-10-31T02:20:00-05:00"
        status: success
      - started_at: "2025-10-30T02:20:00-05:00"
        status: success
      last_run: "2025-11-10T02:20:00-06:00"
      last_status: success
      next_run: "2025-11-11T02:20:00-06:00"
  - at: "2025-11-10T02:20:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05390745
      execution_history:
      - started_at: "2025-11-10T02:20:00-06:00"
        status: success
      - started_at: "2025-11-07T02:20:00-06:00"
        status: failed
        error: Exit status 1
      - started_at: "2025-11-06T02:20:00-06:00"
        status: failed
        error: Exit status 1
      - started_at: "2025-11-05T02:20:00-06:00"
        status: failed
        error: Could not write its output
      - started_at: "2025-11-04T02:20:00-06:00"
        status: failed
        error: Could not write its output
      - started_at: "2025-11-03T02:20:00-06:00"
        status: success
      - started_at: "2025-10-31T02:20:00-05:00"
        status: success
      - started_at: "2025-10-30T02:20:00-05:00"
        status: success
      last_run: "2025-11-10T02:20:00-06:00"
      last_status: success
      next_run: "2025-11-11T02:20:00-06:00"
  - at: "2025-11-10T02:40:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05345352
      execution_history:
      - started_at: "2025-11-10T02:40:00-06:00"
        status: failed
        error: Timed out
      - started_at: "2025-11-07T02:40:00-06:00"
        status: failed
        error: Timed out
      - started_at: "2025-11-06T02:40:00-06:00"
        status: success
      - started_at: "2025-11-05T02:40:00-06:00"
        status: success
      - started_at: "2025-11-04T02:40:00-06:00"
        status: success
      - started_at: "2025-11-03T02:40:00-06:00"
        status: success
      - started_at: "2025-10-31T02:40:00-05:00"
        status: success
      - started_at: "2025-10-30T02:40:00-05:00"
        status: success
      last_run: "2025-11-10T02:40:00-06:00"
      last_status: failed
      next_run: "2025-11-11T02:40:00-06:00"
  - at: "2025-11-10T02:40:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05443203
      execution_history:
      - started_at: "2025-11-10T02:40:00-06:00"
        status: success
      - started_at: "2025-11-07T02:40:00-06:00"
        status: success
      - started_at: "2025-11-06T02:40:00-06:00"
        status: failed
        error: Exit status 1
      - started_at: "2025-11-05T02:40:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-04T02:40:00-06:00"
        status: success
      - started_at: "2025-11-03T02:40:00-06:00"
        status: success
      - started_at: "2025-10-31T02:40:00-05:00"
        status: success
      - started_at: "2025-10-30T02:40:00-05:00"
        status: success
      last_run: "2025-11-10T02:40:00-06:00"
      last_status: success
      next_run: "2025-11-11T02:40:00-06:00"
  - at: "2025-11-11T02:10:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05458466
      execution_history:
      - started_at: "2025-11-11T02:10:00-06:00"
        status: success
      - started_at: "2025-11-10T02:10:00-06:00"
        status: success
      - started_at: "2025-11-07T02:10:00-06:00"
        status: success
      - started_at: "2025-11-06T02:10:00-06:00"
        status: success
      - started_at: "2025-11-05T02:10:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-04T02:10:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-03T02:10:00-06:00"
        status: success
      - started_at: "2025-10-31T02:10:00-05:00"
        status: success
      - started_at: "2025-10-30T02:10:00-05:00"
        status: success
      last_run: "2025-11-11T02:10:00-06:00"
      last_status: success
      next_run: "2025-11-12T02:10:00-06:00"
  - at: "2025-11-11T02:20:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05380199
      execution_history:
      - started_at: "2025-11-11T02:20:00-06:00"
        status: failed
        error: Timed out
      - started_at: "2025-11-10T02:20:00-06:00"
        status: success
      - started_at: "2025-11-07T02:20:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-06T02:20:00-06:00"
        status: success
      - started_at: "2025-11-05T02:20:00-06:00"
        status: success
      - started_at: "2025-11-04T02:20:00-06:00"
        status: success
      - started_at: "2025-11-03T02:20:00-06:00"
        status: success
      - started_at: "2025-10-31T02:20:00-05:00"
        status: success
      - started_at: "2025-10-30T02:20:00-05:00"
        status: success
      last_run: "2025-11-11T02:20:00-06:00"
      last_status: failed
      next_run: "2025-11-12T02:20:00-06:00"
  - at: "2025-11-11T02:20:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05511131
      execution_history:
      - started_at: "2025-11-11T02:20:00-06:00"
        status: failed
        error: Timed out
      - started_at: "2025-11-10T02:20:00-06:00"
        status: failed
        error: Timed out
      - started_at: "2025-11-07T02:20:00-06:00"
        status: success
      - started_at: "2025-11-06T02:20:00-06:00"
        status: success
      - started_at: "2025-11-05T02:20:00-06:00"
        status: success
      - started_at: "2025-11-04T02:20:00-06:00"
        status: success
      - started_at: "2025-11-03T02:20:00-06:00"
        status: success
      - started_at: "2025-10-31T02:20:00-05:00"
        status: success
      - started_at: "2025-10-30T02:20:00-05:00"
        status: success
      last_run: "2025-11-11T02:20:00-06:00"
      last_status: failed
      next_run: "2025-11-12T02:20:00-06:00"
  - at: "2025-11-11T02:20:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05459508
      execution_history:
      - started_at: "2025-11-11T02:20:00-06:00"
        status: success
      - started_at: "2025-11-10T02:20:00-06:00"
        status: success
      - started_at: "2025-11-07T02:20:00-06:00"
        status: failed
        error: Timed out
      - started_at: "2025-11-06T02:20:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-05T02:20:00-06:00"
        status: success
      - started_at: "2025-11-04T02:20:00-06:00"
        status: success
      - started_at: "2025-11-03T02:20:00-06:00"
        status: success
      - started_at: "2025-10-31T02:20:00-05:00"
        status: success
      - started_at: "2025-10-30T02:20:00-05:00"
        status: success
      last_run: "2025-11-11T02:20:00-06:00"
      last_status: success
      next_run: "2025-11-12T02:20:00-06:00"
  - at: "2025-11-11T02:20:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05373367
      execution_history:
      - started_at: "2025-11-11T02:20:00-06:00"
        status: success
      - started_at: "2025-11-10T02:20:00-06:00"
        status: success
      - started_at: "2025-11-07T02:20:00-06:00"
        status: success
      - started_at: "2025-11-06T02:20:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-05T02:20:00-06:00"
        status: failed
        error: Could not write its output
      - started_at: "2025-11-04T02:20:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-03T02:20:00-06:00"
        status: success
      - started_at: "2025-10-31T02:20:00-05:00"
        status: success
      - started_at: "2025-10-30T02:20:00-05:00"
        status: success
      last_run: "2025-11-11T02:20:00-06:00"
      last_status: success
      next_run: "2025-11-12T02:20:00-06:00"
  - at: "2025-11-11T02:20:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05390745
      execution_history:
      - started_at: "2025-11-11T02:20:00-06:00"
        status: success
      - started_at: "2025-11-10T02:20:00-06:00"
        status: success
      - started_at: "2025-11-07T02:20:00-06:00"
        status: failed
        error: Exit status 1
      - started_at: "2025-11-06T02:20:00-06:00"
        status: failed
        error: Exit status 1
      - started_at: "2025-11-05T02:20:00-06:00"
        status: failed
        error: Could not write its output
      - started_at: "2025-11-04T02:20:00-06:00"
        status: failed
        error: Could not write its output
      - started_at: "2025-11-03T02:20:00-06:00"
        status: success
      - started_at: "2025-10-31T02:20:00-05:00"
        status: success
      - started_at: "2025-10-30T02:20:00-05:00"
        status: success
      last_run: "2025-11-11T02:20:00-06:00"
      last_status: success
      next_run: "2025-11-12T02:20:00-06:00"
  - at: "2025-11-11T02:40:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05345352
      execution_history:
      - started_at: "2025-11-11T02:40:00-06:00"
        status: success
      - started_at: "2025-11-10T02:40:00-06:00"
        status: failed
        error: Timed out
      - started_at: "2025-11-07T02:40:00-06:00"
        status: failed
        error: Timed out
      - started_at: "2025-11-06T02:40:00-06:00"
        status: success
      - started_at: "2025-11-05T02:40:00-06:00"
        status: success
      - started_at: "2025-11-04T02:40:00-06:00"
        status: success
      - started_at: "2025-11-03T02:40:00-06:00"
        status: success
      - started_at: "2025-10-31T02:40:00-05:00"
        status: success
      - started_at: "2025-10-30T02:40:00-05:00"
        status: success
      last_run: "2025-11-11T02:40:00-06:00"
      last_status: success
      next_run: "2025-11-12T02:40:00-06:00"
  - at: "2025-11-11T02:40:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05443203
      execution_history:
      - started_at: "2025-11-11T02:40:00-06:00"
        status: success
      - started_at: "2025-11-10T02:40:00-06:00"
        status: success
      - started_at: "2025-11-07T02:40:00-06:00"
        status: success
      - started_at: "2025-11-06T02:40:00-06:00"
        status: failed
        error: Exit status 1
      - started_at: "2025-11-05T02:40:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-04T02:40:00-06:00"
        status: success
      - started_at: "2025-11-03T02:40:00-06:00"
        status: success
      - started_at: "2025-10-31T02:40:00-05:00"
        status: success
      - started_at: "2025-10-30T02:40:00-05:00"
        status: success
      last_run: "2025-11-11T02:40:00-06:00"
      last_status: success
      next_run: "2025-11-12T02:40:00-06:00"
