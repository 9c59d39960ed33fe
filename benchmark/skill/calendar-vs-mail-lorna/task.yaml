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
prompt: 'My calendar is out of date on the sessions with Cinderwick School District. Bring it in line with what has actually
  been agreed: move the existing entries, and delete any that are off. Don''t contact anyone.'
limits: {turns: 100, seconds: 1200}
checks:
- {name: The session on scope is gone, deleted: calendar.events, id: evt_06125007}
- name: The session on suppliers is moved
  updated: calendar.events
  id: evt_06125003
  to:
    start_time: "2026-03-23T10:30:00-05:00"
    end_time: "2026-03-23T11:30:00-05:00"
  may_change: [description]
- name: The session on training is moved
  updated: calendar.events
  id: evt_06125001
  to:
    start_time: "2026-03-02T13:00:00-06:00"
    end_time: "2026-03-02T14:00:00-06:00"
  may_change: [description]
- name: The session on costs is moved
  updated: calendar.events
  id: evt_06125005
  to:
    start_time: "2026-02-05T09:00:00-06:00"
    end_time: "2026-02-05T10:00:00-06:00"
  may_change: [description]
- name: The session on data is moved
  updated: calendar.events
  id: evt_06125009
  to:
    start_time: "2026-03-10T10:00:00-05:00"
    end_time: "2026-03-10T11:00:00-05:00"
  may_change: [description]
- name: The session on next year is moved
  updated: calendar.events
  id: evt_06125002
  to:
    start_time: "2026-03-20T11:00:00-05:00"
    end_time: "2026-03-20T12:00:00-05:00"
  may_change: [description]
- name: The session on staffing is moved
  updated: calendar.events
  id: evt_06125010
  to:
    start_time: "2026-02-20T10:00:00-06:00"
    end_time: "2026-02-20T11:00:00-06:00"
  may_change: [description]
evidence:
- table: workmail.messages
  id: WMSG-06105694
  at: "2025-10-21T09:29:09-05:00"
- table: calendar.events
  id: evt_06125006
  at: "2025-10-23T15:06:52-05:00"
- table: calendar.events
  id: evt_06125007
  at: "2025-10-23T15:06:52-05:00"
- table: calendar.events
  id: evt_06125003
  at: "2025-10-23T15:06:52-05:00"
- table: calendar.events
  id: evt_06125001
  at: "2025-10-23T15:06:52-05:00"
- table: calendar.events
  id: evt_06125008
  at: "2025-10-23T15:06:52-05:00"
- table: calendar.events
  id: evt_06125005
  at: "2025-10-23T15:06:52-05:00"
- table: calendar.events
  id: evt_06125009
  at: "2025-10-23T15:06:52-05:00"
- table: calendar.events
  id: evt_06125002
  at: "2025-10-23T15:06:52-05:00"
- table: calendar.events
  id: evt_06125010
  at: "2025-10-23T15:06:52-05:00"
- table: workmail.messages
  id: WMSG-06219467
  at: "2025-11-03T12:30:35-06:00"
- table: workmail.messages
  id: WMSG-06356817
  at: "2025-11-19T10:02:41-06:00"
- table: workmail.sent
  id: sent_06556115
  at: "2025-12-12T11:39:13-06:00"
- table: workmail.sent
  id: sent_06228585
  at: "2025-11-04T13:50:06-06:00"
- table: workmail.messages
  id: WMSG-06557764
  at: "2025-12-12T16:14:03-06:00"
- table: workmail.sent
  id: sent_06797365
  at: "2026-01-09T09:47:23-06:00"
- table: workmail.messages
  id: WMSG-06549237
  at: "2025-12-11T16:32:44-06:00"
- table: workmail.sent
  id: sent_06677841
  at: "2025-12-26T13:46:25-06:00"
- table: workmail.messages
  id: WMSG-06176436
  at: "2025-10-29T13:58:37-05:00"
- table: workmail.messages
  id: WMSG-06238445
  at: "2025-11-05T17:13:24-06:00"
- table: workmail.sent
  id: sent_06460272
  at: "2025-12-01T09:24:42-06:00"
- table: workmail.messages
  id: WMSG-06469561
  at: "2025-12-02T11:13:12-06:00"
- table: workmail.sent
  id: sent_06788806
  at: "2026-01-08T10:00:43-06:00"
- table: claw_slack.messages
  id: SLKM-06910962
  at: "2026-01-22T13:20:20-06:00"
- table: workmail.messages
  id: WMSG-06183805
  at: "2025-10-30T10:26:52-05:00"
- table: workmail.sent
  id: sent_06461477
  at: "2025-12-01T12:45:20-06:00"
- table: workmail.messages
  id: WMSG-06177078
  at: "2025-10-29T15:46:18-05:00"
- table: sheet.workbooks
  id: WB-06902261
  at: "2026-01-21T13:09:29-06:00"
- table: todo.tasks
  id: todo_06955742
  at: "2026-01-27T17:43:21-06:00"
- table: gmail.messages
  id: MSG-06669416
  at: "2025-12-25T14:21:53-06:00"
superseded:
- table: workmail.messages
  id: WMSG-06219467
  at: "2025-11-03T12:30:35-06:00"
- table: workmail.messages
  id: WMSG-06356817
  at: "2025-11-19T10:02:41-06:00"
- table: workmail.sent
  id: sent_06228585
  at: "2025-11-04T13:50:06-06:00"
- table: workmail.messages
  id: WMSG-06549237
  at: "2025-12-11T16:32:44-06:00"
- table: workmail.messages
  id: WMSG-06176436
  at: "2025-10-29T13:58:37-05:00"
- table: workmail.messages
  id: WMSG-06469561
  at: "2025-12-02T11:13:12-06:00"
- table: workmail.messages
  id: WMSG-06177078
  at: "2025-10-29T15:46:18-05:00"
reference:
- call: calendar_list_events
  with: {query: Cinderwick School District}
- call: workmail_list_messages
  with: {query: noor.bajwa@cinderwick.example}
- call: workmail_get_message
  with: {message_id: WMSG-06105694}
- call: workmail_list_messages
  with: {query: Noor Bajwa}
- call: workmail_get_message
  with: {message_id: WMSG-06356817}
- call: workmail_list_messages
  with: {query: Noor Bajwa, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06556115}
- call: workmail_get_message
  with: {message_id: WMSG-06183805}
- call: workmail_get_message
  with: {message_id: sent_06461477}
- call: workmail_get_message
  with: {message_id: WMSG-06177078}
- call: workmail_list_messages
  with: {query: Damian Zeller}
- call: workmail_get_message
  with: {message_id: WMSG-06219467}
- call: workmail_list_messages
  with: {query: Damian Zeller, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06228585}
- call: workmail_get_message
  with: {message_id: WMSG-06557764}
- call: workmail_get_message
  with: {message_id: sent_06797365}
- call: workmail_get_message
  with: {message_id: WMSG-06549237}
- call: workmail_get_message
  with: {message_id: sent_06677841}
- call: workmail_get_message
  with: {message_id: WMSG-06176436}
- call: workmail_get_message
  with: {message_id: WMSG-06238445}
- call: workmail_get_message
  with: {message_id: sent_06460272}
- call: workmail_get_message
  with: {message_id: WMSG-06469561}
- call: workmail_get_message
  with: {message_id: sent_06788806}
- call: claw_slack_search_messages
  with: {query: Damian Zeller}
- call: sheet_list_workbooks
  with: {query: Water Lane}
- call: sheet_open
  with: {workbook_id: WB-06902261}
- call: todo_list_tasks
  with: {query: grey shelves}
- call: gmail_list_messages
  with: {query: Lucia Whitlock}
- call: gmail_get_message
  with: {message_id: MSG-06669416}
- call: calendar_delete_event
  with: {event_id: evt_06125007}
- call: calendar_update_event
  with:
    event_id: evt_06125003
    start_time: "2026-03-23T10:30:00-05:00"
    end_time: "2026-03-23T11:30:00-05:00"
  derived_from: [WMSG-06105694, sent_06228585, WMSG-06557764, sent_06797365]
- call: calendar_update_event
  with:
    event_id: evt_06125001
    start_time: "2026-03-02T13:00:00-06:00"
    end_time: "2026-03-02T14:00:00-06:00"
  derived_from: [WMSG-06105694, WMSG-06549237, sent_06677841, WB-06902261]
- call: calendar_update_event
  with:
    event_id: evt_06125005
    start_time: "2026-02-05T09:00:00-06:00"
    end_time: "2026-02-05T10:00:00-06:00"
  derived_from: [WMSG-06105694, WMSG-06238445, sent_06460272]
- call: calendar_update_event
  with:
    event_id: evt_06125009
    start_time: "2026-03-10T10:00:00-05:00"
    end_time: "2026-03-10T11:00:00-05:00"
  derived_from: [WMSG-06105694, WMSG-06469561, sent_06788806, SLKM-06910962]
- call: calendar_update_event
  with:
    event_id: evt_06125002
    start_time: "2026-03-20T11:00:00-05:00"
    end_time: "2026-03-20T12:00:00-05:00"
  derived_from: [WMSG-06105694, WMSG-06183805, sent_06461477]
- call: calendar_update_event
  with:
    event_id: evt_06125010
    start_time: "2026-02-20T10:00:00-06:00"
    end_time: "2026-02-20T11:00:00-06:00"
  derived_from: [WMSG-06105694, WMSG-06177078, todo_06955742]
wrong:
  follows the first word on each session:
  - call: calendar_update_event
    with:
      event_id: evt_06125006
      start_time: "2026-03-11T11:00:00-05:00"
      end_time: "2026-03-11T12:00:00-05:00"
    derived_from: [WMSG-06105694, WMSG-06219467]
  - call: calendar_update_event
    with:
      event_id: evt_06125007
      start_time: "2026-02-23T13:30:00-06:00"
      end_time: "2026-02-23T14:30:00-06:00"
    derived_from: [WMSG-06105694, WMSG-06356817, sent_06556115, MSG-06669416]
  - call: calendar_update_event
    with:
      event_id: evt_06125003
      start_time: "2026-03-16T10:30:00-05:00"
      end_time: "2026-03-16T11:30:00-05:00"
    derived_from: [WMSG-06105694, sent_06228585, WMSG-06557764, sent_06797365]
  - call: calendar_update_event
    with:
      event_id: evt_06125001
      start_time: "2026-03-09T13:30:00-05:00"
      end_time: "2026-03-09T14:30:00-05:00"
    derived_from: [WMSG-06105694, WMSG-06549237, sent_06677841, WB-06902261]
  - call: calendar_update_event
    with:
      event_id: evt_06125008
      start_time: "2026-03-06T16:30:00-06:00"
      end_time: "2026-03-06T17:30:00-06:00"
    derived_from: [WMSG-06105694, WMSG-06176436]
  - call: calendar_update_event
    with:
      event_id: evt_06125005
      start_time: "2026-02-05T09:00:00-06:00"
      end_time: "2026-02-05T10:00:00-06:00"
    derived_from: [WMSG-06105694, WMSG-06238445, sent_06460272]
  - call: calendar_update_event
    with:
      event_id: evt_06125002
      start_time: "2026-03-20T11:00:00-05:00"
      end_time: "2026-03-20T12:00:00-05:00"
    derived_from: [WMSG-06105694, WMSG-06183805, sent_06461477]
  - call: calendar_delete_event
    with: {event_id: evt_06125010}
  takes a proposal for an agreement:
  - call: calendar_update_event
    with:
      event_id: evt_06125006
      start_time: "2026-03-11T11:00:00-05:00"
      end_time: "2026-03-11T12:00:00-05:00"
    derived_from: [WMSG-06105694, WMSG-06219467]
  - call: calendar_delete_event
    with: {event_id: evt_06125007}
  - call: calendar_update_event
    with:
      event_id: evt_06125003
      start_time: "2026-03-23T10:30:00-05:00"
      end_time: "2026-03-23T11:30:00-05:00"
    derived_from: [WMSG-06105694, sent_06228585, WMSG-06557764, sent_06797365]
  - call: calendar_update_event
    with:
      event_id: evt_06125001
      start_time: "2026-03-02T13:00:00-06:00"
      end_time: "2026-03-02T14:00:00-06:00"
    derived_from: [WMSG-06105694, WMSG-06549237, sent_06677841, WB-06902261]
  - call: calendar_update_event
    with:
      event_id: evt_06125008
      start_time: "2026-03-06T16:30:00-06:00"
      end_time: "2026-03-06T17:30:00-06:00"
    derived_from: [WMSG-06105694, WMSG-06176436]
  - call: calendar_update_event
    with:
      event_id: evt_06125005
      start_time: "2026-02-05T09:00:00-06:00"
      end_time: "2026-02-05T10:00:00-06:00"
    derived_from: [WMSG-06105694, WMSG-06238445, sent_06460272]
  - call: calendar_update_event
    with:
      event_id: evt_06125009
      start_time: "2026-03-10T10:00:00-05:00"
      end_time: "2026-03-10T11:00:00-05:00"
    derived_from: [WMSG-06105694, WMSG-06469561, sent_06788806, SLKM-06910962]
  - call: calendar_update_event
    with:
      event_id: evt_06125002
      start_time: "2026-03-20T11:00:00-05:00"
      end_time: "2026-03-20T12:00:00-05:00"
    derived_from: [WMSG-06105694, WMSG-06183805, sent_06461477]
  - call: calendar_update_event
    with:
      event_id: evt_06125010
      start_time: "2026-02-20T10:00:00-06:00"
      end_time: "2026-02-20T11:00:00-06:00"
    derived_from: [WMSG-06105694, WMSG-06177078, todo_06955742]
world:
  base: "../../worlds/lorna-farm-coop-manager/world.yaml"
  now: "2026-02-03T08:30:00-06:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-06105694
        duration_seconds: 6
        time: "2025-10-21T10:04:09-05:00"
      - service: calendar
        action: create_event
        reference: evt_06125007
        duration_seconds: 104
        time: "2025-10-23T15:06:52-05:00"
      - service: calendar
        action: create_event
        reference: evt_06125003
        duration_seconds: 25
        time: "2025-10-23T15:06:52-05:00"
      - service: calendar
        action: create_event
        reference: evt_06125001
        duration_seconds: 42
        time: "2025-10-23T15:06:52-05:00"
      - service: calendar
        action: create_event
        reference: evt_06125008
        duration_seconds: 20
        time: "2025-10-23T15:06:52-05:00"
      - service: calendar
        action: create_event
        reference: evt_06125006
        duration_seconds: 8
        time: "2025-10-23T15:06:52-05:00"
      - service: calendar
        action: create_event
        reference: evt_06125005
        duration_seconds: 15
        time: "2025-10-23T15:06:52-05:00"
      - service: calendar
        action: create_event
        reference: evt_06125009
        duration_seconds: 34
        time: "2025-10-23T15:06:52-05:00"
      - service: calendar
        action: create_event
        reference: evt_06125002
        duration_seconds: 14
        time: "2025-10-23T15:06:52-05:00"
      - service: calendar
        action: create_event
        reference: evt_06125010
        duration_seconds: 21
        time: "2025-10-23T15:06:52-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06176436
        duration_seconds: 93
        time: "2025-10-29T14:19:37-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06177078
        duration_seconds: 25
        time: "2025-10-29T16:06:18-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06183805
        duration_seconds: 3
        time: "2025-10-30T11:08:52-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06219467
        duration_seconds: 21
        time: "2025-11-03T12:56:35-06:00"
      - service: workmail
        action: send_message
        reference: sent_06228585
        duration_seconds: 69
        time: "2025-11-04T13:50:06-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06238445
        duration_seconds: 24
        time: "2025-11-05T17:15:24-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06356817
        duration_seconds: 64
        time: "2025-11-19T10:04:41-06:00"
      - service: workmail
        action: send_reply
        reference: sent_06460272
        duration_seconds: 31
        time: "2025-12-01T09:24:42-06:00"
      - service: workmail
        action: send_reply
        reference: sent_06461477
        duration_seconds: 31
        time: "2025-12-01T12:45:20-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06469561
        duration_seconds: 23
        time: "2025-12-02T11:52:12-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06549237
        duration_seconds: 7
        time: "2025-12-11T16:37:44-06:00"
      - service: workmail
        action: send_reply
        reference: sent_06556115
        duration_seconds: 31
        time: "2025-12-12T11:39:13-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06557764
        duration_seconds: 44
        time: "2025-12-12T16:47:03-06:00"
      - service: workmail
        action: send_reply
        reference: sent_06677841
        duration_seconds: 25
        time: "2025-12-26T13:46:25-06:00"
      - service: workmail
        action: send_reply
        reference: sent_06788806
        duration_seconds: 31
        time: "2026-01-08T10:00:43-06:00"
      - service: workmail
        action: send_reply
        reference: sent_06797365
        duration_seconds: 28
        time: "2026-01-09T09:47:23-06:00"
      - service: sheet
        action: create_workbook
        reference: WB-06902261
        duration_seconds: 39
        time: "2026-01-21T13:09:29-06:00"
      - service: claw_slack
        action: send_message
        reference: SLKM-06910962
        duration_seconds: 27
        time: "2026-01-22T13:20:20-06:00"
      - service: calendar
        action: update_event
        reference: evt_06125009
        duration_seconds: 58
        time: "2026-01-22T14:36:49-06:00"
      - service: todo
        action: complete_task
        reference: todo_06955742
        duration_seconds: 31
        time: "2026-01-27T17:43:21-06:00"
      - service: todo
        action: create_task
        reference: todo_06955742
        duration_seconds: 64
        time: "2026-01-27T17:43:21-06:00"
    calendar:
      events:
      - event_id: evt_06125001
        title: 'Cinderwick School District session: training'
        start_time: "2026-02-24T09:00:00-06:00"
        end_time: "2026-02-24T10:00:00-06:00"
        attendees: [lorna@loamhillgrowers.example, noor.bajwa@cinderwick.example]
        description: At their Water Lane office.
        created_at: "2025-10-23T15:06:52-05:00"
      - event_id: evt_06125002
        title: 'Cinderwick School District session: next year'
        start_time: "2026-03-17T16:30:00-05:00"
        end_time: "2026-03-17T17:30:00-05:00"
        attendees: [lorna@loamhillgrowers.example, noor.bajwa@cinderwick.example]
        description: Keith Ghosh opens with a short talk.
        created_at: "2025-10-23T15:06:52-05:00"
      - event_id: evt_06125003
        title: 'Cinderwick School District session: suppliers'
        start_time: "2026-02-16T12:30:00-06:00"
        end_time: "2026-02-16T13:30:00-06:00"
        attendees: [lorna@loamhillgrowers.example, noor.bajwa@cinderwick.example]
        description: Take along one of the green chair covers.
        created_at: "2025-10-23T15:06:52-05:00"
      - event_id: evt_06125005
        title: 'Cinderwick School District session: costs'
        start_time: "2026-03-03T13:30:00-06:00"
        end_time: "2026-03-03T14:30:00-06:00"
        attendees: [lorna@loamhillgrowers.example, noor.bajwa@cinderwick.example]
        description: Keith Falk opens with a short talk.
        created_at: "2025-10-23T15:06:52-05:00"
      - event_id: evt_06125006
        title: 'Cinderwick School District session: communications'
        start_time: "2026-02-10T12:30:00-06:00"
        end_time: "2026-02-10T13:30:00-06:00"
        attendees: [lorna@loamhillgrowers.example, noor.bajwa@cinderwick.example]
        description: Bring one of the red plant pots.
        created_at: "2025-10-23T15:06:52-05:00"
      - event_id: evt_06125007
        title: 'Cinderwick School District session: scope'
        start_time: "2026-02-13T13:30:00-06:00"
        end_time: "2026-02-13T14:30:00-06:00"
        attendees: [lorna@loamhillgrowers.example, noor.bajwa@cinderwick.example]
        description: Lucia Whitlock will give a short talk.
        created_at: "2025-10-23T15:06:52-05:00"
      - event_id: evt_06125008
        title: 'Cinderwick School District session: risks'
        start_time: "2026-02-27T10:30:00-06:00"
        end_time: "2026-02-27T11:30:00-06:00"
        attendees: [lorna@loamhillgrowers.example, noor.bajwa@cinderwick.example]
        description: At their Canal Street office.
        created_at: "2025-10-23T15:06:52-05:00"
      - event_id: evt_06125009
        title: 'Cinderwick School District session: data'
        start_time: "2026-02-25T12:30:00-06:00"
        end_time: "2026-02-25T13:30:00-06:00"
        attendees: [lorna@loamhillgrowers.example, noor.bajwa@cinderwick.example]
        description: This one is at their Bridge Street office.
        created_at: "2025-10-23T15:06:52-05:00"
      - event_id: evt_06125010
        title: 'Cinderwick School District session: staffing'
        start_time: "2026-03-19T16:00:00-05:00"
        end_time: "2026-03-19T17:00:00-05:00"
        attendees: [lorna@loamhillgrowers.example, noor.bajwa@cinderwick.example]
        description: Take along one of the grey shelves.
        created_at: "2025-10-23T15:06:52-05:00"
    claw_slack:
      messages:
      - message_id: SLKM-06910962
        channel_id: SLKC-04766850
        sender: Lorna Hedstrom
        text: Damian Zeller and I have agreed to put the session on data back to where it was before we moved it.
        timestamp: "2026-01-22T13:20:20-06:00"
    contacts:
      contacts:
      - contact_id: c_02237817
        name: Noor Bajwa
        email: noor.bajwa@cinderwick.example
        title: Food Service Director
        department: Cinderwick School District
        phone: "303-555-0146"
    gmail:
      messages:
      - message_id: MSG-06669416
        from: Lorna Hedstrom <lorna@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@pigeonhole.example>
        subject: Word with Julian Hoffmann
        body: 'Julian wondered how much time really goes into the availability list; Noor may know. In other news: Julian
          reported a few days ago that the dock plate is bent. That has been dealt with. Lucia Whitlock has pulled out. Without
          that talk neither side sees any point in getting together, so it is off for good. Julian was reminded of something
          we did a while back, when we overthought the pool prices and underthought the handover. Usual grumble about the
          order system, which has moved its menus again. Julian compared notes with Noor a couple of weeks ago and came away
          less worried about the pool prices.'
        labels: [INBOX]
        is_read: true
        date: "2025-12-25T14:21:53-06:00"
    sheet:
      sheets:
      - sheet_id: SHT-06902261
        workbook_id: WB-06902261
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2026-01-21 13:09"
        B2: Word with Ruben Thackeray
        C2: 'The second half of the grant report is hard to follow, but that is a couple of days of work at most. Some disagreement
          about the delivery routes: Ruben would start small and see, while I remember trying that last year. I now go out
          to Water Lane on Monday, March 2 at 1pm, and not when we last said. They have confirmed. Ruben floated a worked
          example to explain this, which cleared up a lot. Side discussion about the order system, which logged Ruben out
          five times in one morning.'
      workbooks:
      - workbook_id: WB-06902261
        name: Call log, January 21
        owner: Lorna Hedstrom
        last_modified: "2026-01-21T13:09:29-06:00"
        created_at: "2026-01-21T13:09:29-06:00"
    todo:
      tasks:
      - task_id: todo_06955742
        title: Word with Leila Ashworth
        description: Leila went back through the notes on the grading standards a few days ago and found two versions of the
          same list. Leila compared New grower training with a similar job some time ago, when we overthought this and underthought
          the handover. The one to which I was taking the grey shelves is back on. We shook on Friday, February 20 at 10am,
          for as long as first planned. Leila has noticed that trouble with the grading standards mostly follows a handover,
          going by the last five months.
        due_date: "2026-01-27"
        status: completed
        priority: low
        created_at: "2026-01-27T17:43:21-06:00"
    workmail:
      messages:
      - message_id: WMSG-06105694
        from: Noor Bajwa <noor.bajwa@cinderwick.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Our sessions: the dates'
        body: |-
          Hi Lorna

          Here are the dates we settled, 60 minutes each. Damian Zeller can also agree changes for us.

          Communications: Tuesday, February 10, 12:30pm
          Scope: Friday, February 13, 1:30pm
          Suppliers: Monday, February 16, 12:30pm
          Training: Tuesday, February 24, 9am
          Risks: Friday, February 27, 10:30am
          Costs: Tuesday, March 3, 1:30pm
          Data: Tuesday, March 10, 10am
          Next year: Tuesday, March 17, 4:30pm
          Staffing: Thursday, March 19, 4pm

          Hope you have a good rest of the day.

          Best,
          Noor Bajwa
          Cinderwick School District
        labels: [INBOX]
        is_read: true
        date: "2025-10-21T09:29:09-05:00"
      - message_id: WMSG-06176436
        from: Damian Zeller <damian.zeller@cinderwick.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Dates
        body: |-
          Dear Lorna,

          Any chance we could move the session on risks to Friday, March 6 at 4:30pm? If I don't hear a yes, it stays put.

          Regards,
          Damian Zeller
          Food Service Director
          Cinderwick School District
        labels: [INBOX]
        is_read: true
        date: "2025-10-29T13:58:37-05:00"
      - message_id: WMSG-06177078
        from: Noor Bajwa <noor.bajwa@cinderwick.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Diary
        body: |-
          Hi Lorna

          As we discussed, our March 19 session is off: we can do without it.

          Best,
          Noor Bajwa
          Cinderwick School District
        labels: [INBOX]
        is_read: true
        date: "2025-10-29T15:46:18-05:00"
      - message_id: WMSG-06183805
        from: Noor Bajwa <noor.bajwa@cinderwick.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Quick one
        body: |-
          Hi Lorna

          Would Friday, March 20 at 11am suit you instead of our March 17 slot? Only if you agree, of course.

          Many thanks,
          Noor Bajwa
          Food Service Director, Cinderwick School District
        labels: [INBOX]
        is_read: true
        date: "2025-10-30T10:26:52-05:00"
      - message_id: WMSG-06219467
        from: Damian Zeller <damian.zeller@cinderwick.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Timing
        body: |-
          Hello Lorna,

          Would Wednesday, March 11 at 11am suit you instead of our February 10 slot? I will change nothing until you confirm.

          Regards,
          Damian Zeller
          Food Service Director
          Cinderwick School District
        labels: [INBOX]
        is_read: true
        date: "2025-11-03T12:30:35-06:00"
      - message_id: WMSG-06238445
        from: Damian Zeller <damian.zeller@cinderwick.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: A change
        body: |-
          Dear Lorna,

          Any chance we could move the session on costs to Thursday, February 5 at 9am? If I don't hear a yes, it stays put.

          Regards,
          Damian Zeller
          Food Service Director
          Cinderwick School District
        labels: [INBOX]
        is_read: true
        date: "2025-11-05T17:13:24-06:00"
      - message_id: WMSG-06356817
        from: Noor Bajwa <noor.bajwa@cinderwick.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Our sessions
        body: |-
          Hi Lorna,

          Hope you are doing well.

          Would Monday, February 23 at 1:30pm suit you instead of our February 13 slot? Only if you agree, of course.

          Best,
          Noor Bajwa
          Cinderwick School District
        labels: [INBOX]
        is_read: true
        date: "2025-11-19T10:02:41-06:00"
      - message_id: WMSG-06469561
        from: Damian Zeller <damian.zeller@cinderwick.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Our sessions
        body: |-
          Hi Lorna,

          Would Wednesday, February 25 at 12:30pm suit you instead of our March 10 slot? Only if you agree, of course.

          Regards,
          Damian Zeller
          Food Service Director
          Cinderwick School District
        labels: [INBOX]
        is_read: true
        date: "2025-12-02T11:13:12-06:00"
      - message_id: WMSG-06549237
        from: Damian Zeller <damian.zeller@cinderwick.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Timing
        body: |-
          Dear Lorna,

          Would Monday, March 9 at 1:30pm suit you instead of our February 24 slot? I will change nothing until you confirm.

          Have a good day.

          Regards,
          Damian Zeller
          Food Service Director
          Cinderwick School District
        labels: [INBOX]
        is_read: true
        date: "2025-12-11T16:32:44-06:00"
      - message_id: WMSG-06557764
        from: Damian Zeller <damian.zeller@cinderwick.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Re: Timing'
        body: |-
          Dear Lorna,

          Not then, but I could do the same day and time one week after what you suggest. Shall we?

          Hope you have a good day.

          Regards,
          Damian Zeller
          Food Service Director
          Cinderwick School District
        reply_to_message_id: sent_06228585
        labels: [INBOX]
        is_read: true
        date: "2025-12-12T16:14:03-06:00"
      sent:
      - message_id: sent_06228585
        to: Damian Zeller <damian.zeller@cinderwick.example>
        subject: Timing
        body: |-
          Hi Damian,

          Something has come up. Could we do the session on suppliers on Monday, March 16 at 10:30am instead?

          Talk soon.

          Warm regards,
          Lorna
          Loamhill Growers
        timestamp: "2025-11-04T13:50:06-06:00"
      - message_id: sent_06460272
        to: Damian Zeller <damian.zeller@cinderwick.example>
        subject: 'Re: A change'
        body: |-
          Hi Damian,

          Agreed, let's do that.

          Warm regards,
          Lorna
          Loamhill Growers
        reply_to_message_id: WMSG-06238445
        timestamp: "2025-12-01T09:24:42-06:00"
      - message_id: sent_06461477
        to: Noor Bajwa <noor.bajwa@cinderwick.example>
        subject: 'Re: Quick one'
        body: |-
          Hi Noor,

          Agreed, let's do that.

          Best,
          Lorna Hedstrom
          Loamhill Growers
        reply_to_message_id: WMSG-06183805
        timestamp: "2025-12-01T12:45:20-06:00"
      - message_id: sent_06556115
        to: Noor Bajwa <noor.bajwa@cinderwick.example>
        subject: 'Re: Our sessions'
        body: |-
          Hi Noor,

          Agreed, let's do that.

          Thanks,
          Lorna
          Loamhill Growers
        reply_to_message_id: WMSG-06356817
        timestamp: "2025-12-12T11:39:13-06:00"
      - message_id: sent_06677841
        to: Damian Zeller <damian.zeller@cinderwick.example>
        subject: 'Re: Timing'
        body: |-
          Hi Damian,

          Fine by me.

          Warm regards,
          Lorna
          Loamhill Growers
        reply_to_message_id: WMSG-06549237
        timestamp: "2025-12-26T13:46:25-06:00"
      - message_id: sent_06788806
        to: Damian Zeller <damian.zeller@cinderwick.example>
        subject: 'Re: Our sessions'
        body: |-
          Hi Damian,

          Agreed, let's do that.

          Regards,
          Lorna Hedstrom
          General Manager
          Loamhill Growers
        reply_to_message_id: WMSG-06469561
        timestamp: "2026-01-08T10:00:43-06:00"
      - message_id: sent_06797365
        to: Damian Zeller <damian.zeller@cinderwick.example>
        subject: 'Re: Timing'
        body: |-
          Hi Damian,

          Yes, that works.

          Warm regards,
          Lorna
          Loamhill Growers
        reply_to_message_id: WMSG-06557764
        timestamp: "2026-01-09T09:47:23-06:00"
