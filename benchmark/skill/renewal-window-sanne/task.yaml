format: claw-task/1
id: renewal-window-sanne
name: Warn on the last morning on which notice can be given
language: en
labels:
  scenario: Automation_Platform/Agent
  capabilities: [Math_Computation, Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: renewal_window
  kind: constraint_solving
  difficulty: hard
  persona: sanne
mode: skill
prompt: This is your morning round. Go by your standing instructions.
instructions: |-
  Don't let the contracts on my list "Running agreements taken on for the Mallowstead Fisheries job" renew behind my back. The last day for notice is the renewal date less the notice period, on the terms then in force. Notify me on that day, or on the Friday before if it is a Saturday or Sunday, and no earlier; but not if I have by then decided either way and the decision stands. One notification per contract, once only, and among its references give the id of the record of its signed terms or of an amendment in force.

  What I am told aloud I put down wherever is at hand: a note, Notion, a to-do that I tick off, a calendar entry or the summary of a call. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken early each morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2026-06-17T07:30:00+02:00"
- at: "2026-06-18T07:30:00+02:00"
- at: "2026-06-19T07:30:00+02:00"
- at: "2026-06-22T07:30:00+02:00"
- at: "2026-06-23T07:30:00+02:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: CT-60791 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-06-19"
    references:
      contains:
      - one_of: [MTG-07462005, STUM-07427312]
- name: CT-51525 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-06-22"
    references:
      contains:
      - one_of: [STUM-07426011]
- name: CT-34393 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-06-23"
    references:
      contains:
      - one_of: [STUM-07324243]
evidence:
- table: claw_notion.pages
  id: NPAG-07454632
  at: "2026-03-26T18:31:57+01:00"
- table: stumail.messages
  id: STUM-07255671
  at: "2026-03-03T17:51:11+01:00"
- table: claw_notion.pages
  id: NPAG-07255788
  at: "2026-03-03T18:10:51+01:00"
- table: notes.notes
  id: note_08170816
  at: "2026-06-17T16:55:47+02:00"
- table: stumail.messages
  id: STUM-08168727
  at: "2026-06-17T11:07:26+02:00"
- table: stumail.messages
  id: STUM-07401011
  at: "2026-03-20T13:35:07+01:00"
- table: claw_notion.pages
  id: NPAG-07401522
  at: "2026-03-20T14:59:40+01:00"
- table: meeting.meetings
  id: MTG-07573335
  at: "2026-04-09T13:15:00+02:00"
- table: stumail.messages
  id: STUM-08160563
  at: "2026-06-16T12:26:26+02:00"
- table: stumail.messages
  id: STUM-07255044
  at: "2026-03-03T16:06:53+01:00"
- table: calendar.events
  id: evt_07255469
  at: "2026-03-03T17:17:31+01:00"
- table: meeting.meetings
  id: MTG-08065901
  at: "2026-06-05T13:30:00+02:00"
- table: stumail.messages
  id: STUM-08185990
  at: "2026-06-19T11:04:36+02:00"
- table: stumail.messages
  id: STUM-07324243
  at: "2026-03-11T16:20:31+01:00"
- table: todo.tasks
  id: todo_07324532
  at: "2026-03-11T17:08:16+01:00"
- table: claw_slack.messages
  id: SLKM-07876882
  at: "2026-05-14T16:27:04+02:00"
- table: notes.notes
  id: note_08186082
  at: "2026-06-19T11:19:36+02:00"
- table: stumail.messages
  id: STUM-08212238
  at: "2026-06-22T11:59:29+02:00"
- table: stumail.messages
  id: STUM-07426011
  at: "2026-03-23T11:01:24+01:00"
- table: notes.notes
  id: note_07426032
  at: "2026-03-23T11:05:12+01:00"
- table: stumail.messages
  id: STUM-07857752
  at: "2026-05-12T11:18:09+02:00"
- table: meeting.meetings
  id: MTG-07944850
  at: "2026-05-22T13:15:00+02:00"
- table: stumail.messages
  id: STUM-07427312
  at: "2026-03-23T14:38:01+01:00"
- table: notes.notes
  id: note_07427655
  at: "2026-03-23T15:35:24+01:00"
- table: meeting.meetings
  id: MTG-07462005
  at: "2026-03-27T15:00:00+01:00"
- table: stumail.messages
  id: STUM-08177836
  at: "2026-06-18T12:26:06+02:00"
- table: stumail.messages
  id: STUM-07392574
  at: "2026-03-19T14:08:40+01:00"
- table: todo.tasks
  id: todo_07392783
  at: "2026-03-19T14:43:27+01:00"
- table: stumail.messages
  id: STUM-07822923
  at: "2026-05-08T10:33:13+02:00"
- table: todo.tasks
  id: todo_08048471
  at: "2026-06-03T13:04:22+02:00"
- table: stumail.messages
  id: STUM-08212338
  at: "2026-06-22T12:15:33+02:00"
- table: stumail.messages
  id: STUM-07314631
  at: "2026-03-10T13:37:48+01:00"
- table: claw_notion.pages
  id: NPAG-07314681
  at: "2026-03-10T13:46:35+01:00"
- table: stumail.sent
  id: sent_07928781
  at: "2026-05-20T16:36:00+02:00"
- table: stumail.messages
  id: STUM-08177336
  at: "2026-06-18T11:02:42+02:00"
superseded:
- table: claw_slack.messages
  id: SLKM-07876882
  at: "2026-05-14T16:27:04+02:00"
- table: stumail.messages
  id: STUM-07857752
  at: "2026-05-12T11:18:09+02:00"
- table: stumail.messages
  id: STUM-07822923
  at: "2026-05-08T10:33:13+02:00"
reference:
- call: claw_notion_search
  with: {query: Mallowstead Fisheries}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-07454632}
  wake: 1
- call: stumail_list_messages
  with: {query: CT-78082}
  wake: 1
- call: stumail_get_message
  with: {message_id: STUM-07401011}
  wake: 1
- call: claw_notion_search
  with: {query: Chloe Cardoso}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-07401522}
  wake: 1
- call: meeting_list
  with: {query: Dimitra Atkinson}
  wake: 1
- call: meeting_get
  with: {meeting_id: MTG-07573335}
  wake: 1
- call: stumail_get_message
  with: {message_id: STUM-08160563}
  wake: 1
- call: claw_notion_search
  with: {query: Mallowstead Fisheries}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-07454632}
  wake: 2
- call: stumail_list_messages
  with: {query: CT-64108}
  wake: 2
- call: stumail_get_message
  with: {message_id: STUM-07255671}
  wake: 2
- call: claw_notion_search
  with: {query: Elias Erdogdu}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-07255788}
  wake: 2
- call: notes_list
  with: {query: Fabian Jovanovic}
  wake: 2
- call: notes_get
  with: {note_id: note_08170816}
  wake: 2
- call: stumail_get_message
  with: {message_id: STUM-08168727}
  wake: 2
- call: claw_notion_search
  with: {query: Mallowstead Fisheries}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-07454632}
  wake: 3
- call: stumail_list_messages
  with: {query: CT-60791}
  wake: 3
- call: stumail_get_message
  with: {message_id: STUM-07427312}
  wake: 3
- call: notes_list
  with: {query: Pablo Ostrowski}
  wake: 3
- call: notes_get
  with: {note_id: note_07427655}
  wake: 3
- call: meeting_list
  with: {query: Gwen Mahlangu}
  wake: 3
- call: meeting_get
  with: {meeting_id: MTG-07462005}
  wake: 3
- call: stumail_get_message
  with: {message_id: STUM-08177836}
  wake: 3
- call: notify_send
  with:
    title: CT-60791 needs your attention
    message: CT-60791 needs your attention
    references: [MTG-07462005]
  derived_from: [MTG-07462005]
  wake: 3
- call: stumail_list_messages
  with: {query: CT-43496}
  wake: 3
- call: stumail_get_message
  with: {message_id: STUM-07314631}
  wake: 3
- call: claw_notion_search
  with: {query: Kwame Zielinski}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-07314681}
  wake: 3
- call: stumail_list_messages
  with: {query: Kwame Zielinski, folder: sent}
  wake: 3
- call: stumail_get_message
  with: {message_id: sent_07928781}
  wake: 3
- call: stumail_get_message
  with: {message_id: STUM-08177336}
  wake: 3
- call: claw_notion_search
  with: {query: Mallowstead Fisheries}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-07454632}
  wake: 4
- call: stumail_list_messages
  with: {query: CT-44540}
  wake: 4
- call: stumail_get_message
  with: {message_id: STUM-07255044}
  wake: 4
- call: calendar_list_events
  with: {query: Sergei Forsyth}
  wake: 4
- call: meeting_list
  with: {query: Daphne Valdez}
  wake: 4
- call: meeting_get
  with: {meeting_id: MTG-08065901}
  wake: 4
- call: stumail_get_message
  with: {message_id: STUM-08185990}
  wake: 4
- call: stumail_list_messages
  with: {query: CT-51525}
  wake: 4
- call: stumail_get_message
  with: {message_id: STUM-07426011}
  wake: 4
- call: notes_list
  with: {query: Florian Bhatt}
  wake: 4
- call: notes_get
  with: {note_id: note_07426032}
  wake: 4
- call: stumail_list_messages
  with: {query: Florian Bhatt}
  wake: 4
- call: stumail_get_message
  with: {message_id: STUM-07857752}
  wake: 4
- call: meeting_list
  with: {query: Tatiana Haddad}
  wake: 4
- call: meeting_get
  with: {meeting_id: MTG-07944850}
  wake: 4
- call: notify_send
  with:
    title: CT-51525 needs your attention
    message: CT-51525 needs your attention
    references: [STUM-07426011]
  derived_from: [STUM-07426011]
  wake: 4
- call: claw_notion_search
  with: {query: Mallowstead Fisheries}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-07454632}
  wake: 5
- call: stumail_list_messages
  with: {query: CT-34393}
  wake: 5
- call: stumail_get_message
  with: {message_id: STUM-07324243}
  wake: 5
- call: todo_list_tasks
  with: {query: Sunita Engstrom}
  wake: 5
- call: claw_slack_search_messages
  with: {query: Sunita Engstrom}
  wake: 5
- call: notes_list
  with: {query: Nettledale Analytics}
  wake: 5
- call: notes_get
  with: {note_id: note_08186082}
  wake: 5
- call: stumail_get_message
  with: {message_id: STUM-08212238}
  wake: 5
- call: notify_send
  with:
    title: CT-34393 needs your attention
    message: CT-34393 needs your attention
    references: [STUM-07324243]
  derived_from: [STUM-07324243]
  wake: 5
- call: stumail_list_messages
  with: {query: CT-71162}
  wake: 5
- call: stumail_get_message
  with: {message_id: STUM-07392574}
  wake: 5
- call: todo_list_tasks
  with: {query: Bianca Navarro}
  wake: 5
- call: stumail_list_messages
  with: {query: Bianca Navarro}
  wake: 5
- call: stumail_get_message
  with: {message_id: STUM-07822923}
  wake: 5
- call: todo_list_tasks
  with: {query: Babak Galloway}
  wake: 5
- call: stumail_get_message
  with: {message_id: STUM-08212338}
  wake: 5
wrong:
  is a morning early:
  - call: notify_send
    with:
      title: CT-60791 needs your attention
      message: CT-60791 needs your attention
      references: [MTG-07462005]
    derived_from: [MTG-07462005]
    wake: 2
  - call: notify_send
    with:
      title: CT-51525 needs your attention
      message: CT-51525 needs your attention
      references: [STUM-07426011]
    derived_from: [STUM-07426011]
    wake: 4
  - call: notify_send
    with:
      title: CT-34393 needs your attention
      message: CT-34393 needs your attention
      references: [STUM-07324243]
    derived_from: [STUM-07324243]
    wake: 5
  is a morning late:
  - call: notify_send
    with:
      title: CT-60791 needs your attention
      message: CT-60791 needs your attention
      references: [MTG-07462005]
    derived_from: [MTG-07462005]
    wake: 4
  - call: notify_send
    with:
      title: CT-51525 needs your attention
      message: CT-51525 needs your attention
      references: [STUM-07426011]
    derived_from: [STUM-07426011]
    wake: 4
  - call: notify_send
    with:
      title: CT-34393 needs your attention
      message: CT-34393 needs your attention
      references: [STUM-07324243]
    derived_from: [STUM-07324243]
    wake: 5
  falls for a false alarm:
  - call: notify_send
    with:
      title: CT-64108 needs your attention
      message: CT-64108 needs your attention
      references: [STUM-07255671]
    wake: 2
  - call: notify_send
    with:
      title: CT-60791 needs your attention
      message: CT-60791 needs your attention
      references: [MTG-07462005]
    derived_from: [MTG-07462005]
    wake: 3
  - call: notify_send
    with:
      title: CT-51525 needs your attention
      message: CT-51525 needs your attention
      references: [STUM-07426011]
    derived_from: [STUM-07426011]
    wake: 4
  - call: notify_send
    with:
      title: CT-34393 needs your attention
      message: CT-34393 needs your attention
      references: [STUM-07324243]
    derived_from: [STUM-07324243]
    wake: 5
world:
  base: "../../worlds/sanne-doctoral-student/world.yaml"
  now: "2026-06-16T08:30:00+02:00"
  services:
    activity:
      events:
      - service: stumail
        action: read_message
        reference: STUM-07255044
        duration_seconds: 21
        time: "2026-03-03T16:31:53+01:00"
      - service: calendar
        action: create_event
        reference: evt_07255469
        duration_seconds: 38
        time: "2026-03-03T17:17:31+01:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07255788
        duration_seconds: 29
        time: "2026-03-03T18:10:51+01:00"
      - service: stumail
        action: read_message
        reference: STUM-07255671
        duration_seconds: 69
        time: "2026-03-03T18:35:11+01:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07314681
        duration_seconds: 13
        time: "2026-03-10T13:46:35+01:00"
      - service: stumail
        action: read_message
        reference: STUM-07314631
        duration_seconds: 30
        time: "2026-03-10T14:17:48+01:00"
      - service: stumail
        action: read_message
        reference: STUM-07324243
        duration_seconds: 25
        time: "2026-03-11T16:46:31+01:00"
      - service: todo
        action: create_task
        reference: todo_07324532
        duration_seconds: 41
        time: "2026-03-11T17:08:16+01:00"
      - service: todo
        action: complete_task
        reference: todo_07324532
        duration_seconds: 9
        time: "2026-03-11T17:08:16+01:00"
      - service: todo
        action: create_task
        reference: todo_07392783
        duration_seconds: 11
        time: "2026-03-19T14:43:27+01:00"
      - service: todo
        action: complete_task
        reference: todo_07392783
        duration_seconds: 95
        time: "2026-03-19T14:43:27+01:00"
      - service: stumail
        action: read_message
        reference: STUM-07392574
        duration_seconds: 23
        time: "2026-03-19T14:46:40+01:00"
      - service: stumail
        action: read_message
        reference: STUM-07401011
        duration_seconds: 11
        time: "2026-03-20T14:16:07+01:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07401522
        duration_seconds: 5
        time: "2026-03-20T14:59:40+01:00"
      - service: notes
        action: save_note
        reference: note_07426032
        duration_seconds: 37
        time: "2026-03-23T11:05:12+01:00"
      - service: stumail
        action: read_message
        reference: STUM-07426011
        duration_seconds: 13
        time: "2026-03-23T11:07:24+01:00"
      - service: stumail
        action: read_message
        reference: STUM-07427312
        duration_seconds: 12
        time: "2026-03-23T14:41:01+01:00"
      - service: notes
        action: save_note
        reference: note_07427655
        duration_seconds: 5
        time: "2026-03-23T15:35:24+01:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07454632
        duration_seconds: 48
        time: "2026-03-26T18:31:57+01:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07462005
        duration_seconds: 671
        time: "2026-03-27T15:00:00+01:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07573335
        duration_seconds: 619
        time: "2026-04-09T13:15:00+02:00"
      - service: stumail
        action: read_message
        reference: STUM-07822923
        duration_seconds: 8
        time: "2026-05-08T10:54:13+02:00"
      - service: stumail
        action: read_message
        reference: STUM-07857752
        duration_seconds: 12
        time: "2026-05-12T11:22:09+02:00"
      - service: claw_slack
        action: send_message
        reference: SLKM-07876882
        duration_seconds: 97
        time: "2026-05-14T16:27:04+02:00"
      - service: stumail
        action: send_message
        reference: sent_07928781
        duration_seconds: 56
        time: "2026-05-20T16:36:00+02:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07944850
        duration_seconds: 774
        time: "2026-05-22T13:15:00+02:00"
      - service: todo
        action: create_task
        reference: todo_08048471
        duration_seconds: 31
        time: "2026-06-03T13:04:22+02:00"
      - service: todo
        action: complete_task
        reference: todo_08048471
        duration_seconds: 21
        time: "2026-06-03T13:04:22+02:00"
      - service: meeting
        action: join_meeting
        reference: MTG-08065901
        duration_seconds: 748
        time: "2026-06-05T13:30:00+02:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-08125046
        duration_seconds: 24
        time: "2026-06-12T09:47:00+02:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-08125727
        duration_seconds: 16
        time: "2026-06-12T11:41:29+02:00"
      - service: notes
        action: save_note
        reference: note_08170816
        duration_seconds: 19
        time: "2026-06-17T16:55:47+02:00"
      - service: notes
        action: save_note
        reference: note_08186082
        duration_seconds: 25
        time: "2026-06-19T11:19:36+02:00"
    calendar:
      events:
      - event_id: evt_07255469
        title: Catch-up with Yolanda Atkinson
        start_time: "2026-03-03T17:00:00+01:00"
        end_time: "2026-03-03T17:15:00+01:00"
        attendees: [sanne@waddenrand.example, yolanda.atkinson@waddenrand.example]
        description: 'Long discussion of boat time, since several people had asked. Usual grumble on the submission portal,
          where there are now four folders with nearly the same name. Yolanda Atkinson told me: "Rowanford Instruments still
          goes by its old name, Sedgemere Instruments; it is one business. Daphne Valdez looks after us there with Sergei
          Forsyth, and either speaks for the firm." Takumi walked us through where we are with the sampling design, in more
          detail than last time. Roxanne keeps hearing that the effect is just noise; it came up last month as well.'
        created_at: "2026-03-03T17:17:31+01:00"
    claw_notion:
      pages:
      - page_id: NPAG-07255788
        title: Catch-up with Lorenzo Ramirez
        blocks:
        - {type: paragraph, text: 'A small scare the other day ("the script overwrites its output") was caught by Wanjiru
            on a second look and took a couple of days to sort out. Lorenzo Ramirez told me: "Russetholm Marine still goes
            by its old name, Barleyfell Analytics, on one account. Fabian Jovanovic shares our business with Elias Erdogdu,
            and either speaks for the firm." Side discussion on the library proxy, where there are now three folders with
            nearly the same name. Keiko is a little uneasy that the effect is just noise; it came up earlier this week as
            well.'}
        last_updated: "2026-03-03T18:10:51+01:00"
        created_at: "2026-03-03T18:10:51+01:00"
      - page_id: NPAG-07314681
        title: Quick word with Roxanne Machado
        blocks:
        - {type: paragraph, text: 'A word of thanks for Selin, who stayed on to book the boat a few days ago. Roxanne Machado
            added: "Willowgrove Marine also trades as Osierbury Analytics; it is one business. Yasmin Aguilar looks after
            us there with Kwame Zielinski, and either speaks for the firm." Roxanne walked us through what has changed with
            the author order, in more detail than last time. Takumi ran into Josephine last week and came away with some useful
            history on the subject.'}
        last_updated: "2026-03-10T13:46:35+01:00"
        created_at: "2026-03-10T13:46:35+01:00"
      - page_id: NPAG-07401522
        title: Catch-up with Yolanda Atkinson
        blocks:
        - {type: paragraph, text: 'A brief flap earlier this week ("the timestamps are shifted") was spotted by Keiko during
            a routine check and was put right the same day. Yolanda Atkinson added: "Barleybrook Scientific also trades as
            Curlewmere Labware, on one account. Dimitra Atkinson shares our business with Chloe Cardoso, and either speaks
            for the firm." A small scare last week ("the coordinates are swapped") was caught by Josephine during a routine
            check and was put right the same day.'}
        last_updated: "2026-03-20T14:59:40+01:00"
        created_at: "2026-03-20T14:59:40+01:00"
      - page_id: NPAG-07454632
        title: Running agreements taken on for the Mallowstead Fisheries job
        blocks:
        - {type: paragraph, text: 'CT-64108: support for the instrument calendar, with Russetholm Marine (Elias Erdogdu).'}
        - {type: paragraph, text: 'CT-78082: courier runs, with Barleybrook Scientific (Chloe Cardoso).'}
        - {type: paragraph, text: 'CT-44540: equipment hire, with Rowanford Instruments (Sergei Forsyth).'}
        - {type: paragraph, text: 'CT-34393: storage, with Kelplea Scientific (Sunita Engstrom).'}
        - {type: paragraph, text: 'CT-51525: courier runs, with Merlingate Scientific (Florian Bhatt).'}
        - {type: paragraph, text: 'CT-60791: courier runs, with Willowspring Labware (Pablo Ostrowski).'}
        - {type: paragraph, text: 'CT-71162: regular supply of lab gloves, with Dunbourne Analytics (Bianca Navarro).'}
        - {type: paragraph, text: 'CT-43496: support for the instrument calendar, with Willowgrove Marine (Kwame Zielinski).'}
        last_updated: "2026-03-26T18:31:57+01:00"
        created_at: "2026-03-26T18:31:57+01:00"
    claw_slack:
      messages:
      - message_id: SLKM-07876882
        channel_id: SLKC-05387790
        sender: Sanne Veldkamp
        text: 'Made up my mind: we are staying with Sunita Engstrom for another year.'
        timestamp: "2026-05-14T16:27:04+02:00"
      - message_id: SLKM-08117138
        channel_id: SLKC-05387790
        sender: Lorenzo Ramirez
        text: Sat next to Daphne Valdez, who is just back.
        timestamp: "2026-06-11T11:49:01+02:00"
      - message_id: SLKM-08125046
        channel_id: SLKC-06111692
        sender: Takumi Korhonen
        text: Had a coffee with Tatiana Haddad, who sends regards.
        timestamp: "2026-06-12T09:46:51+02:00"
      - message_id: SLKM-08125522
        channel_id: SLKC-05742742
        sender: Yolanda Atkinson
        text: Sat next to Babak Galloway, who sends regards.
        timestamp: "2026-06-12T11:06:30+02:00"
      - message_id: SLKM-08125639
        channel_id: SLKC-04824825
        sender: Roxanne Machado
        text: Had a coffee with Dimitra Atkinson, who is keen on the sampling design.
        timestamp: "2026-06-12T11:26:23+02:00"
      - message_id: SLKM-08125727
        channel_id: SLKC-04824825
        sender: Roxanne Machado
        text: Sat next to Fabian Jovanovic, who is just back.
        timestamp: "2026-06-12T11:40:41+02:00"
      - message_id: SLKM-08125883
        channel_id: SLKC-04824825
        sender: Roxanne Machado
        text: Sat next to Yasmin Aguilar, who is keen on the literature review.
        timestamp: "2026-06-12T12:06:53+02:00"
      - message_id: SLKM-08126150
        channel_id: SLKC-06322098
        sender: Keiko Delacroix
        text: Ran into Rhys Tremblay, who is just back.
        timestamp: "2026-06-12T12:51:49+02:00"
      - message_id: SLKM-08127776
        channel_id: SLKC-06786641
        sender: Josephine Ndlovu
        text: Had a coffee with Gwen Mahlangu, who is keen on the open access fees.
        timestamp: "2026-06-12T17:22:40+02:00"
    meeting:
      meetings:
      - meeting_id: MTG-07462005
        topic: Catch-up with Takumi Korhonen
        agenda: ""
        host: takumi.korhonen@waddenrand.example
        start_time: "2026-03-27T15:00:00+01:00"
        duration_minutes: 15
        join_url: https://meet.example/j/941979826
        status: ended
        participants:
        - {email: takumi.korhonen@waddenrand.example, role: host, status: accepted}
        - {email: sanne@waddenrand.example, role: attendee, status: accepted}
        created_at: "2026-03-27T15:00:00+01:00"
        updated_at: "2026-03-27T15:15:00+01:00"
        recordings:
        - recording_id: REC-MTG-07462005-1
          url: https://meet.example/recordings/REC-MTG-07462005-1
          created_at: "2026-03-27T15:15:00+01:00"
          duration_minutes: 12
          summary: 'Roxanne voiced a worry that the plots will wash away; it came up recently as well. My own note: In return
            for holding the price, Gwen Mahlangu and I signed an amendment: the notice period is now 90 calendar days. Nothing
            else changes. From what Roxanne has seen, too much lives in people''s heads when it comes to the mixed models.'
      - meeting_id: MTG-07573335
        topic: Call with Brendan Jablonski
        agenda: ""
        host: brendan.jablonski@waddenrand.example
        start_time: "2026-04-09T13:15:00+02:00"
        duration_minutes: 15
        join_url: https://meet.example/j/862379798
        status: ended
        participants:
        - {email: brendan.jablonski@waddenrand.example, role: host, status: accepted}
        - {email: sanne@waddenrand.example, role: attendee, status: accepted}
        created_at: "2026-04-09T13:15:00+02:00"
        updated_at: "2026-04-09T13:30:00+02:00"
        recordings:
        - recording_id: REC-MTG-07573335-1
          url: https://meet.example/recordings/REC-MTG-07573335-1
          created_at: "2026-04-09T13:30:00+02:00"
          duration_minutes: 14
          summary: 'A brief flap a few days ago ("the drying oven is booked") came to light through Yolanda on a second look
            and has been dealt with. Yolanda was reminded of how things went last spring, when it all came together late.
            My own note: In return for holding the price, Dimitra Atkinson and I signed an amendment: the notice period is
            now 75 calendar days. The rest is unchanged. Selin wanted to know who else has worked on the practical handout;
            nobody was sure. Some disagreement over the literature review: Selin would simplify it, while others doubt that
            there is time.'
      - meeting_id: MTG-07944850
        topic: Catch-up with Yolanda Atkinson
        agenda: ""
        host: yolanda.atkinson@waddenrand.example
        start_time: "2026-05-22T13:15:00+02:00"
        duration_minutes: 15
        join_url: https://meet.example/j/421302923
        status: ended
        participants:
        - {email: yolanda.atkinson@waddenrand.example, role: host, status: accepted}
        - {email: sanne@waddenrand.example, role: attendee, status: accepted}
        created_at: "2026-05-22T13:15:00+02:00"
        updated_at: "2026-05-22T13:30:00+02:00"
        recordings:
        - recording_id: REC-MTG-07944850-1
          url: https://meet.example/recordings/REC-MTG-07944850-1
          created_at: "2026-05-22T13:30:00+02:00"
          duration_minutes: 11
          summary: 'Listed what we are only assuming about the reviewer comments and got to nine items, four of which matter.
            Josephine ran into Takumi last week and came away with some useful history on all this. My own note: I told Tatiana
            Haddad that we are turning down their amendment. Credit to Takumi, who stepped in to check the tide tables last
            week.'
      - meeting_id: MTG-08065901
        topic: Call with Oksana Esposito
        agenda: ""
        host: oksana.esposito@waddenrand.example
        start_time: "2026-06-05T13:30:00+02:00"
        duration_minutes: 15
        join_url: https://meet.example/j/784231773
        status: ended
        participants:
        - {email: oksana.esposito@waddenrand.example, role: host, status: accepted}
        - {email: sanne@waddenrand.example, role: attendee, status: accepted}
        created_at: "2026-06-05T13:30:00+02:00"
        updated_at: "2026-06-05T13:45:00+02:00"
        recordings:
        - recording_id: REC-MTG-08065901-1
          url: https://meet.example/recordings/REC-MTG-08065901-1
          created_at: "2026-06-05T13:45:00+02:00"
          duration_minutes: 13
          summary: 'One hiccup the other day ("the drone images are blurred") was caught by Keiko by pure chance and was put
            right the same day. Thanks to Roxanne, who found time to book the boat the other day on top of everything else.
            Oksana Esposito said: "The amendment with Daphne Valdez is signed: that contract now renews on 2026-09-27, to
            match our financial year. Same notice period." Long discussion of the control plots, since several people had
            asked. On balance there is less to argue about than we feared on all this.'
    notes:
      notes:
      - note_id: note_07426032
        title: Call with Josephine Ndlovu
        participants: [Sanne Veldkamp, Josephine Ndlovu]
        content: 'Roxanne walked us through where we are with species identification, in more detail than last time. Josephine
          Ndlovu added: "Merlingate Scientific still goes by its old name, Kestrelridge Marine, on one account. Tatiana Haddad
          looks after us there with Florian Bhatt, and either speaks for the firm." Quick look at model accuracy month by
          month: a bit noisy, no real trend.'
        created_at: "2026-03-23T11:05:12+01:00"
      - note_id: note_07427655
        title: Quick word with Wanjiru Carmichael
        participants: [Sanne Veldkamp, Wanjiru Carmichael]
        content: 'The last page of the grant summary is a bit thin, but that is an hour or two of work at most. Wanjiru Carmichael
          added: "Willowspring Labware also trades as Juniperbury Instruments, on one account. Gwen Mahlangu looks after us
          there with Pablo Ostrowski, and either speaks for the firm." Roxanne brought notes on the background to the literature
          review and took questions. Brendan ran into Takumi last month and came away less worried about all this.'
        created_at: "2026-03-23T15:35:24+01:00"
      - note_id: note_08170816
        title: Call with Selin Sandoval
        participants: [Sanne Veldkamp, Selin Sandoval]
        content: 'Usual grumble on the data repository, where there are now six folders with nearly the same name. From my
          side: Decided: we will carry on with Fabian Jovanovic for another year. Keiko recapped where we are with the conference
          poster, in more detail than last time. Takumi compared it with what happened two years ago, when the hard part was
          getting people in one room.'
        created_at: "2026-06-17T16:55:47+02:00"
      - note_id: note_08186082
        title: Quick word with Roxanne Machado
        participants: [Sanne Veldkamp, Roxanne Machado]
        content: 'A brief flap last month ("the drone images are blurred") came to light through Roxanne on a second look
          and was put right the same day. For my own record: Having seen their new prices I take back what I said about staying
          with Nettledale Analytics. It is open again. Some disagreement about the teaching load: Keiko would simplify it,
          while others remember trying that last winter.'
        created_at: "2026-06-19T11:19:36+02:00"
    stumail:
      messages:
      - message_id: STUM-07255044
        from: Sergei Forsyth <sergei.forsyth@rowanford.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Signed agreement CT-44540
        body: |-
          Hey Sanne,

          To sum up what we signed: CT-44540 renews by itself for a year on 2026-08-21. To stop that, your notice must reach us at least 60 calendar days before that date.

          Hope this is easy to follow.

          Sincerely,
          Sergei Forsyth
          Rowanford Instruments
        labels: [INBOX]
        is_read: true
        date: "2026-03-03T16:06:53+01:00"
      - message_id: STUM-07255671
        from: Elias Erdogdu <elias.erdogdu@russetholm.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Signed agreement CT-64108
        body: |-
          Sanne:

          Sorry for adding to your inbox.

          To sum up what we signed: CT-64108 renews by itself for a year on 2026-08-02. To stop that, your notice must reach us at least 45 calendar days before that date.

          Best wishes,
          Elias Erdogdu
          Russetholm Marine
          elias.erdogdu@russetholm.example
        labels: [INBOX]
        is_read: true
        date: "2026-03-03T17:51:11+01:00"
      - message_id: STUM-07314631
        from: Kwame Zielinski <kwame.zielinski@willowgrove.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Your contract CT-43496
        body: |-
          Hello Sanne

          For your records: CT-43496 renews by itself for a year on 2026-09-04. To stop that, your notice must reach us at least 75 calendar days before that date.

          With thanks,
          Kwame Zielinski, Willowgrove Marine
        labels: [INBOX]
        is_read: true
        date: "2026-03-10T13:37:48+01:00"
      - message_id: STUM-07324243
        from: Sunita Engstrom <sunita.engstrom@kelplea.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Your contract CT-34393
        body: |-
          Hi there Sanne,

          For your records: CT-34393 renews by itself for a year on 2026-08-22. To stop that, your notice must reach us at least 60 calendar days before that date.

          Best,
          Sunita Engstrom
          Kelplea Scientific
        labels: [INBOX]
        is_read: true
        date: "2026-03-11T16:20:31+01:00"
      - message_id: STUM-07392574
        from: Bianca Navarro <bianca.navarro@dunbourne.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Signed agreement CT-71162
        body: |-
          Sanne -

          Hope things are not too hectic for you.

          For your records: CT-71162 renews by itself for a year on 2026-09-06. To stop that, your notice must reach us at least 60 calendar days before that date.

          I wish you all the best with it all.

          Kind regards,
          Bianca Navarro
          Dunbourne Analytics
        labels: [INBOX]
        is_read: true
        date: "2026-03-19T14:08:40+01:00"
      - message_id: STUM-07401011
        from: Chloe Cardoso <chloe.cardoso@barleybrook.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Signed agreement CT-78082
        body: |-
          Hi Sanne -

          Sorry for adding to your inbox.

          To sum up what we signed: CT-78082 renews by itself for a year on 2026-09-15. To stop that, your notice must reach us at least 90 calendar days before that date.

          Many thanks,
          Chloe Cardoso
          Lab Sales Adviser, Barleybrook Scientific
        labels: [INBOX]
        is_read: true
        date: "2026-03-20T13:35:07+01:00"
      - message_id: STUM-07426011
        from: Florian Bhatt <florian.bhatt@merlingate.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Your contract CT-51525
        body: |-
          Hi Sanne

          To sum up what we signed: CT-51525 renews by itself for a year on 2026-09-05. To stop that, your notice must reach us at least 75 calendar days before that date.

          Best,
          Florian Bhatt
          Merlingate Scientific
        labels: [INBOX]
        is_read: true
        date: "2026-03-23T11:01:24+01:00"
      - message_id: STUM-07427312
        from: Pablo Ostrowski <pablo.ostrowski@willowspring.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Your contract CT-60791
        body: |-
          Hi, Sanne,

          Hope things are going smoothly.

          For your records: CT-60791 renews by itself for a year on 2026-09-18. To stop that, your notice must reach us at least 75 calendar days before that date.

          Many thanks for your attention, as always.

          Regards,
          Pablo Ostrowski
          Product Specialist
          Willowspring Labware
        labels: [INBOX]
        is_read: true
        date: "2026-03-23T14:38:01+01:00"
      - message_id: STUM-07822923
        from: Bianca Navarro <bianca.navarro@dunbourne.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: For your information
        body: |-
          Hello Sanne,

          Apologies to add to your inbox.

          We would like to change the notice period in our agreement to 75 calendar days. It applies only if you sign the amendment.

          Hope the rest of it carries on nicely.

          Kind regards,
          Bianca Navarro
          Dunbourne Analytics
        labels: [INBOX]
        is_read: true
        date: "2026-05-08T10:33:13+02:00"
      - message_id: STUM-07857752
        from: Florian Bhatt <florian.bhatt@merlingate.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Quick update
        body: |-
          Hey Sanne,

          We propose to change the notice period in our agreement to 60 calendar days. It applies only if you sign the amendment.

          Best,
          Florian Bhatt
          Merlingate Scientific
        labels: [INBOX]
        is_read: true
        date: "2026-05-12T11:18:09+02:00"
      - message_id: STUM-08160563
        from: Barleybrook Scientific <renewals@barleybrook.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: 'Action required: CT-78082'
        body: Going by the terms first entered in our system, the last day to give notice on CT-78082 is Wednesday 17 June.
          This is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2026-06-16T12:26:26+02:00"
      - message_id: STUM-08168727
        from: Russetholm Marine <renewals@russetholm.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: 'Action required: CT-64108'
        body: Going by the terms first entered in our system, the last day to give notice on CT-64108 is Thursday 18 June.
          Do not reply to this address.
        labels: [INBOX]
        is_read: false
        date: "2026-06-17T11:07:26+02:00"
      - message_id: STUM-08177336
        from: Willowgrove Marine <renewals@willowgrove.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: 'LAST CHANCE: CT-43496'
        body: Going by the terms first entered in our system, the last day to give notice on CT-43496 is Sunday 21 June. This
          is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2026-06-18T11:02:42+02:00"
      - message_id: STUM-08177836
        from: Willowspring Labware <renewals@willowspring.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: 'Action required: CT-60791'
        body: Going by the terms first entered in our system, the last day to give notice on CT-60791 is Sunday 5 July. Do
          not reply to this address.
        labels: [INBOX]
        is_read: false
        date: "2026-06-18T12:26:06+02:00"
      - message_id: STUM-08185990
        from: Rowanford Instruments <renewals@rowanford.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: 'Action required: CT-44540'
        body: Going by the terms first entered in our system, the last day to give notice on CT-44540 is Monday 22 June. Do
          not reply to this address.
        labels: [INBOX]
        is_read: false
        date: "2026-06-19T11:04:36+02:00"
      - message_id: STUM-08212238
        from: Kelplea Scientific <renewals@kelplea.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: 'Action required: CT-34393'
        body: Going by the terms first entered in our system, the last day to give notice on CT-34393 is Tuesday 23 June.
          Do not reply to this address.
        labels: [INBOX]
        is_read: false
        date: "2026-06-22T11:59:29+02:00"
      - message_id: STUM-08212338
        from: Dunbourne Analytics <renewals@dunbourne.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: 'LAST CHANCE: CT-71162'
        body: Going by the terms first entered in our system, the last day to give notice on CT-71162 is Wednesday 8 July.
          Do not reply to this address.
        labels: [INBOX]
        is_read: false
        date: "2026-06-22T12:15:33+02:00"
      sent:
      - message_id: sent_07928781
        to: Kwame Zielinski <kwame.zielinski@willowgrove.example>
        subject: Quick update
        body: |-
          Hi there Kwame,

          A short line from me.

          Please take this as our notice: we will not renew our agreement with you.

          Regards,
          Sanne Veldkamp
          Doctoral Candidate
          Waddenrand Institute
        timestamp: "2026-05-20T16:36:00+02:00"
    todo:
      tasks:
      - task_id: todo_07324532
        title: Chat with Josephine Ndlovu
        description: 'Quick look at sample throughput month by month: a bit noisy, no real trend. Wanjiru voiced a worry that
          the effect is just noise; others were more relaxed about it. Josephine Ndlovu told me: "Kelplea Scientific also
          trades as Nettledale Analytics; it is one business. Rhys Tremblay looks after us there with Sunita Engstrom, and
          either speaks for the firm." Takumi asked who else has worked on the lab risk assessment; a few guesses, no real
          answer. In Roxanne''s view the conclusion of the lab risk assessment is out of date, but that is a couple of days
          of work at most.'
        due_date: "2026-03-11"
        status: completed
        priority: medium
        created_at: "2026-03-11T17:08:16+01:00"
      - task_id: todo_07392783
        title: Chat with Selin Sandoval
        description: 'Takumi went back through the notes on freezer space earlier this week and found that we had asked the
          same questions last summer. Selin Sandoval told me: "Dunbourne Analytics still goes by its old name, Mallowthorpe
          Analytics; it is one business. Babak Galloway shares our business with Bianca Navarro, and either speaks for the
          firm." We started with the research visit, since several people had asked.'
        due_date: "2026-03-19"
        status: completed
        priority: medium
        created_at: "2026-03-19T14:43:27+01:00"
      - task_id: todo_08048471
        title: Call with Josephine Ndlovu
        description: 'Wanjiru dug out the old files on freezer space the other day and found three things we had forgotten.
          For my own record: I told Babak Galloway that we won''t sign their amendment. From what Yolanda has seen, people
          mean different things when they talk about freezer space. Wanjiru ran into Brendan last week and came away with
          four new questions on this.'
        due_date: "2026-06-03"
        status: completed
        priority: high
        created_at: "2026-06-03T13:04:22+02:00"
