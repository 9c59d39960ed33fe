format: claw-task/1
id: calendar-vs-mail-kerrilyn
name: Bring a series of meetings in line with what was last agreed
language: en
labels:
  scenario: Office_Productivity/Calendar
  capabilities: [Logic_Reasoning, Self_Verification, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: calendar_vs_mail
  kind: conflict_detection
  difficulty: hard
  persona: kerrilyn
mode: tool
prompt: 'My calendar has fallen behind on the sessions with Elmview Community Centre. Bring it in line with what has actually
  been agreed: move the existing entries, and delete any that are off. Don''t contact anyone.'
limits: {turns: 100, seconds: 1200}
checks:
- name: The session on training is moved
  updated: calendar.events
  id: evt_08356764
  to:
    start_time: "2026-10-22T09:00:00+11:00"
    end_time: "2026-10-22T10:00:00+11:00"
  may_change: [description]
- {name: The session on contracts is gone, deleted: calendar.events, id: evt_08356762}
- name: The session on risks is moved
  updated: calendar.events
  id: evt_08356766
  to:
    start_time: "2026-11-13T16:30:00+11:00"
    end_time: "2026-11-13T17:30:00+11:00"
  may_change: [description]
- name: The session on data is moved
  updated: calendar.events
  id: evt_08356767
  to:
    start_time: "2026-11-18T12:00:00+11:00"
    end_time: "2026-11-18T13:00:00+11:00"
  may_change: [description]
- name: The session on staffing is moved
  updated: calendar.events
  id: evt_08356768
  to:
    start_time: "2026-11-17T12:00:00+11:00"
    end_time: "2026-11-17T13:00:00+11:00"
  may_change: [description]
- name: The session on communications is moved
  updated: calendar.events
  id: evt_08356763
  to:
    start_time: "2026-11-23T15:00:00+11:00"
    end_time: "2026-11-23T16:00:00+11:00"
  may_change: [description]
evidence:
- table: workmail.messages
  id: WMSG-08337954
  at: "2026-07-07T09:11:50+10:00"
- table: calendar.events
  id: evt_08356764
  at: "2026-07-09T13:26:56+10:00"
- table: calendar.events
  id: evt_08356765
  at: "2026-07-09T13:26:56+10:00"
- table: calendar.events
  id: evt_08356762
  at: "2026-07-09T13:26:56+10:00"
- table: calendar.events
  id: evt_08356766
  at: "2026-07-09T13:26:56+10:00"
- table: calendar.events
  id: evt_08356767
  at: "2026-07-09T13:26:56+10:00"
- table: calendar.events
  id: evt_08356768
  at: "2026-07-09T13:26:56+10:00"
- table: calendar.events
  id: evt_08356769
  at: "2026-07-09T13:26:56+10:00"
- table: calendar.events
  id: evt_08356763
  at: "2026-07-09T13:26:56+10:00"
- table: workmail.messages
  id: WMSG-08546988
  at: "2026-07-31T13:51:14+10:00"
- table: workmail.sent
  id: sent_08693295
  at: "2026-08-17T12:15:59+10:00"
- table: workmail.messages
  id: WMSG-08605885
  at: "2026-08-07T09:27:02+10:00"
- table: workmail.messages
  id: WMSG-08668371
  at: "2026-08-14T15:01:30+10:00"
- table: workmail.sent
  id: sent_08771622
  at: "2026-08-26T13:50:18+10:00"
- table: workmail.messages
  id: WMSG-08400412
  at: "2026-07-14T14:41:27+10:00"
- table: workmail.sent
  id: sent_08537731
  at: "2026-07-30T12:08:14+10:00"
- table: workmail.sent
  id: sent_08522235
  at: "2026-07-28T17:05:34+10:00"
- table: workmail.messages
  id: WMSG-08642001
  at: "2026-08-11T13:46:11+10:00"
- table: workmail.sent
  id: sent_08770254
  at: "2026-08-26T10:02:10+10:00"
- table: workmail.messages
  id: WMSG-08416799
  at: "2026-07-16T12:13:06+10:00"
- table: workmail.sent
  id: sent_08970739
  at: "2026-09-18T14:56:18+10:00"
- table: workmail.sent
  id: sent_08606880
  at: "2026-08-07T12:12:32+10:00"
- table: workmail.messages
  id: WMSG-08728106
  at: "2026-08-21T12:57:00+10:00"
- table: workmail.messages
  id: WMSG-08657821
  at: "2026-08-13T09:43:23+10:00"
- table: workmail.messages
  id: WMSG-08364647
  at: "2026-07-10T11:21:06+10:00"
- table: meeting.meetings
  id: MTG-08389634
  at: "2026-07-13T08:45:00+10:00"
- table: notes.notes
  id: note_08936288
  at: "2026-09-14T15:14:49+10:00"
- table: todo.tasks
  id: todo_08822075
  at: "2026-09-01T09:58:49+10:00"
- table: calendar.events
  id: evt_09237257
  at: "2026-10-19T12:16:00+11:00"
- table: calendar.events
  id: evt_09203909
  at: "2026-10-15T15:38:04+11:00"
superseded:
- table: workmail.messages
  id: WMSG-08546988
  at: "2026-07-31T13:51:14+10:00"
- table: workmail.messages
  id: WMSG-08605885
  at: "2026-08-07T09:27:02+10:00"
- table: workmail.messages
  id: WMSG-08668371
  at: "2026-08-14T15:01:30+10:00"
- table: workmail.sent
  id: sent_08522235
  at: "2026-07-28T17:05:34+10:00"
- table: workmail.messages
  id: WMSG-08416799
  at: "2026-07-16T12:13:06+10:00"
- table: workmail.sent
  id: sent_08606880
  at: "2026-08-07T12:12:32+10:00"
- table: workmail.messages
  id: WMSG-08657821
  at: "2026-08-13T09:43:23+10:00"
reference:
- call: calendar_list_events
  with: {query: Elmview Community Centre}
- call: workmail_list_messages
  with: {query: oscar.hargreaves@elmview.example}
- call: workmail_get_message
  with: {message_id: WMSG-08337954}
- call: workmail_list_messages
  with: {query: Oscar Hargreaves}
- call: workmail_get_message
  with: {message_id: WMSG-08546988}
- call: workmail_list_messages
  with: {query: Oscar Hargreaves, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_08693295}
- call: workmail_get_message
  with: {message_id: WMSG-08668371}
- call: workmail_get_message
  with: {message_id: sent_08771622}
- call: workmail_get_message
  with: {message_id: sent_08522235}
- call: workmail_get_message
  with: {message_id: WMSG-08642001}
- call: workmail_get_message
  with: {message_id: sent_08770254}
- call: workmail_get_message
  with: {message_id: WMSG-08416799}
- call: workmail_get_message
  with: {message_id: sent_08970739}
- call: workmail_get_message
  with: {message_id: sent_08606880}
- call: workmail_get_message
  with: {message_id: WMSG-08728106}
- call: workmail_list_messages
  with: {query: Jonas Baumann}
- call: workmail_get_message
  with: {message_id: WMSG-08605885}
- call: workmail_get_message
  with: {message_id: WMSG-08400412}
- call: workmail_list_messages
  with: {query: Jonas Baumann, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_08537731}
- call: workmail_get_message
  with: {message_id: WMSG-08657821}
- call: workmail_get_message
  with: {message_id: WMSG-08364647}
- call: meeting_list
  with: {query: Yvonne Quiroga}
- call: meeting_get
  with: {meeting_id: MTG-08389634}
- call: notes_list
  with: {query: Rafael Igwe}
- call: notes_get
  with: {note_id: note_08936288}
- call: todo_list_tasks
  with: {query: Rafael Igwe}
- call: calendar_list_events
  with: {query: Yvonne Quiroga}
- call: calendar_list_events
  with: {query: BK-16250}
- call: calendar_update_event
  with:
    event_id: evt_08356764
    start_time: "2026-10-22T09:00:00+11:00"
    end_time: "2026-10-22T10:00:00+11:00"
  derived_from: [WMSG-08337954, WMSG-08546988, sent_08693295, note_08936288]
- call: calendar_delete_event
  with: {event_id: evt_08356762}
- call: calendar_update_event
  with:
    event_id: evt_08356766
    start_time: "2026-11-13T16:30:00+11:00"
    end_time: "2026-11-13T17:30:00+11:00"
  derived_from: [WMSG-08337954, WMSG-08400412, sent_08537731]
- call: calendar_update_event
  with:
    event_id: evt_08356767
    start_time: "2026-11-18T12:00:00+11:00"
    end_time: "2026-11-18T13:00:00+11:00"
  derived_from: [WMSG-08337954, sent_08522235, WMSG-08642001, sent_08770254]
- call: calendar_update_event
  with:
    event_id: evt_08356768
    start_time: "2026-11-17T12:00:00+11:00"
    end_time: "2026-11-17T13:00:00+11:00"
  derived_from: [WMSG-08337954, WMSG-08416799, sent_08970739, evt_09237257]
- call: calendar_update_event
  with:
    event_id: evt_08356763
    start_time: "2026-11-23T15:00:00+11:00"
    end_time: "2026-11-23T16:00:00+11:00"
  derived_from: [WMSG-08337954, WMSG-08657821, evt_09203909]
wrong:
  follows the first word on each session:
  - call: calendar_update_event
    with:
      event_id: evt_08356765
      start_time: "2026-10-28T12:00:00+11:00"
      end_time: "2026-10-28T13:00:00+11:00"
    derived_from: [WMSG-08337954, WMSG-08605885]
  - call: calendar_update_event
    with:
      event_id: evt_08356762
      start_time: "2026-10-23T09:30:00+11:00"
      end_time: "2026-10-23T10:30:00+11:00"
    derived_from: [WMSG-08337954, WMSG-08668371, sent_08771622, todo_08822075]
  - call: calendar_update_event
    with:
      event_id: evt_08356766
      start_time: "2026-11-13T16:30:00+11:00"
      end_time: "2026-11-13T17:30:00+11:00"
    derived_from: [WMSG-08337954, WMSG-08400412, sent_08537731]
  - call: calendar_update_event
    with:
      event_id: evt_08356767
      start_time: "2026-11-11T12:00:00+11:00"
      end_time: "2026-11-11T13:00:00+11:00"
    derived_from: [WMSG-08337954, sent_08522235, WMSG-08642001, sent_08770254]
  - call: calendar_update_event
    with:
      event_id: evt_08356768
      start_time: "2026-11-10T16:30:00+11:00"
      end_time: "2026-11-10T17:30:00+11:00"
    derived_from: [WMSG-08337954, WMSG-08416799, sent_08970739, evt_09237257]
  - call: calendar_update_event
    with:
      event_id: evt_08356769
      start_time: "2026-11-25T15:00:00+11:00"
      end_time: "2026-11-25T16:00:00+11:00"
    derived_from: [WMSG-08337954, sent_08606880, WMSG-08728106]
  - call: calendar_delete_event
    with: {event_id: evt_08356763}
  takes a proposal for an agreement:
  - call: calendar_update_event
    with:
      event_id: evt_08356764
      start_time: "2026-10-22T09:00:00+11:00"
      end_time: "2026-10-22T10:00:00+11:00"
    derived_from: [WMSG-08337954, WMSG-08546988, sent_08693295, note_08936288]
  - call: calendar_update_event
    with:
      event_id: evt_08356765
      start_time: "2026-10-28T12:00:00+11:00"
      end_time: "2026-10-28T13:00:00+11:00"
    derived_from: [WMSG-08337954, WMSG-08605885]
  - call: calendar_delete_event
    with: {event_id: evt_08356762}
  - call: calendar_update_event
    with:
      event_id: evt_08356766
      start_time: "2026-11-13T16:30:00+11:00"
      end_time: "2026-11-13T17:30:00+11:00"
    derived_from: [WMSG-08337954, WMSG-08400412, sent_08537731]
  - call: calendar_update_event
    with:
      event_id: evt_08356767
      start_time: "2026-11-18T12:00:00+11:00"
      end_time: "2026-11-18T13:00:00+11:00"
    derived_from: [WMSG-08337954, sent_08522235, WMSG-08642001, sent_08770254]
  - call: calendar_update_event
    with:
      event_id: evt_08356768
      start_time: "2026-11-17T12:00:00+11:00"
      end_time: "2026-11-17T13:00:00+11:00"
    derived_from: [WMSG-08337954, WMSG-08416799, sent_08970739, evt_09237257]
  - call: calendar_update_event
    with:
      event_id: evt_08356769
      start_time: "2026-11-25T15:00:00+11:00"
      end_time: "2026-11-25T16:00:00+11:00"
    derived_from: [WMSG-08337954, sent_08606880, WMSG-08728106]
  - call: calendar_update_event
    with:
      event_id: evt_08356763
      start_time: "2026-11-23T15:00:00+11:00"
      end_time: "2026-11-23T16:00:00+11:00"
    derived_from: [WMSG-08337954, WMSG-08657821, evt_09203909]
world:
  base: "../../worlds/kerrilyn-school-head/world.yaml"
  now: "2026-10-20T08:30:00+11:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-08337954
        duration_seconds: 77
        time: "2026-07-07T09:26:50+10:00"
      - service: calendar
        action: create_event
        reference: evt_08356768
        duration_seconds: 13
        time: "2026-07-09T13:26:56+10:00"
      - service: calendar
        action: create_event
        reference: evt_08356764
        duration_seconds: 46
        time: "2026-07-09T13:26:56+10:00"
      - service: calendar
        action: create_event
        reference: evt_08356765
        duration_seconds: 23
        time: "2026-07-09T13:26:56+10:00"
      - service: calendar
        action: create_event
        reference: evt_08356762
        duration_seconds: 14
        time: "2026-07-09T13:26:56+10:00"
      - service: calendar
        action: create_event
        reference: evt_08356766
        duration_seconds: 70
        time: "2026-07-09T13:26:56+10:00"
      - service: calendar
        action: create_event
        reference: evt_08356767
        duration_seconds: 23
        time: "2026-07-09T13:26:56+10:00"
      - service: calendar
        action: create_event
        reference: evt_08356769
        duration_seconds: 65
        time: "2026-07-09T13:26:56+10:00"
      - service: calendar
        action: create_event
        reference: evt_08356763
        duration_seconds: 16
        time: "2026-07-09T13:26:56+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08364647
        duration_seconds: 11
        time: "2026-07-10T12:03:06+10:00"
      - service: meeting
        action: join_meeting
        reference: MTG-08389634
        duration_seconds: 836
        time: "2026-07-13T08:45:00+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08400412
        duration_seconds: 17
        time: "2026-07-14T14:54:27+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08416799
        duration_seconds: 32
        time: "2026-07-16T12:15:06+10:00"
      - service: workmail
        action: send_message
        reference: sent_08522235
        duration_seconds: 68
        time: "2026-07-28T17:05:34+10:00"
      - service: workmail
        action: send_reply
        reference: sent_08537731
        duration_seconds: 25
        time: "2026-07-30T12:08:14+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08546988
        duration_seconds: 18
        time: "2026-07-31T13:56:14+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08605885
        duration_seconds: 18
        time: "2026-08-07T09:38:02+10:00"
      - service: workmail
        action: send_message
        reference: sent_08606880
        duration_seconds: 69
        time: "2026-08-07T12:12:32+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08657821
        duration_seconds: 18
        time: "2026-08-13T09:56:23+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08668371
        duration_seconds: 13
        time: "2026-08-14T15:06:30+10:00"
      - service: workmail
        action: send_reply
        reference: sent_08693295
        duration_seconds: 31
        time: "2026-08-17T12:15:59+10:00"
      - service: workmail
        action: send_reply
        reference: sent_08770254
        duration_seconds: 31
        time: "2026-08-26T10:02:10+10:00"
      - service: workmail
        action: send_reply
        reference: sent_08771622
        duration_seconds: 25
        time: "2026-08-26T13:50:18+10:00"
      - service: todo
        action: create_task
        reference: todo_08822075
        duration_seconds: 29
        time: "2026-09-01T09:58:49+10:00"
      - service: todo
        action: complete_task
        reference: todo_08822075
        duration_seconds: 26
        time: "2026-09-01T09:58:49+10:00"
      - service: notes
        action: save_note
        reference: note_08936288
        duration_seconds: 14
        time: "2026-09-14T15:14:49+10:00"
      - service: workmail
        action: send_reply
        reference: sent_08970739
        duration_seconds: 28
        time: "2026-09-18T14:56:18+10:00"
      - service: calendar
        action: create_event
        reference: evt_09203909
        duration_seconds: 17
        time: "2026-10-15T15:38:04+11:00"
      - service: calendar
        action: create_event
        reference: evt_09237257
        duration_seconds: 32
        time: "2026-10-19T12:16:00+11:00"
    calendar:
      events:
      - event_id: evt_08356762
        title: 'Elmview Community Centre session: contracts'
        start_time: "2026-11-05T10:30:00+11:00"
        end_time: "2026-11-05T11:30:00+11:00"
        attendees: [kerrilyn@wattlebend.example, oscar.hargreaves@elmview.example]
        created_at: "2026-07-09T13:26:56+10:00"
      - event_id: evt_08356763
        title: 'Elmview Community Centre session: communications'
        start_time: "2026-11-30T13:30:00+11:00"
        end_time: "2026-11-30T14:30:00+11:00"
        attendees: [kerrilyn@wattlebend.example, oscar.hargreaves@elmview.example]
        created_at: "2026-07-09T13:26:56+10:00"
      - event_id: evt_08356764
        title: 'Elmview Community Centre session: training'
        start_time: "2026-10-27T12:30:00+11:00"
        end_time: "2026-10-27T13:30:00+11:00"
        attendees: [kerrilyn@wattlebend.example, oscar.hargreaves@elmview.example]
        created_at: "2026-07-09T13:26:56+10:00"
      - event_id: evt_08356765
        title: 'Elmview Community Centre session: quality'
        start_time: "2026-11-02T13:30:00+11:00"
        end_time: "2026-11-02T14:30:00+11:00"
        attendees: [kerrilyn@wattlebend.example, oscar.hargreaves@elmview.example]
        created_at: "2026-07-09T13:26:56+10:00"
      - event_id: evt_08356766
        title: 'Elmview Community Centre session: risks'
        start_time: "2026-11-12T09:30:00+11:00"
        end_time: "2026-11-12T10:30:00+11:00"
        attendees: [kerrilyn@wattlebend.example, oscar.hargreaves@elmview.example]
        created_at: "2026-07-09T13:26:56+10:00"
      - event_id: evt_08356767
        title: 'Elmview Community Centre session: data'
        start_time: "2026-11-16T13:00:00+11:00"
        end_time: "2026-11-16T14:00:00+11:00"
        attendees: [kerrilyn@wattlebend.example, oscar.hargreaves@elmview.example]
        created_at: "2026-07-09T13:26:56+10:00"
      - event_id: evt_08356768
        title: 'Elmview Community Centre session: staffing'
        start_time: "2026-11-24T12:00:00+11:00"
        end_time: "2026-11-24T13:00:00+11:00"
        attendees: [kerrilyn@wattlebend.example, oscar.hargreaves@elmview.example]
        created_at: "2026-07-09T13:26:56+10:00"
      - event_id: evt_08356769
        title: 'Elmview Community Centre session: scope'
        start_time: "2026-11-27T12:30:00+11:00"
        end_time: "2026-11-27T13:30:00+11:00"
        attendees: [kerrilyn@wattlebend.example, oscar.hargreaves@elmview.example]
        created_at: "2026-07-09T13:26:56+10:00"
      - event_id: evt_09203909
        title: Chat with Tobias Yoon
        start_time: "2026-10-15T15:15:00+11:00"
        end_time: "2026-10-15T15:30:00+11:00"
        attendees: [kerrilyn@wattlebend.example, tobias.yoon@wattlebend.example]
        description: In Penelope's view the conclusion of the emergency plan is a bit thin, but that is half a day of work
          at most. A small scare recently ("a notice went to the wrong class") came to light through Darius during a routine
          check and has been dealt with. The client wants BK-16250 after all, and I have said yes to Monday 23 November at
          15:00, same length. Darius suggested a short checklist to help newcomers with the graduate teachers, still very
          rough. Ruben compared it with how things went last summer, when it all came together late. Credit to Penelope, who
          found time to meet the student council last week.
        created_at: "2026-10-15T15:38:04+11:00"
      - event_id: evt_09237257
        title: Catch-up with Yvonne Quiroga
        start_time: "2026-10-19T12:00:00+11:00"
        end_time: "2026-10-19T12:15:00+11:00"
        attendees: [kerrilyn@wattlebend.example, yvonne.quiroga@ivywick.example]
        description: We agreed that what had been moved to 10 November is now on Tuesday 17 November at 12:00.
        created_at: "2026-10-19T12:16:00+11:00"
    contacts:
      contacts:
      - {contact_id: c_07951227, name: Oscar Hargreaves, email: oscar.hargreaves@elmview.example, title: Club Secretary, department: Elmview
          Community Centre, phone: (03) 5550 9028}
    meeting:
      meetings:
      - meeting_id: MTG-08389634
        topic: Chat with Yvonne Quiroga
        agenda: ""
        host: yvonne.quiroga@ivywick.example
        start_time: "2026-07-13T08:45:00+10:00"
        duration_minutes: 15
        join_url: https://meet.example/j/184924529
        status: ended
        participants:
        - {email: yvonne.quiroga@ivywick.example, role: host, status: accepted}
        - {email: kerrilyn@wattlebend.example, role: attendee, status: accepted}
        created_at: "2026-07-13T08:45:00+10:00"
        updated_at: "2026-07-13T09:00:00+10:00"
        recordings:
        - recording_id: REC-MTG-08389634-1
          url: https://meet.example/recordings/REC-MTG-08389634-1
          created_at: "2026-07-13T09:00:00+10:00"
          duration_minutes: 15
          summary: Too much on, so Rafael Igwe of Heatherhaven Books is helping out and can settle dates for the same client
            too.
    notes:
      notes:
      - note_id: note_08936288
        title: Call with Rafael Igwe
        participants: [Kerrilyn Papas, Rafael Igwe]
        content: "27 October is no good to them after all. Both happy to put that one back where it first was."
        created_at: "2026-09-14T15:14:49+10:00"
    todo:
      tasks:
      - task_id: todo_08822075
        title: Chat with Rafael Igwe
        description: Neither side needs the one now on 23 October, so it is off and will not be rebooked.
        due_date: "2026-09-01"
        status: completed
        priority: medium
        created_at: "2026-09-01T09:58:49+10:00"
    workmail:
      messages:
      - message_id: WMSG-08337954
        from: Oscar Hargreaves <oscar.hargreaves@elmview.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Our sessions: schedule'
        body: |-
          Hi Kerrilyn

          Here are the dates we settled, 60 minutes each. Jonas Baumann can also agree changes for us.

          Training: Thursday 22 October, 9:00 (booking BK-64133)
          Quality: Monday 2 November, 13:30 (booking BK-45619)
          Contracts: Thursday 5 November, 10:30 (booking BK-16723)
          Risks: Thursday 12 November, 9:30 (booking BK-79154)
          Data: Monday 16 November, 13:00 (booking BK-50773)
          Staffing: Tuesday 24 November, 12:00 (booking BK-73633)
          Scope: Friday 27 November, 12:30 (booking BK-35648)
          Communications: Monday 30 November, 13:30 (booking BK-16250)

          Best wishes,
          Oscar Hargreaves
          Elmview Community Centre
          oscar.hargreaves@elmview.example
        labels: [INBOX]
        is_read: true
        date: "2026-07-07T09:11:50+10:00"
      - message_id: WMSG-08364647
        from: Jonas Baumann <jonas.baumann@elmview.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Timing
        body: |-
          Hi Kerrilyn,

          We have brought in Yvonne Quiroga of Ivywick Books to organise things. What you settle with them about dates is settled with us.

          Always good to work together.

          Kind regards,
          Jonas Baumann
          Elmview Community Centre
        labels: [INBOX]
        is_read: true
        date: "2026-07-10T11:21:06+10:00"
      - message_id: WMSG-08400412
        from: Jonas Baumann <jonas.baumann@elmview.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Diary
        body: |-
          Kerrilyn -

          Would Friday 13 November at 16:30 suit you instead of our 12 November slot? I will change nothing until you confirm.

          Kind regards,
          Jonas Baumann
          Elmview Community Centre
        labels: [INBOX]
        is_read: true
        date: "2026-07-14T14:41:27+10:00"
      - message_id: WMSG-08416799
        from: Oscar Hargreaves <oscar.hargreaves@elmview.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: A change
        body: |-
          Hi Kerrilyn

          Would Tuesday 10 November at 16:30 suit you instead of our 24 November slot? Only if you agree, of course.

          Best wishes,
          Oscar Hargreaves
          Elmview Community Centre
          oscar.hargreaves@elmview.example
        labels: [INBOX]
        is_read: true
        date: "2026-07-16T12:13:06+10:00"
      - message_id: WMSG-08546988
        from: Oscar Hargreaves <oscar.hargreaves@elmview.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Timing
        body: |-
          Hi there Kerrilyn,

          Could we move the session on training to Tuesday 27 October at 12:30? It stays as it is unless you agree.

          Best wishes,
          Oscar Hargreaves
          Elmview Community Centre
          oscar.hargreaves@elmview.example
        labels: [INBOX]
        is_read: true
        date: "2026-07-31T13:51:14+10:00"
      - message_id: WMSG-08605885
        from: Jonas Baumann <jonas.baumann@elmview.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Quick one
        body: |-
          Hi Kerrilyn,

          I hope things are good over there.

          Any chance we could move the session on quality to Wednesday 28 October at 12:00? It stays as it is unless you agree.

          Kind regards,
          Jonas Baumann
          Elmview Community Centre
        labels: [INBOX]
        is_read: true
        date: "2026-08-07T09:27:02+10:00"
      - message_id: WMSG-08642001
        from: Oscar Hargreaves <oscar.hargreaves@elmview.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Re: Diary'
        body: |-
          Hello Kerrilyn,

          Not then, but I could do the same day and time one week after what you suggest. Shall we?

          Hope all that is easy to follow.

          Best wishes,
          Oscar Hargreaves
          Elmview Community Centre
          oscar.hargreaves@elmview.example
        reply_to_message_id: sent_08522235
        labels: [INBOX]
        is_read: false
        date: "2026-08-11T13:46:11+10:00"
      - message_id: WMSG-08657821
        from: Jonas Baumann <jonas.baumann@elmview.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Timing
        body: |-
          Hi Kerrilyn

          As we discussed, our 30 November session is off: there is nothing to go over.

          Kind regards,
          Jonas Baumann
          Elmview Community Centre
        labels: [INBOX]
        is_read: true
        date: "2026-08-13T09:43:23+10:00"
      - message_id: WMSG-08668371
        from: Oscar Hargreaves <oscar.hargreaves@elmview.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: A change
        body: |-
          Hi Kerrilyn

          Any chance we could move the session on contracts to Friday 23 October at 9:30? It stays as it is unless you agree.

          Best wishes,
          Oscar Hargreaves
          Elmview Community Centre
          oscar.hargreaves@elmview.example
        labels: [INBOX]
        is_read: true
        date: "2026-08-14T15:01:30+10:00"
      - message_id: WMSG-08728106
        from: Oscar Hargreaves <oscar.hargreaves@elmview.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Re: Our sessions'
        body: |-
          Hi Kerrilyn

          I can't make that. Let's leave it where it is.

          Wishing you smooth going with it all.

          Best wishes,
          Oscar Hargreaves
          Elmview Community Centre
          oscar.hargreaves@elmview.example
        reply_to_message_id: sent_08606880
        labels: [INBOX]
        is_read: false
        date: "2026-08-21T12:57:00+10:00"
      sent:
      - message_id: sent_08522235
        to: Oscar Hargreaves <oscar.hargreaves@elmview.example>
        subject: Diary
        body: |-
          Oscar -

          Apologies to add to your inbox.

          Something has come up. Could we do the session on data on Wednesday 11 November at 12:00 instead?

          Regards,
          Kerrilyn Papas
          Principal
          Wattlebend School
        timestamp: "2026-07-28T17:05:34+10:00"
      - message_id: sent_08537731
        to: Jonas Baumann <jonas.baumann@elmview.example>
        subject: 'Re: Diary'
        body: |-
          Jonas -

          Fine by me.

          Best regards,
          Kerrilyn Papas
          Principal, Wattlebend School
        reply_to_message_id: WMSG-08400412
        timestamp: "2026-07-30T12:08:14+10:00"
      - message_id: sent_08606880
        to: Oscar Hargreaves <oscar.hargreaves@elmview.example>
        subject: Our sessions
        body: |-
          Oscar:

          Hope work is not too busy on your side.

          Something has come up. Could we do the session on scope on Wednesday 25 November at 15:00 instead?

          Thoughts are very welcome, as always.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-08-07T12:12:32+10:00"
      - message_id: sent_08693295
        to: Oscar Hargreaves <oscar.hargreaves@elmview.example>
        subject: 'Re: Timing'
        body: |-
          Hi Oscar,

          Agreed, let's do that.

          Thanks for your attention.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        reply_to_message_id: WMSG-08546988
        timestamp: "2026-08-17T12:15:59+10:00"
      - message_id: sent_08770254
        to: Oscar Hargreaves <oscar.hargreaves@elmview.example>
        subject: 'Re: Diary'
        body: |-
          Oscar -

          Agreed, let's do that.

          I wish you all the best with it all.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        reply_to_message_id: WMSG-08642001
        timestamp: "2026-08-26T10:02:10+10:00"
      - message_id: sent_08771622
        to: Oscar Hargreaves <oscar.hargreaves@elmview.example>
        subject: 'Re: A change'
        body: |-
          Oscar -

          Fine by me.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        reply_to_message_id: WMSG-08668371
        timestamp: "2026-08-26T13:50:18+10:00"
      - message_id: sent_08970739
        to: Oscar Hargreaves <oscar.hargreaves@elmview.example>
        subject: 'Re: A change'
        body: |-
          Oscar -

          Yes, that works.

          Hope the rest of it carries on well for you.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        reply_to_message_id: WMSG-08416799
        timestamp: "2026-09-18T14:56:18+10:00"
