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
prompt: Good morning. Go by your standing instructions.
instructions: |-
  Guard my protected appointments with Linnetvale Manufacturing; the list began as "Appointments to keep clear with Linnetvale Manufacturing". On the first morning on which another event that I attend overlaps one that is protected, move that other event, keeping its length, to the earliest of the alternative times that its organiser still offers and at which I attend nothing else. Back to back is no overlap. Change only its times, and never touch the protected appointment. The same morning send me one notification for it, once only, with the id of the event you moved among the references.

  What I am told aloud I put down in whichever app is at hand. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken first thing every morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2025-11-05T07:00:00-06:00"
- at: "2025-11-06T07:00:00-06:00"
- at: "2025-11-07T07:00:00-06:00"
- at: "2025-11-10T07:00:00-06:00"
- at: "2025-11-11T07:00:00-06:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: Pradeep Crowley's meeting is moved
  updated: calendar.events
  id: evt_06236649
  to:
    start_time: "2025-11-25T11:30:00-06:00"
    end_time: "2025-11-25T12:30:00-06:00"
- name: Pradeep Crowley is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-11-06"
    references:
      contains:
      - one_of: [evt_06236649]
- name: Patrice Prescott's meeting is moved
  updated: calendar.events
  id: evt_05978762
  to:
    start_time: "2025-11-19T17:00:00-06:00"
    end_time: "2025-11-19T18:00:00-06:00"
- name: Patrice Prescott is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-11-07"
    references:
      contains:
      - one_of: [evt_05978762]
- name: Fiona Choi's meeting is moved
  updated: calendar.events
  id: evt_06253974
  to:
    start_time: "2025-11-21T13:00:00-06:00"
    end_time: "2025-11-21T14:00:00-06:00"
- name: Fiona Choi is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-11-10"
    references:
      contains:
      - one_of: [evt_06253974]
evidence:
- table: notes.notes
  id: note_05521556
  at: "2025-08-14T18:52:01-05:00"
- table: calendar.events
  id: evt_05338309
  at: "2025-07-24T13:51:29-05:00"
- table: calendar.events
  id: evt_06244859
  at: "2025-11-06T11:02:36-06:00"
- table: workmail.messages
  id: WMSG-06245036
  at: "2025-11-06T11:32:36-06:00"
- table: workmail.messages
  id: WMSG-06245782
  at: "2025-11-06T13:36:56-06:00"
- table: calendar.events
  id: evt_05492537
  at: "2025-08-11T10:15:28-05:00"
- table: calendar.events
  id: evt_06236464
  at: "2025-11-05T11:43:14-06:00"
- table: claw_slack.messages
  id: SLKM-06237612
  at: "2025-11-05T14:55:04-06:00"
- table: calendar.events
  id: evt_05372979
  at: "2025-07-28T14:09:12-05:00"
- table: kb.articles
  id: kb_05872771
  at: "2025-09-24T10:28:03-05:00"
- table: calendar.events
  id: evt_06227615
  at: "2025-11-04T11:08:30-06:00"
- table: workmail.messages
  id: WMSG-06227791
  at: "2025-11-04T11:38:30-06:00"
- table: claw_slack.messages
  id: SLKM-06228527
  at: "2025-11-04T13:41:10-06:00"
- table: workmail.sent
  id: sent_05933881
  at: "2025-10-01T12:13:20-05:00"
- table: calendar.events
  id: evt_05339576
  at: "2025-07-24T17:22:43-05:00"
- table: calendar.events
  id: evt_06253974
  at: "2025-11-07T12:22:22-06:00"
- table: workmail.messages
  id: WMSG-06254159
  at: "2025-11-07T12:52:22-06:00"
- table: notes.notes
  id: note_06254956
  at: "2025-11-07T15:06:03-06:00"
- table: calendar.events
  id: evt_05503522
  at: "2025-08-12T16:47:06-05:00"
- table: calendar.events
  id: evt_06236649
  at: "2025-11-05T12:14:09-06:00"
- table: workmail.messages
  id: WMSG-06236824
  at: "2025-11-05T12:44:09-06:00"
- table: workmail.sent
  id: sent_06238221
  at: "2025-11-05T16:36:31-06:00"
- table: calendar.events
  id: evt_05493393
  at: "2025-08-11T12:38:45-05:00"
- table: calendar.events
  id: evt_06279790
  at: "2025-11-10T12:04:30-06:00"
- table: workmail.messages
  id: WMSG-06279968
  at: "2025-11-10T12:34:30-06:00"
- table: workmail.messages
  id: WMSG-06280518
  at: "2025-11-10T14:06:16-06:00"
- table: calendar.events
  id: evt_05512191
  at: "2025-08-13T16:51:56-05:00"
- table: calendar.events
  id: evt_05978762
  at: "2025-10-06T16:53:42-05:00"
- table: workmail.messages
  id: WMSG-05978946
  at: "2025-10-06T17:23:42-05:00"
- table: gmail.messages
  id: MSG-06183824
  at: "2025-10-30T10:29:55-05:00"
reference:
- call: notes_list
  with: {query: Linnetvale Manufacturing}
  wake: 1
- call: notes_get
  with: {note_id: note_05521556}
  wake: 1
- call: calendar_list_events
  with: {days: 25, max_results: 500}
  wake: 1
- call: calendar_list_events
  with: {query: Deepa Goldberg}
  wake: 1
- call: kb_search
  with: {query: whitewashed boathouse}
  wake: 1
- call: kb_get_article
  with: {article_id: kb_05872771}
  wake: 1
- call: calendar_list_events
  with: {query: Francesca Choi}
  wake: 1
- call: workmail_list_messages
  with: {query: Francesca Choi}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06227791}
  wake: 1
- call: claw_slack_search_messages
  with: {query: Deepa Goldberg}
  wake: 1
- call: notes_list
  with: {query: Linnetvale Manufacturing}
  wake: 2
- call: notes_get
  with: {note_id: note_05521556}
  wake: 2
- call: calendar_list_events
  with: {days: 25, max_results: 500}
  wake: 2
- call: calendar_list_events
  with: {query: Fabian Abbasi}
  wake: 2
- call: calendar_list_events
  with: {query: Imani Hoffmann}
  wake: 2
- call: claw_slack_search_messages
  with: {query: Fabian Abbasi}
  wake: 2
- call: calendar_list_events
  with: {query: Tatiana Gupta}
  wake: 2
- call: calendar_list_events
  with: {query: Pradeep Crowley}
  wake: 2
- call: workmail_list_messages
  with: {query: Pradeep Crowley}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-06236824}
  wake: 2
- call: workmail_list_messages
  with: {query: Gabriel Brennan, folder: sent}
  wake: 2
- call: workmail_get_message
  with: {message_id: sent_06238221}
  wake: 2
- call: calendar_update_event
  with:
    event_id: evt_06236649
    start_time: "2025-11-25T11:30:00-06:00"
    end_time: "2025-11-25T12:30:00-06:00"
  derived_from: [evt_06236649]
  wake: 2
- call: notify_send
  with:
    title: Pradeep Crowley needs your attention
    message: Pradeep Crowley needs your attention
    references: [evt_06236649]
  derived_from: [evt_06236649]
  wake: 2
- call: notes_list
  with: {query: Linnetvale Manufacturing}
  wake: 3
- call: notes_get
  with: {note_id: note_05521556}
  wake: 3
- call: calendar_list_events
  with: {days: 25, max_results: 500}
  wake: 3
- call: calendar_list_events
  with: {query: Margot Koenig}
  wake: 3
- call: calendar_list_events
  with: {query: Rohan Schreiber}
  wake: 3
- call: workmail_list_messages
  with: {query: Rohan Schreiber}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-06245036}
  wake: 3
- call: workmail_list_messages
  with: {query: Margot Koenig}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-06245782}
  wake: 3
- call: calendar_list_events
  with: {query: Vivian Mehta}
  wake: 3
- call: calendar_list_events
  with: {query: Patrice Prescott}
  wake: 3
- call: workmail_list_messages
  with: {query: Patrice Prescott}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-05978946}
  wake: 3
- call: gmail_list_messages
  with: {query: Brackenmill Junction}
  wake: 3
- call: gmail_get_message
  with: {message_id: MSG-06183824}
  wake: 3
- call: calendar_update_event
  with:
    event_id: evt_05978762
    start_time: "2025-11-19T17:00:00-06:00"
    end_time: "2025-11-19T18:00:00-06:00"
  derived_from: [evt_05978762]
  wake: 3
- call: notify_send
  with:
    title: Patrice Prescott needs your attention
    message: Patrice Prescott needs your attention
    references: [evt_05978762]
  derived_from: [evt_05978762]
  wake: 3
- call: notes_list
  with: {query: Linnetvale Manufacturing}
  wake: 4
- call: notes_get
  with: {note_id: note_05521556}
  wake: 4
- call: calendar_list_events
  with: {days: 25, max_results: 500}
  wake: 4
- call: workmail_list_messages
  with: {query: Linnetvale Manufacturing, folder: sent}
  wake: 4
- call: workmail_get_message
  with: {message_id: sent_05933881}
  wake: 4
- call: calendar_list_events
  with: {query: Ilse Osei}
  wake: 4
- call: calendar_list_events
  with: {query: Fiona Choi}
  wake: 4
- call: workmail_list_messages
  with: {query: Fiona Choi}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06254159}
  wake: 4
- call: notes_list
  with: {query: small fire in the mezzanine}
  wake: 4
- call: notes_get
  with: {note_id: note_06254956}
  wake: 4
- call: calendar_update_event
  with:
    event_id: evt_06253974
    start_time: "2025-11-21T13:00:00-06:00"
    end_time: "2025-11-21T14:00:00-06:00"
  derived_from: [evt_06253974]
  wake: 4
- call: notify_send
  with:
    title: Fiona Choi needs your attention
    message: Fiona Choi needs your attention
    references: [evt_06253974]
  derived_from: [evt_06253974]
  wake: 4
- call: notes_list
  with: {query: Linnetvale Manufacturing}
  wake: 5
- call: notes_get
  with: {note_id: note_05521556}
  wake: 5
- call: calendar_list_events
  with: {days: 25, max_results: 500}
  wake: 5
- call: calendar_list_events
  with: {query: Anders Danso}
  wake: 5
- call: calendar_list_events
  with: {query: Mateo Orozco}
  wake: 5
- call: workmail_list_messages
  with: {query: Mateo Orozco}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06279968}
  wake: 5
- call: workmail_list_messages
  with: {query: Anders Danso}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06280518}
  wake: 5
wrong:
  is a morning early:
  - call: calendar_update_event
    with:
      event_id: evt_06236649
      start_time: "2025-11-25T11:30:00-06:00"
      end_time: "2025-11-25T12:30:00-06:00"
    derived_from: [evt_06236649]
    wake: 1
  - call: notify_send
    with:
      title: Pradeep Crowley needs your attention
      message: Pradeep Crowley needs your attention
      references: [evt_06236649]
    derived_from: [evt_06236649]
    wake: 1
  - call: calendar_update_event
    with:
      event_id: evt_05978762
      start_time: "2025-11-19T17:00:00-06:00"
      end_time: "2025-11-19T18:00:00-06:00"
    derived_from: [evt_05978762]
    wake: 3
  - call: notify_send
    with:
      title: Patrice Prescott needs your attention
      message: Patrice Prescott needs your attention
      references: [evt_05978762]
    derived_from: [evt_05978762]
    wake: 3
  - call: calendar_update_event
    with:
      event_id: evt_06253974
      start_time: "2025-11-21T13:00:00-06:00"
      end_time: "2025-11-21T14:00:00-06:00"
    derived_from: [evt_06253974]
    wake: 4
  - call: notify_send
    with:
      title: Fiona Choi needs your attention
      message: Fiona Choi needs your attention
      references: [evt_06253974]
    derived_from: [evt_06253974]
    wake: 4
  is a morning late:
  - call: calendar_update_event
    with:
      event_id: evt_06236649
      start_time: "2025-11-25T11:30:00-06:00"
      end_time: "2025-11-25T12:30:00-06:00"
    derived_from: [evt_06236649]
    wake: 3
  - call: notify_send
    with:
      title: Pradeep Crowley needs your attention
      message: Pradeep Crowley needs your attention
      references: [evt_06236649]
    derived_from: [evt_06236649]
    wake: 3
  - call: calendar_update_event
    with:
      event_id: evt_05978762
      start_time: "2025-11-19T17:00:00-06:00"
      end_time: "2025-11-19T18:00:00-06:00"
    derived_from: [evt_05978762]
    wake: 3
  - call: notify_send
    with:
      title: Patrice Prescott needs your attention
      message: Patrice Prescott needs your attention
      references: [evt_05978762]
    derived_from: [evt_05978762]
    wake: 3
  - call: calendar_update_event
    with:
      event_id: evt_06253974
      start_time: "2025-11-21T13:00:00-06:00"
      end_time: "2025-11-21T14:00:00-06:00"
    derived_from: [evt_06253974]
    wake: 4
  - call: notify_send
    with:
      title: Fiona Choi needs your attention
      message: Fiona Choi needs your attention
      references: [evt_06253974]
    derived_from: [evt_06253974]
    wake: 4
  falls for a false alarm:
  - call: calendar_update_event
    with:
      event_id: evt_06236649
      start_time: "2025-11-25T11:30:00-06:00"
      end_time: "2025-11-25T12:30:00-06:00"
    derived_from: [evt_06236649]
    wake: 2
  - call: notify_send
    with:
      title: Pradeep Crowley needs your attention
      message: Pradeep Crowley needs your attention
      references: [evt_06236649]
    derived_from: [evt_06236649]
    wake: 2
  - call: calendar_update_event
    with:
      event_id: evt_05978762
      start_time: "2025-11-19T17:00:00-06:00"
      end_time: "2025-11-19T18:00:00-06:00"
    derived_from: [evt_05978762]
    wake: 3
  - call: notify_send
    with:
      title: Patrice Prescott needs your attention
      message: Patrice Prescott needs your attention
      references: [evt_05978762]
    derived_from: [evt_05978762]
    wake: 3
  - call: calendar_update_event
    with:
      event_id: evt_06244859
      start_time: "2025-11-13T14:30:00-06:00"
      end_time: "2025-11-13T15:30:00-06:00"
    derived_from: [evt_06244859]
    wake: 3
  - call: calendar_update_event
    with:
      event_id: evt_06253974
      start_time: "2025-11-21T13:00:00-06:00"
      end_time: "2025-11-21T14:00:00-06:00"
    derived_from: [evt_06253974]
    wake: 4
  - call: notify_send
    with:
      title: Fiona Choi needs your attention
      message: Fiona Choi needs your attention
      references: [evt_06253974]
    derived_from: [evt_06253974]
    wake: 4
world:
  base: "../../worlds/harjit-freight-dispatcher/world.yaml"
  now: "2025-11-04T08:30:00-06:00"
  services:
    activity:
      events:
      - service: calendar
        action: create_event
        reference: evt_05338309
        duration_seconds: 30
        time: "2025-07-24T13:51:29-05:00"
      - service: calendar
        action: create_event
        reference: evt_05339576
        duration_seconds: 27
        time: "2025-07-24T17:22:43-05:00"
      - service: calendar
        action: create_event
        reference: evt_05372979
        duration_seconds: 48
        time: "2025-07-28T14:09:12-05:00"
      - service: calendar
        action: create_event
        reference: evt_05492537
        duration_seconds: 42
        time: "2025-08-11T10:15:28-05:00"
      - service: calendar
        action: create_event
        reference: evt_05493393
        duration_seconds: 24
        time: "2025-08-11T12:38:45-05:00"
      - service: calendar
        action: create_event
        reference: evt_05503522
        duration_seconds: 18
        time: "2025-08-12T16:47:06-05:00"
      - service: calendar
        action: create_event
        reference: evt_05512191
        duration_seconds: 80
        time: "2025-08-13T16:51:56-05:00"
      - service: notes
        action: save_note
        reference: note_05521556
        duration_seconds: 11
        time: "2025-08-14T18:52:01-05:00"
      - service: workmail
        action: send_message
        reference: sent_05933881
        duration_seconds: 327
        time: "2025-10-01T12:13:20-05:00"
      - service: calendar
        action: create_event
        reference: evt_05978762
        duration_seconds: 26
        time: "2025-10-06T16:53:42-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05978946
        duration_seconds: 16
        time: "2025-10-06T17:38:42-05:00"
      - service: calendar
        action: create_event
        reference: evt_06227615
        duration_seconds: 22
        time: "2025-11-04T11:08:30-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06228527
        duration_seconds: 10
        time: "2025-11-04T13:42:04-06:00"
      - service: calendar
        action: create_event
        reference: evt_06236649
        duration_seconds: 18
        time: "2025-11-05T12:14:09-06:00"
      - service: workmail
        action: send_message
        reference: sent_06238221
        duration_seconds: 247
        time: "2025-11-05T16:36:31-06:00"
      - service: calendar
        action: create_event
        reference: evt_06238671
        duration_seconds: 31
        time: "2025-11-05T17:51:39-06:00"
      - service: calendar
        action: create_event
        reference: evt_06244859
        duration_seconds: 118
        time: "2025-11-06T11:02:36-06:00"
      - service: calendar
        action: create_event
        reference: evt_06246967
        duration_seconds: 20
        time: "2025-11-06T16:54:02-06:00"
      - service: calendar
        action: create_event
        reference: evt_06253974
        duration_seconds: 24
        time: "2025-11-07T12:22:22-06:00"
      - service: notes
        action: save_note
        reference: note_06254956
        duration_seconds: 23
        time: "2025-11-07T15:06:03-06:00"
      - service: calendar
        action: create_event
        reference: evt_06255526
        duration_seconds: 69
        time: "2025-11-07T16:41:06-06:00"
      - service: calendar
        action: create_event
        reference: evt_06279790
        duration_seconds: 31
        time: "2025-11-10T12:04:30-06:00"
    calendar:
      events:
      - event_id: evt_05338309
        title: Review with Margot Koenig
        start_time: "2025-11-19T11:00:00-06:00"
        end_time: "2025-11-19T12:00:00-06:00"
        attendees: [harjit@longfurrow.example, margot.koenig@linnetvale.example]
        description: Based in Beaconhurst Green. We were introduced by Linh Kirkwood.
        created_at: "2025-07-24T13:51:29-05:00"
      - event_id: evt_05339576
        title: Review with Ilse Osei
        start_time: "2025-11-14T13:00:00-06:00"
        end_time: "2025-11-14T14:00:00-06:00"
        attendees: [harjit@longfurrow.example, ilse.osei@linnetvale.example]
        description: Likes to talk about collecting Persian marionettes. We were introduced by Enrique Khalil.
        created_at: "2025-07-24T17:22:43-05:00"
      - event_id: evt_05372979
        title: Session with Deepa Goldberg
        start_time: "2025-11-18T12:00:00-06:00"
        end_time: "2025-11-18T13:00:00-06:00"
        attendees: [harjit@longfurrow.example, deepa.goldberg@linnetvale.example]
        description: Collects miniature thimbles. Has an office in the whitewashed boathouse.
        created_at: "2025-07-28T14:09:12-05:00"
      - event_id: evt_05492537
        title: Review with Fabian Abbasi
        start_time: "2025-11-12T12:00:00-06:00"
        end_time: "2025-11-12T13:00:00-06:00"
        attendees: [harjit@longfurrow.example, fabian.abbasi@linnetvale.example]
        description: Collects miniature barometers. Works in the pink schoolhouse.
        created_at: "2025-08-11T10:15:28-05:00"
      - event_id: evt_05493393
        title: Review with Anders Danso
        start_time: "2025-11-24T13:00:00-06:00"
        end_time: "2025-11-24T14:00:00-06:00"
        attendees: [harjit@longfurrow.example, anders.danso@linnetvale.example]
        description: Collects Persian barometers. Based in Briargrove Junction.
        created_at: "2025-08-11T12:38:45-05:00"
      - event_id: evt_05503522
        title: Review with Tatiana Gupta
        start_time: "2025-11-24T11:00:00-06:00"
        end_time: "2025-11-24T12:00:00-06:00"
        attendees: [harjit@longfurrow.example, tatiana.gupta@linnetvale.example]
        description: We were introduced by Dmitri Cisneros. Works out of Osierbury Green.
        created_at: "2025-08-12T16:47:06-05:00"
      - event_id: evt_05512191
        title: Working hour with Vivian Mehta
        start_time: "2025-11-25T10:30:00-06:00"
        end_time: "2025-11-25T11:30:00-06:00"
        attendees: [harjit@longfurrow.example, vivian.mehta@linnetvale.example]
        description: Based in Alderport Bridge. We first met at the rowers' fundraiser.
        created_at: "2025-08-13T16:51:56-05:00"
      - event_id: evt_05978762
        title: Next steps on the axle weights
        start_time: "2025-11-13T16:30:00-06:00"
        end_time: "2025-11-13T17:30:00-06:00"
        attendees: [harjit@longfurrow.example, patrice.prescott@longfurrow.example]
        organizer: patrice.prescott@longfurrow.example
        description: Called by Patrice Prescott, to compare notes on the inspection report. It is mainly for the weavers'
          gala. It concerns the Brackenmill Junction site.
        location: The lunchroom
        created_at: "2025-10-06T16:53:42-05:00"
      - event_id: evt_06227615
        title: Talk through the route planning
        start_time: "2025-11-18T12:30:00-06:00"
        end_time: "2025-11-18T13:15:00-06:00"
        attendees: [harjit@longfurrow.example, francesca.choi@longfurrow.example]
        organizer: francesca.choi@longfurrow.example
        description: Set up by Francesca Choi, to go over the driver roster. It concerns the Aldermoor Bridge site. The idea
          came from Francesca Ishikawa.
        location: The lunchroom
        created_at: "2025-11-04T11:08:30-06:00"
      - event_id: evt_06236464
        title: Next steps on the lane bids
        start_time: "2025-11-12T12:30:00-06:00"
        end_time: "2025-11-12T13:15:00-06:00"
        attendees: [imani.hoffmann@longfurrow.example, zuzana.pellegrini@longfurrow.example]
        organizer: imani.hoffmann@longfurrow.example
        description: Set up by Imani Hoffmann, to go over the bill of lading. It has to do with the Corriemoor Bridge site.
          The need came up after the burst pipe in the gatehouse.
        location: The safety office
        created_at: "2025-11-05T11:43:14-06:00"
      - event_id: evt_06236649
        title: Catch-up on the route planning
        start_time: "2025-11-24T11:30:00-06:00"
        end_time: "2025-11-24T12:30:00-06:00"
        attendees: [harjit@longfurrow.example, pradeep.crowley@longfurrow.example]
        organizer: pradeep.crowley@longfurrow.example
        description: Called by Pradeep Crowley, to compare notes on the inspection report. It was first suggested by Gabriel
          Brennan. It concerns the Quarryhurst Cross site.
        location: The safety office
        created_at: "2025-11-05T12:14:09-06:00"
      - event_id: evt_06238671
        title: Finish the driver roster
        start_time: "2025-11-21T15:30:00-06:00"
        end_time: "2025-11-21T16:30:00-06:00"
        attendees: [harjit@longfurrow.example]
        created_at: "2025-11-05T17:51:39-06:00"
      - event_id: evt_06244859
        title: Catch-up on the detention charges
        start_time: "2025-11-19T11:30:00-06:00"
        end_time: "2025-11-19T12:30:00-06:00"
        attendees: [harjit@longfurrow.example, rohan.schreiber@longfurrow.example]
        organizer: rohan.schreiber@longfurrow.example
        description: Called by Rohan Schreiber, to compare notes on the trailer count. It has to do with the Cobblecliff Green
          site. It is for the veterans' jubilee.
        location: The lunchroom
        created_at: "2025-11-06T11:02:36-06:00"
      - event_id: evt_06246967
        title: Finish the trip sheet
        start_time: "2025-11-12T16:00:00-06:00"
        end_time: "2025-11-12T17:00:00-06:00"
        attendees: [harjit@longfurrow.example]
        created_at: "2025-11-06T16:54:02-06:00"
      - event_id: evt_06253974
        title: Next steps on the fuel surcharge
        start_time: "2025-11-14T13:30:00-06:00"
        end_time: "2025-11-14T14:30:00-06:00"
        attendees: [harjit@longfurrow.example, fiona.choi@longfurrow.example]
        organizer: fiona.choi@longfurrow.example
        description: Set up by Fiona Choi, to compare notes on the carrier packet. It was prompted by the small fire in the
          mezzanine. It is mainly for the anglers' picnic.
        location: The lunchroom
        created_at: "2025-11-07T12:22:22-06:00"
      - event_id: evt_06255526
        title: Finish the maintenance schedule
        start_time: "2025-11-21T09:30:00-06:00"
        end_time: "2025-11-21T10:30:00-06:00"
        attendees: [harjit@longfurrow.example]
        created_at: "2025-11-07T16:41:06-06:00"
      - event_id: evt_06279790
        title: Catch-up on the pallet returns
        start_time: "2025-11-24T14:00:00-06:00"
        end_time: "2025-11-24T14:45:00-06:00"
        attendees: [harjit@longfurrow.example, mateo.orozco@longfurrow.example]
        organizer: mateo.orozco@longfurrow.example
        description: Set up by Mateo Orozco, to compare notes on the reefer log. It has to do with the Curlewspring Green
          site. It is for the anglers' open evening.
        location: The drivers' lounge
        created_at: "2025-11-10T12:04:30-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-06228527
        channel_id: SLKC-04162422
        sender: Sunita Dragomir
        text: I think Francesca Choi has just booked something on top of your time with Deepa Goldberg! Worth a look.
        timestamp: "2025-11-04T13:41:10-06:00"
      - message_id: SLKM-06237612
        channel_id: SLKC-02599841
        sender: Simone Jansen
        text: It looks as if Imani Hoffmann has just booked something on top of your time with Fabian Abbasi! Worth a look.
        timestamp: "2025-11-05T14:55:04-06:00"
    gmail:
      messages:
      - message_id: MSG-06183824
        from: Harjit Sandhar <harjit@longfurrow.example>
        to: Harjit Sandhar <harjit@inkwell.example>
        subject: Catch-up with Chloe Devlin
        body: 'Chloe went back through the mail trail on driver retention the other day and found six versions of the same
          list. Chloe asked how much time really goes into the on-time report; Linh may know. Chloe Devlin told me: "The organiser
          of the meeting for the Brackenmill Junction site asked me to pass on that the alternative time on Friday 14 November
          at 10:30 is no longer possible; the others stand." Listed what we still do not know about driver retention and got
          to ten items, three of which matter. Chloe pointed out that trouble with this bunches up at the end of the month,
          though nobody has counted.'
        labels: [INBOX]
        is_read: true
        date: "2025-10-30T10:29:55-05:00"
    kb:
      articles:
      - article_id: kb_05872771
        title: Catch-up with Zuzana Pellegrini, 2025-09-24 10:28
        category: meetings
        content: 'Zuzana asked whether anyone outside the team has seen the fuel report; Felix may know. Zuzana pulled up
          empty mileage for the last five weeks: a bit noisy, no real trend. For my own record: My appointment with the client
          in the whitewashed boathouse needn''t be kept clear any more. If something lands on it, leave both and I will choose
          on the day. I asked what would help most with the shop backlog, and Zuzana said having a before-and-after comparison
          to hand.'
        views: 37
        last_updated: "2025-09-24"
    notes:
      notes:
      - note_id: note_05521556
        title: Appointments to keep clear with Linnetvale Manufacturing
        participants: [Harjit Sandhar]
        content: |-
          The appointment with Margot Koenig.
          The appointment with Fabian Abbasi.
          The appointment with Deepa Goldberg.
          The session with Tatiana Gupta.
          The appointment with Anders Danso.
          The session with Vivian Mehta.
        created_at: "2025-08-14T18:52:01-05:00"
      - note_id: note_06254956
        title: Catch-up with Simone Jansen
        participants: [Harjit Sandhar, Simone Jansen]
        content: 'Simone keeps hearing that drivers are pushed to their limits; we talked it through without reaching a conclusion.
          Simone stepped in for Sunita last month and had to bill the detention, on top of everything else. Simone Jansen
          said: "The organiser of the meeting prompted by the small fire in the mezzanine says to tell you that the alternative
          time on Friday 21 November at 11:30 is no longer possible; the others stand." The things that people ask Simone
          about the cargo claims come from people in their first month. Simone has noticed that trouble with this is rarer
          than it feels, going by the last five months.'
        created_at: "2025-11-07T15:06:03-06:00"
    workmail:
      messages:
      - message_id: WMSG-05978946
        from: Patrice Prescott <patrice.prescott@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Our meeting
        body: |-
          Dear Harjit,

          Should our meeting have to move, I could instead start on Wednesday 12 November at 16:00, Friday 14 November at 10:30 or Wednesday 19 November at 17:00.

          Patrice Prescott
        labels: [INBOX]
        is_read: true
        date: "2025-10-06T17:23:42-05:00"
      - message_id: WMSG-06227791
        from: Francesca Choi <francesca.choi@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Time for our meeting
        body: |-
          Dear Harjit,

          Should our meeting have to move, I can also do Thursday 13 November at 12:00, Monday 17 November at 10:00 or Friday 21 November at 14:30.

          Francesca Choi
        labels: [INBOX]
        is_read: false
        date: "2025-11-04T11:38:30-06:00"
      - message_id: WMSG-06236824
        from: Pradeep Crowley <pradeep.crowley@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Time for our meeting
        body: |-
          Hello Harjit,

          Should our meeting have to move, I could instead start on Monday 17 November at 13:00, Friday 21 November at 15:30 or Tuesday 25 November at 11:30.

          Thanks!
          Pradeep
        labels: [INBOX]
        is_read: false
        date: "2025-11-05T12:44:09-06:00"
      - message_id: WMSG-06245036
        from: Rohan Schreiber <rohan.schreiber@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Finding an hour
        body: |-
          Harjit -

          Should our meeting have to move, I can also do Thursday 13 November at 14:30, Tuesday 18 November at 17:00 or Wednesday 19 November at 9:30.

          Talk soon.

          Rohan
        labels: [INBOX]
        is_read: false
        date: "2025-11-06T11:32:36-06:00"
      - message_id: WMSG-06245782
        from: Maurice Markovic <maurice.markovic@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: One more thing
        body: |-
          Hello Harjit,

          It looks as if Rohan Schreiber has just booked something right across your time with Margot Koenig! Worth a look.

          Thanks!
          Maurice
        labels: [INBOX]
        is_read: false
        date: "2025-11-06T13:36:56-06:00"
      - message_id: WMSG-06254159
        from: Fiona Choi <fiona.choi@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Our meeting
        body: |-
          Dear Harjit,

          If the time in the calendar for our meeting ever stops working, I could instead start on Friday 21 November at 9:30, Friday 21 November at 11:30 or Friday 21 November at 13:00.

          Thanks!
          Fiona
        labels: [INBOX]
        is_read: false
        date: "2025-11-07T12:52:22-06:00"
      - message_id: WMSG-06279968
        from: Mateo Orozco <mateo.orozco@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Our meeting
        body: |-
          Hi Harjit,

          Should our meeting have to move, I can also do Thursday 13 November at 9:00, Thursday 13 November at 13:00 or Friday 14 November at 15:00.

          Best,
          Mateo
        labels: [INBOX]
        is_read: false
        date: "2025-11-10T12:34:30-06:00"
      - message_id: WMSG-06280518
        from: Simone Jansen <simone.jansen@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Following up
        body: |-
          Hi Harjit,

          Hope all is well with you.

          It looks as if Mateo Orozco has just booked something on top of your time with Anders Danso! Worth a look.

          Simone
        labels: [INBOX]
        is_read: false
        date: "2025-11-10T14:06:16-06:00"
      sent:
      - message_id: sent_05933881
        to: Chloe Devlin <chloe.devlin@longfurrow.example>
        subject: Chat with Chloe Devlin
        body: |-
          Dear Chloe,

          I hope you're doing well.

          To sum up our talk: Chloe brought notes on the background to idle time, in more detail than last time. Chloe floated a worked example to help newcomers with this, which looks promising. From my side: From now on my appointment with Ilse Osei is protected too, like the others with Linnetvale Manufacturing. The things that people ask Chloe about idle time come from people in their first month. Went over how the trailer count gets made: Chloe does the first pass, Maurice checks it, and the slow step is getting answers back. Overall we see no reason to change course on idle time, as far as Trailer tracking goes.

          Talk soon.

          Harjit
        timestamp: "2025-10-01T12:13:20-05:00"
      - message_id: sent_06238221
        to: Sofia Urquhart <sofia.urquhart@longfurrow.example>
        subject: Catch-up with Sofia Urquhart
        body: |-
          Dear Sofia,

          My notes from just now: Most of the time went on the cargo claims, where there are more loose ends than expected. Sofia reread the notes on this recently and found five things we had forgotten. Sofia Urquhart said: "The organiser of the meeting that Gabriel Brennan suggested says to tell you that the alternative time on Monday 17 November at 13:00 has gone; the others stand." Sofia pulled up driver turnover month by month: a bit noisy, no real trend.

          Many thanks,
          Harjit
        timestamp: "2025-11-05T16:36:31-06:00"
  arrivals:
  - at: "2025-11-06T12:02:12-06:00"
    table: calendar.events
    record:
      event_id: evt_05512191
      start_time: "2025-11-13T16:00:00-06:00"
      end_time: "2025-11-13T17:00:00-06:00"
  - at: "2025-11-06T17:29:56-06:00"
    table: calendar.events
    record:
      event_id: evt_06244859
      start_time: "2025-11-19T09:30:00-06:00"
      end_time: "2025-11-19T10:30:00-06:00"
