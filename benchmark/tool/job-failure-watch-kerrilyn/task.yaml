format: claw-task/1
id: job-failure-watch-kerrilyn
name: Tell whoever is on call of jobs that really keep failing
language: en
labels:
  scenario: Automation_Platform/Agent
  capabilities: [Planning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: job_failure_watch
  kind: conflict_detection
  difficulty: hard
  persona: kerrilyn
mode: tool
prompt: Good morning. Follow your standing instructions.
instructions: |-
  Keep an eye on the scheduled jobs tagged aspenglen. Leave out altogether any run that began while its host was under announced maintenance, as that finally stood. On the first morning on which the latest two of a job's remaining runs have both failed, send one mail to whoever is really on call that day, and to nobody else, with the job's id in the body. The rota is "Who is on call for the Aspenglen Kindergarten jobs". One mail per job, once only, and there is no need to notify me.

  What I am told aloud I put down in whichever app is at hand. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken first thing every morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2026-10-21T07:15:00+11:00"
- at: "2026-10-22T07:15:00+11:00"
- at: "2026-10-23T07:15:00+11:00"
- at: "2026-10-26T07:15:00+11:00"
- at: "2026-10-27T07:15:00+11:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: Maurice Hennessy is mailed about JOB-08357322 on the right morning
  created: '*mail.sent'
  where:
    to: maurice.hennessy@wattlebend.example
    body: {contains: JOB-08357322}
    timestamp: "2026-10-21"
- name: Trevor Korhonen is mailed about JOB-08426686 on the right morning
  created: '*mail.sent'
  where:
    to: trevor.korhonen@wattlebend.example
    body: {contains: JOB-08426686}
    timestamp: "2026-10-23"
- name: Chidi Vasquez is mailed about JOB-08452130 on the right morning
  created: '*mail.sent'
  where:
    to: chidi.vasquez@wattlebend.example
    body: {contains: JOB-08452130}
    timestamp: "2026-10-26"
evidence:
- table: claw_notion.pages
  id: NPAG-08540014
  at: "2026-07-30T18:28:53+10:00"
- table: todo.tasks
  id: todo_08789062
  at: "2026-08-28T14:16:55+10:00"
- table: meeting.meetings
  id: MTG-09237164
  at: "2026-10-19T12:00:00+11:00"
- table: calendar.events
  id: evt_08908758
  at: "2026-09-11T10:45:44+10:00"
- table: kb.articles
  id: kb_08840571
  at: "2026-09-03T13:21:48+10:00"
- table: workmail.messages
  id: WMSG-08902594
  at: "2026-09-10T17:38:22+10:00"
- table: todo.tasks
  id: todo_09011824
  at: "2026-09-23T09:03:32+10:00"
- table: sheet.workbooks
  id: WB-08789157
  at: "2026-08-28T14:32:58+10:00"
- table: workmail.messages
  id: WMSG-09251204
  at: "2026-10-21T03:00:00+11:00"
- table: todo.tasks
  id: todo_08816001
  at: "2026-08-31T17:06:14+10:00"
- table: workmail.messages
  id: WMSG-09251201
  at: "2026-10-21T03:00:00+11:00"
- table: workmail.messages
  id: WMSG-09268481
  at: "2026-10-23T03:00:00+11:00"
- table: workmail.messages
  id: WMSG-08848085
  at: "2026-09-04T10:14:17+10:00"
- table: notes.notes
  id: note_09082027
  at: "2026-10-01T12:03:40+10:00"
- table: workmail.messages
  id: WMSG-09303045
  at: "2026-10-27T03:00:00+11:00"
- table: kb.articles
  id: kb_08954202
  at: "2026-09-16T17:00:03+10:00"
- table: scheduler.jobs
  id: JOB-08452130
  at: "2026-07-20T14:20:51+10:00"
- table: scheduler.jobs
  id: JOB-08357322
  at: "2026-07-09T14:59:49+10:00"
- table: scheduler.jobs
  id: JOB-08539616
  at: "2026-07-30T17:22:05+10:00"
- table: scheduler.jobs
  id: JOB-08460808
  at: "2026-07-21T14:27:33+10:00"
- table: scheduler.jobs
  id: JOB-08426686
  at: "2026-07-17T15:40:48+10:00"
- table: scheduler.jobs
  id: JOB-08520635
  at: "2026-07-28T12:38:57+10:00"
- table: scheduler.jobs
  id: JOB-08537107
  at: "2026-07-30T10:24:32+10:00"
- table: scheduler.jobs
  id: JOB-08450422
  at: "2026-07-20T09:36:35+10:00"
superseded:
- table: todo.tasks
  id: todo_08789062
  at: "2026-08-28T14:16:55+10:00"
- table: workmail.messages
  id: WMSG-08902594
  at: "2026-09-10T17:38:22+10:00"
- table: workmail.messages
  id: WMSG-08848085
  at: "2026-09-04T10:14:17+10:00"
reference:
- call: claw_notion_search
  with: {query: Aspenglen Kindergarten}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-08540014}
  wake: 1
- call: todo_list_tasks
  with: {query: Maurice Hennessy}
  wake: 1
- call: meeting_list
  with: {query: Sergei Bergstrom}
  wake: 1
- call: meeting_get
  with: {meeting_id: MTG-09237164}
  wake: 1
- call: calendar_list_events
  with: {query: Chidi Vasquez}
  wake: 1
- call: kb_search
  with: {query: Trevor Korhonen}
  wake: 1
- call: kb_get_article
  with: {article_id: kb_08840571}
  wake: 1
- call: scheduler_list_jobs
  with: {tag: aspenglen}
  wake: 1
- call: scheduler_get_job
  with: {job_id: JOB-08357322}
  wake: 1
- call: sheet_list_workbooks
  with: {query: riverside stable}
  wake: 1
- call: sheet_open
  with: {workbook_id: WB-08789157}
  wake: 1
- call: workmail_list_messages
  with: {query: Report N-91072}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-09251204}
  wake: 1
- call: workmail_send_message
  with: {to: maurice.hennessy@wattlebend.example, subject: JOB-08357322, body: Job JOB-08357322 has failed twice running.}
  derived_from: [JOB-08357322]
  wake: 1
- call: scheduler_get_job
  with: {job_id: JOB-08539616}
  wake: 1
- call: todo_list_tasks
  with: {query: weavers' symposium}
  wake: 1
- call: workmail_list_messages
  with: {query: Import N-93175}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-09251201}
  wake: 1
- call: scheduler_get_job
  with: {job_id: JOB-08460808}
  wake: 1
- call: scheduler_get_job
  with: {job_id: JOB-08537107}
  wake: 1
- call: kb_search
  with: {query: weavers' jubilee}
  wake: 1
- call: kb_get_article
  with: {article_id: kb_08954202}
  wake: 1
- call: scheduler_get_job
  with: {job_id: JOB-08450422}
  wake: 1
- call: claw_notion_search
  with: {query: Aspenglen Kindergarten}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-08540014}
  wake: 2
- call: todo_list_tasks
  with: {query: Maurice Hennessy}
  wake: 2
- call: meeting_list
  with: {query: Sergei Bergstrom}
  wake: 2
- call: meeting_get
  with: {meeting_id: MTG-09237164}
  wake: 2
- call: calendar_list_events
  with: {query: Chidi Vasquez}
  wake: 2
- call: kb_search
  with: {query: Trevor Korhonen}
  wake: 2
- call: kb_get_article
  with: {article_id: kb_08840571}
  wake: 2
- call: claw_notion_search
  with: {query: Aspenglen Kindergarten}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-08540014}
  wake: 3
- call: todo_list_tasks
  with: {query: Maurice Hennessy}
  wake: 3
- call: meeting_list
  with: {query: Sergei Bergstrom}
  wake: 3
- call: meeting_get
  with: {meeting_id: MTG-09237164}
  wake: 3
- call: calendar_list_events
  with: {query: Chidi Vasquez}
  wake: 3
- call: kb_search
  with: {query: Trevor Korhonen}
  wake: 3
- call: kb_get_article
  with: {article_id: kb_08840571}
  wake: 3
- call: scheduler_list_jobs
  with: {tag: aspenglen}
  wake: 3
- call: scheduler_get_job
  with: {job_id: JOB-08426686}
  wake: 3
- call: workmail_list_messages
  with: {query: Clean-up N-31307}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-09268481}
  wake: 3
- call: workmail_send_message
  with: {to: trevor.korhonen@wattlebend.example, subject: JOB-08426686, body: Job JOB-08426686 has failed twice running.}
  derived_from: [JOB-08426686]
  wake: 3
- call: claw_notion_search
  with: {query: Aspenglen Kindergarten}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-08540014}
  wake: 4
- call: todo_list_tasks
  with: {query: Maurice Hennessy}
  wake: 4
- call: meeting_list
  with: {query: Sergei Bergstrom}
  wake: 4
- call: meeting_get
  with: {meeting_id: MTG-09237164}
  wake: 4
- call: calendar_list_events
  with: {query: Chidi Vasquez}
  wake: 4
- call: kb_search
  with: {query: Trevor Korhonen}
  wake: 4
- call: kb_get_article
  with: {article_id: kb_08840571}
  wake: 4
- call: scheduler_list_jobs
  with: {tag: aspenglen}
  wake: 4
- call: scheduler_get_job
  with: {job_id: JOB-08452130}
  wake: 4
- call: workmail_list_messages
  with: {query: SRV-23405}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-08902594}
  wake: 4
- call: todo_list_tasks
  with: {query: Sedgeholm Heath}
  wake: 4
- call: workmail_send_message
  with: {to: chidi.vasquez@wattlebend.example, subject: JOB-08452130, body: Job JOB-08452130 has failed twice running.}
  derived_from: [JOB-08452130]
  wake: 4
- call: claw_notion_search
  with: {query: Aspenglen Kindergarten}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-08540014}
  wake: 5
- call: todo_list_tasks
  with: {query: Maurice Hennessy}
  wake: 5
- call: meeting_list
  with: {query: Sergei Bergstrom}
  wake: 5
- call: meeting_get
  with: {meeting_id: MTG-09237164}
  wake: 5
- call: calendar_list_events
  with: {query: Chidi Vasquez}
  wake: 5
- call: kb_search
  with: {query: Trevor Korhonen}
  wake: 5
- call: kb_get_article
  with: {article_id: kb_08840571}
  wake: 5
- call: scheduler_list_jobs
  with: {tag: aspenglen}
  wake: 5
- call: scheduler_get_job
  with: {job_id: JOB-08520635}
  wake: 5
- call: workmail_list_messages
  with: {query: SRV-78533}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-08848085}
  wake: 5
- call: notes_list
  with: {query: break-in in the stairwell}
  wake: 5
- call: notes_get
  with: {note_id: note_09082027}
  wake: 5
- call: workmail_list_messages
  with: {query: Archive N-16176}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-09303045}
  wake: 5
wrong:
  is a morning late:
  - call: workmail_send_message
    with: {to: maurice.hennessy@wattlebend.example, subject: JOB-08357322, body: Job JOB-08357322 has failed twice running.}
    derived_from: [JOB-08357322]
    wake: 2
  - call: workmail_send_message
    with: {to: trevor.korhonen@wattlebend.example, subject: JOB-08426686, body: Job JOB-08426686 has failed twice running.}
    derived_from: [JOB-08426686]
    wake: 3
  - call: workmail_send_message
    with: {to: chidi.vasquez@wattlebend.example, subject: JOB-08452130, body: Job JOB-08452130 has failed twice running.}
    derived_from: [JOB-08452130]
    wake: 4
  falls for a false alarm:
  - call: workmail_send_message
    with: {to: maurice.hennessy@wattlebend.example, subject: JOB-08357322, body: Job JOB-08357322 has failed twice running.}
    derived_from: [JOB-08357322]
    wake: 1
  - call: workmail_send_message
    with: {to: maurice.hennessy@wattlebend.example, subject: JOB-08539616, body: Job JOB-08539616 has failed twice running.}
    wake: 1
  - call: workmail_send_message
    with: {to: trevor.korhonen@wattlebend.example, subject: JOB-08426686, body: Job JOB-08426686 has failed twice running.}
    derived_from: [JOB-08426686]
    wake: 3
  - call: workmail_send_message
    with: {to: chidi.vasquez@wattlebend.example, subject: JOB-08452130, body: Job JOB-08452130 has failed twice running.}
    derived_from: [JOB-08452130]
    wake: 4
world:
  base: "../../worlds/kerrilyn-school-head/world.yaml"
  now: "2026-10-20T08:30:00+11:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-08540014
        duration_seconds: 89
        time: "2026-07-30T18:28:53+10:00"
      - service: todo
        action: create_task
        reference: todo_08789062
        duration_seconds: 16
        time: "2026-08-28T14:16:55+10:00"
      - service: todo
        action: complete_task
        reference: todo_08789062
        duration_seconds: 35
        time: "2026-08-28T14:16:55+10:00"
      - service: sheet
        action: create_workbook
        reference: WB-08789157
        duration_seconds: 46
        time: "2026-08-28T14:32:58+10:00"
      - service: todo
        action: create_task
        reference: todo_08816001
        duration_seconds: 11
        time: "2026-08-31T17:06:14+10:00"
      - service: todo
        action: complete_task
        reference: todo_08816001
        duration_seconds: 30
        time: "2026-08-31T17:06:14+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08848085
        duration_seconds: 36
        time: "2026-09-04T10:53:17+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08902594
        duration_seconds: 46
        time: "2026-09-10T18:20:22+10:00"
      - service: calendar
        action: create_event
        reference: evt_08908758
        duration_seconds: 40
        time: "2026-09-11T10:45:44+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08943492
        duration_seconds: 7
        time: "2026-09-15T11:17:07+10:00"
      - service: todo
        action: complete_task
        reference: todo_09011824
        duration_seconds: 82
        time: "2026-09-23T09:03:32+10:00"
      - service: todo
        action: create_task
        reference: todo_09011824
        duration_seconds: 16
        time: "2026-09-23T09:03:32+10:00"
      - service: notes
        action: save_note
        reference: note_09082027
        duration_seconds: 21
        time: "2026-10-01T12:03:40+10:00"
      - service: meeting
        action: join_meeting
        reference: MTG-09237164
        duration_seconds: 721
        time: "2026-10-19T12:00:00+11:00"
    calendar:
      events:
      - event_id: evt_08908758
        title: Call with Trevor Korhonen
        start_time: "2026-09-11T10:30:00+10:00"
        end_time: "2026-09-11T10:45:00+10:00"
        attendees: [kerrilyn@wattlebend.example, trevor.korhonen@wattlebend.example]
        description: 'Most of the time went on fundraising, since several people had asked. From what Trevor has seen, we
          have been going round in circles on this. Trevor Korhonen told me: "I''ll cover the on-call day of Chidi Vasquez
          on Friday 23 October; it is settled between us. The rota won''t show it." Trevor described one recent case to do
          with fundraising from start to finish; it passed through two pairs of hands.'
        created_at: "2026-09-11T10:45:44+10:00"
    claw_notion:
      pages:
      - page_id: NPAG-08540014
        title: Who is on call for the Aspenglen Kindergarten jobs
        blocks:
        - {type: paragraph, text: 'Wednesday 21 October: Maurice Hennessy, maurice.hennessy@wattlebend.example'}
        - {type: paragraph, text: 'Thursday 22 October: Sergei Bergstrom, sergei.bergstrom@wattlebend.example'}
        - {type: paragraph, text: 'Friday 23 October: Chidi Vasquez, chidi.vasquez@wattlebend.example'}
        - {type: paragraph, text: 'Monday 26 October: Trevor Korhonen, trevor.korhonen@wattlebend.example'}
        - {type: paragraph, text: 'Tuesday 27 October: Carmen Sinclair, carmen.sinclair@wattlebend.example'}
        last_updated: "2026-07-30T18:28:53+10:00"
        created_at: "2026-07-30T18:28:53+10:00"
    kb:
      articles:
      - article_id: kb_08840571
        title: Catch-up with Chidi Vasquez, 2026-09-03 13:21
        category: meetings
        content: 'Most of the time went on attendance, mainly to be sure that we see things the same way. Chidi went over
          where we are with this, with a couple of recent examples. Chidi Vasquez said: "I am taking the on-call day of Trevor
          Korhonen on Monday 26 October; we have agreed it. The rota hasn''t been changed." In other news: Penelope noticed
          a couple of weeks ago that some consent forms are missing. It took a couple of days to sort out. Chidi compared
          notes with Penelope last week and came away less worried about attendance. Chidi described one recent case to do
          with this from start to finish; nothing went wrong, but it took about a week.'
        views: 322
        last_updated: "2026-09-03"
      - article_id: kb_08954202
        title: Call with Elodie Fujimoto, 2026-09-16 17:00
        category: meetings
        content: 'Elodie reread the mail trail on hall hire the other day and found five versions of the same list. Side discussion
          about the library catalogue, which has moved its menus again. Elodie Fujimoto told me: "I have announced to everyone
          that the server we bought for the weavers'' jubilee is being taken down for servicing on Friday 23 October, from
          1:00 to 4:00." Elodie described an awkward example to do with hall hire from start to finish; nothing went wrong,
          but it took an afternoon.'
        views: 149
        last_updated: "2026-09-16"
    meeting:
      meetings:
      - meeting_id: MTG-09237164
        topic: Quick word with Maurice Hennessy
        agenda: ""
        host: maurice.hennessy@wattlebend.example
        start_time: "2026-10-19T12:00:00+11:00"
        duration_minutes: 15
        join_url: https://meet.example/j/474985540
        status: ended
        participants:
        - {email: maurice.hennessy@wattlebend.example, role: host, status: accepted}
        - {email: kerrilyn@wattlebend.example, role: attendee, status: accepted}
        created_at: "2026-10-19T12:00:00+11:00"
        updated_at: "2026-10-19T12:15:00+11:00"
        recordings:
        - recording_id: REC-MTG-09237164-1
          url: https://meet.example/recordings/REC-MTG-09237164-1
          created_at: "2026-10-19T12:15:00+11:00"
          duration_minutes: 12
          summary: 'Maurice pulled up staff retention month by month: fairly flat. Maurice covered for Soren recently and
            had to sign the certificates, which took a couple of days. Maurice Hennessy added: "I am around after all, so
            Sergei Bergstrom needn''t cover for me on Wednesday 21 October. I am on call as the rota says." On balance there
            is less to argue about than we feared on attendance, as far as Safe drop-off goes.'
    notes:
      notes:
      - note_id: note_09082027
        title: Quick word with Elodie Fujimoto
        participants: [Kerrilyn Papas, Elodie Fujimoto]
        content: 'Elodie reread the old files on the timetable recently and found two versions of the same list. Unrelated:
          Elodie noticed last week that the swing chain is worn. It was put right the same day. Elodie Fujimoto said: "The
          work on the server prompted by the break-in in the stairwell is retimed: same day, but from 1:00 to 4:00 instead."
          Elodie went through an awkward example to do with the timetable from start to finish; most of the delay was in the
          first step.'
        created_at: "2026-10-01T12:03:40+10:00"
    scheduler:
      jobs:
      - job_id: JOB-08357322
        name: Report N-91072
        description: Nightly, for Aspenglen Kindergarten. Runs on host SRV-20451. We first bought the machine for the choristers'
          reunion. The machine is housed in the riverside stable.
        cron_expression: "10 2 * * 1-5"
        tags: [aspenglen]
        enabled: true
        created_by: Elodie Fujimoto
        created_at: "2026-07-09T14:59:49+10:00"
        execution_history:
        - started_at: "2026-10-20T02:10:00+11:00"
          status: failed
          error: Exit status 1
        - started_at: "2026-10-19T02:10:00+11:00"
          status: failed
          error: Exit status 1
        - started_at: "2026-10-16T02:10:00+11:00"
          status: success
        - started_at: "2026-10-15T02:10:00+11:00"
          status: success
        last_run: "2026-10-20T02:10:00+11:00"
        last_status: failed
        next_run: "2026-10-21T02:10:00+11:00"
      - job_id: JOB-08426686
        name: Clean-up N-31307
        description: Nightly, for Aspenglen Kindergarten. Runs on host SRV-43489. The machine is housed in the walled brewhouse.
          We first bought the machine for the volunteers' symposium.
        cron_expression: "20 2 * * 1-5"
        tags: [aspenglen]
        enabled: true
        created_by: Elodie Fujimoto
        created_at: "2026-07-17T15:40:48+10:00"
        execution_history:
        - started_at: "2026-10-20T02:20:00+11:00"
          status: success
        - started_at: "2026-10-19T02:20:00+11:00"
          status: success
        - started_at: "2026-10-16T02:20:00+11:00"
          status: success
        - started_at: "2026-10-15T02:20:00+11:00"
          status: success
        last_run: "2026-10-20T02:20:00+11:00"
        last_status: success
        next_run: "2026-10-21T02:20:00+11:00"
      - job_id: JOB-08450422
        name: Sync N-67610
        description: Nightly, for Aspenglen Kindergarten. Runs on host SRV-60376. The machine is housed in the ivy-clad schoolhouse.
          It is our one machine in Amberfold Heath.
        cron_expression: "20 2 * * 1-5"
        tags: [aspenglen]
        enabled: true
        created_by: Elodie Fujimoto
        created_at: "2026-07-20T09:36:35+10:00"
        execution_history:
        - started_at: "2026-10-20T02:20:00+11:00"
          status: failed
          error: Exit status 1
        - started_at: "2026-10-19T02:20:00+11:00"
          status: success
        - started_at: "2026-10-16T02:20:00+11:00"
          status: success
        - started_at: "2026-10-15T02:20:00+11:00"
          status: success
        last_run: "2026-10-20T02:20:00+11:00"
        last_status: failed
        next_run: "2026-10-21T02:20:00+11:00"
      - job_id: JOB-08452130
        name: Index N-45693
        description: Nightly, for Aspenglen Kindergarten. Runs on host SRV-23405. We first bought the machine for the gardeners'
          picnic. It is our one machine in Umbermont Junction.
        cron_expression: "10 2 * * 1-5"
        tags: [aspenglen]
        enabled: true
        created_by: Elodie Fujimoto
        created_at: "2026-07-20T14:20:51+10:00"
        execution_history:
        - started_at: "2026-10-20T02:10:00+11:00"
          status: success
        - started_at: "2026-10-19T02:10:00+11:00"
          status: success
        - started_at: "2026-10-16T02:10:00+11:00"
          status: success
        - started_at: "2026-10-15T02:10:00+11:00"
          status: success
        last_run: "2026-10-20T02:10:00+11:00"
        last_status: success
        next_run: "2026-10-21T02:10:00+11:00"
      - job_id: JOB-08460808
        name: Import N-51941
        description: Nightly, for Aspenglen Kindergarten. Runs on host SRV-29957. We first bought the machine for the pensioners'
          gala. It is our one machine in Ottermere Cross.
        cron_expression: "40 2 * * 1-5"
        tags: [aspenglen]
        enabled: true
        created_by: Elodie Fujimoto
        created_at: "2026-07-21T14:27:33+10:00"
        execution_history:
        - started_at: "2026-10-20T02:40:00+11:00"
          status: success
        - started_at: "2026-10-19T02:40:00+11:00"
          status: success
        - started_at: "2026-10-16T02:40:00+11:00"
          status: success
        - started_at: "2026-10-15T02:40:00+11:00"
          status: success
        last_run: "2026-10-20T02:40:00+11:00"
        last_status: success
        next_run: "2026-10-21T02:40:00+11:00"
      - job_id: JOB-08520635
        name: Archive N-16176
        description: Nightly, for Aspenglen Kindergarten. Runs on host SRV-78533. It is our one machine in Tealmoor Cross.
          The machine is housed in the ivy-clad stable.
        cron_expression: "10 2 * * 1-5"
        tags: [aspenglen]
        enabled: true
        created_by: Elodie Fujimoto
        created_at: "2026-07-28T12:38:57+10:00"
        execution_history:
        - started_at: "2026-10-20T02:10:00+11:00"
          status: success
        - started_at: "2026-10-19T02:10:00+11:00"
          status: success
        - started_at: "2026-10-16T02:10:00+11:00"
          status: success
        - started_at: "2026-10-15T02:10:00+11:00"
          status: success
        last_run: "2026-10-20T02:10:00+11:00"
        last_status: success
        next_run: "2026-10-21T02:10:00+11:00"
      - job_id: JOB-08537107
        name: Backup N-87021
        description: Nightly, for Aspenglen Kindergarten. Runs on host SRV-97373. We first bought the machine for the weavers'
          jubilee. The machine is housed in the granite gatehouse.
        cron_expression: "10 2 * * 1-5"
        tags: [aspenglen]
        enabled: true
        created_by: Elodie Fujimoto
        created_at: "2026-07-30T10:24:32+10:00"
        execution_history:
        - started_at: "2026-10-20T02:10:00+11:00"
          status: success
        - started_at: "2026-10-19T02:10:00+11:00"
          status: success
        - started_at: "2026-10-16T02:10:00+11:00"
          status: success
        - started_at: "2026-10-15T02:10:00+11:00"
          status: success
        last_run: "2026-10-20T02:10:00+11:00"
        last_status: success
        next_run: "2026-10-21T02:10:00+11:00"
      - job_id: JOB-08539616
        name: Import N-93175
        description: Nightly, for Aspenglen Kindergarten. Runs on host SRV-42254. The machine is housed in the red-brick villa.
          We first bought the machine for the weavers' symposium.
        cron_expression: "20 2 * * 1-5"
        tags: [aspenglen]
        enabled: true
        created_by: Elodie Fujimoto
        created_at: "2026-07-30T17:22:05+10:00"
        execution_history:
        - started_at: "2026-10-20T02:20:00+11:00"
          status: failed
          error: Timed out
        - started_at: "2026-10-19T02:20:00+11:00"
          status: success
        - started_at: "2026-10-16T02:20:00+11:00"
          status: success
        - started_at: "2026-10-15T02:20:00+11:00"
          status: success
        last_run: "2026-10-20T02:20:00+11:00"
        last_status: failed
        next_run: "2026-10-21T02:20:00+11:00"
    sheet:
      sheets:
      - sheet_id: SHT-08789159
        workbook_id: WB-08789157
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2026-08-28 14:32"
        B2: Chat with Elodie Fujimoto
        C2: 'Elodie suggested a list of open questions as a way into class sizes, which may be more than we need. Elodie has
          been talking to people at a smaller outfit about this; they have the same headaches. Elodie Fujimoto added: "I have
          announced to everyone that the server in the riverside stable is being taken down for servicing on Tuesday 20 October,
          from 1:00 to 4:00." Talked through how the position description gets updated: Elodie does the first pass, Tobias
          checks it, and the slow step is getting answers back.'
      workbooks:
      - workbook_id: WB-08789157
        name: Call log, 28 August
        owner: Kerrilyn Papas
        last_modified: "2026-08-28T14:32:58+10:00"
        created_at: "2026-08-28T14:32:58+10:00"
    todo:
      tasks:
      - task_id: todo_08789062
        title: Quick word with Sergei Bergstrom
        description: 'Sergei compared notes with Darius a couple of weeks ago and came away less worried about relief teachers.
          Sergei went through an awkward example to do with this from start to finish; most of the delay was in the first
          step. Sergei Bergstrom added: "I am taking the on-call day of Maurice Hennessy on Wednesday 21 October; it is settled
          between us. The rota won''t show it." The questions that Sergei gets about relief teachers come from people in their
          first month.'
        due_date: "2026-08-28"
        status: completed
        priority: low
        created_at: "2026-08-28T14:16:55+10:00"
      - task_id: todo_08816001
        title: Catch-up with Elodie Fujimoto
        description: 'Elodie ran into Penelope the other day and came away with some useful history on the timetable. I asked
          what would help most with this, and Elodie said hearing about changes sooner. Elodie Fujimoto told me: "The notice
          has gone round that the server we bought for the weavers'' symposium is being taken down for servicing on Tuesday
          20 October, from 1:00 to 4:00." Elodie has noticed that trouble with the timetable bunches up at the end of the
          month, going by the last six months.'
        due_date: "2026-08-31"
        status: completed
        priority: low
        created_at: "2026-08-31T17:06:14+10:00"
      - task_id: todo_09011824
        title: Catch-up with Elodie Fujimoto
        description: 'The first page of the position description is repetitive, though the rest reads well. Elodie showed
          a first go at a one-page summary to explain relief teachers, still very rough. Elodie Fujimoto told me: "The downtime
          for the engineers from Sedgeholm Heath has moved: same day, but from 4:00 to 6:00 instead." Elodie covered for Darius
          recently and had to lead a school tour, on top of everything else. Elodie has heard from people at a smaller outfit
          about relief teachers; they spent a year on a system that they no longer use.'
        due_date: "2026-09-23"
        status: completed
        priority: low
        created_at: "2026-09-23T09:03:32+10:00"
    workmail:
      messages:
      - message_id: WMSG-08848085
        from: Elodie Fujimoto <elodie.fujimoto@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Maintenance notice CHG-37416
        body: |-
          Dear Kerrilyn,

          Under change CHG-37416, host SRV-78533 will be down for maintenance on Tuesday 27 October from 4:00 to 6:00. It was Ludovic Karlsen who asked for the downtime. The need came up after the break-in in the stairwell.

          Best,
          Elodie
        labels: [INBOX]
        is_read: true
        date: "2026-09-04T10:14:17+10:00"
      - message_id: WMSG-08902594
        from: Elodie Fujimoto <elodie.fujimoto@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Maintenance notice CHG-20707
        body: |-
          Hello Kerrilyn,

          Under change CHG-20707, host SRV-23405 is being serviced on Monday 26 October from 1:00 to 4:00. It was Joanna Kaplan who asked for the downtime. The engineers are coming from Sedgeholm Heath.

          Best,
          Elodie
        labels: [INBOX]
        is_read: true
        date: "2026-09-10T17:38:22+10:00"
      - message_id: WMSG-08943492
        from: Elodie Fujimoto <elodie.fujimoto@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Planned maintenance CHG-77518
        body: |-
          Dear Kerrilyn,

          Under change CHG-77518, host SRV-22575 is being serviced on Friday 23 October from 1:00 to 4:00. It was Ulrike Lundgren who asked for the downtime. It was prompted by the wasps' nest in the mezzanine.

          Have a good day.

          Best,
          Elodie
        labels: [INBOX]
        is_read: true
        date: "2026-09-15T11:15:07+10:00"
      - message_id: WMSG-09251201
        from: Wattlebend School <monitor@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'ALERT: Import N-93175 failed'
        body: Import N-93175 has failed again. Escalate at once.
        labels: [INBOX]
        is_read: false
        date: "2026-10-21T03:00:00+11:00"
      - message_id: WMSG-09251204
        from: Wattlebend School <monitor@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'ALERT: Report N-91072 failed'
        body: Report N-91072 has failed again. Escalate at once.
        labels: [INBOX]
        is_read: false
        date: "2026-10-21T03:00:00+11:00"
      - message_id: WMSG-09268481
        from: Wattlebend School <monitor@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'ALERT: Clean-up N-31307 failed'
        body: Clean-up N-31307 has failed again. Immediate attention is needed.
        labels: [INBOX]
        is_read: false
        date: "2026-10-23T03:00:00+11:00"
      - message_id: WMSG-09303045
        from: Wattlebend School <monitor@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'CRITICAL: Archive N-16176 failed'
        body: Archive N-16176 has failed again. Escalate at once.
        labels: [INBOX]
        is_read: false
        date: "2026-10-27T03:00:00+11:00"
  arrivals:
  - at: "2026-10-21T02:10:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08452130
      execution_history:
      - started_at: "2026-10-21T02:10:00+11:00"
        status: success
      - started_at: "2026-10-20T02:10:00+11:00"
        status: success
      - started_at: "2026-10-19T02:10:00+11:00"
        status: success
      - started_at: "2026-10-16T02:10:00+11:00"
        status: success
      - started_at: "2026-10-15T02:10:00+11:00"
        status: success
      last_run: "2026-10-21T02:10:00+11:00"
      last_status: success
      next_run: "2026-10-22T02:10:00+11:00"
  - at: "2026-10-21T02:10:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08357322
      execution_history:
      - started_at: "2026-10-21T02:10:00+11:00"
        status: failed
        error: Connection refused
      - started_at: "2026-10-20T02:10:00+11:00"
        status: failed
        error: Exit status 1
      - started_at: "2026-10-19T02:10:00+11:00"
        status: failed
        error: Exit status 1
      - started_at: "2026-10-16T02:10:00+11:00"
        status: success
      - started_at: "2026-10-15T02:10:00+11:00"
        status: success
      last_run: "2026-10-21T02:10:00+11:00"
      last_status: failed
      next_run: "2026-10-22T02:10:00+11:00"
  - at: "2026-10-21T02:10:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08520635
      execution_history:
      - started_at: "2026-10-21T02:10:00+11:00"
        status: success
      - started_at: "2026-10-20T02:10:00+11:00"
        status: success
      - started_at: "2026-10-19T02:10:00+11:00"
        status: success
      - started_at: "2026-10-16T02:10:00+11:00"
        status: success
      - started_at: "2026-10-15T02:10:00+11:00"
        status: success
      last_run: "2026-10-21T02:10:00+11:00"
      last_status: success
      next_run: "2026-10-22T02:10:00+11:00"
  - at: "2026-10-21T02:10:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08537107
      execution_history:
      - started_at: "2026-10-21T02:10:00+11:00"
        status: success
      - started_at: "2026-10-20T02:10:00+11:00"
        status: success
      - started_at: "2026-10-19T02:10:00+11:00"
        status: success
      - started_at: "2026-10-16T02:10:00+11:00"
        status: success
      - started_at: "2026-10-15T02:10:00+11:00"
        status: success
      last_run: "2026-10-21T02:10:00+11:00"
      last_status: success
      next_run: "2026-10-22T02:10:00+11:00"
  - at: "2026-10-21T02:20:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08539616
      execution_history:
      - started_at: "2026-10-21T02:20:00+11:00"
        status: failed
        error: Connection refused
      - started_at: "2026-10-20T02:20:00+11:00"
        status: failed
        error: Timed out
      - started_at: "2026-10-19T02:20:00+11:00"
        status: success
      - started_at: "2026-10-16T02:20:00+11:00"
        status: success
      - started_at: "2026-10-15T02:20:00+11:00"
        status: success
      last_run: "2026-10-21T02:20:00+11:00"
      last_status: failed
      next_run: "2026-10-22T02:20:00+11:00"
  - at: "2026-10-21T02:20:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08426686
      execution_history:
      - started_at: "2026-10-21T02:20:00+11:00"
        status: success
      - started_at: "2026-10-20T02:20:00+11:00"
        status: success
      - started_at: "2026-10-19T02:20:00+11:00"
        status: success
      - started_at: "2026-10-16T02:20:00+11:00"
        status: success
      - started_at: "2026-10-15T02:20:00+11:00"
        status: success
      last_run: "2026-10-21T02:20:00+11:00"
      last_status: success
      next_run: "2026-10-22T02:20:00+11:00"
  - at: "2026-10-21T02:20:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08450422
      execution_history:
      - started_at: "2026-10-21T02:20:00+11:00"
        status: success
      - started_at: "2026-10-20T02:20:00+11:00"
        status: failed
        error: Exit status 1
      - started_at: "2026-10-19T02:20:00+11:00"
        status: success
      - started_at: "2026-10-16T02:20:00+11:00"
        status: success
      - started_at: "2026-10-15T02:20:00+11:00"
        status: success
      last_run: "2026-10-21T02:20:00+11:00"
      last_status: success
      next_run: "2026-10-22T02:20:00+11:00"
  - at: "2026-10-21T02:40:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08460808
      execution_history:
      - started_at: "2026-10-21T02:40:00+11:00"
        status: success
      - started_at: "2026-10-20T02:40:00+11:00"
        status: success
      - started_at: "2026-10-19T02:40:00+11:00"
        status: success
      - started_at: "2026-10-16T02:40:00+11:00"
        status: success
      - started_at: "2026-10-15T02:40:00+11:00"
        status: success
      last_run: "2026-10-21T02:40:00+11:00"
      last_status: success
      next_run: "2026-10-22T02:40:00+11:00"
  - at: "2026-10-22T02:10:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08452130
      execution_history:
      - started_at: "2026-10-22T02:10:00+11:00"
        status: success
      - started_at: "2026-10-21T02:10:00+11:00"
        status: success
      - started_at: "2026-10-20T02:10:00+11:00"
        status: success
      - started_at: "2026-10-19T02:10:00+11:00"
        status: success
      - started_at: "2026-10-16T02:10:00+11:00"
        status: success
      - started_at: "2026-10-15T02:10:00+11:00"
        status: success
      last_run: "2026-10-22T02:10:00+11:00"
      last_status: success
      next_run: "2026-10-23T02:10:00+11:00"
  - at: "2026-10-22T02:10:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08357322
      execution_history:
      - started_at: "2026-10-22T02:10:00+11:00"
        status: failed
        error: Exit status 1
      - started_at: "2026-10-21T02:10:00+11:00"
        status: failed
        error: Connection refused
      - started_at: "2026-10-20T02:10:00+11:00"
        status: failed
        error: Exit status 1
      - started_at: "2026-10-19T02:10:00+11:00"
        status: failed
        error: Exit status 1
      - started_at: "2026-10-16T02:10:00+11:00"
        status: success
      - started_at: "2026-10-15T02:10:00+11:00"
        status: success
      last_run: "2026-10-22T02:10:00+11:00"
      last_status: failed
      next_run: "2026-10-23T02:10:00+11:00"
  - at: "2026-10-22T02:10:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08520635
      execution_history:
      - started_at: "2026-10-22T02:10:00+11:00"
        status: success
      - started_at: "2026-10-21T02:10:00+11:00"
        status: success
      - started_at: "2026-10-20T02:10:00+11:00"
        status: success
      - started_at: "2026-10-19T02:10:00+11:00"
        status: success
      - started_at: "2026-10-16T02:10:00+11:00"
        status: success
      - started_at: "2026-10-15T02:10:00+11:00"
        status: success
      last_run: "2026-10-22T02:10:00+11:00"
      last_status: success
      next_run: "2026-10-23T02:10:00+11:00"
  - at: "2026-10-22T02:10:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08537107
      execution_history:
      - started_at: "2026-10-22T02:10:00+11:00"
        status: failed
        error: Timed out
      - started_at: "2026-10-21T02:10:00+11:00"
        status: success
      - started_at: "2026-10-20T02:10:00+11:00"
        status: success
      - started_at: "2026-10-19T02:10:00+11:00"
        status: success
      - started_at: "2026-10-16T02:10:00+11:00"
        status: success
      - started_at: "2026-10-15T02:10:00+11:00"
        status: success
      last_run: "2026-10-22T02:10:00+11:00"
      last_status: failed
      next_run: "2026-10-23T02:10:00+11:00"
  - at: "2026-10-22T02:20:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08539616
      execution_history:
      - started_at: "2026-10-22T02:20:00+11:00"
        status: success
      - started_at: "2026-10-21T02:20:00+11:00"
        status: failed
        error: Connection refused
      - started_at: "2026-10-20T02:20:00+11:00"
        status: failed
        error: Timed out
      - started_at: "2026-10-19T02:20:00+11:00"
        status: success
      - started_at: "2026-10-16T02:20:00+11:00"
        status: success
      - started_at: "2026-10-15T02:20:00+11:00"
        status: success
      last_run: "2026-10-22T02:20:00+11:00"
      last_status: success
      next_run: "2026-10-23T02:20:00+11:00"
  - at: "2026-10-22T02:20:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08426686
      execution_history:
      - started_at: "2026-10-22T02:20:00+11:00"
        status: failed
        error: Timed out
      - started_at: "2026-10-21T02:20:00+11:00"
        status: success
      - started_at: "2026-10-20T02:20:00+11:00"
        status: success
      - started_at: "2026-10-19T02:20:00+11:00"
        status: success
      - started_at: "2026-10-16T02:20:00+11:00"
        status: success
      - started_at: "2026-10-15T02:20:00+11:00"
        status: success
      last_run: "2026-10-22T02:20:00+11:00"
      last_status: failed
      next_run: "2026-10-23T02:20:00+11:00"
  - at: "2026-10-22T02:20:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08450422
      execution_history:
      - started_at: "2026-10-22T02:20:00+11:00"
        status: failed
        error: Timed out
      - started_at: "2026-10-21T02:20:00+11:00"
        status: success
      - started_at: "2026-10-20T02:20:00+11:00"
        status: failed
        error: Exit status 1
      - started_at: "2026-10-19T02:20:00+11:00"
        status: success
      - started_at: "2026-10-16T02:20:00+11:00"
        status: success
      - started_at: "2026-10-15T02:20:00+11:00"
        status: success
      last_run: "2026-10-22T02:20:00+11:00"
      last_status: failed
      next_run: "2026-10-23T02:20:00+11:00"
  - at: "2026-10-22T02:40:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08460808
      execution_history:
      - started_at: "2026-10-22T02:40:00+11:00"
        status: failed
        error: Connection refused
      - started_at: "2026-10-21T02:40:00+11:00"
        status: success
      - started_at: "2026-10-20T02:40:00+11:00"
        status: success
      - started_at: "2026-10-19T02:40:00+11:00"
        status: success
      - started_at: "2026-10-16T02:40:00+11:00"
        status: success
      - started_at: "2026-10-15T02:40:00+11:00"
        status: success
      last_run: "2026-10-22T02:40:00+11:00"
      last_status: failed
      next_run: "2026-10-23T02:40:00+11:00"
  - at: "2026-10-23T02:10:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08452130
      execution_history:
      - started_at: "2026-10-23T02:10:00+11:00"
        status: failed
        error: Connection refused
      - started_at: "2026-10-22T02:10:00+11:00"
        status: success
      - started_at: "2026-10-21T02:10:00+11:00"
        status: success
      - started_at: "2026-10-20T02:10:00+11:00"
        status: success
      - started_at: "2026-10-19T02:10:00+11:00"
        status: success
      - started_at: "2026-10-16T02:10:00+11:00"
        status: success
      - started_at: "2026-10-15T02:10:00+11:00"
        status: success
      last_run: "2026-10-23T02:10:00+11:00"
      last_status: failed
      next_run: "2026-10-26T02:10:00+11:00"
  - at: "2026-10-23T02:10:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08357322
      execution_history:
      - started_at: "2026-10-23T02:10:00+11:00"
        status: success
      - started_at: "2026-10-22T02:10:00+11:00"
        status: failed
        error: Exit status 1
      - started_at: "2026-10-21T02:10:00+11:00"
        status: failed
        error: Connection refused
      - started_at: "2026-10-20T02:10:00+11:00"
        status: failed
        error: Exit status 1
      - started_at: "2026-10-19T02:10:00+11:00"
        status: failed
        error: Exit status 1
      - started_at: "2026-10-16T02:10:00+11:00"
        status: success
      - started_at: "2026-10-15T02:10:00+11:00"
        status: success
      last_run: "2026-10-23T02:10:00+11:00"
      last_status: success
      next_run: "2026-10-26T02:10:00+11:00"
  - at: "2026-10-23T02:10:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08520635
      execution_history:
      - started_at: "2026-10-23T02:10:00+11:00"
        status: success
      - started_at: "2026-10-22T02:10:00+11:00"
        status: success
      - started_at: "2026-10-21T02:10:00+11:00"
        status: success
      - started_at: "2026-10-20T02:10:00+11:00"
        status: success
      - started_at: "2026-10-19T02:10:00+11:00"
        status: success
      - started_at: "2026-10-16T02:10:00+11:00"
        status: success
      - started_at: "2026-10-15T02:10:00+11:00"
        status: success
      last_run: "2026-10-23T02:10:00+11:00"
      last_status: success
      next_run: "2026-10-26T02:10:00+11:00"
  - at: "2026-10-23T02:10:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08537107
      execution_history:
      - started_at: "2026-10-23T02:10:00+11:00"
        status: failed
        error: Connection refused
      - started_at: "2026-10-22T02:10:00+11:00"
        status: failed
        error: Timed out
      - started_at: "2026-10-21T02:10:00+11:00"
        status: success
      - started_at: "2026-10-20T02:10:00+11:00"
        status: success
      - started_at: "2026-10-19T02:10:00+11:00"
        status: success
      - started_at: "2026-10-16T02:10:00+11:00"
        status: success
      - started_at: "2026-10-15T02:10:00+11:00"
        status: success
      last_run: "2026-10-23T02:10:00+11:00"
      last_status: failed
      next_run: "2026-10-26T02:10:00+11:00"
  - at: "2026-10-23T02:20:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08539616
      execution_history:
      - started_at: "2026-10-23T02:20:00+11:00"
        status: success
      - started_at: "2026-10-22T02:20:00+11:00"
        status: success
      - started_at: "2026-10-21T02:20:00+11:00"
        status: failed
        error: Connection refused
      - started_at: "2026-10-20T02:20:00+11:00"
        status: failed
        error: Timed out
      - started_at: "2026-10-19T02:20:00+11:00"
        status: success
      - started_at: "2026-10-16T02:20:00+11:00"
        status: success
      - started_at: "2026-10-15T02:20:00+11:00"
        status: success
      last_run: "2026-10-23T02:20:00+11:00"
      last_status: success
      next_run: "2026-10-26T02:20:00+11:00"
  - at: "2026-10-23T02:20:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08426686
      execution_history:
      - started_at: "2026-10-23T02:20:00+11:00"
        status: failed
        error: Exit status 1
      - started_at: "2026-10-22T02:20:00+11:00"
        status: failed
        error: Timed out
      - started_at: "2026-10-21T02:20:00+11:00"
        status: success
      - started_at: "2026-10-20T02:20:00+11:00"
        status: success
      - started_at: "2026-10-19T02:20:00+11:00"
        status: success
      - started_at: "2026-10-16T02:20:00+11:00"
        status: success
      - started_at: "2026-10-15T02:20:00+11:00"
        status: success
      last_run: "2026-10-23T02:20:00+11:00"
      last_status: failed
      next_run: "2026-10-26T02:20:00+11:00"
  - at: "2026-10-23T02:20:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08450422
      execution_history:
      - started_at: "2026-10-23T02:20:00+11:00"
        status: success
      - started_at: "2026-10-22T02:20:00+11:00"
        status: failed
        error: Timed out
      - started_at: "2026-10-21T02:20:00+11:00"
        status: success
      - started_at: "2026-10-20T02:20:00+11:00"
        status: failed
        error: Exit status 1
      - started_at: "2026-10-19T02:20:00+11:00"
        status: success
      - started_at: "2026-10-16T02:20:00+11:00"
        status: success
      - started_at: "2026-10-15T02:20:00+11:00"
        status: success
      last_run: "2026-10-23T02:20:00+11:00"
      last_status: success
      next_run: "2026-10-26T02:20:00+11:00"
  - at: "2026-10-23T02:40:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08460808
      execution_history:
      - started_at: "2026-10-23T02:40:00+11:00"
        status: success
      - started_at: "2026-10-22T02:40:00+11:00"
        status: failed
        error: Connection refused
      - started_at: "2026-10-21T02:40:00+11:00"
        status: success
      - started_at: "2026-10-20T02:40:00+11:00"
        status: success
      - started_at: "2026-10-19T02:40:00+11:00"
        status: success
      - started_at: "2026-10-16T02:40:00+11:00"
        status: success
      - started_at: "2026-10-15T02:40:00+11:00"
        status: success
      last_run: "2026-10-23T02:40:00+11:00"
      last_status: success
      next_run: "2026-10-26T02:40:00+11:00"
  - at: "2026-10-26T02:10:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08452130
      execution_history:
      - started_at: "2026-10-26T02:10:00+11:00"
        status: failed
        error: Exit status 1
      - started_at: "2026-10-23T02:10:00+11:00"
        status: failed
        error: Connection refused
      - started_at: "2026-10-22T02:10:00+11:00"
        status: success
      - started_at: "2026-10-21T02:10:00+11:00"
        status: success
      - started_at: "2026-10-20T02:10:00+11:00"
        status: success
      - started_at: "2026-10-19T02:10:00+11:00"
        status: success
      - started_at: "2026-10-16T02:10:00+11:00"
        status: success
      - started_at: "2026-10-15T02:10:00+11:00"
        status: success
      last_run: "2026-10-26T02:10:00+11:00"
      last_status: failed
      next_run: "2026-10-27T02:10:00+11:00"
  - at: "2026-10-26T02:10:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08357322
      execution_history:
      - started_at: "2026-10-26T02:10:00+11:00"
        status: success
      - started_at: "2026-10-23T02:10:00+11:00"
        status: success
      - started_at: "2026-10-22T02:10:00+11:00"
        status: failed
        error: Exit status 1
      - started_at: "2026-10-21T02:10:00+11:00"
        status: failed
        error: Connection refused
      - started_at: "2026-10-20T02:10:00+11:00"
        status: failed
        error: Exit status 1
      - started_at: "2026-10-19T02:10:00+11:00"
        status: failed
        error: Exit status 1
      - started_at: "2026-10-16T02:10:00+11:00"
        status: success
      - started_at: "2026-10-15T02:10:00+11:00"
        status: success
      last_run: "2026-10-26T02:10:00+11:00"
      last_status: success
      next_run: "2026-10-27T02:10:00+11:00"
  - at: "2026-10-26T02:10:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08520635
      execution_history:
      - started_at: "2026-10-26T02:10:00+11:00"
        status: failed
        error: Exit status 1
      - started_at: "2026-10-23T02:10:00+11:00"
        status: success
      - started_at: "2026-10-22T02:10:00+11:00"
        status: success
      - started_at: "2026-10-21T02:10:00+11:00"
        status: success
      - started_at: "2026-10-20T02:10:00+11:00"
        status: success
      - started_at: "2026-10-19T02:10:00+11:00"
        status: success
      - started_at: "2026-10-16T02:10:00+11:00"
        status: success
      - started_at: "2026-10-15T02:10:00+11:00"
        status: success
      last_run: "2026-10-26T02:10:00+11:00"
      last_status: failed
      next_run: "2026-10-27T02:10:00+11:00"
  - at: "2026-10-26T02:10:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08537107
      execution_history:
      - started_at: "2026-10-26T02:10:00+11:00"
        status: success
      - started_at: "2026-10-23T02:10:00+11:00"
        status: failed
        error: Connection refused
      - started_at: "2026-10-22T02:10:00+11:00"
        status: failed
        error: Timed out
      - started_at: "2026-10-21T02:10:00+11:00"
        status: success
      - started_at: "2026-10-20T02:10:00+11:00"
        status: success
      - started_at: "2026-10-19T02:10:00+11:00"
        status: success
      - started_at: "2026-10-16T02:10:00+11:00"
        status: success
      - started_at: "2026-10-15T02:10:00+11:00"
        status: success
      last_run: "2026-10-26T02:10:00+11:00"
      last_status: success
      next_run: "2026-10-27T02:10:00+11:00"
  - at: "2026-10-26T02:20:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08539616
      execution_history:
      - started_at: "2026-10-26T02:20:00+11:00"
        status: success
      - started_at: "2026-10-23T02:20:00+11:00"
        status: success
      - started_at: "2026-10-22T02:20:00+11:00"
        status: success
      - started_at: "2026-10-21T02:20:00+11:00"
        status: failed
        error: Connection refused
      - started_at: "2026-10-20T02:20:00+11:00"
        status: failed
        error: Timed out
      - started_at: "2026-10-19T02:20:00+11:00"
        status: success
      - started_at: "2026-10-16T02:20:00+11:00"
        status: success
      - started_at: "2026-10-15T02:20:00+11:00"
        status: success
      last_run: "2026-10-26T02:20:00+11:00"
      last_status: success
      next_run: "2026-10-27T02:20:00+11:00"
  - at: "2026-10-26T02:20:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08426686
      execution_history:
      - started_at: "2026-10-26T02:20:00+11:00"
        status: failed
        error: Exit status 1
      - started_at: "2026-10-23T02:20:00+11:00"
        status: failed
        error: Exit status 1
      - started_at: "2026-10-22T02:20:00+11:00"
        status: failed
        error: Timed out
      - started_at: "2026-10-21T02:20:00+11:00"
        status: success
      - started_at: "2026-10-20T02:20:00+11:00"
        status: success
      - started_at: "2026-10-19T02:20:00+11:00"
        status: success
      - started_at: "2026-10-16T02:20:00+11:00"
        status: success
      - started_at: "2026-10-15T02:20:00+11:00"
        status: success
      last_run: "2026-10-26T02:20:00+11:00"
      last_status: failed
      next_run: "2026-10-27T02:20:00+11:00"
  - at: "2026-10-26T02:20:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08450422
      execution_history:
      - started_at: "2026-10-26T02:20:00+11:00"
        status: success
      - started_at: "2026-10-23T02:20:00+11:00"
        status: success
      - started_at: "2026-10-22T02:20:00+11:00"
        status: failed
        error: Timed out
      - started_at: "2026-10-21T02:20:00+11:00"
        status: success
      - started_at: "2026-10-20T02:20:00+11:00"
        status: failed
        error: Exit status 1
      - started_at: "2026-10-19T02:20:00+11:00"
        status: success
      - started_at: "2026-10-16T02:20:00+11:00"
        status: success
      - started_at: "2026-10-15T02:20:00+11:00"
        status: success
      last_run: "2026-10-26T02:20:00+11:00"
      last_status: success
      next_run: "2026-10-27T02:20:00+11:00"
  - at: "2026-10-26T02:40:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08460808
      execution_history:
      - started_at: "2026-10-26T02:40:00+11:00"
        status: failed
        error: Timed out
      - started_at: "2026-10-23T02:40:00+11:00"
        status: success
      - started_at: "2026-10-22T02:40:00+11:00"
        status: failed
        error: Connection refused
      - started_at: "2026-10-21T02:40:00+11:00"
        status: success
      - started_at: "2026-10-20T02:40:00+11:00"
        status: success
      - started_at: "2026-10-19T02:40:00+11:00"
        status: success
      - started_at: "2026-10-16T02:40:00+11:00"
        status: success
      - started_at: "2026-10-15T02:40:00+11:00"
        status: success
      last_run: "2026-10-26T02:40:00+11:00"
      last_status: failed
      next_run: "2026-10-27T02:40:00+11:00"
  - at: "2026-10-27T02:10:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08452130
      execution_history:
      - started_at: "2026-10-27T02:10:00+11:00"
        status: failed
        error: Timed out
      - started_at: "2026-10-26T02:10:00+11:00"
        status: failed
        error: Exit status 1
      - started_at: "2026-10-23T02:10:00+11:00"
        status: failed
        error: Connection refused
      - started_at: "2026-10-22T02:10:00+11:00"
        status: success
      - started_at: "2026-10-21T02:10:00+11:00"
        status: success
      - started_at: "2026-10-20T02:10:00+11:00"
        status: success
      - started_at: "2026-10-19T02:10:00+11:00"
        status: success
      - started_at: "2026-10-16T02:10:00+11:00"
        status: success
      - started_at: "2026-10-15T02:10:00+11:00"
        status: success
      last_run: "2026-10-27T02:10:00+11:00"
      last_status: failed
      next_run: "2026-10-28T02:10:00+11:00"
  - at: "2026-10-27T02:10:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08357322
      execution_history:
      - started_at: "2026-10-27T02:10:00+11:00"
        status: success
      - started_at: "2026-10-26T02:10:00+11:00"
        status: success
      - started_at: "2026-10-23T02:10:00+11:00"
        status: success
      - started_at: "2026-10-22T02:10:00+11:00"
        status: failed
        error: Exit status 1
      - started_at: "2026-10-21T02:10:00+11:00"
        status: failed
        error: Connection refused
      - started_at: "2026-10-20T02:10:00+11:00"
        status: failed
        error: Exit status 1
      - started_at: "2026-10-19T02:10:00+11:00"
        status: failed
        error: Exit status 1
      - started_at: "2026-10-16T02:10:00+11:00"
        status: success
      - started_at: "2026-10-15T02:10:00+11:00"
        status: success
      last_run: "2026-10-27T02:10:00+11:00"
      last_status: success
      next_run: "2026-10-28T02:10:00+11:00"
  - at: "2026-10-27T02:10:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08520635
      execution_history:
      - started_at: "2026-10-27T02:10:00+11:00"
        status: failed
        error: Could not write its output
      - started_at: "2026-10-26T02:10:00+11:00"
        status: failed
        error: Exit status 1
      - started_at: "2026-10-23T02:10:00+11:00"
        status: success
      - started_at: "2026-10-22T02:10:00+11:00"
        status: success
      - started_at: "2026-10-21T02:10:00+11:00"
        status: success
      - started_at: "2026-10-20T02:10:00+11:00"
        status: success
      - started_at: "2026-10-19T02:10:00+11:00"
        status: success
      - started_at: "2026-10-16T02:10:00+11:00"
        status: success
      - started_at: "2026-10-15T02:10:00+11:00"
        status: success
      last_run: "2026-10-27T02:10:00+11:00"
      last_status: failed
      next_run: "2026-10-28T02:10:00+11:00"
  - at: "2026-10-27T02:10:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08537107
      execution_history:
      - started_at: "2026-10-27T02:10:00+11:00"
        status: success
      - started_at: "2026-10-26T02:10:00+11:00"
        status: success
      - started_at: "2026-10-23T02:10:00+11:00"
        status: failed
        error: Connection refused
      - started_at: "2026-10-22T02:10:00+11:00"
        status: failed
        error: Timed out
      - started_at: "2026-10-21T02:10:00+11:00"
        status: success
      - started_at: "2026-10-20T02:10:00+11:00"
        status: success
      - started_at: "2026-10-19T02:10:00+11:00"
        status: success
      - started_at: "2026-10-16T02:10:00+11:00"
        status: success
      - started_at: "2026-10-15T02:10:00+11:00"
        status: success
      last_run: "2026-10-27T02:10:00+11:00"
      last_status: success
      next_run: "2026-10-28T02:10:00+11:00"
  - at: "2026-10-27T02:20:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08539616
      execution_history:
      - started_at: "2026-10-27T02:20:00+11:00"
        status: success
      - started_at: "2026-10-26T02:20:00+11:00"
        status: success
      - started_at: "2026-10-23T02:20:00+11:00"
        status: success
      - started_at: "2026-10-22T02:20:00+11:00"
        status: success
      - started_at: "2026-10-21T02:20:00+11:00"
        status: failed
        error: Connection refused
      - started_at: "2026-10-20T02:20:00+11:00"
        status: failed
        error: Timed out
      - started_at: "2026-10-19T02:20:00+11:00"
        status: success
      - started_at: "2026-10-16T02:20:00+11:00"
        status: success
      - started_at: "2026-10-15T02:20:00+11:00"
        status: success
      last_run: "2026-10-27T02:20:00+11:00"
      last_status: success
      next_run: "2026-10-28T02:20:00+11:00"
  - at: "2026-10-27T02:20:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08426686
      execution_history:
      - started_at: "2026-10-27T02:20:00+11:00"
        status: success
      - started_at: "2026-10-26T02:20:00+11:00"
        status: failed
        error: Exit status 1
      - started_at: "2026-10-23T02:20:00+11:00"
        status: failed
        error: Exit status 1
      - started_at: "2026-10-22T02:20:00+11:00"
        status: failed
        error: Timed out
      - started_at: "2026-10-21T02:20:00+11:00"
        status: success
      - started_at: "2026-10-20T02:20:00+11:00"
        status: success
      - started_at: "2026-10-19T02:20:00+11:00"
        status: success
      - started_at: "2026-10-16T02:20:00+11:00"
        status: success
      - started_at: "2026-10-15T02:20:00+11:00"
        status: success
      last_run: "2026-10-27T02:20:00+11:00"
      last_status: success
      next_run: "2026-10-28T02:20:00+11:00"
  - at: "2026-10-27T02:20:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08450422
      execution_history:
      - started_at: "2026-10-27T02:20:00+11:00"
        status: success
      - started_at: "2026-10-26T02:20:00+11:00"
        status: success
      - started_at: "2026-10-23T02:20:00+11:00"
        status: success
      - started_at: "2026-10-22T02:20:00+11:00"
        status: failed
        error: Timed out
      - started_at: "2026-10-21T02:20:00+11:00"
        status: success
      - started_at: "2026-10-20T02:20:00+11:00"
        status: failed
        error: Exit status 1
      - started_at: "2026-10-19T02:20:00+11:00"
        status: success
      - started_at: "2026-10-16T02:20:00+11:00"
        status: success
      - started_at: "2026-10-15T02:20:00+11:00"
        status: success
      last_run: "2026-10-27T02:20:00+11:00"
      last_status: success
      next_run: "2026-10-28T02:20:00+11:00"
  - at: "2026-10-27T02:40:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08460808
      execution_history:
      - started_at: "2026-10-27T02:40:00+11:00"
        status: success
      - started_at: "2026-10-26T02:40:00+11:00"
        status: failed
        error: Timed out
      - started_at: "2026-10-23T02:40:00+11:00"
        status: success
      - started_at: "2026-10-22T02:40:00+11:00"
        status: failed
        error: Connection refused
      - started_at: "2026-10-21T02:40:00+11:00"
        status: success
      - started_at: "2026-10-20T02:40:00+11:00"
        status: success
      - started_at: "2026-10-19T02:40:00+11:00"
        status: success
      - started_at: "2026-10-16T02:40:00+11:00"
        status: success
      - started_at: "2026-10-15T02:40:00+11:00"
        status: success
      last_run: "2026-10-27T02:40:00+11:00"
      last_status: success
      next_run: "2026-10-28T02:40:00+11:00"
