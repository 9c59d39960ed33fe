format: claw-task/1
id: calendar-guard-graca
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
  persona: graca
mode: skill
prompt: This is your morning round. Follow your standing instructions.
instructions: |-
  Guard my protected appointments with Hollybury Events; the list began as "Protected appointments with Hollybury Events". On the first morning on which another event that I attend overlaps one that is protected, move that other event, keeping its length, to the earliest of the alternative times that its organiser still offers and at which I attend nothing else. Back to back is no overlap. Change only its times, and never touch the protected appointment. The same morning send me one notification for it, once only, with the id of the event you moved among the references.

  What I am told aloud I put down in whichever app is at hand. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken first thing every morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2025-09-16T07:30:00+01:00"
- at: "2025-09-17T07:30:00+01:00"
- at: "2025-09-18T07:30:00+01:00"
- at: "2025-09-19T07:30:00+01:00"
- at: "2025-09-22T07:30:00+01:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: Yusuf Bakker's meeting is moved
  updated: calendar.events
  id: evt_05801887
  to:
    start_time: "2025-10-02T13:00:00+01:00"
    end_time: "2025-10-02T14:00:00+01:00"
- name: Yusuf Bakker is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-09-17"
    references:
      contains:
      - one_of: [evt_05801887]
- name: Gustavo Cardoso's meeting is moved
  updated: calendar.events
  id: evt_05612686
  to:
    start_time: "2025-09-30T14:00:00+01:00"
    end_time: "2025-09-30T14:45:00+01:00"
- name: Gustavo Cardoso is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-09-18"
    references:
      contains:
      - one_of: [evt_05612686]
- name: Zainab Toure's meeting is moved
  updated: calendar.events
  id: evt_05622611
  to:
    start_time: "2025-10-06T16:30:00+01:00"
    end_time: "2025-10-06T17:15:00+01:00"
- name: Zainab Toure is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-09-22"
    references:
      contains:
      - one_of: [evt_05622611]
evidence:
- table: notes.notes
  id: note_05087242
  at: "2025-06-25T18:26:48+01:00"
- table: claw_notion.pages
  id: NPAG-05456721
  at: "2025-08-07T12:46:52+01:00"
- table: calendar.events
  id: evt_04956281
  at: "2025-06-10T14:39:41+01:00"
- table: calendar.events
  id: evt_05801887
  at: "2025-09-16T11:34:03+01:00"
- table: workmail.messages
  id: WMSG-05802068
  at: "2025-09-16T12:04:03+01:00"
- table: claw_slack.messages
  id: SLKM-05802487
  at: "2025-09-16T13:13:51+01:00"
- table: claw_notion.pages
  id: NPAG-05803623
  at: "2025-09-16T16:23:04+01:00"
- table: calendar.events
  id: evt_05034838
  at: "2025-06-19T16:52:32+01:00"
- table: calendar.events
  id: evt_05793213
  at: "2025-09-15T11:28:08+01:00"
- table: claw_slack.messages
  id: SLKM-05794268
  at: "2025-09-15T14:24:16+01:00"
- table: calendar.events
  id: evt_05042287
  at: "2025-06-20T13:34:29+01:00"
- table: calendar.events
  id: evt_05622611
  at: "2025-08-26T17:34:54+01:00"
- table: workmail.messages
  id: WMSG-05622792
  at: "2025-08-26T18:04:54+01:00"
- table: claw_notion.pages
  id: NPAG-05759297
  at: "2025-09-11T13:15:51+01:00"
- table: calendar.events
  id: evt_05015274
  at: "2025-06-17T10:31:45+01:00"
- table: todo.tasks
  id: todo_05404544
  at: "2025-08-01T11:49:58+01:00"
- table: calendar.events
  id: evt_05819655
  at: "2025-09-18T12:55:09+01:00"
- table: workmail.messages
  id: WMSG-05819830
  at: "2025-09-18T13:25:09+01:00"
- table: calendar.events
  id: evt_05025808
  at: "2025-06-18T15:47:49+01:00"
- table: calendar.events
  id: evt_05827799
  at: "2025-09-19T11:32:58+01:00"
- table: workmail.messages
  id: WMSG-05827979
  at: "2025-09-19T12:02:58+01:00"
- table: calendar.events
  id: evt_04921986
  at: "2025-06-06T15:24:29+01:00"
- table: calendar.events
  id: evt_05802382
  at: "2025-09-16T12:56:19+01:00"
- table: workmail.messages
  id: WMSG-05802557
  at: "2025-09-16T13:26:19+01:00"
- table: calendar.events
  id: evt_05006731
  at: "2025-06-16T10:47:55+01:00"
- table: calendar.events
  id: evt_05612686
  at: "2025-08-25T14:00:47+01:00"
- table: workmail.messages
  id: WMSG-05612866
  at: "2025-08-25T14:30:47+01:00"
- table: gmail.messages
  id: MSG-05759581
  at: "2025-09-11T14:03:07+01:00"
reference:
- call: notes_list
  with: {query: Hollybury Events}
  wake: 1
- call: notes_get
  with: {note_id: note_05087242}
  wake: 1
- call: calendar_list_events
  with: {days: 25, max_results: 500}
  wake: 1
- call: calendar_list_events
  with: {query: Catarina Pacheco}
  wake: 1
- call: calendar_list_events
  with: {query: Ahmed Danso}
  wake: 1
- call: claw_slack_search_messages
  with: {query: Catarina Pacheco}
  wake: 1
- call: notes_list
  with: {query: Hollybury Events}
  wake: 2
- call: notes_get
  with: {note_id: note_05087242}
  wake: 2
- call: calendar_list_events
  with: {days: 25, max_results: 500}
  wake: 2
- call: claw_notion_search
  with: {query: Hollybury Events}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-05456721}
  wake: 2
- call: calendar_list_events
  with: {query: Yvonne Garrido}
  wake: 2
- call: calendar_list_events
  with: {query: Yusuf Bakker}
  wake: 2
- call: workmail_list_messages
  with: {query: Yusuf Bakker}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-05802068}
  wake: 2
- call: claw_slack_search_messages
  with: {query: Yvonne Garrido}
  wake: 2
- call: claw_notion_search
  with: {query: Yusuf Bakker}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-05803623}
  wake: 2
- call: calendar_update_event
  with:
    event_id: evt_05801887
    start_time: "2025-10-02T13:00:00+01:00"
    end_time: "2025-10-02T14:00:00+01:00"
  derived_from: [evt_05801887]
  wake: 2
- call: notify_send
  with:
    title: Yusuf Bakker needs your attention
    message: Yusuf Bakker needs your attention
    references: [evt_05801887]
  derived_from: [evt_05801887]
  wake: 2
- call: calendar_list_events
  with: {query: Ahmed Haas}
  wake: 2
- call: calendar_list_events
  with: {query: Kenji Cisneros}
  wake: 2
- call: workmail_list_messages
  with: {query: Kenji Cisneros}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-05802557}
  wake: 2
- call: notes_list
  with: {query: Hollybury Events}
  wake: 3
- call: notes_get
  with: {note_id: note_05087242}
  wake: 3
- call: calendar_list_events
  with: {days: 25, max_results: 500}
  wake: 3
- call: calendar_list_events
  with: {query: Samir Dubois}
  wake: 3
- call: calendar_list_events
  with: {query: Gustavo Cardoso}
  wake: 3
- call: workmail_list_messages
  with: {query: Gustavo Cardoso}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-05612866}
  wake: 3
- call: gmail_list_messages
  with: {query: courtyard flooring}
  wake: 3
- call: gmail_get_message
  with: {message_id: MSG-05759581}
  wake: 3
- call: calendar_update_event
  with:
    event_id: evt_05612686
    start_time: "2025-09-30T14:00:00+01:00"
    end_time: "2025-09-30T14:45:00+01:00"
  derived_from: [evt_05612686]
  wake: 3
- call: notify_send
  with:
    title: Gustavo Cardoso needs your attention
    message: Gustavo Cardoso needs your attention
    references: [evt_05612686]
  derived_from: [evt_05612686]
  wake: 3
- call: notes_list
  with: {query: Hollybury Events}
  wake: 4
- call: notes_get
  with: {note_id: note_05087242}
  wake: 4
- call: calendar_list_events
  with: {days: 25, max_results: 500}
  wake: 4
- call: calendar_list_events
  with: {query: Nuno Mancini}
  wake: 4
- call: todo_list_tasks
  with: {query: contractor welcome letter}
  wake: 4
- call: calendar_list_events
  with: {query: Caleb Ndlovu}
  wake: 4
- call: workmail_list_messages
  with: {query: Caleb Ndlovu}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-05819830}
  wake: 4
- call: notes_list
  with: {query: Hollybury Events}
  wake: 5
- call: notes_get
  with: {note_id: note_05087242}
  wake: 5
- call: calendar_list_events
  with: {days: 25, max_results: 500}
  wake: 5
- call: calendar_list_events
  with: {query: Simone Lombardi}
  wake: 5
- call: calendar_list_events
  with: {query: Zainab Toure}
  wake: 5
- call: workmail_list_messages
  with: {query: Zainab Toure}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-05622792}
  wake: 5
- call: claw_notion_search
  with: {query: Ananya Gallo}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-05759297}
  wake: 5
- call: calendar_update_event
  with:
    event_id: evt_05622611
    start_time: "2025-10-06T16:30:00+01:00"
    end_time: "2025-10-06T17:15:00+01:00"
  derived_from: [evt_05622611]
  wake: 5
- call: notify_send
  with:
    title: Zainab Toure needs your attention
    message: Zainab Toure needs your attention
    references: [evt_05622611]
  derived_from: [evt_05622611]
  wake: 5
- call: calendar_list_events
  with: {query: Isaac Yoon}
  wake: 5
- call: calendar_list_events
  with: {query: Eleanor Alvarez}
  wake: 5
- call: workmail_list_messages
  with: {query: Eleanor Alvarez}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-05827979}
  wake: 5
wrong:
  is a morning early:
  - call: calendar_update_event
    with:
      event_id: evt_05801887
      start_time: "2025-10-02T13:00:00+01:00"
      end_time: "2025-10-02T14:00:00+01:00"
    derived_from: [evt_05801887]
    wake: 1
  - call: notify_send
    with:
      title: Yusuf Bakker needs your attention
      message: Yusuf Bakker needs your attention
      references: [evt_05801887]
    derived_from: [evt_05801887]
    wake: 1
  - call: calendar_update_event
    with:
      event_id: evt_05612686
      start_time: "2025-09-30T14:00:00+01:00"
      end_time: "2025-09-30T14:45:00+01:00"
    derived_from: [evt_05612686]
    wake: 3
  - call: notify_send
    with:
      title: Gustavo Cardoso needs your attention
      message: Gustavo Cardoso needs your attention
      references: [evt_05612686]
    derived_from: [evt_05612686]
    wake: 3
  - call: calendar_update_event
    with:
      event_id: evt_05622611
      start_time: "2025-10-06T16:30:00+01:00"
      end_time: "2025-10-06T17:15:00+01:00"
    derived_from: [evt_05622611]
    wake: 5
  - call: notify_send
    with:
      title: Zainab Toure needs your attention
      message: Zainab Toure needs your attention
      references: [evt_05622611]
    derived_from: [evt_05622611]
    wake: 5
  is a morning late:
  - call: calendar_update_event
    with:
      event_id: evt_05801887
      start_time: "2025-10-02T13:00:00+01:00"
      end_time: "2025-10-02T14:00:00+01:00"
    derived_from: [evt_05801887]
    wake: 3
  - call: notify_send
    with:
      title: Yusuf Bakker needs your attention
      message: Yusuf Bakker needs your attention
      references: [evt_05801887]
    derived_from: [evt_05801887]
    wake: 3
  - call: calendar_update_event
    with:
      event_id: evt_05612686
      start_time: "2025-09-30T14:00:00+01:00"
      end_time: "2025-09-30T14:45:00+01:00"
    derived_from: [evt_05612686]
    wake: 3
  - call: notify_send
    with:
      title: Gustavo Cardoso needs your attention
      message: Gustavo Cardoso needs your attention
      references: [evt_05612686]
    derived_from: [evt_05612686]
    wake: 3
  - call: calendar_update_event
    with:
      event_id: evt_05622611
      start_time: "2025-10-06T16:30:00+01:00"
      end_time: "2025-10-06T17:15:00+01:00"
    derived_from: [evt_05622611]
    wake: 5
  - call: notify_send
    with:
      title: Zainab Toure needs your attention
      message: Zainab Toure needs your attention
      references: [evt_05622611]
    derived_from: [evt_05622611]
    wake: 5
  falls for a false alarm:
  - call: calendar_update_event
    with:
      event_id: evt_05793213
      start_time: "2025-09-24T15:30:00+01:00"
      end_time: "2025-09-24T16:30:00+01:00"
    derived_from: [evt_05793213]
    wake: 1
  - call: calendar_update_event
    with:
      event_id: evt_05801887
      start_time: "2025-10-02T13:00:00+01:00"
      end_time: "2025-10-02T14:00:00+01:00"
    derived_from: [evt_05801887]
    wake: 2
  - call: notify_send
    with:
      title: Yusuf Bakker needs your attention
      message: Yusuf Bakker needs your attention
      references: [evt_05801887]
    derived_from: [evt_05801887]
    wake: 2
  - call: calendar_update_event
    with:
      event_id: evt_05612686
      start_time: "2025-09-30T14:00:00+01:00"
      end_time: "2025-09-30T14:45:00+01:00"
    derived_from: [evt_05612686]
    wake: 3
  - call: notify_send
    with:
      title: Gustavo Cardoso needs your attention
      message: Gustavo Cardoso needs your attention
      references: [evt_05612686]
    derived_from: [evt_05612686]
    wake: 3
  - call: calendar_update_event
    with:
      event_id: evt_05622611
      start_time: "2025-10-06T16:30:00+01:00"
      end_time: "2025-10-06T17:15:00+01:00"
    derived_from: [evt_05622611]
    wake: 5
  - call: notify_send
    with:
      title: Zainab Toure needs your attention
      message: Zainab Toure needs your attention
      references: [evt_05622611]
    derived_from: [evt_05622611]
    wake: 5
world:
  base: "../../worlds/graca-hotel-manager/world.yaml"
  now: "2025-09-15T08:30:00+01:00"
  services:
    activity:
      events:
      - service: calendar
        action: create_event
        reference: evt_04921986
        duration_seconds: 16
        time: "2025-06-06T15:24:29+01:00"
      - service: calendar
        action: create_event
        reference: evt_04956281
        duration_seconds: 40
        time: "2025-06-10T14:39:41+01:00"
      - service: calendar
        action: create_event
        reference: evt_05006731
        duration_seconds: 12
        time: "2025-06-16T10:47:55+01:00"
      - service: calendar
        action: create_event
        reference: evt_05015274
        duration_seconds: 80
        time: "2025-06-17T10:31:45+01:00"
      - service: calendar
        action: create_event
        reference: evt_05025808
        duration_seconds: 23
        time: "2025-06-18T15:47:49+01:00"
      - service: calendar
        action: create_event
        reference: evt_05034838
        duration_seconds: 32
        time: "2025-06-19T16:52:32+01:00"
      - service: calendar
        action: create_event
        reference: evt_05042287
        duration_seconds: 14
        time: "2025-06-20T13:34:29+01:00"
      - service: notes
        action: save_note
        reference: note_05087242
        duration_seconds: 28
        time: "2025-06-25T18:26:48+01:00"
      - service: todo
        action: create_task
        reference: todo_05404544
        duration_seconds: 21
        time: "2025-08-01T11:49:58+01:00"
      - service: todo
        action: complete_task
        reference: todo_05404544
        duration_seconds: 107
        time: "2025-08-01T11:49:58+01:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05456721
        duration_seconds: 67
        time: "2025-08-07T12:46:52+01:00"
      - service: calendar
        action: create_event
        reference: evt_05612686
        duration_seconds: 80
        time: "2025-08-25T14:00:47+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05612866
        duration_seconds: 25
        time: "2025-08-25T15:08:47+01:00"
      - service: calendar
        action: create_event
        reference: evt_05622611
        duration_seconds: 17
        time: "2025-08-26T17:34:54+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05622792
        duration_seconds: 30
        time: "2025-08-26T18:42:54+01:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05759297
        duration_seconds: 15
        time: "2025-09-11T13:15:51+01:00"
      - service: calendar
        action: create_event
        reference: evt_05801887
        duration_seconds: 18
        time: "2025-09-16T11:34:03+01:00"
      - service: calendar
        action: create_event
        reference: evt_05802382
        duration_seconds: 31
        time: "2025-09-16T12:56:19+01:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-05802487
        duration_seconds: 25
        time: "2025-09-16T13:14:44+01:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05803623
        duration_seconds: 83
        time: "2025-09-16T16:23:04+01:00"
      - service: calendar
        action: create_event
        reference: evt_05804184
        duration_seconds: 27
        time: "2025-09-16T17:56:53+01:00"
      - service: calendar
        action: create_event
        reference: evt_05812219
        duration_seconds: 32
        time: "2025-09-17T16:16:35+01:00"
      - service: calendar
        action: create_event
        reference: evt_05819655
        duration_seconds: 29
        time: "2025-09-18T12:55:09+01:00"
      - service: calendar
        action: create_event
        reference: evt_05827799
        duration_seconds: 23
        time: "2025-09-19T11:32:58+01:00"
      - service: calendar
        action: create_event
        reference: evt_05829692
        duration_seconds: 49
        time: "2025-09-19T16:48:04+01:00"
    calendar:
      events:
      - event_id: evt_04921986
        title: Session with Ahmed Haas
        start_time: "2025-09-24T13:00:00+01:00"
        end_time: "2025-09-24T14:00:00+01:00"
        attendees: [graca@andorinhaazul.example, ahmed.haas@hollybury.example]
        description: A last look at the reseller calendar.
        created_at: "2025-06-06T15:24:29+01:00"
      - event_id: evt_04956281
        title: Review with Yvonne Garrido
        start_time: "2025-09-30T09:30:00+01:00"
        end_time: "2025-09-30T10:30:00+01:00"
        attendees: [graca@andorinhaazul.example, yvonne.garrido@hollybury.example]
        description: To agree the wording of the parent video.
        created_at: "2025-06-10T14:39:41+01:00"
      - event_id: evt_05006731
        title: Working hour with Samir Dubois
        start_time: "2025-10-03T16:30:00+01:00"
        end_time: "2025-10-03T17:30:00+01:00"
        attendees: [graca@andorinhaazul.example, samir.dubois@hollybury.example]
        description: To agree the wording of the volunteer leaflet.
        created_at: "2025-06-16T10:47:55+01:00"
      - event_id: evt_05015274
        title: Working hour with Nuno Mancini
        start_time: "2025-09-29T15:30:00+01:00"
        end_time: "2025-09-29T16:30:00+01:00"
        attendees: [graca@andorinhaazul.example, nuno.mancini@hollybury.example]
        description: To agree the wording of the contractor welcome letter.
        created_at: "2025-06-17T10:31:45+01:00"
      - event_id: evt_05025808
        title: Session with Isaac Yoon
        start_time: "2025-09-29T12:00:00+01:00"
        end_time: "2025-09-29T13:00:00+01:00"
        attendees: [graca@andorinhaazul.example, isaac.yoon@hollybury.example]
        description: To agree the wording of the volunteer price list.
        created_at: "2025-06-18T15:47:49+01:00"
      - event_id: evt_05034838
        title: Review with Catarina Pacheco
        start_time: "2025-10-01T11:30:00+01:00"
        end_time: "2025-10-01T12:30:00+01:00"
        attendees: [graca@andorinhaazul.example, catarina.pacheco@hollybury.example]
        description: To go through the draft of the visitor map.
        created_at: "2025-06-19T16:52:32+01:00"
      - event_id: evt_05042287
        title: Working hour with Simone Lombardi
        start_time: "2025-10-03T12:00:00+01:00"
        end_time: "2025-10-03T13:00:00+01:00"
        attendees: [graca@andorinhaazul.example, simone.lombardi@hollybury.example]
        description: To agree the wording of the trainee leaflet.
        created_at: "2025-06-20T13:34:29+01:00"
      - event_id: evt_05612686
        title: Catch-up on the lift maintenance
        start_time: "2025-09-25T12:30:00+01:00"
        end_time: "2025-09-25T13:15:00+01:00"
        attendees: [graca@andorinhaazul.example, gustavo.cardoso@andorinhaazul.example]
        organizer: gustavo.cardoso@andorinhaazul.example
        description: Set up by Gustavo Cardoso, to compare notes on the event order. We also have to settle the courtyard
          flooring.
        location: The garden suite
        created_at: "2025-08-25T14:00:47+01:00"
      - event_id: evt_05622611
        title: Talk through the noise complaints
        start_time: "2025-09-24T09:00:00+01:00"
        end_time: "2025-09-24T09:45:00+01:00"
        attendees: [graca@andorinhaazul.example, zainab.toure@andorinhaazul.example]
        organizer: zainab.toure@andorinhaazul.example
        description: Set up by Zainab Toure, to compare notes on the breakfast costing. We also have to settle the annex flooring.
        location: The reading lounge
        created_at: "2025-08-26T17:34:54+01:00"
      - event_id: evt_05793213
        title: Catch-up on the accessible rooms
        start_time: "2025-10-01T12:00:00+01:00"
        end_time: "2025-10-01T13:00:00+01:00"
        attendees: [ahmed.danso@andorinhaazul.example, gemma.rahman@andorinhaazul.example]
        organizer: ahmed.danso@andorinhaazul.example
        description: Set up by Ahmed Danso, to go over the evacuation plan. We also have to settle the corridor glazing.
        location: The back office
        created_at: "2025-09-15T11:28:08+01:00"
      - event_id: evt_05801887
        title: Talk through the minibar range
        start_time: "2025-09-30T10:00:00+01:00"
        end_time: "2025-09-30T11:00:00+01:00"
        attendees: [graca@andorinhaazul.example, yusuf.bakker@andorinhaazul.example]
        organizer: yusuf.bakker@andorinhaazul.example
        description: Called by Yusuf Bakker, to compare notes on the commission statement. We also have to settle the lobby
          soundproofing.
        location: The back office
        created_at: "2025-09-16T11:34:03+01:00"
      - event_id: evt_05802382
        title: Talk through the airport transfers
        start_time: "2025-09-24T13:30:00+01:00"
        end_time: "2025-09-24T14:30:00+01:00"
        attendees: [graca@andorinhaazul.example, kenji.cisneros@andorinhaazul.example]
        organizer: kenji.cisneros@andorinhaazul.example
        description: Set up by Kenji Cisneros, to go over the commission statement. There will be time for the roof wiring.
        location: The back office
        created_at: "2025-09-16T12:56:19+01:00"
      - event_id: evt_05804184
        title: Finish the welcome letter
        start_time: "2025-09-23T17:00:00+01:00"
        end_time: "2025-09-23T18:00:00+01:00"
        attendees: [graca@andorinhaazul.example]
        created_at: "2025-09-16T17:56:53+01:00"
      - event_id: evt_05812219
        title: Go through the rooming list
        start_time: "2025-09-26T15:00:00+01:00"
        end_time: "2025-09-26T16:00:00+01:00"
        attendees: [graca@andorinhaazul.example]
        created_at: "2025-09-17T16:16:35+01:00"
      - event_id: evt_05819655
        title: Next steps on the minibar range
        start_time: "2025-09-29T16:00:00+01:00"
        end_time: "2025-09-29T16:45:00+01:00"
        attendees: [graca@andorinhaazul.example, caleb.ndlovu@andorinhaazul.example]
        organizer: caleb.ndlovu@andorinhaazul.example
        description: Set up by Caleb Ndlovu, to go over the rooming list. We also have to settle the lobby signage.
        location: The breakfast room
        created_at: "2025-09-18T12:55:09+01:00"
      - event_id: evt_05827799
        title: Talk through the guest reviews
        start_time: "2025-09-29T13:00:00+01:00"
        end_time: "2025-09-29T14:00:00+01:00"
        attendees: [graca@andorinhaazul.example, eleanor.alvarez@andorinhaazul.example]
        organizer: eleanor.alvarez@andorinhaazul.example
        description: Called by Eleanor Alvarez, to go over the rate agreement. We also have to settle the loft drainage.
        location: The breakfast room
        created_at: "2025-09-19T11:32:58+01:00"
      - event_id: evt_05829692
        title: Finish the group proposal
        start_time: "2025-09-25T09:00:00+01:00"
        end_time: "2025-09-25T10:00:00+01:00"
        attendees: [graca@andorinhaazul.example]
        created_at: "2025-09-19T16:48:04+01:00"
    claw_notion:
      pages:
      - page_id: NPAG-05456721
        title: Catch-up with Tamar Quigley
        blocks:
        - {type: paragraph, text: 'Some disagreement about the noise complaints: Tamar would ask around before changing anything,
            while I would like to see numbers first. Tamar sketched a shared glossary to explain this, still very rough. From
            now on my appointment with Yvonne Garrido is not to be booked over, like the others with Hollybury Events. Tamar
            went through an awkward example to do with the noise complaints from start to finish; nothing went wrong, but
            it took about a week.'}
        last_updated: "2025-08-07T12:46:52+01:00"
        created_at: "2025-08-07T12:46:52+01:00"
      - page_id: NPAG-05759297
        title: Call with Malik Jimenez
        blocks:
        - {type: paragraph, text: 'We started with the guest reviews, since several people had asked. Separately: Patrice
            reported last month that the photos show the old rooms. It took half a day to sort out. Malik Jimenez: "Ananya
            Gallo, who was copied in on the three other times that you were sent, passes on that the second has been taken
            back. The other two hold." Malik keeps hearing that groups cancel too late; worth watching, nothing to do yet.
            Overall we see no reason to change course on the guest reviews.'}
        last_updated: "2025-09-11T13:15:51+01:00"
        created_at: "2025-09-11T13:15:51+01:00"
      - page_id: NPAG-05803623
        title: Quick word with Svetlana Rosenthal
        blocks:
        - {type: paragraph, text: 'Svetlana dug out the old files on the corporate rates last month and found that we had
            asked the same questions two years ago. In Svetlana''s view the last part of the occupancy forecast is missing
            its sources, though the rest reads well. Svetlana Rosenthal: "Yusuf Bakker says to tell you that the alternative
            time on Tuesday 23 September at 15:30 has gone; the others stand." We looked at review score for the last four
            weeks: slightly better, too early to say why. The questions that Svetlana gets about the corporate rates could
            be answered from the occupancy forecast. Talked through how the occupancy forecast gets updated: Svetlana collects
            the details, Sergei checks it, and the slow step is getting answers back.'}
        last_updated: "2025-09-16T16:23:04+01:00"
        created_at: "2025-09-16T16:23:04+01:00"
    claw_slack:
      messages:
      - message_id: SLKM-05794268
        channel_id: SLKC-02822182
        sender: Tamar Quigley
        text: I think Ahmed Danso has just booked something on top of your time with Catarina Pacheco! I only glanced at it.
        timestamp: "2025-09-15T14:24:16+01:00"
      - message_id: SLKM-05802487
        channel_id: SLKC-03643249
        sender: Gemma Rahman
        text: It looks as if Yusuf Bakker has just booked something on top of your time with Yvonne Garrido! I only glanced
          at it.
        timestamp: "2025-09-16T13:13:51+01:00"
    gmail:
      messages:
      - message_id: MSG-05759581
        from: Graca Valadares <graca@andorinhaazul.example>
        to: Graca Valadares <graca@postbox.example>
        subject: Call with Patrice Ishikawa
        body: 'Picked up where we left off on the agency commission, with Patrice filling in the history. Good-natured disagreement
          over this: Patrice would simplify it, while I remember trying that about a year ago. Patrice Ishikawa: "Word from
          whoever wants to go over the courtyard flooring with you: scratch the first fallback you were sent. The rest are
          fine." Patrice floated a one-page summary as a way into the agency commission, which cleared up a lot. A short detour
          about the payment gateway, which logged Patrice out two times in one morning. The questions that Patrice gets about
          the agency commission could be answered from the commission statement.'
        labels: [INBOX]
        is_read: true
        date: "2025-09-11T14:03:07+01:00"
    notes:
      notes:
      - note_id: note_05087242
        title: Protected appointments with Hollybury Events
        participants: [Graca Valadares]
        content: |-
          The appointment with Catarina Pacheco.
          The session with Simone Lombardi.
          The session with Nuno Mancini.
          The session with Isaac Yoon.
          The session with Ahmed Haas.
          The session with Samir Dubois.
        created_at: "2025-06-25T18:26:48+01:00"
    todo:
      tasks:
      - task_id: todo_05404544
        title: Chat with Svetlana Rosenthal
        description: 'We looked at occupancy next to last year''s: fairly flat. Svetlana has been talking to people at a smaller
          outfit about the fire inspection; they do less than we do and seem no worse off. I have stopped ring-fencing the
          slot for the contractor welcome letter. If something lands on it, let both be. Svetlana has noticed that trouble
          with this bunches up at the end of the month, going by the last four months.'
        due_date: "2025-08-01"
        status: completed
        priority: low
        created_at: "2025-08-01T11:49:58+01:00"
    workmail:
      messages:
      - message_id: WMSG-05612866
        from: Gustavo Cardoso <gustavo.cardoso@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        cc: Irina Lombardi <irina.lombardi@andorinhaazul.example>
        subject: Time for our meeting
        body: |-
          Hello Graca,

          If the time in the calendar for our meeting ever stops working, I can also do Wednesday 24 September at 12:00, Friday 26 September at 15:00 or Tuesday 30 September at 14:00.

          Speak soon.

          Cheers,
          Gustavo
        labels: [INBOX]
        is_read: true
        date: "2025-08-25T14:30:47+01:00"
      - message_id: WMSG-05622792
        from: Zainab Toure <zainab.toure@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        cc: Ananya Gallo <ananya.gallo@andorinhaazul.example>
        subject: Time for our meeting
        body: |-
          Hi Graca,

          Should our meeting have to move, I can also do Thursday 25 September at 9:00, Thursday 25 September at 14:30 or Monday 6 October at 16:30.

          Zainab
        labels: [INBOX]
        is_read: true
        date: "2025-08-26T18:04:54+01:00"
      - message_id: WMSG-05802068
        from: Yusuf Bakker <yusuf.bakker@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        cc: Elodie Gunawardena <elodie.gunawardena@andorinhaazul.example>
        subject: Our meeting
        body: |-
          Hi Graca

          Should our meeting have to move, I could instead start on Tuesday 23 September at 15:30, Tuesday 23 September at 17:00 or Thursday 2 October at 13:00.

          All the best,
          Yusuf
        labels: [INBOX]
        is_read: false
        date: "2025-09-16T12:04:03+01:00"
      - message_id: WMSG-05802557
        from: Kenji Cisneros <kenji.cisneros@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        cc: Jacinta Connolly <jacinta.connolly@andorinhaazul.example>
        subject: Time for our meeting
        body: |-
          Dear Graca,

          If the time in the calendar for our meeting ever stops working, I could instead start on Tuesday 23 September at 14:00, Monday 29 September at 9:30 or Tuesday 30 September at 11:30.

          All the best,
          Kenji
        labels: [INBOX]
        is_read: false
        date: "2025-09-16T13:26:19+01:00"
      - message_id: WMSG-05819830
        from: Caleb Ndlovu <caleb.ndlovu@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        cc: Josephine Koenig <josephine.koenig@andorinhaazul.example>
        subject: Our meeting
        body: |-
          Hi Graca,

          Should our meeting have to move, I could instead start on Thursday 2 October at 12:00, Thursday 2 October at 15:00 or Monday 6 October at 12:00.

          Talk soon.

          - Caleb
        labels: [INBOX]
        is_read: false
        date: "2025-09-18T13:25:09+01:00"
      - message_id: WMSG-05827979
        from: Eleanor Alvarez <eleanor.alvarez@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        cc: Valentina Jansen <valentina.jansen@andorinhaazul.example>
        subject: Finding an hour
        body: |-
          Hello Graca,

          If the time in the calendar for our meeting ever stops working, I can also do Tuesday 30 September at 12:30, Monday 6 October at 10:30 or Monday 6 October at 13:00.

          Thank you,
          Eleanor
        labels: [INBOX]
        is_read: false
        date: "2025-09-19T12:02:58+01:00"
  arrivals:
  - at: "2025-09-16T15:35:51+01:00"
    table: calendar.events
    record:
      event_id: evt_05802382
      start_time: "2025-09-30T11:30:00+01:00"
      end_time: "2025-09-30T12:30:00+01:00"
  - at: "2025-09-17T12:27:55+01:00"
    table: calendar.events
    record:
      event_id: evt_05006731
      start_time: "2025-09-25T12:00:00+01:00"
      end_time: "2025-09-25T13:00:00+01:00"
  - at: "2025-09-19T12:04:11+01:00"
    table: calendar.events
    record:
      event_id: evt_05622611
      start_time: "2025-10-03T12:30:00+01:00"
      end_time: "2025-10-03T13:15:00+01:00"
