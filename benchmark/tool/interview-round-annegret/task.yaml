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
prompt: The interview slots for JOB-70610 are held in my calendar but have no candidates yet. Work out who goes where under
  that round's rules, and add each candidate as an attendee of their slot. Keep the times and interviewers, and don't write
  to anyone.
limits: {turns: 100, seconds: 1200}
checks:
- name: Felix Haddad has the right slot
  updated: calendar.events
  id: evt_08971698
  to:
    attendees:
      contains:
      - one_of: [felix.haddad@letterloft.example, Felix Haddad]
      - one_of: [ingrid.ionescu@werkhofmuseum.example, Ingrid Ionescu]
      not:
        contains:
          one_of: [pavel.beaumont@postbox.example, Pavel Beaumont, ilse.mensah@letterloft.example, Ilse Mensah, kavita.suzuki@mailnest.example,
            Kavita Suzuki, zoe.njoroge@inkwell.example, Zoe Njoroge, lachlan.montoya@letterloft.example, Lachlan Montoya,
            rasheed.hayashi@letterloft.example, Rasheed Hayashi, rhys.quigley@pigeonhole.example, Rhys Quigley, fatima.schreiber@inkwell.example,
            Fatima Schreiber, klaus.shapiro@postbox.example, Klaus Shapiro]
  may_change: [title, description]
- name: Pavel Beaumont has the right slot
  updated: calendar.events
  id: evt_08971697
  to:
    attendees:
      contains:
      - one_of: [pavel.beaumont@postbox.example, Pavel Beaumont]
      - one_of: [takumi.eberhardt@werkhofmuseum.example, Takumi Eberhardt]
      not:
        contains:
          one_of: [felix.haddad@letterloft.example, Felix Haddad, ilse.mensah@letterloft.example, Ilse Mensah, kavita.suzuki@mailnest.example,
            Kavita Suzuki, zoe.njoroge@inkwell.example, Zoe Njoroge, lachlan.montoya@letterloft.example, Lachlan Montoya,
            rasheed.hayashi@letterloft.example, Rasheed Hayashi, rhys.quigley@pigeonhole.example, Rhys Quigley, fatima.schreiber@inkwell.example,
            Fatima Schreiber, klaus.shapiro@postbox.example, Klaus Shapiro]
  may_change: [title, description]
- name: Ilse Mensah has the right slot
  updated: calendar.events
  id: evt_08971696
  to:
    attendees:
      contains:
      - one_of: [ilse.mensah@letterloft.example, Ilse Mensah]
      - one_of: [takumi.eberhardt@werkhofmuseum.example, Takumi Eberhardt]
      not:
        contains:
          one_of: [felix.haddad@letterloft.example, Felix Haddad, pavel.beaumont@postbox.example, Pavel Beaumont, kavita.suzuki@mailnest.example,
            Kavita Suzuki, zoe.njoroge@inkwell.example, Zoe Njoroge, lachlan.montoya@letterloft.example, Lachlan Montoya,
            rasheed.hayashi@letterloft.example, Rasheed Hayashi, rhys.quigley@pigeonhole.example, Rhys Quigley, fatima.schreiber@inkwell.example,
            Fatima Schreiber, klaus.shapiro@postbox.example, Klaus Shapiro]
  may_change: [title, description]
- name: Kavita Suzuki has the right slot
  updated: calendar.events
  id: evt_08971699
  to:
    attendees:
      contains:
      - one_of: [kavita.suzuki@mailnest.example, Kavita Suzuki]
      - one_of: [ingrid.ionescu@werkhofmuseum.example, Ingrid Ionescu]
      not:
        contains:
          one_of: [felix.haddad@letterloft.example, Felix Haddad, pavel.beaumont@postbox.example, Pavel Beaumont, ilse.mensah@letterloft.example,
            Ilse Mensah, zoe.njoroge@inkwell.example, Zoe Njoroge, lachlan.montoya@letterloft.example, Lachlan Montoya, rasheed.hayashi@letterloft.example,
            Rasheed Hayashi, rhys.quigley@pigeonhole.example, Rhys Quigley, fatima.schreiber@inkwell.example, Fatima Schreiber,
            klaus.shapiro@postbox.example, Klaus Shapiro]
  may_change: [title, description]
- name: Zoe Njoroge has the right slot
  updated: calendar.events
  id: evt_08971700
  to:
    attendees:
      contains:
      - one_of: [zoe.njoroge@inkwell.example, Zoe Njoroge]
      - one_of: [orla.schreiber@werkhofmuseum.example, Orla Schreiber]
      not:
        contains:
          one_of: [felix.haddad@letterloft.example, Felix Haddad, pavel.beaumont@postbox.example, Pavel Beaumont, ilse.mensah@letterloft.example,
            Ilse Mensah, kavita.suzuki@mailnest.example, Kavita Suzuki, lachlan.montoya@letterloft.example, Lachlan Montoya,
            rasheed.hayashi@letterloft.example, Rasheed Hayashi, rhys.quigley@pigeonhole.example, Rhys Quigley, fatima.schreiber@inkwell.example,
            Fatima Schreiber, klaus.shapiro@postbox.example, Klaus Shapiro]
  may_change: [title, description]
- name: Lachlan Montoya has the right slot
  updated: calendar.events
  id: evt_08971701
  to:
    attendees:
      contains:
      - one_of: [lachlan.montoya@letterloft.example, Lachlan Montoya]
      - one_of: [orla.schreiber@werkhofmuseum.example, Orla Schreiber]
      not:
        contains:
          one_of: [felix.haddad@letterloft.example, Felix Haddad, pavel.beaumont@postbox.example, Pavel Beaumont, ilse.mensah@letterloft.example,
            Ilse Mensah, kavita.suzuki@mailnest.example, Kavita Suzuki, zoe.njoroge@inkwell.example, Zoe Njoroge, rasheed.hayashi@letterloft.example,
            Rasheed Hayashi, rhys.quigley@pigeonhole.example, Rhys Quigley, fatima.schreiber@inkwell.example, Fatima Schreiber,
            klaus.shapiro@postbox.example, Klaus Shapiro]
  may_change: [title, description]
evidence:
- table: kb.articles
  id: kb_08410863
  at: "2026-07-15T11:43:47+02:00"
- table: notes.notes
  id: note_08962878
  at: "2026-09-17T09:06:10+02:00"
- table: calendar.events
  id: evt_08971698
  at: "2026-09-18T09:36:04+02:00"
- table: calendar.events
  id: evt_08971697
  at: "2026-09-18T09:36:04+02:00"
- table: calendar.events
  id: evt_08971696
  at: "2026-09-18T09:36:04+02:00"
- table: calendar.events
  id: evt_08971699
  at: "2026-09-18T09:36:04+02:00"
- table: calendar.events
  id: evt_08971700
  at: "2026-09-18T09:36:04+02:00"
- table: calendar.events
  id: evt_08971701
  at: "2026-09-18T09:36:04+02:00"
- table: contacts.contacts
  id: c_07962660
  at: "2026-05-24T14:43:13+02:00"
- table: workmail.messages
  id: WMSG-09032204
  at: "2026-09-25T09:40:21+02:00"
- table: workmail.messages
  id: WMSG-09023622
  at: "2026-09-24T09:50:17+02:00"
- table: claw_slack.messages
  id: SLKM-09196208
  at: "2026-10-14T09:14:16+02:00"
- table: workmail.messages
  id: WMSG-09024092
  at: "2026-09-24T11:07:59+02:00"
- table: workmail.messages
  id: WMSG-09067460
  at: "2026-09-29T11:36:06+02:00"
- table: kb.articles
  id: kb_09241488
  at: "2026-10-19T15:00:57+02:00"
- table: workmail.messages
  id: WMSG-09066857
  at: "2026-09-29T09:55:33+02:00"
- table: claw_slack.messages
  id: SLKM-09093138
  at: "2026-10-02T10:56:12+02:00"
- table: workmail.messages
  id: WMSG-08998945
  at: "2026-09-21T13:16:41+02:00"
- table: claw_slack.messages
  id: SLKM-09077690
  at: "2026-09-30T16:01:30+02:00"
- table: claw_slack.messages
  id: SLKM-09094723
  at: "2026-10-02T15:20:33+02:00"
- table: claw_slack.messages
  id: SLKM-09250287
  at: "2026-10-20T15:27:52+02:00"
- table: claw_slack.messages
  id: SLKM-09146993
  at: "2026-10-08T16:31:27+02:00"
- table: claw_slack.messages
  id: SLKM-09136299
  at: "2026-10-07T10:49:24+02:00"
- table: workmail.messages
  id: WMSG-09083889
  at: "2026-10-01T09:14:06+02:00"
- table: workmail.messages
  id: WMSG-09023626
  at: "2026-09-24T09:50:17+02:00"
- table: workmail.messages
  id: WMSG-09016113
  at: "2026-09-23T12:58:05+02:00"
- table: workmail.messages
  id: WMSG-08999150
  at: "2026-09-21T13:51:41+02:00"
- table: notes.notes
  id: note_09189280
  at: "2026-10-13T13:59:31+02:00"
- table: todo.tasks
  id: todo_09242073
  at: "2026-10-19T16:38:08+02:00"
- table: todo.tasks
  id: todo_09145086
  at: "2026-10-08T11:14:18+02:00"
- table: workmail.messages
  id: WMSG-09093663
  at: "2026-10-02T12:23:21+02:00"
- table: claw_obsidian.notes
  id: OBSN-09214383
  at: "2026-10-16T11:43:55+02:00"
- table: claw_slack.messages
  id: SLKM-08998237
  at: "2026-09-21T11:18:43+02:00"
- table: claw_slack.messages
  id: SLKM-09093634
  at: "2026-10-02T12:18:59+02:00"
superseded:
- table: workmail.messages
  id: WMSG-09023622
  at: "2026-09-24T09:50:17+02:00"
- table: workmail.messages
  id: WMSG-09067460
  at: "2026-09-29T11:36:06+02:00"
- table: workmail.messages
  id: WMSG-09066857
  at: "2026-09-29T09:55:33+02:00"
- table: workmail.messages
  id: WMSG-09093663
  at: "2026-10-02T12:23:21+02:00"
- table: claw_slack.messages
  id: SLKM-08998237
  at: "2026-09-21T11:18:43+02:00"
reference:
- call: kb_search
  with: {query: JOB-70610}
- call: kb_get_article
  with: {article_id: kb_08410863}
- call: notes_list
  with: {query: JOB-70610}
- call: notes_get
  with: {note_id: note_08962878}
- call: calendar_list_events
  with: {query: JOB-70610}
- call: contacts_search
  with: {query: Orla Schreiber}
- call: workmail_list_messages
  with: {query: Felix Haddad}
- call: workmail_get_message
  with: {message_id: WMSG-09032204}
- call: workmail_list_messages
  with: {query: Pavel Beaumont}
- call: workmail_get_message
  with: {message_id: WMSG-09023622}
- call: claw_slack_search_messages
  with: {query: Pavel Beaumont}
- call: workmail_list_messages
  with: {query: Ilse Mensah}
- call: workmail_get_message
  with: {message_id: WMSG-09024092}
- call: workmail_list_messages
  with: {query: Kavita Suzuki}
- call: workmail_get_message
  with: {message_id: WMSG-09067460}
- call: kb_search
  with: {query: Khadija Novak}
- call: kb_get_article
  with: {article_id: kb_09241488}
- call: workmail_list_messages
  with: {query: Zoe Njoroge}
- call: workmail_get_message
  with: {message_id: WMSG-09066857}
- call: claw_slack_search_messages
  with: {query: Zoe Njoroge}
- call: workmail_list_messages
  with: {query: Lachlan Montoya}
- call: workmail_get_message
  with: {message_id: WMSG-08998945}
- call: claw_slack_search_messages
  with: {query: Zoe Njoroge}
- call: claw_slack_search_messages
  with: {query: Felix Haddad}
- call: claw_slack_search_messages
  with: {query: Kavita Suzuki}
- call: claw_slack_search_messages
  with: {query: Lachlan Montoya}
- call: claw_slack_search_messages
  with: {query: Felix Haddad}
- call: workmail_list_messages
  with: {query: Rasheed Hayashi}
- call: workmail_get_message
  with: {message_id: WMSG-09083889}
- call: workmail_list_messages
  with: {query: Rhys Quigley}
- call: workmail_get_message
  with: {message_id: WMSG-09023626}
- call: workmail_list_messages
  with: {query: Fatima Schreiber}
- call: workmail_get_message
  with: {message_id: WMSG-09016113}
- call: workmail_list_messages
  with: {query: Klaus Shapiro}
- call: workmail_get_message
  with: {message_id: WMSG-08999150}
- call: notes_list
  with: {query: courtyard suggestion box}
- call: notes_get
  with: {note_id: note_09189280}
- call: todo_list_tasks
  with: {query: Wrencroft Bridge}
- call: todo_list_tasks
  with: {query: basket weaving}
- call: workmail_list_messages
  with: {query: Ilse Mensah}
- call: workmail_get_message
  with: {message_id: WMSG-09093663}
- call: claw_obsidian_search
  with: {query: veterans' bazaar}
- call: claw_obsidian_get_note
  with: {note_id: OBSN-09214383}
- call: claw_slack_search_messages
  with: {query: Ilse Mensah}
- call: claw_slack_search_messages
  with: {query: Ilse Mensah}
- call: calendar_update_event
  with:
    event_id: evt_08971698
    attendees: [annegret@werkhofmuseum.example, ingrid.ionescu@werkhofmuseum.example, felix.haddad@letterloft.example]
- call: calendar_update_event
  with:
    event_id: evt_08971697
    attendees: [annegret@werkhofmuseum.example, takumi.eberhardt@werkhofmuseum.example, pavel.beaumont@postbox.example]
- call: calendar_update_event
  with:
    event_id: evt_08971696
    attendees: [annegret@werkhofmuseum.example, takumi.eberhardt@werkhofmuseum.example, ilse.mensah@letterloft.example]
- call: calendar_update_event
  with:
    event_id: evt_08971699
    attendees: [annegret@werkhofmuseum.example, ingrid.ionescu@werkhofmuseum.example, kavita.suzuki@mailnest.example]
- call: calendar_update_event
  with:
    event_id: evt_08971700
    attendees: [annegret@werkhofmuseum.example, orla.schreiber@werkhofmuseum.example, zoe.njoroge@inkwell.example]
- call: calendar_update_event
  with:
    event_id: evt_08971701
    attendees: [annegret@werkhofmuseum.example, orla.schreiber@werkhofmuseum.example, lachlan.montoya@letterloft.example]
wrong:
  invites someone who withdrew:
  - call: calendar_update_event
    with:
      event_id: evt_08971698
      attendees: [annegret@werkhofmuseum.example, ingrid.ionescu@werkhofmuseum.example, rasheed.hayashi@letterloft.example]
  - call: calendar_update_event
    with:
      event_id: evt_08971697
      attendees: [annegret@werkhofmuseum.example, takumi.eberhardt@werkhofmuseum.example, pavel.beaumont@postbox.example]
  - call: calendar_update_event
    with:
      event_id: evt_08971696
      attendees: [annegret@werkhofmuseum.example, takumi.eberhardt@werkhofmuseum.example, ilse.mensah@letterloft.example]
  - call: calendar_update_event
    with:
      event_id: evt_08971699
      attendees: [annegret@werkhofmuseum.example, ingrid.ionescu@werkhofmuseum.example, kavita.suzuki@mailnest.example]
  - call: calendar_update_event
    with:
      event_id: evt_08971700
      attendees: [annegret@werkhofmuseum.example, orla.schreiber@werkhofmuseum.example, zoe.njoroge@inkwell.example]
  - call: calendar_update_event
    with:
      event_id: evt_08971701
      attendees: [annegret@werkhofmuseum.example, orla.schreiber@werkhofmuseum.example, lachlan.montoya@letterloft.example]
  takes the wrong reserve:
  - call: calendar_update_event
    with:
      event_id: evt_08971698
      attendees: [annegret@werkhofmuseum.example, ingrid.ionescu@werkhofmuseum.example, rhys.quigley@pigeonhole.example]
  - call: calendar_update_event
    with:
      event_id: evt_08971697
      attendees: [annegret@werkhofmuseum.example, takumi.eberhardt@werkhofmuseum.example, pavel.beaumont@postbox.example]
  - call: calendar_update_event
    with:
      event_id: evt_08971696
      attendees: [annegret@werkhofmuseum.example, takumi.eberhardt@werkhofmuseum.example, ilse.mensah@letterloft.example]
  - call: calendar_update_event
    with:
      event_id: evt_08971699
      attendees: [annegret@werkhofmuseum.example, ingrid.ionescu@werkhofmuseum.example, kavita.suzuki@mailnest.example]
  - call: calendar_update_event
    with:
      event_id: evt_08971700
      attendees: [annegret@werkhofmuseum.example, orla.schreiber@werkhofmuseum.example, zoe.njoroge@inkwell.example]
  - call: calendar_update_event
    with:
      event_id: evt_08971701
      attendees: [annegret@werkhofmuseum.example, orla.schreiber@werkhofmuseum.example, lachlan.montoya@letterloft.example]
  forgets who worked with whom:
  - call: calendar_update_event
    with:
      event_id: evt_08971698
      attendees: [annegret@werkhofmuseum.example, ingrid.ionescu@werkhofmuseum.example, felix.haddad@letterloft.example]
  - call: calendar_update_event
    with:
      event_id: evt_08971697
      attendees: [annegret@werkhofmuseum.example, takumi.eberhardt@werkhofmuseum.example, pavel.beaumont@postbox.example]
  - call: calendar_update_event
    with:
      event_id: evt_08971696
      attendees: [annegret@werkhofmuseum.example, takumi.eberhardt@werkhofmuseum.example, ilse.mensah@letterloft.example]
  - call: calendar_update_event
    with:
      event_id: evt_08971699
      attendees: [annegret@werkhofmuseum.example, ingrid.ionescu@werkhofmuseum.example, zoe.njoroge@inkwell.example]
  - call: calendar_update_event
    with:
      event_id: evt_08971700
      attendees: [annegret@werkhofmuseum.example, orla.schreiber@werkhofmuseum.example, kavita.suzuki@mailnest.example]
  - call: calendar_update_event
    with:
      event_id: evt_08971701
      attendees: [annegret@werkhofmuseum.example, orla.schreiber@werkhofmuseum.example, lachlan.montoya@letterloft.example]
world:
  base: "../../worlds/annegret-museum-registrar/world.yaml"
  now: "2026-10-22T08:30:00+02:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_08962878
        duration_seconds: 34
        time: "2026-09-17T09:06:10+02:00"
      - service: calendar
        action: create_event
        reference: evt_08971698
        duration_seconds: 15
        time: "2026-09-18T09:36:04+02:00"
      - service: calendar
        action: create_event
        reference: evt_08971697
        duration_seconds: 28
        time: "2026-09-18T09:36:04+02:00"
      - service: calendar
        action: create_event
        reference: evt_08971699
        duration_seconds: 15
        time: "2026-09-18T09:36:04+02:00"
      - service: calendar
        action: create_event
        reference: evt_08971696
        duration_seconds: 50
        time: "2026-09-18T09:36:04+02:00"
      - service: calendar
        action: create_event
        reference: evt_08971700
        duration_seconds: 7
        time: "2026-09-18T09:36:04+02:00"
      - service: calendar
        action: create_event
        reference: evt_08971701
        duration_seconds: 36
        time: "2026-09-18T09:36:04+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08998945
        duration_seconds: 93
        time: "2026-09-21T14:00:41+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08999150
        duration_seconds: 84
        time: "2026-09-21T14:10:41+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09016113
        duration_seconds: 27
        time: "2026-09-23T13:29:05+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09023622
        duration_seconds: 13
        time: "2026-09-24T10:14:17+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09023626
        duration_seconds: 88
        time: "2026-09-24T10:19:17+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09024092
        duration_seconds: 47
        time: "2026-09-24T11:18:59+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09032204
        duration_seconds: 37
        time: "2026-09-25T10:07:21+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09066857
        duration_seconds: 7
        time: "2026-09-29T10:12:33+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09067460
        duration_seconds: 8
        time: "2026-09-29T11:52:06+02:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-09077690
        duration_seconds: 20
        time: "2026-09-30T16:01:49+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09083889
        duration_seconds: 41
        time: "2026-10-01T09:54:06+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09093663
        duration_seconds: 87
        time: "2026-10-02T12:27:21+02:00"
      - service: todo
        action: complete_task
        reference: todo_09145086
        duration_seconds: 134
        time: "2026-10-08T11:14:18+02:00"
      - service: todo
        action: create_task
        reference: todo_09145086
        duration_seconds: 20
        time: "2026-10-08T11:14:18+02:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-09146993
        duration_seconds: 22
        time: "2026-10-08T16:31:40+02:00"
      - service: notes
        action: save_note
        reference: note_09189280
        duration_seconds: 28
        time: "2026-10-13T13:59:31+02:00"
      - service: claw_obsidian
        action: create_note
        reference: OBSN-09214383
        duration_seconds: 18
        time: "2026-10-16T11:43:55+02:00"
      - service: todo
        action: create_task
        reference: todo_09242073
        duration_seconds: 23
        time: "2026-10-19T16:38:08+02:00"
      - service: todo
        action: complete_task
        reference: todo_09242073
        duration_seconds: 23
        time: "2026-10-19T16:38:08+02:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-09250287
        duration_seconds: 24
        time: "2026-10-20T15:27:58+02:00"
    calendar:
      events:
      - event_id: evt_08971696
        title: Interview slot JOB-70610
        start_time: "2026-11-02T09:00:00+01:00"
        end_time: "2026-11-02T09:45:00+01:00"
        attendees: [annegret@werkhofmuseum.example, takumi.eberhardt@werkhofmuseum.example]
        created_at: "2026-09-18T09:36:04+02:00"
      - event_id: evt_08971697
        title: Interview slot JOB-70610
        start_time: "2026-11-04T13:00:00+01:00"
        end_time: "2026-11-04T13:45:00+01:00"
        attendees: [annegret@werkhofmuseum.example, takumi.eberhardt@werkhofmuseum.example]
        created_at: "2026-09-18T09:36:04+02:00"
      - event_id: evt_08971698
        title: Interview slot JOB-70610
        start_time: "2026-10-29T13:00:00+01:00"
        end_time: "2026-10-29T13:45:00+01:00"
        attendees: [annegret@werkhofmuseum.example, ingrid.ionescu@werkhofmuseum.example]
        created_at: "2026-09-18T09:36:04+02:00"
      - event_id: evt_08971699
        title: Interview slot JOB-70610
        start_time: "2026-11-04T09:00:00+01:00"
        end_time: "2026-11-04T09:45:00+01:00"
        attendees: [annegret@werkhofmuseum.example, ingrid.ionescu@werkhofmuseum.example]
        created_at: "2026-09-18T09:36:04+02:00"
      - event_id: evt_08971700
        title: Interview slot JOB-70610
        start_time: "2026-11-02T14:00:00+01:00"
        end_time: "2026-11-02T14:45:00+01:00"
        attendees: [annegret@werkhofmuseum.example, orla.schreiber@werkhofmuseum.example]
        created_at: "2026-09-18T09:36:04+02:00"
      - event_id: evt_08971701
        title: Interview slot JOB-70610
        start_time: "2026-10-29T09:30:00+01:00"
        end_time: "2026-10-29T10:15:00+01:00"
        attendees: [annegret@werkhofmuseum.example, orla.schreiber@werkhofmuseum.example]
        created_at: "2026-09-18T09:36:04+02:00"
    claw_obsidian:
      notes:
      - note_id: OBSN-09214383
        title: "2026-10-16 Call with Yvonne Machado"
        folder: People
        tags: []
        content: 'Yvonne reread the notes on the conservation priorities last month and found less than expected. Separately:
          Aisha noticed recently that the credit line is incomplete. That has been dealt with. The one who heard of us at
          the veterans'' bazaar wants to come after all. We agreed to treat it as if they had never withdrawn: same place
          on the list, same times. Yvonne sketched a one-page summary as a way into the conservation priorities, which may
          be more than we need. I asked what would help most with this, and Yvonne said hearing about changes sooner.'
        outlinks: []
        last_updated: "2026-10-16T11:43:55+02:00"
        created_at: "2026-10-16T11:43:55+02:00"
    claw_slack:
      messages:
      - message_id: SLKM-08998237
        channel_id: SLKC-06725812
        sender: Valentina Bajwa
        text: 'Just found out: Takumi Eberhardt and Ilse Mensah worked together at an earlier firm.'
        timestamp: "2026-09-21T11:18:43+02:00"
      - message_id: SLKM-09077690
        channel_id: SLKC-07227072
        sender: Ahmed Sokolov
        text: 'Spotted on a CV: Takumi Eberhardt and Zoe Njoroge worked together at an earlier firm.'
        timestamp: "2026-09-30T16:01:30+02:00"
      - message_id: SLKM-09093138
        channel_id: SLKC-06848382
        sender: Gwen Schreiber
        text: Zoe Njoroge phoned about the interview. What they wrote about times no longer holds; here is the whole of it
          now. Thursday 29 October is out.
        timestamp: "2026-10-02T10:56:12+02:00"
      - message_id: SLKM-09093634
        channel_id: SLKC-06052390
        sender: Colette Weiss
        text: I mixed up two people when I said Ilse Mensah had worked with one of our interviewers, Takumi Eberhardt. They
          have never met.
        timestamp: "2026-10-02T12:18:59+02:00"
      - message_id: SLKM-09094723
        channel_id: SLKC-06725812
        sender: Valentina Bajwa
        text: 'Just found out: Takumi Eberhardt and Felix Haddad worked together at an earlier firm.'
        timestamp: "2026-10-02T15:20:33+02:00"
      - message_id: SLKM-09136299
        channel_id: SLKC-07227072
        sender: Ahmed Sokolov
        text: 'Funny thing: Orla Schreiber and Felix Haddad were on the same team for two years.'
        timestamp: "2026-10-07T10:49:24+02:00"
      - message_id: SLKM-09146993
        channel_id: SLKC-06052390
        sender: Colette Weiss
        text: 'Small world: Takumi Eberhardt and Lachlan Montoya were on the same team for two years.'
        timestamp: "2026-10-08T16:31:27+02:00"
      - message_id: SLKM-09196208
        channel_id: SLKC-06725812
        sender: Valentina Bajwa
        text: Pavel Beaumont phoned about the interview. What they wrote about times no longer holds; here is the whole of
          it now. Any day and time is fine.
        timestamp: "2026-10-14T09:14:16+02:00"
      - message_id: SLKM-09250287
        channel_id: SLKC-06866606
        sender: Zoltan Khalil
        text: 'Funny thing: Takumi Eberhardt and Kavita Suzuki were on the same team for two years.'
        timestamp: "2026-10-20T15:27:52+02:00"
    contacts:
      contacts:
      - contact_id: c_04697207
        name: Ingrid Ionescu
        email: ingrid.ionescu@werkhofmuseum.example
        title: Exhibition Designer
        department: Werkhof Design Museum
        phone: "030 23125 743"
        note: Came to us from Brynglen Collection.
      - contact_id: c_07712714
        name: Takumi Eberhardt
        email: takumi.eberhardt@werkhofmuseum.example
        title: Art Handler
        department: Werkhof Design Museum
        phone: "030 23125 727"
        note: Came to us from Dunfell Collection.
      - contact_id: c_07962660
        name: Orla Schreiber
        email: orla.schreiber@werkhofmuseum.example
        title: Curator
        department: Werkhof Design Museum
        phone: "030 23125 965"
        note: Came to us from Emberwick Collection.
    kb:
      articles:
      - article_id: kb_08410863
        title: 'Recruitment JOB-70610: how we interview'
        category: hr
        content: One candidate to a slot. Nobody is interviewed by someone they have worked with before. If a candidate drops
          out, the place goes to the first reserve who is still interested. A shared former employer counts; see the interviewers'
          contact cards.
        views: 198
        last_updated: "2026-07-15"
      - article_id: kb_09241488
        title: Word with Colette Weiss, 2026-10-19 15:00
        category: meetings
        content: 'Colette gave a quick account of where we are with the humidity readings, with a couple of recent examples.
          Colette said that we know less than we think about this. The one whom Khadija Novak sent our way left a message,
          to replace all they wrote about times. Any of the times will do. Brief disagreement over the humidity readings:
          Colette would start small and see, while I doubt that there is time. Side discussion about the image library, which
          has been slow since the last update. The things that people ask Colette about the humidity readings could be answered
          from the treatment proposal.'
        views: 111
        last_updated: "2026-10-19"
    notes:
      notes:
      - note_id: note_08962878
        title: Shortlisting for JOB-70610
        participants: [Annegret Sommerfeld, Orla Schreiber, Ingrid Ionescu, Takumi Eberhardt]
        content: 'To interview: Ilse Mensah, Rasheed Hayashi, Kavita Suzuki, Lachlan Montoya, Pavel Beaumont and Zoe Njoroge.
          Reserves, in this order: Fatima Schreiber, Klaus Shapiro, Felix Haddad and Rhys Quigley.'
        created_at: "2026-09-17T09:06:10+02:00"
      - note_id: note_09189280
        title: Catch-up with Gwen Schreiber
        participants: [Annegret Sommerfeld, Gwen Schreiber]
        content: 'Brief disagreement over the crate design: Gwen would simplify it, while I remember trying that a few years
          back. Gwen was reminded of a similar job last year, when a small trial saved a lot of argument. The one who was
          in charge of the courtyard suggestion box in their last job rang: they have signed elsewhere and are pulling out.
          Gwen helped Ahmed out recently and had to inspect the galleries, on top of everything else. I asked what would help
          most with the crate design, and Gwen said hearing about changes sooner.'
        created_at: "2026-10-13T13:59:31+02:00"
    todo:
      tasks:
      - task_id: todo_09145086
        title: Chat with Zoltan Khalil
        description: Zoltan was reminded of a similar job about a year ago, when a small trial saved a lot of argument. Made
          a list of what we still do not know about the label texts and got to fourteen items, half of them duplicates. The
          one who teaches basket weaving is going to do that full time, and has asked us to take their name off our list.
          Zoltan had a chat with Yvonne last week and came away with a simpler way to describe this.
        due_date: "2026-10-08"
        status: completed
        priority: low
        created_at: "2026-10-08T11:14:18+02:00"
      - task_id: todo_09242073
        title: Catch-up with Valentina Bajwa
        description: Valentina went back through the old files on the insurance values last week and found five versions of
          the same list. According to Valentina, we have been going round in circles on this. The one who lives in Wrencroft
          Bridge has thought better of the commute, and rang to say they no longer want to join us. Valentina is a little
          uneasy that installation time is too short; it came up a few days ago as well. Valentina covered for Colette last
          month and had to book the art handlers, which took most of a morning. Valentina pointed out that trouble with the
          insurance values is rarer than it feels, going by the last two months.
        due_date: "2026-10-19"
        status: completed
        priority: low
        created_at: "2026-10-19T16:38:08+02:00"
    workmail:
      messages:
      - message_id: WMSG-08998945
        from: Lachlan Montoya <lachlan.montoya@letterloft.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: About the interview
        body: |-
          Thank you for getting in touch. Any of the times will do. A little about me: my last job was at Yarrowspring Museum, where I was in charge of the tactile timeline. I live in Linnetvale Heath and teach bell ringing at weekends. Oliver Herrera told me of the post at the potters' picnic.

          Lachlan Montoya
        labels: [INBOX]
        is_read: true
        date: "2026-09-21T13:16:41+02:00"
      - message_id: WMSG-08999150
        from: Klaus Shapiro <klaus.shapiro@postbox.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: My application
        body: |-
          Thanks for the update on my application. It has to be Thursday 29 October. Afternoons only. A little about me: my last job was at Beacongate Foundation, where I was in charge of the illuminated kiosk. I live in Plovermoor Green and teach basket weaving at weekends. Callum Dhillon told me of the post at the cadets' symposium.

          Klaus Shapiro
        labels: [INBOX]
        is_read: true
        date: "2026-09-21T13:51:41+02:00"
      - message_id: WMSG-09016113
        from: Fatima Schreiber <fatima.schreiber@inkwell.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Interview times
        body: |-
          Thank you for getting in touch. It has to be Thursday 29 October. Afternoons only. A little about me: my last job was at Badgermont Gallery, where I was in charge of the rooftop suggestion box. I live in Wrencroft Bridge and teach origami at weekends. Diego Mukherjee told me of the post at the ramblers' prize-giving.

          Fatima Schreiber
        labels: [INBOX]
        is_read: true
        date: "2026-09-23T12:58:05+02:00"
      - message_id: WMSG-09023622
        from: Pavel Beaumont <pavel.beaumont@postbox.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Interview times
        body: |-
          Thanks for the update on my application. Mornings only. A little about me: my last job was at Mallowvale Foundation, where I was in charge of the courtyard photo wall. I live in Ambercroft Bridge and teach kite making at weekends. Sergei Ainsworth told me of the post at the cyclists' graduation.

          Pavel Beaumont
        labels: [INBOX]
        is_read: true
        date: "2026-09-24T09:50:17+02:00"
      - message_id: WMSG-09023626
        from: Rhys Quigley <rhys.quigley@pigeonhole.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: My application
        body: |-
          Thank you for getting in touch. It has to be Monday 2 November. It must be over by noon. A little about me: my last job was at Corriedene Foundation, where I was in charge of the courtyard signage. I live in Brynworth Green and teach juggling at weekends. Callum Krishnan told me of the post at the anglers' gala.

          Rhys Quigley
        labels: [INBOX]
        is_read: true
        date: "2026-09-24T09:50:17+02:00"
      - message_id: WMSG-09024092
        from: Ilse Mensah <ilse.mensah@letterloft.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: About the interview
        body: |-
          Thank you for getting in touch. Wednesday 4 November is out. A little about me: my last job was at Quarrycliff Gallery, where I was in charge of the bilingual mural. I live in Amberfell Bridge and teach bookbinding at weekends. Pavel Sutherland told me of the post at the veterans' bazaar.

          Ilse Mensah
        labels: [INBOX]
        is_read: true
        date: "2026-09-24T11:07:59+02:00"
      - message_id: WMSG-09032204
        from: Felix Haddad <felix.haddad@letterloft.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: My application
        body: |-
          Thank you for getting in touch. Nothing before 13:00. A little about me: my last job was at Fennelmere Foundation, where I was in charge of the illuminated timeline. I live in Otterhaven Heath and teach accordion at weekends. Bronwyn Pryce told me of the post at the ramblers' bazaar.

          Felix Haddad
        labels: [INBOX]
        is_read: true
        date: "2026-09-25T09:40:21+02:00"
      - message_id: WMSG-09066857
        from: Zoe Njoroge <zoe.njoroge@inkwell.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: About the interview
        body: |-
          Thank you for getting in touch. Only Thursday 29 October is possible. A little about me: my last job was at Cranecote Collection, where I was in charge of the rooftop noticeboard. I live in Aspenwick Heath and teach fencing at weekends. Hugo Lehtinen told me of the post at the cadets' open evening.

          Zoe Njoroge
        labels: [INBOX]
        is_read: true
        date: "2026-09-29T09:55:33+02:00"
      - message_id: WMSG-09067460
        from: Kavita Suzuki <kavita.suzuki@mailnest.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: About the interview
        body: |-
          Thanks for the update on my application. Nothing before 13:00. A little about me: my last job was at Emberwick Collection, where I was in charge of the fold-out street map. I live in Curlewmere Junction and teach bonsai at weekends. Khadija Novak told me of the post at the ramblers' fundraiser.

          Kavita Suzuki
        labels: [INBOX]
        is_read: true
        date: "2026-09-29T11:36:06+02:00"
      - message_id: WMSG-09083889
        from: Rasheed Hayashi <rasheed.hayashi@letterloft.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: My application
        body: |-
          Thanks for the update on my application. Only Thursday 29 October is possible. Nothing before 13:00. A little about me: my last job was at Corriemead Collection, where I was in charge of the courtyard suggestion box. I live in Quarrybridge Junction and teach tap dancing at weekends. Eamon Dragomir told me of the post at the cyclists' parade.

          Rasheed Hayashi
        labels: [INBOX]
        is_read: true
        date: "2026-10-01T09:14:06+02:00"
      - message_id: WMSG-09093663
        from: Ilse Mensah <ilse.mensah@letterloft.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: An update
        body: |-
          I have decided to stay where I am, so please withdraw my application.

          Ilse Mensah
        labels: [INBOX]
        is_read: true
        date: "2026-10-02T12:23:21+02:00"
