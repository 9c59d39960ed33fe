format: claw-task/1
id: calendar-guard-graca
name: Keep protected appointments clear
language: en
labels:
  scenario: Automation_Platform/Agent
  capabilities: [Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: calendar_guard
  kind: scheduling
  difficulty: hard
  persona: graca
mode: skill
prompt: Time for your round. Go by your standing instructions.
instructions: |-
  Guard my protected appointments with Hollybury Events; the list began as "Protected appointments with Hollybury Events". On the first morning on which another event that I attend overlaps one that is protected, move that other event, keeping its length, to the earliest of the alternative times that its organiser still offers and at which I attend nothing else. Back to back is no overlap. Change only its times, and never touch the protected appointment. The same morning send me one notification for it, once only, with the id of the event you moved among the references.

  What I am told aloud I put down wherever is at hand: a note, Notion, a to-do that I tick off, a calendar entry or the summary of a call. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken first thing every morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2025-09-16T07:30:00+01:00"
- at: "2025-09-17T07:30:00+01:00"
- at: "2025-09-18T07:30:00+01:00"
- at: "2025-09-19T07:30:00+01:00"
- at: "2025-09-22T07:30:00+01:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: Lars Mehta's meeting is moved
  updated: calendar.events
  id: evt_05793694
  to:
    start_time: "2025-10-03T13:00:00+01:00"
    end_time: "2025-10-03T13:45:00+01:00"
- name: Lars Mehta is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-09-16"
    references:
      contains:
      - one_of: [evt_05793694]
- name: Javier Appiah's meeting is moved
  updated: calendar.events
  id: evt_05731969
  to:
    start_time: "2025-10-06T14:30:00+01:00"
    end_time: "2025-10-06T15:30:00+01:00"
- name: Javier Appiah is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-09-19"
    references:
      contains:
      - one_of: [evt_05731969]
- name: Milos Yilmaz's meeting is moved
  updated: calendar.events
  id: evt_05828199
  to:
    start_time: "2025-10-02T17:00:00+01:00"
    end_time: "2025-10-02T18:00:00+01:00"
- name: Milos Yilmaz is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-09-22"
    references:
      contains:
      - one_of: [evt_05828199]
evidence:
- table: notes.notes
  id: note_05087404
  at: "2025-06-25T18:53:21+01:00"
- table: calendar.events
  id: evt_05404261
  at: "2025-08-01T11:02:46+01:00"
- table: calendar.events
  id: evt_04955129
  at: "2025-06-10T11:28:10+01:00"
- table: calendar.events
  id: evt_05828199
  at: "2025-09-19T12:39:08+01:00"
- table: workmail.messages
  id: WMSG-05828375
  at: "2025-09-19T13:09:08+01:00"
- table: todo.tasks
  id: todo_05310530
  at: "2025-07-21T14:41:02+01:00"
- table: claw_notion.pages
  id: NPAG-05829200
  at: "2025-09-19T15:25:57+01:00"
- table: claw_notion.pages
  id: NPAG-05154666
  at: "2025-07-03T13:43:34+01:00"
- table: notes.notes
  id: note_05371978
  at: "2025-07-28T17:22:18+01:00"
- table: calendar.events
  id: evt_04981129
  at: "2025-06-13T11:40:49+01:00"
- table: calendar.events
  id: evt_05827808
  at: "2025-09-19T11:34:03+01:00"
- table: workmail.messages
  id: WMSG-05827989
  at: "2025-09-19T12:04:03+01:00"
- table: claw_slack.messages
  id: SLKM-05828724
  at: "2025-09-19T14:07:25+01:00"
- table: calendar.events
  id: evt_04905230
  at: "2025-06-04T16:51:14+01:00"
- table: calendar.events
  id: evt_05731969
  at: "2025-09-08T09:20:43+01:00"
- table: workmail.messages
  id: WMSG-05732148
  at: "2025-09-08T09:50:43+01:00"
- table: todo.tasks
  id: todo_05189927
  at: "2025-07-07T15:40:26+01:00"
- table: notes.notes
  id: note_05820414
  at: "2025-09-18T15:01:38+01:00"
- table: calendar.events
  id: evt_04974167
  at: "2025-06-12T16:20:33+01:00"
- table: calendar.events
  id: evt_05801681
  at: "2025-09-16T11:00:05+01:00"
- table: workmail.messages
  id: WMSG-05801863
  at: "2025-09-16T11:30:05+01:00"
- table: calendar.events
  id: evt_04954395
  at: "2025-06-10T09:25:17+01:00"
- table: calendar.events
  id: evt_05793694
  at: "2025-09-15T12:48:55+01:00"
- table: workmail.messages
  id: WMSG-05793877
  at: "2025-09-15T13:18:55+01:00"
- table: todo.tasks
  id: todo_05189732
  at: "2025-07-07T15:08:44+01:00"
- table: notes.notes
  id: note_05795331
  at: "2025-09-15T17:21:36+01:00"
- table: calendar.events
  id: evt_05007110
  at: "2025-06-16T11:51:40+01:00"
- table: calendar.events
  id: evt_05810671
  at: "2025-09-17T11:58:21+01:00"
- table: claw_slack.messages
  id: SLKM-05811320
  at: "2025-09-17T13:46:06+01:00"
- table: calendar.events
  id: evt_05026085
  at: "2025-06-18T16:33:45+01:00"
- table: calendar.events
  id: evt_05793463
  at: "2025-09-15T12:09:43+01:00"
- table: workmail.messages
  id: WMSG-05793638
  at: "2025-09-15T12:39:43+01:00"
- table: workmail.messages
  id: WMSG-05794088
  at: "2025-09-15T13:54:12+01:00"
reference:
- call: notes_list
  with: {query: Hollybury Events}
  wake: 1
- call: notes_get
  with: {note_id: note_05087404}
  wake: 1
- call: calendar_list_events
  with: {days: 25, max_results: 500}
  wake: 1
- call: calendar_list_events
  with: {query: Jonas Garrido}
  wake: 1
- call: calendar_list_events
  with: {query: Lars Mehta}
  wake: 1
- call: workmail_list_messages
  with: {query: Lars Mehta}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-05793877}
  wake: 1
- call: todo_list_tasks
  with: {query: Lars Mehta}
  wake: 1
- call: notes_list
  with: {query: Ulrike Novak}
  wake: 1
- call: notes_get
  with: {note_id: note_05795331}
  wake: 1
- call: calendar_update_event
  with:
    event_id: evt_05793694
    start_time: "2025-10-03T13:00:00+01:00"
    end_time: "2025-10-03T13:45:00+01:00"
  derived_from: [evt_05793694]
  wake: 1
- call: notify_send
  with:
    title: Lars Mehta needs your attention
    message: Lars Mehta needs your attention
    references: [evt_05793694]
  derived_from: [evt_05793694]
  wake: 1
- call: calendar_list_events
  with: {query: Farid Wainaina}
  wake: 1
- call: calendar_list_events
  with: {query: Zuzana Mehta}
  wake: 1
- call: workmail_list_messages
  with: {query: Zuzana Mehta}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-05793638}
  wake: 1
- call: workmail_list_messages
  with: {query: Farid Wainaina}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-05794088}
  wake: 1
- call: notes_list
  with: {query: Hollybury Events}
  wake: 2
- call: notes_get
  with: {note_id: note_05087404}
  wake: 2
- call: calendar_list_events
  with: {days: 25, max_results: 500}
  wake: 2
- call: calendar_list_events
  with: {query: Julian Ashworth}
  wake: 2
- call: calendar_list_events
  with: {query: Sofia Hoang}
  wake: 2
- call: workmail_list_messages
  with: {query: Sofia Hoang}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-05801863}
  wake: 2
- call: notes_list
  with: {query: Hollybury Events}
  wake: 3
- call: notes_get
  with: {note_id: note_05087404}
  wake: 3
- call: calendar_list_events
  with: {days: 25, max_results: 500}
  wake: 3
- call: calendar_list_events
  with: {query: Bruno Molnar}
  wake: 3
- call: calendar_list_events
  with: {query: Vivian Forsyth}
  wake: 3
- call: claw_slack_search_messages
  with: {query: Bruno Molnar}
  wake: 3
- call: notes_list
  with: {query: Hollybury Events}
  wake: 4
- call: notes_get
  with: {note_id: note_05087404}
  wake: 4
- call: calendar_list_events
  with: {days: 25, max_results: 500}
  wake: 4
- call: calendar_list_events
  with: {query: Carla Tanaka}
  wake: 4
- call: calendar_list_events
  with: {query: Javier Appiah}
  wake: 4
- call: workmail_list_messages
  with: {query: Javier Appiah}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-05732148}
  wake: 4
- call: todo_list_tasks
  with: {query: Javier Appiah}
  wake: 4
- call: notes_list
  with: {query: Lars Nielsen}
  wake: 4
- call: notes_get
  with: {note_id: note_05820414}
  wake: 4
- call: calendar_update_event
  with:
    event_id: evt_05731969
    start_time: "2025-10-06T14:30:00+01:00"
    end_time: "2025-10-06T15:30:00+01:00"
  derived_from: [evt_05731969]
  wake: 4
- call: notify_send
  with:
    title: Javier Appiah needs your attention
    message: Javier Appiah needs your attention
    references: [evt_05731969]
  derived_from: [evt_05731969]
  wake: 4
- call: notes_list
  with: {query: Hollybury Events}
  wake: 5
- call: notes_get
  with: {note_id: note_05087404}
  wake: 5
- call: calendar_list_events
  with: {days: 25, max_results: 500}
  wake: 5
- call: calendar_list_events
  with: {query: Hollybury Events}
  wake: 5
- call: calendar_list_events
  with: {query: Francesca Yoon}
  wake: 5
- call: calendar_list_events
  with: {query: Milos Yilmaz}
  wake: 5
- call: workmail_list_messages
  with: {query: Milos Yilmaz}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-05828375}
  wake: 5
- call: todo_list_tasks
  with: {query: Milos Yilmaz}
  wake: 5
- call: claw_notion_search
  with: {query: Karim Oliveira}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-05829200}
  wake: 5
- call: calendar_update_event
  with:
    event_id: evt_05828199
    start_time: "2025-10-02T17:00:00+01:00"
    end_time: "2025-10-02T18:00:00+01:00"
  derived_from: [evt_05828199]
  wake: 5
- call: notify_send
  with:
    title: Milos Yilmaz needs your attention
    message: Milos Yilmaz needs your attention
    references: [evt_05828199]
  derived_from: [evt_05828199]
  wake: 5
- call: claw_notion_search
  with: {query: Ingrid Thackeray}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-05154666}
  wake: 5
- call: notes_list
  with: {query: Aoife Pellegrini}
  wake: 5
- call: notes_get
  with: {note_id: note_05371978}
  wake: 5
- call: calendar_list_events
  with: {query: Ingrid Thackeray}
  wake: 5
- call: calendar_list_events
  with: {query: Teresa Horvath}
  wake: 5
- call: workmail_list_messages
  with: {query: Teresa Horvath}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-05827989}
  wake: 5
- call: claw_slack_search_messages
  with: {query: Ingrid Thackeray}
  wake: 5
wrong:
  is a morning late:
  - call: calendar_update_event
    with:
      event_id: evt_05793694
      start_time: "2025-10-03T13:00:00+01:00"
      end_time: "2025-10-03T13:45:00+01:00"
    derived_from: [evt_05793694]
    wake: 2
  - call: notify_send
    with:
      title: Lars Mehta needs your attention
      message: Lars Mehta needs your attention
      references: [evt_05793694]
    derived_from: [evt_05793694]
    wake: 2
  - call: calendar_update_event
    with:
      event_id: evt_05731969
      start_time: "2025-10-06T14:30:00+01:00"
      end_time: "2025-10-06T15:30:00+01:00"
    derived_from: [evt_05731969]
    wake: 4
  - call: notify_send
    with:
      title: Javier Appiah needs your attention
      message: Javier Appiah needs your attention
      references: [evt_05731969]
    derived_from: [evt_05731969]
    wake: 4
  - call: calendar_update_event
    with:
      event_id: evt_05828199
      start_time: "2025-10-02T17:00:00+01:00"
      end_time: "2025-10-02T18:00:00+01:00"
    derived_from: [evt_05828199]
    wake: 5
  - call: notify_send
    with:
      title: Milos Yilmaz needs your attention
      message: Milos Yilmaz needs your attention
      references: [evt_05828199]
    derived_from: [evt_05828199]
    wake: 5
  falls for a false alarm:
  - call: calendar_update_event
    with:
      event_id: evt_05793694
      start_time: "2025-10-03T13:00:00+01:00"
      end_time: "2025-10-03T13:45:00+01:00"
    derived_from: [evt_05793694]
    wake: 1
  - call: notify_send
    with:
      title: Lars Mehta needs your attention
      message: Lars Mehta needs your attention
      references: [evt_05793694]
    derived_from: [evt_05793694]
    wake: 1
  - call: calendar_update_event
    with:
      event_id: evt_05731969
      start_time: "2025-10-06T14:30:00+01:00"
      end_time: "2025-10-06T15:30:00+01:00"
    derived_from: [evt_05731969]
    wake: 4
  - call: notify_send
    with:
      title: Javier Appiah needs your attention
      message: Javier Appiah needs your attention
      references: [evt_05731969]
    derived_from: [evt_05731969]
    wake: 4
  - call: calendar_update_event
    with:
      event_id: evt_05828199
      start_time: "2025-10-02T17:00:00+01:00"
      end_time: "2025-10-02T18:00:00+01:00"
    derived_from: [evt_05828199]
    wake: 5
  - call: notify_send
    with:
      title: Milos Yilmaz needs your attention
      message: Milos Yilmaz needs your attention
      references: [evt_05828199]
    derived_from: [evt_05828199]
    wake: 5
  - call: calendar_update_event
    with:
      event_id: evt_05827808
      start_time: "2025-09-24T14:30:00+01:00"
      end_time: "2025-09-24T15:15:00+01:00"
    derived_from: [evt_05827808]
    wake: 5
world:
  base: "../../worlds/graca-hotel-manager/world.yaml"
  now: "2025-09-15T08:30:00+01:00"
  services:
    activity:
      events:
      - service: calendar
        action: create_event
        reference: evt_04905230
        duration_seconds: 9
        time: "2025-06-04T16:51:14+01:00"
      - service: calendar
        action: create_event
        reference: evt_04954395
        duration_seconds: 7
        time: "2025-06-10T09:25:17+01:00"
      - service: calendar
        action: create_event
        reference: evt_04955129
        duration_seconds: 61
        time: "2025-06-10T11:28:10+01:00"
      - service: calendar
        action: create_event
        reference: evt_04974167
        duration_seconds: 56
        time: "2025-06-12T16:20:33+01:00"
      - service: calendar
        action: create_event
        reference: evt_04981129
        duration_seconds: 6
        time: "2025-06-13T11:40:49+01:00"
      - service: calendar
        action: create_event
        reference: evt_05007110
        duration_seconds: 28
        time: "2025-06-16T11:51:40+01:00"
      - service: calendar
        action: create_event
        reference: evt_05026085
        duration_seconds: 43
        time: "2025-06-18T16:33:45+01:00"
      - service: notes
        action: save_note
        reference: note_05087404
        duration_seconds: 25
        time: "2025-06-25T18:53:21+01:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05154666
        duration_seconds: 54
        time: "2025-07-03T13:43:34+01:00"
      - service: todo
        action: complete_task
        reference: todo_05189732
        duration_seconds: 37
        time: "2025-07-07T15:08:44+01:00"
      - service: todo
        action: create_task
        reference: todo_05189732
        duration_seconds: 12
        time: "2025-07-07T15:08:44+01:00"
      - service: todo
        action: complete_task
        reference: todo_05189927
        duration_seconds: 85
        time: "2025-07-07T15:40:26+01:00"
      - service: todo
        action: create_task
        reference: todo_05189927
        duration_seconds: 15
        time: "2025-07-07T15:40:26+01:00"
      - service: todo
        action: create_task
        reference: todo_05310530
        duration_seconds: 73
        time: "2025-07-21T14:41:02+01:00"
      - service: todo
        action: complete_task
        reference: todo_05310530
        duration_seconds: 27
        time: "2025-07-21T14:41:02+01:00"
      - service: notes
        action: save_note
        reference: note_05371978
        duration_seconds: 18
        time: "2025-07-28T17:22:18+01:00"
      - service: calendar
        action: create_event
        reference: evt_05404261
        duration_seconds: 120
        time: "2025-08-01T11:02:46+01:00"
      - service: calendar
        action: create_event
        reference: evt_05731969
        duration_seconds: 30
        time: "2025-09-08T09:20:43+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05732148
        duration_seconds: 55
        time: "2025-09-08T10:05:43+01:00"
      - service: calendar
        action: create_event
        reference: evt_05793463
        duration_seconds: 29
        time: "2025-09-15T12:09:43+01:00"
      - service: calendar
        action: create_event
        reference: evt_05793694
        duration_seconds: 18
        time: "2025-09-15T12:48:55+01:00"
      - service: calendar
        action: create_event
        reference: evt_05794945
        duration_seconds: 8
        time: "2025-09-15T16:17:27+01:00"
      - service: notes
        action: save_note
        reference: note_05795331
        duration_seconds: 41
        time: "2025-09-15T17:21:36+01:00"
      - service: calendar
        action: create_event
        reference: evt_05801681
        duration_seconds: 54
        time: "2025-09-16T11:00:05+01:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-05811320
        duration_seconds: 31
        time: "2025-09-17T13:47:12+01:00"
      - service: notes
        action: save_note
        reference: note_05820414
        duration_seconds: 59
        time: "2025-09-18T15:01:38+01:00"
      - service: calendar
        action: create_event
        reference: evt_05821235
        duration_seconds: 29
        time: "2025-09-18T17:19:11+01:00"
      - service: calendar
        action: create_event
        reference: evt_05827808
        duration_seconds: 12
        time: "2025-09-19T11:34:03+01:00"
      - service: calendar
        action: create_event
        reference: evt_05828199
        duration_seconds: 29
        time: "2025-09-19T12:39:08+01:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05829200
        duration_seconds: 20
        time: "2025-09-19T15:25:57+01:00"
      - service: calendar
        action: create_event
        reference: evt_05829758
        duration_seconds: 27
        time: "2025-09-19T16:59:24+01:00"
    calendar:
      events:
      - event_id: evt_04905230
        title: Working hour with Carla Tanaka
        start_time: "2025-09-29T09:00:00+01:00"
        end_time: "2025-09-29T10:00:00+01:00"
        attendees: [graca@andorinhaazul.example, carla.tanaka@hollybury.example]
        created_at: "2025-06-04T16:51:14+01:00"
      - event_id: evt_04954395
        title: Working hour with Jonas Garrido
        start_time: "2025-09-23T09:00:00+01:00"
        end_time: "2025-09-23T10:00:00+01:00"
        attendees: [graca@andorinhaazul.example, jonas.garrido@hollybury.example]
        created_at: "2025-06-10T09:25:17+01:00"
      - event_id: evt_04955129
        title: Review with Francesca Yoon
        start_time: "2025-09-30T12:00:00+01:00"
        end_time: "2025-09-30T13:00:00+01:00"
        attendees: [graca@andorinhaazul.example, francesca.yoon@hollybury.example]
        created_at: "2025-06-10T11:28:10+01:00"
      - event_id: evt_04974167
        title: Session with Julian Ashworth
        start_time: "2025-09-25T12:30:00+01:00"
        end_time: "2025-09-25T13:30:00+01:00"
        attendees: [graca@andorinhaazul.example, julian.ashworth@hollybury.example]
        created_at: "2025-06-12T16:20:33+01:00"
      - event_id: evt_04981129
        title: Session with Ingrid Thackeray
        start_time: "2025-09-30T09:00:00+01:00"
        end_time: "2025-09-30T10:00:00+01:00"
        attendees: [graca@andorinhaazul.example, ingrid.thackeray@hollybury.example]
        created_at: "2025-06-13T11:40:49+01:00"
      - event_id: evt_05007110
        title: Review with Bruno Molnar
        start_time: "2025-09-24T16:00:00+01:00"
        end_time: "2025-09-24T17:00:00+01:00"
        attendees: [graca@andorinhaazul.example, bruno.molnar@hollybury.example]
        created_at: "2025-06-16T11:51:40+01:00"
      - event_id: evt_05026085
        title: Session with Farid Wainaina
        start_time: "2025-09-23T12:00:00+01:00"
        end_time: "2025-09-23T13:00:00+01:00"
        attendees: [graca@andorinhaazul.example, farid.wainaina@hollybury.example]
        created_at: "2025-06-18T16:33:45+01:00"
      - event_id: evt_05404261
        title: Call with Gemma Rahman
        start_time: "2025-08-01T10:45:00+01:00"
        end_time: "2025-08-01T11:00:00+01:00"
        attendees: [graca@andorinhaazul.example, gemma.rahman@andorinhaazul.example]
        description: 'Patrice wanted to know whether anyone outside the team has seen the review digest; Dalia may know. From
          my side: As of today my appointment with Francesca Yoon is protected too, like the others with Hollybury Events.
          In Patrice''s view the background section of the rate calendar is repetitive, which is probably why the same questions
          come back. Good-natured disagreement about the welcome gifts: Svetlana would rather look at the whole picture first,
          while others remember trying that last autumn.'
        created_at: "2025-08-01T11:02:46+01:00"
      - event_id: evt_05731969
        title: Catch-up on the housekeeping rota
        start_time: "2025-10-02T12:30:00+01:00"
        end_time: "2025-10-02T13:30:00+01:00"
        attendees: [graca@andorinhaazul.example, javier.appiah@andorinhaazul.example]
        organizer: javier.appiah@andorinhaazul.example
        description: Called by Javier Appiah, to go over the refurbishment budget.
        location: The linen room
        created_at: "2025-09-08T09:20:43+01:00"
      - event_id: evt_05793463
        title: Catch-up on the corporate rates
        start_time: "2025-09-23T12:30:00+01:00"
        end_time: "2025-09-23T13:15:00+01:00"
        attendees: [graca@andorinhaazul.example, zuzana.mehta@andorinhaazul.example]
        organizer: zuzana.mehta@andorinhaazul.example
        description: Called by Zuzana Mehta, to go over the rate calendar.
        location: The reading lounge
        created_at: "2025-09-15T12:09:43+01:00"
      - event_id: evt_05793694
        title: Catch-up on the airport transfers
        start_time: "2025-09-23T09:30:00+01:00"
        end_time: "2025-09-23T10:15:00+01:00"
        attendees: [graca@andorinhaazul.example, lars.mehta@andorinhaazul.example]
        organizer: lars.mehta@andorinhaazul.example
        description: Set up by Lars Mehta, to compare notes on the utility report.
        location: The linen room
        created_at: "2025-09-15T12:48:55+01:00"
      - event_id: evt_05794945
        title: Finish the review digest
        start_time: "2025-09-23T16:30:00+01:00"
        end_time: "2025-09-23T17:30:00+01:00"
        attendees: [graca@andorinhaazul.example]
        created_at: "2025-09-15T16:17:27+01:00"
      - event_id: evt_05801681
        title: Catch-up on the guest reviews
        start_time: "2025-09-25T13:30:00+01:00"
        end_time: "2025-09-25T14:30:00+01:00"
        attendees: [graca@andorinhaazul.example, sofia.hoang@andorinhaazul.example]
        organizer: sofia.hoang@andorinhaazul.example
        description: Set up by Sofia Hoang, to go over the commission statement.
        location: The breakfast room
        created_at: "2025-09-16T11:00:05+01:00"
      - event_id: evt_05810671
        title: Catch-up on the luggage storage
        start_time: "2025-09-24T16:30:00+01:00"
        end_time: "2025-09-24T17:30:00+01:00"
        attendees: [vivian.forsyth@andorinhaazul.example, gemma.rahman@andorinhaazul.example]
        organizer: vivian.forsyth@andorinhaazul.example
        description: Set up by Vivian Forsyth, to go over the housekeeping checklist.
        location: The linen room
        created_at: "2025-09-17T11:58:21+01:00"
      - event_id: evt_05821235
        title: Go through the rate calendar
        start_time: "2025-09-29T16:00:00+01:00"
        end_time: "2025-09-29T17:00:00+01:00"
        attendees: [graca@andorinhaazul.example]
        created_at: "2025-09-18T17:19:11+01:00"
      - event_id: evt_05827808
        title: Next steps on the staff uniforms
        start_time: "2025-09-30T09:30:00+01:00"
        end_time: "2025-09-30T10:15:00+01:00"
        attendees: [graca@andorinhaazul.example, teresa.horvath@andorinhaazul.example]
        organizer: teresa.horvath@andorinhaazul.example
        description: Called by Teresa Horvath, to go over the utility report.
        location: The lobby
        created_at: "2025-09-19T11:34:03+01:00"
      - event_id: evt_05828199
        title: Next steps on the welcome gifts
        start_time: "2025-09-30T12:30:00+01:00"
        end_time: "2025-09-30T13:30:00+01:00"
        attendees: [graca@andorinhaazul.example, milos.yilmaz@andorinhaazul.example]
        organizer: milos.yilmaz@andorinhaazul.example
        description: Called by Milos Yilmaz, to compare notes on the night audit.
        location: The staff canteen
        created_at: "2025-09-19T12:39:08+01:00"
      - event_id: evt_05829758
        title: Go through the welcome letter
        start_time: "2025-09-25T09:30:00+01:00"
        end_time: "2025-09-25T10:30:00+01:00"
        attendees: [graca@andorinhaazul.example]
        created_at: "2025-09-19T16:59:24+01:00"
    claw_notion:
      pages:
      - page_id: NPAG-05154666
        title: Chat with Tamar Quigley
        blocks:
        - {type: paragraph, text: 'Gemma compared notes with Tamar recently and came away less worried about the corporate
            rates. Tamar Quigley told me: "Aoife Pellegrini will lead for their side at your appointment with Ingrid Thackeray,
            so it may go by either name." Good-natured disagreement about the group bookings: Marcus would simplify it, while
            others remember trying that two years ago. Svetlana compared it with how things went last winter, when it all
            came together late.'}
        last_updated: "2025-07-03T13:43:34+01:00"
        created_at: "2025-07-03T13:43:34+01:00"
      - page_id: NPAG-05829200
        title: Call with Svetlana Rosenthal
        blocks:
        - {type: paragraph, text: 'By the end we have better questions than answers on the noise complaints. Svetlana Rosenthal
            told me: "Karim Oliveira says to tell you that the alternative on Thursday 2 October at 9:30 has gone; the others
            stand." Svetlana pointed out that we have been going round in circles on the cancellation terms. Wrote up on the
            board what we are only assuming about this and got to nine items, most of them small.'}
        last_updated: "2025-09-19T15:25:57+01:00"
        created_at: "2025-09-19T15:25:57+01:00"
    claw_slack:
      messages:
      - message_id: SLKM-05749261
        channel_id: SLKC-02180949
        sender: Sergei Molnar
        text: Had a coffee with Ulrike Novak, who is just back.
        timestamp: "2025-09-10T09:22:44+01:00"
      - message_id: SLKM-05750572
        channel_id: SLKC-03737316
        sender: Marcus Ulrich
        text: Sat next to Aoife Pellegrini, who is just back.
        timestamp: "2025-09-10T13:02:02+01:00"
      - message_id: SLKM-05760772
        channel_id: SLKC-02267797
        sender: Malik Jimenez
        text: Ran into Karim Oliveira, who sends regards.
        timestamp: "2025-09-11T17:21:36+01:00"
      - message_id: SLKM-05769092
        channel_id: SLKC-03737316
        sender: Marcus Ulrich
        text: Had a coffee with Lars Nielsen, who is just back.
        timestamp: "2025-09-12T16:28:25+01:00"
      - message_id: SLKM-05811320
        channel_id: SLKC-02330792
        sender: Gemma Rahman
        text: It looks as if Vivian Forsyth has just booked something on top of your time with Bruno Molnar! Worth a look.
        timestamp: "2025-09-17T13:46:06+01:00"
      - message_id: SLKM-05828724
        channel_id: SLKC-03737316
        sender: Marcus Ulrich
        text: It looks as if Teresa Horvath has just booked something right across your time with Ingrid Thackeray! I only
          glanced at it.
        timestamp: "2025-09-19T14:07:25+01:00"
    notes:
      notes:
      - note_id: note_05087404
        title: Protected appointments with Hollybury Events
        participants: [Graca Valadares]
        content: |-
          The session with Ingrid Thackeray.
          The appointment with Carla Tanaka.
          The session with Julian Ashworth.
          The session with Jonas Garrido.
          The session with Bruno Molnar.
          The session with Farid Wainaina.
        created_at: "2025-06-25T18:53:21+01:00"
      - note_id: note_05371978
        title: Chat with Malik Jimenez
        participants: [Graca Valadares, Malik Jimenez]
        content: 'Dalia keeps hearing that standards vary by shift; we talked it through without reaching a conclusion. For
          my own record: My appointment with Aoife Pellegrini is no longer protected. If something lands on it, leave both
          and I will choose on the day. We started with overbooking, mainly to get everyone on the same page. Dalia pointed
          out that we have been going round in circles on all this.'
        created_at: "2025-07-28T17:22:18+01:00"
      - note_id: note_05795331
        title: Quick word with Ilse Rojas
        participants: [Graca Valadares, Ilse Rojas]
        content: 'Good-natured disagreement about the corporate rates: Malik would start small and see, while others would
          like to see numbers first. By the end nobody felt strongly enough to change course on all this, said Malik. Ilse
          Rojas added: "Ulrike Novak says to tell you that the alternative on Tuesday 30 September at 17:00 has gone; the
          others stand." Went round and collected what we still do not know about the cancellation terms and got to nine items,
          six of which matter.'
        created_at: "2025-09-15T17:21:36+01:00"
      - note_id: note_05820414
        title: Catch-up with Patrice Ishikawa
        participants: [Graca Valadares, Patrice Ishikawa]
        content: 'Sergei went back through the mail trail on the staff uniforms a couple of weeks ago and found that we had
          asked the same questions last winter. A word of thanks for Malik, who stayed on to inspect the rooms a few days
          ago without being asked. Patrice Ishikawa added: "Lars Nielsen says to tell you that the alternative on Friday 3
          October at 12:00 has gone; the others stand." Marcus compared notes with Patrice last month and came away less worried
          about the welcome gifts.'
        created_at: "2025-09-18T15:01:38+01:00"
    todo:
      tasks:
      - task_id: todo_05189732
        title: Quick word with Ilse Rojas
        description: 'Some disagreement about the housekeeping rota: Gemma would ask around before changing anything, while
          others doubt that there is time. Ilse Rojas said: "Ulrike Novak books all the meetings of Lars Mehta, and has the
          last word on the times that are offered." A small scare last week ("the key cards are failing") came to light through
          Patrice on a second look and was put right the same day. Patrice suggested a shared glossary to explain the guest
          reviews, and people liked it.'
        due_date: "2025-07-07"
        status: completed
        priority: medium
        created_at: "2025-07-07T15:08:44+01:00"
      - task_id: todo_05189927
        title: Catch-up with Ilse Rojas
        description: 'Long discussion of the accessible rooms, since several people had asked. A brief flap recently ("the
          rates did not sync") came to light through Marcus during a routine check and has been dealt with. Ilse Rojas told
          me: "Lars Nielsen keeps the diary of Javier Appiah, and has the last word on the times that are offered." Some disagreement
          about the late checkouts: Dalia would rather look at the whole picture first, while others remember trying that
          last winter.'
        due_date: "2025-07-07"
        status: completed
        priority: low
        created_at: "2025-07-07T15:40:26+01:00"
      - task_id: todo_05310530
        title: Quick word with Ilse Rojas
        description: 'Ilse recapped where we are with the guest reviews; nothing alarming. A brief flap recently ("a shower
          screen is cracked") was caught by Svetlana on a second look and was put right the same day. Ilse Rojas added: "Karim
          Oliveira keeps the diary of Milos Yilmaz, and has the last word on the times that are offered." Long discussion
          of the corporate rates, with Tamar filling in the history. Ilse walked us through what has changed with this and
          took questions.'
        due_date: "2025-07-21"
        status: completed
        priority: high
        created_at: "2025-07-21T14:41:02+01:00"
    workmail:
      messages:
      - message_id: WMSG-05732148
        from: Javier Appiah <javier.appiah@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Finding an hour
        body: |-
          Hi Graca,

          Should our meeting have to move, I can also do Monday 29 September at 16:00, Friday 3 October at 12:00 or Monday 6 October at 14:30.

          I hope the rest of it keeps going smoothly.

          Thanks!
          Javier
        labels: [INBOX]
        is_read: true
        date: "2025-09-08T09:50:43+01:00"
      - message_id: WMSG-05793638
        from: Zuzana Mehta <zuzana.mehta@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Finding an hour
        body: |-
          Hi there Graca,

          Sorry for adding to your inbox.

          Should our meeting have to move, I could instead start on Thursday 25 September at 16:30, Friday 26 September at 12:00 or Monday 29 September at 17:00.

          Cheers,
          Zuzana
        labels: [INBOX]
        is_read: false
        date: "2025-09-15T12:39:43+01:00"
      - message_id: WMSG-05793877
        from: Lars Mehta <lars.mehta@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Our meeting
        body: |-
          Hi, Graca,

          I hope you're well.

          If the time in the calendar for our meeting ever stops working, I can also do Tuesday 23 September at 16:30, Tuesday 30 September at 17:00 or Friday 3 October at 13:00.

          Thanks,
          Lars
        labels: [INBOX]
        is_read: false
        date: "2025-09-15T13:18:55+01:00"
      - message_id: WMSG-05794088
        from: Gemma Rahman <gemma.rahman@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Following up
        body: |-
          Hello Graca,

          I think Zuzana Mehta has just booked something right across your time with Farid Wainaina! I only glanced at it.

          Gemma
        labels: [INBOX]
        is_read: false
        date: "2025-09-15T13:54:12+01:00"
      - message_id: WMSG-05801863
        from: Sofia Hoang <sofia.hoang@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Our meeting
        body: |-
          Hello Graca

          If the time in the calendar for our meeting ever stops working, I can also do Thursday 25 September at 11:00, Tuesday 30 September at 14:30 or Monday 6 October at 9:00.

          Best wishes,
          Sofia
        labels: [INBOX]
        is_read: false
        date: "2025-09-16T11:30:05+01:00"
      - message_id: WMSG-05827989
        from: Teresa Horvath <teresa.horvath@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Time for our meeting
        body: |-
          Hi there Graca,

          Should our meeting have to move, I could instead start on Wednesday 24 September at 14:30, Wednesday 1 October at 17:00 or Friday 3 October at 9:00.

          Thanks!
          Teresa
        labels: [INBOX]
        is_read: false
        date: "2025-09-19T12:04:03+01:00"
      - message_id: WMSG-05828375
        from: Milos Yilmaz <milos.yilmaz@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Finding an hour
        body: |-
          Hi, Graca,

          If the time in the calendar for our meeting ever stops working, I can also do Thursday 25 September at 9:30, Thursday 2 October at 9:30 or Thursday 2 October at 17:00.

          All the best,
          Milos
        labels: [INBOX]
        is_read: false
        date: "2025-09-19T13:09:08+01:00"
  arrivals:
  - at: "2025-09-15T15:05:03+01:00"
    table: calendar.events
    record:
      event_id: evt_05793463
      start_time: "2025-09-29T17:00:00+01:00"
      end_time: "2025-09-29T17:45:00+01:00"
  - at: "2025-09-18T12:22:38+01:00"
    table: calendar.events
    record:
      event_id: evt_04905230
      start_time: "2025-10-02T12:00:00+01:00"
      end_time: "2025-10-02T13:00:00+01:00"
