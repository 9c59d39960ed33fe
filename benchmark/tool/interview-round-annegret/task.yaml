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
      - one_of: [annegret@werkhofmuseum.example, Annegret Sommerfeld]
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
      - one_of: [annegret@werkhofmuseum.example, Annegret Sommerfeld]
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
      - one_of: [annegret@werkhofmuseum.example, Annegret Sommerfeld]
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
      - one_of: [annegret@werkhofmuseum.example, Annegret Sommerfeld]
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
      - one_of: [annegret@werkhofmuseum.example, Annegret Sommerfeld]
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
      - one_of: [annegret@werkhofmuseum.example, Annegret Sommerfeld]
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
  id: c_02995680
  at: "2024-10-26T17:32:34+02:00"
- table: workmail.messages
  id: WMSG-09059120
  at: "2026-09-28T12:26:43+02:00"
- table: workmail.messages
  id: WMSG-09058223
  at: "2026-09-28T09:57:10+02:00"
- table: claw_slack.messages
  id: SLKM-09248099
  at: "2026-10-20T09:22:58+02:00"
- table: workmail.messages
  id: WMSG-09025488
  at: "2026-09-24T15:00:51+02:00"
- table: workmail.messages
  id: WMSG-09024091
  at: "2026-09-24T11:07:59+02:00"
- table: claw_slack.messages
  id: SLKM-09153988
  at: "2026-10-09T11:57:54+02:00"
- table: workmail.messages
  id: WMSG-09075717
  at: "2026-09-30T10:32:13+02:00"
- table: claw_slack.messages
  id: SLKM-09241488
  at: "2026-10-19T15:00:57+02:00"
- table: workmail.messages
  id: WMSG-09034999
  at: "2026-09-25T17:25:48+02:00"
- table: claw_slack.messages
  id: SLKM-09240830
  at: "2026-10-19T13:11:08+02:00"
- table: claw_slack.messages
  id: SLKM-09067374
  at: "2026-09-29T11:22:11+02:00"
- table: claw_slack.messages
  id: SLKM-09026153
  at: "2026-09-24T16:51:34+02:00"
- table: claw_slack.messages
  id: SLKM-09008327
  at: "2026-09-22T15:20:25+02:00"
- table: claw_slack.messages
  id: SLKM-09196205
  at: "2026-10-14T09:14:16+02:00"
- table: workmail.messages
  id: WMSG-09014924
  at: "2026-09-23T09:40:08+02:00"
- table: workmail.messages
  id: WMSG-09026151
  at: "2026-09-24T16:51:34+02:00"
- table: workmail.messages
  id: WMSG-09078223
  at: "2026-09-30T17:29:56+02:00"
- table: workmail.messages
  id: WMSG-09078212
  at: "2026-09-30T17:28:14+02:00"
- table: workmail.messages
  id: WMSG-09136672
  at: "2026-10-07T11:51:44+02:00"
- table: claw_notion.pages
  id: NPAG-09197831
  at: "2026-10-14T13:44:50+02:00"
- table: todo.tasks
  id: todo_09215572
  at: "2026-10-16T15:01:48+02:00"
- table: claw_notion.pages
  id: NPAG-09190378
  at: "2026-10-13T17:02:12+02:00"
- table: workmail.messages
  id: WMSG-09093665
  at: "2026-10-02T12:23:21+02:00"
- table: claw_slack.messages
  id: SLKM-09083887
  at: "2026-10-01T09:14:15+02:00"
- table: claw_slack.messages
  id: SLKM-09136299
  at: "2026-10-07T10:49:24+02:00"
superseded:
- table: workmail.messages
  id: WMSG-09058223
  at: "2026-09-28T09:57:10+02:00"
- table: workmail.messages
  id: WMSG-09024091
  at: "2026-09-24T11:07:59+02:00"
- table: workmail.messages
  id: WMSG-09075717
  at: "2026-09-30T10:32:13+02:00"
- table: workmail.messages
  id: WMSG-09093665
  at: "2026-10-02T12:23:21+02:00"
- table: claw_slack.messages
  id: SLKM-09083887
  at: "2026-10-01T09:14:15+02:00"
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
  with: {message_id: WMSG-09059120}
- call: workmail_list_messages
  with: {query: Pavel Beaumont}
- call: workmail_get_message
  with: {message_id: WMSG-09058223}
- call: claw_slack_search_messages
  with: {query: Pavel Beaumont}
- call: workmail_list_messages
  with: {query: Ilse Mensah}
- call: workmail_get_message
  with: {message_id: WMSG-09025488}
- call: workmail_list_messages
  with: {query: Kavita Suzuki}
- call: workmail_get_message
  with: {message_id: WMSG-09024091}
- call: claw_slack_search_messages
  with: {query: Kavita Suzuki}
- call: workmail_list_messages
  with: {query: Zoe Njoroge}
- call: workmail_get_message
  with: {message_id: WMSG-09075717}
- call: claw_slack_search_messages
  with: {query: Zoe Njoroge}
- call: workmail_list_messages
  with: {query: Lachlan Montoya}
- call: workmail_get_message
  with: {message_id: WMSG-09034999}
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
  with: {message_id: WMSG-09014924}
- call: workmail_list_messages
  with: {query: Rhys Quigley}
- call: workmail_get_message
  with: {message_id: WMSG-09026151}
- call: workmail_list_messages
  with: {query: Fatima Schreiber}
- call: workmail_get_message
  with: {message_id: WMSG-09078223}
- call: workmail_list_messages
  with: {query: Klaus Shapiro}
- call: workmail_get_message
  with: {message_id: WMSG-09078212}
- call: workmail_list_messages
  with: {query: Rasheed Hayashi}
- call: workmail_get_message
  with: {message_id: WMSG-09136672}
- call: claw_notion_search
  with: {query: '€51,150'}
- call: claw_notion_get_page
  with: {page_id: NPAG-09197831}
- call: todo_list_tasks
  with: {query: Padraig Whitlock}
- call: claw_notion_search
  with: {query: parent handbook}
- call: claw_notion_get_page
  with: {page_id: NPAG-09190378}
- call: workmail_list_messages
  with: {query: Ilse Mensah}
- call: workmail_get_message
  with: {message_id: WMSG-09093665}
- call: claw_slack_search_messages
  with: {query: Pavel Beaumont}
- call: claw_slack_search_messages
  with: {query: Pavel Beaumont}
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
        reference: WMSG-09024091
        duration_seconds: 17
        time: "2026-09-24T11:44:59+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09025488
        duration_seconds: 30
        time: "2026-09-24T15:43:51+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09026151
        duration_seconds: 37
        time: "2026-09-24T17:18:34+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09034999
        duration_seconds: 13
        time: "2026-09-25T17:56:48+02:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-09067374
        duration_seconds: 46
        time: "2026-09-29T11:22:30+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09075717
        duration_seconds: 22
        time: "2026-09-30T10:50:13+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09078223
        duration_seconds: 15
        time: "2026-09-30T17:37:56+02:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-09083887
        duration_seconds: 7
        time: "2026-10-01T09:14:22+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09093665
        duration_seconds: 24
        time: "2026-10-02T13:01:21+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09136672
        duration_seconds: 68
        time: "2026-10-07T12:15:44+02:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-09190378
        duration_seconds: 18
        time: "2026-10-13T17:02:12+02:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-09197831
        duration_seconds: 36
        time: "2026-10-14T13:44:50+02:00"
      - service: todo
        action: complete_task
        reference: todo_09215572
        duration_seconds: 26
        time: "2026-10-16T15:01:48+02:00"
      - service: todo
        action: create_task
        reference: todo_09215572
        duration_seconds: 63
        time: "2026-10-16T15:01:48+02:00"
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
    claw_notion:
      pages:
      - page_id: NPAG-09190378
        title: Word with Ahmed Sokolov
        blocks:
        - {type: paragraph, text: 'Ahmed went back through the notes on the object numbering last month and found five things
            we had forgotten. Ahmed floated a simple diagram as a way into this, still very rough. The person who made that
            parent handbook regrets backing out and wants to come after all. I said yes: everything stands as it did before.
            Went over how the condition report gets made: Ahmed collects the details, Yvonne checks it, and the whole thing
            takes a couple of days.'}
        last_updated: "2026-10-13T17:02:12+02:00"
        created_at: "2026-10-13T17:02:12+02:00"
      - page_id: NPAG-09197831
        title: Word with Daphne Demir
        blocks:
        - {type: paragraph, text: 'Daphne wondered who actually reads the climate chart; a few guesses, no real answer. Daphne
            sketched a worked example to explain the handling rules, which may be more than we need. We cannot stretch to
            €51,150 a year, and I said so. The answer was a firm no thank you, so that person is out of the running. A short
            detour about the climate monitor, which logged Daphne out three times in one morning. Daphne went through one
            recent case to do with the handling rules from start to finish; it passed through six pairs of hands. Talked through
            how the climate chart gets made: Daphne collects the details, Colette checks it, and the slow step is getting
            answers back.'}
        last_updated: "2026-10-14T13:44:50+02:00"
        created_at: "2026-10-14T13:44:50+02:00"
    claw_slack:
      messages:
      - message_id: SLKM-09008327
        channel_id: SLKC-07227072
        sender: Ahmed Sokolov
        text: 'In case it matters: Takumi Eberhardt and Lachlan Montoya worked together at an earlier firm.'
        timestamp: "2026-09-22T15:20:25+02:00"
      - message_id: SLKM-09026153
        channel_id: SLKC-06725812
        sender: Valentina Bajwa
        text: 'Spotted on a CV: Takumi Eberhardt and Kavita Suzuki worked together at an earlier firm.'
        timestamp: "2026-09-24T16:51:34+02:00"
      - message_id: SLKM-09067374
        channel_id: SLKC-06866606
        sender: Zoltan Khalil
        text: 'In case it matters: Takumi Eberhardt and Felix Haddad were on the same team for two years.'
        timestamp: "2026-09-29T11:22:11+02:00"
      - message_id: SLKM-09083887
        channel_id: SLKC-06725812
        sender: Valentina Bajwa
        text: 'In case it matters: Takumi Eberhardt and Pavel Beaumont worked together at an earlier firm.'
        timestamp: "2026-10-01T09:14:15+02:00"
      - message_id: SLKM-09136299
        channel_id: SLKC-07158784
        sender: Freya Connolly
        text: I mixed up two people when I said Pavel Beaumont had worked with one of our interviewers, Takumi Eberhardt.
          They have never met.
        timestamp: "2026-10-07T10:49:24+02:00"
      - message_id: SLKM-09153988
        channel_id: SLKC-07658797
        sender: Daphne Demir
        text: Kavita Suzuki phoned about the interview. Forget the availability in their mail, this replaces it. Any day and
          time is fine.
        timestamp: "2026-10-09T11:57:54+02:00"
      - message_id: SLKM-09196205
        channel_id: SLKC-06725812
        sender: Valentina Bajwa
        text: 'In case it matters: Orla Schreiber and Felix Haddad worked together at an earlier firm.'
        timestamp: "2026-10-14T09:14:16+02:00"
      - message_id: SLKM-09240830
        channel_id: SLKC-07658797
        sender: Daphne Demir
        text: 'Small world: Takumi Eberhardt and Zoe Njoroge worked together at an earlier firm.'
        timestamp: "2026-10-19T13:11:08+02:00"
      - message_id: SLKM-09241488
        channel_id: SLKC-07158784
        sender: Freya Connolly
        text: Zoe Njoroge rang about the interview. What they wrote about times no longer holds; here is the whole of it now.
          Thursday 29 October is out.
        timestamp: "2026-10-19T15:00:57+02:00"
      - message_id: SLKM-09248099
        channel_id: SLKC-07658797
        sender: Daphne Demir
        text: Pavel Beaumont rang about the interview. What they wrote about times no longer holds; here is the whole of it
          now. Any day and time is fine.
        timestamp: "2026-10-20T09:22:58+02:00"
    contacts:
      contacts:
      - contact_id: c_02995680
        name: Orla Schreiber
        email: orla.schreiber@werkhofmuseum.example
        title: Curator
        department: Werkhof Design Museum
        phone: "030 23125 479"
        note: Came to us from Myrtlebridge Collection.
      - contact_id: c_03151592
        name: Takumi Eberhardt
        email: takumi.eberhardt@werkhofmuseum.example
        title: Art Handler
        department: Werkhof Design Museum
        phone: "030 23125 380"
        note: Came to us from Dunfell Collection.
      - contact_id: c_03764091
        name: Ingrid Ionescu
        email: ingrid.ionescu@werkhofmuseum.example
        title: Exhibition Designer
        department: Werkhof Design Museum
        phone: "030 23125 481"
        note: Came to us from Myrtlevale Foundation.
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
    notes:
      notes:
      - note_id: note_08962878
        title: Shortlisting for JOB-70610
        participants: [Annegret Sommerfeld, Orla Schreiber, Ingrid Ionescu, Takumi Eberhardt]
        content: 'To interview: Ilse Mensah, Rasheed Hayashi, Kavita Suzuki, Lachlan Montoya, Pavel Beaumont and Zoe Njoroge.
          Reserves, in this order: Fatima Schreiber, Klaus Shapiro, Felix Haddad and Rhys Quigley.'
        created_at: "2026-09-17T09:06:10+02:00"
    todo:
      tasks:
      - task_id: todo_09215572
        title: Chat with Gwen Schreiber
        description: 'Gwen had a chat with Daphne last week and came away with four new questions on the transport quotes.
          Talked through how the object list gets made: Gwen collects the details, Daphne checks it, and the slow step is
          getting answers back. Padraig Whitlock is embarrassed: the friend they put forward has signed elsewhere, and has
          asked not to be considered any further. On balance there is less to argue about than we feared on the transport
          quotes for now.'
        due_date: "2026-10-16"
        status: completed
        priority: low
        created_at: "2026-10-16T15:01:48+02:00"
    workmail:
      messages:
      - message_id: WMSG-09014924
        from: Rasheed Hayashi <rasheed.hayashi@letterloft.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: My application
        body: |-
          Thank you for getting in touch. Only Thursday 29 October is possible. Nothing before 13:00. My reference will come from my old team at Corriemead Collection.

          Rasheed Hayashi
        labels: [INBOX]
        is_read: false
        date: "2026-09-23T09:40:08+02:00"
      - message_id: WMSG-09024091
        from: Kavita Suzuki <kavita.suzuki@mailnest.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Interview times
        body: |-
          Thanks for the update on my application. Afternoons only. I have been free since I left Myrtlebridge Collection.

          Kavita Suzuki
        labels: [INBOX]
        is_read: true
        date: "2026-09-24T11:07:59+02:00"
      - message_id: WMSG-09025488
        from: Ilse Mensah <ilse.mensah@letterloft.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Interview times
        body: |-
          Thank you for getting in touch. Wednesday 4 November is out. I can bring the parent handbook that I made, as a sample.

          Ilse Mensah
        labels: [INBOX]
        is_read: true
        date: "2026-09-24T15:00:51+02:00"
      - message_id: WMSG-09026151
        from: Rhys Quigley <rhys.quigley@pigeonhole.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: My application
        body: |-
          Thank you for getting in touch. It has to be Monday 2 November. It must be over by noon. I have been free since I left Corriedene Foundation.

          Rhys Quigley
        labels: [INBOX]
        is_read: true
        date: "2026-09-24T16:51:34+02:00"
      - message_id: WMSG-09034999
        from: Lachlan Montoya <lachlan.montoya@letterloft.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Interview times
        body: |-
          Thank you for getting in touch. Any day and time is fine. My last job was at Yarrowspring Museum.

          Lachlan Montoya
        labels: [INBOX]
        is_read: true
        date: "2026-09-25T17:25:48+02:00"
      - message_id: WMSG-09058223
        from: Pavel Beaumont <pavel.beaumont@postbox.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Interview times
        body: |-
          Thanks for the update on my application. It must be over by noon.

          Pavel Beaumont
        labels: [INBOX]
        is_read: false
        date: "2026-09-28T09:57:10+02:00"
      - message_id: WMSG-09059120
        from: Felix Haddad <felix.haddad@letterloft.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Interview times
        body: |-
          Thanks for the update on my application. Afternoons only.

          Felix Haddad
        labels: [INBOX]
        is_read: false
        date: "2026-09-28T12:26:43+02:00"
      - message_id: WMSG-09075717
        from: Zoe Njoroge <zoe.njoroge@inkwell.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: About the interview
        body: |-
          Thanks for the update on my application. Monday 2 November is out.

          Zoe Njoroge
        labels: [INBOX]
        is_read: true
        date: "2026-09-30T10:32:13+02:00"
      - message_id: WMSG-09078212
        from: Klaus Shapiro <klaus.shapiro@postbox.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: My availability
        body: |-
          Thanks for the update on my application. Only Monday 2 November is possible. Mornings only. Padraig Whitlock, who suggested that I apply, sends regards.

          Klaus Shapiro
        labels: [INBOX]
        is_read: false
        date: "2026-09-30T17:28:14+02:00"
      - message_id: WMSG-09078223
        from: Fatima Schreiber <fatima.schreiber@inkwell.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Interview times
        body: |-
          Thank you for getting in touch. It has to be Thursday 29 October. Afternoons only. As you asked about pay: I am hoping for €51,150. My last job was at Cinderstead Museum.

          Fatima Schreiber
        labels: [INBOX]
        is_read: true
        date: "2026-09-30T17:29:56+02:00"
      - message_id: WMSG-09093665
        from: Ilse Mensah <ilse.mensah@letterloft.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Change of plan
        body: |-
          I have accepted another offer, so please withdraw my application.

          Ilse Mensah
        labels: [INBOX]
        is_read: true
        date: "2026-10-02T12:23:21+02:00"
      - message_id: WMSG-09136672
        from: Rasheed Hayashi <rasheed.hayashi@letterloft.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: With thanks
        body: |-
          I have accepted another offer, so please withdraw my application.

          Rasheed Hayashi
        labels: [INBOX]
        is_read: true
        date: "2026-10-07T11:51:44+02:00"
