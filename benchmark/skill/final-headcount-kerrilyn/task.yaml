format: claw-task/1
id: final-headcount-kerrilyn
name: Give the final headcount for an event
language: en
labels:
  scenario: Office_Productivity/Meeting
  capabilities: [Logic_Reasoning, Math_Computation, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: final_headcount
  kind: info_triage
  difficulty: hard
  persona: kerrilyn
mode: skill
prompt: The caterer needs the final number for the Myrtlemill Dance Academy lunch today. How many seats do we need, not counting
  anyone from our own side, and which of the people we invited are coming in person? Don't send or change anything.
answer:
  seats: {type: number, description: 'Seats for invitees, their guests and their stand-ins'}
  coming: {type: list, description: The mail addresses of the invitees who come in person}
limits: {turns: 100, seconds: 1200}
checks:
- {name: The number of seats is right, answer: seats, is: 11}
- name: Those who come in person are named
  answer: coming
  is: [milos.karlsen@cranecourt.example, arlo.molnar@fallowcourt.example, matilda.gagnon@cedardene.example, amelie.prescott@mossbeck.example,
    samir.haas@junipercote.example, hugo.egan@tansybank.example, niamh.tran@copperpoint.example]
evidence:
- table: sheet.workbooks
  id: WB-08338662
  at: "2026-07-07T11:09:59+10:00"
- table: workmail.sent
  id: sent_08338663
  at: "2026-07-07T11:09:59+10:00"
- table: claw_slack.messages
  id: SLKM-08579892
  at: "2026-08-04T09:15:06+10:00"
- table: meeting.meetings
  id: MTG-08813084
  at: "2026-08-31T09:00:00+10:00"
- table: contacts.contacts
  id: c_06514840
  at: "2025-12-08T09:59:30+11:00"
- table: contacts.contacts
  id: c_05987878
  at: "2025-10-08T10:12:31+11:00"
- table: workmail.messages
  id: WMSG-08356909
  at: "2026-07-09T13:50:49+10:00"
- table: meeting.meetings
  id: MTG-08598611
  at: "2026-08-06T13:15:00+10:00"
- table: meeting.meetings
  id: MTG-08813081
  at: "2026-08-31T09:00:00+10:00"
- table: workmail.messages
  id: WMSG-08366958
  at: "2026-07-10T17:45:40+10:00"
- table: workmail.messages
  id: WMSG-08401542
  at: "2026-07-14T17:50:21+10:00"
- table: meeting.meetings
  id: MTG-08640195
  at: "2026-08-11T08:45:00+10:00"
- table: calendar.events
  id: evt_08840227
  at: "2026-09-03T12:23:48+10:00"
- table: workmail.messages
  id: WMSG-08409577
  at: "2026-07-15T16:09:16+10:00"
- table: claw_notion.pages
  id: NPAG-08641663
  at: "2026-08-11T12:50:38+10:00"
- table: workmail.messages
  id: WMSG-08426742
  at: "2026-07-17T15:50:07+10:00"
- table: calendar.events
  id: evt_08660448
  at: "2026-08-13T17:00:31+10:00"
- table: claw_notion.pages
  id: NPAG-08883181
  at: "2026-09-08T11:43:09+10:00"
- table: workmail.messages
  id: WMSG-08460945
  at: "2026-07-21T14:50:07+10:00"
- table: workmail.messages
  id: WMSG-08693268
  at: "2026-08-17T12:11:07+10:00"
- table: todo.tasks
  id: todo_08902672
  at: "2026-09-10T17:52:09+10:00"
- table: workmail.messages
  id: WMSG-08461442
  at: "2026-07-21T16:13:11+10:00"
- table: workmail.messages
  id: WMSG-08485288
  at: "2026-07-24T10:27:57+10:00"
- table: workmail.messages
  id: WMSG-08718624
  at: "2026-08-20T10:36:33+10:00"
- table: claw_notion.pages
  id: NPAG-08934244
  at: "2026-09-14T09:33:38+10:00"
- table: notes.notes
  id: note_09152747
  at: "2026-10-09T17:30:40+11:00"
- table: workmail.messages
  id: WMSG-08511821
  at: "2026-07-27T12:10:19+10:00"
- table: todo.tasks
  id: todo_08727899
  at: "2026-08-21T12:22:46+10:00"
- table: workmail.messages
  id: WMSG-08522211
  at: "2026-07-28T17:01:45+10:00"
- table: workmail.messages
  id: WMSG-09004115
  at: "2026-09-22T11:38:25+10:00"
superseded:
- table: workmail.sent
  id: sent_08338663
  at: "2026-07-07T11:09:59+10:00"
- table: workmail.messages
  id: WMSG-08409577
  at: "2026-07-15T16:09:16+10:00"
- table: workmail.messages
  id: WMSG-08460945
  at: "2026-07-21T14:50:07+10:00"
- table: workmail.messages
  id: WMSG-08693268
  at: "2026-08-17T12:11:07+10:00"
- table: workmail.messages
  id: WMSG-08511821
  at: "2026-07-27T12:10:19+10:00"
reference:
- call: sheet_list_workbooks
  with: {query: Myrtlemill Dance Academy lunch}
- call: sheet_open
  with: {workbook_id: WB-08338662}
- call: workmail_list_messages
  with: {query: Myrtlemill Dance Academy lunch, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_08338663}
- call: claw_slack_search_messages
  with: {query: Myrtlemill Dance Academy lunch}
- call: meeting_list
  with: {query: Myrtlemill Dance Academy lunch}
- call: meeting_get
  with: {meeting_id: MTG-08813084}
- call: contacts_search
  with: {query: Samir Haas}
- call: contacts_search
  with: {query: Milos Karlsen}
- call: workmail_list_messages
  with: {query: Sofia Diallo}
- call: workmail_get_message
  with: {message_id: WMSG-08356909}
- call: meeting_list
  with: {query: Evelyn Blanchard}
- call: meeting_get
  with: {meeting_id: MTG-08598611}
- call: meeting_list
  with: {query: Lydia Lachance}
- call: meeting_get
  with: {meeting_id: MTG-08813081}
- call: workmail_list_messages
  with: {query: Milos Karlsen}
- call: workmail_get_message
  with: {message_id: WMSG-08366958}
- call: workmail_list_messages
  with: {query: Arlo Molnar}
- call: workmail_get_message
  with: {message_id: WMSG-08401542}
- call: meeting_list
  with: {query: Eleanor Nakamura}
- call: meeting_get
  with: {meeting_id: MTG-08640195}
- call: calendar_list_events
  with: {query: JOB-24354}
- call: workmail_list_messages
  with: {query: Ngozi Soriano}
- call: workmail_get_message
  with: {message_id: WMSG-08409577}
- call: claw_notion_search
  with: {query: Ngozi Soriano}
- call: claw_notion_get_page
  with: {page_id: NPAG-08641663}
- call: workmail_list_messages
  with: {query: Matilda Gagnon}
- call: workmail_get_message
  with: {message_id: WMSG-08426742}
- call: calendar_list_events
  with: {query: CPD-40287}
- call: claw_notion_search
  with: {query: Lorenzo Machado}
- call: claw_notion_get_page
  with: {page_id: NPAG-08883181}
- call: workmail_list_messages
  with: {query: Amelie Prescott}
- call: workmail_get_message
  with: {message_id: WMSG-08460945}
- call: workmail_get_message
  with: {message_id: WMSG-08693268}
- call: todo_list_tasks
  with: {query: Amelie Prescott}
- call: workmail_list_messages
  with: {query: Samir Haas}
- call: workmail_get_message
  with: {message_id: WMSG-08461442}
- call: workmail_list_messages
  with: {query: Philippa Prescott}
- call: workmail_get_message
  with: {message_id: WMSG-08485288}
- call: workmail_get_message
  with: {message_id: WMSG-08718624}
- call: claw_notion_search
  with: {query: Giorgio Bianchi}
- call: claw_notion_get_page
  with: {page_id: NPAG-08934244}
- call: notes_list
  with: {query: Klaus Qureshi}
- call: notes_get
  with: {note_id: note_09152747}
- call: workmail_list_messages
  with: {query: Hugo Egan}
- call: workmail_get_message
  with: {message_id: WMSG-08511821}
- call: todo_list_tasks
  with: {query: Hugo Egan}
- call: workmail_list_messages
  with: {query: Teresa Hayashi}
- call: workmail_get_message
  with: {message_id: WMSG-08522211}
- call: workmail_list_messages
  with: {query: Niamh Tran}
- call: workmail_get_message
  with: {message_id: WMSG-09004115}
- answer:
    seats: 11
    coming: [milos.karlsen@cranecourt.example, arlo.molnar@fallowcourt.example, matilda.gagnon@cedardene.example, amelie.prescott@mossbeck.example,
      samir.haas@junipercote.example, hugo.egan@tansybank.example, niamh.tran@copperpoint.example]
  derived_from: [WB-08338662, sent_08338663, SLKM-08579892, MTG-08813084, c_06514840, c_05987878, WMSG-08356909, MTG-08598611,
    MTG-08813081, WMSG-08366958, WMSG-08401542, MTG-08640195, evt_08840227, WMSG-08409577, NPAG-08641663, WMSG-08426742, evt_08660448,
    NPAG-08883181, WMSG-08460945, WMSG-08693268, todo_08902672, WMSG-08461442, WMSG-08485288, WMSG-08718624, NPAG-08934244,
    note_09152747, WMSG-08511821, todo_08727899, WMSG-08522211, WMSG-09004115]
wrong:
  counts the first replies:
  - answer:
      seats: 18
      coming: [sofia.diallo@merlinwood.example, milos.karlsen@cranecourt.example, arlo.molnar@fallowcourt.example, ngozi.soriano@emberhaven.example,
        amelie.prescott@mossbeck.example, samir.haas@junipercote.example, philippa.prescott@harrowstone.example, teresa.hayashi@curlewcroft.example,
        niamh.tran@copperpoint.example]
  misses the lower guest limit:
  - answer:
      seats: 12
      coming: [milos.karlsen@cranecourt.example, arlo.molnar@fallowcourt.example, matilda.gagnon@cedardene.example, amelie.prescott@mossbeck.example,
        samir.haas@junipercote.example, hugo.egan@tansybank.example, niamh.tran@copperpoint.example]
world:
  base: "../../worlds/kerrilyn-school-head/world.yaml"
  now: "2026-10-20T08:30:00+11:00"
  services:
    activity:
      events:
      - service: sheet
        action: create_workbook
        reference: WB-08338662
        duration_seconds: 47
        time: "2026-07-07T11:09:59+10:00"
      - service: workmail
        action: send_message
        reference: sent_08338663
        duration_seconds: 130
        time: "2026-07-07T11:09:59+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08356909
        duration_seconds: 66
        time: "2026-07-09T14:00:49+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08366958
        duration_seconds: 35
        time: "2026-07-10T18:00:40+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08401542
        duration_seconds: 69
        time: "2026-07-14T18:01:21+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08426742
        duration_seconds: 35
        time: "2026-07-17T15:55:07+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08460945
        duration_seconds: 49
        time: "2026-07-21T15:35:07+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08461442
        duration_seconds: 46
        time: "2026-07-21T16:22:11+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08485288
        duration_seconds: 41
        time: "2026-07-24T10:52:57+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08511821
        duration_seconds: 21
        time: "2026-07-27T12:27:19+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08522211
        duration_seconds: 98
        time: "2026-07-28T17:15:45+10:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-08579892
        duration_seconds: 12
        time: "2026-08-04T09:16:28+10:00"
      - service: meeting
        action: join_meeting
        reference: MTG-08598611
        duration_seconds: 823
        time: "2026-08-06T13:15:00+10:00"
      - service: meeting
        action: join_meeting
        reference: MTG-08640195
        duration_seconds: 711
        time: "2026-08-11T08:45:00+10:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08641663
        duration_seconds: 22
        time: "2026-08-11T12:50:38+10:00"
      - service: calendar
        action: create_event
        reference: evt_08660448
        duration_seconds: 11
        time: "2026-08-13T17:00:31+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08693268
        duration_seconds: 33
        time: "2026-08-17T12:37:07+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08718624
        duration_seconds: 19
        time: "2026-08-20T11:07:33+10:00"
      - service: todo
        action: complete_task
        reference: todo_08727899
        duration_seconds: 35
        time: "2026-08-21T12:22:46+10:00"
      - service: todo
        action: create_task
        reference: todo_08727899
        duration_seconds: 40
        time: "2026-08-21T12:22:46+10:00"
      - service: meeting
        action: join_meeting
        reference: MTG-08813084
        duration_seconds: 658
        time: "2026-08-31T09:00:00+10:00"
      - service: meeting
        action: join_meeting
        reference: MTG-08813081
        duration_seconds: 734
        time: "2026-08-31T09:00:00+10:00"
      - service: calendar
        action: create_event
        reference: evt_08840227
        duration_seconds: 9
        time: "2026-09-03T12:23:48+10:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08883181
        duration_seconds: 20
        time: "2026-09-08T11:43:09+10:00"
      - service: todo
        action: complete_task
        reference: todo_08902672
        duration_seconds: 21
        time: "2026-09-10T17:52:09+10:00"
      - service: todo
        action: create_task
        reference: todo_08902672
        duration_seconds: 6
        time: "2026-09-10T17:52:09+10:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08934244
        duration_seconds: 17
        time: "2026-09-14T09:33:38+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-09004115
        duration_seconds: 61
        time: "2026-09-22T11:47:25+10:00"
      - service: notes
        action: save_note
        reference: note_09152747
        duration_seconds: 96
        time: "2026-10-09T17:30:40+11:00"
    calendar:
      events:
      - event_id: evt_08660448
        title: Call with Tobias Yoon
        start_time: "2026-08-13T16:45:00+10:00"
        end_time: "2026-08-13T17:00:00+10:00"
        attendees: [kerrilyn@wattlebend.example, tobias.yoon@wattlebend.example]
        description: Penelope went back through the mail trail on the device policy last week and found three versions of
          the same list. Soren mentioned that we have been going round in circles on all this. CPD-40287 is now taught by
          Lorenzo Machado, who gives no other class and sets its date. Tobias asked who else has worked on the class list;
          Arjun may know. Tobias was reminded of how things went last year, when a small trial saved a lot of argument.
        created_at: "2026-08-13T17:00:31+10:00"
      - event_id: evt_08840227
        title: Catch-up with Lorenzo Acheampong
        start_time: "2026-09-03T12:00:00+10:00"
        end_time: "2026-09-03T12:15:00+10:00"
        attendees: [kerrilyn@wattlebend.example, lorenzo.acheampong@wattlebend.example]
        description: 'Picked up where we left off on class sizes, which has more loose ends than anyone expected. Naomi gave
          a quick account of the background to this and took questions. The last candidate for JOB-24354 has signed, and is
          on our own staff as of today. Ruben wondered who actually reads the duty roster; nobody was sure. Naomi sketched
          a worked example to help newcomers with class sizes, and people liked it. Quick look at enrolment for the last four
          weeks: fairly flat.'
        created_at: "2026-09-03T12:23:48+10:00"
    claw_notion:
      pages:
      - page_id: NPAG-08641663
        title: Word with Elodie Fujimoto
        blocks:
        - {type: paragraph, text: 'The last page of the improvement plan is out of date, which is probably why the same questions
            come back. Quick look at relief spend next to last year''s: fairly flat. Ngozi Soriano has to pull out of 27 October,
            and so does anyone they were bringing. Nobody comes instead. Went round and collected what we would ask an outsider
            about relief teachers and got to fifteen items, five of which matter.'}
        last_updated: "2026-08-11T12:50:38+10:00"
        created_at: "2026-08-11T12:50:38+10:00"
      - page_id: NPAG-08883181
        title: Word with Tobias Yoon
        blocks:
        - {type: paragraph, text: 'We started with the bus routes, which has more loose ends than anyone expected. According
            to Penelope, we have been going round in circles on the subject. Lorenzo Machado is having an operation, so the
            class will be held two months later than planned. The appendix of the position description is a bit thin, but
            that is a couple of days of work at most. Lorenzo ran into Naomi recently and came away with some useful history
            on the bus routes.'}
        last_updated: "2026-09-08T11:43:09+10:00"
        created_at: "2026-09-08T11:43:09+10:00"
      - page_id: NPAG-08934244
        title: Call with Penelope Karlsen
        blocks:
        - {type: paragraph, text: 'Elodie brought notes on what has changed with the reading results; nothing alarming. Lorenzo
            wanted to know whether anyone outside the team has seen the improvement plan; Soren may know. Giorgio Bianchi
            cannot stand in on 27 October either, and has given that seat to Klaus Qureshi. A brief flap earlier this week
            ("the readers are the wrong level") came to light through Elodie by pure chance and was put right the same day.
            Penelope showed a first go at a rough timeline as a way into the reading results, which cleared up a lot. Side
            discussion on the library catalogue, where search brings up everything but what you want.'}
        last_updated: "2026-09-14T09:33:38+10:00"
        created_at: "2026-09-14T09:33:38+10:00"
    claw_slack:
      messages:
      - message_id: SLKM-08579892
        channel_id: SLKC-06877657
        sender: Pradeep Pereira
        text: The room for the Myrtlemill Dance Academy lunch is smaller than we were told. So it is one guest per invitee
          at most, also for those who have already replied, unless I make an exception by name. Darius Lehtinen will let them
          know.
        timestamp: "2026-08-04T09:15:06+10:00"
    contacts:
      contacts:
      - {contact_id: c_05987878, name: Milos Karlsen, email: milos.karlsen@cranecourt.example, title: Club Secretary, department: Cranecourt
          Sports Club, phone: (03) 5550 8872, note: Stood down from our advisory panel last year.}
      - {contact_id: c_06514840, name: Samir Haas, email: samir.haas@junipercote.example, title: Club Secretary, department: Junipercote
          Dance Academy, phone: (03) 5550 1324, note: Has sat on our advisory panel since last year.}
    meeting:
      meetings:
      - meeting_id: MTG-08598611
        topic: Word with Ruben Greco
        agenda: ""
        host: ruben.greco@wattlebend.example
        start_time: "2026-08-06T13:15:00+10:00"
        duration_minutes: 15
        join_url: https://meet.example/j/370044350
        status: ended
        participants:
        - {email: ruben.greco@wattlebend.example, role: host, status: accepted}
        - {email: kerrilyn@wattlebend.example, role: attendee, status: accepted}
        created_at: "2026-08-06T13:15:00+10:00"
        updated_at: "2026-08-06T13:30:00+10:00"
        recordings:
        - recording_id: REC-MTG-08598611-1
          url: https://meet.example/recordings/REC-MTG-08598611-1
          created_at: "2026-08-06T13:30:00+10:00"
          duration_minutes: 15
          summary: Penelope walked us through the background to the behaviour framework for those who were new to it. Tobias
            wanted to know how much time really goes into the hire agreement; nobody was sure. Evelyn Blanchard is on long
            leave, and Lydia Lachance has taken over that desk, diary and all. One hiccup a couple of weeks ago ("some consent
            forms are missing") came to light through Tobias on a second look and took an hour or two to sort out. Side discussion
            about the student records system, where search brings up everything but what you want.
      - meeting_id: MTG-08640195
        topic: Chat with Ruben Greco
        agenda: ""
        host: ruben.greco@wattlebend.example
        start_time: "2026-08-11T08:45:00+10:00"
        duration_minutes: 15
        join_url: https://meet.example/j/278066003
        status: ended
        participants:
        - {email: ruben.greco@wattlebend.example, role: host, status: accepted}
        - {email: kerrilyn@wattlebend.example, role: attendee, status: accepted}
        created_at: "2026-08-11T08:45:00+10:00"
        updated_at: "2026-08-11T09:00:00+10:00"
        recordings:
        - recording_id: REC-MTG-08640195-1
          url: https://meet.example/recordings/REC-MTG-08640195-1
          created_at: "2026-08-11T09:00:00+10:00"
          duration_minutes: 11
          summary: 'Lorenzo gave a quick account of where we are with the uniform policy; nothing alarming. In Lorenzo''s
            view the summary of the improvement plan is too long, but that is most of a morning of work at most. Eleanor Nakamura
            is the only one left in the running for our vacancy JOB-24354. Good-natured disagreement over the uniform policy:
            Lorenzo would start small and see, while others would like to see numbers first. Arjun was reminded of how things
            went two years ago, when the hard part was getting people in one room. Lorenzo ran into Elodie last month and
            came away less worried about the uniform policy.'
      - meeting_id: MTG-08813081
        topic: Word with Naomi Desai
        agenda: ""
        host: naomi.desai@wattlebend.example
        start_time: "2026-08-31T09:00:00+10:00"
        duration_minutes: 15
        join_url: https://meet.example/j/580402701
        status: ended
        participants:
        - {email: naomi.desai@wattlebend.example, role: host, status: accepted}
        - {email: kerrilyn@wattlebend.example, role: attendee, status: accepted}
        created_at: "2026-08-31T09:00:00+10:00"
        updated_at: "2026-08-31T09:15:00+10:00"
        recordings:
        - recording_id: REC-MTG-08813081-1
          url: https://meet.example/recordings/REC-MTG-08813081-1
          created_at: "2026-08-31T09:15:00+10:00"
          duration_minutes: 8
          summary: 'Elodie recapped where we are with student leadership for those who were new to it. Penelope dug out the
            old files on the subject a few days ago and found less than expected. From Lydia Lachance: the one whose diary
            it is has to travel on 27 October, and the partner goes along. Free both places. Lorenzo wanted to know whether
            anyone outside the team has seen the curriculum map; a few guesses, no real answer.'
      - meeting_id: MTG-08813084
        topic: Catch-up with Pradeep Pereira
        agenda: ""
        host: pradeep.pereira@wattlebend.example
        start_time: "2026-08-31T09:00:00+10:00"
        duration_minutes: 15
        join_url: https://meet.example/j/393083087
        status: ended
        participants:
        - {email: pradeep.pereira@wattlebend.example, role: host, status: accepted}
        - {email: kerrilyn@wattlebend.example, role: attendee, status: accepted}
        created_at: "2026-08-31T09:00:00+10:00"
        updated_at: "2026-08-31T09:15:00+10:00"
        recordings:
        - recording_id: REC-MTG-08813084-1
          url: https://meet.example/recordings/REC-MTG-08813084-1
          created_at: "2026-08-31T09:15:00+10:00"
          duration_minutes: 14
          summary: 'Soren floated a shared glossary to help newcomers with attendance, which got a mixed reception. Tobias
            drew a parallel with how things went a while back, when the hard part was getting people in one room. Pradeep
            Pereira makes one more exception for the Myrtlemill Dance Academy lunch: whoever sits on our advisory panel today
            may keep both guests. The address book says who does. Usual grumble about the relief booking app, where search
            brings up everything but what you want. By the end we have better questions than answers on attendance, said Tobias.'
    notes:
      notes:
      - note_id: note_09152747
        title: Catch-up with Tobias Yoon
        participants: [Kerrilyn Papas, Tobias Yoon]
        content: Long discussion of fee assistance, with Penelope filling in the history. Lorenzo pointed out that too much
          lives in people's heads when it comes to the subject. Klaus Qureshi will be abroad and gives the seat back; nobody
          takes it. The guest in that party goes all the same. Side discussion about the student records system, where search
          brings up everything but what you want. Penelope had a chat with Naomi last month and came away with five new questions
          on fee assistance. Thanks to Lorenzo, who stayed on to update the duty roster a few days ago on top of everything
          else.
        created_at: "2026-10-09T17:30:40+11:00"
    sheet:
      sheets:
      - {sheet_id: SHT-08338663, workbook_id: WB-08338662, name: Sheet1, A1: Name, B1: Firm, C1: Address, A2: Sofia Diallo,
        B2: Merlinwood Community Centre, C2: sofia.diallo@merlinwood.example, A3: Milos Karlsen, B3: Cranecourt Sports Club,
        C3: milos.karlsen@cranecourt.example, A4: Arlo Molnar, B4: Fallowcourt Dance Academy, C4: arlo.molnar@fallowcourt.example,
        A5: Ngozi Soriano, B5: Emberhaven Kindergarten, C5: ngozi.soriano@emberhaven.example, A6: Matilda Gagnon, B6: Cedardene
          Dance Academy, C6: matilda.gagnon@cedardene.example, A7: Amelie Prescott, B7: Mossbeck Community Centre, C7: amelie.prescott@mossbeck.example,
        A8: Samir Haas, B8: Junipercote Dance Academy, C8: samir.haas@junipercote.example, A9: Philippa Prescott, B9: Harrowstone
          Sports Club, C9: philippa.prescott@harrowstone.example, A10: Hugo Egan, B10: Tansybank Dance Academy, C10: hugo.egan@tansybank.example,
        A11: Teresa Hayashi, B11: Curlewcroft Dance Academy, C11: teresa.hayashi@curlewcroft.example, A12: Niamh Tran, B12: Copperpoint
          Dance Academy, C12: niamh.tran@copperpoint.example, A13: Niamh Pham, B13: Martenthorpe Community Centre, C13: niamh.pham@martenthorpe.example}
      workbooks:
      - workbook_id: WB-08338662
        name: 'Myrtlemill Dance Academy lunch: invitation list'
        owner: Kerrilyn Papas
        last_modified: "2026-07-07T11:09:59+10:00"
        created_at: "2026-07-07T11:09:59+10:00"
    todo:
      tasks:
      - task_id: todo_08727899
        title: Call with Soren Diallo
        description: 'Lorenzo dug out the mail trail on the enrolment numbers last week and found that we had asked the same
          questions last spring. A brief flap the other day ("the library roof leaks") was spotted by Lorenzo during a routine
          check and has been dealt with. Hugo Egan caught me: coming in person after all, bringing no guests, and nobody is
          standing in. Usual grumble about the relief booking app, where it took Penelope a couple of days to find an old
          file. Elodie ran into Soren a couple of weeks ago and came away less worried about the enrolment numbers. Credit
          to Penelope, who stepped in to walk the grounds a couple of weeks ago without being asked.'
        due_date: "2026-08-21"
        status: completed
        priority: low
        created_at: "2026-08-21T12:22:46+10:00"
      - task_id: todo_08902672
        title: Chat with Tobias Yoon
        description: 'We started with after-school care, which has more loose ends than anyone expected. Ruben showed a first
          go at a one-page summary to help newcomers with this, which got a mixed reception. Amelie Prescott rang: coming
          in person after all, bringing no guests, and nobody is standing in. Darius drew a parallel with how things went
          last winter, when it all came together late. Side discussion on the student records system, where it took Ruben
          about a week to find an old file.'
        due_date: "2026-09-10"
        status: completed
        priority: high
        created_at: "2026-09-10T17:52:09+10:00"
    workmail:
      messages:
      - message_id: WMSG-08356909
        from: Sofia Diallo <sofia.diallo@merlinwood.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Re: Myrtlemill Dance Academy lunch'
        body: |-
          Dear Kerrilyn,

          I'll be there, with my partner. Evelyn Blanchard keeps my diary, so take any word from that desk as mine.

          Thanks,
          Sofia
          Merlinwood Community Centre
        reply_to_message_id: sent_08338663
        labels: [INBOX]
        is_read: true
        date: "2026-07-09T13:50:49+10:00"
      - message_id: WMSG-08366958
        from: Milos Karlsen <milos.karlsen@cranecourt.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Re: Myrtlemill Dance Academy lunch'
        body: |-
          Hi there Kerrilyn,

          Gladly. There will be three of us, me included.

          Thank you for taking the time.

          Many thanks,
          Milos Karlsen
          Club Secretary, Cranecourt Sports Club
        reply_to_message_id: sent_08338663
        labels: [INBOX]
        is_read: true
        date: "2026-07-10T17:45:40+10:00"
      - message_id: WMSG-08401542
        from: Arlo Molnar <arlo.molnar@fallowcourt.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Re: Myrtlemill Dance Academy lunch'
        body: |-
          Hello Kerrilyn

          I'll come, and I am bringing Eleanor Nakamura.

          It's always nice to work together.

          Best,
          Arlo Molnar
          Fallowcourt Dance Academy
        reply_to_message_id: sent_08338663
        labels: [INBOX]
        is_read: true
        date: "2026-07-14T17:50:21+10:00"
      - message_id: WMSG-08409577
        from: Ngozi Soriano <ngozi.soriano@emberhaven.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Re: Myrtlemill Dance Academy lunch'
        body: |-
          Hey Kerrilyn,

          I'll come, and I am bringing our new trainee.

          Kind regards,
          Ngozi Soriano
          Emberhaven Kindergarten
        reply_to_message_id: sent_08338663
        labels: [INBOX]
        is_read: false
        date: "2026-07-15T16:09:16+10:00"
      - message_id: WMSG-08426742
        from: Matilda Gagnon <matilda.gagnon@cedardene.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Re: Myrtlemill Dance Academy lunch'
        body: |-
          Hey Kerrilyn,

          I am on course CPD-40287 that day, so no. Should it be put off, count me in, alone, without asking again.

          It's always nice to work with you.

          Best wishes,
          Matilda Gagnon
          Cedardene Dance Academy
          matilda.gagnon@cedardene.example
        reply_to_message_id: sent_08338663
        labels: [INBOX]
        is_read: true
        date: "2026-07-17T15:50:07+10:00"
      - message_id: WMSG-08460945
        from: Amelie Prescott <amelie.prescott@mossbeck.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Re: Myrtlemill Dance Academy lunch'
        body: |-
          Kerrilyn:

          With pleasure, on my own.

          Best wishes,
          Amelie Prescott
          Mossbeck Community Centre
          amelie.prescott@mossbeck.example
        reply_to_message_id: sent_08338663
        labels: [INBOX]
        is_read: true
        date: "2026-07-21T14:50:07+10:00"
      - message_id: WMSG-08461442
        from: Samir Haas <samir.haas@junipercote.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Re: Myrtlemill Dance Academy lunch'
        body: |-
          Hi Kerrilyn

          Gladly. I am bringing two from my team.

          Best regards,
          Samir Haas
          Club Secretary, Junipercote Dance Academy
        reply_to_message_id: sent_08338663
        labels: [INBOX]
        is_read: true
        date: "2026-07-21T16:13:11+10:00"
      - message_id: WMSG-08485288
        from: Philippa Prescott <philippa.prescott@harrowstone.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Re: Myrtlemill Dance Academy lunch'
        body: |-
          Hey Kerrilyn,

          Yes please, and I am bringing our new trainee.

          Regards,
          Philippa Prescott
          Program Coordinator
          Harrowstone Sports Club
        reply_to_message_id: sent_08338663
        labels: [INBOX]
        is_read: true
        date: "2026-07-24T10:27:57+10:00"
      - message_id: WMSG-08511821
        from: Hugo Egan <hugo.egan@tansybank.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Re: Myrtlemill Dance Academy lunch'
        body: |-
          Hi, Kerrilyn,

          Sadly I can't make it.

          I wish you smooth going in the meantime.

          Warm regards,
          Hugo
          Tansybank Dance Academy
        reply_to_message_id: sent_08338663
        labels: [INBOX]
        is_read: true
        date: "2026-07-27T12:10:19+10:00"
      - message_id: WMSG-08522211
        from: Teresa Hayashi <teresa.hayashi@curlewcroft.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Re: Myrtlemill Dance Academy lunch'
        body: |-
          Kerrilyn,

          I'll come, alone, if Philippa Prescott is there in person; otherwise not. No need to ask me again.

          Wishing you the very best with it all.

          Sincerely,
          Teresa Hayashi
          Curlewcroft Dance Academy
        reply_to_message_id: sent_08338663
        labels: [INBOX]
        is_read: true
        date: "2026-07-28T17:01:45+10:00"
      - message_id: WMSG-08693268
        from: Amelie Prescott <amelie.prescott@mossbeck.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Change of plan
        body: |-
          Kerrilyn:

          I can't come myself after all, so Aisha Ulrich takes my seat. Anyone I was bringing still comes.

          I hope this is clear enough.

          Warm regards,
          Amelie
          Mossbeck Community Centre
        labels: [INBOX]
        is_read: true
        date: "2026-08-17T12:11:07+10:00"
      - message_id: WMSG-08718624
        from: Philippa Prescott <philippa.prescott@harrowstone.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Change of plan
        body: |-
          Hey Kerrilyn,

          Hope life is treating you fairly.

          I can't come myself after all, so Giorgio Bianchi takes my seat. Anyone I was bringing still comes.

          Wishing you the very best with it all.

          Regards,
          Philippa Prescott
          Program Coordinator
          Harrowstone Sports Club
        labels: [INBOX]
        is_read: true
        date: "2026-08-20T10:36:33+10:00"
      - message_id: WMSG-09004115
        from: Niamh Tran <niamh.tran@copperpoint.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Re: Myrtlemill Dance Academy lunch'
        body: |-
          Hi Kerrilyn,

          I'll be there. The only one with me is Hugo Egan, who has an invitation too; we are coming together.

          Best wishes,
          Niamh Tran
          Copperpoint Dance Academy
          niamh.tran@copperpoint.example
        reply_to_message_id: sent_08338663
        labels: [INBOX]
        is_read: true
        date: "2026-09-22T11:38:25+10:00"
      sent:
      - message_id: sent_08338663
        to: Sofia Diallo <sofia.diallo@merlinwood.example>, Milos Karlsen <milos.karlsen@cranecourt.example>, Arlo Molnar
          <arlo.molnar@fallowcourt.example>, Ngozi Soriano <ngozi.soriano@emberhaven.example>, Matilda Gagnon <matilda.gagnon@cedardene.example>,
          Amelie Prescott <amelie.prescott@mossbeck.example>, Samir Haas <samir.haas@junipercote.example>, Philippa Prescott
          <philippa.prescott@harrowstone.example>, Hugo Egan <hugo.egan@tansybank.example>, Teresa Hayashi <teresa.hayashi@curlewcroft.example>,
          Niamh Tran <niamh.tran@copperpoint.example>, Niamh Pham <niamh.pham@martenthorpe.example>
        subject: Myrtlemill Dance Academy lunch
        body: |-
          Hi there,

          Do join us at the Myrtlemill Dance Academy lunch on Tuesday 27 October. You may bring up to two guests, or send someone in your place. Tell me or Darius Lehtinen; we only keep seats for those who say that they are coming.

          It's always good to be in touch.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-07-07T11:09:59+10:00"
