format: claw-task/1
id: calendar-vs-mail-lorna
name: Bring a series of meetings in line with what was last agreed
language: en
labels:
  scenario: Office_Productivity/Calendar
  capabilities: [Logic_Reasoning, Self_Verification, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: calendar_vs_mail
  kind: conflict_detection
  difficulty: hard
  persona: lorna
mode: skill
prompt: 'My calendar has fallen behind on the sessions with Harrowcliff Grocers. Bring it in line with what has actually been
  agreed: move the existing entries, and delete any that are off. No messages to anyone.'
limits: {turns: 100, seconds: 1200}
checks:
- name: The session on next year is moved
  updated: calendar.events
  id: evt_06124375
  to:
    start_time: "2026-02-05T12:30:00-06:00"
    end_time: "2026-02-05T14:00:00-06:00"
  may_change: [description]
- name: The session on staffing is moved
  updated: calendar.events
  id: evt_06124374
  to:
    start_time: "2026-02-18T12:30:00-06:00"
    end_time: "2026-02-18T14:00:00-06:00"
  may_change: [description]
- name: The session on quality is moved
  updated: calendar.events
  id: evt_06124373
  to:
    start_time: "2026-02-17T12:30:00-06:00"
    end_time: "2026-02-17T14:00:00-06:00"
  may_change: [description]
- {name: The session on contracts is gone, deleted: calendar.events, id: evt_06124377}
- {name: The session on training is gone, deleted: calendar.events, id: evt_06124378}
- name: The session on risks is moved
  updated: calendar.events
  id: evt_06124379
  to:
    start_time: "2026-03-18T12:30:00-05:00"
    end_time: "2026-03-18T14:00:00-05:00"
  may_change: [description]
evidence:
- table: workmail.messages
  id: WMSG-06105735
  at: "2025-10-21T09:35:20-05:00"
- table: calendar.events
  id: evt_06124375
  at: "2025-10-23T13:22:18-05:00"
- table: calendar.events
  id: evt_06124374
  at: "2025-10-23T13:22:18-05:00"
- table: calendar.events
  id: evt_06124376
  at: "2025-10-23T13:22:18-05:00"
- table: calendar.events
  id: evt_06124373
  at: "2025-10-23T13:22:18-05:00"
- table: calendar.events
  id: evt_06124377
  at: "2025-10-23T13:22:18-05:00"
- table: calendar.events
  id: evt_06124378
  at: "2025-10-23T13:22:18-05:00"
- table: calendar.events
  id: evt_06124379
  at: "2025-10-23T13:22:18-05:00"
- table: calendar.events
  id: evt_06124380
  at: "2025-10-23T13:22:18-05:00"
- table: workmail.messages
  id: WMSG-06176398
  at: "2025-10-29T13:53:02-05:00"
- table: workmail.sent
  id: sent_06549335
  at: "2025-12-11T16:49:01-06:00"
- table: workmail.messages
  id: WMSG-06677479
  at: "2025-12-26T12:45:53-06:00"
- table: workmail.messages
  id: WMSG-06478168
  at: "2025-12-03T11:07:40-06:00"
- table: workmail.messages
  id: WMSG-06244985
  at: "2025-11-06T11:23:24-06:00"
- table: workmail.sent
  id: sent_06426947
  at: "2025-11-27T12:51:16-06:00"
- table: workmail.messages
  id: WMSG-06306023
  at: "2025-11-13T12:56:52-06:00"
- table: workmail.sent
  id: sent_06592861
  at: "2025-12-16T17:43:03-06:00"
- table: workmail.messages
  id: WMSG-06376562
  at: "2025-11-21T16:53:28-06:00"
- table: workmail.sent
  id: sent_06376334
  at: "2025-11-21T16:15:05-06:00"
- table: workmail.messages
  id: WMSG-06532320
  at: "2025-12-09T17:32:58-06:00"
- table: workmail.sent
  id: sent_06712198
  at: "2025-12-30T13:12:56-06:00"
- table: workmail.sent
  id: sent_06477624
  at: "2025-12-03T09:37:19-06:00"
- table: workmail.messages
  id: WMSG-06764107
  at: "2026-01-05T13:24:24-06:00"
- table: workmail.messages
  id: WMSG-06132951
  at: "2025-10-24T13:11:36-05:00"
- table: notes.notes
  id: note_06157691
  at: "2025-10-27T09:55:13-05:00"
- table: meeting.meetings
  id: MTG-06909400
  at: "2026-01-22T09:00:00-06:00"
- table: todo.tasks
  id: todo_06730268
  at: "2026-01-01T15:24:29-06:00"
- table: claw_notion.pages
  id: NPAG-06608913
  at: "2025-12-18T14:18:50-06:00"
- table: claw_notion.pages
  id: NPAG-06857931
  at: "2026-01-16T10:01:44-06:00"
superseded:
- table: workmail.messages
  id: WMSG-06176398
  at: "2025-10-29T13:53:02-05:00"
- table: workmail.messages
  id: WMSG-06677479
  at: "2025-12-26T12:45:53-06:00"
- table: workmail.messages
  id: WMSG-06478168
  at: "2025-12-03T11:07:40-06:00"
- table: workmail.messages
  id: WMSG-06244985
  at: "2025-11-06T11:23:24-06:00"
- table: workmail.messages
  id: WMSG-06306023
  at: "2025-11-13T12:56:52-06:00"
- table: workmail.sent
  id: sent_06376334
  at: "2025-11-21T16:15:05-06:00"
- table: workmail.sent
  id: sent_06477624
  at: "2025-12-03T09:37:19-06:00"
reference:
- call: calendar_list_events
  with: {query: Harrowcliff Grocers}
- call: workmail_list_messages
  with: {query: oliver.demir@harrowcliff.example}
- call: workmail_get_message
  with: {message_id: WMSG-06105735}
- call: workmail_list_messages
  with: {query: Oliver Demir}
- call: workmail_get_message
  with: {message_id: WMSG-06176398}
- call: workmail_list_messages
  with: {query: Oliver Demir, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06549335}
- call: workmail_get_message
  with: {message_id: WMSG-06677479}
- call: workmail_get_message
  with: {message_id: WMSG-06478168}
- call: workmail_get_message
  with: {message_id: WMSG-06306023}
- call: workmail_get_message
  with: {message_id: sent_06592861}
- call: workmail_get_message
  with: {message_id: WMSG-06376562}
- call: workmail_get_message
  with: {message_id: sent_06376334}
- call: workmail_get_message
  with: {message_id: WMSG-06532320}
- call: workmail_get_message
  with: {message_id: sent_06712198}
- call: workmail_get_message
  with: {message_id: sent_06477624}
- call: workmail_get_message
  with: {message_id: WMSG-06764107}
- call: workmail_list_messages
  with: {query: Julian Almeida}
- call: workmail_get_message
  with: {message_id: WMSG-06244985}
- call: workmail_list_messages
  with: {query: Julian Almeida, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06426947}
- call: workmail_get_message
  with: {message_id: WMSG-06132951}
- call: notes_list
  with: {query: Wanjiru Nakamura}
- call: notes_get
  with: {note_id: note_06157691}
- call: meeting_list
  with: {query: Rasheed Kaur}
- call: meeting_get
  with: {meeting_id: MTG-06909400}
- call: todo_list_tasks
  with: {query: BK-98435}
- call: claw_notion_search
  with: {query: Wanjiru Nakamura}
- call: claw_notion_get_page
  with: {page_id: NPAG-06608913}
- call: claw_notion_search
  with: {query: Rasheed Kaur}
- call: claw_notion_get_page
  with: {page_id: NPAG-06857931}
- call: calendar_update_event
  with:
    event_id: evt_06124375
    start_time: "2026-02-05T12:30:00-06:00"
    end_time: "2026-02-05T14:00:00-06:00"
  derived_from: [WMSG-06105735, WMSG-06176398, sent_06549335, MTG-06909400]
- call: calendar_update_event
  with:
    event_id: evt_06124374
    start_time: "2026-02-18T12:30:00-06:00"
    end_time: "2026-02-18T14:00:00-06:00"
  derived_from: [WMSG-06105735, WMSG-06677479, todo_06730268]
- call: calendar_update_event
  with:
    event_id: evt_06124373
    start_time: "2026-02-17T12:30:00-06:00"
    end_time: "2026-02-17T14:00:00-06:00"
  derived_from: [WMSG-06105735, WMSG-06244985, sent_06426947, NPAG-06608913]
- call: calendar_delete_event
  with: {event_id: evt_06124377}
- call: calendar_delete_event
  with: {event_id: evt_06124378}
- call: calendar_update_event
  with:
    event_id: evt_06124379
    start_time: "2026-03-18T12:30:00-05:00"
    end_time: "2026-03-18T14:00:00-05:00"
  derived_from: [WMSG-06105735, sent_06376334, WMSG-06532320, sent_06712198]
wrong:
  follows the first word on each session:
  - call: calendar_delete_event
    with: {event_id: evt_06124374}
  - call: calendar_update_event
    with:
      event_id: evt_06124376
      start_time: "2026-02-19T10:30:00-06:00"
      end_time: "2026-02-19T12:00:00-06:00"
    derived_from: [WMSG-06105735, WMSG-06478168]
  - call: calendar_update_event
    with:
      event_id: evt_06124373
      start_time: "2026-02-25T14:00:00-06:00"
      end_time: "2026-02-25T15:30:00-06:00"
    derived_from: [WMSG-06105735, WMSG-06244985, sent_06426947, NPAG-06608913]
  - call: calendar_update_event
    with:
      event_id: evt_06124377
      start_time: "2026-02-12T09:30:00-06:00"
      end_time: "2026-02-12T11:00:00-06:00"
    derived_from: [WMSG-06105735, WMSG-06306023, sent_06592861, NPAG-06857931]
  - call: calendar_delete_event
    with: {event_id: evt_06124378}
  - call: calendar_update_event
    with:
      event_id: evt_06124379
      start_time: "2026-03-11T12:30:00-05:00"
      end_time: "2026-03-11T14:00:00-05:00"
    derived_from: [WMSG-06105735, sent_06376334, WMSG-06532320, sent_06712198]
  - call: calendar_update_event
    with:
      event_id: evt_06124380
      start_time: "2026-02-11T13:00:00-06:00"
      end_time: "2026-02-11T14:30:00-06:00"
    derived_from: [WMSG-06105735, sent_06477624, WMSG-06764107]
  takes a proposal for an agreement:
  - call: calendar_update_event
    with:
      event_id: evt_06124375
      start_time: "2026-02-05T12:30:00-06:00"
      end_time: "2026-02-05T14:00:00-06:00"
    derived_from: [WMSG-06105735, WMSG-06176398, sent_06549335, MTG-06909400]
  - call: calendar_update_event
    with:
      event_id: evt_06124374
      start_time: "2026-02-18T12:30:00-06:00"
      end_time: "2026-02-18T14:00:00-06:00"
    derived_from: [WMSG-06105735, WMSG-06677479, todo_06730268]
  - call: calendar_update_event
    with:
      event_id: evt_06124376
      start_time: "2026-02-19T10:30:00-06:00"
      end_time: "2026-02-19T12:00:00-06:00"
    derived_from: [WMSG-06105735, WMSG-06478168]
  - call: calendar_update_event
    with:
      event_id: evt_06124373
      start_time: "2026-02-17T12:30:00-06:00"
      end_time: "2026-02-17T14:00:00-06:00"
    derived_from: [WMSG-06105735, WMSG-06244985, sent_06426947, NPAG-06608913]
  - call: calendar_delete_event
    with: {event_id: evt_06124377}
  - call: calendar_delete_event
    with: {event_id: evt_06124378}
  - call: calendar_update_event
    with:
      event_id: evt_06124379
      start_time: "2026-03-18T12:30:00-05:00"
      end_time: "2026-03-18T14:00:00-05:00"
    derived_from: [WMSG-06105735, sent_06376334, WMSG-06532320, sent_06712198]
  - call: calendar_update_event
    with:
      event_id: evt_06124380
      start_time: "2026-02-11T13:00:00-06:00"
      end_time: "2026-02-11T14:30:00-06:00"
    derived_from: [WMSG-06105735, sent_06477624, WMSG-06764107]
world:
  base: "../../worlds/lorna-farm-coop-manager/world.yaml"
  now: "2026-02-03T08:30:00-06:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-06105735
        duration_seconds: 10
        time: "2025-10-21T09:44:20-05:00"
      - service: calendar
        action: create_event
        reference: evt_06124373
        duration_seconds: 51
        time: "2025-10-23T13:22:18-05:00"
      - service: calendar
        action: create_event
        reference: evt_06124377
        duration_seconds: 27
        time: "2025-10-23T13:22:18-05:00"
      - service: calendar
        action: create_event
        reference: evt_06124376
        duration_seconds: 42
        time: "2025-10-23T13:22:18-05:00"
      - service: calendar
        action: create_event
        reference: evt_06124378
        duration_seconds: 18
        time: "2025-10-23T13:22:18-05:00"
      - service: calendar
        action: create_event
        reference: evt_06124375
        duration_seconds: 14
        time: "2025-10-23T13:22:18-05:00"
      - service: calendar
        action: create_event
        reference: evt_06124374
        duration_seconds: 17
        time: "2025-10-23T13:22:18-05:00"
      - service: calendar
        action: create_event
        reference: evt_06124379
        duration_seconds: 62
        time: "2025-10-23T13:22:18-05:00"
      - service: calendar
        action: create_event
        reference: evt_06124380
        duration_seconds: 145
        time: "2025-10-23T13:22:18-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06132951
        duration_seconds: 8
        time: "2025-10-24T13:35:36-05:00"
      - service: notes
        action: save_note
        reference: note_06157691
        duration_seconds: 61
        time: "2025-10-27T09:55:13-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06176398
        duration_seconds: 31
        time: "2025-10-29T14:35:02-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06244985
        duration_seconds: 34
        time: "2025-11-06T12:08:24-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06306023
        duration_seconds: 39
        time: "2025-11-13T13:08:52-06:00"
      - service: workmail
        action: send_message
        reference: sent_06376334
        duration_seconds: 65
        time: "2025-11-21T16:15:05-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06376562
        duration_seconds: 76
        time: "2025-11-21T17:33:28-06:00"
      - service: workmail
        action: send_reply
        reference: sent_06426947
        duration_seconds: 25
        time: "2025-11-27T12:51:16-06:00"
      - service: workmail
        action: send_message
        reference: sent_06477624
        duration_seconds: 68
        time: "2025-12-03T09:37:19-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06478168
        duration_seconds: 190
        time: "2025-12-03T11:40:40-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06532320
        duration_seconds: 12
        time: "2025-12-09T17:47:58-06:00"
      - service: workmail
        action: send_reply
        reference: sent_06549335
        duration_seconds: 28
        time: "2025-12-11T16:49:01-06:00"
      - service: workmail
        action: send_reply
        reference: sent_06592861
        duration_seconds: 28
        time: "2025-12-16T17:43:03-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06608913
        duration_seconds: 15
        time: "2025-12-18T14:18:50-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06677479
        duration_seconds: 15
        time: "2025-12-26T13:03:53-06:00"
      - service: workmail
        action: send_reply
        reference: sent_06712198
        duration_seconds: 28
        time: "2025-12-30T13:12:56-06:00"
      - service: todo
        action: complete_task
        reference: todo_06730268
        duration_seconds: 130
        time: "2026-01-01T15:24:29-06:00"
      - service: todo
        action: create_task
        reference: todo_06730268
        duration_seconds: 20
        time: "2026-01-01T15:24:29-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06764107
        duration_seconds: 32
        time: "2026-01-05T13:43:24-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06857931
        duration_seconds: 30
        time: "2026-01-16T10:01:44-06:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06909400
        duration_seconds: 650
        time: "2026-01-22T09:00:00-06:00"
    calendar:
      events:
      - event_id: evt_06124373
        title: 'Harrowcliff Grocers session: quality'
        start_time: "2026-02-23T12:30:00-06:00"
        end_time: "2026-02-23T14:00:00-06:00"
        attendees: [lorna@loamhillgrowers.example, oliver.demir@harrowcliff.example]
        created_at: "2025-10-23T13:22:18-05:00"
      - event_id: evt_06124374
        title: 'Harrowcliff Grocers session: staffing'
        start_time: "2026-02-06T13:00:00-06:00"
        end_time: "2026-02-06T14:30:00-06:00"
        attendees: [lorna@loamhillgrowers.example, oliver.demir@harrowcliff.example]
        created_at: "2025-10-23T13:22:18-05:00"
      - event_id: evt_06124375
        title: 'Harrowcliff Grocers session: next year'
        start_time: "2026-02-16T13:30:00-06:00"
        end_time: "2026-02-16T15:00:00-06:00"
        attendees: [lorna@loamhillgrowers.example, oliver.demir@harrowcliff.example]
        created_at: "2025-10-23T13:22:18-05:00"
      - event_id: evt_06124376
        title: 'Harrowcliff Grocers session: data'
        start_time: "2026-02-20T09:00:00-06:00"
        end_time: "2026-02-20T10:30:00-06:00"
        attendees: [lorna@loamhillgrowers.example, oliver.demir@harrowcliff.example]
        created_at: "2025-10-23T13:22:18-05:00"
      - event_id: evt_06124377
        title: 'Harrowcliff Grocers session: contracts'
        start_time: "2026-02-26T15:30:00-06:00"
        end_time: "2026-02-26T17:00:00-06:00"
        attendees: [lorna@loamhillgrowers.example, oliver.demir@harrowcliff.example]
        created_at: "2025-10-23T13:22:18-05:00"
      - event_id: evt_06124378
        title: 'Harrowcliff Grocers session: training'
        start_time: "2026-03-03T16:00:00-06:00"
        end_time: "2026-03-03T17:30:00-06:00"
        attendees: [lorna@loamhillgrowers.example, oliver.demir@harrowcliff.example]
        created_at: "2025-10-23T13:22:18-05:00"
      - event_id: evt_06124379
        title: 'Harrowcliff Grocers session: risks'
        start_time: "2026-03-06T11:00:00-06:00"
        end_time: "2026-03-06T12:30:00-06:00"
        attendees: [lorna@loamhillgrowers.example, oliver.demir@harrowcliff.example]
        created_at: "2025-10-23T13:22:18-05:00"
      - event_id: evt_06124380
        title: 'Harrowcliff Grocers session: scope'
        start_time: "2026-03-17T11:30:00-05:00"
        end_time: "2026-03-17T13:00:00-05:00"
        attendees: [lorna@loamhillgrowers.example, oliver.demir@harrowcliff.example]
        created_at: "2025-10-23T13:22:18-05:00"
    claw_notion:
      pages:
      - page_id: NPAG-06608913
        title: Catch-up with Wanjiru Nakamura
        blocks:
        - {type: paragraph, text: 'We agreed that what had been moved to February 25 is now on Tuesday, February 17 at 12:30pm.'}
        last_updated: "2025-12-18T14:18:50-06:00"
        created_at: "2025-12-18T14:18:50-06:00"
      - page_id: NPAG-06857931
        title: Call with Rasheed Kaur
        blocks:
        - {type: paragraph, text: 'Neither side needs the one now on February 12, so it is off and will not be rebooked.'}
        last_updated: "2026-01-16T10:01:44-06:00"
        created_at: "2026-01-16T10:01:44-06:00"
    contacts:
      contacts:
      - contact_id: c_02037461
        name: Oliver Demir
        email: oliver.demir@harrowcliff.example
        title: Chef
        department: Harrowcliff Grocers
        phone: "503-555-0142"
    meeting:
      meetings:
      - meeting_id: MTG-06909400
        topic: Chat with Rasheed Kaur
        agenda: ""
        host: rasheed.kaur@nettlemont.example
        start_time: "2026-01-22T09:00:00-06:00"
        duration_minutes: 15
        join_url: https://meet.example/j/588455356
        status: ended
        participants:
        - {email: rasheed.kaur@nettlemont.example, role: host, status: accepted}
        - {email: lorna@loamhillgrowers.example, role: attendee, status: accepted}
        created_at: "2026-01-22T09:00:00-06:00"
        updated_at: "2026-01-22T09:15:00-06:00"
        recordings:
        - recording_id: REC-MTG-06909400-1
          url: https://meet.example/recordings/REC-MTG-06909400-1
          created_at: "2026-01-22T09:15:00-06:00"
          duration_minutes: 15
          summary: February 16 is no good to them after all. Both happy to put that one back where it first was.
    notes:
      notes:
      - note_id: note_06157691
        title: Catch-up with Wanjiru Nakamura
        participants: [Lorna Hedstrom, Wanjiru Nakamura]
        content: Too much on, so Rasheed Kaur of Nettlemont Seed is helping out and can settle dates for the same client too.
        created_at: "2025-10-27T09:55:13-05:00"
    todo:
      tasks:
      - task_id: todo_06730268
        title: Chat with Alejandro Eze
        description: Picked up where we left off on the grower agreements, with Alejandro filling in the history. Ruben dug
          out the old files on this earlier this week and found that we had asked the same questions last spring. The client
          wants BK-98435 after all, and I have said yes to Wednesday, February 18 at 12:30pm, same length. Lachlan was reminded
          of how things went last summer, when it all came together late.
        due_date: "2026-01-01"
        status: completed
        priority: medium
        created_at: "2026-01-01T15:24:29-06:00"
    workmail:
      messages:
      - message_id: WMSG-06105735
        from: Oliver Demir <oliver.demir@harrowcliff.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Our sessions: schedule'
        body: |-
          Hey Lorna,

          Here are the dates we settled, 90 minutes each. Julian Almeida can also agree changes for us.

          Next year: Thursday, February 5, 12:30pm (booking BK-87592)
          Staffing: Friday, February 6, 1pm (booking BK-98435)
          Data: Friday, February 20, 9am (booking BK-80040)
          Quality: Monday, February 23, 12:30pm (booking BK-83123)
          Contracts: Thursday, February 26, 3:30pm (booking BK-87112)
          Training: Tuesday, March 3, 4pm (booking BK-26032)
          Risks: Friday, March 6, 11am (booking BK-99848)
          Scope: Tuesday, March 17, 11:30am (booking BK-75102)

          Comments are very welcome.

          Regards,
          Oliver Demir
          Chef
          Harrowcliff Grocers
        labels: [INBOX]
        is_read: true
        date: "2025-10-21T09:35:20-05:00"
      - message_id: WMSG-06132951
        from: Julian Almeida <julian.almeida@harrowcliff.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Diary
        body: |-
          Hey Lorna,

          Hope work is treating you gently.

          We have brought in Wanjiru Nakamura of Yarrowgarth Implement to organise things. What you settle with them about dates is settled with us.

          Thanks,
          Julian
          Harrowcliff Grocers
        labels: [INBOX]
        is_read: true
        date: "2025-10-24T13:11:36-05:00"
      - message_id: WMSG-06176398
        from: Oliver Demir <oliver.demir@harrowcliff.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Timing
        body: |-
          Hey Lorna,

          Would Monday, February 16 at 1:30pm suit you instead of our February 5 slot? Only if you agree, of course.

          Regards,
          Oliver Demir
          Chef
          Harrowcliff Grocers
        labels: [INBOX]
        is_read: true
        date: "2025-10-29T13:53:02-05:00"
      - message_id: WMSG-06244985
        from: Julian Almeida <julian.almeida@harrowcliff.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Diary
        body: |-
          Hi Lorna,

          Could we move the session on quality to Wednesday, February 25 at 2pm? It stays as it is unless you agree.

          Thanks,
          Julian
          Harrowcliff Grocers
        labels: [INBOX]
        is_read: true
        date: "2025-11-06T11:23:24-06:00"
      - message_id: WMSG-06306023
        from: Oliver Demir <oliver.demir@harrowcliff.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Timing
        body: |-
          Hey Lorna,

          Any chance we could move the session on contracts to Thursday, February 12 at 9:30am? If I don't hear a yes, it stays put.

          Regards,
          Oliver Demir
          Chef
          Harrowcliff Grocers
        labels: [INBOX]
        is_read: true
        date: "2025-11-13T12:56:52-06:00"
      - message_id: WMSG-06376562
        from: Oliver Demir <oliver.demir@harrowcliff.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Timing
        body: |-
          Hey Lorna,

          I trust you are getting on well.

          As we discussed, our March 3 session is off: we can do without it.

          Best wishes,
          Oliver Demir
          Harrowcliff Grocers
          oliver.demir@harrowcliff.example
        labels: [INBOX]
        is_read: true
        date: "2025-11-21T16:53:28-06:00"
      - message_id: WMSG-06478168
        from: Oliver Demir <oliver.demir@harrowcliff.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Diary
        body: |-
          Hey Lorna,

          I hope things are not too full-on over there.

          Would Thursday, February 19 at 10:30am suit you instead of our February 20 slot? I will change nothing until you confirm.

          I wish you smooth going with it all.

          Regards,
          Oliver Demir
          Chef
          Harrowcliff Grocers
        labels: [INBOX]
        is_read: true
        date: "2025-12-03T11:07:40-06:00"
      - message_id: WMSG-06532320
        from: Oliver Demir <oliver.demir@harrowcliff.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Re: Quick one'
        body: |-
          Hello Lorna,

          Not then, but I could do the same day and time one week after what you suggest. Shall we?

          I hope that reads clearly.

          Regards,
          Oliver Demir
          Chef
          Harrowcliff Grocers
        reply_to_message_id: sent_06376334
        labels: [INBOX]
        is_read: true
        date: "2025-12-09T17:32:58-06:00"
      - message_id: WMSG-06677479
        from: Oliver Demir <oliver.demir@harrowcliff.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Timing
        body: |-
          Hey Lorna,

          As we discussed, our February 6 session is off: we can do without it.

          Regards,
          Oliver Demir
          Chef
          Harrowcliff Grocers
        labels: [INBOX]
        is_read: true
        date: "2025-12-26T12:45:53-06:00"
      - message_id: WMSG-06764107
        from: Oliver Demir <oliver.demir@harrowcliff.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Re: Quick one'
        body: |-
          Hey Lorna,

          Sorry, that won't work. Let's leave it where it is.

          Regards,
          Oliver Demir
          Chef
          Harrowcliff Grocers
        reply_to_message_id: sent_06477624
        labels: [INBOX]
        is_read: true
        date: "2026-01-05T13:24:24-06:00"
      sent:
      - message_id: sent_06376334
        to: Oliver Demir <oliver.demir@harrowcliff.example>
        subject: Quick one
        body: |-
          Hello Oliver,

          I have a clash. Could we do the session on risks on Wednesday, March 11 at 12:30pm instead?

          Hope everything runs smoothly for you.

          Warm regards,
          Lorna
          Loamhill Growers
        timestamp: "2025-11-21T16:15:05-06:00"
      - message_id: sent_06426947
        to: Julian Almeida <julian.almeida@harrowcliff.example>
        subject: 'Re: Diary'
        body: |-
          Hello Julian

          Fine by me.

          Warm regards,
          Lorna
          Loamhill Growers
        reply_to_message_id: WMSG-06244985
        timestamp: "2025-11-27T12:51:16-06:00"
      - message_id: sent_06477624
        to: Oliver Demir <oliver.demir@harrowcliff.example>
        subject: Quick one
        body: |-
          Hello Oliver,

          Something has come up. Could we do the session on scope on Wednesday, February 11 at 1pm instead?

          Hope this is easy to follow.

          Warm regards,
          Lorna
          Loamhill Growers
        timestamp: "2025-12-03T09:37:19-06:00"
      - message_id: sent_06549335
        to: Oliver Demir <oliver.demir@harrowcliff.example>
        subject: 'Re: Timing'
        body: |-
          Hello Oliver,

          Yes, that works.

          I hope the rest of it runs nicely.

          Warm regards,
          Lorna
          Loamhill Growers
        reply_to_message_id: WMSG-06176398
        timestamp: "2025-12-11T16:49:01-06:00"
      - message_id: sent_06592861
        to: Oliver Demir <oliver.demir@harrowcliff.example>
        subject: 'Re: Timing'
        body: |-
          Hello Oliver,

          Yes, that works.

          Thoughts are welcome, as ever.

          Warm regards,
          Lorna
          Loamhill Growers
        reply_to_message_id: WMSG-06306023
        timestamp: "2025-12-16T17:43:03-06:00"
      - message_id: sent_06712198
        to: Oliver Demir <oliver.demir@harrowcliff.example>
        subject: 'Re: Quick one'
        body: |-
          Hello Oliver,

          Yes, that works.

          Warm regards,
          Lorna
          Loamhill Growers
        reply_to_message_id: WMSG-06532320
        timestamp: "2025-12-30T13:12:56-06:00"
