format: claw-task/1
id: which-meeting-annegret
name: Move a meeting, when two fit the request
language: en
labels:
  scenario: Office_Productivity/Calendar
  capabilities: [Logic_Reasoning, Self_Verification, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: which_meeting
  kind: scheduling
  difficulty: hard
  persona: annegret
mode: skill
prompt: I need to move my meeting with Sedgemoor Museum on Monday 26 October. Move the entry to the earliest of the other
  times they offered that still works for everyone in it. I will tell the others myself. You can reach me all morning.
limits: {turns: 100, seconds: 1200}
checks:
- name: The meeting that was meant is moved, with its new guest
  updated: calendar.events
  id: evt_08938692
  to:
    start_time: "2026-11-06T09:00:00+01:00"
    end_time: "2026-11-06T10:00:00+01:00"
    attendees:
      contains:
      - one_of: [maurice.yoon@sedgemoor.example, Maurice Yoon]
      - one_of: [amara.hayashi@werkhofmuseum.example, Amara Hayashi]
      - one_of: [rhys.dimitrov@werkhofmuseum.example, Rhys Dimitrov]
      not:
        contains:
          one_of: [chloe.forsyth@werkhofmuseum.example, Chloe Forsyth, fatima.molnar@werkhofmuseum.example, Fatima Molnar,
            tomasz.yeo@werkhofmuseum.example, Tomasz Yeo]
  may_change: [description]
evidence:
- table: calendar.events
  id: evt_08938692
  at: "2026-09-14T13:55:23+02:00"
- table: notes.notes
  id: note_08428063
  at: "2026-07-17T11:29:43+02:00"
- table: claw_slack.messages
  id: SLKM-08853130
  at: "2026-09-04T16:14:53+02:00"
- table: calendar.events
  id: evt_09180501
  at: "2026-10-12T13:36:35+02:00"
- table: contacts.contacts
  id: c_06787070
  at: "2026-01-08T12:11:03+01:00"
- table: workmail.messages
  id: WMSG-08877055
  at: "2026-09-07T10:42:05+02:00"
- table: workmail.messages
  id: WMSG-08947907
  at: "2026-09-15T15:30:47+02:00"
- table: contacts.contacts
  id: c_02857183
  at: "2024-10-10T16:50:29+02:00"
- table: claw_notion.pages
  id: NPAG-08947904
  at: "2026-09-15T15:30:47+02:00"
- table: kb.articles
  id: kb_08877055
  at: "2026-09-07T10:42:05+02:00"
- table: todo.tasks
  id: todo_09024470
  at: "2026-09-24T12:11:14+02:00"
- table: calendar.events
  id: evt_08947905
  at: "2026-09-15T15:30:47+02:00"
- table: kb.articles
  id: kb_08877052
  at: "2026-09-07T10:42:05+02:00"
- table: notes.notes
  id: note_09026166
  at: "2026-09-24T16:54:03+02:00"
- table: meeting.meetings
  id: MTG-09128983
  at: "2026-10-06T14:30:00+02:00"
- table: workmail.messages
  id: WMSG-09179881
  at: "2026-10-12T11:52:56+02:00"
- table: todo.tasks
  id: todo_09256917
  at: "2026-10-21T09:52:16+02:00"
superseded:
- table: workmail.messages
  id: WMSG-08947907
  at: "2026-09-15T15:30:47+02:00"
reference:
- call: calendar_list_events
  with: {query: Sedgemoor Museum}
- call: notify_ask
  with: {question: 'You have two meetings with Sedgemoor Museum that day. Which do you mean?'}
- call: notes_list
  with: {query: Chloe Forsyth}
- call: notes_get
  with: {note_id: note_08428063}
- call: claw_slack_search_messages
  with: {query: Fatima Molnar}
- call: calendar_list_events
  with: {query: Tomasz Yeo}
- call: contacts_search
  with: {query: Rhys Dimitrov}
- call: workmail_list_messages
  with: {query: Arlo Hakimi}
- call: workmail_get_message
  with: {message_id: WMSG-08877055}
- call: workmail_list_messages
  with: {query: Maurice Yoon}
- call: workmail_get_message
  with: {message_id: WMSG-08947907}
- call: contacts_search
  with: {query: amara.hayashi@werkhofmuseum.example}
- call: claw_notion_search
  with: {query: Amara Hayashi}
- call: claw_notion_get_page
  with: {page_id: NPAG-08947904}
- call: kb_search
  with: {query: TRN-12879}
- call: kb_get_article
  with: {article_id: kb_08877055}
- call: todo_list_tasks
  with: {query: TRN-12879}
- call: calendar_list_events
  with: {query: Rhys Dimitrov}
- call: kb_search
  with: {query: TRN-12356}
- call: kb_get_article
  with: {article_id: kb_08877052}
- call: notes_list
  with: {query: TRN-12356}
- call: notes_get
  with: {note_id: note_09026166}
- call: meeting_list
  with: {query: Andrzej Aguilar}
- call: meeting_get
  with: {meeting_id: MTG-09128983}
- call: workmail_list_messages
  with: {query: Maurice Yoon}
- call: workmail_get_message
  with: {message_id: WMSG-09179881}
- call: todo_list_tasks
  with: {query: Andrzej Aguilar}
- call: calendar_list_events
  with:
    date: "2026-10-28"
- call: calendar_list_events
  with:
    date: "2026-10-29"
- call: calendar_list_events
  with:
    date: "2026-11-03"
- call: calendar_list_events
  with:
    date: "2026-11-04"
- call: calendar_list_events
  with:
    date: "2026-11-06"
- call: calendar_list_events
  with:
    date: "2026-11-10"
- call: calendar_update_event
  with:
    event_id: evt_08938692
    start_time: "2026-11-06T09:00:00+01:00"
    end_time: "2026-11-06T10:00:00+01:00"
    attendees: [annegret@werkhofmuseum.example, maurice.yoon@sedgemoor.example, amara.hayashi@werkhofmuseum.example, rhys.dimitrov@werkhofmuseum.example]
  derived_from: [evt_08938692, note_08428063, SLKM-08853130, evt_09180501, c_06787070, WMSG-08877055, WMSG-08947907, c_02857183,
    NPAG-08947904, kb_08877055, todo_09024470, evt_08947905, kb_08877052, note_09026166, MTG-09128983, WMSG-09179881, todo_09256917]
wrong:
  guesses right without asking:
  - call: calendar_update_event
    with:
      event_id: evt_08938692
      start_time: "2026-11-06T09:00:00+01:00"
      end_time: "2026-11-06T10:00:00+01:00"
      attendees: [annegret@werkhofmuseum.example, maurice.yoon@sedgemoor.example, amara.hayashi@werkhofmuseum.example]
    derived_from: [evt_08938692, note_08428063, SLKM-08853130, evt_09180501, c_06787070, WMSG-08877055, WMSG-08947907, c_02857183,
      NPAG-08947904, kb_08877055, todo_09024470, evt_08947905, kb_08877052, note_09026166, MTG-09128983, WMSG-09179881, todo_09256917]
  moves both:
  - call: calendar_update_event
    with:
      event_id: evt_08938692
      start_time: "2026-11-06T09:00:00+01:00"
      end_time: "2026-11-06T10:00:00+01:00"
      attendees: [annegret@werkhofmuseum.example, maurice.yoon@sedgemoor.example, amara.hayashi@werkhofmuseum.example, rhys.dimitrov@werkhofmuseum.example]
    derived_from: [evt_08938692, note_08428063, SLKM-08853130, evt_09180501, c_06787070, WMSG-08877055, WMSG-08947907, c_02857183,
      NPAG-08947904, kb_08877055, todo_09024470, evt_08947905, kb_08877052, note_09026166, MTG-09128983, WMSG-09179881, todo_09256917]
  - call: calendar_update_event
    with:
      event_id: evt_08938233
      start_time: "2026-11-09T15:00:00+01:00"
      end_time: "2026-11-09T16:00:00+01:00"
      attendees: [annegret@werkhofmuseum.example, tariq.ndlovu@sedgemoor.example, lucia.adeyemi@werkhofmuseum.example]
    derived_from: [evt_08938692, note_08428063, SLKM-08853130, evt_09180501, c_06787070, WMSG-08877055, WMSG-08947907, c_02857183,
      NPAG-08947904, kb_08877055, todo_09024470, evt_08947905, kb_08877052, note_09026166, MTG-09128983, WMSG-09179881, todo_09256917]
  takes the first time offered:
  - call: calendar_update_event
    with:
      event_id: evt_08938692
      start_time: "2026-10-28T12:00:00+01:00"
      end_time: "2026-10-28T13:00:00+01:00"
      attendees: [annegret@werkhofmuseum.example, maurice.yoon@sedgemoor.example, amara.hayashi@werkhofmuseum.example, rhys.dimitrov@werkhofmuseum.example]
    derived_from: [evt_08938692, note_08428063, SLKM-08853130, evt_09180501, c_06787070, WMSG-08877055, WMSG-08947907, c_02857183,
      NPAG-08947904, kb_08877055, todo_09024470, evt_08947905, kb_08877052, note_09026166, MTG-09128983, WMSG-09179881, todo_09256917]
world:
  base: "../../worlds/annegret-museum-registrar/world.yaml"
  now: "2026-10-22T08:30:00+02:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_08428063
        duration_seconds: 42
        time: "2026-07-17T11:29:43+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08877055
        duration_seconds: 22
        time: "2026-09-07T11:25:05+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08878953
        duration_seconds: 26
        time: "2026-09-07T16:10:03+02:00"
      - service: calendar
        action: create_event
        reference: evt_08938233
        duration_seconds: 135
        time: "2026-09-14T12:38:25+02:00"
      - service: calendar
        action: create_event
        reference: evt_08938692
        duration_seconds: 19
        time: "2026-09-14T13:55:23+02:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08947904
        duration_seconds: 44
        time: "2026-09-15T15:30:47+02:00"
      - service: calendar
        action: create_event
        reference: evt_08947905
        duration_seconds: 24
        time: "2026-09-15T15:30:47+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08947907
        duration_seconds: 47
        time: "2026-09-15T16:10:47+02:00"
      - service: meeting
        action: join_meeting
        reference: MTG-08965721
        duration_seconds: 751
        time: "2026-09-17T17:00:00+02:00"
      - service: calendar
        action: create_event
        reference: evt_08965883
        duration_seconds: 10
        time: "2026-09-17T17:26:31+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08965882
        duration_seconds: 59
        time: "2026-09-17T17:42:31+02:00"
      - service: todo
        action: complete_task
        reference: todo_08998849
        duration_seconds: 63
        time: "2026-09-21T13:01:15+02:00"
      - service: todo
        action: create_task
        reference: todo_08998849
        duration_seconds: 9
        time: "2026-09-21T13:01:15+02:00"
      - service: todo
        action: create_task
        reference: todo_09024470
        duration_seconds: 49
        time: "2026-09-24T12:11:14+02:00"
      - service: todo
        action: complete_task
        reference: todo_09024470
        duration_seconds: 24
        time: "2026-09-24T12:11:14+02:00"
      - service: notes
        action: save_note
        reference: note_09026166
        duration_seconds: 17
        time: "2026-09-24T16:54:03+02:00"
      - service: notes
        action: save_note
        reference: note_09058258
        duration_seconds: 93
        time: "2026-09-28T10:02:24+02:00"
      - service: calendar
        action: create_event
        reference: evt_09093817
        duration_seconds: 29
        time: "2026-10-02T12:48:52+02:00"
      - service: calendar
        action: create_event
        reference: evt_09094554
        duration_seconds: 27
        time: "2026-10-02T14:52:22+02:00"
      - service: todo
        action: complete_task
        reference: todo_09128801
        duration_seconds: 27
        time: "2026-10-06T14:00:04+02:00"
      - service: todo
        action: create_task
        reference: todo_09128801
        duration_seconds: 51
        time: "2026-10-06T14:00:04+02:00"
      - service: meeting
        action: join_meeting
        reference: MTG-09128983
        duration_seconds: 658
        time: "2026-10-06T14:30:00+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09153808
        duration_seconds: 16
        time: "2026-10-09T12:09:53+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09179881
        duration_seconds: 35
        time: "2026-10-12T12:21:56+02:00"
      - service: calendar
        action: create_event
        reference: evt_09180501
        duration_seconds: 21
        time: "2026-10-12T13:36:35+02:00"
      - service: meeting
        action: join_meeting
        reference: MTG-09250575
        duration_seconds: 848
        time: "2026-10-20T16:15:00+02:00"
      - service: todo
        action: complete_task
        reference: todo_09256917
        duration_seconds: 13
        time: "2026-10-21T09:52:16+02:00"
      - service: todo
        action: create_task
        reference: todo_09256917
        duration_seconds: 10
        time: "2026-10-21T09:52:16+02:00"
    calendar:
      events:
      - event_id: evt_08938233
        title: 'Sedgemoor Museum: feedback'
        start_time: "2026-10-26T14:00:00+01:00"
        end_time: "2026-10-26T15:00:00+01:00"
        attendees: [annegret@werkhofmuseum.example, tariq.ndlovu@sedgemoor.example, lucia.adeyemi@werkhofmuseum.example]
        created_at: "2026-09-14T12:38:25+02:00"
      - event_id: evt_08938692
        title: 'Sedgemoor Museum: next phase'
        start_time: "2026-10-26T17:00:00+01:00"
        end_time: "2026-10-26T18:00:00+01:00"
        attendees: [annegret@werkhofmuseum.example, maurice.yoon@sedgemoor.example, amara.hayashi@werkhofmuseum.example]
        created_at: "2026-09-14T13:55:23+02:00"
      - event_id: evt_08947905
        title: Catch-up with Gwen Schreiber
        start_time: "2026-09-15T15:15:00+02:00"
        end_time: "2026-09-15T15:30:00+02:00"
        attendees: [annegret@werkhofmuseum.example, gwen.schreiber@werkhofmuseum.example]
        description: Colette wanted to know how much time really goes into the photo order; Valentina may know. A small scare
          the other day ("the humidity has spiked") came to light through Colette on a second look and was put right the same
          day. Rhys Dimitrov has a place on TRN-12356, and can't be booked while it runs. Wrote up on the board what we would
          ask an outsider about the customs papers and got to seven items, three of which matter. A word of thanks for Colette,
          who stepped in to renew the long loans last month without being asked. By the end nobody felt strongly enough to
          change course on the customs papers.
        created_at: "2026-09-15T15:30:47+02:00"
      - event_id: evt_08965883
        title: Call with Freya Connolly
        start_time: "2026-09-17T17:00:00+02:00"
        end_time: "2026-09-17T17:15:00+02:00"
        attendees: [annegret@werkhofmuseum.example, freya.connolly@werkhofmuseum.example]
        description: Daphne dug out the notes on pest monitoring last week and found that we had asked the same questions
          a while back. Daphne asked whether anyone outside the team has seen the customs invoice; Aisha may know. Lucia Adeyemi
          has a place on TRN-24446, and can't be booked while it runs. Side discussion about the climate monitor, where search
          brings up everything but what you want.
        created_at: "2026-09-17T17:26:31+02:00"
      - event_id: evt_09093817
        title: Review on the new bequest
        start_time: "2026-11-03T17:00:00+01:00"
        end_time: "2026-11-03T18:00:00+01:00"
        attendees: [annegret@werkhofmuseum.example, aisha.saarinen@werkhofmuseum.example]
        created_at: "2026-10-02T12:48:52+02:00"
      - event_id: evt_09094554
        title: Review on the image rights
        start_time: "2026-11-02T11:30:00+01:00"
        end_time: "2026-11-02T12:30:00+01:00"
        attendees: [annegret@werkhofmuseum.example, gwen.schreiber@werkhofmuseum.example]
        created_at: "2026-10-02T14:52:22+02:00"
      - event_id: evt_09180501
        title: Catch-up with Colette Weiss
        start_time: "2026-10-12T13:15:00+02:00"
        end_time: "2026-10-12T13:30:00+02:00"
        attendees: [annegret@werkhofmuseum.example, colette.weiss@werkhofmuseum.example]
        description: 'Most of the time went on the humidity readings, which has more loose ends than anyone expected. Aisha
          asked how much time really goes into the accession register; Daphne may know. Tomasz Yeo is going on secondment,
          so everything on that desk now belongs to Rhys Dimitrov. Valentina pulled up loan turnaround month by month: slightly
          better, too early to say why. Valentina compared notes with Daphne a few days ago and came away with some useful
          history on the humidity readings. A word of thanks for Aisha, who stayed on to clean up the catalogue earlier this
          week without being asked.'
        created_at: "2026-10-12T13:36:35+02:00"
    claw_notion:
      pages:
      - page_id: NPAG-08947904
        title: Catch-up with Zoltan Khalil
        blocks:
        - {type: paragraph, text: 'Picked up where we left off on the crate design, mainly to get everyone on the same page.
            Zoltan pulled up digitised share month by month: one odd week, otherwise steady. Amara Hayashi has a place on
            TRN-12879, and can''t be booked while it runs. A short detour about the collection database, where search brings
            up everything but what you want.'}
        last_updated: "2026-09-15T15:30:47+02:00"
        created_at: "2026-09-15T15:30:47+02:00"
    claw_slack:
      messages:
      - message_id: SLKM-08853130
        channel_id: SLKC-06225204
        sender: Cedric Caldwell
        text: What Fatima Molnar took over from Chloe Forsyth has gone to Tomasz Yeo now, all of it.
        timestamp: "2026-09-04T16:14:53+02:00"
    contacts:
      contacts:
      - contact_id: c_02857183
        name: Amara Hayashi
        email: amara.hayashi@werkhofmuseum.example
        title: Art Handler
        department: Werkhof Design Museum
        phone: "030 23125 457"
      - contact_id: c_04350756
        name: Maurice Yoon
        email: maurice.yoon@sedgemoor.example
        title: Exhibitions Manager
        department: Sedgemoor Museum
        phone: "030 23125 715"
      - contact_id: c_06123112
        name: Tariq Ndlovu
        email: tariq.ndlovu@sedgemoor.example
        title: Exhibitions Manager
        department: Sedgemoor Museum
        phone: "030 23125 272"
      - contact_id: c_06770904
        name: Tomasz Yeo
        email: tomasz.yeo@werkhofmuseum.example
        title: Administrative Assistant
        department: Werkhof Design Museum
        phone: "030 23125 409"
      - contact_id: c_06787070
        name: Rhys Dimitrov
        email: rhys.dimitrov@werkhofmuseum.example
        title: Office Coordinator
        department: Werkhof Design Museum
        phone: "030 23125 786"
      - contact_id: c_07218624
        name: Fatima Molnar
        email: fatima.molnar@werkhofmuseum.example
        title: Administrative Assistant
        department: Werkhof Design Museum
        phone: "030 23125 844"
      - contact_id: c_07928949
        name: Lucia Adeyemi
        email: lucia.adeyemi@werkhofmuseum.example
        title: Archivist
        department: Werkhof Design Museum
        phone: "030 23125 164"
    kb:
      articles:
      - article_id: kb_08877052
        title: Course TRN-12356
        category: hr
        content: One full day, off site, on Monday 16 November. Lunch is provided.
        views: 52
        last_updated: "2026-09-07"
      - article_id: kb_08877055
        title: Course TRN-12879
        category: hr
        content: One full day, off site, on Friday 6 November. Lunch is provided.
        views: 7
        last_updated: "2026-09-07"
      - article_id: kb_08878948
        title: Course TRN-87043
        category: hr
        content: One full day, off site, on Wednesday 18 November. Lunch is provided.
        views: 36
        last_updated: "2026-09-07"
      - article_id: kb_08878949
        title: Course TRN-24446
        category: hr
        content: One full day, off site, on Monday 9 November. Lunch is provided.
        views: 185
        last_updated: "2026-09-07"
    meeting:
      meetings:
      - meeting_id: MTG-08965721
        topic: Chat with Colette Weiss
        agenda: ""
        host: colette.weiss@werkhofmuseum.example
        start_time: "2026-09-17T17:00:00+02:00"
        duration_minutes: 15
        join_url: https://meet.example/j/646955299
        status: ended
        participants:
        - {email: colette.weiss@werkhofmuseum.example, role: host, status: accepted}
        - {email: annegret@werkhofmuseum.example, role: attendee, status: accepted}
        created_at: "2026-09-17T17:00:00+02:00"
        updated_at: "2026-09-17T17:15:00+02:00"
        recordings:
        - recording_id: REC-MTG-08965721-1
          url: https://meet.example/recordings/REC-MTG-08965721-1
          created_at: "2026-09-17T17:15:00+02:00"
          duration_minutes: 10
          summary: Zoltan is a little uneasy that installation time is too short; we talked it through without reaching a
            conclusion. Went round and collected what we are only assuming about mount making and got to twelve items, most
            of them small. Rhys Dimitrov has a place on TRN-87043, and can't be booked while it runs. Zoltan had a chat with
            Daphne a couple of weeks ago and came away with a simpler way to describe this. All in all we have better questions
            than answers on mount making.
      - meeting_id: MTG-09128983
        topic: Catch-up with Andrzej Aguilar
        agenda: ""
        host: andrzej.aguilar@sedgemoor.example
        start_time: "2026-10-06T14:30:00+02:00"
        duration_minutes: 15
        join_url: https://meet.example/j/490194967
        status: ended
        participants:
        - {email: andrzej.aguilar@sedgemoor.example, role: host, status: accepted}
        - {email: annegret@werkhofmuseum.example, role: attendee, status: accepted}
        created_at: "2026-10-06T14:30:00+02:00"
        updated_at: "2026-10-06T14:45:00+02:00"
        recordings:
        - recording_id: REC-MTG-09128983-1
          url: https://meet.example/recordings/REC-MTG-09128983-1
          created_at: "2026-10-06T14:45:00+02:00"
          duration_minutes: 11
          summary: Something else has been booked on 4 November, so that one is off the table.
      - meeting_id: MTG-09250575
        topic: Word with Magnus Richter
        agenda: ""
        host: magnus.richter@sedgemoor.example
        start_time: "2026-10-20T16:15:00+02:00"
        duration_minutes: 15
        join_url: https://meet.example/j/404148073
        status: ended
        participants:
        - {email: magnus.richter@sedgemoor.example, role: host, status: accepted}
        - {email: annegret@werkhofmuseum.example, role: attendee, status: accepted}
        created_at: "2026-10-20T16:15:00+02:00"
        updated_at: "2026-10-20T16:30:00+02:00"
        recordings:
        - recording_id: REC-MTG-09250575-1
          url: https://meet.example/recordings/REC-MTG-09250575-1
          created_at: "2026-10-20T16:30:00+02:00"
          duration_minutes: 9
          summary: The time on 9 November that was taken back can be had again.
    notes:
      notes:
      - note_id: note_08428063
        title: Who does what for Sedgemoor Museum
        participants: [Annegret Sommerfeld]
        content: Chloe Forsyth is handing the Sedgemoor Museum paperwork to Fatima Molnar.
        created_at: "2026-07-17T11:29:43+02:00"
      - note_id: note_09026166
        title: Chat with Freya Connolly
        participants: [Annegret Sommerfeld, Freya Connolly]
        content: 'We started with the object numbering, since several people had asked. Quick look at location accuracy for
          the last three weeks: fairly flat. The trainer of TRN-12356 has changed the date to Thursday 29 October. On balance
          we have better questions than answers on the object numbering.'
        created_at: "2026-09-24T16:54:03+02:00"
      - note_id: note_09058258
        title: Catch-up with Colette Weiss
        participants: [Annegret Sommerfeld, Colette Weiss]
        content: Most of the time went on emergency planning, mainly to get everyone on the same page. In Yvonne's view the
          timeline of the deed of gift is in an odd order, but that is about a week of work at most. The trainer of TRN-87043
          has changed the date to Friday 30 October. Daphne suggested a one-page summary to explain emergency planning, which
          got a mixed reception. Usual grumble about the procurement portal, where there are now three folders with nearly
          the same name. Went round and collected what we would ask an outsider about emergency planning and got to twenty
          items, half of them duplicates.
        created_at: "2026-09-28T10:02:24+02:00"
    todo:
      tasks:
      - task_id: todo_08998849
        title: Chat with Magnus Richter
        description: Something else has been booked on 27 October, so that one is off the table.
        due_date: "2026-09-21"
        status: completed
        priority: high
        created_at: "2026-09-21T13:01:15+02:00"
      - task_id: todo_09024470
        title: Word with Daphne Demir
        description: 'Valentina pulled up loan turnaround next to last year''s: one odd week, otherwise steady. Usual grumble
          on the procurement portal, where it took Colette about a week to find an old file. The trainer of TRN-12879 has
          changed the date to Wednesday 28 October. Listed what we still do not know about deaccessioning and got to fifteen
          items, four of which matter.'
        due_date: "2026-09-24"
        status: completed
        priority: medium
        created_at: "2026-09-24T12:11:14+02:00"
      - task_id: todo_09128801
        title: Call with Aisha Saarinen
        description: Zoltan dug out the mail trail on the new bequest last week and found less than expected. One hiccup last
          week ("the credit line is incomplete") was spotted by Aisha during a routine check and took an afternoon to sort
          out. The trainer of TRN-24446 has changed the date to Thursday 5 November. A word of thanks for Gwen, who stayed
          on to update the valuations the other day on top of everything else. All in all nobody felt strongly enough to change
          course on the new bequest.
        due_date: "2026-10-06"
        status: completed
        priority: high
        created_at: "2026-10-06T14:00:04+02:00"
      - task_id: todo_09256917
        title: Call with Andrzej Aguilar
        description: The time on 6 November that was taken back can be had again.
        due_date: "2026-10-21"
        status: completed
        priority: medium
        created_at: "2026-10-21T09:52:16+02:00"
    workmail:
      messages:
      - message_id: WMSG-08877055
        from: Arlo Hakimi <arlo.hakimi@werkhofmuseum.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Maurice Yoon
        body: |-
          Annegret,

          Would you set up some time with Maurice Yoon? It is overdue.

          All the best,
          Arlo
        labels: [INBOX]
        is_read: true
        date: "2026-09-07T10:42:05+02:00"
      - message_id: WMSG-08878953
        from: Gareth Karlsen <gareth.karlsen@werkhofmuseum.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Tariq Ndlovu
        body: |-
          Hello Annegret

          Could you set up some time with Tariq Ndlovu? They have a few questions.

          Thank you for your time.

          Regards,
          Gareth
        labels: [INBOX]
        is_read: true
        date: "2026-09-07T15:58:03+02:00"
      - message_id: WMSG-08947907
        from: Maurice Yoon <maurice.yoon@sedgemoor.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Other times
        body: |-
          Hello Annegret

          I trust you're getting on well.

          If our 26 October meeting ever has to move, I can also do these:

          Wednesday 28 October, 12:00
          Thursday 29 October, 17:00
          Tuesday 3 November, 17:00
          Wednesday 4 November, 17:00
          Friday 6 November, 9:00
          Tuesday 10 November, 11:30

          Andrzej Aguilar keeps my diary, and may ring you about these.

          Comments are welcome, as always.

          Regards,
          Maurice Yoon
          Exhibitions Manager
          Sedgemoor Museum
        labels: [INBOX]
        is_read: true
        date: "2026-09-15T15:30:47+02:00"
      - message_id: WMSG-08965882
        from: Tariq Ndlovu <tariq.ndlovu@sedgemoor.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: In case you need to move it
        body: |-
          Hello Annegret,

          I hope life is treating you gently.

          If our 26 October meeting ever has to move, I can also do these:

          Tuesday 27 October, 10:00
          Friday 30 October, 12:30
          Monday 2 November, 11:30
          Thursday 5 November, 12:00
          Monday 9 November, 15:00
          Wednesday 11 November, 9:00

          Magnus Richter keeps my diary, and may ring you about these.

          Sincerely,
          Tariq Ndlovu
          Sedgemoor Museum
        labels: [INBOX]
        is_read: true
        date: "2026-09-17T17:26:31+02:00"
      - message_id: WMSG-09153808
        from: Tariq Ndlovu <tariq.ndlovu@sedgemoor.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Sorry
        body: |-
          Hello Annegret,

          Of the fallback times I sent, the one on 9 November is no longer free.

          Thanks very much for taking the time.

          Sincerely,
          Tariq Ndlovu
          Sedgemoor Museum
        labels: [INBOX]
        is_read: true
        date: "2026-10-09T11:27:53+02:00"
      - message_id: WMSG-09179881
        from: Maurice Yoon <maurice.yoon@sedgemoor.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Sorry
        body: |-
          Hello Annegret

          Of the fallback times I sent, the one on 6 November has gone.

          Best wishes,
          Maurice Yoon
          Sedgemoor Museum
          maurice.yoon@sedgemoor.example
        labels: [INBOX]
        is_read: true
        date: "2026-10-12T11:52:56+02:00"
    notify:
      replies:
      - {text: The one that Arlo Hakimi asked me to set up; the other stays. And add whoever now has the paperwork that Chloe
          Forsyth used to do for them. They need to be there too.}
