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
prompt: Time to bill Mossbury Grain for all my time with them that hasn't been billed yet. Send one mail to the right person
  there, with the total in figures; nothing else.
limits: {turns: 100, seconds: 1200}
checks:
- name: The right amount goes to the right person
  created: '*mail.sent'
  where:
    to: thabo.bergstrom@mossbury.example
    body: {contains: 390.0}
evidence:
- table: notes.notes
  id: note_05330533
  at: "2025-07-23T16:14:53-05:00"
- table: workmail.sent
  id: sent_05388751
  at: "2025-07-30T09:58:03-05:00"
- table: claw_slack.messages
  id: SLKM-05434151
  at: "2025-08-04T16:04:28-05:00"
- table: workmail.messages
  id: WMSG-05388748
  at: "2025-07-30T09:58:03-05:00"
- table: workmail.messages
  id: WMSG-06055470
  at: "2025-10-15T13:57:53-05:00"
- table: calendar.events
  id: evt_05389018
  at: "2025-07-30T10:42:53-05:00"
- table: workmail.sent
  id: sent_05435235
  at: "2025-08-04T19:05:00-05:00"
- table: calendar.events
  id: evt_05468739
  at: "2025-08-08T16:09:11-05:00"
- table: calendar.events
  id: evt_05519642
  at: "2025-08-14T13:32:57-05:00"
- table: claw_slack.messages
  id: SLKM-05562131
  at: "2025-08-19T11:35:00-05:00"
- table: workmail.messages
  id: WMSG-05572212
  at: "2025-08-20T15:34:46-05:00"
- table: calendar.events
  id: evt_05630517
  at: "2025-08-27T09:32:54-05:00"
- table: claw_slack.messages
  id: SLKM-05675890
  at: "2025-09-01T15:35:00-05:00"
- table: calendar.events
  id: evt_05709072
  at: "2025-09-05T11:45:03-05:00"
- table: workmail.messages
  id: WMSG-05709418
  at: "2025-09-05T12:42:55-05:00"
- table: meeting.meetings
  id: MTG-05760015
  at: "2025-09-11T09:15:00-05:00"
- table: calendar.events
  id: evt_05803440
  at: "2025-09-16T09:53:29-05:00"
- table: notes.notes
  id: note_05830692
  at: "2025-09-19T13:35:00-05:00"
- table: gmail.messages
  id: MSG-05856181
  at: "2025-09-22T12:23:29-05:00"
- table: calendar.events
  id: evt_05883939
  at: "2025-09-25T17:29:15-05:00"
- table: notes.notes
  id: note_05927532
  at: "2025-09-30T18:35:00-05:00"
- table: notes.notes
  id: note_06003130
  at: "2025-10-09T12:35:00-05:00"
- table: kb.articles
  id: kb_06011020
  at: "2025-10-10T10:30:05-05:00"
- table: calendar.events
  id: evt_06054155
  at: "2025-10-15T10:19:12-05:00"
- table: workmail.messages
  id: WMSG-06096707
  at: "2025-10-20T08:30:50-05:00"
- table: calendar.events
  id: evt_06108688
  at: "2025-10-21T17:48:02-05:00"
- table: gmail.messages
  id: MSG-06004477
  at: "2025-10-09T16:19:11-05:00"
- table: slide.decks
  id: DECK-06108067
  at: "2025-10-21T16:04:29-05:00"
- table: contacts.contacts
  id: c_02236008
  at: "2024-07-30T12:20:41-05:00"
superseded:
- table: workmail.sent
  id: sent_05388751
  at: "2025-07-30T09:58:03-05:00"
reference:
- call: notes_list
  with: {query: Mossbury Grain}
- call: notes_get
  with: {note_id: note_05330533}
- call: workmail_list_messages
  with: {query: Bogdan Saarinen, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05388751}
- call: claw_slack_search_messages
  with: {query: Bogdan Saarinen}
- call: workmail_list_messages
  with: {query: Bogdan Saarinen}
- call: workmail_get_message
  with: {message_id: WMSG-05388748}
- call: workmail_get_message
  with: {message_id: WMSG-06055470}
- call: calendar_list_events
  with: {query: Mossbury Grain}
- call: workmail_list_messages
  with: {query: Mossbury Grain, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05435235}
- call: workmail_get_message
  with: {message_id: WMSG-05572212}
- call: workmail_get_message
  with: {message_id: WMSG-05709418}
- call: meeting_list
  with: {query: Bridge Street}
- call: meeting_get
  with: {meeting_id: MTG-05760015}
- call: notes_list
  with: {query: Bogdan Saarinen}
- call: notes_get
  with: {note_id: note_05830692}
- call: gmail_list_messages
  with: {query: volunteer leaflet}
- call: gmail_get_message
  with: {message_id: MSG-05856181}
- call: calendar_list_events
  with: {query: Imani Narang}
- call: notes_list
  with: {query: Imani Narang}
- call: notes_get
  with: {note_id: note_05927532}
- call: notes_get
  with: {note_id: note_06003130}
- call: kb_search
  with: {query: Oliver Goldberg}
- call: kb_get_article
  with: {article_id: kb_06011020}
- call: workmail_get_message
  with: {message_id: WMSG-06096707}
- call: gmail_list_messages
  with: {query: Bogdan Saarinen}
- call: gmail_get_message
  with: {message_id: MSG-06004477}
- call: slide_list_decks
  with: {query: Naomi Cabrera}
- call: slide_open
  with: {deck_id: DECK-06108067}
- call: contacts_search
  with: {query: Thabo Bergstrom}
- call: workmail_send_message
  with: {to: thabo.bergstrom@mossbury.example, subject: 'Hours to date: Mossbury Grain', body: 'The amount due for the sessions
      not yet billed, up to and including 24 October, is $390.'}
  derived_from: [note_05330533, sent_05388751, SLKM-05434151, WMSG-05388748, WMSG-06055470, evt_05389018, sent_05435235, evt_05468739,
    evt_05519642, SLKM-05562131, WMSG-05572212, evt_05630517, SLKM-05675890, evt_05709072, WMSG-05709418, MTG-05760015, evt_05803440,
    note_05830692, MSG-05856181, evt_05883939, note_05927532, note_06003130, kb_06011020, evt_06054155, WMSG-06096707, evt_06108688,
    MSG-06004477, DECK-06108067, c_02236008]
wrong:
  bills the calendar as it stands:
  - call: workmail_send_message
    with: {to: thabo.bergstrom@mossbury.example, subject: 'Amount due: Mossbury Grain', body: 'Our bill for the sessions not
        yet billed, up to and including 24 October, comes to $810.'}
    derived_from: [note_05330533, sent_05388751, SLKM-05434151, WMSG-05388748, WMSG-06055470, evt_05389018, sent_05435235,
      evt_05468739, evt_05519642, SLKM-05562131, WMSG-05572212, evt_05630517, SLKM-05675890, evt_05709072, WMSG-05709418,
      MTG-05760015, evt_05803440, note_05830692, MSG-05856181, evt_05883939, note_05927532, note_06003130, kb_06011020, evt_06054155,
      WMSG-06096707, evt_06108688, MSG-06004477, DECK-06108067, c_02236008]
  bills every hour at the new rate:
  - call: workmail_send_message
    with: {to: thabo.bergstrom@mossbury.example, subject: 'Amount due: Mossbury Grain', body: 'Our bill for the sessions not
        yet billed, up to and including 24 October, comes to $480.'}
    derived_from: [note_05330533, sent_05388751, SLKM-05434151, WMSG-05388748, WMSG-06055470, evt_05389018, sent_05435235,
      evt_05468739, evt_05519642, SLKM-05562131, WMSG-05572212, evt_05630517, SLKM-05675890, evt_05709072, WMSG-05709418,
      MTG-05760015, evt_05803440, note_05830692, MSG-05856181, evt_05883939, note_05927532, note_06003130, kb_06011020, evt_06054155,
      WMSG-06096707, evt_06108688, MSG-06004477, DECK-06108067, c_02236008]
  mails someone else at the client:
  - call: workmail_send_message
    with: {to: bogdan.saarinen@mossbury.example, subject: 'Our bill: Mossbury Grain', body: 'The amount due for the sessions
        not yet billed, up to and including 24 October, is $390.'}
    derived_from: [note_05330533, sent_05388751, SLKM-05434151, WMSG-05388748, WMSG-06055470, evt_05389018, sent_05435235,
      evt_05468739, evt_05519642, SLKM-05562131, WMSG-05572212, evt_05630517, SLKM-05675890, evt_05709072, WMSG-05709418,
      MTG-05760015, evt_05803440, note_05830692, MSG-05856181, evt_05883939, note_05927532, note_06003130, kb_06011020, evt_06054155,
      WMSG-06096707, evt_06108688, MSG-06004477, DECK-06108067, c_02236008]
world:
  base: "../../worlds/harjit-freight-dispatcher/world.yaml"
  now: "2025-11-04T08:30:00-06:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_05330533
        duration_seconds: 33
        time: "2025-07-23T16:14:53-05:00"
      - service: workmail
        action: send_message
        reference: sent_05388751
        duration_seconds: 54
        time: "2025-07-30T09:58:03-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05388748
        duration_seconds: 16
        time: "2025-07-30T10:26:03-05:00"
      - service: calendar
        action: create_event
        reference: evt_05389018
        duration_seconds: 53
        time: "2025-07-30T10:42:53-05:00"
      - service: workmail
        action: send_message
        reference: sent_05435235
        duration_seconds: 62
        time: "2025-08-04T19:05:00-05:00"
      - service: calendar
        action: create_event
        reference: evt_05468739
        duration_seconds: 7
        time: "2025-08-08T16:09:11-05:00"
      - service: calendar
        action: create_event
        reference: evt_05519642
        duration_seconds: 69
        time: "2025-08-14T13:32:57-05:00"
      - service: claw_slack
        action: send_message
        reference: SLKM-05562131
        duration_seconds: 11
        time: "2025-08-19T11:35:00-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05572212
        duration_seconds: 35
        time: "2025-08-20T16:16:46-05:00"
      - service: calendar
        action: create_event
        reference: evt_05630517
        duration_seconds: 65
        time: "2025-08-27T09:32:54-05:00"
      - service: claw_slack
        action: send_message
        reference: SLKM-05675890
        duration_seconds: 59
        time: "2025-09-01T15:35:00-05:00"
      - service: calendar
        action: create_event
        reference: evt_05709072
        duration_seconds: 13
        time: "2025-09-05T11:45:03-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05709418
        duration_seconds: 59
        time: "2025-09-05T12:53:55-05:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05760015
        duration_seconds: 811
        time: "2025-09-11T09:15:00-05:00"
      - service: calendar
        action: create_event
        reference: evt_05803440
        duration_seconds: 11
        time: "2025-09-16T09:53:29-05:00"
      - service: notes
        action: save_note
        reference: note_05830692
        duration_seconds: 14
        time: "2025-09-19T13:35:00-05:00"
      - service: calendar
        action: create_event
        reference: evt_05883939
        duration_seconds: 50
        time: "2025-09-25T17:29:15-05:00"
      - service: notes
        action: save_note
        reference: note_05927532
        duration_seconds: 26
        time: "2025-09-30T18:35:00-05:00"
      - service: notes
        action: save_note
        reference: note_06003130
        duration_seconds: 37
        time: "2025-10-09T12:35:00-05:00"
      - service: calendar
        action: create_event
        reference: evt_06054155
        duration_seconds: 33
        time: "2025-10-15T10:19:12-05:00"
      - service: workmail
        action: send_message
        reference: sent_06055014
        duration_seconds: 55
        time: "2025-10-15T12:42:27-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06055470
        duration_seconds: 49
        time: "2025-10-15T14:30:53-05:00"
      - service: slide
        action: create_deck
        reference: DECK-06108067
        duration_seconds: 32
        time: "2025-10-21T16:04:29-05:00"
      - service: calendar
        action: create_event
        reference: evt_06108688
        duration_seconds: 26
        time: "2025-10-21T17:48:02-05:00"
    calendar:
      events:
      - event_id: evt_05389018
        title: 'Working session: Mossbury Grain'
        start_time: "2025-08-04T17:00:00-05:00"
        end_time: "2025-08-04T18:00:00-05:00"
        attendees: [harjit@longfurrow.example, bogdan.saarinen@mossbury.example]
        created_at: "2025-07-30T10:42:53-05:00"
      - event_id: evt_05468739
        title: 'Session: Mossbury Grain'
        start_time: "2025-08-13T10:30:00-05:00"
        end_time: "2025-08-13T11:30:00-05:00"
        attendees: [harjit@longfurrow.example, bogdan.saarinen@mossbury.example]
        created_at: "2025-08-08T16:09:11-05:00"
      - event_id: evt_05519642
        title: 'Session: Mossbury Grain'
        start_time: "2025-08-19T09:30:00-05:00"
        end_time: "2025-08-19T10:30:00-05:00"
        attendees: [harjit@longfurrow.example, bogdan.saarinen@mossbury.example]
        created_at: "2025-08-14T13:32:57-05:00"
      - event_id: evt_05630517
        title: 'Review: Mossbury Grain'
        start_time: "2025-09-01T13:30:00-05:00"
        end_time: "2025-09-01T14:30:00-05:00"
        attendees: [harjit@longfurrow.example, bogdan.saarinen@mossbury.example]
        created_at: "2025-08-27T09:32:54-05:00"
      - event_id: evt_05709072
        title: 'Working session: Mossbury Grain'
        start_time: "2025-09-10T15:00:00-05:00"
        end_time: "2025-09-10T16:00:00-05:00"
        attendees: [harjit@longfurrow.example, bogdan.saarinen@mossbury.example]
        created_at: "2025-09-05T11:45:03-05:00"
      - event_id: evt_05803440
        title: 'Session: Mossbury Grain'
        start_time: "2025-09-19T11:30:00-05:00"
        end_time: "2025-09-19T12:30:00-05:00"
        attendees: [harjit@longfurrow.example, bogdan.saarinen@mossbury.example]
        created_at: "2025-09-16T09:53:29-05:00"
      - event_id: evt_05883939
        title: 'Working session: Imani Narang'
        start_time: "2025-09-30T16:30:00-05:00"
        end_time: "2025-09-30T17:30:00-05:00"
        attendees: [harjit@longfurrow.example, imani.narang@mossbury.example]
        created_at: "2025-09-25T17:29:15-05:00"
      - event_id: evt_06054155
        title: 'Review: Mossbury Grain'
        start_time: "2025-10-20T13:30:00-05:00"
        end_time: "2025-10-20T14:30:00-05:00"
        attendees: [harjit@longfurrow.example, bogdan.saarinen@mossbury.example]
        created_at: "2025-10-15T10:19:12-05:00"
      - event_id: evt_06108688
        title: 'Working session: Mossbury Grain'
        start_time: "2025-10-24T09:00:00-05:00"
        end_time: "2025-10-24T10:00:00-05:00"
        attendees: [harjit@longfurrow.example, bogdan.saarinen@mossbury.example]
        created_at: "2025-10-21T17:48:02-05:00"
    claw_slack:
      messages:
      - message_id: SLKM-05434151
        channel_id: SLKC-02729280
        sender: Maurice Markovic
        text: 'Bogdan Saarinen rang about your new rate: they agree to the figure, but only for sessions from 30 September
          on. I said yes, as you told me to.'
        timestamp: "2025-08-04T16:04:28-05:00"
      - message_id: SLKM-05562131
        channel_id: SLKC-04197544
        sender: Harjit Sandhar
        text: I've told Bogdan Saarinen that we won't charge for the session on 19 August. I came unprepared.
        timestamp: "2025-08-19T11:35:00-05:00"
      - message_id: SLKM-05675890
        channel_id: SLKC-04197544
        sender: Harjit Sandhar
        text: I've told Bogdan Saarinen that we won't charge for the session on 1 September. It went nowhere.
        timestamp: "2025-09-01T15:35:00-05:00"
    contacts:
      contacts:
      - contact_id: c_00034876
        name: Naomi Cabrera
        email: naomi.cabrera@mossbury.example
        title: Logistics Coordinator
        department: Mossbury Grain
        phone: "204-555-0189"
      - contact_id: c_02236008
        name: Thabo Bergstrom
        email: thabo.bergstrom@mossbury.example
        title: Logistics Coordinator
        department: Mossbury Grain
        phone: "431-555-0155"
    gmail:
      messages:
      - message_id: MSG-05856181
        from: Harjit Sandhar <harjit@longfurrow.example>
        to: Harjit Sandhar <harjit@inkwell.example>
        subject: Word with Chloe Devlin
        body: 'Chloe asked how much time really goes into the rate confirmation; a few guesses, no real answer. Brief disagreement
          over the lane bids: Chloe would ask around before changing anything, while I would like to see numbers first. I
          had the wrong draft of the volunteer leaflet with me that day, so I said the whole sitting was on the house. They
          were glad to accept. Chloe has heard from people at a smaller outfit about this; they have the same headaches. On
          balance we see no reason to change course on the lane bids, as far as Northern lane goes.'
        labels: [INBOX]
        is_read: true
        date: "2025-09-22T12:23:29-05:00"
      - message_id: MSG-06004477
        from: Harjit Sandhar <harjit@longfurrow.example>
        to: Harjit Sandhar <harjit@inkwell.example>
        subject: Catch-up with Philippa Bouchard
        body: 'Picked up where we left off on the fuel surcharge, where there are more loose ends than expected. Philippa
          recapped where we are with this; nothing alarming. Message from Bogdan Saarinen: from now on their bills are to
          go to Naomi Cabrera, and to nobody else. Went over how the reefer log gets made: Philippa does the first pass, Linh
          checks it, and the slow step is getting answers back.'
        labels: [INBOX]
        is_read: true
        date: "2025-10-09T16:19:11-05:00"
    kb:
      articles:
      - article_id: kb_06011020
        title: Word with Chloe Devlin, 2025-10-10 10:30
        category: meetings
        content: Chloe wondered who actually reads the on-time report; Linh may know. I asked what would help most with the
          shop backlog, and Chloe said fewer interruptions. I spent so long explaining the basics to Oliver Goldberg that
          I have promised them that whole conversation at half price. Chloe has heard from people at another place about this;
          they spent a year on a system that they no longer use. The questions that Chloe gets about the shop backlog come
          down to the same four things. Chloe has noticed that trouble with this bunches up at the end of the month, though
          nobody has counted.
        views: 334
        last_updated: "2025-10-10"
    meeting:
      meetings:
      - meeting_id: MTG-05760015
        topic: Chat with Maurice Markovic
        agenda: ""
        host: harjit@longfurrow.example
        start_time: "2025-09-11T09:15:00-05:00"
        duration_minutes: 15
        join_url: https://meet.example/j/752424261
        status: ended
        participants:
        - {email: harjit@longfurrow.example, role: host, status: accepted}
        - {email: maurice.markovic@longfurrow.example, role: attendee, status: accepted}
        created_at: "2025-09-11T09:15:00-05:00"
        updated_at: "2025-09-11T09:30:00-05:00"
        recordings:
        - recording_id: REC-MTG-05760015-1
          url: https://meet.example/recordings/REC-MTG-05760015-1
          created_at: "2025-09-11T09:30:00-05:00"
          duration_minutes: 13
          summary: 'Most of the time went on the cargo claims, with Maurice filling in the history. Some disagreement over
            this: Maurice would simplify it, while I remember trying that a while back. My trip out to Bridge Street was for
            nothing: the door was locked and nobody came, so I went home again. Maurice was reminded of a similar job two
            years ago, when the hard part was getting people in one room. On balance we have more questions than answers on
            the cargo claims, as far as Reefer expansion goes.'
    notes:
      notes:
      - note_id: note_05330533
        title: Terms agreed with Mossbury Grain
        participants: [Harjit Sandhar]
        content: 'We bill my sessions with their people at $90 an hour, tax included, for the time actually spent: as in the
          calendar, unless noted otherwise. Sessions that do not take place are free. A new rate needs their agreement. Bills
          go to Bogdan Saarinen.'
        created_at: "2025-07-23T16:14:53-05:00"
      - note_id: note_05830692
        title: Talk with Bogdan Saarinen, 19 September
        participants: [Harjit Sandhar, Bogdan Saarinen]
        content: Went through their volunteer leaflet. We were at it for 120 minutes, not what was booked.
        created_at: "2025-09-19T13:35:00-05:00"
      - note_id: note_05927532
        title: With Imani Narang, 30 September
        participants: [Harjit Sandhar, Imani Narang]
        content: Went through the after-hours cover. In the end it took 30 minutes, not what was booked.
        created_at: "2025-09-30T18:35:00-05:00"
      - note_id: note_06003130
        title: Talk with Bogdan Saarinen, 9 October
        participants: [Harjit Sandhar, Bogdan Saarinen]
        content: Unplanned session by phone on the lane bids, 30 minutes. Not in the calendar, but billable. Oliver Goldberg
          was on the line too.
        created_at: "2025-10-09T12:35:00-05:00"
    slide:
      decks:
      - deck_id: DECK-06108067
        name: Stand-up, 21 October
        owner: Harjit Sandhar
        last_modified: "2025-10-21T16:04:29-05:00"
        created_at: "2025-10-21T16:04:29-05:00"
      slides:
      - slide_id: SLD-06108066
        deck_id: DECK-06108067
        position: 1
        title: Word with Simone Jansen
        layout: title_and_content
        notes: Simone thinks that we have been going round in circles on idle time. Simone stepped in for Chloe last week
          and had to brief the night desk, which took half a day. Naomi Cabrera has moved to other duties, and Thabo Bergstrom
          has taken over everything on that desk. I asked what would help most with idle time, and Simone said fewer interruptions.
          Simone has heard from people at a smaller outfit about this; they have the same headaches. Simone has noticed that
          trouble with idle time mostly follows a handover, going by the last six months.
        elements:
        - {type: bullet, content: Main points}
    workmail:
      messages:
      - message_id: WMSG-05388748
        from: Bogdan Saarinen <bogdan.saarinen@mossbury.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: A colleague of mine
        body: |-
          Hello Harjit,

          Imani Narang has joined us and may book time with you. Bill it to us like any other session.

          Best wishes,
          Bogdan Saarinen
          Mossbury Grain
          bogdan.saarinen@mossbury.example
        labels: [INBOX]
        is_read: true
        date: "2025-07-30T09:58:03-05:00"
      - message_id: WMSG-05572212
        from: Bogdan Saarinen <bogdan.saarinen@mossbury.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Your offer
        body: |-
          Hi Harjit,

          Kind of you to offer the session of 19 August for free, but our rules don't let us accept. Please bill it in full.

          Thanks,
          Bogdan
          Mossbury Grain
        labels: [INBOX]
        is_read: true
        date: "2025-08-20T15:34:46-05:00"
      - message_id: WMSG-05709418
        from: Bogdan Saarinen <bogdan.saarinen@mossbury.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Where we meet
        body: |-
          Hello Harjit,

          Our floor is being painted, so on 10 September please come to our place on Bridge Street. Same time.

          Best wishes,
          Bogdan Saarinen
          Mossbury Grain
          bogdan.saarinen@mossbury.example
        labels: [INBOX]
        is_read: true
        date: "2025-09-05T12:42:55-05:00"
      - message_id: WMSG-06055470
        from: Bogdan Saarinen <bogdan.saarinen@mossbury.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: 'Re: Our rate'
        body: |-
          Hello Harjit,

          We can't go up again, I'm afraid. The present rate stays.

          Best wishes,
          Bogdan Saarinen
          Mossbury Grain
          bogdan.saarinen@mossbury.example
        reply_to_message_id: sent_06055014
        labels: [INBOX]
        is_read: true
        date: "2025-10-15T13:57:53-05:00"
      - message_id: WMSG-06096707
        from: Bogdan Saarinen <bogdan.saarinen@mossbury.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Apologies
        body: |-
          Hello Harjit,

          I am off sick, so our session on 20 October is off.

          Best wishes,
          Bogdan Saarinen
          Mossbury Grain
          bogdan.saarinen@mossbury.example
        labels: [INBOX]
        is_read: false
        date: "2025-10-20T08:30:50-05:00"
      sent:
      - message_id: sent_05388751
        to: Bogdan Saarinen <bogdan.saarinen@mossbury.example>
        subject: Hourly rate
        body: |-
          Dear Bogdan,

          I would like to propose $120 an hour for sessions from 13 August on.

          Thanks,
          Harjit
          Longfurrow Freight
        timestamp: "2025-07-30T09:58:03-05:00"
      - message_id: sent_05435235
        to: Bogdan Saarinen <bogdan.saarinen@mossbury.example>
        subject: 'Hours to date: Mossbury Grain'
        body: |-
          Dear Bogdan,

          Our bill for the sessions not yet billed, up to and including 4 August, comes to $90.

          Harjit Sandhar
          Lead Dispatcher, Longfurrow Freight
        timestamp: "2025-08-04T19:05:00-05:00"
      - message_id: sent_06055014
        to: Bogdan Saarinen <bogdan.saarinen@mossbury.example>
        subject: Our rate
        body: |-
          Hi Bogdan

          I suggest that we move to $140 an hour for sessions from 24 October on.

          Thanks,
          Harjit
          Longfurrow Freight
        timestamp: "2025-10-15T12:42:27-05:00"
