format: claw-task/1
id: calendar-guard-harjit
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
  persona: harjit
mode: skill
prompt: Good morning. Follow your standing instructions.
instructions: |-
  Guard my protected appointments with Lanternholt Manufacturing; the list began as "Appointments to keep clear with Lanternholt Manufacturing". On the first morning on which another event that I attend overlaps one that is protected, move that other event, keeping its length, to the earliest of the alternative times that its organiser still offers and at which I attend nothing else. Back to back is no overlap. Change only its times, and never touch the protected appointment. The same morning send me one notification for it, once only, with the id of the event you moved among the references.

  What I am told aloud I put down wherever is at hand: a note, Notion, a to-do that I tick off, a calendar entry or the summary of a call. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken early each morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2025-11-05T07:00:00-06:00"
- at: "2025-11-06T07:00:00-06:00"
- at: "2025-11-07T07:00:00-06:00"
- at: "2025-11-10T07:00:00-06:00"
- at: "2025-11-11T07:00:00-06:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: Ludovic Brennan's meeting is moved
  updated: calendar.events
  id: evt_06228027
  to:
    start_time: "2025-11-24T09:00:00-06:00"
    end_time: "2025-11-24T10:00:00-06:00"
- name: Ludovic Brennan is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-11-05"
    references:
      contains:
      - one_of: [evt_06228027]
- name: Amelie Khalil's meeting is moved
  updated: calendar.events
  id: evt_05994625
  to:
    start_time: "2025-11-17T13:30:00-06:00"
    end_time: "2025-11-17T14:30:00-06:00"
- name: Amelie Khalil is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-11-07"
    references:
      contains:
      - one_of: [evt_05994625]
- name: Malik Valdez's meeting is moved
  updated: calendar.events
  id: evt_06279407
  to:
    start_time: "2025-11-24T14:30:00-06:00"
    end_time: "2025-11-24T15:30:00-06:00"
- name: Malik Valdez is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-11-11"
    references:
      contains:
      - one_of: [evt_06279407]
evidence:
- table: claw_notion.pages
  id: NPAG-05521506
  at: "2025-08-14T18:43:35-05:00"
- table: calendar.events
  id: evt_05408103
  at: "2025-08-01T15:43:00-05:00"
- table: calendar.events
  id: evt_06279632
  at: "2025-11-10T11:38:48-06:00"
- table: workmail.messages
  id: WMSG-06279815
  at: "2025-11-10T12:08:48-06:00"
- table: workmail.messages
  id: WMSG-06280647
  at: "2025-11-10T14:27:32-06:00"
- table: calendar.events
  id: evt_05510461
  at: "2025-08-13T12:02:57-05:00"
- table: calendar.events
  id: evt_06228268
  at: "2025-11-04T12:57:10-06:00"
- table: claw_slack.messages
  id: SLKM-06228981
  at: "2025-11-04T14:56:21-06:00"
- table: claw_notion.pages
  id: NPAG-05675595
  at: "2025-09-01T14:45:14-05:00"
- table: meeting.meetings
  id: MTG-05926785
  at: "2025-09-30T16:30:00-05:00"
- table: calendar.events
  id: evt_05407094
  at: "2025-08-01T12:55:41-05:00"
- table: calendar.events
  id: evt_06236571
  at: "2025-11-05T12:01:40-06:00"
- table: workmail.messages
  id: WMSG-06236755
  at: "2025-11-05T12:31:40-06:00"
- table: notes.notes
  id: note_05796474
  at: "2025-09-15T14:31:52-05:00"
- table: calendar.events
  id: evt_05450137
  at: "2025-08-06T12:29:02-05:00"
- table: calendar.events
  id: evt_06228027
  at: "2025-11-04T12:17:22-06:00"
- table: workmail.messages
  id: WMSG-06228207
  at: "2025-11-04T12:47:22-06:00"
- table: claw_slack.messages
  id: SLKM-06228789
  at: "2025-11-04T14:24:20-06:00"
- table: todo.tasks
  id: todo_05623470
  at: "2025-08-26T13:57:56-05:00"
- table: claw_notion.pages
  id: NPAG-06229222
  at: "2025-11-04T15:36:25-06:00"
- table: calendar.events
  id: evt_05441946
  at: "2025-08-05T13:43:44-05:00"
- table: calendar.events
  id: evt_06279407
  at: "2025-11-10T11:00:36-06:00"
- table: workmail.messages
  id: WMSG-06279588
  at: "2025-11-10T11:30:36-06:00"
- table: meeting.meetings
  id: MTG-05684770
  at: "2025-09-02T16:15:00-05:00"
- table: notes.notes
  id: note_06281485
  at: "2025-11-10T16:47:01-06:00"
- table: calendar.events
  id: evt_05388975
  at: "2025-07-30T10:35:09-05:00"
- table: calendar.events
  id: evt_06253937
  at: "2025-11-07T12:16:11-06:00"
- table: workmail.messages
  id: WMSG-06254119
  at: "2025-11-07T12:46:11-06:00"
- table: claw_slack.messages
  id: SLKM-06254754
  at: "2025-11-07T14:31:43-06:00"
- table: calendar.events
  id: evt_05440894
  at: "2025-08-05T10:48:50-05:00"
- table: calendar.events
  id: evt_05994625
  at: "2025-10-08T12:57:05-05:00"
- table: workmail.messages
  id: WMSG-05994804
  at: "2025-10-08T13:27:05-05:00"
- table: claw_notion.pages
  id: NPAG-05527501
  at: "2025-08-15T11:23:06-05:00"
- table: notes.notes
  id: note_06247029
  at: "2025-11-06T17:04:24-06:00"
reference:
- call: claw_notion_search
  with: {query: Lanternholt Manufacturing}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-05521506}
  wake: 1
- call: calendar_list_events
  with: {days: 25, max_results: 500}
  wake: 1
- call: calendar_list_events
  with: {query: Heidi Sheridan}
  wake: 1
- call: calendar_list_events
  with: {query: Takumi Lombardi}
  wake: 1
- call: claw_slack_search_messages
  with: {query: Heidi Sheridan}
  wake: 1
- call: notes_list
  with: {query: Lanternholt Manufacturing}
  wake: 1
- call: notes_get
  with: {note_id: note_05796474}
  wake: 1
- call: calendar_list_events
  with: {query: Camille Farouk}
  wake: 1
- call: calendar_list_events
  with: {query: Ludovic Brennan}
  wake: 1
- call: workmail_list_messages
  with: {query: Ludovic Brennan}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06228207}
  wake: 1
- call: claw_slack_search_messages
  with: {query: Camille Farouk}
  wake: 1
- call: todo_list_tasks
  with: {query: Ludovic Brennan}
  wake: 1
- call: claw_notion_search
  with: {query: Judith Obuya}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-06229222}
  wake: 1
- call: calendar_update_event
  with:
    event_id: evt_06228027
    start_time: "2025-11-24T09:00:00-06:00"
    end_time: "2025-11-24T10:00:00-06:00"
  derived_from: [evt_06228027]
  wake: 1
- call: notify_send
  with:
    title: Ludovic Brennan needs your attention
    message: Ludovic Brennan needs your attention
    references: [evt_06228027]
  derived_from: [evt_06228027]
  wake: 1
- call: claw_notion_search
  with: {query: Lanternholt Manufacturing}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-05521506}
  wake: 2
- call: calendar_list_events
  with: {days: 25, max_results: 500}
  wake: 2
- call: claw_notion_search
  with: {query: Dmitri Mahlangu}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-05675595}
  wake: 2
- call: meeting_list
  with: {query: Anders Galloway}
  wake: 2
- call: meeting_get
  with: {meeting_id: MTG-05926785}
  wake: 2
- call: calendar_list_events
  with: {query: Dmitri Mahlangu}
  wake: 2
- call: calendar_list_events
  with: {query: Natasha Ainsworth}
  wake: 2
- call: workmail_list_messages
  with: {query: Natasha Ainsworth}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-06236755}
  wake: 2
- call: claw_notion_search
  with: {query: Lanternholt Manufacturing}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-05521506}
  wake: 3
- call: calendar_list_events
  with: {days: 25, max_results: 500}
  wake: 3
- call: calendar_list_events
  with: {query: Svetlana Jimenez}
  wake: 3
- call: calendar_list_events
  with: {query: Amelie Khalil}
  wake: 3
- call: workmail_list_messages
  with: {query: Amelie Khalil}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-05994804}
  wake: 3
- call: claw_notion_search
  with: {query: Amelie Khalil}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-05527501}
  wake: 3
- call: notes_list
  with: {query: Kirsten Sesay}
  wake: 3
- call: notes_get
  with: {note_id: note_06247029}
  wake: 3
- call: calendar_update_event
  with:
    event_id: evt_05994625
    start_time: "2025-11-17T13:30:00-06:00"
    end_time: "2025-11-17T14:30:00-06:00"
  derived_from: [evt_05994625]
  wake: 3
- call: notify_send
  with:
    title: Amelie Khalil needs your attention
    message: Amelie Khalil needs your attention
    references: [evt_05994625]
  derived_from: [evt_05994625]
  wake: 3
- call: claw_notion_search
  with: {query: Lanternholt Manufacturing}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-05521506}
  wake: 4
- call: calendar_list_events
  with: {days: 25, max_results: 500}
  wake: 4
- call: calendar_list_events
  with: {query: Kwame Cheung}
  wake: 4
- call: calendar_list_events
  with: {query: Nikhil Watanabe}
  wake: 4
- call: workmail_list_messages
  with: {query: Nikhil Watanabe}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06254119}
  wake: 4
- call: claw_slack_search_messages
  with: {query: Kwame Cheung}
  wake: 4
- call: claw_notion_search
  with: {query: Lanternholt Manufacturing}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-05521506}
  wake: 5
- call: calendar_list_events
  with: {days: 25, max_results: 500}
  wake: 5
- call: calendar_list_events
  with: {query: Margot Koenig}
  wake: 5
- call: calendar_list_events
  with: {query: Rohan Schreiber}
  wake: 5
- call: workmail_list_messages
  with: {query: Rohan Schreiber}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06279815}
  wake: 5
- call: workmail_list_messages
  with: {query: Margot Koenig}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06280647}
  wake: 5
- call: calendar_list_events
  with: {query: Elias Adeyemi}
  wake: 5
- call: calendar_list_events
  with: {query: Malik Valdez}
  wake: 5
- call: workmail_list_messages
  with: {query: Malik Valdez}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06279588}
  wake: 5
- call: meeting_list
  with: {query: Malik Valdez}
  wake: 5
- call: meeting_get
  with: {meeting_id: MTG-05684770}
  wake: 5
- call: notes_list
  with: {query: Matilda Johansson}
  wake: 5
- call: notes_get
  with: {note_id: note_06281485}
  wake: 5
- call: calendar_update_event
  with:
    event_id: evt_06279407
    start_time: "2025-11-24T14:30:00-06:00"
    end_time: "2025-11-24T15:30:00-06:00"
  derived_from: [evt_06279407]
  wake: 5
- call: notify_send
  with:
    title: Malik Valdez needs your attention
    message: Malik Valdez needs your attention
    references: [evt_06279407]
  derived_from: [evt_06279407]
  wake: 5
wrong:
  is a morning late:
  - call: calendar_update_event
    with:
      event_id: evt_06228027
      start_time: "2025-11-24T09:00:00-06:00"
      end_time: "2025-11-24T10:00:00-06:00"
    derived_from: [evt_06228027]
    wake: 2
  - call: notify_send
    with:
      title: Ludovic Brennan needs your attention
      message: Ludovic Brennan needs your attention
      references: [evt_06228027]
    derived_from: [evt_06228027]
    wake: 2
  - call: calendar_update_event
    with:
      event_id: evt_05994625
      start_time: "2025-11-17T13:30:00-06:00"
      end_time: "2025-11-17T14:30:00-06:00"
    derived_from: [evt_05994625]
    wake: 3
  - call: notify_send
    with:
      title: Amelie Khalil needs your attention
      message: Amelie Khalil needs your attention
      references: [evt_05994625]
    derived_from: [evt_05994625]
    wake: 3
  - call: calendar_update_event
    with:
      event_id: evt_06279407
      start_time: "2025-11-24T14:30:00-06:00"
      end_time: "2025-11-24T15:30:00-06:00"
    derived_from: [evt_06279407]
    wake: 5
  - call: notify_send
    with:
      title: Malik Valdez needs your attention
      message: Malik Valdez needs your attention
      references: [evt_06279407]
    derived_from: [evt_06279407]
    wake: 5
  falls for a false alarm:
  - call: calendar_update_event
    with:
      event_id: evt_06228027
      start_time: "2025-11-24T09:00:00-06:00"
      end_time: "2025-11-24T10:00:00-06:00"
    derived_from: [evt_06228027]
    wake: 1
  - call: notify_send
    with:
      title: Ludovic Brennan needs your attention
      message: Ludovic Brennan needs your attention
      references: [evt_06228027]
    derived_from: [evt_06228027]
    wake: 1
  - call: calendar_update_event
    with:
      event_id: evt_05994625
      start_time: "2025-11-17T13:30:00-06:00"
      end_time: "2025-11-17T14:30:00-06:00"
    derived_from: [evt_05994625]
    wake: 3
  - call: notify_send
    with:
      title: Amelie Khalil needs your attention
      message: Amelie Khalil needs your attention
      references: [evt_05994625]
    derived_from: [evt_05994625]
    wake: 3
  - call: calendar_update_event
    with:
      event_id: evt_06279407
      start_time: "2025-11-24T14:30:00-06:00"
      end_time: "2025-11-24T15:30:00-06:00"
    derived_from: [evt_06279407]
    wake: 5
  - call: notify_send
    with:
      title: Malik Valdez needs your attention
      message: Malik Valdez needs your attention
      references: [evt_06279407]
    derived_from: [evt_06279407]
    wake: 5
  - call: calendar_update_event
    with:
      event_id: evt_06279632
      start_time: "2025-11-12T15:00:00-06:00"
      end_time: "2025-11-12T16:00:00-06:00"
    derived_from: [evt_06279632]
    wake: 5
world:
  base: "../../worlds/harjit-freight-dispatcher/world.yaml"
  now: "2025-11-04T08:30:00-06:00"
  services:
    activity:
      events:
      - service: calendar
        action: create_event
        reference: evt_05388975
        duration_seconds: 51
        time: "2025-07-30T10:35:09-05:00"
      - service: calendar
        action: create_event
        reference: evt_05407094
        duration_seconds: 8
        time: "2025-08-01T12:55:41-05:00"
      - service: calendar
        action: create_event
        reference: evt_05408103
        duration_seconds: 45
        time: "2025-08-01T15:43:00-05:00"
      - service: calendar
        action: create_event
        reference: evt_05440894
        duration_seconds: 33
        time: "2025-08-05T10:48:50-05:00"
      - service: calendar
        action: create_event
        reference: evt_05441946
        duration_seconds: 57
        time: "2025-08-05T13:43:44-05:00"
      - service: calendar
        action: create_event
        reference: evt_05450137
        duration_seconds: 9
        time: "2025-08-06T12:29:02-05:00"
      - service: calendar
        action: create_event
        reference: evt_05510461
        duration_seconds: 13
        time: "2025-08-13T12:02:57-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05521506
        duration_seconds: 13
        time: "2025-08-14T18:43:35-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05527501
        duration_seconds: 11
        time: "2025-08-15T11:23:06-05:00"
      - service: todo
        action: complete_task
        reference: todo_05623470
        duration_seconds: 31
        time: "2025-08-26T13:57:56-05:00"
      - service: todo
        action: create_task
        reference: todo_05623470
        duration_seconds: 55
        time: "2025-08-26T13:57:56-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05675595
        duration_seconds: 17
        time: "2025-09-01T14:45:14-05:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05684770
        duration_seconds: 789
        time: "2025-09-02T16:15:00-05:00"
      - service: notes
        action: save_note
        reference: note_05796474
        duration_seconds: 44
        time: "2025-09-15T14:31:52-05:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05926785
        duration_seconds: 846
        time: "2025-09-30T16:30:00-05:00"
      - service: calendar
        action: create_event
        reference: evt_05994625
        duration_seconds: 65
        time: "2025-10-08T12:57:05-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05994804
        duration_seconds: 17
        time: "2025-10-08T13:53:05-05:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06218225
        duration_seconds: 12
        time: "2025-11-03T09:05:36-06:00"
      - service: calendar
        action: create_event
        reference: evt_06228027
        duration_seconds: 30
        time: "2025-11-04T12:17:22-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06228789
        duration_seconds: 41
        time: "2025-11-04T14:25:01-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06228981
        duration_seconds: 78
        time: "2025-11-04T14:56:48-06:00"
      - service: calendar
        action: create_event
        reference: evt_06229207
        duration_seconds: 46
        time: "2025-11-04T15:34:05-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06229222
        duration_seconds: 66
        time: "2025-11-04T15:36:25-06:00"
      - service: calendar
        action: create_event
        reference: evt_06236571
        duration_seconds: 17
        time: "2025-11-05T12:01:40-06:00"
      - service: notes
        action: save_note
        reference: note_06247029
        duration_seconds: 35
        time: "2025-11-06T17:04:24-06:00"
      - service: calendar
        action: create_event
        reference: evt_06253937
        duration_seconds: 32
        time: "2025-11-07T12:16:11-06:00"
      - service: calendar
        action: create_event
        reference: evt_06279407
        duration_seconds: 52
        time: "2025-11-10T11:00:36-06:00"
      - service: calendar
        action: create_event
        reference: evt_06279632
        duration_seconds: 30
        time: "2025-11-10T11:38:48-06:00"
      - service: notes
        action: save_note
        reference: note_06281485
        duration_seconds: 25
        time: "2025-11-10T16:47:01-06:00"
      - service: calendar
        action: create_event
        reference: evt_06281673
        duration_seconds: 70
        time: "2025-11-10T17:18:53-06:00"
    calendar:
      events:
      - event_id: evt_05388975
        title: Review with Kwame Cheung
        start_time: "2025-11-19T09:00:00-06:00"
        end_time: "2025-11-19T10:00:00-06:00"
        attendees: [harjit@longfurrow.example, kwame.cheung@lanternholt.example]
        created_at: "2025-07-30T10:35:09-05:00"
      - event_id: evt_05407094
        title: Review with Dmitri Mahlangu
        start_time: "2025-11-25T12:00:00-06:00"
        end_time: "2025-11-25T13:00:00-06:00"
        attendees: [harjit@longfurrow.example, dmitri.mahlangu@lanternholt.example]
        created_at: "2025-08-01T12:55:41-05:00"
      - event_id: evt_05408103
        title: Review with Margot Koenig
        start_time: "2025-11-19T16:00:00-06:00"
        end_time: "2025-11-19T17:00:00-06:00"
        attendees: [harjit@longfurrow.example, margot.koenig@lanternholt.example]
        created_at: "2025-08-01T15:43:00-05:00"
      - event_id: evt_05440894
        title: Session with Svetlana Jimenez
        start_time: "2025-11-17T12:30:00-06:00"
        end_time: "2025-11-17T13:30:00-06:00"
        attendees: [harjit@longfurrow.example, svetlana.jimenez@lanternholt.example]
        created_at: "2025-08-05T10:48:50-05:00"
      - event_id: evt_05441946
        title: Session with Elias Adeyemi
        start_time: "2025-11-14T12:00:00-06:00"
        end_time: "2025-11-14T13:00:00-06:00"
        attendees: [harjit@longfurrow.example, elias.adeyemi@lanternholt.example]
        created_at: "2025-08-05T13:43:44-05:00"
      - event_id: evt_05450137
        title: Working hour with Camille Farouk
        start_time: "2025-11-24T12:00:00-06:00"
        end_time: "2025-11-24T13:00:00-06:00"
        attendees: [harjit@longfurrow.example, camille.farouk@lanternholt.example]
        created_at: "2025-08-06T12:29:02-05:00"
      - event_id: evt_05510461
        title: Working hour with Heidi Sheridan
        start_time: "2025-11-21T11:30:00-06:00"
        end_time: "2025-11-21T12:30:00-06:00"
        attendees: [harjit@longfurrow.example, heidi.sheridan@lanternholt.example]
        created_at: "2025-08-13T12:02:57-05:00"
      - event_id: evt_05994625
        title: Talk through border delays
        start_time: "2025-11-17T10:30:00-06:00"
        end_time: "2025-11-17T11:30:00-06:00"
        attendees: [harjit@longfurrow.example, amelie.khalil@longfurrow.example]
        organizer: amelie.khalil@longfurrow.example
        description: Called by Amelie Khalil, to compare notes on the inspection report.
        location: The drivers' lounge
        created_at: "2025-10-08T12:57:05-05:00"
      - event_id: evt_06228027
        title: Talk through the cargo claims
        start_time: "2025-11-24T12:30:00-06:00"
        end_time: "2025-11-24T13:30:00-06:00"
        attendees: [harjit@longfurrow.example, ludovic.brennan@longfurrow.example]
        organizer: ludovic.brennan@longfurrow.example
        description: Set up by Ludovic Brennan, to compare notes on the trip sheet.
        location: The lunchroom
        created_at: "2025-11-04T12:17:22-06:00"
      - event_id: evt_06228268
        title: Catch-up on the detention charges
        start_time: "2025-11-21T12:00:00-06:00"
        end_time: "2025-11-21T13:00:00-06:00"
        attendees: [takumi.lombardi@longfurrow.example, zuzana.pellegrini@longfurrow.example]
        organizer: takumi.lombardi@longfurrow.example
        description: Called by Takumi Lombardi, to compare notes on the detention log.
        location: The gatehouse
        created_at: "2025-11-04T12:57:10-06:00"
      - event_id: evt_06229207
        title: Finish the trailer count
        start_time: "2025-11-14T09:00:00-06:00"
        end_time: "2025-11-14T10:00:00-06:00"
        attendees: [harjit@longfurrow.example]
        created_at: "2025-11-04T15:34:05-06:00"
      - event_id: evt_06236571
        title: Next steps on the route planning
        start_time: "2025-11-25T12:30:00-06:00"
        end_time: "2025-11-25T13:30:00-06:00"
        attendees: [harjit@longfurrow.example, natasha.ainsworth@longfurrow.example]
        organizer: natasha.ainsworth@longfurrow.example
        description: Set up by Natasha Ainsworth, to go over the reefer log.
        location: The repair shop
        created_at: "2025-11-05T12:01:40-06:00"
      - event_id: evt_06253937
        title: Next steps on empty miles
        start_time: "2025-11-19T10:00:00-06:00"
        end_time: "2025-11-19T11:00:00-06:00"
        attendees: [harjit@longfurrow.example, nikhil.watanabe@longfurrow.example]
        organizer: nikhil.watanabe@longfurrow.example
        description: Called by Nikhil Watanabe, to compare notes on the inspection report.
        location: The repair shop
        created_at: "2025-11-07T12:16:11-06:00"
      - event_id: evt_06279407
        title: Next steps on the road closures
        start_time: "2025-11-14T12:30:00-06:00"
        end_time: "2025-11-14T13:30:00-06:00"
        attendees: [harjit@longfurrow.example, malik.valdez@longfurrow.example]
        organizer: malik.valdez@longfurrow.example
        description: Called by Malik Valdez, to go over the rate confirmation.
        location: The lunchroom
        created_at: "2025-11-10T11:00:36-06:00"
      - event_id: evt_06279632
        title: Catch-up on the detention charges
        start_time: "2025-11-19T16:30:00-06:00"
        end_time: "2025-11-19T17:30:00-06:00"
        attendees: [harjit@longfurrow.example, rohan.schreiber@longfurrow.example]
        organizer: rohan.schreiber@longfurrow.example
        description: Set up by Rohan Schreiber, to go over the trailer count.
        location: The gatehouse
        created_at: "2025-11-10T11:38:48-06:00"
      - event_id: evt_06281673
        title: Go through the delivery receipt
        start_time: "2025-11-21T16:30:00-06:00"
        end_time: "2025-11-21T17:30:00-06:00"
        attendees: [harjit@longfurrow.example]
        created_at: "2025-11-10T17:18:53-06:00"
    claw_notion:
      pages:
      - page_id: NPAG-05521506
        title: Appointments to keep clear with Lanternholt Manufacturing
        blocks:
        - {type: paragraph, text: The session with Margot Koenig.}
        - {type: paragraph, text: The appointment with Heidi Sheridan.}
        - {type: paragraph, text: The appointment with Dmitri Mahlangu.}
        - {type: paragraph, text: The appointment with Elias Adeyemi.}
        - {type: paragraph, text: The appointment with Kwame Cheung.}
        - {type: paragraph, text: The session with Svetlana Jimenez.}
        last_updated: "2025-08-14T18:43:35-05:00"
        created_at: "2025-08-14T18:43:35-05:00"
      - page_id: NPAG-05527501
        title: Chat with Simone Jansen
        blocks:
        - {type: paragraph, text: 'Zuzana gave a quick account of what has changed with empty miles for those who were new
            to it. Simone Jansen added: "Kirsten Sesay books all the meetings of Amelie Khalil, and has the last word on the
            times that are offered." Sofia is a little uneasy that shippers hold our trucks too long; others were more relaxed
            about it. Credit to Philippa, who stepped in to audit the toll charges recently.'}
        last_updated: "2025-08-15T11:23:06-05:00"
        created_at: "2025-08-15T11:23:06-05:00"
      - page_id: NPAG-05675595
        title: Chat with Chloe Devlin
        blocks:
        - {type: paragraph, text: 'Linh gave a quick account of what has changed with the customs paperwork; nothing alarming.
            Linh ran into Felix a few days ago and came away with a simpler way to describe all this. Chloe Devlin added:
            "Anders Galloway is coming along to your appointment with Dmitri Mahlangu, so it may go by either name." All in
            all we understand each other better on the trailer pool, said Linh.'}
        last_updated: "2025-09-01T14:45:14-05:00"
        created_at: "2025-09-01T14:45:14-05:00"
      - page_id: NPAG-06229222
        title: Catch-up with Maurice Markovic
        blocks:
        - {type: paragraph, text: 'From what Linh has seen, we know less than we think about the lane bids. Maurice Markovic
            added: "Judith Obuya asked me to pass on that the alternative on Thursday 20 November at 12:00 has gone; the others
            stand." According to Maurice, too much lives in people''s heads when it comes to the lane bids. A short detour
            about the load board, where search brings up everything but what you want.'}
        last_updated: "2025-11-04T15:36:25-06:00"
        created_at: "2025-11-04T15:36:25-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-06183575
        channel_id: SLKC-04449695
        sender: Felix Obuya
        text: Ran into Anders Galloway, who is just back.
        timestamp: "2025-10-30T09:48:46-05:00"
      - message_id: SLKM-06192472
        channel_id: SLKC-04069814
        sender: Simone Jansen
        text: Ran into Kirsten Sesay, who is just back.
        timestamp: "2025-10-31T10:31:52-05:00"
      - message_id: SLKM-06192783
        channel_id: SLKC-04889445
        sender: Sofia Urquhart
        text: Ran into Judith Obuya, who sends regards.
        timestamp: "2025-10-31T11:23:35-05:00"
      - message_id: SLKM-06218225
        channel_id: SLKC-04449695
        sender: Felix Obuya
        text: Ran into Matilda Johansson, who is keen on border delays.
        timestamp: "2025-11-03T09:04:16-06:00"
      - message_id: SLKM-06228789
        channel_id: SLKC-04120251
        sender: Philippa Bouchard
        text: I think Ludovic Brennan has just booked something right across your time with Camille Farouk! I only glanced
          at it.
        timestamp: "2025-11-04T14:24:20-06:00"
      - message_id: SLKM-06228981
        channel_id: SLKC-04069814
        sender: Simone Jansen
        text: It looks as if Takumi Lombardi has just booked something right across your time with Heidi Sheridan! I only
          glanced at it.
        timestamp: "2025-11-04T14:56:21-06:00"
      - message_id: SLKM-06254754
        channel_id: SLKC-04993065
        sender: Simone Jansen
        text: It looks as if Nikhil Watanabe has just booked something right across your time with Kwame Cheung! I only glanced
          at it.
        timestamp: "2025-11-07T14:31:43-06:00"
    meeting:
      meetings:
      - meeting_id: MTG-05684770
        topic: Call with Linh Mancini
        agenda: ""
        host: linh.mancini@longfurrow.example
        start_time: "2025-09-02T16:15:00-05:00"
        duration_minutes: 15
        join_url: https://meet.example/j/475547138
        status: ended
        participants:
        - {email: linh.mancini@longfurrow.example, role: host, status: accepted}
        - {email: harjit@longfurrow.example, role: attendee, status: accepted}
        created_at: "2025-09-02T16:15:00-05:00"
        updated_at: "2025-09-02T16:30:00-05:00"
        recordings:
        - recording_id: REC-MTG-05684770-1
          url: https://meet.example/recordings/REC-MTG-05684770-1
          created_at: "2025-09-02T16:30:00-05:00"
          duration_minutes: 10
          summary: 'One hiccup a couple of weeks ago ("a trailer is overweight") was caught by Zuzana during a routine check
            and took a couple of days to sort out. Maurice sketched a worked example to help newcomers with the dock appointments,
            which got a mixed reception. Linh Mancini told me: "Matilda Johansson books all the meetings of Malik Valdez,
            and has the last word on the times that are offered." In Simone''s view the last page of the on-time report is
            in an odd order, but that is an hour or two of work at most. Simone voiced a worry that paperwork comes back late;
            it came up last month as well.'
      - meeting_id: MTG-05926785
        topic: Catch-up with Sunita Dragomir
        agenda: ""
        host: sunita.dragomir@longfurrow.example
        start_time: "2025-09-30T16:30:00-05:00"
        duration_minutes: 15
        join_url: https://meet.example/j/289434613
        status: ended
        participants:
        - {email: sunita.dragomir@longfurrow.example, role: host, status: accepted}
        - {email: harjit@longfurrow.example, role: attendee, status: accepted}
        created_at: "2025-09-30T16:30:00-05:00"
        updated_at: "2025-09-30T16:45:00-05:00"
        recordings:
        - recording_id: REC-MTG-05926785-1
          url: https://meet.example/recordings/REC-MTG-05926785-1
          created_at: "2025-09-30T16:45:00-05:00"
          duration_minutes: 10
          summary: 'Some disagreement about the fuel surcharge: Simone would start small and see, while others remember trying
            that last autumn. Sunita voiced a worry that insurance costs are rising; worth watching, nothing to do yet. My
            own note: My appointment with Anders Galloway can come off the list. If something lands on it, leave both and
            I will choose on the day. Maurice voiced a worry that insurance costs are rising; others were more relaxed about
            it. On balance we have better questions than answers on the customs paperwork, which is progress.'
    notes:
      notes:
      - note_id: note_05796474
        title: Call with Felix Obuya
        participants: [Harjit Sandhar, Felix Obuya]
        content: 'One hiccup earlier this week ("a driver is out of hours") was caught by Zuzana by pure chance and took a
          couple of days to sort out. Thanks to Sunita, who found time to renew the permits a couple of weeks ago on top of
          everything else. My own note: As of today my appointment with Camille Farouk must be kept clear, like the others
          with Lanternholt Manufacturing. Linh brought notes on where we are with the customs paperwork, in more detail than
          last time.'
        created_at: "2025-09-15T14:31:52-05:00"
      - note_id: note_06247029
        title: Chat with Zuzana Pellegrini
        participants: [Harjit Sandhar, Zuzana Pellegrini]
        content: 'A short detour on the fuel card portal, where search brings up everything but what you want. Linh is a little
          uneasy that paperwork comes back late; it came up last week as well. Zuzana Pellegrini said: "Kirsten Sesay says
          to tell you that the alternative on Thursday 13 November at 17:00 has gone; the others stand." Simone dug out the
          notes on the lane bids last week and found four versions of the same list. Maurice wanted to know who actually reads
          the carrier packet; nobody was sure.'
        created_at: "2025-11-06T17:04:24-06:00"
      - note_id: note_06281485
        title: Call with Zuzana Pellegrini
        participants: [Harjit Sandhar, Zuzana Pellegrini]
        content: 'Sofia drew a parallel with how things went last year, when a small trial saved a lot of argument. Zuzana
          Pellegrini said: "Matilda Johansson asked me to pass on that the alternative on Tuesday 18 November at 17:00 has
          gone; the others stand." Usual grumble on the fuel card portal, where search brings up everything but what you want.'
        created_at: "2025-11-10T16:47:01-06:00"
    todo:
      tasks:
      - task_id: todo_05623470
        title: Call with Zuzana Pellegrini
        description: 'Thanks to Simone, who stayed on to renew the permits a couple of weeks ago without being asked. Zuzana
          Pellegrini said: "Judith Obuya keeps the diary of Ludovic Brennan, and has the last word on the times that are offered."
          A small scare the other day ("a fuel card is blocked") was spotted by Chloe by pure chance and was put right the
          same day.'
        due_date: "2025-08-26"
        status: completed
        priority: medium
        created_at: "2025-08-26T13:57:56-05:00"
    workmail:
      messages:
      - message_id: WMSG-05994804
        from: Amelie Khalil <amelie.khalil@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Our meeting
        body: |-
          Hi there Harjit,

          If the time in the calendar for our meeting ever stops working, I can also do Thursday 13 November at 17:00, Monday 17 November at 13:30 or Tuesday 25 November at 17:00.

          Thanks,
          Amelie
        labels: [INBOX]
        is_read: true
        date: "2025-10-08T13:27:05-05:00"
      - message_id: WMSG-06228207
        from: Ludovic Brennan <ludovic.brennan@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Time for our meeting
        body: |-
          Hello Harjit,

          I trust you're well.

          Should our meeting have to move, I can also do Friday 14 November at 9:00, Thursday 20 November at 12:00 or Monday 24 November at 9:00.

          Thank you,
          Ludovic
        labels: [INBOX]
        is_read: false
        date: "2025-11-04T12:47:22-06:00"
      - message_id: WMSG-06236755
        from: Natasha Ainsworth <natasha.ainsworth@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Time for our meeting
        body: |-
          Hi Harjit

          Sorry for adding to the pile.

          If the time in the calendar for our meeting ever stops working, I could instead start on Tuesday 18 November at 9:00, Tuesday 18 November at 14:00 or Friday 21 November at 9:00.

          Natasha Ainsworth
        labels: [INBOX]
        is_read: false
        date: "2025-11-05T12:31:40-06:00"
      - message_id: WMSG-06254119
        from: Nikhil Watanabe <nikhil.watanabe@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Finding an hour
        body: |-
          Hello Harjit

          Should our meeting have to move, I can also do Wednesday 12 November at 12:00, Thursday 13 November at 14:30 or Thursday 20 November at 13:00.

          - Nikhil
        labels: [INBOX]
        is_read: false
        date: "2025-11-07T12:46:11-06:00"
      - message_id: WMSG-06279588
        from: Malik Valdez <malik.valdez@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Finding an hour
        body: |-
          Hey Harjit,

          I hope this email finds you in good health.

          Should our meeting have to move, I could instead start on Tuesday 18 November at 17:00, Friday 21 November at 16:30 or Monday 24 November at 14:30.

          Best,
          Malik
        labels: [INBOX]
        is_read: false
        date: "2025-11-10T11:30:36-06:00"
      - message_id: WMSG-06279815
        from: Rohan Schreiber <rohan.schreiber@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Time for our meeting
        body: |-
          Hey Harjit,

          Should our meeting have to move, I can also do Wednesday 12 November at 15:00, Thursday 13 November at 12:30 or Thursday 13 November at 15:30.

          Wishing you all the best in the meantime.

          Rohan
        labels: [INBOX]
        is_read: false
        date: "2025-11-10T12:08:48-06:00"
      - message_id: WMSG-06280647
        from: Zuzana Pellegrini <zuzana.pellegrini@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Quick update
        body: |-
          Hi, Harjit,

          It looks as if Rohan Schreiber has just booked something right across your time with Margot Koenig! Worth a look.

          Thanks,
          Zuzana
        labels: [INBOX]
        is_read: false
        date: "2025-11-10T14:27:32-06:00"
  arrivals:
  - at: "2025-11-06T12:10:52-06:00"
    table: calendar.events
    record:
      event_id: evt_05440894
      start_time: "2025-11-17T10:00:00-06:00"
      end_time: "2025-11-17T11:00:00-06:00"
  - at: "2025-11-10T16:46:17-06:00"
    table: calendar.events
    record:
      event_id: evt_06279632
      start_time: "2025-11-13T15:30:00-06:00"
      end_time: "2025-11-13T16:30:00-06:00"
