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
prompt: 'My calendar is out of date on the sessions with Bryncourt Playhouse. Bring it in line with what has actually been
  agreed: move the existing entries, and delete any that are off. Don''t contact anyone.'
limits: {turns: 100, seconds: 1200}
checks:
- name: The session on staffing is moved
  updated: calendar.events
  id: evt_06010422
  to:
    start_time: "2026-01-28T12:30:00+00:00"
    end_time: "2026-01-28T14:00:00+00:00"
  may_change: [description]
- {name: The session on scope is gone, deleted: calendar.events, id: evt_06010424}
- name: The session on costs is moved
  updated: calendar.events
  id: evt_06010418
  to:
    start_time: "2026-02-05T12:30:00+00:00"
    end_time: "2026-02-05T14:00:00+00:00"
  may_change: [description]
- name: The session on communications is moved
  updated: calendar.events
  id: evt_06010421
  to:
    start_time: "2026-02-06T11:00:00+00:00"
    end_time: "2026-02-06T12:30:00+00:00"
  may_change: [description]
- name: The session on data is moved
  updated: calendar.events
  id: evt_06010419
  to:
    start_time: "2026-03-03T11:00:00+00:00"
    end_time: "2026-03-03T12:30:00+00:00"
  may_change: [description]
- {name: The session on contracts is gone, deleted: calendar.events, id: evt_06010420}
evidence:
- table: workmail.messages
  id: WMSG-05991613
  at: "2025-10-08T10:35:04+01:00"
- table: calendar.events
  id: evt_06010422
  at: "2025-10-10T14:49:39+01:00"
- table: calendar.events
  id: evt_06010423
  at: "2025-10-10T14:49:39+01:00"
- table: calendar.events
  id: evt_06010424
  at: "2025-10-10T14:49:39+01:00"
- table: calendar.events
  id: evt_06010418
  at: "2025-10-10T14:49:39+01:00"
- table: calendar.events
  id: evt_06010421
  at: "2025-10-10T14:49:39+01:00"
- table: calendar.events
  id: evt_06010419
  at: "2025-10-10T14:49:39+01:00"
- table: calendar.events
  id: evt_06010420
  at: "2025-10-10T14:49:39+01:00"
- table: calendar.events
  id: evt_06010425
  at: "2025-10-10T14:49:39+01:00"
- table: workmail.messages
  id: WMSG-06053659
  at: "2025-10-15T14:55:51+01:00"
- table: workmail.sent
  id: sent_06554849
  at: "2025-12-12T14:08:14+00:00"
- table: workmail.sent
  id: sent_06155582
  at: "2025-10-27T09:03:45+00:00"
- table: workmail.messages
  id: WMSG-06165163
  at: "2025-10-28T11:40:31+00:00"
- table: workmail.messages
  id: WMSG-06458318
  at: "2025-12-01T09:59:44+00:00"
- table: workmail.sent
  id: sent_06477517
  at: "2025-12-03T15:18:43+00:00"
- table: workmail.sent
  id: sent_06155583
  at: "2025-10-27T09:03:45+00:00"
- table: workmail.messages
  id: WMSG-06675202
  at: "2025-12-26T12:26:33+00:00"
- table: workmail.sent
  id: sent_06882621
  at: "2026-01-19T12:36:27+00:00"
- table: workmail.messages
  id: WMSG-06071810
  at: "2025-10-17T17:20:55+01:00"
- table: workmail.sent
  id: sent_06095736
  at: "2025-10-20T11:48:37+01:00"
- table: workmail.messages
  id: WMSG-06355673
  at: "2025-11-19T12:51:25+00:00"
- table: workmail.messages
  id: WMSG-06166741
  at: "2025-10-28T16:03:30+00:00"
- table: workmail.messages
  id: WMSG-06184340
  at: "2025-10-30T16:56:08+00:00"
- table: workmail.messages
  id: WMSG-06035033
  at: "2025-10-13T11:11:35+01:00"
- table: meeting.meetings
  id: MTG-06042792
  at: "2025-10-14T08:45:00+01:00"
- table: meeting.meetings
  id: MTG-06717793
  at: "2025-12-31T10:45:00+00:00"
- table: calendar.events
  id: evt_06725989
  at: "2026-01-01T09:30:51+00:00"
- table: notes.notes
  id: note_06365899
  at: "2025-11-20T17:15:59+00:00"
- table: claw_notion.pages
  id: NPAG-06725986
  at: "2026-01-01T09:30:51+00:00"
superseded:
- table: workmail.messages
  id: WMSG-06053659
  at: "2025-10-15T14:55:51+01:00"
- table: workmail.sent
  id: sent_06155582
  at: "2025-10-27T09:03:45+00:00"
- table: workmail.messages
  id: WMSG-06458318
  at: "2025-12-01T09:59:44+00:00"
- table: workmail.sent
  id: sent_06155583
  at: "2025-10-27T09:03:45+00:00"
- table: workmail.messages
  id: WMSG-06071810
  at: "2025-10-17T17:20:55+01:00"
- table: workmail.messages
  id: WMSG-06355673
  at: "2025-11-19T12:51:25+00:00"
- table: workmail.messages
  id: WMSG-06184340
  at: "2025-10-30T16:56:08+00:00"
reference:
- call: calendar_list_events
  with: {query: Bryncourt Playhouse}
- call: workmail_list_messages
  with: {query: ricardo.wojcik@bryncourt.example}
- call: workmail_get_message
  with: {message_id: WMSG-05991613}
- call: workmail_list_messages
  with: {query: Ricardo Wojcik}
- call: workmail_get_message
  with: {message_id: WMSG-06053659}
- call: workmail_list_messages
  with: {query: Ricardo Wojcik, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06554849}
- call: workmail_get_message
  with: {message_id: sent_06155582}
- call: workmail_get_message
  with: {message_id: WMSG-06165163}
- call: workmail_get_message
  with: {message_id: sent_06155583}
- call: workmail_get_message
  with: {message_id: WMSG-06675202}
- call: workmail_get_message
  with: {message_id: sent_06882621}
- call: workmail_get_message
  with: {message_id: WMSG-06071810}
- call: workmail_get_message
  with: {message_id: sent_06095736}
- call: workmail_get_message
  with: {message_id: WMSG-06355673}
- call: workmail_list_messages
  with: {query: Nikhil Haddad}
- call: workmail_get_message
  with: {message_id: WMSG-06458318}
- call: workmail_list_messages
  with: {query: Nikhil Haddad, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06477517}
- call: workmail_get_message
  with: {message_id: WMSG-06166741}
- call: workmail_get_message
  with: {message_id: WMSG-06184340}
- call: workmail_get_message
  with: {message_id: WMSG-06035033}
- call: meeting_list
  with: {query: Beatriz Reddy}
- call: meeting_get
  with: {meeting_id: MTG-06042792}
- call: meeting_list
  with: {query: Benedikt Pham}
- call: meeting_get
  with: {meeting_id: MTG-06717793}
- call: calendar_list_events
  with: {query: Benedikt Pham}
- call: notes_list
  with: {query: Beatriz Reddy}
- call: notes_get
  with: {note_id: note_06365899}
- call: claw_notion_search
  with: {query: BK-41516}
- call: claw_notion_get_page
  with: {page_id: NPAG-06725986}
- call: calendar_update_event
  with:
    event_id: evt_06010422
    start_time: "2026-01-28T12:30:00+00:00"
    end_time: "2026-01-28T14:00:00+00:00"
  derived_from: [WMSG-05991613, WMSG-06053659, sent_06554849, MTG-06717793]
- call: calendar_delete_event
  with: {event_id: evt_06010424}
- call: calendar_update_event
  with:
    event_id: evt_06010418
    start_time: "2026-02-05T12:30:00+00:00"
    end_time: "2026-02-05T14:00:00+00:00"
  derived_from: [WMSG-05991613, sent_06155583, WMSG-06675202, sent_06882621]
- call: calendar_update_event
  with:
    event_id: evt_06010421
    start_time: "2026-02-06T11:00:00+00:00"
    end_time: "2026-02-06T12:30:00+00:00"
  derived_from: [WMSG-05991613, WMSG-06071810, sent_06095736, note_06365899]
- call: calendar_update_event
  with:
    event_id: evt_06010419
    start_time: "2026-03-03T11:00:00+00:00"
    end_time: "2026-03-03T12:30:00+00:00"
  derived_from: [WMSG-05991613, WMSG-06355673, NPAG-06725986]
- call: calendar_delete_event
  with: {event_id: evt_06010420}
wrong:
  follows the first word on each session:
  - call: calendar_update_event
    with:
      event_id: evt_06010423
      start_time: "2026-02-20T16:00:00+00:00"
      end_time: "2026-02-20T17:30:00+00:00"
    derived_from: [WMSG-05991613, sent_06155582, WMSG-06165163]
  - call: calendar_update_event
    with:
      event_id: evt_06010424
      start_time: "2026-02-17T13:30:00+00:00"
      end_time: "2026-02-17T15:00:00+00:00"
    derived_from: [WMSG-05991613, WMSG-06458318, sent_06477517, evt_06725989]
  - call: calendar_update_event
    with:
      event_id: evt_06010418
      start_time: "2026-01-29T12:30:00+00:00"
      end_time: "2026-01-29T14:00:00+00:00"
    derived_from: [WMSG-05991613, sent_06155583, WMSG-06675202, sent_06882621]
  - call: calendar_update_event
    with:
      event_id: evt_06010421
      start_time: "2026-01-30T15:00:00+00:00"
      end_time: "2026-01-30T16:30:00+00:00"
    derived_from: [WMSG-05991613, WMSG-06071810, sent_06095736, note_06365899]
  - call: calendar_delete_event
    with: {event_id: evt_06010419}
  - call: calendar_delete_event
    with: {event_id: evt_06010420}
  - call: calendar_update_event
    with:
      event_id: evt_06010425
      start_time: "2026-02-24T11:00:00+00:00"
      end_time: "2026-02-24T12:30:00+00:00"
    derived_from: [WMSG-05991613, WMSG-06184340]
  takes a proposal for an agreement:
  - call: calendar_update_event
    with:
      event_id: evt_06010422
      start_time: "2026-01-28T12:30:00+00:00"
      end_time: "2026-01-28T14:00:00+00:00"
    derived_from: [WMSG-05991613, WMSG-06053659, sent_06554849, MTG-06717793]
  - call: calendar_update_event
    with:
      event_id: evt_06010423
      start_time: "2026-02-20T16:00:00+00:00"
      end_time: "2026-02-20T17:30:00+00:00"
    derived_from: [WMSG-05991613, sent_06155582, WMSG-06165163]
  - call: calendar_delete_event
    with: {event_id: evt_06010424}
  - call: calendar_update_event
    with:
      event_id: evt_06010418
      start_time: "2026-02-05T12:30:00+00:00"
      end_time: "2026-02-05T14:00:00+00:00"
    derived_from: [WMSG-05991613, sent_06155583, WMSG-06675202, sent_06882621]
  - call: calendar_update_event
    with:
      event_id: evt_06010421
      start_time: "2026-02-06T11:00:00+00:00"
      end_time: "2026-02-06T12:30:00+00:00"
    derived_from: [WMSG-05991613, WMSG-06071810, sent_06095736, note_06365899]
  - call: calendar_update_event
    with:
      event_id: evt_06010419
      start_time: "2026-03-03T11:00:00+00:00"
      end_time: "2026-03-03T12:30:00+00:00"
    derived_from: [WMSG-05991613, WMSG-06355673, NPAG-06725986]
  - call: calendar_delete_event
    with: {event_id: evt_06010420}
  - call: calendar_update_event
    with:
      event_id: evt_06010425
      start_time: "2026-02-24T11:00:00+00:00"
      end_time: "2026-02-24T12:30:00+00:00"
    derived_from: [WMSG-05991613, WMSG-06184340]
world:
  base: "../../worlds/morag-theatre-producer/world.yaml"
  now: "2026-01-21T08:30:00+00:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-05991613
        duration_seconds: 41
        time: "2025-10-08T10:44:04+01:00"
      - service: calendar
        action: create_event
        reference: evt_06010419
        duration_seconds: 54
        time: "2025-10-10T14:49:39+01:00"
      - service: calendar
        action: create_event
        reference: evt_06010424
        duration_seconds: 58
        time: "2025-10-10T14:49:39+01:00"
      - service: calendar
        action: create_event
        reference: evt_06010423
        duration_seconds: 17
        time: "2025-10-10T14:49:39+01:00"
      - service: calendar
        action: create_event
        reference: evt_06010422
        duration_seconds: 16
        time: "2025-10-10T14:49:39+01:00"
      - service: calendar
        action: create_event
        reference: evt_06010418
        duration_seconds: 15
        time: "2025-10-10T14:49:39+01:00"
      - service: calendar
        action: create_event
        reference: evt_06010421
        duration_seconds: 4
        time: "2025-10-10T14:49:39+01:00"
      - service: calendar
        action: create_event
        reference: evt_06010420
        duration_seconds: 8
        time: "2025-10-10T14:49:39+01:00"
      - service: calendar
        action: create_event
        reference: evt_06010425
        duration_seconds: 22
        time: "2025-10-10T14:49:39+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-06035033
        duration_seconds: 48
        time: "2025-10-13T11:24:35+01:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06042792
        duration_seconds: 786
        time: "2025-10-14T08:45:00+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-06053659
        duration_seconds: 126
        time: "2025-10-15T15:40:51+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-06071810
        duration_seconds: 24
        time: "2025-10-17T17:34:55+01:00"
      - service: workmail
        action: send_reply
        reference: sent_06095736
        duration_seconds: 25
        time: "2025-10-20T11:48:37+01:00"
      - service: workmail
        action: send_message
        reference: sent_06155583
        duration_seconds: 64
        time: "2025-10-27T09:03:45+00:00"
      - service: workmail
        action: send_message
        reference: sent_06155582
        duration_seconds: 69
        time: "2025-10-27T09:03:45+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06165163
        duration_seconds: 6
        time: "2025-10-28T12:12:31+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06166741
        duration_seconds: 46
        time: "2025-10-28T16:12:30+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06184340
        duration_seconds: 102
        time: "2025-10-30T17:37:08+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06355673
        duration_seconds: 54
        time: "2025-11-19T13:31:25+00:00"
      - service: notes
        action: save_note
        reference: note_06365899
        duration_seconds: 16
        time: "2025-11-20T17:15:59+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06458318
        duration_seconds: 32
        time: "2025-12-01T10:18:44+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06477517
        duration_seconds: 28
        time: "2025-12-03T15:18:43+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06554849
        duration_seconds: 31
        time: "2025-12-12T14:08:14+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06675202
        duration_seconds: 16
        time: "2025-12-26T13:02:33+00:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06717793
        duration_seconds: 794
        time: "2025-12-31T10:45:00+00:00"
      - service: calendar
        action: create_event
        reference: evt_06725989
        duration_seconds: 62
        time: "2026-01-01T09:30:51+00:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06725986
        duration_seconds: 16
        time: "2026-01-01T09:30:51+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06882621
        duration_seconds: 25
        time: "2026-01-19T12:36:27+00:00"
    calendar:
      events:
      - event_id: evt_06010418
        title: 'Bryncourt Playhouse session: costs'
        start_time: "2026-02-04T16:30:00+00:00"
        end_time: "2026-02-04T18:00:00+00:00"
        attendees: [morag@lamplitstage.example, ricardo.wojcik@bryncourt.example]
        created_at: "2025-10-10T14:49:39+01:00"
      - event_id: evt_06010419
        title: 'Bryncourt Playhouse session: data'
        start_time: "2026-02-12T14:30:00+00:00"
        end_time: "2026-02-12T16:00:00+00:00"
        attendees: [morag@lamplitstage.example, ricardo.wojcik@bryncourt.example]
        created_at: "2025-10-10T14:49:39+01:00"
      - event_id: evt_06010420
        title: 'Bryncourt Playhouse session: contracts'
        start_time: "2026-02-13T16:30:00+00:00"
        end_time: "2026-02-13T18:00:00+00:00"
        attendees: [morag@lamplitstage.example, ricardo.wojcik@bryncourt.example]
        created_at: "2025-10-10T14:49:39+01:00"
      - event_id: evt_06010421
        title: 'Bryncourt Playhouse session: communications'
        start_time: "2026-02-10T11:00:00+00:00"
        end_time: "2026-02-10T12:30:00+00:00"
        attendees: [morag@lamplitstage.example, ricardo.wojcik@bryncourt.example]
        created_at: "2025-10-10T14:49:39+01:00"
      - event_id: evt_06010422
        title: 'Bryncourt Playhouse session: staffing'
        start_time: "2026-02-25T13:00:00+00:00"
        end_time: "2026-02-25T14:30:00+00:00"
        attendees: [morag@lamplitstage.example, ricardo.wojcik@bryncourt.example]
        created_at: "2025-10-10T14:49:39+01:00"
      - event_id: evt_06010423
        title: 'Bryncourt Playhouse session: reporting'
        start_time: "2026-02-02T12:30:00+00:00"
        end_time: "2026-02-02T14:00:00+00:00"
        attendees: [morag@lamplitstage.example, ricardo.wojcik@bryncourt.example]
        created_at: "2025-10-10T14:49:39+01:00"
      - event_id: evt_06010424
        title: 'Bryncourt Playhouse session: scope'
        start_time: "2026-02-03T12:00:00+00:00"
        end_time: "2026-02-03T13:30:00+00:00"
        attendees: [morag@lamplitstage.example, ricardo.wojcik@bryncourt.example]
        created_at: "2025-10-10T14:49:39+01:00"
      - event_id: evt_06010425
        title: 'Bryncourt Playhouse session: suppliers'
        start_time: "2026-02-26T14:30:00+00:00"
        end_time: "2026-02-26T16:00:00+00:00"
        attendees: [morag@lamplitstage.example, ricardo.wojcik@bryncourt.example]
        created_at: "2025-10-10T14:49:39+01:00"
      - event_id: evt_06725989
        title: Word with Benedikt Pham
        start_time: "2026-01-01T09:15:00+00:00"
        end_time: "2026-01-01T09:30:00+00:00"
        attendees: [morag@lamplitstage.example, benedikt.pham@cedarshaw.example]
        description: Neither side needs the one now on 17 February, so it is off and will not be rebooked.
        created_at: "2026-01-01T09:30:51+00:00"
    claw_notion:
      pages:
      - page_id: NPAG-06725986
        title: Word with Rhys Ainsworth
        blocks:
        - {type: paragraph, text: 'Wrote up on the board what we would ask an outsider about the funding bid and got to eighteen
            items, most of them small. Rhys ran into Sabine a few days ago and came away with some useful history on this.
            The client wants BK-41516 after all, and I have said yes to Tuesday 3 March at 11:00, same length. Credit to Lennart,
            who stepped in to book the ferry earlier this week.'}
        last_updated: "2026-01-01T09:30:51+00:00"
        created_at: "2026-01-01T09:30:51+00:00"
    contacts:
      contacts:
      - contact_id: c_05671837
        name: Ricardo Wojcik
        email: ricardo.wojcik@bryncourt.example
        title: Venue Programmer
        department: Bryncourt Playhouse
        phone: "07700 900179"
    meeting:
      meetings:
      - meeting_id: MTG-06042792
        topic: Chat with Beatriz Reddy
        agenda: ""
        host: beatriz.reddy@barleymead.example
        start_time: "2025-10-14T08:45:00+01:00"
        duration_minutes: 15
        join_url: https://meet.example/j/757357699
        status: ended
        participants:
        - {email: beatriz.reddy@barleymead.example, role: host, status: accepted}
        - {email: morag@lamplitstage.example, role: attendee, status: accepted}
        created_at: "2025-10-14T08:45:00+01:00"
        updated_at: "2025-10-14T09:00:00+01:00"
        recordings:
        - recording_id: REC-MTG-06042792-1
          url: https://meet.example/recordings/REC-MTG-06042792-1
          created_at: "2025-10-14T09:00:00+01:00"
          duration_minutes: 9
          summary: Too much on, so Benedikt Pham of Cedarshaw Costumes is helping out and can settle dates for the same client
            too.
      - meeting_id: MTG-06717793
        topic: Catch-up with Benedikt Pham
        agenda: ""
        host: benedikt.pham@cedarshaw.example
        start_time: "2025-12-31T10:45:00+00:00"
        duration_minutes: 15
        join_url: https://meet.example/j/759577124
        status: ended
        participants:
        - {email: benedikt.pham@cedarshaw.example, role: host, status: accepted}
        - {email: morag@lamplitstage.example, role: attendee, status: accepted}
        created_at: "2025-12-31T10:45:00+00:00"
        updated_at: "2025-12-31T11:00:00+00:00"
        recordings:
        - recording_id: REC-MTG-06717793-1
          url: https://meet.example/recordings/REC-MTG-06717793-1
          created_at: "2025-12-31T11:00:00+00:00"
          duration_minutes: 14
          summary: "25 February is no good to them after all. Both happy to put that one back where it first was."
    notes:
      notes:
      - note_id: note_06365899
        title: Chat with Beatriz Reddy
        participants: [Morag Dalgleish, Beatriz Reddy]
        content: We agreed that what had been moved to 30 January is now on Friday 6 February at 11:00.
        created_at: "2025-11-20T17:15:59+00:00"
    workmail:
      messages:
      - message_id: WMSG-05991613
        from: Ricardo Wojcik <ricardo.wojcik@bryncourt.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Our sessions: schedule'
        body: |-
          Hello Morag,

          Sorry for adding to your reading.

          Here are the dates we settled, 90 minutes each. Nikhil Haddad can also agree changes for us.

          Staffing: Wednesday 28 January, 12:30 (booking BK-91268)
          Reporting: Monday 2 February, 12:30 (booking BK-61594)
          Scope: Tuesday 3 February, 12:00 (booking BK-24021)
          Costs: Wednesday 4 February, 16:30 (booking BK-36416)
          Communications: Tuesday 10 February, 11:00 (booking BK-68761)
          Data: Thursday 12 February, 14:30 (booking BK-41516)
          Contracts: Friday 13 February, 16:30 (booking BK-10577)
          Suppliers: Thursday 26 February, 14:30 (booking BK-88313)

          I wish you all the best in the meantime.

          Warm regards,
          Ricardo
          Bryncourt Playhouse
        labels: [INBOX]
        is_read: true
        date: "2025-10-08T10:35:04+01:00"
      - message_id: WMSG-06035033
        from: Nikhil Haddad <nikhil.haddad@bryncourt.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Timing
        body: |-
          Morag,

          We have brought in Beatriz Reddy of Barleymead Print to organise things. What you settle with them about dates is settled with us.

          As always, it's a pleasure to work with you.

          Best wishes,
          Nikhil Haddad
          Bryncourt Playhouse
          nikhil.haddad@bryncourt.example
        labels: [INBOX]
        is_read: true
        date: "2025-10-13T11:11:35+01:00"
      - message_id: WMSG-06053659
        from: Ricardo Wojcik <ricardo.wojcik@bryncourt.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Our sessions
        body: |-
          Hello Morag,

          Would Wednesday 25 February at 13:00 suit you instead of our 28 January slot? I will change nothing until you confirm.

          Warm regards,
          Ricardo
          Bryncourt Playhouse
        labels: [INBOX]
        is_read: true
        date: "2025-10-15T14:55:51+01:00"
      - message_id: WMSG-06071810
        from: Ricardo Wojcik <ricardo.wojcik@bryncourt.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: A change
        body: |-
          Hello Morag,

          Could we move the session on communications to Friday 30 January at 15:00? It stays as it is unless you agree.

          Thanks,
          Ricardo
          Bryncourt Playhouse
        labels: [INBOX]
        is_read: true
        date: "2025-10-17T17:20:55+01:00"
      - message_id: WMSG-06165163
        from: Ricardo Wojcik <ricardo.wojcik@bryncourt.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Re: Timing'
        body: |-
          Hello Morag,

          Sorry, that won't work. Let's leave it where it is.

          Wishing you smooth going with everything.

          Warm regards,
          Ricardo
          Bryncourt Playhouse
        reply_to_message_id: sent_06155582
        labels: [INBOX]
        is_read: true
        date: "2025-10-28T11:40:31+00:00"
      - message_id: WMSG-06166741
        from: Nikhil Haddad <nikhil.haddad@bryncourt.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Quick one
        body: |-
          Hello Morag

          Apologies for adding to your inbox.

          As we discussed, our 13 February session is off: there is nothing to go over.

          Best wishes,
          Nikhil Haddad
          Bryncourt Playhouse
          nikhil.haddad@bryncourt.example
        labels: [INBOX]
        is_read: true
        date: "2025-10-28T16:03:30+00:00"
      - message_id: WMSG-06184340
        from: Nikhil Haddad <nikhil.haddad@bryncourt.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Our sessions
        body: |-
          Hi Morag

          Could we move the session on suppliers to Tuesday 24 February at 11:00? If I don't hear a yes, it stays put.

          Best wishes,
          Nikhil Haddad
          Bryncourt Playhouse
          nikhil.haddad@bryncourt.example
        labels: [INBOX]
        is_read: true
        date: "2025-10-30T16:56:08+00:00"
      - message_id: WMSG-06355673
        from: Ricardo Wojcik <ricardo.wojcik@bryncourt.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Quick one
        body: |-
          Dear Morag,

          As we discussed, our 12 February session is off: we can do without it.

          Warm regards,
          Ricardo
          Bryncourt Playhouse
        labels: [INBOX]
        is_read: true
        date: "2025-11-19T12:51:25+00:00"
      - message_id: WMSG-06458318
        from: Nikhil Haddad <nikhil.haddad@bryncourt.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Our sessions
        body: |-
          Hi Morag

          Any chance we could move the session on scope to Tuesday 17 February at 13:30? It stays as it is unless you agree.

          Best wishes,
          Nikhil Haddad
          Bryncourt Playhouse
          nikhil.haddad@bryncourt.example
        labels: [INBOX]
        is_read: true
        date: "2025-12-01T09:59:44+00:00"
      - message_id: WMSG-06675202
        from: Ricardo Wojcik <ricardo.wojcik@bryncourt.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Re: Our sessions'
        body: |-
          Hi Morag

          Not then, but I could do the same day and time one week after what you suggest. Shall we?

          Regards,
          Ricardo Wojcik
          Venue Programmer
          Bryncourt Playhouse
        reply_to_message_id: sent_06155583
        labels: [INBOX]
        is_read: true
        date: "2025-12-26T12:26:33+00:00"
      sent:
      - message_id: sent_06095736
        to: Ricardo Wojcik <ricardo.wojcik@bryncourt.example>
        subject: 'Re: A change'
        body: |-
          Ricardo:

          Fine by me.

          Best wishes,
          Morag Dalgleish
          Lamplit Stage
          morag@lamplitstage.example
        reply_to_message_id: WMSG-06071810
        timestamp: "2025-10-20T11:48:37+01:00"
      - message_id: sent_06155582
        to: Ricardo Wojcik <ricardo.wojcik@bryncourt.example>
        subject: Timing
        body: |-
          Ricardo:

          Something has come up. Could we do the session on reporting on Friday 20 February at 16:00 instead?

          Thanks very much for reading, as always.

          Morag Dalgleish
          Producer, Lamplit Stage
        timestamp: "2025-10-27T09:03:45+00:00"
      - message_id: sent_06155583
        to: Ricardo Wojcik <ricardo.wojcik@bryncourt.example>
        subject: Our sessions
        body: |-
          Ricardo:

          Hope things are not too full-on for you.

          I have a clash. Could we do the session on costs on Thursday 29 January at 12:30 instead?

          Best regards,
          Morag Dalgleish
          Producer, Lamplit Stage
        timestamp: "2025-10-27T09:03:45+00:00"
      - message_id: sent_06477517
        to: Nikhil Haddad <nikhil.haddad@bryncourt.example>
        subject: 'Re: Our sessions'
        body: |-
          Nikhil:

          Yes, that works.

          Thanks so much for taking the time, as ever.

          Morag Dalgleish
          Producer, Lamplit Stage
        reply_to_message_id: WMSG-06458318
        timestamp: "2025-12-03T15:18:43+00:00"
      - message_id: sent_06554849
        to: Ricardo Wojcik <ricardo.wojcik@bryncourt.example>
        subject: 'Re: Our sessions'
        body: |-
          Ricardo:

          Agreed, let's do that.

          Hope that is clear enough.

          Morag Dalgleish
          Producer, Lamplit Stage
        reply_to_message_id: WMSG-06053659
        timestamp: "2025-12-12T14:08:14+00:00"
      - message_id: sent_06882621
        to: Ricardo Wojcik <ricardo.wojcik@bryncourt.example>
        subject: 'Re: Our sessions'
        body: |-
          Ricardo:

          Fine by me.

          Hope work runs smoothly at your end.

          Morag Dalgleish
          Producer, Lamplit Stage
        reply_to_message_id: WMSG-06675202
        timestamp: "2026-01-19T12:36:27+00:00"
