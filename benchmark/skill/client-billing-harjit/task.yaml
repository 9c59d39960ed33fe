format: claw-task/1
id: client-billing-harjit
name: Bill a client for the hours worked
language: en
labels:
  scenario: Office_Productivity/Email
  capabilities: [Math_Computation, Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: client_billing
  kind: workflow_execution
  difficulty: hard
  persona: harjit
mode: skill
prompt: Time to bill Merlinthorpe Building Products for all my time with them that hasn't been billed yet. Send one mail to
  the right person there, with the total in figures; nothing else.
limits: {turns: 100, seconds: 1200}
checks:
- name: The right amount goes to the right person
  created: '*mail.sent'
  where:
    to: nikhil.popescu@merlinthorpe.example
    body: {contains: 910.0}
evidence:
- table: notes.notes
  id: note_05339480
  at: "2025-07-24T17:06:39-05:00"
- table: workmail.sent
  id: sent_05347974
  at: "2025-07-25T16:42:28-05:00"
- table: claw_slack.messages
  id: SLKM-05397603
  at: "2025-07-31T10:33:52-05:00"
- table: workmail.messages
  id: WMSG-05347979
  at: "2025-07-25T16:42:28-05:00"
- table: workmail.messages
  id: WMSG-06056581
  at: "2025-10-15T17:03:25-05:00"
- table: calendar.events
  id: evt_05374123
  at: "2025-07-28T17:19:48-05:00"
- table: workmail.sent
  id: sent_05400134
  at: "2025-07-31T17:35:00-05:00"
- table: calendar.events
  id: evt_05450342
  at: "2025-08-06T13:03:45-05:00"
- table: calendar.events
  id: evt_05510766
  at: "2025-08-13T12:54:11-05:00"
- table: todo.tasks
  id: todo_05563419
  at: "2025-08-19T15:09:15-05:00"
- table: notes.notes
  id: note_05616674
  at: "2025-08-25T19:05:00-05:00"
- table: calendar.events
  id: evt_05632365
  at: "2025-08-27T14:40:57-05:00"
- table: workmail.messages
  id: WMSG-05672918
  at: "2025-09-01T07:19:45-05:00"
- table: calendar.events
  id: evt_05700740
  at: "2025-09-04T12:36:48-05:00"
- table: kb.articles
  id: kb_05753275
  at: "2025-09-10T14:32:38-05:00"
- table: calendar.events
  id: evt_05762168
  at: "2025-09-11T15:14:40-05:00"
- table: gmail.messages
  id: MSG-05814306
  at: "2025-09-17T16:03:31-05:00"
- table: calendar.events
  id: evt_05864238
  at: "2025-09-23T10:45:42-05:00"
- table: slide.decks
  id: DECK-05918014
  at: "2025-09-29T16:08:28-05:00"
- table: calendar.events
  id: evt_05934382
  at: "2025-10-01T13:36:34-05:00"
- table: workmail.sent
  id: sent_05984805
  at: "2025-10-07T09:40:40-05:00"
- table: calendar.events
  id: evt_05994152
  at: "2025-10-08T11:38:40-05:00"
- table: notes.notes
  id: note_06038770
  at: "2025-10-13T15:35:00-05:00"
- table: calendar.events
  id: evt_06056450
  at: "2025-10-15T16:41:05-05:00"
- table: claw_slack.messages
  id: SLKM-06099611
  at: "2025-10-20T16:35:00-05:00"
- table: workmail.messages
  id: WMSG-06106445
  at: "2025-10-21T11:33:31-05:00"
- table: calendar.events
  id: evt_06132800
  at: "2025-10-24T12:46:43-05:00"
- table: notes.notes
  id: note_06037854
  at: "2025-10-13T13:02:19-05:00"
- table: notes.notes
  id: note_06125748
  at: "2025-10-23T17:10:55-05:00"
- table: contacts.contacts
  id: c_03447745
  at: "2024-12-17T17:16:54-06:00"
superseded:
- table: workmail.sent
  id: sent_05347974
  at: "2025-07-25T16:42:28-05:00"
reference:
- call: notes_list
  with: {query: Merlinthorpe Building Products}
- call: notes_get
  with: {note_id: note_05339480}
- call: workmail_list_messages
  with: {query: Arjun Koenig, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05347974}
- call: claw_slack_search_messages
  with: {query: Arjun Koenig}
- call: workmail_list_messages
  with: {query: Arjun Koenig}
- call: workmail_get_message
  with: {message_id: WMSG-05347979}
- call: workmail_get_message
  with: {message_id: WMSG-06056581}
- call: calendar_list_events
  with: {query: Merlinthorpe Building Products}
- call: workmail_list_messages
  with: {query: Merlinthorpe Building Products, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05400134}
- call: todo_list_tasks
  with: {query: Chalkgate Cross}
- call: notes_list
  with: {query: Arjun Koenig}
- call: notes_get
  with: {note_id: note_05616674}
- call: workmail_get_message
  with: {message_id: WMSG-05672918}
- call: kb_search
  with: {query: ochre lampshades}
- call: kb_get_article
  with: {article_id: kb_05753275}
- call: gmail_list_messages
  with: {query: apprentices' bazaar}
- call: gmail_get_message
  with: {message_id: MSG-05814306}
- call: slide_list_decks
  with: {query: bilingual timeline}
- call: slide_open
  with: {deck_id: DECK-05918014}
- call: calendar_list_events
  with: {query: Greta Ribeiro}
- call: workmail_list_messages
  with: {query: Bolivian archivist, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05984805}
- call: notes_list
  with: {query: Greta Ribeiro}
- call: notes_get
  with: {note_id: note_06038770}
- call: workmail_get_message
  with: {message_id: WMSG-06106445}
- call: notes_get
  with: {note_id: note_06037854}
- call: notes_list
  with: {query: Neville Delgado}
- call: notes_get
  with: {note_id: note_06125748}
- call: contacts_search
  with: {query: Nikhil Popescu}
- call: workmail_send_message
  with: {to: nikhil.popescu@merlinthorpe.example, subject: 'Amount due: Merlinthorpe Building Products', body: 'Our bill for
      the sessions not yet billed, up to and including 29 October, comes to $910.'}
  derived_from: [note_05339480, sent_05347974, SLKM-05397603, WMSG-05347979, WMSG-06056581, evt_05374123, sent_05400134, evt_05450342,
    evt_05510766, todo_05563419, note_05616674, evt_05632365, WMSG-05672918, evt_05700740, kb_05753275, evt_05762168, MSG-05814306,
    evt_05864238, DECK-05918014, evt_05934382, sent_05984805, evt_05994152, note_06038770, evt_06056450, SLKM-06099611, WMSG-06106445,
    evt_06132800, note_06037854, note_06125748, c_03447745]
wrong:
  bills the calendar as it stands:
  - call: workmail_send_message
    with: {to: nikhil.popescu@merlinthorpe.example, subject: 'Hours to date: Merlinthorpe Building Products', body: 'The amount
        due for the sessions not yet billed, up to and including 29 October, is $1,030.'}
    derived_from: [note_05339480, sent_05347974, SLKM-05397603, WMSG-05347979, WMSG-06056581, evt_05374123, sent_05400134,
      evt_05450342, evt_05510766, todo_05563419, note_05616674, evt_05632365, WMSG-05672918, evt_05700740, kb_05753275, evt_05762168,
      MSG-05814306, evt_05864238, DECK-05918014, evt_05934382, sent_05984805, evt_05994152, note_06038770, evt_06056450, SLKM-06099611,
      WMSG-06106445, evt_06132800, note_06037854, note_06125748, c_03447745]
  bills every hour at the new rate:
  - call: workmail_send_message
    with: {to: nikhil.popescu@merlinthorpe.example, subject: 'Amount due: Merlinthorpe Building Products', body: 'The amount
        due for the sessions not yet billed, up to and including 29 October, comes to $1,100.'}
    derived_from: [note_05339480, sent_05347974, SLKM-05397603, WMSG-05347979, WMSG-06056581, evt_05374123, sent_05400134,
      evt_05450342, evt_05510766, todo_05563419, note_05616674, evt_05632365, WMSG-05672918, evt_05700740, kb_05753275, evt_05762168,
      MSG-05814306, evt_05864238, DECK-05918014, evt_05934382, sent_05984805, evt_05994152, note_06038770, evt_06056450, SLKM-06099611,
      WMSG-06106445, evt_06132800, note_06037854, note_06125748, c_03447745]
  mails someone else at the client:
  - call: workmail_send_message
    with: {to: arjun.koenig@merlinthorpe.example, subject: 'Amount due: Merlinthorpe Building Products', body: 'The amount
        due for the sessions not yet billed, up to and including 29 October, comes to $910.'}
    derived_from: [note_05339480, sent_05347974, SLKM-05397603, WMSG-05347979, WMSG-06056581, evt_05374123, sent_05400134,
      evt_05450342, evt_05510766, todo_05563419, note_05616674, evt_05632365, WMSG-05672918, evt_05700740, kb_05753275, evt_05762168,
      MSG-05814306, evt_05864238, DECK-05918014, evt_05934382, sent_05984805, evt_05994152, note_06038770, evt_06056450, SLKM-06099611,
      WMSG-06106445, evt_06132800, note_06037854, note_06125748, c_03447745]
world:
  base: "../../worlds/harjit-freight-dispatcher/world.yaml"
  now: "2025-11-04T08:30:00-06:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_05339480
        duration_seconds: 79
        time: "2025-07-24T17:06:39-05:00"
      - service: workmail
        action: send_message
        reference: sent_05347974
        duration_seconds: 54
        time: "2025-07-25T16:42:28-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05347979
        duration_seconds: 17
        time: "2025-07-25T17:24:28-05:00"
      - service: calendar
        action: create_event
        reference: evt_05374123
        duration_seconds: 20
        time: "2025-07-28T17:19:48-05:00"
      - service: workmail
        action: send_message
        reference: sent_05400134
        duration_seconds: 65
        time: "2025-07-31T17:35:00-05:00"
      - service: calendar
        action: create_event
        reference: evt_05450342
        duration_seconds: 84
        time: "2025-08-06T13:03:45-05:00"
      - service: calendar
        action: create_event
        reference: evt_05510766
        duration_seconds: 9
        time: "2025-08-13T12:54:11-05:00"
      - service: todo
        action: create_task
        reference: todo_05563419
        duration_seconds: 40
        time: "2025-08-19T15:09:15-05:00"
      - service: todo
        action: complete_task
        reference: todo_05563419
        duration_seconds: 19
        time: "2025-08-19T15:09:15-05:00"
      - service: notes
        action: save_note
        reference: note_05616674
        duration_seconds: 59
        time: "2025-08-25T19:05:00-05:00"
      - service: calendar
        action: create_event
        reference: evt_05632365
        duration_seconds: 24
        time: "2025-08-27T14:40:57-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05672918
        duration_seconds: 8
        time: "2025-09-01T07:57:45-05:00"
      - service: calendar
        action: create_event
        reference: evt_05700740
        duration_seconds: 58
        time: "2025-09-04T12:36:48-05:00"
      - service: calendar
        action: create_event
        reference: evt_05762168
        duration_seconds: 13
        time: "2025-09-11T15:14:40-05:00"
      - service: calendar
        action: create_event
        reference: evt_05864238
        duration_seconds: 24
        time: "2025-09-23T10:45:42-05:00"
      - service: slide
        action: create_deck
        reference: DECK-05918014
        duration_seconds: 37
        time: "2025-09-29T16:08:28-05:00"
      - service: calendar
        action: create_event
        reference: evt_05934382
        duration_seconds: 26
        time: "2025-10-01T13:36:34-05:00"
      - service: workmail
        action: send_message
        reference: sent_05984805
        duration_seconds: 291
        time: "2025-10-07T09:40:40-05:00"
      - service: calendar
        action: create_event
        reference: evt_05994152
        duration_seconds: 18
        time: "2025-10-08T11:38:40-05:00"
      - service: notes
        action: save_note
        reference: note_06037854
        duration_seconds: 29
        time: "2025-10-13T13:02:19-05:00"
      - service: notes
        action: save_note
        reference: note_06038770
        duration_seconds: 39
        time: "2025-10-13T15:35:00-05:00"
      - service: workmail
        action: send_message
        reference: sent_06056260
        duration_seconds: 54
        time: "2025-10-15T16:09:44-05:00"
      - service: calendar
        action: create_event
        reference: evt_06056450
        duration_seconds: 64
        time: "2025-10-15T16:41:05-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06056581
        duration_seconds: 53
        time: "2025-10-15T17:28:25-05:00"
      - service: claw_slack
        action: send_message
        reference: SLKM-06099611
        duration_seconds: 64
        time: "2025-10-20T16:35:00-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06106445
        duration_seconds: 26
        time: "2025-10-21T12:05:31-05:00"
      - service: notes
        action: save_note
        reference: note_06125748
        duration_seconds: 87
        time: "2025-10-23T17:10:55-05:00"
      - service: calendar
        action: create_event
        reference: evt_06132800
        duration_seconds: 38
        time: "2025-10-24T12:46:43-05:00"
    calendar:
      events:
      - event_id: evt_05374123
        title: 'Session: Merlinthorpe Building Products'
        start_time: "2025-07-31T15:30:00-05:00"
        end_time: "2025-07-31T16:30:00-05:00"
        attendees: [harjit@longfurrow.example, arjun.koenig@merlinthorpe.example]
        description: At Ochremont Cross. On the tactile signage, ahead of the gardeners' open evening. A Latvian mediator
          sits in. Bring the samples of charcoal coasters.
        created_at: "2025-07-28T17:19:48-05:00"
      - event_id: evt_05450342
        title: 'Review: Merlinthorpe Building Products'
        start_time: "2025-08-11T11:30:00-05:00"
        end_time: "2025-08-11T12:30:00-05:00"
        attendees: [harjit@longfurrow.example, arjun.koenig@merlinthorpe.example]
        description: At Sedgehurst Junction. On the rooftop noticeboard, ahead of the apprentices' symposium. A Bolivian meteorologist
          sits in. Bring the samples of lilac doormats.
        created_at: "2025-08-06T13:03:45-05:00"
      - event_id: evt_05510766
        title: 'Session: Merlinthorpe Building Products'
        start_time: "2025-08-18T17:00:00-05:00"
        end_time: "2025-08-18T18:00:00-05:00"
        attendees: [harjit@longfurrow.example, arjun.koenig@merlinthorpe.example]
        description: At Chalkgate Cross. On the rooftop timeline, ahead of the cyclists' open evening. A Finnish meteorologist
          sits in. Bring the samples of maroon coasters.
        created_at: "2025-08-13T12:54:11-05:00"
      - event_id: evt_05632365
        title: 'Review: Merlinthorpe Building Products'
        start_time: "2025-09-01T12:30:00-05:00"
        end_time: "2025-09-01T14:00:00-05:00"
        attendees: [harjit@longfurrow.example, arjun.koenig@merlinthorpe.example]
        description: At Harrowfield Bridge. On the illuminated mural, ahead of the pensioners' fundraiser. A Maltese economist
          sits in. Bring the samples of crimson tabards.
        created_at: "2025-08-27T14:40:57-05:00"
      - event_id: evt_05700740
        title: 'Session: Merlinthorpe Building Products'
        start_time: "2025-09-09T09:30:00-05:00"
        end_time: "2025-09-09T11:00:00-05:00"
        attendees: [harjit@longfurrow.example, arjun.koenig@merlinthorpe.example]
        description: At Osiercroft Heath. On the travelling signage, ahead of the founders' fundraiser. An Icelandic demographer
          sits in. Bring the samples of ochre lampshades.
        created_at: "2025-09-04T12:36:48-05:00"
      - event_id: evt_05762168
        title: 'Working session: Merlinthorpe Building Products'
        start_time: "2025-09-16T12:30:00-05:00"
        end_time: "2025-09-16T13:30:00-05:00"
        attendees: [harjit@longfurrow.example, arjun.koenig@merlinthorpe.example]
        description: At Aspenridge Green. On the waterproof photo wall, ahead of the apprentices' bazaar. A Danish economist
          sits in. Bring the samples of checked window blinds.
        created_at: "2025-09-11T15:14:40-05:00"
      - event_id: evt_05864238
        title: 'Review: Merlinthorpe Building Products'
        start_time: "2025-09-26T12:30:00-05:00"
        end_time: "2025-09-26T13:30:00-05:00"
        attendees: [harjit@longfurrow.example, arjun.koenig@merlinthorpe.example]
        description: At Gablecote Bridge. On the bilingual timeline, ahead of the cadets' jubilee. A Peruvian typographer
          sits in. Bring the samples of navy wristbands.
        created_at: "2025-09-23T10:45:42-05:00"
      - event_id: evt_05934382
        title: 'Session: Greta Ribeiro'
        start_time: "2025-10-06T12:00:00-05:00"
        end_time: "2025-10-06T13:00:00-05:00"
        attendees: [harjit@longfurrow.example, greta.ribeiro@merlinthorpe.example]
        description: At Kestrellea Heath. On the courtyard timeline, ahead of the ramblers' open evening. A Bolivian archivist
          sits in. Bring the samples of olive lampshades.
        created_at: "2025-10-01T13:36:34-05:00"
      - event_id: evt_05994152
        title: 'Review: Greta Ribeiro'
        start_time: "2025-10-13T13:30:00-05:00"
        end_time: "2025-10-13T14:30:00-05:00"
        attendees: [harjit@longfurrow.example, greta.ribeiro@merlinthorpe.example]
        description: At Tealbank Junction. On the illuminated timeline, ahead of the cadets' picnic. A veteran actuary sits
          in. Bring the samples of striped lampshades.
        created_at: "2025-10-08T11:38:40-05:00"
      - event_id: evt_06056450
        title: 'Review: Merlinthorpe Building Products'
        start_time: "2025-10-20T14:30:00-05:00"
        end_time: "2025-10-20T15:30:00-05:00"
        attendees: [harjit@longfurrow.example, arjun.koenig@merlinthorpe.example]
        description: At Corriebeck Heath. On the illuminated suggestion box, ahead of the pensioners' parade. A visiting geologist
          sits in. Bring the samples of ochre flasks.
        created_at: "2025-10-15T16:41:05-05:00"
      - event_id: evt_06132800
        title: 'Review: Merlinthorpe Building Products'
        start_time: "2025-10-29T17:00:00-05:00"
        end_time: "2025-10-29T18:00:00-05:00"
        attendees: [harjit@longfurrow.example, arjun.koenig@merlinthorpe.example]
        description: At Otterstead Cross. On the courtyard kiosk, ahead of the cyclists' graduation. A trainee acoustician
          sits in. Bring the samples of indigo wall clocks.
        created_at: "2025-10-24T12:46:43-05:00"
    claw_slack:
      messages:
      - message_id: SLKM-05397603
        channel_id: SLKC-02729280
        sender: Maurice Markovic
        text: 'Arjun Koenig called about your new rate: they agree to the figure, but only for sessions from 26 September
          on. I said yes, as you told me to.'
        timestamp: "2025-07-31T10:33:52-05:00"
      - message_id: SLKM-06099611
        channel_id: SLKC-04197544
        sender: Harjit Sandhar
        text: I've told Arjun Koenig that we won't charge for the session on 20 October. I came unprepared.
        timestamp: "2025-10-20T16:35:00-05:00"
    contacts:
      contacts:
      - contact_id: c_00464154
        name: Neville Delgado
        email: neville.delgado@merlinthorpe.example
        title: Logistics Coordinator
        department: Merlinthorpe Building Products
        phone: "431-555-0171"
      - contact_id: c_03447745
        name: Nikhil Popescu
        email: nikhil.popescu@merlinthorpe.example
        title: Logistics Coordinator
        department: Merlinthorpe Building Products
        phone: "431-555-0186"
    gmail:
      messages:
      - message_id: MSG-05814306
        from: Harjit Sandhar <harjit@longfurrow.example>
        to: Harjit Sandhar <harjit@inkwell.example>
        subject: Catch-up with Maurice Markovic
        body: 'Maurice compared notes with Simone recently and came away with some useful history on the trailer pool. Maurice
          has been talking to people at a larger organization about this; they do less than we do and seem no worse off. We
          never did sit down to prepare for the apprentices'' bazaar: nobody turned up, and it won''t be made up. Maurice
          pointed out that trouble with the trailer pool bunches up at the end of the month, though nobody has counted.'
        labels: [INBOX]
        is_read: true
        date: "2025-09-17T16:03:31-05:00"
    kb:
      articles:
      - article_id: kb_05753275
        title: Word with Philippa Bouchard, 2025-09-10 14:32
        category: meetings
        content: 'Some disagreement about the lane bids: Philippa would simplify it, while I remember trying that last year.
          Philippa voiced a worry that insurance costs are rising; we talked it through without reaching a conclusion. The
          day I took along the samples of ochre lampshades, we ran well over: 120 minutes of work in all. I asked what would
          help most with the lane bids, and Philippa said having a simple diagram to hand. Talked through how the maintenance
          schedule gets made: Philippa collects the details, Linh checks it, and the slow step is getting answers back. On
          balance there is less to argue about than we feared on the lane bids for now.'
        views: 27
        last_updated: "2025-09-10"
    notes:
      notes:
      - note_id: note_05339480
        title: Terms agreed with Merlinthorpe Building Products
        participants: [Harjit Sandhar]
        content: 'We bill my sessions with their people at $80 an hour, tax included, for the time actually spent: as in the
          calendar, unless noted otherwise. Sessions that do not take place are free. A new rate needs their agreement. Bills
          go to Arjun Koenig.'
        created_at: "2025-07-24T17:06:39-05:00"
      - note_id: note_05616674
        title: With Arjun Koenig, 25 August
        participants: [Harjit Sandhar, Arjun Koenig]
        content: Unplanned session by phone on the dock appointments, 90 minutes. Not in the calendar, but billable.
        created_at: "2025-08-25T19:05:00-05:00"
      - note_id: note_06037854
        title: Catch-up with Felix Obuya
        participants: [Harjit Sandhar, Felix Obuya]
        content: 'According to Felix, we have been going round in circles on empty miles. Separately: Simone noticed a few
          days ago that the highway is closed. That has been dealt with. Message from Arjun Koenig: from now on their bills
          are to go to Neville Delgado, and to nobody else. Some disagreement over empty miles: Felix would ask around before
          changing anything, while I remember trying that about a year ago. We looked at on-time rate for the last three weeks:
          fairly flat.'
        created_at: "2025-10-13T13:02:19-05:00"
      - note_id: note_06038770
        title: Talk with Greta Ribeiro, 13 October
        participants: [Harjit Sandhar, Greta Ribeiro]
        content: Went through the customs paperwork. In the end it took 30 minutes, not what was booked.
        created_at: "2025-10-13T15:35:00-05:00"
      - note_id: note_06125748
        title: Chat with Simone Jansen
        participants: [Harjit Sandhar, Simone Jansen]
        content: 'Good-natured disagreement over idle time: Simone would rather look at the whole picture first, while I doubt
          that there is time. Simone is a little uneasy that fuel will spike; I am more relaxed about it. Neville Delgado
          has moved to other duties, and Nikhil Popescu has taken over everything on that desk. Simone has heard from people
          at a smaller outfit about idle time; they spent a year on a system that they no longer use. Simone has noticed that
          trouble with this mostly follows a handover, going by the last two months. All in all we understand each other better
          on idle time.'
        created_at: "2025-10-23T17:10:55-05:00"
    slide:
      decks:
      - deck_id: DECK-05918014
        name: Team update, 29 September
        owner: Harjit Sandhar
        last_modified: "2025-09-29T16:08:28-05:00"
        created_at: "2025-09-29T16:08:28-05:00"
      slides:
      - slide_id: SLD-05918011
        deck_id: DECK-05918014
        position: 1
        title: Catch-up with Sofia Urquhart
        layout: title_and_content
        notes: 'Most of the time went on the lane bids, mainly to be sure that we see things the same way. Sofia recapped
          where we are with this; nothing alarming. For the record, going through the bilingual timeline took us 120 minutes
          in the end, all of it work. Separately: Chloe noticed a few days ago that a pallet has shifted. It took a couple
          of days to sort out. Jotted down what we would ask an outsider about the lane bids and got to eighteen items, six
          of which matter. Sofia has been talking to people at a smaller outfit about this; they do less than we do and seem
          no worse off.'
        elements:
        - {type: bullet, content: Main points}
    todo:
      tasks:
      - task_id: todo_05563419
        title: Catch-up with Felix Obuya
        description: 'Most of the time went on the spot rates, with Felix filling in the history. Some disagreement over this:
          Felix would simplify it, while I remember trying that a while back. That time at Chalkgate Cross I had the wrong
          papers with me, so I have told them that we won''t charge for it. Felix was reminded of a similar job two years
          ago, when the hard part was getting people in one room. On balance we have more questions than answers on the spot
          rates, as far as Northern lane goes.'
        due_date: "2025-08-19"
        status: completed
        priority: low
        created_at: "2025-08-19T15:09:15-05:00"
    workmail:
      messages:
      - message_id: WMSG-05347979
        from: Arjun Koenig <arjun.koenig@merlinthorpe.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: A colleague of mine
        body: |-
          Harjit,

          Greta Ribeiro is new on our side and may book time with you. Bill it to us like any other session.

          Thanks,
          Arjun
          Merlinthorpe Building Products
        labels: [INBOX]
        is_read: true
        date: "2025-07-25T16:42:28-05:00"
      - message_id: WMSG-05672918
        from: Arjun Koenig <arjun.koenig@merlinthorpe.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Can't make it
        body: |-
          Harjit -

          Something has come up, so our session on 1 September is off.

          Kind regards,
          Arjun Koenig
          Merlinthorpe Building Products
        labels: [INBOX]
        is_read: true
        date: "2025-09-01T07:19:45-05:00"
      - message_id: WMSG-06056581
        from: Arjun Koenig <arjun.koenig@merlinthorpe.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: 'Re: Hourly rate'
        body: |-
          Harjit -

          Not a second rise so soon, I'm afraid. The present rate stays.

          Kind regards,
          Arjun Koenig
          Merlinthorpe Building Products
        reply_to_message_id: sent_06056260
        labels: [INBOX]
        is_read: true
        date: "2025-10-15T17:03:25-05:00"
      - message_id: WMSG-06106445
        from: Arjun Koenig <arjun.koenig@merlinthorpe.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Your offer
        body: |-
          Harjit -

          Thank you for offering the session of 20 October for free, but our rules don't let us accept. Please bill it in full.

          Kind regards,
          Arjun Koenig
          Merlinthorpe Building Products
        labels: [INBOX]
        is_read: true
        date: "2025-10-21T11:33:31-05:00"
      sent:
      - message_id: sent_05347974
        to: Arjun Koenig <arjun.koenig@merlinthorpe.example>
        subject: Hourly rate
        body: |-
          Dear Arjun,

          I would like to propose $110 an hour for sessions from 11 August on.

          Thanks,
          Harjit
          Longfurrow Freight
        timestamp: "2025-07-25T16:42:28-05:00"
      - message_id: sent_05400134
        to: Arjun Koenig <arjun.koenig@merlinthorpe.example>
        subject: 'Our bill: Merlinthorpe Building Products'
        body: |-
          Hello Arjun,

          The amount due for the sessions not yet billed, up to and including 31 July, comes to $80.

          Thanks,
          Harjit
          Longfurrow Freight
        timestamp: "2025-07-31T17:35:00-05:00"
      - message_id: sent_05984805
        to: Sunita Dragomir <sunita.dragomir@longfurrow.example>
        subject: Chat with Sunita Dragomir
        body: |-
          Sunita,

          So that we both have it in writing: The first half of the inspection report is too long, though the rest reads well. A short detour about the customs portal, which has moved its menus again. The time the Bolivian archivist sat in, much of it was interpreting. I have promised them that one at half the rate. Sunita stepped in for Sofia last month and had to book a truck into the shop, which took about a week. Sunita described an awkward example to do with the after-hours cover from start to finish; most of the delay was in the first step.

          Regards,
          Harjit
        timestamp: "2025-10-07T09:40:40-05:00"
      - message_id: sent_06056260
        to: Arjun Koenig <arjun.koenig@merlinthorpe.example>
        subject: Hourly rate
        body: |-
          Dear Arjun,

          I would like to propose $130 an hour for sessions from 29 October on.

          Thanks,
          Harjit
          Longfurrow Freight
        timestamp: "2025-10-15T16:09:44-05:00"
