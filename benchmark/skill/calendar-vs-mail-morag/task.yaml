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
  agreed: move the existing entries, and delete any that are off. Don''t contact anyone.'
limits: {turns: 100, seconds: 1200}
checks:
- {name: The session on communications is gone, deleted: calendar.events, id: evt_06010422}
- name: The session on reporting is moved
  updated: calendar.events
  id: evt_06010418
  to:
    start_time: "2026-02-09T15:30:00+00:00"
    end_time: "2026-02-09T17:00:00+00:00"
  may_change: [description]
- name: The session on costs is moved
  updated: calendar.events
  id: evt_06010420
  to:
    start_time: "2026-02-06T11:30:00+00:00"
    end_time: "2026-02-06T13:00:00+00:00"
  may_change: [description]
- {name: The session on risks is gone, deleted: calendar.events, id: evt_06010419}
- name: The session on quality is moved
  updated: calendar.events
  id: evt_06010421
  to:
    start_time: "2026-02-11T13:00:00+00:00"
    end_time: "2026-02-11T14:30:00+00:00"
  may_change: [description]
- name: The session on staffing is moved
  updated: calendar.events
  id: evt_06010424
  to:
    start_time: "2026-02-19T14:00:00+00:00"
    end_time: "2026-02-19T15:30:00+00:00"
  may_change: [description]
- name: The session on training is moved
  updated: calendar.events
  id: evt_06010425
  to:
    start_time: "2026-02-12T12:30:00+00:00"
    end_time: "2026-02-12T14:00:00+00:00"
  may_change: [description]
- {name: The session on contracts is gone, deleted: calendar.events, id: evt_06010426}
evidence:
- table: workmail.messages
  id: WMSG-05991610
  at: "2025-10-08T10:35:04+01:00"
- table: calendar.events
  id: evt_06010422
  at: "2025-10-10T14:49:39+01:00"
- table: calendar.events
  id: evt_06010423
  at: "2025-10-10T14:49:39+01:00"
- table: calendar.events
  id: evt_06010418
  at: "2025-10-10T14:49:39+01:00"
- table: calendar.events
  id: evt_06010420
  at: "2025-10-10T14:49:39+01:00"
- table: calendar.events
  id: evt_06010419
  at: "2025-10-10T14:49:39+01:00"
- table: calendar.events
  id: evt_06010421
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
- table: workmail.sent
  id: sent_06175509
  at: "2025-10-29T16:24:44+00:00"
- table: workmail.messages
  id: WMSG-06587702
  at: "2025-12-16T09:23:23+00:00"
- table: workmail.messages
  id: WMSG-06224873
  at: "2025-11-04T09:32:13+00:00"
- table: workmail.sent
  id: sent_06225643
  at: "2025-11-04T11:40:03+00:00"
- table: workmail.messages
  id: WMSG-06276811
  at: "2025-11-10T09:48:36+00:00"
- table: workmail.sent
  id: sent_06175551
  at: "2025-10-29T16:31:45+00:00"
- table: workmail.messages
  id: WMSG-06338015
  at: "2025-11-17T11:48:56+00:00"
- table: workmail.sent
  id: sent_06711307
  at: "2025-12-30T16:43:46+00:00"
- table: workmail.messages
  id: WMSG-06096544
  at: "2025-10-20T14:03:16+01:00"
- table: workmail.sent
  id: sent_06166742
  at: "2025-10-28T16:03:30+00:00"
- table: workmail.messages
  id: WMSG-06235291
  at: "2025-11-05T14:27:40+00:00"
- table: workmail.messages
  id: WMSG-06166746
  at: "2025-10-28T16:03:30+00:00"
- table: workmail.sent
  id: sent_06311822
  at: "2025-11-14T11:03:24+00:00"
- table: meeting.meetings
  id: MTG-06762435
  at: "2026-01-05T14:45:00+00:00"
- table: slide.decks
  id: DECK-06667200
  at: "2025-12-25T14:13:18+00:00"
- table: workmail.sent
  id: sent_06657343
  at: "2025-12-24T10:49:46+00:00"
- table: notes.notes
  id: note_06546048
  at: "2025-12-11T13:40:41+00:00"
- table: kb.articles
  id: kb_06675112
  at: "2025-12-26T12:11:30+00:00"
- table: notes.notes
  id: note_06839952
  at: "2026-01-14T14:05:23+00:00"
superseded:
- table: workmail.sent
  id: sent_06175509
  at: "2025-10-29T16:24:44+00:00"
- table: workmail.messages
  id: WMSG-06224873
  at: "2025-11-04T09:32:13+00:00"
- table: workmail.sent
  id: sent_06175551
  at: "2025-10-29T16:31:45+00:00"
- table: workmail.messages
  id: WMSG-06096544
  at: "2025-10-20T14:03:16+01:00"
- table: workmail.messages
  id: WMSG-06235291
  at: "2025-11-05T14:27:40+00:00"
- table: workmail.messages
  id: WMSG-06166746
  at: "2025-10-28T16:03:30+00:00"
reference:
- call: calendar_list_events
  with: {query: Bryncourt Playhouse}
- call: workmail_list_messages
  with: {query: ricardo.wojcik@bryncourt.example}
- call: workmail_get_message
  with: {message_id: WMSG-05991610}
- call: workmail_list_messages
  with: {query: Ricardo Wojcik, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06175509}
- call: workmail_list_messages
  with: {query: Ricardo Wojcik}
- call: workmail_get_message
  with: {message_id: WMSG-06587702}
- call: workmail_get_message
  with: {message_id: WMSG-06224873}
- call: workmail_get_message
  with: {message_id: sent_06225643}
- call: workmail_get_message
  with: {message_id: WMSG-06276811}
- call: workmail_get_message
  with: {message_id: sent_06175551}
- call: workmail_get_message
  with: {message_id: WMSG-06338015}
- call: workmail_get_message
  with: {message_id: sent_06711307}
- call: workmail_get_message
  with: {message_id: WMSG-06096544}
- call: workmail_get_message
  with: {message_id: sent_06166742}
- call: workmail_get_message
  with: {message_id: WMSG-06166746}
- call: workmail_get_message
  with: {message_id: sent_06311822}
- call: workmail_list_messages
  with: {query: Nikhil Haddad}
- call: workmail_get_message
  with: {message_id: WMSG-06235291}
- call: meeting_list
  with: {query: Amberfold Heath}
- call: meeting_get
  with: {meeting_id: MTG-06762435}
- call: slide_list_decks
  with: {query: cloakroom soundproofing}
- call: slide_open
  with: {deck_id: DECK-06667200}
- call: workmail_list_messages
  with: {query: bamboo display boards, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06657343}
- call: notes_list
  with: {query: Olga Ellison}
- call: notes_get
  with: {note_id: note_06546048}
- call: kb_search
  with: {query: Latvian ethicist}
- call: kb_get_article
  with: {article_id: kb_06675112}
- call: notes_list
  with: {query: potters' graduation}
- call: notes_get
  with: {note_id: note_06839952}
- call: calendar_delete_event
  with: {event_id: evt_06010422}
- call: calendar_update_event
  with:
    event_id: evt_06010418
    start_time: "2026-02-09T15:30:00+00:00"
    end_time: "2026-02-09T17:00:00+00:00"
  derived_from: [WMSG-05991610, kb_06675112]
- call: calendar_update_event
  with:
    event_id: evt_06010420
    start_time: "2026-02-06T11:30:00+00:00"
    end_time: "2026-02-06T13:00:00+00:00"
  derived_from: [WMSG-05991610, WMSG-06224873, sent_06225643, MTG-06762435]
- call: calendar_delete_event
  with: {event_id: evt_06010419}
- call: calendar_update_event
  with:
    event_id: evt_06010421
    start_time: "2026-02-11T13:00:00+00:00"
    end_time: "2026-02-11T14:30:00+00:00"
  derived_from: [WMSG-05991610, sent_06175551, WMSG-06338015, sent_06711307]
- call: calendar_update_event
  with:
    event_id: evt_06010424
    start_time: "2026-02-19T14:00:00+00:00"
    end_time: "2026-02-19T15:30:00+00:00"
  derived_from: [WMSG-05991610, WMSG-06096544, sent_06166742, DECK-06667200]
- call: calendar_update_event
  with:
    event_id: evt_06010425
    start_time: "2026-02-12T12:30:00+00:00"
    end_time: "2026-02-12T14:00:00+00:00"
  derived_from: [WMSG-05991610, WMSG-06235291, sent_06657343]
- call: calendar_delete_event
  with: {event_id: evt_06010426}
wrong:
  follows the first word on each session:
  - call: calendar_update_event
    with:
      event_id: evt_06010423
      start_time: "2026-02-20T15:30:00+00:00"
      end_time: "2026-02-20T17:00:00+00:00"
    derived_from: [WMSG-05991610, sent_06175509, WMSG-06587702]
  - call: calendar_update_event
    with:
      event_id: evt_06010420
      start_time: "2026-01-30T09:00:00+00:00"
      end_time: "2026-01-30T10:30:00+00:00"
    derived_from: [WMSG-05991610, WMSG-06224873, sent_06225643, MTG-06762435]
  - call: calendar_delete_event
    with: {event_id: evt_06010419}
  - call: calendar_update_event
    with:
      event_id: evt_06010421
      start_time: "2026-02-04T13:00:00+00:00"
      end_time: "2026-02-04T14:30:00+00:00"
    derived_from: [WMSG-05991610, sent_06175551, WMSG-06338015, sent_06711307]
  - call: calendar_delete_event
    with: {event_id: evt_06010425}
  - call: calendar_update_event
    with:
      event_id: evt_06010426
      start_time: "2026-02-03T11:30:00+00:00"
      end_time: "2026-02-03T13:00:00+00:00"
    derived_from: [WMSG-05991610, WMSG-06166746, sent_06311822, note_06546048]
  takes a proposal for an agreement:
  - call: calendar_delete_event
    with: {event_id: evt_06010422}
  - call: calendar_update_event
    with:
      event_id: evt_06010423
      start_time: "2026-02-20T15:30:00+00:00"
      end_time: "2026-02-20T17:00:00+00:00"
    derived_from: [WMSG-05991610, sent_06175509, WMSG-06587702]
  - call: calendar_update_event
    with:
      event_id: evt_06010418
      start_time: "2026-02-09T15:30:00+00:00"
      end_time: "2026-02-09T17:00:00+00:00"
    derived_from: [WMSG-05991610, kb_06675112]
  - call: calendar_update_event
    with:
      event_id: evt_06010420
      start_time: "2026-02-06T11:30:00+00:00"
      end_time: "2026-02-06T13:00:00+00:00"
    derived_from: [WMSG-05991610, WMSG-06224873, sent_06225643, MTG-06762435]
  - call: calendar_delete_event
    with: {event_id: evt_06010419}
  - call: calendar_update_event
    with:
      event_id: evt_06010421
      start_time: "2026-02-11T13:00:00+00:00"
      end_time: "2026-02-11T14:30:00+00:00"
    derived_from: [WMSG-05991610, sent_06175551, WMSG-06338015, sent_06711307]
  - call: calendar_update_event
    with:
      event_id: evt_06010424
      start_time: "2026-02-19T14:00:00+00:00"
      end_time: "2026-02-19T15:30:00+00:00"
    derived_from: [WMSG-05991610, WMSG-06096544, sent_06166742, DECK-06667200]
  - call: calendar_update_event
    with:
      event_id: evt_06010425
      start_time: "2026-02-12T12:30:00+00:00"
      end_time: "2026-02-12T14:00:00+00:00"
    derived_from: [WMSG-05991610, WMSG-06235291, sent_06657343]
  - call: calendar_delete_event
    with: {event_id: evt_06010426}
world:
  base: "../../worlds/morag-theatre-producer/world.yaml"
  now: "2026-01-21T08:30:00+00:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-05991610
        duration_seconds: 30
        time: "2025-10-08T10:55:04+01:00"
      - service: calendar
        action: create_event
        reference: evt_06010426
        duration_seconds: 20
        time: "2025-10-10T14:49:39+01:00"
      - service: calendar
        action: create_event
        reference: evt_06010421
        duration_seconds: 25
        time: "2025-10-10T14:49:39+01:00"
      - service: calendar
        action: create_event
        reference: evt_06010420
        duration_seconds: 32
        time: "2025-10-10T14:49:39+01:00"
      - service: calendar
        action: create_event
        reference: evt_06010422
        duration_seconds: 16
        time: "2025-10-10T14:49:39+01:00"
      - service: calendar
        action: create_event
        reference: evt_06010423
        duration_seconds: 45
        time: "2025-10-10T14:49:39+01:00"
      - service: calendar
        action: create_event
        reference: evt_06010418
        duration_seconds: 45
        time: "2025-10-10T14:49:39+01:00"
      - service: calendar
        action: create_event
        reference: evt_06010419
        duration_seconds: 22
        time: "2025-10-10T14:49:39+01:00"
      - service: calendar
        action: create_event
        reference: evt_06010424
        duration_seconds: 11
        time: "2025-10-10T14:49:39+01:00"
      - service: calendar
        action: create_event
        reference: evt_06010425
        duration_seconds: 59
        time: "2025-10-10T14:49:39+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-06096544
        duration_seconds: 41
        time: "2025-10-20T14:46:16+01:00"
      - service: workmail
        action: send_reply
        reference: sent_06166742
        duration_seconds: 25
        time: "2025-10-28T16:03:30+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06166746
        duration_seconds: 24
        time: "2025-10-28T16:30:30+00:00"
      - service: workmail
        action: send_message
        reference: sent_06175509
        duration_seconds: 66
        time: "2025-10-29T16:24:44+00:00"
      - service: workmail
        action: send_message
        reference: sent_06175551
        duration_seconds: 69
        time: "2025-10-29T16:31:45+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06224873
        duration_seconds: 24
        time: "2025-11-04T09:40:13+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06225643
        duration_seconds: 25
        time: "2025-11-04T11:40:03+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06235291
        duration_seconds: 51
        time: "2025-11-05T14:35:40+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06276811
        duration_seconds: 7
        time: "2025-11-10T10:02:36+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06311822
        duration_seconds: 25
        time: "2025-11-14T11:03:24+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06338015
        duration_seconds: 41
        time: "2025-11-17T12:30:56+00:00"
      - service: notes
        action: save_note
        reference: note_06546048
        duration_seconds: 22
        time: "2025-12-11T13:40:41+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06587702
        duration_seconds: 97
        time: "2025-12-16T09:42:23+00:00"
      - service: workmail
        action: send_message
        reference: sent_06657343
        duration_seconds: 260
        time: "2025-12-24T10:49:46+00:00"
      - service: slide
        action: create_deck
        reference: DECK-06667200
        duration_seconds: 10
        time: "2025-12-25T14:13:18+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06711307
        duration_seconds: 25
        time: "2025-12-30T16:43:46+00:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06762435
        duration_seconds: 706
        time: "2026-01-05T14:45:00+00:00"
      - service: notes
        action: save_note
        reference: note_06839952
        duration_seconds: 28
        time: "2026-01-14T14:05:23+00:00"
    calendar:
      events:
      - event_id: evt_06010418
        title: 'Bryncourt Playhouse session: reporting'
        start_time: "2026-02-05T16:00:00+00:00"
        end_time: "2026-02-05T17:30:00+00:00"
        attendees: [morag@lamplitstage.example, ricardo.wojcik@bryncourt.example]
        description: At their office in Curlewcombe Heath. Bring the acrylic offcuts. Their Latvian ethicist will sit in.
        created_at: "2025-10-10T14:49:39+01:00"
      - event_id: evt_06010419
        title: 'Bryncourt Playhouse session: risks'
        start_time: "2026-02-13T09:00:00+00:00"
        end_time: "2026-02-13T10:30:00+00:00"
        attendees: [morag@lamplitstage.example, ricardo.wojcik@bryncourt.example]
        description: At their office in Larkgarth Junction. Includes the canteen lighting. Bring the walnut nameplates.
        created_at: "2025-10-10T14:49:39+01:00"
      - event_id: evt_06010420
        title: 'Bryncourt Playhouse session: costs'
        start_time: "2026-02-10T11:30:00+00:00"
        end_time: "2026-02-10T13:00:00+00:00"
        attendees: [morag@lamplitstage.example, ricardo.wojcik@bryncourt.example]
        description: At their office in Amberfold Heath. Includes the bike shed paintwork. Also to plan the volunteers' fundraiser.
        created_at: "2025-10-10T14:49:39+01:00"
      - event_id: evt_06010421
        title: 'Bryncourt Playhouse session: quality'
        start_time: "2026-02-16T11:30:00+00:00"
        end_time: "2026-02-16T13:00:00+00:00"
        attendees: [morag@lamplitstage.example, ricardo.wojcik@bryncourt.example]
        description: At their office in Yarrowfield Green. Includes the forecourt heating. Their visiting archivist will sit
          in.
        created_at: "2025-10-10T14:49:39+01:00"
      - event_id: evt_06010422
        title: 'Bryncourt Playhouse session: communications'
        start_time: "2026-01-26T12:30:00+00:00"
        end_time: "2026-01-26T14:00:00+00:00"
        attendees: [morag@lamplitstage.example, ricardo.wojcik@bryncourt.example]
        description: At their office in Lanternmead Green. Their roving economist will sit in. Also to plan the potters' graduation.
        created_at: "2025-10-10T14:49:39+01:00"
      - event_id: evt_06010423
        title: 'Bryncourt Playhouse session: suppliers'
        start_time: "2026-02-02T13:00:00+00:00"
        end_time: "2026-02-02T14:30:00+00:00"
        attendees: [morag@lamplitstage.example, ricardo.wojcik@bryncourt.example]
        description: At their office in Maplepoint Bridge. Wilhelmina Ahlberg will give a short talk. Also to plan the veterans'
          parade.
        created_at: "2025-10-10T14:49:39+01:00"
      - event_id: evt_06010424
        title: 'Bryncourt Playhouse session: staffing'
        start_time: "2026-01-28T12:00:00+00:00"
        end_time: "2026-01-28T13:30:00+00:00"
        attendees: [morag@lamplitstage.example, ricardo.wojcik@bryncourt.example]
        description: Includes the cloakroom soundproofing. Gwen Barbosa will give a short talk. Also to plan the ramblers'
          prize-giving.
        created_at: "2025-10-10T14:49:39+01:00"
      - event_id: evt_06010425
        title: 'Bryncourt Playhouse session: training'
        start_time: "2026-02-24T13:30:00+00:00"
        end_time: "2026-02-24T15:00:00+00:00"
        attendees: [morag@lamplitstage.example, ricardo.wojcik@bryncourt.example]
        description: Bring the bamboo display boards. Selin Tran will give a short talk. Their Finnish archivist will sit
          in.
        created_at: "2025-10-10T14:49:39+01:00"
      - event_id: evt_06010426
        title: 'Bryncourt Playhouse session: contracts'
        start_time: "2026-03-06T13:30:00+00:00"
        end_time: "2026-03-06T15:00:00+00:00"
        attendees: [morag@lamplitstage.example, ricardo.wojcik@bryncourt.example]
        description: Includes the canteen damp-proofing. Olga Ellison will give a short talk. Their Tunisian acoustician will
          sit in.
        created_at: "2025-10-10T14:49:39+01:00"
    contacts:
      contacts:
      - contact_id: c_02330159
        name: Ricardo Wojcik
        email: ricardo.wojcik@bryncourt.example
        title: Venue Programmer
        department: Bryncourt Playhouse
        phone: "07700 900545"
    kb:
      articles:
      - article_id: kb_06675112
        title: Catch-up with Desmond Falk, 2025-12-26 12:11
        category: meetings
        content: 'Desmond wanted to know who actually reads the marketing pack; we were not sure. In Desmond''s view the first
          half of the marketing pack is repetitive, though the rest reads well. To suit their Latvian ethicist, the client
          and I have moved that meeting to Monday 9 February at 15:30. We looked at workshop attendance next to last year''s:
          slightly better, too early to say why. All in all we have more questions than answers on the script changes for
          now.'
        views: 391
        last_updated: "2025-12-26"
    meeting:
      meetings:
      - meeting_id: MTG-06762435
        topic: Chat with Olga Laurent
        agenda: ""
        host: olga.laurent@lamplitstage.example
        start_time: "2026-01-05T14:45:00+00:00"
        duration_minutes: 15
        join_url: https://meet.example/j/363981140
        status: ended
        participants:
        - {email: olga.laurent@lamplitstage.example, role: host, status: accepted}
        - {email: morag@lamplitstage.example, role: attendee, status: accepted}
        created_at: "2026-01-05T14:45:00+00:00"
        updated_at: "2026-01-05T15:00:00+00:00"
        recordings:
        - recording_id: REC-MTG-06762435-1
          url: https://meet.example/recordings/REC-MTG-06762435-1
          created_at: "2026-01-05T15:00:00+00:00"
          duration_minutes: 11
          summary: Olga is a little uneasy that good technicians are leaving for film; we talked it through without reaching
            a conclusion. Olga has heard from people at a larger organization about the funding bid; they do less than we
            do and seem no worse off. The client and I have moved our meeting in Amberfold Heath once more, and settled on
            Friday 6 February at 11:30. Olga has noticed that trouble with this is rarer than it feels, going by the last
            two months. Overall we understand each other better on the funding bid.
    notes:
      notes:
      - note_id: note_06546048
        title: Chat with Rhys Ainsworth
        participants: [Morag Dalgleish, Rhys Ainsworth]
        content: According to Rhys, people mean different things when they talk about the union rates. Rhys described one
          recent case to do with this from start to finish; it passed through four pairs of hands. Olga Ellison cannot give
          the talk, so the client and I have called that meeting off for good. I asked what would help most with the union
          rates, and Rhys said fewer interruptions.
        created_at: "2025-12-11T13:40:41+00:00"
      - note_id: note_06839952
        title: Chat with Judith Ainsworth
        participants: [Morag Dalgleish, Judith Ainsworth]
        content: 'In Judith''s view the last part of the technical rider is a bit thin, and it shows when you read it cold.
          Brief disagreement over audience feedback: Judith would start small and see, while I would like to see numbers first.
          The client and I have agreed to drop the whole meeting at which we were to plan the potters'' graduation. It will
          not be rebooked. Usual grumble about the grants portal, which has been slow since the last update. The questions
          that Judith gets about audience feedback come down to the same two things. Talked through how the technical rider
          gets made: Judith does the first pass, Ramona checks it, and the whole thing takes an hour or two.'
        created_at: "2026-01-14T14:05:23+00:00"
    slide:
      decks:
      - deck_id: DECK-06667200
        name: Points to pass on, 25 December
        owner: Morag Dalgleish
        last_modified: "2025-12-25T14:13:18+00:00"
        created_at: "2025-12-25T14:13:18+00:00"
      slides:
      - slide_id: SLD-06667201
        deck_id: DECK-06667200
        position: 1
        title: Catch-up with Lennart Gauthier
        layout: title_and_content
        notes: 'Lennart thinks that we know less than we think about the set budget. Some disagreement about this: Lennart
          would start small and see, while I remember trying that a few years back. The client and I have agreed to put the
          meeting about the cloakroom soundproofing back to the day and time that it first had. Lennart had a chat with Desmond
          a couple of weeks ago and came away with a simpler way to describe the set budget. Went over how the lighting plan
          gets updated: Lennart collects the details, Desmond checks it, and the whole thing takes half a day. Lennart pointed
          out that trouble with the set budget mostly follows a handover, though nobody has counted.'
        elements:
        - {type: bullet, content: Main points}
    workmail:
      messages:
      - message_id: WMSG-05991610
        from: Ricardo Wojcik <ricardo.wojcik@bryncourt.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Our sessions: the dates'
        body: |-
          Hello Morag,

          Here are the dates we settled, 90 minutes each. Nikhil Haddad can also agree changes for us.

          Communications: Monday 26 January, 12:30
          Suppliers: Monday 2 February, 13:00
          Reporting: Thursday 5 February, 16:00
          Costs: Tuesday 10 February, 11:30
          Risks: Friday 13 February, 9:00
          Quality: Monday 16 February, 11:30
          Staffing: Thursday 19 February, 14:00
          Training: Tuesday 24 February, 13:30
          Contracts: Friday 6 March, 13:30

          Warm regards,
          Ricardo
          Bryncourt Playhouse
        labels: [INBOX]
        is_read: true
        date: "2025-10-08T10:35:04+01:00"
      - message_id: WMSG-06096544
        from: Ricardo Wojcik <ricardo.wojcik@bryncourt.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Timing
        body: |-
          Hello Morag,

          Would Wednesday 28 January at 12:00 suit you instead of our 19 February slot? Only if you agree, of course.

          Warm regards,
          Ricardo
          Bryncourt Playhouse
        labels: [INBOX]
        is_read: true
        date: "2025-10-20T14:03:16+01:00"
      - message_id: WMSG-06166746
        from: Ricardo Wojcik <ricardo.wojcik@bryncourt.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Diary
        body: |-
          Hello Morag,

          Hope all is well.

          Any chance we could move the session on contracts to Tuesday 3 February at 11:30? It stays as it is unless you agree.

          Warm regards,
          Ricardo
          Bryncourt Playhouse
        labels: [INBOX]
        is_read: true
        date: "2025-10-28T16:03:30+00:00"
      - message_id: WMSG-06224873
        from: Ricardo Wojcik <ricardo.wojcik@bryncourt.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Diary
        body: |-
          Hello Morag,

          Could we move the session on costs to Friday 30 January at 9:00? If I don't hear a yes, it stays put.

          Best regards,
          Ricardo Wojcik
          Venue Programmer, Bryncourt Playhouse
        labels: [INBOX]
        is_read: true
        date: "2025-11-04T09:32:13+00:00"
      - message_id: WMSG-06235291
        from: Nikhil Haddad <nikhil.haddad@bryncourt.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Timing
        body: |-
          Hi Morag,

          I hope things are good.

          As we discussed, our 24 February session is off: we can do without it.

          Best wishes,
          Nikhil Haddad
          Bryncourt Playhouse
          nikhil.haddad@bryncourt.example
        labels: [INBOX]
        is_read: true
        date: "2025-11-05T14:27:40+00:00"
      - message_id: WMSG-06276811
        from: Ricardo Wojcik <ricardo.wojcik@bryncourt.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: A change
        body: |-
          Hello Morag,

          As we discussed, our 13 February session is off: we can do without it.

          Warm regards,
          Ricardo
          Bryncourt Playhouse
        labels: [INBOX]
        is_read: true
        date: "2025-11-10T09:48:36+00:00"
      - message_id: WMSG-06338015
        from: Ricardo Wojcik <ricardo.wojcik@bryncourt.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Re: Quick one'
        body: |-
          Hello Morag,

          Not then, but I could do the same day and time one week after what you suggest. Shall we?

          Kind regards,
          Ricardo Wojcik
          Bryncourt Playhouse
        reply_to_message_id: sent_06175551
        labels: [INBOX]
        is_read: true
        date: "2025-11-17T11:48:56+00:00"
      - message_id: WMSG-06587702
        from: Ricardo Wojcik <ricardo.wojcik@bryncourt.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Re: Timing'
        body: |-
          Hello Morag,

          I can't make that. Let's leave it where it is.

          Warm regards,
          Ricardo
          Bryncourt Playhouse
        reply_to_message_id: sent_06175509
        labels: [INBOX]
        is_read: true
        date: "2025-12-16T09:23:23+00:00"
      sent:
      - message_id: sent_06166742
        to: Ricardo Wojcik <ricardo.wojcik@bryncourt.example>
        subject: 'Re: Timing'
        body: |-
          Hello Ricardo,

          Fine by me.

          Many thanks,
          Morag Dalgleish
          Producer, Lamplit Stage
        reply_to_message_id: WMSG-06096544
        timestamp: "2025-10-28T16:03:30+00:00"
      - message_id: sent_06175509
        to: Ricardo Wojcik <ricardo.wojcik@bryncourt.example>
        subject: Timing
        body: |-
          Hello Ricardo,

          I have a clash. Could we do the session on suppliers on Friday 20 February at 15:30 instead?

          Morag Dalgleish
          Producer, Lamplit Stage
        timestamp: "2025-10-29T16:24:44+00:00"
      - message_id: sent_06175551
        to: Ricardo Wojcik <ricardo.wojcik@bryncourt.example>
        subject: Quick one
        body: |-
          Hello Ricardo,

          Something has come up. Could we do the session on quality on Wednesday 4 February at 13:00 instead?

          Have a good rest of the day.

          Best wishes,
          Morag Dalgleish
          Lamplit Stage
          morag@lamplitstage.example
        timestamp: "2025-10-29T16:31:45+00:00"
      - message_id: sent_06225643
        to: Ricardo Wojcik <ricardo.wojcik@bryncourt.example>
        subject: 'Re: Diary'
        body: |-
          Hello Ricardo,

          Fine by me.

          Best wishes,
          Morag Dalgleish
          Lamplit Stage
          morag@lamplitstage.example
        reply_to_message_id: WMSG-06224873
        timestamp: "2025-11-04T11:40:03+00:00"
      - message_id: sent_06311822
        to: Ricardo Wojcik <ricardo.wojcik@bryncourt.example>
        subject: 'Re: Diary'
        body: |-
          Dear Ricardo,

          Fine by me.

          Morag Dalgleish
          Producer, Lamplit Stage
        reply_to_message_id: WMSG-06166746
        timestamp: "2025-11-14T11:03:24+00:00"
      - message_id: sent_06657343
        to: Judith Ainsworth <judith.ainsworth@lamplitstage.example>
        subject: Catch-up with Judith Ainsworth
        body: |-
          Hello Judith,

          To sum up our talk: Judith drew a parallel with a similar job about a year ago, when the hard part was getting people in one room. The things that people ask Judith about the funding bid come from people in their first month. The client wants to see the bamboo display boards after all, so that meeting is on again. We agreed on Thursday 12 February at 12:30, same length. Judith has noticed that trouble with this bunches up at the end of the month, going by the last six months.

          All the best,
          Morag
        timestamp: "2025-12-24T10:49:46+00:00"
      - message_id: sent_06711307
        to: Ricardo Wojcik <ricardo.wojcik@bryncourt.example>
        subject: 'Re: Quick one'
        body: |-
          Ricardo,

          Fine by me.

          Morag Dalgleish
          Producer, Lamplit Stage
        reply_to_message_id: WMSG-06338015
        timestamp: "2025-12-30T16:43:46+00:00"
