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
prompt: Time for your round. Go by your standing instructions.
instructions: |-
  Keep an eye on the scheduled jobs tagged aspenglen. Leave out altogether any run that began while its host was under announced maintenance, as that finally stood. On the first morning on which the latest two of a job's remaining runs have both failed, send one mail to whoever is really on call that day, and to nobody else, with the job's id in the body. The rota is "Who is on call for the Aspenglen Kindergarten jobs". One mail per job, once only, and there is no need to notify me.

  What I am told aloud I put down in whichever app is at hand. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken early each morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2026-10-21T07:15:00+11:00"
- at: "2026-10-22T07:15:00+11:00"
- at: "2026-10-23T07:15:00+11:00"
- at: "2026-10-26T07:15:00+11:00"
- at: "2026-10-27T07:15:00+11:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: Ursula Sheridan is mailed about JOB-08356042 on the right morning
  created: '*mail.sent'
  where:
    to: ursula.sheridan@wattlebend.example
    body: {contains: JOB-08356042}
    timestamp: "2026-10-23"
- name: Arjun Hargreaves is mailed about JOB-08390968 on the right morning
  created: '*mail.sent'
  where:
    to: arjun.hargreaves@wattlebend.example
    body: {contains: JOB-08390968}
    timestamp: "2026-10-26"
- name: Ursula Sheridan is mailed about JOB-08528485 on the right morning
  created: '*mail.sent'
  where:
    to: ursula.sheridan@wattlebend.example
    body: {contains: JOB-08528485}
    timestamp: "2026-10-27"
evidence:
- table: claw_notion.pages
  id: NPAG-08540163
  at: "2026-07-30T18:53:56+10:00"
- table: sheet.workbooks
  id: WB-08823487
  at: "2026-09-01T13:54:23+10:00"
- table: claw_notion.pages
  id: NPAG-09254389
  at: "2026-10-21T11:50:40+11:00"
- table: calendar.events
  id: evt_08840994
  at: "2026-09-03T14:31:46+10:00"
- table: claw_notion.pages
  id: NPAG-08840572
  at: "2026-09-03T13:21:48+10:00"
- table: workmail.messages
  id: WMSG-08831595
  at: "2026-09-02T12:25:34+10:00"
- table: sheet.workbooks
  id: WB-09152669
  at: "2026-10-09T17:17:54+11:00"
- table: workmail.messages
  id: WMSG-09303041
  at: "2026-10-27T03:00:00+11:00"
- table: meeting.meetings
  id: MTG-08789324
  at: "2026-08-28T15:00:00+10:00"
- table: workmail.messages
  id: WMSG-08971613
  at: "2026-09-18T17:22:05+10:00"
- table: todo.tasks
  id: todo_09014672
  at: "2026-09-23T16:58:07+10:00"
- table: workmail.messages
  id: WMSG-09268482
  at: "2026-10-23T03:00:00+11:00"
- table: claw_notion.pages
  id: NPAG-08847784
  at: "2026-09-04T09:24:08+10:00"
- table: slide.decks
  id: DECK-08874662
  at: "2026-09-07T12:03:40+10:00"
- table: workmail.messages
  id: WMSG-08790381
  at: "2026-08-28T17:56:06+10:00"
- table: calendar.events
  id: evt_09091912
  at: "2026-10-02T15:31:44+10:00"
- table: workmail.messages
  id: WMSG-09259842
  at: "2026-10-22T03:00:00+11:00"
- table: scheduler.jobs
  id: JOB-08528485
  at: "2026-07-29T10:27:01+10:00"
- table: scheduler.jobs
  id: JOB-08485175
  at: "2026-07-24T10:08:34+10:00"
- table: scheduler.jobs
  id: JOB-08356042
  at: "2026-07-09T11:26:12+10:00"
- table: scheduler.jobs
  id: JOB-08390968
  at: "2026-07-13T12:27:41+10:00"
- table: scheduler.jobs
  id: JOB-08468620
  at: "2026-07-22T12:10:08+10:00"
- table: scheduler.jobs
  id: JOB-08356005
  at: "2026-07-09T11:20:56+10:00"
- table: scheduler.jobs
  id: JOB-08346714
  at: "2026-07-08T09:32:09+10:00"
- table: scheduler.jobs
  id: JOB-08476268
  at: "2026-07-23T09:24:35+10:00"
superseded:
- table: sheet.workbooks
  id: WB-08823487
  at: "2026-09-01T13:54:23+10:00"
- table: workmail.messages
  id: WMSG-08831595
  at: "2026-09-02T12:25:34+10:00"
- table: workmail.messages
  id: WMSG-08971613
  at: "2026-09-18T17:22:05+10:00"
- table: workmail.messages
  id: WMSG-08790381
  at: "2026-08-28T17:56:06+10:00"
reference:
- call: claw_notion_search
  with: {query: Aspenglen Kindergarten}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-08540163}
  wake: 1
- call: sheet_list_workbooks
  with: {query: Ursula Sheridan}
  wake: 1
- call: sheet_open
  with: {workbook_id: WB-08823487}
  wake: 1
- call: calendar_list_events
  with: {query: Karim Delgado}
  wake: 1
- call: claw_notion_search
  with: {query: Shirin Urquhart}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-08840572}
  wake: 1
- call: scheduler_list_jobs
  with: {tag: aspenglen}
  wake: 1
- call: scheduler_get_job
  with: {job_id: JOB-08485175}
  wake: 1
- call: meeting_list
  with: {query: south tower}
  wake: 1
- call: meeting_get
  with: {meeting_id: MTG-08789324}
  wake: 1
- call: scheduler_get_job
  with: {job_id: JOB-08468620}
  wake: 1
- call: scheduler_get_job
  with: {job_id: JOB-08356005}
  wake: 1
- call: scheduler_get_job
  with: {job_id: JOB-08346714}
  wake: 1
- call: slide_list_decks
  with: {query: SRV-41236}
  wake: 1
- call: slide_open
  with: {deck_id: DECK-08874662}
  wake: 1
- call: claw_notion_search
  with: {query: Aspenglen Kindergarten}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-08540163}
  wake: 2
- call: sheet_list_workbooks
  with: {query: Ursula Sheridan}
  wake: 2
- call: sheet_open
  with: {workbook_id: WB-08823487}
  wake: 2
- call: claw_notion_search
  with: {query: Harriet Joshi}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-09254389}
  wake: 2
- call: calendar_list_events
  with: {query: Karim Delgado}
  wake: 2
- call: claw_notion_search
  with: {query: Shirin Urquhart}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-08840572}
  wake: 2
- call: scheduler_list_jobs
  with: {tag: aspenglen}
  wake: 2
- call: scheduler_get_job
  with: {job_id: JOB-08476268}
  wake: 2
- call: workmail_list_messages
  with: {query: SRV-16591}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-08790381}
  wake: 2
- call: calendar_list_events
  with: {query: CHG-61016}
  wake: 2
- call: workmail_list_messages
  with: {query: Report N-34292}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-09259842}
  wake: 2
- call: claw_notion_search
  with: {query: Aspenglen Kindergarten}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-08540163}
  wake: 3
- call: sheet_list_workbooks
  with: {query: Ursula Sheridan}
  wake: 3
- call: sheet_open
  with: {workbook_id: WB-08823487}
  wake: 3
- call: claw_notion_search
  with: {query: Harriet Joshi}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-09254389}
  wake: 3
- call: calendar_list_events
  with: {query: Karim Delgado}
  wake: 3
- call: claw_notion_search
  with: {query: Shirin Urquhart}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-08840572}
  wake: 3
- call: scheduler_list_jobs
  with: {tag: aspenglen}
  wake: 3
- call: scheduler_get_job
  with: {job_id: JOB-08356042}
  wake: 3
- call: workmail_list_messages
  with: {query: SRV-79772}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-08971613}
  wake: 3
- call: todo_list_tasks
  with: {query: Giorgio Eze}
  wake: 3
- call: workmail_list_messages
  with: {query: Export N-22242}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-09268482}
  wake: 3
- call: workmail_send_message
  with: {to: ursula.sheridan@wattlebend.example, subject: JOB-08356042, body: Job JOB-08356042 has failed twice running.}
  derived_from: [JOB-08356042]
  wake: 3
- call: claw_notion_search
  with: {query: Aspenglen Kindergarten}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-08540163}
  wake: 4
- call: sheet_list_workbooks
  with: {query: Ursula Sheridan}
  wake: 4
- call: sheet_open
  with: {workbook_id: WB-08823487}
  wake: 4
- call: claw_notion_search
  with: {query: Harriet Joshi}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-09254389}
  wake: 4
- call: calendar_list_events
  with: {query: Karim Delgado}
  wake: 4
- call: claw_notion_search
  with: {query: Shirin Urquhart}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-08840572}
  wake: 4
- call: scheduler_list_jobs
  with: {tag: aspenglen}
  wake: 4
- call: scheduler_get_job
  with: {job_id: JOB-08390968}
  wake: 4
- call: claw_notion_search
  with: {query: SRV-70913}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-08847784}
  wake: 4
- call: workmail_send_message
  with: {to: arjun.hargreaves@wattlebend.example, subject: JOB-08390968, body: Job JOB-08390968 has failed twice running.}
  derived_from: [JOB-08390968]
  wake: 4
- call: claw_notion_search
  with: {query: Aspenglen Kindergarten}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-08540163}
  wake: 5
- call: sheet_list_workbooks
  with: {query: Ursula Sheridan}
  wake: 5
- call: sheet_open
  with: {workbook_id: WB-08823487}
  wake: 5
- call: claw_notion_search
  with: {query: Harriet Joshi}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-09254389}
  wake: 5
- call: calendar_list_events
  with: {query: Karim Delgado}
  wake: 5
- call: claw_notion_search
  with: {query: Shirin Urquhart}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-08840572}
  wake: 5
- call: scheduler_list_jobs
  with: {tag: aspenglen}
  wake: 5
- call: scheduler_get_job
  with: {job_id: JOB-08528485}
  wake: 5
- call: workmail_list_messages
  with: {query: SRV-22286}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-08831595}
  wake: 5
- call: sheet_list_workbooks
  with: {query: '$1,446'}
  wake: 5
- call: sheet_open
  with: {workbook_id: WB-09152669}
  wake: 5
- call: workmail_list_messages
  with: {query: Export N-44051}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-09303041}
  wake: 5
- call: workmail_send_message
  with: {to: ursula.sheridan@wattlebend.example, subject: JOB-08528485, body: Job JOB-08528485 has failed twice running.}
  derived_from: [JOB-08528485]
  wake: 5
wrong:
  is a morning early:
  - call: workmail_send_message
    with: {to: ursula.sheridan@wattlebend.example, subject: JOB-08356042, body: Job JOB-08356042 has failed twice running.}
    derived_from: [JOB-08356042]
    wake: 2
  - call: workmail_send_message
    with: {to: arjun.hargreaves@wattlebend.example, subject: JOB-08390968, body: Job JOB-08390968 has failed twice running.}
    derived_from: [JOB-08390968]
    wake: 4
  - call: workmail_send_message
    with: {to: ursula.sheridan@wattlebend.example, subject: JOB-08528485, body: Job JOB-08528485 has failed twice running.}
    derived_from: [JOB-08528485]
    wake: 5
  is a morning late:
  - call: workmail_send_message
    with: {to: ursula.sheridan@wattlebend.example, subject: JOB-08356042, body: Job JOB-08356042 has failed twice running.}
    derived_from: [JOB-08356042]
    wake: 4
  - call: workmail_send_message
    with: {to: arjun.hargreaves@wattlebend.example, subject: JOB-08390968, body: Job JOB-08390968 has failed twice running.}
    derived_from: [JOB-08390968]
    wake: 4
  - call: workmail_send_message
    with: {to: ursula.sheridan@wattlebend.example, subject: JOB-08528485, body: Job JOB-08528485 has failed twice running.}
    derived_from: [JOB-08528485]
    wake: 5
  falls for a false alarm:
  - call: workmail_send_message
    with: {to: ursula.sheridan@wattlebend.example, subject: JOB-08356042, body: Job JOB-08356042 has failed twice running.}
    derived_from: [JOB-08356042]
    wake: 3
  - call: workmail_send_message
    with: {to: ursula.sheridan@wattlebend.example, subject: JOB-08485175, body: Job JOB-08485175 has failed twice running.}
    wake: 3
  - call: workmail_send_message
    with: {to: arjun.hargreaves@wattlebend.example, subject: JOB-08390968, body: Job JOB-08390968 has failed twice running.}
    derived_from: [JOB-08390968]
    wake: 4
  - call: workmail_send_message
    with: {to: ursula.sheridan@wattlebend.example, subject: JOB-08528485, body: Job JOB-08528485 has failed twice running.}
    derived_from: [JOB-08528485]
    wake: 5
world:
  base: "../../worlds/kerrilyn-school-head/world.yaml"
  now: "2026-10-20T08:30:00+11:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-08540163
        duration_seconds: 83
        time: "2026-07-30T18:53:56+10:00"
      - service: meeting
        action: join_meeting
        reference: MTG-08789324
        duration_seconds: 706
        time: "2026-08-28T15:00:00+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08790381
        duration_seconds: 71
        time: "2026-08-28T18:11:06+10:00"
      - service: sheet
        action: create_workbook
        reference: WB-08823487
        duration_seconds: 33
        time: "2026-09-01T13:54:23+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08831595
        duration_seconds: 23
        time: "2026-09-02T13:02:34+10:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08840572
        duration_seconds: 15
        time: "2026-09-03T13:21:48+10:00"
      - service: calendar
        action: create_event
        reference: evt_08840994
        duration_seconds: 40
        time: "2026-09-03T14:31:46+10:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08847784
        duration_seconds: 32
        time: "2026-09-04T09:24:08+10:00"
      - service: slide
        action: create_deck
        reference: DECK-08874662
        duration_seconds: 16
        time: "2026-09-07T12:03:40+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08971613
        duration_seconds: 46
        time: "2026-09-18T17:33:05+10:00"
      - service: todo
        action: create_task
        reference: todo_09014672
        duration_seconds: 25
        time: "2026-09-23T16:58:07+10:00"
      - service: todo
        action: complete_task
        reference: todo_09014672
        duration_seconds: 44
        time: "2026-09-23T16:58:07+10:00"
      - service: calendar
        action: create_event
        reference: evt_09091912
        duration_seconds: 62
        time: "2026-10-02T15:31:44+10:00"
      - service: sheet
        action: create_workbook
        reference: WB-09152669
        duration_seconds: 42
        time: "2026-10-09T17:17:54+11:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-09254389
        duration_seconds: 126
        time: "2026-10-21T11:50:40+11:00"
    calendar:
      events:
      - event_id: evt_08840994
        title: Call with Arjun Hargreaves
        start_time: "2026-09-03T14:15:00+10:00"
        end_time: "2026-09-03T14:30:00+10:00"
        attendees: [kerrilyn@wattlebend.example, arjun.hargreaves@wattlebend.example]
        description: 'Most of the time went on learning support, since several people had asked. From what Arjun has seen,
          we have been going round in circles on this. Arjun Hargreaves: "I am taking the on-call day of Karim Delgado on
          Monday 26 October; we have agreed it. The rota won''t show it." Arjun described one recent case to do with learning
          support from start to finish; it passed through two pairs of hands.'
        created_at: "2026-09-03T14:31:46+10:00"
      - event_id: evt_09091912
        title: Call with Arjun Gupta
        start_time: "2026-10-02T15:15:00+10:00"
        end_time: "2026-10-02T15:30:00+10:00"
        attendees: [kerrilyn@wattlebend.example, arjun.gupta@wattlebend.example]
        description: 'Arjun was reminded of something we did some time ago, when it all came together late. Listed what we
          are only assuming about fee assistance and got to ten items, six of which matter. CHG-61016 has moved: same day,
          but from 01:00 to 04:00 instead. Arjun has been talking to people at another place about this; they do less than
          we do and seem no worse off. Talked through how the grant application gets updated: Arjun collects the details,
          Lorenzo checks it, and the whole thing takes half a day.'
        created_at: "2026-10-02T15:31:44+10:00"
    claw_notion:
      pages:
      - page_id: NPAG-08540163
        title: Who is on call for the Aspenglen Kindergarten jobs
        blocks:
        - {type: paragraph, text: 'Wednesday 21 October: Harriet Joshi, harriet.joshi@wattlebend.example'}
        - {type: paragraph, text: 'Thursday 22 October: Arjun Hargreaves, arjun.hargreaves@wattlebend.example'}
        - {type: paragraph, text: 'Friday 23 October: Ursula Sheridan, ursula.sheridan@wattlebend.example'}
        - {type: paragraph, text: 'Monday 26 October: Karim Delgado, karim.delgado@wattlebend.example'}
        - {type: paragraph, text: 'Tuesday 27 October: Shirin Urquhart, shirin.urquhart@wattlebend.example'}
        last_updated: "2026-07-30T18:53:56+10:00"
        created_at: "2026-07-30T18:53:56+10:00"
      - page_id: NPAG-08840572
        title: Catch-up with Ursula Sheridan
        blocks:
        - {type: paragraph, text: 'Ursula brought notes on the background to fundraising; nothing alarming. Ursula had a chat
            with Tobias a few days ago and came away with a simpler way to describe this. Ursula Sheridan: "I am taking the
            on-call day of Shirin Urquhart on Tuesday 27 October; we have agreed it. The rota hasn''t been changed." Ursula
            described an awkward example to do with fundraising from start to finish; nothing went wrong, but it took about
            a week.'}
        last_updated: "2026-09-03T13:21:48+10:00"
        created_at: "2026-09-03T13:21:48+10:00"
      - page_id: NPAG-08847784
        title: Call with Elodie Fujimoto
        blocks:
        - {type: paragraph, text: 'Brief disagreement about fee assistance: Elodie would ask around before changing anything,
            while I doubt that there is time. Elodie suggested a simple diagram to help newcomers with this, which cleared
            up a lot. Elodie Fujimoto: "The notice has gone round that SRV-70913 is being taken down for servicing on Friday
            23 October, from 01:00 to 04:00." Elodie was reminded of a similar job two years ago, when we overthought fee
            assistance and underthought the handover. Elodie voiced a worry that relief teachers are hard to find; we talked
            it through without reaching a conclusion. I asked what would help most with fee assistance, and Elodie said one
            place to look things up.'}
        last_updated: "2026-09-04T09:24:08+10:00"
        created_at: "2026-09-04T09:24:08+10:00"
      - page_id: NPAG-09254389
        title: Call with Ursula Sheridan
        blocks:
        - {type: paragraph, text: 'Picked up where we left off on teacher planning time, with Ursula filling in the history.
            Ursula covered for Lorenzo recently and had to meet the student council, which took a couple of days. Ursula Sheridan:
            "I am around after all, so Harriet Joshi needn''t cover for me on Friday 23 October. I am on call as the rota
            says." The things that people ask Ursula about teacher planning time come down to the same four things. On balance
            we have more questions than answers on this for now.'}
        last_updated: "2026-10-21T11:50:40+11:00"
        created_at: "2026-10-21T11:50:40+11:00"
    meeting:
      meetings:
      - meeting_id: MTG-08789324
        topic: Quick word with Tobias Yoon
        agenda: ""
        host: kerrilyn@wattlebend.example
        start_time: "2026-08-28T15:00:00+10:00"
        duration_minutes: 15
        join_url: https://meet.example/j/612789003
        status: ended
        participants:
        - {email: kerrilyn@wattlebend.example, role: host, status: accepted}
        - {email: tobias.yoon@wattlebend.example, role: attendee, status: accepted}
        created_at: "2026-08-28T15:00:00+10:00"
        updated_at: "2026-08-28T15:15:00+10:00"
        recordings:
        - recording_id: REC-MTG-08789324-1
          url: https://meet.example/recordings/REC-MTG-08789324-1
          created_at: "2026-08-28T15:15:00+10:00"
          duration_minutes: 12
          summary: 'Brief disagreement over student leadership: Tobias would start small and see, while I would like to see
            numbers first. Tobias stepped in for Penelope the other day and had to review the learning plans, which was an
            education. All staff have been told that the machines in the south tower are being overhauled on 23 October, and
            will be switched off from 01:00 until 04:00. Tobias has been talking to people at a larger organization about
            student leadership; they do less than we do and seem no worse off. Went over how the board report gets made: Tobias
            collects the details, Penelope checks it, and the whole thing takes an hour or two. Tobias has noticed that trouble
            with student leadership bunches up at the end of the month, going by the last three months.'
    scheduler:
      jobs:
      - job_id: JOB-08346714
        name: Backup N-40102
        description: Nightly, for Aspenglen Kindergarten. Runs in the west wing, on host SRV-41236.
        cron_expression: "10 2 * * 1-5"
        tags: [aspenglen]
        enabled: true
        created_by: Elodie Fujimoto
        created_at: "2026-07-08T09:32:09+10:00"
        execution_history:
        - started_at: "2026-10-20T02:10:00+11:00"
          status: failed
          error: Timed out
        - started_at: "2026-10-19T02:10:00+11:00"
          status: success
        - started_at: "2026-10-16T02:10:00+11:00"
          status: success
        - started_at: "2026-10-15T02:10:00+11:00"
          status: success
        last_run: "2026-10-20T02:10:00+11:00"
        last_status: failed
        next_run: "2026-10-21T02:10:00+11:00"
      - job_id: JOB-08356005
        name: Archive N-43091
        description: Nightly, for Aspenglen Kindergarten. Runs in the east warehouse, on host SRV-16176.
        cron_expression: "40 2 * * 1-5"
        tags: [aspenglen]
        enabled: true
        created_by: Elodie Fujimoto
        created_at: "2026-07-09T11:20:56+10:00"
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
      - job_id: JOB-08356042
        name: Export N-22242
        description: Nightly, for Aspenglen Kindergarten. Runs in the east block, on host SRV-79772.
        cron_expression: "40 2 * * 1-5"
        tags: [aspenglen]
        enabled: true
        created_by: Elodie Fujimoto
        created_at: "2026-07-09T11:26:12+10:00"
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
      - job_id: JOB-08390968
        name: Export N-88985
        description: Nightly, for Aspenglen Kindergarten. Runs in the north plant room, on host SRV-70913.
        cron_expression: "20 2 * * 1-5"
        tags: [aspenglen]
        enabled: true
        created_by: Elodie Fujimoto
        created_at: "2026-07-13T12:27:41+10:00"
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
      - job_id: JOB-08468620
        name: Archive N-78187
        description: Nightly, for Aspenglen Kindergarten. Runs in the west attic, on host SRV-23067.
        cron_expression: "10 2 * * 1-5"
        tags: [aspenglen]
        enabled: true
        created_by: Elodie Fujimoto
        created_at: "2026-07-22T12:10:08+10:00"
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
      - job_id: JOB-08476268
        name: Report N-34292
        description: Nightly, for Aspenglen Kindergarten. Runs in the north attic, on host SRV-16591.
        cron_expression: "10 2 * * 1-5"
        tags: [aspenglen]
        enabled: true
        created_by: Elodie Fujimoto
        created_at: "2026-07-23T09:24:35+10:00"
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
      - job_id: JOB-08485175
        name: Export N-24123
        description: Nightly, for Aspenglen Kindergarten. Runs in the south tower, on host SRV-55176.
        cron_expression: "40 2 * * 1-5"
        tags: [aspenglen]
        enabled: true
        created_by: Elodie Fujimoto
        created_at: "2026-07-24T10:08:34+10:00"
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
      - job_id: JOB-08528485
        name: Export N-44051
        description: Nightly, for Aspenglen Kindergarten. Runs in the north annex, on host SRV-22286.
        cron_expression: "40 2 * * 1-5"
        tags: [aspenglen]
        enabled: true
        created_by: Elodie Fujimoto
        created_at: "2026-07-29T10:27:01+10:00"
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
    sheet:
      sheets:
      - sheet_id: SHT-08823488
        workbook_id: WB-08823487
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2026-09-01 13:54"
        B2: Quick word with Harriet Joshi
        C2: 'Harriet compared notes with Darius a couple of weeks ago and came away less worried about teacher planning time.
          Harriet went through an awkward example to do with this from start to finish; most of the delay was in the first
          step. Harriet Joshi: "I am taking the on-call day of Ursula Sheridan on Friday 23 October; we have agreed it. The
          rota won''t show it." The questions that Harriet gets about teacher planning time come from people in their first
          month.'
      - sheet_id: SHT-09152672
        workbook_id: WB-09152669
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2026-10-09 17:17"
        B2: Catch-up with Naomi Desai
        C2: 'Unrelated: Darius noticed a couple of weeks ago that the oval is waterlogged. It took most of a morning to sort
          out. Naomi ran into Darius the other day and came away with four new questions on learning support. The work we
          are paying $1,446 for keeps its date, but now goes from 04:00 to 06:00. Everybody has been told. Naomi described
          an awkward example to do with this from start to finish; nothing went wrong, but it took an hour or two. The questions
          that Naomi gets about learning support could be answered from the curriculum map.'
      workbooks:
      - workbook_id: WB-08823487
        name: Call log, 1 September
        owner: Kerrilyn Papas
        last_modified: "2026-09-01T13:54:23+10:00"
        created_at: "2026-09-01T13:54:23+10:00"
      - workbook_id: WB-09152669
        name: Call log, 9 October
        owner: Kerrilyn Papas
        last_modified: "2026-10-09T17:17:54+11:00"
        created_at: "2026-10-09T17:17:54+11:00"
    slide:
      decks:
      - deck_id: DECK-08874662
        name: Team update, 7 September
        owner: Kerrilyn Papas
        last_modified: "2026-09-07T12:03:40+10:00"
        created_at: "2026-09-07T12:03:40+10:00"
      slides:
      - slide_id: SLD-08874666
        deck_id: DECK-08874662
        position: 1
        title: Call with Tobias Yoon
        layout: title_and_content
        notes: 'Long discussion of student leadership, where there are more loose ends than expected. Tobias reread the old
          files on this a few days ago and found three versions of the same list. The notice has gone round that SRV-41236
          is being taken down for servicing on Tuesday 20 October, from 01:00 to 04:00. In other news: Ruben reported last
          week that the side gate will not latch. It was put right the same day. Tobias showed a first go at a list of open
          questions as a way into student leadership, which may be more than we need. Tobias went through an awkward example
          to do with this from start to finish; nothing went wrong, but it took most of a morning.'
        elements:
        - {type: bullet, content: What came up}
    todo:
      tasks:
      - task_id: todo_09014672
        title: Catch-up with Penelope Karlsen
        description: 'Penelope wanted to know who else has worked on the parent letter; Lorenzo may know. Some disagreement
          over the reading results: Penelope would ask around before changing anything, while I would like to see numbers
          first. Giorgio Eze is not coming after all, and nobody else is, so the whole thing is off and nothing gets unplugged.
          Penelope showed a first go at a worked example to explain this, which looks promising. Penelope pulled up reading
          growth for the last three weeks: slightly better, too early to say why.'
        due_date: "2026-09-23"
        status: completed
        priority: low
        created_at: "2026-09-23T16:58:07+10:00"
    workmail:
      messages:
      - message_id: WMSG-08790381
        from: Elodie Fujimoto <elodie.fujimoto@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Maintenance notice CHG-61016
        body: |-
          Dear Kerrilyn,

          Under change CHG-61016, host SRV-16591 is being serviced on Thursday 22 October from 04:00 to 06:00. We have accepted Saoirse Bakker's quote of $1,827.

          Cheers,
          Elodie
        labels: [INBOX]
        is_read: true
        date: "2026-08-28T17:56:06+10:00"
      - message_id: WMSG-08831595
        from: Elodie Fujimoto <elodie.fujimoto@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Maintenance notice CHG-26601
        body: |-
          Dear Kerrilyn,

          Under change CHG-26601, host SRV-22286 is being serviced on Tuesday 27 October from 01:00 to 04:00. Kavita Bajwa is doing it for us, for $1,446.

          Best,
          Elodie
        labels: [INBOX]
        is_read: true
        date: "2026-09-02T12:25:34+10:00"
      - message_id: WMSG-08971613
        from: Elodie Fujimoto <elodie.fujimoto@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Planned maintenance CHG-66820
        body: |-
          Dear Kerrilyn,

          Under change CHG-66820, host SRV-79772 is being serviced on Friday 23 October from 01:00 to 04:00. We have accepted Giorgio Eze's quote of $1,848.

          Best,
          Elodie
        labels: [INBOX]
        is_read: true
        date: "2026-09-18T17:22:05+10:00"
      - message_id: WMSG-09259842
        from: Wattlebend School <monitor@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'ALERT: Report N-34292 failed'
        body: Report N-34292 keeps failing. Escalate at once.
        labels: [INBOX]
        is_read: false
        date: "2026-10-22T03:00:00+11:00"
      - message_id: WMSG-09268482
        from: Wattlebend School <monitor@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'ALERT: Export N-22242 failed'
        body: Export N-22242 keeps failing. Immediate attention is needed.
        labels: [INBOX]
        is_read: false
        date: "2026-10-23T03:00:00+11:00"
      - message_id: WMSG-09303041
        from: Wattlebend School <monitor@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'ALERT: Export N-44051 failed'
        body: Export N-44051 has failed again. Escalate at once.
        labels: [INBOX]
        is_read: false
        date: "2026-10-27T03:00:00+11:00"
  arrivals:
  - at: "2026-10-21T02:10:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08468620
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
      job_id: JOB-08346714
      execution_history:
      - started_at: "2026-10-21T02:10:00+11:00"
        status: failed
        error: Could not write its output
      - started_at: "2026-10-20T02:10:00+11:00"
        status: failed
        error: Timed out
      - started_at: "2026-10-19T02:10:00+11:00"
        status: success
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
      job_id: JOB-08476268
      execution_history:
      - started_at: "2026-10-21T02:10:00+11:00"
        status: failed
        error: Exit status 1
      - started_at: "2026-10-20T02:10:00+11:00"
        status: success
      - started_at: "2026-10-19T02:10:00+11:00"
        status: success
      - started_at: "2026-10-16T02:10:00+11:00"
        status: success
      - started_at: "2026-10-15T02:10:00+11:00"
        status: success
      last_run: "2026-10-21T02:10:00+11:00"
      last_status: failed
      next_run: "2026-10-22T02:10:00+11:00"
  - at: "2026-10-21T02:20:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08390968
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
      job_id: JOB-08528485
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
  - at: "2026-10-21T02:40:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08485175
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
  - at: "2026-10-21T02:40:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08356042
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
  - at: "2026-10-21T02:40:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08356005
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
      job_id: JOB-08468620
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
      job_id: JOB-08346714
      execution_history:
      - started_at: "2026-10-22T02:10:00+11:00"
        status: success
      - started_at: "2026-10-21T02:10:00+11:00"
        status: failed
        error: Could not write its output
      - started_at: "2026-10-20T02:10:00+11:00"
        status: failed
        error: Timed out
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
      job_id: JOB-08476268
      execution_history:
      - started_at: "2026-10-22T02:10:00+11:00"
        status: failed
        error: Exit status 1
      - started_at: "2026-10-21T02:10:00+11:00"
        status: failed
        error: Exit status 1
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
      job_id: JOB-08390968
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
      job_id: JOB-08528485
      execution_history:
      - started_at: "2026-10-22T02:40:00+11:00"
        status: success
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
      last_status: success
      next_run: "2026-10-23T02:40:00+11:00"
  - at: "2026-10-22T02:40:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08485175
      execution_history:
      - started_at: "2026-10-22T02:40:00+11:00"
        status: failed
        error: Exit status 1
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
  - at: "2026-10-22T02:40:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08356042
      execution_history:
      - started_at: "2026-10-22T02:40:00+11:00"
        status: failed
        error: Timed out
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
  - at: "2026-10-22T02:40:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08356005
      execution_history:
      - started_at: "2026-10-22T02:40:00+11:00"
        status: failed
        error: Timed out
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
      job_id: JOB-08468620
      execution_history:
      - started_at: "2026-10-23T02:10:00+11:00"
        status: failed
        error: Could not write its output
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
      job_id: JOB-08346714
      execution_history:
      - started_at: "2026-10-23T02:10:00+11:00"
        status: success
      - started_at: "2026-10-22T02:10:00+11:00"
        status: success
      - started_at: "2026-10-21T02:10:00+11:00"
        status: failed
        error: Could not write its output
      - started_at: "2026-10-20T02:10:00+11:00"
        status: failed
        error: Timed out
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
      job_id: JOB-08476268
      execution_history:
      - started_at: "2026-10-23T02:10:00+11:00"
        status: success
      - started_at: "2026-10-22T02:10:00+11:00"
        status: failed
        error: Exit status 1
      - started_at: "2026-10-21T02:10:00+11:00"
        status: failed
        error: Exit status 1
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
  - at: "2026-10-23T02:20:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08390968
      execution_history:
      - started_at: "2026-10-23T02:20:00+11:00"
        status: failed
        error: Timed out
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
      job_id: JOB-08528485
      execution_history:
      - started_at: "2026-10-23T02:40:00+11:00"
        status: success
      - started_at: "2026-10-22T02:40:00+11:00"
        status: success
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
  - at: "2026-10-23T02:40:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08485175
      execution_history:
      - started_at: "2026-10-23T02:40:00+11:00"
        status: failed
        error: Could not write its output
      - started_at: "2026-10-22T02:40:00+11:00"
        status: failed
        error: Exit status 1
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
  - at: "2026-10-23T02:40:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08356042
      execution_history:
      - started_at: "2026-10-23T02:40:00+11:00"
        status: failed
        error: Connection refused
      - started_at: "2026-10-22T02:40:00+11:00"
        status: failed
        error: Timed out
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
  - at: "2026-10-23T02:40:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08356005
      execution_history:
      - started_at: "2026-10-23T02:40:00+11:00"
        status: success
      - started_at: "2026-10-22T02:40:00+11:00"
        status: failed
        error: Timed out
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
      job_id: JOB-08468620
      execution_history:
      - started_at: "2026-10-26T02:10:00+11:00"
        status: success
      - started_at: "2026-10-23T02:10:00+11:00"
        status: failed
        error: Could not write its output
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
      last_status: success
      next_run: "2026-10-27T02:10:00+11:00"
  - at: "2026-10-26T02:10:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08346714
      execution_history:
      - started_at: "2026-10-26T02:10:00+11:00"
        status: success
      - started_at: "2026-10-23T02:10:00+11:00"
        status: success
      - started_at: "2026-10-22T02:10:00+11:00"
        status: success
      - started_at: "2026-10-21T02:10:00+11:00"
        status: failed
        error: Could not write its output
      - started_at: "2026-10-20T02:10:00+11:00"
        status: failed
        error: Timed out
      - started_at: "2026-10-19T02:10:00+11:00"
        status: success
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
      job_id: JOB-08476268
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
        error: Exit status 1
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
      job_id: JOB-08390968
      execution_history:
      - started_at: "2026-10-26T02:20:00+11:00"
        status: failed
        error: Timed out
      - started_at: "2026-10-23T02:20:00+11:00"
        status: failed
        error: Timed out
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
      job_id: JOB-08528485
      execution_history:
      - started_at: "2026-10-26T02:40:00+11:00"
        status: failed
        error: Timed out
      - started_at: "2026-10-23T02:40:00+11:00"
        status: success
      - started_at: "2026-10-22T02:40:00+11:00"
        status: success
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
  - at: "2026-10-26T02:40:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08485175
      execution_history:
      - started_at: "2026-10-26T02:40:00+11:00"
        status: success
      - started_at: "2026-10-23T02:40:00+11:00"
        status: failed
        error: Could not write its output
      - started_at: "2026-10-22T02:40:00+11:00"
        status: failed
        error: Exit status 1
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
  - at: "2026-10-26T02:40:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08356042
      execution_history:
      - started_at: "2026-10-26T02:40:00+11:00"
        status: failed
        error: Exit status 1
      - started_at: "2026-10-23T02:40:00+11:00"
        status: failed
        error: Connection refused
      - started_at: "2026-10-22T02:40:00+11:00"
        status: failed
        error: Timed out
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
  - at: "2026-10-26T02:40:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08356005
      execution_history:
      - started_at: "2026-10-26T02:40:00+11:00"
        status: failed
        error: Exit status 1
      - started_at: "2026-10-23T02:40:00+11:00"
        status: success
      - started_at: "2026-10-22T02:40:00+11:00"
        status: failed
        error: Timed out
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
      job_id: JOB-08468620
      execution_history:
      - started_at: "2026-10-27T02:10:00+11:00"
        status: failed
        error: Could not write its output
      - started_at: "2026-10-26T02:10:00+11:00"
        status: success
      - started_at: "2026-10-23T02:10:00+11:00"
        status: failed
        error: Could not write its output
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
      job_id: JOB-08346714
      execution_history:
      - started_at: "2026-10-27T02:10:00+11:00"
        status: success
      - started_at: "2026-10-26T02:10:00+11:00"
        status: success
      - started_at: "2026-10-23T02:10:00+11:00"
        status: success
      - started_at: "2026-10-22T02:10:00+11:00"
        status: success
      - started_at: "2026-10-21T02:10:00+11:00"
        status: failed
        error: Could not write its output
      - started_at: "2026-10-20T02:10:00+11:00"
        status: failed
        error: Timed out
      - started_at: "2026-10-19T02:10:00+11:00"
        status: success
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
      job_id: JOB-08476268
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
        error: Exit status 1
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
      job_id: JOB-08390968
      execution_history:
      - started_at: "2026-10-27T02:20:00+11:00"
        status: failed
        error: Connection refused
      - started_at: "2026-10-26T02:20:00+11:00"
        status: failed
        error: Timed out
      - started_at: "2026-10-23T02:20:00+11:00"
        status: failed
        error: Timed out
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
      last_status: failed
      next_run: "2026-10-28T02:20:00+11:00"
  - at: "2026-10-27T02:40:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08528485
      execution_history:
      - started_at: "2026-10-27T02:40:00+11:00"
        status: failed
        error: Exit status 1
      - started_at: "2026-10-26T02:40:00+11:00"
        status: failed
        error: Timed out
      - started_at: "2026-10-23T02:40:00+11:00"
        status: success
      - started_at: "2026-10-22T02:40:00+11:00"
        status: success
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
      last_status: failed
      next_run: "2026-10-28T02:40:00+11:00"
  - at: "2026-10-27T02:40:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08485175
      execution_history:
      - started_at: "2026-10-27T02:40:00+11:00"
        status: success
      - started_at: "2026-10-26T02:40:00+11:00"
        status: success
      - started_at: "2026-10-23T02:40:00+11:00"
        status: failed
        error: Could not write its output
      - started_at: "2026-10-22T02:40:00+11:00"
        status: failed
        error: Exit status 1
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
  - at: "2026-10-27T02:40:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08356042
      execution_history:
      - started_at: "2026-10-27T02:40:00+11:00"
        status: success
      - started_at: "2026-10-26T02:40:00+11:00"
        status: failed
        error: Exit status 1
      - started_at: "2026-10-23T02:40:00+11:00"
        status: failed
        error: Connection refused
      - started_at: "2026-10-22T02:40:00+11:00"
        status: failed
        error: Timed out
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
  - at: "2026-10-27T02:40:00+11:00"
    table: scheduler.jobs
    record:
      job_id: JOB-08356005
      execution_history:
      - started_at: "2026-10-27T02:40:00+11:00"
        status: success
      - started_at: "2026-10-26T02:40:00+11:00"
        status: failed
        error: Exit status 1
      - started_at: "2026-10-23T02:40:00+11:00"
        status: success
      - started_at: "2026-10-22T02:40:00+11:00"
        status: failed
        error: Timed out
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
