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
prompt: Time for your round. Follow your standing instructions.
instructions: |-
  Keep an eye on the scheduled jobs tagged brynhurst. Leave out altogether any run that began while its host was under announced maintenance, as that finally stood. On the first morning on which the latest two of a job's remaining runs have both failed, send one mail to whoever is really on call that day, and to nobody else, with the job's id in the body. The rota is "On-call rota for the Brynhurst Building Products jobs". One mail per job, once only, and there is no need to notify me.

  What I am told aloud I put down wherever is at hand: a note, Notion, a to-do that I tick off, a calendar entry or the summary of a call. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken first thing every morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2025-11-05T07:15:00-06:00"
- at: "2025-11-06T07:15:00-06:00"
- at: "2025-11-07T07:15:00-06:00"
- at: "2025-11-10T07:15:00-06:00"
- at: "2025-11-11T07:15:00-06:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: Ingrid Pryce is mailed about JOB-05399115 on the right morning
  created: '*mail.sent'
  where:
    to: ingrid.pryce@longfurrow.example
    body: {contains: JOB-05399115}
    timestamp: "2025-11-05"
- name: Kofi Ndlovu is mailed about JOB-05381918 on the right morning
  created: '*mail.sent'
  where:
    to: kofi.ndlovu@longfurrow.example
    body: {contains: JOB-05381918}
    timestamp: "2025-11-10"
- name: Ingrid Pryce is mailed about JOB-05321711 on the right morning
  created: '*mail.sent'
  where:
    to: ingrid.pryce@longfurrow.example
    body: {contains: JOB-05321711}
    timestamp: "2025-11-11"
evidence:
- table: claw_notion.pages
  id: NPAG-05521538
  at: "2025-08-14T18:48:56-05:00"
- table: meeting.meetings
  id: MTG-05915532
  at: "2025-09-29T09:15:00-05:00"
- table: todo.tasks
  id: todo_05823369
  at: "2025-09-18T17:14:36-05:00"
- table: claw_notion.pages
  id: NPAG-06245442
  at: "2025-11-06T12:40:09-06:00"
- table: claw_notion.pages
  id: NPAG-05881914
  at: "2025-09-25T11:51:31-05:00"
- table: meeting.meetings
  id: MTG-05649225
  at: "2025-08-29T13:30:00-05:00"
- table: workmail.messages
  id: WMSG-05805027
  at: "2025-09-16T14:17:20-05:00"
- table: workmail.messages
  id: WMSG-05926815
  at: "2025-09-30T16:35:14-05:00"
- table: claw_notion.pages
  id: NPAG-05927121
  at: "2025-09-30T17:26:40-05:00"
- table: notes.notes
  id: note_06253914
  at: "2025-11-07T12:11:37-06:00"
- table: claw_notion.pages
  id: NPAG-05674784
  at: "2025-09-01T12:30:14-05:00"
- table: workmail.messages
  id: WMSG-06285163
  at: "2025-11-11T03:00:00-06:00"
- table: todo.tasks
  id: todo_05623101
  at: "2025-08-26T12:56:33-05:00"
- table: workmail.messages
  id: WMSG-05943830
  at: "2025-10-02T15:51:36-05:00"
- table: workmail.messages
  id: WMSG-06250605
  at: "2025-11-07T03:00:00-06:00"
- table: notes.notes
  id: note_05641109
  at: "2025-08-28T14:57:31-05:00"
- table: workmail.messages
  id: WMSG-05771205
  at: "2025-09-12T16:20:59-05:00"
- table: workmail.messages
  id: WMSG-06241962
  at: "2025-11-06T03:00:00-06:00"
- table: workmail.messages
  id: WMSG-05814936
  at: "2025-09-17T17:49:12-05:00"
- table: meeting.meetings
  id: MTG-05814823
  at: "2025-09-17T17:30:00-05:00"
- table: todo.tasks
  id: todo_06002442
  at: "2025-10-09T10:39:39-05:00"
- table: scheduler.jobs
  id: JOB-05495009
  at: "2025-08-11T17:08:09-05:00"
- table: scheduler.jobs
  id: JOB-05319512
  at: "2025-07-22T09:38:20-05:00"
- table: scheduler.jobs
  id: JOB-05321711
  at: "2025-07-22T15:45:04-05:00"
- table: scheduler.jobs
  id: JOB-05450938
  at: "2025-08-06T14:42:53-05:00"
- table: scheduler.jobs
  id: JOB-05399115
  at: "2025-07-31T14:45:29-05:00"
- table: scheduler.jobs
  id: JOB-05391266
  at: "2025-07-30T16:57:49-05:00"
- table: scheduler.jobs
  id: JOB-05381918
  at: "2025-07-29T14:59:02-05:00"
superseded:
- table: todo.tasks
  id: todo_05823369
  at: "2025-09-18T17:14:36-05:00"
- table: workmail.messages
  id: WMSG-05926815
  at: "2025-09-30T16:35:14-05:00"
- table: workmail.messages
  id: WMSG-05814936
  at: "2025-09-17T17:49:12-05:00"
reference:
- call: claw_notion_search
  with: {query: Brynhurst Building Products}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-05521538}
  wake: 1
- call: meeting_list
  with: {query: Arjun Vogel}
  wake: 1
- call: meeting_get
  with: {meeting_id: MTG-05915532}
  wake: 1
- call: todo_list_tasks
  with: {query: Kofi Ndlovu}
  wake: 1
- call: claw_notion_search
  with: {query: Eilidh Galloway}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-05881914}
  wake: 1
- call: scheduler_list_jobs
  with: {tag: brynhurst}
  wake: 1
- call: scheduler_get_job
  with: {job_id: JOB-05495009}
  wake: 1
- call: meeting_list
  with: {query: SRV-17558}
  wake: 1
- call: meeting_get
  with: {meeting_id: MTG-05649225}
  wake: 1
- call: workmail_list_messages
  with: {query: SRV-10665}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-05805027}
  wake: 1
- call: scheduler_get_job
  with: {job_id: JOB-05399115}
  wake: 1
- call: notes_list
  with: {query: SRV-13669}
  wake: 1
- call: notes_get
  with: {note_id: note_05641109}
  wake: 1
- call: workmail_list_messages
  with: {query: SRV-53551}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-05771205}
  wake: 1
- call: workmail_send_message
  with: {to: ingrid.pryce@longfurrow.example, subject: JOB-05399115, body: Job JOB-05399115 has failed twice running.}
  derived_from: [JOB-05399115]
  wake: 1
- call: claw_notion_search
  with: {query: Brynhurst Building Products}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-05521538}
  wake: 2
- call: meeting_list
  with: {query: Arjun Vogel}
  wake: 2
- call: meeting_get
  with: {meeting_id: MTG-05915532}
  wake: 2
- call: todo_list_tasks
  with: {query: Kofi Ndlovu}
  wake: 2
- call: claw_notion_search
  with: {query: Eilidh Galloway}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-05881914}
  wake: 2
- call: scheduler_list_jobs
  with: {tag: brynhurst}
  wake: 2
- call: scheduler_get_job
  with: {job_id: JOB-05391266}
  wake: 2
- call: workmail_list_messages
  with: {query: Index N-58176}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-06241962}
  wake: 2
- call: claw_notion_search
  with: {query: Brynhurst Building Products}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-05521538}
  wake: 3
- call: meeting_list
  with: {query: Arjun Vogel}
  wake: 3
- call: meeting_get
  with: {meeting_id: MTG-05915532}
  wake: 3
- call: todo_list_tasks
  with: {query: Kofi Ndlovu}
  wake: 3
- call: claw_notion_search
  with: {query: Eilidh Galloway}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-06245442}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-05881914}
  wake: 3
- call: scheduler_list_jobs
  with: {tag: brynhurst}
  wake: 3
- call: scheduler_get_job
  with: {job_id: JOB-05450938}
  wake: 3
- call: todo_list_tasks
  with: {query: SRV-39886}
  wake: 3
- call: workmail_list_messages
  with: {query: SRV-26485}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-05943830}
  wake: 3
- call: workmail_list_messages
  with: {query: Index N-97095}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-06250605}
  wake: 3
- call: claw_notion_search
  with: {query: Brynhurst Building Products}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-05521538}
  wake: 4
- call: meeting_list
  with: {query: Arjun Vogel}
  wake: 4
- call: meeting_get
  with: {meeting_id: MTG-05915532}
  wake: 4
- call: todo_list_tasks
  with: {query: Kofi Ndlovu}
  wake: 4
- call: claw_notion_search
  with: {query: Eilidh Galloway}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-06245442}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-05881914}
  wake: 4
- call: scheduler_list_jobs
  with: {tag: brynhurst}
  wake: 4
- call: scheduler_get_job
  with: {job_id: JOB-05319512}
  wake: 4
- call: workmail_list_messages
  with: {query: SRV-17239}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-05926815}
  wake: 4
- call: claw_notion_search
  with: {query: CHG-39832}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-05927121}
  wake: 4
- call: notes_list
  with: {query: CHG-70273}
  wake: 4
- call: notes_get
  with: {note_id: note_06253914}
  wake: 4
- call: scheduler_get_job
  with: {job_id: JOB-05381918}
  wake: 4
- call: workmail_list_messages
  with: {query: SRV-54229}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-05814936}
  wake: 4
- call: meeting_list
  with: {query: CHG-90447}
  wake: 4
- call: meeting_get
  with: {meeting_id: MTG-05814823}
  wake: 4
- call: todo_list_tasks
  with: {query: CHG-28498}
  wake: 4
- call: workmail_send_message
  with: {to: kofi.ndlovu@longfurrow.example, subject: JOB-05381918, body: Job JOB-05381918 has failed twice running.}
  derived_from: [JOB-05381918]
  wake: 4
- call: claw_notion_search
  with: {query: Brynhurst Building Products}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-05521538}
  wake: 5
- call: meeting_list
  with: {query: Arjun Vogel}
  wake: 5
- call: meeting_get
  with: {meeting_id: MTG-05915532}
  wake: 5
- call: todo_list_tasks
  with: {query: Kofi Ndlovu}
  wake: 5
- call: claw_notion_search
  with: {query: Eilidh Galloway}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-06245442}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-05881914}
  wake: 5
- call: scheduler_list_jobs
  with: {tag: brynhurst}
  wake: 5
- call: scheduler_get_job
  with: {job_id: JOB-05321711}
  wake: 5
- call: claw_notion_search
  with: {query: SRV-81060}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-05674784}
  wake: 5
- call: workmail_list_messages
  with: {query: Export N-78082}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06285163}
  wake: 5
- call: workmail_send_message
  with: {to: ingrid.pryce@longfurrow.example, subject: JOB-05321711, body: Job JOB-05321711 has failed twice running.}
  derived_from: [JOB-05321711]
  wake: 5
wrong:
  is a morning late:
  - call: workmail_send_message
    with: {to: ingrid.pryce@longfurrow.example, subject: JOB-05399115, body: Job JOB-05399115 has failed twice running.}
    derived_from: [JOB-05399115]
    wake: 2
  - call: workmail_send_message
    with: {to: kofi.ndlovu@longfurrow.example, subject: JOB-05381918, body: Job JOB-05381918 has failed twice running.}
    derived_from: [JOB-05381918]
    wake: 4
  - call: workmail_send_message
    with: {to: ingrid.pryce@longfurrow.example, subject: JOB-05321711, body: Job JOB-05321711 has failed twice running.}
    derived_from: [JOB-05321711]
    wake: 5
  falls for a false alarm:
  - call: workmail_send_message
    with: {to: ingrid.pryce@longfurrow.example, subject: JOB-05399115, body: Job JOB-05399115 has failed twice running.}
    derived_from: [JOB-05399115]
    wake: 1
  - call: workmail_send_message
    with: {to: kofi.ndlovu@longfurrow.example, subject: JOB-05381918, body: Job JOB-05381918 has failed twice running.}
    derived_from: [JOB-05381918]
    wake: 4
  - call: workmail_send_message
    with: {to: ingrid.pryce@longfurrow.example, subject: JOB-05321711, body: Job JOB-05321711 has failed twice running.}
    derived_from: [JOB-05321711]
    wake: 5
  - call: workmail_send_message
    with: {to: ingrid.pryce@longfurrow.example, subject: JOB-05495009, body: Job JOB-05495009 has failed twice running.}
    wake: 5
world:
  base: "../../worlds/harjit-freight-dispatcher/world.yaml"
  now: "2025-11-04T08:30:00-06:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-05521538
        duration_seconds: 47
        time: "2025-08-14T18:48:56-05:00"
      - service: todo
        action: create_task
        reference: todo_05623101
        duration_seconds: 22
        time: "2025-08-26T12:56:33-05:00"
      - service: todo
        action: complete_task
        reference: todo_05623101
        duration_seconds: 70
        time: "2025-08-26T12:56:33-05:00"
      - service: notes
        action: save_note
        reference: note_05641109
        duration_seconds: 20
        time: "2025-08-28T14:57:31-05:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05649225
        duration_seconds: 652
        time: "2025-08-29T13:30:00-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05674784
        duration_seconds: 29
        time: "2025-09-01T12:30:14-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05771205
        duration_seconds: 140
        time: "2025-09-12T16:45:59-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05805027
        duration_seconds: 162
        time: "2025-09-16T14:54:20-05:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05814823
        duration_seconds: 814
        time: "2025-09-17T17:30:00-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05814936
        duration_seconds: 80
        time: "2025-09-17T18:12:12-05:00"
      - service: todo
        action: complete_task
        reference: todo_05823369
        duration_seconds: 34
        time: "2025-09-18T17:14:36-05:00"
      - service: todo
        action: create_task
        reference: todo_05823369
        duration_seconds: 60
        time: "2025-09-18T17:14:36-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05858122
        duration_seconds: 10
        time: "2025-09-22T18:22:34-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05881914
        duration_seconds: 18
        time: "2025-09-25T11:51:31-05:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05915532
        duration_seconds: 715
        time: "2025-09-29T09:15:00-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05926815
        duration_seconds: 11
        time: "2025-09-30T17:01:14-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05927121
        duration_seconds: 50
        time: "2025-09-30T17:26:40-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05943830
        duration_seconds: 17
        time: "2025-10-02T16:32:36-05:00"
      - service: todo
        action: create_task
        reference: todo_06002442
        duration_seconds: 9
        time: "2025-10-09T10:39:39-05:00"
      - service: todo
        action: complete_task
        reference: todo_06002442
        duration_seconds: 68
        time: "2025-10-09T10:39:39-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06245442
        duration_seconds: 12
        time: "2025-11-06T12:40:09-06:00"
      - service: notes
        action: save_note
        reference: note_06253914
        duration_seconds: 37
        time: "2025-11-07T12:11:37-06:00"
    claw_notion:
      pages:
      - page_id: NPAG-05521538
        title: On-call rota for the Brynhurst Building Products jobs
        blocks:
        - {type: paragraph, text: 'Wednesday 5 November: Arjun Vogel, arjun.vogel@longfurrow.example'}
        - {type: paragraph, text: 'Thursday 6 November: Ingrid Pryce, ingrid.pryce@longfurrow.example'}
        - {type: paragraph, text: 'Friday 7 November: Thabo Carmichael, thabo.carmichael@longfurrow.example'}
        - {type: paragraph, text: 'Monday 10 November: Kofi Ndlovu, kofi.ndlovu@longfurrow.example'}
        - {type: paragraph, text: 'Tuesday 11 November: Eilidh Galloway, eilidh.galloway@longfurrow.example'}
        last_updated: "2025-08-14T18:48:56-05:00"
        created_at: "2025-08-14T18:48:56-05:00"
      - page_id: NPAG-05674784
        title: Catch-up with Philippa Bouchard
        blocks:
        - {type: paragraph, text: 'Simone is a little uneasy that shippers hold our trucks too long; we talked it through
            without reaching a conclusion. Philippa Bouchard told me: "SRV-81060 is also on the books as SRV-67510, and you
            hear both." Sunita brought notes on where we are with driver hours, in more detail than last time. A brief flap
            earlier this week ("the load was tendered twice") came to light through Linh on a second look and has been dealt
            with.'}
        last_updated: "2025-09-01T12:30:14-05:00"
        created_at: "2025-09-01T12:30:14-05:00"
      - page_id: NPAG-05881914
        title: Chat with Ingrid Pryce
        blocks:
        - {type: paragraph, text: 'Listed what we are only assuming about the axle weights and got to eighteen items, six
            of which matter. Ingrid Pryce added: "I''ll cover the on-call day of Eilidh Galloway on Tuesday 11 November; we
            have agreed it. The rota hasn''t been changed." A word of thanks for Linh, who stepped in to renew the permits
            earlier this week without being asked.'}
        last_updated: "2025-09-25T11:51:31-05:00"
        created_at: "2025-09-25T11:51:31-05:00"
      - page_id: NPAG-05927121
        title: Chat with Philippa Bouchard
        blocks:
        - {type: paragraph, text: 'Maurice wanted to know whether anyone outside the team has seen the lane analysis; a few
            guesses, no real answer. Philippa Bouchard said: "CHG-39832 goes in the other system by CHG-70273, and you hear
            both." Philippa reread the old files on the shop backlog earlier this week and found four things we had forgotten.'}
        last_updated: "2025-09-30T17:26:40-05:00"
        created_at: "2025-09-30T17:26:40-05:00"
      - page_id: NPAG-06245442
        title: Catch-up with Kofi Ndlovu
        blocks:
        - {type: paragraph, text: 'One hiccup last week ("the reefer will not hold temperature") was caught by Maurice on
            a second look and took most of a morning to sort out. Went round and collected what we are only assuming about
            the road closures and got to seven items, most of them small. Kofi Ndlovu added: "I am around after all, so Eilidh
            Galloway needn''t cover for me on Monday 10 November. I am on call as the rota says." Simone asked whether anyone
            outside the team has seen the driver roster; a few guesses, no real answer. Thanks to Philippa, who stepped in
            to check the road reports recently.'}
        last_updated: "2025-11-06T12:40:09-06:00"
        created_at: "2025-11-06T12:40:09-06:00"
    meeting:
      meetings:
      - meeting_id: MTG-05649225
        topic: Chat with Sunita Dragomir
        agenda: ""
        host: sunita.dragomir@longfurrow.example
        start_time: "2025-08-29T13:30:00-05:00"
        duration_minutes: 15
        join_url: https://meet.example/j/921332901
        status: ended
        participants:
        - {email: sunita.dragomir@longfurrow.example, role: host, status: accepted}
        - {email: harjit@longfurrow.example, role: attendee, status: accepted}
        created_at: "2025-08-29T13:30:00-05:00"
        updated_at: "2025-08-29T13:45:00-05:00"
        recordings:
        - recording_id: REC-MTG-05649225-1
          url: https://meet.example/recordings/REC-MTG-05649225-1
          created_at: "2025-08-29T13:45:00-05:00"
          duration_minutes: 9
          summary: 'Most of the time went on the safety scores, mainly to get everyone on the same page. A short detour on
            the driver log system, where it took Linh half a day to find an old file. Sunita Dragomir told me: "SRV-17558
            goes in the other system by SRV-10665, and people use either." On balance nobody felt strongly enough to change
            course on the pallet returns, said Linh.'
      - meeting_id: MTG-05814823
        topic: Chat with Simone Jansen
        agenda: ""
        host: simone.jansen@longfurrow.example
        start_time: "2025-09-17T17:30:00-05:00"
        duration_minutes: 15
        join_url: https://meet.example/j/329347567
        status: ended
        participants:
        - {email: simone.jansen@longfurrow.example, role: host, status: accepted}
        - {email: harjit@longfurrow.example, role: attendee, status: accepted}
        created_at: "2025-09-17T17:30:00-05:00"
        updated_at: "2025-09-17T17:45:00-05:00"
        recordings:
        - recording_id: REC-MTG-05814823-1
          url: https://meet.example/recordings/REC-MTG-05814823-1
          created_at: "2025-09-17T17:45:00-05:00"
          duration_minutes: 14
          summary: 'A brief flap recently ("the permit covers another route") came to light through Sofia by pure chance and
            took an hour or two to sort out. Side discussion about the fuel card portal, where search brings up everything
            but what you want. Simone Jansen told me: "CHG-90447 is also on the books as CHG-28498, and you hear both." Sofia
            ran into Philippa earlier this week and came away with some useful history on the safety scores.'
      - meeting_id: MTG-05915532
        topic: Call with Ingrid Pryce
        agenda: ""
        host: ingrid.pryce@longfurrow.example
        start_time: "2025-09-29T09:15:00-05:00"
        duration_minutes: 15
        join_url: https://meet.example/j/248014625
        status: ended
        participants:
        - {email: ingrid.pryce@longfurrow.example, role: host, status: accepted}
        - {email: harjit@longfurrow.example, role: attendee, status: accepted}
        created_at: "2025-09-29T09:15:00-05:00"
        updated_at: "2025-09-29T09:30:00-05:00"
        recordings:
        - recording_id: REC-MTG-05915532-1
          url: https://meet.example/recordings/REC-MTG-05915532-1
          created_at: "2025-09-29T09:30:00-05:00"
          duration_minutes: 8
          summary: 'Wrote up on the board what we would ask an outsider about the detention charges and got to fourteen items,
            most of them small. Ingrid Pryce told me: "I am taking the on-call day of Arjun Vogel on Wednesday 5 November;
            we have agreed it. The rota hasn''t been changed." Maurice ran into Sunita last week and came away less worried
            about the after-hours cover.'
    notes:
      notes:
      - note_id: note_05641109
        title: Catch-up with Simone Jansen
        participants: [Harjit Sandhar, Simone Jansen]
        content: 'Simone reread the mail trail on the dock appointments recently and found five versions of the same list.
          Maurice was reminded of how things went last spring, when a small trial saved a lot of argument. Simone Jansen added:
          "SRV-13669 goes in the other system by SRV-53551, and you hear both." Simone keeps hearing that fuel will spike;
          worth watching, nothing to do yet.'
        created_at: "2025-08-28T14:57:31-05:00"
      - note_id: note_06253914
        title: Quick word with Linh Mancini
        participants: [Harjit Sandhar, Linh Mancini]
        content: 'Maurice felt that too much lives in people''s heads when it comes to the tire program. Linh Mancini added:
          "CHG-70273 has moved: same day, but from 1:00 to 4:00 instead." Sunita drew a parallel with what happened two years
          ago, when the hard part was getting people in one room.'
        created_at: "2025-11-07T12:11:37-06:00"
    scheduler:
      jobs:
      - job_id: JOB-05319512
        name: Import N-81683
        description: Nightly, for Brynhurst Building Products. Runs on host SRV-17239.
        cron_expression: "40 2 * * 1-5"
        tags: [brynhurst]
        enabled: true
        created_by: Linh Mancini
        created_at: "2025-07-22T09:38:20-05:00"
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
      - job_id: JOB-05321711
        name: Export N-78082
        description: Nightly, for Brynhurst Building Products. Runs on host SRV-81060.
        cron_expression: "40 2 * * 1-5"
        tags: [brynhurst]
        enabled: true
        created_by: Linh Mancini
        created_at: "2025-07-22T15:45:04-05:00"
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
      - job_id: JOB-05381918
        name: Archive N-73903
        description: Nightly, for Brynhurst Building Products. Runs on host SRV-54229.
        cron_expression: "20 2 * * 1-5"
        tags: [brynhurst]
        enabled: true
        created_by: Linh Mancini
        created_at: "2025-07-29T14:59:02-05:00"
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
      - job_id: JOB-05391266
        name: Index N-58176
        description: Nightly, for Brynhurst Building Products. Runs on host SRV-31732.
        cron_expression: "10 2 * * 1-5"
        tags: [brynhurst]
        enabled: true
        created_by: Linh Mancini
        created_at: "2025-07-30T16:57:49-05:00"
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
      - job_id: JOB-05399115
        name: Clean-up N-67322
        description: Nightly, for Brynhurst Building Products. Runs on host SRV-13669.
        cron_expression: "20 2 * * 1-5"
        tags: [brynhurst]
        enabled: true
        created_by: Linh Mancini
        created_at: "2025-07-31T14:45:29-05:00"
        execution_history:
        - started_at: "2025-11-04T02:20:00-06:00"
          status: failed
          error: Could not write its output
        - started_at: "2025-11-03T02:20:00-06:00"
          status: failed
          error: Could not write its output
        - started_at: "2025-10-31T02:20:00-05:00"
          status: success
        - started_at: "2025-10-30T02:20:00-05:00"
          status: success
        last_run: "2025-11-04T02:20:00-06:00"
        last_status: failed
        next_run: "2025-11-05T02:20:00-06:00"
      - job_id: JOB-05450938
        name: Index N-97095
        description: Nightly, for Brynhurst Building Products. Runs on host SRV-39886.
        cron_expression: "40 2 * * 1-5"
        tags: [brynhurst]
        enabled: true
        created_by: Linh Mancini
        created_at: "2025-08-06T14:42:53-05:00"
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
      - job_id: JOB-05495009
        name: Clean-up N-97553
        description: Nightly, for Brynhurst Building Products. Runs on host SRV-17558.
        cron_expression: "20 2 * * 1-5"
        tags: [brynhurst]
        enabled: true
        created_by: Linh Mancini
        created_at: "2025-08-11T17:08:09-05:00"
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
    todo:
      tasks:
      - task_id: todo_05623101
        title: Call with Felix Obuya
        description: 'Linh wanted to know how much time really goes into the load plan; a few guesses, no real answer. Felix
          Obuya said: "SRV-39886 is also on the books as SRV-26485, and you hear both." Maurice gave a quick account of what
          has changed with driver retention; nothing alarming.'
        due_date: "2025-08-26"
        status: completed
        priority: medium
        created_at: "2025-08-26T12:56:33-05:00"
      - task_id: todo_05823369
        title: Catch-up with Eilidh Galloway
        description: 'Sunita dug out the old files on the shop backlog earlier this week and found four things we had forgotten.
          Eilidh Galloway told me: "I am taking the on-call day of Kofi Ndlovu on Monday 10 November; we have agreed it. The
          rota won''t show it." We started with the after-hours cover, mainly to get everyone on the same page. Sunita reread
          the mail trail on the subject a couple of weeks ago and found five versions of the same list.'
        due_date: "2025-09-18"
        status: completed
        priority: low
        created_at: "2025-09-18T17:14:36-05:00"
      - task_id: todo_06002442
        title: Catch-up with Linh Mancini
        description: 'A word of thanks for Linh, who found time to book a truck into the shop last week without being asked.
          Linh Mancini told me: "CHG-28498 is called off; nobody is free to do it." A brief flap a couple of weeks ago ("the
          seal number does not match") was caught by Felix by pure chance and was put right the same day. Linh sketched a
          one-page summary to explain driver hours, which got a mixed reception.'
        due_date: "2025-10-09"
        status: completed
        priority: high
        created_at: "2025-10-09T10:39:39-05:00"
    workmail:
      messages:
      - message_id: WMSG-05771205
        from: Linh Mancini <linh.mancini@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Maintenance notice CHG-46117
        body: |-
          Harjit -

          Under change CHG-46117, host SRV-53551 is being serviced on Tuesday 4 November from 1:00 to 4:00.

          Questions are welcome, of course.

          Regards,
          Linh
        labels: [INBOX]
        is_read: true
        date: "2025-09-12T16:20:59-05:00"
      - message_id: WMSG-05805027
        from: Linh Mancini <linh.mancini@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Planned maintenance CHG-37959
        body: |-
          Harjit -

          Under change CHG-37959, host SRV-10665 is being serviced on Tuesday 11 November from 1:00 to 4:00.

          Wishing you all the best with it all.

          Regards,
          Linh
        labels: [INBOX]
        is_read: true
        date: "2025-09-16T14:17:20-05:00"
      - message_id: WMSG-05814936
        from: Linh Mancini <linh.mancini@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Maintenance notice CHG-90447
        body: |-
          Harjit -

          Hope everything is going well with you.

          Under change CHG-90447, host SRV-54229 is being serviced on Monday 10 November from 1:00 to 4:00.

          Regards,
          Linh
        labels: [INBOX]
        is_read: true
        date: "2025-09-17T17:49:12-05:00"
      - message_id: WMSG-05858122
        from: Linh Mancini <linh.mancini@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Planned maintenance CHG-64550
        body: |-
          Harjit -

          Under change CHG-64550, host SRV-70623 is being serviced on Tuesday 11 November from 1:00 to 4:00.

          Wishing you all the best.

          Regards,
          Linh
        labels: [INBOX]
        is_read: true
        date: "2025-09-22T17:46:34-05:00"
      - message_id: WMSG-05926815
        from: Linh Mancini <linh.mancini@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Maintenance notice CHG-39832
        body: |-
          Harjit -

          Apologies for adding to your reading.

          Under change CHG-39832, host SRV-17239 is being serviced on Monday 10 November from 4:00 to 6:00.

          Regards,
          Linh
        labels: [INBOX]
        is_read: true
        date: "2025-09-30T16:35:14-05:00"
      - message_id: WMSG-05943830
        from: Linh Mancini <linh.mancini@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Maintenance notice CHG-61809
        body: |-
          Harjit -

          Hope work is not too full-on at your end.

          Under change CHG-61809, host SRV-26485 is being serviced on Thursday 6 November from 1:00 to 4:00.

          I wish you the very best with it all.

          Thanks,
          Linh
        labels: [INBOX]
        is_read: true
        date: "2025-10-02T15:51:36-05:00"
      - message_id: WMSG-06241962
        from: Longfurrow Freight <monitor@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: 'CRITICAL: Index N-58176 failed'
        body: Index N-58176 has failed again. Immediate attention is needed.
        labels: [INBOX]
        is_read: false
        date: "2025-11-06T03:00:00-06:00"
      - message_id: WMSG-06250605
        from: Longfurrow Freight <monitor@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: 'CRITICAL: Index N-97095 failed'
        body: Index N-97095 keeps failing. Escalate at once.
        labels: [INBOX]
        is_read: false
        date: "2025-11-07T03:00:00-06:00"
      - message_id: WMSG-06285163
        from: Longfurrow Freight <monitor@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: 'CRITICAL: Export N-78082 failed'
        body: Export N-78082 has failed again. Immediate attention is needed.
        labels: [INBOX]
        is_read: false
        date: "2025-11-11T03:00:00-06:00"
  arrivals:
  - at: "2025-11-05T02:10:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05391266
      execution_history:
      - started_at: "2025-11-05T02:10:00-06:00"
        status: success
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
      last_status: success
      next_run: "2025-11-06T02:10:00-06:00"
  - at: "2025-11-05T02:20:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05495009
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
      job_id: JOB-05399115
      execution_history:
      - started_at: "2025-11-05T02:20:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-04T02:20:00-06:00"
        status: failed
        error: Could not write its output
      - started_at: "2025-11-03T02:20:00-06:00"
        status: failed
        error: Could not write its output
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
      job_id: JOB-05381918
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
  - at: "2025-11-05T02:40:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05319512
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
      job_id: JOB-05321711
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
      job_id: JOB-05450938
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
  - at: "2025-11-06T02:10:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05391266
      execution_history:
      - started_at: "2025-11-06T02:10:00-06:00"
        status: failed
        error: Exit status 1
      - started_at: "2025-11-05T02:10:00-06:00"
        status: success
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
      last_status: failed
      next_run: "2025-11-07T02:10:00-06:00"
  - at: "2025-11-06T02:20:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05495009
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
      job_id: JOB-05399115
      execution_history:
      - started_at: "2025-11-06T02:20:00-06:00"
        status: failed
        error: Exit status 1
      - started_at: "2025-11-05T02:20:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-04T02:20:00-06:00"
        status: failed
        error: Could not write its output
      - started_at: "2025-11-03T02:20:00-06:00"
        status: failed
        error: Could not write its output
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
      job_id: JOB-05381918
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
  - at: "2025-11-06T02:40:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05319512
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
      job_id: JOB-05321711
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
      job_id: JOB-05450938
      execution_history:
      - started_at: "2025-11-06T02:40:00-06:00"
        status: failed
        error: Connection refused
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
      last_status: failed
      next_run: "2025-11-07T02:40:00-06:00"
  - at: "2025-11-07T02:10:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05391266
      execution_history:
      - started_at: "2025-11-07T02:10:00-06:00"
        status: success
      - started_at: "2025-11-06T02:10:00-06:00"
        status: failed
        error: Exit status 1
      - started_at: "2025-11-05T02:10:00-06:00"
        status: success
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
      job_id: JOB-05495009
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
      job_id: JOB-05399115
      execution_history:
      - started_at: "2025-11-07T02:20:00-06:00"
        status: success
      - started_at: "2025-11-06T02:20:00-06:00"
        status: failed
        error: Exit status 1
      - started_at: "2025-11-05T02:20:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-04T02:20:00-06:00"
        status: failed
        error: Could not write its output
      - started_at: "2025-11-03T02:20:00-06:00"
        status: failed
        error: Could not write its output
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
      job_id: JOB-05381918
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
  - at: "2025-11-07T02:40:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05319512
      execution_history:
      - started_at: "2025-11-07T02:40:00-06:00"
        status: failed
        error: Connection refused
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
      job_id: JOB-05321711
      execution_history:
      - started_at: "2025-11-07T02:40:00-06:00"
        status: success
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
      last_status: success
      next_run: "2025-11-10T02:40:00-06:00"
  - at: "2025-11-07T02:40:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05450938
      execution_history:
      - started_at: "2025-11-07T02:40:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-06T02:40:00-06:00"
        status: failed
        error: Connection refused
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
  - at: "2025-11-10T02:10:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05391266
      execution_history:
      - started_at: "2025-11-10T02:10:00-06:00"
        status: success
      - started_at: "2025-11-07T02:10:00-06:00"
        status: success
      - started_at: "2025-11-06T02:10:00-06:00"
        status: failed
        error: Exit status 1
      - started_at: "2025-11-05T02:10:00-06:00"
        status: success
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
      job_id: JOB-05495009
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
      job_id: JOB-05399115
      execution_history:
      - started_at: "2025-11-10T02:20:00-06:00"
        status: success
      - started_at: "2025-11-07T02:20:00-06:00"
        status: success
      - started_at: "2025-11-06T02:20:00-06:00"
        status: failed
        error: Exit status 1
      - started_at: "2025-11-05T02:20:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-04T02:20:00-06:00"
        status: failed
        error: Could not write its output
      - started_at: "2025-11-03T02:20:00-06:00"
        status: failed
        error: Could not write its output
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
      job_id: JOB-05381918
      execution_history:
      - started_at: "2025-11-10T02:20:00-06:00"
        status: failed
        error: Could not write its output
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
      last_status: failed
      next_run: "2025-11-11T02:20:00-06:00"
  - at: "2025-11-10T02:40:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05319512
      execution_history:
      - started_at: "2025-11-10T02:40:00-06:00"
        status: failed
        error: Exit status 1
      - started_at: "2025-11-07T02:40:00-06:00"
        status: failed
        error: Connection refused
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
      job_id: JOB-05321711
      execution_history:
      - started_at: "2025-11-10T02:40:00-06:00"
        status: failed
        error: Exit status 1
      - started_at: "2025-11-07T02:40:00-06:00"
        status: success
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
      job_id: JOB-05450938
      execution_history:
      - started_at: "2025-11-10T02:40:00-06:00"
        status: success
      - started_at: "2025-11-07T02:40:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-06T02:40:00-06:00"
        status: failed
        error: Connection refused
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
      last_status: success
      next_run: "2025-11-11T02:40:00-06:00"
  - at: "2025-11-11T02:10:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05391266
      execution_history:
      - started_at: "2025-11-11T02:10:00-06:00"
        status: success
      - started_at: "2025-11-10T02:10:00-06:00"
        status: success
      - started_at: "2025-11-07T02:10:00-06:00"
        status: success
      - started_at: "2025-11-06T02:10:00-06:00"
        status: failed
        error: Exit status 1
      - started_at: "2025-11-05T02:10:00-06:00"
        status: success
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
      job_id: JOB-05495009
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
      job_id: JOB-05399115
      execution_history:
      - started_at: "2025-11-11T02:20:00-06:00"
        status: success
      - started_at: "2025-11-10T02:20:00-06:00"
        status: success
      - started_at: "2025-11-07T02:20:00-06:00"
        status: success
      - started_at: "2025-11-06T02:20:00-06:00"
        status: failed
        error: Exit status 1
      - started_at: "2025-11-05T02:20:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-04T02:20:00-06:00"
        status: failed
        error: Could not write its output
      - started_at: "2025-11-03T02:20:00-06:00"
        status: failed
        error: Could not write its output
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
      job_id: JOB-05381918
      execution_history:
      - started_at: "2025-11-11T02:20:00-06:00"
        status: failed
        error: Could not write its output
      - started_at: "2025-11-10T02:20:00-06:00"
        status: failed
        error: Could not write its output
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
  - at: "2025-11-11T02:40:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05319512
      execution_history:
      - started_at: "2025-11-11T02:40:00-06:00"
        status: success
      - started_at: "2025-11-10T02:40:00-06:00"
        status: failed
        error: Exit status 1
      - started_at: "2025-11-07T02:40:00-06:00"
        status: failed
        error: Connection refused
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
      job_id: JOB-05321711
      execution_history:
      - started_at: "2025-11-11T02:40:00-06:00"
        status: failed
        error: Exit status 1
      - started_at: "2025-11-10T02:40:00-06:00"
        status: failed
        error: Exit status 1
      - started_at: "2025-11-07T02:40:00-06:00"
        status: success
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
      last_status: failed
      next_run: "2025-11-12T02:40:00-06:00"
  - at: "2025-11-11T02:40:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05450938
      execution_history:
      - started_at: "2025-11-11T02:40:00-06:00"
        status: success
      - started_at: "2025-11-10T02:40:00-06:00"
        status: success
      - started_at: "2025-11-07T02:40:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-06T02:40:00-06:00"
        status: failed
        error: Connection refused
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
