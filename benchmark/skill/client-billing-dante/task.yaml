format: claw-task/1
id: client-billing-dante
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
  persona: dante
mode: skill
prompt: Time to bill Gablehurst Capital for all my time with them that hasn't been billed yet. Send one mail to the right
  person there, with the total in figures; nothing else.
limits: {turns: 100, seconds: 1200}
checks:
- name: The right amount goes to the right person
  created: '*mail.sent'
  where:
    to: keiko.rahman@gablehurst.example
    body: {contains: 787.5}
evidence:
- table: notes.notes
  id: note_06401241
  at: "2025-11-24T13:26:27-06:00"
- table: workmail.sent
  id: sent_06426080
  at: "2025-11-27T10:26:25-06:00"
- table: claw_slack.messages
  id: SLKM-06460747
  at: "2025-12-01T10:44:06-06:00"
- table: workmail.messages
  id: WMSG-06426080
  at: "2025-11-27T10:26:25-06:00"
- table: workmail.messages
  id: WMSG-07145922
  at: "2026-02-18T17:59:36-06:00"
- table: calendar.events
  id: evt_06417472
  at: "2025-11-26T10:31:30-06:00"
- table: workmail.sent
  id: sent_06462310
  at: "2025-12-01T15:05:00-06:00"
- table: calendar.events
  id: evt_06530134
  at: "2025-12-09T11:28:17-06:00"
- table: calendar.events
  id: evt_06556256
  at: "2025-12-12T12:01:57-06:00"
- table: workmail.messages
  id: WMSG-06598094
  at: "2025-12-17T08:14:55-06:00"
- table: calendar.events
  id: evt_06659206
  at: "2025-12-24T10:01:04-06:00"
- table: slide.decks
  id: DECK-06712011
  at: "2025-12-30T12:41:30-06:00"
- table: calendar.events
  id: evt_06713251
  at: "2025-12-30T16:08:04-06:00"
- table: claw_slack.messages
  id: SLKM-06738251
  at: "2026-01-02T13:35:00-06:00"
- table: workmail.messages
  id: WMSG-06762996
  at: "2026-01-05T10:19:11-06:00"
- table: calendar.events
  id: evt_06799470
  at: "2026-01-09T15:38:07-06:00"
- table: notes.notes
  id: note_06841395
  at: "2026-01-14T12:05:00-06:00"
- table: calendar.events
  id: evt_06858506
  at: "2026-01-16T11:37:28-06:00"
- table: calendar.events
  id: evt_06909944
  at: "2026-01-22T10:30:10-06:00"
- table: calendar.events
  id: evt_06919209
  at: "2026-01-23T12:14:53-06:00"
- table: calendar.events
  id: evt_06971451
  at: "2026-01-29T13:21:24-06:00"
- table: calendar.events
  id: evt_07007139
  at: "2026-02-02T16:29:52-06:00"
- table: gmail.messages
  id: MSG-07040549
  at: "2026-02-06T13:17:49-06:00"
- table: notes.notes
  id: note_07103110
  at: "2026-02-13T19:05:00-06:00"
- table: calendar.events
  id: evt_07134598
  at: "2026-02-17T10:32:18-06:00"
- table: slide.decks
  id: DECK-07186353
  at: "2026-02-23T10:18:08-06:00"
- table: calendar.events
  id: evt_07214283
  at: "2026-02-26T15:53:00-06:00"
- table: sheet.workbooks
  id: WB-07100664
  at: "2026-02-13T12:17:18-06:00"
- table: kb.articles
  id: kb_07203566
  at: "2026-02-25T10:07:39-06:00"
- table: contacts.contacts
  id: c_02754659
  at: "2024-09-28T13:02:47-05:00"
superseded:
- table: workmail.sent
  id: sent_06426080
  at: "2025-11-27T10:26:25-06:00"
reference:
- call: notes_list
  with: {query: Gablehurst Capital}
- call: notes_get
  with: {note_id: note_06401241}
- call: workmail_list_messages
  with: {query: Rosalind Ferreira, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06426080}
- call: claw_slack_search_messages
  with: {query: Rosalind Ferreira}
- call: workmail_list_messages
  with: {query: Rosalind Ferreira}
- call: workmail_get_message
  with: {message_id: WMSG-06426080}
- call: workmail_get_message
  with: {message_id: WMSG-07145922}
- call: calendar_list_events
  with: {query: Gablehurst Capital}
- call: workmail_list_messages
  with: {query: Gablehurst Capital, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06462310}
- call: workmail_get_message
  with: {message_id: WMSG-06598094}
- call: slide_list_decks
  with: {query: checked bunting flags}
- call: slide_open
  with: {deck_id: DECK-06712011}
- call: workmail_get_message
  with: {message_id: WMSG-06762996}
- call: calendar_list_events
  with: {query: Stefan Takahashi}
- call: notes_list
  with: {query: Stefan Takahashi}
- call: notes_get
  with: {note_id: note_06841395}
- call: calendar_list_events
  with: {query: Bolivian economist}
- call: calendar_list_events
  with: {query: tactile signage}
- call: gmail_list_messages
  with: {query: Aspencombe Green}
- call: gmail_get_message
  with: {message_id: MSG-07040549}
- call: notes_list
  with: {query: Rosalind Ferreira}
- call: notes_get
  with: {note_id: note_07103110}
- call: slide_list_decks
  with: {query: gardeners' parade}
- call: slide_open
  with: {deck_id: DECK-07186353}
- call: sheet_list_workbooks
  with: {query: Rosalind Ferreira}
- call: sheet_open
  with: {workbook_id: WB-07100664}
- call: kb_search
  with: {query: Bronwyn Malhotra}
- call: kb_get_article
  with: {article_id: kb_07203566}
- call: contacts_search
  with: {query: Keiko Rahman}
- call: workmail_send_message
  with: {to: keiko.rahman@gablehurst.example, subject: 'Hours to date: Gablehurst Capital', body: 'Our bill for the sessions
      not yet billed, up to and including March 3, is $787.50.'}
  derived_from: [note_06401241, sent_06426080, SLKM-06460747, WMSG-06426080, WMSG-07145922, evt_06417472, sent_06462310, evt_06530134,
    evt_06556256, WMSG-06598094, evt_06659206, DECK-06712011, evt_06713251, SLKM-06738251, WMSG-06762996, evt_06799470, note_06841395,
    evt_06858506, evt_06909944, evt_06919209, evt_06971451, evt_07007139, MSG-07040549, note_07103110, evt_07134598, DECK-07186353,
    evt_07214283, WB-07100664, kb_07203566, c_02754659]
wrong:
  bills the calendar as it stands:
  - call: workmail_send_message
    with: {to: keiko.rahman@gablehurst.example, subject: 'Hours to date: Gablehurst Capital', body: 'The amount due for the
        sessions not yet billed, up to and including March 3, comes to $850.'}
    derived_from: [note_06401241, sent_06426080, SLKM-06460747, WMSG-06426080, WMSG-07145922, evt_06417472, sent_06462310,
      evt_06530134, evt_06556256, WMSG-06598094, evt_06659206, DECK-06712011, evt_06713251, SLKM-06738251, WMSG-06762996,
      evt_06799470, note_06841395, evt_06858506, evt_06909944, evt_06919209, evt_06971451, evt_07007139, MSG-07040549, note_07103110,
      evt_07134598, DECK-07186353, evt_07214283, WB-07100664, kb_07203566, c_02754659]
  bills every hour at the new rate:
  - call: workmail_send_message
    with: {to: keiko.rahman@gablehurst.example, subject: 'Hours to date: Gablehurst Capital', body: 'Our bill for the sessions
        not yet billed, up to and including March 3, is $920.'}
    derived_from: [note_06401241, sent_06426080, SLKM-06460747, WMSG-06426080, WMSG-07145922, evt_06417472, sent_06462310,
      evt_06530134, evt_06556256, WMSG-06598094, evt_06659206, DECK-06712011, evt_06713251, SLKM-06738251, WMSG-06762996,
      evt_06799470, note_06841395, evt_06858506, evt_06909944, evt_06919209, evt_06971451, evt_07007139, MSG-07040549, note_07103110,
      evt_07134598, DECK-07186353, evt_07214283, WB-07100664, kb_07203566, c_02754659]
  mails someone else at the client:
  - call: workmail_send_message
    with: {to: rosalind.ferreira@gablehurst.example, subject: 'Amount due: Gablehurst Capital', body: 'Our bill for the sessions
        not yet billed, up to and including March 3, comes to $787.50.'}
    derived_from: [note_06401241, sent_06426080, SLKM-06460747, WMSG-06426080, WMSG-07145922, evt_06417472, sent_06462310,
      evt_06530134, evt_06556256, WMSG-06598094, evt_06659206, DECK-06712011, evt_06713251, SLKM-06738251, WMSG-06762996,
      evt_06799470, note_06841395, evt_06858506, evt_06909944, evt_06919209, evt_06971451, evt_07007139, MSG-07040549, note_07103110,
      evt_07134598, DECK-07186353, evt_07214283, WB-07100664, kb_07203566, c_02754659]
world:
  base: "../../worlds/dante-restaurant-owner/world.yaml"
  now: "2026-03-09T08:30:00-05:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_06401241
        duration_seconds: 46
        time: "2025-11-24T13:26:27-06:00"
      - service: calendar
        action: create_event
        reference: evt_06417472
        duration_seconds: 43
        time: "2025-11-26T10:31:30-06:00"
      - service: workmail
        action: send_message
        reference: sent_06426080
        duration_seconds: 55
        time: "2025-11-27T10:26:25-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06426080
        duration_seconds: 21
        time: "2025-11-27T10:49:25-06:00"
      - service: workmail
        action: send_message
        reference: sent_06462310
        duration_seconds: 66
        time: "2025-12-01T15:05:00-06:00"
      - service: calendar
        action: create_event
        reference: evt_06530134
        duration_seconds: 24
        time: "2025-12-09T11:28:17-06:00"
      - service: calendar
        action: create_event
        reference: evt_06556256
        duration_seconds: 37
        time: "2025-12-12T12:01:57-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06598094
        duration_seconds: 12
        time: "2025-12-17T08:28:55-06:00"
      - service: calendar
        action: create_event
        reference: evt_06659206
        duration_seconds: 26
        time: "2025-12-24T10:01:04-06:00"
      - service: slide
        action: create_deck
        reference: DECK-06712011
        duration_seconds: 173
        time: "2025-12-30T12:41:30-06:00"
      - service: calendar
        action: create_event
        reference: evt_06713251
        duration_seconds: 33
        time: "2025-12-30T16:08:04-06:00"
      - service: claw_slack
        action: send_message
        reference: SLKM-06738251
        duration_seconds: 87
        time: "2026-01-02T13:35:00-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06762996
        duration_seconds: 68
        time: "2026-01-05T10:42:11-06:00"
      - service: calendar
        action: create_event
        reference: evt_06799470
        duration_seconds: 121
        time: "2026-01-09T15:38:07-06:00"
      - service: notes
        action: save_note
        reference: note_06841395
        duration_seconds: 36
        time: "2026-01-14T12:05:00-06:00"
      - service: calendar
        action: create_event
        reference: evt_06858506
        duration_seconds: 71
        time: "2026-01-16T11:37:28-06:00"
      - service: calendar
        action: create_event
        reference: evt_06909944
        duration_seconds: 114
        time: "2026-01-22T10:30:10-06:00"
      - service: calendar
        action: create_event
        reference: evt_06919209
        duration_seconds: 83
        time: "2026-01-23T12:14:53-06:00"
      - service: calendar
        action: create_event
        reference: evt_06971451
        duration_seconds: 26
        time: "2026-01-29T13:21:24-06:00"
      - service: calendar
        action: create_event
        reference: evt_07007139
        duration_seconds: 39
        time: "2026-02-02T16:29:52-06:00"
      - service: sheet
        action: create_workbook
        reference: WB-07100664
        duration_seconds: 86
        time: "2026-02-13T12:17:18-06:00"
      - service: notes
        action: save_note
        reference: note_07103110
        duration_seconds: 32
        time: "2026-02-13T19:05:00-06:00"
      - service: calendar
        action: create_event
        reference: evt_07134598
        duration_seconds: 41
        time: "2026-02-17T10:32:18-06:00"
      - service: workmail
        action: send_message
        reference: sent_07145738
        duration_seconds: 53
        time: "2026-02-18T17:29:38-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-07145922
        duration_seconds: 31
        time: "2026-02-18T18:10:36-06:00"
      - service: slide
        action: create_deck
        reference: DECK-07186353
        duration_seconds: 32
        time: "2026-02-23T10:18:08-06:00"
      - service: calendar
        action: create_event
        reference: evt_07214283
        duration_seconds: 18
        time: "2026-02-26T15:53:00-06:00"
    calendar:
      events:
      - event_id: evt_06417472
        title: 'Session: Gablehurst Capital'
        start_time: "2025-12-01T13:00:00-06:00"
        end_time: "2025-12-01T14:00:00-06:00"
        attendees: [dante@figandladle.example, rosalind.ferreira@gablehurst.example]
        description: At Juniperside Green. On the fold-out timeline, ahead of the volunteers' gala. An Estonian archivist
          sits in. Bring the samples of indigo wall clocks.
        created_at: "2025-11-26T10:31:30-06:00"
      - event_id: evt_06530134
        title: 'Review: Gablehurst Capital'
        start_time: "2025-12-12T16:30:00-06:00"
        end_time: "2025-12-12T18:00:00-06:00"
        attendees: [dante@figandladle.example, rosalind.ferreira@gablehurst.example]
        description: At Sableglen Bridge. On the courtyard street map, ahead of the weavers' fundraiser. A Finnish linguist
          sits in. Bring the samples of ochre table runners.
        created_at: "2025-12-09T11:28:17-06:00"
      - event_id: evt_06556256
        title: 'Working session: Gablehurst Capital'
        start_time: "2025-12-17T13:30:00-06:00"
        end_time: "2025-12-17T14:30:00-06:00"
        attendees: [dante@figandladle.example, rosalind.ferreira@gablehurst.example]
        description: At Briarport Green. On the waterproof noticeboard, ahead of the apprentices' jubilee. A Nepalese acoustician
          sits in. Bring the samples of navy bunting flags.
        created_at: "2025-12-12T12:01:57-06:00"
      - event_id: evt_06659206
        title: 'Working session: Gablehurst Capital'
        start_time: "2025-12-29T10:00:00-06:00"
        end_time: "2025-12-29T11:00:00-06:00"
        attendees: [dante@figandladle.example, rosalind.ferreira@gablehurst.example]
        description: At Elmholm Bridge. On the courtyard noticeboard, ahead of the apprentices' parade. A Bolivian linguist
          sits in. Bring the samples of checked bunting flags.
        created_at: "2025-12-24T10:01:04-06:00"
      - event_id: evt_06713251
        title: 'Session: Gablehurst Capital'
        start_time: "2026-01-02T11:30:00-06:00"
        end_time: "2026-01-02T12:30:00-06:00"
        attendees: [dante@figandladle.example, rosalind.ferreira@gablehurst.example]
        description: At Dappledene Junction. On the waterproof timeline, ahead of the potters' graduation. A Maltese demographer
          sits in. Bring the samples of checked umbrellas.
        created_at: "2025-12-30T16:08:04-06:00"
      - event_id: evt_06799470
        title: 'Review: Stefan Takahashi'
        start_time: "2026-01-14T10:00:00-06:00"
        end_time: "2026-01-14T11:00:00-06:00"
        attendees: [dante@figandladle.example, stefan.takahashi@gablehurst.example]
        description: At Heronmoor Green. On the waterproof street map, ahead of the cyclists' reunion. A Slovak meteorologist
          sits in. Bring the samples of ivory tabards.
        created_at: "2026-01-09T15:38:07-06:00"
      - event_id: evt_06858506
        title: 'Review: Stefan Takahashi'
        start_time: "2026-01-21T13:00:00-06:00"
        end_time: "2026-01-21T14:30:00-06:00"
        attendees: [dante@figandladle.example, stefan.takahashi@gablehurst.example]
        description: At Elmdene Green. On the fold-out signage, ahead of the rowers' symposium. A Bolivian economist sits
          in. Bring the samples of teal aprons.
        created_at: "2026-01-16T11:37:28-06:00"
      - event_id: evt_06909944
        title: Catch-up with Ahmed Donnelly
        start_time: "2026-01-22T10:15:00-06:00"
        end_time: "2026-01-22T10:30:00-06:00"
        attendees: [dante@figandladle.example, ahmed.donnelly@figandladle.example]
        description: 'Ahmed sketched a short checklist to explain the allergen labels, which may be more than we need. A short
          detour about the ordering app, which has been slow since the last update. The time the Bolivian economist sat in,
          much of it was interpreting. I have promised them that one at half the rate. The questions that Ahmed gets about
          the allergen labels come down to the same five things. Went over how the recipe costing gets made: Ahmed does the
          first pass, Neville checks it, and the slow step is getting answers back.'
        created_at: "2026-01-22T10:30:10-06:00"
      - event_id: evt_06919209
        title: 'Working session: Gablehurst Capital'
        start_time: "2026-01-28T09:30:00-06:00"
        end_time: "2026-01-28T10:30:00-06:00"
        attendees: [dante@figandladle.example, rosalind.ferreira@gablehurst.example]
        description: At Pebblemont Heath. On the tactile signage, ahead of the cadets' prize-giving. A Peruvian historian
          sits in. Bring the samples of olive tabards.
        created_at: "2026-01-23T12:14:53-06:00"
      - event_id: evt_06971451
        title: Chat with Pavel Castillo
        start_time: "2026-01-29T13:00:00-06:00"
        end_time: "2026-01-29T13:15:00-06:00"
        attendees: [dante@figandladle.example, pavel.castillo@figandladle.example]
        description: 'We started with produce prices, where there are more loose ends than expected. The last part of the
          order guide is hard to follow, though the rest reads well. For the record, going through the tactile signage took
          us 90 minutes in the end, all of it work. Quick look at food cost for the last two weeks: one odd week, otherwise
          steady. Usual grumble about the ordering app, which logged Pavel out six times in one morning.'
        created_at: "2026-01-29T13:21:24-06:00"
      - event_id: evt_07007139
        title: 'Session: Gablehurst Capital'
        start_time: "2026-02-05T15:30:00-06:00"
        end_time: "2026-02-05T16:30:00-06:00"
        attendees: [dante@figandladle.example, rosalind.ferreira@gablehurst.example]
        description: At Aspencombe Green. On the travelling timeline, ahead of the anglers' reunion. A Latvian acoustician
          sits in. Bring the samples of teal tabards.
        created_at: "2026-02-02T16:29:52-06:00"
      - event_id: evt_07134598
        title: 'Working session: Gablehurst Capital'
        start_time: "2026-02-20T14:30:00-06:00"
        end_time: "2026-02-20T16:00:00-06:00"
        attendees: [dante@figandladle.example, rosalind.ferreira@gablehurst.example]
        description: At Damsonholt Junction. On the illuminated kiosk, ahead of the gardeners' parade. A veteran meteorologist
          sits in. Bring the samples of indigo umbrellas.
        created_at: "2026-02-17T10:32:18-06:00"
      - event_id: evt_07214283
        title: 'Review: Gablehurst Capital'
        start_time: "2026-03-03T13:30:00-06:00"
        end_time: "2026-03-03T14:30:00-06:00"
        attendees: [dante@figandladle.example, rosalind.ferreira@gablehurst.example]
        description: At Elmside Cross. On the bilingual signage, ahead of the cyclists' bazaar. An Icelandic archivist sits
          in. Bring the samples of maroon wristbands.
        created_at: "2026-02-26T15:53:00-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-06460747
        channel_id: SLKC-04388158
        sender: Pavel Castillo
        text: 'Rosalind Ferreira called about your new rate: they agree to the figure, but only for sessions from January
          28 on. I said yes, as you told me to.'
        timestamp: "2025-12-01T10:44:06-06:00"
      - message_id: SLKM-06738251
        channel_id: SLKC-05190032
        sender: Dante Marchetti
        text: I've told Rosalind Ferreira that we won't charge for the session on January 2. It went nowhere.
        timestamp: "2026-01-02T13:35:00-06:00"
    contacts:
      contacts:
      - contact_id: c_01475152
        name: Bronwyn Malhotra
        email: bronwyn.malhotra@gablehurst.example
        title: Event Planner
        department: Gablehurst Capital
        phone: "503-555-0105"
      - contact_id: c_02754659
        name: Keiko Rahman
        email: keiko.rahman@gablehurst.example
        title: Office Manager
        department: Gablehurst Capital
        phone: "202-555-0120"
    gmail:
      messages:
      - message_id: MSG-07040549
        from: Dante Marchetti <dante@figandladle.example>
        to: Dante Marchetti <dante@pigeonhole.example>
        subject: Word with Pavel Castillo
        body: Pavel keeps hearing that the walk-in is on its last legs; it came up the other day as well. Pavel described
          an awkward example to do with portion sizes from start to finish; most of the delay was in the first step. That
          time at Aspencombe Green I had the wrong papers with me, so I have told them that we won't charge for it. Pavel
          has noticed that trouble with this is rarer than it feels, though nobody has counted.
        labels: [INBOX]
        is_read: true
        date: "2026-02-06T13:17:49-06:00"
    kb:
      articles:
      - article_id: kb_07203566
        title: Chat with Ahmed Donnelly, 2026-02-25 10:07
        category: meetings
        content: 'Ahmed went back through the mail trail on portion sizes a few days ago and found that we had asked the same
          questions a few years back. In other news: Oksana noticed a few days ago that the awning is torn. It took most of
          a morning to sort out. Bronwyn Malhotra has moved to other duties, and Keiko Rahman has taken over everything on
          that desk. Good-natured disagreement over portion sizes: Ahmed would ask around before changing anything, while
          I doubt that there is time. Side discussion about the shift planner, which has been slow since the last update.
          Ahmed voiced a worry that the rent will jump; it came up a few days ago as well.'
        views: 198
        last_updated: "2026-02-25"
    notes:
      notes:
      - note_id: note_06401241
        title: Billing terms agreed with Gablehurst Capital
        participants: [Dante Marchetti]
        content: 'We bill my sessions with their people at $70 an hour, tax included, for the time actually spent: as in the
          calendar, unless noted otherwise. Sessions that do not take place are free. A new rate needs their agreement. Bills
          go to Rosalind Ferreira.'
        created_at: "2025-11-24T13:26:27-06:00"
      - note_id: note_06841395
        title: With Stefan Takahashi, January 14
        participants: [Dante Marchetti, Stefan Takahashi]
        content: Went through produce prices. We were at it for 120 minutes, not what was booked.
        created_at: "2026-01-14T12:05:00-06:00"
      - note_id: note_07103110
        title: With Rosalind Ferreira, February 13
        participants: [Dante Marchetti, Rosalind Ferreira]
        content: Unplanned session by phone on the linen service, 60 minutes. Not in the calendar, but billable.
        created_at: "2026-02-13T19:05:00-06:00"
    sheet:
      sheets:
      - sheet_id: SHT-07100666
        workbook_id: WB-07100664
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2026-02-13 12:17"
        B2: Catch-up with Chloe Desai
        C2: 'According to Chloe, too much lives in people''s heads when it comes to the catering orders. Separately: Chloe
          noticed last week that an allergen label is missing. That has been dealt with. Message from Rosalind Ferreira: from
          now on their bills are to go to Bronwyn Malhotra, and to nobody else. Chloe stepped in for Ulrike a few days ago
          and had to answer the reviews, on top of everything else. Chloe has heard from people at a larger organization about
          the catering orders; they have the same headaches.'
      workbooks:
      - workbook_id: WB-07100664
        name: Running log, February 13
        owner: Dante Marchetti
        last_modified: "2026-02-13T12:17:18-06:00"
        created_at: "2026-02-13T12:17:18-06:00"
    slide:
      decks:
      - deck_id: DECK-06712011
        name: Stand-up, December 30
        owner: Dante Marchetti
        last_modified: "2025-12-30T12:41:30-06:00"
        created_at: "2025-12-30T12:41:30-06:00"
      - deck_id: DECK-07186353
        name: Stand-up, February 23
        owner: Dante Marchetti
        last_modified: "2026-02-23T10:18:08-06:00"
        created_at: "2026-02-23T10:18:08-06:00"
      slides:
      - slide_id: SLD-06712014
        deck_id: DECK-06712011
        position: 1
        title: Call with Rosalind Chaudhry
        layout: title_and_content
        notes: 'Rosalind drew a parallel with something we did about a year ago, when we overthought the reservation policy
          and underthought the handover. Usual grumble about the shift planner, which has been slow since the last update.
          The day I took along the samples of checked bunting flags, we ran well over: 120 minutes of work in all. Rosalind
          is a little uneasy that we cannot keep line cooks; we talked it through without reaching a conclusion. Rosalind
          had a chat with Neville a couple of weeks ago and came away with a simpler way to describe the reservation policy.
          Rosalind has been talking to people at another place about this; they do less than we do and seem no worse off.'
        elements:
        - {type: bullet, content: What came up}
      - slide_id: SLD-07186348
        deck_id: DECK-07186353
        position: 1
        title: Catch-up with Pavel Castillo
        layout: title_and_content
        notes: 'Pavel asked who else has worked on the waste log; we were not sure. In Pavel''s view the first page of the
          waste log is hard to follow, but that is a couple of days of work at most. We never did sit down to prepare for
          the gardeners'' parade: nobody turned up, and it won''t be made up. In other news: Pavel noticed recently that a
          case of wine is corked. That has been dealt with. The things that people ask Pavel about the health inspection come
          down to the same four things. Talked through how the waste log gets made: Pavel collects the details, Rosalind checks
          it, and the slow step is getting answers back.'
        elements:
        - {type: bullet, content: What came up}
    workmail:
      messages:
      - message_id: WMSG-06426080
        from: Rosalind Ferreira <rosalind.ferreira@gablehurst.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: A colleague of mine
        body: |-
          Dante,

          Hope the week is going smoothly.

          Stefan Takahashi has joined us and may book time with you. Bill it to us like any other session.

          Best regards,
          Rosalind Ferreira
          Event Planner, Gablehurst Capital
        labels: [INBOX]
        is_read: true
        date: "2025-11-27T10:26:25-06:00"
      - message_id: WMSG-06598094
        from: Rosalind Ferreira <rosalind.ferreira@gablehurst.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Sorry
        body: |-
          Hi Dante

          I am off sick, so our session on December 17 is off.

          Warm regards,
          Rosalind
          Gablehurst Capital
        labels: [INBOX]
        is_read: true
        date: "2025-12-17T08:14:55-06:00"
      - message_id: WMSG-06762996
        from: Rosalind Ferreira <rosalind.ferreira@gablehurst.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Your offer
        body: |-
          Hi Dante

          Kind of you to offer the session of January 2 for free, but our rules don't let us accept. Please bill it in full.

          Regards,
          Rosalind Ferreira
          Event Planner
          Gablehurst Capital
        labels: [INBOX]
        is_read: true
        date: "2026-01-05T10:19:11-06:00"
      - message_id: WMSG-07145922
        from: Rosalind Ferreira <rosalind.ferreira@gablehurst.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'Re: Hourly rate'
        body: |-
          Hi Dante

          We can't go up again, I'm afraid. The present rate stays.

          Hope you have a good day.

          Best regards,
          Rosalind Ferreira
          Event Planner, Gablehurst Capital
        reply_to_message_id: sent_07145738
        labels: [INBOX]
        is_read: true
        date: "2026-02-18T17:59:36-06:00"
      sent:
      - message_id: sent_06426080
        to: Rosalind Ferreira <rosalind.ferreira@gablehurst.example>
        subject: Hourly rate
        body: |-
          Rosalind -

          I suggest that we move to $80 an hour for sessions from December 12 on.

          Best,
          Dante Marchetti
          Fig & Ladle
        timestamp: "2025-11-27T10:26:25-06:00"
      - message_id: sent_06462310
        to: Rosalind Ferreira <rosalind.ferreira@gablehurst.example>
        subject: 'Our bill: Gablehurst Capital'
        body: |-
          Rosalind -

          The amount due for the sessions not yet billed, up to and including December 1, comes to $70.

          Best,
          Dante Marchetti
          Fig & Ladle
        timestamp: "2025-12-01T15:05:00-06:00"
      - message_id: sent_07145738
        to: Rosalind Ferreira <rosalind.ferreira@gablehurst.example>
        subject: Hourly rate
        body: |-
          Rosalind -

          I hope you are doing well.

          I would like to propose $100 an hour for sessions from March 3 on.

          Best,
          Dante Marchetti
          Fig & Ladle
        timestamp: "2026-02-18T17:29:38-06:00"
