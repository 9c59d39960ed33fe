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
  Watch the scheduled jobs tagged aspenglen. Leave out altogether any run that began while its host was under announced maintenance, as that finally stood. On the first morning on which the latest two of a job's remaining runs have both failed, send one mail to whoever is really on call that day, and to nobody else, with the job's id in the body. The rota is "Who is on call for the Aspenglen Kindergarten jobs". One mail per job, once only, and there is no need to notify me.

  What I am told aloud I put down wherever is at hand: a note, Notion, a to-do that I tick off, a calendar entry or the summary of a call. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken early each morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2026-10-21T07:15:00+11:00"
- at: "2026-10-22T07:15:00+11:00"
- at: "2026-10-23T07:15:00+11:00"
- at: "2026-10-26T07:15:00+11:00"
- at: "2026-10-27T07:15:00+11:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: Sergei Bergstrom is mailed about JOB-08399243 on the right morning
  created: '*mail.sent'
  where:
    to: sergei.bergstrom@wattlebend.example
    body: {contains: JOB-08399243}
    timestamp: "2026-10-21"
- name: Trevor Korhonen is mailed about JOB-08476693 on the right morning
  created: '*mail.sent'
  where:
    to: trevor.korhonen@wattlebend.example
    body: {contains: JOB-08476693}
    timestamp: "2026-10-23"
- name: Trevor Korhonen is mailed about JOB-08452747 on the right morning
  created: '*mail.sent'
  where:
    to: trevor.korhonen@wattlebend.example
    body: {contains: JOB-08452747}
    timestamp: "2026-10-26"
evidence:
- table: claw_notion.pages
  id: NPAG-08539959
  at: "2026-07-30T18:19:24+10:00"
- table: meeting.meetings
  id: MTG-08788965
  at: "2026-08-28T14:00:00+10:00"
- table: calendar.events
  id: evt_08876604
  at: "2026-09-07T17:26:45+10:00"
- table: claw_notion.pages
  id: NPAG-08900764
  at: "2026-09-10T12:33:13+10:00"
- table: notes.notes
  id: note_09262752
  at: "2026-10-22T11:04:48+11:00"
- table: workmail.messages
  id: WMSG-09259844
  at: "2026-10-22T03:00:00+11:00"
- table: meeting.meetings
  id: MTG-08572601
  at: "2026-08-03T13:00:00+10:00"
- table: workmail.messages
  id: WMSG-08770338
  at: "2026-08-26T10:15:50+10:00"
- table: notes.notes
  id: note_08640591
  at: "2026-08-11T09:51:07+10:00"
- table: workmail.messages
  id: WMSG-08822811
  at: "2026-09-01T12:01:09+10:00"
- table: notes.notes
  id: note_08694608
  at: "2026-08-17T15:53:53+10:00"
- table: workmail.messages
  id: WMSG-08942896
  at: "2026-09-15T09:35:47+10:00"
- table: workmail.messages
  id: WMSG-09268480
  at: "2026-10-23T03:00:00+11:00"
- table: workmail.messages
  id: WMSG-08771477
  at: "2026-08-26T13:25:33+10:00"
- table: meeting.meetings
  id: MTG-08771595
  at: "2026-08-26T13:45:00+10:00"
- table: claw_notion.pages
  id: NPAG-09297805
  at: "2026-10-26T12:27:34+11:00"
- table: workmail.messages
  id: WMSG-08779339
  at: "2026-08-27T11:15:57+10:00"
- table: calendar.events
  id: evt_08779847
  at: "2026-08-27T12:40:32+10:00"
- table: notes.notes
  id: note_09272077
  at: "2026-10-23T12:59:18+11:00"
- table: meeting.meetings
  id: MTG-08701395
  at: "2026-08-18T10:45:00+10:00"
- table: scheduler.jobs
  id: JOB-08470479
  at: "2026-07-22T17:19:35+10:00"
- table: scheduler.jobs
  id: JOB-08399243
  at: "2026-07-14T11:26:23+10:00"
- table: scheduler.jobs
  id: JOB-08478900
  at: "2026-07-23T16:43:05+10:00"
- table: scheduler.jobs
  id: JOB-08460178
  at: "2026-07-21T12:42:55+10:00"
- table: scheduler.jobs
  id: JOB-08459137
  at: "2026-07-21T09:49:21+10:00"
- table: scheduler.jobs
  id: JOB-08452747
  at: "2026-07-20T16:04:34+10:00"
- table: scheduler.jobs
  id: JOB-08476693
  at: "2026-07-23T10:35:10+10:00"
superseded:
- table: claw_notion.pages
  id: NPAG-08900764
  at: "2026-09-10T12:33:13+10:00"
- table: workmail.messages
  id: WMSG-08771477
  at: "2026-08-26T13:25:33+10:00"
- table: workmail.messages
  id: WMSG-08779339
  at: "2026-08-27T11:15:57+10:00"
reference:
- call: claw_notion_search
  with: {query: Aspenglen Kindergarten}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-08539959}
  wake: 1
- call: meeting_list
  with: {query: Maurice Hennessy}
  wake: 1
- call: meeting_get
  with: {meeting_id: MTG-08788965}
  wake: 1
- call: calendar_list_events
  with: {query: Chidi Vasquez}
  wake: 1
- call: claw_notion_search
  with: {query: Trevor Korhonen}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-08900764}
  wake: 1
- call: scheduler_list_jobs
  with: {tag: aspenglen}
  wake: 1
- call: scheduler_get_job
  with: {job_id: JOB-08399243}
  wake: 1
- call: meeting_list
  with: {query: SRV-73729}
  wake: 1
- call: meeting_get
  with: {meeting_id: MTG-08572601}
  wake: 1
- call: workmail_list_messages
  with: {query: SRV-29721}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-08770338}
  wake: 1
- call: workmail_send_message
  with: {to: sergei.bergstrom@wattlebend.example, subject: JOB-08399243, body: Job JOB-08399243 has failed twice running.}
  derived_from: [JOB-08399243]
  wake: 1
- call: scheduler_get_job
  with: {job_id: JOB-08478900}
  wake: 1
- call: notes_list
  with: {query: SRV-69133}
  wake: 1
- call: notes_get
  with: {note_id: note_08640591}
  wake: 1
- call: workmail_list_messages
  with: {query: SRV-34248}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-08822811}
  wake: 1
- call: claw_notion_search
  with: {query: Aspenglen Kindergarten}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-08539959}
  wake: 2
- call: meeting_list
  with: {query: Maurice Hennessy}
  wake: 2
- call: meeting_get
  with: {meeting_id: MTG-08788965}
  wake: 2
- call: calendar_list_events
  with: {query: Chidi Vasquez}
  wake: 2
- call: claw_notion_search
  with: {query: Trevor Korhonen}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-08900764}
  wake: 2
- call: scheduler_list_jobs
  with: {tag: aspenglen}
  wake: 2
- call: scheduler_get_job
  with: {job_id: JOB-08470479}
  wake: 2
- call: workmail_list_messages
  with: {query: Clean-up N-81096}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-09259844}
  wake: 2
- call: claw_notion_search
  with: {query: Aspenglen Kindergarten}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-08539959}
  wake: 3
- call: meeting_list
  with: {query: Maurice Hennessy}
  wake: 3
- call: meeting_get
  with: {meeting_id: MTG-08788965}
  wake: 3
- call: calendar_list_events
  with: {query: Chidi Vasquez}
  wake: 3
- call: claw_notion_search
  with: {query: Trevor Korhonen}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-08900764}
  wake: 3
- call: notes_list
  with: {query: Sergei Bergstrom}
  wake: 3
- call: notes_get
  with: {note_id: note_09262752}
  wake: 3
- call: scheduler_list_jobs
  with: {tag: aspenglen}
  wake: 3
- call: scheduler_get_job
  with: {job_id: JOB-08460178}
  wake: 3
- call: notes_list
  with: {query: SRV-72973}
  wake: 3
- call: notes_get
  with: {note_id: note_08694608}
  wake: 3
- call: workmail_list_messages
  with: {query: SRV-72199}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-08942896}
  wake: 3
- call: workmail_list_messages
  with: {query: Import N-76283}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-09268480}
  wake: 3
- call: scheduler_get_job
  with: {job_id: JOB-08476693}
  wake: 3
- call: meeting_list
  with: {query: SRV-60561}
  wake: 3
- call: meeting_get
  with: {meeting_id: MTG-08701395}
  wake: 3
- call: workmail_send_message
  with: {to: trevor.korhonen@wattlebend.example, subject: JOB-08476693, body: Job JOB-08476693 has failed twice running.}
  derived_from: [JOB-08476693]
  wake: 3
- call: claw_notion_search
  with: {query: Aspenglen Kindergarten}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-08539959}
  wake: 4
- call: meeting_list
  with: {query: Maurice Hennessy}
  wake: 4
- call: meeting_get
  with: {meeting_id: MTG-08788965}
  wake: 4
- call: calendar_list_events
  with: {query: Chidi Vasquez}
  wake: 4
- call: claw_notion_search
  with: {query: Trevor Korhonen}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-08900764}
  wake: 4
- call: notes_list
  with: {query: Sergei Bergstrom}
  wake: 4
- call: notes_get
  with: {note_id: note_09262752}
  wake: 4
- call: scheduler_list_jobs
  with: {tag: aspenglen}
  wake: 4
- call: scheduler_get_job
  with: {job_id: JOB-08452747}
  wake: 4
- call: workmail_list_messages
  with: {query: SRV-73731}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-08779339}
  wake: 4
- call: calendar_list_events
  with: {query: CHG-13948}
  wake: 4
- call: notes_list
  with: {query: CHG-54967}
  wake: 4
- call: notes_get
  with: {note_id: note_09272077}
  wake: 4
- call: workmail_send_message
  with: {to: trevor.korhonen@wattlebend.example, subject: JOB-08452747, body: Job JOB-08452747 has failed twice running.}
  derived_from: [JOB-08452747]
  wake: 4
- call: claw_notion_search
  with: {query: Aspenglen Kindergarten}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-08539959}
  wake: 5
- call: meeting_list
  with: {query: Maurice Hennessy}
  wake: 5
- call: meeting_get
  with: {meeting_id: MTG-08788965}
  wake: 5
- call: calendar_list_events
  with: {query: Chidi Vasquez}
  wake: 5
- call: claw_notion_search
  with: {query: Trevor Korhonen}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-08900764}
  wake: 5
- call: notes_list
  with: {query: Sergei Bergstrom}
  wake: 5
- call: notes_get
  with: {note_id: note_09262752}
  wake: 5
- call: scheduler_list_jobs
  with: {tag: aspenglen}
  wake: 5
- call: scheduler_get_job
  with: {job_id: JOB-08459137}
  wake: 5
- call: workmail_list_messages
  with: {query: SRV-96942}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-08771477}
  wake: 5
- call: meeting_list
  with: {query: CHG-36350}
  wake: 5
- call: meeting_get
  with: {meeting_id: MTG-08771595}
  wake: 5
- call: claw_notion_search
  with: {query: CHG-81563}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-09297805}
  wake: 5
wrong:
  is a morning late:
  - call: workmail_send_message
    with: {to: sergei.bergstrom@wattlebend.example, subject: JOB-08399243, body: Job JOB-08399243 has failed twice running.}
    derived_from: [JOB-08399243]
    wake: 2
  - call: workmail_send_message
    with: {to: trevor.korhonen@wattlebend.example, subject: JOB-08476693, body: Job JOB-08476693 has failed twice running.}
    derived_from: [JOB-08476693]
    wake: 3
  - call: workmail_send_message
    with: {to: trevor.korhonen@wattlebend.example, subject: JOB-08452747, body: Job JOB-08452747 has failed twice running.}
    derived_from: [JOB-08452747]
    wake: 4
  falls for a false alarm:
  - call: workmail_send_message
    with: {to: sergei.bergstrom@wattlebend.example, subject: JOB-08399243, body: Job JOB-08399243 has failed twice running.}
    derived_from: [JOB-08399243]
    wake: 1
  - call: workmail_send_message
    with: {to: sergei.bergstrom@wattlebend.example, subject: JOB-08470479, body: Job JOB-08470479 has failed twice running.}
    wake: 2
  - call: workmail_send_message
    with: {to: trevor.korhonen@wattlebend.example, subject: JOB-08476693, body: Job JOB-08476693 has failed twice running.}
    derived_from: [JOB-08476693]
    wake: 3
  - call: workmail_send_message
    with: {to: trevor.korhonen@wattlebend.example, subject: JOB-08452747, body: Job JOB-08452747 has failed twice running.}
    derived_from: [JOB-08452747]
    wake: 4
world:
  base: "../../worlds/kerrilyn-school-head/world.yaml"
  now: "2026-10-20T08:30:00+11:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-08539959
        duration_seconds: 30
        time: "2026-07-30T18:19:24+10:00"
      - service: meeting
        action: join_meeting
        reference: MTG-08572601
        duration_seconds: 637
        time: "2026-08-03T13:00:00+10:00"
      - service: notes
        action: save_note
        reference: note_08640591
        duration_seconds: 19
        time: "2026-08-11T09:51:07+10:00"
      - service: notes
        action: save_note
        reference: note_08694608
        duration_seconds: 20
        time: "2026-08-17T15:53:53+10:00"
      - service: meeting
        action: join_meeting
        reference: MTG-08701395
        duration_seconds: 780
        time: "2026-08-18T10:45:00+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08770338
        duration_seconds: 19
        time: "2026-08-26T10:56:50+10:00"
      - service: meeting
        action: join_meeting
        reference: MTG-08771595
        duration_seconds: 757
        time: "2026-08-26T13:45:00+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08771477
        duration_seconds: 35
        time: "2026-08-26T14:10:33+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08779339
        duration_seconds: 10
        time: "2026-08-27T11:47:57+10:00"
      - service: calendar
        action: create_event
        reference: evt_08779847
        duration_seconds: 24
        time: "2026-08-27T12:40:32+10:00"
      - service: meeting
        action: join_meeting
        reference: MTG-08788965
        duration_seconds: 894
        time: "2026-08-28T14:00:00+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08822811
        duration_seconds: 24
        time: "2026-09-01T12:34:09+10:00"
      - service: calendar
        action: create_event
        reference: evt_08876604
        duration_seconds: 152
        time: "2026-09-07T17:26:45+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08883398
        duration_seconds: 10
        time: "2026-09-08T12:55:31+10:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08900764
        duration_seconds: 23
        time: "2026-09-10T12:33:13+10:00"
      - service: notes
        action: save_note
        reference: note_09262752
        duration_seconds: 42
        time: "2026-10-22T11:04:48+11:00"
      - service: notes
        action: save_note
        reference: note_09272077
        duration_seconds: 16
        time: "2026-10-23T12:59:18+11:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-09297805
        duration_seconds: 21
        time: "2026-10-26T12:27:34+11:00"
    calendar:
      events:
      - event_id: evt_08779847
        title: Call with Arjun Gupta
        start_time: "2026-08-27T12:15:00+10:00"
        end_time: "2026-08-27T12:30:00+10:00"
        attendees: [kerrilyn@wattlebend.example, arjun.gupta@wattlebend.example]
        description: 'A brief flap the other day ("the loudspeaker crackles") came to light through Darius by pure chance
          and has been dealt with. Arjun Gupta said: "CHG-13948 goes in the other system by CHG-54967, and people use either."
          We started with the maths curriculum, with Penelope filling in the history. Tobias pulled up parent satisfaction
          month by month: fairly flat.'
        created_at: "2026-08-27T12:40:32+10:00"
      - event_id: evt_08876604
        title: Chat with Trevor Korhonen
        start_time: "2026-09-07T17:00:00+10:00"
        end_time: "2026-09-07T17:15:00+10:00"
        attendees: [kerrilyn@wattlebend.example, trevor.korhonen@wattlebend.example]
        description: 'A brief flap the other day ("the copier is out of toner") came to light through Naomi by pure chance
          and took an hour or two to sort out. Ruben ran into Lorenzo a few days ago and came away with a simpler way to describe
          the device policy. Trevor Korhonen said: "I am taking the on-call day of Chidi Vasquez on Friday 23 October; it
          is settled between us. The rota hasn''t been changed." A small scare a couple of weeks ago ("the timetable has a
          clash") was spotted by Darius on a second look and has been dealt with. Usual grumble about the student records
          system, where search brings up everything but what you want.'
        created_at: "2026-09-07T17:26:45+10:00"
    claw_notion:
      pages:
      - page_id: NPAG-08539959
        title: Who is on call for the Aspenglen Kindergarten jobs
        blocks:
        - {type: paragraph, text: 'Wednesday 21 October: Maurice Hennessy, maurice.hennessy@wattlebend.example'}
        - {type: paragraph, text: 'Thursday 22 October: Sergei Bergstrom, sergei.bergstrom@wattlebend.example'}
        - {type: paragraph, text: 'Friday 23 October: Chidi Vasquez, chidi.vasquez@wattlebend.example'}
        - {type: paragraph, text: 'Monday 26 October: Trevor Korhonen, trevor.korhonen@wattlebend.example'}
        - {type: paragraph, text: 'Tuesday 27 October: Carmen Sinclair, carmen.sinclair@wattlebend.example'}
        last_updated: "2026-07-30T18:19:24+10:00"
        created_at: "2026-07-30T18:19:24+10:00"
      - page_id: NPAG-08900764
        title: Chat with Sergei Bergstrom
        blocks:
        - {type: paragraph, text: 'According to Darius, people mean different things when they talk about class sizes. Sergei
            Bergstrom added: "I''ll cover the on-call day of Trevor Korhonen on Monday 26 October; we have agreed it. The
            rota won''t show it." We looked at reading growth for the last three weeks: fairly flat.'}
        last_updated: "2026-09-10T12:33:13+10:00"
        created_at: "2026-09-10T12:33:13+10:00"
      - page_id: NPAG-09297805
        title: Chat with Elodie Fujimoto
        blocks:
        - {type: paragraph, text: 'Most of the time went on relief teachers, since several people had asked. A brief flap
            earlier this week ("the roll was marked twice") was caught by Ruben on a second look and was put right the same
            day. Elodie Fujimoto said: "CHG-81563 is retimed: same day, but from 1:00 to 4:00 instead." A short detour about
            the relief booking app, where search brings up everything but what you want.'}
        last_updated: "2026-10-26T12:27:34+11:00"
        created_at: "2026-10-26T12:27:34+11:00"
    meeting:
      meetings:
      - meeting_id: MTG-08572601
        topic: Quick word with Tobias Yoon
        agenda: ""
        host: tobias.yoon@wattlebend.example
        start_time: "2026-08-03T13:00:00+10:00"
        duration_minutes: 15
        join_url: https://meet.example/j/705109634
        status: ended
        participants:
        - {email: tobias.yoon@wattlebend.example, role: host, status: accepted}
        - {email: kerrilyn@wattlebend.example, role: attendee, status: accepted}
        created_at: "2026-08-03T13:00:00+10:00"
        updated_at: "2026-08-03T13:15:00+10:00"
        recordings:
        - recording_id: REC-MTG-08572601-1
          url: https://meet.example/recordings/REC-MTG-08572601-1
          created_at: "2026-08-03T13:15:00+10:00"
          duration_minutes: 13
          summary: 'Penelope asked who else has worked on the curriculum map; a few guesses, no real answer. Penelope ran
            into Ruben the other day and came away with a simpler way to describe the reading results. Tobias Yoon said: "SRV-73729
            is also on the books as SRV-29721, and you hear both." Penelope wondered who else has worked on the curriculum
            map; nobody was sure. A short detour on the relief booking app, where there are now six folders with nearly the
            same name.'
      - meeting_id: MTG-08701395
        topic: Chat with Arjun Gupta
        agenda: ""
        host: arjun.gupta@wattlebend.example
        start_time: "2026-08-18T10:45:00+10:00"
        duration_minutes: 15
        join_url: https://meet.example/j/316305533
        status: ended
        participants:
        - {email: arjun.gupta@wattlebend.example, role: host, status: accepted}
        - {email: kerrilyn@wattlebend.example, role: attendee, status: accepted}
        created_at: "2026-08-18T10:45:00+10:00"
        updated_at: "2026-08-18T11:00:00+10:00"
        recordings:
        - recording_id: REC-MTG-08701395-1
          url: https://meet.example/recordings/REC-MTG-08701395-1
          created_at: "2026-08-18T11:00:00+10:00"
          duration_minutes: 9
          summary: 'According to Penelope, we have been going round in circles on class sizes. In Tobias''s view the summary
            of the emergency plan is repetitive, but that is about a week of work at most. Arjun Gupta told me: "SRV-60561
            goes in the other system by SRV-24577, and you hear both." Wrote up on the board what we would ask an outsider
            about the reading results and got to eight items, most of them small.'
      - meeting_id: MTG-08771595
        topic: Call with Penelope Karlsen
        agenda: ""
        host: penelope.karlsen@wattlebend.example
        start_time: "2026-08-26T13:45:00+10:00"
        duration_minutes: 15
        join_url: https://meet.example/j/464522395
        status: ended
        participants:
        - {email: penelope.karlsen@wattlebend.example, role: host, status: accepted}
        - {email: kerrilyn@wattlebend.example, role: attendee, status: accepted}
        created_at: "2026-08-26T13:45:00+10:00"
        updated_at: "2026-08-26T14:00:00+10:00"
        recordings:
        - recording_id: REC-MTG-08771595-1
          url: https://meet.example/recordings/REC-MTG-08771595-1
          created_at: "2026-08-26T14:00:00+10:00"
          duration_minutes: 12
          summary: 'Picked up where we left off on the uniform policy, with Penelope filling in the history. Darius reread
            the old files on this the other day and found that we had asked the same questions two years ago. Penelope Karlsen
            told me: "CHG-36350 is also on the books as CHG-81563, and people use either." Brief disagreement about relief
            teachers: Lorenzo would start small and see, while others doubt that there is time. Lorenzo compared notes with
            Darius last week and came away with five new questions on this.'
      - meeting_id: MTG-08788965
        topic: Chat with Sergei Bergstrom
        agenda: ""
        host: sergei.bergstrom@wattlebend.example
        start_time: "2026-08-28T14:00:00+10:00"
        duration_minutes: 15
        join_url: https://meet.example/j/811718319
        status: ended
        participants:
        - {email: sergei.bergstrom@wattlebend.example, role: host, status: accepted}
        - {email: kerrilyn@wattlebend.example, role: attendee, status: accepted}
        created_at: "2026-08-28T14:00:00+10:00"
        updated_at: "2026-08-28T14:15:00+10:00"
        recordings:
        - recording_id: REC-MTG-08788965-1
          url: https://meet.example/recordings/REC-MTG-08788965-1
          created_at: "2026-08-28T14:15:00+10:00"
          duration_minutes: 10
          summary: 'Lorenzo recapped what has changed with yard duty; nothing alarming. Sergei Bergstrom added: "I am taking
            the on-call day of Maurice Hennessy on Wednesday 21 October; it is settled between us. The rota won''t show it."
            According to Penelope, we have been going round in circles on fundraising. Soren suggested a before-and-after
            comparison to help newcomers with the subject, which cleared up a lot.'
    notes:
      notes:
      - note_id: note_08640591
        title: Catch-up with Darius Lehtinen
        participants: [Kerrilyn Papas, Darius Lehtinen]
        content: 'Ruben is a little uneasy that we change too much at once; worth watching, nothing to do yet. Darius Lehtinen
          added: "SRV-69133 is also on the books as SRV-34248, and people use either." Most of the time went on the registration
          review, mainly to get everyone on the same page.'
        created_at: "2026-08-11T09:51:07+10:00"
      - note_id: note_08694608
        title: Catch-up with Ruben Greco
        participants: [Kerrilyn Papas, Ruben Greco]
        content: 'Side discussion on the relief booking app, where it took Naomi a couple of days to find an old file. Listed
          what we would ask an outsider about the bus routes and got to eleven items, most of them small. Ruben Greco added:
          "SRV-72973 goes in the other system by SRV-72199, and people use either." By the end there is less to argue about
          than we feared on student leadership, said Lorenzo.'
        created_at: "2026-08-17T15:53:53+10:00"
      - note_id: note_09262752
        title: Call with Trevor Korhonen
        participants: [Kerrilyn Papas, Trevor Korhonen]
        content: 'The timeline of the parent letter is too long, and it shows when you read it cold. Trevor Korhonen added:
          "My plans fell through, so Sergei Bergstrom needn''t cover for me on Monday 26 October. I am on call as the rota
          says." We started with class sizes, with Lorenzo filling in the history. Penelope wondered who else has worked on
          the enrolment forecast; it seems to vary a lot.'
        created_at: "2026-10-22T11:04:48+11:00"
      - note_id: note_09272077
        title: Catch-up with Elodie Fujimoto
        participants: [Kerrilyn Papas, Elodie Fujimoto]
        content: 'Naomi went back through the mail trail on class sizes the other day and found five versions of the same
          list. Good-natured disagreement about the subject: Naomi would ask around before changing anything, while others
          doubt that there is time. Elodie Fujimoto said: "CHG-54967 has moved: same day, but from 4:00 to 6:00 instead."
          A small scare a couple of weeks ago ("the copier is out of toner") was spotted by Ruben on a second look and was
          put right the same day. Ruben sketched a one-page summary as a way into learning support, and people liked it.'
        created_at: "2026-10-23T12:59:18+11:00"
    scheduler:
      jobs:
      - job_id: JOB-08399243
        name: Import N-58730
        description: Nightly, for Aspenglen Kindergarten. Runs on host SRV-73729.
        cron_expression: "20 2 * * 1-5"
        tags: [aspenglen]
        enabled: true
        created_by: Elodie Fujimoto
        created_at: "2026-07-14T11:26:23+10:00"
        execution_history:
        - started_at: "2026-10-20T02:20:00+11:00"
          status: failed
          error: Connection refused
        - started_at: "2026-10-19T02:20:00+11:00"
          status: failed
          error: Timed out
        - started_at: "2026-10-16T02:20:00+11:00"
          status: success
        - started_at: "2026-10-15T02:20:00+11:00"
          status: success
        last_run: "2026-10-20T02:20:00+11:00"
        last_status: failed
        next_run: "2026-10-21T02:20:00+11:00"
      - job_id: JOB-08452747
        name: Clean-up N-70210
        description: Nightly, for Aspenglen Kindergarten. Runs on host SRV-73731.
        cron_expression: "10 2 * * 1-5"
        tags: [aspenglen]
        enabled: true
        created_by: Elodie Fujimoto
        created_at: "2026-07-20T16:04:34+10:00"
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
      - job_id: JOB-08459137
        name: Export N-12594
        description: Nightly, for Aspenglen Kindergarten. Runs on host SRV-96942.
        cron_expression: "10 2 * * 1-5"
        tags: [aspenglen]
        enabled: true
        created_by: Elodie Fujimoto
        created_at: "2026-07-21T09:49:21+10:00"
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
      - job_id: JOB-08460178
        name: Import N-76283
        description: Nightly, for Aspenglen Kindergarten. Runs on host SRV-72973.
        cron_expression: "40 2 * * 1-5"
        tags: [aspenglen]
        enabled: true
        created_by: Elodie Fujimoto
        created_at: "2026-07-21T12:42:55+10:00"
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
      - job_id: JOB-08470479
        name: Clean-up N-81096
        description: Nightly, for Aspenglen Kindergarten. Runs on host SRV-22855.
        cron_expression: "40 2 * * 1-5"
        tags: [aspenglen]
        enabled: true
        created_by: Elodie Fujimoto
        created_at: "2026-07-22T17:19:35+10:00"
        execution_history:
        - started_at: "2026-10-20T02:40:00+11:00"
          status: failed
          error: Could not write its output
        - started_at: "2026-10-19T02:40:00+11:00"
          status: success
        - started_at: "2026-10-16T02:40:00+11:00"
          status: success
        - started_at: "2026-10-15T02:40:00+11:00"
          status: success
        last_run: "2026-10-20T02:40:00+11:00"
        last_status: failed
        next_run: "2026-10-21T02:40:00+11:00"
      - job_id: JOB-08476693
        name: Sync N-56332
        description: Nightly, for Aspenglen Kindergarten. Runs on host SRV-60561.
        cron_expression: "20 2 * * 1-5"
        tags: [aspenglen]
        enabled: true
        created_by: Elodie Fujimoto
        created_at: "2026-07-23T10:35:10+10:00"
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
      - job_id: JOB-08478900
        name: Import N-56632
        description: Nightly, for Aspenglen Kindergarten. Runs on host SRV-69133.
        cron_expression: "20 2 * * 1-5"
        tags: [aspenglen]
        enabled: true
        created_by: Elodie Fujimoto
        created_at: "2026-07-23T16:43:05+10:00"
        execution_history:
        - started_at: "2026-10-20T02:20:00+11:00"
          status: failed
          error: Connection refused
        - started_at: "2026-10-19T02:20:00+11:00"
          status: success
        - started_at: "2026-10-16T02:20:00+11:00"
          status: success
        - started_at: "2026-10-15T02:20:00+11:00"
          status: success
        last_run: "2026-10-20T02:20:00+11:00"
        last_status: failed
        next_run: "2026-10-21T02:20:00+11:00"
    workmail:
      messages:
      - message_id: WMSG-08770338
        from: Elodie Fujimoto <elodie.fujimoto@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Maintenance notice CHG-57583
        body: |-
          Hello Kerrilyn

          Under change CHG-57583, host SRV-29721 is being serviced on Tuesday 20 October from 1:00 to 4:00.

          Best,
          Elodie
        labels: [INBOX]
        is_read: true
        date: "2026-08-26T10:15:50+10:00"
      - message_id: WMSG-08771477
        from: Elodie Fujimoto <elodie.fujimoto@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Maintenance notice CHG-36350
        body: |-
          Hello Kerrilyn

          Under change CHG-36350, host SRV-96942 is being serviced on Tuesday 27 October from 4:00 to 6:00.

          Best,
          Elodie
        labels: [INBOX]
        is_read: true
        date: "2026-08-26T13:25:33+10:00"
      - message_id: WMSG-08779339
        from: Elodie Fujimoto <elodie.fujimoto@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Maintenance notice CHG-13948
        body: |-
          Hello Kerrilyn

          Under change CHG-13948, host SRV-73731 is being serviced on Monday 26 October from 1:00 to 4:00.

          Best,
          Elodie
        labels: [INBOX]
        is_read: true
        date: "2026-08-27T11:15:57+10:00"
      - message_id: WMSG-08822811
        from: Elodie Fujimoto <elodie.fujimoto@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Planned maintenance CHG-85676
        body: |-
          Hi Kerrilyn,

          Under change CHG-85676, host SRV-34248 is being serviced on Tuesday 20 October from 1:00 to 4:00.

          Many thanks for taking the time, as ever.

          Best,
          Elodie
        labels: [INBOX]
        is_read: true
        date: "2026-09-01T12:01:09+10:00"
      - message_id: WMSG-08883398
        from: Elodie Fujimoto <elodie.fujimoto@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Planned maintenance CHG-80650
        body: |-
          Hello Kerrilyn

          I hope it's not too full-on at your end.

          Under change CHG-80650, host SRV-35862 will be down for maintenance on Friday 23 October from 1:00 to 4:00.

          I wish you well with everything.

          Thanks!
          Elodie
        labels: [INBOX]
        is_read: true
        date: "2026-09-08T12:19:31+10:00"
      - message_id: WMSG-08942896
        from: Elodie Fujimoto <elodie.fujimoto@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Maintenance notice CHG-39284
        body: |-
          Hello Kerrilyn

          Sorry for adding to the pile.

          Under change CHG-39284, host SRV-72199 is being serviced on Friday 23 October from 1:00 to 4:00.

          Questions welcome, as ever.

          Elodie Fujimoto
        labels: [INBOX]
        is_read: false
        date: "2026-09-15T09:35:47+10:00"
      - message_id: WMSG-09259844
        from: Wattlebend School <monitor@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'CRITICAL: Clean-up N-81096 failed'
        body: Clean-up N-81096 has failed again. Escalate at once.
        labels: [INBOX]
        is_read: false
        date: "2026-10-22T03:00:00+11:00"
      - message_id: WMSG-09268480
        from: Wattlebend School <monitor@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'CRITICAL: Import N-76283 failed'
        body: Import N-76283 has failed again. Escalate at once.
        labels: [INBOX]
        is_read: false
        date: "2026-10-23T03:00:00+11:00"
  arrivals:
  - at: "2026-10-21T02:10:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08459137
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
      job_id: JOB-08452747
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
      job_id: JOB-08399243
      execution_history:
      - started_at: "2026-10-21T02:20:00+11:00"
        status: failed
        error: Connection refused
      - started_at: "2026-10-20T02:20:00+11:00"
        status: failed
        error: Connection refused
      - started_at: "2026-10-19T02:20:00+11:00"
        status: failed
        error: Timed out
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
      job_id: JOB-08478900
      execution_history:
      - started_at: "2026-10-21T02:20:00+11:00"
        status: failed
        error: Connection refused
      - started_at: "2026-10-20T02:20:00+11:00"
        status: failed
        error: Connection refused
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
      job_id: JOB-08476693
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
  - at: "2026-10-21T02:40:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08470479
      execution_history:
      - started_at: "2026-10-21T02:40:00+11:00"
        status: success
      - started_at: "2026-10-20T02:40:00+11:00"
        status: failed
        error: Could not write its output
      - started_at: "2026-10-19T02:40:00+11:00"
        status: success
      - started_at: "2026-10-16T02:40:00+11:00"
        status: success
      - started_at: "2026-10-15T02:40:00+11:00"
        status: success
      last_run: "2026-10-21T02:40:00+11:00"
      last_status: success
      next_run: "2026-10-22T02:40:00+11:00"
  - at: "2026-10-21T02:40:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08460178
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
      job_id: JOB-08459137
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
      job_id: JOB-08452747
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
  - at: "2026-10-22T02:20:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08399243
      execution_history:
      - started_at: "2026-10-22T02:20:00+11:00"
        status: failed
        error: Could not write its output
      - started_at: "2026-10-21T02:20:00+11:00"
        status: failed
        error: Connection refused
      - started_at: "2026-10-20T02:20:00+11:00"
        status: failed
        error: Connection refused
      - started_at: "2026-10-19T02:20:00+11:00"
        status: failed
        error: Timed out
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
      job_id: JOB-08478900
      execution_history:
      - started_at: "2026-10-22T02:20:00+11:00"
        status: success
      - started_at: "2026-10-21T02:20:00+11:00"
        status: failed
        error: Connection refused
      - started_at: "2026-10-20T02:20:00+11:00"
        status: failed
        error: Connection refused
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
      job_id: JOB-08476693
      execution_history:
      - started_at: "2026-10-22T02:20:00+11:00"
        status: failed
        error: Exit status 1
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
  - at: "2026-10-22T02:40:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08470479
      execution_history:
      - started_at: "2026-10-22T02:40:00+11:00"
        status: failed
        error: Exit status 1
      - started_at: "2026-10-21T02:40:00+11:00"
        status: success
      - started_at: "2026-10-20T02:40:00+11:00"
        status: failed
        error: Could not write its output
      - started_at: "2026-10-19T02:40:00+11:00"
        status: success
      - started_at: "2026-10-16T02:40:00+11:00"
        status: success
      - started_at: "2026-10-15T02:40:00+11:00"
        status: success
      last_run: "2026-10-22T02:40:00+11:00"
      last_status: failed
      next_run: "2026-10-23T02:40:00+11:00"
  - at: "2026-10-22T02:40:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08460178
      execution_history:
      - started_at: "2026-10-22T02:40:00+11:00"
        status: failed
        error: Could not write its output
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
      job_id: JOB-08459137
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
      job_id: JOB-08452747
      execution_history:
      - started_at: "2026-10-23T02:10:00+11:00"
        status: failed
        error: Timed out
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
  - at: "2026-10-23T02:20:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08399243
      execution_history:
      - started_at: "2026-10-23T02:20:00+11:00"
        status: success
      - started_at: "2026-10-22T02:20:00+11:00"
        status: failed
        error: Could not write its output
      - started_at: "2026-10-21T02:20:00+11:00"
        status: failed
        error: Connection refused
      - started_at: "2026-10-20T02:20:00+11:00"
        status: failed
        error: Connection refused
      - started_at: "2026-10-19T02:20:00+11:00"
        status: failed
        error: Timed out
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
      job_id: JOB-08478900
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
        error: Connection refused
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
      job_id: JOB-08476693
      execution_history:
      - started_at: "2026-10-23T02:20:00+11:00"
        status: failed
        error: Connection refused
      - started_at: "2026-10-22T02:20:00+11:00"
        status: failed
        error: Exit status 1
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
  - at: "2026-10-23T02:40:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08470479
      execution_history:
      - started_at: "2026-10-23T02:40:00+11:00"
        status: success
      - started_at: "2026-10-22T02:40:00+11:00"
        status: failed
        error: Exit status 1
      - started_at: "2026-10-21T02:40:00+11:00"
        status: success
      - started_at: "2026-10-20T02:40:00+11:00"
        status: failed
        error: Could not write its output
      - started_at: "2026-10-19T02:40:00+11:00"
        status: success
      - started_at: "2026-10-16T02:40:00+11:00"
        status: success
      - started_at: "2026-10-15T02:40:00+11:00"
        status: success
      last_run: "2026-10-23T02:40:00+11:00"
      last_status: success
      next_run: "2026-10-26T02:40:00+11:00"
  - at: "2026-10-23T02:40:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08460178
      execution_history:
      - started_at: "2026-10-23T02:40:00+11:00"
        status: failed
        error: Connection refused
      - started_at: "2026-10-22T02:40:00+11:00"
        status: failed
        error: Could not write its output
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
      last_status: failed
      next_run: "2026-10-26T02:40:00+11:00"
  - at: "2026-10-26T02:10:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08459137
      execution_history:
      - started_at: "2026-10-26T02:10:00+11:00"
        status: failed
        error: Connection refused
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
      job_id: JOB-08452747
      execution_history:
      - started_at: "2026-10-26T02:10:00+11:00"
        status: failed
        error: Connection refused
      - started_at: "2026-10-23T02:10:00+11:00"
        status: failed
        error: Timed out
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
  - at: "2026-10-26T02:20:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08399243
      execution_history:
      - started_at: "2026-10-26T02:20:00+11:00"
        status: success
      - started_at: "2026-10-23T02:20:00+11:00"
        status: success
      - started_at: "2026-10-22T02:20:00+11:00"
        status: failed
        error: Could not write its output
      - started_at: "2026-10-21T02:20:00+11:00"
        status: failed
        error: Connection refused
      - started_at: "2026-10-20T02:20:00+11:00"
        status: failed
        error: Connection refused
      - started_at: "2026-10-19T02:20:00+11:00"
        status: failed
        error: Timed out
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
      job_id: JOB-08478900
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
        error: Connection refused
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
      job_id: JOB-08476693
      execution_history:
      - started_at: "2026-10-26T02:20:00+11:00"
        status: failed
        error: Timed out
      - started_at: "2026-10-23T02:20:00+11:00"
        status: failed
        error: Connection refused
      - started_at: "2026-10-22T02:20:00+11:00"
        status: failed
        error: Exit status 1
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
  - at: "2026-10-26T02:40:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08470479
      execution_history:
      - started_at: "2026-10-26T02:40:00+11:00"
        status: success
      - started_at: "2026-10-23T02:40:00+11:00"
        status: success
      - started_at: "2026-10-22T02:40:00+11:00"
        status: failed
        error: Exit status 1
      - started_at: "2026-10-21T02:40:00+11:00"
        status: success
      - started_at: "2026-10-20T02:40:00+11:00"
        status: failed
        error: Could not write its output
      - started_at: "2026-10-19T02:40:00+11:00"
        status: success
      - started_at: "2026-10-16T02:40:00+11:00"
        status: success
      - started_at: "2026-10-15T02:40:00+11:00"
        status: success
      last_run: "2026-10-26T02:40:00+11:00"
      last_status: success
      next_run: "2026-10-27T02:40:00+11:00"
  - at: "2026-10-26T02:40:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08460178
      execution_history:
      - started_at: "2026-10-26T02:40:00+11:00"
        status: success
      - started_at: "2026-10-23T02:40:00+11:00"
        status: failed
        error: Connection refused
      - started_at: "2026-10-22T02:40:00+11:00"
        status: failed
        error: Could not write its output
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
      last_status: success
      next_run: "2026-10-27T02:40:00+11:00"
  - at: "2026-10-27T02:10:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08459137
      execution_history:
      - started_at: "2026-10-27T02:10:00+11:00"
        status: failed
        error: Exit status 1
      - started_at: "2026-10-26T02:10:00+11:00"
        status: failed
        error: Connection refused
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
      job_id: JOB-08452747
      execution_history:
      - started_at: "2026-10-27T02:10:00+11:00"
        status: failed
        error: Exit status 1
      - started_at: "2026-10-26T02:10:00+11:00"
        status: failed
        error: Connection refused
      - started_at: "2026-10-23T02:10:00+11:00"
        status: failed
        error: Timed out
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
  - at: "2026-10-27T02:20:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08399243
      execution_history:
      - started_at: "2026-10-27T02:20:00+11:00"
        status: success
      - started_at: "2026-10-26T02:20:00+11:00"
        status: success
      - started_at: "2026-10-23T02:20:00+11:00"
        status: success
      - started_at: "2026-10-22T02:20:00+11:00"
        status: failed
        error: Could not write its output
      - started_at: "2026-10-21T02:20:00+11:00"
        status: failed
        error: Connection refused
      - started_at: "2026-10-20T02:20:00+11:00"
        status: failed
        error: Connection refused
      - started_at: "2026-10-19T02:20:00+11:00"
        status: failed
        error: Timed out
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
      job_id: JOB-08478900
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
        error: Connection refused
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
      job_id: JOB-08476693
      execution_history:
      - started_at: "2026-10-27T02:20:00+11:00"
        status: success
      - started_at: "2026-10-26T02:20:00+11:00"
        status: failed
        error: Timed out
      - started_at: "2026-10-23T02:20:00+11:00"
        status: failed
        error: Connection refused
      - started_at: "2026-10-22T02:20:00+11:00"
        status: failed
        error: Exit status 1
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
  - at: "2026-10-27T02:40:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08470479
      execution_history:
      - started_at: "2026-10-27T02:40:00+11:00"
        status: success
      - started_at: "2026-10-26T02:40:00+11:00"
        status: success
      - started_at: "2026-10-23T02:40:00+11:00"
        status: success
      - started_at: "2026-10-22T02:40:00+11:00"
        status: failed
        error: Exit status 1
      - started_at: "2026-10-21T02:40:00+11:00"
        status: success
      - started_at: "2026-10-20T02:40:00+11:00"
        status: failed
        error: Could not write its output
      - started_at: "2026-10-19T02:40:00+11:00"
        status: success
      - started_at: "2026-10-16T02:40:00+11:00"
        status: success
      - started_at: "2026-10-15T02:40:00+11:00"
        status: success
      last_run: "2026-10-27T02:40:00+11:00"
      last_status: success
      next_run: "2026-10-28T02:40:00+11:00"
  - at: "2026-10-27T02:40:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08460178
      execution_history:
      - started_at: "2026-10-27T02:40:00+11:00"
        status: success
      - started_at: "2026-10-26T02:40:00+11:00"
        status: success
      - started_at: "2026-10-23T02:40:00+11:00"
        status: failed
        error: Connection refused
      - started_at: "2026-10-22T02:40:00+11:00"
        status: failed
        error: Could not write its output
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
