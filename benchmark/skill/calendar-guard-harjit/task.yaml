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
prompt: Time for your round. Go by your standing instructions.
instructions: |-
  Guard my protected appointments with Linnetvale Manufacturing; the list began as "Protected appointments with Linnetvale Manufacturing". On the first morning on which another event that I attend overlaps one that is protected, move that other event, keeping its length, to the earliest of the alternative times that its organiser still offers and at which I attend nothing else. Back to back is no overlap. Change only its times, and never touch the protected appointment. The same morning send me one notification for it, once only, with the id of the event you moved among the references.

  What I am told aloud I put down in whichever app is at hand. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken first thing every morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2025-11-05T07:00:00-06:00"
- at: "2025-11-06T07:00:00-06:00"
- at: "2025-11-07T07:00:00-06:00"
- at: "2025-11-10T07:00:00-06:00"
- at: "2025-11-11T07:00:00-06:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: Camille Krishnan's meeting is moved
  updated: calendar.events
  id: evt_06107677
  to:
    start_time: "2025-11-21T12:00:00-06:00"
    end_time: "2025-11-21T12:45:00-06:00"
- name: Camille Krishnan is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-11-05"
    references:
      contains:
      - one_of: [evt_06107677]
- name: Florian Rousseau's meeting is moved
  updated: calendar.events
  id: evt_06158639
  to:
    start_time: "2025-11-12T15:00:00-06:00"
    end_time: "2025-11-12T15:45:00-06:00"
- name: Florian Rousseau is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-11-07"
    references:
      contains:
      - one_of: [evt_06158639]
- name: Lars Leung's meeting is moved
  updated: calendar.events
  id: evt_06253832
  to:
    start_time: "2025-11-21T13:30:00-06:00"
    end_time: "2025-11-21T14:15:00-06:00"
- name: Lars Leung is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-11-10"
    references:
      contains:
      - one_of: [evt_06253832]
evidence:
- table: notes.notes
  id: note_05521443
  at: "2025-08-14T18:33:53-05:00"
- table: calendar.events
  id: evt_05467874
  at: "2025-08-08T13:45:02-05:00"
- table: calendar.events
  id: evt_06158639
  at: "2025-10-27T12:32:34-05:00"
- table: workmail.messages
  id: WMSG-06158818
  at: "2025-10-27T13:02:34-05:00"
- table: gmail.messages
  id: MSG-06194685
  at: "2025-10-31T16:40:16-05:00"
- table: calendar.events
  id: evt_05460386
  at: "2025-08-07T16:57:35-05:00"
- table: calendar.events
  id: evt_06107677
  at: "2025-10-21T14:59:32-05:00"
- table: workmail.messages
  id: WMSG-06107858
  at: "2025-10-21T15:29:32-05:00"
- table: claw_notion.pages
  id: NPAG-06192320
  at: "2025-10-31T10:06:02-05:00"
- table: calendar.events
  id: evt_05329619
  at: "2025-07-23T13:42:47-05:00"
- table: calendar.events
  id: evt_06253768
  at: "2025-11-07T11:47:45-06:00"
- table: claw_slack.messages
  id: SLKM-06254365
  at: "2025-11-07T13:27:12-06:00"
- table: calendar.events
  id: evt_05389989
  at: "2025-07-30T13:24:45-05:00"
- table: calendar.events
  id: evt_06253832
  at: "2025-11-07T11:58:33-06:00"
- table: workmail.messages
  id: WMSG-06254012
  at: "2025-11-07T12:28:33-06:00"
- table: claw_slack.messages
  id: SLKM-06254423
  at: "2025-11-07T13:37:08-06:00"
- table: claw_notion.pages
  id: NPAG-06255039
  at: "2025-11-07T15:19:13-06:00"
- table: calendar.events
  id: evt_05450599
  at: "2025-08-06T13:45:53-05:00"
- table: calendar.events
  id: evt_06227726
  at: "2025-11-04T11:27:17-06:00"
- table: workmail.messages
  id: WMSG-06227903
  at: "2025-11-04T11:57:17-06:00"
- table: claw_slack.messages
  id: SLKM-06228616
  at: "2025-11-04T13:55:18-06:00"
- table: calendar.events
  id: evt_05398313
  at: "2025-07-31T12:31:26-05:00"
- table: calendar.events
  id: evt_06279631
  at: "2025-11-10T11:38:37-06:00"
- table: workmail.messages
  id: WMSG-06279811
  at: "2025-11-10T12:08:37-06:00"
- table: workmail.messages
  id: WMSG-06280399
  at: "2025-11-10T13:46:20-06:00"
- table: calendar.events
  id: evt_05509410
  at: "2025-08-13T09:07:30-05:00"
- table: notes.notes
  id: note_05952893
  at: "2025-10-03T17:01:42-05:00"
- table: calendar.events
  id: evt_06236297
  at: "2025-11-05T11:15:42-06:00"
- table: workmail.messages
  id: WMSG-06236479
  at: "2025-11-05T11:45:42-06:00"
reference:
- call: notes_list
  with: {query: Linnetvale Manufacturing}
  wake: 1
- call: notes_get
  with: {note_id: note_05521443}
  wake: 1
- call: calendar_list_events
  with: {days: 25, max_results: 500}
  wake: 1
- call: calendar_list_events
  with: {query: Kamala Kowalski}
  wake: 1
- call: calendar_list_events
  with: {query: Camille Krishnan}
  wake: 1
- call: workmail_list_messages
  with: {query: Camille Krishnan}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06107858}
  wake: 1
- call: claw_notion_search
  with: {query: stairwell ventilation}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-06192320}
  wake: 1
- call: calendar_update_event
  with:
    event_id: evt_06107677
    start_time: "2025-11-21T12:00:00-06:00"
    end_time: "2025-11-21T12:45:00-06:00"
  derived_from: [evt_06107677]
  wake: 1
- call: notify_send
  with:
    title: Camille Krishnan needs your attention
    message: Camille Krishnan needs your attention
    references: [evt_06107677]
  derived_from: [evt_06107677]
  wake: 1
- call: calendar_list_events
  with: {query: Keiko Ahlberg}
  wake: 1
- call: calendar_list_events
  with: {query: Monique Georgiou}
  wake: 1
- call: workmail_list_messages
  with: {query: Monique Georgiou}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06227903}
  wake: 1
- call: claw_slack_search_messages
  with: {query: Keiko Ahlberg}
  wake: 1
- call: notes_list
  with: {query: Linnetvale Manufacturing}
  wake: 2
- call: notes_get
  with: {note_id: note_05521443}
  wake: 2
- call: calendar_list_events
  with: {days: 25, max_results: 500}
  wake: 2
- call: calendar_list_events
  with: {query: Vanessa Erdogdu}
  wake: 2
- call: notes_list
  with: {query: trainee calendar}
  wake: 2
- call: notes_get
  with: {note_id: note_05952893}
  wake: 2
- call: calendar_list_events
  with: {query: Kenji Vasquez}
  wake: 2
- call: workmail_list_messages
  with: {query: Kenji Vasquez}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-06236479}
  wake: 2
- call: notes_list
  with: {query: Linnetvale Manufacturing}
  wake: 3
- call: notes_get
  with: {note_id: note_05521443}
  wake: 3
- call: calendar_list_events
  with: {days: 25, max_results: 500}
  wake: 3
- call: calendar_list_events
  with: {query: Darius Nguyen}
  wake: 3
- call: calendar_list_events
  with: {query: Florian Rousseau}
  wake: 3
- call: workmail_list_messages
  with: {query: Florian Rousseau}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-06158818}
  wake: 3
- call: gmail_list_messages
  with: {query: Beatriz Mahlangu}
  wake: 3
- call: gmail_get_message
  with: {message_id: MSG-06194685}
  wake: 3
- call: calendar_update_event
  with:
    event_id: evt_06158639
    start_time: "2025-11-12T15:00:00-06:00"
    end_time: "2025-11-12T15:45:00-06:00"
  derived_from: [evt_06158639]
  wake: 3
- call: notify_send
  with:
    title: Florian Rousseau needs your attention
    message: Florian Rousseau needs your attention
    references: [evt_06158639]
  derived_from: [evt_06158639]
  wake: 3
- call: notes_list
  with: {query: Linnetvale Manufacturing}
  wake: 4
- call: notes_get
  with: {note_id: note_05521443}
  wake: 4
- call: calendar_list_events
  with: {days: 25, max_results: 500}
  wake: 4
- call: calendar_list_events
  with: {query: Henrik Morimoto}
  wake: 4
- call: calendar_list_events
  with: {query: Maurice Ogilvie}
  wake: 4
- call: claw_slack_search_messages
  with: {query: Henrik Morimoto}
  wake: 4
- call: calendar_list_events
  with: {query: Andrzej Hennessy}
  wake: 4
- call: calendar_list_events
  with: {query: Lars Leung}
  wake: 4
- call: workmail_list_messages
  with: {query: Lars Leung}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06254012}
  wake: 4
- call: claw_slack_search_messages
  with: {query: Andrzej Hennessy}
  wake: 4
- call: claw_notion_search
  with: {query: Lars Leung}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-06255039}
  wake: 4
- call: calendar_update_event
  with:
    event_id: evt_06253832
    start_time: "2025-11-21T13:30:00-06:00"
    end_time: "2025-11-21T14:15:00-06:00"
  derived_from: [evt_06253832]
  wake: 4
- call: notify_send
  with:
    title: Lars Leung needs your attention
    message: Lars Leung needs your attention
    references: [evt_06253832]
  derived_from: [evt_06253832]
  wake: 4
- call: notes_list
  with: {query: Linnetvale Manufacturing}
  wake: 5
- call: notes_get
  with: {note_id: note_05521443}
  wake: 5
- call: calendar_list_events
  with: {days: 25, max_results: 500}
  wake: 5
- call: calendar_list_events
  with: {query: Marcus Montoya}
  wake: 5
- call: calendar_list_events
  with: {query: Elodie Santoro}
  wake: 5
- call: workmail_list_messages
  with: {query: Elodie Santoro}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06279811}
  wake: 5
- call: workmail_list_messages
  with: {query: Marcus Montoya}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06280399}
  wake: 5
wrong:
  is a morning late:
  - call: calendar_update_event
    with:
      event_id: evt_06107677
      start_time: "2025-11-21T12:00:00-06:00"
      end_time: "2025-11-21T12:45:00-06:00"
    derived_from: [evt_06107677]
    wake: 2
  - call: notify_send
    with:
      title: Camille Krishnan needs your attention
      message: Camille Krishnan needs your attention
      references: [evt_06107677]
    derived_from: [evt_06107677]
    wake: 2
  - call: calendar_update_event
    with:
      event_id: evt_06158639
      start_time: "2025-11-12T15:00:00-06:00"
      end_time: "2025-11-12T15:45:00-06:00"
    derived_from: [evt_06158639]
    wake: 3
  - call: notify_send
    with:
      title: Florian Rousseau needs your attention
      message: Florian Rousseau needs your attention
      references: [evt_06158639]
    derived_from: [evt_06158639]
    wake: 3
  - call: calendar_update_event
    with:
      event_id: evt_06253832
      start_time: "2025-11-21T13:30:00-06:00"
      end_time: "2025-11-21T14:15:00-06:00"
    derived_from: [evt_06253832]
    wake: 4
  - call: notify_send
    with:
      title: Lars Leung needs your attention
      message: Lars Leung needs your attention
      references: [evt_06253832]
    derived_from: [evt_06253832]
    wake: 4
  falls for a false alarm:
  - call: calendar_update_event
    with:
      event_id: evt_06107677
      start_time: "2025-11-21T12:00:00-06:00"
      end_time: "2025-11-21T12:45:00-06:00"
    derived_from: [evt_06107677]
    wake: 1
  - call: notify_send
    with:
      title: Camille Krishnan needs your attention
      message: Camille Krishnan needs your attention
      references: [evt_06107677]
    derived_from: [evt_06107677]
    wake: 1
  - call: calendar_update_event
    with:
      event_id: evt_06158639
      start_time: "2025-11-12T15:00:00-06:00"
      end_time: "2025-11-12T15:45:00-06:00"
    derived_from: [evt_06158639]
    wake: 3
  - call: notify_send
    with:
      title: Florian Rousseau needs your attention
      message: Florian Rousseau needs your attention
      references: [evt_06158639]
    derived_from: [evt_06158639]
    wake: 3
  - call: calendar_update_event
    with:
      event_id: evt_06253832
      start_time: "2025-11-21T13:30:00-06:00"
      end_time: "2025-11-21T14:15:00-06:00"
    derived_from: [evt_06253832]
    wake: 4
  - call: notify_send
    with:
      title: Lars Leung needs your attention
      message: Lars Leung needs your attention
      references: [evt_06253832]
    derived_from: [evt_06253832]
    wake: 4
  - call: calendar_update_event
    with:
      event_id: evt_06253768
      start_time: "2025-11-13T09:00:00-06:00"
      end_time: "2025-11-13T09:45:00-06:00"
    derived_from: [evt_06253768]
    wake: 4
world:
  base: "../../worlds/harjit-freight-dispatcher/world.yaml"
  now: "2025-11-04T08:30:00-06:00"
  services:
    activity:
      events:
      - service: calendar
        action: create_event
        reference: evt_05329619
        duration_seconds: 59
        time: "2025-07-23T13:42:47-05:00"
      - service: calendar
        action: create_event
        reference: evt_05389989
        duration_seconds: 21
        time: "2025-07-30T13:24:45-05:00"
      - service: calendar
        action: create_event
        reference: evt_05398313
        duration_seconds: 18
        time: "2025-07-31T12:31:26-05:00"
      - service: calendar
        action: create_event
        reference: evt_05450599
        duration_seconds: 35
        time: "2025-08-06T13:45:53-05:00"
      - service: calendar
        action: create_event
        reference: evt_05460386
        duration_seconds: 61
        time: "2025-08-07T16:57:35-05:00"
      - service: calendar
        action: create_event
        reference: evt_05467874
        duration_seconds: 87
        time: "2025-08-08T13:45:02-05:00"
      - service: calendar
        action: create_event
        reference: evt_05509410
        duration_seconds: 32
        time: "2025-08-13T09:07:30-05:00"
      - service: notes
        action: save_note
        reference: note_05521443
        duration_seconds: 42
        time: "2025-08-14T18:33:53-05:00"
      - service: notes
        action: save_note
        reference: note_05952893
        duration_seconds: 55
        time: "2025-10-03T17:01:42-05:00"
      - service: calendar
        action: create_event
        reference: evt_06107677
        duration_seconds: 15
        time: "2025-10-21T14:59:32-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06107858
        duration_seconds: 10
        time: "2025-10-21T15:39:32-05:00"
      - service: calendar
        action: create_event
        reference: evt_06158639
        duration_seconds: 11
        time: "2025-10-27T12:32:34-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06192320
        duration_seconds: 79
        time: "2025-10-31T10:06:02-05:00"
      - service: calendar
        action: create_event
        reference: evt_06227726
        duration_seconds: 57
        time: "2025-11-04T11:27:17-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06228616
        duration_seconds: 77
        time: "2025-11-04T13:56:34-06:00"
      - service: calendar
        action: create_event
        reference: evt_06229429
        duration_seconds: 65
        time: "2025-11-04T16:11:12-06:00"
      - service: calendar
        action: create_event
        reference: evt_06236297
        duration_seconds: 19
        time: "2025-11-05T11:15:42-06:00"
      - service: calendar
        action: create_event
        reference: evt_06246723
        duration_seconds: 16
        time: "2025-11-06T16:13:19-06:00"
      - service: calendar
        action: create_event
        reference: evt_06253832
        duration_seconds: 13
        time: "2025-11-07T11:58:33-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06255039
        duration_seconds: 120
        time: "2025-11-07T15:19:13-06:00"
      - service: calendar
        action: create_event
        reference: evt_06279631
        duration_seconds: 23
        time: "2025-11-10T11:38:37-06:00"
    calendar:
      events:
      - event_id: evt_05329619
        title: Review with Henrik Morimoto
        start_time: "2025-11-21T14:30:00-06:00"
        end_time: "2025-11-21T15:30:00-06:00"
        attendees: [harjit@longfurrow.example, henrik.morimoto@linnetvale.example]
        description: To go through the draft of the trainee leaflet.
        created_at: "2025-07-23T13:42:47-05:00"
      - event_id: evt_05389989
        title: Working hour with Andrzej Hennessy
        start_time: "2025-11-12T16:00:00-06:00"
        end_time: "2025-11-12T17:00:00-06:00"
        attendees: [harjit@longfurrow.example, andrzej.hennessy@linnetvale.example]
        description: A last look at the contractor map.
        created_at: "2025-07-30T13:24:45-05:00"
      - event_id: evt_05398313
        title: Session with Marcus Montoya
        start_time: "2025-11-17T12:00:00-06:00"
        end_time: "2025-11-17T13:00:00-06:00"
        attendees: [harjit@longfurrow.example, marcus.montoya@linnetvale.example]
        description: A last look at the visitor survey.
        created_at: "2025-07-31T12:31:26-05:00"
      - event_id: evt_05450599
        title: Working hour with Keiko Ahlberg
        start_time: "2025-11-13T15:00:00-06:00"
        end_time: "2025-11-13T16:00:00-06:00"
        attendees: [harjit@longfurrow.example, keiko.ahlberg@linnetvale.example]
        description: A last look at the tenant welcome letter.
        created_at: "2025-08-06T13:45:53-05:00"
      - event_id: evt_05460386
        title: Review with Kamala Kowalski
        start_time: "2025-11-25T10:30:00-06:00"
        end_time: "2025-11-25T11:30:00-06:00"
        attendees: [harjit@longfurrow.example, kamala.kowalski@linnetvale.example]
        description: To go through the draft of the trainee map.
        created_at: "2025-08-07T16:57:35-05:00"
      - event_id: evt_05467874
        title: Session with Darius Nguyen
        start_time: "2025-11-17T10:00:00-06:00"
        end_time: "2025-11-17T11:00:00-06:00"
        attendees: [harjit@longfurrow.example, darius.nguyen@linnetvale.example]
        description: A last look at the volunteer welcome letter.
        created_at: "2025-08-08T13:45:02-05:00"
      - event_id: evt_05509410
        title: Session with Vanessa Erdogdu
        start_time: "2025-11-19T12:00:00-06:00"
        end_time: "2025-11-19T13:00:00-06:00"
        attendees: [harjit@longfurrow.example, vanessa.erdogdu@linnetvale.example]
        description: A last look at the trainee calendar.
        created_at: "2025-08-13T09:07:30-05:00"
      - event_id: evt_06107677
        title: Next steps on the fuel surcharge
        start_time: "2025-11-24T12:00:00-06:00"
        end_time: "2025-11-24T12:45:00-06:00"
        attendees: [harjit@longfurrow.example, camille.krishnan@longfurrow.example]
        organizer: camille.krishnan@longfurrow.example
        description: Called by Camille Krishnan, to go over the on-time report. There will be time for the stairwell ventilation.
        location: The drivers' lounge
        created_at: "2025-10-21T14:59:32-05:00"
      - event_id: evt_06158639
        title: Talk through the road closures
        start_time: "2025-11-24T13:30:00-06:00"
        end_time: "2025-11-24T14:15:00-06:00"
        attendees: [harjit@longfurrow.example, florian.rousseau@longfurrow.example]
        organizer: florian.rousseau@longfurrow.example
        description: Set up by Florian Rousseau, to go over the load plan. We also have to settle the basement flooring.
        location: The drivers' lounge
        created_at: "2025-10-27T12:32:34-05:00"
      - event_id: evt_06227726
        title: Talk through the axle weights
        start_time: "2025-11-13T15:30:00-06:00"
        end_time: "2025-11-13T16:15:00-06:00"
        attendees: [harjit@longfurrow.example, monique.georgiou@longfurrow.example]
        organizer: monique.georgiou@longfurrow.example
        description: Set up by Monique Georgiou, to go over the rate confirmation. We also have to settle the courtyard wiring.
        location: The safety office
        created_at: "2025-11-04T11:27:17-06:00"
      - event_id: evt_06229429
        title: Go through the maintenance schedule
        start_time: "2025-11-21T09:30:00-06:00"
        end_time: "2025-11-21T10:30:00-06:00"
        attendees: [harjit@longfurrow.example]
        created_at: "2025-11-04T16:11:12-06:00"
      - event_id: evt_06236297
        title: Catch-up on the axle weights
        start_time: "2025-11-19T12:30:00-06:00"
        end_time: "2025-11-19T13:15:00-06:00"
        attendees: [harjit@longfurrow.example, kenji.vasquez@longfurrow.example]
        organizer: kenji.vasquez@longfurrow.example
        description: Set up by Kenji Vasquez, to compare notes on the customs manifest. Please bring your thoughts on the
          cloakroom flooring.
        location: The safety office
        created_at: "2025-11-05T11:15:42-06:00"
      - event_id: evt_06246723
        title: Finish the fuel report
        start_time: "2025-11-12T10:30:00-06:00"
        end_time: "2025-11-12T11:30:00-06:00"
        attendees: [harjit@longfurrow.example]
        created_at: "2025-11-06T16:13:19-06:00"
      - event_id: evt_06253768
        title: Next steps on the spot rates
        start_time: "2025-11-21T15:00:00-06:00"
        end_time: "2025-11-21T15:45:00-06:00"
        attendees: [maurice.ogilvie@longfurrow.example, linh.mancini@longfurrow.example]
        organizer: maurice.ogilvie@longfurrow.example
        description: Called by Maurice Ogilvie, to go over the lane analysis. There will be time for the garage signage.
        location: The lunchroom
        created_at: "2025-11-07T11:47:45-06:00"
      - event_id: evt_06253832
        title: Talk through the pallet returns
        start_time: "2025-11-12T16:30:00-06:00"
        end_time: "2025-11-12T17:15:00-06:00"
        attendees: [harjit@longfurrow.example, lars.leung@longfurrow.example]
        organizer: lars.leung@longfurrow.example
        description: Called by Lars Leung, to go over the customs manifest. There will be time for the loft ventilation.
        location: The drivers' lounge
        created_at: "2025-11-07T11:58:33-06:00"
      - event_id: evt_06279631
        title: Next steps on the safety scores
        start_time: "2025-11-17T13:00:00-06:00"
        end_time: "2025-11-17T13:45:00-06:00"
        attendees: [harjit@longfurrow.example, elodie.santoro@longfurrow.example]
        organizer: elodie.santoro@longfurrow.example
        description: Called by Elodie Santoro, to compare notes on the trip sheet. There will be time for the stairwell wiring.
        location: The drivers' lounge
        created_at: "2025-11-10T11:38:37-06:00"
    claw_notion:
      pages:
      - page_id: NPAG-06192320
        title: Catch-up with Sofia Urquhart
        blocks:
        - {type: paragraph, text: 'Sofia compared Backhaul drive with something we did about a year ago, when it all came
            together late. Sofia compared notes with Felix a few days ago and came away with some useful history on the route
            planning. Sofia Urquhart: "Word from whoever wants to go over the stairwell ventilation with you: scratch the
            first fallback you were sent. The rest are fine." All in all there is less to argue about than we feared on this,
            as far as Backhaul drive goes.'}
        last_updated: "2025-10-31T10:06:02-05:00"
        created_at: "2025-10-31T10:06:02-05:00"
      - page_id: NPAG-06255039
        title: Call with Simone Jansen
        blocks:
        - {type: paragraph, text: 'Simone gave a quick account of where we are with the dock appointments; nothing alarming.
            Simone has noticed that trouble with this is rarer than it feels, though nobody has counted. Simone Jansen: "Lars
            Leung asked me to pass on that the alternative time on Thursday 13 November at 11:00 is no longer possible; the
            others stand." On balance we have more questions than answers on the dock appointments.'}
        last_updated: "2025-11-07T15:19:13-06:00"
        created_at: "2025-11-07T15:19:13-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-06228616
        channel_id: SLKC-03143885
        sender: Linh Mancini
        text: It looks as if Monique Georgiou has just booked something on top of your time with Keiko Ahlberg! I only glanced
          at it.
        timestamp: "2025-11-04T13:55:18-06:00"
      - message_id: SLKM-06254365
        channel_id: SLKC-02729280
        sender: Maurice Markovic
        text: It looks as if Maurice Ogilvie has just booked something on top of your time with Henrik Morimoto! I only glanced
          at it.
        timestamp: "2025-11-07T13:27:12-06:00"
      - message_id: SLKM-06254423
        channel_id: SLKC-02885363
        sender: Philippa Bouchard
        text: I think Lars Leung has just booked something right across your time with Andrzej Hennessy! Worth a look.
        timestamp: "2025-11-07T13:37:08-06:00"
    gmail:
      messages:
      - message_id: MSG-06194685
        from: Harjit Sandhar <harjit@longfurrow.example>
        to: Harjit Sandhar <harjit@inkwell.example>
        subject: Quick word with Sofia Urquhart
        body: 'Sofia stepped in for Sunita the other day and had to call the customs broker, on top of everything else. The
          things that people ask Sofia about the spot rates come down to the same six things. Sofia Urquhart: "Beatriz Mahlangu,
          who was copied in on the three other times that you were sent, passes on that the second has been taken back. The
          other two hold." All in all there is less to argue about than we feared on this for now.'
        labels: [INBOX]
        is_read: true
        date: "2025-10-31T16:40:16-05:00"
    notes:
      notes:
      - note_id: note_05521443
        title: Protected appointments with Linnetvale Manufacturing
        participants: [Harjit Sandhar]
        content: |-
          The appointment with Darius Nguyen.
          The session with Kamala Kowalski.
          The session with Henrik Morimoto.
          The appointment with Andrzej Hennessy.
          The session with Keiko Ahlberg.
          The session with Marcus Montoya.
          The session with Vanessa Erdogdu.
        created_at: "2025-08-14T18:33:53-05:00"
      - note_id: note_05952893
        title: Chat with Zuzana Pellegrini
        participants: [Harjit Sandhar, Zuzana Pellegrini]
        content: 'Brief disagreement about the dock appointments: Zuzana would simplify it, while I would like to see numbers
          first. Jotted down what we would ask an outsider about this and got to eighteen items, half of them duplicates.
          I have stopped ring-fencing the slot for the trainee calendar. If something lands on it, let both be. Zuzana covered
          for Felix last month and had to call the customs broker, which took an hour or two.'
        created_at: "2025-10-03T17:01:42-05:00"
    workmail:
      messages:
      - message_id: WMSG-06107858
        from: Camille Krishnan <camille.krishnan@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        cc: Simone Toure <simone.toure@longfurrow.example>
        subject: Finding an hour
        body: |-
          Hello Harjit,

          If the time in the calendar for our meeting ever stops working, I could instead start on Friday 14 November at 15:00, Friday 21 November at 9:30 or Friday 21 November at 12:00.

          Thank you,
          Camille
        labels: [INBOX]
        is_read: true
        date: "2025-10-21T15:29:32-05:00"
      - message_id: WMSG-06158818
        from: Florian Rousseau <florian.rousseau@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        cc: Beatriz Mahlangu <beatriz.mahlangu@longfurrow.example>
        subject: Our meeting
        body: |-
          Hi Harjit,

          If the time in the calendar for our meeting ever stops working, I could instead start on Wednesday 12 November at 10:30, Wednesday 12 November at 13:00 or Wednesday 12 November at 15:00.

          Florian Rousseau
        labels: [INBOX]
        is_read: false
        date: "2025-10-27T13:02:34-05:00"
      - message_id: WMSG-06227903
        from: Monique Georgiou <monique.georgiou@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        cc: Malik Valdez <malik.valdez@longfurrow.example>
        subject: Finding an hour
        body: |-
          Harjit,

          Should our meeting have to move, I can also do Thursday 13 November at 13:00, Friday 14 November at 13:00 or Thursday 20 November at 15:30.

          Thanks!
          Monique
        labels: [INBOX]
        is_read: false
        date: "2025-11-04T11:57:17-06:00"
      - message_id: WMSG-06236479
        from: Kenji Vasquez <kenji.vasquez@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        cc: Kwame Nygaard <kwame.nygaard@longfurrow.example>
        subject: Time for our meeting
        body: |-
          Hi Harjit

          Should our meeting have to move, I can also do Thursday 13 November at 12:00, Wednesday 19 November at 14:30 or Tuesday 25 November at 13:00.

          Best,
          Kenji
        labels: [INBOX]
        is_read: false
        date: "2025-11-05T11:45:42-06:00"
      - message_id: WMSG-06254012
        from: Lars Leung <lars.leung@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        cc: Simone Khalil <simone.khalil@longfurrow.example>
        subject: Our meeting
        body: |-
          Harjit,

          If the time in the calendar for our meeting ever stops working, I could instead start on Thursday 13 November at 11:00, Friday 21 November at 13:30 or Monday 24 November at 17:00.

          Lars
        labels: [INBOX]
        is_read: false
        date: "2025-11-07T12:28:33-06:00"
      - message_id: WMSG-06279811
        from: Elodie Santoro <elodie.santoro@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        cc: Javier Hayashi <javier.hayashi@longfurrow.example>
        subject: Our meeting
        body: |-
          Hello Harjit,

          If the time in the calendar for our meeting ever stops working, I can also do Tuesday 18 November at 14:30, Tuesday 18 November at 17:00 or Wednesday 19 November at 11:00.

          Speak soon.

          - Elodie
        labels: [INBOX]
        is_read: false
        date: "2025-11-10T12:08:37-06:00"
      - message_id: WMSG-06280399
        from: Sofia Urquhart <sofia.urquhart@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Quick update
        body: |-
          Dear Harjit,

          It looks as if Elodie Santoro has just booked something right across your time with Marcus Montoya! Worth a look.

          Thanks,
          Sofia
        labels: [INBOX]
        is_read: false
        date: "2025-11-10T13:46:20-06:00"
  arrivals:
  - at: "2025-11-04T12:30:29-06:00"
    table: calendar.events
    record:
      event_id: evt_05460386
      start_time: "2025-11-24T11:30:00-06:00"
      end_time: "2025-11-24T12:30:00-06:00"
  - at: "2025-11-04T15:27:21-06:00"
    table: calendar.events
    record:
      event_id: evt_06227726
      start_time: "2025-11-20T15:30:00-06:00"
      end_time: "2025-11-20T16:15:00-06:00"
  - at: "2025-11-06T11:49:21-06:00"
    table: calendar.events
    record:
      event_id: evt_06158639
      start_time: "2025-11-17T10:30:00-06:00"
      end_time: "2025-11-17T11:15:00-06:00"
