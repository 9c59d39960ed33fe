format: claw-task/1
id: calendar-vs-mail-morag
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
  persona: morag
mode: skill
prompt: 'My calendar has fallen behind on the sessions with Bryncourt Playhouse. Bring it in line with what has actually been
  agreed: move the existing entries, and delete any that are off. No messages to anyone.'
limits: {turns: 100, seconds: 1200}
checks:
- name: The session on reporting is moved
  updated: calendar.events
  id: evt_06010419
  to:
    start_time: "2026-02-09T13:00:00+00:00"
    end_time: "2026-02-09T14:30:00+00:00"
  may_change: [description]
- name: The session on costs is moved
  updated: calendar.events
  id: evt_06010421
  to:
    start_time: "2026-02-06T13:00:00+00:00"
    end_time: "2026-02-06T14:30:00+00:00"
  may_change: [description]
- {name: The session on risks is gone, deleted: calendar.events, id: evt_06010423}
- name: The session on quality is moved
  updated: calendar.events
  id: evt_06010424
  to:
    start_time: "2026-02-11T10:00:00+00:00"
    end_time: "2026-02-11T11:30:00+00:00"
  may_change: [description]
- name: The session on staffing is moved
  updated: calendar.events
  id: evt_06010425
  to:
    start_time: "2026-02-19T16:30:00+00:00"
    end_time: "2026-02-19T18:00:00+00:00"
  may_change: [description]
- name: The session on training is moved
  updated: calendar.events
  id: evt_06010426
  to:
    start_time: "2026-02-12T12:30:00+00:00"
    end_time: "2026-02-12T14:00:00+00:00"
  may_change: [description]
- {name: The session on contracts is gone, deleted: calendar.events, id: evt_06010417}
evidence:
- table: workmail.messages
  id: WMSG-05991613
  at: "2025-10-08T10:35:04+01:00"
- table: calendar.events
  id: evt_06010420
  at: "2025-10-10T14:49:39+01:00"
- table: calendar.events
  id: evt_06010422
  at: "2025-10-10T14:49:39+01:00"
- table: calendar.events
  id: evt_06010419
  at: "2025-10-10T14:49:39+01:00"
- table: calendar.events
  id: evt_06010421
  at: "2025-10-10T14:49:39+01:00"
- table: calendar.events
  id: evt_06010423
  at: "2025-10-10T14:49:39+01:00"
- table: calendar.events
  id: evt_06010424
  at: "2025-10-10T14:49:39+01:00"
- table: calendar.events
  id: evt_06010425
  at: "2025-10-10T14:49:39+01:00"
- table: calendar.events
  id: evt_06010426
  at: "2025-10-10T14:49:39+01:00"
- table: calendar.events
  id: evt_06010417
  at: "2025-10-10T14:49:39+01:00"
- table: workmail.messages
  id: WMSG-06115231
  at: "2025-10-22T17:58:17+01:00"
- table: workmail.sent
  id: sent_06225932
  at: "2025-11-04T12:28:02+00:00"
- table: workmail.messages
  id: WMSG-06374213
  at: "2025-11-21T16:21:50+00:00"
- table: workmail.messages
  id: WMSG-06287124
  at: "2025-11-11T14:26:41+00:00"
- table: workmail.sent
  id: sent_06553460
  at: "2025-12-12T10:16:27+00:00"
- table: workmail.messages
  id: WMSG-06130522
  at: "2025-10-24T12:26:45+01:00"
- table: workmail.sent
  id: sent_06227828
  at: "2025-11-04T17:43:53+00:00"
- table: workmail.messages
  id: WMSG-06105417
  at: "2025-10-21T14:42:30+01:00"
- table: workmail.sent
  id: sent_06175554
  at: "2025-10-29T16:31:45+00:00"
- table: workmail.messages
  id: WMSG-06338017
  at: "2025-11-17T11:48:56+00:00"
- table: workmail.sent
  id: sent_06711306
  at: "2025-12-30T16:43:46+00:00"
- table: workmail.messages
  id: WMSG-06278879
  at: "2025-11-10T15:32:30+00:00"
- table: workmail.sent
  id: sent_06554853
  at: "2025-12-12T14:08:14+00:00"
- table: claw_slack.messages
  id: SLKM-06838985
  at: "2026-01-14T11:23:33+00:00"
- table: workmail.messages
  id: WMSG-06544442
  at: "2025-12-11T09:13:47+00:00"
- table: workmail.messages
  id: WMSG-06407932
  at: "2025-11-25T14:02:06+00:00"
- table: workmail.sent
  id: sent_06650189
  at: "2025-12-23T14:57:46+00:00"
- table: todo.tasks
  id: todo_06483937
  at: "2025-12-04T09:09:28+00:00"
- table: claw_notion.pages
  id: NPAG-06641467
  at: "2025-12-22T14:44:03+00:00"
- table: notes.notes
  id: note_06657577
  at: "2025-12-24T11:29:14+00:00"
superseded:
- table: workmail.messages
  id: WMSG-06115231
  at: "2025-10-22T17:58:17+01:00"
- table: workmail.sent
  id: sent_06225932
  at: "2025-11-04T12:28:02+00:00"
- table: workmail.messages
  id: WMSG-06130522
  at: "2025-10-24T12:26:45+01:00"
- table: workmail.sent
  id: sent_06175554
  at: "2025-10-29T16:31:45+00:00"
- table: workmail.messages
  id: WMSG-06278879
  at: "2025-11-10T15:32:30+00:00"
- table: workmail.messages
  id: WMSG-06544442
  at: "2025-12-11T09:13:47+00:00"
- table: workmail.messages
  id: WMSG-06407932
  at: "2025-11-25T14:02:06+00:00"
reference:
- call: calendar_list_events
  with: {query: Bryncourt Playhouse}
- call: workmail_list_messages
  with: {query: ricardo.wojcik@bryncourt.example}
- call: workmail_get_message
  with: {message_id: WMSG-05991613}
- call: workmail_list_messages
  with: {query: Ricardo Wojcik, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06225932}
- call: workmail_list_messages
  with: {query: Ricardo Wojcik}
- call: workmail_get_message
  with: {message_id: WMSG-06374213}
- call: workmail_get_message
  with: {message_id: WMSG-06287124}
- call: workmail_get_message
  with: {message_id: sent_06553460}
- call: workmail_get_message
  with: {message_id: WMSG-06130522}
- call: workmail_get_message
  with: {message_id: sent_06227828}
- call: workmail_get_message
  with: {message_id: sent_06175554}
- call: workmail_get_message
  with: {message_id: WMSG-06338017}
- call: workmail_get_message
  with: {message_id: sent_06711306}
- call: workmail_list_messages
  with: {query: Nikhil Haddad}
- call: workmail_get_message
  with: {message_id: WMSG-06115231}
- call: workmail_get_message
  with: {message_id: WMSG-06105417}
- call: workmail_get_message
  with: {message_id: WMSG-06278879}
- call: workmail_list_messages
  with: {query: Nikhil Haddad, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06554853}
- call: claw_slack_search_messages
  with: {query: Nikhil Haddad}
- call: workmail_get_message
  with: {message_id: WMSG-06544442}
- call: workmail_get_message
  with: {message_id: WMSG-06407932}
- call: workmail_get_message
  with: {message_id: sent_06650189}
- call: todo_list_tasks
  with: {query: Castle Street}
- call: claw_notion_search
  with: {query: red clipboards}
- call: claw_notion_get_page
  with: {page_id: NPAG-06641467}
- call: notes_list
  with: {query: Aoife Zielinski}
- call: notes_get
  with: {note_id: note_06657577}
- call: calendar_update_event
  with:
    event_id: evt_06010419
    start_time: "2026-02-09T13:00:00+00:00"
    end_time: "2026-02-09T14:30:00+00:00"
  derived_from: [WMSG-05991613, WMSG-06287124, sent_06553460]
- call: calendar_update_event
  with:
    event_id: evt_06010421
    start_time: "2026-02-06T13:00:00+00:00"
    end_time: "2026-02-06T14:30:00+00:00"
  derived_from: [WMSG-05991613, WMSG-06130522, sent_06227828, todo_06483937]
- call: calendar_delete_event
  with: {event_id: evt_06010423}
- call: calendar_update_event
  with:
    event_id: evt_06010424
    start_time: "2026-02-11T10:00:00+00:00"
    end_time: "2026-02-11T11:30:00+00:00"
  derived_from: [WMSG-05991613, sent_06175554, WMSG-06338017, sent_06711306]
- call: calendar_update_event
  with:
    event_id: evt_06010425
    start_time: "2026-02-19T16:30:00+00:00"
    end_time: "2026-02-19T18:00:00+00:00"
  derived_from: [WMSG-05991613, WMSG-06278879, sent_06554853, SLKM-06838985]
- call: calendar_update_event
  with:
    event_id: evt_06010426
    start_time: "2026-02-12T12:30:00+00:00"
    end_time: "2026-02-12T14:00:00+00:00"
  derived_from: [WMSG-05991613, WMSG-06544442, NPAG-06641467]
- call: calendar_delete_event
  with: {event_id: evt_06010417}
wrong:
  follows the first word on each session:
  - call: calendar_update_event
    with:
      event_id: evt_06010420
      start_time: "2026-03-04T16:30:00+00:00"
      end_time: "2026-03-04T18:00:00+00:00"
    derived_from: [WMSG-05991613, WMSG-06115231]
  - call: calendar_update_event
    with:
      event_id: evt_06010422
      start_time: "2026-02-20T12:30:00+00:00"
      end_time: "2026-02-20T14:00:00+00:00"
    derived_from: [WMSG-05991613, sent_06225932, WMSG-06374213]
  - call: calendar_update_event
    with:
      event_id: evt_06010419
      start_time: "2026-02-09T13:00:00+00:00"
      end_time: "2026-02-09T14:30:00+00:00"
    derived_from: [WMSG-05991613, WMSG-06287124, sent_06553460]
  - call: calendar_update_event
    with:
      event_id: evt_06010421
      start_time: "2026-01-30T13:00:00+00:00"
      end_time: "2026-01-30T14:30:00+00:00"
    derived_from: [WMSG-05991613, WMSG-06130522, sent_06227828, todo_06483937]
  - call: calendar_delete_event
    with: {event_id: evt_06010423}
  - call: calendar_update_event
    with:
      event_id: evt_06010424
      start_time: "2026-02-04T10:00:00+00:00"
      end_time: "2026-02-04T11:30:00+00:00"
    derived_from: [WMSG-05991613, sent_06175554, WMSG-06338017, sent_06711306]
  - call: calendar_delete_event
    with: {event_id: evt_06010426}
  - call: calendar_update_event
    with:
      event_id: evt_06010417
      start_time: "2026-02-03T16:30:00+00:00"
      end_time: "2026-02-03T18:00:00+00:00"
    derived_from: [WMSG-05991613, WMSG-06407932, sent_06650189, note_06657577]
  takes a proposal for an agreement:
  - call: calendar_update_event
    with:
      event_id: evt_06010420
      start_time: "2026-03-04T16:30:00+00:00"
      end_time: "2026-03-04T18:00:00+00:00"
    derived_from: [WMSG-05991613, WMSG-06115231]
  - call: calendar_update_event
    with:
      event_id: evt_06010422
      start_time: "2026-02-20T12:30:00+00:00"
      end_time: "2026-02-20T14:00:00+00:00"
    derived_from: [WMSG-05991613, sent_06225932, WMSG-06374213]
  - call: calendar_update_event
    with:
      event_id: evt_06010419
      start_time: "2026-02-09T13:00:00+00:00"
      end_time: "2026-02-09T14:30:00+00:00"
    derived_from: [WMSG-05991613, WMSG-06287124, sent_06553460]
  - call: calendar_update_event
    with:
      event_id: evt_06010421
      start_time: "2026-02-06T13:00:00+00:00"
      end_time: "2026-02-06T14:30:00+00:00"
    derived_from: [WMSG-05991613, WMSG-06130522, sent_06227828, todo_06483937]
  - call: calendar_delete_event
    with: {event_id: evt_06010423}
  - call: calendar_update_event
    with:
      event_id: evt_06010424
      start_time: "2026-02-11T10:00:00+00:00"
      end_time: "2026-02-11T11:30:00+00:00"
    derived_from: [WMSG-05991613, sent_06175554, WMSG-06338017, sent_06711306]
  - call: calendar_update_event
    with:
      event_id: evt_06010425
      start_time: "2026-02-19T16:30:00+00:00"
      end_time: "2026-02-19T18:00:00+00:00"
    derived_from: [WMSG-05991613, WMSG-06278879, sent_06554853, SLKM-06838985]
  - call: calendar_update_event
    with:
      event_id: evt_06010426
      start_time: "2026-02-12T12:30:00+00:00"
      end_time: "2026-02-12T14:00:00+00:00"
    derived_from: [WMSG-05991613, WMSG-06544442, NPAG-06641467]
  - call: calendar_delete_event
    with: {event_id: evt_06010417}
world:
  base: "../../worlds/morag-theatre-producer/world.yaml"
  now: "2026-01-21T08:30:00+00:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-05991613
        duration_seconds: 25
        time: "2025-10-08T11:09:04+01:00"
      - service: calendar
        action: create_event
        reference: evt_06010422
        duration_seconds: 47
        time: "2025-10-10T14:49:39+01:00"
      - service: calendar
        action: create_event
        reference: evt_06010426
        duration_seconds: 55
        time: "2025-10-10T14:49:39+01:00"
      - service: calendar
        action: create_event
        reference: evt_06010417
        duration_seconds: 105
        time: "2025-10-10T14:49:39+01:00"
      - service: calendar
        action: create_event
        reference: evt_06010420
        duration_seconds: 19
        time: "2025-10-10T14:49:39+01:00"
      - service: calendar
        action: create_event
        reference: evt_06010419
        duration_seconds: 17
        time: "2025-10-10T14:49:39+01:00"
      - service: calendar
        action: create_event
        reference: evt_06010421
        duration_seconds: 60
        time: "2025-10-10T14:49:39+01:00"
      - service: calendar
        action: create_event
        reference: evt_06010423
        duration_seconds: 67
        time: "2025-10-10T14:49:39+01:00"
      - service: calendar
        action: create_event
        reference: evt_06010424
        duration_seconds: 45
        time: "2025-10-10T14:49:39+01:00"
      - service: calendar
        action: create_event
        reference: evt_06010425
        duration_seconds: 21
        time: "2025-10-10T14:49:39+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-06105417
        duration_seconds: 9
        time: "2025-10-21T14:57:30+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-06130522
        duration_seconds: 12
        time: "2025-10-24T12:35:45+01:00"
      - service: workmail
        action: send_message
        reference: sent_06175554
        duration_seconds: 69
        time: "2025-10-29T16:31:45+00:00"
      - service: workmail
        action: send_message
        reference: sent_06225932
        duration_seconds: 69
        time: "2025-11-04T12:28:02+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06227828
        duration_seconds: 31
        time: "2025-11-04T17:43:53+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06278879
        duration_seconds: 61
        time: "2025-11-10T16:15:30+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06287124
        duration_seconds: 23
        time: "2025-11-11T15:05:41+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06338017
        duration_seconds: 36
        time: "2025-11-17T12:11:56+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06374213
        duration_seconds: 72
        time: "2025-11-21T16:23:50+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06407932
        duration_seconds: 7
        time: "2025-11-25T14:21:06+00:00"
      - service: todo
        action: complete_task
        reference: todo_06483937
        duration_seconds: 45
        time: "2025-12-04T09:09:28+00:00"
      - service: todo
        action: create_task
        reference: todo_06483937
        duration_seconds: 41
        time: "2025-12-04T09:09:28+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06544442
        duration_seconds: 96
        time: "2025-12-11T09:57:47+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06553460
        duration_seconds: 31
        time: "2025-12-12T10:16:27+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06554853
        duration_seconds: 25
        time: "2025-12-12T14:08:14+00:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06641467
        duration_seconds: 24
        time: "2025-12-22T14:44:03+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06650189
        duration_seconds: 28
        time: "2025-12-23T14:57:46+00:00"
      - service: notes
        action: save_note
        reference: note_06657577
        duration_seconds: 27
        time: "2025-12-24T11:29:14+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06711306
        duration_seconds: 25
        time: "2025-12-30T16:43:46+00:00"
      - service: claw_slack
        action: send_message
        reference: SLKM-06838985
        duration_seconds: 51
        time: "2026-01-14T11:23:33+00:00"
    calendar:
      events:
      - event_id: evt_06010417
        title: 'Bryncourt Playhouse session: contracts'
        start_time: "2026-03-06T11:00:00+00:00"
        end_time: "2026-03-06T12:30:00+00:00"
        attendees: [morag@lamplitstage.example, ricardo.wojcik@bryncourt.example]
        description: Aoife Zielinski will give a short talk.
        created_at: "2025-10-10T14:49:39+01:00"
      - event_id: evt_06010419
        title: 'Bryncourt Playhouse session: reporting'
        start_time: "2026-02-05T14:00:00+00:00"
        end_time: "2026-02-05T15:30:00+00:00"
        attendees: [morag@lamplitstage.example, ricardo.wojcik@bryncourt.example]
        description: This one is at their Forest Road office.
        created_at: "2025-10-10T14:49:39+01:00"
      - event_id: evt_06010420
        title: 'Bryncourt Playhouse session: communications'
        start_time: "2026-01-26T15:00:00+00:00"
        end_time: "2026-01-26T16:30:00+00:00"
        attendees: [morag@lamplitstage.example, ricardo.wojcik@bryncourt.example]
        description: At their Union Street office.
        created_at: "2025-10-10T14:49:39+01:00"
      - event_id: evt_06010421
        title: 'Bryncourt Playhouse session: costs'
        start_time: "2026-02-10T16:00:00+00:00"
        end_time: "2026-02-10T17:30:00+00:00"
        attendees: [morag@lamplitstage.example, ricardo.wojcik@bryncourt.example]
        description: At their Castle Street office.
        created_at: "2025-10-10T14:49:39+01:00"
      - event_id: evt_06010422
        title: 'Bryncourt Playhouse session: suppliers'
        start_time: "2026-02-02T11:30:00+00:00"
        end_time: "2026-02-02T13:00:00+00:00"
        attendees: [morag@lamplitstage.example, ricardo.wojcik@bryncourt.example]
        description: Take along one of the brown torches.
        created_at: "2025-10-10T14:49:39+01:00"
      - event_id: evt_06010423
        title: 'Bryncourt Playhouse session: risks'
        start_time: "2026-02-13T12:30:00+00:00"
        end_time: "2026-02-13T14:00:00+00:00"
        attendees: [morag@lamplitstage.example, ricardo.wojcik@bryncourt.example]
        description: At their Market Square office.
        created_at: "2025-10-10T14:49:39+01:00"
      - event_id: evt_06010424
        title: 'Bryncourt Playhouse session: quality'
        start_time: "2026-02-16T11:30:00+00:00"
        end_time: "2026-02-16T13:00:00+00:00"
        attendees: [morag@lamplitstage.example, ricardo.wojcik@bryncourt.example]
        description: At their Garden Road office.
        created_at: "2025-10-10T14:49:39+01:00"
      - event_id: evt_06010425
        title: 'Bryncourt Playhouse session: staffing'
        start_time: "2026-01-28T16:00:00+00:00"
        end_time: "2026-01-28T17:30:00+00:00"
        attendees: [morag@lamplitstage.example, ricardo.wojcik@bryncourt.example]
        description: This one is at their Chapel Street office.
        created_at: "2025-10-10T14:49:39+01:00"
      - event_id: evt_06010426
        title: 'Bryncourt Playhouse session: training'
        start_time: "2026-02-24T13:00:00+00:00"
        end_time: "2026-02-24T14:30:00+00:00"
        attendees: [morag@lamplitstage.example, ricardo.wojcik@bryncourt.example]
        description: Bring one of the red clipboards.
        created_at: "2025-10-10T14:49:39+01:00"
    claw_notion:
      pages:
      - page_id: NPAG-06641467
        title: Word with Sabine Navarro
        blocks:
        - {type: paragraph, text: 'Picked up where we left off on the sound design, with Sabine filling in the history. Sabine
            helped Zoltan out recently and had to schedule the auditions, on top of everything else. The one to which I was
            taking the red clipboards is back on. We shook on Thursday 12 February at 12:30, for as long as first planned.
            Sabine pointed out that trouble with the sound design mostly follows a handover, though nobody has counted.'}
        last_updated: "2025-12-22T14:44:03+00:00"
        created_at: "2025-12-22T14:44:03+00:00"
    claw_slack:
      messages:
      - message_id: SLKM-06838985
        channel_id: SLKC-03739260
        sender: Morag Dalgleish
        text: Nikhil Haddad and I have agreed to put the session on staffing back to where it was before we moved it.
        timestamp: "2026-01-14T11:23:33+00:00"
    contacts:
      contacts:
      - contact_id: c_02890072
        name: Ricardo Wojcik
        email: ricardo.wojcik@bryncourt.example
        title: Venue Programmer
        department: Bryncourt Playhouse
        phone: "07700 900760"
    notes:
      notes:
      - note_id: note_06657577
        title: Call with Olga Laurent
        participants: [Morag Dalgleish, Olga Laurent]
        content: From what Olga has seen, we know less than we think about the set budget. Olga drew a parallel with something
          we did last year, when the hard part was getting people in one room. Aoife Zielinski has pulled out. Without that
          talk neither side sees any point in getting together, so it is off for good. Olga voiced a worry that the set is
          too big to tour; I am more relaxed about it.
        created_at: "2025-12-24T11:29:14+00:00"
    todo:
      tasks:
      - task_id: todo_06483937
        title: Call with Sabine Navarro
        description: Sabine recapped what has changed with the rehearsal schedule, in more detail than last time. A short
          detour about the payroll portal, which logged Sabine out four times in one morning. I now go out to Castle Street
          on Friday 6 February at 13:00, and not when we last said. They have confirmed. Overall we see no reason to change
          course on the rehearsal schedule, as far as Glass Harbour revival goes.
        due_date: "2025-12-04"
        status: completed
        priority: low
        created_at: "2025-12-04T09:09:28+00:00"
    workmail:
      messages:
      - message_id: WMSG-05991613
        from: Ricardo Wojcik <ricardo.wojcik@bryncourt.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Our sessions: the dates'
        body: |-
          Hello Morag,

          I hope all is well at your end.

          Here are the dates we settled, 90 minutes each. Nikhil Haddad can also agree changes for us.

          Communications: Monday 26 January, 15:00
          Suppliers: Monday 2 February, 11:30
          Reporting: Thursday 5 February, 14:00
          Costs: Tuesday 10 February, 16:00
          Risks: Friday 13 February, 12:30
          Quality: Monday 16 February, 11:30
          Staffing: Thursday 19 February, 16:30
          Training: Tuesday 24 February, 13:00
          Contracts: Friday 6 March, 11:00

          Warm regards,
          Ricardo
          Bryncourt Playhouse
        labels: [INBOX]
        is_read: true
        date: "2025-10-08T10:35:04+01:00"
      - message_id: WMSG-06105417
        from: Nikhil Haddad <nikhil.haddad@bryncourt.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Dates
        body: |-
          Hi Morag,

          Hope the week is going smoothly.

          As we discussed, our 13 February session is off: we can do without it.

          Best wishes,
          Nikhil Haddad
          Bryncourt Playhouse
          nikhil.haddad@bryncourt.example
        labels: [INBOX]
        is_read: true
        date: "2025-10-21T14:42:30+01:00"
      - message_id: WMSG-06115231
        from: Nikhil Haddad <nikhil.haddad@bryncourt.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Timing
        body: |-
          Hi Morag

          Would Wednesday 4 March at 16:30 suit you instead of our 26 January slot? I will change nothing until you confirm.

          Best wishes,
          Nikhil Haddad
          Bryncourt Playhouse
          nikhil.haddad@bryncourt.example
        labels: [INBOX]
        is_read: false
        date: "2025-10-22T17:58:17+01:00"
      - message_id: WMSG-06130522
        from: Ricardo Wojcik <ricardo.wojcik@bryncourt.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Timing
        body: |-
          Hi Morag,

          Would Friday 30 January at 13:00 suit you instead of our 10 February slot? Only if you agree, of course.

          Warm regards,
          Ricardo
          Bryncourt Playhouse
        labels: [INBOX]
        is_read: true
        date: "2025-10-24T12:26:45+01:00"
      - message_id: WMSG-06278879
        from: Nikhil Haddad <nikhil.haddad@bryncourt.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Quick one
        body: |-
          Hi Morag,

          Any chance we could move the session on staffing to Wednesday 28 January at 16:00? If I don't hear a yes, it stays put.

          Nikhil Haddad
          Arts Officer, Bryncourt Playhouse
        labels: [INBOX]
        is_read: true
        date: "2025-11-10T15:32:30+00:00"
      - message_id: WMSG-06287124
        from: Ricardo Wojcik <ricardo.wojcik@bryncourt.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Timing
        body: |-
          Hello Morag,

          Would Monday 9 February at 13:00 suit you instead of our 5 February slot? Only if you agree, of course.

          Sincerely,
          Ricardo Wojcik
          Bryncourt Playhouse
        labels: [INBOX]
        is_read: true
        date: "2025-11-11T14:26:41+00:00"
      - message_id: WMSG-06338017
        from: Ricardo Wojcik <ricardo.wojcik@bryncourt.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Re: Quick one'
        body: |-
          Hello Morag,

          Not then, but I could do the same day and time one week after what you suggest. Shall we?

          Warm regards,
          Ricardo
          Bryncourt Playhouse
        reply_to_message_id: sent_06175554
        labels: [INBOX]
        is_read: true
        date: "2025-11-17T11:48:56+00:00"
      - message_id: WMSG-06374213
        from: Ricardo Wojcik <ricardo.wojcik@bryncourt.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Re: Quick one'
        body: |-
          Hello Morag,

          Sorry, that won't work. Let's leave it where it is.

          Warm regards,
          Ricardo
          Bryncourt Playhouse
        reply_to_message_id: sent_06225932
        labels: [INBOX]
        is_read: true
        date: "2025-11-21T16:21:50+00:00"
      - message_id: WMSG-06407932
        from: Nikhil Haddad <nikhil.haddad@bryncourt.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Diary
        body: |-
          Hi Morag,

          Any chance we could move the session on contracts to Tuesday 3 February at 16:30? It stays as it is unless you agree.

          Best wishes,
          Nikhil Haddad
          Bryncourt Playhouse
          nikhil.haddad@bryncourt.example
        labels: [INBOX]
        is_read: true
        date: "2025-11-25T14:02:06+00:00"
      - message_id: WMSG-06544442
        from: Nikhil Haddad <nikhil.haddad@bryncourt.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: A change
        body: |-
          Hi Morag,

          As we discussed, our 24 February session is off: we can do without it.

          Best wishes,
          Nikhil Haddad
          Bryncourt Playhouse
          nikhil.haddad@bryncourt.example
        labels: [INBOX]
        is_read: true
        date: "2025-12-11T09:13:47+00:00"
      sent:
      - message_id: sent_06175554
        to: Ricardo Wojcik <ricardo.wojcik@bryncourt.example>
        subject: Quick one
        body: |-
          Hello Ricardo,

          Something has come up. Could we do the session on quality on Wednesday 4 February at 10:00 instead?

          Morag Dalgleish
          Producer, Lamplit Stage
        timestamp: "2025-10-29T16:31:45+00:00"
      - message_id: sent_06225932
        to: Ricardo Wojcik <ricardo.wojcik@bryncourt.example>
        subject: Quick one
        body: |-
          Hello Ricardo,

          Something has come up. Could we do the session on suppliers on Friday 20 February at 12:30 instead?

          Morag Dalgleish
          Producer, Lamplit Stage
        timestamp: "2025-11-04T12:28:02+00:00"
      - message_id: sent_06227828
        to: Ricardo Wojcik <ricardo.wojcik@bryncourt.example>
        subject: 'Re: Timing'
        body: |-
          Hello Ricardo,

          Agreed, let's do that.

          Morag Dalgleish
          Producer, Lamplit Stage
        reply_to_message_id: WMSG-06130522
        timestamp: "2025-11-04T17:43:53+00:00"
      - message_id: sent_06553460
        to: Ricardo Wojcik <ricardo.wojcik@bryncourt.example>
        subject: 'Re: Timing'
        body: |-
          Hello Ricardo,

          Agreed, let's do that.

          Morag Dalgleish
          Producer, Lamplit Stage
        reply_to_message_id: WMSG-06287124
        timestamp: "2025-12-12T10:16:27+00:00"
      - message_id: sent_06554853
        to: Nikhil Haddad <nikhil.haddad@bryncourt.example>
        subject: 'Re: Quick one'
        body: |-
          Hello Nikhil,

          Fine by me.

          Best wishes,
          Morag Dalgleish
          Lamplit Stage
          morag@lamplitstage.example
        reply_to_message_id: WMSG-06278879
        timestamp: "2025-12-12T14:08:14+00:00"
      - message_id: sent_06650189
        to: Nikhil Haddad <nikhil.haddad@bryncourt.example>
        subject: 'Re: Diary'
        body: |-
          Hello Nikhil,

          Yes, that works.

          Morag Dalgleish
          Producer, Lamplit Stage
        reply_to_message_id: WMSG-06407932
        timestamp: "2025-12-23T14:57:46+00:00"
      - message_id: sent_06711306
        to: Ricardo Wojcik <ricardo.wojcik@bryncourt.example>
        subject: 'Re: Quick one'
        body: |-
          Hello Ricardo,

          Fine by me.

          Morag Dalgleish
          Producer, Lamplit Stage
        reply_to_message_id: WMSG-06338017
        timestamp: "2025-12-30T16:43:46+00:00"
