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
  id: note_04604422
  at: "2025-04-30T14:16:50-06:00"
- table: contacts.contacts
  id: c_00786943
  at: "2024-02-13T17:09:56-07:00"
- table: workmail.messages
  id: WMSG-04663970
  at: "2025-05-07T11:41:17-06:00"
- table: contacts.contacts
  id: c_03672489
  at: "2025-01-12T16:34:05-07:00"
- table: workmail.messages
  id: WMSG-04785490
  at: "2025-05-21T13:14:11-06:00"
- table: workmail.messages
  id: WMSG-04855517
  at: "2025-05-29T15:45:42-06:00"
- table: workmail.sent
  id: sent_04916231
  at: "2025-06-05T16:24:48-06:00"
- table: contacts.contacts
  id: c_01786950
  at: "2024-06-08T11:58:16-06:00"
- table: workmail.messages
  id: WMSG-05011264
  at: "2025-06-16T16:23:34-06:00"
- table: workmail.messages
  id: WMSG-05027095
  at: "2025-06-18T12:22:08-06:00"
- table: workmail.messages
  id: WMSG-05141197
  at: "2025-07-01T17:19:39-06:00"
- table: claw_notion.pages
  id: NPAG-05166921
  at: "2025-07-04T16:46:18-06:00"
- table: slide.decks
  id: DECK-05260794
  at: "2025-07-15T13:32:26-06:00"
- table: workmail.sent
  id: sent_05313124
  at: "2025-07-21T14:54:01-06:00"
- table: meeting.meetings
  id: MTG-05389302
  at: "2025-07-30T10:30:00-06:00"
superseded:
- table: workmail.messages
  id: WMSG-04785490
  at: "2025-05-21T13:14:11-06:00"
- table: workmail.messages
  id: WMSG-04855517
  at: "2025-05-29T15:45:42-06:00"
reference:
- call: notes_list
  with: {query: Gorsebourne Dental}
- call: notes_get
  with: {note_id: note_04604422}
- call: contacts_search
  with: {query: Manuel Lundgren}
- call: workmail_list_messages
  with: {query: Manuel Lundgren}
- call: workmail_get_message
  with: {message_id: WMSG-04663970}
- call: contacts_search
  with: {query: Enrique Andersson}
- call: workmail_list_messages
  with: {query: Enrique Andersson}
- call: workmail_get_message
  with: {message_id: WMSG-04785490}
- call: workmail_list_messages
  with: {query: Dominic Desai}
- call: workmail_get_message
  with: {message_id: WMSG-04855517}
- call: workmail_list_messages
  with: {query: Maltese cartographer, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_04916231}
- call: contacts_search
  with: {query: Zainab Demir}
- call: workmail_list_messages
  with: {query: Zainab Demir}
- call: workmail_get_message
  with: {message_id: WMSG-05011264}
- call: workmail_list_messages
  with: {query: Zainab Demir}
- call: workmail_get_message
  with: {message_id: WMSG-05027095}
- call: workmail_list_messages
  with: {query: Manuel Lundgren}
- call: workmail_get_message
  with: {message_id: WMSG-05141197}
- call: claw_notion_search
  with: {query: cataloguing zithers}
- call: claw_notion_get_page
  with: {page_id: NPAG-05166921}
- call: slide_list_decks
  with: {query: veterans' jubilee}
- call: slide_open
  with: {deck_id: DECK-05260794}
- call: workmail_list_messages
  with: {query: riverside schoolhouse, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05313124}
- call: meeting_list
  with: {query: cork footstools}
- call: meeting_get
  with: {meeting_id: MTG-05389302}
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
  derived_from: [note_04604422, c_00786943, WMSG-04663970, c_03672489, WMSG-04785490, WMSG-04855517, sent_04916231, c_01786950,
    WMSG-05011264, WMSG-05027095, WMSG-05141197, NPAG-05166921, DECK-05260794, sent_05313124, MTG-05389302]
- call: calendar_create_event
  with:
    title: Call with Gorsebourne Dental
    start_time: "2025-08-27T13:00:00-06:00"
    end_time: "2025-08-27T14:30:00-06:00"
    attendees: [terrence@switchgrassnet.example, manuel.lundgren@gorsebourne.example, enrique.andersson@gorsebourne.example,
      zainab.demir@pewtergate.example]
  derived_from: [note_04604422, c_00786943, WMSG-04663970, c_03672489, WMSG-04785490, WMSG-04855517, sent_04916231, c_01786950,
    WMSG-05011264, WMSG-05027095, WMSG-05141197, NPAG-05166921, DECK-05260794, sent_05313124, MTG-05389302]
- call: calendar_create_event
  with:
    title: Call with Gorsebourne Dental
    start_time: "2025-09-01T12:00:00-06:00"
    end_time: "2025-09-01T13:30:00-06:00"
    attendees: [terrence@switchgrassnet.example, manuel.lundgren@gorsebourne.example, enrique.andersson@gorsebourne.example,
      zainab.demir@pewtergate.example]
  derived_from: [note_04604422, c_00786943, WMSG-04663970, c_03672489, WMSG-04785490, WMSG-04855517, sent_04916231, c_01786950,
    WMSG-05011264, WMSG-05027095, WMSG-05141197, NPAG-05166921, DECK-05260794, sent_05313124, MTG-05389302]
wrong:
  keeps the first hours:
  - call: calendar_create_event
    with:
      title: Call with Gorsebourne Dental
      start_time: "2025-08-20T13:00:00-06:00"
      end_time: "2025-08-20T14:30:00-06:00"
      attendees: [terrence@switchgrassnet.example, manuel.lundgren@gorsebourne.example, enrique.andersson@gorsebourne.example,
        zainab.demir@pewtergate.example]
    derived_from: [note_04604422, c_00786943, WMSG-04663970, c_03672489, WMSG-04785490, WMSG-04855517, sent_04916231, c_01786950,
      WMSG-05011264, WMSG-05027095, WMSG-05141197, NPAG-05166921, DECK-05260794, sent_05313124, MTG-05389302]
  - call: calendar_create_event
    with:
      title: Call with Gorsebourne Dental
      start_time: "2025-08-27T13:00:00-06:00"
      end_time: "2025-08-27T14:30:00-06:00"
      attendees: [terrence@switchgrassnet.example, manuel.lundgren@gorsebourne.example, enrique.andersson@gorsebourne.example,
        zainab.demir@pewtergate.example]
    derived_from: [note_04604422, c_00786943, WMSG-04663970, c_03672489, WMSG-04785490, WMSG-04855517, sent_04916231, c_01786950,
      WMSG-05011264, WMSG-05027095, WMSG-05141197, NPAG-05166921, DECK-05260794, sent_05313124, MTG-05389302]
  - call: calendar_create_event
    with:
      title: Call with Gorsebourne Dental
      start_time: "2025-09-03T13:00:00-06:00"
      end_time: "2025-09-03T14:30:00-06:00"
      attendees: [terrence@switchgrassnet.example, manuel.lundgren@gorsebourne.example, enrique.andersson@gorsebourne.example,
        zainab.demir@pewtergate.example]
    derived_from: [note_04604422, c_00786943, WMSG-04663970, c_03672489, WMSG-04785490, WMSG-04855517, sent_04916231, c_01786950,
      WMSG-05011264, WMSG-05027095, WMSG-05141197, NPAG-05166921, DECK-05260794, sent_05313124, MTG-05389302]
  keeps the first dates of the trip:
  - call: calendar_create_event
    with:
      title: Call with Gorsebourne Dental
      start_time: "2025-08-20T13:00:00-06:00"
      end_time: "2025-08-20T14:30:00-06:00"
      attendees: [terrence@switchgrassnet.example, manuel.lundgren@gorsebourne.example, enrique.andersson@gorsebourne.example,
        zainab.demir@pewtergate.example]
    derived_from: [note_04604422, c_00786943, WMSG-04663970, c_03672489, WMSG-04785490, WMSG-04855517, sent_04916231, c_01786950,
      WMSG-05011264, WMSG-05027095, WMSG-05141197, NPAG-05166921, DECK-05260794, sent_05313124, MTG-05389302]
  - call: calendar_create_event
    with:
      title: Call with Gorsebourne Dental
      start_time: "2025-08-25T12:00:00-06:00"
      end_time: "2025-08-25T13:30:00-06:00"
      attendees: [terrence@switchgrassnet.example, manuel.lundgren@gorsebourne.example, enrique.andersson@gorsebourne.example,
        zainab.demir@pewtergate.example]
    derived_from: [note_04604422, c_00786943, WMSG-04663970, c_03672489, WMSG-04785490, WMSG-04855517, sent_04916231, c_01786950,
      WMSG-05011264, WMSG-05027095, WMSG-05141197, NPAG-05166921, DECK-05260794, sent_05313124, MTG-05389302]
  - call: calendar_create_event
    with:
      title: Call with Gorsebourne Dental
      start_time: "2025-09-01T12:00:00-06:00"
      end_time: "2025-09-01T13:30:00-06:00"
      attendees: [terrence@switchgrassnet.example, manuel.lundgren@gorsebourne.example, enrique.andersson@gorsebourne.example,
        zainab.demir@pewtergate.example]
    derived_from: [note_04604422, c_00786943, WMSG-04663970, c_03672489, WMSG-04785490, WMSG-04855517, sent_04916231, c_01786950,
      WMSG-05011264, WMSG-05027095, WMSG-05141197, NPAG-05166921, DECK-05260794, sent_05313124, MTG-05389302]
  keeps the first barred day:
  - call: calendar_create_event
    with:
      title: Call with Gorsebourne Dental
      start_time: "2025-08-19T13:00:00-06:00"
      end_time: "2025-08-19T14:30:00-06:00"
      attendees: [terrence@switchgrassnet.example, manuel.lundgren@gorsebourne.example, enrique.andersson@gorsebourne.example,
        zainab.demir@pewtergate.example]
    derived_from: [note_04604422, c_00786943, WMSG-04663970, c_03672489, WMSG-04785490, WMSG-04855517, sent_04916231, c_01786950,
      WMSG-05011264, WMSG-05027095, WMSG-05141197, NPAG-05166921, DECK-05260794, sent_05313124, MTG-05389302]
  - call: calendar_create_event
    with:
      title: Call with Gorsebourne Dental
      start_time: "2025-08-26T13:00:00-06:00"
      end_time: "2025-08-26T14:30:00-06:00"
      attendees: [terrence@switchgrassnet.example, manuel.lundgren@gorsebourne.example, enrique.andersson@gorsebourne.example,
        zainab.demir@pewtergate.example]
    derived_from: [note_04604422, c_00786943, WMSG-04663970, c_03672489, WMSG-04785490, WMSG-04855517, sent_04916231, c_01786950,
      WMSG-05011264, WMSG-05027095, WMSG-05141197, NPAG-05166921, DECK-05260794, sent_05313124, MTG-05389302]
  - call: calendar_create_event
    with:
      title: Call with Gorsebourne Dental
      start_time: "2025-09-02T12:00:00-06:00"
      end_time: "2025-09-02T13:30:00-06:00"
      attendees: [terrence@switchgrassnet.example, manuel.lundgren@gorsebourne.example, enrique.andersson@gorsebourne.example,
        zainab.demir@pewtergate.example]
    derived_from: [note_04604422, c_00786943, WMSG-04663970, c_03672489, WMSG-04785490, WMSG-04855517, sent_04916231, c_01786950,
      WMSG-05011264, WMSG-05027095, WMSG-05141197, NPAG-05166921, DECK-05260794, sent_05313124, MTG-05389302]
world:
  base: "../../worlds/terrence-it-lead/world.yaml"
  now: "2025-08-12T08:30:00-06:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_04604422
        duration_seconds: 20
        time: "2025-04-30T14:16:50-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04663970
        duration_seconds: 47
        time: "2025-05-07T11:44:17-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04785490
        duration_seconds: 32
        time: "2025-05-21T13:29:11-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04855517
        duration_seconds: 20
        time: "2025-05-29T15:59:42-06:00"
      - service: workmail
        action: send_message
        reference: sent_04916231
        duration_seconds: 291
        time: "2025-06-05T16:24:48-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05011264
        duration_seconds: 35
        time: "2025-06-16T16:28:34-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05027095
        duration_seconds: 7
        time: "2025-06-18T12:54:08-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05141197
        duration_seconds: 64
        time: "2025-07-01T17:52:39-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05166921
        duration_seconds: 81
        time: "2025-07-04T16:46:18-06:00"
      - service: slide
        action: create_deck
        reference: DECK-05260794
        duration_seconds: 7
        time: "2025-07-15T13:32:26-06:00"
      - service: workmail
        action: send_message
        reference: sent_05313124
        duration_seconds: 234
        time: "2025-07-21T14:54:01-06:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05389302
        duration_seconds: 624
        time: "2025-07-30T10:30:00-06:00"
    claw_notion:
      pages:
      - page_id: NPAG-05166921
        title: Chat with Amara Rojas
        blocks:
        - {type: paragraph, text: 'According to Amara, we know less than we think about network segmentation. Amara asked
            who actually reads the change request; it seems to vary a lot. The client who is so keen on cataloguing zithers
            rang with new hours for calls, in place of the old: 9:00 to 17:00, their local time. Amara helped Chloe out the
            other day and had to review the firewall logs, which took an hour or two. The things that people ask Amara about
            network segmentation come down to the same three things.'}
        last_updated: "2025-07-04T16:46:18-06:00"
        created_at: "2025-07-04T16:46:18-06:00"
    contacts:
      contacts:
      - contact_id: c_00786943
        name: Manuel Lundgren
        email: manuel.lundgren@gorsebourne.example
        title: Nepalese appraiser
        department: Gorsebourne Dental
        phone: "512-555-0153"
        location: São Paulo
      - contact_id: c_01786950
        name: Zainab Demir
        email: zainab.demir@pewtergate.example
        title: honorary ergonomist
        department: Pewtergate Dental
        phone: "503-555-0150"
        location: Chicago
      - contact_id: c_03672489
        name: Enrique Andersson
        email: enrique.andersson@gorsebourne.example
        title: honorary archivist
        department: Gorsebourne Dental
        phone: "512-555-0120"
        location: Los Angeles
      - contact_id: c_04190062
        name: Dominic Desai
        email: dominic.desai@gorsebourne.example
        title: Maltese cartographer
        department: Gorsebourne Dental
        phone: "312-555-0117"
        location: Chicago
    meeting:
      meetings:
      - meeting_id: MTG-05389302
        topic: Call with Dimitra Connolly
        agenda: ""
        host: dimitra.connolly@switchgrassnet.example
        start_time: "2025-07-30T10:30:00-06:00"
        duration_minutes: 15
        join_url: https://meet.example/j/621408859
        status: ended
        participants:
        - {email: dimitra.connolly@switchgrassnet.example, role: host, status: accepted}
        - {email: terrence@switchgrassnet.example, role: attendee, status: accepted}
        created_at: "2025-07-30T10:30:00-06:00"
        updated_at: "2025-07-30T10:45:00-06:00"
        recordings:
        - recording_id: REC-MTG-05389302-1
          url: https://meet.example/recordings/REC-MTG-05389302-1
          created_at: "2025-07-30T10:45:00-06:00"
          duration_minutes: 8
          summary: Dimitra said that too much lives in people's heads when it comes to log retention. Dimitra wanted to know
            who else has worked on the recovery plan; a few guesses, no real answer. The client's trip to source the cork
            footstools starts as planned, but now runs through Thursday, August 28. Dimitra floated a list of open questions
            to help newcomers with log retention, which looks promising. Dimitra described an awkward example to do with this
            from start to finish; most of the delay was in the first step.
    notes:
      notes:
      - note_id: note_04604422
        title: 'Gorsebourne Dental: how we will run the calls'
        participants: [Terrence Baptiste]
        content: 'On the calls: Manuel Lundgren, Enrique Andersson and Dominic Desai, and me. Each call is 60 minutes and
          starts on the hour or half hour. For me, weekdays between 9:00 and 18:00, clear of every calendar event that I am
          in (back to back is fine). They will each send their own hours. The calls are for planning the veterans'' jubilee.'
        created_at: "2025-04-30T14:16:50-06:00"
    slide:
      decks:
      - deck_id: DECK-05260794
        name: Stand-up, July 15
        owner: Terrence Baptiste
        last_modified: "2025-07-15T13:32:26-06:00"
        created_at: "2025-07-15T13:32:26-06:00"
      slides:
      - slide_id: SLD-05260796
        deck_id: DECK-05260794
        position: 1
        title: Chat with Miriam Alvarez
        layout: title_and_content
        notes: 'Miriam pulled up ticket volume next to last year''s: a bit noisy, no real trend. A short detour about the
          password vault, which has moved its menus again. An hour is too short for planning the veterans'' jubilee. Agreed
          that each call about it is to be 90 minutes. Miriam has been talking to people at another place about admin rights;
          they do less than we do and seem no worse off. Talked through how the onboarding guide gets made: Miriam collects
          the details, Claudia checks it, and the slow step is getting answers back.'
        elements:
        - {type: bullet, content: Main points}
    workmail:
      messages:
      - message_id: WMSG-04663970
        from: Manuel Lundgren <manuel.lundgren@gorsebourne.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: My hours
        body: |-
          Dear Terrence,

          Please keep our calls between 15:00 and 21:00 my time. That means the local clock wherever I happen to be that day. I take part as our Nepalese appraiser. The rest of my day goes to cataloguing gramophones.

          Manuel Lundgren
          Nepalese appraiser, Gorsebourne Dental
        labels: [INBOX]
        is_read: true
        date: "2025-05-07T11:41:17-06:00"
      - message_id: WMSG-04785490
        from: Enrique Andersson <enrique.andersson@gorsebourne.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: My hours
        body: |-
          Hello Terrence,

          Calls have to fit between 12:00 and 17:00 my time. That is the local clock wherever I happen to be that day. I take part as our honorary archivist. My spare hours are spent cataloguing zithers.

          Kind regards,
          Enrique Andersson
          Gorsebourne Dental
        labels: [INBOX]
        is_read: true
        date: "2025-05-21T13:14:11-06:00"
      - message_id: WMSG-04855517
        from: Dominic Desai <dominic.desai@gorsebourne.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Times for calls
        body: |-
          Hi Terrence

          Hope you're having a good week.

          Please keep our calls between 12:00 and 17:00 my time. That is the local clock wherever I happen to be that day. I take part as our Maltese cartographer. The rest of my day goes to appraising carousels.

          With thanks,
          Dominic Desai, Gorsebourne Dental
        labels: [INBOX]
        is_read: true
        date: "2025-05-29T15:45:42-06:00"
      - message_id: WMSG-05011264
        from: Zainab Demir <zainab.demir@pewtergate.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Times for calls
        body: |-
          Hi Terrence

          Calls have to fit between 12:00 and 17:00 my time. That is the local clock wherever I happen to be that day. I take part as our honorary ergonomist. The rest of my day goes to restoring zithers.

          Sincerely,
          Zainab Demir
          Pewtergate Dental
        labels: [INBOX]
        is_read: true
        date: "2025-06-16T16:23:34-06:00"
      - message_id: WMSG-05027095
        from: Zainab Demir <zainab.demir@pewtergate.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Change at my end
        body: |-
          Hello Terrence,

          I can never do a Monday, which I spend at the riverside schoolhouse.

          Warm regards,
          Zainab
          Pewtergate Dental
        labels: [INBOX]
        is_read: true
        date: "2025-06-18T12:22:08-06:00"
      - message_id: WMSG-05141197
        from: Manuel Lundgren <manuel.lundgren@gorsebourne.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Change at my end
        body: |-
          Dear Terrence,

          I will be working from Toronto from Friday, August 15 through Friday, August 22. Calls are fine on all of those days. I am going there to source the cork footstools.

          Best wishes,
          Manuel Lundgren
          Gorsebourne Dental
          manuel.lundgren@gorsebourne.example
        labels: [INBOX]
        is_read: true
        date: "2025-07-01T17:19:39-06:00"
      sent:
      - message_id: sent_04916231
        to: Amara Rojas <amara.rojas@switchgrassnet.example>
        subject: Catch-up with Amara Rojas
        body: |-
          Dear Amara,

          So that we both have it in writing: We started with vendor support, with Amara filling in the history. In other news: Amara noticed a couple of weeks ago that the cooling unit is dripping. It took an afternoon to sort out. The client's Maltese cartographer has changed teams and is off our calls. Zainab Demir, from a partner of theirs, joins instead. Amara showed a first go at a rough timeline as a way into vendor support, which looks promising. Amara is a little uneasy that the core switch has no spare; worth watching, nothing to do yet.

          Best,
          Terrence
        timestamp: "2025-06-05T16:24:48-06:00"
      - message_id: sent_05313124
        to: Amara Rojas <amara.rojas@switchgrassnet.example>
        subject: Call with Amara Rojas
        body: |-
          Dear Amara,

          To sum up our talk: Brief disagreement about the password policy: Amara would start small and see, while I would like to see numbers first. Amara floated a shared glossary as a way into this, which cleared up a lot. Our contact's weekly day at the riverside schoolhouse is now Tuesday, for good. The old day is free for calls again. Amara covered for Deepa last week and had to close the stale tickets, on top of everything else.

          Terrence
        timestamp: "2025-07-21T14:54:01-06:00"
