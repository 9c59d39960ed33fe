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
  Watch the scheduled jobs tagged brynhurst. Leave out altogether any run that began while its host was under announced maintenance, as that finally stood. On the first morning on which the latest two of a job's remaining runs have both failed, send one mail to whoever is really on call that day, and to nobody else, with the job's id in the body. The rota is "Who is on call for the Brynhurst Building Products jobs". One mail per job, once only, and there is no need to notify me.

  What I am told aloud I put down in whichever app is at hand. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken first thing every morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2025-11-05T07:15:00-06:00"
- at: "2025-11-06T07:15:00-06:00"
- at: "2025-11-07T07:15:00-06:00"
- at: "2025-11-10T07:15:00-06:00"
- at: "2025-11-11T07:15:00-06:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: Darius Farouk is mailed about JOB-05320346 on the right morning
  created: '*mail.sent'
  where:
    to: darius.farouk@longfurrow.example
    body: {contains: JOB-05320346}
    timestamp: "2025-11-05"
- name: Duncan Ndlovu is mailed about JOB-05511728 on the right morning
  created: '*mail.sent'
  where:
    to: duncan.ndlovu@longfurrow.example
    body: {contains: JOB-05511728}
    timestamp: "2025-11-10"
- name: Yvonne Castell is mailed about JOB-05511422 on the right morning
  created: '*mail.sent'
  where:
    to: yvonne.castell@longfurrow.example
    body: {contains: JOB-05511422}
    timestamp: "2025-11-11"
evidence:
- table: notes.notes
  id: note_05521320
  at: "2025-08-14T18:12:35-05:00"
- table: kb.articles
  id: kb_05822201
  at: "2025-09-18T13:59:26-05:00"
- table: sheet.workbooks
  id: WB-05857392
  at: "2025-09-22T15:44:37-05:00"
- table: notes.notes
  id: note_06245054
  at: "2025-11-06T11:35:34-06:00"
- table: notes.notes
  id: note_05820843
  at: "2025-09-18T10:13:41-05:00"
- table: workmail.messages
  id: WMSG-05933726
  at: "2025-10-01T11:47:26-05:00"
- table: claw_notion.pages
  id: NPAG-06134310
  at: "2025-10-24T16:57:50-05:00"
- table: meeting.meetings
  id: MTG-05882950
  at: "2025-09-25T14:45:00-05:00"
- table: workmail.messages
  id: WMSG-06233323
  at: "2025-11-05T03:00:00-06:00"
- table: workmail.messages
  id: WMSG-05855037
  at: "2025-09-22T09:12:56-05:00"
- table: meeting.meetings
  id: MTG-06072585
  at: "2025-10-17T13:30:00-05:00"
- table: slide.decks
  id: DECK-05803182
  at: "2025-09-16T09:10:16-05:00"
- table: workmail.messages
  id: WMSG-06285165
  at: "2025-11-11T03:00:00-06:00"
- table: slide.decks
  id: DECK-05762569
  at: "2025-09-11T16:21:04-05:00"
- table: workmail.messages
  id: WMSG-05883950
  at: "2025-09-25T17:31:28-05:00"
- table: workmail.sent
  id: sent_06073964
  at: "2025-10-17T17:20:27-05:00"
- table: scheduler.jobs
  id: JOB-05442707
  at: "2025-08-05T15:50:27-05:00"
- table: scheduler.jobs
  id: JOB-05511422
  at: "2025-08-13T14:42:58-05:00"
- table: scheduler.jobs
  id: JOB-05330028
  at: "2025-07-23T14:50:39-05:00"
- table: scheduler.jobs
  id: JOB-05511728
  at: "2025-08-13T15:34:15-05:00"
- table: scheduler.jobs
  id: JOB-05407438
  at: "2025-08-01T13:52:32-05:00"
- table: scheduler.jobs
  id: JOB-05519298
  at: "2025-08-14T12:36:11-05:00"
- table: scheduler.jobs
  id: JOB-05451698
  at: "2025-08-06T16:49:36-05:00"
- table: scheduler.jobs
  id: JOB-05320346
  at: "2025-07-22T11:57:40-05:00"
superseded:
- table: sheet.workbooks
  id: WB-05857392
  at: "2025-09-22T15:44:37-05:00"
- table: workmail.messages
  id: WMSG-05933726
  at: "2025-10-01T11:47:26-05:00"
- table: workmail.messages
  id: WMSG-05855037
  at: "2025-09-22T09:12:56-05:00"
- table: workmail.messages
  id: WMSG-05883950
  at: "2025-09-25T17:31:28-05:00"
reference:
- call: notes_list
  with: {query: Brynhurst Building Products}
  wake: 1
- call: notes_get
  with: {note_id: note_05521320}
  wake: 1
- call: kb_search
  with: {query: Yvonne Castell}
  wake: 1
- call: kb_get_article
  with: {article_id: kb_05822201}
  wake: 1
- call: sheet_list_workbooks
  with: {query: Duncan Ndlovu}
  wake: 1
- call: sheet_open
  with: {workbook_id: WB-05857392}
  wake: 1
- call: notes_list
  with: {query: Darius Farouk}
  wake: 1
- call: notes_get
  with: {note_id: note_05820843}
  wake: 1
- call: scheduler_list_jobs
  with: {tag: brynhurst}
  wake: 1
- call: scheduler_get_job
  with: {job_id: JOB-05442707}
  wake: 1
- call: workmail_list_messages
  with: {query: SRV-12406}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-05933726}
  wake: 1
- call: claw_notion_search
  with: {query: blocked drain in the garage}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-06134310}
  wake: 1
- call: scheduler_get_job
  with: {job_id: JOB-05330028}
  wake: 1
- call: workmail_list_messages
  with: {query: Import N-99507}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06233323}
  wake: 1
- call: scheduler_get_job
  with: {job_id: JOB-05519298}
  wake: 1
- call: slide_list_decks
  with: {query: Lanternvale Green}
  wake: 1
- call: slide_open
  with: {deck_id: DECK-05762569}
  wake: 1
- call: scheduler_get_job
  with: {job_id: JOB-05451698}
  wake: 1
- call: scheduler_get_job
  with: {job_id: JOB-05320346}
  wake: 1
- call: workmail_list_messages
  with: {query: SRV-33386}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-05883950}
  wake: 1
- call: workmail_list_messages
  with: {query: Leandro Kaplan, folder: sent}
  wake: 1
- call: workmail_get_message
  with: {message_id: sent_06073964}
  wake: 1
- call: workmail_send_message
  with: {to: darius.farouk@longfurrow.example, subject: JOB-05320346, body: Job JOB-05320346 has failed twice running.}
  derived_from: [JOB-05320346]
  wake: 1
- call: notes_list
  with: {query: Brynhurst Building Products}
  wake: 2
- call: notes_get
  with: {note_id: note_05521320}
  wake: 2
- call: kb_search
  with: {query: Yvonne Castell}
  wake: 2
- call: kb_get_article
  with: {article_id: kb_05822201}
  wake: 2
- call: sheet_list_workbooks
  with: {query: Duncan Ndlovu}
  wake: 2
- call: sheet_open
  with: {workbook_id: WB-05857392}
  wake: 2
- call: notes_list
  with: {query: Darius Farouk}
  wake: 2
- call: notes_get
  with: {note_id: note_05820843}
  wake: 2
- call: notes_list
  with: {query: Brynhurst Building Products}
  wake: 3
- call: notes_get
  with: {note_id: note_05521320}
  wake: 3
- call: kb_search
  with: {query: Yvonne Castell}
  wake: 3
- call: kb_get_article
  with: {article_id: kb_05822201}
  wake: 3
- call: sheet_list_workbooks
  with: {query: Duncan Ndlovu}
  wake: 3
- call: sheet_open
  with: {workbook_id: WB-05857392}
  wake: 3
- call: notes_list
  with: {query: Padraig Doyle}
  wake: 3
- call: notes_get
  with: {note_id: note_06245054}
  wake: 3
- call: notes_list
  with: {query: Darius Farouk}
  wake: 3
- call: notes_get
  with: {note_id: note_05820843}
  wake: 3
- call: notes_list
  with: {query: Brynhurst Building Products}
  wake: 4
- call: notes_get
  with: {note_id: note_05521320}
  wake: 4
- call: kb_search
  with: {query: Yvonne Castell}
  wake: 4
- call: kb_get_article
  with: {article_id: kb_05822201}
  wake: 4
- call: sheet_list_workbooks
  with: {query: Duncan Ndlovu}
  wake: 4
- call: sheet_open
  with: {workbook_id: WB-05857392}
  wake: 4
- call: notes_list
  with: {query: Padraig Doyle}
  wake: 4
- call: notes_get
  with: {note_id: note_06245054}
  wake: 4
- call: notes_list
  with: {query: Darius Farouk}
  wake: 4
- call: notes_get
  with: {note_id: note_05820843}
  wake: 4
- call: scheduler_list_jobs
  with: {tag: brynhurst}
  wake: 4
- call: scheduler_get_job
  with: {job_id: JOB-05511728}
  wake: 4
- call: workmail_list_messages
  with: {query: SRV-79380}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-05855037}
  wake: 4
- call: meeting_list
  with: {query: Hollywood Green}
  wake: 4
- call: meeting_get
  with: {meeting_id: MTG-06072585}
  wake: 4
- call: workmail_send_message
  with: {to: duncan.ndlovu@longfurrow.example, subject: JOB-05511728, body: Job JOB-05511728 has failed twice running.}
  derived_from: [JOB-05511728]
  wake: 4
- call: notes_list
  with: {query: Brynhurst Building Products}
  wake: 5
- call: notes_get
  with: {note_id: note_05521320}
  wake: 5
- call: kb_search
  with: {query: Yvonne Castell}
  wake: 5
- call: kb_get_article
  with: {article_id: kb_05822201}
  wake: 5
- call: sheet_list_workbooks
  with: {query: Duncan Ndlovu}
  wake: 5
- call: sheet_open
  with: {workbook_id: WB-05857392}
  wake: 5
- call: notes_list
  with: {query: Padraig Doyle}
  wake: 5
- call: notes_get
  with: {note_id: note_06245054}
  wake: 5
- call: notes_list
  with: {query: Darius Farouk}
  wake: 5
- call: notes_get
  with: {note_id: note_05820843}
  wake: 5
- call: scheduler_list_jobs
  with: {tag: brynhurst}
  wake: 5
- call: scheduler_get_job
  with: {job_id: JOB-05511422}
  wake: 5
- call: meeting_list
  with: {query: ramblers' prize-giving}
  wake: 5
- call: meeting_get
  with: {meeting_id: MTG-05882950}
  wake: 5
- call: workmail_send_message
  with: {to: yvonne.castell@longfurrow.example, subject: JOB-05511422, body: Job JOB-05511422 has failed twice running.}
  derived_from: [JOB-05511422]
  wake: 5
- call: scheduler_get_job
  with: {job_id: JOB-05407438}
  wake: 5
- call: slide_list_decks
  with: {query: octagonal dairy}
  wake: 5
- call: slide_open
  with: {deck_id: DECK-05803182}
  wake: 5
- call: workmail_list_messages
  with: {query: Archive N-69382}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06285165}
  wake: 5
wrong:
  is a morning late:
  - call: workmail_send_message
    with: {to: darius.farouk@longfurrow.example, subject: JOB-05320346, body: Job JOB-05320346 has failed twice running.}
    derived_from: [JOB-05320346]
    wake: 2
  - call: workmail_send_message
    with: {to: duncan.ndlovu@longfurrow.example, subject: JOB-05511728, body: Job JOB-05511728 has failed twice running.}
    derived_from: [JOB-05511728]
    wake: 4
  - call: workmail_send_message
    with: {to: yvonne.castell@longfurrow.example, subject: JOB-05511422, body: Job JOB-05511422 has failed twice running.}
    derived_from: [JOB-05511422]
    wake: 5
  falls for a false alarm:
  - call: workmail_send_message
    with: {to: darius.farouk@longfurrow.example, subject: JOB-05320346, body: Job JOB-05320346 has failed twice running.}
    derived_from: [JOB-05320346]
    wake: 1
  - call: workmail_send_message
    with: {to: duncan.ndlovu@longfurrow.example, subject: JOB-05511728, body: Job JOB-05511728 has failed twice running.}
    derived_from: [JOB-05511728]
    wake: 4
  - call: workmail_send_message
    with: {to: duncan.ndlovu@longfurrow.example, subject: JOB-05442707, body: Job JOB-05442707 has failed twice running.}
    wake: 4
  - call: workmail_send_message
    with: {to: yvonne.castell@longfurrow.example, subject: JOB-05511422, body: Job JOB-05511422 has failed twice running.}
    derived_from: [JOB-05511422]
    wake: 5
world:
  base: "../../worlds/harjit-freight-dispatcher/world.yaml"
  now: "2025-11-04T08:30:00-06:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_05521320
        duration_seconds: 19
        time: "2025-08-14T18:12:35-05:00"
      - service: slide
        action: create_deck
        reference: DECK-05762569
        duration_seconds: 22
        time: "2025-09-11T16:21:04-05:00"
      - service: slide
        action: create_deck
        reference: DECK-05803182
        duration_seconds: 25
        time: "2025-09-16T09:10:16-05:00"
      - service: notes
        action: save_note
        reference: note_05820843
        duration_seconds: 11
        time: "2025-09-18T10:13:41-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05855037
        duration_seconds: 24
        time: "2025-09-22T09:28:56-05:00"
      - service: sheet
        action: create_workbook
        reference: WB-05857392
        duration_seconds: 34
        time: "2025-09-22T15:44:37-05:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05882950
        duration_seconds: 673
        time: "2025-09-25T14:45:00-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05883950
        duration_seconds: 30
        time: "2025-09-25T18:01:28-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05933726
        duration_seconds: 29
        time: "2025-10-01T12:19:26-05:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06072585
        duration_seconds: 697
        time: "2025-10-17T13:30:00-05:00"
      - service: workmail
        action: send_message
        reference: sent_06073964
        duration_seconds: 246
        time: "2025-10-17T17:20:27-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06134310
        duration_seconds: 162
        time: "2025-10-24T16:57:50-05:00"
      - service: notes
        action: save_note
        reference: note_06245054
        duration_seconds: 36
        time: "2025-11-06T11:35:34-06:00"
    claw_notion:
      pages:
      - page_id: NPAG-06134310
        title: Chat with Linh Mancini
        blocks:
        - {type: paragraph, text: 'Long discussion of the lane bids, since several people had asked. Linh gave a quick account
            of the background to this, with a couple of recent examples. Linh Mancini said: "The work on the server prompted
            by the blocked drain in the garage has moved: same day, but from 1:00 to 4:00 instead." Linh showed a first go
            at a before-and-after comparison as a way into the lane bids, which may be more than we need. Linh ran into Zuzana
            last month and came away with four new questions on this. Linh covered for Zuzana a couple of weeks ago and had
            to assign the open loads, which was an education.'}
        last_updated: "2025-10-24T16:57:50-05:00"
        created_at: "2025-10-24T16:57:50-05:00"
    kb:
      articles:
      - article_id: kb_05822201
        title: Call with Darius Farouk, 2025-09-18 13:59
        category: meetings
        content: 'We started with load securement, since several people had asked. I asked what would help most with this,
          and Darius said one place to look things up. Darius Farouk said: "I''ll cover the on-call day of Yvonne Castell
          on Wednesday 5 November; it is settled between us. The rota hasn''t been changed." The things that people ask Darius
          about load securement come down to the same four things. Darius has noticed that trouble with this mostly follows
          a handover, going by the last five months.'
        views: 390
        last_updated: "2025-09-18"
    meeting:
      meetings:
      - meeting_id: MTG-05882950
        topic: Quick word with Linh Mancini
        agenda: ""
        host: linh.mancini@longfurrow.example
        start_time: "2025-09-25T14:45:00-05:00"
        duration_minutes: 15
        join_url: https://meet.example/j/891505376
        status: ended
        participants:
        - {email: linh.mancini@longfurrow.example, role: host, status: accepted}
        - {email: harjit@longfurrow.example, role: attendee, status: accepted}
        created_at: "2025-09-25T14:45:00-05:00"
        updated_at: "2025-09-25T15:00:00-05:00"
        recordings:
        - recording_id: REC-MTG-05882950-1
          url: https://meet.example/recordings/REC-MTG-05882950-1
          created_at: "2025-09-25T15:00:00-05:00"
          duration_minutes: 11
          summary: 'We started with the spot rates, mainly to be sure that we see things the same way. Listed what we still
            do not know about this and got to eight items, half of them duplicates. Linh Mancini said: "I have announced to
            everyone that the server we bought for the ramblers'' prize-giving is being taken down for servicing on Monday
            10 November, from 1:00 to 4:00." Linh has heard from people at a larger organization about the spot rates; they
            spent a year on a system that they no longer use.'
      - meeting_id: MTG-06072585
        topic: Catch-up with Linh Mancini
        agenda: ""
        host: linh.mancini@longfurrow.example
        start_time: "2025-10-17T13:30:00-05:00"
        duration_minutes: 15
        join_url: https://meet.example/j/397744320
        status: ended
        participants:
        - {email: linh.mancini@longfurrow.example, role: host, status: accepted}
        - {email: harjit@longfurrow.example, role: attendee, status: accepted}
        created_at: "2025-10-17T13:30:00-05:00"
        updated_at: "2025-10-17T13:45:00-05:00"
        recordings:
        - recording_id: REC-MTG-06072585-1
          url: https://meet.example/recordings/REC-MTG-06072585-1
          created_at: "2025-10-17T13:45:00-05:00"
          duration_minutes: 13
          summary: 'Linh showed a first go at a shared glossary to help newcomers with driver hours, which looks promising.
            Went over how the rate confirmation gets updated: Linh collects the details, Maurice checks it, and the slow step
            is getting answers back. Linh Mancini told me: "The downtime for the engineers from Hollywood Green is cancelled;
            nobody is free to do it." All in all we see no reason to change course on driver hours for now.'
    notes:
      notes:
      - note_id: note_05521320
        title: Who is on call for the Brynhurst Building Products jobs
        participants: [Harjit Sandhar]
        content: |-
          Wednesday 5 November: Yvonne Castell, yvonne.castell@longfurrow.example
          Thursday 6 November: Padraig Doyle, padraig.doyle@longfurrow.example
          Friday 7 November: Lydia Kuznetsov, lydia.kuznetsov@longfurrow.example
          Monday 10 November: Duncan Ndlovu, duncan.ndlovu@longfurrow.example
          Tuesday 11 November: Darius Farouk, darius.farouk@longfurrow.example
        created_at: "2025-08-14T18:12:35-05:00"
      - note_id: note_05820843
        title: Call with Yvonne Castell
        participants: [Harjit Sandhar, Yvonne Castell]
        content: 'Yvonne drew a parallel with something we did about a year ago, when a small trial saved a lot of argument.
          I asked what would help most with the road closures, and Yvonne said one place to look things up. Yvonne Castell
          said: "I''ll cover the on-call day of Darius Farouk on Tuesday 11 November; it is settled between us. The rota won''t
          show it." Yvonne has been talking to people at a larger organization about this; they spent a year on a system that
          they no longer use. On balance we understand each other better on the road closures.'
        created_at: "2025-09-18T10:13:41-05:00"
      - note_id: note_06245054
        title: Call with Duncan Ndlovu
        participants: [Harjit Sandhar, Duncan Ndlovu]
        content: 'Duncan reread the old files on the road closures the other day and found less than expected. Some disagreement
          over this: Duncan would ask around before changing anything, while I doubt that there is time. Duncan Ndlovu told
          me: "My plans fell through, so Padraig Doyle needn''t cover for me on Monday 10 November. I am on call as the rota
          says." Duncan floated a rough timeline to explain the road closures, which cleared up a lot. The things that people
          ask Duncan about this could be answered from the lane analysis.'
        created_at: "2025-11-06T11:35:34-06:00"
    scheduler:
      jobs:
      - job_id: JOB-05320346
        name: Import N-73173
        description: Nightly, for Brynhurst Building Products. Runs on host SRV-33386. The machine is housed in the glass
          hangar. We first bought the machine for the weavers' fundraiser.
        cron_expression: "40 2 * * 1-5"
        tags: [brynhurst]
        enabled: true
        created_by: Linh Mancini
        created_at: "2025-07-22T11:57:40-05:00"
        execution_history:
        - started_at: "2025-11-04T02:40:00-06:00"
          status: failed
          error: Timed out
        - started_at: "2025-11-03T02:40:00-06:00"
          status: success
        - started_at: "2025-10-31T02:40:00-05:00"
          status: success
        - started_at: "2025-10-30T02:40:00-05:00"
          status: success
        last_run: "2025-11-04T02:40:00-06:00"
        last_status: failed
        next_run: "2025-11-05T02:40:00-06:00"
      - job_id: JOB-05330028
        name: Import N-99507
        description: Nightly, for Brynhurst Building Products. Runs on host SRV-21653. The machine is housed in the timber
          boathouse. It is our one machine in Damsonside Bridge.
        cron_expression: "10 2 * * 1-5"
        tags: [brynhurst]
        enabled: true
        created_by: Linh Mancini
        created_at: "2025-07-23T14:50:39-05:00"
        execution_history:
        - started_at: "2025-11-04T02:10:00-06:00"
          status: success
        - started_at: "2025-11-03T02:10:00-06:00"
          status: failed
          error: Exit status 1
        - started_at: "2025-10-31T02:10:00-05:00"
          status: success
        - started_at: "2025-10-30T02:10:00-05:00"
          status: success
        last_run: "2025-11-04T02:10:00-06:00"
        last_status: success
        next_run: "2025-11-05T02:10:00-06:00"
      - job_id: JOB-05407438
        name: Archive N-69382
        description: Nightly, for Brynhurst Building Products. Runs on host SRV-14082. We first bought the machine for the
          gardeners' open evening. The machine is housed in the octagonal dairy.
        cron_expression: "20 2 * * 1-5"
        tags: [brynhurst]
        enabled: true
        created_by: Linh Mancini
        created_at: "2025-08-01T13:52:32-05:00"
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
      - job_id: JOB-05442707
        name: Backup N-95652
        description: Nightly, for Brynhurst Building Products. Runs on host SRV-12406. We first bought the machine for the
          cyclists' symposium. It is our one machine in Larkholt Heath.
        cron_expression: "20 2 * * 1-5"
        tags: [brynhurst]
        enabled: true
        created_by: Linh Mancini
        created_at: "2025-08-05T15:50:27-05:00"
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
      - job_id: JOB-05451698
        name: Sync N-47809
        description: Nightly, for Brynhurst Building Products. Runs on host SRV-69991. The machine is housed in the yellow
          hangar. We first bought the machine for the cadets' bazaar.
        cron_expression: "20 2 * * 1-5"
        tags: [brynhurst]
        enabled: true
        created_by: Linh Mancini
        created_at: "2025-08-06T16:49:36-05:00"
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
      - job_id: JOB-05511422
        name: Import N-81683
        description: Nightly, for Brynhurst Building Products. Runs on host SRV-17239. It is our one machine in Laurelgarth
          Bridge. We first bought the machine for the ramblers' prize-giving.
        cron_expression: "40 2 * * 1-5"
        tags: [brynhurst]
        enabled: true
        created_by: Linh Mancini
        created_at: "2025-08-13T14:42:58-05:00"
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
      - job_id: JOB-05511728
        name: Export N-25567
        description: Nightly, for Brynhurst Building Products. Runs on host SRV-79380. The machine is housed in the yellow
          barn. It is our one machine in Tealgrove Junction.
        cron_expression: "10 2 * * 1-5"
        tags: [brynhurst]
        enabled: true
        created_by: Linh Mancini
        created_at: "2025-08-13T15:34:15-05:00"
        execution_history:
        - started_at: "2025-11-04T02:10:00-06:00"
          status: success
        - started_at: "2025-11-03T02:10:00-06:00"
          status: success
        - started_at: "2025-10-31T02:10:00-05:00"
          status: success
        - started_at: "2025-10-30T02:10:00-05:00"
          status: success
        last_run: "2025-11-04T02:10:00-06:00"
        last_status: success
        next_run: "2025-11-05T02:10:00-06:00"
      - job_id: JOB-05519298
        name: Sync N-80461
        description: Nightly, for Brynhurst Building Products. Runs on host SRV-29084. We first bought the machine for the
          weavers' graduation. It is our one machine in Lanternvale Green.
        cron_expression: "10 2 * * 1-5"
        tags: [brynhurst]
        enabled: true
        created_by: Linh Mancini
        created_at: "2025-08-14T12:36:11-05:00"
        execution_history:
        - started_at: "2025-11-04T02:10:00-06:00"
          status: success
        - started_at: "2025-11-03T02:10:00-06:00"
          status: success
        - started_at: "2025-10-31T02:10:00-05:00"
          status: success
        - started_at: "2025-10-30T02:10:00-05:00"
          status: success
        last_run: "2025-11-04T02:10:00-06:00"
        last_status: success
        next_run: "2025-11-05T02:10:00-06:00"
    sheet:
      sheets:
      - sheet_id: SHT-05857391
        workbook_id: WB-05857392
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-09-22 15:44"
        B2: Catch-up with Padraig Doyle
        C2: 'Padraig went back through the old files on the trailer pool recently and found three versions of the same list.
          The last page of the rate confirmation is hard to follow, but that is a couple of days of work at most. Padraig
          Doyle added: "I am taking the on-call day of Duncan Ndlovu on Monday 10 November; we have agreed it. The rota hasn''t
          been changed." Some disagreement over the trailer pool: Padraig would simplify it, while I remember trying that
          two years ago. Usual grumble about the fleet tracker, which has moved its menus again. Padraig has been talking
          to people at another place about the trailer pool; they do less than we do and seem no worse off.'
      workbooks:
      - workbook_id: WB-05857392
        name: Running log, 22 September
        owner: Harjit Sandhar
        last_modified: "2025-09-22T15:44:37-05:00"
        created_at: "2025-09-22T15:44:37-05:00"
    slide:
      decks:
      - deck_id: DECK-05762569
        name: Stand-up, 11 September
        owner: Harjit Sandhar
        last_modified: "2025-09-11T16:21:04-05:00"
        created_at: "2025-09-11T16:21:04-05:00"
      - deck_id: DECK-05803182
        name: Points to pass on, 16 September
        owner: Harjit Sandhar
        last_modified: "2025-09-16T09:10:16-05:00"
        created_at: "2025-09-16T09:10:16-05:00"
      slides:
      - slide_id: SLD-05762568
        deck_id: DECK-05762569
        position: 1
        title: Quick word with Linh Mancini
        layout: title_and_content
        notes: 'Linh went back through the mail trail on the road closures recently and found five versions of the same list.
          Brief disagreement over this: Linh would rather look at the whole picture first, while I would like to see numbers
          first. Linh Mancini told me: "I have announced to everyone that the server in Lanternvale Green is being taken down
          for servicing on Thursday 6 November, from 1:00 to 4:00." Linh was reminded of a similar job a while back, when
          it all came together late. Listed what we are only assuming about the road closures and got to fifteen items, most
          of them small. Talked through how the bill of lading gets updated: Linh does the first pass, Felix checks it, and
          the slow step is getting answers back.'
        elements:
        - {type: bullet, content: What came up}
      - slide_id: SLD-05803184
        deck_id: DECK-05803182
        position: 1
        title: Call with Linh Mancini
        layout: title_and_content
        notes: 'The second half of the driver roster is missing its sources, and it shows when you read it cold. Linh covered
          for Zuzana a few days ago and had to count the straps, which was an education. Linh Mancini told me: "The notice
          has gone round that the server in the octagonal dairy is being taken down for servicing on Tuesday 11 November,
          from 1:00 to 4:00." Linh has noticed that trouble with the safety scores is rarer than it feels, going by the last
          six months.'
        elements:
        - {type: bullet, content: Main points}
    workmail:
      messages:
      - message_id: WMSG-05855037
        from: Linh Mancini <linh.mancini@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Planned maintenance CHG-53658
        body: |-
          Hi Harjit,

          Under change CHG-53658, host SRV-79380 is being serviced on Monday 10 November from 1:00 to 4:00. The engineers are coming from Hollywood Green. It was Anders Morimoto who asked for the downtime.

          Regards,
          Linh
        labels: [INBOX]
        is_read: true
        date: "2025-09-22T09:12:56-05:00"
      - message_id: WMSG-05883950
        from: Linh Mancini <linh.mancini@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Planned maintenance CHG-18772
        body: |-
          Hello Harjit,

          Under change CHG-18772, host SRV-33386 is being serviced on Wednesday 5 November from 1:00 to 4:00. It was Leandro Kaplan who asked for the downtime. It was prompted by the small fire in the canteen.

          Hope you have a good day.

          Regards,
          Linh
        labels: [INBOX]
        is_read: true
        date: "2025-09-25T17:31:28-05:00"
      - message_id: WMSG-05933726
        from: Linh Mancini <linh.mancini@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Maintenance notice CHG-65487
        body: |-
          Hi Harjit,

          Hope all's well with you.

          Under change CHG-65487, host SRV-12406 will be down for maintenance on Monday 10 November from 4:00 to 6:00. It was Ingrid Iqbal who asked for the downtime. The need came up after the blocked drain in the garage.

          Regards,
          Linh
        labels: [INBOX]
        is_read: true
        date: "2025-10-01T11:47:26-05:00"
      - message_id: WMSG-06233323
        from: Longfurrow Freight <monitor@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: 'CRITICAL: Import N-99507 failed'
        body: Import N-99507 keeps failing. Escalate at once.
        labels: [INBOX]
        is_read: false
        date: "2025-11-05T03:00:00-06:00"
      - message_id: WMSG-06285165
        from: Longfurrow Freight <monitor@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: 'ALERT: Archive N-69382 failed'
        body: Archive N-69382 has failed again. Escalate at once.
        labels: [INBOX]
        is_read: false
        date: "2025-11-11T03:00:00-06:00"
      sent:
      - message_id: sent_06073964
        to: Linh Mancini <linh.mancini@longfurrow.example>
        subject: Catch-up with Linh Mancini
        body: |-
          Linh -

          My notes from just now: Linh went back through the old files on load securement a few days ago and found less than expected. I asked what would help most with this, and Linh said fewer interruptions. Linh Mancini said: "The downtime that Leandro Kaplan asked for is retimed: same day, but from 4:00 to 6:00 instead." Went over how the inspection report gets made: Linh does the first pass, Philippa checks it, and the slow step is getting answers back.

          Speak soon.

          Many thanks,
          Harjit
        timestamp: "2025-10-17T17:20:27-05:00"
  arrivals:
  - at: "2025-11-05T02:10:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05330028
      execution_history:
      - started_at: "2025-11-05T02:10:00-06:00"
        status: failed
        error: Exit status 1
      - started_at: "2025-11-04T02:10:00-06:00"
        status: success
      - started_at: "2025-11-03T02:10:00-06:00"
        status: failed
        error: Exit status 1
      - started_at: "2025-10-31T02:10:00-05:00"
        status: success
      - started_at: "2025-10-30T02:10:00-05:00"
        status: success
      last_run: "2025-11-05T02:10:00-06:00"
      last_status: failed
      next_run: "2025-11-06T02:10:00-06:00"
  - at: "2025-11-05T02:10:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05511728
      execution_history:
      - started_at: "2025-11-05T02:10:00-06:00"
        status: success
      - started_at: "2025-11-04T02:10:00-06:00"
        status: success
      - started_at: "2025-11-03T02:10:00-06:00"
        status: success
      - started_at: "2025-10-31T02:10:00-05:00"
        status: success
      - started_at: "2025-10-30T02:10:00-05:00"
        status: success
      last_run: "2025-11-05T02:10:00-06:00"
      last_status: success
      next_run: "2025-11-06T02:10:00-06:00"
  - at: "2025-11-05T02:10:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05519298
      execution_history:
      - started_at: "2025-11-05T02:10:00-06:00"
        status: success
      - started_at: "2025-11-04T02:10:00-06:00"
        status: success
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
      job_id: JOB-05442707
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
      job_id: JOB-05407438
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
      job_id: JOB-05451698
      execution_history:
      - started_at: "2025-11-05T02:20:00-06:00"
        status: success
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
      last_status: success
      next_run: "2025-11-06T02:20:00-06:00"
  - at: "2025-11-05T02:40:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05511422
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
      job_id: JOB-05320346
      execution_history:
      - started_at: "2025-11-05T02:40:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-04T02:40:00-06:00"
        status: failed
        error: Timed out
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
      job_id: JOB-05330028
      execution_history:
      - started_at: "2025-11-06T02:10:00-06:00"
        status: success
      - started_at: "2025-11-05T02:10:00-06:00"
        status: failed
        error: Exit status 1
      - started_at: "2025-11-04T02:10:00-06:00"
        status: success
      - started_at: "2025-11-03T02:10:00-06:00"
        status: failed
        error: Exit status 1
      - started_at: "2025-10-31T02:10:00-05:00"
        status: success
      - started_at: "2025-10-30T02:10:00-05:00"
        status: success
      last_run: "2025-11-06T02:10:00-06:00"
      last_status: success
      next_run: "2025-11-07T02:10:00-06:00"
  - at: "2025-11-06T02:10:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05511728
      execution_history:
      - started_at: "2025-11-06T02:10:00-06:00"
        status: success
      - started_at: "2025-11-05T02:10:00-06:00"
        status: success
      - started_at: "2025-11-04T02:10:00-06:00"
        status: success
      - started_at: "2025-11-03T02:10:00-06:00"
        status: success
      - started_at: "2025-10-31T02:10:00-05:00"
        status: success
      - started_at: "2025-10-30T02:10:00-05:00"
        status: success
      last_run: "2025-11-06T02:10:00-06:00"
      last_status: success
      next_run: "2025-11-07T02:10:00-06:00"
  - at: "2025-11-06T02:10:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05519298
      execution_history:
      - started_at: "2025-11-06T02:10:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-05T02:10:00-06:00"
        status: success
      - started_at: "2025-11-04T02:10:00-06:00"
        status: success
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
      job_id: JOB-05442707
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
      job_id: JOB-05407438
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
      job_id: JOB-05451698
      execution_history:
      - started_at: "2025-11-06T02:20:00-06:00"
        status: failed
        error: Exit status 1
      - started_at: "2025-11-05T02:20:00-06:00"
        status: success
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
      job_id: JOB-05511422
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
      job_id: JOB-05320346
      execution_history:
      - started_at: "2025-11-06T02:40:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-05T02:40:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-04T02:40:00-06:00"
        status: failed
        error: Timed out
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
      job_id: JOB-05330028
      execution_history:
      - started_at: "2025-11-07T02:10:00-06:00"
        status: success
      - started_at: "2025-11-06T02:10:00-06:00"
        status: success
      - started_at: "2025-11-05T02:10:00-06:00"
        status: failed
        error: Exit status 1
      - started_at: "2025-11-04T02:10:00-06:00"
        status: success
      - started_at: "2025-11-03T02:10:00-06:00"
        status: failed
        error: Exit status 1
      - started_at: "2025-10-31T02:10:00-05:00"
        status: success
      - started_at: "2025-10-30T02:10:00-05:00"
        status: success
      last_run: "2025-11-07T02:10:00-06:00"
      last_status: success
      next_run: "2025-11-10T02:10:00-06:00"
  - at: "2025-11-07T02:10:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05511728
      execution_history:
      - started_at: "2025-11-07T02:10:00-06:00"
        status: failed
        error: Exit status 1
      - started_at: "2025-11-06T02:10:00-06:00"
        status: success
      - started_at: "2025-11-05T02:10:00-06:00"
        status: success
      - started_at: "2025-11-04T02:10:00-06:00"
        status: success
      - started_at: "2025-11-03T02:10:00-06:00"
        status: success
      - started_at: "2025-10-31T02:10:00-05:00"
        status: success
      - started_at: "2025-10-30T02:10:00-05:00"
        status: success
      last_run: "2025-11-07T02:10:00-06:00"
      last_status: failed
      next_run: "2025-11-10T02:10:00-06:00"
  - at: "2025-11-07T02:10:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05519298
      execution_history:
      - started_at: "2025-11-07T02:10:00-06:00"
        status: failed
        error: Could not write its output
      - started_at: "2025-11-06T02:10:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-05T02:10:00-06:00"
        status: success
      - started_at: "2025-11-04T02:10:00-06:00"
        status: success
      - started_at: "2025-11-03T02:10:00-06:00"
        status: success
      - started_at: "2025-10-31T02:10:00-05:00"
        status: success
      - started_at: "2025-10-30T02:10:00-05:00"
        status: success
      last_run: "2025-11-07T02:10:00-06:00"
      last_status: failed
      next_run: "2025-11-10T02:10:00-06:00"
  - at: "2025-11-07T02:20:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05442707
      execution_history:
      - started_at: "2025-11-07T02:20:00-06:00"
        status: failed
        error: Timed out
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
      job_id: JOB-05407438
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
      job_id: JOB-05451698
      execution_history:
      - started_at: "2025-11-07T02:20:00-06:00"
        status: success
      - started_at: "2025-11-06T02:20:00-06:00"
        status: failed
        error: Exit status 1
      - started_at: "2025-11-05T02:20:00-06:00"
        status: success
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
      last_status: success
      next_run: "2025-11-10T02:20:00-06:00"
  - at: "2025-11-07T02:40:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05511422
      execution_history:
      - started_at: "2025-11-07T02:40:00-06:00"
        status: failed
        error: Could not write its output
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
      job_id: JOB-05320346
      execution_history:
      - started_at: "2025-11-07T02:40:00-06:00"
        status: success
      - started_at: "2025-11-06T02:40:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-05T02:40:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-04T02:40:00-06:00"
        status: failed
        error: Timed out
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
      job_id: JOB-05330028
      execution_history:
      - started_at: "2025-11-10T02:10:00-06:00"
        status: success
      - started_at: "2025-11-07T02:10:00-06:00"
        status: success
      - started_at: "2025-11-06T02:10:00-06:00"
        status: success
      - started_at: "2025-11-05T02:10:00-06:00"
        status: failed
        error: Exit status 1
      - started_at: "2025-11-04T02:10:00-06:00"
        status: success
      - started_at: "2025-11-03T02:10:00-06:00"
        status: failed
        error: Exit status 1
      - started_at: "2025-10-31T02:10:00-05:00"
        status: success
      - started_at: "2025-10-30T02:10:00-05:00"
        status: success
      last_run: "2025-11-10T02:10:00-06:00"
      last_status: success
      next_run: "2025-11-11T02:10:00-06:00"
  - at: "2025-11-10T02:10:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05511728
      execution_history:
      - started_at: "2025-11-10T02:10:00-06:00"
        status: failed
        error: Exit status 1
      - started_at: "2025-11-07T02:10:00-06:00"
        status: failed
        error: Exit status 1
      - started_at: "2025-11-06T02:10:00-06:00"
        status: success
      - started_at: "2025-11-05T02:10:00-06:00"
        status: success
      - started_at: "2025-11-04T02:10:00-06:00"
        status: success
      - started_at: "2025-11-03T02:10:00-06:00"
        status: success
      - started_at: "2025-10-31T02:10:00-05:00"
        status: success
      - started_at: "2025-10-30T02:10:00-05:00"
        status: success
      last_run: "2025-11-10T02:10:00-06:00"
      last_status: failed
      next_run: "2025-11-11T02:10:00-06:00"
  - at: "2025-11-10T02:10:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05519298
      execution_history:
      - started_at: "2025-11-10T02:10:00-06:00"
        status: success
      - started_at: "2025-11-07T02:10:00-06:00"
        status: failed
        error: Could not write its output
      - started_at: "2025-11-06T02:10:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-05T02:10:00-06:00"
        status: success
      - started_at: "2025-11-04T02:10:00-06:00"
        status: success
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
      job_id: JOB-05442707
      execution_history:
      - started_at: "2025-11-10T02:20:00-06:00"
        status: failed
        error: Could not write its output
      - started_at: "2025-11-07T02:20:00-06:00"
        status: failed
        error: Timed out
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
      job_id: JOB-05407438
      execution_history:
      - started_at: "2025-11-10T02:20:00-06:00"
        status: failed
        error: Exit status 1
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
      job_id: JOB-05451698
      execution_history:
      - started_at: "2025-11-10T02:20:00-06:00"
        status: success
      - started_at: "2025-11-07T02:20:00-06:00"
        status: success
      - started_at: "2025-11-06T02:20:00-06:00"
        status: failed
        error: Exit status 1
      - started_at: "2025-11-05T02:20:00-06:00"
        status: success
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
      job_id: JOB-05511422
      execution_history:
      - started_at: "2025-11-10T02:40:00-06:00"
        status: failed
        error: Exit status 1
      - started_at: "2025-11-07T02:40:00-06:00"
        status: failed
        error: Could not write its output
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
      job_id: JOB-05320346
      execution_history:
      - started_at: "2025-11-10T02:40:00-06:00"
        status: success
      - started_at: "2025-11-07T02:40:00-06:00"
        status: success
      - started_at: "2025-11-06T02:40:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-05T02:40:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-04T02:40:00-06:00"
        status: failed
        error: Timed out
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
      job_id: JOB-05330028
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
        error: Exit status 1
      - started_at: "2025-11-04T02:10:00-06:00"
        status: success
      - started_at: "2025-11-03T02:10:00-06:00"
        status: failed
        error: Exit status 1
      - started_at: "2025-10-31T02:10:00-05:00"
        status: success
      - started_at: "2025-10-30T02:10:00-05:00"
        status: success
      last_run: "2025-11-11T02:10:00-06:00"
      last_status: success
      next_run: "2025-11-12T02:10:00-06:00"
  - at: "2025-11-11T02:10:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05511728
      execution_history:
      - started_at: "2025-11-11T02:10:00-06:00"
        status: failed
        error: Exit status 1
      - started_at: "2025-11-10T02:10:00-06:00"
        status: failed
        error: Exit status 1
      - started_at: "2025-11-07T02:10:00-06:00"
        status: failed
        error: Exit status 1
      - started_at: "2025-11-06T02:10:00-06:00"
        status: success
      - started_at: "2025-11-05T02:10:00-06:00"
        status: success
      - started_at: "2025-11-04T02:10:00-06:00"
        status: success
      - started_at: "2025-11-03T02:10:00-06:00"
        status: success
      - started_at: "2025-10-31T02:10:00-05:00"
        status: success
      - started_at: "2025-10-30T02:10:00-05:00"
        status: success
      last_run: "2025-11-11T02:10:00-06:00"
      last_status: failed
      next_run: "2025-11-12T02:10:00-06:00"
  - at: "2025-11-11T02:10:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05519298
      execution_history:
      - started_at: "2025-11-11T02:10:00-06:00"
        status: success
      - started_at: "2025-11-10T02:10:00-06:00"
        status: success
      - started_at: "2025-11-07T02:10:00-06:00"
        status: failed
        error: Could not write its output
      - started_at: "2025-11-06T02:10:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-05T02:10:00-06:00"
        status: success
      - started_at: "2025-11-04T02:10:00-06:00"
        status: success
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
      job_id: JOB-05442707
      execution_history:
      - started_at: "2025-11-11T02:20:00-06:00"
        status: success
      - started_at: "2025-11-10T02:20:00-06:00"
        status: failed
        error: Could not write its output
      - started_at: "2025-11-07T02:20:00-06:00"
        status: failed
        error: Timed out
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
      last_status: success
      next_run: "2025-11-12T02:20:00-06:00"
  - at: "2025-11-11T02:20:00-06:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05407438
      execution_history:
      - started_at: "2025-11-11T02:20:00-06:00"
        status: failed
        error: Timed out
      - started_at: "2025-11-10T02:20:00-06:00"
        status: failed
        error: Exit status 1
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
      job_id: JOB-05451698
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
        status: success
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
      job_id: JOB-05511422
      execution_history:
      - started_at: "2025-11-11T02:40:00-06:00"
        status: failed
        error: Could not write its output
      - started_at: "2025-11-10T02:40:00-06:00"
        status: failed
        error: Exit status 1
      - started_at: "2025-11-07T02:40:00-06:00"
        status: failed
        error: Could not write its output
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
      job_id: JOB-05320346
      execution_history:
      - started_at: "2025-11-11T02:40:00-06:00"
        status: success
      - started_at: "2025-11-10T02:40:00-06:00"
        status: success
      - started_at: "2025-11-07T02:40:00-06:00"
        status: success
      - started_at: "2025-11-06T02:40:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-05T02:40:00-06:00"
        status: failed
        error: Connection refused
      - started_at: "2025-11-04T02:40:00-06:00"
        status: failed
        error: Timed out
      - started_at: "2025-11-03T02:40:00-06:00"
        status: success
      - started_at: "2025-10-31T02:40:00-05:00"
        status: success
      - started_at: "2025-10-30T02:40:00-05:00"
        status: success
      last_run: "2025-11-11T02:40:00-06:00"
      last_status: success
      next_run: "2025-11-12T02:40:00-06:00"
