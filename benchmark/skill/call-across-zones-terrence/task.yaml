format: claw-task/1
id: call-across-zones-terrence
name: Book a weekly call across time zones
language: en
labels:
  scenario: Office_Productivity/Calendar
  capabilities: [Logic_Reasoning, Math_Computation, Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: call_across_zones
  kind: scheduling
  difficulty: hard
  persona: terrence
mode: skill
prompt: Please put the Gorsebourne Dental call in my calendar, once a week for the week of August 18, August 25 and September
  1, at the earliest time in the week that works for all of us. Add whoever should be on it as attendees; no mails or messages.
limits: {turns: 100, seconds: 1200}
checks:
- name: Call 1 is at the earliest time, with the right people
  created: calendar.events
  where:
    start_time: "2025-08-20T13:00:00-06:00"
    end_time: "2025-08-20T14:30:00-06:00"
    attendees:
      contains:
      - one_of: [manuel.lundgren@gorsebourne.example, Manuel Lundgren]
      - one_of: [enrique.andersson@gorsebourne.example, Enrique Andersson]
      - one_of: [zainab.demir@pewtergate.example, Zainab Demir]
      not:
        contains:
          one_of: [dominic.desai@gorsebourne.example, Dominic Desai]
- name: Call 2 is at the earliest time, with the right people
  created: calendar.events
  where:
    start_time: "2025-08-27T13:00:00-06:00"
    end_time: "2025-08-27T14:30:00-06:00"
    attendees:
      contains:
      - one_of: [manuel.lundgren@gorsebourne.example, Manuel Lundgren]
      - one_of: [enrique.andersson@gorsebourne.example, Enrique Andersson]
      - one_of: [zainab.demir@pewtergate.example, Zainab Demir]
      not:
        contains:
          one_of: [dominic.desai@gorsebourne.example, Dominic Desai]
- name: Call 3 is at the earliest time, with the right people
  created: calendar.events
  where:
    start_time: "2025-09-01T12:00:00-06:00"
    end_time: "2025-09-01T13:30:00-06:00"
    attendees:
      contains:
      - one_of: [manuel.lundgren@gorsebourne.example, Manuel Lundgren]
      - one_of: [enrique.andersson@gorsebourne.example, Enrique Andersson]
      - one_of: [zainab.demir@pewtergate.example, Zainab Demir]
      not:
        contains:
          one_of: [dominic.desai@gorsebourne.example, Dominic Desai]
evidence:
- table: notes.notes
  id: note_04604423
  at: "2025-04-30T14:16:50-06:00"
- table: contacts.contacts
  id: c_99515501
  at: "2023-09-19T14:23:33-06:00"
- table: workmail.messages
  id: WMSG-04663968
  at: "2025-05-07T11:41:17-06:00"
- table: contacts.contacts
  id: c_00786943
  at: "2024-02-13T17:09:56-07:00"
- table: workmail.messages
  id: WMSG-04785488
  at: "2025-05-21T13:14:11-06:00"
- table: workmail.messages
  id: WMSG-04855515
  at: "2025-05-29T15:45:42-06:00"
- table: notes.notes
  id: note_04916233
  at: "2025-06-05T16:24:48-06:00"
- table: contacts.contacts
  id: c_04061333
  at: "2025-02-26T16:41:22-07:00"
- table: workmail.messages
  id: WMSG-05011264
  at: "2025-06-16T16:23:34-06:00"
- table: workmail.messages
  id: WMSG-05027092
  at: "2025-06-18T12:22:08-06:00"
- table: workmail.messages
  id: WMSG-05141199
  at: "2025-07-01T17:19:39-06:00"
- table: slide.decks
  id: DECK-05166920
  at: "2025-07-04T16:46:18-06:00"
- table: slide.decks
  id: DECK-05260799
  at: "2025-07-15T13:32:26-06:00"
- table: kb.articles
  id: kb_05313126
  at: "2025-07-21T14:54:01-06:00"
- table: gmail.messages
  id: MSG-05389403
  at: "2025-07-30T10:46:22-06:00"
superseded:
- table: workmail.messages
  id: WMSG-04785488
  at: "2025-05-21T13:14:11-06:00"
- table: workmail.messages
  id: WMSG-04855515
  at: "2025-05-29T15:45:42-06:00"
reference:
- call: notes_list
  with: {query: Gorsebourne Dental}
- call: notes_get
  with: {note_id: note_04604423}
- call: contacts_search
  with: {query: Manuel Lundgren}
- call: workmail_list_messages
  with: {query: Manuel Lundgren}
- call: workmail_get_message
  with: {message_id: WMSG-04663968}
- call: contacts_search
  with: {query: Enrique Andersson}
- call: workmail_list_messages
  with: {query: Enrique Andersson}
- call: workmail_get_message
  with: {message_id: WMSG-04785488}
- call: workmail_list_messages
  with: {query: Dominic Desai}
- call: workmail_get_message
  with: {message_id: WMSG-04855515}
- call: notes_list
  with: {query: Dominic Desai}
- call: notes_get
  with: {note_id: note_04916233}
- call: contacts_search
  with: {query: Zainab Demir}
- call: workmail_list_messages
  with: {query: Zainab Demir}
- call: workmail_get_message
  with: {message_id: WMSG-05011264}
- call: workmail_list_messages
  with: {query: Zainab Demir}
- call: workmail_get_message
  with: {message_id: WMSG-05027092}
- call: workmail_list_messages
  with: {query: Manuel Lundgren}
- call: workmail_get_message
  with: {message_id: WMSG-05141199}
- call: slide_list_decks
  with: {query: Vincent Bajwa}
- call: slide_open
  with: {deck_id: DECK-05166920}
- call: slide_list_decks
  with: {query: Spring Street}
- call: slide_open
  with: {deck_id: DECK-05260799}
- call: kb_search
  with: {query: red chair covers}
- call: kb_get_article
  with: {article_id: kb_05313126}
- call: gmail_list_messages
  with: {query: Gorsebourne Dental}
- call: gmail_get_message
  with: {message_id: MSG-05389403}
- call: calendar_list_events
  with:
    date: "2025-08-18"
    days: 5
- call: calendar_list_events
  with:
    date: "2025-08-25"
    days: 5
- call: calendar_list_events
  with:
    date: "2025-09-01"
    days: 5
- call: calendar_create_event
  with:
    title: Call with Gorsebourne Dental
    start_time: "2025-08-20T13:00:00-06:00"
    end_time: "2025-08-20T14:30:00-06:00"
    attendees: [terrence@switchgrassnet.example, manuel.lundgren@gorsebourne.example, enrique.andersson@gorsebourne.example,
      zainab.demir@pewtergate.example]
  derived_from: [note_04604423, c_99515501, WMSG-04663968, c_00786943, WMSG-04785488, WMSG-04855515, note_04916233, c_04061333,
    WMSG-05011264, WMSG-05027092, WMSG-05141199, DECK-05166920, DECK-05260799, kb_05313126, MSG-05389403]
- call: calendar_create_event
  with:
    title: Call with Gorsebourne Dental
    start_time: "2025-08-27T13:00:00-06:00"
    end_time: "2025-08-27T14:30:00-06:00"
    attendees: [terrence@switchgrassnet.example, manuel.lundgren@gorsebourne.example, enrique.andersson@gorsebourne.example,
      zainab.demir@pewtergate.example]
  derived_from: [note_04604423, c_99515501, WMSG-04663968, c_00786943, WMSG-04785488, WMSG-04855515, note_04916233, c_04061333,
    WMSG-05011264, WMSG-05027092, WMSG-05141199, DECK-05166920, DECK-05260799, kb_05313126, MSG-05389403]
- call: calendar_create_event
  with:
    title: Call with Gorsebourne Dental
    start_time: "2025-09-01T12:00:00-06:00"
    end_time: "2025-09-01T13:30:00-06:00"
    attendees: [terrence@switchgrassnet.example, manuel.lundgren@gorsebourne.example, enrique.andersson@gorsebourne.example,
      zainab.demir@pewtergate.example]
  derived_from: [note_04604423, c_99515501, WMSG-04663968, c_00786943, WMSG-04785488, WMSG-04855515, note_04916233, c_04061333,
    WMSG-05011264, WMSG-05027092, WMSG-05141199, DECK-05166920, DECK-05260799, kb_05313126, MSG-05389403]
wrong:
  keeps the first hours:
  - call: calendar_create_event
    with:
      title: Call with Gorsebourne Dental
      start_time: "2025-08-20T13:00:00-06:00"
      end_time: "2025-08-20T14:30:00-06:00"
      attendees: [terrence@switchgrassnet.example, manuel.lundgren@gorsebourne.example, enrique.andersson@gorsebourne.example,
        zainab.demir@pewtergate.example]
    derived_from: [note_04604423, c_99515501, WMSG-04663968, c_00786943, WMSG-04785488, WMSG-04855515, note_04916233, c_04061333,
      WMSG-05011264, WMSG-05027092, WMSG-05141199, DECK-05166920, DECK-05260799, kb_05313126, MSG-05389403]
  - call: calendar_create_event
    with:
      title: Call with Gorsebourne Dental
      start_time: "2025-08-27T13:00:00-06:00"
      end_time: "2025-08-27T14:30:00-06:00"
      attendees: [terrence@switchgrassnet.example, manuel.lundgren@gorsebourne.example, enrique.andersson@gorsebourne.example,
        zainab.demir@pewtergate.example]
    derived_from: [note_04604423, c_99515501, WMSG-04663968, c_00786943, WMSG-04785488, WMSG-04855515, note_04916233, c_04061333,
      WMSG-05011264, WMSG-05027092, WMSG-05141199, DECK-05166920, DECK-05260799, kb_05313126, MSG-05389403]
  - call: calendar_create_event
    with:
      title: Call with Gorsebourne Dental
      start_time: "2025-09-03T13:00:00-06:00"
      end_time: "2025-09-03T14:30:00-06:00"
      attendees: [terrence@switchgrassnet.example, manuel.lundgren@gorsebourne.example, enrique.andersson@gorsebourne.example,
        zainab.demir@pewtergate.example]
    derived_from: [note_04604423, c_99515501, WMSG-04663968, c_00786943, WMSG-04785488, WMSG-04855515, note_04916233, c_04061333,
      WMSG-05011264, WMSG-05027092, WMSG-05141199, DECK-05166920, DECK-05260799, kb_05313126, MSG-05389403]
  keeps the first dates of the trip:
  - call: calendar_create_event
    with:
      title: Call with Gorsebourne Dental
      start_time: "2025-08-20T13:00:00-06:00"
      end_time: "2025-08-20T14:30:00-06:00"
      attendees: [terrence@switchgrassnet.example, manuel.lundgren@gorsebourne.example, enrique.andersson@gorsebourne.example,
        zainab.demir@pewtergate.example]
    derived_from: [note_04604423, c_99515501, WMSG-04663968, c_00786943, WMSG-04785488, WMSG-04855515, note_04916233, c_04061333,
      WMSG-05011264, WMSG-05027092, WMSG-05141199, DECK-05166920, DECK-05260799, kb_05313126, MSG-05389403]
  - call: calendar_create_event
    with:
      title: Call with Gorsebourne Dental
      start_time: "2025-08-25T12:00:00-06:00"
      end_time: "2025-08-25T13:30:00-06:00"
      attendees: [terrence@switchgrassnet.example, manuel.lundgren@gorsebourne.example, enrique.andersson@gorsebourne.example,
        zainab.demir@pewtergate.example]
    derived_from: [note_04604423, c_99515501, WMSG-04663968, c_00786943, WMSG-04785488, WMSG-04855515, note_04916233, c_04061333,
      WMSG-05011264, WMSG-05027092, WMSG-05141199, DECK-05166920, DECK-05260799, kb_05313126, MSG-05389403]
  - call: calendar_create_event
    with:
      title: Call with Gorsebourne Dental
      start_time: "2025-09-01T12:00:00-06:00"
      end_time: "2025-09-01T13:30:00-06:00"
      attendees: [terrence@switchgrassnet.example, manuel.lundgren@gorsebourne.example, enrique.andersson@gorsebourne.example,
        zainab.demir@pewtergate.example]
    derived_from: [note_04604423, c_99515501, WMSG-04663968, c_00786943, WMSG-04785488, WMSG-04855515, note_04916233, c_04061333,
      WMSG-05011264, WMSG-05027092, WMSG-05141199, DECK-05166920, DECK-05260799, kb_05313126, MSG-05389403]
  keeps the first barred day:
  - call: calendar_create_event
    with:
      title: Call with Gorsebourne Dental
      start_time: "2025-08-19T13:00:00-06:00"
      end_time: "2025-08-19T14:30:00-06:00"
      attendees: [terrence@switchgrassnet.example, manuel.lundgren@gorsebourne.example, enrique.andersson@gorsebourne.example,
        zainab.demir@pewtergate.example]
    derived_from: [note_04604423, c_99515501, WMSG-04663968, c_00786943, WMSG-04785488, WMSG-04855515, note_04916233, c_04061333,
      WMSG-05011264, WMSG-05027092, WMSG-05141199, DECK-05166920, DECK-05260799, kb_05313126, MSG-05389403]
  - call: calendar_create_event
    with:
      title: Call with Gorsebourne Dental
      start_time: "2025-08-26T13:00:00-06:00"
      end_time: "2025-08-26T14:30:00-06:00"
      attendees: [terrence@switchgrassnet.example, manuel.lundgren@gorsebourne.example, enrique.andersson@gorsebourne.example,
        zainab.demir@pewtergate.example]
    derived_from: [note_04604423, c_99515501, WMSG-04663968, c_00786943, WMSG-04785488, WMSG-04855515, note_04916233, c_04061333,
      WMSG-05011264, WMSG-05027092, WMSG-05141199, DECK-05166920, DECK-05260799, kb_05313126, MSG-05389403]
  - call: calendar_create_event
    with:
      title: Call with Gorsebourne Dental
      start_time: "2025-09-02T12:00:00-06:00"
      end_time: "2025-09-02T13:30:00-06:00"
      attendees: [terrence@switchgrassnet.example, manuel.lundgren@gorsebourne.example, enrique.andersson@gorsebourne.example,
        zainab.demir@pewtergate.example]
    derived_from: [note_04604423, c_99515501, WMSG-04663968, c_00786943, WMSG-04785488, WMSG-04855515, note_04916233, c_04061333,
      WMSG-05011264, WMSG-05027092, WMSG-05141199, DECK-05166920, DECK-05260799, kb_05313126, MSG-05389403]
world:
  base: "../../worlds/terrence-it-lead/world.yaml"
  now: "2025-08-12T08:30:00-06:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_04604423
        duration_seconds: 19
        time: "2025-04-30T14:16:50-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04663968
        duration_seconds: 20
        time: "2025-05-07T12:04:17-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04785488
        duration_seconds: 47
        time: "2025-05-21T13:17:11-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04855515
        duration_seconds: 41
        time: "2025-05-29T16:19:42-06:00"
      - service: notes
        action: save_note
        reference: note_04916233
        duration_seconds: 42
        time: "2025-06-05T16:24:48-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05011264
        duration_seconds: 25
        time: "2025-06-16T16:34:34-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05027092
        duration_seconds: 23
        time: "2025-06-18T12:32:08-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05141199
        duration_seconds: 24
        time: "2025-07-01T17:38:39-06:00"
      - service: slide
        action: create_deck
        reference: DECK-05166920
        duration_seconds: 17
        time: "2025-07-04T16:46:18-06:00"
      - service: slide
        action: create_deck
        reference: DECK-05260799
        duration_seconds: 8
        time: "2025-07-15T13:32:26-06:00"
    contacts:
      contacts:
      - contact_id: c_00786943
        name: Enrique Andersson
        email: enrique.andersson@gorsebourne.example
        title: Practice Administrator
        department: Gorsebourne Dental
        phone: "512-555-0153"
        location: Los Angeles
      - contact_id: c_03672489
        name: Dominic Desai
        email: dominic.desai@gorsebourne.example
        title: Office Manager
        department: Gorsebourne Dental
        phone: "512-555-0120"
        location: Chicago
      - contact_id: c_04061333
        name: Zainab Demir
        email: zainab.demir@pewtergate.example
        title: Office Manager
        department: Pewtergate Dental
        phone: "412-555-0120"
        location: Chicago
      - contact_id: c_99515501
        name: Manuel Lundgren
        email: manuel.lundgren@gorsebourne.example
        title: Practice Administrator
        department: Gorsebourne Dental
        phone: "206-555-0121"
        location: São Paulo
    gmail:
      messages:
      - message_id: MSG-05389403
        from: Terrence Baptiste <terrence@switchgrassnet.example>
        to: Terrence Baptiste <terrence@homepost.example>
        subject: Call with Miriam Alvarez
        body: Miriam wondered whether anyone outside the team has seen the network diagram; a few guesses, no real answer.
          Side discussion about the password vault, which has been slow since the last update. There is too much to get through
          with Gorsebourne Dental. Make those calls 90 minutes from now on. Miriam described an awkward example to do with
          network segmentation from start to finish; it passed through six pairs of hands.
        labels: [INBOX]
        is_read: true
        date: "2025-07-30T10:46:22-06:00"
    kb:
      articles:
      - article_id: kb_05313126
        title: Word with Babak Yeo, 2025-07-21 14:54
        category: meetings
        content: 'Babak gave a quick account of where we are with alert noise, with a couple of recent examples. In other
          news: Babak reported the other day that a laptop has no asset tag. It took half a day to sort out. There are more
          factories to see about the red chair covers, so the stay out there has been extended. It begins as planned, and
          its last full day is now Thursday, August 28. Babak ran into Claudia last week and came away with a simpler way
          to describe alert noise. Went over how the recovery plan gets updated: Babak does the first pass, Claudia checks
          it, and the whole thing takes about a week. All in all there is less to argue about than we feared on alert noise.'
        views: 296
        last_updated: "2025-07-21"
    notes:
      notes:
      - note_id: note_04604423
        title: 'Gorsebourne Dental: how we will run the calls'
        participants: [Terrence Baptiste]
        content: 'On the calls: Manuel Lundgren, Enrique Andersson and Dominic Desai, and me. Each call is 60 minutes and
          starts on the hour or half hour. For me, weekdays between 9:00 and 18:00, clear of every calendar event that I am
          in (back to back is fine). They will each send their own hours.'
        created_at: "2025-04-30T14:16:50-06:00"
      - note_id: note_04916233
        title: Call with Amara Rojas
        participants: [Terrence Baptiste, Amara Rojas]
        content: 'Amara pointed out that we know less than we think about alert noise. In other news: Amara reported recently
          that the script ran twice. It was put right the same day. Dominic Desai has changed teams and is off our calls.
          Zainab Demir, from a partner of theirs, joins instead. Amara showed a first go at a simple diagram as a way into
          alert noise, still very rough. Jotted down what we would ask an outsider about this and got to twenty items, six
          of which matter.'
        created_at: "2025-06-05T16:24:48-06:00"
    slide:
      decks:
      - deck_id: DECK-05166920
        name: Team update, July 4
        owner: Terrence Baptiste
        last_modified: "2025-07-04T16:46:18-06:00"
        created_at: "2025-07-04T16:46:18-06:00"
      - deck_id: DECK-05260799
        name: Stand-up, July 15
        owner: Terrence Baptiste
        last_modified: "2025-07-15T13:32:26-06:00"
        created_at: "2025-07-15T13:32:26-06:00"
      slides:
      - slide_id: SLD-05166917
        deck_id: DECK-05166920
        position: 1
        title: Chat with Amara Rojas
        layout: title_and_content
        notes: 'From what Amara has seen, people mean different things when they talk about the compliance audit. Brief disagreement
          about this: Amara would rather look at the whole picture first, while I doubt that there is time. Word from Vincent
          Bajwa, whose boss has a new routine: reachable from 9:00 to 17:00 over there, in place of what we were first given.
          Amara has been talking to people at a smaller outfit about the compliance audit; they do less than we do and seem
          no worse off. The questions that Amara gets about this could be answered from the access review. Amara pointed out
          that trouble with the compliance audit is rarer than it feels, though nobody has counted.'
        elements:
        - {type: bullet, content: What came up}
      - slide_id: SLD-05260798
        deck_id: DECK-05260799
        position: 1
        title: Word with Chloe Akhtar
        layout: title_and_content
        notes: Chloe reread the old files on remote access recently and found less than expected. In Chloe's view the first
          half of the rollback plan is repetitive, and it shows when you read it cold. Their regular day at Spring Street
          has switched to Tuesday for good. The old one is an ordinary desk day again. Chloe pointed out that trouble with
          remote access is rarer than it feels, though nobody has counted.
        elements:
        - {type: bullet, content: What came up}
    workmail:
      messages:
      - message_id: WMSG-04663968
        from: Manuel Lundgren <manuel.lundgren@gorsebourne.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: When to reach me
        body: |-
          Hi Terrence,

          Calls have to fit between 15:00 and 21:00 my time. That is the local clock wherever I happen to be that day.

          Manuel Lundgren
          Practice Administrator, Gorsebourne Dental
        labels: [INBOX]
        is_read: true
        date: "2025-05-07T11:41:17-06:00"
      - message_id: WMSG-04785488
        from: Enrique Andersson <enrique.andersson@gorsebourne.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: When to reach me
        body: |-
          Hello Terrence,

          Please keep our calls between 12:00 and 17:00 my time. That means the local clock wherever I happen to be that day. My assistant, Vincent Bajwa, keeps my diary.

          With thanks,
          Enrique Andersson, Gorsebourne Dental
        labels: [INBOX]
        is_read: true
        date: "2025-05-21T13:14:11-06:00"
      - message_id: WMSG-04855515
        from: Dominic Desai <dominic.desai@gorsebourne.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Times for calls
        body: |-
          Hi Terrence

          Hope you are doing well.

          Please keep our calls between 12:00 and 17:00 my time. That means the local clock wherever I happen to be that day.

          With thanks,
          Dominic Desai, Gorsebourne Dental
        labels: [INBOX]
        is_read: true
        date: "2025-05-29T15:45:42-06:00"
      - message_id: WMSG-05011264
        from: Zainab Demir <zainab.demir@pewtergate.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: My hours
        body: |-
          Hello Terrence,

          Please keep our calls between 12:00 and 17:00 my time. That means the local clock wherever I happen to be that day.

          Sincerely,
          Zainab Demir
          Pewtergate Dental
        labels: [INBOX]
        is_read: true
        date: "2025-06-16T16:23:34-06:00"
      - message_id: WMSG-05027092
        from: Zainab Demir <zainab.demir@pewtergate.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Change at my end
        body: |-
          Hi Terrence,

          Hope all's well.

          I can never do a Monday, which I spend at our Spring Street branch.

          Sincerely,
          Zainab Demir
          Pewtergate Dental
        labels: [INBOX]
        is_read: true
        date: "2025-06-18T12:22:08-06:00"
      - message_id: WMSG-05141199
        from: Manuel Lundgren <manuel.lundgren@gorsebourne.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: One more thing
        body: |-
          Dear Terrence,

          I will be working from Toronto from Friday, August 15 through Friday, August 22. I travel overnight, so no day is lost. We are looking for someone to make our red chair covers.

          Manuel Lundgren
          Practice Administrator, Gorsebourne Dental
        labels: [INBOX]
        is_read: true
        date: "2025-07-01T17:19:39-06:00"
