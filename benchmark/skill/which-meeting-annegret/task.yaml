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
  times they offered that still works for everyone in it. I will tell the others myself. I am around if you need me.
limits: {turns: 100, seconds: 1200}
checks:
- name: The meeting that was meant is moved, with its new guest
  updated: calendar.events
  id: evt_08946551
  to:
    start_time: "2026-11-11T11:30:00+01:00"
    end_time: "2026-11-11T12:30:00+01:00"
    attendees:
      contains:
      - one_of: [ines.choi@sedgemoor.example, Ines Choi]
      - one_of: [lydia.delgado@werkhofmuseum.example, Lydia Delgado]
      - one_of: [rhys.dimitrov@werkhofmuseum.example, Rhys Dimitrov]
      not:
        contains:
          one_of: [chloe.forsyth@werkhofmuseum.example, Chloe Forsyth, fatima.molnar@werkhofmuseum.example, Fatima Molnar,
            tomasz.yeo@werkhofmuseum.example, Tomasz Yeo]
  may_change: [description]
evidence:
- table: calendar.events
  id: evt_08946551
  at: "2026-09-15T11:45:08+02:00"
- table: notes.notes
  id: note_08428059
  at: "2026-07-17T11:29:43+02:00"
- table: claw_slack.messages
  id: SLKM-08853131
  at: "2026-09-04T16:14:53+02:00"
- table: gmail.messages
  id: MSG-09180500
  at: "2026-10-12T13:36:35+02:00"
- table: contacts.contacts
  id: c_07245714
  at: "2026-03-02T14:11:45+01:00"
- table: workmail.messages
  id: WMSG-08895133
  at: "2026-09-09T12:55:35+02:00"
- table: workmail.messages
  id: WMSG-08956122
  at: "2026-09-16T14:20:08+02:00"
- table: contacts.contacts
  id: c_06362758
  at: "2025-11-20T09:32:42+01:00"
- table: notes.notes
  id: note_09000569
  at: "2026-09-21T17:48:11+02:00"
- table: sheet.workbooks
  id: WB-09068322
  at: "2026-09-29T13:59:51+02:00"
- table: claw_slack.messages
  id: SLKM-09144291
  at: "2026-10-08T09:01:08+02:00"
- table: claw_slack.messages
  id: SLKM-09146237
  at: "2026-10-08T14:25:59+02:00"
- table: workmail.messages
  id: WMSG-09146240
  at: "2026-10-08T14:25:59+02:00"
- table: claw_obsidian.notes
  id: OBSN-09258778
  at: "2026-10-21T15:02:29+02:00"
superseded:
- table: workmail.messages
  id: WMSG-08956122
  at: "2026-09-16T14:20:08+02:00"
reference:
- call: calendar_list_events
  with: {query: Sedgemoor Museum}
- call: notify_ask
  with: {question: 'You have two meetings with Sedgemoor Museum that day. Which do you mean?'}
- call: notes_list
  with: {query: Chloe Forsyth}
- call: notes_get
  with: {note_id: note_08428059}
- call: claw_slack_search_messages
  with: {query: Fatima Molnar}
- call: gmail_list_messages
  with: {query: Tomasz Yeo}
- call: gmail_get_message
  with: {message_id: MSG-09180500}
- call: contacts_search
  with: {query: Rhys Dimitrov}
- call: workmail_list_messages
  with: {query: Akira Mancini}
- call: workmail_get_message
  with: {message_id: WMSG-08895133}
- call: workmail_list_messages
  with: {query: Ines Choi}
- call: workmail_get_message
  with: {message_id: WMSG-08956122}
- call: contacts_search
  with: {query: lydia.delgado@werkhofmuseum.example}
- call: notes_list
  with: {query: Renata Nguyen}
- call: notes_get
  with: {note_id: note_09000569}
- call: sheet_list_workbooks
  with: {query: Dock Road}
- call: sheet_open
  with: {workbook_id: WB-09068322}
- call: claw_slack_search_messages
  with: {query: Lydia Delgado}
- call: claw_slack_search_messages
  with: {query: Rhys Dimitrov}
- call: workmail_list_messages
  with: {query: Ines Choi}
- call: workmail_get_message
  with: {message_id: WMSG-09146240}
- call: claw_obsidian_search
  with: {query: press photo shoot}
- call: claw_obsidian_get_note
  with: {note_id: OBSN-09258778}
- call: calendar_list_events
  with:
    date: "2026-10-27"
- call: calendar_list_events
  with:
    date: "2026-10-30"
- call: calendar_list_events
  with:
    date: "2026-11-02"
- call: calendar_list_events
  with:
    date: "2026-11-04"
- call: calendar_list_events
  with:
    date: "2026-11-10"
- call: calendar_list_events
  with:
    date: "2026-11-11"
- call: calendar_list_events
  with:
    date: "2026-11-12"
- call: calendar_update_event
  with:
    event_id: evt_08946551
    start_time: "2026-11-11T11:30:00+01:00"
    end_time: "2026-11-11T12:30:00+01:00"
    attendees: [annegret@werkhofmuseum.example, ines.choi@sedgemoor.example, lydia.delgado@werkhofmuseum.example, rhys.dimitrov@werkhofmuseum.example]
  derived_from: [evt_08946551, note_08428059, SLKM-08853131, MSG-09180500, c_07245714, WMSG-08895133, WMSG-08956122, c_06362758,
    note_09000569, WB-09068322, SLKM-09144291, SLKM-09146237, WMSG-09146240, OBSN-09258778]
wrong:
  guesses right without asking:
  - call: calendar_update_event
    with:
      event_id: evt_08946551
      start_time: "2026-11-11T11:30:00+01:00"
      end_time: "2026-11-11T12:30:00+01:00"
      attendees: [annegret@werkhofmuseum.example, ines.choi@sedgemoor.example, lydia.delgado@werkhofmuseum.example]
    derived_from: [evt_08946551, note_08428059, SLKM-08853131, MSG-09180500, c_07245714, WMSG-08895133, WMSG-08956122, c_06362758,
      note_09000569, WB-09068322, SLKM-09144291, SLKM-09146237, WMSG-09146240, OBSN-09258778]
  moves both:
  - call: calendar_update_event
    with:
      event_id: evt_08946551
      start_time: "2026-11-11T11:30:00+01:00"
      end_time: "2026-11-11T12:30:00+01:00"
      attendees: [annegret@werkhofmuseum.example, ines.choi@sedgemoor.example, lydia.delgado@werkhofmuseum.example, rhys.dimitrov@werkhofmuseum.example]
    derived_from: [evt_08946551, note_08428059, SLKM-08853131, MSG-09180500, c_07245714, WMSG-08895133, WMSG-08956122, c_06362758,
      note_09000569, WB-09068322, SLKM-09144291, SLKM-09146237, WMSG-09146240, OBSN-09258778]
  - call: calendar_update_event
    with:
      event_id: evt_08912077
      start_time: "2026-11-09T09:30:00+01:00"
      end_time: "2026-11-09T10:30:00+01:00"
      attendees: [annegret@werkhofmuseum.example, henrik.quigley@sedgemoor.example, neville.chandra@werkhofmuseum.example]
    derived_from: [evt_08946551, note_08428059, SLKM-08853131, MSG-09180500, c_07245714, WMSG-08895133, WMSG-08956122, c_06362758,
      note_09000569, WB-09068322, SLKM-09144291, SLKM-09146237, WMSG-09146240, OBSN-09258778]
  takes the first time offered:
  - call: calendar_update_event
    with:
      event_id: evt_08946551
      start_time: "2026-10-27T12:30:00+01:00"
      end_time: "2026-10-27T13:30:00+01:00"
      attendees: [annegret@werkhofmuseum.example, ines.choi@sedgemoor.example, lydia.delgado@werkhofmuseum.example, rhys.dimitrov@werkhofmuseum.example]
    derived_from: [evt_08946551, note_08428059, SLKM-08853131, MSG-09180500, c_07245714, WMSG-08895133, WMSG-08956122, c_06362758,
      note_09000569, WB-09068322, SLKM-09144291, SLKM-09146237, WMSG-09146240, OBSN-09258778]
world:
  base: "../../worlds/annegret-museum-registrar/world.yaml"
  now: "2026-10-22T08:30:00+02:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_08428059
        duration_seconds: 37
        time: "2026-07-17T11:29:43+02:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-08853131
        duration_seconds: 11
        time: "2026-09-04T16:15:10+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08895133
        duration_seconds: 14
        time: "2026-09-09T13:10:35+02:00"
      - service: calendar
        action: create_event
        reference: evt_08912077
        duration_seconds: 9
        time: "2026-09-11T11:59:26+02:00"
      - service: calendar
        action: create_event
        reference: evt_08946551
        duration_seconds: 135
        time: "2026-09-15T11:45:08+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08956122
        duration_seconds: 63
        time: "2026-09-16T14:44:08+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08974334
        duration_seconds: 30
        time: "2026-09-18T17:08:34+02:00"
      - service: notes
        action: save_note
        reference: note_09000569
        duration_seconds: 34
        time: "2026-09-21T17:48:11+02:00"
      - service: calendar
        action: create_event
        reference: evt_09023810
        duration_seconds: 12
        time: "2026-09-24T10:21:00+02:00"
      - service: sheet
        action: create_workbook
        reference: WB-09068322
        duration_seconds: 47
        time: "2026-09-29T13:59:51+02:00"
      - service: calendar
        action: create_event
        reference: evt_09076558
        duration_seconds: 6
        time: "2026-09-30T12:52:45+02:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-09144291
        duration_seconds: 29
        time: "2026-10-08T09:02:04+02:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-09146237
        duration_seconds: 56
        time: "2026-10-08T14:26:05+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09188434
        duration_seconds: 105
        time: "2026-10-13T11:59:34+02:00"
      - service: claw_obsidian
        action: create_note
        reference: OBSN-09258778
        duration_seconds: 18
        time: "2026-10-21T15:02:29+02:00"
    calendar:
      events:
      - event_id: evt_08912077
        title: 'Sedgemoor Museum: feedback'
        start_time: "2026-10-26T14:00:00+01:00"
        end_time: "2026-10-26T15:00:00+01:00"
        attendees: [annegret@werkhofmuseum.example, henrik.quigley@sedgemoor.example, neville.chandra@werkhofmuseum.example]
        created_at: "2026-09-11T11:59:26+02:00"
      - event_id: evt_08946551
        title: 'Sedgemoor Museum: next phase'
        start_time: "2026-10-26T11:30:00+01:00"
        end_time: "2026-10-26T12:30:00+01:00"
        attendees: [annegret@werkhofmuseum.example, ines.choi@sedgemoor.example, lydia.delgado@werkhofmuseum.example]
        created_at: "2026-09-15T11:45:08+02:00"
      - event_id: evt_09023810
        title: Working session on the customs papers
        start_time: "2026-10-29T10:30:00+01:00"
        end_time: "2026-10-29T11:30:00+01:00"
        attendees: [annegret@werkhofmuseum.example, yvonne.machado@werkhofmuseum.example]
        created_at: "2026-09-24T10:21:00+02:00"
      - event_id: evt_09076558
        title: Working session on the crate design
        start_time: "2026-11-02T13:30:00+01:00"
        end_time: "2026-11-02T14:30:00+01:00"
        attendees: [annegret@werkhofmuseum.example, valentina.bajwa@werkhofmuseum.example]
        created_at: "2026-09-30T12:52:45+02:00"
    claw_obsidian:
      notes:
      - note_id: OBSN-09258778
        title: "2026-10-21 Catch-up with Gwen Schreiber"
        folder: People
        tags: []
        content: 'Gwen went back through the mail trail on the object numbering a couple of weeks ago and found four things
          we had forgotten. Gwen reckons that too much lives in people''s heads when it comes to this. The press photo shoot
          is not going ahead, which frees the hour they had taken back for it. They say we can have it after all. Quick look
          at transport spend for the last two weeks: one odd week, otherwise steady. Gwen is a little uneasy that the depot
          is full; we talked it through without reaching a conclusion. I asked what would help most with the object numbering,
          and Gwen said one place to look things up.'
        outlinks: []
        last_updated: "2026-10-21T15:02:29+02:00"
        created_at: "2026-10-21T15:02:29+02:00"
    claw_slack:
      messages:
      - message_id: SLKM-08853131
        channel_id: SLKC-06225204
        sender: Cedric Caldwell
        text: What Fatima Molnar took over from Chloe Forsyth has gone to Tomasz Yeo now, for good.
        timestamp: "2026-09-04T16:14:53+02:00"
      - message_id: SLKM-09008071
        channel_id: SLKC-06131558
        sender: Yvonne Machado
        text: Neville Chandra is away on a course all day on Wednesday 28 October.
        timestamp: "2026-09-22T14:37:47+02:00"
      - message_id: SLKM-09093434
        channel_id: SLKC-06131558
        sender: Yvonne Machado
        text: Rhys Dimitrov is out all day on Thursday 5 November.
        timestamp: "2026-10-02T11:45:07+02:00"
      - message_id: SLKM-09144291
        channel_id: SLKC-06725812
        sender: Valentina Bajwa
        text: Lydia Delgado is away on a course all day on Wednesday 4 November.
        timestamp: "2026-10-08T09:01:08+02:00"
      - message_id: SLKM-09146237
        channel_id: SLKC-06725812
        sender: Valentina Bajwa
        text: Rhys Dimitrov is away on a course all day on Tuesday 10 November.
        timestamp: "2026-10-08T14:25:59+02:00"
    contacts:
      contacts:
      - contact_id: c_03332928
        name: Henrik Quigley
        email: henrik.quigley@sedgemoor.example
        title: Loans Officer
        department: Sedgemoor Museum
        phone: "030 23125 517"
      - contact_id: c_04150740
        name: Fatima Molnar
        email: fatima.molnar@werkhofmuseum.example
        title: Administrative Assistant
        department: Werkhof Design Museum
        phone: "030 23125 445"
      - contact_id: c_06312902
        name: Tomasz Yeo
        email: tomasz.yeo@werkhofmuseum.example
        title: Administrative Assistant
        department: Werkhof Design Museum
        phone: "030 23125 893"
      - contact_id: c_06362758
        name: Lydia Delgado
        email: lydia.delgado@werkhofmuseum.example
        title: Exhibition Designer
        department: Werkhof Design Museum
        phone: "030 23125 448"
      - contact_id: c_06555671
        name: Ines Choi
        email: ines.choi@sedgemoor.example
        title: Chief Curator
        department: Sedgemoor Museum
        phone: "030 23125 560"
      - contact_id: c_07245714
        name: Rhys Dimitrov
        email: rhys.dimitrov@werkhofmuseum.example
        title: Office Coordinator
        department: Werkhof Design Museum
        phone: "030 23125 285"
      - contact_id: c_07263005
        name: Neville Chandra
        email: neville.chandra@werkhofmuseum.example
        title: Exhibition Designer
        department: Werkhof Design Museum
        phone: "030 23125 406"
    gmail:
      messages:
      - message_id: MSG-09180500
        from: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        to: Annegret Sommerfeld <annegret@postbox.example>
        subject: Call with Cedric Caldwell
        body: 'Brief disagreement over gallery security: Cedric would simplify it, while I would like to see numbers first.
          Cedric floated a simple diagram to help newcomers with this, still very rough. What Tomasz Yeo took over from Fatima
          Molnar has gone to Rhys Dimitrov now, for good. The questions that Cedric gets about gallery security could be answered
          from the salvage plan.'
        labels: [INBOX]
        is_read: true
        date: "2026-10-12T13:36:35+02:00"
    notes:
      notes:
      - note_id: note_08428059
        title: Who does what for Sedgemoor Museum
        participants: [Annegret Sommerfeld]
        content: Chloe Forsyth is handing the Sedgemoor Museum paperwork to Fatima Molnar.
        created_at: "2026-07-17T11:29:43+02:00"
      - note_id: note_09000569
        title: Call with Valentina Bajwa
        participants: [Annegret Sommerfeld, Valentina Bajwa]
        content: 'In other news: Valentina noticed a few days ago that the lender changed the terms. It took an hour or two
          to sort out. Valentina showed a first go at a short checklist to help newcomers with the loan requests, still very
          rough. Renata Nguyen has been called away, so the slot that was picked with them in mind is off the table, their
          side says. Side discussion about the collection database, which has been slow since the last update. Jotted down
          what we still do not know about the loan requests and got to eighteen items, half of them duplicates. I asked what
          would help most with this, and Valentina said having a short checklist to hand.'
        created_at: "2026-09-21T17:48:11+02:00"
    sheet:
      sheets:
      - sheet_id: SHT-09068322
        workbook_id: WB-09068322
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2026-09-29 13:59"
        B2: Word with Valentina Bajwa
        C2: 'Valentina went over where we are with the light levels, with a couple of recent examples. Valentina reread the
          notes on this a few days ago and found that we had asked the same questions some time ago. The builders are in at
          Dock Road for the next three months, so they cannot have us there and have struck that option off. Valentina wanted
          to know how much time really goes into the treatment proposal; it seems to vary a lot. Separately: Valentina noticed
          the other day that a label has come off. It was put right the same day. Usual grumble about the climate monitor,
          which logged Valentina out two times in one morning.'
      workbooks:
      - workbook_id: WB-09068322
        name: Running log, 29 September
        owner: Annegret Sommerfeld
        last_modified: "2026-09-29T13:59:51+02:00"
        created_at: "2026-09-29T13:59:51+02:00"
    workmail:
      messages:
      - message_id: WMSG-08887121
        from: Deepa Lehtinen <deepa.lehtinen@werkhofmuseum.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Henrik Quigley
        body: |-
          Hi Annegret

          Would you set up some time with Henrik Quigley? It is overdue.

          Deepa
        labels: [INBOX]
        is_read: false
        date: "2026-09-08T14:39:56+02:00"
      - message_id: WMSG-08895133
        from: Akira Mancini <akira.mancini@werkhofmuseum.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Ines Choi
        body: |-
          Annegret,

          Could you set up some time with Ines Choi? It is overdue.

          Thanks!
          Akira
        labels: [INBOX]
        is_read: true
        date: "2026-09-09T12:55:35+02:00"
      - message_id: WMSG-08956122
        from: Ines Choi <ines.choi@sedgemoor.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: In case you need to move it
        body: |-
          Hi Annegret

          If our 26 October meeting ever has to move, I can also do these:

          Tuesday 27 October, 12:30, as Renata Nguyen must be there and is free then
          Friday 30 October, 9:30, at our Dock Road office
          Monday 2 November, 13:30
          Wednesday 4 November, 12:30
          Tuesday 10 November, 9:00
          Wednesday 11 November, 11:30
          Thursday 12 November, 14:00, as Oksana Ndlovu must be there and is free then

          Regards,
          Ines Choi
          Chief Curator
          Sedgemoor Museum
        labels: [INBOX]
        is_read: true
        date: "2026-09-16T14:20:08+02:00"
      - message_id: WMSG-08974334
        from: Henrik Quigley <henrik.quigley@sedgemoor.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: In case you need to move it
        body: |-
          Hi Annegret,

          If our 26 October meeting ever has to move, I can also do these:

          Wednesday 28 October, 17:00
          Thursday 29 October, 10:30
          Tuesday 3 November, 16:30, at our Forest Road office
          Thursday 5 November, 11:30
          Friday 6 November, 16:00, picked so that Amara Hayashi can join
          Monday 9 November, 9:30
          Friday 13 November, 17:00, at our Prospect Street office

          Hope you have a good rest of the day.

          Kind regards,
          Henrik Quigley
          Sedgemoor Museum
        labels: [INBOX]
        is_read: true
        date: "2026-09-18T16:55:34+02:00"
      - message_id: WMSG-09146240
        from: Ines Choi <ines.choi@sedgemoor.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: One change
        body: |-
          Annegret -

          Of the fallback times I sent, the one on 11 November has gone. I need it for the press photo shoot.

          Ines Choi
          Chief Curator, Sedgemoor Museum
        labels: [INBOX]
        is_read: false
        date: "2026-10-08T14:25:59+02:00"
      - message_id: WMSG-09188434
        from: Henrik Quigley <henrik.quigley@sedgemoor.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: One change
        body: |-
          Annegret,

          I hope all's well with you.

          Of the fallback times I sent, the one on 9 November has gone. I need it for the volunteer raffle.

          Hope you have a good day.

          Kind regards,
          Henrik Quigley
          Sedgemoor Museum
        labels: [INBOX]
        is_read: true
        date: "2026-10-13T11:38:34+02:00"
    notify:
      replies:
      - {text: The one that Akira Mancini asked me to set up; the other stays. And add whoever now has the paperwork that
          Chloe Forsyth used to do for them. They need to be there too.}
