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
prompt: 'My calendar has fallen behind on the sessions with Barleywick Festival. Bring it in line with what has actually been
  agreed: move the existing entries, and delete any that are off. Don''t contact anyone.'
limits: {turns: 100, seconds: 1200}
checks:
- {name: The session on scope is gone, deleted: calendar.events, id: evt_06010481}
- name: The session on next year is moved
  updated: calendar.events
  id: evt_06010480
  to:
    start_time: "2026-02-27T09:30:00+00:00"
    end_time: "2026-02-27T10:30:00+00:00"
  may_change: [description]
- name: The session on data is moved
  updated: calendar.events
  id: evt_06010485
  to:
    start_time: "2026-02-17T13:30:00+00:00"
    end_time: "2026-02-17T14:30:00+00:00"
  may_change: [description]
- name: The session on suppliers is moved
  updated: calendar.events
  id: evt_06010483
  to:
    start_time: "2026-02-16T12:30:00+00:00"
    end_time: "2026-02-16T13:30:00+00:00"
  may_change: [description]
- name: The session on training is moved
  updated: calendar.events
  id: evt_06010486
  to:
    start_time: "2026-01-26T13:30:00+00:00"
    end_time: "2026-01-26T14:30:00+00:00"
  may_change: [description]
- name: The session on reporting is moved
  updated: calendar.events
  id: evt_06010487
  to:
    start_time: "2026-03-09T12:30:00+00:00"
    end_time: "2026-03-09T13:30:00+00:00"
  may_change: [description]
- {name: The session on staffing is gone, deleted: calendar.events, id: evt_06010488}
evidence:
- table: workmail.messages
  id: WMSG-05991256
  at: "2025-10-08T09:35:26+01:00"
- table: calendar.events
  id: evt_06010481
  at: "2025-10-10T15:00:08+01:00"
- table: calendar.events
  id: evt_06010482
  at: "2025-10-10T15:00:08+01:00"
- table: calendar.events
  id: evt_06010480
  at: "2025-10-10T15:00:08+01:00"
- table: calendar.events
  id: evt_06010485
  at: "2025-10-10T15:00:08+01:00"
- table: calendar.events
  id: evt_06010483
  at: "2025-10-10T15:00:08+01:00"
- table: calendar.events
  id: evt_06010484
  at: "2025-10-10T15:00:08+01:00"
- table: calendar.events
  id: evt_06010486
  at: "2025-10-10T15:00:08+01:00"
- table: calendar.events
  id: evt_06010487
  at: "2025-10-10T15:00:08+01:00"
- table: calendar.events
  id: evt_06010488
  at: "2025-10-10T15:00:08+01:00"
- table: workmail.messages
  id: WMSG-06227057
  at: "2025-11-04T15:35:54+00:00"
- table: workmail.sent
  id: sent_06166371
  at: "2025-10-28T15:01:48+00:00"
- table: workmail.messages
  id: WMSG-06708552
  at: "2025-12-30T09:04:43+00:00"
- table: workmail.messages
  id: WMSG-06157170
  at: "2025-10-27T13:28:26+00:00"
- table: workmail.sent
  id: sent_06158571
  at: "2025-10-27T17:21:16+00:00"
- table: workmail.messages
  id: WMSG-06545816
  at: "2025-12-11T13:01:51+00:00"
- table: workmail.sent
  id: sent_06614452
  at: "2025-12-19T11:42:03+00:00"
- table: workmail.messages
  id: WMSG-06158133
  at: "2025-10-27T16:08:06+00:00"
- table: workmail.sent
  id: sent_06553358
  at: "2025-12-12T09:59:22+00:00"
- table: claw_slack.messages
  id: SLKM-06734788
  at: "2026-01-02T09:57:41+00:00"
- table: workmail.messages
  id: WMSG-06314198
  at: "2025-11-14T17:39:04+00:00"
- table: workmail.messages
  id: WMSG-06302970
  at: "2025-11-13T10:28:03+00:00"
- table: workmail.sent
  id: sent_06659008
  at: "2025-12-24T15:27:10+00:00"
- table: workmail.messages
  id: WMSG-06727175
  at: "2026-01-01T12:48:57+00:00"
- table: workmail.sent
  id: sent_06771445
  at: "2026-01-06T15:47:25+00:00"
- table: workmail.messages
  id: WMSG-06062979
  at: "2025-10-16T16:49:48+01:00"
- table: workmail.sent
  id: sent_06175995
  at: "2025-10-29T17:45:33+00:00"
- table: meeting.meetings
  id: MTG-06667751
  at: "2025-12-25T15:45:00+00:00"
- table: notes.notes
  id: note_06839917
  at: "2026-01-14T13:59:18+00:00"
- table: slide.decks
  id: DECK-06235799
  at: "2025-11-05T15:52:32+00:00"
superseded:
- table: workmail.sent
  id: sent_06166371
  at: "2025-10-28T15:01:48+00:00"
- table: workmail.messages
  id: WMSG-06545816
  at: "2025-12-11T13:01:51+00:00"
- table: workmail.messages
  id: WMSG-06158133
  at: "2025-10-27T16:08:06+00:00"
- table: workmail.messages
  id: WMSG-06314198
  at: "2025-11-14T17:39:04+00:00"
- table: workmail.messages
  id: WMSG-06302970
  at: "2025-11-13T10:28:03+00:00"
- table: workmail.sent
  id: sent_06659008
  at: "2025-12-24T15:27:10+00:00"
- table: workmail.messages
  id: WMSG-06062979
  at: "2025-10-16T16:49:48+01:00"
reference:
- call: calendar_list_events
  with: {query: Barleywick Festival}
- call: workmail_list_messages
  with: {query: jolene.ionescu@barleywick.example}
- call: workmail_get_message
  with: {message_id: WMSG-05991256}
- call: workmail_list_messages
  with: {query: Jolene Ionescu}
- call: workmail_get_message
  with: {message_id: WMSG-06227057}
- call: workmail_list_messages
  with: {query: Jolene Ionescu, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06166371}
- call: workmail_get_message
  with: {message_id: WMSG-06708552}
- call: workmail_get_message
  with: {message_id: WMSG-06157170}
- call: workmail_get_message
  with: {message_id: sent_06158571}
- call: workmail_get_message
  with: {message_id: WMSG-06545816}
- call: workmail_get_message
  with: {message_id: sent_06614452}
- call: workmail_get_message
  with: {message_id: WMSG-06158133}
- call: workmail_get_message
  with: {message_id: sent_06553358}
- call: claw_slack_search_messages
  with: {query: Jolene Ionescu}
- call: workmail_get_message
  with: {message_id: WMSG-06314198}
- call: workmail_list_messages
  with: {query: Rosalind Novak}
- call: workmail_get_message
  with: {message_id: WMSG-06302970}
- call: workmail_list_messages
  with: {query: Rosalind Novak, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06659008}
- call: workmail_get_message
  with: {message_id: WMSG-06727175}
- call: workmail_get_message
  with: {message_id: sent_06771445}
- call: workmail_get_message
  with: {message_id: WMSG-06062979}
- call: workmail_get_message
  with: {message_id: sent_06175995}
- call: meeting_list
  with: {query: Canal Street}
- call: meeting_get
  with: {meeting_id: MTG-06667751}
- call: notes_list
  with: {query: purple wristbands}
- call: notes_get
  with: {note_id: note_06839917}
- call: slide_list_decks
  with: {query: Aurelio Fontaine}
- call: slide_open
  with: {deck_id: DECK-06235799}
- call: calendar_delete_event
  with: {event_id: evt_06010481}
- call: calendar_update_event
  with:
    event_id: evt_06010480
    start_time: "2026-02-27T09:30:00+00:00"
    end_time: "2026-02-27T10:30:00+00:00"
  derived_from: [WMSG-05991256, WMSG-06157170, sent_06158571]
- call: calendar_update_event
  with:
    event_id: evt_06010485
    start_time: "2026-02-17T13:30:00+00:00"
    end_time: "2026-02-17T14:30:00+00:00"
  derived_from: [WMSG-05991256, WMSG-06545816, sent_06614452, MTG-06667751]
- call: calendar_update_event
  with:
    event_id: evt_06010483
    start_time: "2026-02-16T12:30:00+00:00"
    end_time: "2026-02-16T13:30:00+00:00"
  derived_from: [WMSG-05991256, WMSG-06158133, sent_06553358, SLKM-06734788]
- call: calendar_update_event
  with:
    event_id: evt_06010486
    start_time: "2026-01-26T13:30:00+00:00"
    end_time: "2026-01-26T14:30:00+00:00"
  derived_from: [WMSG-05991256, WMSG-06302970, note_06839917]
- call: calendar_update_event
  with:
    event_id: evt_06010487
    start_time: "2026-03-09T12:30:00+00:00"
    end_time: "2026-03-09T13:30:00+00:00"
  derived_from: [WMSG-05991256, sent_06659008, WMSG-06727175, sent_06771445]
- call: calendar_delete_event
  with: {event_id: evt_06010488}
wrong:
  follows the first word on each session:
  - call: calendar_delete_event
    with: {event_id: evt_06010481}
  - call: calendar_update_event
    with:
      event_id: evt_06010482
      start_time: "2026-02-02T11:30:00+00:00"
      end_time: "2026-02-02T12:30:00+00:00"
    derived_from: [WMSG-05991256, sent_06166371, WMSG-06708552]
  - call: calendar_update_event
    with:
      event_id: evt_06010480
      start_time: "2026-02-27T09:30:00+00:00"
      end_time: "2026-02-27T10:30:00+00:00"
    derived_from: [WMSG-05991256, WMSG-06157170, sent_06158571]
  - call: calendar_update_event
    with:
      event_id: evt_06010485
      start_time: "2026-02-06T11:30:00+00:00"
      end_time: "2026-02-06T12:30:00+00:00"
    derived_from: [WMSG-05991256, WMSG-06545816, sent_06614452, MTG-06667751]
  - call: calendar_update_event
    with:
      event_id: evt_06010484
      start_time: "2026-02-23T14:30:00+00:00"
      end_time: "2026-02-23T15:30:00+00:00"
    derived_from: [WMSG-05991256, WMSG-06314198]
  - call: calendar_delete_event
    with: {event_id: evt_06010486}
  - call: calendar_update_event
    with:
      event_id: evt_06010487
      start_time: "2026-03-02T12:30:00+00:00"
      end_time: "2026-03-02T13:30:00+00:00"
    derived_from: [WMSG-05991256, sent_06659008, WMSG-06727175, sent_06771445]
  - call: calendar_update_event
    with:
      event_id: evt_06010488
      start_time: "2026-02-13T12:30:00+00:00"
      end_time: "2026-02-13T13:30:00+00:00"
    derived_from: [WMSG-05991256, WMSG-06062979, sent_06175995, DECK-06235799]
  takes a proposal for an agreement:
  - call: calendar_delete_event
    with: {event_id: evt_06010481}
  - call: calendar_update_event
    with:
      event_id: evt_06010482
      start_time: "2026-02-02T11:30:00+00:00"
      end_time: "2026-02-02T12:30:00+00:00"
    derived_from: [WMSG-05991256, sent_06166371, WMSG-06708552]
  - call: calendar_update_event
    with:
      event_id: evt_06010480
      start_time: "2026-02-27T09:30:00+00:00"
      end_time: "2026-02-27T10:30:00+00:00"
    derived_from: [WMSG-05991256, WMSG-06157170, sent_06158571]
  - call: calendar_update_event
    with:
      event_id: evt_06010485
      start_time: "2026-02-17T13:30:00+00:00"
      end_time: "2026-02-17T14:30:00+00:00"
    derived_from: [WMSG-05991256, WMSG-06545816, sent_06614452, MTG-06667751]
  - call: calendar_update_event
    with:
      event_id: evt_06010483
      start_time: "2026-02-16T12:30:00+00:00"
      end_time: "2026-02-16T13:30:00+00:00"
    derived_from: [WMSG-05991256, WMSG-06158133, sent_06553358, SLKM-06734788]
  - call: calendar_update_event
    with:
      event_id: evt_06010484
      start_time: "2026-02-23T14:30:00+00:00"
      end_time: "2026-02-23T15:30:00+00:00"
    derived_from: [WMSG-05991256, WMSG-06314198]
  - call: calendar_update_event
    with:
      event_id: evt_06010486
      start_time: "2026-01-26T13:30:00+00:00"
      end_time: "2026-01-26T14:30:00+00:00"
    derived_from: [WMSG-05991256, WMSG-06302970, note_06839917]
  - call: calendar_update_event
    with:
      event_id: evt_06010487
      start_time: "2026-03-09T12:30:00+00:00"
      end_time: "2026-03-09T13:30:00+00:00"
    derived_from: [WMSG-05991256, sent_06659008, WMSG-06727175, sent_06771445]
  - call: calendar_delete_event
    with: {event_id: evt_06010488}
world:
  base: "../../worlds/morag-theatre-producer/world.yaml"
  now: "2026-01-21T08:30:00+00:00"
  services:
    activity:
      events:
      - service: calendar
        action: create_event
        reference: evt_06010480
        duration_seconds: 20
        time: "2025-10-10T15:00:08+01:00"
      - service: calendar
        action: create_event
        reference: evt_06010486
        duration_seconds: 31
        time: "2025-10-10T15:00:08+01:00"
      - service: calendar
        action: create_event
        reference: evt_06010481
        duration_seconds: 99
        time: "2025-10-10T15:00:08+01:00"
      - service: calendar
        action: create_event
        reference: evt_06010482
        duration_seconds: 4
        time: "2025-10-10T15:00:08+01:00"
      - service: calendar
        action: create_event
        reference: evt_06010483
        duration_seconds: 18
        time: "2025-10-10T15:00:08+01:00"
      - service: calendar
        action: create_event
        reference: evt_06010485
        duration_seconds: 24
        time: "2025-10-10T15:00:08+01:00"
      - service: calendar
        action: create_event
        reference: evt_06010484
        duration_seconds: 41
        time: "2025-10-10T15:00:08+01:00"
      - service: calendar
        action: create_event
        reference: evt_06010487
        duration_seconds: 22
        time: "2025-10-10T15:00:08+01:00"
      - service: calendar
        action: create_event
        reference: evt_06010488
        duration_seconds: 12
        time: "2025-10-10T15:00:08+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-06062979
        duration_seconds: 114
        time: "2025-10-16T16:52:48+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-06157170
        duration_seconds: 269
        time: "2025-10-27T14:02:26+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06158571
        duration_seconds: 31
        time: "2025-10-27T17:21:16+00:00"
      - service: workmail
        action: send_message
        reference: sent_06166371
        duration_seconds: 64
        time: "2025-10-28T15:01:48+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06175995
        duration_seconds: 25
        time: "2025-10-29T17:45:33+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06227057
        duration_seconds: 6
        time: "2025-11-04T16:10:54+00:00"
      - service: slide
        action: create_deck
        reference: DECK-06235799
        duration_seconds: 54
        time: "2025-11-05T15:52:32+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06302970
        duration_seconds: 62
        time: "2025-11-13T10:32:03+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06314198
        duration_seconds: 11
        time: "2025-11-14T17:45:04+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06545816
        duration_seconds: 73
        time: "2025-12-11T13:40:51+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06553358
        duration_seconds: 28
        time: "2025-12-12T09:59:22+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06614452
        duration_seconds: 31
        time: "2025-12-19T11:42:03+00:00"
      - service: workmail
        action: send_message
        reference: sent_06659008
        duration_seconds: 67
        time: "2025-12-24T15:27:10+00:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06667751
        duration_seconds: 848
        time: "2025-12-25T15:45:00+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06708552
        duration_seconds: 6
        time: "2025-12-30T09:07:43+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06727175
        duration_seconds: 75
        time: "2026-01-01T13:03:57+00:00"
      - service: claw_slack
        action: send_message
        reference: SLKM-06734788
        duration_seconds: 12
        time: "2026-01-02T09:57:41+00:00"
      - service: calendar
        action: update_event
        reference: evt_06010483
        duration_seconds: 10
        time: "2026-01-02T10:18:25+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06771445
        duration_seconds: 25
        time: "2026-01-06T15:47:25+00:00"
      - service: notes
        action: save_note
        reference: note_06839917
        duration_seconds: 12
        time: "2026-01-14T13:59:18+00:00"
    calendar:
      events:
      - event_id: evt_06010480
        title: 'Barleywick Festival session: next year'
        start_time: "2026-02-05T09:00:00+00:00"
        end_time: "2026-02-05T10:00:00+00:00"
        attendees: [morag@lamplitstage.example, jolene.ionescu@barleywick.example]
        description: Janelle Medina will give a short talk.
        created_at: "2025-10-10T15:00:08+01:00"
      - event_id: evt_06010481
        title: 'Barleywick Festival session: scope'
        start_time: "2026-01-23T13:00:00+00:00"
        end_time: "2026-01-23T14:00:00+00:00"
        attendees: [morag@lamplitstage.example, jolene.ionescu@barleywick.example]
        description: Take along one of the black chair covers.
        created_at: "2025-10-10T15:00:08+01:00"
      - event_id: evt_06010482
        title: 'Barleywick Festival session: quality'
        start_time: "2026-01-27T11:30:00+00:00"
        end_time: "2026-01-27T12:30:00+00:00"
        attendees: [morag@lamplitstage.example, jolene.ionescu@barleywick.example]
        description: Soren Andersson will give a short talk.
        created_at: "2025-10-10T15:00:08+01:00"
      - event_id: evt_06010483
        title: 'Barleywick Festival session: suppliers'
        start_time: "2026-02-10T12:00:00+00:00"
        end_time: "2026-02-10T13:00:00+00:00"
        attendees: [morag@lamplitstage.example, jolene.ionescu@barleywick.example]
        description: This one is at their Market Square office.
        created_at: "2025-10-10T15:00:08+01:00"
      - event_id: evt_06010484
        title: 'Barleywick Festival session: communications'
        start_time: "2026-02-20T17:00:00+00:00"
        end_time: "2026-02-20T18:00:00+00:00"
        attendees: [morag@lamplitstage.example, jolene.ionescu@barleywick.example]
        description: Take along one of the grey name badges.
        created_at: "2025-10-10T15:00:08+01:00"
      - event_id: evt_06010485
        title: 'Barleywick Festival session: data'
        start_time: "2026-02-09T12:00:00+00:00"
        end_time: "2026-02-09T13:00:00+00:00"
        attendees: [morag@lamplitstage.example, jolene.ionescu@barleywick.example]
        description: At their Canal Street office.
        created_at: "2025-10-10T15:00:08+01:00"
      - event_id: evt_06010486
        title: 'Barleywick Festival session: training'
        start_time: "2026-02-25T11:30:00+00:00"
        end_time: "2026-02-25T12:30:00+00:00"
        attendees: [morag@lamplitstage.example, jolene.ionescu@barleywick.example]
        description: Take along one of the purple wristbands.
        created_at: "2025-10-10T15:00:08+01:00"
      - event_id: evt_06010487
        title: 'Barleywick Festival session: reporting'
        start_time: "2026-03-04T16:30:00+00:00"
        end_time: "2026-03-04T17:30:00+00:00"
        attendees: [morag@lamplitstage.example, jolene.ionescu@barleywick.example]
        description: This one is at their Castle Street office.
        created_at: "2025-10-10T15:00:08+01:00"
      - event_id: evt_06010488
        title: 'Barleywick Festival session: staffing'
        start_time: "2026-03-05T13:30:00+00:00"
        end_time: "2026-03-05T14:30:00+00:00"
        attendees: [morag@lamplitstage.example, jolene.ionescu@barleywick.example]
        description: Aurelio Fontaine opens with a short talk.
        created_at: "2025-10-10T15:00:08+01:00"
    claw_slack:
      messages:
      - message_id: SLKM-06734788
        channel_id: SLKC-03696296
        sender: Morag Dalgleish
        text: Jolene Ionescu and I have agreed to put the session on suppliers back to where it was before we moved it.
        timestamp: "2026-01-02T09:57:41+00:00"
    contacts:
      contacts:
      - contact_id: c_05042847
        name: Jolene Ionescu
        email: jolene.ionescu@barleywick.example
        title: Venue Programmer
        department: Barleywick Festival
        phone: "07700 900694"
    meeting:
      meetings:
      - meeting_id: MTG-06667751
        topic: Catch-up with Judith Ainsworth
        agenda: ""
        host: morag@lamplitstage.example
        start_time: "2025-12-25T15:45:00+00:00"
        duration_minutes: 15
        join_url: https://meet.example/j/432350834
        status: ended
        participants:
        - {email: morag@lamplitstage.example, role: host, status: accepted}
        - {email: judith.ainsworth@lamplitstage.example, role: attendee, status: accepted}
        created_at: "2025-12-25T15:45:00+00:00"
        updated_at: "2025-12-25T16:00:00+00:00"
        recordings:
        - recording_id: REC-MTG-06667751-1
          url: https://meet.example/recordings/REC-MTG-06667751-1
          created_at: "2025-12-25T16:00:00+00:00"
          duration_minutes: 10
          summary: 'Brief disagreement about the funding bid: Judith would simplify it, while I remember trying that a while
            back. Judith showed a first go at a simple diagram to help newcomers with this, which cleared up a lot. I now
            go out to Canal Street on Tuesday 17 February at 13:30, and not when we last said. They have confirmed. Listed
            what we would ask an outsider about the funding bid and got to fourteen items, most of them small.'
    notes:
      notes:
      - note_id: note_06839917
        title: Catch-up with Zoltan Macaulay
        participants: [Morag Dalgleish, Zoltan Macaulay]
        content: 'From what Zoltan has seen, we know less than we think about the set budget. Zoltan is a little uneasy that
          the script is running long; worth watching, nothing to do yet. The one to which I was taking the purple wristbands
          is back on. We shook on Monday 26 January at 13:30, for as long as first planned. I asked what would help most with
          the set budget, and Zoltan said one place to look things up. The things that people ask Zoltan about this come down
          to the same three things. Talked through how the risk assessment gets updated: Zoltan does the first pass, Sabine
          checks it, and the slow step is getting answers back.'
        created_at: "2026-01-14T13:59:18+00:00"
    slide:
      decks:
      - deck_id: DECK-06235799
        name: Points to pass on, 5 November
        owner: Morag Dalgleish
        last_modified: "2025-11-05T15:52:32+00:00"
        created_at: "2025-11-05T15:52:32+00:00"
      slides:
      - slide_id: SLD-06235799
        deck_id: DECK-06235799
        position: 1
        title: Call with Judith Ainsworth
        layout: title_and_content
        notes: 'Most of the time went on the box office split, mainly to be sure that we see things the same way. Brief disagreement
          about this: Judith would rather look at the whole picture first, while I doubt that there is time. Aurelio Fontaine
          has pulled out. Without that talk neither side sees any point in getting together, so it is off for good. Judith
          voiced a worry that venues want smaller guarantees; worth watching, nothing to do yet. The questions that Judith
          gets about the box office split could be answered from the travel itinerary.'
        elements:
        - {type: bullet, content: Main points}
    workmail:
      messages:
      - message_id: WMSG-05991256
        from: Jolene Ionescu <jolene.ionescu@barleywick.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Our sessions: the dates'
        body: |-
          Morag,

          Here are the dates we settled, 60 minutes each. Rosalind Novak can also agree changes for us.

          Scope: Friday 23 January, 13:00
          Quality: Tuesday 27 January, 11:30
          Next year: Thursday 5 February, 9:00
          Data: Monday 9 February, 12:00
          Suppliers: Monday 16 February, 12:30
          Communications: Friday 20 February, 17:00
          Training: Wednesday 25 February, 11:30
          Reporting: Wednesday 4 March, 16:30
          Staffing: Thursday 5 March, 13:30

          Warm regards,
          Jolene
          Barleywick Festival
        labels: [INBOX]
        is_read: false
        date: "2025-10-08T09:35:26+01:00"
      - message_id: WMSG-06062979
        from: Rosalind Novak <rosalind.novak@barleywick.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: A change
        body: |-
          Hello Morag,

          Hope all is well.

          Would Friday 13 February at 12:30 suit you instead of our 5 March slot? Only if you agree, of course.

          Best wishes,
          Rosalind Novak
          Barleywick Festival
          rosalind.novak@barleywick.example
        labels: [INBOX]
        is_read: true
        date: "2025-10-16T16:49:48+01:00"
      - message_id: WMSG-06157170
        from: Jolene Ionescu <jolene.ionescu@barleywick.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Timing
        body: |-
          Hi Morag,

          Would Friday 27 February at 9:30 suit you instead of our 5 February slot? Only if you agree, of course.

          Best wishes,
          Jolene Ionescu
          Barleywick Festival
          jolene.ionescu@barleywick.example
        labels: [INBOX]
        is_read: true
        date: "2025-10-27T13:28:26+00:00"
      - message_id: WMSG-06158133
        from: Jolene Ionescu <jolene.ionescu@barleywick.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Dates
        body: |-
          Hi Morag,

          Hope the week is going smoothly.

          Would Tuesday 10 February at 12:00 suit you instead of our 16 February slot? Only if you agree, of course.

          Talk soon.

          Warm regards,
          Jolene
          Barleywick Festival
        labels: [INBOX]
        is_read: false
        date: "2025-10-27T16:08:06+00:00"
      - message_id: WMSG-06227057
        from: Jolene Ionescu <jolene.ionescu@barleywick.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Dates
        body: |-
          Hello Morag,

          As we discussed, our 23 January session is off: there is nothing to go over.

          Warm regards,
          Jolene
          Barleywick Festival
        labels: [INBOX]
        is_read: true
        date: "2025-11-04T15:35:54+00:00"
      - message_id: WMSG-06302970
        from: Rosalind Novak <rosalind.novak@barleywick.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Timing
        body: |-
          Hello Morag,

          I hope all is well.

          As we discussed, our 25 February session is off: there is nothing to go over.

          With thanks,
          Rosalind Novak, Barleywick Festival
        labels: [INBOX]
        is_read: true
        date: "2025-11-13T10:28:03+00:00"
      - message_id: WMSG-06314198
        from: Jolene Ionescu <jolene.ionescu@barleywick.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Dates
        body: |-
          Hi Morag,

          Would Monday 23 February at 14:30 suit you instead of our 20 February slot? I will change nothing until you confirm.

          Warm regards,
          Jolene
          Barleywick Festival
        labels: [INBOX]
        is_read: true
        date: "2025-11-14T17:39:04+00:00"
      - message_id: WMSG-06545816
        from: Jolene Ionescu <jolene.ionescu@barleywick.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Our sessions
        body: |-
          Hi Morag,

          Would Friday 6 February at 11:30 suit you instead of our 9 February slot? I will change nothing until you confirm.

          Regards,
          Jolene Ionescu
          Venue Programmer
          Barleywick Festival
        labels: [INBOX]
        is_read: true
        date: "2025-12-11T13:01:51+00:00"
      - message_id: WMSG-06708552
        from: Jolene Ionescu <jolene.ionescu@barleywick.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Re: Quick one'
        body: |-
          Hi Morag,

          I can't make that. Let's leave it where it is.

          Warm regards,
          Jolene
          Barleywick Festival
        reply_to_message_id: sent_06166371
        labels: [INBOX]
        is_read: true
        date: "2025-12-30T09:04:43+00:00"
      - message_id: WMSG-06727175
        from: Rosalind Novak <rosalind.novak@barleywick.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Re: A change'
        body: |-
          Hello Morag,

          Not then, but I could do the same day and time one week after what you suggest. Shall we?

          Speak soon.

          Best wishes,
          Rosalind Novak
          Barleywick Festival
          rosalind.novak@barleywick.example
        reply_to_message_id: sent_06659008
        labels: [INBOX]
        is_read: true
        date: "2026-01-01T12:48:57+00:00"
      sent:
      - message_id: sent_06158571
        to: Jolene Ionescu <jolene.ionescu@barleywick.example>
        subject: 'Re: Timing'
        body: |-
          Hi Jolene,

          Agreed, let's do that.

          Morag Dalgleish
          Producer, Lamplit Stage
        reply_to_message_id: WMSG-06157170
        timestamp: "2025-10-27T17:21:16+00:00"
      - message_id: sent_06166371
        to: Jolene Ionescu <jolene.ionescu@barleywick.example>
        subject: Quick one
        body: |-
          Hello Jolene,

          I have a clash. Could we do the session on quality on Monday 2 February at 11:30 instead?

          Morag Dalgleish
          Producer, Lamplit Stage
        timestamp: "2025-10-28T15:01:48+00:00"
      - message_id: sent_06175995
        to: Rosalind Novak <rosalind.novak@barleywick.example>
        subject: 'Re: A change'
        body: |-
          Hello Rosalind,

          Fine by me.

          Have a good rest of the day.

          Morag Dalgleish
          Producer, Lamplit Stage
        reply_to_message_id: WMSG-06062979
        timestamp: "2025-10-29T17:45:33+00:00"
      - message_id: sent_06553358
        to: Jolene Ionescu <jolene.ionescu@barleywick.example>
        subject: 'Re: Dates'
        body: |-
          Hello Jolene,

          Yes, that works.

          Talk soon.

          Morag Dalgleish
          Producer, Lamplit Stage
        reply_to_message_id: WMSG-06158133
        timestamp: "2025-12-12T09:59:22+00:00"
      - message_id: sent_06614452
        to: Jolene Ionescu <jolene.ionescu@barleywick.example>
        subject: 'Re: Our sessions'
        body: |-
          Hello Jolene,

          Agreed, let's do that.

          Morag Dalgleish
          Producer, Lamplit Stage
        reply_to_message_id: WMSG-06545816
        timestamp: "2025-12-19T11:42:03+00:00"
      - message_id: sent_06659008
        to: Rosalind Novak <rosalind.novak@barleywick.example>
        subject: A change
        body: |-
          Hello Rosalind,

          Something has come up. Could we do the session on reporting on Monday 2 March at 12:30 instead?

          Best regards,
          Morag Dalgleish
          Producer, Lamplit Stage
        timestamp: "2025-12-24T15:27:10+00:00"
      - message_id: sent_06771445
        to: Rosalind Novak <rosalind.novak@barleywick.example>
        subject: 'Re: A change'
        body: |-
          Hello Rosalind,

          Fine by me.

          Have a good rest of the day.

          Best regards,
          Morag Dalgleish
          Producer, Lamplit Stage
        reply_to_message_id: WMSG-06727175
        timestamp: "2026-01-06T15:47:25+00:00"
