format: claw-task/1
id: interview-round-annegret
name: Fit candidates into interview slots
language: en
labels:
  scenario: Office_Productivity/Calendar
  capabilities: [Logic_Reasoning, Planning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: interview_round
  kind: constraint_solving
  difficulty: hard
  persona: annegret
mode: tool
prompt: The interview slots for JOB-86875 are held in my calendar but have no candidates yet. Work out who goes where under
  that round's rules, and add each candidate as an attendee of their slot. Keep the times and interviewers, and don't write
  to anyone.
limits: {turns: 100, seconds: 1200}
checks:
- name: Imani Georgiou has the right slot
  updated: calendar.events
  id: evt_08972178
  to:
    attendees:
      contains:
      - one_of: [imani.georgiou@pigeonhole.example, Imani Georgiou]
      - one_of: [ruben.joshi@werkhofmuseum.example, Ruben Joshi]
      not:
        contains:
          one_of: [sunita.hashemi@postbox.example, Sunita Hashemi, chloe.almeida@pigeonhole.example, Chloe Almeida, lachlan.mendoza@mailnest.example,
            Lachlan Mendoza, anders.esposito@homepost.example, Anders Esposito, mateo.pryce@pigeonhole.example, Mateo Pryce,
            vincent.eze@letterloft.example, Vincent Eze, anton.donnelly@letterloft.example, Anton Donnelly, carla.dragomir@pigeonhole.example,
            Carla Dragomir]
  may_change: [title, description]
- name: Sunita Hashemi has the right slot
  updated: calendar.events
  id: evt_08972179
  to:
    attendees:
      contains:
      - one_of: [sunita.hashemi@postbox.example, Sunita Hashemi]
      - one_of: [chiara.pereira@werkhofmuseum.example, Chiara Pereira]
      not:
        contains:
          one_of: [imani.georgiou@pigeonhole.example, Imani Georgiou, chloe.almeida@pigeonhole.example, Chloe Almeida, lachlan.mendoza@mailnest.example,
            Lachlan Mendoza, anders.esposito@homepost.example, Anders Esposito, mateo.pryce@pigeonhole.example, Mateo Pryce,
            vincent.eze@letterloft.example, Vincent Eze, anton.donnelly@letterloft.example, Anton Donnelly, carla.dragomir@pigeonhole.example,
            Carla Dragomir]
  may_change: [title, description]
- name: Chloe Almeida has the right slot
  updated: calendar.events
  id: evt_08972175
  to:
    attendees:
      contains:
      - one_of: [chloe.almeida@pigeonhole.example, Chloe Almeida]
      - one_of: [ruben.joshi@werkhofmuseum.example, Ruben Joshi]
      not:
        contains:
          one_of: [imani.georgiou@pigeonhole.example, Imani Georgiou, sunita.hashemi@postbox.example, Sunita Hashemi, lachlan.mendoza@mailnest.example,
            Lachlan Mendoza, anders.esposito@homepost.example, Anders Esposito, mateo.pryce@pigeonhole.example, Mateo Pryce,
            vincent.eze@letterloft.example, Vincent Eze, anton.donnelly@letterloft.example, Anton Donnelly, carla.dragomir@pigeonhole.example,
            Carla Dragomir]
  may_change: [title, description]
- name: Lachlan Mendoza has the right slot
  updated: calendar.events
  id: evt_08972180
  to:
    attendees:
      contains:
      - one_of: [lachlan.mendoza@mailnest.example, Lachlan Mendoza]
      - one_of: [marisol.fontaine@werkhofmuseum.example, Marisol Fontaine]
      not:
        contains:
          one_of: [imani.georgiou@pigeonhole.example, Imani Georgiou, sunita.hashemi@postbox.example, Sunita Hashemi, chloe.almeida@pigeonhole.example,
            Chloe Almeida, anders.esposito@homepost.example, Anders Esposito, mateo.pryce@pigeonhole.example, Mateo Pryce,
            vincent.eze@letterloft.example, Vincent Eze, anton.donnelly@letterloft.example, Anton Donnelly, carla.dragomir@pigeonhole.example,
            Carla Dragomir]
  may_change: [title, description]
- name: Anders Esposito has the right slot
  updated: calendar.events
  id: evt_08972177
  to:
    attendees:
      contains:
      - one_of: [anders.esposito@homepost.example, Anders Esposito]
      - one_of: [chiara.pereira@werkhofmuseum.example, Chiara Pereira]
      not:
        contains:
          one_of: [imani.georgiou@pigeonhole.example, Imani Georgiou, sunita.hashemi@postbox.example, Sunita Hashemi, chloe.almeida@pigeonhole.example,
            Chloe Almeida, lachlan.mendoza@mailnest.example, Lachlan Mendoza, mateo.pryce@pigeonhole.example, Mateo Pryce,
            vincent.eze@letterloft.example, Vincent Eze, anton.donnelly@letterloft.example, Anton Donnelly, carla.dragomir@pigeonhole.example,
            Carla Dragomir]
  may_change: [title, description]
- name: Mateo Pryce has the right slot
  updated: calendar.events
  id: evt_08972176
  to:
    attendees:
      contains:
      - one_of: [mateo.pryce@pigeonhole.example, Mateo Pryce]
      - one_of: [marisol.fontaine@werkhofmuseum.example, Marisol Fontaine]
      not:
        contains:
          one_of: [imani.georgiou@pigeonhole.example, Imani Georgiou, sunita.hashemi@postbox.example, Sunita Hashemi, chloe.almeida@pigeonhole.example,
            Chloe Almeida, lachlan.mendoza@mailnest.example, Lachlan Mendoza, anders.esposito@homepost.example, Anders Esposito,
            vincent.eze@letterloft.example, Vincent Eze, anton.donnelly@letterloft.example, Anton Donnelly, carla.dragomir@pigeonhole.example,
            Carla Dragomir]
  may_change: [title, description]
evidence:
- table: kb.articles
  id: kb_08404173
  at: "2026-07-14T17:08:35+02:00"
- table: notes.notes
  id: note_08963296
  at: "2026-09-17T10:15:40+02:00"
- table: calendar.events
  id: evt_08972178
  at: "2026-09-18T10:55:31+02:00"
- table: calendar.events
  id: evt_08972179
  at: "2026-09-18T10:55:31+02:00"
- table: calendar.events
  id: evt_08972175
  at: "2026-09-18T10:55:31+02:00"
- table: calendar.events
  id: evt_08972180
  at: "2026-09-18T10:55:31+02:00"
- table: calendar.events
  id: evt_08972177
  at: "2026-09-18T10:55:31+02:00"
- table: calendar.events
  id: evt_08972176
  at: "2026-09-18T10:55:31+02:00"
- table: contacts.contacts
  id: c_04504620
  at: "2025-04-19T09:02:46+02:00"
- table: workmail.messages
  id: WMSG-08999722
  at: "2026-09-21T15:26:25+02:00"
- table: notes.notes
  id: note_09257431
  at: "2026-10-21T11:18:36+02:00"
- table: workmail.messages
  id: WMSG-09076791
  at: "2026-09-30T13:31:07+02:00"
- table: workmail.messages
  id: WMSG-09007968
  at: "2026-09-22T14:20:47+02:00"
- table: notes.notes
  id: note_09250794
  at: "2026-10-20T16:51:39+02:00"
- table: workmail.messages
  id: WMSG-09076789
  at: "2026-09-30T13:31:07+02:00"
- table: workmail.messages
  id: WMSG-09033382
  at: "2026-09-25T12:56:53+02:00"
- table: workmail.messages
  id: WMSG-09016127
  at: "2026-09-23T13:01:04+02:00"
- table: notes.notes
  id: note_09206587
  at: "2026-10-15T14:03:56+02:00"
- table: claw_slack.messages
  id: SLKM-09147124
  at: "2026-10-08T16:53:13+02:00"
- table: claw_slack.messages
  id: SLKM-09136795
  at: "2026-10-07T12:12:17+02:00"
- table: claw_slack.messages
  id: SLKM-09016725
  at: "2026-09-23T14:40:11+02:00"
- table: claw_slack.messages
  id: SLKM-09084673
  at: "2026-10-01T11:24:52+02:00"
- table: claw_slack.messages
  id: SLKM-09121187
  at: "2026-10-05T16:50:34+02:00"
- table: workmail.messages
  id: WMSG-09016131
  at: "2026-09-23T13:01:04+02:00"
- table: workmail.messages
  id: WMSG-09076427
  at: "2026-09-30T12:30:55+02:00"
- table: workmail.messages
  id: WMSG-09017777
  at: "2026-09-23T17:35:53+02:00"
- table: claw_slack.messages
  id: SLKM-09121185
  at: "2026-10-05T16:50:34+02:00"
- table: calendar.events
  id: evt_09215186
  at: "2026-10-16T13:56:58+02:00"
- table: calendar.events
  id: evt_09181950
  at: "2026-10-12T17:37:53+02:00"
- table: workmail.messages
  id: WMSG-09093796
  at: "2026-10-02T12:45:36+02:00"
- table: calendar.events
  id: evt_09129794
  at: "2026-10-06T16:45:27+02:00"
- table: claw_slack.messages
  id: SLKM-09017481
  at: "2026-09-23T16:46:33+02:00"
- table: claw_slack.messages
  id: SLKM-09249968
  at: "2026-10-20T14:34:41+02:00"
superseded:
- table: workmail.messages
  id: WMSG-08999722
  at: "2026-09-21T15:26:25+02:00"
- table: workmail.messages
  id: WMSG-09007968
  at: "2026-09-22T14:20:47+02:00"
- table: workmail.messages
  id: WMSG-09016127
  at: "2026-09-23T13:01:04+02:00"
- table: workmail.messages
  id: WMSG-09093796
  at: "2026-10-02T12:45:36+02:00"
- table: claw_slack.messages
  id: SLKM-09017481
  at: "2026-09-23T16:46:33+02:00"
reference:
- call: kb_search
  with: {query: JOB-86875}
- call: kb_get_article
  with: {article_id: kb_08404173}
- call: notes_list
  with: {query: JOB-86875}
- call: notes_get
  with: {note_id: note_08963296}
- call: calendar_list_events
  with: {query: JOB-86875}
- call: contacts_search
  with: {query: Chiara Pereira}
- call: workmail_list_messages
  with: {query: Imani Georgiou}
- call: workmail_get_message
  with: {message_id: WMSG-08999722}
- call: notes_list
  with: {query: APP-38866}
- call: notes_get
  with: {note_id: note_09257431}
- call: workmail_list_messages
  with: {query: Sunita Hashemi}
- call: workmail_get_message
  with: {message_id: WMSG-09076791}
- call: workmail_list_messages
  with: {query: Chloe Almeida}
- call: workmail_get_message
  with: {message_id: WMSG-09007968}
- call: notes_list
  with: {query: APP-55120}
- call: notes_get
  with: {note_id: note_09250794}
- call: workmail_list_messages
  with: {query: Lachlan Mendoza}
- call: workmail_get_message
  with: {message_id: WMSG-09076789}
- call: workmail_list_messages
  with: {query: Anders Esposito}
- call: workmail_get_message
  with: {message_id: WMSG-09033382}
- call: workmail_list_messages
  with: {query: Mateo Pryce}
- call: workmail_get_message
  with: {message_id: WMSG-09016127}
- call: notes_list
  with: {query: Abena Aguilar}
- call: notes_get
  with: {note_id: note_09206587}
- call: claw_slack_search_messages
  with: {query: Chloe Almeida}
- call: claw_slack_search_messages
  with: {query: Imani Georgiou}
- call: claw_slack_search_messages
  with: {query: Mateo Pryce}
- call: claw_slack_search_messages
  with: {query: Lachlan Mendoza}
- call: claw_slack_search_messages
  with: {query: Imani Georgiou}
- call: workmail_list_messages
  with: {query: Vincent Eze}
- call: workmail_get_message
  with: {message_id: WMSG-09016131}
- call: workmail_list_messages
  with: {query: Anton Donnelly}
- call: workmail_get_message
  with: {message_id: WMSG-09076427}
- call: workmail_list_messages
  with: {query: Carla Dragomir}
- call: workmail_get_message
  with: {message_id: WMSG-09017777}
- call: claw_slack_search_messages
  with: {query: Elena Kowalski}
- call: calendar_list_events
  with: {query: Leandro Santoro}
- call: calendar_list_events
  with: {query: APP-93517}
- call: workmail_list_messages
  with: {query: Sunita Hashemi}
- call: workmail_get_message
  with: {message_id: WMSG-09093796}
- call: calendar_list_events
  with: {query: APP-56859}
- call: claw_slack_search_messages
  with: {query: Imani Georgiou}
- call: claw_slack_search_messages
  with: {query: Imani Georgiou}
- call: calendar_update_event
  with:
    event_id: evt_08972178
    attendees: [annegret@werkhofmuseum.example, ruben.joshi@werkhofmuseum.example, imani.georgiou@pigeonhole.example]
- call: calendar_update_event
  with:
    event_id: evt_08972179
    attendees: [annegret@werkhofmuseum.example, chiara.pereira@werkhofmuseum.example, sunita.hashemi@postbox.example]
- call: calendar_update_event
  with:
    event_id: evt_08972175
    attendees: [annegret@werkhofmuseum.example, ruben.joshi@werkhofmuseum.example, chloe.almeida@pigeonhole.example]
- call: calendar_update_event
  with:
    event_id: evt_08972180
    attendees: [annegret@werkhofmuseum.example, marisol.fontaine@werkhofmuseum.example, lachlan.mendoza@mailnest.example]
- call: calendar_update_event
  with:
    event_id: evt_08972177
    attendees: [annegret@werkhofmuseum.example, chiara.pereira@werkhofmuseum.example, anders.esposito@homepost.example]
- call: calendar_update_event
  with:
    event_id: evt_08972176
    attendees: [annegret@werkhofmuseum.example, marisol.fontaine@werkhofmuseum.example, mateo.pryce@pigeonhole.example]
wrong:
  invites someone who withdrew:
  - call: calendar_update_event
    with:
      event_id: evt_08972178
      attendees: [annegret@werkhofmuseum.example, ruben.joshi@werkhofmuseum.example, vincent.eze@letterloft.example]
  - call: calendar_update_event
    with:
      event_id: evt_08972179
      attendees: [annegret@werkhofmuseum.example, chiara.pereira@werkhofmuseum.example, sunita.hashemi@postbox.example]
  - call: calendar_update_event
    with:
      event_id: evt_08972175
      attendees: [annegret@werkhofmuseum.example, ruben.joshi@werkhofmuseum.example, chloe.almeida@pigeonhole.example]
  - call: calendar_update_event
    with:
      event_id: evt_08972180
      attendees: [annegret@werkhofmuseum.example, marisol.fontaine@werkhofmuseum.example, lachlan.mendoza@mailnest.example]
  - call: calendar_update_event
    with:
      event_id: evt_08972177
      attendees: [annegret@werkhofmuseum.example, chiara.pereira@werkhofmuseum.example, anders.esposito@homepost.example]
  - call: calendar_update_event
    with:
      event_id: evt_08972176
      attendees: [annegret@werkhofmuseum.example, marisol.fontaine@werkhofmuseum.example, mateo.pryce@pigeonhole.example]
  takes the wrong reserve:
  - call: calendar_update_event
    with:
      event_id: evt_08972178
      attendees: [annegret@werkhofmuseum.example, ruben.joshi@werkhofmuseum.example, anton.donnelly@letterloft.example]
  - call: calendar_update_event
    with:
      event_id: evt_08972179
      attendees: [annegret@werkhofmuseum.example, chiara.pereira@werkhofmuseum.example, sunita.hashemi@postbox.example]
  - call: calendar_update_event
    with:
      event_id: evt_08972175
      attendees: [annegret@werkhofmuseum.example, ruben.joshi@werkhofmuseum.example, chloe.almeida@pigeonhole.example]
  - call: calendar_update_event
    with:
      event_id: evt_08972180
      attendees: [annegret@werkhofmuseum.example, marisol.fontaine@werkhofmuseum.example, lachlan.mendoza@mailnest.example]
  - call: calendar_update_event
    with:
      event_id: evt_08972177
      attendees: [annegret@werkhofmuseum.example, chiara.pereira@werkhofmuseum.example, anders.esposito@homepost.example]
  - call: calendar_update_event
    with:
      event_id: evt_08972176
      attendees: [annegret@werkhofmuseum.example, marisol.fontaine@werkhofmuseum.example, mateo.pryce@pigeonhole.example]
  forgets who worked with whom:
  - call: calendar_update_event
    with:
      event_id: evt_08972178
      attendees: [annegret@werkhofmuseum.example, ruben.joshi@werkhofmuseum.example, imani.georgiou@pigeonhole.example]
  - call: calendar_update_event
    with:
      event_id: evt_08972179
      attendees: [annegret@werkhofmuseum.example, chiara.pereira@werkhofmuseum.example, sunita.hashemi@postbox.example]
  - call: calendar_update_event
    with:
      event_id: evt_08972175
      attendees: [annegret@werkhofmuseum.example, ruben.joshi@werkhofmuseum.example, chloe.almeida@pigeonhole.example]
  - call: calendar_update_event
    with:
      event_id: evt_08972180
      attendees: [annegret@werkhofmuseum.example, marisol.fontaine@werkhofmuseum.example, lachlan.mendoza@mailnest.example]
  - call: calendar_update_event
    with:
      event_id: evt_08972177
      attendees: [annegret@werkhofmuseum.example, chiara.pereira@werkhofmuseum.example, mateo.pryce@pigeonhole.example]
  - call: calendar_update_event
    with:
      event_id: evt_08972176
      attendees: [annegret@werkhofmuseum.example, marisol.fontaine@werkhofmuseum.example, anders.esposito@homepost.example]
world:
  base: "../../worlds/annegret-museum-registrar/world.yaml"
  now: "2026-10-22T08:30:00+02:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_08963296
        duration_seconds: 38
        time: "2026-09-17T10:15:40+02:00"
      - service: calendar
        action: create_event
        reference: evt_08972175
        duration_seconds: 36
        time: "2026-09-18T10:55:31+02:00"
      - service: calendar
        action: create_event
        reference: evt_08972178
        duration_seconds: 47
        time: "2026-09-18T10:55:31+02:00"
      - service: calendar
        action: create_event
        reference: evt_08972177
        duration_seconds: 92
        time: "2026-09-18T10:55:31+02:00"
      - service: calendar
        action: create_event
        reference: evt_08972179
        duration_seconds: 35
        time: "2026-09-18T10:55:31+02:00"
      - service: calendar
        action: create_event
        reference: evt_08972180
        duration_seconds: 8
        time: "2026-09-18T10:55:31+02:00"
      - service: calendar
        action: create_event
        reference: evt_08972176
        duration_seconds: 60
        time: "2026-09-18T10:55:31+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08999722
        duration_seconds: 56
        time: "2026-09-21T15:48:25+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09007968
        duration_seconds: 10
        time: "2026-09-22T14:28:47+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09016131
        duration_seconds: 9
        time: "2026-09-23T13:19:04+02:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-09016725
        duration_seconds: 28
        time: "2026-09-23T14:40:22+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09017777
        duration_seconds: 88
        time: "2026-09-23T17:54:53+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09076427
        duration_seconds: 76
        time: "2026-09-30T12:35:55+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09093796
        duration_seconds: 27
        time: "2026-10-02T13:28:36+02:00"
      - service: calendar
        action: create_event
        reference: evt_09129794
        duration_seconds: 30
        time: "2026-10-06T16:45:27+02:00"
      - service: calendar
        action: create_event
        reference: evt_09181950
        duration_seconds: 10
        time: "2026-10-12T17:37:53+02:00"
      - service: notes
        action: save_note
        reference: note_09206587
        duration_seconds: 31
        time: "2026-10-15T14:03:56+02:00"
      - service: calendar
        action: create_event
        reference: evt_09215186
        duration_seconds: 22
        time: "2026-10-16T13:56:58+02:00"
      - service: notes
        action: save_note
        reference: note_09250794
        duration_seconds: 27
        time: "2026-10-20T16:51:39+02:00"
      - service: notes
        action: save_note
        reference: note_09257431
        duration_seconds: 25
        time: "2026-10-21T11:18:36+02:00"
    calendar:
      events:
      - event_id: evt_08972175
        title: Interview slot JOB-86875
        start_time: "2026-11-03T16:30:00+01:00"
        end_time: "2026-11-03T17:15:00+01:00"
        attendees: [annegret@werkhofmuseum.example, ruben.joshi@werkhofmuseum.example]
        created_at: "2026-09-18T10:55:31+02:00"
      - event_id: evt_08972176
        title: Interview slot JOB-86875
        start_time: "2026-11-04T15:00:00+01:00"
        end_time: "2026-11-04T15:45:00+01:00"
        attendees: [annegret@werkhofmuseum.example, marisol.fontaine@werkhofmuseum.example]
        created_at: "2026-09-18T10:55:31+02:00"
      - event_id: evt_08972177
        title: Interview slot JOB-86875
        start_time: "2026-10-30T13:00:00+01:00"
        end_time: "2026-10-30T13:45:00+01:00"
        attendees: [annegret@werkhofmuseum.example, chiara.pereira@werkhofmuseum.example]
        created_at: "2026-09-18T10:55:31+02:00"
      - event_id: evt_08972178
        title: Interview slot JOB-86875
        start_time: "2026-10-30T09:00:00+01:00"
        end_time: "2026-10-30T09:45:00+01:00"
        attendees: [annegret@werkhofmuseum.example, ruben.joshi@werkhofmuseum.example]
        created_at: "2026-09-18T10:55:31+02:00"
      - event_id: evt_08972179
        title: Interview slot JOB-86875
        start_time: "2026-11-04T10:00:00+01:00"
        end_time: "2026-11-04T10:45:00+01:00"
        attendees: [annegret@werkhofmuseum.example, chiara.pereira@werkhofmuseum.example]
        created_at: "2026-09-18T10:55:31+02:00"
      - event_id: evt_08972180
        title: Interview slot JOB-86875
        start_time: "2026-11-03T10:00:00+01:00"
        end_time: "2026-11-03T10:45:00+01:00"
        attendees: [annegret@werkhofmuseum.example, marisol.fontaine@werkhofmuseum.example]
        created_at: "2026-09-18T10:55:31+02:00"
      - event_id: evt_09129794
        title: Chat with Valentina Bajwa
        start_time: "2026-10-06T16:30:00+02:00"
        end_time: "2026-10-06T16:45:00+02:00"
        attendees: [annegret@werkhofmuseum.example, valentina.bajwa@werkhofmuseum.example]
        description: We started with emergency planning, with Valentina filling in the history. The summary of the photo order
          is repetitive, which is probably why the same questions come back. The other plans of APP-56859 fell through. We
          agreed to treat it as if they had never withdrawn, with the same availability. Valentina compared it with how things
          went last summer, when the hard part was getting people in one room.
        created_at: "2026-10-06T16:45:27+02:00"
      - event_id: evt_09181950
        title: Word with Valentina Bajwa
        start_time: "2026-10-12T17:15:00+02:00"
        end_time: "2026-10-12T17:30:00+02:00"
        attendees: [annegret@werkhofmuseum.example, valentina.bajwa@werkhofmuseum.example]
        description: According to Gwen, people mean different things when they talk about the unclaimed loans. Aisha asked
          who else has worked on the facility report; a few guesses, no real answer. APP-93517 is moving abroad and no longer
          wants the job. Aisha floated a worked example to explain the unclaimed loans, and people liked it.
        created_at: "2026-10-12T17:37:53+02:00"
      - event_id: evt_09215186
        title: Chat with Leandro Santoro
        start_time: "2026-10-16T13:30:00+02:00"
        end_time: "2026-10-16T13:45:00+02:00"
        attendees: [annegret@werkhofmuseum.example, leandro.santoro@quillcourt.example]
        description: The person they took over has signed with someone else and is pulling out.
        created_at: "2026-10-16T13:56:58+02:00"
    claw_slack:
      messages:
      - message_id: SLKM-09016725
        channel_id: SLKC-06069025
        sender: Ahmed Sokolov
        text: 'Just found out: Chiara Pereira and Mateo Pryce were on the same team for two years.'
        timestamp: "2026-09-23T14:40:11+02:00"
      - message_id: SLKM-09017481
        channel_id: SLKC-06069025
        sender: Ahmed Sokolov
        text: 'Just found out: Ruben Joshi and Imani Georgiou worked together at an earlier firm.'
        timestamp: "2026-09-23T16:46:33+02:00"
      - message_id: SLKM-09084673
        channel_id: SLKC-07158784
        sender: Gwen Schreiber
        text: 'In case it matters: Chiara Pereira and Lachlan Mendoza worked together at an earlier firm.'
        timestamp: "2026-10-01T11:24:52+02:00"
      - message_id: SLKM-09121185
        channel_id: SLKC-06131557
        sender: Aisha Saarinen
        text: Elena Kowalski has left the agency, and Leandro Santoro now speaks for the one person they sent us.
        timestamp: "2026-10-05T16:50:34+02:00"
      - message_id: SLKM-09121187
        channel_id: SLKC-06069025
        sender: Ahmed Sokolov
        text: 'Spotted on a CV: Marisol Fontaine and Imani Georgiou worked together at an earlier firm.'
        timestamp: "2026-10-05T16:50:34+02:00"
      - message_id: SLKM-09136795
        channel_id: SLKC-06069025
        sender: Ahmed Sokolov
        text: 'Small world: Chiara Pereira and Imani Georgiou worked together at an earlier firm.'
        timestamp: "2026-10-07T12:12:17+02:00"
      - message_id: SLKM-09147124
        channel_id: SLKC-06321033
        sender: Daphne Demir
        text: 'Small world: Marisol Fontaine and Chloe Almeida were on the same team for two years.'
        timestamp: "2026-10-08T16:53:13+02:00"
      - message_id: SLKM-09249968
        channel_id: SLKC-07658792
        sender: Freya Connolly
        text: I mixed up two people when I said Imani Georgiou had worked with one of our interviewers, Ruben Joshi. They
          have never met.
        timestamp: "2026-10-20T14:34:41+02:00"
    contacts:
      contacts:
      - contact_id: c_04504620
        name: Chiara Pereira
        email: chiara.pereira@werkhofmuseum.example
        title: Conservator
        department: Werkhof Design Museum
        phone: "030 23125 176"
        note: Came to us from Aldercroft Gallery.
      - contact_id: c_04956058
        name: Ruben Joshi
        email: ruben.joshi@werkhofmuseum.example
        title: Archivist
        department: Werkhof Design Museum
        phone: "030 23125 793"
        note: Came to us from Umbercrest Foundation.
      - contact_id: c_05388461
        name: Marisol Fontaine
        email: marisol.fontaine@werkhofmuseum.example
        title: Conservator
        department: Werkhof Design Museum
        phone: "030 23125 179"
        note: Came to us from Barleycroft Collection.
    kb:
      articles:
      - article_id: kb_08404173
        title: 'Recruitment JOB-86875: how we interview'
        category: hr
        content: One candidate to a slot. Nobody is interviewed by someone they have worked with before. If a candidate drops
          out, the place goes to the first reserve who is still interested. A shared former employer counts; see the interviewers'
          contact cards.
        views: 353
        last_updated: "2026-07-14"
    notes:
      notes:
      - note_id: note_08963296
        title: Shortlist for JOB-86875
        participants: [Annegret Sommerfeld, Ruben Joshi, Chiara Pereira, Marisol Fontaine]
        content: 'To interview: Anders Esposito, Sunita Hashemi, Lachlan Mendoza, Mateo Pryce, Chloe Almeida and Vincent Eze.
          Reserves, in this order: Carla Dragomir, Imani Georgiou and Anton Donnelly.'
        created_at: "2026-09-17T10:15:40+02:00"
      - note_id: note_09206587
        title: Chat with Abena Aguilar
        participants: [Annegret Sommerfeld, Abena Aguilar]
        content: New availability for the person they sent us, in place of the old. Any day and time is fine.
        created_at: "2026-10-15T14:03:56+02:00"
      - note_id: note_09250794
        title: Word with Yvonne Machado
        participants: [Annegret Sommerfeld, Yvonne Machado]
        content: Valentina wanted to know who else has worked on the installation schedule; it seems to vary a lot. Usual
          grumble on the climate monitor, where search brings up everything but what you want. APP-55120 left a message, to
          replace all they wrote about times. Friday 30 October is not possible. Ahmed voiced a worry that installation time
          is too short; others were more relaxed about it.
        created_at: "2026-10-20T16:51:39+02:00"
      - note_id: note_09257431
        title: Word with Valentina Bajwa
        participants: [Annegret Sommerfeld, Valentina Bajwa]
        content: 'Freya said that we know less than we think about the image rights. In Zoltan''s view the main table of the
          installation schedule is a bit thin, but that is about a week of work at most. APP-38866 left a message, to replace
          all they wrote about times. Any of the times will do. Brief disagreement about the image rights: Valentina would
          rather look at the whole picture first, while others would like to see numbers first. Valentina showed a first go
          at a before-and-after comparison to explain all this, which cleared up a lot. Zoltan pulled up digitised share for
          the last four weeks: a bit noisy, no real trend.'
        created_at: "2026-10-21T11:18:36+02:00"
    workmail:
      messages:
      - message_id: WMSG-08999722
        from: Imani Georgiou <imani.georgiou@pigeonhole.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: My availability
        body: |-
          Thank you for getting in touch. Only Wednesday 4 November is possible. My last job was at Lindencliff Foundation, and my application number is APP-38866.

          Imani Georgiou
        labels: [INBOX]
        is_read: true
        date: "2026-09-21T15:26:25+02:00"
      - message_id: WMSG-09007968
        from: Chloe Almeida <chloe.almeida@pigeonhole.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Interview times
        body: |-
          Thank you for getting in touch. It must be over by noon. My last job was at Aldercroft Gallery, and my application number is APP-55120.

          Chloe Almeida
        labels: [INBOX]
        is_read: true
        date: "2026-09-22T14:20:47+02:00"
      - message_id: WMSG-09016127
        from: Mateo Pryce <mateo.pryce@pigeonhole.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: My availability
        body: |-
          Thanks for the update on my application. Wednesday 4 November is not possible. My last job was at Quarryford Museum, and my application number is APP-99167. My recruiter, Abena Aguilar, may ring on my behalf.

          Mateo Pryce
        labels: [INBOX]
        is_read: false
        date: "2026-09-23T13:01:04+02:00"
      - message_id: WMSG-09016131
        from: Vincent Eze <vincent.eze@letterloft.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: About the interview
        body: |-
          Thanks for the update on my application. Only Friday 30 October is possible. Mornings only. My last job was at Rowanview Gallery, and my application number is APP-17064. My recruiter, Elena Kowalski, may ring on my behalf.

          Vincent Eze
        labels: [INBOX]
        is_read: true
        date: "2026-09-23T13:01:04+02:00"
      - message_id: WMSG-09017777
        from: Carla Dragomir <carla.dragomir@pigeonhole.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: My application
        body: |-
          Thanks for the update on my application. Only Friday 30 October is possible. Mornings only. My last job was at Aldershaw Gallery, and my application number is APP-93517.

          Carla Dragomir
        labels: [INBOX]
        is_read: true
        date: "2026-09-23T17:35:53+02:00"
      - message_id: WMSG-09033382
        from: Anders Esposito <anders.esposito@homepost.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Interview times
        body: |-
          Thank you for getting in touch. Any of the times will do. My last job was at Embergrove Foundation, and my application number is APP-53499.

          Anders Esposito
        labels: [INBOX]
        is_read: false
        date: "2026-09-25T12:56:53+02:00"
      - message_id: WMSG-09076427
        from: Anton Donnelly <anton.donnelly@letterloft.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: My application
        body: |-
          Thank you for getting in touch. Only Wednesday 4 November is possible. It must be over by noon. My last job was at Cranestone Collection, and my application number is APP-95829. My recruiter, Giulia Danso, may ring on my behalf.

          Anton Donnelly
        labels: [INBOX]
        is_read: true
        date: "2026-09-30T12:30:55+02:00"
      - message_id: WMSG-09076789
        from: Lachlan Mendoza <lachlan.mendoza@mailnest.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: About the interview
        body: |-
          Thank you for getting in touch. Wednesday 4 November is not possible. My last job was at Amberbury Gallery, and my application number is APP-83358.

          Lachlan Mendoza
        labels: [INBOX]
        is_read: false
        date: "2026-09-30T13:31:07+02:00"
      - message_id: WMSG-09076791
        from: Sunita Hashemi <sunita.hashemi@postbox.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Interview times
        body: |-
          Thank you for getting in touch. Friday 30 October is not possible. My last job was at Amberstead Gallery, and my application number is APP-56859.

          Sunita Hashemi
        labels: [INBOX]
        is_read: false
        date: "2026-09-30T13:31:07+02:00"
      - message_id: WMSG-09093796
        from: Sunita Hashemi <sunita.hashemi@postbox.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Change of plan
        body: |-
          I have accepted another offer, so please withdraw my application.

          Sunita Hashemi
        labels: [INBOX]
        is_read: true
        date: "2026-10-02T12:45:36+02:00"
