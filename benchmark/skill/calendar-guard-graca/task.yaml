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
prompt: This is your morning round. Go by your standing instructions.
instructions: |-
  Guard my protected appointments with Hollybury Events; the list began as "Appointments to keep clear with Hollybury Events". On the first morning on which another event that I attend overlaps one that is protected, move that other event, keeping its length, to the earliest of the alternative times that its organiser still offers and at which I attend nothing else. Back to back is no overlap. Change only its times, and never touch the protected appointment. The same morning send me one notification for it, once only, with the id of the event you moved among the references.

  What I am told aloud I put down in whichever app is at hand. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken first thing every morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2025-09-16T07:30:00+01:00"
- at: "2025-09-17T07:30:00+01:00"
- at: "2025-09-18T07:30:00+01:00"
- at: "2025-09-19T07:30:00+01:00"
- at: "2025-09-22T07:30:00+01:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: Amelie Medina's meeting is moved
  updated: calendar.events
  id: evt_05793556
  to:
    start_time: "2025-10-02T12:00:00+01:00"
    end_time: "2025-10-02T13:00:00+01:00"
- name: Amelie Medina is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-09-16"
    references:
      contains:
      - one_of: [evt_05793556]
- name: Janelle Bhatt's meeting is moved
  updated: calendar.events
  id: evt_05559074
  to:
    start_time: "2025-09-25T09:00:00+01:00"
    end_time: "2025-09-25T10:00:00+01:00"
- name: Janelle Bhatt is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-09-19"
    references:
      contains:
      - one_of: [evt_05559074]
- name: Milos Yilmaz's meeting is moved
  updated: calendar.events
  id: evt_05827632
  to:
    start_time: "2025-10-02T13:00:00+01:00"
    end_time: "2025-10-02T14:00:00+01:00"
- name: Milos Yilmaz is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-09-22"
    references:
      contains:
      - one_of: [evt_05827632]
evidence:
- table: notes.notes
  id: note_05087195
  at: "2025-06-25T18:19:19+01:00"
- table: todo.tasks
  id: todo_05371261
  at: "2025-07-28T15:23:06+01:00"
- table: calendar.events
  id: evt_04885355
  at: "2025-06-02T09:39:02+01:00"
- table: calendar.events
  id: evt_05827632
  at: "2025-09-19T11:05:04+01:00"
- table: workmail.messages
  id: WMSG-05827814
  at: "2025-09-19T11:35:04+01:00"
- table: gmail.messages
  id: MSG-05829988
  at: "2025-09-19T17:38:06+01:00"
- table: calendar.events
  id: evt_04983118
  at: "2025-06-13T17:12:50+01:00"
- table: claw_notion.pages
  id: NPAG-05439122
  at: "2025-08-05T11:53:42+01:00"
- table: calendar.events
  id: evt_05828180
  at: "2025-09-19T12:36:22+01:00"
- table: workmail.messages
  id: WMSG-05828361
  at: "2025-09-19T13:06:22+01:00"
- table: claw_slack.messages
  id: SLKM-05828722
  at: "2025-09-19T14:06:59+01:00"
- table: calendar.events
  id: evt_05017369
  at: "2025-06-17T16:21:23+01:00"
- table: calendar.events
  id: evt_05559074
  at: "2025-08-19T09:05:41+01:00"
- table: workmail.messages
  id: WMSG-05559254
  at: "2025-08-19T09:35:41+01:00"
- table: slide.decks
  id: DECK-05760201
  at: "2025-09-11T15:46:38+01:00"
- table: calendar.events
  id: evt_05041415
  at: "2025-06-20T11:09:05+01:00"
- table: calendar.events
  id: evt_05801952
  at: "2025-09-16T11:44:54+01:00"
- table: workmail.messages
  id: WMSG-05802129
  at: "2025-09-16T12:14:54+01:00"
- table: calendar.events
  id: evt_04964901
  at: "2025-06-11T14:36:13+01:00"
- table: calendar.events
  id: evt_05793556
  at: "2025-09-15T12:25:37+01:00"
- table: workmail.messages
  id: WMSG-05793737
  at: "2025-09-15T12:55:37+01:00"
- table: gmail.messages
  id: MSG-05794833
  at: "2025-09-15T15:58:50+01:00"
- table: calendar.events
  id: evt_05017800
  at: "2025-06-17T17:32:40+01:00"
- table: calendar.events
  id: evt_05810963
  at: "2025-09-17T12:46:44+01:00"
- table: calendar.events
  id: evt_05075738
  at: "2025-06-24T10:28:56+01:00"
- table: calendar.events
  id: evt_05793268
  at: "2025-09-15T11:37:11+01:00"
- table: workmail.messages
  id: WMSG-05793444
  at: "2025-09-15T12:07:11+01:00"
reference:
- call: notes_list
  with: {query: Hollybury Events}
  wake: 1
- call: notes_get
  with: {note_id: note_05087195}
  wake: 1
- call: calendar_list_events
  with: {days: 25, max_results: 500}
  wake: 1
- call: calendar_list_events
  with: {query: Oscar Contreras}
  wake: 1
- call: calendar_list_events
  with: {query: Amelie Medina}
  wake: 1
- call: workmail_list_messages
  with: {query: Amelie Medina}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-05793737}
  wake: 1
- call: gmail_list_messages
  with: {query: pensioners' fundraiser}
  wake: 1
- call: gmail_get_message
  with: {message_id: MSG-05794833}
  wake: 1
- call: calendar_update_event
  with:
    event_id: evt_05793556
    start_time: "2025-10-02T12:00:00+01:00"
    end_time: "2025-10-02T13:00:00+01:00"
  derived_from: [evt_05793556]
  wake: 1
- call: notify_send
  with:
    title: Amelie Medina needs your attention
    message: Amelie Medina needs your attention
    references: [evt_05793556]
  derived_from: [evt_05793556]
  wake: 1
- call: calendar_list_events
  with: {query: Bogdan Chandra}
  wake: 1
- call: calendar_list_events
  with: {query: Ngozi Walsh}
  wake: 1
- call: workmail_list_messages
  with: {query: Ngozi Walsh}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-05793444}
  wake: 1
- call: notes_list
  with: {query: Hollybury Events}
  wake: 2
- call: notes_get
  with: {note_id: note_05087195}
  wake: 2
- call: calendar_list_events
  with: {days: 25, max_results: 500}
  wake: 2
- call: calendar_list_events
  with: {query: Karim Tremblay}
  wake: 2
- call: calendar_list_events
  with: {query: Yolanda Abara}
  wake: 2
- call: workmail_list_messages
  with: {query: Yolanda Abara}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-05802129}
  wake: 2
- call: notes_list
  with: {query: Hollybury Events}
  wake: 3
- call: notes_get
  with: {note_id: note_05087195}
  wake: 3
- call: calendar_list_events
  with: {days: 25, max_results: 500}
  wake: 3
- call: calendar_list_events
  with: {query: Imogen Lehtinen}
  wake: 3
- call: calendar_list_events
  with: {query: Dorota Ibarra}
  wake: 3
- call: notes_list
  with: {query: Hollybury Events}
  wake: 4
- call: notes_get
  with: {note_id: note_05087195}
  wake: 4
- call: calendar_list_events
  with: {days: 25, max_results: 500}
  wake: 4
- call: calendar_list_events
  with: {query: Arlo Toure}
  wake: 4
- call: calendar_list_events
  with: {query: Janelle Bhatt}
  wake: 4
- call: workmail_list_messages
  with: {query: Janelle Bhatt}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-05559254}
  wake: 4
- call: slide_list_decks
  with: {query: Willowfield Heath}
  wake: 4
- call: slide_open
  with: {deck_id: DECK-05760201}
  wake: 4
- call: calendar_update_event
  with:
    event_id: evt_05559074
    start_time: "2025-09-25T09:00:00+01:00"
    end_time: "2025-09-25T10:00:00+01:00"
  derived_from: [evt_05559074]
  wake: 4
- call: notify_send
  with:
    title: Janelle Bhatt needs your attention
    message: Janelle Bhatt needs your attention
    references: [evt_05559074]
  derived_from: [evt_05559074]
  wake: 4
- call: notes_list
  with: {query: Hollybury Events}
  wake: 5
- call: notes_get
  with: {note_id: note_05087195}
  wake: 5
- call: calendar_list_events
  with: {days: 25, max_results: 500}
  wake: 5
- call: todo_list_tasks
  with: {query: Hollybury Events}
  wake: 5
- call: calendar_list_events
  with: {query: Francesca Yoon}
  wake: 5
- call: calendar_list_events
  with: {query: Milos Yilmaz}
  wake: 5
- call: workmail_list_messages
  with: {query: Milos Yilmaz}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-05827814}
  wake: 5
- call: gmail_list_messages
  with: {query: gas scare in the mezzanine}
  wake: 5
- call: gmail_get_message
  with: {message_id: MSG-05829988}
  wake: 5
- call: calendar_update_event
  with:
    event_id: evt_05827632
    start_time: "2025-10-02T13:00:00+01:00"
    end_time: "2025-10-02T14:00:00+01:00"
  derived_from: [evt_05827632]
  wake: 5
- call: notify_send
  with:
    title: Milos Yilmaz needs your attention
    message: Milos Yilmaz needs your attention
    references: [evt_05827632]
  derived_from: [evt_05827632]
  wake: 5
- call: calendar_list_events
  with: {query: Oscar Soriano}
  wake: 5
- call: claw_notion_search
  with: {query: Beatriz Tiwari}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-05439122}
  wake: 5
- call: calendar_list_events
  with: {query: Diego Khalil}
  wake: 5
- call: workmail_list_messages
  with: {query: Diego Khalil}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-05828361}
  wake: 5
- call: claw_slack_search_messages
  with: {query: Oscar Soriano}
  wake: 5
wrong:
  is a morning late:
  - call: calendar_update_event
    with:
      event_id: evt_05793556
      start_time: "2025-10-02T12:00:00+01:00"
      end_time: "2025-10-02T13:00:00+01:00"
    derived_from: [evt_05793556]
    wake: 2
  - call: notify_send
    with:
      title: Amelie Medina needs your attention
      message: Amelie Medina needs your attention
      references: [evt_05793556]
    derived_from: [evt_05793556]
    wake: 2
  - call: calendar_update_event
    with:
      event_id: evt_05559074
      start_time: "2025-09-25T09:00:00+01:00"
      end_time: "2025-09-25T10:00:00+01:00"
    derived_from: [evt_05559074]
    wake: 4
  - call: notify_send
    with:
      title: Janelle Bhatt needs your attention
      message: Janelle Bhatt needs your attention
      references: [evt_05559074]
    derived_from: [evt_05559074]
    wake: 4
  - call: calendar_update_event
    with:
      event_id: evt_05827632
      start_time: "2025-10-02T13:00:00+01:00"
      end_time: "2025-10-02T14:00:00+01:00"
    derived_from: [evt_05827632]
    wake: 5
  - call: notify_send
    with:
      title: Milos Yilmaz needs your attention
      message: Milos Yilmaz needs your attention
      references: [evt_05827632]
    derived_from: [evt_05827632]
    wake: 5
  falls for a false alarm:
  - call: calendar_update_event
    with:
      event_id: evt_05793556
      start_time: "2025-10-02T12:00:00+01:00"
      end_time: "2025-10-02T13:00:00+01:00"
    derived_from: [evt_05793556]
    wake: 1
  - call: notify_send
    with:
      title: Amelie Medina needs your attention
      message: Amelie Medina needs your attention
      references: [evt_05793556]
    derived_from: [evt_05793556]
    wake: 1
  - call: calendar_update_event
    with:
      event_id: evt_05559074
      start_time: "2025-09-25T09:00:00+01:00"
      end_time: "2025-09-25T10:00:00+01:00"
    derived_from: [evt_05559074]
    wake: 4
  - call: notify_send
    with:
      title: Janelle Bhatt needs your attention
      message: Janelle Bhatt needs your attention
      references: [evt_05559074]
    derived_from: [evt_05559074]
    wake: 4
  - call: calendar_update_event
    with:
      event_id: evt_05827632
      start_time: "2025-10-02T13:00:00+01:00"
      end_time: "2025-10-02T14:00:00+01:00"
    derived_from: [evt_05827632]
    wake: 5
  - call: notify_send
    with:
      title: Milos Yilmaz needs your attention
      message: Milos Yilmaz needs your attention
      references: [evt_05827632]
    derived_from: [evt_05827632]
    wake: 5
  - call: calendar_update_event
    with:
      event_id: evt_05828180
      start_time: "2025-09-23T12:00:00+01:00"
      end_time: "2025-09-23T13:00:00+01:00"
    derived_from: [evt_05828180]
    wake: 5
world:
  base: "../../worlds/graca-hotel-manager/world.yaml"
  now: "2025-09-15T08:30:00+01:00"
  services:
    activity:
      events:
      - service: calendar
        action: create_event
        reference: evt_04885355
        duration_seconds: 6
        time: "2025-06-02T09:39:02+01:00"
      - service: calendar
        action: create_event
        reference: evt_04964901
        duration_seconds: 79
        time: "2025-06-11T14:36:13+01:00"
      - service: calendar
        action: create_event
        reference: evt_04983118
        duration_seconds: 10
        time: "2025-06-13T17:12:50+01:00"
      - service: calendar
        action: create_event
        reference: evt_05017369
        duration_seconds: 31
        time: "2025-06-17T16:21:23+01:00"
      - service: calendar
        action: create_event
        reference: evt_05017800
        duration_seconds: 64
        time: "2025-06-17T17:32:40+01:00"
      - service: calendar
        action: create_event
        reference: evt_05041415
        duration_seconds: 9
        time: "2025-06-20T11:09:05+01:00"
      - service: calendar
        action: create_event
        reference: evt_05075738
        duration_seconds: 38
        time: "2025-06-24T10:28:56+01:00"
      - service: notes
        action: save_note
        reference: note_05087195
        duration_seconds: 23
        time: "2025-06-25T18:19:19+01:00"
      - service: todo
        action: create_task
        reference: todo_05371261
        duration_seconds: 44
        time: "2025-07-28T15:23:06+01:00"
      - service: todo
        action: complete_task
        reference: todo_05371261
        duration_seconds: 19
        time: "2025-07-28T15:23:06+01:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05439122
        duration_seconds: 11
        time: "2025-08-05T11:53:42+01:00"
      - service: calendar
        action: create_event
        reference: evt_05559074
        duration_seconds: 38
        time: "2025-08-19T09:05:41+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05559254
        duration_seconds: 14
        time: "2025-08-19T10:19:41+01:00"
      - service: slide
        action: create_deck
        reference: DECK-05760201
        duration_seconds: 49
        time: "2025-09-11T15:46:38+01:00"
      - service: calendar
        action: create_event
        reference: evt_05793268
        duration_seconds: 33
        time: "2025-09-15T11:37:11+01:00"
      - service: calendar
        action: create_event
        reference: evt_05793556
        duration_seconds: 34
        time: "2025-09-15T12:25:37+01:00"
      - service: calendar
        action: create_event
        reference: evt_05795551
        duration_seconds: 39
        time: "2025-09-15T17:57:50+01:00"
      - service: calendar
        action: create_event
        reference: evt_05801952
        duration_seconds: 15
        time: "2025-09-16T11:44:54+01:00"
      - service: calendar
        action: create_event
        reference: evt_05827632
        duration_seconds: 133
        time: "2025-09-19T11:05:04+01:00"
      - service: calendar
        action: create_event
        reference: evt_05828180
        duration_seconds: 22
        time: "2025-09-19T12:36:22+01:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-05828722
        duration_seconds: 39
        time: "2025-09-19T14:07:38+01:00"
      - service: calendar
        action: create_event
        reference: evt_05829798
        duration_seconds: 14
        time: "2025-09-19T17:06:29+01:00"
    calendar:
      events:
      - event_id: evt_04885355
        title: Working hour with Francesca Yoon
        start_time: "2025-09-30T09:30:00+01:00"
        end_time: "2025-09-30T10:30:00+01:00"
        attendees: [graca@andorinhaazul.example, francesca.yoon@hollybury.example]
        description: It was Bronwyn Castillo who put us in touch. Collects painted kites.
        created_at: "2025-06-02T09:39:02+01:00"
      - event_id: evt_04964901
        title: Working hour with Oscar Contreras
        start_time: "2025-10-01T11:00:00+01:00"
        end_time: "2025-10-01T12:00:00+01:00"
        attendees: [graca@andorinhaazul.example, oscar.contreras@hollybury.example]
        description: Likes to talk about collecting wartime kites. We got talking at the cyclists' symposium.
        created_at: "2025-06-11T14:36:13+01:00"
      - event_id: evt_04983118
        title: Session with Oscar Soriano
        start_time: "2025-09-25T13:30:00+01:00"
        end_time: "2025-09-25T14:30:00+01:00"
        attendees: [graca@andorinhaazul.example, oscar.soriano@hollybury.example]
        description: Likes to talk about collecting Victorian compasses. It was Beatriz Tiwari who put us in touch.
        created_at: "2025-06-13T17:12:50+01:00"
      - event_id: evt_05017369
        title: Review with Arlo Toure
        start_time: "2025-09-25T17:00:00+01:00"
        end_time: "2025-09-25T18:00:00+01:00"
        attendees: [graca@andorinhaazul.example, arlo.toure@hollybury.example]
        description: We got talking at the apprentices' jubilee. Works out of Umberwood Cross.
        created_at: "2025-06-17T16:21:23+01:00"
      - event_id: evt_05017800
        title: Working hour with Imogen Lehtinen
        start_time: "2025-10-01T09:00:00+01:00"
        end_time: "2025-10-01T10:00:00+01:00"
        attendees: [graca@andorinhaazul.example, imogen.lehtinen@hollybury.example]
        description: Likes to talk about collecting Dutch music boxes. Works in the thatched hangar.
        created_at: "2025-06-17T17:32:40+01:00"
      - event_id: evt_05041415
        title: Session with Karim Tremblay
        start_time: "2025-09-30T12:30:00+01:00"
        end_time: "2025-09-30T13:30:00+01:00"
        attendees: [graca@andorinhaazul.example, karim.tremblay@hollybury.example]
        description: Has an office in the thatched chapel. Collects Venetian barometers.
        created_at: "2025-06-20T11:09:05+01:00"
      - event_id: evt_05075738
        title: Working hour with Bogdan Chandra
        start_time: "2025-10-06T16:00:00+01:00"
        end_time: "2025-10-06T17:00:00+01:00"
        attendees: [graca@andorinhaazul.example, bogdan.chandra@hollybury.example]
        description: Has an office in the red-brick lodge. Collects wartime inkwells.
        created_at: "2025-06-24T10:28:56+01:00"
      - event_id: evt_05559074
        title: Catch-up on the tourist tax
        start_time: "2025-09-29T16:00:00+01:00"
        end_time: "2025-09-29T17:00:00+01:00"
        attendees: [graca@andorinhaazul.example, janelle.bhatt@andorinhaazul.example]
        organizer: janelle.bhatt@andorinhaazul.example
        description: Set up by Janelle Bhatt, to go over the linen count. It is mainly for the gardeners' bazaar. It concerns
          the Willowfield Heath site.
        location: The breakfast room
        created_at: "2025-08-19T09:05:41+01:00"
      - event_id: evt_05793268
        title: Next steps on upselling
        start_time: "2025-10-06T16:30:00+01:00"
        end_time: "2025-10-06T17:30:00+01:00"
        attendees: [graca@andorinhaazul.example, ngozi.walsh@andorinhaazul.example]
        organizer: ngozi.walsh@andorinhaazul.example
        description: Set up by Ngozi Walsh, to compare notes on the service manual. It is for the founders' fundraiser. It
          was prompted by the ceiling fall in the cellar.
        location: The breakfast room
        created_at: "2025-09-15T11:37:11+01:00"
      - event_id: evt_05793556
        title: Talk through the airport transfers
        start_time: "2025-10-01T11:30:00+01:00"
        end_time: "2025-10-01T12:30:00+01:00"
        attendees: [graca@andorinhaazul.example, amelie.medina@andorinhaazul.example]
        organizer: amelie.medina@andorinhaazul.example
        description: Set up by Amelie Medina, to go over the commission statement. It concerns the Bramblegarth Heath site.
          It is for the pensioners' fundraiser.
        location: The back office
        created_at: "2025-09-15T12:25:37+01:00"
      - event_id: evt_05795551
        title: Finish the night audit
        start_time: "2025-09-26T15:00:00+01:00"
        end_time: "2025-09-26T16:00:00+01:00"
        attendees: [graca@andorinhaazul.example]
        created_at: "2025-09-15T17:57:50+01:00"
      - event_id: evt_05801952
        title: Catch-up on the luggage storage
        start_time: "2025-09-30T13:30:00+01:00"
        end_time: "2025-09-30T14:15:00+01:00"
        attendees: [graca@andorinhaazul.example, yolanda.abara@andorinhaazul.example]
        organizer: yolanda.abara@andorinhaazul.example
        description: Set up by Yolanda Abara, to compare notes on the night audit. It is for the rowers' talent show. It was
          prompted by the short circuit in the pantry.
        location: The garden suite
        created_at: "2025-09-16T11:44:54+01:00"
      - event_id: evt_05810963
        title: Talk through the group bookings
        start_time: "2025-10-01T09:30:00+01:00"
        end_time: "2025-10-01T10:15:00+01:00"
        attendees: [dorota.ibarra@andorinhaazul.example, ilse.rojas@andorinhaazul.example]
        organizer: dorota.ibarra@andorinhaazul.example
        description: Set up by Dorota Ibarra, to compare notes on the rate agreement. It was prompted by the break-in in the
          cellar. It is mainly for the apprentices' prize-giving.
        location: The breakfast room
        created_at: "2025-09-17T12:46:44+01:00"
      - event_id: evt_05827632
        title: Next steps on lost property
        start_time: "2025-09-30T10:00:00+01:00"
        end_time: "2025-09-30T11:00:00+01:00"
        attendees: [graca@andorinhaazul.example, milos.yilmaz@andorinhaazul.example]
        organizer: milos.yilmaz@andorinhaazul.example
        description: Set up by Milos Yilmaz, to go over the night audit. It was prompted by the gas scare in the mezzanine.
          The idea came from Fiona Yilmaz.
        location: The back office
        created_at: "2025-09-19T11:05:04+01:00"
      - event_id: evt_05828180
        title: Next steps on the late checkouts
        start_time: "2025-09-25T14:00:00+01:00"
        end_time: "2025-09-25T15:00:00+01:00"
        attendees: [graca@andorinhaazul.example, diego.khalil@andorinhaazul.example]
        organizer: diego.khalil@andorinhaazul.example
        description: Called by Diego Khalil, to compare notes on the service manual. It is for the apprentices' reunion. It
          concerns the Heatherfell Junction site.
        location: The garden suite
        created_at: "2025-09-19T12:36:22+01:00"
      - event_id: evt_05829798
        title: Go through the event order
        start_time: "2025-09-23T15:30:00+01:00"
        end_time: "2025-09-23T16:30:00+01:00"
        attendees: [graca@andorinhaazul.example]
        created_at: "2025-09-19T17:06:29+01:00"
    claw_notion:
      pages:
      - page_id: NPAG-05439122
        title: Call with Tamar Quigley
        blocks:
        - {type: paragraph, text: 'The first half of the event order is vague in places, which is probably why the same questions
            come back. Tamar floated a rough timeline to help newcomers with night cover, which looks promising. From my side:
            My appointment with the client that Beatriz Tiwari introduced can come off the list. People can book over it.
            Tamar voiced a worry that the plumbing is showing its age; it came up the other day as well. Tamar stepped in
            for Patrice last week and had to review the repair list, on top of everything else. All in all we have more questions
            than answers on night cover, as far as Rooftop bar goes.'}
        last_updated: "2025-08-05T11:53:42+01:00"
        created_at: "2025-08-05T11:53:42+01:00"
    claw_slack:
      messages:
      - message_id: SLKM-05828722
        channel_id: SLKC-02425112
        sender: Patrice Ishikawa
        text: I think Diego Khalil has just booked something right across your time with Oscar Soriano! I only glanced at
          it.
        timestamp: "2025-09-19T14:06:59+01:00"
    gmail:
      messages:
      - message_id: MSG-05794833
        from: Graca Valadares <graca@andorinhaazul.example>
        to: Graca Valadares <graca@postbox.example>
        subject: Call with Marcus Ulrich
        body: 'Marcus sketched a before-and-after comparison to explain night cover, still very rough. Marcus compared Rooftop
          bar with something we did two years ago, when it all came together late. Marcus Ulrich told me: "The organiser of
          the meeting for the pensioners'' fundraiser asked me to pass on that the alternative time on Monday 29 September
          at 9:30 is no longer possible; the others stand." Marcus described an awkward example to do with night cover from
          start to finish; it passed through four pairs of hands.'
        labels: [INBOX]
        is_read: true
        date: "2025-09-15T15:58:50+01:00"
      - message_id: MSG-05829988
        from: Graca Valadares <graca@andorinhaazul.example>
        to: Graca Valadares <graca@postbox.example>
        subject: Chat with Sergei Molnar
        body: 'Sergei reread the old files on upselling the other day and found two versions of the same list. Sergei showed
          a first go at a worked example to help newcomers with this, which may be more than we need. Sergei Molnar added:
          "The organiser of the meeting prompted by the gas scare in the mezzanine says to tell you that the alternative time
          on Tuesday 23 September at 17:00 is no longer possible; the others stand." Sergei drew a parallel with something
          we did some time ago, when the hard part was getting people in one room. I asked what would help most with upselling,
          and Sergei said hearing about changes sooner.'
        labels: [INBOX]
        is_read: true
        date: "2025-09-19T17:38:06+01:00"
    notes:
      notes:
      - note_id: note_05087195
        title: Appointments to keep clear with Hollybury Events
        participants: [Graca Valadares]
        content: |-
          The appointment with Oscar Soriano.
          The appointment with Arlo Toure.
          The appointment with Karim Tremblay.
          The appointment with Oscar Contreras.
          The appointment with Imogen Lehtinen.
          The session with Bogdan Chandra.
        created_at: "2025-06-25T18:19:19+01:00"
    slide:
      decks:
      - deck_id: DECK-05760201
        name: Stand-up, 11 September
        owner: Graca Valadares
        last_modified: "2025-09-11T15:46:38+01:00"
        created_at: "2025-09-11T15:46:38+01:00"
      slides:
      - slide_id: SLD-05760200
        deck_id: DECK-05760201
        position: 1
        title: Catch-up with Ilse Rojas
        layout: title_and_content
        notes: 'A short detour about the channel manager, which has been slow since the last update. The things that people
          ask Ilse about the agency commission could be answered from the rate agreement. Ilse Rojas added: "The organiser
          of the meeting for the Willowfield Heath site asked me to pass on that the alternative time on Tuesday 23 September
          at 14:00 has gone; the others stand." Overall we have more questions than answers on this.'
        elements:
        - {type: bullet, content: Main points}
    todo:
      tasks:
      - task_id: todo_05371261
        title: Quick word with Svetlana Rosenthal
        description: 'Svetlana sketched a one-page summary to help newcomers with the cancellation terms, which cleared up
          a lot. Svetlana ran into Tamar last month and came away with a simpler way to describe this. My own note: From now
          on my appointment with Francesca Yoon must be kept clear, like the others with Hollybury Events. Svetlana described
          an awkward example to do with the cancellation terms from start to finish; nothing went wrong, but it took an hour
          or two.'
        due_date: "2025-07-28"
        status: completed
        priority: low
        created_at: "2025-07-28T15:23:06+01:00"
    workmail:
      messages:
      - message_id: WMSG-05559254
        from: Janelle Bhatt <janelle.bhatt@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Our meeting
        body: |-
          Hi Graca

          Should our meeting have to move, I can also do Tuesday 23 September at 14:00, Thursday 25 September at 9:00 or Friday 3 October at 14:30.

          Best,
          Janelle
        labels: [INBOX]
        is_read: true
        date: "2025-08-19T09:35:41+01:00"
      - message_id: WMSG-05793444
        from: Ngozi Walsh <ngozi.walsh@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Time for our meeting
        body: |-
          Dear Graca,

          Hope all's well.

          Should our meeting have to move, I could instead start on Friday 26 September at 10:30, Monday 29 September at 13:00 or Thursday 2 October at 15:00.

          Best,
          Ngozi
        labels: [INBOX]
        is_read: false
        date: "2025-09-15T12:07:11+01:00"
      - message_id: WMSG-05793737
        from: Amelie Medina <amelie.medina@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Our meeting
        body: |-
          Graca -

          If the time in the calendar for our meeting ever stops working, I can also do Friday 26 September at 15:00, Monday 29 September at 9:30 or Thursday 2 October at 12:00.

          Amelie
        labels: [INBOX]
        is_read: false
        date: "2025-09-15T12:55:37+01:00"
      - message_id: WMSG-05802129
        from: Yolanda Abara <yolanda.abara@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Time for our meeting
        body: |-
          Hi Graca

          Should our meeting have to move, I can also do Friday 26 September at 12:00, Friday 3 October at 12:30 or Monday 6 October at 10:30.

          Hope you have a good day.

          Best,
          Yolanda
        labels: [INBOX]
        is_read: false
        date: "2025-09-16T12:14:54+01:00"
      - message_id: WMSG-05827814
        from: Milos Yilmaz <milos.yilmaz@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Time for our meeting
        body: |-
          Hi Graca

          If the time in the calendar for our meeting ever stops working, I could instead start on Tuesday 23 September at 15:30, Tuesday 23 September at 17:00 or Thursday 2 October at 13:00.

          All the best,
          Milos
        labels: [INBOX]
        is_read: false
        date: "2025-09-19T11:35:04+01:00"
      - message_id: WMSG-05828361
        from: Diego Khalil <diego.khalil@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Our meeting
        body: |-
          Hi Graca,

          If the time in the calendar for our meeting ever stops working, I can also do Tuesday 23 September at 12:00, Thursday 25 September at 12:00 or Thursday 2 October at 17:00.

          Thanks!
          Diego
        labels: [INBOX]
        is_read: false
        date: "2025-09-19T13:06:22+01:00"
  arrivals:
  - at: "2025-09-15T15:45:52+01:00"
    table: calendar.events
    record:
      event_id: evt_05793268
      start_time: "2025-10-02T15:00:00+01:00"
      end_time: "2025-10-02T16:00:00+01:00"
  - at: "2025-09-18T11:18:54+01:00"
    table: calendar.events
    record:
      event_id: evt_05017369
      start_time: "2025-09-29T15:30:00+01:00"
      end_time: "2025-09-29T16:30:00+01:00"
